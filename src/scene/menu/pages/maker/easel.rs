//! The draft on its sheet: painting it, sliding the sheet, and undo.

use super::plan::Plan;
use crate::model::hoppsansa::{Cell, SHEET, Verdict};
use crate::save::{Change, Draft};
use crate::scene::Context;
use crate::sound::Sound;
use crate::ui::{Event, motion};
use glam::IVec2;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush(Cell),
    Hand,
}

pub struct Easel {
    pub draft: Draft,
    /// As the last stroke left it. The solver and the view wait for a stroke's end.
    settled: Draft,
    /// What the save held when this last looked.
    stored: Draft,
    pub verdict: Verdict,
    earlier: Vec<Draft>,
    undone: Vec<Draft>,
    pub tool: Tool,
    /// The cell in the middle of the view.
    middle: IVec2,
    /// The cell that the pointer is down on.
    held: Option<IVec2>,
}

impl Easel {
    pub fn new(draft: Draft) -> Easel {
        Easel {
            verdict: draft.sketch.judge(),
            settled: draft.clone(),
            stored: draft.clone(),
            draft,
            earlier: Vec::new(),
            undone: Vec::new(),
            tool: Tool::Brush(Cell::ALL[0]),
            middle: SHEET.centre(),
            held: None,
        }
    }

    /// Shows another draft, without storing it. Undo brings back this one.
    pub fn cover_with(&mut self, draft: Draft) {
        self.earlier.push(self.settled.clone());
        self.show(draft);
    }

    /// Takes up what another window has made of the draft.
    pub fn follow(&mut self, stored: &Draft) {
        if std::mem::replace(&mut self.stored, stored.clone()) != *stored {
            self.cover_with(stored.clone());
        }
    }

    pub fn plan(&self, cx: &Context) -> Plan {
        Plan::new(cx.stage, self.settled.sketch.bounds().size(), self.middle)
    }

    /// Says whether the event was part of a stroke.
    pub fn update(&mut self, event: Event, cx: &mut Context) -> bool {
        let plan = self.plan(cx);
        match (event, self.held) {
            (Event::Press(point, _), _) if plan.window.contains(motion::pixel(point)) => {
                let place = plan.place_at(motion::pixel(point));
                self.held = Some(place);
                self.paint(place, cx);
            }
            (Event::Drag(point), Some(held)) => {
                self.drag(held, plan.place_at(motion::pixel(point)), &plan, cx)
            }
            (Event::Release(_) | Event::Cancel, Some(_)) => {
                self.held = None;
                self.settle(cx);
            }
            _ => return false,
        }
        true
    }

    fn drag(&mut self, from: IVec2, to: IVec2, plan: &Plan, cx: &mut Context) {
        if self.tool == Tool::Hand {
            return self.middle = plan.view.centre() + from - to;
        }
        // A quick stroke skips cells between two events.
        let steps = (to - from).abs().max_element();
        let way = (1..=steps).map(|step| motion::between(from, to, step as f32 / steps as f32));
        way.filter(|&place| plan.view.contains(place)).for_each(|place| self.paint(place, cx));
        self.held = Some(to);
    }

    /// A whole stroke on one cell, from the keyboard. The hand brings the cell to the middle.
    pub fn dab(&mut self, place: IVec2, cx: &mut Context) {
        if self.tool == Tool::Hand {
            self.middle = place;
        }
        self.paint(place, cx);
        self.settle(cx);
    }

    fn paint(&mut self, place: IVec2, cx: &mut Context) {
        if let Tool::Brush(cell) = self.tool
            && self.draft.sketch.cell(place) != cell
        {
            self.draft.sketch.paint(place, cell);
            cx.play(if cell == Cell::Empty { Sound::Undo } else { Sound::Hop });
        }
    }

    /// Makes what has changed in the draft one thing to undo.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.draft != self.settled {
            self.earlier.push(self.settled.clone());
            self.undone.clear();
            self.take_up(self.draft.clone(), cx);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(draft) = self.earlier.pop() {
            self.undone.push(self.settled.clone());
            self.take_up(draft, cx);
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if let Some(draft) = self.undone.pop() {
            self.earlier.push(self.settled.clone());
            self.take_up(draft, cx);
        }
    }

    fn take_up(&mut self, draft: Draft, cx: &mut Context) {
        cx.change(Change::Draft(draft.clone()));
        self.stored = cx.save.shelf.draft.clone();
        self.show(draft);
    }

    fn show(&mut self, draft: Draft) {
        if draft.sketch != self.settled.sketch {
            self.verdict = draft.sketch.judge();
        }
        (self.settled, self.draft) = (draft.clone(), draft);
    }
}
