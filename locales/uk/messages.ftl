### Model-translated from English.

## agents

tab-agent = Агент
agent-form = Новий запуск
agent-live = Поточний запуск
agent-latest = Останній запуск
agent-history = Історія
launch-with = Запустити { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Запустити…
launch-ticket = Передати { $engine } ({ $access })
launch-ticket-set-up = Передати агентові…
launch-shell = Виконати команду
launch-keys = Ctrl+Enter у полі введення
launch-engine = Рушій
launch-mode = Режим
launch-access = Доступ
launch-instruction = Інструкція
launch-usual = Залиште порожнім, щоб продовжити проєкт
launch-command = Команда
launch-command-hint = Команда оболонки, виконується в папці проєкту
launch-preview = Якщо порожньо, агент продовжить проєкт. Що буде надіслано
launch-handed = Агентові передається { $ticket }.
launch-busy = Тут уже працює агент. Зупиніть або дочекайтеся його, щоб запустити іншого.
launch-braked = Проєкт чекає на вас, тож агент зупиниться тут:
stop-engine = Зупинити { $engine } ({ $access })
engine-shell = Команда оболонки (generic-cli)
engine-shell-text = Це не агент: оболонка виконає текст нижче з усіма вашими правами.
engine-absent = { $engine } (не встановлено)
engine-missing = { $engine } не знайдено.
engine-install = Щоб установити: { $hint }
engine-none = На цьому комп’ютері агентів не знайдено.
mode-headless = Фоновий
mode-headless-text = Працює сам і не приймає введення.
mode-terminal = Термінал
mode-terminal-text = Власний екран рушія, у якому можна друкувати.
mode-acp = ACP
mode-acp-text = Запити дозволів надходять у «Чекають».
mode-lacking = { $engine } не має режиму «{ $mode }». Виберіть інший режим або рушій.
access-read = Читання
access-read-phrase = доступ на читання
access-read-text = Нічого не змінює без дозволу.
access-edit = Зміни
access-edit-phrase = доступ на зміни
access-edit-text = Редагує файли проєкту, не питаючи.
access-all = Повний
access-all-phrase = повний доступ
access-all-text = Виконує будь-які команди, не питаючи.
access-unattended = Усе інше відхиляється, часом і запуск тестів.
access-lacking = { $levels }: у цьому режимі { $engine } не можна так обмежити.
access-refused = У цьому режимі { $engine } не можна обмежити рівнем «{ $access }», а більше за вибране не надається. Виберіть інший рівень, режим або рушій.
autopilot = Автопілот
autopilot-text = Запускає агента знову, доки є доступна робота. Зупиняється на WAIT, блокуванні, новій помилці, після двох запусків без поступу або на ліміті.
autopilot-cannot = Автопілот іде за дошкою, тому не бере окремого тікета чи виконавців, локальних або віддалених, і не працює в терміналі, де запуск не завершується сам.
autopilot-on = Увімкнути автопілот
autopilot-off = Вимкнути
autopilot-all-off = Вимкнути всі
autopilot-dismiss-all = Прибрати зупинені
autopilot-none = Автопілот вимкнено
autopilot-fleet = Автопілот…
autopilot-fleet-title = Автопілот для всіх проєктів
autopilot-caps = Ліміти
autopilot-workable = Проєкти з доступними тікетами
autopilot-no-work = Інших проєктів із доступним тікетом і без перешкод немає.
autopilot-start =
    { $count ->
        [one] Увімкнути в { $count } проєкті
        [few] Увімкнути в { $count } проєктах
        [many] Увімкнути в { $count } проєктах
       *[other] Увімкнути в { $count } проєкту
    }
cap-runs = Запусків на проєкт
cap-minutes = Хвилин на проєкт
cap-cost = Доларів на проєкт
cap-none = без ліміту
cap-parallel = Агентів одночасно
pilot-bad-cap = Один із лімітів не є числом у дозволених межах. Виправте й повторіть.
pilot-queued = У черзі
pilot-queued-text = Чекає на вільне місце або на кінець запуску у своєму проєкті.
pilot-paused = Пауза
pilot-paused-until = Ліміт використання до { $time }.
pilot-halted = Зупинено
pilot-finishing = Вимкнено. Поточний запуск дійде до кінця.
pilot-use = запуски { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } хв · { $cost }
pilot-cost = { $spent }, ліміт { $cap }
settings-agents = Агенти
engines-text = Пошук іде за PATH вашої оболонки входу. Відкрийте агента, щоб задати шлях, аргументи чи змінні.
engines-look = Шукати знову
engines-looking = Пошук…
engine-found = Установлено
engine-not-found = Не знайдено
override-set = Перевизначено
override-path = Шлях до програми, якщо її немає в PATH
override-arguments = Додаткові аргументи, по одному в рядку
override-variables = Змінні, по одній NAME=value в рядку
override-bad-variable = Змінна { $line } не у форматі NAME=value.
override-save = Зберегти
override-saved = Збережено
option-fallback = Рушій на випадок ліміту використання
option-fallback-none = Немає: чекати скидання
option-notifications = Сповіщати про запитання й завершення запусків
option-transcript = Скільки МіБ стенограми зберігати, з початку й кінця
option-runs-kept = Скільки запусків зберігати на проєкт
option-console = Скільки рядків тримати в консолі
settings-trusted = Довірені папки
trusted-text = Рушій може завантажувати налаштування цих папок, а вони можуть виконувати команди.
approved-text = Muster може запускати рушій SAIPEN із цих тек.
trusted-none = Немає. Запуск, якому потрібна довірена папка, запропонує її додати.
number-between = Введіть число від { $min } до { $max }.

## changes

tab-changes = Зміни
changes-none = Незакомічених змін немає
changes-ignored = Репозиторій ігнорує папку проєкту
changes-no-repository = Проєкт не в репозиторії git
changes-how-to-init = Виконайте git init у його папці, щоб переглядати й комітити зміни тут.
changes-refresh = Оновити
changes-count = Позначено { $ticked } з { $count }
changes-tick-all = Позначити всі файли
changes-tick = Позначити { $path }
changes-unlisted = Не показано ще: { $count }. Можливо, у .gitignore бракує папки.
changes-unfinished = Триває git { $command }. Спершу завершіть або скасуйте його в терміналі.
changes-more = і ще { $count }
changes-working = Виконується…
changes-stale = Після перегляду щось змінилося. Список оновлено: перевірте його й повторіть.
changes-kind-conflicted = Конфлікт
changes-kind-added = Додано
changes-kind-modified = Змінено
changes-kind-deleted = Видалено
changes-kind-renamed = Перейменовано
changes-kind-untracked = Не відстежується
changes-staged = В індексі
changes-partly-staged = Частково в індексі
changes-secret = Секрет
changes-changed = Змінився
changes-changed-hint = Змінився після того, як ви його позначили
changes-back = Назад до списку
changes-no-lines = Рядки не відрізняються.
changes-cut = … і ще символів: { $count }
changes-adds-secret = Схоже, тут додається секрет.
changes-near-secret = Схоже, у цих рядках є секрет.
changes-reveal = Показати
changes-mask = Приховати
changes-note-renamed = Перейменовано з { $path }
changes-note-conflict = Перед комітом розв’яжіть конфлікт і додайте файл до індексу.
changes-note-partly = Змінено після додавання до індексу. У коміт увійде все показане.
changes-note-from-index = Ця зміна є лише в індексі, і в коміт увійде версія з індексу.
changes-note-stays-on-disk = Після коміту файл не відстежуватиметься, але залишиться на диску.
changes-note-nested = Окремий репозиторій. Комітьте його файли в ньому.
changes-note-inner-work = Підмодуль із незакоміченою роботою. Закомітьте її в ньому.
changes-note-was = Було: { $what }
changes-note-now = Стало: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = текст
changes-side-binary = двійковий, { $size } Б
changes-side-large = { $size } Б, завеликий для показу й пошуку секретів
changes-side-link = символічне посилання
changes-side-submodule = підмодуль на { $commit }
changes-side-unreadable = не читається: { $cause }
changes-executable = Виконуваний
changes-not-executable = Невиконуваний
changes-final-newline = Новий рядок у кінці
changes-no-final-newline = Немає нового рядка в кінці
changes-message = Повідомлення коміту
changes-commit =
    { $count ->
        [0] Коміт
       *[other] Коміт ({ $count })
    }
changes-commit-hint = Комітить лише позначені файли (Ctrl+Enter)
changes-tick-first = Позначте файли для коміту.
changes-committed = Створено коміт { $id }, файлів: { $count }.
changes-hook-added = Хук також додав: { $files }
changes-commit-failed = Коміт не створено.
changes-secret-question = Закомітити те, що схоже на секрет?
changes-secret-warning = Ці файли додають ключ, токен або пароль. Після коміту він залишиться в історії.
changes-commit-anyway = Усе одно закомітити
changes-revert = Відкотити
changes-revert-hint = Повертає позначені відстежувані файли до останнього коміту
changes-revert-question = Відкотити файли ({ $count })?
changes-revert-loses = Ці файли втратять незакомічені зміни. «Скасувати» поверне їх.
changes-revert-unstages = Це нові файли. Вони залишаться на диску невідстежуваними.
changes-reverted = Відкочено файлів: { $count }.
changes-revert-failed = Не вдалося відкотити.
changes-delete = Видалити невідстежувані
changes-delete-verb = Видалити
changes-delete-question = Видалити невідстежувані файли ({ $count })?
changes-delete-kept = Ці файли буде видалено. «Скасувати» поверне їх.
changes-delete-for-good = Ці файли завеликі для копії, їх буде втрачено назавжди.
changes-deleted = Видалено файлів: { $count }.
changes-delete-failed = Не вдалося видалити.
changes-undo = Скасувати
changes-undo-hint = Скасувати відкат або видалення
changes-undo-revert = Скасувати відкат файлів ({ $count }), { $time }
changes-undo-delete = Скасувати видалення файлів ({ $count }), { $time }
changes-undone = Повернуто файлів: { $count }.
changes-undo-failed = Не вдалося скасувати. Файли й далі збережено в git як { $reference }.

## cli

doctor-no-roots = Папки не скануються: список scan_roots порожній.
doctor-cannot-open = Не вдається відкрити { $path }: { $detail }
doctor-cannot-write = Не вдається записати в { $path }: { $detail }
doctor-not-canonical = { $path } — не справжній шлях папки; збережіть його як { $detail }
doctor-tray-works = Ця стільниця має трей.
doctor-hotkeys-work = Ця стільниця підтримує глобальні гарячі клавіші.
cli-kept-none = Для цієї папки немає збереженої роботи. --all покаже її для всіх проєктів.
cli-kept-counts = файли: { $files }, коміти: { $commits }, інше: { $others }
cli-kept-working = працює
cli-kept-interrupted = перервано
cli-kept-stopped = зупинено
cli-kept-failed = помилка
cli-kept-conflict = конфлікт
cli-kept-left-over = злито
cli-kept-added = новий файл { $what }
cli-kept-changed = зміна { $what }
cli-kept-deleted = видалення { $what }
cli-kept-conflicting = { $what } (конфлікти)
cli-kept-commit = коміт { $what }
cli-kept-other = { $what }, не ввійде до злиття
cli-kept-problem = можливо, не лише це, причина: { $what }
cli-kept-folder = у { $what }
cli-kept-no-lines = Немає рядків для показу.
cli-kept-merged = Злито файлів: { $count }, без коміту.
cli-kept-conflicts = нічого не злито через конфлікти в { $files }
cli-kept-still = Ще зберігається:
cli-kept-would-lose = З видаленням { $id } назавжди зникне:
cli-kept-ask = Видалити? [y/N]
cli-kept-not-removed = нічого не видалено; --yes видаляє без запитань
cli-kept-removed = Видалено { $id }.
cli-column-project = ПРОЄКТ
cli-column-phase = ФАЗА
cli-column-task = ЗАВДАННЯ
cli-column-branch = ГІЛКА
cli-column-verdict = ВЕРДИКТ
cli-column-path = ШЛЯХ
cli-no-projects = Проєктів не знайдено. Укажіть папку для пошуку: muster list FOLDER
cli-no-matches = Збігів немає.
cli-nothing-waits = На вас ніщо не чекає.
cli-fails = помилок: { $count }
cli-warns = попереджень: { $count }
cli-history = { $count } в історії
cli-baseline = за правилами SAIPEN { $release }
cli-class-fixable = виправлення однозначне
cli-class-decision = потрібне рішення
cli-class-history = історія, дій не потрібно
cli-more-findings = і ще { $count }, їх покаже --json
cli-kind-wait = чекає
cli-kind-blocked = заблоковано
cli-kind-ticket = тікет
cli-kind-outbox = вихідні
cli-kind-journal = незавершений запис
cli-kind-permission = запитує
cli-kind-run = запуск
cli-minutes = { $count } хв
cli-hours = { $count } год
cli-days = { $count } д
cli-clock-ahead = годинник спішить
cli-no-display = Muster не запущено, і немає дисплея для його запуску.
cli-no-desktop-program = muster-desktop немає ні поруч із muster, ні в PATH.
cli-cannot-start = muster-desktop не запустився ({ $cause }). Запустіть його в терміналі, щоб побачити причину.
cli-hooks-installed = Хуки Muster додано до { $path }. Вони діятимуть із наступного сеансу Claude Code.
cli-hooks-already-installed = Хуки Muster уже є в { $path }.
cli-hooks-removed = Хуки Muster вилучено з { $path }.
cli-hooks-not-installed = У { $path } немає хуків Muster. `muster hook status` покаже, де вони.
cli-hook-override-created =
    { $dry ->
        [true] Було б створено { $path }
       *[false] Перевизначення створено: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Було б видалено { $path }
       *[false] Перевизначення видалено: { $path }
    }
cli-hook-no-override = У { $path } немає перевизначення, тому діє типовий текст.
hook-note-disabled = У { $path } задано disableAllHooks, тому хуки не спрацюють.
hook-note-lenient = У { $path } є коментарі або кінцеві коми. Їх збережено, але Claude Code може ігнорувати такий файл.
hook-note-linked = { $path } веде до { $target }, зміниться саме цей файл.
cli-dry-run = Нічого не записано через --dry-run.
cli-engine-approved = Тепер Muster може запускати рушій SAIPEN із { $home } для будь-якого проєкту, де його вказано.
cli-engine-revoked = Muster більше не запускатиме рушій SAIPEN із { $home }.
cli-engine-unchanged = Дозвіл для { $home } не змінено через --dry-run.
cli-fix-questions = `muster fix --rule RULE` запитає про: { $rules }
cli-installed = установлено
cli-broken = пошкоджено
cli-missing = відсутній
cli-no-runs = Запусків ще немає. Почніть: muster run ENGINE
cli-run-started = Запуск { $id }: { $engine }, доступ { $access }
cli-worker-would-listen = Слухав би на { $address }.
cli-worker-in-clear = { $address } — звичайний HTTP, токен і код передаються відкритим текстом. Поставте перед ним TLS або тунель.
cli-worker-token-prompt = Токен виконавця (порожньо, якщо немає):
cli-workers-none = Виконавців немає. Додайте командою `muster workers add URL`.
cli-returned-would-apply = Змінилося б файлів: { $count }.
cli-returned-skipped = Не застосовано: { $files }
cli-returned-discarded = Зміни запуску відкинуто.
cli-returned-ready = готово
cli-run-untouched = Запуск не змінено через --dry-run.
cli-stopped-by-signal = Зупинено з його термінала.
cli-asks = Агент просить дозволу: { $title }
cli-answer-here = Введіть номер або дайте відповідь у вікні.
cli-answer-elsewhere = Дайте відповідь у вікні або командою: muster runs answer { $id } allow|reject
cli-asks-nothing = Цей запуск нічого не запитує.
cli-no-such-answer = Можливі відповіді: allow, reject або одна з: { $offered }
cli-usage = Токени: вхід { $input }, вихід { $output }. Вартість: { $cost }.
cli-unknown = невідомо
cli-needs-trust = Рушій працює лише в довірених папках. Якщо ви довіряєте налаштуванням цієї, повторіть із --trust.
cli-autopilot-on = Автопілот увімкнено. Він запустить агента, щойно звільниться місце.
cli-paused = Рушій досяг ліміту використання. Автопілот продовжить о { $until }.
cli-mcp-registered = зареєстровано
cli-mcp-outdated = застаріло
cli-mcp-disabled = вимкнено
cli-mcp-absent = не зареєстровано
cli-mcp-not-found = не знайдено
cli-mcp-unusable = не можна змінити
cli-mcp-added = { $name }: зареєстровано в { $path }
cli-mcp-removed = { $name }: вилучено з { $path }
cli-mcp-was-there = { $name }: уже зареєстровано
cli-mcp-was-not-there = { $name }: не було зареєстровано
cli-mcp-no-tools = ШІ-інструментів не знайдено. Укажіть потрібний через --tool; список виводить muster mcp status.
cli-mcp-no-servers = Сервери MCP не налаштовано. Додайте сервер до mcpServers у ~/.claude/settings.json або до .mcp.json проєкту.
cli-mcp-connected = інструментів: { $count }
cli-mcp-failed = помилка
cli-mcp-denied = не запущено: правила дозволів забороняють його інструменти
cli-no-instances = Екземплярів на обліку немає.
cli-instance-in-use = використовується
cli-instance-kept = збережено
cli-instance-left-behind = покинуто
cli-instance-deleted = { $name } видалено.
cli-instance-forgotten = { $name } знято з обліку. Якщо він існує, то й далі працює.
cli-instance-untouched = { $name } не змінено через --dry-run.
cli-agent-commands-there = Початкові команди вже є.
cli-agent-no-commands = Власних команд немає. Створіть їх: muster agent commands init
cli-agent-key-prompt = Ключ (не відображається):
cli-agent-key-saved = Ключ збережено в системному сховищі ключів.
cli-agent-key-forgotten = Ключ видалено із системного сховища ключів.
cli-agent-no-approvals = У цій папці немає постійних дозволів.
cli-agent-untrusted = Ця папка не довірена.
cli-autostart-on = Muster запускається під час входу в систему.
cli-autostart-off = Muster не запускається під час входу в систему.
cli-import-changed = Змінено: { $names }
cli-import-would-change = Змінилося б: { $names }
cli-import-nothing = Налаштування не змінюються.
cli-import-unused = Не потрібно в Muster: { $names }
cli-import-backup = Попередні налаштування збережено в { $names }

## context

view-context = Контекст
context-go-to-tab = Контекст: { $tab }
context-tab-status = Статус
context-tab-packs = Набори
context-tab-options = Параметри
context-show = Показати контекст
context-stale-mark = Застарів
context-stale-for = Застарів контекст для { $tools }
context-table = Інструменти й області
context-scope = Область
context-global = Глобально
context-global-text = Читається в кожному проєкті
context-legend = Позначення
context-current = Актуальний
context-stale = Застарів
context-not-loaded = Не завантажено
context-old-prefix = Старий префікс
context-orphaned = Покинутий
context-unreadable = Не читається
context-not-injected = Не вставлено
context-no-file = Немає файлу
context-tool-not-detected = { $tool } (не виявлено)
context-troubled =
    { $count ->
        [0] Проблеми
       *[other] Проблеми ({ $count })
    }
context-has-errors = Файл не можна використати
context-all-tools = Усі інструменти
context-all-well = Проблем немає
context-update-all =
    { $count ->
        [0] Оновити всі
       *[other] Оновити всі ({ $count })
    }
context-reading =
    { $count ->
        [0] Читання…
       *[other] Читання, ще { $count }…
    }
context-unwatched = Деякі файли не відстежуються: { $cause }. Вони читаються після повернення до цього розділу та за F5.
context-back = Назад до таблиці
context-no-targets = Жоден із цих інструментів не читає файлів у цій області.
context-not-detected = не виявлено
context-loaded = Завантажено
context-old-prefix-text = У файлі є блок із префіксом «{ $prefix }». «Перенести» надасть йому теперішні префікс і текст.
context-unverified = Те, що { $tool } читає цей файл, відомо з чужих слів і не перевірено.
context-shares = На що йдуть токени
context-share-own = Muster
context-share-rest = Інший текст
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] { $count } токен
        [few] { $count } токени
        [many] { $count } токенів
       *[other] { $count } токена
    }
