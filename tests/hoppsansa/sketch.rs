use crate::measure::plain_search;
use glam::ivec2;
use hoppski::model::hoppsansa::{Cell, Names, Position, Rules, Sketch, Verdict, trail};
use oorandom::Rand32;

#[test]
fn the_verdict_is_par_or_that_there_is_no_win_or_what_is_missing() {
    for (text, rules, expected) in [
        ("", Rules::Hoppsansa, "A blank sheet"),
        ("GG", Rules::Hoppsansa, "needs one gap"),
        ("GG_", Rules::Hoppsansa, "needs some Reds"),
        ("GO_R", Rules::Hoppsansa, "come as a pair"),
        ("GTTH_R", Rules::Hoppsansa, "2 turtles or herons at most"),
        ("GGGGGG/T_RRRRR", Rules::Hoppsansa, "12 squares is the most"),
        ("GGGGGGGGG/_RRRRRRRR", Rules::Hoppsansa, "18 squares, and 17"),
        ("RR_GG", Rules::Hoppsansa, "home already"),
        ("GGG.R/G_RRR", Rules::Hoppsansa, "cannot be won"),
        ("GRG_RGR", Rules::Classic, "Under the other rules it can, with par 15"),
        ("GGG_RRR", Rules::Hoppsansa, "Par 23"),
    ] {
        let words = Sketch::read(text, rules).unwrap().judge().words(Names::default()).join(" ");
        assert!(words.contains(expected), "{text}: {words}");
    }
}

#[test]
fn every_level_can_be_started_from() {
    for level in trail().into_iter().flat_map(|chapter| chapter.levels) {
        assert_eq!(Sketch::of(level.puzzle).puzzle(), Ok(level.puzzle));
    }
}

#[test]
fn any_painting_has_one_gap_at_most_reads_back_and_is_judged_as_a_plain_search_would() {
    let (mut random, mut judged) = (Rand32::new(14), 0);
    for rules in Rules::ALL.into_iter().cycle().take(300) {
        let mut sketch = Sketch::blank(rules);
        for _ in 0..14 {
            let [x, y, kind] = [4, 3, 14].map(|count| random.rand_range(0..count) as i32);
            let kind = if kind < 8 { kind } else { kind % 3 };
            sketch.paint(ivec2(x - 1, y), Cell::ALL[kind as usize]);
            let text = sketch.to_string();
            assert!(text.matches('_').count() <= 1);
            assert_eq!(Sketch::read(&text, rules), Ok(sketch.clone().centred()));
            let par = sketch.puzzle().map(|puzzle| plain_search(Position::start(puzzle), |_| true));
            match (sketch.judge(), par) {
                (Verdict::Par(par), Ok(Some(plain))) if par == plain => judged += 1,
                (Verdict::AtGoal, Ok(Some(0)))
                | (Verdict::Unwinnable(_), Ok(None))
                | (Verdict::Unfinished(_), Err(_)) => {}
                wrong => panic!("{text}: {wrong:?}"),
            }
        }
    }
    assert!(judged > 20, "{judged}");
}
