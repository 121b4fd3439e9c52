//! The landscape, the pads and the pieces.

use super::Hoppsansa;
use super::hops::Hop;
use crate::area::Area;
use crate::model::hoppsansa::{Colour, Message, Puzzle};
use crate::scene::Context;
use crate::scene::pictures::{self, FEET, Pose, SHADOW};
use crate::theme::Art;
use crate::ui::{Canvas, Font, motion};
use glam::{IVec2, ivec2};
use std::cmp::Ordering;

impl Hoppsansa {
    pub(super) fn draw_pond(&self, canvas: &mut Canvas, cx: &Context) {
        let (board, grid) = (self.game.board(), self.layout.grid);
        pictures::landscape(canvas, cx.stage, self.layout.horizon, self.layout.shore);
        for hop in &self.hops.all {
            if let Some(spread) = hop.ripple().filter(|_| !cx.reduced_motion()) {
                let size = ivec2(14, 6) + motion::nearest(glam::vec2(11.0, 5.0) * spread);
                canvas.ring(
                    Area::around(grid.feet(board, hop.played.to), 2 * size),
                    canvas.palette.ripple,
                );
            }
        }
        for square in 0..board.squares() {
            self.draw_pad(canvas, square);
        }
        // Lower squares are nearer, so they are drawn later.
        for y in (grid.place.y..grid.place.bottom()).step_by(grid.pitch.y as usize) {
            for square in (0..board.squares()).filter(|&square| grid.cell(board, square).y == y) {
                self.draw_standing(canvas, cx, square);
            }
        }
        // In a crowd, only the numbers that can be typed just now are worth their room.
        let is_line = board.size().min_element() == 1;
        for square in
            (0..board.squares()).filter(|&square| is_line || self.game.check(square).is_ok())
        {
            self.draw_number(canvas, square);
        }
        if !(grid.is_row() && canvas.has(Art::Gap) || self.game.is_won()) {
            draw_brackets(
                canvas,
                Area::around(grid.feet(board, board.gap()) - ivec2(0, 9), ivec2(22, 14)),
            );
        }
        for square in 0..board.squares() {
            if let Some(hop) = self
                .hops
                .towards(square)
                .filter(|hop| hop.pose() != Pose::Land)
            {
                self.draw_hop(canvas, hop);
            }
        }
    }

    fn draw_pad(&self, canvas: &mut Canvas, square: usize) {
        let board = self.game.board();
        let feet = self.layout.grid.feet(board, square);
        if self.game.check(square).is_ok() {
            let halo = Area::around(feet + IVec2::Y, ivec2(self.layout.grid.pitch.x.min(30), 18));
            canvas.disc(halo.inset(-1), canvas.palette.ink);
            canvas.disc(halo, canvas.palette.accent);
        }
        let home = match square.cmp(&board.count(Colour::Green)) {
            Ordering::Less => Some(Colour::Green),
            Ordering::Equal => None,
            Ordering::Greater => Some(Colour::Red),
        };
        pictures::pad(canvas, home, feet);
    }

    fn draw_standing(&self, canvas: &mut Canvas, cx: &Context, square: usize) {
        let mut feet = self.layout.grid.feet(self.game.board(), square);
        let shake = self.hops.shake(square);
        if !cx.reduced_motion() {
            feet.x += shake.map_or(0, |left| if left { -1 } else { 1 });
        }
        let Some(colour) = self.game.board().piece(square) else {
            return canvas.sprite(Art::Gap.frame(0), feet - FEET);
        };
        let can_move = self.game.check(square).is_ok();
        let blinks = motion::phase(cx.beats()) > 0.0
            && motion::phase(cx.beats() * 0.6 + square as f32 * 0.37) < 0.035;
        let pose = match self.hops.towards(square).map(Hop::pose) {
            Some(Pose::Land) => Pose::Land,
            Some(_) => return,
            None if shake.is_some_and(|left| left || cx.reduced_motion()) => Pose::Refuse,
            None if self.game.is_won() => Pose::Cheer,
            None if self.game.is_stuck() && self.game.turn().is_none_or(|turn| turn == colour) => {
                Pose::Refuse
            }
            None if can_move && self.hovered == Some(square) => Pose::Crouch,
            None if blinks => Pose::Blink,
            None => Pose::Rest,
        };
        if !cx.reduced_motion() {
            let is_eager = can_move && pose == Pose::Rest && motion::wave(cx.beats() * 3.0) > 0.4;
            feet.y -= self.hops.lift(square) + i32::from(is_eager);
        }
        pictures::piece(canvas, colour, pose, feet, false);
    }

