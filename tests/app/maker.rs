use crate::player::{Player, WINDOWS};
use glam::{IVec2, Vec2};
use hoppski::cli::Options;
use hoppski::model::hoppsansa::{Rules, Sketch};
use hoppski::model::name::Name;
use hoppski::save::{Change, Draft};
use hoppski::scene::{Effect, Place};
use hoppski::theme::Library;
use hoppski::ui::{Event, Key, Look, Pointer};

fn maker() -> Player {
    let mut player = Player::at("");
    player.taps("More puzzles").taps("Make a puzzle").waits(0.55);
    player
}

fn cell(player: &Player, column: i32) -> Vec2 {
    let face = player.button(&format!("column {column}, row 9")).expect("the cell is in view");
    player.in_window(face.place.centre().as_vec2())
}

/// Along the middle row, in one quick drag.
fn strokes<'a>(player: &'a mut Player, tool: &str, from: i32, to: i32) -> &'a mut Player {
    player.taps(tool).waits(0.55);
    let (from, to) = (cell(player, from), cell(player, to));
    player
        .send(Event::Press(from, Pointer::Finger(1)))
        .send(Event::Drag(to))
        .send(Event::Release(to))
}

fn names<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    player.app.type_in(name);
    player.key(Key::Enter)
}

#[test]
fn each_stroke_is_answered_and_can_be_undone() {
    for window in WINDOWS {
        let mut player = maker();
        player.app.resize(window);
        strokes(&mut player, "Paint Frogs", 7, 8).sees("\nGG\n").sees("needs one gap");
        strokes(&mut player, "Paint the gap", 9, 9).sees("needs some Penguins");
        assert_eq!(player.button("Play").unwrap().look, Look::Disabled);
        strokes(&mut player, "Paint Penguins", 10, 11).sees("GG_RR").sees("Par 11");
        player.taps("Take turns").sees("Par 8").taps("Clear").sees("blank sheet");
        player.taps("Undo").sees("Par 8").key(Key::Undo).key(Key::Undo).sees("\nGG_\n");
        player.taps("Redo").sees("Par 11");
        strokes(&mut player, "Paint the gap", 7, 7).sees("_GGRR");
        strokes(&mut player, "Rub out", 11, 11).sees("\n_GGR\n");
    }
}

#[test]
fn the_keyboard_paints_with_the_digits() {
    let mut player = maker();
    for digit in ["1", "4", "3", "2"] {
        player.arrow(IVec2::X, 1, false).types(digit);
    }
    player.sees("GT_R").sees("Par 9");
}

#[test]
fn a_long_row_is_reached_by_sliding_the_sheet() {
    let mut player = Player::at("board=GGGGGGGG_RRRRRRRR");
    player.types("e").sees("Par 143");
    assert!(player.button("column 1, row 9").is_none());
    strokes(&mut player, "Slide", 6, 12);
    strokes(&mut player, "Rub out", 1, 1).sees("\nGGGGGGG_RRRRRRRR\n");
}

#[test]
fn a_puzzle_is_named_played_kept_and_still_there_next_time() {
    let mut player = Player::at("board=GGG.R/G_RRR");
    player.taps("Mend it").sees("cannot be won").taps("Clear");
    strokes(
        strokes(strokes(&mut player, "Paint Frogs", 8, 8), "Paint the gap", 9, 9),
        "Paint Penguins",
        10,
        10,
    );
    names(player.taps("Name"), " Żaby \"1\" ; #2 ").sees("Making Żaby \"1\" ; #2\n");
    player.taps("Play").sees("Żaby").types("021").sees("Solved!").key(Key::Escape).taps("Keep");
    let mut later = player.comes_back_to("");
    later.taps("More puzzles").taps("Make").sees("G_R").key(Key::Escape).taps("My shelf");
    later
        .taps("Żaby \"1\" ; #2, Take turns, Won in 3")
        .key(Key::Escape)
        .taps("More about")
        .taps("Rename");
    names(&mut later, "Hop")
        .taps("Remove")
        .taps("Keep it")
        .taps("Remove")
        .sees("Hop will be gone")
        .taps("Remove");
    assert!(later.sees("My shelf").app.cx.save.shelf.puzzles.is_empty());
}

