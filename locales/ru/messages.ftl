### Model-translated from English.

## agents

tab-agent = Агент
agent-form = Новый запуск
agent-live = Текущий запуск
agent-latest = Последний запуск
agent-history = История
launch-with = Запустить { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Запустить…
launch-ticket = Передать { $engine } ({ $access })
launch-ticket-set-up = Передать агенту…
launch-shell = Выполнить команду
launch-keys = Ctrl+Enter в поле ввода
launch-engine = Движок
launch-mode = Режим
launch-access = Доступ
launch-instruction = Инструкция
launch-usual = Оставьте пустым, чтобы продолжить проект
launch-command = Команда
launch-command-hint = Команда оболочки, выполняется в папке проекта
launch-preview = Если пусто, агент продолжит проект. Что будет отправлено
launch-handed = Агенту передаётся { $ticket }.
launch-busy = Здесь уже работает агент. Остановите или дождитесь его, чтобы запустить другого.
launch-braked = Проект ждёт вас, поэтому агент остановится здесь:
stop-engine = Остановить { $engine } ({ $access })
engine-shell = Команда оболочки (generic-cli)
engine-shell-text = Это не агент: оболочка выполнит текст ниже со всеми вашими правами.
engine-absent = { $engine } (не установлен)
engine-missing = { $engine } не найден.
engine-install = Для установки: { $hint }
engine-none = На этом компьютере агенты не найдены.
mode-headless = Фоновый
mode-headless-text = Работает сам и не принимает ввод.
mode-terminal = Терминал
mode-terminal-text = Собственный экран движка, в котором можно печатать.
mode-acp = ACP
mode-acp-text = Запросы разрешений приходят в «Ждут вас».
mode-lacking = У { $engine } нет режима «{ $mode }». Выберите другой режим или движок.
access-read = Чтение
access-read-phrase = доступ на чтение
access-read-text = Ничего не меняет без спроса.
access-edit = Правка
access-edit-phrase = доступ на правку
access-edit-text = Правит файлы проекта без спроса.
access-all = Полный
access-all-phrase = полный доступ
access-all-text = Выполняет любые команды без спроса.
access-unattended = Всё остальное отклоняется, иногда и запуск тестов.
access-lacking = { $levels }: в этом режиме { $engine } нельзя так ограничить.
access-refused = В этом режиме { $engine } нельзя ограничить уровнем «{ $access }», а больше выбранного не выдаётся. Выберите другой уровень, режим или движок.
autopilot = Автопилот
autopilot-text = Запускает агента снова, пока есть доступная работа. Останавливается при WAIT, блокировке, новой ошибке, двух запусках без прогресса или на лимите.
autopilot-cannot = Автопилот идёт по доске, поэтому не берёт отдельный тикет и исполнителей, локальных или удалённых, и не работает в терминале, где запуск не завершается сам.
autopilot-on = Включить автопилот
autopilot-off = Выключить
autopilot-all-off = Выключить все
autopilot-dismiss-all = Убрать остановленные
autopilot-none = Автопилот выключен
autopilot-fleet = Автопилот…
autopilot-fleet-title = Автопилот для всех проектов
autopilot-caps = Лимиты
autopilot-workable = Проекты с доступными тикетами
autopilot-no-work = Других проектов с доступным тикетом и без препятствий нет.
autopilot-start =
    { $count ->
        [one] Включить в { $count } проекте
        [few] Включить в { $count } проектах
        [many] Включить в { $count } проектах
       *[other] Включить в { $count } проекта
    }
cap-runs = Запусков на проект
cap-minutes = Минут на проект
cap-cost = Долларов на проект
cap-none = без лимита
cap-parallel = Агентов одновременно
pilot-bad-cap = Один из лимитов — не число в допустимом диапазоне. Исправьте и повторите.
pilot-queued = В очереди
pilot-queued-text = Ждёт свободного места или конца запуска в своём проекте.
pilot-paused = Пауза
pilot-paused-until = Лимит использования до { $time }.
pilot-halted = Остановлен
pilot-finishing = Выключен. Текущий запуск дойдёт до конца.
pilot-use = запуски { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } мин · { $cost }
pilot-cost = { $spent }, лимит { $cap }
settings-agents = Агенты
engines-text = Поиск идёт по PATH вашей оболочки входа. Откройте агента, чтобы задать путь, аргументы или переменные.
engines-look = Искать снова
engines-looking = Поиск…
engine-found = Установлен
engine-not-found = Не найден
override-set = Переопределено
override-path = Путь к программе, если её нет в PATH
override-arguments = Дополнительные аргументы, по одному в строке
override-variables = Переменные, по одной NAME=value в строке
override-bad-variable = Переменная { $line } не в формате NAME=value.
override-save = Сохранить
override-saved = Сохранено
option-fallback = Движок на случай лимита использования
option-fallback-none = Нет: ждать сброса
option-notifications = Уведомлять о вопросах и завершении запусков
option-transcript = Сколько МиБ стенограммы хранить, с начала и с конца
option-runs-kept = Сколько запусков хранить на проект
option-console = Сколько строк держать в консоли
settings-trusted = Доверенные папки
trusted-text = Движок может загружать настройки этих папок, а они могут выполнять команды.
approved-text = Muster может запускать движок SAIPEN из этих папок.
trusted-none = Нет. Запуск, которому нужна доверенная папка, предложит её добавить.
number-between = Введите число от { $min } до { $max }.

## changes

tab-changes = Изменения
changes-none = Незакоммиченных изменений нет
changes-ignored = Репозиторий игнорирует папку проекта
changes-no-repository = Проект не в репозитории git
changes-how-to-init = Выполните git init в его папке, чтобы просматривать и коммитить изменения здесь.
changes-refresh = Обновить
changes-count = Отмечено { $ticked } из { $count }
changes-tick-all = Отметить все файлы
changes-tick = Отметить { $path }
changes-unlisted = Не показано ещё: { $count }. Возможно, в .gitignore не хватает папки.
changes-unfinished = Идёт git { $command }. Сначала завершите или отмените его в терминале.
changes-more = и ещё { $count }
changes-working = Выполняется…
changes-stale = После просмотра что-то изменилось. Список обновлён: проверьте его и повторите.
changes-kind-conflicted = Конфликт
changes-kind-added = Добавлен
changes-kind-modified = Изменён
changes-kind-deleted = Удалён
changes-kind-renamed = Переименован
changes-kind-untracked = Не отслеживается
changes-staged = В индексе
changes-partly-staged = Частично в индексе
changes-secret = Секрет
changes-changed = Изменился
changes-changed-hint = Изменился после того, как вы его отметили
changes-back = Назад к списку
changes-no-lines = Строки не различаются.
changes-cut = … и ещё символов: { $count }
changes-adds-secret = Похоже, здесь добавляется секрет.
changes-near-secret = Похоже, в этих строках есть секрет.
changes-reveal = Показать
changes-mask = Скрыть
changes-note-renamed = Переименован из { $path }
changes-note-conflict = Перед коммитом разрешите конфликт и добавьте файл в индекс.
changes-note-partly = Изменён после добавления в индекс. В коммит войдёт всё показанное.
changes-note-from-index = Это изменение есть только в индексе, и в коммит войдёт версия из индекса.
changes-note-stays-on-disk = После коммита файл не будет отслеживаться, но останется на диске.
changes-note-nested = Отдельный репозиторий. Коммитьте его файлы в нём.
changes-note-inner-work = Подмодуль с незакоммиченной работой. Закоммитьте её в нём.
changes-note-was = Было: { $what }
changes-note-now = Стало: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = текст
changes-side-binary = двоичный, { $size } Б
changes-side-large = { $size } Б, слишком велик для показа и поиска секретов
changes-side-link = символическая ссылка
changes-side-submodule = подмодуль на { $commit }
changes-side-unreadable = не читается: { $cause }
changes-executable = Исполняемый
changes-not-executable = Неисполняемый
changes-final-newline = Перевод строки в конце
changes-no-final-newline = Нет перевода строки в конце
changes-message = Сообщение коммита
changes-commit =
    { $count ->
        [0] Коммит
       *[other] Коммит ({ $count })
    }
changes-commit-hint = Коммитит только отмеченные файлы (Ctrl+Enter)
changes-tick-first = Отметьте файлы для коммита.
changes-committed = Создан коммит { $id }, файлов: { $count }.
changes-hook-added = Хук также добавил: { $files }
changes-commit-failed = Коммит не создан.
changes-secret-question = Закоммитить то, что похоже на секрет?
changes-secret-warning = Эти файлы добавляют ключ, токен или пароль. После коммита он останется в истории.
changes-commit-anyway = Всё равно закоммитить
changes-revert = Откатить
changes-revert-hint = Возвращает отмеченные отслеживаемые файлы к последнему коммиту
changes-revert-question = Откатить файлы ({ $count })?
changes-revert-loses = Эти файлы потеряют незакоммиченные изменения. «Отменить» вернёт их.
changes-revert-unstages = Это новые файлы. Они останутся на диске неотслеживаемыми.
changes-reverted = Откачено файлов: { $count }.
changes-revert-failed = Не удалось откатить.
changes-delete = Удалить неотслеживаемые
changes-delete-verb = Удалить
changes-delete-question = Удалить неотслеживаемые файлы ({ $count })?
changes-delete-kept = Эти файлы будут удалены. «Отменить» вернёт их.
changes-delete-for-good = Эти файлы слишком велики для копии и будут потеряны навсегда.
changes-deleted = Удалено файлов: { $count }.
changes-delete-failed = Не удалось удалить.
changes-undo = Отменить
changes-undo-hint = Отменить откат или удаление
changes-undo-revert = Отменить откат файлов ({ $count }), { $time }
changes-undo-delete = Отменить удаление файлов ({ $count }), { $time }
changes-undone = Возвращено файлов: { $count }.
changes-undo-failed = Не удалось отменить. Файлы по-прежнему сохранены в git как { $reference }.

## cli

doctor-no-roots = Папки не сканируются: список scan_roots пуст.
doctor-cannot-open = Не удаётся открыть { $path }: { $detail }
doctor-cannot-write = Не удаётся записать в { $path }: { $detail }
doctor-not-canonical = { $path } — не настоящий путь папки; сохраните его как { $detail }
doctor-tray-works = На этом рабочем столе есть трей.
doctor-hotkeys-work = Этот рабочий стол поддерживает глобальные горячие клавиши.
cli-kept-none = Для этой папки нет сохранённой работы. --all покажет её по всем проектам.
cli-kept-counts = файлы: { $files }, коммиты: { $commits }, прочее: { $others }
cli-kept-working = работает
cli-kept-interrupted = прервано
cli-kept-stopped = остановлено
cli-kept-failed = ошибка
cli-kept-conflict = конфликт
cli-kept-left-over = слито
cli-kept-added = новый файл { $what }
cli-kept-changed = изменение { $what }
cli-kept-deleted = удаление { $what }
cli-kept-conflicting = { $what } (конфликты)
cli-kept-commit = коммит { $what }
cli-kept-other = { $what }, не войдёт в слияние
cli-kept-problem = возможно, не только это, причина: { $what }
cli-kept-folder = в { $what }
cli-kept-no-lines = Нет строк для показа.
cli-kept-merged = Слито файлов: { $count }, без коммита.
cli-kept-conflicts = ничего не слито из-за конфликтов в { $files }
cli-kept-still = Ещё хранится:
cli-kept-would-lose = При удалении { $id } навсегда пропадёт:
cli-kept-ask = Удалить? [y/N]
cli-kept-not-removed = ничего не удалено; --yes удаляет без вопросов
cli-kept-removed = Удалено: { $id }.
cli-column-project = ПРОЕКТ
cli-column-phase = ФАЗА
cli-column-task = ЗАДАЧА
cli-column-branch = ВЕТКА
cli-column-verdict = ВЕРДИКТ
cli-column-path = ПУТЬ
cli-no-projects = Проекты не найдены. Укажите папку для поиска: muster list FOLDER
cli-no-matches = Совпадений нет.
cli-nothing-waits = Вас ничего не ждёт.
cli-fails = ошибок: { $count }
cli-warns = предупреждений: { $count }
cli-history = { $count } в истории
cli-baseline = по правилам SAIPEN { $release }
cli-class-fixable = исправление однозначно
cli-class-decision = нужно решение
cli-class-history = история, действий не нужно
cli-more-findings = и ещё { $count }, их покажет --json
cli-kind-wait = ждёт
cli-kind-blocked = заблокирован
cli-kind-ticket = тикет
cli-kind-outbox = исходящие
cli-kind-journal = незавершённая запись
cli-kind-permission = спрашивает
cli-kind-run = запуск
cli-minutes = { $count } мин
cli-hours = { $count } ч
cli-days = { $count } д
cli-clock-ahead = часы спешат
cli-no-display = Muster не запущен, и нет дисплея для его запуска.
cli-no-desktop-program = muster-desktop нет ни рядом с muster, ни в PATH.
cli-cannot-start = muster-desktop не запустился ({ $cause }). Запустите его в терминале, чтобы узнать причину.
cli-hooks-installed = Хуки Muster добавлены в { $path }. Они заработают со следующего сеанса Claude Code.
cli-hooks-already-installed = Хуки Muster уже есть в { $path }.
cli-hooks-removed = Хуки Muster удалены из { $path }.
cli-hooks-not-installed = В { $path } нет хуков Muster. `muster hook status` покажет, где они.
cli-hook-override-created =
    { $dry ->
        [true] Был бы создан { $path }
       *[false] Переопределение создано: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Был бы удалён { $path }
       *[false] Переопределение удалено: { $path }
    }
cli-hook-no-override = В { $path } нет переопределения, используется стандартный текст.
hook-note-disabled = В { $path } задано disableAllHooks, поэтому хуки не сработают.
hook-note-lenient = В { $path } есть комментарии или висячие запятые. Они сохранятся, но Claude Code может игнорировать такой файл.
hook-note-linked = { $path } ведёт к { $target }, изменится именно этот файл.
cli-dry-run = Ничего не записано из-за --dry-run.
cli-engine-approved = Теперь Muster может запускать движок SAIPEN из { $home } для любого проекта, где он указан.
cli-engine-revoked = Muster больше не будет запускать движок SAIPEN из { $home }.
cli-engine-unchanged = Разрешение для { $home } не изменено из-за --dry-run.
cli-fix-questions = `muster fix --rule RULE` задаст вопросы по: { $rules }
cli-installed = установлен
cli-broken = повреждён
cli-missing = отсутствует
cli-no-runs = Запусков пока нет. Начните: muster run ENGINE
cli-run-started = Запуск { $id }: { $engine }, доступ { $access }
cli-worker-would-listen = Слушал бы на { $address }.
cli-worker-in-clear = { $address } — обычный HTTP, токен и код идут открытым текстом. Поставьте перед ним TLS или туннель.
cli-worker-token-prompt = Токен исполнителя (пусто, если нет):
cli-workers-none = Исполнителей нет. Добавьте командой `muster workers add URL`.
cli-returned-would-apply = Изменилось бы файлов: { $count }.
cli-returned-skipped = Не применено: { $files }
cli-returned-discarded = Изменения запуска отброшены.
cli-returned-ready = готово
cli-run-untouched = Запуск не затронут из-за --dry-run.
cli-stopped-by-signal = Остановлен из своего терминала.
cli-asks = Агент просит разрешения: { $title }
cli-answer-here = Введите номер или ответьте в окне.
cli-answer-elsewhere = Ответьте в окне или командой: muster runs answer { $id } allow|reject
cli-asks-nothing = Этот запуск ни о чём не спрашивает.
cli-no-such-answer = Возможные ответы: allow, reject или один из: { $offered }
cli-usage = Токены: вход { $input }, выход { $output }. Стоимость: { $cost }.
cli-unknown = неизвестно
cli-needs-trust = Движок работает только в доверенных папках. Если вы доверяете настройкам этой, повторите с --trust.
cli-autopilot-on = Автопилот включён. Он запустит агента, когда освободится место.
cli-paused = Движок достиг лимита использования. Автопилот продолжит в { $until }.
cli-mcp-registered = зарегистрирован
cli-mcp-outdated = устарел
cli-mcp-disabled = выключен
cli-mcp-absent = не зарегистрирован
cli-mcp-not-found = не найден
cli-mcp-unusable = нельзя изменить
cli-mcp-added = { $name }: зарегистрирован в { $path }
cli-mcp-removed = { $name }: удалён из { $path }
cli-mcp-was-there = { $name }: уже зарегистрирован
cli-mcp-was-not-there = { $name }: не был зарегистрирован
cli-mcp-no-tools = ИИ-инструменты не найдены. Укажите нужный через --tool; список выводит muster mcp status.
cli-mcp-no-servers = Серверы MCP не настроены. Добавьте сервер в mcpServers в ~/.claude/settings.json или в .mcp.json проекта.
cli-mcp-connected = инструментов: { $count }
cli-mcp-failed = ошибка
cli-mcp-denied = не запущен: правила разрешений запрещают его инструменты
cli-no-instances = Экземпляров на учёте нет.
cli-instance-in-use = используется
cli-instance-kept = сохранён
cli-instance-left-behind = брошен
cli-instance-deleted = { $name } удалён.
cli-instance-forgotten = { $name } снят с учёта. Если он существует, то продолжает работать.
cli-instance-untouched = { $name } не затронут из-за --dry-run.
cli-agent-commands-there = Начальные команды уже есть.
cli-agent-no-commands = Своих команд нет. Создайте их: muster agent commands init
cli-agent-key-prompt = Ключ (не отображается):
cli-agent-key-saved = Ключ сохранён в системной связке ключей.
cli-agent-key-forgotten = Ключ удалён из системной связки ключей.
cli-agent-no-approvals = В этой папке нет постоянных разрешений.
cli-agent-untrusted = Эта папка не доверенная.
cli-autostart-on = Muster запускается при входе в систему.
cli-autostart-off = Muster не запускается при входе в систему.
cli-import-changed = Изменено: { $names }
cli-import-would-change = Изменилось бы: { $names }
cli-import-nothing = Настройки не меняются.
cli-import-unused = Не нужно в Muster: { $names }
cli-import-backup = Прежние настройки сохранены в { $names }

## context

view-context = Контекст
context-go-to-tab = Контекст: { $tab }
context-tab-status = Статус
context-tab-packs = Наборы
context-tab-options = Параметры
context-show = Показать контекст
context-stale-mark = Устарел
context-stale-for = Устарел контекст для { $tools }
context-table = Инструменты и области
context-scope = Область
context-global = Глобально
context-global-text = Читается в каждом проекте
context-legend = Обозначения
context-current = Актуален
context-stale = Устарел
context-not-loaded = Не загружен
context-old-prefix = Старый префикс
context-orphaned = Бесхозный
context-unreadable = Не читается
context-not-injected = Не внедрён
context-no-file = Нет файла
context-tool-not-detected = { $tool } (не обнаружен)
context-troubled =
    { $count ->
        [0] Проблемы
       *[other] Проблемы ({ $count })
    }
context-has-errors = Файл нельзя использовать
context-all-tools = Все инструменты
context-all-well = Проблем нет
context-update-all =
    { $count ->
        [0] Обновить все
       *[other] Обновить все ({ $count })
    }
context-reading =
    { $count ->
        [0] Чтение…
       *[other] Чтение, ещё { $count }…
    }
context-unwatched = Некоторые файлы не отслеживаются: { $cause }. Они читаются при возврате в этот раздел и по F5.
context-back = Назад к таблице
context-no-targets = Ни один из этих инструментов не читает файлы в этой области.
context-not-detected = не обнаружен
context-loaded = Загружен
context-old-prefix-text = В файле есть блок с префиксом «{ $prefix }». «Перенести» даст ему нынешние префикс и текст.
context-unverified = То, что { $tool } читает этот файл, известно с чужих слов и не проверено.
context-shares = На что уходят токены
context-share-own = Muster
context-share-rest = Прочий текст
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] { $count } токен
        [few] { $count } токена
        [many] { $count } токенов
       *[other] { $count } токена
    }
