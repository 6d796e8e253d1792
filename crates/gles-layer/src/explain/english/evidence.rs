//! What the evidence shows, in English.

use crate::explain::evidence::{Evidence, format_with};
use gles_pixel::inspect::*;
use gles_record::spelling::{number, numbers};
use gles_record::{Wording, words};

pub(super) fn word(evidence: &Evidence) -> Wording {
    match evidence {
        Evidence::Worked { fault, word } => (word.en)(fault),
        Evidence::TexelType { rust_type, ty, first } => words!(
            "these texels are {rust_type}, but they are read as {ty}",
            note: "the first are {first}, and each byte of them becomes a channel of its own",
            help: "give the array the type that GL reads, with channels from 0 to 255"),
        Evidence::TexelSize { size, given, taken } => {
            let ([format, _], fitting) = (size.format_and_type(), format_with(*given));
            words!("this data has {given} bytes for each texel, but {format} reads {taken}",
                note: "its length is just {size} times {given}, so every texel after the first is read from the wrong place",
                help: "upload it as {fitting}")
        }
        Evidence::MaskedClear { is_depth, clear } => {
            let what = if *is_depth { "depth" } else { "colour" };
            words!("the {what} mask is still off, so the clear at {clear} can't clear the {what}",
                note: "a mask holds for clears too, and lasts from one frame to the next",
                help: "turn it on again after the draws that need it off")
        }
        Evidence::DefaultBlend => words!("BLEND is on, but its factors are still the defaults",
            note: "ONE and ZERO replace the old colour with the new, just as if blending were off",
            help: "choose the factors"),
        Evidence::FlippedFace { texture, upload } => words!(
            "flip-Y is still on, so the face that goes into {texture} at {upload} is upside down",
            note: "unlike a 2D texture, a cube map's face has t = 0 at its top",
            help: "turn it off before uploading the faces"),
    }
}

fn witness((vertex, position): &Witness) -> Wording {
    let position = numbers(position);
    words!("", note: "vertex {vertex} has gl_Position = {position}")
}

pub(crate) fn worked(fault: &Fault) -> Wording {
    match fault {
        Fault::DataType { name, rust_type, read_as, reader, written, read } => {
            let who = name.as_deref().unwrap_or("draw_elements");
            let wording = words!("this data is {rust_type}, but {who} reads it as {read_as}",
                note: "it begins {written}, which the call at {reader} reads as {read}",
                help: "give the array the type that GL reads");
            match *rust_type {
                "f64" | "i32" => wording.and(words!("", note: "Rust makes numbers {rust_type} unless something says otherwise")),
                _ => wording,
            }
        }
        Fault::Stride { name, stride, step, record, vertices, unit } => {
            let (size, numbers) = (record * vertices, record / unit);
            let why = match stride {
                0 => words!("", note: "a stride of 0 means that the buffer holds nothing but this attribute"),
                _ => words!("", note: "the stride counts bytes, and one number takes {unit}"),
            };
            words!("{name} steps {step} bytes from one vertex to the next, but each vertex takes {record}",
                note: "the buffer holds {size} bytes, and {vertices} vertices are drawn from it",
                help: "pass a stride of {unit} * {numbers} for each attribute of this buffer").and(why)
        }
        Fault::NotNormalized { name, ty, value, colour } => {
            let (value, colour) = (numbers(value), numbers(colour));
            words!("{name} reaches the shader as {value}, and a colour runs from 0 to 1",
                note: "gl_FragColor comes to {colour}, and all that is above 1 shows as 1",
                help: "pass true for `normalized`, which scales each {ty} into that range")
        }
        Fault::BadUniform { name, is_set, values, effect, draw } => {
            let all = numbers(values);
            let cause = match values.iter().find(|x| !x.is_finite()).map(|&x| number(x)) {
                Some(bad) => words!("{name} holds {bad}", note: "it is {all}",
                    help: "look for a division by zero, a zero vector that is normalized, or a matrix that has no inverse"),
                None if *is_set => words!("{name} is all zeros",
                    help: "start from the identity matrix, such as Mat4::IDENTITY, which changes nothing"),
                None => words!("{name} was never set, so it is all zeros",
                    help: "set it with a gl.uniform_matrix_* call before drawing"),
            };
            cause.and(match effect {
                Effect::Position(vertex) => words!(", which leaves the draw at {draw} no place to land").and(witness(vertex)),
                Effect::Value(name) => words!(", so {name} is not a number in the draw at {draw}"),
            })
        }
        Fault::Transposed { name, is_in_shader, vertex, in_view: [before, after, all] } => {
            let cause = match is_in_shader {
                true => words!("the shader has the position on the left of {name}, which transposes it",
                    help: "put the matrix first"),
                false => words!("{name} is transposed: its rows stand where its columns should",
                    help: "list it column by column, with the translation at places 12, 13 and 14"),
            };
            cause.and(witness(vertex)).and(words!("",
                note: "of {all} vertices tried, {before} are in view, and the other way round {after} would be"))
        }
        Fault::WrongOrder { name, other: Some(other), vertex } => words!(
            "the shader multiplies {name} and {other} in the wrong order",
            note: "nothing of the draw is in view, and most of it would be with the two swapped",
            help: "the matrix nearest to the position acts first, so the projection stands on the left").and(witness(vertex)),
        Fault::WrongOrder { name, vertex, .. } => words!("{name} was multiplied in the wrong order",
            note: "it has a bare projection's bottom row, so the projection acts before the moves and turns",
            help: "the matrix on the right acts first, so the projection stands on the left").and(witness(vertex)),
        Fault::Blank(why) => blank(why).prefixed("the picture is empty: ".into()),
    }
}

