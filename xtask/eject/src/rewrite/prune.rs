//! Takes out what the other passes have left with nothing to do, such as a `page` that was only
//! asked for controls.

use super::facts::{Call, Facts, Function};
use super::program::Program;
use super::source::{Edits, File, Range, range};
use syn::visit::Visit;

/// Removes each context or page that is passed, stored or named, and never used.
pub fn unused_handles(program: &Program, file: &File, facts: &Facts, edits: &mut Edits) {
    for (home, its_facts) in program.parts() {
        for function in &its_facts.functions {
            for (index, parameter) in function.parameters.iter().enumerate() {
                if !is_unused(home, function, index) {
                    continue;
                }
                let can_go = can_go(program, function, index);
                if can_go {
                    for arguments in
                        facts.calls.iter().filter_map(|call| call.arguments_for(function))
                    {
                        edits.remove_listed(file, &arguments[index].range);
                    }
                }
                match &parameter.name {
                    _ if home.path != file.path => {}
                    _ if can_go => edits.remove_listed(file, &parameter.whole),
                    Some((name, at)) if !name.starts_with('_') => edits.insert(at.start, "_"),
                    _ => {}
                }
            }
        }
    }
    for (alias, body) in &facts.aliases {
        if file
            .mentions(&alias.name, &(alias.range.end..body.end.max(alias.range.end)))
            .next()
            .is_none()
        {
            edits.remove_lines(file, &alias.range);
        }
    }
    for field in &facts.fields {
        let is_read = program.parts().any(|(_, facts)| facts.read_fields.contains(&field.name));
        if !is_read {
            edits.remove_listed(file, &field.range);
        }
    }
}

fn is_unused(file: &File, function: &Function, index: usize) -> bool {
    let parameter = &function.parameters[index];
    let is_named = |(name, _): &(String, _)| file.mentions(name, &function.body).next().is_some();
    parameter.kind.is_some()
        && !function.body.is_empty()
        && !parameter.name.as_ref().is_some_and(is_named)
}

/// Calls are told apart only by name and by the kinds of their arguments. So a parameter goes
/// only if every function that is called the same way loses it, and some call is seen.
fn can_go(program: &Program, function: &Function, index: usize) -> bool {
    let kinds = |f: &Function| f.parameters.iter().map(|p| p.kind).collect::<Vec<_>>();
    let all =
        program.parts().flat_map(|(file, facts)| facts.functions.iter().map(move |f| (file, f)));
    let mut alike = all.filter(|(_, f)| f.name == function.name && kinds(f) == kinds(function));
    let mut named = program.calls().filter(|call| call.name == function.name);
    let is_unclear = |call: &Call| {
        call.arguments.len() == function.parameters.len()
            && program.functions().all(|other| call.arguments_for(other).is_none())
            && call.arguments.iter().any(|argument| argument.kind.is_some())
    };
    alike.all(|(file, f)| program.is_free_to_change(f) && is_unused(file, f, index))
        && program.calls().any(|call| call.arguments_for(function).is_some())
        && !named.any(is_unclear)
}

/// Removes each constant that `was_used`, such as a control's list of choices, and now isn't.
pub fn unused_constants(
    program: &Program,
    file: &File,
    edits: &mut Edits,
    was_used: impl Fn(&str) -> bool,
) {
    struct Constants(Vec<(String, Range)>);
    impl Visit<'_> for Constants {
        fn visit_item_const(&mut self, item: &syn::ItemConst) {
            self.0.push((item.ident.to_string(), range(item)));
        }
    }
    let mut constants = Constants(Vec::new());
    constants.visit_file(&file.syntax);
    for (name, item) in constants.0.iter().filter(|(name, _)| was_used(name)) {
        if program.words().all(|word| word.name != *name || word.is_definition()) {
            edits.remove_lines(file, item);
        }
    }
}
