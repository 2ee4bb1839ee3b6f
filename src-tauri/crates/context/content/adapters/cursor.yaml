id: cursor
name: Cursor
type: file-inject
detect: [{ path: ~/.cursor }]
targets:
  - scope: global
    path: ~/.cursor/rules/muster.mdc
    mode: replace-file
    preamble: &preamble |
      ---
      description: Instructions kept by Muster
      alwaysApply: true
      ---
    front_matter: { alwaysApply: true }
    evidence: reported
  - scope: project
    path: .cursor/rules/muster.mdc
    mode: replace-file
    preamble: *preamble
    front_matter: { alwaysApply: true }
