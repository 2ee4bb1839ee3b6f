//! Which targets a request is about, and the text for each.

use std::sync::Arc;

use super::Job;
use crate::adapter::{Adapter, Kind, Mode, Target};
use crate::render::{Recipe, Rendered};
use crate::scanner::View;
use crate::site::Place;
use crate::{Action, Export, Plan, Request, Stats, Verbosity};

impl View<'_> {
    /// Also fills in the plan's stats, exports and general warnings.
    pub(super) fn jobs(&self, request: &Request, plan: &mut Plan) -> Vec<Job<'_>> {
        let tool = request.tool.as_deref();
        let is_chosen = |adapter: &Adapter| match (tool, request.action) {
            (Some(id), _) => adapter.id == id,
            (None, Action::Inject) => self.detects(adapter),
            (None, _) => true,
        };
        let mut jobs = Vec::new();
        for (adapter, target) in self.targets(None).filter(|(adapter, _)| is_chosen(adapter)) {
            let Some(site) = self.site_or_report(adapter, target) else { continue };
            if request.action == Action::Uninstall {
                jobs.extend(self.removals(adapter, target, site, request, plan));
                continue;
            }
            let mut verbosity = request.verbosity;
            if request.action == Action::Update {
                let found = self.disk.get(&site.file);
                let Some(bytes) = found.bytes() else { continue };
                let is_migrated = request.migrate && self.old_block(target, bytes).is_some();
                if self.own(target, bytes) == Ok(None) && !is_migrated {
                    continue;
                }
                verbosity = verbosity.or_else(|| Verbosity::chosen_in(bytes));
            }
            let Some(text) = self.text_for(adapter, verbosity, plan) else { continue };
            if adapter.kind == Kind::FileExport {
                plan.exports.push(export(adapter, None));
            }
            jobs.push(Job { adapter, target, site, text: Some(text) });
        }
        if self.root.is_none() && request.action == Action::Inject {
            let clipboards = self.catalog.adapters().filter(|it| it.kind == Kind::ClipboardExport);
            for adapter in clipboards.filter(|adapter| is_chosen(adapter)) {
                let text = self.text_for(adapter, request.verbosity, plan);
                plan.exports.extend(text.map(|it| export(adapter, Some(it.text.clone()))));
            }
        }
        jobs
    }

    fn text_for(
        &self,
        adapter: &Adapter,
        verbosity: Option<Verbosity>,
        plan: &mut Plan,
    ) -> Option<Arc<Rendered>> {
        let recipe @ Recipe { budget, verbosity, format, .. } = Recipe::new(adapter, verbosity);
        let rendered = self.catalog.text(recipe);
        if plan.stats.last().is_some_and(|last| last.adapter == adapter.id) {
            return rendered;
        }
        if rendered.is_none() {
            let details = [("tool", adapter.name.as_str()), ("budget", &budget.to_string())];
            plan.warnings.push(self.scanner.say("inject-no-pack", &details));
        }
        plan.stats.push(Stats {
            adapter: adapter.id.clone(),
            packs: rendered.as_ref().map(|it| it.packs.clone()).unwrap_or_default(),
            bytes: rendered.as_ref().map_or(0, |it| it.text.len()),
            trimmed: rendered.as_ref().is_none_or(|it| it.is_trimmed),
            budget,
            verbosity,
            format,
        });
        rendered
    }

    /// The tool's file, and any that it used before another took over and no other tool reads.
    fn removals<'a>(
        &'a self,
        adapter: &'a Adapter,
        target: &'a Target,
        site: Place,
        request: &Request,
        plan: &mut Plan,
    ) -> Vec<Job<'a>> {
        if target.mode == Mode::Append {
            plan.warnings.push(self.scanner.say("inject-append-left", &[("path", &site.shown)]));
            return Vec::new();
        }
        let is_left_behind = |place: &Place| {
            let found = self.disk.get(&place.file);
            let holds_ours = |bytes| {
                self.own(target, bytes) != Ok(None)
                    || request.migrate && self.old_block(target, bytes).is_some()
            };
            found.bytes().is_some_and(holds_ours)
                && self.sites(None).all(|it| it.2.file != place.file)
        };
        let others = target.candidates().filter(|_| target.use_existing);
        let others = others.filter_map(|name| self.place(adapter, name)).filter(is_left_behind);
        let sites = std::iter::once(site).chain(others);
        sites.map(|site| Job { adapter, target, site, text: None }).collect()
    }
}

fn export(adapter: &Adapter, text: Option<String>) -> Export {
    Export { adapter: adapter.id.clone(), instructions: adapter.instructions.trim().into(), text }
}
