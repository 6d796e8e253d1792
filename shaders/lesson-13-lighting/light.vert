#version 100
attribute vec4 a_Position;
attribute vec3 a_Normal;
attribute vec2 a_TexCoord;
uniform mat4 u_ModelView;
uniform mat4 u_Projection;
uniform vec3 u_AmbientColor;
uniform vec3 u_DirectionalColor;
uniform vec3 u_LightDirection; // The way the light travels.
varying vec2 v_TexCoord;
varying vec3 v_LightWeighting;

void main() {
    gl_Position = u_Projection * u_ModelView * a_Position;
    v_TexCoord = a_TexCoord;

    // With w = 0, a normal turns but doesn't move. A stretched model needs the inverse transpose.
    vec3 normal = normalize((u_ModelView * vec4(a_Normal, 0.0)).xyz);

    // The cosine is 1 facing the light, 0 edge-on, and negative facing away.
    float cosine = dot(normal, -normalize(u_LightDirection));
    v_LightWeighting = u_AmbientColor + u_DirectionalColor * max(cosine, 0.0);
}
