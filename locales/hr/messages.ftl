### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Novo izvođenje
agent-live = Aktivno izvođenje
agent-latest = Zadnje izvođenje
agent-history = Povijest
launch-with = Pokreni { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Pokreni…
launch-ticket = Predaj: { $engine } ({ $access })
launch-ticket-set-up = Predaj agentu…
launch-shell = Pokreni naredbu
launch-keys = Ctrl+Enter u tekstnom polju
launch-engine = Pogon
launch-mode = Način
launch-access = Pristup
launch-instruction = Uputa
launch-usual = Ostavite prazno za nastavak projekta
launch-command = Naredba
launch-command-hint = Naredba ljuske koja se pokreće u mapi projekta
launch-preview = Prazna uputa nastavlja projekt. Pogledajte što se šalje
launch-handed = Agent dobiva { $ticket }.
launch-busy = Ovdje već radi agent. Zaustavite ga ili pričekajte da biste pokrenuli drugog.
launch-braked = Projekt čeka vas, pa bi agent ovdje stao:
stop-engine = Zaustavi { $engine } ({ $access })
engine-shell = Naredba ljuske (generic-cli)
engine-shell-text = Nije agent: vaša ljuska izvršava tekst u nastavku sa svim vašim pravima.
engine-absent = { $engine } (nije instalirano)
engine-missing = { $engine } nije pronađen.
engine-install = Instalacija: { $hint }
engine-none = Na ovom računalu nije pronađen nijedan agent.
mode-headless = U pozadini
mode-headless-text = Radi sam i ne prima unos.
mode-terminal = Terminal
mode-terminal-text = Vlastiti zaslon pogona u koji tipkate.
mode-acp = ACP
mode-acp-text = Zahtjevi za dopuštenje stižu u „Čeka vas”.
mode-lacking = { $engine } nema način { $mode }. Odaberite drugi način ili pogon.
access-read = Čitanje
access-read-phrase = pristup za čitanje
access-read-text = Ništa ne mijenja bez pitanja.
access-edit = Uređivanje
access-edit-phrase = pristup za uređivanje
access-edit-text = Uređuje datoteke projekta bez pitanja.
access-all = Sve
access-all-phrase = puni pristup
access-all-text = Pokreće bilo koju naredbu bez pitanja.
access-unattended = Sve ostalo se odbija, što može uključivati i pokretanje testova.
access-lacking = { $levels }: { $engine } se u ovom načinu ne može tako ograničiti.
access-refused = { $engine } se u ovom načinu ne može ograničiti na { $access }, a nikad ne dobiva više nego što odaberete. Odaberite drugu razinu, način ili pogon.
autopilot = Autopilot
autopilot-text = Ponovno pokreće agenta dok ima posla. Zaustavlja ga WAIT, blokada, nova pogreška, dva izvođenja bez napretka ili ograničenje.
autopilot-cannot = Autopilot prati ploču pa ne prima pojedinačan zadatak ni radnike, lokalne ili udaljene, i ne može koristiti terminal, gdje izvođenje nikad ne završava samo.
autopilot-on = Pokreni autopilot
autopilot-off = Isključi
autopilot-all-off = Isključi sve
autopilot-dismiss-all = Sakrij zaustavljene
autopilot-none = Autopilot je isključen
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot za sve projekte
autopilot-caps = Ograničenja
autopilot-workable = Projekti sa spremnim zadacima
autopilot-no-work = Nijedan drugi projekt nema spreman zadatak bez prepreka.
autopilot-start =
    Pokreni na { $count } { $count ->
        [one] projektu
        [few] projekta
       *[other] projekata
    }
cap-runs = Izvođenja po projektu
cap-minutes = Minuta po projektu
cap-cost = Dolara po projektu
cap-none = bez ograničenja
cap-parallel = Agenata odjednom
pilot-bad-cap = Jedno ograničenje nije broj u dopuštenom rasponu. Ispravite ga i pokrenite ponovno.
pilot-queued = U redu čekanja
pilot-queued-text = Čeka slobodno mjesto ili kraj izvođenja u svojem projektu.
pilot-paused = Pauzirano
pilot-paused-until = Ograničenje upotrebe do { $time }.
pilot-halted = Zaustavljeno
pilot-finishing = Isključeno. Izvođenje se nastavlja do kraja.
pilot-use = izvođenja { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, najviše { $cap }
settings-agents = Agenti
engines-text = Traže se u varijabli PATH prijavne ljuske. Otvorite agenta da mu zadate putanju, argumente ili varijable.
engines-look = Traži ponovno
engines-looking = Traženje…
engine-found = Instalirano
engine-not-found = Nije pronađeno
override-set = Prilagođeno
override-path = Putanja programa, ako nije u PATH
override-arguments = Dodatni argumenti, jedan po retku
override-variables = Varijable, jedna NAZIV=vrijednost po retku
override-bad-variable = Varijabla { $line } nije u obliku NAZIV=vrijednost.
override-save = Spremi
override-saved = Spremljeno
option-fallback = Pogon pri ograničenju upotrebe
option-fallback-none = Nijedan: čekaj obnovu
option-notifications = Obavijesti me kad izvođenje pita ili završi
option-transcript = MiB koji se čuvaju od transkripta, s početka i kraja
option-runs-kept = Broj čuvanih izvođenja po projektu
option-console = Broj redaka u konzoli odjednom
settings-trusted = Pouzdane mape
trusted-text = Pogon smije učitati vlastite postavke ovih mapa, koje mogu pokretati naredbe.
approved-text = Muster smije pokretati pogon SAIPEN u ovim mapama.
trusted-none = Nema ih. Izvođenje kojem treba pouzdana mapa ponudit će da je doda.
number-between = Unesite broj od { $min } do { $max }.

## changes

tab-changes = Promjene
changes-none = Nema nepotvrđenih promjena
changes-ignored = Repozitorij zanemaruje mapu ovog projekta
changes-no-repository = Projekt nije u git repozitoriju
changes-how-to-init = Pokrenite git init u njegovoj mapi da biste ovdje pregledavali i potvrđivali promjene.
changes-refresh = Osvježi
changes-count = Označeno { $ticked } od { $count }
changes-tick-all = Označi sve datoteke
changes-tick = Označi { $path }
changes-unlisted = Nije prikazano još { $count }. U .gitignore možda nedostaje mapa.
changes-unfinished = U tijeku je git { $command }. Najprije ga dovršite ili prekinite u terminalu.
changes-more = i još { $count }
changes-working = Obrada…
changes-stale = U međuvremenu se nešto promijenilo. Popis je sada ažuran: pregledajte ga i ponovite.
changes-kind-conflicted = Sukob
changes-kind-added = Dodano
changes-kind-modified = Izmijenjeno
changes-kind-deleted = Izbrisano
changes-kind-renamed = Preimenovano
changes-kind-untracked = Nepraćeno
changes-staged = U indeksu
changes-partly-staged = Dijelom u indeksu
changes-secret = Tajna
changes-changed = Promijenjeno
changes-changed-hint = Promijenila se otkad ste je označili
changes-back = Natrag na popis
changes-no-lines = Redci se ne razlikuju.
changes-cut = … i još znakova: { $count }
changes-adds-secret = Ovo dodaje nešto što izgleda kao tajna.
changes-near-secret = Ovi redci sadrže nešto što izgleda kao tajna.
changes-reveal = Prikaži
changes-mask = Sakrij
changes-note-renamed = Preimenovano iz { $path }
changes-note-conflict = Prije potvrde riješite sukob i dodajte datoteku u indeks.
changes-note-partly = Uređeno nakon dodavanja u indeks. Commit obuhvaća sve ovdje prikazano.
changes-note-from-index = Ova je promjena samo u verziji u indeksu i commit uzima tu verziju.
changes-note-stays-on-disk = Commit prestaje pratiti datoteku. Ona ostaje na disku.
changes-note-nested = Zaseban repozitorij. Njegove datoteke potvrdite u njemu.
changes-note-inner-work = Podmodul s nepotvrđenim radom. Potvrdite ga u njemu.
changes-note-was = Prije: { $what }
changes-note-now = Sada: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = tekst
changes-side-binary = binarno, { $size } B
changes-side-large = { $size } B, preveliko za prikaz ili traženje tajni
changes-side-link = simbolička poveznica
changes-side-submodule = podmodul na { $commit }
changes-side-unreadable = nečitljivo: { $cause }
changes-executable = Izvršna
changes-not-executable = Nije izvršna
changes-final-newline = Novi redak na kraju
changes-no-final-newline = Bez novog retka na kraju
changes-message = Poruka commita
changes-commit =
    { $count ->
        [0] Potvrdi
        [one] Potvrdi { $count } datoteku
        [few] Potvrdi { $count } datoteke
       *[other] Potvrdi { $count } datoteka
    }
changes-commit-hint = Stvara commit samo od označenih datoteka (Ctrl+Enter)
changes-tick-first = Označite datoteke za commit.
changes-committed = Stvoren commit { $id }, datoteka: { $count }.
changes-hook-added = Hook je dodao i: { $files }
changes-commit-failed = Ništa nije potvrđeno.
changes-secret-question = Potvrditi nešto što izgleda kao tajna?
changes-secret-warning = Ove datoteke dodaju ključ, token ili lozinku. Nakon potvrde to ostaje u povijesti.
changes-commit-anyway = Ipak potvrdi
changes-revert = Vrati
changes-revert-hint = Vraća označene praćene datoteke u potvrđeno stanje
changes-revert-question =
    Vratiti { $count } { $count ->
        [one] datoteku
        [few] datoteke
       *[other] datoteka
    }?
changes-revert-loses = Ove gube nepotvrđene promjene. Poništavanje ih vraća.
changes-revert-unstages = Ove su nove. Ostaju na disku, nepraćene.
changes-reverted = Vraćeno datoteka: { $count }.
changes-revert-failed = Vraćanje nije uspjelo.
changes-delete = Izbriši nepraćene
changes-delete-verb = Izbriši
changes-delete-question =
    Izbrisati { $count } { $count ->
        [one] nepraćenu datoteku
        [few] nepraćene datoteke
       *[other] nepraćenih datoteka
    }?
changes-delete-kept = Ove se brišu. Poništavanje ih vraća.
changes-delete-for-good = Ove su prevelike za kopiju i bit će trajno izgubljene.
changes-deleted = Izbrisano datoteka: { $count }.
changes-delete-failed = Brisanje nije uspjelo.
changes-undo = Poništi
changes-undo-hint = Poništi vraćanje ili brisanje
changes-undo-revert = Poništi vraćanje datoteka ({ $count }), { $time }
changes-undo-delete = Poništi brisanje datoteka ({ $count }), { $time }
changes-undone = Obnovljeno datoteka: { $count }.
changes-undo-failed = Poništavanje nije uspjelo. Datoteke su i dalje spremljene u gitu kao { $reference }.

## cli

doctor-no-roots = Nijedna se mapa ne skenira jer je scan_roots prazan.
doctor-cannot-open = Nije moguće otvoriti { $path }: { $detail }
doctor-cannot-write = Nije moguće pisati u { $path }: { $detail }
doctor-not-canonical = { $path } nije stvarna putanja mape; spremite je kao { $detail }
doctor-tray-works = Ova radna površina ima sistemsku traku.
doctor-hotkeys-work = Ova radna površina podržava globalne prečace.
cli-kept-none = Za ovu mapu nema sačuvanog rada. --all ispisuje sve projekte.
cli-kept-counts = datoteke: { $files }, commitovi: { $commits }, ostalo: { $others }
cli-kept-working = radi
cli-kept-interrupted = prekinuto
cli-kept-stopped = zaustavljeno
cli-kept-failed = neuspjelo
cli-kept-conflict = sukob
cli-kept-left-over = spojeno
cli-kept-added = nova datoteka { $what }
cli-kept-changed = promjena u { $what }
cli-kept-deleted = brisanje { $what }
cli-kept-conflicting = { $what } (sukobi)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, što spajanje izostavlja
cli-kept-problem = možda i više, jer { $what }
cli-kept-folder = u { $what }
cli-kept-no-lines = Nema redaka za prikaz.
cli-kept-merged = Datoteke spojene kao nepotvrđene promjene: { $count }.
cli-kept-conflicts = ništa nije spojeno zbog sukoba u { $files }
cli-kept-still = I dalje sačuvano:
cli-kept-would-lose = Uklanjanjem { $id } trajno se gubi:
cli-kept-ask = Ukloniti? [y/N]
cli-kept-not-removed = ništa nije uklonjeno; --yes uklanja bez pitanja
cli-kept-removed = Uklonjeno: { $id }.
cli-column-project = PROJEKT
cli-column-phase = FAZA
cli-column-task = ZADATAK
cli-column-branch = GRANA
cli-column-verdict = OCJENA
cli-column-path = PUTANJA
cli-no-projects = Nije pronađen nijedan projekt. Navedite mapu za pretragu: muster list MAPA
cli-no-matches = Nema podudaranja.
cli-nothing-waits = Ništa vas ne čeka.
cli-fails =
    { $count } { $count ->
        [one] pogreška
        [few] pogreške
       *[other] pogrešaka
    }
cli-warns =
    { $count } { $count ->
        [one] upozorenje
        [few] upozorenja
       *[other] upozorenja
    }
cli-history = { $count } u povijesti
cli-baseline = prema pravilima SAIPEN { $release }
cli-class-fixable = jedan ispravan popravak
cli-class-decision = treba odluku
cli-class-history = povijest, ne treba ništa
cli-more-findings = i još { $count }, koje ispisuje --json
cli-kind-wait = čeka
cli-kind-blocked = blokirano
cli-kind-ticket = zadatak
cli-kind-outbox = izlazni pretinac
cli-kind-journal = nedovršeno pisanje
cli-kind-permission = pita
cli-kind-run = izvođenje
cli-minutes = { $count } min
cli-hours = { $count } h
cli-days = { $count } d
cli-clock-ahead = sat žuri
cli-no-display = Muster ne radi i nema zaslona na kojem bi se pokrenuo.
cli-no-desktop-program = muster-desktop nije ni uz muster ni u PATH.
cli-cannot-start = muster-desktop se nije pokrenuo ({ $cause }). Pokrenite ga u terminalu da vidite zašto.
cli-hooks-installed = Musterovi hookovi sada su u { $path }. Vrijede od sljedeće sesije alata Claude Code.
cli-hooks-already-installed = Musterovi hookovi već su u { $path }.
cli-hooks-removed = Musterovi hookovi uklonjeni su iz { $path }.
cli-hooks-not-installed = U { $path } nema Musterovih hookova. `muster hook status` pokazuje gdje su.
cli-hook-override-created =
    { $dry ->
        [true] Stvorilo bi se { $path }
       *[false] Prilagodba stvorena u { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Izbrisalo bi se { $path }
       *[false] Prilagodba uklonjena: { $path }
    }
cli-hook-no-override = U { $path } nema prilagodbe pa se koristi zadano.
hook-note-disabled = { $path } postavlja disableAllHooks pa se nijedan hook neće pokrenuti.
hook-note-lenient = { $path } sadrži komentare ili završne zareze. Ostaju, ali Claude Code može zanemariti takvu datoteku.
hook-note-linked = { $path } vodi na { $target } i ta se datoteka mijenja.
cli-dry-run = Ništa nije zapisano zbog --dry-run.
cli-engine-approved = Muster sada smije pokretati pogon SAIPEN u { $home } za svaki projekt koji ga navodi.
cli-engine-revoked = Muster više neće pokretati pogon SAIPEN u { $home }.
cli-engine-unchanged = Odobrenje za { $home } nije promijenjeno zbog --dry-run.
cli-fix-questions = `muster fix --rule RULE` pita o: { $rules }
cli-installed = instalirano
cli-broken = neispravno
cli-missing = nedostaje
cli-no-runs = Još nema izvođenja. Pokrenite ga: muster run POGON
cli-run-started = Izvođenje { $id }: { $engine }, pristup { $access }
cli-worker-would-listen = Slušao bi na { $address }.
cli-worker-in-clear = { $address } je obični HTTP pa token i kod putuju nešifrirano. Postavite ispred njega TLS ili tunel.
cli-worker-token-prompt = Token radnika (prazno ako ga nema):
cli-workers-none = Nema poznatih radnika. Dodajte ga naredbom `muster workers add URL`.
cli-returned-would-apply = Promijenilo bi se datoteka: { $count }.
cli-returned-skipped = Nije primijenjeno: { $files }
cli-returned-discarded = Promjene izvođenja su odbačene.
cli-returned-ready = spremno
cli-run-untouched = Izvođenje je ostalo netaknuto zbog --dry-run.
cli-stopped-by-signal = Zaustavljeno je iz svojeg terminala.
cli-asks = Agent traži dopuštenje: { $title }
cli-answer-here = Upišite broj ili odgovorite u prozoru.
cli-answer-elsewhere = Odgovorite u prozoru ili naredbom: muster runs answer { $id } allow|reject
cli-asks-nothing = Ovo izvođenje ništa ne pita.
cli-no-such-answer = Odgovori su allow, reject ili jedan od: { $offered }
cli-usage = Tokeni: ulaz { $input }, izlaz { $output }. Trošak: { $cost }.
cli-unknown = nepoznato
cli-needs-trust = Pogon radi samo u pouzdanim mapama. Ako vjerujete postavkama ove mape, pokrenite ponovno uz --trust.
cli-autopilot-on = Autopilot je uključen. Pokrenut će agenta kad se oslobodi mjesto.
cli-paused = Pogon je dosegnuo ograničenje upotrebe. Autopilot nastavlja u { $until }.
cli-mcp-registered = registrirano
cli-mcp-outdated = zastarjelo
cli-mcp-disabled = isključeno
cli-mcp-absent = nije registrirano
cli-mcp-not-found = nije pronađeno
cli-mcp-unusable = ne može se mijenjati
cli-mcp-added = { $name }: registrirano u { $path }
cli-mcp-removed = { $name }: uklonjeno iz { $path }
cli-mcp-was-there = { $name }: već registrirano
cli-mcp-was-not-there = { $name }: nije bilo registrirano
cli-mcp-no-tools = Nije pronađen nijedan AI alat. Navedite ga uz --tool; muster mcp status ih ispisuje.
cli-mcp-no-servers = Nije postavljen nijedan MCP poslužitelj. Dodajte ga u mcpServers u ~/.claude/settings.json ili u .mcp.json projekta.
cli-mcp-connected =
    { $count } { $count ->
        [one] alat
        [few] alata
       *[other] alata
    }
cli-mcp-failed = neuspjelo
cli-mcp-denied = nije pokrenuto: pravila dopuštenja zabranjuju njegove alate
cli-no-instances = Nema zabilježenih instanci.
cli-instance-in-use = u upotrebi
cli-instance-kept = sačuvana
cli-instance-left-behind = zaostala
cli-instance-deleted = Instanca { $name } je izbrisana.
cli-instance-forgotten = Instanca { $name } više nije zabilježena. Ako postoji, i dalje radi.
cli-instance-untouched = Instanca { $name } ostala je netaknuta zbog --dry-run.
cli-agent-commands-there = Početne naredbe već postoje.
cli-agent-no-commands = Nema vlastitih naredbi. Stvorite ih: muster agent commands init
cli-agent-key-prompt = Ključ (ne prikazuje se):
cli-agent-key-saved = Ključ je u spremištu ključeva sustava.
cli-agent-key-forgotten = Ključ više nije u spremištu ključeva sustava.
cli-agent-no-approvals = U ovoj mapi ništa nije trajno dopušteno.
cli-agent-untrusted = Ova mapa nije pouzdana.
cli-autostart-on = Muster se pokreće pri prijavi.
cli-autostart-off = Muster se ne pokreće pri prijavi.
cli-import-changed = Promijenjeno: { $names }
cli-import-would-change = Promijenilo bi se: { $names }
cli-import-nothing = Nijedna se postavka ne mijenja.
cli-import-unused = Nije potrebno u Musteru: { $names }
cli-import-backup = Prijašnje postavke sačuvane su u { $names }

## context

view-context = Kontekst
context-go-to-tab = Kontekst: { $tab }
context-tab-status = Stanje
context-tab-packs = Paketi
context-tab-options = Opcije
context-show = Prikaži kontekst
context-stale-mark = Zastario
context-stale-for = Zastario kontekst za { $tools }
context-table = Alati i opsezi
context-scope = Opseg
context-global = Globalno
context-global-text = Čita se u svakom projektu
context-legend = Značenje oznaka
context-current = Ažurno
context-stale = Zastarjelo
context-not-loaded = Nije učitano
context-old-prefix = Stari prefiks
context-orphaned = Napušteno
context-unreadable = Nečitljivo
context-not-injected = Nije umetnuto
context-no-file = Nema datoteke
context-tool-not-detected = { $tool } (nije otkriven)
context-troubled =
    { $count ->
        [0] Problemi
       *[other] Problemi ({ $count })
    }
context-has-errors = Datoteka se ne može koristiti
context-all-tools = Svi alati
context-all-well = Nema problema
context-update-all =
    { $count ->
        [0] Ažuriraj sve
       *[other] Ažuriraj sve ({ $count })
    }
context-reading =
    { $count ->
        [0] Čitanje…
       *[other] Čitanje, još { $count }…
    }
context-unwatched = Neke se datoteke ne nadziru: { $cause }. Čitaju se pri povratku u ovaj prikaz i na F5.
context-back = Natrag na tablicu
context-no-targets = Nijedan od ovih alata ne čita datoteku u ovom opsegu.
context-not-detected = nije otkriveno
context-loaded = Učitano
context-old-prefix-text = Datoteka ima blok s prefiksom „{ $prefix }”. Migracija mu daje sadašnji prefiks i tekst.
context-unverified = Da { $tool } čita ovu datoteku, navode drugi; nije provjereno.
context-shares = Što troši tokene
context-share-own = Muster
context-share-rest = Ostali tekst
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count } { $count ->
        [one] token
        [few] tokena
       *[other] tokena
    }
context-why-stale = Zašto je zastario
context-diff-title = Od bloka u datoteci do današnjeg teksta
context-inject = Umetni
context-inject-detected = Umetni sve
context-inject-detected-hint = Umetni za svaki otkriveni alat
context-update = Ažuriraj
context-migrate = Migriraj
context-move-up = Pomakni gore
context-remove = Ukloni
context-remove-all = Ukloni sve
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count } { $count ->
        [one] opseg
        [few] opsega
       *[other] opsega
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } ({ $count } datoteka)
        [few] { $verb } ({ $count } datoteke)
       *[other] { $verb } ({ $count } datoteka)
    }
