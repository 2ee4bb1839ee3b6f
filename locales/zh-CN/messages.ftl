### Model-translated from English.

## agents

tab-agent = 智能体
agent-form = 新建运行
agent-live = 当前运行
agent-latest = 最近运行
agent-history = 历史
launch-with = 启动 { $engine }（{ $access }）
launch-brief = { $engine }，{ $access }
launch-set-up = 启动…
launch-ticket = 交给 { $engine }（{ $access }）
launch-ticket-set-up = 交给智能体…
launch-shell = 运行命令
launch-keys = 在文本框中按 Ctrl+Enter
launch-engine = 引擎
launch-mode = 模式
launch-access = 权限
launch-instruction = 指令
launch-usual = 留空则继续推进项目
launch-command = 命令
launch-command-hint = 在项目文件夹中运行的 shell 命令
launch-preview = 留空则继续推进项目。查看发送的内容
launch-handed = 将把 { $ticket } 交给智能体。
launch-busy = 已有智能体在此工作。请停止它或等它结束后再启动。
launch-braked = 项目正在等你回复，智能体会停在这里：
stop-engine = 停止 { $engine }（{ $access }）
engine-shell = Shell 命令 (generic-cli)
engine-shell-text = 这不是智能体：shell 将以你的全部权限运行下方文本。
engine-absent = { $engine }（未安装）
engine-missing = 未找到 { $engine }。
engine-install = 安装方法：{ $hint }
engine-none = 本机上未找到智能体。
mode-headless = 无界面
mode-headless-text = 独立工作，不接受输入。
mode-terminal = 终端
mode-terminal-text = 引擎自己的界面，可直接输入。
mode-acp = ACP
mode-acp-text = 其权限请求会出现在“待处理”中。
mode-lacking = { $engine } 没有{ $mode }模式。请选择其他模式或引擎。
access-read = 只读
access-read-phrase = 只读权限
access-read-text = 未经询问不做任何更改。
access-edit = 编辑
access-edit-phrase = 编辑权限
access-edit-text = 无需询问即可编辑项目文件。
access-all = 全部
access-all-phrase = 全部权限
access-all-text = 无需询问即可运行任何命令。
access-unattended = 其余操作一律拒绝，可能包括运行测试。
access-lacking = { $levels }：此模式下无法将 { $engine } 限制在该级别。
access-refused = 此模式下无法将 { $engine } 限制为{ $access }，且绝不会授予超出你所选的权限。请选择其他级别、模式或引擎。
autopilot = 自动驾驶
autopilot-text = 只要有可做的工作，就再次启动智能体。遇到 WAIT、阻塞、新的失败、两次运行无进展或达到上限时停止。
autopilot-cannot = 自动驾驶按看板工作，因此不接受单个工单或工作者（本地或远程），也不能使用终端，因为终端中的运行不会自行结束。
autopilot-on = 启动自动驾驶
autopilot-off = 关闭
autopilot-all-off = 全部关闭
autopilot-dismiss-all = 清除已中止项
autopilot-none = 自动驾驶已关闭
autopilot-fleet = 自动驾驶…
autopilot-fleet-title = 所有项目的自动驾驶
autopilot-caps = 上限
autopilot-workable = 有可做工单的项目
autopilot-no-work = 没有其他既有可做工单又无阻碍的项目。
autopilot-start = 在 { $count } 个项目上启动
cap-runs = 每项目运行次数
cap-minutes = 每项目分钟数
cap-cost = 每项目费用（美元）
cap-none = 无上限
cap-parallel = 并行智能体数
pilot-bad-cap = 有一项上限不是有效范围内的数字。请修正后重新启动。
pilot-queued = 排队中
pilot-queued-text = 正在等待空位，或等待其项目中的运行结束。
pilot-paused = 已暂停
pilot-paused-until = 已达用量限制，至 { $time }。
pilot-halted = 已中止
pilot-finishing = 已关闭。当前运行会继续到结束。
pilot-use = { $runs }/{ $maxRuns } 次 · { $minutes }/{ $maxMinutes } 分钟 · { $cost }
pilot-cost = { $spent }，上限 { $cap }
settings-agents = 智能体
engines-text = 从登录 shell 的 PATH 中查找。展开一项可设置路径、参数或变量。
engines-look = 重新查找
engines-looking = 正在查找…
engine-found = 已安装
engine-not-found = 未找到
override-set = 覆盖
override-path = 程序路径（若不在 PATH 中）
override-arguments = 额外参数，每行一个
override-variables = 变量，每行一个 NAME=value
override-bad-variable = 变量 { $line } 不符合 NAME=value 格式。
override-save = 保存
override-saved = 已保存
option-fallback = 达到用量限制时使用的引擎
option-fallback-none = 无：等待重置
option-notifications = 运行提问或结束时通知我
option-transcript = 每份运行记录保留的 MiB 数（取首尾）
option-runs-kept = 每个项目保留的运行数
option-console = 控制台同时容纳的行数
settings-trusted = 受信任的文件夹
trusted-text = 引擎可加载这些文件夹自带的设置，而这些设置可以运行命令。
approved-text = Muster 可以运行这些文件夹中的 SAIPEN 引擎。
trusted-none = 无。运行需要受信任的文件夹时会提示添加。
number-between = 请输入 { $min } 到 { $max } 之间的数字。

## changes

