### Model-translated from English.

## agents

tab-agent = 代理
agent-form = 新增執行
agent-live = 目前執行
agent-latest = 最近執行
agent-history = 歷程
launch-with = 啟動 { $engine }（{ $access }）
launch-brief = { $engine }，{ $access }
launch-set-up = 啟動…
launch-ticket = 交給 { $engine }（{ $access }）
launch-ticket-set-up = 交給代理…
launch-shell = 執行命令
launch-keys = 在文字方塊中按 Ctrl+Enter
launch-engine = 引擎
launch-mode = 模式
launch-access = 權限
launch-instruction = 指示
launch-usual = 留空則繼續進行專案
launch-command = 命令
launch-command-hint = 在專案資料夾中執行的 shell 命令
launch-preview = 留空則繼續進行專案。查看傳送的內容
launch-handed = 將把 { $ticket } 交給代理。
launch-busy = 已有代理在此工作。請停止它或等它結束後再啟動。
launch-braked = 專案正在等你回覆，代理會停在這裡：
stop-engine = 停止 { $engine }（{ $access }）
engine-shell = Shell 命令 (generic-cli)
engine-shell-text = 這不是代理：shell 會以你的完整權限執行下方文字。
engine-absent = { $engine }（未安裝）
engine-missing = 找不到 { $engine }。
engine-install = 安裝方式：{ $hint }
engine-none = 本機上找不到代理。
mode-headless = 無介面
mode-headless-text = 獨立作業，不接受輸入。
mode-terminal = 終端機
mode-terminal-text = 引擎本身的畫面，可直接輸入。
mode-acp = ACP
mode-acp-text = 其權限要求會出現在「待處理」。
mode-lacking = { $engine } 沒有{ $mode }模式。請選擇其他模式或引擎。
access-read = 唯讀
access-read-phrase = 唯讀權限
access-read-text = 未經詢問不做任何變更。
access-edit = 編輯
access-edit-phrase = 編輯權限
access-edit-text = 不經詢問即可編輯專案檔案。
access-all = 全部
access-all-phrase = 完整權限
access-all-text = 不經詢問即可執行任何命令。
access-unattended = 其餘操作一律拒絕，可能包括執行測試。
access-lacking = { $levels }：此模式下無法將 { $engine } 限制在該層級。
access-refused = 此模式下無法將 { $engine } 限制為{ $access }，且絕不會給予超出你所選的權限。請選擇其他層級、模式或引擎。
autopilot = 自動駕駛
autopilot-text = 只要有可做的工作，就再次啟動代理。遇到 WAIT、阻礙、新的失敗、兩次執行無進展或達到上限時停止。
autopilot-cannot = 自動駕駛依看板運作，因此不接受單一工單或工作者（本機或遠端），也不能使用終端機，因為終端機中的執行不會自行結束。
autopilot-on = 啟動自動駕駛
autopilot-off = 關閉
autopilot-all-off = 全部關閉
autopilot-dismiss-all = 清除已中止項目
autopilot-none = 自動駕駛已關閉
autopilot-fleet = 自動駕駛…
autopilot-fleet-title = 所有專案的自動駕駛
autopilot-caps = 上限
autopilot-workable = 有可做工單的專案
autopilot-no-work = 沒有其他既有可做工單又無阻礙的專案。
autopilot-start = 在 { $count } 個專案啟動
cap-runs = 每專案執行次數
cap-minutes = 每專案分鐘數
cap-cost = 每專案費用（美元）
cap-none = 無上限
cap-parallel = 同時執行的代理數
pilot-bad-cap = 有一項上限不是有效範圍內的數字。請修正後重新啟動。
pilot-queued = 排隊中
pilot-queued-text = 正在等待空位，或等待其專案中的執行結束。
pilot-paused = 已暫停
pilot-paused-until = 已達用量限制，直到 { $time }。
pilot-halted = 已中止
pilot-finishing = 已關閉。目前的執行會繼續到結束。
pilot-use = { $runs }/{ $maxRuns } 次 · { $minutes }/{ $maxMinutes } 分鐘 · { $cost }
pilot-cost = { $spent }，上限 { $cap }
settings-agents = 代理
engines-text = 從登入 shell 的 PATH 中尋找。展開一項可設定路徑、引數或變數。
engines-look = 重新尋找
engines-looking = 尋找中…
engine-found = 已安裝
engine-not-found = 找不到
override-set = 覆寫
override-path = 程式路徑（若不在 PATH 中）
override-arguments = 額外引數，每行一個
override-variables = 變數，每行一個 NAME=value
override-bad-variable = 變數 { $line } 不符合 NAME=value 格式。
override-save = 儲存
override-saved = 已儲存
option-fallback = 達到用量限制時使用的引擎
option-fallback-none = 無：等待重設
option-notifications = 執行提問或結束時通知我
option-transcript = 每份執行記錄保留的 MiB 數（取頭尾）
option-runs-kept = 每個專案保留的執行數
option-console = 主控台同時容納的行數
settings-trusted = 信任的資料夾
trusted-text = 引擎可載入這些資料夾本身的設定，而這些設定可以執行命令。
approved-text = Muster 可以執行這些資料夾中的 SAIPEN 引擎。
trusted-none = 無。執行需要信任的資料夾時會提示加入。
number-between = 請輸入 { $min } 到 { $max } 之間的數字。

## changes

