//! What the driver is and what it allows, asked once.

use glow::HasContext;

/// The kind of driver under the layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// OpenGL ES 2.0 or later, or a browser's WebGL 1.
    Es,
    /// Desktop OpenGL, core profile, 3.3 or later.
    Core,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub api: Api,
    /// The longest side of a 2D texture.
    pub texture_side: i32,
    pub cube_side: i32,
    pub renderbuffer_side: i32,
    pub attributes: usize,
    pub units: usize,
    /// How many units one fragment shader may read.
    pub fragment_units: usize,
    pub subpixel_bits: u32,
    pub largest_point: f32,
    pub shaders: gles_glsl::Limits,
}

impl Limits {
    /// # Safety
    /// The driver's context is current.
    pub(crate) unsafe fn of(driver: &glow::Context) -> Self {
        // SAFETY: each of these parameters is one integer.
        let limit = |name| unsafe { driver.get_parameter_i32(name) };
        let version = driver.version();
        // Browsers offer no more than these, and WebGL has names for only 32 units.
        let units = limit(glow::MAX_COMBINED_TEXTURE_IMAGE_UNITS).min(32);
        let attributes = limit(glow::MAX_VERTEX_ATTRIBS).min(16);
        // The core profile counts in numbers where ES counts in vectors of four.
        let vectors =
            |es, core| if version.is_embedded { limit(es) } else { limit(core) / 4 } as u32;
        let shaders = gles_glsl::Limits {
            vertex_attribs: attributes as u32,
            vertex_uniform_vectors: vectors(
                glow::MAX_VERTEX_UNIFORM_VECTORS,
                glow::MAX_VERTEX_UNIFORM_COMPONENTS,
            ),
            fragment_uniform_vectors: vectors(
                glow::MAX_FRAGMENT_UNIFORM_VECTORS,
                glow::MAX_FRAGMENT_UNIFORM_COMPONENTS,
            ),
            varying_vectors: vectors(glow::MAX_VARYING_VECTORS, glow::MAX_VERTEX_OUTPUT_COMPONENTS),
            vertex_texture_units: limit(glow::MAX_VERTEX_TEXTURE_IMAGE_UNITS).min(units) as u32,
            fragment_texture_units: limit(glow::MAX_TEXTURE_IMAGE_UNITS).min(units) as u32,
            combined_texture_units: limit(glow::MAX_COMBINED_TEXTURE_IMAGE_UNITS) as u32,
        };
        let mut point_sizes = [1.0; 2];
        let range = if version.is_embedded {
            glow::ALIASED_POINT_SIZE_RANGE
        } else {
            glow::POINT_SIZE_RANGE
        };
        // SAFETY: the range is two floats.
        unsafe { driver.get_parameter_f32_slice(range, &mut point_sizes) };
        Self {
            shaders,
            api: if version.is_embedded { Api::Es } else { Api::Core },
            texture_side: limit(glow::MAX_TEXTURE_SIZE),
            cube_side: limit(glow::MAX_CUBE_MAP_TEXTURE_SIZE),
            renderbuffer_side: limit(glow::MAX_RENDERBUFFER_SIZE),
            attributes: attributes as usize,
            units: units as usize,
            subpixel_bits: limit(glow::SUBPIXEL_BITS).clamp(4, 16) as u32,
            largest_point: point_sizes[1],
            fragment_units: shaders.fragment_texture_units as usize,
        }
    }
}
