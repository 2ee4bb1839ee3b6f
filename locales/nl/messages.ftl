### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Nieuwe run
agent-live = Actieve run
agent-latest = Laatste run
agent-history = Geschiedenis
launch-with = { $engine } starten ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Starten…
launch-ticket = Aan { $engine } geven ({ $access })
launch-ticket-set-up = Aan een agent geven…
launch-shell = Opdracht uitvoeren
launch-keys = Ctrl+Enter in het tekstvak
launch-engine = Engine
launch-mode = Modus
launch-access = Toegang
launch-instruction = Instructie
launch-usual = Laat leeg om het project voort te zetten
launch-command = Opdracht
launch-command-hint = Een shellopdracht, uitgevoerd in de projectmap
launch-preview = Zonder invoer gaat het project verder. Bekijk wat er wordt verzonden
launch-handed = De agent krijgt { $ticket }.
launch-busy = Hier werkt al een agent. Stop die of wacht erop om een andere te starten.
launch-braked = Het project wacht op antwoord, dus een agent zou hier stoppen:
stop-engine = { $engine } stoppen ({ $access })
engine-shell = Shellopdracht (generic-cli)
engine-shell-text = Geen agent: je shell voert de tekst hieronder uit, met al je rechten.
engine-absent = { $engine } (niet geïnstalleerd)
engine-missing = { $engine } is niet gevonden.
engine-install = Installeren: { $hint }
engine-none = Geen agent gevonden op deze computer.
mode-headless = Headless
mode-headless-text = Werkt zelfstandig en neemt geen invoer aan.
mode-terminal = Terminal
mode-terminal-text = Het eigen scherm van de engine, waarin je typt.
mode-acp = ACP
mode-acp-text = Verzoeken om toestemming komen bij ‘Voor jou’.
mode-lacking = { $engine } heeft geen modus { $mode }. Kies een andere modus of engine.
access-read = Lezen
access-read-phrase = leestoegang
access-read-text = Wijzigt niets ongevraagd.
access-edit = Bewerken
access-edit-phrase = schrijftoegang
access-edit-text = Bewerkt projectbestanden ongevraagd.
access-all = Alles
access-all-phrase = volledige toegang
access-all-text = Voert elke opdracht ongevraagd uit.
access-unattended = Al het andere wordt geweigerd, mogelijk ook het uitvoeren van tests.
access-lacking = { $levels }: { $engine } is daar in deze modus niet toe te beperken.
access-refused = { $engine } is in deze modus niet te beperken tot { $access } en krijgt nooit meer dan je koos. Kies een ander niveau, een andere modus of engine.
autopilot = Autopilot
autopilot-text = Start de agent opnieuw zolang er uitvoerbaar werk is. Stopt bij een WAIT, een blokkade, een nieuwe fout, twee runs zonder voortgang of een limiet.
autopilot-cannot = Autopilot volgt het bord, neemt dus geen los ticket en geen workers (lokaal of extern), en kan geen terminal gebruiken, waar een run nooit vanzelf eindigt.
autopilot-on = Autopilot starten
autopilot-off = Uitzetten
autopilot-all-off = Alles uitzetten
autopilot-dismiss-all = Gestopte wissen
autopilot-none = Autopilot staat uit
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot voor alle projecten
autopilot-caps = Limieten
autopilot-workable = Projecten met uitvoerbare tickets
autopilot-no-work = Geen ander project heeft een uitvoerbaar ticket en vrij baan.
autopilot-start =
    Starten in { $count ->
        [one] 1 project
       *[other] { $count } projecten
    }
cap-runs = Runs per project
cap-minutes = Minuten per project
cap-cost = Dollar per project
cap-none = geen limiet
cap-parallel = Agents tegelijk
pilot-bad-cap = Een van de limieten is geen getal binnen het bereik. Verbeter het en start opnieuw.
pilot-queued = In wachtrij
pilot-queued-text = Wacht op een vrije plek of op het einde van de run in het project.
pilot-paused = Gepauzeerd
pilot-paused-until = Gebruikslimiet bereikt, tot { $time }.
pilot-halted = Gestopt
pilot-finishing = Uitgezet. De run wordt nog afgemaakt.
pilot-use = { $runs }/{ $maxRuns } runs · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limiet { $cap }
settings-agents = Agents
engines-text = Gevonden in het PATH van je loginshell. Open er een om een pad, argumenten of variabelen op te geven.
engines-look = Opnieuw zoeken
engines-looking = Zoeken…
engine-found = Geïnstalleerd
engine-not-found = Niet gevonden
override-set = Aanpassing
override-path = Pad van het programma, als het niet in PATH staat
override-arguments = Extra argumenten, één per regel
override-variables = Variabelen, één NAAM=waarde per regel
override-bad-variable = Variabele { $line } heeft niet de vorm NAAM=waarde.
override-save = Opslaan
override-saved = Opgeslagen
option-fallback = Engine bij een gebruikslimiet
option-fallback-none = Geen: wachten op de reset
option-notifications = Melden als een run iets vraagt of eindigt
option-transcript = Bewaarde MiB per transcript, van begin en einde
option-runs-kept = Bewaarde runs per project
option-console = Regels die een console tegelijk bevat
settings-trusted = Vertrouwde mappen
trusted-text = Een engine mag de eigen instellingen van deze mappen laden, die opdrachten kunnen uitvoeren.
approved-text = Muster mag de SAIPEN-engine in deze mappen uitvoeren.
trusted-none = Geen. Een run die een vertrouwde map nodig heeft, biedt aan die toe te voegen.
number-between = Voer een getal van { $min } tot en met { $max } in.

## changes

tab-changes = Wijzigingen
changes-none = Geen niet-gecommitte wijzigingen
changes-ignored = De repository negeert de map van dit project
changes-no-repository = Dit project staat niet in een git-repository
changes-how-to-init = Voer git init uit in de map om hier wijzigingen te bekijken en te committen.
changes-refresh = Vernieuwen
changes-count = { $ticked } van { $count } aangevinkt
changes-tick-all = Alle bestanden aanvinken
changes-tick = { $path } aanvinken
changes-unlisted = Niet getoond: nog { $count }. Mogelijk ontbreekt een map in .gitignore.
changes-unfinished = Er loopt een git { $command }. Rond die eerst af of breek die af in een terminal.
changes-more = en nog { $count }
changes-working = Bezig…
changes-stale = Er is intussen iets gewijzigd. De lijst is nu actueel: kijk opnieuw en herhaal de actie.
changes-kind-conflicted = Conflict
changes-kind-added = Toegevoegd
changes-kind-modified = Gewijzigd
changes-kind-deleted = Verwijderd
changes-kind-renamed = Hernoemd
changes-kind-untracked = Niet gevolgd
changes-staged = Gestaged
changes-partly-staged = Deels gestaged
changes-secret = Geheim
changes-changed = Veranderd
changes-changed-hint = Veranderd sinds je het aanvinkte
changes-back = Terug naar de lijst
changes-no-lines = Geen regels verschillen.
changes-cut = … en nog { $count } tekens
changes-adds-secret = Dit voegt iets toe dat op een geheim lijkt.
changes-near-secret = Deze regels bevatten iets dat op een geheim lijkt.
changes-reveal = Tonen
changes-mask = Maskeren
changes-note-renamed = Hernoemd van { $path }
changes-note-conflict = Los het conflict op en stage het bestand voordat je het commit.
changes-note-partly = Bewerkt na het stagen. Een commit neemt alles mee wat hier staat.
changes-note-from-index = Alleen de gestagede versie heeft deze wijziging, en een commit neemt die versie.
changes-note-stays-on-disk = Na een commit wordt het bestand niet meer gevolgd. Het blijft op schijf.
changes-note-nested = Een eigen repository. Commit de bestanden daar.
changes-note-inner-work = Een submodule met niet-gecommit werk. Commit dat daar.
changes-note-was = Was: { $what }
changes-note-now = Nu: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = tekst
changes-side-binary = binair, { $size } bytes
changes-side-large = { $size } bytes, te groot om te tonen of op geheimen te doorzoeken
changes-side-link = een symbolische link
changes-side-submodule = een submodule op { $commit }
changes-side-unreadable = onleesbaar: { $cause }
changes-executable = Uitvoerbaar
changes-not-executable = Niet uitvoerbaar
changes-final-newline = Regeleinde aan het eind
changes-no-final-newline = Geen regeleinde aan het eind
changes-message = Commitbericht
changes-commit =
    { $count ->
        [0] Committen
        [one] 1 bestand committen
       *[other] { $count } bestanden committen
    }
changes-commit-hint = Commit alleen de aangevinkte bestanden (Ctrl+Enter)
changes-tick-first = Vink de bestanden voor de commit aan.
changes-committed =
    { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } gecommit als { $id }.
changes-hook-added = Een hook voegde ook toe: { $files }
changes-commit-failed = Er is niets gecommit.
changes-secret-question = Iets committen dat op een geheim lijkt?
changes-secret-warning = Deze bestanden voegen een sleutel, token of wachtwoord toe. Na de commit blijft dat in de geschiedenis.
changes-commit-anyway = Toch committen
changes-revert = Terugzetten
changes-revert-hint = Zet de aangevinkte gevolgde bestanden terug naar de laatste commit
changes-revert-question =
    { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } terugzetten?
