//! What a window needs on X11 and Wayland, where winit loads system libraries as it runs.

use gles_record::{Text, text};
use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use winit::event_loop::EventLoopBuilder;
use winit::platform::x11::EventLoopBuilderExtX11;

/// Chooses Wayland if that works, and otherwise X11; winit allows only one attempt. Says why no
/// window can open, or else gives the advice for a connection that fails later.
pub(super) fn choose<T>(builder: &mut EventLoopBuilder<T>) -> Result<Text, Text> {
    let is_wayland = match check_wayland() {
        Ok(()) => true,
        Err(why) if !is_set("DISPLAY") => return Err(why),
        Err(_) => {
            builder.with_x11();
            false
        }
    };
    // winit panics without these.
    let has_keyboard = xkbcommon_dl::xkbcommon_option().is_some()
        && (is_wayland || xkbcommon_dl::x11::xkbcommon_x11_option().is_some());
    if !has_keyboard {
        return Err(text!(
            "a window needs libxkbcommon, which is missing\n  = help: install \
             libxkbcommon-x11-0 (Debian, Ubuntu) or libxkbcommon-x11 (Fedora, Arch)",
            "窗口需要 libxkbcommon，而系统里没有\n  = 建议: 安装 \
             libxkbcommon-x11-0（Debian、Ubuntu）或 libxkbcommon-x11（Fedora、Arch）"
        ));
    }
    Ok(if is_wayland {
        text!("unset WAYLAND_DISPLAY to use X11", "取消 WAYLAND_DISPLAY 可以改用 X11")
    } else {
        text!(
            "check that DISPLAY names a running X server; over SSH, use ssh -X\n  = help: if a library \
             is missing, install libx11-6, libx11-xcb1, libxcursor1 and libxi6 (Debian, Ubuntu)",
            "确认 DISPLAY 指向正在运行的 X 服务器；通过 SSH 连接时请用 ssh -X\n  = 建议: \
             如果缺少库，请安装 libx11-6、libx11-xcb1、libxcursor1 和 libxi6（Debian、Ubuntu）"
        )
    })
}

fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

fn check_wayland() -> Result<(), Text> {
    if !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET") {
        return Err(text!(
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set",
            "没有显示器：DISPLAY 和 WAYLAND_DISPLAY 都没有设置"
        ));
    }
    // winit and glutin panic without these.
    if !(wayland_sys::client::is_lib_available() && wayland_sys::egl::is_lib_available()) {
        return Err(text!(
            "a window on Wayland needs libwayland-client and libwayland-egl\n  = help: install \
             libwayland-client0 and libwayland-egl1 (Debian, Ubuntu)",
            "Wayland 上的窗口需要 libwayland-client 和 libwayland-egl\n  = 建议: 安装 \
             libwayland-client0 和 libwayland-egl1（Debian、Ubuntu）"
        ));
    }
    let [folder, name] =
        ["XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"].map(|name| env::var_os(name).unwrap_or_default());
    if !is_set("WAYLAND_SOCKET") && UnixStream::connect(PathBuf::from(folder).join(name)).is_err() {
        return Err(text!(
            "no compositor answers at WAYLAND_DISPLAY\n  = help: check that it names a running one",
            "WAYLAND_DISPLAY 指向的合成器没有响应\n  = 建议: 确认它指向正在运行的合成器"
        ));
    }
    Ok(())
}
