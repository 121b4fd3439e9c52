//! The Pier's rules.

use glam::{IVec2, ivec2};
use hoppski::model::skiball::pier::{self, Deed, Gain, Kind, Prize, Reason, piers};
use hoppski::model::skiball::{Game, Mode, Pull};
use oorandom::Rand32;

/// Shoots at a spot, to within a unit, allowing for the wind.
fn shoot_at(game: &mut Game, spot: IVec2) -> i32 {
    let spot = spot - game.wind();
    let x = 200 + spot.x.rem_euclid(4);
    let pull = Pull::new((spot.x + 3 * x) / 4, ivec2(x, (2001 - spot.y) / 3));
    game.shoot(pull, 0).unwrap().points
}

/// The middle of the best target that pays.
fn best_spot(game: &Game) -> IVec2 {
    game.targets(700).iter().filter(|it| it.pays).max_by_key(|it| it.value).unwrap().centre
}

fn play_booth(game: &mut Game) {
    while !game.is_over() {
        shoot_at(game, best_spot(game));
    }
}

/// The second booth of a run, at Sea Breeze, with this prize. Its rings are round [`BULL`].
fn with(id: &str) -> Game {
    let second = |seed| {
        let mut game = Game::new(Mode::Pier(0), seed, 1);
        play_booth(&mut game);
        game.with(Prize::of_id(id).unwrap()).filter(|game| game.lane().id == "sea-breeze")
    };
    (0..2000).find_map(second).unwrap()
}

const BULL: IVec2 = ivec2(200, 260);

#[test]
fn each_prize_pays_what_its_line_says() {
    let (fifty, thirty, ten, rim) = ((200, 260), (200, 296), (200, 370), (220, 260));
    let check = |id, spots: &[(i32, i32)], expected: &[i32]| {
        let mut game = with(id);
        let paid: Vec<_> = spots.iter().map(|&spot| shoot_at(&mut game, spot.into())).collect();
        assert_eq!(paid, expected, "{id}");
    };
    check("splitter", &[fifty], &[50 + 20 + 20]);
    check("mirror-ball", &[(170, 260)], &[60]);
    check("bouncer", &[thirty], &[30 + 50]);
    check("boomerang", &[fifty], &[50 + 30]);
    check("cannonball", &[ten, fifty, fifty], &[10, 50 + 30, 50]);
    check("lead-ball", &[fifty], &[90]);
    check("goldfish", &[(356, 156)], &[100]);
    check("bell", &[(44, 160), fifty], &[180, 50]);
    check("rubber-duck", &[(294, 404)], &[150]);
    check("funnel", &[(200, 290)], &[50]);
    check("corks", &[fifty], &[75]);
    check("lantern", &[fifty, thirty], &[100, 30]);
    check("cushions", &[(16 - 200, 260)], &[100]);
    check("candyfloss", &[ten, (10, 480)], &[45, 0]);
    check("winkles", &[ten, fifty], &[90, 50]);
    check("concertina", &[fifty], &[50]);
    check("telescope", &[fifty, thirty], &[100, 30]);
    check("crown", &[fifty], &[50]);
    check("maracas", &[rim, fifty], &[150, 50]);
    check("parrot", &[fifty, fifty, ten], &[50, 150, 10]);
    check("hot-chips", &[fifty, fifty, ten, fifty], &[50, 100, 30, 50]);
    check("stick-of-rock", &[fifty, fifty], &[68, 71]);
    check("piggy-bank", &[fifty], &[62]);
    check("sandcastle", &[ten, ten], &[10, 25]);
    check("ice-cream", &[ten, ten], &[100, 82]);
    check("rocket", &[ten; 6], &[10, 10, 10, 10, 10, 50]);
    check("teddy", &[ten, fifty, fifty], &[10, 200, 50]);
    assert_eq!(with("spare-balls").shots_left(0), 9);
    assert!(!with("lead-ball").lane().is_windy());
}

#[test]
fn a_ball_that_bounces_on_leaves_its_first_landing() {
    for (id, lying) in [("bouncer", vec![1]), ("splitter", vec![0, 1, 2])] {
        let mut game = with(id);
        shoot_at(&mut game, BULL);
        assert_eq!(pier::lying(game.run().unwrap().landings()), lying);
    }
}

#[test]
fn the_goals_climb_and_there_are_prizes_enough() {
    assert!(piers().iter().all(|it| it.goals.len() == 8 && it.goals.is_sorted_by(|a, b| a < b)));
    assert!(Prize::all().count() >= 24);
    for pier in piers() {
        assert_eq!(pier.bonuses.len(), 7);
        assert!(pier.bonuses.iter().zip(&pier.goals).all(|(bonus, goal)| bonus > goal));
    }
}

