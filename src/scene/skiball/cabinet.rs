//! The cabinet, its buttons, its rack of balls, and the scenery beside it.

use super::balls::{DIAMETER, draw_ball};
use super::floorplan::Floorplan;
use super::scoreboard::SCREEN;
use super::{Action, CABINET, UNITS, costumes, player_paint};
use crate::area::{Area, area};
use crate::model::skiball::{FOUL_LINE, Game};
use crate::scene::venue::Venue;
use crate::scene::{Common, Context};
use crate::theme::{Art, Paint};
use crate::ui::{Button, Canvas, Icon};
use glam::{IVec2, ivec2};

const LINE: Area = area(0, FOUL_LINE / UNITS - 1, CABINET.x, 2);
const SPARE_LANE: Area = area(0, 356, CABINET.x, 24);
const RACK: Area = area(48, 386, 104, 10);
const FIRST_IN_RACK: IVec2 = ivec2(RACK.x + 7, RACK.centre().y);
const RACK_PITCH: i32 = 10;
/// Above the cabinet.
const FIRST_BULB: IVec2 = ivec2(2, -10);
const BULB_PITCH: i32 = 12;
const CUSHIONS: [Area; 2] = [area(-1, 55, 5, 162), area(CABINET.x - 4, 55, 5, 162)];
const STRIPE: i32 = 8;

pub fn draw(canvas: &mut Canvas, game: &Game, cx: &Context) {
    let floor = Floorplan::of(cx.stage);
    let (palette, margin) = (canvas.palette, floor.court.y.max(0));
    canvas.sprite_in(Art::Court.frame(0), Area::at(IVec2::ZERO, CABINET));
    // A window that is taller than the court gets more lane below it, and bulbs above.
    for y in (0..margin).step_by(SPARE_LANE.h as usize) {
        canvas.part(Art::Court, SPARE_LANE, ivec2(0, CABINET.y + y));
    }
    if floor.is_beside {
        // The rack has gone to the side.
        canvas.part(Art::Court, SPARE_LANE, ivec2(0, SPARE_LANE.bottom()));
    }
    canvas.fill(area(0, -margin, CABINET.x, margin), palette.ink);
    for row in 0..(margin + Art::Bulbs.size().y) / BULB_PITCH {
        for bulb in 0..=CABINET.x / BULB_PITCH {
            let is_on = (bulb + row + (cx.beats() * 6.0) as i32) % 3 != 0;
            canvas.sprite(
                Art::Bulbs.frame(is_on.into()),
                FIRST_BULB + BULB_PITCH * ivec2(bulb, -row),
            );
        }
    }
    if !canvas.is_template(Art::Court) {
        canvas.fill(SCREEN.inset(-3), palette.ink);
    }
    costumes::draw_ground(canvas, Venue::of(game.lane()));
    canvas.fill(LINE, palette.line);
    if game.lane().banks() {
        CUSHIONS.into_iter().for_each(|cushion| draw_cushion(canvas, cushion));
    }
}

/// Those that are always there.
pub fn buttons(floor: Floorplan, cx: &Context) -> impl Iterator<Item = Button<Action>> {
    let common = [Common::Back, Common::NextTheme, Common::ToggleSound].map(|it| cx.button(it));
    let new_game = Button::new("New game", Action::NewGame).icon(Icon::Restart);
    (0..)
        .zip(common.into_iter().chain([new_game]))
        .map(move |(index, it)| it.at(floor.button(index)))
}

/// The balls of the player who is `shown` as next, less those in hand or in the air.
pub fn draw_rack(
    canvas: &mut Canvas,
    shown: &Game,
    game: &Game,
    has_one_in_hand: bool,
    floor: Floorplan,
) {
    let palette = canvas.palette;
    canvas.origin = floor.rack;
    if floor.is_beside {
        canvas.plate(RACK.inset(-1), palette.dim.shade(50));
    }
    if let Some(paint) = player_paint(shown, palette) {
        canvas.plate(RACK.inset(-2), palette.ink);
        canvas.plate(RACK.inset(-1), paint);
    }
    for slot in 0..game.shots_left(shown.turn()) as i32 - i32::from(has_one_in_hand) {
        let at = FIRST_IN_RACK + IVec2::X * RACK_PITCH * slot;
        draw_ball(canvas, at, DIAMETER, Paint::BLACK, palette.dim);
    }
}

/// Drawn after the balls, to hide the part of one that lies off the court.
pub fn draw_scenery(canvas: &mut Canvas, cx: &Context) {
    let floor = Floorplan::of(cx.stage);
    let (margin, half) = (floor.court, Art::Scenery.size().x / 2);
    for (x, edge, start) in [(-margin.x, -1, -half), (CABINET.x, CABINET.x, CABINET.x - half)] {
        let place = area(x, -margin.y, margin.x, cx.stage.y);
        canvas.spread(Art::Scenery, place, ivec2(start, 0), false);
        canvas.fill(Area { x: edge, w: 1, ..place }, canvas.palette.ink);
    }
    floor.console().inspect(|console| canvas.panel(console.moved(-margin.x, -margin.y)));
}

/// A striped pad on a side wall, on a lane where the walls return the ball.
fn draw_cushion(canvas: &mut Canvas, place: Area) {
    let (palette, inside) = (canvas.palette, place.inset(1));
    canvas.plate(place, palette.ink);
    for (stripe, paint) in
        (0..inside.h / STRIPE).zip([palette.accent, palette.rim].into_iter().cycle())
    {
        canvas.fill(area(inside.x, inside.y + STRIPE * stripe, inside.w, STRIPE), paint);
    }
}
