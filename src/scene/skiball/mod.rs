//! The SkiBall scene. The model scores a shot at once, and the playback catches up as each ball lands.

mod action;
mod balls;
mod cabinet;
mod card;
mod costumes;
mod duel;
mod fanfare;
mod floorplan;
mod initials;
mod numeral;
mod paths;
mod pier;
mod playback;
mod question;
mod result;
mod scoreboard;
mod signs;
mod sling;
mod sling_view;
mod targets;
mod watchers;
mod wind;

use super::menu::{Link, pages::skiball_help::SkiBallHelp};
use super::{Common, Context};
use crate::model::skiball::Game;
use crate::save::{Change, Round, SavedGame, Setup};
use crate::sound::Sound;
use crate::theme::{Paint, Palette};
use crate::ui::{Canvas, Controls, Event, Face, Key, motion};
use action::Action;
use card::Card;
use floorplan::Floorplan;
use glam::IVec2;
use pier::slip::Slip;
use playback::Playback;
use signs::Plaque;
use sling::Sling;

/// Court units to an art pixel.
const UNITS: i32 = 2;
const CABINET: IVec2 = IVec2::new(200, 400);
const MIDDLE: i32 = CABINET.x / 2;

pub struct SkiBall {
    /// The model, and the kind of game that it is.
    round: Round,
    playback: Playback,
    sling: Sling,
    /// There from the moment that the last ball is shot, and shown when it has landed.
    card: Option<Card>,
    has_question: bool,
    slip: Slip,
    controls: Controls<Action>,
}

