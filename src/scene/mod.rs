//! The three scenes. Each wraps its model, and has an `update` that needs no window and a `draw`
//! that changes nothing.

pub mod boast;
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
pub use notice::Surroundings;
pub use skiball::SkiBall;

use crate::model::day::Day;
use crate::model::hoppsansa::{Daily, Puzzle};
use crate::model::name::Name;
use crate::save::{Setup, Slot};

/// Somewhere that the player can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// As it was left.
    Menu,
    Hoppsansa(Puzzle),
    /// A plain row that is played for its numbers, even if it is also a level of the Trail.
    Lesson(Puzzle),
    /// A puzzle that somebody has made.
    Named(Puzzle, Name),
    Daily(Daily),
    SkiBall(Setup),
}

impl From<Slot> for Place {
    fn from(slot: Slot) -> Place {
        match slot {
            Slot::Puzzle(puzzle) => Place::Hoppsansa(puzzle),
            Slot::Daily(daily) => Place::Daily(daily),
            Slot::Round(setup) => Place::SkiBall(setup),
        }
    }
}

impl Place {
    pub fn slot(self) -> Option<Slot> {
        match self {
            Place::Hoppsansa(_) | Place::Lesson(_) | Place::Named(..) => {
                Some(Slot::Puzzle(self.puzzle()))
            }
            Place::Daily(daily) => Some(Slot::Daily(daily)),
            Place::SkiBall(setup) => Some(Slot::Round(setup)),
            Place::Menu => None,
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Place::Daily(daily) => Some(daily.day),
            Place::SkiBall(setup) => setup.day(),
            _ => None,
        }
    }

    /// The puzzle here, or else the original one.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Place::Hoppsansa(puzzle) | Place::Lesson(puzzle) | Place::Named(puzzle, _) => puzzle,
            Place::Daily(daily) => daily.puzzle,
            _ => Puzzle::default(),
        }
    }
}
