//! Boards as text: `GGG/G_R/RRR`.

use super::board::{MAX_NEUTRALS, MAX_SQUARES_WITH_NEUTRALS};
use super::terrain::MAX_ROCKS;
use super::{Board, Cell, Colour, Feature, MAX_SQUARES, Piece, Terrain};
use glam::{IVec2, ivec2};
use std::fmt::{self, Write};
use std::str::FromStr;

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
    TooManyNeutrals,
    TooLargeForNeutrals,
    TooManyRocks,
    UnpairedWhirlpools,
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let cells = cells(text)?;
        check_counts(|kind| cells.iter().filter(|cell| cell.1 == kind).count())?;

        check_spread(&cells)?;
        let places = |wanted: &dyn Fn(Cell) -> bool| -> Vec<IVec2> {
            cells.iter().filter(|cell| wanted(cell.1)).map(|cell| cell.0).collect()
        };
        let [rocks, whirlpools] = [Feature::Rock, Feature::Whirlpool]
            .map(|kind| places(&|cell| cell == Cell::Feature(kind)));
        let squares = || (0..).zip(cells.iter().filter(|cell| cell.1.is_square()));
        let pieces = Piece::ALL.map(|kind| {
            squares().map(|(square, cell)| u32::from(cell.1 == Cell::Piece(kind)) << square).sum()
        });
        Ok(Self::new(Terrain::new(&places(&Cell::is_square), &rocks, &whirlpools), pieces))
    }
}

/// Each cell after its place, slid to the top left so that boards that look alike are equal.
pub(super) fn cells(text: &str) -> Result<Vec<(IVec2, Cell)>, BoardError> {
    if text.len() > MAX_BYTES {
        return Err(BoardError::TooLong);
    }
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(text.split('/')) {
        for (x, typed) in (0..).zip(row.chars()) {
            let cell = Cell::of_letter(typed).ok_or(BoardError::UnknownLetter(typed))?;
            cells.extend((cell != Cell::Empty).then_some((ivec2(x, y), cell)));
        }
    }
    let corner = cells.iter().fold(IVec2::MAX, |corner, cell| corner.min(cell.0));
    cells.iter_mut().for_each(|cell| cell.0 -= corner);
    Ok(cells)
}

pub(super) fn check_spread(cells: &[(IVec2, Cell)]) -> Result<(), BoardError> {
    let fits = cells.iter().all(|cell| cell.0.max_element() < MAX_SQUARES as i32);
    if fits { Ok(()) } else { Err(BoardError::TooSpreadOut) }
}

fn check_counts(count: impl Fn(Cell) -> usize) -> Result<(), BoardError> {
    let ([greens, reds, turtles, herons], gaps) =
        (Piece::ALL.map(Cell::Piece).map(&count), count(Cell::Gap));
    let (neutrals, squares) = (turtles + herons, greens + reds + turtles + herons + gaps);
    Err(match squares {
        0 => BoardError::Empty,
        _ if neutrals > MAX_NEUTRALS => BoardError::TooManyNeutrals,
        _ if neutrals > 0 && squares > MAX_SQUARES_WITH_NEUTRALS => BoardError::TooLargeForNeutrals,
        _ if squares > MAX_SQUARES => BoardError::TooManySquares(squares),
        _ if gaps == 0 => BoardError::NoGap,
        _ if gaps > 1 => BoardError::TooManyGaps(gaps),
        _ if greens == 0 => BoardError::MissingColour(Colour::Green),
        _ if reds == 0 => BoardError::MissingColour(Colour::Red),
        _ if count(Cell::Feature(Feature::Rock)) > MAX_ROCKS => BoardError::TooManyRocks,
        _ if !matches!(count(Cell::Feature(Feature::Whirlpool)), 0 | 2) => {
            BoardError::UnpairedWhirlpools
        }
        _ => return Ok(()),
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, self.size(), |place| self.cell(place))
    }
}

pub(super) fn write(
    f: &mut fmt::Formatter,
    size: IVec2,
    cell: impl Fn(IVec2) -> Cell,
) -> fmt::Result {
    for y in 0..size.y {
        if y > 0 {
            f.write_char('/')?;
        }
        (0..size.x).try_for_each(|x| f.write_char(cell(ivec2(x, y)).letter()))?;
    }
    Ok(())
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LETTERS: &str = "use G R _ T H X O . /";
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
            Self::TooManyNeutrals => {
                write!(f, "a board takes {MAX_NEUTRALS} turtles or herons at most")
            }
            Self::TooLargeForNeutrals => {
                write!(f, "with turtles or herons, {MAX_SQUARES_WITH_NEUTRALS} squares at most")
            }
            Self::TooManyRocks => write!(f, "a board takes {MAX_ROCKS} rocks at most"),
            Self::UnpairedWhirlpools => write!(f, "whirlpools (O) come as one pair"),
            Self::TooSpreadOut => write!(f, "the board has over {MAX_SQUARES} rows or columns"),
        }
    }
}

impl std::error::Error for BoardError {}
