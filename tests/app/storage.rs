//! Windows over a real save: what each shows of the other's work, and of its own troubles.

use crate::player::{Player, SHORTEST_WIN};
use crate::skiball::{FIFTY, PRESS, shoot_ten};
use hoppski::platform::{Risk, Storage, Transferred};
use hoppski::save::Autosave;
use hoppski::scene::{Effect, safekeeping};
use hoppski::ui::Key;
use std::fs;
use tempfile::TempDir;

struct Window(Player, Autosave);

impl Window {
    fn open(folder: &TempDir, query: &str) -> Window {
        let autosave = Autosave::open(Storage::in_folder(folder.path().into()));
        Window(Player::with(autosave.save().clone(), query), autosave)
    }

    /// Stores its own changes and takes up the others', as the loop does between inputs.
    fn settles(&mut self) -> &mut Player {
        let Window(player, autosave) = self;
        for effect in player.effects() {
            if let Effect::Keep(change) = effect {
                autosave.keep(change);
            }
        }
        autosave.flush();
        autosave.look();
        while let Some(news) = autosave.poll() {
            player.app.follow(|cx| safekeeping::hear(news, cx));
        }
        player
    }

    fn plays(&mut self, play: impl FnOnce(&mut Player) -> &mut Player) -> &mut Player {
        play(self.settles());
        self.settles()
    }
}

#[test]
fn a_window_takes_up_another_windows_moves_before_it_shows_or_changes_them() {
    let folder = TempDir::new().unwrap();
    let (mut menu, mut game) = (Window::open(&folder, ""), Window::open(&folder, "game=hoppsansa"));
    game.plays(|player| player.types(&SHORTEST_WIN[..12]));
    menu.plays(|player| player.taps("Hoppsansa").taps("Hint")).sees("Moves: 12");
    menu.plays(|player| player.types(&SHORTEST_WIN[12..13]));
    game.plays(|player| player.sees("Moves: 13").types(&SHORTEST_WIN[13..]));
    assert_eq!(menu.settles().sees("You won").app.cx.save.games.len(), 1);
}

#[test]
fn a_window_follows_another_windows_theme_unless_it_was_given_its_own() {
    let folder = TempDir::new().unwrap();
    let [mut one, mut other, mut guest] =
        ["", "", "theme=handheld"].map(|query| Window::open(&folder, query));
    one.plays(|player| player.types("tt"));
    assert_eq!(other.settles().app.cx.themes.current().id, "fair");
    assert_eq!(guest.settles().app.cx.themes.current().id, "handheld");
    assert_eq!(one.settles().app.cx.save.settings.theme, "fair");
}

#[test]
fn two_windows_take_turns_at_one_game_of_skiball() {
    let folder = TempDir::new().unwrap();
    let mut windows = [(); 2].map(|()| Window::open(&folder, "game=skiball"));
    for shot in 0..10 {
        windows[shot % 2].plays(|player| player.shoots(PRESS, FIFTY));
    }
    windows[0].settles().sees("Score: 500\nGame over");
}

#[test]
fn a_record_is_one_only_against_the_real_best() {
    let folder = TempDir::new().unwrap();
    let mut slow = Window::open(&folder, "game=skiball");
    slow.plays(|player| shoot_ten(player, (200, 580)).waits(1.0).key(Key::Escape));
    Window::open(&folder, "").plays(|player| shoot_ten(player.taps("SkiBall"), FIFTY));
    let player = slow.plays(|player| shoot_ten(player.taps("SkiBall"), (200, 567)).waits(1.0));
    player.does_not_see("New record").sees("Best: 500");
}

#[test]
fn a_reset_clears_every_window_but_other_play_leaves_a_result_up() {
    let folder = TempDir::new().unwrap();
    let (mut winner, mut other) =
        (Window::open(&folder, "game=hoppsansa"), Window::open(&folder, "board=GG_RR"));
    winner.plays(|player| player.types(SHORTEST_WIN));
    other.plays(|player| player.types("1"));
    winner.settles().sees("You won");
    Window::open(&folder, "").plays(|player| player.taps("Settings").taps("Reset").taps("Erase"));
    winner.settles().sees("Moves: 0");
    other.settles().sees("Moves: 0");
}

#[test]
fn trouble_is_told_again_on_leaving_a_game_and_reset_does_not_claim_to_have_erased() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.txt"), "version = 99").unwrap();
    let mut window = Window::open(&folder, "game=hoppsansa");
    let player = window.settles().sees("not being kept");
    player.waits(3.0).types("2").does_not_see("not being kept");
    player.key(Key::Escape).sees("not being kept").waits(3.0).key(Key::Fullscreen);
    player
        .taps("Settings")
        .taps("Reset")
        .taps("Erase")
        .does_not_see("erased")
        .sees("what is stored has not");
}

#[test]
fn a_browser_that_erases_saves_is_mentioned_once_when_there_is_something_to_lose() {
    for (risk, words) in [(Risk::AfterAWeek, "seven days"), (Risk::InAFrame, "inside another site")]
    {
        let mut player = Player::at("board=G_R");
        player.app.cx.safekeeping.risk = Some(risk);
        player.types("02").does_not_see(words).types("1").sees(words);
        let offer = player.app.cx.notice.button(player.app.around_notice()).unwrap();
        player.taps_at(offer.face.place.centre()).taps("Save to a file");
        assert!(player.effects().iter().any(
            |effect| matches!(effect, Effect::SaveToFile(text) if text.contains("G_R = 2 1 3"))
        ));

        let mut player = player.comes_back_to("");
        player.app.cx.safekeeping.risk = Some(risk);
        player.waits(1.0).does_not_see(words);
    }
}

#[test]
fn a_loaded_file_is_merged_or_the_player_is_told_why_not() {
    let sample = include_str!("../save/version-1.txt");
    let mut player = Player::at("game=skiball");
    for (text, told) in [
        ("Dear diary", "not a file of Hoppski progress"),
        ("version = 99", "newer Hoppski"),
        (sample, "have been added"),
        (sample, "already have all"),
        (&sample.replace("10 13 3", "10 13"), "Line 38: it needs 3 numbers"),
    ] {
        player
            .waits(1.0)
            .app
            .follow(|cx| safekeeping::receive(Transferred::Loaded(Ok(text.into())), cx));
        player.sees(told);
    }
    player.sees("Score: 40");
}
