//! A context that needs no display.

use super::driver::{self, ApiChoice, no_driver};
use crate::lesson::outcome::Result;
use gles_layer::Host;
use gles_record::Text;
use glutin::context::PossiblyCurrentContext;
#[cfg(not(windows))]
use glutin::{config::ConfigSurfaceTypes, context::NotCurrentContext};

/// The context is never dropped. On Windows, a process can make only one.
///
/// # Safety
/// No other context is in use on this thread, now or later.
pub unsafe fn headless(choice: ApiChoice) -> Result<Host, Text> {
    let context = Box::leak(Box::new(headless_context(choice).map_err(no_driver)?));
    // SAFETY: it has just been made current, and the caller lets it stay so.
    unsafe { driver::wrap(context) }.map_err(no_driver)
}

#[cfg(not(any(windows, target_os = "macos")))]
fn headless_context(choice: ApiChoice) -> Result<PossiblyCurrentContext> {
    use glutin::api::egl::{device::Device, display::Display as EglDisplay};
    use glutin::display::Display;

    let open = |device: Device| -> Result<_> {
        // SAFETY: no native display is given, so none has to stay alive.
        let display = Display::Egl(unsafe { EglDisplay::with_device(&device, None) }?);
        let (_, context) =
            driver::create_context(&display, choice, ConfigSurfaceTypes::PBUFFER, None)?;
        // EGL is the only kind of context that glutin is built with here.
        let NotCurrentContext::Egl(context) = context;
        Ok(PossiblyCurrentContext::Egl(context.make_current_surfaceless()?))
    };
    // GPUs come first, and the software renderer last.
    let devices = Device::query_devices().map_err(|error| format!("EGL: {error}"))?;
    let mut outcome = Err(gles_record::text!("EGL finds no device", "EGL 没有找到设备").into());
    for device in devices {
        outcome = outcome.or_else(|_| open(device));
    }
    outcome
}

#[cfg(target_os = "macos")]
fn headless_context(choice: ApiChoice) -> Result<PossiblyCurrentContext> {
    let display = driver::open_display(raw_window_handle::AppKitDisplayHandle::new().into(), None)?;
    let (_, context) = driver::create_context(&display, choice, ConfigSurfaceTypes::WINDOW, None)?;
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
    let window = super::window::GlWindow::open(&event_loop, hidden, create, choice)?;
    let context = window.into_context();
    std::mem::forget(event_loop);
    Ok(context)
}
