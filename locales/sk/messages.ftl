### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Nový beh
agent-live = Aktívny beh
agent-latest = Posledný beh
agent-history = História
launch-with = Spustiť { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Spustiť…
launch-ticket = Odovzdať: { $engine } ({ $access })
launch-ticket-set-up = Odovzdať agentovi…
launch-shell = Spustiť príkaz
launch-keys = Ctrl+Enter v textovom poli
launch-engine = Engine
launch-mode = Režim
launch-access = Prístup
launch-instruction = Pokyn
launch-usual = Prázdne pole pokračuje v projekte
launch-command = Príkaz
launch-command-hint = Príkaz shellu spustený v priečinku projektu
launch-preview = Prázdny pokyn pokračuje v projekte. Zobraziť, čo sa odošle
launch-handed = Agent dostane { $ticket }.
launch-busy = Už tu pracuje agent. Pred spustením ďalšieho ho zastavte alebo počkajte.
launch-braked = Projekt čaká na vás, takže by sa agent zastavil tu:
stop-engine = Zastaviť { $engine } ({ $access })
engine-shell = Príkaz shellu (generic-cli)
engine-shell-text = Nie je to agent: text nižšie spustí váš shell so všetkými vašimi právami.
engine-absent = { $engine } (nenainštalované)
engine-missing = Engine { $engine } sa nenašiel.
engine-install = Inštalácia: { $hint }
engine-none = V tomto počítači sa nenašiel žiadny agent.
mode-headless = Na pozadí
mode-headless-text = Pracuje sám a neprijíma vstup.
mode-terminal = Terminál
mode-terminal-text = Vlastná obrazovka enginu, do ktorej píšete.
mode-acp = ACP
mode-acp-text = Žiadosti o povolenie chodia do Čaká na vás.
mode-lacking = { $engine } nemá režim { $mode }. Zvoľte iný režim alebo engine.
access-read = Čítanie
access-read-phrase = prístup na čítanie
access-read-text = Bez opýtania nič nemení.
access-edit = Úpravy
access-edit-phrase = prístup na úpravy
access-edit-text = Upravuje súbory projektu bez opýtania.
access-all = Všetko
access-all-phrase = plný prístup
access-all-text = Spúšťa akékoľvek príkazy bez opýtania.
access-unattended = Čokoľvek ďalšie sa odmietne, prípadne aj spustenie testov.
access-lacking = { $levels }: { $engine } sa v tomto režime takto obmedziť nedá.
access-refused = { $engine } sa v tomto režime nedá obmedziť na { $access } a nikdy nedostane viac, než zvolíte. Zvoľte inú úroveň, režim alebo engine.
autopilot = Autopilot
autopilot-text = Spúšťa agenta znova, kým je na čom pracovať. Zastaví ho WAIT, blokovanie, nová chyba, dva behy bez pokroku alebo limit.
autopilot-cannot = Autopilot sa riadi nástenkou, takže neprijíma jednotlivý tiket ani workery, lokálne či vzdialené, a nemôže použiť terminál, kde beh nikdy sám neskončí.
autopilot-on = Spustiť autopilota
autopilot-off = Vypnúť
autopilot-all-off = Vypnúť všetko
autopilot-dismiss-all = Skryť zastavené
autopilot-none = Autopilot je vypnutý
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot pre všetky projekty
autopilot-caps = Limity
autopilot-workable = Projekty s pripravenými tiketmi
autopilot-no-work = Žiadny ďalší projekt nemá pripravený tiket, ktorému nič nebráni.
autopilot-start =
    Spustiť v { $count } { $count ->
        [one] projekte
        [few] projektoch
       *[other] projektoch
    }
cap-runs = Behov na projekt
cap-minutes = Minút na projekt
cap-cost = Dolárov na projekt
cap-none = bez limitu
cap-parallel = Agentov súčasne
pilot-bad-cap = Niektorý limit nie je číslo v povolenom rozsahu. Opravte ho a spustite znova.
pilot-queued = V poradí
pilot-queued-text = Čaká na voľné miesto alebo na koniec behu vo svojom projekte.
pilot-paused = Pozastavené
pilot-paused-until = Limit využitia platí do { $time }.
pilot-halted = Zastavené
pilot-finishing = Vypnuté. Beh sa ešte dokončí.
pilot-use = behy { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limit { $cap }
settings-agents = Agenti
engines-text = Hľadajú sa v PATH prihlasovacieho shellu. Po otvorení možno zadať cestu, argumenty alebo premenné.
engines-look = Hľadať znova
engines-looking = Hľadá sa…
engine-found = Nainštalované
engine-not-found = Nenájdené
override-set = Upravené
override-path = Cesta k programu, ak nie je v PATH
override-arguments = Ďalšie argumenty, jeden na riadok
override-variables = Premenné, jedna NÁZOV=hodnota na riadok
override-bad-variable = Premenná { $line } nemá tvar NÁZOV=hodnota.
override-save = Uložiť
override-saved = Uložené
option-fallback = Engine pri dosiahnutí limitu využitia
option-fallback-none = Žiadny: počkať na obnovenie
option-notifications = Upozorniť, keď sa beh pýta alebo skončí
option-transcript = MiB uchované z jedného prepisu, zo začiatku a konca
option-runs-kept = Počet uchovaných behov na projekt
option-console = Počet riadkov v konzole naraz
settings-trusted = Dôveryhodné priečinky
trusted-text = Engine smie načítať vlastné nastavenia týchto priečinkov, ktoré môžu spúšťať príkazy.
approved-text = Muster smie spúšťať engine SAIPEN v týchto priečinkoch.
trusted-none = Žiadne. Beh, ktorý dôveryhodný priečinok potrebuje, ponúkne jeho pridanie.
number-between = Zadajte číslo od { $min } do { $max }.

## changes

tab-changes = Zmeny
changes-none = Žiadne nezapísané zmeny
changes-ignored = Repozitár ignoruje priečinok tohto projektu
changes-no-repository = Projekt nie je v žiadnom repozitári git
changes-how-to-init = Ak tu chcete kontrolovať a zapisovať zmeny, spustite v jeho priečinku git init.
changes-refresh = Obnoviť
changes-count = Vybrané: { $ticked } z { $count }
changes-tick-all = Vybrať všetky súbory
changes-tick = Vybrať { $path }
changes-unlisted = Ďalšie nezobrazené: { $count }. V .gitignore možno chýba priečinok.
changes-unfinished = Prebieha git { $command }. Najprv ho v termináli dokončite alebo zrušte.
changes-more = a ďalšie ({ $count })
changes-working = Spracúva sa…
changes-stale = Medzitým sa niečo zmenilo. Zoznam je teraz aktuálny: skontrolujte ho a akciu zopakujte.
changes-kind-conflicted = Konflikt
changes-kind-added = Pridané
changes-kind-modified = Upravené
changes-kind-deleted = Odstránené
changes-kind-renamed = Premenované
changes-kind-untracked = Nesledované
changes-staged = V indexe
changes-partly-staged = Sčasti v indexe
changes-secret = Tajný údaj
changes-changed = Zmenené
changes-changed-hint = Od vybratia sa zmenil
changes-back = Späť na zoznam
changes-no-lines = Žiadne riadky sa nelíšia.
changes-cut = … a ďalšie znaky ({ $count })
changes-adds-secret = Pridáva niečo, čo vyzerá ako tajný údaj.
changes-near-secret = Tieto riadky zrejme obsahujú tajný údaj.
changes-reveal = Zobraziť
changes-mask = Skryť
changes-note-renamed = Premenované z { $path }
changes-note-conflict = Pred zápisom vyriešte konflikt a pridajte súbor do indexu.
changes-note-partly = Upravené po pridaní do indexu. Commit zahrnie všetko, čo tu vidno.
changes-note-from-index = Táto zmena je len vo verzii v indexe a commit použije práve ju.
changes-note-stays-on-disk = Commit ukončí sledovanie súboru. Na disku zostane.
changes-note-nested = Samostatný repozitár. Jeho súbory zapíšte v ňom.
changes-note-inner-work = Submodul s nezapísanou prácou. Zapíšte ju v ňom.
changes-note-was = Predtým: { $what }
changes-note-now = Teraz: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = text
changes-side-binary = binárny, { $size } B
changes-side-large = { $size } B, priveľké na zobrazenie aj hľadanie tajných údajov
changes-side-link = symbolický odkaz
changes-side-submodule = submodul na { $commit }
changes-side-unreadable = nečitateľné: { $cause }
changes-executable = Spustiteľný
changes-not-executable = Nespustiteľný
changes-final-newline = Nový riadok na konci
changes-no-final-newline = Bez nového riadka na konci
changes-message = Správa commitu
changes-commit =
    { $count ->
        [0] Zapísať
        [one] Zapísať 1 súbor
        [few] Zapísať { $count } súbory
       *[other] Zapísať { $count } súborov
    }
changes-commit-hint = Vytvorí commit len z vybraných súborov (Ctrl+Enter)
changes-tick-first = Vyberte súbory pre commit.
changes-committed = Commit { $id } vytvorený, súborov: { $count }.
changes-hook-added = Hook navyše pridal: { $files }
changes-commit-failed = Nič sa nezapísalo.
changes-secret-question = Zapísať niečo, čo vyzerá ako tajný údaj?
changes-secret-warning = Tieto súbory pridávajú kľúč, token alebo heslo. Po zápise zostane v histórii.
changes-commit-anyway = Napriek tomu zapísať
changes-revert = Vrátiť
changes-revert-hint = Vráti vybrané sledované súbory do zapísaného stavu
changes-revert-question =
    Vrátiť { $count } { $count ->
        [one] súbor
        [few] súbory
       *[other] súborov
    }?
changes-revert-loses = Tieto prídu o nezapísané zmeny. Príkaz Späť ich obnoví.
changes-revert-unstages = Tieto sú nové. Zostanú na disku ako nesledované.
changes-reverted = Vrátené súbory: { $count }.
changes-revert-failed = Nepodarilo sa vrátiť.
changes-delete = Odstrániť nesledované
changes-delete-verb = Odstrániť
changes-delete-question =
    Odstrániť { $count } { $count ->
        [one] nesledovaný súbor
        [few] nesledované súbory
       *[other] nesledovaných súborov
    }?
changes-delete-kept = Tieto sa odstránia. Príkaz Späť ich obnoví.
changes-delete-for-good = Tieto sú na zálohu priveľké a nenávratne sa stratia.
changes-deleted = Odstránené súbory: { $count }.
changes-delete-failed = Nepodarilo sa odstrániť.
changes-undo = Späť
changes-undo-hint = Odvolať vrátenie alebo odstránenie
changes-undo-revert =
    Odvolať vrátenie { $count } { $count ->
        [one] súboru
        [few] súborov
       *[other] súborov
    }, { $time }
changes-undo-delete =
    Odvolať odstránenie { $count } { $count ->
        [one] súboru
        [few] súborov
       *[other] súborov
    }, { $time }
changes-undone = Obnovené súbory: { $count }.
changes-undo-failed = Nedá sa vziať späť. Súbory sú stále uložené v gite ako { $reference }.

## cli

doctor-no-roots = Neprehľadáva sa žiadny priečinok, pretože scan_roots je prázdne.
doctor-cannot-open = { $path } sa nedá otvoriť: { $detail }
doctor-cannot-write = Do { $path } sa nedá zapisovať: { $detail }
doctor-not-canonical = { $path } nie je skutočná cesta k priečinku; uložte ju ako { $detail }
doctor-tray-works = Toto prostredie má systémovú lištu.
doctor-hotkeys-work = Toto prostredie podporuje globálne skratky.
cli-kept-none = Pre tento priečinok nie je uchovaná žiadna práca. --all vypíše všetky projekty.
cli-kept-counts = súbory: { $files }, commity: { $commits }, ostatné: { $others }
cli-kept-working = pracuje
cli-kept-interrupted = prerušené
cli-kept-stopped = zastavené
cli-kept-failed = zlyhalo
cli-kept-conflict = konflikt
cli-kept-left-over = zlúčené
cli-kept-added = nový súbor { $what }
cli-kept-changed = zmena v { $what }
cli-kept-deleted = odstránenie { $what }
cli-kept-conflicting = { $what } (konflikty)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, čo zlúčenie vynechá
cli-kept-problem = možno aj viac, pretože { $what }
cli-kept-folder = v { $what }
cli-kept-no-lines = Žiadne riadky na zobrazenie.
cli-kept-merged = Súbory zlúčené ako nezapísané zmeny: { $count }.
cli-kept-conflicts = nič sa nezlúčilo pre konflikty v { $files }
cli-kept-still = Stále uchované:
cli-kept-would-lose = Odobratím { $id } nenávratne stratíte:
cli-kept-ask = Odobrať? [y/N]
cli-kept-not-removed = nič sa neodobralo; --yes odoberie bez opýtania
cli-kept-removed = Odobraté: { $id }.
cli-column-project = PROJEKT
cli-column-phase = FÁZA
cli-column-task = ÚLOHA
cli-column-branch = VETVA
cli-column-verdict = VERDIKT
cli-column-path = CESTA
cli-no-projects = Nenašiel sa žiadny projekt. Zadajte priečinok na prehľadanie: muster list PRIEČINOK
cli-no-matches = Nič nezodpovedá.
cli-nothing-waits = Nič na vás nečaká.
cli-fails =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chýb
    }
cli-warns =
    { $count } { $count ->
        [one] varovanie
        [few] varovania
       *[other] varovaní
    }
cli-history = { $count } v histórii
cli-baseline = podľa pravidiel SAIPEN { $release }
cli-class-fixable = jediná správna oprava
cli-class-decision = vyžaduje rozhodnutie
cli-class-history = história, netreba nič robiť
cli-more-findings = a ďalšie ({ $count }), ktoré vypíše --json
cli-kind-wait = čaká
cli-kind-blocked = blokované
cli-kind-ticket = tiket
cli-kind-outbox = outbox
cli-kind-journal = nedokončený zápis
cli-kind-permission = pýta sa
cli-kind-run = beh
cli-minutes = { $count } min
cli-hours = { $count } h
cli-days = { $count } d
cli-clock-ahead = hodiny popredu
cli-no-display = Muster nebeží a nie je displej, na ktorom by sa spustil.
cli-no-desktop-program = muster-desktop nie je vedľa programu muster ani v PATH.
cli-cannot-start = muster-desktop sa nespustil ({ $cause }). Dôvod zistíte spustením v termináli.
cli-hooks-installed = Hooky Mustera sú teraz v { $path }. Platia od ďalšej relácie Claude Code.
cli-hooks-already-installed = Hooky Mustera už v { $path } sú.
cli-hooks-removed = Hooky Mustera boli z { $path } odobraté.
cli-hooks-not-installed = V { $path } nie sú žiadne hooky Mustera. `muster hook status` ukáže, kde sú.
cli-hook-override-created =
    { $dry ->
        [true] Vytvorilo by sa { $path }
       *[false] Vlastná verzia vytvorená v { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Odstránilo by sa { $path }
       *[false] Vlastná verzia odobratá: { $path }
    }
cli-hook-no-override = V { $path } nie je vlastná verzia, používa sa predvolená.
hook-note-disabled = { $path } nastavuje disableAllHooks, takže sa žiadny hook nespustí.
hook-note-lenient = { $path } obsahuje komentáre alebo koncové čiarky. Zostanú, ale Claude Code môže taký súbor ignorovať.
hook-note-linked = { $path } vedie na { $target } a ten súbor sa zmení.
cli-dry-run = Pre --dry-run sa nič nezapísalo.
cli-engine-approved = Muster teraz smie spúšťať engine SAIPEN v { $home } pre každý projekt, ktorý ho uvádza.
cli-engine-revoked = Muster už nebude spúšťať engine SAIPEN v { $home }.
cli-engine-unchanged = Schválenie { $home } sa pre --dry-run nezmenilo.
cli-fix-questions = `muster fix --rule RULE` sa pýta na: { $rules }
cli-installed = nainštalované
cli-broken = poškodené
cli-missing = chýba
cli-no-runs = Zatiaľ žiadny beh. Spustite ho: muster run ENGINE
cli-run-started = Beh { $id }: { $engine }, prístup { $access }
cli-worker-would-listen = Počúval by na { $address }.
cli-worker-in-clear = { $address } je obyčajné HTTP, token aj kód teda putujú nešifrovane. Predraďte TLS alebo tunel.
cli-worker-token-prompt = Token workera (prázdne = žiadny):
cli-workers-none = Nie je známy žiadny worker. Pridajte ho príkazom `muster workers add URL`.
cli-returned-would-apply = Súbory, ktoré by sa zmenili: { $count }.
cli-returned-skipped = Nepoužité: { $files }
cli-returned-discarded = Zmeny behu sú zahodené.
cli-returned-ready = pripravené
cli-run-untouched = Beh zostal pre --dry-run bez zmeny.
cli-stopped-by-signal = Bol zastavený zo svojho terminálu.
cli-asks = Agent žiada o povolenie: { $title }
cli-answer-here = Zadajte číslo alebo odpovedzte v okne.
cli-answer-elsewhere = Odpovedzte v okne alebo príkazom: muster runs answer { $id } allow|reject
cli-asks-nothing = Tento beh sa na nič nepýta.
cli-no-such-answer = Možné odpovede sú allow, reject alebo jedna z: { $offered }
cli-usage = Tokeny: vstup { $input }, výstup { $output }. Cena: { $cost }.
cli-unknown = neznáme
cli-needs-trust = Engine pracuje len v dôveryhodných priečinkoch. Ak nastaveniam tohto priečinka dôverujete, spustite ho znova s --trust.
cli-autopilot-on = Autopilot je zapnutý. Spustí agenta, keď sa uvoľní miesto.
cli-paused = Engine dosiahol limit využitia. Autopilot bude pokračovať o { $until }.
cli-mcp-registered = registrované
cli-mcp-outdated = zastarané
cli-mcp-disabled = vypnuté
cli-mcp-absent = neregistrované
cli-mcp-not-found = nenájdené
cli-mcp-unusable = nedá sa zmeniť
cli-mcp-added = { $name }: registrované v { $path }
cli-mcp-removed = { $name }: odobraté z { $path }
cli-mcp-was-there = { $name }: už registrované
cli-mcp-was-not-there = { $name }: nebolo registrované
cli-mcp-no-tools = Nenašiel sa žiadny nástroj AI. Zadajte ho cez --tool; zoznam vypíše muster mcp status.
cli-mcp-no-servers = Nie je nastavený žiadny server MCP. Pridajte ho do mcpServers v ~/.claude/settings.json alebo do .mcp.json projektu.
cli-mcp-connected =
    { $count } { $count ->
        [one] nástroj
        [few] nástroje
       *[other] nástrojov
    }
cli-mcp-failed = zlyhalo
cli-mcp-denied = nespustené: pravidlá povolení zakazujú jeho nástroje
cli-no-instances = Nie je evidovaná žiadna inštancia.
cli-instance-in-use = používa sa
cli-instance-kept = uchované
cli-instance-left-behind = opustené
cli-instance-deleted = Inštancia { $name } je odstránená.
cli-instance-forgotten = Inštancia { $name } už nie je evidovaná. Ak existuje, stále beží.
cli-instance-untouched = Inštancia { $name } zostala pre --dry-run bez zmeny.
cli-agent-commands-there = Úvodné príkazy už existujú.
cli-agent-no-commands = Žiadne vlastné príkazy. Vytvorte ich: muster agent commands init
cli-agent-key-prompt = Kľúč (nezobrazuje sa):
cli-agent-key-saved = Kľúč je v systémovej kľúčenke.
cli-agent-key-forgotten = Kľúč už v systémovej kľúčenke nie je.
cli-agent-no-approvals = V tomto priečinku nie je nič povolené natrvalo.
cli-agent-untrusted = Tento priečinok nie je dôveryhodný.
cli-autostart-on = Muster sa spúšťa po prihlásení.
cli-autostart-off = Muster sa po prihlásení nespúšťa.
cli-import-changed = Zmenené: { $names }
cli-import-would-change = Zmenilo by sa: { $names }
cli-import-nothing = Žiadne nastavenie sa nemení.
cli-import-unused = V Musteri netreba: { $names }
cli-import-backup = Predošlé nastavenia sú uložené v { $names }

## context

view-context = Kontext
context-go-to-tab = Kontext: { $tab }
context-tab-status = Stav
context-tab-packs = Balíky
context-tab-options = Možnosti
context-show = Zobraziť kontext
context-stale-mark = Zastaraný
context-stale-for = Zastaraný kontext pre { $tools }
context-table = Nástroje a rozsahy
context-scope = Rozsah
context-global = Globálny
context-global-text = Číta sa v každom projekte
context-legend = Význam značiek
context-current = Aktuálny
context-stale = Zastaraný
context-not-loaded = Nenačítané
context-old-prefix = Starý prefix
context-orphaned = Osirelý
context-unreadable = Nečitateľný
context-not-injected = Nevložené
context-no-file = Bez súboru
context-tool-not-detected = { $tool } (nezistené)
context-troubled =
    { $count ->
        [0] Problémy
       *[other] Problémy ({ $count })
    }
context-has-errors = Niektorý súbor sa nedá použiť
context-all-tools = Všetky nástroje
context-all-well = Žiadne problémy
context-update-all =
    { $count ->
        [0] Aktualizovať všetko
       *[other] Aktualizovať všetko ({ $count })
    }
context-reading =
    { $count ->
        [0] Číta sa…
       *[other] Číta sa, ešte { $count }…
    }
context-unwatched = Niektoré súbory sa nesledujú: { $cause }. Načítajú sa po návrate do tohto zobrazenia a po stlačení F5.
context-back = Späť na tabuľku
context-no-targets = Žiadny z týchto nástrojov v tomto rozsahu súbor nečíta.
context-not-detected = nezistené
context-loaded = Načítané
context-old-prefix-text = Súbor má blok s prefixom „{ $prefix }“. Migrácia mu dá súčasný prefix a text.
context-unverified = Že { $tool } tento súbor číta, uvádzajú iní; nie je to overené.
context-shares = Čo zaberá tokeny
context-share-own = Muster
context-share-rest = Ostatný text
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count } { $count ->
        [one] token
        [few] tokeny
       *[other] tokenov
    }
context-why-stale = Prečo je zastaraný
context-diff-title = Od bloku v súbore k dnešnému textu
context-inject = Vložiť
context-inject-detected = Vložiť všetko
context-inject-detected-hint = Vložiť pre každý zistený nástroj
context-update = Aktualizovať
context-migrate = Migrovať
context-move-up = Posunúť vyššie
context-remove = Odobrať
context-remove-all = Odobrať všetko
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count } { $count ->
        [one] rozsah
        [few] rozsahy
       *[other] rozsahov
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 súbor)
        [few] { $verb } ({ $count } súbory)
       *[other] { $verb } ({ $count } súborov)
    }
