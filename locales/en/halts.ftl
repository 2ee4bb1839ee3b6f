## Why autopilot stopped, for the window and the command line alike.

halt-wait = Autopilot stopped at a WAIT: { $detail }
halt-blocked = Autopilot stopped because the project is BLOCKED. { $detail }
halt-no-work = Autopilot stopped because no workable ticket is left. { $detail }
halt-new-failure = Autopilot stopped at a new conformance failure: { $detail }
halt-no-progress = Autopilot stopped after two runs without progress. { $detail }
halt-max-runs = Autopilot stopped at its cap on runs ({ $detail }).
halt-max-time = Autopilot stopped at its cap on time ({ $detail } min).
halt-max-cost = Autopilot stopped at its cap on cost ({ $detail }).
halt-stopped = Autopilot was turned off.
halt-cannot-start = Autopilot could not start the agent: { $detail }