tab-changes = 更改
changes-none = 没有未提交的更改
changes-ignored = 仓库忽略了此项目的文件夹
changes-no-repository = 此项目不在 git 仓库中
changes-how-to-init = 在其文件夹中运行 git init，即可在此审查和提交更改。
changes-refresh = 刷新
changes-count = 已选 { $ticked }/{ $count }
changes-tick-all = 勾选所有文件
changes-tick = 勾选 { $path }
changes-unlisted = 另有 { $count } 个未列出。.gitignore 可能漏了某个文件夹。
changes-unfinished = git { $command } 正在进行。请先在终端中完成或中止。
changes-more = 及另外 { $count } 个
changes-working = 处理中…
changes-stale = 你查看后内容又有变化。列表已更新：请重新查看后再试。
changes-kind-conflicted = 冲突
changes-kind-added = 新增
changes-kind-modified = 已修改
changes-kind-deleted = 已删除
changes-kind-renamed = 已重命名
changes-kind-untracked = 未跟踪
changes-staged = 已暂存
changes-partly-staged = 部分暂存
changes-secret = 机密
changes-changed = 已变化
changes-changed-hint = 勾选后它又有变化
changes-back = 返回列表
changes-no-lines = 没有不同的行。
changes-cut = …还有 { $count } 个字符
changes-adds-secret = 此更改添加了疑似机密的内容。
changes-near-secret = 这些行含有疑似机密的内容。
changes-reveal = 显示
changes-mask = 遮盖
changes-note-renamed = 由 { $path } 重命名
changes-note-conflict = 提交前请先解决冲突并暂存文件。
changes-note-partly = 暂存后又被编辑。提交将包含此处显示的全部内容。
changes-note-from-index = 仅暂存版本有此更改，提交将采用该版本。
changes-note-stays-on-disk = 提交后将不再跟踪此文件。文件仍留在磁盘上。
changes-note-nested = 这是独立仓库。请在该仓库中提交其文件。
changes-note-inner-work = 子模块内有未提交的工作。请在子模块中提交。
changes-note-was = 原为：{ $what }
changes-note-now = 现为：{ $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = 文本
changes-side-binary = 二进制，{ $size } 字节
changes-side-large = { $size } 字节，过大，无法显示或检查机密
changes-side-link = 符号链接
changes-side-submodule = 位于 { $commit } 的子模块
changes-side-unreadable = 无法读取：{ $cause }
changes-executable = 可执行
changes-not-executable = 不可执行
changes-final-newline = 末尾有换行
changes-no-final-newline = 末尾无换行
changes-message = 提交信息
changes-commit =
    { $count ->
        [0] 提交
       *[other] 提交 { $count } 个文件
    }
changes-commit-hint = 仅提交勾选的文件 (Ctrl+Enter)
changes-tick-first = 请勾选要提交的文件。
changes-committed = 已提交 { $count } 个文件，提交号 { $id }。
changes-hook-added = 钩子还加入了：{ $files }
changes-commit-failed = 未提交任何内容。
changes-secret-question = 要提交疑似机密的内容吗？
changes-secret-warning = 这些文件添加了密钥、令牌或密码。一旦提交，就会留在历史中。
changes-commit-anyway = 仍然提交
changes-revert = 还原
changes-revert-hint = 将勾选的已跟踪文件还原为提交时的状态
changes-revert-question = 还原 { $count } 个文件？
changes-revert-loses = 这些文件将丢失未提交的更改。撤销可找回。
changes-revert-unstages = 这些是新文件，将留在磁盘上，不被跟踪。
changes-reverted = 已还原 { $count } 个文件。
changes-revert-failed = 无法还原。
changes-delete = 删除未跟踪文件
changes-delete-verb = 删除
changes-delete-question = 删除 { $count } 个未跟踪文件？
changes-delete-kept = 这些文件将被删除。撤销可找回。
changes-delete-for-good = 这些文件过大，无法保留副本，将永久丢失。
changes-deleted = 已删除 { $count } 个文件。
changes-delete-failed = 无法删除。
changes-undo = 撤销
changes-undo-hint = 撤销还原或删除
changes-undo-revert = 撤销对 { $count } 个文件的还原，{ $time }
changes-undo-delete = 撤销对 { $count } 个文件的删除，{ $time }
changes-undone = 已找回 { $count } 个文件。
changes-undo-failed = 无法撤销。文件仍以 { $reference } 保存在 git 中。

## cli

doctor-no-roots = scan_roots 为空，因此不扫描任何文件夹。
doctor-cannot-open = 无法打开 { $path }：{ $detail }
doctor-cannot-write = 无法写入 { $path }：{ $detail }
doctor-not-canonical = { $path } 不是文件夹的真实路径；请保存为 { $detail }
doctor-tray-works = 此桌面有托盘。
doctor-hotkeys-work = 此桌面支持全局热键。
cli-kept-none = 此文件夹没有保留的工作。--all 可列出所有项目的。
cli-kept-counts = 文件：{ $files }，提交：{ $commits }，其他：{ $others }
cli-kept-working = 工作中
cli-kept-interrupted = 已中断
cli-kept-stopped = 已停止
cli-kept-failed = 失败
cli-kept-conflict = 冲突
cli-kept-left-over = 已合并
cli-kept-added = 新文件 { $what }
cli-kept-changed = 对 { $what } 的更改
cli-kept-deleted = 对 { $what } 的删除
cli-kept-conflicting = { $what }（有冲突）
cli-kept-commit = 提交 { $what }
cli-kept-other = { $what }（合并时不包含）
cli-kept-problem = 可能还有更多，原因：{ $what }
cli-kept-folder = 位于 { $what }
cli-kept-no-lines = 没有可显示的行。
cli-kept-merged = 已将 { $count } 个文件合并为未提交的更改。
cli-kept-conflicts = { $files } 有冲突，未合并任何内容
cli-kept-still = 仍保留：
cli-kept-would-lose = 移除 { $id } 将永久丢失：
cli-kept-ask = 要移除吗？[y/N]
cli-kept-not-removed = 未移除任何内容；--yes 可不经询问直接移除
cli-kept-removed = 已移除 { $id }。
cli-column-project = 项目
cli-column-phase = 阶段
cli-column-task = 任务
cli-column-branch = 分支
cli-column-verdict = 结论
cli-column-path = 路径
cli-no-projects = 未找到项目。请指定要查找的文件夹：muster list FOLDER
cli-no-matches = 没有匹配项。
cli-nothing-waits = 没有待处理事项。
cli-fails = { $count } 项失败
cli-warns = { $count } 项警告
cli-history = 历史中 { $count } 项
cli-baseline = 依据 SAIPEN { $release } 的规则
cli-class-fixable = 有唯一正确的修复
cli-class-decision = 需要决定
cli-class-history = 历史记录，无需处理
cli-more-findings = 另有 { $count } 项，可用 --json 列出
cli-kind-wait = 等待
cli-kind-blocked = 阻塞
cli-kind-ticket = 工单
cli-kind-outbox = 发件箱
cli-kind-journal = 未完成的写入
cli-kind-permission = 询问
cli-kind-run = 运行：
cli-minutes = { $count }分
cli-hours = { $count }小时
cli-days = { $count }天
cli-clock-ahead = 时钟超前
cli-no-display = Muster 未运行，也没有可用于启动它的显示器。
cli-no-desktop-program = muster-desktop 既不在 muster 所在目录，也不在 PATH 中。
cli-cannot-start = muster-desktop 未能启动（{ $cause }）。请在终端中运行以查看原因。
cli-hooks-installed = Muster 的钩子已写入 { $path }，自 Claude Code 的下次会话起生效。
cli-hooks-already-installed = { $path } 中已有 Muster 的钩子。
cli-hooks-removed = 已从 { $path } 移除 Muster 的钩子。
cli-hooks-not-installed = { $path } 中没有 Muster 的钩子。`muster hook status` 可显示其位置。
cli-hook-override-created =
    { $dry ->
        [true] 将创建 { $path }
       *[false] 已在 { $path } 创建覆盖
    }
cli-hook-override-removed =
    { $dry ->
        [true] 将删除 { $path }
       *[false] 已移除覆盖：{ $path }
    }
cli-hook-no-override = { $path } 处没有覆盖，因此使用默认值。
hook-note-disabled = { $path } 设置了 disableAllHooks，因此不会运行任何钩子。
hook-note-lenient = { $path } 含有注释或尾随逗号。它们会被保留，但 Claude Code 可能忽略此类文件。
hook-note-linked = { $path } 指向 { $target }，实际更改的是后者。
cli-dry-run = 因使用了 --dry-run，未写入任何内容。
cli-engine-approved = Muster 现在可为任何指定了 { $home } 的项目运行其中的 SAIPEN 引擎。
cli-engine-revoked = Muster 将不再运行 { $home } 中的 SAIPEN 引擎。
cli-engine-unchanged = 因使用了 --dry-run，未更改对 { $home } 的批准。
cli-fix-questions = `muster fix --rule RULE` 会询问：{ $rules }
cli-installed = 已安装
cli-broken = 已损坏
cli-missing = 缺失
cli-no-runs = 尚无运行。启动一个：muster run ENGINE
cli-run-started = 运行 { $id }：{ $engine }，权限 { $access }
cli-worker-would-listen = 它将监听 { $address }。
cli-worker-in-clear = { $address } 是普通 HTTP，令牌和代码将以明文传输。请在其前面加上 TLS 或隧道。
cli-worker-token-prompt = 工作者的令牌（没有则留空）：
cli-workers-none = 没有已知的工作者。可用 `muster workers add URL` 添加。
cli-returned-would-apply = 将更改 { $count } 个文件。
cli-returned-skipped = 未应用：{ $files }
cli-returned-discarded = 已放弃该运行的更改。
cli-returned-ready = 就绪
cli-run-untouched = 因使用了 --dry-run，运行保持原样。
cli-stopped-by-signal = 它已从终端被停止。
cli-asks = 智能体请求权限：{ $title }
cli-answer-here = 请输入数字，或在窗口中回答。
cli-answer-elsewhere = 请在窗口中回答，或使用：muster runs answer { $id } allow|reject
cli-asks-nothing = 此运行没有在询问。
cli-no-such-answer = 可用的回答为 allow、reject 或以下之一：{ $offered }
cli-usage = Token：输入 { $input }，输出 { $output }。费用：{ $cost }。
cli-unknown = 未知
cli-needs-trust = 该引擎只在你信任的文件夹中工作。若信任此文件夹的设置，请加上 --trust 重新运行。
cli-autopilot-on = 自动驾驶已开启，有空位时将启动智能体。
cli-paused = 引擎已达用量限制。自动驾驶将于 { $until } 恢复。
cli-mcp-registered = 已注册
cli-mcp-outdated = 已过时
cli-mcp-disabled = 已关闭
cli-mcp-absent = 未注册
cli-mcp-not-found = 未找到
cli-mcp-unusable = 无法更改
cli-mcp-added = { $name }：已注册到 { $path }
cli-mcp-removed = { $name }：已从 { $path } 移除
cli-mcp-was-there = { $name }：此前已注册
cli-mcp-was-not-there = { $name }：此前未注册
cli-mcp-no-tools = 未找到 AI 工具。请用 --tool 指定；muster mcp status 可列出工具。
cli-mcp-no-servers = 未配置 MCP 服务器。请添加到 ~/.claude/settings.json 的 mcpServers 或项目的 .mcp.json 中。
cli-mcp-connected = { $count } 个工具
cli-mcp-failed = 失败
cli-mcp-denied = 未启动：权限规则拒绝了其工具
cli-no-instances = 没有已记录的实例。
cli-instance-in-use = 使用中
cli-instance-kept = 已保留
cli-instance-left-behind = 遗留
cli-instance-deleted = 已删除 { $name }。
cli-instance-forgotten = 已不再记录 { $name }。若它存在，则仍在运行。
cli-instance-untouched = 因使用了 --dry-run，{ $name } 保持原样。
cli-agent-commands-there = 入门命令已存在。
cli-agent-no-commands = 没有自定义命令。创建一些：muster agent commands init
cli-agent-key-prompt = 密钥（不显示）：
cli-agent-key-saved = 密钥已存入系统钥匙串。
cli-agent-key-forgotten = 密钥已从系统钥匙串移除。
cli-agent-no-approvals = 此文件夹中没有始终允许的操作。
cli-agent-untrusted = 此文件夹不受信任。
cli-autostart-on = Muster 会在登录时启动。
cli-autostart-off = Muster 不会在登录时启动。
cli-import-changed = 已更改：{ $names }
cli-import-would-change = 将更改：{ $names }
cli-import-nothing = 设置没有变化。
cli-import-unused = Muster 中不需要：{ $names }
cli-import-backup = 原设置保存在 { $names }

## context

view-context = 上下文
context-go-to-tab = 上下文：{ $tab }
context-tab-status = 状态
context-tab-packs = 指令包
context-tab-options = 选项
context-show = 显示上下文
context-stale-mark = 过期
context-stale-for = { $tools } 的上下文已过期
context-table = 工具与范围
context-scope = 范围
context-global = 全局
context-global-text = 在每个项目中读取
context-legend = 标记的含义
context-current = 最新
context-stale = 过期
context-not-loaded = 未加载
context-old-prefix = 旧前缀
context-orphaned = 孤立
context-unreadable = 无法读取
context-not-injected = 未注入
context-no-file = 无文件
context-tool-not-detected = { $tool }（未检测到）
context-troubled =
    { $count ->
        [0] 问题
       *[other] 问题 ({ $count })
    }
context-has-errors = 有文件无法使用
context-all-tools = 所有工具
context-all-well = 没有问题
context-update-all =
    { $count ->
        [0] 全部更新
       *[other] 全部更新 ({ $count })
    }
context-reading =
    { $count ->
        [0] 正在读取…
       *[other] 正在读取其余 { $count } 个…
    }
context-unwatched = 部分文件未被监视：{ $cause }。返回此视图或按 F5 时会读取它们。
context-back = 返回表格
context-no-targets = 这些工具都不读取此范围内的文件。
context-not-detected = 未检测到
context-loaded = 已加载
context-old-prefix-text = 此文件有一个前缀为“{ $prefix }”的区块。迁移会将其换成当前的前缀和文本。
context-unverified = { $tool } 会读取此文件的说法来自他人，未经验证。
context-shares = Token 占用情况
context-share-own = Muster
context-share-rest = 其他文本
context-share = { $tokens } · { $percent }%
context-tokens = { $count } 个 token
context-why-stale = 过期原因
context-diff-title = 文件中的区块与当前文本的差异
context-inject = 注入
context-inject-detected = 全部注入
context-inject-detected-hint = 为检测到的所有工具注入
context-update = 更新
context-migrate = 迁移
context-move-up = 上移
context-remove = 移除
context-remove-all = 全部移除
context-dialog-title = { $verb }：{ $place }
context-scope-count = { $count } 个范围
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb }（{ $count } 个文件）
    }
