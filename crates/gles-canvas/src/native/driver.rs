//! Finding a GL context: OpenGL ES 2.0, or else a desktop core profile.

use crate::lesson::outcome::Result;
use gles_layer::Host;
use gles_record::{Text, text};
use glow::HasContext;
use glutin::config::{self, ColorBufferType, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, NotCurrentContext, PossiblyCurrentContext, Version,
};
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay};
use glutin::prelude::*;
use raw_window_handle::RawWindowHandle;

/// What `--api` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiChoice {
    Auto,
    Gles,
    Gl,
}

impl ApiChoice {
    /// What the flag says, or else the variable `GLES_API`, which reaches every program that a
    /// command or a test starts.
    pub fn named(flag: Option<String>) -> Result<Self, Text> {
        match flag.or(std::env::var("GLES_API").ok()).as_deref() {
            None | Some("" | "auto") => Ok(Self::Auto),
            Some("gles") => Ok(Self::Gles),
            Some("gl") => Ok(Self::Gl),
            Some(other) => Err(text!(
                "GLES_API is {other:?}, not auto, gles or gl",
                "GLES_API 是 {other:?}，而它只能是 auto、gles 或 gl"
            )),
        }
    }
}

/// A failure to get a context, with what to do about it.
pub(super) fn no_driver(reason: Box<dyn std::error::Error>) -> Text {
    let reason = Text::of_error(reason);
    let help = if cfg!(windows) {
        text!(
            "install your graphics card's driver; in a virtual machine, put Mesa's opengl32.dll \
             beside the program",
            "安装显卡驱动；在虚拟机里，请把 Mesa 的 opengl32.dll 放到程序旁边"
        )
    } else if cfg!(target_os = "macos") {
        text!(
            "macOS has desktop OpenGL only, so use --api auto or --api gl",
            "macOS 只有桌面版 OpenGL，请使用 --api auto 或 --api gl"
        )
    } else {
        let commands = "\n    Debian, Ubuntu: sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri\
            \n    Fedora: sudo dnf install mesa-libEGL mesa-dri-drivers\n    Arch: sudo pacman -S mesa";
        text!(
            "install Mesa's EGL driver, which also works without a GPU:{commands}",
            "安装 Mesa 的 EGL 驱动，没有 GPU 也能用：{commands}"
        )
    };
    text!(
        "no usable OpenGL driver: {reason}\n  = note: a lesson needs OpenGL ES 2.0 or desktop \
         OpenGL 3.3; --api auto tries both\n  = help: {help}",
        "没有可用的 OpenGL 驱动：{reason}\n  = 说明: 课程需要 OpenGL ES 2.0 或桌面版 \
         OpenGL 3.3；--api auto 会依次尝试两者\n  = 建议: {help}"; reason, help
    )
}

/// A way to reach the driver. Windows offers modern contexts only through a window.
pub(super) type Loader = fn(Option<RawWindowHandle>) -> DisplayApiPreference;

/// The platform's ways, best first.
pub(super) const LOADERS: &[(&str, Loader)] = &[
    #[cfg(windows)]
    ("WGL", DisplayApiPreference::Wgl),
    #[cfg(target_os = "macos")]
    ("CGL", |_| DisplayApiPreference::Cgl),
    #[cfg(not(target_os = "macos"))]
    ("EGL", |_| DisplayApiPreference::Egl),
    #[cfg(not(any(windows, target_os = "macos")))]
    ("GLX", |_| {
        DisplayApiPreference::Glx(Box::new(winit::platform::x11::register_xlib_error_hook))
    }),
];

/// What the first of some named ways gives, or else why each failed.
pub(super) fn first_success<Way, T>(
    ways: impl IntoIterator<Item = (&'static str, Way)>,
    attempt: impl Fn(Way) -> Result<T>,
) -> Result<T, Text> {
    let mut failures = Vec::new();
    for (name, way) in ways {
        match attempt(way) {
            Ok(found) => return Ok(found),
            Err(error) => failures.push((name, Text::of_error(error))),
        }
    }
    Err(Text::from_fn(|language| {
        let each = failures.iter().map(|(name, why)| format!("{name}: {}", why.get(language)));
        each.collect::<Vec<_>>().join("; ")
    }))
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
        ("OpenGL 3.3", ApiChoice::Gl, ContextApi::OpenGl(Some(Version::new(3, 3)))),
    ];
    let attempts =
        attempts.into_iter().filter(|(_, kind, _)| [ApiChoice::Auto, *kind].contains(&choice));
    let create = |(kind, api)| -> Result<_> {
        let config = choose_config(display, kind, surfaces, window)?;
        // Unless told otherwise, glutin asks for the core profile from 3.3 on.
        let attributes = ContextAttributesBuilder::new().with_context_api(api).build(window);
        // SAFETY: the config is this display's, and the window outlives the context.
        let context = unsafe { display.create_context(&config, &attributes) }?;
        Ok((config, context))
    };
    first_success(attempts.map(|(name, kind, api)| (name, (kind, api))), create).or_else(|why| {
        // An old driver refuses with a bare error code. Given any context, `wrap` names its version.
        let any = (ApiChoice::Gl, ContextApi::OpenGl(Some(Version::new(1, 0))));
        (choice != ApiChoice::Gles).then(|| create(any).ok()).flatten().ok_or_else(|| why.into())
    })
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
    best.ok_or_else(|| text!("no config fits", "没有合适的配置").into())
}

/// Puts the layer on the current context.
///
/// # Safety
/// `context` stays current on this thread for as long as the host or its `gl` is used.
pub(super) unsafe fn wrap(context: &PossiblyCurrentContext) -> Result<Host> {
    let display = context.display();
    let driver =
        unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
    let version = driver.version();
    // Without a graphics card's driver, Windows answers any request with OpenGL 1.1.
    let (major, minor) = (version.major, version.minor);
    if (major, minor) < if version.is_embedded { (2, 0) } else { (3, 3) } {
        return Err(text!(
            "the driver has only OpenGL {major}.{minor}",
            "驱动只支持 OpenGL {major}.{minor}"
        )
        .into());
    }

    Ok(unsafe { Host::new(driver) }?)
}
