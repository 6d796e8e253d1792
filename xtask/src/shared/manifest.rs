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
        for (name, own) in self.dependencies()? {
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

    /// Each one's value as written, or `None` where it comes from the workspace.
    fn dependencies(&self) -> Result<BTreeMap<String, Option<String>>, String> {
        let mut dependencies = BTreeMap::new();
        for lesson in self.lessons {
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
    for (key, value) in tables {
        if let Some(table) = value.get_ref().as_table() {
            write_table(text, &format!("{header}.{}", &source[key.span()]), table, source);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compile;
    use crate::sources::Sources;

    #[test]
    #[ignore = "needs time, to compile the shared crates again"]
    fn a_copy_compiles_no_third_party_crate() {
        let workspace = Workspace::find().unwrap();
        let lesson = workspace.lessons.last().unwrap();
        compile::lessons(&workspace, &[lesson]).unwrap().remove(0).unwrap();

        let folder = tempfile::tempdir().unwrap();
        let to_root = &workspace.root.to_string_lossy();
        let package =
            Package { name: "exercise-test", description: "\"A\" \\", lessons: &[lesson], to_root };
        package.write(&workspace, folder.path()).unwrap();
        Sources::of(lesson).unwrap().write(folder.path()).unwrap();
        let mut build = workspace.cargo_for("build", folder.path());
        let output = build.args(["--offline", "--color", "never"]).output().unwrap();

        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && said.contains("Compiling exercise-test"), "{said}");
        // Cargo gives a path only for the project's own crates.
        assert!(
            said.lines().all(|line| !line.contains("Compiling") || line.ends_with(')')),
            "{said}"
        );
    }
}
