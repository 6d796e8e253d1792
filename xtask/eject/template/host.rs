//! What a browser does for a WebGL script, on glow, glutin and winit. Nothing here checks the
//! program's calls, so a mistake does whatever the driver makes of it.
#![allow(dead_code, clippy::too_many_arguments, reason = "a program may not need all of it")]

use glow::*;
use glutin::{config::*, context::Version, context::*, display::*, prelude::*, surface::*};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use std::{any::Any, cell::RefCell, env, num::NonZeroU32, path::Path, process::ExitCode, rc::Rc, sync::OnceLock};
use winit::{application::*, dpi::PhysicalSize, event::*, event_loop::*, window::*};

pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;
pub type Gl = &'static Context;
type Files = &'static [(&'static str, &'static [u8])];
type Callback<T> = Option<Rc<RefCell<dyn FnMut(T) -> Result>>>;
type Task = Box<dyn FnOnce() -> Result>; //#if tasks

pub struct Canvas {
    pub size: [u32; 2],
    /// The second that `cargo run -- out.png` shows.
    pub still_time: f32,
    //#if frames
    /// How many frames lead up to that second, evenly from second 0.
    pub frames: u32,
    //#end
    //#if events
    /// Input that is played after the first frame.
    //#if keys
    pub events: &'static [PageEvent<'static>],
    //#else
    pub events: &'static [PageEvent],
    //#end
    //#end
    pub files: Files,
    pub start: fn(Gl, Page) -> Result,
}

/// Shows the canvas in a window, or saves it under the name on the command line.
pub fn run(canvas: Canvas) -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let result = match args.first().map(Path::new) {
        Some(out) if args.len() > 1 || out.extension().is_none() => Err("usage: [OUT.png]".into()),
        #[cfg(target_os = "linux")]
        Some(out) => run_headless(&canvas, out),
        out => run_window(&canvas, out),
    };
    ExitCode::from(u8::from(result.inspect_err(|error| eprintln!("error: {error}")).is_err()))
}

// 1. The page: its files and its callbacks.

#[derive(Clone, Copy)]
pub struct Page {
    gl: Gl,
    files: Files,
}

#[derive(Default)]
struct State {
    size: [u32; 2],
    tick: Callback<f32>,
    //#if timers
    now: f64,
    /// Callbacks that wait, each with its second, the earliest first.
    tasks: Vec<(f64, Task)>,
    //#else
    tasks: std::collections::VecDeque<Task>, //#if tasks
    //#end
    settings: std::collections::HashMap<u32, i32>, //#if uploads
    framebuffer: Option<Framebuffer>, //#if framebuffer
    renderbuffers: Vec<(Option<Renderbuffer>, u32)>, //#if resizing
    //#if pointer
    on_pointer: Callback<Pointer>,
    pointer: Option<Pointer>,
    finger: Option<u64>,
    //#end
    on_wheel: Callback<f32>, //#if wheel
    is_wheel_echo: bool, //#if wheel
    //#if keys
    on_key: Callback<(String, bool)>,
    held_keys: std::collections::HashSet<String>,
    //#end
}
thread_local!(static STATE: RefCell<State> = RefCell::default());

//#if tasks
/// A callback may return nothing, or a `Result`.
fn outcome(returned: impl Any) -> Result {
    (Box::new(returned) as Box<dyn Any>).downcast::<Result>().map_or(Ok(()), |result| *result)
}

fn keep<T, R: Any>(mut callback: impl FnMut(T) -> R + 'static) -> Callback<T> {
    Some(Rc::new(RefCell::new(move |value| outcome(callback(value)))))
}
//#else
/// A callback may return nothing, or a `Result`.
fn keep<T, R: Any>(mut callback: impl FnMut(T) -> R + 'static) -> Callback<T> {
    let outcome = |returned: Box<dyn Any>| returned.downcast::<Result>().map_or(Ok(()), |result| *result);
    Some(Rc::new(RefCell::new(move |value| outcome(Box::new(callback(value))))))
}
//#end

/// The callback may use the page, so `STATE` is not borrowed while it runs.
fn call<T>(pick: fn(&State) -> &Callback<T>, value: T) -> Result {
    STATE.with_borrow(|s| pick(s).clone()).map_or(Ok(()), |callback| callback.borrow_mut()(value))
}

