id: continue
name: Continue
type: file-inject
detect: [{ path: ~/.continue }]
targets:
  - scope: global
    path: ~/.continue/rules/muster.md
    mode: replace-file
    preamble: &preamble |
      ---
      name: Muster
      alwaysApply: true
      ---
  - { scope: project, path: .continue/rules/muster.md, mode: replace-file, preamble: *preamble }
