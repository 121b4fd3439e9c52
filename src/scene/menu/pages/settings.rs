//! Settings, help, and what can be done with the save.

use super::question::Question;
use super::*;
use crate::save::Change;

const SWITCH_WIDTH: i32 = 76;
const RESET: &str = "This erases every game in progress, star and record, and cannot be undone. Settings, themes and your shelf stay.";

#[derive(Default)]
pub struct SettingsPage;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    ToggleMotion,
    Reset,
}

impl Page for SettingsPage {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let mut rows = Rows::new("Settings");
        let switch = |on, action| Button::new(if on { "On" } else { "Off" }, action).lit(on);
        for (name, button) in [
            ("Sound", switch(cx.save.settings.sound, Common::ToggleSound.into())),
            ("Reduced motion", switch(cx.reduced_motion(), Action::Own(Choice::ToggleMotion))),
        ] {
            rows.setting(name, SWITCH_WIDTH, [button]);
        }
        let fullscreen = cx.can_fill_screen.then(|| cx.button(Common::Fullscreen));
        rows.buttons([link::<wall::WallPage, _>("Stamp the wall")].into_iter().chain(fullscreen));
        rows.text(Tone::Heading, "How to play");
        rows.buttons([
            link::<hoppsansa_help::HoppsansaHelp, _>("Hoppsansa"),
            link::<skiball_help::SkiBallHelp, _>("SkiBall"),
        ]);
        rows.text(Tone::Heading, "Progress");
        rows.buttons([link::<progress::Progress, _>("Save or load a file").icon(Icon::Copy)]);
        rows.buttons([own("Reset progress", Choice::Reset).icon(Icon::Restart)]);
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::ToggleMotion => cx.change(Change::ReducedMotion(!cx.reduced_motion())),
            Choice::Reset => cx.open(Question {
                title: "Reset progress?",
                text: RESET.into(),
                answers: ["Keep them", "Erase"],
                destroy: Box::new(crate::scene::safekeeping::reset),
            }),
        }
    }
}
