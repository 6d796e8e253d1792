//! Takes one pixel through a frame.

use crate::frame::{Canvas, Draw, Frame, Step, Texels};
use crate::pipeline::{Machine, merge};
use crate::story::{Event, Stored, Story, Unknown};

/// With more fragments than this, a story keeps the first, the last ones, and the last that was
/// written.
const MOST_FRAGMENTS: usize = 12;

/// `pixel` counts from the picture's top left, and lies within it. `drawn` is the driver's colour.
pub fn tell<'a>(
    frame: &'a Frame,
    pixel: [u32; 2],
    drawn: [u8; 3],
    texels: &mut dyn Texels,
) -> Story<'a> {
    let mut machine = Machine::new(frame.canvas, texels);
    machine.may_estimate = true;
    let story = tell_steps(&mut machine, &frame.steps, pixel);
    // The estimate misses a triangle if the shader treats a few vertices unlike the rest.
    if !machine.has_estimated || story.difference(drawn).is_none_or(|by| by <= Story::ROUNDING) {
        return story;
    }
    machine.may_estimate = false;
    tell_steps(&mut machine, &frame.steps, pixel)
}

/// Asks for each texel that these steps read at the pixel, so that `texels` can keep them.
pub fn fetch_texels(canvas: Canvas, steps: &[Step], pixel: [u32; 2], texels: &mut dyn Texels) {
    let mut machine = Machine::new(canvas, texels);
    machine.may_estimate = true;
    tell_steps(&mut machine, steps, pixel);
}

fn tell_steps<'a>(machine: &mut Machine<'a, '_>, steps: &'a [Step], pixel: [u32; 2]) -> Story<'a> {
    let canvas = machine.canvas;
    let at = [pixel[0] as i32, canvas.size[1] as i32 - 1 - pixel[1] as i32];
    let mut story = Story {
        canvas,
        pixel,
        events: Vec::new(),
        missed_draws: 0,
        is_on_edge: false,
        colour: Ok([0; 3]),
    };
    let mut stored = Stored::FRESH;
    for step in steps {
        match step {
            Step::Clear(clear) => {
                let is_scissored = merge::clear(clear, at, &mut stored);
                story.add(Event::Clear { clear, is_scissored, after: stored });
            }
            Step::Draw(draw) if draw.offscreen.is_some() => {}
            Step::Draw(draw) => {
                if let Err(unknown) = story.add_draw(machine, draw, at, &mut stored) {
                    return Story { colour: Err(unknown), ..story };
                }
            }
        }
    }
    Story { colour: Ok(stored.colour), is_on_edge: machine.has_met_edge, ..story }
}

impl<'a> Story<'a> {
    fn add_draw(
        &mut self,
        machine: &mut Machine<'a, '_>,
        draw: &'a Draw,
        at: [i32; 2],
        stored: &mut Stored,
    ) -> Result<(), Unknown> {
        let mut has_reached = false;
        for number in machine.candidates(draw, at)? {
            if let Some(fragment) = machine.fragment(draw, number, at, stored)? {
                has_reached = true;
                self.add(Event::Fragment(Box::new(fragment)));
            }
        }
        self.missed_draws += usize::from(!has_reached);
        Ok(())
    }

    fn add(&mut self, event: Event<'a>) {
        // A program may clear many times, as for each picture that arrives or each part of the
        // canvas. What a clear undoes or misses tells nothing, unless nothing else happened.
        if let Event::Clear { is_scissored, clear, .. } = &event {
            if *is_scissored && !self.events.is_empty() {
                return;
            }
            self.events.pop_if(|last| match last {
                Event::Clear { is_scissored: true, .. } => true,
                Event::Clear { clear: last, .. } => {
                    last.site == clear.site && clear.settings.colour_mask == [true; 4]
                }
                _ => false,
            });
        }
        self.events.push(event);
        if self.fragments().count() > MOST_FRAGMENTS {
            self.skip_one();
        }
    }

    fn skip_one(&mut self) {
        let is_written = |event: &Event| matches!(event, Event::Fragment(it) if it.is_written());
        let shown = self.events.iter().rposition(is_written);
        let fragments = self.events.iter().enumerate().filter_map(|(at, event)| match event {
            Event::Fragment(fragment) => Some((at, fragment.after)),
            _ => None,
        });
        let Some((at, after)) = fragments.skip(1).find(|(at, _)| Some(*at) != shown) else {
            return;
        };
        self.events[at] = Event::Skipped { count: 1, after };
        for at in (1..self.events.len()).rev() {
            if let [Event::Skipped { count, after }, Event::Skipped { count: more, after: later }] =
                &mut self.events[at - 1..=at]
            {
                (*count, *after) = (*count + *more, *later);
                self.events.remove(at);
            }
        }
    }
}
