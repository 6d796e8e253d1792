//! Judges one scene, as the native lesson, its twin and its wasm build ran it.

use super::calls::{self, Record};
use gles_record::{Arg, Real, Report};
use std::path::{Path, PathBuf};
use xtask::report::Entry;
use xtask::{Pixels, compare};

/// What one of the three made of a scene.
#[derive(Clone)]
pub struct Run {
    pub report: Report,
    /// `None` only if the report has a failure.
    pub picture: Option<Pixels>,
}

#[derive(Clone)]
pub struct Runs {
    pub scene: String,
    /// The lesson's, from the root of the checkout.
    pub folder: PathBuf,
    pub native: Run,
    pub twin: Run,
    pub wasm: Run,
}

impl Runs {
    /// Everything in which the three differ. Source files are found from `root`.
    pub fn faults(&self, root: &Path) -> Vec<String> {
        let [native, twin, wasm] = self.sides();
        let failures = self.sides().into_iter().filter_map(|(side, run)| {
            Some(format!("{side} failed: {}", run.report.failure.as_ref()?))
        });
        let mut faults: Vec<_> = failures.collect();
        if !faults.is_empty() {
            return faults;
        }
        if self.calls() == 0 {
            faults.push("native recorded no calls".into());
        }
        for other in [twin, wasm] {
            faults
                .extend(calls::compare(root, &self.folder, &record(native), &record(other)).err());
        }
        if self.native.report.explanations != self.wasm.report.explanations {
            let [expected, actual] = [&self.native, &self.wasm].map(|run| {
                run.report.explanations.iter().map(|why| &*why.text.en).collect::<String>()
            });
            faults.push(format!("explanations differ\n  native: {expected}\n  wasm: {actual}"));
        }
        for ((a, first), (b, second)) in [(native, twin), (native, wasm), (twin, wasm)] {
            if let Some((first, second)) = first.picture.as_ref().zip(second.picture.as_ref())
                && let Err(mismatch) = compare::compare(first, second)
            {
                faults.push(format!("the {a} and {b} pictures differ: {mismatch}"));
            }
        }
        // One rasteriser drew both of these, so there is nothing for the tolerance to excuse.
        if faults.is_empty() && self.twin.picture != self.wasm.picture && self.is_bit_exact() {
            faults.push("the twin and wasm pictures differ, though their calls are equal".into());
        }
        faults
    }

    pub fn calls(&self) -> usize {
        self.native.report.calls.len()
    }

    /// The three pictures, and where the twin's differs from the native one.
    pub fn entry(&self, title: String, faults: Vec<String>) -> Entry {
        let (native, twin) = (self.native.picture.as_ref(), self.twin.picture.as_ref());
        let captions = ["native", "twin", "native against twin"];
        let mut entry = Entry::new(title, faults).comparing(captions, native, twin);
        if let Some(wasm) = self.wasm.picture.clone() {
            entry.pictures.insert(entry.pictures.len().min(2), ("wasm".into(), wasm));
        }
        entry
    }

    /// Whether the twin and the wasm build gave uniforms the very same floats.
    fn is_bit_exact(&self) -> bool {
        let floats = |run: &Run| -> Vec<Real> {
            let args = run.report.calls.iter().flat_map(|call| &call.args);
            let numbers = args.flat_map(|arg| match arg {
                Arg::Float(number) => std::slice::from_ref(number),
                Arg::Floats(numbers) => numbers,
                _ => &[],
            });
            // JavaScript can't tell a whole float from an integer.
            numbers.copied().filter(|number| number.0.fract() != 0.0).collect()
        };
        floats(&self.twin) == floats(&self.wasm)
    }

    fn sides(&self) -> [(&'static str, &Run); 3] {
        [("native", &self.native), ("twin", &self.twin), ("wasm", &self.wasm)]
    }
}

fn record<'a>((side, run): (&'a str, &'a Run)) -> Record<'a> {
    Record { side, calls: &run.report.calls }
}
