//! The choice of a prize, after a booth.

use super::{explain, preview};
use crate::area::{Area, area};
use crate::model::skiball::Game;
use crate::model::skiball::pier::{Prize, Run};
use crate::save::{Change, Round};
use crate::scene::Context;
use crate::scene::skiball::Action;
use crate::scene::skiball::floorplan::Floorplan;
use crate::ui::{Button, Canvas, Font, Look, Motif};
use glam::{IVec2, ivec2};

const CARD: Area = area(1, 244, 198, 156);
/// Beside the court there is room for more.
const TALL_CARD: Area = area(CARD.x, CARD.y - 16, CARD.w, CARD.h + 32);
const PADDING: i32 = 4;
/// From the middle of a button's left side.
const PICTURE: Area = area(4, -14, 26, 26);
const TEXT: Area = area(34, -15, CARD.w - 2 * PADDING - 38, 0);
const LINE: i32 = 10;
const IDLE: &str = "Poor at next booth";
const SHUTS: &str = "1 hit next booth";

fn card(floor: Floorplan) -> Area {
    if floor.is_beside { TALL_CARD } else { CARD }
}

pub fn buttons(game: &Game, floor: Floorplan) -> Vec<Button<Action>> {
    let Some((run, prizes)) = choice(game) else { return Vec::new() };
    let rows = card(floor).inset(PADDING);
    let (h, mut buttons) = (rows.h / prizes.len() as i32, Vec::new());
    for (row, &prize) in (0..).zip(&prizes) {
        let button = Button::new(describe(prize, game), Action::Take(prize)).look(Look::Blank);
        buttons.push(button.at(Area { h, ..rows.moved(0, h * row) }));
    }
    for held in preview::buttons(run) {
        buttons.push(held.moved(floor.court - floor.cards));
    }
    buttons
}

pub fn lines(game: &Game) -> Vec<String> {
    let Some((run, prizes)) = choice(game) else { return Vec::new() };
    let mut lines = Vec::from(preview::lines(run, run.booths_passed(), prizes.len()));
    for &prize in &prizes {
        lines.push(describe(prize, game));
    }
    lines
}

/// The preview tries out the prize whose button is `active`.
pub fn draw(canvas: &mut Canvas, game: &Game, active: Option<&Action>, floor: Floorplan) {
    let Some((run, prizes)) = choice(game) else { return };
    let next = if let Some(&Action::Take(prize)) = active { game.with(prize) } else { None };
    canvas.panel(card(floor));
    canvas.origin = floor.court;
    preview::draw(canvas, run, next.as_ref().and_then(Game::run).unwrap_or(run), prizes.len());
}

/// On its button, which is at `place`.
pub fn draw_prize(canvas: &mut Canvas, prize: Prize, game: &Game, place: Area) {
    let (palette, side) = (canvas.palette, ivec2(place.x, place.centre().y));
    let (picture, text) = (PICTURE.moved(side.x, side.y), TEXT.moved(side.x, side.y));
    canvas.plate(picture, palette.ink);
    canvas.plate(picture.inset(1), palette.dim.shade(55));
    canvas.motif(Motif::named(prize.id()), picture.centre());
    canvas.text(Font::Bold, text.corner(), prize.name(), palette.button_text);
    for (row, line) in (1..).zip(Font::Plain.wrap(prize.line(), text.w)) {
        canvas.text(Font::Plain, text.corner() + IVec2::Y * LINE * row, line, palette.button_text);
    }
    if let Some(warning) = warning(prize, game) {
        let width = Font::Plain.width(warning);
        let at = ivec2(text.right() - width, text.y - 1);
        canvas.plate(area(at.x - 2, at.y - 1, width + 4, LINE + 1), palette.ink);
        canvas.text(Font::Plain, at, warning, palette.accent);
    }
}

fn choice(game: &Game) -> Option<(&Run, Vec<Prize>)> {
    let run = game.run()?;
    Some((run, run.offer()?))
}

fn warning(prize: Prize, game: &Game) -> Option<&'static str> {
    let next = game.with(prize)?;
    prize.shuts_on(next.lane()).then_some(SHUTS).or(prize.is_idle_on(next.lane()).then_some(IDLE))
}

fn describe(prize: Prize, game: &Game) -> String {
    explain(prize, warning(prize, game))
}

/// The run at its next booth.
pub fn take(prize: Prize, round: &Round, cx: &mut Context) -> Round {
    cx.change(Change::Found(prize));
    Round {
        game: round.game.with(prize).expect("the prize has a button, so it is on offer"),
        ..*round
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_prize_fits_its_button() {
        for prize in Prize::all() {
            assert!(Font::Plain.wrap(prize.line(), TEXT.w).len() <= 2, "{}", prize.name());
        }
        let longest = Font::Bold.width("Rubber Duck") + Font::Plain.width(SHUTS);
        assert!(longest + 3 <= TEXT.w, "{longest}");
    }
}
