//! Help with a puzzle: hints, "show me", going back, and the hand that points.

use crate::model::hoppsansa::{Game, Message, Move, Puzzle, Solver};
use crate::scene::Context;
use crate::sound::Sound;
use crate::ui::motion;

/// Seconds between the moves of "show me".
const SHOW_PACE: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Hint,
    /// Starts it, or stops it.
    ShowMe,
    /// One move of "show me".
    Step,
    /// To the last position that could be won.
    GoBack,
    /// To where "show me" began.
    Rewind,
}

impl Help {
    /// How many of the stars that can still be won it would cost.
    pub fn price(self, game: &Game) -> u8 {
        let for_no_help = u8::from(!game.helped());
        match self {
            Help::Hint | Help::GoBack => for_no_help,
            Help::ShowMe | Help::Step if game.shown() == 0 => for_no_help + 2,
            _ => 0,
        }
    }
}

pub enum Advice {
    Say(Message),
    Play(Move),
    Undo(usize),
}

pub struct Coach {
    pub solver: Solver,
    /// Seconds until "show me" moves again, while it is playing.
    showing: Option<f32>,
    is_first_time: bool,
}

impl Coach {
    pub fn new(puzzle: Puzzle, is_first_time: bool) -> Coach {
        Coach { solver: Solver::new(puzzle), showing: None, is_first_time }
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    pub fn stop(&mut self) {
        self.showing = None;
    }

    pub fn see_move(&mut self, game: &Game) {
        self.is_first_time = false;
        if game.is_won() {
            self.stop();
        }
    }

    /// Only to a player who knows of being lost, or the offer itself would be a hint.
    pub fn offers_way_back(&self, game: &Game, message: Option<Message>) -> bool {
        game.is_stuck() || message == Some(Message::Lost)
    }

    pub fn ask(
        &mut self,
        help: Help,
        game: &mut Game,
        message: Option<Message>,
        cx: &mut Context,
    ) -> Option<Advice> {
        let was_showing = self.showing.take().is_some();
        match help {
            Help::Rewind => return Some(Advice::Undo(game.shown())),
            Help::ShowMe if was_showing => cx.play(Sound::Menu),
            _ if !cx.coach || game.is_won() => cx.play(Sound::Refusal),
            Help::GoBack if self.offers_way_back(game, message) => {
                game.mark_helped();
                return self.solver.undos_to_winnable(game).map(Advice::Undo);
            }
            Help::GoBack => cx.play(Sound::Refusal),
            Help::Hint | Help::ShowMe | Help::Step => return self.advise(help, game, cx),
        }
        None
    }

    fn advise(&mut self, help: Help, game: &mut Game, cx: &mut Context) -> Option<Advice> {
        let answer = self.solver.advise(game)?;
        game.mark_helped();
        let Message::Hint(hint) = answer else {
            cx.play(Sound::DeadEnd);
            return Some(Advice::Say(answer));
        };
        if help == Help::Step {
            return Some(Advice::Play(hint));
        }
        cx.play(Sound::Hint);
        self.showing = (help == Help::ShowMe).then_some(0.0);
        (help == Help::Hint).then_some(Advice::Say(answer))
    }

    /// The move that "show me" makes now, if it is time for one.
    pub fn advance(&mut self, seconds: f32, game: &Game) -> Option<Move> {
        let wait = self.showing.as_mut()?;
        *wait -= seconds;
        if *wait > 0.0 {
            return None;
        }
        *wait += SHOW_PACE;
        self.solver.hint(game.position())
    }

    /// The hint's square. For a newcomer, each piece that can move in turn, whether it is wise or not.
    pub fn points_at(&self, game: &Game, message: Option<Message>, cx: &Context) -> Option<usize> {
        match message {
            Some(Message::Hint(hint)) => Some(hint.from),
            _ if self.is_first_time => {
                let moves = || game.position().legal_moves();
                Some(
                    moves()
                        .nth((motion::phase(cx.beats()) * moves().count() as f32) as usize)?
                        .from,
                )
            }
            _ => None,
        }
    }
}
