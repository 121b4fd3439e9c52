use std::collections::HashSet;

use hoppski::model::hoppsansa::{Board, Difficulty, Position, Puzzle, Rules, Solver, scramble};

#[test]
fn every_size_deals_winnable_rows_in_order_of_difficulty() {
    for (greens, reds) in (1..=8).flat_map(|greens| (1..=8).map(move |reds| (greens, reds))) {
        for rules in Rules::ALL {
            let board = Board::row(greens, reds);
            let solver = Solver::new(Puzzle { board, rules });
            let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| {
                let deal = scramble(greens, reds, rules, difficulty, (greens * 8 + reds) as u64);
                solver.distance(Position::start(deal)).unwrap()
            });
            assert!(0 < easy && easy <= medium && medium <= hard, "{board} {rules}");
            assert!(easy < hard, "{board} {rules}");
        }
    }
}

#[test]
fn the_seed_decides_the_deal() {
    for rules in Rules::ALL {
        for difficulty in Difficulty::ALL {
            let deal = |seed| scramble(4, 4, rules, difficulty, seed).board.to_string();
            assert_eq!(deal(u64::MAX), deal(u64::MAX));
            let deals: HashSet<_> = (0..40).map(deal).collect();
            assert!(deals.len() >= 15, "{rules} {difficulty:?}: {}", deals.len());
        }
    }
}
