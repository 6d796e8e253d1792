//! The lesson's pictures and the reader's own, each decoded once.

use gles_assets::Asset;
use gles_image::Encoded;
use gles_layer::{Image, image_of};
use gles_record::{Text, text};
use gles_texels::Pixels;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::thread::{self, JoinHandle};

/// A picture of the reader's, being decoded while the driver starts.
pub(super) struct Loading {
    path: PathBuf,
    size: (u32, u32),
    decoding: JoinHandle<Result<Pixels, gles_image::Error>>,
}

impl Loading {
    pub fn start(path: &Path) -> Result<Self, Text> {
        let encoded = Encoded::open(path)?;
        let size = encoded.size();
        Ok(Self { path: path.to_owned(), size, decoding: thread::spawn(|| encoded.decode()) })
    }

    fn finish(self, max_side: u32) -> Result<Rc<Image>, Text> {
        let (path, (width, height)) = (self.path.display(), self.size);
        if width.max(height) > max_side {
            return Err(text!(
                "{path} is {width}x{height}, past this driver's limit of {max_side} a side; scale it down",
                "{path} 的大小是 {width}x{height}，而这个驱动允许的边长最多是 {max_side}；请把它缩小"
            ));
        }
        let pixels = self
            .decoding
            .join()
            .map_err(|_| text!("{path} can't be decoded", "无法解码 {path}"))??;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Rc::new(image_of(&name, pixels)))
    }
}

pub(super) struct Pictures {
    own: Vec<Rc<Image>>,
    assets: BTreeMap<&'static str, Rc<Image>>,
}

impl Pictures {
    pub fn new(own: Vec<Loading>, max_side: u32) -> Result<Self, Text> {
        let own =
            own.into_iter().map(|loading| loading.finish(max_side)).collect::<Result<_, _>>()?;
        Ok(Self { own, assets: BTreeMap::new() })
    }

    /// The picture for the lesson's request number `slot`.
    pub fn get(&mut self, slot: usize, asset: Asset) -> Result<Rc<Image>, Text> {
        if let Some(image) = self.own.get(slot).or(self.assets.get(asset.name)) {
            return Ok(image.clone());
        }
        let pixels = Encoded::from_bytes(asset.name, asset.bytes)?.decode()?;
        let image = Rc::new(image_of(asset.name, pixels));
        self.assets.insert(asset.name, image.clone());
        Ok(image)
    }

    /// The reader's pictures that a run with this many requests had no use for.
    pub fn unused(&self, requests: usize) -> &[Rc<Image>] {
        self.own.get(requests..).unwrap_or_default()
    }
}
