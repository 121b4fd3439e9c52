//! Typing a line of text. The page under this one gets it, through `Page::take_text`.

use super::*;
use crate::field::Field;
use crate::model::name::Name;
use crate::platform::IN_BROWSER;
use crate::ui::{Event, Key, in_a_row};

/// At the top, where a phone's keyboard does not cover it.
const PANEL: Area = area(-96, 3, 192, 102);
// From the panel's corner.
const HEADER: Area = area(7, 7, 178, BUTTON);
const TITLE: IVec2 = ivec2(35, 12);
const FIELD: Area = area(7, 33, 154, BUTTON);
const CLEAR: Area = area(163, 33, BUTTON, BUTTON);
const REMARK: IVec2 = ivec2(7, 60);
const ANSWERS: Area = area(7, 73, 178, BUTTON);
const PADDING: i32 = 6;

pub struct Naming {
    title: &'static str,
    text: String,
    /// In letters.
    longest: usize,
    /// Whether typing replaces the text, as it does at first.
    is_selected: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Done,
    Clear,
}

impl Naming {
    pub fn new(title: &'static str, text: &str, longest: usize) -> Naming {
        Naming { title, text: text.into(), longest, is_selected: true }
    }

    pub fn of_puzzle(name: Name) -> Naming {
        Naming::new("Name your puzzle", &name.to_string(), Name::LONGEST)
    }

    fn edit(&mut self, key: Key) {
        if std::mem::take(&mut self.is_selected) || key == Key::Clear {
            self.text.clear();
        }
        match key {
            Key::Text(letter) if self.text.chars().count() < self.longest => self.text.push(letter),
            Key::Backspace => _ = self.text.pop(),
            _ => {}
        }
    }

    fn remark(&self) -> &'static str {
        match self.text.chars().count() {
            _ if !Font::can_show(&self.text) => "Some of these letters will show as ?",
            letters if letters >= self.longest => "That is as long as it can be.",
            _ if IN_BROWSER => "Press the box, and type or paste.",
            _ => "Type, and press Enter.",
        }
    }
}

fn on_panel(part: Area, stage: IVec2) -> Area {
    part.moved(PANEL.x + stage.x / 2, PANEL.y)
}

impl Page for Naming {
    type Own = Choice;

    fn lay_out(&self, _: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (panel, has_text) = (PANEL.moved(cx.stage.x / 2, 0), !self.text.trim().is_empty());
        let mut answers = vec![own("Done", Choice::Done).lit(true).enabled(has_text)];
        // A browser has its own ways to paste.
        answers.extend((!IN_BROWSER).then(|| cx.button(Common::Paste)));
        let mut buttons = in_a_row(on_panel(ANSWERS, cx.stage), answers);
        buttons.push(own("Clear", Choice::Clear).icon(Icon::Cross).at(on_panel(CLEAR, cx.stage)));
        let labels = vec![
            Tone::Title.label(panel.corner() + TITLE, self.title),
            Tone::Dim.label(panel.corner() + REMARK, self.remark()),
        ];
        Leaf { panels: vec![panel], labels, ..Leaf::new(buttons) }
            .with_navigation(on_panel(HEADER, cx.stage))
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Done => {
                cx.answer = Some(self.text.trim().into());
                cx.go_back();
            }
            Choice::Clear => self.edit(Key::Clear),
        }
    }

    fn take_event(
        &mut self,
        event: Event,
        buttons: &mut Buttons<Self>,
        _: &mut Wall,
        _: &mut Context,
    ) -> bool {
        let Event::Key(key @ (Key::Text(_) | Key::Backspace | Key::Clear)) = event else {
            return false;
        };
        self.edit(key);
        // So that Enter is Done.
        buttons.focus(None);
        true
    }

    fn field(&self, cx: &Context) -> Option<Field> {
        Some(Field {
            label: self.title,
            text: self.text.clone(),
            longest: self.longest,
            place: on_panel(FIELD, cx.stage),
        })
    }

    fn draw_over(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, field, font) = (canvas.palette, on_panel(FIELD, cx.stage), Font::Bold);
        let mut ends = self.text.char_indices().map(|(start, _)| &self.text[start..]);
        let shown = ends.find(|end| font.width(end) <= field.w - 2 * PADDING).unwrap_or_default();
        let line = area(field.x + PADDING, field.y + 4, font.width(shown), field.h - 8);
        canvas.plate(field, palette.accent);
        canvas.plate(field.inset(1), palette.ink);
        if self.is_selected {
            canvas.fill(line.inset(-1), palette.dim.shade(42));
        }
        canvas.text(font, line.corner() + IVec2::Y * 3, shown, palette.text);
        canvas.fill(Area { x: line.right() + 1, w: 1, ..line }, palette.accent);
    }

    fn describe(&self, _: &Context) -> Option<String> {
        Some(format!("{}: {}\n{}", self.title, self.text, self.remark()))
    }
}
