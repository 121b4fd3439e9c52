//! The themes folder, which an artist also works in.

use super::*;

#[test]
fn a_saved_change_shows_on_coming_back_and_a_broken_one_leaves_the_theme_as_it_was() {
    let home = Home::new().with_theme("Pets");
    let mut player = home.at_the_themes();
    player.chooses("Pets");
    for (picture, shown, warns) in
        [(png(BLUE), BLUE, false), (vec![], BLUE, true), (png(YELLOW), YELLOW, false)]
    {
        player.app.cx.notice = Default::default();
        fs::write(home.theme("Pets").join("red.png"), picture).unwrap();
        assert_eq!(colours(player.comes_back_to_the_window().theme())[1], shown);
        assert_eq!(player.app.status().contains("red.png: the file is empty"), warns);
    }
}

#[test]
fn saving_moves_aside_the_files_that_it_replaces_and_touches_no_other() {
    let home = Home::new().with_theme("Pets");
    let folder = home.theme("Pets");
    fs::write(folder.join("theme.txt"), "; Mine\ngreen = Cats").unwrap();
    fs::write(folder.join("green.aseprite"), "layers").unwrap();
    let mut player = home.at_the_themes();
    player.chooses("Pets").chooses("Change").chooses("Turn round").chooses("Save");
    assert_eq!(colours(player.theme()), [BLACK, YELLOW]);
    assert_eq!(
        names_in(&folder),
        ["earlier", "green.aseprite", "green.png", "red.png", "theme.txt"]
    );
    for name in ["Dogs", "Wolves"] {
        let old = player.theme().sides[1].clone();
        player.chooses("Change").names(&old, name).chooses("Save");
    }
    assert_eq!(player.theme().sides, ["Cats", "Wolves"]);
    assert_eq!(names_in(&folder.join("earlier")), ["2 theme.txt", "Green.jpg", "theme.txt"]);
    assert_eq!(fs::read(folder.join("earlier/Green.jpg")).unwrap(), png(BLUE));
    assert_eq!(fs::read(folder.join("earlier/theme.txt")).unwrap(), b"; Mine\ngreen = Cats");
}

#[test]
fn removing_asks_and_keeps_the_files() {
    let home = Home::new().with_theme("Pets");
    let mut player = home.at_the_themes();
    player.chooses("Pets").chooses("Remove").chooses("Keep it");
    assert_eq!(player.theme().name, "Pets");
    player.chooses("Remove").chooses("Remove");
    assert!(player.button("Pets").is_none() && player.app.cx.save.settings.theme == "pond");
    assert_eq!(names_in(&home.0.path().join("removed themes/Pets")), ["Green.jpg", "red.png"]);
}

#[test]
fn a_deleted_theme_is_mentioned_once() {
    let home = Home::new().with_theme("Pets");
    let save = home.at_the_themes().chooses("Pets").app.cx.save.clone();
    fs::remove_dir_all(home.theme("Pets")).unwrap();
    let save = home.launch(save, "").sees("Pets is no longer there").app.cx.save.clone();
    home.launch(save, "").does_not_see("Pets");
}

#[test]
fn of_many_themes_only_those_in_view_and_the_chosen_one_are_read() {
    let home = (10..80).fold(Home::new(), |home, number| home.with_theme(&number.to_string()));
    let mut player = home.at_the_themes();
    player.chooses("Previous page").chooses("79");
    let offers = player.app.cx.themes.offers().iter().skip(4);
    let read: Vec<_> = offers.filter(|offer| offer.is_read).map(|offer| &offer.name).collect();
    assert_eq!(read, ["10", "76", "77", "78", "79"]);
    assert_eq!(player.theme().name, "79");
}