changes-revert-loses = Deze verliezen hun niet-gecommitte wijzigingen. ‘Ongedaan maken’ haalt ze terug.
changes-revert-unstages = Deze zijn nieuw. Ze blijven op schijf, niet gevolgd.
changes-reverted =
    { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } teruggezet.
changes-revert-failed = Terugzetten mislukt.
changes-delete = Niet-gevolgde verwijderen
changes-delete-verb = Verwijderen
changes-delete-question =
    { $count ->
        [one] 1 niet-gevolgd bestand
       *[other] { $count } niet-gevolgde bestanden
    } verwijderen?
changes-delete-kept = Deze worden verwijderd. ‘Ongedaan maken’ haalt ze terug.
changes-delete-for-good = Deze zijn te groot voor een kopie en gaan definitief verloren.
changes-deleted =
    { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } verwijderd.
changes-delete-failed = Verwijderen mislukt.
changes-undo = Ongedaan maken
changes-undo-hint = Terugzetten of verwijderen ongedaan maken
changes-undo-revert =
    Terugzetten van { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } ongedaan maken, { $time }
changes-undo-delete =
    Verwijderen van { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } ongedaan maken, { $time }
changes-undone =
    { $count ->
        [one] 1 bestand
       *[other] { $count } bestanden
    } teruggehaald.
changes-undo-failed = Ongedaan maken mislukt. De bestanden staan nog in git als { $reference }.

## cli

doctor-no-roots = Er wordt geen map gescand, omdat scan_roots leeg is.
doctor-cannot-open = Kan { $path } niet openen: { $detail }
doctor-cannot-write = Kan niet schrijven naar { $path }: { $detail }
doctor-not-canonical = { $path } is niet het echte pad van de map; sla het op als { $detail }
doctor-tray-works = Deze desktop heeft een systeemvak.
doctor-hotkeys-work = Deze desktop ondersteunt globale sneltoetsen.
cli-kept-none = Voor deze map is geen werk bewaard. --all toont dat van alle projecten.
cli-kept-counts = bestanden: { $files }, commits: { $commits }, overig: { $others }
cli-kept-working = bezig
cli-kept-interrupted = onderbroken
cli-kept-stopped = gestopt
cli-kept-failed = mislukt
cli-kept-conflict = conflict
cli-kept-left-over = samengevoegd
cli-kept-added = nieuw bestand { $what }
cli-kept-changed = wijziging in { $what }
cli-kept-deleted = verwijdering van { $what }
cli-kept-conflicting = { $what } (conflicten)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, dat bij samenvoegen wordt weggelaten
cli-kept-problem = mogelijk meer, reden: { $what }
cli-kept-folder = in { $what }
cli-kept-no-lines = Geen regels om te tonen.
cli-kept-merged =
    { $count ->
        [one] 1 bestand samengevoegd, als niet-gecommitte wijziging.
       *[other] { $count } bestanden samengevoegd, als niet-gecommitte wijzigingen.
    }
cli-kept-conflicts = niets samengevoegd, wegens conflicten in { $files }
cli-kept-still = Nog bewaard:
cli-kept-would-lose = Bij het verwijderen van { $id } gaat definitief verloren:
cli-kept-ask = Verwijderen? [y/N]
cli-kept-not-removed = niets verwijderd; --yes verwijdert zonder te vragen
cli-kept-removed = { $id } verwijderd.
cli-column-project = PROJECT
cli-column-phase = FASE
cli-column-task = TAAK
cli-column-branch = BRANCH
cli-column-verdict = OORDEEL
cli-column-path = PAD
cli-no-projects = Geen project gevonden. Noem een map om in te zoeken: muster list MAP
cli-no-matches = Geen overeenkomsten.
cli-nothing-waits = Niets wacht op jou.
cli-fails =
    { $count } { $count ->
        [one] fout
       *[other] fouten
    }
cli-warns =
    { $count } { $count ->
        [one] waarschuwing
       *[other] waarschuwingen
    }
