// Generated from Rust by the `typescript` test of muster-app. Do not edit.

/**
 * What an agent may do without asking. Each level includes those before it.
 */
export type Access = "read" | "edit" | "all";

export type AnswerKind = "allow_once" | "allow_always" | "reject_once" | "reject_always";

export type ApiError = { code: ErrorCode, message: string, };

/**
 * Each carries a whole new value, so applying one twice, or over a newer snapshot, does no harm.
 */
export type AppEvent = { "type": "projects", changed: Array<Project>, removed: Array<string>, } | { "type": "scan", status: ScanStatus, } | { "type": "inbox", items: Array<InboxItem>, } | { "type": "settings", settings: Settings, } | { "type": "desktop", status: DesktopStatus, } | { "type": "notices", notices: Array<Notice>, } | { "type": "file", root: string, path: string, } | { "type": "navigate", to: Navigation, } | { "type": "runs", changed: Array<Run>, removed: Array<string>, } | { "type": "pulses", pulses: Array<Pulse>, } | { "type": "pilots", pilots: Array<Pilot>, } | { "type": "context", update: ContextUpdate, } | { "type": "quit_asked", runs: Array<string>, } | { "type": "alert", title: string, body: string, };

export type AppliedChanges = { changed_files: Array<string>,
/**
 * Those of them that now hold conflict markers.
 */
marked: Array<string>, skipped: Array<string>, };

export type ApplyChanges = {
/**
 * Files or folders. Empty is everything.
 */
paths: Array<string>, on_conflict: OnConflict, dry_run: boolean, };

/**
 * A request, with the fingerprint of the preview that the user saw.
 */
export type ApprovedInjection = { request: InjectRequest, fingerprint: string, };

export type Attention = { kind: AttentionKind, subject: string | null,
/**
 * In the project's own words; empty if it gives none.
 */
text: string, since: string | null, file: string, line: number | null, };

export type AttentionKind = "wait" | "blocked" | "ticket" | "outbox" | "journal" | "permission" | "run";

export type AutopilotRequest = { launch: Launch, caps: Caps, };

/**
 * Each is for one project, from when its autopilot is turned on.
 */
export type Caps = { runs: number,
/**
 * Of running agents. Time in the queue or at a usage limit does not count.
 */
minutes: number,
/**
 * Counts only what engines report.
 */
cost_usd: number | null, };

export type ChangeDiff = { fingerprint: string,
/**
 * What HEAD has.
 */
old: DiffSide,
/**
 * What a commit would record.
 */
new: DiffSide,
/**
 * The working file does not show the change, so `new` is the staged version.
 */
is_from_index: boolean,
/**
 * Whether these lines hold a secret, masked or not.
 */
has_secret: boolean, hunks: Array<Array<ChangedLine>>, };

export type ChangeKind = "conflicted" | "added" | "modified" | "deleted" | "renamed" | "untracked";

export type ChangedFile = {
/**
 * From the project's root. Control characters, `\` and bytes that are not UTF-8 are escaped.
 */
path: string, renamed_from: string | null, kind: ChangeKind, staging: Staging, fingerprint: string,
/**
 * An added line holds something that looks like a credential.
 */
has_secret: boolean, can_commit: boolean, can_revert: boolean, can_delete: boolean, };

/**
 * An added line has no old number, and a removed line no new one.
 */
export type ChangedLine = { old: number | null, new: number | null, text: string,
/**
 * How many characters are left off its end.
 */
cut: number, };

export type Changes = {
/**
 * The branch and commit that these differ from. Pass it back in a `Selection`.
 */
position: string,
/**
 * Tracked files first.
 */
files: Array<ChangedFile>, unlisted: number,
/**
 * The repository ignores the project's whole folder.
 */
is_ignored: boolean,
/**
 * The git command, such as `merge`, that has to be finished before anything is done here.
 */
unfinished: string | null,
/**
 * Newest first.
 */
ways_back: Array<WayBack>, };

/**
 * Whose text a line is.
 */
export type Channel = "stdout" | "stderr" | "agent" | "thought" | "user";

export type CommitResult = { id: string,
/**
 * Files that were not ticked, and that one of the repository's hooks put in.
 */
added_by_hooks: Array<string>, warning: string | null, };

/**
 * Of a tool with several targets in one scope, the last in this order shows.
 */
export type ContextCell = "not_found" | "not_injected" | "current" | "old_prefix" | "not_loaded" | "stale" | "orphaned" | "unreadable";

/**
 * How we know that the tool reads this file.
 */
export type ContextEvidence = "observed" | "documented" | "reported";

export type ContextFormat = "markdown" | "plain-prose";

/**
 * The first that applies.
 */
export type ContextLabel = "unreadable" | "not_found" | "orphaned" | "not_injected" | "stale" | "current";

/**
 * Where an adapter, pack or profile came from. A later layer replaces an earlier one's item.
 */
export type ContextLayer = "built_in" | "company" | "user" | "project";

/**
 * A file that could not be used, and was left as it is.
 */
export type ContextProblem = {
/**
 * A file, or the address of a source.
 */
path: string,
/**
 * Completes a sentence that starts with `path`.
 */
message: string, };

/**
 * One target of one tool.
 */
export type ContextRow = { adapter: string, name: string, scope: ContextScope,
/**
 * As the adapter spells it: below `~`, or relative to the project.
 */
path: string, file_exists: boolean, injected: boolean, orphaned: boolean, stale: boolean, file_size_bytes: number, file_token_est: number,
/**
 * The tokens of our own block, under any prefix.
 */
sap_devs_tokens: number, other_sections: Array<OtherSection>, loaded: boolean,
/**
 * `null` if it is loaded.
 */
reason: NotLoadedReason | null,
/**
 * Why, and what to do, if the block is present and not loaded, orphaned or unreadable.
 */
explanation: string | null, label: ContextLabel, detected: boolean, evidence: ContextEvidence,
/**
 * The prefix of a block of ours that was written under another one, and can be migrated.
 */
old_prefix: string | null,
/**
 * `null` at global scope.
 */
root: string | null,
/**
 * `path`, made absolute. Links are not resolved.
 */
file: string, };

export type ContextScope = "global" | "project";

export type ContextStatus = { rows: Array<ContextRow>,
/**
 * Targets that cannot be read, and adapters, packs and profiles that cannot be loaded.
 */
errors: Array<ContextProblem>,
/**
 * Whole sentences, such as that a target in append mode has no status.
 */
warnings: Array<string>, };

