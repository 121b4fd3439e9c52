use glam::{IVec2, ivec2};
use hoppski::model::hoppsansa::{Board, Colour, Piece, Puzzle, Rules};
use proptest::prelude::*;

use crate::{ENGLISH_SIXTEEN, any_puzzle, board, seeded};

#[test]
fn the_default_is_the_original_game() {
    assert_eq!(Puzzle::default(), crate::puzzle("GGG_RRR", Rules::Hoppsansa));
}

#[test]
fn a_row_has_one_to_eight_a_side() {
    assert_eq!(Board::row(2, 3), board("GG_RRR"));
    assert_eq!(Board::row(0, 99), board("G_RRRRRRRR"));
}

#[test]
fn squares_are_numbered_in_reading_order() {
    let board = board(ENGLISH_SIXTEEN);
    assert_eq!((board.squares(), board.gap()), (17, 8));
    assert_eq!((board.size(), board.terrain.place(11)), (ivec2(5, 5), ivec2(2, 3)));
    assert_eq!(board.terrain.square_at(ivec2(2, 3)), Some(11));
    for nowhere in [ivec2(3, 0), ivec2(-1, 0), ivec2(256, 0), IVec2::MAX] {
        assert_eq!(board.terrain.square_at(nowhere), None);
    }
    let pieces = [7, 8, 9, 17, usize::MAX].map(|square| board.piece(square));
    let (green, red) = (Some(Piece::Side(Colour::Green)), Some(Piece::Side(Colour::Red)));
    assert_eq!(pieces, [green, None, red, None, None]);
}

#[test]
fn the_goal_is_red_then_the_gap_then_green() {
    assert_eq!(board("GG_RRR").goal(), board("RRR_GG"));
    assert_eq!(board("_G./RGG").goal(), board("R_./GGG"));
}

#[test]
fn boards_that_look_alike_are_equal() {
    for (typed, canonical) in [
        ("ggg rrr", "GGG_RRR"),
        (" GR", "_GR"),
        ("...../..G_R./.../", "G_R"),
        ("G/G_R/.R", "G../G_R/.R."),
        ("gt h/xoro", "GT_H/XORO"),
        ("G_//R", "G_/../R."),
        ("....................G_R", "G_R"),
    ] {
        assert_eq!(board(typed), board(canonical));
        assert_eq!(board(typed).to_string(), canonical);
    }
}

#[test]
fn the_widest_grid_is_read_back() {
    let board = board(&format!("G_{}R{}R", ".".repeat(14), "/".repeat(16)));
    assert_eq!(board.size(), ivec2(17, 17));
    assert_eq!(board.to_string().parse(), Ok(board));
}

#[test]
fn a_bad_board_is_told_why() {
    for (text, cause) in [
        ("", "empty"),
        ("./.", "empty"),
        ("GG__RR", "2 gaps"),
        ("GGRR", "no gap"),
        ("GG_", "no red"),
        ("_RR", "no green"),
        ("GZ_R", "unknown letter 'Z'"),
        ("GTTH_R", "2 turtles or herons at most"),
        ("GGGGGGT_RRRRR", "12 squares at most"),
        ("G_R/XXXXXXXXX", "8 rocks at most"),
        ("GO_R", "one pair"),
        ("G\u{1b}_R", "unknown letter U+001B"),
        ("G\u{202e}_R", "unknown letter U+202E"),
        ("GGGGGGGGG_RRRRRRRR", "18 squares"),
        ("G_...............R", "17 rows or columns"),
        ("G_/////////////////R", "17 rows or columns"),
        (&"G".repeat(1 << 20), "too long"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn rules_are_read_by_name() {
    for rules in Rules::ALL {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    assert_eq!("Classic".parse(), Ok(Rules::Classic));
    assert!("chess".parse::<Rules>().is_err());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_board_is_read_as_it_is_written(Puzzle { board, .. } in any_puzzle()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        for square in 0..board.squares() {
            prop_assert_eq!(board.terrain.square_at(board.terrain.place(square)), Some(square));
        }
    }

    #[test]
    fn an_error_is_short_and_printable(text in "[GRTHXO_./]{0,20}(?s:.)?") {
        if let Err(error) = text.parse::<Board>() {
            let message = error.to_string();
            prop_assert!(message.len() <= 60, "{message}");
            prop_assert!(message.chars().all(|letter| matches!(letter, ' '..='~')));
        }
    }
}