context-why-stale = Почему устарел
context-diff-title = От блока в файле к нынешнему тексту
context-inject = Внедрить
context-inject-detected = Внедрить все
context-inject-detected-hint = Внедрить во все обнаруженные инструменты
context-update = Обновить
context-migrate = Перенести
context-move-up = Поднять
context-remove = Удалить
context-remove-all = Удалить все
context-dialog-title = { $verb }: { $place }
context-scope-count = Областей: { $count }
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } (файлов: { $count })
    }
context-effect =
    { $effect ->
        [file_created] Создать файл
        [section_added] Добавить блок
        [updated] Обновить блок
        [section_removed] Удалить блок
        [file_deleted] Удалить файл
        [file_restored] Восстановить файл
        [refused] Не затронут
       *[other] Без изменений
    }
context-show-changes = Изменения
context-consent = Из-за предупреждений ниже пропущено файлов: { $count }. Всё равно записать.
context-more-scopes = Показать ещё (осталось { $count })
context-nothing-to-write = Записывать нечего.
context-not-written = Не записано
context-previewed-again = Ниже — что осталось сделать при нынешнем состоянии файлов.
context-layer =
    { $layer ->
        [built_in] Встроенный
        [company] Общий
       *[user] Ваш
    }
context-pack-broken = Повреждён
context-pack-unused = Не используется
context-new-pack = Новый набор
context-new-pack-text = Текст набора попадает в блок, который Muster пишет для каждого инструмента.
context-pack-name = Название
context-pack-id = ID
context-create = Создать
context-copy-pack = Копия для правки
context-copy-pack-hint = Ваша копия заменит этот набор, пока вы её не удалите
context-add-file = Добавить файл
context-delete-pack = Удалить набор
context-delete-title = Удалить { $name }?
context-delete-text = Будет удалена папка { $folder } и всё её содержимое:
context-with-unsaved = { $name }, с несохранёнными изменениями
context-delete-note = Блоки с его текстом устареют. Если он заменял другой набор, тот вернётся.
context-profile = Профиль
context-profile-text = Профиль задаёт порядок наборов, а значит, и то, какие из них войдут в бюджет инструмента.
context-markers = Маркеры
context-prefix = Префикс
context-prefix-text = Имя в комментариях вокруг блока Muster. Выберите sap-devs, чтобы делить блок с этим инструментом. После смены «Обновить все» перенесёт существующие блоки.
context-sources = Источники
context-sources-text = Общие наборы, профили и адаптеры команды. Адреса, как и страницы, нужные наборам, загружаются только при синхронизации.
context-source = Папка или адрес архива zip либо tar.gz
context-sync = Синхронизировать
context-syncing = Синхронизация…
context-synced =
    { $count ->
        [0] Ничего не загружено.
       *[other] Загружено адресов: { $count }.
    }
