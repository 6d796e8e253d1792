//! The READMEs' map from article to lesson agrees with the lessons' own pages.

use xtask::files::read_text;
use xtask::workspace::Workspace;

#[test]
fn every_heading_leads_to_its_lessons_command() {
    let workspace = Workspace::find().unwrap();
    for name in ["README.md", "README.zh-CN.md"] {
        let readme = read_text(&workspace.root.join(name)).unwrap();
        for lesson in &workspace.lessons {
            let page = read_text(&lesson.folder.join(name)).unwrap();
            let table = page.split_once("<!-- articles -->").unwrap().1.trim_start().lines();
            let rows: Vec<_> = table.take_while(|line| line.starts_with('|')).skip(2).collect();
            assert!(!rows.is_empty(), "{} names no article", lesson.name);
            for row in rows {
                let (article, heading) = row.trim_matches(['|', ' ']).split_once(" | ").unwrap();
                let section = readme.split("\n### ").find(|s| s.lines().next() == Some(article));
                let command = format!("`cargo run -p {}`", lesson.name);
                let mut lines = section.unwrap_or_default().lines();
                let is_mapped = lines.any(|line| line.contains(heading) && line.contains(&command));
                assert!(is_mapped, "{name} doesn't map {heading} of {article} to {command}");
            }
        }
    }
}
