use crate::player::{Player, SHORTEST_WIN, WINDOWS};
use glam::{IVec2, Vec2};
use hoppski::model::hoppsansa::{Board, Puzzle, Rules, Solver, trail};
use hoppski::save::Save;
use hoppski::scene::Effect;
use hoppski::sound::Sound;
use hoppski::ui::{Event, Key};

const GAME: &str = "game=hoppsansa";

fn link(Puzzle { board, rules }: Puzzle) -> String {
    format!("board={board}&rules={rules}&lesson=off")
}

#[test]
fn every_trail_level_and_the_longest_row_are_won_by_tapping_in_every_window() {
    let longest = Puzzle { board: Board::row(8, 8), rules: Rules::Hoppsansa };
    let levels = trail().into_iter().flat_map(|chapter| chapter.levels);
    for puzzle in levels.map(|level| level.puzzle).chain([longest]) {
        let start = hoppski::model::hoppsansa::Game::new(puzzle).position();
        let solution = Solver::new(puzzle).solution(start).unwrap();
        for window in WINDOWS {
            let mut player = Player::at(&link(puzzle));
            player.app.resize(window);
            // No time passes: a fast player never waits for a hop.
            for hop in &solution {
                player.taps_now(&format!("square {},", hop.from));
            }
            player.sees("You won in");
            assert_eq!(player.app.cx.save.records.stars(puzzle), 3);
        }
    }
}

#[test]
fn each_attempt_gets_the_models_message_and_a_sound() {
    for (keys, message, sound) in [
        ("2", "Hop! Frogs step.", Sound::Hop),
        ("24", "Boing! Penguins jump.", Sound::Jump),
        ("9", "There is no such square.", Sound::Refusal),
        ("3", "That is the gap.", Sound::Refusal),
        ("0", "too far from the gap", Sound::Refusal),
        ("21", "Not their turn: Penguins move next.", Sound::Refusal),
        ("1", "Dead end: Penguins cannot move.", Sound::DeadEnd),
        ("5", "Dead end: Frogs cannot move.", Sound::DeadEnd),
        (SHORTEST_WIN, "You won in 23 moves!", Sound::Win),
        (&format!("{SHORTEST_WIN}2"), "You have already won.", Sound::Refusal),
    ] {
        assert_eq!(Player::at(GAME).types(keys).sees(message).hears().pop(), Some(sound));
    }
}

#[test]
fn arrows_and_enter_alone_win_it() {
    let mut player = Player::at(GAME);
    player.arrow(IVec2::X, 1, false).sees("Focus: square 3, the gap");
    let mut focus = 3;
    for square in SHORTEST_WIN.bytes().map(|digit| i32::from(digit - b'0')) {
        let step = square - focus;
        player.arrow(IVec2::X * step.signum(), step.abs(), false).sees("can move").key(Key::Enter);
        focus = square;
    }
    player.sees("RRR_GGG");
}

#[test]
fn two_digits_name_a_square_on_a_large_board() {
    let mut player = Player::at("board=GGGGGGGG_RRRRRRRR");
    player.types("71").sees("Focus: square 1,").types("0").sees("too far");
    player.types("u10").sees("GGGGGGGGRR_RRRRRR").sees("Focus: square 10,");
}

#[test]
fn a_restart_is_undone_like_a_move_even_on_the_next_visit() {
    let mut player = Player::at(GAME);
    player.types("243").taps("Restart").sees("GGG_RRR").sees("Moves: 0");
    let mut player = player.comes_back_to(GAME);
    player.taps("Undo").sees("GGR_GRR").taps("Undo").sees("GGRG_RR").taps("Redo").sees("Moves: 3");
}

#[test]
fn the_game_is_still_there_after_the_menu_another_puzzle_and_a_theme() {
    let mut player = Player::at(GAME);
    player
        .types("24")
        .key(Key::Escape)
        .taps("More puzzles")
        .taps("The Trail")
        .taps("Hello")
        .types("0");
    player
        .taps("Menu")
        .taps("Back")
        .taps("Back")
        .taps("Hoppsansa")
        .sees("GGRG_RR")
        .sees("Frogs to move");
    player.types("t").sees("GGRG_RR").sees("Greens to move");
    player.key(Key::Escape).taps("Continue").taps("Hello").sees("_GR");
}

#[test]
fn looking_at_a_game_saves_nothing_over_another_windows_play() {
    let mut player = Player::at(GAME);
    player
        .types("0u")
        .key(Key::Escape)
        .taps("SkiBall")
        .taps("Menu")
        .taps("More SkiBall")
        .taps("Arcade");
    assert!(!player.effects().iter().any(|effect| matches!(effect, Effect::Keep(_))));
}

#[test]
fn hints_win_at_par_but_cost_the_third_star() {
    let mut player = Player::at(GAME);
    for _ in 0..23 {
        player.types("h").sees("Hint: ").key(Key::Enter);
    }
    player.sees("You won in 23 moves!");
    assert_eq!(player.app.cx.save.records.stars(Puzzle::default()), 2);
}

#[test]
fn show_me_can_be_stopped_and_taken_back_and_earns_nothing() {
    let mut player = Player::at(GAME);
    player.types("2").taps("Show me").waits(1.0).taps_now("Stop").waits(6.0).sees("Moves: 4");
    assert!(!player.app.is_awake());
    player.types("s").waits(12.0).sees("RRR_GGG").taps("Rewind").sees("GG_GRRR");
    assert!(!player.app.cx.save.records.has_solved_any());
}

