//! The top ten, and the stars so far.

use super::bests::Bests;
use super::*;
use crate::model::skiball::{Mode, tour};
use crate::save::Records;

#[derive(Default)]
pub struct RecordsPage;

impl Page for RecordsPage {
    type Own = ();

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<()> {
        let (mut rows, records) = (Rows::new("Records"), &cx.save.records);
        rows.text(Tone::Heading, "Arcade top ten");
        for place in 0..Records::TOP {
            let line = records.top_ten().get(place);
            let name = line.map_or("---".into(), |line| line.name());
            let score = line.map_or("-".into(), |line| line.score.to_string());
            rows.cells(Tone::Text, &[format!("{}.", place + 1), name, score]);
        }
        rows.keep_together();

        let classic = records.score(Mode::Classic).unwrap_or(0);
        let tour = tally((0..tour().len()).map(|index| records.lane_stars(Mode::Lane(index))));
        let prizes = pier::found(cx);
        rows.text(Tone::Heading, "SkiBall");
        rows.text(
            Tone::Text,
            &format!("Best Classic score: {classic}\nThe Tour: {tour}\n{prizes}"),
        );
        rows.buttons([link::<pier::PierPage, _>("Best Pier runs").icon(Icon::Cup)]);
        rows.text(Tone::Heading, "Hoppsansa");
        rows.text(Tone::Text, &format!("The Trail: {}", trail::progress(cx.levels(), cx)));
        rows.buttons([link::<Bests, _>("Table of my bests").icon(Icon::List)]);
        rows.leaf(turned_to, cx.stage)
    }
}

/// From the stars of each level or lane.
pub fn tally(stars: impl Iterator<Item = u8>) -> String {
    let (earned, most) =
        stars.fold((0, 0), |(earned, most), stars| (earned + u32::from(stars), most + 3));
    format!("{earned} of {most} stars")
}
