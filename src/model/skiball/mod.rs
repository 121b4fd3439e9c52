//! The slingshot ball game.
//!
//! Places are whole court units from the top left, and times are whole milliseconds on the
//! lane's own clock. There is no floating point, so a game replays alike on every machine.

mod ball;
mod court;
mod game;
mod lane;
mod mode;
pub mod pier;
mod pull;
mod remarks;
mod rival;
mod tally;
mod target;

use glam::IVec2;

pub use ball::{Ball, Outcome};
pub use game::Game;
pub use lane::Lane;
pub use mode::{Mode, tour};
pub use pull::Pull;
pub use rival::Rival;
pub use target::Target;

pub const COURT: IVec2 = IVec2::new(400, 800);
pub const FOUL_LINE: i32 = 500;
pub const BALL_RADIUS: i32 = 8;
/// How many times the length of the pull the ball flies.
pub const POWER: i32 = 4;
/// Shots for each player in a game.
pub const SHOTS: usize = 10;
/// From release to landing.
pub const FLIGHT_MS: u32 = 700;
pub const MAX_PLAYERS: usize = 4;
/// The least value of a target that keeps a streak going.
pub const GOOD_VALUE: i32 = 30;
pub const MAX_MULTIPLIER: u32 = 5;
