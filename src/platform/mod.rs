//! What differs between the desktop and the web.

pub(crate) mod desktop;
#[cfg(feature = "game")]
mod host;

#[cfg(feature = "game")]
pub(crate) use host::{CardPlace, Host, HostEvent, PageNews};
