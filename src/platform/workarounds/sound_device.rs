//! Opening a sound device quietly.
//!
//! When the default device fails, rodio's `open_default_sink` tries every other. On Linux those
//! include each plugin that is installed: JACK's prints its complaints, and all are loaded and
//! unloaded for every attempt, which a process survives only a few hundred times.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use rodio::{
    Device, DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

/// ALSA's names for the usual sound servers, and for sound cards.
const WORTH_TRYING: [&str; 4] = ["pipewire", "pulse", "sysdefault:", "plughw:"];

/// Belongs to the thread that made it.
pub(in crate::platform) struct Devices {
    /// While it lives, ALSA keeps its configuration and its plugins loaded.
    host: cpal::Host,
}

pub(in crate::platform) struct OpenDevice {
    pub(in crate::platform) sink: MixerDeviceSink,
    lost: Arc<AtomicBool>,
}

impl Devices {
    /// Gives nothing if ALSA's configuration is broken, for which cpal would panic.
    pub(in crate::platform) fn new() -> Option<Self> {
        #[cfg(target_os = "linux")]
        {
            hush();
            alsa::config::update().ok()?;
        }
        let host = cpal::default_host();
        Some(Self { host })
    }

    /// Opens the default device, or else the first other that is worth trying.
    pub(in crate::platform) fn open(&self) -> Option<OpenDevice> {
        #[cfg(target_os = "linux")]
        hush();
        let is_worth_trying = |device: &Device| {
            let is_listed = |name: &str| WORTH_TRYING.iter().any(|start| name.starts_with(start));
            !cfg!(target_os = "linux") || device.id().is_ok_and(|id| is_listed(&id.1))
        };
        let others = || {
            self.host
                .output_devices()
                .ok()?
                .filter(is_worth_trying)
                .find_map(open)
        };
        self.host
            .default_output_device()
            .and_then(open)
            .or_else(others)
    }
}

/// Sends this thread's ALSA errors to a fresh buffer, in place of the player's terminal.
#[cfg(target_os = "linux")]
fn hush() {
    _ = alsa::Output::local_error_handler();
}

fn open(device: Device) -> Option<OpenDevice> {
    let lost = Arc::new(AtomicBool::new(false));
    let noted = lost.clone();
    // Rodio's own handler prints, and cpal repeats an error until the device is closed.
    let note = move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            noted.store(true, Relaxed);
        }
    };
    let builder = DeviceSinkBuilder::from_device(device).ok()?;
    let mut sink = builder
        .with_error_callback(note)
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    Some(OpenDevice { sink, lost })
}

impl OpenDevice {
    /// Whether it was unplugged, or its server has gone.
    pub(in crate::platform) fn is_lost(&self) -> bool {
        self.lost.load(Relaxed)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::{env, fs, process::Command};

    use super::*;

    const IS_CHILD: &str = "SIMPLE_SIMON_SOUND_TEST";

    /// ALSA is set up by the environment and prints from C, so the test runs itself as a child.
    #[test]
    fn a_missing_device_prints_nothing_and_one_that_comes_later_is_found() {
        if env::var_os(IS_CHILD).is_some() {
            return look_for_devices();
        }
        let folder = tempfile::tempdir().unwrap();
        let child = Command::new(env::current_exe().unwrap())
            .args(["--nocapture", "a_missing_device_prints_nothing"])
            .env("ALSA_CONFIG_PATH", folder.path().join("alsa.conf"))
            .env(IS_CHILD, "")
            .output()
            .unwrap();
        assert!(
            child.status.success() && child.stderr.is_empty(),
            "{child:?}"
        );
        assert!(folder.path().join("alsa.conf").exists());
    }

    fn look_for_devices() {
        let path = env::var("ALSA_CONFIG_PATH").unwrap();
        let configure = |text: &str| {
            // ALSA notices another file, but not an edit within the same second.
            let next = format!("{path}.next");
            fs::write(&next, text).unwrap();
            fs::rename(next, &path).unwrap();
        };
        let only = |name| configure(&format!("pcm.{name} {{ type null hint.show on }}"));

        configure("pcm.broken {");
        assert!(Devices::new().is_none());

        only("jack");
        let devices = Devices::new().unwrap();
        assert_eq!(devices.host.output_devices().unwrap().count(), 1);
        assert!((0..400).all(|_| devices.open().is_none()));

        for name in ["default", "pulse"] {
            only(name);
            assert!(devices.open().is_some(), "{name}");
        }
    }
}
