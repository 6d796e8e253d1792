//! Finding a GL context: OpenGL ES 2.0, or else a desktop core profile.

use super::Canvas;
use crate::Result;
use gles_layer::Api;
use glow::HasContext;
use glutin::config::{self, ColorBufferType, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, PossiblyCurrentContext,
    Version,
};
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay};
use glutin::prelude::*;
use raw_window_handle::{RawDisplayHandle, RawWindowHandle};

/// What `--api` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiChoice {
    Auto,
    Gles,
    Gl,
}

const INSTALL_HELP: &str = if cfg!(windows) {
    "install your graphics card's driver; in a virtual machine, put Mesa's opengl32.dll beside the \
     program"
} else if cfg!(target_os = "macos") {
    "macOS has desktop OpenGL only, so use --api auto or --api gl"
} else {
    "install Mesa's EGL driver, which also works without a GPU:\n    \
     Debian, Ubuntu: sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri\n    \
     Fedora: sudo dnf install mesa-libEGL mesa-dri-drivers\n    Arch: sudo pacman -S mesa"
};

/// A failure to get a context, with what to do about it.
pub(super) fn no_driver(reason: impl std::fmt::Display) -> Box<dyn std::error::Error> {
    format!(
        "no usable OpenGL driver: {reason}\n  = note: a lesson needs OpenGL ES 2.0 or desktop \
         OpenGL 3.3; --api auto tries both\n  = help: {INSTALL_HELP}"
    )
    .into()
}

/// `window` is for Windows, whose driver offers modern contexts only through one.
pub(super) fn open_display(
    handle: RawDisplayHandle,
    window: Option<RawWindowHandle>,
) -> Result<Display> {
    #[cfg(windows)]
    let preference = DisplayApiPreference::WglThenEgl(window);
    #[cfg(target_os = "macos")]
    let preference = DisplayApiPreference::Cgl;
    #[cfg(not(any(windows, target_os = "macos")))]
    let preference = DisplayApiPreference::Egl;
    _ = window;
    // SAFETY: the handles come from winit, and outlive the display's use.
    Ok(unsafe { Display::new(handle, preference) }?)
}

/// The first context that the display can give, with its config.
pub(super) fn create_context(
    display: &Display,
    choice: ApiChoice,
    surfaces: ConfigSurfaceTypes,
    window: Option<RawWindowHandle>,
) -> Result<(Config, NotCurrentContext)> {
    let attempts = [
        ("OpenGL ES 2.0", ApiChoice::Gles, ContextApi::Gles(Some(Version::new(2, 0)))),
        ("OpenGL 4.1", ApiChoice::Gl, ContextApi::OpenGl(Some(Version::new(4, 1)))),
        ("OpenGL 3.3", ApiChoice::Gl, ContextApi::OpenGl(Some(Version::new(3, 3)))),
    ];
    let mut failures = Vec::new();
    for (name, kind, api) in attempts {
        if choice != ApiChoice::Auto && choice != kind {
            continue;
        }
        let attempt = || -> Result<_> {
            let config = choose_config(display, kind, surfaces, window)?;
            let mut attributes = ContextAttributesBuilder::new().with_context_api(api);
            if kind == ApiChoice::Gl {
                attributes = attributes.with_profile(GlProfile::Core);
            }
            // SAFETY: the config is this display's, and the window outlives the context.
            let context = unsafe { display.create_context(&config, &attributes.build(window)) }?;
            Ok((config, context))
        };
        match attempt() {
            Ok(found) => return Ok(found),
            Err(error) => failures.push(format!("{name}: {error}")),
        }
    }
    Err(failures.join("; ").into())
}

