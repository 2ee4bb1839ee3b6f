### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Nowy przebieg
agent-live = Bieżący przebieg
agent-latest = Ostatni przebieg
agent-history = Historia
launch-with = Uruchom { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Uruchom…
launch-ticket = Przekaż do { $engine } ({ $access })
launch-ticket-set-up = Przekaż agentowi…
launch-shell = Uruchom polecenie
launch-keys = Ctrl+Enter w polu tekstowym
launch-engine = Silnik
launch-mode = Tryb
launch-access = Dostęp
launch-instruction = Instrukcja
launch-usual = Zostaw puste, aby kontynuować projekt
launch-command = Polecenie
launch-command-hint = Polecenie powłoki uruchamiane w folderze projektu
launch-preview = Pusta instrukcja kontynuuje projekt. Zobacz, co zostanie wysłane
launch-handed = Agent otrzyma { $ticket }.
launch-busy = Agent już tu pracuje. Zatrzymaj go lub poczekaj, aby uruchomić następnego.
launch-braked = Projekt czeka na Ciebie, więc agent zatrzymałby się tutaj:
stop-engine = Zatrzymaj { $engine } ({ $access })
engine-shell = Polecenie powłoki (generic-cli)
engine-shell-text = To nie agent: powłoka wykona poniższy tekst ze wszystkimi Twoimi uprawnieniami.
engine-absent = { $engine } (nie zainstalowano)
engine-missing = Nie znaleziono { $engine }.
engine-install = Instalacja: { $hint }
engine-none = Na tym komputerze nie znaleziono agenta.
mode-headless = W tle
mode-headless-text = Pracuje sam i nie przyjmuje danych.
mode-terminal = Terminal
mode-terminal-text = Własny ekran silnika, w którym piszesz.
mode-acp = ACP
mode-acp-text = Prośby o zgodę trafiają do „Dla Ciebie”.
mode-lacking = { $engine } nie ma trybu { $mode }. Wybierz inny tryb lub silnik.
access-read = Odczyt
access-read-phrase = dostęp do odczytu
access-read-text = Niczego nie zmienia bez pytania.
access-edit = Edycja
access-edit-phrase = dostęp do edycji
access-edit-text = Edytuje pliki projektu bez pytania.
access-all = Pełny
access-all-phrase = pełny dostęp
access-all-text = Uruchamia dowolne polecenia bez pytania.
access-unattended = Wszystko inne jest odrzucane, czasem także uruchamianie testów.
access-lacking = { $levels }: w tym trybie nie można tak ograniczyć { $engine }.
access-refused = W tym trybie nie można ograniczyć { $engine } do poziomu „{ $access }”, a silnik nigdy nie dostaje więcej, niż wybierzesz. Wybierz inny poziom, tryb lub silnik.
autopilot = Autopilot
autopilot-text = Uruchamia agenta ponownie, dopóki jest nad czym pracować. Zatrzymuje go WAIT, blokada, nowy błąd, dwa przebiegi bez postępu lub limit.
autopilot-cannot = Autopilot kieruje się tablicą, więc nie przyjmuje pojedynczego zadania ani wykonawców, lokalnych czy zdalnych, i nie może używać terminala, w którym przebieg nigdy sam się nie kończy.
autopilot-on = Włącz autopilota
autopilot-off = Wyłącz
autopilot-all-off = Wyłącz wszystkie
autopilot-dismiss-all = Ukryj zatrzymane
autopilot-none = Autopilot jest wyłączony
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot dla wszystkich projektów
autopilot-caps = Limity
autopilot-workable = Projekty z zadaniami do podjęcia
autopilot-no-work = Żaden inny projekt nie ma zadania, które można podjąć bez przeszkód.
autopilot-start =
    Uruchom w { $count } { $count ->
        [one] projekcie
        [few] projektach
        [many] projektach
       *[other] projektu
    }
cap-runs = Przebiegi na projekt
cap-minutes = Minuty na projekt
cap-cost = Dolary na projekt
cap-none = bez limitu
cap-parallel = Agenci jednocześnie
pilot-bad-cap = Jeden z limitów nie jest liczbą z dozwolonego zakresu. Popraw go i uruchom ponownie.
pilot-queued = W kolejce
pilot-queued-text = Czeka na wolne miejsce lub na koniec przebiegu w swoim projekcie.
pilot-paused = Wstrzymany
pilot-paused-until = Limit użycia do { $time }.
pilot-halted = Zatrzymany
pilot-finishing = Wyłączony. Przebieg potrwa do końca.
pilot-use = przebiegi { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limit { $cap }
settings-agents = Agenci
engines-text = Wyszukiwani w PATH powłoki logowania. Otwórz agenta, aby podać ścieżkę, argumenty lub zmienne.
engines-look = Szukaj ponownie
engines-looking = Szukanie…
engine-found = Zainstalowano
engine-not-found = Nie znaleziono
override-set = Zmieniono
override-path = Ścieżka programu, jeśli nie ma go w PATH
override-arguments = Dodatkowe argumenty, po jednym w wierszu
override-variables = Zmienne, po jednej NAZWA=wartość w wierszu
override-bad-variable = Zmienna { $line } nie ma postaci NAZWA=wartość.
override-save = Zapisz
override-saved = Zapisano
option-fallback = Silnik po osiągnięciu limitu użycia
option-fallback-none = Żaden: czekaj na odnowienie
option-notifications = Powiadamiaj, gdy przebieg pyta lub się kończy
option-transcript = MiB zachowywane z jednego zapisu, z początku i końca
option-runs-kept = Przebiegi zachowywane dla projektu
option-console = Liczba wierszy w konsoli naraz
settings-trusted = Zaufane foldery
trusted-text = Silnik może wczytać własne ustawienia tych folderów, które mogą uruchamiać polecenia.
approved-text = Muster może uruchamiać silnik SAIPEN w tych folderach.
trusted-none = Brak. Przebieg wymagający zaufanego folderu zaproponuje jego dodanie.
number-between = Wpisz liczbę od { $min } do { $max }.

## changes

tab-changes = Zmiany
changes-none = Brak niezatwierdzonych zmian
changes-ignored = Repozytorium ignoruje folder tego projektu
changes-no-repository = Ten projekt nie jest w repozytorium git
changes-how-to-init = Uruchom git init w jego folderze, aby tu przeglądać i zatwierdzać zmiany.
changes-refresh = Odśwież
changes-count = Zaznaczono { $ticked } z { $count }
changes-tick-all = Zaznacz wszystkie pliki
changes-tick = Zaznacz { $path }
changes-unlisted = Pominięto na liście: { $count }. W .gitignore może brakować folderu.
changes-unfinished = Trwa git { $command }. Najpierw dokończ lub przerwij tę operację w terminalu.
changes-more = i jeszcze { $count }
changes-working = Przetwarzanie…
changes-stale = W międzyczasie coś się zmieniło. Lista jest już aktualna: sprawdź ją i powtórz.
changes-kind-conflicted = Konflikt
changes-kind-added = Dodany
changes-kind-modified = Zmodyfikowany
changes-kind-deleted = Usunięty
changes-kind-renamed = Nowa nazwa
changes-kind-untracked = Nieśledzony
changes-staged = W indeksie
changes-partly-staged = Część w indeksie
changes-secret = Sekret
changes-changed = Zmieniony
changes-changed-hint = Zmienił się od zaznaczenia
changes-back = Wróć do listy
changes-no-lines = Wiersze się nie różnią.
changes-cut = … i dalsze znaki ({ $count })
changes-adds-secret = Dodaje coś, co wygląda na sekret.
changes-near-secret = Te wiersze zawierają coś, co wygląda na sekret.
changes-reveal = Pokaż
changes-mask = Zamaskuj
changes-note-renamed = Poprzednia nazwa: { $path }
changes-note-conflict = Przed zatwierdzeniem rozwiąż konflikt i dodaj plik do indeksu.
changes-note-partly = Edytowany po dodaniu do indeksu. Commit obejmie wszystko, co tu widać.
changes-note-from-index = Ta zmiana jest tylko w wersji z indeksu i to ją obejmie commit.
changes-note-stays-on-disk = Commit zakończy śledzenie pliku. Plik zostanie na dysku.
changes-note-nested = Osobne repozytorium. Zatwierdź jego pliki w nim.
changes-note-inner-work = Podmoduł z niezatwierdzoną pracą. Zatwierdź ją w nim.
changes-note-was = Było: { $what }
changes-note-now = Jest: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = tekst
changes-side-binary = binarny, { $size } B
changes-side-large = { $size } B, za duży, by go pokazać lub szukać w nim sekretów
changes-side-link = dowiązanie symboliczne
changes-side-submodule = podmoduł na { $commit }
changes-side-unreadable = nieczytelny: { $cause }
changes-executable = Wykonywalny
changes-not-executable = Niewykonywalny
changes-final-newline = Nowy wiersz na końcu
changes-no-final-newline = Brak nowego wiersza na końcu
changes-message = Opis commita
changes-commit =
    { $count ->
        [0] Zatwierdź
        [one] Zatwierdź 1 plik
        [few] Zatwierdź { $count } pliki
       *[other] Zatwierdź { $count } plików
    }
changes-commit-hint = Zatwierdza tylko zaznaczone pliki (Ctrl+Enter)
changes-tick-first = Zaznacz pliki do commita.
changes-committed =
    Zatwierdzono { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    } jako { $id }.
changes-hook-added = Hook dodał też: { $files }
changes-commit-failed = Niczego nie zatwierdzono.
changes-secret-question = Zatwierdzić coś, co wygląda na sekret?
changes-secret-warning = Te pliki dodają klucz, token lub hasło. Po zatwierdzeniu zostanie to w historii.
changes-commit-anyway = Zatwierdź mimo to
changes-revert = Wycofaj
changes-revert-hint = Przywraca zaznaczone śledzone pliki do zatwierdzonego stanu
changes-revert-question =
    Wycofać { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    }?
changes-revert-loses = Te pliki stracą niezatwierdzone zmiany. Polecenie Cofnij je przywróci.
changes-revert-unstages = Te pliki są nowe. Zostaną na dysku jako nieśledzone.
changes-reverted =
    Wycofano { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    }.
changes-revert-failed = Nie udało się wycofać.
changes-delete = Usuń nieśledzone
changes-delete-verb = Usuń
changes-delete-question =
    Usunąć { $count } { $count ->
        [one] nieśledzony plik
        [few] nieśledzone pliki
       *[other] nieśledzonych plików
    }?
changes-delete-kept = Te pliki zostaną usunięte. Polecenie Cofnij je przywróci.
changes-delete-for-good = Te pliki są za duże na kopię i przepadną bezpowrotnie.
changes-deleted =
    Usunięto { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    }.
changes-delete-failed = Nie udało się usunąć.
changes-undo = Cofnij
changes-undo-hint = Cofnij wycofanie lub usunięcie
changes-undo-revert =
    Cofnij wycofanie { $count } { $count ->
        [one] pliku
        [few] plików
       *[other] plików
    }, { $time }
changes-undo-delete =
    Cofnij usunięcie { $count } { $count ->
        [one] pliku
        [few] plików
       *[other] plików
    }, { $time }
changes-undone =
    Przywrócono { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    }.
changes-undo-failed = Nie udało się cofnąć. Pliki są nadal zapisane w git jako { $reference }.

## cli

doctor-no-roots = Żaden folder nie jest skanowany, bo scan_roots jest puste.
doctor-cannot-open = Nie można otworzyć { $path }: { $detail }
doctor-cannot-write = Nie można zapisać w { $path }: { $detail }
doctor-not-canonical = { $path } nie jest rzeczywistą ścieżką folderu; zapisz ją jako { $detail }
doctor-tray-works = Ten pulpit ma zasobnik.
doctor-hotkeys-work = Ten pulpit obsługuje skróty globalne.
cli-kept-none = Brak zachowanej pracy dla tego folderu. --all wyświetla wszystkie projekty.
cli-kept-counts = pliki: { $files }, commity: { $commits }, inne: { $others }
cli-kept-working = pracuje
cli-kept-interrupted = przerwano
cli-kept-stopped = zatrzymano
cli-kept-failed = błąd
cli-kept-conflict = konflikt
cli-kept-left-over = scalono
cli-kept-added = nowy plik { $what }
cli-kept-changed = zmiana w { $what }
cli-kept-deleted = usunięcie { $what }
cli-kept-conflicting = { $what } (konflikty)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, pomijane przy scalaniu
cli-kept-problem = być może więcej, ponieważ { $what }
cli-kept-folder = w { $what }
cli-kept-no-lines = Brak wierszy do pokazania.
cli-kept-merged =
    Scalono { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    } jako niezatwierdzone zmiany.
cli-kept-conflicts = niczego nie scalono z powodu konfliktów w { $files }
cli-kept-still = Nadal zachowane:
cli-kept-would-lose = Usuwając { $id }, bezpowrotnie stracisz:
cli-kept-ask = Usunąć? [y/N]
cli-kept-not-removed = niczego nie usunięto; --yes usuwa bez pytania
cli-kept-removed = Usunięto { $id }.
cli-column-project = PROJEKT
cli-column-phase = FAZA
cli-column-task = ZADANIE
cli-column-branch = GAŁĄŹ
cli-column-verdict = WERDYKT
cli-column-path = ŚCIEŻKA
cli-no-projects = Nie znaleziono projektu. Podaj folder do przeszukania: muster list FOLDER
cli-no-matches = Nic nie pasuje.
cli-nothing-waits = Nic na Ciebie nie czeka.
cli-fails =
    { $count } { $count ->
        [one] błąd
        [few] błędy
       *[other] błędów
    }
cli-warns =
    { $count } { $count ->
        [one] ostrzeżenie
        [few] ostrzeżenia
       *[other] ostrzeżeń
    }
cli-history = { $count } w historii
cli-baseline = według reguł SAIPEN { $release }
cli-class-fixable = jedna właściwa poprawka
cli-class-decision = wymaga decyzji
cli-class-history = historia, nic do zrobienia
cli-more-findings = i jeszcze { $count }, które wyświetla --json
cli-kind-wait = czeka
cli-kind-blocked = blokada
cli-kind-ticket = zadanie
cli-kind-outbox = skrzynka
cli-kind-journal = niedokończony zapis
cli-kind-permission = pyta
cli-kind-run = przebieg
cli-minutes = { $count } min
cli-hours = { $count } h
cli-days = { $count } d
cli-clock-ahead = zegar się spieszy
cli-no-display = Muster nie działa i nie ma ekranu, na którym można go uruchomić.
cli-no-desktop-program = muster-desktop nie znajduje się ani obok muster, ani w PATH.
cli-cannot-start = muster-desktop nie uruchomił się ({ $cause }). Uruchom go w terminalu, aby poznać przyczynę.
cli-hooks-installed = Hooki Mustera są teraz w { $path }. Zadziałają od następnej sesji Claude Code.
cli-hooks-already-installed = Hooki Mustera już są w { $path }.
cli-hooks-removed = Usunięto hooki Mustera z { $path }.
cli-hooks-not-installed = W { $path } nie ma hooków Mustera. `muster hook status` pokaże, gdzie są.
cli-hook-override-created =
    { $dry ->
        [true] Do utworzenia: { $path }
       *[false] Utworzono własną wersję w { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Do usunięcia: { $path }
       *[false] Usunięto własną wersję: { $path }
    }
cli-hook-no-override = W { $path } nie ma własnej wersji, więc używana jest domyślna.
hook-note-disabled = { $path } ustawia disableAllHooks, więc żaden hook się nie uruchomi.
hook-note-lenient = { $path } zawiera komentarze lub końcowe przecinki. Zostaną zachowane, ale Claude Code może zignorować taki plik.
hook-note-linked = { $path } prowadzi do { $target } i to ten plik się zmieni.
cli-dry-run = Niczego nie zapisano z powodu --dry-run.
cli-engine-approved = Muster może teraz uruchamiać silnik SAIPEN w { $home } dla każdego projektu, który go wskazuje.
cli-engine-revoked = Muster nie będzie już uruchamiać silnika SAIPEN w { $home }.
cli-engine-unchanged = Nie zmieniono zgody dla { $home } z powodu --dry-run.
cli-fix-questions = `muster fix --rule RULE` pyta o: { $rules }
cli-installed = zainstalowany
cli-broken = uszkodzony
cli-missing = brak
cli-no-runs = Brak przebiegów. Uruchom pierwszy: muster run SILNIK
cli-run-started = Przebieg { $id }: { $engine }, dostęp { $access }
cli-worker-would-listen = Nasłuchiwałby na { $address }.
cli-worker-in-clear = { $address } to zwykły HTTP, więc token i kod są przesyłane jawnie. Postaw przed nim TLS lub tunel.
cli-worker-token-prompt = Token wykonawcy (puste, jeśli brak):
cli-workers-none = Brak znanych wykonawców. Dodaj poleceniem `muster workers add URL`.
cli-returned-would-apply = Pliki, które zostałyby zmienione: { $count }.
cli-returned-skipped = Nie zastosowano: { $files }
cli-returned-discarded = Odrzucono zmiany przebiegu.
cli-returned-ready = gotowe
cli-run-untouched = Przebieg pozostał bez zmian z powodu --dry-run.
cli-stopped-by-signal = Zatrzymano go z jego terminala.
cli-asks = Agent prosi o zgodę: { $title }
cli-answer-here = Wpisz numer lub odpowiedz w oknie.
cli-answer-elsewhere = Odpowiedz w oknie lub poleceniem: muster runs answer { $id } allow|reject
cli-asks-nothing = Ten przebieg o nic nie pyta.
cli-no-such-answer = Możliwe odpowiedzi to allow, reject lub jedna z: { $offered }
cli-usage = Tokeny: wejście { $input }, wyjście { $output }. Koszt: { $cost }.
cli-unknown = nieznany
cli-needs-trust = Silnik działa tylko w zaufanych folderach. Jeśli ufasz ustawieniom tego folderu, uruchom ponownie z --trust.
cli-autopilot-on = Autopilot jest włączony. Uruchomi agenta, gdy zwolni się miejsce.
cli-paused = Silnik osiągnął limit użycia. Autopilot wznowi pracę o { $until }.
cli-mcp-registered = zarejestrowany
cli-mcp-outdated = nieaktualny
cli-mcp-disabled = wyłączony
cli-mcp-absent = niezarejestrowany
cli-mcp-not-found = nie znaleziono
cli-mcp-unusable = nie można zmienić
cli-mcp-added = { $name }: zarejestrowano w { $path }
cli-mcp-removed = { $name }: usunięto z { $path }
cli-mcp-was-there = { $name }: już zarejestrowano
cli-mcp-was-not-there = { $name }: nie było rejestracji
cli-mcp-no-tools = Nie znaleziono narzędzia AI. Wskaż je przez --tool; listę pokaże muster mcp status.
cli-mcp-no-servers = Nie skonfigurowano serwera MCP. Dodaj go do mcpServers w ~/.claude/settings.json lub do .mcp.json projektu.
cli-mcp-connected =
    { $count } { $count ->
        [one] narzędzie
        [few] narzędzia
       *[other] narzędzi
    }
cli-mcp-failed = błąd
cli-mcp-denied = nie uruchomiono: reguły uprawnień blokują jego narzędzia
cli-no-instances = Brak zarejestrowanych instancji.
cli-instance-in-use = w użyciu
cli-instance-kept = zachowana
cli-instance-left-behind = porzucona
cli-instance-deleted = Usunięto { $name }.
cli-instance-forgotten = Instancja { $name } nie jest już zarejestrowana. Jeśli istnieje, nadal działa.
cli-instance-untouched = Pozostawiono { $name } bez zmian z powodu --dry-run.
cli-agent-commands-there = Polecenia startowe już istnieją.
cli-agent-no-commands = Brak własnych poleceń. Utwórz je: muster agent commands init
cli-agent-key-prompt = Klucz (niewidoczny):
cli-agent-key-saved = Klucz jest w systemowym pęku kluczy.
cli-agent-key-forgotten = Klucza nie ma już w systemowym pęku kluczy.
cli-agent-no-approvals = W tym folderze nic nie jest dozwolone na stałe.
cli-agent-untrusted = Ten folder nie jest zaufany.
cli-autostart-on = Muster uruchamia się po zalogowaniu.
cli-autostart-off = Muster nie uruchamia się po zalogowaniu.
cli-import-changed = Zmieniono: { $names }
cli-import-would-change = Do zmiany: { $names }
cli-import-nothing = Żadne ustawienie się nie zmienia.
cli-import-unused = Zbędne w Musterze: { $names }
cli-import-backup = Poprzednie ustawienia zachowano w { $names }

## context

view-context = Kontekst
context-go-to-tab = Kontekst: { $tab }
context-tab-status = Stan
context-tab-packs = Pakiety
context-tab-options = Opcje
context-show = Pokaż kontekst
context-stale-mark = Nieaktualny
context-stale-for = Nieaktualny kontekst dla { $tools }
context-table = Narzędzia i zakresy
context-scope = Zakres
context-global = Globalny
context-global-text = Czytany w każdym projekcie
context-legend = Znaczenie oznaczeń
context-current = Aktualny
context-stale = Nieaktualny
context-not-loaded = Niewczytany
context-old-prefix = Stary prefiks
context-orphaned = Osierocony
context-unreadable = Nieczytelny
context-not-injected = Niewstawiony
context-no-file = Brak pliku
context-tool-not-detected = { $tool } (nie wykryto)
context-troubled =
    { $count ->
        [0] Problemy
       *[other] Problemy ({ $count })
    }
context-has-errors = Nie można użyć pliku
context-all-tools = Wszystkie narzędzia
context-all-well = Brak problemów
context-update-all =
    { $count ->
        [0] Aktualizuj wszystko
       *[other] Aktualizuj wszystko ({ $count })
    }
context-reading =
    { $count ->
        [0] Odczyt…
       *[other] Odczyt, jeszcze { $count }…
    }
context-unwatched = Niektóre pliki nie są obserwowane: { $cause }. Są odczytywane po powrocie do tego widoku i po naciśnięciu F5.
context-back = Wróć do tabeli
context-no-targets = Żadne z tych narzędzi nie czyta pliku w tym zakresie.
context-not-detected = nie wykryto
context-loaded = Wczytany
context-old-prefix-text = Ten plik ma blok z prefiksem „{ $prefix }”. Migracja nada mu obecny prefiks i tekst.
context-unverified = Informacja, że { $tool } czyta ten plik, pochodzi od innych i nie została sprawdzona.
context-shares = Co zajmuje tokeny
context-share-own = Muster
context-share-rest = Inny tekst
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count } { $count ->
        [one] token
        [few] tokeny
       *[other] tokenów
    }
context-why-stale = Dlaczego jest nieaktualny
context-diff-title = Od bloku w pliku do dzisiejszego tekstu
context-inject = Wstaw
context-inject-detected = Wstaw wszystko
context-inject-detected-hint = Wstaw dla każdego wykrytego narzędzia
context-update = Aktualizuj
context-migrate = Migruj
context-move-up = Przenieś wyżej
context-remove = Usuń
context-remove-all = Usuń wszystko
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count } { $count ->
        [one] zakres
        [few] zakresy
       *[other] zakresów
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 plik)
        [few] { $verb } ({ $count } pliki)
       *[other] { $verb } ({ $count } plików)
    }
