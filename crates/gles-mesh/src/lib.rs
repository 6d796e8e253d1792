//! Finds the few triangles of a mesh that come near one pixel.
//!
//! These loops run once per vertex or triangle. They have a crate of their own so that debug
//! builds can optimise them and nothing else.

/// `gl_Position`.
pub type Position = [f32; 4];

/// The vertices that a draw uses, in its order.
pub struct Order {
    pub vertices: Vec<u32>,
    /// From the lowest to just past the highest.
    pub range: std::ops::Range<usize>,
}

impl Order {
    pub fn counting(first: usize, count: usize) -> Self {
        Self::of((first..first + count).map(|vertex| vertex as u32).collect())
    }

    /// From indices that take `width` bytes each.
    pub fn indexed(bytes: &[u8], width: usize) -> Self {
        Self::of(bytes.chunks_exact(width).map(index).collect())
    }

    fn of(vertices: Vec<u32>) -> Self {
        let (lowest, highest) = (vertices.iter().min(), vertices.iter().max());
        let range = lowest.map_or(0, |&at| at as usize)..highest.map_or(0, |&at| at as usize + 1);
        Self { vertices, range }
    }
}

/// An index of one, two or four bytes.
#[inline]
pub fn index(bytes: &[u8]) -> u32 {
    match *bytes {
        [a] => a.into(),
        [a, b] => u16::from_ne_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]),
        _ => 0,
    }
}

/// How a draw's vertices make triangles.
#[derive(Clone, Copy)]
pub enum Triangles {
    Apart,
    Strip,
    Fan,
}

impl Triangles {
    /// The places in the draw of the corners of triangle `n`.
    #[inline]
    pub fn places(self, n: usize) -> [usize; 3] {
        match self {
            Self::Apart => [3 * n, 3 * n + 1, 3 * n + 2],
            // Every other triangle of a strip is turned round, so that all face the same way.
            Self::Strip => [n + n % 2, n + 1 - n % 2, n + 2],
            Self::Fan => [0, n + 1, n + 2],
        }
    }

    /// Those of the first `count` that don't lie wholly to one side of a box. Its edges are the
    /// left, right, bottom and top, from -1 to 1 across the view. `positions` has `order.range`.
    pub fn near(
        self,
        count: usize,
        order: &Order,
        positions: &[Position],
        edges: [f32; 4],
    ) -> Vec<usize> {
        let sides = |place: usize| {
            let [x, y, _, w] = positions[order.vertices[place] as usize - order.range.start];
            let beyond = [x < edges[0] * w, x > edges[1] * w, y < edges[2] * w, y > edges[3] * w];
            beyond.iter().fold(0, |bits, &is_beyond| bits << 1 | u8::from(is_beyond))
        };
        (0..count)
            .filter(|&n| self.places(n).into_iter().fold(!0, |all, at| all & sides(at)) == 0)
            .collect()
    }
}

/// One float of an attribute, and how far a change of 1 in it moves the position.
pub struct Term<'a> {
    /// From vertex 0's float on.
    pub bytes: &'a [u8],
    pub step: usize,
    /// Its value where the position is the origin.
    pub from: f32,
    pub effect: Position,
}

/// The positions of these vertices, if each is the origin plus the effects of its terms.
pub fn extrapolate(
    origin: Position,
    terms: &[Term],
    vertices: std::ops::Range<usize>,
) -> Vec<Position> {
    let mut positions = vec![origin; vertices.len()];
    for term in terms {
        for (position, vertex) in positions.iter_mut().zip(vertices.clone()) {
            let bytes = term.bytes.get(vertex * term.step..).and_then(<[u8]>::first_chunk);
            let change = bytes.map_or(0.0, |bytes| f32::from_ne_bytes(*bytes)) - term.from;
            (0..4).for_each(|axis| position[axis] += change * term.effect[axis]);
        }
    }
    positions
}
