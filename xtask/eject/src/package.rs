//! A package's dependencies as cargo reads them, and the ejected crate's `Cargo.toml`.

use gles_record::text;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use xtask::Result;
use xtask::manifest::quoted;
use xtask::workspace::Workspace;

#[derive(Clone, Default)]
pub struct Package {
    pub name: String,
    pub description: String,
    pub edition: String,
    pub dependencies: Dependencies,
    /// Its workspace's `Cargo.lock`.
    pub lock: PathBuf,
}

/// By platform, which is empty for all, and by name.
#[derive(Clone, Default)]
pub struct Dependencies(BTreeMap<(String, String), Dependency>);

#[derive(Clone)]
struct Dependency {
    /// Keys such as `version` and `path`, with their values.
    source: Vec<(String, String)>,
    has_defaults: bool,
    features: BTreeSet<String>,
}

/// Which of a manifest's tables a dependency stands in.
#[derive(Clone, Copy)]
pub enum Table {
    Normal,
    Build,
}

/// Every package of one workspace.
pub struct Packages(Value);

impl Packages {
    pub fn around(workspace: &Workspace, folder: &Path) -> Result<Self> {
        let mut cargo = workspace.cargo();
        cargo.args(["metadata", "--no-deps", "--format-version", "1", "--manifest-path"]);
        let output = cargo.arg(folder.join("Cargo.toml")).output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).trim().into());
        }
        Ok(Self(serde_json::from_slice(&output.stdout)?))
    }

    fn all(&self) -> impl Iterator<Item = &Value> {
        self.0["packages"].as_array().into_iter().flatten()
    }

    /// The package in `folder`, without the project's own crates among its dependencies.
    pub fn at(&self, folder: &Path) -> Result<Package> {
        let manifest = fs::canonicalize(folder.join("Cargo.toml"))?;
        let is_it = |p: &&Value| {
            fs::canonicalize(text(&p["manifest_path"])).is_ok_and(|path| path == manifest)
        };
        let shown = folder.display();
        let package = self
            .all()
            .find(is_it)
            .ok_or(text!("{shown} holds no package", "{shown} 里没有 package"))?;
        let mut dependencies = Dependencies::default();
        dependencies_in(Table::Normal, package)
            .filter(|d| !is_ours(d))
            .for_each(|d| dependencies.add_json(d));
        Ok(Package {
            name: text(&package["name"]),
            description: text(&package["description"]),
            edition: text(&package["edition"]),
            dependencies,
            lock: Path::new(&text(&self.0["workspace_root"])).join("Cargo.lock"),
        })
    }

    /// The third-party crates that a lesson is built with, with the same features.
    pub fn under_lessons(&self, table: Table) -> Dependencies {
        let (mut dependencies, mut waiting) =
            (Dependencies::default(), vec![Value::from("gles-canvas")]);
        while let Some(name) = waiting.pop() {
            for package in self.all().filter(|p| p["name"] == name) {
                let ours = dependencies_in(Table::Normal, package).filter(|d| is_ours(d));
                waiting.extend(ours.map(|dependency| dependency["name"].clone()));
                let theirs = dependencies_in(table, package).filter(|d| !is_ours(d));
                theirs.for_each(|dependency| dependencies.add_json(dependency));
            }
        }
        dependencies
    }
}

fn dependencies_in(table: Table, package: &Value) -> impl Iterator<Item = &Value> {
    let kind = match table {
        Table::Normal => None,
        Table::Build => Some("build"),
    };
    let all = package["dependencies"].as_array().into_iter().flatten();
    all.filter(move |one| one["kind"].as_str() == kind && one["optional"] == false)
}

