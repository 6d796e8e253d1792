//! Every problem, in English.

mod evidence;
mod framebuffers;

pub(super) use evidence::worked;

use super::problem::Problem::{self, *};
use super::problem::{Role, Shortfall};
use gles_record::{Wording, words};

pub(super) fn word(problem: &Problem) -> Wording {
    match problem {
        Refused { error, call, why } => word(why).prefixed(format!("{error} in {call}: ")),
        SamplesBlack { sampler, unit, draw, why } => word(why)
            .prefixed(format!("{sampler} samples black: "))
            .and(words!("", note: "it reads unit {unit} in the draw at {draw}")),
        Evident(problem) => evidence::word(problem),
        OfTarget(problem) => framebuffers::word(problem),
        InShader { wording, .. } => wording.en.clone(),

        NoMipmaps { texture, filter, is_default, .. } => {
            let default = if *is_default { ", the default," } else { "" };
            words!("{texture} has no mipmaps, and its MIN filter{default} is {filter}",
                help: "use a filter that needs none", help: "or make them, after the upload")
        }
        MissingLevel { texture, filter, number, wanted, .. } => {
            let [format, ty] = wanted.format_and_type();
            words!("{texture} lacks a mip level, and its MIN filter is {filter}",
                note: "level {number} must be {wanted}, {format} and {ty}",
                help: "use a filter that needs none", help: "or make them, after the upload")
        }
        OddSizeSampled { texture, size, uses, .. } => {
            let uses = super::mends::values(uses).join(" or ");
            words!("{texture} is {size}, not a power of two, so it can't use {uses}",
                help: "while it is bound, set",
                help: "or use a picture whose sides are powers of two, such as 256x512")
        }
        OddSizeMipmapped { texture, size } => words!(
            "{texture} is {size}, not a power of two, so it can't have mipmaps",
            help: "leave this call out, and use a filter that needs none"),
        OddSizeLevel { texture, size } => words!(
            "{texture} is {size}, not a power of two, so it can't have mipmaps",
            help: "upload level 0 only"),
        NoImage { texture } => words!("{texture} has no image yet",
            help: "draw only once the picture has loaded and gone up with"),
        NoImageToShrink { texture } => words!("{texture} has no image to shrink",
            help: "call generate_mipmap after the upload"),
        NoLevelToUpdate { texture, level } => words!("{texture} has no level {level} yet",
            help: "call tex_image_2d first"),
        SampledUnitEmpty { target, unit } => {
            words!("no texture is bound to {target} on unit {unit}",
            help: "give the sampler its texture's unit, or bind the texture on this one")
        }
        ActiveUnitEmpty { target, unit } => {
            words!("no texture is bound to {target} on unit {unit}",
            help: "after active_texture, add")
        }
        CubeFace { texture, face, is_missing, model } => {
            let fault = if *is_missing { "missing" } else { "unlike the others" };
            words!("{texture}'s face {face} is {fault}",
                help: "all six faces must match; give this one a {model} picture")
        }
        FaceNotSquare { size } => words!("a cube map's face must be square, and this is {size}",
            help: "give all six faces square pictures of one size"),
        TypeNeedsFormat { ty, format, needs } => words!("{ty} doesn't go with {format}",
            help: "use {needs} with {ty}, or UNSIGNED_BYTE with {format}"),
        InternalFormatDiffers { internal, format } => words!(
            "the internal format is {internal}, but the format is {format}",
            help: "WebGL 1 needs them equal: pass {format} as i32, {format}"),
        UpdateInOtherFormat { texture, level, format, ty } => words!(
            "level {level} of {texture} is {format} and {ty}",
            help: "pass the same format and type as to tex_image_2d"),
        ReadFormat => words!("pixels can't be read in this format and type",
            help: "pass RGBA and UNSIGNED_BYTE"),
        LateFlip { texture, upload } => words!(
            "flip-Y was set after {texture}'s upload, so it flipped nothing",
            note: "rows are reversed while they are uploaded, not when they are sampled",
            help: "move this call above the upload at {upload}"),

        SamplerUnset { sampler, .. } => {
            words!("{sampler} was never given a unit, so it reads unit 0",
            help: "give it the unit that its texture is bound on")
        }
        SamplersShareUnit { flat, cube, unit } => words!(
            "{flat} and {cube} differ in type, but both read unit {unit}",
            help: "give each a unit of its own with gl.uniform_1_i32"),
        PartOfAValue { numbers, width } => {
            words!("{numbers} numbers don't make whole values of {width}")
        }
        WrongUniformType { name, ty, count, given, method } => words!(
            "{name} is one {ty}, but is given {count} of {given}", help: "set it with gl.{method}"),
        NoProgram => words!("no program is in use", help: "before this call, add"),
        ProgramInUseUnlinked { program } => {
            words!("{program} is in use, but its latest link failed",
            help: "mend the shaders and link it again, or use another program")
        }
        NotLinked { program } => words!("{program} is not linked",
            help: "link it first, and check that it worked"),
        OtherProgramsLocation { owner, in_use } => words!(
            "the location belongs to {owner}, but {in_use} is in use", help: "use its program first"),
        StaleLocation { owner } => words!("the location is from before {owner} was linked again",
            help: "ask gl.get_uniform_location for it again"),

        AttributeDisabled { name, .. } => words!(
            "{name} is not enabled, so every vertex gets (0, 0, 0, 1)", help: "before drawing, add"),
        NoBufferBound { target } => {
            words!("no buffer is bound to {target}", help: "before this call, add")
        }
        AttributeWithoutBuffer { name } => words!("{name} is enabled, but has no buffer",
            help: "bind the buffer, then set the pointer"),
        MisalignedPointer { argument, bytes, ty, unit } => words!(
            "the {argument}, {bytes}, is not a multiple of {ty}'s {unit} bytes",
            help: "the {argument} counts bytes, not numbers; for {bytes} numbers, pass {unit} * {bytes}"),
        MisalignedIndices { offset, unit } => words!(
            "the offset, {offset}, is not a multiple of an index's {unit} bytes",
            help: "the offset counts bytes; to skip {offset} indices, pass {unit} * {offset}"),
        DrawPastEnd { vertex, feed } => {
            past_end(format!("the draw reaches vertex {vertex}"), feed, |_| {
                "the count is of vertices, not numbers; stride and offset are in bytes".to_owned()
            })
        }
        IndexPastEnd { vertex, feed } => {
            past_end(format!("an index names vertex {vertex}"), feed, |vertices| {
                format!("keep every index below {vertices}")
            })
        }
        TooFewIndices { count, left, ty } => words!(
            "the draw takes {count} indices, but only {left} are there",
            help: "pass a count of at most {left}, and check that the indices are {ty}"),
        UpdatePastEnd { start, end, size } => {
            words!("bytes {start}..{end} don't fit in a buffer of {size}",
            help: "only buffer_data_u8_slice can make a buffer larger")
        }
        NoPointSize => words!("points are drawn, but their size is undefined",
            help: "in the vertex shader's main, add"),
        DepthNotCleared => words!("the depth test is on, but depth was not cleared",
            note: "WebGL resets depth to 1 between frames, whatever clear_depth says; OpenGL doesn't",
            help: "start each frame with"),
        BlendOff => words!("blend factors are set, but blending is off, so they do nothing",
            help: "before drawing, add"),
        MissingStage => words!("the program lacks a compiled shader",
            help: "compile and attach one vertex shader and one fragment shader"),
        DriverRefusedShaders { log } => {
            words!("the shaders are valid WebGL, but this driver can't build them",
            note: "it says\n{log}", help: "make them shorter or simpler, or try another --api")
        }
        NoColour { file } => words!("{file} writes no colour, so nothing is drawn",
            help: "set the colour in main\ngl_FragColor = …;"),
        UnknownName { kind, name, others, .. } if others.is_empty() => {
            words!("the program has no {kind} {name:?}", note: "the shaders declare no {kind} at all")
        }
        UnknownName { kind, name, others, .. } => {
            let names = others.iter().map(|it| &*it.name).collect::<Vec<_>>().join(", ");
            words!("the program has no {kind} {name:?}", note: "the shaders declare {names}",
                help: "declare it in a shader, or stop asking for it")
        }
        Renamed { kind, name, new, site } => {
            words!("the program has no {kind} {name:?}, but it has {new:?}",
            note: "{site} asks for {name:?}", help: "use one name in both the program and the shader")
        }
        OtherKindOfName { kind, name, actual, declared } => {
            words!("the program has no {kind} {name:?}",
            note: "{declared} declares it as `{actual}`",
            help: "gl.get_attrib_location finds attributes, and gl.get_uniform_location finds uniforms")
        }
        NoSuchPart { name, ty, declared } => words!("{name:?} names nothing that has a location",
            note: "{declared} declares it as {ty}",
            help: "keep an index within its array, and name a struct's field, as in u_Lights[0].colour"),
        UnusedName { kind, name, declared } => {
            words!("the {kind} {name} has no location: no code that runs uses it",
            note: "it is declared at {declared}", help: "use it in the shader, or stop asking for it")
        }

        DriverRefused { reason: None } => words!("the driver refused it"),
        DriverRefused { reason: Some(reason) } => words!("the driver refused it: {reason}"),
        NotOneOf { role, value, allowed } => {
            let role = noun(*role);
            words!("{value} is not a valid {role}", help: "use one of {allowed}")
        }
        TexturesNeedNoEnabling { value } => words!("{value} is not a valid capability",
            help: "textures need no enabling: remove this call"),
        Negative { role, value } => {
            let role = noun(*role);
            words!("the {role} is negative ({value})")
        }
        Deleted { object } => words!("{object} has been deleted"),
        NotAClearMask { mask } => words!("{mask:#x} is not a mask of buffers",
            help: "pass COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, or both joined with |"),
        NeedsExtension { constant, extension } => {
            words!("{constant} needs the extension {extension}", help: "before this call, add")
        }
        NoSuchParameter { value } => words!("{value} is not a parameter of WebGL 1"),
        NoRoom { needed, room } => {
            words!("the answer has {needed} numbers, and there is room for {room}",
            help: "ask with a method that takes a slice, and pass one of {needed}")
        }
        OtherAnswerType { method } => {
            words!("the answer is of another type", help: "ask with gl.{method}")
        }
        NotThatObject { parameter } => words!("{parameter} is not this method's kind of object"),
        NoSuchActive { index, count } => {
            words!("there is no active variable {index}; the program has {count}, counted from 0")
        }
        TooFewNumbers { needed, given } => words!("it takes {needed} numbers, not {given}"),
        NotItsLocation { owner, program } => {
            words!("the location belongs to {owner}, not to {program}")
        }
        NearBeyondFar => words!("near is beyond far"),
        BothBlendConstants => {
            words!("WebGL can't use the constant colour and the constant alpha together")
        }
        LineWidth => words!("the width must be above 0"),
        OtherBufferTarget { buffer, first } => words!("{buffer} belongs to {first}",
            help: "vertices and indices each need a buffer of their own"),
        NoSuchAttribute { index, last } => {
            words!("there is no attribute {index}; they run from 0 to {last}",
            help: "take the index from gl.get_attrib_location")
        }
        AttributeSize { size } => words!("the size is {size}",
            help: "the size counts one vertex's numbers for this attribute, from 1 to 4"),
        Stride { stride, most } => words!("the stride is {stride}",
            help: "the stride is one vertex's bytes, from 0 to {most}"),
        StageTaken { program, kind } => words!("{program} already has a {kind}"),
        NotAttached { shader, program } => words!("{shader} is not attached to {program}"),
        ReservedName { name } => words!("{name} is a reserved name"),
        ImpossibleName { name } => words!("{name:?} can't be the name of a shader's variable"),
        Transposed => words!("WebGL 1 can't transpose a matrix",
            help: "pass false, and the numbers column by column"),
        NoSuchUnitForSampler { unit, sampler } => words!("there is no unit {unit} for {sampler}",
            help: "a sampler takes the unit's number: 0, not TEXTURE0"),
        NotAUnit { value, last } => words!("{value} is not a unit",
            help: "pass TEXTURE0 + n, with n from 0 to {last}"),
        OtherTextureTarget { texture, first } => words!("{texture} is a {first}",
            help: "a texture keeps the first target that it is bound to"),
        Border { border } => words!("the border is {border}", help: "pass 0"),
        NoPixels => words!("there is no slice of pixels", help: "pass Slice(Some(..))"),
        PixelBuffer => words!("WebGL 1 has no pixel buffers", help: "pass PixelUnpackData::Slice"),
        UpdateOutside { size, x, y, whole } => {
            words!("{size} at ({x}, {y}) doesn't fit in {whole}")
        }
        Alignment { value } => words!("the alignment is {value}", help: "use 1, 2, 4 or 8"),
        NoSuchLevel { level } => words!("no texture has a level {level}",
            help: "the second argument is the mip level, not a unit; the full picture is 0"),
        TextureTooLarge { size, side, level } => {
            words!("{size} is past the driver's limit of {side} a side for level {level}",
 help: "scale the picture down, or split it among several textures")
        }
        TooFewBytes { width, height, needed, given } => {
            words!("{width}x{height} needs {needed} bytes, not {given}", help: "pass the data's own width, height and format").and(
                super::evidence::fitting_format(*width, *height, *given).map_or_else(Wording::default, |format| words!("", note: "that length is just right for {format}")))
        }
        RowsArePadded { size, needed, given, alignment } => words!(
            "{size} needs {needed} bytes, not {given}",
            note: "each row is padded to a multiple of {alignment} bytes", help: "before the upload, add"),

    }
}

