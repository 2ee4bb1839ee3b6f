id: gemini
name: Gemini CLI
type: file-inject
detect: [{ program: gemini }, { path: ~/.gemini }]
targets:
  - { scope: global, path: ~/.gemini/GEMINI.md, evidence: observed }
  - { scope: project, path: GEMINI.md, evidence: observed }
