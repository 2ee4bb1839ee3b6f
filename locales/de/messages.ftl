### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Neuer Lauf
agent-live = Aktiver Lauf
agent-latest = Letzter Lauf
agent-history = Verlauf
launch-with = { $engine } starten ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Starten…
launch-ticket = An { $engine } übergeben ({ $access })
launch-ticket-set-up = An Agenten übergeben…
launch-shell = Befehl ausführen
launch-keys = Ctrl+Enter im Textfeld
launch-engine = Engine
launch-mode = Modus
launch-access = Zugriff
launch-instruction = Anweisung
launch-usual = Leer lassen, um das Projekt fortzusetzen
launch-command = Befehl
launch-command-hint = Ein Shell-Befehl, ausgeführt im Projektordner
launch-preview = Ohne Eingabe wird das Projekt fortgesetzt. Ansehen, was gesendet wird
launch-handed = Der Agent erhält { $ticket }.
launch-busy = Hier arbeitet ein Agent. Stoppen Sie ihn oder warten Sie, um einen weiteren zu starten.
launch-braked = Das Projekt wartet auf eine Antwort, ein Agent würde also hier anhalten:
stop-engine = { $engine } stoppen ({ $access })
engine-shell = Shell-Befehl (generic-cli)
engine-shell-text = Kein Agent: Ihre Shell führt den Text unten mit all Ihren Rechten aus.
engine-absent = { $engine } (nicht installiert)
engine-missing = { $engine } wurde nicht gefunden.
engine-install = Zum Installieren: { $hint }
engine-none = Auf diesem Rechner wurde kein Agent gefunden.
mode-headless = Headless
mode-headless-text = Arbeitet allein und nimmt keine Eingaben an.
mode-terminal = Terminal
mode-terminal-text = Die eigene Oberfläche der Engine, in die Sie tippen.
mode-acp = ACP
mode-acp-text = Berechtigungsanfragen erscheinen unter „Für Sie“.
mode-lacking = { $engine } hat keinen Modus { $mode }. Wählen Sie einen anderen Modus oder eine andere Engine.
access-read = Lesen
access-read-phrase = Lesezugriff
access-read-text = Ändert nichts ungefragt.
access-edit = Schreiben
access-edit-phrase = Schreibzugriff
access-edit-text = Bearbeitet Projektdateien ungefragt.
access-all = Alles
access-all-phrase = Vollzugriff
access-all-text = Führt jeden Befehl ungefragt aus.
access-unattended = Alles Weitere wird abgelehnt, unter Umständen auch das Ausführen von Tests.
access-lacking = { $levels }: Darauf lässt sich { $engine } in diesem Modus nicht beschränken.
access-refused = { $engine } lässt sich in diesem Modus nicht auf { $access } beschränken und erhält nie mehr als gewählt. Ändern Sie Stufe, Modus oder Engine.
autopilot = Autopilot
autopilot-text = Startet den Agenten erneut, solange es machbare Arbeit gibt. Stoppt bei WAIT, einer Blockade, einem neuen Fehler, zwei Läufen ohne Fortschritt oder einem Limit.
autopilot-cannot = Der Autopilot folgt dem Board und nimmt daher weder ein einzelnes Ticket noch Worker an, ob lokal oder entfernt. Er kann kein Terminal nutzen, da ein Lauf dort nie von selbst endet.
autopilot-on = Autopilot starten
autopilot-off = Ausschalten
autopilot-all-off = Alle ausschalten
autopilot-dismiss-all = Gestoppte ausblenden
autopilot-none = Autopilot ist aus
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot für alle Projekte
autopilot-caps = Limits
autopilot-workable = Projekte mit machbaren Tickets
autopilot-no-work = Kein weiteres Projekt hat ein machbares Ticket und freie Bahn.
autopilot-start =
    { $count ->
        [one] In 1 Projekt starten
       *[other] In { $count } Projekten starten
    }
cap-runs = Läufe pro Projekt
cap-minutes = Minuten pro Projekt
cap-cost = Dollar pro Projekt
cap-none = kein Limit
cap-parallel = Agenten gleichzeitig
pilot-bad-cap = Eines der Limits ist keine Zahl im zulässigen Bereich. Korrigieren Sie es und starten Sie erneut.
pilot-queued = Eingereiht
pilot-queued-text = Wartet auf einen freien Platz oder auf das Ende des Laufs im Projekt.
pilot-paused = Pausiert
pilot-paused-until = Nutzungslimit erreicht, bis { $time }.
pilot-halted = Gestoppt
pilot-finishing = Ausgeschaltet. Der Lauf wird noch beendet.
pilot-use = { $runs }/{ $maxRuns } Läufe · { $minutes }/{ $maxMinutes } Min. · { $cost }
pilot-cost = { $spent }, Limit { $cap }
settings-agents = Agenten
engines-text = Im PATH Ihrer Login-Shell gefunden. Öffnen Sie einen, um Pfad, Argumente oder Variablen festzulegen.
engines-look = Erneut suchen
engines-looking = Suche läuft…
engine-found = Installiert
engine-not-found = Nicht gefunden
override-set = Anpassung
override-path = Pfad des Programms, falls nicht im PATH
override-arguments = Zusätzliche Argumente, eines pro Zeile
override-variables = Variablen, ein NAME=Wert pro Zeile
override-bad-variable = Variable { $line } hat nicht die Form NAME=Wert.
override-save = Speichern
override-saved = Gespeichert
option-fallback = Engine bei erreichtem Nutzungslimit
option-fallback-none = Keine: auf Zurücksetzung warten
option-notifications = Benachrichtigen, wenn ein Lauf fragt oder endet
option-transcript = Behaltene MiB pro Transkript, von Anfang und Ende
option-runs-kept = Behaltene Läufe pro Projekt
option-console = Zeilen, die eine Konsole gleichzeitig hält
settings-trusted = Vertrauenswürdige Ordner
trusted-text = Eine Engine darf die Einstellungen dieser Ordner laden, die Befehle ausführen können.
approved-text = Muster darf die SAIPEN-Engine in diesen Ordnern ausführen.
trusted-none = Keine. Braucht ein Lauf einen vertrauenswürdigen Ordner, bietet er an, ihn hinzuzufügen.
number-between = Geben Sie eine Zahl von { $min } bis { $max } ein.

## changes

tab-changes = Änderungen
changes-none = Keine offenen Änderungen
changes-ignored = Das Repository ignoriert den Ordner dieses Projekts
changes-no-repository = Dieses Projekt liegt in keinem git-Repository
changes-how-to-init = Führen Sie git init im Ordner aus, um Änderungen hier zu prüfen und zu committen.
changes-refresh = Neu laden
changes-count = { $ticked } von { $count } markiert
changes-tick-all = Alle Dateien markieren
changes-tick = { $path } markieren
changes-unlisted = Nicht aufgeführt: { $count } weitere. Vielleicht fehlt ein Ordner in .gitignore.
changes-unfinished = Ein git { $command } läuft. Schließen Sie es zuerst im Terminal ab oder brechen Sie es ab.
changes-more = und { $count } weitere
changes-working = In Arbeit…
changes-stale = Inzwischen hat sich etwas geändert. Die Liste ist nun aktuell: Prüfen Sie sie und wiederholen Sie den Vorgang.
changes-kind-conflicted = Konflikt
changes-kind-added = Neu
changes-kind-modified = Geändert
changes-kind-deleted = Gelöscht
changes-kind-renamed = Umbenannt
changes-kind-untracked = Unverfolgt
changes-staged = Gestagt
changes-partly-staged = Teils gestagt
changes-secret = Geheimnis
changes-changed = Verändert
changes-changed-hint = Seit dem Markieren verändert
changes-back = Zurück zur Liste
changes-no-lines = Keine Zeile weicht ab.
changes-cut = … und { $count } weitere Zeichen
changes-adds-secret = Hier wird offenbar ein Geheimnis hinzugefügt.
changes-near-secret = Diese Zeilen enthalten offenbar ein Geheimnis.
changes-reveal = Anzeigen
changes-mask = Maskieren
changes-note-renamed = Umbenannt von { $path }
changes-note-conflict = Lösen Sie den Konflikt und stagen Sie die Datei vor dem Commit.
changes-note-partly = Nach dem Stagen bearbeitet. Ein Commit übernimmt alles hier Gezeigte.
changes-note-from-index = Nur die gestagte Version enthält diese Änderung, und ein Commit übernimmt diese Version.
changes-note-stays-on-disk = Nach dem Commit wird die Datei nicht mehr verfolgt. Sie bleibt auf dem Datenträger.
changes-note-nested = Ein eigenes Repository. Committen Sie seine Dateien dort.
changes-note-inner-work = Ein Submodul mit nicht committeter Arbeit. Committen Sie sie dort.
changes-note-was = Vorher: { $what }
changes-note-now = Jetzt: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = Text
changes-side-binary = binär, { $size } Bytes
changes-side-large = { $size } Bytes, zu groß zum Anzeigen oder für die Suche nach Geheimnissen
changes-side-link = ein symbolischer Link
changes-side-submodule = ein Submodul bei { $commit }
changes-side-unreadable = nicht lesbar: { $cause }
changes-executable = Ausführbar
changes-not-executable = Nicht ausführbar
changes-final-newline = Zeilenumbruch am Ende
changes-no-final-newline = Kein Zeilenumbruch am Ende
changes-message = Commit-Nachricht
changes-commit =
    { $count ->
        [0] Committen
        [one] 1 Datei committen
       *[other] { $count } Dateien committen
    }
