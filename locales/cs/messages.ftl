### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Nový běh
agent-live = Aktivní běh
agent-latest = Poslední běh
agent-history = Historie
launch-with = Spustit { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Spustit…
launch-ticket = Předat: { $engine } ({ $access })
launch-ticket-set-up = Předat agentovi…
launch-shell = Spustit příkaz
launch-keys = Ctrl+Enter v textovém poli
launch-engine = Engine
launch-mode = Režim
launch-access = Přístup
launch-instruction = Pokyn
launch-usual = Prázdné pole pokračuje v projektu
launch-command = Příkaz
launch-command-hint = Příkaz shellu spuštěný ve složce projektu
launch-preview = Prázdný pokyn pokračuje v projektu. Zobrazit, co se odešle
launch-handed = Agent dostane { $ticket }.
launch-busy = Už tu pracuje agent. Před spuštěním dalšího ho zastavte, nebo počkejte.
launch-braked = Projekt čeká na vás, takže by se agent zastavil zde:
stop-engine = Zastavit { $engine } ({ $access })
engine-shell = Příkaz shellu (generic-cli)
engine-shell-text = Není to agent: text níže spustí váš shell se všemi vašimi právy.
engine-absent = { $engine } (nenainstalováno)
engine-missing = Engine { $engine } nebyl nalezen.
engine-install = Instalace: { $hint }
engine-none = V tomto počítači nebyl nalezen žádný agent.
mode-headless = Na pozadí
mode-headless-text = Pracuje sám a nepřijímá vstup.
mode-terminal = Terminál
mode-terminal-text = Vlastní obrazovka enginu, do které píšete.
mode-acp = ACP
mode-acp-text = Žádosti o oprávnění chodí do Čeká na vás.
mode-lacking = { $engine } nemá režim { $mode }. Zvolte jiný režim nebo engine.
access-read = Čtení
access-read-phrase = přístup ke čtení
access-read-text = Bez dotazu nic nemění.
access-edit = Úpravy
access-edit-phrase = přístup k úpravám
access-edit-text = Upravuje soubory projektu bez dotazu.
access-all = Vše
access-all-phrase = plný přístup
access-all-text = Spouští jakékoli příkazy bez dotazu.
access-unattended = Cokoli dalšího se odmítne, případně i spuštění testů.
access-lacking = { $levels }: { $engine } takto v tomto režimu omezit nelze.
access-refused = { $engine } nelze v tomto režimu omezit na { $access } a nikdy nedostane víc, než zvolíte. Zvolte jinou úroveň, režim nebo engine.
autopilot = Autopilot
autopilot-text = Spouští agenta znovu, dokud je na čem pracovat. Zastaví ho WAIT, blokace, nová chyba, dva běhy bez pokroku nebo limit.
autopilot-cannot = Autopilot se řídí nástěnkou, takže nepřijímá jednotlivý tiket ani workery, místní či vzdálené, a nemůže použít terminál, kde běh nikdy sám neskončí.
autopilot-on = Spustit autopilota
autopilot-off = Vypnout
autopilot-all-off = Vypnout vše
autopilot-dismiss-all = Skrýt zastavené
autopilot-none = Autopilot je vypnutý
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot pro všechny projekty
autopilot-caps = Limity
autopilot-workable = Projekty s připravenými tikety
autopilot-no-work = Žádný další projekt nemá připravený tiket, kterému nic nebrání.
autopilot-start =
    Spustit v { $count } { $count ->
        [one] projektu
        [few] projektech
       *[other] projektech
    }
cap-runs = Běhů na projekt
cap-minutes = Minut na projekt
cap-cost = Dolarů na projekt
cap-none = bez limitu
cap-parallel = Agentů současně
pilot-bad-cap = Některý limit není číslo v povoleném rozsahu. Opravte ho a spusťte znovu.
pilot-queued = Ve frontě
pilot-queued-text = Čeká na volné místo nebo na konec běhu ve svém projektu.
pilot-paused = Pozastaveno
pilot-paused-until = Limit využití platí do { $time }.
pilot-halted = Zastaveno
pilot-finishing = Vypnuto. Běh se ještě dokončí.
pilot-use = běhy { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limit { $cap }
settings-agents = Agenti
engines-text = Hledají se v PATH přihlašovacího shellu. Po otevření lze zadat cestu, argumenty nebo proměnné.
engines-look = Hledat znovu
engines-looking = Hledání…
engine-found = Nainstalováno
engine-not-found = Nenalezeno
override-set = Upraveno
override-path = Cesta k programu, pokud není v PATH
override-arguments = Další argumenty, jeden na řádek
override-variables = Proměnné, jedna NÁZEV=hodnota na řádek
override-bad-variable = Proměnná { $line } nemá tvar NÁZEV=hodnota.
override-save = Uložit
override-saved = Uloženo
option-fallback = Engine při dosažení limitu využití
option-fallback-none = Žádný: počkat na obnovení
option-notifications = Upozornit, když se běh ptá nebo skončí
option-transcript = MiB uchované z jednoho přepisu, ze začátku a konce
option-runs-kept = Počet uchovaných běhů na projekt
option-console = Počet řádků v konzoli najednou
settings-trusted = Důvěryhodné složky
trusted-text = Engine smí načíst vlastní nastavení těchto složek, které může spouštět příkazy.
approved-text = Muster smí spouštět engine SAIPEN v těchto složkách.
trusted-none = Žádné. Běh, který důvěryhodnou složku potřebuje, nabídne její přidání.
number-between = Zadejte číslo od { $min } do { $max }.

## changes

tab-changes = Změny
changes-none = Žádné nezapsané změny
changes-ignored = Repozitář složku tohoto projektu ignoruje
changes-no-repository = Projekt není v žádném repozitáři git
changes-how-to-init = Chcete-li zde kontrolovat a zapisovat změny, spusťte v jeho složce git init.
changes-refresh = Obnovit
changes-count = Vybráno { $ticked } z { $count }
changes-tick-all = Vybrat všechny soubory
changes-tick = Vybrat { $path }
changes-unlisted = Další nezobrazené: { $count }. V .gitignore možná chybí složka.
changes-unfinished = Probíhá git { $command }. Nejprve ho v terminálu dokončete nebo zrušte.
changes-more = a další ({ $count })
changes-working = Zpracování…
changes-stale = Mezitím se něco změnilo. Seznam je teď aktuální: zkontrolujte ho a akci zopakujte.
changes-kind-conflicted = Konflikt
changes-kind-added = Přidáno
changes-kind-modified = Upraveno
changes-kind-deleted = Smazáno
changes-kind-renamed = Přejmenováno
changes-kind-untracked = Nesledováno
changes-staged = V indexu
changes-partly-staged = Zčásti v indexu
changes-secret = Tajný údaj
changes-changed = Změněno
changes-changed-hint = Od vybrání se změnil
changes-back = Zpět na seznam
changes-no-lines = Žádné řádky se neliší.
changes-cut = … a další znaky ({ $count })
changes-adds-secret = Přidává něco, co vypadá jako tajný údaj.
changes-near-secret = Tyto řádky zřejmě obsahují tajný údaj.
changes-reveal = Zobrazit
changes-mask = Skrýt
changes-note-renamed = Přejmenováno z { $path }
changes-note-conflict = Před zápisem vyřešte konflikt a přidejte soubor do indexu.
changes-note-partly = Upraveno po přidání do indexu. Commit zahrne vše, co je zde vidět.
changes-note-from-index = Tato změna je jen ve verzi v indexu a commit použije právě ji.
changes-note-stays-on-disk = Commit ukončí sledování souboru. Na disku zůstane.
changes-note-nested = Samostatný repozitář. Jeho soubory zapište v něm.
changes-note-inner-work = Submodul s nezapsanou prací. Zapište ji v něm.
changes-note-was = Dříve: { $what }
changes-note-now = Nyní: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = text
changes-side-binary = binární, { $size } B
changes-side-large = { $size } B, příliš velké k zobrazení i hledání tajných údajů
changes-side-link = symbolický odkaz
changes-side-submodule = submodul na { $commit }
changes-side-unreadable = nečitelné: { $cause }
changes-executable = Spustitelný
changes-not-executable = Nespustitelný
changes-final-newline = Nový řádek na konci
changes-no-final-newline = Bez nového řádku na konci
changes-message = Zpráva commitu
changes-commit =
    { $count ->
        [0] Zapsat
        [one] Zapsat 1 soubor
        [few] Zapsat { $count } soubory
       *[other] Zapsat { $count } souborů
    }
changes-commit-hint = Vytvoří commit jen z vybraných souborů (Ctrl+Enter)
changes-tick-first = Vyberte soubory pro commit.
changes-committed = Commit { $id } vytvořen, souborů: { $count }.
changes-hook-added = Hook navíc přidal: { $files }
changes-commit-failed = Nic nebylo zapsáno.
changes-secret-question = Zapsat něco, co vypadá jako tajný údaj?
changes-secret-warning = Tyto soubory přidávají klíč, token nebo heslo. Po zápisu zůstane v historii.
changes-commit-anyway = Přesto zapsat
changes-revert = Vrátit
changes-revert-hint = Vrátí vybrané sledované soubory do zapsaného stavu
changes-revert-question =
    Vrátit { $count } { $count ->
        [one] soubor
        [few] soubory
       *[other] souborů
    }?
changes-revert-loses = Tyto přijdou o nezapsané změny. Příkaz Zpět je obnoví.
changes-revert-unstages = Tyto jsou nové. Zůstanou na disku jako nesledované.
changes-reverted = Vráceno souborů: { $count }.
changes-revert-failed = Nepodařilo se vrátit.
changes-delete = Smazat nesledované
changes-delete-verb = Smazat
changes-delete-question =
    Smazat { $count } { $count ->
        [one] nesledovaný soubor
        [few] nesledované soubory
       *[other] nesledovaných souborů
    }?
changes-delete-kept = Tyto se smažou. Příkaz Zpět je obnoví.
changes-delete-for-good = Tyto jsou na zálohu příliš velké a budou nenávratně ztraceny.
changes-deleted = Smazáno souborů: { $count }.
changes-delete-failed = Nepodařilo se smazat.
changes-undo = Zpět
changes-undo-hint = Odvolat vrácení nebo smazání
changes-undo-revert =
    Odvolat vrácení { $count } { $count ->
        [one] souboru
        [few] souborů
       *[other] souborů
    }, { $time }
changes-undo-delete =
    Odvolat smazání { $count } { $count ->
        [one] souboru
        [few] souborů
       *[other] souborů
    }, { $time }
changes-undone = Obnoveno souborů: { $count }.
changes-undo-failed = Nelze vzít zpět. Soubory jsou stále uloženy v gitu jako { $reference }.

## cli

doctor-no-roots = Neprohledává se žádná složka, protože scan_roots je prázdné.
doctor-cannot-open = { $path } nelze otevřít: { $detail }
doctor-cannot-write = Do { $path } nelze zapisovat: { $detail }
doctor-not-canonical = { $path } není skutečná cesta ke složce; uložte ji jako { $detail }
doctor-tray-works = Toto prostředí má oznamovací oblast.
doctor-hotkeys-work = Toto prostředí podporuje globální zkratky.
cli-kept-none = Pro tuto složku není uchována žádná práce. --all vypíše všechny projekty.
cli-kept-counts = soubory: { $files }, commity: { $commits }, ostatní: { $others }
cli-kept-working = pracuje
cli-kept-interrupted = přerušeno
cli-kept-stopped = zastaveno
cli-kept-failed = selhalo
cli-kept-conflict = konflikt
cli-kept-left-over = sloučeno
cli-kept-added = nový soubor { $what }
cli-kept-changed = změna v { $what }
cli-kept-deleted = smazání { $what }
cli-kept-conflicting = { $what } (konflikty)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, což sloučení vynechá
cli-kept-problem = možná i víc, protože { $what }
cli-kept-folder = v { $what }
cli-kept-no-lines = Žádné řádky k zobrazení.
cli-kept-merged = Sloučeno souborů: { $count }, jako nezapsané změny.
cli-kept-conflicts = nic nebylo sloučeno kvůli konfliktům v { $files }
cli-kept-still = Stále uchováno:
cli-kept-would-lose = Odebráním { $id } nenávratně ztratíte:
cli-kept-ask = Odebrat? [y/N]
cli-kept-not-removed = nic nebylo odebráno; --yes odebere bez dotazu
cli-kept-removed = Odebráno: { $id }.
cli-column-project = PROJEKT
cli-column-phase = FÁZE
cli-column-task = ÚKOL
cli-column-branch = VĚTEV
cli-column-verdict = VERDIKT
cli-column-path = CESTA
cli-no-projects = Nenalezen žádný projekt. Zadejte složku k prohledání: muster list SLOŽKA
cli-no-matches = Nic neodpovídá.
cli-nothing-waits = Nic na vás nečeká.
cli-fails =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chyb
    }
cli-warns = { $count } varování
cli-history = { $count } v historii
cli-baseline = podle pravidel SAIPEN { $release }
cli-class-fixable = jediná správná oprava
cli-class-decision = vyžaduje rozhodnutí
cli-class-history = historie, není co řešit
cli-more-findings = a další ({ $count }), které vypíše --json
cli-kind-wait = čeká
cli-kind-blocked = blokováno
cli-kind-ticket = tiket
cli-kind-outbox = outbox
cli-kind-journal = nedokončený zápis
cli-kind-permission = ptá se
cli-kind-run = běh
cli-minutes = { $count } min
cli-hours = { $count } h
cli-days = { $count } d
cli-clock-ahead = hodiny napřed
cli-no-display = Muster neběží a není displej, na kterém by se spustil.
cli-no-desktop-program = muster-desktop není vedle programu muster ani v PATH.
cli-cannot-start = muster-desktop se nespustil ({ $cause }). Důvod zjistíte spuštěním v terminálu.
cli-hooks-installed = Hooky Musteru jsou nyní v { $path }. Platí od příští relace Claude Code.
cli-hooks-already-installed = Hooky Musteru už v { $path } jsou.
cli-hooks-removed = Hooky Musteru byly z { $path } odebrány.
cli-hooks-not-installed = V { $path } žádné hooky Musteru nejsou. `muster hook status` ukáže, kde jsou.
cli-hook-override-created =
    { $dry ->
        [true] Vytvořilo by se { $path }
       *[false] Vlastní verze vytvořena v { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Smazalo by se { $path }
       *[false] Vlastní verze odebrána: { $path }
    }
cli-hook-no-override = V { $path } není vlastní verze, používá se výchozí.
hook-note-disabled = { $path } nastavuje disableAllHooks, takže se žádný hook nespustí.
hook-note-lenient = { $path } obsahuje komentáře nebo koncové čárky. Zůstanou, ale Claude Code může takový soubor ignorovat.
hook-note-linked = { $path } vede na { $target }, a ten soubor se změní.
cli-dry-run = Kvůli --dry-run se nic nezapsalo.
cli-engine-approved = Muster teď smí spouštět engine SAIPEN v { $home } pro každý projekt, který ho uvádí.
cli-engine-revoked = Muster už nebude spouštět engine SAIPEN v { $home }.
cli-engine-unchanged = Schválení { $home } se kvůli --dry-run nezměnilo.
cli-fix-questions = `muster fix --rule RULE` se ptá na: { $rules }
cli-installed = nainstalováno
cli-broken = poškozeno
cli-missing = chybí
cli-no-runs = Zatím žádný běh. Spusťte ho: muster run ENGINE
cli-run-started = Běh { $id }: { $engine }, přístup { $access }
cli-worker-would-listen = Naslouchal by na { $address }.
cli-worker-in-clear = { $address } je prosté HTTP, token i kód tedy putují nešifrovaně. Předřaďte TLS nebo tunel.
cli-worker-token-prompt = Token workeru (prázdné = žádný):
cli-workers-none = Není znám žádný worker. Přidejte ho příkazem `muster workers add URL`.
cli-returned-would-apply = Změnilo by se souborů: { $count }.
cli-returned-skipped = Nepoužito: { $files }
cli-returned-discarded = Změny běhu jsou zahozeny.
cli-returned-ready = připraveno
cli-run-untouched = Běh zůstal kvůli --dry-run beze změny.
cli-stopped-by-signal = Byl zastaven ze svého terminálu.
cli-asks = Agent žádá o oprávnění: { $title }
cli-answer-here = Zadejte číslo, nebo odpovězte v okně.
cli-answer-elsewhere = Odpovězte v okně, nebo příkazem: muster runs answer { $id } allow|reject
cli-asks-nothing = Tento běh se na nic neptá.
cli-no-such-answer = Možné odpovědi jsou allow, reject nebo jedna z: { $offered }
cli-usage = Tokeny: vstup { $input }, výstup { $output }. Cena: { $cost }.
cli-unknown = neznámo
cli-needs-trust = Engine pracuje jen v důvěryhodných složkách. Pokud nastavení této složky důvěřujete, spusťte ho znovu s --trust.
cli-autopilot-on = Autopilot je zapnutý. Spustí agenta, až se uvolní místo.
cli-paused = Engine dosáhl limitu využití. Autopilot bude pokračovat v { $until }.
cli-mcp-registered = registrováno
cli-mcp-outdated = zastaralé
cli-mcp-disabled = vypnuto
cli-mcp-absent = neregistrováno
cli-mcp-not-found = nenalezeno
cli-mcp-unusable = nelze změnit
cli-mcp-added = { $name }: registrováno v { $path }
cli-mcp-removed = { $name }: odebráno z { $path }
cli-mcp-was-there = { $name }: již registrováno
cli-mcp-was-not-there = { $name }: nebylo registrováno
cli-mcp-no-tools = Nenalezen žádný nástroj AI. Zadejte ho přes --tool; seznam vypíše muster mcp status.
cli-mcp-no-servers = Není nastaven žádný server MCP. Přidejte ho do mcpServers v ~/.claude/settings.json nebo do .mcp.json projektu.
cli-mcp-connected =
    { $count } { $count ->
        [one] nástroj
        [few] nástroje
       *[other] nástrojů
    }
cli-mcp-failed = selhalo
cli-mcp-denied = nespuštěno: pravidla oprávnění zakazují jeho nástroje
cli-no-instances = Není evidována žádná instance.
cli-instance-in-use = používá se
cli-instance-kept = uchováno
cli-instance-left-behind = opuštěno
cli-instance-deleted = Instance { $name } je smazána.
cli-instance-forgotten = Instance { $name } už není evidována. Pokud existuje, stále běží.
cli-instance-untouched = Instance { $name } zůstala kvůli --dry-run beze změny.
cli-agent-commands-there = Úvodní příkazy už existují.
cli-agent-no-commands = Žádné vlastní příkazy. Vytvořte je: muster agent commands init
cli-agent-key-prompt = Klíč (nezobrazuje se):
cli-agent-key-saved = Klíč je v systémové klíčence.
cli-agent-key-forgotten = Klíč už v systémové klíčence není.
cli-agent-no-approvals = V této složce není nic povoleno natrvalo.
cli-agent-untrusted = Tato složka není důvěryhodná.
cli-autostart-on = Muster se spouští po přihlášení.
cli-autostart-off = Muster se po přihlášení nespouští.
cli-import-changed = Změněno: { $names }
cli-import-would-change = Změnilo by se: { $names }
cli-import-nothing = Žádné nastavení se nemění.
cli-import-unused = V Musteru není potřeba: { $names }
cli-import-backup = Předchozí nastavení je uloženo v { $names }

## context

view-context = Kontext
context-go-to-tab = Kontext: { $tab }
context-tab-status = Stav
context-tab-packs = Balíčky
context-tab-options = Možnosti
context-show = Zobrazit kontext
context-stale-mark = Zastaralý
context-stale-for = Zastaralý kontext pro { $tools }
context-table = Nástroje a rozsahy
context-scope = Rozsah
context-global = Globální
context-global-text = Čte se v každém projektu
context-legend = Význam značek
context-current = Aktuální
context-stale = Zastaralý
context-not-loaded = Nenačteno
context-old-prefix = Starý prefix
context-orphaned = Osiřelý
context-unreadable = Nečitelný
context-not-injected = Nevloženo
context-no-file = Bez souboru
context-tool-not-detected = { $tool } (nezjištěno)
context-troubled =
    { $count ->
        [0] Problémy
       *[other] Problémy ({ $count })
    }
context-has-errors = Některý soubor nelze použít
context-all-tools = Všechny nástroje
context-all-well = Žádné problémy
context-update-all =
    { $count ->
        [0] Aktualizovat vše
       *[other] Aktualizovat vše ({ $count })
    }
context-reading =
    { $count ->
        [0] Čtení…
       *[other] Čtení, zbývá { $count }…
    }
context-unwatched = Některé soubory se nesledují: { $cause }. Načtou se po návratu do tohoto zobrazení a po stisku F5.
context-back = Zpět na tabulku
context-no-targets = Žádný z těchto nástrojů v tomto rozsahu soubor nečte.
context-not-detected = nezjištěno
context-loaded = Načteno
context-old-prefix-text = Soubor má blok s prefixem „{ $prefix }“. Migrace mu dá současný prefix a text.
context-unverified = Že { $tool } tento soubor čte, uvádějí jiní; není to ověřeno.
context-shares = Co zabírá tokeny
context-share-own = Muster
context-share-rest = Ostatní text
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count } { $count ->
        [one] token
        [few] tokeny
       *[other] tokenů
    }
context-why-stale = Proč je zastaralý
context-diff-title = Od bloku v souboru k dnešnímu textu
context-inject = Vložit
context-inject-detected = Vložit vše
context-inject-detected-hint = Vložit pro každý zjištěný nástroj
context-update = Aktualizovat
context-migrate = Migrovat
context-move-up = Posunout výš
context-remove = Odebrat
context-remove-all = Odebrat vše
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count } { $count ->
        [one] rozsah
        [few] rozsahy
       *[other] rozsahů
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 soubor)
        [few] { $verb } ({ $count } soubory)
       *[other] { $verb } ({ $count } souborů)
    }