context-effect =
    { $effect ->
        [file_created] Utwórz plik
        [section_added] Dodaj blok
        [updated] Aktualizuj blok
        [section_removed] Usuń blok
        [file_deleted] Usuń plik
        [file_restored] Przywróć plik
        [refused] Pominięto
       *[other] Bez zmian
    }
context-show-changes = Zmiany
context-consent =
    { $count ->
        [1] Jeden plik jest pomijany z powodu ostrzeżenia poniżej. Zapisz go mimo to.
       *[other] Pliki ({ $count }) są pomijane z powodu ostrzeżeń poniżej. Zapisz je mimo to.
    }
context-more-scopes = Pokaż więcej (jeszcze { $count })
context-nothing-to-write = Nie ma nic do zapisania.
context-not-written = Nie zapisano
context-previewed-again = Poniżej to, co zostało do zrobienia przy obecnym stanie plików.
context-layer =
    { $layer ->
        [built_in] Wbudowany
        [company] Wspólny
       *[user] Twój
    }
context-pack-broken = Uszkodzony
context-pack-unused = Nieużywany
context-new-pack = Nowy pakiet
context-new-pack-text = Tekst pakietu trafia do bloku, który Muster zapisuje dla każdego narzędzia.
context-pack-name = Nazwa
context-pack-id = ID
context-create = Utwórz
context-copy-pack = Edytuj kopię
context-copy-pack-hint = Twoja kopia zastępuje ten pakiet, dopóki jej nie usuniesz
context-add-file = Dodaj plik
context-delete-pack = Usuń pakiet
context-delete-title = Usunąć { $name }?
context-delete-text = Spowoduje to usunięcie { $folder } z całą zawartością:
context-with-unsaved = { $name }, z niezapisanymi zmianami
context-delete-note = Bloki z jego tekstem staną się nieaktualne. Jeśli zastępuje inny pakiet, tamten wróci.
context-profile = Profil
context-profile-text = Profil ustala kolejność pakietów, a więc i to, które zmieszczą się w budżecie narzędzia.
context-markers = Znaczniki
context-prefix = Prefiks
context-prefix-text = Nazwa w komentarzach wokół bloku Mustera. Wybierz sap-devs, aby dzielić blok z tym narzędziem. Po zmianie „Aktualizuj wszystko” migruje istniejące bloki.
context-sources = Źródła
context-sources-text = Pakiety, profile i adaptery wspólne dla zespołu. Adresy oraz strony wymagane przez pakiety są pobierane tylko podczas synchronizacji.
context-source = Folder lub adres archiwum zip albo tar.gz
context-sync = Synchronizuj
context-syncing = Synchronizacja…
context-synced =
    { $count ->
        [0] Niczego nie pobrano.
        [one] Pobrano 1 adres.
        [few] Pobrano { $count } adresy.
       *[other] Pobrano { $count } adresów.
    }
