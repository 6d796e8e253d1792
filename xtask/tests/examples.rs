//! The English reference's examples are doctests of this crate. The Chinese page must have the same.

fn examples(page: &str) -> Vec<Vec<&str>> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter(|block| !block.starts_with("sh")).map(|block| block.lines().collect()).collect()
}

const ENGLISH: &str = include_str!("../../docs/writing-a-program.md");
const CHINESE: &str = include_str!("../../docs/writing-a-program.zh-CN.md");

#[test]
fn both_languages_have_the_same_examples() {
    assert!(!examples(ENGLISH).is_empty());
    assert_eq!(examples(ENGLISH), examples(CHINESE));
}

#[test]
fn both_languages_list_every_method_of_the_page() {
    let source = include_str!("../../crates/gles-canvas/src/lesson/page.rs");
    let rests = source.split("pub fn ").skip(1);
    let methods: Vec<_> = rests.filter_map(|rest| rest.split(['<', '(']).next()).collect();
    assert!(methods.contains(&"on_key"));
    for method in methods {
        let row = format!("| `{method}(");
        assert!(ENGLISH.contains(&row) && CHINESE.contains(&row), "no row for {method}");
    }
}