context-why-stale = Чому застарів
context-diff-title = Від блока у файлі до теперішнього тексту
context-inject = Вставити
context-inject-detected = Вставити всі
context-inject-detected-hint = Вставити для всіх виявлених інструментів
context-update = Оновити
context-migrate = Перенести
context-move-up = Підняти
context-remove = Вилучити
context-remove-all = Вилучити всі
context-dialog-title = { $verb }: { $place }
context-scope-count = Областей: { $count }
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } (файлів: { $count })
    }
context-effect =
    { $effect ->
        [file_created] Створити файл
        [section_added] Додати блок
        [updated] Оновити блок
        [section_removed] Вилучити блок
        [file_deleted] Видалити файл
        [file_restored] Відновити файл
        [refused] Пропущено
       *[other] Без змін
    }
context-show-changes = Зміни
context-consent = Через попередження нижче пропущено файлів: { $count }. Усе одно записати.
context-more-scopes = Показати ще (лишилося { $count })
context-nothing-to-write = Немає чого записувати.
context-not-written = Не записано
context-previewed-again = Нижче — що лишилося зробити за теперішнього стану файлів.
context-layer =
    { $layer ->
        [built_in] Вбудований
        [company] Спільний
       *[user] Ваш
    }
context-pack-broken = Пошкоджено
context-pack-unused = Не задіяно
context-new-pack = Новий набір
context-new-pack-text = Текст набору потрапляє в блок, який Muster пише для кожного інструмента.
context-pack-name = Назва
context-pack-id = ID
context-create = Створити
context-copy-pack = Копія для змін
context-copy-pack-hint = Ваша копія замінюватиме цей набір, доки ви її не видалите
context-add-file = Додати файл
context-delete-pack = Видалити набір
context-delete-title = Видалити { $name }?
context-delete-text = Буде видалено папку { $folder } і весь її вміст:
context-with-unsaved = { $name }, з незбереженими змінами
context-delete-note = Блоки з його текстом застаріють. Якщо він заміняв інший набір, той повернеться.
context-profile = Профіль
context-profile-text = Профіль задає порядок наборів, а отже й те, які з них увійдуть у бюджет інструмента.
context-markers = Маркери
context-prefix = Префікс
context-prefix-text = Назва в коментарях навколо блока Muster. Виберіть sap-devs, щоб мати спільний блок із цим інструментом. Після зміни «Оновити всі» перенесе наявні блоки.
context-sources = Джерела
context-sources-text = Спільні набори, профілі й адаптери команди. Адреси, як і сторінки, потрібні наборам, завантажуються лише під час синхронізації.
context-source = Папка або адреса архіву zip чи tar.gz
context-sync = Синхронізувати
context-syncing = Синхронізація…
context-synced =
    { $count ->
        [0] Нічого не завантажено.
       *[other] Завантажено адрес: { $count }.
    }
