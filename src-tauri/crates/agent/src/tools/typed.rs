//! Making a tool of a function: its input type gives the schema, and checks what the model sent.

use std::sync::Arc;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{Call, Intent, Output, Terms, Tool};
use crate::Cancel;
use crate::model::ToolDefinition;
use crate::permissions::Category;

pub const CANCELLED: &str = "The call was cancelled.";

/// A tool with its name at hand, so that no schema is made until one is asked for.
#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    pub description: String,
    pub tool: Arc<dyn Tool>,
}

impl Entry {
    pub fn of(tool: Arc<dyn Tool>) -> Self {
        let ToolDefinition { name, description, .. } = tool.definition();
        Self { name, description, tool }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NoInput {}

/// `context` is what the tool works on, such as the project's folder.
pub(super) fn tool<Context, Input>(
    name: &'static str,
    description: &'static str,
    context: &Arc<Context>,
    prepare: fn(Arc<Context>, Input) -> Result<Call, String>,
) -> Entry
where
    Context: Send + Sync + 'static,
    Input: DeserializeOwned + JsonSchema + 'static,
{
    let tool = Arc::new(Typed { name, description, context: context.clone(), prepare });
    Entry { name: name.into(), description: description.into(), tool }
}

struct Typed<Context, Input> {
    name: &'static str,
    description: &'static str,
    context: Arc<Context>,
    prepare: fn(Arc<Context>, Input) -> Result<Call, String>,
}

impl<Context: Send + Sync, Input: DeserializeOwned + JsonSchema> Tool for Typed<Context, Input> {
    fn definition(&self) -> ToolDefinition {
        let (name, description) = (self.name.into(), self.description.into());
        ToolDefinition { name, description, input_schema: schema::<Input>() }
    }

    fn prepare(&self, input: &Value) -> Result<Call, String> {
        let mut call = (self.prepare)(self.context.clone(), parse(self.name, input)?)?;
        call.intent.tool = self.name.into();
        Ok(call)
    }
}

/// The error tells the model what `tool` takes.
pub fn parse<Input: DeserializeOwned + JsonSchema>(
    tool: &str,
    input: &Value,
) -> Result<Input, String> {
    let invalid = |cause: String| explain(tool, &schema::<Input>(), input, cause);
    let mut fields =
        input.as_object().cloned().ok_or_else(|| invalid("it is not an object".into()))?;
    // Models often send null for what they mean to leave out.
    fields.retain(|_, value| !value.is_null());
    serde_json::from_value(fields.into()).map_err(|error| invalid(error.to_string()))
}

/// In the plainest form, which small models and the grammars of local servers can follow.
pub fn schema<Input: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut full = settings.into_generator().into_root_schema_for::<Input>().to_value();
    let mut properties = match full["properties"].take() {
        Value::Object(properties) => properties,
        _ => Map::new(),
    };
    for property in properties.values_mut().filter_map(Value::as_object_mut) {
        property.retain(|key, _| key != "format" && key != "default");
        // An optional field is typed as itself or null, in that order.
        if let Some(kind) = property.get("type").and_then(|kinds| kinds.get(0)).cloned() {
            property.insert("type".into(), kind);
        }
    }
    let mut schema = json!({"type": "object", "properties": properties});
    if full["required"].is_array() {
        schema["required"] = full["required"].take();
    }
    schema["additionalProperties"] = false.into();
    schema
}

/// Names the field at fault, which serde does not for a wrong type, and lists what the tool takes.
fn explain(tool: &str, schema: &Value, input: &Value, mut cause: String) -> String {
    let mut fields = Vec::new();
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        let (kind, given) = (property["type"].as_str().unwrap_or("value"), &input[name]);
        let fits = match kind {
            "string" => given.is_string(),
            "integer" => given.is_u64(),
            "boolean" => given.is_boolean(),
            "array" => given.as_array().is_some_and(|all| all.iter().all(Value::is_string)),
            _ => true,
        };
        let kind = match kind {
            "integer" => "whole number",
            "array" => "list of strings",
            other => other,
        };
        if !fits && !given.is_null() {
            cause = format!("`{name}` must be a {kind}");
        }
        let is_required =
            schema["required"].as_array().is_some_and(|all| all.contains(&json!(name)));
        fields.push(format!("{name} ({kind}{})", if is_required { ", required" } else { "" }));
    }
    let takes = if fields.is_empty() { "no fields".into() } else { fields.join(", ") };
    format!("Invalid input for {tool}: {cause}. It takes {takes}.")
}

impl Call {
    pub(crate) fn of<Work>(
        category: Category,
        summary: impl Into<String>,
        run: impl FnOnce(Terms) -> Work + Send + 'static,
    ) -> Self
    where
        Work: Future<Output = Output> + Send + 'static,
    {
        let (tool, scope) = (String::new(), String::new());
        let intent = Intent { tool, category, summary: summary.into(), scope, change: None };
        Self { intent, run: Box::new(|terms| Box::pin(run(terms))) }
    }

    /// The work is waited for even when cancelled, so that its result says what was written.
    pub(super) fn blocking(
        category: Category,
        summary: impl Into<String>,
        work: impl FnOnce(&Cancel) -> Output + Send + 'static,
    ) -> Self {
        Self::of(category, summary, |terms| off_thread(move || work(&terms.cancel)))
    }

    pub(crate) fn scoped(mut self, scope: impl Into<String>) -> Self {
        self.intent.scope = scope.into();
        self
    }
}

pub(super) async fn off_thread(work: impl FnOnce() -> Output + Send + 'static) -> Output {
    tokio::task::spawn_blocking(work).await.map_err(|error| format!("The tool failed: {error}"))?
}

pub(super) fn heed(cancel: &Cancel) -> Result<(), String> {
    if cancel.is_cancelled() { Err(CANCELLED.into()) } else { Ok(()) }
}

/// Models often send an empty string for what they mean to leave out.
pub fn filled(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}
