//! A hundred thousand random events through the whole app.

use crate::player::{Player, WINDOWS};
use glam::{IVec2, Vec2, vec2};
use hoppski::model::hoppsansa::Colour;
use hoppski::model::skiball::SHOTS;
use hoppski::save::{Change, Reading, Save, SavedGame};
use hoppski::scene::{Effect, Place};
use hoppski::ui::{Event, Key, Pointer, Screen};
use oorandom::Rand32;
use std::collections::HashSet;

const EVENTS: usize = 100_000;

struct Monkey {
    random: Rand32,
    window: Vec2,
    is_down: bool,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.random.rand_range(0..from.len() as u32) as usize]
    }

    fn point(&mut self, player: &Player) -> Vec2 {
        let anywhere = vec2(self.random.rand_float(), self.random.rand_float());
        let buttons: Vec<_> = player.app.buttons().iter().map(|face| face.place.centre()).collect();
        match self.random.rand_range(0..20) {
            0 => (anywhere - 0.5) * 1e9,
            1..6 => player.in_window(self.pick(&buttons).as_vec2()),
            _ => anywhere * self.window,
        }
    }

    fn key(&mut self) -> Key {
        let towards = self.pick(&[IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]);
        let flag = self.pick(&[false, true]);
        match self.random.rand_range(0..60) {
            0 => Key::Escape,
            1 => Key::Backspace,
            2 => Key::Tab { backwards: flag },
            3..9 => Key::Enter,
            9 => self.pick(&[Key::Text('ż'), Key::Text('"'), Key::Text(' '), Key::Clear]),
            10..25 => Key::Arrow { towards, fine: flag },
            25..48 => Key::Char(self.pick(b"0123456789").into()),
            _ => Key::Char(self.pick(b"abdefhlmnrsssuwyz").into()),
        }
    }

    /// Pointer events come in the order that `Input` promises.
    fn act(&mut self, player: &mut Player) {
        let point = self.point(player);
        let event = match (self.random.rand_range(0..1000), self.is_down) {
            (0..10, _) => {
                let odd = vec2(
                    self.pick(&[1.0, 2.0, 37.0, 601.0, 5000.0]),
                    self.pick(&[1.0, 3.0, 90.0, 767.0, 5000.0]),
                );
                let usual = self.pick(&WINDOWS);
                self.window = self.pick(&[odd, usual]);
                return player.app.resize(self.window);
            }
            (10..12, _) => Event::Key(Key::Char('t')),
            (12..20, _) => Event::Focus(self.pick(&[false, true])),
            (30..40, _) => Event::Wheel(self.pick(&[-1, 1])),
            (20..30, true) => Event::Cancel,
            (20..250, _) => Event::Tick(self.pick(&[0.0, 0.004, 0.016, 0.1, 60.0, -1.0])),
            (250..500, _) => Event::Key(self.key()),
            (500..600, true) => Event::Drag(point),
            (500..600, false) => Event::Hover(point),
            (_, true) => Event::Release(point),
            (_, false) => Event::Press(point, self.pick(&[Pointer::Mouse, Pointer::Finger(1)])),
        };
        self.is_down = matches!(event, Event::Press(..))
            || self.is_down && !matches!(event, Event::Release(_) | Event::Cancel);
        player.send(event);
        if matches!(event, Event::Press(..)) && self.pick(&[false, true]) {
            player.send(Event::Release(point));
            self.is_down = false;
        }
    }
}

fn check_invariants(player: &mut Player) {
    let save = &player.app.cx.save;
    let reading = Reading::of(&save.to_string()).unwrap();
    assert_eq!((&reading.save, &reading.flaws[..]), (save, &[][..]));
    for game in save.puzzles() {
        let (now, start) = (game.board(), game.puzzle().board);
        assert_eq!(
            Colour::BOTH.map(|colour| now.count(colour)),
            Colour::BOTH.map(|colour| start.count(colour))
        );
    }
    for game in save.rounds().map(|round| &round.game) {
        assert!(game.balls().len() <= SHOTS * game.players());
        let points: i32 = game.balls().iter().map(|ball| ball.points).sum();
        assert_eq!(points as u32, (0..game.players()).map(|player| game.score(player)).sum());
    }
    assert!(save.records.top_ten().is_sorted_by(|one, next| one.score >= next.score));
    let picture = player.picture();
    assert!(picture.len() <= Screen::MOST_QUADS);
    assert!(picture.iter().all(|quad| quad.from.is_finite() && quad.to.is_finite()));
}

#[test]
fn random_events_break_nothing() {
    let mut monkey = Monkey { random: Rand32::new(2027), window: WINDOWS[0], is_down: false };
    let (mut player, mut stored) = (Player::at(""), Save::default());
    let (mut places, mut has_ended_a_game) = (HashSet::new(), false);
    for count in 0..EVENTS {
        monkey.act(&mut player);
        for effect in player.effects() {
            if let Effect::Keep(change) = effect {
                has_ended_a_game |= matches!(change, Change::Score(..));
                stored.apply(change);
            }
        }
        // What is on the screen is always what has been saved.
        let (status, place) = (player.app.status(), player.app.place());
        match place {
            _ if player.button("Menu").is_none() => {}
            Place::Hoppsansa(_) | Place::Lesson(_) | Place::Named(..) | Place::Daily(_) => {
                let game = stored.game(place.slot().unwrap()).and_then(SavedGame::puzzle);
                let board = game.map_or(place.puzzle().board, |game| game.board());
                assert!(status.starts_with(&board.to_string()), "{board} after {count}:\n{status}");
            }
            Place::SkiBall(setup) => {
                let labels = stored
                    .round(setup)
                    .map_or("Press and drag".into(), |round| round.game.labels().join("\n"));
                assert!(status.starts_with(&labels), "{labels} after {count}:\n{status}");
            }
            _ => unreachable!("only a game has a button for the menu"),
        }
        places.insert(format!("{place:?}"));
        if count % 20 == 0 {
            assert_eq!(stored, player.app.cx.save);
            check_invariants(&mut player);
        }
    }
    assert!(places.len() > 30 && has_ended_a_game, "the monkey got about: {} places", places.len());
}
