//! Lesson 05's picture, with nothing between this file and glow, glutin and winit.
//!
//! `standalone` shows it in a window, and `standalone OUT.png` saves it without showing one.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use glow::{self as gl, HasContext};
use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, PossiblyCurrentContext,
    Version,
};
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, WindowSurface};
use image::{RgbaImage, imageops};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The canvas's width and height in pixels.
const SIZE: i32 = 400;

const SKY: &[u8] = include_bytes!("../../../assets/sky.jpg");
const CIRCLE: &[u8] = include_bytes!("../../../assets/circle.gif");

fn main() -> ExitCode {
    let args: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match args.as_slice() {
        [] => run_window(None),
        [out] if out.extension() == Some("png".as_ref()) => run_headless(out),
        _ => Err("expected no argument, or OUT.png".into()),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

// 1. The lesson: all that the article's script does.
//
// glow's calls are unsafe because they need their context to be current on this thread. Each
// `glow::Context` here comes from `load_gl`, and its context stays current while it lives.

// `#version 100` is GLSL ES 1.00. WebGL assumes the line, but a core profile needs it.
const VERTEX_SHADER: &str = "#version 100
attribute vec4 a_Position;
attribute vec2 a_TexCoord;
varying vec2 v_TexCoord;
void main() {
    gl_Position = a_Position;
    v_TexCoord = a_TexCoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
uniform sampler2D u_Sampler0;
uniform sampler2D u_Sampler1;
varying vec2 v_TexCoord;
void main() {
    gl_FragColor = texture2D(u_Sampler0, v_TexCoord) * texture2D(u_Sampler1, v_TexCoord);
}";

// `init_shaders` gives the attributes these locations, so every program can use one buffer.
const A_POSITION: u32 = 0;
const A_TEX_COORD: u32 = 1;

fn draw_lesson(gl: &gl::Context) -> Result {
    let program = init_shaders(gl, VERTEX_SHADER, FRAGMENT_SHADER)?;
    init_vertex_buffers(gl)?;
    load_texture(gl, program, "u_Sampler0", 0, SKY)?;
    load_texture(gl, program, "u_Sampler1", 1, CIRCLE)?;
    // SAFETY: the context is current, and the buffer holds four vertices.
    unsafe {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(gl::COLOR_BUFFER_BIT);
        gl.draw_arrays(gl::TRIANGLE_STRIP, 0, 4);
    }
    check_error(gl)
}

fn init_vertex_buffers(gl: &gl::Context) -> Result {
    const FSIZE: i32 = size_of::<f32>() as i32;
    #[rustfmt::skip]
    let vertices: [f32; _] = [
        // x,  y,    s,   t
        -0.5,  0.5,  0.0, 1.0,
        -0.5, -0.5,  0.0, 0.0,
         0.5,  0.5,  1.0, 1.0,
         0.5, -0.5,  1.0, 0.0,
    ];
    let bytes = vertices.map(f32::to_ne_bytes);
    // SAFETY: the context is current. With a buffer bound, the offsets aren't taken for pointers.
    unsafe {
        gl.bind_buffer(gl::ARRAY_BUFFER, Some(gl.create_buffer()?));
        gl.buffer_data_u8_slice(gl::ARRAY_BUFFER, bytes.as_flattened(), gl::STATIC_DRAW);
        gl.vertex_attrib_pointer_f32(A_POSITION, 2, gl::FLOAT, false, FSIZE * 4, 0);
        gl.enable_vertex_attrib_array(A_POSITION);
        gl.vertex_attrib_pointer_f32(A_TEX_COORD, 2, gl::FLOAT, false, FSIZE * 4, FSIZE * 2);
        gl.enable_vertex_attrib_array(A_TEX_COORD);
    }
    Ok(())
}

fn load_texture(
    gl: &gl::Context,
    program: gl::Program,
    sampler: &str,
    unit: u32,
    file: &[u8],
) -> Result {
    let mut image = image::load_from_memory(file)?.into_rgba8();
    // UNPACK_FLIP_Y_WEBGL exists only in WebGL. Pictures start at the top, and t at the bottom.
    imageops::flip_vertical_in_place(&mut image);
    create_texture(gl, unit, &image)?;
    // SAFETY: the context is current, and `program` is in use.
    unsafe { gl.uniform_1_i32(gl.get_uniform_location(program, sampler).as_ref(), unit as i32) };
    Ok(())
}

// 2. What a browser does for the script: shaders, uploads, the canvas and showing it.

/// Compiles and links a program, and puts it in use.
fn init_shaders(gl: &gl::Context, vertex: &str, fragment: &str) -> Result<gl::Program> {
    // SAFETY: the context is current, and every object is made in it here.
    unsafe {
        let program = gl.create_program()?;
        for (kind, source) in [(gl::VERTEX_SHADER, vertex), (gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                return Err(
                    format!("a shader didn't compile: {}", gl.get_shader_info_log(shader)).into()
                );
            }
            gl.attach_shader(program, shader);
            gl.delete_shader(shader); // It lives on for as long as the program does.
        }
        gl.bind_attrib_location(program, A_POSITION, "a_Position");
        gl.bind_attrib_location(program, A_TEX_COORD, "a_TexCoord");
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(
                format!("the shaders didn't link: {}", gl.get_program_info_log(program)).into()
            );
        }
        gl.use_program(Some(program));
        Ok(program)
    }
}

/// Makes a texture, and leaves it bound on `unit`.
fn create_texture(gl: &gl::Context, unit: u32, image: &RgbaImage) -> Result<gl::Texture> {
    let (width, height) = (image.width() as i32, image.height() as i32);
    let pixels = gl::PixelUnpackData::Slice(Some(image.as_raw()));
    // SAFETY: the context is current. glow doesn't check the slice's length, but `image` holds
    // width x height RGBA pixels, and rows of those always meet UNPACK_ALIGNMENT's default of 4.
    unsafe {
        let texture = gl.create_texture()?;
        gl.active_texture(gl::TEXTURE0 + unit);
        gl.bind_texture(gl::TEXTURE_2D, Some(texture));
        // The default filter reads mipmaps. Without them, the texture would be black.
        gl.tex_parameter_i32(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::LINEAR as i32);
        // ES 2.0 can repeat a picture only if its sides are powers of two.
        if !(image.width().is_power_of_two() && image.height().is_power_of_two()) {
            gl.tex_parameter_i32(gl::TEXTURE_2D, gl::TEXTURE_WRAP_S, gl::CLAMP_TO_EDGE as i32);
            gl.tex_parameter_i32(gl::TEXTURE_2D, gl::TEXTURE_WRAP_T, gl::CLAMP_TO_EDGE as i32);
        }
        let format = gl::RGBA;
        gl.tex_image_2d(
            gl::TEXTURE_2D,
            0,
            format as i32,
            width,
            height,
            0,
            format,
            gl::UNSIGNED_BYTE,
            pixels,
        );
        Ok(texture)
    }
}

/// The canvas's texture stays bound here, clear of the lesson's two units.
const CANVAS_UNIT: u32 = 2;

/// Sends all drawing to a texture of the canvas's size. The picture then doesn't depend on a
/// window's size or scale factor, or on there being a window.
fn create_canvas(gl: &gl::Context) -> Result {
    let texture = create_texture(gl, CANVAS_UNIT, &RgbaImage::new(SIZE as u32, SIZE as u32))?;
    // SAFETY: the context is current, and `texture` belongs to it.
    unsafe {
        gl.bind_framebuffer(gl::FRAMEBUFFER, Some(gl.create_framebuffer()?));
        gl.framebuffer_texture_2d(
            gl::FRAMEBUFFER,
            gl::COLOR_ATTACHMENT0,
            gl::TEXTURE_2D,
            Some(texture),
            0,
        );
        if gl.check_framebuffer_status(gl::FRAMEBUFFER) != gl::FRAMEBUFFER_COMPLETE {
            return Err("the driver can't draw into an RGBA texture".into());
        }
        gl.viewport(0, 0, SIZE, SIZE);
    }
    Ok(())
}

fn save_canvas(gl: &gl::Context, out: &Path) -> Result {
    let mut image = RgbaImage::new(SIZE as u32, SIZE as u32);
    let pixels = gl::PixelPackData::Slice(Some(&mut image));
    // SAFETY: the context is current, and `image` has room for SIZE x SIZE RGBA pixels.
    unsafe { gl.read_pixels(0, 0, SIZE, SIZE, gl::RGBA, gl::UNSIGNED_BYTE, pixels) };
    check_error(gl)?;
    imageops::flip_vertical_in_place(&mut image); // GL gives the bottom row first.
    image.pixels_mut().for_each(|pixel| pixel[3] = 255); // Opaque, as the window shows it.
    image.save(out).map_err(|error| format!("cannot write {}: {error}", out.display()).into())
}

// The lesson's quad serves again: its texture coordinates, 0 to 1, are stretched over the viewport.
const PRESENT_VERTEX_SHADER: &str = "#version 100
attribute vec2 a_TexCoord;
varying vec2 v_TexCoord;
void main() {
    gl_Position = vec4(a_TexCoord * 2.0 - 1.0, 0.0, 1.0);
    v_TexCoord = a_TexCoord;
}";

// Alpha is 1, or a compositor could let the desktop show through. mediump can be 16 bits, which
// would blur the picture.
const PRESENT_FRAGMENT_SHADER: &str = "#version 100
#if defined(GL_FRAGMENT_PRECISION_HIGH) || !defined(GL_ES)
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D u_Canvas;
varying vec2 v_TexCoord;
void main() {
    gl_FragColor = vec4(texture2D(u_Canvas, v_TexCoord).rgb, 1.0);
}";

/// From here on, drawing copies the canvas to the window. ES 2.0 has no call for such a copy.
fn prepare_to_present(gl: &gl::Context) -> Result {
    let program = init_shaders(gl, PRESENT_VERTEX_SHADER, PRESENT_FRAGMENT_SHADER)?;
    // SAFETY: the context is current, and `program` is in use.
    unsafe {
        gl.uniform_1_i32(gl.get_uniform_location(program, "u_Canvas").as_ref(), CANVAS_UNIT as i32);
        gl.bind_framebuffer(gl::FRAMEBUFFER, None);
    }
    Ok(())
}

/// Draws the canvas in the middle of the window, as large as fits.
fn present(gl: &gl::Context, PhysicalSize { width, height }: PhysicalSize<i32>) -> Result {
    let side = width.min(height);
    // SAFETY: the context is current, and the buffer holds four vertices.
    unsafe {
        gl.clear(gl::COLOR_BUFFER_BIT);
        gl.viewport((width - side) / 2, (height - side) / 2, side, side);
        gl.draw_arrays(gl::TRIANGLE_STRIP, 0, 4);
    }
    check_error(gl)
}

/// A call that GL refuses says nothing. It only sets this flag.
fn check_error(gl: &gl::Context) -> Result {
    // SAFETY: the context is current.
    match unsafe { gl.get_error() } {
        gl::NO_ERROR => Ok(()),
        code => Err(format!("GL error {code:#06x}").into()),
    }
}

// 3. `canvas.getContext("webgl")`: a display (the driver), a config (a pixel format) and a context.

fn choose_config(display: &Display, template: ConfigTemplateBuilder) -> Result<Config> {
    // The template's sizes are only minimums, and 10-bit configs can come first.
    let eight_bits = Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
    let template = template.with_alpha_size(0).with_depth_size(0).with_stencil_size(0).build();
    // SAFETY: a window that the template names is still open.
    let mut configs = unsafe { display.find_configs(template)? };
    let config = configs.find(|config| config.color_buffer_type() == eight_bits);
    config.ok_or("the driver has no 8-bit RGB config".into())
}

/// OpenGL ES 2.0 is what WebGL 1 is built on. macOS and some Windows drivers lack it, but a core
/// profile takes the same shaders from 4.1 on, or earlier with GL_ARB_ES2_compatibility.
fn create_context(config: &Config, window: Option<RawWindowHandle>) -> Result<NotCurrentContext> {
    let create = |builder: ContextAttributesBuilder| {
        // SAFETY: `window`, if there is one, is still open.
        unsafe { config.display().create_context(config, &builder.build(window)) }
    };
    let asking_for = |api| ContextAttributesBuilder::new().with_context_api(api);
    let core =
        |version| asking_for(ContextApi::OpenGl(Some(version))).with_profile(GlProfile::Core);
    create(asking_for(ContextApi::Gles(Some(Version::new(2, 0)))))
        .or_else(|_| create(core(Version::new(4, 1))))
        .or_else(|_| create(core(Version::new(3, 3))))
        .map_err(|error| {
            format!("the driver has neither OpenGL ES 2.0 nor OpenGL 3.3: {error}").into()
        })
}

/// Asks the driver for the address of each GL function. `context` must outlive the result.
fn load_gl(context: &PossiblyCurrentContext) -> Result<gl::Context> {
    assert!(context.is_current());
    let display = context.display();
    // SAFETY: the context is current, and the addresses come from its own display.
    unsafe {
        let gl = gl::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        // A core profile draws nothing until a vertex array is bound.
        if !gl.version().is_embedded {
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
        }
        Ok(gl)
    }
}

// 4. Without a window.

/// EGL can open a GPU, or Mesa's software renderer, with no X11 or Wayland server running.
#[cfg(target_os = "linux")]
fn run_headless(out: &Path) -> Result {
    use glutin::api::egl;
    use glutin::config::ConfigSurfaceTypes;

    let open = |device: egl::device::Device| -> Result<PossiblyCurrentContext> {
        // SAFETY: no native display is passed, so there is none to outlive.
        let display = Display::Egl(unsafe { egl::display::Display::with_device(&device, None)? });
        // A template asks for windows unless told otherwise, and a device has none.
        let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::PBUFFER);
        match create_context(&choose_config(&display, template)?, None)? {
            NotCurrentContext::Egl(context) => {
                Ok(PossiblyCurrentContext::Egl(context.make_current_surfaceless()?))
            }
            _ => unreachable!("an EGL display makes EGL contexts"),
        }
    };
    let context = egl::device::Device::query_devices()
        .ok()
        .and_then(|mut devices| devices.find_map(|device| open(device).ok()))
        .ok_or("no EGL device can draw; install a GL driver, such as Mesa")?;
    let gl = load_gl(&context)?;
    create_canvas(&gl)?;
    draw_lesson(&gl)?;
    save_canvas(&gl, out)
}

/// Elsewhere the context comes from a window that is never shown.
#[cfg(not(target_os = "linux"))]
fn run_headless(out: &Path) -> Result {
    run_window(Some(out))
}

// 5. With a window.

fn run_window(out: Option<&Path>) -> Result {
    let mut app = App { out, view: None, outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}

/// Fields are dropped in this order, so each goes before what it needs.
struct View {
    gl: gl::Context,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    window: Window,
}

impl View {
    fn open(event_loop: &ActiveEventLoop, visible: bool) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("Two textures, standalone")
            .with_inner_size(LogicalSize::new(SIZE, SIZE))
            .with_visible(visible);
        let window = event_loop.create_window(attributes)?;
        let handle = window.window_handle()?.as_raw();

        #[cfg(target_os = "macos")]
        let api = DisplayApiPreference::Cgl;
        #[cfg(windows)]
        let api = DisplayApiPreference::Wgl(Some(handle));
        #[cfg(not(any(target_os = "macos", windows)))]
        let api = DisplayApiPreference::Egl;
        // SAFETY: the handles stay valid while the event loop runs, and `exiting` drops the view.
        let display = unsafe { Display::new(window.display_handle()?.as_raw(), api)? };

        let template = ConfigTemplateBuilder::new().compatible_with_native_window(handle);
        let config = choose_config(&display, template)?;
        let (width, height) = surface_size(&window);
        let attributes =
            SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, width, height);
        // SAFETY: the window outlives the surface.
        let surface = unsafe { display.create_window_surface(&config, &attributes)? };
        let context = create_context(&config, Some(handle))?.make_current(&surface)?;
        Ok(Self { gl: load_gl(&context)?, context, surface, window })
    }

    fn redraw(&self) -> Result {
        let (width, height) = surface_size(&self.window);
        self.surface.resize(&self.context, width, height);
        present(&self.gl, self.window.inner_size().cast())?;
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

/// A minimised window can have no pixels, but a surface needs at least one.
fn surface_size(window: &Window) -> (NonZeroU32, NonZeroU32) {
    let at_least_one = |length| NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN);
    let size = window.inner_size();
    (at_least_one(size.width), at_least_one(size.height))
}

struct App<'a> {
    /// Where to save the picture instead of showing it.
    out: Option<&'a Path>,
    view: Option<View>,
    outcome: Result,
}

impl App<'_> {
    fn start(&mut self, event_loop: &ActiveEventLoop) -> Result {
        let view = View::open(event_loop, self.out.is_none())?;
        create_canvas(&view.gl)?;
        draw_lesson(&view.gl)?;
        if let Some(out) = self.out {
            return save_canvas(&view.gl, out);
        }
        prepare_to_present(&view.gl)?;
        self.view = Some(view);
        Ok(())
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.outcome = self.start(event_loop);
        if self.view.is_none() {
            event_loop.exit();
        }
    }

    /// The picture is still, so it is presented only when the system asks. In between, winit sleeps.
    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &self.view else { return };
        match event {
            WindowEvent::Resized(_) => view.window.request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.redraw() {
                    self.outcome = Err(error);
                    event_loop.exit();
                }
            }
            WindowEvent::CloseRequested => event_loop.exit(),
            _ => {}
        }
    }

    /// The surface must go while the connection to the window system is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
    }
}
