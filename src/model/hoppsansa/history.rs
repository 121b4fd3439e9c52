//! A game as the words that rebuild it from its puzzle, as in `2 4 r h 4 2 u`: a square for each
//! move, `r` for a restart, `h` in a helped attempt, `s` before the coach's first move, and last a
//! `u` for each thing undone. A guess at the total comes first, as in `g 15`.

use super::Game;

pub fn write(game: &Game) -> String {
    let mut words = game.guess.map_or_default(|guess| format!("g {guess} "));
    for (index, attempt) in game.attempts().iter().enumerate() {
        words += if index > 0 { "r " } else { "" };
        words += if attempt.helped { "h " } else { "" };
        for (number, hop) in attempt.moves.iter().enumerate() {
            let is_first_shown = attempt.shown_from == Some(number);
            words += if is_first_shown { "s " } else { "" };
            words += &format!("{} ", hop.from);
        }
    }
    words += &"u ".repeat(game.undone());
    words.trim_end().into()
}

/// Plays up to the first word that cannot be played, which it returns.
pub fn replay<'a>(game: &mut Game, history: &'a str) -> Result<(), &'a str> {
    let mut words = history.split_ascii_whitespace();
    while let Some(word) = words.next() {
        let square = |word: &str| word.parse().unwrap_or(usize::MAX);
        match word {
            "h" => game.mark_helped(),
            "g" => {
                game.guess = Some(
                    words.next().and_then(|guess| guess.parse::<u16>().ok()).ok_or(word)?.into(),
                )
            }
            "s" if game.show_square(words.next().map_or(usize::MAX, square)).is_ok() => {}
            "r" if game.restart() => {}
            "u" if game.undo().is_some() => {}
            _ if game.try_square(square(word)).is_ok() => {}
            _ => return Err(word),
        }
    }
    Ok(())
}

/// Whether every move of `earlier`, undone or not, is in `game` too.
pub fn continues(game: &Game, earlier: &Game) -> bool {
    let mut pairs = game.attempts().iter().zip(earlier.attempts());
    game.puzzle() == earlier.puzzle()
        && game.attempts().len() >= earlier.attempts().len()
        && pairs.all(|(own, earlier)| own.moves.starts_with(&earlier.moves))
}
