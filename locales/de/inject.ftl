# Model-translated.

inject-status-header-tool = Tool
inject-status-header-scope = Geltungsbereich
inject-status-header-file = Datei
inject-status-header-status = Status
inject-status-header-size = Größe
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Own%
inject-status-header-other = Andere Abschnitte
inject-status-current = ✓ aktuell
inject-status-stale = ✗ veraltet
inject-status-not-found = ✗ nicht gefunden
inject-status-orphaned = ✗ verwaist
inject-status-not-injected = ✗ nicht injiziert
inject-status-unreadable = ✗ nicht lesbar
inject-status-not-loaded = { $label }, aber nicht geladen
inject-status-no-results = Keine file-inject-Adapter für den angegebenen Geltungsbereich/das Tool gefunden.
inject-status-append-warning = { $prefix } Warnung: { $path } verwendet den Anhängemodus — Injektionsstatus kann nicht ermittelt werden

inject-hidden = { $tool } liest { $other } statt { $file }.
inject-untrusted = { $tool } liest { $file } nicht, weil { $config } dieses Projekt als nicht vertrauenswürdig führt.
inject-not-listed = { $tool } liest { $file } nur, wenn `{ $setting }` in { $config } die Datei nennt.
inject-front-matter = { $tool } wendet { $file } nicht immer an: Im Front Matter fehlt `{ $line }`.
inject-past-limit =
    { $tool } liest nur die ersten { $limit } { $unit ->
        [characters] Zeichen
       *[bytes] Bytes
    }, und der Block in { $file } endet bei { $end }.
inject-move-up = Verschieben Sie den Block mit `muster inject --move-up` an den Anfang.
inject-shorten = Verwenden Sie weniger Pakete oder eine geringere Ausführlichkeit.
inject-raise = Oder erhöhen Sie `{ $setting }` in { $config }.

inject-hides = Wird { $file } angelegt, liest { $tool } die Regeln in { $other } nicht mehr.
inject-leaves = { $file } führt zu { $other }. Das liegt außerhalb des Projekts oder ist keine Anweisungsdatei.
inject-replaces = { $file } stammt nicht von Muster und würde ganz ersetzt. Das Deinstallieren stellt die Datei wieder her.
inject-hard-link = { $file } hat weitere harte Links, die den alten Text behalten würden.
inject-shared = Auch { $tool } liest den Block in { $file }.
inject-old-prefix = { $file } enthält einen Block mit dem früheren Präfix { $prefix }. `--migrate` bezieht ihn ein.
inject-no-pack = { $tool } wird übersprungen: In das Budget von { $budget } Bytes passt kein Paket.
inject-append-left = { $path } verwendet den Anhängemodus und muss von Hand bereinigt werden.

inject-effect-file-created = Datei angelegt
inject-effect-section-added = Abschnitt hinzugefügt
inject-effect-updated = aktualisiert
inject-effect-unchanged = bereits aktuell
inject-effect-section-removed = Abschnitt entfernt
inject-effect-file-deleted = Datei gelöscht
inject-effect-file-restored = frühere Datei wiederhergestellt
inject-effect-not-found = nicht gefunden
inject-effect-refused = unverändert gelassen
inject-nothing-found = Es wurden keine injizierten Inhalte gefunden.
inject-nothing-detected = Es wurde kein KI-Tool erkannt. Nennen Sie eines mit --tool.
inject-no-target = Dieses Tool hat in diesem Geltungsbereich kein Ziel.
inject-ask-consent = Fortfahren?
inject-consent-hint = mit --yes die Warnungen akzeptieren
inject-ask-sync = Jetzt synchronisieren?
inject-sync-due = Von { $url } gibt es keine aktuelle Kopie. `--sync` holt eine.
inject-synced = { $url } synchronisiert
inject-no-sources = Es gibt nichts zu synchronisieren: context_sources enthält keine Adresse und kein Paket eine sync:fetch-Zeile.
inject-copied = Der Text ist in der Zwischenablage.
inject-not-copied = Kein Programm für die Zwischenablage hat funktioniert. Hier ist der Text.

inject-stats-adapter = Adapter
inject-stats-packs = Enthaltene Pakete
inject-stats-tokens = Token (ca.)
inject-stats-budget = Budget (Bytes)
inject-stats-verbosity = Ausführlichkeit
inject-stats-format = Format
inject-stats-status = Status
inject-stats-unconstrained = unbegrenzt
inject-stats-trimmed = gekürzt
