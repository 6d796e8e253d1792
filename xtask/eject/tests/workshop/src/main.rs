//! A program that is no lesson's, written in as many ways as a reader might.
#![forbid(unsafe_code)]

mod colors;
mod scene;

use colors::*;
use gles_canvas::*;
use scene::{Drawable, Quad};
use std::{cell::Cell, rc::Rc};

const TINTS: [&str; 2] = ["red", "green"];
const TINT: Control<&str> = Control::words("tint", 't', "The corner's colour", &TINTS).zh("颜色");
// 纹理的填充方式。
const WRAP: Control<u32> = Control::constants("wrap", 'w', "", constants![REPEAT, CLAMP_TO_EDGE]);
pub const ZOOM: Control<f32> = Control::number("zoom", 'z', "How near", &[1.0, 2.0], 10.0);

macro_rules! set_floats {
    ($context:expr, $program:expr, $($name:literal => $value:expr),+) => {
        $($context.uniform_1_f32($context.get_uniform_location($program, $name).as_ref(), $value);)+
    };
}

fn main() -> ExitCode {
    lesson!()
        .images(1)
        .animated()
        .control(TINT)
        .control(WRAP)
        .control(ZOOM)
        .scene("plain", "")
        .scene("near", "--zoom 2 --size 301x200")
        .run(|context, p| set_up(context, p))
}

struct Corner {
    context: Gl,
    page: Page,
}

impl Corner {
    fn draw(&self) {
        let Self { context: g, .. } = self;
        let [r, green, b] = if self.page.get(TINT) == "red" { RED } else { GREEN };
        g.enable(SCISSOR_TEST);
        g.scissor(0, 0, g.drawing_buffer_width() / 4, 40);
        g.clear_color(r, green, b, 1.0);
        g.clear(COLOR_BUFFER_BIT);
        g.disable(SCISSOR_TEST); // The next frame clears everything.
    }
}

fn set_up(g: Gl, p: Page) -> Result {
    let kind = "stripes";
    let program = p.init_shaders("quad.vert", &format!("{kind}.frag"))?;
    let quad = Quad::new(g, p, program)?;
    let mut textures = vec![g.create_texture()?, g.create_texture()?];
    assert_eq!(g.get_error(), NO_ERROR, "zoom is {}", p.get(ZOOM));

    // Three texels a row, so each row is padded; and the flip applies to bytes too.
    g.pixel_store_i32(UNPACK_FLIP_Y_WEBGL, 1);
    g.active_texture(TEXTURE1);
    bind(g, p, textures.pop());
    let rows = PixelUnpackData::Slice(Some(include_bytes!("../rows.bin")));
    g.tex_image_2d(TEXTURE_2D, 0, LUMINANCE as i32, 3, 2, 0, LUMINANCE, UNSIGNED_BYTE, rows);
    let white = PixelUnpackData::Slice(Some(&[255, 128]));
    g.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, 2, 1, LUMINANCE, UNSIGNED_BYTE, white);
    g.uniform_1_i32(g.get_uniform_location(program, "u_Stripes").as_ref(), 1);
    g.active_texture(TEXTURE0);
    bind(g, p, textures.pop());
    textures.clear();

    let is_loaded = Rc::new(Cell::new(false));
    let flag = is_loaded.clone();
    p.set_timeout(0.5, move || {
        p.load_image(assets::SWATCHES, move |image| {
            g.pixel_store_bool(UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
            g.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
            if g.get_extension("OES_element_index_uint") {
                g.pixel_store_i32(UNPACK_FLIP_Y_WEBGL, 0);
            }
            g.tex_sub_image_2d_with_image(TEXTURE_2D, 0, 0, 0, RGBA, UNSIGNED_BYTE, image);
            flag.set(image.width() > 0);
        })
    });
    let corner = Corner { context: g, page: p };
    p.request_animation_frames(move |seconds| {
        g.clear_color(0.0, 0.0, 0.2, 1.0);
        g.clear(COLOR_BUFFER_BIT);
        set_floats!(g, program, "u_Time" => seconds, "u_Gain" => colors::gain(&[0.5, 1.0]));
        if is_loaded.get() {
            quad.draw();
        }
        corner.draw();
    });
    Ok(())
}

fn bind(ctx: Gl, page: Page, texture: Option<Texture>) {
    fn set(gl: Gl, name: u32, value: u32) { gl.tex_parameter_i32(TEXTURE_2D, name, value as i32) }
    let wrap = page.get_or(WRAP, CLAMP_TO_EDGE);
    ctx.bind_texture(TEXTURE_2D, texture);
    [TEXTURE_WRAP_S, TEXTURE_WRAP_T].into_iter().for_each(|name| set(ctx, name, wrap));
    [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER].into_iter().for_each(|name| set(ctx, name, NEAREST));
}
