//! The lock, the journal and collecting, on real files and against the protocol's own engine.

mod canonical;
mod collect;
mod commit;
mod core_fast;
mod crash;
#[cfg(target_os = "linux")]
mod disk;
mod recovery;
mod source;
mod support;