impl Page {
    fn file(self, name: &str) -> Result<&'static [u8]> {
        Ok(self.files.iter().find(|file| file.0 == name).ok_or(format!("main lists no {name}"))?.1)
    }

    /// WebGL assumes `#version 100`, which is GLSL ES 1.00. Desktop OpenGL has to be told.
    pub fn shader_text(self, name: &str) -> Result<String> {
        let text = str::from_utf8(self.file(name)?)?;
        let has_version = text.lines().any(|line| line.trim_start().starts_with("#version"));
        Ok(if has_version { text.into() } else { format!("#version 100\n#line 1\n{text}") })
    }

    /// Compiles two shaders, links them, and uses the program.
    pub fn init_shaders(self, vertex: &str, fragment: &str) -> Result<Program> {
        let gl = self.gl;
        // SAFETY: the context is current, and every object is made in it here.
        unsafe {
            let program = gl.create_program()?;
            for (kind, name) in [(VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)] {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, &self.shader_text(name)?);
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(format!("{name}: {}", gl.get_shader_info_log(shader)).into());
                }
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(format!("linking: {}", gl.get_program_info_log(program)).into());
            }
            gl.use_program(Some(program));
            Ok(program)
        }
    }

    /// As in a browser, the callback runs later, after the caller has returned.
    pub fn load_image<R: Any>(self, name: impl AsRef<str>, then: impl FnOnce(&Image) -> R + 'static) {
        let file = self.file(name.as_ref());
        //#if timers
        after(0.0, move || outcome(then(&Image(image::load_from_memory(file?)?.into_rgba8()))));
        //#else
        later(move || outcome(then(&Image(image::load_from_memory(file?)?.into_rgba8()))));
        //#end
    }

    pub fn load_images<const N: usize, R: Any>(self, names: [impl AsRef<str>; N], then: impl FnOnce([&Image; N]) -> R + 'static) {
        let files = names.map(|name| self.file(name.as_ref()));
        later(move || {
            let decode = |file: Result<_>| Ok(Image(image::load_from_memory(file?)?.into_rgba8()));
            let images = files.into_iter().map(decode).collect::<Result<Vec<_>>>()?;
            outcome(then(std::array::from_fn(|index| &images[index])))
        });
    }

    pub fn set_timeout<R: Any>(self, seconds: f32, callback: impl FnOnce() -> R + 'static) {
        after(seconds.max(0.004), || outcome(callback())); // Browsers wait 4 ms at least.
    }

    /// Calls `tick` with the time in seconds, for every frame from now on.
    pub fn request_animation_frames<R: Any>(self, tick: impl FnMut(f32) -> R + 'static) {
        STATE.with_borrow_mut(|s| s.tick = keep(tick));
    }
    //#if pointer

    pub fn on_pointer<R: Any>(self, callback: impl FnMut(Pointer) -> R + 'static) {
        STATE.with_borrow_mut(|s| s.on_pointer = keep(callback));
    }
    //#end
    //#if wheel

    pub fn on_wheel<R: Any>(self, callback: impl FnMut(f32) -> R + 'static) {
        STATE.with_borrow_mut(|s| s.on_wheel = keep(callback));
    }
    //#end
    //#if keys

    pub fn on_key<R: Any>(self, mut callback: impl FnMut(&str, bool) -> R + 'static) {
        STATE.with_borrow_mut(|s| s.on_key = keep(move |(code, is_down): (String, _)| callback(&code, is_down)));
    }
    //#end
    //#if resizing

    /// Gives the canvas another size, and clears it. The viewport stays as it was.
    pub fn set_canvas_size(self, w: i32, h: i32) -> Result {
        let gl = self.gl;
        // SAFETY: the context is current, and these objects were made in it.
        STATE.with_borrow_mut(|s| unsafe {
            if w.min(h) < 1 || w.max(h) > gl.get_parameter_i32(MAX_RENDERBUFFER_SIZE) {
                return Err(format!("the driver can't make a {w}x{h} canvas").into());
            }
            s.size = [w as u32, h as u32];
            let bound = gl.get_parameter_renderbuffer(RENDERBUFFER_BINDING);
            for &(buffer, format) in &s.renderbuffers {
                gl.bind_renderbuffer(RENDERBUFFER, buffer);
                gl.renderbuffer_storage(RENDERBUFFER, format, w, h);
            }
            gl.bind_renderbuffer(RENDERBUFFER, bound);
            let bound = gl.get_parameter_framebuffer(FRAMEBUFFER_BINDING);
            gl.bind_framebuffer(FRAMEBUFFER, s.framebuffer);
            gl.clear_buffer_f32_slice(COLOR, 0, &[0.0; 4]);
            gl.clear_buffer_depth_stencil(glow::DEPTH_STENCIL, 0, 1.0, 0);
            gl.bind_framebuffer(FRAMEBUFFER, bound);
            Ok(())
        })
    }
    //#end
}

fn later(task: impl FnOnce() -> Result + 'static) {
    //#if timers
    after(0.0, task);
    //#else
    STATE.with_borrow_mut(|s| s.tasks.push_back(Box::new(task)));
    //#end
}

fn after(seconds: f32, task: impl FnOnce() -> Result + 'static) {
    STATE.with_borrow_mut(|s| {
        let due = s.now + f64::from(seconds);
        s.tasks.insert(s.tasks.partition_point(|task| task.0 <= due), (due, Box::new(task)));
    });
}

