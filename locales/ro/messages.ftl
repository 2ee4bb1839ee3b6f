### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Rulare nouă
agent-live = Rulare activă
agent-latest = Ultima rulare
agent-history = Istoric
launch-with = Lansează { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Lansează…
launch-ticket = Predă către { $engine } ({ $access })
launch-ticket-set-up = Predă unui agent…
launch-shell = Rulează comanda
launch-keys = Ctrl+Enter în caseta de text
launch-engine = Motor
launch-mode = Mod
launch-access = Acces
launch-instruction = Instrucțiune
launch-usual = Lasă gol pentru a continua proiectul
launch-command = Comandă
launch-command-hint = O comandă shell, rulată în dosarul proiectului
launch-preview = Dacă e gol, continuă proiectul. Vezi ce se trimite
launch-handed = Agentul primește { $ticket }.
launch-busy = Aici lucrează un agent. Oprește-l sau așteaptă-l pentru a lansa altul.
launch-braked = Proiectul așteaptă un răspuns, deci un agent s-ar opri aici:
stop-engine = Oprește { $engine } ({ $access })
engine-shell = Comandă shell (generic-cli)
engine-shell-text = Nu este un agent: shell-ul rulează textul de mai jos, cu toate drepturile tale.
engine-absent = { $engine } (neinstalat)
engine-missing = { $engine } nu a fost găsit.
engine-install = Pentru instalare: { $hint }
engine-none = Niciun agent găsit pe acest computer.
mode-headless = Fără interfață
mode-headless-text = Lucrează singur și nu acceptă intrări.
mode-terminal = Terminal
mode-terminal-text = Ecranul propriu al motorului, în care tastezi.
mode-acp = ACP
mode-acp-text = Cererile sale de permisiune ajung în „Te așteaptă”.
mode-lacking = { $engine } nu are modul { $mode }. Alege alt mod sau motor.
access-read = Citire
access-read-phrase = acces de citire
access-read-text = Nu schimbă nimic fără să întrebe.
access-edit = Editare
access-edit-phrase = acces de editare
access-edit-text = Editează fișierele proiectului fără să întrebe.
access-all = Total
access-all-phrase = acces total
access-all-text = Rulează orice comandă fără să întrebe.
access-unattended = Orice altceva este refuzat, uneori și rularea testelor.
access-lacking = { $levels }: { $engine } nu poate fi limitat astfel în acest mod.
access-refused = { $engine } nu poate fi limitat la { $access } în acest mod și nu primește niciodată mai mult decât ai ales. Alege alt nivel, mod sau motor.
autopilot = Autopilot
autopilot-text = Repornește agentul cât timp există lucru abordabil. Se oprește la un WAIT, un blocaj, un eșec nou, două rulări fără progres sau o limită.
autopilot-cannot = Autopilotul urmează panoul, deci nu acceptă un tichet anume sau lucrători, locali ori la distanță, și nu poate folosi un terminal, unde o rulare nu se încheie singură.
autopilot-on = Pornește autopilotul
autopilot-off = Dezactivează
autopilot-all-off = Dezactivează tot
autopilot-dismiss-all = Ascunde-le pe cele oprite
autopilot-none = Autopilotul este dezactivat
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot pentru flotă
autopilot-caps = Limite
autopilot-workable = Proiecte cu tichete abordabile
autopilot-no-work = Niciun alt proiect nu are un tichet abordabil și cale liberă.
autopilot-start =
    { $count ->
        [one] Pornește în 1 proiect
        [few] Pornește în { $count } proiecte
       *[other] Pornește în { $count } de proiecte
    }
cap-runs = Rulări pe proiect
cap-minutes = Minute pe proiect
cap-cost = Dolari pe proiect
cap-none = fără limită
cap-parallel = Agenți simultani
pilot-bad-cap = Una dintre limite nu este un număr din intervalul permis. Corecteaz-o și pornește din nou.
pilot-queued = În coadă
pilot-queued-text = Așteaptă un loc liber sau încheierea rulării din proiect.
pilot-paused = În pauză
pilot-paused-until = Limită de utilizare până la { $time }.
pilot-halted = Oprit
pilot-finishing = Dezactivat. Rularea continuă până la capăt.
pilot-use = { $runs }/{ $maxRuns } rulări · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limită { $cap }
settings-agents = Agenți
engines-text = Găsiți în PATH-ul shell-ului de login. Deschide unul pentru a-i da o cale, argumente sau variabile.
engines-look = Caută din nou
engines-looking = Se caută…
engine-found = Instalat
engine-not-found = Negăsit
override-set = Personalizat
override-path = Calea programului, dacă nu este în PATH
override-arguments = Argumente suplimentare, câte unul pe linie
override-variables = Variabile, câte un NAME=value pe linie
override-bad-variable = Variabila { $line } nu are forma NAME=value.
override-save = Salvează
override-saved = Salvat
option-fallback = Motor folosit la limita de utilizare
option-fallback-none = Niciunul: așteaptă resetarea
option-notifications = Notifică-mă când o rulare întreabă sau se încheie
option-transcript = MiB păstrați dintr-o transcriere, de la început și de la sfârșit
option-runs-kept = Rulări păstrate pe proiect
option-console = Linii ținute simultan într-o consolă
settings-trusted = Dosare de încredere
trusted-text = Un motor poate încărca setările acestor dosare, care pot rula comenzi.
approved-text = Muster poate rula motorul SAIPEN din aceste dosare.
trusted-none = Niciunul. O rulare care necesită un dosar de încredere propune adăugarea lui.
number-between = Introdu un număr între { $min } și { $max }.

## changes

tab-changes = Modificări
changes-none = Nicio modificare necomisă
changes-ignored = Depozitul ignoră dosarul acestui proiect
changes-no-repository = Proiectul nu este într-un depozit git
changes-how-to-init = Rulează git init în dosarul lui pentru a revizui și comite modificări aici.
changes-refresh = Verifică din nou
changes-count = Bifate: { $ticked } din { $count }
changes-tick-all = Bifează toate fișierele
changes-tick = Bifează { $path }
changes-unlisted = Încă { $count } nu apar în listă. Poate lipsește un dosar din .gitignore.
changes-unfinished = Un git { $command } este în curs. Încheie-l sau anulează-l mai întâi într-un terminal.
changes-more = și încă { $count }
changes-working = Se lucrează…
changes-stale = Ceva s-a schimbat între timp. Lista este acum la zi: verifică din nou, apoi repetă.
changes-kind-conflicted = Conflict
changes-kind-added = Adăugat
changes-kind-modified = Modificat
changes-kind-deleted = Șters
changes-kind-renamed = Redenumit
changes-kind-untracked = Neurmărit
changes-staged = În index
changes-partly-staged = Parțial în index
changes-secret = Secret
changes-changed = Schimbat
changes-changed-hint = S-a schimbat de când l-ai bifat
changes-back = Înapoi la listă
changes-no-lines = Nicio linie nu diferă.
changes-cut = … caractere rămase: { $count }
changes-adds-secret = Aici se adaugă ceva ce pare un secret.
changes-near-secret = Aceste linii conțin ceva ce pare un secret.
changes-reveal = Arată
changes-mask = Maschează
changes-note-renamed = Redenumit din { $path }
changes-note-conflict = Rezolvă conflictul și adaugă fișierul în index înainte de a-l comite.
changes-note-partly = Editat după adăugarea în index. Un commit include tot ce apare aici.
changes-note-from-index = Doar versiunea din index are această modificare, iar un commit ia acea versiune.
changes-note-stays-on-disk = Un commit oprește urmărirea fișierului. Acesta rămâne pe disc.
changes-note-nested = Un depozit separat. Comite-i fișierele acolo.
changes-note-inner-work = Un submodul cu lucru necomis. Comite-l acolo.
changes-note-was = Înainte: { $what }
changes-note-now = Acum: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = text
changes-side-binary = binar, { $size } B
changes-side-large = { $size } B, prea mare pentru afișare sau căutarea secretelor
changes-side-link = o legătură simbolică
changes-side-submodule = un submodul la { $commit }
changes-side-unreadable = ilizibil: { $cause }
changes-executable = Executabil
changes-not-executable = Neexecutabil
changes-final-newline = Linie nouă la sfârșit
changes-no-final-newline = Fără linie nouă la sfârșit
changes-message = Mesaj de commit
changes-commit =
    { $count ->
        [0] Comite
        [one] Comite 1 fișier
        [few] Comite { $count } fișiere
       *[other] Comite { $count } de fișiere
    }
changes-commit-hint = Comite doar fișierele bifate (Ctrl+Enter)
changes-tick-first = Bifează fișierele pentru commit.
changes-committed = Fișiere comise ca { $id }: { $count }.
changes-hook-added = Un hook a mai adăugat: { $files }
changes-commit-failed = Nu s-a comis nimic.
changes-secret-question = Comiți ceva ce pare un secret?
changes-secret-warning = Aceste fișiere adaugă o cheie, un token sau o parolă. După commit, rămâne în istoric.
changes-commit-anyway = Comite oricum
changes-revert = Revino
changes-revert-hint = Readuce fișierele urmărite bifate la versiunea comisă
changes-revert-question =
    { $count ->
        [one] Revii asupra unui fișier?
        [few] Revii asupra a { $count } fișiere?
       *[other] Revii asupra a { $count } de fișiere?
    }
changes-revert-loses = Acestea își pierd modificările necomise. „Anulează” le recuperează.
changes-revert-unstages = Acestea sunt noi. Rămân pe disc, neurmărite.
changes-reverted = Fișiere readuse: { $count }.
changes-revert-failed = Revenirea a eșuat.
changes-delete = Șterge neurmăritele
changes-delete-verb = Șterge
changes-delete-question =
    { $count ->
        [one] Ștergi 1 fișier neurmărit?
        [few] Ștergi { $count } fișiere neurmărite?
       *[other] Ștergi { $count } de fișiere neurmărite?
    }
changes-delete-kept = Acestea se șterg. „Anulează” le recuperează.
changes-delete-for-good = Acestea sunt prea mari pentru a păstra o copie și se pierd definitiv.
changes-deleted = Fișiere șterse: { $count }.
changes-delete-failed = Ștergerea a eșuat.
changes-undo = Anulează
changes-undo-hint = Anulează o revenire sau o ștergere
changes-undo-revert = Anulează revenirea (fișiere: { $count }), { $time }
changes-undo-delete = Anulează ștergerea (fișiere: { $count }), { $time }
changes-undone = Fișiere recuperate: { $count }.
changes-undo-failed = Anularea a eșuat. Fișierele sunt încă salvate în git ca { $reference }.

## cli

doctor-no-roots = Nu se scanează niciun dosar, deoarece scan_roots este gol.
doctor-cannot-open = { $path } nu se poate deschide: { $detail }
doctor-cannot-write = Nu se poate scrie în { $path }: { $detail }
doctor-not-canonical = { $path } nu este calea reală a dosarului; salveaz-o ca { $detail }
doctor-tray-works = Acest desktop are zonă de notificare.
doctor-hotkeys-work = Acest desktop acceptă scurtături globale.
cli-kept-none = Nu există lucru păstrat pentru acest dosar. --all îl listează pentru toate proiectele.
cli-kept-counts = fișiere: { $files }, commituri: { $commits }, altele: { $others }
cli-kept-working = în lucru
cli-kept-interrupted = întrerupt
cli-kept-stopped = oprit
cli-kept-failed = eșuat
cli-kept-conflict = conflict
cli-kept-left-over = îmbinat
cli-kept-added = fișier nou { $what }
cli-kept-changed = modificare în { $what }
cli-kept-deleted = ștergerea { $what }
cli-kept-conflicting = { $what } (conflicte)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, omis la îmbinare
cli-kept-problem = poate mai multe, deoarece { $what }
cli-kept-folder = în { $what }
cli-kept-no-lines = Nicio linie de afișat.
cli-kept-merged = Fișiere îmbinate ca modificări necomise: { $count }.
cli-kept-conflicts = nu s-a îmbinat nimic, din cauza conflictelor din { $files }
cli-kept-still = Încă păstrat:
cli-kept-would-lose = Eliminând { $id }, pierzi definitiv:
cli-kept-ask = Elimini? [y/N]
cli-kept-not-removed = nu s-a eliminat nimic; --yes elimină fără confirmare
cli-kept-removed = S-a eliminat { $id }.
cli-column-project = PROIECT
cli-column-phase = FAZĂ
cli-column-task = SARCINĂ
cli-column-branch = RAMURĂ
cli-column-verdict = VERDICT
cli-column-path = CALE
cli-no-projects = Niciun proiect găsit. Indică un dosar în care să se caute: muster list FOLDER
cli-no-matches = Nicio potrivire.
cli-nothing-waits = Nimic nu te așteaptă.
cli-fails =
    { $count ->
        [one] { $count } eșec
        [few] { $count } eșecuri
       *[other] { $count } de eșecuri
    }
cli-warns =
    { $count ->
        [one] { $count } avertisment
        [few] { $count } avertismente
       *[other] { $count } de avertismente
    }
cli-history = { $count } în istoric
cli-baseline = după regulile SAIPEN { $release }
cli-class-fixable = o singură reparație corectă
cli-class-decision = necesită o decizie
cli-class-history = istoric, nimic de făcut
cli-more-findings = și încă { $count }, vezi --json
cli-kind-wait = așteaptă
cli-kind-blocked = blocat
cli-kind-ticket = tichet
cli-kind-outbox = outbox
cli-kind-journal = scriere neterminată
cli-kind-permission = întreabă
cli-kind-run = rulare
cli-minutes = { $count }m
cli-hours = { $count }h
cli-days = { $count }z
cli-clock-ahead = ceas în avans
cli-no-display = Muster nu rulează și nu există un ecran pe care să pornească.
cli-no-desktop-program = muster-desktop nu este nici lângă muster, nici în PATH.
cli-cannot-start = muster-desktop nu a pornit ({ $cause }). Rulează-l într-un terminal ca să vezi de ce.
cli-hooks-installed = Hookurile Muster sunt acum în { $path }. Se aplică de la următoarea sesiune Claude Code.
cli-hooks-already-installed = Hookurile Muster sunt deja în { $path }.
cli-hooks-removed = Hookurile Muster au fost scoase din { $path }.
cli-hooks-not-installed = { $path } nu are hookuri Muster. `muster hook status` arată unde sunt.
cli-hook-override-created =
    { $dry ->
        [true] S-ar crea { $path }
       *[false] Personalizare creată la { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] S-ar șterge { $path }
       *[false] Personalizare eliminată: { $path }
    }
cli-hook-no-override = Nu există o personalizare la { $path }, deci se folosește varianta implicită.
hook-note-disabled = { $path } setează disableAllHooks, deci nu va rula niciun hook.
hook-note-lenient = { $path } are comentarii sau virgule finale. Se păstrează, dar Claude Code poate ignora un astfel de fișier.
hook-note-linked = { $path } duce la { $target }, fișierul care se modifică.
cli-dry-run = Nu s-a scris nimic, din cauza --dry-run.
cli-engine-approved = Muster poate rula acum motorul SAIPEN din { $home }, pentru orice proiect care îl indică.
cli-engine-revoked = Muster nu va mai rula motorul SAIPEN din { $home }.
cli-engine-unchanged = Aprobarea pentru { $home } nu s-a schimbat, din cauza --dry-run.
cli-fix-questions = `muster fix --rule RULE` întreabă despre: { $rules }
cli-installed = instalat
cli-broken = defect
cli-missing = lipsă
cli-no-runs = Nicio rulare încă. Pornește una: muster run ENGINE
cli-run-started = Rularea { $id }: { $engine }, acces { $access }
cli-worker-would-listen = Ar asculta pe { $address }.
cli-worker-in-clear = { $address } este HTTP simplu, deci tokenul și codul circulă necriptate. Pune TLS sau un tunel în față.
cli-worker-token-prompt = Tokenul lucrătorului (gol pentru niciunul):
cli-workers-none = Niciun lucrător cunoscut. Adaugă unul cu `muster workers add URL`.
cli-returned-would-apply = Fișiere care s-ar modifica: { $count }.
cli-returned-skipped = Neaplicate: { $files }
cli-returned-discarded = S-a renunțat la modificările rulării.
cli-returned-ready = gata
cli-run-untouched = Rularea a rămas neschimbată, din cauza --dry-run.
cli-stopped-by-signal = A fost oprită din terminalul ei.
cli-asks = Agentul cere permisiune: { $title }
cli-answer-here = Tastează un număr sau răspunde în fereastră.
cli-answer-elsewhere = Răspunde în fereastră sau cu: muster runs answer { $id } allow|reject
cli-asks-nothing = Această rulare nu întreabă nimic.
cli-no-such-answer = Răspunsurile sunt allow, reject sau unul dintre: { $offered }
cli-usage = Tokenuri: { $input } la intrare, { $output } la ieșire. Cost: { $cost }.
cli-unknown = necunoscut
cli-needs-trust = Motorul lucrează doar în dosare de încredere. Dacă ai încredere în setările acestuia, rulează din nou cu --trust.
cli-autopilot-on = Autopilotul este activ. Pornește agentul când se eliberează un loc.
cli-paused = Motorul a atins o limită de utilizare. Autopilotul reia la { $until }.
cli-mcp-registered = înregistrat
cli-mcp-outdated = învechit
cli-mcp-disabled = dezactivat
cli-mcp-absent = neînregistrat
cli-mcp-not-found = negăsit
cli-mcp-unusable = nu se poate modifica
cli-mcp-added = { $name }: înregistrat în { $path }
cli-mcp-removed = { $name }: eliminat din { $path }
cli-mcp-was-there = { $name }: deja înregistrat
cli-mcp-was-not-there = { $name }: nu era înregistrat
cli-mcp-no-tools = Niciun instrument AI găsit. Indică unul cu --tool; muster mcp status le listează.
cli-mcp-no-servers = Niciun server MCP configurat. Adaugă unul la mcpServers în ~/.claude/settings.json sau în .mcp.json din proiect.
cli-mcp-connected =
    { $count ->
        [one] 1 instrument
        [few] { $count } instrumente
       *[other] { $count } de instrumente
    }
cli-mcp-failed = eșuat
cli-mcp-denied = nepornit: regulile de permisiuni îi interzic instrumentele
cli-no-instances = Nicio instanță înregistrată.
cli-instance-in-use = în uz
cli-instance-kept = păstrată
cli-instance-left-behind = abandonată
cli-instance-deleted = S-a șters { $name }.
cli-instance-forgotten = { $name } nu mai este în evidență. Dacă există, încă rulează.
cli-instance-untouched = Nu s-a modificat { $name }, din cauza --dry-run.
cli-agent-commands-there = Comenzile inițiale există deja.
cli-agent-no-commands = Nicio comandă personalizată. Creează câteva: muster agent commands init
cli-agent-key-prompt = Cheie (nu se afișează):
cli-agent-key-saved = Cheia este în portcheiul sistemului.
cli-agent-key-forgotten = Cheia nu mai este în portcheiul sistemului.
cli-agent-no-approvals = Nimic nu este permis permanent în acest dosar.
cli-agent-untrusted = Acest dosar nu este de încredere.
cli-autostart-on = Muster pornește la autentificare.
cli-autostart-off = Muster nu pornește la autentificare.
cli-import-changed = Modificate: { $names }
cli-import-would-change = S-ar modifica: { $names }
cli-import-nothing = Nicio setare nu se schimbă.
cli-import-unused = Nenecesare în Muster: { $names }
cli-import-backup = Setările anterioare sunt păstrate în { $names }

## context

view-context = Context
context-go-to-tab = Context: { $tab }
context-tab-status = Stare
context-tab-packs = Pachete
context-tab-options = Opțiuni
context-show = Arată contextul
context-stale-mark = Învechit
context-stale-for = Context învechit pentru { $tools }
context-table = Instrumente și domenii
context-scope = Domeniu
context-global = Global
context-global-text = Citit în fiecare proiect
context-legend = Ce înseamnă marcajele
context-current = La zi
context-stale = Învechit
context-not-loaded = Neîncărcat
context-old-prefix = Prefix vechi
context-orphaned = Orfan
context-unreadable = Ilizibil
context-not-injected = Neinjectat
context-no-file = Fără fișier
context-tool-not-detected = { $tool } (nedetectat)
context-troubled =
    { $count ->
        [0] Probleme
       *[other] Probleme ({ $count })
    }
context-has-errors = Un fișier nu poate fi folosit
context-all-tools = Toate instrumentele
context-all-well = Nicio problemă
context-update-all =
    { $count ->
        [0] Actualizează tot
       *[other] Actualizează tot ({ $count })
    }
context-reading =
    { $count ->
        [0] Se citește…
       *[other] De citit: încă { $count }…
    }
context-unwatched = Unele fișiere nu sunt monitorizate: { $cause }. Se citesc când revii aici și la F5.
context-back = Înapoi la tabel
context-no-targets = Niciunul dintre aceste instrumente nu citește vreun fișier în acest domeniu.
context-not-detected = nedetectat
context-loaded = Încărcat
context-old-prefix-text = Fișierul are un bloc cu prefixul „{ $prefix }”. „Migrează” îi dă prefixul și textul actuale.
context-unverified = Faptul că { $tool } citește acest fișier este raportat de alții, nu verificat.
context-shares = Cine consumă tokenurile
context-share-own = Muster
context-share-rest = Alt text
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] 1 token
        [few] { $count } tokenuri
       *[other] { $count } de tokenuri
    }
