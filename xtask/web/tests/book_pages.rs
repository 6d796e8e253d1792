//! Breaks a one-lesson book in each way that its check must notice.

use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;
use xtask::files;
use xtask::workspace::{Lesson, Workspace};
use xtask_web::book;

const ENGLISH: &str = "crates/lesson-01-dot/README.md";
const CHINESE: &str = "crates/lesson-01-dot/README.zh-CN.md";
const RUST: &str = "crates/lesson-01-dot/src/main.rs";
const TWIN: &str = "crates/lesson-01-dot/webgl.js";
const SHADER: &str = "shaders/lesson-01-dot/dot.frag";

const PAGE: &str = "# 01 Dot

[简体中文](README.zh-CN.md)

Draws a dot. Read [its source](src/main.rs#L2).

<!-- live -->
![A dot](dot.svg)

<!-- articles -->
| Article | Section |
|---|---|
| Points | [1. A `<b>` dot](#program) |

## Program

<!-- shader dot.frag -->
<!-- end -->

<!-- code draw_dot -->
<!-- end -->

Last words.

<!-- stepper -->

<!-- pixel 3,4 --size 8x8 -->
<!-- end -->

<!-- exercises -->
<!-- end -->
";

struct Book {
    workspace: Workspace,
    _folder: TempDir,
}

impl Book {
    /// A book whose snippets are filled.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().to_owned();
        let lesson = Lesson {
            name: "lesson-01-dot".into(),
            description: String::new(),
            folder: root.join("crates/lesson-01-dot"),
            shaders: root.join("shaders/lesson-01-dot"),
        };
        let workspace = Workspace { target: root.join("target"), root, lessons: vec![lesson] };
        let book = Self { workspace, _folder: folder };

        let real = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..");
        for folder in ["xtask/web/src/book/theme", "xtask/web/src/book/templates"] {
            for file in files::list(&real.join(folder)).unwrap().iter().filter(|f| f.is_file()) {
                let name = file.file_name().unwrap().display();
                book.write(&format!("{folder}/{name}"), &files::read_text(file).unwrap());
            }
        }
        for name in ["index", "getting-started", "using-exercises", "articles"] {
            for ending in ["md", "zh-CN.md"] {
                book.write(&format!("docs/book/{name}.{ending}"), "# Guide\n\n<!-- headings -->\n");
            }
        }
        book.write(ENGLISH, PAGE);
        book.write(CHINESE, &PAGE.replace("Last words.", "最后\n几句话。"));
        book.write(RUST, "fn draw_dot(gl: Gl) {\n    gl.clear(1 << 14);\n}\n");
        book.write(TWIN, "function drawDot(gl) {\n  gl.clear(1 << 14);\n}\n");
        book.write(SHADER, "// </pre><script>\n\nvoid main() {}\n");
        book.write("crates/lesson-01-dot/dot.svg", "<svg/>");
        assert_eq!(book::sync(&book.workspace).unwrap().len(), 2);
        book
    }

    fn read(&self, path: &str) -> String {
        files::read_text(&self.workspace.root.join(path)).unwrap()
    }

    fn write(&self, path: &str, text: &str) {
        files::write_text(&self.workspace.root.join(path), text).unwrap();
    }

    fn edit(&self, path: &str, find: &str, replace: &str) {
        let text = self.read(path);
        assert!(text.contains(find), "{path} has no {find}");
        self.write(path, &text.replacen(find, replace, 1));
    }

    fn built(&self, path: &str) -> String {
        String::from_utf8(book::check(&self.workspace).unwrap().read(path).unwrap()).unwrap()
    }

    #[track_caller]
    fn fails_with(&self, words: &str) {
        let error = book::check(&self.workspace).err().expect("the check passed").to_string();
        assert!(error.contains(words), "no {words:?} in: {error}");
    }
}

#[test]
fn sync_quotes_the_source_and_then_has_nothing_to_do() {
    let book = Book::new();
    for (language, file) in [("rust", RUST), ("js", TWIN), ("glsl", SHADER)] {
        assert!(book.read(ENGLISH).contains(&format!("```{language}\n{}```", book.read(file))));
    }
    assert!(book::sync(&book.workspace).unwrap().is_empty());
}

#[test]
fn a_page_keeps_code_as_text_and_links_within_the_book() {
    let book = Book::new();
    let page = book.built("zh-CN/lesson-01-dot.html");
    for expected in [
        "// &lt;/pre&gt;&lt;script&gt;&#10;&#10;void main",
        r#"href="source-crates-lesson-01-dot-src-main-rs.html#L2""#,
        r#"href="../en/lesson-01-dot.html""#,
        "最后几句话。",
    ] {
        assert!(page.contains(expected), "no {expected:?} in: {page}");
    }
    assert!(!page.contains("简体中文"));
    let row =
        r#"<td>1. A &lt;b&gt; dot</td><td><a href="lesson-01-dot.html#program">01 · Program</a>"#;
    assert!(book.built("en/articles.html").contains(row));
}

#[test]
fn a_stale_snippet_fails_until_it_is_synced() {
    for (file, find, directive) in [
        (RUST, "14", "<!-- code draw_dot -->"),
        (TWIN, "14", "<!-- code draw_dot -->"),
        (SHADER, "main", "<!-- shader dot.frag -->"),
        (CHINESE, "14", "<!-- code draw_dot -->"),
    ] {
        let book = Book::new();
        book.edit(file, find, "8");
        book.fails_with(&format!("{directive} is stale"));
        book::sync(&book.workspace).unwrap();
        assert!(book::check(&book.workspace).is_ok());
    }
}

#[test]
fn an_excerpt_quotes_only_its_calls_and_their_comments() {
    let book = Book::new();
    for file in [RUST, TWIN] {
        book.edit(file, "14);\n", "14);\n  // Why.\n  gl.flush();\n  gl.finish();\n");
    }
    for page in [ENGLISH, CHINESE] {
        book.edit(
            page,
            "<!-- stepper",
            "<!-- code draw_dot flush -->\n<!-- end -->\n\n<!-- stepper",
        );
    }
    book::sync(&book.workspace).unwrap();
    for language in ["rust", "js"] {
        assert!(book.read(ENGLISH).contains(&format!("```{language}\n// Why.\ngl.flush();\n```")));
    }
    assert_eq!(book.built("en/lesson-01-dot.html").matches("pair excerpt").count(), 1);
}

#[test]
fn the_readme_gets_its_gallery_and_index_from_the_pages() {
    let book = Book::new();
    let blocks = "<!-- gallery -->\n<!-- end -->\n\nKept.\n\n<!-- headings -->\n<!-- end -->\n";
    book.write("README.md", blocks);
    book.fails_with("README.md is stale");
    book::sync(&book.workspace).unwrap();
    let readme = book.read("README.md");
    for expected in [
        r#"<img src="crates/lesson-01-dot/dot.svg""#,
        "Kept.",
        r"| 1. A \<b> dot | [01 · Program](crates/lesson-01-dot/README.md#program) | `cargo run -p lesson-01-dot` |",
    ] {
        assert!(readme.contains(expected), "no {expected:?} in: {readme}");
    }
    assert!(book::check(&book.workspace).is_ok());
}

#[test]
fn a_lesson_may_accompany_no_article_if_both_its_pages_agree() {
    let book = Book::new();
    let drop_table = |page| {
        let text = book.read(page);
        let table = &text[text.find("<!-- articles").unwrap()..text.find("## Program").unwrap()];
        book.edit(page, table, "");
    };
    drop_table(CHINESE);
    book.fails_with("has <!-- articles -->");
    drop_table(ENGLISH);
    assert!(!book.built("en/articles.html").contains("Points"));
}

#[test]
fn a_missing_translation_fails() {
    for (page, name) in [(CHINESE, "README.zh-CN.md"), ("docs/book/index.md", "index.md")] {
        let book = Book::new();
        fs::remove_file(book.workspace.root.join(page)).unwrap();
        book.fails_with(&format!("{name} is missing"));
    }
}

#[test]
fn each_fault_is_named() {
    for (file, find, replace, words) in [
        (CHINESE, "## Program", "", "has a heading of level 2"),
        (CHINESE, "## Program", "### Program", "zh-CN.md:15: has a heading of level 3"),
        (CHINESE, "<!-- stepper -->", "", "<!-- stepper --> is missing"),
        (ENGLISH, "Last words.", "<!-- stepper -->", "for the second time"),
        (ENGLISH, "<!-- stepper -->", "<!-- steper -->", "`steper` is not a directive"),
        (ENGLISH, "code draw_dot", "code draw_line", "names nothing"),
        (ENGLISH, "pixel 3,4 --size 8x8", "pixel 3,4 --scene gone", "names nothing"),
        (ENGLISH, "pixel 3,4", "pixel 3", "is not a directive"),
        (CHINESE, "pixel 3,4", "pixel 3,5", "has <!-- pixel 3,5 --size 8x8 -->, but"),
        (ENGLISH, "shader dot.frag", "shader line.frag", "names nothing"),
        (RUST, "fn draw", "fn other() {\n}\nfn draw", "<!-- code other --> is missing"),
        (TWIN, "drawDot", "paint", "no function to match in webgl.js"),
        (ENGLISH, "![A dot](dot.svg)", "", "needs a screenshot"),
        (ENGLISH, "|---|---|", "", "needs a table"),
        (ENGLISH, "(#program)", "(#programme)", "dot leads nowhere"),
        (ENGLISH, "(#program)", "", "dot] leads nowhere"),
        (ENGLISH, "(#program)", "(#01-dot)", "dot leads nowhere"),
        (
            ENGLISH,
            "(#program) |",
            "(#program) |\n| | [2](#program) |",
            "2 needs a passage of its own",
        ),
        (CHINESE, "[1. A", "[2. A", "differ from the English page's"),
        (ENGLISH, "Last words.", "<!-- code draw_dot flush -->\n<!-- end -->", "names nothing"),
        (ENGLISH, "src/main.rs#L2", "src/lib.rs", "src/lib.rs, which doesn't exist"),
        (ENGLISH, "src/main.rs#L2", "../../..", "which doesn't exist"),
        (ENGLISH, "#L2", "#L99", "#L99 leads to no such anchor"),
        (ENGLISH, "src/main.rs#L2", "#programme", "leads to no such anchor"),
        (ENGLISH, "Last words.", "![](https://example.invalid/a.png)", "would load from outside"),
    ] {
        let book = Book::new();
        book.edit(file, find, replace);
        book.fails_with(words);
    }
    let book = Book::new();
    book.write("shaders/lesson-01-dot/dot.vert", "");
    book.fails_with("<!-- shader dot.vert --> is missing");
}

#[test]
fn a_forgotten_end_never_costs_the_writer_any_text() {
    let book = Book::new();
    let page = PAGE.replace("<!-- end -->\n\nLast", "\nLast");
    book.write(ENGLISH, &page);
    book::sync(&book.workspace).unwrap();
    assert_eq!(book.read(ENGLISH), page);
    book.fails_with("`code draw_dot` has no <!-- end -->");
}

#[test]
fn a_chinese_page_links_only_to_chinese_documents() {
    let book = Book::new();
    book.write("docs/more.md", "# More\n\n## One\n");
    book.edit(ENGLISH, "Last words.", "[More](../../docs/more.md)");
    book.edit(CHINESE, "几句话。", "[更多](../../docs/more.md)");
    book.fails_with("README.zh-CN.md: links to ../../docs/more.md, which isn't in Chinese");

    book.write("docs/more.zh-CN.md", "# 更多\n\n[English](more.md)\n\n## 一\n");
    book.fails_with("which isn't in Chinese");
    book.edit(CHINESE, "more.md", "more.zh-CN.md");
    assert!(book.built("zh-CN/more.html").contains("更多"));

    book.edit("docs/more.zh-CN.md", "## 一", "## 一\n\n[再往下](book.md)");
    book.write("docs/book.md", "# The book\n");
    book.fails_with("more.zh-CN.md: links to book.md, which isn't in Chinese");
}

#[test]
fn a_documents_two_languages_have_the_same_headings() {
    let book = Book::new();
    book.write("docs/errata.md", "# Notes\n");
    book.fails_with("errata.zh-CN.md is missing");
    book.write("docs/errata.zh-CN.md", "# 说明\n");

    // No page links to this one.
    book.write("docs/more.md", "# More\n\n## One\n\n## Two\n");
    book.write("docs/more.zh-CN.md", "# 更多\n\n## 一\n");
    book.fails_with("has no more sections, but");
    book.edit("docs/more.zh-CN.md", "## 一", "## 一\n\n## 二");
    assert!(book::check(&book.workspace).is_ok());
}

#[test]
fn a_table_that_would_show_as_text_fails() {
    let book = Book::new();
    book.edit(ENGLISH, "Last words.", "| Flag | Key |\n| `--view` | V |");
    book.fails_with("a table needs its `|---|` rule");
}
