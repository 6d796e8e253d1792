//! A throwaway checkout whose lessons are stand-ins.

use gles_record::{Description, Explanation, Report, SceneInfo, Text};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use tempfile::TempDir;
use xtask::{Pixels, files};

pub const REFERENCE: &str = "crates/lesson-01-one/screenshots/main.png";
pub const MAIN: &str = "crates/lesson-01-one/src/main.rs";
pub const CATALOGUE: &str = "crates/lesson-01-one/exercises.toml";

pub struct Checkout(TempDir);

/// What a command printed, on both streams.
pub struct Said {
    pub succeeded: bool,
    pub text: String,
}

impl Checkout {
    /// With `lesson-01-one`, which passes.
    pub fn new() -> Self {
        let checkout = Self(tempfile::Builder::new().prefix("a checkout 练习").tempdir().unwrap());
        checkout.write("xtask/Cargo.toml", "");
        checkout.write(
            "Cargo.lock",
            "version = 4\n\n[[package]]\nname = \"some-crate\"\nversion = \"1.0.0\"\n",
        );
        checkout.write(
            "Cargo.toml",
            "[workspace]\nresolver = \"3\"\nmembers = [\"crates/*\"]\n\
             [workspace.package]\nedition = \"2024\"\n[profile.dev]\ndebug = false\n",
        );
        let flipped = picture(40, |x, y| colour(x, 39 - y));
        checkout.prepare("right", Some(&right()), &[], &[]);
        checkout.prepare(
            "rounded",
            Some(&picture(40, |x, y| colour(x, y).map(|c| c + 1))),
            &[],
            &[],
        );
        checkout.prepare("flipped", Some(&flipped), &[], &[]);
        checkout.prepare("black", Some(&picture(40, |_, _| [0; 3])), &[], &[]);
        checkout.prepare("small", Some(&picture(20, colour)), &[], &[]);
        checkout.prepare("small-and-unused", Some(&picture(20, colour)), &[], &["unused-name"]);
        checkout.prepare("small-and-warned", Some(&picture(20, colour)), &[], &["gl-error"]);
        checkout.prepare("warned", Some(&right()), &[], &["gl-error"]);
        checkout.prepare("flipped-and-warned", Some(&flipped), &[], &["gl-error"]);
        checkout.prepare("explained", Some(&right()), &["no-image"], &["no-image"]);
        checkout.prepare("unexplained", Some(&right()), &["no-image"], &[]);
        checkout.prepare("failed", None, &[], &[]);
        checkout.add_lesson("lesson-01-one", "right");
        checkout
    }

    pub fn add_lesson(&self, name: &str, drawing: &str) {
        let constant = name.to_uppercase().replace('-', "_");
        let main = include_str!("stand_in.rs").replace("CONSTANT", &constant);
        let manifest = format!("[package]\nname = \"{name}\"\nedition.workspace = true\n");
        self.write(&format!("crates/{name}/Cargo.toml"), &manifest);
        self.write(&format!("crates/{name}/src/main.rs"), &main);
        self.write(&format!("shaders/{name}/draw.frag"), drawing);
        self.save(&format!("crates/{name}/screenshots/main.png"), &right());
    }

    /// Chooses what `lesson-01-one` draws.
    pub fn draw(&self, drawing: &str) {
        self.write("shaders/lesson-01-one/draw.frag", drawing);
    }

