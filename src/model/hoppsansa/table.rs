//! The distance to the goal from every position, found by one search backwards from the goal.
//!
//! A position is filed under the colour that moves next, the squares of the colour that waits,
//! and the gap. A move leaves the waiting pieces alone, so all the positions that a colour could
//! have just moved from share one row of the table, and one mask picks out those that are new.

use super::squares::{Squares, first};
use super::{Board, Colour, MAX_SQUARES, Puzzle, Rules};

/// The ways to put 8 waiting pieces on 17 squares, and the blank row.
const MAX_ROWS: usize = 24_310 + 1;
const NO_WIN: u16 = u16::MAX;

/// The green and the red squares: a board without its shape.
pub type Pieces = [Squares; 2];

pub struct Table {
    halves: [Half; 2],
}

impl Table {
    pub fn new(Puzzle { board, rules }: Puzzle) -> Self {
        let goal = board.goal();
        let mut halves = Colour::BOTH.map(|mover| Half::new(&goal, rules, mover));
        let mut frontiers = [Vec::new(), Vec::new()];
        let mut distance = 0;
        while halves.iter().any(|half| !half.finds.is_empty()) {
            for (half, frontier) in halves.iter_mut().zip(&mut frontiers) {
                half.record_finds(distance, frontier);
            }
            for half in &mut halves {
                half.step_back(&frontiers[half.mover.other() as usize]);
                if rules.turn_after(half.mover).is_none() {
                    half.step_back(&frontiers[half.mover as usize]);
                }
            }
            distance += 1;
        }
        Self { halves }
    }

    /// The length of the shortest win, if there is one. With no `turn`, either colour may begin.
    pub fn distance(&self, pieces: Pieces, gap: usize, turn: Option<Colour>) -> Option<usize> {
        let begun_by = |colour: Colour| self.halves[colour as usize].distance(pieces, gap);
        let distance = match turn {
            Some(colour) => begun_by(colour),
            None => begun_by(Colour::Green).min(begun_by(Colour::Red)),
        };
        (distance != NO_WIN).then_some(distance.into())
    }
}

/// The positions in which one colour moves next.
struct Half {
    mover: Colour,
    all: Squares,
    /// For each gap, the squares where the mover could have landed in leaving that gap.
    landings: [Squares; MAX_SQUARES],
    /// The row for each set of waiting pieces. Sets that the search never meets share blank row 0.
    row_of: Vec<u16>,
    rows: Vec<Row>,
    /// Reached, but not yet given a distance.
    finds: Vec<Find>,
}

#[derive(Clone, Copy)]
struct Row {
    reached: Squares,
    distances: [u16; MAX_SQUARES],
}

const BLANK: Row = Row { reached: 0, distances: [NO_WIN; MAX_SQUARES] };

/// Positions of one row: one for each of `gaps`.
#[derive(Clone, Copy, Default)]
struct Find {
    waiting: Squares,
    gaps: Squares,
}

impl Half {
    /// A half in which only the goal has been found.
    fn new(goal: &Board, rules: Rules, mover: Colour) -> Self {
        let sets = 1 << goal.squares();
        let (waiting, gaps) = (goal.pieces(mover.other()), 1 << goal.gap());
        let (mut row_of, mut rows) = (vec![0; sets], Vec::with_capacity(MAX_ROWS.min(sets)));
        rows.extend([BLANK; 2]);
        rows[1].reached = gaps;
        row_of[waiting as usize] = 1;
        Self {
            mover,
            all: first(goal.squares()),
            landings: landings(goal, rules, mover),
            row_of,
            rows,
            finds: vec![Find { waiting, gaps }],
        }
    }

    fn distance(&self, pieces: Pieces, gap: usize) -> u16 {
        let waiting = pieces[self.mover.other() as usize];
        self.rows[usize::from(self.row_of[waiting as usize])].distances[gap]
    }

    /// Finds the new positions from which the mover reaches `frontier` in one move.
    ///
    /// This loop and the next always write a find, and count it only if it has gaps. An `if`
    /// would be guessed wrong so often that the search would take twice as long.
    /// Neither is inlined, because a browser only optimises a function between two calls of it.
    #[inline(never)]
    fn step_back(&mut self, frontier: &[Pieces]) {
        let mut kept = self.finds.len();
        self.finds.resize(kept + frontier.len(), Find::default());
        let (finds, row_of) = (&mut self.finds[..], &mut self.row_of[..]);
        let (all, waiter) = (self.all, self.mover.other() as usize);
        for pieces in frontier {
            let waiting = pieces[waiter];
            let index = &mut row_of[waiting as usize];
            // Rows are made on demand, since classic rules reach few of them.
            if *index == 0 {
                *index = self.rows.len() as u16;
                self.rows.push(BLANK);
            }
            let row = &mut self.rows[usize::from(*index)];
            let gap = (all ^ pieces[0] ^ pieces[1]).trailing_zeros();
            let gaps = self.landings[gap as usize] & !waiting & !row.reached;
            row.reached |= gaps;
            finds[kept] = Find { waiting, gaps };
            kept += usize::from(gaps != 0);
        }
        self.finds.truncate(kept);
    }

    /// Gives the finds their `distance` and makes them the `frontier`, one gap of each per round.
    #[inline(never)]
    fn record_finds(&mut self, distance: u16, frontier: &mut Vec<Pieces>) {
        let (rows, row_of) = (&mut self.rows[..], &self.row_of[..]);
        let (all, mover) = (self.all, self.mover);
        let mut finds = &mut self.finds[..];
        frontier.clear();
        while !finds.is_empty() {
            let (start, mut kept) = (frontier.len(), 0);
            frontier.resize(start + finds.len(), Pieces::default());
            for (index, pieces) in frontier[start..].iter_mut().enumerate() {
                let Find { waiting, gaps } = finds[index];
                let gap = gaps.trailing_zeros();
                rows[usize::from(row_of[waiting as usize])].distances[gap as usize] = distance;
                pieces[mover as usize] = all ^ waiting ^ 1 << gap;
                pieces[mover.other() as usize] = waiting;
                let gaps = gaps ^ 1 << gap;
                finds[kept] = Find { waiting, gaps };
                kept += usize::from(gaps != 0);
            }
            finds = &mut finds[..kept];
        }
        self.finds.clear();
    }
}

fn landings(board: &Board, rules: Rules, mover: Colour) -> [Squares; MAX_SQUARES] {
    let mut landings = [0; MAX_SQUARES];
    for (from, targets) in landings.iter_mut().enumerate().take(board.squares()) {
        for to in 0..board.squares() {
            if rules.allow_direction(mover, from, to) && board.hop_length(from, to).is_some() {
                *targets |= 1 << to;
            }
        }
    }
    landings
}
