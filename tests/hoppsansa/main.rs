//! The Hoppsansa model, through its public interface.

mod board;
mod daily;
mod elements;
mod game;
mod measure;
mod scramble;
mod sketch;
mod solver;
mod trail;

use hoppski::model::hoppsansa::{Board, Game, Puzzle, Rules, history};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const SHORTEST_WIN: &str = "2 4 3 5 4 2 1 3 2 4 5 6 4 5 3 1 0 2 1 3 2 4 3";
const ENGLISH_SIXTEEN: &str = "GGG../GGG../GG_RR/..RRR/..RRR";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn puzzle(text: &str, rules: Rules) -> Puzzle {
    let board = board(text);
    Puzzle { board, rules }
}

fn restore(puzzle: Puzzle, history: &str) -> Option<Game> {
    let mut game = Game::new(puzzle);
    history::replay(&mut game, history).ok().map(|()| game)
}

/// The original game after `history`.
fn original(history: &str) -> Game {
    restore(Puzzle::default(), history).unwrap()
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() }
}

/// Up to 12 squares in rows of any length, with holes and perhaps elements, under either rules.
fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let letters = prop::collection::vec(prop::sample::select(&b"GGGRRR."[..]), 0..10);
    let elements = prop::sample::select(
        &["", "", "", "T", "H", "XX", "OO", "TT", "HH", "TX", "HOO", "THXOO"][..],
    );
    let cells = (letters, elements).prop_map(|(mut more, elements)| {
        more.truncate(9_usize.saturating_sub(2 * elements.len()));
        [b"G_R", elements.as_bytes(), &more].concat()
    });
    let rules = prop::sample::select(&Rules::ALL[..]);
    (cells.prop_shuffle(), 2..9_usize, rules).prop_map(|(cells, width, rules)| {
        let rows: Vec<_> = cells.chunks(width).map(String::from_utf8_lossy).collect();
        puzzle(&rows.join("/"), rules)
    })
}