export type ContextSynced = { fetched: Array<string>,
/**
 * Each of these keeps the copy that it had.
 */
problems: Array<ContextProblem>, };

export type ContextUpdate = { changed: Array<ScopeSummary>, removed: Array<string>,
/**
 * The tools' names, by adapter.
 */
names: Partial<Record<string, string>>,
/**
 * Rises whenever the packs are read again.
 */
packs_revision: number,
/**
 * How many scopes have yet to be read.
 */
waiting: number,
/**
 * Why some files cannot be watched.
 */
unwatched: string | null, };

export type CustomCommand = { label: string,
/**
 * A line for the system's shell.
 */
command: string, };

export type DesktopStatus = { tray: FeatureStatus, hotkeys: Array<HotkeyStatus>, force_quit_hotkeys: Array<HotkeyStatus>, };

export type Destination = { url: string, key: KeyChoice, };

export type DiffSide = { "kind": "absent" } | { "kind": "text", encoding: string, has_crlf: boolean, lacks_final_newline: boolean, is_executable: boolean, } | { "kind": "binary", size: number, is_executable: boolean, } | { "kind": "too_large", size: number, } | { "kind": "link" } | { "kind": "repository", commit: string, } | { "kind": "unreadable", cause: string, };

export type DiscardedVersion = { id: string, side: VersionSide, at: string, };

export type EngineOverride = { path: string | null, extra_args: Array<string>, env: { [key in string]: string }, };

export type EngineProbe = "paths" | "versions" | "afresh";

export type EngineStatus = { id: string, name: string, installed: boolean, path: string | null, version: string | null,
/**
 * Why it is not installed, or why its version is unknown.
 */
problem: string | null, install_hint: string,
/**
 * Its instruction is a shell command.
 */
is_shell: boolean, is_built_in: boolean,
/**
 * False for the built-in agent while it has no key or server in sight. The keychain is not asked.
 */
is_set_up: boolean, modes: Array<ModeStatus>, };

/**
 * What a front end branches on. It never reads the message.
 */
export type ErrorCode = "NO_PROJECT" | "NOT_READ_YET" | "NO_SUCH_FILE" | "FILE_REFUSED" | "UNREADABLE_FILE" | "NO_SUCH_FOLDER" | "NO_ENGINE" | "NO_SUCH_HOOK" | "NO_SUCH_VARIANT" | "INVALID_SETTING" | "INVALID_QUERY" | "NO_FORM" | "ENGINE_MISSING" | "INVALID_LAUNCH" | "RUN_IN_PROGRESS" | "NO_SUCH_RUN" | "RUN_REFUSED" | "BEYOND_ACCESS" | "STALE_PREVIEW" | "WOULD_OVERWRITE" | "GIT" | "NO_SUCH_ACTION" | "NO_PROGRAM" | "MODEL_FAILED" | "NO_SUCH_TOOL" | "INVALID_PACK" | "WORKER_FAILED" | "NO_DATA_FOLDER" | "IO" | "DESKTOP";

export type FeatureStatus = {
/**
 * Why the feature is inactive, in the user's language; `null` while it works.
 */
problem: string | null, };

export type FileConflict = { theirs: OpenedFile,
/**
 * Both sets of changes, if they do not overlap.
 */
merged: string | null, };

export type FileDiff = { file: string,
/**
 * In unified format. A change of encoding is told in a line that starts with `#`.
 */
diff: string, };

export type FileEdit = {
/**
 * The version and the text that the file had when it was opened.
 */
version: string, base: string, text: string, };

/**
 * How Reader mode shows a file.
 */
export type FileKind = "state" | "board" | "log" | "markdown" | "json" | "yaml";

export type FileList = {
/**
 * From the root, with `/`: protocol files, then the project's own, then journal records.
 */
files: Array<string>,
/**
 * Whether there are more than could be listed.
 */
is_cut: boolean, };

export type Finding = { rule: string, severity: Severity, class: FindingClass,
/**
 * From the project's root, with `/`.
 */
file: string,
/**
 * `None` when the finding is about the file as a whole.
 */
line: number | null, clause: string, message: string,
/**
 * The ticket, field or event concerned. Unlike the line, it survives edits elsewhere in the file.
 */
subject: string, };

export type FindingClass = "fixable" | "decision" | "history";

export type FindingCounts = {
/**
 * Failures that someone can act on.
 */
fails: number,
/**
 * Warnings that someone can act on.
 */
warns: number,
/**
 * How many of those two have exactly one right repair.
 */
fixable: number,
/**
 * Findings of either severity that nobody can act on.
 */
history: number, };

/**
 * Names one finding of a report.
 */
export type FindingKey = { rule: string, file: string, subject: string,
/**
 * Only tells apart findings that are otherwise alike.
 */
line: number | null, };

export type FoundRun = {
/**
 * Where its transcript has the text.
 */
found: TranscriptMatch | null, id: string, root: string,
/**
 * The project's name.
 */
name: string, engine: string, mode: RunMode, access: Access,
/**
 * The start of it. The transcript has it whole.
 */
instruction: string,
/**
 * Muster wrote the instruction, because none was given.
 */
continues: boolean, ticket: string | null,
/**
 * The run whose conversation this one continues.
 */
resumes: string | null, autopilot: boolean,
/**
 * It was launched to split its work among workers.
 */
coordinator: boolean,
/**
 * The address of the worker that it ran on, if it left this machine.
 */
worker: string | null, started: string, ended: string | null, outcome: Outcome, exit_code: number | null,
/**
 * Why the outcome is not `done`.
 */
reason: string | null,
/**
 * The engine would not work in a folder that the user has not trusted.
 */
needs_trust: boolean,
/**
 * The run ended at a usage limit.
 */
limit: UsageLimit | null,
/**
 * Why autopilot stopped after this run.
 */
halt: Halt | null,
/**
 * The engine's own id for the conversation.
 */
session: string | null, is_resumable: boolean, usage: Usage, questions: Array<PermissionQuestion>,
/**
 * Whether the user has looked at how it ended.
 */
seen: boolean, };

/**
 * Which era of the protocol a workspace says, or shows, that it belongs to.
 */
export type Generation = "legacy" | "v7" | "v8" | "newer";

export type GitState = { branch: string, dirty: boolean, };

export type Halt = { kind: HaltKind,
/**
 * The question, blocker, failure or cap concerned. It may be empty.
 */
detail: string, };

