//! Ejects real programs, which eject itself builds, runs and compares.

use gles_record::{Language, Text};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use xtask::manifest::Package;
use xtask::workspace::Workspace;
use xtask::{Pixels, files};

const SAME: &str = "it draws the same picture";

fn eject(name: &str, folder: &Path, flags: &[&str]) -> Result<String, String> {
    let flags: Vec<_> = flags.iter().map(OsString::from).collect();
    xtask_eject::eject(&Workspace::find().unwrap(), name, folder, &flags, Language::English)
        .map_err(|error| Text::of_error(error).en)
}

/// Every file under `folder`, from there.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in files::list(folder).unwrap().iter().filter(|path| !path.ends_with("target")) {
        let name = PathBuf::from(path.file_name().unwrap());
        match path.is_dir() {
            true => found.extend(files_in(path).iter().map(|inner| name.join(inner))),
            false => found.push(name),
        }
    }
    found
}

/// `BLESS=1` writes it again.
#[test]
fn the_standalone_example_is_lesson_05_ejected() {
    let (workspace, scratch) = (Workspace::find().unwrap(), TempDir::new().unwrap());
    let (fresh, kept) = (scratch.path().join("standalone"), workspace.root.join("docs/standalone"));
    let said = eject("05", &fresh, &[]).unwrap();
    assert!(said.contains(SAME) && !said.contains("warning"), "{said}");

    // Its README is written by hand, and `--locked` in CI checks its lock file.
    let generated = |folder| {
        files_in(folder)
            .into_iter()
            .filter(|p| !p.ends_with("README.md") && !p.ends_with("Cargo.lock"))
    };
    if std::env::var_os("BLESS").is_some() {
        generated(&kept).for_each(|path| fs::remove_file(kept.join(path)).unwrap());
        for path in generated(&fresh) {
            files::create_folder(kept.join(&path).parent().unwrap()).unwrap();
            fs::copy(fresh.join(&path), kept.join(&path)).unwrap();
        }
    }
    for path in generated(&fresh).chain(generated(&kept)) {
        assert!(
            fs::read(fresh.join(&path)).ok() == fs::read(kept.join(&path)).ok(),
            "docs/standalone/{} is stale. Run: BLESS=1 cargo test -p xtask-eject standalone",
            path.display()
        );
    }
    let listing = xtask_eject::plain_glow(workspace.lesson("05").unwrap()).unwrap();
    assert_eq!(listing, files::read_text(&fresh.join("src/main.rs")).unwrap());
}

#[test]
fn a_folder_with_a_file_is_left_alone() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    for taken in [folder.path(), &folder.path().join("notes.txt")] {
        assert!(eject("05", taken, &[]).unwrap_err().contains("left as it is"));
    }
    assert_eq!(files_in(folder.path()), [Path::new("notes.txt")]);
}

#[test]
fn a_wrong_flag_writes_nothing() {
    let scratch = TempDir::new().unwrap();
    let error = eject("05", &scratch.path().join("a/b"), &["--sise", "3x3"]).unwrap_err();
    assert!(error.contains("--size"), "{error}");
    assert_eq!(files::list(scratch.path()).unwrap().len(), 0);
}

#[test]
fn the_readers_pictures_take_the_places_that_they_had() {
    let (scratch, empty) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    // They share a name, and the second is a WebP, which the host can't read.
    let [first, second] = ["a/我的.png", "b/我的.png"].map(|name| scratch.path().join(name));
    for path in [&first, &second] {
        files::create_folder(path.parent().unwrap()).unwrap();
    }
    let data = (0..5 * 3 * 3).map(|index| index * 5).collect();
    gles_image::save_png(&first, &Pixels { width: 5, height: 3, has_alpha: false, data }).unwrap();
    let ramp = image::RgbImage::from_fn(2, 7, |x, y| [255, 90 * x as u8, 40 * y as u8].into());
    ramp.save_with_format(&second, image::ImageFormat::WebP).unwrap();

    let flags = ["--image", first.to_str().unwrap(), &format!("--image={}", second.display())];
    let said = eject("05", empty.path(), &flags).unwrap();
    assert!(said.contains(SAME) && said.contains("written as a PNG"), "{said}");
    assert_eq!(files_in(&empty.path().join("pictures")).len(), 2);
}

fn workshop(name: &str, edits: &[(&str, &str)]) -> String {
    copy_of("tests/workshop", name, edits)
}

