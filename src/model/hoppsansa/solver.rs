//! The coach: exact answers about any position of one puzzle.

use super::table::Table;
use super::{Colour, Game, Message, Move, Position, Puzzle, stars};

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
        let pieces = Colour::BOTH.map(|colour| board.pieces(colour));
        self.table.distance(pieces, board.gap(), turn)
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
        let mut position = game.position();
        for (undos, hop) in game.moves().iter().rev().enumerate() {
            if self.distance(position).is_some() {
                return Some(undos);
            }
            position.board = position.board.moved(hop.to);
            position.turn = position.turn.map(Colour::other);
        }
        let start = Position::start(game.puzzle());
        self.distance(start).map(|_| game.moves().len())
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

    /// The bad news, if `game` cannot be won as it stands.
    pub fn warning(&self, game: &Game) -> Option<Message> {
        if self.distance(game.position()).is_some() {
            None
        } else if self.par().is_none() {
            Some(Message::Unwinnable)
        } else {
            game.ending().or(Some(Message::Lost))
        }
    }
}
