//! Whose shaders a lesson reads, once it is no longer where it was built.

use crate::lesson::{Reader, run};
use std::fs;
use std::io::ErrorKind;
use xtask::files;

/// Puts lesson 05's program at `place`, beside a checkout whose shader draws green. Says whether
/// that is what it draws, started by `cargo run` in that checkout or else directly.
fn reads_the_checkout(place: &str, by_cargo: bool) -> bool {
    let reader = Reader::of("05");
    let (name, checkout) = (&reader.lesson.name, reader.path("checkout"));
    let green = "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }";
    files::write_text(&checkout.join("shaders").join(name).join("multiply.frag"), green).unwrap();
    let program = reader.path(place).join(reader.program.file_name().unwrap());
    files::create_folder(&reader.path(place)).unwrap();
    fs::copy(&reader.program, &program).unwrap();

    let mut command = reader.command_of(&program, "--screenshot drawn.png");
    if by_cargo {
        let folder = checkout.join("crates").join(name);
        command.env("CARGO_PKG_NAME", name).env("CARGO_MANIFEST_DIR", folder);
    }
    // A process that another test is starting may still hold the new file open for writing.
    while command.output().is_err_and(|error| error.kind() == ErrorKind::ExecutableFileBusy) {}
    run(&mut command).exits(0);
    reader.read("drawn.png").rgba(200, 200) == [0, 255, 0, 255]
}

#[test]
fn a_moved_or_copied_checkout_reads_its_own_shaders() {
    // With `build.build-dir` set, the program has no `deps` folder beside it, as here.
    assert!(reads_the_checkout("checkout/target/debug", false));
    assert!(reads_the_checkout("a-target-elsewhere/debug", true));
}

#[test]
fn an_installed_lesson_keeps_the_shaders_that_it_was_built_with() {
    assert!(!reads_the_checkout("checkout/.cargo/bin", false));
}