tab-changes = 變更
changes-none = 沒有未提交的變更
changes-ignored = 儲存庫忽略了此專案的資料夾
changes-no-repository = 此專案不在 git 儲存庫中
changes-how-to-init = 在其資料夾中執行 git init，即可在此檢閱及提交變更。
changes-refresh = 重新整理
changes-count = 已選 { $ticked }/{ $count }
changes-tick-all = 勾選所有檔案
changes-tick = 勾選 { $path }
changes-unlisted = 另有 { $count } 個未列出。.gitignore 可能漏了某個資料夾。
changes-unfinished = git { $command } 正在進行。請先在終端機中完成或中止。
changes-more = 及另外 { $count } 個
changes-working = 處理中…
changes-stale = 你查看後內容又有變動。清單已更新：請重新查看後再試。
changes-kind-conflicted = 衝突
changes-kind-added = 新增
changes-kind-modified = 已修改
changes-kind-deleted = 已刪除
changes-kind-renamed = 已重新命名
changes-kind-untracked = 未追蹤
changes-staged = 已暫存
changes-partly-staged = 部分暫存
changes-secret = 機密
changes-changed = 已變動
changes-changed-hint = 勾選後它又有變動
changes-back = 返回清單
changes-no-lines = 沒有不同的行。
changes-cut = …還有 { $count } 個字元
changes-adds-secret = 此變更加入了疑似機密的內容。
changes-near-secret = 這幾行含有疑似機密的內容。
changes-reveal = 顯示
changes-mask = 遮蔽
changes-note-renamed = 由 { $path } 重新命名
changes-note-conflict = 提交前請先解決衝突並暫存檔案。
changes-note-partly = 暫存後又經過編輯。提交會包含此處顯示的所有內容。
changes-note-from-index = 只有暫存版本有此變更，提交會採用該版本。
changes-note-stays-on-disk = 提交後將不再追蹤此檔案。檔案仍留在磁碟上。
changes-note-nested = 這是獨立的儲存庫。請在該處提交其檔案。
changes-note-inner-work = 子模組內有未提交的工作。請在子模組中提交。
changes-note-was = 原為：{ $what }
changes-note-now = 現為：{ $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = 文字
changes-side-binary = 二進位，{ $size } 位元組
changes-side-large = { $size } 位元組，過大，無法顯示或檢查機密
changes-side-link = 符號連結
changes-side-submodule = 位於 { $commit } 的子模組
changes-side-unreadable = 無法讀取：{ $cause }
changes-executable = 可執行
changes-not-executable = 不可執行
changes-final-newline = 結尾有換行
changes-no-final-newline = 結尾無換行
changes-message = 提交訊息
changes-commit =
    { $count ->
        [0] 提交
       *[other] 提交 { $count } 個檔案
    }
changes-commit-hint = 只提交勾選的檔案 (Ctrl+Enter)
changes-tick-first = 請勾選要提交的檔案。
changes-committed = 已將 { $count } 個檔案提交為 { $id }。
changes-hook-added = 掛鉤另外加入了：{ $files }
changes-commit-failed = 未提交任何內容。
changes-secret-question = 要提交疑似機密的內容嗎？
changes-secret-warning = 這些檔案加入了金鑰、權杖或密碼。一旦提交，就會留在歷程中。
changes-commit-anyway = 仍要提交
changes-revert = 還原
changes-revert-hint = 將勾選的已追蹤檔案還原為提交時的狀態
changes-revert-question = 要還原 { $count } 個檔案嗎？
changes-revert-loses = 這些檔案會失去未提交的變更。可用「復原」找回。
changes-revert-unstages = 這些是新檔案，會留在磁碟上，不受追蹤。
changes-reverted = 已還原 { $count } 個檔案。
changes-revert-failed = 無法還原。
changes-delete = 刪除未追蹤檔案
changes-delete-verb = 刪除
changes-delete-question = 要刪除 { $count } 個未追蹤檔案嗎？
changes-delete-kept = 這些檔案將被刪除。可用「復原」找回。
changes-delete-for-good = 這些檔案過大，無法保留副本，將永久遺失。
changes-deleted = 已刪除 { $count } 個檔案。
changes-delete-failed = 無法刪除。
changes-undo = 復原
changes-undo-hint = 復原先前的還原或刪除
changes-undo-revert = 復原 { $count } 個檔案的還原，{ $time }
changes-undo-delete = 復原 { $count } 個檔案的刪除，{ $time }
changes-undone = 已找回 { $count } 個檔案。
changes-undo-failed = 無法復原。檔案仍以 { $reference } 儲存在 git 中。

## cli

doctor-no-roots = scan_roots 是空的，因此不掃描任何資料夾。
doctor-cannot-open = 無法開啟 { $path }：{ $detail }
doctor-cannot-write = 無法寫入 { $path }：{ $detail }
doctor-not-canonical = { $path } 不是資料夾的實際路徑；請儲存為 { $detail }
doctor-tray-works = 此桌面有系統匣。
doctor-hotkeys-work = 此桌面支援全域快速鍵。
cli-kept-none = 此資料夾沒有保留的工作。--all 可列出所有專案的。
cli-kept-counts = 檔案：{ $files }，提交：{ $commits }，其他：{ $others }
cli-kept-working = 工作中
cli-kept-interrupted = 已中斷
cli-kept-stopped = 已停止
cli-kept-failed = 失敗
cli-kept-conflict = 衝突
cli-kept-left-over = 已合併
cli-kept-added = 新檔案 { $what }
cli-kept-changed = 對 { $what } 的變更
cli-kept-deleted = 對 { $what } 的刪除
cli-kept-conflicting = { $what }（有衝突）
cli-kept-commit = 提交 { $what }
cli-kept-other = { $what }（合併時不包含）
cli-kept-problem = 可能還有更多，原因：{ $what }
cli-kept-folder = 位於 { $what }
cli-kept-no-lines = 沒有可顯示的行。
cli-kept-merged = 已將 { $count } 個檔案合併為未提交的變更。
cli-kept-conflicts = { $files } 有衝突，未合併任何內容
cli-kept-still = 仍保留：
cli-kept-would-lose = 移除 { $id } 將永久失去：
cli-kept-ask = 要移除嗎？[y/N]
cli-kept-not-removed = 未移除任何內容；--yes 可不經詢問直接移除
cli-kept-removed = 已移除 { $id }。
cli-column-project = 專案
cli-column-phase = 階段
cli-column-task = 任務
cli-column-branch = 分支
cli-column-verdict = 結論
cli-column-path = 路徑
cli-no-projects = 找不到專案。請指定要尋找的資料夾：muster list FOLDER
cli-no-matches = 沒有相符的項目。
cli-nothing-waits = 沒有待處理事項。
cli-fails = { $count } 項失敗
cli-warns = { $count } 項警告
cli-history = 歷程中 { $count } 項
cli-baseline = 依據 SAIPEN { $release } 的規則
cli-class-fixable = 有唯一正確的修復
cli-class-decision = 需要決定
cli-class-history = 歷程記錄，不需處理
cli-more-findings = 另有 { $count } 項，可用 --json 列出
cli-kind-wait = 等待
cli-kind-blocked = 受阻
cli-kind-ticket = 工單
cli-kind-outbox = 寄件匣
cli-kind-journal = 未完成的寫入
cli-kind-permission = 詢問
cli-kind-run = 執行：
cli-minutes = { $count }分
cli-hours = { $count }小時
cli-days = { $count }天
cli-clock-ahead = 時鐘超前
cli-no-display = Muster 未執行，也沒有可用來啟動它的顯示器。
cli-no-desktop-program = muster-desktop 既不在 muster 所在目錄，也不在 PATH 中。
cli-cannot-start = muster-desktop 未能啟動（{ $cause }）。請在終端機中執行以查看原因。
cli-hooks-installed = Muster 的掛鉤已寫入 { $path }，自 Claude Code 的下個工作階段起生效。
cli-hooks-already-installed = { $path } 中已有 Muster 的掛鉤。
cli-hooks-removed = 已從 { $path } 移除 Muster 的掛鉤。
cli-hooks-not-installed = { $path } 中沒有 Muster 的掛鉤。`muster hook status` 可顯示其位置。
cli-hook-override-created =
    { $dry ->
        [true] 將建立 { $path }
       *[false] 已在 { $path } 建立覆寫
    }
cli-hook-override-removed =
    { $dry ->
        [true] 將刪除 { $path }
       *[false] 已移除覆寫：{ $path }
    }
cli-hook-no-override = { $path } 沒有覆寫，因此使用預設值。
hook-note-disabled = { $path } 設定了 disableAllHooks，因此不會執行任何掛鉤。
hook-note-lenient = { $path } 含有註解或結尾逗號。這些會保留，但 Claude Code 可能忽略這類檔案。
hook-note-linked = { $path } 指向 { $target }，實際變更的是後者。
cli-dry-run = 因使用了 --dry-run，未寫入任何內容。
cli-engine-approved = Muster 現在可為任何指定了 { $home } 的專案執行其中的 SAIPEN 引擎。
cli-engine-revoked = Muster 將不再執行 { $home } 中的 SAIPEN 引擎。
cli-engine-unchanged = 因使用了 --dry-run，未變更對 { $home } 的核准。
cli-fix-questions = `muster fix --rule RULE` 會詢問：{ $rules }
cli-installed = 已安裝
cli-broken = 已損毀
cli-missing = 遺失
cli-no-runs = 尚無執行。啟動一個：muster run ENGINE
cli-run-started = 執行 { $id }：{ $engine }，權限 { $access }
cli-worker-would-listen = 它將監聽 { $address }。
cli-worker-in-clear = { $address } 是一般 HTTP，權杖和程式碼會以明文傳輸。請在前端加上 TLS 或通道。
cli-worker-token-prompt = 工作者的權杖（沒有則留空）：
cli-workers-none = 沒有已知的工作者。可用 `muster workers add URL` 新增。
cli-returned-would-apply = 將變更 { $count } 個檔案。
cli-returned-skipped = 未套用：{ $files }
cli-returned-discarded = 已捨棄該執行的變更。
cli-returned-ready = 就緒
cli-run-untouched = 因使用了 --dry-run，執行維持原狀。
cli-stopped-by-signal = 它已從終端機被停止。
cli-asks = 代理要求權限：{ $title }
cli-answer-here = 請輸入數字，或在視窗中回答。
cli-answer-elsewhere = 請在視窗中回答，或使用：muster runs answer { $id } allow|reject
cli-asks-nothing = 此執行沒有在詢問。
cli-no-such-answer = 可用的回答為 allow、reject 或下列之一：{ $offered }
cli-usage = Token：輸入 { $input }，輸出 { $output }。費用：{ $cost }。
cli-unknown = 未知
cli-needs-trust = 此引擎只在你信任的資料夾中運作。若信任此資料夾的設定，請加上 --trust 重新執行。
cli-autopilot-on = 自動駕駛已開啟，有空位時會啟動代理。
cli-paused = 引擎已達用量限制。自動駕駛將於 { $until } 繼續。
cli-mcp-registered = 已註冊
cli-mcp-outdated = 已過時
cli-mcp-disabled = 已關閉
cli-mcp-absent = 未註冊
cli-mcp-not-found = 找不到
cli-mcp-unusable = 無法變更
cli-mcp-added = { $name }：已註冊到 { $path }
cli-mcp-removed = { $name }：已從 { $path } 移除
cli-mcp-was-there = { $name }：先前已註冊
cli-mcp-was-not-there = { $name }：先前未註冊
cli-mcp-no-tools = 找不到 AI 工具。請用 --tool 指定；muster mcp status 可列出工具。
cli-mcp-no-servers = 未設定 MCP 伺服器。請加到 ~/.claude/settings.json 的 mcpServers 或專案的 .mcp.json。
cli-mcp-connected = { $count } 個工具
cli-mcp-failed = 失敗
cli-mcp-denied = 未啟動：權限規則拒絕了其工具
cli-no-instances = 沒有已記錄的執行個體。
cli-instance-in-use = 使用中
cli-instance-kept = 已保留
cli-instance-left-behind = 遺留
cli-instance-deleted = 已刪除 { $name }。
cli-instance-forgotten = 已不再記錄 { $name }。若它存在，則仍在執行。
cli-instance-untouched = 因使用了 --dry-run，{ $name } 維持原狀。
cli-agent-commands-there = 入門命令已存在。
cli-agent-no-commands = 沒有自訂命令。建立一些：muster agent commands init
cli-agent-key-prompt = 金鑰（不顯示）：
cli-agent-key-saved = 金鑰已存入系統鑰匙圈。
cli-agent-key-forgotten = 金鑰已從系統鑰匙圈移除。
cli-agent-no-approvals = 此資料夾中沒有一律允許的操作。
cli-agent-untrusted = 此資料夾未受信任。
cli-autostart-on = Muster 會在登入時啟動。
cli-autostart-off = Muster 不會在登入時啟動。
cli-import-changed = 已變更：{ $names }
cli-import-would-change = 將變更：{ $names }
cli-import-nothing = 設定沒有變動。
cli-import-unused = Muster 中不需要：{ $names }
cli-import-backup = 原設定保存在 { $names }

## context

view-context = 上下文
context-go-to-tab = 上下文：{ $tab }
context-tab-status = 狀態
context-tab-packs = 指示包
context-tab-options = 選項
context-show = 顯示上下文
context-stale-mark = 過期
context-stale-for = { $tools } 的上下文已過期
context-table = 工具與範圍
context-scope = 範圍
context-global = 全域
context-global-text = 在每個專案中讀取
context-legend = 標記的意義
context-current = 最新
context-stale = 過期
context-not-loaded = 未載入
context-old-prefix = 舊前綴
context-orphaned = 孤立
context-unreadable = 無法讀取
context-not-injected = 未注入
context-no-file = 無檔案
context-tool-not-detected = { $tool }（未偵測到）
context-troubled =
    { $count ->
        [0] 問題
       *[other] 問題 ({ $count })
    }
context-has-errors = 有檔案無法使用
context-all-tools = 所有工具
context-all-well = 沒有問題
context-update-all =
    { $count ->
        [0] 全部更新
       *[other] 全部更新 ({ $count })
    }
context-reading =
    { $count ->
        [0] 讀取中…
       *[other] 正在讀取其餘 { $count } 個…
    }
context-unwatched = 部分檔案未受監看：{ $cause }。回到此檢視或按 F5 時會讀取。
context-back = 返回表格
context-no-targets = 這些工具都不讀取此範圍內的檔案。
context-not-detected = 未偵測到
context-loaded = 已載入
context-old-prefix-text = 此檔案有前綴為「{ $prefix }」的區塊。移轉會將其換成目前的前綴和文字。
context-unverified = { $tool } 會讀取此檔案的說法來自他人，未經驗證。
context-shares = Token 占用情形
context-share-own = Muster
context-share-rest = 其他文字
context-share = { $tokens } · { $percent }%
context-tokens = { $count } 個 token
context-why-stale = 過期原因
context-diff-title = 檔案中的區塊與目前文字的差異
context-inject = 注入
context-inject-detected = 全部注入
context-inject-detected-hint = 為偵測到的所有工具注入
context-update = 更新
context-migrate = 移轉
context-move-up = 上移
context-remove = 移除
context-remove-all = 全部移除
context-dialog-title = { $verb }：{ $place }
context-scope-count = { $count } 個範圍
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb }（{ $count } 個檔案）
    }