export type HaltKind = "wait" | "blocked" | "no_work" | "new_failure" | "no_progress" | "max_runs" | "max_time" | "max_cost" | "stopped" | "cannot_start";

export type Hit = { kind: HitKind, file: string, line: number,
/**
 * The ticket, package or event that the line belongs to.
 */
id: string | null, sub_agent: string | null,
/**
 * The line, cut to what surrounds the match.
 */
text: string,
/**
 * Where the match starts and ends in `text`, in UTF-16 units.
 */
highlight: [number, number], };

export type HitKind = "ticket" | "outbox" | "log";

export type HookChange = { path: string,
/**
 * In a dry run, whether it would be.
 */
is_changed: boolean,
/**
 * In unified format, with secrets masked.
 */
diff: string, notes: Array<string>, basis: string, };

export type HookInstall = { scope: HookScope, path: string,
/**
 * `null` if the file cannot be used.
 */
state: HookInstallState | null, problem: string | null, };

export type HookInstallState = "absent" | "installed" | "outdated";

export type HookMessage = { hook: string, variant: string, category: string, description: string, template_vars: Array<string>, has_override: boolean,
/**
 * Its override is blank, so it is never sent.
 */
is_silenced: boolean,
/**
 * Why its override is not in use.
 */
problem: string | null, };

export type HookPreview = {
/**
 * The box, with sample values. Empty for silence, and for an error.
 */
text: string, error: string | null,
/**
 * The names that the template uses and the hook does not supply.
 */
unknown_variables: Array<string>, };

export type HookRequest = { scope: HookScope, uninstall: boolean,
/**
 * Names the program without its folder, for settings that other machines share.
 */
portable: boolean, dry_run: boolean,
/**
 * From a preview. If the change is no longer that one, nothing is written.
 */
basis: string | null, };

export type HookScope = "project" | "local" | "user";

export type HookTemplate = {
/**
 * Where the override is, or would be.
 */
path: string,
/**
 * The override's text, with `\n` for every line ending. `null` if none can be read.
 */
own: string | null, default: string,
/**
 * The variables as one line.
 */
variables: string, hook: string, variant: string, category: string, description: string, template_vars: Array<string>, has_override: boolean,
/**
 * Its override is blank, so it is never sent.
 */
is_silenced: boolean,
/**
 * Why its override is not in use.
 */
problem: string | null, };

export type HotkeyStatus = { keys: string,
/**
 * Why the key is inactive, in the user's language; `null` while it is bound.
 */
problem: string | null, };

export type InboxItem = {
/**
 * The project's name.
 */
name: string, root: string,
/**
 * The run concerned. Such an item has no `file`.
 */
run?: string,
/**
 * Which of the run's questions this is.
 */
question?: number, kind: AttentionKind, subject: string | null,
/**
 * In the project's own words; empty if it gives none.
 */
text: string, since: string | null, file: string, line: number | null, };

export type InjectAction = "inject" | "update" | "uninstall";

/**
 * What happens to one file, however many tools read it.
 */
export type InjectChange = {
/**
 * With links resolved.
 */
file: string, targets: Array<InjectTarget>, effect: InjectEffect,
/**
 * Unified. Empty if no byte changes.
 */
diff: string, warnings: Array<InjectWarning>, error: ContextProblem | null, };

export type InjectEffect = "file_created" | "section_added" | "updated" | "unchanged" | "section_removed" | "file_deleted" | "file_restored" | "not_found" | "refused";

/**
 * The text of an export adapter, and what the user is to do with it.
 */
export type InjectExport = { adapter: string, instructions: string,
/**
 * For the clipboard. `null` if it goes to a file, which is among the changes.
 */
text: string | null, };

/**
 * A preview, or after applying it, what was done.
 */
export type InjectPlan = { changes: Array<InjectChange>, exports: Array<InjectExport>, stats: Array<InjectStats>,
/**
 * Whole sentences about no one file, such as that a budget leaves no pack.
 */
warnings: Array<string>,
/**
 * Adapters, packs and profiles that cannot be loaded.
 */
errors: Array<ContextProblem>,
/**
 * Of every file before and after. Consent does not change it.
 */
fingerprint: string, };

export type InjectRequest = {
/**
 * The project. `null` is the global scope.
 */
root: string | null,
/**
 * An adapter's id. With `null`, `inject` takes the detected tools and the other actions all.
 */
tool: string | null, action: InjectAction, verbosity: Verbosity | null,
/**
 * Puts the block at the top of the file, below any front matter.
 */
move_up: boolean,
/**
 * Takes over a block of ours that has another prefix.
 */
migrate: boolean,
/**
 * The user has seen the warnings that need consent, and agrees.
 */
consent: boolean, };

/**
 * What one adapter's text is made of.
 */
export type InjectStats = { adapter: string, packs: Array<string>, bytes: number,
/**
 * 0 is unlimited.
 */
budget: number, verbosity: Verbosity, format: ContextFormat, trimmed: boolean, };

export type InjectTarget = { adapter: string, name: string,
/**
 * As in its row.
 */
path: string, };

export type InjectWarning = { code: InjectWarningCode,
/**
 * A sentence in the user's language.
 */
message: string,
/**
 * The file is written only if the request has `consent`.
 */
needs_consent: boolean, };

export type InjectWarningCode = "hides_rules" | "leaves_project" | "replaces_file" | "splits_hard_link" | "past_limit" | "not_loaded" | "old_prefix" | "shared";

export type KeptCommit = { id: string, subject: string, };

export type KeptFile = { path: string, kind: ChangeKind,
/**
 * The project's file has changed too, and the two do not merge.
 */
conflicts: boolean, };

export type KeptWork = { id: string,
/**
 * The project. `null` if the record cannot be read.
 */
root: string | null,
/**
 * The worktree.
 */
folder: string, state: WorkState,
/**
 * Why the worker failed.
 */
reason: string | null,
/**
 * The changes that are not merged.
 */
files: Array<KeptFile>,
/**
 * Those that no branch has, newest first.
 */
commits: Array<KeptCommit>,
/**
 * What a merge never takes: ignored files, inner repositories and `.saipen`.
 */
leftovers: Array<string>,
/**
 * Why it cannot be listed in full, or not merged.
 */
problem: string | null,
/**
 * Of all that removing it would lose.
 */
fingerprint: string,
/**
 * From 1.
 */
worker: number, task: string,
/**
 * In seconds since 1970.
 */
created: number, };

