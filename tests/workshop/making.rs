//! The workshop's page.

use super::*;
use hoppski::area::Area;
use hoppski::theme::Shape;
use hoppski::ui::{Figure, Font};

#[test]
fn two_pictures_become_a_named_theme_that_is_there_next_time() {
    let home = Home::new();
    let mut player = home.launch(Save::default(), "game=hoppsansa");
    player.types("2").drops_two_pictures().sees("Workshop");
    player.names("Greens", "Koty").names("Reds", "Псы").names("My theme", "Pets: #1 / \"best\"");
    player
        .chooses("Night fair")
        .chooses("Save")
        .sees("is saved")
        .sees("Псы to move")
        .sees("Moves: 1");

    let again = home.launch(player.app.cx.save.clone(), "");
    let theme = again.theme();
    assert_eq!((theme.name.as_str(), theme.kit.base()), ("Pets: #1 / \"best\"", "fair"));
    assert_eq!(colours(theme), [BLUE, YELLOW]);
    assert_eq!(names_in(Path::new(&theme.id)), ["green.png", "red.png", "theme.txt"]);
    assert_eq!(Path::new(&theme.id).parent(), Some(&*home.theme("")));
}

#[test]
fn pictures_may_come_one_at_a_time_and_their_names_decide_nothing() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player
        .drops(&[("red.png", png(BLUE))])
        .sees("Now add a picture")
        .chooses("Save")
        .sees("Workshop");
    player.drops(&[("green.png", png(YELLOW))]);
    assert_eq!((colours(player.draft()), player.app.depth()), ([BLUE, YELLOW], 2));
}

#[test]
fn every_change_shows_and_can_be_undone() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player.drops_two_pictures().names("Greens", "Cats").chooses("Swap").sees("Greens against Cats");
    assert_eq!(colours(player.draft()), [YELLOW, BLUE]);
    assert_eq!(colours(player.chooses("Turn round").draft()), [BLACK, BLUE]);
    let shapes = ["Round", "Cut out"].map(|label| player.chooses(label).draft().shapes[0]);
    assert_eq!(shapes, [Some(Shape::CutOut), Some(Shape::Whole)]);
    player.chooses("Undo").chooses("Undo").key(Key::Undo).key(Key::Undo).sees("Cats against Reds");
    assert_eq!(colours(player.draft()), [BLUE, YELLOW]);
}

#[test]
fn a_name_that_is_left_as_it_was_does_not_follow_a_swap() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player.drops_two_pictures().names("Reds", "Reds").chooses("Swap").sees("Greens against Reds");
}

#[test]
fn one_scenery_does_not_show_through_another() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player.chooses("Share").chooses("Make a template").key(Key::Escape);
    let (draft, fair) =
        (player.chooses("Change").chooses("Night fair").draft(), Theme::built_in("fair"));
    for art in [Art::Backdrop, Art::Foreground, Art::Pads] {
        assert!(draft.picture(art).unwrap().bytes == fair.picture(art).unwrap().bytes, "{art:?}");
    }
    let photos = ["green.png", "red.png", "backdrop.png"].map(|name| (name, png(BLUE)));
    assert!(home.at_the_themes().drops(&photos).theme().picture(Art::Foreground).is_none());
}

#[test]
fn going_back_loses_no_draft_and_changes_no_theme() {
    let home = Home::new().with_theme("Pets");
    let mut player = home.at_the_themes();
    player.drops_two_pictures().names("Greens", "Cats").key(Key::Escape);
    player.chooses("Pets").chooses("Change").names("Reds", "Dogs").key(Key::Escape);
    assert_eq!(player.theme().sides, ["Greens", "Reds"]);
    player.chooses("Finish mine").sees("Cats against Reds").key(Key::Escape);
    player.chooses("Change").sees("Greens against Dogs");
}

#[test]
fn an_unfinished_theme_outlasts_the_game_until_it_is_saved() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player.drops(&[("cat.png", png(BLUE))]).names("Greens", "Cats").chooses("Night fair");

    let mut player = home.at_the_themes();
    assert_eq!(player.app.cx.themes.offers().len(), 4);
    player.chooses("Finish mine").sees("My theme: Cats against Reds").sees("Now add a picture");
    player.drops(&[("dog.png", png(YELLOW))]);

    let mut player = home.at_the_themes();
    let theme = player.chooses("Finish mine").chooses("Save").theme();
    assert_eq!((colours(theme), theme.kit.base()), ([BLUE, YELLOW], "fair"));
    assert!(home.at_the_themes().button("Make my own").is_some());
    assert_eq!(names_in(home.0.path()), ["themes"]);
}

