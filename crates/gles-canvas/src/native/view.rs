//! A window with a GL context on it.

use super::driver::{ApiChoice, create_context, open_display};
use crate::Result;
use glutin::config::ConfigSurfaceTypes;
use glutin::context::PossiblyCurrentContext;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};
use std::num::NonZeroU32;
use winit::error::OsError;
use winit::window::{Window, WindowAttributes};

/// The fields drop in this order, which is the one that drivers need.
pub(super) struct View {
    surface: Surface<WindowSurface>,
    pub context: PossiblyCurrentContext,
    pub window: Window,
}

impl View {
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

    /// Shows what `draw` puts in the window, given its size in pixels.
    pub fn show(&self, draw: impl FnOnce([u32; 2]) -> Result) -> Result {
        let [width, height] = surface_size(&self.window);
        self.surface.resize(&self.context, width, height);
        draw([width.get(), height.get()])?;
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