//#if timers
/// Runs the callbacks that are due by `now`. Returns whether there were any.
fn run_tasks(now: f64) -> Result<bool> {
    let mut has_run = false;
    while let Some((due, task)) = STATE.with_borrow_mut(|s| s.tasks.extract_if(.., |task| task.0 <= now).next()) {
        STATE.with_borrow_mut(|s| s.now = due);
        task()?;
        has_run = true;
    }
    STATE.with_borrow_mut(|s| s.now = now);
    Ok(has_run)
}

//#else
/// Runs the callbacks that wait. Returns whether there were any.
fn run_tasks() -> Result<bool> {
    let has_run = STATE.with_borrow(|s| !s.tasks.is_empty());
    while let Some(task) = STATE.with_borrow_mut(|s| s.tasks.pop_front()) {
        task()?;
    }
    Ok(has_run)
}

//#end
/// Moves the clock on to `now`, and draws a frame. Returns whether any of the program ran.
fn advance(now: f64) -> Result<bool> {
    //#if tasks
    //#if timers
    let has_run = run_tasks(now)?;
    //#else
    let has_run = run_tasks()?;
    //#end
    call(|s| &s.tick, now as f32).map(|()| has_run || STATE.with_borrow(|s| s.tick.is_some()))
    //#else
    call(|s| &s.tick, now as f32).map(|()| STATE.with_borrow(|s| s.tick.is_some()))
    //#end
}

//#if frames
/// Plays what comes before the frame that is shown at `seconds`.
fn lead_up(canvas: &Canvas, seconds: f32) -> Result {
    let mut earlier = (0..canvas.frames - 1).map(|n| seconds * n as f32 / (canvas.frames - 1) as f32);
    if let Some(first) = earlier.next() {
        advance(first.into())?;
    }
    //#if timers
    run_tasks(if canvas.frames > 1 { 0.0 } else { seconds.into() })?;
    //#else
    run_tasks()?; //#if tasks
    //#end
    canvas.events.iter().copied().try_for_each(send)?; //#if events
    earlier.try_for_each(|second| advance(second.into()).map(drop))
}

//#end
// 2. What WebGL has and glow lacks. The unsafe functions need what glow's own calls need.

pub const UNPACK_FLIP_Y_WEBGL: u32 = 0x9240;
pub const UNPACK_PREMULTIPLY_ALPHA_WEBGL: u32 = 0x9241;
/// Whatever its value, `load_image` gives a file's own numbers.
pub const UNPACK_COLORSPACE_CONVERSION_WEBGL: u32 = 0x9243;
pub const BROWSER_DEFAULT_WEBGL: u32 = 0x9244;
/// A native renderbuffer has to be told its bits.
pub const DEPTH_STENCIL: u32 = DEPTH24_STENCIL8;

/// A decoded picture, top row first.
pub struct Image(image::RgbaImage);

impl Image {
    pub fn width(&self) -> i32 {
        self.0.width() as i32
    }

    pub fn height(&self) -> i32 {
        self.0.height() as i32
    }

    pub fn is_power_of_two(&self) -> bool {
        self.0.width().is_power_of_two() && self.0.height().is_power_of_two()
    }
}

pub fn drawing_buffer_width() -> i32 {
    STATE.with_borrow(|s| s.size[0] as i32)
}

pub fn drawing_buffer_height() -> i32 {
    STATE.with_borrow(|s| s.size[1] as i32)
}

/// Desktop OpenGL has both built in, and ES names them with a prefix.
pub fn supported_extensions(gl: &Context) -> std::collections::HashSet<String> {
    let has = |name: &String| !gl.version().is_embedded || gl.supported_extensions().contains(&format!("GL_{name}"));
    ["OES_element_index_uint", "OES_standard_derivatives"].map(String::from).into_iter().filter(has).collect()
}

/// A native extension needs no enabling.
pub fn get_extension(gl: &Context, name: &str) -> bool {
    supported_extensions(gl).iter().any(|known| known.eq_ignore_ascii_case(name))
}

//#if framebuffer
/// To the program, `None` is the canvas, which here is a framebuffer too.
pub unsafe fn bind_framebuffer(gl: &Context, target: u32, framebuffer: Option<Framebuffer>) {
    // SAFETY: the caller has made the same promises.
    unsafe { gl.bind_framebuffer(target, framebuffer.or(STATE.with_borrow(|s| s.framebuffer))) };
}

//#end
//#if depth_stencil
/// ES 2.0 has no `DEPTH_STENCIL_ATTACHMENT`, so such a renderbuffer is attached twice.
pub unsafe fn framebuffer_renderbuffer(gl: &Context, target: u32, point: u32, kind: u32, buffer: Option<Renderbuffer>) {
    let both = [DEPTH_ATTACHMENT, STENCIL_ATTACHMENT];
    for point in if point == DEPTH_STENCIL_ATTACHMENT { both } else { [point; 2] } {
        // SAFETY: the caller has made the same promises.
        unsafe { gl.framebuffer_renderbuffer(target, point, kind, buffer) };
    }
}

