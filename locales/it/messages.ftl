### Model-translated from English.

## agents

tab-agent = Agente
agent-form = Nuova esecuzione
agent-live = Esecuzione in corso
agent-latest = Ultima esecuzione
agent-history = Cronologia
launch-with = Avvia { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Avvia…
launch-ticket = Affida a { $engine } ({ $access })
launch-ticket-set-up = Affida a un agente…
launch-shell = Esegui il comando
launch-keys = Ctrl+Enter nella casella di testo
launch-engine = Motore
launch-mode = Modalità
launch-access = Accesso
launch-instruction = Istruzione
launch-usual = Lascia vuoto per continuare il progetto
launch-command = Comando
launch-command-hint = Un comando shell, eseguito nella cartella del progetto
launch-preview = Se vuota, continua il progetto. Vedi cosa viene inviato
launch-handed = L’agente riceve { $ticket }.
launch-busy = Qui lavora già un agente. Fermalo o attendi per avviarne un altro.
launch-braked = Il progetto ti aspetta, quindi un agente si fermerebbe qui:
stop-engine = Ferma { $engine } ({ $access })
engine-shell = Comando shell (generic-cli)
engine-shell-text = Non è un agente: la shell esegue il testo qui sotto con tutti i tuoi diritti.
engine-absent = { $engine } (non installato)
engine-missing = { $engine } non trovato.
engine-install = Per installarlo: { $hint }
engine-none = Nessun agente trovato su questo computer.
mode-headless = Headless
mode-headless-text = Lavora da solo e non accetta input.
mode-terminal = Terminale
mode-terminal-text = La schermata del motore, in cui scrivi.
mode-acp = ACP
mode-acp-text = Le sue richieste di permesso arrivano in Per te.
mode-lacking = { $engine } non ha la modalità { $mode }. Scegli un’altra modalità o motore.
access-read = Lettura
access-read-phrase = accesso in lettura
access-read-text = Non cambia nulla senza chiedere.
access-edit = Modifica
access-edit-phrase = accesso in modifica
access-edit-text = Modifica i file del progetto senza chiedere.
access-all = Totale
access-all-phrase = accesso totale
access-all-text = Esegue ogni comando senza chiedere.
access-unattended = Tutto il resto viene rifiutato, a volte anche l’esecuzione dei test.
access-lacking = { $levels }: { $engine } non è limitabile così in questa modalità.
access-refused = { $engine } non è limitabile a { $access } in questa modalità e non riceve mai più di quanto scegli. Scegli un altro livello, modalità o motore.
autopilot = Autopilota
autopilot-text = Riavvia l’agente finché c’è lavoro fattibile. Si ferma a un WAIT, un blocco, un nuovo errore, due esecuzioni senza progressi o un limite.
autopilot-cannot = L’autopilota segue la bacheca: non accetta singoli ticket né worker, locali o remoti, e non può usare un terminale, dove un’esecuzione non finisce mai da sola.
autopilot-on = Avvia autopilota
autopilot-off = Disattiva
autopilot-all-off = Disattiva tutti
autopilot-dismiss-all = Ignora i fermi
autopilot-none = Autopilota disattivato
autopilot-fleet = Autopilota…
autopilot-fleet-title = Autopilota per la flotta
autopilot-caps = Limiti
autopilot-workable = Progetti con ticket fattibili
autopilot-no-work = Nessun altro progetto ha un ticket fattibile e via libera.
autopilot-start =
    { $count ->
        [one] Avvia su 1 progetto
       *[other] Avvia su { $count } progetti
    }
cap-runs = Esecuzioni per progetto
cap-minutes = Minuti per progetto
cap-cost = Dollari per progetto
cap-none = nessun limite
cap-parallel = Agenti simultanei
pilot-bad-cap = Un limite non è un numero nel suo intervallo. Correggilo e riavvia.
pilot-queued = In coda
pilot-queued-text = Attende un posto libero o la fine dell’esecuzione nel progetto.
pilot-paused = In pausa
pilot-paused-until = Limite d’uso fino a: { $time }.
pilot-halted = Fermo
pilot-finishing = Disattivato. L’esecuzione prosegue fino alla fine.
pilot-use = { $runs }/{ $maxRuns } esec. · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limite { $cap }
settings-agents = Agenti
engines-text = Trovati nel PATH della shell di login. Aprine uno per dargli percorso, argomenti o variabili.
engines-look = Cerca ancora
engines-looking = Ricerca…
engine-found = Installato
engine-not-found = Non trovato
override-set = Personalizzato
override-path = Percorso del programma, se non è nel PATH
override-arguments = Argomenti extra, uno per riga
override-variables = Variabili, una NOME=valore per riga
override-bad-variable = La variabile { $line } non ha la forma NOME=valore.
override-save = Salva
override-saved = Salvato
option-fallback = Motore da usare al limite d’uso
option-fallback-none = Nessuno: attendi l’azzeramento
option-notifications = Avvisami quando un’esecuzione chiede o termina
option-transcript = MiB conservati per trascrizione, da inizio e fine
option-runs-kept = Esecuzioni conservate per progetto
option-console = Righe tenute insieme in una console
settings-trusted = Cartelle fidate
trusted-text = Un motore può caricare le impostazioni di queste cartelle, che possono eseguire comandi.
approved-text = Muster può eseguire il motore SAIPEN in queste cartelle.
trusted-none = Nessuna. Un’esecuzione che ne ha bisogno propone di aggiungerla.
number-between = Inserisci un numero da { $min } a { $max }.

## changes

tab-changes = Modifiche
changes-none = Nessuna modifica senza commit
changes-ignored = Il repository ignora la cartella del progetto
changes-no-repository = Il progetto non è in un repository git
changes-how-to-init = Esegui git init nella sua cartella per rivedere le modifiche e fare commit qui.
changes-refresh = Aggiorna
changes-count = Selezionati: { $ticked } di { $count }
changes-tick-all = Seleziona tutti i file
changes-tick = Seleziona { $path }
changes-unlisted = Altri { $count } non elencati. Forse manca una cartella in .gitignore.
changes-unfinished = È in corso un git { $command }. Prima completalo o annullalo in un terminale.
changes-more = e altri { $count }
changes-working = In corso…
changes-stale = Qualcosa è cambiato nel frattempo. L’elenco è aggiornato: ricontrolla e ripeti.
changes-kind-conflicted = Conflitto
changes-kind-added = Aggiunto
changes-kind-modified = Modificato
changes-kind-deleted = Eliminato
changes-kind-renamed = Rinominato
changes-kind-untracked = Non tracciato
changes-staged = In stage
changes-partly-staged = Stage parziale
changes-secret = Segreto
changes-changed = Cambiato
changes-changed-hint = È cambiato da quando l’hai selezionato
changes-back = Torna all’elenco
changes-no-lines = Nessuna riga diversa.
changes-cut = … e altri { $count } caratteri
changes-adds-secret = Aggiunge ciò che sembra un segreto.
changes-near-secret = Queste righe contengono ciò che sembra un segreto.
changes-reveal = Mostra
changes-mask = Nascondi
changes-note-renamed = Rinominato da { $path }
changes-note-conflict = Risolvi il conflitto e metti il file in stage prima del commit.
changes-note-partly = Modificato dopo lo stage. Il commit include tutto ciò che vedi qui.
changes-note-from-index = Solo la versione in stage ha questa modifica, e il commit usa quella.
changes-note-stays-on-disk = Il commit smette di tracciare il file. Resta su disco.
changes-note-nested = È un repository a sé. Fai lì il commit dei suoi file.
changes-note-inner-work = Sottomodulo con lavoro senza commit. Fai lì il commit.
changes-note-was = Prima: { $what }
changes-note-now = Ora: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = testo
changes-side-binary = binario, { $size } byte
changes-side-large = { $size } byte, troppo grande per mostrarlo o cercarvi segreti
changes-side-link = un link simbolico
changes-side-submodule = un sottomodulo a { $commit }
changes-side-unreadable = illeggibile: { $cause }
changes-executable = Eseguibile
changes-not-executable = Non eseguibile
changes-final-newline = A capo finale
changes-no-final-newline = Nessun a capo finale
changes-message = Messaggio di commit
changes-commit =
    { $count ->
        [0] Commit
       *[other] Commit di { $count } file
    }
changes-commit-hint = Commit dei soli file selezionati (Ctrl+Enter)
changes-tick-first = Seleziona i file per il commit.
changes-committed = Commit { $id } creato con { $count } file.
changes-hook-added = Un hook ha aggiunto anche: { $files }
changes-commit-failed = Nessun commit eseguito.
changes-secret-question = Fare commit di ciò che sembra un segreto?
changes-secret-warning = Questi file aggiungono una chiave, un token o una password. Dopo il commit resta nella cronologia.
changes-commit-anyway = Commit comunque
changes-revert = Ripristina
changes-revert-hint = Riporta i file tracciati selezionati all’ultimo commit
changes-revert-question = Ripristinare { $count } file?
changes-revert-loses = Perdono le modifiche senza commit. Annulla le recupera.
changes-revert-unstages = Sono nuovi. Restano su disco, non tracciati.
changes-reverted = File ripristinati: { $count }.
changes-revert-failed = Impossibile ripristinare.
changes-delete = Elimina non tracciati
changes-delete-verb = Elimina
changes-delete-question =
    { $count ->
        [one] Eliminare 1 file non tracciato?
       *[other] Eliminare { $count } file non tracciati?
    }
changes-delete-kept = Vengono eliminati. Annulla li recupera.
changes-delete-for-good = Sono troppo grandi per tenerne copia e andranno persi per sempre.
changes-deleted = File eliminati: { $count }.
changes-delete-failed = Impossibile eliminare.
changes-undo = Annulla
changes-undo-hint = Annulla un ripristino o un’eliminazione
changes-undo-revert = Annulla il ripristino di { $count } file, { $time }
changes-undo-delete = Annulla l’eliminazione di { $count } file, { $time }
changes-undone = File recuperati: { $count }.
changes-undo-failed = Impossibile annullare. I file sono ancora salvati in git come { $reference }.

## cli

doctor-no-roots = Nessuna cartella analizzata, perché scan_roots è vuoto.
doctor-cannot-open = Impossibile aprire { $path }: { $detail }
doctor-cannot-write = Impossibile scrivere in { $path }: { $detail }
doctor-not-canonical = { $path } non è il percorso reale della cartella; salvalo come { $detail }
doctor-tray-works = Questo desktop ha un’area di notifica.
doctor-hotkeys-work = Questo desktop supporta le scorciatoie globali.
cli-kept-none = Nessun lavoro conservato per questa cartella. --all elenca quello di ogni progetto.
cli-kept-counts = file: { $files }, commit: { $commits }, altro: { $others }
cli-kept-working = in corso
cli-kept-interrupted = interrotto
cli-kept-stopped = fermato
cli-kept-failed = fallito
cli-kept-conflict = conflitto
cli-kept-left-over = unito
cli-kept-added = nuovo file { $what }
cli-kept-changed = modifica a { $what }
cli-kept-deleted = eliminazione di { $what }
cli-kept-conflicting = { $what } (in conflitto)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, che l’unione esclude
cli-kept-problem = forse altro, perché { $what }
cli-kept-folder = in { $what }
cli-kept-no-lines = Nessuna riga da mostrare.
cli-kept-merged = File uniti, come modifiche senza commit: { $count }.
cli-kept-conflicts = nulla è stato unito, per conflitti in { $files }
cli-kept-still = Ancora conservato:
cli-kept-would-lose = Rimuovendo { $id } si perde per sempre:
cli-kept-ask = Rimuoverlo? [y/N]
cli-kept-not-removed = nulla è stato rimosso; --yes rimuove senza chiedere
cli-kept-removed = { $id } rimosso.
cli-column-project = PROGETTO
cli-column-phase = FASE
cli-column-task = COMPITO
cli-column-branch = BRANCH
cli-column-verdict = VERDETTO
cli-column-path = PERCORSO
cli-no-projects = Nessun progetto trovato. Indica dove cercare: muster list CARTELLA
cli-no-matches = Nessuna corrispondenza.
cli-nothing-waits = Niente in attesa di te.
cli-fails =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
cli-warns =
    { $count ->
        [one] { $count } avviso
       *[other] { $count } avvisi
    }
cli-history = { $count } nello storico
cli-baseline = secondo le regole di SAIPEN { $release }
cli-class-fixable = una sola correzione è giusta
cli-class-decision = richiede una decisione
cli-class-history = storico, nulla da fare
cli-more-findings = e altri { $count }, elencati da --json
cli-kind-wait = attende
cli-kind-blocked = bloccato
cli-kind-ticket = ticket
cli-kind-outbox = outbox
cli-kind-journal = scrittura incompleta
cli-kind-permission = chiede
cli-kind-run = esecuzione di
cli-minutes = { $count }m
cli-hours = { $count }h
cli-days = { $count }g
cli-clock-ahead = orologio avanti
cli-no-display = Muster non è in esecuzione e non c’è un display su cui avviarlo.
cli-no-desktop-program = muster-desktop non è accanto a muster né nel PATH.
cli-cannot-start = muster-desktop non si è avviato ({ $cause }). Eseguilo in un terminale per capire perché.
cli-hooks-installed = Gli hook di Muster sono ora in { $path }. Valgono dalla prossima sessione di Claude Code.
cli-hooks-already-installed = Gli hook di Muster sono già in { $path }.
cli-hooks-removed = Gli hook di Muster sono stati rimossi da { $path }.
cli-hooks-not-installed = { $path } non ha hook di Muster. `muster hook status` mostra dove sono.
cli-hook-override-created =
    { $dry ->
        [true] Creerebbe { $path }
       *[false] Personalizzazione creata in { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Eliminerebbe { $path }
       *[false] Personalizzazione rimossa: { $path }
    }
cli-hook-no-override = Nessuna personalizzazione in { $path }: è in uso il predefinito.
hook-note-disabled = { $path } imposta disableAllHooks: nessun hook verrà eseguito.
hook-note-lenient = { $path } ha commenti o virgole finali. Restano, ma Claude Code potrebbe ignorare il file.
hook-note-linked = { $path } punta a { $target }, che è il file modificato.
cli-dry-run = Nulla è stato scritto, per via di --dry-run.
cli-engine-approved = Muster ora può eseguire il motore SAIPEN in { $home }, per ogni progetto che lo indica.
cli-engine-revoked = Muster non eseguirà più il motore SAIPEN in { $home }.
cli-engine-unchanged = L’approvazione di { $home } non è cambiata, per via di --dry-run.
cli-fix-questions = `muster fix --rule RULE` chiede di: { $rules }
cli-installed = installato
cli-broken = guasto
cli-missing = mancante
cli-no-runs = Nessuna esecuzione. Avviane una: muster run MOTORE
cli-run-started = Esecuzione { $id }: { $engine }, accesso { $access }
cli-worker-would-listen = Ascolterebbe su { $address }.
cli-worker-in-clear = { $address } è HTTP semplice: token e codice viaggiano in chiaro. Mettici davanti TLS o un tunnel.
cli-worker-token-prompt = Token del worker (vuoto se assente):
cli-workers-none = Nessun worker noto. Aggiungine uno con `muster workers add URL`.
cli-returned-would-apply = File che cambierebbero: { $count }.
cli-returned-skipped = Non applicati: { $files }
cli-returned-discarded = Le modifiche dell’esecuzione sono scartate.
cli-returned-ready = pronto
cli-run-untouched = L’esecuzione è rimasta com’è, per via di --dry-run.
cli-stopped-by-signal = È stata fermata dal suo terminale.
cli-asks = L’agente chiede il permesso: { $title }
cli-answer-here = Digita un numero o rispondi nella finestra.
cli-answer-elsewhere = Rispondi nella finestra o con: muster runs answer { $id } allow|reject
cli-asks-nothing = Questa esecuzione non chiede nulla.
cli-no-such-answer = Le risposte sono allow, reject o una tra: { $offered }
cli-usage = Token: { $input } in ingresso, { $output } in uscita. Costo: { $cost }.
cli-unknown = sconosciuto
cli-needs-trust = Il motore lavora solo in cartelle fidate. Se ti fidi delle impostazioni di questa, riesegui con --trust.
cli-autopilot-on = Autopilota attivo. Avvia l’agente quando c’è posto.
cli-paused = Il motore è al limite d’uso. L’autopilota riprende: { $until }.
cli-mcp-registered = registrato
cli-mcp-outdated = obsoleto
cli-mcp-disabled = disattivato
cli-mcp-absent = non registrato
cli-mcp-not-found = non trovato
cli-mcp-unusable = non modificabile
cli-mcp-added = { $name }: registrato in { $path }
cli-mcp-removed = { $name }: rimosso da { $path }
cli-mcp-was-there = { $name }: già registrato
cli-mcp-was-not-there = { $name }: non era registrato
cli-mcp-no-tools = Nessuno strumento IA trovato. Indicane uno con --tool; muster mcp status li elenca.
cli-mcp-no-servers = Nessun server MCP configurato. Aggiungine uno a mcpServers in ~/.claude/settings.json o al .mcp.json del progetto.
cli-mcp-connected =
    { $count ->
        [one] 1 strumento
       *[other] { $count } strumenti
    }
cli-mcp-failed = fallito
cli-mcp-denied = non avviato: le regole dei permessi negano i suoi strumenti
cli-no-instances = Nessuna istanza registrata.
cli-instance-in-use = in uso
cli-instance-kept = conservata
cli-instance-left-behind = abbandonata
cli-instance-deleted = { $name } è eliminata.
cli-instance-forgotten = { $name } non è più registrata. Se esiste, è ancora in esecuzione.
cli-instance-untouched = { $name } è rimasta com’è, per via di --dry-run.
cli-agent-commands-there = I comandi iniziali ci sono già.
cli-agent-no-commands = Nessun comando personalizzato. Creane: muster agent commands init
cli-agent-key-prompt = Chiave (non mostrata):
cli-agent-key-saved = La chiave è nel portachiavi di sistema.
cli-agent-key-forgotten = La chiave non è più nel portachiavi di sistema.
cli-agent-no-approvals = Nulla è consentito per sempre in questa cartella.
cli-agent-untrusted = Questa cartella non è fidata.
cli-autostart-on = Muster si avvia all’accesso.
cli-autostart-off = Muster non si avvia all’accesso.
cli-import-changed = Modificato: { $names }
cli-import-would-change = Modificherebbe: { $names }
cli-import-nothing = Nessuna impostazione cambia.
cli-import-unused = Non serve in Muster: { $names }
cli-import-backup = Le impostazioni precedenti sono in { $names }

## context

view-context = Contesto
context-go-to-tab = Contesto: { $tab }
context-tab-status = Stato
context-tab-packs = Pacchetti
context-tab-options = Opzioni
context-show = Mostra contesto
context-stale-mark = Obsoleto
context-stale-for = Contesto obsoleto per { $tools }
context-table = Strumenti e ambiti
context-scope = Ambito
context-global = Globale
context-global-text = Letto in ogni progetto
context-legend = Significato dei simboli
context-current = Aggiornato
context-stale = Obsoleto
context-not-loaded = Non caricato
context-old-prefix = Vecchio prefisso
context-orphaned = Orfano
context-unreadable = Illeggibile
context-not-injected = Non iniettato
context-no-file = Nessun file
context-tool-not-detected = { $tool } (non rilevato)
context-troubled =
    { $count ->
        [0] Problemi
       *[other] Problemi ({ $count })
    }
context-has-errors = Un file è inutilizzabile
context-all-tools = Tutti gli strumenti
context-all-well = Nessun problema
context-update-all =
    { $count ->
        [0] Aggiorna tutto
       *[other] Aggiorna tutto ({ $count })
    }
context-reading =
    { $count ->
        [0] Lettura…
       *[other] Ancora { $count } da leggere…
    }
context-unwatched = Alcuni file non sono monitorati: { $cause }. Vengono letti quando torni qui e con F5.
context-back = Torna alla tabella
context-no-targets = Nessuno di questi strumenti legge file in questo ambito.
context-not-detected = non rilevato
context-loaded = Caricato
context-old-prefix-text = Il file ha un blocco con prefisso «{ $prefix }». Migra gli dà prefisso e testo attuali.
context-unverified = Che { $tool } legga questo file è riferito da altri, non verificato.
context-shares = Chi consuma i token
context-share-own = Muster
context-share-rest = Altro testo
context-share = { $tokens } · { $percent }%
context-tokens = { $count } token
context-why-stale = Perché è obsoleto
context-diff-title = Dal blocco nel file al testo attuale
context-inject = Inietta
context-inject-detected = Inietta tutto
context-inject-detected-hint = Inietta per ogni strumento rilevato
context-update = Aggiorna
context-migrate = Migra
context-move-up = Sposta su
context-remove = Rimuovi
context-remove-all = Rimuovi tutto
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } ambiti
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } ({ $count } file)
    }
