//! Spells `Gl` as glow's own type: `&glow::Context`, or `&'static glow::Context` where it may be
//! kept, as by a closure or a struct.

use super::facts::{Call, Facts, Function, Kind};
use super::program::Program;
use super::source::{Edits, File, Range, is_within};

/// A parameter that is the context: its file, its function and its position.
type Parameter<'a> = (&'a File, &'a Facts, &'a Function, usize);

pub fn rewrite(program: &Program, file: &File, facts: &Facts, edits: &mut Edits) {
    let borrowed = only_borrowed(program);
    for ty in facts.types.iter().filter(|ty| ty.name.rsplit("::").next() == Some("Gl")) {
        let is_here = |&(home, _, function, index): &Parameter| {
            home.path == file.path && is_within(&ty.range, &function.parameters[index].whole)
        };
        let is_in = |function: &&Function| {
            function.parameters.iter().any(|p| is_within(&ty.range, &p.whole))
        };
        let spelling = if borrowed.iter().any(is_here) {
            "&glow::Context"
        } else if facts.functions.iter().find(is_in).is_some_and(|f| has_elided_result(file, f)) {
            // A second lifetime among the parameters would leave the result's in doubt.
            "crate::host::Gl"
        } else {
            "&'static glow::Context"
        };
        edits.replace(ty.range.clone(), spelling);
    }
}

fn has_elided_result(file: &File, function: &Function) -> bool {
    let result = file.text[function.result.clone()].replace("&'", "'");
    !function.has_self && (result.contains('&') || result.contains("'_"))
}

/// The parameters that are only called on, or passed to others of this kind.
fn only_borrowed(program: &Program) -> Vec<Parameter<'_>> {
    let mut borrowed = Vec::new();
    for (file, facts) in program.parts() {
        for function in &facts.functions {
            let has_lifetime = has_elided_result(file, function)
                || file.mentions("impl", &function.result).count() > 0;
            if program.is_free_to_change(function) && !has_lifetime {
                let indices = 0..function.parameters.len();
                let indices =
                    indices.filter(|&index| function.parameters[index].kind == Some(Kind::Gl));
                borrowed.extend(indices.map(|index| (file, facts, function, index)));
            }
        }
    }
    loop {
        let lends = |call: &Call, at: &Range| {
            let is_given =
                |index: usize, arguments: &[super::facts::Argument]| arguments[index].range == *at;
            let mut callees =
                program.functions().filter_map(|f| Some((f, call.arguments_for(f)?))).peekable();
            let is_borrowed = |(f, arguments): (&Function, _)| {
                borrowed
                    .iter()
                    .any(|&(.., other, index)| std::ptr::eq(f, other) && is_given(index, arguments))
            };
            let is_hosts = call.module.as_deref() == Some("host")
                && call.arguments.iter().any(|a| a.range == *at);
            !call.is_in_closure
                && (call.receiver.as_ref().is_some_and(|receiver| receiver.range == *at)
                    || is_hosts
                    || callees.peek().is_some() && callees.all(is_borrowed))
        };
        let stays = |&(file, facts, function, index): &Parameter| {
            let name = function.parameters[index].name.as_ref().map_or("", |(name, _)| name);
            file.mentions(name, &function.body)
                .all(|word| facts.calls.iter().any(|call| lends(call, &word.range)))
        };
        let fewer: Vec<_> = borrowed.iter().copied().filter(stays).collect();
        if fewer.len() == borrowed.len() {
            return fewer;
        }
        borrowed = fewer;
    }
}