//#end
/// No driver knows WebGL's two settings, so `convert` applies them to each later upload.
pub fn pixel_store(parameter: u32, value: impl Into<i32>) {
    STATE.with_borrow_mut(|s| s.settings.insert(parameter, value.into()));
}

#[rustfmt::skip]
pub unsafe fn tex_image_2d_with_image(
    gl: &Context, target: u32, level: i32, _internal: i32, format: u32, ty: u32, image: &Image,
) {
    let (format, texels) = convert(gl, image, format, ty);
    let (w, h, pixels) = (image.0.width() as i32, image.0.height() as i32, PixelUnpackData::Slice(Some(&texels)));
    // SAFETY: `convert` gives every row in this format, padded as the driver expects.
    unsafe { gl.tex_image_2d(target, level, format as i32, w, h, 0, format, ty, pixels) };
}

/// glow's call, with WebGL's two settings and with the formats that a core profile lacks.
#[rustfmt::skip]
pub unsafe fn tex_image_2d(
    gl: &Context, target: u32, level: i32, _internal: i32, w: i32, h: i32, _border: i32,
    format: u32, ty: u32, pixels: PixelUnpackData,
) {
    // SAFETY: the caller has made the same promises.
    unsafe { tex_image_2d_with_image(gl, target, level, 0, format, ty, &unpack(gl, pixels, [w, h], format, ty)) };
}

/// glow's call, with WebGL's two settings and with the formats that a core profile lacks.
#[rustfmt::skip]
pub unsafe fn tex_sub_image_2d(
    gl: &Context, target: u32, level: i32, x: i32, y: i32, w: i32, h: i32,
    format: u32, ty: u32, pixels: PixelUnpackData,
) {
    // SAFETY: the caller has made the same promises.
    unsafe { tex_sub_image_2d_with_image(gl, target, level, x, y, format, ty, &unpack(gl, pixels, [w, h], format, ty)) };
}

#[rustfmt::skip]
pub unsafe fn tex_sub_image_2d_with_image(
    gl: &Context, target: u32, level: i32, x: i32, y: i32, format: u32, ty: u32, image: &Image,
) {
    let (format, texels) = convert(gl, image, format, ty);
    let (w, h, pixels) = (image.0.width() as i32, image.0.height() as i32, PixelUnpackData::Slice(Some(&texels)));
    // SAFETY: `convert` gives every row in this format, padded as the driver expects.
    unsafe { gl.tex_sub_image_2d(target, level, x, y, w, h, format, ty, pixels) };
}

/// Reads texels as a picture. With none, it is all zeros.
fn unpack(gl: &Context, pixels: PixelUnpackData, [w, h]: [i32; 2], format: u32, ty: u32) -> Image {
    //#if packed
    let size = if ty == UNSIGNED_BYTE { components_per_format(format) } else { 2 };
    //#else
    let size = components_per_format(format) * bytes_per_type(ty);
    //#end
    let pitch = (w as usize * size).next_multiple_of(alignment(gl));
    Image(image::RgbaImage::from_fn(w as u32, h as u32, |x, y| {
        let PixelUnpackData::Slice(Some(bytes)) = pixels else { return [0; 4].into() };
        let t = &bytes[y as usize * pitch + x as usize * size..];
        let bits = |shift: u32| (u16::from_ne_bytes([t[0], t[1]]) << shift >> 8) as u8; //#if packed
        image::Rgba(match (format, ty) {
            //#if packed
            (_, UNSIGNED_SHORT_5_6_5) => [bits(0), bits(5), bits(11), 255],
            (_, UNSIGNED_SHORT_4_4_4_4) => [0, 4, 8, 12].map(|shift| (bits(shift) >> 4) * 17),
            (_, UNSIGNED_SHORT_5_5_5_1) => [bits(0), bits(5), bits(10), (bits(15) >> 7) * 255],
            //#end
            (RGB | LUMINANCE, _) => [t[0], t[1 % size], t[2 % size], 255],
            _ => [t[0], t[1 % size], t[2 % size], t[size - 1]],
        })
    }))
}

