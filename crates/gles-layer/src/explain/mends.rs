//! The code that an explanation suggests, which is the same in every language.

use super::problem::Problem::{self, *};
use super::problem::Shortfall;
use crate::constants::{Constant, TEXTURE_MIN_FILTER};

const POINTER: &str = "gl.vertex_attrib_pointer_f32(location, size, FLOAT, false, stride, offset);";
const ENABLE: &str = "gl.enable_vertex_attrib_array(location);";

/// The first piece of code stands under the first help, and the second under the second.
pub(super) fn code(problem: &Problem) -> Vec<String> {
    let set = |target: &dyn std::fmt::Display, parameter: Constant| {
        let value = if parameter.0 == TEXTURE_MIN_FILTER { "LINEAR" } else { "CLAMP_TO_EDGE" };
        format!("gl.tex_parameter_i32({target}, {parameter}, {value} as i32);")
    };
    let upload = |target: &str, format: &str, ty: &str| {
        format!("gl.tex_image_2d_with_image({target}, 0, {format} as i32, {format}, {ty}, image);")
    };
    let one = match problem {
        Refused { why, .. } | SamplesBlack { why, .. } => return code(why),
        Evident(evidence) => return evidence.mend().into_iter().collect(),
        OfTarget(problem) => return problem.mend().into_iter().collect(),
        NoMipmaps { target, .. } | MissingLevel { target, .. } => {
            let generate = format!("gl.generate_mipmap({target});");
            return vec![set(target, Constant(TEXTURE_MIN_FILTER)), generate];
        }
        OddSizeSampled { target, uses, .. } => {
            uses.iter().map(|[parameter, _]| set(target, *parameter)).collect::<Vec<_>>().join("\n")
        }
        OddSizeMipmapped { .. } => set(&"TEXTURE_2D", Constant(TEXTURE_MIN_FILTER)),
        NoImage { .. } => upload("TEXTURE_2D", "RGBA", "UNSIGNED_BYTE"),
        CubeFace { face, model, .. } => {
            let [format, ty] = model.format_and_type().map(|constant| constant.to_string());
            upload(&face.to_string(), &format, &ty)
        }
        SampledUnitEmpty { target, unit } => {
            format!("gl.active_texture(TEXTURE{unit});\ngl.bind_texture({target}, Some(texture));")
        }
        ActiveUnitEmpty { target, .. } => format!("gl.bind_texture({target}, Some(texture));"),
        SamplerUnset { sampler, unread } => {
            let unit = unread.map_or("unit".to_owned(), |unit| unit.to_string());
            let location = format!("gl.get_uniform_location(program, \"{sampler}\")");
            format!("gl.uniform_1_i32({location}.as_ref(), {unit});")
        }
        NoProgram | OtherProgramsLocation { .. } => "gl.use_program(Some(program));".into(),
        NotLinked { .. } => "gl.link_program(program);".into(),
        AttributeDisabled { has_pointer: true, .. } => ENABLE.into(),
        AttributeDisabled { .. } => format!("{POINTER}\n{ENABLE}"),
        NoBufferBound { target } => format!("gl.bind_buffer({target}, Some(buffer));"),
        AttributeWithoutBuffer { .. } => {
            format!("gl.bind_buffer(ARRAY_BUFFER, Some(buffer));\n{POINTER}")
        }
        DrawPastEnd { feed: Some(Shortfall { buffer_size: 0, .. }), .. }
        | IndexPastEnd { feed: Some(Shortfall { buffer_size: 0, .. }), .. } => {
            "gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices), STATIC_DRAW);".into()
        }
        NoPointSize => "gl_PointSize = 10.0;".into(),
        DepthNotCleared => "gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);".into(),
        NeedsExtension { extension, .. } => format!("gl.get_extension({extension:?});"),
        BlendOff => "gl.enable(BLEND);".into(),
        RowsArePadded { .. } => "gl.pixel_store_i32(UNPACK_ALIGNMENT, 1);".into(),
        _ => return Vec::new(),
    };
    vec![one]
}

/// The values of some parameters, each named once.
pub(super) fn values(parameters: &[[Constant; 2]]) -> Vec<String> {
    let mut values: Vec<_> = parameters.iter().map(|[_, value]| value.to_string()).collect();
    values.dedup();
    values
}
