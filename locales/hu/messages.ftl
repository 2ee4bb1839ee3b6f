### Model-translated from English.

## agents

tab-agent = Ügynök
agent-form = Új futás
agent-live = Élő futás
agent-latest = Legutóbbi futás
agent-history = Előzmények
launch-with = { $engine } indítása ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Indítás…
launch-ticket = Átadás: { $engine } ({ $access })
launch-ticket-set-up = Átadás ügynöknek…
launch-shell = Parancs futtatása
launch-keys = Ctrl+Enter a szövegmezőben
launch-engine = Motor
launch-mode = Mód
launch-access = Hozzáférés
launch-instruction = Utasítás
launch-usual = Hagyja üresen a projekt folytatásához
launch-command = Parancs
launch-command-hint = A projekt mappájában futó shellparancs
launch-preview = Üresen hagyva folytatja a projektet. Az elküldött szöveg megtekintése
launch-handed = Az ügynök ezt kapja: { $ticket }.
launch-busy = Itt már dolgozik egy ügynök. Másik indításához állítsa le vagy várja meg.
launch-braked = A projekt válaszra vár, ezért az ügynök itt megállna:
stop-engine = { $engine } leállítása ({ $access })
engine-shell = Shellparancs (generic-cli)
engine-shell-text = Nem ügynök: az alábbi szöveget a shell futtatja, az Ön összes jogával.
engine-absent = { $engine } (nincs telepítve)
engine-missing = { $engine } nem található.
engine-install = Telepítése: { $hint }
engine-none = Ezen a gépen nem található ügynök.
mode-headless = Háttérben
mode-headless-text = Egyedül dolgozik, nem fogad bevitelt.
mode-terminal = Terminál
mode-terminal-text = A motor saját képernyője, amelybe gépelhet.
mode-acp = ACP
mode-acp-text = Engedélykérései az „Önre vár” listába kerülnek.
mode-lacking = { $engine }: nincs { $mode } mód. Válasszon másik módot vagy motort.
access-read = Olvasás
access-read-phrase = olvasási hozzáférés
access-read-text = Kérdés nélkül semmit sem módosít.
access-edit = Szerkesztés
access-edit-phrase = szerkesztési hozzáférés
access-edit-text = Kérdés nélkül szerkeszti a projekt fájljait.
access-all = Teljes
access-all-phrase = teljes hozzáférés
access-all-text = Kérdés nélkül futtat bármilyen parancsot.
access-unattended = Minden más el lesz utasítva, akár a tesztek futtatása is.
access-lacking = { $levels }: { $engine } ebben a módban nem korlátozható erre.
access-refused = { $engine } ebben a módban nem korlátozható erre: { $access }, és sosem kap többet a választottnál. Válasszon másik szintet, módot vagy motort.
autopilot = Robotpilóta
autopilot-text = Újraindítja az ügynököt, amíg van elvégezhető munka. Megállítja a WAIT, egy blokkolás, új hiba, két haladás nélküli futás vagy egy korlát.
autopilot-cannot = A robotpilóta a táblát követi, ezért nem fogad egyedi jegyet, sem helyi vagy távoli dolgozót, és terminált sem használhat, ahol a futás sosem ér véget magától.
autopilot-on = Robotpilóta indítása
autopilot-off = Kikapcsolás
autopilot-all-off = Mind kikapcsolása
autopilot-dismiss-all = Leálltak elrejtése
autopilot-none = A robotpilóta ki van kapcsolva
autopilot-fleet = Robotpilóta…
autopilot-fleet-title = Robotpilóta minden projekthez
autopilot-caps = Korlátok
autopilot-workable = Projektek elkezdhető jegyekkel
autopilot-no-work = Más projektben nincs akadály nélkül elkezdhető jegy.
autopilot-start = Indítás { $count } projekten
cap-runs = Futás projektenként
cap-minutes = Perc projektenként
cap-cost = Dollár projektenként
cap-none = nincs korlát
cap-parallel = Ügynök egyszerre
pilot-bad-cap = Az egyik korlát nem a tartományába eső szám. Javítsa, és indítsa újra.
pilot-queued = Sorban áll
pilot-queued-text = Szabad helyre vagy a projektben zajló futás végére vár.
pilot-paused = Szünetel
pilot-paused-until = Használati korlát eddig: { $time }.
pilot-halted = Leállt
pilot-finishing = Kikapcsolva. A futás még végigmegy.
pilot-use = { $runs }/{ $maxRuns } futás · { $minutes }/{ $maxMinutes } perc · { $cost }
pilot-cost = { $spent }, korlát: { $cap }
settings-agents = Ügynökök
engines-text = A bejelentkezési shell PATH változója alapján. Nyisson meg egyet útvonal, argumentumok vagy változók megadásához.
engines-look = Keresés újra
engines-looking = Keresés…
engine-found = Telepítve
engine-not-found = Nem található
override-set = Felülírva
override-path = A program útvonala, ha nincs a PATH-ban
override-arguments = További argumentumok, soronként egy
override-variables = Változók, soronként egy NÉV=érték
override-bad-variable = A(z) { $line } változó nem NÉV=érték alakú.
override-save = Mentés
override-saved = Mentve
option-fallback = Motor a használati korlát elérésekor
option-fallback-none = Nincs: várakozás a megújulásra
option-notifications = Értesítés, ha egy futás kérdez vagy véget ér
option-transcript = Egy átiratból megőrzött MiB, az elejéről és a végéről
option-runs-kept = Megőrzött futások projektenként
option-console = A konzolban egyszerre tartott sorok
settings-trusted = Megbízható mappák
trusted-text = A motor betöltheti e mappák saját beállításait, amelyek parancsokat futtathatnak.
approved-text = A Muster futtathatja az ezekben a mappákban lévő SAIPEN-motort.
trusted-none = Nincs. Ha egy futásnak megbízható mappa kell, felajánlja a hozzáadását.
number-between = Adjon meg egy számot { $min } és { $max } között.

## changes

tab-changes = Változások
changes-none = Nincs véglegesítetlen változás
changes-ignored = A tároló figyelmen kívül hagyja a projekt mappáját
changes-no-repository = Ez a projekt nincs git-tárolóban
changes-how-to-init = Futtassa a git init parancsot a mappájában, hogy itt átnézhesse és véglegesíthesse a változásokat.
changes-refresh = Frissítés
changes-count = { $ticked }/{ $count } kijelölve
changes-tick-all = Minden fájl kijelölése
changes-tick = { $path } kijelölése
changes-unlisted = További { $count } nincs listázva. Talán hiányzik egy mappa a .gitignore fájlból.
changes-unfinished = Egy git { $command } folyamatban van. Előbb fejezze be vagy szakítsa meg terminálban.
changes-more = és még { $count }
changes-working = Folyamatban…
changes-stale = Időközben valami megváltozott. A lista már friss: nézze át, majd ismételje meg.
changes-kind-conflicted = Ütközés
changes-kind-added = Hozzáadva
changes-kind-modified = Módosítva
changes-kind-deleted = Törölve
changes-kind-renamed = Átnevezve
changes-kind-untracked = Nem követett
changes-staged = Előkészítve
changes-partly-staged = Részben előkészítve
changes-secret = Titok
changes-changed = Változott
changes-changed-hint = A kijelölés óta megváltozott
changes-back = Vissza a listához
changes-no-lines = Nincs eltérő sor.
changes-cut = … és még { $count } karakter
changes-adds-secret = Ez titoknak tűnő adatot ad hozzá.
changes-near-secret = E sorok titoknak tűnő adatot tartalmaznak.
changes-reveal = Megjelenítés
changes-mask = Kitakarás
changes-note-renamed = Korábbi név: { $path }
changes-note-conflict = Véglegesítés előtt oldja fel az ütközést, és készítse elő a fájlt.
changes-note-partly = Előkészítés után szerkesztve. A commitba minden bekerül, ami itt látható.
changes-note-from-index = Ez a változás csak az előkészített verzióban van meg, és a commitba az kerül.
changes-note-stays-on-disk = A commit megszünteti a fájl követését. A lemezen megmarad.
changes-note-nested = Önálló tároló. A fájljait ott véglegesítse.
changes-note-inner-work = Almodul véglegesítetlen munkával. Azt ott véglegesítse.
changes-note-was = Korábban: { $what }
changes-note-now = Most: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = szöveg
changes-side-binary = bináris, { $size } bájt
changes-side-large = { $size } bájt, túl nagy a megjelenítéshez és a titkok kereséséhez
changes-side-link = szimbolikus link
changes-side-submodule = almodul itt: { $commit }
changes-side-unreadable = olvashatatlan: { $cause }
changes-executable = Futtatható
changes-not-executable = Nem futtatható
changes-final-newline = Sortörés a végén
changes-no-final-newline = Nincs sortörés a végén
changes-message = Commitüzenet
changes-commit =
    { $count ->
        [0] Véglegesítés
       *[other] { $count } fájl véglegesítése
    }
