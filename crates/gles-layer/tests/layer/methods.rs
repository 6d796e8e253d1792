//! `Gl` has all of WebGL 1, and says so. The random sequences call every one of these.

use std::fs;

/// From the specification's `WebGLRenderingContext`.
const METHODS: &str = include_str!("webgl-methods.txt");
const LEFT_OUT: [&str; 3] = ["compressedTexImage2D", "compressedTexSubImage2D", "isContextLost"];

#[test]
fn every_webgl_method_can_be_found_by_its_name() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/gl")).unwrap();
    let source: String =
        folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let is_described = |name: &str| {
        // The uniform calls' descriptions are made by a macro, from their names.
        source.contains(&format!("/// `{name}` "))
            || name.starts_with("uniform") && source.contains(&format!("\"{name}\" uniform_"))
    };
    assert_eq!(METHODS.lines().filter(|name| !is_described(name)).collect::<Vec<_>>(), LEFT_OUT);
}

#[test]
fn every_webgl_method_has_a_row_in_both_languages() {
    for page in ["webgl-to-glow.md", "webgl-to-glow.zh-CN.md"] {
        let text = fs::read_to_string(format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        // A row such as `uniform1f` to `uniform4f` stands for those between.
        let has_row = |name: &str| {
            [name, &name.replace(['2', '3'], "4")].iter().any(|name| {
                text.contains(&format!("`{name}`")) || text.contains(&format!("`{name}("))
            })
        };
        assert_eq!(
            METHODS.lines().filter(|name| !has_row(name)).collect::<Vec<_>>(),
            LEFT_OUT,
            "{page}"
        );
    }
}
