//! Options as they travel between friends: as a link, or where there is no site, as a command.

use super::{FindTheme, Options};
use crate::model::hoppsansa::Board;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What is left bare means nothing to a shell or a chat, and boards read better for it.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');
/// In bytes. Nothing that Hoppski copies comes near it.
const LONGEST_MESSAGE: usize = 10_000;
/// In bytes, at the end of a link.
const MOST_PUNCTUATION: usize = 16;

impl Options {
    /// Keeps every option that is right, and names the others. A link that has come through chat or
    /// mail may have the sentence's punctuation stuck to it, and `&amp;` for `&`.
    pub fn from_link(query: &[(String, String)], find_theme: FindTheme) -> (Options, Vec<String>) {
        let (mut options, mut right, mut mistakes) = (Options::default(), Vec::new(), Vec::new());
        let pairs = query
            .iter()
            .map(|(key, typed)| (key.trim_start_matches("amp;").to_ascii_lowercase(), typed));
        // The game decides which of the other options are out of place, and a rival or a name needs the rest.
        let turn =
            |key: &str| usize::from(key != "game") + usize::from(key == "rival" || key == "name");
        let in_turn =
            (0..=2).flat_map(|now| pairs.clone().filter(move |(key, _)| turn(key) == now));
        for (key, typed) in in_turn {
            let value = without_punctuation(&key, typed, find_theme).into();
            right.push((key, value));
            match Options::parse(&right, find_theme) {
                Ok(parsed) => options = parsed,
                Err(mistake) => mistakes.extend(right.pop().map(|_| mistake)),
            }
        }
        (options, mistakes)
    }

    /// From a whole message that holds a link or a command, or from a bare board.
    pub fn from_pasted(text: &str, find_theme: FindTheme) -> (Options, Vec<String>) {
        let text = &text[..text.floor_char_boundary(LONGEST_MESSAGE)];
        let words: Vec<_> =
            text.split_whitespace().map(|word| word.trim_matches(['`', '"'])).collect();
        let mut queries = words.iter().filter_map(|word| Some(word.split_once('?')?.1));
        let pairs = match (queries.find(|query| query.contains('=')), &words[..]) {
            (Some(query), _) => pairs_in_query(query),
            (None, [board]) if board.parse::<Board>().is_ok() => {
                vec![("board".into(), board.to_string())]
            }
            (None, words) => {
                words.windows(2).filter_map(|two| pair_in_command(two[0], two[1])).collect()
            }
        };
        Options::from_link(&pairs, find_theme)
    }

    /// With its `?`, unless it is empty.
    pub fn query(&self) -> String {
        let marks = std::iter::once('?').chain(std::iter::repeat('&'));
        marks
            .zip(self.pairs())
            .map(|(mark, (key, value))| format!("{mark}{key}={}", encoded(&value)))
            .collect()
    }

    /// What to give a friend so that they get these options.
    pub fn invitation(&self, site: Option<&str>) -> String {
        let word = |(key, value): (&str, String)| match key {
            "game" => format!(" {value}"),
            _ => format!(" --{key} {}", encoded(&value)),
        };
        match site {
            Some(site) => format!("{site}{}", self.query()),
            None => format!("hoppski{}", String::from_iter(self.pairs().into_iter().map(word))),
        }
    }
}

fn pairs_in_query(query: &str) -> Vec<(String, String)> {
    let query = query.split('#').next().unwrap_or(query).replace('+', " ");
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    pairs.map(|(key, value)| (key.into(), decoded(value))).collect()
}

fn pair_in_command(word: &str, next: &str) -> Option<(String, String)> {
    let is_game = word == "hoppski" && ["hoppsansa", "skiball"].contains(&next);
    let key = if is_game { "game" } else { word.strip_prefix("--")? };
    Some((key.into(), decoded(next)))
}

fn encoded(value: &str) -> String {
    utf8_percent_encode(value, ESCAPED).to_string()
}

pub(super) fn decoded(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into()
}

/// A board or a name may end in a mark of its own, which stays.
fn without_punctuation<'a>(key: &str, typed: &'a str, find_theme: FindTheme) -> &'a str {
    let is_whole = |value: &&str| match key {
        "theme" => find_theme(value).is_some(),
        "board" => value.parse::<Board>().is_ok(),
        "name" => true,
        _ => false,
    };
    let bare = typed.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
    let mut ends = (bare.len()..=typed.len()).rev().take(MOST_PUNCTUATION);
    let whole = ends.find_map(|end| typed.get(..end).filter(is_whole));
    whole.unwrap_or(if bare.is_empty() { typed } else { bare })
}
