## The Context view.

view-context = Context
context-go-to-tab = Context: { $tab }
context-tab-status = Status
context-tab-packs = Packs
