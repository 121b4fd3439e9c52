//! The three scenes. Each wraps its model, and has an `update` that needs no window and a `draw`
//! that changes nothing.

mod context;
mod hoppsansa;
pub mod menu;
mod notice;
mod pictures;
pub mod safekeeping;
mod skiball;
mod small_court;
mod venue;

pub use context::{Common, Context, Destination, Effect};
pub use hoppsansa::Hoppsansa;
pub use menu::Menu;
pub use skiball::SkiBall;

use crate::model::hoppsansa::Puzzle;
use crate::save::{Setup, Slot};

/// Somewhere that the player can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// As it was left.
    Menu,
    Hoppsansa(Puzzle),
    /// A plain row that is played for its numbers, even if it is also a level of the Trail.
    Lesson(Puzzle),
    SkiBall(Setup),
}

impl From<Slot> for Place {
    fn from(slot: Slot) -> Place {
        match slot {
            Slot::Puzzle(puzzle) => Place::Hoppsansa(puzzle),
            Slot::Round(setup) => Place::SkiBall(setup),
        }
    }
}

impl Place {
    pub fn slot(self) -> Option<Slot> {
        match self {
            Place::Hoppsansa(puzzle) | Place::Lesson(puzzle) => Some(Slot::Puzzle(puzzle)),
            Place::SkiBall(setup) => Some(Slot::Round(setup)),
            Place::Menu => None,
        }
    }

    /// The puzzle here, or else the original one.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Place::Hoppsansa(puzzle) | Place::Lesson(puzzle) => puzzle,
            _ => Puzzle::default(),
        }
    }
}