context-effect =
    { $effect ->
        [file_created] 建立檔案
        [section_added] 新增區塊
        [updated] 更新區塊
        [section_removed] 移除區塊
        [file_deleted] 刪除檔案
        [file_restored] 還原檔案
        [refused] 維持原狀
       *[other] 無變更
    }
context-show-changes = 變更
context-consent = 因下方警告略過了 { $count } 個檔案。仍要寫入。
context-more-scopes = 顯示更多（剩餘 { $count }）
context-nothing-to-write = 沒有要寫入的內容。
context-not-written = 未寫入
context-previewed-again = 以下是依檔案現況仍需進行的操作。
context-layer =
    { $layer ->
        [built_in] 內建
        [company] 共用
       *[user] 你的
    }
context-pack-broken = 已損毀
context-pack-unused = 未使用
context-new-pack = 新增指示包
context-new-pack-text = 指示包的文字會放入 Muster 為每個工具寫入的區塊。
context-pack-name = 名稱
context-pack-id = ID
context-create = 建立
context-copy-pack = 複製以編輯
context-copy-pack-hint = 你的副本會取代此指示包，直到你刪除副本
context-add-file = 新增檔案
context-delete-pack = 刪除指示包
context-delete-title = 要刪除 { $name } 嗎？
context-delete-text = 這會刪除 { $folder } 及其所有內容：
context-with-unsaved = { $name }（有未儲存的變更）
context-delete-note = 含有其文字的區塊將過期。若它覆寫了另一個指示包，後者會恢復生效。
context-profile = 設定檔
context-profile-text = 設定檔決定指示包的順序，進而決定工具的預算能保留哪些。
context-markers = 標記
context-prefix = 前綴
context-prefix-text = Muster 區塊前後註解中的名稱。選擇 sap-devs 可與該工具共用區塊。變更後，「全部更新」會移轉現有區塊。
context-sources = 來源
context-sources-text = 團隊共用的指示包、設定檔和配接器。只有同步時才會擷取這些位址及指示包要求的頁面。
context-source = 資料夾，或 zip、tar.gz 壓縮檔的位址
context-sync = 立即同步
context-syncing = 同步中…
context-synced =
    { $count ->
        [0] 未擷取任何內容。
       *[other] 已擷取 { $count } 個位址。
    }
context-due = 需要同步
context-due-count = { $count } 個位址需要同步。

## coordinator

launch-coordinator = 將工作分給多個工作者
launch-coordinator-text = 最多四個同時作業，各用自己的 git 工作樹。能順利合併的部分成為未提交的變更，其餘予以保留。看板不會變動。
lane-worker = 工作者 { $number }
lane-waiting = 等待中
lane-working = 工作中
lane-finished = 可合併
lane-merged = 已合併
lane-unchanged = 無變更
lane-conflict = 衝突
lane-see-kept = 查看保留的工作
agent-kept = 已保留 ({ $count })
kept-none = 沒有保留的工作
kept-text = 工作者已完成但 Muster 無法合併的內容會留在這裡，直到你合併或移除。
kept-files = 未合併的變更
kept-commits = 不屬於任何分支的提交
kept-leftovers = 合併時不包含的檔案
kept-problem = 其內容可能多於所列：{ $cause }
kept-folder = 位於 { $folder }
kept-merge = 合併
kept-merge-rest = 合併無衝突部分
kept-merged = 已將 { $count } 個檔案合併為未提交的變更。
kept-now-conflicts = { $files } 出現新衝突，未合併任何內容。
kept-remove = 移除…
kept-remove-title = 要移除 { $id } 嗎？
kept-remove-verb = 永久移除
kept-loses = 這些內容沒有其他副本，且無法找回。
kept-loses-nothing = 其中沒有工作內容，不會有任何損失。

## detail

