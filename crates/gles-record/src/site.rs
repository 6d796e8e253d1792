//! A line of the program.

use std::fmt;
use std::panic::Location;

/// The line that made a call. It displays as `src/main.rs:12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site(pub &'static Location<'static>);

impl Site {
    /// The line outside the layer that led here.
    #[track_caller]
    #[inline]
    pub fn caller() -> Self {
        Self(Location::caller())
    }

    /// The file, from its crate's `src` on.
    pub fn short_file(self) -> String {
        let file = self.0.file().replace('\\', "/");
        file[file.rfind("/src/").map_or(0, |slash| slash + 1)..].to_owned()
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.short_file(), self.0.line())
    }
}
