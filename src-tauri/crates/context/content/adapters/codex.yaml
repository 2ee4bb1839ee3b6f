id: codex
name: Codex
type: file-inject
detect: [{ program: codex }, { path: ~/.codex }]
moved_by: [{ folder: ~/.codex, variable: CODEX_HOME }]
settings:
  files: [~/.codex/config.toml, .codex/config.toml]
  trust: projects.$root.trust_level
targets:
  - scope: global
    path: ~/.codex/AGENTS.md
    reads_first: [~/.codex/AGENTS.override.md, ~/.codex/AGENTS.md]
    skips_blank: true
    evidence: observed
  - scope: project
    path: AGENTS.md
    reads_first: [AGENTS.override.md, AGENTS.md]
    fallbacks_setting: project_doc_fallback_filenames
    limit: { bytes: 32768, setting: project_doc_max_bytes, shared_with_parents: true }
    evidence: observed