project-tabs = 專案的各部分
tab-overview = 總覽
tab-board = 看板
tab-findings = 違規項
tab-timeline = 時間軸
banner-next = 下一步
banner-blocker = 阻礙
outside-changes = 在 Muster 之外變更：{ $files }
banner-journal = 未完成
journal-text = 有一次寫入已開始但未了結（{ $status }）。其記錄為 { $file }。
journal-unreadable = 狀態未知
section-state = 狀態
section-tickets = 工單
section-activity = 最近活動
section-sub-agents = 子代理
fact-task = 任務
fact-note = 留言
fact-agent = 代理
fact-mode = 模式
fact-updated = 更新時間
fact-protocol = 協定
fact-home = 主目錄
fact-files = 檔案
show-all = 全部顯示
board-counts = 進行中 { $doing }，待辦 { $todo }，受阻 { $blocked }，完成 { $done }
outbox = 寄件匣
outbox-count = { $count } { $status }
outbox-ready = 就緒
outbox-blocked = 受阻
outbox-draft = 草稿
outbox-stale = 過期
outbox-reviewed = 已檢閱
outbox-no-status = 無狀態
critical = 嚴重
board-column = 欄
column-todo = 待辦
column-doing = 進行中
column-blocked = 受阻
column-done = 完成
no-tickets = 沒有工單
priority = P{ $level }
pick = 下一個
pick-meaning = 代理接下來會領取此工單
malformed = 格式錯誤
defect-shape = 此行不符合工單格式，SAIPEN 本身的工具會略過它。
defect-merged = 此行包含另一張工單的開頭。
defect-section = 此工單位於四個區段之外，SAIPEN 本身的工具會略過它。
defect-duplicate = 前面已有工單使用此 ID，SAIPEN 本身的工具會略過此工單。
ticket-needs = 相依
need =
    { $status ->
        [done] { $id } 已完成
        [doing] { $id } 進行中
        [blocked] { $id } 受阻
        [missing] { $id } 不在看板上
       *[todo] { $id } 尚待處理
    }
ticket-history = 歷程
show-line = 在 BOARD.md 中顯示
graded =
    依據 { $baseline }，結論為 { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }
no-findings = 沒有違規項
fixable-count = { $count } 項可修復
severity-fail = FAIL
severity-warn = WARN
class-fixable = 可修復
class-fixable-meaning = 只有一種正確的修復方式。
class-decision = 待決定
class-decision-meaning = 必須由人來選擇修復方式。
class-history = 歷程
class-history-meaning = 位於只能附加的日誌中，或涉及已結束的工作。無人能處理這些項目。
graded-history = 只有歷程未通過。歷程無法修正，也不會妨礙你的工作。
times = ×{ $count }
rule-summary = { $summary }（{ $clause }）
timeline-ticket = 工單
timeline-text = 依文字篩選
choose-ticket = 選擇工單
all-tickets = 所有工單
only-ticket = 只顯示 { $ticket }
by-agent = 來自 { $agent }
no-log-lines = 沒有日誌
line-count = { $count } 行
newer-lines = 顯示 { $count } 筆較新的

## files

tab-files = 檔案
option-reader-first = 以閱讀模式開啟檔案
files-filter = 篩選檔案
files-none = 沒有相符的檔案。
files-cut = 除了列出的 { $count } 個，還有更多檔案。
files-choose = { $path }：選擇其他檔案
files-mode = 檢視模式
files-source = 原始碼
files-reader = 閱讀
files-save = 儲存
files-save-hint = 儲存 (Ctrl+S)
files-actions = 檔案動作
files-find = 尋找與取代
files-revert = 捨棄我的變更
files-restore =
    { $side ->
        [mine] 還原我在 { $time } 的版本
       *[theirs] 還原對方在 { $time } 的版本
    }
files-saved = 已儲存
files-unsaved = 未儲存
files-read-only = 唯讀
files-cannot-open = 無法開啟此檔案
files-not-saved = 未儲存。你的文字仍在這裡。
files-saved-with-problems = 已儲存，但請注意：
files-dismiss = 關閉此訊息
files-bad-json = 這不是有效的 JSON
files-image = [圖片：{ $text }]
files-changed = 磁碟上的此檔案已變更。
files-compare = 比較
files-conflict = 磁碟上的 { $path } 已變更
files-no-overlap = 你和對方的變更位置不同，可以合併。
files-overlap = 你的變更與對方的重疊。若要合併，請編輯你這一側或使用箭頭，然後保留你的版本。
files-deleted = 檔案已被刪除。保留你的版本會重新建立它。
files-nothing-lost = 捨棄的版本可從「檔案動作」還原。
files-mine = 我的（未儲存）
files-theirs = 對方的（磁碟上）
files-keep-mine = 保留我的
files-take-theirs = 採用對方的
files-merge = 合併並儲存
editor-find = 尋找
editor-replacement = 取代為
editor-next = 下一個
editor-previous = 上一個
editor-match-case = 區分大小寫
editor-pattern = 正規表示式
editor-replace = 取代
editor-replace-all = 全部取代
editor-go-to-line = 跳至行
editor-go = 前往
editor-take-change = 將此變更複製到我這一側
editor-unchanged = 未變更的行：{ $count }

## halts

halt-wait = 自動駕駛因 WAIT 而停止：{ $detail }
halt-blocked = 專案處於 BLOCKED 狀態，自動駕駛已停止。{ $detail }
halt-no-work = 已無可做的工單，自動駕駛已停止。{ $detail }
halt-new-failure = 自動駕駛因新的合規失敗而停止：{ $detail }
halt-no-progress = 兩次執行皆無進展，自動駕駛已停止。{ $detail }
halt-max-runs = 自動駕駛因達到執行次數上限（{ $detail }）而停止。
halt-max-time = 自動駕駛因達到時間上限（{ $detail } 分鐘）而停止。
halt-max-cost = 自動駕駛因達到費用上限（{ $detail }）而停止。
halt-stopped = 自動駕駛已被關閉。
halt-cannot-start = 自動駕駛無法啟動代理：{ $detail }

## hooks

context-tab-hooks = 掛鉤
hooks-no-project = 尚無專案
hooks-no-project-hint = 掛鉤訊息屬於專案。請在「設定」中加入要掃描的資料夾。
hooks-pick-project = 其他專案…
hooks-pick-title = 哪個專案的掛鉤？
hooks-pick-filter = 專案名稱
hooks-pick-none = 沒有此名稱的專案
hooks-reload = 重新讀取檔案
hooks-installs = 安裝
hooks-installs-tool = Claude Code
hooks-about = 掛鉤會在工作階段開始、送出提示詞或編輯之後，傳送簡短訊息給執行中的代理。Claude Code 需要將其寫入某個設定檔案。
hooks-built-in = 內建代理不需安裝即可收到相同的訊息。資料夾受信任後，它會使用此專案自己的措辭。
hooks-scope-project = 此專案，共用
hooks-scope-local = 此專案，僅自己
hooks-scope-user = 你的所有專案
hooks-state-absent = 未安裝
hooks-state-installed = 已安裝
hooks-state-outdated = 已過時
hooks-state-unreadable = 無法使用
hooks-outdated-hint = 有項目遺失、重複，或指向另一份 Muster。
hooks-install = 安裝…
hooks-mend = 修復…
hooks-uninstall = 移除…
hooks-install-title = 安裝掛鉤
hooks-install-confirm = 安裝
hooks-uninstall-title = 移除掛鉤
hooks-uninstall-confirm = 移除
hooks-portable = 透過 PATH 尋找 muster，讓檔案在其他機器上也能使用
hooks-no-change = 不會有任何變更。
hooks-mark-unsaved = 未儲存
hooks-mark-broken = 已損毀
hooks-mark-silenced = 已靜默
hooks-mark-override = 覆寫
hooks-template = 範本
hooks-blank-hint = 若儲存為空白，就不會傳送此訊息。
hooks-insert = 插入 { $name }
hooks-no-variables = 此訊息沒有變數。
hooks-preview = 預覽（使用範例值）
hooks-silent = 靜默：代理不會收到任何內容。
hooks-error-outcome = 修復之前，代理會收到預設文字。
hooks-unknown-variable = 此訊息沒有變數 { $name }，因此會輸出為 <no value> 並視為 false。
hooks-source-default = Muster 預設值
hooks-overtaken = 你開始編輯後檔案已變更。可用你的文字覆寫，或捨棄你的文字以查看它。
hooks-silence = 靜默
hooks-discard = 捨棄
hooks-save = 儲存
hooks-overwrite = 覆寫
hooks-reset = 重設…
hooks-reset-title = 要恢復預設值嗎？
hooks-reset-loses = 將刪除 { $path }，其文字會遺失。
hooks-reset-confirm = 刪除覆寫

