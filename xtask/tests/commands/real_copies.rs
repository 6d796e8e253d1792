//! Copies of the real lessons, built on the real crates.
//!
//! `early-copy` is `04-upside-down` as version 0.1.0 made it, solved after one hint.

use crate::checkout::Said;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use xtask::playground::{self, Project};
use xtask::sources::Sources;
use xtask::workspace::Workspace;
use xtask::{catalogue, compare, compile, files};

/// A place in the real playground that none of the reader's copies has.
struct Copy {
    workspace: Workspace,
    folder: TempDir,
    name: String,
}

impl Copy {
    fn empty() -> Self {
        let workspace = Workspace::find().unwrap();
        let folder = files::scratch_in(&playground::folder(&workspace), "test-").unwrap();
        let name = folder.path().file_name().unwrap().to_str().unwrap().to_owned();
        Self { workspace, folder, name }
    }

    fn early() -> Self {
        let copy = Self::empty();
        copy_folder(
            &copy.workspace.root.join("xtask/tests/commands/early-copy"),
            copy.folder.path(),
        );
        copy
    }

    /// Runs in the copy's folder.
    fn xtask(&self, arguments: &str) -> Said {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(["--lang", "en"]).args(arguments.split(' ')).current_dir(&self.folder);
        xtask.output().unwrap().into()
    }

    fn assert_drew_the_quad(&self) {
        let reference = self.workspace.lesson("04").unwrap().reference("quad");
        let [wanted, drawn] = [reference, self.folder.path().join("drawn.png")]
            .map(|path| files::read_picture(&path).unwrap());
        compare::compare(&wanted, &drawn).unwrap();
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        for kind in ["copies", "exercises"] {
            fs::remove_dir_all(self.workspace.target.join(kind).join(&self.name)).ok();
        }
    }
}

fn copy_folder(from: &Path, to: &Path) {
    for path in files::list(from).unwrap() {
        let copy = to.join(path.file_name().unwrap());
        match path.is_dir() {
            true => copy_folder(&path, &copy),
            false => files::write_text(&copy, &files::read_text(&path).unwrap()).unwrap(),
        }
    }
}

#[test]
fn an_early_copy_builds_runs_and_keeps_its_progress() {
    let copy = Copy::early();
    copy.xtask("run . --screenshot drawn.png").passes("");
    copy.assert_drew_the_quad();
    assert!(copy.folder.path().join(".solved").exists());
    copy.xtask("exercise hint").passes("Hint 2 of");
    copy.xtask("exercise check").passes("Solved");
    assert!(copy.workspace.target.join("copies").join(&copy.name).exists(), "cargo built it");
    for file in ["Cargo.toml", "src/main.rs", "shaders/quad.vert"] {
        let fixture = copy.workspace.root.join("xtask/tests/commands/early-copy").join(file);
        assert_eq!(fs::read(copy.folder.path().join(file)).unwrap(), fs::read(fixture).unwrap());
    }
}

fn with_a_control_named_lang() -> Copy {
    let copy = Copy::early();
    let source = r#"use gles_canvas::*;
        const LANG: Control<&str> = Control::words("lang", 'l', "The sign's", &["fr", "zh", "de"]);
        fn main() -> ExitCode {
            lesson!().control(LANG).scene("sign", "").run(start)
        }
        fn start(gl: Gl, page: Page) -> Result {
            println!("the sign is in {}", page.get(LANG));
            gl.clear_color(0.0, 1.0, 0.0, 1.0);
            gl.clear(COLOR_BUFFER_BIT);
            Ok(())
        }"#;
    files::write_text(&copy.folder.path().join("src/main.rs"), source).unwrap();
    copy
}

#[test]
fn an_early_copy_keeps_its_own_control_named_lang() {
    let copy = with_a_control_named_lang();
    copy.xtask("run . --screenshot drawn.png").passes("the sign is in fr");
    copy.xtask("run . --lang zh --screenshot drawn.png").passes("the sign is in zh");
    copy.xtask("run . --lang zh -- --screenshot drawn.png").passes("the sign is in zh");
    copy.xtask("--lang zh run . --size 0").fails("不能取值");
    copy.xtask("verify --bless").passes("1 passed");
}

