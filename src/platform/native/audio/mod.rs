//! Plays samples on the default device, or nowhere if there is none.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
mod mixer;

use device::Device;
use mixer::Mixer;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// A running device costs CPU even when silent. This must outlast the longest sound.
const STOP_AFTER: Duration = Duration::from_secs(3);
/// Requests beyond this are dropped, should a device hang.
const BACKLOG: usize = 64;

/// A handle on the thread that owns the device. None of its methods waits or fails.
pub struct Speaker {
    sounds: SyncSender<Vec<f32>>,
}

impl Speaker {
    /// A speaker for mono samples at `rate` per second. The device is opened on first use.
    pub fn new(rate: u32) -> Self {
        let (sounds, requests) = mpsc::sync_channel(BACKLOG);
        let thread = thread::Builder::new().name("speaker".into());
        // The game is playable without sound, so failure here and below only means silence.
        let _ = thread.spawn(move || serve(rate, &requests));
        Self { sounds }
    }

    /// Gets the device running, since a sound may follow.
    pub fn wake(&self) {
        self.play(Vec::new());
    }

    /// Starts `samples` now, on top of whatever is playing.
    pub fn play(&self, samples: Vec<f32>) {
        let _ = self.sounds.try_send(samples);
    }

    /// Only a browser holds sound back.
    pub fn needs_a_tap(&self) -> bool {
        false
    }
}

/// Runs until the [`Speaker`] is dropped. Each burst of sounds has a stream of its own, on
/// whichever device is the default by then.
fn serve(rate: u32, requests: &Receiver<Vec<f32>>) {
    let mut device = Device::default();
    while let Ok(first) = requests.recv() {
        let mixer = Arc::new(Mutex::new(Mixer::default()));
        let add = |samples: &[f32]| mixer.lock().into_iter().for_each(|mut it| it.add(samples));
        // Before starting, so that the first buffer is not wasted on silence.
        add(&first);
        let stream = device.start(rate, mixer.clone());
        while let Ok(samples) = requests.recv_timeout(STOP_AFTER) {
            add(&samples);
        }
        drop(stream);
    }
}