context-due = Пора обновить
context-due-count = Пора обновить адресов: { $count }.

## coordinator

launch-coordinator = Разделить работу между исполнителями
launch-coordinator-text = Одновременно работают до четырёх, каждый в своём рабочем дереве git. Что сливается чисто, станет незакоммиченными изменениями, остальное сохранится. Доска не меняется.
lane-worker = Исполнитель { $number }
lane-waiting = Ждёт
lane-working = Работает
lane-finished = Готово к слиянию
lane-merged = Слито
lane-unchanged = Без изменений
lane-conflict = Конфликт
lane-see-kept = Сохранённая работа
agent-kept = Сохранено ({ $count })
kept-none = Сохранённой работы нет
kept-text = Работа исполнителя, которую Muster не смог слить, хранится здесь, пока вы её не сольёте или не удалите.
kept-files = Неслитые изменения
kept-commits = Коммиты вне веток
kept-leftovers = Файлы, не входящие в слияние
kept-problem = Здесь может быть больше, чем показано: { $cause }
kept-folder = В { $folder }
kept-merge = Слить
kept-merge-rest = Слить всё, кроме конфликтов
kept-merged = Слито файлов: { $count }, без коммита.
kept-now-conflicts = Ничего не слито из-за новых конфликтов в { $files }.
kept-remove = Удалить…
kept-remove-title = Удалить { $id }?
kept-remove-verb = Удалить навсегда
kept-loses = Этого больше нигде нет, и восстановить будет нельзя.
kept-loses-nothing = Работы здесь нет, ничего не потеряется.

