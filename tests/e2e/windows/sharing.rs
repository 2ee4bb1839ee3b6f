//! Files that another program has open or locked.

use std::ffi::{c_int, c_long};
use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::IntoRawHandle;
use std::path::Path;
use std::thread;
use std::time::Duration;

use muster_tests::Sandbox;

use super::add_ticket;

/// A descriptor of the C runtime, which is what the protocol's engine locks with.
struct EngineLock(c_int);

#[allow(unsafe_code)]
impl EngineLock {
    fn take(path: &Path) -> Option<Self> {
        const LK_NBLCK: c_int = 2;
        unsafe extern "C" {
            fn _open_osfhandle(handle: isize, flags: c_int) -> c_int;
            safe fn _locking(descriptor: c_int, mode: c_int, bytes: c_long) -> c_int;
        }
        let file = File::options().read(true).write(true).open(path).unwrap();
        // SAFETY: the handle is open, and is given away here.
        let lock = Self(unsafe { _open_osfhandle(file.into_raw_handle() as isize, 0) });
        (_locking(lock.0, LK_NBLCK, 1) == 0).then_some(lock)
    }
}

#[allow(unsafe_code)]
impl Drop for EngineLock {
    fn drop(&mut self) {
        unsafe extern "C" {
            fn _close(descriptor: c_int) -> c_int;
        }
        // SAFETY: nothing else has this descriptor.
        unsafe { _close(self.0) };
    }
}

#[test]
fn the_engines_lock_and_musters_exclude_each_other() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    add_ticket(&sandbox, shop.root_str(), "First").expect_success();
    let path = shop.file("locks/core.lock");

    let engines = EngineLock::take(&path).unwrap();
    let refused = add_ticket(&sandbox, shop.root_str(), "Second").expect_code(1).json();
    assert_eq!(refused["code"], "WRITER_BUSY");
    drop(engines);
    add_ticket(&sandbox, shop.root_str(), "Second").expect_success();

    // The call that the journal makes.
    let musters = File::options().read(true).write(true).open(&path).unwrap();
    musters.lock().unwrap();
    assert!(EngineLock::take(&path).is_none());
    assert_eq!(musters.metadata().unwrap().len(), 0);
}

/// As a virus scanner does: others may read, and neither write nor rename.
fn hold(path: &Path) -> File {
    const FILE_SHARE_READ: u32 = 1;
    File::options().read(true).share_mode(FILE_SHARE_READ).open(path).unwrap()
}

#[test]
fn a_rename_outwaits_a_brief_hold() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
    fs::write(&old, "old").and_then(|()| fs::write(&new, "new")).unwrap();
    let held = hold(&old);
    assert!(fs::rename(&new, &old).is_err());
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(20));
        drop(held);
    });
    muster_files::rename(&new, &old).unwrap();
    assert_eq!(fs::read(old).unwrap(), b"new");
}

#[test]
fn a_file_that_stays_held_is_named_and_nothing_is_lost() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let (before, held) = (shop.read("BOARD.md"), hold(&shop.file("BOARD.md")));
    let refused = add_ticket(&sandbox, shop.root_str(), "First").expect_code(1).json();
    assert!(refused["message"].as_str().unwrap().contains("BOARD.md"), "{refused}");
    assert_eq!(shop.read("BOARD.md"), before);

    drop(held);
    add_ticket(&sandbox, shop.root_str(), "Second").expect_success();
    assert!(["First", "Second"].iter().all(|text| shop.read("BOARD.md").contains(text)));
    sandbox.muster(&["check", shop.root_str()]).expect_success();
}
