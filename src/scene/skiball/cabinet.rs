//! The cabinet and what it says: scenery, scoreboard, signs and the rack.

use super::balls::{DIAMETER, draw_ball};
use super::{CABINET, SkiBall, Sling, UNITS, corner};
use crate::area::{Area, area};
use crate::model::skiball::{FOUL_LINE, Mode, Outcome};
use crate::scene::Context;
use crate::theme::{Art, Paint};
use crate::ui::{Canvas, Font};
use glam::ivec2;

pub const MIDDLE: i32 = CABINET.x / 2;
const LINE: i32 = FOUL_LINE / UNITS;
const SCREEN: Area = area(4, 3, 192, 49);
const SPARE_LANE: Area = area(0, 356, CABINET.x, 24);
const RACK: Area = area(48, 386, 104, 10);

impl SkiBall {
    /// The three labels as the model has them, without waiting for the ball to land.
    pub fn status(&self) -> Vec<String> {
        let game = &self.round.game;
        let mut lines = Vec::from(game.labels());
        if self.is_asking {
            lines.push("Start again? This game is not over yet.".into());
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

    /// The colour of whoever shoots next, in a party.
    pub(super) fn player_paint(&self, canvas: &Canvas) -> Option<Paint> {
        (self.shown.players() > 1).then(|| canvas.palette.players[self.shown.turn()])
    }

    pub(super) fn draw_cabinet(&self, canvas: &mut Canvas, cx: &Context) {
        let palette = canvas.palette;
        let margin = corner(cx).y;
        canvas.sprite_in(Art::Court.frame(0), area(0, 0, CABINET.x, CABINET.y));
        // A window that is taller than the court gets more lane below it, and bulbs above.
        for y in (0..margin).step_by(SPARE_LANE.h as usize) {
            canvas.part(Art::Court, SPARE_LANE, ivec2(0, CABINET.y + y));
        }
        canvas.fill(area(0, -margin, CABINET.x, margin), palette.ink);
        for (row, y) in (0..).zip((10..margin + 4).step_by(12)) {
            for bulb in 0..17 {
                let is_on = (bulb + row + (cx.beats() * 6.0) as i32) % 3 != 0;
                canvas.sprite(Art::Bulbs.frame(is_on.into()), ivec2(12 * bulb + 2, -y));
            }
        }
        if !canvas.is_template(Art::Court) {
            canvas.fill(SCREEN.inset(-3), palette.ink);
        }
        canvas.fill(area(0, LINE - 1, CABINET.x, 2), palette.line);
        if self.shown.lane().banks() {
            draw_cushions(canvas);
        }
        self.draw_sign(canvas);
        self.draw_plaque(canvas);

        let player = self.shown.turn();
        let in_hand = usize::from(self.sling.pull().is_some());
        if let Some(paint) = self.player_paint(canvas) {
            canvas.plate(RACK.inset(-2), palette.ink);
            canvas.plate(RACK.inset(-1), paint);
        }
        for slot in 0..self.round.game.shots_left(player).saturating_sub(in_hand) as i32 {
            draw_ball(
                canvas,
                ivec2(RACK.x + 7 + 10 * slot, RACK.centre().y),
                DIAMETER,
                Paint::BLACK,
                palette.dim,
            );
        }
    }

    /// Drawn after the balls, to hide the part of one that lies off the court.
    pub(super) fn draw_scenery(&self, canvas: &mut Canvas, cx: &Context) {
        let (margin, half) = (corner(cx), Art::Scenery.size().x / 2);
        for (x, start) in [(-margin.x, -half), (CABINET.x, CABINET.x - half)] {
            canvas.spread(
                Art::Scenery,
                area(x, -margin.y, margin.x, cx.stage.y),
                ivec2(start, 0),
                false,
            );
        }
        for x in [-1, CABINET.x] {
            canvas.fill(area(x, -margin.y, 1, cx.stage.y), canvas.palette.ink);
        }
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
        for (row, line) in (0..).zip(lines) {
            write(
                canvas,
                font,
                ivec2(MIDDLE, top + 12 * row),
                line,
                palette.score,
            );
        }
        let paint = self
            .player_paint(canvas)
            .filter(|_| !game.is_over())
            .unwrap_or(palette.accent);
        write(canvas, Font::Large, ivec2(MIDDLE, 28), &score, paint);
        write(
            canvas,
            Font::Large,
            ivec2(MIDDLE, 40),
            &shots_left,
            palette.score,
        );

        for player in (0..game.players()).filter(|_| game.players() > 1) {
            let text = format!("P{} {}", player + 1, game.score(player));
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
        if self.is_paused && !game.is_over() {
            canvas.panel(area(60, 122, 80, 26));
            canvas.centred(Font::Large, ivec2(MIDDLE, 130), "Paused", palette.accent);
        }
    }
}

/// Striped pads on the side walls, on a lane where they return the ball.
fn draw_cushions(canvas: &mut Canvas) {
    let palette = canvas.palette;
    for x in [-1, CABINET.x - 4] {
        canvas.plate(area(x, 55, 5, 162), palette.ink);
        for stripe in 0..20 {
            let paint = if stripe % 2 == 0 {
                palette.accent
            } else {
                palette.rim
            };
            canvas.fill(area(x + 1, 56 + 8 * stripe, 3, 8), paint);
        }
    }
}
