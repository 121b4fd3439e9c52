//! A page as rows of text and buttons.

use super::flow::{Flow, PADDING, Row};
use super::leaf::{Label, Leaf, Tone};
use super::page::Action;
use crate::area::area;
use crate::ui::{BUTTON, Button, Font, in_a_row};
use glam::{IVec2, ivec2};

pub const COLUMN: i32 = 178;
pub const LINE: i32 = Font::Plain.line_height();
pub const GAP: i32 = 2;

/// Level with the labels of the buttons beside it.
const SETTING_NAME: IVec2 = ivec2(0, 6);

pub struct Rows<'a, Own> {
    title: &'static str,
    rows: Vec<Row>,
    /// Each after the index of its row.
    buttons: Vec<(usize, Button<Action<Own>>)>,
    list: Box<dyn Fn(usize) -> String + 'a>,
}

impl<'a, Own> Rows<'a, Own> {
    pub fn new(title: &'static str) -> Self {
        Rows { title, rows: Vec::new(), buttons: Vec::new(), list: Box::new(|_| String::new()) }
    }

    pub fn text(&mut self, tone: Tone, text: &str) {
        self.rows.push(Row::of_text(tone, text));
    }

    /// There may be thousands of lines, so only those on the leaf in view are worded.
    pub fn list(&mut self, count: usize, line: impl Fn(usize) -> String + 'a) {
        self.list = Box::new(line);
        (0..count).for_each(|item| self.add(LINE + 1, Vec::new()).item = Some(item));
    }

    /// A line of a table, each cell centred in an equal share of the width.
    pub fn cells(&mut self, tone: Tone, cells: &[String]) {
        let middle = |index| area(0, 1, COLUMN, 0).column(index, cells.len(), 0).centre();
        let labels = (0..).zip(cells).map(|(index, cell)| tone.centred(middle(index), cell));
        self.add(LINE, labels.collect()).keeps_with_next = tone != Tone::Text;
    }

    /// Keeps the rows so far in one column.
    pub fn keep_together(&mut self) {
        for row in self.rows.iter_mut().rev().skip(1) {
            row.keeps_with_next = true;
        }
    }

    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Button<Action<Own>>>) {
        self.placed(BUTTON, in_a_row(area(0, 0, COLUMN, BUTTON), buttons));
    }

    /// A name, and its buttons in the `width` at the right.
    pub fn setting(
        &mut self,
        name: &str,
        width: i32,
        buttons: impl IntoIterator<Item = Button<Action<Own>>>,
    ) {
        let mut buttons = in_a_row(area(COLUMN - width, 0, width, BUTTON), buttons);
        buttons.iter_mut().for_each(|button| button.face.about = name.into());
        self.block(BUTTON, buttons, vec![Tone::Text.label(SETTING_NAME, name)]);
    }

    /// A button that the page draws a picture on, and perhaps a narrow one at its right.
    pub fn picture(
        &mut self,
        height: i32,
        button: Button<Action<Own>>,
        narrow: Option<Button<Action<Own>>>,
    ) {
        let width = COLUMN - narrow.as_ref().map_or(0, |_| BUTTON + GAP);
        let mut buttons = vec![button.at(area(0, 0, width, height))];
        buttons.extend(narrow.map(|narrow| narrow.at(area(width + GAP, 0, BUTTON, height))));
        self.placed(height, buttons);
    }

    /// Buttons and labels that the page has placed itself, from the row's corner.
    pub fn block(&mut self, height: i32, buttons: Vec<Button<Action<Own>>>, labels: Vec<Label>) {
        self.placed(height, buttons).labels = labels;
    }

    fn placed(&mut self, height: i32, buttons: Vec<Button<Action<Own>>>) -> &mut Row {
        self.buttons.extend(buttons.into_iter().map(|button| (self.rows.len(), button)));
        self.add(height + GAP, Vec::new())
    }

    fn add(&mut self, height: i32, labels: Vec<Label>) -> &mut Row {
        self.rows.push_mut(Row { height, labels, ..Row::default() })
    }

    pub fn leaf(self, turned_to: Option<usize>, stage: IVec2) -> Leaf<Own> {
        let flow = Flow::of(&self.rows, turned_to, stage);
        let labels = flow.labels(self.title, self.rows, &self.list);
        let Flow { inner, corners, number, count } = flow;
        let buttons =
            self.buttons.into_iter().filter_map(|(row, button)| Some(button.moved(corners[row]?)));
        let panels = vec![inner.inset(-PADDING)];
        Leaf { panels, labels, number, count, ..Leaf::new(buttons.collect()) }
            .with_navigation(inner)
    }
}