context-due = Do synchronizacji
context-due-count = Adresy do synchronizacji: { $count }.

## coordinator

launch-coordinator = Podziel pracę między wykonawców
launch-coordinator-text = Naraz pracuje do czterech, każdy we własnym git worktree. To, co scali się czysto, staje się niezatwierdzonymi zmianami, a reszta zostaje zachowana. Tablica się nie zmienia.
lane-worker = Wykonawca { $number }
lane-waiting = Czeka
lane-working = Pracuje
lane-finished = Do scalenia
lane-merged = Scalono
lane-unchanged = Bez zmian
lane-conflict = Konflikt
lane-see-kept = Zobacz zachowaną pracę
agent-kept = Zachowane ({ $count })
kept-none = Brak zachowanej pracy
kept-text = Praca wykonawcy, której Muster nie mógł scalić, zostaje tu, aż ją scalisz lub usuniesz.
kept-files = Niescalone zmiany
kept-commits = Commity spoza gałęzi
kept-leftovers = Pliki pomijane przy scalaniu
kept-problem = Może zawierać więcej, niż pokazano: { $cause }
kept-folder = W { $folder }
kept-merge = Scal
kept-merge-rest = Scal poza konfliktami
kept-merged =
    Scalono { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    } jako niezatwierdzone zmiany.
kept-now-conflicts = Niczego nie scalono z powodu nowych konfliktów w { $files }.
kept-remove = Usuń…
kept-remove-title = Usunąć { $id }?
kept-remove-verb = Usuń trwale
kept-loses = Nie ma tego nigdzie indziej i nie da się tego przywrócić.
kept-loses-nothing = Nie zawiera pracy, więc nic nie przepadnie.

## detail

