//! The SkiBall scene. A shot is scored at once; `shown` catches up as each ball lands.

mod balls;
mod buttons;
mod cabinet;
mod card;
mod card_view;
mod fanfare;
mod scoreboard;
mod signs;
mod sling;
mod sling_view;
mod targets;

use super::{Common, Context, Page, Place};
use crate::model::skiball::{Ball, FLIGHT_MS, Game, Mode, Pull};
use crate::save::{Change, Round, SavedGame, Setup};
use crate::sound::Sound;
use crate::ui::{Canvas, Controls, Event, Face, Key, motion};
use card::Card;
use fanfare::Fanfare;
use glam::IVec2;
use sling::Sling;
use targets::Paths;

/// Court units to an art pixel.
const UNITS: i32 = 2;
const CABINET: IVec2 = IVec2::new(200, 400);
const MIDDLE: i32 = CABINET.x / 2;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Common(Common),
    /// Asks first, if that would end a game in progress.
    NewGame,
    GiveUp,
    KeepPlaying,
    /// Turns one of the initials forwards or back.
    Letter(usize, i32),
    EndInitials,
}

impl From<Common> for Action {
    fn from(common: Common) -> Action {
        Action::Common(common)
    }
}

pub struct SkiBall {
    round: Round,
    /// The game as far as the balls that have landed.
    shown: Game,
    /// The game before the last of them landed, whose targets linger so that the shot can be judged.
    before: Option<Game>,
    /// The lane's clock, in milliseconds.
    clock: f64,
    is_paused: bool,
    is_asking: bool,
    is_first_time: bool,
    sling: Sling,
    paths: Paths,
    /// There from the moment that the last ball is shot, and shown when it has landed.
    card: Option<Card>,
    fanfare: Fanfare,
    controls: Controls<Action>,
}

impl SkiBall {
    /// Resumes this kind of game, or starts one.
    pub fn open(setup: Setup, cx: &mut Context) -> SkiBall {
        let round = cx
            .save
            .round(setup)
            .cloned()
            .unwrap_or_else(|| cx.new_round(setup));
        SkiBall::begin(round, cx)
    }

