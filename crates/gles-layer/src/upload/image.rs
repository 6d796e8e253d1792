//! A picture that is ready to upload.

/// What the host decodes a picture into.
#[cfg(not(target_family = "wasm"))]
pub type Picture = gles_texels::Pixels;
#[cfg(target_family = "wasm")]
pub type Picture = web_sys::HtmlImageElement;

/// A loaded picture: what an `<img>` is to a script.
pub struct Image {
    name: String,
    size: [u32; 2],
    pub(super) picture: Picture,
}

impl Image {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn width(&self) -> i32 {
        self.size[0] as i32
    }

    pub fn height(&self) -> i32 {
        self.size[1] as i32
    }

    /// Whether both sides are powers of two, which WebGL 1 needs for repeating and for mipmaps.
    pub fn is_power_of_two(&self) -> bool {
        self.size.iter().all(|side| side.is_power_of_two())
    }
}

pub fn image_of(name: &str, picture: Picture) -> Image {
    #[cfg(not(target_family = "wasm"))]
    let size = [picture.width, picture.height];
    #[cfg(target_family = "wasm")]
    let size = [picture.natural_width(), picture.natural_height()];
    Image { name: name.to_owned(), size, picture }
}
