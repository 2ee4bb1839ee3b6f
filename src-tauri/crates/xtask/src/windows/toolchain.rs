//! Rust's standard library for Windows: rustup's, or else one built from its source.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cache, cargo, run, unstable_variables};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
const SOURCE: &str = "lib/rustlib/src/rust/library";

pub struct Toolchain {
    /// The library's source, if it has to be built.
    source: Option<PathBuf>,
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let sysroot = PathBuf::from(rustc(&["--print", "sysroot"])?);
        let add_target = || run(Command::new("rustup").args(["target", "add", TARGET])).is_ok();
        if sysroot.join("lib/rustlib").join(TARGET).is_dir() || add_target() {
            return Ok(Self { source: None });
        }
        if sysroot.join(SOURCE).is_dir() {
            return Ok(Self { source: Some(sysroot.join(SOURCE)) });
        }
        ensure!(
            which::which("micromamba").is_ok(),
            "install Rust's target {TARGET}, its component rust-src, or micromamba"
        );
        let folder = cache::folder("muster-rust-src")?;
        cache::install(&folder, &source_package()?, install_source)?;
        Ok(Self { source: Some(folder.join("conda").join(SOURCE)) })
    }

    pub fn cargo(&self, words: &str) -> Result<Command> {
        let mut command = cargo(&format!("{words} --target {TARGET}"));
        if let Some(source) = &self.source {
            // The variable is Cargo's only way to a source outside the toolchain's own folder.
            command.env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
            command.envs(unstable_variables()?).arg("-Zbuild-std");
        }
        Ok(command)
    }
}

fn install_source(folder: &Path) -> Result<()> {
    let mut create = Command::new("micromamba");
    create.args("create --yes --quiet --no-deps --channel conda-forge --prefix".split(' '));
    run(create.arg(folder.join("conda")).arg(source_package()?))
}

fn source_package() -> Result<String> {
    let words = rustc(&["--version"])?;
    Ok(format!("rust-src={}", words.split(' ').nth(1).context("rustc names no version")?))
}

fn rustc(arguments: &[&str]) -> Result<String> {
    let output = Command::new("rustc").args(arguments).output().context("cannot start rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
