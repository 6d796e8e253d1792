//! The clears and draws of the frame being drawn, and of the one on show.

use gles_pixel::frame::{Binding, Feed, Frame, Step};
use std::rc::Rc;

/// A frame that would take more memory than this is not kept.
const MOST_BYTES: usize = 256 << 20;

pub(crate) struct Capture {
    pub is_on: bool,
    /// The frame so far, or `None` once any of it has been missed.
    pub steps: Option<Vec<Step>>,
    bytes: usize,
    /// The last frame that reached the canvas, if it was captured whole.
    pub shown: Option<Frame>,
    /// How many more frames are searched for mistakes.
    pub inspections_left: u32,
    /// The picture is empty, and only a build with the story can say why.
    pub wants_story: bool,
    /// How many steps have been run for the watched pixel.
    pub rehearsed: usize,
    /// The last number that was given to a texture's contents.
    last_contents: u32,
}

/// What draws share for as long as their plan holds.
#[derive(Clone)]
pub(crate) struct Inputs {
    pub files: Rc<[String; 2]>,
    pub feeds: Rc<[Vec<Feed>]>,
    pub bindings: Rc<[Binding]>,
}

impl Capture {
    pub fn new() -> Self {
        Self {
            is_on: true,
            steps: Some(Vec::new()),
            bytes: 0,
            shown: None,
            inspections_left: 3,
            wants_story: false,
            rehearsed: 0,
            last_contents: 0,
        }
    }

    pub fn new_contents(&mut self) -> u32 {
        self.last_contents = self.last_contents.wrapping_add(1);
        self.last_contents
    }

    /// Counts memory that only the frame so far holds on to.
    pub fn spend(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MOST_BYTES {
            self.steps = None;
        }
    }

    /// Gives the frame so far, and begins the next.
    pub fn take_steps(&mut self) -> Option<Vec<Step>> {
        (self.bytes, self.rehearsed) = (0, 0);
        std::mem::replace(&mut self.steps, self.is_on.then(Vec::new))
    }
}