changes-commit-hint = Csak a kijelölt fájlokat véglegesíti (Ctrl+Enter)
changes-tick-first = Jelölje ki a commitolandó fájlokat.
changes-committed = { $count } fájl véglegesítve: { $id }.
changes-hook-added = Egy hook ezeket is hozzáadta: { $files }
changes-commit-failed = Semmi sem lett véglegesítve.
changes-secret-question = Véglegesíti a titoknak tűnő adatot?
changes-secret-warning = E fájlok kulcsot, tokent vagy jelszót adnak hozzá. Véglegesítés után az előzményekben marad.
changes-commit-anyway = Mégis véglegesítem
changes-revert = Visszaállítás
changes-revert-hint = A kijelölt követett fájlokat visszaállítja a véglegesített állapotra
changes-revert-question = Visszaállít { $count } fájlt?
changes-revert-loses = Ezek elvesztik véglegesítetlen változásaikat. A Visszavonás visszahozza őket.
changes-revert-unstages = Ezek újak. Követés nélkül a lemezen maradnak.
changes-reverted = { $count } fájl visszaállítva.
changes-revert-failed = A visszaállítás nem sikerült.
changes-delete = Nem követettek törlése
changes-delete-verb = Törlés
changes-delete-question = Töröl { $count } nem követett fájlt?
changes-delete-kept = Ezek törlődnek. A Visszavonás visszahozza őket.
changes-delete-for-good = Ezek túl nagyok a másolathoz, így végleg elvesznek.
changes-deleted = { $count } fájl törölve.
changes-delete-failed = A törlés nem sikerült.
changes-undo = Visszavonás
changes-undo-hint = Visszaállítás vagy törlés visszavonása
changes-undo-revert = { $count } fájl visszaállításának visszavonása, { $time }
changes-undo-delete = { $count } fájl törlésének visszavonása, { $time }
changes-undone = { $count } fájl visszahozva.
changes-undo-failed = A visszavonás nem sikerült. A fájlok megvannak a gitben: { $reference }.

## cli

doctor-no-roots = Nincs vizsgált mappa, mert a scan_roots üres.
doctor-cannot-open = { $path } nem nyitható meg: { $detail }
doctor-cannot-write = { $path } nem írható: { $detail }
doctor-not-canonical = { $path } nem a mappa valódi útvonala; így tárolja: { $detail }
doctor-tray-works = Ezen az asztalon van tálca.
doctor-hotkeys-work = Ez az asztal támogatja a globális gyorsbillentyűket.
cli-kept-none = Ehhez a mappához nincs megőrzött munka. A --all minden projektét listázza.
cli-kept-counts = fájl: { $files }, commit: { $commits }, egyéb: { $others }
cli-kept-working = dolgozik
cli-kept-interrupted = megszakadt
cli-kept-stopped = leállítva
cli-kept-failed = sikertelen
cli-kept-conflict = ütközés
cli-kept-left-over = egyesítve
cli-kept-added = új fájl: { $what }
cli-kept-changed = módosítás: { $what }
cli-kept-deleted = törlés: { $what }
cli-kept-conflicting = { $what } (ütközik)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, amelyet az egyesítés kihagy
cli-kept-problem = talán több is, mert { $what }
cli-kept-folder = itt: { $what }
cli-kept-no-lines = Nincs megjeleníthető sor.
cli-kept-merged = { $count } fájl egyesítve, véglegesítetlen változásként.
cli-kept-conflicts = nem történt egyesítés, mert ütközés van itt: { $files }
cli-kept-still = Továbbra is megőrizve:
cli-kept-would-lose = { $id } eltávolításával végleg elvész:
cli-kept-ask = Eltávolítja? [y/N]
cli-kept-not-removed = nem történt eltávolítás; a --yes kérdés nélkül eltávolítja
cli-kept-removed = { $id } eltávolítva.
cli-column-project = PROJEKT
cli-column-phase = FÁZIS
cli-column-task = FELADAT
cli-column-branch = ÁG
cli-column-verdict = MINŐSÍTÉS
cli-column-path = ÚTVONAL
cli-no-projects = Nem található projekt. Adjon meg egy mappát: muster list MAPPA
cli-no-matches = Nincs találat.
cli-nothing-waits = Semmi sem vár Önre.
cli-fails = { $count } hiba
cli-warns = { $count } figyelmeztetés
cli-history = { $count } az előzményekben
cli-baseline = a SAIPEN { $release } szabályai szerint
cli-class-fixable = egy helyes javítás van
cli-class-decision = döntést igényel
cli-class-history = előzmény, nincs teendő
cli-more-findings = és még { $count }, amelyet a --json listáz
cli-kind-wait = vár
cli-kind-blocked = blokkolva
cli-kind-ticket = jegy
cli-kind-outbox = kimenő
cli-kind-journal = befejezetlen írás
cli-kind-permission = kérdez
cli-kind-run = futás:
cli-minutes = { $count } p
cli-hours = { $count } ó
cli-days = { $count } n
cli-clock-ahead = siet az óra
cli-no-display = A Muster nem fut, és nincs kijelző, amelyen elindulhatna.
cli-no-desktop-program = A muster-desktop sem a muster mellett, sem a PATH-ban nem található.
cli-cannot-start = A muster-desktop nem indult el ({ $cause }). Az okért futtassa terminálban.
cli-hooks-installed = A Muster hookjai bekerültek ide: { $path }. A Claude Code következő munkamenetétől érvényesek.
cli-hooks-already-installed = A Muster hookjai már itt vannak: { $path }.
cli-hooks-removed = A Muster hookjai eltávolítva innen: { $path }.
cli-hooks-not-installed = { $path } nem tartalmaz Muster-hookot. A `muster hook status` megmutatja, hol vannak.
cli-hook-override-created =
    { $dry ->
        [true] Létrejönne: { $path }
       *[false] Felülírás létrehozva: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Törlődne: { $path }
       *[false] Felülírás eltávolítva: { $path }
    }
cli-hook-no-override = Nincs felülírás itt: { $path }, így az alapértelmezés érvényes.
hook-note-disabled = { $path } beállítja a disableAllHooks értéket, így egy hook sem fut le.
hook-note-lenient = { $path } megjegyzéseket vagy záró vesszőket tartalmaz. Megmaradnak, de a Claude Code mellőzheti az ilyen fájlt.
hook-note-linked = { $path } ide mutat: { $target }, és ez a fájl változik.
cli-dry-run = A --dry-run miatt nem történt írás.
cli-engine-approved = A Muster mostantól futtathatja az itteni SAIPEN-motort minden rá hivatkozó projekthez: { $home }.
cli-engine-revoked = A Muster többé nem futtatja az itteni SAIPEN-motort: { $home }.
cli-engine-unchanged = { $home } jóváhagyása a --dry-run miatt nem változott.
cli-fix-questions = A `muster fix --rule RULE` ezekről kérdez: { $rules }
cli-installed = telepítve
cli-broken = hibás
cli-missing = hiányzik
cli-no-runs = Még nincs futás. Indítson egyet: muster run MOTOR
cli-run-started = Futás { $id }: { $engine }, hozzáférés: { $access }
cli-worker-would-listen = Itt figyelne: { $address }.
cli-worker-in-clear = { $address } sima HTTP, így a token és a kód titkosítatlanul utazik. Tegyen elé TLS-t vagy alagutat.
cli-worker-token-prompt = A dolgozó tokenje (üres, ha nincs):
cli-workers-none = Nincs ismert dolgozó. Hozzáadás: `muster workers add URL`.
cli-returned-would-apply = { $count } fájl változna.
cli-returned-skipped = Nincs alkalmazva: { $files }
cli-returned-discarded = A futás változásai elvetve.
cli-returned-ready = kész
cli-run-untouched = A futás a --dry-run miatt változatlan maradt.
cli-stopped-by-signal = A saját termináljából állították le.
cli-asks = Az ügynök engedélyt kér: { $title }
cli-answer-here = Írjon be egy számot, vagy válaszoljon az ablakban.
cli-answer-elsewhere = Válaszoljon az ablakban vagy így: muster runs answer { $id } allow|reject
cli-asks-nothing = Ez a futás nem kérdez semmit.
cli-no-such-answer = A válasz allow, reject vagy ezek egyike lehet: { $offered }
cli-usage = Tokenek: { $input } be, { $output } ki. Költség: { $cost }.
cli-unknown = ismeretlen
cli-needs-trust = A motor csak megbízható mappákban működik. Ha megbízik e mappa beállításaiban, futtassa újra a --trust kapcsolóval.
cli-autopilot-on = A robotpilóta be van kapcsolva. Elindítja az ügynököt, amint lesz szabad hely.
cli-paused = A motor elérte a használati korlátot. A robotpilóta ekkor folytatja: { $until }.
cli-mcp-registered = regisztrálva
cli-mcp-outdated = elavult
cli-mcp-disabled = kikapcsolva
cli-mcp-absent = nincs regisztrálva
cli-mcp-not-found = nem található
cli-mcp-unusable = nem módosítható
cli-mcp-added = { $name }: regisztrálva itt: { $path }
cli-mcp-removed = { $name }: eltávolítva innen: { $path }
cli-mcp-was-there = { $name }: már regisztrálva
cli-mcp-was-not-there = { $name }: nem volt regisztrálva
cli-mcp-no-tools = Nem található MI-eszköz. Adjon meg egyet a --tool kapcsolóval; a muster mcp status listázza őket.
cli-mcp-no-servers = Nincs beállítva MCP-kiszolgáló. Vegyen fel egyet a ~/.claude/settings.json mcpServers részébe vagy a projekt .mcp.json fájljába.
cli-mcp-connected = { $count } eszköz
cli-mcp-failed = sikertelen
cli-mcp-denied = nem indult el: az engedélyszabályok tiltják az eszközeit
cli-no-instances = Nincs nyilvántartott példány.
cli-instance-in-use = használatban
cli-instance-kept = megőrizve
cli-instance-left-behind = hátramaradt
cli-instance-deleted = { $name } törölve.
cli-instance-forgotten = { $name } már nincs nyilvántartva. Ha létezik, továbbra is fut.
cli-instance-untouched = { $name } a --dry-run miatt változatlan maradt.
cli-agent-commands-there = A kezdő parancsok már megvannak.
cli-agent-no-commands = Nincs egyéni parancs. Létrehozás: muster agent commands init
cli-agent-key-prompt = Kulcs (nem látható):
cli-agent-key-saved = A kulcs a rendszer kulcstartójában van.
cli-agent-key-forgotten = A kulcs már nincs a rendszer kulcstartójában.
cli-agent-no-approvals = Ebben a mappában semmi sincs tartósan engedélyezve.
cli-agent-untrusted = Ez a mappa nem megbízható.
cli-autostart-on = A Muster bejelentkezéskor elindul.
cli-autostart-off = A Muster nem indul el bejelentkezéskor.
cli-import-changed = Módosítva: { $names }
cli-import-would-change = Módosulna: { $names }
cli-import-nothing = Egy beállítás sem változik.
cli-import-unused = A Musterben nem szükséges: { $names }
cli-import-backup = A korábbi beállítások helye: { $names }

