//! What a Linux desktop offers over D-Bus. With no bus, it offers nothing.

use std::{collections::HashMap, thread};

use zbus::{
    blocking::{Connection, Proxy},
    zvariant::Value,
};

fn service(
    name: &'static str,
    path: &'static str,
    face: &'static str,
) -> zbus::Result<Proxy<'static>> {
    Proxy::new(&Connection::session()?, name, path, face)
}

/// Shows an error until the player dismisses it.
pub(crate) fn notify(message: &str) {
    const NAME: &str = "org.freedesktop.Notifications";
    const CRITICAL: u8 = 2;
    // The body may be read as markup.
    let body = message.replace('&', "&amp;").replace('<', "&lt;");
    let (actions, hints) = ([""; 0], HashMap::from([("urgency", Value::from(CRITICAL))]));
    let (game, icon) = ("Simple Simon", "simple-simon");
    let notice = (game, 0u32, icon, game, body, &actions[..], hints, 0);
    _ = service(NAME, "/org/freedesktop/Notifications", NAME)
        .and_then(|desktop| desktop.call_method("Notify", &notice));
}

pub(super) fn has_file_chooser() -> bool {
    let (name, path) = (
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
    );
    let chooser = service(name, path, "org.freedesktop.portal.FileChooser");
    chooser.is_ok_and(|chooser| chooser.get_property::<u32>("version").is_ok())
}

/// Tells whether a screen reader is on, now and at each change.
pub(super) fn follow_screen_reader(tell: impl Fn(bool) + Send + 'static) {
    thread::spawn(move || -> zbus::Result<()> {
        let status = service("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status")?;
        for change in status.receive_property_changed("ScreenReaderEnabled") {
            tell(change.get()?);
        }
        Ok(())
    });
}
