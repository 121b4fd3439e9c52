//! The leapfrog puzzle: make the two colours change places, one hop into the gap at a time.
//!
//! A [`Puzzle`] is a [`Board`] and its [`Rules`]. A [`Position`] judges one move, a [`Game`]
//! remembers them all, and a [`Solver`] knows the way to the goal from anywhere.

mod board;
mod cell;
mod daily;
mod game;
pub mod history;
mod message;
mod notation;
mod piece;
mod placings;
mod position;
mod puzzle;
mod scramble;
mod sketch;
mod solver;
mod squares;
pub mod standard;
mod table;
mod terrain;
mod trail;

pub use board::{Board, MAX_SIDE};
pub use cell::Cell;
pub use daily::{Daily, Grade, WEEK, tidy_board};
pub use game::{Deed, Game};
pub use message::{Message, Names};
pub use notation::BoardError;
pub use piece::{Colour, Piece};
pub use position::{Move, Position, Refusal, Way};
pub use puzzle::{Puzzle, Rules, UnknownRules};
pub use scramble::{Difficulty, scramble};
pub use sketch::{SHEET, Sketch, Verdict};
pub use solver::Solver;
pub use terrain::{Feature, MAX_SQUARES, Terrain};
pub use trail::{Chapter, Level, MAIN_PATH, Milestone, first_unsolved, milestone, stars, trail};
