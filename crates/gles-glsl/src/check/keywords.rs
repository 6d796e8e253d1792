//! Words that a shader can't have as names, and words that belong to other versions of GLSL.

use crate::options::Stage;
use crate::problem::Cause;
use crate::types::Base;

/// What a misspelt word may have been meant for, apart from names and built-in functions.
pub(super) const COMMON: &str = "float vec2 vec3 vec4 int bool mat2 mat3 mat4 void sampler2D \
    samplerCube ivec2 ivec3 ivec4 attribute uniform varying const precision mediump highp lowp \
    return discard break continue struct else true false";

/// A keyword, a type's name, or a word that is kept for later versions.
#[rustfmt::skip]
pub(crate) fn is_reserved_word(word: &str) -> bool {
    Base::named(word).is_some() || matches!(
        word,
        "attribute" | "const" | "uniform" | "varying" | "break" | "continue" | "do" | "for"
        | "while" | "if" | "else" | "in" | "out" | "inout" | "true" | "false" | "lowp" | "mediump"
        | "highp" | "precision" | "invariant" | "discard" | "return" | "struct"
        | "asm" | "class" | "union" | "enum" | "typedef" | "template" | "this" | "packed" | "goto"
        | "switch" | "default" | "inline" | "noinline" | "volatile" | "public" | "static" | "extern"
        | "external" | "interface" | "flat" | "long" | "short" | "double" | "half" | "fixed"
        | "unsigned" | "superp" | "input" | "output" | "hvec2" | "hvec3" | "hvec4" | "dvec2"
        | "dvec3" | "dvec4" | "fvec2" | "fvec3" | "fvec4" | "sampler1D" | "sampler3D"
        | "sampler1DShadow" | "sampler2DShadow" | "sampler2DRect" | "sampler3DRect"
        | "sampler2DRectShadow" | "samplerExternalOES" | "sizeof" | "cast" | "namespace" | "using"
    )
}

/// Whether a name starts as only GL's and WebGL's own may.
pub fn has_reserved_prefix(name: &str) -> bool {
    ["gl_", "webgl_", "_webgl_"].iter().any(|prefix| name.starts_with(prefix))
}

/// Whether nothing may be declared with this name.
pub(crate) fn is_reserved(name: &str) -> bool {
    has_reserved_prefix(name) || name.contains("__") || is_reserved_word(name)
}

/// Explains a word or an operator that only other versions of GLSL have.
#[rustfmt::skip]
pub(crate) fn foreign(word: &str) -> Option<Cause> {
    let instead = match word {
        "texture" => Some("texture2D(sampler, st)\ntextureCube(sampler, direction)"),
        "textureProj" => Some("texture2DProj(sampler, stq)"),
        "textureSize" => Some("uniform vec2 u_TextureSize;"),
        "texelFetch" => Some("texture2D(sampler, (vec2(texel) + 0.5) / u_TextureSize)"),
        "round" | "roundEven" => Some("floor(x + 0.5)"),
        "trunc" => Some("sign(x) * floor(abs(x))"),
        "%" | "%=" => Some("mod(x, y)"),
        "uint" => Some("int"),
        "double" => Some("float"),
        "switch" => Some("if (…) { … } else if (…) { … }"),
        "layout" => Some("attribute vec4 a_Position;"),
        "gl_VertexID" => Some("attribute float a_Index;"),
        "transpose" | "inverse" | "determinant" | "outerProduct" | "sinh" | "cosh" | "tanh"
        | "isnan" | "isinf" | "modf" | "textureLod" | "textureGrad" | "textureOffset" | "flat"
        | "smooth" | "centroid" | "uvec2" | "uvec3" | "uvec4" | "sampler3D" | "sampler2DArray"
        | "sampler2DShadow" | "gl_InstanceID" | "gl_FragDepth" | "&" | "|" | "^" | "~" | "<<"
        | ">>" | "&=" | "|=" | "^=" | "<<=" | ">>=" => None,
        "gl_Color" | "gl_Vertex" | "gl_Normal" | "gl_TexCoord" | "gl_MultiTexCoord0"
        | "gl_FrontColor" | "gl_ModelViewMatrix" | "gl_ProjectionMatrix" | "gl_NormalMatrix"
        | "gl_ModelViewProjectionMatrix" | "gl_LightSource" | "ftransform" => {
            return Some(Cause::DesktopBuiltIn { name: word.into() });
        }
        _ => return None,
    };
    Some(Cause::NewerGlsl { word: word.into(), instead })
}

/// Explains `in` or `out` on a global variable.
pub(crate) fn in_or_out(word: &str, stage: Stage) -> Cause {
    let instead = match (stage, word) {
        (Stage::Vertex, "in") => "attribute",
        (Stage::Fragment, "out") => "gl_FragColor = …;",
        _ => "varying",
    };
    Cause::NewerGlsl { word: word.into(), instead: Some(instead) }
}