context-effect =
    { $effect ->
        [file_created] Crea file
        [section_added] Aggiungi blocco
        [updated] Aggiorna blocco
        [section_removed] Rimuovi blocco
        [file_deleted] Elimina file
        [file_restored] Ripristina file
        [refused] Non toccato
       *[other] Invariato
    }
context-show-changes = Modifiche
context-consent =
    { $count ->
        [one] Un file è saltato per l’avviso qui sotto. Scrivilo comunque.
       *[other] { $count } file sono saltati per gli avvisi qui sotto. Scrivili comunque.
    }
context-more-scopes = Mostra altro (ancora { $count })
context-nothing-to-write = Nulla da scrivere.
context-not-written = Non scritto
context-previewed-again = Ecco cosa resta da fare, con i file come sono ora.
context-layer =
    { $layer ->
        [built_in] Integrato
        [company] Condiviso
       *[user] Tuo
    }
context-pack-broken = Guasto
context-pack-unused = Non usato
context-new-pack = Nuovo pacchetto
context-new-pack-text = Il testo di un pacchetto va nel blocco che Muster scrive per ogni strumento.
context-pack-name = Nome
context-pack-id = ID
context-create = Crea
context-copy-pack = Copia per modificare
context-copy-pack-hint = La tua copia sostituisce il pacchetto finché non la elimini
context-add-file = Aggiungi file
context-delete-pack = Elimina pacchetto
context-delete-title = Eliminare { $name }?
context-delete-text = Elimina { $folder } e tutto il contenuto:
context-with-unsaved = { $name }, con modifiche non salvate
context-delete-note = I blocchi con il suo testo diventano obsoleti. Se sostituisce un altro pacchetto, quello ritorna.
context-profile = Profilo
context-profile-text = Un profilo fissa l’ordine dei pacchetti, e quindi quali rientrano nel budget di uno strumento.
context-markers = Marcatori
context-prefix = Prefisso
context-prefix-text = Il nome nei commenti attorno al blocco di Muster. Scegli sap-devs per condividere un blocco con quello strumento. Dopo un cambio, Aggiorna tutto migra i blocchi esistenti.
context-sources = Fonti
context-sources-text = Pacchetti, profili e adattatori condivisi da un team. Gli indirizzi si scaricano solo quando sincronizzi, come le pagine richieste dai pacchetti.
context-source = Una cartella o l’indirizzo di un archivio zip o tar.gz
context-sync = Sincronizza
context-syncing = Sincronizzazione…
context-synced =
    { $count ->
        [0] Nulla è stato scaricato.
        [one] 1 indirizzo scaricato.
       *[other] { $count } indirizzi scaricati.
    }
