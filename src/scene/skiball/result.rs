//! The end of a game: entering it in the records, and the card that says how it went.

use super::duel::Duel;
use super::floorplan::Floorplan;
use super::initials::{self, Entering, PROMPT};
use super::playback::Playback;
use super::{Action, MIDDLE};
use crate::area::{Area, area};
use crate::model::skiball::{Game, Rival, SHOTS};
use crate::save::{Change, HighScore, Initials, Round, Setup};
use crate::scene::menu::{Link, pages::records::RecordsPage};
use crate::scene::{Common, Context, Place, small_court};
use crate::sound::Sound;
use crate::ui::{Button, Canvas, Font, Key, Look, in_a_row};
use glam::{IVec2, ivec2};

pub const CARD: Area = area(1, 253, 198, 147);
/// The middle of the card's right-hand side.
pub const DETAILS: i32 = 138;
const TITLE: IVec2 = ivec2(MIDDLE, CARD.y + 8);
const MAP: IVec2 = ivec2(CARD.x + 11, CARD.y + 29);
/// Court units to a pixel of the map.
const MAP_SCALE: i32 = 6;
const STRIP: Area = area(CARD.x + 7, CARD.y + 98, CARD.w - 14, 13);
const RANKING: IVec2 = ivec2(DETAILS - 48, CARD.y + 34);
const RANKING_PITCH: i32 = 13;
// Down the right-hand side.
const ABOVE_INITIALS: IVec2 = ivec2(DETAILS, CARD.y + 23);
const POINTS: IVec2 = ivec2(DETAILS, CARD.y + 36);
const STANDING: IVec2 = ivec2(DETAILS, CARD.y + 52);
const NAME: IVec2 = ivec2(DETAILS, CARD.y + 68);
const STARS: IVec2 = ivec2(DETAILS, CARD.y + 69);
const NEXT_STAR: IVec2 = ivec2(DETAILS, CARD.y + 78);
const RIVALRY: IVec2 = ivec2(DETAILS, CARD.y + 84);

pub struct ResultCard {
    pub is_triumph: bool,
    title: String,
    best: u32,
    /// What the rival scored, in words.
    rivalry: Option<String>,
    /// Those that a challenge is signed with, unless the top ten has others.
    initials: Initials,
    /// This game's line in the top ten, with its place counted from 1.
    high_score: Option<(usize, HighScore)>,
    /// Only from the last shot until the player says that the initials are done.
    entering: Option<Entering>,
    /// It has not been left since the game ended.
    is_fresh: bool,
}

impl ResultCard {
    /// Enters a game that has just ended in the records before anything can get in the way.
    pub fn record(round: &Round, cx: &mut Context) -> ResultCard {
        let game = &round.game;
        let (mode, score) = (game.mode(), game.final_score());
        let is_record =
            score.zip(cx.save.records.score(mode)).is_some_and(|(score, best)| score > best);
        score.inspect(|&score| cx.change(Change::Score(mode, score)));
        HighScore::of(game, cx.save.settings.initials)
            .inspect(|&line| cx.change(Change::HighScore(line)));
        let mut card = ResultCard::reopen(round, cx);
        (card.entering, card.is_fresh) = (card.high_score.map(|_| Entering::default()), true);
        if is_record && !card.is_triumph && card.rivalry.is_none() {
            (card.is_triumph, card.title) = (true, "New record!".into());
        }
        card
    }

    pub fn reopen(round: &Round, cx: &Context) -> ResultCard {
        let (game, duel) = (&round.game, Duel::of(round));
        let (title, rivalry) = duel.as_ref().map(|duel| duel.verdict(game)).unzip();
        let own = HighScore::of(game, cx.save.settings.initials);
        let mut top_ten = (1..).zip(cx.save.records.top_ten().iter().copied());
        ResultCard {
            is_triumph: duel.map_or(game.is_triumph(), |duel| duel.is_won_by(game)),
            title: title.unwrap_or_else(|| game.verdict()),
            rivalry,
            initials: cx.save.settings.initials,
            best: cx.save.records.score(game.mode()).unwrap_or(0),
            high_score: own.and_then(|own| top_ten.find(|(_, line)| line.is_same_game(&own))),
            entering: None,
            is_fresh: false,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.entering.is_some()
    }

    /// Says whether the key was for the initials.
    pub fn type_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let (Some(entering), Some((_, line))) = (&mut self.entering, &mut self.high_score) else {
            return false;
        };
        let is_used = entering.type_key(key, &mut line.initials);
        if is_used {
            cx.change(Change::HighScore(*line));
            cx.play(Sound::Menu);
        }
        is_used
    }

    pub fn edit(&mut self, action: initials::Action, cx: &mut Context) {
        match (action, &mut self.entering, &mut self.high_score) {
            (initials::Action::Turn(slot, step), Some(entering), Some((_, line))) => {
                entering.turn(&mut line.initials[slot], step);
                cx.change(Change::HighScore(*line));
            }
            _ => self.entering = None,
        }
    }

