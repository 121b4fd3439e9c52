//! The game as the player sees it, which is behind the model by the balls that are still in the air.

use super::card::Card;
use super::duel::Duel;
use super::fanfare::Fanfare;
use super::paths::Paths;
use super::pier::{finale, receipt::Receipt};
use crate::model::skiball::pier::Run;
use crate::model::skiball::{Ball, FLIGHT_MS, Game, Target};
use crate::save::Round;
use crate::scene::Context;
use crate::ui::{Event, Key, motion};

/// In seconds. After a landing the targets stay as they were, so that the shot can be judged, and
/// then glide to their places for the next ball.
const LINGER: f32 = 0.5;
const GLIDE: f32 = 0.3;
/// In seconds. A press this soon after a card comes up was on its way already.
const REACTION: f32 = 0.4;

pub struct Playback {
    /// The game as far as the balls that have landed, and as it was before the last of them.
    shown: Game,
    before: Option<Game>,
    /// The lane's clock, in milliseconds.
    clock: f64,
    is_paused: bool,
    /// Seconds since the last ball was counted, until nothing more depends on it.
    since_end: Option<f32>,
    pub paths: Paths,
    pub fanfare: Fanfare,
    pub receipt: Receipt,
    pub duel: Option<Duel>,
}

impl Playback {
    pub fn new(round: &Round) -> Playback {
        let game = &round.game;
        Playback {
            shown: game.clone(),
            before: None,
            clock: game.balls().last().map_or(0, Ball::landing_time_ms).into(),
            is_paused: false,
            since_end: game.is_over().then_some(finale::LASTS),
            receipt: Receipt::default(),
            duel: Duel::of(round),
            paths: Paths::of(game),
            fanfare: Fanfare::new(game.score(0)),
        }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game whose wind and light are on show, which is the last ball's for a moment yet.
    pub fn lingering(&self) -> &Game {
        match &self.before {
            Some(before) if self.fanfare.age() <= LINGER => before,
            _ => &self.shown,
        }
    }

    pub fn now(&self) -> u32 {
        // Held well short of the largest time, so that looking ahead from it cannot overflow.
        (self.clock as u32).min(i32::MAX as u32 - FLIGHT_MS)
    }

    pub fn flying<'a>(&self, game: &'a Game) -> &'a [Ball] {
        &game.balls()[self.shown.balls().len()..]
    }

    pub fn lying(&self) -> Vec<Ball> {
        self.shown.run().map_or_else(|| self.shown.balls().into(), |run| self.receipt.lying(run))
    }

    /// Whether the last ball has landed, and been counted.
    pub fn has_ended(&self) -> bool {
        self.since_end.is_some()
    }

    pub fn has_just_ended(&self) -> bool {
        self.since_end.is_some_and(|age| age < REACTION)
    }

    /// How far the celebration of a won run has got.
    pub fn finale(&self, cx: &Context) -> Option<f32> {
        let age = self.since_end.filter(|_| self.is_won())?;
        Some(if cx.reduced_motion() { finale::LASTS } else { age })
    }

    /// How much of its flight a ball has behind it.
    pub fn progress(&self, ball: &Ball) -> f32 {
        ((self.clock - f64::from(ball.time_ms)) / f64::from(FLIGHT_MS)) as f32
    }

    pub fn targets(&self) -> Vec<Target> {
        let mut targets = self.shown.targets(self.now());
        let progress = motion::ease_in_out((self.fanfare.age() - LINGER) / GLIDE);
        if let (Some(before), ..1.0) = (&self.before, progress) {
            for (target, old) in targets.iter_mut().zip(before.targets(self.now())) {
                *target = Target {
                    centre: motion::between(old.centre, target.centre, progress),
                    radius: old.radius + ((target.radius - old.radius) as f32 * progress) as i32,
                    ..if progress == 0.0 { old } else { *target }
                };
            }
        }
        targets
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_moving(&self, game: &Game) -> bool {
        let is_settling = self.fanfare.is_moving() || self.receipt.is_counting();
        let ending = if self.is_won() { finale::LASTS } else { REACTION };
        let is_ending = self.shown.is_over() && self.since_end.is_none_or(|age| age < ending);
        !self.is_paused
            && (self.targets_move() || !self.flying(game).is_empty() || is_settling || is_ending)
    }

    /// Makes moving targets wait for the player's return. Says whether they were moving.
    pub fn pause(&mut self) -> bool {
        self.targets_move() && !std::mem::replace(&mut self.is_paused, true)
    }

    /// Says whether the event ended a pause, or cut the last ball's count short, since it must then
    /// do nothing else.
    pub fn takes(&mut self, event: Event) -> bool {
        if event == Event::Focus(false) {
            self.pause();
        }
        if !matches!(event, Event::Press(..) | Event::Key(Key::Enter | Key::Arrow { .. })) {
            return false;
        }
        let skips = self.shown.is_over() && self.receipt.is_counting();
        if skips {
            self.receipt.skip(&self.shown, &mut self.fanfare);
        }
        skips | std::mem::take(&mut self.is_paused)
    }

    pub fn advance(&mut self, seconds: f32, game: &Game, card: Option<&Card>, cx: &mut Context) {
        if self.is_paused {
            return;
        }
        self.fanfare.advance(seconds);
        if !self.shown.is_over() {
            self.clock += 1000.0 * f64::from(seconds);
            self.land_balls(self.now(), game, cx);
        }
        self.receipt.advance(seconds, &self.shown, &mut self.fanfare, cx);
        if let Some(age) = self.since_end {
            self.since_end = Some(finale::LASTS.min(age + seconds));
            if self.is_won() {
                finale::play(age, age + seconds, cx);
            }
        } else if self.shown.is_over() && !self.receipt.is_counting() {
            self.since_end = Some(0.0);
            card.inspect(|card| card.celebrate(&mut self.fanfare, cx));
            cx.refresh();
        }
    }

    /// Where the court changes between balls, whoever picks one up must see it as it will be.
    pub fn make_ready(&mut self, game: &Game, cx: &mut Context) {
        if game.changes_between_balls() {
            self.land_balls(u32::MAX, game, cx);
            self.receipt.skip(&self.shown, &mut self.fanfare);
            self.before = None;
        }
    }

    fn is_won(&self) -> bool {
        self.shown.run().is_some_and(Run::is_won)
    }

    fn targets_move(&self) -> bool {
        self.shown.lane().moves() && !self.shown.is_over()
    }

    fn land_balls(&mut self, until_ms: u32, game: &Game, cx: &mut Context) {
        for ball in self.flying(game).iter().take_while(|ball| ball.landing_time_ms() <= until_ms) {
            self.before = Some(self.shown.clone());
            self.shown.shoot(ball.pull, ball.time_ms);
            self.paths.follow(&self.shown);
            match self.shown.run() {
                Some(run) => self.receipt = Receipt::of(run),
                None => self.fanfare.land(ball, &self.shown, cx),
            }
            cx.refresh();
        }
    }
}