changes-commit-hint = Committet nur die markierten Dateien (Ctrl+Enter)
changes-tick-first = Dateien für den Commit markieren.
changes-committed =
    { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } als { $id } committet.
changes-hook-added = Ein Hook hat zudem aufgenommen: { $files }
changes-commit-failed = Es wurde nichts committet.
changes-secret-question = Mutmaßliches Geheimnis committen?
changes-secret-warning = Diese Dateien fügen einen Schlüssel, ein Token oder ein Passwort hinzu. Nach dem Commit bleibt das im Verlauf.
changes-commit-anyway = Trotzdem committen
changes-revert = Zurücksetzen
changes-revert-hint = Setzt die markierten verfolgten Dateien auf den letzten Commit zurück
changes-revert-question =
    { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } zurücksetzen?
changes-revert-loses = Diese verlieren ihre nicht committeten Änderungen. „Rückgängig“ holt sie zurück.
changes-revert-unstages = Diese sind neu. Sie bleiben unverfolgt auf dem Datenträger.
changes-reverted =
    { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } zurückgesetzt.
changes-revert-failed = Zurücksetzen fehlgeschlagen.
changes-delete = Unverfolgte löschen
changes-delete-verb = Löschen
changes-delete-question =
    { $count ->
        [one] 1 unverfolgte Datei
       *[other] { $count } unverfolgte Dateien
    } löschen?
changes-delete-kept = Diese werden gelöscht. „Rückgängig“ holt sie zurück.
changes-delete-for-good = Diese sind zu groß für eine Kopie und gehen endgültig verloren.
changes-deleted =
    { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } gelöscht.
changes-delete-failed = Löschen fehlgeschlagen.
changes-undo = Rückgängig
changes-undo-hint = Zurücksetzen oder Löschen rückgängig machen
changes-undo-revert =
    Zurücksetzen von { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } rückgängig machen, { $time }
changes-undo-delete =
    Löschen von { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } rückgängig machen, { $time }
changes-undone =
    { $count ->
        [one] 1 Datei
       *[other] { $count } Dateien
    } wiederhergestellt.
changes-undo-failed = Rückgängigmachen fehlgeschlagen. Die Dateien sind weiterhin in git als { $reference } gesichert.

## cli

doctor-no-roots = Es wird kein Ordner gescannt, da scan_roots leer ist.
doctor-cannot-open = { $path } lässt sich nicht öffnen: { $detail }
doctor-cannot-write = { $path } ist nicht beschreibbar: { $detail }
doctor-not-canonical = { $path } ist nicht der echte Pfad des Ordners; speichern Sie ihn als { $detail }
doctor-tray-works = Dieser Desktop hat einen Infobereich.
doctor-hotkeys-work = Dieser Desktop unterstützt globale Tastenkürzel.
cli-kept-none = Für diesen Ordner ist keine Arbeit aufbewahrt. --all zeigt die aller Projekte.
cli-kept-counts = Dateien: { $files }, Commits: { $commits }, Sonstiges: { $others }
cli-kept-working = arbeitet
cli-kept-interrupted = unterbrochen
cli-kept-stopped = gestoppt
cli-kept-failed = fehlgeschlagen
cli-kept-conflict = Konflikt
cli-kept-left-over = gemergt
cli-kept-added = neue Datei { $what }
cli-kept-changed = Änderung an { $what }
cli-kept-deleted = Löschung von { $what }
cli-kept-conflicting = { $what } (Konflikte)
cli-kept-commit = Commit { $what }
cli-kept-other = { $what }, beim Mergen ausgelassen
cli-kept-problem = eventuell mehr, Grund: { $what }
cli-kept-folder = in { $what }
cli-kept-no-lines = Keine Zeilen anzuzeigen.
cli-kept-merged =
    { $count ->
        [one] 1 Datei gemergt, als nicht committete Änderung.
       *[other] { $count } Dateien gemergt, als nicht committete Änderungen.
    }
cli-kept-conflicts = wegen Konflikten in { $files } wurde nichts gemergt
cli-kept-still = Weiterhin aufbewahrt:
cli-kept-would-lose = Beim Entfernen von { $id } geht endgültig verloren:
cli-kept-ask = Entfernen? [y/N]
cli-kept-not-removed = nichts wurde entfernt; --yes entfernt ohne Nachfrage
cli-kept-removed = { $id } entfernt.
cli-column-project = PROJEKT
cli-column-phase = PHASE
cli-column-task = AUFGABE
cli-column-branch = BRANCH
cli-column-verdict = ERGEBNIS
cli-column-path = PFAD
cli-no-projects = Kein Projekt gefunden. Nennen Sie einen Ordner für die Suche: muster list ORDNER
cli-no-matches = Keine Treffer.
cli-nothing-waits = Nichts wartet auf Sie.
cli-fails = { $count } Fehler
cli-warns =
    { $count ->
        [one] { $count } Warnung
       *[other] { $count } Warnungen
    }
cli-history = { $count } im Verlauf
cli-baseline = nach den Regeln von SAIPEN { $release }
cli-class-fixable = eindeutig reparierbar
cli-class-decision = erfordert eine Entscheidung
cli-class-history = Verlauf, nichts zu tun
cli-more-findings = und { $count } weitere, die --json auflistet
cli-kind-wait = wartet
cli-kind-blocked = blockiert
cli-kind-ticket = Ticket
cli-kind-outbox = Postausgang
cli-kind-journal = offener Schreibvorgang
cli-kind-permission = fragt
cli-kind-run = Lauf von
cli-minutes = { $count } min
cli-hours = { $count } h
cli-days = { $count } T
cli-clock-ahead = Uhr geht vor
cli-no-display = Muster läuft nicht, und es gibt kein Display für den Start.
cli-no-desktop-program = muster-desktop liegt weder neben muster noch im PATH.
cli-cannot-start = muster-desktop ist nicht gestartet ({ $cause }). Führen Sie es im Terminal aus, um den Grund zu sehen.
cli-hooks-installed = Die Hooks von Muster stehen jetzt in { $path }. Sie gelten ab der nächsten Sitzung von Claude Code.
cli-hooks-already-installed = Die Hooks von Muster stehen bereits in { $path }.
cli-hooks-removed = Die Hooks von Muster wurden aus { $path } entfernt.
cli-hooks-not-installed = { $path } enthält keine Hooks von Muster. `muster hook status` zeigt, wo sie stehen.
cli-hook-override-created =
    { $dry ->
        [true] Würde { $path } anlegen
       *[false] Anpassung angelegt: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Würde { $path } löschen
       *[false] Anpassung entfernt: { $path }
    }
cli-hook-no-override = Unter { $path } gibt es keine Anpassung, daher gilt der Standard.
hook-note-disabled = { $path } setzt disableAllHooks, daher läuft kein Hook.
hook-note-lenient = { $path } enthält Kommentare oder abschließende Kommas. Sie bleiben erhalten, aber Claude Code ignoriert eine solche Datei womöglich.
hook-note-linked = { $path } führt zu { $target }; diese Datei wird geändert.
cli-dry-run = Wegen --dry-run wurde nichts geschrieben.
cli-engine-approved = Muster darf die SAIPEN-Engine in { $home } jetzt für jedes Projekt ausführen, das sie nennt.
cli-engine-revoked = Muster führt die SAIPEN-Engine in { $home } nicht mehr aus.
cli-engine-unchanged = Die Freigabe von { $home } wurde wegen --dry-run nicht geändert.
cli-fix-questions = `muster fix --rule RULE` fragt nach: { $rules }
cli-installed = installiert
cli-broken = defekt
cli-missing = fehlt
cli-no-runs = Noch kein Lauf. So starten Sie einen: muster run ENGINE
cli-run-started = Lauf { $id }: { $engine }, Zugriff { $access }
cli-worker-would-listen = Er würde auf { $address } lauschen.
cli-worker-in-clear = { $address } ist reines HTTP, daher werden Token und Code im Klartext übertragen. Schalten Sie TLS oder einen Tunnel davor.
cli-worker-token-prompt = Token des Workers (leer für keines):
cli-workers-none = Kein Worker bekannt. Fügen Sie einen mit `muster workers add URL` hinzu.
cli-returned-would-apply =
    { $count ->
        [one] Eine Datei würde geändert.
       *[other] { $count } Dateien würden geändert.
    }
