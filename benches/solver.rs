//! Times the solver against a breadth-first search with the `pathfinding` crate, in one run.

use std::hint::black_box;
use std::time::Instant;

use hoppski::model::day::Day;
use hoppski::model::hoppsansa::{
    Board, Colour, Daily, Difficulty, Puzzle, Rules, Solver, scramble,
};
use pathfinding::prelude::bfs;

const RUNS: usize = 15;
const TEN_YEARS: usize = 3653;
const BOARDS: [(&str, &str); 2] =
    [("8 a side", "GGGGGGGG_RRRRRRRR"), ("English Sixteen", "GGG../GGG../GG_RR/..RRR/..RRR")];
/// The most work that the limits allow, with neutral pieces and without.
const LARGEST: [&str; 2] = ["GGGG./OT_GO/RHRRR", "GGGGGG/GOG_RR/RRRORR/..R"];

fn main() {
    println!("Best of {RUNS} runs, in milliseconds.");
    println!("board            rules      par  solver     bfs  ratio");
    for (name, board) in BOARDS {
        for rules in Rules::ALL {
            let board = board.parse().unwrap();
            let puzzle = Puzzle { board, rules };
            let par = Solver::new(puzzle).par();
            assert_eq!(par, search(puzzle));
            let solver = milliseconds(|| Solver::new(black_box(puzzle)).par());
            let bfs = milliseconds(|| search(black_box(puzzle)));
            let (rules, par, ratio) = (rules.name(), par.unwrap(), bfs / solver);
            println!("{name:16} {rules:9} {par:4} {solver:7.2} {bfs:7.2} {ratio:6.1}");
        }
    }
    for board in LARGEST.map(|board| board.parse().unwrap()) {
        let solver = milliseconds(|| {
            Solver::new(black_box(Puzzle { board, rules: Rules::Hoppsansa })).par()
        });
        println!("{board}: {solver:.2}");
    }
    let deal = milliseconds(|| scramble(8, 8, Rules::Hoppsansa, Difficulty::Hard, black_box(1)));
    println!("Scramble, 8 a side: {deal:.2}");
    time_ten_years();
}

/// Each day once.
fn time_ten_years() {
    let time = |day| {
        let start = Instant::now();
        black_box(Daily::of(day));
        (start.elapsed(), day)
    };
    let days = std::iter::successors(Some(Day::default()), |day| day.after());
    let mut times: Vec<_> = days.take(TEN_YEARS).map(time).collect();
    times.sort();
    let ((median, _), (worst, day)) = (times[TEN_YEARS / 2], times[TEN_YEARS - 1]);
    println!("A day's puzzle: median {median:.1?}, and at worst {worst:.1?}, on {day}");
}

fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..RUNS).map(time).min().unwrap().as_secs_f64() * 1000.0
}

/// The rival gets small states and ready-made moves, so that the race is between the searches.
fn search(puzzle: Puzzle) -> Option<usize> {
    let Puzzle { board, rules } = puzzle;
    let squares = || 0..board.squares();
    let reaches = |from, gap| {
        let (from, gap) = (board.terrain.place(from), board.terrain.place(gap));
        let offset = (gap - from).abs();
        offset.min_element() == 0
            && (1..=2).contains(&offset.max_element())
            && board.terrain.square_at((from + gap) / 2).is_some()
    };
    let near: Vec<Vec<usize>> =
        squares().map(|gap| squares().filter(|&from| reaches(from, gap)).collect()).collect();
    let pack = |board: Board| {
        let greens = squares().filter(|&k| board.piece(k) == Some(Colour::Green.into()));
        (greens.map(|k| 1 << k).sum::<u32>(), board.gap() as u8)
    };
    let successors = |&((greens, gap), green_moved): &((u32, u8), Option<bool>)| {
        near[usize::from(gap)].iter().filter_map(move |&from| {
            let green = greens & 1 << from != 0;
            let (legal, green_moved) = match rules {
                Rules::Hoppsansa => (green_moved != Some(green), Some(green)),
                Rules::Classic => (green == (from < gap.into()), None),
            };
            let change = if green { 1 << from | 1 << gap } else { 0 };
            legal.then_some(((greens ^ change, from as u8), green_moved))
        })
    };
    let goal = pack(board.goal());
    let path = bfs(&(pack(board), None), successors, |state| state.0 == goal)?;
    Some(path.len() - 1)
}
