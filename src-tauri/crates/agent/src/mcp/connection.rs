//! One session with a server, over either transport. An error is a clause about the server.

use std::error::Error;
use std::time::Duration;

use rmcp::model::{
    CallToolRequest, CallToolRequestParams, CallToolResult, CancelledNotificationParam,
    ClientCapabilities, ClientConfig, ClientRequest, Implementation, ProtocolVersion, ServerResult,
    Tool,
};
use rmcp::service::{ClientInitializeError, PeerRequestOptions, RunningService};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use rmcp::{RoleClient, ServiceError, serve_client};
use tokio::time::timeout;

use super::definition::{Definition, Reach};
use super::process::Process;
use crate::Cancel;
use crate::tools::CANCELLED;

const MAX_MESSAGE_BYTES: usize = 32 << 20;
const MAX_PAGES: usize = 50;
/// However much progress it reports.
const LONGEST_CALL: Duration = Duration::from_secs(3600);
/// For a last message to a server that may have stopped listening.
const PARTING: Duration = Duration::from_secs(5);
const UNAUTHORIZED: &str =
    "it refused the credentials. Muster does not sign in with OAuth; put a token in `headers`";

type Service = RunningService<RoleClient, ClientConfig>;

pub(super) struct Connection {
    service: Service,
    process: Option<Process>,
}

pub(super) enum CallFault {
    /// For the model alone. The server is as well as it was.
    Refused(String),
    /// The user should hear of this.
    Trouble(String),
}

impl Connection {
    pub async fn open(definition: &Definition) -> Result<Self, String> {
        let muster = Implementation::new("muster", env!("CARGO_PKG_VERSION"));
        let client = ClientConfig::new(ClientCapabilities::default(), muster)
            .with_protocol_version(ProtocolVersion::LATEST_WITH_INITIALIZE);
        let patience = definition.startup_timeout;
        let (opened, process) = match &definition.reach {
            Reach::Process(launch) => {
                let (process, output, input) =
                    Process::start(launch).map_err(|error| error.to_string())?;
                let transport = AsyncRwTransport::<RoleClient, _, _>::new(output, input)
                    .with_max_line_length(MAX_MESSAGE_BYTES);
                (timeout(patience, serve_client(client, transport)).await, Some(process))
            }
            Reach::Http { url, headers } => {
                let http = muster_net::http_client(url).build().map_err(|error| cause(&error))?;
                let config = StreamableHttpClientTransportConfig::with_uri(url.as_str())
                    .custom_headers(headers.iter().cloned().collect())
                    .max_sse_event_size(MAX_MESSAGE_BYTES)
                    .max_json_response_size(MAX_MESSAGE_BYTES);
                let transport = StreamableHttpClientTransport::with_client(http, config);
                (timeout(patience, serve_client(client, transport)).await, None)
            }
        };
        use ClientInitializeError::{ConnectionClosed, TransportError};
        match (opened, process) {
            (Ok(Ok(service)), process) => Ok(Self { service, process }),
            (Err(_), process) => {
                Err(silent(patience) + &process.map(|process| process.said()).unwrap_or_default())
            }
            (Ok(Err(ConnectionClosed(_) | TransportError { .. })), Some(process)) => {
                Err(format!("it {}", process.last_words().await))
            }
            (Ok(Err(error)), _) if error.is_authorization_required() => Err(UNAUTHORIZED.into()),
            (Ok(Err(TransportError { error, .. })), _) => Err(cause(&*error.error)),
            (Ok(Err(error)), _) => Err(format!("it does not speak MCP as expected: {error}")),
        }
    }

    pub fn is_lost(&self) -> bool {
        self.service.is_transport_closed()
    }

    pub async fn list_tools(&self, patience: Duration) -> Result<Vec<Tool>, String> {
        if self.service.peer_info().is_some_and(|server| server.capabilities.tools.is_none()) {
            return Ok(Vec::new());
        }
        match timeout(patience, self.service.list_all_tools_with_max_pages(MAX_PAGES)).await {
            Ok(Ok(tools)) => Ok(tools.items),
            Ok(Err(error)) => Err(self.explain(error).await),
            Err(_) => Err(silent(patience)),
        }
    }

    /// The server is told when the call is cancelled or runs out of time.
    pub async fn call(
        &self,
        call: CallToolRequestParams,
        patience: Duration,
        cancel: &Cancel,
    ) -> Result<CallToolResult, CallFault> {
        let options = PeerRequestOptions::with_timeout(patience)
            .reset_timeout_on_progress()
            .with_max_total_timeout(LONGEST_CALL.max(patience));
        let request = ClientRequest::CallToolRequest(CallToolRequest::new(call));
        let answer = match self.service.send_cancellable_request(request, options).await {
            Ok(request) => {
                let notice = CancelledNotificationParam::new(Some(request.id.clone()), None);
                let Some(answer) = cancel.run_until_cancelled(request.await_response()).await
                else {
                    timeout(PARTING, self.service.notify_cancelled(notice)).await.ok();
                    return Err(CallFault::Refused(CANCELLED.into()));
                };
                answer
            }
            Err(error) => Err(error),
        };
        match answer {
            Ok(ServerResult::CallToolResult(result)) => Ok(result),
            Ok(_) => Err(CallFault::Trouble("it answered with no tool's result".into())),
            Err(ServiceError::McpError(error)) => Err(CallFault::Refused(error.message.into())),
            Err(error) => Err(CallFault::Trouble(self.explain(error).await)),
        }
    }

    pub async fn close(mut self) {
        self.service.close_with_timeout(PARTING).await.ok();
        if let Some(process) = self.process {
            process.end().await;
        }
    }

    async fn explain(&self, error: ServiceError) -> String {
        match (error, &self.process) {
            (ServiceError::Timeout { timeout }, _) => silent(timeout),
            (ServiceError::ResponseTooLarge { .. }, _) => "its answer is larger than 32 MiB".into(),
            (ServiceError::TransportClosed | ServiceError::TransportSend(_), Some(process)) => {
                format!("it {}", process.last_words().await)
            }
            (error, _) if error.is_authorization_required() => UNAUTHORIZED.into(),
            (ServiceError::TransportSend(error), _) => cause(&*error.error),
            (error, _) => error.to_string(),
        }
    }
}

fn silent(patience: Duration) -> String {
    format!("it did not answer within {} s", patience.as_secs())
}

/// The innermost error, which is the one that says something.
fn cause(error: &(dyn Error + 'static)) -> String {
    use rmcp::transport::streamable_http_client::StreamableHttpError;
    match (error.downcast_ref::<StreamableHttpError<reqwest::Error>>(), error.source()) {
        (Some(StreamableHttpError::Client(inner)), _) => cause(inner),
        (_, Some(source)) => cause(source),
        _ => format!("the request failed: {error}"),
    }
}
