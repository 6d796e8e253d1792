//! A BMP's embedded ICC profile. Browsers honour it, and `image` doesn't read it.

use std::io::{Read, Seek, SeekFrom};

use crate::source::Source;

/// The bytes before the picture's own header, from which the profile's offset counts.
const FILE_HEADER: usize = 14;
/// Only the fifth version of the header can point to a profile.
const V5_HEADER: usize = 124;

pub fn icc_profile(source: &mut Source) -> Option<Vec<u8>> {
    let mut header = [0; V5_HEADER];
    source.seek(SeekFrom::Start(FILE_HEADER as u64)).ok()?;
    source.read_exact(&mut header).ok()?;
    let field = |at: usize| u64::from(u32::from_le_bytes(header.as_chunks().0[at / 4]));
    let (header_size, colour_space, offset, length) =
        (field(0), &header[56..60], field(112), field(116));
    // PROFILE_EMBEDDED, which is "MBED" with its low byte first.
    if header_size != V5_HEADER as u64 || colour_space != b"DEBM" {
        return None;
    }
    let mut profile = Vec::new();
    source.seek(SeekFrom::Start(FILE_HEADER as u64 + offset)).ok()?;
    source.take(length).read_to_end(&mut profile).ok()?;
    Some(profile)
}
