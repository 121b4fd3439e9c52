//! What the pieces stand on and among: paths, pads, rocks and whirlpools, and the labels on them.

use super::grid::Grid;
use crate::area::Area;
use crate::model::hoppsansa::{Board, Feature, Game, Piece};
use crate::scene::pictures;
use crate::ui::{Canvas, Font};
use glam::{IVec2, ivec2};

const HALO: IVec2 = ivec2(30, 18);

/// Between the dots of a path that takes a jump or a dive.
const DOTTED: usize = 5;

/// Solid between neighbours. Dotted across a rock, and into a whirlpool.
pub fn draw_paths(canvas: &mut Canvas, board: Board, grid: Grid) {
    let terrain = board.terrain;
    let is_square = |place| terrain.square_at(place).is_some();
    for (thickness, paint) in [(4, canvas.palette.ink), (2, canvas.palette.text)] {
        for from in (0..board.squares()).map(|square| terrain.place(square)) {
            for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                let spacing = match terrain.feature_at(from + way) {
                    Some(Feature::Whirlpool) => DOTTED,
                    Some(Feature::Rock) if is_square(from + 2 * way) => DOTTED,
                    None if is_square(from + way) && way.max_element() > 0 => thickness as usize,
                    _ => continue,
                };
                canvas.line(grid.spot(from), grid.spot(from + way), thickness, spacing, paint);
            }
        }
    }
}

/// `stirred` is where a piece is passing over a rock.
pub fn draw_features(canvas: &mut Canvas, board: Board, grid: Grid, stirred: &[IVec2], beats: f32) {
    for (feature, place) in board.terrain.features() {
        pictures::feature(canvas, feature, grid.spot(place), stirred.contains(&place), beats);
    }
}

/// A pad is that of the side that must end on it, and it glows under a piece that can move.
pub fn draw_pad(canvas: &mut Canvas, game: &Game, grid: Grid, square: usize) {
    let feet = grid.feet(game.board(), square);
    if game.check(square).is_ok() {
        let halo = Area::around(feet + IVec2::Y, ivec2(HALO.x.min(grid.pitch.x), HALO.y));
        canvas.disc(halo.inset(-1), canvas.palette.ink);
        canvas.disc(halo, canvas.palette.accent);
    }
    pictures::pad(canvas, game.board().goal().piece(square).and_then(Piece::colour), feet);
}

/// A small picture of whoever belongs on the square, until they are there.
pub fn draw_owner(canvas: &mut Canvas, board: Board, grid: Grid, square: usize) {
    if let Some(owner) =
        board.goal().piece(square).filter(|&owner| board.piece(square) != Some(owner))
    {
        pictures::tag(canvas, owner, grid.tag(board, square));
    }
}

pub fn draw_number(canvas: &mut Canvas, game: &Game, grid: Grid, square: usize) {
    let (palette, font, number) = (canvas.palette, Font::Plain, square.to_string());
    let plate =
        grid.number_plate(game.board(), square, ivec2(font.width(&number), font.height()) + 4);
    let (mut ground, mut paint) = (palette.ink, palette.text);
    if game.check(square).is_ok() {
        canvas.plate(plate.inset(-1), palette.ink);
        (ground, paint) = (palette.accent, palette.ink);
    }
    canvas.plate(plate, ground);
    canvas.in_middle(font, plate.centre(), &number, paint);
}