#[test]
#[ignore = "needs time, to build what is ejected"]
fn eject_gives_a_control_named_lang_its_value_and_keeps_its_own_language() {
    let copy = with_a_control_named_lang();
    copy.xtask("eject --lang zh . out --lang de").passes("已写入");
    let ejected = files::read_text(&copy.folder.path().join("out/src/main.rs")).unwrap();
    assert!(ejected.contains(r#"const LANG: &str = "de";"#), "{ejected}");
}

#[test]
#[ignore = "needs time, to compile the shared crates again"]
fn plain_cargo_runs_an_early_copy_before_and_after_it_is_renamed() {
    let (copy, renamed) = (Copy::early(), Copy::empty());
    fs::copy(copy.workspace.root.join("Cargo.lock"), copy.folder.path().join("Cargo.lock"))
        .unwrap();
    copy.xtask("exercise list").passes("04-upside-down");
    let run = |copy: &Copy| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["run", "--offline", "--", "--screenshot", "drawn.png"])
            .current_dir(&copy.folder);
        Said::from(cargo.output().unwrap()).passes("");
        copy.assert_drew_the_quad();
    };
    run(&copy);
    fs::remove_dir(&renamed.folder).unwrap();
    fs::rename(&copy.folder, &renamed.folder).unwrap();
    run(&renamed);
}

#[test]
#[ignore = "needs time, to compile the shared crates again"]
fn plain_cargo_compiles_no_third_party_crate_for_a_copy() {
    let copy = Copy::empty();
    let lesson = copy.workspace.lessons.last().unwrap();
    compile::lessons(&copy.workspace, &[lesson]).unwrap().remove(0).unwrap();
    fs::remove_dir(&copy.folder).unwrap();
    let project = Project::new(&copy.workspace, &copy.name);
    assert!(project.create(lesson, "\"A\" \\", &Sources::of(lesson).unwrap()).unwrap());

    let output = project.cargo("build").args(["--offline", "--color", "never"]).output().unwrap();
    let said = Said::from(output).passes("Compiling test-").text;
    assert!(!said.contains("warning"), "{said}");
    // Cargo gives a path only for the project's own crates.
    assert!(said.lines().all(|line| !line.contains("Compiling") || line.ends_with(')')), "{said}");
}

#[test]
fn an_answer_to_a_challenge_may_drop_the_uniforms_that_it_does_not_need() {
    let copy = Copy::empty();
    let lesson = copy.workspace.lesson("09").unwrap();
    let frame =
        catalogue::load(lesson).unwrap().into_iter().find(|e| e.name == "09-frame").unwrap();
    fs::remove_dir(&copy.folder).unwrap();
    let (given, _) = Sources::given_and_solved(&frame).unwrap();
    Project::new(&copy.workspace, &copy.name).create(lesson, "A frame", &given).unwrap();
    let manifest = copy.folder.path().join("Cargo.toml");
    let as_exercise = files::read_text(&manifest).unwrap().replace(&copy.name, "exercise-09-frame");
    files::write_text(&manifest, &as_exercise).unwrap();
    copy.xtask("exercise check").fails("Not yet");

    let answer = "precision mediump float;
        uniform sampler2D u_Sampler1;
        varying highp vec2 v_TexCoord;
        void main() {
            vec2 away = abs(v_TexCoord - 0.5);
            vec3 glass = texture2D(u_Sampler1, v_TexCoord).rgb;
            gl_FragColor = vec4(max(away.s, away.t) > 0.4 ? vec3(0.8, 0.6, 0.2) : glass, 1.0);
        }";
    files::write_text(&copy.folder.path().join("shaders/arithmetic.frag"), answer).unwrap();
    copy.xtask("exercise check").passes("Solved");
}
