//! The text game and the solver's output, as the player sees them.

use std::io::{self, BufReader, Read};

use hoppski::model::hoppsansa::{Puzzle, Rules};
use hoppski::terminal::{play, solve};

const SHORTEST_WIN: &str = "2 4 3 5 4 2 1 3 2 4 5 6 4 5 3 1 0 2 1 3 2 4 3";
const START: &str = "GGG RRR   Choose 0-6: ";
const HELP: &str = "Type a square's number, or u undo, y redo, r restart, b back, h hint, q quit.";

fn puzzle(board: &str, rules: Rules) -> Puzzle {
    let board = board.parse().unwrap();
    Puzzle { board, rules }
}

fn output(puzzle: Puzzle, coach: bool, input: impl Read) -> String {
    let mut output = Vec::new();
    play(puzzle, coach, BufReader::new(input), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// Types each word on a line of its own.
fn typing(puzzle: Puzzle, coach: bool, words: &str) -> String {
    output(puzzle, coach, words.replace(' ', "\n").as_bytes())
}

/// Types what follows each prompt in `screen`, and expects to see all the rest.
#[track_caller]
fn check(puzzle: Puzzle, screen: &[&str]) {
    let (mut input, mut expected) = (String::new(), String::new());
    for line in screen {
        match line.rsplit_once(": ").filter(|_| line.contains("Choose 0-")) {
            Some((prompt, typed)) => {
                input += &format!("{typed}\n");
                expected += &format!("{prompt}: ");
            }
            None => expected += &format!("{line}\n"),
        }
    }
    assert_eq!(output(puzzle, true, input.as_bytes()), expected);
}

#[test]
fn the_worked_example() {
    let screen = ["GGG RRR   Choose 0-6: 2", "GG GRRR   Choose 0-6: 4", "GGRG RR   Choose 0-6: q"];
    check(Puzzle::default(), &screen);
}

#[test]
fn refusals_and_dead_ends_are_in_the_models_words() {
    let screen = [
        "GGG RRR   Choose 0-6: 99999999999999999999999",
        "There is no such square.",
        "GGG RRR   Choose 0-6: 3",
        "That is the gap. Choose a piece.",
        "GGG RRR   Choose 0-6: 0",
        "That piece is too far from the gap.",
        "GGG RRR   Choose 0-6: 1",
        "Dead end: Reds cannot move. Type u to undo.",
        "G GGRRR   Choose 0-6: 0",
        "Not their turn: Reds move next.",
        "G GGRRR   Choose 0-6: q",
    ];
    check(Puzzle::default(), &screen);
}

#[test]
fn undo_redo_restart_and_hint() {
    let screen = [
        "GGG RRR   Choose 0-6: u",
        "Nothing to undo.",
        "GGG RRR   Choose 0-6: r",
        "This is the start.",
        "GGG RRR   Choose 0-6: h",
        "Hint: step from square 2.",
        "GGG RRR   Choose 0-6: 2",
        "GG GRRR   Choose 0-6: restart",
        "GGG RRR   Choose 0-6: u",
        "GG GRRR   Choose 0-6: undo",
        "GGG RRR   Choose 0-6: y",
        "GG GRRR   Choose 0-6: y",
        "GGG RRR   Choose 0-6: y",
        "Nothing to redo.",
        "GGG RRR   Choose 0-6: q",
    ];
    check(Puzzle::default(), &screen);
}

#[test]
fn a_lost_game_offers_the_way_back() {
    let screen = [
        "GGG RRR   Choose 0-6: 2",
        "GG GRRR   Choose 0-6: 1",
        "G GGRRR   Choose 0-6: 0",
        "Dead end: neither side can move. Type b to go back 2 moves.",
        " GGGRRR   Choose 0-6: h",
        "Dead end: neither side can move. Type b to go back 2 moves.",
        " GGGRRR   Choose 0-6: b",
        "GG GRRR   Choose 0-6: b",
        "The game can still be won from here.",
        "GG GRRR   Choose 0-6: q",
    ];
    check(puzzle("GGG_RRR", Rules::Classic), &screen);
}

#[test]
fn an_unwinnable_board_says_so_first() {
    let screen = ["This puzzle has no solution.", "GRG RGR   Choose 0-6: q"];
    check(puzzle("GRG_RGR", Rules::Classic), &screen);
}

#[test]
fn a_board_of_several_rows_shows_its_numbers() {
    let screen = ["", "GG.    0  1  .", "G R    2  3  4", ".RR    .  5  6   Choose 0-6: q"];
    check(puzzle("GG./G_R/.RR", Rules::Hoppsansa), &screen);
}

#[test]
fn the_win_ends_the_game() {
    let screen = typing(Puzzle::default(), true, &format!("{SHORTEST_WIN} u"));
    let end = "RRR GGG   You won in 23 moves! Steps: 12. Jumps: 11. Par: 23.\n";
    assert!(screen.ends_with(end), "{screen}");
}

#[test]
fn without_the_coach_there_is_no_hint_and_no_par() {
    let screen = typing(Puzzle::default(), false, &format!("h {SHORTEST_WIN}"));
    assert!(screen.contains("q quit") && screen.contains("You won"));
    assert!(!screen.to_lowercase().contains("hint") && !screen.contains("Par"));
}

#[test]
fn spaces_capitals_and_blank_lines_are_fine() {
    let screen = output(Puzzle::default(), true, &b"\r\n  2 \r\n\tU\r\nQ\r\n2\n"[..]);
    assert_eq!(screen, format!("{START}{START}GG GRRR   Choose 0-6: {START}"));
}

#[test]
fn other_input_gets_one_line_of_help() {
    let expected = format!("{START}{HELP}\n{START}\n");
    for input in [&b"two\n"[..], b"2 4\n", b"-1\n", b"\xff\xfe\n", b"\x1b[2J\0"] {
        assert_eq!(output(Puzzle::default(), true, input), expected);
    }
    let huge_line = io::repeat(b'2').take(10 << 20).chain(&b"\n"[..]);
    assert_eq!(output(Puzzle::default(), true, huge_line), expected);
}

#[test]
fn an_output_that_fails_is_an_error_and_no_panic() {
    let mut full = [0; 4];
    assert!(play(Puzzle::default(), true, &b"2\n"[..], &mut full[..]).is_err());
    assert!(solve(Puzzle::default(), &mut full[..]).is_err());
}

#[test]
fn solve_prints_the_length_and_then_the_squares() {
    for (board, rules, solved, expected) in [
        ("GGG_RRR", Rules::Hoppsansa, true, &*format!("23 moves\n{SHORTEST_WIN}\n")),
        ("RG_", Rules::Classic, true, "1 move\n1\n"),
        ("R_G", Rules::Classic, true, "0 moves\n\n"),
        ("GRG_RGR", Rules::Classic, false, "no solution\n"),
    ] {
        let mut output = Vec::new();
        assert_eq!(solve(puzzle(board, rules), &mut output).unwrap(), solved);
        assert_eq!(String::from_utf8(output).unwrap(), expected);
    }
}
