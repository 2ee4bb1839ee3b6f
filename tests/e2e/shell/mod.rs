//! The window frame, tray, hotkeys and single instance.