context-due = Da sincronizzare
context-due-count = Indirizzi da sincronizzare: { $count }.

## coordinator

launch-coordinator = Dividi il lavoro tra worker
launch-coordinator-text = Fino a quattro lavorano insieme, ognuno nel suo worktree git. Ciò che si unisce senza conflitti diventa modifiche senza commit, il resto è conservato. La bacheca non cambia.
lane-worker = Worker { $number }
lane-waiting = In attesa
lane-working = In corso
lane-finished = Pronto da unire
lane-merged = Unito
lane-unchanged = Invariato
lane-conflict = Conflitto
lane-see-kept = Vedi lavoro conservato
agent-kept = Conservato ({ $count })
kept-none = Nessun lavoro conservato
kept-text = Ciò che un worker ha fatto e Muster non ha potuto unire resta qui finché non lo unisci o rimuovi.
kept-files = Modifiche non unite
kept-commits = Commit fuori da ogni branch
kept-leftovers = File che l’unione esclude
kept-problem = Può contenere più di quanto elencato: { $cause }
kept-folder = In { $folder }
kept-merge = Unisci
kept-merge-rest = Unisci tranne i conflitti
kept-merged = File uniti, come modifiche senza commit: { $count }.
kept-now-conflicts = Nulla è stato unito, per nuovi conflitti in { $files }.
kept-remove = Rimuovi…
kept-remove-title = Rimuovere { $id }?
kept-remove-verb = Rimuovi per sempre
kept-loses = Non esiste altrove e non si può recuperare.
kept-loses-nothing = Non contiene lavoro, quindi non si perde nulla.

## detail

