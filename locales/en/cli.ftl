doctor-no-roots = No folder is scanned, because scan_roots is empty.
doctor-cannot-open = { $path } cannot be opened: { $detail }
doctor-cannot-write = { $path } cannot be written to: { $detail }
doctor-not-canonical = { $path } is not the folder's real path; store it as { $detail }
doctor-tray-works = This desktop has a tray.
doctor-hotkeys-work = This desktop delivers global hotkeys.
