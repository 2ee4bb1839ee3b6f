### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Ny kjøring
agent-live = Aktiv kjøring
agent-latest = Siste kjøring
agent-history = Historikk
launch-with = Start { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Start…
launch-ticket = Gi til { $engine } ({ $access })
launch-ticket-set-up = Gi til en agent…
launch-shell = Kjør kommandoen
launch-keys = Ctrl+Enter i tekstfeltet
launch-engine = Motor
launch-mode = Modus
launch-access = Tilgang
launch-instruction = Instruks
launch-usual = La stå tomt for å fortsette prosjektet
launch-command = Kommando
launch-command-hint = En skallkommando som kjøres i prosjektmappen
launch-preview = Står det tomt, fortsetter prosjektet. Se hva som sendes
launch-handed = Agenten får { $ticket }.
launch-busy = En agent jobber her. Stopp den eller vent på den for å starte en ny.
launch-braked = Prosjektet venter på deg, så en agent ville stoppet her:
stop-engine = Stopp { $engine } ({ $access })
engine-shell = Skallkommando (generic-cli)
engine-shell-text = Ikke en agent: Skallet kjører teksten nedenfor med alle dine rettigheter.
engine-absent = { $engine } (ikke installert)
engine-missing = Fant ikke { $engine }.
engine-install = Slik installerer du: { $hint }
engine-none = Fant ingen agent på denne maskinen.
mode-headless = Bakgrunn
mode-headless-text = Jobber alene og tar ikke imot inndata.
mode-terminal = Terminal
mode-terminal-text = Motorens egen skjerm, som du skriver i.
mode-acp = ACP
mode-acp-text = Forespørsler om tillatelse kommer til Trenger deg.
mode-lacking = { $engine } har ikke modusen { $mode }. Velg en annen modus eller motor.
access-read = Les
access-read-phrase = lesetilgang
access-read-text = Endrer ingenting uten å spørre.
access-edit = Rediger
access-edit-phrase = skrivetilgang
access-edit-text = Redigerer prosjektfilene uten å spørre.
access-all = Alt
access-all-phrase = full tilgang
access-all-text = Kjører alle kommandoer uten å spørre.
access-unattended = Alt annet avvises, kanskje også kjøring av tester.
access-lacking = { $levels }: { $engine } kan ikke begrenses til det i denne modusen.
access-refused = { $engine } kan ikke begrenses til { $access } i denne modusen og får aldri mer enn du har valgt. Velg et annet nivå, en annen modus eller motor.
autopilot = Autopilot
autopilot-text = Starter agenten på nytt så lenge noe kan gjøres. Stopper ved WAIT, en blokkering, en ny feil, to kjøringer uten fremdrift eller en grense.
autopilot-cannot = Autopilot følger tavlen, så den tar verken enkeltsaker eller arbeidere, lokale eller eksterne, og den kan ikke bruke en terminal, der en kjøring aldri slutter av seg selv.
autopilot-on = Start autopilot
autopilot-off = Slå av
autopilot-all-off = Slå av alle
autopilot-dismiss-all = Fjern stansede
autopilot-none = Autopilot er av
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot for flåten
autopilot-caps = Grenser
autopilot-workable = Prosjekter med klare saker
autopilot-no-work = Ingen andre prosjekter har en klar sak uten hindringer.
autopilot-start =
    { $count ->
        [one] Start i 1 prosjekt
       *[other] Start i { $count } prosjekter
    }
cap-runs = Kjøringer per prosjekt
cap-minutes = Minutter per prosjekt
cap-cost = Dollar per prosjekt
cap-none = ingen grense
cap-parallel = Agenter samtidig
pilot-bad-cap = En av grensene er ikke et tall i gyldig område. Rett den og start på nytt.
pilot-queued = I kø
pilot-queued-text = Venter på ledig plass eller på at kjøringen i prosjektet blir ferdig.
pilot-paused = På pause
pilot-paused-until = Bruksgrensen er nådd frem til { $time }.
pilot-halted = Stanset
pilot-finishing = Slått av. Kjøringen fortsetter til den er ferdig.
pilot-use = { $runs }/{ $maxRuns } kjøringer · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, grense { $cap }
settings-agents = Agenter
engines-text = Funnet i påloggingsskallets PATH. Åpne en for å angi bane, argumenter eller variabler.
engines-look = Søk igjen
engines-looking = Søker…
engine-found = Installert
engine-not-found = Ikke funnet
override-set = Overstyring
override-path = Bane til programmet, hvis det ikke er i PATH
override-arguments = Ekstra argumenter, ett per linje
override-variables = Variabler, én NAME=value per linje
override-bad-variable = Variabel { $line } er ikke på formen NAME=value.
override-save = Lagre
override-saved = Lagret
option-fallback = Motor som brukes ved bruksgrense
option-fallback-none = Ingen: vent på nullstilling
option-notifications = Varsle meg når en kjøring spør eller avsluttes
option-transcript = MiB som beholdes av en utskrift, fra start og slutt
option-runs-kept = Kjøringer som beholdes per prosjekt
option-console = Linjer en konsoll rommer om gangen
settings-trusted = Klarerte mapper
trusted-text = En motor kan laste disse mappenes egne innstillinger, som kan kjøre kommandoer.
approved-text = Muster kan kjøre SAIPEN-motoren i disse mappene.
trusted-none = Ingen. En kjøring som trenger en klarert mappe, tilbyr å legge den til.
number-between = Skriv inn et tall fra { $min } til { $max }.

## changes

tab-changes = Endringer
changes-none = Ingen ucommittede endringer
changes-ignored = Repoet ignorerer dette prosjektets mappe
changes-no-repository = Prosjektet er ikke i et git-repo
changes-how-to-init = Kjør git init i mappen for å se gjennom og committe endringer her.
changes-refresh = Sjekk igjen
changes-count = { $ticked } av { $count } merket
changes-tick-all = Merk alle filer
changes-tick = Merk { $path }
changes-unlisted = { $count } til vises ikke. En mappe mangler kanskje i .gitignore.
changes-unfinished = En git { $command } pågår. Fullfør eller avbryt den i en terminal først.
changes-more = og { $count } til
changes-working = Jobber…
changes-stale = Noe ble endret etter at du så over. Listen er nå oppdatert: Se over og prøv igjen.
changes-kind-conflicted = Konflikt
changes-kind-added = Lagt til
changes-kind-modified = Endret
changes-kind-deleted = Slettet
changes-kind-renamed = Nytt navn
changes-kind-untracked = Usporet
changes-staged = Klargjort
changes-partly-staged = Delvis klargjort
changes-secret = Hemmelighet
changes-changed = Endret
changes-changed-hint = Den er endret siden du merket den
changes-back = Tilbake til listen
changes-no-lines = Ingen linjer er ulike.
changes-cut = … og { $count } tegn til
changes-adds-secret = Dette legger til noe som ligner en hemmelighet.
changes-near-secret = Disse linjene har noe som ligner en hemmelighet.
changes-reveal = Vis
changes-mask = Masker
changes-note-renamed = Het tidligere { $path }
changes-note-conflict = Løs konflikten og klargjør filen før du committer den.
changes-note-partly = Redigert etter klargjøring. En commit tar med alt som vises her.
changes-note-from-index = Bare den klargjorte versjonen har denne endringen, og en commit tar den versjonen.
changes-note-stays-on-disk = En commit avslutter sporingen av filen. Den blir på disken.
changes-note-nested = Et eget repo. Commit filene der.
changes-note-inner-work = En undermodul med ucommittet arbeid. Commit det der.
changes-note-was = Før: { $what }
changes-note-now = Nå: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = tekst
changes-side-binary = binær, { $size } byte
changes-side-large = { $size } byte, for stor til å vises eller gjennomsøkes for hemmeligheter
changes-side-link = en symbolsk lenke
changes-side-submodule = en undermodul på { $commit }
changes-side-unreadable = uleselig: { $cause }
changes-executable = Kjørbar
changes-not-executable = Ikke kjørbar
changes-final-newline = Linjeskift på slutten
changes-no-final-newline = Uten linjeskift på slutten
changes-message = Commit-melding
changes-commit =
    { $count ->
        [0] Commit
        [one] Commit 1 fil
       *[other] Commit { $count } filer
    }
changes-commit-hint = Committer bare de merkede filene (Ctrl+Enter)
changes-tick-first = Merk filene som skal committes.
changes-committed =
    { $count ->
        [one] Committet 1 fil som { $id }.
       *[other] Committet { $count } filer som { $id }.
    }
changes-hook-added = En hook la også til: { $files }
changes-commit-failed = Ingenting ble committet.
changes-secret-question = Committe noe som ligner en hemmelighet?
changes-secret-warning = Disse filene legger til en nøkkel, et token eller et passord. Etter en commit blir det liggende i historikken.
changes-commit-anyway = Commit likevel
changes-revert = Tilbakestill
changes-revert-hint = Setter merkede, sporede filer tilbake til siste commit
changes-revert-question =
    { $count ->
        [one] Tilbakestille 1 fil?
       *[other] Tilbakestille { $count } filer?
    }
changes-revert-loses = Disse mister ucommittede endringer. Angre henter dem tilbake.
changes-revert-unstages = Disse er nye. De blir på disken, usporet.
changes-reverted =
    { $count ->
        [one] Tilbakestilte 1 fil.
       *[other] Tilbakestilte { $count } filer.
    }
changes-revert-failed = Kunne ikke tilbakestille.
changes-delete = Slett usporede
changes-delete-verb = Slett
changes-delete-question =
    { $count ->
        [one] Slette 1 usporet fil?
       *[other] Slette { $count } usporede filer?
    }
changes-delete-kept = Disse slettes. Angre henter dem tilbake.
changes-delete-for-good = Disse er for store til å kopieres og går tapt for godt.
changes-deleted =
    { $count ->
        [one] Slettet 1 fil.
       *[other] Slettet { $count } filer.
    }
changes-delete-failed = Kunne ikke slette.
changes-undo = Angre
changes-undo-hint = Angre en tilbakestilling eller sletting
changes-undo-revert =
    { $count ->
        [one] Angre tilbakestilling av 1 fil, { $time }
       *[other] Angre tilbakestilling av { $count } filer, { $time }
    }
changes-undo-delete =
    { $count ->
        [one] Angre sletting av 1 fil, { $time }
       *[other] Angre sletting av { $count } filer, { $time }
    }
changes-undone =
    { $count ->
        [one] Gjenopprettet 1 fil.
       *[other] Gjenopprettet { $count } filer.
    }
changes-undo-failed = Kunne ikke angre. Filene er fortsatt lagret i git som { $reference }.

## cli

doctor-no-roots = Ingen mappe skannes, fordi scan_roots er tom.
doctor-cannot-open = { $path } kan ikke åpnes: { $detail }
doctor-cannot-write = Kan ikke skrive til { $path }: { $detail }
doctor-not-canonical = { $path } er ikke mappens virkelige bane; lagre den som { $detail }
doctor-tray-works = Dette skrivebordet har et systemfelt.
doctor-hotkeys-work = Dette skrivebordet støtter globale hurtigtaster.
cli-kept-none = Intet arbeid er bevart for denne mappen. --all viser alle prosjekter.
cli-kept-counts = filer: { $files }, commiter: { $commits }, annet: { $others }
cli-kept-working = jobber
cli-kept-interrupted = avbrutt
cli-kept-stopped = stoppet
cli-kept-failed = mislyktes
cli-kept-conflict = konflikt
cli-kept-left-over = flettet
cli-kept-added = ny fil { $what }
cli-kept-changed = endring i { $what }
cli-kept-deleted = sletting av { $what }
cli-kept-conflicting = { $what } (konflikter)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, som en fletting utelater
cli-kept-problem = kanskje mer, fordi { $what }
cli-kept-folder = i { $what }
cli-kept-no-lines = Ingen linjer å vise.
cli-kept-merged =
    { $count ->
        [one] Flettet 1 fil, som en ucommittet endring.
       *[other] Flettet { $count } filer, som ucommittede endringer.
    }
cli-kept-conflicts = ingenting ble flettet, på grunn av konflikter i { $files }
cli-kept-still = Fortsatt bevart:
cli-kept-would-lose = Fjerner du { $id }, går dette tapt for godt:
cli-kept-ask = Fjerne det? [y/N]
cli-kept-not-removed = ingenting ble fjernet; --yes fjerner uten å spørre
cli-kept-removed = Fjernet { $id }.
cli-column-project = PROSJEKT
cli-column-phase = FASE
cli-column-task = OPPGAVE
cli-column-branch = GREN
cli-column-verdict = VURDERING
cli-column-path = BANE
cli-no-projects = Fant ingen prosjekter. Oppgi en mappe å søke i: muster list FOLDER
cli-no-matches = Ingen treff.
cli-nothing-waits = Ingenting trenger deg.
cli-fails =
    { $count ->
        [one] { $count } feil
       *[other] { $count } feil
    }
cli-warns =
    { $count ->
        [one] { $count } advarsel
       *[other] { $count } advarsler
    }
cli-history = { $count } i historikken
cli-baseline = etter reglene i SAIPEN { $release }
cli-class-fixable = én retting er riktig
cli-class-decision = krever en avgjørelse
cli-class-history = historikk, ingenting å gjøre
cli-more-findings = og { $count } til, som --json viser
cli-kind-wait = venter
cli-kind-blocked = blokkert
cli-kind-ticket = sak
cli-kind-outbox = utboks
cli-kind-journal = ufullført skriving
cli-kind-permission = spør
cli-kind-run = kjøring av
cli-minutes = { $count }m
cli-hours = { $count }t
cli-days = { $count }d
cli-clock-ahead = klokken går foran
cli-no-display = Muster kjører ikke, og det finnes ingen skjerm å starte på.
cli-no-desktop-program = muster-desktop ligger verken ved siden av muster eller i PATH.
cli-cannot-start = muster-desktop startet ikke ({ $cause }). Kjør det i en terminal for å se hvorfor.
cli-hooks-installed = Musters hooks ligger nå i { $path }. De gjelder fra neste økt i Claude Code.
cli-hooks-already-installed = Musters hooks ligger allerede i { $path }.
cli-hooks-removed = Musters hooks ble fjernet fra { $path }.
cli-hooks-not-installed = { $path } har ingen av Musters hooks. `muster hook status` viser hvor de er.
cli-hook-override-created =
    { $dry ->
        [true] Ville opprettet { $path }
       *[false] Overstyring opprettet i { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Ville slettet { $path }
       *[false] Overstyring fjernet: { $path }
    }
cli-hook-no-override = Det finnes ingen overstyring i { $path }, så standarden brukes.
hook-note-disabled = { $path } setter disableAllHooks, så ingen hooks kjøres.
hook-note-lenient = { $path } har kommentarer eller avsluttende kommaer. De beholdes, men Claude Code kan ignorere en slik fil.
hook-note-linked = { $path } peker til { $target }, som er filen som endres.
cli-dry-run = Ingenting ble skrevet, på grunn av --dry-run.
cli-engine-approved = Muster kan nå kjøre SAIPEN-motoren i { $home } for alle prosjekter som oppgir den.
cli-engine-revoked = Muster kjører ikke lenger SAIPEN-motoren i { $home }.
cli-engine-unchanged = Godkjenningen av { $home } ble ikke endret, på grunn av --dry-run.
cli-fix-questions = `muster fix --rule RULE` spør om: { $rules }
cli-installed = installert
cli-broken = ødelagt
cli-missing = mangler
cli-no-runs = Ingen kjøringer ennå. Start en: muster run ENGINE
cli-run-started = Kjøring { $id }: { $engine }, tilgang { $access }
cli-worker-would-listen = Den ville lyttet på { $address }.
cli-worker-in-clear = { $address } er vanlig HTTP, så tokenet og koden sendes i klartekst. Sett TLS eller en tunnel foran.
cli-worker-token-prompt = Arbeiderens token (tomt for ingen):
cli-workers-none = Ingen kjente arbeidere. Legg til en med `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Én fil ville blitt endret.
       *[other] { $count } filer ville blitt endret.
    }
cli-returned-skipped = Ikke tatt i bruk: { $files }
cli-returned-discarded = Kjøringens endringer er forkastet.
cli-returned-ready = klar
cli-run-untouched = Kjøringen ble ikke rørt, på grunn av --dry-run.
cli-stopped-by-signal = Den ble stoppet fra terminalen sin.
cli-asks = Agenten ber om tillatelse: { $title }
cli-answer-here = Skriv et tall, eller svar i vinduet.
cli-answer-elsewhere = Svar i vinduet, eller med: muster runs answer { $id } allow|reject
cli-asks-nothing = Denne kjøringen spør ikke om noe.
cli-no-such-answer = Svarene er allow, reject eller ett av: { $offered }
cli-usage = Tokener: { $input } inn, { $output } ut. Kostnad: { $cost }.
cli-unknown = ukjent
cli-needs-trust = Motoren virker bare i mapper du klarerer. Stoler du på innstillingene i denne, kjør på nytt med --trust.
cli-autopilot-on = Autopilot er på. Den starter agenten når det blir ledig plass.
cli-paused = Motoren har nådd en bruksgrense. Autopilot fortsetter { $until }.
cli-mcp-registered = registrert
cli-mcp-outdated = utdatert
cli-mcp-disabled = slått av
cli-mcp-absent = ikke registrert
cli-mcp-not-found = ikke funnet
cli-mcp-unusable = kan ikke endres
cli-mcp-added = { $name }: registrert i { $path }
cli-mcp-removed = { $name }: fjernet fra { $path }
cli-mcp-was-there = { $name }: allerede registrert
cli-mcp-was-not-there = { $name }: var ikke registrert
cli-mcp-no-tools = Fant ingen KI-verktøy. Oppgi ett med --tool; muster mcp status viser dem.
cli-mcp-no-servers = Ingen MCP-server er konfigurert. Legg til en i mcpServers i ~/.claude/settings.json eller i prosjektets .mcp.json.
cli-mcp-connected =
    { $count ->
        [one] 1 verktøy
       *[other] { $count } verktøy
    }
cli-mcp-failed = mislyktes
cli-mcp-denied = ikke startet: tillatelsesreglene avviser verktøyene
cli-no-instances = Ingen instanser er registrert.
cli-instance-in-use = i bruk
cli-instance-kept = bevart
cli-instance-left-behind = etterlatt
cli-instance-deleted = { $name } er slettet.
cli-instance-forgotten = { $name } er ikke lenger registrert. Hvis den finnes, kjører den fortsatt.
cli-instance-untouched = { $name } ble ikke rørt, på grunn av --dry-run.
cli-agent-commands-there = Startkommandoene finnes allerede.
cli-agent-no-commands = Ingen egne kommandoer. Lag noen: muster agent commands init
cli-agent-key-prompt = Nøkkel (vises ikke):
cli-agent-key-saved = Nøkkelen ligger i systemets nøkkelring.
cli-agent-key-forgotten = Nøkkelen ligger ikke lenger i systemets nøkkelring.
cli-agent-no-approvals = Ingenting er fast tillatt i denne mappen.
cli-agent-untrusted = Denne mappen er ikke klarert.
cli-autostart-on = Muster starter når du logger på.
cli-autostart-off = Muster starter ikke når du logger på.
cli-import-changed = Endret: { $names }
cli-import-would-change = Ville endret: { $names }
cli-import-nothing = Ingen innstillinger endres.
cli-import-unused = Trengs ikke i Muster: { $names }
cli-import-backup = De tidligere innstillingene er bevart i { $names }

## context

view-context = Kontekst
context-go-to-tab = Kontekst: { $tab }
context-tab-status = Status
context-tab-packs = Pakker
context-tab-options = Valg
context-show = Vis kontekst
context-stale-mark = Utdatert
context-stale-for = Utdatert kontekst for { $tools }
context-table = Verktøy og omfang
context-scope = Omfang
context-global = Globalt
context-global-text = Leses i alle prosjekter
context-legend = Hva merkene betyr
context-current = Oppdatert
context-stale = Utdatert
context-not-loaded = Ikke lastet
context-old-prefix = Gammelt prefiks
context-orphaned = Foreldreløs
context-unreadable = Uleselig
context-not-injected = Ikke satt inn
context-no-file = Ingen fil
context-tool-not-detected = { $tool } (ikke oppdaget)
context-troubled =
    { $count ->
        [0] Problemer
       *[other] Problemer ({ $count })
    }
context-has-errors = En fil kan ikke brukes
context-all-tools = Alle verktøy
context-all-well = Ingen problemer
context-update-all =
    { $count ->
        [0] Oppdater alle
       *[other] Oppdater alle ({ $count })
    }
context-reading =
    { $count ->
        [0] Leser…
       *[other] Leser { $count } til…
    }
context-unwatched = Noen filer overvåkes ikke: { $cause }. De leses når du kommer tilbake til visningen, og med F5.
context-back = Tilbake til tabellen
context-no-targets = Ingen av disse verktøyene leser en fil i dette omfanget.
context-not-detected = ikke oppdaget
context-loaded = Lastet
context-old-prefix-text = Filen har en blokk med prefikset «{ $prefix }». Migrer gir den gjeldende prefiks og tekst.
context-unverified = At { $tool } leser denne filen, er meldt av andre og ikke bekreftet.
context-shares = Hvem som bruker tokenene
context-share-own = Muster
context-share-rest = Annen tekst
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokener
    }
context-why-stale = Hvorfor den er utdatert
context-diff-title = Fra blokken i filen til dagens tekst
context-inject = Sett inn
context-inject-detected = Sett inn alle
context-inject-detected-hint = Sett inn for alle oppdagede verktøy
context-update = Oppdater
context-migrate = Migrer
context-move-up = Flytt opp
context-remove = Fjern
context-remove-all = Fjern alle
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } omfang
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 fil)
       *[other] { $verb } ({ $count } filer)
    }
context-effect =
    { $effect ->
        [file_created] Opprett fil
        [section_added] Legg til blokk
        [updated] Oppdater blokk
        [section_removed] Fjern blokk
        [file_deleted] Slett fil
        [file_restored] Gjenopprett fil
        [refused] Urørt
       *[other] Ingen endring
    }
context-show-changes = Endringer
context-consent =
    { $count ->
        [one] Én fil hoppes over på grunn av advarselen nedenfor. Skriv den likevel.
       *[other] { $count } filer hoppes over på grunn av advarslene nedenfor. Skriv dem likevel.
    }
context-more-scopes = Vis flere ({ $count } igjen)
context-nothing-to-write = Det er ingenting å skrive.
context-not-written = Ikke skrevet
context-previewed-again = Nedenfor står det som gjenstår, slik filene er nå.
context-layer =
    { $layer ->
        [built_in] Innebygd
        [company] Delt
       *[user] Din
    }
context-pack-broken = Ødelagt
context-pack-unused = Ikke i bruk
context-new-pack = Ny pakke
context-new-pack-text = Teksten i en pakke havner i blokken Muster skriver for hvert verktøy.
context-pack-name = Navn
context-pack-id = ID
context-create = Opprett
context-copy-pack = Kopier og rediger
context-copy-pack-hint = Kopien din erstatter denne pakken til du sletter den
context-add-file = Legg til fil
context-delete-pack = Slett pakke
context-delete-title = Slette { $name }?
context-delete-text = Dette sletter { $folder } og alt innholdet:
context-with-unsaved = { $name }, med ulagrede endringer
context-delete-note = Blokker med teksten blir utdaterte. Overstyrer den en annen pakke, kommer den tilbake.
context-profile = Profil
context-profile-text = En profil bestemmer rekkefølgen på pakkene, og dermed hvilke som får plass i et verktøys budsjett.
context-markers = Markører
context-prefix = Prefiks
context-prefix-text = Navnet i kommentarene rundt Musters blokk. Velg sap-devs for å dele blokk med det verktøyet. Etter en endring migrerer Oppdater alle de eksisterende blokkene.
context-sources = Kilder
context-sources-text = Pakker, profiler og adaptere som et team deler. Adresser hentes bare når du synkroniserer, og det samme gjelder sidene pakkene ber om.
context-source = En mappe, eller adressen til et zip- eller tar.gz-arkiv
context-sync = Synkroniser nå
context-syncing = Synkroniserer…
context-synced =
    { $count ->
        [0] Ingenting ble hentet.
        [one] Hentet 1 adresse.
       *[other] Hentet { $count } adresser.
    }
context-due = Bør synkroniseres
context-due-count =
    { $count ->
        [one] 1 adresse bør hentes.
       *[other] { $count } adresser bør hentes.
    }

## coordinator

launch-coordinator = Fordel arbeidet på arbeidere
launch-coordinator-text = Opptil fire jobber samtidig, hver i sitt git-arbeidstre. Det som flettes uten konflikt, blir ucommittede endringer, og resten bevares. Tavlen endres ikke.
lane-worker = Arbeider { $number }
lane-waiting = Venter
lane-working = Jobber
lane-finished = Klar til fletting
lane-merged = Flettet
lane-unchanged = Ingen endringer
lane-conflict = Konflikt
lane-see-kept = Se bevart arbeid
agent-kept = Bevart ({ $count })
kept-none = Intet bevart arbeid
kept-text = Det en arbeider gjorde og Muster ikke kunne flette, blir her til du fletter eller fjerner det.
kept-files = Endringer som ikke er flettet
kept-commits = Commiter som ingen gren har
kept-leftovers = Filer som en fletting utelater
kept-problem = Det kan inneholde mer enn det som vises: { $cause }
kept-folder = I { $folder }
kept-merge = Flett
kept-merge-rest = Flett alt unntatt konflikter
kept-merged =
    { $count ->
        [one] Flettet 1 fil, som en ucommittet endring.
       *[other] Flettet { $count } filer, som ucommittede endringer.
    }
kept-now-conflicts = Ingenting ble flettet, på grunn av nye konflikter i { $files }.
kept-remove = Fjern…
kept-remove-title = Fjerne { $id }?
kept-remove-verb = Fjern for godt
kept-loses = Dette finnes ingen andre steder og kan ikke gjenopprettes.
kept-loses-nothing = Det inneholder ikke noe arbeid, så ingenting går tapt.

## detail

project-tabs = Deler av prosjektet
tab-overview = Oversikt
tab-board = Tavle
tab-findings = Funn
tab-timeline = Tidslinje
banner-next = Neste
banner-blocker = Hindring
outside-changes = Endret utenfor Muster: { $files }
banner-journal = Ufullført
journal-text = En skriving ble påbegynt, men aldri avsluttet ({ $status }). Den er ført i { $file }.
journal-unreadable = ukjent status
section-state = Tilstand
section-tickets = Saker
section-activity = Nylig aktivitet
section-sub-agents = Underagenter
fact-task = Oppgave
fact-note = Notat
fact-agent = Agent
fact-mode = Modus
fact-updated = Oppdatert
fact-protocol = Protokoll
fact-home = Hjem
fact-files = Filer
show-all = Vis alle
board-counts = { $doing } pågår, { $todo } å gjøre, { $blocked } blokkert, { $done } ferdig
outbox = Utboks
outbox-count = { $count } { $status }
outbox-ready = klar
outbox-blocked = blokkert
outbox-draft = utkast
outbox-stale = utdatert
outbox-reviewed = gjennomgått
outbox-no-status = ingen status
critical = kritisk
board-column = Kolonne
column-todo = Å gjøre
column-doing = Pågår
column-blocked = Blokkert
column-done = Ferdig
no-tickets = Ingen saker
priority = P{ $level }
pick = Neste
pick-meaning = En agent ville tatt denne saken nå
malformed = Feil format
defect-shape = Linjen har ikke form som en sak, så SAIPENs egne verktøy hopper over den.
defect-merged = Linjen inneholder starten på en annen sak.
defect-section = Saken står utenfor de fire seksjonene, så SAIPENs egne verktøy hopper over den.
defect-duplicate = En tidligere sak har denne ID-en, så SAIPENs egne verktøy hopper over denne.
ticket-needs = krever
need =
    { $status ->
        [done] { $id } er ferdig
        [doing] { $id } pågår
        [blocked] { $id } er blokkert
        [missing] { $id } er ikke på tavlen
       *[todo] { $id } gjenstår
    }
ticket-history = Historikk
show-line = Vis i BOARD.md
graded =
    Vurdering { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } etter { $baseline }
no-findings = Ingen funn
fixable-count = { $count } kan rettes
severity-fail = FAIL
severity-warn = WARN
class-fixable = kan rettes
class-fixable-meaning = Nøyaktig én retting er riktig.
class-decision = avgjørelse
class-decision-meaning = En person må velge rettingen.
class-history = historikk
class-history-meaning = I loggen som bare utvides, eller om avsluttet arbeid. Ingen kan gjøre noe med disse.
graded-history = Bare historikken feiler. Den kan ikke rettes og stopper ikke arbeidet ditt.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Sak
timeline-text = Filtrer på tekst
choose-ticket = Velg en sak
all-tickets = Alle saker
only-ticket = Vis bare { $ticket }
by-agent = av { $agent }
no-log-lines = Ingen logglinjer
line-count =
    { $count ->
        [one] 1 linje
       *[other] { $count } linjer
    }
newer-lines = Vis { $count } nyere

## files

tab-files = Filer
option-reader-first = Åpne filer i lesemodus
files-filter = Filtrer filer
files-none = Ingen filer samsvarer.
files-cut = Det finnes flere filer enn de { $count } som vises.
files-choose = { $path }: velg en annen fil
files-mode = Visningsmodus
files-source = Kilde
files-reader = Lesing
files-save = Lagre
files-save-hint = Lagre (Ctrl+S)
files-actions = Filhandlinger
files-find = Søk og erstatt
files-revert = Forkast mine endringer
files-restore =
    { $side ->
        [mine] Gjenopprett min versjon fra { $time }
       *[theirs] Gjenopprett deres versjon fra { $time }
    }
files-saved = Lagret
files-unsaved = Ulagret
files-read-only = Skrivebeskyttet
files-cannot-open = Filen kan ikke åpnes
files-not-saved = Ikke lagret. Teksten din er her fortsatt.
files-saved-with-problems = Lagret, men merk:
files-dismiss = Lukk meldingen
files-bad-json = Dette er ikke gyldig JSON
files-image = [Bilde: { $text }]
files-changed = Filen er endret på disken.
files-compare = Sammenlign
files-conflict = { $path } er endret på disken
files-no-overlap = Dine og deres endringer er på ulike steder, så de kan flettes.
files-overlap = Dine endringer overlapper deres. For å kombinere dem redigerer du din side eller bruker pilene, og beholder så din.
files-deleted = Filen ble slettet. Beholder du din, opprettes den på nytt.
files-nothing-lost = Versjonen du forkaster, kan gjenopprettes fra Filhandlinger.
files-mine = Min (ulagret)
files-theirs = Deres (på disken)
files-keep-mine = Behold min
files-take-theirs = Bruk deres
files-merge = Flett og lagre
editor-find = Søk
editor-replacement = Erstatt med
editor-next = Neste
editor-previous = Forrige
editor-match-case = Skill store/små
editor-pattern = Regex
editor-replace = Erstatt
editor-replace-all = Erstatt alle
editor-go-to-line = Gå til linje
editor-go = Gå
editor-take-change = Kopier endringen til min side
editor-unchanged = Uendrede linjer: { $count }

## halts

halt-wait = Autopilot stoppet ved WAIT: { $detail }
halt-blocked = Autopilot stoppet fordi prosjektet er BLOCKED. { $detail }
halt-no-work = Autopilot stoppet fordi ingen klare saker gjenstår. { $detail }
halt-new-failure = Autopilot stoppet ved en ny samsvarsfeil: { $detail }
halt-no-progress = Autopilot stoppet etter to kjøringer uten fremdrift. { $detail }
halt-max-runs = Autopilot stoppet ved grensen for kjøringer ({ $detail }).
halt-max-time = Autopilot stoppet ved tidsgrensen ({ $detail } min).
halt-max-cost = Autopilot stoppet ved kostnadsgrensen ({ $detail }).
halt-stopped = Autopilot ble slått av.
halt-cannot-start = Autopilot kunne ikke starte agenten: { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Ingen prosjekter ennå
hooks-no-project-hint = Hook-meldinger hører til et prosjekt. Legg til en mappe å skanne i Innstillinger.
hooks-pick-project = Annet prosjekt…
hooks-pick-title = Hooks for hvilket prosjekt?
hooks-pick-filter = Prosjektnavn
hooks-pick-none = Ingen prosjekter har det navnet
hooks-reload = Les filene på nytt
hooks-installs = Installasjon
hooks-installs-tool = Claude Code
hooks-about = Hooks gir en kjørende agent en kort melding når økten starter, sammen med en ledetekst eller etter en redigering. Claude Code må ha dem i en av innstillingsfilene sine.
hooks-built-in = Den innebygde agenten får de samme meldingene uten installasjon. Den bruker prosjektets egen ordlyd når mappen er klarert.
hooks-scope-project = Dette prosjektet, delt
hooks-scope-local = Dette prosjektet, bare deg
hooks-scope-user = Alle prosjektene dine
hooks-state-absent = ikke installert
hooks-state-installed = installert
hooks-state-outdated = utdatert
hooks-state-unreadable = kan ikke brukes
hooks-outdated-hint = En oppføring mangler, er dobbel eller viser til en annen kopi av Muster.
hooks-install = Installer…
hooks-mend = Rett…
hooks-uninstall = Fjern…
hooks-install-title = Installer hooks
hooks-install-confirm = Installer
hooks-uninstall-title = Fjern hooks
hooks-uninstall-confirm = Fjern
hooks-portable = Finn muster i PATH, så filen virker på andre maskiner
hooks-no-change = Ingenting ville blitt endret.
hooks-mark-unsaved = ulagret
hooks-mark-broken = ødelagt
hooks-mark-silenced = dempet
hooks-mark-override = overstyrt
hooks-template = Mal
hooks-blank-hint = Lagres meldingen tom, sendes den aldri.
hooks-insert = Sett inn { $name }
hooks-no-variables = Denne meldingen har ingen variabler.
hooks-preview = Forhåndsvisning med eksempelverdier
hooks-silent = Dempet: Agenten får ingenting.
hooks-error-outcome = Til dette er rettet, får agenten standardteksten.
hooks-unknown-variable = Meldingen har ingen variabel { $name }, så den skrives som <no value> og regnes som usann.
hooks-source-default = Musters standard
hooks-overtaken = Filen er endret siden du begynte. Overskriv den med din tekst, eller forkast din for å se den.
hooks-silence = Demp
hooks-discard = Forkast
hooks-save = Lagre
hooks-overwrite = Overskriv
hooks-reset = Tilbakestill…
hooks-reset-title = Gå tilbake til standard?
hooks-reset-loses = { $path } slettes, og teksten går tapt.
hooks-reset-confirm = Slett overstyringen

## inject

inject-status-header-tool = Verktøy
inject-status-header-scope = Omfang
inject-status-header-file = Fil
inject-status-header-status = Status
inject-status-header-size = Størrelse
inject-status-header-tokens = Tokener
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Egen%
inject-status-header-other = Andre seksjoner
inject-status-current = ✓ oppdatert
inject-status-stale = ✗ utdatert
inject-status-not-found = ✗ ikke funnet
inject-status-orphaned = ✗ foreldreløs
inject-status-not-injected = ✗ ikke satt inn
inject-status-unreadable = ✗ uleselig
inject-status-not-loaded = { $label }, men ikke lastet
inject-status-no-results = Fant ingen file-inject-adaptere for angitt omfang/verktøy.
inject-status-append-warning = { $prefix } advarsel: { $path } bruker tilføyingsmodus – status for innsetting kan ikke fastslås
inject-hidden = { $tool } leser { $other } i stedet for { $file }.
inject-untrusted = { $tool } leser ikke { $file }, fordi { $config } merker prosjektet som ikke klarert.
inject-not-listed = { $tool } leser { $file } bare hvis `{ $setting }` i { $config } oppgir den.
inject-front-matter = { $tool } bruker ikke alltid { $file }: Front matter mangler `{ $line }`.
inject-past-limit =
    { $tool } leser bare de første { $limit } { $unit ->
        [characters] tegnene
       *[bytes] bytene
    }, og blokken i { $file } slutter ved { $end }.
inject-move-up = Flytt blokken til toppen med `muster inject --move-up`.
inject-shorten = Bruk færre pakker eller lavere detaljnivå.
inject-raise = Eller øk `{ $setting }` i { $config }.
inject-hides = Opprettes { $file }, slutter { $tool } å lese reglene i { $other }.
inject-leaves = { $file } peker til { $other }, som er utenfor prosjektet eller ikke er en instruksfil.
inject-replaces = { $file } er ikke skrevet av Muster og ville blitt erstattet helt. Avinstallering henter den tilbake.
inject-hard-link = { $file } har andre harde lenker, som ville beholdt den gamle teksten.
inject-shared = { $tool } leser også blokken i { $file }.
inject-old-prefix = { $file } har en blokk med det tidligere prefikset { $prefix }. `--migrate` tar den med.
inject-no-pack = { $tool } hoppes over: Budsjettet på { $budget } byte rommer ingen pakke.
inject-append-left = { $path } bruker tilføyingsmodus og må ryddes manuelt.
inject-effect-file-created = fil opprettet
inject-effect-section-added = seksjon lagt til
inject-effect-updated = oppdatert
inject-effect-unchanged = allerede oppdatert
inject-effect-section-removed = seksjon fjernet
inject-effect-file-deleted = fil slettet
inject-effect-file-restored = tidligere fil gjenopprettet
inject-effect-not-found = ikke funnet
inject-effect-refused = urørt
inject-nothing-found = Fant ikke noe innsatt innhold.
inject-nothing-detected = Ingen KI-verktøy ble oppdaget. Oppgi ett med --tool.
inject-no-target = Verktøyet har ikke noe mål i dette omfanget.
inject-ask-consent = Fortsette?
inject-consent-hint = legg til --yes for å godta advarslene
inject-ask-sync = Synkronisere nå?
inject-sync-due = { $url } har ingen fersk kopi. `--sync` henter en.
inject-synced = Synkroniserte { $url }
inject-no-sources = Ingenting å synkronisere: context_sources har ingen adresse, og ingen pakke har en sync:fetch-linje.
inject-copied = Teksten ligger på utklippstavlen.
inject-not-copied = Ingen utklippstavleprogrammer virket, så her er teksten.
inject-stats-adapter = Adapter
inject-stats-packs = Inkluderte pakker
inject-stats-tokens = Tokener (ca.)
inject-stats-budget = Budsjett (byte)
inject-stats-verbosity = Detaljnivå
inject-stats-format = Format
inject-stats-status = Status
inject-stats-unconstrained = ubegrenset
inject-stats-trimmed = avkortet

## mcp

context-tab-mcp = MCP
mcp-about = Registrer Musters MCP-server i et verktøy, så kan agenten lese prosjektene dine og flytte saker via journalen i stedet for å redigere filene.
mcp-check-again = Sjekk igjen
mcp-found = På denne maskinen
mcp-none-found = Fant ingen KI-verktøy på denne maskinen.
mcp-others = Ikke funnet her
mcp-state =
    { $state ->
        [registered] Registrert
        [outdated] Utdatert
        [disabled] Slått av
        [absent] Ikke registrert
       *[unusable] Kan ikke endres
    }
mcp-outdated = Oppføringen viser til en annen kopi av Muster eller en annen datamappe.
mcp-disabled = Oppføringen er slått av i { $name }. Slå den på der.
mcp-register = Registrer
mcp-update = Oppdater
mcp-remove = Fjern
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Ingenting annet i filen endres. { $name } leser den ved neste oppstart.
mcp-nothing-to-change = Filen er allerede som den skal.

## model

settings-built-in = Innebygd agent
model-text = Musters egen agent trenger en API-nøkkel eller adressen til en lokal server, som http://localhost:11434 for Ollama.
model-set-up = Sett opp den innebygde agenten
model-provider = Leverandør
model-anthropic = Anthropic
model-openai = OpenAI-kompatibel
model-address = Basis-URL
model-name = Modell
model-name-needed = Skriv et navn, eller vis modellene
model-none = ingen modell
model-overridden = Miljøet overstyrer disse innstillingene ({ $variables }). Agenten bruker { $model } på { $address }.
model-list = Vis modeller
model-listing = Spør serveren…
model-list-empty = Serveren tilbyr ingen modeller.
model-offered = Serverens modeller
model-choose = Velg blant { $count }
model-key = API-nøkkel
model-key-paste = Lim inn en nøkkel
model-key-replace = Lim inn en nøkkel for å erstatte den lagrede
model-key-save = Lagre i nøkkelring
model-key-forget = Fjern lagret nøkkel
model-key-variable = Nøkkelen for { $origin } kommer fra { $variable }.
model-key-stored = Nøkkelen for { $origin } kommer fra nøkkelringen.
model-key-missing = { $origin } krever en nøkkel. Lagre en her, eller angi { $variable }.
model-key-none = Ingen nøkkel sendes til { $origin }. Trengs en, kan du lagre den her eller angi { $variable }.
model-key-withheld = Nøkkelen i { $variable } gjelder en annen server og sendes ikke til denne.
model-no-keychain = Nøkler kan ikke lagres, fordi { $cause }.
model-test = Test
model-testing = Tester…
model-test-text = Sender én kort forespørsel til modellen.
model-answered = Det virker. { $model } svarte: { $text }

## outcomes

outcome-sentence-running = Kjører fortsatt.
outcome-sentence-done = Ferdig.
outcome-sentence-denied = Avvist.
outcome-sentence-failed = Mislyktes.
outcome-sentence-killed = Tvangsstoppet.
outcome-sentence-interrupted = Avbrutt.
alert-asks = { $project }: { $engine } ber om tillatelse
alert-ended = { $project }: { $engine } er ferdig
runs-rebuilt = Kjøringshistorikken var skadet og er gjenoppbygd fra utskriftene. Den skadede filen er bevart som { $path }.
stopped-by-quitting = Muster ble avsluttet.

## projects

filter = Filter
filter-projects = Navn eller bane
filter-all = Alle
filter-live = Aktive
filter-stuck = Står fast
filter-done = Ferdige
only-phase = Bare { $phase }
clear-filters = Fjern filtre
sort = Sorter
sort-smart = Smart
sort-recent = Nyeste
sort-oldest = Eldste
sort-name-asc = A til Å
sort-name-desc = Å til A
list-options = Listevalg
hidden-projects = Skjulte prosjekter ({ $count })
option-show-hidden = Vis skjulte prosjekter
showing-hidden = Bare skjulte prosjekter
all-hidden = Alle prosjekter er skjult
no-project-matches = Ingen prosjekter samsvarer
choose-project = Velg et prosjekt
resize-list = Bredde på prosjektlisten
no-phase = Ingen fase
no-task = Ingen
no-next-action = Ingen neste handling
pinned = Festet
dirty = Ucommittede endringer
branch-dirty = { $branch }, med ucommittede endringer
stale = Utdatert
stale-protocol = Underagentprotokollen avviker fra den i saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 underagent
       *[other] { $count } underagenter
    }
verdict-ok = OK
verdict-history = I orden
verdict-fails =
    { $count ->
        [one] 1 feil
       *[other] { $count } feil
    }
verdict-warns =
    { $count ->
        [one] 1 advarsel
       *[other] { $count } advarsler
    }
history-count = { $count } i historikken
peek-more =
    { $count ->
        [0] Vurdert etter { $baseline }
       *[other] Og { $count } til. Vurdert etter { $baseline }
    }
pin = Fest
unpin = Løsne
hide = Skjul
restore = Gjenopprett
open-folder = Åpne mappe
copy-path = Kopier bane
view-file = Vis { $file }
show-phase = Vis prosjekter i { $phase }
more-actions = Flere handlinger
needs-count =
    { $count ->
        [one] 1 element
       *[other] { $count } elementer, eldste først
    }
needs-nothing = Ingenting trenger deg
needs-nothing-text = Her vises ventende eller blokkerte prosjekter, spørsmål fra agenter, avsluttede kjøringer, klare utbokser og ufullførte skrivinger.
needs-wait = Venter
needs-blocked = Blokkert
needs-ticket = Sak venter
needs-outbox = Utboks klar
needs-journal = Ufullført skriving
needs-settled = Avklart
no-reason = Ingen grunn er oppgitt.
go-wait = Se spørsmål
go-blocked = Se hindring
go-ticket = Se sak
go-outbox = Se leveranse
go-journal = Se detaljer

## quick-actions

open-terminal = Åpne i terminal
open-editor = Åpne i editor
quick-actions = Terminal, editor og kommandoer
quick-run = Kjør en kommando…
quick-new-command = Legg til kommando…
quick-problem = { $file } kan ikke leses
settings-commands = Kommandoer
option-terminal = Terminal
option-editor = Editor
option-detect = Finnes automatisk
commands-purpose = Dine egne kommandoer tilbys for alle prosjekter og kjøres i en terminal i prosjektmappen.
command-label = Navn
command-line = Skallkommando, f.eks. git pull

## repair

repair-all = Rett alle
repair-one = Rett
repair-group =
    { $count ->
        [one] Rett
       *[other] Rett { $count }
    }
repair-decide = Avgjør
repair-undo = Angre
repair-undo-hint = Angre rettingen av { $summary }
repair-apply = Bruk
repair-apply-next = Bruk og neste
repair-open-file = Vis filen
repair-preview = Rettes: { $count } ({ $rules }). Gjenstår å avgjøre: { $decisions }.
repair-fill-in = Endringen vises her når svaret er fylt ut.
repair-more-lines =
    { $count ->
        [one] Vis den siste linjen
       *[other] Vis flere av de { $count } andre linjene
    }
repair-title-fix = Rett { $rule }
repair-title-decide = Avgjør { $rule }
repair-title-undo = Angre siste retting

## runs

view-runs = Kjøringer
notice-runs = Et problem med kjøringshistorikken.
runs-live =
    { $count ->
        [0] Ingen agenter kjører
        [one] 1 agent kjører
       *[other] { $count } agenter kjører
    }
runs-search = Søk i utskrifter
runs-none = Ingen kjøringer ennå
runs-first = Sett en agent i arbeid
runs-first-text = Start en fra en prosjektrad, eller start autopilot for flåten. Utdataene vises her.
stop-all = Stopp alle
stop-all-agents = Stopp alle agenter
stop-all-text =
    { $count ->
        [one] Kjøringen avsluttes nå, med alle prosesser den startet. Det den har skrevet, beholdes.
       *[other] Disse { $count } kjøringene avsluttes nå, med alle prosesser de startet. Det de har skrevet, beholdes.
    }
quit-text = Muster avsluttes når vinduet lukkes.
stop-all-pilots = Autopilot slås av for { $projects }.
run-selected = Valgt kjøring
run-running = Kjører
run-asks = Spør
run-done = Ferdig
run-denied = Avvist
run-denied-text = Gi den mer tilgang, eller bruk ACP for å bli spurt.
run-failed = Mislyktes
run-killed = Stoppet
run-interrupted = Avbrutt
run-interrupted-text = Muster ble avsluttet før kjøringen var ferdig.
run-limited = Den nådde en bruksgrense.
run-limited-until = Den nådde en bruksgrense, som nullstilles { $time }.
run-resumed = Gjenopptatt: se det som kom før
run-elapsed = Medgått tid
run-cpu = CPU { $percent } %
run-processes =
    { $count ->
        [one] For 1 prosess
       *[other] For { $count } prosesser
    }
run-tokens = { $input } inn, { $output } ut
run-tokens-hint = Tokener
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = ukjent kostnad
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Stopp
run-stopping = Stopper…
run-resume = Gjenoppta
run-follow-up = En oppfølging, hvis du har en
run-again = Kjør igjen
run-again-inexact = Kjøringens instruks ble maskert eller avkortet i utskriften. Sjekk den før du starter.
run-review = Se over endringer
run-export = Eksporter utskriften
run-exported = Eksportert til { $path }
run-as-text = Vis som tekst
run-find = Søk i utskriften
find-next = Neste treff
find-wrapped = Tilbake ved første
run-message = En melding som sendes når runden er over
run-send = Send
run-trust = Klarer mappen og kjør igjen
run-trust-text = { $engine } virker bare i en mappe du klarerer. Den laster da mappens egne innstillinger, som kan kjøre kommandoer. Klareringen kan oppheves i Innstillinger.
needs-permission = Ber om tillatelse
needs-run = Kjøring avsluttet
go-permission = Se forespørsel
go-run = Se kjøring
answer-allow-once = Tillater denne gangen
answer-allow-always = Tillater fra nå av
answer-reject-once = Avviser denne gangen
answer-reject-always = Avviser fra nå av
console = Utskrift
console-follow = Følg
console-end = Gå til slutten
console-unfold = Vis mer ({ $size })
console-all-lines = Vis alle { $count } linjer
console-fold = Fold sammen
console-rest = De siste { $size } finnes i eksporten.
console-cut = { $size } ble utelatt her for å holde utskriften innenfor grensen
console-stderr = Standardfeil
console-thought = Tanke
console-user = Du
console-info = Merknad
console-warning = Advarsel
console-error = Feil
tool-ok = OK
tool-unknown = Intet resultat
tool-result = Resultat
tool-input = Inndata
tool-output = Utdata
terminal = Terminal
terminal-keys = Shift+Esc går ut. Ctrl+Shift+C kopierer, Ctrl+Shift+V limer inn.
terminal-ended = Kjøringen er avsluttet og tar ikke imot inndata.
terminal-skipped = Noen utdata ble ikke spilt av. Vis som tekst har alt som ble bevart.
help-terminal = I en terminal
help-terminal-leave = Gå ut
help-terminal-copy = Kopier
help-terminal-paste = Lim inn

## settings

settings-language = Språk
language-text = Alle språk unntatt engelsk er oversatt av en modell. Funn og feilårsaker vises på engelsk.
settings-roots = Mapper som skannes
roots-default = Muster skanner hjemmemappen din og andre lokale disker.
roots-chosen = Muster skanner bare disse.
roots-none = Ingen mapper skannes.
roots-reset = Tilbake til standard
root-path = Full bane til en mappe
root-missing = Mangler
browse = Bla gjennom…
remove = Fjern { $value }
settings-excludes = Mapper som utelates
excludes-built-in = { $count } navn utelates alltid
exclude-name = Mappenavn eller full bane
settings-scanning = Skanning
option-depth = Mappenivåer det søkes i
option-auto-scan = Se etter nye prosjekter i bakgrunnen
option-interval = Sekunder mellom bakgrunnsskanninger
option-watches = Høyeste antall overvåkede mapper; andre prosjekter polles
rescan-now = Skann nå
number-range = Skriv inn et heltall fra { $min } til { $max }.
settings-appearance = Utseende
theme = Tema
theme-system = Følg systemet
theme-when-dark = Når systemet er mørkt
theme-when-light = Når systemet er lyst
theme-back = Tilbake til forrige tema
theme-load = Last inn en temafil…
theme-copy = Kopier fargene fra…
theme-copy-undo = Gjenopprett fargene mine
theme-colour-form = Skriv en farge som # og seks heksadesimale sifre.
theme-shaded = Disse fargene er for svake til å leses mot temaets bakgrunner, så de vises sterkere: { $names }
notice-theme = Et tema ble lagt til side.
option-font = Skrift
option-font-hint = Navnet på en installert skrift
settings-window = Vindu
option-swap = Vis prosjektlisten på den andre siden
option-on-top = Hold vinduet øverst
option-frameless = Bruk Musters egen tittellinje
option-autostart = Start i systemfeltet når jeg logger på
toggle-swap = Bytt om prosjektlisten og detaljene
toggle-on-top = Hold vinduet øverst, av/på
snap-window = Flytt vinduet til neste hjørne
window-minimize = Minimer
window-maximize = Maksimer eller gjenopprett
window-close = Lukk vinduet
option-compact = Kompakte rader
option-flash = Farg en rad når prosjektet endres
option-fold-toolbar = Fold sammen verktøylinjen over prosjektlisten
option-show-on-launch = Vis vinduet ved oppstart
option-close-to-tray = Vinduet skjules i systemfeltet når det lukkes
zoom = Zoom
percent = { $value } %
settings-hotkeys = Hurtigtaster
hotkey-toggle = Vis eller skjul vinduet
hotkey-force-quit = Avslutt straks og stopp Musters agenter
hotkey-anywhere = Virker i alle programmer.
hotkey-in-window = Virker når dette vinduet har fokus.
hotkey-record = Ta opp
hotkey-recording = Trykk tastene, eller Esc
hotkey-unusable = Skriv ctrl, alt eller super og så én tast, som i ctrl+q.
hotkeys-command = Eller tilordne denne kommandoen i skrivebordets tastaturinnstillinger:
hotkey-keys = En kombinasjon, f.eks. ctrl+alt+m
hotkey-active = Aktiv
hotkey-inactive = Inaktiv
settings-launch = Start med ett klikk
github-text = `muster webhook` bruker dette API-et fra neste start. Endre det for GitHub Enterprise.
settings-import = Overgang fra SAIPENVIEW
import-text = Overta mapper, festede prosjekter, taster og andre innstillinger. Velg config.json i _data-mappen.
import = Importer…
import-changed =
    { $count ->
        [0] Ingen innstillinger ble endret.
        [one] Én innstilling ble endret.
       *[other] { $count } innstillinger ble endret.
    }
import-backup = De tidligere innstillingene er bevart i { $path }
settings-about = Om
about-version = Versjon
about-data = Datamappe

## shell

shell-no-display = Det finnes ingen grafisk økt: Verken DISPLAY eller WAYLAND_DISPLAY peker til en.
shell-tray-no-library = Biblioteket libayatana-appindicator3 er ikke installert, så det er ikke noe ikon i systemfeltet. Muster avsluttes når vinduet lukkes.
shell-tray-no-host = Dette skrivebordet har ikke systemfelt. Muster avsluttes når vinduet lukkes. I GNOME legger AppIndicator-utvidelsen til et.
shell-tray-failed = Ikonet i systemfeltet kunne ikke opprettes ({ $cause }). Muster avsluttes når vinduet lukkes.
shell-hotkey-wayland = Wayland lar ikke programmer ta globale taster. Tilordne kommandoen `muster toggle` i skrivebordets tastaturinnstillinger.
shell-hotkey-taken = Et annet program bruker denne kombinasjonen. Velg en annen, eller tilordne kommandoen `muster toggle` i skrivebordets tastaturinnstillinger.
shell-hotkey-used-twice = Muster bruker allerede denne kombinasjonen til noe annet.
shell-hotkey-no-such-key = Dette tastaturoppsettet har ingen slik tast.
shell-hotkey-invalid = Dette er ikke en tastekombinasjon. Skriv spesialtastene og så én tast, som i ctrl+alt+x.
shell-hotkey-no-modifier = Tasten ville sluttet å virke i alle andre programmer. Legg til ctrl, alt eller super.
shell-hotkey-failed = Systemet avviste kombinasjonen ({ $cause }). Velg en annen, eller tilordne kommandoen `muster toggle` i skrivebordets tastaturinnstillinger.

## tray

tray-show = Vis
tray-hide = Skjul
tray-needs-you = Trenger deg ({ $count })
tray-launch = Start { $engine } (tilgang: { $access })
tray-launch-nothing = Fest et prosjekt for å starte det her
tray-running =
    { $count ->
        [0] Ingen agenter kjører
       *[other] Kjører ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Stopp alle
       *[other] Stopp alle ({ $count })
    }
tray-quit =
    { $count ->
        [0] Avslutt
        [one] Avslutt og stopp én agent
       *[other] Avslutt og stopp { $count } agenter
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: ett element trenger deg
       *[other] Muster: { $count } elementer trenger deg
    }

## tui

tui-greeting = Musters agent, som jobber i { $folder }
tui-invite = Beskriv en oppgave, eller skriv / for kommandoer
tui-invite-busy = En melding som sendes nå, venter til runden er over
tui-cleared = En ny økt har startet.
tui-worker = Arbeider { $number }
tui-stopped = Stoppet.
tui-compacted = Samtalen ble komprimert til rundt { $tokens } tokener.
tui-queued = Neste: { $text }
tui-pasted = [innliming { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } linje
       *[other] { $count } linjer
    }
tui-more-lines =
    { $count ->
        [one] … { $count } linje til
       *[other] … { $count } linjer til
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } tidligere oppføring vises ikke.
       *[other] { $count } tidligere oppføringer vises ikke.
    }
tui-working = Jobber
tui-compacting = Komprimerer
tui-stopping = Stopper
tui-how-to-stop = Esc stopper
tui-waiting =
    { $seconds ->
        [0] Prøver igjen ({ $attempt } av { $most })
       *[other] Prøver igjen om { $seconds } s ({ $attempt } av { $most })
    }
tui-status-context = kontekst { $used }/{ $limit }
tui-status-spent = { $input } inn, { $output } ut
tui-status-help = /help
tui-scrolled = mer nedenfor: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Tillate dette?
       *[other] Tillate disse { $count } kallene?
    }
tui-ask-once = Ja, én gang
tui-ask-always = Alltid: { $what }
tui-ask-deny = Nei
tui-ask-position = Rad { $first } til { $last } av { $all }. Rull med pil- og sidetastene.
tui-keys = Taster
tui-key-send = Enter
tui-does-send = Send, eller legg i kø mens agenten jobber
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Legg til en linje
tui-key-earlier = Opp, ned
tui-does-earlier = Hent en tidligere melding
tui-key-complete = /
tui-does-complete = Velg en kommando med pilene og Tab
tui-key-scroll = Sidetaster, hjul
tui-does-scroll = Rull. Hold Shift for å merke tekst
tui-key-details = Ctrl+O
tui-does-details = Vis eller skjul all tenkning og alle verktøyutdata
tui-key-stop = Esc
tui-does-stop = Stopp runden
tui-key-exit = Ctrl+C
tui-does-exit = Avslutt
tui-commands = Kommandoer
tui-command-help = Vis taster og kommandoer
tui-command-clear = Start en ny økt
tui-command-reset = Det samme som /clear
tui-command-commands = Vis dine egne kommandoer
tui-command-compact = Oppsummer samtalen så langt for å få plass
tui-command-model = Vis modellene, eller bytt til en
tui-command-plan = Skriv en plan til en fil
tui-command-tokens = Vis hva som fyller konteksten
tui-command-quit = Avslutt
tui-command-exit = Det samme som /quit
tui-custom-commands = Dine kommandoer
tui-no-custom-commands = Du har ingen egne kommandoer. For eksempler, kjør: muster agent commands init
tui-no-such-command = Kommandoen /{ $name } finnes ikke. Skriv / for å se alle.
tui-usage = Bruk: { $usage }
tui-model-is = Modellen er { $model }.
tui-no-models = Modellene kan ikke vises: { $cause }
tui-tokens = Tokener
tui-tokens-system = Systemledetekst
tui-tokens-tools = Verktøy
tui-tokens-messages = Meldinger
tui-tokens-last-turn = Siste runde
tui-tokens-total = Kontekst, anslått
tui-tokens-limit = Komprimeres ved
tui-tokens-input = Sendt så langt
tui-tokens-output = Mottatt så langt
tui-not-a-count = { $name } ignoreres, fordi «{ $value }» ikke er et heltall.
tui-terminal-failed = Terminalen kan ikke brukes: { $cause }
tui-saving-memory = Lagrer økten i minnet. Ctrl+C overlater det til neste økt.
tui-resume = For å fortsette økten: muster agent --resume { $session }

## window

views = Visninger
view-needs-you = Trenger deg
view-projects = Prosjekter
view-settings = Innstillinger
add = Legg til
close = Lukk
copy = Kopier
dismiss = Lukk
loading = Laster…
try-again = Prøv igjen
nothing-found = Fant ingenting
load-failed = Dette kunne ikke lastes
panel-failed = Det oppsto en feil i denne delen av vinduet
start-failed = Muster kunne ikke starte
notice-error = Det gikk ikke.
notice-settings = Et problem med innstillingene.
notice-index = Prosjektindeksen var skadet, og en skanning bygger den opp igjen. Den skadede filen er tatt vare på som:
notice-no-tray = Ikke noe ikon i systemfeltet.
notice-open-failed = Kunne ikke åpne.
age-now = akkurat nå
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }t
age-days = { $count }d
age-ahead = klokken går foran
rescan = Skann på nytt
project-count =
    { $count ->
        [0] Ingen prosjekter
        [one] 1 prosjekt
       *[other] { $count } prosjekter
    }
scan-progress =
    Skanner: { $found } funnet i { $folders ->
        [one] 1 mappe
       *[other] { $folders } mapper
    }
scan-error-count =
    { $count ->
        [one] 1 skannefeil
       *[other] { $count } skannefeil
    }
worktree-count =
    { $count ->
        [one] 1 arbeidstre
       *[other] { $count } arbeidstrær
    }
polled-count = Poller { $count }
scan-report = Skannerapport
scan-errors = Skannefeil
scan-finished = Siste skanning { $time }
no-scan-errors = Alle mapper kunne leses.
polling = Polling
polling-text =
    { $count ->
        [one] Ett prosjekt kan ikke overvåkes, så det
       *[other] { $count } prosjekter kan ikke overvåkes, så de
    } sjekkes med jevne mellomrom. Endringer vises litt senere.
worktrees = Tilknyttede arbeidstrær
worktrees-text = Disse git-arbeidstrærne har ikke eget arbeidsområde, så de vises ikke som prosjekter.
first-run-looking = Ser etter prosjekter…
first-run-title = Fant ingen prosjekter
first-run-text = Muster viser alle mapper som inneholder .saipen/STATE.md. Legg til mappen der du har prosjektene dine, eller utforsk en liten demoflåte.
add-folder = Legg til mappe
open-demo = Åpne demo
search = Søk
search-hint = Søk i alle prosjekter
search-scope = Finner prosjektnavn, saker og feltene deres, logglinjer og utbokser
search-keys = Opp og ned blar i treffene. Enter åpner ett.
search-status =
    { $hits ->
        [one] 1 treff
       *[other] { $hits } treff
    } i { $projects ->
        [one] 1 prosjekt
       *[other] { $projects } prosjekter
    }{ $more ->
        [0] { "" }
       *[other] , og { $more } til som ikke vises
    }
first-hits = første { $count } treff
hit-ticket = Sak
hit-log = Logg
palette = Gå til
palette-hint = Skriv et prosjekt eller en handling
palette-keys = Opp og ned velger. Enter kjører.
go-to = Gå til { $place }
filter-by = Filter: { $filter }
sort-by = Sorter: { $order }
toggle-compact = Kompakte rader av/på
toggle-hidden = Skjulte prosjekter av/på
toggle-toolbar = Fold sammen verktøylinjen
zoom-in = Zoom inn
zoom-out = Zoom ut
zoom-reset = Tilbakestill zoom
help = Tastatursnarveier
help-short = Taster
help-anywhere = Overalt
help-lists = I en liste
keys-move = Opp, ned
help-move = Flytt ett trinn
keys-page = PgUp, PgDn
help-page = Flytt fem trinn
keys-jump = Home, End
help-jump = Gå til start eller slutt
keys-open = Enter
help-open = Åpne; på et prosjekt, mappen
keys-fold = Venstre, høyre
help-fold = Fold underagenter eller funn
keys-menu = Shift+F10
help-menu = Prosjektets meny
keys-next-hit = F3, Shift+F3
help-next-hit = Neste eller forrige søketreff
keys-close = Esc
help-close = Lukk en dialog eller meny

## workers

settings-workers = Eksterne arbeidere
workers-purpose = En kjøring kan sendes til en maskin som kjører «muster worker». Legg til en adresse på nytt for å bytte token.
worker-address = Adresse, f.eks. https://worker.example
worker-token = Token
worker-token-keychain = Tokenet ligger i nøkkelringen.
worker-token-variable = Tokenet kommer fra MUSTER_WORKER_TOKEN.
worker-token-none = Den har ikke noe token.
worker-in-clear = Dette er vanlig HTTP, så tokenet og koden kan leses underveis.
worker-test = Test
worker-answered = Den virker og kjører Muster { $version }.
launch-where = Kjør på
launch-here = Denne maskinen
launch-worker-text = Prosjektet kopieres dit, uten hemmeligheter og ignorerte filer. Endringene kommer tilbake til gjennomgang.
launch-send-key = Send denne maskinens modell og nøkkel
launch-key-in-clear = Alle på veien til denne arbeideren kan lese nøkkelen.
launch-worker-terminal = En arbeider har ingen terminal. Velg en annen modus.
run-on-worker = på { $worker }
returned-title = Endringer fra arbeideren
returned-none = Ingen endringer kom tilbake.
returned-unfetched = Kjøringens endringer ligger fortsatt hos arbeideren.
returned-waiting =
    { $count ->
        [0] Arbeiderens endringer er tatt i bruk.
        [one] Én endret fil venter på gjennomgang.
       *[other] { $count } endrede filer venter på gjennomgang.
    }
returned-review = Se over
returned-fetch = Hent dem
returned-discard = Forkast
returned-discard-title = Forkaste arbeiderens endringer?
returned-discard-text = Det som ikke er tatt i bruk, går tapt. Prosjektet forblir som det er.
returned-left-out = Ikke hentet tilbake ({ $what })
returned-merges = flettes
returned-conflicts = konflikt
returned-refused = avvist
returned-applied = tatt i bruk
returned-merges-text = Den er endret her også, på andre linjer. Begge endringene beholdes.
returned-marks-text = Merker du den, skrives den med konfliktmarkører.
returned-apply =
    { $count ->
        [one] Bruk én fil
       *[other] Bruk { $count } filer
    }
returned-applied-count =
    { $count ->
        [one] Én fil ble endret.
       *[other] { $count } filer ble endret.
    }
returned-marked = Disse har nå konfliktmarkører: { $files }

## writing

write-title = { $action } · { $project }
write-add = Legg til en sak
write-request = Registrer som forespørsel
write-start = Start { $ticket }
write-phase = Endre fase
write-to-phase = Gå til { $phase }
write-checkpoint = Loggfør en hendelse
write-block = Blokker { $ticket }
write-unblock = Frigi { $ticket }
write-finish = Fullfør { $ticket }
write-complete = Fullfør { $ticket } manuelt
write-reopen = Gjenåpne { $ticket }
write-reorder = Flytt { $ticket }
write-state = Rediger tilstanden
write-note = Legg igjen et notat til agenten
write-record = Registrer manuelt arbeid
write-resume = Svar og la arbeidet fortsette
write-collect = Hent inn
write-seal = Forsegl loggen
write-recover = Gjenopprett
write-recover-by-engine = La motoren gjenopprette, og rett STATE og BOARD
write-resolve = Behold filene som de er
change-project = Endre dette prosjektet
init-project = Start et nytt prosjekt
write-submit = Lagre
write-again = Prøv igjen
write-cancel = Avbryt
remedy-repair = Gå til rettingen
remedy-approve = Klarer motoren og fortsett
notice-note = Lagret, men merk:
field-ticket = Hva som skal gjøres
field-verify = Ferdig når
verify-example = Hvordan alle kan se det, f.eks. «betalingstesten består»
field-priority = Prioritet
field-needs = Krever
needs-example = Saker som må fullføres først, f.eks. T-1, T-2
field-block = Hva som hindrer den
field-unblock = Hva som er endret
field-verified = Hvordan du sjekket det
field-answer = Svaret ditt
field-did = Hva du gjorde
field-phase = Fase
field-why = Eventuell grunn
field-event = Hva som skjedde
field-kind = Type
field-about = Sak
ticket-example = Valgfritt, f.eks. T-2
field-note = Notat
hint-complete = For arbeid du gjorde selv. Saken går gjennom alle gjenstående faser, og det du skriver, loggføres som dokumentasjon.
hint-resume = Svaret loggføres og legges igjen som notat til neste agent.
hint-record = Oppretter en sak og en logghendelse, så agentene vet om en endring gjort utenfor protokollen.
hint-checkpoint = RUN er noe som ble gjort; DEC er noe som ble bestemt. Skriv i fortid.
hint-note = Neste agent følger det én gang og sletter det så. La det stå tomt for å fjerne det.
settle-answer = Svar
settle-unblock = Frigi
collected = hentet inn
view-board = Tavle
quick-add = Ny sak
quick-add-to = Ny sak i { $project }
board-filter = Prosjekt eller sak
board-empty = Ingen saker å vise
priority-any = Alle prioriteter
priority-up-to =
    { $level ->
        [0] Bare P0
       *[other] P0 til P{ $level }
    }
only-workable = Klare
only-workable-meaning = Skjul TODO-saker som ikke kan startes ennå
only-pinned = Festet
ticket-details = Detaljer
move-up = Flytt opp
move-down = Flytt ned
help-board = På en tavle
keys-columns = Venstre, høyre
help-columns = Gå til neste kolonne
keys-reorder = Alt+Opp, Alt+Ned
help-reorder = Flytt saken opp eller ned
help-to-column = Flytt den til { $column }
help-card-menu = Åpne menyen