#[test]
fn an_unfinished_theme_goes_only_when_it_is_cleared_which_can_be_undone() {
    let home = Home::new().with_theme("Pets");
    let mut other_window = home.at_the_themes();
    home.at_the_themes().drops_two_pictures();
    other_window.chooses("Make my own").key(Key::Escape);
    other_window.chooses("Pets").chooses("Change").chooses("Swap").chooses("Save");

    let mut player = home.at_the_themes();
    player.chooses("Finish mine").key(Key::Undo).chooses("Clear").sees("Add two drawings");
    assert!(home.at_the_themes().button("Make my own").is_some());
    assert_eq!(colours(player.chooses("Undo").draft()), [BLUE, YELLOW]);
    assert!(home.at_the_themes().button("Finish mine").is_some());
}

#[test]
fn a_draft_that_is_not_on_show_leaves_the_pictures_as_they_are() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    let edition = player.app.cx.themes.edition();
    home.at_the_themes().drops_two_pictures();
    assert!(player.comes_back_to_the_window().button("Finish mine").is_some());
    assert!(player.app.cx.themes.edition() == edition);
}

#[test]
fn two_windows_take_turns_at_one_unfinished_theme() {
    let home = Home::new();
    let (mut one, mut other) = (home.at_the_themes(), home.at_the_themes());
    one.drops_two_pictures();
    other.comes_back_to_the_window().chooses("Finish mine").chooses("Swap");
    assert_eq!(colours(one.comes_back_to_the_window().draft()), [YELLOW, BLUE]);
    assert_eq!(colours(one.comes_back_to_the_window().chooses("Undo").draft()), [BLUE, YELLOW]);
    other.comes_back_to_the_window().chooses("Save");
    one.comes_back_to_the_window().sees("Add two drawings");
    assert!(home.at_the_themes().button("Make my own").is_some());
}

#[test]
fn a_file_that_is_no_use_is_named_and_the_others_are_taken() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player
        .drops(&[("notes.pdf", b"%PDF".into())])
        .sees("notes.pdf: damaged, or not")
        .does_not_see("Workshop");
    let heic = b"\0\0\0\x18ftypheic".to_vec();
    player.drops(&[("a.heic", heic), ("b.png", png(BLUE)), ("c.png", png(BLUE))]);
    player.sees("a.heic: HEIC pictures").sees("c.png stayed out").sees("Now add a picture");
}

#[test]
fn a_name_that_could_not_be_read_back_is_refused() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player
        .drops_two_pictures()
        .names("Greens", "#fff")
        .sees("cannot keep that name")
        .sees("Greens against");
}

#[test]
fn a_draft_that_cannot_be_saved_is_still_there() {
    let home = Home::new();
    fs::write(home.0.path().join("themes"), "in the way").unwrap();
    let mut player = home.at_the_themes();
    player.drops_two_pictures().chooses("Save").sees("could not be saved").chooses("Finish mine");
    assert_eq!(colours(player.draft()), [BLUE, YELLOW]);
}

#[test]
fn a_new_theme_is_in_view_in_every_window_whichever_leaf_was() {
    for window in WINDOWS {
        let home = ["A", "B", "C", "D"].into_iter().fold(Home::new(), Home::with_theme);
        let mut player = home.at_the_themes();
        player.app.resize(window);
        player.chooses("Next page").chooses("Previous page");
        for name in ["My theme, in use", "My theme 2, in use"] {
            player.drops_two_pictures().chooses("Save");
            assert!(player.button(name).is_some(), "{name} in {window}");
        }
    }
}

#[test]
fn the_buttons_are_on_the_stage_apart_and_large_enough_in_every_window() {
    let overlap = |one: Area, other: Area| {
        one.corner()
            .max(other.corner())
            .cmplt((one.corner() + one.size()).min(other.corner() + other.size()))
            .all()
    };
    let home = Home::new().with_theme("A").with_theme("B").with_theme("C");
    for (window, page) in
        WINDOWS.into_iter().flat_map(|it| ["Pond", "Make my own", "Share"].map(|page| (it, page)))
    {
        let mut player = home.at_the_themes();
        player.app.resize(window);
        let app = &player.chooses(page).app;
        for (index, face) in app.buttons().iter().enumerate() {
            let (place, context) = (face.place, format!("{face:?} in {window}"));
            assert!(
                place.corner().min_element() >= 0 && place.size().min_element() >= 20,
                "{context}"
            );
            assert!((place.corner() + place.size()).cmple(app.stage().size).all(), "{context}");
            assert!(
                !app.buttons()[..index].iter().any(|other| overlap(place, other.place)),
                "{context}"
            );
            let is_worded = face.look != hoppski::ui::Look::Bare && place.w > place.h;
            assert!(!is_worded || Font::Plain.width(&face.label) <= place.w - 6, "{context}");
        }
    }
}

#[test]
fn the_pieces_watch_skiball() {
    let home = Home::new();
    let mut player = home.launch(Save::default(), "game=skiball");
    let photos = |player: &mut Player| {
        player.picture().iter().filter(|quad| matches!(quad.figure, Figure::Picture(_))).count()
    };
    assert_eq!(photos(&mut player), 0);
    assert_eq!(photos(player.drops_two_pictures().chooses("Save").sees("Shots left")), 2);
}