context-effect =
    { $effect ->
        [file_created] 创建文件
        [section_added] 添加区块
        [updated] 更新区块
        [section_removed] 移除区块
        [file_deleted] 删除文件
        [file_restored] 恢复文件
        [refused] 保持原样
       *[other] 无更改
    }
context-show-changes = 更改
context-consent = 因下方警告跳过了 { $count } 个文件。仍然写入。
context-more-scopes = 显示更多（剩余 { $count }）
context-nothing-to-write = 没有要写入的内容。
context-not-written = 未写入
context-previewed-again = 以下是按文件现状仍需执行的操作。
context-layer =
    { $layer ->
        [built_in] 内置
        [company] 共享
       *[user] 你的
    }
context-pack-broken = 已损坏
context-pack-unused = 未使用
context-new-pack = 新建指令包
context-new-pack-text = 指令包的文本会放入 Muster 为每个工具写入的区块。
context-pack-name = 名称
context-pack-id = ID
context-create = 创建
context-copy-pack = 复制以编辑
context-copy-pack-hint = 你的副本将取代此指令包，直到你删除副本
context-add-file = 添加文件
context-delete-pack = 删除指令包
context-delete-title = 删除 { $name }？
context-delete-text = 这将删除 { $folder } 及其全部内容：
context-with-unsaved = { $name }（有未保存的更改）
context-delete-note = 含有其文本的区块将过期。若它覆盖了另一个指令包，后者将恢复生效。
context-profile = 配置方案
context-profile-text = 配置方案决定指令包的顺序，进而决定工具的预算能保留哪些。
context-markers = 标记
context-prefix = 前缀
context-prefix-text = Muster 区块前后注释中的名称。选择 sap-devs 可与该工具共用区块。更改后，“全部更新”会迁移现有区块。
context-sources = 来源
context-sources-text = 团队共享的指令包、配置方案和适配器。仅在同步时才会获取这些地址以及指令包请求的页面。
context-source = 文件夹，或 zip、tar.gz 压缩包的地址
context-sync = 立即同步
context-syncing = 正在同步…
context-synced =
    { $count ->
        [0] 未获取任何内容。
       *[other] 已获取 { $count } 个地址。
    }
context-due = 需要同步
context-due-count = { $count } 个地址需要同步。

## coordinator

launch-coordinator = 将工作分给多个工作者
launch-coordinator-text = 最多四个同时工作，各用自己的 git 工作树。能顺利合并的部分成为未提交的更改，其余予以保留。看板不会改变。
lane-worker = 工作者 { $number }
lane-waiting = 等待中
lane-working = 工作中
lane-finished = 可合并
lane-merged = 已合并
lane-unchanged = 无更改
lane-conflict = 冲突
lane-see-kept = 查看保留的工作
agent-kept = 已保留 ({ $count })
kept-none = 没有保留的工作
kept-text = 工作者已完成但 Muster 无法合并的内容会留在这里，直到你合并或移除。
kept-files = 未合并的更改
kept-commits = 不属于任何分支的提交
kept-leftovers = 合并时不包含的文件
kept-problem = 其内容可能多于所列：{ $cause }
kept-folder = 位于 { $folder }
kept-merge = 合并
kept-merge-rest = 合并无冲突部分
kept-merged = 已将 { $count } 个文件合并为未提交的更改。
kept-now-conflicts = { $files } 出现新冲突，未合并任何内容。
kept-remove = 移除…
kept-remove-title = 移除 { $id }？
kept-remove-verb = 永久移除
kept-loses = 这些内容没有其他副本，且无法找回。
kept-loses-nothing = 其中没有工作内容，不会有任何损失。

