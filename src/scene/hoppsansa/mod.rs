//! The Hoppsansa scene: input becomes a request to the model, and what happened is animated.

mod buttons;
mod hops;
mod layout;
mod panels;
mod pond;

use super::{Common, Context, Page, Place};
use crate::model::hoppsansa::{self, Entry, Game, Message, Move, Puzzle, Refusal, Solver};
use crate::save::{Change, SavedGame, Solved};
use crate::sound::Sound;
use crate::ui::{Canvas, Controls, Event, Face, Key, Sparks, motion};
use hops::Hops;
use layout::Layout;

/// Seconds between the moves of "show me".
const SHOW_PACE: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Common(Common),
    Square(usize),
    Undo,
    Redo,
    Restart,
    Hint,
    ShowMe,
    /// To the last position that could be won.
    GoBack,
    /// To where "show me" began.
    Rewind,
}

impl From<Common> for Action {
    fn from(common: Common) -> Action {
        Action::Common(common)
    }
}

pub struct Hoppsansa {
    game: Game,
    solver: Solver,
    /// The answer to the last thing that the player did.
    message: Option<Message>,
    /// Seconds until "show me" moves again, while it is playing.
    showing: Option<f32>,
    /// A 1 has been typed on a board of more than ten squares, so a second digit may follow.
    has_typed_one: bool,
    is_first_time: bool,
    hovered: Option<usize>,
    layout: Layout,
    controls: Controls<Action>,
    hops: Hops,
    sparks: Sparks,
}

