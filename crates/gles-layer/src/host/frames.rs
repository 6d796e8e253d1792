//! What runs a program: it starts it afresh, ends its frames, and takes its record.

#[cfg(not(target_family = "wasm"))]
use super::offscreen::Offscreen;
use crate::capture::story;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::{Evidence, Problem, found};
use crate::record::Recording;
use crate::state::drawing_buffer::DrawingBuffer;
use crate::state::framebuffers::Targets;
use crate::state::limits::{Api, Limits};
use crate::state::{Frame, State};
use gles_record::{Call, Explanation, Text};
use glow::HasContext;
use std::cell::RefCell;

/// All that a browser does with a context, and that a script can't.
pub struct Host {
    pub(super) gl: Gl,
    #[cfg(not(target_family = "wasm"))]
    pub(super) offscreen: Offscreen,
    #[cfg(target_family = "wasm")]
    canvas: web_sys::HtmlCanvasElement,
}

impl Host {
    /// Takes over a new context for good. Call [`reset`](Self::reset) to give it a size.
    ///
    /// # Safety
    /// The driver's context is current on this thread whenever this or its [`Gl`] is used, and
    /// nothing else uses it.
    pub unsafe fn new(
        driver: glow::Context,
        #[cfg(target_family = "wasm")] canvas: web_sys::HtmlCanvasElement,
    ) -> Result<Self, String> {
        let limits = unsafe { Limits::of(&driver) };
        if limits.api == Api::Core {
            // What ES and WebGL always have.
            unsafe {
                driver.bind_vertex_array(Some(driver.create_vertex_array()?));
                driver.enable(glow::PROGRAM_POINT_SIZE);
                driver.enable(glow::TEXTURE_CUBE_MAP_SEAMLESS);
            }
        }
        let state = RefCell::new(State::new(DrawingBuffer::default(), &limits));
        let (driver, limits, state, journal, probe) =
            Box::leak(Box::new((driver, limits, state, Default::default(), Default::default())));
        let gl = Gl { driver, limits, state, journal, probe };
        Ok(Self {
            gl,
            #[cfg(not(target_family = "wasm"))]
            offscreen: Offscreen::new(gl)?,
            #[cfg(target_family = "wasm")]
            canvas,
        })
    }

    /// What the program gets.
    pub fn gl(&self) -> Gl {
        self.gl
    }

    pub fn limits(&self) -> &Limits {
        self.gl.limits
    }

    /// The drawing buffer's width and height.
    pub fn size(&self) -> [u32; 2] {
        self.gl.state.borrow().drawing_buffer.size.map(|side| side as u32)
    }

    /// Starts afresh, as a page reload does: no objects, default state, no picture, no record.
    pub fn reset(&self, size: [u32; 2]) -> Result<(), Text> {
        let gl = self.gl;
        gl.end_depth_trial(&mut gl.state.borrow_mut());
        #[cfg(not(target_family = "wasm"))]
        let drawing_buffer = self.offscreen.resize(gl, size)?;
        #[cfg(target_family = "wasm")]
        let drawing_buffer = self.size_canvas(size, false);

        let old = gl.state.replace(State::new(drawing_buffer, gl.limits));
        gl.journal.reset();
        gl.probe.tiles.take();
        let (driver, state) = (gl.driver, gl.state.borrow());
        unsafe {
            driver.use_program(None);
            for (index, attribute) in (0..).zip(&old.attributes) {
                if attribute.enabled {
                    driver.disable_vertex_attrib_array(index);
                }
                if attribute.constant.is_some() {
                    driver.vertex_attrib_4_f32(index, 0.0, 0.0, 0.0, 1.0);
                }
            }
            // Deleting an object also unbinds it.
            old.programs.live.values().for_each(|program| driver.delete_program(program.raw));
            old.shaders.live.values().for_each(|shader| driver.delete_shader(shader.raw));
            old.buffers.live.values().for_each(|buffer| driver.delete_buffer(buffer.raw));
            old.textures.live.values().for_each(|texture| driver.delete_texture(texture.raw));
            let Targets { framebuffers, renderbuffers, deleted_renderbuffers, .. } = &old.targets;
            framebuffers.live.values().for_each(|object| driver.delete_framebuffer(object.raw));
            let renderbuffers = renderbuffers.live.values().chain(deleted_renderbuffers.values());
            renderbuffers.for_each(|object| driver.delete_renderbuffer(object.raw));
            driver.active_texture(TEXTURE0);
        }
        gl.on_canvas(&state, || gl.clear_all(&state, &state.pipeline));
        gl.apply_unpack(state.unpack);
        Ok(())
    }

