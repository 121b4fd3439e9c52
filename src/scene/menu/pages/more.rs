//! The other ways to play each game, one step from the front page.

use super::*;
use crate::model::hoppsansa::Board;
use crate::model::skiball::{Game, Mode, tour};
use crate::save::Setup;
use crate::scene::pictures;
use crate::theme::Paint;
use crate::ui::Motif;

#[derive(Default)]
pub struct MorePuzzles;

#[derive(Default)]
pub struct MoreSkiBall;

/// What a tile shows, and where it leads.
#[derive(Clone, Copy, PartialEq)]
pub struct Way(Picture, Common);

#[derive(Clone, Copy, PartialEq)]
enum Picture {
    /// In the notation.
    Board(&'static str),
    Motif(&'static str),
    Court(Mode),
}

fn to<P: Page + Default>(picture: Picture) -> Way {
    Way(picture, Common::Open(Link::to::<P>()))
}

impl Page for MorePuzzles {
    type Own = Way;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Way> {
        let kept = match cx.save.shelf.puzzles.len() {
            0 => String::new(),
            count => format!("{count} kept"),
        };
        let tiles = [
            tile(
                &["The Trail", "Turtles, rocks and more", &trail::progress(cx.levels(), cx)],
                to::<trail::Trail>(Picture::Board("G.X/T_R/.HR")),
            ),
            tile(
                &["Free play", "Rows of any size, and", "the lesson for a class"],
                to::<free_play::FreePlay>(Picture::Board("GG_RR")),
            ),
            tile(
                &["Make a puzzle", "Paint your own, and", "send it to a friend"],
                to::<maker::Maker>(Picture::Board("GO./G_O/..R")),
            ),
            tile(
                &["My shelf", "Yours, and your friends'", &kept],
                to::<shelf::ShelfPage>(Picture::Board("G.G/G_R/R.R")),
            ),
        ];
        let help = link::<hoppsansa_help::HoppsansaHelp, _>("How to play");
        leaf("More puzzles", tiles, help, turned_to, cx)
    }

    fn perform(&mut self, way: Way, cx: &mut Context) {
        cx.lead(way.1);
    }

    fn draw_button(&self, canvas: &mut Canvas, way: Way, face: &Face, _: bool, _: &Context) {
        way.0.draw(canvas, face.well());
    }
}

impl Page for MoreSkiBall {
    type Own = Way;

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Way> {
        let records = &cx.save.records;
        let best = records.score(Mode::Arcade).map_or_default(|best| format!("Best: {best}"));
        let stars =
            records::tally((0..tour().len()).map(|index| records.lane_stars(Mode::Lane(index))));
        let arcade = Way(
            Picture::Court(Mode::Arcade),
            Common::Go(Place::SkiBall(Setup::solo(Mode::Arcade))),
        );
        let tiles = [
            tile(
                &["The Pier", "Prizes that combine", &pier::found(cx)],
                to::<pier::PierPage>(Picture::Motif("teddy")),
            ),
            tile(&["Arcade", "Wind, lights and streaks", &best], arcade),
            tile(
                &["The Tour", "Each lane has its trick", &stars],
                to::<tour::Tour>(Picture::Motif("lighthouse")),
            ),
            tile(
                &["Party", "Take turns with up to", "three friends"],
                to::<party::Party>(Picture::Motif("maracas")),
            ),
        ];
        let help = link::<skiball_help::SkiBallHelp, _>("How to play");
        leaf("More SkiBall", tiles, help, turned_to, cx)
    }

    fn perform(&mut self, way: Way, cx: &mut Context) {
        cx.lead(way.1);
    }

    fn draw_button(&self, canvas: &mut Canvas, way: Way, face: &Face, _: bool, _: &Context) {
        way.0.draw(canvas, face.well());
    }
}

fn leaf(
    title: &'static str,
    tiles: [Button<Action<Way>>; 4],
    help: Button<Action<Way>>,
    turned_to: Option<usize>,
    cx: &Context,
) -> Leaf<Way> {
    let mut rows = Rows::new(title);
    tiles.into_iter().for_each(|tile| rows.picture(TILE, tile, None));
    rows.buttons([
        help.icon(Icon::Help),
        link::<records::RecordsPage, _>("Records").icon(Icon::Cup),
    ]);
    rows.leaf(turned_to, cx.stage)
}

impl Picture {
    fn draw(self, canvas: &mut Canvas, well: Area) {
        match self {
            Picture::Board(text) => {
                if let Ok(board) = text.parse::<Board>() {
                    pictures::small_board(canvas, board, well.inset(1), false);
                }
            }
            Picture::Motif(name) => {
                canvas.motif_within(Motif::named(name), well.centre(), well, 1.0, Paint::WHITE)
            }
            Picture::Court(mode) => unfinished::draw_court(canvas, &Game::new(mode, 0, 1), well),
        }
    }
}
