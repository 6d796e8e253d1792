//! Takes one primitive through the whole pipeline, at one pixel.

use super::machine::Machine;
use super::merge::{Shaded, merge};
use super::raster::{Primitive, centre};
use crate::frame::{Draw, contains};
use crate::story::{Corner, Fragment, Stage, Stored, Unknown};
use gles_glsl::Stage::Fragment as FragmentStage;
use gles_glsl::run::Ending;

impl<'a> Machine<'a, '_> {
    /// What the draw's primitive of this number does to the pixel, if it covers it.
    /// `at` counts from the bottom left.
    pub fn fragment(
        &mut self,
        draw: &'a Draw,
        number: usize,
        at: [i32; 2],
        pixel: &mut Stored,
    ) -> Result<Option<Fragment<'a>>, Unknown> {
        let (canvas, settings, places) = (self.canvas, &draw.settings, draw.places(number));
        let mut corners = Vec::new();
        if let Some(landings) = draw.landings.get() {
            corners.extend(places.map(|place| landings.at(place)));
        } else {
            let mut vertices = places.iter().map(|&place| draw.vertex(place));
            self.shade_vertices(draw, &mut vertices, &mut |_, landing, _| corners.push(landing))?;
        }
        let corners = &corners[..draw.mode.corners()];
        let primitive = Primitive { corners, settings, canvas: &canvas };
        self.has_met_edge |= primitive.is_edge_at(at);
        if !primitive.covers(at) {
            return Ok(None);
        }

        let (weights, mut shaded, mut varyings) =
            (primitive.at(centre(at)).weights, Vec::new(), Vec::new());
        let mut vertices = places[..corners.len()].iter().map(|&place| draw.vertex(place));
        self.shade_vertices(draw, &mut vertices, &mut |vertex, landing, runner| {
            let value = |name: &str| runner.get(name).unwrap_or_default();
            let attributes =
                draw.program.attributes.iter().map(|input| value(&input.name)).collect();
            varyings.push(draw.program.varyings.iter().map(|input| value(&input.name)).collect());
            shaded.push(Corner { vertex, attributes, landing, weight: weights[shaded.len()] });
        })?;
        let mut fragment = Fragment {
            draw,
            primitive: number,
            corners: shaded,
            inputs: Vec::new(),
            lines: Vec::new(),
            colour: None,
            stages: Vec::new(),
            after: *pixel,
        };
        if !survives_to_shader(&primitive, at, &mut fragment.stages) {
            return Ok(Some(fragment));
        }

        let offset = primitive.offset(centre(at));
        let lane = (at[0] % 2 + at[1] % 2 * 2) as usize;
        self.load(draw, FragmentStage);
        for other in 0..4 {
            let place = centre([at[0] & !1 | other as i32 & 1, at[1] & !1 | other as i32 >> 1]);
            let inputs = inputs(draw, &primitive, &varyings, place, offset.unwrap_or(0.0));
            inputs
                .iter()
                .for_each(|(name, value)| self.runner(FragmentStage).set_pixel(other, name, value));
            if other == lane {
                fragment.inputs = inputs;
            }
        }
        let ending;
        (ending, fragment.lines) = self.run(draw, Some(lane))?;
        fragment.colour =
            self.runner(FragmentStage).colour().filter(|_| ending == Ending::Finished);
        match fragment.colour {
            None if ending == Ending::Discarded => fragment.stages.push(Stage::Discarded),
            None => fragment.stages.push(Stage::NoColour),
            Some(colour) => {
                fragment.stages.extend(offset.map(|by| Stage::Offset { by }));
                let depth = primitive.depth(centre(at)) + offset.unwrap_or(0.0);
                let shaded = Shaded { colour, depth, is_front: primitive.is_front() };
                merge(&shaded, settings, &canvas, pixel, &mut fragment.stages);
            }
        }
        fragment.after = *pixel;
        Ok(Some(fragment))
    }
}

/// Culling and the scissor test.
fn survives_to_shader(primitive: &Primitive, at: [i32; 2], stages: &mut Vec<Stage>) -> bool {
    if let Some(faces) = primitive.settings.cull.filter(|_| primitive.corners.len() == 3) {
        let (is_front, is_culled) = (primitive.is_front(), primitive.is_culled());
        stages.push(Stage::Cull {
            is_clockwise: primitive.turn() < 0.0,
            is_front,
            faces,
            is_culled,
        });
        if is_culled {
            return false;
        }
    }
    primitive.settings.scissor.is_none_or(|area| {
        stages.push(Stage::Scissor { area, passes: contains(area, at) });
        contains(area, at)
    })
}

/// What the fragment shader reads at one place. `varyings` has each corner's values.
fn inputs<'a>(
    draw: &'a Draw,
    primitive: &Primitive,
    varyings: &[Vec<Vec<f32>>],
    place: [f64; 2],
    offset: f64,
) -> Vec<(&'a str, Vec<f32>)> {
    let (here, mut inputs) = (primitive.at(place), Vec::new());
    for (number, input) in draw.program.varyings.iter().enumerate() {
        let mut sum = vec![0.0; input.ty.base.components() * input.ty.count()];
        for (corner, weight) in varyings.iter().zip(here.weights) {
            sum.iter_mut()
                .zip(&corner[number])
                .for_each(|(sum, &value)| *sum += weight * f64::from(value));
        }
        inputs.push((&*input.name, sum.iter().map(|&sum| sum as f32).collect()));
    }
    let coordinates = [place[0], place[1], primitive.depth(place) + offset, 1.0 / here.w];
    let built_in = [
        ("gl_FragCoord", coordinates.map(|at| at as f32).to_vec()),
        ("gl_FrontFacing", vec![primitive.is_front().into()]),
        ("gl_PointCoord", primitive.point_coordinates(place).to_vec()),
    ];
    inputs.extend(built_in.into_iter().filter(|(name, _)| draw.program.fragment.uses(name)));
    inputs
}