## context

view-context = Kontextus
context-go-to-tab = Kontextus: { $tab }
context-tab-status = Állapot
context-tab-packs = Csomagok
context-tab-options = Beállítások
context-show = Kontextus megjelenítése
context-stale-mark = Elavult
context-stale-for = Elavult kontextus: { $tools }
context-table = Eszközök és hatókörök
context-scope = Hatókör
context-global = Globális
context-global-text = Minden projektben beolvasva
context-legend = Jelmagyarázat
context-current = Naprakész
context-stale = Elavult
context-not-loaded = Nincs betöltve
context-old-prefix = Régi előtag
context-orphaned = Árva
context-unreadable = Olvashatatlan
context-not-injected = Nincs beszúrva
context-no-file = Nincs fájl
context-tool-not-detected = { $tool } (nem észlelhető)
context-troubled =
    { $count ->
        [0] Problémák
       *[other] Problémák ({ $count })
    }
context-has-errors = Egy fájl nem használható
context-all-tools = Minden eszköz
context-all-well = Nincs probléma
context-update-all =
    { $count ->
        [0] Mind frissítése
       *[other] Mind frissítése ({ $count })
    }
context-reading =
    { $count ->
        [0] Olvasás…
       *[other] Még { $count } olvasása…
    }
context-unwatched = Néhány fájl nincs figyelve: { $cause }. Ezek a nézetbe visszatéréskor és F5-re töltődnek be.
context-back = Vissza a táblázathoz
context-no-targets = Ezen eszközök egyike sem olvas fájlt ebben a hatókörben.
context-not-detected = nem észlelhető
context-loaded = Betöltve
context-old-prefix-text = A fájlban „{ $prefix }” előtagú blokk van. A migrálás a jelenlegi előtagot és szöveget adja neki.
context-unverified = Hogy { $tool } olvassa ezt a fájlt, az mások közlése, nincs ellenőrizve.
context-shares = Mi viszi a tokeneket
context-share-own = Muster
context-share-rest = Egyéb szöveg
context-share = { $tokens } · { $percent }%
context-tokens = { $count } token
context-why-stale = Miért elavult
context-diff-title = A fájlbeli blokktól a mai szövegig
context-inject = Beszúrás
context-inject-detected = Mind beszúrása
context-inject-detected-hint = Beszúrás minden észlelt eszközhöz
context-update = Frissítés
context-migrate = Migrálás
context-move-up = Feljebb
context-remove = Eltávolítás
context-remove-all = Mind eltávolítása
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } hatókör
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } ({ $count } fájl)
    }
context-effect =
    { $effect ->
        [file_created] Fájl létrehozása
        [section_added] Blokk hozzáadása
        [updated] Blokk frissítése
        [section_removed] Blokk eltávolítása
        [file_deleted] Fájl törlése
        [file_restored] Fájl visszaállítása
        [refused] Érintetlen
       *[other] Nincs változás
    }
context-show-changes = Változások
context-consent = { $count } fájl kimarad az alábbi figyelmeztetés miatt. Írás ennek ellenére.
context-more-scopes = Több (még { $count })
context-nothing-to-write = Nincs mit írni.
context-not-written = Nincs kiírva
context-previewed-again = Alább látható, mi van hátra a fájlok mostani állapota szerint.
context-layer =
    { $layer ->
        [built_in] Beépített
        [company] Megosztott
       *[user] Saját
    }
context-pack-broken = Hibás
context-pack-unused = Nem használt
context-new-pack = Új csomag
context-new-pack-text = A csomag szövege abba a blokkba kerül, amelyet a Muster az egyes eszközöknek ír.
context-pack-name = Név
context-pack-id = Azonosító
context-create = Létrehozás
context-copy-pack = Másolat szerkesztése
context-copy-pack-hint = A másolat a csomag helyébe lép, amíg nem törli
context-add-file = Fájl hozzáadása
context-delete-pack = Csomag törlése
context-delete-title = Törli ezt: { $name }?
context-delete-text = { $folder } és teljes tartalma törlődik:
context-with-unsaved = { $name }, mentetlen változásokkal
context-delete-note = A szövegét tartalmazó blokkok elavulnak. Ha másik csomagot ír felül, az visszatér.
context-profile = Profil
context-profile-text = A profil megadja a csomagok sorrendjét, így azt is, melyek férnek az eszköz keretébe.
context-markers = Jelölők
context-prefix = Előtag
context-prefix-text = A Muster blokkját körülvevő megjegyzésekben álló név. A sap-devs választásával közös blokkot használhat azzal az eszközzel. Módosítás után a Mind frissítése migrálja a meglévő blokkokat.
context-sources = Források
context-sources-text = A csapat közös csomagjai, profiljai és adapterei. A címek és a csomagok által kért oldalak csak szinkronizáláskor töltődnek le.
context-source = Mappa, illetve zip- vagy tar.gz-archívum címe
context-sync = Szinkronizálás
context-syncing = Szinkronizálás…
context-synced =
    { $count ->
        [0] Nem történt letöltés.
       *[other] { $count } cím letöltve.
    }
context-due = Szinkron esedékes
context-due-count = { $count } cím esedékes.

## coordinator

launch-coordinator = Munka felosztása dolgozók között
launch-coordinator-text = Egyszerre legfeljebb négy dolgozik, mind saját git worktree-ben. Ami tisztán egyesíthető, véglegesítetlen változás lesz, a többi megőrződik. A tábla nem változik.
lane-worker = { $number }. dolgozó
lane-waiting = Vár
lane-working = Dolgozik
lane-finished = Egyesíthető
lane-merged = Egyesítve
lane-unchanged = Nincs változás
lane-conflict = Ütközés
lane-see-kept = Megőrzött munka
agent-kept = Megőrzött ({ $count })
kept-none = Nincs megőrzött munka
kept-text = Amit egy dolgozó elvégzett, de a Muster nem tudott egyesíteni, itt marad, amíg nem egyesíti vagy távolítja el.
kept-files = Nem egyesített változások
kept-commits = Ághoz nem tartozó commitok
kept-leftovers = Az egyesítésből kimaradó fájlok
kept-problem = Többet is tartalmazhat a felsoroltnál: { $cause }
kept-folder = Itt: { $folder }
kept-merge = Egyesítés
kept-merge-rest = Egyesítés az ütközők nélkül
kept-merged = { $count } fájl egyesítve, véglegesítetlen változásként.
kept-now-conflicts = Nem történt egyesítés, mert új ütközés van itt: { $files }.
kept-remove = Eltávolítás…
kept-remove-title = Eltávolítja ezt: { $id }?
kept-remove-verb = Végleges eltávolítás
kept-loses = Ez sehol máshol nem létezik, és nem hozható vissza.
kept-loses-nothing = Nem tartalmaz munkát, így semmi sem vész el.

## detail

