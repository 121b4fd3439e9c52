//! The model's answers to the player, worded once for the window and the terminal.

use super::{Colour, Feature, Move, Piece, Refusal, Way};

/// What the theme calls the two sides, in the plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names<'a> {
    pub green: &'a str,
    pub red: &'a str,
}

impl<'a> Names<'a> {
    pub fn of(self, colour: Colour) -> &'a str {
        match colour {
            Colour::Green => self.green,
            Colour::Red => self.red,
        }
    }

    pub fn of_piece(self, piece: Piece) -> &'a str {
        match piece {
            Piece::Side(colour) => self.of(colour),
            Piece::Turtle => "turtle",
            Piece::Heron => "heron",
        }
    }
}

impl Move {
    /// Such as "Frogs jump" or "The turtle steps".
    pub fn deed(self, names: Names) -> String {
        match self.piece {
            Piece::Side(colour) => format!("{} {}", names.of(colour), self.way.verb()),
            neutral => format!("The {} {}s", names.of_piece(neutral), self.way.verb()),
        }
    }
}

impl Way {
    fn verb(self) -> &'static str {
        match self {
            Way::Step => "step",
            Way::Jump => "jump",
            Way::Dive => "dive",
        }
    }
}

impl Default for Names<'_> {
    fn default() -> Self {
        Self { green: "Greens", red: "Reds" }
    }
}

/// Worded only when shown, so that it follows a change of theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Moved(Move),
    Refused(Refusal),
    /// After this many moves.
    Won(usize),
    /// No move is legal for the colour whose turn it is, or for either.
    DeadEnd(Option<Colour>),
    /// Moves remain, but none of them leads to a win.
    Lost,
    /// The puzzle could never be won.
    Unwinnable,
    Turn(Option<Colour>),
    Hint(Move),
    /// For a press on something that is not a square.
    About(Feature),
}

impl Message {
    pub fn text(self, names: Names) -> String {
        match self {
            Self::Moved(hop) => match (hop.way, hop.is_backwards()) {
                (Way::Dive, _) => format!("Splash! {} through.", hop.deed(names)),
                (way, is_backwards) => {
                    let noise = if way == Way::Jump { "Boing!" } else { "Hop!" };
                    format!(
                        "{noise} {}{}.",
                        hop.deed(names),
                        if is_backwards { " back" } else { "" }
                    )
                }
            },
            Self::Refused(refusal) => refusal_text(refusal, names),
            Self::Won(0) => "They have changed places already.".into(),
            Self::Won(1) => "You won in 1 move!".into(),
            Self::Won(moves) => format!("You won in {moves} moves!"),
            Self::DeadEnd(Some(colour)) => format!("Dead end: {} cannot move.", names.of(colour)),
            Self::DeadEnd(None) => "Dead end: neither side can move.".into(),
            Self::Lost => "There is no way to win from here.".into(),
            Self::Unwinnable => "This puzzle has no solution.".into(),
            Self::Turn(Some(colour)) => format!("{} to move.", names.of(colour)),
            Self::Turn(None) => "Either side may move.".into(),
            Self::About(Feature::Rock) => {
                "Nobody can stand on a rock, but anyone can jump it.".into()
            }
            Self::About(Feature::Whirlpool) => {
                "Dive in beside one whirlpool, and come up beside the other.".into()
            }
            Self::Hint(hop) => format!("Hint: {} from square {}.", hop.way.verb(), hop.from),
        }
    }
}

fn refusal_text(refusal: Refusal, names: Names) -> String {
    match refusal {
        Refusal::AlreadyWon => "You have already won.".into(),
        Refusal::NoSuchSquare => "There is no such square.".into(),
        Refusal::Gap => "That is the gap. Choose a piece.".into(),
        Refusal::TooFar => "That piece is too far from the gap.".into(),
        Refusal::TooTall => "The heron is too tall to jump.".into(),
        Refusal::WrongTurn(colour) => {
            format!("Not their turn: {} move next.", names.of(colour.other()))
        }
        Refusal::WrongDirection(colour) => {
            let way = match colour {
                Colour::Green => "right or down",
                Colour::Red => "left or up",
            };
            format!("Wrong direction: {} only move {way}.", names.of(colour))
        }
    }
}
