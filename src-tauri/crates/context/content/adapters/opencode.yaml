id: opencode
name: OpenCode
type: file-inject
detect: [{ program: opencode }, { path: ~/.config/opencode }]
moved_by: [{ folder: ~/.config, variable: XDG_CONFIG_HOME }]
targets:
  - scope: global
    path: ~/.config/opencode/AGENTS.md
    reads_first: [~/.config/opencode/AGENTS.md, ~/.claude/CLAUDE.md]
    use_existing: true
    evidence: observed
  - scope: project
    path: AGENTS.md
    reads_first: [AGENTS.md, CLAUDE.md]
    use_existing: true
    evidence: observed
