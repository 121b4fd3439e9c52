//! Whole games played through `App::update`, with no window.

mod hoppsansa;
mod menu;
mod monkey;
mod player;
mod screens;
mod skiball;
mod skiball_slips;
mod slips;
mod storage;
