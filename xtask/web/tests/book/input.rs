//! The mouse, fingers and keys on the live picture, and a photo saved from it.

use crate::reader::{LIVE, Reader, read};
use serde_json::json;
use xtask_web::browser::Pointer::{Finger, Mouse};
use xtask_web::browser::{self, Point};

/// Opens the camera's page, and gives the place in the window of each pixel of its canvas.
fn open_camera(reader: &Reader) -> impl Fn(i32, i32) -> Point + use<> {
    reader.open("en/lesson-15-camera");
    let [left, top] = reader.tab.middle_of(LIVE).unwrap().map(|middle| middle - 200);
    assert_eq!(reader.get(&format!("find('{LIVE}').clientWidth")), 400);
    move |x, y| [left + x, top + y]
}

fn scrolls(reader: &Reader, action: impl FnOnce()) {
    let before = reader.get("scrollY");
    action();
    reader.until(&format!("scrollY > {before}"));
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_mouse_or_a_finger_drags_the_camera_as_the_scene_does() {
    read(|reader| {
        for pointer in [Mouse, Finger(0)] {
            let at = open_camera(reader);
            let before = reader.get("scrollY");
            reader.tab.hover(at(10, 10)).unwrap();
            // On its way, the drag leaves the canvas.
            reader.tab.drag(pointer, &[at(300, 200), at(430, 160), at(140, 230)]).unwrap();
            reader.tab.hover(at(50, 50)).unwrap();
            reader.sees(LIVE, "15", "dragged");
            assert_eq!(reader.get("scrollY"), before);
        }
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_pinch_zooms_and_the_finger_that_stays_turns_nothing() {
    read(|reader| {
        let at = open_camera(reader);
        // From 168 pixels apart to 246 is four notches.
        let stays =
            [at(116, 200), at(116, 200), at(77, 200), at(77, 200), at(77, 200), at(90, 260)];
        let leaves = [at(284, 200), at(284, 200), at(323, 200)];
        reader.tab.drag_together(&[(Finger(0), &stays), (Finger(1), &leaves)]).unwrap();
        reader.sees(LIVE, "15", "closer");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_wheel_is_the_pages_until_the_picture_is_clicked() {
    read(|reader| {
        let at = open_camera(reader);
        scrolls(reader, || reader.tab.wheel(at(200, 200), 100).unwrap());
        reader.sees(LIVE, "15", "start");

        let at = open_camera(reader);
        reader.tab.click(LIVE).unwrap();
        let before = reader.get("scrollY");
        reader.tab.wheel(at(200, 200), -400).unwrap();
        reader.get("await wait(5)");
        reader.sees(LIVE, "15", "closer");
        assert_eq!(reader.get("scrollY"), before);
        scrolls(reader, || reader.tab.wheel(at(200, 500), 100).unwrap());
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn keys_move_the_camera_until_tab_leaves_the_picture() {
    read(|reader| {
        let _ = open_camera(reader);
        reader.tab.click(LIVE).unwrap();
        let before = reader.get("scrollY");
        for key in ["ArrowLeft", "ArrowUp", "Control+ArrowLeft", "ArrowUp", "-"] {
            reader.tab.press_key(key).unwrap();
        }
        reader.sees(LIVE, "15", "keys");
        assert_eq!(reader.get("scrollY"), before);

        reader.tab.press_key("Tab").unwrap();
        assert_eq!(reader.get(&format!("document.activeElement === find('{LIVE}')")), false);
        reader.get("document.activeElement.blur()");
        scrolls(reader, || reader.tab.press_key("ArrowDown").unwrap());
        reader.sees(LIVE, "15", "keys");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_photo_of_twelve_megapixels_is_shown_whole_and_saved_at_its_own_size() {
    read(|reader| {
        reader.open("en/lesson-16-photo-filter");
        reader.choose("[name=scene]", "negative");
        reader.drop_file("picture('photo.png', '#008080', 3000, 4000)");
        reader.reads(".command code", "photo.png");
        let shown = format!(
            "(({{ width, height }}) => [Math.round(height / width * 30), height < innerHeight])(box('{LIVE}'))"
        );
        assert_eq!(reader.get(&shown), json!([40, true]));

        // The link is caught, so that the test leaves no file in anyone's downloads.
        reader
            .get("void (HTMLAnchorElement.prototype.click = function () { window.link = this; })");
        reader.get("void (URL.createObjectURL = (blob) => (window.saved = blob, 'blob:saved'))");
        reader.tab.click(".save").unwrap();
        reader.until("window.link");
        assert_eq!(reader.get("link.download"), "lesson-16-photo-filter-negative.png");
        let file = reader.get(
            "await new Promise((done) =>
                Object.assign(new FileReader(), { onload() { done(this.result); } }).readAsDataURL(saved))",
        );
        let saved = browser::picture(&file).unwrap();
        assert_eq!((saved.width, saved.height), (3000, 4000));
        assert_eq!([saved.rgba(0, 0), saved.rgba(2999, 3999)], [[255, 127, 127, 255]; 2]);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_canvas_that_the_browser_would_shrink_is_refused() {
    read(|reader| {
        reader.open("en/lesson-16-photo-filter");
        // Stands in for a photo of 48 megapixels, which Chromium gives a smaller drawing buffer.
        reader.get("void Object.defineProperty(WebGLRenderingContext.prototype, 'drawingBufferWidth', { get: () => 24 })");
        reader.drop_file("picture('photo.png', '#008080')");
        reader.reads(".live .messages", "can't make a 30x20 canvas, only 24x20");
    });
}
