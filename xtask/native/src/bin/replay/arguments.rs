//! A recorded call's arguments, as the types that `Gl` takes.

use gles_layer::Image;
use gles_record::{Arg, Call};
use gles_texels::Pixels;
use std::any::Any;
use std::collections::{BTreeMap, HashMap};

/// The object or location that a call returned, if it returned one.
pub type Made = Option<Box<dyn Any>>;
/// What earlier calls made, by the names that the script gave them.
pub type Kept = HashMap<String, Made>;

/// An argument of the wrong kind is a fault in the script, so each method panics on one.
pub struct Arguments<'a> {
    pub call: &'a Call,
    pub kept: &'a Kept,
    pub images: &'a BTreeMap<String, Vec<u8>>,
}

impl Arguments<'_> {
    pub fn number(&self, at: usize) -> f64 {
        self.call.args[at].number().unwrap_or_else(|| self.is_not("a number", at))
    }

    pub fn text(&self, at: usize) -> &str {
        match &self.call.args[at] {
            Arg::Text(text) | Arg::Source { text, .. } => text,
            _ => self.is_not("text", at),
        }
    }

    /// An object or a location, or `None` for null.
    pub fn optional<T: Copy + 'static>(&self, at: usize) -> Option<T> {
        let arg = Some(&self.call.args[at]).filter(|arg| **arg != Arg::Null)?;
        let made = self.kept.get(&arg.to_string()).unwrap_or_else(|| self.is_not("known", at));
        Some(*made.as_ref()?.downcast_ref().unwrap_or_else(|| self.is_not("of that kind", at)))
    }

    pub fn object<T: Copy + 'static>(&self, at: usize) -> T {
        self.optional(at).unwrap_or_else(|| self.is_not("an object", at))
    }

    pub fn ints(&self, at: usize) -> &[i32] {
        let Arg::Ints(values) = &self.call.args[at] else { self.is_not("integers", at) };
        values
    }

    pub fn floats(&self, at: usize) -> Vec<f32> {
        let Arg::Floats(values) = &self.call.args[at] else { self.is_not("floats", at) };
        values.iter().map(|value| value.0).collect()
    }

    /// `None` where a size or null stands in their place.
    pub fn bytes(&self, at: usize) -> Option<&[u8]> {
        match &self.call.args[at] {
            Arg::Data { bytes, .. } => Some(bytes),
            Arg::Null | Arg::Int(_) => None,
            _ => self.is_not("data", at),
        }
    }

    pub fn output(&self, at: usize) -> Vec<u8> {
        let Arg::Output(len) = self.call.args[at] else { self.is_not("room for a result", at) };
        vec![0; len]
    }

    pub fn image(&self, at: usize) -> Option<Image> {
        let Arg::Image { name, width, height } = &self.call.args[at] else { return None };
        let (width, height, data) = (*width as u32, *height as u32, self.images[name].clone());
        Some(gles_layer::image_of(name, Pixels { width, height, has_alpha: true, data }))
    }

    fn is_not(&self, what: &str, at: usize) -> ! {
        panic!("{} is not {what}, in {}", self.call.args[at], self.call)
    }
}
