//! One run of a lesson on each API, and the check of what it drew and said.

use crate::picture::{Picture, asset_path};
use glam::{Vec2, Vec3, vec2};
use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Output};
use tempfile::TempDir;

/// Only Linux is sure to have OpenGL ES.
const APIS: &[&str] = if cfg!(target_os = "linux") { &["gles", "gl"] } else { &["gl"] };

/// A place on the canvas.
#[derive(Clone, Copy)]
pub struct Point {
    /// In pixels from the bottom left, as `gl_FragCoord` counts them.
    pub pixel: Vec2,
    /// The canvas's width and height.
    pub size: Vec2,
}

impl Point {
    /// From 0 to 1 across the canvas.
    pub fn unit(self) -> Vec2 {
        self.pixel / self.size
    }

    /// From -1 to 1 across the canvas, as `gl_Position` counts.
    pub fn clip(self) -> Vec2 {
        self.unit() * 2.0 - 1.0
    }

    /// The place from 0 to 1 within the square that has its corners at ±0.5.
    pub fn in_square(self) -> Option<Vec2> {
        (self.clip().abs().max_element() < 0.5).then_some(self.clip() + 0.5)
    }

    /// In a side-by-side view: the cell's number in reading order, and the place from 0 to 1 in it.
    pub fn in_grid(self, columns: usize, rows: usize) -> Option<(usize, Vec2)> {
        let cell_size = (self.size / vec2(columns as f32, rows as f32)).floor();
        let gap = (cell_size.min_element() / 32.0).floor();
        let cell = (self.pixel / cell_size).floor();
        let place = (self.pixel - cell * cell_size - gap) / (cell_size - 2.0 * gap);
        let (column, row) = (cell.x as usize, cell.y as usize);
        let is_inside = place.min_element() >= 0.0 && place.max_element() < 1.0;
        (column < columns && row < rows && is_inside)
            .then(|| ((rows - 1 - row) * columns + column, place))
    }
}

/// A command line, and what is expected of it.
#[must_use]
pub struct Case {
    program: &'static str,
    arguments: Vec<String>,
    folder: TempDir,
    size: Option<Vec2>,
    codes: BTreeSet<String>,
    levels: f32,
    slack: f32,
}

/// Starts a case. `program` is the lesson's `env!("CARGO_BIN_EXE_...")`.
pub fn case(program: &'static str, flags: &str) -> Case {
    Case {
        program,
        arguments: flags.split_whitespace().map(String::from).collect(),
        folder: TempDir::new().expect("a temporary folder"),
        size: None,
        codes: BTreeSet::new(),
        levels: 1.0,
        // Lets a pixel whose centre is on a texel's or a shape's edge take either side.
        slack: 1.0 / 128.0,
    }
}

impl Case {
    pub fn size(mut self, width: u32, height: u32) -> Self {
        self.arguments.extend(["--size".into(), format!("{width}x{height}")]);
        self.size = Some(vec2(width as f32, height as f32));
        self
    }

    /// Passes the picture as the next `--image`.
    pub fn image(mut self, picture: &Picture) -> Self {
        let name = format!("{}.png", self.arguments.len());
        picture.save(&self.folder.path().join(&name));
        self.arguments.extend(["--image".into(), name]);
        self
    }

    /// Passes one of the lessons' own files, as it is, as the next `--image`.
    pub fn asset(mut self, name: &str) -> Self {
        self.arguments.extend(["--image".into(), asset_path(name)]);
        self
    }

    /// Gives the lesson these shaders, by file name and source, in place of its own.
    pub fn shaders(mut self, files: &[(&str, &str)]) -> Self {
        for (name, source) in files {
            fs::write(self.folder.path().join(name), source).expect("a writable folder");
        }
        self.arguments.extend(["--shaders".into(), ".".into()]);
        self
    }

    /// Expects the warning or error with this code. Any that isn't expected fails the case.
    pub fn explains(mut self, code: &str) -> Self {
        self.codes.insert(code.into());
        self
    }

