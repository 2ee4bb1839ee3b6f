id: saipen
name: SAIPEN workspaces
description: How to work in a SAIPEN workspace through muster commands
tags: [saipen]
base: true
weight: 100
locales:
  de:
    name: SAIPEN-Arbeitsbereiche
    description: Wie man mit muster-Befehlen in einem SAIPEN-Arbeitsbereich arbeitet
