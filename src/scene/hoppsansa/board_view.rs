//! The board on the screen: its pieces, and how they move over the ground.

use super::grid::Grid;
use super::ground;
use super::hops::{Hop, Hops};
use crate::area::Area;
use crate::model::hoppsansa::{Board, Colour, Game, Move, Way};
use crate::scene::Context;
use crate::scene::pictures::{self, FEET, Pose, SHADOW};
use crate::theme::Art;
use crate::ui::{Canvas, Event, Sparks, motion};
use glam::{IVec2, Vec2, ivec2, vec2};

/// Half the size of a ripple at first, and how much that grows.
const RIPPLE: IVec2 = ivec2(14, 6);
const RIPPLE_GROWTH: Vec2 = vec2(11.0, 5.0);
const HOP_SHADOW: IVec2 = ivec2(16, 6);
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

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, is_numbered: bool, cx: &Context) {
        let (board, grid) = (game.board(), self.grid);
        let flying = || self.hops.all.iter().filter(|hop| hop.pose() != Pose::Land);
        let midway = |hop: &Hop| {
            (board.terrain.place(hop.played.from) + board.terrain.place(hop.played.to)) / 2
        };
        ground::draw_paths(canvas, board, grid);
        ground::draw_features(
            canvas,
            board,
            grid,
            &flying().map(midway).collect::<Vec<_>>(),
            cx.beats(),
        );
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
        squares.iter().for_each(|&square| ground::draw_pad(canvas, game, grid, square));
        squares.iter().for_each(|&square| self.draw_standing(canvas, game, square, cx));
        squares.iter().for_each(|&square| ground::draw_owner(canvas, board, grid, square));
        // In a crowd, only the numbers that can be typed just now are worth their room.
        let is_line = board.size().min_element() == 1;
        for &square in &squares {
            if is_numbered && (is_line || game.check(square).is_ok()) {
                ground::draw_number(canvas, game, grid, square);
            }
        }
        if !(grid.is_row() && canvas.has(Art::Gap) || game.is_won()) {
            pictures::brackets(canvas, grid.feet(board, board.gap()));
        }
        flying().for_each(|hop| self.draw_hop(canvas, board, hop));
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

    fn draw_standing(&self, canvas: &mut Canvas, game: &Game, square: usize, cx: &Context) {
        let (mut feet, shake) = (self.grid.feet(game.board(), square), self.hops.shake(square));
        if !cx.reduced_motion() {
            feet.x += shake.map_or(0, |left| if left { -1 } else { 1 });
        }
        let Some(piece) = game.board().piece(square) else {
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
            None if game.is_stuck() && game.turn().is_none_or(|turn| piece == turn.into()) => {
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
        pictures::piece(canvas, piece, pose, feet, false);
    }

    fn draw_hop(&self, canvas: &mut Canvas, board: Board, hop: &Hop) {
        let (leg, progress) = hop.leg();
        let [from, to] = legs(board, hop.played)[leg].map(|place| self.grid.spot(place));
        let (ground, piece) = (motion::between(from, to, progress), hop.played.piece);
        let shadow = Area::around(ground, HOP_SHADOW - IVec2::X * (hop.height() / 4));
        canvas.disc(shadow, canvas.palette.ink.with_opacity(SHADOW));
        let turned_round = to.x != from.x && (to.x < from.x) != (piece == Colour::Red.into());
        pictures::piece(canvas, piece, hop.pose(), ground - IVec2::Y * hop.height(), turned_round);
    }
}

/// The two ends of each part of a move's way, in columns and rows.
fn legs(board: Board, played: Move) -> [[IVec2; 2]; 2] {
    let [from, to] = [played.from, played.to].map(|square| board.terrain.place(square));
    match (played.way, board.terrain.dive(played.from, played.to)) {
        (Way::Dive, Some([entry, exit])) => [[from, entry], [exit, to]],
        _ => [[from, to]; 2],
    }
}
