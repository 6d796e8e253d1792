//! A window with a GL context on it.

use super::driver::{self, ApiChoice, Loader, create_context};
use crate::lesson::outcome::Result;
use gles_layer::Host;
use gles_record::Text;
use glutin::config::ConfigSurfaceTypes;
use glutin::context::PossiblyCurrentContext;
use glutin::display::Display;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};
use std::num::NonZeroU32;
use winit::error::OsError;
use winit::window::{Window, WindowAttributes};

/// The fields drop in this order, which is the one that drivers need.
pub(super) struct GlWindow {
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    pub window: Window,
}

impl GlWindow {
    /// Tries each of the platform's ways to a driver, each on a new window.
    ///
    /// # Safety
    /// No other context is made current on this thread, and the host isn't used after the window
    /// is dropped.
    pub unsafe fn open(
        event_loop: &impl HasDisplayHandle,
        attributes: WindowAttributes,
        create_window: impl Fn(WindowAttributes) -> Result<Window, OsError>,
        choice: ApiChoice,
    ) -> Result<(Self, Host), Text> {
        let is_wayland = matches!(
            event_loop.display_handle().map(|handle| handle.as_raw()),
            Ok(RawDisplayHandle::Wayland(_))
        );
        let loaders = driver::LOADERS.iter().filter(|(name, _)| !(is_wayland && *name == "GLX"));
        driver::first_success(loaders.copied(), |loader| {
            let window =
                Self::open_with(loader, event_loop, attributes.clone(), &create_window, choice)?;
            // SAFETY: the context has just been made current, and the caller lets it stay so.
            let host = unsafe { driver::wrap(&window.context) }?;
            Ok((window, host))
        })
    }

    fn open_with(
        loader: Loader,
        event_loop: &impl HasDisplayHandle,
        attributes: WindowAttributes,
        create_window: impl Fn(WindowAttributes) -> Result<Window, OsError>,
        choice: ApiChoice,
    ) -> Result<Self> {
        // Windows needs the window before the config, and X11 the config before the window.
        let early = cfg!(windows).then(|| create_window(attributes.clone())).transpose()?;
        let handle = early.as_ref().map(|w| w.window_handle().map(|h| h.as_raw())).transpose()?;
        let display_handle = event_loop.display_handle()?.as_raw();
        // SAFETY: the handles come from winit, and outlive the display's use.
        let display = unsafe { Display::new(display_handle, loader(handle)) }?;
        let (config, context) =
            create_context(&display, choice, ConfigSurfaceTypes::WINDOW, handle)?;
        #[cfg(not(any(windows, target_os = "macos")))]
        let attributes = match glutin::platform::x11::X11GlConfigExt::x11_visual(&config) {
            Some(visual) => {
                use winit::platform::x11::WindowAttributesExtX11;
                attributes.with_x11_visual(visual.visual_id() as _)
            }
            None => attributes,
        };
        let window = early.map_or_else(|| create_window(attributes), Ok)?;

        let [width, height] = surface_size(&window);
        let handle = window.window_handle()?.as_raw();
        let surface = SurfaceAttributesBuilder::<WindowSurface>::new()
            .with_srgb(Some(false))
            .build(handle, width, height);
        // SAFETY: the window is dropped after the surface.
        let surface = unsafe { display.create_window_surface(&config, &surface) }?;
        let context = context.make_current(&surface)?;

        // On Wayland, winit waits for the compositor; a waiting swap would hang while hidden.
        let interval = match display_handle {
            RawDisplayHandle::Wayland(_) => SwapInterval::DontWait,
            _ => SwapInterval::Wait(NonZeroU32::MIN),
        };
        // Not every driver can. The window's own timer paces frames in any case.
        _ = surface.set_swap_interval(&context, interval);
        Ok(Self { surface, context, window })
    }

    /// In physical pixels.
    pub fn size(&self) -> [u32; 2] {
        surface_size(&self.window).map(NonZeroU32::get)
    }

    /// Shows the canvas's picture.
    pub fn show(&self, host: &Host) -> Result {
        let [width, height] = surface_size(&self.window);
        self.surface.resize(&self.context, width, height);
        host.present(placement(host.size(), self.size()))?;
        self.window.pre_present_notify();
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

/// A minimised window may have no size, which a surface can't follow.
fn surface_size(window: &Window) -> [NonZeroU32; 2] {
    <[u32; 2]>::from(window.inner_size())
        .map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

/// The viewport that centres the canvas, magnified by the largest whole number that fits, or else
/// shrunk until it fits.
pub(super) fn placement(canvas: [u32; 2], window: [u32; 2]) -> [i32; 4] {
    let room = |axis: usize| f64::from(window[axis]) / f64::from(canvas[axis].max(1));
    let room = room(0).min(room(1));
    let zoom = if room < 1.0 { room } else { room.floor() };
    let [width, height] = canvas.map(|side| (f64::from(side) * zoom).round().max(1.0) as i32);
    let (spare_x, spare_y) = (window[0] as i32 - width, window[1] as i32 - height);
    // An odd pixel goes to the right and the bottom, and GL counts from the bottom.
    [spare_x / 2, spare_y - spare_y / 2, width, height]
}

#[cfg(test)]
mod tests {
    use super::placement;

    #[test]
    fn the_canvas_is_centred_at_a_whole_zoom() {
        assert_eq!(placement([400, 400], [400, 400]), [0, 0, 400, 400]);
        assert_eq!(placement([400, 400], [600, 601]), [100, 101, 400, 400]);
        assert_eq!(placement([400, 400], [1000, 850]), [100, 25, 800, 800]);
        assert_eq!(placement([12, 12], [400, 400]), [2, 2, 396, 396]);
    }

    #[test]
    fn a_canvas_larger_than_the_window_is_shown_whole() {
        assert_eq!(placement([4000, 3000], [800, 800]), [0, 100, 800, 600]);
        assert_eq!(placement([400, 400], [200, 1]), [99, 0, 1, 1]);
    }
}
