//! The values on a save's lines. Each reader says in plain words what is wrong with a bad one.

use super::Initials;
use crate::model::day::Day;
use crate::model::hoppsansa::{Puzzle, Sketch};
use crate::model::name::Name;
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

pub fn sketch(text: &str) -> Result<Sketch, String> {
    let (rules, cells) = text.split_once(' ').unwrap_or((text, ""));
    let rules = rules.parse().map_err(|_| unknown("set of rules", rules))?;
    Sketch::read(cells.trim(), rules).map_err(|why| why.to_string())
}

pub fn puzzle(text: &str) -> Result<Puzzle, String> {
    sketch(text)?.puzzle().map_err(|why| why.to_string())
}

pub fn day(text: &str) -> Result<Day, String> {
    text.parse().map_err(|_| unknown("day", text))
}

pub fn name(text: &str) -> Result<Name, String> {
    Name::new(text).ok_or(format!("a name takes 1 to {} letters", Name::LONGEST))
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
