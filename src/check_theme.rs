//! `hoppski check-theme`.

use hoppski::platform::{self, File, Shelf, printable};
use hoppski::theme::{self, Art, Theme};
use hoppski::ui::Font;
use std::io::{self, Write};
use std::path::PathBuf;

const TEXT_ENDINGS: [&str; 8] = [".txt", ".text", ".rtf", ".doc", ".docx", ".odt", ".ini", ".md"];
/// Words that people use for the pictures.
const OTHER_NAMES: [(&str, Art); 9] = [
    ("background", Art::Backdrop),
    ("bg", Art::Backdrop),
    ("landscape", Art::Backdrop),
    ("lane", Art::Court),
    ("title", Art::Logo),
    ("turtle", Art::Turtle),
    ("heron", Art::Heron),
    ("rock", Art::Rock),
    ("whirlpool", Art::Whirlpool),
];
/// How alike a name must be to a picture's to pass for a slip, from 0 to 1.
const ALIKE: f64 = 0.7;

/// Like `--theme`, it also takes the name of a folder in the user's themes folder.
pub fn check_theme(typed: PathBuf, mut out: impl Write) -> io::Result<bool> {
    let found = typed.to_str().and_then(|name| Shelf::default().find(name));
    let folder = found.map_or(typed, PathBuf::from);
    let (kit, unused) = match platform::read_folder(&folder, theme::wanted) {
        Ok(mut files) => {
            (theme::read_kit(&Shelf::name_of(&folder.to_string_lossy()), &mut files), files)
        }
        Err(cause) => (Err(vec![cause]), Vec::new()),
    };
    let is_good = kit.is_ok();
    let verdict = kit.map_or_else(|faults| faults, |kit| approval(&Theme::from_kit(kit, "")));
    for line in verdict.into_iter().chain(unused.iter().filter_map(remark_on)) {
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(is_good)
}

fn approval(Theme { name, sides: [green, red], .. }: &Theme) -> Vec<String> {
    let unshown = [name, green, red].into_iter().filter(|name| !Font::can_show(&printable(name)));
    let remarks = unshown
        .map(|name| format!("{name}: the game lacks some of these letters, and shows them as ?"));
    [format!("{name} is a good theme: {green} against {red}.")].into_iter().chain(remarks).collect()
}

/// For a picture or a text file that is no part of the theme.
fn remark_on(File { name, stem, .. }: &File) -> Option<String> {
    let is_text = TEXT_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending));
    if platform::is_hidden(name) || !(is_text || theme::is_named_as_picture(name)) {
        return None;
    }
    let (_, ending) = name.rsplit_once('.')?;
    let advice = match likely_picture(stem) {
        _ if is_text => "names and colours go in theme.txt, as plain text".into(),
        Some(art) if art.stem() == stem => format!("another file is the {stem} picture"),
        Some(art) => format!("did you mean {}.{ending}?", art.stem()),
        None => "a picture needs a name such as green, red or backdrop".into(),
    };
    Some(format!("{name}: not used; {advice}"))
}

fn likely_picture(stem: &str) -> Option<Art> {
    let names = Art::ALL.map(|art| (art.stem(), art)).into_iter().chain(OTHER_NAMES);
    let likeness = |name: &str| {
        let is_a_word_of_it =
            stem.split(|letter: char| !letter.is_alphabetic()).any(|word| word == name);
        let likeness = strsim::normalized_damerau_levenshtein(name, stem);
        if is_a_word_of_it { likeness.max(ALIKE) } else { likeness }
    };
    let candidates = names.map(|(name, art)| (likeness(name), art)).filter(|(it, _)| *it >= ALIKE);
    candidates.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, art)| art)
}
