//! The frogs lesson, from one link to a finished table.

use crate::player::{Player, WINDOWS};
use hoppski::cli::Options;
use hoppski::model::hoppsansa::{Board, Position, Puzzle, Rules, Solver};
use hoppski::scene::{Effect, Place};
use hoppski::ui::Key;

/// As in the manual.
const CLASSROOM: &str = "board=GG_RR&rules=classic&coach=off";

fn solves(player: &mut Player) -> &mut Player {
    let puzzle = player.app.place().puzzle();
    for hop in Solver::new(puzzle).solution(Position::start(puzzle)).unwrap() {
        player.taps_now(&format!("square {},", hop.from));
    }
    player.sees("You won")
}

/// Where the page's address would lead after a reload.
fn reloads(player: &Player) -> Player {
    let pairs = Options { place: player.app.place(), ..Options::default() }.pairs();
    let query: Vec<_> = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect();
    player.comes_back_to(&query.join("&"))
}

#[test]
fn one_link_leads_through_every_size_to_a_full_table() {
    for window in WINDOWS {
        let mut player = Player::at(CLASSROOM);
        player.app.resize(window);
        for _ in 2..8 {
            solves(&mut player).does_not_see("Par").taps("Next size").sees("Guess");
        }
        solves(&mut player).taps("Table").sees("Frogs v Penguins");
        if player.button("Copy the table").is_none() {
            player.taps("Next page");
        }
        let lines = (2..=8).map(|n| format!("{n}\t{n}\t{}\t{}\t{}\n", 2 * n, n * n, n * (n + 2)));
        let table = format!("Frogs\tPenguins\tSteps\tJumps\tMoves\n{}", lines.collect::<String>());
        assert!(player.taps("Copy the table").effects().contains(&Effect::CopyTable(table)));
    }
}

#[test]
fn a_row_stays_what_it_was_opened_as() {
    let mut pupil = Player::at(CLASSROOM);
    pupil.taps("More Penguins").sees("GG_RRR").taps("How to play").key(Key::Escape).sees("Guess");
    reloads(&pupil).sees("GG_RRR").sees("Guess");
    let mut walker = Player::at("");
    walker.taps("More puzzles").taps("The Trail").taps("Hello").does_not_see("Guess");
    reloads(&walker).sees("Step, jump, step").does_not_see("Guess");
}

#[test]
fn a_guess_is_made_first_kept_and_judged_at_the_win() {
    let mut player = Player::at(CLASSROOM);
    player.taps("+10").taps("-1").taps("-1").sees("Your guess: 8");
    let mut player = player.comes_back_to(CLASSROOM);
    solves(&mut player).sees("You guessed 8. Spot on!").sees("S J S J J S J S");
    solves(player.taps("Next size").taps("+10")).sees("You guessed 10: 5 off.");
}

#[test]
fn the_menu_remembers_the_lessons_rules() {
    let mut player = Player::at(CLASSROOM);
    solves(&mut player).key(Key::Escape).taps("More puzzles").taps("Records");
    if player.button("Table").is_none() {
        player.taps("Next page");
    }
    player.taps("Table").sees("2 v 2").key(Key::Escape).key(Key::Escape);
    player.taps("Free play").taps("Play").sees("no going backwards").sees("GG_RR");
}

#[test]
fn a_teacher_steps_through_the_solution_and_back() {
    let mut player = Player::at("board=GG_RR&rules=classic");
    player.does_not_see("Par").taps("Step").waits(3.0).sees("Moves: 1").taps("Step");
    player.key(Key::Page(1)).sees("Moves: 3").key(Key::Page(-1)).sees("Moves: 2");
    player.types("nnnnnn").sees("RR_GG").sees("Par: 8");
    assert!(!player.app.cx.save.records.has_solved_any());
}

#[test]
fn the_list_has_the_moves_and_a_link_to_the_lesson() {
    let mut player = Player::at("board=G_RR&rules=classic");
    player
        .types("02312")
        .taps("Moves")
        .sees("Steps: 3   Jumps: 2")
        .sees("2. Penguins jump from 2 to 0");
    let puzzle = Puzzle { board: Board::row(1, 2), rules: Rules::Classic };
    assert!(
        player
            .key(Key::Escape)
            .taps("Share")
            .effects()
            .contains(&Effect::Invite(Place::Lesson(puzzle)))
    );
}