fn blank(why: &Blank) -> Wording {
    match why {
        Blank::NothingDrawn => {
            words!("nothing was drawn", help: "call gl.draw_arrays or gl.draw_elements")
        }
        Blank::ClearedLast => {
            words!("it was cleared after the last draw", help: "clear before drawing")
        }
        Blank::TooFewVertices { mode, count } => {
            let fewest = mode.corners();
            words!("{mode} needs {fewest} vertices, and got {count}", help: "pass the number of vertices as the count")
        }
        Blank::NoPosition { file } => {
            words!("{file} never sets gl_Position", help: "set it to the vertex's place")
        }
        Blank::Viewport { viewport, size: [width, height] } => {
            let viewport = numbers(viewport);
            words!("the viewport {viewport} has none of the {width}x{height} pixels", help: "give it the whole size")
        }
        Blank::Vertices { fate, count, vertex, unset } => {
            let wording = vertices(*fate, *count, vertex.1).and(witness(vertex));
            unset.iter().take(3).fold(wording, |all, name| {
                all.and(words!("", note: "{name} was never set, so it is zero"))
            })
        }
        Blank::Culled { triangles, is_clockwise, faces } => {
            let turn = if *is_clockwise { "clockwise" } else { "counter-clockwise" };
            words!("every triangle in view is culled, {triangles} in all",
                note: "the last one's corners run {turn} on the canvas, which cull_face({faces}) drops",
                help: "list each triangle's vertices the other way round, or change front_face or cull_face")
        }
        Blank::Fragments { fate, tried, pixel: [x, y] } => fragments(fate).and(words!("",
            note: "this holds wherever it was worked out, at {tried} of the draw's pixels",
            help: "--pixel {x},{y} tells the whole story of one of them")),
    }
}

