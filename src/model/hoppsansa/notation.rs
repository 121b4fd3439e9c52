//! Boards as text: `GGG/G_R/RRR`.

use std::fmt::{self, Write};
use std::str::FromStr;

use glam::{IVec2, ivec2};

use super::{Board, Colour, MAX_SQUARES};

/// Room for the largest grid, with a slash after each row.
const MAX_BYTES: usize = MAX_SQUARES * (MAX_SQUARES + 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    TooLong,
    UnknownLetter(char),
    TooManySquares(usize),
    NoGap,
    TooManyGaps(usize),
    MissingColour(Colour),
    TooSpreadOut,
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let (mut places, mut pieces) = (Vec::new(), Vec::new());
        for (y, row) in (0..).zip(text.split('/')) {
            for (x, letter) in (0..).zip(row.chars()) {
                pieces.push(match letter {
                    'G' | 'g' => Some(Colour::Green),
                    'R' | 'r' => Some(Colour::Red),
                    '_' | ' ' => None,
                    '.' => continue,
                    _ => return Err(BoardError::UnknownLetter(letter)),
                });
                places.push(ivec2(x, y));
            }
        }
        check_counts(&pieces)?;
        trim_padding(&mut places)?;
        let (mut greens, mut gap) = (0, 0);
        for (square, piece) in pieces.iter().enumerate() {
            match piece {
                Some(Colour::Green) => greens |= 1 << square,
                Some(Colour::Red) => {}
                None => gap = square,
            }
        }
        Ok(Self::new(&places, greens, gap))
    }
}

fn check_counts(pieces: &[Option<Colour>]) -> Result<(), BoardError> {
    let count = |kind| pieces.iter().filter(|&&piece| piece == kind).count();
    Err(match (pieces.len(), count(None)) {
        (0, _) => BoardError::Empty,
        (squares, _) if squares > MAX_SQUARES => BoardError::TooManySquares(squares),
        (_, 0) => BoardError::NoGap,
        (_, gaps @ 2..) => BoardError::TooManyGaps(gaps),
        _ if count(Some(Colour::Green)) == 0 => BoardError::MissingColour(Colour::Green),
        _ if count(Some(Colour::Red)) == 0 => BoardError::MissingColour(Colour::Red),
        _ => return Ok(()),
    })
}

/// Slides the squares to the top left, so that boards that look alike are equal.
fn trim_padding(places: &mut [IVec2]) -> Result<(), BoardError> {
    let corner = places.iter().copied().fold(IVec2::MAX, IVec2::min);
    for place in places {
        *place -= corner;
        if place.max_element() >= MAX_SQUARES as i32 {
            return Err(BoardError::TooSpreadOut);
        }
    }
    Ok(())
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.size();
        for y in 0..size.y {
            if y > 0 {
                f.write_char('/')?;
            }
            for x in 0..size.x {
                f.write_char(match self.square_at(ivec2(x, y)).map(|k| self.piece(k)) {
                    Some(Some(Colour::Green)) => 'G',
                    Some(Some(Colour::Red)) => 'R',
                    Some(None) => '_',
                    None => '.',
                })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LETTERS: &str = "use G, R, _, . and /";
        match *self {
            Self::Empty => write!(f, "the board is empty; try GGG_RRR"),
            Self::TooLong => write!(f, "the board is too long; {MAX_SQUARES} squares at most"),
            Self::UnknownLetter(letter) if letter.is_ascii_graphic() => {
                write!(f, "unknown letter '{letter}' in the board; {LETTERS}")
            }
            // Anything else might steer a terminal, or be missing from the font.
            Self::UnknownLetter(letter) => {
                let code = u32::from(letter);
                write!(f, "unknown letter U+{code:04X} in the board; {LETTERS}")
            }
            Self::TooManySquares(squares) => {
                write!(f, "the board has {squares} squares; {MAX_SQUARES} at most")
            }
            Self::NoGap => write!(f, "the board has no gap; mark one with _"),
            Self::TooManyGaps(gaps) => write!(f, "the board has {gaps} gaps; it needs just one"),
            Self::MissingColour(colour) => {
                let name = match colour {
                    Colour::Green => "green (G)",
                    Colour::Red => "red (R)",
                };
                write!(f, "the board has no {name}; it needs both colours")
            }
            Self::TooSpreadOut => write!(f, "the board has over {MAX_SQUARES} rows or columns"),
        }
    }
}

impl std::error::Error for BoardError {}
