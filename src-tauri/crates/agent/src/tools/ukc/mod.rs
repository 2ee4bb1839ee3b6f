//! The five `ukc_*` tools, which give the agent workers on Unikraft Cloud.

mod exec;
mod lease;

use std::sync::Arc;

pub(crate) use lease::Lease;
pub use lease::cloud_of;
use muster_remote::unikraft::{Cloud, Deletion, Listed, Wish};
use schemars::JsonSchema;
use serde::Deserialize;

use super::typed::{Entry, NoInput, filled, tool};
use super::{Call, Output, Terms};
use crate::Cancel;
use crate::permissions::Category;

const CONFINED: &str = "The agent is confined, and Unikraft Cloud lies outside its sandbox.";

struct Context {
    cloud: Arc<Cloud>,
    default_image: Option<String>,
    keeps: bool,
}

fn tools(context: &Arc<Context>) -> Vec<Entry> {
    let creating = "Start a Unikraft Cloud instance to run commands on. It starts empty, and costs money until it is deleted.";
    vec![
        tool("ukc_create", creating, context, create),
        tool("ukc_exec", "Run a shell command on an instance.", context, exec::prepare),
        tool("ukc_delete", "Delete an instance.", context, delete),
        tool("ukc_delete_all", "Delete every instance that ukc_list shows.", context, delete_all),
        tool("ukc_list", "List the instances that these tools have made.", context, list),
    ]
}

/// A call that leaves the machine, which a confined agent may not.
fn outside<Work>(
    category: Category,
    summary: String,
    work: impl FnOnce(Cancel) -> Work + Send + 'static,
) -> Call
where
    Work: Future<Output = Output> + Send + 'static,
{
    Call::of(category, summary, |Terms { cancel, is_confined }| async move {
        if is_confined { Err(CONFINED.into()) } else { work(cancel).await }
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Create {
    /// Lower-case letters, digits and dashes.
    name: String,
    /// One that runs a Muster worker. The user's default, if left out.
    image: Option<String>,
    memory_mb: Option<u32>,
}

fn create(context: Arc<Context>, input: Create) -> Result<Call, String> {
    let image = filled(input.image).or_else(|| context.default_image.clone());
    let image = image.ok_or("Give `image`, since the user has not set UKC_DEFAULT_AGENT_IMAGE.")?;
    let memory_mb = input.memory_mb.filter(|size| *size > 0);
    let memory = memory_mb.map(|size| format!(" with {size} MB")).unwrap_or_default();
    let scope = format!("start an instance of {image}{memory}");
    let summary = format!("{scope} on Unikraft Cloud, as {}", input.name);
    let wish = Wish::new(input.name, image, memory_mb)?;
    let call = outside(Category::System, summary, |cancel| async move {
        let made = context.cloud.create(&wish, &cancel).await?;
        let end = if context.keeps { "only on request" } else { "when this session ends" };
        Ok(format!("id: {}\nname: {}\nurl: {}\nIt is deleted {end}.", made.id, made.name, made.url))
    });
    Ok(call.scoped(scope))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Delete {
    instance_id: String,
}

/// A cancel does not stop it: half a deletion helps nobody.
fn delete(context: Arc<Context>, input: Delete) -> Result<Call, String> {
    let record = context.cloud.record(&input.instance_id)?;
    let summary = format!("delete the instance {}", record.name);
    let call = outside(Category::System, summary.clone(), |_| async move {
        report(context.cloud.delete_each(vec![record]).await)
    });
    Ok(call.scoped(summary))
}

fn delete_all(context: Arc<Context>, _: NoInput) -> Result<Call, String> {
    let records = context.cloud.records()?;
    let names: Vec<_> = records.iter().map(|record| record.name.as_str()).collect();
    let summary = format!("delete every recorded instance: [{}]", names.join(", "));
    Ok(outside(Category::Dangerous, summary, |_| async move {
        report(context.cloud.delete_each(records).await)
    }))
}

fn report(deletions: Vec<Deletion>) -> Output {
    let lines: Vec<_> = deletions.iter().map(Deletion::to_string).collect();
    match deletions.iter().all(|deletion| deletion.outcome.is_ok()) {
        _ if deletions.is_empty() => Ok("No instance is recorded.".into()),
        true => Ok(lines.join("\n")),
        false => Err(lines.join("\n")),
    }
}

fn list(context: Arc<Context>, _: NoInput) -> Result<Call, String> {
    Ok(Call::blocking(Category::Read, "list the recorded instances", move |_| {
        let line = |Listed { id, name, url, age, .. }| match id.is_empty() {
            true => format!("name: {name}, age: {age}, not confirmed by the cloud"),
            false => format!("id: {id}, name: {name}, url: {url}, age: {age}"),
        };
        let lines: Vec<_> = context.cloud.list()?.into_iter().map(line).collect();
        Ok(if lines.is_empty() { "No instance is recorded.".into() } else { lines.join("\n") })
    }))
}
