use crate::player::Player;
use hoppski::model::day::Day;
use hoppski::model::hoppsansa::{Position, Solver};
use hoppski::save::{Change, Feat, Reading, Save};
use hoppski::scene::{Effect, Place, boast};
use hoppski::ui::{Key, Look};

/// With days done and begun, a shelf and a draft.
pub fn busy_save() -> Save {
    Reading::of(include_str!("../save/version-3.txt")).unwrap().save
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn on(date: &str) -> Player {
    let mut player = Player::at("");
    player.reads_clock(date).taps("Today");
    player
}

fn solution(player: &Player) -> String {
    let puzzle = player.app.place().puzzle();
    let moves = Solver::new(puzzle).solution(Position::start(puzzle)).unwrap();
    moves.iter().map(|hop| hop.from.to_string()).collect()
}

fn solves(player: &mut Player) -> &mut Player {
    let moves = solution(player.taps("The puzzle"));
    player.types(&moves).sees("Solved!").key(Key::Escape)
}

#[test]
fn a_win_marks_the_day_and_days_in_a_row_make_a_streak() {
    let mut player = on("2027-03-01");
    assert_eq!(player.button("Share").unwrap().look, Look::Disabled);
    solves(&mut player).sees("Day 1 of a streak");
    player.reads_clock("2027-03-02").sees("Tuesday 2 March 2027").sees("Play today to make it 2");
    solves(&mut player).sees("2 days in a row");
    player.reads_clock("2027-03-04").sees("start a streak");
    solves(player.taps("Wednesday 3 March").sees("Another day")).sees("Play today to make it 4");
    player.taps("Friday 5 March").sees("has not come yet").sees("Wednesday 3 March");
    assert!(
        player
            .comes_back_to("")
            .reads_clock("2027-03-09")
            .taps("Today")
            .button("Monday 1 March 2027, done")
            .is_some()
    );
}

#[test]
fn a_game_left_open_overnight_counts_for_its_own_day() {
    let mut player = on("2027-03-01");
    let moves = solution(player.taps("The puzzle"));
    player.types(&moves[..3]).reads_clock("2027-03-02").sees("Moves: 3");
    let mut later = player.comes_back_to("");
    later.reads_clock("2027-03-02").taps("Continue").taps("Mon 1 Mar, Move 4");
    for mut player in [player, later] {
        let days = &player.types(&moves[3..]).app.cx.save.records.days;
        assert_eq!(
            days.puzzle(day("2027-03-01")),
            Some(Feat::Puzzle { moves: moves.len(), stars: 3 })
        );
        assert!(!days.is_done(day("2027-03-02")));
    }
}

#[test]
fn a_clock_that_goes_back_hides_nothing() {
    let mut player = on("2027-03-10");
    let moves = solution(solves(&mut player).reads_clock("2027-03-11").taps("The puzzle"));
    player.types(&moves[..1]).key(Key::Escape).reads_clock("2027-03-08");
    player
        .taps("Wednesday 10 March 2027, done")
        .taps("Thursday 11")
        .taps("The puzzle")
        .sees("Moves: 1");
}

#[test]
fn a_win_that_was_shown_does_not_count_and_a_worse_one_spoils_nothing() {
    let mut player = on("2027-03-01");
    player.taps("The puzzle").types("s").waits(8.0).sees("with help");
    assert!(!player.app.cx.save.records.days.is_done(day("2027-03-01")));
    let best = solves(player.key(Key::Escape)).app.cx.save.records.clone();
    let moves = solution(player.taps("The puzzle"));
    player.types("h").types(&moves).sees("For three stars");
    assert_eq!(player.app.cx.save.records, best);
}

#[test]
fn the_days_pier_is_the_same_from_the_page_and_the_link_and_counts() {
    let mut player = on("2027-03-01");
    assert_eq!(
        player.taps("The Pier").app.place(),
        Player::at("game=skiball&day=2027-03-01").app.place()
    );
    player.waits(0.55);
    (0..6).for_each(|_| _ = player.shoots((20, 600), (20, 510)));
    let feat = player.waits(5.0).app.cx.save.records.days.pier(day("2027-03-01"));
    assert_eq!(feat, Some(Feat::Pier { booths: 0, total: 0 }));
}

#[test]
fn the_result_is_a_few_lines_with_no_move_in_them() {
    let mut player = on("2027-03-02");
    for date in ["2027-03-01", "2027-03-02"] {
        player.app.cx.change(Change::Day(day(date), Feat::Pier { booths: 5, total: 12_340 }));
    }
    let effects = solves(&mut player).taps("Share my result").effects();
    assert!(effects.iter().any(
        |it| matches!(it, Effect::Invite(Place::Daily(daily)) if daily.day == day("2027-03-02"))
    ));
    let expected = "Hoppski, Tuesday 2 March 2027\n🐸 ⭐⭐⭐ 11 moves\n🎡 🟩🟩🟩🟩🟩⬜⬜⬜ 12,340\n🔥 2 days in a row\n";
    assert_eq!(boast::about(day("2027-03-02"), &player.app.cx).unwrap(), expected);
}