context-effect =
    { $effect ->
        [file_created] Stvori datoteku
        [section_added] Dodaj blok
        [updated] Ažuriraj blok
        [section_removed] Ukloni blok
        [file_deleted] Izbriši datoteku
        [file_restored] Vrati datoteku
        [refused] Netaknuto
       *[other] Bez promjene
    }
context-show-changes = Promjene
context-consent =
    { $count ->
        [1] Jedna se datoteka preskače zbog upozorenja u nastavku. Ipak je zapiši.
       *[other] Datoteke ({ $count }) preskaču se zbog upozorenja u nastavku. Ipak ih zapiši.
    }
context-more-scopes = Prikaži više (još { $count })
context-nothing-to-write = Nema se što zapisati.
context-not-written = Nije zapisano
context-previewed-again = U nastavku je ono što preostaje prema sadašnjem stanju datoteka.
context-layer =
    { $layer ->
        [built_in] Ugrađen
        [company] Dijeljen
       *[user] Vaš
    }
context-pack-broken = Neispravan
context-pack-unused = Nekorišten
context-new-pack = Novi paket
context-new-pack-text = Tekst paketa ide u blok koji Muster zapisuje za svaki alat.
context-pack-name = Naziv
context-pack-id = ID
context-create = Stvori
context-copy-pack = Uredi kopiju
context-copy-pack-hint = Vaša kopija zamjenjuje ovaj paket dok je ne izbrišete
context-add-file = Dodaj datoteku
context-delete-pack = Izbriši paket
context-delete-title = Izbrisati { $name }?
context-delete-text = Briše se { $folder } i sav sadržaj:
context-with-unsaved = { $name }, s nespremljenim promjenama
context-delete-note = Blokovi s njegovim tekstom zastarijevaju. Ako zamjenjuje drugi paket, taj se vraća.
context-profile = Profil
context-profile-text = Profil određuje redoslijed paketa, a time i koji stanu u proračun alata.
context-markers = Oznake
context-prefix = Prefiks
context-prefix-text = Naziv u komentarima oko Musterova bloka. Odaberite sap-devs da biste dijelili blok s tim alatom. Nakon promjene „Ažuriraj sve” migrira postojeće blokove.
context-sources = Izvori
context-sources-text = Paketi, profili i adapteri koje tim dijeli. Adrese i stranice koje paketi traže dohvaćaju se samo pri sinkronizaciji.
context-source = Mapa ili adresa arhive zip ili tar.gz
context-sync = Sinkroniziraj
context-syncing = Sinkronizacija…
context-synced =
    { $count ->
        [0] Ništa nije dohvaćeno.
       *[other] Dohvaćeno adresa: { $count }.
    }
