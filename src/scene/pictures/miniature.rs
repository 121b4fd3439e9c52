//! Pieces and whole boards, a few pixels high.

use super::turned;
use crate::area::Area;
use crate::model::hoppsansa::{Board, Colour, Feature, Piece};
use crate::theme::Art;
use crate::ui::Canvas;
use glam::IVec2;

const SIZE: IVec2 = Art::SmallSides.frame_size();
/// Neighbours share their outline.
const PITCH: IVec2 = IVec2::splat(SIZE.x - 1);

/// A piece on a light plate, to be seen against anything.
pub fn tag(canvas: &mut Canvas, piece: Piece, centre: IVec2) {
    let plate = Area::around(centre, SIZE);
    canvas.plate(plate.inset(-1), canvas.palette.text);
    small_piece(canvas, piece, plate.corner());
}

/// How large a small board is when nothing squeezes it.
pub fn small_board_size(board: Board, is_turned: bool) -> IVec2 {
    (turned(board.size(), is_turned) - 1) * PITCH + SIZE
}

/// Where `room` is short, the pieces crowd together.
pub fn small_board(canvas: &mut Canvas, board: Board, room: Area, is_turned: bool) {
    let gaps = turned(board.size(), is_turned) - 1;
    let reach = (gaps * PITCH).min(room.size() - SIZE).max(IVec2::ZERO);
    let whole = Area::around(room.centre(), reach + SIZE);
    let corner = |place| whole.corner() + turned(place, is_turned) * reach / gaps.max(IVec2::ONE);
    let squares = (0..board.squares())
        .map(|square| (board.piece(square), corner(board.terrain.place(square))));
    for (_, at) in squares.clone() {
        canvas.plate(Area::at(at, SIZE).inset(-1), canvas.palette.text);
    }
    for (feature, place) in board.terrain.features() {
        let frame = if feature == Feature::Rock { 2 } else { 3 };
        canvas.sprite(Art::SmallElements.frame(frame), corner(place));
    }
    squares
        .filter_map(|(piece, at)| Some((piece?, at)))
        .for_each(|(piece, at)| small_piece(canvas, piece, at));
}

fn small_piece(canvas: &mut Canvas, piece: Piece, corner: IVec2) {
    match piece {
        Piece::Turtle => canvas.sprite(Art::SmallElements.frame(0), corner),
        Piece::Heron => canvas.sprite(Art::SmallElements.frame(1), corner),
        Piece::Side(colour) if canvas.has(Art::SmallSides) => {
            canvas.sprite(Art::SmallSides.frame(colour as i32), corner)
        }
        Piece::Side(Colour::Green) => canvas.sprite_in(Art::Green.frame(0), Area::at(corner, SIZE)),
        Piece::Side(Colour::Red) => canvas.sprite_in(Art::Red.frame(0), Area::at(corner, SIZE)),
    }
}