fn choose_config(
    display: &Display,
    kind: ApiChoice,
    surfaces: ConfigSurfaceTypes,
    window: Option<RawWindowHandle>,
) -> Result<Config> {
    let api = if kind == ApiChoice::Gles { config::Api::GLES2 } else { config::Api::OPENGL };
    // The canvas has a framebuffer of its own, so the window needs colour and nothing else.
    let mut template = ConfigTemplateBuilder::new()
        .with_api(api)
        .with_surface_type(surfaces)
        .with_alpha_size(0)
        .with_depth_size(0)
        .with_stencil_size(0);
    if let Some(window) = window {
        template = template.compatible_with_native_window(window);
    }
    let eight_bits = Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
    // SAFETY: the window, if there is one, is alive.
    let configs = unsafe { display.find_configs(template.build()) }?;
    let best = configs.min_by_key(|config| {
        let is_other_depth = config.color_buffer_type() != eight_bits;
        (!config.hardware_accelerated(), is_other_depth, config.num_samples(), config.alpha_size())
    });
    best.ok_or_else(|| "no config fits".into())
}

/// Wraps the current context as a canvas.
///
/// # Safety
/// `context` stays current on this thread for as long as the canvas or its `gl` is used.
pub(super) unsafe fn wrap(context: &PossiblyCurrentContext) -> Result<Canvas> {
    let display = context.display();
    let driver =
        unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
    let version = driver.version();
    let api = if version.is_embedded { Api::Es } else { Api::Core };
    let compiles_es = (version.major, version.minor) >= (4, 1)
        || driver.supported_extensions().contains("GL_ARB_ES2_compatibility");
    if api == Api::Core && !compiles_es {
        return Err("it lacks GL_ARB_ES2_compatibility, so it can't compile GLSL ES".into());
    }
    unsafe { Canvas::new(driver, api) }
}

/// A canvas that needs no display. It lasts as long as its thread, and a thread can have one.
/// On Windows, a process can have one.
pub fn headless(choice: ApiChoice) -> Result<Canvas> {
    thread_local!(static HAS_CANVAS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if HAS_CANVAS.get() {
        return Err("this thread already has a canvas".into());
    }
    let context = Box::leak(Box::new(headless_context(choice).map_err(no_driver)?));
    HAS_CANVAS.set(true);
    // SAFETY: the context is never dropped, and no other is made current on this thread.
    unsafe { wrap(context) }.map_err(no_driver)
}

#[cfg(not(any(windows, target_os = "macos")))]
fn headless_context(choice: ApiChoice) -> Result<PossiblyCurrentContext> {
    use glutin::api::egl::{device::Device, display::Display as EglDisplay};

    let open = |device: Device| -> Result<_> {
        // SAFETY: no native display is given, so none has to stay alive.
        let display = Display::Egl(unsafe { EglDisplay::with_device(&device, None) }?);
        let (_, context) = create_context(&display, choice, ConfigSurfaceTypes::PBUFFER, None)?;
        // EGL is the only kind of context that glutin is built with here.
        let NotCurrentContext::Egl(context) = context;
        Ok(PossiblyCurrentContext::Egl(context.make_current_surfaceless()?))
    };
    // GPUs come first, and the software renderer last.
    let devices = Device::query_devices().map_err(|error| format!("EGL: {error}"))?;
    let mut outcome = Err("EGL finds no device".into());
    for device in devices {
        outcome = outcome.or_else(|_| open(device));
    }
    outcome
}

#[cfg(target_os = "macos")]
fn headless_context(choice: ApiChoice) -> Result<PossiblyCurrentContext> {
    let display = open_display(raw_window_handle::AppKitDisplayHandle::new().into(), None)?;
    let (_, context) = create_context(&display, choice, ConfigSurfaceTypes::WINDOW, None)?;
    let NotCurrentContext::Cgl(context) = context;
    Ok(PossiblyCurrentContext::Cgl(context.make_current_surfaceless()?))
}

#[cfg(windows)]
fn headless_context(choice: ApiChoice) -> Result<PossiblyCurrentContext> {
    use winit::platform::windows::EventLoopBuilderExtWindows;

    let event_loop = winit::event_loop::EventLoop::builder().with_any_thread(true).build()?;
    let hidden = winit::window::Window::default_attributes().with_visible(false);
    #[expect(deprecated, reason = "this window is never shown, so the loop never runs")]
    let create = |attributes| event_loop.create_window(attributes);
    let view = super::view::View::open(&event_loop, hidden, create, choice)?;
    let context = view.into_context();
    std::mem::forget(event_loop);
    Ok(context)
}
