//! Giving the model the tools of the MCP servers.

use super::emitter::Emitter;
use crate::conversation::Conversation;
use crate::mcp::{ServerReport, is_mcp_tool};
use crate::{Agent, Cancel, Failure, FailureKind};

impl Agent {
    /// Starts the servers before the first request that this process makes.
    pub(super) async fn offer_server_tools(
        &mut self,
        cancel: &Cancel,
        emitter: &Emitter<'_>,
    ) -> Result<(), Failure> {
        let kit = self.kit.clone();
        if !kit.tools.has_server_tools() {
            let connected = cancel.run_until_cancelled(kit.mcp.connect(&kit.policy)).await;
            let connected = connected.ok_or_else(Failure::cancelled)?;
            let failed = connected.reports.iter().filter_map(ServerReport::warning);
            failed.chain(kit.mcp.take_warnings()).for_each(|warning| emitter.warn(&warning));
            kit.tools.set_server_tools(connected.tools);
        }
        let (offered, mut tools): (Vec<_>, Vec<_>) =
            self.session.header.tools.iter().cloned().partition(|tool| is_mcp_tool(&tool.name));
        let current = kit.tools.server_definitions();
        if offered == current {
            return Ok(());
        }
        tools.extend(current);
        self.session.set_tools(tools).map_err(crate::agent::unsaved)?;
        self.estimator.forget_count();
        if !self.session.is_saved() {
            return Ok(());
        }
        // A resumed session's thoughts were signed for the tools that it had.
        let history = Conversation::without_thinking(self.conversation.messages().to_vec());
        self.replace(history.map_err(|fault| FailureKind::Task.because(fault))?)
    }
}
