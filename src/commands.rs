//! What each command does natively.

use hoppski::cli::{Command, HELP, Options};
use hoppski::platform::{self, Folders};
use hoppski::scene::Place;
use hoppski::terminal;
use hoppski::theme::{self, Theme};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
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

/// What a user typed or named must neither steer the terminal nor pass for a line of its own.
fn one_line(text: &str) -> String {
    platform::printable(text).replace('\n', "?")
}

fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "hoppski: {}", one_line(text));
}

/// It is no fault when the reader leaves, as `head` does.
fn unless_unread(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

/// Says whether the answer was the hoped-for one.
fn perform(command: Command) -> io::Result<bool> {
    // Gathered first, so that the exit code is the same whether or not anyone reads it.
    let mut answer = Vec::new();
    let mut is_good = true;
    match command {
        Command::Play(options) => return play(options),
        Command::Text { puzzle, coach } => unless_unread(terminal::play(
            puzzle,
            coach,
            io::stdin().lock(),
            io::stdout(),
        ))?,
        Command::Solve(puzzle) => is_good = terminal::solve(puzzle, &mut answer)?,
        Command::CheckTheme(folder) => is_good = check_theme(folder, &mut answer)?,
        Command::Help => write!(answer, "{HELP}")?,
        Command::Version => writeln!(answer, "hoppski {}", env!("CARGO_PKG_VERSION"))?,
    }
    unless_unread(io::stdout().write_all(&answer))?;
    Ok(is_good)
}

fn play(options: Options) -> io::Result<bool> {
    match platform::screen_height() {
        Some(screen) => {
            let fits = screen >= super::WINDOW_HEIGHT;
            super::open_window(
                options,
                Vec::new(),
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

/// Like `--theme`, it also takes the name of a folder in the user's themes folder.
fn check_theme(typed: PathBuf, mut out: impl Write) -> io::Result<bool> {
    let found = typed.to_str().and_then(Folders::find);
    let folder = found.map_or(typed, PathBuf::from);
    match Theme::from_folder(platform::read_folder(&folder, &theme::wanted_files())) {
        Ok(Theme { name, sides, .. }) => {
            let [green, red] = sides;
            let verdict = format!("{name} is a good theme: {green} against {red}.");
            writeln!(out, "{}", one_line(&verdict))?;
            Ok(true)
        }
        Err(faults) => {
            for fault in faults {
                writeln!(out, "{}", one_line(&fault))?;
            }
            Ok(false)
        }
    }
}