    fn draw_hop(&self, canvas: &mut Canvas, hop: &Hop) {
        let (board, grid, played) = (self.game.board(), self.layout.grid, hop.played);
        let (from, to) = (grid.feet(board, played.from), grid.feet(board, played.to));
        let ground = motion::between(from, to, hop.progress());
        let shadow = ivec2(16 - hop.height() / 4, 6);
        canvas.disc(
            Area::around(ground, shadow),
            canvas.palette.ink.with_opacity(SHADOW),
        );
        let turned_round = to.x != from.x && (to.x < from.x) == (played.colour == Colour::Green);
        pictures::piece(
            canvas,
            played.colour,
            hop.pose(),
            ground - ivec2(0, hop.height()),
            turned_round,
        );
    }

    /// The numbers are for the keyboard, the list of moves, and talking about the puzzle.
    fn draw_number(&self, canvas: &mut Canvas, square: usize) {
        let (grid, palette, number) = (self.layout.grid, canvas.palette, square.to_string());
        let (feet, font) = (grid.feet(self.game.board(), square), Font::Plain);
        let centre = feet
            + match (grid.is_row(), grid.is_column()) {
                (true, _) => ivec2(0, 18),
                (_, true) => ivec2(22, -8),
                // Within its own square, which a press on it must choose.
                _ => ivec2(
                    (font.width(&number) / 2 + 3 - grid.pitch.x / 2).max(-13),
                    -3,
                ),
            };
        let plate = Area::around(centre, ivec2(font.width(&number) + 4, font.height() + 4));
        let can_move = self.game.check(square).is_ok();
        if can_move {
            canvas.plate(plate.inset(-1), palette.ink);
        }
        canvas.plate(
            plate,
            if can_move {
                palette.accent
            } else {
                palette.ink
            },
        );
        canvas.centred(
            font,
            centre - ivec2(0, font.height() / 2),
            &number,
            if can_move { palette.ink } else { palette.text },
        );
    }

    /// Points at the hint, or shows a newcomer that pieces are for pressing.
    pub(super) fn draw_pointing_hand(&self, canvas: &mut Canvas, cx: &Context) {
        let square = match self.message {
            Some(Message::Hint(hint)) => Some(hint.from),
            // Without the coach only where it gives nothing away: the original has several good openings.
            _ if self.is_first_time && (cx.coach || self.game.puzzle() == Puzzle::default()) => {
                self.solver.hint(self.game.position()).map(|hint| hint.from)
            }
            _ => None,
        };
        let Some(square) = square else { return };
        let feet = self.layout.grid.feet(self.game.board(), square);
        let swing = motion::wave(cx.beats() * 2.0);
        let fingertip = feet + ivec2(5, (2.0 * swing) as i32 - 8);
        canvas.hand(fingertip, swing < -0.6);
    }
}

/// Four corners that mark the gap, where other pieces hide its pad or the theme has no marker.
fn draw_brackets(canvas: &mut Canvas, place: Area) {
    for (thickness, paint) in [(3, canvas.palette.ink), (1, canvas.palette.text)] {
        for way in [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)] {
            let corner = place.centre() - way * place.size() / 2;
            for arm in [ivec2(3, 0), ivec2(0, 3)] {
                canvas.line(corner, corner + way * arm, thickness, 1, paint);
            }
        }
    }
}