project-tabs = Parti del progetto
tab-overview = Panoramica
tab-board = Bacheca
tab-findings = Rilievi
tab-timeline = Sequenza
banner-next = Prossimo
banner-blocker = Blocco
outside-changes = Modificato fuori da Muster: { $files }
banner-journal = Incompleto
journal-text = Una scrittura è iniziata senza concludersi ({ $status }). La sua traccia è { $file }.
journal-unreadable = stato sconosciuto
section-state = Stato
section-tickets = Ticket
section-activity = Attività recente
section-sub-agents = Sottoagenti
fact-task = Compito
fact-note = Nota
fact-agent = Agente
fact-mode = Modalità
fact-updated = Aggiornato
fact-protocol = Protocollo
fact-home = Home
fact-files = File
show-all = Mostra tutto
board-counts = in corso: { $doing }, da fare: { $todo }, bloccati: { $blocked }, fatti: { $done }
outbox = Outbox
outbox-count = { $status }: { $count }
outbox-ready = pronto
outbox-blocked = bloccato
outbox-draft = bozza
outbox-stale = obsoleto
outbox-reviewed = rivisto
outbox-no-status = senza stato
critical = critico
board-column = Colonna
column-todo = Da fare
column-doing = In corso
column-blocked = Bloccato
column-done = Fatto
no-tickets = Nessun ticket
priority = P{ $level }
pick = Prossimo
pick-meaning = Il prossimo ticket che un agente prenderebbe
malformed = Malformato
defect-shape = La riga non ha forma di ticket: gli strumenti di SAIPEN la saltano.
defect-merged = La riga contiene l’inizio di un secondo ticket.
defect-section = Il ticket è fuori dalle quattro sezioni: gli strumenti di SAIPEN lo saltano.
defect-duplicate = Un ticket precedente ha questo ID: gli strumenti di SAIPEN saltano questo.
ticket-needs = richiede
need =
    { $status ->
        [done] { $id } è fatto
        [doing] { $id } è in corso
        [blocked] { $id } è bloccato
        [missing] { $id } non è in bacheca
       *[todo] { $id } è ancora da fare
    }
ticket-history = Cronologia
show-line = Mostra in BOARD.md
graded =
    Verdetto { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } secondo { $baseline }
no-findings = Nessun rilievo
fixable-count = Correggibili: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = correggibile
class-fixable-meaning = Una sola correzione è giusta.
class-decision = decisione
class-decision-meaning = Una persona deve scegliere la correzione.
class-history = storico
class-history-meaning = Nel log immutabile o su lavoro chiuso. Nessuno può intervenire.
graded-history = Fallisce solo lo storico. Non si può correggere e non blocca il tuo lavoro.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ticket
timeline-text = Filtra per testo
choose-ticket = Scegli un ticket
all-tickets = Tutti i ticket
only-ticket = Mostra solo { $ticket }
by-agent = di { $agent }
no-log-lines = Nessuna riga di log
line-count =
    { $count ->
        [one] 1 riga
       *[other] { $count } righe
    }
newer-lines = Mostra più recenti ({ $count })

## files

tab-files = File
option-reader-first = Apri i file in modalità Lettura
files-filter = Filtra file
files-none = Nessun file corrisponde.
files-cut = Ci sono più file dei { $count } elencati.
files-choose = { $path }: scegli un altro file
files-mode = Vista
files-source = Sorgente
files-reader = Lettura
files-save = Salva
files-save-hint = Salva (Ctrl+S)
files-actions = Azioni file
files-find = Trova e sostituisci
files-revert = Scarta le mie modifiche
files-restore =
    { $side ->
        [mine] Ripristina la mia versione ({ $time })
       *[theirs] Ripristina la loro versione ({ $time })
    }
files-saved = Salvato
files-unsaved = Non salvato
files-read-only = Sola lettura
files-cannot-open = Impossibile aprire il file
files-not-saved = Non salvato. Il tuo testo è ancora qui.
files-saved-with-problems = Salvato, ma attenzione:
files-dismiss = Chiudi il messaggio
files-bad-json = JSON non valido
files-image = [Immagine: { $text }]
files-changed = Il file è cambiato su disco.
files-compare = Confronta
files-conflict = { $path } è cambiato su disco
files-no-overlap = Le tue modifiche e le loro sono in punti diversi e si possono unire.
files-overlap = Le tue modifiche si sovrappongono alle loro. Per combinarle, modifica il tuo lato o usa le frecce, poi tieni la tua versione.
files-deleted = Il file è stato eliminato. Tenere la tua versione lo ricrea.
files-nothing-lost = La versione scartata si può ripristinare da Azioni file.
files-mine = Mia (non salvata)
files-theirs = Loro (su disco)
files-keep-mine = Tieni la mia
files-take-theirs = Usa la loro
files-merge = Unisci e salva
editor-find = Trova
editor-replacement = Sostituisci con
editor-next = Successivo
editor-previous = Precedente
editor-match-case = Maiuscole/minuscole
editor-pattern = Regex
editor-replace = Sostituisci
editor-replace-all = Sostituisci tutto
editor-go-to-line = Vai alla riga
editor-go = Vai
editor-take-change = Copia la modifica dal mio lato
editor-unchanged = Righe invariate: { $count }

## halts

halt-wait = Autopilota fermo a un WAIT: { $detail }
halt-blocked = Autopilota fermo perché il progetto è BLOCKED. { $detail }
halt-no-work = Autopilota fermo perché non restano ticket fattibili. { $detail }
halt-new-failure = Autopilota fermo per un nuovo errore di conformità: { $detail }
halt-no-progress = Autopilota fermo dopo due esecuzioni senza progressi. { $detail }
halt-max-runs = Autopilota fermo al limite di esecuzioni ({ $detail }).
halt-max-time = Autopilota fermo al limite di tempo ({ $detail } min).
halt-max-cost = Autopilota fermo al limite di costo ({ $detail }).
halt-stopped = L’autopilota è stato disattivato.
halt-cannot-start = L’autopilota non ha potuto avviare l’agente: { $detail }

## hooks

context-tab-hooks = Hook
hooks-no-project = Nessun progetto
hooks-no-project-hint = I messaggi degli hook appartengono a un progetto. Aggiungi una cartella da analizzare in Opzioni.
hooks-pick-project = Altro progetto…
hooks-pick-title = Hook di quale progetto?
hooks-pick-filter = Nome del progetto
hooks-pick-none = Nessun progetto ha quel nome
hooks-reload = Rileggi i file
hooks-installs = Installazione
hooks-installs-tool = Claude Code
hooks-about = Gli hook danno all’agente un breve messaggio a inizio sessione, con un prompt o dopo una modifica. Claude Code li richiede in uno dei suoi file di impostazioni.
hooks-built-in = L’agente integrato riceve gli stessi messaggi senza installare nulla. Usa il testo del progetto quando la cartella è fidata.
hooks-scope-project = Questo progetto, condiviso
hooks-scope-local = Questo progetto, solo tu
hooks-scope-user = Tutti i tuoi progetti
hooks-state-absent = non installato
hooks-state-installed = installato
hooks-state-outdated = obsoleto
hooks-state-unreadable = inutilizzabile
hooks-outdated-hint = Una voce manca, è doppia o indica un’altra copia di Muster.
hooks-install = Installa…
hooks-mend = Correggi…
hooks-uninstall = Rimuovi…
hooks-install-title = Installa gli hook
hooks-install-confirm = Installa
hooks-uninstall-title = Rimuovi gli hook
hooks-uninstall-confirm = Rimuovi
hooks-portable = Cerca muster nel PATH, così il file funziona su altri computer
hooks-no-change = Non cambierebbe nulla.
hooks-mark-unsaved = non salvato
hooks-mark-broken = guasto
hooks-mark-silenced = silenziato
hooks-mark-override = personalizzato
hooks-template = Modello
hooks-blank-hint = Se salvato vuoto, il messaggio non viene mai inviato.
hooks-insert = Inserisci { $name }
hooks-no-variables = Il messaggio non ha variabili.
hooks-preview = Anteprima, con valori di esempio
hooks-silent = Silenzio: l’agente non riceve nulla.
hooks-error-outcome = Finché non è corretto, l’agente riceve il testo predefinito.
hooks-unknown-variable = Il messaggio non ha la variabile { $name }: appare come <no value> e vale falso.
hooks-source-default = Predefinito di Muster
hooks-overtaken = Il file è cambiato nel frattempo. Sovrascrivilo col tuo testo o scarta il tuo per vederlo.
hooks-silence = Silenzia
hooks-discard = Scarta
hooks-save = Salva
hooks-overwrite = Sovrascrivi
hooks-reset = Reimposta…
hooks-reset-title = Tornare al predefinito?
hooks-reset-loses = { $path } sarà eliminato e il suo testo perso.
hooks-reset-confirm = Elimina personalizzazione

