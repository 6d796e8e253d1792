//! Compares what the layer and the browser made of one sequence.

use super::exchange::Outcome;
use super::generate::{HEIGHT, WIDTH, limits};
use super::step::{Step, calls_of};
use gles_record::{Arg, Call};
use std::collections::{BTreeSet, HashSet};
use xtask::{Pixels, compare};

/// What the agreeing calls covered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub calls: usize,
    pub errors: usize,
    /// Queries that succeeded.
    pub answers: usize,
    pub draws: usize,
    /// Draws that succeeded, and in which `u_A` sampled a texture's several colours.
    pub textured_draws: usize,
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    /// Of the call.
    pub index: usize,
    pub how: String,
    /// The layer's and the browser's.
    pub pictures: Option<[Pixels; 2]>,
}

/// The browser gives `None` for a draw that reads past a buffer's end, which the layer must refuse.
pub fn judge(
    steps: &[Step],
    layer: &[Outcome],
    browser: &[Option<Outcome>],
) -> Result<Counts, Disagreement> {
    let error_of = |theirs: &Option<Outcome>| {
        theirs.as_ref().map_or(glow::INVALID_OPERATION, |theirs| theirs.error)
    };
    let mut counts = Counts::default();
    // The active variables that the calls just before this one have listed.
    let mut listed = [BTreeSet::new(), BTreeSet::new()];
    for (index, (call, is_spoilt)) in calls_of(steps).enumerate() {
        let disagree = |how: String| Disagreement { index, how, pictures: None };
        let (Some(ours), Some(theirs)) = (layer.get(index), browser.get(index)) else {
            return Err(disagree("one side stopped here".into()));
        };
        if !call.name.starts_with("getActive") && listed[0] != listed[1] {
            let [ours, theirs] = &listed;
            return Err(disagree(format!(
                "the layer has listed {ours:?}, and the browser {theirs:?}"
            )));
        }
        let both_refuse = ours.error != glow::NO_ERROR && error_of(theirs) != glow::NO_ERROR;
        // Where a call is wrong in two ways, either error may be the one given.
        let has_two_faults =
            is_spoilt && (error_of(&browser[index - 1]) != glow::NO_ERROR || theirs.is_none());
        if ours.error != error_of(theirs) && !(has_two_faults && both_refuse) {
            let ours = error_name(ours.error);
            return Err(disagree(match theirs {
                None => format!("it reads past a buffer's end, but the layer gives {ours}"),
                Some(theirs) => {
                    format!("the layer gives {ours}, and the browser {}", error_name(theirs.error))
                }
            }));
        }
        counts.calls += 1;
        counts.errors += usize::from(both_refuse);
        let Some(theirs) = theirs else { continue };

        // WebGL answers a refused query with null, which glow's types can't always say.
        if call.name.starts_with("getActive") {
            listed[0].insert(ours.result.to_string());
            listed[1].insert(theirs.result.to_string());
        } else if !both_refuse {
            listed.iter_mut().for_each(BTreeSet::clear);
            if !is_same_result(call, &ours.result, &theirs.result) {
                let (ours, theirs) = (&ours.result, &theirs.result);
                return Err(disagree(format!(
                    "the layer returns {ours}, and the browser {theirs}"
                )));
            }
            counts.answers += usize::from(call.result.is_none() && theirs.result != Arg::Null);
        }
        if call.is_draw() || call.name == "readPixels" {
            let (Some(ours), Some(theirs)) = (picture(ours), picture(theirs)) else {
                return Err(disagree("one side gave no picture".into()));
            };
            if let Err(mismatch) = compare::compare(&theirs, &ours) {
                let how = format!("the pictures differ: {mismatch}");
                return Err(Disagreement { index, how, pictures: Some([ours, theirs]) });
            }
            let has_drawn = call.is_draw() && !both_refuse;
            counts.draws += usize::from(has_drawn);
            counts.textured_draws += usize::from(has_drawn && is_textured(&theirs));
        }
    }
    Ok(counts)
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.calls += other.calls;
        self.errors += other.errors;
        self.answers += other.answers;
        self.draws += other.draws;
        self.textured_draws += other.textured_draws;
    }
}

fn is_same_result(call: &Call, ours: &Arg, theirs: &Arg) -> bool {
    // JavaScript has one kind of number, and Rust several.
    let numbers = |arg: &Arg| match arg {
        Arg::Floats(values) => Some(values.iter().map(|value| f64::from(value.0)).collect()),
        Arg::Ints(values) => Some(values.iter().copied().map(f64::from).collect()),
        _ => arg.number().map(|number| vec![number]),
    };
    match (ours, theirs) {
        // A log's words are the compiler's own, but it must have some when there is a fault.
        (Arg::Text(ours), Arg::Text(theirs)) if call.name.ends_with("InfoLog") => {
            ours.is_empty() == theirs.is_empty()
        }
        _ if call.name == "getParameter" && limits().contains(&call.args[0]) => true,
        (Arg::Null, Arg::Int(-1)) => call.name == "getAttribLocation",
        _ => ours == theirs || numbers(ours).is_some_and(|ours| Some(ours) == numbers(theirs)),
    }
}

fn error_name(code: u32) -> String {
    match code {
        glow::NO_ERROR => "no error".into(),
        glow::INVALID_ENUM => "INVALID_ENUM".into(),
        glow::INVALID_VALUE => "INVALID_VALUE".into(),
        glow::INVALID_OPERATION => "INVALID_OPERATION".into(),
        glow::INVALID_FRAMEBUFFER_OPERATION => "INVALID_FRAMEBUFFER_OPERATION".into(),
        _ => format!("error {code:#x}"),
    }
}

fn picture(outcome: &Outcome) -> Option<Pixels> {
    let data: Vec<_> = outcome.pixels.rchunks(WIDTH as usize * 4).flatten().copied().collect();
    let is_whole = data.len() == (WIDTH * HEIGHT * 4) as usize;
    is_whole.then_some(Pixels { width: WIDTH, height: HEIGHT, has_alpha: true, data })
}

/// `rows.frag` shows `u_A` in every fourth row from the bottom. Black and the clear colour are two.
fn is_textured(picture: &Pixels) -> bool {
    let rows = (3..HEIGHT).step_by(4);
    let colours: HashSet<_> =
        rows.flat_map(|y| (0..WIDTH).map(move |x| picture.rgba(x, y))).collect();
    colours.len() > 2
}