## detail

project-tabs = 项目的各部分
tab-overview = 概览
tab-board = 看板
tab-findings = 违规项
tab-timeline = 时间线
banner-next = 下一步
banner-blocker = 阻碍
outside-changes = 在 Muster 之外更改：{ $files }
banner-journal = 未完成
journal-text = 有一次写入已开始但未了结（{ $status }）。其记录为 { $file }。
journal-unreadable = 状态未知
section-state = 状态
section-tickets = 工单
section-activity = 最近活动
section-sub-agents = 子智能体
fact-task = 任务
fact-note = 留言
fact-agent = 智能体
fact-mode = 模式
fact-updated = 更新时间
fact-protocol = 协议
fact-home = 主目录
fact-files = 文件
show-all = 全部显示
board-counts = 进行中 { $doing }，待办 { $todo }，阻塞 { $blocked }，完成 { $done }
outbox = 发件箱
outbox-count = { $count } { $status }
outbox-ready = 就绪
outbox-blocked = 阻塞
outbox-draft = 草稿
outbox-stale = 过期
outbox-reviewed = 已审查
outbox-no-status = 无状态
critical = 严重
board-column = 列
column-todo = 待办
column-doing = 进行中
column-blocked = 阻塞
column-done = 完成
no-tickets = 没有工单
priority = P{ $level }
pick = 下一个
pick-meaning = 智能体接下来会领取此工单
malformed = 格式错误
defect-shape = 此行不符合工单格式，SAIPEN 自带的工具会跳过它。
defect-merged = 此行包含另一个工单的开头。
defect-section = 此工单位于四个分区之外，SAIPEN 自带的工具会跳过它。
defect-duplicate = 前面已有工单使用此 ID，SAIPEN 自带的工具会跳过此工单。
ticket-needs = 依赖
need =
    { $status ->
        [done] { $id } 已完成
        [doing] { $id } 正在进行
        [blocked] { $id } 已阻塞
        [missing] { $id } 不在看板上
       *[todo] { $id } 尚待处理
    }
ticket-history = 历史
show-line = 在 BOARD.md 中显示
graded =
    依据 { $baseline }，结论为 { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }
no-findings = 没有违规项
fixable-count = { $count } 项可修复
severity-fail = FAIL
severity-warn = WARN
class-fixable = 可修复
class-fixable-meaning = 只有一种正确的修复方式。
class-decision = 待决定
class-decision-meaning = 必须由人来选择修复方式。
class-history = 历史
class-history-meaning = 位于只追加的日志中，或涉及已结束的工作。无人能处理这些项。
graded-history = 只有历史未通过。历史无法修复，也不会妨碍你的工作。
times = ×{ $count }
rule-summary = { $summary }（{ $clause }）
timeline-ticket = 工单
timeline-text = 按文本筛选
choose-ticket = 选择工单
all-tickets = 所有工单
only-ticket = 仅显示 { $ticket }
by-agent = 来自 { $agent }
no-log-lines = 没有日志
line-count = { $count } 行
newer-lines = 显示 { $count } 条更新的

## files

tab-files = 文件
option-reader-first = 以阅读模式打开文件
files-filter = 筛选文件
files-none = 没有匹配的文件。
files-cut = 除列出的 { $count } 个外还有更多文件。
files-choose = { $path }：选择其他文件
files-mode = 查看模式
files-source = 源码
files-reader = 阅读
files-save = 保存
files-save-hint = 保存 (Ctrl+S)
files-actions = 文件操作
files-find = 查找和替换
files-revert = 放弃我的更改
files-restore =
    { $side ->
        [mine] 恢复我在 { $time } 的版本
       *[theirs] 恢复对方在 { $time } 的版本
    }
files-saved = 已保存
files-unsaved = 未保存
files-read-only = 只读
files-cannot-open = 无法打开此文件
files-not-saved = 未保存。你的文本仍在这里。
files-saved-with-problems = 已保存，但请注意：
files-dismiss = 关闭此消息
files-bad-json = 这不是有效的 JSON
files-image = [图片：{ $text }]
files-changed = 磁盘上的此文件已更改。
files-compare = 比较
files-conflict = 磁盘上的 { $path } 已更改
files-no-overlap = 你和对方的更改位置不同，可以合并。
files-overlap = 你的更改与对方的重叠。若要合并，请编辑你这一侧或使用箭头，然后保留你的版本。
files-deleted = 文件已被删除。保留你的版本将重新创建它。
files-nothing-lost = 舍弃的版本可从“文件操作”中恢复。
files-mine = 我的（未保存）
files-theirs = 对方的（磁盘上）
files-keep-mine = 保留我的
files-take-theirs = 采用对方的
files-merge = 合并并保存
editor-find = 查找
editor-replacement = 替换为
editor-next = 下一个
editor-previous = 上一个
editor-match-case = 区分大小写
editor-pattern = 正则
editor-replace = 替换
editor-replace-all = 全部替换
editor-go-to-line = 转到行
editor-go = 转到
editor-take-change = 将此更改复制到我这一侧
editor-unchanged = 未更改的行：{ $count }

## halts

halt-wait = 自动驾驶因 WAIT 而停止：{ $detail }
halt-blocked = 项目处于 BLOCKED 状态，自动驾驶已停止。{ $detail }
halt-no-work = 已无可做的工单，自动驾驶已停止。{ $detail }
halt-new-failure = 自动驾驶因新的合规失败而停止：{ $detail }
halt-no-progress = 两次运行均无进展，自动驾驶已停止。{ $detail }
halt-max-runs = 自动驾驶因达到运行次数上限（{ $detail }）而停止。
halt-max-time = 自动驾驶因达到时间上限（{ $detail } 分钟）而停止。
halt-max-cost = 自动驾驶因达到费用上限（{ $detail }）而停止。
halt-stopped = 自动驾驶已被关闭。
halt-cannot-start = 自动驾驶无法启动智能体：{ $detail }

## hooks

context-tab-hooks = 钩子
hooks-no-project = 尚无项目
hooks-no-project-hint = 钩子消息属于项目。请在“设置”中添加要扫描的文件夹。
hooks-pick-project = 其他项目…
hooks-pick-title = 哪个项目的钩子？
hooks-pick-filter = 项目名称
hooks-pick-none = 没有此名称的项目
hooks-reload = 重新读取文件
hooks-installs = 安装
hooks-installs-tool = Claude Code
hooks-about = 钩子会在会话开始、发送提示词或编辑之后，向运行中的智能体发送简短消息。Claude Code 需要将其写入某个设置文件。
hooks-built-in = 内置智能体无需安装即可收到相同的消息。文件夹受信任后，它会使用此项目自己的措辞。
hooks-scope-project = 此项目，共享
hooks-scope-local = 此项目，仅自己
hooks-scope-user = 你的所有项目
hooks-state-absent = 未安装
hooks-state-installed = 已安装
hooks-state-outdated = 已过时
hooks-state-unreadable = 无法使用
hooks-outdated-hint = 有条目缺失、重复，或指向另一份 Muster。
hooks-install = 安装…
hooks-mend = 修复…
hooks-uninstall = 移除…
hooks-install-title = 安装钩子
hooks-install-confirm = 安装
hooks-uninstall-title = 移除钩子
hooks-uninstall-confirm = 移除
hooks-portable = 通过 PATH 查找 muster，使文件在其他机器上也可用
hooks-no-change = 不会有任何更改。
hooks-mark-unsaved = 未保存
hooks-mark-broken = 已损坏
hooks-mark-silenced = 已静默
hooks-mark-override = 覆盖
hooks-template = 模板
hooks-blank-hint = 若保存为空，则不会发送此消息。
hooks-insert = 插入 { $name }
hooks-no-variables = 此消息没有变量。
hooks-preview = 预览（使用示例值）
hooks-silent = 静默：智能体不会收到任何内容。
hooks-error-outcome = 修复之前，智能体将收到默认文本。
hooks-unknown-variable = 此消息没有变量 { $name }，因此会输出为 <no value> 并视为 false。
hooks-source-default = Muster 默认值
hooks-overtaken = 你开始编辑后文件已更改。可用你的文本覆盖，或放弃你的文本以查看它。
hooks-silence = 静默
hooks-discard = 放弃
hooks-save = 保存
hooks-overwrite = 覆盖
hooks-reset = 重置…
hooks-reset-title = 恢复默认值？
hooks-reset-loses = 将删除 { $path }，其文本会丢失。
hooks-reset-confirm = 删除覆盖

