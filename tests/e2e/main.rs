//! End-to-end tests of the built programs. Those that open the window need X11, so they run on Linux.

// Some helpers serve only the tests that need Unix.
#![cfg_attr(windows, allow(dead_code, unused_imports))]

mod agent;
mod app;
mod cli;
#[cfg(unix)]
mod live;
mod mcp;
#[cfg(target_os = "linux")]
mod releases;
#[cfg(unix)]
mod saved;
#[cfg(target_os = "linux")]
mod shell;
#[cfg(target_os = "linux")]
mod webhook;
#[cfg(target_os = "linux")]
mod window;
#[cfg(windows)]
mod windows;
#[cfg(unix)]
mod worker;