context-due = Za sinkronizaciju
context-due-count = Adresa za sinkronizaciju: { $count }.

## coordinator

launch-coordinator = Podijeli posao među radnicima
launch-coordinator-text = Odjednom rade do četiri, svaki u svojem git worktreeju. Što se čisto spoji postaje nepotvrđena promjena, a ostalo se čuva. Ploča se ne mijenja.
lane-worker = Radnik { $number }
lane-waiting = Čeka
lane-working = Radi
lane-finished = Za spajanje
lane-merged = Spojeno
lane-unchanged = Bez promjena
lane-conflict = Sukob
lane-see-kept = Prikaži sačuvani rad
agent-kept = Sačuvano ({ $count })
kept-none = Nema sačuvanog rada
kept-text = Što je radnik napravio, a Muster nije mogao spojiti, ostaje ovdje dok to ne spojite ili uklonite.
kept-files = Nespojene promjene
kept-commits = Commitovi izvan svih grana
kept-leftovers = Datoteke koje spajanje izostavlja
kept-problem = Možda sadrži više od navedenog: { $cause }
kept-folder = U { $folder }
kept-merge = Spoji
kept-merge-rest = Spoji sve osim sukoba
kept-merged = Datoteke spojene kao nepotvrđene promjene: { $count }.
kept-now-conflicts = Ništa nije spojeno zbog novih sukoba u { $files }.
kept-remove = Ukloni…
kept-remove-title = Ukloniti { $id }?
kept-remove-verb = Trajno ukloni
kept-loses = Ovo ne postoji nigdje drugdje i ne može se vratiti.
kept-loses-nothing = Ne sadrži rad pa se ništa ne gubi.

## detail

