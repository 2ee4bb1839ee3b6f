//! The two kinds of Linux tray: StatusNotifier on the session bus, and XEmbed on the X server.

use std::error::Error;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::thread;
use std::time::Duration;

use x11rb::connection::Connection as _;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{Atom, ChangeWindowAttributesAux, ConnectionExt, EventMask, Window};
use x11rb::rust_connection::RustConnection;
use zbus::Address;
use zbus::address::transport::{Transport, UnixSocket};
use zbus::blocking::{MessageIterator, connection};
use zbus::zvariant::OwnedValue;

const WATCHER: &str = "org.kde.StatusNotifierWatcher";

type Outcome<T> = Result<T, Box<dyn Error>>;

/// `None` if nothing on the bus offers StatusNotifier.
pub fn status_notifier_has_host(bus_address: &str) -> Option<bool> {
    let bus = connect(bus_address).ok()?;
    // Asked first, because calling a name that nobody owns may start a service.
    let daemon = Some("org.freedesktop.DBus");
    let is_owned =
        bus.call_method(daemon, "/org/freedesktop/DBus", daemon, "NameHasOwner", &WATCHER).ok()?;
    if !is_owned.body().deserialize::<bool>().ok()? {
        return None;
    }
    let (properties, wanted) =
        (Some("org.freedesktop.DBus.Properties"), (WATCHER, "IsStatusNotifierHostRegistered"));
    let reply =
        bus.call_method(Some(WATCHER), "/StatusNotifierWatcher", properties, "Get", &wanted);
    Some(
        reply
            .and_then(|reply| reply.body().deserialize::<OwnedValue>())
            .is_ok_and(|value| value == true.into()),
    )
}

pub fn watch_status_notifier(bus_address: &str, changed: impl Fn() + Clone + Send + 'static) {
    let Ok(bus) = connect(bus_address) else { return };
    let rules = [
        format!("type='signal',member='NameOwnerChanged',arg0='{WATCHER}'"),
        format!("type='signal',interface='{WATCHER}'"),
    ];
    for rule in rules {
        if let Ok(signals) = MessageIterator::for_match_rule(rule.as_str(), &bus, None) {
            let changed = changed.clone();
            thread::spawn(move || {
                signals.map_while(Result::ok).for_each(|_| changed());
                // The bus has gone, and its tray with it.
                changed();
            });
        }
    }
}

fn connect(bus_address: &str) -> zbus::Result<zbus::blocking::Connection> {
    // Left to open the socket itself, zbus starts a thread that then wakes twice a second for good.
    let builder = match socket_of(bus_address) {
        Some(socket) => {
            connection::Builder::async_io_unix_stream(UnixStream::connect_addr(&socket)?)
        }
        None => connection::Builder::address(bus_address)?,
    };
    builder.method_timeout(Duration::from_secs(2)).build()
}

fn socket_of(bus_address: &str) -> Option<SocketAddr> {
    let address: Address = bus_address.parse().ok()?;
    let Transport::Unix(unix) = address.transport() else { return None };
    match unix.path() {
        UnixSocket::File(path) => SocketAddr::from_pathname(path).ok(),
        UnixSocket::Abstract(name) => SocketAddr::from_abstract_name(name.as_encoded_bytes()).ok(),
        _ => None,
    }
}

pub fn has_xembed(display: &str) -> bool {
    XEmbed::connect(display).and_then(|tray| tray.owner()).is_ok_and(|owner| owner.is_some())
}

pub fn watch_xembed(display: &str, changed: impl Fn() + Send + 'static) {
    if let Ok(tray) = XEmbed::connect(display) {
        thread::spawn(move || drop(tray.watch(changed)));
    }
}

/// An XEmbed tray is whichever window owns the screen's tray selection.
struct XEmbed {
    connection: RustConnection,
    root: Window,
    selection: Atom,
}

impl XEmbed {
    fn connect(display: &str) -> Outcome<Self> {
        let (connection, screen) = x11rb::connect(Some(display))?;
        let name = format!("_NET_SYSTEM_TRAY_S{screen}");
        let selection = connection.intern_atom(false, name.as_bytes())?.reply()?.atom;
        Ok(Self { root: connection.setup().roots[screen].root, connection, selection })
    }

    fn owner(&self) -> Outcome<Option<Window>> {
        let owner = self.connection.get_selection_owner(self.selection)?.reply()?.owner;
        Ok((owner != x11rb::NONE).then_some(owner))
    }

    /// A new tray announces itself to the root window, and one that leaves destroys its own.
    fn watch(&self, changed: impl Fn()) -> Outcome<()> {
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
        self.connection.change_window_attributes(self.root, &listen)?.check()?;
        loop {
            if let Some(owner) = self.owner()? {
                // It may have gone already, which the call below then finds out.
                let _ = self.connection.change_window_attributes(owner, &listen)?.check();
            }
            changed();
            while !self.is_news(&self.connection.wait_for_event()?) {}
        }
    }

    fn is_news(&self, event: &Event) -> bool {
        match event {
            Event::ClientMessage(message) => message.data.as_data32()[1] == self.selection,
            event => matches!(event, Event::DestroyNotify(_)),
        }
    }
}