cli-returned-skipped = Nicht angewendet: { $files }
cli-returned-discarded = Die Änderungen des Laufs wurden verworfen.
cli-returned-ready = bereit
cli-run-untouched = Der Lauf blieb wegen --dry-run unverändert.
cli-stopped-by-signal = Er wurde über sein Terminal gestoppt.
cli-asks = Der Agent bittet um Erlaubnis: { $title }
cli-answer-here = Geben Sie eine Zahl ein oder antworten Sie im Fenster.
cli-answer-elsewhere = Antworten Sie im Fenster oder mit: muster runs answer { $id } allow|reject
cli-asks-nothing = Dieser Lauf fragt nichts.
cli-no-such-answer = Mögliche Antworten sind allow, reject oder eine von: { $offered }
cli-usage = Token: { $input } ein, { $output } aus. Kosten: { $cost }.
cli-unknown = unbekannt
cli-needs-trust = Die Engine arbeitet nur in Ordnern, denen Sie vertrauen. Wenn Sie den Einstellungen dieses Ordners vertrauen, wiederholen Sie den Befehl mit --trust.
cli-autopilot-on = Der Autopilot ist an. Er startet den Agenten, sobald ein Platz frei ist.
cli-paused = Die Engine hat ein Nutzungslimit erreicht. Der Autopilot macht um { $until } weiter.
cli-mcp-registered = registriert
cli-mcp-outdated = veraltet
cli-mcp-disabled = ausgeschaltet
cli-mcp-absent = nicht registriert
cli-mcp-not-found = nicht gefunden
cli-mcp-unusable = nicht änderbar
cli-mcp-added = { $name }: in { $path } registriert
cli-mcp-removed = { $name }: aus { $path } entfernt
cli-mcp-was-there = { $name }: bereits registriert
cli-mcp-was-not-there = { $name }: war nicht registriert
cli-mcp-no-tools = Kein KI-Tool gefunden. Nennen Sie eines mit --tool; muster mcp status listet sie auf.
cli-mcp-no-servers = Kein MCP-Server konfiguriert. Tragen Sie einen unter mcpServers in ~/.claude/settings.json oder in die .mcp.json des Projekts ein.
cli-mcp-connected =
    { $count ->
        [one] 1 Tool
       *[other] { $count } Tools
    }
cli-mcp-failed = fehlgeschlagen
cli-mcp-denied = nicht gestartet: Die Berechtigungsregeln verbieten seine Tools
cli-no-instances = Keine Instanz verzeichnet.
cli-instance-in-use = in Gebrauch
cli-instance-kept = aufbewahrt
cli-instance-left-behind = zurückgelassen
cli-instance-deleted = { $name } wurde gelöscht.
cli-instance-forgotten = { $name } ist nicht mehr verzeichnet. Falls die Instanz existiert, läuft sie weiter.
cli-instance-untouched = { $name } blieb wegen --dry-run unverändert.
cli-agent-commands-there = Die Beispielbefehle sind bereits vorhanden.
cli-agent-no-commands = Es gibt keine eigenen Befehle. Zum Anlegen: muster agent commands init
cli-agent-key-prompt = Schlüssel (wird nicht angezeigt):
cli-agent-key-saved = Der Schlüssel ist im Schlüsselbund des Systems.
cli-agent-key-forgotten = Der Schlüssel ist nicht mehr im Schlüsselbund des Systems.
cli-agent-no-approvals = In diesem Ordner ist nichts dauerhaft erlaubt.
cli-agent-untrusted = Diesem Ordner wird nicht vertraut.
cli-autostart-on = Muster startet bei der Anmeldung.
cli-autostart-off = Muster startet nicht bei der Anmeldung.
cli-import-changed = Geändert: { $names }
cli-import-would-change = Würde ändern: { $names }
cli-import-nothing = Keine Einstellung ändert sich.
cli-import-unused = In Muster nicht nötig: { $names }
cli-import-backup = Die bisherigen Einstellungen sind in { $names } gesichert

## context

view-context = Kontext
context-go-to-tab = Kontext: { $tab }
context-tab-status = Status
context-tab-packs = Pakete
context-tab-options = Optionen
context-show = Kontext anzeigen
context-stale-mark = Veraltet
context-stale-for = Veralteter Kontext für { $tools }
context-table = Tools und Geltungsbereiche
context-scope = Geltungsbereich
context-global = Global
context-global-text = Wird in jedem Projekt gelesen
context-legend = Bedeutung der Zeichen
context-current = Aktuell
context-stale = Veraltet
context-not-loaded = Nicht geladen
context-old-prefix = Altes Präfix
context-orphaned = Verwaist
context-unreadable = Nicht lesbar
context-not-injected = Nicht injiziert
context-no-file = Keine Datei
context-tool-not-detected = { $tool } (nicht erkannt)
context-troubled =
    { $count ->
        [0] Probleme
       *[other] Probleme ({ $count })
    }
context-has-errors = Eine Datei ist nicht verwendbar
context-all-tools = Alle Tools
context-all-well = Keine Probleme
context-update-all =
    { $count ->
        [0] Alle aktualisieren
       *[other] Alle aktualisieren ({ $count })
    }
context-reading =
    { $count ->
        [0] Wird gelesen…
       *[other] Noch { $count } zu lesen…
    }
context-unwatched = Einige Dateien werden nicht überwacht: { $cause }. Sie werden bei der Rückkehr zu dieser Ansicht und mit F5 gelesen.
context-back = Zurück zur Tabelle
context-no-targets = Keines dieser Tools liest in diesem Geltungsbereich eine Datei.
context-not-detected = nicht erkannt
context-loaded = Geladen
context-old-prefix-text = Diese Datei enthält einen Block mit dem Präfix „{ $prefix }“. „Migrieren“ gibt ihm das aktuelle Präfix und den aktuellen Text.
context-unverified = Dass { $tool } diese Datei liest, berichten andere; es ist nicht überprüft.
context-shares = Wer die Token verbraucht
context-share-own = Muster
context-share-rest = Anderer Text
context-share = { $tokens } · { $percent } %
context-tokens = { $count } Token
context-why-stale = Warum veraltet
context-diff-title = Vom Block in der Datei zum heutigen Text
context-inject = Injizieren
context-inject-detected = Alle injizieren
context-inject-detected-hint = Für jedes erkannte Tool injizieren
context-update = Aktualisieren
context-migrate = Migrieren
context-move-up = Nach oben
context-remove = Entfernen
context-remove-all = Alle entfernen
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } Geltungsbereiche
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 Datei)
       *[other] { $verb } ({ $count } Dateien)
    }
context-effect =
    { $effect ->
        [file_created] Datei anlegen
        [section_added] Block hinzufügen
        [updated] Block aktualisieren
        [section_removed] Block entfernen
        [file_deleted] Datei löschen
        [file_restored] Datei wiederherstellen
        [refused] Ausgelassen
       *[other] Keine Änderung
    }
context-show-changes = Änderungen
context-consent =
    { $count ->
        [one] Eine Datei wird wegen der Warnung unten übersprungen. Trotzdem schreiben.
       *[other] { $count } Dateien werden wegen der Warnungen unten übersprungen. Trotzdem schreiben.
    }
context-more-scopes = Mehr anzeigen (noch { $count })
context-nothing-to-write = Es gibt nichts zu schreiben.
context-not-written = Nicht geschrieben
context-previewed-again = Unten steht, was beim jetzigen Stand der Dateien noch zu tun ist.
context-layer =
    { $layer ->
        [built_in] Integriert
        [company] Geteilt
       *[user] Eigenes
    }
context-pack-broken = Defekt
context-pack-unused = Ungenutzt
context-new-pack = Neues Paket
context-new-pack-text = Der Text eines Pakets kommt in den Block, den Muster für jedes Tool schreibt.
context-pack-name = Name
context-pack-id = ID
context-create = Anlegen
context-copy-pack = Kopie bearbeiten
context-copy-pack-hint = Ihre Kopie ersetzt dieses Paket, bis Sie sie löschen
context-add-file = Datei hinzufügen
context-delete-pack = Paket löschen
context-delete-title = { $name } löschen?
context-delete-text = Dies löscht { $folder } samt Inhalt:
context-with-unsaved = { $name }, mit ungespeicherten Änderungen
context-delete-note = Blöcke mit seinem Text veralten. Ersetzt es ein anderes Paket, gilt dieses wieder.
context-profile = Profil
context-profile-text = Ein Profil bestimmt die Reihenfolge der Pakete und damit, welche ins Budget eines Tools passen.
context-markers = Markierungen
context-prefix = Präfix
context-prefix-text = Der Name in den Kommentaren um den Block von Muster. Wählen Sie sap-devs, um einen Block mit diesem Tool zu teilen. Nach einer Änderung migriert „Alle aktualisieren“ die vorhandenen Blöcke.
context-sources = Quellen
context-sources-text = Pakete, Profile und Adapter, die ein Team teilt. Adressen und die von Paketen verlangten Seiten werden nur beim Synchronisieren abgerufen.
context-source = Ein Ordner oder die Adresse eines zip- oder tar.gz-Archivs
context-sync = Synchronisieren
context-syncing = Wird synchronisiert…
context-synced =
    { $count ->
        [0] Nichts abgerufen.
        [one] 1 Adresse abgerufen.
       *[other] { $count } Adressen abgerufen.
    }
context-due = Sync fällig
context-due-count =
    { $count ->
        [one] 1 Adresse ist fällig.
       *[other] { $count } Adressen sind fällig.
    }

## coordinator

