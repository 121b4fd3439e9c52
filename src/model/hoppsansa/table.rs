//! The distance to the goal from every position, found by one search backwards from the goal.
//!
//! A position is filed under the colour about to move, the squares of the colour that waits, and
//! the gap. A move leaves the waiting pieces alone, so all the positions that one colour could
//! have just moved from share a row, and a single mask picks out those that are new.

use super::squares::{Squares, choices, first, members};
use super::{Board, Colour, MAX_SQUARES, Puzzle, Rules};

#[derive(Clone, Copy, Default)]
struct Row {
    /// The gaps that the search has reached.
    reached: Squares,
    distances: [u16; MAX_SQUARES],
}

/// The half of the table in which one colour moves next.
struct Half {
    /// The row for each set of waiting pieces.
    row_of: Vec<u16>,
    rows: Vec<Row>,
    /// For each gap, the squares that this colour could have just moved to from there.
    landings: [Squares; MAX_SQUARES],
}

/// A position, as the squares of the colour that waits and the gap.
#[derive(Clone, Copy)]
struct Key(u32);

pub struct Table {
    halves: [Half; 2],
}

impl Table {
    pub fn new(Puzzle { board, rules }: Puzzle) -> Self {
        let goal = board.goal();
        let all = first(goal.squares());
        let mut halves = Colour::BOTH.map(|c| Half::new(&goal, rules, c));
        let mut frontier =
            Colour::BOTH.map(|c| vec![Key(goal.pieces(c.other()) << 5 | goal.gap() as u32)]);
        for c in Colour::BOTH {
            let h = &mut halves[c as usize];
            h.rows[h.row_of[goal.pieces(c.other()) as usize] as usize].reached = 1 << goal.gap();
        }
        let mut distance = 0;
        while frontier.iter().any(|f| !f.is_empty()) {
            distance += 1;
            let mut next = [Vec::new(), Vec::new()];
            for mover in Colour::BOTH {
                for after in Colour::BOTH {
                    if rules.turn_after(mover) == Some(after.other()) {
                        continue;
                    }
                    let h = &mut halves[mover as usize];
                    for key in &frontier[after as usize] {
                        let gap = (key.0 & 31) as usize;
                        let other = all ^ key.0 >> 5 ^ 1 << gap;
                        let waiting = if mover == after { key.0 >> 5 } else { other };
                        let row = &mut h.rows[h.row_of[waiting as usize] as usize];
                        let new = h.landings[gap] & !waiting & !row.reached;
                        row.reached |= new;
                        for gap in members(new) {
                            row.distances[gap] = distance;
                            next[mover as usize].push(Key(waiting << 5 | gap as u32));
                        }
                    }
                }
            }
            frontier = next;
        }
        Self { halves }
    }

    pub fn distance(&self, board: &Board, turn: Option<Colour>) -> Option<usize> {
        Colour::BOTH
            .into_iter()
            .filter(|c| turn != Some(c.other()))
            .filter_map(|c| self.one(board, c))
            .min()
    }
    fn one(&self, board: &Board, mover: Colour) -> Option<usize> {
        let half = &self.halves[mover as usize];
        let row = &half.rows[half.row_of[board.pieces(mover.other()) as usize] as usize];
        (row.reached & 1 << board.gap() != 0).then_some(row.distances[board.gap()].into())
    }
}

impl Half {
    fn new(board: &Board, rules: Rules, mover: Colour) -> Self {
        let mut row_of = vec![0; 1 << board.squares()];
        let mut n = 0;
        for set in choices(board.count(mover.other()), board.squares()) {
            row_of[set as usize] = n;
            n += 1;
        }
        let mut landings = [0; MAX_SQUARES];
        for from in 0..board.squares() {
            for to in 0..board.squares() {
                if board.hop_length(from, to).is_some() && rules.allow_direction(mover, from, to) {
                    landings[from] |= 1 << to;
                }
            }
        }
        Self {
            row_of,
            rows: vec![Row::default(); n.into()],
            landings,
        }
    }
}