/// A picture's texels as WebGL would store them, and the format to give the driver.
fn convert(gl: &Context, image: &Image, format: u32, ty: u32) -> (u32, Vec<u8>) {
    //#if formats
    //#else
    assert!(ty == UNSIGNED_BYTE && [RGB, RGBA].contains(&format), "this host converts only to RGB and RGBA bytes");
    //#end
    let is_on = |setting| STATE.with_borrow(|s| s.settings.get(&setting).is_some_and(|&value| value != 0));
    //#if premultiply
    let (flip_y, premultiply) = (is_on(UNPACK_FLIP_Y_WEBGL), is_on(UNPACK_PREMULTIPLY_ALPHA_WEBGL));
    //#else
    let flip_y = is_on(UNPACK_FLIP_Y_WEBGL);
    //#end
    let (mut texels, alignment, height) = (Vec::new(), alignment(gl), image.0.height());
    for y in (0..height).map(|y| if flip_y { height - 1 - y } else { y }) {
        for [r, g, b, a] in (0..image.0.width()).map(|x| image.0[(x, y)].0) {
            //#if premultiply
            let scale = if premultiply { u16::from(a) } else { 255 };
            let [r, g, b] = [r, g, b].map(|channel| (u16::from(channel) * scale / 255) as u8);
            //#end
            //#if formats
            //#if packed
            // A packed type keeps the high bits of each channel.
            let add = |packed: u16, (c, n): (u8, u32)| packed << n | u16::from(c) >> (8 - n);
            let pack = |bits: [u32; 4]| std::iter::zip([r, g, b, a], bits).fold(0, add).to_ne_bytes();
            //#end
            let texel: &[u8] = match (format, ty) {
                //#if packed
                (_, UNSIGNED_SHORT_5_6_5) => &pack([5, 6, 5, 0]),
                (_, UNSIGNED_SHORT_4_4_4_4) => &pack([4, 4, 4, 4]),
                (_, UNSIGNED_SHORT_5_5_5_1) => &pack([5, 5, 5, 1]),
                //#end
                (RGB, UNSIGNED_BYTE) => &[r, g, b],
                (RGBA, UNSIGNED_BYTE) => &[r, g, b, a],
                // A core profile lacks these three, so they go up as the RGBA that they sample as.
                (ALPHA, UNSIGNED_BYTE) => &[0, 0, 0, a],
                (LUMINANCE, UNSIGNED_BYTE) => &[r, r, r, 255],
                (LUMINANCE_ALPHA, UNSIGNED_BYTE) => &[r, r, r, a],
                _ => panic!("this host converts to no such format and type"),
            };
            texels.extend_from_slice(texel);
            //#else
            texels.extend_from_slice(&[r, g, b, a][..components_per_format(format)]);
            //#end
        }
        texels.resize(texels.len().next_multiple_of(alignment), 0);
    }
    (if format == RGB { RGB } else { RGBA }, texels)
}

fn alignment(gl: &Context) -> usize {
    // SAFETY: the context is current.
    unsafe { gl.get_parameter_i32(UNPACK_ALIGNMENT) as usize }
}

// 3. `canvas.getContext("webgl")`: a display is the driver, and a config is a pixel format.

/// The driver's functions, which serve every context that it makes.
static GL: OnceLock<Context> = OnceLock::new();

fn choose_config(display: &Display, template: ConfigTemplateBuilder) -> Result<Config> {
    // SAFETY: a window that the template names is still open. By default it asks for depth and stencil.
    let configs = unsafe { display.find_configs(template.with_alpha_size(0).build())? };
    let rgb8 = Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
    let rank = |c: &Config| (c.color_buffer_type() != rgb8, c.num_samples(), c.alpha_size());
    Ok(configs.min_by_key(rank).ok_or("the driver has no config with depth and stencil")?)
}

/// Starts the program on a new context, as loading a page does. The context stays current.
fn load(canvas: &Canvas, config: &Config, surface: &Surface<impl SurfaceTypeTrait>) -> Result<PossiblyCurrentContext> {
    STATE.set(State { size: canvas.size, ..State::default() });
    //#if framebuffer
    // ES 3.0 adds `blit_framebuffer` to WebGL's ES 2.0. macOS has neither, but has a core profile.
    //#else
    // WebGL 1 is built on ES 2.0. macOS lacks it, but a core profile takes the same shaders.
    //#end
    let core = |major, minor| ContextApi::OpenGl(Some(Version::new(major, minor)));
    //#if framebuffer
    let apis = [ContextApi::Gles(Some(Version::new(3, 0))), core(4, 1), core(3, 3)];
    //#else
    let apis = [ContextApi::Gles(Some(Version::new(2, 0))), core(4, 1), core(3, 3)];
    //#end
    let skipped = usize::from(env::var("GLES_API").is_ok_and(|api| api == "gl"));
    let (display, ask) = (config.display(), |&api| ContextAttributesBuilder::new().with_context_api(api).build(None));
    // SAFETY: the context is current before its functions are looked up.
    unsafe {
        let mut made = apis[skipped..].iter().flat_map(|a| display.create_context(config, &ask(a)));
        let context = made.next().ok_or("the driver's OpenGL is too old")?.make_current(surface)?;
        let gl = GL.get_or_init(|| Context::from_loader_function_cstr(|name| display.get_proc_address(name)));
        if !gl.version().is_embedded {
            // A core profile has to be asked for what ES and WebGL always have.
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.enable(PROGRAM_POINT_SIZE);
            gl.enable(TEXTURE_CUBE_MAP_SEAMLESS);
        }
        gl.viewport(0, 0, canvas.size[0] as i32, canvas.size[1] as i32);
        //#if framebuffer
        // The canvas is a framebuffer, as a window can't keep a picture or outgrow the screen.
        gl.bind_framebuffer(FRAMEBUFFER, Some(gl.create_framebuffer()?));
        STATE.with_borrow_mut(|s| s.framebuffer = gl.get_parameter_framebuffer(FRAMEBUFFER_BINDING));
        for (format, attachment) in [(RGB8, COLOR_ATTACHMENT0), (DEPTH24_STENCIL8, DEPTH_STENCIL_ATTACHMENT)] {
            let buffer = Some(gl.create_renderbuffer()?);
            gl.bind_renderbuffer(RENDERBUFFER, buffer);
            gl.renderbuffer_storage(RENDERBUFFER, format, canvas.size[0] as i32, canvas.size[1] as i32);
            gl.framebuffer_renderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, buffer);
            STATE.with_borrow_mut(|s| s.renderbuffers.push((buffer, format))); //#if resizing
        }
        //#end
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        (canvas.start)(gl, Page { gl, files: canvas.files }).map(|()| context)
    }
}