## detail

project-tabs = Разделы проекта
tab-overview = Обзор
tab-board = Доска
tab-findings = Замечания
tab-timeline = Хронология
banner-next = Далее
banner-blocker = Препятствие
outside-changes = Изменено вне Muster: { $files }
banner-journal = Не завершено
journal-text = Запись начата, но не завершена ({ $status }). Сведения о ней в { $file }.
journal-unreadable = статус неизвестен
section-state = Состояние
section-tickets = Тикеты
section-activity = Недавние события
section-sub-agents = Субагенты
fact-task = Задача
fact-note = Заметка
fact-agent = Агент
fact-mode = Режим
fact-updated = Обновлено
fact-protocol = Протокол
fact-home = Каталог
fact-files = Файлы
show-all = Показать все
board-counts = в работе { $doing }, в планах { $todo }, заблокировано { $blocked }, готово { $done }
outbox = Исходящие
outbox-count = { $status }: { $count }
outbox-ready = готово
outbox-blocked = заблокировано
outbox-draft = черновик
outbox-stale = устарело
outbox-reviewed = проверено
outbox-no-status = без статуса
critical = критично
board-column = Колонка
column-todo = В планах
column-doing = В работе
column-blocked = Заблокировано
column-done = Готово
no-tickets = Тикетов нет
priority = P{ $level }
pick = Следующий
pick-meaning = Этот тикет агент возьмёт следующим
malformed = Неверный формат
defect-shape = Строка не в формате тикета, поэтому инструменты SAIPEN её пропускают.
defect-merged = В строке есть начало второго тикета.
defect-section = Тикет вне четырёх разделов, поэтому инструменты SAIPEN его пропускают.
defect-duplicate = Этот ID уже есть у тикета выше, поэтому инструменты SAIPEN пропускают этот.
ticket-needs = зависит от
need =
    { $status ->
        [done] { $id } готов
        [doing] { $id } в работе
        [blocked] { $id } заблокирован
        [missing] { $id } нет на доске
       *[todo] { $id } ещё не начат
    }
ticket-history = История
show-line = Показать в BOARD.md
graded =
    Вердикт { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } по { $baseline }
no-findings = Замечаний нет
fixable-count = исправимых: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = исправимо
class-fixable-meaning = Верное исправление ровно одно.
class-decision = решение
class-decision-meaning = Исправление должен выбрать человек.
class-history = история
class-history-meaning = Относятся к неизменяемому логу или закрытой работе. Сделать с ними ничего нельзя.
graded-history = Ошибки есть только в истории. Её нельзя исправить, и работе она не мешает.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Тикет
timeline-text = Фильтр по тексту
choose-ticket = Выберите тикет
all-tickets = Все тикеты
only-ticket = Только { $ticket }
by-agent = от { $agent }
no-log-lines = В логе нет строк
line-count = строк: { $count }
newer-lines = Показать новые ({ $count })

## files

tab-files = Файлы
option-reader-first = Открывать файлы в режиме чтения
files-filter = Фильтр файлов
files-none = Подходящих файлов нет.
files-cut = Показаны не все файлы, только { $count }.
files-choose = { $path }: выбрать другой файл
files-mode = Режим просмотра
files-source = Исходник
files-reader = Чтение
files-save = Сохранить
files-save-hint = Сохранить (Ctrl+S)
files-actions = Действия с файлом
files-find = Найти и заменить
files-revert = Сбросить мои изменения
files-restore =
    { $side ->
        [mine] Вернуть мою версию от { $time }
       *[theirs] Вернуть их версию от { $time }
    }
files-saved = Сохранено
files-unsaved = Не сохранено
files-read-only = Только чтение
files-cannot-open = Не удаётся открыть файл
files-not-saved = Не сохранено. Ваш текст остался здесь.
files-saved-with-problems = Сохранено, но учтите:
files-dismiss = Скрыть сообщение
files-bad-json = Некорректный JSON
files-image = [Изображение: { $text }]
files-changed = Файл изменился на диске.
files-compare = Сравнить
files-conflict = { $path } изменился на диске
files-no-overlap = Ваши и их изменения в разных местах, их можно слить.
files-overlap = Ваши и их изменения пересекаются. Чтобы объединить, правьте свою сторону или используйте стрелки, затем оставьте свою версию.
files-deleted = Файл удалён. Если оставить вашу версию, он будет создан снова.
files-nothing-lost = Отброшенную версию можно вернуть через «Действия с файлом».
files-mine = Моя (не сохранена)
files-theirs = Их (на диске)
files-keep-mine = Оставить мою
files-take-theirs = Взять их
files-merge = Слить и сохранить
editor-find = Найти
editor-replacement = Заменить на
editor-next = Далее
editor-previous = Назад
editor-match-case = Учитывать регистр
editor-pattern = Рег. выр.
editor-replace = Заменить
editor-replace-all = Заменить все
editor-go-to-line = Перейти к строке
editor-go = Перейти
editor-take-change = Скопировать изменение ко мне
editor-unchanged = Строк без изменений: { $count }

## halts

halt-wait = Автопилот остановился на WAIT: { $detail }
halt-blocked = Автопилот остановился: проект в состоянии BLOCKED. { $detail }
halt-no-work = Автопилот остановился: доступных тикетов не осталось. { $detail }
halt-new-failure = Автопилот остановился из-за новой ошибки соответствия: { $detail }
halt-no-progress = Автопилот остановился после двух запусков без прогресса. { $detail }
halt-max-runs = Автопилот достиг лимита запусков ({ $detail }).
halt-max-time = Автопилот достиг лимита времени ({ $detail } мин).
halt-max-cost = Автопилот достиг лимита расходов ({ $detail }).
halt-stopped = Автопилот выключен.
halt-cannot-start = Автопилот не смог запустить агента: { $detail }

## hooks

context-tab-hooks = Хуки
hooks-no-project = Проектов пока нет
hooks-no-project-hint = Сообщения хуков относятся к проекту. Добавьте папку для сканирования в настройках.
hooks-pick-project = Другой проект…
hooks-pick-title = Чьи хуки?
hooks-pick-filter = Название проекта
hooks-pick-none = Проекта с таким названием нет
hooks-reload = Перечитать файлы
hooks-installs = Установка
hooks-installs-tool = Claude Code
hooks-about = Хуки передают агенту короткое сообщение в начале сеанса, вместе с промптом или после правки. Для Claude Code они должны быть в одном из его файлов настроек.
hooks-built-in = Встроенный агент получает те же сообщения без установки. Тексты проекта он использует, когда папка станет доверенной.
hooks-scope-project = Этот проект, для всех
hooks-scope-local = Этот проект, только вы
hooks-scope-user = Все ваши проекты
hooks-state-absent = не установлены
hooks-state-installed = установлены
hooks-state-outdated = устарели
hooks-state-unreadable = недоступны
hooks-outdated-hint = Запись отсутствует, повторяется или указывает на другую копию Muster.
hooks-install = Установить…
hooks-mend = Исправить…
hooks-uninstall = Удалить…
hooks-install-title = Установка хуков
hooks-install-confirm = Установить
hooks-uninstall-title = Удаление хуков
hooks-uninstall-confirm = Удалить
hooks-portable = Искать muster в PATH, чтобы файл работал на других компьютерах
hooks-no-change = Ничего не изменится.
hooks-mark-unsaved = не сохранено
hooks-mark-broken = ошибка
hooks-mark-silenced = заглушено
hooks-mark-override = переопределено
hooks-template = Шаблон
hooks-blank-hint = Если сохранить пустым, сообщение не отправляется.
hooks-insert = Вставить { $name }
hooks-no-variables = В этом сообщении нет переменных.
hooks-preview = Предпросмотр с примерами значений
hooks-silent = Тишина: агент ничего не получит.
hooks-error-outcome = Пока это не исправлено, агент получает стандартный текст.
hooks-unknown-variable = В этом сообщении нет переменной { $name }, поэтому она выводится как <no value> и считается ложной.
hooks-source-default = Стандартный текст Muster
hooks-overtaken = Файл изменился, пока вы правили. Перезапишите его своим текстом или сбросьте свой, чтобы увидеть новый.
hooks-silence = Заглушить
hooks-discard = Сбросить
hooks-save = Сохранить
hooks-overwrite = Перезаписать
hooks-reset = По умолчанию…
hooks-reset-title = Вернуть стандартный текст?
hooks-reset-loses = { $path } будет удалён, а его текст потерян.
hooks-reset-confirm = Удалить переопределение