## inject

inject-status-header-tool = 工具
inject-status-header-scope = 範圍
inject-status-header-file = 檔案
inject-status-header-status = 狀態
inject-status-header-size = 大小
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = 自有%
inject-status-header-other = 其他區段
inject-status-current = ✓ 最新
inject-status-stale = ✗ 過期
inject-status-not-found = ✗ 找不到
inject-status-orphaned = ✗ 孤立
inject-status-not-injected = ✗ 未注入
inject-status-unreadable = ✗ 無法讀取
inject-status-not-loaded = { $label }，但未載入
inject-status-no-results = 找不到適用於指定範圍或工具的 file-inject 配接器。
inject-status-append-warning = { $prefix } 警告：{ $path } 使用附加模式，無法判斷注入狀態
inject-hidden = { $tool } 讀取的是 { $other } 而非 { $file }。
inject-untrusted = { $config } 將此專案標為未受信任，因此 { $tool } 不會讀取 { $file }。
inject-not-listed = 只有 { $config } 中的 `{ $setting }` 指定了 { $file } 時，{ $tool } 才會讀取它。
inject-front-matter = { $tool } 不一定套用 { $file }：其 front matter 缺少 `{ $line }`。
inject-past-limit =
    { $tool } 只讀取前 { $limit } { $unit ->
        [characters] 個字元
       *[bytes] 位元組
    }，而 { $file } 中的區塊結束於 { $end }。
inject-move-up = 可用 `muster inject --move-up` 將區塊移到頂端。
inject-shorten = 請減少指示包或降低詳細程度。
inject-raise = 或調高 { $config } 中的 `{ $setting }`。
inject-hides = 建立 { $file } 後，{ $tool } 將不再讀取 { $other } 中的規則。
inject-leaves = { $file } 指向 { $other }，後者在專案之外或不是指示檔案。
inject-replaces = { $file } 不是 Muster 寫入的，將被整個取代。解除安裝時會還原。
inject-hard-link = { $file } 還有其他硬連結，它們會保留舊文字。
inject-shared = { $tool } 也會讀取 { $file } 中的區塊。
inject-old-prefix = { $file } 有使用舊前綴 { $prefix } 的區塊。`--migrate` 會將其納入。
inject-no-pack = 已略過 { $tool }：其 { $budget } 位元組的預算容不下任何指示包。
inject-append-left = { $path } 使用附加模式，必須手動清理。
inject-effect-file-created = 已建立檔案
inject-effect-section-added = 已新增區段
inject-effect-updated = 已更新
inject-effect-unchanged = 已是最新
inject-effect-section-removed = 已移除區段
inject-effect-file-deleted = 已刪除檔案
inject-effect-file-restored = 已還原原檔案
inject-effect-not-found = 找不到
inject-effect-refused = 維持原狀
inject-nothing-found = 找不到注入的內容。
inject-nothing-detected = 未偵測到 AI 工具。請用 --tool 指定。
inject-no-target = 該工具在此範圍內沒有目標。
inject-ask-consent = 要繼續嗎？
inject-consent-hint = 加上 --yes 以接受警告
inject-ask-sync = 要立即同步嗎？
inject-sync-due = { $url } 沒有近期副本。`--sync` 可擷取一份。
inject-synced = 已同步 { $url }
inject-no-sources = 沒有可同步的內容：context_sources 中沒有位址，也沒有指示包含有 sync:fetch 行。
inject-copied = 文字已複製到剪貼簿。
inject-not-copied = 沒有可用的剪貼簿程式，文字如下。
inject-stats-adapter = 配接器
inject-stats-packs = 包含的指示包
inject-stats-tokens = Token（約）
inject-stats-budget = 預算（位元組）
inject-stats-verbosity = 詳細程度
inject-stats-format = 格式
inject-stats-status = 狀態
inject-stats-unconstrained = 不限
inject-stats-trimmed = 已裁減

## mcp

context-tab-mcp = MCP
mcp-about = 將 Muster 的 MCP 伺服器註冊到工具後，其代理即可讀取你的專案，並透過交易日誌移動工單，不必編輯檔案。
mcp-check-again = 重新檢查
mcp-found = 本機上
mcp-none-found = 本機上找不到 AI 工具。
mcp-others = 本機找不到
mcp-state =
    { $state ->
        [registered] 已註冊
        [outdated] 已過時
        [disabled] 已關閉
        [absent] 未註冊
       *[unusable] 無法變更
    }
mcp-outdated = 該項目指向另一份 Muster 或另一個資料目錄。
mcp-disabled = 該項目在 { $name } 中已關閉。請在該處開啟。
mcp-register = 註冊
mcp-update = 更新
mcp-remove = 移除
mcp-dialog-title = { $verb }：{ $name }
mcp-only-ours = 檔案的其他內容不變。{ $name } 會在下次啟動時讀取。
mcp-nothing-to-change = 檔案已是應有的狀態。

## model

settings-built-in = 內建代理
model-text = Muster 內建的代理需要 API 金鑰或本機伺服器位址，例如 Ollama 的 http://localhost:11434。
model-set-up = 設定內建代理
model-provider = 供應商
model-anthropic = Anthropic
model-openai = OpenAI 相容
model-address = 基底 URL
model-name = 模型
model-name-needed = 輸入名稱，或列出模型
model-none = 無模型
model-overridden = 環境變數（{ $variables }）優先於這些設定。代理使用 { $address } 上的 { $model }。
model-list = 列出模型
model-listing = 正在詢問伺服器…
model-list-empty = 伺服器未提供模型。
model-offered = 伺服器的模型
model-choose = 從 { $count } 個中選擇
model-key = API 金鑰
model-key-paste = 貼上金鑰
model-key-replace = 貼上金鑰以取代已儲存的
model-key-save = 存入鑰匙圈
model-key-forget = 移除已儲存的金鑰
model-key-variable = { $origin } 的金鑰來自 { $variable }。
model-key-stored = { $origin } 的金鑰來自鑰匙圈。
model-key-missing = { $origin } 需要金鑰。請在此儲存，或設定 { $variable }。
model-key-none = 不會傳送金鑰給 { $origin }。如有需要，請在此儲存或設定 { $variable }。
model-key-withheld = { $variable } 中的金鑰屬於其他伺服器，不會傳送到此伺服器。
model-no-keychain = 無法儲存金鑰，原因：{ $cause }。
model-test = 測試
model-testing = 測試中…
model-test-text = 傳送一個簡短的要求給模型。
model-answered = 運作正常。{ $model } 回答：{ $text }

## outcomes

outcome-sentence-running = 仍在執行。
outcome-sentence-done = 已完成。
outcome-sentence-denied = 已拒絕。
outcome-sentence-failed = 已失敗。
outcome-sentence-killed = 已終止。
outcome-sentence-interrupted = 已中斷。
alert-asks = { $project }：{ $engine } 要求權限
alert-ended = { $project }：{ $engine } 已結束
runs-rebuilt = 執行歷程已損毀，現已依執行記錄重建。損毀的檔案保存為 { $path }。
stopped-by-quitting = Muster 已結束。

## projects

