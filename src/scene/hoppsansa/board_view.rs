//! The board on the screen: its pads, its pieces and how they move.

use super::grid::Grid;
use super::hops::{Hop, Hops};
use crate::area::{Area, area};
use crate::model::hoppsansa::{Board, Colour, Game};
use crate::scene::Context;
use crate::scene::pictures::{self, FEET, Pose, SHADOW};
use crate::theme::Art;
use crate::ui::{Canvas, Event, Font, Sparks, motion};
use glam::{IVec2, Vec2, ivec2, vec2};

/// Half the size of a ripple at first, and how much that grows.
const RIPPLE: IVec2 = ivec2(14, 6);
const RIPPLE_GROWTH: Vec2 = vec2(11.0, 5.0);
const HALO: IVec2 = ivec2(30, 18);
const HOP_SHADOW: IVec2 = ivec2(16, 6);
/// From a square's feet.
const BRACKETS: Area = area(-11, -16, 22, 14);
const BRACKET_ARM: i32 = 3;
const FINGERTIP: IVec2 = ivec2(5, -8);

#[derive(Default)]
pub struct BoardView {
    pub grid: Grid,
    pub hops: Hops,
    sparks: Sparks,
    hovered: Option<usize>,
}

impl BoardView {
    /// Returns the square that has been pressed, if one has.
    pub fn update(&mut self, event: Event, game: &Game, cx: &mut Context) -> Option<usize> {
        let (grid, board) = (self.grid, game.board());
        match event {
            Event::Tick(seconds) => {
                self.sparks.advance(seconds);
                for square in self.hops.advance(seconds) {
                    let splash = [cx.themes.current().palette.ripple];
                    cx.burst(&mut self.sparks, grid.feet(board, square), 8, 42.0, &splash);
                }
            }
            Event::Hover(point) | Event::Drag(point) => {
                self.hovered = grid.square_at(board, motion::pixel(point))
            }
            Event::Press(point, _) => {
                self.hovered = None;
                return grid.square_at(board, motion::pixel(point));
            }
            _ => self.hovered = None,
        }
        None
    }

