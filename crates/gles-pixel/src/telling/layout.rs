//! What is said of a story, and in what order.

use super::parts::{Part, Telling};
use super::phrase::Phrase::{self, *};
use super::{chinese, english, figures};
use crate::frame::{Clear, Equation, Texels};
use crate::story::{self, Did, Event, Fragment, Read, Sample, Stage, Stored, Story};
use gles_record::Language;
use gles_record::spelling::{list, number, numbers, rounded};

const FACES: [&str; 6] = ["+X", "-X", "+Y", "-Y", "+Z", "-Z"];

impl Telling {
    /// `drawn` is the colour that the driver gave the pixel. With `texels`, it has figures too.
    pub fn of(
        story: &Story,
        drawn: [u8; 3],
        language: Language,
        texels: Option<&mut dyn Texels>,
    ) -> Self {
        let mut writer = Writer { story, language, texels, parts: Vec::new() };
        writer.events();
        writer.ending(drawn);
        Self {
            parts: writer.parts,
            colour: story.colour.ok(),
            lacks_texels: story.colour == Err(story::Unknown::TexelsGone),
        }
    }
}

struct Writer<'a, 'b> {
    story: &'a Story<'a>,
    language: Language,
    texels: Option<&'b mut dyn Texels>,
    parts: Vec<Part>,
}

impl Writer<'_, '_> {
    fn word(&self, phrase: Phrase) -> String {
        self.language.pick(english::word as fn(&Phrase) -> String, chinese::word)(&phrase)
    }

    fn heading(&mut self, phrase: Phrase) {
        self.parts.push(Part::Heading(self.word(phrase)));
    }

    fn say(&mut self, phrase: Phrase) {
        self.parts.push(Part::Sentence(self.word(phrase)));
    }

    fn detail(&mut self, depth: usize, phrase: Phrase) {
        self.parts.push(Part::Detail { depth, text: self.word(phrase) });
    }

    fn events(&mut self) {
        let (story, [x, y]) = (self.story, self.story.pixel);
        let centre = numbers(&[f64::from(x) + 0.5, f64::from(story.canvas.size[1] - y) - 0.5]);
        self.heading(Pixel { x, y, centre });
        let starts_cleared = matches!(story.events.first(), Some(Event::Clear { clear, is_scissored: false, .. }) if clear.colour.is_some());
        if !starts_cleared {
            self.heading(Fresh);
        }
        for event in &story.events {
            match event {
                Event::Clear { clear, is_scissored: true, .. } => {
                    self.heading(ClearMisses { site: clear.site })
                }
                Event::Clear { clear, after, .. } => self.clear(clear, after),
                Event::Fragment(fragment) => self.fragment(fragment),
                Event::Skipped { count, after } => {
                    self.heading(Skipped { count: *count, colour: bytes(&after.colour) })
                }
            }
        }
        let is_all = story.fragments().next().is_none();
        if story.colour.is_ok() && (is_all || story.missed_draws > 0) {
            self.heading(Missed { draws: story.missed_draws, is_all });
        }
    }

    fn clear(&mut self, clear: &Clear, after: &Stored) {
        let settings = &clear.settings;
        let what = [
            clear.colour.map(|_| ColourTo(bytes(&after.colour))),
            clear
                .colour
                .filter(|_| settings.colour_mask[..3] != [true; 3])
                .map(|_| Masked("color_mask")),
            clear.depth.map(|_| {
                if settings.depth_mask {
                    DepthTo(number(after.depth))
                } else {
                    Masked("depth_mask(false)")
                }
            }),
            clear.stencil.map(|_| StencilTo(after.stencil)),
        ];
        let what = what.into_iter().flatten().map(|phrase| self.word(phrase)).collect();
        self.heading(Cleared { site: clear.site, what });
    }

    fn fragment(&mut self, fragment: &Fragment) {
        let (draw, corners) = (fragment.draw, fragment.corners.len());
        self.heading(Covers {
            call: draw.call(),
            site: draw.site,
            corners,
            number: fragment.primitive,
        });
        if self.texels.is_some() {
            self.parts.push(figures::shape(fragment, &self.story.canvas));
        }
        self.corners(fragment);
        let is_early = |stage: &&Stage| matches!(stage, Stage::Cull { .. } | Stage::Scissor { .. });
        fragment.stages.iter().filter(is_early).for_each(|stage| self.stage(stage, fragment));
        if fragment.stages.iter().all(|stage| is_early(&stage)) {
            return;
        }
        if !fragment.inputs.is_empty() {
            let values =
                fragment.inputs.iter().map(|(name, value)| format!("{name} = {}", numbers(value)));
            let has_weights = corners > 1 && !draw.program.varyings.is_empty();
            self.say(Inputs { values: values.collect::<Vec<_>>().join(", "), has_weights });
        }
        self.uniforms(fragment);
        self.say(Runs { file: draw.files[1].rsplit(['/', '\\']).next().unwrap_or_default() });
        self.lines(fragment);
        fragment
            .stages
            .iter()
            .filter(|stage| !is_early(stage))
            .for_each(|stage| self.stage(stage, fragment));
    }

