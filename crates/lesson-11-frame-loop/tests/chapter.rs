//! The chapter on matrices follows a corner of this lesson's cube. Its numbers must be glam's.

use glam::{Mat4, camera::rh::proj::opengl::perspective, vec3, vec4};

const PAGES: [&str; 2] = [
    include_str!("../../../docs/book/matrices.md"),
    include_str!("../../../docs/book/matrices.zh-CN.md"),
];

#[test]
fn the_journeys_numbers_are_glams() {
    let model = vec4(1.0, 1.0, 1.0, 1.0);
    let turned = Mat4::from_rotation_y(45_f32.to_radians()) * model;
    let eye = Mat4::from_translation(vec3(0.0, 0.0, -5.2)) * turned;
    let clip = perspective(45_f32.to_radians(), 1.0, 0.1, 100.0) * eye;
    let divided = clip / clip.w;
    let window = (divided + 1.0) / 2.0 * vec4(400.0, 400.0, 1.0, 1.0);

    let rows = [model, turned, eye, clip, divided].map(|point| {
        let cells = point.to_array().map(|number| format!("{number:.3}").replace('-', "−"));
        format!("| {} |", cells.join(" | ")).replace("−0.000", "0.000")
    });
    let landing = [
        format!("= {:.0} ", window.x),
        format!("= {:.0} ", window.y),
        format!("= {:.3}", window.z),
    ];
    for page in PAGES {
        for numbers in rows.iter().chain(&landing) {
            assert!(page.contains(numbers), "the chapter lacks {numbers}");
        }
    }
}
