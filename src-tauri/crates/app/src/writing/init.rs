//! Starting a workspace in a folder that has none.

use std::path::Path;

use muster_files::read_file;
use muster_saipen::plan::Setup;

use crate::{App, Code, Navigation, Result, View, WriteOptions, WriteResult};

const DEFAULT_AGENT: &str = "saipen";

impl App {
    /// With `SAIPEN_HOME` set, the new workspace is bound to that install.
    pub fn init(
        &self,
        folder: &Path,
        agent: Option<&str>,
        options: WriteOptions,
    ) -> Result<WriteResult> {
        let root = self.existing_folder(folder)?;
        let home = self
            .surroundings()
            .variable("SAIPEN_HOME")
            .and_then(|home| muster_files::canonical(home.as_ref()).ok());
        let style_contract = home.as_deref().and_then(style_marker);
        let saipen_home = home
            .filter(|_| style_contract.is_some())
            .map(|home| home.to_string_lossy().into_owned());
        let setup = Setup {
            agent: agent.unwrap_or(DEFAULT_AGENT).trim().into(),
            saipen_home: saipen_home.unwrap_or_default(),
            style_contract,
        };
        let owner = muster_fleet::locate(&root).filter(|owner| *owner != root);
        Ok(self.with_writer(&root, options, |writer| match owner {
            Some(owner) => Err(Code::AlreadyInitialized.because(format!(
                "{} already belongs to the project at {}.",
                root.display(),
                owner.display()
            ))),
            None => writer.init(&setup),
        }))
    }

    /// The same from the window, which then lists and selects the new project.
    pub fn init_project(&self, folder: &Path) -> Result<WriteResult> {
        let result = self.init(folder, None, WriteOptions::default())?;
        if result.ok {
            let root = self.existing_folder(folder)?;
            self.add_roots(std::slice::from_ref(&root))?;
            self.navigate(Navigation { view: View::Projects, root: Some(root), run: None });
        }
        Ok(result)
    }
}

/// The first `ded-<8 hex>` in the install's style guide.
fn style_marker(home: &Path) -> Option<String> {
    let guide = ["saipen/STYLE.md", "STYLE.md"]
        .iter()
        .find_map(|path| read_file(&home.join(path)).ok())?
        .text;
    let mut candidates =
        guide.match_indices("ded-").filter_map(|(start, _)| guide.get(start..start + 12));
    candidates
        .find(|marker| marker.bytes().skip(4).all(|byte| byte.is_ascii_hexdigit()))
        .map(str::to_owned)
}
