//! What the machine needs besides Rust. Installed with apt where there is one, and named elsewhere.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::{npm, run};

/// Each but `Wine` needs all that those before it need.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Purpose {
    Build,
    Test,
    Bench,
    Wine,
}

/// How to tell that a package is there, on any distribution.
#[derive(Clone, Copy)]
enum Sign {
    Program(&'static str),
    EitherProgram(&'static str, &'static str),
    Library(&'static str),
    Font(&'static str),
}
use Sign::{EitherProgram, Font, Library, Program};

const TO_BUILD: &[(&str, Sign)] = &[
    ("build-essential", Program("cc")),
    ("pkg-config", Program("pkg-config")),
    ("libwebkit2gtk-4.1-dev", Library("webkit2gtk-4.1")),
    ("libayatana-appindicator3-dev", Library("ayatana-appindicator3-0.1")),
    ("libdbus-1-dev", Library("dbus-1")),
    ("fonts-dejavu-core", Font("DejaVu Sans")),
];

const TO_TEST: &[(&str, Sign)] = &[
    ("git", Program("git")),
    ("bubblewrap", Program("bwrap")),
    ("python3", Program("python3")),
    ("webkit2gtk-driver", Program("WebKitWebDriver")),
    ("xvfb", Program("Xvfb")),
    ("xdotool", Program("xdotool")),
    ("openbox", Program("openbox")),
    ("weston", Program("weston")),
    ("trayer", Program("trayer")),
    ("dbus-x11", Program("dbus-daemon")),
    ("gnome-keyring", Program("gnome-keyring-daemon")),
    ("libglib2.0-bin", Program("gio")),
    ("x11-xkb-utils", Program("setxkbmap")),
    ("fonts-noto-core", Font("Noto Sans Arabic")),
    ("fonts-noto-cjk", Font("Noto Sans CJK JP")),
    ("imagemagick", Program("import")),
];

const TO_BENCH: &[(&str, Sign)] =
    &[("fd-find", EitherProgram("fd", "fdfind")), ("time", Program("time"))];

const TO_TEST_WINDOWS: &[(&str, Sign)] = &[
    ("build-essential", Program("cc")),
    ("git", Program("git")),
    ("gcc-mingw-w64-x86-64", Program("x86_64-w64-mingw32-gcc")),
    ("wine", Program("wine")),
    ("wine64", Program("wineserver")),
];

pub fn ensure(purpose: Purpose) -> Result<()> {
    let mut missing = Vec::new();
    if !(output("node", &["--version"]).is_some_and(|version| is_new_enough(&version))
        && has("npm"))
    {
        missing.push(npm::NODE_IS_MISSING.to_owned());
    }
    if cfg!(target_os = "linux") {
        let packages = missing_packages(purpose);
        if !packages.is_empty() && has("apt-get") {
            install(&packages)?;
        }
        let name = |package| format!("{package} (its name in Debian; yours may differ)");
        missing.extend(missing_packages(purpose).into_iter().map(name));
    } else {
        missing.extend(missing_tools(purpose).map(String::from));
    }
    ensure!(missing.is_empty(), "install these first:\n  {}", missing.join("\n  "));
    Ok(())
}

fn missing_packages(purpose: Purpose) -> Vec<&'static str> {
    let is_present = |sign| match sign {
        Program(name) => has(name),
        EitherProgram(name, other) => has(name) || has(other),
        Library(name) => output("pkg-config", &["--exists", name]).is_some(),
        Font(family) => output("fc-list", &["--quiet", family]).is_some(),
    };
    let lists = [(Purpose::Build, TO_BUILD), (Purpose::Test, TO_TEST), (Purpose::Bench, TO_BENCH)];
    let lists = match purpose {
        Purpose::Wine => &[(purpose, TO_TEST_WINDOWS)][..],
        _ => &lists,
    };
    let wanted = lists.iter().filter(|(level, _)| *level <= purpose).flat_map(|(_, list)| *list);
    wanted.filter(|(_, sign)| !is_present(*sign)).map(|(package, _)| *package).collect()
}

fn install(packages: &[&str]) -> Result<()> {
    eprintln!("Installing missing system packages: {}", packages.join(" "));
    let is_root = output("id", &["-u"]).is_some_and(|id| id.trim() == "0");
    ensure!(is_root || has("sudo"), "as root, run: apt-get install {}", packages.join(" "));
    let apt = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args((!is_root).then_some("env"));
        command.args([
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-o",
            "DPkg::Lock::Timeout=300",
        ]);
        command
    };
    // One broken third-party source fails the update, yet the install may well work.
    if let Err(error) = run(apt().arg("update")) {
        eprintln!("warning: {error}");
    }
    run(apt().args(["install", "--yes", "--no-install-recommends"]).args(packages))
}

fn missing_tools(purpose: Purpose) -> impl Iterator<Item = &'static str> {
    let uses_msvc = cfg!(target_env = "msvc");
    [
        (purpose >= Purpose::Test && !has("git"), "Git: https://git-scm.com"),
        (
            purpose >= Purpose::Test && !has("python3") && !has("py"),
            "Python 3: https://www.python.org",
        ),
        (
            cfg!(target_os = "macos") && output("xcode-select", &["--print-path"]).is_none(),
            "Xcode's command line tools: run `xcode-select --install`",
        ),
        (
            uses_msvc && !has_visual_cpp(),
            "Visual Studio Build Tools, with the workload \"Desktop development with C++\"",
        ),
        (cfg!(windows) && !uses_msvc && !has("gcc"), "MinGW-w64's gcc, on PATH"),
        (
            cfg!(windows) && !has_webview2(),
            "The WebView2 runtime: https://developer.microsoft.com/microsoft-edge/webview2",
        ),
    ]
    .into_iter()
    .filter_map(|(is_missing, name)| is_missing.then_some(name))
}

fn has_visual_cpp() -> bool {
    let programs = std::env::var("ProgramFiles(x86)").unwrap_or_default();
    let vswhere = format!(r"{programs}\Microsoft Visual Studio\Installer\vswhere.exe");
    let query = ["-products", "*", "-prerelease", "-find", r"VC\Tools\MSVC\*\bin\*\*\cl.exe"];
    has("cl") || output(&vswhere, &query).is_some_and(|found| !found.trim().is_empty())
}

fn has_webview2() -> bool {
    const CLIENT: &str = r"Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}";
    [r"HKLM\SOFTWARE\WOW6432Node", r"HKLM\SOFTWARE", r"HKCU\Software"]
        .iter()
        .any(|hive| output("reg", &["query", &format!(r"{hive}\{CLIENT}"), "/v", "pv"]).is_some())
}

fn is_new_enough(node_version: &str) -> bool {
    let numbers = node_version.trim().trim_start_matches('v').split('.');
    numbers.map_while(|number| number.parse::<u32>().ok()).ge([20, 19])
}

fn has(program: &str) -> bool {
    which::which(program).is_ok()
}

/// What a program printed, if it ran and succeeded.
fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
fn node_versions_compare_as_numbers() {
    let verdicts = ["v18.20.4\n", "v20.9.0", "v20.19.0", "v24.0.1\n", ""].map(is_new_enough);
    assert_eq!(verdicts, [false, false, true, true, false]);
}