    fn corners(&mut self, fragment: &Fragment) {
        let (draw, is_point) = (fragment.draw, fragment.corners.len() == 1);
        let mut names = vec![self.word(Vertex)];
        names.extend(draw.program.attributes.iter().map(|input| input.name.clone()));
        names.extend(["gl_Position".to_owned(), self.word(LandsAt)]);
        names.push(if is_point { "gl_PointSize".to_owned() } else { self.word(Weight) });
        let mut rows = vec![names];
        for corner in &fragment.corners {
            let position = corner.landing.position;
            let place =
                figures::lands_at(position, draw.settings.viewport, self.story.canvas.size[1]);
            let mut row = vec![corner.vertex.to_string()];
            row.extend(corner.attributes.iter().map(|value| numbers(value)));
            row.push(numbers(&position));
            row.push(place.map_or(self.word(BehindCamera), |place| {
                list(place.map(|at| rounded(at.into(), 1)).to_vec())
            }));
            row.push(if is_point {
                number(corner.landing.point_size)
            } else {
                number(corner.weight)
            });
            rows.push(row);
        }
        self.parts.push(Part::Table(rows));
        let w = |at: usize| fragment.corners[at].landing.position[3];
        if (1..fragment.corners.len()).any(|at| w(at) != w(0)) {
            self.say(Perspective);
        }
    }

    /// Those that the fragment shader reads, but for samplers.
    fn uniforms(&mut self, fragment: &Fragment) {
        let read = fragment.draw.uniforms_of(&fragment.draw.program.fragment);
        let values: Vec<_> = read
            .filter(|(_, input, _)| !input.ty.base.is_sampler())
            .map(|(_, input, uniform)| format!("{} = {}", input.name, numbers(&uniform.values)))
            .collect();
        if !values.is_empty() {
            self.say(Uniforms(values.join(", ")));
        }
    }

    /// A line's texture reads come before its value in a run, but are shown under it.
    fn lines(&mut self, fragment: &Fragment) {
        let text = fragment.draw.program.fragment.text().replace("\r\n", "\n");
        let source: Vec<_> = text.split(['\n', '\r']).collect();
        let mut reads = Vec::new();
        for line in &fragment.lines {
            let value = match &line.did {
                Did::Read(read) => {
                    reads.push(read);
                    continue;
                }
                Did::Folded { turns } => {
                    self.detail(line.depth, Folded { turns: *turns });
                    continue;
                }
                Did::Cut { lines } => {
                    self.detail(line.depth, Cut { lines: *lines });
                    continue;
                }
                Did::Value { name, value, is_bool: true } => {
                    format!(
                        "{name} = {}",
                        list(value.iter().map(|&it| (it != 0.0).to_string()).collect())
                    )
                }
                Did::Value { name, value, .. } => format!("{name} = {}", numbers(value)),
                Did::Branch { is_taken } => self.word(Branch { is_taken: *is_taken }),
                Did::Turn { index, value } => format!("{index} = {}", number(*value)),
                Did::Return { name, value } => self.word(Returns { name, value: numbers(value) }),
                Did::Discard => "discard".to_owned(),
            };
            let code =
                source.get(line.number as usize - 1).and_then(|code| code.split("//").next());
            let code = code.unwrap_or_default().trim().chars().take(120).collect();
            self.parts.push(Part::Code { number: line.number, depth: line.depth, code, value });
            reads.drain(..).for_each(|read| self.read(read, line.depth));
        }
        reads.into_iter().for_each(|read| self.read(read, 0));
    }

    fn read(&mut self, read: &Read, depth: usize) {
        let Read { sampler, unit, .. } = *read;
        let sample = match &read.sample {
            Ok(sample) => sample,
            Err(why) => {
                return self
                    .detail(depth, ReadsBlack { sampler, unit, why: why.get(self.language) });
            }
        };
        let (texture, at) = (sample.texture, numbers(&sample.wrapped));
        let wrapping = match (sample.face, texture.wrap) {
            (Some(face), _) => Face { face: FACES[face], at },
            (None, [s, t]) => {
                let modes = if s == t { s.to_string() } else { format!("{s} / {t}") };
                Wrapped { modes, has_moved: at != numbers(&read.given), at }
            }
        };
        let reads = Reads {
            sampler,
            unit,
            texture: &texture.name,
            size: texture.size,
            at: numbers(&read.given),
        };
        self.detail(depth, reads);
        if let Some(site) = texture.drawn_at {
            self.detail(depth, DrawnAt { site });
        }
        self.detail(depth, wrapping);
        self.filtering(sample, depth);
    }

