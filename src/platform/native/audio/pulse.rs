//! Sound on Linux, through PipeWire or PulseAudio. This is the client that cpal uses, which itself
//! cannot be built here without ALSA's headers.

use super::Mixer;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};
use std::sync::{Arc, Mutex};

const LATENCY_MS: u32 = 30;
const SAMPLE_BYTES: usize = size_of::<f32>();

/// The connection is kept for as long as it works, since its thread ends only with it.
#[derive(Default)]
pub struct Device(Option<Client>);

impl Device {
    /// Plays until the stream is dropped.
    pub fn start(&mut self, rate: u32, mixer: Arc<Mutex<Mixer>>) -> Option<PlaybackStream> {
        let client = self.0.take().or_else(|| Client::from_env(c"Hoppski").ok())?;
        let mut samples = Vec::new();
        let fill = move |bytes: &mut [u8]| {
            let (buffer, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
            samples.resize(buffer.len(), 0.0);
            mixer.lock().into_iter().for_each(|mut mixer| mixer.fill(&mut samples, 1, 1.0));
            buffer.iter_mut().zip(&samples).for_each(|(to, sample)| *to = sample.to_le_bytes());
            size_of_val(buffer)
        };
        let stream = client.create_playback_stream(mono(rate), fill.as_playback_source());
        let stream = pollster::block_on(stream).ok()?;
        self.0 = Some(client);
        Some(stream)
    }
}

fn mono(sample_rate: u32) -> PlaybackStreamParams {
    let target_length = sample_rate * LATENCY_MS / 1000 * SAMPLE_BYTES as u32;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    }
}
