//! What a lesson can ask of the page around its canvas.

use super::control::{Control, ControlValue};
use super::input::Pointer;
use super::outcome::{Outcome, Result};
use super::picture_source::PictureSource;
use super::run::{ImageRequest, Run, Timer};
use super::shaders::Shaders;

use gles_layer::constants::{FRAGMENT_SHADER, VERTEX_SHADER};
use gles_layer::{Host, Image, Program, Shader};
use gles_record::text;
use std::cell::RefCell;

/// Browsers, too, wait at least this long.
const SHORTEST_TIMEOUT: f32 = 0.004;

/// The page around the canvas. It is `Copy`, so a `move` closure can capture it.
#[derive(Clone, Copy)]
pub struct Page {
    pub(super) host: &'static Host,
    pub(super) run: &'static RefCell<Run>,
    pub(super) shaders: &'static RefCell<Shaders>,
}

impl Page {
    /// A control's value.
    ///
    /// In a browser: `input.value`.
    ///
    /// ```
    /// # use gles_canvas::*;
    /// # fn start(gl: Gl, page: Page) -> Result {
    /// const GREY: Control<f32> = Control::number("grey", 'g', "The background", &[0.5, 1.0], 1.0);
    /// let grey = page.get(GREY);
    /// gl.clear_color(grey, grey, grey, 1.0);
    /// # Ok(())
    /// # }
    /// ```
    pub fn get<T: ControlValue>(&self, control: Control<T>) -> T {
        self.get_or(control, T::from_text(&control.spec, &control.spec.default()))
    }

    /// A control's value if the reader or the scene has chosen one, and otherwise `usual`.
    ///
    /// In a browser: `input.value`.
    pub fn get_or<T: ControlValue>(&self, control: Control<T>, usual: T) -> T {
        let (spec, run) = (&control.spec, &mut *self.run.borrow_mut());
        let value = run.settings.chosen.get(spec.name).map_or(usual, |t| T::from_text(spec, t));
        run.values.insert(spec.name, value.to_text(spec));
        value
    }

    /// The text of a file in the lesson's shader folder, for `gl.shader_source`.
    ///
    /// In a browser: `fetch`.
    #[doc(alias = "fetch")]
    pub fn shader_text(&self, name: &str) -> Result<String> {
        let file = self.shaders.borrow_mut().get(name)?;
        self.host.name_shader_text(&file.text, &file.path);
        Ok(file.text)
    }

