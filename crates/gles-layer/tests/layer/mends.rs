//! Provokes each explanation, then applies the mend that it suggests and sees green.

use crate::common::on_each_api;
use crate::explanations::*;
use gles_canvas::*;
use gles_layer::CODES;

fn cases() -> impl Iterator<Item = &'static Case> {
    CASES.iter().chain(crate::passes::CASES).chain(crate::evidence::CASES)
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn each_fault_gets_its_explanation_and_no_other() {
    for &(code, advice, program) in cases() {
        on_each_api(8, 8, move |host| {
            let said = run(host, program, false);
            let texts: Vec<_> = said.iter().map(|why| why.text.en.clone()).collect();
            assert!(said.len() == 1 && said[0].code == code, "{code}: {texts:#?}");
            assert!(texts[0].contains(advice), "{code} lacks {advice:?}:\n{}", texts[0]);
            let place = said[0].place.as_ref().unwrap_or_else(|| panic!("{code} points nowhere"));
            assert!(place.file.contains("tests") || place.file.ends_with("shader"), "{place:?}");
            let errors = [
                (INVALID_ENUM, "INVALID_ENUM"),
                (INVALID_VALUE, "INVALID_VALUE"),
                (INVALID_OPERATION, "INVALID_OPERATION"),
                (INVALID_FRAMEBUFFER_OPERATION, "INVALID_FRAMEBUFFER_OPERATION"),
            ];
            let set = host.gl().get_error();
            let named = errors.iter().find(|(error, _)| *error == set).map(|(_, name)| *name);
            assert_eq!(named, said[0].error.as_deref(), "{code}");
        });
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn each_mend_works() {
    for &(code, advice, program) in cases() {
        on_each_api(8, 8, move |host| {
            let said = run(host, program, true);
            assert!(said.is_empty(), "{code}, {advice}: {said:#?}");
            assert_eq!(host.pixels().rgba(4, 4), [0, 255, 0, 255], "{code}, {advice}");
        });
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_fault_repeated_every_frame_is_explained_once_at_its_line() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        square(gl, TEXTURED);
        linear_texture(gl, 3, 3);
        let line = line!() + 2;
        for _ in 0..5 {
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, REPEAT as i32);
            draw(gl);
            host.end_frame();
        }
        let said = host.take_explanations("");
        assert_eq!(said.len(), 1);
        assert_eq!(said[0].place.as_ref().unwrap().line, line);
    });
}

#[test]
fn every_cause_is_provoked_and_documented() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/why-is-it-black");
    for code in CODES {
        assert!(cases().any(|case| case.0 == *code), "no case provokes {code}");
        for page in [format!("{docs}.md"), format!("{docs}.zh-CN.md")] {
            let text = std::fs::read_to_string(&page).unwrap();
            assert!(text.contains(&format!("| `{code}` |")), "{page} lacks {code}");
        }
    }
}
