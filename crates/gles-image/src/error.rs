//! What can go wrong with a picture, in the reader's words.

use std::{fmt, io};

use gles_record::{Text, text};
use image::ImageError;

use crate::limits::{MAX_FILE_BYTES, MAX_SIDE};

pub type Result<T> = std::result::Result<T, Error>;

/// A file that couldn't be loaded or saved. `Display` names the file and the cause.
#[derive(Debug)]
pub struct Error {
    is_saving: bool,
    file: String,
    cause: Cause,
}

impl Error {
    pub(crate) fn loading(file: impl fmt::Display, cause: Cause) -> Self {
        Self { is_saving: false, file: file.to_string(), cause }
    }

    fn text(&self) -> Text {
        let (file, cause) = (&self.file, self.cause.text());
        match self.is_saving {
            true => text!("cannot write {file}: {cause}", "无法写入 {file}：{cause}"; cause),
            false => text!("cannot load {file}: {cause}", "无法加载 {file}：{cause}"; cause),
        }
    }

    pub(crate) fn saving(file: impl fmt::Display, cause: Cause) -> Self {
        Self { is_saving: true, file: file.to_string(), cause }
    }
}

impl From<Error> for Text {
    fn from(error: Error) -> Self {
        error.text()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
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
    /// A JPEG with one colour sample to three pixels across.
    SampledInThirds,
    TooManyPixels(u32, u32),
    TooManyBytes,
    CutShort,
    Damaged(String),
    /// The name asks for this format, and only PNG is written.
    NotPng(String),
}

impl Cause {
    fn text(&self) -> Text {
        let formats = text!("JPEG, PNG, GIF, BMP or WebP", "JPEG、PNG、GIF、BMP 或 WebP");
        match self {
            Self::Io(error) => match error.kind() {
                io::ErrorKind::NotFound => text!("no such file or folder", "文件或文件夹不存在"),
                io::ErrorKind::PermissionDenied => text!("{error}", "没有权限"),
                _ => Text::untranslated(error),
            },
            Self::Folder => text!("it is a folder, not a file", "它是文件夹，不是文件"),
            Self::NotAFile => {
                text!("it is a device or a pipe, not a file", "它是设备或管道，不是文件")
            }
            Self::Empty => text!("the file is empty", "文件是空的"),
            Self::Unsupported(Some(format)) => text!(
                "the {format} format is not supported; convert it to {formats}",
                "不支持 {format} 格式；请把它转换成 {formats}"; formats
            ),
            Self::Unsupported(None) => text!(
                "it is not a picture in a supported format ({formats})",
                "它不是受支持格式（{formats}）的图片"; formats
            ),
            Self::UnsupportedFeature(detail) => text!(
                "it uses a feature that is not supported ({detail})",
                "它用到了不受支持的特性（{detail}）"
            ),
            Self::SampledInThirds => text!(
                "it is a JPEG with one colour sample to three pixels across, which is valid but not \
                 supported; save it again from a picture editor",
                "这张 JPEG 在水平方向上每三个像素才有一个色度样本，这是合法的，但不受支持；请用图像编辑器重新保存"
            ),
            Self::TooManyPixels(width, height) => text!(
                "it is too large: {width}x{height} pixels, and the limit is {MAX_SIDE} a side",
                "图片太大：它有 {width}x{height} 像素，而边长最多是 {MAX_SIDE}"
            ),
            Self::TooManyBytes => {
                let limit = MAX_FILE_BYTES >> 30;
                text!("it is too large: the limit is {limit} GiB", "文件太大：最多是 {limit} GiB")
            }
            Self::CutShort => text!(
                "the file is damaged: it ends before the picture does",
                "文件已损坏：图片还没有结束，文件就结束了"
            ),
            Self::Damaged(detail) => {
                let detail = detail.trim();
                text!("the file is damaged ({detail})", "文件已损坏（{detail}）")
            }
            Self::NotPng(extension) => text!(
                "a screenshot is a PNG, so end its name with .png, not .{extension}",
                "截图是 PNG 格式，文件名请以 .png 结尾，而不是 .{extension}"
            ),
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
