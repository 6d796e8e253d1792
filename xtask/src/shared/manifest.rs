//! Writes the `Cargo.toml` of a package outside the workspace that builds as a lesson does.
//!
//! Cargo reuses a compiled dependency only if its version, features and profile are all the same,
//! so all three are taken from the workspace's own files.

use crate::files;
use crate::workspace::{Lesson, Workspace};
use std::collections::BTreeMap;
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

type Value<'a> = Spanned<DeValue<'a>>;

pub struct Package<'a> {
    pub name: &'a str,
    pub description: &'a str,
    /// It gets the dependencies of all of these.
    pub lessons: &'a [&'a Lesson],
    /// The way from the package's folder to the workspace's root.
    pub to_root: &'a str,
}

impl Package<'_> {
    /// Writes `Cargo.toml` and `Cargo.lock`.
    pub fn write(&self, workspace: &Workspace, folder: &Path) -> Result<(), String> {
        files::write_text(&folder.join("Cargo.toml"), &self.manifest(workspace)?)?;
        let lock = files::read_text(&workspace.root.join("Cargo.lock"))?;
        files::write_text(&folder.join("Cargo.lock"), &lock)
    }

    fn manifest(&self, workspace: &Workspace) -> Result<String, String> {
        let path = workspace.root.join("Cargo.toml");
        let source = files::read_text(&path)?;
        let root = parse(&source, &path)?;
        let written = |path: &[&str]| match find(&root, path) {
            Some(value) => Ok(&source[value.span()]),
            None => Err(format!("the workspace's Cargo.toml has no {}", path.join("."))),
        };

        let mut text = format!(
            "[package]\nname = {}\ndescription = {}\nedition = {}\n\n[dependencies]\n",
            quoted(self.name),
            quoted(self.description),
            written(&["workspace", "package", "edition"])?,
        );
        for (name, own) in dependencies(self.lessons)? {
            let path = find(&root, &["workspace", "dependencies", &name, "path"]);
            let value = match (own, path.and_then(|path| path.get_ref().as_str())) {
                (Some(own), _) => own,
                (None, Some(path)) => {
                    format!("{{ path = {} }}", quoted(&format!("{}/{path}", self.to_root)))
                }
                (None, None) => written(&["workspace", "dependencies", &name])?.to_owned(),
            };
            text += &format!("{name} = {value}\n");
        }
        text += "\n# A workspace of its own, with the lessons' settings.\n[workspace]\n";
        for (header, path) in
            [("lints", ["workspace", "lints"]), ("profile.dev", ["profile", "dev"])]
        {
            if let Some(table) = find(&root, &path).and_then(|value| value.get_ref().as_table()) {
                write_table(&mut text, header, table, &source);
            }
        }
        Ok(text)
    }
}

/// Each one's value as written, or `None` where it comes from the workspace.
fn dependencies(lessons: &[&Lesson]) -> Result<BTreeMap<String, Option<String>>, String> {
    let mut dependencies = BTreeMap::new();
    for lesson in lessons {
        let path = lesson.folder.join("Cargo.toml");
        let source = files::read_text(&path)?;
        let manifest = parse(&source, &path)?;
        let table = find(&manifest, &["dependencies"]).and_then(|v| v.get_ref().as_table());
        for (name, value) in table.into_iter().flatten() {
            let is_own = value.get_ref().get("workspace").is_none();
            dependencies.insert(
                name.get_ref().to_string(),
                is_own.then(|| source[value.span()].to_owned()),
            );
        }
    }
    // A copy has shaders of its own.
    dependencies.remove("gles-shaders");
    Ok(dependencies)
}

/// A package that asks for nothing but what [`Package`] writes: one program, on libraries that the
/// workspace has.
pub struct Plain {
    pub name: String,
    pub description: String,
    pub edition: String,
    /// Each library, with the workspace's package whose build yields it.
    pub dependencies: BTreeMap<String, String>,
    /// Each of rustc's lints, with its level.
    pub lints: BTreeMap<String, String>,
}

