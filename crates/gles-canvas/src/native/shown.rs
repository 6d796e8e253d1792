//! A lesson in its window: whose each event is, and when a frame is due.

use super::cli::Options;
use super::console;
use super::input::Devices;
use super::keys::{self, Action, HOST_MODIFIER};
use super::playback::Playback;
use super::stage::{Inputs, Stage};
use super::window::GlWindow;
use crate::lesson::outcome::Result;
use crate::lesson::settings::DEFAULT_SIZE;
use gles_layer::Host;
use gles_record::{Event, PointerAction, Text, text};
use std::time::{Duration, Instant};
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents};
use winit::keyboard::{ModifiersState, NamedKey};
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes, WindowId};

pub(super) struct Shown<'a> {
    playback: Playback<'a>,
    view: GlWindow,
    pub devices: Devices,
    modifiers: ModifiersState,
    is_occluded: bool,
    /// A frame has been asked for. Wayland holds it back for as long as the window is hidden.
    awaits_frame: bool,
    frame_period: Duration,
    next_frame: Instant,
    /// The next frame shown is the first from a saved shader.
    has_reloaded: bool,
    /// A key has changed what the title should say.
    has_changed: bool,
    /// The lesson has had input since its last frame.
    has_input: bool,
}

impl<'a> Shown<'a> {
    pub fn attributes(
        event_loop: &ActiveEventLoop,
        inputs: &Inputs,
        options: &Options,
    ) -> WindowAttributes {
        let monitor = event_loop.primary_monitor().or(event_loop.available_monitors().next());
        Window::default_attributes()
            .with_title(&inputs.lesson.description.name)
            .with_inner_size(first_size(options.settings.size, monitor))
    }

    pub fn new(view: GlWindow, host: Host, inputs: Inputs, options: &'a Options) -> Result<Self> {
        let playback = Playback::start(Stage::new(host, inputs, options)?, options)?;
        let stage = &playback.stage;
        stage.tell(&Text::from_fn(|language| keys::list(&stage.player, language)));
        if let Some(folder) = stage.shaders.folder.as_ref().map(|folder| folder.display()) {
            stage.tell(&text!(
                "Save a shader in {folder} to redraw.",
                "保存 {folder} 里的着色器，画面就会重绘。"
            ));
        }
        let (window, canvas) = (&view.window, stage.player.host.size());
        if canvas != options.settings.size {
            _ = window.request_inner_size(first_size(canvas, window.current_monitor()));
        }
        window.set_title(playback.title().get(console::language()));
        window.request_redraw();
        let mut shown = Self {
            playback,
            view,
            devices: Devices::default(),
            modifiers: ModifiersState::empty(),
            is_occluded: false,
            awaits_frame: false,
            frame_period: Duration::ZERO,
            next_frame: Instant::now(),
            has_reloaded: false,
            has_changed: false,
            has_input: false,
        };
        shown.follow_monitor();
        Ok(shown)
    }

    pub fn window_id(&self) -> WindowId {
        self.view.window.id()
    }

