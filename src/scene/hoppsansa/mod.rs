//! The Hoppsansa scene: input becomes a request to the model, and what happened is animated.

mod board_view;
mod buttons;
mod captions;
mod coach;
mod grid;
mod hops;
mod layout;
mod number_keys;
mod panels;

use super::menu::pages::moves::Moves;
use super::{Common, Context};
use crate::model::hoppsansa::{Deed, Game, Message, Move, Puzzle, Refusal};
use crate::save::{Change, SavedGame, Solved};
use crate::sound::Sound;
use crate::ui::{Canvas, Controls, Event, Face, Key};
use board_view::BoardView;
use captions::Captions;
use coach::{Advice, Coach, Help};
use layout::Layout;
use number_keys::NumberKeys;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Common(Common),
    Square(usize),
    Undo,
    Redo,
    Restart,
    ListMoves,
    Ask(Help),
}

impl From<Common> for Action {
    fn from(common: Common) -> Action {
        Action::Common(common)
    }
}

pub struct Hoppsansa {
    /// The model.
    game: Game,
    /// Its answer to the last thing that the player did.
    message: Option<Message>,
    coach: Coach,
    number_keys: NumberKeys,
    board: BoardView,
    captions: Captions,
    layout: Layout,
    controls: Controls<Action>,
}

impl Hoppsansa {
    /// Resumes the puzzle, or starts it.
    pub fn open(puzzle: Puzzle, cx: &Context) -> Hoppsansa {
        let game = cx.save.puzzle(puzzle).cloned().unwrap_or(Game::new(puzzle));
        Hoppsansa {
            message: game.ending(),
            game,
            coach: Coach::new(puzzle, !cx.save.has_moved()),
            number_keys: NumberKeys::default(),
            board: BoardView::default(),
            captions: Captions::default(),
            layout: Layout::default(),
            controls: Controls::default(),
        }
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        let square = self.board.update(event, &self.game, cx);
        let action = match (event, self.controls.update(event)) {
            (Event::Tick(seconds), _) => return self.advance(seconds, cx),
            (Event::Hover(_) | Event::Drag(_), _) => return,
            (Event::Press(point, _), _) if !self.controls.is_over(point) => {
                square.map(Action::Square)
            }
            (Event::Key(key), None) => self.action_for(key),
            (_, pressed) => pressed,
        };
        if let Some(action) = action {
            self.perform(action, cx);
        }
        // So that Enter plays the hint.
        if let (Event::Key(_), Some(Action::Ask(_)), Some(Message::Hint(hint))) =
            (event, action, self.message)
        {
            self.controls.focus(Some(&Action::Square(hint.from)));
        }
        self.lay_out(cx);
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.layout.draw_landscape(canvas, cx.stage);
        self.board.draw(canvas, &self.game, cx);
        panels::draw(canvas, &self.layout, &self.captions, self.game.board().goal());
        self.controls.draw(canvas);
        let pointed = self.coach.points_at(&self.game, self.message, cx);
        self.board.draw_on_top(canvas, self.game.board(), pointed, cx);
    }

    pub fn status(&self) -> Vec<String> {
        let mut lines = self.captions.lines(&self.game);
        lines.extend(self.controls.describe_focus());
        lines
    }

    pub fn puzzle(&self) -> Puzzle {
        self.game.puzzle()
    }

    pub fn buttons(&self) -> &[Face] {
        self.controls.faces()
    }

    pub fn is_moving(&self) -> bool {
        self.coach.is_showing() || self.board.is_moving()
    }