project-tabs = Dijelovi projekta
tab-overview = Pregled
tab-board = Ploča
tab-findings = Nalazi
tab-timeline = Kronologija
banner-next = Sljedeće
banner-blocker = Prepreka
outside-changes = Promijenjeno izvan Mustera: { $files }
banner-journal = Nedovršeno
journal-text = Pisanje je započeto, ali nije dovršeno ({ $status }). Zapis o tome je { $file }.
journal-unreadable = stanje nepoznato
section-state = Stanje
section-tickets = Zadaci
section-activity = Nedavna aktivnost
section-sub-agents = Podagenti
fact-task = Zadatak
fact-note = Bilješka
fact-agent = Agent
fact-mode = Način
fact-updated = Ažurirano
fact-protocol = Protokol
fact-home = Matična mapa
fact-files = Datoteke
show-all = Prikaži sve
board-counts = u tijeku { $doing }, za napraviti { $todo }, blokirano { $blocked }, gotovo { $done }
outbox = Izlazni pretinac
outbox-count = { $status }: { $count }
outbox-ready = spremno
outbox-blocked = blokirano
outbox-draft = skica
outbox-stale = zastarjelo
outbox-reviewed = pregledano
outbox-no-status = bez stanja
critical = kritično
board-column = Stupac
column-todo = Za napraviti
column-doing = U tijeku
column-blocked = Blokirano
column-done = Gotovo
no-tickets = Nema zadataka
priority = P{ $level }
pick = Sljedeći
pick-meaning = Agent bi sljedeći uzeo ovaj zadatak
malformed = Neispravan
defect-shape = Redak nema oblik zadatka pa ga alati SAIPEN preskaču.
defect-merged = Redak sadrži početak drugog zadatka.
defect-section = Zadatak je izvan četiriju odjeljaka pa ga alati SAIPEN preskaču.
defect-duplicate = Raniji zadatak ima isti ID pa alati SAIPEN ovaj preskaču.
ticket-needs = treba
need =
    { $id } { $status ->
        [done] je gotov
        [doing] je u tijeku
        [blocked] je blokiran
        [missing] nije na ploči
       *[todo] tek treba napraviti
    }
ticket-history = Povijest
show-line = Prikaži u BOARD.md
graded =
    Ocjena { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } prema { $baseline }
no-findings = Nema nalaza
fixable-count = popravljivo: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = popravljivo
class-fixable-meaning = Ispravan je točno jedan popravak.
class-decision = odluka
class-decision-meaning = Popravak mora odabrati čovjek.
class-history = povijest
class-history-meaning = U zapisniku u koji se samo dodaje ili o zatvorenom radu. Tu se ništa ne može učiniti.
graded-history = Pogreške su samo u povijesti. Ona se ne može popraviti i ne ometa vaš rad.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Zadatak
timeline-text = Filtriraj po tekstu
choose-ticket = Odaberite zadatak
all-tickets = Svi zadaci
only-ticket = Prikaži samo { $ticket }
by-agent = autor: { $agent }
no-log-lines = Nema redaka zapisnika
line-count =
    { $count } { $count ->
        [one] redak
        [few] retka
       *[other] redaka
    }
newer-lines = Prikaži novije ({ $count })

## files

tab-files = Datoteke
option-reader-first = Otvaraj datoteke u čitaču
files-filter = Filtriraj datoteke
files-none = Nijedna datoteka ne odgovara.
files-cut = Datoteka ima više od prikazanih ({ $count }).
files-choose = { $path }: odaberi drugu datoteku
files-mode = Način prikaza
files-source = Izvor
files-reader = Čitač
files-save = Spremi
files-save-hint = Spremi (Ctrl+S)
files-actions = Radnje s datotekom
files-find = Pronađi i zamijeni
files-revert = Odbaci moje promjene
files-restore =
    Vrati { $side ->
        [mine] moju
       *[theirs] njihovu
    } verziju od { $time }
files-saved = Spremljeno
files-unsaved = Nespremljeno
files-read-only = Samo za čitanje
files-cannot-open = Ova se datoteka ne može otvoriti
files-not-saved = Nije spremljeno. Vaš je tekst još ovdje.
files-saved-with-problems = Spremljeno, uz napomenu:
files-dismiss = Zatvori ovu poruku
files-bad-json = Ovo nije valjan JSON
files-image = [Slika: { $text }]
files-changed = Datoteka se promijenila na disku.
files-compare = Usporedi
files-conflict = Datoteka { $path } promijenila se na disku
files-no-overlap = Vaše i njihove promjene na različitim su mjestima pa se mogu spojiti.
files-overlap = Vaše se promjene preklapaju s njihovima. Da ih spojite, uredite svoju stranu ili upotrijebite strelice pa zadržite svoju verziju.
files-deleted = Datoteka je izbrisana. Zadržavanjem vaše verzije ponovno se stvara.
files-nothing-lost = Odbačena verzija može se vratiti u Radnjama s datotekom.
files-mine = Moja (nespremljena)
files-theirs = Njihova (na disku)
files-keep-mine = Zadrži moju
files-take-theirs = Uzmi njihovu
files-merge = Spoji i spremi
editor-find = Pronađi
editor-replacement = Zamijeni s
editor-next = Sljedeće
editor-previous = Prethodno
editor-match-case = Velika/mala slova
editor-pattern = Regex
editor-replace = Zamijeni
editor-replace-all = Zamijeni sve
editor-go-to-line = Idi na redak
editor-go = Idi
editor-take-change = Kopiraj ovu promjenu na moju stranu
editor-unchanged = Nepromijenjeni redci: { $count }

## halts

halt-wait = Autopilot je stao na WAIT: { $detail }
halt-blocked = Autopilot je stao jer je projekt BLOCKED. { $detail }
halt-no-work = Autopilot je stao jer više nema spremnih zadataka. { $detail }
halt-new-failure = Autopilot je stao na novoj pogrešci usklađenosti: { $detail }
halt-no-progress = Autopilot je stao nakon dva izvođenja bez napretka. { $detail }
halt-max-runs = Autopilot je stao na ograničenju izvođenja ({ $detail }).
halt-max-time = Autopilot je stao na ograničenju vremena ({ $detail } min).
halt-max-cost = Autopilot je stao na ograničenju troška ({ $detail }).
halt-stopped = Autopilot je isključen.
halt-cannot-start = Autopilot nije mogao pokrenuti agenta: { $detail }

## hooks

context-tab-hooks = Hookovi
hooks-no-project = Još nema projekta
hooks-no-project-hint = Poruke hookova pripadaju projektu. U Postavkama dodajte mapu za skeniranje.
hooks-pick-project = Drugi projekt…
hooks-pick-title = Čiji hookovi?
hooks-pick-filter = Naziv projekta
hooks-pick-none = Nema projekta s tim nazivom
hooks-reload = Ponovno učitaj datoteke
hooks-installs = Instalacija
hooks-installs-tool = Claude Code
hooks-about = Hookovi aktivnom agentu daju kratku poruku na početku sesije, uz upit ili nakon uređivanja. Claude Code ih mora imati u jednoj od svojih datoteka postavki.
hooks-built-in = Ugrađeni agent dobiva iste poruke bez instalacije. Vlastiti tekst projekta koristi kad mapa postane pouzdana.
hooks-scope-project = Ovaj projekt, dijeljeno
hooks-scope-local = Ovaj projekt, samo vi
hooks-scope-user = Svi vaši projekti
hooks-state-absent = nije instalirano
hooks-state-installed = instalirano
hooks-state-outdated = zastarjelo
hooks-state-unreadable = neupotrebljivo
hooks-outdated-hint = Unos nedostaje, udvostručen je ili navodi drugu kopiju Mustera.
hooks-install = Instaliraj…
hooks-mend = Popravi…
hooks-uninstall = Ukloni…
hooks-install-title = Instaliraj hookove
hooks-install-confirm = Instaliraj
hooks-uninstall-title = Ukloni hookove
hooks-uninstall-confirm = Ukloni
hooks-portable = Traži muster u PATH kako bi datoteka radila i na drugim računalima
hooks-no-change = Ništa se ne bi promijenilo.
hooks-mark-unsaved = nespremljeno
hooks-mark-broken = neispravno
hooks-mark-silenced = utišano
hooks-mark-override = prilagođeno
hooks-template = Predložak
hooks-blank-hint = Ako se spremi prazna, poruka se nikad ne šalje.
hooks-insert = Umetni { $name }
hooks-no-variables = Ova poruka nema varijabli.
hooks-preview = Pretpregled s oglednim vrijednostima
hooks-silent = Tišina: agent ne dobiva ništa.
hooks-error-outcome = Dok se ovo ne popravi, agent dobiva zadani tekst.
hooks-unknown-variable = Poruka nema varijablu { $name } pa se ona ispisuje kao <no value> i smatra neistinom.
hooks-source-default = Musterov zadani tekst
hooks-overtaken = Datoteka se u međuvremenu promijenila. Prepišite je svojim tekstom ili odbacite svoj da je vidite.
hooks-silence = Utišaj
hooks-discard = Odbaci
hooks-save = Spremi
hooks-overwrite = Prepiši
hooks-reset = Vrati…
hooks-reset-title = Vratiti na zadano?
hooks-reset-loses = { $path } će se izbrisati, a tekst izgubiti.
hooks-reset-confirm = Izbriši prilagodbu

