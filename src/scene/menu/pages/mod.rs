//! The menu's pages, one to a file. A new one needs a line here, and a button that links to it.

pub mod bests;
pub mod free_play;
pub mod home;
pub mod hoppsansa_help;
pub mod maker;
pub mod more;
pub mod moves;
pub mod naming;
pub mod party;
pub mod pier;
pub mod progress;
pub mod question;
pub mod records;
pub mod settings;
pub mod shelf;
pub mod skiball_help;
pub mod themes;
pub mod today;
pub mod tour;
pub mod trail;
pub mod unfinished;
pub mod wall;

// What nearly every page uses.
use super::leaf::{Leaf, Tone};
use super::page::{Action, Buttons, Link, Page};
use super::rows::Rows;
use crate::area::{Area, area};
use crate::model::menu::Wall;
use crate::scene::{Common, Context, Place};
use crate::ui::{BUTTON, Button, Canvas, Face, Font, Icon, Look, TILE};
use glam::{IVec2, ivec2};

const COMMON_KEYS: &str = "T theme, M mute, F fullscreen,\nEsc back to the menu";

fn link<To: Page + Default, Own>(label: &str) -> Button<Action<Own>> {
    Button::new(label, Common::Open(Link::to::<To>()).into())
}

/// A button with a picture, which the page draws, and up to three lines beside it.
fn tile<Own>(lines: &[&str], action: Own) -> Button<Action<Own>> {
    own(lines.join("\n"), action).look(Look::Tile)
}

fn go<Own>(label: impl Into<String>, place: Place) -> Button<Action<Own>> {
    Button::new(label, Common::Go(place).into())
}

fn own<Own>(label: impl Into<String>, action: Own) -> Button<Action<Own>> {
    Button::new(label, Action::Own(action))
}
