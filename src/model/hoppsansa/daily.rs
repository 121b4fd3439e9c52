//! Each date's puzzle: small random boards are tried until one meets the standard of its weekday.
//!
//! It draws only whole 32-bit numbers from the date, so every machine finds the same board.

use super::{Board, Position, Puzzle, Rules, Solver, standard};
use crate::model::day::Day;
use oorandom::Rand32;
use std::ops::RangeInclusive;

/// What a weekday asks of its puzzle.
pub struct Grade {
    pub name: &'static str,
    squares: RangeInclusive<usize>,
    /// The sets of elements to choose from, as the notation writes them.
    elements: &'static [&'static str],
    pub pars: RangeInclusive<usize>,
    /// What it costs a player with no plan at least, in times par.
    pub effort: usize,
}

const FEW: &[&str] = &["T", "OO", "OO", "TX", "TOO", "HOO", "XOO", "TH"];
const SOME: &[&str] = &["T", "H", "OO", "TX", "HX", "TH", "TOO", "HOO", "XOO"];
const MANY: &[&str] = &["TX", "HX", "TOO", "HOO", "TXOO", "HXOO", "TH", "THOO"];

pub const WEEK: [Grade; 7] = [
    Grade { name: "A gentle one", squares: 7..=8, elements: FEW, pars: 7..=9, effort: 3 },
    Grade { name: "An easy one", squares: 7..=8, elements: FEW, pars: 10..=11, effort: 4 },
    Grade { name: "A fair one", squares: 7..=9, elements: SOME, pars: 12..=13, effort: 4 },
    Grade { name: "A tricky one", squares: 7..=9, elements: SOME, pars: 14..=15, effort: 4 },
    Grade { name: "A knotty one", squares: 8..=9, elements: SOME, pars: 16..=17, effort: 5 },
    Grade { name: "A tough one", squares: 8..=9, elements: MANY, pars: 18..=20, effort: 5 },
    Grade { name: "A hard one", squares: 8..=9, elements: MANY, pars: 21..=26, effort: 6 },
];

/// Each board belongs to one week in so many, so no puzzle comes twice in a year.
const WEEKS: u32 = 53;
/// Boards drawn for one set of elements and rules. Some sets seldom make a good puzzle.
const PATIENCE: usize = 12 * WEEKS as usize;
/// Starts tried on each board.
const STARTS: usize = 60;
const MOST_ROWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daily {
    pub day: Day,
    pub puzzle: Puzzle,
}

impl Daily {
    pub fn of(day: Day) -> Daily {
        let (grade, mut random) = (&WEEK[day.weekday()], Rand32::new(day.number()));
        loop {
            let elements = grade.elements[below(grade.elements.len(), &mut random)];
            let rules = Rules::ALL[below(Rules::ALL.len(), &mut random)];
            let boards =
                std::iter::repeat_with(|| tidy_board(&grade.squares, elements, &mut random))
                    .take(PATIENCE);
            let boards: Vec<_> =
                boards.flatten().filter(|&board| week_of(board) == day.week() % WEEKS).collect();
            if let Some(puzzle) = boards
                .into_iter()
                .find_map(|board| grade.find_start(Puzzle { board, rules }, &mut random))
            {
                return Daily { day, puzzle };
            }
        }
    }
}

impl Grade {
    /// One solver answers for every start on a board, which makes trying several of them cheap.
    fn find_start(&self, tidy: Puzzle, random: &mut Rand32) -> Option<Puzzle> {
        let (solver, mut starts) = (Solver::new(tidy), Vec::new());
        for tried in 0..STARTS {
            let start = Puzzle { board: stirred(tidy.board, tried.isqrt(), random), ..tidy };
            starts.extend((!starts.contains(&start)).then_some(start));
        }
        starts.into_iter().find(|&puzzle| {
            solver.distance(Position::start(puzzle)).is_some_and(|par| {
                self.pars.contains(&par)
                    && standard::idle_squares(puzzle, &solver) <= 1
                    && standard::takes_a_plan(puzzle, self.effort * par)
                    && standard::needs_its_elements(puzzle, par)
            })
        })
    }
}

fn week_of(board: Board) -> u32 {
    board.goal().to_string().bytes().fold(0, |week, letter| (7 * week + u32::from(letter)) % WEEKS)
}

fn below(count: usize, random: &mut Rand32) -> usize {
    random.rand_range(0..count as u32) as usize
}

/// All green and then all red, with the gap, elements and holes among them: it looks easy.
pub fn tidy_board(
    squares: &RangeInclusive<usize>,
    elements: &str,
    random: &mut Rand32,
) -> Option<Board> {
    let squares = squares.start() + below(squares.clone().count(), random);
    let pieces = squares - 1 - elements.matches(['T', 'H']).count();
    let greens = (pieces - 1 + below(4, random)) / 2;
    let mut cells = "G".repeat(greens) + &"R".repeat(pieces - greens);
    let (rows, count) = (2 + below(MOST_ROWS - 1, random), pieces + 1 + elements.len());
    let width = count.div_ceil(rows) + below(2, random);
    let holes = std::iter::repeat_n('.', rows * width - count);
    for letter in elements.chars().chain(['_']).chain(holes) {
        cells.insert(below(cells.len() + 1, random), letter);
    }
    (1..rows).rev().for_each(|row| cells.insert(row * width, '/'));
    cells.parse().ok()
}

/// With so many pieces moved into the gap, from anywhere.
fn stirred(board: Board, moves: usize, random: &mut Rand32) -> Board {
    (0..moves).fold(board, |board, _| {
        let square = below(board.squares(), random);
        let is_of_a_side = board.piece(square).is_some_and(|piece| piece.colour().is_some());
        if is_of_a_side { board.moved(square) } else { board }
    })
}
