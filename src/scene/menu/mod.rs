//! The menu scene: the front page, and the pages behind it.

mod continue_page;
mod home;
mod hoppsansa_pages;
mod other_pages;
mod sheet;
mod skiball_pages;
mod trail;
mod wall;

use super::{Common, Context, Effect, Place};
use crate::model::hoppsansa::{self, Colour, Difficulty, MAX_SIDE, Rules};
use crate::model::menu::Wall;
use crate::model::skiball::Mode;
use crate::save::{Change, SavedGame, Slot};
use crate::sound::Sound;
use crate::ui::{Canvas, Controls, Event, Face, Key, Paging};
use glam::IVec2;
use sheet::Sheet;

const COMMON_KEYS: &str = "T theme, M mute, F fullscreen,\nEsc back to the menu";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Trail,
    FreePlay,
    Table,
    Moves,
    HoppsansaHelp,
    Tour,
    Party,
    SkiBallHelp,
    Continue,
    Records,
    Themes,
    Settings,
    Progress,
    Reset,
    Dismiss,
    RemoveTheme,
    Wall,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Common(Common),
    Back,
    /// To the next or the previous leaf of a page.
    Turn(i32),
    Pieces(Colour, i32),
    Rules(Rules),
    Scramble(Difficulty),
    CopyTable,
    Players(usize),
    PartyMode(Mode),
    /// One of the wardrobe's choices.
    Theme(usize),
    PickTheme,
    RemoveTheme,
    ToggleMotion,
    ToggleDistance,
    Wipe,
    Reset,
    /// One of the games in progress.
    Resume(usize),
    AskToDismiss(usize),
    Dismiss,
    SaveToFile,
    LoadFromFile,
}

impl From<Common> for Action {
    fn from(common: Common) -> Action {
        Action::Common(common)
    }
}

fn go(place: Place) -> Action {
    Common::Go(place).into()
}

fn show(page: Page) -> Action {
    go(Place::Page(page))
}

/// A page that is open.
struct Visit {
    page: Page,
    leaf: Option<usize>,
    /// The game that it was opened from.
    returns_to: Option<Place>,
}

pub struct Menu {
    wall: Wall,
    /// Where the pointer last stamped, while it is held down on the wall.
    stamping: Option<IVec2>,
    /// Where the keyboard stamps.
    cursor: IVec2,
    /// The top one is in view. With none, the front page is.
    visits: Vec<Visit>,
    is_page_new: bool,
    /// What is set on the pages for free play and for a party.
    pieces: [usize; 2],
    rules: Rules,
    players: usize,
    party_mode: Mode,
    /// The game that the player is being asked about.
    doomed: Option<SavedGame>,
    paging: Paging,
    sheet: Sheet,
    controls: Controls<Action>,
}

impl Default for Menu {
    fn default() -> Menu {
        Menu {
            wall: Wall::default(),
            stamping: None,
            cursor: IVec2::splat(100),
            visits: Vec::new(),
            is_page_new: false,
            pieces: [3, 3],
            rules: Rules::default(),
            players: 2,
            party_mode: Mode::Arcade,
            doomed: None,
            paging: Paging::default(),
            sheet: Sheet::default(),
            controls: Controls::default(),
        }
    }
}

impl Menu {
    pub fn open(&mut self, page: Page, returns_to: Option<Place>) {
        self.visits.push(Visit {
            page,
            leaf: None,
            returns_to,
        });
        self.is_page_new = true;
    }

    /// The game that the player has only stepped out of.
    pub fn returns_to(&self) -> Option<Place> {
        self.visits.iter().find_map(|visit| visit.returns_to)
    }

    /// How many times Esc goes back before the front page is in view.
    pub fn depth(&self) -> usize {
        let steps = |visit: &Visit| 1 + usize::from(visit.returns_to.is_some());
        self.visits.iter().map(steps).sum()
    }

    pub fn buttons(&self) -> &[Face] {
        self.controls.faces()
    }

    fn page(&self) -> Option<Page> {
        self.visits.last().map(|visit| visit.page)
    }

    pub fn update(&mut self, event: Event, cx: &mut Context) {
        if self.stamp(event, cx) {
            return;
        }
        if let Some(step) = self
            .paging
            .update(event)
            .filter(|_| self.sheet.leaves > 1 && self.page().is_some())
        {
            self.controls.update(Event::Cancel);
            if self
                .sheet
                .leaf
                .checked_add_signed(step as isize)
                .is_some_and(|leaf| leaf < self.sheet.leaves)
            {
                self.perform(Action::Turn(step), cx);
                self.lay_out(cx);
            }
            return;
        }
        if matches!(event, Event::Tick(_))
            || (self.page() == Some(Page::Trail) && self.walk_trail(event, cx))
        {
            return;
        }
        let action = self.controls.update(event).or(match event {
            Event::Hover(_) | Event::Drag(_) => return,
            Event::Key(Key::Escape | Key::Backspace) if self.page().is_some() => Some(Action::Back),
            Event::Key(Key::Char('d')) => Some(Action::ToggleDistance),
            Event::Key(Key::Char('w')) => Some(Action::Wipe),
            _ => None,
        });
        if let Some(action) = action {
            self.perform(action, cx);
        }
        if std::mem::take(&mut self.is_page_new) && self.page() == Some(Page::Themes) {
            cx.wardrobe.preview_built_in();
            cx.request(Effect::ListThemes);
        }
        self.lay_out(cx);
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match self.page() {
            Some(Page::Trail) => self.draw_trail(canvas, cx),
            _ => self.draw_wall(canvas, cx),
        }
        match self.page() {
            None => self.draw_home(canvas, cx),
            Some(Page::Themes) => {
                self.sheet.draw(canvas);
                self.draw_previews(canvas, cx);
            }
            Some(_) => self.sheet.draw(canvas),
        }
        self.controls.draw(canvas);
        if self.page() == Some(Page::Tour) {
            self.draw_lanes(canvas, cx);
        }
        self.draw_games(canvas, cx);
    }