## inject

inject-status-header-tool = 工具
inject-status-header-scope = 范围
inject-status-header-file = 文件
inject-status-header-status = 状态
inject-status-header-size = 大小
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = 自有%
inject-status-header-other = 其他区段
inject-status-current = ✓ 最新
inject-status-stale = ✗ 过期
inject-status-not-found = ✗ 未找到
inject-status-orphaned = ✗ 孤立
inject-status-not-injected = ✗ 未注入
inject-status-unreadable = ✗ 无法读取
inject-status-not-loaded = { $label }，但未加载
inject-status-no-results = 未找到适用于指定范围或工具的 file-inject 适配器。
inject-status-append-warning = { $prefix } 警告：{ $path } 使用追加模式，无法确定注入状态
inject-hidden = { $tool } 读取的是 { $other } 而非 { $file }。
inject-untrusted = { $config } 将此项目标记为不受信任，因此 { $tool } 不会读取 { $file }。
inject-not-listed = 仅当 { $config } 中的 `{ $setting }` 指定了 { $file } 时，{ $tool } 才会读取它。
inject-front-matter = { $tool } 不一定应用 { $file }：其 front matter 缺少 `{ $line }`。
inject-past-limit =
    { $tool } 只读取前 { $limit } { $unit ->
        [characters] 个字符
       *[bytes] 字节
    }，而 { $file } 中的区块结束于 { $end }。
inject-move-up = 可用 `muster inject --move-up` 将区块移到顶部。
inject-shorten = 请减少指令包或降低详细程度。
inject-raise = 或调高 { $config } 中的 `{ $setting }`。
inject-hides = 创建 { $file } 后，{ $tool } 将不再读取 { $other } 中的规则。
inject-leaves = { $file } 指向 { $other }，后者在项目之外或不是指令文件。
inject-replaces = { $file } 不是 Muster 写入的，将被整个替换。卸载时会恢复。
inject-hard-link = { $file } 还有其他硬链接，它们会保留旧文本。
inject-shared = { $tool } 也会读取 { $file } 中的区块。
inject-old-prefix = { $file } 有使用旧前缀 { $prefix } 的区块。`--migrate` 会将其包含在内。
inject-no-pack = 已跳过 { $tool }：其 { $budget } 字节的预算容不下任何指令包。
inject-append-left = { $path } 使用追加模式，必须手动清理。
inject-effect-file-created = 已创建文件
inject-effect-section-added = 已添加区段
inject-effect-updated = 已更新
inject-effect-unchanged = 已是最新
inject-effect-section-removed = 已移除区段
inject-effect-file-deleted = 已删除文件
inject-effect-file-restored = 已恢复原文件
inject-effect-not-found = 未找到
inject-effect-refused = 保持原样
inject-nothing-found = 未找到注入的内容。
inject-nothing-detected = 未检测到 AI 工具。请用 --tool 指定。
inject-no-target = 该工具在此范围内没有目标。
inject-ask-consent = 继续吗？
inject-consent-hint = 添加 --yes 以接受警告
inject-ask-sync = 立即同步？
inject-sync-due = { $url } 没有近期副本。`--sync` 可获取一份。
inject-synced = 已同步 { $url }
inject-no-sources = 没有可同步的内容：context_sources 中没有地址，也没有指令包含有 sync:fetch 行。
inject-copied = 文本已复制到剪贴板。
inject-not-copied = 没有可用的剪贴板程序，文本如下。
inject-stats-adapter = 适配器
inject-stats-packs = 包含的指令包
inject-stats-tokens = Token（约）
inject-stats-budget = 预算（字节）
inject-stats-verbosity = 详细程度
inject-stats-format = 格式
inject-stats-status = 状态
inject-stats-unconstrained = 不限
inject-stats-trimmed = 已裁剪

## mcp

context-tab-mcp = MCP
mcp-about = 将 Muster 的 MCP 服务器注册到工具后，其智能体即可读取你的项目，并通过事务日志移动工单，而不必编辑文件。
mcp-check-again = 重新检查
mcp-found = 本机上
mcp-none-found = 本机上未找到 AI 工具。
mcp-others = 本机未找到
mcp-state =
    { $state ->
        [registered] 已注册
        [outdated] 已过时
        [disabled] 已关闭
        [absent] 未注册
       *[unusable] 无法更改
    }
mcp-outdated = 该条目指向另一份 Muster 或另一个数据文件夹。
mcp-disabled = 该条目在 { $name } 中已关闭。请在那里开启。
mcp-register = 注册
mcp-update = 更新
mcp-remove = 移除
mcp-dialog-title = { $verb }：{ $name }
mcp-only-ours = 文件的其他内容不变。{ $name } 会在下次启动时读取。
mcp-nothing-to-change = 文件已是应有的状态。

## model

settings-built-in = 内置智能体
model-text = Muster 自带的智能体需要 API 密钥或本地服务器地址，例如 Ollama 的 http://localhost:11434。
model-set-up = 设置内置智能体
model-provider = 提供商
model-anthropic = Anthropic
model-openai = OpenAI 兼容
model-address = 基础 URL
model-name = 模型
model-name-needed = 输入名称，或列出模型
model-none = 无模型
model-overridden = 环境变量（{ $variables }）优先于这些设置。智能体使用 { $address } 上的 { $model }。
model-list = 列出模型
model-listing = 正在询问服务器…
model-list-empty = 服务器未提供模型。
model-offered = 服务器的模型
model-choose = 从 { $count } 个中选择
model-key = API 密钥
model-key-paste = 粘贴密钥
model-key-replace = 粘贴密钥以替换已保存的
model-key-save = 存入钥匙串
model-key-forget = 移除已保存的密钥
model-key-variable = { $origin } 的密钥来自 { $variable }。
model-key-stored = { $origin } 的密钥来自钥匙串。
model-key-missing = { $origin } 需要密钥。请在此保存，或设置 { $variable }。
model-key-none = 不会向 { $origin } 发送密钥。如有需要，请在此保存或设置 { $variable }。
model-key-withheld = { $variable } 中的密钥属于其他服务器，不会发送到此服务器。
model-no-keychain = 无法保存密钥，原因：{ $cause }。
model-test = 测试
model-testing = 正在测试…
model-test-text = 向模型发送一条简短请求。
model-answered = 运行正常。{ $model } 回答：{ $text }

## outcomes

outcome-sentence-running = 仍在运行。
outcome-sentence-done = 已完成。
outcome-sentence-denied = 已拒绝。
outcome-sentence-failed = 已失败。
outcome-sentence-killed = 已终止。
outcome-sentence-interrupted = 已中断。
alert-asks = { $project }：{ $engine } 请求权限
alert-ended = { $project }：{ $engine } 已结束
runs-rebuilt = 运行历史已损坏，现已根据运行记录重建。损坏的文件保存为 { $path }。
stopped-by-quitting = Muster 已退出。

## projects

