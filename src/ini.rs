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
    let is_remark = |line: &str| matches!(line.as_bytes(), [] | [b'#' | b';', ..]);
    (1..).zip(trimmed).filter(move |(_, line)| !is_remark(line))
}

/// Quotes are optional, and keep the spaces at a value's ends.
fn unquoted(value: &str) -> &str {
    match value.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => value.get(1..value.len() - 1).unwrap_or(value),
        _ => value,
    }
}

/// The sections in order, the nameless one first, or the number of the first line that is not understood.
pub fn parse(text: &str) -> Result<Vec<Section<'_>>, usize> {
    let (sections, strays) = parse_leniently(text);
    strays.first().map_or(Ok(sections), |&line| Err(line))
}

/// All that is understood, and the numbers of the lines that are not.
pub fn parse_leniently(text: &str) -> (Vec<Section<'_>>, Vec<usize>) {
    let section = |line, name| Section { line, name, entries: Vec::new() };
    let (mut sections, mut strays, mut current) = (Vec::new(), Vec::new(), section(1, ""));
    for (line, text) in lines(text) {
        if let Some(heading) = text.strip_prefix('[') {
            let name = heading.strip_suffix(']');
            strays.extend(name.is_none().then_some(line));
            let next = section(line, name.unwrap_or(heading).trim());
            sections.push(std::mem::replace(&mut current, next));
        } else if let Some((key, value)) = text.split_once('=') {
            let (key, value) = (key.trim(), unquoted(value.trim()));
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