context-why-stale = De ce este învechit
context-diff-title = De la blocul din fișier la textul actual
context-inject = Injectează
context-inject-detected = Injectează tot
context-inject-detected-hint = Injectează pentru fiecare instrument detectat
context-update = Actualizează
context-migrate = Migrează
context-move-up = Mută în sus
context-remove = Elimină
context-remove-all = Elimină tot
context-dialog-title = { $verb }: { $place }
context-scope-count = Domenii: { $count }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 fișier)
        [few] { $verb } ({ $count } fișiere)
       *[other] { $verb } ({ $count } de fișiere)
    }
context-effect =
    { $effect ->
        [file_created] Creare fișier
        [section_added] Adăugare bloc
        [updated] Actualizare bloc
        [section_removed] Eliminare bloc
        [file_deleted] Ștergere fișier
        [file_restored] Restaurare fișier
        [refused] Neatins
       *[other] Nicio modificare
    }
context-show-changes = Modificări
context-consent =
    { $count ->
        [one] Un fișier este omis din cauza avertismentului de mai jos. Scrie-l oricum.
        [few] { $count } fișiere sunt omise din cauza avertismentelor de mai jos. Scrie-le oricum.
       *[other] { $count } de fișiere sunt omise din cauza avertismentelor de mai jos. Scrie-le oricum.
    }
