### Model-translated from English.

## agents

tab-agent = Работник
agent-form = Новый заход
agent-live = Заход идёт
agent-latest = Давешний заход
agent-history = Былое
launch-with = Запрячь { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Запрячь…
launch-ticket = Поручить { $engine } ({ $access })
launch-ticket-set-up = Поручить работнику…
launch-shell = Исполнить команду
launch-keys = Ctrl+Enter, где пишешь
launch-engine = Мотор
launch-mode = Манер
launch-access = Воля
launch-instruction = Наказ
launch-usual = Не пиши ничего — сам проект продолжит
launch-command = Команда
launch-command-hint = Команда для оболочки, пойдёт в папке проекта
launch-preview = Смолчишь — продолжит проект. Глянь, что ему уйдёт
launch-handed = Работнику поручаем { $ticket }.
launch-busy = Тут уже один трудится. Останови или обожди, потом другого запрягай.
launch-braked = Проект тебя дожидается, так что работник тут и встанет:
stop-engine = Осадить { $engine } ({ $access })
engine-shell = Команда оболочки (generic-cli)
engine-shell-text = Это тебе не работник: оболочка исполнит написанное ниже со всеми твоими правами. Гляди в оба.
engine-absent = { $engine } (не поставлен)
engine-missing = { $engine } не сыскался.
engine-install = Ставить так: { $hint }
engine-none = Ни одного работника на этой машине. Дожили.
mode-headless = Молчком
mode-headless-text = Работает сам, советов не слушает.
mode-terminal = Терминал
mode-terminal-text = Родной экран мотора, туда и печатай.
mode-acp = ACP
mode-acp-text = За разрешением придёт в «Тебя ждут».
mode-lacking = { $engine } манеру «{ $mode }» не обучен. Бери другой манер или мотор.
access-read = Глядеть
access-read-phrase = только глядеть
access-read-text = Без спросу ничего не тронет.
access-edit = Править
access-edit-phrase = можно править
access-edit-text = Правит файлы проекта без спросу.
access-all = Полная
access-all-phrase = полная воля
access-all-text = Исполнит любую команду без спросу. Любую, слышишь?
access-unattended = Сверх того ничего не дозволю, бывает, и тесты гонять.
access-lacking = { $levels }: на такой манер { $engine } в этой узде не удержать.
access-refused = На такой манер { $engine } в узде «{ $access }» не удержать, а больше твоего я не дам. Бери другую волю, манер или мотор.
autopilot = Самоход
autopilot-text = Гоняет работника, пока есть что делать. Встанет на WAIT, на заторе, на новой ошибке, после двух заходов впустую или на пределе.
autopilot-cannot = Самоход идёт по доске: отдельных нарядов не берёт, подручных тоже, ни здешних, ни дальних. И терминал ему не годится — там заход сам не кончается.
autopilot-on = Завести самоход
autopilot-off = Заглушить
autopilot-all-off = Заглушить все
autopilot-dismiss-all = Убрать вставшие
autopilot-none = Самоход заглушен
autopilot-fleet = Самоход…
autopilot-fleet-title = Самоход на всё хозяйство
autopilot-caps = Пределы
autopilot-workable = Проекты, где есть за что взяться
autopilot-no-work = Больше нигде нет наряда, чтоб бери да делай.
autopilot-start = Завести в проектах ({ $count })
cap-runs = Заходов на проект
cap-minutes = Минут на проект
cap-cost = Долларов на проект
cap-none = без удержу
cap-parallel = Работников разом
pilot-bad-cap = Один предел у тебя не число или за рамки вылез. Поправь и заводи снова.
pilot-queued = В очереди
pilot-queued-text = Ждёт места или конца захода в своём проекте. И мы стояли.
pilot-paused = Передышка
pilot-paused-until = Норму выбрал, отдыхает до { $time }.
pilot-halted = Встал
pilot-finishing = Заглушен. Начатый заход доделает.
pilot-use = заходы { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } мин · { $cost }
pilot-cost = { $spent }, предел { $cap }
settings-agents = Работники
engines-text = Ищу по PATH твоей оболочки входа. Открой любого — задашь путь, аргументы или переменные.
engines-look = Поискать ещё
engines-looking = Где мои очки…
engine-found = На месте
engine-not-found = Не сыскался
override-set = По-твоему
override-path = Путь к программе, коли её нет в PATH
override-arguments = Аргументы в придачу, по одному на строку
override-variables = Переменные, по одной NAME=value на строку
override-bad-variable = Переменная { $line } писана не как NAME=value. Чему вас учат.
override-save = Сберечь
override-saved = Сберёг
option-fallback = Запасной мотор, как норма выйдет
option-fallback-none = Никакого: обождём
option-notifications = Кликнуть меня, как заход спросит или кончится
option-transcript = Сколько МиБ стенограммы беречь, с начала и с конца
option-runs-kept = Сколько заходов помнить на проект
option-console = Сколько строк держать в консоли
settings-trusted = Надёжные папки
trusted-text = Из этих папок мотор может брать настройки, а те могут исполнять команды. Кому попало не верь.
approved-text = Из этих папок Muster может заводить мотор SAIPEN.
trusted-none = Ни одной. Понадобится — заход сам попросит.
number-between = Число пиши, от { $min } до { $max }.

## changes

tab-changes = Правки
changes-none = Всё закоммичено. Могут же!
changes-ignored = Репозиторий эту папку знать не желает
changes-no-repository = Проект-то не в репозитории git
changes-how-to-init = Сделай git init в его папке, тогда и правки тут поглядишь, и закоммитишь.
changes-refresh = Глянуть снова
changes-count = Отмечено { $ticked } из { $count }
changes-tick-all = Отметить все подряд
changes-tick = Отметить { $path }
changes-unlisted = Ещё { $count } не влезло. Небось папку в .gitignore забыл.
changes-unfinished = У тебя git { $command } на полпути. Сперва доделай или отмени в терминале.
changes-more = да ещё { $count }
changes-working = Не торопи…
changes-stale = Пока ты глядел, что-то поменялось. Список я освежил: глянь и повтори.
changes-kind-conflicted = Конфликт
changes-kind-added = Добавлен
changes-kind-modified = Правлен
changes-kind-deleted = Удалён
changes-kind-renamed = Переназван
changes-kind-untracked = Без учёта
changes-staged = В индексе
changes-partly-staged = Часть в индексе
changes-secret = Секрет
changes-changed = Уже не тот
changes-changed-hint = Ты отметил, а он с тех пор поменялся
changes-back = Назад к списку
changes-no-lines = Строки один в один.
changes-cut = … да ещё знаков: { $count }
changes-adds-secret = Ты тут, никак, секрет добавляешь.
changes-near-secret = В этих строках, никак, секрет.
changes-reveal = Покажи
changes-mask = Прикрой
changes-note-renamed = Прежде звался { $path }
changes-note-conflict = Сперва уладь конфликт и добавь файл в индекс, потом коммить.
changes-note-partly = Правлен уже после индекса. В коммит пойдёт всё, что тут видно.
changes-note-from-index = Эта правка только в индексе, оттуда коммит и возьмёт.
changes-note-stays-on-disk = Коммит снимет файл с учёта. На диске останется.
changes-note-nested = Это отдельный репозиторий. Там его файлы и коммить.
changes-note-inner-work = В подмодуле работа не закоммичена. Там и коммить.
changes-note-was = Было: { $what }
changes-note-now = Нынче: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = текст
changes-side-binary = двоичный, { $size } Б
changes-side-large = { $size } Б, больно велик: ни показать, ни секреты поискать
changes-side-link = символическая ссылка
changes-side-submodule = подмодуль на { $commit }
changes-side-unreadable = не разберу: { $cause }
changes-executable = Исполняемый
changes-not-executable = Неисполняемый
changes-final-newline = В конце перевод строки
changes-no-final-newline = В конце нет перевода строки
changes-message = Чего наделал (сообщение коммита)
changes-commit =
    { $count ->
        [0] Коммить
       *[other] Коммить ({ $count })
    }
changes-commit-hint = Закоммичу отмеченное, и ничего сверх (Ctrl+Enter)
changes-tick-first = Отметь, какие файлы коммитить.
changes-committed = Закоммитил как { $id }, файлов: { $count }.
changes-hook-added = Хук ещё от себя подложил: { $files }
changes-commit-failed = Ничего не закоммитил.
changes-secret-question = Это ж вроде секрет! Коммитить?
changes-secret-warning = В этих файлах ключ, токен или пароль. Закоммитишь — останется в истории, топором не вырубишь.
changes-commit-anyway = Всё равно коммить
changes-revert = Откатить
changes-revert-hint = Верну отмеченные учтённые файлы, как в коммите было
changes-revert-question = Откатить файлы ({ $count })?
changes-revert-loses = Эти потеряют незакоммиченные правки. «Вернуть» их воротит.
changes-revert-unstages = Эти новые. Останутся на диске, без учёта.
changes-reverted = Откатил файлов: { $count }.
changes-revert-failed = Не откатилось.
changes-delete = Удалить неучтённые
changes-delete-verb = Удалить
changes-delete-question = Удалить неучтённые файлы ({ $count })?
changes-delete-kept = Эти удалю. «Вернуть» их воротит.
changes-delete-for-good = Эти больно велики, копии не будет. Пропадут навсегда!
changes-deleted = Удалил файлов: { $count }.
changes-delete-failed = Не удалилось.
changes-undo = Вернуть
changes-undo-hint = Отменить откат или удаление
changes-undo-revert = Отменить откат файлов ({ $count }), { $time }
changes-undo-delete = Отменить удаление файлов ({ $count }), { $time }
changes-undone = Воротил файлов: { $count }. Скажи спасибо.
changes-undo-failed = Вернуть не вышло. Не горюй, файлы целы в git как { $reference }.

## cli

doctor-no-roots = Папки не обхожу: в scan_roots шаром покати.
doctor-cannot-open = { $path } не открывается: { $detail }
doctor-cannot-write = В { $path } не пишется: { $detail }
doctor-not-canonical = { $path } — путь не настоящий; запиши как { $detail }
doctor-tray-works = Трей на этом столе имеется.
doctor-hotkeys-work = Глобальные горячие клавиши тут доходят.
cli-kept-none = По этой папке ничего не припасено. --all покажет по всем проектам.
cli-kept-counts = файлы: { $files }, коммиты: { $commits }, всякое: { $others }
cli-kept-working = трудится
cli-kept-interrupted = оборвалось
cli-kept-stopped = осадили
cli-kept-failed = не сдюжил
cli-kept-conflict = конфликт
cli-kept-left-over = слито
cli-kept-added = новый файл { $what }
cli-kept-changed = правка в { $what }
cli-kept-deleted = удаление { $what }
cli-kept-conflicting = { $what } (конфликты)
cli-kept-commit = коммит { $what }
cli-kept-other = { $what }, в слияние не пойдёт
cli-kept-problem = может, и ещё что, потому как { $what }
cli-kept-folder = в { $what }
cli-kept-no-lines = Показать-то нечего.
cli-kept-merged = Слил файлов: { $count }. Коммитить сам будешь.
cli-kept-conflicts = ничего не слил: конфликты в { $files }
cli-kept-still = Ещё припасено:
cli-kept-would-lose = Удалишь { $id } — навсегда пропадёт:
cli-kept-ask = Удалять? [y/N]
cli-kept-not-removed = ничего не удалил; с --yes удалю без спросу
cli-kept-removed = Удалил { $id }.
cli-column-project = ПРОЕКТ
cli-column-phase = ФАЗА
cli-column-task = ДЕЛО
cli-column-branch = ВЕТКА
cli-column-verdict = ОЦЕНКА
cli-column-path = ПУТЬ
cli-no-projects = Проектов не сыскал. Скажи хоть, где искать: muster list FOLDER
cli-no-matches = Ничего похожего.
cli-nothing-waits = Никто тебя не ждёт. Иди чай пей.
cli-fails = ошибок: { $count }
cli-warns = придирок: { $count }
cli-history = { $count } в былом
cli-baseline = по уставу SAIPEN { $release }
cli-class-fixable = чинится одним способом
cli-class-decision = решать тебе
cli-class-history = дело прошлое, не трожь
cli-more-findings = да ещё { $count }, их --json покажет
cli-kind-wait = ждёт
cli-kind-blocked = застрял
cli-kind-ticket = наряд
cli-kind-outbox = посылки
cli-kind-journal = недописано
cli-kind-permission = просит
cli-kind-run = заход
cli-minutes = { $count } мин
cli-hours = { $count } ч
cli-days = { $count } д
cli-clock-ahead = ходики спешат
cli-no-display = Muster не запущен, и запустить не на чем: дисплея нет.
cli-no-desktop-program = muster-desktop нет ни возле muster, ни в PATH. Куда дел?
cli-cannot-start = muster-desktop не завёлся ({ $cause }). Запусти в терминале, там и увидишь, отчего.
cli-hooks-installed = Хуки Muster повесил в { $path }. Заработают со следующего сеанса Claude Code.
cli-hooks-already-installed = Хуки Muster и так в { $path } висят.
cli-hooks-removed = Хуки Muster из { $path } снял.
cli-hooks-not-installed = Нет в { $path } хуков Muster. `muster hook status` скажет, где они.
cli-hook-override-created =
    { $dry ->
        [true] Создал бы { $path }
       *[false] Замену положил в { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Удалил бы { $path }
       *[false] Замену удалил: { $path }
    }
cli-hook-no-override = В { $path } замены нет, так что текст заводской.
hook-note-disabled = В { $path } стоит disableAllHooks, ни один хук не шелохнётся.
hook-note-lenient = В { $path } комментарии или лишние запятые. Я не трону, а вот Claude Code такой файл может и не признать.
hook-note-linked = { $path } ведёт к { $target }, тот файл и поменяется.
cli-dry-run = Ничего не писал, сам же велел: --dry-run.
cli-engine-approved = Теперь Muster может заводить мотор SAIPEN из { $home } для всякого проекта, где тот указан.
cli-engine-revoked = Больше Muster мотор SAIPEN из { $home } не заведёт.
cli-engine-unchanged = Разрешение для { $home } не трогал: --dry-run.
cli-fix-questions = `muster fix --rule RULE` расспросит про: { $rules }
cli-installed = на месте
cli-broken = сломан
cli-missing = нету
cli-no-runs = Заходов ещё не было. Начинай: muster run ENGINE
cli-run-started = Заход { $id }: { $engine }, доступ { $access }
cli-worker-would-listen = Слушал бы на { $address }.
cli-worker-in-clear = { $address } — голый HTTP: токен и код идут открыто, читай кто хочет. Поставь перед ним TLS или туннель.
cli-worker-token-prompt = Токен подручного (нету — оставь пусто):
cli-workers-none = Подручных не знаю. Заведи: `muster workers add URL`.
cli-returned-would-apply = Поменял бы файлов: { $count }.
cli-returned-skipped = Не применил: { $files }
cli-returned-discarded = Правки захода выбросил.
cli-returned-ready = готово
cli-run-untouched = Заход не трогал: --dry-run.
cli-stopped-by-signal = Его из своего же терминала осадили.
cli-asks = Работник дозволения просит: { $title }
cli-answer-here = Набери номер или в окне ответь.
cli-answer-elsewhere = Ответь в окне или так: muster runs answer { $id } allow|reject
cli-asks-nothing = Этот заход ничего и не спрашивал.
cli-no-such-answer = Отвечай толком: allow, reject или одно из: { $offered }
cli-usage = Токены: вошло { $input }, вышло { $output }. Обошлось: { $cost }.
cli-unknown = кто ж знает
cli-needs-trust = Мотор работает только в надёжных папках. Веришь настройкам этой — повтори с --trust.
cli-autopilot-on = Самоход заведён. Будет место — запряжёт работника.
cli-paused = Мотор норму выбрал. Самоход тронется в { $until }.
cli-mcp-registered = прописан
cli-mcp-outdated = устарел
cli-mcp-disabled = выключен
cli-mcp-absent = не прописан
cli-mcp-not-found = не сыскался
cli-mcp-unusable = не поправить
cli-mcp-added = { $name }: прописан в { $path }
cli-mcp-removed = { $name }: выписан из { $path }
cli-mcp-was-there = { $name }: давно прописан
cli-mcp-was-not-there = { $name }: и не был прописан
cli-mcp-no-tools = ИИ-инструментов не сыскал. Назови сам через --tool; список даст muster mcp status.
cli-mcp-no-servers = Ни одного сервера MCP. Впиши в mcpServers в ~/.claude/settings.json или в .mcp.json проекта.
cli-mcp-connected = инструментов: { $count }
cli-mcp-failed = не сдюжил
cli-mcp-denied = не запущен: правила его инструментов не дозволяют
cli-no-instances = Экземпляров не числится.
cli-instance-in-use = при деле
cli-instance-kept = припасён
cli-instance-left-behind = брошен
cli-instance-deleted = { $name } удалил.
cli-instance-forgotten = { $name } больше не числится. Коли он есть, так и работает дальше.
cli-instance-untouched = { $name } не трогал: --dry-run.
cli-agent-commands-there = Начальные команды и так на месте.
cli-agent-no-commands = Своих команд не нажил. Заведи: muster agent commands init
cli-agent-key-prompt = Ключ (не покажу):
cli-agent-key-saved = Ключ повесил на системную связку.
cli-agent-key-forgotten = Ключ с системной связки снял.
cli-agent-no-approvals = Насовсем в этой папке ничего не дозволено.
cli-agent-untrusted = Этой папке веры нет.
cli-autostart-on = Ты в систему — и Muster тут как тут.
cli-autostart-off = При входе в систему Muster сам не встанет.
cli-import-changed = Поменял: { $names }
cli-import-would-change = Поменял бы: { $names }
cli-import-nothing = Настройки те же, что и были.
cli-import-unused = В Muster без надобности: { $names }
cli-import-backup = Старые настройки приберёг в { $names }

## context

view-context = Наука
context-go-to-tab = Наука: { $tab }
context-tab-status = Как дела
context-tab-packs = Узелки
context-tab-options = Настройка
context-show = Показать науку
context-stale-mark = Залежалась
context-stale-for = Залежалась наука для { $tools }
context-table = Инструменты и охват
context-scope = Охват
context-global = Повсюду
context-global-text = Читается во всяком проекте
context-legend = Что за закорючки
context-current = Свежая
context-stale = Залежалась
context-not-loaded = Не загружена
context-old-prefix = Старый префикс
context-orphaned = Ничейная
context-unreadable = Не разберу
context-not-injected = Не вписана
context-no-file = Файла нет
context-tool-not-detected = { $tool } (не видать)
context-troubled =
    { $count ->
        [0] Неполадки
       *[other] Неполадки ({ $count })
    }
context-has-errors = Один файл негодный
context-all-tools = Весь инструмент
context-all-well = И придраться не к чему
context-update-all =
    { $count ->
        [0] Освежить всё
       *[other] Освежить всё ({ $count })
    }
context-reading =
    { $count ->
        [0] Читаю…
       *[other] Читаю, ещё { $count }…
    }
context-unwatched = Не за всеми файлами услежу: { $cause }. Перечитаю, как вернёшься сюда, или по F5.
context-back = Назад к таблице
context-no-targets = В этом охвате ни один из них файлов не читает.
context-not-detected = не видать
context-loaded = Загружена
context-old-prefix-text = Тут блок с префиксом «{ $prefix }». «Переселить» даст ему нынешние префикс и текст.
context-unverified = Люди говорят, { $tool } этот файл читает. Сам не проверял.
context-shares = Кто токены ест
context-share-own = Muster
context-share-rest = Прочая писанина
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] { $count } токен
        [few] { $count } токена
        [many] { $count } токенов
       *[other] { $count } токена
    }
