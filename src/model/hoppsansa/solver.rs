//! The coach: exact answers about any position of one puzzle.

use super::table::Table;
use super::{Game, Message, Move, Position, Puzzle, stars};

/// Built once for a puzzle, after which every answer is a look-up.
pub struct Solver {
    puzzle: Puzzle,
    table: Table,
}

impl Solver {
    pub fn new(puzzle: Puzzle) -> Self {
        let table = Table::new(puzzle);
        Self { puzzle, table }
    }

    /// The length of the puzzle's shortest win, if it has one.
    pub fn par(&self) -> Option<usize> {
        self.distance(Position::start(self.puzzle))
    }

    /// The fewest moves that win. `None` if there is no win, or if the position has other
    /// squares, pieces or rules than the puzzle.
    pub fn distance(&self, Position { board, rules, turn }: Position) -> Option<usize> {
        if rules != self.puzzle.rules || board.goal() != self.puzzle.board.goal() {
            return None;
        }
        self.table.distance(&board, turn)
    }

    /// The next move of a shortest win. `None` when the game is won or cannot be.
    pub fn hint(&self, position: Position) -> Option<Move> {
        let closer = self.distance(position)?.checked_sub(1);
        let mut moves = position.legal_moves();
        moves.find(|&hop| self.distance(position.after(hop)) == closer)
    }

    /// All the moves of a shortest win.
    pub fn solution(&self, mut position: Position) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while let Some(hop) = self.hint(position) {
            moves.push(hop);
            position = position.after(hop);
        }
        position.is_won().then_some(moves)
    }

    /// How many undos lead to the last position that could be won: 0 if this one can, and `None`
    /// if not even the start could.
    pub fn undos_to_winnable(&self, game: &Game) -> Option<usize> {
        let mut earlier = game.clone();
        while self.distance(earlier.position()).is_none() {
            earlier.moves().last()?;
            earlier.undo();
        }
        Some(game.moves().len() - earlier.moves().len())
    }

    /// None before the win, for a win that the coach played, or on a board that starts at its goal.
    pub fn stars(&self, game: &Game) -> u8 {
        match self.par() {
            Some(par @ 1..) if game.is_won() && game.shown() == 0 => {
                stars(game.moves().len(), par, game.helped())
            }
            _ => 0,
        }
    }

    /// The answer to a player who asks for a hint, unless the game is won. Only here is it said
    /// that a position with moves left is lost.
    pub fn advise(&self, game: &Game) -> Option<Message> {
        Some(match self.hint(game.position()) {
            Some(hint) => Message::Hint(hint),
            None if game.is_won() => return None,
            None if self.par().is_none() => Message::Unwinnable,
            None => game.ending().unwrap_or(Message::Lost),
        })
    }
}
