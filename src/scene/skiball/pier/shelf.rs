//! The plaque at a booth: where the run has got to, and the prizes won, each of which explains itself.

use super::offer;
use crate::area::{Area, area};
use crate::model::skiball::pier::{Prize, Run};
use crate::scene::skiball::Action;
use crate::ui::{BUTTON, Button, Canvas, Font, Look, Motif};
use glam::{IVec2, ivec2};

/// With nothing on the shelf. The shelf makes it taller, upwards.
const BARE: Area = area(4, 341, 192, 43);
const PADDING: i32 = 6;
const LINE: i32 = 10;
const FIRST: Area = area(BARE.x + 9, BARE.bottom() - BUTTON - 4, 24, BUTTON);
const PITCH: i32 = 25;
/// How high a prize jumps while it is being counted.
const JUMP: i32 = 3;

pub fn place(run: &Run) -> Area {
    let shelf = if run.prizes().is_empty() { 0 } else { BUTTON };
    area(BARE.x, BARE.y - shelf, BARE.w, BARE.h + shelf)
}

fn slots(run: &Run) -> impl Iterator<Item = (Area, Prize)> {
    (0..).map(|slot| FIRST.moved(PITCH * slot, 0)).zip(run.prizes().iter().copied())
}

pub fn buttons(run: &Run) -> Vec<Button<Action>> {
    let button = |(place, prize)| {
        Button::new(offer::describe(prize), Action::Explain(prize)).look(Look::Bare).at(place)
    };
    slots(run).map(button).collect()
}

pub fn draw(canvas: &mut Canvas, run: &Run, counting: Option<Prize>) {
    let (palette, inside) = (canvas.palette, place(run).inset(PADDING));
    let pen = inside.corner() + IVec2::X;
    canvas.text(Font::Bold, pen, &run.heading(), palette.accent);
    for (row, line) in (1..).zip(Font::Plain.wrap(run.lanes()[run.booth()].idea, inside.w - 2)) {
        canvas.text(Font::Plain, pen + ivec2(0, 1 + LINE * row), line, palette.text);
    }
    for (slot, prize) in slots(run) {
        let mut at = slot.centre();
        if counting == Some(prize) {
            canvas.plate(slot, palette.accent);
            at.y -= JUMP;
        }
        canvas.motif(Motif::named(prize.id()), at);
    }
}
