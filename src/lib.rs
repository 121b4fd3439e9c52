//! Hoppski: a leapfrog puzzle and a slingshot ball game.

pub mod ini;
pub mod model;
pub mod platform;
pub mod sound;
pub mod terminal;
