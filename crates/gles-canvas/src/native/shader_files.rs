//! Where shaders come from: a folder that the reader can edit, or the copies in the program.

use super::places;
use crate::lesson::declaration::{Lesson, ShaderFolder};
use crate::lesson::shaders::ShaderFile;
use gles_record::{Text, text};

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

const MAX_SHADER_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub(super) struct ShaderFiles {
    embedded: ShaderFolder,
    pub folder: Option<PathBuf>,
}

impl ShaderFiles {
    /// `chosen` is `--shaders`: the lesson's folder, or the one that holds a folder per lesson.
    pub fn new(lesson: &Lesson, chosen: Option<&Path>) -> Result<Self, Text> {
        let embedded = lesson.shaders.1;
        let name = &lesson.description.name;
        let folder = match chosen {
            Some(chosen) if chosen.join(name).is_dir() => Some(chosen.join(name)),
            Some(chosen) => {
                let names: Vec<_> = embedded.iter().map(|(name, _)| *name).collect();
                let has_any = names.is_empty() || names.iter().any(|n| chosen.join(n).exists());
                if !(chosen.is_dir() && has_any) {
                    let (chosen, names) = (chosen.display(), names.join(", "));
                    return Err(text!(
                        "--shaders {chosen} is not a folder with any of this lesson's shaders ({names})",
                        "--shaders {chosen} 不是文件夹，或者里面没有本课的着色器（{names}）"
                    ));
                }
                Some(chosen.to_owned())
            }
            None => places::shader_folder(lesson),
        };
        Ok(Self { embedded: lesson.shaders, folder: folder.filter(|folder| folder.is_dir()) })
    }

    /// The folder's file, or the embedded one if the folder has none of that name.
    pub fn read(&self, name: &str) -> Result<ShaderFile, Text> {
        let path = self.folder.as_deref().unwrap_or(Path::new(self.embedded.0)).join(name);
        let from_folder = self.folder.as_ref().map_or(Err(ErrorKind::NotFound.into()), |_| {
            let mut bytes = Vec::new();
            File::open(&path)?.take(MAX_SHADER_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
        });
        let embedded = self.embedded.1.iter().find(|(embedded, _)| *embedded == name);
        let (path, bytes) = match (from_folder, embedded) {
            (Ok(bytes), _) => (path.display().to_string(), bytes),
            (Err(error), Some((_, bytes))) if error.kind() == ErrorKind::NotFound => {
                (name.to_owned(), bytes.to_vec())
            }
            (Err(error), _) => {
                let path = path.display();
                return Err(match error.kind() {
                    ErrorKind::NotFound => text!(
                        "can't read {path}: there is no such file",
                        "无法读取 {path}：文件不存在"
                    ),
                    _ => text!("can't read {path}: {error}", "无法读取 {path}：{error}"),
                });
            }
        };
        if bytes.len() as u64 > MAX_SHADER_BYTES {
            return Err(text!(
                "{path} is past the limit of 1 MiB for a shader",
                "{path} 超出了着色器 1 MiB 的大小限制"
            ));
        }
        // This follows a byte-order mark. Comments in another encoding garble, which is harmless.
        Ok(ShaderFile { path, text: encoding_rs::UTF_8.decode(&bytes).0.into_owned() })
    }
}
