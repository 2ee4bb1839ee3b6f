id: zed
name: Zed
type: file-inject
detect: [{ path: ~/.config/zed }]
moved_by:
  - { folder: ~/.config/zed, variable: APPDATA, below: Zed, os: windows }
  - { folder: ~/.config, variable: XDG_CONFIG_HOME, os: linux }
targets:
  - { scope: global, path: ~/.config/zed/AGENTS.md }
  - scope: project
    path: AGENTS.md
    reads_first:
      - .rules
      - .cursorrules
      - .windsurfrules
      - .clinerules
      - .github/copilot-instructions.md
      - AGENT.md
      - AGENTS.md
      - CLAUDE.md
      - GEMINI.md
    use_existing: true