context-effect =
    { $effect ->
        [file_created] Vytvořit soubor
        [section_added] Přidat blok
        [updated] Aktualizovat blok
        [section_removed] Odebrat blok
        [file_deleted] Smazat soubor
        [file_restored] Obnovit soubor
        [refused] Ponecháno
       *[other] Beze změny
    }
context-show-changes = Změny
context-consent =
    { $count ->
        [1] Jeden soubor se kvůli varování níže přeskočí. Přesto ho zapsat.
       *[other] Soubory ({ $count }) se kvůli varováním níže přeskočí. Přesto je zapsat.
    }
context-more-scopes = Zobrazit další (zbývá { $count })
context-nothing-to-write = Není co zapsat.
context-not-written = Nezapsáno
context-previewed-again = Níže je, co zbývá udělat podle současného stavu souborů.
context-layer =
    { $layer ->
        [built_in] Vestavěný
        [company] Sdílený
       *[user] Váš
    }
context-pack-broken = Poškozený
context-pack-unused = Nepoužitý
context-new-pack = Nový balíček
context-new-pack-text = Text balíčku se vloží do bloku, který Muster zapisuje pro každý nástroj.
context-pack-name = Název
context-pack-id = ID
context-create = Vytvořit
context-copy-pack = Upravit kopii
context-copy-pack-hint = Vaše kopie tento balíček nahradí, dokud ji nesmažete
context-add-file = Přidat soubor
context-delete-pack = Smazat balíček
context-delete-title = Smazat { $name }?
context-delete-text = Smaže se { $folder } s celým obsahem:
context-with-unsaved = { $name }, s neuloženými změnami
context-delete-note = Bloky s jeho textem zastarají. Pokud nahrazuje jiný balíček, ten se vrátí.
context-profile = Profil
context-profile-text = Profil určuje pořadí balíčků, a tedy i to, které se vejdou do rozpočtu nástroje.
context-markers = Značky
context-prefix = Prefix
context-prefix-text = Název v komentářích kolem bloku Musteru. Zvolte sap-devs, chcete-li blok sdílet s tímto nástrojem. Po změně převede stávající bloky příkaz Aktualizovat vše.
context-sources = Zdroje
context-sources-text = Balíčky, profily a adaptéry sdílené týmem. Adresy i stránky požadované balíčky se stahují jen při synchronizaci.
context-source = Složka nebo adresa archivu zip či tar.gz
context-sync = Synchronizovat
context-syncing = Synchronizace…
context-synced =
    { $count ->
        [0] Nic se nestáhlo.
       *[other] Staženo adres: { $count }.
    }
