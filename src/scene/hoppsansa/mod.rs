//! The Hoppsansa scene: input becomes a request to the model, and what happened is animated.

mod board_view;
mod buttons;
mod captions;
mod coach;
mod grid;
mod ground;
mod hops;
mod layout;
mod lesson;
mod number_keys;
mod occasion;
mod panels;

use super::menu::pages::{bests::Bests, hoppsansa_help::HoppsansaHelp, maker::Maker, moves::Moves};
use super::pictures::Weather;
use super::{Common, Context, Place};
use crate::model::day::Day;
use crate::model::hoppsansa::{
    Deed, Feature, Game, Message, Move, Puzzle, Refusal, Way, milestone,
};
use crate::save::{Change, Feat, SavedGame, Solved};
use crate::sound::Sound;
use crate::ui::{Canvas, Controls, Event, Face, Key, motion};
use board_view::BoardView;
use captions::Captions;
use coach::{Advice, Coach, Help};
use layout::Layout;
use number_keys::NumberKeys;
use occasion::Occasion;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Common(Common),
    Square(usize),
    Inspect(Feature),
    Undo,
    Redo,
    Restart,
    Ask(Help),
    Guess(isize),
    ListMoves,
    Remake,
    Table,
    HowToPlay,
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
    /// Whether it is played as a level, a lesson, a day's puzzle or somebody's own.
    pub place: Place,
    /// Of the Trail.
    chapter: Option<usize>,
    occasion: Option<Occasion>,
    coach: Coach,
    number_keys: NumberKeys,
    board: BoardView,
    captions: Captions,
    layout: Layout,
    controls: Controls<Action>,
}

