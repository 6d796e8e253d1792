//! The shape of one image of a texture.

use crate::constants::Constant;
use std::fmt;

/// One image of a texture. It displays as its size: `256x256`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub width: i32,
    pub height: i32,
    pub format: u32,
    pub ty: u32,
}

impl Level {
    pub fn is_power_of_two(self) -> bool {
        self.width.count_ones() == 1 && self.height.count_ones() == 1
    }

    pub fn format_and_type(self) -> [Constant; 2] {
        [self.format, self.ty].map(Constant)
    }

    /// This level and each smaller one, down to 1x1.
    pub fn pyramid(self) -> impl Iterator<Item = Level> {
        std::iter::successors(Some(self), |&level| {
            let (width, height) = ((level.width / 2).max(1), (level.height / 2).max(1));
            (level.width > 1 || level.height > 1).then_some(Level { width, height, ..level })
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