impl Plain {
    /// `None` unless the package in `folder`, two folders below the root, is plain.
    pub fn read(workspace: &Workspace, folder: &Path) -> Option<Self> {
        let (path, root_path) = (folder.join("Cargo.toml"), workspace.root.join("Cargo.toml"));
        let (source, root_source) =
            (files::read_text(&path).ok()?, files::read_text(&root_path).ok()?);
        let (own, root) = (parse(&source, &path).ok()?, parse(&root_source, &root_path).ok()?);
        let entries = |path: &[&str]| {
            let table = find(&own, path).and_then(|value| value.get_ref().as_table());
            table.into_iter().flatten().map(|(key, value)| (&**key.get_ref(), value))
        };
        let has_only =
            |path: &[&str], keys: &[&str]| entries(path).all(|(key, _)| keys.contains(&key));
        let is_plain = has_only(&[], &["package", "dependencies", "workspace", "lints", "profile"])
            && has_only(&["package"], &["name", "description", "edition"])
            && has_only(&["profile", "dev"], &["debug", "package"])
            && find(&own, &["profile", "dev", "debug"]).map(|debug| &source[debug.span()])
                == find(&root, &["profile", "dev", "debug"])
                    .map(|debug| &root_source[debug.span()])
            && !["build.rs", "src/lib.rs"].iter().any(|file| folder.join(file).exists());
        if !is_plain {
            return None;
        }

        let user_of = |name: &str, value: &Value| {
            let shared = find(&root, &["workspace", "dependencies", name])?;
            if let Some(path) = find(shared, &["path"]).and_then(|path| path.get_ref().as_str()) {
                let usual = format!("{{ path = {} }}", quoted(&format!("../../{path}")));
                return (source[value.span()] == usual).then(|| name.to_owned());
            }
            let uses = |lesson: &&Lesson| {
                dependencies(&[lesson]).is_ok_and(|all| all.get(name) == Some(&None))
            };
            let lesson = workspace.lessons.iter().find(uses)?;
            (source[value.span()] == root_source[shared.span()]).then(|| lesson.name.clone())
        };
        let text = |key| Some(find(&own, &["package", key])?.get_ref().as_str()?.to_owned());
        Some(Self {
            name: text("name")?,
            description: text("description")?,
            edition: text("edition")?,
            dependencies: (entries(&["dependencies"]))
                .map(|(name, value)| Some((name.to_owned(), user_of(name, value)?)))
                .collect::<Option<_>>()?,
            lints: (entries(&["lints", "rust"]))
                .map(|(lint, level)| Some((lint.to_owned(), level.get_ref().as_str()?.to_owned())))
                .collect::<Option<_>>()?,
        })
    }
}

/// The name of the package in `folder`, if its manifest can be read.
pub fn package_name(folder: &Path) -> Option<String> {
    let path = folder.join("Cargo.toml");
    let source = files::read_text(&path).ok()?;
    Some(find(&parse(&source, &path).ok()?, &["package", "name"])?.get_ref().as_str()?.to_owned())
}

/// The workspace's `[profile.dev]` tables.
pub fn dev_profile(workspace: &Workspace) -> Result<String, String> {
    let path = workspace.root.join("Cargo.toml");
    let (source, mut text) = (files::read_text(&path)?, String::new());
    let root = parse(&source, &path)?;
    if let Some(table) = find(&root, &["profile", "dev"]).and_then(|v| v.get_ref().as_table()) {
        write_table(&mut text, "profile.dev", table, &source);
    }
    Ok(text)
}

/// The names of the project's crates and of all that they depend on.
pub fn crate_names(workspace: &Workspace) -> Result<Vec<String>, String> {
    let path = workspace.root.join("Cargo.lock");
    let source = files::read_text(&path)?;
    let lock = parse(&source, &path)?;
    let packages = find(&lock, &["package"]).and_then(|list| list.get_ref().as_array());
    let names =
        packages.into_iter().flatten().filter_map(|p| find(p, &["name"])?.get_ref().as_str());
    Ok(names.map(Into::into).collect())
}

/// A JSON string is also a TOML string.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn parse<'a>(source: &'a str, path: &Path) -> Result<Value<'a>, String> {
    let table = DeTable::parse(source).map_err(files::cannot("read", path))?;
    Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

fn find<'a>(value: &'a Value<'a>, path: &[&str]) -> Option<&'a Value<'a>> {
    path.iter().try_fold(value, |value, key| value.get_ref().get(*key))
}

fn write_table(text: &mut String, header: &str, table: &DeTable, source: &str) {
    let (tables, values): (Vec<_>, Vec<_>) =
        table.iter().partition(|(_, v)| v.get_ref().is_table());
    if !values.is_empty() {
        *text += &format!("\n[{header}]\n");
    }
    for (key, value) in values {
        *text += &format!("{} = {}\n", &source[key.span()], &source[value.span()]);
    }
    // Cargo warns of a profile for a package that the build lacks, and no copy has the tools.
    for (key, value) in tables.iter().filter(|(key, _)| !key.get_ref().starts_with("xtask")) {
        if let Some(table) = value.get_ref().as_table() {
            write_table(text, &format!("{header}.{}", &source[key.span()]), table, source);
        }
    }
}
