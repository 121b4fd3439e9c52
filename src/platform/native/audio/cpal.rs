//! Sound on Windows and macOS.

use super::Mixer;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub struct Device(());

impl Device {
    /// Plays until the stream is dropped.
    pub fn start(&mut self, rate: u32, mixer: Arc<Mutex<Mixer>>) -> Option<cpal::Stream> {
        let device = cpal::default_host().default_output_device()?;
        // On macOS, asking for another rate would change it for every program.
        let config = device.default_output_config().ok()?.config();
        let (channels, step) = (config.channels.into(), rate as f32 / config.sample_rate as f32);
        let fill = move |buffer: &mut [f32], _: &_| {
            mixer.lock().into_iter().for_each(|mut mixer| mixer.fill(buffer, channels, step));
        };
        let stream = device.build_output_stream(config, fill, drop, None).ok()?;
        stream.play().ok().map(|()| stream)
    }
}
