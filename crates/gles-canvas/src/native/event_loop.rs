//! The event loop. It sleeps unless the picture moves and can be seen.

use super::cli::Options;
use super::console;
use super::driver::{no_driver, wrap};
use super::keys::{self, Action};
use super::playback::Playback;
use super::stage::{Inputs, Stage};
use super::window::GlWindow;
use crate::lesson::outcome::Result;
use crate::lesson::settings::DEFAULT_SIZE;
use gles_record::{Text, text};
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Window, WindowId};

/// An editor's save is a burst of events, and the file is whole only after the last.
const SAVE_SETTLES: Duration = Duration::from_millis(10);
/// A larger canvas starts cropped, rather than with its title bar off the screen.
const LARGEST_FIRST_SIZE: [u32; 2] = [1600, 1000];

/// The event of a change in the shader folder.
pub(super) struct ShadersTouched;

/// Reaches the display, or says why it can't, in words that follow "as".
pub(super) fn connect() -> Result<EventLoop<ShadersTouched>, Text> {
    #[cfg(not(any(windows, target_os = "macos")))]
    let advice = super::desktop::check()?;
    #[cfg(any(windows, target_os = "macos"))]
    let advice = text!("run it from a desktop session", "请在桌面会话中运行");
    EventLoop::with_user_event().build().map_err(|error| {
        // winit begins with the place in its own source.
        let error = error.to_string();
        let reason = error.strip_prefix("os error at").and_then(|rest| rest.split_once(": "));
        let reason = reason.map_or(&*error, |(_, reason)| reason);
text!("no window can open: {reason}\n  = help: {advice}", "无法打开窗口：{reason}\n  = 建议: {advice}"; advice)
    })
}

pub(super) fn run(
    event_loop: EventLoop<ShadersTouched>,
    inputs: Inputs,
    options: &Options,
) -> Result {
    let proxy = event_loop.create_proxy();
    let _watcher =
        inputs.shaders.watch(move || _ = proxy.send_event(ShadersTouched)).map_err(|error| {
            console::note(&text!(
                "shaders won't reload when saved: {error}",
                "保存着色器后不会自动重新加载：{error}"
            ))
        });
    let mut app = App { options, inputs: Some(inputs), shown: None, outcome: Ok(()) };
    event_loop.run_app(&mut app).map_err(|error| {
        text!("the display went away ({error})", "与显示器的连接断开了（{error}）")
    })?;
    app.outcome
}

struct App<'a> {
    options: &'a Options,
    /// Until the window opens.
    inputs: Option<Inputs>,
    shown: Option<Shown<'a>>,
    outcome: Result,
}

struct Shown<'a> {
    playback: Playback<'a>,
    view: GlWindow,
    modifiers: ModifiersState,
    is_occluded: bool,
    /// A frame has been asked for. Wayland holds it back for as long as the window is hidden.
    awaits_frame: bool,
    frame_period: Duration,
    next_frame: Instant,
    reload_at: Option<Instant>,
    /// The next frame shown is the first from a saved shader.
    has_reloaded: bool,
}

impl App<'_> {
    fn stop_if_failed(&mut self, event_loop: &ActiveEventLoop, result: Result) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<ShadersTouched> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(inputs) = self.inputs.take() {
            let opened = Shown::open(event_loop, inputs, self.options);
            let result = opened.map(|shown| self.shown = Some(shown));
            self.stop_if_failed(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(shown) = &mut self.shown {
            let result = shown.handle(event_loop, event);
            self.stop_if_failed(event_loop, result);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, _: ShadersTouched) {
        if let Some(shown) = &mut self.shown {
            shown.reload_at = Some(Instant::now() + SAVE_SETTLES);
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if let Some(shown) = &mut self.shown
            && shown.reload_at.take_if(|at| *at <= Instant::now()).is_some()
            && shown.playback.reload_shaders()
        {
            shown.has_reloaded = true;
            shown.view.window.request_redraw();
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let wake = self.shown.as_mut().and_then(|shown| {
            [shown.schedule_frame(), shown.reload_at].into_iter().flatten().min()
        });
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.shown = None;
    }
}

impl<'a> Shown<'a> {
    fn open(event_loop: &ActiveEventLoop, inputs: Inputs, options: &'a Options) -> Result<Self> {
        let [width, height] = [0, 1].map(|axis| {
            options.settings.size[axis].clamp(DEFAULT_SIZE[axis], LARGEST_FIRST_SIZE[axis])
        });
        let lesson = &inputs.lesson.description;
        let attributes = Window::default_attributes()
            .with_title(&lesson.name)
            .with_inner_size(LogicalSize::new(width, height));
        let create = |attributes| event_loop.create_window(attributes);
        let view =
            GlWindow::open(event_loop, attributes, create, options.api).map_err(no_driver)?;
        // SAFETY: this is the process's only context, and the lesson stops before it is dropped.
        let host = unsafe { wrap(&view.context) }.map_err(no_driver)?;

        let stage = Stage::new(host, inputs, options)?;
        stage.tell(&Text::from_fn(|language| keys::list(lesson, language)));
        if let Some(folder) = stage.shaders.folder.as_ref().map(|folder| folder.display()) {
            stage.tell(&text!(
                "Save a shader in {folder} to redraw.",
                "保存 {folder} 里的着色器，画面就会重绘。"
            ));
        }
        let mut shown = Self {
            playback: Playback::start(stage, options)?,
            view,
            modifiers: ModifiersState::empty(),
            is_occluded: false,
            awaits_frame: false,
            frame_period: Duration::ZERO,
            next_frame: Instant::now(),
            reload_at: None,
            has_reloaded: false,
        };
        shown.follow_monitor();
        shown.view.window.set_title(shown.playback.title().get(console::language()));
        shown.view.window.request_redraw();
        Ok(shown)
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => self.follow_monitor(),
            WindowEvent::Resized(_) => self.view.window.request_redraw(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                if std::mem::take(&mut self.awaits_frame) && self.playback.is_moving() {
                    self.playback.advance();
                }
                self.view.show(self.playback.stage.player.host)?;
                if std::mem::take(&mut self.has_reloaded) {
                    self.playback.stage.tell(&text!("Reloaded the shaders", "已重新加载着色器"));
                }
            }
            // Keys held as the window gains focus, and shortcuts, are meant for someone else.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed()
                    && (self.modifiers - ModifiersState::SHIFT).is_empty() =>
            {
                let lesson = &self.playback.stage.player.lesson.description;
                match keys::action(lesson, &event.logical_key, self.modifiers.shift_key()) {
                    Some(Action::Screenshot | Action::Pause) if event.repeat => {}
                    Some(action) => self.act(event_loop, action)?,
                    None => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn act(&mut self, event_loop: &ActiveEventLoop, action: Action) -> Result {
        match action {
            Action::Scene { backward } => self.playback.step_scene(backward)?,
            Action::Control { control, backward } => self.playback.step_control(control, backward),
            Action::Pause => self.playback.toggle_pause(),
            Action::Screenshot => {
                if let Err(error) = self.playback.stage.save_screenshot() {
                    console::error(&error);
                }
                return Ok(());
            }
            Action::Quit => {
                event_loop.exit();
                return Ok(());
            }
        }
        // A narrow title bar cuts the title short, and some Wayland desktops show none.
        let title = self.playback.title();
        self.playback.stage.tell(&title);
        self.view.window.set_title(title.get(console::language()));
        self.view.window.request_redraw();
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