context-due = K synchronizaci
context-due-count = Adres k synchronizaci: { $count }.

## coordinator

launch-coordinator = Rozdělit práci mezi workery
launch-coordinator-text = Pracují až čtyři najednou, každý ve vlastním git worktree. Co se čistě sloučí, bude nezapsanou změnou, zbytek se uchová. Nástěnka se nemění.
lane-worker = Worker { $number }
lane-waiting = Čeká
lane-working = Pracuje
lane-finished = Lze sloučit
lane-merged = Sloučeno
lane-unchanged = Beze změn
lane-conflict = Konflikt
lane-see-kept = Zobrazit uchovanou práci
agent-kept = Uchováno ({ $count })
kept-none = Žádná uchovaná práce
kept-text = Co worker udělal a Muster nemohl sloučit, zůstane zde, dokud to nesloučíte nebo neodeberete.
kept-files = Nesloučené změny
kept-commits = Commity mimo všechny větve
kept-leftovers = Soubory, které sloučení vynechá
kept-problem = Může obsahovat víc, než je uvedeno: { $cause }
kept-folder = V { $folder }
kept-merge = Sloučit
kept-merge-rest = Sloučit kromě konfliktů
kept-merged = Sloučeno souborů: { $count }, jako nezapsané změny.
kept-now-conflicts = Nic nebylo sloučeno kvůli novým konfliktům v { $files }.
kept-remove = Odebrat…
kept-remove-title = Odebrat { $id }?
kept-remove-verb = Trvale odebrat
kept-loses = Nikde jinde to není a nelze to obnovit.
kept-loses-nothing = Neobsahuje žádnou práci, nic se neztratí.

## detail

