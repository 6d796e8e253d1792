//! The shaders that a lesson gets, and the last ones that worked.

use gles_record::Text;
use std::collections::BTreeMap;

#[derive(Clone, PartialEq)]
pub(crate) struct ShaderFile {
    pub path: String,
    pub text: String,
}

/// By the name that the lesson asks for.
pub(crate) type ShaderMap = BTreeMap<String, ShaderFile>;
pub(crate) type ShaderReader = dyn Fn(&str) -> Result<ShaderFile, Text>;

pub(crate) struct Shaders {
    /// What the next run gets. A shader that isn't here is read when it is first asked for.
    pub current: ShaderMap,
    /// Those that this run has asked for.
    asked: ShaderMap,
    /// Each as it was in the last run that used it and drew a frame.
    good: ShaderMap,
    read: Box<ShaderReader>,
}

impl Shaders {
    pub fn new(read: Box<ShaderReader>) -> Self {
        let (current, asked, good) = Default::default();
        Self { current, asked, good, read }
    }

    pub(super) fn begin_run(&mut self) {
        self.asked.clear();
    }

    pub(super) fn get(&mut self, name: &str) -> Result<ShaderFile, Text> {
        let file = self.current.get(name).cloned().map_or_else(|| (self.read)(name), Ok)?;
        self.current.insert(name.to_owned(), file.clone());
        self.asked.insert(name.to_owned(), file.clone());
        Ok(file)
    }

    pub(super) fn run_has_drawn(&mut self) {
        self.good.extend(self.asked.clone());
    }

    /// Says what worked on an earlier visit. It counts until a run here has used that shader.
    #[cfg(target_family = "wasm")]
    pub fn recall_good(&mut self, name: String, file: ShaderFile) {
        self.good.entry(name).or_insert(file);
    }

    /// After a failed run, goes back to the shaders that last worked. False if it has them already.
    pub fn restore_good(&mut self) -> bool {
        let differs = self.good.iter().any(|(name, good)| self.current.get(name) != Some(good));
        self.current.extend(self.good.clone());
        differs
    }
}
