//! The VS Code extension, as it is packaged.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use super::expect_to_pass;
use crate::agent::Desk;

#[test]
fn the_vsix_is_whole_and_its_client_works_with_the_real_bridge() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../editors/vscode");
    assert!(
        source.join("node_modules").is_dir(),
        "run `npm ci` in editors/vscode, or `cargo xtask test`, which does"
    );
    let desk = Desk::obedient();
    let [vsix, unpacked] = ["muster.vsix", "unpacked"].map(|name| desk.sandbox.path().join(name));
    let mut package = Command::new("npm");
    package.current_dir(source).args(["run", "package", "--", "--out"]).arg(&vsix);
    let output = package.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    zip::ZipArchive::new(File::open(vsix).unwrap()).unwrap().extract(&unpacked).unwrap();

    let mut client = desk.client("editors/extension.js");
    client.env("EXTENSION", unpacked.join("extension")).env("VERSION", env!("CARGO_PKG_VERSION"));
    expect_to_pass(&mut client);
}
