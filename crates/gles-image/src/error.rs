//! What can go wrong with a picture, in the reader's words.

use std::{fmt, io};

use image::ImageError;

use crate::{MAX_FILE_BYTES, MAX_SIDE};

const SUPPORTED: &str = "JPEG, PNG, GIF, BMP or WebP";

pub type Result<T> = std::result::Result<T, Error>;

/// A file that couldn't be loaded or saved. `Display` names the file and the cause.
#[derive(Debug)]
pub struct Error {
    verb: &'static str,
    file: String,
    cause: Cause,
}

impl Error {
    pub(crate) fn loading(file: impl fmt::Display, cause: Cause) -> Self {
        Self { verb: "load", file: file.to_string(), cause }
    }

    pub(crate) fn saving(file: impl fmt::Display, cause: Cause) -> Self {
        Self { verb: "write", file: file.to_string(), cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot {} {}: {}", self.verb, self.file, self.cause)
    }
}

impl std::error::Error for Error {}

#[derive(Debug)]
pub(crate) enum Cause {
    Io(io::Error),
    Folder,
    NotAFile,
    Empty,
    /// With the name of the format, where its first bytes give it away.
    Unsupported(Option<String>),
    UnsupportedFeature(String),
    TooManyPixels(u32, u32),
    TooManyBytes,
    CutShort,
    Damaged(String),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                write!(f, "no such file or folder")
            }
            Self::Io(error) => write!(f, "{error}"),
            Self::Folder => write!(f, "it is a folder, not a file"),
            Self::NotAFile => write!(f, "it is a device or a pipe, not a file"),
            Self::Empty => write!(f, "the file is empty"),
            Self::Unsupported(Some(format)) => {
                write!(f, "the {format} format is not supported; convert it to {SUPPORTED}")
            }
            Self::Unsupported(None) => {
                write!(f, "it is not a picture in a supported format ({SUPPORTED})")
            }
            Self::UnsupportedFeature(detail) => {
                write!(f, "it uses a feature that is not supported ({detail})")
            }
            Self::TooManyPixels(width, height) => write!(
                f,
                "it is too large: {width}x{height} pixels, and the limit is {MAX_SIDE} a side"
            ),
            Self::TooManyBytes => {
                write!(f, "it is too large: the limit is {} GiB", MAX_FILE_BYTES >> 30)
            }
            Self::CutShort => write!(f, "the file is damaged: it ends before the picture does"),
            Self::Damaged(detail) => write!(f, "the file is damaged ({})", detail.trim()),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort,
            _ => Self::Io(error),
        }
    }
}

impl From<ImageError> for Cause {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Unsupported(error) => Self::UnsupportedFeature(error.to_string()),
            error => Self::Damaged(error.to_string()),
        }
    }
}
