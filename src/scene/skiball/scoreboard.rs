//! The three labels and what goes with them, on the screen and for a screen reader.

use super::card_view::ASKING;
use super::{MIDDLE, SkiBall, Sling, UNITS};
use crate::area::{Area, area};
use crate::model::skiball::{Mode, Outcome};
use crate::ui::{Canvas, Font};
use glam::ivec2;

pub const SCREEN: Area = area(4, 3, 192, 49);

impl SkiBall {
    /// The three labels as the model has them, without waiting for the ball to land.
    pub fn status(&self) -> Vec<String> {
        let game = &self.round.game;
        let mut lines = Vec::from(game.labels());
        if self.is_asking {
            lines.push(ASKING.join(" "));
        } else if let Some(card) = self.shown_card() {
            lines.extend(card.lines(game));
        } else if !game.is_over() {
            let (lane, wind) = (game.lane(), game.wind());
            lines.extend((game.players() > 1).then(|| format!("Player {}", game.turn() + 1)));
            lines.extend(
                (game.mode() != Mode::Classic && game.balls().is_empty())
                    .then(|| format!("{}: {}", lane.name, lane.idea)),
            );
            lines.extend(
                lane.is_windy()
                    .then(|| format!("Wind: {}, {}", wind.x, wind.y)),
            );
            lines.extend(
                lane.multiplies()
                    .then(|| format!("Multiplier: {}", game.multiplier(game.turn()))),
            );
            lines.extend(
                game.targets(0)
                    .iter()
                    .find(|target| target.lit)
                    .map(|lit| format!("Lit: {}", lit.value)),
            );
            lines.extend(game.progress());
        }
        if let Sling::Keys(pull) = self.sling {
            lines.push(format!(
                "Sling at {}, ball at {}, {}",
                pull.anchor.x, pull.release.x, pull.release.y
            ));
        }
        lines.extend(self.is_paused.then(|| "Paused".into()));
        lines.extend(self.controls.describe_focus());
        lines
    }

    pub(super) fn draw_scoreboard(&self, canvas: &mut Canvas) {
        let (palette, game) = (canvas.palette, &self.shown);
        let [first, mut score, shots_left] = game.labels();
        if game.players() == 1 {
            score = format!("Score: {}", self.fanfare.score());
        }
        let wrap = |font: Font| (font, font.wrap_evenly(&first, SCREEN.w - 6));
        let (font, lines) = Some(wrap(Font::Large))
            .filter(|(_, lines)| lines.len() <= 2)
            .unwrap_or_else(|| wrap(Font::Bold));
        let top = if lines.len() == 1 { 10 } else { 4 };
        // A ball that overshoots lies on the scoreboard, and must not hide what it says.
        let is_littered = game.balls().iter().any(|ball| {
            ball.outcome == Outcome::Miss && ball.landing.y < UNITS * (SCREEN.bottom() + 4)
        });
        let write = if is_littered {
            Canvas::outlined
        } else {
            Canvas::centred
        };
        // In a party the first label is the last player's, and the others the next player's.
        let shooter = game.balls().last().filter(|_| game.players() > 1);
        let paint = shooter.map_or(palette.score, |ball| palette.players[ball.player]);
        for (row, line) in (0..).zip(lines) {
            write(canvas, font, ivec2(MIDDLE, top + 12 * row), line, paint);
        }
        let paint = self
            .player_paint(canvas)
            .filter(|_| !game.is_over())
            .unwrap_or(palette.accent);
        write(canvas, Font::Large, ivec2(MIDDLE, 29), &score, paint);
        write(
            canvas,
            Font::Large,
            ivec2(MIDDLE, 41),
            &shots_left,
            palette.score,
        );

        for player in (0..game.players()).filter(|_| game.players() > 1) {
            let text = format!("P{}: {}", player + 1, game.score(player));
            let x = if player % 2 == 0 {
                SCREEN.x + 3
            } else {
                SCREEN.right() - 3 - Font::Plain.width(&text)
            };
            canvas.text(
                Font::Plain,
                ivec2(x, 30 + 11 * (player as i32 / 2)),
                &text,
                palette.players[player],
            );
        }
        if self.is_paused {
            canvas.panel(area(45, 118, 110, 36));
            canvas.centred(Font::Large, ivec2(MIDDLE, 125), "Paused", palette.accent);
            canvas.centred(
                Font::Plain,
                ivec2(MIDDLE, 139),
                "Press to carry on.",
                palette.text,
            );
        }
    }
}
