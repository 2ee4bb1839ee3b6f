//! Keeping a secret that this process was started with from the programs that it starts.

/// A child can read its parent's first environment in `/proc`, whatever its own holds. This
/// overwrites the value there, and on Linux closes this process's memory to all but root.
///
/// Call it before any other thread reads the environment.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn hide_variable(name: &str) {
    let Ok(name) = std::ffi::CString::new(name) else { return };
    // SAFETY: `getenv` gives null or a writable C string, which keeps its length.
    unsafe {
        let value = libc::getenv(name.as_ptr());
        if !value.is_null() {
            value.write_bytes(b'*', libc::strlen(value));
        }
    }
    #[cfg(target_os = "linux")]
    rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable).ok();
}

#[cfg(not(unix))]
pub fn hide_variable(_: &str) {}