context-due = Час оновити
context-due-count = Час оновити адрес: { $count }.

## coordinator

launch-coordinator = Розділити роботу між виконавцями
launch-coordinator-text = Одночасно працюють до чотирьох, кожен у своєму робочому дереві git. Що зливається чисто, стане незакоміченими змінами, решту буде збережено. Дошка не змінюється.
lane-worker = Виконавець { $number }
lane-waiting = Чекає
lane-working = Працює
lane-finished = Готово до злиття
lane-merged = Злито
lane-unchanged = Без змін
lane-conflict = Конфлікт
lane-see-kept = Збережена робота
agent-kept = Збережено ({ $count })
kept-none = Збереженої роботи немає
kept-text = Робота виконавця, яку Muster не зміг злити, лежить тут, доки ви її не зіллєте чи не видалите.
kept-files = Незлиті зміни
kept-commits = Коміти поза гілками
kept-leftovers = Файли, що не ввійдуть до злиття
kept-problem = Тут може бути більше, ніж показано: { $cause }
kept-folder = У { $folder }
kept-merge = Злити
kept-merge-rest = Злити все, крім конфліктів
kept-merged = Злито файлів: { $count }, без коміту.
kept-now-conflicts = Нічого не злито через нові конфлікти в { $files }.
kept-remove = Видалити…
kept-remove-title = Видалити { $id }?
kept-remove-verb = Видалити назавжди
kept-loses = Цього більше ніде немає, і відновити буде неможливо.
kept-loses-nothing = Роботи тут немає, нічого не втратиться.

