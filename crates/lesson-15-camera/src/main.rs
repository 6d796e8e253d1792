//! Orbits a camera round a scene, with the pointer, the wheel and the keys.

use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::{Mat4, Vec3};
use gles_canvas::*;
use std::cell::Cell;
use std::rc::Rc;

const PROJECTION: Control<&str> =
    Control::words("projection", 'p', "The lens", &["perspective", "orthographic"])
        .zh("透视投影还是正交投影");
const FOV: Control<f32> =
    Control::number("fov", 'f', "The field of view, in degrees", &[45.0, 90.0, 20.0], 150.0)
        .down_to(5.0)
        .zh("视角，单位是度");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_15_CAMERA)
        .zh("用指针、滚轮和按键，让相机绕着场景转")
        .control(PROJECTION)
        .control(FOV)
        .scene("start", "")
        .scene("dragged", "--events drag:300,200,140,230")
        .scene("closer", "--events wheel:-4")
        .scene("keys", "--events key:ArrowLeft+key:ArrowUp+key:ArrowUp+key:Minus")
        .scene("wide", "--fov 90 --events wheel:-6")
        .scene("orthographic", "--projection orthographic")
        .run(start)
}

// Where the camera is: on a sphere round the origin, which it looks at. The angles are in degrees.
#[derive(Clone, Copy)]
struct Camera {
    yaw: f32,
    pitch: f32,
    distance: f32,
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("camera.vert", "color.frag")?;
    init_buffers(gl, program)?;
    gl.clear_color(0.1, 0.1, 0.2, 1.0);
    gl.enable(DEPTH_TEST);
    gl.enable(CULL_FACE); // No box is ever seen from inside.

    // Three callbacks change the one camera, so they share it.
    let camera = Rc::new(Cell::new(Camera { yaw: 30.0, pitch: 25.0, distance: 11.0 }));
    draw_scene(gl, page, program, camera.get());
    let orbit = move |right, up, back| {
        camera.set(moved(camera.get(), right, up, back));
        draw_scene(gl, page, program, camera.get());
    };
    listen(page, orbit);
    Ok(())
}

fn listen(page: Page, orbit: impl Fn(f32, f32, f32) + Clone + 'static) {
    // The scene follows the hand, so the camera goes the other way. The pointer's y runs down.
    let drag = orbit.clone();
    page.on_pointer(move |pointer| {
        if pointer.is_down && pointer.action == PointerAction::Move {
            drag(-0.5 * pointer.dx, 0.5 * pointer.dy, 0.0);
        }
    });

    let zoom = orbit.clone();
    page.on_wheel(move |notches| zoom(0.0, 0.0, notches));

    page.on_key(move |code, is_down| match code {
        "ArrowLeft" if is_down => orbit(-10.0, 0.0, 0.0),
        "ArrowRight" if is_down => orbit(10.0, 0.0, 0.0),
        "ArrowUp" if is_down => orbit(0.0, 10.0, 0.0),
        "ArrowDown" if is_down => orbit(0.0, -10.0, 0.0),
        "Equal" if is_down => orbit(0.0, 0.0, -1.0),
        "Minus" if is_down => orbit(0.0, 0.0, 1.0),
        _ => {}
    });
}

fn moved(camera: Camera, right: f32, up: f32, back: f32) -> Camera {
    Camera {
        yaw: camera.yaw + right,
        // Past 90 degrees, the camera would be upside down.
        pitch: (camera.pitch + up).clamp(-90.0, 90.0),
        // Each notch multiplies, so it feels the same from near and from far.
        distance: (camera.distance * 1.1_f32.powf(back)).clamp(6.0, 30.0),
    }
}

fn view_matrix(camera: Camera) -> Mat4 {
    // Place the camera as if it were a model: step back, swing up, then swing round.
    let pose = Mat4::from_rotation_y(camera.yaw.to_radians())
        * Mat4::from_rotation_x(-camera.pitch.to_radians())
        * Mat4::from_translation(Vec3::Z * camera.distance);
    // The eye never leaves the origin, so the world makes the opposite move.
    pose.inverse()
}

