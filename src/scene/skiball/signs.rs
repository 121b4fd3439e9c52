//! The signs on the lane: the conditions for the next ball, and what the game is about.

use super::{MIDDLE, SkiBall, Sling};
use crate::area::{Area, area};
use crate::model::skiball::{FOUL_LINE, Mode};
use crate::scene::Context;
use crate::ui::{Canvas, Font, Icon};
use glam::{IVec2, ivec2};

const RAMP: IVec2 = ivec2(MIDDLE, 233);
const SIGN_WIDTH: i32 = 94;
const LINE: i32 = Font::Bold.line_height();

impl SkiBall {
    /// On the ramp: the wind, and under it the multiplier or what the lane asks for next.
    pub(super) fn draw_sign(&self, canvas: &mut Canvas) {
        let (palette, game) = (canvas.palette, self.in_view());
        let multiplier = || format!("Multiplier ×{}", game.multiplier(game.turn()));
        let note = game
            .progress()
            .or_else(|| game.lane().multiplies().then(multiplier));
        let lines = i32::from(game.lane().is_windy()) + i32::from(note.is_some());
        if lines == 0 || self.shown.is_over() {
            return;
        }
        let plate = Area::around(RAMP, ivec2(SIGN_WIDTH, LINE * lines + 5));
        canvas.plate(plate, palette.ink);
        canvas.outline(plate.inset(1), palette.dim);
        if game.lane().is_windy() {
            draw_wind(canvas, game.wind(), plate.y + 4);
        }
        if let Some(note) = note {
            canvas.centred(
                Font::Bold,
                ivec2(MIDDLE, plate.bottom() - LINE - 2),
                &note,
                palette.accent,
            );
        }
    }

    /// Where the sign at the foot of the lane is, if there is one.
    pub(super) fn plaque_place(&self) -> Option<Area> {
        let game = &self.shown;
        if self.is_asking || game.is_over() {
            return None;
        } else if let Sling::Keys(_) = self.sling {
            return Some(area(20, 349, 160, 34));
        } else if game.players() > 1 {
            return Some(area(60, 354, 80, 26));
        } else if game.mode() == Mode::Classic
            || (game.mode() == Mode::Arcade && !game.balls().is_empty())
        {
            return None;
        }
        let idea = Font::Plain.wrap(game.lane().idea, 170);
        let height = 23 + LINE * (idea.len() as i32 + i32::from(game.mode() != Mode::Arcade));
        Some(area(8, 382 - height, 184, height))
    }

    /// At the foot of the lane: whose turn it is, or the lane's idea and what its stars cost.
    pub(super) fn draw_plaque(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, game, lane) = (canvas.palette, &self.shown, self.shown.lane());
        let Some(plaque) = self.plaque_place() else {
            return;
        };
        canvas.panel(plaque);
        if let Sling::Keys(pull) = self.sling {
            let (first, second) = match pull.release.y {
                FOUL_LINE => ("Left and Right move the sling.", "Down pulls it back."),
                _ => ("Arrows aim, finely with Shift.", "Enter shoots."),
            };
            canvas.centred(Font::Plain, ivec2(MIDDLE, 356), first, palette.text);
            return canvas.centred(Font::Plain, ivec2(MIDDLE, 367), second, palette.text);
        } else if let Some(paint) = self.player_paint(canvas) {
            let name = format!("Player {}", game.turn() + 1);
            return canvas.centred(Font::Large, ivec2(MIDDLE, 362), &name, paint);
        }
        let idea = Font::Plain.wrap(lane.idea, 170);
        canvas.text(
            Font::Bold,
            plaque.corner() + ivec2(7, 7),
            lane.name,
            palette.accent,
        );
        for (row, line) in (0..).zip(idea) {
            canvas.text(
                Font::Plain,
                plaque.corner() + ivec2(7, 18 + LINE * row),
                line,
                palette.text,
            );
        }
        if let Mode::Lane(_) = game.mode() {
            let best = game
                .score(0)
                .max(cx.save.records.score(game.mode()).unwrap_or(0));
            canvas.stars(
                ivec2(plaque.right() - 25, plaque.y + 11),
                lane.stars_for(best) as u8,
            );
            let next = lane.next_star(best);
            canvas.text(
                Font::Plain,
                ivec2(plaque.x + 7, plaque.bottom() - 16),
                &next,
                palette.dim,
            );
        }
    }
}

/// An arrow and a distance for each way that the ball will drift.
fn draw_wind(canvas: &mut Canvas, wind: IVec2, y: i32) {
    let word = if wind == IVec2::ZERO {
        "No wind"
    } else {
        "Wind"
    };
    let ways = [
        (wind.x, Icon::Left, Icon::Right),
        (wind.y, Icon::Up, Icon::Down),
    ];
    let drifts = ways.into_iter().filter(|(drift, ..)| *drift != 0);
    let pitch = Icon::SIZE.x + 16;
    let mut x = MIDDLE - (Font::Bold.width(word) + pitch * drifts.clone().count() as i32) / 2;
    canvas.text(Font::Bold, ivec2(x, y), word, canvas.palette.text);
    x += Font::Bold.width(word) + 3;
    for (drift, less, more) in drifts {
        canvas.icon(
            if drift < 0 { less } else { more },
            ivec2(x, y - 2),
            canvas.palette.score,
        );
        canvas.text(
            Font::Bold,
            ivec2(x + Icon::SIZE.x + 1, y),
            &drift.abs().to_string(),
            canvas.palette.score,
        );
        x += pitch;
    }
}