context-why-stale = Отчего залежалась
context-diff-title = Что в файле и что нынче положено
context-inject = Вписать
context-inject-detected = Вписать всем
context-inject-detected-hint = Вписать всем инструментам, какие нашлись
context-update = Освежить
context-migrate = Переселить
context-move-up = Поднять
context-remove = Убрать
context-remove-all = Убрать всё
context-dialog-title = { $verb }: { $place }
context-scope-count = Охватов: { $count }
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } (файлов: { $count })
    }
context-effect =
    { $effect ->
        [file_created] Создам файл
        [section_added] Добавлю блок
        [updated] Освежу блок
        [section_removed] Уберу блок
        [file_deleted] Удалю файл
        [file_restored] Верну файл
        [refused] Не трону
       *[other] Без перемен
    }
context-show-changes = Правки
context-consent = Из-за предупреждений ниже пропускаю файлов: { $count }. Всё равно записать.
context-more-scopes = Давай ещё (осталось { $count })
context-nothing-to-write = Писать-то нечего.
context-not-written = Не записал
context-previewed-again = Ниже — что осталось доделать, по нынешним файлам.
context-layer =
    { $layer ->
        [built_in] Заводской
        [company] Общий
       *[user] Твой
    }
context-pack-broken = Сломан
context-pack-unused = Пылится
context-new-pack = Новый узелок
context-new-pack-text = Текст узелка идёт в блок, что Muster пишет каждому инструменту.
context-pack-name = Как звать
context-pack-id = ID
context-create = Завести
context-copy-pack = Копия под правку
context-copy-pack-hint = Твоя копия побудет за этот узелок, пока не удалишь
context-add-file = Добавить файл
context-delete-pack = Удалить узелок
context-delete-title = Удалить { $name }?
context-delete-text = Удалю папку { $folder } и всё, что в ней есть:
context-with-unsaved = { $name }, с несохранёнными правками
context-delete-note = Блоки с его текстом залежатся. Коли он подменял другой узелок, тот вернётся.
context-profile = Уклад
context-profile-text = Уклад задаёт порядок узелков, а стало быть, и какие влезут в бюджет инструмента.
context-markers = Метки
context-prefix = Префикс
context-prefix-text = Имя в комментариях вокруг блока Muster. Поставь sap-devs — будет с тем инструментом один блок на двоих. Сменишь — «Освежить всё» переселит старые блоки.
context-sources = Откуда брать
context-sources-text = Узелки, уклады и адаптеры на всю артель. По адресам и за страницами для узелков хожу, только когда велишь свериться.
context-source = Папка или адрес архива zip либо tar.gz
context-sync = Свериться
context-syncing = Сверяюсь…
context-synced =
    { $count ->
        [0] Ничего не принёс.
       *[other] Обошёл адресов: { $count }.
    }
