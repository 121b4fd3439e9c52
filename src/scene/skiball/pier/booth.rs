//! The foot of a booth: where the run has got to, and the prizes won.
//!
//! A press on a sign starts no shot, and a thumb comes down just here. So all this is painted
//! straight on the lane, and is a sign only where it stands beside the court.

use super::shelf::Shelf;
use crate::area::{Area, area};
use crate::model::skiball::Game;
use crate::scene::skiball::floorplan::Floorplan;
use crate::scene::skiball::playback::Playback;
use crate::scene::skiball::{Action, CABINET, MIDDLE};
use crate::ui::{BUTTON, Button, Canvas, Font};
use glam::ivec2;

const HEADING: i32 = 327;
const LINE: i32 = Font::Plain.line_height();
const MARGIN: i32 = 4;
const PADDING: i32 = 7;
const TEXT_WIDTH: i32 = CABINET.x - 2 * (MARGIN + PADDING);
/// A coat of pale paint, so that the ink shows on any theme's lane.
const STRIPE: Area = area(MARGIN, HEADING - 4, CABINET.x - 2 * MARGIN, 3 * LINE + 4);
const STRIPE_OPACITY: u8 = 150;
const ON_LANE: Shelf = Shelf { top: HEADING + 3 * LINE, slot: ivec2(26, BUTTON) };
const BESIDE: Shelf = Shelf { slot: ivec2(44, 30), ..ON_LANE };

fn shelf(floor: Floorplan) -> Shelf {
    if floor.is_beside { BESIDE } else { ON_LANE }
}

pub fn buttons(game: &Game, floor: Floorplan) -> Vec<Button<Action>> {
    game.run().map_or_default(|run| shelf(floor).buttons(run.prizes(), game.lane()))
}

pub fn draw(canvas: &mut Canvas, playback: &Playback, floor: Floorplan) {
    let (palette, game) = (canvas.palette, playback.shown());
    let Some(run) = game.run() else { return };
    let stakes = run.stakes(playback.fanfare.score());
    let lines =
        Font::Plain.wrap_evenly(stakes.as_deref().unwrap_or(run.idea(run.booth())), TEXT_WIDTH);
    let [heading, text] = if floor.is_beside {
        let (top, bottom) = (HEADING - PADDING, BESIDE.bottom(run.prizes()) + PADDING);
        canvas.panel(area(MARGIN, top, CABINET.x - 2 * MARGIN, bottom - top));
        [palette.accent, palette.text]
    } else {
        canvas.fill(STRIPE, palette.rim.with_opacity(STRIPE_OPACITY));
        [palette.ink; 2]
    };
    canvas.centred(Font::Bold, ivec2(MIDDLE, HEADING), &run.heading(), heading);
    canvas.paragraph(Font::Plain, ivec2(MIDDLE, HEADING + LINE), &lines, text);
    shelf(floor).draw(canvas, run.prizes(), game.lane(), playback.receipt.prize(run));
}