    /// Compiles two files of the lesson's shader folder, links them, and uses the program.
    ///
    /// In a browser: the articles' `initShaders`.
    #[doc(alias = "initShaders")]
    #[track_caller]
    pub fn init_shaders(&self, vertex: &str, fragment: &str) -> Result<Program> {
        let gl = self.host.gl();
        let vertex_shader = self.load_shader(VERTEX_SHADER, vertex)?;
        let fragment_shader = self.load_shader(FRAGMENT_SHADER, fragment)?;

        let program = gl.create_program()?;
        gl.attach_shader(program, vertex_shader);
        gl.attach_shader(program, fragment_shader);
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(text!(
                "could not link {vertex} and {fragment}",
                "{vertex} 和 {fragment} 链接失败"
            )
            .into());
        }
        gl.use_program(Some(program));
        Ok(program)
    }

    #[track_caller]
    fn load_shader(&self, kind: u32, name: &str) -> Result<Shader> {
        let (gl, text) = (self.host.gl(), self.shader_text(name)?);
        let shader = gl.create_shader(kind)?;
        gl.shader_source(shader, &text);
        gl.compile_shader(shader);
        if !gl.get_shader_compile_status(shader) {
            return Err(text!("could not compile {name}", "{name} 编译失败").into());
        }
        Ok(shader)
    }

    /// Calls `on_load` later with a picture: one of the [`assets`](gles_assets), or a file in the
    /// program's folder, such as `"photo.jpg"`. The reader's `--image` may take its place.
    ///
    /// In a browser: `image.onload`.
    ///
    /// ```
    /// # use gles_canvas::*;
    /// # fn start(gl: Gl, page: Page) -> Result {
    /// page.load_image("photo.jpg", move |photo| -> Result {
    ///     page.set_canvas_size(photo.width(), photo.height())?;
    ///     gl.viewport(0, 0, photo.width(), photo.height());
    ///     Ok(())
    /// });
    /// # Ok(())
    /// # }
    /// ```
    #[doc(alias = "onload")]
    pub fn load_image<R: Outcome>(
        &self,
        picture: impl Into<PictureSource>,
        on_load: impl FnOnce(&Image) -> R + 'static,
    ) {
        self.load_images([picture], |[image]| on_load(image));
    }

    /// Calls `on_load` once all the pictures have loaded.
    ///
    /// In a browser: `Promise.all`.
    pub fn load_images<const N: usize, R: Outcome>(
        &self,
        pictures: [impl Into<PictureSource>; N],
        on_load: impl FnOnce([&Image; N]) -> R + 'static,
    ) {
        let run = &mut *self.run.borrow_mut();
        let slots = run.images.len()..run.images.len() + N;
        run.images.extend(pictures.map(|picture| (picture.into(), None)));
        let on_load = Box::new(|images: Vec<&Image>| {
            on_load(std::array::from_fn(|index| images[index])).into_result()
        });
        run.requests.push(ImageRequest { slots, on_load });
    }

    /// Calls `callback` when the lesson's clock has gone on by `seconds`.
    ///
    /// In a browser: `setTimeout`, which counts in milliseconds.
    #[doc(alias = "setTimeout")]
    pub fn set_timeout<R: Outcome>(&self, seconds: f32, callback: impl FnOnce() -> R + 'static) {
        let run = &mut *self.run.borrow_mut();
        let due = run.now + f64::from(seconds.max(SHORTEST_TIMEOUT));
        run.timers.push(Timer { due, callback: Box::new(|| callback().into_result()) });
    }

    /// Calls `tick` with the time in seconds, for every frame from now on.
    ///
    /// In a browser: `requestAnimationFrame`, which must be called again for each frame.
    ///
    /// ```
    /// # use gles_canvas::*;
    /// # fn start(gl: Gl, page: Page) -> Result {
    /// page.request_animation_frames(move |seconds| {
    ///     gl.clear_color(seconds.sin().abs(), 0.0, 0.0, 1.0);
    ///     gl.clear(COLOR_BUFFER_BIT);
    /// });
    /// # Ok(())
    /// # }
    /// ```
    #[doc(alias = "requestAnimationFrame")]
    pub fn request_animation_frames<R: Outcome>(&self, mut tick: impl FnMut(f32) -> R + 'static) {
        self.run.borrow_mut().tick = Some(Box::new(move |seconds| tick(seconds).into_result()));
    }

    /// Gives the canvas another size and clears it. The viewport stays as it was, so call
    /// `gl.viewport` next.
    ///
    /// In a browser: setting `canvas.width` and `canvas.height`.
    pub fn set_canvas_size(&self, width: i32, height: i32) -> Result {
        if width.min(height) < 1 {
            return Err(text!(
                "a canvas can't be {width}x{height}",
                "画布的大小不能是 {width}x{height}"
            )
            .into());
        }
        Ok(self.host.resize([width as u32, height as u32])?)
    }

    /// Calls `callback` whenever the mouse, a finger or a pen goes down, moves or comes up.
    ///
    /// In a browser: the events `pointerdown`, `pointermove` and `pointerup`.
    ///
    /// ```
    /// # use gles_canvas::*;
    /// # fn start(gl: Gl, page: Page) -> Result {
    /// let mut yaw = 0.0;
    /// page.on_pointer(move |pointer| {
    ///     if pointer.is_down {
    ///         yaw += pointer.dx;
    ///     }
    /// });
    /// # Ok(())
    /// # }
    /// ```
    #[doc(alias = "pointermove")]
    pub fn on_pointer<R: Outcome>(&self, mut callback: impl FnMut(Pointer) -> R + 'static) {
        self.run.borrow_mut().listeners.pointer =
            Some(Box::new(move |pointer| callback(pointer).into_result()));
    }

    /// Calls `callback` with the notches that the wheel has turned. They are positive the way that
    /// scrolls a page down, and a touchpad gives fractions.
    ///
    /// In a browser: the event `wheel`.
    pub fn on_wheel<R: Outcome>(&self, mut callback: impl FnMut(f32) -> R + 'static) {
        self.run.borrow_mut().listeners.wheel =
            Some(Box::new(move |steps| callback(steps).into_result()));
    }

    /// Calls `callback` with a key's code, such as `"KeyW"` or `"ArrowLeft"`, and whether it is
    /// down. A held key repeats. From now on, the window's own keys need Ctrl, or Cmd on macOS.
    ///
    /// In a browser: the events `keydown` and `keyup`, and their `code`.
    #[doc(alias = "keydown")]
    pub fn on_key<R: Outcome>(&self, mut callback: impl FnMut(&str, bool) -> R + 'static) {
        self.run.borrow_mut().listeners.key =
            Some(Box::new(move |code, is_down| callback(code, is_down).into_result()));
    }
}
