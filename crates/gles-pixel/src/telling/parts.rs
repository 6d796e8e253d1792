//! What a told story is made of. The book's `story.d.ts` has the same shapes.

use serde::Serialize;

/// It displays as a terminal shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Telling {
    pub(super) parts: Vec<Part>,
    /// The colour that was worked out.
    pub colour: Option<[u8; 3]>,
    /// It stops early, and would be whole if the frame were drawn again with the pixel watched.
    pub lacks_texels: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Part {
    /// Begins a clear, a fragment or the end.
    Heading(String),
    Sentence(String),
    /// The first row has the columns' names.
    Table(Vec<Vec<String>>),
    /// A line of the fragment shader, and what it produced.
    Code {
        number: u32,
        depth: usize,
        code: String,
        value: String,
    },
    /// Something about the line of code above.
    Detail {
        depth: usize,
        text: String,
    },
    /// The primitive around the pixel. Places count in pixels from the picture's top left.
    Shape {
        outline: Vec<[f32; 2]>,
        corners: Vec<ShapeCorner>,
    },
    /// The texels of one mip level around a read, with `rows[0]` lowest in t.
    Texels {
        rows: Vec<Vec<Option<[u8; 4]>>>,
        point: [f32; 2],
        weights: Vec<([i32; 2], f32)>,
    },
}

#[derive(Serialize)]
pub(super) struct ShapeCorner {
    pub vertex: usize,
    /// `None` behind the camera.
    pub place: Option<[f32; 2]>,
    pub weight: f32,
}
