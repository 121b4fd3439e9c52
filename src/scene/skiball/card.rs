//! The end of a game: its records, what its result card says, and the initials for the top ten.

use crate::model::skiball::{Game, Mode};
use crate::save::{Change, HighScore};
use crate::scene::Context;
use crate::sound::Sound;
use crate::ui::Key;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub const PROMPT: [&str; 2] = ["Enter your initials,", "then press Done."];

pub struct Card {
    /// A record or a perfect game.
    pub is_triumph: bool,
    /// This game's line in the top ten, with its place counted from 1.
    pub high_score: Option<(usize, HighScore)>,
    title: String,
    pub best: u32,
    is_fresh: bool,
    /// The initial that the next letter typed will set.
    pub cursor: usize,
    /// The initials may be changed, which is only until the player says that they are done.
    is_open: bool,
}

impl Card {
    /// Enters a game that has just ended in the records, before anything can get in the way.
    pub fn record(game: &Game, cx: &mut Context) -> Card {
        let (lane, score) = (game.mode(), game.score(0));
        let is_solo = game.players() == 1;
        let is_record = is_solo && cx.save.records.score(lane).is_some_and(|best| score > best);
        if is_solo {
            cx.change(Change::Score(lane, score));
        }
        if let Some(high_score) = high_score(game, cx) {
            cx.change(Change::HighScore(high_score));
        }
        let mut card = Card {
            cursor: 0,
            is_fresh: true,
            is_open: true,
            ..Card::reopen(game, cx)
        };
        if is_record && !card.is_triumph {
            (card.is_triumph, card.title) = (true, "New record!".into());
        }
        card
    }

    pub fn reopen(game: &Game, cx: &Context) -> Card {
        let ranking = game.ranking();
        let is_perfect = game.is_perfect(ranking[0].1);
        let title = match ranking[..] {
            [_, (1, _), ..] => "It's a tie!".into(),
            [(_, winner), _, ..] => format!("Player {} wins!", winner + 1),
            _ if is_perfect => "Perfect game!".into(),
            _ => game.lane().name.into(),
        };
        let mut top_ten = (1..).zip(cx.save.records.top_ten().iter().copied());
        Card {
            is_triumph: is_perfect
                || game.players() > 1
                || game.stars(0) == 3 && matches!(game.mode(), Mode::Lane(_)),
            high_score: high_score(game, cx)
                .and_then(|own| top_ten.find(|(_, line)| line.is_same_game(&own))),
            title,
            best: cx.save.records.score(game.mode()).unwrap_or(0),
            cursor: 3,
            is_fresh: false,
            is_open: false,
        }
    }

    /// The initials are new, and have not been seen in the table yet.
    pub fn is_unconfirmed(&self) -> bool {
        self.is_fresh && self.high_score.is_some()
    }

    pub fn is_typing(&self) -> bool {
        self.high_score.is_some() && self.is_open
    }

    pub fn end_initials(&mut self) {
        self.is_open = false;
    }

    /// Says whether the key was for the initials.
    pub fn type_key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            _ if !self.is_typing() => return false,
            // The rest of a longer name.
            Key::Char(_) if self.cursor == 3 => return true,
            Key::Char(letter) => {
                self.set_letter(self.cursor, letter.to_ascii_uppercase() as u8, cx);
                self.cursor += 1;
            }
            Key::Backspace => self.cursor = self.cursor.saturating_sub(1),
            _ => return false,
        }
        cx.play(Sound::Menu);
        true
    }

    pub fn turn_letter(&mut self, slot: usize, step: i32, cx: &mut Context) {
        let now = self.high_score.and_then(|(_, line)| {
            LETTERS
                .iter()
                .position(|&letter| letter == line.initials[slot])
        });
        let next = (now.unwrap_or(0) as i32 + step).rem_euclid(LETTERS.len() as i32);
        self.set_letter(slot, LETTERS[next as usize], cx);
        self.cursor = 3;
    }

    fn set_letter(&mut self, slot: usize, letter: u8, cx: &mut Context) {
        if let Some((_, line)) = &mut self.high_score {
            line.initials[slot] = letter;
            cx.change(Change::HighScore(*line));
        }
    }

    /// The card in words.
    pub fn lines(&self, game: &Game) -> Vec<String> {
        let mut lines = vec![self.title.clone()];
        if game.players() > 1 {
            let line = |(place, player): (usize, usize)| {
                format!("{place}. Player {}: {}", player + 1, game.score(player))
            };
            lines.extend(game.ranking().into_iter().map(line));
        } else if let Some((place, line)) = self.high_score {
            lines.push(format!("No. {place} in the top ten!"));
            lines.push(line.name());
            lines.extend(self.is_open.then(|| PROMPT.join(" ")));
        } else {
            lines.push(format!("Best: {}", self.best));
            if let Mode::Lane(_) = game.mode() {
                lines.push(game.lane().next_star(self.best));
            }
        }
        lines
    }
}

fn high_score(game: &Game, cx: &Context) -> Option<HighScore> {
    let counts = game.mode() == Mode::Arcade && game.players() == 1 && game.score(0) > 0;
    Some(HighScore {
        time_ms: game.balls().last().filter(|_| counts)?.time_ms,
        score: game.score(0),
        initials: cx.save.settings.initials,
        seed: game.seed(),
    })
}