fn save(canvas: &Canvas, out: &Path) -> Result {
    //#if frames
    lead_up(canvas, canvas.still_time)?;
    //#else
    advance(canvas.still_time.into())?; // Only a second frame shows what one leaves to the next.
    canvas.events.iter().copied().try_for_each(send)?; //#if events
    //#end
    advance(canvas.still_time.into())?;
    let (gl, [w, h]) = (GL.get().ok_or("no context")?, STATE.with_borrow(|s| s.size));
    let mut image = image::RgbaImage::new(w, h);
    // SAFETY: the context is current, and `image` has room for rows with no padding.
    unsafe {
        //#if framebuffer
        gl.bind_framebuffer(FRAMEBUFFER, STATE.with_borrow(|s| s.framebuffer));
        //#else
        gl.bind_framebuffer(FRAMEBUFFER, None);
        //#end
        gl.pixel_store_i32(PACK_ALIGNMENT, 1);
        gl.read_pixels(0, 0, w as i32, h as i32, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut image)));
    }
    STATE.take(); // What the callbacks hold is dropped while it still has a context.
    Ok(image::DynamicImage::from(image).flipv().into_rgb8().save(out)?) // GL's rows go upward.
}

/// EGL can draw into a buffer with no X11 or Wayland server. Elsewhere, a hidden window serves.
#[cfg(target_os = "linux")]
fn run_headless(canvas: &Canvas, out: &Path) -> Result {
    use glutin::api::egl;
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::PBUFFER);
    let config = egl::device::Device::query_devices().into_iter().flatten().find_map(|device| {
        // SAFETY: no native display is passed, so there is none to outlive.
        let display = Display::Egl(unsafe { egl::display::Display::with_device(&device, None).ok()? });
        choose_config(&display, template.clone()).ok()
    });
    let config = config.ok_or("no EGL device can draw; install a GL driver, such as Mesa")?;
    let [w, h] = canvas.size.map(NonZeroU32::try_from);
    let attributes = SurfaceAttributesBuilder::<PbufferSurface>::new().build(w?, h?);
    // SAFETY: the config is this display's own.
    let surface = unsafe { config.display().create_pbuffer_surface(&config, &attributes)? };
    load(canvas, &config, &surface).and_then(|_context| save(canvas, out))
}

// 4. The window.

fn run_window(canvas: &Canvas, out: Option<&Path>) -> Result {
    let mut app = App { canvas, out, began: std::time::Instant::now(), view: None, result: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.result
}

struct App<'a> {
    canvas: &'a Canvas,
    out: Option<&'a Path>,
    began: std::time::Instant,
    /// In the order of dropping, so that each goes before what it needs.
    view: Option<(PossiblyCurrentContext, Surface<WindowSurface>, Config, Window)>,
    result: Result,
}

//#if resizing
/// The window's size for a canvas: the same, or scaled down to fit the screen.
fn fit(window: &Window, [w, h]: [u32; 2]) -> PhysicalSize<u32> {
    let screen = window.current_monitor().map_or((1280, 720).into(), |monitor| monitor.size());
    let zoom = (0.9 * f32::min(screen.width as f32 / w as f32, screen.height as f32 / h as f32)).min(1.0);
    [w, h].map(|side| (side as f32 * zoom).max(1.0)).into()
}

