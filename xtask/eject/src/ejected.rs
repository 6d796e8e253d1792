//! One scene of a program as a crate on plain glow, in memory.

use crate::format::{self, rustfmt};
use crate::original::{Files, Original, as_error};
use crate::package::Package;
use crate::pictures::{self, Gathering, Replaced};
use crate::relies;
use crate::rewrite::{Canvas, Chosen};
use gles_record::{Description, Explanation, Text, text};
use std::collections::BTreeMap;
use xtask::Result;
use xtask::render::Scene;
use xtask::workspace::Workspace;

#[derive(Clone)]
pub struct Ejected {
    /// All but `Cargo.toml` and `Cargo.lock`.
    pub files: Files,
    /// With those of the original's dependencies that it needs.
    pub package: Package,
    /// Where it relies on WebGL.
    pub warnings: Vec<Explanation>,
    pub remarks: Vec<Text>,
}

/// A recorded run of the original, and what it was given.
pub struct Run<'a> {
    pub description: &'a Description,
    pub scene: &'a Scene,
    /// The reader's own, by their names without dashes.
    pub flags: BTreeMap<String, String>,
    pub replaced: Replaced,
}

impl Ejected {
    pub fn new(
        workspace: &Workspace,
        original: &Original,
        package: &Package,
        run: Run,
    ) -> Result<Self> {
        let Run { description, scene, flags, replaced } = run;
        let declared = description.scenes.iter().filter(|declared| declared.name == scene.name);
        let settings: BTreeMap<_, _> =
            declared.flat_map(|declared| declared.settings.clone()).chain(flags).collect();
        // The report has each value in its usual spelling.
        let mut chosen: Chosen = scene.report.values.clone();
        chosen.retain(|name, _| settings.contains_key(name));

        let (program, mut files, mut remarks) =
            (original.program()?, original.others.clone(), Vec::new());
        let mut pictures = pictures::named_in(&program)?;
        let mut gathering = Gathering::new(&replaced, &mut files, &mut remarks);
        for name in pictures::own(&program, &original.folder, scene) {
            gathering.add_own(&original.folder, name)?;
        }
        let listed = gathering.add_assets(&workspace.root.join("assets"), &mut pictures)?;

        // A control may have taken the name of a built-in flag.
        let mut flags = settings.clone();
        flags.retain(|name, _| !chosen.contains_key(name));
        let mut canvas = Canvas::new(&program, &flags, &files, &listed);
        if flags.get("size").is_some_and(|size| size == "image") {
            let picture = scene.picture()?;
            canvas.size = [picture.width, picture.height];
        }
        let warnings = relies::find(&program, &original.others, &scene.report);
        let rust = program.rewrite(&chosen, &pictures, &canvas).map_err(as_error)?;

        let mut package = package.clone();
        let mentions =
            |name: &str| rust.values().any(|text| text.contains(&name.replace('-', "_")));
        package.dependencies.add_plain("bytemuck", "1.25", None);
        package.dependencies.retain(mentions);
        for folder in package.dependencies.folders() {
            remarks.push(text!(
                "The crate still depends on {folder}, which was not copied.",
                "这个 crate 仍然依赖 {folder}，该文件夹没有被复制。",
            ));
        }
        if settings.get("load-order").is_some_and(|order| order == "reverse") {
            remarks.push(text!(
                "--load-order was left out: the host loads pictures in the order that they are asked for.",
                "已略去 --load-order：宿主按请求的顺序加载图片。",
            ));
        }
        for (path, text) in &rust {
            files.insert(path.clone(), rustfmt(text, &package.edition)?.into());
        }
        files.insert("rustfmt.toml".into(), format::SETTINGS.into());
        files.insert(".gitignore".into(), "/target/\n".into());
        Ok(Self { files, package, warnings, remarks })
    }

    /// Its Rust files, with their text.
    pub fn rust(&self) -> impl Iterator<Item = (&str, &str)> {
        let rust = self.files.iter().filter(|(path, _)| path.ends_with(".rs"));
        rust.filter_map(|(path, bytes)| Some((&**path, str::from_utf8(bytes).ok()?)))
    }
}