## detail

project-tabs = Розділи проєкту
tab-overview = Огляд
tab-board = Дошка
tab-findings = Зауваження
tab-timeline = Хронологія
banner-next = Далі
banner-blocker = Перешкода
outside-changes = Змінено поза Muster: { $files }
banner-journal = Не завершено
journal-text = Запис розпочато, але не завершено ({ $status }). Відомості про нього у { $file }.
journal-unreadable = статус невідомий
section-state = Стан
section-tickets = Тікети
section-activity = Останні події
section-sub-agents = Субагенти
fact-task = Завдання
fact-note = Нотатка
fact-agent = Агент
fact-mode = Режим
fact-updated = Оновлено
fact-protocol = Протокол
fact-home = Каталог
fact-files = Файли
show-all = Показати всі
board-counts = у роботі { $doing }, у планах { $todo }, заблоковано { $blocked }, готово { $done }
outbox = Вихідні
outbox-count = { $status }: { $count }
outbox-ready = готово
outbox-blocked = заблоковано
outbox-draft = чернетка
outbox-stale = застаріло
outbox-reviewed = перевірено
outbox-no-status = без статусу
critical = критично
board-column = Стовпець
column-todo = У планах
column-doing = У роботі
column-blocked = Заблоковано
column-done = Готово
no-tickets = Тікетів немає
priority = P{ $level }
pick = Наступний
pick-meaning = Цей тікет агент візьме наступним
malformed = Хибний формат
defect-shape = Рядок не у форматі тікета, тому інструменти SAIPEN його пропускають.
defect-merged = У рядку є початок другого тікета.
defect-section = Тікет поза чотирма розділами, тому інструменти SAIPEN його пропускають.
defect-duplicate = Цей ID уже має тікет вище, тому інструменти SAIPEN пропускають цей.
ticket-needs = залежить від
need =
    { $status ->
        [done] { $id } виконано
        [doing] { $id } у роботі
        [blocked] { $id } заблоковано
        [missing] { $id } немає на дошці
       *[todo] { $id } ще не розпочато
    }
ticket-history = Історія
show-line = Показати в BOARD.md
graded =
    Вердикт { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } за { $baseline }
no-findings = Зауважень немає
fixable-count = виправних: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = виправне
class-fixable-meaning = Правильне виправлення лише одне.
class-decision = рішення
class-decision-meaning = Виправлення має вибрати людина.
class-history = історія
class-history-meaning = Стосуються незмінного логу або закритої роботи. Зробити з ними нічого не можна.
graded-history = Помилки є лише в історії. Її не можна виправити, і роботі вона не заважає.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Тікет
timeline-text = Фільтр за текстом
choose-ticket = Виберіть тікет
all-tickets = Усі тікети
only-ticket = Лише { $ticket }
by-agent = від { $agent }
no-log-lines = У лозі немає рядків
line-count = рядків: { $count }
newer-lines = Показати новіші ({ $count })

## files

tab-files = Файли
option-reader-first = Відкривати файли в режимі читання
files-filter = Фільтр файлів
files-none = Відповідних файлів немає.
files-cut = Показано не всі файли, лише { $count }.
files-choose = { $path }: вибрати інший файл
files-mode = Режим перегляду
files-source = Код
files-reader = Читання
files-save = Зберегти
files-save-hint = Зберегти (Ctrl+S)
files-actions = Дії з файлом
files-find = Знайти й замінити
files-revert = Відкинути мої зміни
files-restore =
    { $side ->
        [mine] Відновити мою версію від { $time }
       *[theirs] Відновити їхню версію від { $time }
    }
files-saved = Збережено
files-unsaved = Не збережено
files-read-only = Лише читання
files-cannot-open = Не вдається відкрити файл
files-not-saved = Не збережено. Ваш текст залишився тут.
files-saved-with-problems = Збережено, але зважте:
files-dismiss = Приховати повідомлення
files-bad-json = Некоректний JSON
files-image = [Зображення: { $text }]
files-changed = Файл змінився на диску.
files-compare = Порівняти
files-conflict = { $path } змінився на диску
files-no-overlap = Ваші та їхні зміни в різних місцях, їх можна злити.
files-overlap = Ваші та їхні зміни перетинаються. Щоб поєднати їх, відредагуйте свій бік або скористайтеся стрілками, а тоді залиште свою версію.
files-deleted = Файл видалено. Якщо залишити вашу версію, його буде створено знову.
files-nothing-lost = Відкинуту версію можна відновити через «Дії з файлом».
files-mine = Моя (не збережена)
files-theirs = Їхня (на диску)
files-keep-mine = Залишити мою
files-take-theirs = Узяти їхню
files-merge = Злити й зберегти
editor-find = Знайти
editor-replacement = Замінити на
editor-next = Далі
editor-previous = Назад
editor-match-case = Враховувати регістр
editor-pattern = Рег. вираз
editor-replace = Замінити
editor-replace-all = Замінити всі
editor-go-to-line = Перейти до рядка
editor-go = Перейти
editor-take-change = Скопіювати зміну до мене
editor-unchanged = Рядків без змін: { $count }

## halts

halt-wait = Автопілот зупинився на WAIT: { $detail }
halt-blocked = Автопілот зупинився: проєкт у стані BLOCKED. { $detail }
halt-no-work = Автопілот зупинився: доступних тікетів не лишилося. { $detail }
halt-new-failure = Автопілот зупинився через нову помилку відповідності: { $detail }
halt-no-progress = Автопілот зупинився після двох запусків без поступу. { $detail }
halt-max-runs = Автопілот досяг ліміту запусків ({ $detail }).
halt-max-time = Автопілот досяг ліміту часу ({ $detail } хв).
halt-max-cost = Автопілот досяг ліміту витрат ({ $detail }).
halt-stopped = Автопілот вимкнено.
halt-cannot-start = Автопілот не зміг запустити агента: { $detail }

## hooks

context-tab-hooks = Хуки
hooks-no-project = Проєктів ще немає
hooks-no-project-hint = Повідомлення хуків належать проєкту. Додайте папку для сканування в параметрах.
hooks-pick-project = Інший проєкт…
hooks-pick-title = Чиї хуки?
hooks-pick-filter = Назва проєкту
hooks-pick-none = Проєкту з такою назвою немає
hooks-reload = Перечитати файли
hooks-installs = Установлення
hooks-installs-tool = Claude Code
hooks-about = Хуки передають агентові коротке повідомлення на початку сеансу, разом із промптом або після редагування. Для Claude Code вони мають бути в одному з його файлів налаштувань.
hooks-built-in = Вбудований агент отримує ті самі повідомлення без установлення. Тексти проєкту він використовує, щойно папка стане довіреною.
hooks-scope-project = Цей проєкт, для всіх
hooks-scope-local = Цей проєкт, лише ви
hooks-scope-user = Усі ваші проєкти
hooks-state-absent = не встановлено
hooks-state-installed = установлено
hooks-state-outdated = застаріли
hooks-state-unreadable = недоступні
hooks-outdated-hint = Запис відсутній, повторюється або вказує на іншу копію Muster.
hooks-install = Установити…
hooks-mend = Виправити…
hooks-uninstall = Вилучити…
hooks-install-title = Установлення хуків
hooks-install-confirm = Установити
hooks-uninstall-title = Вилучення хуків
hooks-uninstall-confirm = Вилучити
hooks-portable = Шукати muster у PATH, щоб файл працював на інших комп’ютерах
hooks-no-change = Нічого не зміниться.
hooks-mark-unsaved = не збережено
hooks-mark-broken = помилка
hooks-mark-silenced = заглушено
hooks-mark-override = перевизначено
hooks-template = Шаблон
hooks-blank-hint = Якщо зберегти порожнім, повідомлення не надсилається.
hooks-insert = Вставити { $name }
hooks-no-variables = У цьому повідомленні немає змінних.
hooks-preview = Перегляд із прикладами значень
hooks-silent = Тиша: агент нічого не отримає.
hooks-error-outcome = Доки це не виправлено, агент отримує типовий текст.
hooks-unknown-variable = У цьому повідомленні немає змінної { $name }, тому вона виводиться як <no value> і вважається хибною.
hooks-source-default = Типовий текст Muster
hooks-overtaken = Файл змінився, поки ви редагували. Перезапишіть його своїм текстом або відкиньте свій, щоб побачити новий.
hooks-silence = Заглушити
hooks-discard = Відкинути
hooks-save = Зберегти
hooks-overwrite = Перезаписати
hooks-reset = Скинути…
hooks-reset-title = Повернути типовий текст?
hooks-reset-loses = { $path } буде видалено, а його текст втрачено.
hooks-reset-confirm = Видалити перевизначення

