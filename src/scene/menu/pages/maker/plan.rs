//! Sharing the stage between the sheet, the verdict and the buttons.

use crate::area::{Area, area};
use crate::model::hoppsansa::SHEET;
use crate::ui::{BUTTON, Stage};
use glam::{IVec2, ivec2};

const MARGIN: i32 = 3;
const GAP: i32 = 2;
/// How far the deck runs off the stage.
const BLEED: i32 = 8;
const TOOL_HEIGHT: i32 = 32;
const VERDICT_HEIGHT: i32 = 46;
const WIDEST_DECK: i32 = 240;
const SIDEBAR: i32 = 168;
/// Cells are large, until the drawing reaches both sides of the view.
const PITCHES: [i32; 2] = [28, 22];
/// Above the top row, for heads.
const HEADROOM: i32 = 6;
/// From the bottom middle of a cell.
const FEET: IVec2 = ivec2(0, -7);

pub struct Plan {
    pub header: Area,
    /// The panel behind all that follows.
    pub deck: Area,
    pub verdict: Area,
    pub tools: [Area; 2],
    pub history: Area,
    pub actions: Area,
    /// The part of the sheet that is in view, in cells, and where that is on the stage.
    pub view: Area,
    pub window: Area,
}

impl Plan {
    /// `drawing` is its size in cells, and `middle` the cell that should be in the middle of the view.
    pub fn new(stage: IVec2, drawing: IVec2, middle: IVec2) -> Plan {
        let is_wide = Stage::is_wide(stage);
        let width = if is_wide { SIDEBAR } else { (stage.x - 2 * MARGIN).min(WIDEST_DECK) };
        let x = if is_wide { stage.x - MARGIN - width } else { (stage.x - width) / 2 };
        let mut top = stage.y - MARGIN + GAP;
        let [actions, history, lower_tools, upper_tools, verdict] =
            [BUTTON, BUTTON, TOOL_HEIGHT, TOOL_HEIGHT, VERDICT_HEIGHT].map(|height| {
                top -= height + GAP;
                area(x, top, width, height)
            });
        let header = area(x, MARGIN, width, BUTTON);
        let room = match is_wide {
            true => area(0, 2 * HEADROOM, x - 2 * MARGIN, stage.y - 2 * HEADROOM),
            false => {
                area(0, header.bottom() + HEADROOM, stage.x, verdict.y - header.bottom() - HEADROOM)
            }
        };
        let is_roomy = (room.size() / PITCHES[0]).cmpgt(drawing).all();
        let pitch = PITCHES[usize::from(!is_roomy)];
        let cells = (room.size() / pitch).min(SHEET.size());
        let view = Area::at((middle - cells / 2).clamp(IVec2::ZERO, SHEET.size() - cells), cells);
        let window = Area::around(room.centre(), cells * pitch);
        let deck = match is_wide {
            true => area(x - 2 * MARGIN, -BLEED, stage.x - x + 2 * BLEED, stage.y + 2 * BLEED),
            false => area(-BLEED, verdict.y, stage.x + 2 * BLEED, stage.y - verdict.y + BLEED),
        };
        Plan {
            header,
            deck,
            verdict,
            tools: [upper_tools, lower_tools],
            history,
            actions,
            view,
            window,
        }
    }

    fn pitch(&self) -> IVec2 {
        self.window.size() / self.view.size()
    }

    /// Every cell in view, in reading order.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        self.view.points()
    }

    pub fn cell(&self, place: IVec2) -> Area {
        Area::at(self.window.corner() + (place - self.view.corner()) * self.pitch(), self.pitch())
    }

    /// It may be out of view.
    pub fn place_at(&self, point: IVec2) -> IVec2 {
        self.view.corner() + (point - self.window.corner()).div_euclid(self.pitch())
    }
}

/// Where something stands in a cell or on a button.
pub fn feet(place: Area) -> IVec2 {
    ivec2(place.centre().x, place.bottom()) + FEET
}
