//! The choice of a prize, after a booth.

use crate::area::{Area, area};
use crate::model::skiball::Game;
use crate::model::skiball::pier::{OFFERED, Prize};
use crate::save::{Change, Round};
use crate::scene::Context;
use crate::scene::skiball::{Action, MIDDLE};
use crate::text::thousands;
use crate::ui::{Button, Canvas, Font, Look, Motif};
use glam::{IVec2, ivec2};

const CARD: Area = area(1, 245, 198, 155);
const HEADING: [IVec2; 2] = [ivec2(MIDDLE, CARD.y + 7), ivec2(MIDDLE, CARD.y + 18)];
const FIRST: Area = area(CARD.x + 5, CARD.y + 29, CARD.w - 10, 40);
/// From a button's corner.
const PICTURE: Area = area(4, 6, 26, 26);
const TEXT: Area = area(34, 4, FIRST.w - 38, 0);
const LINE: i32 = 10;

pub fn buttons(prizes: [Prize; OFFERED]) -> Vec<Button<Action>> {
    let button = |(row, prize): (i32, Prize)| {
        let place = FIRST.moved(0, FIRST.h * row);
        Button::new(describe(prize), Action::Take(prize)).look(Look::Blank).at(place)
    };
    (0..).zip(prizes).map(button).collect()
}

/// The run at its next booth.
pub fn take(prize: Prize, round: &Round, cx: &mut Context) -> Round {
    cx.change(Change::Found(prize));
    Round {
        game: round.game.with(prize).expect("the prize has a button, so it is on offer"),
        ..*round
    }
}

pub fn describe(prize: Prize) -> String {
    format!("{}: {}", prize.name(), prize.line())
}

pub fn lines(prizes: [Prize; OFFERED], game: &Game) -> Vec<String> {
    heading(game).into_iter().chain(prizes.map(describe)).collect()
}

/// What lies ahead is half of the choice.
fn heading(game: &Game) -> Vec<String> {
    let Some(run) = game.run() else { return Vec::new() };
    let next = run.booths_passed();
    let (lane, goal) = (run.lanes()[next].name, thousands(run.pier().goals[next]));
    vec!["Well played! Pick a prize.".into(), format!("Next: {goal} at {lane}")]
}

pub fn draw(canvas: &mut Canvas, game: &Game) {
    let styles = [(Font::Bold, canvas.palette.accent), (Font::Plain, canvas.palette.text)];
    canvas.panel(CARD);
    for ((line, at), (font, paint)) in heading(game).iter().zip(HEADING).zip(styles) {
        canvas.centred(font, at, line, paint);
    }
}

/// On its button, which is at `place`.
pub fn draw_prize(canvas: &mut Canvas, prize: Prize, place: Area) {
    let (palette, picture) = (canvas.palette, PICTURE.moved(place.x, place.y));
    canvas.plate(picture, palette.ink);
    canvas.plate(picture.inset(1), palette.dim.shade(55));
    canvas.motif(Motif::named(prize.id()), picture.centre());
    let pen = place.corner() + TEXT.corner();
    canvas.text(Font::Bold, pen, prize.name(), palette.button_text);
    for (row, line) in (1..).zip(Font::Plain.wrap(prize.line(), TEXT.w)) {
        canvas.text(Font::Plain, pen + IVec2::Y * LINE * row, line, palette.button_text);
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
    }
}