    fn begin(round: Round, cx: &Context) -> SkiBall {
        let has_played = cx.save.records.has_scored_any()
            || cx.save.rounds().any(|round| !round.game.balls().is_empty());
        let game = &round.game;
        SkiBall {
            shown: game.clone(),
            before: None,
            clock: game.balls().last().map_or(0, Ball::landing_time_ms).into(),
            is_paused: false,
            is_asking: false,
            is_first_time: !has_played,
            sling: Sling::Slack,
            paths: Paths::of(game),
            card: game.is_over().then(|| Card::reopen(game, cx)),
            fanfare: Fanfare::new(game.score(0)),
            controls: Controls::default(),
            round,
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn buttons(&self) -> &[Face] {
        self.controls.faces()
    }

    pub fn is_moving(&self) -> bool {
        let targets_move = self.shown.lane().moves() && !self.shown.is_over();
        !self.is_paused && (targets_move || !self.flying().is_empty() || self.fanfare.is_moving())
    }

    /// Whether letters are initials just now, and not shortcuts.
    pub fn is_typing(&self) -> bool {
        self.card.as_ref().is_some_and(Card::is_typing)
    }

    pub fn is_pulling(&self) -> bool {
        self.sling.is_taut()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the scene is waiting for an answer, which Esc gives.
    pub fn is_asking(&self) -> bool {
        self.is_asking || self.shown_card().is_some_and(Card::is_typing)
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Tick(seconds) => return self.advance(seconds, cx),
            Event::Focus(false) => {
                self.is_paused = self.shown.lane().moves() && !self.shown.is_over();
            }
            // Whatever ends a pause does nothing else, unless it is aimed at a button.
            Event::Press(point, _) if self.is_paused && !self.controls.is_over(point) => {
                return self.is_paused = false;
            }
            Event::Key(Key::Enter | Key::Arrow { .. }) if self.is_paused => {
                return self.is_paused = false;
            }
            // One key too many must not land on a button, or start a game, before the result is up.
            Event::Key(key)
                if self.round.game.is_over() && !self.shown.is_over() && key != Key::Escape =>
            {
                return self
                    .card
                    .iter_mut()
                    .for_each(|card| _ = card.type_key(key, cx));
            }
            _ => {}
        }
        if self.is_for_sling(event, cx) {
            self.work_sling(event, cx);
        } else if let Some(action) = self
            .controls
            .update(event)
            .or_else(|| self.action_for(event, cx))
        {
            self.perform(action, cx);
        }
        if !matches!(event, Event::Hover(_) | Event::Drag(_)) {
            self.lay_out(cx);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let corner = corner(cx);
        canvas.origin = corner + self.fanfare.shake();
        self.draw_cabinet(canvas, cx);
        let targets = self.targets_in_view();
        // Where targets move, they pass over a missed ball, or it would seem to lie in one.
        let is_covered =
            |ball: &Ball| ball.target.is_none() && matches!(self.shown.mode(), Mode::Lane(_));
        self.draw_landed_balls(canvas, &is_covered, &targets, cx);
        self.draw_targets(canvas, &targets, cx);
        self.draw_landed_balls(canvas, &|ball| !is_covered(ball), &targets, cx);
        canvas.origin = corner;
        self.draw_scenery(canvas, cx);
        self.draw_scoreboard(canvas);
        self.draw_card(canvas);
        canvas.origin = IVec2::ZERO;
        self.controls.draw(canvas);
        canvas.origin = corner;
        self.draw_sling(canvas, cx);
        self.draw_flying_balls(canvas);
        self.fanfare.draw(canvas);
    }

    fn now(&self) -> u32 {
        // Held well short of the largest time, so that looking ahead from it cannot overflow.
        (self.clock as u32).min(i32::MAX as u32 - FLIGHT_MS)
    }

    fn flying(&self) -> &[Ball] {
        &self.round.game.balls()[self.shown.balls().len()..]
    }

    fn shown_card(&self) -> Option<&Card> {
        self.card.as_ref().filter(|_| self.shown.is_over())
    }

    fn last_pull(&self) -> Option<Pull> {
        let game = &self.round.game;
        let own = game.balls().iter().rfind(|ball| ball.player == game.turn());
        own.map(|ball| ball.pull)
    }

    /// The sling and the buttons share the pointer and the arrow keys. Up leaves an empty sling
    /// for the buttons, and Down comes back.
    fn is_for_sling(&self, event: Event, cx: &Context) -> bool {
        let can_shoot = !self.round.game.is_over() && !self.is_asking;
        match (self.sling, event) {
            (_, Event::Press(point, _)) => {
                let on_cabinet = motion::pixel(point) - corner(cx);
                let is_on_sign = self
                    .plaque_place()
                    .is_some_and(|sign| sign.contains(on_cabinet));
                can_shoot && !is_on_sign && !self.controls.is_over(point)
            }
            (
                Sling::Slack,
                Event::Key(Key::Arrow {
                    towards: IVec2::Y, ..
                }),
            ) => can_shoot,
            (
                Sling::Slack,
                Event::Key(Key::Arrow {
                    towards: IVec2::NEG_Y,
                    ..
                }),
            ) => false,
            (Sling::Slack, Event::Key(Key::Arrow { .. } | Key::Enter)) => {
                can_shoot && self.controls.focused().is_none()
            }
            (Sling::Slack, _)
            | (
                Sling::Keys(_),
                Event::Hover(_) | Event::Drag(_) | Event::Release(_) | Event::Key(Key::Char(_)),
            ) => false,
            _ => true,
        }
    }

    fn work_sling(&mut self, event: Event, cx: &mut Context) {
        let corner = corner(cx).as_vec2();
        let was_slack = self.sling.pull().is_none();
        self.controls.focus(None);
        let shot = self.sling.update(
            event.map_point(|point| (point - corner) * UNITS as f32),
            self.last_pull(),
        );
        if was_slack && self.sling.pull().is_some() {
            cx.play(Sound::Sling);
            // Where the court changes between balls, the player must see it as it will be.
            if self.round.setup.mode != Mode::Classic || self.round.setup.players > 1 {
                self.land_balls(u32::MAX, cx);
                self.before = None;
            }
        }
        let now = self.now();
        if shot
            .and_then(|pull| self.round.game.shoot(pull, now))
            .is_some()
        {
            self.is_first_time = false;
            cx.play(Sound::Roll);
            cx.change(Change::Play(SavedGame::Round(self.round.clone())));
            if self.round.game.is_over() {
                self.card = Some(Card::record(&self.round.game, cx));
            }
        }
    }

    fn action_for(&mut self, event: Event, cx: &mut Context) -> Option<Action> {
        let Event::Key(key) = event else { return None };
        if self.shown.is_over()
            && self
                .card
                .as_mut()
                .is_some_and(|card| card.type_key(key, cx))
        {
            self.controls.focus(None);
            return None;
        }
        Some(match key {
            Key::Escape if self.is_asking() && !self.is_asking => Action::EndInitials,
            Key::Escape if self.is_asking => Action::KeepPlaying,
            Key::Escape => Common::Go(Place::Menu).into(),
            Key::Char('n') => Action::NewGame,
            Key::Char('h') => Common::Go(Place::Page(Page::SkiBallHelp)).into(),
            _ => return None,
        })
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Common(common) => return cx.perform(common),
            Action::NewGame if self.round.game.is_in_progress() => {
                self.is_asking = true;
                self.sling = Sling::Slack;
            }
            Action::NewGame | Action::GiveUp => {
                *self = SkiBall {
                    is_first_time: self.is_first_time,
                    ..SkiBall::begin(cx.new_round(self.round.setup), cx)
                };
                cx.change(Change::Play(SavedGame::Round(self.round.clone())));
            }
            Action::KeepPlaying => {
                self.is_asking = false;
                self.controls.focus(None);
            }
            Action::EndInitials => self.card.iter_mut().for_each(Card::end_initials),
            Action::Letter(slot, step) => self
                .card
                .iter_mut()
                .for_each(|card| card.turn_letter(slot, step, cx)),
        }
        cx.play(Sound::Menu);
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if self.is_paused {
            return;
        }
        if !self.shown.is_over() {
            self.clock += 1000.0 * f64::from(seconds);
        }
        self.sling.advance(seconds);
        self.fanfare.advance(seconds);
        self.land_balls(self.now(), cx);
    }

    fn land_balls(&mut self, until_ms: u32, cx: &mut Context) {
        while let Some(&ball) = self
            .flying()
            .first()
            .filter(|ball| ball.landing_time_ms() <= until_ms)
        {
            self.before = Some(self.shown.clone());
            self.shown.shoot(ball.pull, ball.time_ms);
            self.paths = Paths::of(&self.shown);
            self.fanfare.land(&ball, &self.shown, cx);
            if let Some(card) = self.shown_card() {
                self.fanfare.finish(card.is_triumph, cx);
            }
            self.lay_out(cx);
        }
    }
}

/// Where the cabinet stands on the stage.
fn corner(cx: &Context) -> IVec2 {
    (cx.stage - CABINET) / 2
}

/// The corner between art pixels that is nearest to a point of the court.
fn to_art(point: IVec2) -> IVec2 {
    (point + UNITS / 2).div_euclid(IVec2::splat(UNITS))
}