## inject

inject-status-header-tool = Alat
inject-status-header-scope = Opseg
inject-status-header-file = Datoteka
inject-status-header-status = Stanje
inject-status-header-size = Veličina
inject-status-header-tokens = Tokeni
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Vlastito%
inject-status-header-other = Ostali odjeljci
inject-status-current = ✓ ažurno
inject-status-stale = ✗ zastarjelo
inject-status-not-found = ✗ nije pronađeno
inject-status-orphaned = ✗ napušteno
inject-status-not-injected = ✗ nije umetnuto
inject-status-unreadable = ✗ nečitljivo
inject-status-not-loaded = { $label }, ali nije učitano
inject-status-no-results = Za zadani opseg/alat nisu pronađeni adapteri file-inject.
inject-status-append-warning = { $prefix } upozorenje: { $path } koristi način dodavanja – stanje umetanja ne može se utvrditi
inject-hidden = { $tool } čita { $other } umjesto { $file }.
inject-untrusted = { $tool } ne čita { $file } jer { $config } označava ovaj projekt kao nepouzdan.
inject-not-listed = { $tool } čita { $file } samo ako je navodi `{ $setting }` u { $config }.
inject-front-matter = { $tool } ne primjenjuje uvijek { $file }: u zaglavlju nedostaje `{ $line }`.
inject-past-limit =
    { $tool } čita samo prvih { $limit } { $unit ->
        [characters] znakova
       *[bytes] bajtova
    }, a blok u { $file } završava na { $end }.
inject-move-up = Premjestite blok na vrh naredbom `muster inject --move-up`.
inject-shorten = Upotrijebite manje paketa ili nižu opširnost.
inject-raise = Ili povećajte `{ $setting }` u { $config }.
inject-hides = Ako se stvori { $file }, { $tool } prestaje čitati pravila u { $other }.
inject-leaves = { $file } vodi na { $other }, što je izvan projekta ili nije datoteka s uputama.
inject-replaces = Datoteku { $file } nije zapisao Muster i bila bi cijela zamijenjena. Deinstalacija je vraća.
inject-hard-link = { $file } ima druge čvrste poveznice koje bi zadržale stari tekst.
inject-shared = I { $tool } čita blok u { $file }.
inject-old-prefix = { $file } ima blok s ranijim prefiksom { $prefix }. `--migrate` ga uključuje.
inject-no-pack = { $tool } se preskače: u proračun od { $budget } B ne stane nijedan paket.
inject-append-left = { $path } koristi način dodavanja pa se mora očistiti ručno.
inject-effect-file-created = datoteka stvorena
inject-effect-section-added = odjeljak dodan
inject-effect-updated = ažurirano
inject-effect-unchanged = već ažurno
inject-effect-section-removed = odjeljak uklonjen
inject-effect-file-deleted = datoteka izbrisana
inject-effect-file-restored = ranija datoteka vraćena
inject-effect-not-found = nije pronađeno
inject-effect-refused = netaknuto
inject-nothing-found = Nije pronađen umetnuti sadržaj.
inject-nothing-detected = Nije otkriven nijedan AI alat. Navedite ga uz --tool.
inject-no-target = Taj alat nema odredište u ovom opsegu.
inject-ask-consent = Nastaviti?
inject-consent-hint = dodajte --yes za prihvaćanje upozorenja
inject-ask-sync = Sinkronizirati sada?
inject-sync-due = { $url } nema svježu kopiju. `--sync` je dohvaća.
inject-synced = Sinkronizirano: { $url }
inject-no-sources = Nema se što sinkronizirati: context_sources nema adresu, a nijedan paket nema redak sync:fetch.
inject-copied = Tekst je u međuspremniku.
inject-not-copied = Nijedan program za međuspremnik nije radio pa evo teksta.
inject-stats-adapter = Adapter
inject-stats-packs = Uključeni paketi
inject-stats-tokens = Tokeni (pribl.)
inject-stats-budget = Proračun (bajtovi)
inject-stats-verbosity = Opširnost
inject-stats-format = Format
inject-stats-status = Stanje
inject-stats-unconstrained = neograničeno
inject-stats-trimmed = skraćeno

## mcp

context-tab-mcp = MCP
mcp-about = Registrirajte Musterov MCP poslužitelj u alatu i njegov će agent moći čitati vaše projekte i premještati zadatke kroz dnevnik umjesto uređivanja datoteka.
mcp-check-again = Provjeri ponovno
mcp-found = Na ovom računalu
mcp-none-found = Na ovom računalu nije pronađen nijedan AI alat.
mcp-others = Nije pronađeno ovdje
mcp-state =
    { $state ->
        [registered] Registrirano
        [outdated] Zastarjelo
        [disabled] Isključeno
        [absent] Nije registrirano
       *[unusable] Ne može se mijenjati
    }
mcp-outdated = Unos navodi drugu kopiju Mustera ili drugu mapu podataka.
mcp-disabled = Unos je isključen u alatu { $name }. Uključite ga ondje.
mcp-register = Registriraj
mcp-update = Ažuriraj
mcp-remove = Ukloni
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Ništa se drugo u datoteci ne mijenja. { $name } je čita pri sljedećem pokretanju.
mcp-nothing-to-change = Datoteka je već kakva treba biti.

## model

settings-built-in = Ugrađeni agent
model-text = Musterovu agentu treba API ključ ili adresa lokalnog poslužitelja, npr. http://localhost:11434 za Ollama.
model-set-up = Postavi ugrađenog agenta
model-provider = Pružatelj
model-anthropic = Anthropic
model-openai = Kompatibilan s OpenAI
model-address = Osnovni URL
model-name = Model
model-name-needed = Upišite naziv ili prikažite modele
model-none = nema modela
model-overridden = Okruženje ima prednost pred ovim postavkama ({ $variables }). Agent koristi { $model } na { $address }.
model-list = Prikaži modele
model-listing = Upit poslužitelju…
model-list-empty = Poslužitelj ne nudi nijedan model.
model-offered = Modeli poslužitelja
model-choose = Odaberite od { $count }
model-key = API ključ
model-key-paste = Zalijepite ključ
model-key-replace = Zalijepite ključ da zamijenite spremljeni
model-key-save = Spremi u spremište
model-key-forget = Ukloni spremljeni ključ
model-key-variable = Ključ za { $origin } dolazi iz { $variable }.
model-key-stored = Ključ za { $origin } dolazi iz spremišta ključeva.
model-key-missing = { $origin } traži ključ. Spremite ga ovdje ili postavite { $variable }.
model-key-none = Na { $origin } se ne šalje ključ. Ako je potreban, spremite ga ovdje ili postavite { $variable }.
model-key-withheld = Ključ u { $variable } namijenjen je drugom poslužitelju i ovome se ne šalje.
model-no-keychain = Ključevi se ne mogu spremiti jer { $cause }.
model-test = Testiraj
model-testing = Testiranje…
model-test-text = Šalje modelu jedan kratak zahtjev.
model-answered = Radi. { $model } je odgovorio: { $text }

## outcomes

outcome-sentence-running = Još traje.
outcome-sentence-done = Gotovo.
outcome-sentence-denied = Odbijeno.
outcome-sentence-failed = Neuspjelo.
outcome-sentence-killed = Prisilno zaustavljeno.
outcome-sentence-interrupted = Prekinuto.
alert-asks = { $project }: { $engine } traži dopuštenje
alert-ended = { $project }: { $engine } je završio
runs-rebuilt = Povijest izvođenja bila je oštećena i obnovljena je iz transkripata. Oštećena datoteka sačuvana je kao { $path }.
stopped-by-quitting = Muster je zatvoren.

## projects

filter = Filtar
filter-projects = Naziv ili putanja
filter-all = Svi
filter-live = Aktivni
filter-stuck = Zapeli
filter-done = Gotovi
only-phase = Samo { $phase }
clear-filters = Očisti filtre
sort = Poredak
sort-smart = Pametno
sort-recent = Nedavni
sort-oldest = Najstariji
sort-name-asc = A – Ž
sort-name-desc = Ž – A
list-options = Opcije popisa
hidden-projects = Skriveni projekti ({ $count })
option-show-hidden = Prikaži skrivene projekte
showing-hidden = Samo skriveni projekti
all-hidden = Svi su projekti skriveni
no-project-matches = Nijedan projekt ne odgovara
choose-project = Odaberite projekt
resize-list = Širina popisa projekata
no-phase = Bez faze
no-task = Nema
no-next-action = Nema sljedećeg koraka
pinned = Prikvačeno
dirty = Nepotvrđene promjene
branch-dirty = { $branch }, s nepotvrđenim promjenama
stale = Zastarjelo
stale-protocol = Protokol podagenata razlikuje se od onog u saipen_home: { $files }
sub-agent-count =
    { $count } { $count ->
        [one] podagent
        [few] podagenta
       *[other] podagenata
    }
