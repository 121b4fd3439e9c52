//! What the player is told about the safety of their progress, and loading it from a file.

use super::menu::{Link, pages::progress::Progress};
use super::{Common, Context};
use crate::platform::{NOTHING_CHOSEN, Risk, Transferred};
use crate::save::{Change, Newer, News, Reading};

/// Why progress is being lost, or may be.
#[derive(Default)]
pub struct Safekeeping {
    /// Why it cannot be stored just now.
    pub trouble: Option<String>,
    pub risk: Option<Risk>,
}

impl Safekeeping {
    pub fn warning(&self) -> Option<String> {
        let trouble =
            self.trouble.as_ref().map(|cause| format!("Progress is not being kept: {cause}."));
        let risk = self.risk.map(|risk| match risk {
            Risk::AfterAWeek => {
                "This browser erases your progress if you stay away for seven days."
            }
            Risk::InAFrame => {
                "This browser does not keep your progress when Hoppski is inside another site."
            }
        });
        trouble.or(risk.map(String::from))
    }
}

/// Says what is wrong, if anything, and offers the file.
fn remind(cx: &mut Context) {
    if let Some(warning) = cx.safekeeping.warning() {
        cx.warn(warning);
        cx.notice.offer("Save it to a file", Common::Open(Link::to::<Progress>()));
    }
}

pub fn hear(news: News, cx: &mut Context) {
    match news {
        News::Merged(save) => {
            cx.themes.follow(&cx.save.settings.theme, &save.settings.theme);
            cx.save = *save;
        }
        News::Mended(remark) => cx.warn(remark),
        News::Trouble(None) => {
            cx.safekeeping.trouble = None;
            cx.notice.tell("Progress is being kept again.".into());
        }
        News::Trouble(cause) => {
            cx.safekeeping.trouble = cause;
            remind(cx);
        }
    }
}

/// A player who leaves a game trusts that it has been kept.
pub fn remind_on_leaving(cx: &mut Context) {
    if cx.safekeeping.trouble.is_some() && cx.save.has_progress() {
        remind(cx);
    }
}

pub fn reset(cx: &mut Context) {
    cx.change(Change::ResetProgress);
    match &cx.safekeeping.trouble {
        None => cx.notice.tell("All games and records have been erased.".into()),
        Some(cause) => {
            cx.warn(format!("This window has been cleared, but what is stored has not: {cause}."))
        }
    }
}

/// Tells of a risk once, when there is something to lose: a record, or a game that was left.
pub fn mention_risk(is_playing: bool, cx: &mut Context) {
    let is_untold = cx.safekeeping.risk.is_some() && !cx.save.settings.knows_risk;
    if is_untold && (!cx.save.records.is_empty() || (!is_playing && cx.save.has_progress())) {
        cx.change(Change::KnowsRisk);
        cx.refresh();
        remind(cx);
    }
}

pub fn receive(transferred: Transferred, cx: &mut Context) {
    match transferred {
        Transferred::Saved(Ok(place)) => cx.notice.tell(format!("Your progress is in {place}.")),
        Transferred::Saved(Err(cause)) => cx.warn(format!("The file could not be saved: {cause}.")),
        Transferred::Loaded(Ok(text)) => load(&text, cx),
        Transferred::Loaded(Err(cause)) => cx.warn(format!("The file could not be read: {cause}.")),
        Transferred::Nothing => cx.notice.tell(NOTHING_CHOSEN.into()),
    }
}

fn load(text: &str, cx: &mut Context) {
    let reading = match Reading::of(text) {
        Ok(reading) if reading.version.is_some() || reading.save.has_progress() => reading,
        Ok(_) => return cx.warn("That is not a file of Hoppski progress.".into()),
        Err(Newer) => {
            return cx.warn("That file is from a newer Hoppski. Update this one first.".into());
        }
    };
    let (before, flaws) = (cx.save.clone(), reading.describe_flaws());
    cx.change(Change::Load(reading.save));
    let outcome =
        match cx.save.records == before.records && cx.save.in_progress().eq(before.in_progress()) {
            true => "You already have all that is in that file.",
            false => "Its games and records have been added to yours.",
        };
    match flaws.is_empty() {
        true => cx.notice.tell(outcome.into()),
        false => cx.warn(format!(
            "Part of the file could not be read.\n{flaws}\nThe rest has been loaded."
        )),
    }
}
