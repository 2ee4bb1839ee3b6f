tray-show = Show
tray-hide = Hide
tray-needs-you = Needs you ({ $count })
tray-launch = Launch { $engine } (access: { $access })
tray-launch-nothing = Pin a project to launch it here
tray-running =
    { $count ->
        [0] No agent is running
       *[other] Running ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Stop all
       *[other] Stop all ({ $count })
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: one item needs you
       *[other] Muster: { $count } items need you
    }
