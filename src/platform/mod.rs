//! What differs between the desktop and the web.

pub(crate) mod desktop;
