//! Small programs, as a reader might write them, run as a screenshot runs them.

use super::stage::Inputs;
use super::{cli, draw_headless};
use crate::*;
use gles_record::Text;
use gles_texels::Pixels;
use std::cell::Cell;
use std::rc::Rc;
use tempfile::TempDir;

/// A program's folder, with a vertex shader and a 6x4 `photo.png`.
pub(super) fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let vertex = "attribute vec4 a_Position; void main() { gl_Position = a_Position;  }";
    std::fs::write(folder.path().join("a.vert"), vertex).unwrap();
    let photo = Pixels { width: 6, height: 4, has_alpha: false, data: vec![200; 72] };
    gles_image::save_png(&folder.path().join("photo.png"), &photo).unwrap();
    folder
}

pub(super) fn declare(folder: &TempDir) -> Lesson {
    let path = &*folder.path().to_str().unwrap().to_owned().leak();
    Lesson::new("mine", "", "", (path, &[]), path)
}

fn screenshot(lesson: Lesson, flags: &str, start: fn(Gl, Page) -> Result) -> Result<Pixels, Text> {
    let lesson = &*Box::leak(Box::new(lesson.starting_with(start)));
    let words = ["mine", "--size", "8x8"].into_iter().chain(flags.split_whitespace());
    let options = cli::parse(&lesson.description, words.map(Into::into).collect());
    Ok(draw_headless(Inputs::open(lesson, &options)?, &options)?.player.host.pixels())
}

fn corner(flags: &str, start: fn(Gl, Page) -> Result) -> [u8; 3] {
    let [red, green, blue, _] = screenshot(declare(&folder()), flags, start).unwrap().rgba(0, 0);
    [red, green, blue]
}

fn fill(gl: Gl, [red, green, blue]: [f32; 3]) {
    gl.clear_color(red / 255.0, green / 255.0, blue / 255.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
}

#[test]
fn frames_are_counted_and_evenly_spaced() {
    let start = |gl, page: Page| {
        let (mut count, mut last) = (0.0, 0.0);
        page.request_animation_frames(move |seconds| {
            count += 1.0;
            fill(gl, [count, seconds, seconds - last]);
            last = seconds;
        });
        Ok(())
    };
    assert_eq!(corner("--time 100 --frames 51", start), [51, 100, 2]);
    assert_eq!(corner("--time 100 --frames 1", start), [1, 100, 100]);
    assert_eq!(corner("--time 100", start), [2, 100, 0]);
}

#[test]
fn a_screenshot_shows_what_one_frame_leaves_to_the_next() {
    let start = |gl: Gl, page: Page| {
        page.request_animation_frames(move |_| {
            fill(gl, [10.0, 20.0, 30.0]);
            gl.color_mask(true, false, true, true);
        });
        Ok(())
    };
    assert_eq!(corner("", start), [10, 0, 30]);
}

#[test]
fn scripted_input_reaches_a_still_program() {
    let start = |gl, page: Page| {
        let color = Rc::new(Cell::new([100.0; 3]));
        let add = move |channel: usize, amount: f32| {
            color.update(|old| {
                std::array::from_fn(|n| old[n] + if n == channel { amount } else { 0.0 })
            });
            fill(gl, color.get());
        };
        let [drag, wheel, key] = [add.clone(), add.clone(), add];
        page.on_pointer(move |pointer| drag(0, if pointer.is_down { pointer.dx } else { 0.0 }));
        page.on_wheel(move |steps| wheel(1, steps));
        page.on_key(move |code, is_down| key(2, f32::from(code == "KeyW" && is_down)));
        Ok(())
    };
    let events = "move:90,9+drag:1,1,31,5+move:0,0+wheel:-3+key:KeyW+key:KeyS+key:KeyW";
    assert_eq!(corner(&format!("--events {events}"), start), [130, 97, 102]);
}

#[test]
fn an_event_that_draws_nothing_leaves_the_picture() {
    let start = |gl, page: Page| {
        fill(gl, [1.0, 2.0, 3.0]);
        page.on_wheel(|_| {});
        Ok(())
    };
    assert_eq!(corner("--events wheel:1+click:1,1", start), [1, 2, 3]);
}

#[test]
fn a_file_in_the_programs_folder_can_size_the_canvas() {
    let start = |gl, page: Page| {
        page.load_image("photo.png", move |image| {
            fill(gl, [255.0; 3]);
            page.set_canvas_size(image.width(), image.height())
        });
        Ok(())
    };
    let picture = screenshot(declare(&folder()), "", start).unwrap();
    assert_eq!((picture.width, picture.height, picture.data), (6, 4, vec![0; 72]));

    let missing = screenshot(declare(&folder()), "", |_, page| {
        page.load_image("foto.png", |_| {});
        Ok(())
    });
    assert!(missing.err().unwrap().en.ends_with("foto.png: no such file or folder"));
}

#[test]
fn size_image_starts_any_program_at_its_first_pictures_size() {
    let start = |gl: Gl, page: Page| {
        let width = gl.drawing_buffer_width() as f32;
        page.load_image("photo.png", move |_| fill(gl, [width; 3]));
        Ok(())
    };
    let picture = screenshot(declare(&folder()), "--size image", start).unwrap();
    assert_eq!((picture.width, picture.height, picture.data), (6, 4, vec![6; 72]));

    let none = screenshot(declare(&folder()), "--size image", |_, _| Ok(()));
    assert!(none.err().unwrap().en.contains("loads none"));
}

#[test]
fn an_info_log_in_a_programs_error_is_not_said_twice() {
    let failure = screenshot(declare(&folder()), "", |gl, _| {
        let shader = gl.create_shader(VERTEX_SHADER)?;
        gl.shader_source(shader, "oops");
        gl.compile_shader(shader);
        Err(format!("no shader: {}", gl.get_shader_info_log(shader)).into())
    });
    assert_eq!(failure.err().unwrap().en, "no shader");
}

#[test]
fn a_readers_control_may_have_a_newer_flags_name() {
    const FRAMES: Control<f32> = Control::number("frames", 'f', "", &[1.0], 9.0);
    let start = |gl, page: Page| {
        fill(gl, [page.get(FRAMES) * 2.0; 3]);
        Ok(())
    };
    let picture = screenshot(declare(&folder()).control(FRAMES), "--frames 2.5", start).unwrap();
    assert_eq!(picture.rgba(0, 0), [5, 5, 5, 255]);
}

#[test]
fn a_program_cannot_run_a_second_lesson() {
    let lesson = &*Box::leak(Box::new(declare(&folder()).starting_with(|_, _| Ok(()))));
    let run = || super::run(lesson, ["mine", "--list-scenes"].map(Into::into).into());
    run().unwrap();
    assert_eq!(run().unwrap_err().to_string(), "a program can call run only once");
}
