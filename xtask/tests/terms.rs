//! All that a learner reads in Chinese has one term for one thing.

use std::path::{Path, PathBuf};
use xtask::files;

/// Each unwanted term, and the one to write instead.
const TERMS: &[(&str, &str)] = &[
    ("矢量", "向量"),
    ("流明", "亮度"),
    ("采样器", "取样器"),
    ("层级", "级别"),
    ("第 0 层", "第 0 级"),
    ("第 {level} 层", "第 {level} 级"),
    ("2 的幂", "2 的整数次幂"),
    ("桌面 OpenGL", "桌面版 OpenGL"),
    ("在线教程", "电子书"),
    ("测试图", "测试卡"),
];
const KINDS: [&str; 8] = ["md", "toml", "rs", "js", "html", "svg", "vert", "frag"];
/// The book's search knows the unwanted terms so that it can find the wanted ones. So do tests.
const EXEMPT: [&str; 4] = ["spelling", "tests", "target", "node_modules"];

fn texts_in(path: PathBuf) -> Vec<PathBuf> {
    if EXEMPT.iter().any(|name| path.file_stem().is_some_and(|stem| stem == *name)) {
        Vec::new()
    } else if path.is_dir() {
        files::list(&path).unwrap().into_iter().flat_map(texts_in).collect()
    } else {
        let is_text = KINDS.iter().any(|kind| path.extension().is_some_and(|ours| ours == *kind));
        Vec::from_iter(is_text.then_some(path))
    }
}

#[test]
fn no_page_or_message_has_an_unwanted_chinese_term() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let places = ["README.zh-CN.md", "crates", "docs", "shaders", "xtask"];
    let paths: Vec<_> = places.iter().flat_map(|place| texts_in(root.join(place))).collect();
    assert!(paths.contains(&root.join("docs").join("errata.zh-CN.md")));

    let mut found = Vec::new();
    for path in paths {
        for (number, line) in (1..).zip(files::read_text(&path).unwrap().lines()) {
            for (unwanted, wanted) in TERMS.iter().filter(|(term, _)| line.contains(term)) {
                found.push(format!("{}:{number}: write {wanted} for {unwanted}", path.display()));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