filter = 筛选
filter-projects = 名称或路径
filter-all = 全部
filter-live = 活跃
filter-stuck = 受阻
filter-done = 完成
only-phase = 仅 { $phase }
clear-filters = 清除筛选
sort = 排序
sort-smart = 智能
sort-recent = 最近
sort-oldest = 最早
sort-name-asc = A 到 Z
sort-name-desc = Z 到 A
list-options = 列表选项
hidden-projects = 隐藏的项目 ({ $count })
option-show-hidden = 显示隐藏的项目
showing-hidden = 仅隐藏的项目
all-hidden = 所有项目均已隐藏
no-project-matches = 没有匹配的项目
choose-project = 选择项目
resize-list = 项目列表宽度
no-phase = 无阶段
no-task = 无
no-next-action = 无下一步操作
pinned = 已置顶
dirty = 未提交的更改
branch-dirty = { $branch }，有未提交的更改
stale = 过期
stale-protocol = 子智能体协议与 saipen_home 中的不同：{ $files }
sub-agent-count = { $count } 个子智能体
verdict-ok = OK
verdict-history = 无问题
verdict-fails = { $count } 项失败
verdict-warns = { $count } 项警告
history-count = 历史中 { $count } 项
peek-more =
    { $count ->
        [0] 依据 { $baseline } 评定
       *[other] 另有 { $count } 项。依据 { $baseline } 评定
    }
pin = 置顶
unpin = 取消置顶
hide = 隐藏
restore = 恢复
open-folder = 打开文件夹
copy-path = 复制路径
view-file = 查看 { $file }
show-phase = 列出处于 { $phase } 的项目
more-actions = 更多操作
needs-count =
    { $count ->
        [1] 1 项
       *[other] { $count } 项，最早的在前
    }
needs-nothing = 没有待处理事项
needs-nothing-text = 等待中或被阻塞的项目、智能体的提问、已结束的运行、就绪的发件箱或未完成的写入会显示在这里。
needs-wait = 等待中
needs-blocked = 已阻塞
needs-ticket = 工单等待中
needs-outbox = 发件箱就绪
needs-journal = 未完成的写入
needs-settled = 已解决
no-reason = 未说明原因。
go-wait = 查看问题
go-blocked = 查看阻碍
go-ticket = 查看工单
go-outbox = 查看结果包
go-journal = 查看详情

## quick-actions

open-terminal = 在终端中打开
open-editor = 在编辑器中打开
quick-actions = 终端、编辑器和命令
quick-run = 运行命令…
quick-new-command = 添加命令…
quick-problem = 无法读取 { $file }
settings-commands = 命令
option-terminal = 终端
option-editor = 编辑器
option-detect = 自动检测
commands-purpose = 你的自定义命令可用于每个项目，并在其文件夹的终端中运行。
command-label = 名称
command-line = Shell 命令，如 git pull

## repair

repair-all = 全部修复
repair-one = 修复
repair-group =
    { $count ->
        [1] 修复
       *[other] 修复 { $count } 项
    }
repair-decide = 决定
repair-undo = 撤销
repair-undo-hint = 撤销对 { $summary } 的修复
repair-apply = 应用
repair-apply-next = 应用并继续
repair-open-file = 显示文件
repair-preview = 待修复：{ $count }（{ $rules }）。尚待决定：{ $decisions }。
repair-fill-in = 填写回答后，更改将显示在这里。
repair-more-lines =
    { $count ->
        [1] 显示最后一行
       *[other] 显示更多（其余 { $count } 行）
    }
repair-title-fix = 修复 { $rule }
repair-title-decide = 决定 { $rule }
repair-title-undo = 撤销上次修复

## runs

view-runs = 运行
notice-runs = 运行历史出现问题。
runs-live =
    { $count ->
        [0] 没有运行中的智能体
       *[other] { $count } 个智能体正在运行
    }
runs-search = 搜索运行记录
runs-none = 尚无运行
runs-first = 让智能体开始工作
runs-first-text = 从项目所在行启动智能体，或为所有项目启动自动驾驶。输出会显示在这里。
stop-all = 全部停止
stop-all-agents = 停止所有智能体
stop-all-text = 这 { $count } 个运行及其启动的所有进程将立即结束。已写入的内容会保留。
quit-text = 关闭窗口将退出 Muster。
stop-all-pilots = 将关闭 { $projects } 的自动驾驶。
run-selected = 所选运行
run-running = 运行中
run-asks = 询问中
run-done = 完成
run-denied = 被拒绝
run-denied-text = 请授予更多权限，或使用 ACP 让它先询问你。
run-failed = 失败
run-killed = 已停止
run-interrupted = 已中断
run-interrupted-text = Muster 在运行结束前退出了。
run-limited = 已达用量限制。
run-limited-until = 已达用量限制，重置时间：{ $time }。
run-resumed = 已继续：查看之前的内容
run-elapsed = 已用时间
run-cpu = CPU { $percent }%
run-processes = 共 { $count } 个进程
run-tokens = 输入 { $input }，输出 { $output }
run-tokens-hint = Token
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = 费用未知
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = 停止
run-stopping = 正在停止…
run-resume = 继续
run-follow-up = 后续指令（可选）
run-again = 再次运行
run-again-inexact = 该运行的指令在记录中被遮盖或截断。请检查后再启动。
run-review = 审查更改
run-export = 导出运行记录
run-exported = 已导出到 { $path }
run-as-text = 显示为文本
run-find = 在运行记录中查找
find-next = 下一个匹配项
find-wrapped = 已回到第一个
run-message = 消息，将在本轮结束时发送
run-send = 发送
run-trust = 信任此文件夹并再次运行
run-trust-text = { $engine } 只在你信任的文件夹中工作。届时它会加载文件夹自带的设置，而这些设置可以运行命令。可在“设置”中撤回信任。
needs-permission = 请求权限
needs-run = 运行已结束
go-permission = 查看请求
go-run = 查看运行
answer-allow-once = 仅允许这一次
answer-allow-always = 今后始终允许
answer-reject-once = 仅拒绝这一次
answer-reject-always = 今后始终拒绝
console = 运行记录
console-follow = 跟随
console-end = 转到末尾
console-unfold = 显示更多（{ $size }）
console-all-lines = 显示全部 { $count } 行
console-fold = 折叠
console-rest = 最后 { $size } 见导出文件。
console-cut = 为不超出运行记录上限，此处省略了 { $size }
console-stderr = 标准错误
console-thought = 思考
console-user = 你
console-info = 提示
console-warning = 警告
console-error = 错误
tool-ok = OK
tool-unknown = 无结果
tool-result = 结果
tool-input = 输入
tool-output = 输出
terminal = 终端
terminal-keys = Shift+Esc 离开，Ctrl+Shift+C 复制，Ctrl+Shift+V 粘贴。
terminal-ended = 此运行已结束，不再接受输入。
terminal-skipped = 部分输出未回放。“显示为文本”包含保留的全部内容。
help-terminal = 在终端中
help-terminal-leave = 离开
help-terminal-copy = 复制
help-terminal-paste = 粘贴

## settings

