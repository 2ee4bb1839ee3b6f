//! Runs the built programs as a user would, away from the real home folder, environment and screen.
//!
//! A [`Sandbox`] is enough for the command line. On Linux, a `Desktop` adds a private X session and
//! a `Window` drives the page in it. Everything here panics with a message that names what was
//! expected, and ends the processes that it started when dropped.

mod agent;
mod binaries;
mod crew_script;
mod http_stand_in;
mod peers;
mod process;
mod sandbox;
#[cfg(unix)]
mod stand_ins;
mod ticket_script;
mod wait;
mod workspace;

#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod webdriver;
#[cfg(target_os = "linux")]
mod window;

pub use agent::Agent;
pub use binaries::{Binaries, python};
pub use crew_script::{ROSY_SUMMARY, crew_model, crew_scripts};
pub use http_stand_in::{HttpStandIn, Reply};
pub use peers::{node, peer_script};
pub use process::{Finished, Process, is_alive};
pub use sandbox::{Sandbox, reference_data};
pub use ticket_script::ticket_turns;
pub use wait::{wait_for, wait_until};
pub use workspace::Workspace;
#[cfg(target_os = "linux")]
pub use {desktop::Desktop, screen::Area, window::Window};