context-more-scopes = Mai multe (încă { $count })
context-nothing-to-write = Nimic de scris.
context-not-written = Nescris
context-previewed-again = Mai jos este ce rămâne de făcut, după starea actuală a fișierelor.
context-layer =
    { $layer ->
        [built_in] Integrat
        [company] Partajat
       *[user] Al tău
    }
context-pack-broken = Defect
context-pack-unused = Nefolosit
context-new-pack = Pachet nou
context-new-pack-text = Textul unui pachet intră în blocul scris de Muster pentru fiecare instrument.
context-pack-name = Nume
context-pack-id = ID
context-create = Creează
context-copy-pack = Copiază și editează
context-copy-pack-hint = Copia ta înlocuiește acest pachet până o ștergi
context-add-file = Adaugă un fișier
context-delete-pack = Șterge pachetul
context-delete-title = Ștergi { $name }?
context-delete-text = Se șterge { $folder } cu tot ce conține:
context-with-unsaved = { $name }, cu modificări nesalvate
context-delete-note = Blocurile cu textul său devin învechite. Dacă înlocuiește alt pachet, acela revine.
context-profile = Profil
context-profile-text = Un profil stabilește ordinea pachetelor, deci care dintre ele încap în bugetul unui instrument.
context-markers = Marcaje
context-prefix = Prefix
context-prefix-text = Numele din comentariile din jurul blocului Muster. Alege sap-devs pentru a partaja un bloc cu acel instrument. După o schimbare, „Actualizează tot” migrează blocurile existente.
context-sources = Surse
context-sources-text = Pachete, profiluri și adaptoare partajate de o echipă. Adresele, ca și paginile cerute de pachete, se descarcă doar când sincronizezi.
context-source = Un dosar sau adresa unei arhive zip ori tar.gz
context-sync = Sincronizează
context-syncing = Se sincronizează…
context-synced =
    { $count ->
        [0] Nu s-a descărcat nimic.
       *[other] Adrese descărcate: { $count }.
    }
context-due = De sincronizat
context-due-count = Adrese de sincronizat: { $count }.

## coordinator

launch-coordinator = Împarte lucrul între lucrători
launch-coordinator-text = Până la patru lucrează simultan, fiecare în propriul worktree git. Ce se îmbină fără conflicte devine modificări necomise, iar restul se păstrează. Panoul nu se schimbă.
lane-worker = Lucrătorul { $number }
lane-waiting = Așteaptă
lane-working = Lucrează
lane-finished = Gata de îmbinare
lane-merged = Îmbinat
lane-unchanged = Nicio modificare
lane-conflict = Conflict
lane-see-kept = Vezi lucrul păstrat
agent-kept = Păstrate ({ $count })
kept-none = Nu există lucru păstrat
kept-text = Ce a făcut un lucrător și Muster nu a putut îmbina rămâne aici până îl îmbini sau îl elimini.
kept-files = Modificări neîmbinate
kept-commits = Commituri din afara oricărei ramuri
kept-leftovers = Fișiere omise la îmbinare
kept-problem = Poate conține mai mult decât se listează: { $cause }
kept-folder = În { $folder }
kept-merge = Îmbină
kept-merge-rest = Îmbină ce nu e în conflict
kept-merged = Fișiere îmbinate ca modificări necomise: { $count }.
kept-now-conflicts = Nu s-a îmbinat nimic, din cauza unor conflicte noi în { $files }.
kept-remove = Elimină…
kept-remove-title = Elimini { $id }?
kept-remove-verb = Elimină definitiv
kept-loses = Nu există altundeva și nu se poate recupera.
kept-loses-nothing = Nu conține lucru, deci nu se pierde nimic.

## detail

