//! The question before a game in progress is given up.

use super::floorplan::Floorplan;
use super::{Action, MIDDLE};
use crate::area::{Area, area};
use crate::ui::{Button, Canvas, Font, Look, in_a_row};
use glam::{IVec2, ivec2};

pub const TEXT: [&str; 2] = ["Start again?", "This game is not over yet."];
const PANEL: Area = area(14, 284, 172, 68);
const LINES: [IVec2; 2] = [ivec2(MIDDLE, PANEL.y + 10), ivec2(MIDDLE, PANEL.y + 25)];

pub fn buttons(floor: Floorplan) -> Vec<Button<Action>> {
    let keep = Button::new("Keep playing", Action::KeepPlaying).lit(true);
    let give_up = Button::new("New game", Action::GiveUp).look(Look::Danger);
    in_a_row(floor.along_bottom(PANEL), [keep, give_up])
}

pub fn draw(canvas: &mut Canvas, floor: Floorplan) {
    canvas.panel(floor.card(PANEL));
    canvas.centred(Font::Large, LINES[0], TEXT[0], canvas.palette.accent);
    canvas.centred(Font::Plain, LINES[1], TEXT[1], canvas.palette.text);
}
