//! The lessons' textures, embedded. `cargo xtask assets` draws them.

/// One picture file.
#[derive(Clone, Copy)]
pub struct Asset {
    /// The file's name in this crate's folder.
    pub name: &'static str,
    /// The encoded file. Empty in WebAssembly, where the browser fetches the file by name.
    pub bytes: &'static [u8],
}

macro_rules! asset {
    ($name:literal) => {
        Asset {
            name: $name,
            #[cfg(not(target_family = "wasm"))]
            bytes: include_bytes!(concat!("../", $name)),
            #[cfg(target_family = "wasm")]
            bytes: &[],
        }
    };
}

/// An evening sky over hills, 256×256.
pub const SKY: Asset = asset!("sky.jpg");
/// A soft, bright disc on black, 256×256.
pub const CIRCLE: Asset = asset!("circle.gif");
/// A test card with its corners' st coordinates, fine lines and four different edges, 256×256.
pub const CARD: Asset = asset!("card.png");
/// The test card at 300×200, which is not a power of two.
pub const CARD_NPOT: Asset = asset!("card-npot.png");
/// Colour ramps and pure red, green and blue, with a design in its straight alpha, 200×200.
pub const SWATCHES: Asset = asset!("swatches.png");
/// A side of a wooden crate, 256×256.
pub const CRATE: Asset = asset!("crate.png");
/// Stained glass, opaque, 256×256.
pub const GLASS: Asset = asset!("glass.png");

/// The +X face of a cube map. All six are 128×128, and meet without seams when uploaded with no flip.
pub const CUBE_POSITIVE_X: Asset = asset!("cube-positive-x.png");
/// The cube map's -X face.
pub const CUBE_NEGATIVE_X: Asset = asset!("cube-negative-x.png");
/// The cube map's +Y face: the sky.
pub const CUBE_POSITIVE_Y: Asset = asset!("cube-positive-y.png");
/// The cube map's -Y face: the ground.
pub const CUBE_NEGATIVE_Y: Asset = asset!("cube-negative-y.png");
/// The cube map's +Z face.
pub const CUBE_POSITIVE_Z: Asset = asset!("cube-positive-z.png");
/// The cube map's -Z face.
pub const CUBE_NEGATIVE_Z: Asset = asset!("cube-negative-z.png");