context-due = Пора свериться
context-due-count = Пора обойти адресов: { $count }.

## coordinator

launch-coordinator = Раздать работу подручным
launch-coordinator-text = Разом трудятся до четырёх, каждый в своём рабочем дереве git. Что сольётся гладко, станет незакоммиченными правками, прочее припасу. Доску не трону.
lane-worker = Подручный { $number }
lane-waiting = Ждёт
lane-working = Трудится
lane-finished = Можно сливать
lane-merged = Слито
lane-unchanged = Без перемен
lane-conflict = Конфликт
lane-see-kept = Глянуть припасённое
agent-kept = Припасено ({ $count })
kept-none = Ничего не припасено
kept-text = Что подручный сделал, а Muster слить не смог, лежит тут, пока не сольёшь или не удалишь.
kept-files = Неслитые правки
kept-commits = Коммиты без ветки
kept-leftovers = Файлы, что в слияние не пойдут
kept-problem = Тут может быть больше, чем видно: { $cause }
kept-folder = В { $folder }
kept-merge = Слить
kept-merge-rest = Слить, кроме конфликтов
kept-merged = Слил файлов: { $count }. Коммитить сам будешь.
kept-now-conflicts = Ничего не слил: новые конфликты в { $files }.
kept-remove = Удалить…
kept-remove-title = Удалить { $id }?
kept-remove-verb = Удалить навсегда
kept-loses = Этого больше нигде нет. Удалишь — не вернуть, так и знай.
kept-loses-nothing = Работы тут нет, терять нечего.

