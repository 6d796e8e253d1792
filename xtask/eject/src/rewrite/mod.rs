//! Turns a program's Rust into the same program on plain glow. Nothing is built or run here.
//!
//! Each pass parses the text, and edits it by the spans of what it finds. All that is refused is
//! found before the first edit, so that its line is the reader's.

mod calls;
mod context;
mod controls;
mod declaration;
mod dollars;
mod facts;
mod frames;
mod host;
mod imports;
mod needs;
mod program;
mod prune;
mod safety;
mod scan;
mod source;
#[cfg(test)]
mod tests;

pub use calls::Pictures;
pub use controls::Chosen;
pub use declaration::Canvas;
pub use program::{Program, Refusals};
pub use source::{File, MAIN, Texts};

use controls::Controls;
use declaration::Declaration;
use host::Host;
use needs::Needs;
use std::collections::BTreeSet;

impl Program {
    /// The names of the `assets` that it mentions, such as `SKY`.
    pub fn assets(&self) -> BTreeSet<&str> {
        calls::assets(self).collect()
    }

    /// The flags of its first scene, as they are written.
    pub fn first_flags(&self) -> String {
        self.files.iter().find_map(Declaration::find).map(|found| found.flags).unwrap_or_default()
    }

    /// Its files on plain glow, and the host's. They have yet to be formatted.
    pub fn rewrite(
        self,
        chosen: &Chosen,
        pictures: &Pictures,
        canvas: &Canvas,
    ) -> Result<Texts, Refusals> {
        let (program, host) = self.move_onto_host(chosen, pictures, canvas)?;
        // This goes by `Gl`, which `spell_out` replaces.
        let host = (host::PATH.to_owned(), host.text_for(&program)?);
        Ok(program.spell_out()?.into_iter().chain([host]).collect())
    }

    /// As [`Self::rewrite`], but without the host, which takes most of the time.
    pub fn rewrite_own_files(
        self,
        chosen: &Chosen,
        pictures: &Pictures,
        canvas: &Canvas,
    ) -> Result<Texts, Refusals> {
        self.move_onto_host(chosen, pictures, canvas)?.0.spell_out()
    }

    fn spell_out(self) -> Result<Texts, Refusals> {
        let program = self.pass(context::rewrite)?;
        Ok(program.files.into_iter().map(|file| (file.path, file.text)).collect())
    }

    /// Every pass but the last.
    fn move_onto_host(
        self,
        chosen: &Chosen,
        pictures: &Pictures,
        canvas: &Canvas,
    ) -> Result<(Self, Host), Refusals> {
        let (host, mut refusals) = (Host::read(&Needs::of(&self, canvas))?, Refusals::new());
        let controls = Controls::find(&self, chosen, &mut refusals);
        Declaration::check(&self, &mut refusals);
        calls::check(&self, &host, &mut refusals);
        imports::check(&self, &mut refusals);
        if !refusals.is_empty() {
            return Err(refusals);
        }
        // Only what loses its last use here is pruned. What was unused before is the reader's.
        let was_used: BTreeSet<_> =
            self.words().filter(|w| !w.is_definition()).map(|w| w.name.clone()).collect();

        let program = self
            .pass(|_, file, facts, edits| {
                controls.rewrite(file, facts, edits);
                Declaration::find(file).inspect(|found| found.rewrite(file, canvas, edits));
            })?
            .pass(|all, file, facts, edits| {
                calls::rewrite(all, &host, pictures, file, facts, edits)
            })?
            .repeat(|all, file, facts, edits| {
                prune::unused_constants(all, file, edits, |name| was_used.contains(name));
                prune::unused_handles(all, file, facts, edits);
            })?
            .pass(|all, file, facts, edits| safety::rewrite(all, &host, file, facts, edits))?
            .pass(|all, file, _, edits| imports::rewrite(all, &host, file, edits))?;
        Ok((program, host))
    }
}