## inject

inject-status-header-tool = Strumento
inject-status-header-scope = Ambito
inject-status-header-file = File
inject-status-header-status = Stato
inject-status-header-size = Dimensione
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Proprio%
inject-status-header-other = Altre sezioni
inject-status-current = ✓ aggiornato
inject-status-stale = ✗ obsoleto
inject-status-not-found = ✗ non trovato
inject-status-orphaned = ✗ orfano
inject-status-not-injected = ✗ non iniettato
inject-status-unreadable = ✗ illeggibile
inject-status-not-loaded = { $label }, ma non caricato
inject-status-no-results = Nessun adattatore file-inject per l’ambito o lo strumento indicato.
inject-status-append-warning = { $prefix } avviso: { $path } usa la modalità append — stato dell’iniezione non determinabile
inject-hidden = { $tool } legge { $other } invece di { $file }.
inject-untrusted = { $tool } non legge { $file }, perché { $config } segna il progetto come non fidato.
inject-not-listed = { $tool } legge { $file } solo se `{ $setting }` in { $config } lo indica.
inject-front-matter = { $tool } non applica sempre { $file }: nel front matter manca `{ $line }`.
inject-past-limit =
    { $tool } legge solo i primi { $limit } { $unit ->
        [characters] caratteri
       *[bytes] byte
    }, e il blocco in { $file } finisce a { $end }.
inject-move-up = Sposta il blocco in cima con `muster inject --move-up`.
inject-shorten = Usa meno pacchetti o meno dettaglio.
inject-raise = Oppure aumenta `{ $setting }` in { $config }.
inject-hides = Creare { $file } impedisce a { $tool } di leggere le regole in { $other }.
inject-leaves = { $file } punta a { $other }, che è fuori dal progetto o non è un file di istruzioni.
inject-replaces = { $file } non è stato scritto da Muster e sarebbe sostituito per intero. Disinstallare lo ripristina.
inject-hard-link = { $file } ha altri hard link, che terrebbero il vecchio testo.
inject-shared = Anche { $tool } legge il blocco in { $file }.
inject-old-prefix = { $file } ha un blocco col vecchio prefisso { $prefix }. `--migrate` lo include.
inject-no-pack = { $tool } saltato: nessun pacchetto rientra nel budget di { $budget } byte.
inject-append-left = { $path } usa la modalità append e va pulito a mano.
inject-effect-file-created = file creato
inject-effect-section-added = sezione aggiunta
inject-effect-updated = aggiornato
inject-effect-unchanged = già aggiornato
inject-effect-section-removed = sezione rimossa
inject-effect-file-deleted = file eliminato
inject-effect-file-restored = file precedente ripristinato
inject-effect-not-found = non trovato
inject-effect-refused = non toccato
inject-nothing-found = Nessun contenuto iniettato trovato.
inject-nothing-detected = Nessuno strumento IA rilevato. Indicane uno con --tool.
inject-no-target = Lo strumento non ha destinazioni in questo ambito.
inject-ask-consent = Procedere?
inject-consent-hint = aggiungi --yes per accettare gli avvisi
inject-ask-sync = Sincronizzare ora?
inject-sync-due = Nessuna copia recente di { $url }. `--sync` ne scarica una.
inject-synced = Sincronizzato { $url }
inject-no-sources = Nulla da sincronizzare: context_sources non ha indirizzi e nessun pacchetto ha una riga sync:fetch.
inject-copied = Il testo è negli appunti.
inject-not-copied = Nessun programma per gli appunti ha funzionato; ecco il testo.
inject-stats-adapter = Adattatore
inject-stats-packs = Pacchetti inclusi
inject-stats-tokens = Token (circa)
inject-stats-budget = Budget (byte)
inject-stats-verbosity = Dettaglio
inject-stats-format = Formato
inject-stats-status = Stato
inject-stats-unconstrained = senza limiti
inject-stats-trimmed = ridotto

## mcp

context-tab-mcp = MCP
mcp-about = Registra il server MCP di Muster in uno strumento: il suo agente potrà leggere i progetti e spostare i ticket tramite il journal invece di modificare i file.
mcp-check-again = Ricontrolla
mcp-found = Su questo computer
mcp-none-found = Nessuno strumento IA trovato su questo computer.
mcp-others = Non trovati qui
mcp-state =
    { $state ->
        [registered] Registrato
        [outdated] Obsoleto
        [disabled] Disattivato
        [absent] Non registrato
       *[unusable] Non modificabile
    }
mcp-outdated = La voce indica un’altra copia di Muster o un’altra cartella dati.
mcp-disabled = La voce è disattivata in { $name }. Attivala lì.
mcp-register = Registra
mcp-update = Aggiorna
mcp-remove = Rimuovi
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nient’altro cambia nel file. { $name } lo legge al prossimo avvio.
mcp-nothing-to-change = Il file è già corretto.

## model

settings-built-in = Agente integrato
model-text = L’agente di Muster richiede una chiave API o l’indirizzo di un server locale, come http://localhost:11434 per Ollama.
model-set-up = Configura l’agente integrato
model-provider = Provider
model-anthropic = Anthropic
model-openai = Compatibile OpenAI
model-address = URL di base
model-name = Modello
model-name-needed = Digita un nome o elenca i modelli
model-none = nessun modello
model-overridden = L’ambiente prevale su queste impostazioni ({ $variables }). L’agente usa { $model } su { $address }.
model-list = Elenca modelli
model-listing = Richiesta al server…
model-list-empty = Il server non offre modelli.
model-offered = Modelli del server
model-choose = Scegli tra { $count }
model-key = Chiave API
model-key-paste = Incolla una chiave
model-key-replace = Incolla una chiave per sostituire quella salvata
model-key-save = Salva nel portachiavi
model-key-forget = Rimuovi chiave salvata
model-key-variable = La chiave per { $origin } viene da { $variable }.
model-key-stored = La chiave per { $origin } viene dal portachiavi.
model-key-missing = { $origin } richiede una chiave. Salvane una qui o imposta { $variable }.
model-key-none = Nessuna chiave inviata a { $origin }. Se serve, salvala qui o imposta { $variable }.
model-key-withheld = La chiave in { $variable } è per un altro server e non viene inviata a questo.
model-no-keychain = Impossibile salvare le chiavi, perché { $cause }.
model-test = Prova
model-testing = Prova…
model-test-text = Invia al modello una breve richiesta.
model-answered = Funziona. { $model } ha risposto: { $text }

## outcomes

outcome-sentence-running = Ancora in corso.
outcome-sentence-done = Completata.
outcome-sentence-denied = Negata.
outcome-sentence-failed = Fallita.
outcome-sentence-killed = Terminata a forza.
outcome-sentence-interrupted = Interrotta.
alert-asks = { $project }: { $engine } chiede il permesso
alert-ended = { $project }: { $engine } ha finito
runs-rebuilt = La cronologia delle esecuzioni era danneggiata ed è stata ricostruita dalle trascrizioni. Il file danneggiato è conservato come { $path }.
stopped-by-quitting = Muster è stato chiuso.

## projects

filter = Filtro
filter-projects = Nome o percorso
filter-all = Tutti
filter-live = Attivi
filter-stuck = Fermi
filter-done = Fatti
only-phase = Solo { $phase }
clear-filters = Azzera filtri
sort = Ordina
sort-smart = Smart
sort-recent = Recenti
sort-oldest = Più vecchi
sort-name-asc = A-Z
sort-name-desc = Z-A
list-options = Opzioni elenco
hidden-projects = Progetti nascosti ({ $count })
option-show-hidden = Mostra progetti nascosti
showing-hidden = Solo progetti nascosti
all-hidden = Tutti i progetti sono nascosti
no-project-matches = Nessun progetto corrisponde
choose-project = Scegli un progetto
resize-list = Larghezza dell’elenco progetti
no-phase = Nessuna fase
no-task = Nessuno
no-next-action = Nessuna azione successiva
pinned = Fissato
dirty = Modifiche senza commit
branch-dirty = { $branch }, con modifiche senza commit
stale = Obsoleto
stale-protocol = Il protocollo dei sottoagenti differisce da quello in saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 sottoagente
       *[other] { $count } sottoagenti
    }
verdict-ok = OK
verdict-history = Pulito
verdict-fails =
    { $count ->
        [one] 1 errore
       *[other] { $count } errori
    }
verdict-warns =
    { $count ->
        [one] 1 avviso
       *[other] { $count } avvisi
    }