    pub fn status(&self, cx: &Context) -> Vec<String> {
        let mut lines = match self.page() {
            None => vec!["Hoppski menu: Hoppsansa or SkiBall. Arrows move, Enter chooses.".into()],
            Some(Page::Wall) => vec![self.describe_wall(cx)],
            Some(_) => self.sheet.lines(),
        };
        lines.extend(self.controls.describe_focus());
        lines
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Common(common) => return cx.perform(common),
            Action::Back => {
                if let Some(game) = self.visits.pop().and_then(|visit| visit.returns_to) {
                    cx.return_to(game);
                }
            }
            Action::Turn(step) => {
                let leaf = (self.sheet.leaf as i32 + step).rem_euclid(self.sheet.leaves as i32);
                self.visits
                    .last_mut()
                    .into_iter()
                    .for_each(|visit| visit.leaf = Some(leaf as usize));
            }
            Action::Pieces(colour, step) => {
                let count = &mut self.pieces[colour as usize];
                *count = count
                    .saturating_add_signed(step as isize)
                    .clamp(1, MAX_SIDE);
            }
            Action::Rules(rules) => self.rules = rules,
            Action::Scramble(difficulty) => {
                let ([greens, reds], seed) = (self.pieces, cx.random.rand_u32().into());
                let puzzle = hoppsansa::scramble(greens, reds, self.rules, difficulty, seed);
                return cx.perform(Common::Start(Slot::Puzzle(puzzle)));
            }
            Action::CopyTable => cx.request(Effect::CopyTable(self.table_text(cx))),
            Action::Players(players) => self.players = players,
            Action::PartyMode(mode) => self.party_mode = mode,
            Action::Theme(index) => cx.choose_theme(cx.wardrobe.choices()[index].id.clone()),
            Action::PickTheme => cx.request(Effect::PickTheme),
            Action::RemoveTheme => {
                let id = cx.wardrobe.current().id.clone();
                cx.withdraw_theme(&id);
                cx.request(Effect::RemoveTheme(id));
                self.visits.pop();
            }
            Action::Resume(index) => {
                let game = cx.save.in_progress().nth(index).cloned();
                if let Some(game) = game {
                    cx.return_to(game.slot().into());
                    cx.change(Change::Open(game));
                }
            }
            Action::AskToDismiss(index) => {
                self.doomed = cx.save.in_progress().nth(index).cloned();
                self.open(Page::Dismiss, None);
            }
            Action::Dismiss => {
                self.doomed
                    .take()
                    .into_iter()
                    .for_each(|game| cx.change(Change::Dismiss(game)));
                self.visits.pop();
            }
            Action::SaveToFile => cx.request(Effect::SaveToFile(cx.save.to_string())),
            Action::LoadFromFile => cx.request(Effect::LoadFromFile),
            Action::ToggleMotion => cx.change(Change::ReducedMotion(!cx.reduced_motion())),
            Action::ToggleDistance => {
                cx.change(Change::Distance(cx.save.settings.distance.other()))
            }
            Action::Wipe => self.wall.wipe(),
            Action::Reset => {
                cx.change(Change::ResetProgress);
                match &cx.safekeeping.trouble {
                    None => cx
                        .notice
                        .tell("All games and records have been erased.".into()),
                    Some(cause) => cx.warn(format!(
                        "This window has been cleared, but what is stored has not: {cause}."
                    )),
                }
                self.visits.pop();
            }
        }
        cx.play(Sound::Menu);
    }

    fn lay_out(&mut self, cx: &Context) {
        let leaf = self.visits.last().and_then(|visit| visit.leaf);
        let rows = match self.page() {
            None => return self.controls.set(home::buttons(cx), 0),
            Some(Page::Trail) => return self.lay_out_trail(leaf, cx),
            Some(Page::Wall) => return self.lay_out_wall(cx),
            Some(Page::FreePlay) => self.free_play(cx),
            Some(Page::Table) => self.table(cx),
            Some(Page::Moves) => {
                hoppsansa_pages::moves(self.returns_to().unwrap_or(Place::Menu).puzzle(), cx)
            }
            Some(Page::HoppsansaHelp) => hoppsansa_pages::help(cx),
            Some(Page::Tour) => skiball_pages::tour(cx),
            Some(Page::Party) => self.party(cx),
            Some(Page::SkiBallHelp) => skiball_pages::help(),
            Some(Page::Continue) => continue_page::rows(cx),
            Some(Page::Progress) => other_pages::progress(cx),
            Some(Page::Dismiss) => other_pages::dismiss(self.doomed.as_ref(), cx),
            Some(Page::RemoveTheme) => other_pages::remove_theme(cx),
            Some(Page::Records) => other_pages::records(cx),
            Some(Page::Themes) => other_pages::themes(cx),
            Some(Page::Settings) => other_pages::settings(cx),
            Some(Page::Reset) => other_pages::reset(),
        };
        let buttons;
        (self.sheet, buttons) = rows.lay_out(cx.stage, leaf.unwrap_or(0));
        self.controls.set(buttons, 0);
    }
}
