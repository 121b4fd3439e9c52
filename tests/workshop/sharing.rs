//! Zips and templates.

use super::*;
use hoppski::theme::{BUILT_IN, archive, zip_of};
use pollster::block_on;

#[track_caller]
fn assert_looks_alike(copy: &Theme, original: &Theme) {
    assert_eq!((&copy.sides, &copy.palette), (&original.sides, &original.palette));
    for art in Art::ALL {
        let [copied, own] = [copy, original].map(|theme| theme.picture(art).map(|it| &it.bytes));
        assert!(copied == own, "{art:?} of {}", original.name);
    }
}

fn zip_named(name: &str) -> [(&'static str, Vec<u8>); 1] {
    let files = [
        ("green.png", png(YELLOW)),
        ("red.png", png(BLUE)),
        ("theme.txt", format!("name = {name}").into()),
    ];
    [("friend.zip", archive::pack(&files.map(|(name, bytes)| (name.into(), bytes))).unwrap())]
}

#[test]
fn a_friend_gets_the_same_theme_from_the_zip() {
    let homes = [Home::new(), Home::new()];
    let [mut maker, mut friend] = [0, 1].map(|who| homes[who].at_the_themes());
    maker
        .drops_two_pictures()
        .names("Reds", "Dogs")
        .chooses("Turn round")
        .chooses("Handheld")
        .chooses("Save");
    let zip = block_on(zip_of(&maker.theme().kit)).unwrap();
    assert_looks_alike(
        friend.drops(&[("From Zoë.ZIP", zip)]).sees("My theme is saved").theme(),
        maker.theme(),
    );
}

#[test]
fn a_template_of_any_theme_looks_the_same_and_has_its_pictures_as_files() {
    let home = Home::new().with_theme("Pets");
    for id in BUILT_IN.into_iter().chain(home.theme("Pets").to_str()) {
        let [mut artist, mut onlooker] = [0, 1].map(|_| home.at_the_themes());
        for player in [&mut artist, &mut onlooker] {
            player.app.cx.themes.choose(id);
            player.waits_for_files();
        }
        let copy = artist.chooses("Share").chooses("Make a template").theme();
        assert_eq!(copy.name, format!("{} copy", onlooker.theme().name));
        assert_looks_alike(copy, onlooker.theme());
        assert!(Path::new(&copy.id).join("court.png").is_file());
    }
}

#[test]
fn a_namesake_replaces_nothing_unasked() {
    let home = Home::new().with_theme("Pets");
    let mut player = home.at_the_themes();
    player.drops(&zip_named("pets")).sees("You already have").key(Key::Escape);
    assert_eq!(names_in(&home.theme("")), ["Pets"]);
    player.drops(&zip_named("Pets")).chooses("Keep both");
    assert_eq!(names_in(&home.theme("")), ["Pets", "Pets 2"]);
    player.drops(&zip_named("Pets")).chooses("Replace mine");
    assert_eq!(
        (Path::new(&player.theme().id), colours(player.theme())),
        (&*home.theme("Pets"), [YELLOW, BLUE])
    );
    assert_eq!(names_in(&home.0.path().join("removed themes/Pets")), ["Green.jpg", "red.png"]);
}

#[test]
fn no_name_leads_out_of_the_themes_folder() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    for name in ["../up", "/root", "..", "C:\\drive", ".hidden", "__MACOSX", &"🐸".repeat(40)] {
        assert_eq!(player.drops(&zip_named(name)).theme().name, name);
    }
    assert_eq!(names_in(home.0.path()), ["themes"]);
    assert_eq!(
        names_in(&home.theme(""))[..6],
        ["C  drive", "MACOSX", "My theme", "hidden", "root", "up"]
    );
}

#[test]
fn a_bad_zip_is_named_with_its_cause_and_leaves_nothing_behind() {
    let home = Home::new();
    let mut player = home.at_the_themes();
    player.drops(&[("a.zip", b"PK".into())]).sees("a.zip: damaged, or not a zip file");
    player.drops(&[("b.zip", archive::pack(&[]).unwrap())]).sees("There is no picture in that");
    player.drops(&zip_named("Pets\nnonsense")).sees("theme.txt: line 2");
    assert!(names_in(home.0.path()).is_empty() && player.theme().id == "pond");
}
