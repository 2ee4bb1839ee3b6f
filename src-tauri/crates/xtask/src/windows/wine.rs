//! A scratch Wine prefix, which sees none of the user's variables or home folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::{repository, run};

/// Besides C:, each with its kind and whether it is there. `tests/e2e/windows/drives.rs` knows them.
const DRIVES: [(&str, &str, bool); 3] =
    [("d:", "hd", true), ("e:", "cdrom", true), ("f:", "hd", false)];

pub struct Wine {
    folder: PathBuf,
}

impl Wine {
    pub fn start() -> Result<Self> {
        // Outside the checkout, where the tests' projects would lie in Muster's own repository.
        let folder = env::temp_dir().join(format!("muster-wine-{}", std::process::id()));
        fs::create_dir(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let wine = Self { folder };
        for name in ["home", "temp", "git"] {
            fs::create_dir(wine.folder.join(name))?;
        }
        run(wine.command("wine").args(["wineboot", "--init"]))?;

        let missing = wine.folder.join("prefix/drive_c/windows/system32/bcryptprimitives.dll");
        if !missing.exists() {
            compile("bcryptprimitives.c", &missing, "-shared")?;
        }
        let host_git = format!("-DHOST_GIT={:?}", which::which("git")?);
        compile("git.c", &wine.folder.join("git/git.exe"), &host_git)?;

        // Z: is the host's root. As a network drive it is no default scan root.
        let drives = r"HKLM\Software\Wine\Drives";
        wine.set(drives, "z:", "network")?;
        for (letter, kind, is_there) in DRIVES {
            let disk = wine.folder.join(&letter[..1]);
            if is_there {
                fs::create_dir(&disk)?;
            }
            link(&disk, &wine.folder.join("prefix/dosdevices").join(letter))?;
            wine.set(drives, letter, kind)?;
        }
        fs::create_dir_all(wine.folder.join("prefix/dosdevices/unc/nas/work"))?;
        // The stand-in for git works on Z: only.
        for (name, folder) in [("TEMP", "temp"), ("TMP", "temp"), ("PATH", "git")] {
            wine.set(r"HKCU\Environment", name, &on_z(&wine.folder.join(folder)))?;
        }
        // Drives are read at the start. A server that stays saves each test program that start.
        run(wine.command("wineserver").arg("--wait"))?;
        run(wine.command("wineserver").arg("--persistent"))?;
        run(wine.command("wine").arg("wineboot"))?;
        Ok(wine)
    }

    /// The words before a Windows program.
    pub fn runner(&self) -> Vec<String> {
        [vec!["env".into()], self.variables(), vec!["wine".into()]].concat()
    }

    /// As arguments of `env`.
    fn variables(&self) -> Vec<String> {
        let folder = self.folder.display();
        let mut words = vec![
            "-i".into(),
            format!("PATH={}", env::var("PATH").unwrap_or_default()),
            format!("HOME={folder}/home"),
            format!("WINEPREFIX={folder}/prefix"),
            "LANG=C.UTF-8".into(),
            "WINEDEBUG=-all".into(),
            // Wine opens files slowly, and Linux runs the full number.
            "PROPTEST_CASES=16".into(),
            // No offer to download Mono and Gecko, and no entries in the host's menus.
            "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=".into(),
        ];
        let data = env::var_os("MUSTER_REFERENCE_DATA").and_then(|it| fs::canonicalize(it).ok());
        words.extend(data.map(|data| format!("MUSTER_REFERENCE_DATA={}", on_z(&data))));
        words
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("env");
        command.args(self.variables()).arg(program);
        command
    }

    fn set(&self, key: &str, name: &str, value: &str) -> Result<()> {
        run(self.command("wine").args(["reg", "add", key, "/f", "/v", name, "/d", value]))
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // This server is the prefix's own, and takes only the prefix's programs with it.
        for order in ["--kill", "--wait"] {
            self.command("wineserver").arg(order).status().ok();
        }
        fs::remove_dir_all(&self.folder).ok();
    }
}

fn compile(source: &str, output: &Path, flag: &str) -> Result<()> {
    let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
    gcc.args(["-Wall", "-Werror", "-municode", flag, "-o"]).arg(output);
    run(gcc.arg(repository().join("tests/wine").join(source)))
}

fn link(target: &Path, name: &Path) -> Result<()> {
    run(Command::new("ln").arg("-sfn").args([target, name]))
}

fn on_z(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', r"\")
}
