### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Ny körning
agent-live = Pågående körning
agent-latest = Senaste körning
agent-history = Historik
launch-with = Starta { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Starta…
launch-ticket = Ge till { $engine } ({ $access })
launch-ticket-set-up = Ge till en agent…
launch-shell = Kör kommandot
launch-keys = Ctrl+Enter i textrutan
launch-engine = Motor
launch-mode = Läge
launch-access = Åtkomst
launch-instruction = Instruktion
launch-usual = Lämna tomt för att fortsätta projektet
launch-command = Kommando
launch-command-hint = Ett skalkommando som körs i projektets mapp
launch-preview = Lämnas det tomt fortsätter projektet. Se vad som skickas
launch-handed = Agenten får { $ticket }.
launch-busy = En agent arbetar här. Stoppa den eller vänta på den för att starta en ny.
launch-braked = Projektet väntar på dig, så en agent skulle stanna här:
stop-engine = Stoppa { $engine } ({ $access })
engine-shell = Skalkommando (generic-cli)
engine-shell-text = Ingen agent: ditt skal kör texten nedan med alla dina rättigheter.
engine-absent = { $engine } (inte installerad)
engine-missing = { $engine } hittades inte.
engine-install = Så installerar du: { $hint }
engine-none = Ingen agent hittades på den här datorn.
mode-headless = Headless
mode-headless-text = Arbetar själv och tar inte emot indata.
mode-terminal = Terminal
mode-terminal-text = Motorns egen skärm, som du skriver i.
mode-acp = ACP
mode-acp-text = Dess frågor om tillåtelse hamnar i Till dig.
mode-lacking = { $engine } har inte läget { $mode }. Välj ett annat läge eller en annan motor.
access-read = Läsa
access-read-phrase = läsåtkomst
access-read-text = Ändrar inget utan att fråga.
access-edit = Redigera
access-edit-phrase = skrivåtkomst
access-edit-text = Redigerar projektets filer utan att fråga.
access-all = Allt
access-all-phrase = full åtkomst
access-all-text = Kör alla kommandon utan att fråga.
access-unattended = Allt annat nekas, ibland även att köra tester.
access-lacking = { $levels }: { $engine } kan inte begränsas till det i det här läget.
access-refused = { $engine } kan inte begränsas till { $access } i det här läget och får aldrig mer än du valt. Byt nivå, läge eller motor.
autopilot = Autopilot
autopilot-text = Startar agenten igen så länge det finns görbart arbete. Stannar vid WAIT, en blockering, ett nytt fel, två körningar utan framsteg eller ett tak.
autopilot-cannot = Autopiloten följer tavlan och tar därför inget enskilt ärende och inga arbetare, varken lokala eller fjärranslutna. Den kan inte använda en terminal, där en körning aldrig slutar av sig själv.
autopilot-on = Starta autopilot
autopilot-off = Stäng av
autopilot-all-off = Stäng av alla
autopilot-dismiss-all = Rensa stoppade
autopilot-none = Autopiloten är av
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot för alla projekt
autopilot-caps = Tak
autopilot-workable = Projekt med görbara ärenden
autopilot-no-work = Inget annat projekt har ett görbart ärende och fri väg.
autopilot-start = Starta i { $count } projekt
cap-runs = Körningar per projekt
cap-minutes = Minuter per projekt
cap-cost = Dollar per projekt
cap-none = inget tak
cap-parallel = Agenter samtidigt
pilot-bad-cap = Ett av taken är inte ett tal inom sitt intervall. Rätta det och starta igen.
pilot-queued = I kö
pilot-queued-text = Väntar på en ledig plats eller på att projektets körning tar slut.
pilot-paused = Pausad
pilot-paused-until = Användningsgräns nådd till { $time }.
pilot-halted = Stoppad
pilot-finishing = Avstängd. Körningen fortsätter till slutet.
pilot-use = { $runs }/{ $maxRuns } körningar · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, tak { $cap }
settings-agents = Agenter
engines-text = Hittade i ditt inloggningsskals PATH. Öppna en för att ange sökväg, argument eller variabler.
engines-look = Sök igen
engines-looking = Söker…
engine-found = Installerad
engine-not-found = Hittades inte
override-set = Anpassning
override-path = Programmets sökväg, om det inte finns i PATH
override-arguments = Extra argument, ett per rad
override-variables = Variabler, ett NAMN=värde per rad
override-bad-variable = Variabel { $line } har inte formen NAMN=värde.
override-save = Spara
override-saved = Sparat
option-fallback = Motor att använda vid användningsgräns
option-fallback-none = Ingen: vänta på återställning
option-notifications = Meddela mig när en körning frågar eller slutar
option-transcript = MiB som sparas per utskrift, från början och slutet
option-runs-kept = Sparade körningar per projekt
option-console = Rader som en konsol rymmer samtidigt
settings-trusted = Betrodda mappar
trusted-text = En motor får läsa in mapparnas egna inställningar, som kan köra kommandon.
approved-text = Muster får köra SAIPEN-motorn i dessa mappar.
trusted-none = Inga. En körning som behöver en betrodd mapp erbjuder sig att lägga till den.
number-between = Ange ett tal från { $min } till { $max }.

## changes

tab-changes = Ändringar
changes-none = Inga oincheckade ändringar
changes-ignored = Repot ignorerar projektets mapp
changes-no-repository = Projektet ligger inte i något git-repo
changes-how-to-init = Kör git init i mappen för att granska och checka in ändringar här.
changes-refresh = Uppdatera
changes-count = { $ticked } av { $count } markerade
changes-tick-all = Markera alla filer
changes-tick = Markera { $path }
changes-unlisted = Ytterligare { $count } visas inte. En mapp kan saknas i .gitignore.
changes-unfinished = En git { $command } pågår. Slutför eller avbryt den i en terminal först.
changes-more = och { $count } till
changes-working = Arbetar…
changes-stale = Något ändrades efter att du tittade. Listan är nu aktuell: titta igen och upprepa sedan.
changes-kind-conflicted = Konflikt
changes-kind-added = Tillagd
changes-kind-modified = Ändrad
changes-kind-deleted = Raderad
changes-kind-renamed = Omdöpt
changes-kind-untracked = Ospårad
changes-staged = Köad
changes-partly-staged = Delvis köad
changes-secret = Hemlighet
changes-changed = Förändrad
changes-changed-hint = Den har ändrats sedan du markerade den
changes-back = Tillbaka till listan
changes-no-lines = Inga rader skiljer sig.
changes-cut = … och { $count } tecken till
changes-adds-secret = Detta lägger till något som liknar en hemlighet.
changes-near-secret = Raderna innehåller något som liknar en hemlighet.
changes-reveal = Visa
changes-mask = Maskera
changes-note-renamed = Omdöpt från { $path }
changes-note-conflict = Lös konflikten och köa filen innan du checkar in den.
changes-note-partly = Redigerad efter att den köades. En incheckning tar allt som visas här.
changes-note-from-index = Bara den köade versionen har ändringen, och en incheckning tar den versionen.
changes-note-stays-on-disk = Efter incheckning spåras inte filen längre. Den ligger kvar på disken.
changes-note-nested = Ett eget repo. Checka in dess filer där.
changes-note-inner-work = En undermodul med oincheckat arbete. Checka in det där.
changes-note-was = Var: { $what }
changes-note-now = Nu: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = text
changes-side-binary = binär, { $size } byte
changes-side-large = { $size } byte, för stor för att visas eller genomsökas efter hemligheter
changes-side-link = en symbolisk länk
changes-side-submodule = en undermodul vid { $commit }
changes-side-unreadable = oläsbar: { $cause }
changes-executable = Körbar
changes-not-executable = Inte körbar
changes-final-newline = Radbrytning i slutet
changes-no-final-newline = Ingen radbrytning i slutet
changes-message = Incheckningsmeddelande
changes-commit =
    { $count ->
        [0] Checka in
        [one] Checka in 1 fil
       *[other] Checka in { $count } filer
    }
changes-commit-hint = Checkar bara in de markerade filerna (Ctrl+Enter)
changes-tick-first = Markera filerna som ska committas.
changes-committed =
    Checkade in { $count ->
        [one] 1 fil
       *[other] { $count } filer
    } som { $id }.
changes-hook-added = En hook lade också till: { $files }
changes-commit-failed = Inget checkades in.
changes-secret-question = Checka in något som liknar en hemlighet?
changes-secret-warning = Filerna lägger till en nyckel, en token eller ett lösenord. Efter incheckning finns det kvar i historiken.
changes-commit-anyway = Checka in ändå
changes-revert = Återställ
changes-revert-hint = Återställer de markerade spårade filerna till incheckat skick
changes-revert-question =
    Återställa { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }?
changes-revert-loses = Dessa förlorar sina oincheckade ändringar. Ångra tar tillbaka dem.
changes-revert-unstages = Dessa är nya. De ligger kvar på disken, ospårade.
changes-reverted =
    Återställde { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }.
changes-revert-failed = Kunde inte återställa.
changes-delete = Radera ospårade
changes-delete-verb = Radera
changes-delete-question =
    Radera { $count ->
        [one] 1 ospårad fil
       *[other] { $count } ospårade filer
    }?
changes-delete-kept = Dessa raderas. Ångra tar tillbaka dem.
changes-delete-for-good = Dessa är för stora för att kopieras och går förlorade för gott.
changes-deleted =
    Raderade { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }.
changes-delete-failed = Kunde inte radera.
changes-undo = Ångra
changes-undo-hint = Ångra en återställning eller radering
changes-undo-revert =
    Ångra återställningen av { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }, { $time }
changes-undo-delete =
    Ångra raderingen av { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }, { $time }
changes-undone =
    Tog tillbaka { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }.
changes-undo-failed = Kunde inte ångra. Filerna finns kvar i git som { $reference }.

## cli

doctor-no-roots = Ingen mapp skannas, eftersom scan_roots är tom.
doctor-cannot-open = { $path } kan inte öppnas: { $detail }
doctor-cannot-write = Det går inte att skriva till { $path }: { $detail }
doctor-not-canonical = { $path } är inte mappens verkliga sökväg; spara den som { $detail }
doctor-tray-works = Skrivbordet har ett systemfält.
doctor-hotkeys-work = Skrivbordet stöder globala snabbtangenter.
cli-kept-none = Inget arbete är bevarat för den här mappen. --all visar alla projekts.
cli-kept-counts = filer: { $files }, incheckningar: { $commits }, övrigt: { $others }
cli-kept-working = arbetar
cli-kept-interrupted = avbruten
cli-kept-stopped = stoppad
cli-kept-failed = misslyckad
cli-kept-conflict = konflikt
cli-kept-left-over = sammanfogad
cli-kept-added = ny fil { $what }
cli-kept-changed = ändring i { $what }
cli-kept-deleted = radering av { $what }
cli-kept-conflicting = { $what } (konflikter)
cli-kept-commit = incheckning { $what }
cli-kept-other = { $what }, som en sammanfogning utelämnar
cli-kept-problem = kanske mer, eftersom { $what }
cli-kept-folder = i { $what }
cli-kept-no-lines = Inga rader att visa.
cli-kept-merged =
    Sammanfogade { $count ->
        [one] 1 fil, som en oincheckad ändring.
       *[other] { $count } filer, som oincheckade ändringar.
    }
cli-kept-conflicts = inget sammanfogades, på grund av konflikter i { $files }
cli-kept-still = Fortfarande bevarat:
cli-kept-would-lose = Om { $id } tas bort förloras för gott:
cli-kept-ask = Ta bort? [y/N]
cli-kept-not-removed = inget togs bort; --yes tar bort utan att fråga
cli-kept-removed = Tog bort { $id }.
cli-column-project = PROJEKT
cli-column-phase = FAS
cli-column-task = UPPGIFT
cli-column-branch = GREN
cli-column-verdict = UTSLAG
cli-column-path = SÖKVÄG
cli-no-projects = Inget projekt hittades. Ange en mapp att söka i: muster list MAPP
cli-no-matches = Inget matchar.
cli-nothing-waits = Inget väntar på dig.
cli-fails = { $count } fel
cli-warns =
    { $count } { $count ->
        [one] varning
       *[other] varningar
    }
cli-history = { $count } i historiken
cli-baseline = enligt reglerna i SAIPEN { $release }
cli-class-fixable = en enda rättning är korrekt
cli-class-decision = kräver ett beslut
cli-class-history = historik, inget att göra
cli-more-findings = och { $count } till, som --json visar
cli-kind-wait = väntar
cli-kind-blocked = blockerat
cli-kind-ticket = ärende
cli-kind-outbox = utkorg
cli-kind-journal = oavslutad skrivning
cli-kind-permission = frågar
cli-kind-run = körning av
cli-minutes = { $count }m
cli-hours = { $count }h
cli-days = { $count }d
cli-clock-ahead = klockan går före
cli-no-display = Muster körs inte, och det finns ingen skärm att starta det på.
cli-no-desktop-program = muster-desktop finns varken bredvid muster eller i PATH.
cli-cannot-start = muster-desktop startade inte ({ $cause }). Kör det i en terminal för att se varför.
cli-hooks-installed = Musters hookar finns nu i { $path }. De gäller från nästa session i Claude Code.
cli-hooks-already-installed = Musters hookar finns redan i { $path }.
cli-hooks-removed = Musters hookar togs bort ur { $path }.
cli-hooks-not-installed = { $path } har inga av Musters hookar. `muster hook status` visar var de finns.
cli-hook-override-created =
    { $dry ->
        [true] Skulle skapa { $path }
       *[false] Anpassning skapad i { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Skulle radera { $path }
       *[false] Anpassning borttagen: { $path }
    }
cli-hook-no-override = Det finns ingen anpassning i { $path }, så standarden används.
hook-note-disabled = { $path } anger disableAllHooks, så ingen hook körs.
hook-note-lenient = { $path } har kommentarer eller avslutande kommatecken. De behålls, men Claude Code kan ignorera en sådan fil.
hook-note-linked = { $path } leder till { $target }, som är filen som ändras.
cli-dry-run = Inget skrevs, på grund av --dry-run.
cli-engine-approved = Muster får nu köra SAIPEN-motorn i { $home } för alla projekt som anger den.
cli-engine-revoked = Muster kör inte längre SAIPEN-motorn i { $home }.
cli-engine-unchanged = Godkännandet av { $home } ändrades inte, på grund av --dry-run.
cli-fix-questions = `muster fix --rule RULE` frågar om: { $rules }
cli-installed = installerad
cli-broken = trasig
cli-missing = saknas
cli-no-runs = Ingen körning än. Starta en: muster run MOTOR
cli-run-started = Körning { $id }: { $engine }, åtkomst { $access }
cli-worker-would-listen = Den skulle lyssna på { $address }.
cli-worker-in-clear = { $address } är vanlig HTTP, så token och kod skickas i klartext. Sätt TLS eller en tunnel framför.
cli-worker-token-prompt = Arbetarens token (tomt för ingen):
cli-workers-none = Ingen arbetare är känd. Lägg till en med `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] En fil
       *[other] { $count } filer
    } skulle ändras.
cli-returned-skipped = Inte tillämpat: { $files }
cli-returned-discarded = Körningens ändringar har kastats.
cli-returned-ready = redo
cli-run-untouched = Körningen lämnades orörd, på grund av --dry-run.
cli-stopped-by-signal = Den stoppades från sin terminal.
cli-asks = Agenten ber om tillåtelse: { $title }
cli-answer-here = Skriv ett nummer eller svara i fönstret.
cli-answer-elsewhere = Svara i fönstret eller med: muster runs answer { $id } allow|reject
cli-asks-nothing = Körningen frågar inget.
cli-no-such-answer = Svaren är allow, reject eller något av: { $offered }
cli-usage = Token: { $input } in, { $output } ut. Kostnad: { $cost }.
cli-unknown = okänd
cli-needs-trust = Motorn arbetar bara i mappar du litar på. Om du litar på mappens inställningar, kör igen med --trust.
cli-autopilot-on = Autopiloten är på. Den startar agenten när en plats blir ledig.
cli-paused = Motorn har nått en användningsgräns. Autopiloten fortsätter { $until }.
cli-mcp-registered = registrerad
cli-mcp-outdated = inaktuell
cli-mcp-disabled = avstängd
cli-mcp-absent = inte registrerad
cli-mcp-not-found = hittades inte
cli-mcp-unusable = kan inte ändras
cli-mcp-added = { $name }: registrerad i { $path }
cli-mcp-removed = { $name }: borttagen från { $path }
cli-mcp-was-there = { $name }: redan registrerad
cli-mcp-was-not-there = { $name }: var inte registrerad
cli-mcp-no-tools = Inget AI-verktyg hittades. Ange ett med --tool; muster mcp status listar dem.
cli-mcp-no-servers = Ingen MCP-server är konfigurerad. Lägg till en i mcpServers i ~/.claude/settings.json eller i projektets .mcp.json.
cli-mcp-connected = { $count } verktyg
cli-mcp-failed = misslyckades
cli-mcp-denied = inte startad: behörighetsreglerna nekar dess verktyg
cli-no-instances = Ingen instans är registrerad.
cli-instance-in-use = används
cli-instance-kept = bevarad
cli-instance-left-behind = kvarlämnad
cli-instance-deleted = { $name } har raderats.
cli-instance-forgotten = { $name } är inte längre registrerad. Om den finns körs den fortfarande.
cli-instance-untouched = { $name } lämnades orörd, på grund av --dry-run.
cli-agent-commands-there = Exempelkommandona finns redan.
cli-agent-no-commands = Det finns inga egna kommandon. Skapa några: muster agent commands init
cli-agent-key-prompt = Nyckel (visas inte):
cli-agent-key-saved = Nyckeln finns i systemets nyckelring.
cli-agent-key-forgotten = Nyckeln finns inte längre i systemets nyckelring.
cli-agent-no-approvals = Inget är permanent tillåtet i den här mappen.
cli-agent-untrusted = Mappen är inte betrodd.
cli-autostart-on = Muster startar när du loggar in.
cli-autostart-off = Muster startar inte när du loggar in.
cli-import-changed = Ändrat: { $names }
cli-import-would-change = Skulle ändra: { $names }
cli-import-nothing = Ingen inställning ändras.
cli-import-unused = Behövs inte i Muster: { $names }
cli-import-backup = De tidigare inställningarna finns i { $names }

## context

view-context = Kontext
context-go-to-tab = Kontext: { $tab }
context-tab-status = Status
context-tab-packs = Paket
context-tab-options = Alternativ
context-show = Visa kontext
context-stale-mark = Inaktuell
context-stale-for = Inaktuell kontext för { $tools }
context-table = Verktyg och omfång
context-scope = Omfång
context-global = Globalt
context-global-text = Läses i alla projekt
context-legend = Vad tecknen betyder
context-current = Aktuell
context-stale = Inaktuell
context-not-loaded = Inte inläst
context-old-prefix = Gammalt prefix
context-orphaned = Övergiven
context-unreadable = Oläsbar
context-not-injected = Inte infogad
context-no-file = Ingen fil
context-tool-not-detected = { $tool } (hittades inte)
context-troubled =
    { $count ->
        [0] Problem
       *[other] Problem ({ $count })
    }
context-has-errors = En fil kan inte användas
context-all-tools = Alla verktyg
context-all-well = Inga problem
context-update-all =
    { $count ->
        [0] Uppdatera alla
       *[other] Uppdatera alla ({ $count })
    }
context-reading =
    { $count ->
        [0] Läser…
       *[other] Läser { $count } till…
    }
context-unwatched = Vissa filer bevakas inte: { $cause }. De läses när du återvänder till vyn och med F5.
context-back = Tillbaka till tabellen
context-no-targets = Inget av verktygen läser en fil i det här omfånget.
context-not-detected = hittades inte
context-loaded = Inläst
context-old-prefix-text = Filen har ett block med prefixet ”{ $prefix }”. Migrera ger det nuvarande prefix och text.
context-unverified = Att { $tool } läser filen har rapporterats av andra och är inte verifierat.
context-shares = Vem som förbrukar token
context-share-own = Muster
context-share-rest = Annan text
context-share = { $tokens } · { $percent } %
context-tokens = { $count } token
context-why-stale = Varför den är inaktuell
context-diff-title = Från blocket i filen till dagens text
context-inject = Infoga
context-inject-detected = Infoga alla
context-inject-detected-hint = Infoga för alla hittade verktyg
context-update = Uppdatera
context-migrate = Migrera
context-move-up = Flytta upp
context-remove = Ta bort
context-remove-all = Ta bort alla
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } omfång
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 fil)
       *[other] { $verb } ({ $count } filer)
    }
context-effect =
    { $effect ->
        [file_created] Skapa fil
        [section_added] Lägg till block
        [updated] Uppdatera block
        [section_removed] Ta bort block
        [file_deleted] Radera fil
        [file_restored] Återställ fil
        [refused] Lämnas orörd
       *[other] Ingen ändring
    }
context-show-changes = Ändringar
context-consent =
    { $count ->
        [one] En fil hoppas över på grund av varningen nedan. Skriv den ändå.
       *[other] { $count } filer hoppas över på grund av varningarna nedan. Skriv dem ändå.
    }
context-more-scopes = Visa fler ({ $count } kvar)
context-nothing-to-write = Det finns inget att skriva.
context-not-written = Skrevs inte
context-previewed-again = Nedan är det som återstår, som filerna ser ut nu.
context-layer =
    { $layer ->
        [built_in] Inbyggt
        [company] Delat
       *[user] Ditt
    }
context-pack-broken = Trasigt
context-pack-unused = Används inte
context-new-pack = Nytt paket
context-new-pack-text = Ett pakets text hamnar i blocket som Muster skriver för varje verktyg.
context-pack-name = Namn
context-pack-id = Id
context-create = Skapa
context-copy-pack = Redigera en kopia
context-copy-pack-hint = Din kopia ersätter paketet tills du raderar den
context-add-file = Lägg till en fil
context-delete-pack = Radera paket
context-delete-title = Radera { $name }?
context-delete-text = Detta raderar { $folder } och allt i den:
context-with-unsaved = { $name }, med osparade ändringar
context-delete-note = Block med dess text blir inaktuella. Om det ersätter ett annat paket kommer det tillbaka.
context-profile = Profil
context-profile-text = En profil anger paketens ordning, och därmed vilka som ryms i ett verktygs budget.
context-markers = Markörer
context-prefix = Prefix
context-prefix-text = Namnet i kommentarerna runt Musters block. Välj sap-devs för att dela ett block med det verktyget. Efter en ändring migrerar Uppdatera alla befintliga block.
context-sources = Källor
context-sources-text = Paket, profiler och adaptrar som ett team delar. Adresser, och sidor som paket begär, hämtas bara när du synkar.
context-source = En mapp eller adressen till ett zip- eller tar.gz-arkiv
context-sync = Synka nu
context-syncing = Synkar…
context-synced =
    { $count ->
        [0] Inget hämtades.
        [one] Hämtade 1 adress.
       *[other] Hämtade { $count } adresser.
    }
context-due = Dags att synka
context-due-count =
    { $count ->
        [one] 1 adress
       *[other] { $count } adresser
    } behöver synkas.

## coordinator

launch-coordinator = Dela upp arbetet på arbetare
launch-coordinator-text = Upp till fyra arbetar samtidigt, i varsitt git-arbetsträd. Det som kan sammanfogas rent blir oincheckade ändringar och resten bevaras. Tavlan ändras inte.
lane-worker = Arbetare { $number }
lane-waiting = Väntar
lane-working = Arbetar
lane-finished = Redo att sammanfoga
lane-merged = Sammanfogad
lane-unchanged = Inga ändringar
lane-conflict = Konflikt
lane-see-kept = Se bevarat arbete
agent-kept = Bevarat ({ $count })
kept-none = Inget bevarat arbete
kept-text = Det en arbetare gjort och Muster inte kunde sammanfoga ligger här tills du sammanfogar eller tar bort det.
kept-files = Ändringar som inte är sammanfogade
kept-commits = Incheckningar som ingen gren har
kept-leftovers = Filer som en sammanfogning utelämnar
kept-problem = Det kan innehålla mer än vad som visas: { $cause }
kept-folder = I { $folder }
kept-merge = Sammanfoga
kept-merge-rest = Sammanfoga utom konflikter
kept-merged =
    Sammanfogade { $count ->
        [one] 1 fil, som en oincheckad ändring.
       *[other] { $count } filer, som oincheckade ändringar.
    }
kept-now-conflicts = Inget sammanfogades, på grund av nya konflikter i { $files }.
kept-remove = Ta bort…
kept-remove-title = Ta bort { $id }?
kept-remove-verb = Ta bort för gott
kept-loses = Detta finns ingen annanstans och kan inte återställas.
kept-loses-nothing = Det innehåller inget arbete, så inget går förlorat.

## detail

project-tabs = Projektets delar
tab-overview = Översikt
tab-board = Tavla
tab-findings = Anmärkningar
tab-timeline = Tidslinje
banner-next = Nästa
banner-blocker = Hinder
outside-changes = Ändrat utanför Muster: { $files }
banner-journal = Oavslutat
journal-text = En skrivning påbörjades men avslutades aldrig ({ $status }). Den är noterad i { $file }.
journal-unreadable = okänd status
section-state = Tillstånd
section-tickets = Ärenden
section-activity = Senaste aktivitet
section-sub-agents = Underagenter
fact-task = Uppgift
fact-note = Anteckning
fact-agent = Agent
fact-mode = Läge
fact-updated = Uppdaterat
fact-protocol = Protokoll
fact-home = Hem
fact-files = Filer
show-all = Visa alla
board-counts = { $doing } pågår, { $todo } att göra, { $blocked } blockerade, { $done } klara
outbox = Utkorg
outbox-count = { $count } { $status }
outbox-ready = redo
outbox-blocked = blockerat
outbox-draft = utkast
outbox-stale = inaktuellt
outbox-reviewed = granskat
outbox-no-status = ingen status
critical = kritiskt
board-column = Kolumn
column-todo = Att göra
column-doing = Pågår
column-blocked = Blockerat
column-done = Klart
no-tickets = Inga ärenden
priority = P{ $level }
pick = Nästa
pick-meaning = En agent skulle ta det här ärendet härnäst
malformed = Felformat
defect-shape = Raden har inte ett ärendes form, så SAIPEN:s egna verktyg hoppar över den.
defect-merged = Raden innehåller början på ett andra ärende.
defect-section = Ärendet står utanför de fyra avsnitten, så SAIPEN:s egna verktyg hoppar över det.
defect-duplicate = Ett tidigare ärende har samma id, så SAIPEN:s egna verktyg hoppar över detta.
ticket-needs = kräver
need =
    { $status ->
        [done] { $id } är klart
        [doing] { $id } pågår
        [blocked] { $id } är blockerat
        [missing] { $id } finns inte på tavlan
       *[todo] { $id } återstår att göra
    }
ticket-history = Historik
show-line = Visa i BOARD.md
graded =
    Utslag { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } enligt { $baseline }
no-findings = Inga anmärkningar
fixable-count = { $count } kan rättas
severity-fail = FAIL
severity-warn = WARN
class-fixable = kan rättas
class-fixable-meaning = Exakt en rättning är korrekt.
class-decision = beslut
class-decision-meaning = En människa måste välja rättningen.
class-history = historik
class-history-meaning = I loggen som bara kan utökas, eller om avslutat arbete. Ingen kan åtgärda dessa.
graded-history = Bara historiken underkänns. Den kan inte rättas och hindrar inte ditt arbete.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ärende
timeline-text = Filtrera på text
choose-ticket = Välj ett ärende
all-tickets = Alla ärenden
only-ticket = Visa bara { $ticket }
by-agent = av { $agent }
no-log-lines = Inga loggrader
line-count =
    { $count ->
        [one] 1 rad
       *[other] { $count } rader
    }
newer-lines = Visa { $count } nyare

## files

tab-files = Filer
option-reader-first = Öppna filer i läsläge
files-filter = Filtrera filer
files-none = Ingen fil matchar.
files-cut = Det finns fler filer än de { $count } som visas.
files-choose = { $path }: välj en annan fil
files-mode = Visningsläge
files-source = Källa
files-reader = Läsläge
files-save = Spara
files-save-hint = Spara (Ctrl+S)
files-actions = Filåtgärder
files-find = Sök och ersätt
files-revert = Kasta mina ändringar
files-restore =
    Återställ { $side ->
        [mine] min
       *[theirs] deras
    } version från { $time }
files-saved = Sparad
files-unsaved = Osparad
files-read-only = Skrivskyddad
files-cannot-open = Filen kan inte öppnas
files-not-saved = Inte sparat. Din text finns kvar.
files-saved-with-problems = Sparat, men observera:
files-dismiss = Stäng meddelandet
files-bad-json = Detta är inte giltig JSON
files-image = [Bild: { $text }]
files-changed = Filen har ändrats på disken.
files-compare = Jämför
files-conflict = { $path } ändrades på disken
files-no-overlap = Dina och deras ändringar är på olika ställen och kan sammanfogas.
files-overlap = Dina ändringar överlappar deras. Kombinera dem genom att redigera din sida eller använda pilarna, och behåll sedan din.
files-deleted = Filen raderades. Om du behåller din skapas den igen.
files-nothing-lost = Versionen du väljer bort kan återställas från Filåtgärder.
files-mine = Min (osparad)
files-theirs = Deras (på disken)
files-keep-mine = Behåll min
files-take-theirs = Ta deras
files-merge = Sammanfoga och spara
editor-find = Sök
editor-replacement = Ersätt med
editor-next = Nästa
editor-previous = Föregående
editor-match-case = Matcha skiftläge
editor-pattern = Regex
editor-replace = Ersätt
editor-replace-all = Ersätt alla
editor-go-to-line = Gå till rad
editor-go = Gå
editor-take-change = Kopiera ändringen till min sida
editor-unchanged = Oförändrade rader: { $count }

## halts

halt-wait = Autopiloten stannade vid WAIT: { $detail }
halt-blocked = Autopiloten stannade eftersom projektet är BLOCKED. { $detail }
halt-no-work = Autopiloten stannade eftersom inget görbart ärende återstår. { $detail }
halt-new-failure = Autopiloten stannade vid ett nytt regelfel: { $detail }
halt-no-progress = Autopiloten stannade efter två körningar utan framsteg. { $detail }
halt-max-runs = Autopiloten stannade vid taket för körningar ({ $detail }).
halt-max-time = Autopiloten stannade vid tidstaket ({ $detail } min).
halt-max-cost = Autopiloten stannade vid kostnadstaket ({ $detail }).
halt-stopped = Autopiloten stängdes av.
halt-cannot-start = Autopiloten kunde inte starta agenten: { $detail }

## hooks

context-tab-hooks = Hookar
hooks-no-project = Inget projekt än
hooks-no-project-hint = Hookmeddelanden hör till ett projekt. Lägg till en mapp att skanna i Inställningar.
hooks-pick-project = Annat projekt…
hooks-pick-title = Vilket projekts hookar?
hooks-pick-filter = Projektnamn
hooks-pick-none = Inget projekt heter så
hooks-reload = Läs filerna igen
hooks-installs = Installation
hooks-installs-tool = Claude Code
hooks-about = Hookar ger en körande agent ett kort meddelande när sessionen startar, med en prompt eller efter en redigering. Claude Code behöver dem i en av sina inställningsfiler.
hooks-built-in = Den inbyggda agenten får samma meddelanden utan installation. Den använder projektets egen text när mappen är betrodd.
hooks-scope-project = Detta projekt, delat
hooks-scope-local = Detta projekt, bara du
hooks-scope-user = Alla dina projekt
hooks-state-absent = inte installerade
hooks-state-installed = installerade
hooks-state-outdated = inaktuella
hooks-state-unreadable = kan inte användas
hooks-outdated-hint = En post saknas, är dubblerad eller anger en annan kopia av Muster.
hooks-install = Installera…
hooks-mend = Rätta…
hooks-uninstall = Ta bort…
hooks-install-title = Installera hookarna
hooks-install-confirm = Installera
hooks-uninstall-title = Ta bort hookarna
hooks-uninstall-confirm = Ta bort
hooks-portable = Sök muster i PATH, så att filen fungerar på andra datorer
hooks-no-change = Inget skulle ändras.
hooks-mark-unsaved = osparat
hooks-mark-broken = trasigt
hooks-mark-silenced = tystat
hooks-mark-override = anpassat
hooks-template = Mall
hooks-blank-hint = Sparas meddelandet tomt skickas det aldrig.
hooks-insert = Infoga { $name }
hooks-no-variables = Meddelandet har inga variabler.
hooks-preview = Förhandsvisning med exempelvärden
hooks-silent = Tyst: agenten får ingenting.
hooks-error-outcome = Tills detta rättas får agenten standardtexten.
hooks-unknown-variable = Meddelandet har ingen variabel { $name }, så den skrivs som <no value> och räknas som falsk.
hooks-source-default = Musters standard
hooks-overtaken = Filen har ändrats sedan du började. Skriv över den med din text, eller kasta din för att se den.
hooks-silence = Tysta
hooks-discard = Kasta
hooks-save = Spara
hooks-overwrite = Skriv över
hooks-reset = Återställ…
hooks-reset-title = Gå tillbaka till standard?
hooks-reset-loses = { $path } raderas och texten går förlorad.
hooks-reset-confirm = Radera anpassningen

## inject

inject-status-header-tool = Verktyg
inject-status-header-scope = Omfång
inject-status-header-file = Fil
inject-status-header-status = Status
inject-status-header-size = Storlek
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Egen%
inject-status-header-other = Andra avsnitt
inject-status-current = ✓ aktuell
inject-status-stale = ✗ inaktuell
inject-status-not-found = ✗ hittades inte
inject-status-orphaned = ✗ övergiven
inject-status-not-injected = ✗ inte infogad
inject-status-unreadable = ✗ oläsbar
inject-status-not-loaded = { $label }, men inte inläst
inject-status-no-results = Inga file-inject-adaptrar hittades för angivet omfång/verktyg.
inject-status-append-warning = { $prefix } varning: { $path } använder tilläggsläge – infogningsstatus kan inte avgöras
inject-hidden = { $tool } läser { $other } i stället för { $file }.
inject-untrusted = { $tool } läser inte { $file }, eftersom { $config } markerar projektet som ej betrott.
inject-not-listed = { $tool } läser bara { $file } om `{ $setting }` i { $config } anger den.
inject-front-matter = { $tool } tillämpar inte alltid { $file }: dess front matter saknar `{ $line }`.
inject-past-limit =
    { $tool } läser bara de första { $limit } { $unit ->
        [characters] tecknen
       *[bytes] byten
    }, och blocket i { $file } slutar vid { $end }.
inject-move-up = Flytta blocket överst med `muster inject --move-up`.
inject-shorten = Använd färre paket eller lägre detaljnivå.
inject-raise = Eller höj `{ $setting }` i { $config }.
inject-hides = Om { $file } skapas slutar { $tool } läsa reglerna i { $other }.
inject-leaves = { $file } leder till { $other }, som ligger utanför projektet eller inte är en instruktionsfil.
inject-replaces = { $file } skrevs inte av Muster och skulle ersättas helt. Avinstallation tar tillbaka den.
inject-hard-link = { $file } har andra hårda länkar, som skulle behålla den gamla texten.
inject-shared = Även { $tool } läser blocket i { $file }.
inject-old-prefix = { $file } har ett block med det tidigare prefixet { $prefix }. `--migrate` tar med det.
inject-no-pack = { $tool } hoppas över: inget paket ryms i budgeten på { $budget } byte.
inject-append-left = { $path } använder tilläggsläge och måste rensas för hand.
inject-effect-file-created = fil skapad
inject-effect-section-added = avsnitt tillagt
inject-effect-updated = uppdaterad
inject-effect-unchanged = redan aktuell
inject-effect-section-removed = avsnitt borttaget
inject-effect-file-deleted = fil raderad
inject-effect-file-restored = tidigare fil återställd
inject-effect-not-found = hittades inte
inject-effect-refused = lämnad orörd
inject-nothing-found = Inget infogat innehåll hittades.
inject-nothing-detected = Inget AI-verktyg hittades. Ange ett med --tool.
inject-no-target = Verktyget har inget mål i det här omfånget.
inject-ask-consent = Fortsätta?
inject-consent-hint = lägg till --yes för att godta varningarna
inject-ask-sync = Synka nu?
inject-sync-due = { $url } har ingen färsk kopia. `--sync` hämtar en.
inject-synced = Synkade { $url }
inject-no-sources = Det finns inget att synka: context_sources har ingen adress och inget paket har en sync:fetch-rad.
inject-copied = Texten finns i urklipp.
inject-not-copied = Inget urklippsprogram fungerade, så här är texten.
inject-stats-adapter = Adapter
inject-stats-packs = Paket som ingår
inject-stats-tokens = Token (ca)
inject-stats-budget = Budget (byte)
inject-stats-verbosity = Detaljnivå
inject-stats-format = Format
inject-stats-status = Status
inject-stats-unconstrained = obegränsad
inject-stats-trimmed = förkortad

## mcp

context-tab-mcp = MCP
mcp-about = Registrera Musters MCP-server i ett verktyg, så kan dess agent läsa dina projekt och flytta ärenden via journalen i stället för att redigera filerna.
mcp-check-again = Kontrollera igen
mcp-found = På den här datorn
mcp-none-found = Inget AI-verktyg hittades på den här datorn.
mcp-others = Hittades inte här
mcp-state =
    { $state ->
        [registered] Registrerad
        [outdated] Inaktuell
        [disabled] Avstängd
        [absent] Inte registrerad
       *[unusable] Kan inte ändras
    }
mcp-outdated = Posten anger en annan kopia av Muster eller en annan datamapp.
mcp-disabled = Posten är avstängd i { $name }. Slå på den där.
mcp-register = Registrera
mcp-update = Uppdatera
mcp-remove = Ta bort
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Inget annat i filen ändras. { $name } läser den vid nästa start.
mcp-nothing-to-change = Filen är redan som den ska.

## model

settings-built-in = Inbyggd agent
model-text = Musters egen agent behöver en API-nyckel eller adressen till en lokal server, t.ex. http://localhost:11434 för Ollama.
model-set-up = Ställ in den inbyggda agenten
model-provider = Leverantör
model-anthropic = Anthropic
model-openai = OpenAI-kompatibel
model-address = Bas-URL
model-name = Modell
model-name-needed = Skriv ett namn eller lista modellerna
model-none = ingen modell
model-overridden = Miljön går före de här inställningarna ({ $variables }). Agenten använder { $model } på { $address }.
model-list = Lista modeller
model-listing = Frågar servern…
model-list-empty = Servern erbjuder ingen modell.
model-offered = Serverns modeller
model-choose = Välj bland { $count }
model-key = API-nyckel
model-key-paste = Klistra in en nyckel
model-key-replace = Klistra in en nyckel för att ersätta den sparade
model-key-save = Spara i nyckelringen
model-key-forget = Ta bort sparad nyckel
model-key-variable = Nyckeln för { $origin } kommer från { $variable }.
model-key-stored = Nyckeln för { $origin } kommer från nyckelringen.
model-key-missing = { $origin } behöver en nyckel. Spara en här eller ange { $variable }.
model-key-none = Ingen nyckel skickas till { $origin }. Om en behövs, spara den här eller ange { $variable }.
model-key-withheld = Nyckeln i { $variable } gäller en annan server och skickas inte till denna.
model-no-keychain = Nycklar kan inte sparas, eftersom { $cause }.
model-test = Testa
model-testing = Testar…
model-test-text = Skickar en kort begäran till modellen.
model-answered = Det fungerar. { $model } svarade: { $text }

## outcomes

outcome-sentence-running = Körs fortfarande.
outcome-sentence-done = Klar.
outcome-sentence-denied = Nekad.
outcome-sentence-failed = Misslyckades.
outcome-sentence-killed = Tvångsstoppad.
outcome-sentence-interrupted = Avbruten.
alert-asks = { $project }: { $engine } ber om tillåtelse
alert-ended = { $project }: { $engine } är klar
runs-rebuilt = Körningshistoriken var skadad och har återskapats från utskrifterna. Den skadade filen finns kvar som { $path }.
stopped-by-quitting = Muster avslutades.

## projects

filter = Filter
filter-projects = Namn eller sökväg
filter-all = Alla
filter-live = Aktiva
filter-stuck = Fast
filter-done = Klara
only-phase = Bara { $phase }
clear-filters = Rensa filter
sort = Sortera
sort-smart = Smart
sort-recent = Senaste
sort-oldest = Äldsta
sort-name-asc = A till Ö
sort-name-desc = Ö till A
list-options = Listalternativ
hidden-projects = Dolda projekt ({ $count })
option-show-hidden = Visa dolda projekt
showing-hidden = Bara dolda projekt
all-hidden = Alla projekt är dolda
no-project-matches = Inget projekt matchar
choose-project = Välj ett projekt
resize-list = Projektlistans bredd
no-phase = Ingen fas
no-task = Ingen
no-next-action = Inget nästa steg
pinned = Fäst
dirty = Oincheckade ändringar
branch-dirty = { $branch }, med oincheckade ändringar
stale = Inaktuell
stale-protocol = Underagentprotokollet skiljer sig från det i saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 underagent
       *[other] { $count } underagenter
    }
verdict-ok = OK
verdict-history = Rent
verdict-fails = { $count } fel
verdict-warns = { $count } varn.
history-count = { $count } i historiken
peek-more =
    { $count ->
        [0] Bedömt enligt { $baseline }
       *[other] Och { $count } till. Bedömt enligt { $baseline }
    }
pin = Fäst
unpin = Lossa
hide = Dölj
restore = Visa igen
open-folder = Öppna mapp
copy-path = Kopiera sökväg
view-file = Visa { $file }
show-phase = Lista projekt i { $phase }
more-actions = Fler åtgärder
needs-count =
    { $count ->
        [one] 1 post
       *[other] { $count } poster, äldst först
    }
needs-nothing = Inget väntar på dig
needs-nothing-text = Här visas väntande eller blockerade projekt, frågor från agenter, avslutade körningar, färdiga utkorgar och oavslutade skrivningar.
needs-wait = Väntar
needs-blocked = Blockerat
needs-ticket = Ärende väntar
needs-outbox = Utkorg redo
needs-journal = Oavslutad skrivning
needs-settled = Löst
no-reason = Inget skäl anges.
go-wait = Se frågan
go-blocked = Se hindret
go-ticket = Se ärendet
go-outbox = Se paketet
go-journal = Se detaljer

## quick-actions

open-terminal = Öppna i terminal
open-editor = Öppna i redigerare
quick-actions = Terminal, redigerare och kommandon
quick-run = Kör ett kommando…
quick-new-command = Lägg till ett kommando…
quick-problem = { $file } kan inte läsas
settings-commands = Kommandon
option-terminal = Terminal
option-editor = Redigerare
option-detect = Hittas automatiskt
commands-purpose = Dina egna kommandon erbjuds för alla projekt och körs i en terminal i projektets mapp.
command-label = Namn
command-line = Skalkommando, t.ex. git pull

## repair

repair-all = Rätta alla
repair-one = Rätta
repair-group =
    { $count ->
        [one] Rätta
       *[other] Rätta { $count }
    }
repair-decide = Avgör
repair-undo = Ångra
repair-undo-hint = Ångra rättningen av { $summary }
repair-apply = Tillämpa
repair-apply-next = Tillämpa och nästa
repair-open-file = Visa filen
repair-preview = Åtgärdas: { $count } ({ $rules }). Kvar att besluta om: { $decisions }.
repair-fill-in = Ändringen visas här när svaret är ifyllt.
repair-more-lines =
    { $count ->
        [one] Visa sista raden
       *[other] Visa fler av de övriga { $count } raderna
    }
repair-title-fix = Rätta { $rule }
repair-title-decide = Avgör { $rule }
repair-title-undo = Ångra senaste rättningen

## runs

view-runs = Körningar
notice-runs = Ett problem med körningshistoriken.
runs-live =
    { $count ->
        [0] Ingen agent körs
        [one] 1 agent körs
       *[other] { $count } agenter körs
    }
runs-search = Sök i utskrifter
runs-none = Inga körningar än
runs-first = Sätt en agent i arbete
runs-first-text = Starta en från ett projekts rad, eller starta autopilot för alla projekt. Utdata visas här.
stop-all = Stoppa alla
stop-all-agents = Stoppa alla agenter
stop-all-text =
    { $count ->
        [one] Körningen avslutas nu, med alla processer den startat.
       *[other] Dessa { $count } körningar avslutas nu, med alla processer de startat.
    } Det som skrivits finns kvar.
quit-text = Muster avslutas när fönstret stängs.
stop-all-pilots = Autopiloten stängs av för { $projects }.
run-selected = Vald körning
run-running = Körs
run-asks = Frågar
run-done = Klar
run-denied = Nekad
run-denied-text = Ge den mer åtkomst, eller använd ACP för att bli tillfrågad.
run-failed = Misslyckad
run-killed = Stoppad
run-interrupted = Avbruten
run-interrupted-text = Muster avslutades före körningen.
run-limited = Den nådde en användningsgräns.
run-limited-until = Den nådde en användningsgräns, som återställs { $time }.
run-resumed = Återupptagen: se vad som kom före
run-elapsed = Förfluten tid
run-cpu = CPU { $percent } %
run-processes =
    För { $count ->
        [one] 1 process
       *[other] { $count } processer
    }
run-tokens = { $input } in, { $output } ut
run-tokens-hint = Token
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = okänd kostnad
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Stoppa
run-stopping = Stoppar…
run-resume = Återuppta
run-follow-up = En följdinstruktion, om du har någon
run-again = Kör igen
run-again-inexact = Körningens instruktion maskerades eller kortades i utskriften. Kontrollera den och starta sedan.
run-review = Granska ändringar
run-export = Exportera utskriften
run-exported = Exporterad till { $path }
run-as-text = Visa som text
run-find = Sök i utskriften
find-next = Nästa träff
find-wrapped = Tillbaka vid den första
run-message = Ett meddelande som skickas när turen är slut
run-send = Skicka
run-trust = Lita på mappen och kör igen
run-trust-text = { $engine } arbetar bara i en mapp du litar på och läser då in mappens egna inställningar, som kan köra kommandon. Du kan återkalla förtroendet i Inställningar.
needs-permission = Ber om tillåtelse
needs-run = Körning avslutad
go-permission = Se begäran
go-run = Se körningen
answer-allow-once = Tillåter detta en gång
answer-allow-always = Tillåter detta framöver
answer-reject-once = Nekar detta en gång
answer-reject-always = Nekar detta framöver
console = Utskrift
console-follow = Följ
console-end = Gå till slutet
console-unfold = Visa mer ({ $size })
console-all-lines = Visa alla { $count } rader
console-fold = Fäll ihop
console-rest = De sista { $size } finns i exporten.
console-cut = { $size } utelämnades här för att hålla utskriftens gräns
console-stderr = Standardfel
console-thought = Tanke
console-user = Du
console-info = Obs
console-warning = Varning
console-error = Fel
tool-ok = OK
tool-unknown = Inget resultat
tool-result = Resultat
tool-input = Indata
tool-output = Utdata
terminal = Terminal
terminal-keys = Shift+Esc lämnar. Ctrl+Shift+C kopierar, Ctrl+Shift+V klistrar in.
terminal-ended = Körningen är avslutad och tar inte emot indata.
terminal-skipped = Vissa utdata spelades inte upp. Visa som text har allt som sparats.
help-terminal = I en terminal
help-terminal-leave = Lämna den
help-terminal-copy = Kopiera
help-terminal-paste = Klistra in

## settings

settings-language = Språk
language-text = Alla språk utom engelska är översatta av en modell. Anmärkningar och felorsaker är på engelska.
settings-roots = Mappar att skanna
roots-default = Muster skannar din hemmapp och andra lokala enheter.
roots-chosen = Muster skannar bara dessa.
roots-none = Ingen mapp skannas.
roots-reset = Återgå till standard
root-path = Fullständig sökväg till en mapp
root-missing = Saknas
browse = Bläddra…
remove = Ta bort { $value }
settings-excludes = Mappar att hoppa över
excludes-built-in = { $count } namn hoppas alltid över
exclude-name = Mappnamn eller fullständig sökväg
settings-scanning = Skanning
option-depth = Mappnivåer att söka i
option-auto-scan = Leta efter nya projekt i bakgrunden
option-interval = Sekunder mellan bakgrundsskanningar
option-watches = Högsta antal bevakade mappar; andra projekt pollas
rescan-now = Skanna nu
number-range = Ange ett heltal från { $min } till { $max }.
settings-appearance = Utseende
theme = Tema
theme-system = Följ systemet
theme-when-dark = När systemet är mörkt
theme-when-light = När systemet är ljust
theme-back = Tillbaka till föregående tema
theme-load = Läs in en temafil…
theme-copy = Kopiera färgerna från…
theme-copy-undo = Ta tillbaka mina färger
theme-colour-form = Skriv en färg som # och sex hexadecimala siffror.
theme-shaded = Färgerna är för svaga mot temats bakgrunder och visas därför starkare: { $names }
notice-theme = Ett tema lades åt sidan.
option-font = Typsnitt
option-font-hint = Namnet på ett installerat typsnitt
settings-window = Fönster
option-swap = Placera projektlistan på andra sidan
option-on-top = Håll fönstret överst
option-frameless = Använd Musters egen namnlist
option-autostart = Starta i systemfältet när jag loggar in
toggle-swap = Byt plats på projektlista och detaljer
toggle-on-top = Håll fönstret överst, på/av
snap-window = Flytta fönstret till nästa hörn
window-minimize = Minimera
window-maximize = Maximera eller återställ
window-close = Stäng fönstret
option-compact = Kompakta rader
option-flash = Färga en rad när dess projekt ändras
option-fold-toolbar = Fäll ihop verktygsfältet ovanför projektlistan
option-show-on-launch = Visa fönstret vid start
option-close-to-tray = Dölj fönstret i systemfältet när det stängs
zoom = Zoom
percent = { $value } %
settings-hotkeys = Snabbtangenter
hotkey-toggle = Visa eller dölj fönstret
hotkey-force-quit = Avsluta direkt och stoppa Musters agenter
hotkey-anywhere = Fungerar i alla program.
hotkey-in-window = Fungerar när det här fönstret har fokus.
hotkey-record = Spela in
hotkey-recording = Tryck på tangenterna, eller Esc
hotkey-unusable = Skriv ctrl, alt eller super och sedan en tangent, som ctrl+q.
hotkeys-command = Eller koppla kommandot i skrivbordets tangentbordsinställningar:
hotkey-keys = En kombination, t.ex. ctrl+alt+m
hotkey-active = Aktiv
hotkey-inactive = Inaktiv
settings-launch = Start med ett klick
github-text = `muster webhook` använder detta API från nästa start. Ändra det för GitHub Enterprise.
settings-import = Byta från SAIPENVIEW
import-text = Ta över dess mappar, fästa projekt, tangenter och andra inställningar. Välj config.json i mappen _data.
import = Importera…
import-changed =
    { $count ->
        [0] Ingen inställning
        [one] En inställning
       *[other] { $count } inställningar
    } ändrades.
import-backup = De tidigare inställningarna finns i { $path }
settings-about = Om
about-version = Version
about-data = Datamapp

## shell

shell-no-display = Det finns ingen grafisk session: varken DISPLAY eller WAYLAND_DISPLAY leder till någon.
shell-tray-no-library = Biblioteket libayatana-appindicator3 är inte installerat, så det finns ingen ikon i systemfältet. Muster avslutas när fönstret stängs.
shell-tray-no-host = Skrivbordet har inget systemfält. Muster avslutas när fönstret stängs. I GNOME lägger tillägget AppIndicator till ett.
shell-tray-failed = Ikonen i systemfältet kunde inte skapas ({ $cause }). Muster avslutas när fönstret stängs.
shell-hotkey-wayland = Wayland låter inte program ta globala tangenter. Koppla kommandot `muster toggle` i skrivbordets tangentbordsinställningar.
shell-hotkey-taken = Ett annat program har tagit kombinationen. Välj en annan, eller koppla kommandot `muster toggle` i skrivbordets tangentbordsinställningar.
shell-hotkey-used-twice = Muster använder redan kombinationen till något annat.
shell-hotkey-no-such-key = Tangentbordslayouten har ingen sådan tangent.
shell-hotkey-invalid = Detta är ingen tangentkombination. Skriv modifierarna och sedan en tangent, som ctrl+alt+x.
shell-hotkey-no-modifier = Tangenten skulle sluta fungera i alla andra program. Lägg till ctrl, alt eller super.
shell-hotkey-failed = Systemet nekade kombinationen ({ $cause }). Välj en annan, eller koppla kommandot `muster toggle` i skrivbordets tangentbordsinställningar.

## tray

tray-show = Visa
tray-hide = Dölj
tray-needs-you = Till dig ({ $count })
tray-launch = Starta { $engine } (åtkomst: { $access })
tray-launch-nothing = Fäst ett projekt för att starta det här
tray-running =
    { $count ->
        [0] Ingen agent körs
       *[other] Körs ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Stoppa alla
       *[other] Stoppa alla ({ $count })
    }
tray-quit =
    { $count ->
        [0] Avsluta
        [one] Avsluta och stoppa en agent
       *[other] Avsluta och stoppa { $count } agenter
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: en post väntar på dig
       *[other] Muster: { $count } poster väntar på dig
    }

## tui

tui-greeting = Musters agent, arbetar i { $folder }
tui-invite = Beskriv en uppgift, eller skriv / för kommandon
tui-invite-busy = Ett meddelande som skickas nu väntar tills turen är slut
tui-cleared = En ny session har börjat.
tui-worker = Arbetare { $number }
tui-stopped = Stoppad.
tui-compacted = Konversationen komprimerades till cirka { $tokens } token.
tui-queued = Nästa: { $text }
tui-pasted = [inklistrat { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] rad
       *[other] rader
    }
tui-more-lines =
    … { $count } { $count ->
        [one] rad
       *[other] rader
    } till
tui-earlier-hidden =
    { $count } tidigare { $count ->
        [one] post
       *[other] poster
    } visas inte.
tui-working = Arbetar
tui-compacting = Komprimerar
tui-stopping = Stoppar
tui-how-to-stop = Esc stoppar
tui-waiting =
    { $seconds ->
        [0] Försöker igen ({ $attempt } av { $most })
       *[other] Försöker igen om { $seconds } s ({ $attempt } av { $most })
    }
tui-status-context = kontext { $used }/{ $limit }
tui-status-spent = { $input } in, { $output } ut
tui-status-help = /help
tui-scrolled = mer nedan: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Tillåta detta?
       *[other] Tillåta dessa { $count } anrop?
    }
tui-ask-once = Ja, en gång
tui-ask-always = Alltid: { $what }
tui-ask-deny = Nej
tui-ask-position = Rad { $first } till { $last } av { $all }. Rulla med pil- och sidtangenter.
tui-keys = Tangenter
tui-key-send = Enter
tui-does-send = Skicka, eller köa medan agenten arbetar
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Lägg till en rad
tui-key-earlier = Upp, Ned
tui-does-earlier = Hämta ett tidigare meddelande
tui-key-complete = /
tui-does-complete = Välj ett kommando med pilarna och Tab
tui-key-scroll = Sidtangenter, hjul
tui-does-scroll = Rulla. Håll ned Shift för att markera text
tui-key-details = Ctrl+O
tui-does-details = Visa eller dölj alla tankar och verktygsutdata
tui-key-stop = Esc
tui-does-stop = Stoppa turen
tui-key-exit = Ctrl+C
tui-does-exit = Avsluta
tui-commands = Kommandon
tui-command-help = Visa tangenter och kommandon
tui-command-clear = Börja en ny session
tui-command-reset = Samma som /clear
tui-command-commands = Lista dina egna kommandon
tui-command-compact = Sammanfatta tidigare konversation för att få plats
tui-command-model = Lista modellerna eller byt till en
tui-command-plan = Skriv en plan till en fil
tui-command-tokens = Visa vad som fyller kontexten
tui-command-quit = Avsluta
tui-command-exit = Samma som /quit
tui-custom-commands = Dina kommandon
tui-no-custom-commands = Du har inga egna kommandon. För exempel, kör: muster agent commands init
tui-no-such-command = Kommandot /{ $name } finns inte. Skriv / för att se alla.
tui-usage = Användning: { $usage }
tui-model-is = Modellen är { $model }.
tui-no-models = Modellerna kan inte listas: { $cause }
tui-tokens = Token
tui-tokens-system = Systemprompt
tui-tokens-tools = Verktyg
tui-tokens-messages = Meddelanden
tui-tokens-last-turn = Senaste tur
tui-tokens-total = Kontext, uppskattad
tui-tokens-limit = Komprimeras vid
tui-tokens-input = Skickat hittills
tui-tokens-output = Mottaget hittills
tui-not-a-count = { $name } ignoreras, eftersom ”{ $value }” inte är ett heltal.
tui-terminal-failed = Terminalen kan inte användas: { $cause }
tui-saving-memory = Sparar sessionen i minnet. Ctrl+C lämnar det till nästa.
tui-resume = För att fortsätta sessionen: muster agent --resume { $session }

## window

views = Vyer
view-needs-you = Till dig
view-projects = Projekt
view-settings = Inställningar
add = Lägg till
close = Stäng
copy = Kopiera
dismiss = Avfärda
loading = Läser in…
try-again = Försök igen
nothing-found = Inget hittades
load-failed = Detta kunde inte läsas in
panel-failed = Ett fel uppstod i den här delen av fönstret
start-failed = Muster kunde inte starta
notice-error = Det fungerade inte.
notice-settings = Ett problem med inställningarna.
notice-index = Projektindexet var skadat, och en skanning bygger upp det igen. Den skadade filen finns kvar som:
notice-no-tray = Ingen ikon i systemfältet.
notice-open-failed = Kunde inte öppna.
age-now = nyss
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }d
age-ahead = klockan går före
rescan = Skanna om
project-count =
    { $count ->
        [0] Inga projekt
       *[other] { $count } projekt
    }
scan-progress =
    Skannar: hittat { $found } i { $folders ->
        [one] 1 mapp
       *[other] { $folders } mappar
    }
scan-error-count = { $count } skanningsfel
worktree-count = { $count } arbetsträd
polled-count = Pollar { $count }
scan-report = Skanningsrapport
scan-errors = Skanningsfel
scan-finished = Senaste skanning { $time }
no-scan-errors = Alla mappar kunde läsas.
polling = Pollning
polling-text =
    { $count ->
        [one] Ett
       *[other] { $count }
    } projekt kan inte bevakas och kontrolleras därför med jämna mellanrum. Ändringar visas lite senare.
worktrees = Länkade arbetsträd
worktrees-text = Dessa git-arbetsträd har ingen egen arbetsyta och listas därför inte som projekt.
first-run-looking = Letar efter projekt…
first-run-title = Inga projekt hittades
first-run-text = Muster listar alla mappar som innehåller .saipen/STATE.md. Lägg till mappen med dina projekt, eller se dig om bland några demoprojekt.
add-folder = Lägg till mapp
open-demo = Öppna demo
search = Sök
search-hint = Sök i alla projekt
search-scope = Hittar projektnamn, ärenden och deras fält, loggrader och utkorgar
search-keys = Upp och Ned går mellan träffarna. Enter öppnar en.
search-status =
    { $hits ->
        [one] 1 träff
       *[other] { $hits } träffar
    } i { $projects } projekt{ $more ->
        [0] { "" }
       *[other] , och { $more } till som inte visas
    }
first-hits = första { $count } träffarna
hit-ticket = Ärende
hit-log = Logg
palette = Gå till
palette-hint = Skriv ett projekt eller en åtgärd
palette-keys = Upp och Ned väljer. Enter kör.
go-to = Gå till { $place }
filter-by = Filter: { $filter }
sort-by = Sortering: { $order }
toggle-compact = Växla kompakta rader
toggle-hidden = Växla dolda projekt
toggle-toolbar = Fäll ihop verktygsfältet
zoom-in = Zooma in
zoom-out = Zooma ut
zoom-reset = Återställ zoom
help = Kortkommandon
help-short = Tangenter
help-anywhere = Överallt
help-lists = I en lista
keys-move = Upp, Ned
help-move = Flytta ett steg
keys-page = PgUp, PgDn
help-page = Flytta fem steg
keys-jump = Home, End
help-jump = Till början eller slutet
keys-open = Enter
help-open = Öppna; på ett projekt dess mapp
keys-fold = Vänster, Höger
help-fold = Fäll underagenter eller anmärkningar
keys-menu = Shift+F10
help-menu = Projektets meny
keys-next-hit = F3, Shift+F3
help-next-hit = Nästa eller föregående sökträff
keys-close = Esc
help-close = Stäng en dialog eller meny

## workers

settings-workers = Fjärrarbetare
workers-purpose = En körning kan skickas till en dator som kör ”muster worker”. Lägg till en adress igen för att byta dess token.
worker-address = Adress, t.ex. https://worker.example
worker-token = Token
worker-token-keychain = Dess token finns i nyckelringen.
worker-token-variable = Dess token kommer från MUSTER_WORKER_TOKEN.
worker-token-none = Den har ingen token.
worker-in-clear = Detta är vanlig HTTP, så token och kod kan läsas på vägen.
worker-test = Testa
worker-answered = Den fungerar och kör Muster { $version }.
launch-where = Kör på
launch-here = Den här datorn
launch-worker-text = Projektet kopieras dit, utan hemligheter och ignorerade filer. Ändringarna kommer tillbaka för granskning.
launch-send-key = Skicka den här datorns modell och dess nyckel
launch-key-in-clear = Vem som helst på vägen till arbetaren kan läsa nyckeln.
launch-worker-terminal = En arbetare har ingen terminal. Välj ett annat läge.
run-on-worker = på { $worker }
returned-title = Ändringar från arbetaren
returned-none = Inga ändringar kom tillbaka.
returned-unfetched = Körningens ändringar finns kvar hos arbetaren.
returned-waiting =
    { $count ->
        [0] Arbetarens ändringar är tillämpade.
        [one] En ändrad fil väntar på granskning.
       *[other] { $count } ändrade filer väntar på granskning.
    }
returned-review = Granska
returned-fetch = Hämta dem
returned-discard = Kasta
returned-discard-title = Kasta arbetarens ändringar?
returned-discard-text = Det som inte tillämpats går förlorat. Projektet förblir som det är.
returned-left-out = Inte hämtat ({ $what })
returned-merges = sammanfogas
returned-conflicts = konflikt
returned-refused = nekad
returned-applied = tillämpad
returned-merges-text = Den har ändrats här också, på andra rader. Båda ändringarna behålls.
returned-marks-text = Om du markerar den skrivs den med konfliktmarkörer.
returned-apply =
    Tillämpa { $count ->
        [one] en fil
       *[other] { $count } filer
    }
returned-applied-count =
    { $count ->
        [one] En fil
       *[other] { $count } filer
    } ändrades.
returned-marked = Dessa innehåller nu konfliktmarkörer: { $files }

## writing

write-title = { $action } · { $project }
write-add = Lägg till ett ärende
write-request = Registrera som en begäran
write-start = Påbörja { $ticket }
write-phase = Byt fas
write-to-phase = Gå till { $phase }
write-checkpoint = Logga en händelse
write-block = Blockera { $ticket }
write-unblock = Avblockera { $ticket }
write-finish = Slutför { $ticket }
write-complete = Slutför { $ticket } för hand
write-reopen = Återöppna { $ticket }
write-reorder = Flytta { $ticket }
write-state = Redigera tillståndet
write-note = Lämna en anteckning till agenten
write-record = Registrera manuellt arbete
write-resume = Svara och låt arbetet fortsätta
write-collect = Hämta
write-seal = Försegla loggen
write-recover = Återställ
write-recover-by-engine = Låt motorn återställa och rätta STATE och BOARD
write-resolve = Behåll filerna som de är
change-project = Ändra projektet
init-project = Starta ett nytt projekt
write-submit = Spara
write-again = Försök igen
write-cancel = Avbryt
remedy-repair = Gå till rättningen
remedy-approve = Lita på motorn och fortsätt
notice-note = Sparat, men observera:
field-ticket = Vad som ska göras
field-verify = Klart när
verify-example = Hur vem som helst kan se det, t.ex. ”kassatestet går igenom”
field-priority = Prioritet
field-needs = Kräver
needs-example = Ärenden att slutföra först, t.ex. T-1, T-2
field-block = Vad som hindrar
field-unblock = Vad som ändrats
field-verified = Hur du kontrollerade det
field-answer = Ditt svar
field-did = Vad du gjorde
field-phase = Fas
field-why = Eventuellt skäl
field-event = Vad som hände
field-kind = Typ
field-about = Ärende
ticket-example = Valfritt, t.ex. T-2
field-note = Anteckning
hint-complete = För arbete du gjort själv. Ärendet går igenom alla återstående faser, och dina ord hamnar i loggen som belägg.
hint-resume = Ditt svar loggas och lämnas som anteckning till nästa agent.
hint-record = Skapar ett ärende och en logghändelse, så att agenter känner till en ändring utanför protokollet.
hint-checkpoint = RUN är något som gjordes; DEC är något som beslutades. Skriv i dåtid.
hint-note = Nästa agent följer den en gång och rensar den sedan. Lämna tomt för att ta bort den.
settle-answer = Svara
settle-unblock = Avblockera
collected = hämtat
view-board = Tavla
quick-add = Nytt ärende
quick-add-to = Nytt ärende i { $project }
board-filter = Projekt eller ärende
board-empty = Inget ärende att visa
priority-any = Alla prioriteter
priority-up-to =
    { $level ->
        [0] Bara P0
       *[other] P0 till P{ $level }
    }
only-workable = Görbara
only-workable-meaning = Dölj TODO-ärenden som inte kan påbörjas än
only-pinned = Fästa
ticket-details = Detaljer
move-up = Flytta upp
move-down = Flytta ned
help-board = På en tavla
keys-columns = Vänster, Höger
help-columns = Gå till nästa kolumn
keys-reorder = Alt+Upp, Alt+Ned
help-reorder = Flytta ärendet upp eller ned
help-to-column = Flytta det till { $column }
help-card-menu = Öppna dess meny
