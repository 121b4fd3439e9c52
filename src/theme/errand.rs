//! Slow work with files, which goes on between frames.

use super::parcel::{self, Arrival};
use super::{Art, Draft, Kit};
use crate::platform::{self, File, IN_BROWSER, NOTHING_CHOSEN};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// What an errand comes back with.
pub enum Outcome {
    Read(String, Result<Vec<File>, String>),
    /// With the picture that was asked for, if one was.
    Arrived(Arrival, Option<Art>),
    /// A theme's id, what to tell the player, and the draft that it was made from.
    Kept(String, Result<String, String>, Option<Box<Draft>>),
    Said(Result<String, String>),
    /// The draft that was stored.
    Recalled(Box<Kit>),
    /// With the draft's new stamp.
    Stashed(Option<u64>),
    Fetched,
    Nothing,
}

#[derive(PartialEq)]
pub enum Purpose {
    /// The theme with this id.
    Reading(String),
    /// It has a file dialog open.
    Asking,
    Opening,
    /// It writes a theme or the draft.
    Keeping,
    /// The built-in pictures that the front page does not need.
    Fetching,
}

type Work = Pin<Box<dyn Future<Output = Outcome>>>;

#[derive(Default)]
pub struct Errands(Vec<(Purpose, Work)>);

impl Errands {
    pub fn start(&mut self, purpose: Purpose, work: impl Future<Output = Outcome> + 'static) {
        self.add(purpose, Box::pin(work));
    }

    /// One dialog is enough. A browser sees to that itself, and may not say when one is closed.
    fn add(&mut self, purpose: Purpose, work: Work) {
        if IN_BROWSER || purpose != Purpose::Asking || !self.has(&purpose) {
            self.0.push((purpose, work));
        }
    }

    pub fn pick(&mut self, aim: Option<Art>) {
        let title =
            if aim.is_some() { "Choose a picture" } else { "Choose pictures, or a theme's zip" };
        self.start(Purpose::Asking, async move {
            match platform::pick_files(title).await {
                Some(picked) => Outcome::Arrived(parcel::open(picked, aim).await, aim),
                None if IN_BROWSER => Outcome::Nothing,
                None => Outcome::Said(Ok(NOTHING_CHOSEN.into())),
            }
        });
    }

    pub fn export(&mut self, kit: Kit) {
        self.start(Purpose::Asking, async move {
            let saved = match parcel::zip_of(&kit).await {
                Some(zip) => platform::save_zip(format!("{}.zip", kit.file_name()), zip).await,
                None => Some(Err("its pictures could not be packed".into())),
            };
            Outcome::Said(match saved {
                Some(Ok(place)) => Ok(format!("The theme is in {place}.")),
                Some(Err(cause)) => Err(format!("The zip could not be saved: {cause}.")),
                None => Ok(NOTHING_CHOSEN.into()),
            })
        });
    }

    pub fn has(&self, purpose: &Purpose) -> bool {
        self.0.iter().any(|(own, _)| own == purpose)
    }

    pub fn readings(&self) -> usize {
        self.0.iter().filter(|(purpose, _)| matches!(purpose, Purpose::Reading(_))).count()
    }

    /// The page asks for a frame when it has an answer, but a thread cannot wake the window.
    pub fn needs_frames(&self) -> bool {
        !(IN_BROWSER || self.0.is_empty())
    }

    pub fn poll(&mut self) -> Option<Outcome> {
        let mut context = Context::from_waker(Waker::noop());
        for index in 0..self.0.len() {
            if let Poll::Ready(outcome) = self.0[index].1.as_mut().poll(&mut context) {
                drop(self.0.remove(index));
                return Some(outcome);
            }
        }
        None
    }
}
