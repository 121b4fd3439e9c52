//! The values on a save's lines. Each reader says in plain words what is wrong with a bad one.

use super::Initials;
use crate::model::hoppsansa::Puzzle;
use crate::model::skiball::pier::Prize;
use crate::text::quoted;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub fn unknown(what: &str, text: &str) -> String {
    format!("there is no {what} {}", quoted(text))
}

pub fn number<T: FromStr + PartialOrd + fmt::Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(_) => Err(format!("{text} is not from {} to {}", range.start(), range.end())),
        Err(_) => Err(format!("{} is not a number that fits here", quoted(text))),
    }
}

pub fn switch(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "on" | "yes" | "true" => Ok(true),
        "off" | "no" | "false" => Ok(false),
        _ => Err(format!("{} should be on or off", quoted(text))),
    }
}

pub fn puzzle(text: &str) -> Result<Puzzle, String> {
    let (rules, board) = text.split_once(' ').unwrap_or((text, ""));
    Ok(Puzzle {
        rules: rules.parse().map_err(|_| unknown("set of rules", rules))?,
        board: board.trim().parse().map_err(|why| format!("{why}"))?,
    })
}

pub fn initials(text: &str) -> Result<Initials, String> {
    match Initials::try_from(text.to_ascii_uppercase().as_bytes()) {
        Ok(initials) if initials.iter().all(u8::is_ascii_alphanumeric) => Ok(initials),
        _ => Err(format!("{} is not three letters or digits", quoted(text))),
    }
}

pub fn words<const COUNT: usize>(text: &str) -> Result<[&str; COUNT], String> {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    words.try_into().map_err(|_| format!("it needs {COUNT} numbers"))
}

pub fn prize(id: &str) -> Result<Prize, String> {
    Prize::of_id(id).ok_or_else(|| unknown("prize", id))
}
