//! Compares what the layer and the browser made of one sequence.

use super::step::Call;
use super::{HEIGHT, WIDTH};
use serde_json::Value;
use xtask::{Pixels, compare};

/// What the agreeing calls covered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub calls: usize,
    pub errors: usize,
    pub draws: usize,
    /// Draws that succeeded, and in which `u_A` sampled something other than black.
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

/// Each side gives `{error, pixels}` for every call. The browser may give `{pastEnd}` instead.
pub fn judge(calls: &[Call], layer: &[Value], browser: &[Value]) -> Result<Counts, Disagreement> {
    let mut counts = Counts::default();
    for (index, call) in calls.iter().enumerate() {
        let disagree = |how: String| Disagreement { index, how, pictures: None };
        let (Some(ours), Some(theirs)) = (layer.get(index), browser.get(index)) else {
            return Err(disagree("one side stopped here".into()));
        };
        let (our_error, their_error) = (error_name(ours), error_name(theirs));
        let both_refuse = is_refused(ours) && is_refused(theirs);
        // Where a call is wrong in two ways, either error may be the one given.
        let has_two_faults =
            call.is_spoilt && (is_refused(&browser[index - 1]) || is_past_end(theirs));
        if our_error != their_error && !(has_two_faults && both_refuse) {
            let how = match is_past_end(theirs) {
                true => format!("it reads past a buffer's end, but the layer gives {our_error}"),
                false => format!("the layer gives {our_error}, and the browser {their_error}"),
            };
            return Err(disagree(how));
        }
        counts.calls += 1;
        counts.errors += usize::from(both_refuse);

        if call.is_draw() && !is_past_end(theirs) {
            let (Some(ours), Some(theirs)) = (picture(ours), picture(theirs)) else {
                return Err(disagree("one side gave no picture".into()));
            };
            if let Err(mismatch) = compare::compare(&theirs, &ours) {
                let how = format!("the pictures differ: {mismatch}");
                return Err(Disagreement { index, how, pictures: Some([ours, theirs]) });
            }
            counts.draws += usize::from(!both_refuse);
            counts.textured_draws += usize::from(!both_refuse && is_textured(&theirs));
        }
    }
    Ok(counts)
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.calls += other.calls;
        self.errors += other.errors;
        self.draws += other.draws;
        self.textured_draws += other.textured_draws;
    }
}

fn is_past_end(outcome: &Value) -> bool {
    outcome["pastEnd"] == true
}

fn is_refused(outcome: &Value) -> bool {
    outcome["error"] != glow::NO_ERROR
}

fn error_name(outcome: &Value) -> String {
    match outcome["error"].as_u64().map(|code| code as u32) {
        Some(glow::NO_ERROR) => "no error".into(),
        Some(glow::INVALID_ENUM) => "INVALID_ENUM".into(),
        Some(glow::INVALID_VALUE) => "INVALID_VALUE".into(),
        Some(glow::INVALID_OPERATION) => "INVALID_OPERATION".into(),
        // The error that WebGL allows for it.
        None if is_past_end(outcome) => "INVALID_OPERATION".into(),
        _ => format!("error {}", outcome["error"]),
    }
}

fn picture(outcome: &Value) -> Option<Pixels> {
    let bytes = hex::decode(outcome["pixels"].as_str()?).ok()?;
    let data: Vec<_> = bytes.rchunks(WIDTH as usize * 4).flatten().copied().collect();
    let is_whole = data.len() == (WIDTH * HEIGHT * 4) as usize;
    is_whole.then_some(Pixels { width: WIDTH, height: HEIGHT, has_alpha: true, data })
}

/// `rows.frag` shows `u_A` in every fourth row from the bottom.
fn is_textured(picture: &Pixels) -> bool {
    (3..HEIGHT).step_by(4).any(|y| (0..WIDTH).any(|x| picture.rgba(x, y)[..3] != [0; 3]))
}