    /// With the index of the one that Enter presses.
    pub fn buttons(&self, round: &Round, floor: Floorplan) -> (Vec<Button<Action>>, usize) {
        if let Some(entering) = &self.entering {
            return (entering.buttons(floor), 0);
        }
        let Round { setup, game } = round;
        let button = |label, common: Common| Button::new(label, common.into());
        let (mut row, mut inviting) = (vec![Button::new("New game", Action::GiveUp)], 0);
        if let Some(mode) = setup.mode.next() {
            row.push(button("Next lane", Common::Go(Place::SkiBall(Setup { mode, ..*setup }))));
            inviting = usize::from(game.lane().stars_for(game.score(0)) > 0);
        }
        if game.lane().is_dealt() {
            let initials = self.high_score.map_or(self.initials, |(_, line)| line.initials);
            let (seed, rival) = (Some(game.seed()), Rival::of(game, initials));
            let challenge = Place::SkiBall(Setup { seed, rival, ..Setup::solo(setup.mode) });
            inviting = if setup.rival.is_some() { row.len() } else { inviting };
            row.push(button(
                setup.rival.map_or("Challenge", |_| "Answer"),
                Common::Invite(challenge),
            ));
        }
        if game.lane().has_top_ten {
            row.push(button("Top ten", Common::Open(Link::to::<RecordsPage>())));
        }
        row[inviting].face.look = Look::Lit;
        // Enter after the initials shows them in the table, rather than starting a game.
        let shows_table = self.is_fresh && self.high_score.is_some() && setup.rival.is_none();
        let first_focus = if shows_table { row.len() - 1 } else { inviting };
        (in_a_row(floor.along_bottom(CARD), row), first_focus)
    }

    /// The card in words.
    pub fn lines(&self, game: &Game) -> Vec<String> {
        let mut lines = vec![self.title.clone()];
        if game.is_party() {
            let line =
                |(place, player)| format!("{place}. Player {}: {}", player + 1, game.score(player));
            lines.extend(game.ranking().into_iter().map(line));
        } else if let Some((place, line)) = self.high_score {
            lines.extend([format!("No. {place} in the top ten!"), line.name()]);
            lines.extend(self.is_typing().then(|| PROMPT.join(" ")));
        } else {
            lines.push(format!("Best: {}", self.best));
            lines.extend(game.lane().next_star(self.best));
        }
        lines.extend(self.rivalry.clone());
        lines
    }

    pub fn draw(&self, canvas: &mut Canvas, playback: &Playback, floor: Floorplan) {
        let (palette, game) = (canvas.palette, playback.shown());
        let lines = self.lines(game);
        canvas.panel(floor.card(CARD));
        canvas.centred(Font::Large, TITLE, &self.title, palette.accent);
        draw_where_balls_went(canvas, playback, !self.is_typing());
        if game.is_party() {
            for (row, (line, (_, player))) in (0..).zip(lines[1..].iter().zip(game.ranking())) {
                canvas.text(
                    Font::Bold,
                    RANKING + IVec2::Y * RANKING_PITCH * row,
                    line,
                    palette.players[player],
                );
            }
        } else if let Some(entering) = &self.entering {
            canvas.centred(Font::Plain, ABOVE_INITIALS, &lines[1], palette.text);
            entering.draw(canvas, &lines[2]);
        } else {
            canvas.centred(Font::Large, POINTS, &format!("{} points", game.score(0)), palette.text);
            canvas.centred(Font::Plain, STANDING, &lines[1], palette.dim);
            if let Some(rivalry) = &self.rivalry {
                canvas.centred(Font::Bold, RIVALRY, rivalry, palette.players[1]);
            }
            if let Some((_, line)) = self.high_score {
                canvas.centred(Font::Large, NAME, &line.name(), palette.accent);
            } else if let Some(next_star) = game.lane().next_star(self.best) {
                canvas.centred(Font::Plain, NEXT_STAR, &next_star, palette.dim);
                canvas.stars(STARS, game.lane().stars_for(self.best));
            }
        }
    }
}

/// A map of the court, and under it, if there is room, what each ball scored. In a party, the winner's.
fn draw_where_balls_went(canvas: &mut Canvas, playback: &Playback, has_room: bool) {
    let (palette, game) = (canvas.palette, playback.shown());
    let (targets, winner) = (game.targets(playback.now()), game.ranking()[0].1);
    small_court::draw(canvas, &targets, MAP, MAP_SCALE);
    for (index, ball) in game.balls().iter().filter(|ball| ball.player == winner).enumerate() {
        let at = MAP + small_court::locate(ball.resting_place(&targets), MAP_SCALE);
        let spot = Area::around(at, IVec2::splat(2));
        canvas.plate(spot.inset(-1), if ball.value() > 0 { palette.ink } else { palette.red });
        canvas.fill(spot, palette.text);
        if !has_room {
            continue;
        }

        let (place, points) = (STRIP.column(index, SHOTS, 1), ball.points.to_string());
        let font = Font::Plain.or_smaller(Font::Tiny, &points, place.w - 4);
        let (ground, paint) = match ball.points {
            1.. => (palette.target(ball.value()), palette.ink),
            _ => (palette.ink, palette.dim),
        };
        canvas.plate(place, ground);
        canvas.in_middle(font, place.centre(), &points, paint);
    }
}
