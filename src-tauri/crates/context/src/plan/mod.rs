//! Deciding every byte before any is written.

mod draft;
mod jobs;
pub(crate) mod types;
mod warnings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use draft::Draft;

use crate::adapter::{Adapter, Mode, Target, is_prose};
use crate::disk::{Found, foreign_encoding, resolve};
use crate::edit::{diff, whole_file};
use crate::ledger::{Entry, Fault, Ledger, digest};
use crate::render::Rendered;
use crate::scanner::View;
use crate::site::Place;
use crate::source::is_ordinary_part;
use crate::{Action, Change, Effect, Plan, Problem, Refusal, Request, Scanner, TargetName};

/// One target's part in a request.
struct Job<'a> {
    adapter: &'a Adapter,
    target: &'a Target,
    site: Place,
    /// `None` when uninstalling.
    text: Option<Arc<Rendered>>,
}

/// The bytes behind a [`Change`]. `None` is no file.
pub(crate) struct Write {
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
    pub entry: Entry,
    pub keeps_original: bool,
}

/// One file, however many names lead to it.
struct Planned<'a> {
    jobs: Vec<Job<'a>>,
    change: Change,
    write: Option<Write>,
}

impl Scanner {
    pub fn plan(&self, request: &Request) -> Result<Plan, Refusal> {
        let (ledger, damage) = self.ledger()?;
        let mut plan = self.plan_with(request, &ledger)?.0;
        plan.warnings.extend(damage.map(|problem| problem.to_string()));
        Ok(plan)
    }

    pub(crate) fn ledger(&self) -> Result<(Ledger, Option<Problem>), Refusal> {
        match Ledger::load(&self.options.data_dir) {
            Ok(ledger) => Ok((ledger, None)),
            Err(Fault::Damaged(problem)) => Ok((Ledger::default(), Some(problem))),
            Err(Fault::Unusable(problem)) => Err(Refusal::Ledger(problem)),
        }
    }

    /// Gives the plan and, for each of its changes, what to write.
    pub(crate) fn plan_with(
        &self,
        request: &Request,
        ledger: &Ledger,
    ) -> Result<(Plan, Vec<Option<Write>>), Refusal> {
        let root = request.root.as_deref().map(|root| match muster_files::canonical(root) {
            Ok(real) if real.is_dir() => Ok(real),
            _ => Err(Refusal::NoSuchFolder(root.to_owned())),
        });
        let root = root.transpose()?;
        let (view, mut plan) = (self.view(root.as_deref()), Plan::default());
        view.check_tool(request.tool.as_deref())?;
        let mut files = by_file(view.jobs(request, &mut plan));
        for file in files.iter_mut().filter(|file| file.change.error.is_none()) {
            if let Err(cause) = view.draft(file, request, ledger) {
                file.change.refuse(Problem::new(&file.jobs[0].site.file, cause));
            }
        }
        view.warn(&mut files, request);
        let contents = files.iter().flat_map(|Planned { change, write, .. }| {
            let sides = write.iter().flat_map(|write| [&write.before, &write.after]);
            let sides = sides.map(|side| side.as_deref().unwrap_or(b"\0"));
            sides.chain([change.file.as_os_str().as_encoded_bytes()])
        });
        plan.fingerprint = digest(contents);
        plan.errors = view.take_problems();
        let writes;
        (plan.changes, writes) = files.into_iter().map(|file| (file.change, file.write)).unzip();
        Ok((plan, writes))
    }
}

impl Change {
    pub(crate) fn refuse(&mut self, problem: Problem) {
        (self.effect, self.error) = (Effect::Refused, Some(problem));
    }
}

