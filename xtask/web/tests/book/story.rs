//! A pixel's story in the page.

use crate::reader::{LIVE, Reader, WORKSPACE, read};
use serde_json::Value;
use xtask_web::browser;

impl Reader<'_> {
    /// Waits for the story of this pixel, and holds its colour against the canvas's.
    #[track_caller]
    fn is_told_of(&self, [x, y]: [u32; 2]) {
        self.until(&format!(
            "/ {x},{y} .* \\d+ \\d+ \\d+$/.test(find('.story .result')?.textContent)"
        ));
        let told = self.get("find('.story .result').textContent.split(' ').slice(-3).map(Number)");
        let drawn = self.picture(LIVE).rgba(x, y);
        let is_near = |at: usize| told[at].as_u64().unwrap().abs_diff(drawn[at].into()) <= 3;
        assert!((0..3).all(is_near), "{x},{y} is {drawn:?}, not {told}");
    }

    /// The place in the window of a pixel of the live picture.
    fn place_of(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        let corner = self.get(&format!(
            "(({{ x, y }}) => [x, y].map(Math.ceil))(find('{LIVE}').getBoundingClientRect())"
        ));
        [corner[0].as_i64().unwrap() as i32 + x, corner[1].as_i64().unwrap() as i32 + y]
    }
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_pixels_story_follows_the_pointer_the_keys_and_the_readers_edits() {
    const STORY_BUILD: &str = "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('story_bg.wasm'))";
    read(|reader| {
        reader.open("en/lesson-14-blending");
        assert_eq!(reader.get(STORY_BUILD), false);
        reader.tab.middle_of(LIVE).unwrap();
        let path = [[5, 5], [100, 150], [150, 220]].map(|pixel| reader.place_of(pixel));
        reader.tab.drag(browser::Pointer::Mouse, &path).unwrap();
        reader.is_told_of([150, 220]);
        assert_eq!(reader.get(STORY_BUILD), true);
        reader.until("find('.story .shape .share') && find('.story .texels .taken')");
        assert!(
            reader.get("texts('.story .value').join()").to_string().contains("gl_FragColor = (")
        );

        reader.press(LIVE, "ArrowRight");
        reader.is_told_of([151, 220]);
        reader.retype("alpha.frag", "texel.rgb,", "0.25, 0.0, 0.0,");
        reader.until("texts('.story .value').join().includes('gl_FragColor = (0.25, 0, 0,')");
        reader.is_told_of([151, 220]);
        reader.press(LIVE, "Escape");
        reader.until("!find('.story')");

        // An edit that empties the picture is explained from its numbers, even if paused in the first second.
        reader.choose(".time input", "0.5");
        reader.retype("alpha.frag", "gl_FragColor", "if (u_Alpha > 0.0) discard; gl_FragColor");
        reader.until("find('.live .explanations').textContent.includes('discarded at alpha.frag')");

        reader.resize(360);
        reader.open("zh-CN/lesson-14-blending");
        reader.tab.tap("[data-file='alpha.frag'] .preview canvas").unwrap();
        reader.until("find('.shader + .story .parts')?.textContent.includes('覆盖了它')");
        assert_eq!(reader.get("document.documentElement.scrollWidth <= innerWidth"), true);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_lesson_that_listens_keeps_its_clicks_and_what_they_did() {
    read(|reader| {
        reader.open("en/lesson-15-camera");
        reader.tab.middle_of(LIVE).unwrap();
        let path = [[300, 200], [140, 230]].map(|pixel| reader.place_of(pixel));
        reader.tab.drag(browser::Pointer::Mouse, &path).unwrap();
        reader.get("await wait(2)");
        assert_eq!(reader.get("find('.story')"), Value::Null);
        reader.sees(LIVE, "15", "dragged");

        reader.tab.click(".asking button").unwrap();
        reader.is_told_of([200, 200]);
        reader.sees(LIVE, "15", "dragged");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn each_pages_own_pixel_is_covered_by_a_draw() {
    read(|reader| {
        for lesson in &WORKSPACE.lessons {
            reader.open(&format!("en/{}", lesson.name));
            // The stepper above fills as it comes into sight, which would move the button from under a click.
            reader.press(".pixel .run button", "Enter");
            let pixel = reader.get("find('.pixel').dataset.pixel.split(',').map(Number)");
            reader.is_told_of(serde_json::from_value(pixel).unwrap());
            reader.until("find('.pixel + .story .shape')");
        }
    });
}