impl Hoppsansa {
    /// Resumes the puzzle, or starts it.
    pub fn open(puzzle: Puzzle, cx: &Context) -> Hoppsansa {
        let game = cx
            .save
            .puzzle(puzzle)
            .cloned()
            .unwrap_or_else(|| Game::new(puzzle));
        let has_played =
            cx.save.records.has_solved_any() || cx.save.puzzles().any(Game::is_in_progress);
        Hoppsansa {
            message: game.ending(),
            game,
            solver: Solver::new(puzzle),
            showing: None,

            has_typed_one: false,
            is_first_time: !has_played,
            hovered: None,
            layout: Layout::default(),
            controls: Controls::default(),
            hops: Hops::default(),
            sparks: Sparks::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn buttons(&self) -> &[Face] {
        self.controls.faces()
    }

    pub fn is_moving(&self) -> bool {
        self.showing.is_some() || self.hops.is_moving() || self.sparks.is_moving()
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        let square_at = |point| {
            self.layout
                .grid
                .square_at(self.game.board(), motion::pixel(point))
        };
        let pressed = self.controls.update(event);
        let action = match event {
            Event::Tick(seconds) => return self.advance(seconds, cx),
            Event::Hover(point) | Event::Drag(point) => return self.hovered = square_at(point),
            Event::Press(point, _) if !self.controls.is_over(point) => {
                square_at(point).map(Action::Square)
            }
            Event::Key(key) => pressed.or_else(|| self.action_for(key)),
            _ => pressed,
        };
        self.hovered = None;
        if let Some(action) = action {
            self.perform(action, cx);
        }
        if let (Event::Key(_), Some(Action::Hint), Some(Message::Hint(hint))) =
            (event, action, self.message)
        {
            self.controls.focus(Some(&Action::Square(hint.from)));
        }
        self.lay_out(cx);
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.draw_pond(canvas, cx);
        self.draw_panels(canvas, cx);
        self.controls.draw(canvas);
        self.sparks.draw(canvas);
        self.draw_pointing_hand(canvas, cx);
    }

    fn action_for(&mut self, key: Key) -> Option<Action> {
        let is_teen = std::mem::take(&mut self.has_typed_one);
        Some(match key {
            Key::Escape => Common::Go(Place::Menu).into(),
            Key::Undo | Key::Backspace | Key::Char('u' | 'z') => Action::Undo,
            Key::Redo | Key::Char('y') => Action::Redo,
            Key::Char('r') => Action::Restart,
            Key::Char('h') => Action::Hint,
            Key::Char('s') => Action::ShowMe,
            Key::Char('b') => Action::GoBack,
            Key::Char('l') => Common::Go(Place::Page(Page::Moves)).into(),
            Key::Char(digit @ '0'..='9') => {
                return self.type_digit(is_teen, digit as usize - '0' as usize);
            }
            _ => return None,
        })
    }

    /// Where a number can have two digits, a 1 only takes the focus, and Enter or a digit follows.
    fn type_digit(&mut self, is_teen: bool, digit: usize) -> Option<Action> {
        if !is_teen && digit == 1 && self.game.board().squares() > 10 {
            self.has_typed_one = true;
            self.controls.focus(Some(&Action::Square(digit)));
            return None;
        }
        let square = Action::Square(10 * usize::from(is_teen) + digit);
        if is_teen {
            self.controls.focus(Some(&square));
        }
        Some(square)
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        let was_showing = self.showing.is_some();
        self.showing
            .take_if(|_| !matches!(action, Action::Common(_)));
        self.has_typed_one = false;
        match action {
            Action::Common(common) => cx.perform(common),
            Action::Square(square) => self.attempt(Game::try_square, square, cx),
            Action::Undo => self.undo(1, cx),
            Action::Redo => {
                let entry = self.game.redo();
                self.replay(entry, Sound::Hop, cx);
            }
            Action::Restart => {
                let entry = self.game.restart().then_some(Entry::Restart);
                self.replay(entry, Sound::Undo, cx);
            }
            Action::Hint => {
                if let Some(hint) = self.ask_coach(cx) {
                    self.message = Some(Message::Hint(hint));
                }
            }
            Action::ShowMe if was_showing => cx.play(Sound::Menu),
            Action::ShowMe => {
                if self.ask_coach(cx).is_some() {
                    self.showing = Some(0.0);
                }
            }
            Action::GoBack => {
                if let Some(undos @ 1..) = self.solver.undos_to_winnable(&self.game) {
                    self.game.mark_helped();
                    self.undo(undos, cx);
                }
            }
            Action::Rewind => self.undo(self.game.shown(), cx),
        }
        self.keep(cx);
    }

    fn keep(&self, cx: &mut Context) {
        let is_untouched = self.game == Game::new(self.game.puzzle());
        if !is_untouched && cx.save.puzzle(self.game.puzzle()) != Some(&self.game) {
            cx.change(Change::Play(SavedGame::Puzzle(self.game.clone())));
        }
    }

    /// The next move of a shortest win, if the coach is in and there is one.
    fn ask_coach(&mut self, cx: &mut Context) -> Option<Move> {
        let hint = self.solver.hint(self.game.position()).filter(|_| cx.coach);
        if hint.is_some() {
            self.game.mark_helped();
        }
        cx.play(if hint.is_some() {
            Sound::Hint
        } else {
            Sound::Refusal
        });
        hint
    }

    /// `play` says whose move it is: the player's or the coach's.
    fn attempt(
        &mut self,
        play: fn(&mut Game, usize) -> Result<Move, Refusal>,
        square: usize,
        cx: &mut Context,
    ) {
        let could_win = self.solver.warning(&self.game).is_none();
        let answer = play(&mut self.game, square);
        self.message = Some(self.game.report(answer));
        let Ok(played) = answer else {
            self.hops.refuse(square);
            return cx.play(Sound::Refusal);
        };
        self.is_first_time = false;
        self.hops.start(played, self.game.is_won());
        cx.play(if played.jump { Sound::Jump } else { Sound::Hop });
        if self.game.is_won() {
            self.celebrate(cx);
        } else if self.game.is_stuck() || (could_win && self.solver.warning(&self.game).is_some()) {
            cx.play(Sound::DeadEnd);
        }
    }

    fn celebrate(&mut self, cx: &mut Context) {
        cx.play(Sound::Win);
        self.showing = None;
        if self.stars() == 0 {
            return;
        }
        let game = &self.game;
        cx.change(Change::Solved(Solved {
            puzzle: game.puzzle(),
            steps: game.steps(),
            jumps: game.jumps(),
            stars: self.stars(),
        }));
        if !cx.reduced_motion() {
            let palette = &cx.wardrobe.current().palette;
            let paints = [palette.accent, palette.green, palette.red, palette.text];
            for square in 0..game.board().squares() {
                self.sparks.burst(
                    self.layout.grid.cell(game.board(), square).centre(),
                    12,
                    130.0,
                    &paints,
                    &mut cx.random,
                );
            }
        }
    }

    /// A win that the coach played earns none, and is no record of the player's. Nor does
    /// a board that starts at its goal.
    fn stars(&self) -> u8 {
        match self.solver.par() {
            Some(par @ 1..) if self.game.shown() == 0 => {
                hoppsansa::stars(self.game.moves().len(), par, self.game.helped())
            }
            _ => 0,
        }
    }

    fn undo(&mut self, count: usize, cx: &mut Context) {
        let last = (0..count).filter_map(|_| self.game.undo()).last();
        let entry = last.map(|entry| match entry {
            Entry::Move(played) if count == 1 => Entry::Move(Move {
                from: played.to,
                to: played.from,
                ..played
            }),
            _ => Entry::Restart,
        });
        self.replay(entry, Sound::Undo, cx);
    }

    /// Shows a change that the history made, or that there was none to make.
    fn replay(&mut self, entry: Option<Entry>, sound: Sound, cx: &mut Context) {
        match entry {
            None => return cx.play(Sound::Refusal),
            Some(Entry::Move(played)) => self.hops.start(played, self.game.is_won()),
            Some(Entry::Restart) => self.hops.set_out(),
        }
        self.message = self.game.ending();
        cx.play(sound);
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        self.sparks.advance(seconds);
        for square in self.hops.advance(seconds) {
            if !cx.reduced_motion() {
                let (feet, paint) = (
                    self.layout.grid.feet(self.game.board(), square),
                    cx.wardrobe.current().palette.ripple,
                );
                self.sparks.burst(feet, 8, 42.0, &[paint], &mut cx.random);
            }
        }
        let Some(wait) = &mut self.showing else {
            return;
        };
        *wait -= seconds;
        if *wait <= 0.0 {
            *wait += SHOW_PACE;
            match self.solver.hint(self.game.position()) {
                Some(hint) => self.attempt(Game::show_square, hint.from, cx),
                None => self.showing = None,
            }
            self.keep(cx);
            self.lay_out(cx);
        }
    }
}
