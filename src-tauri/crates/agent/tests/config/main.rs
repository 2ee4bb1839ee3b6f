//! Settings, keys, instructions, permissions and custom commands.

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