/**
 * Whether the built-in agent takes this machine's model and its key along.
 */
export type KeyChoice = "keep" | "send" | "send_in_clear";

export type KnownWorker = { url: string, token: TokenSource,
/**
 * It is plain HTTP to another machine.
 */
is_in_clear: boolean, };

export type Lane = {
/**
 * The workers of one prompt share all of it but the number after the last `-`.
 */
id: string,
/**
 * From 1.
 */
number: number, };

export type Language = {
/**
 * SAIPENVIEW's code, and the name of the folder.
 */
code: string,
/**
 * Whose plurals, numbers and dates apply.
 */
tag: string,
/**
 * In that language.
 */
name: string, is_right_to_left: boolean, };

export type Launch = { engine: string, mode: RunMode, access: Access,
/**
 * Blank continues the project, or the resumed run.
 */
instruction: string, ticket: string | null,
/**
 * The run whose conversation to continue.
 */
resume: string | null,
/**
 * Columns and rows, for a terminal.
 */
size: [number, number] | null,
/**
 * The built-in agent splits the work among workers.
 */
coordinator?: boolean,
/**
 * Where it runs, if not on this machine.
 */
worker?: Destination, };

/**
 * What a launch would do.
 */
export type LaunchPreview = { instruction: string, command: string, };

export type LevelStatus = { access: Access,
/**
 * What is passed to the engine for it.
 */
meaning: string, };

export type ListedTheme = {
/**
 * It comes from the data folder, and so can be removed.
 */
is_own: boolean, slug: string, label: string, order: number, source: string,
/**
 * Each is `#rrggbb`.
 */
tokens: { [key in string]: string }, };

/**
 * Of the whole process tree. One busy core is 100.
 */
export type Load = { cpu_percent: number, memory_bytes: number, processes: number, };

export type McpChange = { path: string,
/**
 * In a dry run, whether it would be.
 */
is_changed: boolean,
/**
 * In unified format, with secrets masked.
 */
diff: string, basis: string, };

export type McpClient = { id: string, name: string, path: string, is_detected: boolean,
/**
 * `null` if the file cannot be used.
 */
state: RegistrationState | null, problem: string | null, };

export type McpRequest = { client: string, uninstall: boolean, dry_run: boolean,
/**
 * From a preview. If the change is no longer that one, nothing is written.
 */
basis: string | null, };

export type MergedWork = {
/**
 * The files whose changes the project now has.
 */
files: Array<string>, conflicts: Array<string>, };

export type ModeStatus = { mode: RunMode,
/**
 * Only those that the engine can honour.
 */
levels: Array<LevelStatus>, };

export type ModelAnswer = { model: string, text: string, };

export type ModelInfo = { id: string, name: string, max_input_tokens: number | null, max_tokens: number | null, };

export type ModelProvider = "anthropic" | "openai";

/**
 * What is in force, once the user's file and the environment have had their say.
 */
export type ModelSetup = { provider: ModelProvider, base_url: string,
/**
 * What a key is saved for.
 */
origin: string, model: string | null,
/**
 * Variables that outrank these settings.
 */
overriding: Array<string>, needs_key: boolean,
/**
 * The variable whose key is in use.
 */
key_variable: string | null,
/**
 * A variable whose key is for another server.
 */
withheld_variable: string | null,
/**
 * The variable in which to supply a key.
 */
wanted_variable: string, is_key_stored: boolean, keychain_problem: string | null, };

export type Navigation = { view: View,
/**
 * The project to select. Its row may not have arrived yet.
 */
root: string | null,
/**
 * The run to open.
 */
run: string | null, };

export type Need = { id: string,
/**
 * `null` if it is not on the board.
 */
section: Section | null, };

/**
 * Why the tool does not get all of our text.
 */
export type NotLoadedReason = "not_injected" | "unreadable" | "past_limit" | "hidden" | "front_matter" | "not_listed" | "untrusted";

export type Notice = { id: number, kind: NoticeKind, detail: string, };

export type NoticeKind = "settings" | "no_tray" | "open_failed" | "runs" | "theme" | "index";

export type NoticeLevel = "info" | "warning" | "error";

export type OnConflict = "refuse" | "skip" | "mark";

export type OpenedFile = {
/**
 * Every line ends in `\n`, whatever the file has.
 */
text: string,
/**
 * Names the bytes that were read. It is empty for a file that has been deleted.
 */
version: string, encoding: string,
/**
 * What a new line gets: `LF`, `CRLF` or `CR`.
 */
line_ending: string,
/**
 * Why it cannot be saved.
 */
read_only: string | null, };

export type Operation = { "op": "add", text: string, verify: string, priority: string, needs: Array<string>, } | { "op": "request", text: string, verify: string, priority: string, } | { "op": "start", ticket: string, explicit: boolean, } | { "op": "phase", phase: string, ticket: string | null, reason: string, } | { "op": "checkpoint", kind: string, text: string, ticket: string | null, } | { "op": "block", ticket: string, reason: string, } | { "op": "unblock", ticket: string, reason: string, } | { "op": "finish", ticket: string, } | { "op": "complete", ticket: string, verification: string, } | { "op": "reopen", ticket: string, } | { "op": "reorder", ticket: string, before: string | null, } | { "op": "edit_state", fields: Array<[string, string | null]>, } | { "op": "note", text: string | null, } | { "op": "record", text: string, } | { "op": "resume", answer: string, } | { "op": "collect", sub_agent: string | null, } | { "op": "seal" } | { "op": "recover" } | { "op": "recover_by_engine" } | { "op": "resolve", journal: string, resolution: Resolution, };

export type OtherSection = { name: string, tokens: number, };

export type OutboxCounts = {
/**
 * Without those already collected, which stay `ready` in their file.
 */
ready: number, blocked: number, draft: number, stale: number, reviewed: number, };

export type Outcome = "running" | "done" | "denied" | "failed" | "killed" | "interrupted";

/**
 * The latest such change to one file.
 */
export type OutsideChange = { file: string, modified: string, };

export type PackEntry = {
/**
 * For one of the user's, its folder from the shelf's root. Otherwise its id.
 */
key: string, name: string, is_own: boolean,
/**
 * `null` if it does not load.
 */
info: PackInfo | null,
/**
 * Of one of the user's: those on disk, and those that only have unsaved text.
 */
files: Array<string>,
/**
 * The usual files that it lacks.
 */
addable: Array<string>, problems: Array<ContextProblem>, };

