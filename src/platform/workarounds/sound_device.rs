//! Opens a sound device, so that a missing one neither crashes the game nor fills the terminal.
//!
//! When the default device fails, rodio tries every other (rodio 0.22.2, src/stream.rs:247). On
//! Linux that loads and unloads each ALSA plugin: JACK's prints errors, and the process crashes
//! after a few hundred attempts.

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
    /// Keeps ALSA's configuration and plugins loaded. cpal frees them when its last host or device
    /// is dropped (cpal 0.17.3, src/host/alsa/mod.rs:149).
    host: cpal::Host,
}

pub(in crate::platform) struct OpenDevice {
    pub(in crate::platform) sink: MixerDeviceSink,
    lost: Arc<AtomicBool>,
}

impl Devices {
    /// Gives `None` if ALSA's configuration is broken, so that the game plays on in silence. cpal
    /// would panic (cpal 0.17.3, src/platform/mod.rs:726).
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
    // Keeps the terminal quiet when a device is unplugged. rodio prints each error (rodio 0.22.2,
    // src/stream.rs:168), and cpal repeats it without end (cpal 0.17.3, src/host/alsa/mod.rs:846).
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