    pub fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => self.follow_monitor(),
            WindowEvent::Resized(_) => self.view.window.request_redraw(),
            _ if event_loop.exiting() => {}
            WindowEvent::RedrawRequested => {
                let is_due = std::mem::take(&mut self.awaits_frame) && self.playback.is_moving();
                if std::mem::take(&mut self.has_input) || is_due {
                    self.playback.advance();
                }
                self.view.show(self.playback.stage.player.host)?;
                // The wheel also turns over a window without focus, and `Devices::note` must see it.
                if self.playback.stage.player.listening().wheel {
                    event_loop.listen_device_events(DeviceEvents::Always);
                }
                if std::mem::take(&mut self.has_reloaded) {
                    self.playback.stage.tell(&text!("Reloaded the shaders", "已重新加载着色器"));
                }
            }
            // Keys held as the window gains focus are meant for someone else.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() => {}
            WindowEvent::KeyboardInput { event, .. } => self.key(event_loop, &event)?,
            event => {
                let (canvas, window) = (self.playback.stage.player.host.size(), self.view.size());
                match self.devices.pointer(&event, canvas, window) {
                    Some(Event::Pointer { action: PointerAction::Down, x, y })
                        if self.modifiers == HOST_MODIFIER
                            || !self.playback.stage.player.listening().pointer =>
                    {
                        self.devices.end_drag();
                        self.playback.tell_pixel([x as u32, y as u32]);
                        self.view.window.request_redraw();
                    }
                    Some(event) => self.send(&event),
                    None => {}
                }
            }
        }
        Ok(())
    }

    pub fn reload_shaders(&mut self) {
        if self.playback.reload_shaders() {
            self.has_reloaded = true;
            self.view.window.request_redraw();
        }
    }

    /// Does what the events since the last wait have asked for, and says when to wake for a frame.
    pub fn finish_events(&mut self) -> Option<Instant> {
        if std::mem::take(&mut self.has_changed) {
            self.playback.catch_up();
            // A narrow title bar cuts the title short, and some Wayland desktops show none.
            let title = self.playback.title();
            self.playback.stage.tell(&title);
            self.view.window.set_title(title.get(console::language()));
            self.view.window.request_redraw();
        }
        self.schedule_frame()
    }

    fn send(&mut self, event: &Event) {
        if self.playback.send(event) {
            self.has_input = true;
            self.view.window.request_redraw();
        }
    }

    /// Plain keys are the program's if it listens for keys, and otherwise the window's.
    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent) -> Result {
        let (player, held) = (&self.playback.stage.player, self.modifiers - ModifiersState::SHIFT);
        let is_for_program =
            player.listening().keys && held.is_empty() && event.logical_key != NamedKey::Escape;
        if is_for_program || !event.state.is_pressed() {
            if let Some(event) = self.devices.key(event) {
                self.send(&event);
            }
            return Ok(());
        }
        // Any other shortcut is the desktop's.
        let is_for_window = held.is_empty() || held == HOST_MODIFIER && player.listening().keys;
        let action = keys::action(&player.lesson.description, event, self.modifiers.shift_key());
        match action.filter(|_| is_for_window) {
            None => return Ok(()),
            Some(Action::Screenshot | Action::Pause) if event.repeat => return Ok(()),
            Some(Action::Scene { backward }) => self.playback.step_scene(backward)?,
            Some(Action::Control { control, backward }) => {
                self.playback.step_control(control, backward)
            }
            Some(Action::Pause) => self.playback.toggle_pause(),
            Some(Action::Screenshot) => {
                self.playback.catch_up();
                self.playback.stage.save_screenshot().unwrap_or_else(|why| console::error(&why));
                return Ok(());
            }
            Some(Action::Quit) => event_loop.exit(),
        }
        self.has_changed = true;
        Ok(())
    }

    /// Asks for a frame if one is due, or says when one will be.
    fn schedule_frame(&mut self) -> Option<Instant> {
        if self.awaits_frame || self.is_occluded || !self.playback.is_moving() {
            return None;
        }
        let now = Instant::now();
        if now < self.next_frame {
            return Some(self.next_frame);
        }
        if self.view.window.is_minimized() != Some(true) {
            self.next_frame = (self.next_frame + self.frame_period).max(now);
            self.awaits_frame = true;
            self.view.window.request_redraw();
        }
        None
    }

    fn follow_monitor(&mut self) {
        let rate = self.view.window.current_monitor().and_then(|m| m.refresh_rate_millihertz());
        self.frame_period = Duration::from_secs(1000) / rate.filter(|&r| r > 0).unwrap_or(60_000);
    }
}

/// The canvas's size, unless that is tiny, or leaves no room on the screen for a title bar.
fn first_size(canvas: [u32; 2], monitor: Option<MonitorHandle>) -> LogicalSize<f64> {
    let screen = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let screen = screen.filter(|size| size.width > 0.0).unwrap_or(LogicalSize::new(1600.0, 1000.0));
    let [width, height] = canvas.map(f64::from);
    let shrink = (0.9 * screen.width / width).min(0.9 * screen.height / height).min(1.0);
    let [least_width, least_height] = DEFAULT_SIZE.map(f64::from);
    LogicalSize::new((width * shrink).max(least_width), (height * shrink).max(least_height))
}