context-effect =
    { $effect ->
        [file_created] Vytvoriť súbor
        [section_added] Pridať blok
        [updated] Aktualizovať blok
        [section_removed] Odobrať blok
        [file_deleted] Odstrániť súbor
        [file_restored] Obnoviť súbor
        [refused] Ponechané
       *[other] Bez zmeny
    }
context-show-changes = Zmeny
context-consent =
    { $count ->
        [1] Jeden súbor sa pre varovanie nižšie preskočí. Napriek tomu ho zapísať.
       *[other] Súbory ({ $count }) sa pre varovania nižšie preskočia. Napriek tomu ich zapísať.
    }
context-more-scopes = Zobraziť ďalšie (ešte { $count })
context-nothing-to-write = Nie je čo zapísať.
context-not-written = Nezapísané
context-previewed-again = Nižšie je, čo zostáva urobiť podľa súčasného stavu súborov.
context-layer =
    { $layer ->
        [built_in] Vstavaný
        [company] Zdieľaný
       *[user] Váš
    }
context-pack-broken = Poškodený
context-pack-unused = Nepoužitý
context-new-pack = Nový balík
context-new-pack-text = Text balíka sa vloží do bloku, ktorý Muster zapisuje pre každý nástroj.
context-pack-name = Názov
context-pack-id = ID
context-create = Vytvoriť
context-copy-pack = Upraviť kópiu
context-copy-pack-hint = Vaša kópia nahradí tento balík, kým ju neodstránite
context-add-file = Pridať súbor
context-delete-pack = Odstrániť balík
context-delete-title = Odstrániť { $name }?
context-delete-text = Odstráni sa { $folder } s celým obsahom:
context-with-unsaved = { $name }, s neuloženými zmenami
context-delete-note = Bloky s jeho textom zastarajú. Ak nahrádza iný balík, ten sa vráti.
context-profile = Profil
context-profile-text = Profil určuje poradie balíkov, a teda aj to, ktoré sa zmestia do rozpočtu nástroja.
context-markers = Značky
context-prefix = Prefix
context-prefix-text = Názov v komentároch okolo bloku Mustera. Zvoľte sap-devs, ak chcete blok zdieľať s týmto nástrojom. Po zmene prevedie existujúce bloky príkaz Aktualizovať všetko.
context-sources = Zdroje
context-sources-text = Balíky, profily a adaptéry zdieľané tímom. Adresy aj stránky požadované balíkmi sa sťahujú len pri synchronizácii.
context-source = Priečinok alebo adresa archívu zip či tar.gz
context-sync = Synchronizovať
context-syncing = Synchronizuje sa…
context-synced =
    { $count ->
        [0] Nič sa nestiahlo.
       *[other] Stiahnuté adresy: { $count }.
    }
