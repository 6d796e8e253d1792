//! A window with a GL context on it.

use super::driver::{ApiChoice, create_context, open_display};
use crate::lesson::outcome::Result;
use gles_layer::Host;
use glutin::config::ConfigSurfaceTypes;
use glutin::context::PossiblyCurrentContext;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};
use std::num::NonZeroU32;
use winit::error::OsError;
use winit::window::{Window, WindowAttributes};

/// The fields drop in this order, which is the one that drivers need.
pub(super) struct GlWindow {
    surface: Surface<WindowSurface>,
    pub context: PossiblyCurrentContext,
    pub window: Window,
}

impl GlWindow {
    pub fn open(
        event_loop: &impl HasDisplayHandle,
        attributes: WindowAttributes,
        create_window: impl Fn(WindowAttributes) -> Result<Window, OsError>,
        choice: ApiChoice,
    ) -> Result<Self> {
        // Windows needs the window before the config, and X11 the config before the window.
        let early = cfg!(windows).then(|| create_window(attributes.clone())).transpose()?;
        let handle = early.as_ref().map(|w| w.window_handle().map(|h| h.as_raw())).transpose()?;
        let display_handle = event_loop.display_handle()?.as_raw();
        let display = open_display(display_handle, handle)?;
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

    /// Shows the canvas's picture.
    pub fn show(&self, host: &Host) -> Result {
        let [width, height] = surface_size(&self.window);
        self.surface.resize(&self.context, width, height);
        host.present(placement(host.size(), [width.get(), height.get()]))?;
        self.window.pre_present_notify();
        Ok(self.surface.swap_buffers(&self.context)?)
    }

    /// Keeps the window for good, and gives its context.
    #[cfg(windows)]
    pub fn into_context(self) -> PossiblyCurrentContext {
        std::mem::forget((self.surface, self.window));
        self.context
    }
}

/// A minimised window may have no size, which a surface can't follow.
fn surface_size(window: &Window) -> [NonZeroU32; 2] {
    <[u32; 2]>::from(window.inner_size())
        .map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

/// The viewport that centres the canvas, magnified by the largest whole number that fits.
fn placement(canvas: [u32; 2], window: [u32; 2]) -> [i32; 4] {
    let zoom = (window[0] / canvas[0].max(1)).min(window[1] / canvas[1].max(1)).max(1);
    let [width, height] = canvas.map(|side| (side * zoom) as i32);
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
        assert_eq!(placement([400, 400], [200, 1]), [-100, -200, 400, 400]);
    }
}