project-tabs = A projekt részei
tab-overview = Áttekintés
tab-board = Tábla
tab-findings = Észrevételek
tab-timeline = Idővonal
banner-next = Következő
banner-blocker = Akadály
outside-changes = A Musteren kívül módosult: { $files }
banner-journal = Befejezetlen
journal-text = Egy írás elkezdődött, de nem zárult le ({ $status }). Bejegyzése: { $file }.
journal-unreadable = ismeretlen állapot
section-state = Állapot
section-tickets = Jegyek
section-activity = Legutóbbi tevékenység
section-sub-agents = Alügynökök
fact-task = Feladat
fact-note = Jegyzet
fact-agent = Ügynök
fact-mode = Mód
fact-updated = Frissítve
fact-protocol = Protokoll
fact-home = Főmappa
fact-files = Fájlok
show-all = Összes
board-counts = { $doing } folyamatban, { $todo } teendő, { $blocked } blokkolt, { $done } kész
outbox = Kimenő
outbox-count = { $count } { $status }
outbox-ready = kész
outbox-blocked = blokkolt
outbox-draft = piszkozat
outbox-stale = elavult
outbox-reviewed = átnézett
outbox-no-status = állapot nélkül
critical = kritikus
board-column = Oszlop
column-todo = Teendő
column-doing = Folyamatban
column-blocked = Blokkolt
column-done = Kész
no-tickets = Nincs jegy
priority = P{ $level }
pick = Következő
pick-meaning = Egy ügynök ezt a jegyet venné fel következőnek
malformed = Hibás alakú
defect-shape = A sor nem jegy alakú, ezért a SAIPEN eszközei kihagyják.
defect-merged = A sor egy második jegy elejét is tartalmazza.
defect-section = A jegy a négy szakaszon kívül áll, ezért a SAIPEN eszközei kihagyják.
defect-duplicate = Egy korábbi jegynek ugyanez az azonosítója, ezért a SAIPEN eszközei ezt kihagyják.
ticket-needs = függ:
need =
    { $id } { $status ->
        [done] kész
        [doing] folyamatban van
        [blocked] blokkolva van
        [missing] nincs a táblán
       *[todo] még hátravan
    }
ticket-history = Előzmények
show-line = Megjelenítés a BOARD.md fájlban
graded =
    Minősítés: { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }, { $baseline } szerint
no-findings = Nincs észrevétel
fixable-count = { $count } javítható
severity-fail = FAIL
severity-warn = WARN
class-fixable = javítható
class-fixable-meaning = Pontosan egy javítás helyes.
class-decision = döntés
class-decision-meaning = A javítást embernek kell kiválasztania.
class-history = előzmény
class-history-meaning = A csak bővíthető naplóban van, vagy lezárt munkáról szól. Ezekkel nincs mit tenni.
graded-history = Csak az előzmények hibásak. Ezek nem javíthatók, és nem akadályozzák a munkát.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Jegy
timeline-text = Szűrés szövegre
choose-ticket = Válasszon jegyet
all-tickets = Minden jegy
only-ticket = Csak { $ticket }
by-agent = – { $agent }
no-log-lines = Nincs naplósor
line-count = { $count } sor
newer-lines = { $count } újabb megjelenítése

## files

tab-files = Fájlok
option-reader-first = Fájlok megnyitása olvasó módban
files-filter = Fájlok szűrése
files-none = Nincs egyező fájl.
files-cut = A felsorolt { $count } fájlnál több van.
files-choose = { $path }: másik fájl választása
files-mode = Nézetmód
files-source = Forrás
files-reader = Olvasó
files-save = Mentés
files-save-hint = Mentés (Ctrl+S)
files-actions = Fájlműveletek
files-find = Keresés és csere
files-revert = Változásaim elvetése
files-restore =
    { $side ->
        [mine] Saját
       *[theirs] A másik
    } verzió visszaállítása ({ $time })
files-saved = Mentve
files-unsaved = Mentetlen
files-read-only = Csak olvasható
files-cannot-open = Ez a fájl nem nyitható meg
files-not-saved = Nincs mentve. A szövege még megvan.
files-saved-with-problems = Mentve, de figyelem:
files-dismiss = Üzenet bezárása
files-bad-json = Ez nem érvényes JSON
files-image = [Kép: { $text }]
files-changed = A fájl megváltozott a lemezen.
files-compare = Összehasonlítás
files-conflict = { $path } megváltozott a lemezen
files-no-overlap = A két verzió változásai máshol vannak, így egyesíthetők.
files-overlap = A változások átfedik egymást. Egyesítéshez szerkessze a saját oldalát vagy használja a nyilakat, majd tartsa meg a sajátját.
files-deleted = A fájlt törölték. A saját verzió megtartása újra létrehozza.
files-nothing-lost = Az elvetett verzió a Fájlműveletekből visszaállítható.
files-mine = Saját (mentetlen)
files-theirs = Másik (a lemezen)
files-keep-mine = Saját megtartása
files-take-theirs = Másik átvétele
files-merge = Egyesítés és mentés
editor-find = Keresés
editor-replacement = Csere erre
editor-next = Következő
editor-previous = Előző
editor-match-case = Kis- és nagybetű
editor-pattern = Regex
editor-replace = Csere
editor-replace-all = Mind cseréje
editor-go-to-line = Ugrás sorra
editor-go = Ugrás
editor-take-change = Változás másolása a saját oldalra
editor-unchanged = Változatlan sorok: { $count }

## halts

halt-wait = A robotpilóta WAIT miatt leállt: { $detail }
halt-blocked = A robotpilóta leállt, mert a projekt BLOCKED. { $detail }
halt-no-work = A robotpilóta leállt, mert nem maradt elkezdhető jegy. { $detail }
halt-new-failure = A robotpilóta új megfelelőségi hiba miatt leállt: { $detail }
halt-no-progress = A robotpilóta két haladás nélküli futás után leállt. { $detail }
halt-max-runs = A robotpilóta leállt a futáskorlátnál ({ $detail }).
halt-max-time = A robotpilóta leállt az időkorlátnál ({ $detail } perc).
halt-max-cost = A robotpilóta leállt a költségkorlátnál ({ $detail }).
halt-stopped = A robotpilótát kikapcsolták.
halt-cannot-start = A robotpilóta nem tudta elindítani az ügynököt: { $detail }

## hooks

context-tab-hooks = Hookok
hooks-no-project = Még nincs projekt
hooks-no-project-hint = A hooküzenetek projekthez tartoznak. Adjon hozzá vizsgálandó mappát a Beállításokban.
hooks-pick-project = Másik projekt…
hooks-pick-title = Melyik projekt hookjai?
hooks-pick-filter = Projekt neve
hooks-pick-none = Nincs ilyen nevű projekt
hooks-reload = Fájlok újraolvasása
hooks-installs = Telepítés
hooks-installs-tool = Claude Code
hooks-about = A hookok rövid üzenetet adnak a futó ügynöknek a munkamenet elején, egy prompttal vagy szerkesztés után. A Claude Code valamelyik beállításfájljában kell szerepelniük.
hooks-built-in = A beépített ügynök telepítés nélkül megkapja ugyanezeket. A projekt saját szövegét akkor használja, ha a mappa megbízható.
hooks-scope-project = Ez a projekt, megosztva
hooks-scope-local = Ez a projekt, csak Ön
hooks-scope-user = Minden projektje
hooks-state-absent = nincs telepítve
hooks-state-installed = telepítve
hooks-state-outdated = elavult
hooks-state-unreadable = nem használható
hooks-outdated-hint = Egy bejegyzés hiányzik, kettőzött, vagy a Muster másik példányára mutat.
hooks-install = Telepítés…
hooks-mend = Javítás…
hooks-uninstall = Eltávolítás…
hooks-install-title = Hookok telepítése
hooks-install-confirm = Telepítés
hooks-uninstall-title = Hookok eltávolítása
hooks-uninstall-confirm = Eltávolítás
hooks-portable = A muster keresése a PATH-ban, hogy a fájl más gépeken is működjön
hooks-no-change = Semmi sem változna.
hooks-mark-unsaved = mentetlen
hooks-mark-broken = hibás
hooks-mark-silenced = némítva
hooks-mark-override = felülírva
hooks-template = Sablon
hooks-blank-hint = Üresen mentve ez az üzenet sosem megy ki.
hooks-insert = { $name } beszúrása
hooks-no-variables = Ennek az üzenetnek nincs változója.
hooks-preview = Előnézet mintaértékekkel
hooks-silent = Csend: az ügynök semmit sem kap.
hooks-error-outcome = A javításig az ügynök az alapértelmezett szöveget kapja.
hooks-unknown-variable = Az üzenetnek nincs { $name } változója, így <no value> jelenik meg, és hamisnak számít.
hooks-source-default = A Muster alapértelmezése
hooks-overtaken = A fájl időközben megváltozott. Írja felül a saját szövegével, vagy vesse el azt, hogy lássa a fájlt.
hooks-silence = Némítás
hooks-discard = Elvetés
hooks-save = Mentés
hooks-overwrite = Felülírás
hooks-reset = Alaphelyzet…
hooks-reset-title = Visszatér az alapértelmezéshez?
hooks-reset-loses = { $path } törlődik, a szövege elvész.
hooks-reset-confirm = Felülírás törlése

