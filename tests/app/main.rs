//! Whole games played through `App::update`, with no window.

mod hoppsansa;
mod lesson;
mod maker;
mod menu;
mod monkey;
mod pier;
mod player;
mod rival;
mod screens;
#[path = "../simulation/mod.rs"]
#[allow(dead_code, unused_imports, reason = "only the Pier is simulated here")]
mod simulation;
mod skiball;
mod skiball_slips;
mod slips;
mod storage;
mod today;
