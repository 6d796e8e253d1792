//! Notices when a shader is saved.

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// It watches folders, not files, because editors and git replace a file rather than write to it.
pub(super) struct ShaderWatch {
    watcher: RecommendedWatcher,
    folder: PathBuf,
    watched: BTreeSet<PathBuf>,
    /// The shader folder, and the files elsewhere that links in it lead to.
    wanted: Arc<Mutex<Vec<PathBuf>>>,
}

impl ShaderWatch {
    /// Calls `on_change` after any change, until this is dropped.
    pub fn start(folder: &Path, on_change: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let wanted = Arc::new(Mutex::new(Vec::<PathBuf>::new()));
        let shared = wanted.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_wanted = |path: &PathBuf| {
                shared.lock().is_ok_and(|all| all.iter().any(|wanted| path.starts_with(wanted)))
            };
            // Our own reading is an access.
            let is_other = |event: notify::Event| {
                event.kind.is_access()
                    || !(event.need_rescan() || event.paths.iter().any(is_wanted))
            };
            if !event.is_ok_and(is_other) {
                on_change();
            }
        })?;
        let mut watch =
            Self { watcher, folder: folder.canonicalize()?, watched: BTreeSet::new(), wanted };
        watch.follow()?;
        Ok(watch)
    }

    /// Finds the folders again, as the last change may have replaced one, or a link.
    pub fn follow(&mut self) -> notify::Result<()> {
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let files = entries.filter_map(|entry| entry.path().canonicalize().ok());
        let wanted: Vec<_> = files.chain([self.folder.clone()]).collect();
        let parents = wanted.iter().filter_map(|path| path.parent()).chain([&*self.folder]);
        let folders = parents.filter(|path| path.is_dir()).map(Path::to_owned).collect();
        if let Ok(mut shared) = self.wanted.lock() {
            *shared = wanted;
        }
        for folder in std::mem::replace(&mut self.watched, folders) {
            // The watch of a folder that was deleted has gone with it.
            _ = self.watcher.unwatch(&folder);
        }
        let mut folders = self.watched.iter();
        folders.try_for_each(|folder| self.watcher.watch(folder, RecursiveMode::NonRecursive))
    }
}