context-due = Na synchronizáciu
context-due-count = Adresy na synchronizáciu: { $count }.

## coordinator

launch-coordinator = Rozdeliť prácu medzi workery
launch-coordinator-text = Pracujú až štyri naraz, každý vo vlastnom git worktree. Čo sa čisto zlúči, bude nezapísanou zmenou, zvyšok sa uchová. Nástenka sa nemení.
lane-worker = Worker { $number }
lane-waiting = Čaká
lane-working = Pracuje
lane-finished = Možno zlúčiť
lane-merged = Zlúčené
lane-unchanged = Bez zmien
lane-conflict = Konflikt
lane-see-kept = Zobraziť uchovanú prácu
agent-kept = Uchované ({ $count })
kept-none = Žiadna uchovaná práca
kept-text = Čo worker urobil a Muster nemohol zlúčiť, zostane tu, kým to nezlúčite alebo neodoberiete.
kept-files = Nezlúčené zmeny
kept-commits = Commity mimo všetkých vetiev
kept-leftovers = Súbory, ktoré zlúčenie vynechá
kept-problem = Môže obsahovať viac, než je uvedené: { $cause }
kept-folder = V { $folder }
kept-merge = Zlúčiť
kept-merge-rest = Zlúčiť okrem konfliktov
kept-merged = Súbory zlúčené ako nezapísané zmeny: { $count }.
kept-now-conflicts = Nič sa nezlúčilo pre nové konflikty v { $files }.
kept-remove = Odobrať…
kept-remove-title = Odobrať { $id }?
kept-remove-verb = Natrvalo odobrať
kept-loses = Nikde inde to nie je a nedá sa to obnoviť.
kept-loses-nothing = Neobsahuje žiadnu prácu, nič sa nestratí.

## detail

