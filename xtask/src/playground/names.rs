//! What a copy may be called.

use crate::tr;

const MAX_NAME_LENGTH: usize = 64;

const RUST_WORDS: &str = "abstract alloc as async await become box break const continue core crate \
    do dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv proc_macro pub ref return self static std struct super test trait true try type \
    typeof unsafe unsized use virtual where while yield";
/// A program can't share its name with a folder beside it in `target/debug`.
const CARGO_FOLDERS: &str = "build deps examples incremental";

/// Refuses all but a plain crate name that is free on every platform.
pub fn check_name(name: &str, crates: &[String]) -> Result<(), String> {
    let as_identifier = name.replace('-', "_");
    let is_among = |words: &str| words.split(' ').any(|word| word == as_identifier);
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_'))
        && name.len() <= MAX_NAME_LENGTH;
    let is_device = is_among("con prn aux nul")
        || matches!(
            name.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
    let reason = if !is_plain {
        tr!(
            "use up to {MAX_NAME_LENGTH} lower-case letters, digits, - and _, starting with a letter, as in my-sky",
            "名字须以字母开头，只含小写英文字母、数字、- 和 _，最多 {MAX_NAME_LENGTH} 个字符，例如 my-sky",
        )
    } else if is_among(RUST_WORDS) || is_among(CARGO_FOLDERS) {
        tr!("Rust or cargo reserves it", "这是 Rust 或 cargo 的保留名称")
    } else if is_device {
        tr!("Windows reserves it", "这是 Windows 的保留名称")
    } else if as_identifier.starts_with("lesson_") || as_identifier.starts_with("exercise_") {
        tr!("only lessons and exercises start that way", "这个前缀专供课程和练习使用")
    } else if crates.iter().any(|taken| taken.replace('-', "_") == as_identifier) {
        tr!("the project has a crate of that name", "项目里已经有同名的 crate")
    } else {
        return Ok(());
    };
    Err(tr!("{name:?} can't name a copy: {reason}", "{name:?} 不能用作副本的名字：{reason}"))
}
