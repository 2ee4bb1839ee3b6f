use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Where the two programs under test are.
#[derive(Debug, Clone)]
pub struct Binaries {
    pub cli: PathBuf,
    pub desktop: PathBuf,
}

impl Binaries {
    pub fn in_folder(folder: &Path) -> Self {
        let program = |name| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        Self { cli: program("muster"), desktop: program("muster-desktop") }
    }

    /// The programs in `MUSTER_TEST_BINARIES` if that is set. Otherwise those of the running
    /// test's profile, brought up to date first.
    pub fn for_tests() -> Self {
        static FOLDER: LazyLock<PathBuf> =
            LazyLock::new(|| env::var_os("MUSTER_TEST_BINARIES").map_or_else(build, PathBuf::from));
        Self::in_folder(&FOLDER)
    }
}

/// Cargo builds a package's programs only for that package's own tests, so this asks for them.
fn build() -> PathBuf {
    let test = env::current_exe().expect("the path of the test program");
    let profile = test.ancestors().nth(2).expect("a test program in <profile>/deps");
    let Some(cargo) = env::var_os("CARGO") else { return profile.to_owned() };

    let mut command = Command::new(cargo);
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    // Cargo describes this package to the test. ring's build script watches those variables, so
    // passing them on would rebuild it and everything above it, here and again on the next run.
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    // Naming a test selects the features of `cargo test --workspace`, so nothing compiles twice.
    command.args("build --workspace --bin muster --bin muster-desktop --test e2e".split(' '));
    command.arg("--target-dir").arg(profile.parent().expect("a profile inside a target folder"));
    if !profile.ends_with("debug") {
        command.arg("--profile").arg(profile.file_name().expect("a named profile"));
    }
    let output = command.output().expect("cargo starts");
    assert!(
        output.status.success(),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    profile.to_owned()
}

/// The interpreter itself: a version manager's shim would not run in a cleared environment.
pub fn python() -> PathBuf {
    let name = if cfg!(windows) { "python" } else { "python3" };
    let output = Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(output.expect("python3 is installed").stdout).unwrap().trim().into()
}
