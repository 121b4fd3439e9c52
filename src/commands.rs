//! What each command does natively.

use hoppski::cli::{Command, HELP, Options};
use hoppski::platform::{self, printable};
use hoppski::scene::Place;
use hoppski::terminal;
use hoppski::theme::{self, Theme};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

const USAGE_ERROR: u8 = 2;
/// What a title bar and a task bar take from a small screen.
const SCREEN_FURNITURE: i32 = 80;

pub fn run() -> ExitCode {
    let command = Command::parse(std::env::args_os().skip(1)).and_then(|command| match command {
        Command::Play(options) => super::find_theme(options).map(Command::Play),
        other => Ok(other),
    });
    match command.map(perform) {
        Ok(Ok(true)) => ExitCode::SUCCESS,
        Ok(Ok(false)) => ExitCode::FAILURE,
        // The reader has left, as `head` does.
        Ok(Err(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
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
    let _ = writeln!(io::stderr(), "hoppski: {}", printable(text));
}

/// Says whether the answer was the hoped-for one.
fn perform(command: Command) -> io::Result<bool> {
    let mut out = io::stdout();
    match command {
        Command::Play(options) => return play(options),
        Command::Text { puzzle, coach } => terminal::play(puzzle, coach, io::stdin().lock(), out)?,
        Command::Solve(puzzle) => return terminal::solve(puzzle, out),
        Command::CheckTheme(folder) => return check_theme(&folder),
        Command::Help => write!(out, "{HELP}")?,
        Command::Version => writeln!(out, "hoppski {}", env!("CARGO_PKG_VERSION"))?,
    }
    Ok(true)
}

fn play(options: Options) -> io::Result<bool> {
    match platform::screen_height() {
        Some(screen) => {
            let fits = screen >= super::WINDOW_HEIGHT;
            super::open_window(
                Ok(options),
                if fits {
                    super::WINDOW_HEIGHT
                } else {
                    screen - SCREEN_FURNITURE
                },
            );
            Ok(true)
        }
        None if matches!(options.place, Place::SkiBall(_)) => Err(io::Error::other(
            "SkiBall needs a display, and there is none",
        )),
        None => {
            complain("there is no display, so here is Hoppsansa in the terminal");
            perform(Command::Text {
                puzzle: options.place.puzzle(),
                coach: options.coach,
            })
        }
    }
}

fn check_theme(folder: &Path) -> io::Result<bool> {
    let theme = Theme::from_folder(platform::read_folder(folder, &theme::wanted_files()));
    let lines = match &theme {
        Ok(Theme {
            name,
            sides: [green, red],
            ..
        }) => format!("{name} is a good theme: {green} against {red}."),
        Err(faults) => faults.join("\n"),
    };
    writeln!(io::stdout(), "{}", printable(&lines))?;
    Ok(theme.is_ok())
}
