tray-show = Show
tray-hide = Hide
tray-needs-you = Needs you ({ $count })
tray-quit = Quit
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: one item needs you
       *[other] Muster: { $count } items need you
    }