launch-coordinator = Arbeit auf Worker verteilen
launch-coordinator-text = Bis zu vier arbeiten gleichzeitig, jeder in einem eigenen git-Worktree. Was sich sauber mergen lässt, wird zu nicht committeten Änderungen, der Rest wird aufbewahrt. Das Board bleibt unverändert.
lane-worker = Worker { $number }
lane-waiting = Wartet
lane-working = Arbeitet
lane-finished = Bereit zum Mergen
lane-merged = Gemergt
lane-unchanged = Keine Änderungen
lane-conflict = Konflikt
lane-see-kept = Aufbewahrtes ansehen
agent-kept = Aufbewahrt ({ $count })
kept-none = Keine aufbewahrte Arbeit
kept-text = Was ein Worker getan hat und Muster nicht mergen konnte, bleibt hier, bis Sie es mergen oder entfernen.
kept-files = Nicht gemergte Änderungen
kept-commits = Commits in keinem Branch
kept-leftovers = Dateien, die ein Merge auslässt
kept-problem = Enthält womöglich mehr als aufgeführt: { $cause }
kept-folder = In { $folder }
kept-merge = Mergen
kept-merge-rest = Alles außer Konflikten mergen
kept-merged =
    { $count ->
        [one] 1 Datei gemergt, als nicht committete Änderung.
       *[other] { $count } Dateien gemergt, als nicht committete Änderungen.
    }
kept-now-conflicts = Wegen neuer Konflikte in { $files } wurde nichts gemergt.
kept-remove = Entfernen…
kept-remove-title = { $id } entfernen?
kept-remove-verb = Endgültig entfernen
kept-loses = Dies existiert nirgends sonst und lässt sich nicht wiederherstellen.
kept-loses-nothing = Es enthält keine Arbeit, also geht nichts verloren.

## detail

project-tabs = Teile des Projekts
tab-overview = Übersicht
tab-board = Board
tab-findings = Befunde
tab-timeline = Chronik
banner-next = Weiter
banner-blocker = Blocker
outside-changes = Außerhalb von Muster geändert: { $files }
banner-journal = Unfertig
journal-text = Ein Schreibvorgang wurde begonnen und nie abgeschlossen ({ $status }). Er ist in { $file } verzeichnet.
journal-unreadable = Status unbekannt
section-state = Zustand
section-tickets = Tickets
section-activity = Letzte Aktivität
section-sub-agents = Subagenten
fact-task = Aufgabe
fact-note = Notiz
fact-agent = Agent
fact-mode = Modus
fact-updated = Aktualisiert
fact-protocol = Protokoll
fact-home = Home
fact-files = Dateien
show-all = Alle anzeigen
board-counts = { $doing } in Arbeit, { $todo } offen, { $blocked } blockiert, { $done } erledigt
outbox = Postausgang
outbox-count = { $count } { $status }
outbox-ready = bereit
outbox-blocked = blockiert
outbox-draft = Entwurf
outbox-stale = veraltet
outbox-reviewed = geprüft
outbox-no-status = kein Status
critical = kritisch
board-column = Spalte
column-todo = Offen
column-doing = In Arbeit
column-blocked = Blockiert
column-done = Erledigt
no-tickets = Keine Tickets
priority = P{ $level }
pick = Nächstes
pick-meaning = Dieses Ticket nähme ein Agent als Nächstes
malformed = Fehlerhaft
defect-shape = Die Zeile hat nicht die Form eines Tickets, daher überspringen die Tools von SAIPEN sie.
defect-merged = Die Zeile enthält den Anfang eines zweiten Tickets.
defect-section = Das Ticket steht außerhalb der vier Abschnitte, daher überspringen die Tools von SAIPEN es.
defect-duplicate = Ein früheres Ticket hat diese ID, daher überspringen die Tools von SAIPEN dieses.
ticket-needs = braucht
need =
    { $status ->
        [done] { $id } ist erledigt
        [doing] { $id } ist in Arbeit
        [blocked] { $id } ist blockiert
        [missing] { $id } steht nicht auf dem Board
       *[todo] { $id } ist noch offen
    }
ticket-history = Verlauf
show-line = In BOARD.md anzeigen
graded =
    Ergebnis { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } nach { $baseline }
no-findings = Keine Befunde
fixable-count = { $count } behebbar
severity-fail = FAIL
severity-warn = WARN
class-fixable = behebbar
class-fixable-meaning = Genau eine Reparatur ist richtig.
class-decision = Entscheidung
class-decision-meaning = Ein Mensch muss die Reparatur wählen.
class-history = Verlauf
class-history-meaning = Im unveränderlichen Log oder zu abgeschlossener Arbeit. Daran lässt sich nichts ändern.
graded-history = Nur der Verlauf schlägt fehl. Er lässt sich nicht beheben und hält die Arbeit nicht auf.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ticket
timeline-text = Nach Text filtern
choose-ticket = Ticket wählen
all-tickets = Alle Tickets
only-ticket = Nur { $ticket } anzeigen
by-agent = von { $agent }
no-log-lines = Keine Logzeilen
line-count =
    { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    }
newer-lines = { $count } neuere anzeigen

## files

tab-files = Dateien
option-reader-first = Dateien im Lesemodus öffnen
files-filter = Dateien filtern
files-none = Keine Datei passt.
files-cut = Es gibt mehr Dateien als die { $count } aufgeführten.
files-choose = { $path }: andere Datei wählen
files-mode = Ansichtsmodus
files-source = Quelltext
files-reader = Lesen
files-save = Speichern
files-save-hint = Speichern (Ctrl+S)
files-actions = Dateiaktionen
files-find = Suchen und ersetzen
files-revert = Meine Änderungen verwerfen
files-restore =
    { $side ->
        [mine] Meine Version von { $time } wiederherstellen
       *[theirs] Fremde Version von { $time } wiederherstellen
    }
files-saved = Gespeichert
files-unsaved = Ungespeichert
files-read-only = Schreibgeschützt
files-cannot-open = Diese Datei lässt sich nicht öffnen
files-not-saved = Nicht gespeichert. Ihr Text ist noch da.
files-saved-with-problems = Gespeichert, aber beachten Sie:
files-dismiss = Meldung schließen
files-bad-json = Das ist kein gültiges JSON
files-image = [Bild: { $text }]
files-changed = Diese Datei wurde auf dem Datenträger geändert.
files-compare = Vergleichen
files-conflict = { $path } wurde auf dem Datenträger geändert
files-no-overlap = Ihre und die fremden Änderungen liegen an verschiedenen Stellen und lassen sich mergen.
files-overlap = Ihre Änderungen überschneiden sich mit den fremden. Bearbeiten Sie zum Kombinieren Ihre Seite oder nutzen Sie die Pfeile, und behalten Sie dann Ihre.
files-deleted = Die Datei wurde gelöscht. Wenn Sie Ihre behalten, wird sie neu angelegt.
files-nothing-lost = Die verworfene Version lässt sich über „Dateiaktionen“ wiederherstellen.
files-mine = Meine (ungespeichert)
files-theirs = Fremde (Datenträger)
files-keep-mine = Meine behalten
files-take-theirs = Fremde übernehmen
files-merge = Mergen und speichern
editor-find = Suchen
editor-replacement = Ersetzen durch
editor-next = Weiter
editor-previous = Zurück
editor-match-case = Groß/klein
editor-pattern = Regex
editor-replace = Ersetzen
editor-replace-all = Alle ersetzen
editor-go-to-line = Gehe zu Zeile
editor-go = Los
editor-take-change = Diese Änderung auf meine Seite kopieren
editor-unchanged = Unveränderte Zeilen: { $count }

## halts

