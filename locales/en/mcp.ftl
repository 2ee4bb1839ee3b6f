## The MCP tab of the Context view.

context-tab-mcp = MCP
mcp-about = Register Muster’s MCP server with a tool, and its agent can read your projects and move tickets through the journal instead of editing the files.
mcp-check-again = Check again
mcp-found = On this machine
mcp-none-found = No AI tool was found on this machine.
mcp-others = Not found here
mcp-state =
    { $state ->
        [registered] Registered
        [outdated] Outdated
        [disabled] Switched off
        [absent] Not registered
       *[unusable] Cannot be changed
    }
mcp-outdated = The entry names another copy of Muster, or another data folder.
mcp-disabled = The entry is switched off in { $name }. Switch it on there.
mcp-register = Register
mcp-update = Update
mcp-remove = Remove
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nothing else in the file changes. { $name } reads it at its next start.
mcp-nothing-to-change = The file is already as it should be.
