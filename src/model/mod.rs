//! State and rules only: no window, no I/O, no clock.

pub mod hoppsansa;
pub mod menu;
pub mod shade;
pub mod skiball;
