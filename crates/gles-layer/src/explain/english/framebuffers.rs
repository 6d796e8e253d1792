//! The problems of framebuffers, renderbuffers and stencil, in English.

use crate::constants::Constant;
use crate::explain::framebuffers::{Incomplete, TargetProblem};
use crate::state::surface::Surface;
use gles_record::{Wording, words};

pub(super) fn word(problem: &TargetProblem) -> Wording {
    use TargetProblem::*;
    match problem {
        Incomplete { framebuffer, why } => {
            let status = Constant(why.status());
            incomplete(why)
                .prefixed(format!("{framebuffer} is incomplete: "))
                .and(words!("", note: "check_framebuffer_status gives {status}"))
        }
        Feedback { sampler, unit, texture, framebuffer, bound } => {
            let bound = bound.map(|site| format!(", bound at {site}")).unwrap_or_default();
            words!("{sampler} samples {texture}, which this draw also draws into",
                note: "{texture} is on unit {unit}, and is attached to {framebuffer}{bound}",
                help: "if this draw is meant for the canvas, first add",
                help: "or give {sampler} another texture; a chain of passes needs two, used in turn")
        }
        CopyOntoItself { texture } => {
            words!("the copy reads the image of {texture} that it writes",
            help: "copy into another texture, or bind another framebuffer")
        }
        Viewport { surface, fits, set_at } => {
            let (name, other) = (name(surface), name(fits));
            let ([width, height], [old_width, old_height]) = (surface.size, fits.size);
            let origin =
                set_at.map_or("it was never set".into(), |at| format!("it was set at {at}"));
            words!("{name} is {width}x{height}, but the viewport is {old_width}x{old_height}, the size of {other}",
                note: "{origin}, and bind_framebuffer doesn't change it",
                help: "set it for each pass, after bind_framebuffer")
        }
        NoDepthBuffer { framebuffer, pixels, .. } => words!(
            "the depth test is on, but {framebuffer} has no depth buffer, so every fragment passes",
            note: "in {pixels} pixels, a farther surface covers a nearer one",
            help: "while the framebuffer is bound, attach one"),
        NoStencilBuffer { framebuffer, marked } => words!(
            "the stencil test is on, but {framebuffer} has no stencil buffer, so every fragment passes",
            note: "the draw at {marked} had nowhere to leave its mark",
            help: "while the framebuffer is bound, attach one, in place of any depth buffer"),
        OldDepth { framebuffer } => words!(
            "{framebuffer}'s colour was cleared, but it still holds an earlier frame's depth",
            note: "only the canvas is cleared between frames", help: "while it is bound, start with"),
        LeftBound { framebuffer, bound } => words!(
            "this frame drew nothing on the canvas: its last draw went into {framebuffer}",
            note: "{framebuffer} was bound at {bound}, and is still bound",
            help: "before the draws that are meant for the canvas, add"),
        NoFramebufferBound => words!("no framebuffer is bound, and the canvas has no attachments",
            help: "before this call, add"),
        NoRenderbufferBound => words!("no renderbuffer is bound", help: "before this call, add"),
        NeverBound { object, method } => words!("{object} has never been bound",
            help: "call gl.{method} and give it storage, then attach it"),
        AttachedLevel { level } => {
            words!("WebGL 1 can't draw into mip level {level}", help: "pass 0")
        }
        TooLarge { storage, side } => {
            words!("{storage} is past the driver's limit of {side} a side")
        }
        NoColorToRead { framebuffer } => words!("{framebuffer} has no colour to read",
            help: "attach a texture at COLOR_ATTACHMENT0; WebGL 1 can't read depth or stencil"),
        NoAlphaToCopy { format } => {
            words!("{format} needs alpha, and what is being copied has none",
            help: "copy into RGB or LUMINANCE, or from a framebuffer with an RGBA texture")
        }
        StencilSidesDiffer { front, back } => words!(
            "WebGL needs the same stencil reference and masks for front and back faces",
            note: "the reference, value mask and write mask are {front:?} in front, and {back:?} behind",
            help: "let only the comparison and the operations differ"),
    }
}

fn incomplete(why: &Incomplete) -> Wording {
    use Incomplete::*;
    match why {
        NothingAttached => words!("nothing is attached to it", help: "while it is bound, add"),
        NoStorage { image } => words!("{image} has no pixels",
            help: "while {image} is bound, give it a size above 0"),
        WrongFormat { point, image, format, fits: Some(fits) } => {
            words!("{image} is {format}, which doesn't go at {point}", help: "attach it at {fits}")
        }
        WrongFormat { image, format, .. } => {
            words!("{image} is {format}, which can't be drawn into",
            help: "make it RGBA and UNSIGNED_BYTE")
        }
        PartOfACube { texture } => words!("the faces of {texture} are missing or differ",
            help: "give all six faces one size and format before drawing into any"),
        SizesDiffer { first: (first, size), second: (second, other) } => words!(
            "{first} is {size}, but {second} is {other}", help: "give them the same size"),
        DepthAndStencilApart { first, second } => words!("it has both {first} and {second}",
            help: "WebGL takes depth and stencil only in one renderbuffer; in place of both, use"),
        Unsupported => words!("the driver can't draw into these formats together",
            help: "an RGBA and UNSIGNED_BYTE texture always works, alone or with DEPTH_COMPONENT16 or DEPTH_STENCIL"),
    }
}

fn name(surface: &Surface) -> String {
    surface.framebuffer.map_or("the canvas".into(), |framebuffer| framebuffer.to_string())
}
