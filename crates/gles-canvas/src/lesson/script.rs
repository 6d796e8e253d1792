//! `--events`: input written down, as in `drag:200,200,260,180+wheel:-2+key:ArrowLeft`.

use gles_record::{Event, PointerAction};

pub(crate) const FORMS: &str =
    "click:X,Y drag:X,Y,X,Y down:X,Y move:X,Y up:X,Y wheel:N key:CODE keydown:CODE keyup:CODE";

pub(crate) fn parse(script: &str) -> Option<Vec<Event>> {
    Some(script.split('+').map(parse_step).collect::<Option<Vec<_>>>()?.concat())
}

fn parse_step(step: &str) -> Option<Vec<Event>> {
    use PointerAction::*;
    let (name, rest) = step.split_once(':')?;
    let pointer = |action, x, y| Event::Pointer { action, x, y };
    let key = |is_down| Event::Key { code: rest.to_owned(), is_down };
    // Every code is a word like `KeyW`, `Digit1` or `Space`, so `w` is a slip that no key matches.
    let is_code = rest.len() > 1
        && rest.starts_with(|c: char| c.is_ascii_uppercase())
        && rest.chars().all(|c| c.is_ascii_alphanumeric());
    let number = |text: &str| text.parse::<f32>().ok().filter(|number| number.is_finite());
    let numbers: Option<Vec<_>> = rest.split(',').map(number).collect();
    Some(match (name, numbers.as_deref()) {
        ("click", Some(&[x, y])) => vec![pointer(Down, x, y), pointer(Up, x, y)],
        ("drag", Some(&[x, y, to_x, to_y])) => {
            vec![pointer(Down, x, y), pointer(Move, to_x, to_y), pointer(Up, to_x, to_y)]
        }
        ("down", Some(&[x, y])) => vec![pointer(Down, x, y)],
        ("move", Some(&[x, y])) => vec![pointer(Move, x, y)],
        ("up", Some(&[x, y])) => vec![pointer(Up, x, y)],
        ("wheel", Some(&[steps])) => vec![Event::Wheel { steps }],
        ("key", _) if is_code => vec![key(true), key(false)],
        ("keydown", _) if is_code => vec![key(true)],
        ("keyup", _) if is_code => vec![key(false)],
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_forms_mean_the_long_ones() {
        let long = "down:1,2+move:-3,4.5+up:-3,4.5+keydown:KeyW+keyup:KeyW+down:5,6+up:5,6";
        assert_eq!(parse(long).unwrap().len(), 7);
        assert_eq!(parse("drag:1,2,-3,4.5+key:KeyW+click:5,6"), parse(long));
    }

    #[test]
    fn a_slip_is_refused() {
        for script in ["", "click", "click:1", "drag:1,2,3", "wheel:NaN", "key:w", "key:Space+"] {
            assert_eq!(parse(script), None, "{script}");
        }
    }
}
