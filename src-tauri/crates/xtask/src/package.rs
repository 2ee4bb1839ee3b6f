//! What users download: a portable archive, and a .deb or a macOS application.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{icons, profile_folder, repository, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 2] = ["muster", "muster-desktop"];
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/muster"),
    ("zsh", "zsh/vendor-completions/_muster"),
    ("fish", "fish/vendor_completions.d/muster.fish"),
];

pub fn build(programs: &Path) -> Result<()> {
    let out = profile_folder("packages")?;
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    let stage = out.join("stage");
    let packager = Packager { programs, stage: &stage, out: &out };
    let mut made = vec![packager.portable()?];
    match OS {
        "linux" if which::which("dpkg-shlibdeps").is_ok() => made.push(packager.deb()?),
        "linux" => eprintln!("skipped the .deb: it needs Debian's dpkg-dev"),
        "macos" => made.push(packager.application()?),
        _ => {}
    }
    fs::remove_dir_all(stage)?;
    made.iter().for_each(|file| println!("{}", file.display()));
    Ok(())
}

struct Packager<'a> {
    programs: &'a Path,
    stage: &'a Path,
    out: &'a Path,
}

impl Packager<'_> {
    fn portable(&self) -> Result<PathBuf> {
        let name = format!("muster-{VERSION}-{OS}-{ARCH}");
        let folder = self.stage.join(&name);
        self.copy_programs(&folder)?;
        copy("LICENSE", &folder.join("LICENSE"))?;
        // Some archivers drop an empty folder, and this one is what turns portable mode on.
        let note = "Muster keeps its settings and history here, beside its programs.\n";
        put(&folder.join("_data/README.txt"), note)?;
        self.archive(&name, &format!("{name}-portable"))
    }

    fn application(&self) -> Result<PathBuf> {
        let contents = self.stage.join("Muster.app/Contents");
        self.copy_programs(&contents.join("MacOS"))?;
        copy("icons/icon.icns", &contents.join("Resources/icon.icns"))?;
        put(&contents.join("Info.plist"), template("Info.plist", &[])?)?;
        self.archive("Muster.app", &format!("muster-{VERSION}-{OS}-{ARCH}"))
    }

    fn deb(&self) -> Result<PathBuf> {
        let root = self.stage.join("debian/muster");
        let (bin, share) = (root.join("usr/bin"), root.join("usr/share"));
        self.copy_programs(&bin)?;
        copy("LICENSE", &share.join("doc/muster/copyright"))?;
        copy("packaging/muster.desktop", &share.join("applications/muster.desktop"))?;
        copy("icons/icon.svg", &share.join("icons/hicolor/scalable/apps/muster.svg"))?;
        for size in icons::SIZES.map(|side| format!("{side}x{side}")) {
            let installed = share.join(format!("icons/hicolor/{size}/apps/muster.png"));
            copy(&format!("icons/{size}.png"), &installed)?;
        }
        let muster = || Command::new(bin.join("muster"));
        for (shell, file) in COMPLETIONS {
            put(&share.join(file), output(muster().args(["completions", shell]))?)?;
        }
        let manual = share.join("man/man1");
        output(muster().arg("manual").arg(&manual))?;
        output(Command::new("gzip").args(["-9", "--no-name", "--recursive"]).arg(manual))?;

        // dpkg-shlibdeps reads nothing from this file, but does not run without it.
        put(&self.stage.join("debian/control"), "")?;
        let mut libraries = Command::new("dpkg-shlibdeps");
        libraries.arg("-O").args(PROGRAMS.map(|name| bin.join(name))).current_dir(self.stage);
        let libraries = output(&mut libraries)?;
        let architecture = output(Command::new("dpkg").arg("--print-architecture"))?;
        let size = output(Command::new("du").args(["-sk", "--apparent-size"]).arg(&root))?;
        let facts = [
            ("libraries", libraries.trim().trim_start_matches("shlibs:Depends=")),
            ("architecture", architecture.trim()),
            ("kibibytes", size.split_whitespace().next().unwrap_or_default()),
        ];
        put(&root.join("DEBIAN/control"), template("control", &facts)?)?;

        let file = self.out.join(format!("muster_{VERSION}_{}.deb", architecture.trim()));
        output(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&root))?;
        run(Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).args([&root, &file]))?;
        Ok(file)
    }

    fn copy_programs(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        for name in PROGRAMS.map(|name| format!("{name}{EXE_SUFFIX}")) {
            fs::copy(self.programs.join(&name), folder.join(&name)).context(name)?;
        }
        Ok(())
    }

    fn archive(&self, folder: &str, name: &str) -> Result<PathBuf> {
        let file =
            self.out.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
        // Windows's own tar writes a zip. Git's, which may come first on PATH, does not.
        let system = std::env::var_os("SystemRoot").filter(|_| cfg!(windows));
        let tar = system.map_or("tar".into(), |root| Path::new(&root).join(r"System32\tar.exe"));
        run(Command::new(tar).arg("-acf").arg(&file).arg("-C").arg(self.stage).arg(folder))?;
        Ok(file)
    }
}

fn template(name: &str, facts: &[(&str, &str)]) -> Result<String> {
    let text = fs::read_to_string(repository().join("packaging").join(name))?;
    let fill =
        |text: String, (name, value): &(&str, &str)| text.replace(&format!("{{{name}}}"), value);
    Ok(facts.iter().chain(&[("version", VERSION)]).fold(text, fill))
}

fn copy(source: &str, to: &Path) -> Result<()> {
    put(to, fs::read(repository().join(source)).with_context(|| source.to_owned())?)
}

fn put(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, content).with_context(|| file.display().to_string())
}

fn output(command: &mut Command) -> Result<String> {
    let ended = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(ended.status.success(), "{command:?}: {}", String::from_utf8_lossy(&ended.stderr));
    Ok(String::from_utf8(ended.stdout)?)
}