## detail

project-tabs = Части проекта
tab-overview = Что да как
tab-board = Доска
tab-findings = Огрехи
tab-timeline = Летопись
banner-next = Дальше
banner-blocker = Затор
outside-changes = Мимо Muster наковыряли: { $files }
banner-journal = Недописано
journal-text = Начали писать да бросили ({ $status }). След остался в { $file }.
journal-unreadable = что с ней — неведомо
section-state = Положение
section-tickets = Наряды
section-activity = Что давеча было
section-sub-agents = Подмастерья
fact-task = Дело
fact-note = Записка
fact-agent = Работник
fact-mode = Манер
fact-updated = Трогали
fact-protocol = Протокол
fact-home = Дом
fact-files = Файлы
show-all = Показать всё
board-counts = в работе { $doing }, ждёт { $todo }, застряло { $blocked }, сделано { $done }
outbox = Посылки
outbox-count = { $status }: { $count }
outbox-ready = готово
outbox-blocked = застряло
outbox-draft = начерно
outbox-stale = залежалось
outbox-reviewed = осмотрено
outbox-no-status = без статуса
critical = горит
board-column = Столбец
column-todo = Надо бы
column-doing = Делаем
column-blocked = Застряло
column-done = Сделано
no-tickets = Нарядов нет
priority = P{ $level }
pick = На очереди
pick-meaning = За этот наряд работник возьмётся первым
malformed = Кривой
defect-shape = Строка писана не по форме, инструменты SAIPEN её пропустят.
defect-merged = В эту строку второй наряд затесался.
defect-section = Наряд мимо всех четырёх разделов, инструменты SAIPEN его пропустят.
defect-duplicate = Такой номер уже выше есть, этот наряд инструменты SAIPEN пропустят.
ticket-needs = сперва
need =
    { $status ->
        [done] { $id } сделан
        [doing] { $id } делают
        [blocked] { $id } застрял
        [missing] { $id } на доске нету
       *[todo] за { $id } ещё не брались
    }
ticket-history = Былое
show-line = Показать в BOARD.md
graded =
    Оценка { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } по { $baseline }
no-findings = Огрехов нет. Надо же
fixable-count = поправимых: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = поправимо
class-fixable-meaning = Чинится ровно одним способом.
class-decision = решай
class-decision-meaning = Как чинить, человек решить должен.
class-history = былое
class-history-meaning = Это в летописи или про закрытую работу. Что было, то было, не исправишь.
graded-history = Огрехи только в былом. Его не поправишь, а работе оно не помеха.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Наряд
timeline-text = Просеять по тексту
choose-ticket = Выбирай наряд
all-tickets = Все наряды
only-ticket = Только { $ticket }
by-agent = от { $agent }
no-log-lines = В летописи пусто
line-count = строк: { $count }
newer-lines = Что поновее ({ $count })

## files

tab-files = Файлы
option-reader-first = Открывать файлы как книжку
files-filter = Просеять файлы
files-none = Нет таких файлов.
files-cut = Показал { $count }, а файлов ещё больше. Развели.
files-choose = { $path }: взять другой файл
files-mode = Как глядеть
files-source = Исходник
files-reader = Книжка
files-save = Сберечь
files-save-hint = Сберечь (Ctrl+S)
files-actions = Что с файлом делать
files-find = Сыскать и заменить
files-revert = Выбросить мои правки
files-restore =
    { $side ->
        [mine] Вернуть мою версию от { $time }
       *[theirs] Вернуть ихнюю версию от { $time }
    }
files-saved = Сберёг
files-unsaved = Не сохранено
files-read-only = Руками не трогать
files-cannot-open = Не открывается, хоть тресни
files-not-saved = Не сохранилось. Текст твой пока тут.
files-saved-with-problems = Сберёг, но гляди:
files-dismiss = Убрать с глаз
files-bad-json = Разве ж это JSON
files-image = [Картинка: { $text }]
files-changed = Файл на диске кто-то поменял.
files-compare = Сличить
files-conflict = { $path } на диске поменялся
files-no-overlap = Твои правки и ихние в разных местах, можно слить.
files-overlap = Твои правки на ихние наехали. Поправь свою сторону или перетащи стрелками, потом оставь свою.
files-deleted = Файл удалили. Оставишь свою — создам заново.
files-nothing-lost = Брошенную версию вернёшь через «Что с файлом делать».
files-mine = Моя (не сохранена)
files-theirs = Ихняя (на диске)
files-keep-mine = Оставить мою
files-take-theirs = Взять ихнюю
files-merge = Слить и сберечь
editor-find = Сыскать
editor-replacement = Заменить на
editor-next = Дальше
editor-previous = Назад
editor-match-case = Буква в букву
editor-pattern = Регулярка
editor-replace = Заменить
editor-replace-all = Заменить всё
editor-go-to-line = К строке
editor-go = Пошли
editor-take-change = Перетащить правку ко мне
editor-unchanged = Нетронутых строк: { $count }

## halts

halt-wait = Самоход встал на WAIT: { $detail }
halt-blocked = Самоход встал: проект-то BLOCKED. { $detail }
halt-no-work = Самоход встал: взяться больше не за что. { $detail }
halt-new-failure = Самоход встал: опять против устава напортачили: { $detail }
halt-no-progress = Самоход встал: два захода, а воз и ныне там. { $detail }
halt-max-runs = Самоход встал: заходы вышли ({ $detail }).
halt-max-time = Самоход встал: время вышло ({ $detail } мин).
halt-max-cost = Самоход встал: деньги вышли ({ $detail }).
halt-stopped = Самоход заглушили.
halt-cannot-start = Самоход работника не добудился: { $detail }

## hooks

context-tab-hooks = Хуки
hooks-no-project = Проектов ещё не нажил
hooks-no-project-hint = Сообщения хуков живут при проекте. Добавь в настройках папку для обхода.
hooks-pick-project = Другой проект…
hooks-pick-title = Чьи хуки-то?
hooks-pick-filter = Как проект звать
hooks-pick-none = Нет такого проекта
hooks-reload = Перечитать файлы
hooks-installs = Установка
hooks-installs-tool = Claude Code
hooks-about = Хуки шепчут работнику пару слов: в начале сеанса, с запросом или после правки. Для Claude Code их надо вписать в один из его файлов настроек.
hooks-built-in = Свой работник слышит то же безо всякой установки. Слова самого проекта возьмёт, когда папку надёжной признаешь.
hooks-scope-project = Этот проект, на всех
hooks-scope-local = Этот проект, тебе одному
hooks-scope-user = Все твои проекты
hooks-state-absent = не повешены
hooks-state-installed = висят
hooks-state-outdated = устарели
hooks-state-unreadable = негодны
hooks-outdated-hint = Запись пропала, задвоилась или кивает на другую копию Muster.
hooks-install = Повесить…
hooks-mend = Починить…
hooks-uninstall = Снять…
hooks-install-title = Повесить хуки
hooks-install-confirm = Повесить
hooks-uninstall-title = Снять хуки
hooks-uninstall-confirm = Снять
hooks-portable = Искать muster в PATH, чтоб файл и на чужих машинах годился
hooks-no-change = Ничего не поменяется.
hooks-mark-unsaved = не сохранено
hooks-mark-broken = сломано
hooks-mark-silenced = молчит
hooks-mark-override = замена
hooks-template = Трафарет
hooks-blank-hint = Сохранишь пустым — отправлять не стану.
hooks-insert = Вставить { $name }
hooks-no-variables = Переменных тут не водится.
hooks-preview = Примерка, значения понарошку
hooks-silent = Тишина: работнику ни слова.
hooks-error-outcome = Пока не починишь, работник получает заводской текст.
hooks-unknown-variable = Нет тут переменной { $name }: напечатается <no value> и сочтётся за ложь.
hooks-source-default = Заводской, от Muster
hooks-overtaken = Пока ты возился, файл поменялся. Перезапиши своим текстом или выбрось свой — увидишь новый.
hooks-silence = Цыц
hooks-discard = Выбросить
hooks-save = Сберечь
hooks-overwrite = Перезаписать
hooks-reset = Как было…
hooks-reset-title = Вернуть заводской?
hooks-reset-loses = Файл { $path } удалю, и текст его пропадёт.
hooks-reset-confirm = Удалить замену