    pub fn celebrate(&mut self, board: Board, cx: &mut Context) {
        let palette = &cx.themes.current().palette;
        let paints = [palette.accent, palette.green, palette.red, palette.text];
        for square in 0..board.squares() {
            cx.burst(&mut self.sparks, self.grid.cell(board, square).centre(), 12, 130.0, &paints);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.hops.is_moving() || self.sparks.is_moving()
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        let (board, grid) = (game.board(), self.grid);
        for hop in &self.hops.all {
            if let (Some(spread), false) = (hop.ripple(), cx.reduced_motion()) {
                let size = 2 * (RIPPLE + motion::nearest(RIPPLE_GROWTH * spread));
                canvas.ring(
                    Area::around(grid.feet(board, hop.played.to), size),
                    canvas.palette.ripple,
                );
            }
        }
        // Lower squares are nearer, so they are drawn later.
        let mut squares: Vec<_> = (0..board.squares()).collect();
        squares.sort_by_key(|&square| grid.cell(board, square).y);
        squares.iter().for_each(|&square| self.draw_pad(canvas, game, square));
        squares.iter().for_each(|&square| self.draw_standing(canvas, game, square, cx));
        // In a crowd, only the numbers that can be typed just now are worth their room.
        let is_line = board.size().min_element() == 1;
        for &square in squares.iter().filter(|&&square| is_line || game.check(square).is_ok()) {
            self.draw_number(canvas, game, square);
        }
        if !(grid.is_row() && canvas.has(Art::Gap) || game.is_won()) {
            draw_brackets(canvas, grid.feet(board, board.gap()));
        }
        for hop in self.hops.all.iter().filter(|hop| hop.pose() != Pose::Land) {
            self.draw_hop(canvas, board, hop);
        }
    }

    /// What flies over the panels too: confetti, and the hand that points at a square.
    pub fn draw_on_top(
        &self,
        canvas: &mut Canvas,
        board: Board,
        pointed: Option<usize>,
        cx: &Context,
    ) {
        self.sparks.draw(canvas);
        if let Some(square) = pointed {
            let swing = motion::wave(cx.beats() * 2.0);
            let fingertip =
                self.grid.feet(board, square) + FINGERTIP + IVec2::Y * (2.0 * swing) as i32;
            canvas.hand(fingertip, swing < -0.6);
        }
    }

    fn draw_pad(&self, canvas: &mut Canvas, game: &Game, square: usize) {
        let (board, feet) = (game.board(), self.grid.feet(game.board(), square));
        if game.check(square).is_ok() {
            let halo = Area::around(feet + IVec2::Y, ivec2(HALO.x.min(self.grid.pitch.x), HALO.y));
            canvas.disc(halo.inset(-1), canvas.palette.ink);
            canvas.disc(halo, canvas.palette.accent);
        }
        let greens = board.count(Colour::Green);
        let home = (square != greens).then(|| Colour::BOTH[usize::from(square > greens)]);
        pictures::pad(canvas, home, feet);
    }

    fn draw_standing(&self, canvas: &mut Canvas, game: &Game, square: usize, cx: &Context) {
        let (mut feet, shake) = (self.grid.feet(game.board(), square), self.hops.shake(square));
        if !cx.reduced_motion() {
            feet.x += shake.map_or(0, |left| if left { -1 } else { 1 });
        }
        let Some(colour) = game.board().piece(square) else {
            return canvas.sprite(Art::Gap.frame(0), feet - FEET);
        };
        let can_move = game.check(square).is_ok();
        let blinks = motion::phase(cx.beats()) > 0.0
            && motion::phase(cx.beats() * 0.6 + square as f32 * 0.37) < 0.035;
        let pose = match self.hops.towards(square).map(Hop::pose) {
            Some(Pose::Land) => Pose::Land,
            Some(_) => return,
            None if shake.is_some_and(|left| left || cx.reduced_motion()) => Pose::Refuse,
            None if game.is_won() => Pose::Cheer,
            None if game.is_stuck() && game.turn().is_none_or(|turn| turn == colour) => {
                Pose::Refuse
            }
            None if can_move && self.hovered == Some(square) => Pose::Crouch,
            None if blinks => Pose::Blink,
            None => Pose::Rest,
        };
        if !cx.reduced_motion() {
            let is_eager = can_move && pose == Pose::Rest;
            feet.y -= self.hops.lift(square) + i32::from(is_eager) * pictures::bob(cx.beats());
        }
        pictures::piece(canvas, colour, pose, feet, false);
    }

    fn draw_hop(&self, canvas: &mut Canvas, board: Board, hop: &Hop) {
        let [from, to] =
            [hop.played.from, hop.played.to].map(|square| self.grid.feet(board, square));
        let (ground, colour) = (motion::between(from, to, hop.progress()), hop.played.colour);
        let shadow = Area::around(ground, HOP_SHADOW - IVec2::X * (hop.height() / 4));
        canvas.disc(shadow, canvas.palette.ink.with_opacity(SHADOW));
        let turned_round = to.x != from.x && (to.x < from.x) == (colour == Colour::Green);
        pictures::piece(canvas, colour, hop.pose(), ground - IVec2::Y * hop.height(), turned_round);
    }

    /// The numbers are for the keyboard, the list of moves, and talking about the puzzle.
    fn draw_number(&self, canvas: &mut Canvas, game: &Game, square: usize) {
        let (palette, font, number) = (canvas.palette, Font::Plain, square.to_string());
        let plate = self.grid.number_plate(
            game.board(),
            square,
            ivec2(font.width(&number), font.height()) + 4,
        );
        let (mut ground, mut paint) = (palette.ink, palette.text);
        if game.check(square).is_ok() {
            canvas.plate(plate.inset(-1), palette.ink);
            (ground, paint) = (palette.accent, palette.ink);
        }
        canvas.plate(plate, ground);
        canvas.in_middle(font, plate.centre(), &number, paint);
    }
}

/// Four corners that mark the gap, where other pieces hide its pad or the theme has no marker.
fn draw_brackets(canvas: &mut Canvas, feet: IVec2) {
    for (thickness, paint) in [(3, canvas.palette.ink), (1, canvas.palette.text)] {
        for way in [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)] {
            let corner = feet + BRACKETS.centre() - way * BRACKETS.size() / 2;
            for axis in IVec2::AXES {
                canvas.line(corner, corner + way * axis * BRACKET_ARM, thickness, 1, paint);
            }
        }
    }
}