## inject

inject-status-header-tool = Інструмент
inject-status-header-scope = Область
inject-status-header-file = Файл
inject-status-header-status = Статус
inject-status-header-size = Розмір
inject-status-header-tokens = Токени
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Своє%
inject-status-header-other = Інші розділи
inject-status-current = ✓ актуальний
inject-status-stale = ✗ застарів
inject-status-not-found = ✗ не знайдено
inject-status-orphaned = ✗ покинутий
inject-status-not-injected = ✗ не вставлено
inject-status-unreadable = ✗ не читається
inject-status-not-loaded = { $label }, але не завантажено
inject-status-no-results = Для цієї області чи інструмента немає адаптерів file-inject.
inject-status-append-warning = { $prefix } попередження: { $path } використовує режим дописування — стан вставлення не визначити
inject-hidden = { $tool } читає { $other } замість { $file }.
inject-untrusted = { $tool } не читає { $file }: у { $config } проєкт позначено як недовірений.
inject-not-listed = { $tool } читає { $file }, лише якщо його вказано в `{ $setting }` у { $config }.
inject-front-matter = { $tool } не завжди застосовує { $file }: у його front matter немає `{ $line }`.
inject-past-limit =
    { $tool } читає лише початок, до { $limit } { $unit ->
        [characters] симв.
       *[bytes] Б
    }, а блок у { $file } закінчується на { $end }.
inject-move-up = Підніміть блок на початок командою `muster inject --move-up`.
inject-shorten = Зменште кількість наборів або докладність.
inject-raise = Або збільште `{ $setting }` у { $config }.
inject-hides = Якщо створити { $file }, { $tool } перестане читати правила в { $other }.
inject-leaves = { $file } веде до { $other }, який поза проєктом або не є файлом інструкцій.
inject-replaces = { $file } створив не Muster, і його буде замінено повністю. Вилучення вставленого поверне його.
inject-hard-link = { $file } має інші жорсткі посилання, у яких залишиться старий текст.
inject-shared = { $tool } теж читає блок у { $file }.
inject-old-prefix = У { $file } є блок із попереднім префіксом { $prefix }. `--migrate` врахує його.
inject-no-pack = { $tool } пропущено: у його бюджет ({ $budget } Б) не вміщається жоден набір.
inject-append-left = { $path } використовує режим дописування, його треба очистити вручну.
inject-effect-file-created = файл створено
inject-effect-section-added = розділ додано
inject-effect-updated = оновлено
inject-effect-unchanged = уже актуальний
inject-effect-section-removed = розділ вилучено
inject-effect-file-deleted = файл видалено
inject-effect-file-restored = попередній файл відновлено
inject-effect-not-found = не знайдено
inject-effect-refused = залишено як є
inject-nothing-found = Вставленого вмісту не знайдено.
inject-nothing-detected = ШІ-інструментів не виявлено. Укажіть потрібний через --tool.
inject-no-target = Цей інструмент не має цілі в цій області.
inject-ask-consent = Продовжити?
inject-consent-hint = додайте --yes, щоб прийняти попередження
inject-ask-sync = Синхронізувати зараз?
inject-sync-due = Немає свіжої копії { $url }. `--sync` завантажить її.
inject-synced = Синхронізовано { $url }
inject-no-sources = Немає чого синхронізувати: у context_sources немає адрес, а в наборах — рядків sync:fetch.
inject-copied = Текст у буфері обміну.
inject-not-copied = Буфер обміну недоступний, тож ось текст.
inject-stats-adapter = Адаптер
inject-stats-packs = Включені набори
inject-stats-tokens = Токени (прибл.)
inject-stats-budget = Бюджет (байти)
inject-stats-verbosity = Докладність
inject-stats-format = Формат
inject-stats-status = Статус
inject-stats-unconstrained = без обмежень
inject-stats-trimmed = скорочено

## mcp

context-tab-mcp = MCP
mcp-about = Зареєструйте сервер MCP Muster в інструменті, і його агент зможе читати ваші проєкти й переміщати тікети через журнал, не редагуючи файли.
mcp-check-again = Перевірити знову
mcp-found = На цьому комп’ютері
mcp-none-found = На цьому комп’ютері ШІ-інструментів не знайдено.
mcp-others = Тут не знайдено
mcp-state =
    { $state ->
        [registered] Зареєстровано
        [outdated] Застаріло
        [disabled] Вимкнено
        [absent] Не зареєстровано
       *[unusable] Не можна змінити
    }
mcp-outdated = Запис указує на іншу копію Muster або іншу папку даних.
mcp-disabled = Запис вимкнено в { $name }. Увімкніть його там.
mcp-register = Зареєструвати
mcp-update = Оновити
mcp-remove = Вилучити
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Решта файлу не змінюється. { $name } прочитає його під час наступного запуску.
mcp-nothing-to-change = Файл уже такий, як треба.

## model

settings-built-in = Вбудований агент
model-text = Агентові Muster потрібен ключ API або адреса локального сервера, наприклад http://localhost:11434 для Ollama.
model-set-up = Налаштувати вбудованого агента
model-provider = Провайдер
model-anthropic = Anthropic
model-openai = Сумісний з OpenAI
model-address = Базовий URL
model-name = Модель
model-name-needed = Введіть назву або отримайте список моделей
model-none = немає моделі
model-overridden = Середовище має перевагу над цими налаштуваннями ({ $variables }). Агент використовує { $model } за адресою { $address }.
model-list = Список моделей
model-listing = Запит до сервера…
model-list-empty = На сервері немає моделей.
model-offered = Моделі сервера
model-choose = Вибрати з { $count }
model-key = Ключ API
model-key-paste = Вставте ключ
model-key-replace = Вставте ключ замість збереженого
model-key-save = Зберегти у сховищі ключів
model-key-forget = Видалити збережений ключ
model-key-variable = Ключ для { $origin } береться з { $variable }.
model-key-stored = Ключ для { $origin } береться зі сховища ключів.
model-key-missing = Для { $origin } потрібен ключ. Збережіть його тут або задайте { $variable }.
model-key-none = Ключ до { $origin } не надсилається. Якщо він потрібен, збережіть його тут або задайте { $variable }.
model-key-withheld = Ключ у { $variable } призначено іншому серверу, цьому він не надсилається.
model-no-keychain = Ключі не можна зберегти, причина: { $cause }.
model-test = Перевірити
model-testing = Перевірка…
model-test-text = Надсилає моделі один короткий запит.
model-answered = Працює. Відповідь { $model }: { $text }

## outcomes

outcome-sentence-running = Ще виконується.
outcome-sentence-done = Готово.
outcome-sentence-denied = Відмовлено.
outcome-sentence-failed = Помилка.
outcome-sentence-killed = Зупинено.
outcome-sentence-interrupted = Перервано.
alert-asks = { $project }: { $engine } просить дозволу
alert-ended = { $project }: { $engine } завершив роботу
runs-rebuilt = Історію запусків було пошкоджено, її відновлено зі стенограм. Пошкоджений файл збережено як { $path }.
stopped-by-quitting = Muster було закрито.

## projects

filter = Фільтр
filter-projects = Назва або шлях
filter-all = Усі
filter-live = Активні
filter-stuck = Застрягли
filter-done = Готові
only-phase = Лише { $phase }
clear-filters = Скинути фільтри
sort = Сортування
sort-smart = Розумне
sort-recent = Нещодавні
sort-oldest = Найстаріші
sort-name-asc = Від А до Я
sort-name-desc = Від Я до А
list-options = Параметри списку
hidden-projects = Приховані проєкти ({ $count })
option-show-hidden = Показати приховані проєкти
showing-hidden = Лише приховані проєкти
all-hidden = Усі проєкти приховано
no-project-matches = Відповідних проєктів немає
choose-project = Виберіть проєкт
resize-list = Ширина списку проєктів
no-phase = Немає фази
no-task = Немає
no-next-action = Немає наступної дії
pinned = Закріплено
dirty = Незакомічені зміни
branch-dirty = { $branch }, є незакомічені зміни
stale = Застарів
stale-protocol = Протокол субагентів відрізняється від протоколу в saipen_home: { $files }
sub-agent-count = субагентів: { $count }
verdict-ok = OK
verdict-history = Чисто
verdict-fails = { $count } пом.
verdict-warns = { $count } попер.
history-count = { $count } в історії
peek-more =
    { $count ->
        [0] Оцінено за { $baseline }
       *[other] І ще { $count }. Оцінено за { $baseline }
    }
