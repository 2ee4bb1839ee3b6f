id: copilot
name: GitHub Copilot
type: file-inject
detect: [{ program: copilot }, { path: ~/.copilot }]
targets:
  - { scope: global, path: ~/.copilot/copilot-instructions.md }
  - { scope: project, path: .github/copilot-instructions.md }