## inject

inject-status-header-tool = Eszköz
inject-status-header-scope = Hatókör
inject-status-header-file = Fájl
inject-status-header-status = Állapot
inject-status-header-size = Méret
inject-status-header-tokens = Tokenek
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Saját%
inject-status-header-other = Egyéb szakaszok
inject-status-current = ✓ naprakész
inject-status-stale = ✗ elavult
inject-status-not-found = ✗ nem található
inject-status-orphaned = ✗ árva
inject-status-not-injected = ✗ nincs beszúrva
inject-status-unreadable = ✗ olvashatatlan
inject-status-not-loaded = { $label }, de nincs betöltve
inject-status-no-results = Az adott hatókörhöz/eszközhöz nincs file-inject adapter.
inject-status-append-warning = { $prefix } figyelmeztetés: { $path } hozzáfűző módot használ – a beszúrás állapota nem állapítható meg
inject-hidden = { $tool } { $file } helyett ezt olvassa: { $other }.
inject-untrusted = { $tool } nem olvassa a(z) { $file } fájlt, mert { $config } nem megbízhatónak jelöli a projektet.
inject-not-listed = { $tool } csak akkor olvassa a(z) { $file } fájlt, ha a(z) { $config } `{ $setting }` beállítása megnevezi.
inject-front-matter = { $tool } nem mindig alkalmazza a(z) { $file } fájlt: a front matterből hiányzik ez: `{ $line }`.
inject-past-limit =
    { $tool } csak az első { $limit } { $unit ->
        [characters] karaktert
       *[bytes] bájtot
    } olvassa, a(z) { $file } blokkja pedig itt ér véget: { $end }.
inject-move-up = Vigye a blokkot az elejére a `muster inject --move-up` paranccsal.
inject-shorten = Használjon kevesebb csomagot vagy kisebb részletességet.
inject-raise = Vagy növelje a(z) `{ $setting }` értékét itt: { $config }.
inject-hides = { $file } létrehozása után { $tool } nem olvassa a(z) { $other } szabályait.
inject-leaves = { $file } ide mutat: { $other }, amely a projekten kívül van, vagy nem utasításfájl.
inject-replaces = A(z) { $file } fájlt nem a Muster írta, és teljesen lecserélődne. Az eltávolítás visszahozza.
inject-hard-link = A(z) { $file } fájlnak más hard linkjei is vannak, amelyekben a régi szöveg maradna.
inject-shared = { $tool } is olvassa a(z) { $file } blokkját.
inject-old-prefix = { $file } a korábbi { $prefix } előtagú blokkot tartalmaz. A `--migrate` azt is kezeli.
inject-no-pack = { $tool } kimarad: { $budget } bájtos keretébe egy csomag sem fér.
inject-append-left = { $path } hozzáfűző módot használ, ezért kézzel kell kitisztítani.
inject-effect-file-created = fájl létrehozva
inject-effect-section-added = szakasz hozzáadva
inject-effect-updated = frissítve
inject-effect-unchanged = már naprakész
inject-effect-section-removed = szakasz eltávolítva
inject-effect-file-deleted = fájl törölve
inject-effect-file-restored = korábbi fájl visszaállítva
inject-effect-not-found = nem található
inject-effect-refused = változatlan maradt
inject-nothing-found = Nem található beszúrt tartalom.
inject-nothing-detected = Nem észlelhető MI-eszköz. Adjon meg egyet a --tool kapcsolóval.
inject-no-target = Ennek az eszköznek nincs célja ebben a hatókörben.
inject-ask-consent = Folytatja?
inject-consent-hint = a figyelmeztetések elfogadásához adja hozzá: --yes
inject-ask-sync = Szinkronizál most?
inject-sync-due = { $url }: nincs friss másolat. A `--sync` letölt egyet.
inject-synced = Szinkronizálva: { $url }
inject-no-sources = Nincs mit szinkronizálni: a context_sources nem tartalmaz címet, és egy csomagban sincs sync:fetch sor.
inject-copied = A szöveg a vágólapon van.
inject-not-copied = Egy vágólapprogram sem működött, ezért itt a szöveg.
inject-stats-adapter = Adapter
inject-stats-packs = Felvett csomagok
inject-stats-tokens = Tokenek (kb.)
inject-stats-budget = Keret (bájt)
inject-stats-verbosity = Részletesség
inject-stats-format = Formátum
inject-stats-status = Állapot
inject-stats-unconstrained = korlátlan
inject-stats-trimmed = levágva

## mcp

context-tab-mcp = MCP
mcp-about = Regisztrálja a Muster MCP-kiszolgálóját egy eszközben, és annak ügynöke olvashatja a projektjeit, a jegyeket pedig a fájlok szerkesztése helyett a műveletnaplón át mozgathatja.
mcp-check-again = Újraellenőrzés
mcp-found = Ezen a gépen
mcp-none-found = Ezen a gépen nem található MI-eszköz.
mcp-others = Itt nem található
mcp-state =
    { $state ->
        [registered] Regisztrálva
        [outdated] Elavult
        [disabled] Kikapcsolva
        [absent] Nincs regisztrálva
       *[unusable] Nem módosítható
    }
mcp-outdated = A bejegyzés a Muster másik példányára vagy másik adatmappára mutat.
mcp-disabled = A bejegyzés ki van kapcsolva itt: { $name }. Ott kapcsolja be.
mcp-register = Regisztrálás
mcp-update = Frissítés
mcp-remove = Eltávolítás
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = A fájlban más nem változik. { $name } a következő indításkor olvassa be.
mcp-nothing-to-change = A fájl már megfelelő.

## model

settings-built-in = Beépített ügynök
model-text = A Muster saját ügynökéhez API-kulcs vagy helyi kiszolgáló címe kell, Ollama esetén például http://localhost:11434.
model-set-up = Beépített ügynök beállítása
model-provider = Szolgáltató
model-anthropic = Anthropic
model-openai = OpenAI-kompatibilis
model-address = Alap-URL
model-name = Modell
model-name-needed = Írjon be nevet, vagy listázza a modelleket
model-none = nincs modell
model-overridden = A környezet felülbírálja e beállításokat ({ $variables }). Az ügynök ezt használja: { $model }, cím: { $address }.
model-list = Modellek listázása
model-listing = Kiszolgáló lekérdezése…
model-list-empty = A kiszolgáló nem kínál modellt.
model-offered = A kiszolgáló modelljei
model-choose = Válasszon { $count } közül
model-key = API-kulcs
model-key-paste = Illesszen be egy kulcsot
model-key-replace = Illesszen be kulcsot a mentett helyére
model-key-save = Mentés a kulcstartóba
model-key-forget = Mentett kulcs törlése
model-key-variable = { $origin } kulcsának forrása: { $variable }.
model-key-stored = { $origin } kulcsa a kulcstartóból származik.
model-key-missing = { $origin } kulcsot igényel. Mentsen egyet itt, vagy állítsa be: { $variable }.
model-key-none = { $origin } nem kap kulcsot. Ha kell neki, mentse itt, vagy állítsa be: { $variable }.
model-key-withheld = { $variable } kulcsa másik kiszolgálóé, ez nem kapja meg.
model-no-keychain = A kulcsok nem menthetők, mert { $cause }.
model-test = Teszt
model-testing = Tesztelés…
model-test-text = Egy rövid kérést küld a modellnek.
model-answered = Működik. { $model } válasza: { $text }

## outcomes

outcome-sentence-running = Még fut.
outcome-sentence-done = Kész.
outcome-sentence-denied = Elutasítva.
outcome-sentence-failed = Sikertelen.
outcome-sentence-killed = Kilőve.
outcome-sentence-interrupted = Megszakadt.
alert-asks = { $project }: { $engine } engedélyt kér
alert-ended = { $project }: { $engine } végzett
runs-rebuilt = A futási előzmények sérültek, és újraépültek az átiratokból. A sérült fájl helye: { $path }.
stopped-by-quitting = Kiléptek a Musterből.

## projects