halt-wait = Der Autopilot hat bei einem WAIT gestoppt: { $detail }
halt-blocked = Der Autopilot hat gestoppt, da das Projekt BLOCKED ist. { $detail }
halt-no-work = Der Autopilot hat gestoppt, da kein machbares Ticket übrig ist. { $detail }
halt-new-failure = Der Autopilot hat bei einem neuen Konformitätsfehler gestoppt: { $detail }
halt-no-progress = Der Autopilot hat nach zwei Läufen ohne Fortschritt gestoppt. { $detail }
halt-max-runs = Der Autopilot hat am Limit für Läufe gestoppt ({ $detail }).
halt-max-time = Der Autopilot hat am Zeitlimit gestoppt ({ $detail } Min.).
halt-max-cost = Der Autopilot hat am Kostenlimit gestoppt ({ $detail }).
halt-stopped = Der Autopilot wurde ausgeschaltet.
halt-cannot-start = Der Autopilot konnte den Agenten nicht starten: { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Noch kein Projekt
hooks-no-project-hint = Hook-Nachrichten gehören zu einem Projekt. Fügen Sie in den Einstellungen einen Ordner zum Scannen hinzu.
hooks-pick-project = Anderes Projekt…
hooks-pick-title = Hooks welches Projekts?
hooks-pick-filter = Projektname
hooks-pick-none = Kein Projekt heißt so
hooks-reload = Dateien neu einlesen
hooks-installs = Installation
hooks-installs-tool = Claude Code
hooks-about = Hooks geben einem laufenden Agenten eine kurze Nachricht: beim Sitzungsstart, mit einem Prompt oder nach einer Bearbeitung. Claude Code braucht sie in einer seiner Einstellungsdateien.
hooks-built-in = Der integrierte Agent erhält dieselben Nachrichten ohne Installation. Er verwendet den Wortlaut dieses Projekts, sobald Sie dem Ordner vertrauen.
hooks-scope-project = Dieses Projekt, geteilt
hooks-scope-local = Dieses Projekt, nur Sie
hooks-scope-user = Alle Ihre Projekte
hooks-state-absent = nicht installiert
hooks-state-installed = installiert
hooks-state-outdated = veraltet
hooks-state-unreadable = nicht verwendbar
hooks-outdated-hint = Ein Eintrag fehlt, ist doppelt oder nennt eine andere Kopie von Muster.
hooks-install = Installieren…
hooks-mend = Reparieren…
hooks-uninstall = Entfernen…
hooks-install-title = Hooks installieren
hooks-install-confirm = Installieren
hooks-uninstall-title = Hooks entfernen
hooks-uninstall-confirm = Entfernen
hooks-portable = muster im PATH suchen, damit die Datei auf anderen Rechnern funktioniert
hooks-no-change = Es würde sich nichts ändern.
hooks-mark-unsaved = ungespeichert
hooks-mark-broken = defekt
hooks-mark-silenced = stumm
hooks-mark-override = angepasst
hooks-template = Vorlage
hooks-blank-hint = Leer gespeichert, wird diese Nachricht nie gesendet.
hooks-insert = { $name } einfügen
hooks-no-variables = Diese Nachricht hat keine Variablen.
hooks-preview = Vorschau mit Beispielwerten
hooks-silent = Stumm: Der Agent erhält nichts.
hooks-error-outcome = Bis das behoben ist, erhält der Agent den Standardtext.
hooks-unknown-variable = Diese Nachricht hat keine Variable { $name }; sie erscheint daher als <no value> und gilt als falsch.
hooks-source-default = Standard von Muster
hooks-overtaken = Die Datei wurde inzwischen geändert. Überschreiben Sie sie mit Ihrem Text oder verwerfen Sie ihn, um sie zu sehen.
hooks-silence = Stummschalten
hooks-discard = Verwerfen
hooks-save = Speichern
hooks-overwrite = Überschreiben
hooks-reset = Zurücksetzen…
hooks-reset-title = Zum Standard zurückkehren?
hooks-reset-loses = { $path } wird gelöscht, der Text geht verloren.
hooks-reset-confirm = Anpassung löschen

## inject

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
inject-untrusted = { $tool } liest { $file } nicht, da { $config } dieses Projekt als nicht vertrauenswürdig markiert.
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

## mcp

context-tab-mcp = MCP
mcp-about = Registrieren Sie den MCP-Server von Muster bei einem Tool, damit dessen Agent Ihre Projekte lesen und Tickets über das Journal verschieben kann, statt die Dateien zu bearbeiten.
mcp-check-again = Erneut prüfen
mcp-found = Auf diesem Rechner
mcp-none-found = Auf diesem Rechner wurde kein KI-Tool gefunden.
mcp-others = Hier nicht gefunden
mcp-state =
    { $state ->
        [registered] Registriert
        [outdated] Veraltet
        [disabled] Ausgeschaltet
        [absent] Nicht registriert
       *[unusable] Nicht änderbar
    }
mcp-outdated = Der Eintrag nennt eine andere Kopie von Muster oder einen anderen Datenordner.
mcp-disabled = Der Eintrag ist in { $name } ausgeschaltet. Schalten Sie ihn dort ein.
mcp-register = Registrieren
mcp-update = Aktualisieren
mcp-remove = Entfernen
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Sonst ändert sich nichts in der Datei. { $name } liest sie beim nächsten Start.
mcp-nothing-to-change = Die Datei ist bereits, wie sie sein soll.

## model

settings-built-in = Integrierter Agent
model-text = Der eigene Agent von Muster braucht einen API-Schlüssel oder die Adresse eines lokalen Servers, etwa http://localhost:11434 für Ollama.
model-set-up = Integrierten Agenten einrichten
model-provider = Anbieter
model-anthropic = Anthropic
model-openai = OpenAI-kompatibel
model-address = Basis-URL
model-name = Modell
model-name-needed = Namen eingeben oder Modelle auflisten
model-none = kein Modell
model-overridden = Die Umgebung hat Vorrang vor diesen Einstellungen ({ $variables }). Der Agent verwendet { $model } unter { $address }.
model-list = Modelle auflisten
model-listing = Server wird abgefragt…
model-list-empty = Der Server bietet kein Modell an.
model-offered = Modelle des Servers
model-choose = Aus { $count } wählen
model-key = API-Schlüssel
model-key-paste = Schlüssel einfügen
model-key-replace = Schlüssel einfügen, um den gespeicherten zu ersetzen
model-key-save = Im Schlüsselbund speichern
model-key-forget = Schlüssel entfernen
model-key-variable = Der Schlüssel für { $origin } stammt aus { $variable }.
model-key-stored = Der Schlüssel für { $origin } stammt aus dem Schlüsselbund.
model-key-missing = { $origin } braucht einen Schlüssel. Speichern Sie hier einen oder setzen Sie { $variable }.
model-key-none = An { $origin } wird kein Schlüssel gesendet. Falls nötig, speichern Sie hier einen oder setzen Sie { $variable }.
model-key-withheld = Der Schlüssel in { $variable } gilt für einen anderen Server und wird nicht an diesen gesendet.
model-no-keychain = Schlüssel lassen sich nicht speichern: { $cause }.
model-test = Testen
model-testing = Test läuft…
model-test-text = Sendet dem Modell eine kurze Anfrage.
model-answered = Es funktioniert. { $model } antwortete: { $text }

## outcomes

outcome-sentence-running = Läuft noch.
outcome-sentence-done = Fertig.
outcome-sentence-denied = Verweigert.
outcome-sentence-failed = Fehlgeschlagen.
outcome-sentence-killed = Abgebrochen.
outcome-sentence-interrupted = Unterbrochen.
alert-asks = { $project }: { $engine } bittet um Erlaubnis
alert-ended = { $project }: { $engine } ist fertig
runs-rebuilt = Der Verlauf der Läufe war beschädigt und wurde aus den Transkripten neu aufgebaut. Die beschädigte Datei bleibt als { $path } erhalten.
stopped-by-quitting = Muster wurde beendet.

## projects

filter = Filter
filter-projects = Name oder Pfad
filter-all = Alle
filter-live = Aktiv
filter-stuck = Hängt
filter-done = Fertig
only-phase = Nur { $phase }
clear-filters = Filter löschen
sort = Sortieren
sort-smart = Smart
sort-recent = Neueste
sort-oldest = Älteste
sort-name-asc = A bis Z
sort-name-desc = Z bis A
list-options = Listenoptionen
hidden-projects = Ausgeblendete Projekte ({ $count })
option-show-hidden = Ausgeblendete Projekte anzeigen
showing-hidden = Nur ausgeblendete Projekte
all-hidden = Alle Projekte sind ausgeblendet
no-project-matches = Kein Projekt passt
choose-project = Projekt wählen
resize-list = Breite der Projektliste
no-phase = Keine Phase
no-task = Keine
no-next-action = Kein nächster Schritt
pinned = Angeheftet
dirty = Nicht committete Änderungen
branch-dirty = { $branch }, mit nicht committeten Änderungen
stale = Veraltet
stale-protocol = Das Subagenten-Protokoll weicht von dem in saipen_home ab: { $files }
sub-agent-count =
    { $count ->
        [one] 1 Subagent
       *[other] { $count } Subagenten
    }
verdict-ok = OK
verdict-history = Sauber
verdict-fails = { $count } Fehler
verdict-warns = { $count } Warn.
history-count = { $count } im Verlauf
peek-more =
    { $count ->
        [0] Bewertet nach { $baseline }
       *[other] Und { $count } weitere. Bewertet nach { $baseline }
    }
pin = Anheften
unpin = Lösen
hide = Ausblenden
restore = Einblenden
open-folder = Ordner öffnen
copy-path = Pfad kopieren
view-file = { $file } anzeigen
show-phase = Projekte in { $phase } auflisten
more-actions = Weitere Aktionen
needs-count =
    { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge, älteste zuerst
    }
needs-nothing = Nichts wartet auf Sie
needs-nothing-text = Hier erscheinen wartende oder blockierte Projekte, Fragen von Agenten, beendete Läufe, bereite Postausgänge und offene Schreibvorgänge.
needs-wait = Wartet
needs-blocked = Blockiert
needs-ticket = Ticket wartet
needs-outbox = Postausgang bereit
needs-journal = Offener Schreibvorgang
needs-settled = Erledigt
no-reason = Kein Grund angegeben.
go-wait = Zur Frage
go-blocked = Zum Blocker
go-ticket = Zum Ticket
go-outbox = Zum Paket
go-journal = Zu den Details

## quick-actions

open-terminal = Im Terminal öffnen
open-editor = Im Editor öffnen
quick-actions = Terminal, Editor und Befehle
quick-run = Befehl ausführen…
quick-new-command = Befehl hinzufügen…
quick-problem = { $file } ist nicht lesbar
settings-commands = Befehle
option-terminal = Terminal
option-editor = Editor
option-detect = Automatisch erkannt
commands-purpose = Ihre eigenen Befehle werden für jedes Projekt angeboten und laufen in einem Terminal in dessen Ordner.
command-label = Name
command-line = Shell-Befehl, z. B. git pull

## repair

repair-all = Alle beheben
repair-one = Beheben
repair-group =
    { $count ->
        [one] Beheben
       *[other] { $count } beheben
    }
repair-decide = Entscheiden
repair-undo = Rückgängig
repair-undo-hint = Reparatur von { $summary } rückgängig machen
repair-apply = Anwenden
repair-apply-next = Anwenden und weiter
repair-open-file = Datei anzeigen
repair-preview = Zu beheben: { $count } ({ $rules }). Noch zu entscheiden: { $decisions }.
repair-fill-in = Die Änderung erscheint hier, sobald die Antwort ausgefüllt ist.
repair-more-lines =
    { $count ->
        [one] Letzte Zeile anzeigen
       *[other] Mehr von den übrigen { $count } Zeilen anzeigen
    }
repair-title-fix = { $rule } beheben
repair-title-decide = { $rule } entscheiden
repair-title-undo = Letzte Reparatur rückgängig machen

## runs

view-runs = Läufe
notice-runs = Ein Problem mit dem Verlauf der Läufe.
runs-live =
    { $count ->
        [0] Kein Agent läuft
        [one] 1 Agent läuft
       *[other] { $count } Agenten laufen
    }
runs-search = Transkripte durchsuchen
runs-none = Noch keine Läufe
runs-first = Agenten an die Arbeit schicken
runs-first-text = Starten Sie einen in der Zeile eines Projekts oder den Autopiloten für alle Projekte. Die Ausgabe erscheint hier.
stop-all = Alle stoppen
stop-all-agents = Alle Agenten stoppen
stop-all-text =
    { $count ->
        [one] Dieser Lauf endet jetzt, samt allen von ihm gestarteten Prozessen.
       *[other] Diese { $count } Läufe enden jetzt, samt allen von ihnen gestarteten Prozessen.
    } Bereits Geschriebenes bleibt.
quit-text = Das Schließen des Fensters beendet Muster.
stop-all-pilots = Der Autopilot wird für { $projects } ausgeschaltet.
run-selected = Der ausgewählte Lauf
run-running = Läuft
run-asks = Fragt
run-done = Fertig
run-denied = Verweigert
run-denied-text = Geben Sie mehr Zugriff oder nutzen Sie ACP, um gefragt zu werden.
run-failed = Fehlgeschlagen
run-killed = Gestoppt
run-interrupted = Unterbrochen
run-interrupted-text = Muster endete vor dem Lauf.
run-limited = Ein Nutzungslimit wurde erreicht.
run-limited-until = Ein Nutzungslimit wurde erreicht. Zurücksetzung: { $time }.
run-resumed = Fortgesetzt: Vorheriges ansehen
run-elapsed = Verstrichene Zeit
run-cpu = CPU { $percent } %
run-processes =
    { $count ->
        [one] Von 1 Prozess
       *[other] Von { $count } Prozessen
    }
run-tokens = { $input } ein, { $output } aus
run-tokens-hint = Token
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = Kosten unbekannt
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Stoppen
run-stopping = Wird gestoppt…
run-resume = Fortsetzen
run-follow-up = Eine Folgeanweisung, falls gewünscht
run-again = Wiederholen
run-again-inexact = Die Anweisung dieses Laufs wurde im Transkript maskiert oder gekürzt. Prüfen Sie sie vor dem Start.
run-review = Änderungen prüfen
run-export = Transkript exportieren
run-exported = Exportiert nach { $path }
run-as-text = Als Text anzeigen
run-find = Im Transkript suchen
find-next = Nächster Treffer
find-wrapped = Wieder beim ersten
run-message = Eine Nachricht, gesendet nach dieser Runde
run-send = Senden
run-trust = Ordner vertrauen und wiederholen
run-trust-text = { $engine } arbeitet nur in einem Ordner, dem Sie vertrauen, und lädt dann dessen Einstellungen, die Befehle ausführen können. In den Einstellungen lässt sich das Vertrauen entziehen.
needs-permission = Bittet um Erlaubnis
needs-run = Lauf beendet
go-permission = Zur Anfrage
go-run = Zum Lauf
answer-allow-once = Erlaubt dies einmal
answer-allow-always = Erlaubt dies ab jetzt
answer-reject-once = Lehnt dies einmal ab
answer-reject-always = Lehnt dies ab jetzt ab
console = Transkript
console-follow = Folgen
console-end = Zum Ende
console-unfold = Mehr anzeigen ({ $size })
console-all-lines = Alle { $count } Zeilen anzeigen
console-fold = Einklappen
console-rest = Die letzten { $size } stehen im Export.
console-cut = Hier wurden { $size } verworfen, um das Transkriptlimit einzuhalten
console-stderr = Fehlerausgabe
console-thought = Gedanke
console-user = Sie
console-info = Hinweis
console-warning = Warnung
console-error = Fehler
tool-ok = OK
tool-unknown = Kein Ergebnis
tool-result = Ergebnis
tool-input = Eingabe
tool-output = Ausgabe
terminal = Terminal
terminal-keys = Shift+Esc verlässt es. Ctrl+Shift+C kopiert, Ctrl+Shift+V fügt ein.
terminal-ended = Dieser Lauf ist beendet und nimmt keine Eingaben an.
terminal-skipped = Ein Teil der Ausgabe wurde nicht wiedergegeben. „Als Text anzeigen“ enthält alles Behaltene.
help-terminal = Im Terminal
help-terminal-leave = Verlassen
help-terminal-copy = Kopieren
help-terminal-paste = Einfügen

## settings

settings-language = Sprache
language-text = Alle Sprachen außer Englisch wurden von einem Modell übersetzt. Befunde und Fehlerursachen sind auf Englisch.
settings-roots = Zu scannende Ordner
roots-default = Muster scannt Ihren persönlichen Ordner und weitere lokale Laufwerke.
roots-chosen = Muster scannt nur diese.
roots-none = Es wird kein Ordner gescannt.
roots-reset = Zurück zum Standard
root-path = Vollständiger Pfad eines Ordners
root-missing = Fehlt
browse = Durchsuchen…
remove = { $value } entfernen
settings-excludes = Auszulassende Ordner
excludes-built-in = { $count } Namen werden immer ausgelassen
exclude-name = Ordnername oder vollständiger Pfad
settings-scanning = Scannen
option-depth = Zu durchsuchende Ordnerebenen
option-auto-scan = Im Hintergrund nach neuen Projekten suchen
option-interval = Sekunden zwischen Hintergrundscans
option-watches = Höchstzahl überwachter Ordner; andere Projekte per Polling
rescan-now = Jetzt scannen
number-range = Geben Sie eine ganze Zahl von { $min } bis { $max } ein.
settings-appearance = Darstellung
theme = Design
theme-system = Wie das System
theme-when-dark = Bei dunklem System
theme-when-light = Bei hellem System
theme-back = Zurück zum vorigen Design
theme-load = Designdatei laden…
theme-copy = Farben kopieren von…
theme-copy-undo = Meine Farben zurückholen
theme-colour-form = Schreiben Sie eine Farbe als # und sechs Hexadezimalziffern.
theme-shaded = Diese Farben sind auf den Hintergründen dieses Designs zu blass und werden daher kräftiger angezeigt: { $names }
notice-theme = Ein Design wurde nicht übernommen.
option-font = Schriftart
option-font-hint = Name einer installierten Schriftart
settings-window = Fenster
option-swap = Projektliste auf der anderen Seite
option-on-top = Fenster im Vordergrund halten
option-frameless = Eigene Titelleiste von Muster verwenden
option-autostart = Bei der Anmeldung im Infobereich starten
toggle-swap = Projektliste und Details tauschen
toggle-on-top = Fenster im Vordergrund ein/aus
snap-window = Fenster in die nächste Ecke verschieben
window-minimize = Minimieren
window-maximize = Maximieren oder wiederherstellen
window-close = Fenster schließen
option-compact = Kompakte Zeilen
option-flash = Zeile einfärben, wenn sich ihr Projekt ändert
option-fold-toolbar = Symbolleiste über der Projektliste einklappen
option-show-on-launch = Fenster beim Start anzeigen
option-close-to-tray = Fenster beim Schließen im Infobereich ablegen
zoom = Zoom
percent = { $value } %
settings-hotkeys = Tastenkürzel
hotkey-toggle = Fenster ein- oder ausblenden
hotkey-force-quit = Sofort beenden und die Agenten von Muster stoppen
hotkey-anywhere = Gilt in jedem Programm.
hotkey-in-window = Gilt, solange dieses Fenster den Fokus hat.
hotkey-record = Aufnehmen
hotkey-recording = Tasten drücken oder Esc
hotkey-unusable = Schreiben Sie ctrl, alt oder super und dann eine Taste, etwa ctrl+q.
hotkeys-command = Oder belegen Sie in den Tastatureinstellungen Ihres Desktops eine Taste mit diesem Befehl:
hotkey-keys = Eine Kombination, z. B. ctrl+alt+m
hotkey-active = Aktiv
hotkey-inactive = Inaktiv
settings-launch = Start mit einem Klick
github-text = `muster webhook` nutzt diese API ab dem nächsten Start. Ändern Sie sie für GitHub Enterprise.
settings-import = Umstieg von SAIPENVIEW
import-text = Übernehmen Sie Ordner, Angeheftetes, Tasten und weitere Einstellungen. Wählen Sie config.json im Ordner _data.
import = Importieren…
import-changed =
    { $count ->
        [0] Keine Einstellung geändert.
        [one] Eine Einstellung geändert.
       *[other] { $count } Einstellungen geändert.
    }
import-backup = Die bisherigen Einstellungen sind in { $path } gesichert
settings-about = Info
about-version = Version
about-data = Datenordner

## shell

shell-no-display = Es gibt keine grafische Sitzung: Weder DISPLAY noch WAYLAND_DISPLAY führt zu einer.
shell-tray-no-library = Die Bibliothek libayatana-appindicator3 ist nicht installiert, daher gibt es kein Symbol im Infobereich. Das Schließen des Fensters beendet Muster.
shell-tray-no-host = Dieser Desktop hat keinen Infobereich. Das Schließen des Fensters beendet Muster. Unter GNOME fügt die Erweiterung AppIndicator einen hinzu.
shell-tray-failed = Das Symbol im Infobereich ließ sich nicht erstellen ({ $cause }). Das Schließen des Fensters beendet Muster.
shell-hotkey-wayland = Wayland erlaubt Programmen keine globalen Tastenkürzel. Legen Sie in den Tastatureinstellungen Ihres Desktops eines für `muster toggle` an.
shell-hotkey-taken = Ein anderes Programm belegt diese Kombination. Wählen Sie eine andere oder legen Sie in den Tastatureinstellungen Ihres Desktops eine für `muster toggle` an.
shell-hotkey-used-twice = Muster verwendet diese Kombination bereits anderweitig.
shell-hotkey-no-such-key = Dieses Tastaturlayout hat keine solche Taste.
shell-hotkey-invalid = Das ist keine Tastenkombination. Schreiben Sie die Zusatztasten und dann eine Taste, etwa ctrl+alt+x.
shell-hotkey-no-modifier = Diese Taste würde in keinem anderen Programm mehr funktionieren. Ergänzen Sie ctrl, alt oder super.
shell-hotkey-failed = Das System hat diese Kombination abgelehnt ({ $cause }). Wählen Sie eine andere oder legen Sie in den Tastatureinstellungen Ihres Desktops eine für `muster toggle` an.

## tray

tray-show = Anzeigen
tray-hide = Ausblenden
tray-needs-you = Für Sie ({ $count })
tray-launch = { $engine } starten (Zugriff: { $access })
tray-launch-nothing = Projekt anheften, um es hier zu starten
tray-running =
    { $count ->
        [0] Kein Agent läuft
       *[other] Laufend ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Alle stoppen
       *[other] Alle stoppen ({ $count })
    }
tray-quit =
    { $count ->
        [0] Beenden
        [one] Beenden und einen Agenten stoppen
       *[other] Beenden und { $count } Agenten stoppen
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: Ein Eintrag wartet auf Sie
       *[other] Muster: { $count } Einträge warten auf Sie
    }

## tui

tui-greeting = Der Agent von Muster, arbeitet in { $folder }
tui-invite = Aufgabe beschreiben oder / für Befehle eingeben
tui-invite-busy = Eine jetzt gesendete Nachricht wartet auf das Ende dieser Runde
tui-cleared = Eine neue Sitzung hat begonnen.
tui-worker = Worker { $number }
tui-stopped = Gestoppt.
tui-compacted = Die Unterhaltung wurde auf etwa { $tokens } Token verdichtet.
tui-queued = Danach: { $text }
tui-pasted = [Einfügung { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
tui-more-lines =
    … { $count } weitere { $count ->
        [one] Zeile
       *[other] Zeilen
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } früherer Eintrag wird nicht angezeigt.
       *[other] { $count } frühere Einträge werden nicht angezeigt.
    }
tui-working = Arbeitet
tui-compacting = Verdichtet
tui-stopping = Stoppt
tui-how-to-stop = Esc stoppt
tui-waiting =
    { $seconds ->
        [0] Neuer Versuch ({ $attempt } von { $most })
       *[other] Neuer Versuch in { $seconds } s ({ $attempt } von { $most })
    }
tui-status-context = Kontext { $used }/{ $limit }
tui-status-spent = { $input } ein, { $output } aus
tui-status-help = /help
tui-scrolled = mehr unten: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Dies erlauben?
       *[other] Diese { $count } Aufrufe erlauben?
    }
tui-ask-once = Ja, einmal
tui-ask-always = Immer: { $what }
tui-ask-deny = Nein
tui-ask-position = Zeilen { $first } bis { $last } von { $all }. Pfeil- und Bildtasten scrollen.
tui-keys = Tasten
tui-key-send = Enter
tui-does-send = Senden, oder einreihen, während der Agent arbeitet
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Zeile hinzufügen
tui-key-earlier = Auf, Ab
tui-does-earlier = Frühere Nachricht zurückholen
tui-key-complete = /
tui-does-complete = Befehl mit Pfeiltasten und Tab wählen
tui-key-scroll = Bildtasten, Mausrad
tui-does-scroll = Scrollen. Zum Markieren Shift halten
tui-key-details = Ctrl+O
tui-does-details = Alle Gedanken und Tool-Ausgaben ein- oder ausblenden
tui-key-stop = Esc
tui-does-stop = Runde stoppen
tui-key-exit = Ctrl+C
tui-does-exit = Beenden
tui-commands = Befehle
tui-command-help = Tasten und Befehle anzeigen
tui-command-clear = Neue Sitzung beginnen
tui-command-reset = Wie /clear
tui-command-commands = Eigene Befehle auflisten
tui-command-compact = Bisherige Unterhaltung zusammenfassen, um Platz zu schaffen
tui-command-model = Modelle auflisten oder wechseln
tui-command-plan = Plan in eine Datei schreiben
tui-command-tokens = Anzeigen, was den Kontext füllt
tui-command-quit = Beenden
tui-command-exit = Wie /quit
tui-custom-commands = Ihre Befehle
tui-no-custom-commands = Sie haben keine eigenen Befehle. Beispiele erhalten Sie mit: muster agent commands init
tui-no-such-command = Den Befehl /{ $name } gibt es nicht. Geben Sie / ein, um alle zu sehen.
tui-usage = Aufruf: { $usage }
tui-model-is = Das Modell ist { $model }.
tui-no-models = Die Modelle lassen sich nicht auflisten: { $cause }
tui-tokens = Token
tui-tokens-system = Systemprompt
tui-tokens-tools = Tools
tui-tokens-messages = Nachrichten
tui-tokens-last-turn = Letzte Runde
tui-tokens-total = Kontext, geschätzt
tui-tokens-limit = Verdichtung bei
tui-tokens-input = Bisher gesendet
tui-tokens-output = Bisher empfangen
tui-not-a-count = { $name } wird ignoriert, da „{ $value }“ keine ganze Zahl ist.
tui-terminal-failed = Das Terminal ist nicht verwendbar: { $cause }
tui-saving-memory = Diese Sitzung wird im Gedächtnis gespeichert. Ctrl+C überlässt das der nächsten.
tui-resume = Zum Fortsetzen dieser Sitzung: muster agent --resume { $session }

## window

views = Ansichten
view-needs-you = Für Sie
view-projects = Projekte
view-settings = Einstellungen
add = Hinzufügen
close = Schließen
copy = Kopieren
dismiss = Ausblenden
loading = Wird geladen…
try-again = Erneut versuchen
nothing-found = Nichts gefunden
load-failed = Dies ließ sich nicht laden
panel-failed = In diesem Teil des Fensters trat ein Fehler auf
start-failed = Muster konnte nicht starten
notice-error = Das hat nicht funktioniert.
notice-settings = Ein Problem mit den Einstellungen.
notice-index = Der Projektindex war beschädigt und wird beim Scan neu aufgebaut. Die beschädigte Datei bleibt erhalten als:
notice-no-tray = Kein Symbol im Infobereich.
notice-open-failed = Öffnen fehlgeschlagen.
age-now = gerade eben
age-under-a-minute = <1 min
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } T
age-ahead = Uhr geht vor
rescan = Neu scannen
project-count =
    { $count ->
        [0] Keine Projekte
        [one] 1 Projekt
       *[other] { $count } Projekte
    }
