inject-status-header-tool = Tool
inject-status-header-scope = Scope
inject-status-header-file = File
inject-status-header-status = Status
inject-status-header-size = Size
inject-status-header-tokens = Tokens
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Own%
inject-status-header-other = Other sections
inject-status-current = ✓ current
inject-status-stale = ✗ stale
inject-status-not-found = ✗ not found
inject-status-orphaned = ✗ orphaned
inject-status-not-injected = ✗ not injected
inject-status-unreadable = ✗ unreadable
inject-status-not-loaded = { $label }, but not loaded
inject-status-no-results = No file-inject adapters found for the given scope/tool.
inject-status-append-warning = { $prefix } warning: { $path } uses append mode — injection state cannot be determined

inject-hidden = { $tool } reads { $other } instead of { $file }.
inject-untrusted = { $tool } does not read { $file }, because { $config } marks this project as untrusted.
inject-not-listed = { $tool } reads { $file } only if `{ $setting }` in { $config } names it.
inject-front-matter = { $tool } does not always apply { $file }: its front matter lacks `{ $line }`.
inject-past-limit =
    { $tool } reads only the first { $limit } { $unit ->
        [characters] characters
       *[bytes] bytes
    }, and the block in { $file } ends at { $end }.
inject-move-up = Move the block to the top with `muster inject --move-up`.
inject-shorten = Use fewer packs, or a lower verbosity.
inject-raise = Or raise `{ $setting }` in { $config }.

inject-hides = Creating { $file } stops { $tool } from reading the rules in { $other }.
inject-leaves = { $file } leads to { $other }, which is outside the project or is not an instruction file.
inject-replaces = { $file } was not written by Muster and would be replaced whole. Uninstalling brings it back.
inject-hard-link = { $file } has other hard links, which would keep the old text.
inject-shared = { $tool } reads the block in { $file } too.
inject-old-prefix = { $file } has a block with the earlier prefix { $prefix }. `--migrate` includes it.
inject-no-pack = { $tool } is skipped: its budget of { $budget } bytes leaves no pack.
inject-append-left = { $path } uses append mode, so it has to be cleaned by hand.

inject-effect-file-created = file created
inject-effect-section-added = section added
inject-effect-updated = updated
inject-effect-unchanged = already current
inject-effect-section-removed = section removed
inject-effect-file-deleted = file deleted
inject-effect-file-restored = earlier file restored
inject-effect-not-found = not found
inject-effect-refused = left as it is
inject-nothing-found = No injected content was found.
inject-nothing-detected = No AI tool was detected. Name one with --tool.
inject-no-target = That tool has no target in this scope.
inject-ask-consent = Go ahead?
inject-consent-hint = add --yes to accept the warnings
inject-ask-sync = Sync now?
inject-sync-due = { $url } has no recent copy. `--sync` fetches one.
inject-synced = Synced { $url }
inject-no-sources = There is nothing to sync: context_sources has no address, and no pack has a sync:fetch line.
inject-copied = The text is on the clipboard.
inject-not-copied = No clipboard program worked, so here is the text.

inject-stats-adapter = Adapter
inject-stats-packs = Packs included
inject-stats-tokens = Tokens (approx)
inject-stats-budget = Budget (bytes)
inject-stats-verbosity = Verbosity
inject-stats-format = Format
inject-stats-status = Status
inject-stats-unconstrained = unconstrained
inject-stats-trimmed = trimmed