project-tabs = Părțile proiectului
tab-overview = Rezumat
tab-board = Panou
tab-findings = Constatări
tab-timeline = Cronologie
banner-next = Urmează
banner-blocker = Blocaj
outside-changes = Modificat în afara Muster: { $files }
banner-journal = Neterminat
journal-text = O scriere a început și nu s-a încheiat ({ $status }). Este consemnată în { $file }.
journal-unreadable = stare necunoscută
section-state = Stare
section-tickets = Tichete
section-activity = Activitate recentă
section-sub-agents = Subagenți
fact-task = Sarcină
fact-note = Notă
fact-agent = Agent
fact-mode = Mod
fact-updated = Actualizat
fact-protocol = Protocol
fact-home = Bază
fact-files = Fișiere
show-all = Arată tot
board-counts = { $doing } în lucru, { $todo } de făcut, { $blocked } în blocaj, { $done } gata
outbox = Outbox
outbox-count = { $status }: { $count }
outbox-ready = gata
outbox-blocked = blocat
outbox-draft = ciornă
outbox-stale = învechit
outbox-reviewed = revizuit
outbox-no-status = fără stare
critical = critic
board-column = Coloană
column-todo = De făcut
column-doing = În lucru
column-blocked = Blocate
column-done = Gata
no-tickets = Niciun tichet
priority = P{ $level }
pick = Urmează
pick-meaning = Un agent ar prelua acum acest tichet
malformed = Format greșit
defect-shape = Linia nu are forma unui tichet, deci instrumentele SAIPEN o omit.
defect-merged = Linia conține începutul unui al doilea tichet.
defect-section = Tichetul este în afara celor patru secțiuni, deci instrumentele SAIPEN îl omit.
defect-duplicate = Un tichet anterior are acest ID, deci instrumentele SAIPEN îl omit pe acesta.
ticket-needs = necesită
need =
    { $status ->
        [done] { $id } este gata
        [doing] { $id } este în lucru
        [blocked] { $id } este blocat
        [missing] { $id } nu este pe panou
       *[todo] { $id } este încă de făcut
    }
ticket-history = Istoric
show-line = Arată în BOARD.md
graded =
    Verdict { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } conform { $baseline }
no-findings = Nicio constatare
fixable-count = Reparabile: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = reparabil
class-fixable-meaning = Există o singură reparație corectă.
class-decision = decizie
class-decision-meaning = O persoană trebuie să aleagă reparația.
class-history = istoric
class-history-meaning = În jurnalul în care doar se adaugă sau despre lucru încheiat. Nu se mai poate interveni.
graded-history = Doar istoricul eșuează. Nu poate fi reparat și nu oprește lucrul.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Tichet
timeline-text = Filtrează după text
choose-ticket = Alege un tichet
all-tickets = Toate tichetele
only-ticket = Arată doar { $ticket }
by-agent = de { $agent }
no-log-lines = Nicio linie de jurnal
line-count =
    { $count ->
        [one] 1 linie
        [few] { $count } linii
       *[other] { $count } de linii
    }
newer-lines = Arată mai noi ({ $count })

## files

tab-files = Fișiere
option-reader-first = Deschide fișierele în modul Lectură
files-filter = Filtrează fișierele
files-none = Niciun fișier potrivit.
files-cut = Lista nu cuprinde toate fișierele, ci doar { $count }.
files-choose = { $path }: alege alt fișier
files-mode = Mod de afișare
files-source = Sursă
files-reader = Lectură
files-save = Salvează
files-save-hint = Salvează (Ctrl+S)
files-actions = Acțiuni fișier
files-find = Caută și înlocuiește
files-revert = Renunță la modificările mele
files-restore =
    { $side ->
        [mine] Restaurează versiunea mea din { $time }
       *[theirs] Restaurează versiunea lor din { $time }
    }
files-saved = Salvat
files-unsaved = Nesalvat
files-read-only = Doar citire
files-cannot-open = Fișierul nu se poate deschide
files-not-saved = Nu s-a salvat. Textul tău este încă aici.
files-saved-with-problems = Salvat, dar atenție:
files-dismiss = Închide mesajul
files-bad-json = Nu este JSON valid
files-image = [Imagine: { $text }]
files-changed = Fișierul s-a schimbat pe disc.
files-compare = Compară
files-conflict = { $path } s-a schimbat pe disc
files-no-overlap = Modificările tale și ale lor sunt în locuri diferite, deci se pot îmbina.
files-overlap = Modificările tale se suprapun cu ale lor. Pentru a le combina, editează partea ta sau folosește săgețile, apoi păstrează versiunea ta.
files-deleted = Fișierul a fost șters. Dacă păstrezi versiunea ta, este recreat.
files-nothing-lost = Versiunea la care renunți se poate restaura din „Acțiuni fișier”.
files-mine = A mea (nesalvată)
files-theirs = A lor (pe disc)
files-keep-mine = Păstreaz-o pe a mea
files-take-theirs = Ia-o pe a lor
files-merge = Îmbină și salvează
editor-find = Caută
editor-replacement = Înlocuiește cu
editor-next = Următorul
editor-previous = Anteriorul
editor-match-case = Distinge majusculele
editor-pattern = Regex
editor-replace = Înlocuiește
editor-replace-all = Înlocuiește tot
editor-go-to-line = Salt la linia
editor-go = Salt
editor-take-change = Copiază modificarea în partea mea
editor-unchanged = Linii neschimbate: { $count }

## halts

halt-wait = Autopilotul s-a oprit la un WAIT: { $detail }
halt-blocked = Autopilotul s-a oprit deoarece proiectul este BLOCKED. { $detail }
halt-no-work = Autopilotul s-a oprit deoarece nu mai sunt tichete abordabile. { $detail }
halt-new-failure = Autopilotul s-a oprit la un nou eșec de conformitate: { $detail }
halt-no-progress = Autopilotul s-a oprit după două rulări fără progres. { $detail }
halt-max-runs = Autopilotul s-a oprit la limita de rulări ({ $detail }).
halt-max-time = Autopilotul s-a oprit la limita de timp ({ $detail } min).
halt-max-cost = Autopilotul s-a oprit la limita de cost ({ $detail }).
halt-stopped = Autopilotul a fost dezactivat.
halt-cannot-start = Autopilotul nu a putut porni agentul: { $detail }

## hooks

context-tab-hooks = Hookuri
hooks-no-project = Niciun proiect încă
hooks-no-project-hint = Mesajele de hook aparțin unui proiect. Adaugă un dosar de scanat în Setări.
hooks-pick-project = Alt proiect…
hooks-pick-title = Hookurile cărui proiect?
hooks-pick-filter = Numele proiectului
hooks-pick-none = Niciun proiect cu acest nume
hooks-reload = Recitește fișierele
hooks-installs = Instalare
hooks-installs-tool = Claude Code
hooks-about = Hookurile dau unui agent un mesaj scurt la începutul sesiunii, odată cu un prompt sau după o editare. Claude Code are nevoie de ele într-unul dintre fișierele sale de setări.
hooks-built-in = Agentul integrat primește aceleași mesaje fără instalare. Folosește formularea proiectului odată ce dosarul este de încredere.
hooks-scope-project = Acest proiect, partajat
hooks-scope-local = Acest proiect, doar tu
hooks-scope-user = Toate proiectele tale
hooks-state-absent = neinstalat
hooks-state-installed = instalat
hooks-state-outdated = învechit
hooks-state-unreadable = inutilizabil
hooks-outdated-hint = O intrare lipsește, este dublată sau indică altă copie de Muster.
hooks-install = Instalează…
hooks-mend = Repară…
hooks-uninstall = Elimină…
hooks-install-title = Instalează hookurile
hooks-install-confirm = Instalează
hooks-uninstall-title = Elimină hookurile
hooks-uninstall-confirm = Elimină
hooks-portable = Caută muster în PATH, ca fișierul să funcționeze și pe alte computere
hooks-no-change = Nu s-ar schimba nimic.
hooks-mark-unsaved = nesalvat
hooks-mark-broken = defect
hooks-mark-silenced = silențios
hooks-mark-override = personalizat
hooks-template = Șablon
hooks-blank-hint = Salvat gol, mesajul nu se trimite niciodată.
hooks-insert = Inserează { $name }
hooks-no-variables = Mesajul nu are variabile.
hooks-preview = Previzualizare, cu valori de exemplu
hooks-silent = Silențios: agentul nu primește nimic.
hooks-error-outcome = Până la reparare, agentul primește textul implicit.
hooks-unknown-variable = Mesajul nu are variabila { $name }, deci apare ca <no value> și contează ca fals.
hooks-source-default = Implicit în Muster
hooks-overtaken = Fișierul s-a schimbat de când ai început. Suprascrie-l cu textul tău sau renunță la al tău pentru a-l vedea.
hooks-silence = Silențios
hooks-discard = Renunță
hooks-save = Salvează
hooks-overwrite = Suprascrie
hooks-reset = Resetează…
hooks-reset-title = Revii la varianta implicită?
hooks-reset-loses = { $path } va fi șters, iar textul său se va pierde.
hooks-reset-confirm = Șterge personalizarea

