//! Plays samples on the default device, or nowhere if there is none.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use maudio::MaResult;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// A running device costs CPU even when silent. This must outlast the longest sound.
const STOP_AFTER: Duration = Duration::from_secs(3);
/// How long to leave a missing device alone before looking for it again.
const RETRY_AFTER: Duration = Duration::from_secs(30);
const PERIOD_MS: u32 = 10;
/// Requests beyond this are dropped, should a device hang.
const BACKLOG: usize = 64;

const CEILING: f32 = 0.9;
/// How much of its gain the limiter wins back with each sample.
const RECOVERY: f32 = 0.0002;

/// Without JACK, which complains on stderr, and the null device, which spends CPU on silence.
const BACKENDS: [Backend; 6] = [
    Backend::Wasapi,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Sndio,
    Backend::Oss,
];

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
}

/// Runs until the [`Speaker`] is dropped.
fn serve(rate: u32, requests: &Receiver<Vec<f32>>) {
    let mut output = None;
    while let Ok(first) = requests.recv() {
        // The device may have been unplugged while it rested, so opening afresh is the fallback.
        output = output
            .and_then(|rested: Output| rested.start(&first).ok())
            .or_else(|| Output::open(rate).ok()?.start(&first).ok());

        if let Some(output) = &mut output {
            while let Ok(samples) = requests.recv_timeout(STOP_AFTER) {
                output.add(&samples);
            }
            let _ = output.device.device_stop();
        } else {
            let retry = Instant::now() + RETRY_AFTER;
            while requests.recv().is_ok() && Instant::now() < retry {}
        }
    }
}

/// An open device and the mix that feeds it.
struct Output {
    device: Device<f32>,
    mixer: Arc<Mutex<Mixer>>,
}

impl Output {
    fn open(rate: u32) -> MaResult<Self> {
        #[cfg(target_os = "linux")]
        hush_alsa();

        let mixer = Arc::new(Mutex::new(Mixer::default()));
        let source = Arc::clone(&mixer);
        let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(rate.try_into()?)
            .period_size_millis(PERIOD_MS)
            .fixed_callback_size(false) // A fixed size would add a period of delay.
            .with_callback(move |_, buffer| {
                if let Ok(mut mixer) = source.lock() {
                    mixer.fill(buffer);
                }
            })?;
        Ok(Self { device, mixer })
    }

    /// Mixes before starting, so that the device's first buffer is not wasted on silence.
    fn start(mut self, samples: &[f32]) -> MaResult<Self> {
        self.add(samples);
        self.device.device_start()?;
        Ok(self)
    }

    fn add(&self, samples: &[f32]) {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.add(samples);
        }
    }
}

/// The sum of everything still to be heard: never longer than the longest sound.
#[derive(Default)]
struct Mixer {
    upcoming: VecDeque<f32>,
    /// How far the limiter has turned the mix down, from 0 to 1.
    damping: f32,
}

impl Mixer {
    fn add(&mut self, samples: &[f32]) {
        let length = self.upcoming.len().max(samples.len());
        self.upcoming.resize(length, 0.0);
        for (sum, sample) in self.upcoming.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// Turns a loud mix down at once and back up slowly, which keeps the shape of its waves.
    fn fill(&mut self, buffer: &mut [f32]) {
        for sample in buffer {
            let sum = self.upcoming.pop_front().unwrap_or(0.0);
            let needed = 1.0 - CEILING / sum.abs().max(CEILING);
            self.damping = needed.max(self.damping - RECOVERY);
            *sample = sum * (1.0 - self.damping);
        }
    }
}

/// Stops ALSA from printing dozens of lines about each device that it fails to find on this thread.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};
    /// File, line, function, error, format, and a `va_list`, which is passed as one pointer.
    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    type SetHandler = unsafe extern "C" fn(Handler) -> *const c_void;
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }

    // SAFETY: the audio backend loads this same library, and those are the types in its header.
    unsafe {
        if let Ok(alsa) = libloading::Library::new("libasound.so.2")
            && let Ok(set_handler) = alsa.get::<SetHandler>(b"snd_lib_error_set_local")
        {
            set_handler(ignore);
            std::mem::forget(alsa); // Unloading the library would lose the handler.
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take<const N: usize>(mixer: &mut Mixer) -> [f32; N] {
        let mut buffer = [f32::NAN; N];
        mixer.fill(&mut buffer);
        buffer
    }

    #[test]
    fn a_sound_joins_those_playing_at_once() {
        let mut mixer = Mixer::default();
        mixer.add(&[0.25; 4]);
        assert_eq!(take(&mut mixer), [0.25]);
        mixer.add(&[0.5; 2]);
        assert_eq!(take(&mut mixer), [0.75, 0.75, 0.25, 0.0]);
    }

    #[test]
    fn a_pile_of_sounds_is_turned_down_rather_than_clipped() {
        let mut mixer = Mixer::default();
        for _ in 0..20 {
            mixer.add(&[0.5, -0.25]);
        }
        let [peak, half] = take(&mut mixer);
        assert!((peak - CEILING).abs() < 0.01 && (half + CEILING / 2.0).abs() < 0.01);

        take::<5000>(&mut mixer);
        mixer.add(&[0.5]);
        assert_eq!(take(&mut mixer), [0.5], "the volume comes back");
    }
}
