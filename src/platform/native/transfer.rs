//! Saving progress to a file of the player's choice, and loading one.

use super::Task;
use super::storage::{cause, read_text, write_text};
use crate::platform::{PROGRESS_FILE, Transferred};
use rfd::FileDialog;
use std::path::Path;
use std::time::Duration;

/// The window is awake while a dialog is open, but has nothing to hurry for.
const SLOW_FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Transfer {
    dialog: Option<Task<Transferred>>,
}

impl Transfer {
    pub fn save(&mut self, text: String) {
        self.ask(move |dialog| {
            let path = dialog.set_file_name(PROGRESS_FILE).save_file()?;
            let result = write_text(&path, &text).map_err(cause);
            Some(Transferred::Saved(result.map(|()| name_of(&path))))
        });
    }

    pub fn load(&mut self) {
        self.ask(|dialog| {
            Some(Transferred::Loaded(read_text(&dialog.pick_file()?).map_err(cause)))
        });
    }

    fn ask(&mut self, ask: impl FnOnce(FileDialog) -> Option<Transferred> + Send + 'static) {
        let work = || ask(FileDialog::new().set_title("Hoppski progress"));
        self.dialog.get_or_insert_with(|| Task::start(|| work().unwrap_or(Transferred::Nothing)));
    }

    pub fn poll(&mut self) -> Option<Transferred> {
        if self.dialog.as_ref()?.is_done() {
            return self.dialog.take().map(Task::wait);
        }
        std::thread::sleep(SLOW_FRAME);
        None
    }

    pub fn is_busy(&self) -> bool {
        self.dialog.is_some()
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
