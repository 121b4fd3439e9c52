use hoppski::model::hoppsansa::Colour::{Green, Red};
use hoppski::model::hoppsansa::{
    Deed, Game, Message, Move, Names, Piece, Puzzle, Refusal, Rules, Way, history,
};
use proptest::prelude::*;

use crate::{SHORTEST_WIN, any_puzzle, board, original, puzzle, restore, seeded};

const FIRST_MOVE: Move = Move { piece: Piece::Side(Green), from: 2, to: 3, way: Way::Step };
const POND: Names = Names { green: "Frogs", red: "Penguins" };

#[test]
fn the_worked_example() {
    let mut game = original("");
    assert_eq!(game.turn(), None);
    assert_eq!(game.try_square(2), Ok(FIRST_MOVE));
    assert_eq!((game.board(), game.turn()), (board("GG_GRRR"), Some(Red)));
    assert_eq!(game.try_square(4).unwrap().way, Way::Jump);
    assert_eq!((game.board(), game.turn()), (board("GGRG_RR"), Some(Green)));
}

#[test]
fn the_shortest_win_wins() {
    let game = original(SHORTEST_WIN);
    assert!(game.is_won() && !game.is_stuck());
    assert_eq!((game.moves().len(), game.steps(), game.jumps()), (23, 12, 11));
    assert_eq!(game.ending(), Some(Message::Won(23)));
}

#[test]
fn the_first_refusal_that_applies_is_given_and_changes_nothing() {
    let classic = |history| restore(puzzle("GGG_RRR", Rules::Classic), history).unwrap();
    let shape = |text| Game::new(puzzle(text, Rules::Classic));
    for (game, square, refusal) in [
        (original(SHORTEST_WIN), 7, Refusal::AlreadyWon),
        (original(""), 7, Refusal::NoSuchSquare),
        (original(""), usize::MAX, Refusal::NoSuchSquare),
        (original(""), 3, Refusal::Gap),
        (original("4"), 0, Refusal::TooFar),
        (original("2 4"), 1, Refusal::TooFar),
        (original("2 4 3"), 0, Refusal::TooFar),
        (original("2 4 u"), 1, Refusal::WrongTurn(Green)),
        (original("4"), 5, Refusal::WrongTurn(Red)),
        (classic("2 1 0"), 3, Refusal::TooFar),
        (classic("2"), 3, Refusal::WrongDirection(Green)),
        (classic("4"), 3, Refusal::WrongDirection(Red)),
        (shape("R/_/G/R"), 0, Refusal::WrongDirection(Red)),
        (shape("G._R"), 0, Refusal::TooFar),
        (shape("GG/R_"), 0, Refusal::TooFar),
        (shape("GGG/_RR"), 2, Refusal::TooFar),
    ] {
        let mut tried = game.clone();
        assert_eq!(tried.try_square(square), Err(refusal), "{game:?}");
        assert_eq!(tried, game);
    }
}

#[test]
fn classic_rules_have_no_turns() {
    let game = restore(puzzle("GGG_RRR", Rules::Classic), "2 1").unwrap();
    assert_eq!((game.board(), game.turn()), (board("G_GGRRR"), None));
}

#[test]
fn every_attempt_gets_its_message_at_once() {
    for (history, square, text) in [
        ("", 2, "Hop! Frogs step."),
        ("2", 4, "Boing! Penguins jump."),
        ("2", 1, "Not their turn: Penguins move next."),
        ("", 1, "Dead end: Penguins cannot move."),
        ("", 5, "Dead end: Frogs cannot move."),
        (&format!("{SHORTEST_WIN} u"), 3, "You won in 23 moves!"),
    ] {
        let mut game = original(history);
        let answer = game.try_square(square);
        assert_eq!(game.report(answer).text(POND), text);
    }
}

