//! The pictures that go into the crate: the lessons' own, and the reader's in their place.

use crate::original::Files;
use crate::rewrite::{Pictures, Program};
use gles_record::{Arg, Text, text};
use image::ImageFormat::{Bmp, Gif, Jpeg, Png};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use xtask::render::Scene;
use xtask::{Pixels, Result, files};

const ASSETS: &str = include_str!("../../../assets/src/lib.rs");

/// The reader's picture for each asset's file that `--image` replaces.
pub type Replaced = BTreeMap<String, PathBuf>;

/// The file of each asset that the program names.
pub fn named_in(program: &Program) -> Result<Pictures> {
    let (named, mut pictures) = (program.assets(), Pictures::new());
    for item in syn::parse_str::<syn::File>(ASSETS)?.items {
        if let syn::Item::Const(constant) = item
            && let syn::Expr::Macro(asset) = *constant.expr
            && named.contains(&*constant.ident.to_string())
        {
            pictures
                .insert(constant.ident.to_string(), asset.mac.parse_body::<syn::LitStr>()?.value());
        }
    }
    Ok(pictures)
}

/// `--image` goes by the order of loading, which only a run can tell. So `run` runs the program
/// as it is, and then with a tiny stand-in for each of `images`, and the uploads are paired.
pub fn find_replaced(
    images: &[PathBuf],
    scratch: &Path,
    run: impl Fn(&[PathBuf]) -> Result<Scene>,
) -> Result<Replaced> {
    let mut replaced = Replaced::new();
    if images.is_empty() {
        return Ok(replaced);
    }
    let names: Vec<_> = (0..images.len()).map(|index| format!("stand-in-{index}.png")).collect();
    let stand_ins: Vec<_> = names.iter().map(|name| scratch.join(name)).collect();
    for path in &stand_ins {
        gles_image::save_png(
            path,
            &Pixels { width: 1, height: 1, has_alpha: false, data: vec![0; 3] },
        )?;
    }
    let (plain, given) = (run(&[])?, run(&stand_ins)?);
    let mut pairs = BTreeMap::new();
    for (asset, given) in uploads(&plain).zip(uploads(&given)) {
        let image = names.iter().position(|name| name == given).map(|index| &images[index]);
        if *pairs.entry(asset.clone()).or_insert(image) != image {
            return Err(text!(
                "the program loads {asset} twice, and --image would make the two differ; give the second load another of the assets",
                "程序加载了两次 {asset}，而 --image 会让两者不同；请让第二次加载改用 assets 里的另一幅图",
            )
            .into());
        }
        replaced.extend(image.map(|image| (asset.clone(), image.clone())));
    }
    Ok(replaced)
}

/// The name of each picture's file, as the run uploads it.
fn uploads(scene: &Scene) -> impl Iterator<Item = &String> {
    scene.report.calls.iter().flat_map(|call| &call.args).filter_map(|arg| match arg {
        Arg::Image { name, .. } => Some(name),
        _ => None,
    })
}

/// The pictures in the program's `folder` that it may load, by the names that it gives: those
/// that a string spells out, and those that the run uploaded, whose names may be computed.
pub fn own(program: &Program, folder: &Path, scene: &Scene) -> BTreeSet<String> {
    if !program.calls().any(|call| call.name.starts_with("load_image")) {
        return BTreeSet::new();
    }
    let strings = program.files.iter().flat_map(|file| {
        file.literals.iter().flat_map(|at| syn::parse_str::<syn::LitStr>(&file.text[at.clone()]))
    });
    let mut names: BTreeSet<_> = strings.map(|string| string.value()).collect();
    // An upload tells only the last part of a path. Its folder has to come from some string.
    let folders = names.iter().map(|name| {
        let fixed = name.split('{').next().unwrap_or_default();
        fixed.rfind('/').map_or("", |slash| &fixed[..=slash])
    });
    let folders: BTreeSet<_> = folders.chain([""]).map(String::from).collect();
    for file in uploads(scene).collect::<BTreeSet<_>>() {
        names.extend(folders.iter().map(|folder| format!("{folder}{file}")));
    }
    let is_picture = |path: PathBuf| {
        path.is_file()
            && image::ImageReader::open(path)
                .and_then(image::ImageReader::with_guessed_format)
                .is_ok_and(|reader| reader.format().is_some())
    };
    names.retain(|name| is_picture(folder.join(name)));
    names
}