//#end

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result {
        let window = Window::default_attributes().with_title(env!("CARGO_PKG_NAME"));
        // It has the canvas's pixels, whatever the screen's scale.
        let window = window.with_inner_size(PhysicalSize::<u32>::from(self.canvas.size));
        let window = event_loop.create_window(window.with_resizable(false).with_visible(self.out.is_none()))?;
        let handle = window.window_handle()?.as_raw();
        #[cfg(target_os = "macos")]
        let api = DisplayApiPreference::Cgl;
        #[cfg(windows)]
        let api = DisplayApiPreference::WglThenEgl(Some(handle));
        #[cfg(not(any(target_os = "macos", windows)))]
        let api = DisplayApiPreference::Egl;
        // SAFETY: the handles stay valid until `exiting` drops the view.
        let display = unsafe { Display::new(window.display_handle()?.as_raw(), api)? };
        let config = choose_config(&display, ConfigTemplateBuilder::new().compatible_with_native_window(handle))?;
        let [w, h] = self.canvas.size.map(NonZeroU32::try_from);
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, w?, h?);
        // SAFETY: the window outlives the surface.
        let surface = unsafe { display.create_window_surface(&config, &attributes)? };
        self.view = Some((load(self.canvas, &config, &surface)?, surface, config, window));
        //#if frames events
        match self.out {
            Some(out) => save(self.canvas, out).map(|()| event_loop.exit()),
            //#if frames
            None => lead_up(self.canvas, 0.0),
            //#else
            None => advance(0.0).and_then(|_| self.canvas.events.iter().copied().try_for_each(send)),
            //#end
        }
        //#else
        self.out.map_or(Ok(()), |out| save(self.canvas, out).map(|()| event_loop.exit()))
        //#end
    }

    fn redraw(&mut self) -> Result {
        //#if framebuffer
        let (Some((context, surface, _, window)), Some(gl)) = (&self.view, GL.get()) else { return Ok(()) };
        advance(self.began.elapsed().as_secs_f64())?;
        let (canvas, [w, h]) = STATE.with_borrow(|s| (s.framebuffer, s.size));
        //#if resizing
        if window.inner_size() != fit(window, [w, h]) {
            _ = window.request_inner_size(fit(window, [w, h]));
        }
        //#end
        let [to_w, to_h]: [u32; 2] = window.inner_size().into();
        surface.resize(context, to_w.max(1).try_into()?, to_h.max(1).try_into()?);
        // SAFETY: the context is current. This copies the canvas, and puts back what the program had set.
        unsafe {
            let (bound, has_scissor) = (gl.get_parameter_framebuffer(FRAMEBUFFER_BINDING), gl.is_enabled(SCISSOR_TEST));
            gl.disable(SCISSOR_TEST);
            gl.bind_framebuffer(READ_FRAMEBUFFER, canvas);
            gl.bind_framebuffer(DRAW_FRAMEBUFFER, None);
            gl.blit_framebuffer(0, 0, w as i32, h as i32, 0, 0, to_w as i32, to_h as i32, COLOR_BUFFER_BIT, LINEAR);
            gl.bind_framebuffer(FRAMEBUFFER, bound);
            if has_scissor {
                gl.enable(SCISSOR_TEST);
            }
        }
        //#else
        let Some((context, surface, config, window)) = &mut self.view else { return Ok(()) };
        let now = self.began.elapsed().as_secs_f64();
        // A window forgets its picture, as when it is covered. A still one is drawn from the start.
        if !advance(now)? {
            *context = load(self.canvas, config, surface)?;
            lead_up(self.canvas, 0.0)?; //#if frames
            advance(now)?;
        }
        //#end
        if STATE.with_borrow(|s| s.tick.is_some()) {
            window.request_redraw();
        }
        _ = surface.set_swap_interval(context, SwapInterval::Wait(NonZeroU32::MIN));
        Ok(surface.swap_buffers(context)?)
    }
    //#if input

    fn input(&self, event: WindowEvent) -> Result {
        let Some((.., window)) = &self.view else { return Ok(()) };
        run_tasks(self.began.elapsed().as_secs_f64())?; //#if timers
        window.request_redraw();
        //#if pointer
        let ([w, h], last) = STATE.with_borrow(|s| (s.size.map(|side| side as f32), s.pointer));
        let shown = window.inner_size().cast::<f32>();
        let on_canvas = |[x, y]: [f32; 2]| [x * w / shown.width, y * h / shown.height];
        let point = |action, at| send(PageEvent::Pointer(action, at));
        //#end
        match event {
            //#if pointer
            WindowEvent::CursorMoved { position, .. } => point(PointerAction::Move, on_canvas(position.into())),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match (last, state.is_pressed()) {
                (Some(at), true) => point(PointerAction::Down, [at.x, at.y]),
                (Some(at), false) if at.is_down => point(PointerAction::Up, [at.x, at.y]),
                _ => Ok(()),
            },
            // The first finger is the pointer, until it is lifted.
            WindowEvent::Touch(touch) if STATE.with_borrow_mut(|s| *s.finger.get_or_insert(touch.id)) == touch.id => {
                let action = match touch.phase {
                    TouchPhase::Started => PointerAction::Down,
                    TouchPhase::Moved => PointerAction::Move,
                    TouchPhase::Ended | TouchPhase::Cancelled => PointerAction::Up,
                };
                STATE.with_borrow_mut(|s| s.finger.take_if(|_| action == PointerAction::Up));
                point(action, on_canvas(touch.location.into()))
            }
            //#end
            //#if wheel
            WindowEvent::MouseWheel { delta, .. } if !STATE.with_borrow(|s| s.is_wheel_echo) => match delta {
                MouseScrollDelta::LineDelta(_, lines) if lines != 0.0 => send(PageEvent::Wheel(-lines)),
                MouseScrollDelta::PixelDelta(by) if by.y != 0.0 => send(PageEvent::Wheel(-by.y as f32 / 100.0)),
                _ => Ok(()),
            },
            //#end
            //#if keys
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let winit::keyboard::PhysicalKey::Code(code) = event.physical_key else { return Ok(()) };
                let code = format!("{code:?}").replace("Super", "Meta"); // As JavaScript names it.
                // A key that was down before the window had the focus is left out, with its release.
                let is_down = event.state.is_pressed() && !is_synthetic;
                let was_held = STATE.with_borrow_mut(|s| s.held_keys.remove(&code));
                STATE.with_borrow_mut(|s| s.held_keys.extend(is_down.then(|| code.clone())));
                if is_down || was_held { send(PageEvent::Key(&code, is_down)) } else { Ok(()) }
            }
            //#end
            _ => Ok(()),
        }
    }
    //#end
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        //#if wheel
        event_loop.listen_device_events(DeviceEvents::Always); // The wheel also turns without focus.
        //#end
        self.result = self.open(event_loop).inspect_err(|_| event_loop.exit());
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            _ if event_loop.exiting() => {}
            WindowEvent::RedrawRequested => self.result = self.redraw().inspect_err(|_| event_loop.exit()),
            WindowEvent::CloseRequested => event_loop.exit(),
            //#if resizing
            WindowEvent::Resized(_) => self.view.iter().for_each(|(.., window)| window.request_redraw()),
            //#end
            //#if input
            _ => self.result = self.input(event).inspect_err(|_| event_loop.exit()),
            //#else
            _ => {}
            //#end
        }
    }

    //#if wheel
    /// On X11, a wheel may be the buttons 4 and 5. winit then reports their release as a notch too.
    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let is_release = matches!(event, DeviceEvent::Button { button: 4 | 5, state: ElementState::Released });
        STATE.with_borrow_mut(|s| s.is_wheel_echo = is_release && cfg!(target_os = "linux"));
    }

    //#end
    //#if timers
    /// Asks for a frame if a timer is due, and otherwise sleeps until the next timer or event.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some((.., window)) = &self.view else { return };
        let timer = STATE.with_borrow(|s| s.tasks.first().map(|task| task.0.min(1e9)));
        let timer = timer.map(|seconds| self.began + std::time::Duration::from_secs_f64(seconds));
        event_loop.set_control_flow(timer.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if timer.is_some_and(|t| t < std::time::Instant::now()) {
            window.request_redraw();
        }
    }

    //#end
    fn exiting(&mut self, _: &ActiveEventLoop) {
        STATE.take();
        self.view = None;
    }
}
//#if input