filter = Szűrő
filter-projects = Név vagy útvonal
filter-all = Mind
filter-live = Élő
filter-stuck = Elakadt
filter-done = Kész
only-phase = Csak { $phase }
clear-filters = Szűrők törlése
sort = Rendezés
sort-smart = Okos
sort-recent = Legújabb
sort-oldest = Legrégebbi
sort-name-asc = A–Z
sort-name-desc = Z–A
list-options = Listabeállítások
hidden-projects = Rejtett projektek ({ $count })
option-show-hidden = Rejtett projektek megjelenítése
showing-hidden = Csak rejtett projektek
all-hidden = Minden projekt rejtett
no-project-matches = Nincs egyező projekt
choose-project = Válasszon projektet
resize-list = A projektlista szélessége
no-phase = Nincs fázis
no-task = Nincs
no-next-action = Nincs következő lépés
pinned = Kitűzve
dirty = Véglegesítetlen változások
branch-dirty = { $branch }, véglegesítetlen változásokkal
stale = Elavult
stale-protocol = Az alügynök-protokoll eltér a saipen_home alattitól: { $files }
sub-agent-count = { $count } alügynök
verdict-ok = OK
verdict-history = Tiszta
verdict-fails = { $count } hiba
verdict-warns = { $count } figy.
history-count = { $count } az előzményekben
peek-more =
    { $count ->
        [0] Minősítve { $baseline } szerint
       *[other] És még { $count }. Minősítve { $baseline } szerint
    }
pin = Kitűzés
unpin = Levétel
hide = Elrejtés
restore = Visszaállítás
open-folder = Mappa megnyitása
copy-path = Útvonal másolása
view-file = { $file } megtekintése
show-phase = { $phase } fázisú projektek listázása
more-actions = További műveletek
needs-count =
    { $count ->
        [one] 1 elem
       *[other] { $count } elem, a legrégebbi elöl
    }
needs-nothing = Semmi sem vár Önre
needs-nothing-text = Itt jelenne meg a várakozó vagy blokkolt projekt, az ügynök kérdése, a véget ért futás, a kész kimenő vagy a befejezetlen írás.
needs-wait = Vár
needs-blocked = Blokkolt
needs-ticket = Jegy vár
needs-outbox = Kimenő kész
needs-journal = Befejezetlen írás
needs-settled = Elintézve
no-reason = Nincs megadva ok.
go-wait = A kérdéshez
go-blocked = Az akadályhoz
go-ticket = A jegyhez
go-outbox = A küldeményhez
go-journal = Részletek

## quick-actions

open-terminal = Megnyitás terminálban
open-editor = Megnyitás szerkesztőben
quick-actions = Terminál, szerkesztő és parancsok
quick-run = Parancs futtatása…
quick-new-command = Parancs hozzáadása…
quick-problem = { $file } nem olvasható
settings-commands = Parancsok
option-terminal = Terminál
option-editor = Szerkesztő
option-detect = Automatikus
commands-purpose = Saját parancsai minden projektnél elérhetők, és annak mappájában, terminálban futnak.
command-label = Név
command-line = Shellparancs, például git pull

## repair

repair-all = Mind javítása
repair-one = Javítás
repair-group =
    { $count ->
        [one] Javítás
       *[other] { $count } javítása
    }
repair-decide = Döntés
repair-undo = Visszavonás
repair-undo-hint = Javítás visszavonása: { $summary }
repair-apply = Alkalmaz
repair-apply-next = Alkalmaz és tovább
repair-open-file = Fájl megjelenítése
repair-preview = Javítandó: { $count } ({ $rules }). Döntésre vár: { $decisions }.
repair-fill-in = A változás a válasz kitöltése után jelenik meg itt.
repair-more-lines =
    { $count ->
        [one] Utolsó sor megjelenítése
       *[other] Több a hátralévő { $count } sorból
    }
repair-title-fix = { $rule } javítása
repair-title-decide = Döntés: { $rule }
repair-title-undo = Utolsó javítás visszavonása

## runs

view-runs = Futások
notice-runs = Probléma a futási előzményekkel.
runs-live =
    { $count ->
        [0] Nem fut ügynök
       *[other] { $count } ügynök fut
    }
runs-search = Keresés az átiratokban
runs-none = Még nincs futás
runs-first = Adjon munkát egy ügynöknek
runs-first-text = Indítson egyet a projekt sorából, vagy kapcsolja be a robotpilótát minden projektre. A kimenet itt jelenik meg.
stop-all = Mind leállítása
stop-all-agents = Minden ügynök leállítása
stop-all-text =
    { $count ->
        [one] Ez a futás most véget ér, minden általa indított folyamattal. Amit írt, megmarad.
       *[other] { $count } futás most véget ér, minden általuk indított folyamattal. Amit írtak, megmarad.
    }
quit-text = Az ablak bezárásakor a Muster kilép.
stop-all-pilots = A robotpilóta kikapcsol itt: { $projects }.
run-selected = A kijelölt futás
run-running = Fut
run-asks = Kérdez
run-done = Kész
run-denied = Elutasítva
run-denied-text = Adjon több hozzáférést, vagy használjon ACP-t, hogy kérdezzen.
run-failed = Sikertelen
run-killed = Leállítva
run-interrupted = Megszakadt
run-interrupted-text = A Muster a futás vége előtt leállt.
run-limited = Használati korlátba ütközött.
run-limited-until = Használati korlátba ütközött, amely ekkor újul meg: { $time }.
run-resumed = Folytatva: az előzmény megtekintése
run-elapsed = Eltelt idő
run-cpu = CPU { $percent }%
run-processes = { $count } folyamaté
run-tokens = { $input } be, { $output } ki
run-tokens-hint = Tokenek
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = ismeretlen költség
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Leállítás
run-stopping = Leállítás…
run-resume = Folytatás
run-follow-up = További utasítás, ha van
run-again = Újrafuttatás
run-again-inexact = A futás utasítása az átiratban ki volt takarva vagy le volt vágva. Ellenőrizze, majd indítsa el.
run-review = Változások átnézése
run-export = Átirat exportálása
run-exported = Exportálva ide: { $path }
run-as-text = Megjelenítés szövegként
run-find = Keresés az átiratban
find-next = Következő találat
find-wrapped = Újra az elsőnél
run-message = Üzenet, amely a kör végén megy el
run-send = Küldés
run-trust = Megbízom a mappában, újrafuttatás
run-trust-text = { $engine } csak megbízható mappában működik. Ekkor betölti a mappa saját beállításait, amelyek parancsokat futtathatnak. A bizalom a Beállításokban visszavonható.
needs-permission = Engedélyt kér
needs-run = Futás véget ért
go-permission = A kéréshez
go-run = A futáshoz
answer-allow-once = Egyszer engedélyezi
answer-allow-always = Mostantól engedélyezi
answer-reject-once = Egyszer elutasítja
answer-reject-always = Mostantól elutasítja
console = Átirat
console-follow = Követés
console-end = Ugrás a végére
console-unfold = Több ({ $size })
console-all-lines = Minden sor ({ $count })
console-fold = Összecsukás
console-rest = Az utolsó { $size } az exportban van.
console-cut = Itt { $size } kimaradt az átirat korlátja miatt
console-stderr = Hibakimenet
console-thought = Gondolat
console-user = Ön
console-info = Megjegyzés
console-warning = Figyelmeztetés
console-error = Hiba
tool-ok = OK
tool-unknown = Nincs eredmény
tool-result = Eredmény
tool-input = Bemenet
tool-output = Kimenet
terminal = Terminál
terminal-keys = Shift+Esc: kilépés. Ctrl+Shift+C: másolás, Ctrl+Shift+V: beillesztés.
terminal-ended = A futás véget ért, nem fogad bevitelt.
terminal-skipped = A kimenet egy része nem lett visszajátszva. A Megjelenítés szövegként mindent mutat, ami megmaradt.
help-terminal = Terminálban
help-terminal-leave = Kilépés
help-terminal-copy = Másolás
help-terminal-paste = Beillesztés

## settings

