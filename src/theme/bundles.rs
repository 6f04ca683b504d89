//! Themes that arrive as bytes, as they do on the web, which has no folders.

use super::{
    Added, Library, Spot, ThemeError,
    files::{ThemeFiles, path},
    finding::{Origin, same_id},
    install::NAMELESS,
};

impl Library {
    /// Adds a zip or a picture that is in memory, in place of any with this id. Gives its name.
    pub(crate) fn add_bundle(
        &mut self,
        id: &str,
        file_name: &str,
        bytes: Vec<u8>,
        is_players: bool,
    ) -> Result<String, ThemeError> {
        let mut grown = self.clone();
        grown.hold(id, file_name.into(), bytes.into(), is_players);
        let theme = grown.gather(id)?;
        if theme.unsorted().is_none() {
            theme.ensure_playable()?;
        }
        *self = grown;
        Ok(theme.look().name)
    }

    /// Like [`install`](Self::install), for files in memory, each with its name.
    pub(crate) fn receive(
        &mut self,
        mut files: Vec<(String, Vec<u8>)>,
        in_use: &str,
    ) -> Result<Added, ThemeError> {
        if files.len() == 1 {
            let (name, bytes) = files.remove(0);
            let id = path::stem(&name).to_owned();
            let (bytes, is_players) = (bytes.into(), true);
            return self.add(
                &id,
                Origin::Bundle {
                    name,
                    bytes,
                    is_players,
                },
                in_use,
            );
        }
        self.add_pictures(NAMELESS, gathered(files)?, in_use)
    }

    /// Like [`install_photos`](Self::install_photos), for files in memory.
    pub(crate) fn receive_photos(
        &mut self,
        files: Vec<(String, Vec<u8>)>,
        spot: Option<Spot>,
    ) -> Result<Added, ThemeError> {
        self.take_photos(&gathered(files)?, spot)
    }

    /// The file's name and contents of a theme that is in memory.
    pub(crate) fn bundle(&self, id: &str) -> Option<(&str, &[u8])> {
        match &self.bundles.iter().find(|it| same_id(&it.id, id))?.origin {
            Origin::Bundle { name, bytes, .. } => Some((name, bytes)),
            _ => None,
        }
    }
}

fn gathered(files: Vec<(String, Vec<u8>)>) -> Result<ThemeFiles, ThemeError> {
    let with = |all: ThemeFiles, (mut name, bytes): (String, Vec<u8>)| {
        // An iPhone calls every photo image.jpg.
        while all.find("", &name).is_some() {
            name = format!("{} (1).{}", path::stem(&name), path::extension(&name));
        }
        all.with(&name, bytes)
    };
    files
        .into_iter()
        .fold(ThemeFiles::empty(NAMELESS), with)
        .within_limits()
}
