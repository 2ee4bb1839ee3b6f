//! Copies of remote content: the company layer's archives, and the pages that packs quote.
//!
//! Only `sync` fetches. Everything else reads the copies, so it works offline.

mod archive;
mod page;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
pub(crate) use page::Page;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ledger::digest;
use crate::{Problem, Scanner};

const DEFAULT_TTL_HOURS: i64 = 7 * 24;

/// Gives the body at an address, a web page as text, or else why not.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ContextSynced")]
pub struct Synced {
    pub fetched: Vec<String>,
    /// Each of these keeps the copy that it had.
    pub problems: Vec<Problem>,
}

pub(crate) struct Cache(PathBuf);

#[derive(Default, Serialize, Deserialize)]
struct Index {
    version: u32,
    /// By the name of the copy.
    fetched: BTreeMap<String, Timestamp>,
}

impl Cache {
    pub fn new(data_dir: &Path) -> Self {
        Self(data_dir.join("context-cache"))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The folder that holds a source's `packs/`. For an archive it exists only after a sync.
    pub fn layer_of(&self, source: &str) -> Result<PathBuf, Problem> {
        let folder = Path::new(source);
        if is_address(source) {
            Ok(self.0.join(name_of(source)))
        } else if !folder.is_absolute() {
            Err(Problem::new(shown(source), "is neither an http(s) address nor an absolute path"))
        } else if !folder.is_dir() {
            Err(Problem::new(source, "is in context_sources, but is not a folder"))
        } else {
            let has_layer =
                |folder: &PathBuf| archive::LAYER.iter().any(|it| folder.join(it).is_dir());
            let mut folders = [folder.to_owned(), folder.join("content")].into_iter();
            Ok(folders.find(has_layer).unwrap_or_else(|| folder.to_owned()))
        }
    }

    pub fn page_text(&self, page: &Page) -> Option<String> {
        Some(page.excerpt(&muster_files::read_file(&self.page_path(&page.url)).ok()?.text))
    }

    fn page_path(&self, url: &str) -> PathBuf {
        self.0.join(name_of(url) + ".md")
    }

    /// An index that is lost only makes the copies look old.
    fn index(&self) -> Index {
        let bytes = fs::read(self.0.join("index.json")).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    fn keep_page(&self, url: &str, body: &[u8]) -> io::Result<()> {
        if let Some(cause) = crate::disk::foreign_encoding(body) {
            return Err(io::Error::other(format!("it {cause}")));
        }
        muster_files::replace(&self.page_path(url), body)
    }

    fn note(&self, url: &str, now: Timestamp) -> io::Result<()> {
        let mut index = Index { version: 1, ..self.index() };
        index.fetched.insert(name_of(url), now);
        muster_files::replace(&self.0.join("index.json"), &serde_json::to_vec(&index)?)
    }
}

impl Scanner {
    /// This scanner still has the old content afterwards.
    pub fn sync(&self, root: Option<&Path>, fetch: Fetch<'_>, now: Timestamp) -> Synced {
        let (cache, mut synced) = (&self.cache, Synced::default());
        let mut refresh = |url: &str, keep: &dyn Fn(&[u8]) -> io::Result<()>| {
            let kept = fetch(url).and_then(|body| {
                let kept = fs::create_dir_all(&cache.0).and_then(|()| keep(&body));
                kept.and_then(|()| cache.note(url, now)).map_err(|error| error.to_string())
            });
            match kept {
                Ok(()) => synced.fetched.push(shown(url)),
                Err(cause) => {
                    synced
                        .problems
                        .push(Problem::new(shown(url), format!("was not synced: {cause}")));
                }
            }
        };
        for url in self.archives() {
            refresh(url, &|body| archive::unpack(body, &cache.0.join(name_of(url))));
        }
        // The archives may have brought new packs, with pages of their own.
        for url in Self::new(self.options.clone()).pages(root).keys() {
            refresh(url, &|body| cache.keep_page(url, body));
        }
        synced
    }

    /// [`Self::addresses_due`], fit to be shown.
    pub fn due_for_sync(&self, root: Option<&Path>, now: Timestamp) -> Vec<String> {
        self.addresses_due(root, now).iter().map(|url| shown(url)).collect()
    }

    /// The addresses whose copies are missing or older than their time to live.
    pub fn addresses_due(&self, root: Option<&Path>, now: Timestamp) -> Vec<String> {
        let (index, archives) = (self.cache.index(), self.archives());
        let is_due = |(url, hours): &(String, i64)| {
            let fetched = index.fetched.get(&name_of(url));
            fetched.is_none_or(|then| now.duration_since(*then).as_hours() >= *hours)
        };
        let all = archives.map(|url| (url.clone(), DEFAULT_TTL_HOURS)).chain(self.pages(root));
        all.filter(is_due).map(|(url, _)| url).collect()
    }

    fn archives(&self) -> impl Iterator<Item = &String> {
        self.options.sources.iter().filter(|source| is_address(source))
    }

    /// Each address, with its shortest time to live.
    fn pages(&self, root: Option<&Path>) -> BTreeMap<String, i64> {
        let mut pages = BTreeMap::new();
        for page in self.view(root).catalog.packs().flat_map(|pack| &pack.pages) {
            let hours = page.ttl_hours.unwrap_or(DEFAULT_TTL_HOURS);
            let shortest = pages.entry(page.url.clone()).or_insert(hours);
            *shortest = hours.min(*shortest);
        }
        pages
    }
}

fn is_address(source: &str) -> bool {
    source.starts_with("https://") || source.starts_with("http://")
}

fn name_of(url: &str) -> String {
    digest([url.as_bytes()])
}

/// Without the parts that can hold a password or a token.
fn shown(url: &str) -> String {
    let url = url.split(['?', '#']).next().unwrap_or_default();
    let Some((scheme, rest)) = url.split_once("://") else { return url.to_owned() };
    let authority = rest.split('/').next().unwrap_or_default();
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}
