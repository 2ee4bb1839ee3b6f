//! Settings, keys, instructions, permissions and custom commands.

// Some helpers serve only the tests that need Unix.
#![cfg_attr(windows, allow(dead_code, unused_imports))]

mod approvals;
mod cascade;
mod commands;
mod expansion;
mod guard;
mod instructions;
#[cfg(target_os = "linux")]
mod keychain;
mod keys;
mod permissions;
mod place;
mod properties;
mod trust;
