//! Reads each lesson's `exercises.toml`. docs/exercises.md describes the format.

use crate::files;
use crate::workspace::Lesson;
use gles_record::Text;
use std::path::PathBuf;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug)]
pub struct Exercise {
    /// The lesson's number and the entry's name, such as `04-upside-down`.
    pub name: String,
    pub lesson: Lesson,
    pub kind: Kind,
    pub title: Text,
    /// A mistake's symptom, or a challenge's task. Code stands between backticks.
    pub brief: Text,
    /// The gentlest first.
    pub hints: Vec<Text>,
    /// The scene to look at. `None` is the lesson's first.
    pub scene: Option<String>,
    /// The scenes that the lesson gained after readers had made copies, which so may lack them.
    pub later_scenes: Vec<String>,
    /// They make a mistake, or solve a challenge.
    pub edits: Vec<Edit>,
    /// The code of what `check` says of the exercise as given, where the entry states it.
    pub sees: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mistake,
    Challenge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// `main.rs`, or a shader's file name.
    pub file: String,
    pub find: String,
    pub replace: String,
}

impl Exercise {
    /// The committed picture that a challenge asks for.
    pub fn target(&self) -> Option<PathBuf> {
        let file = format!("{}.png", self.short_name());
        (self.kind == Kind::Challenge).then(|| targets_folder(&self.lesson).join(file))
    }

    /// The pictures that an answer must draw: a challenge's target, or else every reference.
    pub fn wanted_pictures(&self) -> Result<Vec<PathBuf>, String> {
        self.target().map_or_else(
            || files::list_pictures(&self.lesson.screenshots()),
            |target| Ok(vec![target]),
        )
    }

    /// The committed picture that a mistake draws, which the book shows.
    pub fn mistaken_picture(&self) -> Option<PathBuf> {
        let file = format!("{}.png", self.short_name());
        (self.kind == Kind::Mistake).then(|| mistakes_folder(&self.lesson).join(file))
    }

    /// The name without the lesson's number.
    pub fn short_name(&self) -> &str {
        self.name.split_once('-').map_or(&self.name, |(_, name)| name)
    }
}

pub fn targets_folder(lesson: &Lesson) -> PathBuf {
    lesson.screenshots().join("challenges")
}

pub fn mistakes_folder(lesson: &Lesson) -> PathBuf {
    lesson.screenshots().join("mistakes")
}

/// A lesson's mistakes in order, then its challenges. A lesson without the file has none.
pub fn load(lesson: &Lesson) -> Result<Vec<Exercise>, String> {
    let path = lesson.folder.join("exercises.toml");
    if !path.exists() {
        return Ok(Vec::new());
    }
    parse(&files::read_text(&path)?, lesson).map_err(files::cannot("use", &path))
}

pub fn parse(text: &str, lesson: &Lesson) -> Result<Vec<Exercise>, String> {
    let mut file = Table(DeTable::parse(text).map_err(|error| error.to_string())?.into_inner());
    let later_scenes = file.strings("later-scenes")?;
    let mut exercises: Vec<Exercise> = Vec::new();
    for (key, kind) in [("mistake", Kind::Mistake), ("challenge", Kind::Challenge)] {
        for mut entry in file.tables(key)? {
            let name = entry.string("name").map_err(|error| format!("a {key}: {error}"))?;
            let exercise = exercise(entry, &name, kind, lesson)
                .map_err(|error| format!("{key} {name:?}: {error}"))?;
            if exercises.iter().any(|earlier| earlier.name == exercise.name) {
                return Err(format!("two entries are named {name:?}"));
            }
            exercises.push(Exercise { later_scenes: later_scenes.clone(), ..exercise });
        }
    }
    file.finish().map(|()| exercises)
}

fn exercise(mut entry: Table, name: &str, kind: Kind, lesson: &Lesson) -> Result<Exercise, String> {
    if !name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')) {
        return Err("a name has only lower-case letters, digits and dashes".into());
    }
    let exercise = Exercise {
        name: format!("{}-{name}", lesson.number()),
        lesson: lesson.clone(),
        kind,
        title: entry.text("title")?,
        brief: entry.text(if kind == Kind::Mistake { "symptom" } else { "task" })?,
        hints: hints(entry.table("hints")?).map_err(|error| format!("hints: {error}"))?,
        scene: entry.optional_string("scene")?,
        later_scenes: Vec::new(),
        edits: entry.tables("edit")?.into_iter().map(edit).collect::<Result<_, _>>()?,
        sees: entry.optional_string("sees")?,
    };
    entry.finish()?;
    if exercise.edits.is_empty() { Err("it has no edit".into()) } else { Ok(exercise) }
}

