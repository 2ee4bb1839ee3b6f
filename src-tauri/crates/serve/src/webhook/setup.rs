//! Checking what the server is started with, and preparing its folder.

use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use muster_agent::{Cancel, Failure, FailureKind, Keys};
use muster_app::App;
use reqwest::Url;
use tokio::sync::Semaphore;

use super::clones::Clones;
use super::git::Git;
use super::github::GitHub;
use super::ledger::Ledger;
use super::log::Log;
use super::{Hub, Options};

pub const SECRET_VARIABLE: &str = "GITHUB_WEBHOOK_SECRET";
pub const TOKEN_VARIABLE: &str = "GITHUB_TOKEN";
pub const CHECKOUTS: &str = "checkouts";
/// For answers and changes that could not be posted whole.
pub const UNPOSTED: &str = "unposted";
const FOLDER: &str = ".muster-webhook";
const PUBLIC_API: &str = "https://api.github.com";

pub struct Credentials {
    pub secret: String,
    pub token: String,
    /// Masks these, in each form that they take, and every key in the environment.
    pub keys: Keys,
}

pub fn open(app: App, options: &Options, stop: Cancel) -> Result<Hub, Failure> {
    let usage = |message: String| FailureKind::Usage.because(message);
    let surroundings = app.surroundings();
    let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
    let variable = |name| given(surroundings.variable(name));
    let secret = given(options.secret.clone()).or_else(|| variable(SECRET_VARIABLE));
    let secret = secret.ok_or_else(|| {
        usage(format!("The webhook needs its secret: set {SECRET_VARIABLE}, or give --secret."))
    })?;
    let token = variable(TOKEN_VARIABLE).unwrap_or_default().trim().to_owned();
    if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(usage(format!(
            "{TOKEN_VARIABLE} must hold a token, without spaces, that can read and comment."
        )));
    }
    let api = given(options.api_url.clone())
        .or_else(|| variable("GITHUB_API_URL"))
        .or_else(|| given(app.settings().github_api_url));
    let api = muster_net::address_for_tokens(api.as_deref().unwrap_or(PUBLIC_API))
        .map_err(|cause| usage(format!("GitHub's API address {cause}.")))?;

    let basic = BASE64_STANDARD.encode(format!("x-access-token:{token}"));
    let keys = surroundings.keys().and(Some(&secret)).and(Some(&token)).and(Some(&basic));
    let log = Log { keys: keys.clone(), clock: surroundings.clock.clone() };
    let git = Git::new(&surroundings.variables, site_of(&api), basic).map_err(usage)?;
    let github = GitHub::new(&api, &token, options.comment_spacing, log.clone()).map_err(usage)?;

    let unusable = |error: io::Error| {
        usage(format!("The work folder {} cannot be used: {error}", options.work_dir.display()))
    };
    let folder = make_folder(&options.work_dir).map_err(unusable)?;
    let ledger = Ledger::open(&folder, options.max_jobs);
    let ledger = ledger.map_err(|cause| FailureKind::Task.because(cause))?;
    // Only now, with the lock held, are these known to be left from a crash.
    super::checkout::remove_tree(&folder.join(CHECKOUTS)).map_err(unusable)?;
    Ok(Hub {
        credentials: Credentials { secret, token, keys },
        clones: Clones::new(folder.join("clones")),
        job_time: options.job_time,
        body_mebibytes: Semaphore::new(super::routes::BODY_MEBIBYTES),
        has_new_job: Default::default(),
        app,
        folder,
        ledger,
        github,
        git,
        log,
        stop,
    })
}

/// Where the repositories are. A delivery says so too, but must not decide where the token goes.
fn site_of(api: &Url) -> String {
    let origin = api.origin().ascii_serialization();
    if api.path() == "/" { origin.replacen("://api.", "://", 1) } else { origin }
}

/// It will hold private repositories, and may lie in a repository itself.
fn make_folder(work_dir: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(work_dir)?;
    let (folder, mut builder) = (work_dir.join(FOLDER), DirBuilder::new());
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder.join(UNPOSTED))?;
    fs::write(folder.join(".gitignore"), "*\n")?;
    muster_files::canonical(&folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_repositories_are_beside_the_api() {
        for (api, site) in [
            ("https://api.github.com", "https://github.com"),
            ("https://api.acme.ghe.com/", "https://acme.ghe.com"),
            ("https://git.example.com:8443/api/v3", "https://git.example.com:8443"),
            ("https://api.example.com/api/v3", "https://api.example.com"),
        ] {
            assert_eq!(site_of(&api.parse().unwrap()), site);
        }
    }
}
