//! `theme.txt`: a theme's names and colours.

use super::{BUILT_IN, Paint, Theme};
use crate::ini::{self, Entry};

const LONGEST_NAME: usize = 40;
const LONGEST_SIDE_NAME: usize = 12;

/// What a manifest sets, with keys in lower case.
#[derive(Default)]
pub(super) struct Manifest<'a> {
    /// The built-in theme that supplies whatever this one leaves out.
    pub base: Option<&'static str>,
    names: Vec<(String, &'a str)>,
    colours: Vec<(String, Paint)>,
}

impl<'a> Manifest<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mistake = |line: usize, what: &str| format!("line {line}: {what}");
        let sections = ini::parse(text).map_err(|line| mistake(line, "expected `key = value`"))?;
        let mut manifest = Manifest::default();
        for section in sections {
            let read = match section.name.to_ascii_lowercase().as_str() {
                "" => Manifest::read_name,
                "colours" | "colors" => Manifest::read_colour,
                _ => return Err(mistake(section.line, "the only heading is [colours]")),
            };
            for entry in section.entries {
                read(&mut manifest, entry).map_err(|what| mistake(entry.line, &what))?;
            }
        }
        Ok(manifest)
    }

    fn read_name(&mut self, entry: Entry<'a>) -> Result<(), String> {
        let (key, value) = key_and_value(entry);
        let longest = match key.as_str() {
            "name" => LONGEST_NAME,
            "green" | "red" => LONGEST_SIDE_NAME,
            "base" if self.base.is_some() => return Err("`base` is set twice".into()),
            "base" => {
                self.base = BUILT_IN.into_iter().find(|id| id.eq_ignore_ascii_case(value));
                let unknown = || format!("base is one of {}", BUILT_IN.join(", "));
                return self.base.map(drop).ok_or_else(unknown);
            }
            _ => return Err(format!("`{key}` is not name, green, red or base")),
        };
        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err("a letter cannot be read: save the file as UTF-8".into());
        } else if value.starts_with('#') && Paint::from_hex(value).is_some() {
            return Err("colours go under a [colours] heading".into());
        } else if value.contains(" # ") || value.contains(" ; ") {
            return Err("a remark needs a line of its own".into());
        } else if !(1..=longest).contains(&value.chars().count()) {
            return Err(format!("`{key}` takes 1 to {longest} letters"));
        }
        set_once(&mut self.names, key, value)
    }

    fn read_colour(&mut self, entry: Entry<'a>) -> Result<(), String> {
        let (key, value) = key_and_value(entry);
        if super::Palette::default().named(&key).is_none() {
            return Err(format!("there is no colour called `{key}`"));
        }
        let paint = Paint::from_hex(value).ok_or("write a colour like #40c060")?;
        set_once(&mut self.colours, key, paint)
    }

    pub fn apply_to(&self, theme: &mut Theme) {
        for (key, value) in &self.names {
            *match key.as_str() {
                "green" => &mut theme.sides[0],
                "red" => &mut theme.sides[1],
                _ => &mut theme.name,
            } = value.to_string();
        }
        for (key, paint) in &self.colours {
            if let Some(colour) = theme.palette.named(key) {
                *colour = *paint;
            }
        }
    }
}

/// An unknown key is shown to the user, so it is cut to a length that fits a message.
fn key_and_value(entry: Entry<'_>) -> (String, &str) {
    let key = entry.key.chars().take(LONGEST_NAME);
    (key.map(|c| c.to_ascii_lowercase()).collect(), entry.value)
}

fn set_once<T>(settings: &mut Vec<(String, T)>, key: String, value: T) -> Result<(), String> {
    if settings.iter().any(|(earlier, _)| *earlier == key) {
        return Err(format!("`{key}` is set twice"));
    }
    settings.push((key, value));
    Ok(())
}
