//! Where a picture that a lesson asks for comes from.

use gles_assets::Asset;

/// One of the project's [`assets`](gles_assets), or the name of a file in the program's folder.
#[derive(Clone)]
pub enum PictureSource {
    Asset(Asset),
    File(String),
}

#[cfg(target_family = "wasm")]
impl PictureSource {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Asset(asset) => asset.name,
            Self::File(name) => name,
        }
    }
}

impl From<Asset> for PictureSource {
    fn from(asset: Asset) -> Self {
        Self::Asset(asset)
    }
}

impl From<&str> for PictureSource {
    fn from(name: &str) -> Self {
        Self::File(name.to_owned())
    }
}

impl From<String> for PictureSource {
    fn from(name: String) -> Self {
        Self::File(name)
    }
}
