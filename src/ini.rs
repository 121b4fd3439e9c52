//! `[section]` and `key = value` text: the one syntax of levels, themes and saves.

/// A heading and the entries under it. The entries before the first heading have the name "".
#[derive(Debug, PartialEq)]
pub struct Section<'a> {
    pub line: usize,
    pub name: &'a str,
    pub entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Section<'a> {
    /// The first entry with this key, in any case.
    pub fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(key))
    }
}

/// The lines that say something, trimmed, each after its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let trimmed = lines.flat_map(|line| line.split('\r')).map(str::trim);
    (1..).zip(trimmed).filter(|(_, line)| !says_nothing(line))
}

fn says_nothing(text: &str) -> bool {
    matches!(text.as_bytes(), [] | [b'#' | b';', ..])
}

/// Quotes are optional, and keep the spaces at a value's ends.
fn unquoted(value: &str) -> &str {
    match value.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => value.get(1..value.len() - 1).unwrap_or(value),
        _ => value,
    }
}

/// A word processor swaps one quote for another of its family.
const QUOTES: [&str; 3] = ["\"“”„", "'‘’‚", "«»"];

/// A value without its quotes, and without the remark after it.
fn as_meant(typed: &str) -> &str {
    let within = |family: &str| {
        let is_quote = |letter| family.contains(letter);
        let rest = typed.strip_prefix(is_quote)?;
        let is_last = |&(at, quote): &(usize, &str)| says_nothing(rest[at + quote.len()..].trim());
        rest.match_indices(is_quote).find(is_last).map(|(end, _)| &rest[..end])
    };
    QUOTES.into_iter().find_map(within).unwrap_or_else(|| without_remark(typed))
}

/// A remark starts with a space and then `;` or `#`, but `#` before a number is part of a name.
fn without_remark(typed: &str) -> &str {
    let starts_remark = |&(at, space): &(usize, &str)| {
        let rest = &typed[at + space.len()..];
        let is_number = |text: &str| text.trim().starts_with(|c: char| c.is_ascii_digit());
        rest.starts_with(';') || rest.strip_prefix('#').is_some_and(|text| !is_number(text))
    };
    let remark = typed.match_indices(char::is_whitespace).find(starts_remark);
    remark.map_or(typed, |(at, _)| typed[..at].trim())
}

/// Like [`parse`], for text that is typed by hand: a remark may follow a value, and quotes may be curly.
pub fn parse_typed(text: &str) -> Result<Vec<Section<'_>>, usize> {
    strictly(parse_with(text, as_meant))
}

/// The sections in order, the nameless one first, or the number of the first line that is not understood.
pub fn parse(text: &str) -> Result<Vec<Section<'_>>, usize> {
    strictly(parse_leniently(text))
}

fn strictly((sections, strays): (Vec<Section<'_>>, Vec<usize>)) -> Result<Vec<Section<'_>>, usize> {
    strays.first().map_or(Ok(sections), |&line| Err(line))
}

/// All that is understood, and the numbers of the lines that are not.
pub fn parse_leniently(text: &str) -> (Vec<Section<'_>>, Vec<usize>) {
    parse_with(text, unquoted)
}

fn parse_with(text: &str, meaning: fn(&str) -> &str) -> (Vec<Section<'_>>, Vec<usize>) {
    let section = |line, name| Section { line, name, entries: Vec::new() };
    let (mut sections, mut strays, mut current) = (Vec::new(), Vec::new(), section(1, ""));
    for (line, text) in lines(text) {
        if let Some(heading) = text.strip_prefix('[').map(meaning) {
            let name = heading.strip_suffix(']');
            strays.extend(name.is_none().then_some(line));
            let next = section(line, name.unwrap_or(heading).trim());
            sections.push(std::mem::replace(&mut current, next));
        } else if let Some((key, value)) = text.split_once('=') {
            let (key, value) = (key.trim(), meaning(value.trim()));
            current.entries.push(Entry { line, key, value });
        } else {
            strays.push(line);
        }
    }
    sections.push(current);
    (sections, strays)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_from_notepad_reads_like_clean_text() {
        let clean = parse("a = 1\n# note\n\n[two]\nb = #ff0000\n").unwrap();
        let typed =
            parse("\u{feff}a='1' \r\n  ; note\r\n\t\r\n [ two ] \r\n\tb =  #ff0000").unwrap();
        assert_eq!(clean, typed);
        assert_eq!(clean[1].get("B").unwrap().value, "#ff0000");
    }

    #[test]
    fn a_line_that_is_not_understood_is_named() {
        assert_eq!(parse("a = 1\nwhat\n"), Err(2));
        assert_eq!(parse("a = 1\n\n[open\n"), Err(3));
    }
}