## inject

inject-status-header-tool = Instrument
inject-status-header-scope = Domeniu
inject-status-header-file = Fișier
inject-status-header-status = Stare
inject-status-header-size = Mărime
inject-status-header-tokens = Tokenuri
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Propriu%
inject-status-header-other = Alte secțiuni
inject-status-current = ✓ la zi
inject-status-stale = ✗ învechit
inject-status-not-found = ✗ negăsit
inject-status-orphaned = ✗ orfan
inject-status-not-injected = ✗ neinjectat
inject-status-unreadable = ✗ ilizibil
inject-status-not-loaded = { $label }, dar neîncărcat
inject-status-no-results = Niciun adaptor file-inject găsit pentru domeniul/instrumentul dat.
inject-status-append-warning = { $prefix } avertisment: { $path } folosește modul append — starea injectării nu se poate determina
inject-hidden = { $tool } citește { $other } în loc de { $file }.
inject-untrusted = { $tool } nu citește { $file }, deoarece { $config } marchează proiectul ca nefiind de încredere.
inject-not-listed = { $tool } citește { $file } doar dacă `{ $setting }` din { $config } îl indică.
inject-front-matter = { $tool } nu aplică mereu { $file }: din front matter lipsește `{ $line }`.
inject-past-limit =
    { $tool } citește doar începutul ({ $unit ->
        [characters] caractere
       *[bytes] octeți
    }: { $limit }), iar blocul din { $file } se termină la { $end }.
inject-move-up = Mută blocul la început cu `muster inject --move-up`.
inject-shorten = Folosește mai puține pachete sau o detaliere mai redusă.
inject-raise = Sau mărește `{ $setting }` în { $config }.
inject-hides = Crearea { $file } împiedică { $tool } să citească regulile din { $other }.
inject-leaves = { $file } duce la { $other }, care este în afara proiectului sau nu este un fișier de instrucțiuni.
inject-replaces = { $file } nu a fost scris de Muster și ar fi înlocuit integral. Dezinstalarea îl readuce.
inject-hard-link = { $file } are alte legături fizice, care ar păstra textul vechi.
inject-shared = Și { $tool } citește blocul din { $file }.
inject-old-prefix = { $file } are un bloc cu prefixul anterior { $prefix }. `--migrate` îl include.
inject-no-pack = { $tool } este omis: în bugetul său de { $budget } B nu încape niciun pachet.
inject-append-left = { $path } folosește modul append, deci trebuie curățat manual.
inject-effect-file-created = fișier creat
inject-effect-section-added = secțiune adăugată
inject-effect-updated = actualizat
inject-effect-unchanged = deja la zi
inject-effect-section-removed = secțiune eliminată
inject-effect-file-deleted = fișier șters
inject-effect-file-restored = fișier anterior restaurat
inject-effect-not-found = negăsit
inject-effect-refused = lăsat neschimbat
inject-nothing-found = Nu s-a găsit conținut injectat.
inject-nothing-detected = Niciun instrument AI detectat. Indică unul cu --tool.
inject-no-target = Instrumentul nu are nicio țintă în acest domeniu.
inject-ask-consent = Continui?
inject-consent-hint = adaugă --yes pentru a accepta avertismentele
inject-ask-sync = Sincronizezi acum?
inject-sync-due = { $url } nu are o copie recentă. `--sync` descarcă una.
inject-synced = S-a sincronizat { $url }
inject-no-sources = Nimic de sincronizat: context_sources nu are nicio adresă și niciun pachet nu are o linie sync:fetch.
inject-copied = Textul este în clipboard.
inject-not-copied = Niciun program de clipboard nu a funcționat, așa că iată textul.
inject-stats-adapter = Adaptor
inject-stats-packs = Pachete incluse
inject-stats-tokens = Tokenuri (aprox.)
inject-stats-budget = Buget (octeți)
inject-stats-verbosity = Detaliere
inject-stats-format = Format
inject-stats-status = Stare
inject-stats-unconstrained = nelimitat
inject-stats-trimmed = scurtat

## mcp

context-tab-mcp = MCP
mcp-about = Înregistrează serverul MCP Muster într-un instrument, iar agentul lui îți va putea citi proiectele și muta tichete prin jurnal, în loc să editeze fișierele.
mcp-check-again = Verifică din nou
mcp-found = Pe acest computer
mcp-none-found = Niciun instrument AI găsit pe acest computer.
mcp-others = Negăsite aici
mcp-state =
    { $state ->
        [registered] Înregistrat
        [outdated] Învechit
        [disabled] Dezactivat
        [absent] Neînregistrat
       *[unusable] Nu se poate modifica
    }
mcp-outdated = Intrarea indică altă copie de Muster sau alt dosar de date.
mcp-disabled = Intrarea este dezactivată în { $name }. Activeaz-o acolo.
mcp-register = Înregistrează
mcp-update = Actualizează
mcp-remove = Elimină
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nimic altceva din fișier nu se schimbă. { $name } îl citește la următoarea pornire.
mcp-nothing-to-change = Fișierul este deja cum trebuie.

## model

settings-built-in = Agent integrat
model-text = Agentul Muster are nevoie de o cheie API sau de adresa unui server local, precum http://localhost:11434 pentru Ollama.
model-set-up = Configurează agentul integrat
model-provider = Furnizor
model-anthropic = Anthropic
model-openai = Compatibil OpenAI
model-address = URL de bază
model-name = Model
model-name-needed = Scrie un nume sau listează modelele
model-none = niciun model
model-overridden = Mediul are prioritate față de aceste setări ({ $variables }). Agentul folosește { $model } la { $address }.
model-list = Listează modelele
model-listing = Se interoghează serverul…
model-list-empty = Serverul nu oferă niciun model.
model-offered = Modelele serverului
model-choose = Alege din { $count }
model-key = Cheie API
model-key-paste = Lipește o cheie
model-key-replace = Lipește o cheie în locul celei salvate
model-key-save = Salvează în portchei
model-key-forget = Elimină cheia salvată
model-key-variable = Cheia pentru { $origin } provine din { $variable }.
model-key-stored = Cheia pentru { $origin } provine din portchei.
model-key-missing = { $origin } necesită o cheie. Salvează una aici sau setează { $variable }.
model-key-none = Nu se trimite nicio cheie la { $origin }. Dacă e necesară, salveaz-o aici sau setează { $variable }.
model-key-withheld = Cheia din { $variable } este pentru alt server și nu se trimite acestuia.
model-no-keychain = Cheile nu se pot salva, deoarece { $cause }.
model-test = Testează
model-testing = Se testează…
model-test-text = Trimite modelului o cerere scurtă.
model-answered = Funcționează. { $model } a răspuns: { $text }

## outcomes

outcome-sentence-running = Încă rulează.
outcome-sentence-done = Gata.
outcome-sentence-denied = Refuzată.
outcome-sentence-failed = Eșuată.
outcome-sentence-killed = Oprită forțat.
outcome-sentence-interrupted = Întreruptă.
alert-asks = { $project }: { $engine } cere permisiune
alert-ended = { $project }: { $engine } a terminat
runs-rebuilt = Istoricul rulărilor era deteriorat și a fost refăcut din transcrieri. Fișierul deteriorat este păstrat ca { $path }.
stopped-by-quitting = Muster a fost închis.

## projects

filter = Filtru
filter-projects = Nume sau cale
filter-all = Toate
filter-live = Active
filter-stuck = Blocate
filter-done = Gata
only-phase = Doar { $phase }
clear-filters = Șterge filtrele
sort = Sortare
sort-smart = Inteligent
sort-recent = Recente
sort-oldest = Cele mai vechi
sort-name-asc = A–Z
sort-name-desc = Z–A
list-options = Opțiunile listei
hidden-projects = Proiecte ascunse ({ $count })
option-show-hidden = Arată proiectele ascunse
showing-hidden = Doar proiectele ascunse
all-hidden = Toate proiectele sunt ascunse
no-project-matches = Niciun proiect potrivit
choose-project = Alege un proiect
resize-list = Lățimea listei de proiecte
no-phase = Fără fază
no-task = Niciuna
no-next-action = Nicio acțiune următoare
pinned = Fixat
dirty = Modificări necomise
branch-dirty = { $branch }, cu modificări necomise
stale = Învechit
stale-protocol = Protocolul subagenților diferă de cel din saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 subagent
        [few] { $count } subagenți
       *[other] { $count } de subagenți
    }
verdict-ok = OK
verdict-history = Curat
verdict-fails =
    { $count ->
        [one] 1 eșec
        [few] { $count } eșecuri
       *[other] { $count } de eșecuri
    }
verdict-warns = { $count } avert.
history-count = { $count } în istoric
peek-more =
    { $count ->
        [0] Evaluat conform { $baseline }
       *[other] Și încă { $count }. Evaluat conform { $baseline }
    }