scan-progress =
    Scan: { $found } gefunden in { $folders ->
        [one] 1 Ordner
       *[other] { $folders } Ordnern
    }
scan-error-count = { $count } Scanfehler
worktree-count =
    { $count ->
        [one] 1 Worktree
       *[other] { $count } Worktrees
    }
polled-count = Polling: { $count }
scan-report = Scanbericht
scan-errors = Scanfehler
scan-finished = Letzter Scan { $time }
no-scan-errors = Alle Ordner waren lesbar.
polling = Polling
polling-text =
    { $count ->
        [one] Ein Projekt lässt sich nicht überwachen und wird
       *[other] { $count } Projekte lassen sich nicht überwachen und werden
    } daher regelmäßig geprüft. Änderungen erscheinen etwas später.
worktrees = Verknüpfte Worktrees
worktrees-text = Diese git-Worktrees haben keinen eigenen Arbeitsbereich und werden daher nicht als Projekte geführt.
first-run-looking = Projekte werden gesucht…
first-run-title = Keine Projekte gefunden
first-run-text = Muster listet jeden Ordner auf, der .saipen/STATE.md enthält. Fügen Sie den Ordner mit Ihren Projekten hinzu oder sehen Sie sich ein paar Demoprojekte an.
add-folder = Ordner hinzufügen
open-demo = Demo öffnen
search = Suche
search-hint = Alle Projekte durchsuchen
search-scope = Findet Projektnamen, Tickets und ihre Felder, Logzeilen und Postausgänge
search-keys = Auf und Ab wählen einen Treffer. Enter öffnet ihn.
search-status =
    { $hits } Treffer in { $projects ->
        [one] 1 Projekt
       *[other] { $projects } Projekten
    }{ $more ->
        [0] { "" }
       *[other] , { $more } weitere nicht angezeigt
    }
