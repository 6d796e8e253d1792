//! The Rust type that some bytes came from. glow takes only bytes, but `cast_slice` saw the type.

use std::cell::Cell;

type Cast = (*const u8, usize, &'static str);

thread_local! {
    /// The latest few, as a program may cast its vertices and its indices before it uploads either.
    static CASTS: Cell<[Option<Cast>; 4]> = const { Cell::new([None; 4]) };
}

/// Notes that these bytes are a slice of the named type.
pub fn note_cast(bytes: &[u8], rust_type: &'static str) {
    let [a, b, c, _] = CASTS.get();
    CASTS.set([Some((bytes.as_ptr(), bytes.len(), rust_type)), a, b, c]);
}

/// Each note is used once, as other data may come to lie at the same address.
pub(crate) fn type_of(bytes: &[u8]) -> Option<&'static str> {
    let (mut casts, mut found) = (CASTS.get(), None);
    for cast in &mut casts {
        let noted = cast.take_if(|(at, len, _)| (*at, *len) == (bytes.as_ptr(), bytes.len()));
        found = found.or(noted);
    }
    CASTS.set(casts);
    found.map(|(.., rust_type)| rust_type)
}