/// A copy of a program, with edits, saved as Notepad saves it.
fn copy_of(program: &str, name: &str, edits: &[(&str, &str)]) -> String {
    let workspace = Workspace::find().unwrap();
    let (from, to) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join(program),
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(name),
    );
    let (lessons, to_root) =
        (&[workspace.lesson("05").unwrap()], &workspace.root.to_string_lossy());
    Package { name, description: "A \"test\"", lessons, to_root }.write(&workspace, &to).unwrap();
    let manifest = files::read_text(&to.join("Cargo.toml")).unwrap();
    fs::write(
        to.join("Cargo.toml"),
        manifest.replace("[dependencies]\n", "[dependencies]\nfastrand = \"2\"\n"),
    )
    .unwrap();
    for path in files_in(&from) {
        match fs::read_to_string(from.join(&path)) {
            Ok(text) => {
                let text = edits.iter().fold(text, |text, (old, new)| text.replace(old, new));
                files::write_text(
                    &to.join(path),
                    &format!("\u{feff}{}", text.replace('\n', "\r\n")),
                )
                .unwrap();
            }
            Err(_) => drop(fs::copy(from.join(&path), to.join(path)).unwrap()),
        }
    }
    to.to_str().unwrap().into()
}

#[test]
#[ignore = "needs time, to build a copy"]
fn a_program_that_is_no_lessons_draws_the_same_on_both_apis() {
    let copy = workshop("workshop", &[]);
    for api in ["gles", "gl"] {
        let folder = TempDir::new().unwrap();
        let flags = ["--scene=near", "--tint", "GREEN", "--time", "3", "--api", api];
        let said = eject(&copy, folder.path(), &flags).unwrap();
        assert!(said.contains(SAME) && !said.contains("warning"), "{said}");
        let read = |path| files::read_text(&folder.path().join(path)).unwrap();
        assert!(read("src/main.rs").contains("const TINT: &str = \"green\";"));
        assert!(
            read("Cargo.toml").contains("fastrand = \"2\"") && !read("Cargo.toml").contains("gles")
        );
    }
}

#[test]
#[ignore = "needs time, to build a copy"]
fn framebuffers_stencil_and_extensions_carry_over_on_both_apis() {
    let copy = copy_of("tests/mirror", "mirror", &[]);
    for api in ["gles", "gl"] {
        let said = eject(&copy, TempDir::new().unwrap().path(), &["--api", api]).unwrap();
        assert!(said.contains(SAME) && !said.contains("warning"), "{said}");
    }
}

#[test]
#[ignore = "needs time, to build a copy"]
fn input_frames_stencil_and_a_file_of_its_own_are_carried_over() {
    let copy = copy_of("tests/easel", "easel", &[]);
    files::create_folder(&Path::new(&copy).join("art")).unwrap();
    let ramp = image::RgbImage::from_fn(64, 64, |x, y| [255, 4 * x as u8, 4 * y as u8].into());
    ramp.save(Path::new(&copy).join("art/ramp.png")).unwrap();
    for flags in [
        "--api gles --left -3 --frames 6 --time 2 --events drag:1,1,9,1+key:KeyD+wheel:1",
        "--api gl --events drag:1,1,9,1",
        "--api gl --frames 1 --size image --events key:KeyD",
    ] {
        let folder = TempDir::new().unwrap();
        let said = eject(&copy, folder.path(), &Vec::from_iter(flags.split(' '))).unwrap();
        assert!(said.contains(SAME) && !said.contains("warning"), "{flags}: {said}");
    }
}

#[test]
#[ignore = "needs time, to build a copy"]
fn what_relies_on_webgl_is_named_with_its_line() {
    let edits =
        [("vec4 color =", "vec4 color; color +="), ("get_or(WRAP, CLAMP_TO_EDGE)", "get(WRAP)")];
    let said =
        eject(&workshop("workshop-relies", &edits), TempDir::new().unwrap().path(), &[]).unwrap();
    for part in
        ["shaders/stripes.frag:9", "draw it normally", "src/main.rs:", "its picture differs"]
    {
        assert!(said.contains(part), "{part} is not in:\n{said}");
    }
    assert!(!said.contains("write highp"), "{said}");
}

#[test]
#[ignore = "needs time, and a driver whose mediump has 16 bits, such as llvmpipe"]
fn a_picture_that_only_mediump_changes_is_traced_to_its_line() {
    let edits = [("vec4 color =", "vec4 color = fract(v_TexCoord.x * 900.0) *")];
    let said =
        eject(&workshop("workshop-mediump", &edits), TempDir::new().unwrap().path(), &[]).unwrap();
    for part in ["shaders/stripes.frag:2", "with highp throughout", "its picture differs"] {
        assert!(said.contains(part), "{part} is not in:\n{said}");
    }
}

#[test]
#[ignore = "needs time, to build a copy"]
fn what_only_rustc_can_find_is_named_with_the_originals_line() {
    let copy = workshop("workshop-refused", &[("image.width() > 0", "image.name().len() > 1")]);
    let folder = TempDir::new().unwrap();
    let error = eject(&copy, folder.path(), &[]).unwrap_err();
    let line = include_str!("workshop/src/main.rs")
        .lines()
        .position(|line| line.contains("image.width()"));
    assert!(
        error.contains(&format!("src/main.rs:{}\n", line.unwrap() + 1)) && error.contains("`name`"),
        "{error}"
    );
    assert_eq!(files::list(folder.path()).unwrap().len(), 0);
}