project-tabs = Części projektu
tab-overview = Przegląd
tab-board = Tablica
tab-findings = Uwagi
tab-timeline = Oś czasu
banner-next = Dalej
banner-blocker = Blokada
outside-changes = Zmieniono poza Musterem: { $files }
banner-journal = Niedokończone
journal-text = Zapis rozpoczęto, ale go nie dokończono ({ $status }). Jego rekord to { $file }.
journal-unreadable = stan nieznany
section-state = Stan
section-tickets = Zadania
section-activity = Ostatnia aktywność
section-sub-agents = Podagenci
fact-task = Zadanie
fact-note = Notatka
fact-agent = Agent
fact-mode = Tryb
fact-updated = Aktualizacja
fact-protocol = Protokół
fact-home = Katalog
fact-files = Pliki
show-all = Pokaż wszystko
board-counts = w toku { $doing }, do zrobienia { $todo }, zablokowane { $blocked }, gotowe { $done }
outbox = Skrzynka nadawcza
outbox-count = { $status }: { $count }
outbox-ready = gotowe
outbox-blocked = zablokowane
outbox-draft = szkic
outbox-stale = nieaktualne
outbox-reviewed = przejrzane
outbox-no-status = bez stanu
critical = krytyczne
board-column = Kolumna
column-todo = Do zrobienia
column-doing = W toku
column-blocked = Zablokowane
column-done = Gotowe
no-tickets = Brak zadań
priority = P{ $level }
pick = Następne
pick-meaning = Agent wziąłby to zadanie jako następne
malformed = Zły format
defect-shape = Wiersz nie ma postaci zadania, więc narzędzia SAIPEN go pomijają.
defect-merged = Wiersz zawiera początek drugiego zadania.
defect-section = Zadanie jest poza czterema sekcjami, więc narzędzia SAIPEN je pomijają.
defect-duplicate = Wcześniejsze zadanie ma to samo ID, więc narzędzia SAIPEN pomijają to zadanie.
ticket-needs = wymaga
need =
    { $id } { $status ->
        [done] jest gotowe
        [doing] jest w toku
        [blocked] jest zablokowane
        [missing] nie figuruje na tablicy
       *[todo] jest do zrobienia
    }
ticket-history = Historia
show-line = Pokaż w BOARD.md
graded =
    Werdykt { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } według { $baseline }
no-findings = Brak uwag
fixable-count = { $count } do naprawy
severity-fail = FAIL
severity-warn = WARN
class-fixable = do naprawy
class-fixable-meaning = Właściwa jest dokładnie jedna poprawka.
class-decision = decyzja
class-decision-meaning = Poprawkę musi wybrać człowiek.
class-history = historia
class-history-meaning = W logu tylko do dopisywania lub o zamkniętej pracy. Nic nie da się z nimi zrobić.
graded-history = Błędy są tylko w historii. Nie da się jej naprawić i nie blokuje ona pracy.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Zadanie
timeline-text = Filtruj według tekstu
choose-ticket = Wybierz zadanie
all-tickets = Wszystkie zadania
only-ticket = Pokaż tylko { $ticket }
by-agent = przez { $agent }
no-log-lines = Brak wierszy logu
line-count =
    { $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[other] wierszy
    }
newer-lines = Pokaż nowsze ({ $count })

## files

tab-files = Pliki
option-reader-first = Otwieraj pliki w trybie czytnika
files-filter = Filtruj pliki
files-none = Żaden plik nie pasuje.
files-cut = Plików jest więcej, niż pokazano ({ $count }).
files-choose = { $path }: wybierz inny plik
files-mode = Tryb widoku
files-source = Źródło
files-reader = Czytnik
files-save = Zapisz
files-save-hint = Zapisz (Ctrl+S)
files-actions = Akcje pliku
files-find = Znajdź i zamień
files-revert = Odrzuć moje zmiany
files-restore =
    Przywróć { $side ->
        [mine] moją
       *[theirs] ich
    } wersję z { $time }
files-saved = Zapisano
files-unsaved = Niezapisany
files-read-only = Tylko do odczytu
files-cannot-open = Nie można otworzyć tego pliku
files-not-saved = Nie zapisano. Twój tekst nadal tu jest.
files-saved-with-problems = Zapisano, ale uwaga:
files-dismiss = Zamknij ten komunikat
files-bad-json = To nie jest poprawny JSON
files-image = [Obraz: { $text }]
files-changed = Ten plik zmienił się na dysku.
files-compare = Porównaj
files-conflict = Plik { $path } zmienił się na dysku
files-no-overlap = Twoje i ich zmiany są w różnych miejscach, więc można je scalić.
files-overlap = Twoje i ich zmiany się nakładają. Aby je połączyć, edytuj swoją stronę lub użyj strzałek, a potem zachowaj swoją wersję.
files-deleted = Plik został usunięty. Zachowanie Twojej wersji utworzy go ponownie.
files-nothing-lost = Odrzuconą wersję można przywrócić w Akcjach pliku.
files-mine = Moja (niezapisana)
files-theirs = Ich (na dysku)
files-keep-mine = Zachowaj moją
files-take-theirs = Weź ich
files-merge = Scal i zapisz
editor-find = Znajdź
editor-replacement = Zamień na
editor-next = Następny
editor-previous = Poprzedni
editor-match-case = Wielkość liter
editor-pattern = Regex
editor-replace = Zamień
editor-replace-all = Zamień wszystko
editor-go-to-line = Przejdź do wiersza
editor-go = Przejdź
editor-take-change = Skopiuj tę zmianę na moją stronę
editor-unchanged = Wiersze bez zmian: { $count }

## halts

halt-wait = Autopilot zatrzymał się na WAIT: { $detail }
halt-blocked = Autopilot zatrzymał się, bo projekt jest BLOCKED. { $detail }
halt-no-work = Autopilot zatrzymał się, bo nie ma już zadań do podjęcia. { $detail }
halt-new-failure = Autopilot zatrzymał się na nowym błędzie zgodności: { $detail }
halt-no-progress = Autopilot zatrzymał się po dwóch przebiegach bez postępu. { $detail }
halt-max-runs = Autopilot zatrzymał się na limicie przebiegów ({ $detail }).
halt-max-time = Autopilot zatrzymał się na limicie czasu ({ $detail } min).
halt-max-cost = Autopilot zatrzymał się na limicie kosztu ({ $detail }).
halt-stopped = Autopilot został wyłączony.
halt-cannot-start = Autopilot nie mógł uruchomić agenta: { $detail }

## hooks

context-tab-hooks = Hooki
hooks-no-project = Brak projektów
hooks-no-project-hint = Komunikaty hooków należą do projektu. Dodaj folder do skanowania w Ustawieniach.
hooks-pick-project = Inny projekt…
hooks-pick-title = Hooki którego projektu?
hooks-pick-filter = Nazwa projektu
hooks-pick-none = Nie ma projektu o tej nazwie
hooks-reload = Wczytaj pliki ponownie
hooks-installs = Instalacja
hooks-installs-tool = Claude Code
hooks-about = Hooki przekazują działającemu agentowi krótki komunikat na początku sesji, z promptem lub po edycji. Claude Code musi je mieć w jednym ze swoich plików ustawień.
hooks-built-in = Wbudowany agent dostaje te same komunikaty bez instalacji. Własnej treści projektu używa, gdy folder jest zaufany.
hooks-scope-project = Ten projekt, wspólnie
hooks-scope-local = Ten projekt, tylko Ty
hooks-scope-user = Wszystkie Twoje projekty
hooks-state-absent = nie zainstalowano
hooks-state-installed = zainstalowano
hooks-state-outdated = nieaktualne
hooks-state-unreadable = nie można użyć
hooks-outdated-hint = Wpisu brakuje, jest zdublowany lub wskazuje inną kopię Mustera.
hooks-install = Zainstaluj…
hooks-mend = Napraw…
hooks-uninstall = Usuń…
hooks-install-title = Zainstaluj hooki
hooks-install-confirm = Zainstaluj
hooks-uninstall-title = Usuń hooki
hooks-uninstall-confirm = Usuń
hooks-portable = Szukaj muster w PATH, aby plik działał na innych komputerach
hooks-no-change = Nic by się nie zmieniło.
hooks-mark-unsaved = niezapisany
hooks-mark-broken = uszkodzony
hooks-mark-silenced = wyciszony
hooks-mark-override = własny
hooks-template = Szablon
hooks-blank-hint = Zapisany jako pusty komunikat nigdy nie jest wysyłany.
hooks-insert = Wstaw { $name }
hooks-no-variables = Ten komunikat nie ma zmiennych.
hooks-preview = Podgląd z przykładowymi wartościami
hooks-silent = Cisza: agent nic nie dostaje.
hooks-error-outcome = Do czasu naprawy agent dostaje tekst domyślny.
hooks-unknown-variable = Ten komunikat nie ma zmiennej { $name }, więc wyświetla się ona jako <no value> i liczy jako fałsz.
hooks-source-default = Domyślny tekst Mustera
hooks-overtaken = Plik zmienił się w międzyczasie. Nadpisz go swoim tekstem lub odrzuć swój, aby go zobaczyć.
hooks-silence = Wycisz
hooks-discard = Odrzuć
hooks-save = Zapisz
hooks-overwrite = Nadpisz
hooks-reset = Resetuj…
hooks-reset-title = Wrócić do wersji domyślnej?
hooks-reset-loses = Plik { $path } zostanie usunięty, a jego tekst przepadnie.
hooks-reset-confirm = Usuń własną wersję

