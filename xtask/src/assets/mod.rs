//! `cargo xtask assets`: draws the lessons' textures.

mod card;
mod color;
mod cube;
mod font;
mod glass;
mod noise;
mod picture;
mod sky;
mod swatches;
#[cfg(test)]
mod tests;
mod wood;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageFormat, ImageResult};
use std::error::Error;
use std::io::Cursor;
use std::path::Path;

const JPEG_QUALITY: u8 = 95;

/// Draws every picture into `folder`, replacing the files of the same names.
pub fn run(folder: &Path) -> Result<(), Box<dyn Error>> {
    for (name, picture) in pictures() {
        let path = folder.join(name);
        let file = encode(&picture, ImageFormat::from_path(name)?)?;
        std::fs::write(&path, file)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

fn pictures() -> Vec<(&'static str, DynamicImage)> {
    let mut pictures = vec![
        ("sky.jpg", sky::sky().to_rgb().into()),
        ("circle.gif", sky::circle().to_rgb().into()),
        ("card.png", card::draw(256, 256).to_rgb().into()),
        ("card-npot.png", card::draw(300, 200).to_rgb().into()),
        ("swatches.png", swatches::draw().into()),
        ("crate.png", wood::draw().to_rgb().into()),
        ("glass.png", glass::draw().to_rgb().into()),
    ];
    pictures.extend(cube::FACES.iter().map(|face| (face.file, face.draw().to_rgb().into())));
    pictures
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> ImageResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    match format {
        ImageFormat::Jpeg => {
            picture.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))
        }
        ImageFormat::Png => picture.write_with_encoder(PngEncoder::new_with_quality(
            &mut file,
            CompressionType::Best,
            FilterType::Adaptive,
        )),
        _ => picture.write_to(&mut file, format),
    }?;
    Ok(file.into_inner())
}