## inject

inject-status-header-tool = Инструмент
inject-status-header-scope = Область
inject-status-header-file = Файл
inject-status-header-status = Статус
inject-status-header-size = Размер
inject-status-header-tokens = Токены
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Своё%
inject-status-header-other = Другие разделы
inject-status-current = ✓ актуален
inject-status-stale = ✗ устарел
inject-status-not-found = ✗ не найден
inject-status-orphaned = ✗ бесхозный
inject-status-not-injected = ✗ не внедрён
inject-status-unreadable = ✗ не читается
inject-status-not-loaded = { $label }, но не загружен
inject-status-no-results = Для этой области или инструмента нет адаптеров file-inject.
inject-status-append-warning = { $prefix } предупреждение: { $path } использует режим дозаписи — состояние внедрения не определить
inject-hidden = { $tool } читает { $other } вместо { $file }.
inject-untrusted = { $tool } не читает { $file }: в { $config } проект отмечен как недоверенный.
inject-not-listed = { $tool } читает { $file }, только если он указан в `{ $setting }` в { $config }.
inject-front-matter = { $tool } не всегда применяет { $file }: в его front matter нет `{ $line }`.
inject-past-limit =
    { $tool } читает только начало, до { $limit } { $unit ->
        [characters] симв.
       *[bytes] Б
    }, а блок в { $file } заканчивается на { $end }.
inject-move-up = Поднимите блок в начало командой `muster inject --move-up`.
inject-shorten = Сократите число наборов или подробность.
inject-raise = Или увеличьте `{ $setting }` в { $config }.
inject-hides = Если создать { $file }, { $tool } перестанет читать правила в { $other }.
inject-leaves = { $file } ведёт к { $other }, который вне проекта или не является файлом инструкций.
inject-replaces = { $file } создан не Muster и будет заменён целиком. Удаление внедрённого вернёт его.
inject-hard-link = У { $file } есть другие жёсткие ссылки, в них останется старый текст.
inject-shared = { $tool } тоже читает блок в { $file }.
inject-old-prefix = В { $file } есть блок с прежним префиксом { $prefix }. `--migrate` учтёт его.
inject-no-pack = { $tool } пропущен: в его бюджет ({ $budget } Б) не входит ни один набор.
inject-append-left = { $path } использует режим дозаписи, его нужно очистить вручную.
inject-effect-file-created = файл создан
inject-effect-section-added = раздел добавлен
inject-effect-updated = обновлён
inject-effect-unchanged = уже актуален
inject-effect-section-removed = раздел удалён
inject-effect-file-deleted = файл удалён
inject-effect-file-restored = прежний файл восстановлен
inject-effect-not-found = не найден
inject-effect-refused = оставлен как есть
inject-nothing-found = Внедрённое содержимое не найдено.
inject-nothing-detected = ИИ-инструменты не обнаружены. Укажите нужный через --tool.
inject-no-target = У этого инструмента нет цели в этой области.
inject-ask-consent = Продолжить?
inject-consent-hint = добавьте --yes, чтобы принять предупреждения
inject-ask-sync = Синхронизировать сейчас?
inject-sync-due = Нет свежей копии { $url }. `--sync` загрузит её.
inject-synced = Синхронизировано: { $url }
inject-no-sources = Синхронизировать нечего: в context_sources нет адресов, а в наборах нет строк sync:fetch.
inject-copied = Текст в буфере обмена.
inject-not-copied = Буфер обмена недоступен, поэтому вот текст.
inject-stats-adapter = Адаптер
inject-stats-packs = Включённые наборы
inject-stats-tokens = Токены (прибл.)
inject-stats-budget = Бюджет (байты)
inject-stats-verbosity = Подробность
inject-stats-format = Формат
inject-stats-status = Статус
inject-stats-unconstrained = без ограничений
inject-stats-trimmed = урезан

## mcp

context-tab-mcp = MCP
mcp-about = Зарегистрируйте сервер MCP Muster в инструменте, и его агент сможет читать ваши проекты и двигать тикеты через журнал, не правя файлы.
mcp-check-again = Проверить снова
mcp-found = На этом компьютере
mcp-none-found = На этом компьютере ИИ-инструменты не найдены.
mcp-others = Здесь не найдены
mcp-state =
    { $state ->
        [registered] Зарегистрирован
        [outdated] Устарел
        [disabled] Выключен
        [absent] Не зарегистрирован
       *[unusable] Нельзя изменить
    }
mcp-outdated = Запись указывает на другую копию Muster или другую папку данных.
mcp-disabled = Запись выключена в { $name }. Включите её там.
mcp-register = Зарегистрировать
mcp-update = Обновить
mcp-remove = Удалить
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Остальное в файле не меняется. { $name } прочитает его при следующем запуске.
mcp-nothing-to-change = Файл уже в нужном виде.

## model

settings-built-in = Встроенный агент
model-text = Агенту Muster нужен ключ API или адрес локального сервера, например http://localhost:11434 для Ollama.
model-set-up = Настроить встроенного агента
model-provider = Провайдер
model-anthropic = Anthropic
model-openai = Совместимый с OpenAI
model-address = Базовый URL
model-name = Модель
model-name-needed = Введите имя или запросите список моделей
model-none = нет модели
model-overridden = Окружение важнее этих настроек ({ $variables }). Агент использует { $model } по адресу { $address }.
model-list = Список моделей
model-listing = Запрос к серверу…
model-list-empty = На сервере нет моделей.
model-offered = Модели сервера
model-choose = Выбрать из { $count }
model-key = Ключ API
model-key-paste = Вставьте ключ
model-key-replace = Вставьте ключ взамен сохранённого
model-key-save = Сохранить в связке ключей
model-key-forget = Удалить сохранённый ключ
model-key-variable = Ключ для { $origin } берётся из { $variable }.
model-key-stored = Ключ для { $origin } берётся из связки ключей.
model-key-missing = Для { $origin } нужен ключ. Сохраните его здесь или задайте { $variable }.
model-key-none = Ключ в { $origin } не отправляется. Если он нужен, сохраните его здесь или задайте { $variable }.
model-key-withheld = Ключ в { $variable } предназначен другому серверу и этому не отправляется.
model-no-keychain = Ключи нельзя сохранить, причина: { $cause }.
model-test = Проверить
model-testing = Проверка…
model-test-text = Отправляет модели один короткий запрос.
model-answered = Работает. Ответ { $model }: { $text }

## outcomes

outcome-sentence-running = Ещё выполняется.
outcome-sentence-done = Готово.
outcome-sentence-denied = Отказано.
outcome-sentence-failed = Ошибка.
outcome-sentence-killed = Остановлено.
outcome-sentence-interrupted = Прервано.
alert-asks = { $project }: { $engine } просит разрешения
alert-ended = { $project }: { $engine } завершил работу
runs-rebuilt = История запусков была повреждена и восстановлена по стенограммам. Повреждённый файл сохранён как { $path }.
stopped-by-quitting = Muster был закрыт.

## projects

