id: cline
name: Cline
type: file-inject
detect: [{ program: cline }, { path: ~/Documents/Cline }, { path: ~/.cline }]
targets:
  # Rule files of one name hide each other, so the two scopes use different names.
  - scope: global
    path: ~/Documents/Cline/Rules/muster-global.md
    evidence: observed
  # `.clinerules` was a single file before it became a folder.
  - scope: project
    path: .clinerules/muster.md
    reads_first: [.clinerules, .clinerules/muster.md]
    use_existing: true
    evidence: observed
