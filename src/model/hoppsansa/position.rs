//! One moment of a game, and the moves that it allows.

use super::{Board, Colour, Puzzle, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub colour: Colour,
    pub from: usize,
    pub to: usize,
    pub jump: bool,
}

impl Move {
    pub fn verb(self) -> &'static str {
        if self.jump { "jump" } else { "step" }
    }

    /// The way that an undo takes it.
    pub fn reversed(self) -> Move {
        let (from, to) = (self.to, self.from);
        Move { from, to, ..self }
    }
}

/// Why a square cannot move. The first that applies is the one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyWon,
    NoSuchSquare,
    Gap,
    TooFar,
    /// A piece of this colour was chosen on the other's turn.
    WrongTurn(Colour),
    /// A piece of this colour would go backwards under classic rules.
    WrongDirection(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub rules: Rules,
    /// `None` when either colour may move: at the start, and always under classic rules.
    pub turn: Option<Colour>,
}

impl Position {
    pub fn start(Puzzle { board, rules }: Puzzle) -> Self {
        let turn = None;
        Self { board, rules, turn }
    }

    pub fn is_won(&self) -> bool {
        self.board == self.board.goal()
    }

    /// The move that choosing `square` would make.
    pub fn check(&self, square: usize) -> Result<Move, Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        if square >= self.board.squares() {
            return Err(Refusal::NoSuchSquare);
        }
        let (from, to) = (square, self.board.gap());
        let colour = self.board.piece(from).ok_or(Refusal::Gap)?;
        let length = self.board.hop_length(from, to).ok_or(Refusal::TooFar)?;
        if self.turn == Some(colour.other()) {
            return Err(Refusal::WrongTurn(colour));
        }
        if !self.rules.allow_direction(colour, from, to) {
            return Err(Refusal::WrongDirection(colour));
        }
        Ok(Move { colour, from, to, jump: length == 2 })
    }

    /// Lowest square first.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        (0..self.board.squares()).filter_map(move |square| self.check(square).ok())
    }

    /// The position after `hop`, which must be legal.
    pub fn after(&self, hop: Move) -> Self {
        Self {
            board: self.board.moved(hop.from),
            rules: self.rules,
            turn: self.rules.turn_after(hop.colour),
        }
    }
}
