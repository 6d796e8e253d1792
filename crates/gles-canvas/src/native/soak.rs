//! A long run takes no more memory, and holds no more GL objects, than a short one.

use super::playback::Playback;
use super::stage::{Inputs, Stage};
use super::tests::{declare, folder};
use super::{cli, headless::headless};
use crate::*;
use gles_layer::Host;
use glow::HasContext;
use std::fs;
use std::num::NonZeroU32;

const FLIP_Y: Control<bool> = Control::switch("flip-y", 'y', "");

fn fragment(variant: usize) -> String {
    // Every third save is broken.
    let place = ["vec2(0.25)", "vec2(0.75)", "broken"][variant % 3];
    format!("uniform sampler2D u; void main() {{ gl_FragColor = texture2D(u, {place}); }}")
}

fn start(gl: Gl, page: Page) -> Result {
    page.init_shaders("a.vert", "a.frag")?;
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(
        ARRAY_BUFFER,
        cast_slice(&[-1_f32, -1., 3., -1., -1., 3.]),
        STATIC_DRAW,
    );
    gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(0);
    gl.bind_texture(TEXTURE_2D, Some(gl.create_texture()?));
    page.load_image(assets::SKY, move |image| {
        gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, page.get(FLIP_Y));
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);
    });
    page.request_animation_frames(move |_| gl.draw_arrays(TRIANGLES, 0, 3));
    Ok(())
}

/// As the driver counts them.
fn live_objects(host: &Host) -> usize {
    let names = (1..10_000).filter_map(NonZeroU32::new);
    // SAFETY: these are only questions.
    unsafe {
        host.lend_driver(|driver| {
            let answers = names.flat_map(|name| {
                [
                    driver.is_buffer(glow::NativeBuffer(name)),
                    driver.is_texture(glow::NativeTexture(name)),
                    driver.is_shader(glow::NativeShader(name)),
                    driver.is_program(glow::NativeProgram(name)),
                ]
            });
            answers.filter(|&is_live| is_live).count()
        })
    }
}

fn resident_kib() -> i64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn frames_controls_and_reloads_leave_nothing_behind() {
    let folder = folder();
    let save = |variant| fs::write(folder.path().join("a.frag"), fragment(variant)).unwrap();

    save(0);

    let lesson = declare(&folder).control(FLIP_Y).starting_with(start);
    let lesson = &*Box::leak(Box::new(lesson));
    let flags = ["soak", "--size", "8x8"];
    let options = cli::parse(&lesson.description, flags.map(Into::into).into());
    let inputs = Inputs::open(lesson, &options).unwrap();
    // SAFETY: each test has a thread of its own.
    let host = unsafe { headless(options.api) }.unwrap();
    let stage = Stage::new(host, inputs, &options).unwrap();
    let mut playback = Playback::start(stage, &options).unwrap();

    let mut work = |frames, changes, reloads| {
        // Reading each picture stands in for showing it, which makes the driver finish it.
        for _ in 0..frames {
            playback.advance();
            playback.stage.player.host.pixels();
        }
        for _ in 0..changes {
            playback.step_control(&FLIP_Y.spec.info(), false);
            playback.catch_up();
        }
        for variant in 1..=reloads {
            save(variant);
            assert_eq!(playback.reload_shaders(), variant % 3 != 2);
            assert_ne!(playback.stage.player.host.pixels().rgba(0, 0), [0, 0, 0, 255]);
        }
        (live_objects(playback.stage.player.host), resident_kib())
    };
    let (objects, memory) = work(100, 50, 30);
    let (objects_after, memory_after) = work(10_000, 1000, 201);
    // A buffer, a texture, two shaders and a program, and the canvas's own texture.
    assert_eq!([objects, objects_after], [6, 6]);
    // One leaked texture is 256 KiB, and 200 bytes a frame come to 2 MiB.
    assert!(memory_after - memory < 2048, "grew from {memory} KiB to {memory_after} KiB");
}
