//! The prizes that the player holds, each of which explains itself when it is tapped.

use crate::area::Area;
use crate::model::skiball::Lane;
use crate::model::skiball::pier::Prize;
use crate::scene::skiball::{Action, MIDDLE};
use crate::theme::Paint;
use crate::ui::{Button, Canvas, Look, Motif};
use glam::{IVec2, ivec2};

const WIDTH: i32 = 186;
/// How high a prize jumps while it is being counted.
const JUMP: i32 = 3;
const IDLE: &str = "Poor at this booth";
const FADED: Paint = Paint::grey(160).with_opacity(190);

/// Centred rows, as long as will fit.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub top: i32,
    pub slot: IVec2,
}

impl Shelf {
    pub fn bottom(self, prizes: &[Prize]) -> i32 {
        self.top + self.slot.y * prizes.len().div_ceil(self.across()) as i32
    }

    /// `lane` is the one that they are for.
    pub fn buttons(self, prizes: &[Prize], lane: &Lane) -> Vec<Button<Action>> {
        let mut buttons = Vec::new();
        for (index, &prize) in prizes.iter().enumerate() {
            let warning = prize.is_idle_on(lane).then_some(IDLE);
            let button = Button::new(explain(prize, warning), Action::Explain(prize, warning));
            buttons.push(button.look(Look::Bare).at(self.place(index, prizes.len())));
        }
        buttons
    }

    pub fn draw(self, canvas: &mut Canvas, prizes: &[Prize], lane: &Lane, counting: Option<Prize>) {
        for (index, &prize) in prizes.iter().enumerate() {
            let place = self.place(index, prizes.len());
            let mut at = place.centre();
            if counting == Some(prize) {
                canvas.plate(place, canvas.palette.ink);
                canvas.plate(place.inset(1), canvas.palette.accent);
                at.y -= JUMP;
            }
            let tint = if prize.is_idle_on(lane) { FADED } else { Paint::WHITE };
            canvas.motif_within(Motif::named(prize.id()), at, place.inset(-JUMP), 1.0, tint);
        }
    }

    fn across(self) -> usize {
        (WIDTH / self.slot.x) as usize
    }

    fn place(self, index: usize, count: usize) -> Area {
        let (row, column) = (index / self.across(), index % self.across());
        let in_row = (count - row * self.across()).min(self.across()) as i32;
        let first = ivec2(MIDDLE - self.slot.x * in_row / 2, self.top);
        Area::at(first + self.slot * ivec2(column as i32, row as i32), self.slot)
    }
}

pub fn explain(prize: Prize, warning: Option<&str>) -> String {
    let (gap, warning) = warning.map_or(("", ""), |warning| ("\n", warning));
    format!("{}: {}{gap}{warning}", prize.name(), prize.line())
}