## inject

inject-status-header-tool = Narzędzie
inject-status-header-scope = Zakres
inject-status-header-file = Plik
inject-status-header-status = Stan
inject-status-header-size = Rozmiar
inject-status-header-tokens = Tokeny
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Własne%
inject-status-header-other = Inne sekcje
inject-status-current = ✓ aktualny
inject-status-stale = ✗ nieaktualny
inject-status-not-found = ✗ nie znaleziono
inject-status-orphaned = ✗ osierocony
inject-status-not-injected = ✗ niewstawiony
inject-status-unreadable = ✗ nieczytelny
inject-status-not-loaded = { $label }, ale niewczytany
inject-status-no-results = Nie znaleziono adapterów file-inject dla podanego zakresu/narzędzia.
inject-status-append-warning = { $prefix } ostrzeżenie: { $path } używa trybu dopisywania — nie można ustalić stanu wstawienia
inject-hidden = { $tool } czyta { $other } zamiast { $file }.
inject-untrusted = { $tool } nie czyta { $file }, bo { $config } oznacza ten projekt jako niezaufany.
inject-not-listed = { $tool } czyta { $file } tylko wtedy, gdy wskazuje go `{ $setting }` w { $config }.
inject-front-matter = { $tool } nie zawsze stosuje { $file }: w jego front matter brakuje `{ $line }`.
inject-past-limit =
    { $tool } czyta tylko pierwsze { $limit } { $unit ->
        [characters] znaków
       *[bytes] bajtów
    }, a blok w { $file } kończy się na { $end }.
inject-move-up = Przenieś blok na początek poleceniem `muster inject --move-up`.
inject-shorten = Użyj mniej pakietów lub niższej szczegółowości.
inject-raise = Albo zwiększ `{ $setting }` w { $config }.
inject-hides = Po utworzeniu { $file } { $tool } przestanie czytać reguły w { $other }.
inject-leaves = { $file } prowadzi do { $other }, który leży poza projektem lub nie jest plikiem instrukcji.
inject-replaces = Pliku { $file } nie zapisał Muster i zostałby on zastąpiony w całości. Odinstalowanie go przywraca.
inject-hard-link = { $file } ma inne twarde dowiązania, które zachowałyby stary tekst.
inject-shared = { $tool } też czyta blok w { $file }.
inject-old-prefix = { $file } ma blok z wcześniejszym prefiksem { $prefix }. `--migrate` go uwzględni.
inject-no-pack = Pominięto { $tool }: w budżecie { $budget } B nie mieści się żaden pakiet.
inject-append-left = { $path } używa trybu dopisywania, więc trzeba go wyczyścić ręcznie.
inject-effect-file-created = utworzono plik
inject-effect-section-added = dodano sekcję
inject-effect-updated = zaktualizowano
inject-effect-unchanged = już aktualny
inject-effect-section-removed = usunięto sekcję
inject-effect-file-deleted = usunięto plik
inject-effect-file-restored = przywrócono wcześniejszy plik
inject-effect-not-found = nie znaleziono
inject-effect-refused = pozostawiono bez zmian
inject-nothing-found = Nie znaleziono wstawionej treści.
inject-nothing-detected = Nie wykryto narzędzia AI. Wskaż je przez --tool.
inject-no-target = To narzędzie nie ma celu w tym zakresie.
inject-ask-consent = Kontynuować?
inject-consent-hint = dodaj --yes, aby zaakceptować ostrzeżenia
inject-ask-sync = Zsynchronizować teraz?
inject-sync-due = { $url } nie ma świeżej kopii. `--sync` ją pobierze.
inject-synced = Zsynchronizowano { $url }
inject-no-sources = Nie ma czego synchronizować: context_sources nie zawiera adresu, a żaden pakiet nie ma wiersza sync:fetch.
inject-copied = Tekst jest w schowku.
inject-not-copied = Żaden program schowka nie zadziałał, więc oto tekst.
inject-stats-adapter = Adapter
inject-stats-packs = Dołączone pakiety
inject-stats-tokens = Tokeny (ok.)
inject-stats-budget = Budżet (bajty)
inject-stats-verbosity = Szczegółowość
inject-stats-format = Format
inject-stats-status = Stan
inject-stats-unconstrained = bez ograniczeń
inject-stats-trimmed = przycięto

## mcp

context-tab-mcp = MCP
mcp-about = Zarejestruj serwer MCP Mustera w narzędziu, a jego agent będzie mógł czytać Twoje projekty i przenosić zadania przez dziennik, zamiast edytować pliki.
mcp-check-again = Sprawdź ponownie
mcp-found = Na tym komputerze
mcp-none-found = Na tym komputerze nie znaleziono narzędzia AI.
mcp-others = Nie znaleziono tutaj
mcp-state =
    { $state ->
        [registered] Zarejestrowany
        [outdated] Nieaktualny
        [disabled] Wyłączony
        [absent] Niezarejestrowany
       *[unusable] Nie można zmienić
    }
mcp-outdated = Wpis wskazuje inną kopię Mustera lub inny folder danych.
mcp-disabled = Wpis jest wyłączony w { $name }. Włącz go tam.
mcp-register = Zarejestruj
mcp-update = Aktualizuj
mcp-remove = Usuń
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nic innego w pliku się nie zmieni. { $name } odczyta go przy następnym uruchomieniu.
mcp-nothing-to-change = Plik jest już taki, jak trzeba.

## model

settings-built-in = Wbudowany agent
model-text = Własny agent Mustera potrzebuje klucza API lub adresu lokalnego serwera, np. http://localhost:11434 dla Ollama.
model-set-up = Skonfiguruj wbudowanego agenta
model-provider = Dostawca
model-anthropic = Anthropic
model-openai = Zgodny z OpenAI
model-address = Bazowy URL
model-name = Model
model-name-needed = Wpisz nazwę lub wyświetl modele
model-none = brak modelu
model-overridden = Środowisko ma pierwszeństwo przed tymi ustawieniami ({ $variables }). Agent używa { $model } pod adresem { $address }.
model-list = Wyświetl modele
model-listing = Odpytywanie serwera…
model-list-empty = Serwer nie oferuje żadnego modelu.
model-offered = Modele serwera
model-choose = Wybierz spośród { $count }
model-key = Klucz API
model-key-paste = Wklej klucz
model-key-replace = Wklej klucz, aby zastąpić zapisany
model-key-save = Zapisz w pęku kluczy
model-key-forget = Usuń zapisany klucz
model-key-variable = Klucz dla { $origin } pochodzi z { $variable }.
model-key-stored = Klucz dla { $origin } pochodzi z pęku kluczy.
model-key-missing = { $origin } wymaga klucza. Zapisz go tutaj lub ustaw { $variable }.
model-key-none = Do { $origin } nie jest wysyłany klucz. Jeśli jest potrzebny, zapisz go tutaj lub ustaw { $variable }.
model-key-withheld = Klucz w { $variable } jest dla innego serwera i nie jest wysyłany do tego.
model-no-keychain = Nie można zapisywać kluczy, ponieważ { $cause }.
model-test = Testuj
model-testing = Testowanie…
model-test-text = Wysyła do modelu jedno krótkie żądanie.
model-answered = Działa. { $model } odpowiedział: { $text }

## outcomes

outcome-sentence-running = Nadal działa.
outcome-sentence-done = Gotowe.
outcome-sentence-denied = Odmówiono.
outcome-sentence-failed = Niepowodzenie.
outcome-sentence-killed = Zakończono siłowo.
outcome-sentence-interrupted = Przerwano.
alert-asks = { $project }: { $engine } prosi o zgodę
alert-ended = { $project }: { $engine } zakończył pracę
runs-rebuilt = Historia przebiegów była uszkodzona i została odtworzona z zapisów. Uszkodzony plik zachowano jako { $path }.
stopped-by-quitting = Muster został zamknięty.

## projects

filter = Filtr
filter-projects = Nazwa lub ścieżka
filter-all = Wszystkie
filter-live = Aktywne
filter-stuck = Stoją
filter-done = Gotowe
only-phase = Tylko { $phase }
clear-filters = Wyczyść filtry
sort = Sortuj
sort-smart = Inteligentnie
sort-recent = Ostatnie
sort-oldest = Najstarsze
sort-name-asc = A–Z
sort-name-desc = Z–A
list-options = Opcje listy
hidden-projects = Ukryte projekty ({ $count })
option-show-hidden = Pokaż ukryte projekty
showing-hidden = Tylko ukryte projekty
all-hidden = Wszystkie projekty są ukryte
no-project-matches = Żaden projekt nie pasuje
choose-project = Wybierz projekt
resize-list = Szerokość listy projektów
no-phase = Brak fazy
no-task = Brak
no-next-action = Brak następnego kroku
pinned = Przypięty
dirty = Niezatwierdzone zmiany
branch-dirty = { $branch }, z niezatwierdzonymi zmianami
stale = Nieaktualny
stale-protocol = Protokół podagentów różni się od tego w saipen_home: { $files }
sub-agent-count =
    { $count } { $count ->
        [one] podagent
        [few] podagentów
       *[other] podagentów
    }
verdict-ok = OK
verdict-history = Czysto
verdict-fails =
    { $count } { $count ->
        [one] błąd
        [few] błędy
       *[other] błędów
    }
