//! Continue: the games in progress, each with a picture of how it stands.

use super::question::Question;
use super::*;
use crate::model::hoppsansa::{Board, Rules};
use crate::save::{Change, Round, SavedGame};
use crate::scene::{pictures, small_court};

const HEIGHT: i32 = 42;
const PICTURE: Area = area(4, 4, 46, 32);
const TEXT: Area = area(54, 5, 97, 33);
/// Where a court is in the picture, and its units to a pixel.
const COURT: IVec2 = ivec2(5, 1);
const COURT_SCALE: i32 = 11;

#[derive(Default)]
pub struct Unfinished;

/// With the game's index among those in progress.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume(usize),
    Dismiss(usize),
}

impl Page for Unfinished {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let mut rows = Rows::new("Continue");
        for (index, game) in cx.save.in_progress().enumerate() {
            let label = describe(game, cx).join(", ");
            let dismiss = own(format!("Dismiss {label}"), Choice::Dismiss(index)).icon(Icon::Cross);
            rows.picture(
                HEIGHT,
                own(label, Choice::Resume(index)).look(Look::Blank),
                Some(dismiss),
            );
        }
        rows.text(Tone::Dim, "Every game that you leave unfinished waits here.");
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        let (Choice::Resume(index) | Choice::Dismiss(index)) = choice;
        let Some(game) = cx.save.in_progress().nth(index).cloned() else {
            return;
        };
        match choice {
            Choice::Resume(_) => cx.resume(game),
            Choice::Dismiss(_) => cx.open(Question {
                title: "Dismiss it?",
                text: describe(&game, cx).join(", ")
                    + ".\nThe game will be gone. Its stars and records stay.",
                answers: ["Keep it", "Dismiss"],
                destroy: Box::new(move |cx| cx.change(Change::Dismiss(game.clone()))),
            }),
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, choice: Choice, face: &Face, _: bool, cx: &Context) {
        let Choice::Resume(index) = choice else {
            return;
        };
        let Some(game) = cx.save.in_progress().nth(index) else {
            return;
        };
        let (palette, picture) = (canvas.palette, PICTURE.moved(face.place.x, face.place.y));
        canvas.plate(picture, palette.ink);
        match game {
            SavedGame::Puzzle(game) => {
                pictures::small_board(canvas, game.board(), picture.inset(1), false)
            }
            SavedGame::Round(Round { game, .. }) => {
                let (targets, corner) = (game.targets(0), picture.corner() + COURT);
                small_court::draw(canvas, &targets, corner, COURT_SCALE);
                for ball in game.balls() {
                    let at =
                        corner + small_court::locate(ball.resting_place(&targets), COURT_SCALE);
                    canvas.plate(Area::at(at, IVec2::ONE).inset(-1), palette.ink);
                    canvas.fill(Area::at(at, IVec2::ONE), palette.text);
                }
            }
        }
        let mut pen = face.place.corner() + TEXT.corner();
        for (line, font) in describe(game, cx).iter().zip([Font::Bold, Font::Plain, Font::Plain]) {
            canvas.text(font, pen, &font.shorten(line, TEXT.w), palette.button_text);
            pen.y += font.line_height();
        }
    }
}

/// Its name, how far it has come, and anything that sets it apart.
fn describe(game: &SavedGame, cx: &Context) -> Vec<String> {
    let (name, stage, note) = match game {
        SavedGame::Puzzle(game) => {
            let (puzzle, [greens, reds]) = (game.puzzle(), game.board().counts());
            let kind = if puzzle.board == Board::row(greens, reds) { "Row" } else { "Mix" };
            let name = cx.title(puzzle).map_or(format!("{kind}, {greens} v {reds}"), String::from);
            let rules = (puzzle.rules == Rules::Classic).then(|| "Classic rules".into());
            (name, format!("Move {}", game.moves().len() + 1), rules)
        }
        SavedGame::Round(Round { setup, game }) => {
            let ball = game.balls().len() / game.players() + 1;
            let stage = match (game.run(), game.players()) {
                (Some(run), _) => format!("Booth {}", run.booths_passed() + 1),
                (_, 1) => format!("Ball {ball}, score {}", game.score(0)),
                (_, players) => format!("Ball {ball}, {players} players"),
            };
            let rival = setup.rival.map(|rival| format!("Against {}", rival.name()));
            let note = rival.or(setup.seed.map(|seed| format!("No. {seed}")));
            (setup.mode.lane().name.into(), stage, note)
        }
    };
    [name, stage].into_iter().chain(note).collect()
}