project-tabs = Části projektu
tab-overview = Přehled
tab-board = Nástěnka
tab-findings = Nálezy
tab-timeline = Časová osa
banner-next = Dále
banner-blocker = Překážka
outside-changes = Změněno mimo Muster: { $files }
banner-journal = Nedokončeno
journal-text = Zápis byl zahájen, ale nedokončen ({ $status }). Jeho záznam je { $file }.
journal-unreadable = stav neznámý
section-state = Stav
section-tickets = Tikety
section-activity = Nedávná aktivita
section-sub-agents = Podagenti
fact-task = Úkol
fact-note = Poznámka
fact-agent = Agent
fact-mode = Režim
fact-updated = Aktualizováno
fact-protocol = Protokol
fact-home = Domov
fact-files = Soubory
show-all = Zobrazit vše
board-counts = probíhá { $doing }, k řešení { $todo }, blokováno { $blocked }, hotovo { $done }
outbox = Outbox
outbox-count = { $status }: { $count }
outbox-ready = připraveno
outbox-blocked = blokováno
outbox-draft = koncept
outbox-stale = zastaralé
outbox-reviewed = zkontrolováno
outbox-no-status = bez stavu
critical = kritické
board-column = Sloupec
column-todo = K řešení
column-doing = Probíhá
column-blocked = Blokováno
column-done = Hotovo
no-tickets = Žádné tikety
priority = P{ $level }
pick = Další
pick-meaning = Tento tiket by agent vzal jako další
malformed = Chybný tvar
defect-shape = Řádek nemá tvar tiketu, takže ho nástroje SAIPEN přeskočí.
defect-merged = Řádek obsahuje začátek druhého tiketu.
defect-section = Tiket je mimo čtyři sekce, takže ho nástroje SAIPEN přeskočí.
defect-duplicate = Toto ID má dřívější tiket, takže nástroje SAIPEN tento přeskočí.
ticket-needs = vyžaduje
need =
    { $id } { $status ->
        [done] je hotový
        [doing] se řeší
        [blocked] je blokovaný
        [missing] není na nástěnce
       *[todo] čeká na řešení
    }
ticket-history = Historie
show-line = Zobrazit v BOARD.md
graded =
    Verdikt { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } podle { $baseline }
no-findings = Žádné nálezy
fixable-count = opravitelné: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = opravitelné
class-fixable-meaning = Správná je právě jedna oprava.
class-decision = rozhodnutí
class-decision-meaning = Opravu musí zvolit člověk.
class-history = historie
class-history-meaning = V logu, do kterého se jen připisuje, nebo o uzavřené práci. Nelze s nimi nic dělat.
graded-history = Selhává jen historie. Nelze ji opravit a vaší práci nebrání.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Tiket
timeline-text = Filtrovat podle textu
choose-ticket = Vyberte tiket
all-tickets = Všechny tikety
only-ticket = Zobrazit jen { $ticket }
by-agent = od { $agent }
no-log-lines = Žádné řádky logu
line-count =
    { $count } { $count ->
        [one] řádek
        [few] řádky
       *[other] řádků
    }
newer-lines = Zobrazit novější ({ $count })

## files

tab-files = Soubory
option-reader-first = Otevírat soubory v režimu čtení
files-filter = Filtrovat soubory
files-none = Žádný soubor neodpovídá.
files-cut = Souborů je víc, než je uvedeno ({ $count }).
files-choose = { $path }: vybrat jiný soubor
files-mode = Režim zobrazení
files-source = Zdroj
files-reader = Čtení
files-save = Uložit
files-save-hint = Uložit (Ctrl+S)
files-actions = Akce souboru
files-find = Najít a nahradit
files-revert = Zahodit mé změny
files-restore =
    Obnovit { $side ->
        [mine] mou
       *[theirs] jejich
    } verzi z { $time }
files-saved = Uloženo
files-unsaved = Neuloženo
files-read-only = Jen ke čtení
files-cannot-open = Tento soubor nelze otevřít
files-not-saved = Neuloženo. Váš text tu zůstal.
files-saved-with-problems = Uloženo, ale pozor:
files-dismiss = Zavřít tuto zprávu
files-bad-json = Toto není platný JSON
files-image = [Obrázek: { $text }]
files-changed = Soubor se na disku změnil.
files-compare = Porovnat
files-conflict = Soubor { $path } se na disku změnil
files-no-overlap = Vaše a jejich změny jsou na různých místech, lze je tedy sloučit.
files-overlap = Vaše změny se překrývají s jejich. Spojte je úpravou své strany nebo šipkami a pak ponechte svou verzi.
files-deleted = Soubor byl smazán. Ponecháním vaší verze se vytvoří znovu.
files-nothing-lost = Zahozenou verzi lze obnovit v Akcích souboru.
files-mine = Moje (neuloženo)
files-theirs = Jejich (na disku)
files-keep-mine = Ponechat mou
files-take-theirs = Převzít jejich
files-merge = Sloučit a uložit
editor-find = Najít
editor-replacement = Nahradit čím
editor-next = Další
editor-previous = Předchozí
editor-match-case = Rozlišovat velikost
editor-pattern = Regex
editor-replace = Nahradit
editor-replace-all = Nahradit vše
editor-go-to-line = Přejít na řádek
editor-go = Přejít
editor-take-change = Zkopírovat tuto změnu na mou stranu
editor-unchanged = Nezměněné řádky: { $count }

## halts

halt-wait = Autopilot se zastavil na WAIT: { $detail }
halt-blocked = Autopilot se zastavil, protože projekt je BLOCKED. { $detail }
halt-no-work = Autopilot se zastavil, protože nezbývá žádný připravený tiket. { $detail }
halt-new-failure = Autopilot se zastavil na nové chybě shody: { $detail }
halt-no-progress = Autopilot se zastavil po dvou bězích bez pokroku. { $detail }
halt-max-runs = Autopilot se zastavil na limitu běhů ({ $detail }).
halt-max-time = Autopilot se zastavil na časovém limitu ({ $detail } min).
halt-max-cost = Autopilot se zastavil na limitu nákladů ({ $detail }).
halt-stopped = Autopilot byl vypnut.
halt-cannot-start = Autopilot nemohl spustit agenta: { $detail }

## hooks

context-tab-hooks = Hooky
hooks-no-project = Zatím žádný projekt
hooks-no-project-hint = Zprávy hooků patří k projektu. V Nastavení přidejte složku k prohledání.
hooks-pick-project = Jiný projekt…
hooks-pick-title = Hooky kterého projektu?
hooks-pick-filter = Název projektu
hooks-pick-none = Žádný projekt se tak nejmenuje
hooks-reload = Znovu načíst soubory
hooks-installs = Instalace
hooks-installs-tool = Claude Code
hooks-about = Hooky předají běžícímu agentovi krátkou zprávu na začátku relace, s promptem nebo po úpravě. Claude Code je musí mít v některém ze svých souborů nastavení.
hooks-built-in = Vestavěný agent dostává stejné zprávy bez instalace. Vlastní znění projektu použije, jakmile je složka důvěryhodná.
hooks-scope-project = Tento projekt, sdíleně
hooks-scope-local = Tento projekt, jen vy
hooks-scope-user = Všechny vaše projekty
hooks-state-absent = nenainstalováno
hooks-state-installed = nainstalováno
hooks-state-outdated = zastaralé
hooks-state-unreadable = nelze použít
hooks-outdated-hint = Položka chybí, je zdvojená nebo uvádí jinou kopii Musteru.
hooks-install = Instalovat…
hooks-mend = Opravit…
hooks-uninstall = Odebrat…
hooks-install-title = Instalovat hooky
hooks-install-confirm = Instalovat
hooks-uninstall-title = Odebrat hooky
hooks-uninstall-confirm = Odebrat
hooks-portable = Hledat muster v PATH, aby soubor fungoval i na jiných počítačích
hooks-no-change = Nic by se nezměnilo.
hooks-mark-unsaved = neuloženo
hooks-mark-broken = poškozeno
hooks-mark-silenced = ztlumeno
hooks-mark-override = vlastní
hooks-template = Šablona
hooks-blank-hint = Uložíte-li zprávu prázdnou, nikdy se neodešle.
hooks-insert = Vložit { $name }
hooks-no-variables = Tato zpráva nemá proměnné.
hooks-preview = Náhled s ukázkovými hodnotami
hooks-silent = Ticho: agent nic nedostane.
hooks-error-outcome = Do opravy dostává agent výchozí text.
hooks-unknown-variable = Zpráva nemá proměnnou { $name }, vypíše se tedy jako <no value> a platí za nepravdu.
hooks-source-default = Výchozí text Musteru
hooks-overtaken = Soubor se mezitím změnil. Přepište ho svým textem, nebo svůj zahoďte a zobrazte ho.
hooks-silence = Ztlumit
hooks-discard = Zahodit
hooks-save = Uložit
hooks-overwrite = Přepsat
hooks-reset = Obnovit…
hooks-reset-title = Vrátit se k výchozímu?
hooks-reset-loses = { $path } se smaže a jeho text se ztratí.
hooks-reset-confirm = Smazat vlastní verzi