history-count = { $count } nello storico
peek-more =
    { $count ->
        [0] Valutato secondo { $baseline }
       *[other] E altri { $count }. Valutato secondo { $baseline }
    }
pin = Fissa
unpin = Sgancia
hide = Nascondi
restore = Ripristina
open-folder = Apri cartella
copy-path = Copia percorso
view-file = Vedi { $file }
show-phase = Elenca i progetti in { $phase }
more-actions = Altre azioni
needs-count =
    { $count ->
        [one] 1 elemento
       *[other] { $count } elementi, dal più vecchio
    }
needs-nothing = Niente in attesa di te
needs-nothing-text = Qui apparirebbe un progetto in attesa o bloccato, la domanda di un agente, un’esecuzione finita, una outbox pronta o una scrittura incompleta.
needs-wait = In attesa
needs-blocked = Bloccato
needs-ticket = Ticket in attesa
needs-outbox = Outbox pronta
needs-journal = Scrittura incompleta
needs-settled = Risolto
no-reason = Nessun motivo indicato.
go-wait = Vedi domanda
go-blocked = Vedi blocco
go-ticket = Vedi ticket
go-outbox = Vedi consegna
go-journal = Vedi dettagli

## quick-actions

open-terminal = Apri nel terminale
open-editor = Apri nell’editor
quick-actions = Terminale, editor e comandi
quick-run = Esegui un comando…
quick-new-command = Aggiungi un comando…
quick-problem = Impossibile leggere { $file }
settings-commands = Comandi
option-terminal = Terminale
option-editor = Editor
option-detect = Rilevato automaticamente
commands-purpose = I tuoi comandi sono offerti per ogni progetto ed eseguiti in un terminale nella sua cartella.
command-label = Nome
command-line = Comando shell, come git pull

## repair

repair-all = Correggi tutto
repair-one = Correggi
repair-group =
    { $count ->
        [one] Correggi
       *[other] Correggi { $count }
    }
repair-decide = Decidi
repair-undo = Annulla
repair-undo-hint = Annulla la correzione di { $summary }
repair-apply = Applica
repair-apply-next = Applica e prosegui
repair-open-file = Mostra il file
repair-preview = Da correggere: { $count } ({ $rules }). Ancora da decidere: { $decisions }.
repair-fill-in = La modifica appare qui una volta inserita la risposta.
repair-more-lines =
    { $count ->
        [one] Mostra l’ultima riga
       *[other] Mostra altro delle { $count } righe restanti
    }
repair-title-fix = Correggi { $rule }
repair-title-decide = Decidi { $rule }
repair-title-undo = Annulla l’ultima correzione

## runs

view-runs = Attività
notice-runs = Un problema con la cronologia delle esecuzioni.
runs-live =
    { $count ->
        [0] Nessun agente attivo
        [one] 1 agente attivo
       *[other] { $count } agenti attivi
    }
runs-search = Cerca nelle trascrizioni
runs-none = Nessuna esecuzione
runs-first = Metti un agente al lavoro
runs-first-text = Avviane uno dalla riga di un progetto o avvia l’autopilota per la flotta. L’output appare qui.
stop-all = Ferma tutto
stop-all-agents = Ferma tutti gli agenti
stop-all-text =
    { $count ->
        [one] L’esecuzione termina ora, con tutti i suoi processi. Ciò che ha scritto resta.
       *[other] Queste { $count } esecuzioni terminano ora, con tutti i loro processi. Ciò che hanno scritto resta.
    }
quit-text = Chiudere la finestra chiude Muster.
stop-all-pilots = L’autopilota viene disattivato per { $projects }.
run-selected = Esecuzione selezionata
run-running = In corso
run-asks = Chiede
run-done = Completata
run-denied = Negata
run-denied-text = Dagli più accesso o usa ACP perché ti chieda.
run-failed = Fallita
run-killed = Fermata
run-interrupted = Interrotta
run-interrupted-text = Muster è terminato prima dell’esecuzione.
run-limited = Ha raggiunto un limite d’uso.
run-limited-until = Ha raggiunto un limite d’uso, che si azzera { $time }.
run-resumed = Ripresa: vedi cosa precede
run-elapsed = Tempo trascorso
run-cpu = CPU { $percent }%
run-processes =
    { $count ->
        [one] Di 1 processo
       *[other] Di { $count } processi
    }
run-tokens = { $input } in, { $output } out
run-tokens-hint = Token
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = costo sconosciuto
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Ferma
run-stopping = Arresto…
run-resume = Riprendi
run-follow-up = Un seguito, se ne hai uno
run-again = Riesegui
run-again-inexact = L’istruzione è stata mascherata o tagliata nella trascrizione. Controllala, poi avvia.
run-review = Rivedi modifiche
run-export = Esporta la trascrizione
run-exported = Esportata in { $path }
run-as-text = Mostra come testo
run-find = Trova nella trascrizione
find-next = Risultato successivo
find-wrapped = Di nuovo al primo
run-message = Un messaggio, inviato a fine turno
run-send = Invia
run-trust = Fidati della cartella e riesegui
run-trust-text = { $engine } lavora solo in una cartella fidata. Ne carica allora le impostazioni, che possono eseguire comandi. Puoi revocare la fiducia in Opzioni.
needs-permission = Chiede permesso
needs-run = Esecuzione finita
go-permission = Vedi richiesta
go-run = Vedi esecuzione
answer-allow-once = Consente questa volta
answer-allow-always = Consente d’ora in poi
answer-reject-once = Rifiuta questa volta
answer-reject-always = Rifiuta d’ora in poi
console = Trascrizione
console-follow = Segui
console-end = Vai alla fine
console-unfold = Mostra altro ({ $size })
console-all-lines = Mostra tutte le { $count } righe
console-fold = Comprimi
console-rest = Gli ultimi { $size } sono nell’esportazione.
console-cut = { $size } omessi qui per il limite della trascrizione
console-stderr = Standard error
console-thought = Ragionamento
console-user = Tu
console-info = Nota
console-warning = Avviso
console-error = Errore
tool-ok = OK
tool-unknown = Nessun risultato
tool-result = Risultato
tool-input = Input
tool-output = Output
terminal = Terminale
terminal-keys = Shift+Esc esce. Ctrl+Shift+C copia, Ctrl+Shift+V incolla.
terminal-ended = L’esecuzione è finita e non accetta input.
terminal-skipped = Parte dell’output non è stata riprodotta. Mostra come testo ha tutto ciò che è conservato.
help-terminal = In un terminale
help-terminal-leave = Esci
help-terminal-copy = Copia
help-terminal-paste = Incolla

## settings

settings-language = Lingua
language-text = Ogni lingua tranne l’inglese è tradotta da un modello. I rilievi e le cause degli errori sono in inglese.
settings-roots = Cartelle da analizzare
roots-default = Muster analizza la cartella home e le altre unità locali.
roots-chosen = Muster analizza solo queste.
roots-none = Nessuna cartella analizzata.
roots-reset = Torna ai predefiniti
root-path = Percorso completo di una cartella
root-missing = Mancante
browse = Sfoglia…
remove = Rimuovi { $value }
settings-excludes = Cartelle da saltare
excludes-built-in = { $count } nomi sono sempre saltati
exclude-name = Nome cartella o percorso completo
settings-scanning = Analisi
option-depth = Livelli di cartelle da esplorare
option-auto-scan = Cerca nuovi progetti in background
option-interval = Secondi tra le analisi in background
option-watches = Massimo di cartelle monitorate; gli altri progetti usano il polling
rescan-now = Rianalizza ora
number-range = Inserisci un intero da { $min } a { $max }.
settings-appearance = Aspetto
theme = Tema
theme-system = Segui il sistema
theme-when-dark = Con sistema scuro
theme-when-light = Con sistema chiaro
theme-back = Torna al tema precedente
theme-load = Carica un file di tema…
theme-copy = Copia i colori di…
theme-copy-undo = Recupera i miei colori
theme-colour-form = Scrivi un colore come # e sei cifre esadecimali.
theme-shaded = Questi colori sono troppo tenui sugli sfondi del tema e appaiono più intensi: { $names }
notice-theme = Un tema è stato scartato.
option-font = Carattere
option-font-hint = Nome di un carattere installato
settings-window = Finestra
option-swap = Metti l’elenco progetti sull’altro lato
option-on-top = Tieni la finestra in primo piano
option-frameless = Usa la barra del titolo di Muster
option-autostart = Avvia nell’area di notifica all’accesso
toggle-swap = Scambia elenco progetti e dettagli
toggle-on-top = Tieni o no la finestra in primo piano
snap-window = Sposta la finestra all’angolo successivo
window-minimize = Riduci a icona
window-maximize = Ingrandisci o ripristina
window-close = Chiudi la finestra
option-compact = Righe compatte
option-flash = Colora la riga quando il progetto cambia
option-fold-toolbar = Comprimi la barra sopra l’elenco progetti
option-show-on-launch = Mostra la finestra all’avvio
option-close-to-tray = Chiudere la finestra la nasconde nell’area di notifica
zoom = Zoom
percent = { $value }%
settings-hotkeys = Scorciatoie
hotkey-toggle = Mostra o nascondi la finestra
hotkey-force-quit = Esci subito e ferma gli agenti di Muster
hotkey-anywhere = Funziona in ogni programma.
hotkey-in-window = Funziona quando questa finestra è attiva.
hotkey-record = Registra
hotkey-recording = Premi i tasti, o Esc
hotkey-unusable = Scrivi ctrl, alt o super e poi un tasto, come ctrl+q.
hotkeys-command = Oppure associa questo comando nelle impostazioni tastiera del desktop:
hotkey-keys = Una combinazione, come ctrl+alt+m
hotkey-active = Attiva
hotkey-inactive = Inattiva
settings-launch = Avvio con un clic
github-text = `muster webhook` usa questa API dal prossimo avvio. Cambiala per GitHub Enterprise.
settings-import = Da SAIPENVIEW
import-text = Importa cartelle, fissati, tasti e altre impostazioni. Scegli config.json nella sua cartella _data.
import = Importa…
import-changed =
    { $count ->
        [0] Nessuna impostazione cambiata.
        [one] Un’impostazione cambiata.
       *[other] { $count } impostazioni cambiate.
    }
