//! The frogs lesson on a plain row: changing its size, guessing the total, and the pattern of the moves.

use super::Action;
use super::layout::Layout;
use crate::area::{Area, area};
use crate::model::hoppsansa::{Board, Colour, Game, MAX_SIDE, Move, Puzzle, Way};
use crate::scene::{Common, Context, Place, pictures};
use crate::ui::{BUTTON, Button, Canvas, Font, Icon};
use glam::{IVec2, ivec2};

const HIGHEST_GUESS: usize = 999;
/// Of the marks in the strip.
const WIDEST_MARK: i32 = 9;
const ROOM_FOR_LETTER: i32 = 7;
const NARROWEST_MARK: i32 = 2;
/// How much lower a step's mark is than a jump's.
const STEP_DROP: i32 = 2;
/// From the middle of a side's size buttons.
const SIDE_TAG: IVec2 = ivec2(-5, 0);
const SIDE_COUNT: IVec2 = ivec2(6, 0);

/// To the row with so many more greens and reds, if there is one.
fn resize(label: String, puzzle: Puzzle, more: [isize; 2]) -> Button<Action> {
    let [greens, reds] =
        [0, 1].map(|side| puzzle.board.counts()[side].saturating_add_signed(more[side]));
    let place = Place::Lesson(Puzzle { board: Board::row(greens, reds), ..puzzle });
    let exists = [greens, reds].iter().all(|count| (1..=MAX_SIDE).contains(count));
    Button::new(label, Common::Go(place).into()).enabled(exists)
}

pub fn size_buttons(puzzle: Puzzle, layout: &Layout, cx: &Context) -> Vec<Button<Action>> {
    let mut buttons = Vec::new();
    for (colour, place) in Colour::BOTH.into_iter().zip(layout.sizes) {
        for (word, step, icon, x) in
            [("Fewer", -1, Icon::Minus, place.x), ("More", 1, Icon::Plus, place.right() - BUTTON)]
        {
            let more = Colour::BOTH.map(|side| if side == colour { step } else { 0 });
            let button = resize(format!("{word} {}", cx.names().of(colour)), puzzle, more);
            buttons.push(button.icon(icon).at(Area { x, w: BUTTON, ..place }));
        }
    }
    buttons
}

pub fn next_size(puzzle: Puzzle) -> Button<Action> {
    let button = resize("Next size".into(), puzzle, [1, 1]).icon(Icon::Plus);
    button.lit(!puzzle.board.counts().contains(&MAX_SIDE))
}

/// A guess is made before the first move, and stands.
pub fn takes_guess(game: &Game) -> bool {
    !game.can_undo() && !game.can_redo()
}

pub fn guess_buttons(game: &Game) -> Vec<Button<Action>> {
    let button = |step: isize| {
        let mut button = Button::new(format!("{step:+}"), Action::Guess(step));
        button.face.about = "Guess".into();
        button.enabled(step > 0 || game.guess.is_some())
    };
    [-1, 1, 10].map(button).into()
}

pub fn change_guess(game: &mut Game, step: isize) {
    let guess = game.guess.unwrap_or(0).saturating_add_signed(step).min(HIGHEST_GUESS);
    game.guess = (guess > 0).then_some(guess);
}

/// What there is to say about the guess, if anything.
pub fn about_guess(game: &Game) -> Option<String> {
    Some(match game.guess {
        None if takes_guess(game) => "How many moves will it take? Guess:".into(),
        None => return None,
        Some(guess) if !game.is_won() => format!("Your guess: {guess}"),
        Some(guess) if guess == game.moves().len() => format!("You guessed {guess}. Spot on!"),
        Some(guess) => format!("You guessed {guess}: {} off.", guess.abs_diff(game.moves().len())),
    })
}

pub fn letter(hop: &Move) -> &'static str {
    if hop.way == Way::Jump { "J" } else { "S" }
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, game: &Game) {
    for (colour, place) in Colour::BOTH.into_iter().zip(layout.sizes) {
        let count = game.board().count(colour).to_string();
        canvas.plate(place.inset(2), canvas.palette.ink);
        pictures::tag(canvas, colour.into(), place.centre() + SIDE_TAG);
        canvas.in_middle(Font::Bold, place.centre() + SIDE_COUNT, &count, canvas.palette.text);
    }
    draw_strip(canvas, layout.strip, game.moves());
}

/// A mark for each move in its side's colour, low for a step and tall for a jump.
fn draw_strip(canvas: &mut Canvas, strip: Area, moves: &[Move]) {
    let (palette, room) = (canvas.palette, strip.inset(1));
    canvas.plate(strip, palette.ink);
    if moves.is_empty() {
        return canvas.in_middle(
            Font::Plain,
            room.centre(),
            "S for a step, J for a jump",
            palette.dim,
        );
    }
    let pitch = (room.w / moves.len() as i32).clamp(NARROWEST_MARK, WIDEST_MARK);
    let has_letters = pitch >= ROOM_FOR_LETTER;
    let latest = &moves[moves.len().saturating_sub((room.w / pitch) as usize)..];
    for (index, hop) in (0..).zip(latest) {
        let step_drop = if has_letters { STEP_DROP } else { room.h / 2 };
        let drop = if hop.way == Way::Jump { 0 } else { step_drop };
        let mark = area(room.x + 1 + index * pitch, room.y + drop, pitch - 1, room.h - drop);
        canvas.fill(
            mark,
            hop.piece.colour().map_or(palette.text, |colour| pictures::side_paint(palette, colour)),
        );
        if has_letters {
            canvas.in_middle(Font::Plain, mark.centre(), letter(hop), palette.ink);
        }
    }
}