filter = 篩選
filter-projects = 名稱或路徑
filter-all = 全部
filter-live = 活躍
filter-stuck = 卡住
filter-done = 完成
only-phase = 僅 { $phase }
clear-filters = 清除篩選
sort = 排序
sort-smart = 智慧
sort-recent = 最近
sort-oldest = 最舊
sort-name-asc = A 到 Z
sort-name-desc = Z 到 A
list-options = 清單選項
hidden-projects = 隱藏的專案 ({ $count })
option-show-hidden = 顯示隱藏的專案
showing-hidden = 僅隱藏的專案
all-hidden = 所有專案皆已隱藏
no-project-matches = 沒有相符的專案
choose-project = 選擇專案
resize-list = 專案清單寬度
no-phase = 無階段
no-task = 無
no-next-action = 無下一步動作
pinned = 已釘選
dirty = 未提交的變更
branch-dirty = { $branch }，有未提交的變更
stale = 過期
stale-protocol = 子代理協定與 saipen_home 中的不同：{ $files }
sub-agent-count = { $count } 個子代理
verdict-ok = OK
verdict-history = 無問題
verdict-fails = { $count } 項失敗
verdict-warns = { $count } 項警告
history-count = 歷程中 { $count } 項
peek-more =
    { $count ->
        [0] 依據 { $baseline } 評定
       *[other] 另有 { $count } 項。依據 { $baseline } 評定
    }
pin = 釘選
unpin = 取消釘選
hide = 隱藏
restore = 還原
open-folder = 開啟資料夾
copy-path = 複製路徑
view-file = 檢視 { $file }
show-phase = 列出處於 { $phase } 的專案
more-actions = 更多動作
needs-count =
    { $count ->
        [1] 1 項
       *[other] { $count } 項，最舊的在前
    }
needs-nothing = 沒有待處理事項
needs-nothing-text = 等待中或受阻的專案、代理的提問、已結束的執行、就緒的寄件匣或未完成的寫入會顯示在這裡。
needs-wait = 等待中
needs-blocked = 受阻
needs-ticket = 工單等待中
needs-outbox = 寄件匣就緒
needs-journal = 未完成的寫入
needs-settled = 已解決
no-reason = 未說明原因。
go-wait = 查看問題
go-blocked = 查看阻礙
go-ticket = 查看工單
go-outbox = 查看結果包
go-journal = 查看詳情

## quick-actions

open-terminal = 在終端機中開啟
open-editor = 在編輯器中開啟
quick-actions = 終端機、編輯器和命令
quick-run = 執行命令…
quick-new-command = 新增命令…
quick-problem = 無法讀取 { $file }
settings-commands = 命令
option-terminal = 終端機
option-editor = 編輯器
option-detect = 自動偵測
commands-purpose = 你的自訂命令可用於每個專案，並在其資料夾的終端機中執行。
command-label = 名稱
command-line = Shell 命令，例如 git pull

## repair

repair-all = 全部修復
repair-one = 修復
repair-group =
    { $count ->
        [1] 修復
       *[other] 修復 { $count } 項
    }
repair-decide = 決定
repair-undo = 復原
repair-undo-hint = 復原對 { $summary } 的修復
repair-apply = 套用
repair-apply-next = 套用並繼續
repair-open-file = 顯示檔案
repair-preview = 待修正：{ $count }（{ $rules }）。尚待決定：{ $decisions }。
repair-fill-in = 填寫回答後，變更會顯示在這裡。
repair-more-lines =
    { $count ->
        [1] 顯示最後一行
       *[other] 顯示更多（其餘 { $count } 行）
    }
repair-title-fix = 修復 { $rule }
repair-title-decide = 決定 { $rule }
repair-title-undo = 復原上次修復

## runs

view-runs = 執行
notice-runs = 執行歷程發生問題。
runs-live =
    { $count ->
        [0] 沒有執行中的代理
       *[other] { $count } 個代理執行中
    }
runs-search = 搜尋執行記錄
runs-none = 尚無執行
runs-first = 讓代理開始工作
runs-first-text = 從專案所在的列啟動代理，或為所有專案啟動自動駕駛。輸出會顯示在這裡。
stop-all = 全部停止
stop-all-agents = 停止所有代理
stop-all-text = 這 { $count } 個執行及其啟動的所有處理程序將立即結束。已寫入的內容會保留。
quit-text = 關閉視窗會結束 Muster。
stop-all-pilots = 將關閉 { $projects } 的自動駕駛。
run-selected = 選取的執行
run-running = 執行中
run-asks = 詢問中
run-done = 完成
run-denied = 遭拒
run-denied-text = 請給予更多權限，或使用 ACP 讓它先詢問你。
run-failed = 失敗
run-killed = 已停止
run-interrupted = 已中斷
run-interrupted-text = Muster 在執行完成前就結束了。
run-limited = 已達用量限制。
run-limited-until = 已達用量限制，重設時間：{ $time }。
run-resumed = 已繼續：查看先前的內容
run-elapsed = 經過時間
run-cpu = CPU { $percent }%
run-processes = 共 { $count } 個處理程序
run-tokens = 輸入 { $input }，輸出 { $output }
run-tokens-hint = Token
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = 費用未知
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = 停止
run-stopping = 正在停止…
run-resume = 繼續
run-follow-up = 後續指示（選填）
run-again = 再次執行
run-again-inexact = 該執行的指示在記錄中被遮蔽或截斷。請檢查後再啟動。
run-review = 檢閱變更
run-export = 匯出執行記錄
run-exported = 已匯出至 { $path }
run-as-text = 顯示為文字
run-find = 在執行記錄中尋找
find-next = 下一個相符項目
find-wrapped = 已回到第一個
run-message = 訊息，將在本回合結束時傳送
run-send = 傳送
run-trust = 信任此資料夾並再次執行
run-trust-text = { $engine } 只在你信任的資料夾中運作。屆時它會載入資料夾本身的設定，而這些設定可以執行命令。可在「設定」中撤回信任。
needs-permission = 要求權限
needs-run = 執行已結束
go-permission = 查看要求
go-run = 查看執行
answer-allow-once = 僅允許這一次
answer-allow-always = 今後一律允許
answer-reject-once = 僅拒絕這一次
answer-reject-always = 今後一律拒絕
console = 執行記錄
console-follow = 跟隨
console-end = 移至結尾
console-unfold = 顯示更多（{ $size }）
console-all-lines = 顯示全部 { $count } 行
console-fold = 收合
console-rest = 最後 { $size } 請見匯出檔。
console-cut = 為了不超出執行記錄上限，此處省略了 { $size }
console-stderr = 標準錯誤
console-thought = 思考
console-user = 你
console-info = 附註
console-warning = 警告
console-error = 錯誤
tool-ok = OK
tool-unknown = 無結果
tool-result = 結果
tool-input = 輸入
tool-output = 輸出
terminal = 終端機
terminal-keys = Shift+Esc 離開，Ctrl+Shift+C 複製，Ctrl+Shift+V 貼上。
terminal-ended = 此執行已結束，不再接受輸入。
terminal-skipped = 部分輸出未重播。「顯示為文字」包含保留的所有內容。
help-terminal = 在終端機中
help-terminal-leave = 離開
help-terminal-copy = 複製
help-terminal-paste = 貼上

## settings

