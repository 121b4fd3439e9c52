//! The player's best at each size of plain row, as a graph and a table, for finding the formula.

use super::*;
use crate::model::hoppsansa::{Board, MAX_SIDE, Names, Puzzle, Rules};
use crate::save::Solved;
use crate::scene::Effect;

const GRAPH_HEIGHT: i32 = 84;
/// Round the graph's axes, for their labels: left and top, then right and bottom.
const GRAPH_MARGINS: [IVec2; 2] = [ivec2(6, 14), ivec2(10, 13)];
/// So that the first few points do not fill the graph: pieces, and moves.
const LEAST_SPAN: IVec2 = ivec2(8, 24);
const POINT: IVec2 = IVec2::splat(3);
const POINT_LABEL: IVec2 = ivec2(-2, -12);

/// Unless it is given rules, it opens on those of the last row that was played.
#[derive(Default)]
pub struct Bests(pub Option<Rules>);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Rules(Rules),
    Copy,
    Graph,
}

impl Page for Bests {
    type Own = Choice;

    fn on_open(&mut self, cx: &mut Context) {
        self.0 = self.0.or(free_play::last_row(cx).map(|row| row.rules));
    }

    fn lay_out(&self, turned_to: Option<usize>, cx: &Context) -> Leaf<Choice> {
        let (mut rows, bests, Names { green, red }) =
            (Rows::new("My bests"), self.bests(cx), cx.names());
        rows.buttons(free_play::rules_buttons(self.0.unwrap_or_default(), Choice::Rules));
        rows.picture(
            GRAPH_HEIGHT,
            own("Graph of moves against pieces", Choice::Graph).look(Look::Bare),
            None,
        );
        rows.buttons([own("Copy the table", Choice::Copy)
            .icon(Icon::Copy)
            .enabled(!bests.is_empty())]);
        rows.text(Tone::Heading, &format!("{green} v {red}"));
        rows.cells(Tone::Dim, &["Size", "Steps", "Jumps", "Moves"].map(String::from));
        for [greens, reds, steps, jumps, moves] in bests.iter().copied().map(figures) {
            rows.cells(Tone::Text, &[format!("{greens} v {reds}"), steps, jumps, moves]);
        }
        if bests.is_empty() {
            rows.text(
                Tone::Text,
                "Solve a row in Free play under these rules, and your best appears here.",
            );
        }
        rows.leaf(turned_to, cx.stage)
    }

    fn perform(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Rules(rules) => self.0 = Some(rules),
            Choice::Copy => {
                // With tabs between the cells, which is what a spreadsheet pastes.
                let Names { green, red } = cx.names();
                let lines = self.bests(cx).into_iter().map(|best| figures(best).join("\t") + "\n");
                let head = format!("{green}\t{red}\tSteps\tJumps\tMoves\n");
                cx.request(Effect::CopyTable([head].into_iter().chain(lines).collect()));
            }
            Choice::Graph => {}
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, choice: Choice, face: &Face, _: bool, cx: &Context) {
        if choice == Choice::Graph {
            draw_graph(canvas, face.place, &self.bests(cx));
        }
    }
}

impl Bests {
    fn bests<'a>(&self, cx: &'a Context) -> Vec<&'a Solved> {
        let boards = (1..=MAX_SIDE)
            .flat_map(|greens| (1..=MAX_SIDE).map(move |reds| Board::row(greens, reds)));
        let rules = self.0.unwrap_or_default();
        boards.filter_map(|board| cx.save.records.solved(Puzzle { board, rules })).collect()
    }
}

/// Greens, reds, steps, jumps and moves.
fn figures(best: &Solved) -> [String; 5] {
    let [greens, reds] = best.puzzle.board.counts();
    [greens, reds, best.steps, best.jumps, best.moves()].map(|number| number.to_string())
}

/// Moves against pieces. Rows with equal sides are joined up and labelled, since they make the curve.
fn draw_graph(canvas: &mut Canvas, place: Area, bests: &[&Solved]) {
    let (palette, [before, after]) = (canvas.palette, GRAPH_MARGINS);
    let plot = Area::at(place.corner() + before, place.size() - before - after);
    let value = |best: &Solved| ivec2(best.puzzle.board.squares() as i32 - 1, best.moves() as i32);
    let span = bests.iter().fold(LEAST_SPAN, |span, best| span.max(value(best)));
    let origin = ivec2(plot.x, plot.bottom());
    let point = |value: IVec2| origin + value * ivec2(plot.w, -plot.h) / span;
    canvas.plate(place, palette.ink);
    for end in [span.with_x(0), span.with_y(0)] {
        canvas.line(origin, point(end), 1, 1, palette.dim);
    }
    canvas.text(Font::Plain, place.corner() + 2, "Moves, by pieces in all", palette.dim);
    for pieces in (2..=span.x).step_by(2) {
        canvas.centred(
            Font::Plain,
            point(ivec2(pieces, 0)) + IVec2::Y * 2,
            &pieces.to_string(),
            palette.dim,
        );
    }
    let mut last = None;
    for best in bests {
        let (at, [greens, reds]) = (point(value(best)), best.puzzle.board.counts());
        canvas.fill(
            Area::around(at, POINT),
            if greens == reds { palette.accent } else { palette.text },
        );
        if greens == reds {
            canvas.line(last.replace(at).unwrap_or(at), at, 1, 2, palette.accent);
            canvas.centred(
                Font::Plain,
                at + POINT_LABEL,
                &best.moves().to_string(),
                palette.accent,
            );
        }
    }
}
