//! The adapters, packs and profiles that a stack of layers adds up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use muster_files::lock;
use serde::Deserialize;

use crate::adapter::Adapter;
use crate::pack::Pack;
use crate::render::{Recipe, Rendered, render};
use crate::source::Source;
use crate::sync::Cache;
use crate::{PackInfo, PackList, Problem, ProfileInfo, Verbosity, estimate_tokens};

pub(crate) const ALL: &str = "all";
pub(crate) const MINIMAL: &str = "minimal";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct Profile {
    id: String,
    name: String,
    description: String,
    packs: Vec<Weight>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct Weight {
    id: String,
    weight: i64,
}

#[derive(Clone, Default)]
pub(crate) struct Layers {
    adapters: BTreeMap<String, Arc<Adapter>>,
    packs: BTreeMap<String, Arc<Pack>>,
    profiles: BTreeMap<String, Profile>,
    problems: Vec<Problem>,
    /// The first of the problems that keep a pack out of the text.
    pub gap: Option<Problem>,
}

/// Layers under one profile, and the texts rendered from them so far.
pub(crate) struct Catalog {
    pub layers: Layers,
    profile: String,
    rendered: Mutex<HashMap<Recipe, Option<Arc<Rendered>>>>,
}

impl Layers {
    /// An item that cannot be loaded is reported, and the one below it stays in force.
    pub fn add(&mut self, source: &Source, languages: &[&str], cache: &Cache) {
        let is_yaml =
            |name: &PathBuf| name.extension().is_some_and(|end| end == "yaml" || end == "yml");
        for folder in ["adapters", "packs", "profiles"] {
            let names = source.list(folder).map_err(|problem| self.report(folder, problem));
            let mut seen = HashSet::new();
            for name in names.unwrap_or_default() {
                let mut claim = |id: &str| match seen.insert(id.to_owned()) {
                    true => Ok(()),
                    false => Err(Problem::new(source.path(&name), format!("repeats the id {id}"))),
                };
                let added = match folder {
                    "packs" => Pack::load(source, &name, languages, cache).and_then(|pack| {
                        let Some(pack) = pack else { return Ok(()) };
                        claim(&pack.manifest.id).map(|()| self.add_pack(pack))
                    }),
                    _ if !is_yaml(&name) => Ok(()),
                    "adapters" => self.add_adapter(source, &name, &mut claim),
                    _ => self.add_profile(source, &name, &mut claim),
                };
                added.unwrap_or_else(|problem| self.report(folder, problem));
            }
        }
    }

    /// `folder` is the part of a layer that is incomplete because of it.
    pub fn report(&mut self, folder: &str, problem: Problem) {
        if folder == "packs" {
            self.gap.get_or_insert_with(|| problem.clone());
        }
        self.problems.push(problem);
    }

    fn add_pack(&mut self, pack: Pack) {
        match self.packs.get_mut(&pack.manifest.id).filter(|_| pack.manifest.additive) {
            Some(lower) => Arc::make_mut(lower).extend(pack),
            None => drop(self.packs.insert(pack.manifest.id.clone(), pack.into())),
        }
    }

    fn add_adapter(&mut self, source: &Source, name: &Path, claim: Claim) -> Result<(), Problem> {
        let read = source.yaml::<Adapter>(name)?;
        let Some(mut adapter) = read.filter(|adapter| !adapter.id.is_empty()) else {
            return Ok(());
        };
        let problem = |message: String| Problem::new(source.path(name), message);
        claim(&adapter.id)?;
        adapter.is_untrusted = source.confined_to.is_some();
        if adapter.is_untrusted && self.adapters.contains_key(&adapter.id) {
            let id = &adapter.id;
            return Err(problem(format!("cannot replace {id} until its folder is trusted")));
        }
        adapter.complete(source.layer).map_err(problem)?;
        self.adapters.insert(adapter.id.clone(), adapter.into());
        Ok(())
    }

    fn add_profile(&mut self, source: &Source, name: &Path, claim: Claim) -> Result<(), Problem> {
        let Some(mut profile) = source.yaml::<Profile>(name)? else { return Ok(()) };
        if profile.id.is_empty() {
            profile.id = name.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        if [ALL, MINIMAL].contains(&profile.id.as_str()) {
            let message = format!("has the id {}, which is reserved", profile.id);
            return Err(Problem::new(source.path(name), message));
        }
        if profile.name.is_empty() {
            profile.name.clone_from(&profile.id);
        }
        claim(&profile.id)?;
        self.profiles.insert(profile.id.clone(), profile);
        Ok(())
    }
}

/// Refuses an id that another file of the same layer has.
type Claim<'a> = &'a mut dyn FnMut(&str) -> Result<(), Problem>;

impl Catalog {
    pub fn new(layers: Layers, profile: &str) -> Self {
        Self { layers, profile: profile.to_owned(), rendered: Mutex::default() }
    }

    /// By id.
    pub fn adapters(&self) -> impl Iterator<Item = &Adapter> {
        self.layers.adapters.values().map(Arc::as_ref)
    }

    pub fn problems(&self) -> Vec<Problem> {
        let is_known = [ALL, MINIMAL].contains(&self.profile.as_str()) || self.profile().is_some();
        let unknown = (!is_known).then(|| {
            Problem::new(
                "context_profile",
                format!("is {}, but no layer has such a profile", self.profile),
            )
        });
        self.layers.problems.iter().cloned().chain(unknown).collect()
    }

    /// `None` if the budget leaves no pack.
    pub fn text(&self, recipe: Recipe) -> Option<Arc<Rendered>> {
        let mut rendered = lock(&self.rendered);
        let fresh = || {
            let packs: Vec<_> = self.packs().filter(|pack| self.admits(pack)).collect();
            let reserved = if self.profile == MINIMAL { MINIMAL } else { ALL };
            let profile = self.profile().map_or(reserved, |profile| &profile.name);
            render(&packs, profile, recipe).map(Arc::new)
        };
        rendered.entry(recipe).or_insert_with(fresh).clone()
    }

    /// Base packs first, then by weight, then by id.
    pub fn packs(&self) -> impl Iterator<Item = &Pack> {
        let mut packs: Vec<_> = self.layers.packs.values().map(Arc::as_ref).collect();
        packs.sort_by_key(|pack| Reverse((pack.manifest.base, self.weight(pack))));
        packs.into_iter()
    }

    pub fn list(&self) -> PackList {
        let describe = |pack: &Pack| {
            let about = pack.manifest.clone();
            let text = [&pack.context, &pack.constraints].map(|part| part.at(Verbosity::Full));
            PackInfo {
                name: if about.name.is_empty() { about.id.clone() } else { about.name },
                id: about.id,
                description: about.description,
                tags: about.tags,
                layer: pack.layer,
                folder: pack.folder.clone(),
                base: about.base,
                weight: self.weight(pack),
                tokens: estimate_tokens(text.join("\n").as_bytes()),
                active: self.admits(pack),
            }
        };
        let reserved = [ALL, MINIMAL].map(|id| Profile {
            id: id.into(),
            name: id.into(),
            ..Profile::default()
        });
        let profiles = (reserved.into_iter().chain(self.layers.profiles.values().cloned()))
            .map(|Profile { id, name, description, .. }| ProfileInfo { id, name, description });
        PackList {
            packs: self.packs().map(describe).collect(),
            profiles: profiles.collect(),
            problems: self.problems(),
        }
    }

    fn profile(&self) -> Option<&Profile> {
        self.layers.profiles.get(&self.profile)
    }

    fn admits(&self, pack: &Pack) -> bool {
        pack.manifest.base || self.profile != MINIMAL
    }

    fn weight(&self, pack: &Pack) -> i64 {
        let mut listed = self.profile().into_iter().flat_map(|profile| &profile.packs);
        let own = listed.find(|it| it.id == pack.manifest.id && it.weight != 0);
        own.map_or(pack.manifest.weight, |it| it.weight)
    }
}
