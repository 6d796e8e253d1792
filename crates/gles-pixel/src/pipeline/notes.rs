//! What a running shader sees of the world, and the notes that are taken of its lines.

use super::sample::sample;
use crate::frame::{Draw, Texels};
use crate::story::{Did, Read, ShaderLine};
use gles_glsl::run::{Event, Host, TextureRead, What};
use gles_glsl::{Base, Scalar};

/// A loop shows this many turns, and then only its last.
const FIRST_TURNS: usize = 2;
/// A longer run keeps its start and its end.
const MOST_LINES: usize = 120;
const LAST_LINES: usize = 20;

pub(super) struct Observer<'a, 'b> {
    draw: &'a Draw,
    texels: &'b mut dyn Texels,
    pub has_lost_texels: bool,
    /// `None` if nobody will read them.
    lines: Option<Vec<ShaderLine<'a>>>,
    /// For each open loop, where its folded turns begin in `lines`.
    loops: Vec<usize>,
    calls: Vec<String>,
}

impl<'a, 'b> Observer<'a, 'b> {
    pub fn new(draw: &'a Draw, texels: &'b mut dyn Texels, takes_notes: bool) -> Self {
        let lines = takes_notes.then(Vec::new);
        Self { draw, texels, has_lost_texels: false, lines, loops: Vec::new(), calls: Vec::new() }
    }

    pub fn into_lines(self) -> Vec<ShaderLine<'a>> {
        let mut lines = self.lines.unwrap_or_default();
        if lines.len() > MOST_LINES {
            let cut = MOST_LINES - LAST_LINES - 1..lines.len() - LAST_LINES;
            lines[cut.start].did = Did::Cut { lines: cut.len() };
            lines.drain(cut.start + 1..cut.end);
        }
        lines
    }

    fn note(&mut self, number: u32, did: Did<'a>) {
        let is_of_loop = matches!(did, Did::Turn { .. } | Did::Folded { .. });
        let calls = self.calls.iter().filter(|name| *name != "main").count();
        let depth = self.loops.len() + calls - usize::from(is_of_loop);
        if let Some(lines) = &mut self.lines {
            lines.push(ShaderLine { number, depth, did });
        }
    }

    fn begin_turn(&mut self, line: u32, turn: usize) {
        let (Some(lines), Some(start)) = (&mut self.lines, self.loops.last_mut()) else { return };
        if turn == FIRST_TURNS {
            *start = lines.len();
        } else if turn > FIRST_TURNS {
            lines.truncate(*start);
            self.note(line, Did::Folded { turns: turn - FIRST_TURNS });
        }
    }

    /// The name of a sampler that reads this unit. Of several, it is the one that the call names.
    fn sampler(&self, read: &TextureRead) -> &'a str {
        let program = &self.draw.program;
        let on_unit =
            program.uniforms.iter().zip(&self.draw.uniforms).filter(|(input, uniform)| {
                input.ty.base.is_sampler() && uniform.values.contains(&read.unit.into())
            });
        let call = read.span.of(program.fragment.text());
        let names = on_unit.map(|(input, _)| &*input.name);
        names.max_by_key(|name| (call.contains(name), name.len())).unwrap_or_default()
    }
}

impl Host for Observer<'_, '_> {
    fn read_texture(&mut self, read: &TextureRead) -> [f32; 4] {
        const BLACK: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
        let mut bindings = self.draw.bindings.iter();
        let Some(binding) = bindings.find(|it| (it.unit, it.is_cube) == (read.unit, read.is_cube))
        else {
            return BLACK;
        };
        let sampled = binding.texture.as_ref().map(|texture| sample(texture, read, self.texels));
        let Some(sample) = sampled.transpose() else {
            self.has_lost_texels = true;
            return BLACK;
        };
        let colour = sample.as_ref().map_or(BLACK, |sample| sample.colour);
        if self.lines.is_some() && !read.is_for_neighbour {
            let given = read.coordinates[..2 + usize::from(read.is_cube)].to_vec();
            let noted = Read { sampler: self.sampler(read), unit: read.unit, given, sample };
            self.note(self.draw.program.fragment.line(read.span), Did::Read(Box::new(noted)));
        }
        colour
    }

    fn observe(&mut self, event: &Event) {
        if self.lines.is_none() {
            return;
        }
        let did = match event.what {
            What::Value { name, ty, value } => {
                let is_bool = matches!(ty.base, Base::Vector(Scalar::Bool, _));
                // More than a matrix is never shown, and one number more says that there is more.
                Did::Value {
                    name: name.to_owned(),
                    value: value[..value.len().min(17)].to_vec(),
                    is_bool,
                }
            }
            What::Branch { is_taken } => Did::Branch { is_taken },
            What::LoopStart => return self.loops.push(0),
            What::LoopTurn { turn, index, value } => {
                self.begin_turn(event.line, turn);
                Did::Turn { index: index.to_owned(), value }
            }
            What::LoopEnd => return self.loops.truncate(self.loops.len().saturating_sub(1)),
            What::Call { name } => return self.calls.push(name.to_owned()),
            What::Return { value, .. } => {
                if let Some(name) = self.calls.last().filter(|_| !value.is_empty()) {
                    self.note(
                        event.line,
                        Did::Return { name: name.clone(), value: value.to_vec() },
                    );
                }
                self.calls.pop();
                return;
            }
            What::Discard => Did::Discard,
        };
        self.note(event.line, did);
    }
}