    fn action_for(&mut self, key: Key) -> Option<Action> {
        if let Some(typed) = self.number_keys.update(key, self.game.board().squares()) {
            let square = Action::Square(typed.square);
            if typed.takes_focus {
                self.controls.focus(Some(&square));
            }
            return typed.is_whole.then_some(square);
        }
        Some(match key {
            Key::Escape => Common::Back.into(),
            Key::Undo | Key::Backspace | Key::Char('u' | 'z') => Action::Undo,
            Key::Redo | Key::Char('y') => Action::Redo,
            Key::Char('r') => Action::Restart,
            Key::Char('h') => Action::Ask(Help::Hint),
            Key::Char('s') => Action::Ask(Help::ShowMe),
            Key::Char('b') => Action::Ask(Help::GoBack),
            Key::Char('l') => Action::ListMoves,
            _ => return None,
        })
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        self.number_keys = NumberKeys::default();
        if !matches!(action, Action::Common(_) | Action::Ask(_)) {
            self.coach.stop();
        }
        match action {
            Action::Common(common) => cx.perform(common),
            Action::Square(square) => self.attempt(Game::try_square, square, cx),
            Action::Undo => self.undo(1, cx),
            Action::Redo => {
                let deed = self.game.redo();
                self.show_history(deed, Sound::Hop, cx);
            }
            Action::Restart => {
                let deed = self.game.restart().then_some(Deed::Restart);
                self.show_history(deed, Sound::Undo, cx);
            }
            Action::ListMoves => {
                cx.open(Moves(self.puzzle()));
                cx.play(Sound::Menu);
            }
            Action::Ask(help) => match self.coach.ask(help, &mut self.game, cx) {
                Some(Advice::Say(message)) => self.message = Some(message),
                Some(Advice::Undo(count)) => self.undo(count, cx),
                None => {}
            },
        }
        self.keep(cx);
    }

    /// `play` says whose move it is: the player's or the coach's.
    fn attempt(
        &mut self,
        play: fn(&mut Game, usize) -> Result<Move, Refusal>,
        square: usize,
        cx: &mut Context,
    ) {
        let could_win = self.coach.solver.warning(&self.game).is_none();
        let answer = play(&mut self.game, square);
        self.message = Some(self.game.report(answer));
        let Ok(played) = answer else {
            self.board.hops.refuse(square);
            return cx.play(Sound::Refusal);
        };
        self.coach.see_move(&self.game);
        self.board.hops.start(played, self.game.is_won());
        cx.play(if played.jump { Sound::Jump } else { Sound::Hop });
        if self.game.is_won() {
            cx.play(Sound::Win);
            if let Some(solved) = Solved::of(&self.game, &self.coach.solver) {
                cx.change(Change::Solved(solved));
                self.board.celebrate(self.game.board(), cx);
            }
        } else if self.game.is_stuck()
            || (could_win && self.coach.solver.warning(&self.game).is_some())
        {
            cx.play(Sound::DeadEnd);
        }
    }

    fn undo(&mut self, count: usize, cx: &mut Context) {
        let shown = (0..count).filter_map(|_| self.game.undo()).last().map(|deed| match deed {
            Deed::Move(played) if count == 1 => Deed::Move(played.reversed()),
            _ => Deed::Restart,
        });
        self.show_history(shown, Sound::Undo, cx);
    }

    /// Shows a change that the history made, or that there was none to make.
    fn show_history(&mut self, deed: Option<Deed>, sound: Sound, cx: &mut Context) {
        match deed {
            None => return cx.play(Sound::Refusal),
            Some(Deed::Move(played)) => self.board.hops.start(played, self.game.is_won()),
            Some(Deed::Restart) => self.board.hops.set_out(),
        }
        self.message = self.game.ending();
        cx.play(sound);
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if let Some(shown) = self.coach.advance(seconds, &self.game) {
            self.attempt(Game::show_square, shown.from, cx);
            self.keep(cx);
            cx.refresh();
        }
    }

    fn keep(&self, cx: &mut Context) {
        let is_untouched = self.game == Game::new(self.puzzle());
        if !is_untouched && cx.save.puzzle(self.puzzle()) != Some(&self.game) {
            cx.change(Change::Play(SavedGame::Puzzle(self.game.clone())));
        }
    }

    fn lay_out(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.stage, self.game.board());
        self.board.grid = self.layout.grid;
        self.captions = Captions::new(&self.game, self.message, &self.coach.solver, cx);
        let buttons = buttons::all(&self.game, &self.coach, &self.layout, cx);
        self.controls.set(buttons, self.game.board().gap());
    }
}