settings-language = 语言
language-text = 英语以外的语言均由模型翻译。违规项和错误原因以英语显示。
settings-roots = 要扫描的文件夹
roots-default = Muster 会扫描你的主文件夹和其他本地驱动器。
roots-chosen = Muster 只扫描这些文件夹。
roots-none = 不扫描任何文件夹。
roots-reset = 恢复默认
root-path = 文件夹的完整路径
root-missing = 缺失
browse = 浏览…
remove = 移除 { $value }
settings-excludes = 要跳过的文件夹
excludes-built-in = 始终跳过 { $count } 个名称
exclude-name = 文件夹名称或完整路径
settings-scanning = 扫描
option-depth = 搜索的文件夹层数
option-auto-scan = 在后台查找新项目
option-interval = 后台扫描间隔（秒）
option-watches = 最多监视的文件夹数；其余项目改用轮询
rescan-now = 立即重新扫描
number-range = 请输入 { $min } 到 { $max } 之间的整数。
settings-appearance = 外观
theme = 主题
theme-system = 跟随系统
theme-when-dark = 系统为深色时
theme-when-light = 系统为浅色时
theme-back = 恢复之前的主题
theme-load = 加载主题文件…
theme-copy = 复制颜色自…
theme-copy-undo = 恢复我的颜色
theme-colour-form = 颜色请写成 # 加六位十六进制数字。
theme-shaded = 这些颜色在此主题的背景上太淡，难以辨认，因此已增强显示：{ $names }
notice-theme = 有一个主题已被搁置。
option-font = 字体
option-font-hint = 已安装字体的名称
settings-window = 窗口
option-swap = 将项目列表放在另一侧
option-on-top = 窗口置顶
option-frameless = 使用 Muster 自己的标题栏
option-autostart = 登录时在托盘中启动
toggle-swap = 交换项目列表与详情的位置
toggle-on-top = 切换窗口置顶
snap-window = 将窗口移到下一个角落
window-minimize = 最小化
window-maximize = 最大化或还原
window-close = 关闭窗口
option-compact = 紧凑行
option-flash = 项目变化时高亮其所在行
option-fold-toolbar = 折叠项目列表上方的工具栏
option-show-on-launch = 启动时显示窗口
option-close-to-tray = 关闭窗口时隐藏到托盘
zoom = 缩放
percent = { $value }%
settings-hotkeys = 热键
hotkey-toggle = 显示或隐藏窗口
hotkey-force-quit = 立即退出并停止 Muster 的智能体
hotkey-anywhere = 在任何程序中均有效。
hotkey-in-window = 此窗口获得焦点时有效。
hotkey-record = 录制
hotkey-recording = 请按下按键，或按 Esc
hotkey-unusable = 请先写 ctrl、alt 或 super，再写一个键，如 ctrl+q。
hotkeys-command = 或在桌面的键盘设置中绑定此命令：
hotkey-keys = 组合键，如 ctrl+alt+m
hotkey-active = 已生效
hotkey-inactive = 未生效
settings-launch = 一键启动
github-text = `muster webhook` 从下次启动起使用此 API。如使用 GitHub Enterprise，请修改。
settings-import = 从 SAIPENVIEW 迁移
import-text = 沿用其文件夹、置顶、按键及其他设置。请选择其 _data 文件夹中的 config.json。
import = 导入…
import-changed =
    { $count ->
        [0] 设置没有变化。
       *[other] 已更改 { $count } 项设置。
    }
import-backup = 原设置保存在 { $path }
settings-about = 关于
about-version = 版本
about-data = 数据文件夹

## shell

shell-no-display = 没有图形会话：DISPLAY 和 WAYLAND_DISPLAY 均未指向可用会话。
shell-tray-no-library = 未安装 libayatana-appindicator3 库，因此没有托盘图标。关闭窗口将退出 Muster。
shell-tray-no-host = 此桌面没有托盘。关闭窗口将退出 Muster。在 GNOME 上可用 AppIndicator 扩展添加托盘。
shell-tray-failed = 无法创建托盘图标（{ $cause }）。关闭窗口将退出 Muster。
shell-hotkey-wayland = Wayland 不允许程序占用全局按键。请在桌面的键盘设置中绑定命令 `muster toggle`。
shell-hotkey-taken = 此组合键已被其他程序占用。请另选一个，或在桌面的键盘设置中绑定命令 `muster toggle`。
shell-hotkey-used-twice = Muster 已将此组合键用于其他功能。
shell-hotkey-no-such-key = 此键盘布局没有该键。
shell-hotkey-invalid = 这不是组合键。请先写修饰键，再写一个键，如 ctrl+alt+x。
shell-hotkey-no-modifier = 此键将在其他所有程序中失效。请加上 ctrl、alt 或 super。
shell-hotkey-failed = 系统拒绝了此组合键（{ $cause }）。请另选一个，或在桌面的键盘设置中绑定命令 `muster toggle`。

## tray

tray-show = 显示
tray-hide = 隐藏
tray-needs-you = 待处理 ({ $count })
tray-launch = 启动 { $engine }（权限：{ $access }）
tray-launch-nothing = 置顶项目后可在此启动
tray-running =
    { $count ->
        [0] 没有运行中的智能体
       *[other] 运行中 ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] 全部停止
       *[other] 全部停止 ({ $count })
    }
tray-quit =
    { $count ->
        [0] 退出
       *[other] 退出并停止 { $count } 个智能体
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster：{ $count } 项待处理
    }

## tui

tui-greeting = Muster 的智能体，工作于 { $folder }
tui-invite = 描述任务，或输入 / 查看命令
tui-invite-busy = 现在发送的消息将等到本轮结束
tui-cleared = 新会话已开始。
tui-worker = 工作者 { $number }
tui-stopped = 已停止。
tui-compacted = 对话已压缩至约 { $tokens } 个 token。
tui-queued = 下一条：{ $text }
tui-pasted = [粘贴 { $number }，{ $size }]
tui-lines = { $count } 行
tui-more-lines = …还有 { $count } 行
tui-earlier-hidden = { $count } 条较早的记录未显示。
tui-working = 工作中
tui-compacting = 正在压缩
tui-stopping = 正在停止
tui-how-to-stop = 按 Esc 停止
tui-waiting =
    { $seconds ->
        [0] 正在重试（{ $attempt }/{ $most }）
       *[other] { $seconds } 秒后重试（{ $attempt }/{ $most }）
    }
tui-status-context = 上下文 { $used }/{ $limit }
tui-status-spent = 输入 { $input }，输出 { $output }
tui-status-help = /help
tui-scrolled = 下方还有：Ctrl+End
tui-ask-title =
    { $count ->
        [1] 允许此操作？
       *[other] 允许这 { $count } 次调用？
    }
tui-ask-once = 是，仅一次
tui-ask-always = 始终：{ $what }
tui-ask-deny = 否
tui-ask-position = 第 { $first } 至 { $last } 行，共 { $all } 行。用方向键和翻页键滚动。
tui-keys = 按键
tui-key-send = Enter
tui-does-send = 发送；智能体工作时则排队
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = 换行
tui-key-earlier = 上、下
tui-does-earlier = 调出之前的消息
tui-key-complete = /
tui-does-complete = 用方向键和 Tab 选择命令
tui-key-scroll = 翻页键、滚轮
tui-does-scroll = 滚动。按住 Shift 可选择文本
tui-key-details = Ctrl+O
tui-does-details = 显示或隐藏所有思考和工具输出
tui-key-stop = Esc
tui-does-stop = 停止本轮
tui-key-exit = Ctrl+C
tui-does-exit = 退出
tui-commands = 命令
tui-command-help = 显示按键和命令
tui-command-clear = 开始新会话
tui-command-reset = 同 /clear
tui-command-commands = 列出你的自定义命令
tui-command-compact = 总结之前的对话以腾出空间
tui-command-model = 列出或切换模型
tui-command-plan = 将计划写入文件
tui-command-tokens = 显示上下文的占用情况
tui-command-quit = 退出
tui-command-exit = 同 /quit
tui-custom-commands = 你的命令
tui-no-custom-commands = 你还没有自定义命令。要获取示例，请运行：muster agent commands init
tui-no-such-command = 没有命令 /{ $name }。输入 / 查看全部。
tui-usage = 用法：{ $usage }
tui-model-is = 当前模型为 { $model }。
tui-no-models = 无法列出模型：{ $cause }
tui-tokens = Token
tui-tokens-system = 系统提示词
tui-tokens-tools = 工具
tui-tokens-messages = 消息
tui-tokens-last-turn = 上一轮
tui-tokens-total = 上下文（估算）
tui-tokens-limit = 压缩阈值
tui-tokens-input = 累计发送
tui-tokens-output = 累计接收
tui-not-a-count = “{ $value }”不是整数，已忽略 { $name }。
tui-terminal-failed = 无法使用终端：{ $cause }
tui-saving-memory = 正在将此会话存入记忆。按 Ctrl+C 可留待下次会话处理。
tui-resume = 继续此会话：muster agent --resume { $session }

## window

