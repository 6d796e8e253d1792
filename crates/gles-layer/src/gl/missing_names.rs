//! Why a program has no attribute or uniform of the name that was asked for.

use crate::explain::*;
use crate::state::objects::Linked;
use gles_glsl::Qualifier;

/// Enough to choose from, however many a shader declares.
const MOST_DECLARATIONS: usize = 64;

pub(super) fn explain_missing(
    linked: &Linked,
    wanted: Qualifier,
    name: &str,
    site: Site,
) -> Box<Finding> {
    let all = || {
        let sources = [&linked.vertex, &linked.fragment].into_iter();
        sources.flat_map(|source| source.shader.declarations().map(move |it| (source, it)))
    };
    let base = name.split(['[', '.']).next().unwrap_or(name);
    let named = || all().filter(|(_, it)| it.name == base);
    let (kind, name) = (wanted.keyword(), name.to_owned());
    let same_kind =
        named().filter(|(_, it)| it.qualifier == wanted).max_by_key(|(_, it)| it.is_active);
    let Some((source, it)) = same_kind.or_else(|| named().next()) else {
        let mut others: Vec<Declared> = Vec::new();
        for (source, it) in all().filter(|(_, it)| it.qualifier == wanted).take(MOST_DECLARATIONS) {
            let is_asked_for =
                linked.slots.iter().any(|slot| slot.name.split(['[', '.']).next() == Some(it.name));
            if others.iter().all(|other| other.name != it.name) {
                let place = it.span.place(&source.file, source.shader.text());
                others.push(Declared { name: it.name.to_owned(), place, is_asked_for });
            }
        }
        return found(Problem::UnknownName { kind, name, site, others }).at(site);
    };
    let declared = format!("{}:{}", source.file, source.shader.line(it.span));
    let problem = if it.qualifier != wanted {
        Problem::OtherKindOfName { kind, name, actual: it.qualifier.keyword(), declared }
    } else if it.is_active {
        Problem::NoSuchPart { name, ty: source.shader.type_name(it.ty), declared }
    } else {
        Problem::UnusedName { kind, name, declared }
    };
    found(problem).at(site)
}
