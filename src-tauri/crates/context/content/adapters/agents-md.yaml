id: agents-md
name: AGENTS.md
type: file-inject
detect: [{ path: AGENTS.md }]
targets:
  - { scope: project, path: AGENTS.md }
