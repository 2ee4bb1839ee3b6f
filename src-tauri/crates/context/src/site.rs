//! Which file a target means here, given the files that exist and the order the tool tries them in.

use std::env::consts::OS;
use std::path::{Path, PathBuf};

use crate::adapter::{Adapter, Move, Names, Target};
use crate::detect::is_relative;
use crate::markers::{Section, lines};
use crate::scanner::View;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// With `~`, or the variable that moved it, unexpanded.
    pub shown: String,
    pub file: PathBuf,
}

impl View<'_> {
    /// `None` if the name needs a home folder or a project, and there is none.
    pub fn place(&self, adapter: &Adapter, name: &str) -> Option<Place> {
        let options = &self.scanner.options;
        let moved = |Move { folder, variable, below, os }: &Move| {
            let rest = name.strip_prefix(folder.as_str())?;
            let value = Path::new(options.environment.get(variable)?);
            let applies = os.as_ref().is_none_or(|os| os == OS) && value.is_absolute();
            let rest = (applies && (rest.is_empty() || rest.starts_with('/'))).then_some(rest)?;
            let rest = below.as_ref().map_or(rest.to_owned(), |below| format!("/{below}{rest}"));
            Some(Place { shown: format!("${variable}{rest}"), file: below_folder(value, &rest) })
        };
        if let Some(place) = adapter.moved_by.iter().find_map(moved) {
            return Some(place);
        }
        let file = match name.strip_prefix("~/") {
            Some(rest) => below_folder(options.home.as_ref()?, rest),
            None if Path::new(name).is_absolute() => name.into(),
            None => below_folder(self.root?, name),
        };
        Some(Place { shown: name.to_owned(), file })
    }

    /// Where the target's block is, or would go.
    pub fn site(&self, adapter: &Adapter, target: &Target) -> Option<Place> {
        if !target.use_existing {
            return self.place(adapter, &target.path);
        }
        let mut in_use = self.in_use(adapter, target);
        let holds_ours = |place: &Place| {
            let found = self.disk.get(&place.file);
            found.bytes().is_some_and(|bytes| self.markers(target).find(bytes) != Section::NotFound)
        };
        match in_use.len() {
            0 => self.place(adapter, &target.path),
            1 => in_use.pop(),
            _ => Some(in_use.swap_remove(in_use.iter().position(holds_ours).unwrap_or(0))),
        }
    }

    /// The files of `reads_first` that the tool reads now. Imported ones come first, since other
    /// tools read those too and one block serves them all.
    pub fn in_use(&self, adapter: &Adapter, target: &Target) -> Vec<Place> {
        let is_moved = |name: &str| adapter.moved_by.iter().any(|it| name.starts_with(&it.folder));
        let present = |names: &[String]| -> Vec<Place> {
            let may_exist = |name: &&String| {
                self.disk.may_hold(name.as_ref()) || !is_relative(name) || is_moved(name)
            };
            let places = names.iter().filter(may_exist).filter_map(|it| self.place(adapter, it));
            places.filter(|place| self.counts(target, &place.file)).collect()
        };
        let listed = target.reads_first.iter().map(Names::as_slice).map(present);
        let fallbacks = std::iter::once_with(|| self.fallbacks(adapter, target)).flatten();
        let mut groups = listed.chain(fallbacks.map(|name| present(&[name])));
        let first = groups.find(|group| !group.is_empty()).unwrap_or_default();
        if !target.follows_imports {
            return first;
        }
        let imported =
            groups.flatten().filter(|later| first.iter().any(|it| self.imports(it, later)));
        imported.chain(first.iter().cloned()).collect()
    }

    /// The file that the tool reads instead of `site`, which exists.
    pub fn hider(&self, adapter: &Adapter, target: &Target, site: &Place) -> Option<Place> {
        let in_use = self.in_use(adapter, target);
        // An override may be a link to the very file.
        let real = |place: &Place| muster_files::canonical(&place.file).ok();
        let is_same = |place: &Place| real(place).is_some_and(|it| real(site) == Some(it));
        let is_read = in_use.contains(site) || in_use.iter().any(is_same);
        in_use.into_iter().next().filter(|_| !is_read)
    }

    pub fn counts(&self, target: &Target, file: &Path) -> bool {
        let found = self.disk.get(file);
        let is_blank = || found.bytes().is_some_and(|bytes| bytes.trim_ascii().is_empty());
        found.is_file() && !(target.skips_blank && is_blank())
    }

    pub fn fallbacks(&self, adapter: &Adapter, target: &Target) -> Vec<String> {
        let key = target.fallbacks_setting.as_ref();
        key.and_then(|key| self.setting(adapter, key)).map(|it| it.names()).unwrap_or_default()
    }

    fn imports(&self, importer: &Place, imported: &Place) -> bool {
        let found = self.disk.get(&importer.file);
        let Some(bytes) = found.bytes().filter(|bytes| bytes.contains(&b'@')) else { return false };
        let climb = "../".repeat(importer.shown.matches('/').count());
        let spellings = ["", "./"].map(|dot| format!("@{dot}{climb}{}", imported.shown));
        let is_import =
            |line: &[u8]| spellings.iter().any(|it| line.trim_ascii_end() == it.as_bytes());
        let mut fences = crate::markers::Fences::default();
        lines(bytes).any(|line| {
            fences.read(line.text);
            !fences.is_open() && is_import(line.text)
        })
    }
}

/// Adapters spell paths with `/` on every system.
fn below_folder(folder: &Path, rest: &str) -> PathBuf {
    let mut path = PathBuf::with_capacity(folder.as_os_str().len() + rest.len() + 1);
    path.push(folder);
    path.extend(rest.split('/').filter(|part| !part.is_empty()));
    path
}
