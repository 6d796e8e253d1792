//! What a browser does for a WebGL script, on glow, glutin and winit. Nothing here checks the
//! program's calls, so a mistake does whatever the driver makes of it.
#![allow(dead_code, clippy::too_many_arguments, reason = "a program may not need all of it")]

use glow::*;
use glutin::{config::*, context::Version, context::*, display::*, prelude::*, surface::*};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use std::time::{Duration, Instant};
use std::{any::Any, cell::RefCell, env, num::NonZeroU32, path::Path, process::ExitCode, sync::OnceLock};
use winit::{application::*, dpi::PhysicalSize, event::*, event_loop::*, window::*};

pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;
pub type Gl = &'static Context;
type Files = &'static [(&'static str, &'static [u8])];
type Task = Box<dyn FnOnce() -> Result>;

pub struct Canvas {
    pub size: [u32; 2],
    /// The second that `cargo run -- out.png` shows.
    pub still_time: f32,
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

// 1. The page: shaders, pictures, timers and frames.

#[derive(Clone, Copy)]
pub struct Page {
    gl: Gl,
    files: Files,
}

#[derive(Default)]
struct State {
    size: [u32; 2],
    now: f64,
    /// Callbacks that wait, each with its second, the earliest first.
    tasks: Vec<(f64, Task)>,
    tick: Option<Box<dyn FnMut(f32) -> Result>>,
    settings: std::collections::HashMap<u32, i32>,
}
thread_local!(static STATE: RefCell<State> = RefCell::default());

/// A callback may return nothing, or a `Result`.
fn outcome(returned: impl Any) -> Result {
    (Box::new(returned) as Box<dyn Any>).downcast::<Result>().map_or(Ok(()), |result| *result)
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
    pub fn load_image<R: Any>(self, name: &str, then: impl FnOnce(&Image) -> R + 'static) {
        self.load_images([name], |[image]| then(image));
    }

    pub fn load_images<const N: usize, R: Any>(self, names: [&str; N], then: impl FnOnce([&Image; N]) -> R + 'static) {
        let files = names.map(|name| self.file(name));
        after(0.0, move || {
            let decode = |file: Result<_>| Ok(Image(image::load_from_memory(file?)?.into_rgba8()));
            let images = files.into_iter().map(decode).collect::<Result<Vec<_>>>()?;
            outcome(then(std::array::from_fn(|index| &images[index])))
        });
    }

    pub fn set_timeout<R: Any>(self, seconds: f32, callback: impl FnOnce() -> R + 'static) {
        after(seconds.max(0.004), || outcome(callback())); // Browsers wait 4 ms at least.
    }

    /// Calls `tick` with the time in seconds, for every frame from now on.
    pub fn request_animation_frames<R: Any>(self, mut tick: impl FnMut(f32) -> R + 'static) {
        STATE.with_borrow_mut(|s| s.tick = Some(Box::new(move |time| outcome(tick(time)))));
    }
}

fn after(seconds: f32, task: impl FnOnce() -> Result + 'static) {
    STATE.with_borrow_mut(|s| {
        let due = s.now + f64::from(seconds);
        s.tasks.insert(s.tasks.partition_point(|task| task.0 <= due), (due, Box::new(task)));
    });
}

/// Runs the callbacks that are due by `now`, and then a frame. Returns whether anything ran.
fn advance(now: f64) -> Result<bool> {
    let mut has_run = false;
    while let Some((due, task)) = STATE.with_borrow_mut(|s| s.tasks.extract_if(.., |task| task.0 <= now).next()) {
        STATE.with_borrow_mut(|s| s.now = due);
        task()?;
        has_run = true;
    }
    STATE.with_borrow_mut(|s| s.now = now);
    let Some(mut tick) = STATE.with_borrow_mut(|s| s.tick.take()) else { return Ok(has_run) };
    tick(now as f32)?;
    STATE.with_borrow_mut(|s| _ = s.tick.get_or_insert(tick));
    Ok(true)
}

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
    let size = if ty == UNSIGNED_BYTE { components_per_format(format) } else { 2 };
    let pitch = (w as usize * size).next_multiple_of(alignment(gl));
    Image(image::RgbaImage::from_fn(w as u32, h as u32, |x, y| {
        let PixelUnpackData::Slice(Some(bytes)) = pixels else { return [0; 4].into() };
        let t = &bytes[y as usize * pitch + x as usize * size..];
        let bits = |shift: u32| (u16::from_ne_bytes([t[0], t[1]]) << shift >> 8) as u8;
        image::Rgba(match (format, ty) {
            (_, UNSIGNED_SHORT_5_6_5) => [bits(0), bits(5), bits(11), 255],
            (_, UNSIGNED_SHORT_4_4_4_4) => [0, 4, 8, 12].map(|shift| (bits(shift) >> 4) * 17),
            (_, UNSIGNED_SHORT_5_5_5_1) => [bits(0), bits(5), bits(10), (bits(15) >> 7) * 255],
            (RGB | LUMINANCE, _) => [t[0], t[1 % size], t[2 % size], 255],
            _ => [t[0], t[1 % size], t[2 % size], t[size - 1]],
        })
    }))
}