fn past_end(reach: String, feed: &Option<Shortfall>, advice: fn(usize) -> String) -> Wording {
    let Some(Shortfall {
        name,
        vertices,
        bytes,
        buffer,
        buffer_size,
        pointer,
        size,
        stride,
        offset,
    }) = feed
    else {
        return words!("{reach}, which is too high");
    };
    let advice = if *buffer_size == 0 {
        "while the buffer is bound, fill it".into()
    } else {
        advice(*vertices)
    };
    words!("{reach}, but {name} has data for only {vertices}",
        note: "it would read bytes {bytes:?} of {buffer}, which holds {buffer_size}",
        note: "its pointer, at {pointer}, has size {size}, stride {stride} and offset {offset}",
        help: "{advice}")
}

fn noun(role: Role) -> &'static str {
    match role {
        Role::Attachment => "attachment point",
        Role::AttributeType => "attribute type",
        Role::BufferTarget => "buffer target",
        Role::Capability => "capability",
        Role::Comparison => "comparison",
        Role::Conversion => "colour conversion",
        Role::Count => "count",
        Role::DestinationFactor => "destination factor",
        Role::Equation => "equation",
        Role::Face => "face",
        Role::FirstVertex => "first vertex",
        Role::Format => "format",
        Role::Height => "height",
        Role::Hint => "hint",
        Role::IndexType => "index type",
        Role::InternalFormat => "internal format",
        Role::Level => "level",
        Role::MagFilter => "MAG filter",
        Role::MinFilter => "MIN filter",
        Role::Mode => "mode",
        Role::Offset => "offset",
        Role::Parameter => "parameter of this call",
        Role::Precision => "precision",
        Role::ShaderType => "shader type",
        Role::Size => "size",
        Role::SourceFactor => "source factor",
        Role::StencilOperation => "stencil operation",
        Role::Target => "target",
        Role::TextureTarget => "texture target",
        Role::Type => "type",
        Role::UploadTarget => "target for an upload",
        Role::Usage => "usage",
        Role::Width => "width",
        Role::Winding => "winding",
        Role::WrapMode => "wrap mode",
    }
}
