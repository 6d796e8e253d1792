//! What is refused for its size.

/// The most pixels that a picture may have on either side.
pub const MAX_SIDE: u32 = 16384;
/// The length of the longest file that is opened.
pub const MAX_FILE_BYTES: u64 = 2 << 30;
