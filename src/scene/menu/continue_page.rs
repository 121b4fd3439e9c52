//! The games in progress, each with a picture of how it stands.

use super::sheet::{Rows, Tone};
use super::{Action, Menu};
use crate::area::{Area, area};
use crate::model::hoppsansa::{Board, Colour, Rules};
use crate::save::{Round, SavedGame};
use crate::scene::{Context, pictures};
use crate::ui::{Button, Canvas, Font, Icon, Look};
use glam::{IVec2, ivec2};

const HEIGHT: i32 = 42;
const PICTURE: Area = area(4, 4, 46, 32);
/// Court units to a pixel of the picture.
const COURT_SCALE: i32 = 11;

/// Its name, how far it has come, and what sets it apart.
pub fn describe(game: &SavedGame, cx: &Context) -> [String; 3] {
    match game {
        SavedGame::Puzzle(game) => {
            let puzzle = game.puzzle();
            let [greens, reds] = Colour::BOTH.map(|colour| puzzle.board.count(colour));
            let is_row = puzzle.board == Board::row(greens, reds);
            let kind = if is_row { "Row" } else { "Mix" };
            let name = cx
                .title(puzzle)
                .map_or_else(|| format!("{kind}, {greens} v {reds}"), String::from);
            let rules = match puzzle.rules {
                Rules::Hoppsansa => "",
                Rules::Classic => "Classic rules",
            };
            [
                name,
                format!("Move {}", game.moves().len() + 1),
                rules.into(),
            ]
        }
        SavedGame::Round(Round { setup, game }) => {
            let ball = game.balls().len() / game.players() + 1;
            let stage = match game.players() {
                1 => format!("Ball {ball}, score {}", game.score(0)),
                players => format!("Ball {ball}, {players} players"),
            };
            let seed = setup.seed.map(|seed| format!("No. {seed}"));
            [game.lane().name.into(), stage, seed.unwrap_or_default()]
        }
    }
}

pub fn summary(game: &SavedGame, cx: &Context) -> String {
    describe(game, cx)
        .join(", ")
        .trim_end_matches([',', ' '])
        .into()
}

pub fn rows(cx: &Context) -> Rows {
    let mut rows = Rows::new("Continue");
    for (index, game) in cx.save.in_progress().enumerate() {
        let label = summary(game, cx);
        let dismiss = Button::new(format!("Dismiss {label}"), Action::AskToDismiss(index));
        let resume = Button::new(label, Action::Resume(index)).look(Look::Blank);
        rows.tall_button_and(HEIGHT, resume, dismiss.icon(Icon::Cross));
    }
    rows.text(
        Tone::Dim,
        "Every game that you leave unfinished waits here.",
    );
    rows
}

impl Menu {
    pub(super) fn draw_games(&self, canvas: &mut Canvas, cx: &Context) {
        for (action, face) in self.controls.iter() {
            if let Action::Resume(index) = *action
                && let Some(game) = cx.save.in_progress().nth(index)
            {
                draw_game(canvas, game, face.place, cx);
            }
        }
    }
}

fn draw_game(canvas: &mut Canvas, game: &SavedGame, place: Area, cx: &Context) {
    let (palette, picture) = (canvas.palette, PICTURE.moved(place.x, place.y));
    canvas.plate(picture, palette.ink);
    match game {
        SavedGame::Puzzle(game) => {
            pictures::small_board(canvas, game.board(), picture.inset(1), false)
        }
        SavedGame::Round(Round { game, .. }) => {
            let (targets, corner) = (game.targets(0), picture.corner() + ivec2(5, 1));
            let locate = pictures::small_court(canvas, &targets, corner, COURT_SCALE);
            for ball in game.balls() {
                let spot = Area::at(locate(ball.resting_place(&targets)), IVec2::ONE);
                canvas.plate(spot.inset(-1), palette.ink);
                canvas.fill(spot, palette.text);
            }
        }
    }
    let (mut pen, room) = (
        ivec2(picture.right() + 4, place.y + 5),
        place.right() - picture.right() - 7,
    );
    for (line, font) in describe(game, cx)
        .iter()
        .zip([Font::Bold, Font::Plain, Font::Plain])
    {
        canvas.text(font, pen, &font.shorten(line, room), palette.button_text);
        pen.y += font.line_height();
    }
}
