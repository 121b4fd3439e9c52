//! A box that text is being typed into.

use crate::area::Area;

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub label: &'static str,
    pub text: String,
    /// In letters.
    pub longest: usize,
    pub place: Area,
}

impl Field {
    /// In letters. No field takes more.
    pub const LONGEST: usize = 1000;
}
