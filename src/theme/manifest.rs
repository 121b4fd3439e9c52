//! `theme.txt`: a theme's names and colours, read and written.

use super::{BUILT_IN, Paint, Palette, Shape};
use crate::ini::{self, Entry};
use std::fmt;

pub const LONGEST_NAME: usize = 40;
pub const LONGEST_SIDE_NAME: usize = 12;
const SIDES: [&str; 2] = ["green", "red"];
const SHAPES: [(&str, Shape); 3] =
    [("cut-out", Shape::CutOut), ("whole", Shape::Whole), ("round", Shape::Round)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: Option<String>,
    pub sides: [Option<String>; 2],
    /// Where there is none, the picture decides.
    pub shapes: [Option<Shape>; 2],
    /// The built-in theme that supplies whatever this one leaves out.
    pub base: Option<&'static str>,
    pub colours: Vec<(&'static str, Paint)>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Manifest, String> {
        let mistake = |line: usize, what: &str| format!("line {line}: {what}");
        let sections =
            ini::parse_typed(text).map_err(|line| mistake(line, "expected `key = value`"))?;
        let mut manifest = Manifest::default();
        for section in sections {
            let read = match section.name.to_ascii_lowercase().as_str() {
                "" => Manifest::read_setting,
                "colours" | "colors" => Manifest::read_colour,
                _ => return Err(mistake(section.line, "the only heading is [colours]")),
            };
            for Entry { line, key, value } in section.entries {
                // An unknown key is shown to the user, so it is cut to a length that fits a message.
                let key: String = key.to_ascii_lowercase().chars().take(LONGEST_NAME).collect();
                match read(&mut manifest, &key, value) {
                    Ok(false) => {}
                    Ok(true) => return Err(mistake(line, &format!("`{key}` is set twice"))),
                    Err(what) => return Err(mistake(line, &what)),
                }
            }
        }
        Ok(manifest)
    }

    /// Says whether it was set already.
    fn read_setting(&mut self, key: &str, value: &str) -> Result<bool, String> {
        let side = usize::from(key.starts_with("red"));
        Ok(match key {
            "name" => self.name.replace(name(key, value, LONGEST_NAME)?).is_some(),
            "green" | "red" => {
                self.sides[side].replace(name(key, value, LONGEST_SIDE_NAME)?).is_some()
            }
            "green-shape" | "red-shape" => {
                let shape = SHAPES
                    .iter()
                    .find(|(word, _)| word.eq_ignore_ascii_case(&value.replace(' ', "-")));
                self.shapes[side]
                    .replace(shape.ok_or("a shape is cut-out, whole or round")?.1)
                    .is_some()
            }
            "base" => {
                let base = BUILT_IN.into_iter().find(|id| id.eq_ignore_ascii_case(value));
                let unknown = || format!("base is one of {}", BUILT_IN.join(", "));
                self.base.replace(base.ok_or_else(unknown)?).is_some()
            }
            _ => {
                return Err(format!(
                    "`{key}` is not name, green, red, green-shape, red-shape or base"
                ));
            }
        })
    }

    /// Says whether it was set already.
    fn read_colour(&mut self, key: &str, value: &str) -> Result<bool, String> {
        let names = Palette::default().named().map(|(name, _)| name);
        let name = names.into_iter().find(|&name| name == key);
        let name = name.ok_or_else(|| format!("there is no colour called `{key}`"))?;
        // Unlike a name, a colour can have no `;` or ` #` of its own.
        let hex = value.split(';').next().and_then(|hex| hex.split(" #").next());
        let paint = hex.and_then(Paint::from_hex).ok_or("write a colour like #40c060")?;
        let was_set = self.colours.iter().any(|&(earlier, _)| earlier == name);
        self.colours.push((name, paint));
        Ok(was_set)
    }

    pub fn paint(&self, palette: &mut Palette) {
        for (name, colour) in palette.named() {
            if let Some((_, paint)) = self.colours.iter().find(|(own, _)| *own == name) {
                *colour = *paint;
            }
        }
    }

    /// Whether it would be read back as it is. A name such as `#fff` would not.
    pub fn can_be_written(&self) -> bool {
        Manifest::parse(&self.to_string()).is_ok_and(|read| read == *self)
    }
}

fn name(key: &str, value: &str, longest: usize) -> Result<String, String> {
    if value.contains(char::REPLACEMENT_CHARACTER) {
        Err("a letter cannot be read: save the file as UTF-8".into())
    } else if value.starts_with('#') && Paint::from_hex(value).is_some() {
        Err("colours go under a [colours] heading".into())
    } else if !(1..=longest).contains(&value.chars().count()) {
        Err(format!("`{key}` takes 1 to {longest} letters"))
    } else {
        Ok(value.into())
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [green, red] = &self.sides;
        for (key, name) in [("name", &self.name), (SIDES[0], green), (SIDES[1], red)] {
            name.iter().try_for_each(|name| writeln!(f, "{key} = \"{name}\""))?;
        }
        for (side, shape) in SIDES.iter().zip(self.shapes) {
            let word = SHAPES.iter().find(|(_, known)| Some(*known) == shape);
            word.iter().try_for_each(|(word, _)| writeln!(f, "{side}-shape = {word}"))?;
        }
        self.base.iter().try_for_each(|base| writeln!(f, "base = {base}"))?;
        if !self.colours.is_empty() {
            f.write_str("\n[colours]\n")?;
        }
        for (name, Paint([red, green, blue, _])) in &self.colours {
            writeln!(f, "{name} = #{red:02x}{green:02x}{blue:02x}")?;
        }
        Ok(())
    }
}
