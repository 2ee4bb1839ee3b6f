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
rescan-now = Rescan now
number-range = Enter a whole number from { $min } to { $max }.

settings-window = Window
option-compact = Compact rows
option-flash = Tint a row when its project changes
option-fold-toolbar = Fold the toolbar above the project list
option-show-on-launch = Show the window at start
option-close-to-tray = Closing the window hides it in the tray
zoom = Zoom
percent = { $value }%

settings-hotkeys = Global hotkeys
hotkeys-purpose = Each shows or hides the window from any program.
hotkeys-command = Or bind this command in your desktop's keyboard settings:
hotkey-keys = A combination, such as ctrl+alt+m
hotkey-active = Active
hotkey-inactive = Inactive

settings-about = About
about-version = Version
about-data = Data folder