verdict-ok = OK
verdict-history = Čisto
verdict-fails = { $count } pogr.
verdict-warns = { $count } upoz.
history-count = { $count } u povijesti
peek-more =
    { $count ->
        [0] Ocijenjeno prema { $baseline }
       *[other] I još { $count }. Ocijenjeno prema { $baseline }
    }
pin = Prikvači
unpin = Otkvači
hide = Sakrij
restore = Vrati
open-folder = Otvori mapu
copy-path = Kopiraj putanju
view-file = Prikaži { $file }
show-phase = Prikaži projekte u fazi { $phase }
more-actions = Više radnji
needs-count =
    { $count ->
        [1] 1 stavka
        [one] { $count } stavka, od najstarije
        [few] { $count } stavke, od najstarije
       *[other] { $count } stavki, od najstarije
    }
needs-nothing = Ništa vas ne čeka
needs-nothing-text = Ovdje bi se pojavio projekt koji čeka ili je blokiran, pitanje agenta, završeno izvođenje, spreman izlazni pretinac ili nedovršeno pisanje.
needs-wait = Čeka
needs-blocked = Blokirano
needs-ticket = Zadatak čeka
needs-outbox = Pretinac spreman
needs-journal = Nedovršeno pisanje
needs-settled = Riješeno
no-reason = Razlog nije naveden.
go-wait = Vidi pitanje
go-blocked = Vidi prepreku
go-ticket = Vidi zadatak
go-outbox = Vidi pošiljku
go-journal = Vidi detalje

## quick-actions

open-terminal = Otvori u terminalu
open-editor = Otvori u uređivaču
quick-actions = Terminal, uređivač i naredbe
quick-run = Pokreni naredbu…
quick-new-command = Dodaj naredbu…
quick-problem = Nije moguće pročitati { $file }
settings-commands = Naredbe
option-terminal = Terminal
option-editor = Uređivač
option-detect = Automatski
commands-purpose = Vaše se naredbe nude za svaki projekt i pokreću u terminalu u njegovoj mapi.
command-label = Naziv
command-line = Naredba ljuske, npr. git pull

## repair

repair-all = Popravi sve
repair-one = Popravi
repair-group =
    { $count ->
        [1] Popravi
       *[other] Popravi { $count }
    }
repair-decide = Odluči
repair-undo = Poništi
repair-undo-hint = Poništi popravak: { $summary }
repair-apply = Primijeni
repair-apply-next = Primijeni i dalje
repair-open-file = Prikaži datoteku
repair-preview = Za ispravak: { $count } ({ $rules }). Preostaje odlučiti: { $decisions }.
repair-fill-in = Promjena će se pojaviti ovdje kad unesete odgovor.
repair-more-lines =
    { $count ->
        [1] Prikaži zadnji redak
       *[other] Prikaži više preostalih redaka ({ $count })
    }
repair-title-fix = Popravi { $rule }
repair-title-decide = Odluči: { $rule }
repair-title-undo = Poništi zadnji popravak

## runs

view-runs = Izvođenja
notice-runs = Problem s poviješću izvođenja.
runs-live =
    { $count ->
        [0] Nijedan agent ne radi
        [one] Radi { $count } agent
        [few] Rade { $count } agenta
       *[other] Radi { $count } agenata
    }
runs-search = Pretraži transkripte
runs-none = Još nema izvođenja
runs-first = Dajte agentu posao
runs-first-text = Pokrenite ga iz retka projekta ili uključite autopilot za sve projekte. Izlaz se prikazuje ovdje.
stop-all = Zaustavi sve
stop-all-agents = Zaustavi sve agente
stop-all-text =
    { $count ->
        [1] Ovo izvođenje odmah završava, sa svim svojim procesima. Zapisano ostaje.
       *[other] Ova izvođenja ({ $count }) odmah završavaju, sa svim svojim procesima. Zapisano ostaje.
    }
quit-text = Zatvaranje prozora zatvara Muster.
stop-all-pilots = Autopilot se isključuje za { $projects }.
run-selected = Odabrano izvođenje
run-running = Radi
run-asks = Pita
run-done = Gotovo
run-denied = Odbijeno
run-denied-text = Dajte mu veći pristup ili upotrijebite ACP da vas pita.
run-failed = Neuspjelo
run-killed = Zaustavljeno
run-interrupted = Prekinuto
run-interrupted-text = Muster je završio prije kraja izvođenja.
run-limited = Dosegnuto je ograničenje upotrebe.
run-limited-until = Dosegnuto je ograničenje upotrebe, koje se obnavlja { $time }.
run-resumed = Nastavljeno: pogledajte što je prethodilo
run-elapsed = Proteklo vrijeme
run-cpu = CPU { $percent }%
run-processes = Procesa: { $count }
run-tokens = ulaz { $input }, izlaz { $output }
run-tokens-hint = Tokeni
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = trošak nepoznat
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Zaustavi
run-stopping = Zaustavljanje…
run-resume = Nastavi
run-follow-up = Dodatna uputa, ako je imate
run-again = Pokreni ponovno
run-again-inexact = Uputa tog izvođenja u transkriptu je prikrivena ili skraćena. Provjerite je pa pokrenite.
run-review = Pregledaj promjene
run-export = Izvezi transkript
run-exported = Izvezeno u { $path }
run-as-text = Prikaži kao tekst
run-find = Pronađi u transkriptu
find-next = Sljedeći rezultat
find-wrapped = Opet na prvom
run-message = Poruka koja se šalje nakon ovog poteza
run-send = Pošalji
run-trust = Vjeruj mapi i pokreni ponovno
run-trust-text = { $engine } radi samo u mapi kojoj vjerujete. Tada učitava njezine postavke, koje mogu pokretati naredbe. Povjerenje možete povući u Postavkama.
needs-permission = Traži dopuštenje
needs-run = Izvođenje završeno
go-permission = Vidi zahtjev
go-run = Vidi izvođenje
answer-allow-once = Dopušta jednom
answer-allow-always = Dopušta od sada
answer-reject-once = Odbija jednom
answer-reject-always = Odbija od sada
console = Transkript
console-follow = Prati
console-end = Idi na kraj
console-unfold = Prikaži više ({ $size })
console-all-lines = Prikaži sve retke ({ $count })
console-fold = Sažmi
console-rest = Ostatak ({ $size }) je u izvozu.
console-cut = Ovdje je izostavljeno { $size } zbog ograničenja transkripta
console-stderr = Izlaz pogrešaka
console-thought = Misao
console-user = Vi
console-info = Napomena
console-warning = Upozorenje
console-error = Pogreška
tool-ok = OK
tool-unknown = Nema rezultata
tool-result = Rezultat
tool-input = Ulaz
tool-output = Izlaz
terminal = Terminal
terminal-keys = Shift+Esc izlazi. Ctrl+Shift+C kopira, Ctrl+Shift+V lijepi.
terminal-ended = Izvođenje je završilo i ne prima unos.
terminal-skipped = Dio izlaza nije ponovljen. „Prikaži kao tekst” ima sve sačuvano.
help-terminal = U terminalu
help-terminal-leave = Izađi
help-terminal-copy = Kopiraj
help-terminal-paste = Zalijepi

## settings

settings-language = Jezik
language-text = Sve jezike osim engleskog preveo je model. Nalazi i uzroci pogrešaka su na engleskom.
settings-roots = Mape za skeniranje
roots-default = Muster skenira vašu osobnu mapu i druge lokalne diskove.
roots-chosen = Muster skenira samo ove.
roots-none = Nijedna se mapa ne skenira.
roots-reset = Vrati zadano
root-path = Puna putanja mape
root-missing = Nedostaje
browse = Pregledaj…
remove = Ukloni { $value }
settings-excludes = Mape za preskakanje
excludes-built-in = Uvijek preskočeni nazivi: { $count }
exclude-name = Naziv mape ili puna putanja
settings-scanning = Skeniranje
option-depth = Dubina pretraživanja mapa
option-auto-scan = Traži nove projekte u pozadini
option-interval = Sekunde između pozadinskih skeniranja
option-watches = Najviše praćenih mapa; ostali se projekti periodično provjeravaju
rescan-now = Skeniraj sada
number-range = Unesite cijeli broj od { $min } do { $max }.
settings-appearance = Izgled
theme = Tema
theme-system = Prema sustavu
theme-when-dark = Kad je sustav taman
theme-when-light = Kad je sustav svijetao
theme-back = Natrag na prijašnju temu
theme-load = Učitaj datoteku teme…
theme-copy = Kopiraj boje iz…
theme-copy-undo = Vrati moje boje
theme-colour-form = Boju upišite kao # i šest heksadecimalnih znamenki.
theme-shaded = Ove su boje preblijede za pozadine teme pa se prikazuju pojačano: { $names }
notice-theme = Tema nije primijenjena.
option-font = Font
option-font-hint = Naziv instaliranog fonta
settings-window = Prozor
option-swap = Popis projekata na drugoj strani
option-on-top = Drži prozor iznad ostalih
option-frameless = Koristi Musterovu naslovnu traku
option-autostart = Pri prijavi pokreni u sistemskoj traci
toggle-swap = Zamijeni popis projekata i detalje
toggle-on-top = Uklj./isklj. prozor iznad ostalih
snap-window = Premjesti prozor u sljedeći kut
window-minimize = Minimiziraj
window-maximize = Maksimiziraj ili vrati
window-close = Zatvori prozor
option-compact = Zbijeni redci
option-flash = Istakni redak kad se projekt promijeni
option-fold-toolbar = Sažmi alatnu traku iznad popisa projekata
option-show-on-launch = Prikaži prozor pri pokretanju
option-close-to-tray = Zatvaranje skriva prozor u sistemsku traku
zoom = Zumiranje
percent = { $value }%
settings-hotkeys = Prečaci
hotkey-toggle = Prikaži ili sakrij prozor
hotkey-force-quit = Odmah izađi i zaustavi Musterove agente
hotkey-anywhere = Radi u svakom programu.
hotkey-in-window = Radi dok je ovaj prozor u fokusu.
hotkey-record = Snimi
hotkey-recording = Pritisnite tipke ili Esc
hotkey-unusable = Upišite ctrl, alt ili super pa jednu tipku, npr. ctrl+q.
hotkeys-command = Ili dodijelite ovu naredbu u postavkama tipkovnice sustava:
hotkey-keys = Kombinacija, npr. ctrl+alt+m
hotkey-active = Aktivan
hotkey-inactive = Neaktivan
settings-launch = Pokretanje jednim klikom
github-text = `muster webhook` koristi ovaj API od sljedećeg pokretanja. Promijenite ga za GitHub Enterprise.
settings-import = Prelazak s programa SAIPENVIEW
import-text = Preuzmite njegove mape, prikvačene projekte, prečace i druge postavke. Odaberite config.json u njegovoj mapi _data.
import = Uvezi…
import-changed =
    { $count ->
        [0] Nijedna postavka nije promijenjena.
       *[other] Promijenjeno postavki: { $count }.
    }
