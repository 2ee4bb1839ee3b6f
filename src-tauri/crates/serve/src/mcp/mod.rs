//! The fleet and the journaled writer, for any agent, over the Model Context Protocol.

mod answer;
mod desk;
mod fleet;
mod project;
mod tools;
mod transport;
mod writes;

use std::sync::Arc;

use desk::Desk;
use muster_agent::Cancel;
use muster_app::App;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use tokio::sync::{Mutex, Semaphore};
use tools::Tool;

const INSTRUCTIONS: &str = include_str!("instructions.md");
/// Each may scan the disk.
const READS_AT_ONCE: usize = 4;

pub struct Options {
    /// No tool that writes is offered.
    pub is_read_only: bool,
}

struct Server {
    desk: Arc<Desk>,
    tools: Vec<Arc<Tool>>,
    /// Writes take turns in the order that they were asked for.
    writing: Mutex<()>,
    reading: Arc<Semaphore>,
}

/// Serves stdin and stdout until stdin ends or `stop` is cancelled.
pub async fn serve(app: App, options: Options, stop: Cancel) {
    let offered = tools::all().into_iter().filter(|tool| !options.is_read_only || !tool.writes());
    let server = Server {
        desk: Arc::new(Desk::new(app)),
        tools: offered.map(Arc::new).collect(),
        writing: Mutex::default(),
        reading: Arc::new(Semaphore::new(READS_AT_ONCE)),
    };
    // This fails only if the client leaves before it has said who it is.
    if let Ok(service) = server.serve_with_ct(transport::Stdio::open(), stop).await {
        service.waiting().await.ok();
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let muster = Implementation::new("muster", env!("CARGO_PKG_VERSION")).with_title("Muster");
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(muster)
            .with_instructions(INSTRUCTIONS.trim_end())
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools.iter().map(|tool| tool.listed()).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(tool) = self.tools.iter().find(|tool| tool.name == request.name).cloned() else {
            let message = format!("There is no tool named {:.100}.", request.name);
            return Err(ErrorData::invalid_params(self.desk.keys.redact(&message), None));
        };
        let (desk, cancel, writes) = (self.desk.clone(), context.ct, tool.writes());
        let arguments = request.arguments.unwrap_or_default();
        let work = move || answer::result(tool.call(&desk, arguments), &desk.keys);
        let done = if writes {
            // A write that has begun is finished. One that still waits for its turn is dropped.
            let _turn = cancel.run_until_cancelled(self.writing.lock()).await;
            match cancel.is_cancelled() {
                true => None,
                false => Some(tokio::task::spawn_blocking(work).await),
            }
        } else {
            let read = async {
                let turn = self.reading.clone().acquire_owned().await;
                tokio::task::spawn_blocking(move || (work(), turn).0).await
            };
            cancel.run_until_cancelled(read).await
        };
        let failed = |message: &'static str| ErrorData::internal_error(message, None);
        let result = done.ok_or_else(|| failed("The call was cancelled."))?;
        result.map(Into::into).map_err(|_| failed("Muster has a bug; its stderr says where."))
    }
}