    /// Two mistakes, one in the shader and one in the Rust, and a challenge with its target.
    pub fn add_exercises(&self) {
        let entry = |kind, brief, name, file, find, replace| {
            format!(
                "[[{kind}]]\nname = '{name}'\ntitle = {{ en = 'A title', zh = '标题' }}\n\
                 {brief} = {{ en = 'A brief', zh = '说明' }}\n\
                 hints = {{ en = ['A nudge', 'The answer'], zh = ['先想想', '答案'] }}\n\
                 edit = [{{ file = '{file}', find = '{find}', replace = '{replace}' }}]\n"
            )
        };
        let entries = [
            entry("mistake", "symptom", "over", "draw.frag", "right", "flipped"),
            entry("mistake", "symptom", "dark", "main.rs", "shader.trim()", "\"black\""),
            entry("challenge", "task", "tiny", "draw.frag", "right", "small"),
        ];
        self.write(CATALOGUE, &entries.concat());
        let screenshots = "crates/lesson-01-one/screenshots";
        self.save(&format!("{screenshots}/challenges/tiny.png"), &picture(20, colour));
        self.save(
            &format!("{screenshots}/mistakes/over.png"),
            &picture(40, |x, y| colour(x, 39 - y)),
        );
        self.save(&format!("{screenshots}/mistakes/dark.png"), &picture(40, |_, _| [0; 3]));
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("CHECKOUT", self.0.path());
        command.env("CARGO_TARGET_DIR", self.path("target")).env("LANGUAGE", "en");
        // Only Linux takes the system's language from the environment.
        if !arguments.contains("--lang") && !cfg!(target_os = "linux") {
            command.args(["--lang", "en"]);
        }
        command
    }

    pub fn xtask(&self, arguments: &str) -> Said {
        self.command(arguments).output().unwrap().into()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        files::write_text(&self.path(path), text).unwrap();
    }

    pub fn replace(&self, path: &str, find: &str, replace: &str) {
        let text = files::read_text(&self.path(path)).unwrap();
        assert!(text.contains(find), "{path} has no {find}");
        self.write(path, &text.replacen(find, replace, 1));
    }

    pub fn save(&self, path: &str, picture: &Pixels) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        gles_image::save_png(&self.path(path), picture).unwrap();
    }

    fn prepare(&self, name: &str, picture: Option<&Pixels>, explains: &[&str], given: &[&str]) {
        let scene = SceneInfo {
            name: "main".into(),
            settings: BTreeMap::new(),
            events: Vec::new(),
            explains: explains.iter().map(|&code| code.into()).collect(),
        };
        let lesson = Description { scenes: vec![scene], ..Description::default() };
        let explanation = |&code: &&str| Explanation {
            code: code.into(),
            error: None,
            place: None,
            text: Text::untranslated(format!("warning[{code}]: <b> & co")),
        };
        let report = Report {
            failure: picture.is_none().then(|| Text::untranslated("the shader has an error")),
            explanations: given.iter().map(explanation).collect(),
            ..Report::default()
        };
        self.write(&format!("{name}/lesson.json"), &serde_json::to_string(&lesson).unwrap());
        self.write(&format!("{name}/main.json"), &serde_json::to_string(&report).unwrap());
        if let Some(picture) = picture {
            self.save(&format!("{name}/main.png"), picture);
        }
    }
}

impl From<Output> for Said {
    fn from(output: Output) -> Self {
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Self { succeeded: output.status.success(), text }
    }
}

impl Said {
    #[track_caller]
    pub fn passes(self, words: &str) -> Self {
        assert!(self.succeeded, "it failed:\n{}", self.text);
        self.says(words)
    }

    #[track_caller]
    pub fn fails(self, words: &str) -> Self {
        assert!(!self.succeeded, "it passed:\n{}", self.text);
        self.says(words)
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text.contains(words), "no {words:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Self {
        assert!(!self.text.contains(words), "{words:?} in:\n{}", self.text);
        self
    }

    /// The path that follows `label` on its line.
    pub fn path_after(&self, label: &str) -> PathBuf {
        self.text.lines().find_map(|line| line.strip_prefix(label)).expect(&self.text).into()
    }
}

pub fn right() -> Pixels {
    picture(40, colour)
}

fn colour(x: u32, y: u32) -> [u8; 3] {
    [x as u8 * 6, y as u8 * 6, 90]
}

fn picture(side: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Pixels {
    let data = (0..side * side).flat_map(|at| colour(at % side, at / side)).collect();
    Pixels { width: side, height: side, has_alpha: false, data }
}
