//! A puzzle in the making. Unlike a board, it may lack things or have too many.

use super::board::{MAX_NEUTRALS, MAX_SQUARES_WITH_NEUTRALS};
use super::terrain::MAX_ROCKS;
use super::{BoardError, Cell, MAX_SQUARES, Names, Puzzle, Rules, Solver, notation};
use crate::area::{Area, area};
use glam::IVec2;
use std::fmt;

/// Room for any board.
pub const SHEET: Area = area(0, 0, MAX_SQUARES as i32, MAX_SQUARES as i32);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// Each after its place on the [`SHEET`], in reading order. None is empty.
    cells: Vec<(IVec2, Cell)>,
    pub rules: Rules,
}

/// What the solver makes of a sketch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Unfinished(BoardError),
    AtGoal,
    /// With its par under the other rules, if they allow a win.
    Unwinnable(Option<usize>),
    Par(usize),
}

impl Sketch {
    pub fn blank(rules: Rules) -> Sketch {
        Sketch { cells: Vec::new(), rules }
    }

    /// From the notation, in the middle of the sheet.
    pub fn read(text: &str, rules: Rules) -> Result<Sketch, BoardError> {
        let cells = notation::cells(text)?;
        notation::check_spread(&cells)?;
        Ok(Sketch { cells, rules }.centred())
    }

    pub fn of(puzzle: Puzzle) -> Sketch {
        Sketch::read(&puzzle.board.to_string(), puzzle.rules).unwrap_or_default()
    }

    pub fn centred(mut self) -> Sketch {
        let offset = SHEET.centre() - self.bounds().centre();
        self.cells.iter_mut().for_each(|(place, _)| *place += offset);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn bounds(&self) -> Area {
        let places = || self.cells.iter().map(|&(place, _)| place);
        let corner = places().reduce(IVec2::min).unwrap_or(SHEET.centre());
        Area::at(corner, places().fold(corner, |end, place| end.max(place + 1)) - corner)
    }

    pub fn cell(&self, place: IVec2) -> Cell {
        self.cells.iter().find(|(own, _)| *own == place).map_or(Cell::Empty, |&(_, cell)| cell)
    }

    /// There is only one gap, so it changes places with whatever it is painted over.
    pub fn paint(&mut self, place: IVec2, cell: Cell) {
        if !SHEET.contains(place) {
            return;
        }
        let gap = self.cells.iter().find(|(_, own)| *own == Cell::Gap);
        if let (Some(&(gap, _)), Cell::Gap) = (gap, cell) {
            self.put(gap, self.cell(place));
        }
        self.put(place, cell);
    }

    fn put(&mut self, place: IVec2, cell: Cell) {
        self.cells.retain(|(own, _)| *own != place);
        if cell != Cell::Empty {
            let index = self.cells.partition_point(|(own, _)| (own.y, own.x) < (place.y, place.x));
            self.cells.insert(index, (place, cell));
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, BoardError> {
        Ok(Puzzle { board: self.to_string().parse()?, rules: self.rules })
    }

    pub fn judge(&self) -> Verdict {
        let puzzle = match self.puzzle() {
            Ok(puzzle) => puzzle,
            Err(lack) => return Verdict::Unfinished(lack),
        };
        let par = |rules| Solver::new(Puzzle { rules, ..puzzle }).par();
        match par(self.rules) {
            Some(0) => Verdict::AtGoal,
            Some(par) => Verdict::Par(par),
            None => Verdict::Unwinnable(par(self.rules.other())),
        }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bounds = self.bounds();
        notation::write(f, bounds.size(), |place| self.cell(bounds.corner() + place))
    }
}

impl Verdict {
    /// A headline, and a sentence under it.
    pub fn words(self, names: Names) -> [String; 2] {
        let (headline, detail) = match self {
            Verdict::Par(1) => ("Par 1".into(), "One move wins it.".into()),
            Verdict::Par(par) => {
                (format!("Par {par}"), format!("It can be won, in {par} moves at best."))
            }
            Verdict::AtGoal => (
                "Nothing to do".into(),
                format!("They are home already. Put some {} first.", names.green),
            ),
            Verdict::Unwinnable(other) => (
                "It cannot be won".into(),
                match other {
                    Some(par) => format!("Under the other rules it can, with par {par}."),
                    None => "Join up stray squares, move the gap, or add a turtle.".into(),
                },
            ),
            Verdict::Unfinished(BoardError::Empty) => {
                ("A blank sheet".into(), "Choose a piece, and paint with it.".into())
            }
            Verdict::Unfinished(lack) => ("Not a puzzle yet".into(), what_is_wrong(lack, names)),
        };
        [headline, detail]
    }
}

fn what_is_wrong(lack: BoardError, names: Names) -> String {
    match lack {
        BoardError::NoGap | BoardError::TooManyGaps(_) => "It needs one gap to hop into.".into(),
        BoardError::MissingColour(colour) => format!("It needs some {} too.", names.of(colour)),
        BoardError::TooManySquares(squares) => {
            format!("That is {squares} squares, and {MAX_SQUARES} is the most.")
        }
        BoardError::TooManyNeutrals => {
            format!("It can have {MAX_NEUTRALS} turtles or herons at most.")
        }
        BoardError::TooLargeForNeutrals => {
            format!("With a turtle or a heron, {MAX_SQUARES_WITH_NEUTRALS} squares is the most.")
        }
        BoardError::TooManyRocks => format!("It can have {MAX_ROCKS} rocks at most."),
        BoardError::UnpairedWhirlpools => "Whirlpools come as a pair: two, or none.".into(),
        // No painting leads to these.
        BoardError::Empty
        | BoardError::TooLong
        | BoardError::UnknownLetter(_)
        | BoardError::TooSpreadOut => lack.to_string(),
    }
}
