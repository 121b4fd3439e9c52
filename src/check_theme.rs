//! `hoppski check-theme`.

use hoppski::platform::{self, Folders, printable};
use hoppski::theme::{self, Theme};
use std::io::{self, Write};
use std::path::PathBuf;

/// Like `--theme`, it also takes the name of a folder in the user's themes folder.
pub fn check_theme(typed: PathBuf, mut out: impl Write) -> io::Result<bool> {
    let found = typed.to_str().and_then(Folders::find);
    let folder = found.map_or(typed, PathBuf::from);
    match Theme::from_folder(platform::read_folder(&folder, &theme::wanted_files())) {
        Ok(Theme { name, sides, .. }) => {
            let [green, red] = sides;
            let verdict = format!("{name} is a good theme: {green} against {red}.");
            writeln!(out, "{}", printable(&verdict))?;
            Ok(true)
        }
        Err(faults) => {
            for fault in faults {
                writeln!(out, "{}", printable(&fault))?;
            }
            Ok(false)
        }
    }
}
