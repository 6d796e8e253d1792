//! The checks that need the whole shader.

use super::{Checker, prune};
use crate::options::{MAX_DEPTH, Stage};
use crate::problem::{Cause, Problem, Result};
use crate::span::Span;
use crate::spelling::nearest;
use crate::tree::{Function, Storage, Tree};

impl Checker<'_> {
    pub fn finish(mut self, is_all_invariant: bool) -> Result<Tree> {
        let main = self.overloads.get("main").filter(|&&id| self.tree.functions[id].body.is_some());
        self.tree.main = *main.ok_or_else(|| self.no_main())?;
        check_calls(&self.tree.functions)?;
        let used = |name| self.tree.built_in(name).and_then(|variable| variable.first_use);
        if let (Some(_), Some(span)) = (used("gl_FragColor"), used("gl_FragData")) {
            return Err(Cause::BothOutputs.at(span));
        }
        if is_all_invariant && self.stage == Stage::Vertex {
            for variable in &mut self.tree.variables {
                variable.is_invariant =
                    matches!(variable.storage, Storage::Varying | Storage::BuiltInOutput);
            }
        }
        prune::prune(&mut self.tree, self.can_calls_discard)?;
        Ok(self.tree)
    }

    fn no_main(&self) -> Box<Problem> {
        let functions = &self.tree.functions;
        let similar = nearest("main", &mut functions.iter().map(|it| &*it.name));
        let meant =
            functions.iter().find(|it| Some(&*it.name) == similar || it.name == "mainImage");
        Cause::NoMain { similar: meant.map(|it| it.name.clone()) }
            .at(meant.map_or(Span::default(), |it| it.span))
    }
}

/// Every function that is called has a body, none calls itself, and calls don't go too deep.
fn check_calls(functions: &[Function]) -> Result<()> {
    #[derive(Clone, Copy)]
    enum Visit {
        Unseen,
        Open,
        /// With the length of the longest chain of calls that starts there.
        Done(usize),
    }
    let mut visits = vec![Visit::Unseen; functions.len()];
    for first in 0..functions.len() {
        // Each function on the way, how many of its calls are seen to, and its longest chain.
        let mut path = vec![(first, 0, 1)];
        while let Some((id, seen, longest)) = path.last_mut() {
            let Some(&(callee, span)) = functions[*id].calls.get(*seen) else {
                visits[*id] = Visit::Done(*longest);
                path.pop();
                continue;
            };
            visits[*id] = Visit::Open;
            let name = || functions[callee].name.clone();
            match visits[callee] {
                _ if functions[callee].body.is_none() => {
                    return Err(Cause::NoBody { name: name() }.at(span));
                }
                Visit::Open => return Err(Cause::Recursion { name: name() }.at(span)),
                Visit::Unseen => path.push((callee, 0, 1)),
                Visit::Done(length) if length >= MAX_DEPTH => return Err(Cause::TooDeep.at(span)),
                Visit::Done(length) => (*seen, *longest) = (*seen + 1, (*longest).max(length + 1)),
            }
        }
    }
    Ok(())
}