export type PackInfo = { id: string, name: string, description: string, tags: Array<string>,
/**
 * The last layer that had a say.
 */
layer: ContextLayer,
/**
 * The pack's folder in that layer. `null` for a built-in pack.
 */
folder: string | null, base: boolean,
/**
 * With the active profile applied.
 */
weight: number,
/**
 * Of its context and constraints in full.
 */
tokens: number,
/**
 * Whether the active profile lets it into the text. A tool's budget may still drop it.
 */
active: boolean, };

export type PackShelf = {
/**
 * The editor's root for the user's packs.
 */
root: string,
/**
 * In the order of the text, and then those that do not load.
 */
packs: Array<PackEntry>, profiles: Array<ProfileInfo>,
/**
 * Those that concern none of the user's packs.
 */
problems: Array<ContextProblem>, };

export type PackText = { name: string, text: string, };

/**
 * In the order that a person should look at them.
 */
export type PackageStatus = "ready" | "blocked" | "draft" | "stale" | "reviewed";

export type PackageView = { id: string, title: string,
/**
 * `null` if the package states none that is valid.
 */
status: PackageStatus | null, critical: boolean,
/**
 * It has its ticket. Collecting does not change its status.
 */
collected: boolean, summary: string | null, line: number, };

export type PermissionAnswer = { id: string,
/**
 * In the agent's words.
 */
label: string, kind: AnswerKind, };

/**
 * A request for permission that waits for the user.
 */
export type PermissionQuestion = {
/**
 * Unique within the run.
 */
id: number,
/**
 * What the agent wants to do, in one line.
 */
title: string,
/**
 * The command, paths or diff, if the agent gave more than the title.
 */
detail: string, answers: Array<PermissionAnswer>, since: string, };

/**
 * One project's autopilot. It stays listed after a halt, until it is dismissed.
 */
export type Pilot = { root: string, name: string, engine: string, access: Access, caps: Caps, state: PilotState,
/**
 * It was turned off, and is letting its run finish.
 */
is_off: boolean,
/**
 * These three count the runs that have ended.
 */
runs: number, minutes: number, cost_usd: number | null, };

export type PilotState = { "state": "queued" } | { "state": "running", run: string, } | { "state": "paused", until: string, } | { "state": "halted", halt: Halt, };

export type ProfileInfo = { id: string, name: string, description: string, };

/**
 * What cannot be read is `null`.
 */
export type Project = { name: string, root: string, phase: string | null, task: string | null,
/**
 * The description of the ticket that `task` names.
 */
task_title: string | null, next_action: string | null, blocker: string | null,
/**
 * Whether `blocker` says more than that there is none.
 */
has_blocker: boolean, agent: string | null,
/**
 * STATE's `updated`, if it names an instant.
 */
updated: string | null,
/**
 * When STATE.md was last written.
 */
modified: string | null,
/**
 * Well-formed tickets only.
 */
tickets: TicketCounts | null, log_events: number | null, sub_agents: Array<SubAgentRow>,
/**
 * The sub-agent protocol files that differ from those in `saipen_home`.
 */
stale_protocol_files: Array<string>, git: GitState | null, verdict: Verdict, baseline: string, generation: Generation,
/**
 * The exact release if the workspace states it, else its major version.
 */
protocol: string | null, finding_counts: FindingCounts, needs_you: Array<Attention>, };

export type ProjectBoard = { root: string,
/**
 * Pass it as `seen` to bind a move to this board.
 */
snapshot: string,
/**
 * In file order, malformed ones included.
 */
tickets: Array<TicketView>, };

export type ProjectDetail = { project: Project,
/**
 * Pass it as `seen` to bind a write to what is on screen.
 */
snapshot: string,
/**
 * Every field of STATE.md, in file order.
 */
state: Array<StateField>,
/**
 * The phases that may come next, the usual ones first.
 */
next_phases: Array<string>,
/**
 * In file order, malformed ones included.
 */
tickets: Array<TicketView>, findings: Array<Finding>,
/**
 * What each rule among the findings is about, by id.
 */
rules: { [key in string]: string }, sub_agents: Array<SubAgentCard>,
/**
 * The last few log lines, newest first.
 */
recent: Array<TimelineEntry>,
/**
 * The files that were read for grading.
 */
files: Array<string>,
/**
 * Those made since the project's last run.
 */
outside_changes: Array<OutsideChange>, };

export type ProjectFile = { root: string, path: string, };

export type ProjectHits = { name: string, root: string, name_matches: boolean,
/**
 * Tickets, then outboxes, then logs from the newest line back.
 */
hits: Array<Hit>,
/**
 * Whether there were more than the limit allows.
 */
truncated: boolean, };

/**
 * What changes from moment to moment in a live run.
 */
export type Pulse = { id: string,
/**
 * Where the transcript ends.
 */
length: number,
/**
 * `null` until the first sample.
 */
load: Load | null, };

export type QuickAction = {
/**
 * Pass it to `run_quick_action`.
 */
id: string, label: string, is_custom: boolean, };

export type QuickActions = {
/**
 * The user's own commands first.
 */
actions: Array<QuickAction>,
/**
 * Each names a file that gave no actions, and why.
 */
problems: Array<string>, };

export type ReaderContent = { "type": "field", key: string, value: string, } | { "type": "ticket", checkbox: string, id: string, title: string, fields: Array<[string, string]>, } | { "type": "event", entry: TimelineEntry, } | { "type": "heading", text: string, } | { "type": "text", text: string, };

export type ReaderRow = { line: number, content: ReaderContent, };

export type RegistrationState = "absent" | "registered" | "outdated" | "disabled";

/**
 * The step that clears the way for what was refused.
 */
export type Remedy = { "kind": "operation", operation: Operation, } | { "kind": "repair", rule: string, } | { "kind": "approve_engine", home: string, };

export type RepairField = { key: string, label: string,
/**
 * What the field starts with. Empty where only a person can know.
 */
value: string, options: Array<string>,
/**
 * Whether the answer must be one of `options`. Otherwise they are suggestions.
 */
closed: boolean, optional: boolean, };

export type RepairForm = { finding: FindingKey,
/**
 * What is wrong.
 */
message: string,
/**
 * The likeliest first. Never empty.
 */
ways: Array<RepairWay>, };

export type RepairOptions = {
/**
 * The `basis` of a preview. If the repair would now be another, nothing is written.
 */
basis: string | null, dry_run: boolean, };