import-backup = Prijašnje postavke sačuvane su u { $path }
settings-about = O programu
about-version = Verzija
about-data = Mapa podataka

## shell

shell-no-display = Nema grafičke sesije: do nje ne vodi ni DISPLAY ni WAYLAND_DISPLAY.
shell-tray-no-library = Biblioteka libayatana-appindicator3 nije instalirana pa nema ikone u traci. Zatvaranje prozora zatvara Muster.
shell-tray-no-host = Ova radna površina nema sistemsku traku. Zatvaranje prozora zatvara Muster. U GNOME-u je dodaje proširenje AppIndicator.
shell-tray-failed = Ikonu u traci nije moguće stvoriti ({ $cause }). Zatvaranje prozora zatvara Muster.
shell-hotkey-wayland = Wayland programima ne dopušta globalne prečace. Dodijelite naredbu `muster toggle` u postavkama tipkovnice sustava.
shell-hotkey-taken = Ovu je kombinaciju zauzeo drugi program. Odaberite drugu ili dodijelite naredbu `muster toggle` u postavkama tipkovnice sustava.
shell-hotkey-used-twice = Muster ovu kombinaciju već koristi za nešto drugo.
shell-hotkey-no-such-key = Ovaj raspored tipkovnice nema tu tipku.
shell-hotkey-invalid = Ovo nije kombinacija tipki. Upišite modifikatore pa jednu tipku, npr. ctrl+alt+x.
shell-hotkey-no-modifier = Ova bi tipka prestala raditi u svim drugim programima. Dodajte joj ctrl, alt ili super.
shell-hotkey-failed = Sustav je odbio ovu kombinaciju ({ $cause }). Odaberite drugu ili dodijelite naredbu `muster toggle` u postavkama tipkovnice sustava.

## tray

tray-show = Prikaži
tray-hide = Sakrij
tray-needs-you = Čeka vas ({ $count })
tray-launch = Pokreni { $engine } (pristup: { $access })
tray-launch-nothing = Prikvačite projekt da ga pokrećete odavde
tray-running =
    { $count ->
        [0] Nijedan agent ne radi
       *[other] U radu ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Zaustavi sve
       *[other] Zaustavi sve ({ $count })
    }
tray-quit =
    { $count ->
        [0] Izađi
       *[other] Izađi i zaustavi agente ({ $count })
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: čeka vas ({ $count })
    }

## tui

tui-greeting = Musterov agent, radi u { $folder }
tui-invite = Opišite zadatak ili upišite / za naredbe
tui-invite-busy = Sada poslana poruka čeka kraj ovog poteza
tui-cleared = Započela je nova sesija.
tui-worker = Radnik { $number }
tui-stopped = Zaustavljeno.
tui-compacted = Razgovor je sažet na oko { $tokens } tokena.
tui-queued = Sljedeće: { $text }
tui-pasted = [zalijepljeno { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] redak
        [few] retka
       *[other] redaka
    }
tui-more-lines =
    … još { $count } { $count ->
        [one] redak
        [few] retka
       *[other] redaka
    }
tui-earlier-hidden = Neprikazani raniji unosi: { $count }.
tui-working = Radi
tui-compacting = Sažimanje
tui-stopping = Zaustavljanje
tui-how-to-stop = Esc zaustavlja
tui-waiting =
    { $seconds ->
        [0] Novi pokušaj ({ $attempt } od { $most })
       *[other] Novi pokušaj za { $seconds } s ({ $attempt } od { $most })
    }
tui-status-context = kontekst { $used }/{ $limit }
tui-status-spent = ulaz { $input }, izlaz { $output }
tui-status-help = /help
tui-scrolled = više u nastavku: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Dopustiti ovo?
       *[other] Dopustiti ove pozive ({ $count })?
    }
tui-ask-once = Da, jednom
tui-ask-always = Uvijek: { $what }
tui-ask-deny = Ne
tui-ask-position = Redci { $first } do { $last } od { $all }. Pomicanje strelicama i PgUp/PgDn.
tui-keys = Tipke
tui-key-send = Enter
tui-does-send = Pošalji ili stavi u red dok agent radi
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Dodaj redak
tui-key-earlier = Gore, dolje
tui-does-earlier = Vrati raniju poruku
tui-key-complete = /
tui-does-complete = Odaberi naredbu strelicama i tipkom Tab
tui-key-scroll = PgUp/PgDn, kotačić
tui-does-scroll = Pomicanje. Držite Shift za odabir teksta
tui-key-details = Ctrl+O
tui-does-details = Prikaži ili sakrij razmišljanje i izlaz alata
tui-key-stop = Esc
tui-does-stop = Zaustavi potez
tui-key-exit = Ctrl+C
tui-does-exit = Izađi
tui-commands = Naredbe
tui-command-help = Prikaži tipke i naredbe
tui-command-clear = Započni novu sesiju
tui-command-reset = Isto što i /clear
tui-command-commands = Prikaži vlastite naredbe
tui-command-compact = Sažmi raniji razgovor da se oslobodi mjesto
tui-command-model = Prikaži modele ili promijeni model
tui-command-plan = Zapiši plan u datoteku
tui-command-tokens = Prikaži što puni kontekst
tui-command-quit = Izađi
tui-command-exit = Isto što i /quit
tui-custom-commands = Vaše naredbe
tui-no-custom-commands = Nemate vlastitih naredbi. Za primjere pokrenite: muster agent commands init
tui-no-such-command = Nema naredbe /{ $name }. Upišite / da vidite sve.
tui-usage = Upotreba: { $usage }
tui-model-is = Model je { $model }.
tui-no-models = Nije moguće prikazati modele: { $cause }
tui-tokens = Tokeni
tui-tokens-system = Sistemski upit
tui-tokens-tools = Alati
tui-tokens-messages = Poruke
tui-tokens-last-turn = Zadnji potez
tui-tokens-total = Kontekst, procjena
tui-tokens-limit = Sažimanje na
tui-tokens-input = Dosad poslano
tui-tokens-output = Dosad primljeno
tui-not-a-count = { $name } se zanemaruje jer „{ $value }” nije cijeli broj.
tui-terminal-failed = Terminal se ne može koristiti: { $cause }
tui-saving-memory = Sesija se sprema u memoriju. Ctrl+C to prepušta sljedećoj.
tui-resume = Za nastavak ove sesije: muster agent --resume { $session }

## window

views = Prikazi
view-needs-you = Čeka vas
view-projects = Projekti
view-settings = Postavke
add = Dodaj
close = Zatvori
copy = Kopiraj
dismiss = Odbaci
loading = Učitavanje…
try-again = Pokušaj ponovno
nothing-found = Ništa nije pronađeno
load-failed = Učitavanje nije uspjelo
panel-failed = U ovom dijelu prozora došlo je do pogreške
start-failed = Muster se nije mogao pokrenuti
notice-error = To nije uspjelo.
notice-settings = Problem s postavkama.
notice-index = Indeks projekata bio je oštećen, a skeniranje ga ponovno gradi. Oštećena datoteka sačuvana je kao:
notice-no-tray = Nema ikone u traci.
notice-open-failed = Otvaranje nije uspjelo.
age-now = upravo sada
age-under-a-minute = <1 min
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } d
age-ahead = sat žuri
rescan = Skeniraj
project-count =
    { $count ->
        [0] Nema projekata
        [one] { $count } projekt
        [few] { $count } projekta
       *[other] { $count } projekata
    }