pin = Закріпити
unpin = Відкріпити
hide = Приховати
restore = Повернути
open-folder = Відкрити папку
copy-path = Копіювати шлях
view-file = Переглянути { $file }
show-phase = Проєкти у фазі { $phase }
more-actions = Інші дії
needs-count = Усього { $count }, спершу найстаріші
needs-nothing = На вас ніщо не чекає
needs-nothing-text = Тут з’являться проєкти, що чекають або заблоковані, запитання агентів, завершені запуски, готові вихідні й незавершені записи.
needs-wait = Чекає
needs-blocked = Заблоковано
needs-ticket = Тікет чекає
needs-outbox = Вихідні готові
needs-journal = Незавершений запис
needs-settled = Вирішено
no-reason = Причину не вказано.
go-wait = До запитання
go-blocked = До перешкоди
go-ticket = До тікета
go-outbox = До пакета
go-journal = Докладніше

## quick-actions

open-terminal = Відкрити в терміналі
open-editor = Відкрити в редакторі
quick-actions = Термінал, редактор і команди
quick-run = Виконати команду…
quick-new-command = Додати команду…
quick-problem = Не вдається прочитати { $file }
settings-commands = Команди
option-terminal = Термінал
option-editor = Редактор
option-detect = Визначається автоматично
commands-purpose = Ваші команди доступні в кожному проєкті й виконуються в терміналі в його папці.
command-label = Назва
command-line = Команда оболонки, наприклад git pull

## repair

repair-all = Виправити всі
repair-one = Виправити
repair-group = Виправити ({ $count })
repair-decide = Вирішити
repair-undo = Скасувати
repair-undo-hint = Скасувати виправлення: { $summary }
repair-apply = Застосувати
repair-apply-next = Застосувати й далі
repair-open-file = Показати файл
repair-preview = Буде виправлено: { $count } ({ $rules }). Залишиться вирішити: { $decisions }.
repair-fill-in = Зміна з’явиться тут, щойно ви введете відповідь.
repair-more-lines = Показати ще (лишилося рядків: { $count })
repair-title-fix = Виправити { $rule }
repair-title-decide = Рішення щодо { $rule }
repair-title-undo = Скасувати останнє виправлення

## runs

view-runs = Запуски
notice-runs = Проблема з історією запусків.
runs-live =
    { $count ->
        [0] Агентів не запущено
       *[other] Працює агентів: { $count }
    }
runs-search = Пошук у стенограмах
runs-none = Запусків ще немає
runs-first = Дайте агентові роботу
runs-first-text = Запустіть його з рядка проєкту або ввімкніть автопілот для всіх проєктів. Вивід з’явиться тут.
stop-all = Зупинити всі
stop-all-agents = Зупинити всіх агентів
stop-all-text = Запуски ({ $count }) завершаться зараз разом з усіма своїми процесами. Уже записане залишиться.
quit-text = Закриття вікна завершує Muster.
stop-all-pilots = Автопілот буде вимкнено для: { $projects }.
run-selected = Вибраний запуск
run-running = Працює
run-asks = Запитує
run-done = Готово
run-denied = Відмовлено
run-denied-text = Розширте доступ або скористайтеся ACP, щоб агент запитував.
run-failed = Помилка
run-killed = Зупинено
run-interrupted = Перервано
run-interrupted-text = Muster завершився раніше за запуск.
run-limited = Досягнуто ліміту використання.
run-limited-until = Досягнуто ліміту використання, скидання: { $time }.
run-resumed = Продовжено: що було раніше
run-elapsed = Минуло часу
run-cpu = ЦП { $percent }%
run-processes = Процесів: { $count }
run-tokens = вхід { $input }, вихід { $output }
run-tokens-hint = Токени
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = вартість невідома
bytes-plain = { $count } Б
bytes-kib = { $size } КіБ
bytes-mib = { $size } МіБ
bytes-gib = { $size } ГіБ
run-stop = Зупинити
run-stopping = Зупинення…
run-resume = Продовжити
run-follow-up = Доповнення, якщо є
run-again = Повторити
run-again-inexact = У стенограмі інструкцію цього запуску приховано або обрізано. Перевірте її перед запуском.
run-review = Переглянути зміни
run-export = Експортувати стенограму
run-exported = Експортовано до { $path }
run-as-text = Показати як текст
run-find = Знайти в стенограмі
find-next = Наступний збіг
find-wrapped = Знову з початку
run-message = Повідомлення, надійде після цього ходу
run-send = Надіслати
run-trust = Довіряти папці й повторити
run-trust-text = { $engine } працює лише в довіреній папці. Він завантажить її налаштування, а вони можуть виконувати команди. Довіру можна відкликати в параметрах.
needs-permission = Просить дозволу
needs-run = Запуск завершено
go-permission = До запиту
go-run = До запуску
answer-allow-once = Дозволяє один раз
answer-allow-always = Дозволяє надалі
answer-reject-once = Забороняє один раз
answer-reject-always = Забороняє надалі
console = Стенограма
console-follow = Стежити
console-end = У кінець
console-unfold = Показати ще ({ $size })
console-all-lines = Усі рядки ({ $count })
console-fold = Згорнути
console-rest = Останні { $size } є в експорті.
console-cut = Тут пропущено { $size } через ліміт стенограми
console-stderr = Потік помилок
console-thought = Міркування
console-user = Ви
console-info = Примітка
console-warning = Попередження
console-error = Помилка
tool-ok = OK
tool-unknown = Немає результату
tool-result = Результат
tool-input = Ввід
tool-output = Вивід
terminal = Термінал
terminal-keys = Shift+Esc — вийти, Ctrl+Shift+C — копіювати, Ctrl+Shift+V — вставити.
terminal-ended = Запуск завершено, він не приймає введення.
terminal-skipped = Частину виводу не відтворено. Усе збережене — у «Показати як текст».
help-terminal = У терміналі
help-terminal-leave = Вийти з нього
help-terminal-copy = Копіювати
help-terminal-paste = Вставити

## settings

