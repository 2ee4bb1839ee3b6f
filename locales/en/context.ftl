## The Context view.

view-context = Context
context-go-to-tab = Context: { $tab }
context-tab-status = Status
context-tab-packs = Packs
context-tab-options = Options
context-show = Show context
context-stale-mark = Stale
context-stale-for = Stale context for { $tools }

## The table.

context-table = Tools and scopes
context-scope = Scope
context-global = Global
context-global-text = Read in every project
context-legend = What the marks mean
context-current = Current
context-stale = Stale
context-not-loaded = Not loaded
context-old-prefix = Old prefix
context-orphaned = Orphaned
context-unreadable = Unreadable
context-not-injected = Not injected
context-no-file = No file
context-tool-not-detected = { $tool } (not detected)
context-troubled =
    { $count ->
        [0] Problems
       *[other] Problems ({ $count })
    }
context-has-errors = A file cannot be used
context-all-tools = All tools
context-all-well = No problems
context-update-all =
    { $count ->
        [0] Update all
       *[other] Update all ({ $count })
    }
context-reading =
    { $count ->
        [0] Reading…
       *[other] Reading { $count } more…
    }
context-unwatched = Some files are not watched: { $cause }. They are read when you come back to this view, and on F5.

## One scope.

context-back = Back to the table
context-no-targets = None of these tools reads a file in this scope.
context-not-detected = not detected
context-loaded = Loaded
context-old-prefix-text = This file has a block under the prefix “{ $prefix }”. Migrate gives it the present prefix and text.
context-unverified = That { $tool } reads this file is reported by others, and not verified.
context-shares = Who takes the tokens
context-share-own = Muster
context-share-rest = Other text
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
context-why-stale = Why it is stale
context-diff-title = From the block in the file to today's text
context-inject = Inject
context-inject-detected = Inject all
context-inject-detected-hint = Inject for every detected tool
context-update = Update
context-migrate = Migrate
context-move-up = Move up
context-remove = Remove
context-remove-all = Remove all

## The preview.

context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } scopes
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 file)
       *[other] { $verb } ({ $count } files)
    }
context-effect =
    { $effect ->
        [file_created] Create file
        [section_added] Add block
        [updated] Update block
        [section_removed] Remove block
        [file_deleted] Delete file
        [file_restored] Restore file
        [refused] Left alone
       *[other] No change
    }
context-show-changes = Changes
context-consent =
    { $count ->
        [one] One file is skipped because of its warning below. Write it anyway.
       *[other] { $count } files are skipped because of their warnings below. Write them anyway.
    }
context-more-scopes = Show more ({ $count } left)
context-nothing-to-write = There is nothing to write.
context-not-written = Not written
context-previewed-again = Below is what remains to be done, as the files are now.

## Packs.

context-layer =
    { $layer ->
        [built_in] Built in
        [company] Shared
       *[user] Yours
    }
context-pack-broken = Broken
context-pack-unused = Not used
context-new-pack = New pack
context-new-pack-text = A pack's text goes into the block that Muster writes for each tool.
context-pack-name = Name
context-pack-id = Id
context-create = Create
context-copy-pack = Copy to edit
context-copy-pack-hint = Your copy takes this pack's place until you delete it
context-add-file = Add a file
context-delete-pack = Delete pack
context-delete-title = Delete { $name }?
context-delete-text = This deletes { $folder } and everything in it:
context-with-unsaved = { $name }, with unsaved changes
context-delete-note = Blocks that hold its text become stale. If it overrides another pack, that one returns.

## Options.

context-profile = Profile
context-profile-text = A profile sets the order of the packs, and so which of them a tool's budget keeps.
context-markers = Markers
context-prefix = Prefix
context-prefix-text = The name in the comments around Muster's block. Choose sap-devs to share a block with that tool. After a change, Update all migrates the blocks that exist.
context-sources = Sources
context-sources-text = Packs, profiles and adapters that a team shares. Addresses are fetched only when you sync, as are the pages that packs ask for.
context-source = A folder, or the address of a zip or tar.gz archive
context-sync = Sync now
context-syncing = Syncing…
context-synced =
    { $count ->
        [0] Nothing was fetched.
        [one] Fetched 1 address.
       *[other] Fetched { $count } addresses.
    }
context-due = Sync due
context-due-count =
    { $count ->
        [one] 1 address is due.
       *[other] { $count } addresses are due.
    }
