//! The distance to the goal from every position, found by one search backwards from the goal.
//!
//! A position is filed under the colour that moves next, a key, and the gap. The key is the squares
//! of the colour that waits, and above them the placing of any turtles and herons. A side's move
//! leaves the key alone, so all the positions that it could have just moved from share one row of
//! the table, and one mask picks out those that are new.

use super::placings::Placings;
use super::squares::{Squares, first};
use super::{Board, Colour, MAX_SQUARES, Piece, Puzzle};

/// More than the ways to put 8 waiting pieces on 17 squares, or 4 and two neutrals on 12.
const MAX_ROWS: usize = 33_300;
const NO_WIN: u16 = u16::MAX;

/// A position without its turn, as the key that each colour's squares would make.
type Keys = [u32; 2];

pub struct Table {
    placings: Placings,
    halves: [Half; 2],
}

impl Table {
    pub fn new(puzzle: Puzzle) -> Self {
        let (placings, goal) = (Placings::new(puzzle), puzzle.board.goal());
        let mut halves = Colour::BOTH.map(|mover| Half::new(&goal, &placings, mover));
        let mut frontiers = [Vec::new(), Vec::new()];
        let mut distance = 0;
        while halves.iter().any(|half| !half.finds.is_empty()) {
            for (half, frontier) in halves.iter_mut().zip(&mut frontiers) {
                half.record_finds(distance, frontier, &placings);
            }
            for half in &mut halves {
                let turn = puzzle.rules.turn_after(Some(half.mover));
                for next in
                    Colour::BOTH.into_iter().filter(|&next| turn.is_none_or(|turn| turn == next))
                {
                    half.step_back(&frontiers[next as usize], &placings);
                    half.step_neutrals_back(&frontiers[next as usize], &placings);
                }
            }
            distance += 1;
        }
        Self { placings, halves }
    }

    /// The length of the shortest win, if there is one. With no `turn`, either colour may begin.
    /// That holds after opening moves by turtles too, since one of the two turns then comes out right.
    pub fn distance(&self, board: &Board, turn: Option<Colour>) -> Option<usize> {
        let (keys, gap) = (keys(board, &self.placings), board.gap());
        let begun_by = |colour: Colour| self.halves[colour as usize].distance(keys, gap);
        let distance =
            turn.map_or_else(|| begun_by(Colour::Green).min(begun_by(Colour::Red)), begun_by);
        (distance != NO_WIN).then_some(distance.into())
    }
}

fn keys(board: &Board, placings: &Placings) -> Keys {
    let placing = (placings.number_of(board) << board.squares()) as u32;
    Colour::BOTH.map(|colour| board.pieces(Piece::Side(colour)) | placing)
}

/// The positions in which one colour moves next.
struct Half {
    mover: Colour,
    squares: usize,
    /// The row for each key. Keys that the search never meets share blank row 0.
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
    key: u32,
    gaps: Squares,
}

impl Half {
    /// A half in which only the goal has been found.
    fn new(goal: &Board, placings: &Placings, mover: Colour) -> Self {
        let (squares, key) = (goal.squares(), keys(goal, placings)[mover.other() as usize]);
        let row_of = vec![0; placings.all.len() << squares];
        let mut rows = Vec::with_capacity(MAX_ROWS.min(row_of.len()));
        rows.push(BLANK);
        let mut half = Self { mover, squares, row_of, rows, finds: Vec::new() };
        let goal = half.reach(key, 1 << goal.gap());
        half.finds.push(goal);
        half
    }

    fn distance(&self, keys: Keys, gap: usize) -> u16 {
        let key = keys[self.mover.other() as usize];
        self.rows[usize::from(self.row_of[key as usize])].distances[gap]
    }

    /// Marks these positions as reached, and returns those of them that are new.
    #[inline(always)]
    fn reach(&mut self, key: u32, gaps: Squares) -> Find {
        let index = &mut self.row_of[key as usize];
        // Rows are made on demand, since classic rules reach few of them.
        if *index == 0 {
            *index = self.rows.len() as u16;
            self.rows.push(BLANK);
        }
        let row = &mut self.rows[usize::from(*index)];
        let gaps = gaps & !row.reached;
        row.reached |= gaps;
        Find { key, gaps }
    }

    /// Finds the new positions from which the mover reaches `frontier` by moving a piece of its own.
    ///
    /// This loop and the last always write a find, and count it only if it has gaps. An `if`
    /// would be guessed wrong so often that the search would take twice as long.
    /// Neither is inlined, because a browser only optimises a function between two calls of it.
    #[inline(never)]
    fn step_back(&mut self, frontier: &[Keys], placings: &Placings) {
        let (mut finds, mover) = (std::mem::take(&mut self.finds), self.mover as usize);
        let mut kept = finds.len();
        finds.resize(kept + frontier.len(), Find::default());
        for keys in frontier {
            let placing = &placings.all[keys[0] as usize >> self.squares];
            let gap = (placing.free & !(keys[0] | keys[1])).trailing_zeros() as usize;
            finds[kept] = self.reach(keys[1 - mover], placing.routes[mover][gap] & keys[mover]);
            kept += usize::from(finds[kept].gaps != 0);
        }
        finds.truncate(kept);
        self.finds = finds;
    }

    /// The same, by moving a turtle or a heron.
    #[inline(never)]
    fn step_neutrals_back(&mut self, frontier: &[Keys], placings: &Placings) {
        if placings.all.len() == 1 {
            return;
        }
        let (waiter, on_board) = (self.mover.other() as usize, first(self.squares));
        for keys in frontier {
            let placing = &placings.all[keys[0] as usize >> self.squares];
            let gap = (placing.free & !(keys[0] | keys[1])).trailing_zeros() as usize;
            for neutral in &placing.neutrals {
                if placing.routes[2][gap] & neutral.square != 0 {
                    let before = u32::from(neutral.moved_to[gap]) << self.squares;
                    let find = self.reach(keys[waiter] & on_board | before, neutral.square);
                    if find.gaps != 0 {
                        self.finds.push(find);
                    }
                }
            }
        }
    }

    /// Gives the finds their `distance` and makes them the `frontier`, one gap of each per round.
    #[inline(never)]
    fn record_finds(&mut self, distance: u16, frontier: &mut Vec<Keys>, placings: &Placings) {
        let (rows, row_of, mover) = (&mut self.rows[..], &self.row_of[..], self.mover as usize);
        let mut finds = &mut self.finds[..];
        frontier.clear();
        while !finds.is_empty() {
            let (start, mut kept) = (frontier.len(), 0);
            frontier.resize(start + finds.len(), Keys::default());
            for (index, keys) in frontier[start..].iter_mut().enumerate() {
                let Find { key, gaps } = finds[index];
                let (gap, free) =
                    (gaps.trailing_zeros(), placings.all[key as usize >> self.squares].free);
                rows[usize::from(row_of[key as usize])].distances[gap as usize] = distance;
                (keys[mover], keys[1 - mover]) = (key ^ free ^ 1 << gap, key);
                let gaps = gaps ^ 1 << gap;
                finds[kept] = Find { key, gaps };
                kept += usize::from(gaps != 0);
            }
            finds = &mut finds[..kept];
        }
        self.finds.clear();
    }
}