export type RepairRequest = { "kind": "all" } | { "kind": "rule", rule: string, } | { "kind": "nothing" } | { "kind": "finding", finding: FindingKey, } | { "kind": "decide", finding: FindingKey, answers: { [key in string]: string }, };

export type RepairResult = {
/**
 * How many findings of each rule were mended.
 */
fixed: { [key in string]: number },
/**
 * How many findings are left for a person. `null` after a refusal or an undo.
 */
decisions: number | null,
/**
 * Names exactly this change. `null` if there is none.
 */
basis: string | null, ok: boolean, code: ResultCode, message: string,
/**
 * In a dry run, the files that would change.
 */
changed_files: Array<string>, ticket: string | null,
/**
 * The first event logged, such as `E-12`.
 */
event_id: string | null,
/**
 * What was left alone, and why.
 */
notes: Array<string>,
/**
 * For a refusal, the step that clears the way.
 */
remedy: Remedy | null, dry_run: boolean,
/**
 * Only in a dry run.
 */
diffs: Array<FileDiff>,
/**
 * The arguments of each command that the project's own engine ran, or in a dry run would run.
 */
engine_commands?: Array<Array<string>>, };

export type RepairStatus = {
/**
 * What the repair that is next to be undone said of itself.
 */
last_repair: string | null, rules_with_forms: Array<string>, };

/**
 * One way to settle a finding.
 */
export type RepairWay = { id: string, label: string, fields: Array<RepairField>, };

export type Resolution = "accept_live" | "replan";

export type ResultCode = WriteCode | string;

export type ReturnedFile = { path: string, kind: ChangeKind, standing: ReturnedStanding,
/**
 * Why it conflicts or is refused.
 */
why: string | null, };

/**
 * What applying it would do now.
 */
export type ReturnedStanding = "ready" | "merges" | "conflicts" | "refused" | "applied";

/**
 * The history stores this as JSON, so a field that is added needs a default.
 */
export type Run = { id: string, root: string,
/**
 * The project's name.
 */
name: string, engine: string, mode: RunMode, access: Access,
/**
 * The start of it. The transcript has it whole.
 */
instruction: string,
/**
 * Muster wrote the instruction, because none was given.
 */
continues: boolean, ticket: string | null,
/**
 * The run whose conversation this one continues.
 */
resumes: string | null, autopilot: boolean,
/**
 * It was launched to split its work among workers.
 */
coordinator: boolean,
/**
 * The address of the worker that it ran on, if it left this machine.
 */
worker: string | null, started: string, ended: string | null, outcome: Outcome, exit_code: number | null,
/**
 * Why the outcome is not `done`.
 */
reason: string | null,
/**
 * The engine would not work in a folder that the user has not trusted.
 */
needs_trust: boolean,
/**
 * The run ended at a usage limit.
 */
limit: UsageLimit | null,
/**
 * Why autopilot stopped after this run.
 */
halt: Halt | null,
/**
 * The engine's own id for the conversation.
 */
session: string | null, is_resumable: boolean, usage: Usage, questions: Array<PermissionQuestion>,
/**
 * Whether the user has looked at how it ended.
 */
seen: boolean, };

export type RunChanges = {
/**
 * If not, they are still on the worker.
 */
is_fetched: boolean, files: Array<ReturnedFile>,
/**
 * What changed there and did not come back: a line for each reason.
 */
left_out: Array<string>, };

/**
 * What the user gives a running agent.
 */
export type RunInput = { "type": "keys", data: string, } | { "type": "resize", columns: number, rows: number, } | { "type": "message", text: string, } | { "type": "answer", question: number, answer: string, };

export type RunList = {
/**
 * Newest first.
 */
runs: Array<FoundRun>, has_more: boolean, };

export type RunMode = "headless" | "terminal" | "acp";

export type RunQuery = {
/**
 * `null` is every project.
 */
root: string | null,
/**
 * Looked for in each run's row and transcript, unless it is blank.
 */
text: string,
/**
 * The last run of the page before.
 */
before: string | null, count: number, };

/**
 * Only `Saved` has written anything.
 */
export type SaveResult = { "outcome": "saved", version: string, warnings: Array<string>, } | { "outcome": "conflict" } & FileConflict | { "outcome": "refused", code: ResultCode, message: string, };

export type ScanError = { kind: ScanErrorKind, path: string, message: string, };

export type ScanErrorKind = "root_missing" | "stalled" | "vanished" | "git" | "old_folder_name" | "internal" | "unreadable";

export type ScanStatus = {
/**
 * True from the start of a scan until every project that it found has been read.
 */
running: boolean, folders: number, found: number, finished: string | null,
/**
 * The most serious first, and no more than 200.
 */
errors: Array<ScanError>,
/**
 * Linked git worktrees with no workspace of their own.
 */
worktrees: Array<string>,
/**
 * How many projects are polled because they could not be watched.
 */
polled: number, polling_cause: string | null, };

export type ScopePlan = { request: InjectRequest,
/**
 * Empty if the scope was refused.
 */
plan: InjectPlan, refusal: ApiError | null, };

export type ScopeSummary = {
/**
 * `null` is the global scope.
 */
root: string | null,
/**
 * By adapter. A tool that has no target in this scope is left out.
 */
cells: Partial<Record<string, ContextCell>>, detected: Array<string>,
/**
 * The detected tools, and those with a block in a file that no detected tool reads.
 */
in_use: Array<string>,
/**
 * Whether a pack, adapter, profile or target of this scope's own cannot be read.
 */
has_errors: boolean,
/**
 * Why the scope as a whole could not be read.
 */
failure: string | null,
/**
 * Rises whenever the scope is read again.
 */
revision: number, };

export type SearchResults = {
/**
 * Projects whose name matches come first, then those with a matching ticket.
 */
projects: Array<ProjectHits>,
/**
 * How many more projects match.
 */
more_projects: number, };

export type Section = "DOING" | "TODO" | "DONE" | "BLOCKED";

/**
 * Files as they were shown. An action is refused if HEAD or any of them has changed since.
 */
export type Selection = { position: string, files: Array<TickedFile>, };