settings-language = Nyelv
language-text = Az angolon kívül minden nyelvet modell fordított. Az észrevételek és a hibák okai angolul jelennek meg.
settings-roots = Vizsgálandó mappák
roots-default = A Muster az Ön saját mappáját és a többi helyi meghajtót vizsgálja.
roots-chosen = A Muster csak ezeket vizsgálja.
roots-none = Nincs vizsgált mappa.
roots-reset = Alapértelmezések
root-path = Mappa teljes útvonala
root-missing = Hiányzik
browse = Tallózás…
remove = { $value } eltávolítása
settings-excludes = Kihagyandó mappák
excludes-built-in = { $count } név mindig kimarad
exclude-name = Mappanév vagy teljes útvonal
settings-scanning = Vizsgálat
option-depth = Átnézendő mappaszintek
option-auto-scan = Új projektek keresése a háttérben
option-interval = Másodperc a háttérvizsgálatok között
option-watches = Figyelt mappák legfeljebb; a többi projektet lekérdezi
rescan-now = Vizsgálat most
number-range = Adjon meg egy egész számot { $min } és { $max } között.
settings-appearance = Megjelenés
theme = Téma
theme-system = Rendszer szerint
theme-when-dark = Ha a rendszer sötét
theme-when-light = Ha a rendszer világos
theme-back = Vissza a korábbi témához
theme-load = Témafájl betöltése…
theme-copy = Színek másolása innen…
theme-copy-undo = Saját színek visszaállítása
theme-colour-form = A színt # jellel és hat hexadecimális számjeggyel adja meg.
theme-shaded = E színek túl halványak a téma hátterein, ezért erősebben jelennek meg: { $names }
notice-theme = Egy téma mellőzve.
option-font = Betűtípus
option-font-hint = Egy telepített betűtípus neve
settings-window = Ablak
option-swap = Projektlista a másik oldalon
option-on-top = Ablak mindig felül
option-frameless = A Muster saját címsorának használata
option-autostart = Indítás a tálcán bejelentkezéskor
toggle-swap = Projektlista és részletek felcserélése
toggle-on-top = Mindig felül be/ki
snap-window = Ablak a következő sarokba
window-minimize = Kis méret
window-maximize = Teljes vagy előző méret
window-close = Ablak bezárása
option-compact = Tömör sorok
option-flash = Sor kiemelése, ha a projekt változik
option-fold-toolbar = A projektlista eszköztárának összecsukása
option-show-on-launch = Ablak megjelenítése indításkor
option-close-to-tray = Bezáráskor az ablak a tálcára kerül
zoom = Nagyítás
percent = { $value }%
settings-hotkeys = Gyorsbillentyűk
hotkey-toggle = Ablak megjelenítése vagy elrejtése
hotkey-force-quit = Azonnali kilépés és a Muster ügynökeinek leállítása
hotkey-anywhere = Bármely programban működik.
hotkey-in-window = Akkor működik, ha ez az ablak aktív.
hotkey-record = Felvétel
hotkey-recording = Nyomja le a billentyűket, vagy Esc
hotkey-unusable = Írja be: ctrl, alt vagy super, majd egy billentyű, például ctrl+q.
hotkeys-command = Vagy rendelje hozzá ezt a parancsot az asztal billentyűzetbeállításaiban:
hotkey-keys = Kombináció, például ctrl+alt+m
hotkey-active = Aktív
hotkey-inactive = Inaktív
settings-launch = Indítás egy kattintással
github-text = A `muster webhook` a következő indításától ezt az API-t használja. GitHub Enterprise esetén módosítsa.
settings-import = Átállás a SAIPENVIEW programról
import-text = Vegye át mappáit, kitűzéseit, billentyűit és egyéb beállításait. Válassza a config.json fájlt a _data mappájában.
import = Importálás…
import-changed =
    { $count ->
        [0] Egy beállítás sem változott.
       *[other] { $count } beállítás változott.
    }
import-backup = A korábbi beállítások helye: { $path }
settings-about = Névjegy
about-version = Verzió
about-data = Adatmappa

## shell

shell-no-display = Nincs grafikus munkamenet: sem a DISPLAY, sem a WAYLAND_DISPLAY nem vezet hozzá.
shell-tray-no-library = A libayatana-appindicator3 könyvtár nincs telepítve, ezért nincs tálcaikon. Az ablak bezárásakor a Muster kilép.
shell-tray-no-host = Ezen az asztalon nincs tálca. Az ablak bezárásakor a Muster kilép. GNOME-on az AppIndicator bővítmény ad hozzá egyet.
shell-tray-failed = A tálcaikon nem hozható létre ({ $cause }). Az ablak bezárásakor a Muster kilép.
shell-hotkey-wayland = A Wayland nem enged globális billentyűket a programoknak. Rendelje hozzá a `muster toggle` parancsot az asztal billentyűzetbeállításaiban.
shell-hotkey-taken = Ezt a kombinációt másik program foglalja. Válasszon másikat, vagy rendelje hozzá a `muster toggle` parancsot az asztal billentyűzetbeállításaiban.
shell-hotkey-used-twice = A Muster ezt a kombinációt már másra használja.
shell-hotkey-no-such-key = Ezen a billentyűzetkiosztáson nincs ilyen billentyű.
shell-hotkey-invalid = Ez nem billentyűkombináció. Írja be a módosítókat, majd egy billentyűt, például ctrl+alt+x.
shell-hotkey-no-modifier = Ez a billentyű más programokban nem működne. Adjon hozzá ctrl, alt vagy super módosítót.
shell-hotkey-failed = A rendszer elutasította a kombinációt ({ $cause }). Válasszon másikat, vagy rendelje hozzá a `muster toggle` parancsot az asztal billentyűzetbeállításaiban.

## tray

tray-show = Megjelenítés
tray-hide = Elrejtés
tray-needs-you = Önre vár ({ $count })
tray-launch = { $engine } indítása (hozzáférés: { $access })
tray-launch-nothing = Tűzzön ki egy projektet, hogy innen indíthassa
tray-running =
    { $count ->
        [0] Nem fut ügynök
       *[other] Fut ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Mind leállítása
       *[other] Mind leállítása ({ $count })
    }
tray-quit =
    { $count ->
        [0] Kilépés
       *[other] Kilépés és { $count } ügynök leállítása
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count } elem vár Önre
    }

## tui

tui-greeting = A Muster ügynöke, munkamappa: { $folder }
tui-invite = Írjon le egy feladatot, vagy / a parancsokhoz
tui-invite-busy = A most küldött üzenet megvárja a kör végét
tui-cleared = Új munkamenet kezdődött.
tui-worker = { $number }. dolgozó
tui-stopped = Leállítva.
tui-compacted = A beszélgetés kb. { $tokens } tokenre tömörítve.
tui-queued = Következő: { $text }
tui-pasted = [{ $number }. beillesztés, { $size }]
tui-lines = { $count } sor
tui-more-lines = … még { $count } sor
tui-earlier-hidden = { $count } korábbi bejegyzés nem látható.
tui-working = Dolgozik
tui-compacting = Tömörítés
tui-stopping = Leállítás
tui-how-to-stop = Esc: leállítás
tui-waiting =
    { $seconds ->
        [0] Újrapróbálás ({ $attempt }/{ $most })
       *[other] Újrapróbálás { $seconds } mp múlva ({ $attempt }/{ $most })
    }
tui-status-context = kontextus { $used }/{ $limit }
tui-status-spent = { $input } be, { $output } ki
tui-status-help = /help
tui-scrolled = lejjebb több: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Engedélyezi?
       *[other] Engedélyezi ezt a(z) { $count } hívást?
    }
tui-ask-once = Igen, egyszer
tui-ask-always = Mindig: { $what }
tui-ask-deny = Nem
tui-ask-position = { $first }–{ $last }. sor, összesen { $all }. Görgetés: nyilak és PgUp/PgDn.
tui-keys = Billentyűk
tui-key-send = Enter
tui-does-send = Küldés, vagy sorba állítás, amíg az ügynök dolgozik
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Új sor
tui-key-earlier = Fel, Le
tui-does-earlier = Korábbi üzenet előhívása
tui-key-complete = /
tui-does-complete = Parancs választása a nyilakkal és a Tabbal
tui-key-scroll = PgUp/PgDn, görgő
tui-does-scroll = Görgetés. Kijelöléshez tartsa lenyomva a Shiftet
tui-key-details = Ctrl+O
tui-does-details = Gondolatmenet és eszközkimenet be/ki
tui-key-stop = Esc
tui-does-stop = Kör leállítása
tui-key-exit = Ctrl+C
tui-does-exit = Kilépés
tui-commands = Parancsok
tui-command-help = Billentyűk és parancsok megjelenítése
tui-command-clear = Új munkamenet kezdése
tui-command-reset = Ugyanaz, mint a /clear
tui-command-commands = Saját parancsok listázása
tui-command-compact = A korábbi beszélgetés összefoglalása, hogy hely szabaduljon fel
tui-command-model = Modellek listázása vagy modellváltás
tui-command-plan = Terv írása fájlba
tui-command-tokens = Mi tölti ki a kontextust
tui-command-quit = Kilépés
tui-command-exit = Ugyanaz, mint a /quit
tui-custom-commands = Saját parancsok
tui-no-custom-commands = Nincs saját parancsa. Példákhoz futtassa: muster agent commands init
tui-no-such-command = Nincs /{ $name } parancs. A teljes listához írjon / jelet.
tui-usage = Használat: { $usage }
tui-model-is = A modell: { $model }.
tui-no-models = A modellek nem listázhatók: { $cause }
tui-tokens = Tokenek
tui-tokens-system = Rendszerprompt
tui-tokens-tools = Eszközök
tui-tokens-messages = Üzenetek
tui-tokens-last-turn = Utolsó kör
tui-tokens-total = Kontextus, becsült
tui-tokens-limit = Tömörítési határ
tui-tokens-input = Eddig küldve
tui-tokens-output = Eddig fogadva
tui-not-a-count = { $name } mellőzve, mert „{ $value }” nem egész szám.
tui-terminal-failed = A terminál nem használható: { $cause }
tui-saving-memory = Munkamenet mentése a memóriába. A Ctrl+C ezt a következőre hagyja.
tui-resume = A munkamenet folytatása: muster agent --resume { $session }

## window

