### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Ny kørsel
agent-live = Aktiv kørsel
agent-latest = Seneste kørsel
agent-history = Historik
launch-with = Start { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Start…
launch-ticket = Giv til { $engine } ({ $access })
launch-ticket-set-up = Giv til en agent…
launch-shell = Kør kommandoen
launch-keys = Ctrl+Enter i tekstfeltet
launch-engine = Motor
launch-mode = Tilstand
launch-access = Adgang
launch-instruction = Instruktion
launch-usual = Lad stå tomt for at fortsætte projektet
launch-command = Kommando
launch-command-hint = En shellkommando, der køres i projektets mappe
launch-preview = Står det tomt, fortsætter projektet. Se, hvad der sendes
launch-handed = Agenten får { $ticket }.
launch-busy = En agent arbejder her. Stop den, eller vent på den, for at starte en ny.
launch-braked = Projektet venter på dig, så en agent ville stoppe her:
stop-engine = Stop { $engine } ({ $access })
engine-shell = Shellkommando (generic-cli)
engine-shell-text = Ikke en agent: din shell kører teksten nedenfor med alle dine rettigheder.
engine-absent = { $engine } (ikke installeret)
engine-missing = { $engine } blev ikke fundet.
engine-install = Sådan installeres den: { $hint }
engine-none = Ingen agent blev fundet på denne computer.
mode-headless = Headless
mode-headless-text = Arbejder alene og tager ikke imod input.
mode-terminal = Terminal
mode-terminal-text = Motorens egen skærm, som du skriver i.
mode-acp = ACP
mode-acp-text = Dens anmodninger om tilladelse vises under Til dig.
mode-lacking = { $engine } har ikke tilstanden { $mode }. Vælg en anden tilstand eller motor.
access-read = Læs
access-read-phrase = læseadgang
access-read-text = Ændrer intet uden at spørge.
access-edit = Rediger
access-edit-phrase = skriveadgang
access-edit-text = Redigerer projektets filer uden at spørge.
access-all = Alt
access-all-phrase = fuld adgang
access-all-text = Kører enhver kommando uden at spørge.
access-unattended = Alt andet afvises, eventuelt også kørsel af test.
access-lacking = { $levels }: { $engine } kan ikke begrænses til det i denne tilstand.
access-refused = { $engine } kan ikke begrænses til { $access } i denne tilstand og får aldrig mere, end du har valgt. Skift niveau, tilstand eller motor.
autopilot = Autopilot
autopilot-text = Starter agenten igen, så længe der er arbejde klar. Stopper ved WAIT, en blokering, en ny fejl, to kørsler uden fremskridt eller et loft.
autopilot-cannot = Autopiloten følger tavlen og tager derfor ingen enkelt sag og ingen arbejdere, hverken lokale eller eksterne. Den kan ikke bruge en terminal, hvor en kørsel aldrig slutter af sig selv.
autopilot-on = Start autopilot
autopilot-off = Slå fra
autopilot-all-off = Slå alle fra
autopilot-dismiss-all = Ryd standsede
autopilot-none = Autopilot er slået fra
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot for alle projekter
autopilot-caps = Lofter
autopilot-workable = Projekter med startklare sager
autopilot-no-work = Intet andet projekt har en startklar sag og fri bane.
autopilot-start =
    Start i { $count ->
        [one] 1 projekt
       *[other] { $count } projekter
    }
cap-runs = Kørsler pr. projekt
cap-minutes = Minutter pr. projekt
cap-cost = Dollar pr. projekt
cap-none = intet loft
cap-parallel = Agenter ad gangen
pilot-bad-cap = Et af lofterne er ikke et tal inden for sit interval. Ret det, og start igen.
pilot-queued = I kø
pilot-queued-text = Venter på en ledig plads eller på, at projektets kørsel slutter.
pilot-paused = På pause
pilot-paused-until = Forbrugsgrænse nået indtil { $time }.
pilot-halted = Standset
pilot-finishing = Slået fra. Kørslen fortsætter til ende.
pilot-use = { $runs }/{ $maxRuns } kørsler · { $minutes }/{ $maxMinutes } min. · { $cost }
pilot-cost = { $spent }, loft { $cap }
settings-agents = Agenter
engines-text = Fundet i din login-shells PATH. Åbn en for at angive sti, argumenter eller variabler.
engines-look = Søg igen
engines-looking = Søger…
engine-found = Installeret
engine-not-found = Ikke fundet
override-set = Tilpasning
override-path = Programmets sti, hvis det ikke er i PATH
override-arguments = Ekstra argumenter, ét pr. linje
override-variables = Variabler, ét NAVN=værdi pr. linje
override-bad-variable = Variabel { $line } har ikke formen NAVN=værdi.
override-save = Gem
override-saved = Gemt
option-fallback = Motor, der bruges ved forbrugsgrænse
option-fallback-none = Ingen: vent på nulstilling
option-notifications = Giv besked, når en kørsel spørger eller slutter
option-transcript = MiB, der gemmes pr. udskrift, fra start og slutning
option-runs-kept = Gemte kørsler pr. projekt
option-console = Linjer, som en konsol rummer ad gangen
settings-trusted = Betroede mapper
trusted-text = En motor må indlæse disse mappers egne indstillinger, som kan køre kommandoer.
approved-text = Muster må køre SAIPEN-motoren i disse mapper.
trusted-none = Ingen. En kørsel, der kræver en betroet mappe, tilbyder at tilføje den.
number-between = Angiv et tal fra { $min } til { $max }.

## changes

tab-changes = Ændringer
changes-none = Ingen ikke-committede ændringer
changes-ignored = Repoet ignorerer projektets mappe
changes-no-repository = Projektet ligger ikke i et git-repo
changes-how-to-init = Kør git init i mappen for at gennemse og committe ændringer her.
changes-refresh = Opdater
changes-count = { $ticked } af { $count } markeret
changes-tick-all = Marker alle filer
changes-tick = Marker { $path }
changes-unlisted = Yderligere { $count } vises ikke. Måske mangler en mappe i .gitignore.
changes-unfinished = En git { $command } er i gang. Afslut eller afbryd den først i en terminal.
changes-more = og { $count } mere
changes-working = Arbejder…
changes-stale = Noget blev ændret, efter du kiggede. Listen er nu opdateret: se igen, og gentag.
changes-kind-conflicted = Konflikt
changes-kind-added = Tilføjet
changes-kind-modified = Ændret
changes-kind-deleted = Slettet
changes-kind-renamed = Omdøbt
changes-kind-untracked = Usporet
changes-staged = Staget
changes-partly-staged = Delvist staget
changes-secret = Hemmelighed
changes-changed = Forandret
changes-changed-hint = Den er ændret, siden du markerede den
changes-back = Tilbage til listen
changes-no-lines = Ingen linjer er forskellige.
changes-cut = … og { $count } tegn mere
changes-adds-secret = Dette tilføjer noget, der ligner en hemmelighed.
changes-near-secret = Linjerne indeholder noget, der ligner en hemmelighed.
changes-reveal = Vis
changes-mask = Masker
changes-note-renamed = Omdøbt fra { $path }
changes-note-conflict = Løs konflikten, og stage filen, før du committer den.
changes-note-partly = Redigeret efter staging. Et commit tager alt, der vises her.
changes-note-from-index = Kun den stagede version har denne ændring, og et commit tager den version.
changes-note-stays-on-disk = Efter et commit spores filen ikke længere. Den bliver på disken.
changes-note-nested = Et selvstændigt repo. Commit dets filer der.
changes-note-inner-work = Et undermodul med ikke-committet arbejde. Commit det der.
changes-note-was = Før: { $what }
changes-note-now = Nu: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = tekst
changes-side-binary = binær, { $size } byte
changes-side-large = { $size } byte, for stor til at vise eller gennemsøge for hemmeligheder
changes-side-link = et symbolsk link
changes-side-submodule = et undermodul ved { $commit }
changes-side-unreadable = ulæselig: { $cause }
changes-executable = Eksekverbar
changes-not-executable = Ikke eksekverbar
changes-final-newline = Linjeskift til sidst
changes-no-final-newline = Intet linjeskift til sidst
changes-message = Commit-besked
changes-commit =
    { $count ->
        [0] Commit
        [one] Commit 1 fil
       *[other] Commit { $count } filer
    }
changes-commit-hint = Committer kun de markerede filer (Ctrl+Enter)
changes-tick-first = Marker de filer, der skal committes.
changes-committed =
    { $count ->
        [one] 1 fil
       *[other] { $count } filer
    } committet som { $id }.
changes-hook-added = En hook tilføjede også: { $files }
changes-commit-failed = Intet blev committet.
changes-secret-question = Commit noget, der ligner en hemmelighed?
changes-secret-warning = Filerne tilføjer en nøgle, et token eller en adgangskode. Efter et commit bliver det i historikken.
changes-commit-anyway = Commit alligevel
changes-revert = Tilbagefør
changes-revert-hint = Fører de markerede sporede filer tilbage til seneste commit
changes-revert-question =
    Tilbagefør { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }?
changes-revert-loses = Disse mister deres ikke-committede ændringer. Fortryd henter dem tilbage.
changes-revert-unstages = Disse er nye. De bliver på disken, usporet.
changes-reverted =
    { $count ->
        [one] 1 fil
       *[other] { $count } filer
    } tilbageført.
changes-revert-failed = Kunne ikke tilbageføre.
changes-delete = Slet usporede
changes-delete-verb = Slet
changes-delete-question =
    Slet { $count ->
        [one] 1 usporet fil
       *[other] { $count } usporede filer
    }?
changes-delete-kept = Disse slettes. Fortryd henter dem tilbage.
changes-delete-for-good = Disse er for store til at gemme en kopi af og går tabt for altid.
changes-deleted =
    { $count ->
        [one] 1 fil
       *[other] { $count } filer
    } slettet.
changes-delete-failed = Kunne ikke slette.
changes-undo = Fortryd
changes-undo-hint = Fortryd en tilbageførsel eller sletning
changes-undo-revert =
    Fortryd tilbageførslen af { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }, { $time }
changes-undo-delete =
    Fortryd sletningen af { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }, { $time }
changes-undone =
    { $count ->
        [one] 1 fil
       *[other] { $count } filer
    } gendannet.
changes-undo-failed = Kunne ikke fortryde. Filerne er stadig gemt i git som { $reference }.

## cli

doctor-no-roots = Ingen mappe scannes, fordi scan_roots er tom.
doctor-cannot-open = { $path } kan ikke åbnes: { $detail }
doctor-cannot-write = Der kan ikke skrives til { $path }: { $detail }
doctor-not-canonical = { $path } er ikke mappens rigtige sti; gem den som { $detail }
doctor-tray-works = Dette skrivebord har en systembakke.
doctor-hotkeys-work = Dette skrivebord understøtter globale genvejstaster.
cli-kept-none = Intet arbejde er bevaret for denne mappe. --all viser alle projekters.
cli-kept-counts = filer: { $files }, commits: { $commits }, andet: { $others }
cli-kept-working = arbejder
cli-kept-interrupted = afbrudt
cli-kept-stopped = stoppet
cli-kept-failed = mislykket
cli-kept-conflict = konflikt
cli-kept-left-over = flettet
cli-kept-added = ny fil { $what }
cli-kept-changed = ændring i { $what }
cli-kept-deleted = sletning af { $what }
cli-kept-conflicting = { $what } (konflikter)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, som en fletning udelader
cli-kept-problem = måske mere, fordi { $what }
cli-kept-folder = i { $what }
cli-kept-no-lines = Ingen linjer at vise.
cli-kept-merged =
    { $count ->
        [one] 1 fil flettet som en ikke-committet ændring.
       *[other] { $count } filer flettet som ikke-committede ændringer.
    }
cli-kept-conflicts = intet blev flettet på grund af konflikter i { $files }
cli-kept-still = Stadig bevaret:
cli-kept-would-lose = Fjernes { $id }, mistes for altid:
cli-kept-ask = Fjern det? [y/N]
cli-kept-not-removed = intet blev fjernet; --yes fjerner uden at spørge
cli-kept-removed = { $id } er fjernet.
cli-column-project = PROJEKT
cli-column-phase = FASE
cli-column-task = OPGAVE
cli-column-branch = GREN
cli-column-verdict = RESULTAT
cli-column-path = STI
cli-no-projects = Intet projekt fundet. Angiv en mappe at søge i: muster list MAPPE
cli-no-matches = Intet matcher.
cli-nothing-waits = Intet venter på dig.
cli-fails = { $count } fejl
cli-warns =
    { $count } { $count ->
        [one] advarsel
       *[other] advarsler
    }
cli-history = { $count } i historikken
cli-baseline = efter reglerne i SAIPEN { $release }
cli-class-fixable = én rettelse er rigtig
cli-class-decision = kræver en beslutning
cli-class-history = historik, intet at gøre
cli-more-findings = og { $count } mere, som --json viser
cli-kind-wait = venter
cli-kind-blocked = blokeret
cli-kind-ticket = sag
cli-kind-outbox = udbakke
cli-kind-journal = uafsluttet skrivning
cli-kind-permission = spørger
cli-kind-run = kørsel af
cli-minutes = { $count }m
cli-hours = { $count }t
cli-days = { $count }d
cli-clock-ahead = uret er foran
cli-no-display = Muster kører ikke, og der er ingen skærm at starte det på.
cli-no-desktop-program = muster-desktop er hverken ved siden af muster eller i PATH.
cli-cannot-start = muster-desktop startede ikke ({ $cause }). Kør det i en terminal for at se hvorfor.
cli-hooks-installed = Musters hooks er nu i { $path }. De gælder fra næste session i Claude Code.
cli-hooks-already-installed = Musters hooks er allerede i { $path }.
cli-hooks-removed = Musters hooks blev fjernet fra { $path }.
cli-hooks-not-installed = { $path } har ingen af Musters hooks. `muster hook status` viser, hvor de er.
cli-hook-override-created =
    { $dry ->
        [true] Ville oprette { $path }
       *[false] Tilpasning oprettet i { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Ville slette { $path }
       *[false] Tilpasning fjernet: { $path }
    }
cli-hook-no-override = Der er ingen tilpasning i { $path }, så standarden bruges.
hook-note-disabled = { $path } angiver disableAllHooks, så ingen hook kører.
hook-note-lenient = { $path } har kommentarer eller afsluttende kommaer. De bevares, men Claude Code ignorerer måske sådan en fil.
hook-note-linked = { $path } fører til { $target }, som er den fil, der ændres.
cli-dry-run = Intet blev skrevet på grund af --dry-run.
cli-engine-approved = Muster må nu køre SAIPEN-motoren i { $home } for alle projekter, der angiver den.
cli-engine-revoked = Muster kører ikke længere SAIPEN-motoren i { $home }.
cli-engine-unchanged = Godkendelsen af { $home } blev ikke ændret på grund af --dry-run.
cli-fix-questions = `muster fix --rule RULE` spørger om: { $rules }
cli-installed = installeret
cli-broken = defekt
cli-missing = mangler
cli-no-runs = Ingen kørsel endnu. Start en: muster run MOTOR
cli-run-started = Kørsel { $id }: { $engine }, adgang { $access }
cli-worker-would-listen = Den ville lytte på { $address }.
cli-worker-in-clear = { $address } er almindelig HTTP, så token og kode sendes i klartekst. Sæt TLS eller en tunnel foran.
cli-worker-token-prompt = Arbejderens token (tomt for intet):
cli-workers-none = Ingen arbejder er kendt. Tilføj en med `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Én fil
       *[other] { $count } filer
    } ville blive ændret.
cli-returned-skipped = Ikke anvendt: { $files }
cli-returned-discarded = Kørslens ændringer er kasseret.
cli-returned-ready = klar
cli-run-untouched = Kørslen blev ikke rørt på grund af --dry-run.
cli-stopped-by-signal = Den blev stoppet fra sin terminal.
cli-asks = Agenten beder om tilladelse: { $title }
cli-answer-here = Skriv et tal, eller svar i vinduet.
cli-answer-elsewhere = Svar i vinduet eller med: muster runs answer { $id } allow|reject
cli-asks-nothing = Denne kørsel spørger ikke om noget.
cli-no-such-answer = Svarene er allow, reject eller et af: { $offered }
cli-usage = Tokens: { $input } ind, { $output } ud. Pris: { $cost }.
cli-unknown = ukendt
cli-needs-trust = Motoren arbejder kun i mapper, du stoler på. Stoler du på denne mappes indstillinger, så kør igen med --trust.
cli-autopilot-on = Autopilot er slået til. Den starter agenten, når der er en ledig plads.
cli-paused = Motoren har nået en forbrugsgrænse. Autopiloten fortsætter { $until }.
cli-mcp-registered = registreret
cli-mcp-outdated = forældet
cli-mcp-disabled = slået fra
cli-mcp-absent = ikke registreret
cli-mcp-not-found = ikke fundet
cli-mcp-unusable = kan ikke ændres
cli-mcp-added = { $name }: registreret i { $path }
cli-mcp-removed = { $name }: fjernet fra { $path }
cli-mcp-was-there = { $name }: allerede registreret
cli-mcp-was-not-there = { $name }: var ikke registreret
cli-mcp-no-tools = Intet AI-værktøj blev fundet. Angiv et med --tool; muster mcp status viser dem.
cli-mcp-no-servers = Ingen MCP-server er konfigureret. Føj en til mcpServers i ~/.claude/settings.json eller til projektets .mcp.json.
cli-mcp-connected =
    { $count ->
        [one] 1 værktøj
       *[other] { $count } værktøjer
    }
cli-mcp-failed = mislykkedes
cli-mcp-denied = ikke startet: tilladelsesreglerne afviser dens værktøjer
cli-no-instances = Ingen instans er registreret.
cli-instance-in-use = i brug
cli-instance-kept = bevaret
cli-instance-left-behind = efterladt
cli-instance-deleted = { $name } er slettet.
cli-instance-forgotten = { $name } er ikke længere registreret. Hvis den findes, kører den stadig.
cli-instance-untouched = { $name } blev ikke rørt på grund af --dry-run.
cli-agent-commands-there = Eksempelkommandoerne findes allerede.
cli-agent-no-commands = Der er ingen egne kommandoer. Opret nogle: muster agent commands init
cli-agent-key-prompt = Nøgle (vises ikke):
cli-agent-key-saved = Nøglen er i systemets nøglering.
cli-agent-key-forgotten = Nøglen er ikke længere i systemets nøglering.
cli-agent-no-approvals = Intet er permanent tilladt i denne mappe.
cli-agent-untrusted = Denne mappe er ikke betroet.
cli-autostart-on = Muster starter, når du logger ind.
cli-autostart-off = Muster starter ikke, når du logger ind.
cli-import-changed = Ændret: { $names }
cli-import-would-change = Ville ændre: { $names }
cli-import-nothing = Ingen indstilling ændres.
cli-import-unused = Ikke nødvendigt i Muster: { $names }
cli-import-backup = De tidligere indstillinger er gemt i { $names }

## context

view-context = Kontekst
context-go-to-tab = Kontekst: { $tab }
context-tab-status = Status
context-tab-packs = Pakker
context-tab-options = Valg
context-show = Vis kontekst
context-stale-mark = Forældet
context-stale-for = Forældet kontekst for { $tools }
context-table = Værktøjer og omfang
context-scope = Omfang
context-global = Globalt
context-global-text = Læses i alle projekter
context-legend = Hvad tegnene betyder
context-current = Aktuel
context-stale = Forældet
context-not-loaded = Ikke indlæst
context-old-prefix = Gammelt præfiks
context-orphaned = Forældreløs
context-unreadable = Ulæselig
context-not-injected = Ikke indsat
context-no-file = Ingen fil
context-tool-not-detected = { $tool } (ikke fundet)
context-troubled =
    { $count ->
        [0] Problemer
       *[other] Problemer ({ $count })
    }
context-has-errors = En fil kan ikke bruges
context-all-tools = Alle værktøjer
context-all-well = Ingen problemer
context-update-all =
    { $count ->
        [0] Opdater alle
       *[other] Opdater alle ({ $count })
    }
context-reading =
    { $count ->
        [0] Læser…
       *[other] Læser { $count } mere…
    }
context-unwatched = Nogle filer overvåges ikke: { $cause }. De læses, når du vender tilbage til visningen, og med F5.
context-back = Tilbage til tabellen
context-no-targets = Ingen af værktøjerne læser en fil i dette omfang.
context-not-detected = ikke fundet
context-loaded = Indlæst
context-old-prefix-text = Filen har en blok med præfikset “{ $prefix }”. Migrer giver den det nuværende præfiks og den nuværende tekst.
context-unverified = At { $tool } læser denne fil, er oplyst af andre og ikke bekræftet.
context-shares = Hvem bruger tokens
context-share-own = Muster
context-share-rest = Anden tekst
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
context-why-stale = Hvorfor den er forældet
context-diff-title = Fra blokken i filen til den aktuelle tekst
context-inject = Indsæt
context-inject-detected = Indsæt alle
context-inject-detected-hint = Indsæt for alle fundne værktøjer
context-update = Opdater
context-migrate = Migrer
context-move-up = Flyt op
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
        [file_created] Opret fil
        [section_added] Tilføj blok
        [updated] Opdater blok
        [section_removed] Fjern blok
        [file_deleted] Slet fil
        [file_restored] Gendan fil
        [refused] Røres ikke
       *[other] Ingen ændring
    }
context-show-changes = Ændringer
context-consent =
    { $count ->
        [one] Én fil springes over på grund af advarslen nedenfor. Skriv den alligevel.
       *[other] { $count } filer springes over på grund af advarslerne nedenfor. Skriv dem alligevel.
    }
context-more-scopes = Vis flere ({ $count } tilbage)
context-nothing-to-write = Der er intet at skrive.
context-not-written = Ikke skrevet
context-previewed-again = Nedenfor er det, der mangler, som filerne er nu.
context-layer =
    { $layer ->
        [built_in] Indbygget
        [company] Delt
       *[user] Din
    }
context-pack-broken = Defekt
context-pack-unused = Ubrugt
context-new-pack = Ny pakke
context-new-pack-text = En pakkes tekst kommer i den blok, Muster skriver til hvert værktøj.
context-pack-name = Navn
context-pack-id = Id
context-create = Opret
context-copy-pack = Rediger en kopi
context-copy-pack-hint = Din kopi erstatter pakken, indtil du sletter den
context-add-file = Tilføj en fil
context-delete-pack = Slet pakke
context-delete-title = Slet { $name }?
context-delete-text = Dette sletter { $folder } og alt i den:
context-with-unsaved = { $name }, med ugemte ændringer
context-delete-note = Blokke med dens tekst bliver forældede. Erstatter den en anden pakke, vender den tilbage.
context-profile = Profil
context-profile-text = En profil bestemmer pakkernes rækkefølge og dermed, hvilke der er plads til i et værktøjs budget.
context-markers = Markører
context-prefix = Præfiks
context-prefix-text = Navnet i kommentarerne omkring Musters blok. Vælg sap-devs for at dele en blok med det værktøj. Efter en ændring migrerer Opdater alle de eksisterende blokke.
context-sources = Kilder
context-sources-text = Pakker, profiler og adaptere, som et team deler. Adresser og de sider, pakker beder om, hentes kun, når du synkroniserer.
context-source = En mappe eller adressen på et zip- eller tar.gz-arkiv
context-sync = Synkroniser nu
context-syncing = Synkroniserer…
context-synced =
    { $count ->
        [0] Intet blev hentet.
        [one] 1 adresse hentet.
       *[other] { $count } adresser hentet.
    }
context-due = Tid til synk.
context-due-count =
    { $count ->
        [one] 1 adresse
       *[other] { $count } adresser
    } skal synkroniseres.

## coordinator

launch-coordinator = Fordel arbejdet på arbejdere
launch-coordinator-text = Op til fire arbejder samtidig, hver i sit eget git-worktree. Det, der kan flettes rent, bliver til ikke-committede ændringer, og resten bevares. Tavlen ændres ikke.
lane-worker = Arbejder { $number }
lane-waiting = Venter
lane-working = I gang
lane-finished = Klar til fletning
lane-merged = Flettet
lane-unchanged = Ingen ændringer
lane-conflict = Konflikt
lane-see-kept = Se bevaret arbejde
agent-kept = Bevaret ({ $count })
kept-none = Intet bevaret arbejde
kept-text = Det, en arbejder lavede, og Muster ikke kunne flette, bliver her, til du fletter eller fjerner det.
kept-files = Ændringer, der ikke er flettet
kept-commits = Commits, som ingen gren har
kept-leftovers = Filer, som en fletning udelader
kept-problem = Det kan indeholde mere end vist: { $cause }
kept-folder = I { $folder }
kept-merge = Flet
kept-merge-rest = Flet alt undtagen konflikter
kept-merged =
    { $count ->
        [one] 1 fil flettet som en ikke-committet ændring.
       *[other] { $count } filer flettet som ikke-committede ændringer.
    }
kept-now-conflicts = Intet blev flettet på grund af nye konflikter i { $files }.
kept-remove = Fjern…
kept-remove-title = Fjern { $id }?
kept-remove-verb = Fjern for altid
kept-loses = Dette findes ingen andre steder og kan ikke gendannes.
kept-loses-nothing = Det indeholder intet arbejde, så intet går tabt.

## detail

project-tabs = Projektets dele
tab-overview = Oversigt
tab-board = Tavle
tab-findings = Fund
tab-timeline = Tidslinje
banner-next = Næste
banner-blocker = Blokering
outside-changes = Ændret uden for Muster: { $files }
banner-journal = Uafsluttet
journal-text = En skrivning blev påbegyndt og aldrig afsluttet ({ $status }). Den er noteret i { $file }.
journal-unreadable = ukendt status
section-state = Status
section-tickets = Sager
section-activity = Seneste aktivitet
section-sub-agents = Underagenter
fact-task = Opgave
fact-note = Note
fact-agent = Agent
fact-mode = Tilstand
fact-updated = Opdateret
fact-protocol = Protokol
fact-home = Hjem
fact-files = Filer
show-all = Vis alle
board-counts = { $doing } i gang, { $todo } at gøre, { $blocked } blokeret, { $done } færdige
outbox = Udbakke
outbox-count = { $count } { $status }
outbox-ready = klar
outbox-blocked = blokeret
outbox-draft = kladde
outbox-stale = forældet
outbox-reviewed = gennemset
outbox-no-status = ingen status
critical = kritisk
board-column = Kolonne
column-todo = At gøre
column-doing = I gang
column-blocked = Blokeret
column-done = Færdig
no-tickets = Ingen sager
priority = P{ $level }
pick = Næste
pick-meaning = En agent ville tage denne sag som den næste
malformed = Forkert format
defect-shape = Linjen har ikke en sags form, så SAIPENs egne værktøjer springer den over.
defect-merged = Linjen indeholder starten på endnu en sag.
defect-section = Sagen står uden for de fire afsnit, så SAIPENs egne værktøjer springer den over.
defect-duplicate = En tidligere sag har dette id, så SAIPENs egne værktøjer springer denne over.
ticket-needs = kræver
need =
    { $status ->
        [done] { $id } er færdig
        [doing] { $id } er i gang
        [blocked] { $id } er blokeret
        [missing] { $id } er ikke på tavlen
       *[todo] { $id } er ikke påbegyndt
    }
ticket-history = Historik
show-line = Vis i BOARD.md
graded =
    Resultat { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } efter { $baseline }
no-findings = Ingen fund
fixable-count = { $count } kan rettes
severity-fail = FAIL
severity-warn = WARN
class-fixable = kan rettes
class-fixable-meaning = Præcis én rettelse er rigtig.
class-decision = beslutning
class-decision-meaning = Et menneske skal vælge rettelsen.
class-history = historik
class-history-meaning = I loggen, der kun kan udvides, eller om afsluttet arbejde. Ingen kan gøre noget ved disse.
graded-history = Kun historikken fejler. Den kan ikke rettes og stopper ikke dit arbejde.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Sag
timeline-text = Filtrer efter tekst
choose-ticket = Vælg en sag
all-tickets = Alle sager
only-ticket = Vis kun { $ticket }
by-agent = af { $agent }
no-log-lines = Ingen loglinjer
line-count =
    { $count ->
        [one] 1 linje
       *[other] { $count } linjer
    }
newer-lines = Vis { $count } nyere

## files

tab-files = Filer
option-reader-first = Åbn filer i læsetilstand
files-filter = Filtrer filer
files-none = Ingen fil matcher.
files-cut = Der er flere filer end de { $count } viste.
files-choose = { $path }: vælg en anden fil
files-mode = Visning
files-source = Kilde
files-reader = Læsning
files-save = Gem
files-save-hint = Gem (Ctrl+S)
files-actions = Filhandlinger
files-find = Søg og erstat
files-revert = Kassér mine ændringer
files-restore =
    Gendan { $side ->
        [mine] min
       *[theirs] deres
    } version fra { $time }
files-saved = Gemt
files-unsaved = Ikke gemt
files-read-only = Skrivebeskyttet
files-cannot-open = Filen kan ikke åbnes
files-not-saved = Ikke gemt. Din tekst er her stadig.
files-saved-with-problems = Gemt, men bemærk:
files-dismiss = Luk denne besked
files-bad-json = Dette er ikke gyldig JSON
files-image = [Billede: { $text }]
files-changed = Filen er ændret på disken.
files-compare = Sammenlign
files-conflict = { $path } er ændret på disken
files-no-overlap = Dine og deres ændringer er forskellige steder, så de kan flettes.
files-overlap = Dine ændringer overlapper deres. Kombiner dem ved at redigere din side eller bruge pilene, og behold så din.
files-deleted = Filen blev slettet. Beholder du din, oprettes den igen.
files-nothing-lost = Den version, du fravælger, kan gendannes fra Filhandlinger.
files-mine = Min (ikke gemt)
files-theirs = Deres (på disken)
files-keep-mine = Behold min
files-take-theirs = Tag deres
files-merge = Flet og gem
editor-find = Søg
editor-replacement = Erstat med
editor-next = Næste
editor-previous = Forrige
editor-match-case = Store/små
editor-pattern = Regex
editor-replace = Erstat
editor-replace-all = Erstat alle
editor-go-to-line = Gå til linje
editor-go = Gå
editor-take-change = Kopiér ændringen til min side
editor-unchanged = Uændrede linjer: { $count }

## halts

halt-wait = Autopiloten stoppede ved WAIT: { $detail }
halt-blocked = Autopiloten stoppede, fordi projektet er BLOCKED. { $detail }
halt-no-work = Autopiloten stoppede, fordi der ikke er flere startklare sager. { $detail }
halt-new-failure = Autopiloten stoppede ved et nyt regelbrud: { $detail }
halt-no-progress = Autopiloten stoppede efter to kørsler uden fremskridt. { $detail }
halt-max-runs = Autopiloten stoppede ved loftet for kørsler ({ $detail }).
halt-max-time = Autopiloten stoppede ved tidsloftet ({ $detail } min.).
halt-max-cost = Autopiloten stoppede ved prisloftet ({ $detail }).
halt-stopped = Autopiloten blev slået fra.
halt-cannot-start = Autopiloten kunne ikke starte agenten: { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Intet projekt endnu
hooks-no-project-hint = Hook-beskeder hører til et projekt. Tilføj en mappe til scanning i Indstillinger.
hooks-pick-project = Andet projekt…
hooks-pick-title = Hvilket projekts hooks?
hooks-pick-filter = Projektnavn
hooks-pick-none = Intet projekt har det navn
hooks-reload = Læs filerne igen
hooks-installs = Installation
hooks-installs-tool = Claude Code
hooks-about = Hooks giver en kørende agent en kort besked, når sessionen starter, med en prompt eller efter en redigering. Claude Code skal have dem i en af sine indstillingsfiler.
hooks-built-in = Den indbyggede agent får de samme beskeder uden installation. Den bruger projektets egen ordlyd, når mappen er betroet.
hooks-scope-project = Dette projekt, delt
hooks-scope-local = Dette projekt, kun dig
hooks-scope-user = Alle dine projekter
hooks-state-absent = ikke installeret
hooks-state-installed = installeret
hooks-state-outdated = forældet
hooks-state-unreadable = kan ikke bruges
hooks-outdated-hint = En post mangler, er dobbelt eller angiver en anden kopi af Muster.
hooks-install = Installer…
hooks-mend = Ret…
hooks-uninstall = Fjern…
hooks-install-title = Installer hooks
hooks-install-confirm = Installer
hooks-uninstall-title = Fjern hooks
hooks-uninstall-confirm = Fjern
hooks-portable = Find muster i PATH, så filen virker på andre computere
hooks-no-change = Intet ville blive ændret.
hooks-mark-unsaved = ikke gemt
hooks-mark-broken = defekt
hooks-mark-silenced = tavs
hooks-mark-override = tilpasset
hooks-template = Skabelon
hooks-blank-hint = Gemmes beskeden tom, sendes den aldrig.
hooks-insert = Indsæt { $name }
hooks-no-variables = Beskeden har ingen variabler.
hooks-preview = Forhåndsvisning med eksempelværdier
hooks-silent = Tavs: agenten får intet.
hooks-error-outcome = Indtil dette er rettet, får agenten standardteksten.
hooks-unknown-variable = Beskeden har ingen variabel { $name }, så den vises som <no value> og tæller som falsk.
hooks-source-default = Musters standard
hooks-overtaken = Filen er ændret, siden du begyndte. Overskriv den med din tekst, eller kassér din for at se den.
hooks-silence = Gør tavs
hooks-discard = Kassér
hooks-save = Gem
hooks-overwrite = Overskriv
hooks-reset = Nulstil…
hooks-reset-title = Gå tilbage til standarden?
hooks-reset-loses = { $path } slettes, og teksten går tabt.
hooks-reset-confirm = Slet tilpasningen

## inject

inject-status-header-tool = Værktøj
inject-status-header-scope = Omfang
inject-status-header-file = Fil
inject-status-header-status = Status
inject-status-header-size = Størrelse
inject-status-header-tokens = Tokens
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Egen%
inject-status-header-other = Andre afsnit
inject-status-current = ✓ aktuel
inject-status-stale = ✗ forældet
inject-status-not-found = ✗ ikke fundet
inject-status-orphaned = ✗ forældreløs
inject-status-not-injected = ✗ ikke indsat
inject-status-unreadable = ✗ ulæselig
inject-status-not-loaded = { $label }, men ikke indlæst
inject-status-no-results = Ingen file-inject-adaptere fundet for det angivne omfang/værktøj.
inject-status-append-warning = { $prefix } advarsel: { $path } bruger tilføjelsestilstand – status for indsættelse kan ikke afgøres
inject-hidden = { $tool } læser { $other } i stedet for { $file }.
inject-untrusted = { $tool } læser ikke { $file }, fordi { $config } markerer projektet som ikke betroet.
inject-not-listed = { $tool } læser kun { $file }, hvis `{ $setting }` i { $config } angiver den.
inject-front-matter = { $tool } anvender ikke altid { $file }: dens front matter mangler `{ $line }`.
inject-past-limit =
    { $tool } læser kun de første { $limit } { $unit ->
        [characters] tegn
       *[bytes] byte
    }, og blokken i { $file } slutter ved { $end }.
inject-move-up = Flyt blokken til toppen med `muster inject --move-up`.
inject-shorten = Brug færre pakker eller et lavere detaljeniveau.
inject-raise = Eller hæv `{ $setting }` i { $config }.
inject-hides = Oprettes { $file }, læser { $tool } ikke længere reglerne i { $other }.
inject-leaves = { $file } fører til { $other }, som er uden for projektet eller ikke er en instruktionsfil.
inject-replaces = { $file } er ikke skrevet af Muster og ville blive erstattet helt. Afinstallation gendanner den.
inject-hard-link = { $file } har andre hårde links, som ville beholde den gamle tekst.
inject-shared = { $tool } læser også blokken i { $file }.
inject-old-prefix = { $file } har en blok med det tidligere præfiks { $prefix }. `--migrate` tager den med.
inject-no-pack = { $tool } springes over: budgettet på { $budget } byte har ikke plads til nogen pakke.
inject-append-left = { $path } bruger tilføjelsestilstand og skal ryddes manuelt.
inject-effect-file-created = fil oprettet
inject-effect-section-added = afsnit tilføjet
inject-effect-updated = opdateret
inject-effect-unchanged = allerede aktuel
inject-effect-section-removed = afsnit fjernet
inject-effect-file-deleted = fil slettet
inject-effect-file-restored = tidligere fil gendannet
inject-effect-not-found = ikke fundet
inject-effect-refused = ikke rørt
inject-nothing-found = Intet indsat indhold blev fundet.
inject-nothing-detected = Intet AI-værktøj blev fundet. Angiv et med --tool.
inject-no-target = Værktøjet har intet mål i dette omfang.
inject-ask-consent = Fortsæt?
inject-consent-hint = tilføj --yes for at acceptere advarslerne
inject-ask-sync = Synkroniser nu?
inject-sync-due = { $url } har ingen nylig kopi. `--sync` henter en.
inject-synced = { $url } er synkroniseret
inject-no-sources = Der er intet at synkronisere: context_sources har ingen adresse, og ingen pakke har en sync:fetch-linje.
inject-copied = Teksten er i udklipsholderen.
inject-not-copied = Intet udklipsprogram virkede, så her er teksten.
inject-stats-adapter = Adapter
inject-stats-packs = Medtagne pakker
inject-stats-tokens = Tokens (ca.)
inject-stats-budget = Budget (byte)
inject-stats-verbosity = Detaljeniveau
inject-stats-format = Format
inject-stats-status = Status
inject-stats-unconstrained = ubegrænset
inject-stats-trimmed = forkortet

## mcp

context-tab-mcp = MCP
mcp-about = Registrer Musters MCP-server i et værktøj, så kan dets agent læse dine projekter og flytte sager via journalen i stedet for at redigere filerne.
mcp-check-again = Tjek igen
mcp-found = På denne computer
mcp-none-found = Intet AI-værktøj blev fundet på denne computer.
mcp-others = Ikke fundet her
mcp-state =
    { $state ->
        [registered] Registreret
        [outdated] Forældet
        [disabled] Slået fra
        [absent] Ikke registreret
       *[unusable] Kan ikke ændres
    }
mcp-outdated = Posten angiver en anden kopi af Muster eller en anden datamappe.
mcp-disabled = Posten er slået fra i { $name }. Slå den til der.
mcp-register = Registrer
mcp-update = Opdater
mcp-remove = Fjern
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Intet andet i filen ændres. { $name } læser den ved næste start.
mcp-nothing-to-change = Filen er allerede, som den skal være.

## model

settings-built-in = Indbygget agent
model-text = Musters egen agent kræver en API-nøgle eller adressen på en lokal server, f.eks. http://localhost:11434 til Ollama.
model-set-up = Opsæt den indbyggede agent
model-provider = Udbyder
model-anthropic = Anthropic
model-openai = OpenAI-kompatibel
model-address = Basis-URL
model-name = Model
model-name-needed = Skriv et navn, eller vis modellerne
model-none = ingen model
model-overridden = Miljøet går forud for disse indstillinger ({ $variables }). Agenten bruger { $model } på { $address }.
model-list = Vis modeller
model-listing = Spørger serveren…
model-list-empty = Serveren tilbyder ingen model.
model-offered = Serverens modeller
model-choose = Vælg blandt { $count }
model-key = API-nøgle
model-key-paste = Indsæt en nøgle
model-key-replace = Indsæt en nøgle for at erstatte den gemte
model-key-save = Gem i nøglering
model-key-forget = Fjern gemt nøgle
model-key-variable = Nøglen til { $origin } kommer fra { $variable }.
model-key-stored = Nøglen til { $origin } kommer fra nøgleringen.
model-key-missing = { $origin } kræver en nøgle. Gem en her, eller angiv { $variable }.
model-key-none = Der sendes ingen nøgle til { $origin }. Kræves der en, så gem den her, eller angiv { $variable }.
model-key-withheld = Nøglen i { $variable } er til en anden server og sendes ikke til denne.
model-no-keychain = Nøgler kan ikke gemmes, fordi { $cause }.
model-test = Test
model-testing = Tester…
model-test-text = Sender modellen én kort anmodning.
model-answered = Det virker. { $model } svarede: { $text }

## outcomes

outcome-sentence-running = Kører stadig.
outcome-sentence-done = Færdig.
outcome-sentence-denied = Afvist.
outcome-sentence-failed = Mislykkedes.
outcome-sentence-killed = Tvangsstoppet.
outcome-sentence-interrupted = Afbrudt.
alert-asks = { $project }: { $engine } beder om tilladelse
alert-ended = { $project }: { $engine } er færdig
runs-rebuilt = Kørselshistorikken var beskadiget og er genopbygget ud fra udskrifterne. Den beskadigede fil er gemt som { $path }.
stopped-by-quitting = Muster blev afsluttet.

## projects

filter = Filter
filter-projects = Navn eller sti
filter-all = Alle
filter-live = Aktive
filter-stuck = I stå
filter-done = Færdige
only-phase = Kun { $phase }
clear-filters = Ryd filtre
sort = Sortér
sort-smart = Smart
sort-recent = Nyeste
sort-oldest = Ældste
sort-name-asc = A til Å
sort-name-desc = Å til A
list-options = Listevalg
hidden-projects = Skjulte projekter ({ $count })
option-show-hidden = Vis skjulte projekter
showing-hidden = Kun skjulte projekter
all-hidden = Alle projekter er skjult
no-project-matches = Intet projekt matcher
choose-project = Vælg et projekt
resize-list = Projektlistens bredde
no-phase = Ingen fase
no-task = Ingen
no-next-action = Intet næste skridt
pinned = Fastgjort
dirty = Ikke-committede ændringer
branch-dirty = { $branch }, med ikke-committede ændringer
stale = Forældet
stale-protocol = Underagentprotokollen afviger fra den i saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 underagent
       *[other] { $count } underagenter
    }
verdict-ok = OK
verdict-history = Rent
verdict-fails = { $count } fejl
verdict-warns = { $count } adv.
history-count = { $count } i historikken
peek-more =
    { $count ->
        [0] Bedømt efter { $baseline }
       *[other] Og { $count } mere. Bedømt efter { $baseline }
    }
pin = Fastgør
unpin = Frigør
hide = Skjul
restore = Vis igen
open-folder = Åbn mappe
copy-path = Kopiér sti
view-file = Vis { $file }
show-phase = Vis projekter i { $phase }
more-actions = Flere handlinger
needs-count =
    { $count ->
        [one] 1 punkt
       *[other] { $count } punkter, ældste først
    }
needs-nothing = Intet venter på dig
needs-nothing-text = Her vises ventende eller blokerede projekter, spørgsmål fra agenter, afsluttede kørsler, færdige udbakker og uafsluttede skrivninger.
needs-wait = Venter
needs-blocked = Blokeret
needs-ticket = Sag venter
needs-outbox = Udbakke klar
needs-journal = Uafsluttet skrivning
needs-settled = Afklaret
no-reason = Ingen grund er angivet.
go-wait = Se spørgsmål
go-blocked = Se blokering
go-ticket = Se sag
go-outbox = Se pakke
go-journal = Se detaljer

## quick-actions

open-terminal = Åbn i terminal
open-editor = Åbn i editor
quick-actions = Terminal, editor og kommandoer
quick-run = Kør en kommando…
quick-new-command = Tilføj en kommando…
quick-problem = { $file } kan ikke læses
settings-commands = Kommandoer
option-terminal = Terminal
option-editor = Editor
option-detect = Findes automatisk
commands-purpose = Dine egne kommandoer tilbydes i alle projekter og køres i en terminal i projektets mappe.
command-label = Navn
command-line = Shellkommando, f.eks. git pull

## repair

repair-all = Ret alle
repair-one = Ret
repair-group =
    { $count ->
        [one] Ret
       *[other] Ret { $count }
    }
repair-decide = Afgør
repair-undo = Fortryd
repair-undo-hint = Fortryd rettelsen af { $summary }
repair-apply = Anvend
repair-apply-next = Anvend og næste
repair-open-file = Vis filen
repair-preview = Rettes: { $count } ({ $rules }). Mangler en beslutning: { $decisions }.
repair-fill-in = Ændringen vises her, når svaret er udfyldt.
repair-more-lines =
    { $count ->
        [one] Vis den sidste linje
       *[other] Vis flere af de øvrige { $count } linjer
    }
repair-title-fix = Ret { $rule }
repair-title-decide = Afgør { $rule }
repair-title-undo = Fortryd seneste rettelse

## runs

view-runs = Kørsler
notice-runs = Et problem med kørselshistorikken.
runs-live =
    { $count ->
        [0] Ingen agent kører
        [one] 1 agent kører
       *[other] { $count } agenter kører
    }
runs-search = Søg i udskrifter
runs-none = Ingen kørsler endnu
runs-first = Sæt en agent i gang
runs-first-text = Start en fra et projekts række, eller start autopilot for alle projekter. Output vises her.
stop-all = Stop alle
stop-all-agents = Stop alle agenter
stop-all-text =
    { $count ->
        [one] Denne kørsel slutter nu, med alle processer, den har startet.
       *[other] Disse { $count } kørsler slutter nu, med alle processer, de har startet.
    } Det skrevne bevares.
quit-text = Muster afsluttes, når vinduet lukkes.
stop-all-pilots = Autopilot slås fra for { $projects }.
run-selected = Den valgte kørsel
run-running = Kører
run-asks = Spørger
run-done = Færdig
run-denied = Afvist
run-denied-text = Giv den mere adgang, eller brug ACP for at blive spurgt.
run-failed = Mislykket
run-killed = Stoppet
run-interrupted = Afbrudt
run-interrupted-text = Muster sluttede før kørslen.
run-limited = Den nåede en forbrugsgrænse.
run-limited-until = Den nåede en forbrugsgrænse, som nulstilles { $time }.
run-resumed = Genoptaget: se, hvad der gik forud
run-elapsed = Forløbet tid
run-cpu = CPU { $percent } %
run-processes =
    For { $count ->
        [one] 1 proces
       *[other] { $count } processer
    }
run-tokens = { $input } ind, { $output } ud
run-tokens-hint = Tokens
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = ukendt pris
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Stop
run-stopping = Stopper…
run-resume = Genoptag
run-follow-up = En opfølgning, hvis du har en
run-again = Kør igen
run-again-inexact = Kørslens instruktion blev maskeret eller afkortet i udskriften. Tjek den, og start så.
run-review = Gennemse ændringer
run-export = Eksportér udskriften
run-exported = Eksporteret til { $path }
run-as-text = Vis som tekst
run-find = Søg i udskriften
find-next = Næste match
find-wrapped = Tilbage ved det første
run-message = En besked, der sendes, når turen slutter
run-send = Send
run-trust = Stol på mappen, og kør igen
run-trust-text = { $engine } arbejder kun i en mappe, du stoler på, og indlæser så mappens egne indstillinger, som kan køre kommandoer. Tilliden kan trækkes tilbage i Indstillinger.
needs-permission = Beder om tilladelse
needs-run = Kørsel afsluttet
go-permission = Se anmodning
go-run = Se kørsel
answer-allow-once = Tillader dette én gang
answer-allow-always = Tillader dette fremover
answer-reject-once = Afviser dette én gang
answer-reject-always = Afviser dette fremover
console = Udskrift
console-follow = Følg
console-end = Gå til slutningen
console-unfold = Vis mere ({ $size })
console-all-lines = Vis alle { $count } linjer
console-fold = Fold sammen
console-rest = De sidste { $size } er i eksporten.
console-cut = { $size } blev udeladt her for at overholde udskriftens grænse
console-stderr = Standardfejl
console-thought = Tanke
console-user = Dig
console-info = Bemærk
console-warning = Advarsel
console-error = Fejl
tool-ok = OK
tool-unknown = Intet resultat
tool-result = Resultat
tool-input = Input
tool-output = Output
terminal = Terminal
terminal-keys = Shift+Esc forlader. Ctrl+Shift+C kopierer, Ctrl+Shift+V indsætter.
terminal-ended = Kørslen er afsluttet og tager ikke imod input.
terminal-skipped = Noget output blev ikke afspillet igen. Vis som tekst har alt, der blev gemt.
help-terminal = I en terminal
help-terminal-leave = Forlad den
help-terminal-copy = Kopiér
help-terminal-paste = Indsæt

## settings

settings-language = Sprog
language-text = Alle sprog undtagen engelsk er oversat af en model. Fund og årsager til fejl er på engelsk.
settings-roots = Mapper, der scannes
roots-default = Muster scanner din hjemmemappe og andre lokale drev.
roots-chosen = Muster scanner kun disse.
roots-none = Ingen mappe scannes.
roots-reset = Tilbage til standard
root-path = Fuld sti til en mappe
root-missing = Mangler
browse = Gennemse…
remove = Fjern { $value }
settings-excludes = Mapper, der springes over
excludes-built-in = { $count } navne springes altid over
exclude-name = Mappenavn eller fuld sti
settings-scanning = Scanning
option-depth = Mappeniveauer, der gennemsøges
option-auto-scan = Søg efter nye projekter i baggrunden
option-interval = Sekunder mellem baggrundsscanninger
option-watches = Højeste antal overvågede mapper; andre projekter polles
rescan-now = Scan nu
number-range = Angiv et heltal fra { $min } til { $max }.
settings-appearance = Udseende
theme = Tema
theme-system = Følg systemet
theme-when-dark = Når systemet er mørkt
theme-when-light = Når systemet er lyst
theme-back = Tilbage til det forrige tema
theme-load = Indlæs en temafil…
theme-copy = Kopiér farverne fra…
theme-copy-undo = Gendan mine farver
theme-colour-form = Skriv en farve som # og seks hexadecimale cifre.
theme-shaded = Disse farver er for svage på temaets baggrunde og vises derfor kraftigere: { $names }
notice-theme = Et tema blev lagt til side.
option-font = Skrifttype
option-font-hint = Navnet på en installeret skrifttype
settings-window = Vindue
option-swap = Placer projektlisten i den anden side
option-on-top = Hold vinduet øverst
option-frameless = Brug Musters egen titellinje
option-autostart = Start i systembakken, når jeg logger ind
toggle-swap = Byt om på projektliste og detaljer
toggle-on-top = Hold vinduet øverst, til/fra
snap-window = Flyt vinduet til næste hjørne
window-minimize = Minimer
window-maximize = Maksimer eller gendan
window-close = Luk vinduet
option-compact = Kompakte rækker
option-flash = Farv en række, når dens projekt ændres
option-fold-toolbar = Fold værktøjslinjen over projektlisten sammen
option-show-on-launch = Vis vinduet ved start
option-close-to-tray = Skjul vinduet i systembakken, når det lukkes
zoom = Zoom
percent = { $value } %
settings-hotkeys = Genvejstaster
hotkey-toggle = Vis eller skjul vinduet
hotkey-force-quit = Afslut straks, og stop Musters agenter
hotkey-anywhere = Virker i alle programmer.
hotkey-in-window = Virker, når dette vindue har fokus.
hotkey-record = Optag
hotkey-recording = Tryk på tasterne eller Esc
hotkey-unusable = Skriv ctrl, alt eller super og derefter én tast, som i ctrl+q.
hotkeys-command = Eller tildel denne kommando i skrivebordets tastaturindstillinger:
hotkey-keys = En kombination, f.eks. ctrl+alt+m
hotkey-active = Aktiv
hotkey-inactive = Inaktiv
settings-launch = Start med ét klik
github-text = `muster webhook` bruger dette API fra næste start. Skift det for GitHub Enterprise.
settings-import = Skift fra SAIPENVIEW
import-text = Overtag dets mapper, fastgjorte projekter, taster og andre indstillinger. Vælg config.json i mappen _data.
import = Importér…
import-changed =
    { $count ->
        [0] Ingen indstilling
        [one] Én indstilling
       *[other] { $count } indstillinger
    } blev ændret.
import-backup = De tidligere indstillinger er gemt i { $path }
settings-about = Om
about-version = Version
about-data = Datamappe

## shell

shell-no-display = Der er ingen grafisk session: hverken DISPLAY eller WAYLAND_DISPLAY fører til en.
shell-tray-no-library = Biblioteket libayatana-appindicator3 er ikke installeret, så der er intet bakkeikon. Muster afsluttes, når vinduet lukkes.
shell-tray-no-host = Dette skrivebord har ingen systembakke. Muster afsluttes, når vinduet lukkes. I GNOME tilføjer udvidelsen AppIndicator en.
shell-tray-failed = Bakkeikonet kunne ikke oprettes ({ $cause }). Muster afsluttes, når vinduet lukkes.
shell-hotkey-wayland = Wayland lader ikke programmer tage globale taster. Tildel kommandoen `muster toggle` i skrivebordets tastaturindstillinger.
shell-hotkey-taken = Et andet program har taget kombinationen. Vælg en anden, eller tildel kommandoen `muster toggle` i skrivebordets tastaturindstillinger.
shell-hotkey-used-twice = Muster bruger allerede kombinationen til noget andet.
shell-hotkey-no-such-key = Tastaturlayoutet har ikke sådan en tast.
shell-hotkey-invalid = Dette er ikke en tastekombination. Skriv ændringstasterne og derefter én tast, som i ctrl+alt+x.
shell-hotkey-no-modifier = Tasten ville holde op med at virke i alle andre programmer. Tilføj ctrl, alt eller super.
shell-hotkey-failed = Systemet afviste kombinationen ({ $cause }). Vælg en anden, eller tildel kommandoen `muster toggle` i skrivebordets tastaturindstillinger.

## tray

tray-show = Vis
tray-hide = Skjul
tray-needs-you = Til dig ({ $count })
tray-launch = Start { $engine } (adgang: { $access })
tray-launch-nothing = Fastgør et projekt for at starte det her
tray-running =
    { $count ->
        [0] Ingen agent kører
       *[other] Kører ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Stop alle
       *[other] Stop alle ({ $count })
    }
tray-quit =
    { $count ->
        [0] Afslut
        [one] Afslut og stop én agent
       *[other] Afslut og stop { $count } agenter
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: ét punkt venter på dig
       *[other] Muster: { $count } punkter venter på dig
    }

## tui

tui-greeting = Musters agent, arbejder i { $folder }
tui-invite = Beskriv en opgave, eller skriv / for kommandoer
tui-invite-busy = En besked, der sendes nu, venter, til turen slutter
tui-cleared = En ny session er begyndt.
tui-worker = Arbejder { $number }
tui-stopped = Stoppet.
tui-compacted = Samtalen blev komprimeret til cirka { $tokens } tokens.
tui-queued = Næste: { $text }
tui-pasted = [indsat { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] linje
       *[other] linjer
    }
tui-more-lines =
    … { $count } { $count ->
        [one] linje
       *[other] linjer
    } mere
tui-earlier-hidden =
    { $count } tidligere { $count ->
        [one] post
       *[other] poster
    } vises ikke.
tui-working = Arbejder
tui-compacting = Komprimerer
tui-stopping = Stopper
tui-how-to-stop = Esc stopper
tui-waiting =
    { $seconds ->
        [0] Prøver igen ({ $attempt } af { $most })
       *[other] Prøver igen om { $seconds } s ({ $attempt } af { $most })
    }
tui-status-context = kontekst { $used }/{ $limit }
tui-status-spent = { $input } ind, { $output } ud
tui-status-help = /help
tui-scrolled = mere nedenfor: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Tillad dette?
       *[other] Tillad disse { $count } kald?
    }
tui-ask-once = Ja, én gang
tui-ask-always = Altid: { $what }
tui-ask-deny = Nej
tui-ask-position = Række { $first } til { $last } af { $all }. Rul med pile- og sidetaster.
tui-keys = Taster
tui-key-send = Enter
tui-does-send = Send, eller sæt i kø, mens agenten arbejder
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Tilføj en linje
tui-key-earlier = Op, Ned
tui-does-earlier = Hent en tidligere besked
tui-key-complete = /
tui-does-complete = Vælg en kommando med pilene og Tab
tui-key-scroll = Sidetaster, hjul
tui-does-scroll = Rul. Hold Shift nede for at markere tekst
tui-key-details = Ctrl+O
tui-does-details = Vis eller skjul alle tanker og værktøjsoutput
tui-key-stop = Esc
tui-does-stop = Stop turen
tui-key-exit = Ctrl+C
tui-does-exit = Afslut
tui-commands = Kommandoer
tui-command-help = Vis taster og kommandoer
tui-command-clear = Begynd en ny session
tui-command-reset = Det samme som /clear
tui-command-commands = Vis dine egne kommandoer
tui-command-compact = Opsummer den tidligere samtale for at skaffe plads
tui-command-model = Vis modellerne, eller skift til en
tui-command-plan = Skriv en plan til en fil
tui-command-tokens = Vis, hvad der fylder konteksten
tui-command-quit = Afslut
tui-command-exit = Det samme som /quit
tui-custom-commands = Dine kommandoer
tui-no-custom-commands = Du har ingen egne kommandoer. Få eksempler med: muster agent commands init
tui-no-such-command = Kommandoen /{ $name } findes ikke. Skriv / for at se dem alle.
tui-usage = Brug: { $usage }
tui-model-is = Modellen er { $model }.
tui-no-models = Modellerne kan ikke vises: { $cause }
tui-tokens = Tokens
tui-tokens-system = Systemprompt
tui-tokens-tools = Værktøjer
tui-tokens-messages = Beskeder
tui-tokens-last-turn = Seneste tur
tui-tokens-total = Kontekst, anslået
tui-tokens-limit = Komprimeres ved
tui-tokens-input = Sendt indtil nu
tui-tokens-output = Modtaget indtil nu
tui-not-a-count = { $name } ignoreres, fordi “{ $value }” ikke er et heltal.
tui-terminal-failed = Terminalen kan ikke bruges: { $cause }
tui-saving-memory = Gemmer sessionen i hukommelsen. Ctrl+C overlader det til den næste.
tui-resume = Fortsæt sessionen med: muster agent --resume { $session }

## window

views = Visninger
view-needs-you = Til dig
view-projects = Projekter
view-settings = Indstillinger
add = Tilføj
close = Luk
copy = Kopiér
dismiss = Luk
loading = Indlæser…
try-again = Prøv igen
nothing-found = Intet fundet
load-failed = Dette kunne ikke indlæses
panel-failed = Der opstod en fejl i denne del af vinduet
start-failed = Muster kunne ikke starte
notice-error = Det virkede ikke.
notice-settings = Et problem med indstillingerne.
notice-index = Projektindekset var beskadiget, og en scanning genopbygger det. Den beskadigede fil er gemt som:
notice-no-tray = Intet bakkeikon.
notice-open-failed = Kunne ikke åbne.
age-now = lige nu
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }t
age-days = { $count }d
age-ahead = uret er foran
rescan = Scan igen
project-count =
    { $count ->
        [0] Ingen projekter
        [one] 1 projekt
       *[other] { $count } projekter
    }
scan-progress =
    Scanner: { $found } fundet i { $folders ->
        [one] 1 mappe
       *[other] { $folders } mapper
    }
scan-error-count = { $count } scanningsfejl
worktree-count =
    { $count ->
        [one] 1 worktree
       *[other] { $count } worktrees
    }
polled-count = Poller { $count }
scan-report = Scanningsrapport
scan-errors = Scanningsfejl
scan-finished = Seneste scanning { $time }
no-scan-errors = Alle mapper kunne læses.
polling = Polling
polling-text =
    { $count ->
        [one] Ét projekt
       *[other] { $count } projekter
    } kan ikke overvåges og tjekkes derfor med jævne mellemrum. Ændringer vises lidt senere.
worktrees = Tilknyttede worktrees
worktrees-text = Disse git-worktrees har ikke eget arbejdsområde og vises derfor ikke som projekter.
first-run-looking = Søger efter projekter…
first-run-title = Ingen projekter fundet
first-run-text = Muster viser alle mapper, der indeholder .saipen/STATE.md. Tilføj mappen med dine projekter, eller se dig om i et par demoprojekter.
add-folder = Tilføj mappe
open-demo = Åbn demo
search = Søg
search-hint = Søg i alle projekter
search-scope = Finder projektnavne, sager og deres felter, loglinjer og udbakker
search-keys = Op og Ned går gennem resultaterne. Enter åbner et.
search-status =
    { $hits ->
        [one] 1 resultat
       *[other] { $hits } resultater
    } i { $projects ->
        [one] 1 projekt
       *[other] { $projects } projekter
    }{ $more ->
        [0] { "" }
       *[other] , og { $more } mere vises ikke
    }
first-hits = første { $count } resultater
hit-ticket = Sag
hit-log = Log
palette = Gå til
palette-hint = Skriv et projekt eller en handling
palette-keys = Op og Ned vælger. Enter kører.
go-to = Gå til { $place }
filter-by = Filter: { $filter }
sort-by = Sortering: { $order }
toggle-compact = Kompakte rækker til/fra
toggle-hidden = Skjulte projekter til/fra
toggle-toolbar = Fold værktøjslinjen sammen
zoom-in = Zoom ind
zoom-out = Zoom ud
zoom-reset = Nulstil zoom
help = Tastaturgenveje
help-short = Taster
help-anywhere = Overalt
help-lists = I en liste
keys-move = Op, Ned
help-move = Flyt ét trin
keys-page = PgUp, PgDn
help-page = Flyt fem trin
keys-jump = Home, End
help-jump = Til start eller slutning
keys-open = Enter
help-open = Åbn; på et projekt dets mappe
keys-fold = Venstre, Højre
help-fold = Fold underagenter eller fund
keys-menu = Shift+F10
help-menu = Projektets menu
keys-next-hit = F3, Shift+F3
help-next-hit = Næste eller forrige søgeresultat
keys-close = Esc
help-close = Luk en dialog eller menu

## workers

settings-workers = Eksterne arbejdere
workers-purpose = En kørsel kan sendes til en computer, der kører “muster worker”. Tilføj en adresse igen for at udskifte dens token.
worker-address = Adresse, f.eks. https://worker.example
worker-token = Token
worker-token-keychain = Dens token er i nøgleringen.
worker-token-variable = Dens token kommer fra MUSTER_WORKER_TOKEN.
worker-token-none = Den har intet token.
worker-in-clear = Dette er almindelig HTTP, så token og kode kan læses undervejs.
worker-test = Test
worker-answered = Den virker og kører Muster { $version }.
launch-where = Kør på
launch-here = Denne computer
launch-worker-text = Projektet kopieres dertil uden hemmeligheder og ignorerede filer. Ændringerne kommer tilbage til gennemsyn.
launch-send-key = Send denne computers model og dens nøgle
launch-key-in-clear = Enhver på vejen til denne arbejder kan læse nøglen.
launch-worker-terminal = En arbejder har ingen terminal. Vælg en anden tilstand.
run-on-worker = på { $worker }
returned-title = Ændringer fra arbejderen
returned-none = Ingen ændringer kom tilbage.
returned-unfetched = Kørslens ændringer er stadig hos arbejderen.
returned-waiting =
    { $count ->
        [0] Arbejderens ændringer er anvendt.
        [one] Én ændret fil venter på gennemsyn.
       *[other] { $count } ændrede filer venter på gennemsyn.
    }
returned-review = Gennemse
returned-fetch = Hent dem
returned-discard = Kassér
returned-discard-title = Kassér arbejderens ændringer?
returned-discard-text = Det, der ikke er anvendt, går tabt. Projektet forbliver, som det er.
returned-left-out = Ikke hentet tilbage ({ $what })
returned-merges = kan flettes
returned-conflicts = konflikt
returned-refused = afvist
returned-applied = anvendt
returned-merges-text = Den er også ændret her, på andre linjer. Begge ændringer bevares.
returned-marks-text = Markerer du den, skrives den med konfliktmarkører.
returned-apply =
    Anvend { $count ->
        [one] én fil
       *[other] { $count } filer
    }
returned-applied-count =
    { $count ->
        [one] Én fil
       *[other] { $count } filer
    } blev ændret.
returned-marked = Disse indeholder nu konfliktmarkører: { $files }

## writing

write-title = { $action } · { $project }
write-add = Tilføj en sag
write-request = Registrer som en anmodning
write-start = Start { $ticket }
write-phase = Skift fase
write-to-phase = Gå til { $phase }
write-checkpoint = Log en hændelse
write-block = Bloker { $ticket }
write-unblock = Frigiv { $ticket }
write-finish = Afslut { $ticket }
write-complete = Afslut { $ticket } manuelt
write-reopen = Genåbn { $ticket }
write-reorder = Flyt { $ticket }
write-state = Rediger status
write-note = Læg en note til agenten
write-record = Registrer manuelt arbejde
write-resume = Svar, og lad arbejdet fortsætte
write-collect = Afhent
write-seal = Forsegl loggen
write-recover = Genopret
write-recover-by-engine = Lad motoren genoprette, og ret STATE og BOARD
write-resolve = Behold filerne, som de er
change-project = Rediger dette projekt
init-project = Start et nyt projekt
write-submit = Gem
write-again = Prøv igen
write-cancel = Annuller
remedy-repair = Gå til rettelsen
remedy-approve = Stol på motoren, og fortsæt
notice-note = Gemt, men bemærk:
field-ticket = Hvad der skal gøres
field-verify = Færdig, når
verify-example = Hvordan enhver kan se det, f.eks. “checkout-testen består”
field-priority = Prioritet
field-needs = Kræver
needs-example = Sager, der skal afsluttes først, f.eks. T-1, T-2
field-block = Hvad der stopper den
field-unblock = Hvad der er ændret
field-verified = Hvordan du tjekkede det
field-answer = Dit svar
field-did = Hvad du gjorde
field-phase = Fase
field-why = Eventuel grund
field-event = Hvad der skete
field-kind = Type
field-about = Sag
ticket-example = Valgfrit, f.eks. T-2
field-note = Note
hint-complete = Til arbejde, du selv har udført. Sagen går gennem alle resterende faser, og dine ord kommer i loggen som dokumentation.
hint-resume = Dit svar logges og efterlades som note til næste agent.
hint-record = Opretter en sag og en loghændelse, så agenter kender til en ændring uden for protokollen.
hint-checkpoint = RUN er noget, der blev gjort; DEC er noget, der blev besluttet. Skriv i datid.
hint-note = Næste agent følger den én gang og rydder den så. Lad stå tomt for at fjerne den.
settle-answer = Svar
settle-unblock = Frigiv
collected = afhentet
view-board = Tavle
quick-add = Ny sag
quick-add-to = Ny sag i { $project }
board-filter = Projekt eller sag
board-empty = Ingen sag at vise
priority-any = Alle prioriteter
priority-up-to =
    { $level ->
        [0] Kun P0
       *[other] P0 til P{ $level }
    }
only-workable = Startklare
only-workable-meaning = Skjul TODO-sager, der endnu ikke kan startes
only-pinned = Fastgjorte
ticket-details = Detaljer
move-up = Flyt op
move-down = Flyt ned
help-board = På en tavle
keys-columns = Venstre, Højre
help-columns = Gå til næste kolonne
keys-reorder = Alt+Op, Alt+Ned
help-reorder = Flyt sagen op eller ned
help-to-column = Flyt den til { $column }
help-card-menu = Åbn dens menu
