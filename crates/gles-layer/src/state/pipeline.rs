//! The settings that decide what becomes of a fragment, and their defaults.

use crate::constants::*;
use glow::HasContext;

pub(crate) const CAPABILITIES: [u32; 9] = [
    BLEND,
    CULL_FACE,
    DEPTH_TEST,
    DITHER,
    POLYGON_OFFSET_FILL,
    SAMPLE_ALPHA_TO_COVERAGE,
    SAMPLE_COVERAGE,
    SCISSOR_TEST,
    STENCIL_TEST,
];

#[derive(Clone, PartialEq)]
pub(crate) struct Pipeline {
    pub enabled: Vec<u32>,
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
    pub clear_color: [f32; 4],
    pub clear_depth: f32,
    pub color_mask: [bool; 4],
    pub depth_mask: bool,
    pub depth_func: u32,
    pub depth_range: [f32; 2],
    pub blend_color: [f32; 4],
    /// Source and destination for colour, then for alpha.
    pub blend_func: [u32; 4],
    pub blend_equation: [u32; 2],
    pub cull_face: u32,
    pub front_face: u32,
    pub polygon_offset: [f32; 2],
    pub pack_alignment: i32,
    pub clear_stencil: i32,
    /// For front faces, then for back faces.
    pub stencil: [Stencil; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stencil {
    pub func: u32,
    pub reference: i32,
    pub value_mask: u32,
    pub write_mask: u32,
    /// For when the stencil test fails, when the depth test fails, and when both pass.
    pub operations: [u32; 3],
}

impl Stencil {
    const DEFAULT: Self =
        Self { func: ALWAYS, reference: 0, value_mask: !0, write_mask: !0, operations: [KEEP; 3] };

    pub unsafe fn apply(&self, driver: &glow::Context, face: u32) {
        let [stencil_fail, depth_fail, pass] = self.operations;
        unsafe {
            driver.stencil_func_separate(face, self.func, self.reference, self.value_mask);
            driver.stencil_mask_separate(face, self.write_mask);
            driver.stencil_op_separate(face, stencil_fail, depth_fail, pass);
        }
    }
}

impl Pipeline {
    pub fn new([width, height]: [i32; 2]) -> Self {
        Self {
            enabled: vec![DITHER],
            viewport: [0, 0, width, height],
            scissor: [0, 0, width, height],
            clear_color: [0.0; 4],
            clear_depth: 1.0,
            color_mask: [true; 4],
            depth_mask: true,
            depth_func: LESS,
            depth_range: [0.0, 1.0],
            blend_color: [0.0; 4],
            blend_func: [ONE, ZERO, ONE, ZERO],
            blend_equation: [FUNC_ADD; 2],
            cull_face: BACK,
            front_face: CCW,
            polygon_offset: [0.0; 2],
            pack_alignment: 4,
            clear_stencil: 0,
            stencil: [Stencil::DEFAULT; 2],
        }
    }

    pub fn is_enabled(&self, capability: u32) -> bool {
        self.enabled.contains(&capability)
    }

    /// Gives the driver all of these settings.
    pub unsafe fn apply(&self, driver: &glow::Context) {
        unsafe {
            for capability in CAPABILITIES {
                if self.is_enabled(capability) {
                    driver.enable(capability);
                } else {
                    driver.disable(capability);
                }
            }
            let [x, y, width, height] = self.viewport;
            driver.viewport(x, y, width, height);
            let [x, y, width, height] = self.scissor;
            driver.scissor(x, y, width, height);
            let [red, green, blue, alpha] = self.clear_color;
            driver.clear_color(red, green, blue, alpha);
            driver.clear_depth(self.clear_depth.into());
            let [red, green, blue, alpha] = self.color_mask;
            driver.color_mask(red, green, blue, alpha);
            driver.depth_mask(self.depth_mask);
            driver.depth_func(self.depth_func);
            driver.depth_range(self.depth_range[0].into(), self.depth_range[1].into());
            let [red, green, blue, alpha] = self.blend_color;
            driver.blend_color(red, green, blue, alpha);
            let [src_rgb, dst_rgb, src_alpha, dst_alpha] = self.blend_func;
            driver.blend_func_separate(src_rgb, dst_rgb, src_alpha, dst_alpha);
            driver.blend_equation_separate(self.blend_equation[0], self.blend_equation[1]);
            driver.cull_face(self.cull_face);
            driver.front_face(self.front_face);
            driver.polygon_offset(self.polygon_offset[0], self.polygon_offset[1]);
            driver.pixel_store_i32(PACK_ALIGNMENT, self.pack_alignment);
            driver.clear_stencil(self.clear_stencil);
            self.stencil[0].apply(driver, FRONT);
            self.stencil[1].apply(driver, BACK);
        }
    }
}