#[test]
fn messages_differ_and_fit_on_a_line() {
    use {Message::*, Refusal::*};
    let names = Names { green: "Hedgehogs", red: "Squirrels" };
    let (from, to) = (16, 14);
    let hop = Move { from, to, ..FIRST_MOVE };
    let mut messages = vec![Moved(hop), Hint(hop), Won(1), Won(usize::MAX), Lost, Unwinnable];
    messages.extend([AlreadyWon, NoSuchSquare, Gap, TooFar].map(Refused));
    messages.extend([DeadEnd(None), Turn(None)]);
    for colour in [Green, Red] {
        messages.extend([WrongTurn(colour), WrongDirection(colour)].map(Refused));
        messages.extend([DeadEnd(Some(colour)), Turn(Some(colour))]);
    }
    let texts: Vec<_> = messages.iter().map(|message| message.text(names)).collect();
    for (index, text) in texts.iter().enumerate() {
        assert!(text.is_ascii() && text.len() <= 60, "{text}");
        assert!(!texts[..index].contains(text), "{text}");
    }
}

#[test]
fn a_restart_is_one_entry() {
    let mut game = original("2 r");
    assert_eq!((game.board(), game.moves()), (board("GGG_RRR"), &[][..]));
    assert!(!game.restart());
    assert_eq!(game.undo(), Some(Deed::Restart));
    assert_eq!(game.position(), original("2").position());
    assert_eq!(game.undo(), Some(Deed::Move(FIRST_MOVE)));
    assert_eq!((game.undo(), game.turn()), (None, None));
    assert_eq!(game.redo(), Some(Deed::Move(FIRST_MOVE)));
    assert_eq!(game.redo(), Some(Deed::Restart));
    assert_eq!(game.redo(), None);
}

#[test]
fn a_new_entry_drops_what_was_undone() {
    assert_eq!(original("2 4 r 4 u u u u 4"), original("4"));
    assert_eq!(original("2 4 u r"), original("2 r"));
}

#[test]
fn help_lasts_for_the_attempt() {
    for (history, helped) in [
        ("2", false),
        ("2 h u", true),
        ("2 h u 4", true),
        ("h r", false),
        ("2 h r", false),
        ("2 h r u", true),
        ("2 r h u", false),
    ] {
        assert_eq!(original(history).helped(), helped, "{history}");
    }
}

#[test]
fn a_history_is_the_entries_and_then_the_undos() {
    assert_eq!(history::write(&original("")), "");
    assert_eq!(history::write(&original("2 4 r 4 h 2 u")), "2 4 r h 4 2 u");
}

#[test]
fn an_impossible_history_is_refused() {
    let past_the_win = format!("{SHORTEST_WIN} 2");
    for history in ["3", "2 1", "7", "-1", "u", "2 u u", "r", "2 x", &past_the_win] {
        assert_eq!(restore(Puzzle::default(), history), None, "{history}");
    }
}

#[test]
fn ten_thousand_moves_are_saved_and_undone() {
    // The outer pieces are cut off, and the inner two take turns for ever.
    let start = puzzle("G.G_R.R", Rules::Hoppsansa);
    let mut game = Game::new(start);
    while game.moves().len() < 10_000 {
        let hop = game.position().legal_moves().next().unwrap();
        game.try_square(hop.from).unwrap();
    }
    assert_eq!(restore(start, &history::write(&game)).as_ref(), Some(&game));
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 10_000);
    assert_eq!(game.board(), start.board);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The game is compared with a plain list of positions, and a cursor into that list.
    #[test]
    fn any_play_can_be_retraced_and_restored(
        start in any_puzzle(),
        actions in prop::collection::vec(0..20_usize, 0..150),
    ) {
        let mut game = Game::new(start);
        let (mut past, mut now) = (vec![game.position()], 0);
        for action in actions {
            let mut is_new = false;
            match action {
                12..=14 => now -= usize::from(game.undo().is_some()),
                15..=17 => now += usize::from(game.redo().is_some()),
                18 => game.mark_helped(),
                19 => is_new = game.restart(),
                square => is_new = game.try_square(square).is_ok(),
            }
            if is_new {
                now += 1;
                past.splice(now.., [game.position()]);
            }
            prop_assert_eq!(game.position(), past[now]);
            prop_assert_eq!((game.can_undo(), game.can_redo()), (now > 0, now + 1 < past.len()));
            prop_assert_eq!(game.board().goal(), start.board.goal());
            prop_assert_eq!(restore(start, &history::write(&game)), Some(game.clone()));
        }
    }
}
