//! The wall fully lit, where the keyboard can stamp too.

use super::*;
use crate::model::shade::grey;
use crate::scene::menu::backdrop::{self, Backdrop, STAMP};
use crate::ui::{Event, Key};

const KEY_STEP: i32 = 8;
const MARGIN: i32 = 3;
const TIP_SIZE: IVec2 = ivec2(194, 35);
const TIP: [(i32, &str); 2] =
    [(8, "Press or drag to stamp. Light spreads"), (19, "from the corner in circles or squares.")];
/// Within the header, which is as wide as the tip.
const DISTANCE: Area = area(26, 0, 100, BUTTON);
const WIPE: Area = area(130, 0, 64, BUTTON);

pub struct WallPage {
    cursor: IVec2,
}

impl Default for WallPage {
    fn default() -> WallPage {
        WallPage { cursor: IVec2::splat(100) }
    }
}

impl WallPage {
    fn cursor(&self, cx: &Context) -> IVec2 {
        self.cursor.clamp(IVec2::ZERO, cx.stage - 1)
    }
}

impl Page for WallPage {
    type Own = ();

    const BACKDROP: Backdrop = Backdrop::LitWall;

    fn lay_out(&self, _: Option<usize>, cx: &Context) -> Leaf<()> {
        let header = area((cx.stage.x - TIP_SIZE.x) / 2, MARGIN, TIP_SIZE.x, BUTTON);
        let tip = Area::at(ivec2(header.x, cx.stage.y - TIP_SIZE.y - MARGIN), TIP_SIZE);
        let wipe = Button::new("Wipe", Action::Wipe).icon(Icon::Restart);
        let buttons = [cx.button(Common::ToggleDistance).at(DISTANCE), wipe.at(WIPE)];
        let mut leaf = Leaf::new(buttons.map(|button| button.moved(header.corner())).into());
        leaf.panels = vec![tip];
        leaf.labels =
            TIP.map(|(y, line)| Tone::Text.centred(ivec2(tip.centre().x, tip.y + y), line)).into();
        leaf.with_navigation(header)
    }

    /// Going up off the top of the wall reaches the buttons, and Down comes back.
    fn take_event(
        &mut self,
        event: Event,
        buttons: &mut Buttons<Self>,
        wall: &mut Wall,
        cx: &mut Context,
    ) -> bool {
        let Event::Key(key) = event else { return false };
        let (cursor, has_cursor) = (self.cursor(cx), buttons.focused().is_none());
        match key {
            Key::Enter if has_cursor => backdrop::stamp(wall, cursor, cx),
            Key::Arrow { towards, fine } if has_cursor && cursor.y + towards.y >= 0 => {
                self.cursor = cursor + towards * if fine { 1 } else { KEY_STEP };
            }
            Key::Arrow { towards, .. } if towards == IVec2::Y => buttons.focus(None),
            _ => return false,
        }
        true
    }

    fn draw(&self, canvas: &mut Canvas, _: usize, buttons: &Buttons<Self>, cx: &Context) {
        if buttons.focused().is_none() {
            let stamp = Area::around(self.cursor(cx), STAMP);
            canvas.outline(stamp.inset(-2), canvas.palette.accent);
            canvas.outline(stamp.inset(-3), canvas.palette.ink);
        }
    }

    fn describe(&self, cx: &Context) -> Option<String> {
        let distance = cx.save.settings.distance;
        let (name, level) = (distance.name(), grey(self.cursor(cx), cx.stage, distance));
        Some(format!("The wall, {name} distance. Arrows move, Enter stamps grey {level}."))
    }
}
