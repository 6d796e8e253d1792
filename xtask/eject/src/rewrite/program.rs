//! A program between two passes: its files, what is known of them, and the edits so far.

use super::facts::{Call, Facts, Function};
use super::scan;
use super::source::{Edits, File, Texts, Word};
use gles_record::Explanation;

/// What can't be carried over, each with its line.
pub type Refusals = Vec<Explanation>;

pub struct Program {
    pub files: Vec<File>,
    /// Of each file.
    facts: Vec<Facts>,
}

impl Program {
    pub fn parse(texts: &Texts) -> Result<Self, Refusals> {
        let files = texts.iter().map(|(path, text)| File::parse(path, text).map_err(|e| vec![*e]));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        Ok(Self { facts: scan::find(&files), files })
    }

    pub fn parts(&self) -> impl Iterator<Item = (&File, &Facts)> {
        self.files.iter().zip(&self.facts)
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.files.iter().flat_map(|file| &file.words)
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.facts.iter().flat_map(|facts| &facts.calls)
    }

    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.facts.iter().flat_map(|facts| &facts.functions)
    }

    /// Whether its parameters can change, because it is only ever called, and by name.
    pub fn is_free_to_change(&self, function: &Function) -> bool {
        let mut values = self.facts.iter().flat_map(|facts| &facts.paths);
        !function.is_fixed
            && values.all(|path| path.name.rsplit("::").next() != Some(&function.name))
    }

    /// Runs a pass over each file. Gives `None` if it changes nothing.
    pub fn try_pass(
        &self,
        mut pass: impl FnMut(&File, &Facts, &mut Edits),
    ) -> Result<Option<Self>, Refusals> {
        let (mut texts, mut has_changed) = (Texts::new(), false);
        for (file, facts) in self.parts() {
            let mut edits = Edits::default();
            pass(file, facts, &mut edits);
            has_changed |= !edits.is_empty();
            texts.insert(file.path.clone(), edits.apply(&file.text));
        }
        has_changed.then(|| Self::parse(&texts)).transpose()
    }

    /// Runs a pass that looks at the whole program, and edits each file.
    pub fn pass(
        self,
        mut pass: impl FnMut(&Self, &File, &Facts, &mut Edits),
    ) -> Result<Self, Refusals> {
        let next = self.try_pass(|file, facts, edits| pass(&self, file, facts, edits))?;
        Ok(next.unwrap_or(self))
    }

    /// Runs a pass until it has nothing more to change.
    pub fn repeat(
        mut self,
        pass: impl Fn(&Self, &File, &Facts, &mut Edits),
    ) -> Result<Self, Refusals> {
        while let Some(next) =
            self.try_pass(|file, facts, edits| pass(&self, file, facts, edits))?
        {
            self = next;
        }
        Ok(self)
    }
}