impl Hoppsansa {
    /// Resumes the puzzle, or starts it.
    pub fn open(place: Place, cx: &Context) -> Hoppsansa {
        let puzzle = place.puzzle();
        let game = cx.game_at(place).cloned().unwrap_or(Game::new(puzzle));
        let is_level = place == Place::Hoppsansa(puzzle);
        let chapter = cx.trail.iter().position(|chapter| is_level && chapter.has(puzzle));
        let is_lesson = is_level && chapter.is_none() && puzzle.board.is_plain_row();
        Hoppsansa {
            message: game.ending(),
            game,
            place: if is_lesson { Place::Lesson(puzzle) } else { place },
            chapter,
            occasion: None,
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
                let feature = self.layout.grid.feature_at(self.game.board(), motion::pixel(point));
                square.map(Action::Square).or(feature.map(Action::Inspect))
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
        // The original is left as it has always looked.
        let weather = self.chapter.or(self.place.day().map(Day::weekday));
        if let (Some(chapter), false) = (weather, self.puzzle() == Puzzle::default()) {
            Weather::of_chapter(chapter).draw(canvas, cx.stage, cx.beats());
        }
        let is_hinting = matches!(self.message, Some(Message::Hint(_)));
        self.board.draw(canvas, &self.game, is_hinting || self.shows_numbers(cx), cx);
        if self.is_lesson() {
            lesson::draw(canvas, &self.layout, &self.game);
        }
        panels::draw(canvas, &self.layout, &self.captions, self.game.board().goal());
        self.controls.draw(canvas);
        let pointed = self.coach.points_at(&self.game, self.message, cx);
        self.board.draw_on_top(canvas, self.game.board(), pointed, cx);
        if let Some(occasion) = &self.occasion {
            occasion.draw(canvas, self.layout.middle(), cx);
        }
    }

    pub fn status(&self) -> Vec<String> {
        let mut lines = self.captions.lines(&self.game);
        lines.extend(self.occasion.as_ref().map(|occasion| occasion.words.join(" ")));
        if self.is_lesson() && self.game.is_won() {
            lines.push(self.game.moves().iter().map(lesson::letter).collect::<Vec<_>>().join(" "));
        }
        lines.extend(self.controls.describe_focus());
        lines
    }

    fn is_lesson(&self) -> bool {
        matches!(self.place, Place::Lesson(_))
    }

    fn puzzle(&self) -> Puzzle {
        self.game.puzzle()
    }

    pub fn buttons(&self) -> &[Face] {
        self.controls.faces()
    }

    pub fn is_moving(&self) -> bool {
        self.coach.is_showing()
            || self.board.is_moving()
            || self.occasion.as_ref().is_some_and(Occasion::is_moving)
    }

    fn shows_numbers(&self, cx: &Context) -> bool {
        self.is_lesson() || cx.uses_keys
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
            Key::Undo | Key::Backspace | Key::Page(-1) | Key::Char('u' | 'z') => Action::Undo,
            Key::Redo | Key::Char('y') => Action::Redo,
            Key::Char('r') => Action::Restart,
            Key::Char('h') => Action::Ask(Help::Hint),
            Key::Char('s') => Action::Ask(Help::ShowMe),
            // Page Down and Page Up are what a presenter's clicker sends.
            Key::Char('n') | Key::Page(_) => Action::Ask(Help::Step),
            Key::Char('b') => Action::Ask(Help::GoBack),
            Key::Char('l') => Action::ListMoves,
            Key::Char('e') => Action::Remake,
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
            Action::Inspect(feature) => self.message = Some(Message::About(feature)),
            Action::Undo => self.undo(1, cx),
            Action::Redo => {
                let deed = self.game.redo();
                self.show_history(deed, Sound::Hop, cx);
            }
            Action::Restart => {
                let deed = self.game.restart().then_some(Deed::Restart);
                self.show_history(deed, Sound::Undo, cx);
            }
            Action::Ask(help) => match self.coach.ask(help, &mut self.game, self.message, cx) {
                Some(Advice::Say(message)) => self.message = Some(message),
                Some(Advice::Play(shown)) => self.attempt(Game::show_square, shown.from, cx),
                Some(Advice::Undo(count)) => self.undo(count, cx),
                None => {}
            },
            Action::Guess(step) => lesson::change_guess(&mut self.game, step),
            Action::ListMoves => cx.open(Moves(self.place)),
            Action::Remake => cx.open(Maker::of(self.place)),
            Action::Table => cx.open(Bests(Some(self.puzzle().rules))),
            Action::HowToPlay => cx.open(HoppsansaHelp(self.puzzle())),
        }
        if matches!(
            action,
            Action::Guess(_)
                | Action::ListMoves
                | Action::Remake
                | Action::Table
                | Action::HowToPlay
        ) {
            cx.play(Sound::Menu);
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
        let answer = play(&mut self.game, square);
        self.message = Some(self.game.report(answer));
        let Ok(played) = answer else {
            self.board.hops.refuse(square);
            return cx.play(Sound::Refusal);
        };
        self.coach.see_move(&self.game);
        self.board.hops.start(played, self.game.is_won());
        cx.play(if played.way == Way::Step { Sound::Hop } else { Sound::Jump });
        if self.game.is_won() {
            cx.play(Sound::Win);
            self.reward(cx);
        } else if self.game.is_stuck() {
            cx.play(Sound::DeadEnd);
        }
    }

    fn reward(&mut self, cx: &mut Context) {
        let Some(solved) = Solved::of(&self.game, &self.coach.solver) else { return };
        let reached =
            milestone(&cx.trail, self.puzzle(), |puzzle| cx.save.records.is_solved(puzzle));
        self.occasion =
            reached.zip(self.chapter).map(|(reached, chapter)| Occasion::new(reached, chapter, cx));
        cx.change(match self.place.day() {
            Some(day) => {
                Change::Day(day, Feat::Puzzle { moves: solved.moves(), stars: solved.stars })
            }
            None => Change::Solved(solved),
        });
        self.board.celebrate(self.game.board(), cx);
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
        (self.message, self.occasion) = (self.game.ending(), None);
        cx.play(sound);
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if let Some(occasion) = &mut self.occasion {
            occasion.advance(seconds, cx);
        }
        if let Some(shown) = self.coach.advance(seconds, &self.game) {
            self.attempt(Game::show_square, shown.from, cx);
            self.keep(cx);
            cx.refresh();
        }
    }

    fn keep(&self, cx: &mut Context) {
        let is_untouched = self.game == Game::new(self.puzzle());
        if let Some(slot) = self.place.slot()
            && !is_untouched
            && cx.game_at(self.place) != Some(&self.game)
        {
            cx.change(Change::Play(SavedGame::of_puzzle(slot, self.game.clone())));
        }
    }

    fn lay_out(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.stage, self.game.board(), self.is_lesson());
        self.board.grid = self.layout.grid;
        self.captions = Captions::new(self, cx);
        let buttons = buttons::all(self, cx);
        self.controls.set(buttons, self.game.board().gap());
    }
}
