//! Setting up SkiBall for several players.

use super::*;
use crate::model::skiball::{MAX_PLAYERS, Mode};
use crate::save::{Setup, Slot};

const ABOUT: &str = "Take turns on this device, one ball at a time. Everyone gets the same wind and the same lit target.";
const CHOICES_WIDTH: i32 = 120;

/// It opens on the last party that was played.
pub struct Party(Setup);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Players(usize),
    Mode(Mode),
}

impl Default for Party {
    fn default() -> Party {
        Party(Setup { players: 2, ..Setup::solo(Mode::Arcade) })
    }
}

impl Page for Party {
    type Own = Choice;

    fn on_open(&mut self, cx: &mut Context) {
        let mut setups = cx.save.rounds().map(|round| round.setup);
        let last = setups.find(|last| {
            last.players > 1 && last.seed.is_none() && Mode::NAMED.contains(&last.mode)
        });
        self.0 = last.unwrap_or(self.0);
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (mut rows, setup) = (Rows::new("Party"), self.0);
        let players = |count: usize| {
            own(count.to_string(), Choice::Players(count)).lit(count == setup.players)
        };
        let mode = |mode: Mode| own(mode.lane().name, Choice::Mode(mode)).lit(mode == setup.mode);
        rows.text(Tone::Text, ABOUT);
        rows.setting("Players", CHOICES_WIDTH, (2..=MAX_PLAYERS).map(players));
        rows.setting("Game", CHOICES_WIDTH, Mode::NAMED.map(mode));
        rows.buttons([cx.button(Common::Start(Slot::Round(setup))).lit(true)]);
        if cx.save.round(setup).is_some_and(|round| round.game.is_in_progress()) {
            rows.buttons([go("Finish the last party", Place::SkiBall(setup))]);
        }
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, _: &mut Context) {
        match choice {
            Choice::Players(players) => self.0.players = players,
            Choice::Mode(mode) => self.0.mode = mode,
        }
    }
}