settings-language = Мова
language-text = Усі мови, крім англійської, перекладено моделлю. Зауваження й причини помилок — англійською.
settings-roots = Папки для сканування
roots-default = Muster сканує домашню папку й інші локальні диски.
roots-chosen = Muster сканує лише ці папки.
roots-none = Папки не скануються.
roots-reset = Повернути типові
root-path = Повний шлях до папки
root-missing = Не знайдено
browse = Огляд…
remove = Вилучити { $value }
settings-excludes = Папки, які пропускати
excludes-built-in = Завжди пропускається назв: { $count }
exclude-name = Назва папки або повний шлях
settings-scanning = Сканування
option-depth = Глибина пошуку в папках
option-auto-scan = Шукати нові проєкти у фоні
option-interval = Секунд між фоновими скануваннями
option-watches = Межа відстежуваних тек; решта проєктів опитується
rescan-now = Сканувати зараз
number-range = Введіть ціле число від { $min } до { $max }.
settings-appearance = Вигляд
theme = Тема
theme-system = Як у системі
theme-when-dark = За темної теми системи
theme-when-light = За світлої теми системи
theme-back = Повернути попередню тему
theme-load = Завантажити файл теми…
theme-copy = Скопіювати кольори з…
theme-copy-undo = Повернути мої кольори
theme-colour-form = Колір записується як # і шість шістнадцяткових цифр.
theme-shaded = Ці кольори погано видно на тлі теми, тому їх підсилено: { $names }
notice-theme = Тему не застосовано.
option-font = Шрифт
option-font-hint = Назва встановленого шрифту
settings-window = Вікно
option-swap = Список проєктів з іншого боку
option-on-top = Поверх інших вікон
option-frameless = Власний заголовок вікна Muster
option-autostart = Запускати в треї під час входу в систему
toggle-swap = Поміняти місцями список проєктів і подробиці
toggle-on-top = Поверх інших вікон: увімк./вимк.
snap-window = Перемістити вікно в наступний кут
window-minimize = Згорнути
window-maximize = Розгорнути або відновити
window-close = Закрити вікно
option-compact = Компактні рядки
option-flash = Підсвічувати рядок, коли проєкт змінюється
option-fold-toolbar = Згорнути панель над списком проєктів
option-show-on-launch = Показувати вікно під час запуску
option-close-to-tray = Закриття вікна ховає його в трей
zoom = Масштаб
percent = { $value }%
settings-hotkeys = Гарячі клавіші
hotkey-toggle = Показати або приховати вікно
hotkey-force-quit = Негайно вийти й зупинити агентів Muster
hotkey-anywhere = Працює в будь-якій програмі.
hotkey-in-window = Працює, доки це вікно у фокусі.
hotkey-record = Записати
hotkey-recording = Натисніть клавіші або Esc
hotkey-unusable = Укажіть ctrl, alt або super і одну клавішу, наприклад ctrl+q.
hotkeys-command = Або призначте цю команду в налаштуваннях клавіатури системи:
hotkey-keys = Сполучення, наприклад ctrl+alt+m
hotkey-active = Активне
hotkey-inactive = Неактивне
settings-launch = Запуск одним клацанням
github-text = `muster webhook` використовує цей API з наступного запуску. Змініть його для GitHub Enterprise.
settings-import = Перехід із SAIPENVIEW
import-text = Перенесіть папки, закріплення, клавіші й інші налаштування. Виберіть config.json у його папці _data.
import = Імпорт…
import-changed =
    { $count ->
        [0] Налаштування не змінилися.
       *[other] Змінено налаштувань: { $count }.
    }
import-backup = Попередні налаштування збережено в { $path }
settings-about = Про програму
about-version = Версія
about-data = Папка даних

## shell

shell-no-display = Немає графічного сеансу: ні DISPLAY, ні WAYLAND_DISPLAY на нього не вказують.
shell-tray-no-library = Бібліотеку libayatana-appindicator3 не встановлено, тому значка в треї немає. Закриття вікна завершує Muster.
shell-tray-no-host = Ця стільниця не має трея. Закриття вікна завершує Muster. У GNOME трей додає розширення AppIndicator.
shell-tray-failed = Не вдалося створити значок у треї ({ $cause }). Закриття вікна завершує Muster.
shell-hotkey-wayland = Wayland не дає програмам перехоплювати глобальні клавіші. Призначте команду `muster toggle` у налаштуваннях клавіатури системи.
shell-hotkey-taken = Сполучення зайняла інша програма. Виберіть інше або призначте команду `muster toggle` у налаштуваннях клавіатури системи.
shell-hotkey-used-twice = Це сполучення вже використовується в Muster.
shell-hotkey-no-such-key = У цій розкладці немає такої клавіші.
shell-hotkey-invalid = Це не сполучення клавіш. Укажіть модифікатори й одну клавішу, наприклад ctrl+alt+x.
shell-hotkey-no-modifier = Ця клавіша перестане працювати в інших програмах. Додайте ctrl, alt або super.
shell-hotkey-failed = Система відхилила сполучення ({ $cause }). Виберіть інше або призначте команду `muster toggle` у налаштуваннях клавіатури системи.

## tray

tray-show = Показати
tray-hide = Приховати
tray-needs-you = Чекають ({ $count })
tray-launch = Запустити { $engine } (доступ: { $access })
tray-launch-nothing = Закріпіть проєкт, щоб запускати його звідси
tray-running =
    { $count ->
        [0] Агентів не запущено
       *[other] Працюють ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Зупинити всі
       *[other] Зупинити всі ({ $count })
    }
tray-quit =
    { $count ->
        [0] Вийти
       *[other] Вийти й зупинити агентів ({ $count })
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: чекають на вас ({ $count })
    }

## tui

tui-greeting = Агент Muster, працює в { $folder }
tui-invite = Опишіть завдання або введіть / для команд
tui-invite-busy = Надіслане зараз дочекається кінця ходу
tui-cleared = Розпочато новий сеанс.
tui-worker = Виконавець { $number }
tui-stopped = Зупинено.
tui-compacted = Розмову стиснуто, токенів: близько { $tokens }.
tui-queued = Далі: { $text }
tui-pasted = [вставка { $number }, { $size }]
tui-lines = рядків: { $count }
tui-more-lines = … ще рядків: { $count }
tui-earlier-hidden = Приховано раніших записів: { $count }.
tui-working = Робота
tui-compacting = Стискання
tui-stopping = Зупинення
tui-how-to-stop = Esc — зупинити
tui-waiting =
    { $seconds ->
        [0] Повтор ({ $attempt } з { $most })
       *[other] Повтор через { $seconds } с ({ $attempt } з { $most })
    }
tui-status-context = контекст { $used }/{ $limit }
tui-status-spent = вхід { $input }, вихід { $output }
tui-status-help = /help
tui-scrolled = нижче є ще: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Дозволити?
       *[other] Дозволити ці виклики ({ $count })?
    }
tui-ask-once = Так, один раз
tui-ask-always = Завжди: { $what }
tui-ask-deny = Ні
tui-ask-position = Рядки { $first }–{ $last } з { $all }. Прокручування: стрілки, PgUp, PgDn.
tui-keys = Клавіші
tui-key-send = Enter
tui-does-send = Надіслати або поставити в чергу, поки агент працює
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Новий рядок
tui-key-earlier = ↑, ↓
tui-does-earlier = Повернути попереднє повідомлення
tui-key-complete = /
tui-does-complete = Вибрати команду стрілками й Tab
tui-key-scroll = PgUp, PgDn, коліщатко
tui-does-scroll = Прокручування. Для виділення утримуйте Shift
tui-key-details = Ctrl+O
tui-does-details = Показати або приховати міркування й вивід інструментів
tui-key-stop = Esc
tui-does-stop = Зупинити хід
tui-key-exit = Ctrl+C
tui-does-exit = Вийти
tui-commands = Команди
tui-command-help = Показати клавіші й команди
tui-command-clear = Почати новий сеанс
tui-command-reset = Те саме, що /clear
tui-command-commands = Показати ваші команди
tui-command-compact = Стиснути початок розмови, щоб звільнити місце
tui-command-model = Показати моделі або змінити модель
tui-command-plan = Записати план у файл
tui-command-tokens = Показати, чим заповнено контекст
tui-command-quit = Вийти
tui-command-exit = Те саме, що /quit
tui-custom-commands = Ваші команди
tui-no-custom-commands = Власних команд у вас немає. Для прикладів виконайте: muster agent commands init
tui-no-such-command = Команди /{ $name } немає. Введіть /, щоб побачити всі.
tui-usage = Використання: { $usage }
tui-model-is = Модель: { $model }.
tui-no-models = Не вдається отримати список моделей: { $cause }
tui-tokens = Токени
tui-tokens-system = Системний промпт
tui-tokens-tools = Інструменти
tui-tokens-messages = Повідомлення
tui-tokens-last-turn = Останній хід
tui-tokens-total = Контекст, оцінка
tui-tokens-limit = Поріг стискання
tui-tokens-input = Надіслано
tui-tokens-output = Отримано
tui-not-a-count = { $name } ігнорується: «{ $value }» — не ціле число.
tui-terminal-failed = Термінал недоступний: { $cause }
tui-saving-memory = Сеанс зберігається в пам’ять. Ctrl+C відкладе це до наступного.
tui-resume = Щоб продовжити сеанс: muster agent --resume { $session }

## window

views = Розділи
view-needs-you = Чекають
view-projects = Проєкти
view-settings = Параметри
add = Додати
close = Закрити
copy = Копіювати
dismiss = Приховати
loading = Завантаження…
try-again = Повторити
nothing-found = Нічого не знайдено
load-failed = Не вдалося завантажити
panel-failed = У цій частині вікна стався збій
start-failed = Не вдалося запустити Muster
notice-error = Не вдалося.
notice-settings = Проблема з налаштуваннями.
notice-index = Індекс проєктів було пошкоджено, сканування створить його заново. Пошкоджений файл збережено як:
notice-no-tray = Немає значка в треї.
notice-open-failed = Не вдалося відкрити.
age-now = щойно
age-under-a-minute = <1 хв
age-minutes = { $count } хв
age-hours = { $count } год
age-days = { $count } д
age-ahead = годинник спішить
rescan = Сканувати
project-count =
    { $count ->
        [0] Немає проєктів
        [one] { $count } проєкт
        [few] { $count } проєкти
        [many] { $count } проєктів
       *[other] { $count } проєкту
    }
