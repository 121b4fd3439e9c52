use std::collections::HashSet;

use hoppski::model::hoppsansa::{
    Board, Level, Milestone, Position, Puzzle, Rules, Solver, first_unsolved, milestone, stars,
    trail,
};

use crate::measure::{ELEMENTS, effort, elements, needs, shortest_wins};
use crate::{ENGLISH_SIXTEEN, puzzle};

fn levels() -> Vec<Level> {
    trail().into_iter().flat_map(|chapter| chapter.levels).collect()
}

fn par(puzzle: Puzzle) -> usize {
    Solver::new(puzzle).par().expect("the puzzle can be won")
}

/// The first level with each element.
fn teaching_levels() -> Vec<Level> {
    let first_with =
        |element| levels().into_iter().find(|level| elements(level.puzzle.board).contains(element));
    ELEMENTS.chars().map(|element| first_with(element).unwrap()).collect()
}

#[test]
fn the_original_has_six_shortest_wins() {
    assert_eq!(shortest_wins(Puzzle::default()), 6);
}

#[test]
fn eight_chapters_of_nine_lead_from_a_lesson_to_english_sixteen() {
    let sizes: Vec<_> = trail().iter().map(|chapter| chapter.levels.len()).collect();
    assert_eq!(sizes, [9; 8]);
    let puzzles: Vec<_> = levels().iter().map(|level| level.puzzle).collect();
    assert_eq!(par(puzzles[0]), 3);
    assert!(puzzles.contains(&Puzzle::default()));
    assert_eq!(puzzles[71], puzzle(ENGLISH_SIXTEEN, Rules::Classic));
}

#[test]
fn every_level_can_be_won_and_the_long_ones_are_on_side_paths() {
    for chapter in trail() {
        for level in &chapter.levels {
            let most = if chapter.main_path().contains(level) { 19 } else { 55 };
            assert!(par(level.puzzle) <= most, "{}", level.name);
        }
    }
}

#[test]
fn any_nine_levels_in_a_row_bring_a_new_element_or_combination() {
    let mut seen = HashSet::new();
    let is_new: Vec<_> =
        levels().iter().map(|level| seen.insert(elements(level.puzzle.board))).collect();
    assert_eq!(is_new.windows(9).position(|nine| !nine.contains(&true)), None);
}

#[test]
fn an_element_is_taught_alone_and_in_a_few_moves() {
    for Level { name, puzzle, .. } in teaching_levels() {
        assert!(elements(puzzle.board).len() == 1 && par(puzzle) <= 8, "{name}");
    }
    let before_the_turtle = levels().into_iter().take_while(|level| *level != teaching_levels()[0]);
    assert!(before_the_turtle.map(|level| par(level.puzzle)).sum::<usize>() <= 20);
}

#[test]
fn levels_with_elements_are_small_need_them_and_defeat_a_player_with_no_plan() {
    let mut levels = levels();
    levels.retain(|level| !elements(level.puzzle.board).is_empty());
    assert_eq!(levels.len(), 36);
    for level @ Level { name, puzzle, .. } in levels {
        assert!(puzzle.board.squares() <= 12, "{name}");
        assert!(elements(puzzle.board).chars().all(|element| needs(puzzle, element)), "{name}");
        assert!(effort(puzzle, par(puzzle)) >= 3 || teaching_levels().contains(&level), "{name}");
    }
}

#[test]
fn next_puzzle_walks_the_main_path_and_then_the_side_paths() {
    let (trail, mut solved, mut reached) = (trail(), vec![Puzzle::default()], Vec::new());
    while let Some(next) = first_unsolved(&trail, |puzzle| solved.contains(&puzzle)) {
        let milestone = milestone(&trail, next.puzzle, |puzzle| solved.contains(&puzzle));
        reached.extend(milestone.map(|milestone| (solved.len(), milestone)));
        solved.push(next.puzzle);
    }
    let main_paths = (1..8).map(|chapter| (6 * chapter, Milestone::MainPath));
    let chapters = [51, 53, 56, 59, 62, 65, 68].map(|count| (count, Milestone::Chapter));
    let expected = main_paths
        .chain([(48, Milestone::End)])
        .chain(chapters)
        .chain([(71, Milestone::Everything)]);
    assert_eq!(reached, expected.collect::<Vec<_>>());
    assert_eq!(
        milestone(&trail, Puzzle::default(), |_| true),
        None,
        "a second win finishes nothing"
    );
}

#[test]
fn what_the_ideas_promise_is_true() {
    for Level { name, idea, puzzle } in levels() {
        if idea.contains("one shortest win") {
            assert_eq!(shortest_wins(puzzle), 1, "{name}");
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
        let text = board.to_string();
        let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
        let side = board.size().max_element() as usize;
        let letter = |x, y| {
            let (x, y): (usize, usize) = if transpose { (y, x) } else { (x, y) };
            let x = if flip_x { side - 1 - x } else { x };
            let y = if flip_y { side - 1 - y } else { y };
            match rows.get(y).and_then(|row| row.get(x)).map_or('.', |&letter| letter.into()) {
                'G' if swap => 'R',
                'R' if swap => 'G',
                letter => letter,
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