fn vertices(fate: VertexFate, count: usize, position: [f32; 4]) -> Wording {
    let all = if count == 1 {
        "the draw's one vertex is".to_owned()
    } else {
        format!("all {count} vertices are")
    };
    match fate {
        VertexFate::NotFinite => words!("{all} NaN or infinite",
            help: "look in the vertex shader for a division by zero, or a zero vector that is normalized"),
        VertexFate::ZeroW => words!("{all} at w = 0, and x, y and z are divided by w",
            help: "a position's fourth number is 1.0"),
        VertexFate::Behind => words!("{all} behind the camera, as w is negative",
            help: "the camera looks along -z, so move the shape to a negative z, or move the camera back"),
        VertexFate::Beyond { axis, is_positive } => {
            let sides = [
                ["left of the view", "right of the view"],
                ["below the view", "above the view"],
                ["nearer than the near plane", "past the far plane"],
            ];
            let (side, name) = (sides[axis][usize::from(is_positive)], ["x", "y", "z"][axis]);
            let at = number(position[axis] / position[3]);
            words!("{all} {side}", note: "only -1 to 1 is in view, and the first has {name} / w = {at}").and(match axis {
                2 => words!("", help: "move the shape, or the projection's near and far planes"),
                _ => words!("", help: "move or shrink the shape; a position isn't counted in pixels"),
            })
        }
        VertexFate::Around => {
            words!("{all} outside the view, and no shape between them crosses it",
            help: "bring x, y and z to between -w and w")
        }
        VertexFate::OnePlace => {
            words!("{all} in one place", help: "look for a scale of 0, or data that is all zeros")
        }
        VertexFate::NoArea => words!("each triangle's corners lie on one line, so it has no area",
            help: "look for a flat shape seen edge-on, a scale of 0, or a vertex that is used twice"),
        VertexFate::BetweenPixels => {
            words!("the shapes are so small that they cover no pixel's centre",
            help: "enlarge them; the view is 2 units wide")
        }
    }
}

fn fragments(fate: &FragmentFate) -> Wording {
    match fate {
        FragmentFate::Scissored { area } => {
            let area = numbers(area);
            words!("the fragments are outside the scissor box {area}", help: "move the box, or disable SCISSOR_TEST")
        }
        FragmentFate::Discarded { file, line } => {
            words!("the fragments are discarded at {file}:{line}", help: "check the condition that leads there")
        }
        FragmentFate::Stencil { comparison, reference, stored } => words!(
            "the fragments fail the stencil test: {reference} {comparison} the stored {stored} is false",
            help: "draw the mask first, or change stencil_func"),
        FragmentFate::Depth { comparison, depth, stored } => {
            let (depth, stored) = (number(*depth), number(*stored));
            words!("the fragments fail the depth test: their {depth} {comparison} the stored {stored} is false",
                help: "LESS goes with a depth cleared to 1, and GREATER with 0; LEQUAL lets an equal depth pass")
        }
        FragmentFate::Masked { colour } => {
            let colour = numbers(colour);
            words!("the colour mask keeps out the fragments' colour, {colour}", help: "turn it on")
        }
        FragmentFate::Blended { blend, colour } => {
            let (source, destination, equation, colour) =
                (blend.source, blend.destination, blend.equation, numbers(colour));
            words!("blending leaves no mark of the fragments' colour, {colour}",
                note: "it is multiplied by {source}, and the background by {destination}, for {equation}",
                help: "check the factors, and the alpha of gl_FragColor")
        }
        FragmentFate::Unseen { colour, is_black, cause } => {
            let (look, colour) = (
                if *is_black { "black" } else { "the colour of the whole picture" },
                numbers(colour),
            );
            words!("the fragments are drawn, but they are {look}", note: "gl_FragColor is {colour}")
                .and(match cause {
                    None => words!("", help: "change gl_FragColor, or the clear colour"),
                    Some(Cause::NotANumber { name, file, line }) => words!("",
                    note: "{name} is the first value that is not a number, at {file}:{line}",
                    help: "look for a division by zero, or a negative number in sqrt, pow or log"),
                    Some(Cause::Unset { name }) => {
                        words!("", note: "{name} was never set, so it is zero",
                    help: "set it with a gl.uniform_* call before drawing")
                    }
                    Some(Cause::AlphaTexture { sampler }) => words!("",
                    note: "{sampler} reads an ALPHA texture, which samples (0, 0, 0, A)",
                    help: "show the sample's .a, or upload as LUMINANCE_ALPHA or RGBA"),
                    Some(Cause::AlphaUnused { least, most }) => {
                        let (least, most) = (number(*least), number(*most));
                        words!(", and their alpha is unused",
                        note: "the shape is all in the alpha, which runs from {least} to {most}",
                        help: "blend them over a background of another colour")
                    }
                    Some(Cause::Texture { sampler, texture, at, .. }) => {
                        let at = numbers(at);
                        words!("", note: "that is what {sampler} reads from {texture} at {at}",
                        help: "check the texture coordinates, and what the texture holds")
                    }
                })
        }
    }
}
