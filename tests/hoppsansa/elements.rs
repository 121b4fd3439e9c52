use hoppski::model::hoppsansa::{Colour, Game, Names, Refusal, Rules, Way, history};

use crate::{board, puzzle, restore};

fn game(board: &str, rules: Rules, history: &str) -> Game {
    restore(puzzle(board, rules), history).unwrap()
}

fn way(game: &Game, square: usize) -> Result<Way, Refusal> {
    game.check(square).map(|hop| hop.way)
}

#[test]
fn turtles_and_herons_end_where_they_began() {
    assert_eq!(board("GTG/_HR").goal(), board("RT_/GHG"));
}

#[test]
fn a_turtle_uses_up_a_turn_once_a_colour_has_moved() {
    for (history, turn) in [("1", None), ("1 0", Some(Colour::Red)), ("1 0 2", Some(Colour::Green))]
    {
        assert_eq!(game("GT_R", Rules::Hoppsansa, history).turn(), turn, "{history}");
    }
}

#[test]
fn a_turtle_may_go_back_under_classic_rules() {
    assert_eq!(game("GT_R", Rules::Classic, "1 2").board(), board("GT_R"));
}

#[test]
fn a_heron_can_jump_but_cannot_be_jumped() {
    assert_eq!(way(&game("GH_R", Rules::Hoppsansa, ""), 0), Err(Refusal::TooTall));
    assert_eq!(way(&game("HG_R", Rules::Hoppsansa, ""), 0), Ok(Way::Jump));
}

#[test]
fn one_rock_can_be_jumped_and_has_no_number() {
    assert_eq!(board("GX_R").gap(), 1);
    assert_eq!(way(&game("GX_R", Rules::Hoppsansa, ""), 0), Ok(Way::Jump));
    for too_far in ["GXX_R", "G._R"] {
        assert_eq!(way(&game(too_far, Rules::Hoppsansa, ""), 0), Err(Refusal::TooFar));
    }
}

#[test]
fn a_dive_goes_in_at_one_whirlpool_and_out_at_the_other() {
    assert_eq!(way(&game("GO.O_R", Rules::Hoppsansa, ""), 0), Ok(Way::Dive));
    assert_eq!(way(&game("GO_R.O", Rules::Hoppsansa, ""), 0), Err(Refusal::TooFar));
}

#[test]
fn a_dive_is_a_step_that_may_go_back_under_classic_rules() {
    let game = game("GO.O_R", Rules::Classic, "0 1");
    assert_eq!((game.board(), game.steps(), game.jumps()), (board("GO.O_R"), 2, 0));
}

#[test]
fn every_kind_of_move_has_its_words() {
    for (board, square, words) in [
        ("GT_R", 1, "Hop! The turtle steps."),
        ("HG_R", 0, "Boing! The heron jumps."),
        ("GO_OR", 0, "Splash! Greens dive through."),
        ("GH_R", 0, "The heron is too tall to jump."),
    ] {
        let mut game = game(board, Rules::Hoppsansa, "");
        let answer = game.try_square(square);
        assert_eq!(game.report(answer).text(Names::default()), words);
    }
}

#[test]
fn a_guess_is_kept_with_the_history() {
    let game = game("G_R", Rules::Classic, "g 3 0 2");
    assert_eq!((game.guess, history::write(&game).as_str()), (Some(3), "g 3 0 2"));
}
