//! What each command does natively.

use crate::check_theme::check_theme;
use hoppski::cli::{Command, HELP, Options};
use hoppski::platform::{self, printable};
use hoppski::scene::Place;
use hoppski::terminal;
use hoppski::theme::Library;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const USAGE_ERROR: u8 = 2;

/// `open_window` takes a height, and returns when the window is closed.
pub fn run(open_window: fn(Options, i32)) -> ExitCode {
    let command = Command::parse(std::env::args_os().skip(1), Library::find);
    match command.map(|command| perform(command, open_window)) {
        Ok(Ok(true)) => ExitCode::SUCCESS,
        Ok(Ok(false)) => ExitCode::FAILURE,
        Ok(Err(error)) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
        Err(mistake) => {
            complain(&format!("{mistake} (see hoppski --help)"));
            ExitCode::from(USAGE_ERROR)
        }
    }
}

fn complain(text: &str) {
    platform::complain(&printable(text));
}

/// It is no fault when the reader leaves, as `head` does.
fn unless_unread(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

/// Says whether the answer was the hoped-for one.
fn perform(command: Command, open_window: fn(Options, i32)) -> io::Result<bool> {
    // Gathered first, so that the exit code is the same whether or not anyone reads it.
    let mut answer = Vec::new();
    let mut is_good = true;
    match command {
        Command::Play(options) if let Some(height) = platform::window_height() => {
            open_window(options, height)
        }
        Command::Play(Options { place: Place::SkiBall(_), .. }) => {
            return Err(io::Error::other("SkiBall needs a display, and there is none"));
        }
        Command::Play(Options { place, coach, .. }) => {
            complain("there is no display, so here is Hoppsansa in the terminal");
            let puzzle = place.puzzle();
            return perform(Command::Text { puzzle, coach }, open_window);
        }
        Command::Text { puzzle, coach } => {
            unless_unread(terminal::play(puzzle, coach, io::stdin().lock(), io::stdout()))?
        }
        Command::Solve(puzzle) => is_good = terminal::solve(puzzle, &mut answer)?,
        Command::CheckTheme(folder) => is_good = check_theme(folder, &mut answer)?,
        Command::Help => write!(answer, "{HELP}")?,
        Command::Version => writeln!(answer, "hoppski {}", env!("CARGO_PKG_VERSION"))?,
    }
    unless_unread(io::stdout().write_all(&answer))?;
    Ok(is_good)
}
