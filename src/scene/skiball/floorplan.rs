//! Where things stand: all on the cabinet, or in a wide window beside a larger, cropped court.

use super::CABINET;
use crate::area::{Area, area};
use crate::ui::{BUTTON, Stage};
use glam::{IVec2, ivec2};

/// The buttons in the corners between the targets and the foul line.
const CORNERS_X: [i32; 4] = [3, 26, 152, 175];
const CORNERS_Y: i32 = 221;
/// How much of the cabinet's top may be cropped, which is the scoreboard's place.
const MOST_CROPPED: i32 = 50;
/// Between the court and what stands beside it.
const GAP: i32 = 1;
const MOST_GAP: i32 = 14;
/// The middle of the cards, on the cabinet.
const CARDS_Y: i32 = 328;
/// From the scoreboard's corner, when it stands beside the court.
const CONSOLE: Area = area(-1, -4, CABINET.x + 2, 120);
const SIDE_BUTTONS: Area = area(13, 72, CABINET.x - 26, 38);
const SIDE_RACK: IVec2 = ivec2(0, -329);
/// Art pixels are small on a phone on its side, so a card's buttons get this much taller.
const THUMB: i32 = 8;
const PADDING: i32 = 6;

/// Each part is drawn where it would be on the cabinet, from an origin of its own on the stage.
#[derive(Clone, Copy)]
pub struct Floorplan {
    pub is_beside: bool,
    pub court: IVec2,
    pub scoreboard: IVec2,
    pub rack: IVec2,
    /// For the cards and plaques at the foot of the lane.
    pub cards: IVec2,
}

impl Floorplan {
    pub fn of(stage: IVec2) -> Floorplan {
        let court = (stage - CABINET) / 2;
        if !Stage::is_wide(stage) {
            return Floorplan {
                is_beside: false,
                court,
                scoreboard: court,
                rack: court,
                cards: court,
            };
        }
        let aside = CABINET.x + ((court.x - CABINET.x) / 2).clamp(GAP, MOST_GAP);
        let scoreboard = ivec2(court.x - aside, (stage.y - SIDE_BUTTONS.bottom()) / 2);
        Floorplan {
            is_beside: true,
            court: ivec2(court.x, (stage.y - CABINET.y).max(-MOST_CROPPED)),
            scoreboard,
            rack: scoreboard + SIDE_RACK,
            cards: ivec2(court.x + aside, stage.y / 2 - CARDS_Y),
        }
    }

    /// The place on the stage of one of the four buttons that are always there.
    pub fn button(self, index: usize) -> Area {
        let place = match self.is_beside {
            true => SIDE_BUTTONS.column(index, CORNERS_X.len(), 2),
            false => area(CORNERS_X[index], CORNERS_Y, BUTTON, BUTTON),
        };
        place.moved(self.scoreboard.x, self.scoreboard.y)
    }

    /// The panel on the stage that holds the scoreboard, the rack and those buttons, if they are beside the court.
    pub fn console(self) -> Option<Area> {
        self.is_beside.then(|| CONSOLE.moved(self.scoreboard.x, self.scoreboard.y))
    }

    /// A card, with room for its buttons.
    pub fn card(self, card: Area) -> Area {
        Area { h: card.h + if self.is_beside { THUMB } else { 0 }, ..card }
    }

    /// Where a card's buttons go.
    pub fn along_bottom(self, card: Area) -> Area {
        let inner = card.inset(PADDING);
        self.card(area(inner.x, inner.bottom() - BUTTON, inner.w, BUTTON))
    }
}
