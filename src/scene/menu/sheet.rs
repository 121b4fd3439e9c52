//! A page as rows that flow into one column, or two in a wide window, and on to further leaves.

use super::Action;
use crate::area::{Area, area};
use crate::ui::{BUTTON, Button, Canvas, Font, Icon, Stage, in_a_row};
use glam::{IVec2, ivec2};

pub const COLUMN: i32 = 178;
const LINE: i32 = Font::Plain.line_height();
const GUTTER: i32 = 8;
const PADDING: i32 = 7;
const HEADER: i32 = BUTTON + 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Heading,
    Text,
    Dim,
}

pub struct Label {
    pub at: IVec2,
    pub font: Font,
    pub tone: Tone,
    pub text: String,
}

/// Its parts are placed from its own top left corner.
#[derive(Default)]
struct Row {
    height: i32,
    labels: Vec<Label>,
    buttons: Vec<Button<Action>>,
    /// A heading never ends a column, and some tables are not split.
    keeps_with_next: bool,
    /// Which line of the page's list it is.
    item: Option<usize>,
}

pub struct Rows {
    title: &'static str,
    rows: Vec<Row>,
    list: Box<dyn Fn(usize) -> String>,
}

/// One leaf, laid out.
#[derive(Default)]
pub struct Sheet {
    pub panels: Vec<Area>,
    pub labels: Vec<Label>,
    pub leaf: usize,
    pub leaves: usize,
}

fn label(x: i32, y: i32, tone: Tone, text: &str) -> Label {
    let font = if tone == Tone::Heading {
        Font::Bold
    } else {
        Font::Plain
    };
    Label {
        at: ivec2(x, y),
        font,
        tone,
        text: text.into(),
    }
}

impl Rows {
    pub fn new(title: &'static str) -> Rows {
        Rows {
            title,
            rows: Vec::new(),
            list: Box::new(|_| String::new()),
        }
    }

    pub fn text(&mut self, tone: Tone, text: &str) {
        let top = if tone == Tone::Heading { 4 } else { 1 };
        let lines = (0..).zip(Font::Plain.wrap(text, COLUMN));
        let labels: Vec<Label> = lines
            .map(|(row, line)| label(0, top + LINE * row, tone, line))
            .collect();
        let height = top + LINE * labels.len() as i32 + 2;
        self.rows.push(Row {
            height,
            labels,
            keeps_with_next: tone == Tone::Heading,
            ..Row::default()
        });
    }

    /// There may be thousands of lines, so only those on the leaf in view are worded.
    pub fn list(&mut self, count: usize, line: impl Fn(usize) -> String + 'static) {
        self.list = Box::new(line);
        self.rows.extend((0..count).map(|item| Row {
            height: LINE + 1,
            item: Some(item),
            ..Row::default()
        }));
    }

    /// A line of a table, each cell centred in an equal share of the width.
    pub fn cells(&mut self, tone: Tone, cells: &[String]) {
        let mut row = Row {
            height: LINE,
            keeps_with_next: tone != Tone::Text,
            ..Row::default()
        };
        for (index, cell) in cells.iter().enumerate() {
            let mut label = label(
                area(0, 0, COLUMN, 0)
                    .column(index, cells.len(), 0)
                    .centre()
                    .x,
                1,
                tone,
                cell,
            );
            label.at.x -= label.font.width(cell) / 2;
            row.labels.push(label);
        }
        self.rows.push(row);
    }

    /// Keeps the rows so far in one column.
    pub fn keep_together(&mut self) {
        for row in self.rows.iter_mut().rev().skip(1) {
            row.keeps_with_next = true;
        }
    }

    pub fn buttons(&mut self, buttons: Vec<Button<Action>>) {
        self.place(area(0, 0, COLUMN, BUTTON), buttons);
    }

    /// A button that the page draws a picture on.
    pub fn tall_button(&mut self, height: i32, button: Button<Action>) {
        self.place(area(0, 0, COLUMN, height), vec![button]);
    }

    /// The same, with a narrow one at its right.
    pub fn tall_button_and(&mut self, height: i32, button: Button<Action>, narrow: Button<Action>) {
        let row = self.place(area(0, 0, COLUMN - BUTTON - 2, height), vec![button]);
        row.buttons
            .push(narrow.at(area(COLUMN - BUTTON, 0, BUTTON, height)));
    }

    /// A name, and its buttons in the `width` at the right.
    pub fn setting(&mut self, name: &str, width: i32, buttons: Vec<Button<Action>>) {
        let row = self.place(area(COLUMN - width, 0, width, BUTTON), buttons);
        row.labels.push(label(0, 6, Tone::Text, name));
        for button in &mut row.buttons {
            button.face.about = name.into();
        }
    }

