//! What happened in one run.

use crate::call::Call;
use crate::explanation::Explanation;
use crate::language::Text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Why the program stopped, if it did.
    pub failure: Option<Text>,
    pub explanations: Vec<Explanation>,
    /// The value that each control had, as its flag spells it.
    pub values: BTreeMap<String, String>,
    /// Those of the set-up and the first frame, if they were recorded.
    pub calls: Vec<Call>,
}

/// One pixel that was worked out on the CPU, beside what the driver drew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkedPixel {
    pub pixel: [u32; 2],
    pub worked: Option<[u8; 3]>,
    pub drawn: [u8; 3],
    /// Whether the two differ by no more than rounding.
    pub agrees: bool,
    /// Whether GL lets drivers differ at this pixel.
    pub has_leeway: bool,
    /// Whether any draw covers it.
    pub is_covered: bool,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::call::Arg;

    #[test]
    fn a_missing_list_is_an_error_and_not_an_empty_list() {
        let json = r#"{ "failure": null, "values": {}, "calls": [] }"#;
        let error = serde_json::from_str::<Report>(json).unwrap_err();
        assert!(error.to_string().contains("missing field `explanations`"), "{error}");
    }

    #[test]
    fn a_number_that_is_not_finite_survives_json() {
        let json = serde_json::to_string(&Arg::floats(&[0.1, f32::NAN])).unwrap();
        let read: Arg = serde_json::from_str(&json).unwrap();
        assert_eq!(read.to_string(), "new Float32Array([0.1, NaN])");
    }
}
