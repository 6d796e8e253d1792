//! How a lesson's functions succeed or fail.

pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// What a callback may return: nothing, or a [`Result`].
pub trait Outcome {
    fn into_result(self) -> Result;
}

impl Outcome for () {
    fn into_result(self) -> Result {
        Ok(())
    }
}

impl Outcome for Result {
    fn into_result(self) -> Result {
        self
    }
}