    fn filtering(&mut self, sample: &Sample, depth: usize) {
        let levels: Vec<_> = sample.levels.iter().map(|level| level.level.to_string()).collect();
        let (span, is_magnified) = (number(sample.detail.exp2()), sample.detail <= 0.0);
        self.detail(
            depth,
            Filtered { span, is_magnified, filter: sample.filter, levels: levels.join(" + ") },
        );
        for level in &sample.levels {
            if level.level > 0 || sample.levels.len() > 1 {
                let size = sample.texture.size_of(level.level);
                self.detail(
                    depth,
                    Level { level: level.level, size, weight: number(level.weight) },
                );
            }
            if let Some(texels) = &mut self.texels {
                self.parts.push(figures::texels(sample, level, *texels));
            }
            for tap in &level.taps {
                let is_elsewhere = sample.face.is_some_and(|face| face != tap.address.face);
                let face = if is_elsewhere { FACES[tap.address.face] } else { "" };
                let at = format!("{face}{}", numbers(&tap.address.at));
                self.detail(
                    depth + 1,
                    Texel { at, colour: bytes(&tap.colour), weight: rounded(tap.weight.into(), 3) },
                );
            }
        }
    }

    fn stage(&mut self, stage: &Stage, fragment: &Fragment) {
        let phrase = match *stage {
            Stage::Cull { is_clockwise, is_front, faces, is_culled } => {
                Cull { is_clockwise, is_front, faces, is_culled }
            }
            Stage::Scissor { area, passes } => Scissor { area: numbers(&area), passes },
            Stage::Discarded => Discarded,
            Stage::NoColour => NoColour,
            Stage::Stencil { test, stored, passes } => Stencil {
                reference: test.reference,
                comparison: test.comparison,
                stored,
                mask: test.mask,
                passes,
            },
            Stage::StencilWrite { operation, before, after } => {
                StencilWrite { operation, before, after }
            }
            Stage::Offset { by } => Offset { by: rounded(by, 7) },
            Stage::Depth { comparison, depth, stored, passes, writes } => {
                let decimals = if (depth - stored).abs() < 1e-3 { 7 } else { 4 };
                let [depth, stored] = [depth, stored].map(|it| rounded(it, decimals));
                Depth { depth, comparison, stored, passes, writes }
            }
            Stage::Blend { blend, colours, factors, result } => {
                self.clamping(fragment);
                let short = |it: [f32; 3]| numbers(if it == [it[0]; 3] { &it[..1] } else { &it });
                let [new, old] =
                    [0, 1].map(|at| format!("{} × {}", numbers(&colours[at]), short(factors[at])));
                let sum = match blend.equation {
                    Equation::FUNC_ADD => format!("{new} + {old}"),
                    Equation::FUNC_SUBTRACT => format!("{new} - {old}"),
                    Equation::FUNC_REVERSE_SUBTRACT => format!("{old} - {new}"),
                };
                let sum = format!("{sum} = {}", numbers(&result));
                Blend {
                    source: blend.source,
                    destination: blend.destination,
                    equation: blend.equation,
                    sum,
                }
            }
            Stage::Written { mask, colour } => {
                if let (None, Some([.., alpha])) = (fragment.draw.settings.blend, fragment.colour) {
                    self.clamping(fragment);
                    if alpha < 0.999 {
                        self.say(AlphaUnused { alpha: number(alpha) });
                    }
                }
                let masked =
                    "RGB".chars().zip(mask).filter(|(_, is_on)| !is_on).map(|(name, _)| name);
                Written { colour: bytes(&colour), masked: masked.collect() }
            }
        };
        self.say(phrase);
    }

    fn clamping(&mut self, fragment: &Fragment) {
        if let Some(colour) =
            fragment.colour.filter(|it| it.iter().any(|x| !(-0.001..1.001).contains(x)))
        {
            self.say(Clamped {
                colour: numbers(&colour.map(|x| if x > 0.0 { x.min(1.0) } else { 0.0 })),
            });
        }
    }

    fn ending(&mut self, drawn: [u8; 3]) {
        let colour = match self.story.colour {
            Ok(colour) => colour,
            Err(why) => return self.heading(Unknown { why, colour: bytes(&drawn) }),
        };
        match self.story.difference(drawn).unwrap_or(0) {
            0 => {}
            1..=Story::ROUNDING => self.heading(DriverRounds { colour: bytes(&drawn) }),
            _ => {
                self.heading(DriverDiffers { colour: bytes(&drawn) });
                if let Some(leeway) = self.story.leeway() {
                    self.say(DriversMayDiffer(leeway));
                }
            }
        }
        self.heading(Colour(bytes(&colour)));
    }
}

/// A colour from 0 to 255: `255 128 0`.
fn bytes(colour: &[u8]) -> String {
    colour.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
