use crate::checkout::{CATALOGUE, Checkout, right};
use std::fs;

#[test]
fn an_entry_that_proves_nothing_fails_alone() {
    let checkout = Checkout::new();
    checkout.add_exercises();
    checkout.xtask("verify --faults").passes("exercises: 3 passed").says("01-over: upside-down");
    for (find, replace, cause) in [
        ("'flipped'", "'rounded'", "01-over: not caught"),
        ("'flipped'", "'black'", "01-over, as given"),
        ("'flipped'", "'failed'", "01-over: it draws nothing"),
        ("'flipped'", "'crash'", "01-over: it stopped"),
        ("'right'", "'gone'", "01-over: an edit no longer applies"),
        ("'shader.trim()'", "'shader'", "more than once"),
        ("'\"black\"'", "'misspelt'", "01-dark: it does not compile"),
        ("name = 'over'", "name = 'over'\nsees = 'mirrored'", "check sees \"upside-down\""),
        ("'small'", "'black'", "01-tiny, solved: the picture is 40x40"),
    ] {
        checkout.add_exercises();
        checkout.replace(CATALOGUE, find, replace);
        checkout.xtask("verify --faults").fails(cause).says("2 passed, 1 failed");
    }
}

#[test]
fn a_mistake_fails_if_undoing_it_would_not_pass() {
    let checkout = Checkout::new();
    checkout.add_exercises();
    checkout.save("crates/lesson-01-one/screenshots/other.png", &right());
    checkout.xtask("verify --faults").fails("01-over: the program has no scene \"other\"");
}

#[test]
fn a_challenge_needs_a_target_that_the_lesson_does_not_already_draw() {
    let checkout = Checkout::new();
    checkout.xtask("verify --faults").fails("needs 2 or more mistakes, and a challenge");
    checkout.add_exercises();
    let target = checkout.path("crates/lesson-01-one/screenshots/challenges/tiny.png");
    fs::rename(&target, target.with_file_name("old.png")).unwrap();
    checkout.xtask("verify --faults").fails("no reference").says("old.png is an orphan");
    checkout.xtask("verify --faults --bless").passes("3 passed");
    checkout.replace(CATALOGUE, "'small'", "'rounded'");
    checkout.xtask("verify --faults --bless").fails("01-tiny: not caught");
}