export type Settings = {
/**
 * `null` is the home folder and the other local drives; an empty list is nothing.
 */
scan_roots: Array<string> | null,
/**
 * 1 to 32.
 */
scan_depth: number, exclude_dirs: Array<string>, auto_scan: boolean,
/**
 * Seconds, 10 or more.
 */
rescan_interval: number,
/**
 * Projects beyond this many watched folders are polled. `null` leaves the limit to the system.
 */
max_watches: number | null,
/**
 * The canonical folders of the SAIPEN engines that Muster may run.
 */
approved_engines: Array<string>,
/**
 * What one click launches. These three follow the window's last launch.
 */
default_engine: string, default_mode: RunMode, default_access: Access,
/**
 * By engine id.
 */
engine_overrides: { [key in string]: EngineOverride },
/**
 * Projects whose own settings an engine may load.
 */
trusted_roots: Array<string>,
/**
 * How many entries a console holds at once, 100 or more.
 */
agent_output_buffer_size: number, transcript_limit_mib: number,
/**
 * For each project.
 */
runs_kept: number, notifications: boolean,
/**
 * How many of autopilot's agents run at once.
 */
autopilot_parallel: number,
/**
 * These three caps are for each project.
 */
autopilot_max_runs: number, autopilot_max_minutes: number, autopilot_max_cost_usd: number | null,
/**
 * Takes over while autopilot's engine is at a usage limit.
 */
autopilot_fallback_engine: string | null,
/**
 * For the built-in agent. `null` leaves the address and the model to its own settings.
 */
agent_provider: ModelProvider, agent_base_url: string | null, agent_model: string | null,
/**
 * The addresses of remote workers. Their tokens are in the keychain.
 */
workers: Array<string>,
/**
 * For `muster webhook`. `null` is github.com's.
 */
github_api_url: string | null,
/**
 * Names Muster's block in instruction files.
 */
context_prefix: string,
/**
 * `all`, `minimal` or a profile's id.
 */
context_profile: string,
/**
 * The company layer: folders, and addresses of zip or tar.gz archives.
 */
context_sources: Array<string>, pinned_roots: Array<string>, hidden_roots: Array<string>, show_hidden: boolean,
/**
 * ALL, ACTIVE, DONE, BLOCKED (stuck in any way), or a phase.
 */
filter_phase: string, sort_order: SortOrder, search_query: string, selected_root: string | null,
/**
 * By root, then by section.
 */
collapsed_sections: { [key in string]: { [key in string]: boolean } }, custom_commands: Array<CustomCommand>,
/**
 * A program and its arguments. `null` looks for a usual one.
 */
terminal_command: string | null, editor_command: string | null, hotkeys: Array<string>,
/**
 * These work only while the window has the focus.
 */
snap_hotkey: Array<string>, force_quit_hotkeys: Array<string>, always_on_top: boolean, frameless: boolean,
/**
 * The list of projects comes after their details.
 */
layout_swap: boolean, font_family: string | null, show_on_launch: boolean, close_to_tray: boolean, no_tray_explained: boolean, flash_changes: boolean, compact_mode: boolean, file_viewer_default: ViewerMode, top_panel_collapsed: boolean,
/**
 * 0.5 to 3.
 */
zoom_level: number,
/**
 * A slug, or `system` for whichever of the next two suits the system.
 */
theme: string, theme_dark: string, theme_light: string, locale: string,
/**
 * Pixels, 88 or more.
 */
sidebar_width: number, window_width: number, window_height: number, window_x: number | null, window_y: number | null, };

export type SettingsImport = {
/**
 * The keys whose values differ from those in use.
 */
changed: Array<string>,
/**
 * Keys that Muster has no use for.
 */
unused: Array<string>,
/**
 * Why each of the other values was left out.
 */
problems: Array<string>,
/**
 * A copy of the settings as they were.
 */
backup: string | null, };

export type Severity = "warn" | "fail";

/**
 * Everything that a page starts from. Events keep it current.
 */
export type Snapshot = { settings: Settings, languages: Array<Language>, themes: Array<ListedTheme>, projects: Array<Project>, scan: ScanStatus, inbox: Array<InboxItem>,
/**
 * Those that are running, or whose end the user has not seen.
 */
runs: Array<Run>, pilots: Array<Pilot>, desktop: DesktopStatus, notices: Array<Notice>,
/**
 * Asked for before the page was listening.
 */
navigation: Navigation | null,
/**
 * What is scanned while `scan_roots` is `null`.
 */
default_roots: Array<string>, default_excludes: Array<string>, data_dir: string, version: string, };

export type SortOrder = "smart" | "recent" | "oldest" | "name_asc" | "name_desc";

export type Staging = "unstaged" | "staged" | "partly";

export type StateField = { key: string, value: string, line: number, };

export type SubAgentCard = { next_action: string | null,
/**
 * `null` when there is none.
 */
blocker: string | null, tickets: TicketCounts | null,
/**
 * The last three log lines, newest first.
 */
recent: Array<TimelineEntry>,
/**
 * Ready, blocked, draft, stale, reviewed; critical ones first within each.
 */
packages: Array<PackageView>, outbox_file: string | null,
/**
 * Those of its STATE, BOARD, LOG and OUTBOX that exist.
 */
files: Array<string>, name: string,
/**
 * From the project's root. Unlike the name, it is unique.
 */
folder: string, phase: string | null, task: string | null, updated: string | null, outbox: OutboxCounts, };

export type SubAgentRow = { name: string,
/**
 * From the project's root. Unlike the name, it is unique.
 */
folder: string, phase: string | null, task: string | null, updated: string | null, outbox: OutboxCounts, };

export type TickedFile = { path: string, fingerprint: string, };

export type TicketCounts = { DOING: number, TODO: number, DONE: number, BLOCKED: number, };

/**
 * Why the protocol's own parser drops a ticket.
 */
export type TicketDefect = "shape" | "merged" | "section" | "duplicate";

export type TicketView = {
/**
 * Empty or repeated on a malformed board; the line is always unique.
 */
id: string, line: number,
/**
 * For a ticket outside the four sections, the one that its checkbox suggests.
 */
column: Section,
/**
 * The description without its priority tag.
 */
title: string, priority: number | null, needs: Array<Need>,
/**
 * Key and value, in file order, without `needs`. A part that is not `key: value` has an empty key.
 */
fields: Array<[string, string]>,
/**
 * Why the protocol's own tools do not see it.
 */
defect: TicketDefect | null, workable: boolean,
/**
 * Whether an agent would take it next.
 */
is_pick: boolean, };

export type TimelineEntry = { file: string, line: number,
/**
 * `null` for a line that is not a well-formed event; `text` then holds the line.
 */
id: number | null, at: string | null, ticket: string | null, agent: string | null, kind: string | null, text: string, };

