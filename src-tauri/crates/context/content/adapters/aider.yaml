id: aider
name: Aider
type: file-inject
detect: [{ program: aider }, { path: ~/.aider.conf.yml }]
settings:
  files: [~/.aider.conf.yml, .aider.conf.yml]
targets:
  - { scope: project, path: CONVENTIONS.md, listed_in: read, evidence: observed }