settings-language = 語言
language-text = 英文以外的語言皆由模型翻譯。違規項和錯誤原因以英文顯示。
settings-roots = 要掃描的資料夾
roots-default = Muster 會掃描你的家目錄和其他本機磁碟機。
roots-chosen = Muster 只掃描這些資料夾。
roots-none = 不掃描任何資料夾。
roots-reset = 恢復預設值
root-path = 資料夾的完整路徑
root-missing = 遺失
browse = 瀏覽…
remove = 移除 { $value }
settings-excludes = 要略過的資料夾
excludes-built-in = 一律略過 { $count } 個名稱
exclude-name = 資料夾名稱或完整路徑
settings-scanning = 掃描
option-depth = 搜尋的資料夾層數
option-auto-scan = 在背景尋找新專案
option-interval = 背景掃描間隔（秒）
option-watches = 最多監看的資料夾數；其餘專案改用輪詢
rescan-now = 立即重新掃描
number-range = 請輸入 { $min } 到 { $max } 之間的整數。
settings-appearance = 外觀
theme = 佈景主題
theme-system = 跟隨系統
theme-when-dark = 系統為深色時
theme-when-light = 系統為淺色時
theme-back = 恢復先前的佈景主題
theme-load = 載入佈景主題檔…
theme-copy = 複製色彩自…
theme-copy-undo = 還原我的色彩
theme-colour-form = 色彩請寫成 # 加六位十六進位數字。
theme-shaded = 這些色彩在此佈景主題的背景上太淡，難以辨識，因此已加強顯示：{ $names }
notice-theme = 有一個佈景主題已被擱置。
option-font = 字型
option-font-hint = 已安裝字型的名稱
settings-window = 視窗
option-swap = 將專案清單放在另一側
option-on-top = 視窗保持在最上層
option-frameless = 使用 Muster 自己的標題列
option-autostart = 登入時在系統匣中啟動
toggle-swap = 對調專案清單與詳細資料
toggle-on-top = 切換視窗保持在最上層
snap-window = 將視窗移到下一個角落
window-minimize = 最小化
window-maximize = 最大化或還原
window-close = 關閉視窗
option-compact = 緊湊列
option-flash = 專案變動時醒目標示該列
option-fold-toolbar = 收合專案清單上方的工具列
option-show-on-launch = 啟動時顯示視窗
option-close-to-tray = 關閉視窗時隱藏到系統匣
zoom = 縮放
percent = { $value }%
settings-hotkeys = 快速鍵
hotkey-toggle = 顯示或隱藏視窗
hotkey-force-quit = 立即結束並停止 Muster 的代理
hotkey-anywhere = 在任何程式中皆有效。
hotkey-in-window = 此視窗取得焦點時有效。
hotkey-record = 錄製
hotkey-recording = 請按下按鍵，或按 Esc
hotkey-unusable = 請先寫 ctrl、alt 或 super，再寫一個鍵，例如 ctrl+q。
hotkeys-command = 或在桌面的鍵盤設定中綁定此命令：
hotkey-keys = 組合鍵，例如 ctrl+alt+m
hotkey-active = 已生效
hotkey-inactive = 未生效
settings-launch = 一鍵啟動
github-text = `muster webhook` 從下次啟動起使用此 API。若使用 GitHub Enterprise 請修改。
settings-import = 從 SAIPENVIEW 轉移
import-text = 沿用其資料夾、釘選、按鍵及其他設定。請選擇其 _data 資料夾中的 config.json。
import = 匯入…
import-changed =
    { $count ->
        [0] 設定沒有變動。
       *[other] 已變更 { $count } 項設定。
    }
import-backup = 原設定保存在 { $path }
settings-about = 關於
about-version = 版本
about-data = 資料目錄

## shell

shell-no-display = 沒有圖形工作階段：DISPLAY 和 WAYLAND_DISPLAY 皆未指向可用的工作階段。
shell-tray-no-library = 未安裝 libayatana-appindicator3 程式庫，因此沒有系統匣圖示。關閉視窗會結束 Muster。
shell-tray-no-host = 此桌面沒有系統匣。關閉視窗會結束 Muster。在 GNOME 上可用 AppIndicator 擴充功能加入。
shell-tray-failed = 無法建立系統匣圖示（{ $cause }）。關閉視窗會結束 Muster。
shell-hotkey-wayland = Wayland 不允許程式占用全域按鍵。請在桌面的鍵盤設定中綁定命令 `muster toggle`。
shell-hotkey-taken = 此組合鍵已被其他程式占用。請另選一個，或在桌面的鍵盤設定中綁定命令 `muster toggle`。
shell-hotkey-used-twice = Muster 已將此組合鍵用於其他功能。
shell-hotkey-no-such-key = 此鍵盤配置沒有該鍵。
shell-hotkey-invalid = 這不是組合鍵。請先寫輔助鍵，再寫一個鍵，例如 ctrl+alt+x。
shell-hotkey-no-modifier = 此鍵將在其他所有程式中失效。請加上 ctrl、alt 或 super。
shell-hotkey-failed = 系統拒絕了此組合鍵（{ $cause }）。請另選一個，或在桌面的鍵盤設定中綁定命令 `muster toggle`。

## tray

tray-show = 顯示
tray-hide = 隱藏
tray-needs-you = 待處理 ({ $count })
tray-launch = 啟動 { $engine }（權限：{ $access }）
tray-launch-nothing = 釘選專案後可在此啟動
tray-running =
    { $count ->
        [0] 沒有執行中的代理
       *[other] 執行中 ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] 全部停止
       *[other] 全部停止 ({ $count })
    }
tray-quit =
    { $count ->
        [0] 結束
       *[other] 結束並停止 { $count } 個代理
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster：{ $count } 項待處理
    }

## tui

tui-greeting = Muster 的代理，工作於 { $folder }
tui-invite = 描述任務，或輸入 / 查看命令
tui-invite-busy = 現在傳送的訊息會等到本回合結束
tui-cleared = 新的工作階段已開始。
tui-worker = 工作者 { $number }
tui-stopped = 已停止。
tui-compacted = 對話已壓縮至約 { $tokens } 個 token。
tui-queued = 下一則：{ $text }
tui-pasted = [貼上 { $number }，{ $size }]
tui-lines = { $count } 行
tui-more-lines = …還有 { $count } 行
tui-earlier-hidden = { $count } 筆較早的記錄未顯示。
tui-working = 工作中
tui-compacting = 壓縮中
tui-stopping = 正在停止
tui-how-to-stop = 按 Esc 停止
tui-waiting =
    { $seconds ->
        [0] 正在重試（{ $attempt }/{ $most }）
       *[other] { $seconds } 秒後重試（{ $attempt }/{ $most }）
    }
tui-status-context = 上下文 { $used }/{ $limit }
tui-status-spent = 輸入 { $input }，輸出 { $output }
tui-status-help = /help
tui-scrolled = 下方還有：Ctrl+End
tui-ask-title =
    { $count ->
        [1] 要允許此操作嗎？
       *[other] 要允許這 { $count } 次呼叫嗎？
    }
tui-ask-once = 是，僅一次
tui-ask-always = 一律：{ $what }
tui-ask-deny = 否
tui-ask-position = 第 { $first } 至 { $last } 行，共 { $all } 行。用方向鍵和翻頁鍵捲動。
tui-keys = 按鍵
tui-key-send = Enter
tui-does-send = 傳送；代理工作時則排入佇列
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = 換行
tui-key-earlier = 上、下
tui-does-earlier = 叫回先前的訊息
tui-key-complete = /
tui-does-complete = 用方向鍵和 Tab 選擇命令
tui-key-scroll = 翻頁鍵、滾輪
tui-does-scroll = 捲動。按住 Shift 可選取文字
tui-key-details = Ctrl+O
tui-does-details = 顯示或隱藏所有思考和工具輸出
tui-key-stop = Esc
tui-does-stop = 停止本回合
tui-key-exit = Ctrl+C
tui-does-exit = 結束
tui-commands = 命令
tui-command-help = 顯示按鍵和命令
tui-command-clear = 開始新的工作階段
tui-command-reset = 同 /clear
tui-command-commands = 列出你的自訂命令
tui-command-compact = 摘要先前的對話以騰出空間
tui-command-model = 列出或切換模型
tui-command-plan = 將計畫寫入檔案
tui-command-tokens = 顯示上下文的占用情形
tui-command-quit = 結束
tui-command-exit = 同 /quit
tui-custom-commands = 你的命令
tui-no-custom-commands = 你還沒有自訂命令。若要取得範例，請執行：muster agent commands init
tui-no-such-command = 沒有命令 /{ $name }。輸入 / 查看全部。
tui-usage = 用法：{ $usage }
tui-model-is = 目前的模型是 { $model }。
tui-no-models = 無法列出模型：{ $cause }
tui-tokens = Token
tui-tokens-system = 系統提示詞
tui-tokens-tools = 工具
tui-tokens-messages = 訊息
tui-tokens-last-turn = 上一回合
tui-tokens-total = 上下文（估計）
tui-tokens-limit = 壓縮門檻
tui-tokens-input = 累計傳送
tui-tokens-output = 累計接收
tui-not-a-count = 「{ $value }」不是整數，已忽略 { $name }。
tui-terminal-failed = 無法使用終端機：{ $cause }
tui-saving-memory = 正在將此工作階段存入記憶。按 Ctrl+C 可留待下次處理。
tui-resume = 繼續此工作階段：muster agent --resume { $session }

## window

