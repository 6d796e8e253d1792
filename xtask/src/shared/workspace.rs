//! Finds the checkout and its lessons.

use crate::{Result, files, tr};
use serde::Deserialize;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's target folder.
    pub target: PathBuf,
    /// In order of their numbers.
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The crate's name, such as `lesson-05-multitexture`.
    pub name: String,
    pub description: String,
    pub folder: PathBuf,
    pub shaders: PathBuf,
}

/// What `cargo metadata` prints.
#[derive(Deserialize)]
struct Metadata {
    workspace_root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    description: Option<String>,
    manifest_path: PathBuf,
}

impl Workspace {
    /// The checkout that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = env::current_dir()?;
        let root = here.ancestors().find(|folder| folder.join("xtask/Cargo.toml").is_file());
        Self::at(root.ok_or_else(|| {
            tr!("run this command inside the project's checkout", "请在项目目录里运行这条命令")
        })?)
    }

    pub fn at(root: &Path) -> Result<Self> {
        let output = cargo_in(root)
            .args(["metadata", "--no-deps", "--format-version", "1"])
            .output()
            .map_err(files::cannot("run", Path::new("cargo")))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(tr!(
                "cargo cannot read the workspace:\n{said}",
                "cargo 无法读取工作区：\n{said}"
            )
            .into());
        }
        let Metadata { workspace_root: root, target_directory: target, packages } =
            serde_json::from_slice(&output.stdout)?;
        let mut lessons: Vec<_> = (packages.into_iter())
            .filter(|package| package.name.starts_with("lesson-"))
            .map(|Package { name, description, mut manifest_path }| {
                manifest_path.pop();
                let (shaders, description) =
                    (root.join("shaders").join(&name), description.unwrap_or_default());
                Lesson { name, description, folder: manifest_path, shaders }
            })
            .collect();
        lessons.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { root, target, lessons })
    }

    /// The lesson that `05`, `5`, `multitexture` or `lesson-05-multitexture` names.
    pub fn lesson(&self, wanted: &str) -> Result<&Lesson> {
        let matching: Vec<_> = self.lessons.iter().filter(|l| l.answers_to(wanted)).collect();
        let names = |lessons: &[&Lesson]| -> String {
            lessons.iter().flat_map(|lesson| ["\n  ", &lesson.name]).collect()
        };
        match matching[..] {
            [lesson] => Ok(lesson),
            [] => {
                let all = names(&self.lessons.iter().collect::<Vec<_>>());
                Err(tr!(
                    "there is no lesson {wanted:?}. The lessons are:{all}",
                    "没有名为 {wanted:?} 的课程。现有的课程是：{all}"
                )
                .into())
            }
            _ => {
                let some = names(&matching);
                Err(tr!(
                    "{wanted:?} could be any of:{some}",
                    "{wanted:?} 可以指其中任何一课：{some}"
                )
                .into())
            }
        }
    }

    /// One lesson, or all of them.
    pub fn select(&self, wanted: Option<&str>) -> Result<Vec<&Lesson>> {
        match wanted {
            Some(wanted) => Ok(vec![self.lesson(wanted)?]),
            None if self.lessons.is_empty() => {
                Err(tr!("the workspace has no lessons", "工作区里没有课程").into())
            }
            None => Ok(self.lessons.iter().collect()),
        }
    }

    /// A cargo command that runs in the root.
    pub fn cargo(&self) -> Command {
        cargo_in(&self.root)
    }

    /// A cargo command for the package in `folder`, outside the workspace, that shares its target
    /// folder. It runs in the current folder, so that the reader's relative paths hold.
    pub fn cargo_for(&self, action: &str, folder: &Path) -> Command {
        let mut cargo = cargo_in(Path::new("."));
        cargo.arg(action).arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(&self.target);
        // A copy's own settings set this, but cargo reads those only when it runs in that folder.
        cargo.env("GLES_COPY_FOLDER", folder.join("."));
        cargo
    }

    /// `path` as messages show it: from the root, where it is under the root.
    pub fn relative<'a>(&self, path: &'a Path) -> std::path::Display<'a> {
        path.strip_prefix(&self.root).unwrap_or(path).display()
    }
}

impl Lesson {
    /// `05`, for `lesson-05-multitexture`.
    pub fn number(&self) -> &str {
        self.name.split('-').nth(1).unwrap_or_default()
    }

    /// `multitexture`, for `lesson-05-multitexture`.
    pub fn topic(&self) -> &str {
        self.name.splitn(3, '-').nth(2).unwrap_or_default()
    }

    pub fn screenshots(&self) -> PathBuf {
        self.folder.join("screenshots")
    }

    /// The committed picture of a scene.
    pub fn reference(&self, scene: &str) -> PathBuf {
        self.screenshots().join(format!("{scene}.png"))
    }

    fn answers_to(&self, wanted: &str) -> bool {
        let wanted = wanted.strip_prefix("lesson-").unwrap_or(wanted);
        self.name.strip_prefix("lesson-") == Some(wanted)
            || self.topic() == wanted
            || wanted.parse::<u32>().is_ok_and(|number| self.number().parse() == Ok(number))
    }
}

fn cargo_in(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder);
    command
}
