//! Typing a square's number.

use crate::ui::Key;

#[derive(Default)]
pub struct NumberKeys {
    has_typed_one: bool,
}

pub struct Typed {
    pub square: usize,
    /// Where a number can have two digits, a 1 only takes the focus, and Enter or a digit follows.
    pub is_whole: bool,
    pub takes_focus: bool,
}

impl NumberKeys {
    pub fn update(&mut self, key: Key, squares: usize) -> Option<Typed> {
        let is_teen = std::mem::take(&mut self.has_typed_one);
        let Key::Char(digit) = key else { return None };
        let square = 10 * usize::from(is_teen) + digit.to_digit(10)? as usize;
        self.has_typed_one = square == 1 && squares > 10;
        Some(Typed {
            square,
            is_whole: !self.has_typed_one,
            takes_focus: is_teen || self.has_typed_one,
        })
    }
}
