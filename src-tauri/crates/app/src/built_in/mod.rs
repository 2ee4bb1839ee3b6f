//! Opening Muster's own agent with Muster's settings and its journaled writer.

mod model_setup;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use muster_agent::config::{Chosen, Config, Confinement, Flags};
use muster_agent::tools::{Output, ProjectWriter};
use muster_agent::{Agent, Beginning, Failure, FailureKind, Host};
use muster_git::Checkout;

pub use model_setup::{ModelAnswer, ModelSetup};

use crate::{App, Operation, WriteOptions};

/// Where a folder's repository stands. What there is none of is `None`.
#[derive(Clone, Debug, Default)]
pub struct GitPosition {
    pub branch: Option<String>,
    pub commit: Option<String>,
}

impl App {
    /// `folder` need not be a SAIPEN project.
    pub fn agent_host(&self, folder: &Path) -> Result<Host, Failure> {
        let surroundings = self.surroundings();
        let root = muster_files::canonical(folder).map_err(|error| {
            FailureKind::Usage.because(format!("{} cannot be opened: {error}", folder.display()))
        })?;
        Ok(Host {
            root,
            home: surroundings.home.clone(),
            data_dir: surroundings.data_dir.clone(),
            variables: surroundings.variables.clone(),
            clock: surroundings.clock.clone(),
        })
    }

    pub fn agent_choices(&self, root: &Path) -> Chosen {
        let settings = self.settings();
        Chosen {
            is_trusted: settings.trusts(root),
            provider: settings.agent_provider,
            base_url: settings.agent_base_url,
            model: settings.agent_model,
        }
    }

    pub(crate) fn has_a_model(&self) -> bool {
        let found = self.model_server();
        found.is_ok_and(|(host, _, server)| {
            !server.is_hosted() || server.has_key_in_environment(&host)
        })
    }

    pub fn agent_config(&self, host: &Host, flags: &Flags) -> Result<Config, Failure> {
        Ok(Config::load(host, &self.agent_choices(&host.root), flags)?)
    }

    pub fn open_agent(
        &self,
        host: Host,
        flags: &Flags,
        beginning: Beginning,
    ) -> Result<Agent, Failure> {
        let config = self.agent_config(&host, flags)?;
        let writer = Journaled { app: self.clone(), root: host.root.clone() };
        let (app, root) = (self.clone(), host.root.clone());
        let agent = Agent::open(host, config, Arc::new(writer), beginning)?;
        Ok(agent.with_nudges(move || app.built_in_instructions(&root)))
    }

    /// For a checkout that other people wrote, with nobody to ask.
    pub fn open_confined_agent(&self, host: Host, terms: Confinement) -> Result<Agent, Failure> {
        let config = Config::confined(&host, &self.agent_choices(&host.root), terms)?;
        let writer = Journaled { app: self.clone(), root: host.root.clone() };
        Agent::open(host, config, Arc::new(writer), Beginning::New)
    }
}

impl GitPosition {
    pub fn of(root: &Path) -> Self {
        let Ok(Some(checkout)) = Checkout::open(root) else { return Self::default() };
        let branch = checkout.branch().ok().filter(|_| !checkout.is_detached());
        Self { branch, commit: checkout.head().ok().flatten() }
    }
}

struct Journaled {
    app: App,
    root: PathBuf,
}

impl ProjectWriter for Journaled {
    fn perform(&self, operation: &Operation) -> Output {
        let written = self.app.perform_in(&self.root, operation, WriteOptions::default());
        let written = written.map_err(|error| error.message)?;
        let told =
            [written.message].into_iter().chain(written.notes).collect::<Vec<_>>().join("\n");
        if written.ok { Ok(told) } else { Err(told) }
    }
}
