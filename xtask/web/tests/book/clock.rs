//! The clock of a lesson that moves.

use crate::reader::{LIVE, Reader, read};

fn seconds(reader: &Reader) -> f64 {
    reader.get("parseFloat(find('.seconds').textContent)").as_f64().unwrap()
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_control_keeps_the_clock_and_a_paused_pictures_command_has_its_time() {
    read(|reader| {
        reader.open("en/lesson-12-depth-test");
        reader.until("parseFloat(find('.seconds').textContent) > 0.3");
        reader.choose("[name=offset]", "1");
        reader.reads(".command code", "--offset 1");
        assert!(seconds(reader) > 0.3);

        reader.press(".pause", "Enter");
        let (paused, picture) = (seconds(reader), reader.picture(LIVE).data);
        for offset in ["0.5", "1"] {
            reader.choose("[name=offset]", offset);
            reader.reads(".command code", &format!("--offset {offset} --time {paused}"));
        }
        assert!(reader.picture(LIVE).data == picture);

        reader.choose(".time input", "1");
        reader.choose("[name=scene]", "apart");
        reader.reads(".command code", "--scene apart --time 1");
        reader.get("await wait(3)");
        reader.sees(LIVE, "12", "apart");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_scene_with_a_time_can_be_played_and_restarted() {
    read(|reader| {
        reader.open("en/lesson-11-frame-loop");
        reader.choose("[name=scene]", "checkerboard");
        reader.until("find('[name=source]').value === 'checkerboard'");
        reader.sees(LIVE, "11", "checkerboard");
        reader.press(".pause", "Enter");
        reader.until("parseFloat(find('.seconds').textContent) > 3.1");
        assert!(reader.text(".command code").ends_with("-- --source checkerboard"));

        reader.choose(".time input", "15");
        reader.press(".restart", "Enter");
        reader.until("((now) => now > 0 && now < 15)(parseFloat(find('.seconds').textContent))");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_warning_leaves_when_it_no_longer_holds() {
    read(|reader| {
        reader.open("en/lesson-11-frame-loop");
        reader.choose(".time input", "5");
        reader.choose("[name=scene]", "late");
        reader.reads(".live .explanations", "samples black");
        assert_eq!(reader.centre(LIVE), [0; 3]);
        reader.press(".pause", "Enter");
        reader.until("texts('.live .explanations')[0] === ''");
        assert!(seconds(reader) >= 2.0);
        assert_ne!(reader.centre(LIVE), [0; 3]);

        reader.choose(".time input", "1");
        reader.reads(".live .explanations", "samples black");
    });
}
