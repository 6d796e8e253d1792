//! Puts each function's GL calls in one `unsafe` block, under the reason that they are sound.

use super::facts::{Call, Facts, Kind};
use super::host::Host;
use super::program::Program;
use super::source::{Edits, File, Range, is_within, range};
use syn::visit::{self, Visit};
use syn::{Block, Stmt};

/// What a call needs besides a current context, by the start of its name.
const NEEDS: [(&[&str], &str); 4] = [
    (&["vertex_attrib_pointer"], "a buffer is bound for each pointer"),
    (&["tex_image_2d(", "tex_sub_image_2d("], "the slice holds every texel"),
    (&["draw_"], "the buffers hold every vertex drawn"),
    (&["read_pixels"], "the slice has room for every pixel"),
];

/// An unsafe call, or a use of a macro that makes one.
struct Site<'a> {
    range: Range,
    name: &'a str,
}

pub fn rewrite(program: &Program, host: &Host, file: &File, facts: &Facts, edits: &mut Edits) {
    let is_unsafe = |call: &&Call| {
        let is_hosts = call.module.as_deref() == Some("host");
        call.is_on(Kind::Gl)
            || is_hosts && host.functions.get(&call.name).is_some_and(|f| f.is_unsafe)
    };
    let calls = facts.calls.iter().filter(is_unsafe).filter(|call| call.in_macro.is_none());
    let mut sites: Vec<_> =
        calls.map(|call| Site { range: call.whole.clone(), name: &call.name }).collect();
    for call in program.calls().filter(is_unsafe) {
        let uses = facts.macros.iter().filter(|used| Some(&used.name) == call.in_macro.as_ref());
        sites.extend(uses.map(|used| Site { range: used.range.clone(), name: &call.name }));
    }
    Wrapper { file, sites, edits }.visit_file(&file.syntax);
}

struct Wrapper<'a> {
    file: &'a File,
    /// Those that have no block yet.
    sites: Vec<Site<'a>>,
    edits: &'a mut Edits,
}

impl Visit<'_> for Wrapper<'_> {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let text = self.file.of(attribute).replace(' ', "");
        if text.ends_with("[forbid(unsafe_code)]") || text.ends_with("[deny(unsafe_code)]") {
            self.edits.remove_lines(self.file, &range(attribute));
        }
    }

    fn visit_block(&mut self, block: &Block) {
        // A function within a function has its own block.
        let (items, statements): (Vec<_>, Vec<_>) =
            block.stmts.iter().partition(|s| matches!(s, Stmt::Item(_)));
        items.iter().for_each(|item| self.visit_stmt(item));
        let with_calls: Vec<_> =
            statements.iter().filter(|s| self.sites_in(&range(s)).count() > 0).collect();
        match with_calls[..] {
            [] => {}
            [only] if self.has_block_for_all(only) => visit::visit_stmt(self, only),
            [Stmt::Local(local @ syn::Local { init: Some(init), .. })]
                if init.diverge.is_none() =>
            {
                self.wrap_expression(range(local).start, range(&init.expr));
            }
            [Stmt::Expr(expr @ (syn::Expr::Call(_) | syn::Expr::MethodCall(_)), _)]
                if self.is_short(&range(expr)) =>
            {
                self.wrap_expression(range(expr).start, range(expr));
            }
            [first, ..] => {
                let last = with_calls.last().unwrap_or(&first);
                self.wrap_statements(block, range(first).start..range(last).end);
            }
        }
    }
}

impl Wrapper<'_> {
    fn sites_in(&self, range: &Range) -> impl Iterator<Item = &Site<'_>> {
        self.sites.iter().filter(move |site| is_within(&site.range, range))
    }

    /// Whether one block within it, such as a loop's or a closure's, has all of its calls.
    fn has_block_for_all(&self, statement: &Stmt) -> bool {
        struct Blocks(Vec<Range>);
        impl Visit<'_> for Blocks {
            fn visit_block(&mut self, block: &Block) {
                self.0.push(range(block));
            }
        }
        let mut blocks = Blocks(Vec::new());
        blocks.visit_stmt(statement);
        let count = self.sites_in(&range(statement)).count();
        blocks.0.iter().any(|block| self.sites_in(block).count() == count)
    }

    /// The comment for the calls in `range`, which now have their block.
    fn take_reason(&mut self, range: &Range) -> String {
        let is_needed = |starts: &[&str]| {
            self.sites_in(range)
                .any(|site| starts.iter().any(|start| format!("{}(", site.name).starts_with(start)))
        };
        let mut needs = vec!["the context is current"];
        needs.extend(NEEDS.iter().filter(|(starts, _)| is_needed(starts)).map(|(_, need)| need));
        self.sites.retain(|site| !is_within(&site.range, range));
        match needs[..] {
            [first, second] => format!("// SAFETY: {first}, and {second}.\n"),
            [first, second, ref rest @ ..] => {
                format!("// SAFETY: {first}, {second},\n// and {}.\n", rest.join(", and "))
            }
            _ => format!("// SAFETY: {}.\n", needs[0]),
        }
    }

    /// Whether it will fit on one line with `unsafe { … }` around it.
    fn is_short(&self, expr: &Range) -> bool {
        !self.file.text[expr.clone()].contains('\n')
            && expr.end - self.file.line_start(expr.start) <= 100
    }

    /// A comment needs a line of its own.
    fn line_break(&self, at: usize) -> &'static str {
        if self.file.text[self.file.line_start(at)..at].trim().is_empty() { "" } else { "\n" }
    }

    fn wrap_expression(&mut self, statement: usize, expr: Range) {
        let reason = self.take_reason(&expr);
        self.edits.insert(statement, format!("{}{reason}", self.line_break(statement)));
        self.edits.insert(expr.start, "unsafe { ");
        self.edits.insert(expr.end, " }");
    }

    fn wrap_statements(&mut self, block: &Block, mut calls: Range) {
        // What is declared in the new block must still be seen by all that uses it.
        for statement in &block.stmts {
            if is_within(&range(statement), &calls) && !matches!(statement, Stmt::Expr(..)) {
                calls.end = block.stmts.last().map_or(calls.end, |last| range(last).end);
            }
        }
        let items = block
            .stmts
            .iter()
            .filter(|s| matches!(s, Stmt::Item(_)) && is_within(&range(s), &calls));
        let defined = items.flat_map(|item| {
            self.file.words_in(&range(item)).iter().find(|word| word.is_definition())
        });
        let earlier = range(block).start..calls.start;
        if defined.into_iter().any(|word| self.file.mentions(&word.name, &earlier).next().is_some())
        {
            calls.start = block.stmts.first().map_or(calls.start, |first| range(first).start);
        }

        let (reason, Range { start, end }) =
            (self.take_reason(&calls), self.file.with_comments(&calls));
        self.edits.insert(start, format!("{}{reason}unsafe {{\n    ", self.line_break(start)));
        // rustfmt leaves the inside of `#[rustfmt::skip]` and of some macros where it is.
        for (offset, _) in self.file.text[start..end].match_indices('\n') {
            let at = start + offset + 1;
            let is_in_string = self.file.literals.iter().any(|literal| literal.contains(&(at - 1)));
            if !is_in_string && !self.file.text[at..].starts_with('\n') {
                self.edits.insert(at, "    ");
            }
        }
        self.edits.insert(end, "\n}");
    }
}