## inject

inject-status-header-tool = Инструмент
inject-status-header-scope = Охват
inject-status-header-file = Файл
inject-status-header-status = Как дела
inject-status-header-size = Размер
inject-status-header-tokens = Токены
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Своё%
inject-status-header-other = Прочие разделы
inject-status-current = ✓ свежая
inject-status-stale = ✗ залежалась
inject-status-not-found = ✗ не сыскалась
inject-status-orphaned = ✗ ничейная
inject-status-not-injected = ✗ не вписана
inject-status-unreadable = ✗ не разберу
inject-status-not-loaded = { $label }, да не загружена
inject-status-no-results = Для такого охвата или инструмента адаптеров file-inject не сыскал.
inject-status-append-warning = { $prefix } предупреждает: { $path } дописывается в конец — вписано там или нет, не разберёшь
inject-hidden = { $tool } читает { $other }, а не { $file }.
inject-untrusted = { $tool } не читает { $file }: в { $config } сказано, что проекту веры нет.
inject-not-listed = { $tool } прочтёт { $file }, только коли тот назван в `{ $setting }` в { $config }.
inject-front-matter = { $tool } слушает { $file } через раз: в шапке нет `{ $line }`.
inject-past-limit =
    { $tool } осилит только { $limit } { $unit ->
        [characters] симв.
       *[bytes] Б
    }, а блок в { $file } кончается на { $end }.
inject-move-up = Подними блок наверх: `muster inject --move-up`.
inject-shorten = Бери узелков поменьше или убавь говорливость.
inject-raise = А то прибавь `{ $setting }` в { $config }.
inject-hides = Заведёшь { $file } — { $tool } бросит читать правила в { $other }.
inject-leaves = { $file } ведёт к { $other }, а тот либо вне проекта, либо вовсе не файл наказов.
inject-replaces = { $file } писал не Muster, и он будет заменён целиком. Уберёшь вписанное — вернётся.
inject-hard-link = У { $file } есть другие жёсткие ссылки, там останется старый текст.
inject-shared = { $tool } тоже в блок в { $file } заглядывает.
inject-old-prefix = В { $file } блок со старым префиксом { $prefix }. `--migrate` и его прихватит.
inject-no-pack = { $tool } пропускаю: в его бюджет ({ $budget } Б) ни узелка не лезет.
inject-append-left = { $path } дописывается в конец, чистить будешь ручками.
inject-effect-file-created = файл завёл
inject-effect-section-added = раздел добавил
inject-effect-updated = освежил
inject-effect-unchanged = и так свежий
inject-effect-section-removed = раздел убрал
inject-effect-file-deleted = файл удалил
inject-effect-file-restored = старый файл вернул
inject-effect-not-found = не сыскал
inject-effect-refused = не тронул
inject-nothing-found = Ничего вписанного не сыскал.
inject-nothing-detected = ИИ-инструментов не видать. Назови сам через --tool.
inject-no-target = Этому инструменту в таком охвате писать некуда.
inject-ask-consent = Ну что, делаем?
inject-consent-hint = добавь --yes, коли с предупреждениями согласен
inject-ask-sync = Свериться сейчас?
inject-sync-due = Свежей копии { $url } нет. `--sync` принесёт.
inject-synced = Сверился с { $url }
inject-no-sources = Сверять нечего: в context_sources ни адреса, в узелках ни строки sync:fetch.
inject-copied = Текст в буфере, забирай.
inject-not-copied = Буфер обмена не даётся, держи текст так.
inject-stats-adapter = Адаптер
inject-stats-packs = Какие узелки
inject-stats-tokens = Токены (на глаз)
inject-stats-budget = Бюджет (байты)
inject-stats-verbosity = Говорливость
inject-stats-format = Формат
inject-stats-status = Как дела
inject-stats-unconstrained = без удержу
inject-stats-trimmed = подрезан

## mcp

context-tab-mcp = MCP
mcp-about = Пропиши сервер MCP от Muster в инструменте — его работник сможет читать твои проекты и двигать наряды через журнал, а не в файлах ковыряться.
mcp-check-again = Проверить снова
mcp-found = На этой машине
mcp-none-found = ИИ-инструментов на этой машине нет. И ведь жили же.
mcp-others = Тут не сыскались
mcp-state =
    { $state ->
        [registered] Прописан
        [outdated] Устарел
        [disabled] Выключен
        [absent] Не прописан
       *[unusable] Не поправить
    }
mcp-outdated = Запись кивает на другую копию Muster или другую папку данных.
mcp-disabled = Запись выключена в { $name }. Там и включай.
mcp-register = Прописать
mcp-update = Освежить
mcp-remove = Выписать
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Больше в файле ничего не трону. { $name } прочтёт при следующем запуске.
mcp-nothing-to-change = Файл и так как положено.

## model

settings-built-in = Свой работник
model-text = Своему работнику Muster нужен ключ API или адрес местного сервера, вроде http://localhost:11434 для Ollama.
model-set-up = Снарядить своего работника
model-provider = Поставщик
model-anthropic = Anthropic
model-openai = На манер OpenAI
model-address = Базовый URL
model-name = Модель
model-name-needed = Впиши имя или спроси список
model-none = без модели
model-overridden = Окружение постарше этих настроек будет ({ $variables }). Работник берёт { $model } по адресу { $address }.
model-list = Огласить список
model-listing = Стучусь на сервер…
model-list-empty = Моделей на сервер не завезли.
model-offered = Что на сервере есть
model-choose = Выбирай из { $count }
model-key = Ключ API
model-key-paste = Вставляй ключ
model-key-replace = Вставь ключ взамен старого
model-key-save = Повесить на связку
model-key-forget = Удалить сохранённый ключ
model-key-variable = Ключ для { $origin } беру из { $variable }.
model-key-stored = Ключ для { $origin } беру со связки.
model-key-missing = { $origin } без ключа не пустит. Сохрани тут или задай { $variable }.
model-key-none = К { $origin } хожу без ключа. Коли нужен, сохрани тут или задай { $variable }.
model-key-withheld = Ключ в { $variable } от другого сервера, этому не отдам.
model-no-keychain = Ключи сберечь не могу, потому как { $cause }.
model-test = Испытать
model-testing = Испытываю…
model-test-text = Пошлю модели один короткий запрос.
model-answered = Гляди-ка, работает. { $model } отвечает: { $text }

## outcomes

outcome-sentence-running = Всё возится.
outcome-sentence-done = Управился.
outcome-sentence-denied = Не пустили.
outcome-sentence-failed = Не сдюжил.
outcome-sentence-killed = Осадили.
outcome-sentence-interrupted = Оборвалось.
alert-asks = { $project }: { $engine } дозволения просит
alert-ended = { $project }: { $engine } отработал
runs-rebuilt = История заходов попортилась, я её по стенограммам заново собрал. Порченый файл лежит как { $path }.
stopped-by-quitting = Muster закрыли.

## projects

filter = Сито
filter-projects = Имя или путь
filter-all = Все
filter-live = В деле
filter-stuck = Застряли
filter-done = Готовы
only-phase = Только { $phase }
clear-filters = Убрать сито
sort = Порядок
sort-smart = По уму
sort-recent = Свежие
sort-oldest = Старые
sort-name-asc = От А до Я
sort-name-desc = От Я до А
list-options = Настройка списка
hidden-projects = В чулане ({ $count })
option-show-hidden = Показать, что в чулане
showing-hidden = Только что в чулане
all-hidden = Все проекты в чулан упрятал
no-project-matches = Нет таких проектов
choose-project = Выбирай проект, не тяни
resize-list = Ширина списка проектов
no-phase = Без фазы
no-task = Нету
no-next-action = Что дальше — не сказано
pinned = Прибит
dirty = Правки не закоммичены
branch-dirty = { $branch }, правки не закоммичены
stale = Залежался
stale-protocol = У подмастерьев протокол не тот, что в saipen_home: { $files }
sub-agent-count = подмастерьев: { $count }
verdict-ok = OK
verdict-history = Чисто
verdict-fails = { $count } ош.
verdict-warns = { $count } прид.
history-count = { $count } в былом
peek-more =
    { $count ->
        [0] Судил по { $baseline }
       *[other] Да ещё { $count }. Судил по { $baseline }
    }
