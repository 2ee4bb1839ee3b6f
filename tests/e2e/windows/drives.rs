use std::path::{Path, PathBuf};

use muster_fleet::Roots;
use muster_tests::{Sandbox, Workspace};
use serde_json::json;

/// C: and D: are disks, E: is optical, F: is absent, and Z: is on the network.
#[test]
#[ignore = "needs the drives that `cargo xtask test-windows` sets up"]
fn wine_the_default_roots_are_the_home_folder_and_the_other_disks() {
    let roots = |home: &str| {
        let mut roots = Roots::Default { home: Some(home.into()) }.resolve();
        roots.sort();
        roots
    };
    assert!(Path::new(r"E:\").is_dir() && Path::new(r"Z:\").is_dir());
    assert_eq!(roots(r"c:\Users\ann"), [r"c:\Users\ann", r"D:\"].map(PathBuf::from));
    assert_eq!(roots(r"D:\ann"), [r"C:\", r"D:\ann"].map(PathBuf::from));

    let sandbox = Sandbox::new();
    sandbox.configure(json!({"scan_roots": null}));
    let found = [sandbox.home().join("at-home"), r"D:\work\on-disk".into()];
    for root in found.iter().cloned().chain([r"E:\optical".into(), r"D:\$RECYCLE.BIN\old".into()]) {
        Workspace::create(root);
    }
    let listed = sandbox.muster(&["list", "--json"]).expect_success().json();
    let listed = listed.as_array().unwrap().iter().map(|row| row["root"].as_str().unwrap());
    let mut listed: Vec<_> = listed.map(PathBuf::from).collect();
    listed.sort_by_key(|root| root.file_name().map(ToOwned::to_owned));
    assert_eq!(listed, found);
}
