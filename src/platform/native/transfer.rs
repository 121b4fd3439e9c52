//! The system's file dialogs: for progress, and for themes and their pictures.

use super::Task;
use super::background::in_background;
use super::source::{name_of, parcel_of};
use super::storage::{cause, read_text, write_file};
use crate::platform::{PROGRESS_FILE, Parcel, Transferred};
use rfd::FileDialog;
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
            save_as(dialog, PROGRESS_FILE, text.as_bytes()).map(Transferred::Saved)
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

pub async fn pick_files(title: &'static str) -> Option<Parcel> {
    parcel_of(
        in_background(SLOW_FRAME, move || FileDialog::new().set_title(title).pick_files()).await?,
    )
}

pub async fn save_zip(name: String, zip: Vec<u8>) -> Option<Result<String, String>> {
    let save = move || save_as(FileDialog::new().set_title("Save the theme"), &name, &zip);
    in_background(SLOW_FRAME, save).await
}

/// Says where it is, unless no place was chosen.
fn save_as(dialog: FileDialog, name: &str, bytes: &[u8]) -> Option<Result<String, String>> {
    let path = dialog.set_file_name(name).save_file()?;
    Some(write_file(&path, bytes).map(|()| name_of(&path)).map_err(cause))
}
