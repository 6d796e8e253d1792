//! The lesson's pictures and the reader's own, each decoded once.

use crate::{Image, Result};
use gles_assets::Asset;
use gles_image::Encoded;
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
    pub fn start(path: &Path) -> Result<Self> {
        let encoded = Encoded::open(path)?;
        let size = encoded.size();
        Ok(Self { path: path.to_owned(), size, decoding: thread::spawn(|| encoded.decode()) })
    }

    fn finish(self, max_side: u32) -> Result<Rc<Image>> {
        let (path, (width, height)) = (self.path.display(), self.size);
        if width.max(height) > max_side {
            let limit = format!("this driver's limit of {max_side} a side");
            return Err(format!("{path} is {width}x{height}, past {limit}; scale it down").into());
        }
        let pixels = self.decoding.join().map_err(|_| format!("{path} can't be decoded"))??;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Rc::new(Image::new(&name, pixels)))
    }
}

pub(super) struct Pictures {
    own: Vec<Rc<Image>>,
    assets: BTreeMap<&'static str, Rc<Image>>,
}

impl Pictures {
    pub fn new(own: Vec<Loading>, max_side: u32) -> Result<Self> {
        let own = own.into_iter().map(|loading| loading.finish(max_side)).collect::<Result<_>>()?;
        Ok(Self { own, assets: BTreeMap::new() })
    }

    /// The picture for the lesson's request number `slot`.
    pub fn get(&mut self, slot: usize, asset: Asset) -> Result<Rc<Image>> {
        if let Some(image) = self.own.get(slot).or(self.assets.get(asset.name)) {
            return Ok(image.clone());
        }
        let pixels = Encoded::from_bytes(asset.name, asset.bytes)?.decode()?;
        let image = Rc::new(Image::new(asset.name, pixels));
        self.assets.insert(asset.name, image.clone());
        Ok(image)
    }

    /// The reader's pictures that a run with this many requests had no use for.
    pub fn unused(&self, requests: usize) -> &[Rc<Image>] {
        self.own.get(requests..).unwrap_or_default()
    }
}