views = 视图
view-needs-you = 待处理
view-projects = 项目
view-settings = 设置
add = 添加
close = 关闭
copy = 复制
dismiss = 忽略
loading = 正在加载…
try-again = 重试
nothing-found = 未找到任何内容
load-failed = 无法加载此内容
panel-failed = 窗口的这一部分出现了错误
start-failed = Muster 无法启动
notice-error = 操作未成功。
notice-settings = 设置出现问题。
notice-index = 项目索引已损坏，扫描会重建它。损坏的文件保留为：
notice-no-tray = 没有托盘图标。
notice-open-failed = 无法打开。
age-now = 刚刚
age-under-a-minute = <1分
age-minutes = { $count }分
age-hours = { $count }小时
age-days = { $count }天
age-ahead = 时钟超前
rescan = 重新扫描
project-count =
    { $count ->
        [0] 没有项目
       *[other] { $count } 个项目
    }
scan-progress = 正在扫描：已在 { $folders } 个文件夹中找到 { $found } 个
scan-error-count = { $count } 个扫描错误
worktree-count = { $count } 个工作树
polled-count = 轮询 { $count } 个
scan-report = 扫描报告
scan-errors = 扫描错误
scan-finished = 上次扫描：{ $time }
no-scan-errors = 所有文件夹均可读取。
polling = 轮询
polling-text = 有 { $count } 个项目无法监视，因此改为定时检查。更改会稍晚显示。
worktrees = 关联的工作树
worktrees-text = 这些 git 工作树没有自己的工作区，因此不列为项目。
first-run-looking = 正在查找项目…
first-run-title = 未找到项目
first-run-text = Muster 会列出所有含 .saipen/STATE.md 的文件夹。添加你存放项目的文件夹，或浏览一小组演示项目。
add-folder = 添加文件夹
open-demo = 打开演示
search = 搜索
search-hint = 搜索所有项目
search-scope = 可查找项目名称、工单及其字段、日志和发件箱
search-keys = 上下键浏览结果，Enter 打开。
search-status =
    { $projects } 个项目中有 { $hits } 个结果{ $more ->
        [0] { "" }
       *[other] ，另有 { $more } 个未显示
    }
first-hits = 前 { $count } 个结果
hit-ticket = 工单
hit-log = 日志
palette = 转到
palette-hint = 输入项目或操作
palette-keys = 上下键选择，Enter 执行。
go-to = 转到{ $place }
filter-by = 筛选：{ $filter }
sort-by = 排序：{ $order }
toggle-compact = 切换紧凑行
toggle-hidden = 切换显示隐藏的项目
toggle-toolbar = 折叠工具栏
zoom-in = 放大
zoom-out = 缩小
zoom-reset = 重置缩放
help = 键盘快捷键
help-short = 快捷键
help-anywhere = 任意位置
help-lists = 在列表中
keys-move = 上、下
help-move = 移动一项
keys-page = PgUp, PgDn
help-page = 移动五项
keys-jump = Home, End
help-jump = 移到开头或末尾
keys-open = Enter
help-open = 打开；在项目上则打开其文件夹
keys-fold = 左、右
help-fold = 折叠子智能体或违规项
keys-menu = Shift+F10
help-menu = 项目菜单
keys-next-hit = F3, Shift+F3
help-next-hit = 下一个或上一个搜索结果
keys-close = Esc
help-close = 关闭对话框或菜单

## workers

settings-workers = 远程工作者
workers-purpose = 可将运行发送到运行着“muster worker”的机器。再次添加同一地址可替换其令牌。
worker-address = 地址，如 https://worker.example
worker-token = 令牌
worker-token-keychain = 其令牌在钥匙串中。
worker-token-variable = 其令牌来自 MUSTER_WORKER_TOKEN。
worker-token-none = 它没有令牌。
worker-in-clear = 这是普通 HTTP，令牌和代码可能在传输途中被读取。
worker-test = 测试
worker-answered = 连接正常，运行的是 Muster { $version }。
launch-where = 运行于
launch-here = 本机
launch-worker-text = 项目将被复制过去，不含机密和被忽略的文件。更改会传回供你审查。
launch-send-key = 发送本机的模型及其密钥
launch-key-in-clear = 通往此工作者的链路上的任何人都可能读到密钥。
launch-worker-terminal = 工作者没有终端。请选择其他模式。
run-on-worker = 在 { $worker } 上
returned-title = 来自工作者的更改
returned-none = 没有传回任何更改。
returned-unfetched = 该运行的更改仍在工作者上。
returned-waiting =
    { $count ->
        [0] 工作者的更改已应用。
       *[other] { $count } 个更改的文件待审查。
    }
returned-review = 审查
returned-fetch = 获取
returned-discard = 放弃
returned-discard-title = 放弃工作者的更改？
returned-discard-text = 尚未应用的内容将丢失。项目保持原样。
returned-left-out = 未传回（{ $what }）
returned-merges = 可合并
returned-conflicts = 有冲突
returned-refused = 已拒绝
returned-applied = 已应用
returned-merges-text = 本地也更改了它的其他行。两边的更改都会保留。
returned-marks-text = 若勾选，写入时会带有冲突标记。
returned-apply = 应用 { $count } 个文件
returned-applied-count = 已更改 { $count } 个文件。
returned-marked = 这些文件现在含有冲突标记：{ $files }

## writing

write-title = { $action } · { $project }
write-add = 添加工单
write-request = 记录为请求
write-start = 开始 { $ticket }
write-phase = 更改阶段
write-to-phase = 转到 { $phase }
write-checkpoint = 记录事件
write-block = 阻塞 { $ticket }
write-unblock = 解除阻塞 { $ticket }
write-finish = 完成 { $ticket }
write-complete = 手动完成 { $ticket }
write-reopen = 重新打开 { $ticket }
write-reorder = 移动 { $ticket }
write-state = 编辑状态
write-note = 给智能体留言
write-record = 记录手动完成的工作
write-resume = 回答并让工作继续
write-collect = 收取
write-seal = 封存日志
write-recover = 恢复
write-recover-by-engine = 让其引擎执行恢复，并修复 STATE 和 BOARD
write-resolve = 保持文件原样
change-project = 更改此项目
init-project = 新建项目
write-submit = 保存
write-again = 重试
write-cancel = 取消
remedy-repair = 前往修复
remedy-approve = 信任此引擎并继续
notice-note = 已保存，但请注意：
field-ticket = 要做什么
field-verify = 完成标准
verify-example = 任何人都能判断的标准，如“结账测试通过”
field-priority = 优先级
field-needs = 依赖
needs-example = 需先完成的工单，如 T-1, T-2
field-block = 阻碍是什么
field-unblock = 有何变化
field-verified = 如何验证的
field-answer = 你的回答
field-did = 你做了什么
field-phase = 阶段
field-why = 原因（可选）
field-event = 发生了什么
field-kind = 类型
field-about = 工单
ticket-example = 可选，如 T-2
field-note = 留言
hint-complete = 用于你亲自完成的工作。工单将经过剩余的每个阶段，你的描述会作为证据写入日志。
hint-resume = 你的回答会记入日志，并作为留言交给下一个智能体。
hint-record = 创建一个工单和一条日志事件，让智能体知晓在协议之外所做的更改。
hint-checkpoint = RUN 表示做过的事；DEC 表示已作的决定。请按已发生的事来写。
hint-note = 下一个智能体会照此执行一次，然后清除。留空即可移除。
settle-answer = 回答
settle-unblock = 解除阻塞
collected = 已收取
view-board = 看板
quick-add = 新建工单
quick-add-to = 在 { $project } 中新建工单
board-filter = 项目或工单
board-empty = 没有可显示的工单
priority-any = 任意优先级
priority-up-to =
    { $level ->
        [0] 仅 P0
       *[other] P0 至 P{ $level }
    }
only-workable = 可做
only-workable-meaning = 隐藏尚不能开始的 TODO 工单
only-pinned = 已置顶
ticket-details = 详情
move-up = 上移
move-down = 下移
help-board = 在看板上
keys-columns = 左、右
help-columns = 转到相邻列
keys-reorder = Alt+Up, Alt+Down
help-reorder = 上移或下移工单
help-to-column = 移到{ $column }
help-card-menu = 打开其菜单