pin = Прибить
unpin = Отцепить
hide = В чулан
restore = Достать
open-folder = Открыть папку
copy-path = Списать путь
view-file = Глянуть { $file }
show-phase = Проекты в фазе { $phase }
more-actions = Чего ещё
needs-count = Всего { $count }, старших вперёд
needs-nothing = Никто не ждёт. Иди чай пей
needs-nothing-text = Тут будут ждущие да застрявшие проекты, вопросы работников, оконченные заходы, готовые посылки и всё недописанное.
needs-wait = Ждёт
needs-blocked = Застрял
needs-ticket = Наряд ждёт
needs-outbox = Посылка готова
needs-journal = Недописано
needs-settled = Улажено
no-reason = А почему — не сказали.
go-wait = К вопросу
go-blocked = К затору
go-ticket = К наряду
go-outbox = К посылке
go-journal = Разобраться

## quick-actions

open-terminal = Открыть в терминале
open-editor = Открыть в редакторе
quick-actions = Терминал, редактор да команды
quick-run = Исполнить команду…
quick-new-command = Завести команду…
quick-problem = { $file } не разберу
settings-commands = Команды
option-terminal = Терминал
option-editor = Редактор
option-detect = Сам найду
commands-purpose = Твои команды годятся для всякого проекта и идут в терминале, в его папке.
command-label = Как звать
command-line = Команда оболочки, вроде git pull

## repair

repair-all = Чинить всё
repair-one = Чинить
repair-group = Чинить ({ $count })
repair-decide = Решить
repair-undo = Вернуть
repair-undo-hint = Отменить починку: { $summary }
repair-apply = Быть по сему
repair-apply-next = Быть по сему, и дальше
repair-open-file = Показать файл
repair-preview = Починю: { $count } ({ $rules }). Самому решать: { $decisions }.
repair-fill-in = Сперва ответь, потом правку покажу.
repair-more-lines = Давай ещё (осталось строк: { $count })
repair-title-fix = Чиним { $rule }
repair-title-decide = Решаем { $rule }
repair-title-undo = Отменить давешнюю починку

## runs

view-runs = Заходы
notice-runs = С историей заходов неладно.
runs-live =
    { $count ->
        [0] Никто не работает
       *[other] Работников в деле: { $count }
    }
runs-search = Порыться в стенограммах
runs-none = Ещё и конь не валялся
runs-first = Приставь работника к делу
runs-first-text = Запряги из строки проекта или заведи самоход на всё хозяйство. Что наработает, тут увидишь.
stop-all = Всем стоять
stop-all-agents = Остановить всех работников
stop-all-text = Заходы ({ $count }) оборву сейчас же, со всеми их процессами. Что успели записать, останется.
quit-text = Закроешь окошко — Muster выйдет.
stop-all-pilots = Заглушу самоход для: { $projects }.
run-selected = Выбранный заход
run-running = Трудится
run-asks = Просит
run-done = Управился
run-denied = Не пустили
run-denied-text = Дай ему больше воли или возьми ACP, чтоб спрашивал.
run-failed = Не сдюжил
run-killed = Осадили
run-interrupted = Оборвался
run-interrupted-text = Muster закрылся, а заход ещё шёл.
run-limited = Норму выбрал.
run-limited-until = Норму выбрал, новую дадут: { $time }.
run-resumed = Это продолжение: глянь, что было
run-elapsed = Сколько возится
run-cpu = ЦП { $percent }%
run-processes = Процессов: { $count }
run-tokens = вошло { $input }, вышло { $output }
run-tokens-hint = Токены
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = почём — неведомо
bytes-plain = { $count } Б
bytes-kib = { $size } КиБ
bytes-mib = { $size } МиБ
bytes-gib = { $size } ГиБ
run-stop = Стой
run-stopping = Тпру-у…
run-resume = Дальше
run-follow-up = Есть что добавить — говори
run-again = Ещё разок
run-again-inexact = В стенограмме тот наказ замазан или обрезан. Проверь, потом запрягай.
run-review = Глянуть правки
run-export = Выгрузить стенограмму
run-exported = Выгрузил в { $path }
run-as-text = Показать текстом
run-find = Сыскать в стенограмме
find-next = Следующее
find-wrapped = Опять сначала
run-message = Весточка, уйдёт после этого хода
run-send = Отправить
run-trust = Верить папке и повторить
run-trust-text = { $engine } работает только в надёжной папке. Возьмёт её настройки, а те могут исполнять команды. Передумаешь — отзовёшь доверие в настройках.
needs-permission = Дозволения просит
needs-run = Заход кончился
go-permission = К просьбе
go-run = К заходу
answer-allow-once = Дозволить разок
answer-allow-always = Дозволить насовсем
answer-reject-once = Отказать разок
answer-reject-always = Отказать насовсем
console = Стенограмма
console-follow = Приглядывать
console-end = В самый конец
console-unfold = Давай ещё ({ $size })
console-all-lines = Все строки ({ $count })
console-fold = Свернуть
console-rest = Последние { $size } ищи в выгрузке.
console-cut = Тут выкинул { $size }, стенограмма не резиновая
console-stderr = Поток ошибок
console-thought = Дума
console-user = Ты
console-info = К слову
console-warning = Берегись
console-error = Ошибка
tool-ok = OK
tool-unknown = Без ответа
tool-result = Итог
tool-input = Вошло
tool-output = Вышло
terminal = Терминал
terminal-keys = Shift+Esc — выйти, Ctrl+Shift+C — копировать, Ctrl+Shift+V — вставить. Запиши.
terminal-ended = Заход кончился, стучи не стучи.
terminal-skipped = Показал не всё. Что сбереглось — в «Показать текстом».
help-terminal = В терминале
help-terminal-leave = Выйти вон
help-terminal-copy = Копировать
help-terminal-paste = Вставить

## settings

settings-language = Язык
language-text = Всё, кроме английского, машина переводила. Огрехи и причины ошибок — по-английски, уж не обессудь.
settings-roots = Какие папки обходить
roots-default = Muster обходит домашнюю папку и прочие местные диски.
roots-chosen = Muster обходит только эти.
roots-none = Ни одной папки не обхожу.
roots-reset = Как с завода
root-path = Полный путь к папке
root-missing = Пропала
browse = Поискать…
remove = Убрать { $value }
settings-excludes = Куда не соваться
excludes-built-in = Всегда пропускаю имён: { $count }
exclude-name = Имя папки или полный путь
settings-scanning = Обход
option-depth = На сколько папок вглубь копать
option-auto-scan = Потихоньку искать новые проекты
option-interval = Секунд между обходами
option-watches = Сколько папок сторожить; остальные проекты навещаю
rescan-now = Обойти сейчас
number-range = Целое число пиши, от { $min } до { $max }.
settings-appearance = Красота
theme = Окраска
theme-system = Как в системе
theme-when-dark = Когда в системе темно
theme-when-light = Когда в системе светло
theme-back = Раньше лучше было
theme-load = Взять окраску из файла…
theme-copy = Списать цвета с…
theme-copy-undo = Верни мои цвета
theme-colour-form = Цвет пишут так: # и шесть шестнадцатеричных цифр.
theme-shaded = Эти цвета на таком фоне и в очках не видать, сделал погуще: { $names }
notice-theme = Окраску пришлось отложить.
option-font = Шрифт
option-font-hint = Имя установленного шрифта
settings-window = Окошко
option-swap = Список проектов на другой бок
option-on-top = Держать окошко поверх прочих
option-frameless = Свой наличник, от Muster
option-autostart = При входе в систему сидеть в трее
toggle-swap = Поменять местами список и подробности
toggle-on-top = Окошко поверх прочих, или хватит
snap-window = Окошко в следующий угол
window-minimize = Свернуть
window-maximize = Распахнуть или вернуть
window-close = Закрыть окошко, дует
option-compact = Строки потеснее
option-flash = Подкрашивать строку, как проект меняется
option-fold-toolbar = Свернуть панель над списком проектов
option-show-on-launch = Показывать окошко при запуске
option-close-to-tray = Закрытое окошко прятать в трей
zoom = Лупа
percent = { $value }%
settings-hotkeys = Горячие клавиши
hotkey-toggle = Показать или спрятать окошко
hotkey-force-quit = Выйти сразу и остановить работников Muster
hotkey-anywhere = Действует в любой программе.
hotkey-in-window = Действует, пока ты в этом окошке.
hotkey-record = Запомнить
hotkey-recording = Жми клавиши или Esc
hotkey-unusable = Пиши ctrl, alt или super и одну клавишу, вроде ctrl+q.
hotkeys-command = А то привяжи эту команду в настройках клавиатуры системы:
hotkey-keys = Сочетание, вроде ctrl+alt+m
hotkey-active = Действует
hotkey-inactive = Не действует
settings-launch = Пуск одним тычком
github-text = `muster webhook` пойдёт в этот API, как заново запустишь. Для GitHub Enterprise впиши свой.
settings-import = Переезд с SAIPENVIEW
import-text = Перевезу папки, прибитое, клавиши и прочие пожитки. Укажи config.json в его папке _data.
import = Перевезти…
import-changed =
    { $count ->
        [0] Настройки те же, что и были.
       *[other] Поменял настроек: { $count }.
    }
