//! The puzzle maker: paint a board, and the solver answers each stroke.

mod easel;
mod plan;
mod view;

use super::naming::Naming;
use super::*;
use crate::model::hoppsansa::{Cell, Colour, Feature, Message, Piece, Sketch, Verdict};
use crate::model::name::Name;
use crate::save::{Change, Draft};
use crate::scene::menu::backdrop::Backdrop;
use crate::scene::menu::leaf::Label;
use crate::ui::{Event, Key, in_a_row};
use easel::{Easel, Tool};
use plan::Plan;

const TOOLS_A_ROW: usize = 5;
/// Down from the verdict's top.
const HEADLINE: i32 = 8;
const DETAIL: i32 = 20;

pub struct Maker {
    easel: Easel,
    /// A puzzle to start from, until the page has opened.
    start: Option<Draft>,
    /// Whether a tool was chosen more lately than anything was changed.
    explains_tool: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Cell(IVec2),
    Tool(Tool),
    Clear,
    Undo,
    Redo,
    Rules,
    Name,
    Keep,
}

impl Default for Maker {
    fn default() -> Maker {
        Maker { easel: Easel::new(Draft::default()), start: None, explains_tool: false }
    }
}

/// In the order of their number keys.
fn tools() -> impl Iterator<Item = Tool> {
    Cell::ALL.into_iter().map(Tool::Brush).chain([Tool::Hand])
}

impl Maker {
    /// Starts from the puzzle that is played there. The stored draft stays until this one is changed.
    pub fn of(place: Place) -> Maker {
        let name = if let Place::Named(_, name) = place { name } else { Name::default() };
        Maker {
            start: Some(Draft { sketch: Sketch::of(place.puzzle()), name }),
            ..Maker::default()
        }
    }

    /// Where the draft can be played, once it is a puzzle.
    fn place(&self) -> Option<Place> {
        let Draft { sketch, name } = &self.easel.draft;
        sketch
            .puzzle()
            .ok()
            .filter(|puzzle| !puzzle.board.is_at_goal())
            .map(|puzzle| Place::Named(puzzle, *name))
    }

    /// Undo ends with the page, so a draft that is about to be covered must be kept some other way.
    fn put_aside(&self, cx: &mut Context) {
        match self.place() {
            Some(Place::Named(puzzle, name)) if cx.save.shelf.name(puzzle).is_none() => {
                cx.change(Change::Shelve(puzzle, name));
                cx.notice.tell("What you were making is now on your shelf.".into());
            }
            None if !self.easel.draft.sketch.is_empty() => {
                cx.notice.tell(
                    "Painting here replaces your unfinished drawing. Undo brings that back.".into(),
                );
            }
            _ => {}
        }
    }

    fn words(&self, cx: &Context) -> [String; 2] {
        let [headline, detail] = self.easel.verdict.words(cx.names());
        [headline, if self.explains_tool { about(self.easel.tool, cx) } else { detail }]
    }

    fn labels(&self, plan: &Plan, cx: &Context) -> Vec<Label> {
        let [headline, detail] = self.words(cx);
        let at = |y| ivec2(plan.verdict.centre().x, plan.verdict.y + y);
        let lines = (0..).zip(Font::Plain.wrap_evenly(&detail, plan.verdict.w - 4));
        let lines = lines.map(|(row, line)| {
            Tone::Text.centred(at(DETAIL + row * Font::Plain.line_height()), line)
        });
        [Tone::Heading.centred(at(HEADLINE), &headline)].into_iter().chain(lines).collect()
    }

    fn actions(&self, cx: &Context) -> [Button<Action<Choice>>; 3] {
        let (place, name) = (self.place().unwrap_or(Place::Menu), self.easel.draft.name);
        let is_kept = self.place().is_some() && cx.save.shelf.name(place.puzzle()) == Some(name);
        [
            own(if is_kept { "Kept" } else { "Keep" }, Choice::Keep)
                .icon(Icon::Star)
                .enabled(!is_kept),
            cx.button(Common::Invite(place)),
            cx.button(Common::Go(place)).lit(matches!(self.easel.verdict, Verdict::Par(_))),
        ]
        .map(|button| button.enabled(self.place().is_some()))
    }
}

impl Page for Maker {
    type Own = Choice;
    const BACKDROP: Backdrop = Backdrop::Own;

    fn on_open(&mut self, cx: &mut Context) {
        self.easel = Easel::new(cx.save.shelf.draft.clone());
        if let Some(start) = self.start.take() {
            if start.sketch != self.easel.draft.sketch {
                self.put_aside(cx);
            }
            self.easel.cover_with(start);
        }
    }

