//! `hook message`. Its columns and labels are those of `ctx`, and so are not translated.

use muster_app::hooks::HookTemplate;
use muster_app::{App, Result};
use serde_json::json;

use crate::arguments::{HookMessage, MessageName};
use crate::commands::write::current_folder;
use crate::output::{Output, STRONG, paint, printable};

pub fn message(app: &App, command: HookMessage, dry_run: bool, output: &mut Output) -> Result<()> {
    let root = app.hook_root(&current_folder()?)?;
    let report = |code: &str, sentence: &str, found: &HookTemplate, output: &mut Output| {
        let (path, is_changed) = (found.path.to_string_lossy(), code != "UNCHANGED");
        let arguments = [("path", path.to_string().into()), ("dry", dry_run.to_string().into())];
        let message = app.strings().format(sentence, &arguments);
        let result = json!({
            "ok": true, "code": code, "message": message, "dry_run": dry_run, "path": path,
            "changed_files": Vec::from_iter(is_changed.then_some(&path)),
            "template_vars": found.message.template_vars,
        });
        output.result(&result, |output| output.line(printable(&message)));
    };
    match command {
        HookMessage::List => {
            let messages = app.hook_messages(&root);
            output.result(&messages, |output| {
                output.line(paint(STRONG, &row("Hook", "Variant", "Category", "Override")));
                for it in &messages {
                    let own = if it.has_override { "override" } else { "" };
                    output.line(row(it.hook, it.variant, it.category, own));
                    it.problem.iter().for_each(|problem| output.warning(problem));
                }
            });
        }
        HookMessage::Show { name: MessageName { hook, variant }, preview } => {
            let found = app.hook_template(&root, &hook, &variant)?;
            let text = found.own.as_deref().unwrap_or(found.default);
            let rendered = app.preview_hook_message(&root, &hook, &variant, text)?;
            let mut result = json!(found.message);
            result["source"] = if found.own.is_some() { "override" } else { "default" }.into();
            result["path"] = found.path.to_string_lossy().into();
            (result["template"], result["preview"]) = (text.into(), rendered.text.as_str().into());
            output.result(&result, |output| match preview {
                true => output.verbatim(&rendered.text),
                false => show(&found, text, output),
            });
            found.message.problem.iter().for_each(|problem| output.warning(problem));
            for name in rendered.unknown_variables {
                output.warning(
                    &app.strings().format("hooks-unknown-variable", &[("name", name.into())]),
                );
            }
        }
        HookMessage::Edit(MessageName { hook, variant }) => {
            let created = app.create_hook_override(&root, &hook, &variant, dry_run)?;
            report("OVERRIDE_CREATED", "cli-hook-override-created", &created, output);
            if !output.wants_json() {
                output.line(&created.variables);
            }
        }
        HookMessage::Reset(MessageName { hook, variant }) => {
            let was = app.reset_hook_message(&root, &hook, &variant, dry_run)?;
            match was.message.has_override {
                true => report("OVERRIDE_REMOVED", "cli-hook-override-removed", &was, output),
                false => report("UNCHANGED", "cli-hook-no-override", &was, output),
            }
        }
    }
    Ok(())
}

fn row(hook: &str, variant: &str, category: &str, own: &str) -> String {
    format!("{hook:<24} {variant:<20} {category:<16} {own}")
}

fn show(found: &HookTemplate, text: &str, output: &mut Output) {
    output.line(match found.own {
        Some(_) => format!("Source: user override ({})", printable(&found.path.to_string_lossy())),
        None => "Source: embedded default".to_owned(),
    });
    output.line(&found.variables);
    output.line("");
    output.verbatim(text);
}