import-backup = Старые настройки приберёг в { $path }
settings-about = Кто таков
about-version = Версия
about-data = Папка данных

## shell

shell-no-display = Графического сеанса нет: ни DISPLAY, ни WAYLAND_DISPLAY никуда не ведут.
shell-tray-no-library = Библиотеки libayatana-appindicator3 нет, вот и значка в трее нет. Закроешь окошко — Muster выйдет.
shell-tray-no-host = Трея на этом столе не завели. Закроешь окошко — Muster выйдет. В GNOME выручит расширение AppIndicator.
shell-tray-failed = Значок в трее не вышел ({ $cause }). Закроешь окошко — Muster выйдет.
shell-hotkey-wayland = Wayland ваш глобальных клавиш программам не даёт. Привяжи команду `muster toggle` в настройках клавиатуры системы.
shell-hotkey-taken = Это сочетание другая программа заняла. Бери другое или привяжи команду `muster toggle` в настройках клавиатуры системы.
shell-hotkey-used-twice = Это сочетание у Muster уже при деле.
shell-hotkey-no-such-key = Нет в этой раскладке такой клавиши.
shell-hotkey-invalid = Разве ж это сочетание? Пиши модификаторы и одну клавишу, вроде ctrl+alt+x.
shell-hotkey-no-modifier = Эдак клавиша во всех других программах отнимется. Добавь ctrl, alt или super.
shell-hotkey-failed = Система сочетание не приняла ({ $cause }). Бери другое или привяжи команду `muster toggle` в настройках клавиатуры системы.

## tray

tray-show = Покажись
tray-hide = Спрячься
tray-needs-you = Тебя ждут ({ $count })
tray-launch = Запрячь { $engine } (воля: { $access })
tray-launch-nothing = Прибей проект — будешь запускать отсюда
tray-running =
    { $count ->
        [0] Никто не работает
       *[other] Трудятся ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Всем стоять
       *[other] Всем стоять ({ $count })
    }
tray-quit =
    { $count ->
        [0] Выйти
       *[other] Выйти и остановить работников ({ $count })
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: тебя ждут ({ $count })
    }

## tui

tui-greeting = Работник Muster, трудится в { $folder }
tui-invite = Говори, чего надо, или жми / для команд
tui-invite-busy = Пошлёшь сейчас — обождёт до конца хода
tui-cleared = Начали с чистого листа.
tui-worker = Подручный { $number }
tui-stopped = Встали.
tui-compacted = Разговор ужал, токенов осталось около { $tokens }.
tui-queued = Потом: { $text }
tui-pasted = [вставка { $number }, { $size }]
tui-lines = строк: { $count }
tui-more-lines = … да ещё строк: { $count }
tui-earlier-hidden = Старых записей не видно: { $count }.
tui-working = Тружусь
tui-compacting = Ужимаю
tui-stopping = Торможу
tui-how-to-stop = Esc — стоп
tui-waiting =
    { $seconds ->
        [0] Ещё разок ({ $attempt } из { $most })
       *[other] Ещё разок через { $seconds } с ({ $attempt } из { $most })
    }
tui-status-context = контекст { $used }/{ $limit }
tui-status-spent = вошло { $input }, вышло { $output }
tui-status-help = /help
tui-scrolled = внизу ещё есть: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Дозволяешь?
       *[other] Дозволяешь эти вызовы ({ $count })?
    }
tui-ask-once = Да, разок
tui-ask-always = Насовсем: { $what }
tui-ask-deny = Нет уж
tui-ask-position = Строки { $first }–{ $last } из { $all }. Листай стрелками, PgUp, PgDn.
tui-keys = Клавиши
tui-key-send = Enter
tui-does-send = Отправить, а коли работник занят — в очередь
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = С новой строки
tui-key-earlier = ↑, ↓
tui-does-earlier = Вспомнить, что раньше писал
tui-key-complete = /
tui-does-complete = Выбрать команду стрелками и Tab
tui-key-scroll = PgUp, PgDn, колёсико
tui-does-scroll = Листать. Выделять — держи Shift
tui-key-details = Ctrl+O
tui-does-details = Показать или спрятать думы и вывод инструментов
tui-key-stop = Esc
tui-does-stop = Оборвать ход
tui-key-exit = Ctrl+C
tui-does-exit = Выйти
tui-commands = Команды
tui-command-help = Напомнить клавиши и команды
tui-command-clear = Начать с чистого листа
tui-command-reset = Тот же /clear, только сбоку
tui-command-commands = Перечислить твои команды
tui-command-compact = Пересказать старое покороче, место освободить
tui-command-model = Перечислить модели или сменить
tui-command-plan = Записать план в файл
tui-command-tokens = Глянуть, чем контекст забит
tui-command-quit = Выйти
tui-command-exit = Тот же /quit, только сбоку
tui-custom-commands = Твои команды
tui-no-custom-commands = Своих команд не нажил. За образцами: muster agent commands init
tui-no-such-command = Нет такой команды /{ $name }, выдумал тоже. Жми / — увидишь все.
tui-usage = Надо так: { $usage }
tui-model-is = Модель нынче { $model }.
tui-no-models = Список моделей не добыть: { $cause }
tui-tokens = Токены
tui-tokens-system = Главный наказ
tui-tokens-tools = Инструменты
tui-tokens-messages = Сообщения
tui-tokens-last-turn = Давешний ход
tui-tokens-total = Контекст, на глаз
tui-tokens-limit = Ужимаю при
tui-tokens-input = Уже ушло
tui-tokens-output = Уже пришло
tui-not-a-count = { $name } пропускаю: «{ $value }» — разве ж это целое число.
tui-terminal-failed = Терминал негодный: { $cause }
tui-saving-memory = Мотаю сеанс на ус. Ctrl+C отложит это до следующего.
tui-resume = Захочешь продолжить: muster agent --resume { $session }

## window

views = Разделы
view-needs-you = Тебя ждут
view-projects = Проекты
view-settings = Настройки
add = Добавить
close = Закрыть
copy = Копировать
dismiss = С глаз долой
loading = Иду, иду…
try-again = Ещё разок
nothing-found = Ничего не сыскал
load-failed = Не загрузилось, хоть тресни
panel-failed = Эта часть окошка сломалась. Понаделают же
start-failed = Muster не завёлся
notice-error = Тьфу ты, не вышло.
notice-settings = С настройками неладно.
notice-index = Опись проектов попортилась, обойду да заново составлю. Порченый файл лежит тут:
notice-no-tray = Значка в трее нет.
notice-open-failed = Не открылось.
age-now = вот только
age-under-a-minute = <1 мин
age-minutes = { $count } мин
age-hours = { $count } ч
age-days = { $count } д
age-ahead = ходики спешат
rescan = Обойти
project-count =
    { $count ->
        [0] Проектов нету
        [one] { $count } проект
        [few] { $count } проекта
        [many] { $count } проектов
       *[other] { $count } проекта
    }
