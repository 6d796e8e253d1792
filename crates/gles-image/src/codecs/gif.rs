use gif::{DecodeOptions, DecodingError};

use super::{Header, Result, Source};
use crate::colour::{Channels, Samples};
use crate::error::Cause;
use crate::orient::Orientation;

pub fn read_header(source: Source) -> Result<Header> {
    let mut decoder = DecodeOptions::new().read_info(source)?;
    let frame = decoder.next_frame_info()?.ok_or(Cause::CutShort)?.clone();
    let [left, top, frame_width, frame_height] =
        [frame.left, frame.top, frame.width, frame.height].map(usize::from);
    super::check_size(frame_width, frame_height)?;
    // Browsers grow the picture to hold its first frame.
    let width = usize::from(decoder.width()).max(left + frame_width);
    let height = usize::from(decoder.height()).max(top + frame_height);
    let read_samples = move || {
        // Browsers give the transparent index, and any index past the palette, no colour at all.
        let mut colours = [[0; 4]; 256];
        for (colour, &[r, g, b]) in colours.iter_mut().zip(decoder.palette()?.as_chunks().0) {
            *colour = [r, g, b, 255];
        }
        if let Some(index) = frame.transparent {
            colours[usize::from(index)] = [0; 4];
        }
        let mut indices = vec![0; frame_width * frame_height];
        decoder.read_into_buffer(&mut indices)?;
        let mut data = vec![[0; 4]; width * height];
        for (row, indices) in data.chunks_mut(width).skip(top).zip(indices.chunks(frame_width)) {
            for (pixel, &index) in row[left..].iter_mut().zip(indices) {
                *pixel = colours[usize::from(index)];
            }
        }
        Ok(Samples { data: data.into_flattened(), channels: Channels::Rgba, profile: None })
    };
    Header::new((width, height), Orientation::UPRIGHT, Box::new(read_samples))
}

impl From<DecodingError> for Cause {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::Io(error) => error.into(),
            DecodingError::UnexpectedEof => Self::CutShort,
            _ => Self::Damaged(error.to_string()),
        }
    }
}
