## Why the tray or a hotkey does not work. Shown in Settings and by `muster doctor`.

shell-no-display = There is no graphical session: neither DISPLAY nor WAYLAND_DISPLAY leads to one.
shell-tray-no-library = The library libayatana-appindicator3 is not installed, so there is no tray icon. Closing the window quits Muster.
shell-tray-no-host = This desktop has no tray. Closing the window quits Muster. On GNOME, the AppIndicator extension adds one.
shell-tray-failed = The tray icon could not be created ({ $cause }). Closing the window quits Muster.
shell-hotkey-wayland = Wayland does not let programs take global keys. Bind the command `muster toggle` in your desktop's keyboard settings.
shell-hotkey-taken = Another program has taken this combination. Choose a different one, or bind the command `muster toggle` in your desktop's keyboard settings.
shell-hotkey-used-twice = Muster already uses this combination for something else.
shell-hotkey-no-such-key = This keyboard layout has no such key.
shell-hotkey-invalid = This is not a key combination. Write the modifiers and then one key, as in ctrl+alt+x.
shell-hotkey-no-modifier = This key would stop working in every other program. Add ctrl, alt or super to it.
shell-hotkey-failed = The system refused this combination ({ $cause }). Choose a different one, or bind the command `muster toggle` in your desktop's keyboard settings.