## inject

inject-status-header-tool = Nástroj
inject-status-header-scope = Rozsah
inject-status-header-file = Soubor
inject-status-header-status = Stav
inject-status-header-size = Velikost
inject-status-header-tokens = Tokeny
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Vlastní%
inject-status-header-other = Ostatní sekce
inject-status-current = ✓ aktuální
inject-status-stale = ✗ zastaralé
inject-status-not-found = ✗ nenalezeno
inject-status-orphaned = ✗ osiřelé
inject-status-not-injected = ✗ nevloženo
inject-status-unreadable = ✗ nečitelné
inject-status-not-loaded = { $label }, ale nenačteno
inject-status-no-results = Pro daný rozsah/nástroj nebyly nalezeny adaptéry file-inject.
inject-status-append-warning = { $prefix } varování: { $path } používá režim připojování – stav vložení nelze určit
inject-hidden = { $tool } čte { $other } místo { $file }.
inject-untrusted = { $tool } nečte { $file }, protože { $config } označuje tento projekt za nedůvěryhodný.
inject-not-listed = { $tool } čte { $file }, jen když ho uvádí `{ $setting }` v { $config }.
inject-front-matter = { $tool } nepoužije { $file } vždy: v jeho front matter chybí `{ $line }`.
inject-past-limit =
    { $tool } čte jen prvních { $limit } { $unit ->
        [characters] znaků
       *[bytes] bajtů
    } a blok v { $file } končí na { $end }.
inject-move-up = Přesuňte blok na začátek příkazem `muster inject --move-up`.
inject-shorten = Použijte méně balíčků nebo nižší podrobnost.
inject-raise = Nebo zvyšte `{ $setting }` v { $config }.
inject-hides = Po vytvoření { $file } přestane { $tool } číst pravidla v { $other }.
inject-leaves = { $file } vede na { $other }, což je mimo projekt nebo to není soubor s pokyny.
inject-replaces = { $file } nezapsal Muster a byl by celý nahrazen. Odinstalace ho vrátí.
inject-hard-link = { $file } má další pevné odkazy, ve kterých by zůstal starý text.
inject-shared = Blok v { $file } čte i { $tool }.
inject-old-prefix = { $file } má blok s dřívějším prefixem { $prefix }. `--migrate` ho zahrne.
inject-no-pack = { $tool } se přeskočí: do rozpočtu { $budget } B se nevejde žádný balíček.
inject-append-left = { $path } používá režim připojování, je nutné ho vyčistit ručně.
inject-effect-file-created = soubor vytvořen
inject-effect-section-added = sekce přidána
inject-effect-updated = aktualizováno
inject-effect-unchanged = již aktuální
inject-effect-section-removed = sekce odebrána
inject-effect-file-deleted = soubor smazán
inject-effect-file-restored = dřívější soubor obnoven
inject-effect-not-found = nenalezeno
inject-effect-refused = ponecháno
inject-nothing-found = Nenalezen žádný vložený obsah.
inject-nothing-detected = Nezjištěn žádný nástroj AI. Zadejte ho přes --tool.
inject-no-target = Tento nástroj nemá v tomto rozsahu cíl.
inject-ask-consent = Pokračovat?
inject-consent-hint = varování přijmete přidáním --yes
inject-ask-sync = Synchronizovat nyní?
inject-sync-due = { $url } nemá čerstvou kopii. `--sync` ji stáhne.
inject-synced = Synchronizováno: { $url }
inject-no-sources = Není co synchronizovat: v context_sources není adresa a žádný balíček nemá řádek sync:fetch.
inject-copied = Text je ve schránce.
inject-not-copied = Žádný program pro schránku nefungoval, zde je tedy text.
inject-stats-adapter = Adaptér
inject-stats-packs = Zahrnuté balíčky
inject-stats-tokens = Tokeny (přibl.)
inject-stats-budget = Rozpočet (bajty)
inject-stats-verbosity = Podrobnost
inject-stats-format = Formát
inject-stats-status = Stav
inject-stats-unconstrained = bez omezení
inject-stats-trimmed = zkráceno

## mcp

context-tab-mcp = MCP
mcp-about = Zaregistrujte v nástroji server MCP Musteru a jeho agent bude moci číst vaše projekty a přesouvat tikety přes žurnál místo úprav souborů.
mcp-check-again = Ověřit znovu
mcp-found = V tomto počítači
mcp-none-found = V tomto počítači nebyl nalezen žádný nástroj AI.
mcp-others = Zde nenalezeno
mcp-state =
    { $state ->
        [registered] Registrováno
        [outdated] Zastaralé
        [disabled] Vypnuto
        [absent] Neregistrováno
       *[unusable] Nelze změnit
    }
mcp-outdated = Položka uvádí jinou kopii Musteru nebo jinou datovou složku.
mcp-disabled = Položka je v { $name } vypnutá. Zapněte ji tam.
mcp-register = Registrovat
mcp-update = Aktualizovat
mcp-remove = Odebrat
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nic jiného se v souboru nezmění. { $name } ho načte při příštím spuštění.
mcp-nothing-to-change = Soubor už je v pořádku.

## model

settings-built-in = Vestavěný agent
model-text = Vlastní agent Musteru potřebuje klíč API nebo adresu místního serveru, např. http://localhost:11434 pro Ollama.
model-set-up = Nastavit vestavěného agenta
model-provider = Poskytovatel
model-anthropic = Anthropic
model-openai = Kompatibilní s OpenAI
model-address = Základní URL
model-name = Model
model-name-needed = Zadejte název, nebo vypište modely
model-none = žádný model
model-overridden = Prostředí má před tímto nastavením přednost ({ $variables }). Agent používá { $model } na { $address }.
model-list = Vypsat modely
model-listing = Dotaz na server…
model-list-empty = Server nenabízí žádný model.
model-offered = Modely serveru
model-choose = Vyberte z { $count }
model-key = Klíč API
model-key-paste = Vložte klíč
model-key-replace = Vložte klíč, který nahradí uložený
model-key-save = Uložit do klíčenky
model-key-forget = Odebrat uložený klíč
model-key-variable = Klíč pro { $origin } pochází z { $variable }.
model-key-stored = Klíč pro { $origin } pochází z klíčenky.
model-key-missing = { $origin } vyžaduje klíč. Uložte ho zde, nebo nastavte { $variable }.
model-key-none = Na { $origin } se žádný klíč neposílá. Je-li potřeba, uložte ho zde, nebo nastavte { $variable }.
model-key-withheld = Klíč v { $variable } patří jinému serveru a na tento se neposílá.
model-no-keychain = Klíče nelze ukládat, protože { $cause }.
model-test = Otestovat
model-testing = Testování…
model-test-text = Pošle modelu jeden krátký požadavek.
model-answered = Funguje to. { $model } odpověděl: { $text }

## outcomes

outcome-sentence-running = Stále běží.
outcome-sentence-done = Hotovo.
outcome-sentence-denied = Zamítnuto.
outcome-sentence-failed = Selhalo.
outcome-sentence-killed = Ukončeno.
outcome-sentence-interrupted = Přerušeno.
alert-asks = { $project }: { $engine } žádá o oprávnění
alert-ended = { $project }: { $engine } skončil
runs-rebuilt = Historie běhů byla poškozena a je obnovena z přepisů. Poškozený soubor je uložen jako { $path }.
stopped-by-quitting = Muster byl ukončen.

## projects

filter = Filtr
filter-projects = Název nebo cesta
filter-all = Vše
filter-live = Aktivní
filter-stuck = Uvázlé
filter-done = Hotové
only-phase = Jen { $phase }
clear-filters = Zrušit filtry
sort = Řazení
sort-smart = Chytré
sort-recent = Nedávné
sort-oldest = Nejstarší
sort-name-asc = A–Z
sort-name-desc = Z–A
list-options = Možnosti seznamu
hidden-projects = Skryté projekty ({ $count })
option-show-hidden = Zobrazit skryté projekty
showing-hidden = Jen skryté projekty
all-hidden = Všechny projekty jsou skryté
no-project-matches = Žádný projekt neodpovídá
choose-project = Vyberte projekt
resize-list = Šířka seznamu projektů
no-phase = Bez fáze
no-task = Žádný
no-next-action = Žádný další krok
pinned = Připnuto
dirty = Nezapsané změny
branch-dirty = { $branch }, s nezapsanými změnami
stale = Zastaralé
stale-protocol = Protokol podagentů se liší od protokolu v saipen_home: { $files }
sub-agent-count =
    { $count } { $count ->
        [one] podagent
        [few] podagenti
       *[other] podagentů
    }
verdict-ok = OK
verdict-history = Čisté
verdict-fails =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chyb
    }
