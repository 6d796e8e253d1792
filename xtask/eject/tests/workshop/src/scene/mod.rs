mod quad;

pub use quad::Quad;

pub trait Drawable {
    fn draw(&self);
}
