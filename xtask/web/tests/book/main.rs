//! Builds the real book, serves it from a sub-path, and works it in a browser as a reader would.

mod clock;
mod impatience;
mod input;
mod listings;
mod phone;
mod pictures;
mod place;
mod reader;
mod shaders;
mod story;

use reader::{LIVE, WORKSPACE, read, read_in_firefox};
use serde_json::json;

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn every_lesson_runs_and_steps_in_both_languages() {
    read(|reader| {
        for (language, width) in [("en", 1400), ("zh-CN", 360)] {
            reader.resize(width);
            for lesson in &WORKSPACE.lessons {
                let page = format!("{language}/{}", lesson.name);
                reader.open(&page);
                assert_eq!(reader.get("texts('.live .explanations')"), json!([""]), "{page}");
                if reader.get("!!find('.pause')") == true {
                    let first = reader.get(&format!("find('{LIVE}').toDataURL()"));
                    reader.until(&format!("find('{LIVE}').toDataURL() !== {first}"));
                } else {
                    let scene = reader.get("find('[name=scene]').value");
                    reader.sees(LIVE, &lesson.name, scene.as_str().unwrap());
                }

                reader.show_stepper();
                let incomplete_steps = reader.get(
                    "Array.from({ length: Number(find('.toolbar input').max) + 1 }, (_, step) => {
                        find('.toolbar input').value = step;
                        find('.toolbar input').dispatchEvent(new Event('input'));
                        return texts('.call p, .current :is(.js, .rust) code');
                    }).filter((said) => said.filter(Boolean).length !== 3)",
                );
                assert_eq!(incomplete_steps, json!([]), "{page}");
                let last = reader.picture(".picture canvas").data;
                assert!(last.chunks(3).any(|pixel| pixel != &last[..3]), "{page} replays blank");

                reader.get(
                    "await all('.run button:not(.pixel *)').reduce(async (earlier, run) => {
                        await earlier;
                        run.click();
                        await until(() => run.ariaPressed === 'true');
                    }, null)",
                );

                let fetched =
                    reader.get("performance.getEntriesByType('resource').map((r) => r.name)");
                let fetched: Vec<String> = serde_json::from_value(fetched).unwrap();
                assert!(fetched.iter().any(|url| url.ends_with(".wasm")), "{page}");
                assert!(fetched.iter().all(|url| url.starts_with(&reader.base)), "{fetched:?}");
                let too_wide = "document.documentElement.scrollWidth > innerWidth";
                assert_eq!(reader.get(too_wide), false, "{page}");
                assert_eq!(reader.tab.take_errors(), [""; 0], "{page}");
            }
        }
    });
}