verdict-warns = { $count } varování
history-count = { $count } v historii
peek-more =
    { $count ->
        [0] Hodnoceno podle { $baseline }
       *[other] A další ({ $count }). Hodnoceno podle { $baseline }
    }
pin = Připnout
unpin = Odepnout
hide = Skrýt
restore = Obnovit
open-folder = Otevřít složku
copy-path = Kopírovat cestu
view-file = Zobrazit { $file }
show-phase = Vypsat projekty ve fázi { $phase }
more-actions = Další akce
needs-count =
    { $count ->
        [one] 1 položka
        [few] { $count } položky, od nejstarší
       *[other] { $count } položek, od nejstarší
    }
needs-nothing = Nic na vás nečeká
needs-nothing-text = Zde by se objevil čekající či blokovaný projekt, otázka agenta, skončený běh, připravený outbox nebo nedokončený zápis.
needs-wait = Čeká
needs-blocked = Blokováno
needs-ticket = Tiket čeká
needs-outbox = Outbox připraven
needs-journal = Nedokončený zápis
needs-settled = Vyřízeno
no-reason = Důvod není uveden.
go-wait = Zobrazit otázku
go-blocked = Zobrazit překážku
go-ticket = Zobrazit tiket
go-outbox = Zobrazit zásilku
go-journal = Podrobnosti

## quick-actions

open-terminal = Otevřít v terminálu
open-editor = Otevřít v editoru
quick-actions = Terminál, editor a příkazy
quick-run = Spustit příkaz…
quick-new-command = Přidat příkaz…
quick-problem = { $file } nelze přečíst
settings-commands = Příkazy
option-terminal = Terminál
option-editor = Editor
option-detect = Zjistit automaticky
commands-purpose = Vlastní příkazy se nabízejí u každého projektu a běží v terminálu v jeho složce.
command-label = Název
command-line = Příkaz shellu, např. git pull

## repair

repair-all = Opravit vše
repair-one = Opravit
repair-group =
    { $count ->
        [1] Opravit
       *[other] Opravit { $count }
    }
repair-decide = Rozhodnout
repair-undo = Zpět
repair-undo-hint = Vrátit opravu: { $summary }
repair-apply = Použít
repair-apply-next = Použít a další
repair-open-file = Zobrazit soubor
repair-preview = K opravě: { $count } ({ $rules }). Zbývá rozhodnout: { $decisions }.
repair-fill-in = Změna se zde objeví po vyplnění odpovědi.
repair-more-lines =
    { $count ->
        [1] Zobrazit poslední řádek
       *[other] Zobrazit další ze zbylých { $count } řádků
    }
repair-title-fix = Opravit { $rule }
repair-title-decide = Rozhodnout { $rule }
repair-title-undo = Vrátit poslední opravu

## runs

view-runs = Běhy
notice-runs = Problém s historií běhů.
runs-live =
    { $count ->
        [0] Neběží žádný agent
        [one] Běží 1 agent
        [few] Běží { $count } agenti
       *[other] Běží { $count } agentů
    }
runs-search = Hledat v přepisech
runs-none = Zatím žádné běhy
runs-first = Dejte agentovi práci
runs-first-text = Spusťte ho z řádku projektu, nebo zapněte autopilota pro všechny projekty. Výstup se zobrazí zde.
stop-all = Zastavit vše
stop-all-agents = Zastavit všechny agenty
stop-all-text =
    { $count ->
        [1] Tento běh ihned skončí i se všemi procesy, které spustil. Co zapsal, zůstane.
       *[other] Tyto běhy ({ $count }) ihned skončí i se všemi procesy, které spustily. Co zapsaly, zůstane.
    }
quit-text = Zavření okna Muster ukončí.
stop-all-pilots = Autopilot se vypne pro { $projects }.
run-selected = Vybraný běh
run-running = Běží
run-asks = Ptá se
run-done = Hotovo
run-denied = Zamítnuto
run-denied-text = Dejte mu větší přístup, nebo použijte ACP, aby se ptal.
run-failed = Selhalo
run-killed = Zastaveno
run-interrupted = Přerušeno
run-interrupted-text = Muster skončil dřív než běh.
run-limited = Narazil na limit využití.
run-limited-until = Narazil na limit využití, který se obnoví { $time }.
run-resumed = Navázáno: zobrazit, co předcházelo
run-elapsed = Uplynulý čas
run-cpu = CPU { $percent } %
run-processes = Procesů: { $count }
run-tokens = vstup { $input }, výstup { $output }
run-tokens-hint = Tokeny
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = cena neznámá
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Zastavit
run-stopping = Zastavování…
run-resume = Navázat
run-follow-up = Další pokyn, pokud nějaký máte
run-again = Spustit znovu
run-again-inexact = Pokyn tohoto běhu byl v přepisu zamaskován nebo zkrácen. Před spuštěním ho zkontrolujte.
run-review = Zkontrolovat změny
run-export = Exportovat přepis
run-exported = Exportováno do { $path }
run-as-text = Zobrazit jako text
run-find = Najít v přepisu
find-next = Další výskyt
find-wrapped = Zpět na prvním
run-message = Zpráva, která se odešle po tomto tahu
run-send = Odeslat
run-trust = Důvěřovat složce a spustit znovu
run-trust-text = { $engine } pracuje jen ve složce, které důvěřujete. Pak načte její vlastní nastavení, které může spouštět příkazy. Důvěru lze odvolat v Nastavení.
needs-permission = Žádá o oprávnění
needs-run = Běh skončil
go-permission = Zobrazit žádost
go-run = Zobrazit běh
answer-allow-once = Povolí jednou
answer-allow-always = Povolí i nadále
answer-reject-once = Odmítne jednou
answer-reject-always = Odmítne i nadále
console = Přepis
console-follow = Sledovat
console-end = Přejít na konec
console-unfold = Zobrazit více ({ $size })
console-all-lines = Zobrazit všechny řádky ({ $count })
console-fold = Sbalit
console-rest = Zbytek ({ $size }) je v exportu.
console-cut = Zde bylo kvůli limitu přepisu vynecháno { $size }
console-stderr = Chybový výstup
console-thought = Úvaha
console-user = Vy
console-info = Poznámka
console-warning = Varování
console-error = Chyba
tool-ok = OK
tool-unknown = Bez výsledku
tool-result = Výsledek
tool-input = Vstup
tool-output = Výstup
terminal = Terminál
terminal-keys = Shift+Esc opustí. Ctrl+Shift+C kopíruje, Ctrl+Shift+V vkládá.
terminal-ended = Běh skončil a nepřijímá vstup.
terminal-skipped = Část výstupu se nepřehrála. Vše uchované najdete přes Zobrazit jako text.
help-terminal = V terminálu
help-terminal-leave = Opustit
help-terminal-copy = Kopírovat
help-terminal-paste = Vložit

## settings

settings-language = Jazyk
language-text = Všechny jazyky kromě angličtiny přeložil model. Nálezy a příčiny chyb jsou anglicky.
settings-roots = Prohledávané složky
roots-default = Muster prohledává domovskou složku a další místní disky.
roots-chosen = Muster prohledává jen tyto.
roots-none = Neprohledává se žádná složka.
roots-reset = Obnovit výchozí
root-path = Úplná cesta ke složce
root-missing = Chybí
browse = Procházet…
remove = Odebrat { $value }
settings-excludes = Vynechané složky
excludes-built-in = Vždy vynechané názvy: { $count }
exclude-name = Název složky nebo úplná cesta
settings-scanning = Prohledávání
option-depth = Hloubka prohledávání složek
option-auto-scan = Hledat nové projekty na pozadí
option-interval = Sekundy mezi hledáními na pozadí
option-watches = Nejvýše sledovaných složek; na ostatní projekty se dotazuje
rescan-now = Prohledat nyní
number-range = Zadejte celé číslo od { $min } do { $max }.
settings-appearance = Vzhled
theme = Motiv
theme-system = Podle systému
theme-when-dark = Když je systém tmavý
theme-when-light = Když je systém světlý
theme-back = Zpět na předchozí motiv
theme-load = Načíst soubor motivu…
theme-copy = Zkopírovat barvy z…
theme-copy-undo = Vrátit mé barvy
theme-colour-form = Barvu zapište jako # a šest šestnáctkových číslic.
theme-shaded = Tyto barvy jsou na pozadí motivu špatně čitelné, proto se zobrazují výrazněji: { $names }
notice-theme = Motiv nebyl použit.
option-font = Písmo
option-font-hint = Název nainstalovaného písma
settings-window = Okno
option-swap = Seznam projektů na druhé straně
option-on-top = Okno vždy navrchu
option-frameless = Použít vlastní záhlaví okna Musteru
option-autostart = Po přihlášení spustit v oznamovací oblasti
toggle-swap = Prohodit seznam projektů a podrobnosti
toggle-on-top = Přepnout okno vždy navrchu
snap-window = Přesunout okno do dalšího rohu
window-minimize = Minimalizovat
window-maximize = Maximalizovat nebo obnovit
window-close = Zavřít okno
option-compact = Kompaktní řádky
option-flash = Zvýraznit řádek při změně projektu
option-fold-toolbar = Sbalit panel nástrojů nad seznamem projektů
option-show-on-launch = Zobrazit okno při spuštění
option-close-to-tray = Zavření okno skryje do oznamovací oblasti
zoom = Přiblížení
percent = { $value } %
settings-hotkeys = Zkratky
hotkey-toggle = Zobrazit nebo skrýt okno
hotkey-force-quit = Ihned ukončit a zastavit agenty Musteru
hotkey-anywhere = Funguje v každém programu.
hotkey-in-window = Funguje, když je toto okno aktivní.
hotkey-record = Nahrát
hotkey-recording = Stiskněte klávesy, nebo Esc
hotkey-unusable = Zadejte ctrl, alt nebo super a pak jednu klávesu, např. ctrl+q.
hotkeys-command = Nebo přiřaďte tento příkaz v nastavení klávesnice systému:
hotkey-keys = Kombinace, např. ctrl+alt+m
hotkey-active = Aktivní
hotkey-inactive = Neaktivní
settings-launch = Spuštění jedním kliknutím
github-text = `muster webhook` použije toto API od příštího spuštění. Změňte je pro GitHub Enterprise.
settings-import = Přechod ze SAIPENVIEW
import-text = Převezměte jeho složky, připnutí, zkratky a další nastavení. Vyberte config.json v jeho složce _data.
import = Importovat…
import-changed =
    { $count ->
        [0] Žádné nastavení se nezměnilo.
       *[other] Změněno nastavení: { $count }.
    }
