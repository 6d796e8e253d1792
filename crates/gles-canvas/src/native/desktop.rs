//! What a window needs on X11 and Wayland, where winit loads system libraries as it runs.

use gles_record::{Text, text};

/// Says why no window can open, or else gives the advice for a connection that fails later.
pub(super) fn check() -> Result<Text, Text> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Err(text!(
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set",
            "没有显示器：DISPLAY 和 WAYLAND_DISPLAY 都没有设置"
        ));
    }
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
        text!(
            "check that WAYLAND_DISPLAY names a running compositor, or unset it to use X11\n  = help: \
             if a library is missing, install libwayland-client0 and libwayland-egl1 (Debian, Ubuntu)",
            "确认 WAYLAND_DISPLAY 指向正在运行的合成器，或者取消它以改用 X11\n  = 建议: \
             如果缺少库，请安装 libwayland-client0 和 libwayland-egl1（Debian、Ubuntu）"
        )
    } else {
        text!(
            "check that DISPLAY names a running X server; over SSH, use ssh -X\n  = help: if a library \
             is missing, install libx11-6, libx11-xcb1, libxcursor1 and libxi6 (Debian, Ubuntu)",
            "确认 DISPLAY 指向正在运行的 X 服务器；通过 SSH 连接时请用 ssh -X\n  = 建议: \
             如果缺少库，请安装 libx11-6、libx11-xcb1、libxcursor1 和 libxi6（Debian、Ubuntu）"
        )
    })
}
