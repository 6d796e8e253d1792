//! The last resort: the picture is empty, and no rule was broken.

use crate::Context;
use crate::constants::*;
use crate::explanation::{Cause, Explanation};
use crate::state::State;
use glow::{HasContext, PixelPackData};

impl Context {
    /// Says what it can about a picture with nothing in it, unless something has been explained.
    /// It reads the picture back, so it is for a program's first frame, before `end_frame`.
    pub fn explain_if_blank(&self) {
        let state = &mut *self.state.borrow_mut();
        self.begin_frame(state);
        if self.has_explained() {
            return;
        }
        let Some(color) = self.only_color(state) else { return };
        let is_background = (0..3).all(|channel| {
            let cleared = state.pipeline.clear_color[channel].clamp(0.0, 1.0) * 255.0;
            (cleared - f32::from(color[channel])).abs() <= 1.0
        });
        // A program that only clears to a colour is a proper first program.
        if color == [0; 3] || is_background && state.frame.last_draw.is_some() {
            self.explain("", likeliest_reason(state));
        }
    }

    /// The picture's colour, if it has just one.
    fn only_color(&self, state: &State) -> Option<[u8; 3]> {
        const STRIP_ROWS: i32 = 64;
        let [width, height] = state.size;
        let read = |y: i32, rows: i32| {
            let mut pixels = vec![0; width as usize * rows as usize * 4];
            let out = PixelPackData::Slice(Some(&mut pixels));
            unsafe {
                self.driver.pixel_store_i32(PACK_ALIGNMENT, 4);
                self.driver.read_pixels(0, y, width, rows, RGBA, UNSIGNED_BYTE, out);
                self.driver.pixel_store_i32(PACK_ALIGNMENT, state.pipeline.pack_alignment);
            }
            pixels
        };
        // Most pictures show in their middle row that they aren't blank.
        let middle = read(height / 2, 1);
        let pixel = *middle.first_chunk::<4>()?;
        let is_flat = |all: Vec<u8>| all[..4] == pixel && all[4..] == all[..all.len() - 4];
        let mut strips = (0..height).step_by(STRIP_ROWS as usize);
        (is_flat(middle) && strips.all(|y| is_flat(read(y, STRIP_ROWS.min(height - y)))))
            .then_some([pixel[0], pixel[1], pixel[2]])
    }
}

fn likeliest_reason(state: &State) -> Box<Explanation> {
    let blank = |why: &str| Explanation::new(Cause::Blank, format!("the picture is empty: {why}"));
    let Some((draw, mode, count)) = state.frame.last_draw else {
        return blank("nothing was drawn").help("call gl.draw_arrays or gl.draw_elements");
    };
    if let Some(clear) = state.frame.clear_after_draw {
        return blank("it was cleared after the last draw").at(clear).help("clear before drawing");
    }
    let (why, help) = suspect(state, mode, count);
    blank(&why).at(draw).help(help)
}

/// The first thing about the latest draw that would leave no mark, and what to do about it.
fn suspect(state: &State, mode: u32, count: usize) -> (String, String) {
    let pipeline = &state.pipeline;
    let said = |why: &str, help: &str| (why.to_owned(), help.to_owned());
    let fewest = match mode {
        POINTS => 1,
        LINES | LINE_LOOP | LINE_STRIP => 2,
        _ => 3,
    };
    if count < fewest {
        let why = format!("{} needs {fewest} vertices, and got {count}", MODES[mode as usize]);
        return said(&why, "pass the number of vertices as the count");
    }
    if let Some(linked) = state.linked() {
        for (source, output) in [(&linked.vertex, "gl_Position"), (&linked.fragment, "gl_Frag")] {
            if !source.code.contains(output) {
                let help = "a vertex shader sets gl_Position, and a fragment shader gl_FragColor";
                return said(&format!("{} has no output", source.file), help);
            }
        }
        if let Some(unset) =
            linked.uniforms.iter().find(|u| u.set_at.is_none() && u.units.is_empty())
        {
            let why = format!("{} was never set, so it is zero", unset.name);
            return said(&why, "set it with a gl.uniform_* call before drawing");
        }
    }
    for (sampler, unit, target) in state.samplers() {
        let base = state.texture_on(unit, target).and_then(|(_, texture)| texture.base(0));
        if base.is_some_and(|level| level.format == ALPHA) {
            let why =
                format!("{} reads an ALPHA texture, which samples (0, 0, 0, A)", sampler.name);
            return said(&why, "show the sample's .a, or upload as LUMINANCE_ALPHA or RGBA");
        }
    }
    let lets_first_fragment_pass = pipeline.depth_func == ALWAYS
        || [LESS, LEQUAL].contains(&pipeline.depth_func) && pipeline.clear_depth >= 1.0;
    let is_empty = |[_, _, width, height]: [i32; 4]| width == 0 || height == 0;
    if is_empty(pipeline.viewport)
        || pipeline.is_enabled(SCISSOR_TEST) && is_empty(pipeline.scissor)
    {
        said("the viewport or scissor box has no area", "give it the canvas's width and height")
    } else if pipeline.color_mask[..3] == [false; 3] {
        said("the colour mask is off", "turn it on\ngl.color_mask(true, true, true, true);")
    } else if pipeline.is_enabled(DEPTH_TEST) && !lets_first_fragment_pass {
        let (func, cleared) = (name(pipeline.depth_func), pipeline.clear_depth);
        let why = format!("perhaps no fragment passes {func} against a depth cleared to {cleared}");
        said(&why, "LESS goes with a depth cleared to 1, and GREATER with 0")
    } else if pipeline.is_enabled(CULL_FACE) && fewest == 3 {
        said("perhaps every triangle is culled", "list a front face's vertices anticlockwise")
    } else if pipeline.is_enabled(BLEND) {
        let [src, dst, ..] = pipeline.blend_func.map(name);
        let why = format!("perhaps blending with {src} and {dst} leaves no mark");
        said(&why, "check the factors, and the alpha of gl_FragColor")
    } else {
        said(
            "the shapes are off the canvas, have no area, or have the background's colour",
            "positions run from -1 to 1; try gl_FragColor = vec4(1.0); to see the shapes",
        )
    }
}
