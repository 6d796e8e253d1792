//! What a program declares about itself, as `--describe` prints it.

use crate::event::Event;
use crate::language::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub name: String,
    pub description: Text,
    /// How many of its pictures the reader may replace.
    pub images: usize,
    pub animated: bool,
    /// The second that a screenshot of an animation shows.
    pub still_time: f32,
    pub controls: Vec<ControlInfo>,
    /// The first is the default.
    pub scenes: Vec<SceneInfo>,
}

/// Values are spelt as for the flag: `clamp-to-edge`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ControlInfo {
    pub name: String,
    pub key: char,
    pub help: Text,
    pub kind: ControlKind,
    pub default: String,
    /// What its key goes through.
    pub values: Vec<String>,
    /// For a constant, WebGL's name for each of `values`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constants: Option<Vec<String>>,
    /// For a number, the least that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f32>,
    /// For a number, the largest that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ControlKind {
    Constant,
    Word,
    Switch,
    Number,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneInfo {
    pub name: String,
    /// Each flag's name, without its dashes, and its value.
    pub settings: std::collections::BTreeMap<String, String>,
    /// What its `events` setting spells.
    pub events: Vec<Event>,
    /// The codes of the explanations that it gives on purpose.
    pub explains: Vec<String>,
}