import-backup = Předchozí nastavení je uloženo v { $path }
settings-about = O aplikaci
about-version = Verze
about-data = Datová složka

## shell

shell-no-display = Není k dispozici grafická relace: nevede k ní DISPLAY ani WAYLAND_DISPLAY.
shell-tray-no-library = Knihovna libayatana-appindicator3 není nainstalována, ikona v oznamovací oblasti tedy chybí. Zavření okna Muster ukončí.
shell-tray-no-host = Toto prostředí nemá oznamovací oblast. Zavření okna Muster ukončí. V GNOME ji přidá rozšíření AppIndicator.
shell-tray-failed = Ikonu v oznamovací oblasti nelze vytvořit ({ $cause }). Zavření okna Muster ukončí.
shell-hotkey-wayland = Wayland programům nedovoluje globální zkratky. Přiřaďte příkaz `muster toggle` v nastavení klávesnice systému.
shell-hotkey-taken = Tuto kombinaci zabral jiný program. Zvolte jinou, nebo přiřaďte příkaz `muster toggle` v nastavení klávesnice systému.
shell-hotkey-used-twice = Muster už tuto kombinaci používá k něčemu jinému.
shell-hotkey-no-such-key = Toto rozložení klávesnice takovou klávesu nemá.
shell-hotkey-invalid = Toto není kombinace kláves. Zadejte modifikátory a pak jednu klávesu, např. ctrl+alt+x.
shell-hotkey-no-modifier = Tato klávesa by přestala fungovat v ostatních programech. Přidejte ctrl, alt nebo super.
shell-hotkey-failed = Systém tuto kombinaci odmítl ({ $cause }). Zvolte jinou, nebo přiřaďte příkaz `muster toggle` v nastavení klávesnice systému.

## tray

tray-show = Zobrazit
tray-hide = Skrýt
tray-needs-you = Čeká na vás ({ $count })
tray-launch = Spustit { $engine } (přístup: { $access })
tray-launch-nothing = Připněte projekt a spouštějte ho odsud
tray-running =
    { $count ->
        [0] Neběží žádný agent
       *[other] Běží ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Zastavit vše
       *[other] Zastavit vše ({ $count })
    }
tray-quit =
    { $count ->
        [0] Ukončit
        [one] Ukončit a zastavit agenta
        [few] Ukončit a zastavit { $count } agenty
       *[other] Ukončit a zastavit { $count } agentů
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: čeká na vás ({ $count })
    }

## tui

tui-greeting = Agent Musteru, pracuje v { $folder }
tui-invite = Popište úkol, nebo zadejte / pro příkazy
tui-invite-busy = Nyní odeslaná zpráva počká na konec tahu
tui-cleared = Začala nová relace.
tui-worker = Worker { $number }
tui-stopped = Zastaveno.
tui-compacted = Konverzace byla zhuštěna asi na { $tokens } tokenů.
tui-queued = Další: { $text }
tui-pasted = [vložení { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] řádek
        [few] řádky
       *[other] řádků
    }
tui-more-lines =
    … ještě { $count } { $count ->
        [one] řádek
        [few] řádky
       *[other] řádků
    }
tui-earlier-hidden = Nezobrazené starší položky: { $count }.
tui-working = Pracuje
tui-compacting = Zhušťování
tui-stopping = Zastavování
tui-how-to-stop = Esc zastaví
tui-waiting =
    { $seconds ->
        [0] Další pokus ({ $attempt } z { $most })
       *[other] Další pokus za { $seconds } s ({ $attempt } z { $most })
    }
tui-status-context = kontext { $used }/{ $limit }
tui-status-spent = vstup { $input }, výstup { $output }
tui-status-help = /help
tui-scrolled = více níže: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Povolit?
       *[other] Povolit tato volání ({ $count })?
    }
tui-ask-once = Ano, jednou
tui-ask-always = Vždy: { $what }
tui-ask-deny = Ne
tui-ask-position = Řádky { $first } až { $last } z { $all }. Posun šipkami a PgUp/PgDn.
tui-keys = Klávesy
tui-key-send = Enter
tui-does-send = Odeslat, nebo zařadit, když agent pracuje
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Přidat řádek
tui-key-earlier = Nahoru, dolů
tui-does-earlier = Vyvolat dřívější zprávu
tui-key-complete = /
tui-does-complete = Vybrat příkaz šipkami a klávesou Tab
tui-key-scroll = PgUp/PgDn, kolečko
tui-does-scroll = Posun. Text vyberete se Shiftem
tui-key-details = Ctrl+O
tui-does-details = Zobrazit nebo skrýt úvahy a výstup nástrojů
tui-key-stop = Esc
tui-does-stop = Zastavit tah
tui-key-exit = Ctrl+C
tui-does-exit = Ukončit
tui-commands = Příkazy
tui-command-help = Zobrazit klávesy a příkazy
tui-command-clear = Začít novou relaci
tui-command-reset = Totéž co /clear
tui-command-commands = Vypsat vlastní příkazy
tui-command-compact = Shrnout dřívější konverzaci a uvolnit místo
tui-command-model = Vypsat modely nebo přepnout model
tui-command-plan = Zapsat plán do souboru
tui-command-tokens = Zobrazit, co zaplňuje kontext
tui-command-quit = Ukončit
tui-command-exit = Totéž co /quit
tui-custom-commands = Vaše příkazy
tui-no-custom-commands = Nemáte vlastní příkazy. Příklady vytvoří: muster agent commands init
tui-no-such-command = Příkaz /{ $name } neexistuje. Všechny zobrazíte zadáním /.
tui-usage = Použití: { $usage }
tui-model-is = Model je { $model }.
tui-no-models = Modely nelze vypsat: { $cause }
tui-tokens = Tokeny
tui-tokens-system = Systémový prompt
tui-tokens-tools = Nástroje
tui-tokens-messages = Zprávy
tui-tokens-last-turn = Poslední tah
tui-tokens-total = Kontext, odhad
tui-tokens-limit = Zhuštění při
tui-tokens-input = Dosud odesláno
tui-tokens-output = Dosud přijato
tui-not-a-count = { $name } se ignoruje, protože „{ $value }“ není celé číslo.
tui-terminal-failed = Terminál nelze použít: { $cause }
tui-saving-memory = Relace se ukládá do paměti. Ctrl+C to nechá na příští.
tui-resume = Pokračování v této relaci: muster agent --resume { $session }

## window

views = Zobrazení
view-needs-you = Čeká na vás
view-projects = Projekty
view-settings = Nastavení
add = Přidat
close = Zavřít
copy = Kopírovat
dismiss = Skrýt
loading = Načítání…
try-again = Zkusit znovu
nothing-found = Nic nenalezeno
load-failed = Nepodařilo se načíst
panel-failed = V této části okna došlo k chybě
start-failed = Muster se nepodařilo spustit
notice-error = To se nepovedlo.
notice-settings = Problém s nastavením.
notice-index = Index projektů byl poškozen a prohledání ho sestaví znovu. Poškozený soubor je uchován jako:
notice-no-tray = Chybí ikona v oznamovací oblasti.
notice-open-failed = Nelze otevřít.
age-now = právě teď
age-under-a-minute = <1 min
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } d
age-ahead = hodiny napřed
rescan = Prohledat
project-count =
    { $count ->
        [0] Žádné projekty
        [one] 1 projekt
        [few] { $count } projekty
       *[other] { $count } projektů
    }
