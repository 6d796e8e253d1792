//! The reader's own pictures, and the lesson's.

use crate::reader::{LIVE, Reader, read};
use serde_json::json;

fn drop_picture(reader: &Reader, arguments: &str, command_ends: &str) {
    reader.drop_file(&format!("picture({arguments})"));
    reader.until(&format!("texts('.command code')[0].endsWith('{command_ends}')"));
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_readers_picture_outlasts_a_command_and_a_commands_picture_does_not() {
    read(|reader| {
        reader.open("en/lesson-08-texture-formats");
        reader.run_command("--format rgba --show alpha");
        reader.reads(".command code", "--image assets/sky.jpg");
        reader.choose("[name=scene]", "luminance");
        reader.until("texts('.command code')[0].endsWith('--scene luminance')");
        reader.sees(LIVE, "08", "luminance");

        drop_picture(reader, "'mine.png', '#c80000'", "--image mine.png");
        reader.run_command("--format rgba --show alpha");
        reader.reads(".pictures small", "Yours returns");
        reader.run_command("-- --scene luminance");
        reader.reads(".command code", "--scene luminance --image mine.png");
        assert_eq!(reader.centre(LIVE), [200; 3]);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_second_picture_fills_the_second_texture_even_under_the_same_name() {
    read(|reader| {
        reader.open("en/lesson-05-multitexture");
        drop_picture(reader, "'a.png', '#ff0'", "-- --image a.png");
        drop_picture(reader, "'a.png', '#0ff'", "--image a.png --image a.png");
        assert_eq!(reader.centre(LIVE), [0, 255, 0]);
        reader.show_stepper();
        reader.press(".toolbar input", "End");
        assert_eq!(reader.centre(".card[data-key=texture0] canvas"), [255, 255, 0]);
        assert_eq!(reader.centre(".card[data-key=texture1] canvas"), [0, 255, 255]);
        assert_eq!(reader.centre(".picture canvas"), [0, 255, 0]);

        drop_picture(reader, "'b.png', '#f0f'", "--image b.png --image a.png");
        assert_eq!(reader.centre(LIVE), [0, 0, 255]);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_failed_download_and_a_panorama_are_named() {
    read(|reader| {
        reader.before_each_page(
            "const plain = fetch;
            window.isOffline = true;
            window.fetch = (url) => isOffline && String(url).endsWith('circle.gif') ? Promise.reject(new TypeError()) : plain(url);",
        );
        reader.open("zh-CN/lesson-05-multitexture");
        reader.reads(".live .trouble", "circle.gif 下载失败");
        assert_eq!(reader.get("texts('.broken')"), json!([]));
        reader.get("isOffline = false");
        reader.press(".live .retry", "Enter");
        reader.until("find('.live .trouble').hidden");
        reader.sees(LIVE, "05", "product");

        reader.drop_file("picture('wide.png', 'red', 20000, 2)");
        reader.reads(".live .notice", "wide.png 的尺寸是 20000×2");
        reader.sees(LIVE, "05", "product");
    });
}

/// Speed itself is the benchmark's to measure. These counts are what it depends on.
#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_slider_runs_only_its_latest_value_and_uploads_no_photo_again() {
    read(|reader| {
        reader.before_each_page(
            "window.counts = { texImage2D: 0, linkProgram: 0 };
            for (const name in counts) {
                const plain = WebGLRenderingContext.prototype[name];
                WebGLRenderingContext.prototype[name] = function (...args) {
                    counts[name] += 1;
                    return plain.apply(this, args);
                };
            }",
        );
        reader.open("en/lesson-07-texture-wrap");
        reader.drop_file(
            "((pen) => {
                pen.fillStyle = pen.createConicGradient(0, 500, 900);
                ['red', 'blue', 'lime'].forEach((colour, at) => pen.fillStyle.addColorStop(at / 2, colour));
                pen.fillRect(0, 0, 2048, 2048);
                return pen.canvas.convertToBlob().then((blob) => new File([blob], 'photo.png'));
            })(new OffscreenCanvas(2048, 2048).getContext('2d'))",
        );
        reader.reads(".command code", "photo.png");
        let uploaded = reader.picture(LIVE).data;

        reader.get(
            "(Object.assign(counts, { texImage2D: 0, linkProgram: 0 }), [1, 2, 3, 3.5].forEach((value) =>
                Object.assign(find('[name=range] + input'), { value }).dispatchEvent(new Event('input'))))",
        );
        reader.reads(".command code", "--range 3.5");
        assert_eq!(reader.get("counts"), json!({ "texImage2D": 0, "linkProgram": 1 }));
        assert!(reader.picture(LIVE).data != uploaded);
        reader.choose("[name=range]", "1.6");
        reader.reads(".command code", "--range 1.6");
        assert!(reader.picture(LIVE).data == uploaded, "the kept texture draws differently");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_kept_photo_is_not_taken_for_another_upload() {
    read(|reader| {
        reader.open("en/lesson-08-texture-formats");
        drop_picture(reader, "'photo.png', '#c80000', 1500, 1000", "photo.png");
        for (format, colour) in [("luminance", [200; 3]), ("rgb", [200, 0, 0])] {
            reader.choose("[name=format]", format);
            reader.reads(".command code", &format!("--format {format} "));
            assert_eq!(reader.centre(LIVE), colour);
        }
    });
}