#[test]
fn the_coachs_win_never_becomes_the_players_until_it_is_rewound() {
    let mut player = Player::at(GAME);
    player.types("s").waits(12.0).types("0").does_not_see("Solved");
    let mut player = player.comes_back_to(GAME);
    player.does_not_see("Solved").types("u3").sees("RRR_GGG").does_not_see("Solved");
    assert!(!player.app.cx.save.records.has_solved_any());
    player.taps("Rewind").types(SHORTEST_WIN).sees("Solved");
    assert_eq!(player.app.cx.save.records.stars(Puzzle::default()), 2);
}

#[test]
fn a_lost_game_is_told_only_to_a_player_who_asks_for_a_hint() {
    let mut player = Player::at("rules=classic");
    assert_eq!(player.types("21").hears(), [Sound::Hop; 2]);
    player.does_not_see("way").types("b").sees("Moves: 2");
    assert!(player.button("Go back").is_none());
    player.taps("Hint").sees("no way to win from here").taps("Go back").sees("GG_GRRR");
    player.types("10").sees("Dead end").taps("Go back").sees("GG_GRRR");
    Player::at("board=GRG_RGR&rules=classic").sees("no solution");
}

#[test]
fn what_costs_stars_says_so_until_they_are_spent() {
    let mut player = Player::at(GAME);
    let prices = |player: &Player| {
        ["Hint", "Show me", "Go back"].map(|label| Some(player.button(label)?.price))
    };
    assert_eq!(prices(&player), [Some(1), Some(3), None]);
    assert_eq!(prices(player.types("1")), [None, None, Some(1)]);
    assert_eq!(prices(player.taps("Go back")), [Some(0), Some(2), None]);
}

#[test]
fn without_the_coach_nothing_gives_par_away() {
    let mut player = Player::at("game=hoppsansa&coach=off");
    player.types("hsn").waits(2.0).sees("Moves: 0").does_not_see("Par").does_not_see("Hint");
    player.types("1b").sees("Moves: 1");
    assert!(["Hint", "Show me", "Go back"].iter().all(|label| player.button(label).is_none()));
    player.types("u").types(SHORTEST_WIN).sees("Solved").does_not_see("Par").does_not_see("star");
    player.taps("How to play").does_not_see("Stars").key(Key::Escape).key(Key::Escape);
    player.taps("More puzzles").taps("Records").sees("The Trail: 1 of 72 solved").key(Key::Escape);
    player.taps("The Trail").taps("Next page").sees("1 of 9 solved").does_not_see("star");
}

#[test]
fn next_puzzle_leads_to_the_first_unsolved_level() {
    Player::at(GAME).types(SHORTEST_WIN).taps("Next puzzle").sees("Step, jump, step");
}

#[test]
fn finishing_a_chapter_and_the_trail_is_an_occasion() {
    let (mut player, mut cards) = (Player::at(""), Vec::new());
    player.taps("More puzzles").taps("The Trail").taps("Hello");
    for won in 1..=72 {
        let puzzle = player.app.place().puzzle();
        let start = hoppski::model::hoppsansa::Game::new(puzzle).position();
        for hop in Solver::new(puzzle).solution(start).unwrap() {
            player.taps_now(&format!("square {},", hop.from));
        }
        if player.waits(1.5).hears().contains(&Sound::Fanfare) {
            cards.push((won, player.app.status().lines().last().unwrap().to_string()));
            assert!(!player.waits(8.0).app.is_awake());
        }
        player.taps(if won < 72 { "Next puzzle" } else { "Menu" });
    }
    assert_eq!(cards.len(), 16);
    assert_eq!(cards[0], (6, "Chapter done! First Hops".into()));
    assert_eq!(cards[7], (48, "Trail's end! The side paths remain.".into()));
    assert_eq!(cards[15], (72, "All home! Every puzzle is solved.".into()));
}

#[test]
fn the_help_has_the_rules_of_the_puzzle_in_hand() {
    let mut classic = Player::at("board=GH_R&rules=classic");
    classic
        .taps("How to play")
        .sees("no turns")
        .sees("heron")
        .does_not_see("take turns")
        .does_not_see("turtle");
    Player::at("board=GO_OXR")
        .taps("How to play")
        .sees("take turns")
        .sees("rock")
        .sees("whirlpool");
}

#[test]
fn a_game_with_every_element_is_there_on_the_next_visit() {
    let link = "board=GG_/OXO/THR&rules=classic";
    Player::at(link).types("14").comes_back_to(link).sees("GHG/OXO/T_R").sees("Moves: 2");
}

#[test]
fn scramble_deals_a_puzzle_that_show_me_can_win() {
    for difficulty in ["Easy", "Medium", "Hard"] {
        Player::at("")
            .taps("More puzzles")
            .taps("Free play")
            .taps(difficulty)
            .sees("Moves: 0")
            .types("s")
            .waits(20.0)
            .sees("RRR_GGG");
    }
}

#[test]
fn a_hop_lasts_as_long_at_30_as_at_240_hertz() {
    let frames = [30, 240].map(|hertz| {
        let mut player = Player::at(GAME);
        player.types("1");
        for _ in 0..hertz / 6 {
            player.send(Event::Tick(1.0 / hertz as f32));
        }
        player.picture()
    });
    assert_eq!(frames[0], frames[1]);
}

/// Shows `check` every board in several states, and returns the save that this leaves.
pub fn visit_screens(mut save: Save, window: Vec2, check: &dyn Fn(&mut Player)) -> Save {
    let levels =
        trail().into_iter().flat_map(|chapter| chapter.levels).map(|level| link(level.puzzle));
    for game in
        levels.chain(["board=GGGGGGGG_RRRRRRRR", "board=GRG_RGR&rules=classic"].map(String::from))
    {
        let mut player = Player::with(save, &game);
        player.app.resize(window);
        check(&mut player);
        for keys in ["h", "0", "1", "2", "3", "4", "5", "6"] {
            check(player.types(keys).waits(0.9));
        }
        save = player.app.cx.save;
    }
    save
}