/// A picture's texels as WebGL would store them, and the format to give the driver.
fn convert(gl: &Context, image: &Image, format: u32, ty: u32) -> (u32, Vec<u8>) {
    let is_on = |setting| STATE.with_borrow(|s| s.settings.get(&setting).is_some_and(|&value| value != 0));
    let (flip_y, premultiply) = (is_on(UNPACK_FLIP_Y_WEBGL), is_on(UNPACK_PREMULTIPLY_ALPHA_WEBGL));
    let (mut texels, alignment, height) = (Vec::new(), alignment(gl), image.0.height());
    for y in (0..height).map(|y| if flip_y { height - 1 - y } else { y }) {
        for [r, g, b, a] in (0..image.0.width()).map(|x| image.0[(x, y)].0) {
            let scale = if premultiply { u16::from(a) } else { 255 };
            let [r, g, b] = [r, g, b].map(|channel| (u16::from(channel) * scale / 255) as u8);
            // A packed type keeps the high bits of each channel.
            let add = |packed: u16, (c, n): (u8, u32)| packed << n | u16::from(c) >> (8 - n);
            let pack = |bits: [u32; 4]| std::iter::zip([r, g, b, a], bits).fold(0, add).to_ne_bytes();
            let texel: &[u8] = match (format, ty) {
                (_, UNSIGNED_SHORT_5_6_5) => &pack([5, 6, 5, 0]),
                (_, UNSIGNED_SHORT_4_4_4_4) => &pack([4, 4, 4, 4]),
                (_, UNSIGNED_SHORT_5_5_5_1) => &pack([5, 5, 5, 1]),
                (RGB, _) => &[r, g, b],
                // A core profile lacks these three, so they go up as the RGBA that they sample as.
                (ALPHA, _) => &[0, 0, 0, a],
                (LUMINANCE, _) => &[r, r, r, 255],
                (LUMINANCE_ALPHA, _) => &[r, r, r, a],
                _ => &[r, g, b, a],
            };
            texels.extend_from_slice(texel);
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
    // SAFETY: a window that the template names is still open. It asks for depth by default.
    let configs = unsafe { display.find_configs(template.with_alpha_size(0).build())? };
    let rgb8 = Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
    let rank = |c: &Config| (c.color_buffer_type() != rgb8, c.num_samples(), c.alpha_size());
    Ok(configs.min_by_key(rank).ok_or("the driver has no config with a depth buffer")?)
}

/// Starts the program on a new context, as loading a page does. The context stays current.
fn load(canvas: &Canvas, config: &Config, surface: &Surface<impl SurfaceTypeTrait>) -> Result<PossiblyCurrentContext> {
    STATE.set(State { size: canvas.size, ..State::default() });
    // WebGL 1 is built on ES 2.0. macOS lacks it, but a core profile takes the same shaders.
    let core = |major, minor| ContextApi::OpenGl(Some(Version::new(major, minor)));
    let apis = [ContextApi::Gles(Some(Version::new(2, 0))), core(4, 1), core(3, 3)];
    let skipped = usize::from(env::var("GLES_API").is_ok_and(|api| api == "gl"));
    let (display, ask) = (config.display(), |&api| ContextAttributesBuilder::new().with_context_api(api).build(None));
    // SAFETY: the context is current before its functions are looked up.
    unsafe {
        let mut made = apis[skipped..].iter().flat_map(|a| display.create_context(config, &ask(a)));
        let context = made.next().ok_or("no OpenGL ES 2.0 or OpenGL 3.3 driver")?.make_current(surface)?;
        let gl = GL.get_or_init(|| Context::from_loader_function_cstr(|name| display.get_proc_address(name)));
        if !gl.version().is_embedded {
            // A core profile has to be asked for what ES and WebGL always have.
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.enable(PROGRAM_POINT_SIZE);
            gl.enable(TEXTURE_CUBE_MAP_SEAMLESS);
        }
        gl.viewport(0, 0, canvas.size[0] as i32, canvas.size[1] as i32);
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        (canvas.start)(gl, Page { gl, files: canvas.files }).map(|()| context)
    }
}

fn save(canvas: &Canvas, out: &Path) -> Result {
    advance(canvas.still_time.into())?;
    let (gl, [w, h]) = (GL.get().ok_or("no context")?, canvas.size);
    let mut image = image::RgbaImage::new(w, h);
    // SAFETY: the context is current, and `image` has room for rows with no padding.
    unsafe {
        gl.bind_framebuffer(FRAMEBUFFER, None);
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
    let mut app = App { canvas, out, began: Instant::now(), view: None, result: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.result
}

struct App<'a> {
    canvas: &'a Canvas,
    out: Option<&'a Path>,
    began: Instant,
    /// In the order of dropping, so that each goes before what it needs.
    view: Option<(PossiblyCurrentContext, Surface<WindowSurface>, Config, Window)>,
    result: Result,
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result {
        // The window is the canvas, so it has the canvas's pixels whatever the screen's scale.
        let window = Window::default_attributes().with_title(env!("CARGO_PKG_NAME"));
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
        self.out.map_or(Ok(()), |out| save(self.canvas, out).map(|()| event_loop.exit()))
    }

    fn redraw(&mut self) -> Result {
        let Some((context, surface, config, _)) = &mut self.view else { return Ok(()) };
        let now = self.began.elapsed().as_secs_f64();
        // A window forgets its picture, as when it is covered. A still one is drawn from the start.
        if !advance(now)? {
            *context = load(self.canvas, config, surface)?;
            advance(now)?;
        }
        _ = surface.set_swap_interval(context, SwapInterval::Wait(NonZeroU32::MIN));
        Ok(surface.swap_buffers(context)?)
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.result = self.open(event_loop).inspect_err(|_| event_loop.exit());
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            _ if event_loop.exiting() => {}
            WindowEvent::RedrawRequested => self.result = self.redraw().inspect_err(|_| event_loop.exit()),
            WindowEvent::CloseRequested => event_loop.exit(),
            _ => {}
        }
    }

    /// Asks for a frame if one is due, and otherwise sleeps until the next timer or event.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some((.., window)) = &self.view else { return };
        let timer = STATE.with_borrow(|s| s.tasks.first().map(|task| task.0.min(1e9)));
        let timer = timer.map(|seconds| self.began + Duration::from_secs_f64(seconds));
        event_loop.set_control_flow(timer.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if STATE.with_borrow(|s| s.tick.is_some()) || timer.is_some_and(|t| t < Instant::now()) {
            window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        STATE.take();
        self.view = None;
    }
}
