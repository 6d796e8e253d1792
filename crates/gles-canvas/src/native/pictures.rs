//! The lesson's pictures and the reader's own, each decoded once.

use crate::lesson::picture_source::PictureSource;
use gles_image::Encoded;
use gles_layer::{Image, image_of};
use gles_record::{Text, text};
use gles_texels::Pixels;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Barrier};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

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
        // With glibc, a thread can't finish starting while another loads a library, such as the driver.
        let started = Arc::new(Barrier::new(2));
        let signal = started.clone();
        let decoding = thread::spawn(move || {
            signal.wait();
            encoded.decode()
        });
        started.wait();
        Ok(Self { path: path.to_owned(), size, decoding })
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
        let image = image_of(&name, pixels);
        let again = move || Encoded::open(&self.path).and_then(Encoded::decode_unconverted).ok();
        Ok(Rc::new(image.with_unconverted(again)))
    }
}

pub(super) struct Pictures {
    own: Vec<Rc<Image>>,
    assets: BTreeMap<&'static str, Rc<Image>>,
    /// The program's folder, and the files read from it, each with the time that it was saved.
    folder: PathBuf,
    files: BTreeMap<String, (Option<SystemTime>, Rc<Image>)>,
    max_side: u32,
}

impl Pictures {
    pub fn new(own: Vec<Loading>, folder: PathBuf, max_side: u32) -> Result<Self, Text> {
        let own =
            own.into_iter().map(|loading| loading.finish(max_side)).collect::<Result<_, _>>()?;
        Ok(Self { own, assets: BTreeMap::new(), folder, files: BTreeMap::new(), max_side })
    }

    /// The picture for the lesson's request number `slot`.
    pub fn get(&mut self, slot: usize, source: &PictureSource) -> Result<Rc<Image>, Text> {
        let asset = match (self.own.get(slot), source) {
            (Some(own), _) => return Ok(own.clone()),
            (None, PictureSource::File(name)) => return self.file(name),
            (None, PictureSource::Asset(asset)) => asset,
        };
        if let Some(image) = self.assets.get(asset.name) {
            return Ok(image.clone());
        }
        let pixels = Encoded::from_bytes(asset.name, asset.bytes)?.decode()?;
        let image = Rc::new(image_of(asset.name, pixels));
        self.assets.insert(asset.name, image.clone());
        Ok(image)
    }

    fn file(&mut self, name: &str) -> Result<Rc<Image>, Text> {
        let path = self.folder.join(name);
        let saved = path.metadata().and_then(|file| file.modified()).ok();
        if let Some((_, image)) = self.files.get(name).filter(|(read, _)| *read == saved) {
            return Ok(image.clone());
        }
        let image = Loading::start(&path)?.finish(self.max_side)?;
        self.files.insert(name.to_owned(), (saved, image.clone()));
        Ok(image)
    }

    /// The reader's pictures that a run with this many requests had no use for.
    pub fn unused(&self, requests: usize) -> &[Rc<Image>] {
        self.own.get(requests..).unwrap_or_default()
    }
}
