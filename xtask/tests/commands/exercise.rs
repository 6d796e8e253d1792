use crate::checkout::{CATALOGUE, Checkout, Said, right};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};
use xtask::files;

const SHADER: &str = "playground/01-over/shaders/draw.frag";

fn course() -> Checkout {
    let checkout = Checkout::new();
    checkout.add_exercises();
    checkout
}

#[test]
fn a_mistake_from_start_to_solved() {
    let checkout = course();
    checkout.xtask("exercise check").fails("no exercise is started");
    checkout.xtask("exercise check 01-over").fails("isn't started");
    checkout.xtask("exercise start 01-").fails("Did you mean").says("01-dark");
    checkout.xtask("exercise start over").passes("A brief").says("cargo xtask run 01-over");
    checkout.xtask("exercise list").passes("[~] 01-over").says("[ ] 01-dark").says("0 of 3");
    let page = checkout.xtask("exercise check").fails("upside down").path_after("Side by side: ");
    assert!(files::read_text(&page).unwrap().contains("upside down"));

    checkout.xtask("exercise hint").passes("A nudge").never_says("The answer");
    checkout.xtask("exercise hint").passes("Hint 2 of 2: The answer");
    checkout.xtask("exercise solution").passes("- flipped\n+ right");
    assert_eq!(checkout.read(SHADER), b"flipped");

    checkout.write(SHADER, "warned");
    checkout.xtask("exercise check").fails("still gives a warning").says("warning[gl-error]");
    // Not the catalogue's answer, but the right picture.
    checkout.write(SHADER, "rounded");
    checkout.xtask("exercise check").passes("Next: cargo xtask exercise start 01-dark");
    checkout.xtask("exercise list").passes("[x] 01-over").says("1 of 3");
    checkout.write(SHADER, "crash");
    checkout.xtask("exercise check").fails("on purpose");
    checkout.xtask("exercise list").passes("[~] 01-over");
}

#[test]
fn a_copy_may_lack_only_the_scenes_that_came_after_it() {
    let checkout = course();
    checkout.xtask("exercise start over").passes("01-over");
    checkout.save("crates/lesson-01-one/screenshots/newer.png", &right());
    checkout.write(SHADER, "right");
    checkout.xtask("exercise check").fails("\"newer\"");

    let entries = String::from_utf8(checkout.read(CATALOGUE)).unwrap();
    checkout.write(CATALOGUE, &format!("later-scenes = ['newer']\n{entries}"));
    checkout.xtask("exercise check").passes("Solved");
    checkout.write(SHADER, "flipped");
    checkout.xtask("exercise check").fails("upside down");
}

#[test]
fn a_challenge_is_judged_against_its_target() {
    let checkout = course();
    checkout.xtask("exercise start 01-tiny").passes("tiny.png");
    checkout.xtask("exercise check").fails("should be 20x20");
    let shader = "playground/01-tiny/shaders/draw.frag";
    checkout.write(shader, "small-and-warned");
    checkout.xtask("exercise check").fails("still gives a warning");
    for drawing in ["small", "small-and-unused"] {
        checkout.write(shader, drawing);
        checkout.xtask("exercise check").passes("Solved");
    }
}

