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
    tasks: std::collections::VecDeque<Task>,
    settings: std::collections::HashMap<u32, i32>,
}
thread_local!(static STATE: RefCell<State> = RefCell::default());

/// A callback may return nothing, or a `Result`.
fn outcome(returned: impl Any) -> Result {
    (Box::new(returned) as Box<dyn Any>).downcast::<Result>().map_or(Ok(()), |result| *result)
}

fn keep<T, R: Any>(mut callback: impl FnMut(T) -> R + 'static) -> Callback<T> {
    Some(Rc::new(RefCell::new(move |value| outcome(callback(value)))))
}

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
        later(move || outcome(then(&Image(image::load_from_memory(file?)?.into_rgba8()))));
    }

    /// Calls `tick` with the time in seconds, for every frame from now on.
    pub fn request_animation_frames<R: Any>(self, tick: impl FnMut(f32) -> R + 'static) {
        STATE.with_borrow_mut(|s| s.tick = keep(tick));
    }
}

fn later(task: impl FnOnce() -> Result + 'static) {
    STATE.with_borrow_mut(|s| s.tasks.push_back(Box::new(task)));
}

/// Runs the callbacks that wait. Returns whether there were any.
fn run_tasks() -> Result<bool> {
    let has_run = STATE.with_borrow(|s| !s.tasks.is_empty());
    while let Some(task) = STATE.with_borrow_mut(|s| s.tasks.pop_front()) {
        task()?;
    }
    Ok(has_run)
}

/// Moves the clock on to `now`, and draws a frame. Returns whether any of the program ran.
fn advance(now: f64) -> Result<bool> {
    let has_run = run_tasks()?;
    call(|s| &s.tick, now as f32).map(|()| has_run || STATE.with_borrow(|s| s.tick.is_some()))
}

// 2. What WebGL has and glow lacks. The unsafe functions need what glow's own calls need.

pub const UNPACK_FLIP_Y_WEBGL: u32 = 0x9240;

/// A decoded picture, top row first.
pub struct Image(image::RgbaImage);

impl Image {
    pub fn height(&self) -> i32 {
        self.0.height() as i32
    }

    pub fn is_power_of_two(&self) -> bool {
        self.0.width().is_power_of_two() && self.0.height().is_power_of_two()
    }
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

/// A picture's texels as WebGL would store them, and the format to give the driver.
fn convert(gl: &Context, image: &Image, format: u32, ty: u32) -> (u32, Vec<u8>) {
    assert!(ty == UNSIGNED_BYTE && [RGB, RGBA].contains(&format), "this host converts only to RGB and RGBA bytes");
    let is_on = |setting| STATE.with_borrow(|s| s.settings.get(&setting).is_some_and(|&value| value != 0));
    let flip_y = is_on(UNPACK_FLIP_Y_WEBGL);
    let (mut texels, alignment, height) = (Vec::new(), alignment(gl), image.0.height());
    for y in (0..height).map(|y| if flip_y { height - 1 - y } else { y }) {
        for [r, g, b, a] in (0..image.0.width()).map(|x| image.0[(x, y)].0) {
            texels.extend_from_slice(&[r, g, b, a][..components_per_format(format)]);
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
    // WebGL 1 is built on ES 2.0. macOS lacks it, but a core profile takes the same shaders.
    let core = |major, minor| ContextApi::OpenGl(Some(Version::new(major, minor)));
    let apis = [ContextApi::Gles(Some(Version::new(2, 0))), core(4, 1), core(3, 3)];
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
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        (canvas.start)(gl, Page { gl, files: canvas.files }).map(|()| context)
    }
}

fn save(canvas: &Canvas, out: &Path) -> Result {
    advance(canvas.still_time.into())?; // Only a second frame shows what one leaves to the next.
    advance(canvas.still_time.into())?;
    let (gl, [w, h]) = (GL.get().ok_or("no context")?, STATE.with_borrow(|s| s.size));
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
        self.out.map_or(Ok(()), |out| save(self.canvas, out).map(|()| event_loop.exit()))
    }

    fn redraw(&mut self) -> Result {
        let Some((context, surface, config, window)) = &mut self.view else { return Ok(()) };
        let now = self.began.elapsed().as_secs_f64();
        // A window forgets its picture, as when it is covered. A still one is drawn from the start.
        if !advance(now)? {
            *context = load(self.canvas, config, surface)?;
            advance(now)?;
        }
        if STATE.with_borrow(|s| s.tick.is_some()) {
            window.request_redraw();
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

    fn exiting(&mut self, _: &ActiveEventLoop) {
        STATE.take();
        self.view = None;
    }
}
