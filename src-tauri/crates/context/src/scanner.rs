//! The entry point: the machine's layers, loaded once, and a view of one scope on top of them.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use muster_files::same_path;
use muster_locale::Strings;
use muster_process::Environment;

use crate::adapter::{Adapter, Target};
use crate::catalog::{Catalog, Layers};
use crate::disk::Disk;
use crate::markers::Markers;
use crate::source::Source;
use crate::sync::Cache;
use crate::tool_settings::Parsed;
use crate::{Layer, PackList, Problem, Refusal, Scope};

pub const DEFAULT_PREFIX: &str = "muster";
pub const SAP_PREFIX: &str = "sap-devs";

#[derive(Clone)]
pub struct Options {
    pub home: Option<PathBuf>,
    pub data_dir: PathBuf,
    pub environment: Environment,
    pub prefix: String,
    pub profile: String,
    pub locale: String,
    /// The company layer: absolute folders, and addresses of archives.
    pub sources: Vec<String>,
    pub trusted_roots: Vec<PathBuf>,
}

pub struct Scanner {
    pub(crate) options: Options,
    pub(crate) cache: Cache,
    pub(crate) tool_settings: Parsed,
    catalog: Arc<Catalog>,
    strings: OnceLock<Strings>,
}

/// The global scope or one project, as it is now.
pub(crate) struct View<'a> {
    pub scanner: &'a Scanner,
    pub root: Option<&'a Path>,
    pub catalog: Arc<Catalog>,
    pub disk: Disk<'a>,
    problems: RefCell<Vec<Problem>>,
}

pub fn user_folder(data_dir: &Path) -> PathBuf {
    data_dir.join("context")
}

pub fn is_valid_prefix(prefix: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    !prefix.is_empty() && prefix.chars().all(is_allowed) && !prefix.contains("--")
}

impl Options {
    fn add_to(&self, layers: &mut Layers, source: &Source, cache: &Cache) {
        let language = self.locale.split(['-', '_']).next().unwrap_or_default();
        let mut languages = vec![self.locale.as_str(), language];
        languages.dedup();
        layers.add(source, &languages, cache);
    }
}

impl Scanner {
    /// Reads the built-in, company and user layers. Writes nothing and runs nothing.
    pub fn new(options: Options) -> Self {
        let (cache, mut layers) = (Cache::new(&options.data_dir), Layers::default());
        options.add_to(&mut layers, &Source::BUILT_IN, &cache);
        for source in &options.sources {
            match cache.layer_of(source) {
                Ok(folder) => {
                    options.add_to(&mut layers, &Source::in_folder(Layer::Company, folder), &cache);
                }
                Err(problem) => layers.report("packs", problem),
            }
        }
        let user = Source::in_folder(Layer::User, user_folder(&options.data_dir));
        options.add_to(&mut layers, &user, &cache);
        let catalog = Catalog::new(layers, &options.profile).into();
        Self { options, cache, catalog, tool_settings: Parsed::default(), strings: OnceLock::new() }
    }

    /// The folders that `new` read, whether or not they exist.
    pub fn layer_folders(&self) -> Vec<PathBuf> {
        let sources = self.options.sources.iter().filter(|source| Path::new(source).is_absolute());
        let own = [self.cache.folder().to_owned(), user_folder(&self.options.data_dir)];
        sources.map(PathBuf::from).chain(own).collect()
    }

    pub fn packs(&self, root: Option<&Path>) -> PackList {
        self.view(root).catalog.list()
    }

    /// The project's own layer. `.sap-devs` counts only under that prefix.
    pub(crate) fn project_layers(&self) -> &'static [&'static str] {
        if self.options.prefix == SAP_PREFIX { &[".sap-devs", ".muster"] } else { &[".muster"] }
    }

    pub(crate) fn view<'a>(&'a self, root: Option<&'a Path>) -> View<'a> {
        let (disk, mut layers) = (Disk::new(root), None);
        for name in self.project_layers() {
            let Some(root) = root.filter(|_| disk.may_hold(name.as_ref())) else { continue };
            let is_trusted = self.options.trusted_roots.iter().any(|it| same_path(it, root));
            let mut source = Source::in_folder(Layer::Project, root.join(name));
            source.confined_to = (!is_trusted).then(|| root.to_owned());
            let layers = layers.get_or_insert_with(|| self.catalog.layers.clone());
            self.options.add_to(layers, &source, &self.cache);
        }
        let own = layers.map(|layers| Catalog::new(layers, &self.options.profile).into());
        let catalog = own.unwrap_or_else(|| self.catalog.clone());
        View { scanner: self, root, problems: catalog.problems().into(), catalog, disk }
    }

    /// A sentence in the user's language. The strings are parsed only if one is ever needed.
    pub(crate) fn say(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        let strings = self.strings.get_or_init(|| Strings::for_locale(&self.options.locale));
        let arguments: Vec<_> = arguments.iter().map(|(name, it)| (*name, (*it).into())).collect();
        strings.format(id, &arguments)
    }
}

impl View<'_> {
    pub fn scope(&self) -> Scope {
        if self.root.is_some() { Scope::Project } else { Scope::Global }
    }

    pub fn prefix(&self) -> &str {
        &self.scanner.options.prefix
    }

    pub fn markers(&self, target: &Target) -> Markers {
        Markers::new(self.prefix(), section_name(target, self.prefix()))
    }

    /// Each target of this scope, with its adapter.
    pub fn targets(&self, tool: Option<&str>) -> impl Iterator<Item = (&Adapter, &Target)> {
        let is_wanted = move |adapter: &&Adapter| tool.is_none_or(|id| adapter.id == id);
        (self.catalog.adapters().filter(is_wanted))
            .flat_map(|adapter| adapter.targets_in(self.scope()).map(move |it| (adapter, it)))
    }

    pub fn check_tool(&self, tool: Option<&str>) -> Result<(), Refusal> {
        let known: Vec<_> = self.catalog.adapters().map(|adapter| adapter.id.clone()).collect();
        match tool.filter(|id| !known.iter().any(|known| known == id)) {
            Some(id) => {
                let causes = self.take_problems().iter().map(|it| format!(". {it}")).collect();
                Err(Refusal::NoSuchTool { id: id.to_owned(), known, causes })
            }
            None => Ok(()),
        }
    }

    pub fn report(&self, problem: Problem) {
        let mut problems = self.problems.borrow_mut();
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        self.problems.take()
    }
}

pub(crate) fn section_name<'a>(target: &'a Target, prefix: &str) -> &'a str {
    match (target.section.as_str(), prefix) {
        ("", SAP_PREFIX) => "SAP Developer Context",
        ("", _) => "Muster Context",
        (own, _) => own,
    }
}
