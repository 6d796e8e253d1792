//! The reader's copies of lessons, in `playground/`. Nothing here overwrites or deletes one.

use crate::manifest::{self, Package};
use crate::sources::Sources;
use crate::workspace::{Lesson, Workspace};
use crate::{Result, files};
use gles_record::{Language, say};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const MAX_NAME_LENGTH: usize = 64;

const RUST_WORDS: &str = "abstract alloc as async await become box break const continue core crate \
    do dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv proc_macro pub ref return self static std struct super test trait true try type \
    typeof unsafe unsized use virtual where while yield";
/// A program can't share its name with a folder beside it in `target/debug`.
const CARGO_FOLDERS: &str = "build deps examples incremental";

const CARGO_CONFIG: &str = r#"# In this folder, cargo reuses what the lessons have compiled, and `cargo xtask` works.
[build]
target-dir = "../../target"

[alias]
xtask = "run --quiet --manifest-path ../../Cargo.toml --package xtask --"
"#;

/// A place in the playground, which may still be empty.
pub struct Project<'a> {
    workspace: &'a Workspace,
    pub name: String,
    pub folder: PathBuf,
}

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join("playground")
}

impl<'a> Project<'a> {
    pub fn new(workspace: &'a Workspace, name: &str) -> Self {
        Self { workspace, name: name.into(), folder: folder(workspace).join(name) }
    }

    /// The copy that the reader means by `name`, which may be a path to it.
    pub fn existing(workspace: &'a Workspace, name: &str, language: Language) -> Result<Self> {
        let mut names = Vec::new();
        for path in files::list(&folder(workspace))? {
            let found = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if !found.starts_with('.') && path.is_dir() {
                names.push(found);
            }
        }
        if let Some(name) = names.iter().find(|found| *found == last_part(name)) {
            return Ok(Self::new(workspace, name));
        }
        let others: String = names.iter().flat_map(|name| ["\n  ", name]).collect();
        Err(say!(
            language,
            "playground/ has no {name:?}. `cargo xtask new` and `cargo xtask exercise start` make copies.{others}",
            "playground/ 里没有 {name:?}。可以用 `cargo xtask new` 或 `cargo xtask exercise start` 创建副本。{others}",
        )
        .into())
    }

    /// An exercise's name starts with its lesson's number, which a crate's name can't.
    pub fn crate_name(&self) -> String {
        let is_exercise = self.name.starts_with(|c: char| c.is_ascii_digit());
        if is_exercise { format!("exercise-{}", self.name) } else { self.name.clone() }
    }

    /// Makes the copy whole or not at all. Returns false, and changes nothing, if its place is taken.
    pub fn create(&self, lesson: &Lesson, description: &str, sources: &Sources) -> Result<bool> {
        let is_taken = || self.folder.symlink_metadata().is_ok();
        if is_taken() {
            return Ok(false);
        }
        let draft = files::scratch_in(&folder(self.workspace), ".draft-")?;
        let package =
            Package { name: &self.crate_name(), description, lessons: &[lesson], to_root: "../.." };
        package.write(self.workspace, draft.path())?;
        sources.write(draft.path())?;
        files::write_text(&draft.path().join(".cargo/config.toml"), CARGO_CONFIG)?;
        // A rename never replaces a folder that has anything in it.
        match fs::rename(draft.path(), &self.folder) {
            Ok(()) => Ok(true),
            Err(_) if is_taken() => Ok(false),
            Err(error) => Err(files::cannot("create", &self.folder)(error).into()),
        }
    }

    /// `cargo build` or `cargo run` for this copy.
    pub fn cargo(&self, action: &str) -> Command {
        self.workspace.cargo_for(action, &self.folder)
    }

    /// What to edit and how to run it.
    pub fn directions(&self, flags: &str, language: Language) -> String {
        let folder = self.workspace.relative(&self.folder);
        let name = &self.name;
        say!(
            language,
            "  Edit:   {folder}/src/main.rs and {folder}/shaders/\n  Run:    cargo xtask run {name}{flags}",
            "  编辑：  {folder}/src/main.rs 和 {folder}/shaders/\n  运行：  cargo xtask run {name}{flags}",
        )
    }
}

/// `cargo xtask new`.
pub fn new(workspace: &Workspace, name: &str, lesson: &Lesson, language: Language) -> Result {
    check_name(name, &manifest::crate_names(workspace)?, language)?;
    let project = Project::new(workspace, name);
    let from = &lesson.name;
    if !project.create(lesson, &format!("A copy of {from}"), &Sources::of(lesson)?)? {
        return Err(say!(
            language,
            "playground/{name} already exists, and was left as it is. Choose another name.",
            "playground/{name} 已经存在，没有做任何改动。请换一个名字。",
        )
        .into());
    }
    let directions = project.directions("", language);
    outln!(
        "{}",
        say!(language, "Copied {from}.\n\n{directions}", "已复制 {from}。\n\n{directions}")
    );
    Ok(())
}

/// Refuses all but a plain crate name that is free on every platform.
pub fn check_name(name: &str, crates: &[String], language: Language) -> Result<(), String> {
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
        say!(
            language,
            "use up to {MAX_NAME_LENGTH} lower-case letters, digits, - and _, starting with a letter, as in my-sky",
            "名字须以字母开头，只含小写英文字母、数字、- 和 _，最多 {MAX_NAME_LENGTH} 个字符，例如 my-sky",
        )
    } else if is_among(RUST_WORDS) || is_among(CARGO_FOLDERS) {
        say!(language, "Rust or cargo reserves it", "这是 Rust 或 cargo 的保留名称")
    } else if is_device {
        say!(language, "Windows reserves it", "这是 Windows 的保留名称")
    } else if as_identifier.starts_with("lesson_") || as_identifier.starts_with("exercise_") {
        say!(language, "only lessons and exercises start that way", "这个前缀专供课程和练习使用")
    } else if crates.iter().any(|taken| taken.replace('-', "_") == as_identifier) {
        say!(language, "the project has a crate of that name", "项目里已经有同名的 crate")
    } else {
        return Ok(());
    };
    Err(say!(
        language,
        "{name:?} can't name a copy: {reason}",
        "{name:?} 不能用作副本的名字：{reason}"
    ))
}

/// `04-jagged` for `playground/04-jagged/`, as a shell completes it.
pub(crate) fn last_part(name: &str) -> &str {
    name.split(['/', '\\']).rfind(|part| !part.is_empty()).unwrap_or(name)
}
