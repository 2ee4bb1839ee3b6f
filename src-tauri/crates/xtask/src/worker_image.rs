//! A `muster` that needs no shared library, and the image definition of a worker beside it.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cargo, profile_folder, repository, run};

pub fn build() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the static build is made on Linux");
    // Only the last step links, so only it needs the flag. Without the variable libgit2 would
    // take the system's shared zlib.
    let mut build = cargo("rustc --release --package muster --bin muster");
    run(build.args(["--", "-C", "target-feature=+crt-static"]).env("LIBZ_SYS_STATIC", "1"))?;

    let program = profile_folder("release")?.join("muster");
    let headers = Command::new("readelf").arg("--dynamic").arg(&program).output();
    let headers = headers.context("`readelf` is needed; install binutils")?;
    ensure!(headers.status.success(), "`readelf` cannot read {}", program.display());
    let headers = String::from_utf8_lossy(&headers.stdout);
    let needed: Vec<_> = headers.lines().filter(|line| line.contains("(NEEDED)")).collect();
    ensure!(needed.is_empty(), "muster still needs shared libraries:\n{}", needed.join("\n"));

    let folder = profile_folder("worker-image")?;
    fs::create_dir_all(&folder)?;
    fs::copy(&program, folder.join("muster"))?;
    for name in ["Dockerfile", "Kraftfile"] {
        fs::copy(repository().join("worker").join(name), folder.join(name))?;
    }
    println!("The image's files are in {}", folder.display());
    Ok(())
}
