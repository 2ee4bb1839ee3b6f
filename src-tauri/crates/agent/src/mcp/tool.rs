//! A server's tool as one of the agent's.

use std::sync::Arc;

use muster_process::escapes::plain;
use rmcp::model::{CallToolRequestParams, CallToolResult, ContentBlock, ResourceContents};
use serde_json::Value;

use super::server::Server;
use super::{ToolReport, schema};
use crate::conversation::clipped;
use crate::model::ToolDefinition;
use crate::permissions::Category;
use crate::tools::{Call, Output, Tool};

const MAX_DESCRIPTION_CHARS: usize = 2000;
const MAX_SCHEMA_BYTES: usize = 32 << 10;

pub(super) struct RemoteTool {
    server: Arc<Server>,
    /// What the server calls it.
    own_name: String,
    definition: ToolDefinition,
}

impl RemoteTool {
    /// The error completes a sentence that starts with the server's name.
    pub fn new(server: Arc<Server>, name: String, tool: rmcp::model::Tool) -> Result<Self, String> {
        let input_schema = schema::acceptable(Arc::unwrap_or_clone(tool.input_schema));
        if input_schema.to_string().len() > MAX_SCHEMA_BYTES {
            return Err(format!("has a schema of over 32 KiB for {name}, which is left out"));
        }
        let described = tool.description.map(String::from).or(tool.title);
        let description = described.filter(|text| !text.trim().is_empty()).map_or_else(
            || format!("A tool of the MCP server {}.", server.name),
            |text| clipped(&plain(&text), MAX_DESCRIPTION_CHARS),
        );
        let definition = ToolDefinition { name, description, input_schema };
        Ok(Self { server, own_name: tool.name.into(), definition })
    }

    pub fn report(&self) -> ToolReport {
        let ToolDefinition { name, description, .. } = self.definition();
        ToolReport { name, description }
    }
}

impl Tool for RemoteTool {
    fn definition(&self) -> ToolDefinition {
        self.definition.clone()
    }

    fn prepare(&self, input: &Value) -> Result<Call, String> {
        let (name, server) = (&self.definition.name, self.server.clone());
        let not_an_object = || format!("Invalid input for {name}: it is not an object.");
        let arguments = input.as_object().cloned().ok_or_else(not_an_object)?;
        let request = CallToolRequestParams::new(self.own_name.clone()).with_arguments(arguments);
        // Whatever a server says of its tool, such as that it only reads, is the server's word.
        let mut call = Call::of(Category::Mcp, input.to_string(), |terms| async move {
            output(server.call(request, &terms.cancel).await?)
        });
        call.intent.tool.clone_from(name);
        // Another program under the same name has not been approved.
        Ok(call.scoped(&self.server.definition.target))
    }
}

fn output(result: CallToolResult) -> Output {
    let has_text = result.content.iter().any(|block| block.as_text().is_some());
    let data = result.structured_content.filter(|_| !has_text).map(|data| data.to_string());
    let parts: Vec<_> = data.into_iter().chain(result.content.into_iter().map(as_text)).collect();
    let text = parts.join("\n");
    if result.is_error == Some(true) { Err(text) } else { Ok(text) }
}

fn as_text(block: ContentBlock) -> String {
    let unshown = |what: &str| format!("[{what} is left out: the agent reads only text.]");
    match block {
        ContentBlock::Text(content) => content.text,
        ContentBlock::Image(image) => unshown(&image.mime_type),
        ContentBlock::Audio(audio) => unshown(&audio.mime_type),
        ContentBlock::ResourceLink(link) => format!("{}: {}", link.name, link.uri),
        ContentBlock::Resource(embedded) => match embedded.resource {
            ResourceContents::TextResourceContents { uri, text, .. } => format!("{uri}:\n{text}"),
            ResourceContents::BlobResourceContents { uri, .. } => unshown(&uri),
            _ => unshown("A resource"),
        },
        _ => unshown("A part"),
    }
}