fn by_file(jobs: Vec<Job<'_>>) -> Vec<Planned<'_>> {
    let mut files = Vec::<Planned<'_>>::new();
    for job in jobs {
        let resolved = resolve(&job.site.file);
        let real: PathBuf = resolved.clone().unwrap_or_else(|_| job.site.file.clone());
        let index = files.iter().position(|it| it.change.file == real).unwrap_or_else(|| {
            let change = Change {
                file: real,
                targets: Vec::new(),
                effect: if job.text.is_some() { Effect::Unchanged } else { Effect::NotFound },
                diff: String::new(),
                warnings: Vec::new(),
                error: None,
            };
            files.push(Planned { jobs: Vec::new(), change, write: None });
            files.len() - 1
        });
        let Planned { change, jobs, .. } = &mut files[index];
        // Where nothing can be, there is nothing to remove.
        if let (Err(cause), Some(_)) = (resolved, &job.text) {
            change.refuse(Problem::new(&job.site.file, cause));
        }
        let (adapter, name) = (job.adapter.id.clone(), job.adapter.name.clone());
        change.targets.push(TargetName { adapter, name, path: job.site.shown.clone() });
        jobs.push(job);
    }
    files
}

impl View<'_> {
    fn draft(
        &self,
        file: &mut Planned<'_>,
        request: &Request,
        ledger: &Ledger,
    ) -> Result<(), String> {
        let Planned { jobs, change, write } = file;
        self.check_agreement(jobs)?;
        let is_harmless = |real: &Path| {
            is_prose(real) && self.root.is_some_and(|root| is_ordinary_part(real, root))
        };
        if jobs.iter().any(|job| job.adapter.is_untrusted) && !is_harmless(&change.file) {
            let real = change.file.display();
            return Err(format!(
                "leads to {real}, which an untrusted project's adapter cannot write"
            ));
        }
        let before = match &*self.disk.get(&jobs[0].site.file) {
            Found::Missing => None,
            Found::Text(bytes) => Some(bytes.clone()),
            Found::Unusable { cause, .. } => return Err(cause.clone()),
        };
        let (bytes, entry) = (before.clone(), ledger.entry(&change.file));
        let mut draft = Draft { view: self, request, bytes, entry, replaces_foreign: false };
        let mut in_order: Vec<_> = jobs.iter().collect();
        if request.action == Action::Uninstall {
            // Each separator comes off the text that it was added to.
            in_order.reverse();
        }
        for job in in_order {
            let effect = draft.run(job)?;
            if let (Effect::Updated, Some(gap)) = (effect, &self.catalog.layers.gap) {
                return Err(format!("is left as it is, or it could lose instructions: {gap}"));
            }
            let is_first = matches!(change.effect, Effect::Unchanged | Effect::NotFound);
            if is_first || effect == Effect::FileDeleted {
                change.effect = effect;
            }
        }
        let Draft { bytes: after, entry, replaces_foreign, .. } = draft;
        if after == before {
            return Ok(());
        }
        if after.as_deref().and_then(foreign_encoding).is_some() {
            return Err("cannot take the text: a pack holds a NUL character".into());
        }
        if change.file.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err("is read-only".into());
        }
        let [old, new] = [&before, &after].map(|side| side.as_deref().unwrap_or_default());
        change.diff = diff(&jobs[0].site.shown, old, new);
        *write = Some(Write { before, after, entry, keeps_original: replaces_foreign });
        Ok(())
    }

    /// Tools that share a file, by name or through a link, have to want the same of it.
    fn check_agreement(&self, jobs: &[Job<'_>]) -> Result<(), String> {
        let text =
            |job: &Job<'_>| Some(whole_file(job.target, &job.text.as_ref()?.text).into_owned());
        let clash = |a: &Job<'_>, b: &Job<'_>| match (a.target.mode, b.target.mode) {
            _ if a.text.is_none() => false,
            (Mode::ReplaceSection, Mode::ReplaceSection) => {
                self.markers(a.target) == self.markers(b.target) && text(a) != text(b)
            }
            (one, other) => one != other || text(a) != text(b),
        };
        for (index, a) in jobs.iter().enumerate() {
            if let Some(b) = jobs[..index].iter().find(|b| clash(a, b)) {
                let [a, b] = [a, b].map(|job| format!("{} ({})", job.adapter.name, job.site.shown));
                return Err(format!("has a conflict: {b} and {a} share it and render differently"));
            }
        }
        Ok(())
    }
}
