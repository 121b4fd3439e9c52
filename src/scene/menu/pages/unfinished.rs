//! Continue: the games in progress, each with a picture of how it stands.

use super::question::Question;
use super::*;
use crate::model::day::Day;
use crate::model::hoppsansa::{Board, Rules};
use crate::model::skiball;
use crate::save::{Change, Round, SavedGame};
use crate::scene::{pictures, small_court};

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
            let lines = describe(game, cx);
            let dismiss = own(format!("Dismiss {}", lines.join(", ")), Choice::Dismiss(index))
                .icon(Icon::Cross);
            rows.picture(
                TILE,
                own(lines.join("\n"), Choice::Resume(index)).look(Look::Tile),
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
        let picture = face.well();
        match game {
            SavedGame::Puzzle(game) | SavedGame::Daily(_, game) => {
                pictures::small_board(canvas, game.board(), picture.inset(1), false)
            }
            SavedGame::Round(Round { game, .. }) => draw_court(canvas, game, picture),
        }
    }
}

pub fn draw_court(canvas: &mut Canvas, game: &skiball::Game, picture: Area) {
    let palette = canvas.palette;
    let (targets, corner) = (game.targets(0), picture.corner() + COURT);
    small_court::draw(canvas, &targets, corner, COURT_SCALE);
    for ball in game.balls() {
        let at = corner + small_court::locate(ball.resting_place(&targets), COURT_SCALE);
        canvas.plate(Area::at(at, IVec2::ONE).inset(-1), palette.ink);
        canvas.fill(Area::at(at, IVec2::ONE), palette.text);
    }
}

/// Its name, how far it has come, and anything that sets it apart.
fn describe(game: &SavedGame, cx: &Context) -> Vec<String> {
    let place = cx.place_of(game.slot());
    let (name, stage, note) = match game {
        SavedGame::Puzzle(game) | SavedGame::Daily(_, game) => {
            let (puzzle, [greens, reds]) = (game.puzzle(), game.board().counts());
            let kind = if puzzle.board == Board::row(greens, reds) { "Row" } else { "Mix" };
            let name = match place {
                Place::Daily(daily) => daily.day.short_name(),
                Place::Named(_, name) => name.to_string(),
                _ => cx.title(puzzle).map_or(format!("{kind}, {greens} v {reds}"), String::from),
            };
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
            let note = rival
                .or(place.day().map(Day::short_name))
                .or(setup.seed.map(|seed| format!("No. {seed}")));
            (setup.mode.lane().name.into(), stage, note)
        }
    };
    [name, stage].into_iter().chain(note).collect()
}