views = Nézetek
view-needs-you = Önre vár
view-projects = Projektek
view-settings = Beállítások
add = Hozzáadás
close = Bezárás
copy = Másolás
dismiss = Elrejtés
loading = Betöltés…
try-again = Újra
nothing-found = Nincs találat
load-failed = Nem sikerült betölteni
panel-failed = Az ablak e részében hiba történt
start-failed = A Muster nem tudott elindulni
notice-error = Ez nem sikerült.
notice-settings = Probléma a beállításokkal.
notice-index = A projektindex sérült volt, a keresés újraépíti. A sérült fájl itt maradt meg:
notice-no-tray = Nincs tálcaikon.
notice-open-failed = Nem nyitható meg.
age-now = épp most
age-under-a-minute = <1 p
age-minutes = { $count } p
age-hours = { $count } ó
age-days = { $count } n
age-ahead = siet az óra
rescan = Újravizsgálat
project-count =
    { $count ->
        [0] Nincs projekt
       *[other] { $count } projekt
    }
scan-progress = Vizsgálat: { $found } találat { $folders } mappában
scan-error-count = { $count } vizsgálati hiba
worktree-count = { $count } worktree
polled-count = { $count } lekérdezve
scan-report = Vizsgálati jelentés
scan-errors = Vizsgálati hibák
scan-finished = Utolsó vizsgálat: { $time }
no-scan-errors = Minden mappa olvasható volt.
polling = Lekérdezés
polling-text = { $count } projekt nem figyelhető, ezért az ellenőrzés időzítve történik. A változások kicsit később látszanak.
worktrees = Csatolt worktree-k
worktrees-text = E git worktree-knek nincs saját munkaterületük, ezért nem szerepelnek projektként.
first-run-looking = Projektek keresése…
first-run-title = Nem található projekt
first-run-text = A Muster minden mappát listáz, amelyben van .saipen/STATE.md. Adja hozzá a projektjei mappáját, vagy nézzen körül egy kis demóban.
add-folder = Mappa hozzáadása
open-demo = Demó megnyitása
search = Keresés
search-hint = Keresés minden projektben
search-scope = Projektnevekben, jegyekben és mezőikben, naplósorokban és kimenőkben keres
search-keys = Fel és Le: léptetés a találatokon. Enter: megnyitás.
search-status =
    { $hits } találat { $projects } projektben{ $more ->
        [0] { "" }
       *[other] , további { $more } nem látható
    }
first-hits = első { $count } találat
hit-ticket = Jegy
hit-log = Napló
palette = Ugrás
palette-hint = Írjon be projektet vagy műveletet
palette-keys = Fel és Le: választás. Enter: futtatás.
go-to = Ugrás: { $place }
filter-by = Szűrő: { $filter }
sort-by = Rendezés: { $order }
toggle-compact = Tömör sorok be/ki
toggle-hidden = Rejtett projektek be/ki
toggle-toolbar = Eszköztár összecsukása
zoom-in = Nagyítás
zoom-out = Kicsinyítés
zoom-reset = Eredeti méret
help = Billentyűparancsok
help-short = Billentyűk
help-anywhere = Bárhol
help-lists = Listában
keys-move = Fel, Le
help-move = Léptetés eggyel
keys-page = PgUp, PgDn
help-page = Léptetés öttel
keys-jump = Home, End
help-jump = Az elejére vagy a végére
keys-open = Enter
help-open = Megnyitás; projekten a mappája
keys-fold = Balra, Jobbra
help-fold = Alügynökök vagy észrevételek összecsukása
keys-menu = Shift+F10
help-menu = A projekt menüje
keys-next-hit = F3, Shift+F3
help-next-hit = Következő vagy előző találat
keys-close = Esc
help-close = Párbeszédablak vagy menü bezárása

## workers

settings-workers = Távoli dolgozók
workers-purpose = A futás elküldhető olyan gépre, amelyen a „muster worker” fut. A token cseréjéhez adja hozzá újra a címet.
worker-address = Cím, például https://worker.example
worker-token = Token
worker-token-keychain = A tokenje a kulcstartóban van.
worker-token-variable = A tokenje a MUSTER_WORKER_TOKEN változóból származik.
worker-token-none = Nincs tokenje.
worker-in-clear = Ez sima HTTP, így a token és a kód útközben olvasható.
worker-test = Teszt
worker-answered = Működik, Muster { $version } fut rajta.
launch-where = Futtatás helye
launch-here = Ez a gép
launch-worker-text = A projekt a titkok és a mellőzött fájlok nélkül másolódik oda. A változások átnézésre visszajönnek.
launch-send-key = E gép modelljének és kulcsának elküldése
launch-key-in-clear = A dolgozóhoz vezető úton bárki elolvashatná a kulcsot.
launch-worker-terminal = A dolgozónak nincs terminálja. Válasszon másik módot.
run-on-worker = itt: { $worker }
returned-title = A dolgozó változásai
returned-none = Nem jött vissza változás.
returned-unfetched = A futás változásai még a dolgozónál vannak.
returned-waiting =
    { $count ->
        [0] A dolgozó változásai alkalmazva.
       *[other] { $count } módosított fájl vár átnézésre.
    }
returned-review = Átnézés
returned-fetch = Letöltés
returned-discard = Elvetés
returned-discard-title = Elveti a dolgozó változásait?
returned-discard-text = Ami nincs alkalmazva, elvész. A projekt változatlan marad.
returned-left-out = Nincs visszahozva ({ $what })
returned-merges = egyesíthető
returned-conflicts = ütközik
returned-refused = elutasítva
returned-applied = alkalmazva
returned-merges-text = Itt is változott, más sorokban. Mindkét változás megmarad.
returned-marks-text = Ha kijelöli, ütközésjelölőkkel íródik ki.
returned-apply = { $count } fájl alkalmazása
returned-applied-count = { $count } fájl változott.
returned-marked = Ezekben most ütközésjelölők vannak: { $files }

## writing

write-title = { $action } · { $project }
write-add = Jegy hozzáadása
write-request = Rögzítés kérésként
write-start = { $ticket } elkezdése
write-phase = Fázis módosítása
write-to-phase = Váltás: { $phase }
write-checkpoint = Esemény naplózása
write-block = { $ticket } blokkolása
write-unblock = { $ticket } feloldása
write-finish = { $ticket } befejezése
write-complete = { $ticket } kézi befejezése
write-reopen = { $ticket } újranyitása
write-reorder = { $ticket } áthelyezése
write-state = Állapot szerkesztése
write-note = Jegyzet az ügynöknek
write-record = Kézi munka rögzítése
write-resume = Válasz és a munka folytatása
write-collect = Begyűjtés
write-seal = Napló lezárása
write-recover = Helyreállítás
write-recover-by-engine = Helyreállítás a motorral, STATE és BOARD javítása
write-resolve = Fájlok megtartása így
change-project = Projekt módosítása
init-project = Új projekt indítása
write-submit = Mentés
write-again = Újra
write-cancel = Mégse
remedy-repair = Ugrás a javításhoz
remedy-approve = Megbízom a motorban, folytatás
notice-note = Mentve, de figyelem:
field-ticket = Teendő
field-verify = Kész, ha
verify-example = Miből látja bárki, például „a fizetési teszt átmegy”
field-priority = Prioritás
field-needs = Függőségek
needs-example = Előbb befejezendő jegyek, például T-1, T-2
field-block = Mi akadályozza
field-unblock = Mi változott
field-verified = Hogyan ellenőrizte
field-answer = Az Ön válasza
field-did = Mit végzett el
field-phase = Fázis
field-why = Ok, ha van
field-event = Mi történt
field-kind = Típus
field-about = Jegy
ticket-example = Nem kötelező, például T-2
field-note = Jegyzet
hint-complete = Saját kezűleg végzett munkához. A jegy végigmegy a hátralévő fázisokon, szavai pedig bizonyítékként a naplóba kerülnek.
hint-resume = Válasza a naplóba kerül, és jegyzetként megmarad a következő ügynöknek.
hint-record = Jegyet és naplóeseményt hoz létre, hogy az ügynökök tudjanak a protokollon kívüli változásról.
hint-checkpoint = A RUN elvégzett dolog, a DEC meghozott döntés. Múlt időben írja.
hint-note = A következő ügynök egyszer végrehajtja, majd törli. Az eltávolításához hagyja üresen.
settle-answer = Válasz
settle-unblock = Feloldás
collected = begyűjtve
view-board = Tábla
quick-add = Új jegy
quick-add-to = Új jegy itt: { $project }
board-filter = Projekt vagy jegy
board-empty = Nincs megjeleníthető jegy
priority-any = Bármely prioritás
priority-up-to =
    { $level ->
        [0] Csak P0
       *[other] P0–P{ $level }
    }
only-workable = Elkezdhető
only-workable-meaning = A még el nem kezdhető TODO jegyek elrejtése
only-pinned = Kitűzött
ticket-details = Részletek
move-up = Feljebb
move-down = Lejjebb
help-board = Táblán
keys-columns = Balra, Jobbra
help-columns = Ugrás a következő oszlopra
keys-reorder = Alt+Fel, Alt+Le
help-reorder = Jegy mozgatása fel vagy le
help-to-column = Áthelyezés ide: { $column }
help-card-menu = Menüjének megnyitása
