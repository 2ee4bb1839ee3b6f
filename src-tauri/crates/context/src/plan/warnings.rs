//! What the user should know before a plan is carried out.

use std::path::Path;

use super::Planned;
use crate::adapter::{Adapter, Target, is_prose};
use crate::detect::is_relative;
use crate::disk::resolve;
use crate::loading::Block;
use crate::markers::{Section, text_start};
use crate::scanner::View;
use crate::site::Place;
use crate::source::is_ordinary_part;
use crate::{Action, Effect, Reason, Request, Warning, WarningCode};

impl View<'_> {
    /// Afterwards the view shows the files as the plan would leave them.
    pub(super) fn warn(&self, files: &mut [Planned<'_>], request: &Request) {
        let read_before: Vec<_> = (self.targets(None))
            .map(|(adapter, target)| (adapter, target, self.users_rules(adapter, target)))
            .collect();
        for file in files.iter_mut().filter(|file| file.write.is_some()) {
            self.warn_of_the_write(file);
            if request.action == Action::Uninstall {
                self.warn_of_sharing(file);
            }
        }
        for Planned { jobs, write, .. } in files.iter() {
            let Some(write) = write else { continue };
            jobs.iter().for_each(|job| self.disk.pretend(&job.site.file, write.after.clone()));
        }
        for (adapter, target, rules) in read_before {
            let in_use = self.in_use(adapter, target);
            let is_cause = |file: &&mut Planned<'_>| {
                file.change.effect == Effect::FileCreated
                    && file.jobs.iter().any(|job| in_use.iter().any(|it| it.file == job.site.file))
            };
            let Some(hidden) = rules.iter().find(|place| !in_use.contains(place)) else { continue };
            let Some(file) = files.iter_mut().find(is_cause) else { continue };
            let details = [("tool", adapter.name.as_str()), ("other", &hidden.shown)];
            // For a tool that is not on this machine, the warning is about the user's colleagues.
            let needs_consent = self.detects(adapter);
            self.add(file, WarningCode::HidesRules, needs_consent, "inject-hides", &details);
        }
        for file in files.iter_mut().filter(|file| file.change.error.is_none()) {
            self.warn_of_the_result(file);
        }
    }

    /// The files that the tool reads now and that hold more than our block.
    fn users_rules(&self, adapter: &Adapter, target: &Target) -> Vec<Place> {
        let mut places = self.in_use(adapter, target);
        places.retain(|place| {
            let found = self.disk.get(&place.file);
            let Some(bytes) = found.bytes() else { return true };
            let parts = match self.markers(target).find(bytes) {
                Section::Found(span) => {
                    [text_start(bytes)..span.outer.start, span.outer.end..bytes.len()]
                }
                _ => [text_start(bytes)..bytes.len(), 0..0],
            };
            parts.into_iter().any(|part| !bytes[part].trim_ascii().is_empty())
        });
        places
    }

    fn warn_of_the_write(&self, file: &mut Planned<'_>) {
        let real = file.change.file.clone();
        let is_meant_inside = file.jobs.iter().any(|job| is_relative(&job.target.path));
        let is_renamed = file.jobs.iter().any(|job| job.site.file.file_name() != real.file_name());
        // A link to a script or a build file would have the project's own pack run as code.
        let is_redirected = |root: &Path| {
            !is_ordinary_part(&real, root) || is_renamed && !self.holds_instructions(&real)
        };
        if is_meant_inside && self.root.is_some_and(is_redirected) {
            let real = real.to_string_lossy();
            self.add(file, WarningCode::LeavesProject, true, "inject-leaves", &[("other", &real)]);
        }
        if file.write.as_ref().is_some_and(|write| write.keeps_original) {
            self.add(file, WarningCode::ReplacesFile, true, "inject-replaces", &[]);
        }
        #[cfg(unix)]
        if real.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::nlink(&it) > 1) {
            self.add(file, WarningCode::SplitsHardLink, true, "inject-hard-link", &[]);
        }
    }

    fn holds_instructions(&self, real: &Path) -> bool {
        let known = self.targets(None).filter(|(adapter, _)| !adapter.is_untrusted);
        is_prose(real)
            || known.flat_map(|(_, target)| target.candidates()).any(|name| real.ends_with(name))
    }

    fn warn_of_sharing(&self, file: &mut Planned<'_>) {
        for (adapter, _, site) in self.sites(None) {
            let is_named = file.jobs.iter().any(|job| job.adapter.id == adapter.id);
            let is_tool = adapter
                .detect
                .iter()
                .any(|hint| hint.path.as_deref().is_none_or(|it| !is_relative(it)));
            if !is_named
                && is_tool
                && resolve(&site.file).as_ref() == Ok(&file.change.file)
                && self.detects(adapter)
            {
                self.add(
                    file,
                    WarningCode::Shared,
                    false,
                    "inject-shared",
                    &[("tool", &adapter.name)],
                );
            }
        }
    }

    fn warn_of_the_result(&self, file: &mut Planned<'_>) {
        for job in &file.jobs {
            let (adapter, target, site) = (job.adapter, job.target, &job.site);
            let found = self.disk.get(&site.file);
            let Some(bytes) = found.bytes() else { continue };
            let old = self.old_block(target, bytes).map(|(prefix, _)| {
                let details = [("file", site.shown.as_str()), ("prefix", &prefix)];
                (WarningCode::OldPrefix, self.scanner.say("inject-old-prefix", &details))
            });
            let own = self.own(target, bytes).ok().flatten().filter(|_| job.text.is_some());
            let obstacle =
                own.and_then(|own| self.obstacle(&Block { adapter, target, site, bytes, own }));
            let obstacle = obstacle.map(|it| match it.reason {
                Reason::PastLimit => (WarningCode::PastLimit, it.explanation),
                _ => (WarningCode::NotLoaded, it.explanation),
            });
            for (code, message) in old.into_iter().chain(obstacle) {
                let warning = Warning { code, message, needs_consent: false };
                if !file.change.warnings.contains(&warning) {
                    file.change.warnings.push(warning);
                }
            }
        }
    }

    fn add(
        &self,
        file: &mut Planned<'_>,
        code: WarningCode,
        needs_consent: bool,
        id: &str,
        details: &[(&str, &str)],
    ) {
        let subject = [("file", file.jobs[0].site.shown.as_str())];
        let message = self.scanner.say(id, &[&subject, details].concat());
        file.change.warnings.push(Warning { code, message, needs_consent });
    }
}