fn hints(mut table: Table) -> Result<Vec<Text>, String> {
    let (en, zh) = (table.strings("en")?, table.strings("zh")?);
    table.finish()?;
    if en.len() < 2 || en.len() != zh.len() {
        return Err("give two or more, and as many in `zh` as in `en`".into());
    }
    Ok(en.into_iter().zip(zh).map(|(en, zh)| Text { en, zh }).collect())
}

fn edit(mut table: Table) -> Result<Edit, String> {
    let (file, find) = (table.string("file")?, table.string("find")?);
    let replace = table.optional_string("replace")?.ok_or("`replace` is missing")?;
    table.finish().map(|()| Edit { file, find, replace })
}

/// Gives each key up once, so that `finish` can refuse a misspelt one.
struct Table<'a>(DeTable<'a>);

impl<'a> Table<'a> {
    fn take(&mut self, key: &str) -> Option<DeValue<'a>> {
        self.0.remove(key).map(|value| value.into_inner())
    }

    fn optional_string(&mut self, key: &str) -> Result<Option<String>, String> {
        self.take(key).map(|value| as_string(value, key)).transpose()
    }

    fn string(&mut self, key: &str) -> Result<String, String> {
        let text = self.optional_string(key)?.filter(|text| !text.is_empty());
        text.ok_or_else(|| format!("`{key}` is missing"))
    }

    fn table(&mut self, key: &str) -> Result<Self, String> {
        as_table(self.take(key).ok_or_else(|| format!("`{key}` is missing"))?, key)
    }

    fn text(&mut self, key: &str) -> Result<Text, String> {
        let mut table = self.table(key)?;
        let mut words = |language| match table.string(language) {
            Ok(words) => Ok(words.trim().to_owned()),
            Err(error) => Err(format!("{key}: {error}")),
        };
        let text = Text { en: words("en")?, zh: words("zh")? };
        table.finish().map(|()| text)
    }

    fn list(&mut self, key: &str) -> Result<Vec<DeValue<'a>>, String> {
        match self.take(key) {
            None => Ok(Vec::new()),
            Some(DeValue::Array(list)) => Ok(list.into_iter().map(|v| v.into_inner()).collect()),
            Some(_) => Err(format!("`{key}` must be an array")),
        }
    }

    fn strings(&mut self, key: &str) -> Result<Vec<String>, String> {
        self.list(key)?.into_iter().map(|value| as_string(value, key)).collect()
    }

    fn tables(&mut self, key: &str) -> Result<Vec<Self>, String> {
        self.list(key)?.into_iter().map(|value| as_table(value, key)).collect()
    }

    fn finish(self) -> Result<(), String> {
        self.0
            .keys()
            .next()
            .map_or(Ok(()), |key| Err(format!("`{}` is not a known key", key.get_ref())))
    }
}

fn as_string(value: DeValue, key: &str) -> Result<String, String> {
    let text = value.as_str().ok_or_else(|| format!("`{key}` must be a string"))?;
    Ok(text.replace("\r\n", "\n"))
}

fn as_table<'a>(value: DeValue<'a>, key: &str) -> Result<Table<'a>, String> {
    match value {
        DeValue::Table(table) => Ok(Table(table)),
        _ => Err(format!("`{key}` must be a table")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Result<Vec<Exercise>, String> {
        let (name, nowhere) = ("lesson-04-quad".into(), PathBuf::new);
        parse(
            text,
            &Lesson { name, description: String::new(), folder: nowhere(), shaders: nowhere() },
        )
    }

    fn example() -> &'static str {
        let docs = include_str!("../../../docs/exercises.md");
        docs.split("```toml").nth(1).unwrap().split("```").next().unwrap()
    }

    #[test]
    fn reads_the_example_in_the_docs() {
        let [exercise] = &parsed(example()).unwrap()[..] else { panic!("not one exercise") };
        assert_eq!((exercise.name.as_str(), exercise.kind), ("04-jagged", Kind::Mistake));
        assert_eq!(exercise.hints[1].zh, "`LINEAR` 会混合四个纹素。");
        assert_eq!(exercise.edits[0].file, "main.rs");
    }

    #[test]
    fn names_what_is_wrong_with_an_entry() {
        for (find, replace, cause) in [
            ("title.zh", "title.cn", "title: `zh` is missing"),
            ("sees =", "seen =", "`seen` is not a known key"),
            ("\"Which filter is at work?\", ", "", "two or more"),
            ("\"jagged\"", "\"../jagged\"", "only lower-case"),
            ("\"blockier\"", "3", "`sees` must be a string"),
            ("[[mistake.edit]]", "[[mistakes]]", "it has no edit"),
            ("\"jagged\"", "\"jagged", "line 3"),
        ] {
            let error = parsed(&example().replacen(find, replace, 1)).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
        assert!(parsed(&example().repeat(2)).unwrap_err().contains("two entries"));
    }
}
