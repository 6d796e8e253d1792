//! Finds out whether an ejected picture differs only because `mediump` has fewer bits natively.

use crate::ejected::Ejected;
use gles_record::{Both, Explanation, Level, Place, words};
use std::path::Path;

/// The same crate with `highp` throughout its shaders, and a warning for each line that this
/// changed. The warnings hold only if that crate draws the original's picture.
pub fn raised(ejected: &Ejected) -> Option<(Ejected, Vec<Explanation>)> {
    let raise = |code: &str| code.replace("mediump", "highp").replace("lowp", "highp");
    let wording = Both {
        en: words!("a desktop browser gives this 32 bits, but this driver gives it fewer", note: "with highp throughout, the ejected program draws the same picture", help: "write highp"),
        zh: words!("桌面浏览器在这里使用 32 位，这个驱动用的位数更少", note: "全部改成 highp 之后，导出的程序就能画出相同的画面", help: "请改成 highp"),
    };
    let (mut raised, mut warnings) = (ejected.clone(), Vec::new());
    for (path, bytes) in raised.files.iter_mut().filter(|file| xtask::is_shader(Path::new(file.0)))
    {
        let text = String::from_utf8_lossy(bytes).into_owned();
        for (line, quote) in (1..).zip(text.lines()) {
            let code = quote.split("//").next().unwrap_or_default();
            if raise(code) != code {
                let place =
                    Place { file: path.clone(), line, quote: Some(quote.into()), underline: None };
                warnings.push(Explanation::new(
                    Level::Warning,
                    "webgl-only",
                    Some(place),
                    &wording,
                ));
            }
        }
        *bytes = raise(&text).into();
    }
    (!warnings.is_empty()).then_some((raised, warnings))
}