fn is_ours(dependency: &Value) -> bool {
    text(&dependency["name"]).starts_with("gles-") && dependency["path"].is_string()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

impl Dependencies {
    fn add_json(&mut self, json: &Value) {
        let mut source = Vec::new();
        if let Some(git) = text(&json["source"]).strip_prefix("git+") {
            let (url, query) = git.split_once('?').unwrap_or((git, ""));
            source.push(("git".into(), url.into()));
            source.extend(query.split_once('=').map(|(key, value)| (key.into(), value.into())));
        } else if json["path"].is_string() {
            source.push(("path".into(), text(&json["path"])));
        } else {
            source.push(("version".into(), text(&json["req"]).trim_start_matches('^').into()));
        }
        source.extend(json["rename"].as_str().map(|_| ("package".into(), text(&json["name"]))));
        let name = text(if json["rename"].is_null() { &json["name"] } else { &json["rename"] });
        let features = json["features"].as_array().into_iter().flatten().map(text).collect();
        let dependency =
            Dependency { source, has_defaults: json["uses_default_features"] == true, features };
        self.add((text(&json["target"]), name), dependency);
    }

    /// One from the registry, with these features and no others, or else with its defaults.
    pub fn add_plain(&mut self, name: &str, version: &str, features: Option<&[&str]>) {
        let (source, has_defaults) = (vec![("version".into(), version.into())], features.is_none());
        let features = features.into_iter().flatten().map(|&feature| feature.into()).collect();
        self.add((String::new(), name.into()), Dependency { source, has_defaults, features });
    }

    fn add(&mut self, key: (String, String), new: Dependency) {
        let dependency = self.0.entry(key).or_insert(new.clone());
        dependency.has_defaults |= new.has_defaults;
        dependency.features.extend(new.features);
    }

    pub fn extend(&mut self, others: &Self) {
        others.0.iter().for_each(|(key, other)| self.add(key.clone(), other.clone()));
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys().map(|(_, name)| name)
    }

    pub fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.0.retain(|(_, name), _| keeps(name));
    }

    /// Those that are named by a folder, and so don't come along.
    pub fn folders(&self) -> impl Iterator<Item = &String> {
        self.0
            .values()
            .flat_map(|d| &d.source)
            .filter(|(key, _)| key == "path")
            .map(|(_, path)| path)
    }

    pub fn to_toml(&self, table: Table) -> String {
        let header = match table {
            Table::Normal => "dependencies",
            Table::Build => "build-dependencies",
        };
        let (mut toml, mut platform) = (format!("[{header}]\n"), "");
        for ((target, name), Dependency { source, has_defaults, features }) in &self.0 {
            if std::mem::replace(&mut platform, target) != target {
                toml += &format!("\n[target.{}.{header}]\n", quoted(target));
            }
            let mut keys: Vec<_> =
                source.iter().map(|(key, value)| format!("{key} = {}", quoted(value))).collect();
            keys.extend((!has_defaults).then(|| "default-features = false".into()));
            let features: Vec<_> = features.iter().map(|feature| quoted(feature)).collect();
            keys.extend(
                (!features.is_empty()).then(|| format!("features = [{}]", features.join(", "))),
            );
            toml += &match keys[0].strip_prefix("version = ").filter(|_| keys.len() == 1) {
                Some(version) => format!("{name} = {version}\n"),
                None => format!("{name} = {{ {} }}\n", keys.join(", ")),
            };
        }
        toml
    }
}

impl Package {
    /// With the host's dependencies as well as its own.
    pub fn manifest(&self, name: &str) -> String {
        let mut dependencies = self.dependencies.clone();
        dependencies.add_plain("glow", "0.18", None);
        dependencies.add_plain("glutin", "0.32.3", None);
        dependencies.add_plain("image", "0.25.10", Some(&["bmp", "gif", "jpeg", "png"]));
        dependencies.add_plain("raw-window-handle", "0.6", None);
        dependencies.add_plain("winit", "0.30.13", None);
        let [name, description, edition] = [name, &self.description, &self.edition].map(quoted);
        format!(
            "[package]\nname = {name}\ndescription = {description}\nversion = \"0.1.0\"\nedition = {edition}\n\
             rust-version = {}\npublish = false\n\n\
             # A workspace of its own, so that it builds the same in any folder.\n[workspace]\n\n{}",
            quoted(env!("CARGO_PKG_RUST_VERSION")),
            dependencies.to_toml(Table::Normal),
        )
    }
}