first-hits = erste { $count } Treffer
hit-ticket = Ticket
hit-log = Log
palette = Gehe zu
palette-hint = Projekt oder Aktion eingeben
palette-keys = Auf und Ab wählen. Enter führt aus.
go-to = Gehe zu: { $place }
filter-by = Filter: { $filter }
sort-by = Sortierung: { $order }
toggle-compact = Kompakte Zeilen ein/aus
toggle-hidden = Ausgeblendete Projekte ein/aus
toggle-toolbar = Symbolleiste einklappen
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-reset = Zoom zurücksetzen
help = Tastenkürzel
help-short = Tasten
help-anywhere = Überall
help-lists = In einer Liste
keys-move = Auf, Ab
help-move = Einen Eintrag weiter
keys-page = PgUp, PgDn
help-page = Fünf Einträge weiter
keys-jump = Home, End
help-jump = Zum Anfang oder Ende
keys-open = Enter
help-open = Öffnen; bei einem Projekt dessen Ordner
keys-fold = Links, Rechts
help-fold = Subagenten oder Befunde ein-/ausklappen
keys-menu = Shift+F10
help-menu = Menü des Projekts
keys-next-hit = F3, Shift+F3
help-next-hit = Nächster oder voriger Treffer
keys-close = Esc
help-close = Dialog oder Menü schließen