views = 檢視
view-needs-you = 待處理
view-projects = 專案
view-settings = 設定
add = 新增
close = 關閉
copy = 複製
dismiss = 忽略
loading = 載入中…
try-again = 重試
nothing-found = 找不到任何內容
load-failed = 無法載入此內容
panel-failed = 視窗的這個部分發生錯誤
start-failed = Muster 無法啟動
notice-error = 操作未成功。
notice-settings = 設定發生問題。
notice-index = 專案索引已損毀，掃描會重建它。損毀的檔案保存為：
notice-no-tray = 沒有系統匣圖示。
notice-open-failed = 無法開啟。
age-now = 剛剛
age-under-a-minute = <1分
age-minutes = { $count }分
age-hours = { $count }小時
age-days = { $count }天
age-ahead = 時鐘超前
rescan = 重新掃描
project-count =
    { $count ->
        [0] 沒有專案
       *[other] { $count } 個專案
    }
scan-progress = 掃描中：已在 { $folders } 個資料夾中找到 { $found } 個
scan-error-count = { $count } 個掃描錯誤
worktree-count = { $count } 個工作樹
polled-count = 輪詢 { $count } 個
scan-report = 掃描報告
scan-errors = 掃描錯誤
scan-finished = 上次掃描：{ $time }
no-scan-errors = 所有資料夾皆可讀取。
polling = 輪詢
polling-text = 有 { $count } 個專案無法監看，因此改為定時檢查。變更會稍晚顯示。
worktrees = 連結的工作樹
worktrees-text = 這些 git 工作樹沒有自己的工作區，因此不列為專案。
first-run-looking = 正在尋找專案…
first-run-title = 找不到專案
first-run-text = Muster 會列出所有含 .saipen/STATE.md 的資料夾。請加入你存放專案的資料夾，或瀏覽一小組示範專案。
add-folder = 新增資料夾
open-demo = 開啟示範
search = 搜尋
search-hint = 搜尋所有專案
search-scope = 可尋找專案名稱、工單及其欄位、日誌和寄件匣
search-keys = 上下鍵瀏覽結果，Enter 開啟。
search-status =
    { $projects } 個專案中有 { $hits } 筆結果{ $more ->
        [0] { "" }
       *[other] ，另有 { $more } 筆未顯示
    }
first-hits = 前 { $count } 筆結果
hit-ticket = 工單
hit-log = 日誌
palette = 前往
palette-hint = 輸入專案或動作
palette-keys = 上下鍵選擇，Enter 執行。
go-to = 前往{ $place }
filter-by = 篩選：{ $filter }
sort-by = 排序：{ $order }
toggle-compact = 切換緊湊列
toggle-hidden = 切換顯示隱藏的專案
toggle-toolbar = 收合工具列
zoom-in = 放大
zoom-out = 縮小
zoom-reset = 重設縮放
help = 鍵盤快速鍵
help-short = 快速鍵
help-anywhere = 任何位置
help-lists = 在清單中
keys-move = 上、下
help-move = 移動一項
keys-page = PgUp, PgDn
help-page = 移動五項
keys-jump = Home, End
help-jump = 移至開頭或結尾
keys-open = Enter
help-open = 開啟；在專案上則開啟其資料夾
keys-fold = 左、右
help-fold = 收合子代理或違規項
keys-menu = Shift+F10
help-menu = 專案選單
keys-next-hit = F3, Shift+F3
help-next-hit = 下一筆或上一筆搜尋結果
keys-close = Esc
help-close = 關閉對話方塊或選單

## workers

settings-workers = 遠端工作者
workers-purpose = 可將執行傳送到正在執行「muster worker」的機器。再次加入同一位址可取代其權杖。
worker-address = 位址，例如 https://worker.example
worker-token = 權杖
worker-token-keychain = 其權杖在鑰匙圈中。
worker-token-variable = 其權杖來自 MUSTER_WORKER_TOKEN。
worker-token-none = 它沒有權杖。
worker-in-clear = 這是一般 HTTP，權杖和程式碼可能在傳輸途中被讀取。
worker-test = 測試
worker-answered = 連線正常，執行的是 Muster { $version }。
launch-where = 執行位置
launch-here = 本機
launch-worker-text = 專案會複製過去，不含機密和被忽略的檔案。變更會傳回供你檢閱。
launch-send-key = 傳送本機的模型及其金鑰
launch-key-in-clear = 通往此工作者的路徑上，任何人都可能讀到金鑰。
launch-worker-terminal = 工作者沒有終端機。請選擇其他模式。
run-on-worker = 在 { $worker } 上
returned-title = 來自工作者的變更
returned-none = 沒有傳回任何變更。
returned-unfetched = 該執行的變更仍在工作者上。
returned-waiting =
    { $count ->
        [0] 已套用工作者的變更。
       *[other] { $count } 個變更的檔案待檢閱。
    }
returned-review = 檢閱
returned-fetch = 擷取
returned-discard = 捨棄
returned-discard-title = 要捨棄工作者的變更嗎？
returned-discard-text = 尚未套用的內容將遺失。專案維持原狀。
returned-left-out = 未傳回（{ $what }）
returned-merges = 可合併
returned-conflicts = 有衝突
returned-refused = 已拒絕
returned-applied = 已套用
returned-merges-text = 本機也變更了它的其他行。兩邊的變更都會保留。
returned-marks-text = 若勾選，寫入時會帶有衝突標記。
returned-apply = 套用 { $count } 個檔案
returned-applied-count = 已變更 { $count } 個檔案。
returned-marked = 這些檔案現在含有衝突標記：{ $files }

## writing

write-title = { $action } · { $project }
write-add = 新增工單
write-request = 記錄為需求
write-start = 開始 { $ticket }
write-phase = 變更階段
write-to-phase = 前往 { $phase }
write-checkpoint = 記錄事件
write-block = 將 { $ticket } 標為受阻
write-unblock = 解除 { $ticket } 的阻礙
write-finish = 完成 { $ticket }
write-complete = 手動完成 { $ticket }
write-reopen = 重新開啟 { $ticket }
write-reorder = 移動 { $ticket }
write-state = 編輯狀態
write-note = 留言給代理
write-record = 記錄手動完成的工作
write-resume = 回答並讓工作繼續
write-collect = 收取
write-seal = 封存日誌
write-recover = 回復
write-recover-by-engine = 讓其引擎進行回復，並修復 STATE 和 BOARD
write-resolve = 維持檔案原狀
change-project = 變更此專案
init-project = 建立新專案
write-submit = 儲存
write-again = 重試
write-cancel = 取消
remedy-repair = 前往修復
remedy-approve = 信任此引擎並繼續
notice-note = 已儲存，但請注意：
field-ticket = 要做什麼
field-verify = 完成條件
verify-example = 任何人都能判斷的方式，例如「結帳測試通過」
field-priority = 優先順序
field-needs = 相依
needs-example = 需先完成的工單，例如 T-1, T-2
field-block = 阻礙是什麼
field-unblock = 有何變化
field-verified = 如何驗證
field-answer = 你的回答
field-did = 你做了什麼
field-phase = 階段
field-why = 原因（選填）
field-event = 發生了什麼
field-kind = 類型
field-about = 工單
ticket-example = 選填，例如 T-2
field-note = 留言
hint-complete = 用於你親自完成的工作。工單會經過剩餘的每個階段，你的描述會作為證據寫入日誌。
hint-resume = 你的回答會記入日誌，並作為留言交給下一個代理。
hint-record = 建立一張工單和一筆日誌事件，讓代理得知在協定之外所做的變更。
hint-checkpoint = RUN 表示做過的事；DEC 表示已做的決定。請以已發生的事來描述。
hint-note = 下一個代理會照此執行一次，然後清除。留空即可移除。
settle-answer = 回答
settle-unblock = 解除阻礙
collected = 已收取
view-board = 看板
quick-add = 新增工單
quick-add-to = 在 { $project } 新增工單
board-filter = 專案或工單
board-empty = 沒有可顯示的工單
priority-any = 任何優先順序
priority-up-to =
    { $level ->
        [0] 僅 P0
       *[other] P0 至 P{ $level }
    }
only-workable = 可做
only-workable-meaning = 隱藏尚無法開始的 TODO 工單
only-pinned = 已釘選
ticket-details = 詳情
move-up = 上移
move-down = 下移
help-board = 在看板上
keys-columns = 左、右
help-columns = 移至相鄰欄
keys-reorder = Alt+Up, Alt+Down
help-reorder = 上移或下移工單
help-to-column = 移至{ $column }
help-card-menu = 開啟其選單