filter = Фильтр
filter-projects = Имя или путь
filter-all = Все
filter-live = Активные
filter-stuck = Стоят
filter-done = Готовые
only-phase = Только { $phase }
clear-filters = Сбросить фильтры
sort = Сортировка
sort-smart = Умная
sort-recent = Недавние
sort-oldest = Давние
sort-name-asc = От А до Я
sort-name-desc = От Я до А
list-options = Параметры списка
hidden-projects = Скрытые проекты ({ $count })
option-show-hidden = Показать скрытые проекты
showing-hidden = Только скрытые проекты
all-hidden = Все проекты скрыты
no-project-matches = Подходящих проектов нет
choose-project = Выберите проект
resize-list = Ширина списка проектов
no-phase = Нет фазы
no-task = Нет
no-next-action = Нет следующего шага
pinned = Закреплён
dirty = Незакоммиченные изменения
branch-dirty = { $branch }, есть незакоммиченные изменения
stale = Устарел
stale-protocol = Протокол субагентов отличается от протокола в saipen_home: { $files }
sub-agent-count = субагентов: { $count }
verdict-ok = OK
verdict-history = Чисто
verdict-fails = { $count } ош.
verdict-warns = { $count } пред.
history-count = { $count } в истории
peek-more =
    { $count ->
        [0] Оценка по { $baseline }
       *[other] И ещё { $count }. Оценка по { $baseline }
    }
pin = Закрепить
unpin = Открепить
hide = Скрыть
restore = Вернуть
open-folder = Открыть папку
copy-path = Копировать путь
view-file = Открыть { $file }
show-phase = Проекты в фазе { $phase }
more-actions = Другие действия
needs-count = Всего { $count }, сначала старые
needs-nothing = Вас ничего не ждёт
needs-nothing-text = Здесь появятся ждущие и заблокированные проекты, вопросы агентов, завершённые запуски, готовые исходящие и незавершённые записи.
needs-wait = Ждёт
needs-blocked = Заблокирован
needs-ticket = Тикет ждёт
needs-outbox = Исходящие готовы
needs-journal = Незавершённая запись
needs-settled = Решено
no-reason = Причина не указана.
go-wait = К вопросу
go-blocked = К препятствию
go-ticket = К тикету
go-outbox = К пакету
go-journal = Подробнее

## quick-actions

open-terminal = Открыть в терминале
open-editor = Открыть в редакторе
quick-actions = Терминал, редактор и команды
quick-run = Выполнить команду…
quick-new-command = Добавить команду…
quick-problem = Не удаётся прочитать { $file }
settings-commands = Команды
option-terminal = Терминал
option-editor = Редактор
option-detect = Определяется автоматически
commands-purpose = Ваши команды доступны в каждом проекте и выполняются в терминале в его папке.
command-label = Название
command-line = Команда оболочки, например git pull

## repair

repair-all = Исправить все
repair-one = Исправить
repair-group = Исправить ({ $count })
repair-decide = Решить
repair-undo = Отменить
repair-undo-hint = Отменить исправление: { $summary }
repair-apply = Применить
repair-apply-next = Применить и далее
repair-open-file = Показать файл
repair-preview = Будет исправлено: { $count } ({ $rules }). Останется решить: { $decisions }.
repair-fill-in = Изменение появится здесь, когда вы введёте ответ.
repair-more-lines = Показать ещё (осталось строк: { $count })
repair-title-fix = Исправить { $rule }
repair-title-decide = Решение по { $rule }
repair-title-undo = Отменить последнее исправление

## runs

view-runs = Запуски
notice-runs = Проблема с историей запусков.
runs-live =
    { $count ->
        [0] Агенты не запущены
       *[other] Работает агентов: { $count }
    }
runs-search = Поиск по стенограммам
runs-none = Запусков пока нет
runs-first = Дайте агенту работу
runs-first-text = Запустите его из строки проекта или включите автопилот для всех проектов. Вывод появится здесь.
stop-all = Остановить все
stop-all-agents = Остановить всех агентов
stop-all-text = Запуски ({ $count }) завершатся сейчас вместе со всеми своими процессами. Уже записанное останется.
quit-text = Закрытие окна завершает Muster.
stop-all-pilots = Автопилот будет выключен для: { $projects }.
run-selected = Выбранный запуск
run-running = Работает
run-asks = Спрашивает
run-done = Готово
run-denied = Отказано
run-denied-text = Расширьте доступ или используйте ACP, чтобы агент спрашивал.
run-failed = Ошибка
run-killed = Остановлен
run-interrupted = Прерван
run-interrupted-text = Muster завершился раньше запуска.
run-limited = Достигнут лимит использования.
run-limited-until = Достигнут лимит использования, сброс: { $time }.
run-resumed = Возобновлён: что было раньше
run-elapsed = Прошло времени
run-cpu = ЦП { $percent }%
run-processes = Процессов: { $count }
run-tokens = вход { $input }, выход { $output }
run-tokens-hint = Токены
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = стоимость неизвестна
bytes-plain = { $count } Б
bytes-kib = { $size } КиБ
bytes-mib = { $size } МиБ
bytes-gib = { $size } ГиБ
run-stop = Остановить
run-stopping = Остановка…
run-resume = Продолжить
run-follow-up = Дополнение, если есть
run-again = Повторить
run-again-inexact = В стенограмме инструкция этого запуска скрыта или обрезана. Проверьте её перед запуском.
run-review = Просмотреть изменения
run-export = Экспорт стенограммы
run-exported = Экспортировано в { $path }
run-as-text = Показать как текст
run-find = Найти в стенограмме
find-next = Следующее совпадение
find-wrapped = Снова с начала
run-message = Сообщение, отправится после этого хода
run-send = Отправить
run-trust = Доверять папке и повторить
run-trust-text = { $engine } работает только в доверенной папке. Он загрузит её настройки, а они могут выполнять команды. Доверие можно отозвать в настройках.
needs-permission = Просит разрешения
needs-run = Запуск завершён
go-permission = К запросу
go-run = К запуску
answer-allow-once = Разрешает один раз
answer-allow-always = Разрешает впредь
answer-reject-once = Запрещает один раз
answer-reject-always = Запрещает впредь
console = Стенограмма
console-follow = Следить
console-end = В конец
console-unfold = Показать ещё ({ $size })
console-all-lines = Все строки ({ $count })
console-fold = Свернуть
console-rest = Последние { $size } есть в экспорте.
console-cut = Здесь пропущено { $size } из-за лимита стенограммы
console-stderr = Поток ошибок
console-thought = Размышление
console-user = Вы
console-info = Заметка
console-warning = Предупреждение
console-error = Ошибка
tool-ok = OK
tool-unknown = Нет результата
tool-result = Результат
tool-input = Ввод
tool-output = Вывод
terminal = Терминал
terminal-keys = Shift+Esc — выйти, Ctrl+Shift+C — копировать, Ctrl+Shift+V — вставить.
terminal-ended = Запуск завершён и не принимает ввод.
terminal-skipped = Часть вывода не воспроизведена. Всё сохранённое — в «Показать как текст».
help-terminal = В терминале
help-terminal-leave = Выйти из него
help-terminal-copy = Копировать
help-terminal-paste = Вставить

## settings

