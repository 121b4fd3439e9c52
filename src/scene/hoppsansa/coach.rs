//! Help with a puzzle: hints, "show me", going back, and the hand that points.

use crate::model::hoppsansa::{Game, Message, Move, Puzzle, Solver};
use crate::scene::Context;
use crate::sound::Sound;

/// Seconds between the moves of "show me".
const SHOW_PACE: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Hint,
    /// Starts it, or stops it.
    ShowMe,
    /// To the last position that could be won.
    GoBack,
    /// To where "show me" began.
    Rewind,
}

pub enum Advice {
    Say(Message),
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

    pub fn ask(&mut self, help: Help, game: &mut Game, cx: &mut Context) -> Option<Advice> {
        let was_showing = self.showing.take().is_some();
        match help {
            Help::Hint => {
                return self.hint(game, cx).map(|hint| Advice::Say(Message::Hint(hint)));
            }
            Help::ShowMe if was_showing => cx.play(Sound::Menu),
            Help::ShowMe => self.showing = self.hint(game, cx).map(|_| 0.0),
            Help::Rewind => return Some(Advice::Undo(game.shown())),
            Help::GoBack => {
                let undos = self.solver.undos_to_winnable(game).filter(|&undos| undos > 0)?;
                game.mark_helped();
                return Some(Advice::Undo(undos));
            }
        }
        None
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

    /// The hint's square, or one that shows a newcomer that pieces are for pressing.
    pub fn points_at(&self, game: &Game, message: Option<Message>, cx: &Context) -> Option<usize> {
        match message {
            Some(Message::Hint(hint)) => Some(hint.from),
            // Without the coach only where it gives nothing away: the original has several good openings.
            _ if self.is_first_time && (cx.coach || game.puzzle() == Puzzle::default()) => {
                Some(self.solver.hint(game.position())?.from)
            }
            _ => None,
        }
    }

    fn hint(&self, game: &mut Game, cx: &mut Context) -> Option<Move> {
        let hint = if cx.coach { self.solver.hint(game.position()) } else { None };
        hint.inspect(|_| game.mark_helped());
        cx.play(hint.map_or(Sound::Refusal, |_| Sound::Hint));
        hint
    }
}