scan-progress = Сканування: знайдено { $found }, папок: { $folders }
scan-error-count = Помилок сканування: { $count }
worktree-count = Робочих дерев: { $count }
polled-count = Опитування: { $count }
scan-report = Звіт про сканування
scan-errors = Помилки сканування
scan-finished = Останнє сканування: { $time }
no-scan-errors = Усі папки прочитано.
polling = Опитування
polling-text = Проєкти, за якими не можна стежити ({ $count }), перевіряються за таймером. Зміни видно трохи пізніше.
worktrees = Пов’язані робочі дерева
worktrees-text = Ці робочі дерева git не мають власного робочого простору, тому їх немає у списку проєктів.
first-run-looking = Пошук проєктів…
first-run-title = Проєктів не знайдено
first-run-text = Muster показує всі папки з .saipen/STATE.md. Додайте папку зі своїми проєктами або перегляньте невелике демо.
add-folder = Додати папку
open-demo = Відкрити демо
search = Пошук
search-hint = Пошук у всіх проєктах
search-scope = Шукає в назвах проєктів, тікетах і їхніх полях, логах і вихідних
search-keys = ↑ і ↓ — між збігами, Enter — відкрити.
search-status =
    Збігів: { $hits }, проєктів: { $projects }{ $more ->
        [0] { "" }
       *[other] , не показано ще { $more }
    }
first-hits = перші збіги: { $count }
hit-ticket = Тікет
hit-log = Лог
palette = Перейти
palette-hint = Введіть проєкт або дію
palette-keys = ↑ і ↓ — вибрати, Enter — виконати.
go-to = Перейти: { $place }
filter-by = Фільтр: { $filter }
sort-by = Сортування: { $order }
toggle-compact = Перемкнути компактні рядки
toggle-hidden = Перемкнути приховані проєкти
toggle-toolbar = Згорнути панель
zoom-in = Збільшити
zoom-out = Зменшити
zoom-reset = Скинути масштаб
help = Сполучення клавіш
help-short = Клавіші
help-anywhere = Усюди
help-lists = У списку
keys-move = ↑, ↓
help-move = На один рядок
keys-page = PgUp, PgDn
help-page = На п’ять рядків
keys-jump = Home, End
help-jump = На початок або в кінець
keys-open = Enter
help-open = Відкрити; для проєкту — його папку
keys-fold = ←, →
help-fold = Згорнути субагентів або зауваження
keys-menu = Shift+F10
help-menu = Меню проєкту
keys-next-hit = F3, Shift+F3
help-next-hit = Наступний або попередній збіг
keys-close = Esc
help-close = Закрити діалог або меню

## workers

settings-workers = Віддалені виконавці
workers-purpose = Запуск можна надіслати на комп’ютер, де працює «muster worker». Щоб замінити токен, додайте адресу знову.
worker-address = Адреса, наприклад https://worker.example
worker-token = Токен
worker-token-keychain = Його токен у сховищі ключів.
worker-token-variable = Його токен береться з MUSTER_WORKER_TOKEN.
worker-token-none = Токена немає.
worker-in-clear = Це звичайний HTTP: токен і код можна прочитати дорогою.
worker-test = Перевірити
worker-answered = Працює, версія Muster { $version }.
launch-where = Де запустити
launch-here = Цей комп’ютер
launch-worker-text = Проєкт копіюється туди без секретів та ігнорованих файлів. Зміни повернуться на перевірку.
launch-send-key = Надіслати модель цього комп’ютера та її ключ
launch-key-in-clear = Будь-хто на шляху до цього виконавця зможе прочитати ключ.
launch-worker-terminal = Виконавець не має термінала. Виберіть інший режим.
run-on-worker = на { $worker }
returned-title = Зміни від виконавця
returned-none = Змін не надійшло.
returned-unfetched = Зміни запуску ще у виконавця.
returned-waiting =
    { $count ->
        [0] Зміни виконавця застосовано.
       *[other] Чекають на перевірку змінені файли: { $count }.
    }
returned-review = Переглянути
returned-fetch = Забрати
returned-discard = Відкинути
returned-discard-title = Відкинути зміни виконавця?
returned-discard-text = Усе незастосоване буде втрачено. Проєкт залишиться як є.
returned-left-out = Не повернуто ({ $what })
returned-merges = зливається
returned-conflicts = конфлікт
returned-refused = відхилено
returned-applied = застосовано
returned-merges-text = Тут він теж змінився, в інших рядках. Обидві зміни буде збережено.
returned-marks-text = Якщо позначити, його буде записано з маркерами конфлікту.
returned-apply = Застосувати файли ({ $count })
returned-applied-count = Змінено файлів: { $count }.
returned-marked = Тепер містять маркери конфлікту: { $files }

## writing

write-title = { $action } · { $project }
write-add = Додати тікет
write-request = Записати як запит
write-start = Почати { $ticket }
write-phase = Змінити фазу
write-to-phase = Перейти до { $phase }
write-checkpoint = Записати подію
write-block = Заблокувати { $ticket }
write-unblock = Розблокувати { $ticket }
write-finish = Завершити { $ticket }
write-complete = Завершити { $ticket } вручну
write-reopen = Знову відкрити { $ticket }
write-reorder = Перемістити { $ticket }
write-state = Змінити стан
write-note = Залишити нотатку агентові
write-record = Записати ручну роботу
write-resume = Відповісти й продовжити роботу
write-collect = Забрати
write-seal = Запечатати лог
write-recover = Відновити
write-recover-by-engine = Відновити рушієм, виправити STATE і BOARD
write-resolve = Залишити файли як є
change-project = Змінити проєкт
init-project = Почати новий проєкт
write-submit = Зберегти
write-again = Повторити
write-cancel = Скасувати
remedy-repair = До виправлення
remedy-approve = Довіряти рушію й продовжити
notice-note = Збережено, але зважте:
field-ticket = Що зробити
field-verify = Готово, коли
verify-example = Як це перевірити, наприклад «тест оплати проходить»
field-priority = Пріоритет
field-needs = Залежить від
needs-example = Що завершити раніше, наприклад T-1, T-2
field-block = Що заважає
field-unblock = Що змінилося
field-verified = Як ви перевірили
field-answer = Ваша відповідь
field-did = Що ви зробили
field-phase = Фаза
field-why = Причина, якщо є
field-event = Що сталося
field-kind = Тип
field-about = Тікет
ticket-example = Необов’язково, наприклад T-2
field-note = Нотатка
hint-complete = Для роботи, яку ви зробили самі. Тікет пройде решту фаз, а ваші слова потраплять у лог як підтвердження.
hint-resume = Відповідь потрапить у лог і залишиться нотаткою для наступного агента.
hint-record = Створює тікет і подію в лозі, щоб агенти знали про зміну поза протоколом.
hint-checkpoint = RUN — що зроблено; DEC — що вирішено. Пишіть у минулому часі.
hint-note = Наступний агент виконає її один раз і зітре. Залиште порожньою, щоб видалити.
settle-answer = Відповісти
settle-unblock = Розблокувати
collected = забрано
view-board = Дошка
quick-add = Новий тікет
quick-add-to = Новий тікет у { $project }
board-filter = Проєкт або тікет
board-empty = Тікетів немає
priority-any = Будь-який пріоритет
priority-up-to =
    { $level ->
        [0] Лише P0
       *[other] P0–P{ $level }
    }
only-workable = Доступні
only-workable-meaning = Приховати тікети TODO, які ще не можна почати
only-pinned = Закріплені
ticket-details = Подробиці
move-up = Вище
move-down = Нижче
help-board = На дошці
keys-columns = ←, →
help-columns = До сусіднього стовпця
keys-reorder = Alt+↑, Alt+↓
help-reorder = Перемістити тікет вище або нижче
help-to-column = Перемістити в «{ $column }»
help-card-menu = Відкрити його меню