#[test]
fn a_look_at_another_puzzle_leaves_the_draft_alone_and_another_windows_draft_is_followed() {
    let mut player = maker();
    let draft = strokes(&mut player, "Paint Frogs", 7, 8).app.cx.save.shelf.draft.clone();
    let mut later = player.comes_back_to("game=hoppsansa");
    later.types("e").sees("Par 23").key(Key::Escape);
    assert_eq!(later.app.cx.save.shelf.draft, draft);
    player.app.follow(|cx| cx.change(Change::Draft(Draft::default())));
    player.sees("blank sheet").taps("Undo").sees("\nGG\n");
}

#[test]
fn a_draft_that_another_puzzle_covers_goes_on_the_shelf_or_is_warned_of() {
    for (draft, words, shelved) in [("GG_R", "on your shelf", 1), ("GG", "replaces your", 0)] {
        let sketch = Sketch::read(draft, Rules::Classic).unwrap();
        let mut player = Player::at("game=hoppsansa");
        player.app.cx.change(Change::Draft(Draft { sketch, ..Draft::default() }));
        assert_eq!(player.types("e").sees(words).app.cx.save.shelf.puzzles.len(), shelved);
    }
}

#[test]
fn a_name_stops_at_its_limit_and_going_back_keeps_the_old_one() {
    let mut player = maker();
    player.taps("Name").key(Key::Backspace).key(Key::Enter).sees("Name your puzzle");
    player.app.type_in(&"a\n".repeat(5000));
    player.sees("as long as it can be").key(Key::Escape).sees("Making My puzzle");
    player.taps("Name").app.type_in("蛙");
    player.sees("will show as ?");
}

#[test]
fn what_is_shared_opens_for_a_friend_from_a_link_or_a_command_and_goes_on_their_shelf() {
    for name in ["Plain", "Żaby & <b>100%</b>!", "$(rm) `x` \"y\" 'z'?", "--seed 1 +#."] {
        let mut player = Player::at("board=GOTG/_ROR/.HX.&rules=classic");
        let effects = names(player.types("e").taps("Name"), name).taps("Share").effects();
        let Some(&Effect::Invite(place)) =
            effects.iter().find(|it| matches!(it, Effect::Invite(_)))
        else {
            panic!("{effects:?}")
        };
        for site in [None, Some("https://example.org/hoppski/")] {
            let link = Options { place, ..Options::default() }.invitation(site);
            assert!(!link.contains(['$', '`', '"', '\'', '<', '!', '(']), "{link}");
            let (options, mistakes) = Options::from_pasted(
                &format!("Stuck? Try this:\n{link}. Good luck!"),
                Library::find,
            );
            assert_eq!((options.place, mistakes), (place, Vec::new()), "{link}");
        }
        let mut friend = Player::at("");
        friend.app.visit(place);
        friend.sees(name).app.visit(Place::Named(place.puzzle(), Name::default()));
        assert_eq!(friend.app.cx.save.shelf.puzzles, [(place.puzzle(), Name::new(name).unwrap())]);
    }
}

#[test]
fn whatever_else_is_pasted_is_understood_or_named() {
    let pasted = |text: &str| Options::from_pasted(text, Library::find);
    assert_eq!(pasted(" gg_rr\n").0.place, Player::at("board=GG_RR").app.place());
    assert_eq!(
        pasted("`hoppski skiball --day 2027-03-01`").0.place,
        Player::at("mode=pier&day=2027-03-01").app.place()
    );
    for nothing in ["", "Hello?", &"é".repeat(1_000_000)] {
        assert_eq!(pasted(nothing), (Options::default(), Vec::new()));
    }
    for (text, mistake) in [
        ("x?board=GG_RR&name=aaaaaaaaaaaaaaaaaaaaaaaaa", "1 to 24 letters"),
        ("x?name=Hop&board=GG", "no gap"),
        ("x?day=2027-02-30", "such as 2027-03-01"),
        ("x?day=2027-03-01&seed=4", "day or seed"),
    ] {
        assert!(pasted(text).1[0].contains(mistake), "{:?}", pasted(text));
    }
}