verdict-warns = { $count } ostrz.
history-count = { $count } w historii
peek-more =
    { $count ->
        [0] Ocena według { $baseline }
       *[other] I jeszcze { $count }. Ocena według { $baseline }
    }
pin = Przypnij
unpin = Odepnij
hide = Ukryj
restore = Przywróć
open-folder = Otwórz folder
copy-path = Kopiuj ścieżkę
view-file = Pokaż { $file }
show-phase = Pokaż projekty w fazie { $phase }
more-actions = Więcej akcji
needs-count =
    { $count ->
        [one] 1 pozycja
        [few] { $count } pozycje, od najstarszej
       *[other] { $count } pozycji, od najstarszej
    }
needs-nothing = Nic na Ciebie nie czeka
needs-nothing-text = Tu pojawi się czekający lub zablokowany projekt, pytanie agenta, zakończony przebieg, gotowa skrzynka nadawcza lub niedokończony zapis.
needs-wait = Czeka
needs-blocked = Zablokowany
needs-ticket = Zadanie czeka
needs-outbox = Skrzynka gotowa
needs-journal = Niedokończony zapis
needs-settled = Załatwione
no-reason = Nie podano powodu.
go-wait = Zobacz pytanie
go-blocked = Zobacz blokadę
go-ticket = Zobacz zadanie
go-outbox = Zobacz paczkę
go-journal = Zobacz szczegóły

## quick-actions

open-terminal = Otwórz w terminalu
open-editor = Otwórz w edytorze
quick-actions = Terminal, edytor i polecenia
quick-run = Uruchom polecenie…
quick-new-command = Dodaj polecenie…
quick-problem = Nie można odczytać { $file }
settings-commands = Polecenia
option-terminal = Terminal
option-editor = Edytor
option-detect = Wykrywany automatycznie
commands-purpose = Własne polecenia są dostępne w każdym projekcie i działają w terminalu w jego folderze.
command-label = Nazwa
command-line = Polecenie powłoki, np. git pull

## repair

repair-all = Napraw wszystko
repair-one = Napraw
repair-group =
    { $count ->
        [1] Napraw
       *[other] Napraw { $count }
    }
repair-decide = Zdecyduj
repair-undo = Cofnij
repair-undo-hint = Cofnij poprawkę: { $summary }
repair-apply = Zastosuj
repair-apply-next = Zastosuj i dalej
repair-open-file = Pokaż plik
repair-preview = Do naprawy: { $count } ({ $rules }). Pozostaje do decyzji: { $decisions }.
repair-fill-in = Zmiana pojawi się tu po wpisaniu odpowiedzi.
repair-more-lines =
    { $count ->
        [1] Pokaż ostatni wiersz
       *[other] Pokaż więcej z pozostałych { $count } wierszy
    }
repair-title-fix = Napraw { $rule }
repair-title-decide = Zdecyduj: { $rule }
repair-title-undo = Cofnij ostatnią poprawkę

## runs

view-runs = Przebiegi
notice-runs = Problem z historią przebiegów.
runs-live =
    { $count ->
        [0] Żaden agent nie działa
        [1] Działa 1 agent
       *[other] Działa { $count } agentów
    }
runs-search = Szukaj w zapisach
runs-none = Brak przebiegów
runs-first = Zleć pracę agentowi
runs-first-text = Uruchom go z wiersza projektu lub włącz autopilota dla wszystkich projektów. Wyniki pojawią się tutaj.
stop-all = Zatrzymaj wszystko
stop-all-agents = Zatrzymaj wszystkich agentów
stop-all-text =
    { $count ->
        [1] Ten przebieg zakończy się teraz wraz ze wszystkimi swoimi procesami. To, co zapisał, zostanie.
       *[other] Te przebiegi ({ $count }) zakończą się teraz wraz ze wszystkimi swoimi procesami. To, co zapisały, zostanie.
    }
quit-text = Zamknięcie okna kończy pracę Mustera.
stop-all-pilots = Autopilot zostanie wyłączony dla: { $projects }.
run-selected = Wybrany przebieg
run-running = Działa
run-asks = Pyta
run-done = Gotowe
run-denied = Odmowa
run-denied-text = Daj mu większy dostęp lub użyj ACP, aby pytał.
run-failed = Błąd
run-killed = Zatrzymany
run-interrupted = Przerwany
run-interrupted-text = Muster zakończył działanie przed końcem przebiegu.
run-limited = Osiągnął limit użycia.
run-limited-until = Osiągnął limit użycia, który odnowi się { $time }.
run-resumed = Wznowiony: zobacz, co było wcześniej
run-elapsed = Czas trwania
run-cpu = CPU { $percent }%
run-processes = Procesy: { $count }
run-tokens = wej. { $input }, wyj. { $output }
run-tokens-hint = Tokeny
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = koszt nieznany
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Zatrzymaj
run-stopping = Zatrzymywanie…
run-resume = Wznów
run-follow-up = Dalsza instrukcja, jeśli ją masz
run-again = Uruchom ponownie
run-again-inexact = Instrukcja tego przebiegu została w zapisie zamaskowana lub ucięta. Sprawdź ją przed uruchomieniem.
run-review = Przejrzyj zmiany
run-export = Eksportuj zapis
run-exported = Wyeksportowano do { $path }
run-as-text = Pokaż jako tekst
run-find = Znajdź w zapisie
find-next = Następny wynik
find-wrapped = Znów od początku
run-message = Wiadomość wysyłana po tej turze
run-send = Wyślij
run-trust = Zaufaj folderowi i uruchom ponownie
run-trust-text = { $engine } działa tylko w zaufanym folderze. Wczytuje wtedy jego własne ustawienia, które mogą uruchamiać polecenia. Zaufanie można cofnąć w Ustawieniach.
needs-permission = Prosi o zgodę
needs-run = Koniec przebiegu
go-permission = Zobacz prośbę
go-run = Zobacz przebieg
answer-allow-once = Zezwala raz
answer-allow-always = Zezwala od teraz
answer-reject-once = Odmawia raz
answer-reject-always = Odmawia od teraz
console = Zapis przebiegu
console-follow = Śledź
console-end = Przejdź na koniec
console-unfold = Pokaż więcej ({ $size })
console-all-lines = Pokaż wszystkie wiersze ({ $count })
console-fold = Zwiń
console-rest = Reszta ({ $size }) jest w eksporcie.
console-cut = Pominięto tu { $size }, aby zmieścić się w limicie zapisu
console-stderr = Wyjście błędów
console-thought = Myśl
console-user = Ty
console-info = Informacja
console-warning = Ostrzeżenie
console-error = Błąd
tool-ok = OK
tool-unknown = Brak wyniku
tool-result = Wynik
tool-input = Wejście
tool-output = Wyjście
terminal = Terminal
terminal-keys = Shift+Esc wychodzi. Ctrl+Shift+C kopiuje, Ctrl+Shift+V wkleja.
terminal-ended = Ten przebieg się zakończył i nie przyjmuje danych.
terminal-skipped = Części wyjścia nie odtworzono. „Pokaż jako tekst” zawiera wszystko, co zachowano.
help-terminal = W terminalu
help-terminal-leave = Wyjdź
help-terminal-copy = Kopiuj
help-terminal-paste = Wklej

## settings

settings-language = Język
language-text = Wszystkie języki poza angielskim przetłumaczył model. Uwagi i przyczyny błędów są po angielsku.
settings-roots = Skanowane foldery
roots-default = Muster skanuje folder domowy i inne dyski lokalne.
roots-chosen = Muster skanuje tylko te.
roots-none = Żaden folder nie jest skanowany.
roots-reset = Przywróć domyślne
root-path = Pełna ścieżka folderu
root-missing = Brak
browse = Przeglądaj…
remove = Usuń { $value }
settings-excludes = Pomijane foldery
excludes-built-in = Zawsze pomijane nazwy: { $count }
exclude-name = Nazwa folderu lub pełna ścieżka
settings-scanning = Skanowanie
option-depth = Głębokość przeszukiwania folderów
option-auto-scan = Szukaj nowych projektów w tle
option-interval = Sekundy między skanowaniami w tle
option-watches = Limit obserwowanych folderów; pozostałe projekty są odpytywane
rescan-now = Skanuj teraz
number-range = Wpisz liczbę całkowitą od { $min } do { $max }.
settings-appearance = Wygląd
theme = Motyw
theme-system = Jak w systemie
theme-when-dark = Gdy system jest ciemny
theme-when-light = Gdy system jest jasny
theme-back = Wróć do poprzedniego motywu
theme-load = Wczytaj plik motywu…
theme-copy = Skopiuj kolory z…
theme-copy-undo = Przywróć moje kolory
theme-colour-form = Zapisz kolor jako # i sześć cyfr szesnastkowych.
theme-shaded = Te kolory są nieczytelne na tłach tego motywu, więc zostały wzmocnione: { $names }
notice-theme = Pominięto motyw.
option-font = Czcionka
option-font-hint = Nazwa zainstalowanej czcionki
settings-window = Okno
option-swap = Lista projektów po drugiej stronie
option-on-top = Okno zawsze na wierzchu
option-frameless = Używaj paska tytułu Mustera
option-autostart = Uruchamiaj w zasobniku po zalogowaniu
toggle-swap = Zamień miejscami listę projektów i szczegóły
toggle-on-top = Przełącz okno zawsze na wierzchu
snap-window = Przenieś okno do następnego rogu
window-minimize = Minimalizuj
window-maximize = Maksymalizuj lub przywróć
window-close = Zamknij okno
option-compact = Zwarte wiersze
option-flash = Podświetlaj wiersz przy zmianie projektu
option-fold-toolbar = Zwiń pasek narzędzi nad listą projektów
option-show-on-launch = Pokazuj okno przy starcie
option-close-to-tray = Zamknięcie okna ukrywa je w zasobniku
zoom = Powiększenie
percent = { $value }%
settings-hotkeys = Skróty
hotkey-toggle = Pokaż lub ukryj okno
hotkey-force-quit = Zakończ od razu i zatrzymaj agentów Mustera
hotkey-anywhere = Działa w każdym programie.
hotkey-in-window = Działa, gdy to okno jest aktywne.
hotkey-record = Nagraj
hotkey-recording = Naciśnij klawisze lub Esc
hotkey-unusable = Wpisz ctrl, alt lub super, a potem jeden klawisz, np. ctrl+q.
hotkeys-command = Albo przypisz to polecenie w ustawieniach klawiatury pulpitu:
hotkey-keys = Kombinacja, np. ctrl+alt+m
hotkey-active = Aktywny
hotkey-inactive = Nieaktywny
settings-launch = Uruchamianie jednym kliknięciem
github-text = `muster webhook` użyje tego API od następnego uruchomienia. Zmień je dla GitHub Enterprise.
settings-import = Przejście z SAIPENVIEW
import-text = Przejmij jego foldery, przypięcia, skróty i inne ustawienia. Wybierz config.json w jego folderze _data.
import = Importuj…
import-changed =
    { $count ->
        [0] Nie zmieniono ustawień.
        [one] Zmieniono jedno ustawienie.
        [few] Zmieniono { $count } ustawienia.
       *[other] Zmieniono { $count } ustawień.
    }
