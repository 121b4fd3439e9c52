//! What the scene says: the counts, the goal, whose turn it is, and the model's message.

use super::Hoppsansa;
use crate::area::{Area, area};
use crate::model::hoppsansa::{Colour, Message, Puzzle, Rules};
use crate::scene::{Context, pictures};
use crate::ui::{Canvas, Font};
use glam::ivec2;

const PADDING: i32 = 7;
const LINE: i32 = Font::Plain.line_height();

impl Hoppsansa {
    pub fn status(&self, cx: &Context) -> Vec<String> {
        let mut lines = vec![
            self.game.board().to_string(),
            self.headline(cx),
            self.remark(cx),
        ];
        lines.extend(self.warning().map(|warning| warning.text(cx.names())));
        lines.push(self.counts(cx));
        if self.game.moves().is_empty() {
            lines.push(format!(
                "Goal: {}. {}",
                self.game.board().goal(),
                self.rule()
            ));
        }
        lines.extend(self.controls.describe_focus());
        lines
    }

    fn headline(&self, cx: &Context) -> String {
        match self.game.ending() {
            Some(Message::Won(_)) if self.game.shown() > 0 => "Done, with help.".into(),
            Some(Message::Won(0)) => "Nothing to do!".into(),
            Some(Message::Won(_)) => "Solved!".into(),
            Some(_) => "Stuck!".into(),
            None if self.warning().is_some() && self.game.turn().is_none() => {
                "No way through".into()
            }
            None => Message::Turn(self.game.turn()).text(cx.names()),
        }
    }

    /// The model's message, or before there is one, what the puzzle is about.
    fn remark(&self, cx: &Context) -> String {
        let (puzzle, names) = (self.game.puzzle(), cx.names());
        let level = cx
            .levels()
            .find(|level| level.puzzle == puzzle && puzzle != Puzzle::default());
        match (self.message, level) {
            (Some(Message::Won(moves)), _) if self.game.shown() > 0 => {
                format!("{moves} moves, and not all of them yours.")
            }
            (Some(message), _) => message.text(names),
            (None, Some(level)) => level.idea.into(),
            (None, None) => format!(
                "Make the {} and the {} change places.",
                names.green, names.red
            ),
        }
    }

    /// Bad news that the remark has not already given.
    fn warning(&self) -> Option<Message> {
        self.solver
            .warning(&self.game)
            .filter(|warning| Some(*warning) != self.message)
    }

    fn rule(&self) -> &'static str {
        match self.game.puzzle().rules {
            Rules::Hoppsansa => "Colours take turns. Backwards is allowed.",
            Rules::Classic => "No turns here, and no going backwards.",
        }
    }

    fn footnote(&self, cx: &Context) -> &'static str {
        match self.stars() {
            0 if self.game.shown() > 0 => "For stars, rewind and play it yourself.",
            1 | 2 if self.game.is_won() && cx.coach => "For three stars, make par with no help.",
            3 if self.game.is_won() && cx.coach => "Par, with no help. That is perfect.",
            _ if self.game.is_won() => "",
            _ => self.rule(),
        }
    }

    fn counts(&self, cx: &Context) -> String {
        let par = self
            .solver
            .par()
            .filter(|_| cx.coach)
            .map(|par| format!("  Par: {par}"));
        format!(
            "Moves: {}{}",
            self.game.moves().len(),
            par.unwrap_or_default()
        )
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.panel(self.layout.score);
        self.draw_score(canvas, cx, self.layout.score.inset(PADDING).moved(0, -1));
        canvas.panel(self.layout.deck);
        self.draw_message(canvas, cx, self.layout.message.inset(PADDING));
    }

    fn draw_score(&self, canvas: &mut Canvas, cx: &Context, room: Area) {
        let (palette, game) = (canvas.palette, &self.game);
        let goal_width = (room.w - 96).min(70);
        let lines = [
            (
                Font::Bold,
                cx.title(game.puzzle()).unwrap_or("Free play").into(),
                palette.accent,
            ),
            (Font::Plain, self.counts(cx), palette.text),
            (
                Font::Plain,
                format!("Steps: {}  Jumps: {}", game.steps(), game.jumps()),
                palette.dim,
            ),
        ];
        for (row, (font, text, paint)) in (0..).zip(lines) {
            canvas.text(
                font,
                room.corner() + ivec2(0, 11 * row),
                &font.shorten(&text, room.w - goal_width - 2),
                paint,
            );
        }

        let mut goal = area(room.right() - goal_width, room.y, goal_width, room.h + 2);
        let span = game.board().size();
        if span.y <= 3 {
            canvas.centred(
                Font::Plain,
                ivec2(goal.centre().x, goal.y),
                "Goal",
                palette.dim,
            );
            goal = area(goal.x, goal.y + 10, goal.w, goal.h - 10);
        } else if goal.w >= 56 {
            canvas.text(
                Font::Plain,
                ivec2(goal.x + 2, goal.y + 11),
                "Goal",
                palette.dim,
            );
            goal = area(goal.x + 26, goal.y, goal.w - 26, goal.h);
        }
        pictures::small_board(
            canvas,
            game.board().goal(),
            goal,
            self.layout.grid.turned && span.y > 1,
        );
    }

    fn draw_message(&self, canvas: &mut Canvas, cx: &Context, room: Area) {
        let palette = canvas.palette;
        let (headline, middle) = (self.headline(cx), room.centre().x);
        let turn = self.game.turn().filter(|_| self.game.ending().is_none());
        let paint = turn.map_or(palette.accent, |colour| {
            pictures::side_paint(palette, colour)
        });
        let half = Font::Bold.width(&headline) / 2;
        if self.game.is_won() && self.stars() > 0 && cx.coach {
            canvas.centred(Font::Bold, ivec2(middle - 20, room.y), &headline, paint);
            canvas.stars(ivec2(middle + half + 3, room.y + 3), self.stars());
        } else {
            canvas.centred(Font::Bold, ivec2(middle, room.y), &headline, paint);
        }
        if self.solver.warning(&self.game).is_none()
            && !self.game.is_won()
            && half + 12 <= room.w / 2 + 2
        {
            for (x, either) in [
                (middle - half - 11, Colour::Green),
                (middle + half + 5, Colour::Red),
            ] {
                pictures::dot(
                    canvas,
                    Some(turn.unwrap_or(either)),
                    area(x, room.y + 1, 7, 7),
                );
            }
        }

        let is_bad = matches!(
            self.message,
            Some(Message::Refused(_) | Message::DeadEnd(_))
        );
        let remark = self.remark(cx);
        let remark = Font::Plain.wrap_evenly(&remark, room.w);
        for (row, line) in (1..).zip(&remark) {
            canvas.centred(
                Font::Plain,
                ivec2(middle, room.y + LINE * row),
                line,
                if is_bad { palette.red } else { palette.text },
            );
        }

        let warning = self.warning().map(|warning| warning.text(cx.names()));
        let paint = if warning.is_some() {
            palette.red
        } else {
            palette.dim
        };
        let footer =
            Font::Plain.wrap_evenly(warning.as_deref().unwrap_or(self.footnote(cx)), room.w);
        let fits = (1 + remark.len() + footer.len()) as i32 * LINE <= room.h + 4;
        for (row, line) in (0..).zip(footer.into_iter().rev()).filter(|_| fits) {
            canvas.centred(
                Font::Plain,
                ivec2(middle, room.bottom() - 8 - LINE * row),
                line,
                paint,
            );
        }
    }
}
