//! A page as rows that flow into one column, or two in a wide window, and on to further leaves.

use super::leaf::{Label, Leaf, Tone};
use super::page::Action;
use crate::area::{Area, area};
use crate::ui::{BUTTON, Button, Font, Stage, in_a_row};
use glam::{IVec2, ivec2};

pub const COLUMN: i32 = 178;
const LINE: i32 = Font::Plain.line_height();
const GAP: i32 = 2;
const GUTTER: i32 = 8;
const PADDING: i32 = 7;
const HEADER: i32 = BUTTON + 4;
/// From the header's left and right corners.
const TITLE: IVec2 = ivec2(BUTTON + 6, 5);
const LEAF_NUMBER: IVec2 = ivec2(-2 * BUTTON - 6, 6);
/// Level with the labels of the buttons beside it.
const SETTING_NAME: IVec2 = ivec2(0, 6);

/// Its parts are placed from its own top left corner.
#[derive(Default)]
struct Row {
    height: i32,
    labels: Vec<Label>,
    /// A heading never ends a column, and some tables are not split.
    keeps_with_next: bool,
    /// Which line of the page's list it is.
    item: Option<usize>,
}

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
        let top = if tone == Tone::Heading { 2 * GAP } else { 1 };
        let lines = (0..).zip(Font::Plain.wrap(text, COLUMN));
        let labels: Vec<_> =
            lines.map(|(row, line)| tone.label(ivec2(0, top + LINE * row), line)).collect();
        self.add(top + LINE * labels.len() as i32 + GAP, labels).keeps_with_next =
            tone == Tone::Heading;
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
        let (across, height) = columns(&self.rows, stage);
        let places = flow(&self.rows, height);
        let count = places.last().map_or(1, |(column, _)| column / across + 1);
        let number = turned_to.unwrap_or(0).min(count - 1);
        let width = (COLUMN + GUTTER) * across as i32 - GUTTER;
        let inner = Area::around(stage / 2, ivec2(width, HEADER + height - GAP));
        let corner_of = |row: usize| {
            let (column, y) = places[row];
            let offset = ivec2((COLUMN + GUTTER) * (column % across) as i32, HEADER + y);
            (column / across == number).then(|| inner.corner() + offset)
        };

        let mut labels = vec![Tone::Title.label(inner.corner() + TITLE, self.title)];
        if count > 1 {
            let text = format!("{}/{count}", number + 1);
            let left = ivec2(inner.right() - Font::Plain.width(&text), inner.y);
            labels.push(Tone::Dim.label(left + LEAF_NUMBER, &text));
        }
        for (index, row) in self.rows.into_iter().enumerate() {
            let Some(corner) = corner_of(index) else {
                continue;
            };
            let item = row.item.map(|item| Tone::Text.label(IVec2::Y, &(self.list)(item)));
            let own = row.labels.into_iter().chain(item);
            labels.extend(own.map(|label| Label { at: label.at + corner, ..label }));
        }
        let buttons = self
            .buttons
            .into_iter()
            .filter_map(|(row, button)| Some(button.moved(corner_of(row)?)));
        let panels = vec![inner.inset(-PADDING)];
        Leaf { panels, labels, number, count, ..Leaf::new(buttons.collect()) }
            .with_navigation(inner)
    }
}

/// How many columns stand side by side, and their height: as short as holds everything, so that two come out even.
fn columns(rows: &[Row], stage: IVec2) -> (usize, i32) {
    let most = stage.y - 2 * (GAP + PADDING) - HEADER;
    let total: i32 = rows.iter().map(|row| row.height).sum();
    let across = 1 + usize::from(Stage::is_wide(stage) && total > most);
    let holds_all = |&height: &i32| {
        let mut places = flow(rows, height).into_iter().zip(rows);
        places.all(|((column, y), row)| column < across && y + row.height <= height)
    };
    let shortest = (total / across as i32..most).step_by(2).find(holds_all);
    (across, shortest.unwrap_or(most))
}

/// Each row's column and its distance from the top, in columns of this height.
fn flow(rows: &[Row], height: i32) -> Vec<(usize, i32)> {
    let (mut column, mut y, mut places) = (0, 0, Vec::new());
    for group in rows.chunk_by(|row, _| row.keeps_with_next) {
        if y > 0 && y + group.iter().map(|row| row.height).sum::<i32>() > height {
            (column, y) = (column + 1, 0);
        }
        for row in group {
            places.push((column, y));
            y += row.height;
        }
    }
    places
}
