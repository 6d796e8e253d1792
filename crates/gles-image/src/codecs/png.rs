use png::{ColorType, Decoder, DecodingError, Info, Transformations};

use super::{Header, Result, Source, check_size};
use crate::colour::{Channels, Profile, Samples};
use crate::error::Cause;
use crate::orient::Orientation;

pub fn read_header(source: Source) -> Result<Header> {
    let mut decoder = Decoder::new(source);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let (width, height) = decoder.read_header_info()?.size();
    let size = (width as usize, height as usize);
    check_size(size.0, size.1)?; // Before `read_info` sets memory aside for a row.
    let mut reader = decoder.read_info()?;
    let exif = reader.info().exif_metadata.as_deref();
    let orientation = exif.map_or(Orientation::UPRIGHT, Orientation::from_exif);
    let read_samples = move || {
        let channels = match reader.output_color_type().0 {
            ColorType::Grayscale => Channels::Grey,
            ColorType::GrayscaleAlpha => Channels::GreyAlpha,
            ColorType::Rgb | ColorType::Indexed => Channels::Rgb,
            ColorType::Rgba => Channels::Rgba,
        };
        let mut data = vec![0; size.0 * size.1 * channels.count()];
        reader.next_frame(&mut data)?;
        Ok(Samples { data, channels, profile: profile(reader.info()) })
    };
    Header::new(size, orientation, Box::new(read_samples))
}

/// The chunks that can describe the colours, in the order of the PNG specification.
fn profile(info: &Info) -> Option<Profile> {
    let code_points = info.coding_independent_code_points;
    let coded =
        code_points.and_then(|c| Profile::from_code_points(c.color_primaries, c.transfer_function));
    coded.or_else(|| Profile::from_icc(info.icc_profile.as_ref()?)).or_else(|| {
        let (gamma, chrm) = info.gama_chunk.zip(info.chrm_chunk).filter(|_| info.srgb.is_none())?;
        let points = [chrm.white, chrm.red, chrm.green, chrm.blue];
        let points = points.map(|(x, y)| (x.into_value(), y.into_value()));
        Profile::from_chromaticities(points, 1.0 / gamma.into_value())
    })
}

impl From<DecodingError> for Cause {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            _ => Self::Damaged(error.to_string()),
        }
    }
}
