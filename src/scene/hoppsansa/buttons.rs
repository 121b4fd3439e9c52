//! Which buttons the scene has just now, and where.

use super::Action;
use super::coach::{Coach, Help};
use super::layout::Layout;
use crate::area::{Area, area};
use crate::model::hoppsansa::Game;
use crate::scene::menu::{Link, pages::hoppsansa_help::HoppsansaHelp};
use crate::scene::{Common, Context, Place};
use crate::ui::{BUTTON, Button, Icon, Look};

const ROOM_FOR_ICONS: i32 = 188;
const GAP: i32 = 2;

/// The squares come first, so that a square's number is its index.
pub fn all(game: &Game, coach: &Coach, layout: &Layout, cx: &Context) -> Vec<Button<Action>> {
    let (board, Layout { header, controls, .. }) = (game.board(), *layout);
    let square = |square| {
        let piece = board.piece(square).map_or("the gap", |colour| cx.names().of(colour));
        let can_move = game.check(square).map_or("", |_| ", can move");
        let button =
            Button::new(format!("square {square}, {piece}{can_move}"), Action::Square(square));
        button.look(Look::KeysOnly).at(layout.grid.cell(board, square))
    };
    let mut buttons: Vec<_> = (0..board.squares()).map(square).collect();

    let history = vec![
        Button::new("Undo", Action::Undo).icon(Icon::Undo).enabled(game.can_undo()),
        Button::new("Redo", Action::Redo).icon(Icon::Redo).enabled(game.can_redo()),
        Button::new("Restart", Action::Restart).icon(Icon::Restart).enabled(game.can_restart()),
    ];
    let mut next = what_next(game, coach, cx);
    next.insert(0, Button::new("Moves", Action::ListMoves).icon(Icon::List));
    buttons.extend(in_row(history, controls, controls.y));
    buttons.extend(in_row(next, controls, controls.bottom() - BUTTON));

    let help = Common::Open(Link::to::<HoppsansaHelp>());
    let from_right = |count: i32| header.right() + GAP - count * (BUTTON + GAP);
    let corners = [Common::Back, help, Common::NextTheme, Common::ToggleSound];
    for (common, x) in
        corners.into_iter().zip([header.x, from_right(3), from_right(2), from_right(1)])
    {
        buttons.push(cx.button(common).at(area(x, header.y, BUTTON, BUTTON)));
    }
    buttons
}

/// The last button takes what is left, which suits its longer label.
fn in_row(mut row: Vec<Button<Action>>, controls: Area, y: i32) -> Vec<Button<Action>> {
    let (pitch, last) = (controls.w * 8 / 25, row.len() as i32 - 1);
    for (index, Button { face, .. }) in (0..).zip(&mut row) {
        let width = if index == last { controls.w - index * pitch } else { pitch - GAP };
        face.place = area(controls.x + index * pitch, y, width, BUTTON);
        if controls.w < ROOM_FOR_ICONS {
            face.icon = None;
        }
    }
    row
}

/// The coach's buttons, or what to do next.
fn what_next(game: &Game, coach: &Coach, cx: &Context) -> Vec<Button<Action>> {
    let ask = |label, help| Button::new(label, Action::Ask(help));
    let (undos, rewind) = (coach.solver.undos_to_winnable(game), ask("Rewind", Help::Rewind));
    let only = if coach.is_showing() {
        ask("Stop", Help::ShowMe).icon(Icon::Stop)
    } else if game.is_won() && game.shown() > 0 {
        rewind.icon(Icon::Undo)
    } else if game.is_won() {
        let mut ahead = cx.levels().skip_while(|level| level.puzzle != game.puzzle());
        let (label, common) = match ahead.nth(1) {
            Some(next) => ("Next puzzle", Common::Go(Place::Hoppsansa(next.puzzle))),
            None => ("Menu", Common::Back),
        };
        Button::new(label, common.into()).icon(Icon::Flag)
    } else if undos > Some(0) {
        ask("Go back", Help::GoBack).icon(Icon::Undo)
    } else if cx.coach {
        let hint = ask("Hint", Help::Hint).icon(Icon::Hint).enabled(undos.is_some());
        let show_me = ask("Show me", Help::ShowMe).icon(Icon::Play).enabled(undos.is_some());
        return vec![if game.shown() > 0 { rewind } else { hint }, show_me];
    } else {
        return Vec::new();
    };
    vec![only.lit(true)]
}