pin = Fixează
unpin = Desprinde
hide = Ascunde
restore = Restaurează
open-folder = Deschide dosarul
copy-path = Copiază calea
view-file = Vezi { $file }
show-phase = Listează proiectele în { $phase }
more-actions = Alte acțiuni
needs-count =
    { $count ->
        [one] 1 element
        [few] { $count } elemente, întâi cele vechi
       *[other] { $count } de elemente, întâi cele vechi
    }
needs-nothing = Nimic nu te așteaptă
needs-nothing-text = Aici ar apărea un proiect în așteptare sau blocat, întrebarea unui agent, o rulare încheiată, un outbox gata sau o scriere neterminată.
needs-wait = Așteaptă
needs-blocked = Blocat
needs-ticket = Tichet în așteptare
needs-outbox = Outbox gata
needs-journal = Scriere neterminată
needs-settled = Rezolvat
no-reason = Niciun motiv indicat.
go-wait = Vezi întrebarea
go-blocked = Vezi blocajul
go-ticket = Vezi tichetul
go-outbox = Vezi pachetul
go-journal = Vezi detalii

## quick-actions

open-terminal = Deschide în terminal
open-editor = Deschide în editor
quick-actions = Terminal, editor și comenzi
quick-run = Rulează o comandă…
quick-new-command = Adaugă o comandă…
quick-problem = { $file } nu se poate citi
settings-commands = Comenzi
option-terminal = Terminal
option-editor = Editor
option-detect = Detectat automat
commands-purpose = Comenzile tale sunt oferite pentru fiecare proiect și rulează într-un terminal, în dosarul lui.
command-label = Nume
command-line = Comandă shell, precum git pull

## repair

repair-all = Repară tot
repair-one = Repară
repair-group =
    { $count ->
        [one] Repară
        [few] Repară { $count }
       *[other] Repară { $count }
    }
repair-decide = Decide
repair-undo = Anulează
repair-undo-hint = Anulează reparația pentru { $summary }
repair-apply = Aplică
repair-apply-next = Aplică și continuă
repair-open-file = Arată fișierul
repair-preview = De remediat: { $count } ({ $rules }). Rămân de decis: { $decisions }.
repair-fill-in = Modificarea apare aici după completarea răspunsului.
repair-more-lines =
    { $count ->
        [one] Arată ultima linie
        [few] Arată mai mult din celelalte { $count } linii
       *[other] Arată mai mult din celelalte { $count } de linii
    }
repair-title-fix = Repară { $rule }
repair-title-decide = Decide { $rule }
repair-title-undo = Anulează ultima reparație

## runs

view-runs = Rulări
notice-runs = O problemă cu istoricul rulărilor.
runs-live =
    { $count ->
        [0] Niciun agent nu rulează
        [one] Rulează 1 agent
        [few] Rulează { $count } agenți
       *[other] Rulează { $count } de agenți
    }
runs-search = Caută în transcrieri
runs-none = Nicio rulare încă
runs-first = Pune un agent la lucru
runs-first-text = Lansează unul din rândul unui proiect sau pornește autopilotul pentru flotă. Ieșirea apare aici.
stop-all = Oprește tot
stop-all-agents = Oprește toți agenții
stop-all-text =
    { $count ->
        [one] Rularea se încheie acum, cu toate procesele pornite de ea. Ce a scris rămâne.
        [few] Cele { $count } rulări se încheie acum, cu toate procesele pornite de ele. Ce au scris rămâne.
       *[other] Cele { $count } de rulări se încheie acum, cu toate procesele pornite de ele. Ce au scris rămâne.
    }
quit-text = Închiderea ferestrei închide Muster.
stop-all-pilots = Autopilotul se dezactivează pentru { $projects }.
run-selected = Rularea selectată
run-running = Rulează
run-asks = Întreabă
run-done = Gata
run-denied = Refuzată
run-denied-text = Dă-i mai mult acces sau folosește ACP ca să te întrebe.
run-failed = Eșuată
run-killed = Oprită
run-interrupted = Întreruptă
run-interrupted-text = Muster s-a închis înainte de sfârșitul rulării.
run-limited = A atins o limită de utilizare.
run-limited-until = A atins o limită de utilizare, care se resetează { $time }.
run-resumed = Reluată: vezi ce a fost înainte
run-elapsed = Timp scurs
run-cpu = CPU { $percent }%
run-processes =
    { $count ->
        [one] Pentru 1 proces
        [few] Pentru { $count } procese
       *[other] Pentru { $count } de procese
    }
run-tokens = { $input } intrare, { $output } ieșire
run-tokens-hint = Tokenuri
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = cost necunoscut
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Oprește
run-stopping = Se oprește…
run-resume = Reia
run-follow-up = O continuare, dacă ai
run-again = Rulează din nou
run-again-inexact = Instrucțiunea acelei rulări a fost mascată sau tăiată în transcriere. Verific-o, apoi lansează.
run-review = Revizuiește modificările
run-export = Exportă transcrierea
run-exported = Exportată în { $path }
run-as-text = Arată ca text
run-find = Caută în transcriere
find-next = Potrivirea următoare
find-wrapped = Din nou la prima
run-message = Un mesaj, trimis la sfârșitul acestei ture
run-send = Trimite
run-trust = Acordă încredere dosarului și rulează din nou
run-trust-text = { $engine } lucrează doar într-un dosar de încredere. Încarcă apoi setările dosarului, care pot rula comenzi. Poți retrage încrederea din Setări.
needs-permission = Cere permisiune
needs-run = Rulare încheiată
go-permission = Vezi cererea
go-run = Vezi rularea
answer-allow-once = Permite o dată
answer-allow-always = Permite de acum înainte
answer-reject-once = Refuză o dată
answer-reject-always = Refuză de acum înainte
console = Transcriere
console-follow = Urmărește
console-end = Salt la sfârșit
console-unfold = Mai mult ({ $size })
console-all-lines = Arată toate liniile ({ $count })
console-fold = Restrânge
console-rest = Restul de { $size } este în export.
console-cut = Aici s-au omis { $size }, pentru a respecta limita transcrierii
console-stderr = Eroare standard
console-thought = Raționament
console-user = Tu
console-info = Notă
console-warning = Avertisment
console-error = Eroare
tool-ok = OK
tool-unknown = Fără rezultat
tool-result = Rezultat
tool-input = Intrare
tool-output = Ieșire
terminal = Terminal
terminal-keys = Shift+Esc iese. Ctrl+Shift+C copiază, Ctrl+Shift+V lipește.
terminal-ended = Rularea s-a încheiat și nu acceptă intrări.
terminal-skipped = O parte din ieșire nu a fost redată. „Arată ca text” conține tot ce s-a păstrat.
help-terminal = Într-un terminal
help-terminal-leave = Ieși
help-terminal-copy = Copiază
help-terminal-paste = Lipește

## settings

settings-language = Limbă
language-text = Toate limbile în afară de engleză sunt traduse de un model. Constatările și cauzele erorilor sunt în engleză.
settings-roots = Dosare de scanat
roots-default = Muster scanează dosarul personal și celelalte unități locale.
roots-chosen = Muster le scanează doar pe acestea.
roots-none = Nu se scanează niciun dosar.
roots-reset = Revino la implicite
root-path = Calea completă a unui dosar
root-missing = Lipsește
browse = Răsfoiește…
remove = Elimină { $value }
settings-excludes = Dosare de omis
excludes-built-in = Nume omise întotdeauna: { $count }
exclude-name = Nume de dosar sau cale completă
settings-scanning = Scanare
option-depth = Niveluri de dosare în care se caută
option-auto-scan = Caută proiecte noi în fundal
option-interval = Secunde între scanările în fundal
option-watches = Maximum de dosare urmărite; celelalte proiecte sunt sondate
rescan-now = Rescanează acum
number-range = Introdu un număr întreg între { $min } și { $max }.
settings-appearance = Aspect
theme = Temă
theme-system = Ca sistemul
theme-when-dark = Când sistemul este întunecat
theme-when-light = Când sistemul este luminos
theme-back = Înapoi la tema anterioară
theme-load = Încarcă un fișier de temă…
theme-copy = Copiază culorile din…
theme-copy-undo = Readu culorile mele
theme-colour-form = Scrie culoarea ca # și șase cifre hexazecimale.
theme-shaded = Aceste culori sunt prea palide pe fundalurile temei, deci apar mai intense: { $names }
notice-theme = O temă a fost ignorată.
option-font = Font
option-font-hint = Numele unui font instalat
settings-window = Fereastră
option-swap = Pune lista de proiecte pe partea cealaltă
option-on-top = Ține fereastra deasupra celorlalte
option-frameless = Folosește bara de titlu Muster
option-autostart = Pornește în zona de notificare la autentificare
toggle-swap = Inversează lista de proiecte și detaliile
toggle-on-top = Ține sau nu fereastra deasupra
snap-window = Mută fereastra în colțul următor
window-minimize = Minimizează
window-maximize = Maximizează sau restaurează
window-close = Închide fereastra
option-compact = Rânduri compacte
option-flash = Colorează rândul când proiectul se schimbă
option-fold-toolbar = Restrânge bara de deasupra listei de proiecte
option-show-on-launch = Arată fereastra la pornire
option-close-to-tray = Închiderea ferestrei o ascunde în zona de notificare
zoom = Zoom
percent = { $value }%
settings-hotkeys = Scurtături
hotkey-toggle = Arată sau ascunde fereastra
hotkey-force-quit = Ieși imediat și oprește agenții Muster
hotkey-anywhere = Funcționează în orice program.
hotkey-in-window = Funcționează când această fereastră este activă.
hotkey-record = Înregistrează
hotkey-recording = Apasă tastele sau Esc
hotkey-unusable = Scrie ctrl, alt sau super, apoi o tastă, ca în ctrl+q.
hotkeys-command = Sau asociază această comandă în setările de tastatură ale desktopului:
hotkey-keys = O combinație, precum ctrl+alt+m
hotkey-active = Activă
hotkey-inactive = Inactivă
settings-launch = Lansare cu un clic
github-text = `muster webhook` folosește acest API de la următoarea pornire. Schimbați-l pentru GitHub Enterprise.
settings-import = Migrare din SAIPENVIEW
import-text = Preia dosarele, fixările, tastele și celelalte setări. Alege config.json din dosarul său _data.
import = Importă…
import-changed =
    { $count ->
        [0] Nicio setare modificată.
       *[other] Setări modificate: { $count }.
    }
