//! Rows of any kind, flowing into one column, or two in a wide window, and on to further leaves.

use super::leaf::{Label, Tone};
use super::rows::{COLUMN, GAP, LINE};
use crate::area::Area;
use crate::ui::{BUTTON, Font, Stage};
use glam::{IVec2, ivec2};

const GUTTER: i32 = 8;
pub const PADDING: i32 = 7;
pub const HEADER: i32 = BUTTON + 4;
/// From the header's left and right corners.
pub const TITLE: IVec2 = ivec2(BUTTON + 6, 5);
const LEAF_NUMBER: IVec2 = ivec2(-2 * BUTTON - 6, 6);

/// Its parts are placed from its own top left corner.
#[derive(Default)]
pub struct Row {
    pub height: i32,
    pub labels: Vec<Label>,
    /// A heading never ends a column, and some tables are not split.
    pub keeps_with_next: bool,
    /// Which line of the page's list it is.
    pub item: Option<usize>,
}

impl Row {
    pub fn of_text(tone: Tone, text: &str) -> Row {
        let top = if tone == Tone::Heading { 2 * GAP } else { 1 };
        let lines = (0..).zip(Font::Plain.wrap(text, COLUMN));
        let labels: Vec<_> =
            lines.map(|(row, line)| tone.label(ivec2(0, top + LINE * row), line)).collect();
        Row {
            height: top + LINE * labels.len() as i32 + GAP,
            labels,
            keeps_with_next: tone == Tone::Heading,
            item: None,
        }
    }
}

/// The leaf in view.
pub struct Flow {
    pub inner: Area,
    /// Of each row, if it is on this leaf.
    pub corners: Vec<Option<IVec2>>,
    pub number: usize,
    pub count: usize,
}

impl Flow {
    pub fn of(rows: &[Row], turned_to: Option<usize>, stage: IVec2) -> Flow {
        let (across, height) = columns(rows, stage);
        let places = flow(rows, height);
        let count = places.last().map_or(1, |(column, _)| column / across + 1);
        let number = turned_to.unwrap_or(0).min(count - 1);
        let width = (COLUMN + GUTTER) * across as i32 - GUTTER;
        let inner = Area::around(stage / 2, ivec2(width, HEADER + height - GAP));
        let corner_of = |(column, y): (usize, i32)| {
            let offset = ivec2((COLUMN + GUTTER) * (column % across) as i32, HEADER + y);
            (column / across == number).then(|| inner.corner() + offset)
        };
        Flow { inner, corners: places.into_iter().map(corner_of).collect(), number, count }
    }

    /// `list` words a line of the page's list.
    pub fn labels(
        &self,
        title: &str,
        rows: Vec<Row>,
        list: &dyn Fn(usize) -> String,
    ) -> Vec<Label> {
        let Flow { inner, number, count, .. } = *self;
        let mut labels = vec![Tone::Title.label(inner.corner() + TITLE, title)];
        if count > 1 {
            let text = format!("{}/{count}", number + 1);
            let left = ivec2(inner.right() - Font::Plain.width(&text), inner.y);
            labels.push(Tone::Dim.label(left + LEAF_NUMBER, &text));
        }
        for (row, corner) in rows.into_iter().zip(&self.corners) {
            let Some(corner) = *corner else { continue };
            let item = row.item.map(|item| Tone::Text.label(IVec2::Y, &list(item)));
            let own = row.labels.into_iter().chain(item);
            labels.extend(own.map(|label| Label { at: label.at + corner, ..label }));
        }
        labels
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
