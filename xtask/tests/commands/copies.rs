//! Copies that are verified, renamed, left behind by their lesson, or stuck in a loop.

use crate::checkout::{Checkout, REFERENCE, Said, right};
use std::fs;
use std::process::Command;

const SHADER: &str = "playground/01-over/shaders/draw.frag";

fn started() -> Checkout {
    let checkout = Checkout::new();
    checkout.add_exercises();
    checkout.xtask("exercise start over").passes("01-over");
    checkout
}

fn xtask_in(checkout: &Checkout, folder: &str, arguments: &str) -> Said {
    checkout.command(arguments).current_dir(checkout.path(folder)).output().unwrap().into()
}

#[test]
fn a_copy_is_verified_against_its_own_references() {
    let checkout = Checkout::new();
    checkout.xtask("new mine --from 1").passes("mine");
    checkout.write("playground/mine/shaders/draw.frag", "small");
    checkout.save("playground/mine/screenshots/holiday.png", &right());
    checkout.xtask("verify mine").fails("no reference picture");
    checkout.xtask("verify mine --bless").passes("wrote").says("holiday.png");
    assert!(checkout.path("playground/mine/screenshots/holiday.png").exists());
    checkout.xtask("verify playground/mine/").passes("ok     mine");

    checkout.write("playground/mine/shaders/draw.frag", "right");
    xtask_in(&checkout, "playground/mine/src", "verify").fails("FAILED mine").never_says("lesson-");
    xtask_in(&checkout, "playground/mine", "verify 1").passes("lesson-01-one");
    xtask_in(&checkout, "playground/mine", "exercise check").fails("cargo xtask verify mine");
    checkout.xtask("verify --lang zh mine").fails("未通过 mine").says("画面大小是 40x40");
    checkout.xtask("verify mien").fails("no lesson").says("\n  mine");
}

#[test]
fn a_renamed_copy_and_its_namesake_never_stand_in_for_each_other() {
    // A version makes the package more than plain, so that cargo builds it.
    for addition in ["", "version = \"1.0.0\"\n"] {
        let checkout = started();
        let solve = |copy: &str| {
            checkout.replace(
                &format!("playground/{copy}/src/main.rs"),
                "shader.trim()",
                "\"right\"",
            );
        };
        let start = || {
            checkout.xtask("exercise start over").passes("01-over");
            checkout.replace(
                "playground/01-over/Cargo.toml",
                "edition",
                &format!("{addition}edition"),
            );
        };
        start();
        checkout.xtask("exercise check").fails("upside down");
        fs::rename(checkout.path("playground/01-over"), checkout.path("playground/old")).unwrap();
        checkout.xtask("run old").passes("");
        start();
        solve("old");
        checkout.xtask("run old").passes("");

        checkout.xtask("exercise check").fails("upside down");
        checkout.xtask("exercise check old").passes("Solved");
        xtask_in(&checkout, "playground/old/shaders", "exercise check").passes("Solved");
        checkout.xtask("exercise list").passes("[~] 01-over");
    }
}

#[test]
fn cargo_xtask_works_at_every_depth_of_a_copy() {
    let checkout = started();
    let manifest = "[package]\nname = \"xtask\"\nedition = \"2024\"\n";
    checkout.write("xtask/Cargo.toml", manifest);
    checkout.write("xtask/src/main.rs", "fn main() { print!(\"the checkout's xtask\") }");
    checkout.replace("Cargo.toml", "\"crates/*\"", "\"crates/*\", \"xtask\"");
    checkout.write(".cargo/config.toml", include_str!("../../../.cargo/config.toml"));
    checkout.write(
        "playground/early/.cargo/config.toml",
        include_str!("early-copy/.cargo/config.toml"),
    );
    checkout.write("playground/early/src/deeper/file.rs", "");
    checkout.write("playground/edited/.cargo/config.toml", "# The reader's own.\n");
    checkout.xtask("exercise list").passes("01-over");

    for folder in ["01-over", "01-over/src", "01-over/shaders", "early/src/deeper"] {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("xtask").current_dir(checkout.path("playground").join(folder));
        Said::from(cargo.output().unwrap()).passes("the checkout's xtask");
    }
    assert_eq!(checkout.read("playground/edited/.cargo/config.toml"), b"# The reader's own.\n");
}

#[test]
fn a_changed_lesson_is_named_and_takes_no_progress_away() {
    let checkout = started();
    checkout.write(SHADER, "right");
    checkout.xtask("exercise check").passes("Solved");
    let renamed = REFERENCE.replace("main", "renamed");
    fs::rename(checkout.path(REFERENCE), checkout.path(&renamed)).unwrap();
    checkout.xtask("exercise check").passes("Solved");

    fs::copy(checkout.path("black/main.png"), checkout.path(&renamed)).unwrap();
    checkout.xtask("exercise check").fails("it stays solved").never_says("Not yet");
    checkout.write(SHADER, "rounded");
    checkout.xtask("exercise check").fails("lesson-01-one has changed since this copy was made");
    checkout.xtask("exercise list").passes("[x] 01-over");
}

#[test]
fn a_program_that_prints_without_end_is_stopped() {
    let checkout = started();
    checkout.write(SHADER, "babble");
    let said = checkout.xtask("exercise check").fails("endless loop").says("and again");
    assert!(said.text.len() < 10_000);
    let kept = xtask::files::list(&checkout.path("target/exercises/01-over/drawn")).unwrap();
    assert!(kept.is_empty(), "{kept:?}");
}
