//! `cargo xtask`: sets the machine up, then runs, tests, lints or measures Muster.

mod cache;
mod engines;
mod fuzz;
mod icons;
mod model;
mod npm;
mod package;
mod prerequisites;
mod suite;
mod windows;
mod worker_image;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use prerequisites::Purpose;

const PEERS: &str = "tests/peers";
const EXTENSION: &str = "editors/vscode";

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what is missing, build Muster and open its window
    Run {
        /// Build with optimisations: slower to build, faster on a large fleet
        #[arg(long)]
        release: bool,
        /// Passed on to muster-desktop
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Install what is missing and run every test
    Test,
    /// Install the real agent CLIs and run them through Muster, against a scripted model
    TestEngines {
        /// Run only the tests whose names hold one of these [default: all]
        filters: Vec<String>,
    },
    /// Install cargo-fuzz and look for inputs that break Muster's parsers
    Fuzz {
        /// How long to run each target
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
        seconds: u32,
        /// The names of folders in tests/fuzz/seeds [default: all]
        targets: Vec<String>,
    },
    /// Type-check everything for Windows, and run the library and command-line tests under Wine
    TestWindows {
        /// Skip the type-check, and run only the tests whose names hold one of these
        filters: Vec<String>,
    },
    /// Run rustfmt, clippy, ESLint, svelte-check and tsc
    Lint,
    /// Package the VS Code extension as a .vsix, in editors/vscode
    Vsix,
    /// Install llama-server and a small model, and run the built-in agent against them
    TestModel {
        /// Run the live evals instead. So small a model fails most of them
        #[arg(long)]
        evals: bool,
        /// Run only the tests whose names start with one of these [default: all]
        filters: Vec<String>,
    },
    /// Build a portable archive, and a .deb or a macOS application, in target/packages
    Package {
        /// Pack programs built without optimisations, to try the packaging quickly
        #[arg(long)]
        debug: bool,
    },
    /// Draw every icon file again from icons/icon.svg
    Icons,
    /// Build a statically linked `muster`, and put it beside the definition of a worker's image
    WorkerImage,
    /// Build with optimisations, and work the window hard to see that nothing only grows
    Soak {
        /// --minutes N [default: 20], --projects N [default: 1000], or --limits to try the size limits
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Build with optimisations and measure against the speed targets
    Bench {
        /// The measurements to take [default: all]
        names: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Run { release, arguments } => open_app(release, &arguments),
        Task::Test => test(),
        Task::TestEngines { filters } => engines::test(&filters),
        Task::Fuzz { seconds, targets } => fuzz::fuzz(seconds, &targets),
        Task::TestWindows { filters } => windows::test(&filters),
        Task::Lint => lint(),
        Task::Vsix => package_extension(),
        Task::TestModel { evals, filters } => model::test(evals, &filters),
        Task::Package { debug } => package(!debug),
        Task::Icons => icons::draw_all(),
        Task::WorkerImage => worker_image::build(),
        Task::Soak { options } => soak(&options),
        Task::Bench { names } => bench(&names),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error:#}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn open_app(release: bool, arguments: &[OsString]) -> Result<()> {
    set_up(Purpose::Build)?;
    let folder = build_programs(release)?;
    // Started from the caller's folder, which is what relative paths among the arguments mean.
    run(Command::new(folder.join("muster-desktop")).args(arguments))
}

fn test() -> Result<()> {
    set_up(Purpose::Test)?;
    installed(PEERS)?;
    installed(EXTENSION)?;
    let rust = suite::run_rust_tests();
    let ui = run(npm::command(&ui_folder()).arg("test"));
    rust.and(ui)
}

fn lint() -> Result<()> {
    set_up(Purpose::Build)?;
    let outcomes = [
        run(&mut cargo("fmt --all --check")),
        run(&mut cargo("clippy --workspace --all-targets -- -D warnings")),
        run(npm::command(&ui_folder()).args(["run", "lint"])),
        run(npm::command(&ui_folder()).args(["run", "check"])),
        run(npm::command(&installed(PEERS)?).args(["run", "lint"])),
        run(npm::command(&installed(EXTENSION)?).args(["run", "lint"])),
        run(npm::command(&installed(EXTENSION)?).args(["run", "check"])),
    ];
    outcomes.into_iter().collect()
}

fn package_extension() -> Result<()> {
    run(npm::command(&installed(EXTENSION)?).args(["run", "package"]))
}

fn package(release: bool) -> Result<()> {
    set_up(Purpose::Build)?;
    package::build(&build_programs(release)?)
}

fn bench(names: &[String]) -> Result<()> {
    set_up(Purpose::Bench)?;
    let folder = build_programs(true)?;
    let mut bench = cargo("run --quiet --package muster-tests --bin bench --");
    if engines::ARE_AVAILABLE && (names.is_empty() || names.iter().any(|name| name == "agent")) {
        bench.env("MUSTER_TEST_ENGINES", engines::install_from_npm()?);
    }
    run(bench.arg(folder).args(names))
}

fn soak(options: &[String]) -> Result<()> {
    set_up(Purpose::Test)?;
    let folder = build_programs(true)?;
    run(cargo("run --quiet --package muster-tests --bin soak --").arg(folder).args(options))
}

fn set_up(purpose: Purpose) -> Result<()> {
    prerequisites::ensure(purpose)?;
    npm::install_if_needed(&ui_folder()).map_err(anyhow::Error::msg)
}

/// The folder of one of the repository's npm packages, with its dependencies installed.
fn installed(package: &str) -> Result<PathBuf> {
    let folder = repository().join(package);
    npm::install_if_needed(&folder).map_err(anyhow::Error::msg)?;
    Ok(folder)
}

/// Builds `muster` and `muster-desktop`, and returns their folder.
fn build_programs(release: bool) -> Result<PathBuf> {
    // Each selection of packages has its own features, and so its own build of the dependencies.
    // These match `cargo build --release` and `cargo test --workspace`.
    let (selection, profile) = match release {
        true => ("build --release", "release"),
        false => ("build --workspace --bin muster --bin muster-desktop --test e2e", "debug"),
    };
    run(&mut cargo(selection))?;
    profile_folder(profile)
}

fn profile_folder(profile: &str) -> Result<PathBuf> {
    let this_program = std::env::current_exe()?;
    Ok(this_program.ancestors().nth(2).context("xtask is not in a target folder")?.join(profile))
}

/// Lets a stable Cargo take unstable flags. Build scripts watch that variable, so in the usual
/// target folder everything would be built again each time that it came or went.
fn unstable_variables() -> Result<[(&'static str, OsString); 2]> {
    Ok([("RUSTC_BOOTSTRAP", "1".into()), ("CARGO_TARGET_DIR", profile_folder("unstable")?.into())])
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("xtask is in src-tauri/crates")
}

fn ui_folder() -> PathBuf {
    repository().join("ui")
}

fn is_ci() -> bool {
    std::env::var_os("CI").is_some_and(|value| value == "true")
}

fn cargo(words: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(repository()).args(is_ci().then_some("--locked")).args(words.split(' '));
    // `cargo run` describes xtask to itself. ring's build script watches those variables, so passing
    // them on would rebuild it and all above it whenever plain cargo and xtask take turns.
    for name in std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Prints a command and runs it.
fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(|w| w.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}