settings-language = Язык
language-text = Все языки, кроме английского, переведены моделью. Замечания и причины ошибок — на английском.
settings-roots = Папки для сканирования
roots-default = Muster сканирует домашнюю папку и другие локальные диски.
roots-chosen = Muster сканирует только эти папки.
roots-none = Папки не сканируются.
roots-reset = По умолчанию
root-path = Полный путь к папке
root-missing = Не найдена
browse = Обзор…
remove = Убрать { $value }
settings-excludes = Пропускаемые папки
excludes-built-in = Всегда пропускается имён: { $count }
exclude-name = Имя папки или полный путь
settings-scanning = Сканирование
option-depth = Глубина поиска в папках
option-auto-scan = Искать новые проекты в фоне
option-interval = Секунд между фоновыми сканированиями
option-watches = Предел отслеживаемых папок; остальные проекты опрашиваются
rescan-now = Сканировать сейчас
number-range = Введите целое число от { $min } до { $max }.
settings-appearance = Внешний вид
theme = Тема
theme-system = Как в системе
theme-when-dark = При тёмной теме системы
theme-when-light = При светлой теме системы
theme-back = Вернуть прежнюю тему
theme-load = Загрузить файл темы…
theme-copy = Скопировать цвета из…
theme-copy-undo = Вернуть мои цвета
theme-colour-form = Цвет записывается как # и шесть шестнадцатеричных цифр.
theme-shaded = Эти цвета плохо видны на фоне темы, поэтому усилены: { $names }
notice-theme = Тема не применена.
option-font = Шрифт
option-font-hint = Название установленного шрифта
settings-window = Окно
option-swap = Список проектов с другой стороны
option-on-top = Поверх других окон
option-frameless = Собственный заголовок окна Muster
option-autostart = Запускать в трее при входе в систему
toggle-swap = Поменять местами список проектов и сведения
toggle-on-top = Поверх других окон: вкл./выкл.
snap-window = Переместить окно в следующий угол
window-minimize = Свернуть
window-maximize = Развернуть или восстановить
window-close = Закрыть окно
option-compact = Компактные строки
option-flash = Подсвечивать строку при изменении проекта
option-fold-toolbar = Свернуть панель над списком проектов
option-show-on-launch = Показывать окно при запуске
option-close-to-tray = При закрытии сворачивать в трей
zoom = Масштаб
percent = { $value }%
settings-hotkeys = Горячие клавиши
hotkey-toggle = Показать или скрыть окно
hotkey-force-quit = Сразу выйти и остановить агентов Muster
hotkey-anywhere = Работает в любой программе.
hotkey-in-window = Работает, пока это окно в фокусе.
hotkey-record = Записать
hotkey-recording = Нажмите клавиши или Esc
hotkey-unusable = Укажите ctrl, alt или super и одну клавишу, например ctrl+q.
hotkeys-command = Или назначьте эту команду в настройках клавиатуры системы:
hotkey-keys = Сочетание, например ctrl+alt+m
hotkey-active = Активно
hotkey-inactive = Неактивно
settings-launch = Запуск одним щелчком
github-text = `muster webhook` использует этот API со следующего запуска. Измените его для GitHub Enterprise.
settings-import = Переход с SAIPENVIEW
import-text = Перенесите папки, закрепления, клавиши и другие настройки. Выберите config.json в его папке _data.
import = Импорт…
import-changed =
    { $count ->
        [0] Настройки не изменились.
       *[other] Изменено настроек: { $count }.
    }
import-backup = Прежние настройки сохранены в { $path }
settings-about = О программе
about-version = Версия
about-data = Папка данных

## shell

shell-no-display = Нет графического сеанса: ни DISPLAY, ни WAYLAND_DISPLAY на него не указывают.
shell-tray-no-library = Библиотека libayatana-appindicator3 не установлена, поэтому значка в трее нет. Закрытие окна завершает Muster.
shell-tray-no-host = На этом рабочем столе нет трея. Закрытие окна завершает Muster. В GNOME трей добавляет расширение AppIndicator.
shell-tray-failed = Не удалось создать значок в трее ({ $cause }). Закрытие окна завершает Muster.
shell-hotkey-wayland = Wayland не даёт программам перехватывать глобальные клавиши. Назначьте команду `muster toggle` в настройках клавиатуры системы.
shell-hotkey-taken = Сочетание занято другой программой. Выберите другое или назначьте команду `muster toggle` в настройках клавиатуры системы.
shell-hotkey-used-twice = Это сочетание уже используется в Muster.
shell-hotkey-no-such-key = В этой раскладке нет такой клавиши.
shell-hotkey-invalid = Это не сочетание клавиш. Укажите модификаторы и одну клавишу, например ctrl+alt+x.
shell-hotkey-no-modifier = Эта клавиша перестанет работать в других программах. Добавьте ctrl, alt или super.
shell-hotkey-failed = Система отклонила сочетание ({ $cause }). Выберите другое или назначьте команду `muster toggle` в настройках клавиатуры системы.

## tray

tray-show = Показать
tray-hide = Скрыть
tray-needs-you = Ждут вас ({ $count })
tray-launch = Запустить { $engine } (доступ: { $access })
tray-launch-nothing = Закрепите проект, чтобы запускать его отсюда
tray-running =
    { $count ->
        [0] Агенты не запущены
       *[other] Работают ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Остановить все
       *[other] Остановить все ({ $count })
    }
tray-quit =
    { $count ->
        [0] Выйти
       *[other] Выйти и остановить агентов ({ $count })
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: ждут вас ({ $count })
    }

## tui

tui-greeting = Агент Muster, работает в { $folder }
tui-invite = Опишите задачу или введите / для команд
tui-invite-busy = Отправленное сейчас дождётся конца хода
tui-cleared = Начат новый сеанс.
tui-worker = Исполнитель { $number }
tui-stopped = Остановлено.
tui-compacted = Разговор сжат, токенов: около { $tokens }.
tui-queued = Далее: { $text }
tui-pasted = [вставка { $number }, { $size }]
tui-lines = строк: { $count }
tui-more-lines = … ещё строк: { $count }
tui-earlier-hidden = Скрыто ранних записей: { $count }.
tui-working = Работа
tui-compacting = Сжатие
tui-stopping = Остановка
tui-how-to-stop = Esc — остановить
tui-waiting =
    { $seconds ->
        [0] Повтор ({ $attempt } из { $most })
       *[other] Повтор через { $seconds } с ({ $attempt } из { $most })
    }
tui-status-context = контекст { $used }/{ $limit }
tui-status-spent = вход { $input }, выход { $output }
tui-status-help = /help
tui-scrolled = ниже есть ещё: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Разрешить?
       *[other] Разрешить эти вызовы ({ $count })?
    }
tui-ask-once = Да, один раз
tui-ask-always = Всегда: { $what }
tui-ask-deny = Нет
tui-ask-position = Строки { $first }–{ $last } из { $all }. Прокрутка: стрелки, PgUp, PgDn.
tui-keys = Клавиши
tui-key-send = Enter
tui-does-send = Отправить или поставить в очередь, пока агент занят
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Новая строка
tui-key-earlier = ↑, ↓
tui-does-earlier = Вернуть прежнее сообщение
tui-key-complete = /
tui-does-complete = Выбрать команду стрелками и Tab
tui-key-scroll = PgUp, PgDn, колесо
tui-does-scroll = Прокрутка. Для выделения удерживайте Shift
tui-key-details = Ctrl+O
tui-does-details = Показать или скрыть размышления и вывод инструментов
tui-key-stop = Esc
tui-does-stop = Остановить ход
tui-key-exit = Ctrl+C
tui-does-exit = Выйти
tui-commands = Команды
tui-command-help = Показать клавиши и команды
tui-command-clear = Начать новый сеанс
tui-command-reset = То же, что /clear
tui-command-commands = Показать ваши команды
tui-command-compact = Сжать начало разговора, чтобы освободить место
tui-command-model = Показать модели или сменить модель
tui-command-plan = Записать план в файл
tui-command-tokens = Показать, чем занят контекст
tui-command-quit = Выйти
tui-command-exit = То же, что /quit
tui-custom-commands = Ваши команды
tui-no-custom-commands = Своих команд у вас нет. Для примеров выполните: muster agent commands init
tui-no-such-command = Команды /{ $name } нет. Введите /, чтобы увидеть все.
tui-usage = Использование: { $usage }
tui-model-is = Модель: { $model }.
tui-no-models = Не удаётся получить список моделей: { $cause }
tui-tokens = Токены
tui-tokens-system = Системный промпт
tui-tokens-tools = Инструменты
tui-tokens-messages = Сообщения
tui-tokens-last-turn = Последний ход
tui-tokens-total = Контекст, оценка
tui-tokens-limit = Порог сжатия
tui-tokens-input = Отправлено
tui-tokens-output = Получено
tui-not-a-count = { $name } игнорируется: «{ $value }» — не целое число.
tui-terminal-failed = Терминал недоступен: { $cause }
tui-saving-memory = Сеанс сохраняется в память. Ctrl+C отложит это до следующего.
tui-resume = Чтобы продолжить сеанс: muster agent --resume { $session }

## window

views = Разделы
view-needs-you = Ждут вас
view-projects = Проекты
view-settings = Настройки
add = Добавить
close = Закрыть
copy = Копировать
dismiss = Скрыть
loading = Загрузка…
try-again = Повторить
nothing-found = Ничего не найдено
load-failed = Не удалось загрузить
panel-failed = В этой части окна произошёл сбой
start-failed = Не удалось запустить Muster
notice-error = Не получилось.
notice-settings = Проблема с настройками.
notice-index = Индекс проектов был повреждён, сканирование создаст его заново. Повреждённый файл сохранён как:
notice-no-tray = Нет значка в трее.
notice-open-failed = Не удалось открыть.
age-now = только что
age-under-a-minute = <1 мин
age-minutes = { $count } мин
age-hours = { $count } ч
age-days = { $count } д
age-ahead = часы спешат
rescan = Сканировать
project-count =
    { $count ->
        [0] Нет проектов
        [one] { $count } проект
        [few] { $count } проекта
        [many] { $count } проектов
       *[other] { $count } проекта
    }
