//! The two panels that cover the lane: the result card, and the question before a new game.

use super::card::PROMPT;
use super::{MIDDLE, SkiBall};
use crate::area::{Area, area};
use crate::model::skiball::{Mode, Outcome, SHOTS};
use crate::scene::pictures;
use crate::ui::{Canvas, Font};
use glam::{IVec2, ivec2};

pub const ASKING: [&str; 2] = ["Start again?", "This game is not over yet."];
pub const CARD: Area = area(1, 253, 198, 147);
pub const QUESTION: Area = area(14, 284, 172, 68);
/// The middle of the card's right-hand side.
const DETAILS: i32 = 138;

pub fn letter_place(slot: usize) -> Area {
    area(DETAILS - 34 + 23 * slot as i32, CARD.y + 55, 22, 14)
}

impl SkiBall {
    pub(super) fn draw_card(&self, canvas: &mut Canvas) {
        let (palette, game) = (canvas.palette, &self.shown);
        if self.is_asking {
            canvas.panel(QUESTION);
            canvas.centred(
                Font::Large,
                ivec2(MIDDLE, QUESTION.y + 10),
                ASKING[0],
                palette.accent,
            );
            canvas.centred(
                Font::Plain,
                ivec2(MIDDLE, QUESTION.y + 25),
                ASKING[1],
                palette.text,
            );
        }
        let Some(card) = self.shown_card() else {
            return;
        };
        let lines = card.lines(game);
        canvas.panel(CARD);
        canvas.centred(
            Font::Large,
            ivec2(MIDDLE, CARD.y + 8),
            &lines[0],
            palette.accent,
        );
        self.draw_where_balls_went(canvas);

        let at = |y| ivec2(DETAILS, CARD.y + y);
        if game.players() > 1 {
            for (row, (line, (_, player))) in (0..).zip(lines[1..].iter().zip(game.ranking())) {
                canvas.text(
                    Font::Bold,
                    at(34 + 13 * row) - ivec2(48, 0),
                    line,
                    palette.players[player],
                );
            }
        } else if let Some((_, high_score)) = card.high_score.filter(|_| card.is_typing()) {
            for (row, line) in (0..).zip(PROMPT) {
                canvas.text(
                    Font::Bold,
                    CARD.corner() + ivec2(9, 119 + 11 * row),
                    line,
                    palette.accent,
                );
            }
            canvas.centred(Font::Plain, at(23), &lines[1], palette.text);
            for (slot, letter) in high_score.name().chars().enumerate() {
                let (place, is_next) = (letter_place(slot), slot == card.cursor);
                canvas.plate(place, if is_next { palette.accent } else { palette.ink });
                let paint = if is_next { palette.ink } else { palette.accent };
                canvas.centred(
                    Font::Large,
                    ivec2(place.centre().x, place.y + 2),
                    &letter.to_string(),
                    paint,
                );
            }
        } else {
            canvas.centred(
                Font::Large,
                at(36),
                &format!("{} points", game.score(0)),
                palette.text,
            );
            for (row, line) in (0..).zip(&lines[1..]) {
                let (font, y, paint) = match (row, card.high_score) {
                    (1, Some(_)) => (Font::Large, 68, palette.accent),
                    _ => (Font::Plain, 52 + 26 * row, palette.dim),
                };
                canvas.centred(font, at(y), line, paint);
            }
            if let Mode::Lane(_) = game.mode() {
                canvas.stars(at(69), game.lane().stars_for(card.best) as u8);
            }
        }
    }

    /// A map of the court, and under it what each ball scored. In a party, the winner's.
    fn draw_where_balls_went(&self, canvas: &mut Canvas) {
        let (palette, targets) = (canvas.palette, self.shown.targets(self.now()));
        let locate = pictures::small_court(canvas, &targets, CARD.corner() + ivec2(11, 29), 6);
        let winner = self.shown.ranking()[0].1;
        let strip = area(CARD.x + 7, CARD.y + 98, CARD.w - 14, 13);
        for (index, ball) in self
            .shown
            .balls()
            .iter()
            .filter(|ball| ball.player == winner)
            .enumerate()
        {
            let spot = Area::around(locate(ball.resting_place(&targets)), IVec2::splat(2));
            let is_in = matches!(ball.outcome, Outcome::Target(_)) && ball.value() > 0;
            canvas.plate(
                spot.inset(-1),
                if is_in { palette.ink } else { palette.red },
            );
            canvas.fill(spot, palette.text);

            let (place, points) = (strip.column(index, SHOTS, 1), ball.points.to_string());
            let font = if Font::Plain.width(&points) < place.w - 3 {
                Font::Plain
            } else {
                Font::Tiny
            };
            canvas.plate(
                place,
                if ball.points > 0 {
                    palette.target(ball.value())
                } else {
                    palette.ink
                },
            );
            let paint = if ball.points > 0 {
                palette.ink
            } else {
                palette.dim
            };
            canvas.centred(
                font,
                place.centre() - ivec2(0, font.height() / 2),
                &points,
                paint,
            );
        }
    }
}