export type TimelinePage = {
/**
 * How many lines pass the filters.
 */
total: number, entries: Array<TimelineEntry>,
/**
 * The offset of the line asked for with `locate`.
 */
located: number | null,
/**
 * Every ticket that the history files an event under, most recent first. First page only.
 */
tickets: Array<string>, };

export type TimelineQuery = {
/**
 * Keeps the lines that name this ticket anywhere.
 */
ticket: string | null,
/**
 * Keeps the lines that hold this text, in any case.
 */
text: string | null,
/**
 * Counted from the newest line.
 */
offset: number, limit: number,
/**
 * A file and line whose position the page should report.
 */
locate?: [string, number], };

export type TokenSource = "keychain" | "variable" | "none";

export type ToolStatus = "ok" | "failed" | "denied";

export type TranscriptContent = { "kind": "line", channel: Channel, text: string, } | { "kind": "cut", bytes: number, } | TranscriptRecord;

export type TranscriptEntry = { at: number, content: TranscriptContent,
/**
 * How many bytes of its text are folded away.
 */
hidden: number, };

export type TranscriptMatch = {
/**
 * The entry that holds it.
 */
at: number, excerpt: string, };

export type TranscriptPage = { entries: Array<TranscriptEntry>,
/**
 * 0 if nothing comes before.
 */
start: number,
/**
 * Where to read on. A line that is still growing starts here, and so comes again.
 */
next: number,
/**
 * Whether the page reaches the end of the transcript.
 */
is_last: boolean,
/**
 * Where the transcript ends.
 */
length: number, };

/**
 * What a transcript holds besides lines of text.
 */
export type TranscriptRecord = { "kind": "tool_call", id: string, name: string, summary: string, input: string, } | { "kind": "tool_result", id: string, status: ToolStatus, output: string, } | { "kind": "notice", level: NoticeLevel, text: string, } | { "kind": "screen", data: string, } | { "kind": "resize", columns: number, rows: number, } | { "kind": "in_lane", lane: Lane, record: TranscriptRecord, } | { "kind": "worker", task: string, status: WorkerStatus, detail: string,
/**
 * Its worktree is kept, under the lane's id.
 */
is_kept: boolean, } | { "kind": "message", text: string, is_thought: boolean, };

/**
 * Offsets are an entry's `at`, or a page's `start` or `next`.
 */
export type TranscriptSpan = { "span": "from", at: number, count: number, } | { "span": "before", at: number, count: number, } | { "span": "last", count: number, } | { "span": "unfolded", at: number, };

/**
 * For the window, which formats its own messages.
 */
export type Translation = { language: Language,
/**
 * The text of each Fluent file.
 */
sources: Array<string>, };

/**
 * What the engine did not report is `null`, never zero.
 */
export type Usage = {
/**
 * Cached ones included.
 */
input_tokens: number | null, output_tokens: number | null, cost_usd: number | null, };

export type UsageLimit = { resets: string | null, };

export type Verbosity = "minimal" | "standard" | "full";

export type Verdict = "ok" | "warn" | "fail";

export type VersionSide = "mine" | "theirs";

export type View = "needs_you" | "projects" | "board" | "runs" | "context" | "settings";

export type ViewerMode = "source" | "reader";

/**
 * A revert or a deletion that can be undone.
 */
export type WayBack = { reference: string, is_deletion: boolean, file_count: number, time: string, };

export type WorkState = "unfinished" | "working" | "interrupted" | "stopped" | "failed" | "conflict" | "merged";

export type WorkerAnswer = { version: string,
/**
 * Why it would not take a run now.
 */
busy: string | null, };

export type WorkerStatus = "waiting" | "working" | "finished" | "merged" | "unchanged" | "conflict" | "failed" | "stopped";

export type WriteCode = "INITIALIZED" | "TICKET_ADDED" | "USER_REQUEST_RECORDED" | "CLAIMED" | "TRANSITIONED" | "CHECKPOINTED" | "BLOCK" | "UNBLOCK" | "FINISHED" | "SUB_COLLECTED" | "SUB_COLLECT" | "ALREADY_COLLECTED" | "ALREADY_APPLIED" | "COMMITTED" | "NOOP" | "CLEAN" | "RECOVERED" | "RESOLVED" | "VALIDATION_FAILED" | "INCOMPLETE_TICKET" | "INVALID_ID" | "TICKET_NOT_FOUND" | "TICKET_NOT_WORKABLE" | "NOT_TOP_WORKABLE" | "ALREADY_CLAIMED" | "ACTIVE_TICKET_MISMATCH" | "ILLEGAL_TICKET_LIFECYCLE" | "ILLEGAL_TRANSITION" | "ILLEGAL_PHASE" | "INVALID_MANIFEST" | "MALFORMED_PACKAGE" | "PACKAGE_INCOMPLETE" | "ALREADY_INITIALIZED" | "READ_ONLY" | "WAIT_BLOCKED" | "CONTINUATION_RESERVED" | "UNAUTHORIZED_LIFECYCLE_WRITE" | "ENGINE_REQUIRED" | "ENGINE_NOT_APPROVED" | "ENGINE_UNAVAILABLE" | "ENGINE_FAILED" | "WRITER_BUSY" | "STALE_STATE" | "RECOVERY_REQUIRED" | "RECOVERY_CONFLICT" | "CORRUPT_JOURNAL" | "PROJECT_MISMATCH" | "CONFLICT" | "NEEDS_REPAIR" | "PATH_ESCAPE" | "IO";

export type WriteOptions = {
/**
 * The snapshot that the decision was made on. If the project has moved on, nothing is written.
 */
seen: string | null,
/**
 * Gives the diff and writes nothing.
 */
dry_run: boolean, };

export type WriteResult = { ok: boolean, code: ResultCode, message: string,
/**
 * In a dry run, the files that would change.
 */
changed_files: Array<string>, ticket: string | null,
/**
 * The first event logged, such as `E-12`.
 */
event_id: string | null,
/**
 * What was left alone, and why.
 */
notes: Array<string>,
/**
 * For a refusal, the step that clears the way.
 */
remedy: Remedy | null, dry_run: boolean,
/**
 * Only in a dry run.
 */
diffs: Array<FileDiff>,
/**
 * The arguments of each command that the project's own engine ran, or in a dry run would run.
 */
engine_commands?: Array<Array<string>>, };