import-backup = Setările anterioare sunt păstrate în { $path }
settings-about = Despre
about-version = Versiune
about-data = Dosar de date

## shell

shell-no-display = Nu există o sesiune grafică: nici DISPLAY, nici WAYLAND_DISPLAY nu duce la una.
shell-tray-no-library = Biblioteca libayatana-appindicator3 nu este instalată, deci nu există pictogramă în zona de notificare. Închiderea ferestrei închide Muster.
shell-tray-no-host = Acest desktop nu are zonă de notificare. Închiderea ferestrei închide Muster. În GNOME, extensia AppIndicator adaugă una.
shell-tray-failed = Pictograma din zona de notificare nu s-a putut crea ({ $cause }). Închiderea ferestrei închide Muster.
shell-hotkey-wayland = Wayland nu permite programelor taste globale. Asociază comanda `muster toggle` în setările de tastatură ale desktopului.
shell-hotkey-taken = Alt program folosește această combinație. Alege alta sau asociază comanda `muster toggle` în setările de tastatură ale desktopului.
shell-hotkey-used-twice = Muster folosește deja această combinație pentru altceva.
shell-hotkey-no-such-key = Acest aranjament de tastatură nu are o astfel de tastă.
shell-hotkey-invalid = Nu este o combinație de taste. Scrie modificatorii, apoi o tastă, ca în ctrl+alt+x.
shell-hotkey-no-modifier = Tasta nu ar mai funcționa în celelalte programe. Adaugă-i ctrl, alt sau super.
shell-hotkey-failed = Sistemul a refuzat combinația ({ $cause }). Alege alta sau asociază comanda `muster toggle` în setările de tastatură ale desktopului.

## tray

tray-show = Arată
tray-hide = Ascunde
tray-needs-you = Te așteaptă ({ $count })
tray-launch = Lansează { $engine } (acces: { $access })
tray-launch-nothing = Fixează un proiect pentru a-l lansa de aici
tray-running =
    { $count ->
        [0] Niciun agent nu rulează
       *[other] Rulează ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Oprește tot
       *[other] Oprește tot ({ $count })
    }
tray-quit =
    { $count ->
        [0] Ieși
        [one] Ieși și oprește un agent
        [few] Ieși și oprește { $count } agenți
       *[other] Ieși și oprește { $count } de agenți
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: te așteaptă un element
        [few] Muster: te așteaptă { $count } elemente
       *[other] Muster: te așteaptă { $count } de elemente
    }

## tui

tui-greeting = Agentul Muster, la lucru în { $folder }
tui-invite = Descrie o sarcină sau tastează / pentru comenzi
tui-invite-busy = Un mesaj trimis acum așteaptă sfârșitul turei
tui-cleared = A început o sesiune nouă.
tui-worker = Lucrătorul { $number }
tui-stopped = Oprit.
tui-compacted = Conversația a fost compactată (tokenuri: circa { $tokens }).
tui-queued = Urmează: { $text }
tui-pasted = [lipire { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } linie
        [few] { $count } linii
       *[other] { $count } de linii
    }
tui-more-lines =
    { $count ->
        [one] … încă { $count } linie
        [few] … încă { $count } linii
       *[other] … încă { $count } de linii
    }
tui-earlier-hidden = Intrări anterioare neafișate: { $count }.
tui-working = Lucrează
tui-compacting = Se compactează
tui-stopping = Se oprește
tui-how-to-stop = Esc oprește
tui-waiting =
    { $seconds ->
        [0] Se reîncearcă ({ $attempt } din { $most })
       *[other] Se reîncearcă în { $seconds } s ({ $attempt } din { $most })
    }
tui-status-context = context { $used }/{ $limit }
tui-status-spent = { $input } intrare, { $output } ieșire
tui-status-help = /help
tui-scrolled = continuă mai jos: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Permiți?
        [few] Permiți aceste { $count } apeluri?
       *[other] Permiți aceste { $count } de apeluri?
    }
tui-ask-once = Da, o dată
tui-ask-always = Întotdeauna: { $what }
tui-ask-deny = Nu
tui-ask-position = Rândurile { $first }–{ $last } din { $all }. Derulează cu săgețile și tastele de pagină.
tui-keys = Taste
tui-key-send = Enter
tui-does-send = Trimite sau pune în coadă cât lucrează agentul
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Adaugă o linie
tui-key-earlier = Sus, Jos
tui-does-earlier = Readu un mesaj anterior
tui-key-complete = /
tui-does-complete = Alege o comandă cu săgețile și Tab
tui-key-scroll = PgUp, PgDn, rotiță
tui-does-scroll = Derulează. Ține Shift pentru a selecta text
tui-key-details = Ctrl+O
tui-does-details = Arată sau ascunde raționamentul și ieșirea instrumentelor
tui-key-stop = Esc
tui-does-stop = Oprește tura
tui-key-exit = Ctrl+C
tui-does-exit = Ieși
tui-commands = Comenzi
tui-command-help = Arată tastele și comenzile
tui-command-clear = Începe o sesiune nouă
tui-command-reset = La fel ca /clear
tui-command-commands = Listează comenzile tale
tui-command-compact = Rezumă conversația anterioară pentru a face loc
tui-command-model = Listează modelele sau treci la unul
tui-command-plan = Scrie un plan într-un fișier
tui-command-tokens = Arată ce ocupă contextul
tui-command-quit = Ieși
tui-command-exit = La fel ca /quit
tui-custom-commands = Comenzile tale
tui-no-custom-commands = Nu ai comenzi proprii. Pentru exemple, rulează: muster agent commands init
tui-no-such-command = Comanda /{ $name } nu există. Tastează / pentru a le vedea pe toate.
tui-usage = Utilizare: { $usage }
tui-model-is = Modelul este { $model }.
tui-no-models = Modelele nu se pot lista: { $cause }
tui-tokens = Tokenuri
tui-tokens-system = Prompt de sistem
tui-tokens-tools = Instrumente
tui-tokens-messages = Mesaje
tui-tokens-last-turn = Ultima tură
tui-tokens-total = Context, estimat
tui-tokens-limit = Compactare la
tui-tokens-input = Trimise până acum
tui-tokens-output = Primite până acum
tui-not-a-count = { $name } se ignoră, deoarece „{ $value }” nu este un număr întreg.
tui-terminal-failed = Terminalul nu poate fi folosit: { $cause }
tui-saving-memory = Sesiunea se salvează în memorie. Ctrl+C lasă asta pentru următoarea.
tui-resume = Pentru a continua sesiunea: muster agent --resume { $session }

## window

views = Vizualizări
view-needs-you = Te așteaptă
view-projects = Proiecte
view-settings = Setări
add = Adaugă
close = Închide
copy = Copiază
dismiss = Închide
loading = Se încarcă…
try-again = Reîncearcă
nothing-found = Nimic găsit
load-failed = Nu s-a putut încărca
panel-failed = Această parte a ferestrei a întâmpinat o eroare
start-failed = Muster nu a putut porni
notice-error = Nu a funcționat.
notice-settings = O problemă cu setările.
notice-index = Indexul proiectelor era deteriorat, iar o scanare îl reconstruiește. Fișierul deteriorat este păstrat ca:
notice-no-tray = Fără pictogramă în zona de notificare.
notice-open-failed = Nu s-a putut deschide.
age-now = chiar acum
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }z
age-ahead = ceas în avans
rescan = Rescanează
project-count =
    { $count ->
        [0] Niciun proiect
        [one] 1 proiect
        [few] { $count } proiecte
       *[other] { $count } de proiecte
    }