import-backup = Le impostazioni precedenti sono in { $path }
settings-about = Informazioni
about-version = Versione
about-data = Cartella dati

## shell

shell-no-display = Nessuna sessione grafica: né DISPLAY né WAYLAND_DISPLAY ne indica una.
shell-tray-no-library = La libreria libayatana-appindicator3 non è installata, quindi manca l’icona di notifica. Chiudere la finestra chiude Muster.
shell-tray-no-host = Questo desktop non ha un’area di notifica. Chiudere la finestra chiude Muster. Su GNOME, l’estensione AppIndicator ne aggiunge una.
shell-tray-failed = Impossibile creare l’icona di notifica ({ $cause }). Chiudere la finestra chiude Muster.
shell-hotkey-wayland = Wayland non concede tasti globali ai programmi. Associa il comando `muster toggle` nelle impostazioni tastiera del desktop.
shell-hotkey-taken = Un altro programma usa questa combinazione. Scegline un’altra o associa il comando `muster toggle` nelle impostazioni tastiera del desktop.
shell-hotkey-used-twice = Muster usa già questa combinazione per altro.
shell-hotkey-no-such-key = Questo layout di tastiera non ha quel tasto.
shell-hotkey-invalid = Non è una combinazione di tasti. Scrivi i modificatori e poi un tasto, come ctrl+alt+x.
shell-hotkey-no-modifier = Il tasto smetterebbe di funzionare negli altri programmi. Aggiungi ctrl, alt o super.
shell-hotkey-failed = Il sistema ha rifiutato la combinazione ({ $cause }). Scegline un’altra o associa il comando `muster toggle` nelle impostazioni tastiera del desktop.

## tray

tray-show = Mostra
tray-hide = Nascondi
tray-needs-you = Per te ({ $count })
tray-launch = Avvia { $engine } (accesso: { $access })
tray-launch-nothing = Fissa un progetto per avviarlo qui
tray-running =
    { $count ->
        [0] Nessun agente attivo
       *[other] In corso ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Ferma tutto
       *[other] Ferma tutto ({ $count })
    }
tray-quit =
    { $count ->
        [0] Esci
        [one] Esci e ferma un agente
       *[other] Esci e ferma { $count } agenti
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: un elemento per te
       *[other] Muster: { $count } elementi per te
    }

## tui

tui-greeting = Agente di Muster, al lavoro in { $folder }
tui-invite = Descrivi un compito o digita / per i comandi
tui-invite-busy = Un messaggio inviato ora attende la fine del turno
tui-cleared = È iniziata una nuova sessione.
tui-worker = Worker { $number }
tui-stopped = Fermato.
tui-compacted = Conversazione compattata a circa { $tokens } token.
tui-queued = Prossimo: { $text }
tui-pasted = [incollato { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } riga
       *[other] { $count } righe
    }
tui-more-lines =
    { $count ->
        [one] … ancora { $count } riga
       *[other] … altre { $count } righe
    }
tui-earlier-hidden = Voci precedenti non mostrate: { $count }.
tui-working = In corso
tui-compacting = Compattazione
tui-stopping = Arresto
tui-how-to-stop = Esc ferma
tui-waiting =
    { $seconds ->
        [0] Nuovo tentativo ({ $attempt } di { $most })
       *[other] Nuovo tentativo tra { $seconds } s ({ $attempt } di { $most })
    }
tui-status-context = contesto { $used }/{ $limit }
tui-status-spent = { $input } in, { $output } out
tui-status-help = /help
tui-scrolled = altro sotto: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Consentire?
       *[other] Consentire queste { $count } chiamate?
    }
tui-ask-once = Sì, una volta
tui-ask-always = Sempre: { $what }
tui-ask-deny = No
tui-ask-position = Righe { $first }-{ $last } di { $all }. Scorri con frecce e tasti pagina.
tui-keys = Tasti
tui-key-send = Enter
tui-does-send = Invia, o accoda se l’agente lavora
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Aggiungi una riga
tui-key-earlier = Su, Giù
tui-does-earlier = Richiama un messaggio precedente
tui-key-complete = /
tui-does-complete = Scegli un comando con frecce e Tab
tui-key-scroll = Tasti pagina, rotella
tui-does-scroll = Scorri. Tieni Shift per selezionare testo
tui-key-details = Ctrl+O
tui-does-details = Mostra o nascondi ragionamento e output degli strumenti
tui-key-stop = Esc
tui-does-stop = Ferma il turno
tui-key-exit = Ctrl+C
tui-does-exit = Esci
tui-commands = Comandi
tui-command-help = Mostra tasti e comandi
tui-command-clear = Inizia una nuova sessione
tui-command-reset = Come /clear
tui-command-commands = Elenca i tuoi comandi
tui-command-compact = Riassumi la conversazione per fare spazio
tui-command-model = Elenca i modelli o passa a uno
tui-command-plan = Scrivi un piano in un file
tui-command-tokens = Mostra cosa riempie il contesto
tui-command-quit = Esci
tui-command-exit = Come /quit
tui-custom-commands = I tuoi comandi
tui-no-custom-commands = Non hai comandi tuoi. Per esempi, esegui: muster agent commands init
tui-no-such-command = Il comando /{ $name } non esiste. Digita / per vederli tutti.
tui-usage = Uso: { $usage }
tui-model-is = Il modello è { $model }.
tui-no-models = Impossibile elencare i modelli: { $cause }
tui-tokens = Token
tui-tokens-system = Prompt di sistema
tui-tokens-tools = Strumenti
tui-tokens-messages = Messaggi
tui-tokens-last-turn = Ultimo turno
tui-tokens-total = Contesto, stimato
tui-tokens-limit = Compattato a
tui-tokens-input = Inviati finora
tui-tokens-output = Ricevuti finora
tui-not-a-count = { $name } è ignorato, perché «{ $value }» non è un intero.
tui-terminal-failed = Terminale inutilizzabile: { $cause }
tui-saving-memory = Salvataggio della sessione in memoria. Ctrl+C lo rinvia alla prossima.
tui-resume = Per continuare la sessione: muster agent --resume { $session }

## window

views = Viste
view-needs-you = Per te
view-projects = Progetti
view-settings = Opzioni
add = Aggiungi
close = Chiudi
copy = Copia
dismiss = Ignora
loading = Caricamento…
try-again = Riprova
nothing-found = Nessun risultato
load-failed = Impossibile caricare
panel-failed = Questa parte della finestra ha un bug
start-failed = Impossibile avviare Muster
notice-error = Non ha funzionato.
notice-settings = Un problema con le impostazioni.
notice-index = L’indice dei progetti era danneggiato e una scansione lo ricostruisce. Il file danneggiato è conservato come:
notice-no-tray = Nessuna icona di notifica.
notice-open-failed = Impossibile aprire.
age-now = adesso
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }g
age-ahead = orologio avanti
rescan = Rianalizza
project-count =
    { $count ->
        [0] Nessun progetto
        [one] 1 progetto
       *[other] { $count } progetti
    }
