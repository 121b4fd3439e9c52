//! A puzzle being played: its moves and restarts, with undo and redo.

use super::{Board, Colour, Message, Move, Position, Puzzle, Refusal, Way};
use std::sync::Arc;

/// One thing that undo takes back and redo does again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Move(Move),
    Restart,
}

/// The play between one restart and the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Attempt {
    pub moves: Vec<Move>,
    pub helped: bool,
    /// How many moves came before the first that the coach played.
    pub shown_from: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    /// Never empty. All that lies beyond the first `played` moves of `current` is undone.
    /// Shared, because the save holds copies of a game, and its past does not change.
    attempts: Vec<Arc<Attempt>>,
    current: usize,
    played: usize,
    /// How many moves the player thinks that it will take.
    pub guess: Option<usize>,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            board: puzzle.board,
            attempts: vec![Arc::default()],
            current: 0,
            played: 0,
            guess: None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// `None` when either colour may move.
    pub fn turn(&self) -> Option<Colour> {
        // A turtle's move uses a turn too, once a colour has begun.
        let mut moves = self.moves().iter().rev().enumerate();
        let (since, colour) = moves.find_map(|(since, hop)| Some((since, hop.piece.colour()?)))?;
        self.puzzle.rules.turn_after(Some(if since % 2 == 0 { colour } else { colour.other() }))
    }

    pub fn position(&self) -> Position {
        Position { board: self.board, rules: self.puzzle.rules, turn: self.turn() }
    }

    pub fn is_won(&self) -> bool {
        self.position().is_won()
    }

    pub fn is_in_progress(&self) -> bool {
        (self.can_undo() || self.can_redo()) && !self.is_won()
    }

    /// Not won, and no move is legal.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.position().legal_moves().next().is_none()
    }

    /// The moves since the last restart.
    pub fn moves(&self) -> &[Move] {
        &self.attempt().moves[..self.played]
    }

    pub fn steps(&self) -> usize {
        self.played - self.jumps()
    }

    pub fn jumps(&self) -> usize {
        self.moves().iter().filter(|hop| hop.way == Way::Jump).count()
    }

    /// Whether the coach has had a hand in this attempt.
    pub fn helped(&self) -> bool {
        self.attempt().helped
    }

    /// Undo does not clear the mark, since the player still knows what the coach said.
    pub fn mark_helped(&mut self) {
        self.attempt_mut().helped = true;
    }

    /// How many undos lead back to before the coach played. A win counts only when this is 0.
    pub fn shown(&self) -> usize {
        self.attempt().shown_from.map_or(0, |from| self.played.saturating_sub(from))
    }

    /// Like [`Self::try_square`], but the move is the coach's.
    pub fn show_square(&mut self, square: usize) -> Result<Move, Refusal> {
        let hop = self.try_square(square)?;
        let before = self.played - 1;
        self.attempt_mut().shown_from.get_or_insert(before);
        self.mark_helped();
        Ok(hop)
    }

    /// What [`Self::try_square`] would answer.
    pub fn check(&self, square: usize) -> Result<Move, Refusal> {
        self.position().check(square)
    }

    /// Moves the piece on `square` into the gap. A refusal changes nothing.
    pub fn try_square(&mut self, square: usize) -> Result<Move, Refusal> {
        let hop = self.check(square)?;
        self.forget_undone();
        self.attempt_mut().moves.push(hop);
        self.redo();
        Ok(hop)
    }

    /// What to tell the player about the answer that [`Self::try_square`] has just given.
    pub fn report(&self, answer: Result<Move, Refusal>) -> Message {
        match answer {
            Ok(hop) => self.ending().unwrap_or(Message::Moved(hop)),
            Err(refusal) => Message::Refused(refusal),
        }
    }

    /// The win or the dead end, if play has come to one.
    pub fn ending(&self) -> Option<Message> {
        if self.is_won() {
            Some(Message::Won(self.played))
        } else {
            self.is_stuck().then(|| Message::DeadEnd(self.turn()))
        }
    }

    pub fn can_restart(&self) -> bool {
        self.played > 0 || self.helped()
    }

    /// Begins a fresh, unhelped attempt, unless this one still is. Says whether it did.
    pub fn restart(&mut self) -> bool {
        if !self.can_restart() {
            return false;
        }
        self.forget_undone();
        self.attempts.push(Arc::default());
        self.redo();
        true
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0 || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.attempt().moves.len() || self.current + 1 < self.attempts.len()
    }

    /// Takes back the last deed, and returns it as it was played.
    pub fn undo(&mut self) -> Option<Deed> {
        if let Some(&hop) = self.moves().last() {
            self.board = self.board.moved(hop.to);
            self.played -= 1;
            return Some(Deed::Move(hop));
        }
        self.current = self.current.checked_sub(1)?;
        for hop in &self.attempts[self.current].moves {
            self.board = self.board.moved(hop.from);
            self.played += 1;
        }
        Some(Deed::Restart)
    }

    pub fn redo(&mut self) -> Option<Deed> {
        if let Some(&hop) = self.attempt().moves.get(self.played) {
            self.board = self.board.moved(hop.from);
            self.played += 1;
            return Some(Deed::Move(hop));
        }
        self.attempts.get(self.current + 1)?;
        self.board = self.puzzle.board;
        self.current += 1;
        self.played = 0;
        Some(Deed::Restart)
    }

    pub(super) fn attempts(&self) -> &[Arc<Attempt>] {
        &self.attempts
    }

    fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        Arc::make_mut(&mut self.attempts[self.current])
    }

    pub(super) fn undone(&self) -> usize {
        let ahead = &self.attempts[self.current..];
        let moves: usize = ahead.iter().map(|attempt| attempt.moves.len()).sum();
        let restarts = ahead.len() - 1;
        moves + restarts - self.played
    }

    fn forget_undone(&mut self) {
        self.attempts.truncate(self.current + 1);
        let (played, attempt) = (self.played, self.attempt_mut());
        attempt.moves.truncate(played);
        attempt.shown_from.take_if(|from| *from >= played);
    }
}
