//! One moment of a game, and the moves that it allows.

use super::{Board, Colour, Feature, Piece, Puzzle, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub piece: Piece,
    pub from: usize,
    pub to: usize,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Step,
    Jump,
    /// Through the whirlpools. It counts as a step.
    Dive,
}

impl Move {
    /// The way that an undo takes it.
    pub fn reversed(self) -> Move {
        Move { from: self.to, to: self.from, ..self }
    }

    /// Green's forwards is right or down, which both lead to higher numbers. Other pieces have none.
    pub fn is_backwards(self) -> bool {
        self.piece.colour().is_some_and(|colour| (colour == Colour::Green) != (self.from < self.to))
    }
}

/// Why a square cannot move. The first that applies is the one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyWon,
    NoSuchSquare,
    Gap,
    TooFar,
    /// A heron stands between.
    TooTall,
    /// A piece of this colour was chosen on the other's turn.
    WrongTurn(Colour),
    /// A piece of this colour would go backwards under classic rules.
    WrongDirection(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub rules: Rules,
    /// `None` when either colour may move: until one has, and always under classic rules.
    pub turn: Option<Colour>,
}

impl Position {
    pub fn start(Puzzle { board, rules }: Puzzle) -> Self {
        Self { board, rules, turn: None }
    }

    pub fn is_won(&self) -> bool {
        self.board.is_at_goal()
    }

    /// The move that choosing `square` would make.
    pub fn check(&self, square: usize) -> Result<Move, Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        if square >= self.board.squares() {
            return Err(Refusal::NoSuchSquare);
        }
        let piece = self.board.piece(square).ok_or(Refusal::Gap)?;
        let hop = self.route(piece, square, self.board.gap())?;
        match piece.colour() {
            Some(colour) if self.turn == Some(colour.other()) => Err(Refusal::WrongTurn(colour)),
            _ => Ok(hop),
        }
    }

    /// Lowest square first.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        (0..self.board.squares()).filter_map(move |square| self.check(square).ok())
    }

    /// The position after `hop`, which must be legal.
    pub fn after(&self, hop: Move) -> Self {
        let turn = self.rules.turn_after(hop.piece.colour().or(self.turn));
        Self { board: self.board.moved(hop.from), turn, ..*self }
    }

    /// How a piece could get from one square to another, whoever's turn it is.
    pub(super) fn route(&self, piece: Piece, from: usize, to: usize) -> Result<Move, Refusal> {
        let hop = |way| Move { piece, from, to, way };
        let refusal = match (self.overland(from, to).map(hop), piece.colour()) {
            (Ok(hop), Some(colour)) if self.rules == Rules::Classic && hop.is_backwards() => {
                Refusal::WrongDirection(colour)
            }
            (Ok(hop), _) => return Ok(hop),
            (Err(refusal), _) => refusal,
        };
        // A dive has no direction, so it is the one way back under classic rules.
        self.board.terrain.dive(from, to).map(|_| hop(Way::Dive)).ok_or(refusal)
    }

    fn overland(&self, from: usize, to: usize) -> Result<Way, Refusal> {
        let terrain = &self.board.terrain;
        let (from, to) = (terrain.place(from), terrain.place(to));
        let between = (from + to) / 2;
        match from.distance_squared(to) {
            1 => Ok(Way::Step),
            4 => match terrain.square_at(between) {
                Some(square) if self.board.piece(square) == Some(Piece::Heron) => {
                    Err(Refusal::TooTall)
                }
                None if terrain.feature_at(between) != Some(Feature::Rock) => Err(Refusal::TooFar),
                _ => Ok(Way::Jump),
            },
            _ => Err(Refusal::TooFar),
        }
    }
}
