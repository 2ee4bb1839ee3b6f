//! WebKitGTK's DMA-BUF renderer leaves the window blank on NVIDIA's own driver.

use std::path::Path;

const VARIABLE: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// Turns that renderer off if `forced` or needed.
///
/// # Safety
/// It changes the environment, so no other thread may exist yet.
#[allow(unsafe_code)]
pub unsafe fn avoid_blank_window(forced: bool) {
    let is_chosen_by_user = std::env::var_os(VARIABLE).is_some();
    if cfg!(target_os = "linux") && needs_workaround(forced, is_chosen_by_user, Path::new("/")) {
        // SAFETY: the caller's promise.
        unsafe { std::env::set_var(VARIABLE, "1") };
    }
}

fn needs_workaround(forced: bool, is_chosen_by_user: bool, root: &Path) -> bool {
    let has_nvidia_driver = || {
        ["proc/driver/nvidia/version", "sys/module/nvidia"]
            .iter()
            .any(|sign| root.join(sign).exists())
    };
    forced || (!is_chosen_by_user && has_nvidia_driver())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decide(forced: bool, is_chosen_by_user: bool, driver: &str) -> bool {
        let machine = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(machine.path().join(driver)).unwrap();
        needs_workaround(forced, is_chosen_by_user, machine.path())
    }

    #[test]
    fn applies_to_nvidia_unless_the_user_has_set_the_variable() {
        for driver in ["sys/module/nvidia", "proc/driver/nvidia/version"] {
            assert!(decide(false, false, driver));
            assert!(!decide(false, true, driver));
        }
    }

    #[test]
    fn leaves_other_drivers_alone_unless_forced() {
        for driver in
            ["sys/module/amdgpu", "sys/module/nouveau", "sys/module/nvidia_wmi_ec_backlight"]
        {
            assert!(!decide(false, false, driver));
            assert!(decide(true, false, driver));
            assert!(decide(true, true, driver));
        }
    }
}