// 5. The pointer, the wheel and the keys.
//#if pointer

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    Down,
    Move,
    Up,
}

/// The mouse or a finger, in the canvas's pixels from its top left. `dx` and `dy` are a `Move`'s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub action: PointerAction,
    pub x: f32,
    pub y: f32,
    pub dx: f32,
    pub dy: f32,
    pub is_down: bool,
}
//#end

#[derive(Clone, Copy)]
//#if keys
pub enum PageEvent<'a> {
//#else
pub enum PageEvent {
//#end
    Pointer(PointerAction, [f32; 2]), //#if pointer
    Wheel(f32), //#if wheel
    Key(&'a str, bool), //#if keys
}

fn send(event: PageEvent) -> Result {
    match event {
        //#if pointer
        PageEvent::Pointer(action, [x, y]) => {
            let before = STATE.with_borrow(|s| s.pointer).filter(|_| action == PointerAction::Move);
            let (dx, dy) = before.map_or((0.0, 0.0), |before| (x - before.x, y - before.y));
            let is_down = action == PointerAction::Down || before.is_some_and(|before| before.is_down);
            let pointer = STATE.with_borrow_mut(|s| *s.pointer.insert(Pointer { action, x, y, dx, dy, is_down }));
            call(|s| &s.on_pointer, pointer)
        }
        //#end
        PageEvent::Wheel(notches) => call(|s| &s.on_wheel, notches), //#if wheel
        PageEvent::Key(code, is_down) => call(|s| &s.on_key, (code.into(), is_down)), //#if keys
    }
}
//#end
