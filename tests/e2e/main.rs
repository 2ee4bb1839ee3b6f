//! End-to-end tests of the built programs. Those that open the window need X11, so they run on Linux.

#[cfg(unix)]
mod agent;
mod app;
mod cli;
#[cfg(unix)]
mod live;
#[cfg(unix)]
mod mcp;
#[cfg(target_os = "linux")]
mod shell;
#[cfg(target_os = "linux")]
mod webhook;
#[cfg(target_os = "linux")]
mod window;
#[cfg(unix)]
mod worker;
