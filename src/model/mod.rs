//! State and rules only: no window, no I/O, no clock.

pub mod day;
pub mod hoppsansa;
pub mod menu;
pub mod name;
pub mod shade;
pub mod skiball;
