//! The story in English.

use super::phrase::Phrase::{self, *};
use crate::story;

pub(super) fn word(phrase: &Phrase) -> String {
    let outcome =
        |passes: &bool| if *passes { "passes" } else { "fails, so the fragment is dropped" };
    match phrase {
        Pixel { x, y, centre } => {
            format!("Pixel {x},{y} from the top left. Its centre has gl_FragCoord.xy = {centre}.")
        }
        Fresh => {
            "WebGL clears the canvas before each frame, to the colour 0 0 0 and the depth 1.".into()
        }
        Cleared { site, what } => format!("clear at {site} {}.", what.join(", and ")),
        ColourTo(colour) => format!("sets its colour to {colour}"),
        DepthTo(depth) => format!("sets its depth to {depth}"),
        StencilTo(value) => format!("sets its stencil value to {value}"),
        Masked(mask) => format!("is held back by {mask}"),
        ClearMisses { site } => {
            format!("clear at {site} misses it, as it is outside the scissor box.")
        }
        Covers { call, site, corners, number } => {
            let kind = ["point", "line", "triangle"][corners - 1];
            format!("{call} at {site}: {kind} {number} covers it.")
        }
        Skipped { count, colour } => {
            format!("Fragments left out here: {count}. After them the pixel is {colour}.")
        }
        Missed { draws: 0, .. } => "Nothing is drawn on the canvas.".into(),
        Missed { draws: 1, is_all: true } => "The frame's one draw doesn't cover it.".into(),
        Missed { draws, is_all: true } => format!("None of the frame's {draws} draws covers it."),
        Missed { draws: 1, .. } => "One other draw doesn't cover it.".into(),
        Missed { draws, .. } => format!("{draws} other draws don't cover it."),

        Vertex => "vertex".into(),
        LandsAt => "lands at".into(),
        Weight => "weight".into(),
        BehindCamera => "behind the camera".into(),
        Perspective => {
            "The weights allow for perspective: a vertex with a larger w counts for less.".into()
        }
        Inputs { values, has_weights: true } => {
            format!("With these weights, the fragment gets {values}.")
        }
        Inputs { values, .. } => format!("The fragment gets {values}."),
        Uniforms(values) => format!("The uniforms are {values}."),
        Runs { file } => format!("{file} runs:"),
        Branch { is_taken } => format!("the condition is {is_taken}"),
        Folded { turns: 1 } => "… 1 more turn of the loop …".into(),
        Folded { turns } => format!("… {turns} more turns of the loop …"),
        Cut { lines } => format!("… {lines} more steps …"),
        Returns { name, value } => format!("{name} returns {value}"),

        Reads { sampler, unit, texture, size: [width, height], at } => {
            format!("{sampler} reads {texture}, {width}x{height}, on unit {unit} at {at}.")
        }
        ReadsBlack { sampler, unit, why } => {
            format!("{sampler} reads black from unit {unit}: {why}.")
        }
        DrawnAt { site } => format!("An earlier pass drew this texture, at {site}."),
        Face { face, at } => format!("That direction meets face {face} at {at}."),
        Wrapped { modes, at, has_moved: true } => format!("{modes} turns that into {at}."),
        Wrapped { modes, .. } => format!("{modes} leaves that as it is."),
        Filtered { span, is_magnified, filter, levels } => {
            let which = if *is_magnified { "MAG" } else { "MIN" };
            format!(
                "A pixel spans {span} texels, so the {which} filter, {filter}, reads level {levels}:"
            )
        }
        Level { level, size: [width, height], weight } => {
            format!("Level {level}, {width}x{height}, has the weight {weight}:")
        }
        Texel { at, colour, weight } => format!("texel {at} is {colour}, weight {weight}"),

        Cull { is_clockwise, is_front, faces, is_culled } => {
            let turn = if *is_clockwise { "clockwise" } else { "counter-clockwise" };
            let (face, fate) = (
                if *is_front { "front" } else { "back" },
                if *is_culled { "drops" } else { "keeps" },
            );
            format!(
                "Culling: the corners run {turn}, so it is a {face} face, which cull_face({faces}) {fate}."
            )
        }
        Scissor { area, passes } => {
            format!("Scissor test: with the box {area} it {}.", outcome(passes))
        }
        Discarded => "The shader discards the fragment, so the pixel stays as it is.".into(),
        NoColour => "The shader never sets gl_FragColor, so the pixel stays as it is.".into(),
        Stencil { reference, comparison, stored, mask, passes } => format!(
            "Stencil test: the reference {reference} {comparison} the stored {stored}, under the mask {mask:#04x}, {}.",
            outcome(passes)
        ),
        StencilWrite { operation, before, after } => {
            format!("{operation} takes the stencil value from {before} to {after}.")
        }
        Offset { by } => format!("polygon_offset adds {by} to its depth."),
        Depth { depth, comparison, stored, passes, writes } => {
            let kept = match (passes, writes) {
                (false, _) => "",
                (true, true) => ", and it is stored",
                (true, false) => ", but depth_mask(false) stores nothing",
            };
            format!(
                "Depth test: its depth {depth} {comparison} the stored {stored} {}{kept}.",
                outcome(passes)
            )
        }
        Clamped { colour } => format!("The colour is clamped to {colour}."),
        AlphaUnused { alpha } => format!("BLEND is off, so its alpha of {alpha} does nothing."),
        Blend { source, destination, equation, sum } => {
            format!("Blending with {source}, {destination} and {equation}:\n{sum}")
        }
        Written { colour, masked } if masked.is_empty() => {
            format!("Times 255, it is written as {colour}.")
        }
        Written { colour, masked } => {
            format!("color_mask keeps it out of {masked}, which leaves {colour}.")
        }

        DriverRounds { colour } => {
            format!("The driver drew {colour}, as it rounds in its own way.")
        }
        DriverDiffers { colour } => format!("The driver drew something else: {colour}."),
        DriversMayDiffer(leeway) => {
            let what = match leeway {
                story::Leeway::Edge => "whether a line or the very edge of a shape covers a pixel",
                story::Leeway::TexelBorder => {
                    "which texel is nearest on the very border between two"
                }
                story::Leeway::Detail => "just how many texels a pixel spans",
                story::Leeway::DepthTie => "which of two all but equal depths is nearer",
            };
            format!("That can happen here, as drivers differ on {what}.")
        }
        Unknown { why: story::Unknown::TexelsGone, colour } => format!(
            "The story stops here, as the next draw read a texture that has been changed since. The driver drew {colour}"
        ),
        Unknown { why: story::Unknown::TooLong, colour } => format!(
            "The story stops here, as the next draw's shaders take too long on the CPU. The driver drew {colour}"
        ),
        Colour(colour) => format!("The pixel's colour: {colour}"),
    }
}
