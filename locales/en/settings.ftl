settings-language = Language
language-text = Every language but English is model-translated. Findings, and the causes of errors, are in English.

settings-roots = Folders to scan
roots-default = Muster scans your home folder and other local drives.
roots-chosen = Muster scans only these.
roots-none = No folder is scanned.
roots-reset = Back to defaults
root-path = Full path of a folder
root-missing = Missing
browse = Browse…
remove = Remove { $value }

settings-excludes = Folders to skip
excludes-built-in = { $count } names are always skipped
exclude-name = Folder name or full path

settings-scanning = Scanning
option-depth = Levels of folders to search
option-auto-scan = Look for new projects in the background
option-interval = Seconds between background scans
option-watches = Folders to watch at most; other projects are polled
rescan-now = Rescan now
number-range = Enter a whole number from { $min } to { $max }.

settings-appearance = Appearance
theme = Theme
theme-system = Follow the system
theme-when-dark = When the system is dark
theme-when-light = When the system is light
theme-back = Back to the earlier theme
theme-load = Load a theme file…
theme-copy = Copy the colours of…
theme-copy-undo = Bring my colours back
theme-colour-form = Write a colour as # and six hexadecimal digits.
theme-shaded = These colours are too faint to read on this theme's backgrounds, so they are shown stronger: { $names }
notice-theme = A theme was set aside.
option-font = Font
option-font-hint = The name of an installed font

settings-window = Window
option-swap = Put the project list on the other side
option-on-top = Keep the window above others
option-frameless = Use Muster's own title bar
option-autostart = Start in the tray when I log in
toggle-swap = Swap the project list and its details
toggle-on-top = Keep the window above others, or stop
snap-window = Move the window to the next corner
window-minimize = Minimise
window-maximize = Maximise or restore
window-close = Close the window
option-compact = Compact rows
option-flash = Tint a row when its project changes
option-fold-toolbar = Fold the toolbar above the project list
option-show-on-launch = Show the window at start
option-close-to-tray = Closing the window hides it in the tray
zoom = Zoom
percent = { $value }%

settings-hotkeys = Hotkeys
hotkey-toggle = Show or hide the window
hotkey-force-quit = Quit at once and stop Muster's agents
hotkey-anywhere = Works in any program.
hotkey-in-window = Works while this window has the focus.
hotkey-record = Record
hotkey-recording = Press the keys, or Esc
hotkey-unusable = Write ctrl, alt or super and then one key, as in ctrl+q.
hotkeys-command = Or bind this command in your desktop's keyboard settings:
hotkey-keys = A combination, such as ctrl+alt+m
hotkey-active = Active
hotkey-inactive = Inactive

settings-launch = One-click launch
github-text = `muster webhook` uses this API from its next start. Change it for GitHub Enterprise.

settings-import = Coming from SAIPENVIEW
import-text = Take over its folders, pins, keys and other settings. Choose config.json in its _data folder.
import = Import…
import-changed =
    { $count ->
        [0] No setting changed.
        [one] One setting changed.
       *[other] { $count } settings changed.
    }
import-backup = The earlier settings are kept in { $path }

settings-about = About
about-version = Version
about-data = Data folder
