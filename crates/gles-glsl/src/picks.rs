//! Finds the samplers that a loop's index picks from an array.

use crate::tree::{ExprId, Tree};

/// Whether an expression has a sampler in it, and an index that isn't constant leads there.
pub(crate) fn is_picked_sampler(tree: &Tree, id: ExprId) -> bool {
    tree.has_sampler(tree.expressions[id].ty)
        && tree.root(id).is_some()
        && !picks(tree, id).is_empty()
}

/// The base and the index of each `[…]` on the way to an expression that isn't constant.
pub(crate) fn picks(tree: &Tree, mut id: ExprId) -> Vec<(ExprId, ExprId)> {
    let mut picks = Vec::new();
    while let [base, rest @ ..] = &tree.expressions[id].operands[..] {
        picks
            .extend(rest.first().filter(|&&it| tree.constant(it).is_none()).map(|&it| (*base, it)));
        id = *base;
    }
    picks
}