scan-progress = Сканирование: найдено { $found }, папок: { $folders }
scan-error-count = Ошибок сканирования: { $count }
worktree-count = Рабочих деревьев: { $count }
polled-count = Опрос: { $count }
scan-report = Отчёт о сканировании
scan-errors = Ошибки сканирования
scan-finished = Последнее сканирование: { $time }
no-scan-errors = Все папки прочитаны.
polling = Опрос
polling-text = Проекты, за которыми нельзя следить ({ $count }), проверяются по таймеру. Изменения видны чуть позже.
worktrees = Связанные рабочие деревья
worktrees-text = У этих рабочих деревьев git нет своего рабочего пространства, поэтому их нет в списке проектов.
first-run-looking = Поиск проектов…
first-run-title = Проекты не найдены
first-run-text = Muster показывает все папки с .saipen/STATE.md. Добавьте папку со своими проектами или посмотрите небольшое демо.
add-folder = Добавить папку
open-demo = Открыть демо
search = Поиск
search-hint = Поиск по всем проектам
search-scope = Ищет в названиях проектов, тикетах и их полях, логах и исходящих
search-keys = ↑ и ↓ — по результатам, Enter — открыть.
search-status =
    Совпадений: { $hits }, проектов: { $projects }{ $more ->
        [0] { "" }
       *[other] , не показано ещё { $more }
    }
first-hits = первые совпадения: { $count }
hit-ticket = Тикет
hit-log = Лог
palette = Перейти
palette-hint = Введите проект или действие
palette-keys = ↑ и ↓ — выбрать, Enter — выполнить.
go-to = Перейти: { $place }
filter-by = Фильтр: { $filter }
sort-by = Сортировка: { $order }
toggle-compact = Переключить компактные строки
toggle-hidden = Переключить скрытые проекты
toggle-toolbar = Свернуть панель
zoom-in = Увеличить
zoom-out = Уменьшить
zoom-reset = Сбросить масштаб
help = Сочетания клавиш
help-short = Клавиши
help-anywhere = Везде
help-lists = В списке
keys-move = ↑, ↓
help-move = На одну строку
keys-page = PgUp, PgDn
help-page = На пять строк
keys-jump = Home, End
help-jump = В начало или конец
keys-open = Enter
help-open = Открыть; у проекта — его папку
keys-fold = ←, →
help-fold = Свернуть субагентов или замечания
keys-menu = Shift+F10
help-menu = Меню проекта
keys-next-hit = F3, Shift+F3
help-next-hit = Следующее или предыдущее совпадение
keys-close = Esc
help-close = Закрыть диалог или меню

## workers

settings-workers = Удалённые исполнители
workers-purpose = Запуск можно отправить на компьютер, где работает «muster worker». Чтобы заменить токен, добавьте адрес снова.
worker-address = Адрес, например https://worker.example
worker-token = Токен
worker-token-keychain = Его токен в связке ключей.
worker-token-variable = Его токен берётся из MUSTER_WORKER_TOKEN.
worker-token-none = Токена нет.
worker-in-clear = Это обычный HTTP: токен и код можно прочитать по пути.
worker-test = Проверить
worker-answered = Работает, версия Muster { $version }.
launch-where = Где запустить
launch-here = Этот компьютер
launch-worker-text = Проект копируется туда без секретов и игнорируемых файлов. Изменения вернутся на проверку.
launch-send-key = Отправить модель этого компьютера и её ключ
launch-key-in-clear = Любой на пути к этому исполнителю сможет прочитать ключ.
launch-worker-terminal = У исполнителя нет терминала. Выберите другой режим.
run-on-worker = на { $worker }
returned-title = Изменения от исполнителя
returned-none = Изменений не поступило.
returned-unfetched = Изменения запуска ещё у исполнителя.
returned-waiting =
    { $count ->
        [0] Изменения исполнителя применены.
       *[other] Ждут проверки изменённые файлы: { $count }.
    }
returned-review = Просмотреть
returned-fetch = Забрать
returned-discard = Отбросить
returned-discard-title = Отбросить изменения исполнителя?
returned-discard-text = Всё, что не применено, будет потеряно. Проект останется как есть.
returned-left-out = Не возвращено ({ $what })
returned-merges = сливается
returned-conflicts = конфликт
returned-refused = отклонён
returned-applied = применён
returned-merges-text = Здесь он тоже изменился, в других строках. Сохранятся оба изменения.
returned-marks-text = Если отметить, он запишется с маркерами конфликта.
returned-apply = Применить файлы ({ $count })
returned-applied-count = Изменено файлов: { $count }.
returned-marked = Теперь содержат маркеры конфликта: { $files }

## writing

write-title = { $action } · { $project }
write-add = Добавить тикет
write-request = Записать как запрос
write-start = Начать { $ticket }
write-phase = Сменить фазу
write-to-phase = Перейти в { $phase }
write-checkpoint = Записать событие
write-block = Заблокировать { $ticket }
write-unblock = Разблокировать { $ticket }
write-finish = Завершить { $ticket }
write-complete = Завершить { $ticket } вручную
write-reopen = Переоткрыть { $ticket }
write-reorder = Переместить { $ticket }
write-state = Изменить состояние
write-note = Оставить заметку агенту
write-record = Записать ручную работу
write-resume = Ответить и продолжить работу
write-collect = Забрать
write-seal = Запечатать лог
write-recover = Восстановить
write-recover-by-engine = Восстановить движком, исправить STATE и BOARD
write-resolve = Оставить файлы как есть
change-project = Изменить проект
init-project = Начать новый проект
write-submit = Сохранить
write-again = Повторить
write-cancel = Отмена
remedy-repair = К исправлению
remedy-approve = Доверять движку и продолжить
notice-note = Сохранено, но учтите:
field-ticket = Что сделать
field-verify = Готово, когда
verify-example = Как это проверить, например «тест оплаты проходит»
field-priority = Приоритет
field-needs = Зависит от
needs-example = Что завершить раньше, например T-1, T-2
field-block = Что мешает
field-unblock = Что изменилось
field-verified = Как вы проверили
field-answer = Ваш ответ
field-did = Что вы сделали
field-phase = Фаза
field-why = Причина, если есть
field-event = Что произошло
field-kind = Тип
field-about = Тикет
ticket-example = Необязательно, например T-2
field-note = Заметка
hint-complete = Для работы, сделанной вами. Тикет пройдёт оставшиеся фазы, а ваши слова попадут в лог как подтверждение.
hint-resume = Ответ попадёт в лог и останется заметкой для следующего агента.
hint-record = Создаёт тикет и событие в логе, чтобы агенты знали об изменении вне протокола.
hint-checkpoint = RUN — что сделано; DEC — что решено. Пишите в прошедшем времени.
hint-note = Следующий агент выполнит её один раз и сотрёт. Оставьте пустой, чтобы удалить.
settle-answer = Ответить
settle-unblock = Разблокировать
collected = забрано
view-board = Доска
quick-add = Новый тикет
quick-add-to = Новый тикет в { $project }
board-filter = Проект или тикет
board-empty = Тикетов нет
priority-any = Любой приоритет
priority-up-to =
    { $level ->
        [0] Только P0
       *[other] P0–P{ $level }
    }
only-workable = Доступные
only-workable-meaning = Скрыть тикеты TODO, которые пока нельзя начать
only-pinned = Закреплённые
ticket-details = Подробности
move-up = Выше
move-down = Ниже
help-board = На доске
keys-columns = ←, →
help-columns = К соседней колонке
keys-reorder = Alt+↑, Alt+↓
help-reorder = Переместить тикет выше или ниже
help-to-column = Переместить в «{ $column }»
help-card-menu = Открыть его меню
