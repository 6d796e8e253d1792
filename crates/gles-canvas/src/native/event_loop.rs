//! The event loop. It sleeps unless the picture moves and can be seen.

use super::cli::Options;
use super::console;
use super::driver::no_driver;
use super::shader_watch::ShaderWatch;
use super::shown::Shown;
use super::stage::Inputs;
use super::window::GlWindow;
use crate::lesson::outcome::Result;
use gles_record::{Text, text};
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

/// An editor's save is a burst of events, and the file is whole only after the last.
const SAVE_SETTLES: Duration = Duration::from_millis(10);

/// The event of a change in the shader folder.
pub(super) struct ShadersTouched;

/// Reaches the display, or says why it can't, in words that follow "as".
pub(super) fn connect() -> Result<EventLoop<ShadersTouched>, Text> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(not(any(windows, target_os = "macos")))]
    let advice = super::desktop::choose(&mut builder)?;
    #[cfg(any(windows, target_os = "macos"))]
    let advice = text!("run it from a desktop session", "请在桌面会话中运行");
    builder.build().map_err(|error| {
        // winit begins with the place in its own source.
        let error = error.to_string();
        let reason = error.strip_prefix("os error at").and_then(|rest| rest.split_once(": "));
        let reason = reason.map_or(&*error, |(_, reason)| reason);
text!("no window can open: {reason}\n  = help: {advice}", "无法打开窗口：{reason}\n  = 建议: {advice}"; advice)
    })
}

/// Shows the lesson until the reader quits. If no window with a context can be had, it gives the
/// inputs back, with the reason.
pub(super) fn run(
    event_loop: EventLoop<ShadersTouched>,
    inputs: Inputs,
    options: &Options,
) -> Result<Option<(Inputs, Text)>> {
    let proxy = event_loop.create_proxy();
    let on_change = move || _ = proxy.send_event(ShadersTouched);
    let watch = inputs.shaders.folder.as_ref().map(|folder| ShaderWatch::start(folder, on_change));
    let watch = watch.and_then(|started| started.map_err(cannot_watch).ok());
    let mut app = App {
        options,
        inputs: Some(inputs),
        shown: None,
        watch,
        reload_at: None,
        no_window: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app).map_err(|error| {
        text!("the display went away ({error})", "与显示器的连接断开了（{error}）")
    })?;
    app.outcome.map(|()| app.no_window)
}

fn cannot_watch(error: notify::Error) {
    console::note(&text!(
        "shaders won't reload when saved: {error}",
        "保存着色器后不会自动重新加载：{error}"
    ));
}

struct App<'a> {
    options: &'a Options,
    /// Until the window opens.
    inputs: Option<Inputs>,
    shown: Option<Shown<'a>>,
    watch: Option<ShaderWatch>,
    reload_at: Option<Instant>,
    no_window: Option<(Inputs, Text)>,
    outcome: Result,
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
        let Some(inputs) = self.inputs.take() else { return };
        let attributes = Shown::attributes(event_loop, &inputs, self.options);
        let create = |attributes| event_loop.create_window(attributes);
        // SAFETY: this is the process's only context, and the lesson stops before it is dropped.
        match unsafe { GlWindow::open(event_loop, attributes, create, self.options.api) } {
            Ok((window, host)) => {
                let result = Shown::new(window, host, inputs, self.options)
                    .map(|shown| self.shown = Some(shown));
                self.stop_if_failed(event_loop, result);
            }
            // There, drawing to a file needs such a window too.
            Err(why) if cfg!(windows) => {
                self.stop_if_failed(event_loop, Err(no_driver(why.into()).into()));
            }
            Err(why) => {
                let why = text!("the display gives no window with OpenGL: {why}", "显示器无法提供带 OpenGL 的窗口：{why}"; why);
                self.no_window = Some((inputs, why));
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // Each way to the driver that failed has left a window, whose end is not the lesson's.
        if let Some(shown) = self.shown.as_mut().filter(|shown| shown.window_id() == id) {
            let result = shown.handle(event_loop, event);
            self.stop_if_failed(event_loop, result);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(shown) = &mut self.shown {
            shown.devices.note(&event);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, _: ShadersTouched) {
        self.reload_at = Some(Instant::now() + SAVE_SETTLES);
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if let Some(shown) = &mut self.shown
            && self.reload_at.take_if(|at| *at <= Instant::now()).is_some()
        {
            if let Some(watch) = &mut self.watch {
                watch.follow().unwrap_or_else(cannot_watch);
            }
            shown.reload_shaders();
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let shown = self.shown.as_mut().filter(|_| !event_loop.exiting());
        let wake = shown.and_then(Shown::finish_events).into_iter().chain(self.reload_at).min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.shown = None;
    }
}