    /// For filtered texels: drivers keep weights and each step's result in as few as 8 bits.
    pub fn filtered(self) -> Self {
        self.within(3)
    }

    /// How far a channel may be off, of 255. Rounding alone, the default, is 1.
    pub fn within(mut self, levels: u8) -> Self {
        self.levels = levels.into();
        self
    }

    /// For vertices that lie between pixels: a driver may move them to a grid of 1/16 pixel.
    pub fn snapped(mut self) -> Self {
        self.slack = 1.0 / 16.0;
        self
    }

    /// Runs the lesson on each API, and compares every pixel with `expected`, clamped.
    #[track_caller]
    pub fn check(self, expected: impl Fn(Point) -> Vec3) {
        for api in APIS {
            let (output, said) = self.run(api);
            assert!(output.status.success(), "{said}");
            assert_eq!(explanation_codes(&said), self.codes, "{said}");

            let shot = Picture::open(&self.folder.path().join(format!("{api}.png")));
            let size = shot.size();
            assert_eq!(size, self.size.unwrap_or(size), "{said}");
            for (pixel, actual) in shot.centres_and_colors() {
                let at = |offset| {
                    expected(Point { pixel: pixel + offset, size }).clamp(Vec3::ZERO, Vec3::ONE)
                };
                assert!(
                    actual.w == 1.0 && self.accepts(actual.truncate(), at),
                    "the pixel at {pixel} from the bottom left is {:.0}, not {:.1}\n{said}",
                    actual * 255.0,
                    at(Vec2::ZERO) * 255.0,
                );
            }
        }
    }

    /// Expects the lesson to fail on each API, with these words in its message.
    #[track_caller]
    pub fn fails_with(self, words: &str) {
        for api in APIS {
            let (output, said) = self.run(api);
            assert_eq!(output.status.code(), Some(1), "{said}");
            assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{said}");
        }
    }

    /// Also gives the command line and what the lesson said, for a failure's message.
    fn run(&self, api: &str) -> (Output, String) {
        let output = Command::new(self.program)
            .current_dir(self.folder.path())
            .args(&self.arguments)
            .args(["--lang", "en", "--api", api, "--screenshot", &format!("{api}.png")])
            .output()
            .expect("the lesson's program");
        let stderr = String::from_utf8_lossy(&output.stderr);
        let said = format!("$ {} {} --api {api}\n{stderr}", self.program, self.arguments.join(" "));
        (output, said)
    }

    fn accepts(&self, actual: Vec3, expected: impl Fn(Vec2) -> Vec3) -> bool {
        let margin = (self.levels + 0.01) / 255.0;
        let (mut low, mut high) = (Vec3::INFINITY, Vec3::NEG_INFINITY);
        [Vec2::ZERO, vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE].iter().any(
            |corner| {
                let color = expected(corner * self.slack);
                (low, high) = (low.min(color), high.max(color));
                actual.cmpge(low - margin).all() && actual.cmple(high + margin).all()
            },
        )
    }
}

fn explanation_codes(stderr: &str) -> BTreeSet<String> {
    let rests = stderr
        .lines()
        .filter_map(|line| line.strip_prefix("warning[").or_else(|| line.strip_prefix("error[")));
    rests.filter_map(|rest| Some(rest.split_once(']')?.0.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_past_the_tolerance_is_refused() {
        let grey = |level: f32| Vec3::splat(level / 255.0);
        assert!(case("", "").accepts(grey(101.0), |_| grey(100.0)));
        assert!(!case("", "").accepts(grey(102.0), |_| grey(100.0)));
        assert!(!case("", "").filtered().accepts(grey(96.0), |_| grey(100.0)));
        assert!(!case("", "").accepts(grey(100.0), |_| Vec3::NAN));
    }

    #[test]
    fn only_a_pixel_on_an_edge_may_take_either_side() {
        let edge_at = |x: f32| move |offset: Vec2| Vec3::splat(f32::from(offset.x > x));
        assert!(case("", "").accepts(Vec3::ONE, edge_at(0.0)));
        assert!(!case("", "").snapped().accepts(Vec3::ONE, edge_at(0.1)));
    }
}
