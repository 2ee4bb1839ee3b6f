//! The engine table and the drivers, as the supervisor uses them. No process is started.

mod acp;
mod acp_permissions;
mod acp_recordings;
mod command_lines;
mod dialects;
mod framing;
mod limits;
mod overrides;
mod prompts;
mod recordings;
mod support;
