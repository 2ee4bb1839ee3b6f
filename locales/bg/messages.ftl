### Model-translated from English.

## agents

tab-agent = Агент
agent-form = Ново изпълнение
agent-live = Текущо изпълнение
agent-latest = Последно изпълнение
agent-history = История
launch-with = Пусни { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Пусни…
launch-ticket = Възложи на { $engine } ({ $access })
launch-ticket-set-up = Възложи на агент…
launch-shell = Изпълни командата
launch-keys = Ctrl+Enter в текстовото поле
launch-engine = Двигател
launch-mode = Режим
launch-access = Достъп
launch-instruction = Инструкция
launch-usual = Оставете празно, за да продължи проектът
launch-command = Команда
launch-command-hint = Команда на обвивката, изпълнява се в папката на проекта
launch-preview = Ако е празно, агентът продължава проекта. Вижте какво се изпраща
launch-handed = На агента се възлага { $ticket }.
launch-busy = Тук вече работи агент. Спрете го или го изчакайте, за да пуснете друг.
launch-braked = Проектът ви чака, затова агентът би спрял тук:
stop-engine = Спри { $engine } ({ $access })
engine-shell = Команда на обвивката (generic-cli)
engine-shell-text = Това не е агент: обвивката изпълнява текста по-долу с всичките ви права.
engine-absent = { $engine } (не е инсталиран)
engine-missing = { $engine } не е намерен.
engine-install = За инсталиране: { $hint }
engine-none = На този компютър не е намерен агент.
mode-headless = Фонов
mode-headless-text = Работи сам и не приема вход.
mode-terminal = Терминал
mode-terminal-text = Собственият екран на двигателя, в който пишете.
mode-acp = ACP
mode-acp-text = Исканията му за разрешение идват в „Чакат ви“.
mode-lacking = { $engine } няма режим „{ $mode }“. Изберете друг режим или двигател.
access-read = Четене
access-read-phrase = достъп за четене
access-read-text = Не променя нищо, без да пита.
access-edit = Редакция
access-edit-phrase = достъп за редакция
access-edit-text = Редактира файловете на проекта, без да пита.
access-all = Пълен
access-all-phrase = пълен достъп
access-all-text = Изпълнява всякакви команди, без да пита.
access-unattended = Всичко останало се отказва, понякога и пускането на тестове.
access-lacking = { $levels }: в този режим { $engine } не може да се ограничи така.
access-refused = В този режим { $engine } не може да се ограничи до { $access }, а повече от избраното не се дава. Изберете друго ниво, режим или двигател.
autopilot = Автопилот
autopilot-text = Пуска агента отново, докато има достъпна работа. Спира при WAIT, блокиране, нова грешка, две изпълнения без напредък или лимит.
autopilot-cannot = Автопилотът следва дъската, затова не приема отделен тикет или изпълнители, локални или отдалечени, и не работи в терминал, където изпълнението не приключва само.
autopilot-on = Пусни автопилота
autopilot-off = Изключи
autopilot-all-off = Изключи всички
autopilot-dismiss-all = Скрий спрените
autopilot-none = Автопилотът е изключен
autopilot-fleet = Автопилот…
autopilot-fleet-title = Автопилот за всички проекти
autopilot-caps = Лимити
autopilot-workable = Проекти с достъпни тикети
autopilot-no-work = Няма друг проект с достъпен тикет и без пречки.
autopilot-start =
    { $count ->
        [one] Пусни в 1 проект
       *[other] Пусни в { $count } проекта
    }
cap-runs = Изпълнения на проект
cap-minutes = Минути на проект
cap-cost = Долари на проект
cap-none = без лимит
cap-parallel = Агенти едновременно
pilot-bad-cap = Един от лимитите не е число в допустимия обхват. Поправете го и пуснете отново.
pilot-queued = На опашка
pilot-queued-text = Чака свободно място или края на изпълнението в проекта си.
pilot-paused = На пауза
pilot-paused-until = Лимит на използване до { $time }.
pilot-halted = Спрян
pilot-finishing = Изключен. Текущото изпълнение продължава докрай.
pilot-use = { $runs }/{ $maxRuns } изп. · { $minutes }/{ $maxMinutes } мин · { $cost }
pilot-cost = { $spent }, лимит { $cap }
settings-agents = Агенти
engines-text = Търсят се в PATH на обвивката ви за вход. Отворете агент, за да зададете път, аргументи или променливи.
engines-look = Търси отново
engines-looking = Търсене…
engine-found = Инсталиран
engine-not-found = Не е намерен
override-set = Персонализиран
override-path = Път до програмата, ако не е в PATH
override-arguments = Допълнителни аргументи, по един на ред
override-variables = Променливи, по една NAME=value на ред
override-bad-variable = Променлива { $line } не е във вида NAME=value.
override-save = Запази
override-saved = Запазено
option-fallback = Двигател при лимит на използване
option-fallback-none = Няма: изчакване на нулирането
option-notifications = Известие, когато изпълнение пита или приключи
option-transcript = Пазени МиБ от стенограма, от началото и края ѝ
option-runs-kept = Пазени изпълнения за всеки проект
option-console = Редове, които конзолата държи наведнъж
settings-trusted = Доверени папки
trusted-text = Двигателят може да зарежда настройките на тези папки, а те могат да изпълняват команди.
approved-text = Muster може да пуска двигателя на SAIPEN в тези папки.
trusted-none = Няма. Изпълнение, на което трябва доверена папка, ще предложи да я добави.
number-between = Въведете число от { $min } до { $max }.

## changes

tab-changes = Промени
changes-none = Няма некомитнати промени
changes-ignored = Хранилището игнорира папката на проекта
changes-no-repository = Проектът не е в git хранилище
changes-how-to-init = Изпълнете git init в папката му, за да преглеждате и комитвате промени тук.
changes-refresh = Опресни
changes-count = Отметнати: { $ticked } от { $count }
changes-tick-all = Отметни всички файлове
changes-tick = Отметни { $path }
changes-unlisted = Непоказани: още { $count }. Може би в .gitignore липсва папка.
changes-unfinished = Тече git { $command }. Първо го завършете или прекратете в терминал.
changes-more = и още { $count }
changes-working = Изпълнява се…
changes-stale = Нещо се промени след прегледа ви. Списъкът е обновен: прегледайте го и повторете.
changes-kind-conflicted = Конфликт
changes-kind-added = Добавен
changes-kind-modified = Променен
changes-kind-deleted = Изтрит
changes-kind-renamed = Преименуван
changes-kind-untracked = Неследен
changes-staged = В индекса
changes-partly-staged = Отчасти в индекса
changes-secret = Тайна
changes-changed = Променен
changes-changed-hint = Променен е, след като го отметнахте
changes-back = Назад към списъка
changes-no-lines = Няма различни редове.
changes-cut = … и още знаци: { $count }
changes-adds-secret = Изглежда тук се добавя тайна.
changes-near-secret = Изглежда в тези редове има тайна.
changes-reveal = Покажи
changes-mask = Скрий
changes-note-renamed = Преименуван от { $path }
changes-note-conflict = Преди комита разрешете конфликта и добавете файла в индекса.
changes-note-partly = Редактиран след добавяне в индекса. Комитът взема всичко показано.
changes-note-from-index = Тази промяна е само в индекса и комитът взема версията оттам.
changes-note-stays-on-disk = След комита файлът спира да се следи, но остава на диска.
changes-note-nested = Отделно хранилище. Комитвайте файловете му там.
changes-note-inner-work = Подмодул с некомитната работа. Комитнете я там.
changes-note-was = Преди: { $what }
changes-note-now = Сега: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = текст
changes-side-binary = двоичен, { $size } Б
changes-side-large = { $size } Б, твърде голям за показване и търсене на тайни
changes-side-link = символна връзка
changes-side-submodule = подмодул на { $commit }
changes-side-unreadable = нечетим: { $cause }
changes-executable = Изпълним
changes-not-executable = Неизпълним
changes-final-newline = Нов ред в края
changes-no-final-newline = Без нов ред в края
changes-message = Съобщение на комита
changes-commit =
    { $count ->
        [0] Комитни
        [one] Комитни 1 файл
       *[other] Комитни { $count } файла
    }
changes-commit-hint = Комитва само отметнатите файлове (Ctrl+Enter)
changes-tick-first = Отметнете файловете за комита.
changes-committed =
    { $count ->
        [one] Комитнат е 1 файл като { $id }.
       *[other] Комитнати са { $count } файла като { $id }.
    }
changes-hook-added = Кука добави и: { $files }
changes-commit-failed = Нищо не е комитнато.
changes-secret-question = Да се комитне ли нещо, което прилича на тайна?
changes-secret-warning = Тези файлове добавят ключ, токен или парола. След комита това остава в историята.
changes-commit-anyway = Комитни въпреки това
changes-revert = Върни
changes-revert-hint = Връща отметнатите следени файлове към последния комит
changes-revert-question =
    { $count ->
        [one] Да се върне ли 1 файл?
       *[other] Да се върнат ли { $count } файла?
    }
changes-revert-loses = Тези губят некомитнатите си промени. „Отмени“ ги възстановява.
changes-revert-unstages = Тези са нови. Остават на диска неследени.
changes-reverted =
    { $count ->
        [one] Върнат е 1 файл.
       *[other] Върнати са { $count } файла.
    }
changes-revert-failed = Връщането не успя.
changes-delete = Изтрий неследените
changes-delete-verb = Изтрий
changes-delete-question =
    { $count ->
        [one] Да се изтрие ли 1 неследен файл?
       *[other] Да се изтрият ли { $count } неследени файла?
    }
changes-delete-kept = Тези се изтриват. „Отмени“ ги възстановява.
changes-delete-for-good = Тези са твърде големи за копие и се губят завинаги.
changes-deleted =
    { $count ->
        [one] Изтрит е 1 файл.
       *[other] Изтрити са { $count } файла.
    }
changes-delete-failed = Изтриването не успя.
changes-undo = Отмени
changes-undo-hint = Отмяна на връщане или изтриване
changes-undo-revert =
    { $count ->
        [one] Отмени връщането на 1 файл, { $time }
       *[other] Отмени връщането на { $count } файла, { $time }
    }
changes-undo-delete =
    { $count ->
        [one] Отмени изтриването на 1 файл, { $time }
       *[other] Отмени изтриването на { $count } файла, { $time }
    }
changes-undone =
    { $count ->
        [one] Възстановен е 1 файл.
       *[other] Възстановени са { $count } файла.
    }
changes-undo-failed = Отмяната не успя. Файловете още се пазят в git като { $reference }.

## cli

doctor-no-roots = Не се сканира нито една папка, защото scan_roots е празно.
doctor-cannot-open = { $path } не може да се отвори: { $detail }
doctor-cannot-write = В { $path } не може да се записва: { $detail }
doctor-not-canonical = { $path } не е истинският път на папката; запишете го като { $detail }
doctor-tray-works = Тази работна среда има системна област.
doctor-hotkeys-work = Тази работна среда поддържа глобални бързи клавиши.
cli-kept-none = За тази папка няма запазена работа. --all я показва за всички проекти.
cli-kept-counts = файлове: { $files }, комити: { $commits }, други: { $others }
cli-kept-working = работи
cli-kept-interrupted = прекъснато
cli-kept-stopped = спряно
cli-kept-failed = неуспешно
cli-kept-conflict = конфликт
cli-kept-left-over = слято
cli-kept-added = нов файл { $what }
cli-kept-changed = промяна в { $what }
cli-kept-deleted = изтриване на { $what }
cli-kept-conflicting = { $what } (конфликти)
cli-kept-commit = комит { $what }
cli-kept-other = { $what }, не влиза в сливането
cli-kept-problem = може би и още, защото { $what }
cli-kept-folder = в { $what }
cli-kept-no-lines = Няма редове за показване.
cli-kept-merged =
    { $count ->
        [one] Слят е 1 файл като некомитната промяна.
       *[other] Слети са { $count } файла като некомитнати промени.
    }
cli-kept-conflicts = нищо не е слято заради конфликти в { $files }
cli-kept-still = Още се пази:
cli-kept-would-lose = С премахването на { $id } се губи завинаги:
cli-kept-ask = Да се премахне ли? [y/N]
cli-kept-not-removed = нищо не е премахнато; --yes премахва, без да пита
cli-kept-removed = Премахнато: { $id }.
cli-column-project = ПРОЕКТ
cli-column-phase = ФАЗА
cli-column-task = ЗАДАЧА
cli-column-branch = КЛОН
cli-column-verdict = ОЦЕНКА
cli-column-path = ПЪТ
cli-no-projects = Не е намерен проект. Посочете папка за търсене: muster list FOLDER
cli-no-matches = Няма съвпадения.
cli-nothing-waits = Нищо не ви чака.
cli-fails =
    { $count ->
        [one] { $count } грешка
       *[other] { $count } грешки
    }
cli-warns =
    { $count ->
        [one] { $count } предупреждение
       *[other] { $count } предупреждения
    }
cli-history = { $count } в историята
cli-baseline = по правилата на SAIPEN { $release }
cli-class-fixable = поправката е еднозначна
cli-class-decision = нужно е решение
cli-class-history = история, без действие
cli-more-findings = и още { $count }, които --json изброява
cli-kind-wait = чака
cli-kind-blocked = блокиран
cli-kind-ticket = тикет
cli-kind-outbox = изходящи
cli-kind-journal = незавършен запис
cli-kind-permission = пита
cli-kind-run = изпълнение на
cli-minutes = { $count } мин
cli-hours = { $count } ч
cli-days = { $count } д
cli-clock-ahead = часовникът избързва
cli-no-display = Muster не работи и няма дисплей, на който да се стартира.
cli-no-desktop-program = muster-desktop не е нито до muster, нито в PATH.
cli-cannot-start = muster-desktop не се стартира ({ $cause }). Пуснете го в терминал, за да видите защо.
cli-hooks-installed = Куките на Muster са добавени в { $path }. Важат от следващата сесия на Claude Code.
cli-hooks-already-installed = Куките на Muster вече са в { $path }.
cli-hooks-removed = Куките на Muster са премахнати от { $path }.
cli-hooks-not-installed = В { $path } няма куки на Muster. `muster hook status` показва къде са.
cli-hook-override-created =
    { $dry ->
        [true] Би се създал { $path }
       *[false] Замяната е създадена в { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Би се изтрил { $path }
       *[false] Замяната е премахната: { $path }
    }
cli-hook-no-override = В { $path } няма замяна, затова се ползва стандартният текст.
hook-note-disabled = { $path } задава disableAllHooks, затова никоя кука няма да се изпълни.
hook-note-lenient = В { $path } има коментари или крайни запетаи. Те се запазват, но Claude Code може да игнорира такъв файл.
hook-note-linked = { $path } води към { $target } и се променя именно този файл.
cli-dry-run = Нищо не е записано заради --dry-run.
cli-engine-approved = Muster вече може да пуска двигателя на SAIPEN в { $home } за всеки проект, който го посочва.
cli-engine-revoked = Muster повече няма да пуска двигателя на SAIPEN в { $home }.
cli-engine-unchanged = Одобрението на { $home } не е променено заради --dry-run.
cli-fix-questions = `muster fix --rule RULE` пита за: { $rules }
cli-installed = инсталиран
cli-broken = повреден
cli-missing = липсва
cli-no-runs = Още няма изпълнения. Пуснете едно: muster run ENGINE
cli-run-started = Изпълнение { $id }: { $engine }, достъп { $access }
cli-worker-would-listen = Би слушал на { $address }.
cli-worker-in-clear = { $address } е обикновен HTTP, така че токенът и кодът се предават нешифровани. Поставете пред него TLS или тунел.
cli-worker-token-prompt = Токен на изпълнителя (празно, ако няма):
cli-workers-none = Няма известен изпълнител. Добавете с `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Би се променил един файл.
       *[other] Биха се променили { $count } файла.
    }
cli-returned-skipped = Не са приложени: { $files }
cli-returned-discarded = Промените от изпълнението са отхвърлени.
cli-returned-ready = готово
cli-run-untouched = Изпълнението не е засегнато заради --dry-run.
cli-stopped-by-signal = Спряно е от терминала си.
cli-asks = Агентът иска разрешение: { $title }
cli-answer-here = Въведете номер или отговорете в прозореца.
cli-answer-elsewhere = Отговорете в прозореца или с: muster runs answer { $id } allow|reject
cli-asks-nothing = Това изпълнение не пита нищо.
cli-no-such-answer = Отговорите са allow, reject или един от: { $offered }
cli-usage = Токени: вход { $input }, изход { $output }. Цена: { $cost }.
cli-unknown = неизвестно
cli-needs-trust = Двигателят работи само в доверени папки. Ако се доверявате на настройките на тази, повторете с --trust.
cli-autopilot-on = Автопилотът е включен. Ще пусне агента, когато се освободи място.
cli-paused = Двигателят достигна лимит на използване. Автопилотът продължава в { $until }.
cli-mcp-registered = регистриран
cli-mcp-outdated = остарял
cli-mcp-disabled = изключен
cli-mcp-absent = нерегистриран
cli-mcp-not-found = не е намерен
cli-mcp-unusable = не може да се промени
cli-mcp-added = { $name }: регистриран в { $path }
cli-mcp-removed = { $name }: премахнат от { $path }
cli-mcp-was-there = { $name }: вече е регистриран
cli-mcp-was-not-there = { $name }: не беше регистриран
cli-mcp-no-tools = Не е намерен ИИ инструмент. Посочете го с --tool; muster mcp status ги изброява.
cli-mcp-no-servers = Няма настроен MCP сървър. Добавете го в mcpServers в ~/.claude/settings.json или в .mcp.json на проекта.
cli-mcp-connected =
    { $count ->
        [one] 1 инструмент
       *[other] { $count } инструмента
    }
cli-mcp-failed = неуспешно
cli-mcp-denied = не е стартиран: правилата за разрешения забраняват инструментите му
cli-no-instances = Няма записани инстанции.
cli-instance-in-use = използва се
cli-instance-kept = запазена
cli-instance-left-behind = изоставена
cli-instance-deleted = { $name } е изтрита.
cli-instance-forgotten = { $name } вече не е в списъка. Ако съществува, продължава да работи.
cli-instance-untouched = { $name } не е засегната заради --dry-run.
cli-agent-commands-there = Началните команди вече са налице.
cli-agent-no-commands = Няма собствени команди. Създайте ги: muster agent commands init
cli-agent-key-prompt = Ключ (не се показва):
cli-agent-key-saved = Ключът е в системния ключодържател.
cli-agent-key-forgotten = Ключът вече не е в системния ключодържател.
cli-agent-no-approvals = В тази папка няма постоянни разрешения.
cli-agent-untrusted = Тази папка не е доверена.
cli-autostart-on = Muster се стартира при влизане в системата.
cli-autostart-off = Muster не се стартира при влизане в системата.
cli-import-changed = Променени: { $names }
cli-import-would-change = Биха се променили: { $names }
cli-import-nothing = Настройките не се променят.
cli-import-unused = Ненужни в Muster: { $names }
cli-import-backup = Предишните настройки се пазят в { $names }

## context

view-context = Контекст
context-go-to-tab = Контекст: { $tab }
context-tab-status = Статус
context-tab-packs = Пакети
context-tab-options = Опции
context-show = Покажи контекста
context-stale-mark = Остарял
context-stale-for = Остарял контекст за { $tools }
context-table = Инструменти и обхвати
context-scope = Обхват
context-global = Глобален
context-global-text = Чете се във всеки проект
context-legend = Означения
context-current = Актуален
context-stale = Остарял
context-not-loaded = Незареден
context-old-prefix = Стар префикс
context-orphaned = Осиротял
context-unreadable = Нечетим
context-not-injected = Невмъкнат
context-no-file = Няма файл
context-tool-not-detected = { $tool } (не е открит)
context-troubled =
    { $count ->
        [0] Проблеми
       *[other] Проблеми ({ $count })
    }
context-has-errors = Има неизползваем файл
context-all-tools = Всички инструменти
context-all-well = Няма проблеми
context-update-all =
    { $count ->
        [0] Обнови всички
       *[other] Обнови всички ({ $count })
    }
context-reading =
    { $count ->
        [0] Четене…
       *[other] Четене на още { $count }…
    }
context-unwatched = Някои файлове не се наблюдават: { $cause }. Четат се при връщане в този изглед и с F5.
context-back = Назад към таблицата
context-no-targets = Никой от тези инструменти не чете файл в този обхват.
context-not-detected = не е открит
context-loaded = Зареден
context-old-prefix-text = Файлът има блок с префикс „{ $prefix }“. „Мигрирай“ му дава сегашния префикс и текст.
context-unverified = Че { $tool } чете този файл, се знае от други и не е проверено.
context-shares = Къде отиват токените
context-share-own = Muster
context-share-rest = Друг текст
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] 1 токен
       *[other] { $count } токена
    }
context-why-stale = Защо е остарял
context-diff-title = От блока във файла към сегашния текст
context-inject = Вмъкни
context-inject-detected = Вмъкни всички
context-inject-detected-hint = Вмъкване за всеки открит инструмент
context-update = Обнови
context-migrate = Мигрирай
context-move-up = Нагоре
context-remove = Премахни
context-remove-all = Премахни всички
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count ->
        [one] 1 обхват
       *[other] { $count } обхвата
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 файл)
       *[other] { $verb } ({ $count } файла)
    }
context-effect =
    { $effect ->
        [file_created] Създаване на файл
        [section_added] Добавяне на блок
        [updated] Обновяване на блок
        [section_removed] Премахване на блок
        [file_deleted] Изтриване на файл
        [file_restored] Възстановяване на файл
        [refused] Пропуснат
       *[other] Без промяна
    }
context-show-changes = Промени
context-consent =
    { $count ->
        [one] Един файл се пропуска заради предупреждението по-долу. Запиши го въпреки това.
       *[other] { $count } файла се пропускат заради предупрежденията по-долу. Запиши ги въпреки това.
    }
context-more-scopes = Покажи още ({ $count })
context-nothing-to-write = Няма нищо за записване.
context-not-written = Не е записано
context-previewed-again = По-долу е какво остава да се направи при сегашното състояние на файловете.
context-layer =
    { $layer ->
        [built_in] Вграден
        [company] Споделен
       *[user] Ваш
    }
context-pack-broken = Повреден
context-pack-unused = Не се ползва
context-new-pack = Нов пакет
context-new-pack-text = Текстът на пакета влиза в блока, който Muster записва за всеки инструмент.
context-pack-name = Име
context-pack-id = ID
context-create = Създай
context-copy-pack = Копие за редакция
context-copy-pack-hint = Вашето копие замества този пакет, докато не го изтриете
context-add-file = Добави файл
context-delete-pack = Изтрий пакета
context-delete-title = Да се изтрие ли { $name }?
context-delete-text = Това изтрива { $folder } и всичко в нея:
context-with-unsaved = { $name }, с незапазени промени
context-delete-note = Блоковете с текста му остаряват. Ако замества друг пакет, той се връща.
context-profile = Профил
context-profile-text = Профилът задава реда на пакетите, а с това и кои от тях влизат в бюджета на инструмента.
context-markers = Маркери
context-prefix = Префикс
context-prefix-text = Името в коментарите около блока на Muster. Изберете sap-devs за общ блок с този инструмент. След промяна „Обнови всички“ мигрира съществуващите блокове.
context-sources = Източници
context-sources-text = Споделени в екипа пакети, профили и адаптери. Адресите, както и страниците, нужни на пакетите, се изтеглят само при синхронизиране.
context-source = Папка или адрес на архив zip или tar.gz
context-sync = Синхронизирай
context-syncing = Синхронизиране…
context-synced =
    { $count ->
        [0] Нищо не е изтеглено.
        [one] Изтеглен е 1 адрес.
       *[other] Изтеглени са { $count } адреса.
    }
context-due = За синхронизиране
context-due-count =
    { $count ->
        [one] 1 адрес чака синхронизиране.
       *[other] { $count } адреса чакат синхронизиране.
    }

## coordinator

launch-coordinator = Раздели работата между изпълнители
launch-coordinator-text = Работят до четирима наведнъж, всеки в свое работно дърво на git. Каквото се слее чисто, става некомитнати промени, а останалото се запазва. Дъската не се променя.
lane-worker = Изпълнител { $number }
lane-waiting = Чака
lane-working = Работи
lane-finished = Готово за сливане
lane-merged = Слято
lane-unchanged = Без промени
lane-conflict = Конфликт
lane-see-kept = Виж запазената работа
agent-kept = Запазени ({ $count })
kept-none = Няма запазена работа
kept-text = Работата на изпълнител, която Muster не е могъл да слее, стои тук, докато не я слеете или премахнете.
kept-files = Неслети промени
kept-commits = Комити извън клонове
kept-leftovers = Файлове, които не влизат в сливането
kept-problem = Може да съдържа повече от показаното: { $cause }
kept-folder = В { $folder }
kept-merge = Слей
kept-merge-rest = Слей без конфликтите
kept-merged =
    { $count ->
        [one] Слят е 1 файл като некомитната промяна.
       *[other] Слети са { $count } файла като некомитнати промени.
    }
kept-now-conflicts = Нищо не е слято заради нови конфликти в { $files }.
kept-remove = Премахни…
kept-remove-title = Да се премахне ли { $id }?
kept-remove-verb = Премахни завинаги
kept-loses = Това не съществува другаде и не може да се възстанови.
kept-loses-nothing = Не съдържа работа, така че нищо не се губи.

## detail

project-tabs = Части на проекта
tab-overview = Преглед
tab-board = Дъска
tab-findings = Забележки
tab-timeline = Хронология
banner-next = Следва
banner-blocker = Пречка
outside-changes = Променено извън Muster: { $files }
banner-journal = Незавършено
journal-text = Започнат е запис, който не е приключен ({ $status }). Данните за него са в { $file }.
journal-unreadable = неизвестен статус
section-state = Състояние
section-tickets = Тикети
section-activity = Скорошна дейност
section-sub-agents = Подагенти
fact-task = Задача
fact-note = Бележка
fact-agent = Агент
fact-mode = Режим
fact-updated = Обновено
fact-protocol = Протокол
fact-home = Директория
fact-files = Файлове
show-all = Покажи всички
board-counts = в ход: { $doing }, предстоящи: { $todo }, блокирани: { $blocked }, готови: { $done }
outbox = Изходящи
outbox-count = { $status }: { $count }
outbox-ready = готово
outbox-blocked = блокирано
outbox-draft = чернова
outbox-stale = остаряло
outbox-reviewed = прегледано
outbox-no-status = без статус
critical = критично
board-column = Колона
column-todo = Предстоящи
column-doing = В ход
column-blocked = Блокирани
column-done = Готови
no-tickets = Няма тикети
priority = P{ $level }
pick = Следващ
pick-meaning = Агентът би взел този тикет следващия път
malformed = Грешен формат
defect-shape = Редът не е във формат на тикет, затова инструментите на SAIPEN го пропускат.
defect-merged = Редът съдържа началото на втори тикет.
defect-section = Тикетът е извън четирите раздела, затова инструментите на SAIPEN го пропускат.
defect-duplicate = По-ранен тикет има същия ID, затова инструментите на SAIPEN пропускат този.
ticket-needs = зависи от
need =
    { $status ->
        [done] { $id } е готов
        [doing] { $id } е в ход
        [blocked] { $id } е блокиран
        [missing] { $id } не е на дъската
       *[todo] { $id } още предстои
    }
ticket-history = История
show-line = Покажи в BOARD.md
graded =
    Оценка { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } по { $baseline }
no-findings = Няма забележки
fixable-count = поправими: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = поправимо
class-fixable-meaning = Има точно една правилна поправка.
class-decision = решение
class-decision-meaning = Поправката трябва да се избере от човек.
class-history = история
class-history-meaning = В неизменяемия дневник или за приключена работа. По тях не може да се направи нищо.
graded-history = Грешки има само в историята. Тя не може да се поправи и не спира работата ви.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Тикет
timeline-text = Филтър по текст
choose-ticket = Изберете тикет
all-tickets = Всички тикети
only-ticket = Само { $ticket }
by-agent = от { $agent }
no-log-lines = Няма редове в дневника
line-count =
    { $count ->
        [one] 1 ред
       *[other] { $count } реда
    }
newer-lines = Покажи по-новите ({ $count })

## files

tab-files = Файлове
option-reader-first = Отваряне на файловете в режим за четене
files-filter = Филтър на файлове
files-none = Няма съвпадащ файл.
files-cut = Има повече файлове от показаните { $count }.
files-choose = { $path }: избор на друг файл
files-mode = Режим на изгледа
files-source = Код
files-reader = Четене
files-save = Запази
files-save-hint = Запази (Ctrl+S)
files-actions = Действия с файла
files-find = Търсене и замяна
files-revert = Отхвърли моите промени
files-restore =
    { $side ->
        [mine] Възстанови моята версия от { $time }
       *[theirs] Възстанови тяхната версия от { $time }
    }
files-saved = Запазено
files-unsaved = Незапазено
files-read-only = Само за четене
files-cannot-open = Файлът не може да се отвори
files-not-saved = Не е запазено. Текстът ви е още тук.
files-saved-with-problems = Запазено, но имайте предвид:
files-dismiss = Скрий съобщението
files-bad-json = Невалиден JSON
files-image = [Изображение: { $text }]
files-changed = Файлът е променен на диска.
files-compare = Сравни
files-conflict = { $path } е променен на диска
files-no-overlap = Вашите и техните промени са на различни места и могат да се слеят.
files-overlap = Вашите и техните промени се застъпват. За да ги съчетаете, редактирайте своята страна или ползвайте стрелките, после запазете своята.
files-deleted = Файлът е изтрит. Ако запазите своята версия, ще се създаде отново.
files-nothing-lost = Отхвърлената версия може да се възстанови от „Действия с файла“.
files-mine = Моята (незапазена)
files-theirs = Тяхната (на диска)
files-keep-mine = Запази моята
files-take-theirs = Вземи тяхната
files-merge = Слей и запази
editor-find = Търсене
editor-replacement = Замяна с
editor-next = Следващо
editor-previous = Предишно
editor-match-case = Главни/малки
editor-pattern = Рег. израз
editor-replace = Замени
editor-replace-all = Замени всички
editor-go-to-line = Към ред
editor-go = Отиди
editor-take-change = Копирай промяната при мен
editor-unchanged = Непроменени редове: { $count }

## halts

halt-wait = Автопилотът спря при WAIT: { $detail }
halt-blocked = Автопилотът спря, защото проектът е BLOCKED. { $detail }
halt-no-work = Автопилотът спря, защото не остана достъпен тикет. { $detail }
halt-new-failure = Автопилотът спря при нова грешка в съответствието: { $detail }
halt-no-progress = Автопилотът спря след две изпълнения без напредък. { $detail }
halt-max-runs = Автопилотът достигна лимита за изпълнения ({ $detail }).
halt-max-time = Автопилотът достигна лимита за време ({ $detail } мин).
halt-max-cost = Автопилотът достигна лимита за разходи ({ $detail }).
halt-stopped = Автопилотът беше изключен.
halt-cannot-start = Автопилотът не успя да пусне агента: { $detail }

## hooks

context-tab-hooks = Куки
hooks-no-project = Още няма проект
hooks-no-project-hint = Съобщенията на куките принадлежат на проект. Добавете папка за сканиране в „Настройки“.
hooks-pick-project = Друг проект…
hooks-pick-title = Чии куки?
hooks-pick-filter = Име на проект
hooks-pick-none = Няма проект с това име
hooks-reload = Прочети файловете отново
hooks-installs = Инсталиране
hooks-installs-tool = Claude Code
hooks-about = Куките дават на агента кратко съобщение в началото на сесията, с подкана или след редакция. За Claude Code те трябва да са в някой от файловете му с настройки.
hooks-built-in = Вграденият агент получава същите съобщения без инсталиране. Ползва текстовете на проекта, щом папката стане доверена.
hooks-scope-project = Този проект, споделено
hooks-scope-local = Този проект, само вие
hooks-scope-user = Всичките ви проекти
hooks-state-absent = неинсталирани
hooks-state-installed = инсталирани
hooks-state-outdated = остарели
hooks-state-unreadable = неизползваеми
hooks-outdated-hint = Запис липсва, повтаря се или сочи друго копие на Muster.
hooks-install = Инсталирай…
hooks-mend = Поправи…
hooks-uninstall = Премахни…
hooks-install-title = Инсталиране на куките
hooks-install-confirm = Инсталирай
hooks-uninstall-title = Премахване на куките
hooks-uninstall-confirm = Премахни
hooks-portable = Търсене на muster в PATH, за да работи файлът и на други компютри
hooks-no-change = Нищо няма да се промени.
hooks-mark-unsaved = незапазено
hooks-mark-broken = повредено
hooks-mark-silenced = заглушено
hooks-mark-override = замяна
hooks-template = Шаблон
hooks-blank-hint = Ако се запази празно, съобщението не се изпраща.
hooks-insert = Вмъкни { $name }
hooks-no-variables = Това съобщение няма променливи.
hooks-preview = Преглед с примерни стойности
hooks-silent = Тишина: агентът не получава нищо.
hooks-error-outcome = Докато това не се поправи, агентът получава стандартния текст.
hooks-unknown-variable = Съобщението няма променлива { $name }, затова тя се извежда като <no value> и се смята за невярна.
hooks-source-default = Стандартен текст на Muster
hooks-overtaken = Файлът се промени, откакто започнахте. Презапишете го със своя текст или отхвърлете своя, за да го видите.
hooks-silence = Заглуши
hooks-discard = Отхвърли
hooks-save = Запази
hooks-overwrite = Презапиши
hooks-reset = Нулирай…
hooks-reset-title = Да се върне ли стандартният текст?
hooks-reset-loses = { $path } ще бъде изтрит, а текстът му — загубен.
hooks-reset-confirm = Изтрий замяната

## inject

inject-status-header-tool = Инструмент
inject-status-header-scope = Обхват
inject-status-header-file = Файл
inject-status-header-status = Статус
inject-status-header-size = Размер
inject-status-header-tokens = Токени
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Свои%
inject-status-header-other = Други раздели
inject-status-current = ✓ актуален
inject-status-stale = ✗ остарял
inject-status-not-found = ✗ не е намерен
inject-status-orphaned = ✗ осиротял
inject-status-not-injected = ✗ невмъкнат
inject-status-unreadable = ✗ нечетим
inject-status-not-loaded = { $label }, но незареден
inject-status-no-results = Няма адаптери file-inject за този обхват или инструмент.
inject-status-append-warning = { $prefix } предупреждение: { $path } е в режим на дописване — състоянието на вмъкването не може да се определи
inject-hidden = { $tool } чете { $other } вместо { $file }.
inject-untrusted = { $tool } не чете { $file }, защото { $config } отбелязва проекта като недоверен.
inject-not-listed = { $tool } чете { $file } само ако е посочен в `{ $setting }` в { $config }.
inject-front-matter = { $tool } невинаги прилага { $file }: във front matter липсва `{ $line }`.
inject-past-limit =
    { $tool } чете само първите { $limit } { $unit ->
        [characters] знака
       *[bytes] байта
    }, а блокът в { $file } свършва на { $end }.
inject-move-up = Преместете блока най-горе с `muster inject --move-up`.
inject-shorten = Ползвайте по-малко пакети или по-ниска подробност.
inject-raise = Или увеличете `{ $setting }` в { $config }.
inject-hides = Ако се създаде { $file }, { $tool } спира да чете правилата в { $other }.
inject-leaves = { $file } води към { $other }, който е извън проекта или не е файл с инструкции.
inject-replaces = { $file } не е записан от Muster и ще бъде заменен изцяло. Деинсталирането го връща.
inject-hard-link = { $file } има други твърди връзки, в които ще остане старият текст.
inject-shared = { $tool } също чете блока в { $file }.
inject-old-prefix = В { $file } има блок с предишния префикс { $prefix }. `--migrate` го включва.
inject-no-pack = { $tool } се пропуска: в бюджета му от { $budget } байта не влиза нито един пакет.
inject-append-left = { $path } е в режим на дописване и трябва да се почисти ръчно.
inject-effect-file-created = файлът е създаден
inject-effect-section-added = разделът е добавен
inject-effect-updated = обновен
inject-effect-unchanged = вече е актуален
inject-effect-section-removed = разделът е премахнат
inject-effect-file-deleted = файлът е изтрит
inject-effect-file-restored = предишният файл е възстановен
inject-effect-not-found = не е намерен
inject-effect-refused = оставен както е
inject-nothing-found = Не е намерено вмъкнато съдържание.
inject-nothing-detected = Не е открит ИИ инструмент. Посочете го с --tool.
inject-no-target = Този инструмент няма цел в този обхват.
inject-ask-consent = Да се продължи ли?
inject-consent-hint = добавете --yes, за да приемете предупрежденията
inject-ask-sync = Да се синхронизира ли сега?
inject-sync-due = Няма скорошно копие на { $url }. `--sync` го изтегля.
inject-synced = Синхронизирано: { $url }
inject-no-sources = Няма какво да се синхронизира: в context_sources няма адрес, а в пакетите няма ред sync:fetch.
inject-copied = Текстът е в клипборда.
inject-not-copied = Клипбордът е недостъпен, затова ето текста.
inject-stats-adapter = Адаптер
inject-stats-packs = Включени пакети
inject-stats-tokens = Токени (прибл.)
inject-stats-budget = Бюджет (байтове)
inject-stats-verbosity = Подробност
inject-stats-format = Формат
inject-stats-status = Статус
inject-stats-unconstrained = без ограничение
inject-stats-trimmed = съкратен

## mcp

context-tab-mcp = MCP
mcp-about = Регистрирайте MCP сървъра на Muster в инструмент и агентът му ще може да чете проектите ви и да мести тикети през журнала, вместо да редактира файловете.
mcp-check-again = Провери отново
mcp-found = На този компютър
mcp-none-found = На този компютър не е намерен ИИ инструмент.
mcp-others = Ненамерени тук
mcp-state =
    { $state ->
        [registered] Регистриран
        [outdated] Остарял
        [disabled] Изключен
        [absent] Нерегистриран
       *[unusable] Не може да се промени
    }
mcp-outdated = Записът сочи друго копие на Muster или друга папка с данни.
mcp-disabled = Записът е изключен в { $name }. Включете го там.
mcp-register = Регистрирай
mcp-update = Обнови
mcp-remove = Премахни
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Нищо друго във файла не се променя. { $name } го чете при следващото си стартиране.
mcp-nothing-to-change = Файлът вече е както трябва.

## model

settings-built-in = Вграден агент
model-text = На агента на Muster му трябва API ключ или адрес на локален сървър, например http://localhost:11434 за Ollama.
model-set-up = Настрой вградения агент
model-provider = Доставчик
model-anthropic = Anthropic
model-openai = Съвместим с OpenAI
model-address = Базов URL
model-name = Модел
model-name-needed = Въведете име или покажете моделите
model-none = няма модел
model-overridden = Средата има предимство пред тези настройки ({ $variables }). Агентът ползва { $model } на { $address }.
model-list = Покажи моделите
model-listing = Запитване към сървъра…
model-list-empty = Сървърът не предлага модели.
model-offered = Модели на сървъра
model-choose = Изберете от { $count }
model-key = API ключ
model-key-paste = Поставете ключ
model-key-replace = Поставете ключ на мястото на запазения
model-key-save = Запази в ключодържателя
model-key-forget = Премахни запазения ключ
model-key-variable = Ключът за { $origin } идва от { $variable }.
model-key-stored = Ключът за { $origin } идва от ключодържателя.
model-key-missing = { $origin } изисква ключ. Запазете го тук или задайте { $variable }.
model-key-none = Към { $origin } не се изпраща ключ. Ако е нужен, запазете го тук или задайте { $variable }.
model-key-withheld = Ключът в { $variable } е за друг сървър и не се изпраща към този.
model-no-keychain = Ключовете не могат да се запазват, защото { $cause }.
model-test = Тествай
model-testing = Тестване…
model-test-text = Изпраща на модела една кратка заявка.
model-answered = Работи. { $model } отговори: { $text }

## outcomes

outcome-sentence-running = Още се изпълнява.
outcome-sentence-done = Готово.
outcome-sentence-denied = Отказано.
outcome-sentence-failed = Неуспешно.
outcome-sentence-killed = Спряно.
outcome-sentence-interrupted = Прекъснато.
alert-asks = { $project }: { $engine } иска разрешение
alert-ended = { $project }: { $engine } приключи
runs-rebuilt = Историята на изпълненията беше повредена и е възстановена от стенограмите. Повреденият файл се пази като { $path }.
stopped-by-quitting = Muster беше затворен.

## projects

filter = Филтър
filter-projects = Име или път
filter-all = Всички
filter-live = Активни
filter-stuck = Заседнали
filter-done = Готови
only-phase = Само { $phase }
clear-filters = Изчисти филтрите
sort = Подредба
sort-smart = Умна
sort-recent = Скорошни
sort-oldest = Най-стари
sort-name-asc = От А до Я
sort-name-desc = От Я до А
list-options = Опции на списъка
hidden-projects = Скрити проекти ({ $count })
option-show-hidden = Покажи скритите проекти
showing-hidden = Само скрити проекти
all-hidden = Всички проекти са скрити
no-project-matches = Няма съвпадащ проект
choose-project = Изберете проект
resize-list = Ширина на списъка с проекти
no-phase = Няма фаза
no-task = Няма
no-next-action = Няма следващо действие
pinned = Закачен
dirty = Некомитнати промени
branch-dirty = { $branch }, с некомитнати промени
stale = Остарял
stale-protocol = Протоколът на подагентите се различава от този в saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 подагент
       *[other] { $count } подагента
    }
verdict-ok = OK
verdict-history = Чисто
verdict-fails =
    { $count ->
        [one] 1 грешка
       *[other] { $count } грешки
    }
verdict-warns = { $count } предупр.
history-count = { $count } в историята
peek-more =
    { $count ->
        [0] Оценено по { $baseline }
       *[other] И още { $count }. Оценено по { $baseline }
    }
pin = Закачи
unpin = Откачи
hide = Скрий
restore = Възстанови
open-folder = Отвори папката
copy-path = Копирай пътя
view-file = Виж { $file }
show-phase = Проекти във фаза { $phase }
more-actions = Още действия
needs-count =
    { $count ->
        [one] 1 елемент
       *[other] { $count } елемента, първо най-старите
    }
needs-nothing = Нищо не ви чака
needs-nothing-text = Тук се показват чакащи или блокирани проекти, въпроси на агенти, приключили изпълнения, готови изходящи и незавършени записи.
needs-wait = Чака
needs-blocked = Блокиран
needs-ticket = Тикет чака
needs-outbox = Готови изходящи
needs-journal = Незавършен запис
needs-settled = Решено
no-reason = Не е посочена причина.
go-wait = Виж въпроса
go-blocked = Виж пречката
go-ticket = Виж тикета
go-outbox = Виж пратката
go-journal = Подробности

## quick-actions

open-terminal = Отвори в терминал
open-editor = Отвори в редактор
quick-actions = Терминал, редактор и команди
quick-run = Изпълни команда…
quick-new-command = Добави команда…
quick-problem = { $file } не може да се прочете
settings-commands = Команди
option-terminal = Терминал
option-editor = Редактор
option-detect = Открива се автоматично
commands-purpose = Вашите команди се предлагат за всеки проект и се изпълняват в терминал в папката му.
command-label = Име
command-line = Команда на обвивката, например git pull

## repair

repair-all = Поправи всички
repair-one = Поправи
repair-group =
    { $count ->
        [one] Поправи
       *[other] Поправи { $count }
    }
repair-decide = Реши
repair-undo = Отмени
repair-undo-hint = Отмени поправката на { $summary }
repair-apply = Приложи
repair-apply-next = Приложи и напред
repair-open-file = Покажи файла
repair-preview = За поправяне: { $count } ({ $rules }). Остават за решаване: { $decisions }.
repair-fill-in = Промяната ще се появи тук, щом попълните отговора.
repair-more-lines =
    { $count ->
        [one] Покажи последния ред
       *[other] Покажи още от останалите { $count } реда
    }
repair-title-fix = Поправка на { $rule }
repair-title-decide = Решение за { $rule }
repair-title-undo = Отмяна на последната поправка

## runs

view-runs = Изпълнения
notice-runs = Проблем с историята на изпълненията.
runs-live =
    { $count ->
        [0] Не работи нито един агент
        [one] Работи 1 агент
       *[other] Работят { $count } агента
    }
runs-search = Търсене в стенограмите
runs-none = Още няма изпълнения
runs-first = Дайте работа на агент
runs-first-text = Пуснете го от реда на проект или включете автопилота за всички проекти. Изходът му се показва тук.
stop-all = Спри всички
stop-all-agents = Спри всички агенти
stop-all-text =
    { $count ->
        [one] Това изпълнение спира сега с всички свои процеси. Записаното остава.
       *[other] Тези { $count } изпълнения спират сега с всички свои процеси. Записаното остава.
    }
quit-text = Затварянето на прозореца спира Muster.
stop-all-pilots = Автопилотът се изключва за { $projects }.
run-selected = Избраното изпълнение
run-running = Работи
run-asks = Пита
run-done = Готово
run-denied = Отказано
run-denied-text = Дайте му повече достъп или ползвайте ACP, за да ви пита.
run-failed = Неуспешно
run-killed = Спряно
run-interrupted = Прекъснато
run-interrupted-text = Muster приключи преди изпълнението.
run-limited = Достигнат е лимит на използване.
run-limited-until = Достигнат е лимит на използване, нулиране: { $time }.
run-resumed = Продължено: вижте предишното
run-elapsed = Изминало време
run-cpu = ЦП { $percent }%
run-processes =
    { $count ->
        [one] От 1 процес
       *[other] От { $count } процеса
    }
run-tokens = вход { $input }, изход { $output }
run-tokens-hint = Токени
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = неизвестна цена
bytes-plain = { $count } Б
bytes-kib = { $size } КиБ
bytes-mib = { $size } МиБ
bytes-gib = { $size } ГиБ
run-stop = Спри
run-stopping = Спиране…
run-resume = Продължи
run-follow-up = Допълнение, ако имате
run-again = Пусни отново
run-again-inexact = Инструкцията на това изпълнение е скрита или съкратена в стенограмата. Проверете я, преди да пуснете.
run-review = Прегледай промените
run-export = Експортирай стенограмата
run-exported = Експортирано в { $path }
run-as-text = Покажи като текст
run-find = Търсене в стенограмата
find-next = Следващо съвпадение
find-wrapped = Отново от първото
run-message = Съобщение, изпраща се след този ход
run-send = Изпрати
run-trust = Довери се на папката и пусни отново
run-trust-text = { $engine } работи само в доверена папка. Тогава зарежда настройките ѝ, а те могат да изпълняват команди. Доверието се оттегля от „Настройки“.
needs-permission = Иска разрешение
needs-run = Приключило изпълнение
go-permission = Виж искането
go-run = Виж изпълнението
answer-allow-once = Разрешава еднократно
answer-allow-always = Разрешава занапред
answer-reject-once = Отказва еднократно
answer-reject-always = Отказва занапред
console = Стенограма
console-follow = Следи
console-end = Към края
console-unfold = Покажи още ({ $size })
console-all-lines = Покажи всички { $count } реда
console-fold = Свий
console-rest = Последните { $size } са в експорта.
console-cut = Тук са пропуснати { $size } заради лимита на стенограмата
console-stderr = Поток за грешки
console-thought = Разсъждение
console-user = Вие
console-info = Бележка
console-warning = Предупреждение
console-error = Грешка
tool-ok = OK
tool-unknown = Няма резултат
tool-result = Резултат
tool-input = Вход
tool-output = Изход
terminal = Терминал
terminal-keys = Shift+Esc излиза. Ctrl+Shift+C копира, Ctrl+Shift+V поставя.
terminal-ended = Изпълнението е приключило и не приема вход.
terminal-skipped = Част от изхода не е възпроизведена. Всичко запазено е в „Покажи като текст“.
help-terminal = В терминал
help-terminal-leave = Излизане
help-terminal-copy = Копиране
help-terminal-paste = Поставяне

## settings

settings-language = Език
language-text = Всички езици освен английския са преведени от модел. Забележките и причините за грешки са на английски.
settings-roots = Папки за сканиране
roots-default = Muster сканира домашната ви папка и другите локални дискове.
roots-chosen = Muster сканира само тези.
roots-none = Не се сканира нито една папка.
roots-reset = Върни стандартните
root-path = Пълен път на папка
root-missing = Липсва
browse = Избери…
remove = Премахни { $value }
settings-excludes = Папки за пропускане
excludes-built-in = { $count } имена винаги се пропускат
exclude-name = Име на папка или пълен път
settings-scanning = Сканиране
option-depth = Нива на папки за търсене
option-auto-scan = Търсене на нови проекти във фонов режим
option-interval = Секунди между фоновите сканирания
option-watches = Най-много наблюдавани папки; другите проекти се проверяват по таймер
rescan-now = Сканирай сега
number-range = Въведете цяло число от { $min } до { $max }.
settings-appearance = Облик
theme = Тема
theme-system = Според системата
theme-when-dark = При тъмна системна тема
theme-when-light = При светла системна тема
theme-back = Върни предишната тема
theme-load = Зареди файл с тема…
theme-copy = Копирай цветовете на…
theme-copy-undo = Върни моите цветове
theme-colour-form = Цветът се пише като # и шест шестнадесетични цифри.
theme-shaded = Тези цветове са твърде бледи на фона на темата, затова са подсилени: { $names }
notice-theme = Една тема не е приложена.
option-font = Шрифт
option-font-hint = Име на инсталиран шрифт
settings-window = Прозорец
option-swap = Списъкът с проекти от другата страна
option-on-top = Прозорецът над останалите
option-frameless = Собствена заглавна лента на Muster
option-autostart = Стартиране в системната област при влизане
toggle-swap = Размени списъка с проекти и подробностите
toggle-on-top = Прозорецът над останалите: вкл./изкл.
snap-window = Премести прозореца в следващия ъгъл
window-minimize = Минимизирай
window-maximize = Максимизирай или възстанови
window-close = Затвори прозореца
option-compact = Компактни редове
option-flash = Оцветяване на реда при промяна в проекта
option-fold-toolbar = Свиване на лентата над списъка с проекти
option-show-on-launch = Показване на прозореца при стартиране
option-close-to-tray = Затварянето скрива прозореца в системната област
zoom = Мащаб
percent = { $value }%
settings-hotkeys = Бързи клавиши
hotkey-toggle = Показване или скриване на прозореца
hotkey-force-quit = Незабавен изход и спиране на агентите на Muster
hotkey-anywhere = Работи във всяка програма.
hotkey-in-window = Работи, докато този прозорец е на фокус.
hotkey-record = Запиши
hotkey-recording = Натиснете клавишите или Esc
hotkey-unusable = Напишете ctrl, alt или super и един клавиш, например ctrl+q.
hotkeys-command = Или задайте тази команда в клавиатурните настройки на системата:
hotkey-keys = Комбинация, например ctrl+alt+m
hotkey-active = Активна
hotkey-inactive = Неактивна
settings-launch = Пускане с едно щракване
github-text = `muster webhook` ще ползва този API от следващото си стартиране. Сменете го за GitHub Enterprise.
settings-import = Преминаване от SAIPENVIEW
import-text = Прехвърлете папките, закачените проекти, клавишите и другите настройки. Изберете config.json в папката му _data.
import = Импортирай…
import-changed =
    { $count ->
        [0] Няма променени настройки.
        [one] Променена е една настройка.
       *[other] Променени са { $count } настройки.
    }
import-backup = Предишните настройки се пазят в { $path }
settings-about = Относно
about-version = Версия
about-data = Папка с данни

## shell

shell-no-display = Няма графична сесия: нито DISPLAY, нито WAYLAND_DISPLAY води към такава.
shell-tray-no-library = Библиотеката libayatana-appindicator3 не е инсталирана, затова няма икона в системната област. Затварянето на прозореца спира Muster.
shell-tray-no-host = Тази работна среда няма системна област. Затварянето на прозореца спира Muster. В GNOME разширението AppIndicator я добавя.
shell-tray-failed = Иконата в системната област не можа да се създаде ({ $cause }). Затварянето на прозореца спира Muster.
shell-hotkey-wayland = Wayland не позволява на програмите да прихващат глобални клавиши. Задайте командата `muster toggle` в клавиатурните настройки на системата.
shell-hotkey-taken = Комбинацията е заета от друга програма. Изберете друга или задайте командата `muster toggle` в клавиатурните настройки на системата.
shell-hotkey-used-twice = Muster вече ползва тази комбинация за друго.
shell-hotkey-no-such-key = В тази клавиатурна подредба няма такъв клавиш.
shell-hotkey-invalid = Това не е клавишна комбинация. Напишете модификаторите и един клавиш, например ctrl+alt+x.
shell-hotkey-no-modifier = Този клавиш ще спре да работи във всички други програми. Добавете ctrl, alt или super.
shell-hotkey-failed = Системата отказа комбинацията ({ $cause }). Изберете друга или задайте командата `muster toggle` в клавиатурните настройки на системата.

## tray

tray-show = Покажи
tray-hide = Скрий
tray-needs-you = Чакат ви ({ $count })
tray-launch = Пусни { $engine } (достъп: { $access })
tray-launch-nothing = Закачете проект, за да го пускате оттук
tray-running =
    { $count ->
        [0] Не работи нито един агент
       *[other] Работещи ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Спри всички
       *[other] Спри всички ({ $count })
    }
tray-quit =
    { $count ->
        [0] Изход
        [one] Изход и спиране на един агент
       *[other] Изход и спиране на { $count } агента
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: едно нещо ви чака
       *[other] Muster: { $count } неща ви чакат
    }

## tui

tui-greeting = Агентът на Muster, работи в { $folder }
tui-invite = Опишете задача или въведете / за команди
tui-invite-busy = Изпратеното сега чака края на този ход
tui-cleared = Започна нова сесия.
tui-worker = Изпълнител { $number }
tui-stopped = Спряно.
tui-compacted = Разговорът е сбит до около { $tokens } токена.
tui-queued = Следва: { $text }
tui-pasted = [поставяне { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } ред
       *[other] { $count } реда
    }
tui-more-lines =
    { $count ->
        [one] … още { $count } ред
       *[other] … още { $count } реда
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } по-ранен запис не е показан.
       *[other] { $count } по-ранни записа не са показани.
    }
tui-working = Работи
tui-compacting = Сбиване
tui-stopping = Спиране
tui-how-to-stop = Esc спира
tui-waiting =
    { $seconds ->
        [0] Нов опит ({ $attempt } от { $most })
       *[other] Нов опит след { $seconds } с ({ $attempt } от { $most })
    }
tui-status-context = контекст { $used }/{ $limit }
tui-status-spent = вход { $input }, изход { $output }
tui-status-help = /help
tui-scrolled = още по-долу: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Разрешавате ли?
       *[other] Разрешавате ли тези { $count } извиквания?
    }
tui-ask-once = Да, веднъж
tui-ask-always = Винаги: { $what }
tui-ask-deny = Не
tui-ask-position = Редове { $first }–{ $last } от { $all }. Превъртане: стрелки, PgUp, PgDn.
tui-keys = Клавиши
tui-key-send = Enter
tui-does-send = Изпращане или на опашка, докато агентът работи
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Нов ред
tui-key-earlier = ↑, ↓
tui-does-earlier = Връщане на предишно съобщение
tui-key-complete = /
tui-does-complete = Избор на команда със стрелките и Tab
tui-key-scroll = PgUp, PgDn, колелце
tui-does-scroll = Превъртане. Задръжте Shift за избор на текст
tui-key-details = Ctrl+O
tui-does-details = Показване или скриване на разсъжденията и изхода на инструментите
tui-key-stop = Esc
tui-does-stop = Спиране на хода
tui-key-exit = Ctrl+C
tui-does-exit = Изход
tui-commands = Команди
tui-command-help = Показва клавишите и командите
tui-command-clear = Започва нова сесия
tui-command-reset = Същото като /clear
tui-command-commands = Изброява вашите команди
tui-command-compact = Обобщава досегашния разговор, за да освободи място
tui-command-model = Изброява моделите или сменя модела
tui-command-plan = Записва план във файл
tui-command-tokens = Показва какво запълва контекста
tui-command-quit = Изход
tui-command-exit = Същото като /quit
tui-custom-commands = Вашите команди
tui-no-custom-commands = Нямате собствени команди. За примери изпълнете: muster agent commands init
tui-no-such-command = Няма команда /{ $name }. Въведете /, за да видите всички.
tui-usage = Употреба: { $usage }
tui-model-is = Моделът е { $model }.
tui-no-models = Моделите не могат да се изброят: { $cause }
tui-tokens = Токени
tui-tokens-system = Системна подкана
tui-tokens-tools = Инструменти
tui-tokens-messages = Съобщения
tui-tokens-last-turn = Последен ход
tui-tokens-total = Контекст, прибл.
tui-tokens-limit = Сбива се при
tui-tokens-input = Изпратени досега
tui-tokens-output = Получени досега
tui-not-a-count = { $name } се игнорира, защото „{ $value }“ не е цяло число.
tui-terminal-failed = Терминалът не може да се ползва: { $cause }
tui-saving-memory = Сесията се запазва в паметта. Ctrl+C оставя това за следващата.
tui-resume = За да продължите тази сесия: muster agent --resume { $session }

## window

views = Изгледи
view-needs-you = Чакат ви
view-projects = Проекти
view-settings = Настройки
add = Добави
close = Затвори
copy = Копирай
dismiss = Скрий
loading = Зареждане…
try-again = Опитай отново
nothing-found = Нищо не е намерено
load-failed = Зареждането не успя
panel-failed = В тази част на прозореца възникна грешка
start-failed = Muster не успя да се стартира
notice-error = Не се получи.
notice-settings = Проблем с настройките.
notice-index = Индексът на проектите беше повреден и сканирането го изгражда наново. Повреденият файл е запазен като:
notice-no-tray = Няма икона в системната област.
notice-open-failed = Отварянето не успя.
age-now = току-що
age-under-a-minute = <1 мин
age-minutes = { $count } мин
age-hours = { $count } ч
age-days = { $count } д
age-ahead = часовникът избързва
rescan = Сканирай
project-count =
    { $count ->
        [0] Няма проекти
        [one] 1 проект
       *[other] { $count } проекта
    }
scan-progress =
    Сканиране: намерени { $found } в { $folders ->
        [one] 1 папка
       *[other] { $folders } папки
    }
scan-error-count =
    { $count ->
        [one] 1 грешка при сканиране
       *[other] { $count } грешки при сканиране
    }
worktree-count =
    { $count ->
        [one] 1 работно дърво
       *[other] { $count } работни дървета
    }
polled-count = По таймер: { $count }
scan-report = Отчет от сканирането
scan-errors = Грешки при сканиране
scan-finished = Последно сканиране: { $time }
no-scan-errors = Всички папки са прочетени.
polling = Проверка по таймер
polling-text =
    { $count ->
        [one] Един проект не може да се наблюдава и се проверява
       *[other] { $count } проекта не могат да се наблюдават и се проверяват
    } по таймер. Промените се виждат малко по-късно.
worktrees = Свързани работни дървета
worktrees-text = Тези работни дървета на git нямат свое работно пространство, затова не се показват като проекти.
first-run-looking = Търсене на проекти…
first-run-title = Не са намерени проекти
first-run-text = Muster показва всяка папка с .saipen/STATE.md. Добавете папката с проектите си или разгледайте малко демо.
add-folder = Добави папка
open-demo = Отвори демото
search = Търсене
search-hint = Търсене във всички проекти
search-scope = Търси в имена на проекти, тикети и полетата им, дневници и изходящи
search-keys = ↑ и ↓ обхождат резултатите. Enter отваря.
search-status =
    { $hits ->
        [one] 1 резултат
       *[other] { $hits } резултата
    } в { $projects ->
        [one] 1 проект
       *[other] { $projects } проекта
    }{ $more ->
        [0] { "" }
       *[other] , непоказани: още { $more }
    }
first-hits = първите { $count } резултата
hit-ticket = Тикет
hit-log = Дневник
palette = Към
palette-hint = Въведете проект или действие
palette-keys = ↑ и ↓ избират. Enter изпълнява.
go-to = Към { $place }
filter-by = Филтър: { $filter }
sort-by = Подредба: { $order }
toggle-compact = Превключи компактните редове
toggle-hidden = Превключи скритите проекти
toggle-toolbar = Свий лентата
zoom-in = Увеличи
zoom-out = Намали
zoom-reset = Нулирай мащаба
help = Клавишни комбинации
help-short = Клавиши
help-anywhere = Навсякъде
help-lists = В списък
keys-move = ↑, ↓
help-move = С един ред
keys-page = PgUp, PgDn
help-page = С пет реда
keys-jump = Home, End
help-jump = Към началото или края
keys-open = Enter
help-open = Отваряне; при проект — на папката му
keys-fold = ←, →
help-fold = Свиване на подагенти или забележки
keys-menu = Shift+F10
help-menu = Меню на проекта
keys-next-hit = F3, Shift+F3
help-next-hit = Следващ или предишен резултат
keys-close = Esc
help-close = Затваряне на диалог или меню

## workers

settings-workers = Отдалечени изпълнители
workers-purpose = Изпълнение може да се изпрати на компютър, на който работи „muster worker“. Добавете адреса отново, за да смените токена му.
worker-address = Адрес, например https://worker.example
worker-token = Токен
worker-token-keychain = Токенът му е в ключодържателя.
worker-token-variable = Токенът му идва от MUSTER_WORKER_TOKEN.
worker-token-none = Няма токен.
worker-in-clear = Това е обикновен HTTP, така че токенът и кодът могат да се прочетат по пътя.
worker-test = Тествай
worker-answered = Работи, с Muster { $version }.
launch-where = Изпълни на
launch-here = Този компютър
launch-worker-text = Проектът се копира там без тайните и игнорираните файлове. Промените се връщат за преглед.
launch-send-key = Изпрати модела на този компютър и ключа му
launch-key-in-clear = Всеки по пътя до този изпълнител може да прочете ключа.
launch-worker-terminal = Изпълнителят няма терминал. Изберете друг режим.
run-on-worker = на { $worker }
returned-title = Промени от изпълнителя
returned-none = Не са върнати промени.
returned-unfetched = Промените от изпълнението са още при изпълнителя.
returned-waiting =
    { $count ->
        [0] Промените от изпълнителя са приложени.
        [one] Един променен файл чака преглед.
       *[other] { $count } променени файла чакат преглед.
    }
returned-review = Прегледай
returned-fetch = Изтегли ги
returned-discard = Отхвърли
returned-discard-title = Да се отхвърлят ли промените от изпълнителя?
returned-discard-text = Неприложеното се губи. Проектът остава както е.
returned-left-out = Не е върнато ({ $what })
returned-merges = слива се
returned-conflicts = конфликт
returned-refused = отказан
returned-applied = приложен
returned-merges-text = Променен е и тук, в други редове. И двете промени се запазват.
returned-marks-text = Ако го отметнете, ще се запише с маркери за конфликт.
returned-apply =
    { $count ->
        [one] Приложи един файл
       *[other] Приложи { $count } файла
    }
returned-applied-count =
    { $count ->
        [one] Променен е един файл.
       *[other] Променени са { $count } файла.
    }
returned-marked = Тези вече съдържат маркери за конфликт: { $files }

## writing

write-title = { $action } · { $project }
write-add = Добави тикет
write-request = Запиши като заявка
write-start = Започни { $ticket }
write-phase = Смени фазата
write-to-phase = Към { $phase }
write-checkpoint = Запиши събитие
write-block = Блокирай { $ticket }
write-unblock = Отблокирай { $ticket }
write-finish = Завърши { $ticket }
write-complete = Завърши { $ticket } ръчно
write-reopen = Отвори отново { $ticket }
write-reorder = Премести { $ticket }
write-state = Редактирай състоянието
write-note = Остави бележка за агента
write-record = Запиши ръчна работа
write-resume = Отговори и продължи работата
write-collect = Събери
write-seal = Запечатай дневника
write-recover = Възстанови
write-recover-by-engine = Възстанови чрез двигателя и поправи STATE и BOARD
write-resolve = Остави файловете както са
change-project = Промени проекта
init-project = Започни нов проект
write-submit = Запази
write-again = Опитай отново
write-cancel = Отказ
remedy-repair = Към поправката
remedy-approve = Довери се на двигателя и продължи
notice-note = Запазено, но имайте предвид:
field-ticket = Какво да се направи
field-verify = Готово, когато
verify-example = Как се проверява, например „тестът за плащане минава“
field-priority = Приоритет
field-needs = Зависи от
needs-example = Тикети, които са преди него, например T-1, T-2
field-block = Какво пречи
field-unblock = Какво се промени
field-verified = Как го проверихте
field-answer = Вашият отговор
field-did = Какво направихте
field-phase = Фаза
field-why = Причина, ако има
field-event = Какво се случи
field-kind = Вид
field-about = Тикет
ticket-example = По избор, например T-2
field-note = Бележка
hint-complete = За работа, която сте свършили сами. Тикетът минава през оставащите фази, а думите ви влизат в дневника като доказателство.
hint-resume = Отговорът ви се записва в дневника и остава като бележка за следващия агент.
hint-record = Създава тикет и събитие в дневника, за да знаят агентите за промяна извън протокола.
hint-checkpoint = RUN е нещо направено; DEC е нещо решено. Пишете в минало време.
hint-note = Следващият агент я изпълнява веднъж и я изчиства. Оставете празно, за да я премахнете.
settle-answer = Отговори
settle-unblock = Отблокирай
collected = събрано
view-board = Дъска
quick-add = Нов тикет
quick-add-to = Нов тикет в { $project }
board-filter = Проект или тикет
board-empty = Няма тикети за показване
priority-any = Всеки приоритет
priority-up-to =
    { $level ->
        [0] Само P0
       *[other] От P0 до P{ $level }
    }
only-workable = Достъпни
only-workable-meaning = Скрива тикетите в TODO, които още не могат да започнат
only-pinned = Закачени
ticket-details = Подробности
move-up = Нагоре
move-down = Надолу
help-board = На дъска
keys-columns = ←, →
help-columns = Към съседната колона
keys-reorder = Alt+↑, Alt+↓
help-reorder = Преместване на тикета нагоре или надолу
help-to-column = Преместване в „{ $column }“
help-card-menu = Отваряне на менюто му