project-tabs = Časti projektu
tab-overview = Prehľad
tab-board = Nástenka
tab-findings = Nálezy
tab-timeline = Časová os
banner-next = Ďalej
banner-blocker = Prekážka
outside-changes = Zmenené mimo Mustera: { $files }
banner-journal = Nedokončené
journal-text = Zápis sa začal, ale nedokončil ({ $status }). Jeho záznam je { $file }.
journal-unreadable = stav neznámy
section-state = Stav
section-tickets = Tikety
section-activity = Nedávna aktivita
section-sub-agents = Podagenti
fact-task = Úloha
fact-note = Poznámka
fact-agent = Agent
fact-mode = Režim
fact-updated = Aktualizované
fact-protocol = Protokol
fact-home = Domov
fact-files = Súbory
show-all = Zobraziť všetko
board-counts = prebieha { $doing }, na riešenie { $todo }, blokované { $blocked }, hotové { $done }
outbox = Outbox
outbox-count = { $status }: { $count }
outbox-ready = pripravené
outbox-blocked = blokované
outbox-draft = koncept
outbox-stale = zastarané
outbox-reviewed = skontrolované
outbox-no-status = bez stavu
critical = kritické
board-column = Stĺpec
column-todo = Na riešenie
column-doing = Prebieha
column-blocked = Blokované
column-done = Hotové
no-tickets = Žiadne tikety
priority = P{ $level }
pick = Ďalší
pick-meaning = Tento tiket by agent vzal ako ďalší
malformed = Chybný tvar
defect-shape = Riadok nemá tvar tiketu, takže ho nástroje SAIPEN preskočia.
defect-merged = Riadok obsahuje začiatok druhého tiketu.
defect-section = Tiket je mimo štyroch sekcií, takže ho nástroje SAIPEN preskočia.
defect-duplicate = Toto ID má skorší tiket, takže nástroje SAIPEN tento preskočia.
ticket-needs = vyžaduje
need =
    { $id } { $status ->
        [done] je hotový
        [doing] sa rieši
        [blocked] je blokovaný
        [missing] nie je na nástenke
       *[todo] čaká na riešenie
    }
ticket-history = História
show-line = Zobraziť v BOARD.md
graded =
    Verdikt { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } podľa { $baseline }
no-findings = Žiadne nálezy
fixable-count = opraviteľné: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = opraviteľné
class-fixable-meaning = Správna je práve jedna oprava.
class-decision = rozhodnutie
class-decision-meaning = Opravu musí zvoliť človek.
class-history = história
class-history-meaning = V logu, do ktorého sa len pripisuje, alebo o uzavretej práci. Nedá sa s nimi nič robiť.
graded-history = Zlyháva len história. Nedá sa opraviť a vašej práci nebráni.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Tiket
timeline-text = Filtrovať podľa textu
choose-ticket = Vyberte tiket
all-tickets = Všetky tikety
only-ticket = Zobraziť len { $ticket }
by-agent = od { $agent }
no-log-lines = Žiadne riadky logu
line-count =
    { $count } { $count ->
        [one] riadok
        [few] riadky
       *[other] riadkov
    }
newer-lines = Zobraziť novšie ({ $count })

## files

tab-files = Súbory
option-reader-first = Otvárať súbory v režime čítania
files-filter = Filtrovať súbory
files-none = Žiadny súbor nezodpovedá.
files-cut = Súborov je viac, než je uvedené ({ $count }).
files-choose = { $path }: vybrať iný súbor
files-mode = Režim zobrazenia
files-source = Zdroj
files-reader = Čítanie
files-save = Uložiť
files-save-hint = Uložiť (Ctrl+S)
files-actions = Akcie súboru
files-find = Nájsť a nahradiť
files-revert = Zahodiť moje zmeny
files-restore =
    Obnoviť { $side ->
        [mine] moju
       *[theirs] ich
    } verziu z { $time }
files-saved = Uložené
files-unsaved = Neuložené
files-read-only = Len na čítanie
files-cannot-open = Tento súbor sa nedá otvoriť
files-not-saved = Neuložené. Váš text tu zostal.
files-saved-with-problems = Uložené, ale pozor:
files-dismiss = Zavrieť túto správu
files-bad-json = Toto nie je platný JSON
files-image = [Obrázok: { $text }]
files-changed = Súbor sa na disku zmenil.
files-compare = Porovnať
files-conflict = Súbor { $path } sa na disku zmenil
files-no-overlap = Vaše a ich zmeny sú na rôznych miestach, dajú sa teda zlúčiť.
files-overlap = Vaše a ich zmeny sa prekrývajú. Spojte ich úpravou svojej strany alebo šípkami a potom ponechajte svoju verziu.
files-deleted = Súbor bol odstránený. Ponechaním vašej verzie sa vytvorí znova.
files-nothing-lost = Zahodenú verziu možno obnoviť v Akciách súboru.
files-mine = Moja (neuložená)
files-theirs = Ich (na disku)
files-keep-mine = Ponechať moju
files-take-theirs = Prevziať ich
files-merge = Zlúčiť a uložiť
editor-find = Nájsť
editor-replacement = Nahradiť čím
editor-next = Ďalší
editor-previous = Predošlý
editor-match-case = Rozlišovať veľkosť
editor-pattern = Regex
editor-replace = Nahradiť
editor-replace-all = Nahradiť všetko
editor-go-to-line = Prejsť na riadok
editor-go = Prejsť
editor-take-change = Skopírovať túto zmenu na moju stranu
editor-unchanged = Nezmenené riadky: { $count }

## halts

halt-wait = Autopilot sa zastavil na WAIT: { $detail }
halt-blocked = Autopilot sa zastavil, pretože projekt je BLOCKED. { $detail }
halt-no-work = Autopilot sa zastavil, pretože nezostal žiadny pripravený tiket. { $detail }
halt-new-failure = Autopilot sa zastavil na novej chybe zhody: { $detail }
halt-no-progress = Autopilot sa zastavil po dvoch behoch bez pokroku. { $detail }
halt-max-runs = Autopilot sa zastavil na limite behov ({ $detail }).
halt-max-time = Autopilot sa zastavil na časovom limite ({ $detail } min).
halt-max-cost = Autopilot sa zastavil na limite nákladov ({ $detail }).
halt-stopped = Autopilot bol vypnutý.
halt-cannot-start = Autopilot nemohol spustiť agenta: { $detail }

## hooks

context-tab-hooks = Hooky
hooks-no-project = Zatiaľ žiadny projekt
hooks-no-project-hint = Správy hookov patria k projektu. V Nastaveniach pridajte priečinok na prehľadanie.
hooks-pick-project = Iný projekt…
hooks-pick-title = Hooky ktorého projektu?
hooks-pick-filter = Názov projektu
hooks-pick-none = Žiadny projekt sa tak nevolá
hooks-reload = Znova načítať súbory
hooks-installs = Inštalácia
hooks-installs-tool = Claude Code
hooks-about = Hooky odovzdajú bežiacemu agentovi krátku správu na začiatku relácie, s promptom alebo po úprave. Claude Code ich musí mať v niektorom zo svojich súborov nastavení.
hooks-built-in = Vstavaný agent dostáva rovnaké správy bez inštalácie. Vlastné znenie projektu použije, keď je priečinok dôveryhodný.
hooks-scope-project = Tento projekt, zdieľane
hooks-scope-local = Tento projekt, len vy
hooks-scope-user = Všetky vaše projekty
hooks-state-absent = nenainštalované
hooks-state-installed = nainštalované
hooks-state-outdated = zastarané
hooks-state-unreadable = nedá sa použiť
hooks-outdated-hint = Položka chýba, je zdvojená alebo uvádza inú kópiu Mustera.
hooks-install = Inštalovať…
hooks-mend = Opraviť…
hooks-uninstall = Odobrať…
hooks-install-title = Inštalovať hooky
hooks-install-confirm = Inštalovať
hooks-uninstall-title = Odobrať hooky
hooks-uninstall-confirm = Odobrať
hooks-portable = Hľadať muster v PATH, aby súbor fungoval aj na iných počítačoch
hooks-no-change = Nič by sa nezmenilo.
hooks-mark-unsaved = neuložené
hooks-mark-broken = poškodené
hooks-mark-silenced = stlmené
hooks-mark-override = vlastné
hooks-template = Šablóna
hooks-blank-hint = Ak správu uložíte prázdnu, nikdy sa neodošle.
hooks-insert = Vložiť { $name }
hooks-no-variables = Táto správa nemá premenné.
hooks-preview = Náhľad s ukážkovými hodnotami
hooks-silent = Ticho: agent nič nedostane.
hooks-error-outcome = Do opravy dostáva agent predvolený text.
hooks-unknown-variable = Správa nemá premennú { $name }, vypíše sa teda ako <no value> a berie sa ako nepravda.
hooks-source-default = Predvolený text Mustera
hooks-overtaken = Súbor sa medzitým zmenil. Prepíšte ho svojím textom alebo svoj zahoďte a zobrazte ho.
hooks-silence = Stlmiť
hooks-discard = Zahodiť
hooks-save = Uložiť
hooks-overwrite = Prepísať
hooks-reset = Obnoviť…
hooks-reset-title = Vrátiť sa k predvolenému?
hooks-reset-loses = { $path } sa odstráni a jeho text sa stratí.
hooks-reset-confirm = Odstrániť vlastnú verziu

