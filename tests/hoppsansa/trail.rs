use std::collections::HashSet;

use glam::ivec2;
use hoppski::model::hoppsansa::{
    Board, Colour, Level, Position, Puzzle, Rules, Solver, stars, trail,
};

use crate::{ENGLISH_SIXTEEN, puzzle};

fn levels() -> Vec<Level> {
    trail().into_iter().flat_map(|chapter| chapter.levels).collect()
}

/// What a walk along all the shortest wins of a puzzle finds.
struct Measure {
    par: usize,
    wins: u64,
    /// The chance that legal moves picked at random make a shortest win.
    luck: f64,
    /// The share of the legal moves that lose, averaged over the way.
    traps: f64,
}

impl Measure {
    fn of(puzzle: Puzzle) -> Self {
        let solver = Solver::new(puzzle);
        let par = solver.par().expect("the puzzle can be won");
        // Each position at this depth, with the number of ways there and the chance of arriving.
        let mut layer = vec![(Position::start(puzzle), 1, 1.0)];
        let mut traps = 0.0;
        for left in (0..par).rev() {
            let mut next: Vec<(Position, u64, f64)> = Vec::new();
            let (mut legal, mut losing) = (0.0, 0.0);
            for (position, ways, chance) in layer {
                let chance = chance / position.legal_moves().count() as f64;
                for after in position.legal_moves().map(|hop| position.after(hop)) {
                    legal += 1.0;
                    match (solver.distance(after), next.iter_mut().find(|met| met.0 == after)) {
                        (None, _) => losing += 1.0,
                        (Some(_), Some(met)) => *met = (after, met.1 + ways, met.2 + chance),
                        (Some(distance), None) if distance == left => {
                            next.push((after, ways, chance))
                        }
                        (Some(_), None) => {}
                    }
                }
            }
            traps += losing / legal / par as f64;
            layer = next;
        }
        let wins = layer.iter().map(|end| end.1).sum();
        let luck = layer.iter().map(|end| end.2).sum();
        Self { par, wins, luck, traps }
    }

    fn difficulty(&self) -> f64 {
        (self.par as f64 - self.luck.log2()) * (1.0 + self.traps)
    }
}

#[test]
fn the_original_has_six_shortest_wins() {
    assert_eq!(Measure::of(Puzzle::default()).wins, 6);
}

#[test]
fn four_chapters_of_nine_lead_from_a_lesson_to_english_sixteen() {
    let sizes: Vec<_> = trail().iter().map(|chapter| chapter.levels.len()).collect();
    assert_eq!(sizes, [9; 4]);
    let puzzles: Vec<_> = levels().iter().map(|level| level.puzzle).collect();
    assert_eq!(Solver::new(puzzles[0]).par(), Some(3));
    assert!(puzzles.contains(&Puzzle::default()));
    assert_eq!(puzzles[35], puzzle(ENGLISH_SIXTEEN, Rules::Classic));
}

#[test]
fn every_level_can_be_won_and_is_harder_than_the_last() {
    let mut last = 0.0;
    for Level { name, puzzle, .. } in levels() {
        let measure = Measure::of(puzzle);
        let (Measure { par, wins, traps, .. }, difficulty) = (&measure, measure.difficulty());
        println!("{difficulty:5.1} {name:16} par {par:2}, traps {traps:.2}, wins {wins}");
        assert!(difficulty > last, "{name}");
        last = difficulty;
    }
}

#[test]
fn what_the_ideas_promise_is_true() {
    for Level { name, idea, puzzle } in levels() {
        if idea.contains("one shortest win") {
            assert_eq!(Measure::of(puzzle).wins, 1, "{name}");
        }
        if idea.contains("one opening wins") {
            let (solver, start) = (Solver::new(puzzle), Position::start(puzzle));
            let openings = start.legal_moves().filter_map(|hop| solver.distance(start.after(hop)));
            assert_eq!(openings.count(), 1, "{name}");
        }
    }
}

#[test]
fn words_and_boards_fit_the_screen() {
    let mut seen = HashSet::new();
    let mut check = |text: &'static str, most| {
        assert!(text.is_ascii() && (1..=most).contains(&text.len()), "{text}");
        assert!(seen.insert(text), "{text} is used twice");
    };
    for chapter in trail() {
        check(chapter.name, 14);
    }
    for Level { name, idea, puzzle } in levels() {
        check(name, 16);
        check(idea, 60);
        let size = puzzle.board.size();
        assert!(size.y == 1 || (size.x <= 7 && size.y <= 5), "{name}");
    }
}

/// The board mirrored or turned in all 8 ways, each with the colours as they are and swapped.
fn images(board: Board) -> impl Iterator<Item = Board> {
    (0..16).map(move |way| {
        let [flip_x, flip_y, transpose, swap] = [1, 2, 4, 8].map(|bit| way & bit != 0);
        let side = board.size().max_element();
        let letter = |x, y| {
            let (x, y) = if transpose { (y, x) } else { (x, y) };
            let x = if flip_x { side - 1 - x } else { x };
            let y = if flip_y { side - 1 - y } else { y };
            match board.square_at(ivec2(x, y)).map(|square| board.piece(square)) {
                Some(Some(colour)) if (colour == Colour::Green) != swap => 'G',
                Some(Some(_)) => 'R',
                Some(None) => '_',
                None => '.',
            }
        };
        let row = |y| (0..side).map(|x| letter(x, y)).collect::<String>();
        crate::board(&(0..side).map(row).collect::<Vec<_>>().join("/"))
    })
}

#[test]
fn no_board_is_an_image_of_another() {
    let mut seen = Vec::new();
    for Level { name, puzzle, .. } in levels() {
        assert!(!seen.contains(&puzzle.board), "{name}");
        seen.extend(images(puzzle.board));
    }
}

#[test]
fn stars_reward_a_win_near_par_and_at_par_alone() {
    for (moves, par, helped, expected) in [
        (23, 23, false, 3),
        (23, 23, true, 2),
        (24, 23, false, 2),
        (28, 23, true, 2),
        (29, 23, false, 1),
        (5, 3, false, 2),
        (6, 3, false, 1),
    ] {
        assert_eq!(stars(moves, par, helped), expected, "{moves} for {par}");
    }
}
