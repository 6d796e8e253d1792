//! Reads texels back from the driver, a small tile at a time.
//!
//! WebGL 1 can attach only level 0 of an RGB or RGBA texture to a framebuffer. So a vertex shader,
//! which can name a mip level, samples each texel and draws it as a point.

use crate::context::Gl;
use crate::gl::lend::own_program;
use crate::state::State;
use crate::state::objects::TextureObject;
use gles_pixel::frame::{self, Address, CUBE_FACES, Texels};
use glow::*;

/// A tile is this many texels a side.
const TILE: i32 = 16;
/// Past this many tiles, which is 16 MB, they are all forgotten.
const MOST_TILES: usize = 1 << 14;

/// `reads` turns a place in the tile into the coordinates and the level to sample.
const VERTEX_TEXT: &str = "
attribute vec2 place;
uniform mat4 reads;
uniform SAMPLER source;
varying vec4 texel;
void main() {
    vec4 read = reads * vec4(place, 0.0, 1.0);
    texel = READ;
    gl_Position = vec4(place / 8.0 - 1.0, 0.0, 1.0);
    gl_PointSize = 1.0;
}";
const FRAGMENT_TEXT: &str = "varying highp vec4 texel; void main() { gl_FragColor = texel; }";

pub(crate) struct DriverTexels<'a> {
    pub gl: &'a Gl,
    pub state: &'a State,
}

impl Texels for DriverTexels<'_> {
    fn texel(&mut self, texture: &frame::Texture, address: Address) -> Option<[u8; 4]> {
        let first = Address { at: address.at.map(|at| at - at % TILE), ..address };
        let (tiles, key) = (&mut *self.gl.probe.tiles.borrow_mut(), (texture.contents, first));
        if !tiles.contains_key(&key) {
            let object =
                self.state.textures.live.values().find(|it| it.contents == texture.contents)?;
            if tiles.len() >= MOST_TILES {
                tiles.clear();
            }
            // SAFETY: `read_tile` puts back all that `lend` doesn't.
            let read = |_: &Context| unsafe {
                self.read_tile(object, texture.size_of(first.level), first)
            };
            tiles.insert(key, unsafe { self.gl.lend(self.state, read) }?);
        }
        let [x, y] = address.at.map(|at| at % TILE);
        tiles[&key][(y * TILE + x) as usize * 4..].first_chunk().copied()
    }
}

impl DriverTexels<'_> {
    /// # Safety
    /// The driver has been lent.
    unsafe fn read_tile(
        &self,
        texture: &TextureObject,
        size: [i32; 2],
        first: Address,
    ) -> Option<Vec<u8>> {
        let (driver, probe, target) = (self.gl.driver, self.gl.probe, texture.target?);
        let is_cube = target == TEXTURE_CUBE_MAP;
        let mut tile = vec![0; (TILE * TILE * 4) as usize];
        // SAFETY: the draw reads the points that their buffer holds, and `tile` holds the pixels.
        unsafe {
            let (framebuffer, points) = (*probe.tile.get_or_init(|| make_tile(driver).ok()))?;
            let (program, reads) = probe.readers[usize::from(is_cube)]
                .get_or_init(|| self.reader(is_cube))
                .as_ref()?;
            driver.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            driver.viewport(0, 0, TILE, TILE);
            driver.disable(DITHER);
            driver.use_program(Some(*program));
            driver.uniform_matrix_4_f32_slice(
                Some(reads),
                false,
                tile_reads(is_cube, size, first).as_flattened(),
            );
            driver.bind_buffer(ARRAY_BUFFER, Some(points));
            driver.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
            driver.enable_vertex_attrib_array(0);

            driver.bind_texture(target, Some(texture.raw));
            let nearest = if first.level == 0 { NEAREST } else { NEAREST_MIPMAP_NEAREST };
            let parameters = [
                (TEXTURE_MIN_FILTER, nearest, texture.min_filter),
                (TEXTURE_MAG_FILTER, NEAREST, texture.mag_filter),
                (TEXTURE_WRAP_S, CLAMP_TO_EDGE, texture.wrap_s),
                (TEXTURE_WRAP_T, CLAMP_TO_EDGE, texture.wrap_t),
            ];
            for (name, ours, _) in parameters {
                driver.tex_parameter_i32(target, name, ours as i32);
            }
            driver.draw_arrays(POINTS, 0, TILE * TILE);
            driver.read_pixels(
                0,
                0,
                TILE,
                TILE,
                RGBA,
                UNSIGNED_BYTE,
                PixelPackData::Slice(Some(&mut tile)),
            );
            for (name, _, theirs) in parameters {
                driver.tex_parameter_i32(target, name, theirs.value as i32);
            }
            driver
                .bind_texture(target, self.state.texture_on(0, target).map(|(_, bound)| bound.raw));
        }
        Some(tile)
    }

    fn reader(&self, is_cube: bool) -> Option<(Program, UniformLocation)> {
        let (sampler, read) = match is_cube {
            true => ("samplerCube", "textureCubeLod(source, read.xyz, read.w)"),
            false => ("sampler2D", "texture2DLod(source, read.xy, read.w)"),
        };
        let vertex = format!("#define SAMPLER {sampler}\n#define READ {read}{VERTEX_TEXT}");
        let (program, linked) = own_program(self.gl, &vertex, FRAGMENT_TEXT).ok()?;
        let reads = unsafe {
            self.gl.driver.get_uniform_location(program, &linked.uniforms[0].driver_name)
        };
        Some((program, reads?))
    }
}

/// The columns of `reads`.
fn tile_reads(is_cube: bool, size: [i32; 2], first: Address) -> [[f32; 4]; 4] {
    // Where s and t are 0, and how far each of them reaches.
    let [corner, s, t] = if is_cube {
        let [out, s, t] = CUBE_FACES[first.face];
        [[0, 1, 2].map(|i| out[i] - s[i] - t[i]), s.map(|x| x * 2.0), t.map(|x| x * 2.0)]
    } else {
        [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]
    };
    let mut columns = [[0.0; 4], [0.0; 4], [0.0; 4], [0.0, 0.0, 0.0, first.level as f32]];
    for i in 0..3 {
        (columns[0][i], columns[1][i]) = (s[i] / size[0] as f32, t[i] / size[1] as f32);
        columns[3][i] =
            corner[i] + columns[0][i] * first.at[0] as f32 + columns[1][i] * first.at[1] as f32;
    }
    columns
}

/// # Safety
/// The driver has been lent.
unsafe fn make_tile(driver: &Context) -> Result<(Framebuffer, Buffer), String> {
    let centres = (0..TILE * TILE).flat_map(|n| [n % TILE, n / TILE]).map(|at| at as f32 + 0.5);
    let centres: Vec<u8> = centres.flat_map(f32::to_ne_bytes).collect();
    // SAFETY: the upload has no data, so the driver reads none.
    unsafe {
        let (framebuffer, colour, points) =
            (driver.create_framebuffer()?, driver.create_texture()?, driver.create_buffer()?);
        driver.bind_texture(TEXTURE_2D, Some(colour));
        driver.tex_image_2d(
            TEXTURE_2D,
            0,
            RGBA as i32,
            TILE,
            TILE,
            0,
            RGBA,
            UNSIGNED_BYTE,
            PixelUnpackData::Slice(None),
        );
        driver.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
        driver.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
        driver.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(colour), 0);
        driver.bind_buffer(ARRAY_BUFFER, Some(points));
        driver.buffer_data_u8_slice(ARRAY_BUFFER, &centres, STATIC_DRAW);
        Ok((framebuffer, points))
    }
}
