use crate::checkout::{Checkout, MAIN, REFERENCE, Said, right};
use std::fs;
use std::process::Stdio;
use xtask::files;

#[test]
fn fails_in_each_way_that_a_scene_can_be_wrong() {
    let checkout = Checkout::new();
    for drawing in ["right", "rounded", "explained"] {
        checkout.draw(drawing);
        checkout.xtask("verify").passes("scenes: 1 passed");
    }
    for (drawing, cause) in [
        ("flipped", "pixels are wrong"),
        ("small", "is 20x20, but 40x40 is expected"),
        ("warned", "unexpected explanation"),
        ("unexplained", "should explain `no-image`"),
        ("failed", "the shader has an error"),
    ] {
        checkout.draw(drawing);
        checkout.xtask("verify").fails(cause);
    }
    checkout.draw("right");
    checkout.xtask("verify --api gl").fails("pixels are wrong");
}

#[test]
fn missing_damaged_and_orphan_references_fail_until_blessed() {
    let checkout = Checkout::new();
    fs::remove_file(checkout.path(REFERENCE)).unwrap();
    checkout.xtask("verify").fails("no reference");
    assert!(!checkout.path(REFERENCE).exists());
    checkout.write(REFERENCE, "not a picture");
    checkout.xtask("verify").fails("cannot load");
    checkout.xtask("verify --bless").passes("wrote");
    assert_eq!(files::read_picture(&checkout.path(REFERENCE)).unwrap(), right());

    let (orphan, notes) = (REFERENCE.replace("main", "old"), REFERENCE.replace("png", "txt"));
    checkout.save(&orphan, &right());
    checkout.write(&notes, "not ours to remove");
    checkout.xtask("verify").fails("old.png is an orphan");
    checkout.xtask("verify --bless").passes("removed");
    assert!(!checkout.path(&orphan).exists() && checkout.path(&notes).exists());
    checkout.xtask("verify").passes("1 passed");
}

#[test]
fn bless_leaves_a_reference_alone_if_it_passes_or_the_scene_is_in_doubt() {
    let checkout = Checkout::new();
    let before = checkout.read(REFERENCE);
    checkout.draw("rounded");
    checkout.xtask("verify --bless").passes("1 passed");
    for (drawing, cause) in
        [("flipped-and-warned", "not blessed"), ("failed", "shader"), ("crash", "on purpose")]
    {
        checkout.draw(drawing);
        checkout.xtask("verify --bless").fails(cause);
    }
    assert_eq!(checkout.read(REFERENCE), before);
    checkout.draw("flipped");
    checkout.xtask("verify --bless").passes("wrote");
    checkout.xtask("verify").passes("1 passed");
}

#[test]
fn an_unwritable_reference_is_an_error() {
    let checkout = Checkout::new();
    fs::remove_file(checkout.path(REFERENCE)).unwrap();
    fs::create_dir(checkout.path(REFERENCE)).unwrap();
    checkout.xtask("verify --bless").fails("cannot write");
}

#[test]
fn a_lesson_that_crashes_hangs_or_does_not_compile_fails_alone() {
    let checkout = Checkout::new();
    checkout.add_lesson("lesson-02-crashes", "crash");
    checkout.add_lesson("lesson-03-hangs", "hang");
    checkout.add_lesson("lesson-04-works", "right");
    checkout.xtask("verify 1").passes("1 passed");
    checkout.replace(MAIN, "shader.trim()", "misspelt");
    (checkout.xtask("verify --timeout 3").fails("1 passed, 3 failed"))
        .says("lesson-01-one: it does not compile")
        .says("cannot find value `misspelt`")
        .says("lesson-02-crashes: it stopped with")
        .says("on purpose")
        .says("lesson-03-hangs: it hung")
        .says("ok     lesson-04-works");
}

#[test]
fn each_run_has_its_own_report_with_three_pictures_and_escaped_text() {
    let checkout = Checkout::new();
    checkout.draw("flipped-and-warned");
    let start = || checkout.command("verify").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let pages = [start().unwrap(), start().unwrap()].map(|run| {
        Said::from(run.wait_with_output().unwrap()).fails("report").path_after("report: ")
    });
    assert_ne!(pages[0], pages[1]);
    for page in pages {
        let html = files::read_text(&page).unwrap();
        assert!(html.contains("&lt;b&gt; &amp; co") && !html.contains("<b>"), "{html}");
        let pictures = files::list_pictures(page.parent().unwrap()).unwrap();
        let [expected, actual, difference] =
            [0, 1, 2].map(|n| files::read_picture(&pictures[n]).unwrap());
        assert_eq!(expected, right());
        assert_eq!(actual.rgba(3, 0), expected.rgba(3, 39));
        assert_eq!(difference.rgba(3, 0), [255, 40, 40, 255]);
    }
}

#[test]
fn a_lesson_has_several_names() {
    let checkout = Checkout::new();
    checkout.add_lesson("lesson-10-two-words", "crash");
    for name in ["01", "1", "one", "01-one", "lesson-01", "lesson-01-one"] {
        checkout.xtask(&format!("verify {name}")).passes("lesson-01-one");
    }
    checkout.xtask("verify two-words").fails("lesson-10-two-words: it stopped");
    checkout.xtask("verify 2").fails("there is no lesson \"2\"").says("lesson-10-two-words");
}