/// Mostly good shots, some wild, and any prize.
fn random_run(seed: u64, check: impl Fn(&Game)) -> Game {
    let (mut game, mut random) =
        (Game::new(Mode::Pier(seed as usize % 3), seed, 1), Rand32::new(seed));
    while !game.is_finished() {
        if let Some(offer) = game.run().unwrap().offer() {
            game = game.with(offer[random.rand_range(0..3) as usize]).unwrap();
        }
        let reach = if random.rand_range(0..12) == 0 { 9000 } else { 6 };
        let slip = [(); 2].map(|()| random.rand_range(0..2 * reach) as i32 - reach as i32);
        let spot = best_spot(&game) + IVec2::from(slip);
        shoot_at(&mut game, spot);
        check(&game);
    }
    game
}

#[test]
fn every_count_adds_up_to_what_the_ball_is_paid() {
    for seed in 0..300 {
        random_run(seed, |game| {
            let (run, ball) = (game.run().unwrap(), game.balls().last().unwrap());
            let (mut points, mut multiplier) = (0, 1);
            for term in run.terms() {
                match term.gain {
                    Gain::Points(more) => points += more,
                    Gain::Boost(more) => multiplier += more,
                    Gain::Times(factor) => multiplier *= factor,
                }
                assert!(!matches!(term.reason, Reason::Prize(it) if !run.prizes().contains(&it)));
            }
            assert!(ball.points == points * multiplier || (points..=0).contains(&ball.points));
            assert_eq!(
                run.offer().is_some() || run.is_won(),
                game.is_over() && game.score(0) >= run.goal()
            );
        });
    }
}

#[test]
fn a_run_replays_from_its_seed_shots_and_choices() {
    let mut totals = 0;
    for seed in 0..100 {
        let played = random_run(seed, |_| {});
        let mut again = Game::new(played.mode(), seed, 1);
        for &deed in played.run().unwrap().deeds() {
            assert!(Prize::all().filter(|&prize| again.with(prize).is_some()).count() <= 4);
            match deed {
                Deed::Shot(pull, time) => assert!(again.shoot(pull, time).is_some()),
                Deed::Took(prize) => again = again.with(prize).unwrap(),
            }
        }
        assert_eq!(again, played);
        totals += played.run().unwrap().total();
    }
    assert_eq!(totals, 901_680, "a change here changes stored runs, and so the save format");
}

/// The first booth, passed with the bonus and without it.
fn both_offers(seed: u64) -> [Game; 2] {
    [true, false].map(|is_greedy| {
        let mut game = Game::new(Mode::Pier(0), seed, 1);
        while !game.is_over() {
            let is_content = !is_greedy && game.score(0) >= game.run().unwrap().goal();
            let spot = if is_content { ivec2(200, 600) } else { best_spot(&game) };
            shoot_at(&mut game, spot);
        }
        game
    })
}

#[test]
fn the_bonus_adds_a_prize_of_a_kind_that_the_others_lack_and_changes_none_of_them() {
    for seed in 0..100 {
        let [with, without] = both_offers(seed);
        let [four, three] = [&with, &without].map(|it| it.run().unwrap().offer().unwrap());
        assert_eq!((four.len(), &four[..3]), (4, &three[..]));
        assert!(with.with(four[3]).is_some() && without.with(four[3]).is_none());
        let has = |prizes: &[Prize], kind| prizes.iter().any(|it| it.kind() == kind);
        let has_all = [Kind::Ball, Kind::Court, Kind::Scoring].iter().all(|&it| has(&three, it));
        assert!(!three.contains(&four[3]) && (has_all || !has(&three, four[3].kind())));
    }
}

/// A run that has just taken this prize, and come to this lane.
fn arrival(id: &str, lane: &str) -> Game {
    let arrives = |seed| {
        let mut game = Game::new(Mode::Pier(0), seed, 1);
        let booth = game.run()?.lanes().iter().position(|it| it.id == lane)?;
        for next in 1..=booth {
            play_booth(&mut game);
            let first = game.run()?.offer()?[0];
            game = game.with(if next == booth { Prize::of_id(id)? } else { first })?;
        }
        Some(game)
    };
    (0..2000).find_map(arrives).unwrap()
}

#[test]
fn a_booth_says_what_a_prize_has_changed() {
    for (id, lane, word) in [
        ("lantern", "heartbeat", "Lantern"),
        ("lantern", "big-wheel", "Lantern"),
        ("lead-ball", "gale-warning", "Lead Ball"),
        ("corks", "shell-game", "Corks"),
        ("goldfish", "duck-shoot", "bowl"),
        ("bell", "coconut-shy", "bell"),
        ("rubber-duck", "clear-the-table", "duck"),
        ("lantern", "pendulum", "Aim for where"),
    ] {
        let game = arrival(id, lane);
        assert!(game.introduction().unwrap().contains(word), "{:?}", game.introduction());
    }
}

#[test]
fn a_prize_is_idle_only_where_the_court_gives_it_nothing() {
    for (id, lane, is_idle) in [
        ("parrot", "coconut-shy", true),
        ("parrot", "thin-ice", false),
        ("winkles", "coconut-shy", true),
        ("crown", "coconut-shy", false),
    ] {
        assert_eq!(Prize::of_id(id).unwrap().is_idle_on(arrival(id, lane).lane()), is_idle, "{id}");
    }
    assert!(Prize::of_id("crown").unwrap().is_idle_on(with("crown").lane()));
}
