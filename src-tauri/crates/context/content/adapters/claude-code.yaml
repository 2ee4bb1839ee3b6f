id: claude-code
name: Claude Code
type: file-inject
detect: [{ program: claude }, { path: ~/.claude }]
moved_by: [{ folder: ~/.claude, variable: CLAUDE_CONFIG_DIR }]
targets:
  - scope: global
    path: ~/.claude/CLAUDE.md
    evidence: observed
  - scope: project
    path: CLAUDE.md
    reads_first: [[CLAUDE.md, .claude/CLAUDE.md, CLAUDE.local.md], AGENTS.md]
    use_existing: true
    follows_imports: true
    evidence: observed