scan-progress =
    Analisi: { $found } in { $folders ->
        [one] 1 cartella
       *[other] { $folders } cartelle
    }
scan-error-count =
    { $count ->
        [one] 1 errore di analisi
       *[other] { $count } errori di analisi
    }
worktree-count = { $count } worktree
polled-count = Polling: { $count }
scan-report = Rapporto di analisi
scan-errors = Errori di analisi
scan-finished = Ultima analisi: { $time }
no-scan-errors = Tutte le cartelle sono state lette.
polling = Polling
polling-text =
    { $count ->
        [one] Un progetto non è monitorabile, quindi è controllato
       *[other] { $count } progetti non sono monitorabili, quindi sono controllati
    } a intervalli. Le modifiche appaiono un po’ dopo.
worktrees = Worktree collegati
worktrees-text = Questi worktree git non hanno un proprio spazio di lavoro, quindi non sono elencati come progetti.
first-run-looking = Ricerca progetti…
first-run-title = Nessun progetto trovato
first-run-text = Muster elenca ogni cartella che contiene .saipen/STATE.md. Aggiungi la cartella dei tuoi progetti o esplora una piccola flotta demo.
add-folder = Aggiungi cartella
open-demo = Apri demo
search = Cerca
search-hint = Cerca in ogni progetto
search-scope = Trova nomi di progetto, ticket e loro campi, righe di log e outbox
search-keys = Su e Giù scorrono i risultati. Enter ne apre uno.
search-status =
    { $hits ->
        [one] 1 risultato
       *[other] { $hits } risultati
    } in { $projects ->
        [one] 1 progetto
       *[other] { $projects } progetti
    }{ $more ->
        [0] { "" }
       *[other] , e altri { $more } non mostrati
    }
first-hits = primi { $count } risultati
hit-ticket = Ticket
hit-log = Log
palette = Vai a
palette-hint = Digita un progetto o un’azione
palette-keys = Su e Giù scelgono. Enter esegue.
go-to = Vai a { $place }
filter-by = Filtro: { $filter }
sort-by = Ordina: { $order }
toggle-compact = Alterna righe compatte
toggle-hidden = Alterna progetti nascosti
toggle-toolbar = Comprimi la barra
zoom-in = Aumenta zoom
zoom-out = Riduci zoom
zoom-reset = Reimposta zoom
help = Scorciatoie da tastiera
help-short = Tasti
help-anywhere = Ovunque
help-lists = In un elenco
keys-move = Su, Giù
help-move = Spostati di uno
keys-page = PgUp, PgDn
help-page = Spostati di cinque
keys-jump = Home, End
help-jump = Vai a inizio o fine
keys-open = Enter
help-open = Apri; su un progetto, la sua cartella
keys-fold = Sinistra, Destra
help-fold = Comprimi sottoagenti o rilievi
keys-menu = Shift+F10
help-menu = Menu del progetto
keys-next-hit = F3, Shift+F3
help-next-hit = Risultato successivo o precedente
keys-close = Esc
help-close = Chiudi una finestra o un menu

## workers

settings-workers = Worker remoti
workers-purpose = Un’esecuzione può essere inviata a un computer che esegue «muster worker». Riaggiungi un indirizzo per sostituirne il token.
worker-address = Indirizzo, come https://worker.example
worker-token = Token
worker-token-keychain = Il token è nel portachiavi.
worker-token-variable = Il token viene da MUSTER_WORKER_TOKEN.
worker-token-none = Non ha token.
worker-in-clear = È HTTP semplice: token e codice sono leggibili lungo il percorso.
worker-test = Prova
worker-answered = Funziona ed esegue Muster { $version }.
launch-where = Esegui su
launch-here = Questo computer
launch-worker-text = Il progetto viene copiato lì, senza segreti e file ignorati. Le modifiche tornano per la revisione.
launch-send-key = Invia il modello di questo computer e la sua chiave
launch-key-in-clear = Chiunque lungo il percorso verso il worker potrebbe leggere la chiave.
launch-worker-terminal = Un worker non ha terminale. Scegli un’altra modalità.
run-on-worker = su { $worker }
returned-title = Modifiche dal worker
returned-none = Nessuna modifica è tornata.
returned-unfetched = Le modifiche sono ancora sul worker.
returned-waiting =
    { $count ->
        [0] Le modifiche del worker sono applicate.
       *[other] File modificati da rivedere: { $count }.
    }
returned-review = Rivedi
returned-fetch = Recuperale
returned-discard = Scarta
returned-discard-title = Scartare le modifiche del worker?
returned-discard-text = Ciò che non è applicato va perso. Il progetto resta com’è.
returned-left-out = Non riportato ({ $what })
returned-merges = unibile
returned-conflicts = in conflitto
returned-refused = rifiutato
returned-applied = applicato
returned-merges-text = È cambiato anche qui, in altre righe. Restano entrambe le modifiche.
returned-marks-text = Se lo selezioni, viene scritto con i marcatori di conflitto.
returned-apply = Applica { $count } file
returned-applied-count = File modificati: { $count }.
returned-marked = Ora contengono marcatori di conflitto: { $files }

## writing

write-title = { $action } · { $project }
write-add = Aggiungi un ticket
write-request = Registra come richiesta
write-start = Inizia { $ticket }
write-phase = Cambia fase
write-to-phase = Vai a { $phase }
write-checkpoint = Registra un evento
write-block = Blocca { $ticket }
write-unblock = Sblocca { $ticket }
write-finish = Completa { $ticket }
write-complete = Completa { $ticket } a mano
write-reopen = Riapri { $ticket }
write-reorder = Sposta { $ticket }
write-state = Modifica lo stato
write-note = Lascia una nota all’agente
write-record = Registra lavoro fatto a mano
write-resume = Rispondi e fai proseguire
write-collect = Raccogli
write-seal = Sigilla il log
write-recover = Recupera
write-recover-by-engine = Fai recuperare al motore e riparare STATE e BOARD
write-resolve = Lascia i file come sono
change-project = Modifica il progetto
init-project = Inizia un nuovo progetto
write-submit = Salva
write-again = Riprova
write-cancel = Annulla
remedy-repair = Vai alla correzione
remedy-approve = Fidati del motore e prosegui
notice-note = Salvato, ma attenzione:
field-ticket = Cosa fare
field-verify = Fatto quando
verify-example = Come verificarlo, ad es. «il test di checkout passa»
field-priority = Priorità
field-needs = Richiede
needs-example = Ticket da finire prima, come T-1, T-2
field-block = Cosa lo blocca
field-unblock = Cosa è cambiato
field-verified = Come l’hai verificato
field-answer = La tua risposta
field-did = Cosa hai fatto
field-phase = Fase
field-why = Eventuale motivo
field-event = Cosa è successo
field-kind = Tipo
field-about = Ticket
ticket-example = Facoltativo, come T-2
field-note = Nota
hint-complete = Per lavoro fatto da te. Il ticket passa per ogni fase restante e le tue parole vanno nel log come prova.
hint-resume = La risposta è registrata e lasciata come nota al prossimo agente.
hint-record = Crea un ticket e un evento di log, così gli agenti sanno di una modifica fatta fuori dal protocollo.
hint-checkpoint = RUN è qualcosa di fatto; DEC è qualcosa di deciso. Scrivi al passato.
hint-note = Il prossimo agente la segue una volta, poi la cancella. Lasciala vuota per rimuoverla.
settle-answer = Rispondi
settle-unblock = Sblocca
collected = raccolto
view-board = Bacheca
quick-add = Nuovo ticket
quick-add-to = Nuovo ticket in { $project }
board-filter = Progetto o ticket
board-empty = Nessun ticket da mostrare
priority-any = Ogni priorità
priority-up-to =
    { $level ->
        [0] Solo P0
       *[other] Da P0 a P{ $level }
    }
only-workable = Fattibili
only-workable-meaning = Nascondi i ticket TODO non ancora avviabili
only-pinned = Fissati
ticket-details = Dettagli
move-up = Sposta su
move-down = Sposta giù
help-board = In una bacheca
keys-columns = Sinistra, Destra
help-columns = Vai alla colonna successiva
keys-reorder = Alt+Su, Alt+Giù
help-reorder = Sposta il ticket su o giù
help-to-column = Spostalo in { $column }
help-card-menu = Apri il suo menu