#[test]
#[ignore = "needs Firefox, Xvfb and the wasm target"]
fn every_lesson_draws_in_firefox() {
    read_in_firefox(|reader| {
        for lesson in &WORKSPACE.lessons {
            reader.open(&format!("en/{}", lesson.name));
            assert_eq!(reader.text(".live .messages .explanations"), "", "{}", lesson.name);
            if reader.get("!!find('.pause')") == true {
                reader.choose(".time input", "1");
                reader.reads(".command code", "--time 1");
                reader.get("await wait(3)");
            }
            let scene = reader.get("find('[name=scene]').value");
            reader.sees(LIVE, &lesson.name, scene.as_str().unwrap());
        }
        shaders::break_a_good_edit_and_reload(reader);
        listings::select_one_column(reader);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_control_changes_the_picture_and_the_command() {
    read(|reader| {
        let command = "cargo run -p lesson-04-textured-quad";
        reader.open("en/lesson-04-textured-quad");
        reader.press("[name=scene]", "ArrowDown");
        reader.reads(".command code", "--scene quad");
        reader.sees(LIVE, "04", "quad");
        reader.press("[name=flip-y]", " ");
        let flags = "--scene quad --flip-y off";
        reader.until(&format!("texts('.command code')[0] === '{command} -- {flags}'"));
        reader.sees(LIVE, "04", "no-flip");

        reader.press("[name=scene]", "ArrowDown");
        reader.until(&format!("texts('.command code')[0] === '{command} -- --scene clamped'"));
        reader.sees(LIVE, "04", "clamped");

        reader.open("en/lesson-13-lighting");
        reader.press("[name=directional] + input", "Home");
        reader.press("[name=ambient] + input", "Home");
        reader.until("texts('.command code')[0].endsWith('-- --directional 0 --ambient 0')");
        assert_eq!(reader.centre(LIVE), [0, 0, 0]);

        reader.open("en/lesson-06-texture-filter");
        reader.choose("[name=scene]", "no-mipmaps");
        reader.until("texts('.live .explanations')[0].includes('[no-mipmaps]')");
        assert_eq!(reader.centre(LIVE), [0, 0, 0]);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_command_in_the_text_runs_where_it_stands() {
    read(|reader| {
        reader.open("en/lesson-08-texture-formats");
        reader.run_command("-- --scene luminance");
        reader.until("find('[name=scene]').value === 'luminance'");
        reader.sees(".output:not([hidden]) canvas", "08", "luminance");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_dropped_picture_is_drawn_and_its_name_stays_text() {
    read(|reader| {
        reader.open("en/lesson-04-textured-quad");
        reader.drop_file("picture('<i>$x y.png', '#008080')");
        reader.until("texts('.command code')[0].endsWith(\" -- --image '<i>$x y.png'\")");
        assert_eq!(reader.centre(LIVE), [0, 128, 128]);
        reader.show_stepper();
        reader.press(".toolbar input", "End");
        reader.until("texts('.card').join().includes('<i>$x y.png')");
        assert_eq!(reader.centre(".picture canvas"), [0, 128, 128]);

        reader.drop_file("new File(['words'], '<i>notes.txt')");
        reader.until("texts('.notice')[0].includes('<i>notes.txt')");
        assert_eq!(reader.centre(LIVE), [0, 128, 128]);
        assert_eq!(reader.get("texts('main i')"), json!([]));

        reader.press(".restore", "Enter");
        reader.until("!texts('.command code')[0].includes('--image')");
        reader.sees(LIVE, "04", "sky");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_stepper_shows_the_line_on_both_sides_and_what_it_changed() {
    read(|reader| {
        let step_to = |call: &str| {
            for _ in 0..50 {
                reader.press(".next", "ArrowRight");
                if reader.get("texts('.call code')[0]").as_str().unwrap().starts_with(call) {
                    return;
                }
            }
            panic!("the stepper never came to {call}");
        };
        reader.open("en/lesson-05-multitexture");
        reader.show_stepper();
        step_to("gl.vertexAttribPointer(a_TexCoord");
        let lines = reader
            .get("texts('.current :is(.js, .rust) code').map((line) => line.trim().split(',')[0])");
        let expected =
            ["gl.vertexAttribPointer(a_TexCoord", "gl.vertex_attrib_pointer_f32(a_tex_coord"];
        assert_eq!(lines, json!(expected));
        let offsets = ["8", "12", "24", "28", "40", "44", "56", "60"];
        assert_eq!(reader.get("texts('.cell[title=a_TexCoord] small')"), json!(offsets));

        step_to("gl.bindTexture(gl.TEXTURE_2D, texture1)");
        assert_eq!(reader.get("texts('span.changed')"), json!(["→ 2D: texture1"]));
        step_to("gl.uniform1i(u_Sampler1");
        assert_eq!(reader.get("texts('span.changed')"), json!(["→ unit 1"]));
        assert_eq!(reader.centre(".picture canvas"), [0, 0, 0]);

        reader.press(".draw", "Enter");
        reader.until("texts('.call code')[0].startsWith('gl.drawArrays')");
        reader.sees(".picture canvas", "05", "product");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_shader_is_edited_broken_kept_and_reset() {
    read(|reader| {
        let (file, editor) = ("multiply.frag", "[data-file=\"multiply.frag\"]");
        let status_is = |words: &str| {
            reader.until(&format!("texts('{editor} .status')[0].startsWith('{words}')"))
        };
        reader.open("en/lesson-05-multitexture");
        reader.retype(file, "color0 * color1;", "vec4(1.0, 0.0, 1.0, 1.0);");
        status_is("Edited");
        assert_eq!(reader.centre(LIVE), [255, 0, 255]);
        assert_eq!(reader.centre(&format!("{editor} canvas")), [255, 0, 255]);

        reader.retype(file, "u_Sampler1, v_TexCoord);", "u_Sampler1, nonsense); // <i>&amp;");
        status_is("Showing the last");
        let line = "    vec4 color1 = texture2D(u_Sampler1, nonsense); // <i>&amp;";
        assert_eq!(reader.get("texts('.editor .error')"), json!([line]));
        reader.until(&format!("texts('{editor} .explanations')[0].includes('nonsense')"));
        assert_eq!(reader.centre(LIVE), [255, 0, 255]);

        reader.open("en/lesson-05-multitexture");
        assert_eq!(reader.get("texts('.editor .error')"), json!([line]));
        reader.press(&format!("{editor} .reset"), "Enter");
        status_is("Edit it");
        reader.sees(LIVE, "05", "product");
        reader.press(&format!("{editor} .reset"), "Enter");
        status_is("Showing the lesson");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn editing_another_scenes_shader_switches_to_that_scene() {
    read(|reader| {
        reader.open("en/lesson-03-colored-triangle");
        reader.retype("frag-coord.frag", "void main", "// A comment.\nvoid main");
        reader.until("find('[name=scene]').value === 'frag-coord'");
        reader.sees(LIVE, "03", "frag-coord");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_screenshot_stands_in_without_webgl() {
    read(|reader| {
        reader.before_each_page("HTMLCanvasElement.prototype.getContext = () => null");
        reader.open("en/lesson-05-multitexture");
        assert_eq!(reader.get("find('.stage img').naturalWidth"), 400);
        reader.until("texts('.live .note')[0].includes('no WebGL')");
        assert_eq!(reader.get("texts('canvas, textarea')"), json!([]));
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn search_finds_chinese_and_the_other_language_keeps_the_place() {
    read(|reader| {
        reader.before_each_page("Object.defineProperty(navigator, 'language', { value: 'zh-TW' })");
        reader.tab.set_off_to(&reader.base).unwrap();
        reader.arrive("zh-CN/index.html");
        reader.press(".brand", "/");
        reader.tab.insert_text("彩色玻璃").unwrap();
        reader.until("texts('.results mark').includes('彩色玻璃')");
        reader.tab.press_key("Enter").unwrap();
        reader.arrive("zh-CN/lesson-");

        reader.open("zh-CN/lesson-05-multitexture");
        reader.press(".outline a:nth-last-child(2)", "Enter");
        reader.until("location.hash");
        reader.get("find('#language').click()");
        reader.arrive("en/lesson-05-multitexture.html#in-native-opengl");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_journey_follows_a_vertex_by_keyboard_and_at_phone_width() {
    read(|reader| {
        reader.resize(360);
        for language in ["zh-CN", "en"] {
            reader.open(&format!("{language}/matrices"));
            assert_eq!(reader.get("find('[rel=next]').href.includes('lesson-10')"), true);
            // Lesson 11's tests hold the chapter's own table to glam.
            let printed = reader.get("texts('.table-wrapper td + td').slice(-20)");
            assert_eq!(reader.get("texts('.journey td')"), printed);
            assert_eq!(reader.get("document.documentElement.scrollWidth <= innerWidth"), true);
            assert_eq!(reader.get("find('.journey').offsetHeight < 640"), true);
        }
        let dot = "find('.journey figure + figure .corner').getAttribute('d')";
        let first = reader.get(dot);
        reader.press("[name=distance]", "End");
        reader.until("texts('.outcome p')[0].includes('257 pixels from the left and 240 from')");
        assert_ne!(reader.get(dot), first);

        // At distance 0 the eye is inside the cube, and the corner's w is 0.
        reader.press("[name=distance]", "Home");
        reader.until("texts('.outcome p')[0].includes('clipped')");
        assert_eq!(reader.get(dot), "");
        assert_eq!(reader.get("/NaN|Infinity/.test(find('.journey').innerHTML)"), false);
        reader.press(".journey button", "Enter");
        assert_eq!(reader.get(dot), first);
    });
}