fn projection_matrix(gl: Gl, page: Page, camera: Camera) -> Mat4 {
    let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
    let fov = page.get(FOV).to_radians();
    if page.get(PROJECTION) == "perspective" {
        return perspective(fov, aspect, 1.0, 100.0);
    }
    // A box as high as the frustum is at the origin, so that things there keep their size.
    let top = camera.distance * (fov / 2.0).tan();
    orthographic(-top * aspect, top * aspect, -top, top, 1.0, 100.0)
}

fn draw_scene(gl: Gl, page: Page, program: Program, camera: Camera) {
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);

    // The whole picture has one projection and one view.
    let projection = projection_matrix(gl, page, camera);
    let u_projection = gl.get_uniform_location(program, "u_Projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());
    let u_view = gl.get_uniform_location(program, "u_View");
    gl.uniform_matrix_4_f32_slice(u_view.as_ref(), false, &view_matrix(camera).to_cols_array());

    // A floor, and a box on each of the world's axes: red on x, green on y and blue on z.
    draw_box(gl, program, [0.0, -0.7, 0.0], [3.0, 0.2, 3.0], [0.6, 0.6, 0.6]);
    draw_box(gl, program, [2.0, 0.0, 0.0], [0.5, 0.5, 0.5], [1.0, 0.3, 0.2]);
    draw_box(gl, program, [0.0, 1.0, 0.0], [0.5, 1.5, 0.5], [0.3, 0.9, 0.4]);
    draw_box(gl, program, [0.0, 0.0, 2.0], [0.5, 0.5, 0.5], [0.2, 0.5, 1.0]);
}

fn draw_box(gl: Gl, program: Program, centre: [f32; 3], scale: [f32; 3], color: [f32; 3]) {
    // Every box is the same cube, with a model matrix of its own.
    let model = Mat4::from_translation(centre.into()) * Mat4::from_scale(scale.into());
    let u_model = gl.get_uniform_location(program, "u_Model");
    gl.uniform_matrix_4_f32_slice(u_model.as_ref(), false, &model.to_cols_array());
    let u_color = gl.get_uniform_location(program, "u_Color");
    gl.uniform_3_f32_slice(u_color.as_ref(), &color);
    gl.draw_elements(TRIANGLES, 36, UNSIGNED_SHORT, 0);
}

fn init_buffers(gl: Gl, program: Program) -> Result {
    #[rustfmt::skip]
    let positions: [f32; _] = [
        -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
         1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
        -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
        -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
         1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
        -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
    ];
    // Each face has a brightness of its own, so that the edges show.
    let shades = [0.8, 0.5, 1.0, 0.3, 0.6, 0.7].map(|shade| [shade; 4]).concat();
    init_array_buffer(gl, program, "a_Position", 3, &positions)?;
    init_array_buffer(gl, program, "a_Shade", 1, &shades)?;

    #[rustfmt::skip]
    let indices: [u16; _] = [
         0,  1,  2,   0,  2,  3,    4,  5,  6,   4,  6,  7,    8,  9, 10,   8, 10, 11,
        12, 13, 14,  12, 14, 15,   16, 17, 18,  16, 18, 19,   20, 21, 22,  20, 22, 23,
    ];
    let index_buffer = gl.create_buffer()?;
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(index_buffer));
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&indices), STATIC_DRAW);
    Ok(())
}

fn init_array_buffer(gl: Gl, program: Program, name: &str, size: i32, data: &[f32]) -> Result {
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(data), STATIC_DRAW);

    let attribute = gl.get_attrib_location(program, name).ok_or(format!("no {name}"))?;
    gl.vertex_attrib_pointer_f32(attribute, size, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(attribute);
    Ok(())
}
