use crate::measure::{effort, elements, needs, plain_search};
use hoppski::model::day::Day;
use hoppski::model::hoppsansa::{Daily, Position, Puzzle, WEEK};
use std::collections::HashMap;

fn days_from(first: &str) -> impl Iterator<Item = Day> {
    std::iter::successors(first.parse().ok(), |day: &Day| day.after())
}

/// Returns what the puzzle costs a player with no plan.
fn check(Daily { day, puzzle }: Daily) -> usize {
    let Puzzle { board, .. } = puzzle;
    let par = plain_search(Position::start(puzzle), |_| true).expect("it can be won");
    assert!(WEEK[day.weekday()].pars.contains(&par), "{day} has par {par}");
    assert!(board.squares() <= 12 && board.size().x <= 8 && board.size().y <= 4, "{day} {board}");
    let elements = elements(board);
    assert!(!elements.is_empty() && elements.chars().all(|it| needs(puzzle, it)), "{day} {board}");
    let times_par = effort(puzzle, par);
    assert!(times_par >= 3, "{day} {board} takes {times_par} times par");
    par * times_par
}

/// Stored results and shared links name only the date, so these must never change.
#[test]
fn the_generator_is_pinned() {
    let days = days_from("2027-03-01")
        .take(7)
        .chain(["2000-01-01", "2028-02-29", "2999-12-31"].map(|day| day.parse().unwrap()));
    let puzzles: Vec<_> = days
        .map(|day| Daily::of(day).puzzle)
        .map(|it| format!("{} {}", it.rules, it.board))
        .collect();
    assert_eq!(
        puzzles,
        [
            "hoppsansa _GROG/GORR.",
            "hoppsansa GO_GR/RRRGO",
            "hoppsansa TXG/GGR/R_R",
            "classic GGTR_/GHRR.",
            "hoppsansa TRG_./RGGGH",
            "classic G../HR./GT_/.RR",
            "classic GGROR/GR_OT",
            "hoppsansa RXH_G/GRRGR",
            "classic ORG/TOG/G_R",
            "hoppsansa .H_RO/GROGG"
        ]
    );
}

#[test]
fn the_week_grows_harder_from_monday_to_sunday() {
    let mut efforts = [0; 7];
    days_from("2027-01-04")
        .take(70)
        .for_each(|day| efforts[day.weekday()] += check(Daily::of(day)));
    assert!(efforts.is_sorted() && efforts[6] > 3 * efforts[0], "{efforts:?}");
}

#[test]
#[ignore = "takes a minute or two; .ci/run runs it"]
fn ten_years_of_puzzles_meet_the_standard_and_none_comes_twice_in_a_year() {
    let mut last_seen = HashMap::new();
    for (count, day) in days_from("2027-01-01").take(3653).enumerate() {
        let daily @ Daily { puzzle, .. } = Daily::of(day);
        check(daily);
        let earlier = last_seen.insert((puzzle.board, puzzle.rules), count);
        assert!(earlier.is_none_or(|earlier| count - earlier > 366), "{day}");
    }
    println!("{} different puzzles", last_seen.len());
}

#[test]
fn dates_are_read_strictly_and_follow_the_calendar() {
    let day = |text: &str| text.parse::<Day>().ok();
    for wrong in [
        "",
        "2027",
        "2027-02-29",
        "2027-13-01",
        "01-03-2027",
        "1999-12-31",
        "3000-01-01",
        "2027-03-01-1",
        "2027/03/01",
    ] {
        assert_eq!(day(wrong), None, "{wrong}");
    }
    let leap = day("2028-2-29").unwrap();
    assert_eq!(
        (leap.to_string().as_str(), leap.name().as_str()),
        ("2028-02-29", "Tuesday 29 February 2028")
    );
    assert_eq!(
        (leap.after(), leap.months_on(-2), leap.month().count()),
        (day("2028-03-01"), day("2027-12-01"), 29)
    );
    assert_eq!(
        (Day::numbered(leap.number()), day("2000-01-01").unwrap().before()),
        (Some(leap), None)
    );
    assert!(
        days_from("2027-01-01")
            .take(20)
            .all(|day| day.week() == day.after().unwrap().week() || day.weekday() == 6)
    );
}
