id: windsurf
name: Windsurf
type: file-inject
detect: [{ path: ~/.codeium/windsurf }]
targets:
  - scope: global
    path: ~/.codeium/windsurf/memories/global_rules.md
    limit: { characters: 6000 }
    evidence: reported
  - scope: project
    path: .windsurf/rules/muster.md
    mode: replace-file
    preamble: |
      ---
      trigger: always_on
      ---
    front_matter: { trigger: always_on }
    limit: { characters: 12000 }