    fn lay_out(&self, _: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (easel, plan) = (&self.easel, self.easel.plan(cx));
        let Draft { sketch, name } = &easel.draft;
        let cell = |place: IVec2| {
            let label = format!("column {}, row {}", place.x + 1, place.y + 1);
            let mut button = own(label, Choice::Cell(place)).look(Look::Bare).at(plan.cell(place));
            button.face.about = called(sketch.cell(place), cx).into();
            button
        };
        let mut buttons: Vec<_> = plan.places().map(cell).collect();
        let first_focus = plan.places().position(|place| place == plan.view.centre()).unwrap_or(0);
        let mut upper: Vec<_> =
            tools().map(|tool| own(label(tool, cx), Choice::Tool(tool)).look(Look::Bare)).collect();
        upper.push(own("Clear", Choice::Clear).look(Look::Danger).enabled(!sketch.is_empty()));
        let lower = upper.split_off(TOOLS_A_ROW);
        buttons.extend(
            in_a_row(plan.tools[0], upper).into_iter().chain(in_a_row(plan.tools[1], lower)),
        );
        let undo = own("Undo", Choice::Undo).icon(Icon::Undo).enabled(easel.can_undo());
        let redo = own("Redo", Choice::Redo).icon(Icon::Redo).enabled(easel.can_redo());
        buttons.extend(in_a_row(plan.history.column(0, 2, 2), [undo, redo]));
        let mut rules = own(sketch.rules.title(), Choice::Rules).at(plan.history.column(1, 2, 2));
        rules.face.about = "Rules".into();
        buttons.push(rules);
        buttons.extend(in_a_row(plan.actions, self.actions(cx)));
        let sign =
            Area { x: plan.header.x + BUTTON + 2, w: plan.header.w - BUTTON - 2, ..plan.header };
        buttons.push(own(format!("Name: {name}"), Choice::Name).at(sign));
        Leaf { labels: self.labels(&plan, cx), first_focus, ..Leaf::new(buttons) }
            .with_navigation(plan.header)
    }

    fn take_event(
        &mut self,
        event: Event,
        buttons: &mut Buttons<Self>,
        _: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        match event {
            Event::Key(Key::Undo | Key::Char('u' | 'z')) => self.perform(Choice::Undo, cx),
            Event::Key(Key::Redo | Key::Char('y')) => self.perform(Choice::Redo, cx),
            Event::Key(Key::Char(digit @ '1'..='9')) => {
                let tool = tools().nth(digit as usize - '1' as usize).unwrap_or(Tool::Hand);
                self.perform(Choice::Tool(tool), cx);
                if let (Some(&Action::Own(cell @ Choice::Cell(_))), Tool::Brush(_)) =
                    (buttons.focused(), tool)
                {
                    self.perform(cell, cx);
                }
            }
            Event::Refresh => self.easel.follow(&cx.save.shelf.draft),
            _ if self.easel.update(event, cx) => {
                self.explains_tool = false;
                buttons.focus(None);
            }
            _ => return false,
        }
        true
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        self.explains_tool = matches!(choice, Choice::Tool(_));
        let (place, easel) = (self.place(), &mut self.easel);
        let rules = easel.draft.sketch.rules;
        match choice {
            Choice::Cell(place) => easel.dab(place, cx),
            Choice::Tool(tool) => easel.tool = tool,
            Choice::Clear => {
                easel.draft = Draft { sketch: Sketch::blank(rules), name: Name::default() }
            }
            Choice::Undo => easel.undo(cx),
            Choice::Redo => easel.redo(cx),
            Choice::Rules => easel.draft.sketch.rules = rules.other(),
            Choice::Name => cx.open(Naming::of_puzzle(easel.draft.name)),
            Choice::Keep => {
                if let Some(Place::Named(puzzle, name)) = place {
                    cx.change(Change::Shelve(puzzle, name));
                    cx.notice.tell("It is on your shelf, under More puzzles.".into());
                }
            }
        }
        easel.settle(cx);
    }

    fn take_text(&mut self, text: String, cx: &mut Context) {
        self.easel.draft.name = Name::new(&text).unwrap_or_default();
        self.easel.settle(cx);
    }

    fn draw(&self, canvas: &mut Canvas, _: usize, buttons: &Buttons<Self>, cx: &Context) {
        let pointed = if let Some(&Action::Own(Choice::Cell(place))) = buttons.active() {
            Some(place)
        } else {
            None
        };
        view::draw_sheet(canvas, &self.easel.draft.sketch, &self.easel.plan(cx), pointed, cx);
    }

    fn draw_button(&self, canvas: &mut Canvas, choice: Choice, face: &Face, _: bool, cx: &Context) {
        if let Choice::Tool(tool) = choice {
            view::draw_tool(canvas, tool, face.place, tool == self.easel.tool, cx);
        }
    }

    fn describe(&self, cx: &Context) -> Option<String> {
        let Draft { sketch, name } = &self.easel.draft;
        Some(format!("Making {name}\n{sketch}\n{}", self.words(cx).join("\n")))
    }
}

fn called(cell: Cell, cx: &Context) -> &str {
    match cell {
        Cell::Empty => "nothing",
        Cell::Gap => "the gap",
        Cell::Piece(piece) => cx.names().of_piece(piece),
        Cell::Feature(Feature::Rock) => "rock",
        Cell::Feature(Feature::Whirlpool) => "whirlpool",
    }
}

fn label(tool: Tool, cx: &Context) -> String {
    match tool {
        Tool::Brush(Cell::Empty) => "Rub out".into(),
        Tool::Brush(cell) => format!("Paint {}", called(cell, cx)),
        Tool::Hand => "Slide the sheet".into(),
    }
}

fn about(tool: Tool, cx: &Context) -> String {
    let Tool::Brush(cell) = tool else { return "Drag to slide the sheet, for more room.".into() };
    match cell {
        Cell::Empty => "Press or drag to rub things out.".into(),
        Cell::Gap => "The gap is the one empty square.".into(),
        Cell::Piece(Piece::Side(colour)) => {
            let end = if colour == Colour::Green { "bottom right" } else { "top left" };
            format!("{} must end up at the {end}.", cx.names().of(colour))
        }
        Cell::Piece(Piece::Turtle) => "A turtle goes any way, and must end where it began.".into(),
        Cell::Piece(Piece::Heron) => "A heron is like a turtle, but too tall to jump.".into(),
        Cell::Feature(feature) => Message::About(feature).text(cx.names()),
    }
}