    /// Gives the drawing buffer another size and clears it. The rest of the state stays.
    pub fn resize(&self, size: [u32; 2]) -> Result<(), Text> {
        // SAFETY: this changes only the bound framebuffer and unit 0's texture.
        #[cfg(not(target_family = "wasm"))]
        let drawing_buffer = unsafe {
            self.lend_driver(|driver| {
                let resized = self.offscreen.resize(self.gl, size);
                resized.inspect(|_| {
                    driver.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT)
                })
            })
        }?;
        #[cfg(target_family = "wasm")]
        let drawing_buffer = self.size_canvas(size, true);
        #[cfg(target_family = "wasm")]
        self.check_granted(size)?;
        let state = &mut *self.gl.state.borrow_mut();
        (state.drawing_buffer, state.plan) = (drawing_buffer, None);
        state.capture.take_steps();
        state.capture.shown =
            Some(gles_pixel::Frame { canvas: self.gl.canvas(state), steps: Vec::new() });
        Ok(())
    }

    /// Setting a canvas's size also clears it, even if the size is the same.
    #[cfg(target_family = "wasm")]
    fn size_canvas(&self, size: [u32; 2], must_clear: bool) -> DrawingBuffer {
        if must_clear || size != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(size[0]);
            self.canvas.set_height(size[1]);
        }
        let size = size.map(|side| side as i32);
        DrawingBuffer { size, framebuffer: None, depth_stencil: [24, 8] }
    }

    /// Past a limit of its own, a browser silently gives a smaller drawing buffer than the canvas.
    #[cfg(target_family = "wasm")]
    fn check_granted(&self, [width, height]: [u32; 2]) -> Result<(), Text> {
        use web_sys::wasm_bindgen::JsCast;
        let Ok(Some(context)) = self.canvas.get_context("webgl") else { return Ok(()) };
        let context: web_sys::WebGlRenderingContext = context.unchecked_into();
        let (x, y) = (context.drawing_buffer_width(), context.drawing_buffer_height());
        if [x, y] == [width as i32, height as i32] || context.is_context_lost() {
            return Ok(());
        }
        Err(gles_record::text!(
            "this browser can't make a {width}x{height} canvas, only {x}x{y}",
            "此浏览器无法创建 {width}x{height} 的画布，只能做到 {x}x{y}"
        ))
    }

    /// Whether this frame has had a draw.
    pub fn has_drawn(&self) -> bool {
        self.gl.state.borrow().frame.last_draw.is_some()
    }

    /// Ends a frame. As in WebGL, the picture stays until the next draw or clear, which first
    /// finds the drawing buffer cleared.
    pub fn end_frame(&self) {
        let (gl, state) = (self.gl, &mut *self.gl.state.borrow_mut());
        gl.inspect_finished_frame(state);
        if (state.frame.last_draw.is_some() || state.frame.last_offscreen_draw.is_some())
            && let Some(site) = state.idle_blend_func
        {
            gl.journal.report("", found(Problem::BlendOff).at(site));
        }
        if let Some(site) = state.default_blend {
            gl.journal.report("", found(Evidence::DefaultBlend.into()).at(site));
        }
        if let Err(refusal) = gl.driver_error() {
            gl.refuse(state, "gl.*", None, refusal);
        }
        state.passes.has_shown |= state.frame.last_draw.is_some();
        state.passes.frame += 1;
        if let Some(story) = story() {
            (story.end_capture)(&gl, state);
        }
        if gl.journal.end_frame(state.frame.last_draw.is_some()) {
            // The next frame's draws must be inspected again, to tell whether those still hold.
            state.plan = None;
        }
        state.frame = Frame::default();
    }

    /// Whole rows of the drawing buffer as RGBA, from row `y` upward.
    pub(super) fn read_rows(&self, state: &State, y: i32, rows: i32) -> Vec<u8> {
        let (driver, width) = (self.gl.driver, state.drawing_buffer.size[0]);
        let mut pixels = vec![0; width as usize * rows as usize * 4];
        let out = glow::PixelPackData::Slice(Some(&mut pixels));
        // SAFETY: with an alignment of 4, RGBA rows have no padding, so they just fill `pixels`.
        self.gl.on_canvas(state, || unsafe {
            driver.pixel_store_i32(PACK_ALIGNMENT, 4);
            driver.read_pixels(0, y, width, rows, RGBA, UNSIGNED_BYTE, out);
            driver.pixel_store_i32(PACK_ALIGNMENT, state.pipeline.pack_alignment);
        });
        pixels
    }

    /// Says which file a shader's text comes from, so that explanations can name it.
    pub fn name_shader_text(&self, text: &str, file: &str) {
        self.gl.state.borrow_mut().shader_files.insert(text.to_owned(), file.to_owned());
    }

    pub fn set_recording(&self, recording: Recording) {
        self.gl.journal.recording.set(recording);
    }

    /// The calls recorded since this was last asked.
    pub fn take_calls(&self) -> Vec<Call> {
        self.gl.journal.calls.take()
    }

    /// The explanations of earlier frames' draws that no longer hold for the latest frame.
    pub fn lapsed_explanations(&self, main_rs: &str) -> Vec<Explanation> {
        self.gl.journal.lapsed().iter().map(|finding| finding.explain(main_rs)).collect()
    }

    /// The explanations given since this was last asked. Each is given once between resets.
    /// `main_rs` is the program's `src/main.rs`, to quote from.
    pub fn take_explanations(&self, main_rs: &str) -> Vec<Explanation> {
        self.gl.journal.findings.take().iter().map(|finding| finding.explain(main_rs)).collect()
    }
}
