### Model-translated from English.

## agents

tab-agent = Πράκτορας
agent-form = Νέα εκτέλεση
agent-live = Τρέχουσα εκτέλεση
agent-latest = Τελευταία εκτέλεση
agent-history = Ιστορικό
launch-with = Εκκίνηση { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Εκκίνηση…
launch-ticket = Ανάθεση σε { $engine } ({ $access })
launch-ticket-set-up = Ανάθεση σε πράκτορα…
launch-shell = Εκτέλεση εντολής
launch-keys = Ctrl+Enter στο πλαίσιο κειμένου
launch-engine = Μηχανή
launch-mode = Λειτουργία
launch-access = Πρόσβαση
launch-instruction = Οδηγία
launch-usual = Αφήστε κενό για συνέχιση του έργου
launch-command = Εντολή
launch-command-hint = Εντολή κελύφους, εκτελείται στον φάκελο του έργου
launch-preview = Αν μείνει κενό, συνεχίζει το έργο. Δείτε τι στέλνεται
launch-handed = Στον πράκτορα ανατίθεται το { $ticket }.
launch-busy = Εδώ εργάζεται ήδη πράκτορας. Σταματήστε τον ή περιμένετε για να ξεκινήσετε άλλον.
launch-braked = Το έργο σάς περιμένει, οπότε ένας πράκτορας θα σταματούσε εδώ:
stop-engine = Διακοπή { $engine } ({ $access })
engine-shell = Εντολή κελύφους (generic-cli)
engine-shell-text = Δεν είναι πράκτορας: το κέλυφος εκτελεί το παρακάτω κείμενο με όλα τα δικαιώματά σας.
engine-absent = { $engine } (μη εγκατεστημένο)
engine-missing = Το { $engine } δεν βρέθηκε.
engine-install = Για εγκατάσταση: { $hint }
engine-none = Δεν βρέθηκε πράκτορας σε αυτόν τον υπολογιστή.
mode-headless = Παρασκήνιο
mode-headless-text = Εργάζεται μόνος και δεν δέχεται είσοδο.
mode-terminal = Τερματικό
mode-terminal-text = Η οθόνη της ίδιας της μηχανής, όπου πληκτρολογείτε.
mode-acp = ACP
mode-acp-text = Τα αιτήματα άδειας έρχονται στο «Για εσάς».
mode-lacking = Το { $engine } δεν έχει λειτουργία «{ $mode }». Επιλέξτε άλλη λειτουργία ή μηχανή.
access-read = Ανάγνωση
access-read-phrase = πρόσβαση ανάγνωσης
access-read-text = Δεν αλλάζει τίποτα χωρίς να ρωτήσει.
access-edit = Επεξεργασία
access-edit-phrase = πρόσβαση επεξεργασίας
access-edit-text = Αλλάζει τα αρχεία του έργου χωρίς να ρωτά.
access-all = Πλήρης
access-all-phrase = πλήρης πρόσβαση
access-all-text = Εκτελεί οποιαδήποτε εντολή χωρίς να ρωτά.
access-unattended = Οτιδήποτε άλλο απορρίπτεται, ίσως και η εκτέλεση δοκιμών.
access-lacking = { $levels }: το { $engine } δεν περιορίζεται έτσι σε αυτή τη λειτουργία.
access-refused = Σε αυτή τη λειτουργία το { $engine } δεν περιορίζεται σε «{ $access }», και δεν παίρνει ποτέ περισσότερα από όσα επιλέξατε. Επιλέξτε άλλο επίπεδο, λειτουργία ή μηχανή.
autopilot = Αυτόματος πιλότος
autopilot-text = Ξεκινά ξανά τον πράκτορα όσο υπάρχει διαθέσιμη δουλειά. Σταματά σε WAIT, εμπόδιο, νέα αποτυχία, δύο εκτελέσεις χωρίς πρόοδο ή όριο.
autopilot-cannot = Ο αυτόματος πιλότος ακολουθεί τον πίνακα, άρα δεν δέχεται μεμονωμένο δελτίο ή εργάτες, τοπικούς ή απομακρυσμένους, ούτε τερματικό, όπου η εκτέλεση δεν τελειώνει μόνη της.
autopilot-on = Έναρξη αυτόματου πιλότου
autopilot-off = Απενεργοποίηση
autopilot-all-off = Απενεργοποίηση όλων
autopilot-dismiss-all = Απόκρυψη σταματημένων
autopilot-none = Ο αυτόματος πιλότος είναι ανενεργός
autopilot-fleet = Αυτόματος πιλότος…
autopilot-fleet-title = Αυτόματος πιλότος για όλα τα έργα
autopilot-caps = Όρια
autopilot-workable = Έργα με διαθέσιμα δελτία
autopilot-no-work = Κανένα άλλο έργο δεν έχει διαθέσιμο δελτίο χωρίς εμπόδια.
autopilot-start =
    { $count ->
        [one] Έναρξη σε 1 έργο
       *[other] Έναρξη σε { $count } έργα
    }
cap-runs = Εκτελέσεις ανά έργο
cap-minutes = Λεπτά ανά έργο
cap-cost = Δολάρια ανά έργο
cap-none = χωρίς όριο
cap-parallel = Πράκτορες ταυτόχρονα
pilot-bad-cap = Ένα όριο δεν είναι αριθμός εντός του εύρους του. Διορθώστε το και ξεκινήστε ξανά.
pilot-queued = Στην ουρά
pilot-queued-text = Περιμένει ελεύθερη θέση ή το τέλος της εκτέλεσης στο έργο του.
pilot-paused = Σε παύση
pilot-paused-until = Σε όριο χρήσης έως { $time }.
pilot-halted = Σταμάτησε
pilot-finishing = Απενεργοποιήθηκε. Η εκτέλεσή του συνεχίζει ως το τέλος.
pilot-use = { $runs }/{ $maxRuns } εκτελ. · { $minutes }/{ $maxMinutes } λεπ. · { $cost }
pilot-cost = { $spent }, όριο { $cap }
settings-agents = Πράκτορες
engines-text = Εντοπίζονται στο PATH του κελύφους σύνδεσης. Ανοίξτε έναν για να ορίσετε διαδρομή, ορίσματα ή μεταβλητές.
engines-look = Νέα αναζήτηση
engines-looking = Αναζήτηση…
engine-found = Εγκατεστημένο
engine-not-found = Δεν βρέθηκε
override-set = Παράκαμψη
override-path = Διαδρομή του προγράμματος, αν δεν είναι στο PATH
override-arguments = Επιπλέον ορίσματα, ένα ανά γραμμή
override-variables = Μεταβλητές, μία NAME=value ανά γραμμή
override-bad-variable = Η μεταβλητή { $line } δεν έχει τη μορφή NAME=value.
override-save = Αποθήκευση
override-saved = Αποθηκεύτηκε
option-fallback = Μηχανή σε περίπτωση ορίου χρήσης
option-fallback-none = Καμία: αναμονή για μηδενισμό
option-notifications = Ειδοποίηση όταν μια εκτέλεση ρωτά ή τελειώνει
option-transcript = MiB που κρατιούνται ανά πρακτικά, από την αρχή και το τέλος
option-runs-kept = Εκτελέσεις που κρατιούνται ανά έργο
option-console = Γραμμές που χωρά η κονσόλα
settings-trusted = Έμπιστοι φάκελοι
trusted-text = Μια μηχανή μπορεί να φορτώσει τις ρυθμίσεις αυτών των φακέλων, που μπορούν να εκτελούν εντολές.
approved-text = Το Muster μπορεί να εκτελεί τη μηχανή SAIPEN σε αυτούς τους φακέλους.
trusted-none = Κανένας. Όποια εκτέλεση χρειαστεί έμπιστο φάκελο θα προτείνει την προσθήκη του.
number-between = Εισαγάγετε αριθμό από { $min } έως { $max }.

## changes

tab-changes = Αλλαγές
changes-none = Δεν υπάρχουν αλλαγές χωρίς commit
changes-ignored = Το αποθετήριο αγνοεί τον φάκελο του έργου
changes-no-repository = Το έργο δεν είναι σε αποθετήριο git
changes-how-to-init = Εκτελέστε git init στον φάκελό του για έλεγχο και commit αλλαγών εδώ.
changes-refresh = Ανανέωση
changes-count = Επιλογή: { $ticked } από { $count }
changes-tick-all = Επιλογή όλων των αρχείων
changes-tick = Επιλογή { $path }
changes-unlisted = Δεν εμφανίζονται άλλα { $count }. Ίσως λείπει ένας φάκελος από το .gitignore.
changes-unfinished = Ένα git { $command } είναι σε εξέλιξη. Ολοκληρώστε ή ματαιώστε το πρώτα σε τερματικό.
changes-more = και { $count } ακόμη
changes-working = Σε εξέλιξη…
changes-stale = Κάτι άλλαξε αφού κοιτάξατε. Η λίστα ενημερώθηκε: ελέγξτε την και επαναλάβετε.
changes-kind-conflicted = Διένεξη
changes-kind-added = Προστέθηκε
changes-kind-modified = Τροποποιήθηκε
changes-kind-deleted = Διαγράφηκε
changes-kind-renamed = Μετονομάστηκε
changes-kind-untracked = Εκτός git
changes-staged = Στο ευρετήριο
changes-partly-staged = Μερικώς στο ευρετήριο
changes-secret = Μυστικό
changes-changed = Άλλαξε
changes-changed-hint = Άλλαξε αφού το επιλέξατε
changes-back = Πίσω στη λίστα
changes-no-lines = Καμία γραμμή δεν διαφέρει.
changes-cut = … και { $count } χαρακτήρες ακόμη
changes-adds-secret = Εδώ προστίθεται κάτι που μοιάζει με μυστικό.
changes-near-secret = Αυτές οι γραμμές έχουν κάτι που μοιάζει με μυστικό.
changes-reveal = Εμφάνιση
changes-mask = Απόκρυψη
changes-note-renamed = Μετονομάστηκε από { $path }
changes-note-conflict = Επιλύστε τη διένεξη και προσθέστε το αρχείο στο ευρετήριο πριν από το commit.
changes-note-partly = Άλλαξε αφού μπήκε στο ευρετήριο. Το commit παίρνει ό,τι φαίνεται εδώ.
changes-note-from-index = Μόνο η έκδοση του ευρετηρίου έχει αυτή την αλλαγή, και το commit παίρνει εκείνη.
changes-note-stays-on-disk = Το commit σταματά την παρακολούθηση του αρχείου. Μένει στον δίσκο.
changes-note-nested = Ξεχωριστό αποθετήριο. Κάντε commit τα αρχεία του εκεί.
changes-note-inner-work = Υπομονάδα με δουλειά χωρίς commit. Κάντε το commit εκεί.
changes-note-was = Πριν: { $what }
changes-note-now = Τώρα: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = κείμενο
changes-side-binary = δυαδικό, { $size } byte
changes-side-large = { $size } byte, πολύ μεγάλο για προβολή ή αναζήτηση μυστικών
changes-side-link = συμβολικός σύνδεσμος
changes-side-submodule = υπομονάδα στο { $commit }
changes-side-unreadable = μη αναγνώσιμο: { $cause }
changes-executable = Εκτελέσιμο
changes-not-executable = Μη εκτελέσιμο
changes-final-newline = Αλλαγή γραμμής στο τέλος
changes-no-final-newline = Χωρίς αλλαγή γραμμής στο τέλος
changes-message = Μήνυμα commit
changes-commit =
    { $count ->
        [0] Commit
        [one] Commit 1 αρχείου
       *[other] Commit { $count } αρχείων
    }
changes-commit-hint = Κάνει commit μόνο τα επιλεγμένα αρχεία (Ctrl+Enter)
changes-tick-first = Επιλέξτε τα αρχεία για το commit.
changes-committed =
    { $count ->
        [one] Έγινε commit 1 αρχείου ως { $id }.
       *[other] Έγινε commit { $count } αρχείων ως { $id }.
    }
changes-hook-added = Ένα hook πρόσθεσε επίσης: { $files }
changes-commit-failed = Δεν έγινε commit.
changes-secret-question = Να γίνει commit κάτι που μοιάζει με μυστικό;
changes-secret-warning = Αυτά τα αρχεία προσθέτουν κλειδί, token ή κωδικό. Μετά το commit μένει στο ιστορικό.
changes-commit-anyway = Commit παρ’ όλα αυτά
changes-revert = Επαναφορά
changes-revert-hint = Επαναφέρει τα επιλεγμένα παρακολουθούμενα αρχεία στο τελευταίο commit
changes-revert-question =
    { $count ->
        [one] Επαναφορά 1 αρχείου;
       *[other] Επαναφορά { $count } αρχείων;
    }
changes-revert-loses = Αυτά χάνουν τις αλλαγές χωρίς commit. Η Αναίρεση τις φέρνει πίσω.
changes-revert-unstages = Αυτά είναι νέα. Μένουν στον δίσκο, εκτός git.
changes-reverted =
    { $count ->
        [one] Επαναφέρθηκε 1 αρχείο.
       *[other] Επαναφέρθηκαν { $count } αρχεία.
    }
changes-revert-failed = Η επαναφορά απέτυχε.
changes-delete = Διαγραφή των εκτός git
changes-delete-verb = Διαγραφή
changes-delete-question =
    { $count ->
        [one] Διαγραφή 1 αρχείου εκτός git;
       *[other] Διαγραφή { $count } αρχείων εκτός git;
    }
changes-delete-kept = Αυτά διαγράφονται. Η Αναίρεση τα φέρνει πίσω.
changes-delete-for-good = Αυτά είναι πολύ μεγάλα για αντίγραφο και χάνονται οριστικά.
changes-deleted =
    { $count ->
        [one] Διαγράφηκε 1 αρχείο.
       *[other] Διαγράφηκαν { $count } αρχεία.
    }
changes-delete-failed = Η διαγραφή απέτυχε.
changes-undo = Αναίρεση
changes-undo-hint = Αναίρεση επαναφοράς ή διαγραφής
changes-undo-revert =
    { $count ->
        [one] Αναίρεση επαναφοράς 1 αρχείου, { $time }
       *[other] Αναίρεση επαναφοράς { $count } αρχείων, { $time }
    }
changes-undo-delete =
    { $count ->
        [one] Αναίρεση διαγραφής 1 αρχείου, { $time }
       *[other] Αναίρεση διαγραφής { $count } αρχείων, { $time }
    }
changes-undone =
    { $count ->
        [one] Ανακτήθηκε 1 αρχείο.
       *[other] Ανακτήθηκαν { $count } αρχεία.
    }
changes-undo-failed = Η αναίρεση απέτυχε. Τα αρχεία παραμένουν στο git ως { $reference }.

## cli

doctor-no-roots = Δεν σαρώνεται κανένας φάκελος, επειδή το scan_roots είναι κενό.
doctor-cannot-open = Αδύνατο το άνοιγμα του { $path }: { $detail }
doctor-cannot-write = Αδύνατη η εγγραφή στο { $path }: { $detail }
doctor-not-canonical = Το { $path } δεν είναι η πραγματική διαδρομή του φακέλου· αποθηκεύστε το ως { $detail }
doctor-tray-works = Αυτό το περιβάλλον έχει περιοχή ειδοποιήσεων.
doctor-hotkeys-work = Αυτό το περιβάλλον υποστηρίζει καθολικές συντομεύσεις.
cli-kept-none = Δεν υπάρχει φυλαγμένη δουλειά για αυτόν τον φάκελο. Το --all τη δείχνει για όλα τα έργα.
cli-kept-counts = αρχεία: { $files }, commit: { $commits }, άλλα: { $others }
cli-kept-working = εργάζεται
cli-kept-interrupted = διακόπηκε
cli-kept-stopped = σταμάτησε
cli-kept-failed = απέτυχε
cli-kept-conflict = διένεξη
cli-kept-left-over = συγχωνεύτηκε
cli-kept-added = νέο αρχείο { $what }
cli-kept-changed = αλλαγή στο { $what }
cli-kept-deleted = διαγραφή του { $what }
cli-kept-conflicting = { $what } (διενέξεις)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, που μένει εκτός συγχώνευσης
cli-kept-problem = ίσως και άλλα, επειδή { $what }
cli-kept-folder = στο { $what }
cli-kept-no-lines = Δεν υπάρχουν γραμμές για προβολή.
cli-kept-merged =
    { $count ->
        [one] Συγχωνεύτηκε 1 αρχείο, ως αλλαγή χωρίς commit.
       *[other] Συγχωνεύτηκαν { $count } αρχεία, ως αλλαγές χωρίς commit.
    }
cli-kept-conflicts = δεν συγχωνεύτηκε τίποτα, λόγω διενέξεων σε { $files }
cli-kept-still = Φυλάσσονται ακόμη:
cli-kept-would-lose = Με την αφαίρεση του { $id } χάνονται οριστικά:
cli-kept-ask = Να αφαιρεθεί; [y/N]
cli-kept-not-removed = δεν αφαιρέθηκε τίποτα· το --yes αφαιρεί χωρίς ερώτηση
cli-kept-removed = Αφαιρέθηκε το { $id }.
cli-column-project = ΕΡΓΟ
cli-column-phase = ΦΑΣΗ
cli-column-task = ΕΡΓΑΣΙΑ
cli-column-branch = ΚΛΑΔΟΣ
cli-column-verdict = ΚΡΙΣΗ
cli-column-path = ΔΙΑΔΡΟΜΗ
cli-no-projects = Δεν βρέθηκε έργο. Ορίστε φάκελο αναζήτησης: muster list FOLDER
cli-no-matches = Τίποτα δεν ταιριάζει.
cli-nothing-waits = Τίποτα δεν σας περιμένει.
cli-fails =
    { $count ->
        [one] { $count } αποτυχία
       *[other] { $count } αποτυχίες
    }
cli-warns =
    { $count ->
        [one] { $count } προειδοποίηση
       *[other] { $count } προειδοποιήσεις
    }
cli-history = { $count } στο ιστορικό
cli-baseline = με τους κανόνες του SAIPEN { $release }
cli-class-fixable = μία διόρθωση είναι σωστή
cli-class-decision = χρειάζεται απόφαση
cli-class-history = ιστορικό, καμία ενέργεια
cli-more-findings = και { $count } ακόμη, που δείχνει το --json
cli-kind-wait = περιμένει
cli-kind-blocked = μπλοκαρισμένο
cli-kind-ticket = δελτίο
cli-kind-outbox = εξερχόμενα
cli-kind-journal = ημιτελής εγγραφή
cli-kind-permission = ρωτά
cli-kind-run = εκτέλεση του
cli-minutes = { $count }λ
cli-hours = { $count }ώ
cli-days = { $count }η
cli-clock-ahead = ρολόι μπροστά
cli-no-display = Το Muster δεν εκτελείται και δεν υπάρχει οθόνη για να ξεκινήσει.
cli-no-desktop-program = Το muster-desktop δεν είναι ούτε δίπλα στο muster ούτε στο PATH.
cli-cannot-start = Το muster-desktop δεν ξεκίνησε ({ $cause }). Εκτελέστε το σε τερματικό για να δείτε γιατί.
cli-hooks-installed = Τα hook του Muster μπήκαν στο { $path }. Ισχύουν από την επόμενη συνεδρία του Claude Code.
cli-hooks-already-installed = Τα hook του Muster είναι ήδη στο { $path }.
cli-hooks-removed = Τα hook του Muster αφαιρέθηκαν από το { $path }.
cli-hooks-not-installed = Το { $path } δεν έχει hook του Muster. Το `muster hook status` δείχνει πού είναι.
cli-hook-override-created =
    { $dry ->
        [true] Θα δημιουργούνταν το { $path }
       *[false] Δημιουργήθηκε παράκαμψη στο { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Θα διαγραφόταν το { $path }
       *[false] Η παράκαμψη αφαιρέθηκε: { $path }
    }
cli-hook-no-override = Δεν υπάρχει παράκαμψη στο { $path }, άρα ισχύει η προεπιλογή.
hook-note-disabled = Το { $path } ορίζει disableAllHooks, άρα δεν θα εκτελεστεί κανένα hook.
hook-note-lenient = Το { $path } έχει σχόλια ή τελικά κόμματα. Διατηρούνται, αλλά το Claude Code ίσως αγνοήσει τέτοιο αρχείο.
hook-note-linked = Το { $path } οδηγεί στο { $target }, που είναι το αρχείο που αλλάζει.
cli-dry-run = Δεν γράφτηκε τίποτα, λόγω του --dry-run.
cli-engine-approved = Το Muster μπορεί πλέον να εκτελεί τη μηχανή SAIPEN στο { $home }, για κάθε έργο που την ορίζει.
cli-engine-revoked = Το Muster δεν θα εκτελεί πλέον τη μηχανή SAIPEN στο { $home }.
cli-engine-unchanged = Η έγκριση του { $home } δεν άλλαξε, λόγω του --dry-run.
cli-fix-questions = Το `muster fix --rule RULE` ρωτά για: { $rules }
cli-installed = εγκατεστημένο
cli-broken = χαλασμένο
cli-missing = λείπει
cli-no-runs = Καμία εκτέλεση ακόμη. Ξεκινήστε μία: muster run ENGINE
cli-run-started = Εκτέλεση { $id }: { $engine }, πρόσβαση { $access }
cli-worker-would-listen = Θα άκουγε στο { $address }.
cli-worker-in-clear = Το { $address } είναι απλό HTTP, άρα το token και ο κώδικας μεταδίδονται χωρίς κρυπτογράφηση. Βάλτε μπροστά του TLS ή σήραγγα.
cli-worker-token-prompt = Το token του εργάτη (κενό αν δεν έχει):
cli-workers-none = Δεν υπάρχει γνωστός εργάτης. Προσθέστε έναν με `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Θα άλλαζε ένα αρχείο.
       *[other] Θα άλλαζαν { $count } αρχεία.
    }
cli-returned-skipped = Δεν εφαρμόστηκαν: { $files }
cli-returned-discarded = Οι αλλαγές της εκτέλεσης απορρίφθηκαν.
cli-returned-ready = έτοιμο
cli-run-untouched = Η εκτέλεση έμεινε ως έχει, λόγω του --dry-run.
cli-stopped-by-signal = Σταμάτησε από το τερματικό της.
cli-asks = Ο πράκτορας ζητά άδεια: { $title }
cli-answer-here = Πληκτρολογήστε αριθμό ή απαντήστε στο παράθυρο.
cli-answer-elsewhere = Απαντήστε στο παράθυρο ή με: muster runs answer { $id } allow|reject
cli-asks-nothing = Αυτή η εκτέλεση δεν ρωτά κάτι.
cli-no-such-answer = Οι απαντήσεις είναι allow, reject ή μία από: { $offered }
cli-usage = Token: { $input } είσοδος, { $output } έξοδος. Κόστος: { $cost }.
cli-unknown = άγνωστο
cli-needs-trust = Η μηχανή λειτουργεί μόνο σε έμπιστους φακέλους. Αν εμπιστεύεστε τις ρυθμίσεις αυτού, εκτελέστε ξανά με --trust.
cli-autopilot-on = Ο αυτόματος πιλότος είναι ενεργός. Ξεκινά τον πράκτορα μόλις ελευθερωθεί θέση.
cli-paused = Η μηχανή έφτασε σε όριο χρήσης. Ο αυτόματος πιλότος συνεχίζει στις { $until }.
cli-mcp-registered = καταχωρισμένο
cli-mcp-outdated = παρωχημένο
cli-mcp-disabled = ανενεργό
cli-mcp-absent = μη καταχωρισμένο
cli-mcp-not-found = δεν βρέθηκε
cli-mcp-unusable = δεν αλλάζει
cli-mcp-added = { $name }: καταχωρίστηκε στο { $path }
cli-mcp-removed = { $name }: αφαιρέθηκε από το { $path }
cli-mcp-was-there = { $name }: ήδη καταχωρισμένο
cli-mcp-was-not-there = { $name }: δεν ήταν καταχωρισμένο
cli-mcp-no-tools = Δεν βρέθηκε εργαλείο ΤΝ. Ορίστε ένα με --tool· το muster mcp status τα εμφανίζει.
cli-mcp-no-servers = Δεν έχει ρυθμιστεί διακομιστής MCP. Προσθέστε έναν στο mcpServers του ~/.claude/settings.json ή στο .mcp.json του έργου.
cli-mcp-connected =
    { $count ->
        [one] 1 εργαλείο
       *[other] { $count } εργαλεία
    }
cli-mcp-failed = απέτυχε
cli-mcp-denied = δεν ξεκίνησε: οι κανόνες αδειών απαγορεύουν τα εργαλεία του
cli-no-instances = Δεν έχει καταγραφεί στιγμιότυπο.
cli-instance-in-use = σε χρήση
cli-instance-kept = φυλαγμένο
cli-instance-left-behind = εγκαταλειμμένο
cli-instance-deleted = Το { $name } διαγράφηκε.
cli-instance-forgotten = Το { $name } δεν καταγράφεται πια. Αν υπάρχει, εκτελείται ακόμη.
cli-instance-untouched = Το { $name } έμεινε ως έχει, λόγω του --dry-run.
cli-agent-commands-there = Οι αρχικές εντολές υπάρχουν ήδη.
cli-agent-no-commands = Δεν υπάρχουν δικές σας εντολές. Δημιουργήστε μερικές: muster agent commands init
cli-agent-key-prompt = Κλειδί (δεν εμφανίζεται):
cli-agent-key-saved = Το κλειδί είναι στην κλειδοθήκη του συστήματος.
cli-agent-key-forgotten = Το κλειδί δεν είναι πια στην κλειδοθήκη του συστήματος.
cli-agent-no-approvals = Τίποτα δεν επιτρέπεται μόνιμα σε αυτόν τον φάκελο.
cli-agent-untrusted = Αυτός ο φάκελος δεν είναι έμπιστος.
cli-autostart-on = Το Muster ξεκινά όταν συνδέεστε.
cli-autostart-off = Το Muster δεν ξεκινά όταν συνδέεστε.
cli-import-changed = Άλλαξαν: { $names }
cli-import-would-change = Θα άλλαζαν: { $names }
cli-import-nothing = Καμία ρύθμιση δεν αλλάζει.
cli-import-unused = Δεν χρειάζονται στο Muster: { $names }
cli-import-backup = Οι προηγούμενες ρυθμίσεις φυλάσσονται στο { $names }

## context

view-context = Πλαίσιο
context-go-to-tab = Πλαίσιο: { $tab }
context-tab-status = Κατάσταση
context-tab-packs = Πακέτα
context-tab-options = Επιλογές
context-show = Εμφάνιση πλαισίου
context-stale-mark = Παλιό
context-stale-for = Παλιό πλαίσιο για { $tools }
context-table = Εργαλεία και εμβέλειες
context-scope = Εμβέλεια
context-global = Καθολική
context-global-text = Διαβάζεται σε κάθε έργο
context-legend = Υπόμνημα
context-current = Ενημερωμένο
context-stale = Παλιό
context-not-loaded = Δεν φορτώνεται
context-old-prefix = Παλιό πρόθεμα
context-orphaned = Ορφανό
context-unreadable = Μη αναγνώσιμο
context-not-injected = Χωρίς ένθεση
context-no-file = Χωρίς αρχείο
context-tool-not-detected = { $tool } (δεν εντοπίστηκε)
context-troubled =
    { $count ->
        [0] Προβλήματα
       *[other] Προβλήματα ({ $count })
    }
context-has-errors = Ένα αρχείο δεν μπορεί να χρησιμοποιηθεί
context-all-tools = Όλα τα εργαλεία
context-all-well = Κανένα πρόβλημα
context-update-all =
    { $count ->
        [0] Ενημέρωση όλων
       *[other] Ενημέρωση όλων ({ $count })
    }
context-reading =
    { $count ->
        [0] Ανάγνωση…
       *[other] Ανάγνωση { $count } ακόμη…
    }
context-unwatched = Κάποια αρχεία δεν παρακολουθούνται: { $cause }. Διαβάζονται όταν επιστρέφετε σε αυτή την προβολή και με F5.
context-back = Πίσω στον πίνακα
context-no-targets = Κανένα από αυτά τα εργαλεία δεν διαβάζει αρχείο σε αυτή την εμβέλεια.
context-not-detected = δεν εντοπίστηκε
context-loaded = Φορτώνεται
context-old-prefix-text = Το αρχείο έχει μπλοκ με πρόθεμα «{ $prefix }». Η Μετάπτωση του δίνει το τρέχον πρόθεμα και κείμενο.
context-unverified = Το ότι το { $tool } διαβάζει αυτό το αρχείο αναφέρεται από άλλους και δεν έχει επαληθευτεί.
context-shares = Πού πάνε τα token
context-share-own = Muster
context-share-rest = Άλλο κείμενο
context-share = { $tokens } · { $percent }%
context-tokens = { $count } token
context-why-stale = Γιατί είναι παλιό
context-diff-title = Από το μπλοκ του αρχείου στο σημερινό κείμενο
context-inject = Ένθεση
context-inject-detected = Ένθεση σε όλα
context-inject-detected-hint = Ένθεση για κάθε εργαλείο που εντοπίστηκε
context-update = Ενημέρωση
context-migrate = Μετάπτωση
context-move-up = Προς τα πάνω
context-remove = Αφαίρεση
context-remove-all = Αφαίρεση όλων
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count ->
        [one] 1 εμβέλεια
       *[other] { $count } εμβέλειες
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 αρχείο)
       *[other] { $verb } ({ $count } αρχεία)
    }
context-effect =
    { $effect ->
        [file_created] Δημιουργία αρχείου
        [section_added] Προσθήκη μπλοκ
        [updated] Ενημέρωση μπλοκ
        [section_removed] Αφαίρεση μπλοκ
        [file_deleted] Διαγραφή αρχείου
        [file_restored] Ανάκτηση αρχείου
        [refused] Μένει ως έχει
       *[other] Καμία αλλαγή
    }
context-show-changes = Αλλαγές
context-consent =
    { $count ->
        [one] Ένα αρχείο παραλείπεται λόγω της παρακάτω προειδοποίησης. Να γραφτεί παρ’ όλα αυτά.
       *[other] { $count } αρχεία παραλείπονται λόγω των παρακάτω προειδοποιήσεων. Να γραφτούν παρ’ όλα αυτά.
    }
context-more-scopes = Περισσότερα ({ $count } ακόμη)
context-nothing-to-write = Δεν υπάρχει κάτι για εγγραφή.
context-not-written = Δεν γράφτηκε
context-previewed-again = Παρακάτω είναι ό,τι απομένει, όπως είναι τώρα τα αρχεία.
context-layer =
    { $layer ->
        [built_in] Ενσωματωμένο
        [company] Κοινόχρηστο
       *[user] Δικό σας
    }
context-pack-broken = Χαλασμένο
context-pack-unused = Σε αχρησία
context-new-pack = Νέο πακέτο
context-new-pack-text = Το κείμενο ενός πακέτου μπαίνει στο μπλοκ που γράφει το Muster για κάθε εργαλείο.
context-pack-name = Όνομα
context-pack-id = ID
context-create = Δημιουργία
context-copy-pack = Αντίγραφο για αλλαγές
context-copy-pack-hint = Το αντίγραφό σας αντικαθιστά αυτό το πακέτο μέχρι να το διαγράψετε
context-add-file = Προσθήκη αρχείου
context-delete-pack = Διαγραφή πακέτου
context-delete-title = Διαγραφή του { $name };
context-delete-text = Διαγράφεται ο φάκελος { $folder } και ό,τι περιέχει:
context-with-unsaved = { $name }, με μη αποθηκευμένες αλλαγές
context-delete-note = Τα μπλοκ με το κείμενό του παλιώνουν. Αν παρακάμπτει άλλο πακέτο, εκείνο επανέρχεται.
context-profile = Προφίλ
context-profile-text = Το προφίλ ορίζει τη σειρά των πακέτων, άρα και ποια χωρούν στο όριο ενός εργαλείου.
context-markers = Δείκτες
context-prefix = Πρόθεμα
context-prefix-text = Το όνομα στα σχόλια γύρω από το μπλοκ του Muster. Επιλέξτε sap-devs για κοινό μπλοκ με εκείνο το εργαλείο. Μετά από αλλαγή, η «Ενημέρωση όλων» μεταφέρει τα υπάρχοντα μπλοκ.
context-sources = Πηγές
context-sources-text = Πακέτα, προφίλ και προσαρμογείς που μοιράζεται μια ομάδα. Οι διευθύνσεις, όπως και οι σελίδες που ζητούν τα πακέτα, λαμβάνονται μόνο στον συγχρονισμό.
context-source = Φάκελος ή διεύθυνση αρχείου zip ή tar.gz
context-sync = Συγχρονισμός
context-syncing = Συγχρονισμός…
context-synced =
    { $count ->
        [0] Δεν λήφθηκε τίποτα.
        [one] Λήφθηκε 1 διεύθυνση.
       *[other] Λήφθηκαν { $count } διευθύνσεις.
    }
context-due = Για συγχρονισμό
context-due-count =
    { $count ->
        [one] 1 διεύθυνση θέλει συγχρονισμό.
       *[other] { $count } διευθύνσεις θέλουν συγχρονισμό.
    }

## coordinator

launch-coordinator = Μοίρασμα της δουλειάς σε εργάτες
launch-coordinator-text = Εργάζονται έως τέσσερις μαζί, καθένας στο δικό του git worktree. Ό,τι συγχωνεύεται καθαρά γίνεται αλλαγές χωρίς commit και τα υπόλοιπα φυλάσσονται. Ο πίνακας δεν αλλάζει.
lane-worker = Εργάτης { $number }
lane-waiting = Περιμένει
lane-working = Εργάζεται
lane-finished = Έτοιμο για συγχώνευση
lane-merged = Συγχωνεύτηκε
lane-unchanged = Καμία αλλαγή
lane-conflict = Διένεξη
lane-see-kept = Φυλαγμένη δουλειά
agent-kept = Φυλαγμένα ({ $count })
kept-none = Δεν υπάρχει φυλαγμένη δουλειά
kept-text = Ό,τι έκανε ένας εργάτης και το Muster δεν μπόρεσε να συγχωνεύσει μένει εδώ μέχρι να το συγχωνεύσετε ή να το αφαιρέσετε.
kept-files = Μη συγχωνευμένες αλλαγές
kept-commits = Commit εκτός κλάδων
kept-leftovers = Αρχεία εκτός συγχώνευσης
kept-problem = Ίσως περιέχει περισσότερα από όσα εμφανίζονται: { $cause }
kept-folder = Στο { $folder }
kept-merge = Συγχώνευση
kept-merge-rest = Συγχώνευση πλην διενέξεων
kept-merged =
    { $count ->
        [one] Συγχωνεύτηκε 1 αρχείο, ως αλλαγή χωρίς commit.
       *[other] Συγχωνεύτηκαν { $count } αρχεία, ως αλλαγές χωρίς commit.
    }
kept-now-conflicts = Δεν συγχωνεύτηκε τίποτα, λόγω νέων διενέξεων σε { $files }.
kept-remove = Αφαίρεση…
kept-remove-title = Αφαίρεση του { $id };
kept-remove-verb = Οριστική αφαίρεση
kept-loses = Αυτό δεν υπάρχει πουθενά αλλού και δεν μπορεί να ανακτηθεί.
kept-loses-nothing = Δεν περιέχει δουλειά, άρα δεν χάνεται τίποτα.

## detail

project-tabs = Μέρη του έργου
tab-overview = Επισκόπηση
tab-board = Πίνακας
tab-findings = Ευρήματα
tab-timeline = Χρονολόγιο
banner-next = Επόμενο
banner-blocker = Εμπόδιο
outside-changes = Άλλαξε εκτός του Muster: { $files }
banner-journal = Ημιτελές
journal-text = Μια εγγραφή άρχισε και δεν ολοκληρώθηκε ({ $status }). Καταγράφεται στο { $file }.
journal-unreadable = άγνωστη κατάσταση
section-state = Κατάσταση
section-tickets = Δελτία
section-activity = Πρόσφατη δραστηριότητα
section-sub-agents = Υποπράκτορες
fact-task = Εργασία
fact-note = Σημείωση
fact-agent = Πράκτορας
fact-mode = Λειτουργία
fact-updated = Ενημέρωση
fact-protocol = Πρωτόκολλο
fact-home = Βάση
fact-files = Αρχεία
show-all = Εμφάνιση όλων
board-counts = σε εξέλιξη { $doing }, εκκρεμή { $todo }, μπλοκαρισμένα { $blocked }, έτοιμα { $done }
outbox = Εξερχόμενα
outbox-count = { $status }: { $count }
outbox-ready = έτοιμο
outbox-blocked = μπλοκαρισμένο
outbox-draft = πρόχειρο
outbox-stale = παλιό
outbox-reviewed = ελεγμένο
outbox-no-status = χωρίς κατάσταση
critical = κρίσιμο
board-column = Στήλη
column-todo = Εκκρεμή
column-doing = Σε εξέλιξη
column-blocked = Μπλοκαρισμένα
column-done = Έτοιμα
no-tickets = Κανένα δελτίο
priority = P{ $level }
pick = Επόμενο
pick-meaning = Ένας πράκτορας θα έπαιρνε μετά αυτό το δελτίο
malformed = Λάθος μορφή
defect-shape = Η γραμμή δεν έχει μορφή δελτίου, οπότε τα εργαλεία του SAIPEN την παραλείπουν.
defect-merged = Η γραμμή περιέχει την αρχή δεύτερου δελτίου.
defect-section = Το δελτίο είναι εκτός των τεσσάρων ενοτήτων, οπότε τα εργαλεία του SAIPEN το παραλείπουν.
defect-duplicate = Προηγούμενο δελτίο έχει αυτό το ID, οπότε τα εργαλεία του SAIPEN παραλείπουν αυτό.
ticket-needs = απαιτεί
need =
    { $status ->
        [done] Το { $id } είναι έτοιμο
        [doing] Το { $id } είναι σε εξέλιξη
        [blocked] Το { $id } είναι μπλοκαρισμένο
        [missing] Το { $id } δεν είναι στον πίνακα
       *[todo] Το { $id } εκκρεμεί
    }
ticket-history = Ιστορικό
show-line = Εμφάνιση στο BOARD.md
graded =
    Κρίση { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } κατά { $baseline }
no-findings = Κανένα εύρημα
fixable-count =
    { $count ->
        [one] 1 διορθώσιμο
       *[other] { $count } διορθώσιμα
    }
severity-fail = FAIL
severity-warn = WARN
class-fixable = διορθώσιμο
class-fixable-meaning = Ακριβώς μία διόρθωση είναι σωστή.
class-decision = απόφαση
class-decision-meaning = Τη διόρθωση πρέπει να επιλέξει άνθρωπος.
class-history = ιστορικό
class-history-meaning = Στο αμετάβλητο ημερολόγιο ή για κλειστή δουλειά. Δεν μπορεί να γίνει κάτι γι’ αυτά.
graded-history = Αποτυγχάνει μόνο το ιστορικό. Δεν διορθώνεται και δεν εμποδίζει τη δουλειά σας.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Δελτίο
timeline-text = Φίλτρο κειμένου
choose-ticket = Επιλέξτε δελτίο
all-tickets = Όλα τα δελτία
only-ticket = Μόνο το { $ticket }
by-agent = από { $agent }
no-log-lines = Καμία γραμμή ημερολογίου
line-count =
    { $count ->
        [one] 1 γραμμή
       *[other] { $count } γραμμές
    }
newer-lines = Εμφάνιση νεότερων ({ $count })

## files

tab-files = Αρχεία
option-reader-first = Άνοιγμα αρχείων σε λειτουργία ανάγνωσης
files-filter = Φίλτρο αρχείων
files-none = Κανένα αρχείο δεν ταιριάζει.
files-cut = Υπάρχουν περισσότερα αρχεία από τα { $count } που εμφανίζονται.
files-choose = { $path }: επιλογή άλλου αρχείου
files-mode = Τρόπος προβολής
files-source = Κώδικας
files-reader = Ανάγνωση
files-save = Αποθήκευση
files-save-hint = Αποθήκευση (Ctrl+S)
files-actions = Ενέργειες αρχείου
files-find = Εύρεση και αντικατάσταση
files-revert = Απόρριψη των αλλαγών μου
files-restore =
    { $side ->
        [mine] Ανάκτηση της έκδοσής μου ({ $time })
       *[theirs] Ανάκτηση της έκδοσής τους ({ $time })
    }
files-saved = Αποθηκεύτηκε
files-unsaved = Μη αποθηκευμένο
files-read-only = Μόνο ανάγνωση
files-cannot-open = Το αρχείο δεν ανοίγει
files-not-saved = Δεν αποθηκεύτηκε. Το κείμενό σας είναι ακόμη εδώ.
files-saved-with-problems = Αποθηκεύτηκε, αλλά προσέξτε:
files-dismiss = Κλείσιμο μηνύματος
files-bad-json = Μη έγκυρο JSON
files-image = [Εικόνα: { $text }]
files-changed = Το αρχείο άλλαξε στον δίσκο.
files-compare = Σύγκριση
files-conflict = Το { $path } άλλαξε στον δίσκο
files-no-overlap = Οι αλλαγές σας και οι δικές τους είναι σε διαφορετικά σημεία, άρα συγχωνεύονται.
files-overlap = Οι αλλαγές σας επικαλύπτουν τις δικές τους. Για να τις συνδυάσετε, αλλάξτε την πλευρά σας ή χρησιμοποιήστε τα βέλη και κρατήστε τη δική σας.
files-deleted = Το αρχείο διαγράφηκε. Αν κρατήσετε τη δική σας έκδοση, δημιουργείται ξανά.
files-nothing-lost = Η έκδοση που απορρίπτετε ανακτάται από τις «Ενέργειες αρχείου».
files-mine = Δική μου (μη αποθηκευμένη)
files-theirs = Δική τους (στον δίσκο)
files-keep-mine = Κρατώ τη δική μου
files-take-theirs = Παίρνω τη δική τους
files-merge = Συγχώνευση και αποθήκευση
editor-find = Εύρεση
editor-replacement = Αντικατάσταση με
editor-next = Επόμενο
editor-previous = Προηγούμενο
editor-match-case = Πεζά/κεφαλαία
editor-pattern = Regex
editor-replace = Αντικατάσταση
editor-replace-all = Αντικατάσταση όλων
editor-go-to-line = Μετάβαση σε γραμμή
editor-go = Μετάβαση
editor-take-change = Αντιγραφή της αλλαγής στην πλευρά μου
editor-unchanged = Αμετάβλητες γραμμές: { $count }

## halts

halt-wait = Ο αυτόματος πιλότος σταμάτησε σε WAIT: { $detail }
halt-blocked = Ο αυτόματος πιλότος σταμάτησε επειδή το έργο είναι BLOCKED. { $detail }
halt-no-work = Ο αυτόματος πιλότος σταμάτησε επειδή δεν έμεινε διαθέσιμο δελτίο. { $detail }
halt-new-failure = Ο αυτόματος πιλότος σταμάτησε σε νέα αποτυχία συμμόρφωσης: { $detail }
halt-no-progress = Ο αυτόματος πιλότος σταμάτησε μετά από δύο εκτελέσεις χωρίς πρόοδο. { $detail }
halt-max-runs = Ο αυτόματος πιλότος σταμάτησε στο όριο εκτελέσεων ({ $detail }).
halt-max-time = Ο αυτόματος πιλότος σταμάτησε στο όριο χρόνου ({ $detail } λεπ.).
halt-max-cost = Ο αυτόματος πιλότος σταμάτησε στο όριο κόστους ({ $detail }).
halt-stopped = Ο αυτόματος πιλότος απενεργοποιήθηκε.
halt-cannot-start = Ο αυτόματος πιλότος δεν μπόρεσε να ξεκινήσει τον πράκτορα: { $detail }

## hooks

context-tab-hooks = Hook
hooks-no-project = Κανένα έργο ακόμη
hooks-no-project-hint = Τα μηνύματα των hook ανήκουν σε έργο. Προσθέστε φάκελο για σάρωση στις Ρυθμίσεις.
hooks-pick-project = Άλλο έργο…
hooks-pick-title = Ποιου έργου τα hook;
hooks-pick-filter = Όνομα έργου
hooks-pick-none = Κανένα έργο με αυτό το όνομα
hooks-reload = Νέα ανάγνωση αρχείων
hooks-installs = Εγκατάσταση
hooks-installs-tool = Claude Code
hooks-about = Τα hook δίνουν στον πράκτορα ένα σύντομο μήνυμα στην αρχή της συνεδρίας, με μια προτροπή ή μετά από αλλαγή. Το Claude Code τα χρειάζεται σε ένα από τα αρχεία ρυθμίσεών του.
hooks-built-in = Ο ενσωματωμένος πράκτορας παίρνει τα ίδια μηνύματα χωρίς εγκατάσταση. Χρησιμοποιεί τα κείμενα του έργου όταν ο φάκελος γίνει έμπιστος.
hooks-scope-project = Αυτό το έργο, κοινά
hooks-scope-local = Αυτό το έργο, μόνο εσείς
hooks-scope-user = Όλα τα έργα σας
hooks-state-absent = μη εγκατεστημένα
hooks-state-installed = εγκατεστημένα
hooks-state-outdated = παρωχημένα
hooks-state-unreadable = μη διαθέσιμα
hooks-outdated-hint = Μια καταχώριση λείπει, είναι διπλή ή δείχνει άλλο αντίγραφο του Muster.
hooks-install = Εγκατάσταση…
hooks-mend = Διόρθωση…
hooks-uninstall = Αφαίρεση…
hooks-install-title = Εγκατάσταση των hook
hooks-install-confirm = Εγκατάσταση
hooks-uninstall-title = Αφαίρεση των hook
hooks-uninstall-confirm = Αφαίρεση
hooks-portable = Εύρεση του muster στο PATH, ώστε το αρχείο να λειτουργεί και σε άλλους υπολογιστές
hooks-no-change = Δεν θα άλλαζε τίποτα.
hooks-mark-unsaved = μη αποθηκευμένο
hooks-mark-broken = χαλασμένο
hooks-mark-silenced = σε σίγαση
hooks-mark-override = παράκαμψη
hooks-template = Πρότυπο
hooks-blank-hint = Αν αποθηκευτεί κενό, το μήνυμα δεν στέλνεται ποτέ.
hooks-insert = Εισαγωγή { $name }
hooks-no-variables = Αυτό το μήνυμα δεν έχει μεταβλητές.
hooks-preview = Προεπισκόπηση με ενδεικτικές τιμές
hooks-silent = Σίγαση: ο πράκτορας δεν παίρνει τίποτα.
hooks-error-outcome = Μέχρι να διορθωθεί, ο πράκτορας παίρνει το προεπιλεγμένο κείμενο.
hooks-unknown-variable = Το μήνυμα δεν έχει μεταβλητή { $name }, οπότε τυπώνεται ως <no value> και θεωρείται ψευδής.
hooks-source-default = Προεπιλογή του Muster
hooks-overtaken = Το αρχείο άλλαξε αφότου αρχίσατε. Αντικαταστήστε το με το κείμενό σας ή απορρίψτε το δικό σας για να το δείτε.
hooks-silence = Σίγαση
hooks-discard = Απόρριψη
hooks-save = Αποθήκευση
hooks-overwrite = Αντικατάσταση
hooks-reset = Επαναφορά…
hooks-reset-title = Επαναφορά στην προεπιλογή;
hooks-reset-loses = Το { $path } θα διαγραφεί και το κείμενό του θα χαθεί.
hooks-reset-confirm = Διαγραφή παράκαμψης

## inject

inject-status-header-tool = Εργαλείο
inject-status-header-scope = Εμβέλεια
inject-status-header-file = Αρχείο
inject-status-header-status = Κατάσταση
inject-status-header-size = Μέγεθος
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Δικό%
inject-status-header-other = Άλλες ενότητες
inject-status-current = ✓ ενημερωμένο
inject-status-stale = ✗ παλιό
inject-status-not-found = ✗ δεν βρέθηκε
inject-status-orphaned = ✗ ορφανό
inject-status-not-injected = ✗ χωρίς ένθεση
inject-status-unreadable = ✗ μη αναγνώσιμο
inject-status-not-loaded = { $label }, αλλά δεν φορτώνεται
inject-status-no-results = Δεν βρέθηκαν προσαρμογείς file-inject για αυτή την εμβέλεια ή το εργαλείο.
inject-status-append-warning = { $prefix } προειδοποίηση: το { $path } είναι σε λειτουργία προσάρτησης — η κατάσταση ένθεσης δεν προσδιορίζεται
inject-hidden = Το { $tool } διαβάζει το { $other } αντί για το { $file }.
inject-untrusted = Το { $tool } δεν διαβάζει το { $file }, επειδή το { $config } σημειώνει το έργο ως μη έμπιστο.
inject-not-listed = Το { $tool } διαβάζει το { $file } μόνο αν το αναφέρει το `{ $setting }` στο { $config }.
inject-front-matter = Το { $tool } δεν εφαρμόζει πάντα το { $file }: από το front matter λείπει το `{ $line }`.
inject-past-limit =
    Το { $tool } διαβάζει μόνο έως { $limit } { $unit ->
        [characters] χαρακτήρες
       *[bytes] byte
    }, και το μπλοκ στο { $file } τελειώνει στο { $end }.
inject-move-up = Μετακινήστε το μπλοκ στην αρχή με `muster inject --move-up`.
inject-shorten = Χρησιμοποιήστε λιγότερα πακέτα ή λιγότερη λεπτομέρεια.
inject-raise = Ή αυξήστε το `{ $setting }` στο { $config }.
inject-hides = Αν δημιουργηθεί το { $file }, το { $tool } παύει να διαβάζει τους κανόνες στο { $other }.
inject-leaves = Το { $file } οδηγεί στο { $other }, που είναι εκτός έργου ή δεν είναι αρχείο οδηγιών.
inject-replaces = Το { $file } δεν γράφτηκε από το Muster και θα αντικατασταθεί ολόκληρο. Η απεγκατάσταση το φέρνει πίσω.
inject-hard-link = Το { $file } έχει κι άλλους σκληρούς συνδέσμους, που θα κρατήσουν το παλιό κείμενο.
inject-shared = Και το { $tool } διαβάζει το μπλοκ στο { $file }.
inject-old-prefix = Το { $file } έχει μπλοκ με το προηγούμενο πρόθεμα { $prefix }. Το `--migrate` το περιλαμβάνει.
inject-no-pack = Το { $tool } παραλείπεται: στο όριό του ({ $budget } byte) δεν χωρά κανένα πακέτο.
inject-append-left = Το { $path } είναι σε λειτουργία προσάρτησης, άρα πρέπει να καθαριστεί με το χέρι.
inject-effect-file-created = δημιουργήθηκε αρχείο
inject-effect-section-added = προστέθηκε ενότητα
inject-effect-updated = ενημερώθηκε
inject-effect-unchanged = ήδη ενημερωμένο
inject-effect-section-removed = αφαιρέθηκε ενότητα
inject-effect-file-deleted = διαγράφηκε αρχείο
inject-effect-file-restored = ανακτήθηκε το προηγούμενο αρχείο
inject-effect-not-found = δεν βρέθηκε
inject-effect-refused = έμεινε ως έχει
inject-nothing-found = Δεν βρέθηκε ένθετο περιεχόμενο.
inject-nothing-detected = Δεν εντοπίστηκε εργαλείο ΤΝ. Ορίστε ένα με --tool.
inject-no-target = Αυτό το εργαλείο δεν έχει προορισμό σε αυτή την εμβέλεια.
inject-ask-consent = Συνέχεια;
inject-consent-hint = προσθέστε --yes για αποδοχή των προειδοποιήσεων
inject-ask-sync = Συγχρονισμός τώρα;
inject-sync-due = Το { $url } δεν έχει πρόσφατο αντίγραφο. Το `--sync` λαμβάνει ένα.
inject-synced = Συγχρονίστηκε το { $url }
inject-no-sources = Δεν υπάρχει κάτι για συγχρονισμό: το context_sources δεν έχει διεύθυνση και κανένα πακέτο δεν έχει γραμμή sync:fetch.
inject-copied = Το κείμενο είναι στο πρόχειρο.
inject-not-copied = Το πρόχειρο δεν είναι διαθέσιμο, οπότε ορίστε το κείμενο.
inject-stats-adapter = Προσαρμογέας
inject-stats-packs = Πακέτα
inject-stats-tokens = Token (περίπου)
inject-stats-budget = Όριο (byte)
inject-stats-verbosity = Λεπτομέρεια
inject-stats-format = Μορφή
inject-stats-status = Κατάσταση
inject-stats-unconstrained = χωρίς όριο
inject-stats-trimmed = περικομμένο

## mcp

context-tab-mcp = MCP
mcp-about = Καταχωρίστε τον διακομιστή MCP του Muster σε ένα εργαλείο, και ο πράκτοράς του θα διαβάζει τα έργα σας και θα μετακινεί δελτία μέσω του μητρώου εγγραφών, αντί να αλλάζει τα αρχεία.
mcp-check-again = Νέος έλεγχος
mcp-found = Σε αυτόν τον υπολογιστή
mcp-none-found = Δεν βρέθηκε εργαλείο ΤΝ σε αυτόν τον υπολογιστή.
mcp-others = Δεν βρέθηκαν εδώ
mcp-state =
    { $state ->
        [registered] Καταχωρισμένο
        [outdated] Παρωχημένο
        [disabled] Ανενεργό
        [absent] Μη καταχωρισμένο
       *[unusable] Δεν αλλάζει
    }
mcp-outdated = Η καταχώριση δείχνει άλλο αντίγραφο του Muster ή άλλον φάκελο δεδομένων.
mcp-disabled = Η καταχώριση είναι ανενεργή στο { $name }. Ενεργοποιήστε την εκεί.
mcp-register = Καταχώριση
mcp-update = Ενημέρωση
mcp-remove = Αφαίρεση
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Τίποτε άλλο δεν αλλάζει στο αρχείο. Το { $name } το διαβάζει στην επόμενη εκκίνηση.
mcp-nothing-to-change = Το αρχείο είναι ήδη όπως πρέπει.

## model

settings-built-in = Ενσωματωμένος πράκτορας
model-text = Ο πράκτορας του Muster χρειάζεται κλειδί API ή διεύθυνση τοπικού διακομιστή, όπως http://localhost:11434 για το Ollama.
model-set-up = Ρύθμιση του ενσωματωμένου πράκτορα
model-provider = Πάροχος
model-anthropic = Anthropic
model-openai = Συμβατός με OpenAI
model-address = Βασικό URL
model-name = Μοντέλο
model-name-needed = Γράψτε όνομα ή δείτε τη λίστα μοντέλων
model-none = χωρίς μοντέλο
model-overridden = Το περιβάλλον υπερισχύει αυτών των ρυθμίσεων ({ $variables }). Ο πράκτορας χρησιμοποιεί το { $model } στο { $address }.
model-list = Λίστα μοντέλων
model-listing = Ερώτημα στον διακομιστή…
model-list-empty = Ο διακομιστής δεν προσφέρει μοντέλα.
model-offered = Μοντέλα του διακομιστή
model-choose = Επιλογή από { $count }
model-key = Κλειδί API
model-key-paste = Επικολλήστε κλειδί
model-key-replace = Επικολλήστε κλειδί στη θέση του αποθηκευμένου
model-key-save = Αποθήκευση στην κλειδοθήκη
model-key-forget = Αφαίρεση κλειδιού
model-key-variable = Το κλειδί για το { $origin } προέρχεται από το { $variable }.
model-key-stored = Το κλειδί για το { $origin } προέρχεται από την κλειδοθήκη.
model-key-missing = Το { $origin } χρειάζεται κλειδί. Αποθηκεύστε ένα εδώ ή ορίστε το { $variable }.
model-key-none = Δεν στέλνεται κλειδί στο { $origin }. Αν χρειάζεται, αποθηκεύστε το εδώ ή ορίστε το { $variable }.
model-key-withheld = Το κλειδί στο { $variable } είναι για άλλον διακομιστή και δεν στέλνεται σε αυτόν.
model-no-keychain = Τα κλειδιά δεν αποθηκεύονται, επειδή { $cause }.
model-test = Δοκιμή
model-testing = Δοκιμή…
model-test-text = Στέλνει στο μοντέλο ένα σύντομο αίτημα.
model-answered = Λειτουργεί. Το { $model } απάντησε: { $text }

## outcomes

outcome-sentence-running = Εκτελείται ακόμη.
outcome-sentence-done = Ολοκληρώθηκε.
outcome-sentence-denied = Απορρίφθηκε.
outcome-sentence-failed = Απέτυχε.
outcome-sentence-killed = Τερματίστηκε.
outcome-sentence-interrupted = Διακόπηκε.
alert-asks = { $project }: το { $engine } ζητά άδεια
alert-ended = { $project }: το { $engine } τελείωσε
runs-rebuilt = Το ιστορικό εκτελέσεων είχε καταστραφεί και αναδημιουργήθηκε από τα πρακτικά. Το κατεστραμμένο αρχείο φυλάσσεται ως { $path }.
stopped-by-quitting = Το Muster τερματίστηκε.

## projects

filter = Φίλτρο
filter-projects = Όνομα ή διαδρομή
filter-all = Όλα
filter-live = Ενεργά
filter-stuck = Στάσιμα
filter-done = Έτοιμα
only-phase = Μόνο { $phase }
clear-filters = Απαλοιφή φίλτρων
sort = Ταξινόμηση
sort-smart = Έξυπνη
sort-recent = Πρόσφατα
sort-oldest = Παλαιότερα
sort-name-asc = Α προς Ω
sort-name-desc = Ω προς Α
list-options = Επιλογές λίστας
hidden-projects = Κρυφά έργα ({ $count })
option-show-hidden = Εμφάνιση κρυφών έργων
showing-hidden = Μόνο κρυφά έργα
all-hidden = Όλα τα έργα είναι κρυφά
no-project-matches = Κανένα έργο δεν ταιριάζει
choose-project = Επιλέξτε έργο
resize-list = Πλάτος λίστας έργων
no-phase = Χωρίς φάση
no-task = Καμία
no-next-action = Καμία επόμενη ενέργεια
pinned = Καρφιτσωμένο
dirty = Αλλαγές χωρίς commit
branch-dirty = { $branch }, με αλλαγές χωρίς commit
stale = Παλιό
stale-protocol = Το πρωτόκολλο υποπρακτόρων διαφέρει από εκείνο στο saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 υποπράκτορας
       *[other] { $count } υποπράκτορες
    }
verdict-ok = OK
verdict-history = Καθαρό
verdict-fails = { $count } αποτ.
verdict-warns = { $count } προειδ.
history-count = { $count } στο ιστορικό
peek-more =
    { $count ->
        [0] Κρίθηκε κατά { $baseline }
       *[other] Και { $count } ακόμη. Κρίθηκε κατά { $baseline }
    }
pin = Καρφίτσωμα
unpin = Ξεκαρφίτσωμα
hide = Απόκρυψη
restore = Επαναφορά
open-folder = Άνοιγμα φακέλου
copy-path = Αντιγραφή διαδρομής
view-file = Προβολή { $file }
show-phase = Έργα σε { $phase }
more-actions = Άλλες ενέργειες
needs-count =
    { $count ->
        [one] 1 στοιχείο
       *[other] { $count } στοιχεία, πρώτα τα παλαιότερα
    }
needs-nothing = Τίποτα δεν σας περιμένει
needs-nothing-text = Εδώ εμφανίζονται έργα σε αναμονή ή μπλοκαρισμένα, ερωτήσεις πρακτόρων, εκτελέσεις που έληξαν, έτοιμα εξερχόμενα και ημιτελείς εγγραφές.
needs-wait = Σε αναμονή
needs-blocked = Μπλοκαρισμένο
needs-ticket = Δελτίο σε αναμονή
needs-outbox = Έτοιμα εξερχόμενα
needs-journal = Ημιτελής εγγραφή
needs-settled = Διευθετήθηκε
no-reason = Δεν δίνεται αιτία.
go-wait = Δείτε ερώτηση
go-blocked = Δείτε εμπόδιο
go-ticket = Δείτε δελτίο
go-outbox = Δείτε δέμα
go-journal = Λεπτομέρειες

## quick-actions

open-terminal = Άνοιγμα σε τερματικό
open-editor = Άνοιγμα σε επεξεργαστή
quick-actions = Τερματικό, επεξεργαστής και εντολές
quick-run = Εκτέλεση εντολής…
quick-new-command = Προσθήκη εντολής…
quick-problem = Το { $file } δεν διαβάζεται
settings-commands = Εντολές
option-terminal = Τερματικό
option-editor = Επεξεργαστής
option-detect = Αυτόματος εντοπισμός
commands-purpose = Οι εντολές σας προσφέρονται για κάθε έργο και εκτελούνται σε τερματικό στον φάκελό του.
command-label = Όνομα
command-line = Εντολή κελύφους, π.χ. git pull

## repair

repair-all = Διόρθωση όλων
repair-one = Διόρθωση
repair-group =
    { $count ->
        [one] Διόρθωση
       *[other] Διόρθωση { $count }
    }
repair-decide = Απόφαση
repair-undo = Αναίρεση
repair-undo-hint = Αναίρεση της διόρθωσης: { $summary }
repair-apply = Εφαρμογή
repair-apply-next = Εφαρμογή και επόμενο
repair-open-file = Εμφάνιση αρχείου
repair-preview = Προς διόρθωση: { $count } ({ $rules }). Απομένουν προς απόφαση: { $decisions }.
repair-fill-in = Η αλλαγή εμφανίζεται εδώ μόλις συμπληρωθεί η απάντηση.
repair-more-lines =
    { $count ->
        [one] Εμφάνιση της τελευταίας γραμμής
       *[other] Περισσότερες από τις άλλες { $count } γραμμές
    }
repair-title-fix = Διόρθωση { $rule }
repair-title-decide = Απόφαση για { $rule }
repair-title-undo = Αναίρεση τελευταίας διόρθωσης

## runs

view-runs = Εκτελέσεις
notice-runs = Πρόβλημα με το ιστορικό εκτελέσεων.
runs-live =
    { $count ->
        [0] Δεν εκτελείται πράκτορας
        [one] Εκτελείται 1 πράκτορας
       *[other] Εκτελούνται { $count } πράκτορες
    }
runs-search = Αναζήτηση στα πρακτικά
runs-none = Καμία εκτέλεση ακόμη
runs-first = Βάλτε έναν πράκτορα να δουλέψει
runs-first-text = Ξεκινήστε έναν από τη γραμμή ενός έργου ή βάλτε αυτόματο πιλότο σε όλα τα έργα. Η έξοδός του εμφανίζεται εδώ.
stop-all = Διακοπή όλων
stop-all-agents = Διακοπή όλων των πρακτόρων
stop-all-text =
    { $count ->
        [one] Η εκτέλεση τερματίζεται τώρα, με κάθε διεργασία που ξεκίνησε. Ό,τι έγραψε μένει.
       *[other] Οι { $count } εκτελέσεις τερματίζονται τώρα, με κάθε διεργασία που ξεκίνησαν. Ό,τι έγραψαν μένει.
    }
quit-text = Το κλείσιμο του παραθύρου τερματίζει το Muster.
stop-all-pilots = Ο αυτόματος πιλότος απενεργοποιείται για: { $projects }.
run-selected = Η επιλεγμένη εκτέλεση
run-running = Εκτελείται
run-asks = Ρωτά
run-done = Έτοιμη
run-denied = Απορρίφθηκε
run-denied-text = Δώστε περισσότερη πρόσβαση ή χρησιμοποιήστε ACP για να σας ρωτά.
run-failed = Απέτυχε
run-killed = Σταμάτησε
run-interrupted = Διακόπηκε
run-interrupted-text = Το Muster έκλεισε πριν τελειώσει η εκτέλεση.
run-limited = Έφτασε σε όριο χρήσης.
run-limited-until = Έφτασε σε όριο χρήσης, με μηδενισμό: { $time }.
run-resumed = Συνέχιση: δείτε τι προηγήθηκε
run-elapsed = Χρόνος που πέρασε
run-cpu = CPU { $percent }%
run-processes =
    { $count ->
        [one] Από 1 διεργασία
       *[other] Από { $count } διεργασίες
    }
run-tokens = { $input } είσ., { $output } έξ.
run-tokens-hint = Token
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = άγνωστο κόστος
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Διακοπή
run-stopping = Διακοπή…
run-resume = Συνέχιση
run-follow-up = Συμπλήρωμα, αν έχετε
run-again = Επανάληψη
run-again-inexact = Η οδηγία εκείνης της εκτέλεσης αποκρύφθηκε ή κόπηκε στα πρακτικά. Ελέγξτε την πριν από την εκκίνηση.
run-review = Έλεγχος αλλαγών
run-export = Εξαγωγή πρακτικών
run-exported = Έγινε εξαγωγή στο { $path }
run-as-text = Προβολή ως κείμενο
run-find = Εύρεση στα πρακτικά
find-next = Επόμενο αποτέλεσμα
find-wrapped = Ξανά στο πρώτο
run-message = Μήνυμα, στέλνεται στο τέλος του γύρου
run-send = Αποστολή
run-trust = Εμπιστοσύνη στον φάκελο και επανάληψη
run-trust-text = Το { $engine } λειτουργεί μόνο σε έμπιστο φάκελο. Φορτώνει τότε τις ρυθμίσεις του φακέλου, που μπορούν να εκτελούν εντολές. Η εμπιστοσύνη ανακαλείται στις Ρυθμίσεις.
needs-permission = Ζητά άδεια
needs-run = Η εκτέλεση έληξε
go-permission = Δείτε αίτημα
go-run = Δείτε εκτέλεση
answer-allow-once = Το επιτρέπει μία φορά
answer-allow-always = Το επιτρέπει στο εξής
answer-reject-once = Το αρνείται μία φορά
answer-reject-always = Το αρνείται στο εξής
console = Πρακτικά
console-follow = Ακολούθηση
console-end = Στο τέλος
console-unfold = Περισσότερα ({ $size })
console-all-lines = Όλες οι γραμμές ({ $count })
console-fold = Σύμπτυξη
console-rest = Τα τελευταία { $size } είναι στην εξαγωγή.
console-cut = Εδώ παραλείφθηκαν { $size }, λόγω του ορίου των πρακτικών
console-stderr = Έξοδος σφαλμάτων
console-thought = Σκέψη
console-user = Εσείς
console-info = Σημείωση
console-warning = Προειδοποίηση
console-error = Σφάλμα
tool-ok = OK
tool-unknown = Χωρίς αποτέλεσμα
tool-result = Αποτέλεσμα
tool-input = Είσοδος
tool-output = Έξοδος
terminal = Τερματικό
terminal-keys = Shift+Esc: έξοδος. Ctrl+Shift+C: αντιγραφή, Ctrl+Shift+V: επικόλληση.
terminal-ended = Η εκτέλεση έληξε και δεν δέχεται είσοδο.
terminal-skipped = Μέρος της εξόδου δεν αναπαράχθηκε. Η «Προβολή ως κείμενο» έχει ό,τι κρατήθηκε.
help-terminal = Σε τερματικό
help-terminal-leave = Έξοδος
help-terminal-copy = Αντιγραφή
help-terminal-paste = Επικόλληση

## settings

settings-language = Γλώσσα
language-text = Όλες οι γλώσσες εκτός των αγγλικών είναι μεταφρασμένες από μοντέλο. Τα ευρήματα και οι αιτίες σφαλμάτων είναι στα αγγλικά.
settings-roots = Φάκελοι για σάρωση
roots-default = Το Muster σαρώνει τον προσωπικό σας φάκελο και τους άλλους τοπικούς δίσκους.
roots-chosen = Το Muster σαρώνει μόνο αυτούς.
roots-none = Δεν σαρώνεται κανένας φάκελος.
roots-reset = Επαναφορά προεπιλογών
root-path = Πλήρης διαδρομή φακέλου
root-missing = Λείπει
browse = Αναζήτηση…
remove = Αφαίρεση { $value }
settings-excludes = Φάκελοι για παράλειψη
excludes-built-in = { $count } ονόματα παραλείπονται πάντα
exclude-name = Όνομα φακέλου ή πλήρης διαδρομή
settings-scanning = Σάρωση
option-depth = Επίπεδα φακέλων για αναζήτηση
option-auto-scan = Αναζήτηση νέων έργων στο παρασκήνιο
option-interval = Δευτερόλεπτα μεταξύ σαρώσεων παρασκηνίου
option-watches = Μέγιστοι φάκελοι υπό παρακολούθηση· τα άλλα έργα ελέγχονται περιοδικά
rescan-now = Σάρωση τώρα
number-range = Εισαγάγετε ακέραιο από { $min } έως { $max }.
settings-appearance = Εμφάνιση
theme = Θέμα
theme-system = Όπως το σύστημα
theme-when-dark = Όταν το σύστημα είναι σκούρο
theme-when-light = Όταν το σύστημα είναι φωτεινό
theme-back = Πίσω στο προηγούμενο θέμα
theme-load = Φόρτωση αρχείου θέματος…
theme-copy = Αντιγραφή χρωμάτων από…
theme-copy-undo = Επαναφορά των χρωμάτων μου
theme-colour-form = Γράψτε το χρώμα ως # και έξι δεκαεξαδικά ψηφία.
theme-shaded = Αυτά τα χρώματα είναι πολύ αχνά στο φόντο του θέματος, οπότε εμφανίζονται εντονότερα: { $names }
notice-theme = Ένα θέμα δεν εφαρμόστηκε.
option-font = Γραμματοσειρά
option-font-hint = Όνομα εγκατεστημένης γραμματοσειράς
settings-window = Παράθυρο
option-swap = Λίστα έργων στην άλλη πλευρά
option-on-top = Παράθυρο πάντα στην κορυφή
option-frameless = Γραμμή τίτλου του Muster
option-autostart = Εκκίνηση στην περιοχή ειδοποιήσεων κατά τη σύνδεση
toggle-swap = Εναλλαγή θέσης λίστας έργων και λεπτομερειών
toggle-on-top = Παράθυρο πάντα στην κορυφή ή όχι
snap-window = Μετακίνηση παραθύρου στην επόμενη γωνία
window-minimize = Ελαχιστοποίηση
window-maximize = Μεγιστοποίηση ή επαναφορά
window-close = Κλείσιμο παραθύρου
option-compact = Συμπαγείς γραμμές
option-flash = Χρωματισμός γραμμής όταν αλλάζει το έργο της
option-fold-toolbar = Σύμπτυξη της γραμμής εργαλείων πάνω από τη λίστα έργων
option-show-on-launch = Εμφάνιση παραθύρου στην εκκίνηση
option-close-to-tray = Το κλείσιμο κρύβει το παράθυρο στην περιοχή ειδοποιήσεων
zoom = Ζουμ
percent = { $value }%
settings-hotkeys = Συντομεύσεις
hotkey-toggle = Εμφάνιση ή απόκρυψη παραθύρου
hotkey-force-quit = Άμεση έξοδος και διακοπή των πρακτόρων του Muster
hotkey-anywhere = Λειτουργεί σε κάθε πρόγραμμα.
hotkey-in-window = Λειτουργεί όσο αυτό το παράθυρο έχει την εστίαση.
hotkey-record = Καταγραφή
hotkey-recording = Πατήστε τα πλήκτρα ή Esc
hotkey-unusable = Γράψτε ctrl, alt ή super και μετά ένα πλήκτρο, π.χ. ctrl+q.
hotkeys-command = Ή ορίστε αυτή την εντολή στις ρυθμίσεις πληκτρολογίου του συστήματος:
hotkey-keys = Συνδυασμός, π.χ. ctrl+alt+m
hotkey-active = Ενεργή
hotkey-inactive = Ανενεργή
settings-launch = Εκκίνηση με ένα κλικ
github-text = Το `muster webhook` χρησιμοποιεί αυτό το API από την επόμενη εκκίνησή του. Αλλάξτε το για το GitHub Enterprise.
settings-import = Μετάβαση από το SAIPENVIEW
import-text = Μεταφέρετε φακέλους, καρφιτσώματα, πλήκτρα και άλλες ρυθμίσεις. Επιλέξτε το config.json στον φάκελό του _data.
import = Εισαγωγή…
import-changed =
    { $count ->
        [0] Καμία ρύθμιση δεν άλλαξε.
        [one] Άλλαξε μία ρύθμιση.
       *[other] Άλλαξαν { $count } ρυθμίσεις.
    }
import-backup = Οι προηγούμενες ρυθμίσεις φυλάσσονται στο { $path }
settings-about = Πληροφορίες
about-version = Έκδοση
about-data = Φάκελος δεδομένων

## shell

shell-no-display = Δεν υπάρχει γραφική συνεδρία: ούτε το DISPLAY ούτε το WAYLAND_DISPLAY οδηγεί σε κάποια.
shell-tray-no-library = Η βιβλιοθήκη libayatana-appindicator3 δεν είναι εγκατεστημένη, άρα δεν υπάρχει εικονίδιο στην περιοχή ειδοποιήσεων. Το κλείσιμο του παραθύρου τερματίζει το Muster.
shell-tray-no-host = Αυτό το περιβάλλον δεν έχει περιοχή ειδοποιήσεων. Το κλείσιμο του παραθύρου τερματίζει το Muster. Στο GNOME την προσθέτει η επέκταση AppIndicator.
shell-tray-failed = Δεν δημιουργήθηκε εικονίδιο στην περιοχή ειδοποιήσεων ({ $cause }). Το κλείσιμο του παραθύρου τερματίζει το Muster.
shell-hotkey-wayland = Το Wayland δεν αφήνει τα προγράμματα να δεσμεύουν καθολικά πλήκτρα. Ορίστε την εντολή `muster toggle` στις ρυθμίσεις πληκτρολογίου του συστήματος.
shell-hotkey-taken = Άλλο πρόγραμμα έχει δεσμεύσει αυτόν τον συνδυασμό. Επιλέξτε άλλον ή ορίστε την εντολή `muster toggle` στις ρυθμίσεις πληκτρολογίου του συστήματος.
shell-hotkey-used-twice = Το Muster χρησιμοποιεί ήδη αυτόν τον συνδυασμό για κάτι άλλο.
shell-hotkey-no-such-key = Αυτή η διάταξη πληκτρολογίου δεν έχει τέτοιο πλήκτρο.
shell-hotkey-invalid = Αυτό δεν είναι συνδυασμός πλήκτρων. Γράψτε τους τροποποιητές και μετά ένα πλήκτρο, π.χ. ctrl+alt+x.
shell-hotkey-no-modifier = Αυτό το πλήκτρο θα έπαυε να λειτουργεί σε κάθε άλλο πρόγραμμα. Προσθέστε ctrl, alt ή super.
shell-hotkey-failed = Το σύστημα απέρριψε τον συνδυασμό ({ $cause }). Επιλέξτε άλλον ή ορίστε την εντολή `muster toggle` στις ρυθμίσεις πληκτρολογίου του συστήματος.

## tray

tray-show = Εμφάνιση
tray-hide = Απόκρυψη
tray-needs-you = Για εσάς ({ $count })
tray-launch = Εκκίνηση { $engine } (πρόσβαση: { $access })
tray-launch-nothing = Καρφιτσώστε ένα έργο για εκκίνηση από εδώ
tray-running =
    { $count ->
        [0] Δεν εκτελείται πράκτορας
       *[other] Εκτελούνται ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Διακοπή όλων
       *[other] Διακοπή όλων ({ $count })
    }
tray-quit =
    { $count ->
        [0] Έξοδος
        [one] Έξοδος και διακοπή ενός πράκτορα
       *[other] Έξοδος και διακοπή { $count } πρακτόρων
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: ένα στοιχείο σάς περιμένει
       *[other] Muster: { $count } στοιχεία σάς περιμένουν
    }

## tui

tui-greeting = Ο πράκτορας του Muster, στο { $folder }
tui-invite = Περιγράψτε μια εργασία ή πατήστε / για εντολές
tui-invite-busy = Ό,τι σταλεί τώρα περιμένει το τέλος του γύρου
tui-cleared = Άρχισε νέα συνεδρία.
tui-worker = Εργάτης { $number }
tui-stopped = Σταμάτησε.
tui-compacted = Η συνομιλία συμπυκνώθηκε σε περίπου { $tokens } token.
tui-queued = Επόμενο: { $text }
tui-pasted = [επικόλληση { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } γραμμή
       *[other] { $count } γραμμές
    }
tui-more-lines =
    { $count ->
        [one] … { $count } γραμμή ακόμη
       *[other] … { $count } γραμμές ακόμη
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } παλαιότερη καταχώριση δεν εμφανίζεται.
       *[other] { $count } παλαιότερες καταχωρίσεις δεν εμφανίζονται.
    }
tui-working = Εργάζεται
tui-compacting = Συμπύκνωση
tui-stopping = Διακοπή
tui-how-to-stop = Esc για διακοπή
tui-waiting =
    { $seconds ->
        [0] Νέα προσπάθεια ({ $attempt } από { $most })
       *[other] Νέα προσπάθεια σε { $seconds } δευτ. ({ $attempt } από { $most })
    }
tui-status-context = πλαίσιο { $used }/{ $limit }
tui-status-spent = { $input } είσ., { $output } έξ.
tui-status-help = /help
tui-scrolled = κι άλλα πιο κάτω: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Να επιτραπεί;
       *[other] Να επιτραπούν αυτές οι { $count } κλήσεις;
    }
tui-ask-once = Ναι, μία φορά
tui-ask-always = Πάντα: { $what }
tui-ask-deny = Όχι
tui-ask-position = Γραμμές { $first } έως { $last } από { $all }. Κύλιση με βέλη, PgUp, PgDn.
tui-keys = Πλήκτρα
tui-key-send = Enter
tui-does-send = Αποστολή, ή στην ουρά όσο εργάζεται ο πράκτορας
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Νέα γραμμή
tui-key-earlier = ↑, ↓
tui-does-earlier = Ανάκληση προηγούμενου μηνύματος
tui-key-complete = /
tui-does-complete = Επιλογή εντολής με τα βέλη και Tab
tui-key-scroll = PgUp, PgDn, ροδέλα
tui-does-scroll = Κύλιση. Κρατήστε το Shift για επιλογή κειμένου
tui-key-details = Ctrl+O
tui-does-details = Εμφάνιση ή απόκρυψη σκέψεων και εξόδου εργαλείων
tui-key-stop = Esc
tui-does-stop = Διακοπή του γύρου
tui-key-exit = Ctrl+C
tui-does-exit = Έξοδος
tui-commands = Εντολές
tui-command-help = Εμφάνιση πλήκτρων και εντολών
tui-command-clear = Έναρξη νέας συνεδρίας
tui-command-reset = Ίδιο με /clear
tui-command-commands = Λίστα των δικών σας εντολών
tui-command-compact = Σύνοψη της προηγούμενης συνομιλίας για να ελευθερωθεί χώρος
tui-command-model = Λίστα μοντέλων ή αλλαγή μοντέλου
tui-command-plan = Εγγραφή σχεδίου σε αρχείο
tui-command-tokens = Τι γεμίζει το πλαίσιο
tui-command-quit = Έξοδος
tui-command-exit = Ίδιο με /quit
tui-custom-commands = Οι εντολές σας
tui-no-custom-commands = Δεν έχετε δικές σας εντολές. Για παραδείγματα, εκτελέστε: muster agent commands init
tui-no-such-command = Δεν υπάρχει εντολή /{ $name }. Πατήστε / για να τις δείτε όλες.
tui-usage = Χρήση: { $usage }
tui-model-is = Το μοντέλο είναι { $model }.
tui-no-models = Αδύνατη η λήψη της λίστας μοντέλων: { $cause }
tui-tokens = Token
tui-tokens-system = Προτροπή συστήματος
tui-tokens-tools = Εργαλεία
tui-tokens-messages = Μηνύματα
tui-tokens-last-turn = Τελευταίος γύρος
tui-tokens-total = Πλαίσιο, εκτίμηση
tui-tokens-limit = Συμπύκνωση στα
tui-tokens-input = Στάλθηκαν
tui-tokens-output = Λήφθηκαν
tui-not-a-count = Το { $name } αγνοείται, επειδή το «{ $value }» δεν είναι ακέραιος.
tui-terminal-failed = Το τερματικό δεν μπορεί να χρησιμοποιηθεί: { $cause }
tui-saving-memory = Η συνεδρία αποθηκεύεται στη μνήμη. Το Ctrl+C το αφήνει για την επόμενη.
tui-resume = Για συνέχιση αυτής της συνεδρίας: muster agent --resume { $session }

## window

views = Προβολές
view-needs-you = Για εσάς
view-projects = Έργα
view-settings = Ρυθμίσεις
add = Προσθήκη
close = Κλείσιμο
copy = Αντιγραφή
dismiss = Παράβλεψη
loading = Φόρτωση…
try-again = Δοκιμή ξανά
nothing-found = Δεν βρέθηκε τίποτα
load-failed = Η φόρτωση απέτυχε
panel-failed = Παρουσιάστηκε σφάλμα σε αυτό το μέρος του παραθύρου
start-failed = Το Muster δεν μπόρεσε να ξεκινήσει
notice-error = Αυτό δεν πέτυχε.
notice-settings = Πρόβλημα με τις ρυθμίσεις.
notice-index = Το ευρετήριο έργων ήταν κατεστραμμένο και η σάρωση το δημιουργεί ξανά. Το κατεστραμμένο αρχείο φυλάσσεται ως:
notice-no-tray = Χωρίς εικονίδιο στην περιοχή ειδοποιήσεων.
notice-open-failed = Το άνοιγμα απέτυχε.
age-now = μόλις τώρα
age-under-a-minute = <1λ
age-minutes = { $count }λ
age-hours = { $count }ώ
age-days = { $count }η
age-ahead = ρολόι μπροστά
rescan = Νέα σάρωση
project-count =
    { $count ->
        [0] Κανένα έργο
        [one] 1 έργο
       *[other] { $count } έργα
    }
scan-progress =
    Σάρωση: βρέθηκαν { $found } σε { $folders ->
        [one] 1 φάκελο
       *[other] { $folders } φακέλους
    }
scan-error-count =
    { $count ->
        [one] 1 σφάλμα σάρωσης
       *[other] { $count } σφάλματα σάρωσης
    }
worktree-count = { $count } worktree
polled-count = Περιοδικά: { $count }
scan-report = Αναφορά σάρωσης
scan-errors = Σφάλματα σάρωσης
scan-finished = Τελευταία σάρωση: { $time }
no-scan-errors = Όλοι οι φάκελοι διαβάστηκαν.
polling = Περιοδικός έλεγχος
polling-text =
    { $count ->
        [one] Ένα έργο δεν μπορεί να παρακολουθείται, οπότε ελέγχεται
       *[other] { $count } έργα δεν μπορούν να παρακολουθούνται, οπότε ελέγχονται
    } περιοδικά. Οι αλλαγές φαίνονται λίγο αργότερα.
worktrees = Συνδεδεμένα worktree
worktrees-text = Αυτά τα git worktree δεν έχουν δικό τους χώρο εργασίας, οπότε δεν εμφανίζονται ως έργα.
first-run-looking = Αναζήτηση έργων…
first-run-title = Δεν βρέθηκαν έργα
first-run-text = Το Muster εμφανίζει κάθε φάκελο με .saipen/STATE.md. Προσθέστε τον φάκελο των έργων σας ή δείτε μια μικρή επίδειξη.
add-folder = Προσθήκη φακέλου
open-demo = Άνοιγμα επίδειξης
search = Εύρεση
search-hint = Αναζήτηση σε όλα τα έργα
search-scope = Βρίσκει ονόματα έργων, δελτία και τα πεδία τους, γραμμές ημερολογίου και εξερχόμενα
search-keys = ↑ και ↓ για περιήγηση. Enter για άνοιγμα.
search-status =
    { $hits ->
        [one] 1 αποτέλεσμα
       *[other] { $hits } αποτελέσματα
    } σε { $projects ->
        [one] 1 έργο
       *[other] { $projects } έργα
    }{ $more ->
        [0] { "" }
       *[other] , και { $more } ακόμη εκτός προβολής
    }
first-hits = πρώτα { $count } αποτελέσματα
hit-ticket = Δελτίο
hit-log = Ημερολόγιο
palette = Μετάβαση
palette-hint = Γράψτε έργο ή ενέργεια
palette-keys = ↑ και ↓ για επιλογή. Enter για εκτέλεση.
go-to = Μετάβαση: { $place }
filter-by = Φίλτρο: { $filter }
sort-by = Ταξινόμηση: { $order }
toggle-compact = Εναλλαγή συμπαγών γραμμών
toggle-hidden = Εναλλαγή κρυφών έργων
toggle-toolbar = Σύμπτυξη γραμμής εργαλείων
zoom-in = Μεγέθυνση
zoom-out = Σμίκρυνση
zoom-reset = Επαναφορά ζουμ
help = Συντομεύσεις πληκτρολογίου
help-short = Πλήκτρα
help-anywhere = Παντού
help-lists = Σε λίστα
keys-move = ↑, ↓
help-move = Κίνηση κατά ένα
keys-page = PgUp, PgDn
help-page = Κίνηση κατά πέντε
keys-jump = Home, End
help-jump = Στην αρχή ή στο τέλος
keys-open = Enter
help-open = Άνοιγμα· σε έργο, του φακέλου του
keys-fold = ←, →
help-fold = Σύμπτυξη υποπρακτόρων ή ευρημάτων
keys-menu = Shift+F10
help-menu = Το μενού του έργου
keys-next-hit = F3, Shift+F3
help-next-hit = Επόμενο ή προηγούμενο αποτέλεσμα
keys-close = Esc
help-close = Κλείσιμο διαλόγου ή μενού

## workers

settings-workers = Απομακρυσμένοι εργάτες
workers-purpose = Μια εκτέλεση μπορεί να σταλεί σε υπολογιστή που εκτελεί «muster worker». Προσθέστε ξανά μια διεύθυνση για να αλλάξετε το token της.
worker-address = Διεύθυνση, π.χ. https://worker.example
worker-token = Token
worker-token-keychain = Το token του είναι στην κλειδοθήκη.
worker-token-variable = Το token του προέρχεται από το MUSTER_WORKER_TOKEN.
worker-token-none = Δεν έχει token.
worker-in-clear = Είναι απλό HTTP, άρα το token και ο κώδικας μπορούν να διαβαστούν στη διαδρομή.
worker-test = Δοκιμή
worker-answered = Λειτουργεί, με Muster { $version }.
launch-where = Εκτέλεση σε
launch-here = Αυτός ο υπολογιστής
launch-worker-text = Το έργο αντιγράφεται εκεί, χωρίς τα μυστικά και τα αγνοημένα αρχεία του. Οι αλλαγές επιστρέφουν για έλεγχο.
launch-send-key = Αποστολή του μοντέλου αυτού του υπολογιστή και του κλειδιού του
launch-key-in-clear = Οποιοσδήποτε στη διαδρομή προς αυτόν τον εργάτη θα μπορούσε να διαβάσει το κλειδί.
launch-worker-terminal = Ο εργάτης δεν έχει τερματικό. Επιλέξτε άλλη λειτουργία.
run-on-worker = στο { $worker }
returned-title = Αλλαγές από τον εργάτη
returned-none = Δεν επέστρεψαν αλλαγές.
returned-unfetched = Οι αλλαγές της εκτέλεσης είναι ακόμη στον εργάτη.
returned-waiting =
    { $count ->
        [0] Οι αλλαγές του εργάτη εφαρμόστηκαν.
        [one] Ένα αλλαγμένο αρχείο περιμένει έλεγχο.
       *[other] { $count } αλλαγμένα αρχεία περιμένουν έλεγχο.
    }
returned-review = Έλεγχος
returned-fetch = Λήψη
returned-discard = Απόρριψη
returned-discard-title = Απόρριψη των αλλαγών του εργάτη;
returned-discard-text = Ό,τι δεν έχει εφαρμοστεί χάνεται. Το έργο μένει ως έχει.
returned-left-out = Δεν επιστράφηκαν ({ $what })
returned-merges = συγχωνεύεται
returned-conflicts = διένεξη
returned-refused = απορρίφθηκε
returned-applied = εφαρμόστηκε
returned-merges-text = Άλλαξε και εδώ, σε άλλες γραμμές. Διατηρούνται και οι δύο αλλαγές.
returned-marks-text = Αν το επιλέξετε, γράφεται με δείκτες διένεξης.
returned-apply =
    { $count ->
        [one] Εφαρμογή ενός αρχείου
       *[other] Εφαρμογή { $count } αρχείων
    }
returned-applied-count =
    { $count ->
        [one] Άλλαξε ένα αρχείο.
       *[other] Άλλαξαν { $count } αρχεία.
    }
returned-marked = Αυτά περιέχουν πλέον δείκτες διένεξης: { $files }

## writing

write-title = { $action } · { $project }
write-add = Προσθήκη δελτίου
write-request = Καταγραφή ως αίτημα
write-start = Έναρξη { $ticket }
write-phase = Αλλαγή φάσης
write-to-phase = Μετάβαση σε { $phase }
write-checkpoint = Καταγραφή συμβάντος
write-block = Μπλοκάρισμα { $ticket }
write-unblock = Ξεμπλοκάρισμα { $ticket }
write-finish = Ολοκλήρωση { $ticket }
write-complete = Ολοκλήρωση { $ticket } με το χέρι
write-reopen = Επανάνοιγμα { $ticket }
write-reorder = Μετακίνηση { $ticket }
write-state = Επεξεργασία κατάστασης
write-note = Σημείωση για τον πράκτορα
write-record = Καταγραφή δουλειάς με το χέρι
write-resume = Απάντηση και συνέχιση
write-collect = Συλλογή
write-seal = Σφράγιση ημερολογίου
write-recover = Ανάκτηση
write-recover-by-engine = Ανάκτηση από τη μηχανή και διόρθωση STATE και BOARD
write-resolve = Τα αρχεία να μείνουν ως έχουν
change-project = Αλλαγή αυτού του έργου
init-project = Έναρξη νέου έργου
write-submit = Αποθήκευση
write-again = Δοκιμή ξανά
write-cancel = Ακύρωση
remedy-repair = Προς τη διόρθωση
remedy-approve = Εμπιστοσύνη στη μηχανή και συνέχεια
notice-note = Αποθηκεύτηκε, αλλά προσέξτε:
field-ticket = Τι να γίνει
field-verify = Έτοιμο όταν
verify-example = Πώς επαληθεύεται, π.χ. «το τεστ πληρωμής περνά»
field-priority = Προτεραιότητα
field-needs = Απαιτεί
needs-example = Δελτία που προηγούνται, π.χ. T-1, T-2
field-block = Τι το εμποδίζει
field-unblock = Τι άλλαξε
field-verified = Πώς το ελέγξατε
field-answer = Η απάντησή σας
field-did = Τι κάνατε
field-phase = Φάση
field-why = Αιτία, αν υπάρχει
field-event = Τι συνέβη
field-kind = Είδος
field-about = Δελτίο
ticket-example = Προαιρετικό, π.χ. T-2
field-note = Σημείωση
hint-complete = Για δουλειά που κάνατε εσείς. Το δελτίο περνά από κάθε φάση που απομένει και τα λόγια σας μπαίνουν στο ημερολόγιο ως τεκμήριο.
hint-resume = Η απάντησή σας καταγράφεται και μένει ως σημείωση για τον επόμενο πράκτορα.
hint-record = Δημιουργεί δελτίο και συμβάν ημερολογίου, ώστε οι πράκτορες να ξέρουν για μια αλλαγή εκτός πρωτοκόλλου.
hint-checkpoint = RUN είναι κάτι που έγινε· DEC κάτι που αποφασίστηκε. Γράψτε το σε παρελθοντικό χρόνο.
hint-note = Ο επόμενος πράκτορας την εφαρμόζει μία φορά και τη σβήνει. Αφήστε την κενή για να αφαιρεθεί.
settle-answer = Απάντηση
settle-unblock = Ξεμπλοκάρισμα
collected = συλλέχθηκε
view-board = Πίνακας
quick-add = Νέο δελτίο
quick-add-to = Νέο δελτίο στο { $project }
board-filter = Έργο ή δελτίο
board-empty = Κανένα δελτίο για προβολή
priority-any = Κάθε προτεραιότητα
priority-up-to =
    { $level ->
        [0] Μόνο P0
       *[other] P0 έως P{ $level }
    }
only-workable = Διαθέσιμα
only-workable-meaning = Απόκρυψη των δελτίων TODO που δεν μπορούν ακόμη να ξεκινήσουν
only-pinned = Καρφιτσωμένα
ticket-details = Λεπτομέρειες
move-up = Προς τα πάνω
move-down = Προς τα κάτω
help-board = Σε πίνακα
keys-columns = ←, →
help-columns = Στη διπλανή στήλη
keys-reorder = Alt+↑, Alt+↓
help-reorder = Μετακίνηση δελτίου πάνω ή κάτω
help-to-column = Μετακίνηση σε «{ $column }»
help-card-menu = Άνοιγμα του μενού του