## workers

settings-workers = Remote-Worker
workers-purpose = Ein Lauf lässt sich an einen Rechner senden, auf dem „muster worker“ läuft. Fügen Sie eine Adresse erneut hinzu, um ihr Token zu ersetzen.
worker-address = Adresse, z. B. https://worker.example
worker-token = Token
worker-token-keychain = Sein Token ist im Schlüsselbund.
worker-token-variable = Sein Token stammt aus MUSTER_WORKER_TOKEN.
worker-token-none = Er hat kein Token.
worker-in-clear = Das ist reines HTTP, daher lassen sich Token und Code unterwegs mitlesen.
worker-test = Testen
worker-answered = Er funktioniert und nutzt Muster { $version }.
launch-where = Ausführen auf
launch-here = Dieser Rechner
launch-worker-text = Das Projekt wird ohne Geheimnisse und ignorierte Dateien dorthin kopiert. Die Änderungen kommen zur Prüfung zurück.
launch-send-key = Modell dieses Rechners samt Schlüssel senden
launch-key-in-clear = Jeder auf dem Weg zu diesem Worker könnte den Schlüssel mitlesen.
launch-worker-terminal = Ein Worker hat kein Terminal. Wählen Sie einen anderen Modus.
run-on-worker = auf { $worker }
returned-title = Änderungen vom Worker
returned-none = Es kamen keine Änderungen zurück.
returned-unfetched = Die Änderungen des Laufs liegen noch auf dem Worker.
returned-waiting =
    { $count ->
        [0] Die Änderungen des Workers sind angewendet.
        [one] Eine geänderte Datei wartet auf Prüfung.
       *[other] { $count } geänderte Dateien warten auf Prüfung.
    }
returned-review = Prüfen
returned-fetch = Abrufen
returned-discard = Verwerfen
returned-discard-title = Änderungen des Workers verwerfen?
returned-discard-text = Was nicht angewendet wurde, geht verloren. Das Projekt bleibt, wie es ist.
returned-left-out = Nicht zurückgeholt ({ $what })
returned-merges = mergebar
returned-conflicts = Konflikt
returned-refused = abgelehnt
returned-applied = angewendet
returned-merges-text = Sie wurde auch hier geändert, in anderen Zeilen. Beide Änderungen bleiben erhalten.
returned-marks-text = Wenn Sie sie markieren, wird sie mit Konfliktmarkierungen geschrieben.
returned-apply =
    { $count ->
        [one] Eine Datei anwenden
       *[other] { $count } Dateien anwenden
    }
returned-applied-count =
    { $count ->
        [one] Eine Datei wurde geändert.
       *[other] { $count } Dateien wurden geändert.
    }
returned-marked = Diese enthalten jetzt Konfliktmarkierungen: { $files }

## writing

write-title = { $action } · { $project }
write-add = Ticket hinzufügen
write-request = Als Anfrage erfassen
write-start = { $ticket } beginnen
write-phase = Phase wechseln
write-to-phase = Zu { $phase } wechseln
write-checkpoint = Ereignis protokollieren
write-block = { $ticket } blockieren
write-unblock = { $ticket } freigeben
write-finish = { $ticket } abschließen
write-complete = { $ticket } von Hand abschließen
write-reopen = { $ticket } wieder öffnen
write-reorder = { $ticket } verschieben
write-state = Zustand bearbeiten
write-note = Notiz für den Agenten hinterlassen
write-record = Manuelle Arbeit erfassen
write-resume = Antworten und weiterarbeiten lassen
write-collect = Abholen
write-seal = Log versiegeln
write-recover = Wiederherstellen
write-recover-by-engine = Von der Engine wiederherstellen lassen und STATE und BOARD reparieren
write-resolve = Dateien unverändert lassen
change-project = Dieses Projekt ändern
init-project = Neues Projekt beginnen
write-submit = Speichern
write-again = Erneut versuchen
write-cancel = Abbrechen
remedy-repair = Zur Reparatur
remedy-approve = Engine vertrauen und fortfahren
notice-note = Gespeichert, aber beachten Sie:
field-ticket = Was zu tun ist
field-verify = Erledigt, wenn
verify-example = Woran man es erkennt, z. B. „der Checkout-Test besteht“
field-priority = Priorität
field-needs = Braucht
needs-example = Zuerst abzuschließende Tickets, z. B. T-1, T-2
field-block = Was es aufhält
field-unblock = Was sich geändert hat
field-verified = Wie Sie es geprüft haben
field-answer = Ihre Antwort
field-did = Was Sie getan haben
field-phase = Phase
field-why = Grund (optional)
field-event = Was geschehen ist
field-kind = Art
field-about = Ticket
ticket-example = Optional, z. B. T-2
field-note = Notiz
hint-complete = Für Arbeit, die Sie selbst erledigt haben. Das Ticket durchläuft alle übrigen Phasen, und Ihre Worte kommen als Nachweis ins Log.
hint-resume = Ihre Antwort wird protokolliert und dem nächsten Agenten als Notiz hinterlassen.
hint-record = Legt ein Ticket und ein Log-Ereignis an, damit Agenten von einer Änderung außerhalb des Protokolls erfahren.
hint-checkpoint = RUN ist etwas, das getan wurde; DEC etwas, das entschieden wurde. Schreiben Sie in der Vergangenheitsform.
hint-note = Der nächste Agent befolgt sie einmal und löscht sie dann. Zum Entfernen leer lassen.
settle-answer = Antworten
settle-unblock = Freigeben
collected = abgeholt
view-board = Board
quick-add = Neues Ticket
quick-add-to = Neues Ticket in { $project }
board-filter = Projekt oder Ticket
board-empty = Kein Ticket anzuzeigen
priority-any = Jede Priorität
priority-up-to =
    { $level ->
        [0] Nur P0
       *[other] P0 bis P{ $level }
    }
only-workable = Machbar
only-workable-meaning = TODO-Tickets ausblenden, die sich noch nicht beginnen lassen
only-pinned = Angeheftet
ticket-details = Details
move-up = Nach oben
move-down = Nach unten
help-board = Auf einem Board
keys-columns = Links, Rechts
help-columns = Zur nächsten Spalte
keys-reorder = Alt+Auf, Alt+Ab
help-reorder = Ticket nach oben oder unten verschieben
help-to-column = Nach „{ $column }“ verschieben
help-card-menu = Menü des Tickets öffnen
