//! Random buffer and attribute calls.

use super::maker::{Maker, foreign};
use crate::random::step::{call, float_data, gl, named, object, short_data};
use gles_record::Arg::{self, Null};

pub const VERTEX_BUFFERS: [&str; 2] = ["vertices0", "vertices1"];

impl Maker {
    /// Everything that a draw of four vertices needs.
    pub fn quad(&mut self) {
        let corners = [[-1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [1.0, -1.0]];
        let vertices = corners.iter().flat_map(|xy| [xy.to_vec(), self.vertex_floats(4)].concat());
        let vertices = float_data(&vertices.collect::<Vec<_>>());
        let buffer = object(self.pick(&VERTEX_BUFFERS));
        self.push_all([
            call!(bindBuffer(gl!(ARRAY_BUFFER), buffer)),
            call!(bufferData(gl!(ARRAY_BUFFER), vertices, gl!(STATIC_DRAW))),
            call!(vertexAttribPointer(0, 2, gl!(FLOAT), false, 24, 0)),
            call!(vertexAttribPointer(1, 4, gl!(FLOAT), false, 24, 8)),
            call!(enableVertexAttribArray(0)),
            call!(enableVertexAttribArray(1)),
            call!(bindBuffer(gl!(ELEMENT_ARRAY_BUFFER), object("indices"))),
            call!(bufferData(
                gl!(ELEMENT_ARRAY_BUFFER),
                short_data(&[0, 1, 2, 3, 2, 1]),
                gl!(STATIC_DRAW)
            )),
        ]);
    }

    /// Read as any type, these keep clear of the vertex shader's threshold, and of NaN.
    fn vertex_floats(&mut self, count: usize) -> Vec<f32> {
        (0..count).map(|_| self.pick(&[-1.0, -0.5, 0.0, 0.5, 0.75, 1.0])).collect()
    }

    /// A target, and up to `most` values that suit it.
    fn buffer_contents(&mut self, most: usize) -> (Arg, Arg) {
        let count = self.rng.usize(..=most);
        if self.one_in(3) {
            let indices = (0..count).map(|_| self.pick(&[0, 1, 2, 3, 0, 1, 2, 3, 5]));
            (gl!(ELEMENT_ARRAY_BUFFER), short_data(&indices.collect::<Vec<_>>()))
        } else {
            (gl!(ARRAY_BUFFER), float_data(&self.vertex_floats(count)))
        }
    }

    pub fn bind_buffer(&mut self) {
        let target = self.pick(&gl![ARRAY_BUFFER, ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER]);
        let buffer =
            self.pick(&[object("vertices0"), object("vertices1"), object("indices"), Null]);
        self.push(call!(bindBuffer(target, buffer)), &[(0, &foreign())]);
    }

    pub fn buffer_data(&mut self) {
        let (target, contents) = self.buffer_contents(48);
        let contents = if self.one_in(4) { self.pick(&[0, 96, 200]).into() } else { contents };
        let usage = self.pick(&gl![STATIC_DRAW, DYNAMIC_DRAW, STREAM_DRAW]);
        let wrong: [(_, &[_]); _] =
            [(0, &foreign()), (1, &[(-1).into()]), (2, &[35045.into(), 0.into()])];
        self.push(call!(bufferData(target, contents, usage)), &wrong);
    }

    pub fn buffer_sub_data(&mut self) {
        let (target, contents) = self.buffer_contents(6);
        let offset = self.pick(&[0, 0, 4, 8, 32, 88, 96, 400]);
        self.push(
            call!(bufferSubData(target, offset, contents)),
            &[(0, &foreign()), (1, &[(-4).into()])],
        );
    }

    pub fn attribute_pointer(&mut self) {
        let (index, size) = (self.pick(&[0, 1, 1, 1, 2]), self.rng.i32(1..=4));
        let kind = self.pick(&gl![FLOAT, FLOAT, BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT]);
        let stride = self.pick(&[0, 0, 4, 8, 12, 24, 24, 6, 3, 252]);
        let offset = self.pick(&[0, 0, 4, 8, 8, 16, 2, 3]);
        let wrong: [(_, &[_]); _] = [
            (0, &[1000.into()]),
            (1, &[0.into(), 5.into()]),
            (2, &[gl!(INT), gl!(UNSIGNED_INT), 5131.into(), 5132.into()]),
            (4, &[256.into(), (-4).into()]),
            (5, &[(-4).into()]),
        ];
        let normalized = self.rng.bool();
        // Offset 0 is allowed with no buffer bound, and then Chromium skips the other checks.
        let (stride, wrong) =
            if offset == 0 { (stride / 4 * 4, &wrong[..1]) } else { (stride, &wrong[..]) };
        self.push(call!(vertexAttribPointer(index, size, kind, normalized, stride, offset)), wrong);
    }

    pub fn attribute_switch(&mut self) {
        let index = self.pick(&[0, 1, 1, 1, 2]);
        let call = match self.rng.u8(..3) {
            0 => call!(enableVertexAttribArray(index)),
            1 => call!(disableVertexAttribArray(index)),
            _ => {
                let size = self.rng.usize(1..=4);
                if self.rng.bool() {
                    let values = self.vertex_floats(size).into_iter().map(Arg::from);
                    named(
                        &format!("vertexAttrib{size}f"),
                        [index.into()].into_iter().chain(values).collect(),
                    )
                } else {
                    let given = self.pick(&[size, size, size + 1, size - 1]);
                    named(
                        &format!("vertexAttrib{size}fv"),
                        vec![index.into(), Arg::floats(&self.vertex_floats(given))],
                    )
                }
            }
        };
        self.push(call, &[(0, &[1000.into()])]);
    }
}