scan-progress = Обхожу: сыскал { $found }, папок: { $folders }
scan-error-count = Ошибок обхода: { $count }
worktree-count = Рабочих деревьев: { $count }
polled-count = Навещаю: { $count }
scan-report = Доклад об обходе
scan-errors = Где споткнулся
scan-finished = Обходил: { $time }
no-scan-errors = Во все папки заглянул.
polling = Навещаю
polling-text = За этими проектами ({ $count }) не уследить, навещаю по часам. Перемены увидишь чуть погодя.
worktrees = Связанные рабочие деревья
worktrees-text = У этих рабочих деревьев git своего двора нет, за проекты их не считаю.
first-run-looking = Ищу проекты, не торопи…
first-run-title = Проектов не сыскал
first-run-text = Muster берёт всякую папку, где лежит .saipen/STATE.md. Покажи, где проекты держишь, или погляди на потешное хозяйство.
add-folder = Добавить папку
open-demo = Глянуть демо
search = Сыскать
search-hint = Порыться во всех проектах
search-scope = Ищу в именах проектов, нарядах с их полями, летописях и посылках
search-keys = ↑ и ↓ — по находкам, Enter — открыть.
search-status =
    Находок: { $hits }, проектов: { $projects }{ $more ->
        [0] { "" }
       *[other] , да ещё { $more } не влезло
    }
first-hits = первые находки: { $count }
hit-ticket = Наряд
hit-log = Летопись
palette = Айда
palette-hint = Пиши проект или чего сделать
palette-keys = ↑ и ↓ — выбрать, Enter — исполнить.
go-to = Айда: { $place }
filter-by = Сито: { $filter }
sort-by = Порядок: { $order }
toggle-compact = Строки теснее или вольнее
toggle-hidden = Открыть или закрыть чулан
toggle-toolbar = Свернуть панель
zoom-in = Крупнее, не вижу
zoom-out = Помельче
zoom-reset = Убрать лупу
help = Куда жать
help-short = Клавиши
help-anywhere = Повсюду
help-lists = В списке
keys-move = ↑, ↓
help-move = На шажок
keys-page = PgUp, PgDn
help-page = На пять шагов
keys-jump = Home, End
help-jump = До самого края
keys-open = Enter
help-open = Открыть; у проекта — папку
keys-fold = ←, →
help-fold = Свернуть подмастерьев или огрехи
keys-menu = Shift+F10
help-menu = Меню проекта
keys-next-hit = F3, Shift+F3
help-next-hit = Следующая или прошлая находка
keys-close = Esc
help-close = Закрыть диалог или меню

## workers

settings-workers = Дальние подручные
workers-purpose = Заход можно услать на машину, где крутится «muster worker». Сменить токен — добавь адрес заново.
worker-address = Адрес, вроде https://worker.example
worker-token = Токен
worker-token-keychain = Токен его на связке.
worker-token-variable = Токен беру из MUSTER_WORKER_TOKEN.
worker-token-none = Токена у него нет.
worker-in-clear = Это голый HTTP: токен и код по дороге прочтёт кто хочет.
worker-test = Испытать
worker-answered = Гляди-ка, работает. Там Muster { $version }.
launch-where = Где трудиться
launch-here = На этой машине
launch-worker-text = Копия проекта поедет туда, без секретов и игнорируемых файлов. Правки вернутся тебе на погляд.
launch-send-key = Отправить здешнюю модель и её ключ
launch-key-in-clear = По дороге к этому подручному ключ может прочесть любой!
launch-worker-terminal = У подручного терминала нет. Бери другой манер.
run-on-worker = на { $worker }
returned-title = Правки от подручного
returned-none = Вернулся с пустыми руками.
returned-unfetched = Правки захода ещё у подручного.
returned-waiting =
    { $count ->
        [0] Правки подручного применил.
       *[other] Ждут твоего глаза файлы: { $count }.
    }
returned-review = Глянуть
returned-fetch = Забрать
returned-discard = Выбросить
returned-discard-title = Выбросить правки подручного?
returned-discard-text = Что не применил — пропадёт насовсем. Проект останется как есть.
returned-left-out = Не довёз ({ $what })
returned-merges = сольётся
returned-conflicts = конфликт
returned-refused = не принят
returned-applied = применён
returned-merges-text = Тут он тоже менялся, в других строках. Сберегу обе правки.
returned-marks-text = Отметишь — запишу с метками конфликта.
returned-apply = Применить файлы ({ $count })
returned-applied-count = Поменял файлов: { $count }.
returned-marked = В этих теперь метки конфликта: { $files }

## writing

write-title = { $action } · { $project }
write-add = Выписать наряд
write-request = Записать как просьбу
write-start = Взяться за { $ticket }
write-phase = Сменить фазу
write-to-phase = Айда в { $phase }
write-checkpoint = Внести в летопись
write-block = Застопорить { $ticket }
write-unblock = Вызволить { $ticket }
write-finish = Закончить { $ticket }
write-complete = Закончить { $ticket } вручную
write-reopen = Опять открыть { $ticket }
write-reorder = Подвинуть { $ticket }
write-state = Поправить положение
write-note = Оставить работнику записку
write-record = Записать, что сам сделал
write-resume = Ответить, и пусть работают
write-collect = Забрать
write-seal = Опечатать летопись
write-recover = Восстановить
write-recover-by-engine = Пусть мотор восстановит и починит STATE и BOARD
write-resolve = Файлы не трогать
change-project = Поправить проект
init-project = Затеять новый проект
write-submit = Сберечь
write-again = Ещё разок
write-cancel = Отставить
remedy-repair = К починке
remedy-approve = Верить мотору, и дальше
notice-note = Сберёг, но гляди:
field-ticket = Чего делать
field-verify = Готово, когда
verify-example = Чтоб всякий понял, вроде «тест оплаты проходит»
field-priority = Срочность
field-needs = Сперва
needs-example = Какие наряды вперёд, вроде T-1, T-2
field-block = Что мешает
field-unblock = Что поменялось
field-verified = Как проверял
field-answer = Твоё слово
field-did = Чего наделал
field-phase = Фаза
field-why = Причина, коли есть
field-event = Что стряслось
field-kind = Какого рода
field-about = Наряд
ticket-example = Хочешь — укажи, вроде T-2
field-note = Записка
hint-complete = Это коли сам сделал, руками. Наряд пройдёт оставшиеся фазы, а слова твои лягут в летопись как доказательство.
hint-resume = Ответ внесу в летопись и оставлю запиской следующему работнику.
hint-record = Заведу наряд и запись в летописи, чтоб работники знали, что ты мимо протокола наменял.
hint-checkpoint = RUN — что сделали; DEC — что порешили. Пиши в прошедшем времени.
hint-note = Следующий работник исполнит разок и сотрёт. Оставишь пустой — уберу.
settle-answer = Ответить
settle-unblock = Вызволить
collected = забрано
view-board = Доска
quick-add = Новый наряд
quick-add-to = Новый наряд в { $project }
board-filter = Проект или наряд
board-empty = Нарядов не видать
priority-any = Любая срочность
priority-up-to =
    { $level ->
        [0] Только P0
       *[other] P0–P{ $level }
    }
only-workable = Бери да делай
only-workable-meaning = Спрятать наряды TODO, за которые пока не взяться
only-pinned = Прибитые
ticket-details = Подробности
move-up = Повыше
move-down = Пониже
help-board = На доске
keys-columns = ←, →
help-columns = В соседний столбец
keys-reorder = Alt+↑, Alt+↓
help-reorder = Подвинуть наряд выше или ниже
help-to-column = Переложить в «{ $column }»
help-card-menu = Открыть его меню