/// Puts pictures into the crate's `pictures/`.
pub struct Gathering<'a> {
    replaced: &'a Replaced,
    out: &'a mut Files,
    remarks: &'a mut Vec<Text>,
    /// The file for each name that the program asks for.
    listed: BTreeMap<String, String>,
}

impl<'a> Gathering<'a> {
    pub fn new(replaced: &'a Replaced, out: &'a mut Files, remarks: &'a mut Vec<Text>) -> Self {
        Self { replaced, out, remarks, listed: BTreeMap::new() }
    }

    /// The program goes on asking for it by `name`, whatever its file comes to be called.
    pub fn add_own(&mut self, folder: &Path, name: String) -> Result {
        let path = folder.join(&name);
        let given = self.replaced.get(&*path.file_name().unwrap_or_default().to_string_lossy());
        let file = self.add(given.unwrap_or(&path), true)?;
        self.listed.insert(name, file);
        Ok(())
    }

    /// Gives `pictures` their files' new names, and returns the list for `main`.
    pub fn add_assets(
        mut self,
        assets: &Path,
        pictures: &mut Pictures,
    ) -> Result<BTreeMap<String, String>> {
        let mut names: Vec<_> = pictures.values_mut().collect();
        // The assets keep their names, so they go first.
        names.sort_by_key(|name| self.replaced.contains_key(*name));
        for name in names {
            let given = self.replaced.get(name);
            *name = self.add(given.unwrap_or(&assets.join(&name)), given.is_some())?;
            self.listed.insert(name.clone(), name.clone());
        }
        Ok(self.listed)
    }

    /// Returns the name of its file in `pictures/`.
    fn add(&mut self, path: &Path, is_readers: bool) -> Result<String> {
        let mut bytes = fs::read(path).map_err(files::cannot("read", path))?;
        let mut name: String = path.file_name().unwrap_or_default().to_string_lossy().into();
        if is_readers && let Some(png) = upright_png(path, &bytes)? {
            let (shown, stem) = (path.display(), path.file_stem().unwrap_or_default().display());
            (name, bytes) = (format!("{stem}.png"), png);
            self.remarks.push(text!(
                "{shown} was written as a PNG, upright and in sRGB: the host reads no WebP, orientation or colour profile.",
                "{shown} 已转正并转换为 sRGB，另存为 PNG：宿主不读取 WebP、方向标记和色彩配置。",
            ));
        }
        let is_taken = |name: &str| {
            self.listed.get(name).is_some_and(|file| file != name)
                || self.out.iter().any(|(path, other)| {
                    path.eq_ignore_ascii_case(&format!("pictures/{name}")) && *other != bytes
                })
        };
        while is_taken(&name) {
            name.insert_str(0, "other-");
        }
        self.out.insert(format!("pictures/{name}"), bytes);
        Ok(name)
    }
}

/// The picture as a browser would show it, unless the host would make the same of its file.
fn upright_png(path: &Path, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let wanted = files::read_picture(path)?;
    let is_readable = matches!(image::guess_format(bytes), Ok(Bmp | Gif | Jpeg | Png));
    let is_same = |plain: image::DynamicImage| {
        plain.width() == wanted.width
            && wanted.data
                == if wanted.has_alpha {
                    plain.into_rgba8().into_raw()
                } else {
                    plain.into_rgb8().into_raw()
                }
    };
    if is_readable && image::load_from_memory(bytes).is_ok_and(is_same) {
        return Ok(None);
    }
    let png = tempfile::tempdir()?;
    gles_image::save_png(&png.path().join("upright.png"), &wanted)?;
    Ok(Some(fs::read(png.path().join("upright.png"))?))
}