## inject

inject-status-header-tool = Nástroj
inject-status-header-scope = Rozsah
inject-status-header-file = Súbor
inject-status-header-status = Stav
inject-status-header-size = Veľkosť
inject-status-header-tokens = Tokeny
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Vlastné%
inject-status-header-other = Ostatné sekcie
inject-status-current = ✓ aktuálne
inject-status-stale = ✗ zastarané
inject-status-not-found = ✗ nenájdené
inject-status-orphaned = ✗ osirelé
inject-status-not-injected = ✗ nevložené
inject-status-unreadable = ✗ nečitateľné
inject-status-not-loaded = { $label }, ale nenačítané
inject-status-no-results = Pre daný rozsah/nástroj sa nenašli adaptéry file-inject.
inject-status-append-warning = { $prefix } varovanie: { $path } používa režim pripájania – stav vloženia sa nedá určiť
inject-hidden = { $tool } číta { $other } namiesto { $file }.
inject-untrusted = { $tool } nečíta { $file }, pretože { $config } označuje tento projekt za nedôveryhodný.
inject-not-listed = { $tool } číta { $file }, len ak ho uvádza `{ $setting }` v { $config }.
inject-front-matter = { $tool } nepoužije { $file } vždy: v jeho front matter chýba `{ $line }`.
inject-past-limit =
    { $tool } číta len prvých { $limit } { $unit ->
        [characters] znakov
       *[bytes] bajtov
    } a blok v { $file } končí na { $end }.
inject-move-up = Presuňte blok na začiatok príkazom `muster inject --move-up`.
inject-shorten = Použite menej balíkov alebo nižšiu podrobnosť.
inject-raise = Alebo zvýšte `{ $setting }` v { $config }.
inject-hides = Po vytvorení { $file } prestane { $tool } čítať pravidlá v { $other }.
inject-leaves = { $file } vedie na { $other }, čo je mimo projektu alebo to nie je súbor s pokynmi.
inject-replaces = { $file } nezapísal Muster a bol by celý nahradený. Odinštalovanie ho vráti.
inject-hard-link = { $file } má ďalšie pevné odkazy, v ktorých by zostal starý text.
inject-shared = Blok v { $file } číta aj { $tool }.
inject-old-prefix = { $file } má blok so skorším prefixom { $prefix }. `--migrate` ho zahrnie.
inject-no-pack = { $tool } sa preskočí: do rozpočtu { $budget } B sa nezmestí žiadny balík.
inject-append-left = { $path } používa režim pripájania, treba ho vyčistiť ručne.
inject-effect-file-created = súbor vytvorený
inject-effect-section-added = sekcia pridaná
inject-effect-updated = aktualizované
inject-effect-unchanged = už aktuálne
inject-effect-section-removed = sekcia odobratá
inject-effect-file-deleted = súbor odstránený
inject-effect-file-restored = skorší súbor obnovený
inject-effect-not-found = nenájdené
inject-effect-refused = ponechané
inject-nothing-found = Nenašiel sa žiadny vložený obsah.
inject-nothing-detected = Nezistil sa žiadny nástroj AI. Zadajte ho cez --tool.
inject-no-target = Tento nástroj nemá v tomto rozsahu cieľ.
inject-ask-consent = Pokračovať?
inject-consent-hint = varovania prijmete pridaním --yes
inject-ask-sync = Synchronizovať teraz?
inject-sync-due = { $url } nemá čerstvú kópiu. `--sync` ju stiahne.
inject-synced = Synchronizované: { $url }
inject-no-sources = Nie je čo synchronizovať: v context_sources nie je adresa a žiadny balík nemá riadok sync:fetch.
inject-copied = Text je v schránke.
inject-not-copied = Žiadny program pre schránku nefungoval, tu je teda text.
inject-stats-adapter = Adaptér
inject-stats-packs = Zahrnuté balíky
inject-stats-tokens = Tokeny (pribl.)
inject-stats-budget = Rozpočet (bajty)
inject-stats-verbosity = Podrobnosť
inject-stats-format = Formát
inject-stats-status = Stav
inject-stats-unconstrained = bez obmedzenia
inject-stats-trimmed = skrátené

## mcp

context-tab-mcp = MCP
mcp-about = Zaregistrujte v nástroji server MCP Mustera a jeho agent bude môcť čítať vaše projekty a presúvať tikety cez žurnál namiesto úprav súborov.
mcp-check-again = Overiť znova
mcp-found = V tomto počítači
mcp-none-found = V tomto počítači sa nenašiel žiadny nástroj AI.
mcp-others = Tu nenájdené
mcp-state =
    { $state ->
        [registered] Registrované
        [outdated] Zastarané
        [disabled] Vypnuté
        [absent] Neregistrované
       *[unusable] Nedá sa zmeniť
    }
mcp-outdated = Položka uvádza inú kópiu Mustera alebo iný dátový priečinok.
mcp-disabled = Položka je v { $name } vypnutá. Zapnite ju tam.
mcp-register = Registrovať
mcp-update = Aktualizovať
mcp-remove = Odobrať
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nič iné sa v súbore nezmení. { $name } ho načíta pri ďalšom spustení.
mcp-nothing-to-change = Súbor už je v poriadku.

## model

settings-built-in = Vstavaný agent
model-text = Vlastný agent Mustera potrebuje kľúč API alebo adresu lokálneho servera, napr. http://localhost:11434 pre Ollama.
model-set-up = Nastaviť vstavaného agenta
model-provider = Poskytovateľ
model-anthropic = Anthropic
model-openai = Kompatibilný s OpenAI
model-address = Základná URL
model-name = Model
model-name-needed = Zadajte názov alebo vypíšte modely
model-none = žiadny model
model-overridden = Prostredie má pred týmito nastaveniami prednosť ({ $variables }). Agent používa { $model } na { $address }.
model-list = Vypísať modely
model-listing = Čaká sa na server…
model-list-empty = Server neponúka žiadny model.
model-offered = Modely servera
model-choose = Vyberte z { $count }
model-key = Kľúč API
model-key-paste = Prilepte kľúč
model-key-replace = Prilepte kľúč, ktorý nahradí uložený
model-key-save = Uložiť do kľúčenky
model-key-forget = Odobrať uložený kľúč
model-key-variable = Kľúč pre { $origin } pochádza z { $variable }.
model-key-stored = Kľúč pre { $origin } pochádza z kľúčenky.
model-key-missing = { $origin } vyžaduje kľúč. Uložte ho tu alebo nastavte { $variable }.
model-key-none = Na { $origin } sa žiadny kľúč neposiela. Ak ho treba, uložte ho tu alebo nastavte { $variable }.
model-key-withheld = Kľúč v { $variable } patrí inému serveru a na tento sa neposiela.
model-no-keychain = Kľúče sa nedajú ukladať, pretože { $cause }.
model-test = Otestovať
model-testing = Testuje sa…
model-test-text = Pošle modelu jednu krátku požiadavku.
model-answered = Funguje to. { $model } odpovedal: { $text }

## outcomes

outcome-sentence-running = Stále beží.
outcome-sentence-done = Hotovo.
outcome-sentence-denied = Zamietnuté.
outcome-sentence-failed = Zlyhalo.
outcome-sentence-killed = Ukončené.
outcome-sentence-interrupted = Prerušené.
alert-asks = { $project }: { $engine } žiada o povolenie
alert-ended = { $project }: { $engine } skončil
runs-rebuilt = História behov bola poškodená a je obnovená z prepisov. Poškodený súbor je uložený ako { $path }.
stopped-by-quitting = Muster bol ukončený.

## projects

filter = Filter
filter-projects = Názov alebo cesta
filter-all = Všetky
filter-live = Aktívne
filter-stuck = Zaseknuté
filter-done = Hotové
only-phase = Len { $phase }
clear-filters = Zrušiť filtre
sort = Zoradenie
sort-smart = Inteligentné
sort-recent = Nedávne
sort-oldest = Najstaršie
sort-name-asc = A – Z
sort-name-desc = Z – A
list-options = Možnosti zoznamu
hidden-projects = Skryté projekty ({ $count })
option-show-hidden = Zobraziť skryté projekty
showing-hidden = Len skryté projekty
all-hidden = Všetky projekty sú skryté
no-project-matches = Žiadny projekt nezodpovedá
choose-project = Vyberte projekt
resize-list = Šírka zoznamu projektov
no-phase = Bez fázy
no-task = Žiadna
no-next-action = Žiadny ďalší krok
pinned = Pripnuté
dirty = Nezapísané zmeny
branch-dirty = { $branch }, s nezapísanými zmenami
stale = Zastarané
stale-protocol = Protokol podagentov sa líši od protokolu v saipen_home: { $files }
sub-agent-count =
    { $count } { $count ->
        [one] podagent
        [few] podagenti
       *[other] podagentov
    }
verdict-ok = OK
verdict-history = Čisté
verdict-fails =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chýb
    }
verdict-warns =
    { $count } { $count ->
        [one] varovanie
        [few] varovania
       *[other] varovaní
    }
history-count = { $count } v histórii
peek-more =
    { $count ->
        [0] Hodnotené podľa { $baseline }
       *[other] A ďalšie ({ $count }). Hodnotené podľa { $baseline }
    }