cli-history = { $count } in geschiedenis
cli-baseline = volgens de regels van SAIPEN { $release }
cli-class-fixable = één reparatie is juist
cli-class-decision = vraagt een beslissing
cli-class-history = geschiedenis, niets te doen
cli-more-findings = en nog { $count }, die --json toont
cli-kind-wait = wacht
cli-kind-blocked = geblokkeerd
cli-kind-ticket = ticket
cli-kind-outbox = outbox
cli-kind-journal = onvoltooide schrijfactie
cli-kind-permission = vraagt
cli-kind-run = run van
cli-minutes = { $count }m
cli-hours = { $count }u
cli-days = { $count }d
cli-clock-ahead = klok loopt voor
cli-no-display = Muster draait niet, en er is geen scherm om het op te starten.
cli-no-desktop-program = muster-desktop staat niet naast muster en niet in PATH.
cli-cannot-start = muster-desktop is niet gestart ({ $cause }). Voer het uit in een terminal om te zien waarom.
cli-hooks-installed = De hooks van Muster staan nu in { $path }. Ze gelden vanaf de volgende sessie van Claude Code.
cli-hooks-already-installed = De hooks van Muster staan al in { $path }.
cli-hooks-removed = De hooks van Muster zijn uit { $path } gehaald.
cli-hooks-not-installed = { $path } bevat geen hooks van Muster. `muster hook status` toont waar ze staan.
cli-hook-override-created =
    { $dry ->
        [true] Zou { $path } aanmaken
       *[false] Aanpassing aangemaakt in { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Zou { $path } verwijderen
       *[false] Aanpassing verwijderd: { $path }
    }
cli-hook-no-override = Er is geen aanpassing in { $path }, dus de standaard geldt.
hook-note-disabled = { $path } stelt disableAllHooks in, dus er draait geen hook.
hook-note-lenient = { $path } bevat commentaar of afsluitende komma’s. Die blijven staan, maar Claude Code negeert zo’n bestand mogelijk.
hook-note-linked = { $path } leidt naar { $target }; dat bestand wordt gewijzigd.
cli-dry-run = Er is niets geschreven, wegens --dry-run.
cli-engine-approved = Muster mag de SAIPEN-engine in { $home } nu uitvoeren voor elk project dat die noemt.
cli-engine-revoked = Muster voert de SAIPEN-engine in { $home } niet meer uit.
cli-engine-unchanged = De goedkeuring van { $home } is niet gewijzigd, wegens --dry-run.
cli-fix-questions = `muster fix --rule RULE` vraagt naar: { $rules }
cli-installed = geïnstalleerd
cli-broken = defect
cli-missing = ontbreekt
cli-no-runs = Nog geen run. Start er een: muster run ENGINE
cli-run-started = Run { $id }: { $engine }, toegang { $access }
cli-worker-would-listen = Hij zou luisteren op { $address }.
cli-worker-in-clear = { $address } is gewoon HTTP, dus het token en de code gaan onversleuteld. Zet er TLS of een tunnel voor.
cli-worker-token-prompt = Token van de worker (leeg voor geen):
cli-workers-none = Geen worker bekend. Voeg er een toe met `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Eén bestand zou
       *[other] { $count } bestanden zouden
    } worden gewijzigd.
cli-returned-skipped = Niet toegepast: { $files }
cli-returned-discarded = De wijzigingen van de run zijn verworpen.
cli-returned-ready = gereed
cli-run-untouched = De run is ongemoeid gelaten, wegens --dry-run.
cli-stopped-by-signal = Gestopt vanuit de eigen terminal.
cli-asks = De agent vraagt toestemming: { $title }
cli-answer-here = Typ een nummer of antwoord in het venster.
cli-answer-elsewhere = Antwoord in het venster of met: muster runs answer { $id } allow|reject
cli-asks-nothing = Deze run vraagt niets.
cli-no-such-answer = De antwoorden zijn allow, reject of een van: { $offered }
cli-usage = Tokens: { $input } in, { $output } uit. Kosten: { $cost }.
cli-unknown = onbekend
cli-needs-trust = De engine werkt alleen in mappen die je vertrouwt. Vertrouw je de instellingen van deze map, voer het dan opnieuw uit met --trust.
cli-autopilot-on = Autopilot staat aan en start de agent zodra er plek is.
cli-paused = De engine heeft een gebruikslimiet bereikt. Autopilot gaat verder om { $until }.
cli-mcp-registered = geregistreerd
cli-mcp-outdated = verouderd
cli-mcp-disabled = uitgeschakeld
cli-mcp-absent = niet geregistreerd
cli-mcp-not-found = niet gevonden
cli-mcp-unusable = niet te wijzigen
cli-mcp-added = { $name }: geregistreerd in { $path }
cli-mcp-removed = { $name }: verwijderd uit { $path }
cli-mcp-was-there = { $name }: al geregistreerd
cli-mcp-was-not-there = { $name }: was niet geregistreerd
cli-mcp-no-tools = Geen AI-tool gevonden. Noem er een met --tool; muster mcp status toont ze.
cli-mcp-no-servers = Er is geen MCP-server ingesteld. Voeg er een toe aan mcpServers in ~/.claude/settings.json of aan de .mcp.json van het project.
cli-mcp-connected =
    { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
cli-mcp-failed = mislukt
cli-mcp-denied = niet gestart: de toestemmingsregels weigeren de tools ervan
cli-no-instances = Er is geen instantie vastgelegd.
cli-instance-in-use = in gebruik
cli-instance-kept = bewaard
cli-instance-left-behind = achtergelaten
cli-instance-deleted = { $name } is verwijderd.
cli-instance-forgotten = { $name } is niet meer vastgelegd. Als de instantie bestaat, draait die nog.
cli-instance-untouched = { $name } is ongemoeid gelaten, wegens --dry-run.
cli-agent-commands-there = De voorbeeldopdrachten zijn er al.
cli-agent-no-commands = Er zijn geen eigen opdrachten. Maak er een paar: muster agent commands init
cli-agent-key-prompt = Sleutel (niet getoond):
cli-agent-key-saved = De sleutel staat in de sleutelhanger van het systeem.
cli-agent-key-forgotten = De sleutel staat niet meer in de sleutelhanger van het systeem.
cli-agent-no-approvals = In deze map is niets blijvend toegestaan.
cli-agent-untrusted = Deze map wordt niet vertrouwd.
cli-autostart-on = Muster start als je inlogt.
cli-autostart-off = Muster start niet als je inlogt.
cli-import-changed = Gewijzigd: { $names }
cli-import-would-change = Zou wijzigen: { $names }
cli-import-nothing = Er wijzigt geen instelling.
cli-import-unused = Niet nodig in Muster: { $names }
cli-import-backup = De eerdere instellingen zijn bewaard in { $names }

## context

view-context = Context
context-go-to-tab = Context: { $tab }
context-tab-status = Status
context-tab-packs = Pakketten
context-tab-options = Opties
context-show = Context tonen
context-stale-mark = Verouderd
context-stale-for = Verouderde context voor { $tools }
context-table = Tools en bereiken
context-scope = Bereik
context-global = Globaal
context-global-text = Gelezen in elk project
context-legend = Wat de tekens betekenen
context-current = Actueel
context-stale = Verouderd
context-not-loaded = Niet geladen
context-old-prefix = Oud voorvoegsel
context-orphaned = Verweesd
context-unreadable = Onleesbaar
context-not-injected = Niet ingevoegd
context-no-file = Geen bestand
context-tool-not-detected = { $tool } (niet gedetecteerd)
context-troubled =
    { $count ->
        [0] Problemen
       *[other] Problemen ({ $count })
    }
context-has-errors = Een bestand is onbruikbaar
context-all-tools = Alle tools
context-all-well = Geen problemen
context-update-all =
    { $count ->
        [0] Alles bijwerken
       *[other] Alles bijwerken ({ $count })
    }
context-reading =
    { $count ->
        [0] Lezen…
       *[other] Nog { $count } te lezen…
    }
context-unwatched = Sommige bestanden worden niet bewaakt: { $cause }. Ze worden gelezen als je naar deze weergave terugkeert, en met F5.
context-back = Terug naar de tabel
context-no-targets = Geen van deze tools leest een bestand in dit bereik.
context-not-detected = niet gedetecteerd
context-loaded = Geladen
context-old-prefix-text = Dit bestand heeft een blok met het voorvoegsel ‘{ $prefix }’. ‘Migreren’ geeft het het huidige voorvoegsel en de huidige tekst.
context-unverified = Dat { $tool } dit bestand leest, is door anderen gemeld en niet geverifieerd.
context-shares = Wie de tokens gebruikt
context-share-own = Muster
context-share-rest = Andere tekst
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
context-why-stale = Waarom het verouderd is
context-diff-title = Van het blok in het bestand naar de huidige tekst
context-inject = Invoegen
context-inject-detected = Alles invoegen
context-inject-detected-hint = Invoegen voor elke gedetecteerde tool
context-update = Bijwerken
context-migrate = Migreren
context-move-up = Omhoog
context-remove = Verwijderen
context-remove-all = Alles verwijderen
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } bereiken
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 bestand)
       *[other] { $verb } ({ $count } bestanden)
    }
context-effect =
    { $effect ->
        [file_created] Bestand maken
        [section_added] Blok toevoegen
        [updated] Blok bijwerken
        [section_removed] Blok verwijderen
        [file_deleted] Bestand verwijderen
        [file_restored] Bestand herstellen
        [refused] Overgeslagen
       *[other] Geen wijziging
    }
context-show-changes = Wijzigingen
context-consent =
    { $count ->
        [one] Eén bestand wordt overgeslagen wegens de waarschuwing hieronder.
       *[other] { $count } bestanden worden overgeslagen wegens de waarschuwingen hieronder.
    } Toch schrijven.
context-more-scopes = Meer tonen (nog { $count })
context-nothing-to-write = Er is niets te schrijven.
context-not-written = Niet geschreven
context-previewed-again = Hieronder staat wat er nog moet gebeuren, zoals de bestanden nu zijn.
context-layer =
    { $layer ->
        [built_in] Ingebouwd
        [company] Gedeeld
       *[user] Eigen
    }
context-pack-broken = Defect
context-pack-unused = Ongebruikt
context-new-pack = Nieuw pakket
context-new-pack-text = De tekst van een pakket komt in het blok dat Muster voor elke tool schrijft.
context-pack-name = Naam
context-pack-id = Id
context-create = Maken
context-copy-pack = Kopie bewerken
context-copy-pack-hint = Je kopie vervangt dit pakket totdat je die verwijdert
context-add-file = Bestand toevoegen
context-delete-pack = Pakket verwijderen
context-delete-title = { $name } verwijderen?
context-delete-text = Dit verwijdert { $folder } en alles erin:
context-with-unsaved = { $name }, met niet-opgeslagen wijzigingen
context-delete-note = Blokken met deze tekst raken verouderd. Vervangt het een ander pakket, dan komt dat terug.
context-profile = Profiel
context-profile-text = Een profiel bepaalt de volgorde van de pakketten, en dus welke in het budget van een tool passen.
context-markers = Markeringen
context-prefix = Voorvoegsel
context-prefix-text = De naam in het commentaar rond het blok van Muster. Kies sap-devs om een blok met die tool te delen. Na een wijziging migreert ‘Alles bijwerken’ de bestaande blokken.
context-sources = Bronnen
context-sources-text = Pakketten, profielen en adapters die een team deelt. Adressen en de pagina’s waar pakketten om vragen, worden alleen bij synchroniseren opgehaald.
context-source = Een map, of het adres van een zip- of tar.gz-archief
context-sync = Synchroniseren
context-syncing = Synchroniseren…
context-synced =
    { $count ->
        [0] Niets opgehaald.
        [one] 1 adres opgehaald.
       *[other] { $count } adressen opgehaald.
    }
context-due = Sync nodig
context-due-count =
    { $count ->
        [one] 1 adres is
       *[other] { $count } adressen zijn
    } aan de beurt.

## coordinator

launch-coordinator = Werk over workers verdelen
launch-coordinator-text = Er werken er tot vier tegelijk, elk in een eigen git-worktree. Wat zonder conflict samengaat, wordt niet-gecommitte wijzigingen; de rest wordt bewaard. Het bord verandert niet.
lane-worker = Worker { $number }
lane-waiting = Wacht
lane-working = Bezig
lane-finished = Klaar om samen te voegen
lane-merged = Samengevoegd
lane-unchanged = Geen wijzigingen
lane-conflict = Conflict
lane-see-kept = Bewaard werk bekijken
agent-kept = Bewaard ({ $count })
kept-none = Geen bewaard werk
kept-text = Wat een worker deed en Muster niet kon samenvoegen, blijft hier tot je het samenvoegt of verwijdert.
kept-files = Niet-samengevoegde wijzigingen
kept-commits = Commits die in geen branch staan
kept-leftovers = Bestanden die samenvoegen weglaat
kept-problem = Het bevat mogelijk meer dan vermeld: { $cause }
kept-folder = In { $folder }
kept-merge = Samenvoegen
kept-merge-rest = Samenvoegen behalve conflicten
kept-merged =
    { $count ->
        [one] 1 bestand samengevoegd, als niet-gecommitte wijziging.
       *[other] { $count } bestanden samengevoegd, als niet-gecommitte wijzigingen.
    }
kept-now-conflicts = Er is niets samengevoegd, wegens nieuwe conflicten in { $files }.
kept-remove = Verwijderen…
kept-remove-title = { $id } verwijderen?
kept-remove-verb = Definitief verwijderen
kept-loses = Dit bestaat nergens anders en is niet terug te halen.
kept-loses-nothing = Het bevat geen werk, dus er gaat niets verloren.

## detail

project-tabs = Onderdelen van het project
tab-overview = Overzicht
tab-board = Bord
tab-findings = Bevindingen
tab-timeline = Tijdlijn
banner-next = Hierna
banner-blocker = Blokkade
outside-changes = Buiten Muster gewijzigd: { $files }
banner-journal = Onvoltooid
journal-text = Een schrijfactie is begonnen en nooit afgerond ({ $status }). Ze staat vastgelegd in { $file }.
journal-unreadable = status onbekend
section-state = Toestand
section-tickets = Tickets
section-activity = Recente activiteit
section-sub-agents = Subagents
fact-task = Taak
fact-note = Notitie
fact-agent = Agent
fact-mode = Modus
fact-updated = Bijgewerkt
fact-protocol = Protocol
fact-home = Home
fact-files = Bestanden
show-all = Alles tonen
board-counts = { $doing } bezig, { $todo } te doen, { $blocked } geblokkeerd, { $done } klaar
outbox = Outbox
outbox-count = { $count } { $status }
outbox-ready = gereed
outbox-blocked = geblokkeerd
outbox-draft = concept
outbox-stale = verouderd
outbox-reviewed = beoordeeld
outbox-no-status = geen status
critical = kritiek
board-column = Kolom
column-todo = Te doen
column-doing = Bezig
column-blocked = Geblokkeerd
column-done = Klaar
no-tickets = Geen tickets
priority = P{ $level }
pick = Volgende
pick-meaning = Een agent zou dit ticket als volgende oppakken
malformed = Ongeldig
defect-shape = De regel heeft niet de vorm van een ticket, dus de tools van SAIPEN slaan hem over.
defect-merged = De regel bevat het begin van een tweede ticket.
defect-section = Het ticket staat buiten de vier secties, dus de tools van SAIPEN slaan het over.
defect-duplicate = Een eerder ticket heeft deze id, dus de tools van SAIPEN slaan dit ticket over.
ticket-needs = vereist
need =
    { $status ->
        [done] { $id } is klaar
        [doing] aan { $id } wordt gewerkt
        [blocked] { $id } is geblokkeerd
        [missing] { $id } staat niet op het bord
       *[todo] { $id } moet nog gebeuren
    }
ticket-history = Geschiedenis
show-line = Tonen in BOARD.md
graded =
    Oordeel { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } volgens { $baseline }
no-findings = Geen bevindingen
fixable-count = { $count } oplosbaar
severity-fail = FAIL
severity-warn = WARN
class-fixable = oplosbaar
class-fixable-meaning = Precies één reparatie is juist.
class-decision = beslissing
class-decision-meaning = Een mens moet de reparatie kiezen.
class-history = geschiedenis
class-history-meaning = In het onwijzigbare logboek, of over afgesloten werk. Hier is niets aan te doen.
graded-history = Alleen de geschiedenis faalt. Die is niet te herstellen en houdt het werk niet tegen.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ticket
timeline-text = Filteren op tekst
choose-ticket = Kies een ticket
all-tickets = Alle tickets
only-ticket = Alleen { $ticket } tonen
by-agent = door { $agent }
no-log-lines = Geen logregels
line-count =
    { $count ->
        [one] 1 regel
       *[other] { $count } regels
    }
newer-lines = { $count } nieuwere tonen

## files

tab-files = Bestanden
option-reader-first = Bestanden openen in leesmodus
files-filter = Bestanden filteren
files-none = Geen bestand komt overeen.
files-cut = Er zijn meer bestanden dan de { $count } getoonde.
files-choose = { $path }: ander bestand kiezen
files-mode = Weergavemodus
files-source = Bron
files-reader = Lezen
files-save = Opslaan
files-save-hint = Opslaan (Ctrl+S)
files-actions = Bestandsacties
files-find = Zoeken en vervangen
files-revert = Mijn wijzigingen verwerpen
files-restore =
    { $side ->
        [mine] Mijn
       *[theirs] Hun
    } versie van { $time } herstellen
files-saved = Opgeslagen
files-unsaved = Niet opgeslagen
files-read-only = Alleen-lezen
files-cannot-open = Kan dit bestand niet openen
files-not-saved = Niet opgeslagen. Je tekst staat er nog.
files-saved-with-problems = Opgeslagen, maar let op:
files-dismiss = Dit bericht sluiten
files-bad-json = Dit is geen geldige JSON
files-image = [Afbeelding: { $text }]
files-changed = Dit bestand is op schijf gewijzigd.
files-compare = Vergelijken
files-conflict = { $path } is op schijf gewijzigd
files-no-overlap = Jouw en hun wijzigingen staan op verschillende plekken en kunnen worden samengevoegd.
files-overlap = Jouw wijzigingen overlappen die van hen. Bewerk jouw kant of gebruik de pijlen om ze te combineren, en behoud dan de jouwe.
files-deleted = Het bestand is verwijderd. Als je de jouwe behoudt, wordt het opnieuw gemaakt.
files-nothing-lost = De versie die je laat vallen, is te herstellen via ‘Bestandsacties’.
files-mine = Mijn versie (niet opgeslagen)
files-theirs = Hun versie (op schijf)
files-keep-mine = Mijne behouden
files-take-theirs = Hunne nemen
files-merge = Samenvoegen en opslaan
editor-find = Zoeken
editor-replacement = Vervangen door
editor-next = Volgende
editor-previous = Vorige
editor-match-case = Hoofdletters
editor-pattern = Regex
editor-replace = Vervangen
editor-replace-all = Alles vervangen
editor-go-to-line = Ga naar regel
editor-go = Ga
editor-take-change = Deze wijziging naar mijn kant kopiëren
editor-unchanged = Ongewijzigde regels: { $count }

## halts

halt-wait = Autopilot is gestopt bij een WAIT: { $detail }
halt-blocked = Autopilot is gestopt omdat het project BLOCKED is. { $detail }
halt-no-work = Autopilot is gestopt omdat er geen uitvoerbaar ticket meer is. { $detail }
halt-new-failure = Autopilot is gestopt bij een nieuwe conformiteitsfout: { $detail }
halt-no-progress = Autopilot is gestopt na twee runs zonder voortgang. { $detail }
halt-max-runs = Autopilot is gestopt bij de limiet voor runs ({ $detail }).
halt-max-time = Autopilot is gestopt bij de tijdslimiet ({ $detail } min).
halt-max-cost = Autopilot is gestopt bij de kostenlimiet ({ $detail }).
halt-stopped = Autopilot is uitgezet.
halt-cannot-start = Autopilot kon de agent niet starten: { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Nog geen project
hooks-no-project-hint = Hookberichten horen bij een project. Voeg in Instellingen een map toe om te scannen.
hooks-pick-project = Ander project…
hooks-pick-title = Hooks van welk project?
hooks-pick-filter = Projectnaam
hooks-pick-none = Geen project heeft die naam
hooks-reload = Bestanden opnieuw lezen
hooks-installs = Installatie
hooks-installs-tool = Claude Code
hooks-about = Hooks geven een draaiende agent een kort bericht bij de start van de sessie, bij een prompt of na een bewerking. Claude Code heeft ze nodig in een van zijn instellingenbestanden.
hooks-built-in = De ingebouwde agent krijgt dezelfde berichten zonder installatie. Hij gebruikt de eigen tekst van dit project zodra de map wordt vertrouwd.
hooks-scope-project = Dit project, gedeeld
hooks-scope-local = Dit project, alleen jij
hooks-scope-user = Al je projecten
hooks-state-absent = niet geïnstalleerd
hooks-state-installed = geïnstalleerd
hooks-state-outdated = verouderd
hooks-state-unreadable = onbruikbaar
hooks-outdated-hint = Een vermelding ontbreekt, is dubbel of noemt een andere kopie van Muster.
hooks-install = Installeren…
hooks-mend = Repareren…
hooks-uninstall = Verwijderen…
hooks-install-title = Hooks installeren
hooks-install-confirm = Installeren
hooks-uninstall-title = Hooks verwijderen
hooks-uninstall-confirm = Verwijderen
hooks-portable = muster in het PATH zoeken, zodat het bestand op andere computers werkt
hooks-no-change = Er zou niets veranderen.
hooks-mark-unsaved = niet opgeslagen
hooks-mark-broken = defect
hooks-mark-silenced = gedempt
hooks-mark-override = aangepast
hooks-template = Sjabloon
hooks-blank-hint = Leeg opgeslagen wordt dit bericht nooit verzonden.
hooks-insert = { $name } invoegen
hooks-no-variables = Dit bericht heeft geen variabelen.
hooks-preview = Voorbeeld, met voorbeeldwaarden
hooks-silent = Stilte: de agent krijgt niets.
hooks-error-outcome = Tot dit is opgelost, krijgt de agent de standaardtekst.
hooks-unknown-variable = Dit bericht heeft geen variabele { $name }, dus die verschijnt als <no value> en telt als onwaar.
hooks-source-default = Standaard van Muster
hooks-overtaken = Het bestand is gewijzigd sinds je begon. Overschrijf het met je tekst, of verwerp die om het te zien.
hooks-silence = Dempen
hooks-discard = Verwerpen
hooks-save = Opslaan
hooks-overwrite = Overschrijven
hooks-reset = Herstellen…
hooks-reset-title = Terug naar de standaard?
hooks-reset-loses = { $path } wordt verwijderd en de tekst gaat verloren.
hooks-reset-confirm = Aanpassing verwijderen

## inject

inject-status-header-tool = Tool
inject-status-header-scope = Bereik
inject-status-header-file = Bestand
inject-status-header-status = Status
inject-status-header-size = Grootte
inject-status-header-tokens = Tokens
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Eigen%
inject-status-header-other = Andere secties
inject-status-current = ✓ actueel
inject-status-stale = ✗ verouderd
inject-status-not-found = ✗ niet gevonden
inject-status-orphaned = ✗ verweesd
inject-status-not-injected = ✗ niet ingevoegd
inject-status-unreadable = ✗ onleesbaar
inject-status-not-loaded = { $label }, maar niet geladen
inject-status-no-results = Geen file-inject-adapters gevonden voor dit bereik of deze tool.
inject-status-append-warning = { $prefix } waarschuwing: { $path } gebruikt de toevoegmodus — de invoegstatus is niet te bepalen
inject-hidden = { $tool } leest { $other } in plaats van { $file }.
inject-untrusted = { $tool } leest { $file } niet, omdat { $config } dit project als niet vertrouwd markeert.
inject-not-listed = { $tool } leest { $file } alleen als `{ $setting }` in { $config } het noemt.
inject-front-matter = { $tool } past { $file } niet altijd toe: in de front matter ontbreekt `{ $line }`.
inject-past-limit =
    { $tool } leest alleen de eerste { $limit } { $unit ->
        [characters] tekens
       *[bytes] bytes
    }, en het blok in { $file } eindigt bij { $end }.
inject-move-up = Verplaats het blok naar boven met `muster inject --move-up`.
inject-shorten = Gebruik minder pakketten of een lager detailniveau.
inject-raise = Of verhoog `{ $setting }` in { $config }.
inject-hides = Als { $file } wordt gemaakt, leest { $tool } de regels in { $other } niet meer.
inject-leaves = { $file } leidt naar { $other }, dat buiten het project ligt of geen instructiebestand is.
inject-replaces = { $file } is niet door Muster geschreven en zou geheel worden vervangen. De-installeren haalt het terug.
inject-hard-link = { $file } heeft andere harde links, die de oude tekst zouden houden.
inject-shared = Ook { $tool } leest het blok in { $file }.
inject-old-prefix = { $file } heeft een blok met het eerdere voorvoegsel { $prefix }. `--migrate` neemt het mee.
inject-no-pack = { $tool } wordt overgeslagen: in het budget van { $budget } bytes past geen pakket.
inject-append-left = { $path } gebruikt de toevoegmodus en moet met de hand worden opgeschoond.
inject-effect-file-created = bestand gemaakt
inject-effect-section-added = sectie toegevoegd
inject-effect-updated = bijgewerkt
inject-effect-unchanged = al actueel
inject-effect-section-removed = sectie verwijderd
inject-effect-file-deleted = bestand verwijderd
inject-effect-file-restored = eerder bestand hersteld
inject-effect-not-found = niet gevonden
inject-effect-refused = ongewijzigd gelaten
inject-nothing-found = Geen ingevoegde inhoud gevonden.
inject-nothing-detected = Geen AI-tool gedetecteerd. Noem er een met --tool.
inject-no-target = Die tool heeft geen doel in dit bereik.
inject-ask-consent = Doorgaan?
inject-consent-hint = voeg --yes toe om de waarschuwingen te accepteren
inject-ask-sync = Nu synchroniseren?
inject-sync-due = Van { $url } is geen recente kopie. `--sync` haalt er een op.
inject-synced = { $url } gesynchroniseerd
inject-no-sources = Er is niets te synchroniseren: context_sources heeft geen adres en geen pakket heeft een sync:fetch-regel.
inject-copied = De tekst staat op het klembord.
inject-not-copied = Geen klembordprogramma werkte, dus hier is de tekst.
inject-stats-adapter = Adapter
inject-stats-packs = Opgenomen pakketten
inject-stats-tokens = Tokens (ca.)
inject-stats-budget = Budget (bytes)
inject-stats-verbosity = Detailniveau
inject-stats-format = Indeling
inject-stats-status = Status
inject-stats-unconstrained = onbeperkt
inject-stats-trimmed = ingekort

## mcp

context-tab-mcp = MCP
mcp-about = Registreer de MCP-server van Muster bij een tool, dan kan de agent daarvan je projecten lezen en tickets via het journaal verplaatsen in plaats van de bestanden te bewerken.
mcp-check-again = Opnieuw controleren
mcp-found = Op deze computer
mcp-none-found = Geen AI-tool gevonden op deze computer.
mcp-others = Hier niet gevonden
mcp-state =
    { $state ->
        [registered] Geregistreerd
        [outdated] Verouderd
        [disabled] Uitgeschakeld
        [absent] Niet geregistreerd
       *[unusable] Niet te wijzigen
    }
mcp-outdated = De vermelding noemt een andere kopie van Muster of een andere gegevensmap.
mcp-disabled = De vermelding is uitgeschakeld in { $name }. Schakel die daar in.
mcp-register = Registreren
mcp-update = Bijwerken
mcp-remove = Verwijderen
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Verder verandert er niets in het bestand. { $name } leest het bij de volgende start.
mcp-nothing-to-change = Het bestand is al zoals het hoort.

## model

settings-built-in = Ingebouwde agent
model-text = De eigen agent van Muster heeft een API-sleutel nodig, of het adres van een lokale server, zoals http://localhost:11434 voor Ollama.
model-set-up = Ingebouwde agent instellen
model-provider = Provider
model-anthropic = Anthropic
model-openai = OpenAI-compatibel
model-address = Basis-URL
model-name = Model
model-name-needed = Typ een naam of toon de modellen
model-none = geen model
model-overridden = De omgeving gaat boven deze instellingen ({ $variables }). De agent gebruikt { $model } op { $address }.
model-list = Modellen tonen
model-listing = Server raadplegen…
model-list-empty = De server biedt geen model aan.
model-offered = Modellen van de server
model-choose = Kies uit { $count }
model-key = API-sleutel
model-key-paste = Plak een sleutel
model-key-replace = Plak een sleutel om de opgeslagen te vervangen
model-key-save = Opslaan in sleutelhanger
model-key-forget = Sleutel verwijderen
model-key-variable = De sleutel voor { $origin } komt uit { $variable }.
model-key-stored = De sleutel voor { $origin } komt uit de sleutelhanger.
model-key-missing = { $origin } heeft een sleutel nodig. Sla er hier een op of stel { $variable } in.
model-key-none = Naar { $origin } wordt geen sleutel verzonden. Is er een nodig, sla die dan hier op of stel { $variable } in.
model-key-withheld = De sleutel in { $variable } is voor een andere server en wordt niet naar deze verzonden.
model-no-keychain = Kan geen sleutels opslaan: { $cause }.
model-test = Testen
model-testing = Testen…
model-test-text = Stuurt het model één kort verzoek.
model-answered = Het werkt. { $model } antwoordde: { $text }

## outcomes

outcome-sentence-running = Loopt nog.
outcome-sentence-done = Klaar.
outcome-sentence-denied = Geweigerd.
outcome-sentence-failed = Mislukt.
outcome-sentence-killed = Afgebroken.
outcome-sentence-interrupted = Onderbroken.
alert-asks = { $project }: { $engine } vraagt toestemming
alert-ended = { $project }: { $engine } is klaar
runs-rebuilt = De rungeschiedenis was beschadigd en is opnieuw opgebouwd uit de transcripten. Het beschadigde bestand is bewaard als { $path }.
stopped-by-quitting = Muster is afgesloten.

## projects

filter = Filter
filter-projects = Naam of pad
filter-all = Alle
filter-live = Actief
filter-stuck = Vast
filter-done = Klaar
only-phase = Alleen { $phase }
clear-filters = Filters wissen
sort = Sorteren
sort-smart = Slim
sort-recent = Recent
sort-oldest = Oudste
sort-name-asc = A tot Z
sort-name-desc = Z tot A
list-options = Lijstopties
hidden-projects = Verborgen projecten ({ $count })
option-show-hidden = Verborgen projecten tonen
showing-hidden = Alleen verborgen projecten
all-hidden = Alle projecten zijn verborgen
no-project-matches = Geen project komt overeen
choose-project = Kies een project
resize-list = Breedte van de projectlijst
no-phase = Geen fase
no-task = Geen
no-next-action = Geen volgende actie
pinned = Vastgezet
dirty = Niet-gecommitte wijzigingen
branch-dirty = { $branch }, met niet-gecommitte wijzigingen
stale = Verouderd
stale-protocol = Het subagentprotocol wijkt af van dat in saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 subagent
       *[other] { $count } subagents
    }
verdict-ok = OK
verdict-history = Schoon
verdict-fails =
    { $count ->
        [one] 1 fout
       *[other] { $count } fouten
    }
verdict-warns = { $count } waarsch.
history-count = { $count } in geschiedenis
peek-more =
    { $count ->
        [0] Beoordeeld volgens { $baseline }
       *[other] En nog { $count }. Beoordeeld volgens { $baseline }
    }
pin = Vastzetten
unpin = Losmaken
hide = Verbergen
restore = Weer tonen
open-folder = Map openen
copy-path = Pad kopiëren
view-file = { $file } bekijken
show-phase = Projecten in { $phase } tonen
more-actions = Meer acties
needs-count =
    { $count ->
        [one] 1 item
       *[other] { $count } items, oudste eerst
    }
needs-nothing = Niets wacht op jou
needs-nothing-text = Hier verschijnt een wachtend of geblokkeerd project, een vraag van een agent, een beëindigde run, een outbox die klaarstaat of een onvoltooide schrijfactie.
needs-wait = Wacht
needs-blocked = Geblokkeerd
needs-ticket = Ticket wacht
needs-outbox = Outbox gereed
needs-journal = Onvoltooide schrijfactie
needs-settled = Afgehandeld
no-reason = Geen reden opgegeven.
go-wait = Naar vraag
go-blocked = Naar blokkade
go-ticket = Naar ticket
go-outbox = Naar pakket
go-journal = Naar details

## quick-actions

open-terminal = Openen in terminal
open-editor = Openen in editor
quick-actions = Terminal, editor en opdrachten
quick-run = Opdracht uitvoeren…
quick-new-command = Opdracht toevoegen…
quick-problem = Kan { $file } niet lezen
settings-commands = Opdrachten
option-terminal = Terminal
option-editor = Editor
option-detect = Automatisch gevonden
commands-purpose = Je eigen opdrachten worden bij elk project aangeboden en draaien in een terminal in de map ervan.
command-label = Naam
command-line = Shellopdracht, zoals git pull

## repair

repair-all = Alles oplossen
repair-one = Oplossen
repair-group =
    { $count ->
        [one] Oplossen
       *[other] { $count } oplossen
    }
repair-decide = Beslissen
repair-undo = Ongedaan maken
repair-undo-hint = Reparatie van { $summary } ongedaan maken
repair-apply = Toepassen
repair-apply-next = Toepassen en volgende
repair-open-file = Bestand tonen
repair-preview = Te herstellen: { $count } ({ $rules }). Nog te beslissen: { $decisions }.
repair-fill-in = De wijziging verschijnt hier zodra het antwoord is ingevuld.
repair-more-lines =
    { $count ->
        [one] Laatste regel tonen
       *[other] Meer van de overige { $count } regels tonen
    }
repair-title-fix = { $rule } oplossen
repair-title-decide = Beslissen over { $rule }
repair-title-undo = Laatste reparatie ongedaan maken

## runs

view-runs = Runs
notice-runs = Een probleem met de rungeschiedenis.
runs-live =
    { $count ->
        [0] Er draait geen agent
        [one] Er draait 1 agent
       *[other] Er draaien { $count } agents
    }
runs-search = Transcripten doorzoeken
runs-none = Nog geen runs
runs-first = Zet een agent aan het werk
runs-first-text = Start er een vanuit de rij van een project, of start autopilot voor alle projecten. De uitvoer verschijnt hier.
stop-all = Alles stoppen
stop-all-agents = Alle agents stoppen
stop-all-text =
    { $count ->
        [one] Deze run eindigt nu, met elk proces dat hij startte.
       *[other] Deze { $count } runs eindigen nu, met elk proces dat ze startten.
    } Wat al is geschreven, blijft staan.
quit-text = Het venster sluiten sluit Muster af.
stop-all-pilots = Autopilot wordt uitgezet voor { $projects }.
run-selected = De geselecteerde run
run-running = Loopt
run-asks = Vraagt
run-done = Klaar
run-denied = Geweigerd
run-denied-text = Geef meer toegang, of gebruik ACP om gevraagd te worden.
run-failed = Mislukt
run-killed = Gestopt
run-interrupted = Onderbroken
run-interrupted-text = Muster eindigde eerder dan de run.
run-limited = Er is een gebruikslimiet bereikt.
run-limited-until = Er is een gebruikslimiet bereikt. Reset: { $time }.
run-resumed = Hervat: bekijk wat voorafging
run-elapsed = Verstreken tijd
run-cpu = CPU { $percent }%
run-processes =
    Van { $count ->
        [one] 1 proces
       *[other] { $count } processen
    }
run-tokens = { $input } in, { $output } uit
run-tokens-hint = Tokens
cost = ${ $sum }
cost-tiny = <$0,01
cost-unknown = kosten onbekend
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Stoppen
run-stopping = Stoppen…
run-resume = Hervatten
run-follow-up = Een vervolginstructie, als je die hebt
run-again = Opnieuw
run-again-inexact = De instructie van die run is in het transcript gemaskeerd of ingekort. Controleer die en start daarna.
run-review = Wijzigingen bekijken
run-export = Transcript exporteren
run-exported = Geëxporteerd naar { $path }
run-as-text = Als tekst tonen
run-find = Zoeken in het transcript
find-next = Volgende treffer
find-wrapped = Terug bij de eerste
run-message = Een bericht, verzonden na deze beurt
run-send = Verzenden
run-trust = Map vertrouwen en opnieuw uitvoeren
run-trust-text = { $engine } werkt alleen in een map die je vertrouwt en laadt dan de eigen instellingen van de map, die opdrachten kunnen uitvoeren. In Instellingen kun je het vertrouwen intrekken.
needs-permission = Vraagt toestemming
needs-run = Run beëindigd
go-permission = Naar verzoek
go-run = Naar run
answer-allow-once = Staat dit eenmalig toe
answer-allow-always = Staat dit voortaan toe
answer-reject-once = Weigert dit eenmalig
answer-reject-always = Weigert dit voortaan
console = Transcript
console-follow = Volgen
console-end = Naar het einde
console-unfold = Meer tonen ({ $size })
console-all-lines = Alle { $count } regels tonen
console-fold = Inklappen
console-rest = De laatste { $size } staat in de export.
console-cut = Hier is { $size } weggelaten om binnen de transcriptlimiet te blijven
console-stderr = Foutuitvoer
console-thought = Gedachte
console-user = Jij
console-info = Opmerking
console-warning = Waarschuwing
console-error = Fout
tool-ok = OK
tool-unknown = Geen resultaat
tool-result = Resultaat
tool-input = Invoer
tool-output = Uitvoer
terminal = Terminal
terminal-keys = Shift+Esc verlaat. Ctrl+Shift+C kopieert, Ctrl+Shift+V plakt.
terminal-ended = Deze run is beëindigd en neemt geen invoer aan.
terminal-skipped = Een deel van de uitvoer is niet opnieuw getoond. ‘Als tekst tonen’ bevat alles wat is bewaard.
help-terminal = In een terminal
help-terminal-leave = Verlaten
help-terminal-copy = Kopiëren
help-terminal-paste = Plakken

## settings

settings-language = Taal
language-text = Elke taal behalve Engels is door een model vertaald. Bevindingen en oorzaken van fouten zijn in het Engels.
settings-roots = Te scannen mappen
roots-default = Muster scant je thuismap en andere lokale schijven.
roots-chosen = Muster scant alleen deze.
roots-none = Er wordt geen map gescand.
roots-reset = Terug naar standaard
root-path = Volledig pad van een map
root-missing = Ontbreekt
browse = Bladeren…
remove = { $value } verwijderen
settings-excludes = Over te slaan mappen
excludes-built-in = { $count } namen worden altijd overgeslagen
exclude-name = Mapnaam of volledig pad
settings-scanning = Scannen
option-depth = Te doorzoeken mapniveaus
option-auto-scan = Op de achtergrond naar nieuwe projecten zoeken
option-interval = Seconden tussen achtergrondscans
option-watches = Maximaal bewaakte mappen; andere projecten worden gepold
rescan-now = Nu scannen
number-range = Voer een geheel getal van { $min } tot en met { $max } in.
settings-appearance = Uiterlijk
theme = Thema
theme-system = Systeem volgen
theme-when-dark = Als het systeem donker is
theme-when-light = Als het systeem licht is
theme-back = Terug naar het vorige thema
theme-load = Themabestand laden…
theme-copy = Kleuren kopiëren van…
theme-copy-undo = Mijn kleuren terughalen
theme-colour-form = Schrijf een kleur als # en zes hexadecimale cijfers.
theme-shaded = Deze kleuren zijn te flets op de achtergronden van dit thema en worden daarom sterker getoond: { $names }
notice-theme = Een thema is niet toegepast.
option-font = Lettertype
option-font-hint = De naam van een geïnstalleerd lettertype
settings-window = Venster
option-swap = Projectlijst aan de andere kant zetten
option-on-top = Venster op de voorgrond houden
option-frameless = Eigen titelbalk van Muster gebruiken
option-autostart = Bij inloggen starten in het systeemvak
toggle-swap = Projectlijst en details omwisselen
toggle-on-top = Venster op de voorgrond aan/uit
snap-window = Venster naar de volgende hoek verplaatsen
window-minimize = Minimaliseren
window-maximize = Maximaliseren of herstellen
window-close = Venster sluiten
option-compact = Compacte rijen
option-flash = Rij kleuren als het project verandert
option-fold-toolbar = Werkbalk boven de projectlijst inklappen
option-show-on-launch = Venster tonen bij het starten
option-close-to-tray = Sluiten verbergt het venster in het systeemvak
zoom = Zoom
percent = { $value }%
settings-hotkeys = Sneltoetsen
hotkey-toggle = Venster tonen of verbergen
hotkey-force-quit = Direct afsluiten en de agents van Muster stoppen
hotkey-anywhere = Werkt in elk programma.
hotkey-in-window = Werkt zolang dit venster de focus heeft.
hotkey-record = Opnemen
hotkey-recording = Druk op de toetsen, of Esc
hotkey-unusable = Schrijf ctrl, alt of super en dan één toets, zoals ctrl+q.
hotkeys-command = Of koppel deze opdracht in de toetsenbordinstellingen van je desktop:
hotkey-keys = Een combinatie, zoals ctrl+alt+m
hotkey-active = Actief
hotkey-inactive = Inactief
settings-launch = Starten met één klik
github-text = `muster webhook` gebruikt deze API vanaf de volgende start. Wijzig die voor GitHub Enterprise.
settings-import = Overstappen van SAIPENVIEW
import-text = Neem de mappen, vastgezette projecten, toetsen en andere instellingen over. Kies config.json in de map _data.
import = Importeren…
import-changed =
    { $count ->
        [0] Geen instelling
        [one] Eén instelling
       *[other] { $count } instellingen
    } gewijzigd.
import-backup = De eerdere instellingen zijn bewaard in { $path }
settings-about = Over
about-version = Versie
about-data = Gegevensmap

## shell

shell-no-display = Er is geen grafische sessie: DISPLAY noch WAYLAND_DISPLAY leidt naar een sessie.
shell-tray-no-library = De bibliotheek libayatana-appindicator3 is niet geïnstalleerd, dus er is geen systeemvakpictogram. Het venster sluiten sluit Muster af.
shell-tray-no-host = Deze desktop heeft geen systeemvak. Het venster sluiten sluit Muster af. Op GNOME voegt de extensie AppIndicator er een toe.
shell-tray-failed = Kan het systeemvakpictogram niet maken ({ $cause }). Het venster sluiten sluit Muster af.
shell-hotkey-wayland = Wayland staat programma’s geen globale toetsen toe. Koppel de opdracht `muster toggle` in de toetsenbordinstellingen van je desktop.
shell-hotkey-taken = Een ander programma gebruikt deze combinatie. Kies een andere, of koppel de opdracht `muster toggle` in de toetsenbordinstellingen van je desktop.
shell-hotkey-used-twice = Muster gebruikt deze combinatie al voor iets anders.
shell-hotkey-no-such-key = Deze toetsenbordindeling heeft die toets niet.
shell-hotkey-invalid = Dit is geen toetscombinatie. Schrijf de modificatietoetsen en dan één toets, zoals ctrl+alt+x.
shell-hotkey-no-modifier = Deze toets zou in geen ander programma meer werken. Voeg ctrl, alt of super toe.
shell-hotkey-failed = Het systeem weigerde deze combinatie ({ $cause }). Kies een andere, of koppel de opdracht `muster toggle` in de toetsenbordinstellingen van je desktop.

## tray

tray-show = Tonen
tray-hide = Verbergen
tray-needs-you = Voor jou ({ $count })
tray-launch = { $engine } starten (toegang: { $access })
tray-launch-nothing = Zet een project vast om het hier te starten
tray-running =
    { $count ->
        [0] Er draait geen agent
       *[other] Actief ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Alles stoppen
       *[other] Alles stoppen ({ $count })
    }
tray-quit =
    { $count ->
        [0] Afsluiten
        [one] Afsluiten en één agent stoppen
       *[other] Afsluiten en { $count } agents stoppen
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: één item wacht op jou
       *[other] Muster: { $count } items wachten op jou
    }

## tui

tui-greeting = De agent van Muster, aan het werk in { $folder }
tui-invite = Beschrijf een taak, of typ / voor opdrachten
tui-invite-busy = Een bericht dat je nu stuurt, wacht op het einde van deze beurt
tui-cleared = Er is een nieuwe sessie begonnen.
tui-worker = Worker { $number }
tui-stopped = Gestopt.
tui-compacted = Het gesprek is ingekort tot ongeveer { $tokens } tokens.
tui-queued = Hierna: { $text }
tui-pasted = [geplakt { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] regel
       *[other] regels
    }
tui-more-lines =
    … nog { $count } { $count ->
        [one] regel
       *[other] regels
    }
tui-earlier-hidden =
    { $count } { $count ->
        [one] eerder item wordt
       *[other] eerdere items worden
    } niet getoond.
tui-working = Bezig
tui-compacting = Inkorten
tui-stopping = Stoppen
tui-how-to-stop = Esc stopt
tui-waiting =
    { $seconds ->
        [0] Nieuwe poging ({ $attempt } van { $most })
       *[other] Nieuwe poging over { $seconds } s ({ $attempt } van { $most })
    }
tui-status-context = context { $used }/{ $limit }
tui-status-spent = { $input } in, { $output } uit
tui-status-help = /help
tui-scrolled = meer hieronder: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Dit toestaan?
       *[other] Deze { $count } aanroepen toestaan?
    }
tui-ask-once = Ja, eenmalig
tui-ask-always = Altijd: { $what }
tui-ask-deny = Nee
tui-ask-position = Rijen { $first } t/m { $last } van { $all }. Scroll met de pijl- en paginatoetsen.
tui-keys = Toetsen
tui-key-send = Enter
tui-does-send = Verzenden, of in de wachtrij zetten terwijl de agent werkt
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Regel toevoegen
tui-key-earlier = Omhoog, Omlaag
tui-does-earlier = Eerder bericht terughalen
tui-key-complete = /
tui-does-complete = Opdracht kiezen met de pijlen en Tab
tui-key-scroll = Paginatoetsen, wiel
tui-does-scroll = Scrollen. Houd Shift ingedrukt om tekst te selecteren
tui-key-details = Ctrl+O
tui-does-details = Alle gedachten en tooluitvoer tonen of verbergen
tui-key-stop = Esc
tui-does-stop = Beurt stoppen
tui-key-exit = Ctrl+C
tui-does-exit = Afsluiten
tui-commands = Opdrachten
tui-command-help = Toetsen en opdrachten tonen
tui-command-clear = Nieuwe sessie beginnen
tui-command-reset = Hetzelfde als /clear
tui-command-commands = Je eigen opdrachten tonen
tui-command-compact = Eerder gesprek samenvatten om ruimte te maken
tui-command-model = Modellen tonen of van model wisselen
tui-command-plan = Een plan naar een bestand schrijven
tui-command-tokens = Tonen wat de context vult
tui-command-quit = Afsluiten
tui-command-exit = Hetzelfde als /quit
tui-custom-commands = Je opdrachten
tui-no-custom-commands = Je hebt geen eigen opdrachten. Voer voor voorbeelden uit: muster agent commands init
tui-no-such-command = De opdracht /{ $name } bestaat niet. Typ / om ze allemaal te zien.
tui-usage = Gebruik: { $usage }
tui-model-is = Het model is { $model }.
tui-no-models = Kan de modellen niet tonen: { $cause }
tui-tokens = Tokens
tui-tokens-system = Systeemprompt
tui-tokens-tools = Tools
tui-tokens-messages = Berichten
tui-tokens-last-turn = Laatste beurt
tui-tokens-total = Context, geschat
tui-tokens-limit = Ingekort bij
tui-tokens-input = Tot nu verzonden
tui-tokens-output = Tot nu ontvangen
tui-not-a-count = { $name } wordt genegeerd, omdat ‘{ $value }’ geen geheel getal is.
tui-terminal-failed = De terminal is onbruikbaar: { $cause }
tui-saving-memory = Deze sessie wordt in het geheugen opgeslagen. Ctrl+C laat dat aan de volgende over.
tui-resume = Deze sessie voortzetten: muster agent --resume { $session }

## window

views = Weergaven
view-needs-you = Voor jou
view-projects = Projecten
view-settings = Instellingen
add = Toevoegen
close = Sluiten
copy = Kopiëren
dismiss = Negeren
loading = Laden…
try-again = Opnieuw proberen
nothing-found = Niets gevonden
load-failed = Dit kon niet worden geladen
panel-failed = In dit deel van het venster ging iets mis
start-failed = Muster kon niet starten
notice-error = Dat is niet gelukt.
notice-settings = Een probleem met de instellingen.
notice-index = De projectindex was beschadigd en een scan bouwt die opnieuw op. Het beschadigde bestand is bewaard als:
notice-no-tray = Geen systeemvakpictogram.
notice-open-failed = Openen mislukt.
age-now = zojuist
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }u
age-days = { $count }d
age-ahead = klok loopt voor
rescan = Opnieuw scannen
project-count =
    { $count ->
        [0] Geen projecten
        [one] 1 project
       *[other] { $count } projecten
    }
scan-progress =
    Scannen: { $found } gevonden in { $folders ->
        [one] 1 map
       *[other] { $folders } mappen
    }
scan-error-count =
    { $count ->
        [one] 1 scanfout
       *[other] { $count } scanfouten
    }
worktree-count =
    { $count ->
        [one] 1 worktree
       *[other] { $count } worktrees
    }
polled-count = Polling: { $count }
scan-report = Scanrapport
scan-errors = Scanfouten
scan-finished = Laatste scan { $time }
no-scan-errors = Alle mappen waren leesbaar.
polling = Polling
polling-text =
    { $count ->
        [one] Eén project kan niet worden bewaakt en wordt
       *[other] { $count } projecten kunnen niet worden bewaakt en worden
    } daarom periodiek gecontroleerd. Wijzigingen verschijnen iets later.
worktrees = Gekoppelde worktrees
worktrees-text = Deze git-worktrees hebben geen eigen werkruimte en staan daarom niet bij de projecten.
first-run-looking = Projecten zoeken…
first-run-title = Geen projecten gevonden
first-run-text = Muster toont elke map met .saipen/STATE.md. Voeg de map met je projecten toe, of kijk rond in een paar demoprojecten.
add-folder = Map toevoegen
open-demo = Demo openen
search = Zoeken
search-hint = Alle projecten doorzoeken
search-scope = Vindt projectnamen, tickets en hun velden, logregels en outboxen
search-keys = Omhoog en Omlaag doorlopen de treffers. Enter opent er een.
search-status =
    { $hits ->
        [one] 1 treffer
       *[other] { $hits } treffers
    } in { $projects ->
        [one] 1 project
       *[other] { $projects } projecten
    }{ $more ->
        [0] { "" }
       *[other] , en nog { $more } niet getoond
    }
first-hits = eerste { $count } treffers
hit-ticket = Ticket
hit-log = Log
palette = Ga naar
palette-hint = Typ een project of een actie
palette-keys = Omhoog en Omlaag kiezen. Enter voert uit.
go-to = Ga naar { $place }
filter-by = Filter: { $filter }
sort-by = Sorteren: { $order }
toggle-compact = Compacte rijen aan/uit
toggle-hidden = Verborgen projecten aan/uit
toggle-toolbar = Werkbalk inklappen
zoom-in = Inzoomen
zoom-out = Uitzoomen
zoom-reset = Zoom herstellen
help = Sneltoetsen
help-short = Toetsen
help-anywhere = Overal
help-lists = In een lijst
keys-move = Omhoog, Omlaag
help-move = Eén stap
keys-page = PgUp, PgDn
help-page = Vijf stappen
keys-jump = Home, End
help-jump = Naar begin of einde
keys-open = Enter
help-open = Openen; bij een project de map
keys-fold = Links, Rechts
help-fold = Subagents of bevindingen in- of uitklappen
keys-menu = Shift+F10
help-menu = Het menu van het project
keys-next-hit = F3, Shift+F3
help-next-hit = Volgende of vorige treffer
keys-close = Esc
help-close = Dialoogvenster of menu sluiten

## workers

settings-workers = Externe workers
workers-purpose = Een run kan naar een computer worden gestuurd waarop ‘muster worker’ draait. Voeg een adres opnieuw toe om het token te vervangen.
worker-address = Adres, zoals https://worker.example
worker-token = Token
worker-token-keychain = Het token staat in de sleutelhanger.
worker-token-variable = Het token komt uit MUSTER_WORKER_TOKEN.
worker-token-none = Er is geen token.
worker-in-clear = Dit is gewoon HTTP, dus het token en de code zijn onderweg te lezen.
worker-test = Testen
worker-answered = Hij werkt en draait Muster { $version }.
launch-where = Uitvoeren op
launch-here = Deze computer
launch-worker-text = Het project wordt erheen gekopieerd, zonder geheimen en genegeerde bestanden. De wijzigingen komen terug ter beoordeling.
launch-send-key = Model en sleutel van deze computer meesturen
launch-key-in-clear = Iedereen op de route naar deze worker kan de sleutel lezen.
launch-worker-terminal = Een worker heeft geen terminal. Kies een andere modus.
run-on-worker = op { $worker }
returned-title = Wijzigingen van de worker
returned-none = Er kwamen geen wijzigingen terug.
returned-unfetched = De wijzigingen van de run staan nog op de worker.
returned-waiting =
    { $count ->
        [0] De wijzigingen van de worker zijn toegepast.
        [one] Eén gewijzigd bestand wacht op beoordeling.
       *[other] { $count } gewijzigde bestanden wachten op beoordeling.
    }
returned-review = Beoordelen
returned-fetch = Ophalen
returned-discard = Verwerpen
returned-discard-title = Wijzigingen van de worker verwerpen?
returned-discard-text = Wat niet is toegepast, gaat verloren. Het project blijft zoals het is.
returned-left-out = Niet teruggehaald ({ $what })
returned-merges = samen te voegen
returned-conflicts = conflict
returned-refused = geweigerd
returned-applied = toegepast
returned-merges-text = Het is hier ook gewijzigd, in andere regels. Beide wijzigingen blijven behouden.
returned-marks-text = Als je het aanvinkt, wordt het met conflictmarkeringen geschreven.
returned-apply =
    { $count ->
        [one] Eén bestand
       *[other] { $count } bestanden
    } toepassen
returned-applied-count =
    { $count ->
        [one] Eén bestand is
       *[other] { $count } bestanden zijn
    } gewijzigd.
returned-marked = Deze bevatten nu conflictmarkeringen: { $files }

## writing

write-title = { $action } · { $project }
write-add = Ticket toevoegen
write-request = Vastleggen als verzoek
write-start = { $ticket } starten
write-phase = Fase wijzigen
write-to-phase = Naar { $phase }
write-checkpoint = Gebeurtenis loggen
write-block = { $ticket } blokkeren
write-unblock = { $ticket } deblokkeren
write-finish = { $ticket } afronden
write-complete = { $ticket } handmatig afronden
write-reopen = { $ticket } heropenen
write-reorder = { $ticket } verplaatsen
write-state = Toestand bewerken
write-note = Notitie voor de agent achterlaten
write-record = Handmatig werk vastleggen
write-resume = Antwoorden en het werk laten doorgaan
write-collect = Ophalen
write-seal = Logboek verzegelen
write-recover = Herstellen
write-recover-by-engine = De engine laten herstellen en STATE en BOARD repareren
write-resolve = Bestanden laten zoals ze zijn
change-project = Dit project wijzigen
init-project = Nieuw project beginnen
write-submit = Opslaan
write-again = Opnieuw proberen
write-cancel = Annuleren
remedy-repair = Naar de reparatie
remedy-approve = Engine vertrouwen en doorgaan
notice-note = Opgeslagen, maar let op:
field-ticket = Wat er moet gebeuren
field-verify = Klaar als
verify-example = Waaraan iedereen het ziet, zoals ‘de checkouttest slaagt’
field-priority = Prioriteit
field-needs = Vereist
needs-example = Tickets die eerst af moeten, zoals T-1, T-2
field-block = Wat het tegenhoudt
field-unblock = Wat er is veranderd
field-verified = Hoe je het hebt gecontroleerd
field-answer = Je antwoord
field-did = Wat je hebt gedaan
field-phase = Fase
field-why = Eventuele reden
field-event = Wat er is gebeurd
field-kind = Soort
field-about = Ticket
ticket-example = Optioneel, zoals T-2
field-note = Notitie
hint-complete = Voor werk dat je zelf deed. Het ticket doorloopt elke resterende fase, en je woorden komen als bewijs in het logboek.
hint-resume = Je antwoord wordt gelogd en als notitie voor de volgende agent achtergelaten.
hint-record = Maakt een ticket en een loggebeurtenis, zodat agents weten van een wijziging buiten het protocol.
hint-checkpoint = RUN is iets dat is gedaan; DEC is iets dat is besloten. Schrijf in de verleden tijd.
hint-note = De volgende agent handelt er eenmaal naar en wist de notitie dan. Laat leeg om die te verwijderen.
settle-answer = Antwoorden
settle-unblock = Deblokkeren
collected = opgehaald
view-board = Bord
quick-add = Nieuw ticket
quick-add-to = Nieuw ticket in { $project }
board-filter = Project of ticket
board-empty = Geen ticket om te tonen
priority-any = Elke prioriteit
priority-up-to =
    { $level ->
        [0] Alleen P0
       *[other] P0 t/m P{ $level }
    }
only-workable = Uitvoerbaar
only-workable-meaning = TODO-tickets verbergen die nog niet kunnen starten
only-pinned = Vastgezet
ticket-details = Details
move-up = Omhoog
move-down = Omlaag
help-board = Op een bord
keys-columns = Links, Rechts
help-columns = Naar de volgende kolom
keys-reorder = Alt+Omhoog, Alt+Omlaag
help-reorder = Ticket omhoog of omlaag verplaatsen
help-to-column = Verplaatsen naar ‘{ $column }’
help-card-menu = Het menu openen