    fn place(&mut self, band: Area, buttons: Vec<Button<Action>>) -> &mut Row {
        self.rows.push_mut(Row {
            height: band.h + 2,
            buttons: in_a_row(band, buttons),
            ..Row::default()
        })
    }

    /// Each row's column and its distance from the top, in columns of this height.
    fn flow(&self, height: i32) -> Vec<(usize, i32)> {
        let (mut column, mut y) = (0, 0);
        let mut places = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let rest = &self.rows[index..];
            let group = 1 + rest.iter().take_while(|row| row.keeps_with_next).count();
            let needed: i32 = rest.iter().take(group).map(|row| row.height).sum();
            let starts_group = index == 0 || !self.rows[index - 1].keeps_with_next;
            if starts_group && y > 0 && y + needed > height {
                (column, y) = (column + 1, 0);
            }
            places.push((column, y));
            y += row.height;
        }
        places
    }

    fn tallest_column(&self, height: i32) -> i32 {
        let bottoms = self
            .flow(height)
            .into_iter()
            .zip(&self.rows)
            .map(|((_, y), row)| y + row.height);
        bottoms.max().unwrap_or(0)
    }

    pub fn lay_out(self, stage: IVec2, leaf: usize) -> (Sheet, Vec<Button<Action>>) {
        let most = stage.y - 4 - 2 * PADDING - HEADER;
        let total: i32 = self.rows.iter().map(|row| row.height).sum();
        let across = if Stage::is_wide(stage) && total > most {
            2
        } else {
            1
        };
        let columns = |height| self.flow(height).last().map_or(1, |(column, _)| column + 1);
        // As short as holds everything, so that two columns come out even.
        let height = (total / across as i32..most)
            .step_by(2)
            .find(|&height| columns(height) <= across && self.tallest_column(height) <= height)
            .unwrap_or(most);
        let leaves = columns(height).div_ceil(across);
        let leaf = leaf.min(leaves - 1);

        let inner = Area::around(
            stage / 2,
            ivec2(
                (COLUMN + GUTTER) * across as i32 - GUTTER,
                HEADER + height - 2,
            ),
        );
        let title = Label {
            font: Font::Large,
            ..label(inner.x + BUTTON + 6, inner.y + 5, Tone::Heading, self.title)
        };
        let mut sheet = Sheet {
            panels: vec![inner.inset(-PADDING)],
            labels: vec![title],
            leaf,
            leaves,
        };
        if leaves > 1 {
            let count = format!("{}/{leaves}", leaf + 1);
            let x = inner.right() - 2 * BUTTON - 6 - Font::Plain.width(&count);
            sheet.labels.push(label(x, inner.y + 6, Tone::Dim, &count));
        }
        let mut buttons = Vec::new();
        for ((column, y), mut row) in self.flow(height).into_iter().zip(self.rows) {
            if column / across == leaf {
                row.labels.extend(
                    row.item
                        .map(|item| label(0, 1, Tone::Text, &(self.list)(item))),
                );
                let corner = inner.corner()
                    + ivec2((COLUMN + GUTTER) * (column % across) as i32, HEADER + y);
                sheet
                    .labels
                    .extend(row.labels.into_iter().map(|label| Label {
                        at: label.at + corner,
                        ..label
                    }));
                buttons.extend(row.buttons.into_iter().map(|button| {
                    let place = button.face.place.moved(corner.x, corner.y);
                    button.at(place)
                }));
            }
        }
        sheet.add_navigation(inner, &mut buttons);
        (sheet, buttons)
    }
}

impl Sheet {
    /// Back at the top left of `header`, and where there are several leaves, arrows at its right.
    pub fn add_navigation(&self, header: Area, buttons: &mut Vec<Button<Action>>) {
        let square = |x| area(x, header.y, BUTTON, BUTTON);
        buttons.push(
            Button::new("Back", Action::Back)
                .icon(Icon::Undo)
                .at(square(header.x)),
        );
        if self.leaves > 1 {
            for (label, step, icon, x) in [
                ("Previous page", -1, Icon::Left, 2 * BUTTON + 2),
                ("Next page", 1, Icon::Right, BUTTON),
            ] {
                buttons.push(
                    Button::new(label, Action::Turn(step))
                        .icon(icon)
                        .at(square(header.right() - x)),
                );
            }
        }
    }

    /// For a screen reader.
    pub fn lines(&self) -> Vec<String> {
        self.labels.iter().map(|label| label.text.clone()).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &panel in &self.panels {
            canvas.panel(panel);
        }
        for label in &self.labels {
            let paint = match label.tone {
                Tone::Heading => canvas.palette.accent,
                Tone::Text => canvas.palette.text,
                Tone::Dim => canvas.palette.dim,
            };
            canvas.text(label.font, label.at, &label.text, paint);
        }
    }
}