pin = Pripnúť
unpin = Odopnúť
hide = Skryť
restore = Obnoviť
open-folder = Otvoriť priečinok
copy-path = Kopírovať cestu
view-file = Zobraziť { $file }
show-phase = Vypísať projekty vo fáze { $phase }
more-actions = Ďalšie akcie
needs-count =
    { $count ->
        [one] 1 položka
        [few] { $count } položky, od najstaršej
       *[other] { $count } položiek, od najstaršej
    }
needs-nothing = Nič na vás nečaká
needs-nothing-text = Tu by sa objavil čakajúci či blokovaný projekt, otázka agenta, skončený beh, pripravený outbox alebo nedokončený zápis.
needs-wait = Čaká
needs-blocked = Blokované
needs-ticket = Tiket čaká
needs-outbox = Outbox pripravený
needs-journal = Nedokončený zápis
needs-settled = Vybavené
no-reason = Dôvod nie je uvedený.
go-wait = Zobraziť otázku
go-blocked = Zobraziť prekážku
go-ticket = Zobraziť tiket
go-outbox = Zobraziť zásielku
go-journal = Podrobnosti

## quick-actions

open-terminal = Otvoriť v termináli
open-editor = Otvoriť v editore
quick-actions = Terminál, editor a príkazy
quick-run = Spustiť príkaz…
quick-new-command = Pridať príkaz…
quick-problem = { $file } sa nedá prečítať
settings-commands = Príkazy
option-terminal = Terminál
option-editor = Editor
option-detect = Zistiť automaticky
commands-purpose = Vlastné príkazy sa ponúkajú pri každom projekte a bežia v termináli v jeho priečinku.
command-label = Názov
command-line = Príkaz shellu, napr. git pull

## repair

repair-all = Opraviť všetko
repair-one = Opraviť
repair-group =
    { $count ->
        [1] Opraviť
       *[other] Opraviť { $count }
    }
repair-decide = Rozhodnúť
repair-undo = Späť
repair-undo-hint = Vrátiť opravu: { $summary }
repair-apply = Použiť
repair-apply-next = Použiť a ďalej
repair-open-file = Zobraziť súbor
repair-preview = Na opravu: { $count } ({ $rules }). Zostáva rozhodnúť: { $decisions }.
repair-fill-in = Zmena sa tu objaví po vyplnení odpovede.
repair-more-lines =
    { $count ->
        [1] Zobraziť posledný riadok
       *[other] Zobraziť ďalšie zo zvyšných { $count } riadkov
    }
repair-title-fix = Opraviť { $rule }
repair-title-decide = Rozhodnúť { $rule }
repair-title-undo = Vrátiť poslednú opravu

## runs

view-runs = Behy
notice-runs = Problém s históriou behov.
runs-live =
    { $count ->
        [0] Nebeží žiadny agent
        [one] Beží 1 agent
        [few] Bežia { $count } agenti
       *[other] Beží { $count } agentov
    }
runs-search = Hľadať v prepisoch
runs-none = Zatiaľ žiadne behy
runs-first = Dajte agentovi prácu
runs-first-text = Spustite ho z riadka projektu alebo zapnite autopilota pre všetky projekty. Výstup sa zobrazí tu.
stop-all = Zastaviť všetko
stop-all-agents = Zastaviť všetkých agentov
stop-all-text =
    { $count ->
        [1] Tento beh ihneď skončí aj so všetkými procesmi, ktoré spustil. Čo zapísal, zostane.
       *[other] Tieto behy ({ $count }) ihneď skončia aj so všetkými procesmi, ktoré spustili. Čo zapísali, zostane.
    }
quit-text = Zatvorenie okna ukončí Muster.
stop-all-pilots = Autopilot sa vypne pre { $projects }.
run-selected = Vybraný beh
run-running = Beží
run-asks = Pýta sa
run-done = Hotovo
run-denied = Zamietnuté
run-denied-text = Dajte mu väčší prístup alebo použite ACP, aby sa pýtal.
run-failed = Zlyhalo
run-killed = Zastavené
run-interrupted = Prerušené
run-interrupted-text = Muster skončil skôr než beh.
run-limited = Narazil na limit využitia.
run-limited-until = Narazil na limit využitia, ktorý sa obnoví { $time }.
run-resumed = Nadviazané: zobraziť, čo predchádzalo
run-elapsed = Uplynutý čas
run-cpu = CPU { $percent } %
run-processes = Procesy: { $count }
run-tokens = vstup { $input }, výstup { $output }
run-tokens-hint = Tokeny
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = cena neznáma
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Zastaviť
run-stopping = Zastavuje sa…
run-resume = Nadviazať
run-follow-up = Ďalší pokyn, ak nejaký máte
run-again = Spustiť znova
run-again-inexact = Pokyn tohto behu bol v prepise zamaskovaný alebo skrátený. Pred spustením ho skontrolujte.
run-review = Skontrolovať zmeny
run-export = Exportovať prepis
run-exported = Exportované do { $path }
run-as-text = Zobraziť ako text
run-find = Nájsť v prepise
find-next = Ďalší výskyt
find-wrapped = Späť na prvom
run-message = Správa, ktorá sa odošle po tomto ťahu
run-send = Odoslať
run-trust = Dôverovať priečinku a spustiť znova
run-trust-text = { $engine } pracuje len v priečinku, ktorému dôverujete. Potom načíta jeho vlastné nastavenia, ktoré môžu spúšťať príkazy. Dôveru možno odvolať v Nastaveniach.
needs-permission = Žiada o povolenie
needs-run = Beh skončil
go-permission = Zobraziť žiadosť
go-run = Zobraziť beh
answer-allow-once = Povolí raz
answer-allow-always = Povolí aj naďalej
answer-reject-once = Odmietne raz
answer-reject-always = Odmietne aj naďalej
console = Prepis
console-follow = Sledovať
console-end = Prejsť na koniec
console-unfold = Zobraziť viac ({ $size })
console-all-lines = Zobraziť všetky riadky ({ $count })
console-fold = Zbaliť
console-rest = Zvyšok ({ $size }) je v exporte.
console-cut = Tu sa pre limit prepisu vynechalo { $size }
console-stderr = Chybový výstup
console-thought = Úvaha
console-user = Vy
console-info = Poznámka
console-warning = Varovanie
console-error = Chyba
tool-ok = OK
tool-unknown = Bez výsledku
tool-result = Výsledok
tool-input = Vstup
tool-output = Výstup
terminal = Terminál
terminal-keys = Shift+Esc opustí. Ctrl+Shift+C kopíruje, Ctrl+Shift+V prilepí.
terminal-ended = Beh skončil a neprijíma vstup.
terminal-skipped = Časť výstupu sa neprehrala. Všetko uchované nájdete cez Zobraziť ako text.
help-terminal = V termináli
help-terminal-leave = Opustiť
help-terminal-copy = Kopírovať
help-terminal-paste = Prilepiť

## settings

settings-language = Jazyk
language-text = Všetky jazyky okrem angličtiny preložil model. Nálezy a príčiny chýb sú po anglicky.
settings-roots = Prehľadávané priečinky
roots-default = Muster prehľadáva domovský priečinok a ďalšie lokálne disky.
roots-chosen = Muster prehľadáva len tieto.
roots-none = Neprehľadáva sa žiadny priečinok.
roots-reset = Obnoviť predvolené
root-path = Úplná cesta k priečinku
root-missing = Chýba
browse = Prehľadávať…
remove = Odobrať { $value }
settings-excludes = Vynechané priečinky
excludes-built-in = Vždy vynechané názvy: { $count }
exclude-name = Názov priečinka alebo úplná cesta
settings-scanning = Prehľadávanie
option-depth = Hĺbka prehľadávania priečinkov
option-auto-scan = Hľadať nové projekty na pozadí
option-interval = Sekundy medzi hľadaniami na pozadí
option-watches = Najviac sledovaných priečinkov; ostatné projekty sa dopytujú
rescan-now = Prehľadať teraz
number-range = Zadajte celé číslo od { $min } do { $max }.
settings-appearance = Vzhľad
theme = Motív
theme-system = Podľa systému
theme-when-dark = Keď je systém tmavý
theme-when-light = Keď je systém svetlý
theme-back = Späť na predošlý motív
theme-load = Načítať súbor motívu…
theme-copy = Skopírovať farby z…
theme-copy-undo = Vrátiť moje farby
theme-colour-form = Farbu zapíšte ako # a šesť šestnástkových číslic.
theme-shaded = Tieto farby sú na pozadí motívu zle čitateľné, preto sa zobrazujú výraznejšie: { $names }
notice-theme = Motív sa nepoužil.
option-font = Písmo
option-font-hint = Názov nainštalovaného písma
settings-window = Okno
option-swap = Zoznam projektov na druhej strane
option-on-top = Okno vždy navrchu
option-frameless = Použiť vlastné záhlavie okna Mustera
option-autostart = Po prihlásení spustiť v systémovej lište
toggle-swap = Vymeniť zoznam projektov a podrobnosti
toggle-on-top = Prepnúť okno vždy navrchu
snap-window = Presunúť okno do ďalšieho rohu
window-minimize = Minimalizovať
window-maximize = Maximalizovať alebo obnoviť
window-close = Zavrieť okno
option-compact = Kompaktné riadky
option-flash = Zvýrazniť riadok pri zmene projektu
option-fold-toolbar = Zbaliť panel nástrojov nad zoznamom projektov
option-show-on-launch = Zobraziť okno pri spustení
option-close-to-tray = Zatvorenie skryje okno do systémovej lišty
zoom = Priblíženie
percent = { $value } %
settings-hotkeys = Skratky
hotkey-toggle = Zobraziť alebo skryť okno
hotkey-force-quit = Ihneď ukončiť a zastaviť agentov Mustera
hotkey-anywhere = Funguje v každom programe.
hotkey-in-window = Funguje, keď je toto okno aktívne.
hotkey-record = Nahrať
hotkey-recording = Stlačte klávesy alebo Esc
hotkey-unusable = Zadajte ctrl, alt alebo super a potom jeden kláves, napr. ctrl+q.
hotkeys-command = Alebo priraďte tento príkaz v nastaveniach klávesnice systému:
hotkey-keys = Kombinácia, napr. ctrl+alt+m
hotkey-active = Aktívna
hotkey-inactive = Neaktívna
settings-launch = Spustenie jedným kliknutím
github-text = `muster webhook` použije toto API od ďalšieho spustenia. Zmeňte ho pre GitHub Enterprise.
settings-import = Prechod zo SAIPENVIEW
import-text = Prevezmite jeho priečinky, pripnutia, skratky a ďalšie nastavenia. Vyberte config.json v jeho priečinku _data.
import = Importovať…
import-changed =
    { $count ->
        [0] Žiadne nastavenie sa nezmenilo.
       *[other] Zmenené nastavenia: { $count }.
    }
