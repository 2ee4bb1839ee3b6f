id: goose
name: Goose
type: file-inject
detect: [{ path: ~/.config/goose }]
moved_by: [{ folder: ~/.config, variable: XDG_CONFIG_HOME }]
targets:
  - { scope: global, path: ~/.config/goose/.goosehints }
  - { scope: project, path: .goosehints }