import-backup = Poprzednie ustawienia zachowano w { $path }
settings-about = O programie
about-version = Wersja
about-data = Folder danych

## shell

shell-no-display = Brak sesji graficznej: nie prowadzi do niej ani DISPLAY, ani WAYLAND_DISPLAY.
shell-tray-no-library = Biblioteka libayatana-appindicator3 nie jest zainstalowana, więc nie ma ikony w zasobniku. Zamknięcie okna kończy pracę Mustera.
shell-tray-no-host = Ten pulpit nie ma zasobnika. Zamknięcie okna kończy pracę Mustera. W GNOME dodaje go rozszerzenie AppIndicator.
shell-tray-failed = Nie udało się utworzyć ikony w zasobniku ({ $cause }). Zamknięcie okna kończy pracę Mustera.
shell-hotkey-wayland = Wayland nie pozwala programom przejmować skrótów globalnych. Przypisz polecenie `muster toggle` w ustawieniach klawiatury pulpitu.
shell-hotkey-taken = Tę kombinację zajął inny program. Wybierz inną lub przypisz polecenie `muster toggle` w ustawieniach klawiatury pulpitu.
shell-hotkey-used-twice = Muster używa już tej kombinacji do czegoś innego.
shell-hotkey-no-such-key = Ten układ klawiatury nie ma takiego klawisza.
shell-hotkey-invalid = To nie jest kombinacja klawiszy. Wpisz modyfikatory, a potem jeden klawisz, np. ctrl+alt+x.
shell-hotkey-no-modifier = Ten klawisz przestałby działać w innych programach. Dodaj do niego ctrl, alt lub super.
shell-hotkey-failed = System odrzucił tę kombinację ({ $cause }). Wybierz inną lub przypisz polecenie `muster toggle` w ustawieniach klawiatury pulpitu.

## tray

tray-show = Pokaż
tray-hide = Ukryj
tray-needs-you = Dla Ciebie ({ $count })
tray-launch = Uruchom { $engine } (dostęp: { $access })
tray-launch-nothing = Przypnij projekt, aby uruchamiać go stąd
tray-running =
    { $count ->
        [0] Żaden agent nie działa
       *[other] Działające ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Zatrzymaj wszystko
       *[other] Zatrzymaj wszystko ({ $count })
    }
tray-quit =
    { $count ->
        [0] Zakończ
        [1] Zakończ i zatrzymaj agenta
       *[other] Zakończ i zatrzymaj { $count } agentów
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: jedna pozycja czeka na Ciebie
        [few] Muster: { $count } pozycje czekają na Ciebie
       *[other] Muster: { $count } pozycji czeka na Ciebie
    }

## tui

tui-greeting = Agent Mustera, pracuje w { $folder }
tui-invite = Opisz zadanie lub wpisz /, aby zobaczyć polecenia
tui-invite-busy = Wysłana teraz wiadomość poczeka na koniec tury
tui-cleared = Rozpoczęto nową sesję.
tui-worker = Wykonawca { $number }
tui-stopped = Zatrzymano.
tui-compacted = Rozmowę skrócono do około { $tokens } tokenów.
tui-queued = Dalej: { $text }
tui-pasted = [wklejone { $number }, { $size }]
tui-lines =
    { $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[other] wierszy
    }
tui-more-lines =
    … jeszcze { $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[other] wierszy
    }
tui-earlier-hidden = Ukryte wcześniejsze wpisy: { $count }.
tui-working = Pracuje
tui-compacting = Skracanie
tui-stopping = Zatrzymywanie
tui-how-to-stop = Esc zatrzymuje
tui-waiting =
    { $seconds ->
        [0] Ponowna próba ({ $attempt } z { $most })
       *[other] Ponowna próba za { $seconds } s ({ $attempt } z { $most })
    }
tui-status-context = kontekst { $used }/{ $limit }
tui-status-spent = wej. { $input }, wyj. { $output }
tui-status-help = /help
tui-scrolled = więcej poniżej: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Zezwolić?
       *[other] Zezwolić na te wywołania ({ $count })?
    }
tui-ask-once = Tak, raz
tui-ask-always = Zawsze: { $what }
tui-ask-deny = Nie
tui-ask-position = Wiersze { $first }–{ $last } z { $all }. Przewijaj strzałkami i PgUp/PgDn.
tui-keys = Klawisze
tui-key-send = Enter
tui-does-send = Wyślij lub dodaj do kolejki, gdy agent pracuje
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Dodaj wiersz
tui-key-earlier = Góra, dół
tui-does-earlier = Przywołaj wcześniejszą wiadomość
tui-key-complete = /
tui-does-complete = Wybierz polecenie strzałkami i klawiszem Tab
tui-key-scroll = PgUp/PgDn, kółko
tui-does-scroll = Przewijaj. Przytrzymaj Shift, aby zaznaczać tekst
tui-key-details = Ctrl+O
tui-does-details = Pokaż lub ukryj rozumowanie i wyjście narzędzi
tui-key-stop = Esc
tui-does-stop = Zatrzymaj turę
tui-key-exit = Ctrl+C
tui-does-exit = Wyjdź
tui-commands = Polecenia
tui-command-help = Pokaż klawisze i polecenia
tui-command-clear = Rozpocznij nową sesję
tui-command-reset = To samo co /clear
tui-command-commands = Wyświetl własne polecenia
tui-command-compact = Streść wcześniejszą rozmowę, aby zwolnić miejsce
tui-command-model = Wyświetl modele lub zmień model
tui-command-plan = Zapisz plan do pliku
tui-command-tokens = Pokaż, co wypełnia kontekst
tui-command-quit = Wyjdź
tui-command-exit = To samo co /quit
tui-custom-commands = Twoje polecenia
tui-no-custom-commands = Nie masz własnych poleceń. Przykłady utworzy: muster agent commands init
tui-no-such-command = Nie ma polecenia /{ $name }. Wpisz /, aby zobaczyć wszystkie.
tui-usage = Użycie: { $usage }
tui-model-is = Model to { $model }.
tui-no-models = Nie można wyświetlić modeli: { $cause }
tui-tokens = Tokeny
tui-tokens-system = Prompt systemowy
tui-tokens-tools = Narzędzia
tui-tokens-messages = Wiadomości
tui-tokens-last-turn = Ostatnia tura
tui-tokens-total = Kontekst, szacunkowo
tui-tokens-limit = Skracanie przy
tui-tokens-input = Dotąd wysłano
tui-tokens-output = Dotąd odebrano
tui-not-a-count = Zignorowano { $name }, bo „{ $value }” nie jest liczbą całkowitą.
tui-terminal-failed = Nie można użyć terminala: { $cause }
tui-saving-memory = Zapisywanie sesji w pamięci. Ctrl+C zostawia to następnej.
tui-resume = Aby kontynuować tę sesję: muster agent --resume { $session }

## window

views = Widoki
view-needs-you = Dla Ciebie
view-projects = Projekty
view-settings = Ustawienia
add = Dodaj
close = Zamknij
copy = Kopiuj
dismiss = Ukryj
loading = Wczytywanie…
try-again = Spróbuj ponownie
nothing-found = Nic nie znaleziono
load-failed = Nie udało się wczytać
panel-failed = W tej części okna wystąpił błąd
start-failed = Nie udało się uruchomić Mustera
notice-error = Nie udało się.
notice-settings = Problem z ustawieniami.
notice-index = Indeks projektów był uszkodzony, a skanowanie go odbuduje. Uszkodzony plik zachowano jako:
notice-no-tray = Brak ikony w zasobniku.
notice-open-failed = Nie udało się otworzyć.
age-now = przed chwilą
age-under-a-minute = <1 min
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } d
age-ahead = zegar się spieszy
rescan = Skanuj
project-count =
    { $count ->
        [0] Brak projektów
        [one] 1 projekt
        [few] { $count } projekty
       *[other] { $count } projektów
    }
