//! Getting the theme in use out of the game: for a friend, or for an artist to paint over.

use super::*;
use crate::platform::IN_BROWSER;
use crate::scene::menu::rows::COLUMN;
use crate::theme::BUILT_IN;

const FOR_A_FRIEND: &str = "It becomes one file. Your friend opens Themes and presses Add a file.";
const FOR_AN_ARTIST: &str = match IN_BROWSER {
    true => {
        "A template is a zip of every picture and colour. Unpack it, paint over them, and drop the folder here."
    }
    false => {
        "A template is a copy with every picture and colour. Paint over them in its folder, and come back here to see the change."
    }
};

#[derive(Default)]
pub struct Share {
    /// Its label changes, so that a double tap does not make two.
    last: Option<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Zip,
    Template,
    Folder,
}

impl Page for Share {
    type Own = Choice;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (mut rows, theme) = (Rows::new("Share"), cx.themes.current());
        rows.text(Tone::Heading, &Font::Bold.shorten(&theme.name, COLUMN));
        rows.text(Tone::Text, FOR_A_FRIEND);
        let once = |label, again, choice| {
            own(if self.last == Some(choice) { again } else { label }, choice)
        };
        rows.buttons([once("Save as a zip", "Save another zip", Choice::Zip)
            .icon(Icon::Share)
            .lit(true)]);
        rows.text(Tone::Text, FOR_AN_ARTIST);
        let folder =
            own("Open its folder", Choice::Folder).enabled(!BUILT_IN.contains(&theme.id.as_str()));
        rows.buttons(
            [once("Make a template", "Make another", Choice::Template)]
                .into_iter()
                .chain((!IN_BROWSER).then_some(folder)),
        );
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        self.last = Some(choice);
        match choice {
            Choice::Zip => cx.request(Effect::ExportTheme { as_template: false }),
            Choice::Template if IN_BROWSER => cx.request(Effect::ExportTheme { as_template: true }),
            Choice::Template => cx.themes.add(cx.themes.current().template()),
            // The path is given too, since no file manager may answer.
            Choice::Folder => {
                cx.request(Effect::ShowThemeFolder);
                cx.notice.tell(format!("Its pictures are in\n{}", cx.themes.current().id));
            }
        }
    }
}
