//! The player's own puzzles and their friends', and the one that is being made.

use crate::model::hoppsansa::{Puzzle, Sketch};
use crate::model::name::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The newest first. Each puzzle is here once.
    pub puzzles: Vec<(Puzzle, Name)>,
    /// As the maker was left.
    pub draft: Draft,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub sketch: Sketch,
    pub name: Name,
}

impl Shelf {
    pub fn name(&self, puzzle: Puzzle) -> Option<Name> {
        Some(self.puzzles.iter().find(|(own, _)| *own == puzzle)?.1)
    }

    /// A puzzle that is here already takes the new name.
    pub(super) fn put(&mut self, puzzle: Puzzle, name: Name) {
        self.take(puzzle);
        self.puzzles.insert(0, (puzzle, name));
    }

    pub(super) fn take(&mut self, puzzle: Puzzle) {
        self.puzzles.retain(|(own, _)| *own != puzzle);
    }

    /// A puzzle that is here already keeps its name.
    pub(super) fn append(&mut self, puzzle: Puzzle, name: Name) {
        if self.name(puzzle).is_none() {
            self.puzzles.push((puzzle, name));
        }
    }
}
