//! The SkiBall scene. The model scores a shot at once, and the playback catches up as each ball lands.

mod balls;
mod cabinet;
mod fanfare;
mod initials;
mod playback;
mod question;
mod result;
mod scoreboard;
mod signs;
mod sling;
mod sling_view;
mod targets;

use super::menu::{Link, pages::skiball_help::SkiBallHelp};
use super::{Common, Context};
use crate::area::{Area, area};
use crate::model::skiball::Game;
use crate::save::{Change, Round, SavedGame, Setup};
use crate::sound::Sound;
use crate::theme::{Paint, Palette};
use crate::ui::{BUTTON, Button, Canvas, Controls, Event, Face, Icon, Key, motion};
use glam::IVec2;
use playback::Playback;
use result::ResultCard;
use signs::Plaque;
use sling::Sling;

/// Court units to an art pixel.
const UNITS: i32 = 2;
const CABINET: IVec2 = IVec2::new(200, 400);
const MIDDLE: i32 = CABINET.x / 2;
/// The buttons in the corners between the targets and the foul line.
const CORNERS_X: [i32; 4] = [3, 26, 152, 175];
const CORNERS_Y: i32 = 221;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Common(Common),
    /// Asks first, if that would end a game in progress.
    NewGame,
    GiveUp,
    KeepPlaying,
    Initials(initials::Action),
}

impl From<Common> for Action {
    fn from(common: Common) -> Action {
        Action::Common(common)
    }
}

pub struct SkiBall {
    /// The model, and the kind of game that it is.
    round: Round,
    playback: Playback,
    sling: Sling,
    /// There from the moment that the last ball is shot, and shown when it has landed.
    result: Option<ResultCard>,
    has_question: bool,
    controls: Controls<Action>,
}