scan-progress =
    Skanowanie: znaleziono { $found } w { $folders } { $folders ->
        [one] folderze
        [few] folderach
       *[other] folderach
    }
scan-error-count =
    { $count } { $count ->
        [one] błąd
        [few] błędy
       *[other] błędów
    } skanowania
worktree-count = { $count } worktree
polled-count = Odpytywane: { $count }
scan-report = Raport skanowania
scan-errors = Błędy skanowania
scan-finished = Ostatnie skanowanie { $time }
no-scan-errors = Udało się odczytać każdy folder.
polling = Odpytywanie
polling-text =
    { $count ->
        [1] Jednego projektu nie można obserwować, więc jest sprawdzany
       *[other] { $count } projektów nie można obserwować, więc są sprawdzane
    } okresowo. Zmiany pojawiają się nieco później.
worktrees = Powiązane worktree
worktrees-text = Te git worktree nie mają własnego obszaru roboczego, więc nie są wyświetlane jako projekty.
first-run-looking = Szukanie projektów…
first-run-title = Nie znaleziono projektów
first-run-text = Muster wyświetla każdy folder zawierający .saipen/STATE.md. Dodaj folder ze swoimi projektami lub obejrzyj małe demo.
add-folder = Dodaj folder
open-demo = Otwórz demo
search = Szukaj
search-hint = Szukaj we wszystkich projektach
search-scope = Znajduje nazwy projektów, zadania i ich pola, wiersze logu oraz skrzynki nadawcze
search-keys = Strzałki w górę i w dół zmieniają wynik. Enter otwiera.
search-status =
    { $hits } { $hits ->
        [one] wynik
        [few] wyniki
       *[other] wyników
    } w { $projects } { $projects ->
        [one] projekcie
        [few] projektach
       *[other] projektach
    }{ $more ->
        [0] { "" }
       *[other] , nie pokazano jeszcze { $more }
    }
first-hits = pierwsze wyniki: { $count }
hit-ticket = Zadanie
hit-log = Log
palette = Przejdź
palette-hint = Wpisz projekt lub akcję
palette-keys = Strzałki w górę i w dół wybierają. Enter uruchamia.
go-to = Przejdź do: { $place }
filter-by = Filtr: { $filter }
sort-by = Sortuj: { $order }
toggle-compact = Przełącz zwarte wiersze
toggle-hidden = Przełącz ukryte projekty
toggle-toolbar = Zwiń pasek narzędzi
zoom-in = Powiększ
zoom-out = Pomniejsz
zoom-reset = Resetuj powiększenie
help = Skróty klawiszowe
help-short = Skróty
help-anywhere = Wszędzie
help-lists = Na liście
keys-move = Góra, dół
help-move = Przejdź o jeden
keys-page = PgUp, PgDn
help-page = Przejdź o pięć
keys-jump = Home, End
help-jump = Na początek lub koniec
keys-open = Enter
help-open = Otwórz; na projekcie jego folder
keys-fold = Lewo, prawo
help-fold = Zwiń podagentów lub uwagi
keys-menu = Shift+F10
help-menu = Menu projektu
keys-next-hit = F3, Shift+F3
help-next-hit = Następny lub poprzedni wynik
keys-close = Esc
help-close = Zamknij okno dialogowe lub menu

## workers

settings-workers = Zdalni wykonawcy
workers-purpose = Przebieg można wysłać na komputer, na którym działa „muster worker”. Dodaj adres ponownie, aby zastąpić jego token.
worker-address = Adres, np. https://worker.example
worker-token = Token
worker-token-keychain = Jego token jest w pęku kluczy.
worker-token-variable = Jego token pochodzi z MUSTER_WORKER_TOKEN.
worker-token-none = Nie ma tokenu.
worker-in-clear = To zwykły HTTP, więc token i kod można odczytać po drodze.
worker-test = Testuj
worker-answered = Działa i używa Mustera { $version }.
launch-where = Gdzie uruchomić
launch-here = Ten komputer
launch-worker-text = Projekt jest tam kopiowany bez sekretów i ignorowanych plików. Zmiany wracają do przeglądu.
launch-send-key = Wyślij model tego komputera i jego klucz
launch-key-in-clear = Każdy po drodze do tego wykonawcy mógłby odczytać klucz.
launch-worker-terminal = Wykonawca nie ma terminala. Wybierz inny tryb.
run-on-worker = na { $worker }
returned-title = Zmiany od wykonawcy
returned-none = Nie wróciły żadne zmiany.
returned-unfetched = Zmiany przebiegu są nadal u wykonawcy.
returned-waiting =
    { $count ->
        [0] Zastosowano zmiany wykonawcy.
       *[other] Zmienione pliki do przeglądu: { $count }.
    }
returned-review = Przejrzyj
returned-fetch = Pobierz je
returned-discard = Odrzuć
returned-discard-title = Odrzucić zmiany wykonawcy?
returned-discard-text = To, czego nie zastosowano, przepadnie. Projekt pozostanie bez zmian.
returned-left-out = Nie sprowadzono ({ $what })
returned-merges = scali się
returned-conflicts = konflikt
returned-refused = odrzucono
returned-applied = zastosowano
returned-merges-text = Zmienił się też tutaj, w innych wierszach. Obie zmiany zostaną zachowane.
returned-marks-text = Jeśli go zaznaczysz, zostanie zapisany ze znacznikami konfliktu.
returned-apply =
    Zastosuj { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    }
returned-applied-count =
    Zmieniono { $count } { $count ->
        [one] plik
        [few] pliki
       *[other] plików
    }.
returned-marked = Te pliki zawierają teraz znaczniki konfliktu: { $files }

## writing

write-title = { $action } · { $project }
write-add = Dodaj zadanie
write-request = Zapisz jako prośbę
write-start = Rozpocznij { $ticket }
write-phase = Zmień fazę
write-to-phase = Przejdź do { $phase }
write-checkpoint = Zapisz zdarzenie
write-block = Zablokuj { $ticket }
write-unblock = Odblokuj { $ticket }
write-finish = Zakończ { $ticket }
write-complete = Zakończ { $ticket } ręcznie
write-reopen = Otwórz ponownie { $ticket }
write-reorder = Przenieś { $ticket }
write-state = Edytuj stan
write-note = Zostaw notatkę agentowi
write-record = Odnotuj pracę ręczną
write-resume = Odpowiedz i wznów pracę
write-collect = Odbierz
write-seal = Zapieczętuj log
write-recover = Odzyskaj
write-recover-by-engine = Pozwól silnikowi odzyskać i naprawić STATE oraz BOARD
write-resolve = Zostaw pliki bez zmian
change-project = Zmień ten projekt
init-project = Rozpocznij nowy projekt
write-submit = Zapisz
write-again = Spróbuj ponownie
write-cancel = Anuluj
remedy-repair = Przejdź do poprawki
remedy-approve = Zaufaj silnikowi i kontynuuj
notice-note = Zapisano, ale uwaga:
field-ticket = Co zrobić
field-verify = Gotowe, gdy
verify-example = Po czym każdy to pozna, np. „test zamówienia przechodzi”
field-priority = Priorytet
field-needs = Wymaga
needs-example = Zadania do ukończenia wcześniej, np. T-1, T-2
field-block = Co je blokuje
field-unblock = Co się zmieniło
field-verified = Jak to sprawdzono
field-answer = Twoja odpowiedź
field-did = Co zrobiono
field-phase = Faza
field-why = Ewentualny powód
field-event = Co się stało
field-kind = Rodzaj
field-about = Zadanie
ticket-example = Opcjonalnie, np. T-2
field-note = Notatka
hint-complete = Dla pracy wykonanej samodzielnie. Zadanie przejdzie przez pozostałe fazy, a Twój opis trafi do logu jako dowód.
hint-resume = Odpowiedź trafi do logu i zostanie jako notatka dla następnego agenta.
hint-record = Tworzy zadanie i zdarzenie w logu, aby agenci wiedzieli o zmianie spoza protokołu.
hint-checkpoint = RUN to coś, co zrobiono; DEC to coś, co postanowiono. Pisz w czasie przeszłym.
hint-note = Następny agent zastosuje ją raz, a potem wyczyści. Zostaw puste, aby ją usunąć.
settle-answer = Odpowiedz
settle-unblock = Odblokuj
collected = odebrano
view-board = Tablica
quick-add = Nowe zadanie
quick-add-to = Nowe zadanie w { $project }
board-filter = Projekt lub zadanie
board-empty = Brak zadań do pokazania
priority-any = Każdy priorytet
priority-up-to =
    { $level ->
        [0] Tylko P0
       *[other] P0–P{ $level }
    }
only-workable = Do podjęcia
only-workable-meaning = Ukryj zadania TODO, których nie można jeszcze rozpocząć
only-pinned = Przypięte
ticket-details = Szczegóły
move-up = Przenieś wyżej
move-down = Przenieś niżej
help-board = Na tablicy
keys-columns = Lewo, prawo
help-columns = Przejdź do następnej kolumny
keys-reorder = Alt+↑, Alt+↓
help-reorder = Przenieś zadanie wyżej lub niżej
help-to-column = Przenieś do: { $column }
help-card-menu = Otwórz jego menu