impl SkiBall {
    /// Resumes this kind of game, or starts one.
    pub fn open(setup: Setup, cx: &mut Context) -> SkiBall {
        let saved = cx.save.round(setup).cloned();
        let round = saved.unwrap_or_else(|| Round::new(setup, &mut cx.random));
        SkiBall {
            playback: Playback::new(&round),
            sling: Sling::new(!cx.save.has_shot()),
            card: Card::of(&round, false, cx),
            has_question: false,
            slip: Slip::default(),
            controls: Controls::default(),
            round,
        }
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        if let Event::Tick(seconds) = event {
            if cx.ambience.is_deserted() && self.playback.pause() {
                self.sling.update(Event::Cancel, None);
                cx.refresh();
            }
            self.sling.advance(seconds);
            return self.playback.advance(seconds, &self.round.game, self.card.as_ref(), cx);
        }
        let is_on_button = matches!(event, Event::Press(point, _) if self.controls.is_over(point));
        self.catch_slip(event, is_on_button, cx);
        if !is_on_button && self.playback.takes(event) {
            return;
        } else if !is_on_button && self.is_for_sling(event, cx) {
            self.work_sling(event, cx);
        } else if let Some(action) = self.action_for(event, cx) {
            self.perform(action, cx);
        }
        if !matches!(event, Event::Hover(_) | Event::Drag(_)) {
            self.lay_out(cx);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (game, playback, floor) = (&self.round.game, &self.playback, Floorplan::of(cx.stage));
        let is_aiming = self.sling.pull().is_some();
        canvas.origin = floor.court + playback.fanfare.shake();
        cabinet::draw(canvas, playback.shown(), cx);
        watchers::draw(canvas, &playback.fanfare, is_aiming, !cx.reduced_motion());
        targets::draw_field(canvas, playback, cx);
        signs::draw_conditions(canvas, playback, cx);
        playback.finale(cx).inspect(|&age| pier::finale::draw(canvas, age));
        canvas.origin = floor.court;
        balls::draw_overshot(canvas, playback, floor);
        cabinet::draw_scenery(canvas, cx);
        cabinet::draw_rack(canvas, playback.shown(), game, is_aiming, floor);
        scoreboard::draw(canvas, playback, floor);
        canvas.origin = floor.cards;
        match self.shown_card() {
            Some(card) => card.draw(canvas, playback, self.controls.active(), floor),
            None if self.has_question => question::draw(canvas, floor),
            None => signs::draw_foot(canvas, playback, &self.sling, floor, cx),
        }
        canvas.origin = IVec2::ZERO;
        self.controls.draw_with(canvas, |canvas, action, face| {
            if let Action::Take(prize) = *action {
                pier::offer::draw_prize(canvas, prize, game, face.place);
            }
        });
        canvas.origin = floor.court;
        if self.is_paused() {
            signs::draw_pause(canvas);
        }
        let mark = if self.can_shoot() { game.last_pull() } else { None };
        sling_view::draw(canvas, &self.sling, mark, playback.shown(), cx);
        balls::draw_flying(canvas, playback, game);
        playback.fanfare.draw(canvas);
    }

    /// What the model says, without waiting for the ball to land.
    pub fn status(&self) -> Vec<String> {
        let game = &self.round.game;
        let mut lines = Vec::from(game.labels());
        match self.shown_card() {
            Some(card) => lines.extend(card.lines(game)),
            None if self.has_question => lines.push(question::TEXT.join(" ")),
            None if game.is_over() => {}
            None => lines.extend(signs::describe(game, &self.playback)),
        }
        lines.extend(self.sling.describe());
        lines.extend(self.is_paused().then(|| "Paused".into()));
        lines.extend(self.controls.describe_focus());
        lines
    }

    pub fn setup(&self) -> Setup {
        self.round.setup
    }

    pub fn buttons(&self) -> &[Face] {
        self.controls.faces()
    }

    pub fn is_moving(&self) -> bool {
        self.playback.is_moving(&self.round.game)
    }

    pub fn is_pulling(&self) -> bool {
        self.sling.is_taut()
    }

    pub fn is_paused(&self) -> bool {
        self.playback.is_paused()
    }

    /// Whether letters are initials just now, and not shortcuts.
    pub fn is_typing(&self) -> bool {
        self.card.as_ref().is_some_and(Card::is_typing)
    }

    /// Whether the scene is waiting for an answer, which Esc gives.
    pub fn is_asking(&self) -> bool {
        self.has_question || self.shown_card().is_some_and(Card::is_typing)
    }

    fn can_shoot(&self) -> bool {
        !self.round.game.is_over() && !self.has_question
    }

    fn shown_card(&self) -> Option<&Card> {
        if self.playback.has_ended() && !self.has_question { self.card.as_ref() } else { None }
    }

    fn is_choosing(&self) -> bool {
        matches!(self.shown_card(), Some(Card::Offer)) && self.controls.focused().is_none()
    }

    fn catch_slip(&mut self, event: Event, is_on_button: bool, cx: &mut Context) {
        let Some(press) = self.slip.update(event, is_on_button, self.playback.has_just_ended())
        else {
            return;
        };
        if let Some(Action::Take(_) | Action::Explain(..)) = self.controls.active() {
            self.controls.update(Event::Cancel);
            if self.can_shoot() && !self.playback.takes(press) {
                self.work_sling(press, cx);
            }
        }
    }

    fn is_for_sling(&self, event: Event, cx: &Context) -> bool {
        let (plaque, origin) =
            (Plaque::of(&self.playback, &self.sling, cx), Floorplan::of(cx.stage).cards);
        let covers =
            |point| plaque.is_some_and(|it| it.place().contains(motion::pixel(point) - origin));
        let is_on_sign = matches!(event, Event::Press(point, _) if covers(point));
        self.can_shoot()
            && !is_on_sign
            && self.sling.wants(event, self.controls.focused().is_some())
    }

    fn work_sling(&mut self, event: Event, cx: &mut Context) {
        let (game, corner) = (&mut self.round.game, Floorplan::of(cx.stage).court.as_vec2());
        let was_slack = self.sling.pull().is_none();
        let on_court = event.map_point(|point| (point - corner) * UNITS as f32);
        let shot = self.sling.update(on_court, game.last_pull());
        self.controls.focus(None);
        if was_slack && self.sling.pull().is_some() {
            cx.play(Sound::Sling);
            self.playback.make_ready(game, cx);
        }
        if let Some(pull) = shot {
            game.shoot(pull, self.playback.now());
            cx.play(Sound::Roll);
            cx.change(Change::Play(SavedGame::Round(self.round.clone())));
            self.card = Card::of(&self.round, true, cx);
        }
    }

    fn action_for(&mut self, event: Event, cx: &mut Context) -> Option<Action> {
        let Event::Key(key) = event else {
            return self.controls.update(event);
        };
        if self.card.as_mut().and_then(Card::typing).is_some_and(|result| result.type_key(key, cx))
        {
            self.controls.focus(None);
            return None;
        }
        Some(match key {
            Key::Escape if self.has_question => Action::KeepPlaying,
            Key::Escape if self.is_asking() => Action::Initials(initials::Action::Done),
            Key::Escape => Common::Back.into(),
            // One key too many must not land on a button, or start a game, before the result is up.
            _ if self.card.is_some() && !self.playback.has_ended() => return None,
            // Nor choose a prize: the first only brings up the focus.
            Key::Enter if self.is_choosing() => {
                return self.controls.update(Event::Key(Key::Tab { backwards: false }));
            }
            Key::Char('n') => Action::NewGame,
            Key::Char('h') => Common::Open(Link::to::<SkiBallHelp>()).into(),
            _ => return self.controls.update(event),
        })
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Common(common) => return cx.perform(common),
            Action::NewGame if self.round.game.is_in_progress() => {
                self.has_question = true;
                self.sling.update(Event::Cancel, None);
            }
            Action::NewGame | Action::GiveUp => {
                self.go_on_to(Round::new(self.setup(), &mut cx.random), cx)
            }
            Action::KeepPlaying => {
                self.has_question = false;
                self.controls.focus(None);
            }
            Action::Initials(action) => {
                self.card.iter_mut().filter_map(Card::typing).for_each(|it| it.edit(action, cx))
            }
            Action::Take(prize) => self.go_on_to(pier::offer::take(prize, &self.round, cx), cx),
            Action::Explain(prize, warning) => cx.notice.tell(pier::explain(prize, warning)),
        }
        cx.play(Sound::Menu);
    }

    fn go_on_to(&mut self, round: Round, cx: &mut Context) {
        let sling = Sling::new(self.sling.is_first_time());
        cx.change(Change::Play(SavedGame::Round(round)));
        *self = SkiBall { sling, ..SkiBall::open(self.setup(), cx) };
    }

    fn lay_out(&mut self, cx: &Context) {
        let floor = Floorplan::of(cx.stage);
        let (own, first) = match self.shown_card() {
            Some(card) => card.buttons(&self.round, floor),
            None if self.has_question => (question::buttons(floor), 0),
            None if Plaque::of(&self.playback, &self.sling, cx).is_some() => (Vec::new(), 0),
            None => (pier::booth::buttons(self.playback.shown(), floor), 0),
        };
        let first_focus = if self.can_shoot() { own.len() } else { first };
        let own = own.into_iter().map(|button| button.moved(floor.cards));
        self.controls.set(own.chain(cabinet::buttons(floor, cx)).collect(), first_focus);
    }
}

/// The corner between art pixels that is nearest to a point of the court.
fn to_art(point: IVec2) -> IVec2 {
    (point + UNITS / 2).div_euclid(IVec2::splat(UNITS))
}

/// The colour of whoever shoots next, in a party.
fn player_paint(game: &Game, palette: &Palette) -> Option<Paint> {
    game.is_party().then(|| palette.players[game.turn()])
}
