//! What a player has called a puzzle: one short line, and only ever text.

use std::fmt::{self, Write};

/// Of a fixed size, so that a place or a button can hold one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name([char; Name::LONGEST]);

/// Fills the rest of a short name.
const BLANK: char = '\0';

impl Name {
    /// In letters.
    pub const LONGEST: usize = 24;

    /// `None` if it is blank or too long. What would break a line or steer a terminal becomes a space.
    pub fn new(text: &str) -> Option<Name> {
        let text = text.replace(char::is_control, " ");
        let mut letters = text.trim().chars();
        let name = std::array::from_fn(|_| letters.next().unwrap_or(BLANK));
        (name[0] != BLANK && letters.next().is_none()).then_some(Name(name))
    }
}

impl Default for Name {
    fn default() -> Name {
        Name::new("My puzzle").expect("it is short enough")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .into_iter()
            .filter(|&letter| letter != BLANK)
            .try_for_each(|letter| f.write_char(letter))
    }
}
