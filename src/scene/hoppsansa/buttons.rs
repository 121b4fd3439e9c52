//! Which buttons the scene has just now, and where.

use super::{Action, Hoppsansa, Layout};
use crate::area::area;
use crate::scene::{Common, Context, Page, Place};
use crate::ui::{BUTTON, Button, Icon, Look};

const ROOM_FOR_ICONS: i32 = 188;

fn go(label: &str, place: Place) -> Button<Action> {
    Button::new(label, Common::Go(place).into())
}

impl Hoppsansa {
    pub(super) fn lay_out(&mut self, cx: &Context) {
        let board = self.game.board();
        self.layout = Layout::new(cx.stage, board);
        let Layout {
            header,
            controls,
            grid,
            ..
        } = self.layout;

        // First, so that a square's number is its index.
        let mut buttons: Vec<Button<Action>> = Vec::new();
        for square in 0..board.squares() {
            let piece = board
                .piece(square)
                .map_or("the gap", |colour| cx.names().of(colour));
            let can_move = if self.game.check(square).is_ok() {
                ", can move"
            } else {
                ""
            };
            let button = Button::new(
                format!("square {square}, {piece}{can_move}"),
                Action::Square(square),
            );
            buttons.push(button.look(Look::KeysOnly).at(grid.cell(board, square)));
        }

        let history = vec![
            Button::new("Undo", Action::Undo)
                .icon(Icon::Undo)
                .enabled(self.game.can_undo()),
            Button::new("Redo", Action::Redo)
                .icon(Icon::Redo)
                .enabled(self.game.can_redo()),
            Button::new("Restart", Action::Restart)
                .icon(Icon::Restart)
                .enabled(self.game.can_restart()),
        ];
        let mut next = self.what_next(cx);
        next.insert(0, go("Moves", Place::Page(Page::Moves)).icon(Icon::List));
        // The last button of a row takes what is left, which suits its longer label.
        let pitch = controls.w * 8 / 25;
        for (y, row) in [(controls.y, history), (controls.bottom() - BUTTON, next)] {
            let last = row.len() as i32 - 1;
            for (index, mut button) in (0..).zip(row) {
                let width = if index == last {
                    controls.w - index * pitch
                } else {
                    pitch - 2
                };
                button.face.icon.take_if(|_| controls.w < ROOM_FOR_ICONS);
                buttons.push(button.at(area(controls.x + index * pitch, y, width, BUTTON)));
            }
        }

        let corner = |x| area(x, header.y, BUTTON, BUTTON);
        buttons.push(cx.button(Common::Go(Place::Menu)).at(corner(header.x)));
        for (from_right, common) in [
            (3, Common::Go(Place::Page(Page::HoppsansaHelp))),
            (2, Common::NextTheme),
            (1, Common::ToggleSound),
        ] {
            buttons.push(
                cx.button(common)
                    .at(corner(header.right() + 2 - from_right * (BUTTON + 2))),
            );
        }
        self.controls.set(buttons, board.gap());
    }

    /// The coach's buttons, or what to do next.
    fn what_next(&self, cx: &Context) -> Vec<Button<Action>> {
        let undos = self.solver.undos_to_winnable(&self.game);
        let rewind = Button::new("Rewind", Action::Rewind);
        let mut row = Vec::new();
        if self.showing.is_some() {
            row.push(
                Button::new("Stop", Action::ShowMe)
                    .icon(Icon::Stop)
                    .lit(true),
            );
        } else if self.game.shown() > 0 && self.game.is_won() {
            row.push(rewind.icon(Icon::Undo).lit(true));
        } else if self.game.is_won() {
            let mut ahead = cx
                .levels()
                .skip_while(|level| level.puzzle != self.game.puzzle());
            row.push(
                match (ahead.next(), ahead.next()) {
                    (Some(_), Some(next)) => go("Next puzzle", Place::Hoppsansa(next.puzzle)),
                    _ => go("Menu", Place::Menu),
                }
                .icon(Icon::Flag)
                .lit(true),
            );
        } else if undos.is_some_and(|undos| undos > 0) {
            row.push(
                Button::new("Go back", Action::GoBack)
                    .icon(Icon::Undo)
                    .lit(true),
            );
        } else if cx.coach {
            let hint = Button::new("Hint", Action::Hint)
                .icon(Icon::Hint)
                .enabled(undos.is_some());
            row.push(if self.game.shown() > 0 { rewind } else { hint });
            row.push(
                Button::new("Show me", Action::ShowMe)
                    .icon(Icon::Play)
                    .enabled(undos.is_some()),
            );
        }
        row
    }
}