scan-progress =
    Scanare: { $found } în { $folders ->
        [one] 1 dosar
        [few] { $folders } dosare
       *[other] { $folders } de dosare
    }
scan-error-count = Erori de scanare: { $count }
worktree-count = Worktree-uri: { $count }
polled-count = Sondate: { $count }
scan-report = Raport de scanare
scan-errors = Erori de scanare
scan-finished = Ultima scanare: { $time }
no-scan-errors = Toate dosarele s-au putut citi.
polling = Sondare
polling-text = Proiecte care nu pot fi monitorizate și se verifică periodic: { $count }. Modificările apar puțin mai târziu.
worktrees = Worktree-uri legate
worktrees-text = Aceste worktree-uri git nu au spațiu de lucru propriu, deci nu apar ca proiecte.
first-run-looking = Se caută proiecte…
first-run-title = Niciun proiect găsit
first-run-text = Muster listează fiecare dosar care conține .saipen/STATE.md. Adaugă dosarul în care îți ții proiectele sau explorează o mică flotă demo.
add-folder = Adaugă dosar
open-demo = Deschide demo
search = Caută
search-hint = Caută în toate proiectele
search-scope = Găsește nume de proiecte, tichete și câmpurile lor, linii de jurnal și outboxuri
search-keys = Sus și Jos parcurg rezultatele. Enter deschide unul.
search-status =
    { $hits ->
        [one] 1 rezultat
        [few] { $hits } rezultate
       *[other] { $hits } de rezultate
    } în { $projects ->
        [one] 1 proiect
        [few] { $projects } proiecte
       *[other] { $projects } de proiecte
    }{ $more ->
        [0] { "" }
       *[other] , neafișate: încă { $more }
    }
first-hits = doar primele { $count }
hit-ticket = Tichet
hit-log = Jurnal
palette = Salt la
palette-hint = Scrie un proiect sau o acțiune
palette-keys = Sus și Jos aleg. Enter execută.
go-to = Salt la { $place }
filter-by = Filtru: { $filter }
sort-by = Sortare: { $order }
toggle-compact = Comută rândurile compacte
toggle-hidden = Comută proiectele ascunse
toggle-toolbar = Restrânge bara de instrumente
zoom-in = Mărește
zoom-out = Micșorează
zoom-reset = Resetează zoomul
help = Scurtături de tastatură
help-short = Taste
help-anywhere = Oriunde
help-lists = Într-o listă
keys-move = Sus, Jos
help-move = Deplasare cu unu
keys-page = PgUp, PgDn
help-page = Deplasare cu cinci
keys-jump = Home, End
help-jump = Salt la un capăt
keys-open = Enter
help-open = Deschide; la un proiect, dosarul lui
keys-fold = Stânga, Dreapta
help-fold = Restrânge subagenții sau constatările
keys-menu = Shift+F10
help-menu = Meniul proiectului
keys-next-hit = F3, Shift+F3
help-next-hit = Rezultatul următor sau anterior
keys-close = Esc
help-close = Închide un dialog sau un meniu

## workers

settings-workers = Lucrători la distanță
workers-purpose = O rulare poate fi trimisă unui computer care rulează „muster worker”. Adaugă din nou o adresă pentru a-i înlocui tokenul.
worker-address = Adresă, precum https://worker.example
worker-token = Token
worker-token-keychain = Tokenul său este în portchei.
worker-token-variable = Tokenul său provine din MUSTER_WORKER_TOKEN.
worker-token-none = Nu are token.
worker-in-clear = Este HTTP simplu, deci tokenul și codul pot fi citite pe traseu.
worker-test = Testează
worker-answered = Funcționează și rulează Muster { $version }.
launch-where = Rulează pe
launch-here = Acest computer
launch-worker-text = Proiectul se copiază acolo, fără secrete și fișiere ignorate. Modificările revin pentru revizuire.
launch-send-key = Trimite modelul acestui computer și cheia lui
launch-key-in-clear = Oricine de pe traseul către acest lucrător ar putea citi cheia.
launch-worker-terminal = Un lucrător nu are terminal. Alege alt mod.
run-on-worker = pe { $worker }
returned-title = Modificări de la lucrător
returned-none = Nu a revenit nicio modificare.
returned-unfetched = Modificările rulării sunt încă la lucrător.
returned-waiting =
    { $count ->
        [0] Modificările lucrătorului sunt aplicate.
       *[other] Fișiere modificate de revizuit: { $count }.
    }
returned-review = Revizuiește
returned-fetch = Preia-le
returned-discard = Renunță
returned-discard-title = Renunți la modificările lucrătorului?
returned-discard-text = Ce nu s-a aplicat se pierde. Proiectul rămâne cum este.
returned-left-out = Nepreluate ({ $what })
returned-merges = se îmbină
returned-conflicts = în conflict
returned-refused = refuzat
returned-applied = aplicat
returned-merges-text = S-a modificat și aici, în alte linii. Se păstrează ambele modificări.
returned-marks-text = Dacă îl bifezi, se scrie cu marcaje de conflict.
returned-apply =
    { $count ->
        [one] Aplică un fișier
        [few] Aplică { $count } fișiere
       *[other] Aplică { $count } de fișiere
    }
returned-applied-count = Fișiere modificate: { $count }.
returned-marked = Acestea conțin acum marcaje de conflict: { $files }

## writing

write-title = { $action } · { $project }
write-add = Adaugă un tichet
write-request = Înregistrează ca cerere
write-start = Începe { $ticket }
write-phase = Schimbă faza
write-to-phase = Treci la { $phase }
write-checkpoint = Consemnează un eveniment
write-block = Blochează { $ticket }
write-unblock = Deblochează { $ticket }
write-finish = Încheie { $ticket }
write-complete = Încheie manual { $ticket }
write-reopen = Redeschide { $ticket }
write-reorder = Mută { $ticket }
write-state = Editează starea
write-note = Lasă o notă agentului
write-record = Consemnează lucrul manual
write-resume = Răspunde și reia lucrul
write-collect = Colectează
write-seal = Sigilează jurnalul
write-recover = Recuperează
write-recover-by-engine = Lasă motorul să recupereze și să repare STATE și BOARD
write-resolve = Păstrează fișierele cum sunt
change-project = Modifică acest proiect
init-project = Începe un proiect nou
write-submit = Salvează
write-again = Reîncearcă
write-cancel = Renunță
remedy-repair = Salt la reparație
remedy-approve = Acordă încredere motorului și continuă
notice-note = Salvat, dar atenție:
field-ticket = Ce e de făcut
field-verify = Gata când
verify-example = Cum poate verifica oricine, de exemplu „testul de plată trece”
field-priority = Prioritate
field-needs = Necesită
needs-example = Tichete de încheiat întâi, precum T-1, T-2
field-block = Ce îl blochează
field-unblock = Ce s-a schimbat
field-verified = Cum ai verificat
field-answer = Răspunsul tău
field-did = Ce ai făcut
field-phase = Fază
field-why = Motiv, dacă există
field-event = Ce s-a întâmplat
field-kind = Tip
field-about = Tichet
ticket-example = Opțional, precum T-2
field-note = Notă
hint-complete = Pentru lucrul făcut de tine. Tichetul trece prin fiecare fază rămasă, iar cuvintele tale intră în jurnal ca dovadă.
hint-resume = Răspunsul tău intră în jurnal și rămâne ca notă pentru următorul agent.
hint-record = Creează un tichet și un eveniment în jurnal, ca agenții să știe de o modificare făcută în afara protocolului.
hint-checkpoint = RUN este ceva ce s-a făcut; DEC este ceva ce s-a decis. Scrie la timpul trecut.
hint-note = Următorul agent o aplică o dată, apoi o șterge. Las-o goală pentru a o elimina.
settle-answer = Răspunde
settle-unblock = Deblochează
collected = colectat
view-board = Panou
quick-add = Tichet nou
quick-add-to = Tichet nou în { $project }
board-filter = Proiect sau tichet
board-empty = Niciun tichet de afișat
priority-any = Orice prioritate
priority-up-to =
    { $level ->
        [0] Doar P0
       *[other] P0–P{ $level }
    }
only-workable = Abordabile
only-workable-meaning = Ascunde tichetele TODO care nu pot fi începute încă
only-pinned = Fixate
ticket-details = Detalii
move-up = Mută în sus
move-down = Mută în jos
help-board = Pe un panou
keys-columns = Stânga, Dreapta
help-columns = Salt la coloana următoare
keys-reorder = Alt+Sus, Alt+Jos
help-reorder = Mută tichetul în sus sau în jos
help-to-column = Mută-l în { $column }
help-card-menu = Deschide-i meniul