scan-progress =
    Prohledávání: nalezeno { $found } v { $folders } { $folders ->
        [one] složce
        [few] složkách
       *[other] složkách
    }
scan-error-count =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chyb
    } prohledávání
worktree-count = { $count } worktree
polled-count = Dotazování: { $count }
scan-report = Zpráva o prohledávání
scan-errors = Chyby prohledávání
scan-finished = Naposledy prohledáno { $time }
no-scan-errors = Všechny složky se podařilo přečíst.
polling = Dotazování
polling-text =
    { $count ->
        [1] Jeden projekt nelze sledovat, kontroluje se
       *[other] Některé projekty ({ $count }) nelze sledovat, kontrolují se
    } proto pravidelně. Změny se projeví o něco později.
worktrees = Propojené worktree
worktrees-text = Tyto git worktree nemají vlastní pracovní prostor, proto nejsou mezi projekty.
first-run-looking = Hledání projektů…
first-run-title = Nenalezeny žádné projekty
first-run-text = Muster vypíše každou složku, která obsahuje .saipen/STATE.md. Přidejte složku se svými projekty, nebo si projděte malou ukázku.
add-folder = Přidat složku
open-demo = Otevřít ukázku
search = Hledat
search-hint = Hledat ve všech projektech
search-scope = Najde názvy projektů, tikety a jejich pole, řádky logu a outboxy
search-keys = Šipky nahoru a dolů procházejí výsledky. Enter otevře.
search-status =
    { $hits } { $hits ->
        [one] výsledek
        [few] výsledky
       *[other] výsledků
    } v { $projects } { $projects ->
        [one] projektu
        [few] projektech
       *[other] projektech
    }{ $more ->
        [0] { "" }
       *[other] , další ({ $more }) nezobrazeny
    }
first-hits = první výsledky: { $count }
hit-ticket = Tiket
hit-log = Log
palette = Přejít
palette-hint = Zadejte projekt nebo akci
palette-keys = Šipky nahoru a dolů vybírají. Enter spustí.
go-to = Přejít na: { $place }
filter-by = Filtr: { $filter }
sort-by = Řazení: { $order }
toggle-compact = Přepnout kompaktní řádky
toggle-hidden = Přepnout skryté projekty
toggle-toolbar = Sbalit panel nástrojů
zoom-in = Přiblížit
zoom-out = Oddálit
zoom-reset = Obnovit přiblížení
help = Klávesové zkratky
help-short = Klávesy
help-anywhere = Kdekoli
help-lists = V seznamu
keys-move = Nahoru, dolů
help-move = Posun o jednu
keys-page = PgUp, PgDn
help-page = Posun o pět
keys-jump = Home, End
help-jump = Na začátek či konec
keys-open = Enter
help-open = Otevřít; u projektu jeho složku
keys-fold = Vlevo, vpravo
help-fold = Sbalit podagenty nebo nálezy
keys-menu = Shift+F10
help-menu = Nabídka projektu
keys-next-hit = F3, Shift+F3
help-next-hit = Další nebo předchozí výsledek
keys-close = Esc
help-close = Zavřít dialog nebo nabídku

## workers

settings-workers = Vzdálené workery
workers-purpose = Běh lze poslat na počítač, kde běží „muster worker“. Opětovným přidáním adresy nahradíte její token.
worker-address = Adresa, např. https://worker.example
worker-token = Token
worker-token-keychain = Jeho token je v klíčence.
worker-token-variable = Jeho token pochází z MUSTER_WORKER_TOKEN.
worker-token-none = Nemá token.
worker-in-clear = Jde o prosté HTTP, token i kód lze tedy cestou přečíst.
worker-test = Otestovat
worker-answered = Funguje a běží na něm Muster { $version }.
launch-where = Kde spustit
launch-here = Tento počítač
launch-worker-text = Projekt se tam zkopíruje bez tajných údajů a ignorovaných souborů. Změny se vrátí ke kontrole.
launch-send-key = Poslat model tohoto počítače a jeho klíč
launch-key-in-clear = Kdokoli na cestě k tomuto workeru by mohl klíč přečíst.
launch-worker-terminal = Worker nemá terminál. Zvolte jiný režim.
run-on-worker = na { $worker }
returned-title = Změny z workeru
returned-none = Nevrátily se žádné změny.
returned-unfetched = Změny běhu jsou stále na workeru.
returned-waiting =
    { $count ->
        [0] Změny z workeru jsou použity.
       *[other] Změněných souborů ke kontrole: { $count }.
    }
returned-review = Zkontrolovat
returned-fetch = Stáhnout je
returned-discard = Zahodit
returned-discard-title = Zahodit změny z workeru?
returned-discard-text = Co nebylo použito, se ztratí. Projekt zůstane, jak je.
returned-left-out = Nepřeneseno zpět ({ $what })
returned-merges = sloučí se
returned-conflicts = konflikt
returned-refused = odmítnuto
returned-applied = použito
returned-merges-text = Změnil se i zde, na jiných řádcích. Obě změny zůstanou.
returned-marks-text = Pokud ho vyberete, zapíše se se značkami konfliktu.
returned-apply =
    Použít { $count } { $count ->
        [one] soubor
        [few] soubory
       *[other] souborů
    }
returned-applied-count = Změněno souborů: { $count }.
returned-marked = Tyto nyní obsahují značky konfliktu: { $files }

## writing

write-title = { $action } · { $project }
write-add = Přidat tiket
write-request = Zaznamenat jako požadavek
write-start = Zahájit { $ticket }
write-phase = Změnit fázi
write-to-phase = Přejít do { $phase }
write-checkpoint = Zaznamenat událost
write-block = Blokovat { $ticket }
write-unblock = Odblokovat { $ticket }
write-finish = Dokončit { $ticket }
write-complete = Dokončit { $ticket } ručně
write-reopen = Znovu otevřít { $ticket }
write-reorder = Přesunout { $ticket }
write-state = Upravit stav
write-note = Nechat agentovi poznámku
write-record = Zaznamenat ruční práci
write-resume = Odpovědět a pokračovat v práci
write-collect = Vyzvednout
write-seal = Zapečetit log
write-recover = Obnovit
write-recover-by-engine = Nechat obnovu na enginu a opravit STATE a BOARD
write-resolve = Ponechat soubory, jak jsou
change-project = Změnit tento projekt
init-project = Založit nový projekt
write-submit = Uložit
write-again = Zkusit znovu
write-cancel = Zrušit
remedy-repair = Přejít k opravě
remedy-approve = Důvěřovat enginu a pokračovat
notice-note = Uloženo, ale pozor:
field-ticket = Co udělat
field-verify = Hotovo, když
verify-example = Jak to kdokoli pozná, např. „test objednávky projde“
field-priority = Priorita
field-needs = Vyžaduje
needs-example = Tikety k dokončení předem, např. T-1, T-2
field-block = Co tomu brání
field-unblock = Co se změnilo
field-verified = Jak jste to ověřili
field-answer = Vaše odpověď
field-did = Co jste udělali
field-phase = Fáze
field-why = Případný důvod
field-event = Co se stalo
field-kind = Druh
field-about = Tiket
ticket-example = Nepovinné, např. T-2
field-note = Poznámka
hint-complete = Pro práci, kterou jste udělali sami. Tiket projde všemi zbylými fázemi a váš text se zapíše do logu jako doklad.
hint-resume = Odpověď se zapíše do logu a zůstane jako poznámka pro dalšího agenta.
hint-record = Založí tiket a událost v logu, aby agenti věděli o změně provedené mimo protokol.
hint-checkpoint = RUN je něco, co se udělalo; DEC něco, co se rozhodlo. Pište v minulém čase.
hint-note = Další agent se jí jednou řídí a pak ji smaže. Prázdné pole ji odebere.
settle-answer = Odpovědět
settle-unblock = Odblokovat
collected = vyzvednuto
view-board = Nástěnka
quick-add = Nový tiket
quick-add-to = Nový tiket v { $project }
board-filter = Projekt nebo tiket
board-empty = Žádný tiket k zobrazení
priority-any = Každá priorita
priority-up-to =
    { $level ->
        [0] Jen P0
       *[other] P0 až P{ $level }
    }
only-workable = Připravené
only-workable-meaning = Skrýt tikety TODO, které ještě nelze zahájit
only-pinned = Připnuté
ticket-details = Podrobnosti
move-up = Posunout výš
move-down = Posunout níž
help-board = Na nástěnce
keys-columns = Vlevo, vpravo
help-columns = Přejít do dalšího sloupce
keys-reorder = Alt+↑, Alt+↓
help-reorder = Posunout tiket výš nebo níž
help-to-column = Přesunout do: { $column }
help-card-menu = Otevřít jeho nabídku