#[test]
fn speaks_chinese() {
    let checkout = course();
    checkout.xtask("exercise --lang zh start over").passes("说明");
    checkout.xtask("exercise check --lang zh").fails("上下颠倒");
    for (arguments, words) in [
        ("--help", "本项目自带的命令"),
        ("verify --help", "参考图"),
        ("exercise check --help", "每次保存后"),
        ("verify 99", "错误：没有名为 \"99\" 的课程"),
        ("verify --blessed", "不认识参数"),
        ("run absent", "playground/ 里没有"),
        ("new Mine --from 1", "不能用作副本的名字"),
    ] {
        checkout.xtask(&format!("--lang zh {arguments}")).says(words);
    }
    checkout.write(SHADER, "arguments");
    checkout.xtask("run 01-over --help --lang zh").says(r#""--help", "--lang", "zh""#);
    checkout.xtask("--lang zh run 01-over").says(r#"in Ok("zh")"#);
    checkout.xtask("exercise check --lang zh").fails(r#"in Ok("zh")"#);
    if cfg!(target_os = "linux") {
        let mut hint = checkout.command("exercise hint");
        hint.env_remove("LANGUAGE").env("LC_ALL", "zh_CN.UTF-8");
        Said::from(hint.output().unwrap()).passes("先想想");
    }
}

#[test]
fn no_command_costs_the_reader_their_work() {
    let checkout = course();
    checkout.xtask("exercise start over").passes("01-over");
    checkout.xtask("new mine --from 1").passes("cargo xtask run mine");
    let mine = "playground/mine/shaders/draw.frag";
    checkout.write(SHADER, "my answer");
    checkout.write(mine, "my idea");
    checkout.write("playground/notes", "a file, not a copy");

    checkout.xtask("exercise start over").passes("as you left it");
    checkout.xtask("exercise solution").passes("not changed");
    checkout.xtask("new mine --from 1").fails("already exists");
    checkout.xtask("new notes --from 1").fails("already exists");
    for folder in ["", "playground/mine"] {
        let mut clean = Command::new(env!("CARGO"));
        clean.args(["clean", "--quiet"]).env("CARGO_TARGET_DIR", checkout.path("target"));
        assert!(clean.current_dir(checkout.path(folder)).status().unwrap().success());
    }
    assert_eq!(checkout.read(SHADER), b"my answer");
    assert_eq!(checkout.read(mine), b"my idea");
    assert_eq!(checkout.read("playground/notes"), b"a file, not a copy");
}

#[test]
fn a_copy_is_made_whole_or_not_at_all() {
    let checkout = course();
    // The manifest is written before the lock file is missed.
    let lock = checkout.read("Cargo.lock");
    fs::remove_file(checkout.path("Cargo.lock")).unwrap();
    checkout.xtask("exercise start over").fails("Cargo.lock");
    assert!(files::list(&checkout.path("playground")).unwrap().is_empty());

    fs::write(checkout.path("Cargo.lock"), lock).unwrap();
    let start = |_| {
        checkout.command("new mine --from 1").stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    let made = [(); 4].map(start).map(|run| run.unwrap().wait().unwrap().success());
    assert_eq!(made.iter().filter(|made| **made).count(), 1);
    let expected = ["playground/.cargo", "playground/mine"].map(|path| checkout.path(path));
    assert_eq!(files::list(&checkout.path("playground")).unwrap(), expected);
    checkout.xtask("run mine").passes("");
}

#[test]
fn a_broken_copy_breaks_nothing_else() {
    let checkout = course();
    checkout.xtask("new mine --from one").passes("mine");
    checkout.xtask("new broken --from one").passes("broken");
    checkout.xtask("exercise start dark").passes("01-dark");
    checkout.write("playground/broken/Cargo.toml", "[[[");
    checkout.replace("playground/01-dark/src/main.rs", "\"black\"", "misspelt");

    checkout.xtask("exercise check").fails("doesn't compile").says("cannot find value `misspelt`");
    checkout.xtask("run broken").fails("Cargo.toml");
    checkout.xtask("verify").passes("1 passed");
    fs::create_dir(checkout.path("out")).unwrap();
    checkout.xtask("run playground/mine/ --render-all out").passes("");
    assert!(checkout.path("out/main.png").exists());
}

#[test]
fn refuses_all_but_plain_crate_names() {
    let checkout = course();
    let long = "a".repeat(65);
    let bad = ["", "../up", "a/b", "a\\b", ".", "1st", "Mine", "天空", "a\"b", &long];
    let taken = ["fn", "self", "test", "proc-macro", "deps", "nul", "com1", "lpt9"];
    for name in bad.iter().chain(&taken).chain(&["some_crate", "lesson-01-one", "exercise-01-over"])
    {
        checkout.xtask(&format!("new {name} --from 1")).fails("can't name a copy");
    }
    assert!(!checkout.path("playground").exists());
    for name in ["a", "my-sky_2", "common", "com10"] {
        checkout.xtask(&format!("new {name} --from 1")).passes("Copied");
    }
}

#[test]
fn watch_checks_on_each_save_until_solved() {
    let checkout = course();
    checkout.xtask("exercise start over").passes("01-over");
    let mut command = checkout.command("exercise check --watch");
    let mut watch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let output = BufReader::new(watch.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|l| sender.send(l)));
    let mut wait_for = |words: &str| {
        let mut lines = std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(120)).ok());
        if !lines.any(|line| line.contains(words)) {
            watch.kill().unwrap();
            panic!("it never said {words:?}");
        }
    };
    wait_for("upside down");
    // Saved by renaming, as many editors do.
    checkout.write(SHADER, "black");
    wait_for("all black");
    // A save stops a program that hangs, and no verdict is given on it.
    checkout.write(SHADER, "hang");
    wait_for("01-over: A title");
    fs::write(checkout.path(SHADER), "right").unwrap();
    wait_for("the check starts again");
    wait_for("Solved");
    assert!(watch.wait().unwrap().success());
}
