//! Which buttons the scene has just now, and where.

use super::card::Card;
use super::card_view::{CARD, QUESTION, letter_place};
use super::{Action, SkiBall, corner};
use crate::area::{Area, area};
use crate::model::skiball::{Mode, tour};
use crate::save::Setup;
use crate::scene::{Common, Context, Page, Place};
use crate::ui::{BUTTON, Button, Icon, Look, in_a_row};

/// Between the targets and the foul line.
const CORNER_Y: i32 = 221;

impl SkiBall {
    pub(super) fn lay_out(&mut self, cx: &Context) {
        let mut buttons = Vec::new();
        if self.is_asking {
            let row = vec![
                Button::new("Keep playing", Action::KeepPlaying).lit(true),
                Button::new("New game", Action::GiveUp).look(Look::Danger),
            ];
            buttons = in_a_row(along_bottom(QUESTION), row);
        } else if self.shown_card().is_some_and(|card| !card.is_typing()) {
            buttons = in_a_row(along_bottom(CARD), self.choices_at_the_end());
        } else if self.shown_card().is_some() {
            let done = Button::new("Done", Action::EndInitials).lit(true);
            buttons.push(done.at(along_bottom(CARD).column(2, 3, 2)));
            for slot in 0..3 {
                for (step, label, icon, y) in [
                    (1, "Next letter", Icon::Up, -23),
                    (-1, "Previous letter", Icon::Down, 12),
                ] {
                    let place = Area {
                        h: 20,
                        ..letter_place(slot).moved(0, y + 2)
                    };
                    buttons.push(
                        Button::new(label, Action::Letter(slot, step))
                            .icon(icon)
                            .at(place),
                    );
                }
            }
        }
        let corners = [
            (3, cx.button(Common::Go(Place::Menu))),
            (26, cx.button(Common::NextTheme)),
            (152, cx.button(Common::ToggleSound)),
            (
                175,
                Button::new("New game", Action::NewGame).icon(Icon::Restart),
            ),
        ];
        buttons.extend(corners.map(|(x, button)| button.at(area(x, CORNER_Y, BUTTON, BUTTON))));
        for button in &mut buttons {
            button.face.place = button.face.place.moved(corner(cx).x, corner(cx).y);
        }
        // Enter after typing initials shows them in the table, rather than starting a game.
        let is_unconfirmed = self.shown_card().is_some_and(Card::is_unconfirmed);
        let top_ten = buttons
            .iter()
            .position(|button| button.action == Common::Go(Place::Page(Page::Records)).into());
        self.controls
            .set(buttons, top_ten.filter(|_| is_unconfirmed).unwrap_or(0));
    }

    fn choices_at_the_end(&self) -> Vec<Button<Action>> {
        let go = |label, place| Button::new(label, Action::Common(Common::Go(place)));
        let setup = self.round.setup;
        let mut row = vec![Button::new("New game", Action::GiveUp).lit(true)];
        match setup.mode {
            Mode::Arcade => {
                let same_game = Setup {
                    seed: Some(self.shown.seed()),
                    ..Setup::solo(Mode::Arcade)
                };
                row.push(Button::new(
                    "Challenge",
                    Common::Invite(Place::SkiBall(same_game)).into(),
                ));
                row.push(go("Top ten", Place::Page(Page::Records)));
            }
            Mode::Lane(index) if index + 1 < tour().len() => {
                row.push(go(
                    "Next lane",
                    Place::SkiBall(Setup {
                        mode: Mode::Lane(index + 1),
                        ..setup
                    }),
                ));
            }
            Mode::Lane(_) | Mode::Classic => {}
        }
        row
    }
}

fn along_bottom(panel: Area) -> Area {
    area(
        panel.x + 6,
        panel.bottom() - 6 - BUTTON,
        panel.w - 12,
        BUTTON,
    )
}
