//! A context that shows nothing.

use super::driver::{ApiChoice, no_driver};
use crate::lesson::outcome::Result;
use gles_layer::Host;
use gles_record::Text;
#[cfg(not(windows))]
use {
    super::driver, gles_record::text, glutin::config::ConfigSurfaceTypes, glutin::context::*,
    glutin::display::*,
};

/// The context is never dropped. Where it needs a hidden window, a process can make only one.
///
/// # Safety
/// No other context is in use on this thread, now or later.
pub unsafe fn headless(choice: ApiChoice) -> Result<Host, Text> {
    // SAFETY: at most one context comes of this, and the caller lets it stay current.
    unsafe {
        #[cfg(windows)]
        let host = on_a_hidden_window(choice);
        #[cfg(not(windows))]
        let host = without_a_window(choice);
        // EGL is the usual way, so its failure is the one to explain.
        #[cfg(not(any(windows, target_os = "macos")))]
        let host = host.or_else(|why| on_a_hidden_window(choice).map_err(|_| why));
        host.map_err(no_driver)
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
unsafe fn without_a_window(choice: ApiChoice) -> Result<Host> {
    use glutin::api::egl::{device::Device, display::Display as EglDisplay};

    let open = |device: Device| -> Result<_> {
        // SAFETY: no native display is given, so none has to stay alive.
        let display = Display::Egl(unsafe { EglDisplay::with_device(&device, None) }?);
        let (_, context) =
            driver::create_context(&display, choice, ConfigSurfaceTypes::PBUFFER, None)?;
        let NotCurrentContext::Egl(context) = context else { unreachable!("the display is EGL's") };
        let context = PossiblyCurrentContext::Egl(context.make_current_surfaceless()?);
        // SAFETY: it has just been made current, and is never dropped.
        unsafe { driver::wrap(Box::leak(Box::new(context))) }
    };
    // GPUs come first, and the software renderer last.
    let devices = Device::query_devices().map_err(|error| format!("EGL: {error}"))?;
    let mut outcome = Err(text!("EGL finds no device", "EGL 没有找到设备").into());
    for device in devices {
        outcome = outcome.or_else(|_| open(device));
    }
    outcome
}

#[cfg(target_os = "macos")]
unsafe fn without_a_window(choice: ApiChoice) -> Result<Host> {
    // glutin would wait for ever for the main thread, which a test harness keeps busy.
    if std::thread::current().name() != Some("main") {
        return Err(text!(
            "macOS makes contexts only on the main thread",
            "macOS 只能在主线程上创建上下文"
        )
        .into());
    }
    let handle = raw_window_handle::AppKitDisplayHandle::new().into();
    // SAFETY: AppKit's display handle is empty, so nothing has to stay alive.
    let display = unsafe { Display::new(handle, DisplayApiPreference::Cgl) }?;
    let (_, context) = driver::create_context(&display, choice, ConfigSurfaceTypes::WINDOW, None)?;
    let NotCurrentContext::Cgl(context) = context;
    let context = PossiblyCurrentContext::Cgl(context.make_current_surfaceless()?);
    // SAFETY: it has just been made current, and is never dropped.
    unsafe { driver::wrap(Box::leak(Box::new(context))) }
}

/// For Windows, and for X11 with GLX but no EGL.
#[cfg(not(target_os = "macos"))]
unsafe fn on_a_hidden_window(choice: ApiChoice) -> Result<Host> {
    #[cfg(windows)]
    use winit::platform::windows::EventLoopBuilderExtWindows;
    #[cfg(not(windows))]
    use winit::platform::x11::EventLoopBuilderExtX11;

    let mut builder = winit::event_loop::EventLoop::builder();
    #[cfg(not(windows))]
    super::desktop::choose(&mut builder)?;
    let event_loop = builder.with_any_thread(true).build()?;
    let hidden = winit::window::Window::default_attributes().with_visible(false);
    #[expect(deprecated, reason = "this window is never shown, so the loop never runs")]
    let create = |attributes| event_loop.create_window(attributes);
    // SAFETY: the window is never dropped, and the caller makes no other context current.
    let (window, host) =
        unsafe { super::window::GlWindow::open(&event_loop, hidden, create, choice) }?;
    std::mem::forget((window, event_loop));
    Ok(host)
}
