//! What a window needs on X11 and Wayland, where winit loads system libraries as it runs.

/// Says why no window can open, or else gives the advice for a connection that fails later.
pub(super) fn check() -> Result<&'static str, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Err("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned());
    }
    // winit panics without these.
    let has_keyboard = xkbcommon_dl::xkbcommon_option().is_some()
        && (is_wayland || xkbcommon_dl::x11::xkbcommon_x11_option().is_some());
    if !has_keyboard {
        return Err("a window needs libxkbcommon, which is missing\n  = help: install \
            libxkbcommon-x11-0 (Debian, Ubuntu) or libxkbcommon-x11 (Fedora, Arch)"
            .to_owned());
    }
    Ok(if is_wayland {
        "check that WAYLAND_DISPLAY names a running compositor, or unset it to use X11\n  = help: \
         if a library is missing, install libwayland-client0 and libwayland-egl1 (Debian, Ubuntu)"
    } else {
        "check that DISPLAY names a running X server; over SSH, use ssh -X\n  = help: if a library \
         is missing, install libx11-6, libx11-xcb1, libxcursor1 and libxi6 (Debian, Ubuntu)"
    })
}
