//! Decoding a theme's sounds.

use std::{io::Cursor, panic::catch_unwind};

use rodio::{Decoder, Source, buffer::SamplesBuffer};

use crate::{
    file_error::FileErrorKind,
    theme::{Recording, ThemeErrorKind},
};

/// As in `web/page/sound.js`.
const LONGEST_SECONDS: usize = 10;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadSound {
    #[error("a damaged sound, or a compressed WAV")]
    Damaged,
    #[error("longer than the limit of {LONGEST_SECONDS} seconds")]
    TooLong,
}

impl From<BadSound> for ThemeErrorKind {
    fn from(fault: BadSound) -> Self {
        match fault {
            BadSound::Damaged => Self::Damaged,
            BadSound::TooLong => Self::CannotRead(FileErrorKind::TooLarge),
        }
    }
}

pub(crate) fn decode(recording: &Recording) -> Result<SamplesBuffer, BadSound> {
    /// Ten seconds of the finest stereo, whatever rate a file claims.
    const MOST_SAMPLES: usize = LONGEST_SECONDS * 2 * 192_000;
    let decode = || {
        let source = Cursor::new(recording.bytes.clone());
        let decoder = Decoder::new(source).map_err(|_| BadSound::Damaged)?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        let each_second = usize::from(channels.get()) * rate.get() as usize;
        let most = (LONGEST_SECONDS * each_second).min(MOST_SAMPLES);
        let samples: Vec<_> = decoder.take(most + 1).collect();
        match samples.len() {
            0 => Err(BadSound::Damaged),
            count if count > most => Err(BadSound::TooLong),
            _ => Ok(SamplesBuffer::new(channels, rate, samples)),
        }
    };
    // rodio asserts what it reads in a header.
    catch_unwind(decode).unwrap_or(Err(BadSound::Damaged))
}
