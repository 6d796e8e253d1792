//! A picture that is ready to upload.

#[cfg(not(target_family = "wasm"))]
use std::cell::LazyCell;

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
    #[cfg(not(target_family = "wasm"))]
    unconverted: Option<Lazy<Option<Picture>>>,
}

#[cfg(not(target_family = "wasm"))]
type Lazy<T> = LazyCell<T, Box<dyn FnOnce() -> T>>;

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

#[cfg(not(target_family = "wasm"))]
impl Image {
    /// Says how to get the file's own numbers, for UNPACK_COLORSPACE_CONVERSION_WEBGL. Few
    /// programs want them, so `decode` runs only when one does.
    #[doc(hidden)]
    pub fn with_unconverted(self, decode: impl FnOnce() -> Option<Picture> + 'static) -> Self {
        Self { unconverted: Some(LazyCell::new(Box::new(decode))), ..self }
    }

    pub(super) fn pixels(&self, is_unconverted: bool) -> &Picture {
        let own = self.unconverted.as_ref().filter(|_| is_unconverted).and_then(|own| own.as_ref());
        // The file may have been replaced since it was loaded.
        own.filter(|own| [own.width, own.height] == self.size).unwrap_or(&self.picture)
    }
}

pub fn image_of(name: &str, picture: Picture) -> Image {
    #[cfg(not(target_family = "wasm"))]
    let size = [picture.width, picture.height];
    #[cfg(target_family = "wasm")]
    let size = [picture.natural_width(), picture.natural_height()];
    Image {
        name: name.to_owned(),
        size,
        picture,
        #[cfg(not(target_family = "wasm"))]
        unconverted: None,
    }
}
