//! Hoppski: a leapfrog puzzle and a slingshot ball game. `docs/architecture.md` is the map.

#![warn(clippy::too_many_lines)]

pub mod app;
pub mod area;
pub mod cli;
pub mod field;
pub mod host;
pub mod ini;
pub mod model;
pub mod platform;
pub mod save;
pub mod scene;
pub mod sound;
pub mod terminal;
pub mod text;
pub mod theme;
pub mod ui;