import-backup = Predošlé nastavenia sú uložené v { $path }
settings-about = O aplikácii
about-version = Verzia
about-data = Dátový priečinok

## shell

shell-no-display = Nie je k dispozícii grafická relácia: nevedie k nej DISPLAY ani WAYLAND_DISPLAY.
shell-tray-no-library = Knižnica libayatana-appindicator3 nie je nainštalovaná, ikona v lište teda chýba. Zatvorenie okna ukončí Muster.
shell-tray-no-host = Toto prostredie nemá systémovú lištu. Zatvorenie okna ukončí Muster. V GNOME ju pridá rozšírenie AppIndicator.
shell-tray-failed = Ikona v lište sa nedá vytvoriť ({ $cause }). Zatvorenie okna ukončí Muster.
shell-hotkey-wayland = Wayland programom nedovoľuje globálne skratky. Priraďte príkaz `muster toggle` v nastaveniach klávesnice systému.
shell-hotkey-taken = Túto kombináciu zabral iný program. Zvoľte inú alebo priraďte príkaz `muster toggle` v nastaveniach klávesnice systému.
shell-hotkey-used-twice = Muster už túto kombináciu používa na niečo iné.
shell-hotkey-no-such-key = Toto rozloženie klávesnice taký kláves nemá.
shell-hotkey-invalid = Toto nie je kombinácia klávesov. Zadajte modifikátory a potom jeden kláves, napr. ctrl+alt+x.
shell-hotkey-no-modifier = Tento kláves by prestal fungovať v ostatných programoch. Pridajte ctrl, alt alebo super.
shell-hotkey-failed = Systém túto kombináciu odmietol ({ $cause }). Zvoľte inú alebo priraďte príkaz `muster toggle` v nastaveniach klávesnice systému.

## tray

tray-show = Zobraziť
tray-hide = Skryť
tray-needs-you = Čaká na vás ({ $count })
tray-launch = Spustiť { $engine } (prístup: { $access })
tray-launch-nothing = Pripnite projekt a spúšťajte ho odtiaľto
tray-running =
    { $count ->
        [0] Nebeží žiadny agent
       *[other] Beží ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Zastaviť všetko
       *[other] Zastaviť všetko ({ $count })
    }
tray-quit =
    { $count ->
        [0] Ukončiť
        [1] Ukončiť a zastaviť agenta
       *[other] Ukončiť a zastaviť { $count } agentov
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: čaká na vás ({ $count })
    }

## tui

tui-greeting = Agent Mustera, pracuje v { $folder }
tui-invite = Opíšte úlohu alebo zadajte / pre príkazy
tui-invite-busy = Teraz odoslaná správa počká na koniec ťahu
tui-cleared = Začala sa nová relácia.
tui-worker = Worker { $number }
tui-stopped = Zastavené.
tui-compacted = Konverzácia bola zhustená asi na { $tokens } tokenov.
tui-queued = Ďalej: { $text }
tui-pasted = [prilepené { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] riadok
        [few] riadky
       *[other] riadkov
    }
tui-more-lines =
    … ešte { $count } { $count ->
        [one] riadok
        [few] riadky
       *[other] riadkov
    }
tui-earlier-hidden = Nezobrazené staršie položky: { $count }.
tui-working = Pracuje
tui-compacting = Zhusťuje sa
tui-stopping = Zastavuje sa
tui-how-to-stop = Esc zastaví
tui-waiting =
    { $seconds ->
        [0] Ďalší pokus ({ $attempt } z { $most })
       *[other] Ďalší pokus o { $seconds } s ({ $attempt } z { $most })
    }
tui-status-context = kontext { $used }/{ $limit }
tui-status-spent = vstup { $input }, výstup { $output }
tui-status-help = /help
tui-scrolled = viac nižšie: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Povoliť?
       *[other] Povoliť tieto volania ({ $count })?
    }
tui-ask-once = Áno, raz
tui-ask-always = Vždy: { $what }
tui-ask-deny = Nie
tui-ask-position = Riadky { $first } až { $last } z { $all }. Posun šípkami a PgUp/PgDn.
tui-keys = Klávesy
tui-key-send = Enter
tui-does-send = Odoslať alebo zaradiť, keď agent pracuje
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Pridať riadok
tui-key-earlier = Hore, dole
tui-does-earlier = Vyvolať skoršiu správu
tui-key-complete = /
tui-does-complete = Vybrať príkaz šípkami a klávesom Tab
tui-key-scroll = PgUp/PgDn, koliesko
tui-does-scroll = Posun. Text vyberiete so Shiftom
tui-key-details = Ctrl+O
tui-does-details = Zobraziť alebo skryť úvahy a výstup nástrojov
tui-key-stop = Esc
tui-does-stop = Zastaviť ťah
tui-key-exit = Ctrl+C
tui-does-exit = Ukončiť
tui-commands = Príkazy
tui-command-help = Zobraziť klávesy a príkazy
tui-command-clear = Začať novú reláciu
tui-command-reset = To isté ako /clear
tui-command-commands = Vypísať vlastné príkazy
tui-command-compact = Zhrnúť skoršiu konverzáciu a uvoľniť miesto
tui-command-model = Vypísať modely alebo prepnúť model
tui-command-plan = Zapísať plán do súboru
tui-command-tokens = Zobraziť, čo zapĺňa kontext
tui-command-quit = Ukončiť
tui-command-exit = To isté ako /quit
tui-custom-commands = Vaše príkazy
tui-no-custom-commands = Nemáte vlastné príkazy. Príklady vytvorí: muster agent commands init
tui-no-such-command = Príkaz /{ $name } neexistuje. Všetky zobrazíte zadaním /.
tui-usage = Použitie: { $usage }
tui-model-is = Model je { $model }.
tui-no-models = Modely sa nedajú vypísať: { $cause }
tui-tokens = Tokeny
tui-tokens-system = Systémový prompt
tui-tokens-tools = Nástroje
tui-tokens-messages = Správy
tui-tokens-last-turn = Posledný ťah
tui-tokens-total = Kontext, odhad
tui-tokens-limit = Zhustenie pri
tui-tokens-input = Doteraz odoslané
tui-tokens-output = Doteraz prijaté
tui-not-a-count = { $name } sa ignoruje, pretože „{ $value }“ nie je celé číslo.
tui-terminal-failed = Terminál sa nedá použiť: { $cause }
tui-saving-memory = Relácia sa ukladá do pamäte. Ctrl+C to nechá na ďalšiu.
tui-resume = Pokračovanie v tejto relácii: muster agent --resume { $session }

## window

views = Zobrazenia
view-needs-you = Čaká na vás
view-projects = Projekty
view-settings = Nastavenia
add = Pridať
close = Zavrieť
copy = Kopírovať
dismiss = Skryť
loading = Načítava sa…
try-again = Skúsiť znova
nothing-found = Nič sa nenašlo
load-failed = Nepodarilo sa načítať
panel-failed = V tejto časti okna nastala chyba
start-failed = Muster sa nepodarilo spustiť
notice-error = To sa nepodarilo.
notice-settings = Problém s nastaveniami.
notice-index = Index projektov bol poškodený a prehľadanie ho zostaví znova. Poškodený súbor je uchovaný ako:
notice-no-tray = Chýba ikona v lište.
notice-open-failed = Nedá sa otvoriť.
age-now = práve teraz
age-under-a-minute = <1 min
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } d
age-ahead = hodiny popredu
rescan = Prehľadať
project-count =
    { $count ->
        [0] Žiadne projekty
        [one] 1 projekt
        [few] { $count } projekty
       *[other] { $count } projektov
    }
