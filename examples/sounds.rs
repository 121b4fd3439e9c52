//! Writes every sound effect as a WAV file: `cargo run --example sounds -- [FOLDER]`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use hoppski::sound::{RATE, Sound};
use hound::{SampleFormat, WavSpec, WavWriter};

fn main() -> hound::Result<()> {
    use Sound::*;

    let argument = env::args_os().nth(1);
    let folder = PathBuf::from(argument.unwrap_or("target/sounds".into()));
    fs::create_dir_all(&folder)?;

    for sound in [
        Menu, Hop, Jump, Refusal, Undo, Hint, DeadEnd, Win, Sling, Roll, Rattle, Penalty, Miss,
        GameOver, Fanfare,
    ] {
        write(sound, &folder.join(format!("{sound:?}.wav")))?;
    }
    for value in [10, 20, 30, 50, 100] {
        for streak in 0..=9 {
            let name = format!("Target-{value}-{streak}.wav");
            write(Target { value, streak }, &folder.join(name))?;
        }
    }
    println!("Wrote the sounds to {}", folder.display());
    Ok(())
}

fn write(sound: Sound, path: &Path) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = WavWriter::create(path, spec)?;
    for sample in sound.render(0) {
        file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    file.finalize()
}
