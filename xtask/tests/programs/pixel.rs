//! `--pixel`, and the proof that every scene's pixels are worked out as the driver draws them.

use crate::lesson::{Reader, WORKSPACE};
use gles_record::WorkedPixel;
use xtask::files;

/// The three numbers that end a story.
fn last_colour(story: &str) -> Vec<u8> {
    let last = story.lines().last().unwrap_or_default();
    last.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

#[test]
fn every_scenes_pixels_are_worked_out_as_the_driver_draws_them() {
    let (mut covered, mut differing) = (0, Vec::new());
    for lesson in &WORKSPACE.lessons {
        let reader = Reader::of(&lesson.name);
        reader.run("--render-all out --record pixels").exits(0);
        for scene in reader.run("--list-scenes").stdout.lines() {
            let json = files::read_text(&reader.path(&format!("out/{scene}.pixels.json"))).unwrap();
            let grid: Vec<WorkedPixel> = serde_json::from_str(&json).unwrap();
            assert_eq!(grid.len(), 13 * 13);
            covered += grid.iter().filter(|pixel| pixel.is_covered).count();
            for pixel in grid.iter().filter(|pixel| !pixel.agrees) {
                let what = format!("{} --scene {scene}: {pixel:?}", lesson.name);
                assert!(pixel.has_leeway, "{what}");
                differing.push(what);
            }
        }
    }
    println!("{} of {covered} covered pixels differ: {differing:#?}", differing.len());
    // They may differ only where GL leaves it to the driver, and even there it is rare.
    assert!(covered > 3000 && differing.len() * 100 <= covered, "{differing:#?}");
}

#[test]
fn lesson_05s_story_fits_a_screen_and_ends_with_the_colour() {
    let reader = Reader::of("05");
    let drawn = reader.picture("").rgba(200, 150);
    for language in ["en", "zh"] {
        let story = reader
            .run(&format!("--pixel 200,150 --lang {language}"))
            .exits(0)
            .says_nothing()
            .stdout;
        assert!(
            story.lines().count() <= 36 && story.lines().all(|line| line.chars().count() <= 100),
            "{story}"
        );
        assert!(story.contains("u_Sampler1") && story.contains("src/main.rs:"), "{story}");
        let worked = last_colour(&story);
        assert!(
            worked.len() == 3 && (0..3).all(|at| worked[at].abs_diff(drawn[at]) <= 2),
            "{story}"
        );
    }
}

#[test]
fn the_story_is_of_the_second_that_is_asked_for() {
    let reader = Reader::of("11");
    let stories = ["0.3", "2"]
        .map(|time| reader.run(&format!("--time {time} --pixel 190,210")).exits(0).stdout);
    assert_ne!(stories[0], stories[1]);
    assert!(
        stories
            .iter()
            .all(|story| story.contains("covers it") && !story.contains("something else"))
    );
}

#[test]
fn a_pixel_outside_the_canvas_is_refused() {
    let reader = Reader::of("02");
    reader.run("--size 30x20 --pixel 29,19").exits(0);
    reader.run("--size 30x20 --pixel 29,20").exits(1).says("outside the 30x20 canvas");
    for wrong in ["-1,3", "3", "1.5,2", "99999999999,0"] {
        reader.run(&format!("--pixel {wrong}")).exits(2).says("expected X,Y");
    }
}