scan-progress = Prehľadávanie: nájdené { $found }, priečinky: { $folders }
scan-error-count =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chýb
    } prehľadávania
worktree-count = { $count } worktree
polled-count = Dopytovanie: { $count }
scan-report = Správa o prehľadávaní
scan-errors = Chyby prehľadávania
scan-finished = Naposledy prehľadané { $time }
no-scan-errors = Všetky priečinky sa podarilo prečítať.
polling = Dopytovanie
polling-text =
    { $count ->
        [1] Jeden projekt sa nedá sledovať, kontroluje sa
       *[other] Niektoré projekty ({ $count }) sa nedajú sledovať, kontrolujú sa
    } preto pravidelne. Zmeny sa prejavia o niečo neskôr.
worktrees = Prepojené worktree
worktrees-text = Tieto git worktree nemajú vlastný pracovný priestor, preto nie sú medzi projektmi.
first-run-looking = Hľadajú sa projekty…
first-run-title = Nenašli sa žiadne projekty
first-run-text = Muster vypíše každý priečinok, ktorý obsahuje .saipen/STATE.md. Pridajte priečinok so svojimi projektmi alebo si pozrite malú ukážku.
add-folder = Pridať priečinok
open-demo = Otvoriť ukážku
search = Hľadať
search-hint = Hľadať vo všetkých projektoch
search-scope = Nájde názvy projektov, tikety a ich polia, riadky logu a outboxy
search-keys = Šípky hore a dole prechádzajú výsledky. Enter otvorí.
search-status =
    { $hits } { $hits ->
        [one] výsledok
        [few] výsledky
       *[other] výsledkov
    } v { $projects } { $projects ->
        [one] projekte
        [few] projektoch
       *[other] projektoch
    }{ $more ->
        [0] { "" }
       *[other] , ďalšie ({ $more }) nezobrazené
    }
first-hits = prvé výsledky: { $count }
hit-ticket = Tiket
hit-log = Log
palette = Prejsť
palette-hint = Zadajte projekt alebo akciu
palette-keys = Šípky hore a dole vyberajú. Enter spustí.
go-to = Prejsť na: { $place }
filter-by = Filter: { $filter }
sort-by = Zoradenie: { $order }
toggle-compact = Prepnúť kompaktné riadky
toggle-hidden = Prepnúť skryté projekty
toggle-toolbar = Zbaliť panel nástrojov
zoom-in = Priblížiť
zoom-out = Oddialiť
zoom-reset = Obnoviť priblíženie
help = Klávesové skratky
help-short = Klávesy
help-anywhere = Kdekoľvek
help-lists = V zozname
keys-move = Hore, dole
help-move = Posun o jednu
keys-page = PgUp, PgDn
help-page = Posun o päť
keys-jump = Home, End
help-jump = Na začiatok či koniec
keys-open = Enter
help-open = Otvoriť; pri projekte jeho priečinok
keys-fold = Vľavo, vpravo
help-fold = Zbaliť podagentov alebo nálezy
keys-menu = Shift+F10
help-menu = Ponuka projektu
keys-next-hit = F3, Shift+F3
help-next-hit = Ďalší alebo predošlý výsledok
keys-close = Esc
help-close = Zavrieť dialóg alebo ponuku

## workers

settings-workers = Vzdialené workery
workers-purpose = Beh možno poslať na počítač, kde beží „muster worker“. Opätovným pridaním adresy nahradíte jej token.
worker-address = Adresa, napr. https://worker.example
worker-token = Token
worker-token-keychain = Jeho token je v kľúčenke.
worker-token-variable = Jeho token pochádza z MUSTER_WORKER_TOKEN.
worker-token-none = Nemá token.
worker-in-clear = Ide o obyčajné HTTP, token aj kód sa teda dajú cestou prečítať.
worker-test = Otestovať
worker-answered = Funguje a beží na ňom Muster { $version }.
launch-where = Kde spustiť
launch-here = Tento počítač
launch-worker-text = Projekt sa tam skopíruje bez tajných údajov a ignorovaných súborov. Zmeny sa vrátia na kontrolu.
launch-send-key = Poslať model tohto počítača a jeho kľúč
launch-key-in-clear = Ktokoľvek na ceste k tomuto workeru by mohol kľúč prečítať.
launch-worker-terminal = Worker nemá terminál. Zvoľte iný režim.
run-on-worker = na { $worker }
returned-title = Zmeny z workera
returned-none = Nevrátili sa žiadne zmeny.
returned-unfetched = Zmeny behu sú stále na workeri.
returned-waiting =
    { $count ->
        [0] Zmeny z workera sú použité.
       *[other] Zmenené súbory na kontrolu: { $count }.
    }
returned-review = Skontrolovať
returned-fetch = Stiahnuť ich
returned-discard = Zahodiť
returned-discard-title = Zahodiť zmeny z workera?
returned-discard-text = Čo sa nepoužilo, stratí sa. Projekt zostane, ako je.
returned-left-out = Neprenesené späť ({ $what })
returned-merges = zlúči sa
returned-conflicts = konflikt
returned-refused = odmietnuté
returned-applied = použité
returned-merges-text = Zmenil sa aj tu, v iných riadkoch. Obe zmeny zostanú.
returned-marks-text = Ak ho vyberiete, zapíše sa so značkami konfliktu.
returned-apply =
    Použiť { $count } { $count ->
        [one] súbor
        [few] súbory
       *[other] súborov
    }
returned-applied-count = Zmenené súbory: { $count }.
returned-marked = Tieto teraz obsahujú značky konfliktu: { $files }

## writing

write-title = { $action } · { $project }
write-add = Pridať tiket
write-request = Zaznamenať ako požiadavku
write-start = Začať { $ticket }
write-phase = Zmeniť fázu
write-to-phase = Prejsť do { $phase }
write-checkpoint = Zaznamenať udalosť
write-block = Blokovať { $ticket }
write-unblock = Odblokovať { $ticket }
write-finish = Dokončiť { $ticket }
write-complete = Dokončiť { $ticket } ručne
write-reopen = Znova otvoriť { $ticket }
write-reorder = Presunúť { $ticket }
write-state = Upraviť stav
write-note = Nechať agentovi poznámku
write-record = Zaznamenať ručnú prácu
write-resume = Odpovedať a pokračovať v práci
write-collect = Vyzdvihnúť
write-seal = Zapečatiť log
write-recover = Obnoviť
write-recover-by-engine = Nechať obnovu na engine a opraviť STATE a BOARD
write-resolve = Ponechať súbory, ako sú
change-project = Zmeniť tento projekt
init-project = Založiť nový projekt
write-submit = Uložiť
write-again = Skúsiť znova
write-cancel = Zrušiť
remedy-repair = Prejsť na opravu
remedy-approve = Dôverovať enginu a pokračovať
notice-note = Uložené, ale pozor:
field-ticket = Čo urobiť
field-verify = Hotové, keď
verify-example = Ako to ktokoľvek zistí, napr. „test objednávky prejde“
field-priority = Priorita
field-needs = Vyžaduje
needs-example = Tikety na dokončenie vopred, napr. T-1, T-2
field-block = Čo tomu bráni
field-unblock = Čo sa zmenilo
field-verified = Ako ste to overili
field-answer = Vaša odpoveď
field-did = Čo ste urobili
field-phase = Fáza
field-why = Prípadný dôvod
field-event = Čo sa stalo
field-kind = Druh
field-about = Tiket
ticket-example = Nepovinné, napr. T-2
field-note = Poznámka
hint-complete = Pre prácu, ktorú ste urobili sami. Tiket prejde všetkými zvyšnými fázami a váš text sa zapíše do logu ako doklad.
hint-resume = Odpoveď sa zapíše do logu a zostane ako poznámka pre ďalšieho agenta.
hint-record = Založí tiket a udalosť v logu, aby agenti vedeli o zmene urobenej mimo protokolu.
hint-checkpoint = RUN je niečo, čo sa urobilo; DEC niečo, čo sa rozhodlo. Píšte v minulom čase.
hint-note = Ďalší agent sa ňou raz riadi a potom ju vymaže. Prázdne pole ju odoberie.
settle-answer = Odpovedať
settle-unblock = Odblokovať
collected = vyzdvihnuté
view-board = Nástenka
quick-add = Nový tiket
quick-add-to = Nový tiket v { $project }
board-filter = Projekt alebo tiket
board-empty = Žiadny tiket na zobrazenie
priority-any = Každá priorita
priority-up-to =
    { $level ->
        [0] Len P0
       *[other] P0 až P{ $level }
    }
only-workable = Pripravené
only-workable-meaning = Skryť tikety TODO, ktoré sa ešte nedajú začať
only-pinned = Pripnuté
ticket-details = Podrobnosti
move-up = Posunúť vyššie
move-down = Posunúť nižšie
help-board = Na nástenke
keys-columns = Vľavo, vpravo
help-columns = Prejsť do ďalšieho stĺpca
keys-reorder = Alt+↑, Alt+↓
help-reorder = Posunúť tiket vyššie alebo nižšie
help-to-column = Presunúť do: { $column }
help-card-menu = Otvoriť jeho ponuku