impl SkiBall {
    /// Resumes this kind of game, or starts one.
    pub fn open(setup: Setup, cx: &mut Context) -> SkiBall {
        let saved = cx.save.round(setup).cloned();
        let round = saved.unwrap_or_else(|| Round::new(setup, &mut cx.random));
        SkiBall {
            playback: Playback::new(&round.game),
            sling: Sling::new(!cx.save.has_shot()),
            result: round.game.is_over().then(|| ResultCard::reopen(&round.game, cx)),
            has_question: false,
            controls: Controls::default(),
            round,
        }
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        if let Event::Tick(seconds) = event {
            self.sling.advance(seconds);
            return self.playback.advance(seconds, &self.round.game, self.result.as_ref(), cx);
        }
        let is_on_button = matches!(event, Event::Press(point, _) if self.controls.is_over(point));
        if !is_on_button && self.playback.update_pause(event) {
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
        let (game, playback, corner) = (&self.round.game, &self.playback, corner(cx));
        canvas.origin = corner + playback.fanfare.shake();
        cabinet::draw(canvas, playback.shown(), cx);
        signs::draw_conditions(canvas, playback);
        self.plaque(cx).inspect(|plaque| plaque.draw(canvas));
        cabinet::draw_rack(canvas, playback.shown(), game, self.sling.pull().is_some());
        targets::draw_field(canvas, playback, cx);
        canvas.origin = corner;
        cabinet::draw_scenery(canvas, cx);
        scoreboard::draw(canvas, playback);
        if self.is_paused() {
            signs::draw_pause(canvas);
        }
        if self.has_question {
            question::draw(canvas);
        }
        self.shown_result().inspect(|result| result.draw(canvas, playback));
        canvas.origin = IVec2::ZERO;
        self.controls.draw(canvas);
        canvas.origin = corner;
        let mark = if self.can_shoot() { game.last_pull() } else { None };
        sling_view::draw(canvas, &self.sling, mark, playback.shown(), cx);
        balls::draw_flying(canvas, playback, game);
        playback.fanfare.draw(canvas);
    }

    /// What the model says, without waiting for the ball to land.
    pub fn status(&self) -> Vec<String> {
        let game = &self.round.game;
        let mut lines = Vec::from(game.labels());
        match self.shown_result() {
            Some(result) => lines.extend(result.lines(game)),
            None if self.has_question => lines.push(question::TEXT.join(" ")),
            None if game.is_over() => {}
            None => lines.extend(signs::describe(game)),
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
        self.result.as_ref().is_some_and(ResultCard::is_typing)
    }

    /// Whether the scene is waiting for an answer, which Esc gives.
    pub fn is_asking(&self) -> bool {
        self.has_question || self.shown_result().is_some_and(ResultCard::is_typing)
    }

    fn can_shoot(&self) -> bool {
        !self.round.game.is_over() && !self.has_question
    }

    fn shown_result(&self) -> Option<&ResultCard> {
        if self.playback.shown().is_over() { self.result.as_ref() } else { None }
    }

    fn plaque(&self, cx: &Context) -> Option<Plaque> {
        if self.has_question { None } else { Plaque::of(self.playback.shown(), &self.sling, cx) }
    }

    fn is_for_sling(&self, event: Event, cx: &Context) -> bool {
        let covers =
            |plaque: Plaque, point| plaque.place().contains(motion::pixel(point) - corner(cx));
        let is_on_sign = matches!(event, Event::Press(point, _) if self.plaque(cx).is_some_and(|plaque| covers(plaque, point)));
        self.can_shoot()
            && !is_on_sign
            && self.sling.wants(event, self.controls.focused().is_some())
    }

    fn work_sling(&mut self, event: Event, cx: &mut Context) {
        let (game, corner) = (&mut self.round.game, corner(cx).as_vec2());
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
            self.result = ResultCard::record(&self.round.game, cx);
        }
    }

    fn action_for(&mut self, event: Event, cx: &mut Context) -> Option<Action> {
        let Event::Key(key) = event else {
            return self.controls.update(event);
        };
        if self.result.as_mut().is_some_and(|result| result.type_key(key, cx)) {
            self.controls.focus(None);
            return None;
        }
        Some(match key {
            Key::Escape if self.has_question => Action::KeepPlaying,
            Key::Escape if self.is_asking() => Action::Initials(initials::Action::Done),
            Key::Escape => Common::Back.into(),
            // One key too many must not land on a button, or start a game, before the result is up.
            _ if self.result.is_some() && self.shown_result().is_none() => return None,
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
                let round = Round::new(self.setup(), &mut cx.random);
                let sling = Sling::new(self.sling.is_first_time());
                cx.change(Change::Play(SavedGame::Round(round)));
                *self = SkiBall { sling, ..SkiBall::open(self.setup(), cx) };
            }
            Action::KeepPlaying => {
                self.has_question = false;
                self.controls.focus(None);
            }
            Action::Initials(action) => {
                self.result.iter_mut().for_each(|result| result.edit(action, cx))
            }
        }
        cx.play(Sound::Menu);
    }

    fn lay_out(&mut self, cx: &Context) {
        let (mut buttons, first_focus) = match self.shown_result() {
            Some(result) => result.buttons(&self.round),
            None if self.has_question => (question::buttons(), 0),
            None => (Vec::new(), 0),
        };
        let common =
            [Common::Back, Common::NextTheme, Common::ToggleSound].map(|common| cx.button(common));
        let corners = common
            .into_iter()
            .chain([Button::new("New game", Action::NewGame).icon(Icon::Restart)]);
        buttons.extend(
            corners.zip(CORNERS_X).map(|(button, x)| button.at(area(x, CORNERS_Y, BUTTON, BUTTON))),
        );
        let on_stage = buttons.into_iter().map(|button| button.moved(corner(cx)));
        self.controls.set(on_stage.collect(), first_focus);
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

/// Where a panel's buttons go.
fn along_bottom(panel: Area) -> Area {
    let inner = panel.inset(6);
    area(inner.x, inner.bottom() - BUTTON, inner.w, BUTTON)
}

/// The colour of whoever shoots next, in a party.
fn player_paint(game: &Game, palette: &Palette) -> Option<Paint> {
    game.is_party().then(|| palette.players[game.turn()])
}