scan-progress = Skeniranje: pronađeno { $found }, mapa: { $folders }
scan-error-count = Pogreške skeniranja: { $count }
worktree-count = Worktreeji: { $count }
polled-count = Provjerava se: { $count }
scan-report = Izvješće skeniranja
scan-errors = Pogreške skeniranja
scan-finished = Zadnje skeniranje { $time }
no-scan-errors = Sve su mape pročitane.
polling = Periodična provjera
polling-text =
    { $count ->
        [1] Jedan projekt nije moguće nadzirati pa se provjerava
       *[other] Neke projekte ({ $count }) nije moguće nadzirati pa se provjeravaju
    } periodično. Promjene se vide malo kasnije.
worktrees = Povezani worktreeji
worktrees-text = Ovi git worktreeji nemaju vlastiti radni prostor pa se ne prikazuju kao projekti.
first-run-looking = Traženje projekata…
first-run-title = Nema pronađenih projekata
first-run-text = Muster prikazuje svaku mapu koja sadrži .saipen/STATE.md. Dodajte mapu sa svojim projektima ili razgledajte mali demo.
add-folder = Dodaj mapu
open-demo = Otvori demo
search = Traži
search-hint = Pretraži sve projekte
search-scope = Pronalazi nazive projekata, zadatke i njihova polja, retke zapisnika i izlazne pretince
search-keys = Strelice gore i dolje mijenjaju rezultat. Enter ga otvara.
search-status =
    { $hits } { $hits ->
        [one] rezultat
        [few] rezultata
       *[other] rezultata
    } u { $projects } { $projects ->
        [one] projektu
        [few] projekta
       *[other] projekata
    }{ $more ->
        [0] { "" }
       *[other] , nije prikazano još { $more }
    }
first-hits = prvi rezultati: { $count }
hit-ticket = Zadatak
hit-log = Zapisnik
palette = Idi na
palette-hint = Upišite projekt ili radnju
palette-keys = Strelice gore i dolje biraju. Enter pokreće.
go-to = Idi na: { $place }
filter-by = Filtar: { $filter }
sort-by = Poredak: { $order }
toggle-compact = Uklj./isklj. zbijene retke
toggle-hidden = Uklj./isklj. skrivene projekte
toggle-toolbar = Sažmi alatnu traku
zoom-in = Povećaj
zoom-out = Smanji
zoom-reset = Vrati zumiranje
help = Tipkovni prečaci
help-short = Tipke
help-anywhere = Bilo gdje
help-lists = Na popisu
keys-move = Gore, dolje
help-move = Pomak za jedan
keys-page = PgUp, PgDn
help-page = Pomak za pet
keys-jump = Home, End
help-jump = Na početak ili kraj
keys-open = Enter
help-open = Otvori; na projektu njegovu mapu
keys-fold = Lijevo, desno
help-fold = Sažmi podagente ili nalaze
keys-menu = Shift+F10
help-menu = Izbornik projekta
keys-next-hit = F3, Shift+F3
help-next-hit = Sljedeći ili prethodni rezultat
keys-close = Esc
help-close = Zatvori dijalog ili izbornik

## workers

settings-workers = Udaljeni radnici
workers-purpose = Izvođenje se može poslati na računalo na kojem radi „muster worker”. Ponovno dodajte adresu da zamijenite njezin token.
worker-address = Adresa, npr. https://worker.example
worker-token = Token
worker-token-keychain = Token mu je u spremištu ključeva.
worker-token-variable = Token mu dolazi iz MUSTER_WORKER_TOKEN.
worker-token-none = Nema tokena.
worker-in-clear = Ovo je obični HTTP pa se token i kod mogu pročitati putem.
worker-test = Testiraj
worker-answered = Radi i koristi Muster { $version }.
launch-where = Gdje pokrenuti
launch-here = Ovo računalo
launch-worker-text = Projekt se kopira onamo bez tajni i zanemarenih datoteka. Promjene se vraćaju na pregled.
launch-send-key = Pošalji model ovog računala i njegov ključ
launch-key-in-clear = Svatko na putu do ovog radnika mogao bi pročitati ključ.
launch-worker-terminal = Radnik nema terminal. Odaberite drugi način.
run-on-worker = na { $worker }
returned-title = Promjene od radnika
returned-none = Nije se vratila nijedna promjena.
returned-unfetched = Promjene izvođenja još su kod radnika.
returned-waiting =
    { $count ->
        [0] Promjene radnika su primijenjene.
       *[other] Promijenjene datoteke za pregled: { $count }.
    }
returned-review = Pregledaj
returned-fetch = Dohvati ih
returned-discard = Odbaci
returned-discard-title = Odbaciti promjene radnika?
returned-discard-text = Što nije primijenjeno, gubi se. Projekt ostaje kakav jest.
returned-left-out = Nije vraćeno ({ $what })
returned-merges = spaja se
returned-conflicts = sukob
returned-refused = odbijeno
returned-applied = primijenjeno
returned-merges-text = Promijenjena je i ovdje, u drugim redcima. Obje promjene ostaju.
returned-marks-text = Ako je označite, zapisuje se s oznakama sukoba.
returned-apply =
    Primijeni { $count } { $count ->
        [one] datoteku
        [few] datoteke
       *[other] datoteka
    }
returned-applied-count = Promijenjeno datoteka: { $count }.
returned-marked = Ove sada sadrže oznake sukoba: { $files }

## writing

write-title = { $action } · { $project }
write-add = Dodaj zadatak
write-request = Zabilježi kao zahtjev
write-start = Započni { $ticket }
write-phase = Promijeni fazu
write-to-phase = Prijeđi u { $phase }
write-checkpoint = Zabilježi događaj
write-block = Blokiraj { $ticket }
write-unblock = Odblokiraj { $ticket }
write-finish = Dovrši { $ticket }
write-complete = Ručno dovrši { $ticket }
write-reopen = Ponovno otvori { $ticket }
write-reorder = Premjesti { $ticket }
write-state = Uredi stanje
write-note = Ostavi bilješku agentu
write-record = Zabilježi ručni rad
write-resume = Odgovori i nastavi rad
write-collect = Preuzmi
write-seal = Zapečati zapisnik
write-recover = Oporavi
write-recover-by-engine = Prepusti oporavak pogonu i popravi STATE i BOARD
write-resolve = Ostavi datoteke kakve jesu
change-project = Promijeni ovaj projekt
init-project = Započni novi projekt
write-submit = Spremi
write-again = Pokušaj ponovno
write-cancel = Odustani
remedy-repair = Idi na popravak
remedy-approve = Vjeruj pogonu i nastavi
notice-note = Spremljeno, uz napomenu:
field-ticket = Što napraviti
field-verify = Gotovo kad
verify-example = Po čemu svatko može znati, npr. „test naplate prolazi”
field-priority = Prioritet
field-needs = Treba
needs-example = Zadaci koje treba prvo dovršiti, npr. T-1, T-2
field-block = Što ga koči
field-unblock = Što se promijenilo
field-verified = Kako ste provjerili
field-answer = Vaš odgovor
field-did = Što ste napravili
field-phase = Faza
field-why = Razlog, ako postoji
field-event = Što se dogodilo
field-kind = Vrsta
field-about = Zadatak
ticket-example = Neobavezno, npr. T-2
field-note = Bilješka
hint-complete = Za posao koji ste sami obavili. Zadatak prolazi sve preostale faze, a vaše riječi idu u zapisnik kao dokaz.
hint-resume = Odgovor se upisuje u zapisnik i ostaje kao bilješka sljedećem agentu.
hint-record = Stvara zadatak i događaj u zapisniku kako bi agenti znali za promjenu izvan protokola.
hint-checkpoint = RUN je nešto što je napravljeno; DEC nešto što je odlučeno. Pišite u prošlom vremenu.
hint-note = Sljedeći agent jednom postupi po njoj pa je izbriše. Ostavite prazno da je uklonite.
settle-answer = Odgovori
settle-unblock = Odblokiraj
collected = preuzeto
view-board = Ploča
quick-add = Novi zadatak
quick-add-to = Novi zadatak u { $project }
board-filter = Projekt ili zadatak
board-empty = Nema zadataka za prikaz
priority-any = Svaki prioritet
priority-up-to =
    { $level ->
        [0] Samo P0
       *[other] P0 do P{ $level }
    }
only-workable = Spremni
only-workable-meaning = Sakrij TODO zadatke koji još ne mogu početi
only-pinned = Prikvačeni
ticket-details = Detalji
move-up = Pomakni gore
move-down = Pomakni dolje
help-board = Na ploči
keys-columns = Lijevo, desno
help-columns = Idi u sljedeći stupac
keys-reorder = Alt+↑, Alt+↓
help-reorder = Pomakni zadatak gore ili dolje
help-to-column = Premjesti u: { $column }
help-card-menu = Otvori njegov izbornik
