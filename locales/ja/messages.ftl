### Model-translated from English.

## agents

tab-agent = エージェント
agent-form = 新しい実行
agent-live = 実行中
agent-latest = 最新の実行
agent-history = 履歴
launch-with = { $engine } を起動（{ $access }）
launch-brief = { $engine }、{ $access }
launch-set-up = 起動…
launch-ticket = { $engine } に任せる（{ $access }）
launch-ticket-set-up = エージェントに任せる…
launch-shell = コマンドを実行
launch-keys = テキスト欄で Ctrl+Enter
launch-engine = エンジン
launch-mode = モード
launch-access = 権限
launch-instruction = 指示
launch-usual = 空欄ならプロジェクトを続行
launch-command = コマンド
launch-command-hint = プロジェクトのフォルダーで実行するシェルコマンド
launch-preview = 空欄ならプロジェクトを続行します。送信内容を見る
launch-handed = エージェントに { $ticket } を任せます。
launch-busy = エージェントが作業中です。別のエージェントを起動するには、停止するか終了を待ってください。
launch-braked = プロジェクトが回答待ちのため、エージェントはここで停止します:
stop-engine = { $engine } を停止（{ $access }）
engine-shell = シェルコマンド（generic-cli）
engine-shell-text = エージェントではありません。下のテキストを、あなたの全権限でシェルが実行します。
engine-absent = { $engine }（未インストール）
engine-missing = { $engine } が見つかりません。
engine-install = インストール方法: { $hint }
engine-none = このマシンにエージェントが見つかりません。
mode-headless = ヘッドレス
mode-headless-text = 単独で動作し、入力は受け付けません。
mode-terminal = ターミナル
mode-terminal-text = エンジン自身の画面に直接入力します。
mode-acp = ACP
mode-acp-text = 許可の要求は「要対応」に届きます。
mode-lacking = { $engine } に { $mode } モードはありません。別のモードかエンジンを選んでください。
access-read = 読み取り
access-read-phrase = 読み取り権限
access-read-text = 確認なしでは何も変更しません。
access-edit = 編集
access-edit-phrase = 編集権限
access-edit-text = 確認なしでプロジェクトのファイルを編集します。
access-all = すべて
access-all-phrase = 全権限
access-all-text = 確認なしであらゆるコマンドを実行します。
access-unattended = それ以外は拒否されます。テストの実行も拒否されることがあります。
access-lacking = { $levels }: このモードでは { $engine } をその範囲に制限できません。
access-refused = このモードでは { $engine } を{ $access }に制限できず、選択を超える権限を与えることもありません。別のレベル、モード、エンジンを選んでください。
autopilot = 自動運転
autopilot-text = 着手できる作業がある間、エージェントを繰り返し起動します。WAIT、ブロック、新たな違反、2 回連続の進捗なし、上限到達で停止します。
autopilot-cannot = 自動運転はボードに従うため、個別のチケットやワーカー（ローカル、リモートとも）は指定できません。実行が自動で終わらないターミナルも使えません。
autopilot-on = 自動運転を開始
autopilot-off = オフにする
autopilot-all-off = すべてオフ
autopilot-dismiss-all = 停止済みを消去
autopilot-none = 自動運転はオフです
autopilot-fleet = 自動運転…
autopilot-fleet-title = 全プロジェクトの自動運転
autopilot-caps = 上限
autopilot-workable = 着手可能なチケットがあるプロジェクト
autopilot-no-work = 着手可能なチケットがあり、支障のないプロジェクトは他にありません。
autopilot-start = { $count } 件のプロジェクトで開始
cap-runs = 実行回数/プロジェクト
cap-minutes = 分/プロジェクト
cap-cost = ドル/プロジェクト
cap-none = 上限なし
cap-parallel = 同時エージェント数
pilot-bad-cap = 範囲内の数値でない上限があります。修正してもう一度開始してください。
pilot-queued = 順番待ち
pilot-queued-text = 空きが出るか、同じプロジェクトの実行が終わるのを待っています。
pilot-paused = 一時停止
pilot-paused-until = { $time } まで利用制限中です。
pilot-halted = 停止済み
pilot-finishing = オフにしました。現在の実行は最後まで続きます。
pilot-use = { $runs }/{ $maxRuns } 回 · { $minutes }/{ $maxMinutes } 分 · { $cost }
pilot-cost = { $spent }、上限 { $cap }
settings-agents = エージェント
engines-text = ログインシェルの PATH から検出します。開くとパス、引数、変数を指定できます。
engines-look = 再検出
engines-looking = 検出中…
engine-found = インストール済み
engine-not-found = 未検出
override-set = カスタム
override-path = プログラムのパス（PATH にない場合）
override-arguments = 追加の引数（1 行に 1 つ）
override-variables = 変数（1 行に 1 つ、NAME=value）
override-bad-variable = 変数 { $line } は NAME=value の形式ではありません。
override-save = 保存
override-saved = 保存しました
option-fallback = 利用制限時に使うエンジン
option-fallback-none = なし: リセットを待つ
option-notifications = 実行の質問時や終了時に通知
option-transcript = 実行記録 1 件の保持量（先頭と末尾、MiB）
option-runs-kept = プロジェクトごとに保持する実行数
option-console = コンソールが一度に保持する行数
settings-trusted = 信頼済みフォルダー
trusted-text = エンジンはこれらのフォルダー独自の設定を読み込めます。設定はコマンドを実行できます。
approved-text = Muster はこれらのフォルダーの SAIPEN エンジンを実行できます。
trusted-none = ありません。信頼済みフォルダーが必要な実行では、追加を提案します。
number-between = { $min }～{ $max } の数値を入力してください。

## changes

tab-changes = 変更
changes-none = 未コミットの変更はありません
changes-ignored = このプロジェクトのフォルダーはリポジトリで無視されています
changes-no-repository = このプロジェクトは git リポジトリ内にありません
changes-how-to-init = ここで変更を確認してコミットするには、フォルダーで git init を実行してください。
changes-refresh = 再読み込み
changes-count = { $count } 件中 { $ticked } 件を選択
changes-tick-all = すべてのファイルを選択
changes-tick = { $path } を選択
changes-unlisted = 他の { $count } 件は表示されていません。.gitignore にフォルダーの指定漏れがあるかもしれません。
changes-unfinished = git { $command } が進行中です。先にターミナルで完了または中止してください。
changes-more = 他 { $count } 件
changes-working = 処理中…
changes-stale = 確認後に変更がありました。一覧を更新したので、確認してからやり直してください。
changes-kind-conflicted = 競合
changes-kind-added = 追加
changes-kind-modified = 変更
changes-kind-deleted = 削除
changes-kind-renamed = 名前変更
changes-kind-untracked = 未追跡
changes-staged = ステージ済み
changes-partly-staged = 一部ステージ
changes-secret = 機密
changes-changed = 更新あり
changes-changed-hint = 選択後に変更されました
changes-back = 一覧に戻る
changes-no-lines = 異なる行はありません。
changes-cut = … 他 { $count } 文字
changes-adds-secret = 機密情報らしきものが追加されます。
changes-near-secret = これらの行に機密情報らしきものがあります。
changes-reveal = 表示
changes-mask = 伏せる
changes-note-renamed = { $path } から名前を変更
changes-note-conflict = コミットの前に競合を解決し、ファイルをステージしてください。
changes-note-partly = ステージ後に編集されました。ここに表示された内容がすべてコミットされます。
changes-note-from-index = この変更はステージ済みの版にのみあり、その版がコミットされます。
changes-note-stays-on-disk = コミットすると追跡されなくなります。ファイルはディスクに残ります。
changes-note-nested = 独立したリポジトリです。ファイルはそちらでコミットしてください。
changes-note-inner-work = 未コミットの作業があるサブモジュールです。そちらでコミットしてください。
changes-note-was = 変更前: { $what }
changes-note-now = 変更後: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = テキスト
changes-side-binary = バイナリ、{ $size } バイト
changes-side-large = { $size } バイト、大きすぎて表示も機密情報の検索もできません
changes-side-link = シンボリックリンク
changes-side-submodule = { $commit } のサブモジュール
changes-side-unreadable = 読み取り不可: { $cause }
changes-executable = 実行可能
changes-not-executable = 実行不可
changes-final-newline = 末尾に改行あり
changes-no-final-newline = 末尾に改行なし
changes-message = コミットメッセージ
changes-commit =
    { $count ->
        [0] コミット
       *[other] { $count } ファイルをコミット
    }
changes-commit-hint = 選択したファイルのみコミットします（Ctrl+Enter）
changes-tick-first = コミットするファイルを選択してください。
changes-committed = { $count } ファイルを { $id } としてコミットしました。
changes-hook-added = フックによる追加: { $files }
changes-commit-failed = 何もコミットされませんでした。
changes-secret-question = 機密情報らしきものをコミットしますか？
changes-secret-warning = これらのファイルはキー、トークン、またはパスワードを追加します。コミットすると履歴に残ります。
changes-commit-anyway = このままコミット
changes-revert = 変更を破棄
changes-revert-hint = 選択した追跡中のファイルをコミット時の状態に戻します
changes-revert-question = { $count } ファイルの変更を破棄しますか？
changes-revert-loses = これらの未コミットの変更は失われます。「元に戻す」で復元できます。
changes-revert-unstages = これらは新規ファイルです。未追跡のままディスクに残ります。
changes-reverted = { $count } ファイルの変更を破棄しました。
changes-revert-failed = 変更を破棄できませんでした。
changes-delete = 未追跡を削除
changes-delete-verb = 削除
changes-delete-question = 未追跡の { $count } ファイルを削除しますか？
changes-delete-kept = これらは削除されます。「元に戻す」で復元できます。
changes-delete-for-good = これらは大きすぎてコピーを残せないため、完全に失われます。
changes-deleted = { $count } ファイルを削除しました。
changes-delete-failed = 削除できませんでした。
changes-undo = 元に戻す
changes-undo-hint = 破棄や削除を元に戻す
changes-undo-revert = { $count } ファイルの破棄を元に戻す（{ $time }）
changes-undo-delete = { $count } ファイルの削除を元に戻す（{ $time }）
changes-undone = { $count } ファイルを復元しました。
changes-undo-failed = 元に戻せませんでした。ファイルは git に { $reference } として残っています。

## cli

doctor-no-roots = scan_roots が空のため、どのフォルダーもスキャンされません。
doctor-cannot-open = { $path } を開けません: { $detail }
doctor-cannot-write = { $path } に書き込めません: { $detail }
doctor-not-canonical = { $path } はフォルダーの実際のパスではありません。{ $detail } として保存してください
doctor-tray-works = このデスクトップにはトレイがあります。
doctor-hotkeys-work = このデスクトップではグローバルホットキーを使えます。
cli-kept-none = このフォルダーに保管中の作業はありません。--all で全プロジェクト分を表示します。
cli-kept-counts = ファイル: { $files }、コミット: { $commits }、その他: { $others }
cli-kept-working = 作業中
cli-kept-interrupted = 中断
cli-kept-stopped = 停止
cli-kept-failed = 失敗
cli-kept-conflict = 競合
cli-kept-left-over = マージ済み
cli-kept-added = 新規ファイル { $what }
cli-kept-changed = { $what } の変更
cli-kept-deleted = { $what } の削除
cli-kept-conflicting = { $what }（競合）
cli-kept-commit = コミット { $what }
cli-kept-other = { $what }（マージ対象外）
cli-kept-problem = 他にもある可能性があります。理由: { $what }
cli-kept-folder = 場所: { $what }
cli-kept-no-lines = 表示する行はありません。
cli-kept-merged = { $count } ファイルを未コミットの変更としてマージしました。
cli-kept-conflicts = { $files } で競合したため、何もマージされませんでした
cli-kept-still = 引き続き保管:
cli-kept-would-lose = { $id } を削除すると完全に失われるもの:
cli-kept-ask = 削除しますか？ [y/N]
cli-kept-not-removed = 何も削除されませんでした。--yes で確認なしに削除します
cli-kept-removed = { $id } を削除しました。
cli-column-project = プロジェクト
cli-column-phase = フェーズ
cli-column-task = タスク
cli-column-branch = ブランチ
cli-column-verdict = 判定
cli-column-path = パス
cli-no-projects = プロジェクトが見つかりません。探すフォルダーを指定してください: muster list FOLDER
cli-no-matches = 一致するものはありません。
cli-nothing-waits = 対応が必要なものはありません。
cli-fails = 違反 { $count } 件
cli-warns = 警告 { $count } 件
cli-history = 履歴に { $count } 件
cli-baseline = SAIPEN { $release } のルールによる
cli-class-fixable = 修正方法は 1 つ
cli-class-decision = 判断が必要
cli-class-history = 履歴、対応不要
cli-more-findings = 他 { $count } 件（--json で表示）
cli-kind-wait = 待機
cli-kind-blocked = ブロック
cli-kind-ticket = チケット
cli-kind-outbox = 送信箱
cli-kind-journal = 未完了の書き込み
cli-kind-permission = 確認
cli-kind-run = 実行:
cli-minutes = { $count }分
cli-hours = { $count }時間
cli-days = { $count }日
cli-clock-ahead = 未来の時刻
cli-no-display = Muster は起動しておらず、起動できるディスプレイもありません。
cli-no-desktop-program = muster-desktop が muster と同じ場所にも PATH にもありません。
cli-cannot-start = muster-desktop が起動しませんでした（{ $cause }）。ターミナルで実行すると理由を確認できます。
cli-hooks-installed = Muster のフックを { $path } に追加しました。Claude Code の次のセッションから有効です。
cli-hooks-already-installed = Muster のフックはすでに { $path } にあります。
cli-hooks-removed = Muster のフックを { $path } から削除しました。
cli-hooks-not-installed = { $path } に Muster のフックはありません。場所は `muster hook status` で確認できます。
cli-hook-override-created =
    { $dry ->
        [true] { $path } を作成予定
       *[false] カスタム版を作成しました: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] { $path } を削除予定
       *[false] カスタム版を削除しました: { $path }
    }
cli-hook-no-override = { $path } にカスタム版がないため、既定が使われています。
hook-note-disabled = { $path } で disableAllHooks が設定されているため、フックは実行されません。
hook-note-lenient = { $path } にコメントか末尾のカンマがあります。そのまま残しますが、Claude Code がファイルを無視する場合があります。
hook-note-linked = { $path } のリンク先 { $target } が変更されます。
cli-dry-run = --dry-run のため、何も書き込んでいません。
cli-engine-approved = Muster は { $home } の SAIPEN エンジンを、それを指定するすべてのプロジェクトで実行できるようになりました。
cli-engine-revoked = Muster は今後 { $home } の SAIPEN エンジンを実行しません。
cli-engine-unchanged = --dry-run のため、{ $home } の承認は変更していません。
cli-fix-questions = `muster fix --rule RULE` で確認する項目: { $rules }
cli-installed = インストール済み
cli-broken = 破損
cli-missing = なし
cli-no-runs = 実行はまだありません。開始するには: muster run ENGINE
cli-run-started = 実行 { $id }: { $engine }、権限 { $access }
cli-worker-would-listen = { $address } で待ち受ける予定です。
cli-worker-in-clear = { $address } は通常の HTTP のため、トークンとコードが平文で送られます。前段に TLS かトンネルを置いてください。
cli-worker-token-prompt = ワーカーのトークン（なければ空欄）:
cli-workers-none = ワーカーは未登録です。`muster workers add URL` で追加してください。
cli-returned-would-apply = { $count } ファイルが変更される予定です。
cli-returned-skipped = 未適用: { $files }
cli-returned-discarded = 実行の変更を破棄しました。
cli-returned-ready = 準備完了
cli-run-untouched = --dry-run のため、実行はそのままです。
cli-stopped-by-signal = ターミナルから停止されました。
cli-asks = エージェントが許可を求めています: { $title }
cli-answer-here = 番号を入力するか、ウィンドウで回答してください。
cli-answer-elsewhere = ウィンドウか次のコマンドで回答してください: muster runs answer { $id } allow|reject
cli-asks-nothing = この実行からの質問はありません。
cli-no-such-answer = 回答は allow、reject、または次のいずれかです: { $offered }
cli-usage = トークン: 入力 { $input }、出力 { $output }。コスト: { $cost }。
cli-unknown = 不明
cli-needs-trust = このエンジンは信頼済みフォルダーでのみ動作します。このフォルダーの設定を信頼する場合は、--trust を付けて再実行してください。
cli-autopilot-on = 自動運転はオンです。空きが出るとエージェントを起動します。
cli-paused = エンジンは利用制限中です。自動運転は { $until } に再開します。
cli-mcp-registered = 登録済み
cli-mcp-outdated = 要更新
cli-mcp-disabled = オフ
cli-mcp-absent = 未登録
cli-mcp-not-found = 未検出
cli-mcp-unusable = 変更不可
cli-mcp-added = { $name }: { $path } に登録しました
cli-mcp-removed = { $name }: { $path } から削除しました
cli-mcp-was-there = { $name }: すでに登録済みです
cli-mcp-was-not-there = { $name }: 登録されていませんでした
cli-mcp-no-tools = AI ツールが見つかりません。--tool で指定してください。一覧は muster mcp status で表示できます。
cli-mcp-no-servers = MCP サーバーが未設定です。~/.claude/settings.json の mcpServers か、プロジェクトの .mcp.json に追加してください。
cli-mcp-connected = ツール { $count } 個
cli-mcp-failed = 失敗
cli-mcp-denied = 未起動: 権限ルールでツールが拒否されています
cli-no-instances = 記録されたインスタンスはありません。
cli-instance-in-use = 使用中
cli-instance-kept = 保管中
cli-instance-left-behind = 残存
cli-instance-deleted = { $name } を削除しました。
cli-instance-forgotten = { $name } の記録を消去しました。存在する場合は稼働したままです。
cli-instance-untouched = --dry-run のため、{ $name } はそのままです。
cli-agent-commands-there = サンプルコマンドはすでにあります。
cli-agent-no-commands = カスタムコマンドはありません。作成するには: muster agent commands init
cli-agent-key-prompt = キー（表示されません）:
cli-agent-key-saved = キーをシステムのキーチェーンに保存しました。
cli-agent-key-forgotten = キーをシステムのキーチェーンから削除しました。
cli-agent-no-approvals = このフォルダーで常に許可されているものはありません。
cli-agent-untrusted = このフォルダーは信頼されていません。
cli-autostart-on = Muster はログイン時に起動します。
cli-autostart-off = Muster はログイン時に起動しません。
cli-import-changed = 変更済み: { $names }
cli-import-would-change = 変更予定: { $names }
cli-import-nothing = 変更される設定はありません。
cli-import-unused = Muster では不要: { $names }
cli-import-backup = 以前の設定は { $names } に保存されています

## context

view-context = コンテキスト
context-go-to-tab = コンテキスト: { $tab }
context-tab-status = 状態
context-tab-packs = パック
context-tab-options = オプション
context-show = コンテキストを表示
context-stale-mark = 要更新
context-stale-for = { $tools } のコンテキストが古くなっています
context-table = ツールとスコープ
context-scope = スコープ
context-global = グローバル
context-global-text = すべてのプロジェクトで読み込まれます
context-legend = 記号の意味
context-current = 最新
context-stale = 要更新
context-not-loaded = 未読み込み
context-old-prefix = 旧接頭辞
context-orphaned = 孤立
context-unreadable = 読み取り不可
context-not-injected = 未注入
context-no-file = ファイルなし
context-tool-not-detected = { $tool }（未検出）
context-troubled =
    { $count ->
        [0] 問題
       *[other] 問題（{ $count }）
    }
context-has-errors = 使用できないファイルがあります
context-all-tools = すべてのツール
context-all-well = 問題なし
context-update-all =
    { $count ->
        [0] すべて更新
       *[other] すべて更新（{ $count }）
    }
context-reading =
    { $count ->
        [0] 読み込み中…
       *[other] 残り { $count } 件を読み込み中…
    }
context-unwatched = 一部のファイルは監視されていません: { $cause }。この画面に戻ったときと F5 で読み込まれます。
context-back = 表に戻る
context-no-targets = このスコープのファイルを読むツールはありません。
context-not-detected = 未検出
context-loaded = 読み込み済み
context-old-prefix-text = このファイルには接頭辞「{ $prefix }」のブロックがあります。「移行」で現在の接頭辞とテキストになります。
context-unverified = { $tool } がこのファイルを読むというのは第三者の報告で、未検証です。
context-shares = トークンの内訳
context-share-own = Muster
context-share-rest = その他のテキスト
context-share = { $tokens } · { $percent }%
context-tokens = { $count } トークン
context-why-stale = 更新が必要な理由
context-diff-title = ファイル内のブロックと現在のテキストの差分
context-inject = 注入
context-inject-detected = すべて注入
context-inject-detected-hint = 検出されたすべてのツールに注入
context-update = 更新
context-migrate = 移行
context-move-up = 上へ移動
context-remove = 削除
context-remove-all = すべて削除
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } スコープ
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb }（{ $count } ファイル）
    }
context-effect =
    { $effect ->
        [file_created] ファイルを作成
        [section_added] ブロックを追加
        [updated] ブロックを更新
        [section_removed] ブロックを削除
        [file_deleted] ファイルを削除
        [file_restored] ファイルを復元
        [refused] 対象外
       *[other] 変更なし
    }
context-show-changes = 変更
context-consent = 下の警告により { $count } ファイルがスキップされます。それでも書き込む。
context-more-scopes = さらに表示（残り { $count }）
context-nothing-to-write = 書き込むものはありません。
context-not-written = 未書き込み
context-previewed-again = 現在のファイルに対して残っている処理は次のとおりです。
context-layer =
    { $layer ->
        [built_in] 内蔵
        [company] 共有
       *[user] 個人
    }
context-pack-broken = 破損
context-pack-unused = 未使用
context-new-pack = 新規パック
context-new-pack-text = パックのテキストは、Muster が各ツール用に書き込むブロックに入ります。
context-pack-name = 名前
context-pack-id = ID
context-create = 作成
context-copy-pack = コピーして編集
context-copy-pack-hint = 削除するまで、コピーがこのパックの代わりになります
context-add-file = ファイルを追加
context-delete-pack = パックを削除
context-delete-title = { $name } を削除しますか？
context-delete-text = { $folder } とその中身をすべて削除します:
context-with-unsaved = { $name }（未保存の変更あり）
context-delete-note = このテキストを含むブロックは要更新になります。別のパックを上書きしていた場合は、そちらに戻ります。
context-profile = プロファイル
context-profile-text = プロファイルはパックの順序、つまりツールの容量内にどれを残すかを決めます。
context-markers = マーカー
context-prefix = 接頭辞
context-prefix-text = Muster のブロックを囲むコメント内の名前です。sap-devs を選ぶと、そのツールとブロックを共有できます。変更後は「すべて更新」で既存のブロックを移行します。
context-sources = ソース
context-sources-text = チームで共有するパック、プロファイル、アダプターです。アドレスとパックが要求するページは、同期時にのみ取得します。
context-source = フォルダー、または zip / tar.gz アーカイブのアドレス
context-sync = 今すぐ同期
context-syncing = 同期中…
context-synced =
    { $count ->
        [0] 何も取得しませんでした。
       *[other] { $count } 件のアドレスを取得しました。
    }
context-due = 要同期
context-due-count = { $count } 件のアドレスの同期が必要です。

## coordinator

launch-coordinator = 作業をワーカーに分担
launch-coordinator-text = 最大 4 つが各自の git ワークツリーで同時に作業します。問題なくマージできた分は未コミットの変更になり、残りは保管されます。ボードは変更されません。
lane-worker = ワーカー { $number }
lane-waiting = 待機中
lane-working = 作業中
lane-finished = マージ可能
lane-merged = マージ済み
lane-unchanged = 変更なし
lane-conflict = 競合
lane-see-kept = 保管中の作業を見る
agent-kept = 保管中（{ $count }）
kept-none = 保管中の作業はありません
kept-text = Muster がマージできなかったワーカーの作業は、マージか削除をするまでここに残ります。
kept-files = 未マージの変更
kept-commits = どのブランチにもないコミット
kept-leftovers = マージ対象外のファイル
kept-problem = 一覧にないものを含む可能性があります: { $cause }
kept-folder = 場所: { $folder }
kept-merge = マージ
kept-merge-rest = 競合以外をマージ
kept-merged = { $count } ファイルを未コミットの変更としてマージしました。
kept-now-conflicts = { $files } で新たに競合したため、何もマージされませんでした。
kept-remove = 削除…
kept-remove-title = { $id } を削除しますか？
kept-remove-verb = 完全に削除
kept-loses = これは他のどこにもなく、復元できません。
kept-loses-nothing = 作業を含まないため、失われるものはありません。

## detail

project-tabs = プロジェクトの各項目
tab-overview = 概要
tab-board = ボード
tab-findings = 指摘
tab-timeline = タイムライン
banner-next = 次
banner-blocker = 阻害要因
outside-changes = Muster の外で変更されました: { $files }
banner-journal = 未完了
journal-text = 書き込みが開始されたまま完了していません（{ $status }）。記録は { $file } にあります。
journal-unreadable = 状態不明
section-state = 状態
section-tickets = チケット
section-activity = 最近の動き
section-sub-agents = サブエージェント
fact-task = タスク
fact-note = メモ
fact-agent = エージェント
fact-mode = モード
fact-updated = 更新
fact-protocol = プロトコル
fact-home = ホーム
fact-files = ファイル
show-all = すべて表示
board-counts = 進行中 { $doing }、未着手 { $todo }、ブロック { $blocked }、完了 { $done }
outbox = 送信箱
outbox-count = { $status } { $count }
outbox-ready = 準備完了
outbox-blocked = ブロック
outbox-draft = 下書き
outbox-stale = 要更新
outbox-reviewed = 確認済み
outbox-no-status = 状態なし
critical = 重大
board-column = 列
column-todo = 未着手
column-doing = 進行中
column-blocked = ブロック
column-done = 完了
no-tickets = チケットなし
priority = P{ $level }
pick = 次
pick-meaning = エージェントが次に着手するチケットです
malformed = 形式不正
defect-shape = この行はチケットの形式ではないため、SAIPEN のツールはスキップします。
defect-merged = この行には 2 つ目のチケットの先頭が含まれています。
defect-section = このチケットは 4 つのセクションの外にあるため、SAIPEN のツールはスキップします。
defect-duplicate = 同じ ID のチケットが先にあるため、SAIPEN のツールはこちらをスキップします。
ticket-needs = 依存
need =
    { $status ->
        [done] { $id } は完了
        [doing] { $id } は進行中
        [blocked] { $id } はブロック中
        [missing] { $id } はボードにありません
       *[todo] { $id } は未着手
    }
ticket-history = 履歴
show-line = BOARD.md で表示
graded =
    { $baseline } による判定: { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }
no-findings = 指摘なし
fixable-count = { $count } 件修正可能
severity-fail = FAIL
severity-warn = WARN
class-fixable = 修正可能
class-fixable-meaning = 正しい修正方法は 1 つだけです。
class-decision = 要判断
class-decision-meaning = 人が修正方法を選ぶ必要があります。
class-history = 履歴
class-history-meaning = 追記専用のログ内か、完了済みの作業に関するものです。対処はできません。
graded-history = 不合格は履歴だけです。履歴は修正できませんが、作業の妨げにはなりません。
times = ×{ $count }
rule-summary = { $summary }（{ $clause }）
timeline-ticket = チケット
timeline-text = テキストで絞り込み
choose-ticket = チケットを選択
all-tickets = すべてのチケット
only-ticket = { $ticket } のみ表示
by-agent = 担当: { $agent }
no-log-lines = ログなし
line-count = { $count } 行
newer-lines = 新しい { $count } 件を表示

## files

tab-files = ファイル
option-reader-first = ファイルを閲覧モードで開く
files-filter = ファイルを絞り込み
files-none = 一致するファイルはありません。
files-cut = 表示中の { $count } 件以外にもファイルがあります。
files-choose = { $path }: 別のファイルを選択
files-mode = 表示モード
files-source = ソース
files-reader = 閲覧
files-save = 保存
files-save-hint = 保存（Ctrl+S）
files-actions = ファイル操作
files-find = 検索と置換
files-revert = 自分の変更を破棄
files-restore =
    { $side ->
        [mine] { $time } の自分の版を復元
       *[theirs] { $time } の相手の版を復元
    }
files-saved = 保存済み
files-unsaved = 未保存
files-read-only = 読み取り専用
files-cannot-open = このファイルは開けません
files-not-saved = 保存されていません。テキストは残っています。
files-saved-with-problems = 保存しました。注意:
files-dismiss = このメッセージを閉じる
files-bad-json = 有効な JSON ではありません
files-image = [画像: { $text }]
files-changed = このファイルはディスク上で変更されました。
files-compare = 比較
files-conflict = { $path } がディスク上で変更されました
files-no-overlap = 自分と相手の変更箇所が異なるため、マージできます。
files-overlap = 自分と相手の変更が重なっています。統合するには、自分の側を編集するか矢印を使い、自分の版を残してください。
files-deleted = ファイルは削除されました。自分の版を残すと再作成されます。
files-nothing-lost = 捨てた版は「ファイル操作」から復元できます。
files-mine = 自分（未保存）
files-theirs = 相手（ディスク上）
files-keep-mine = 自分の版を残す
files-take-theirs = 相手の版を採用
files-merge = マージして保存
editor-find = 検索
editor-replacement = 置換後
editor-next = 次へ
editor-previous = 前へ
editor-match-case = 大小文字を区別
editor-pattern = 正規表現
editor-replace = 置換
editor-replace-all = すべて置換
editor-go-to-line = 行へ移動
editor-go = 移動
editor-take-change = この変更を自分の側にコピー
editor-unchanged = 変更のない行: { $count }

## halts

halt-wait = WAIT のため自動運転を停止しました: { $detail }
halt-blocked = プロジェクトが BLOCKED のため自動運転を停止しました。{ $detail }
halt-no-work = 着手可能なチケットがないため自動運転を停止しました。{ $detail }
halt-new-failure = 新たな準拠違反のため自動運転を停止しました: { $detail }
halt-no-progress = 2 回の実行で進捗がないため自動運転を停止しました。{ $detail }
halt-max-runs = 実行回数の上限（{ $detail }）で自動運転を停止しました。
halt-max-time = 時間の上限（{ $detail } 分）で自動運転を停止しました。
halt-max-cost = コストの上限（{ $detail }）で自動運転を停止しました。
halt-stopped = 自動運転はオフにされました。
halt-cannot-start = 自動運転がエージェントを起動できませんでした: { $detail }

## hooks

context-tab-hooks = フック
hooks-no-project = プロジェクトはまだありません
hooks-no-project-hint = フックのメッセージはプロジェクトに属します。「設定」でスキャンするフォルダーを追加してください。
hooks-pick-project = 別のプロジェクト…
hooks-pick-title = どのプロジェクトのフック？
hooks-pick-filter = プロジェクト名
hooks-pick-none = その名前のプロジェクトはありません
hooks-reload = ファイルを再読み込み
hooks-installs = インストール
hooks-installs-tool = Claude Code
hooks-about = フックは、セッション開始時、プロンプト送信時、編集後に、実行中のエージェントへ短いメッセージを渡します。Claude Code では設定ファイルのいずれかに登録が必要です。
hooks-built-in = 内蔵エージェントには、インストールなしで同じメッセージが届きます。フォルダーを信頼すると、このプロジェクト独自の文面が使われます。
hooks-scope-project = このプロジェクト（共有）
hooks-scope-local = このプロジェクト（自分のみ）
hooks-scope-user = 自分の全プロジェクト
hooks-state-absent = 未インストール
hooks-state-installed = インストール済み
hooks-state-outdated = 要更新
hooks-state-unreadable = 使用不可
hooks-outdated-hint = エントリが欠落、重複しているか、別の Muster を指しています。
hooks-install = インストール…
hooks-mend = 修正…
hooks-uninstall = 削除…
hooks-install-title = フックをインストール
hooks-install-confirm = インストール
hooks-uninstall-title = フックを削除
hooks-uninstall-confirm = 削除
hooks-portable = 他のマシンでも使えるよう、muster を PATH から探す
hooks-no-change = 変更はありません。
hooks-mark-unsaved = 未保存
hooks-mark-broken = 破損
hooks-mark-silenced = ミュート中
hooks-mark-override = カスタム
hooks-template = テンプレート
hooks-blank-hint = 空欄で保存すると、このメッセージは送信されません。
hooks-insert = { $name } を挿入
hooks-no-variables = このメッセージに変数はありません。
hooks-preview = プレビュー（サンプル値）
hooks-silent = ミュート: エージェントには何も届きません。
hooks-error-outcome = 修正されるまで、エージェントには既定のテキストが届きます。
hooks-unknown-variable = このメッセージに変数 { $name } はないため、<no value> と出力され、偽として扱われます。
hooks-source-default = Muster の既定
hooks-overtaken = 編集開始後にファイルが変更されました。自分のテキストで上書きするか、破棄して内容を確認してください。
hooks-silence = ミュート
hooks-discard = 破棄
hooks-save = 保存
hooks-overwrite = 上書き
hooks-reset = リセット…
hooks-reset-title = 既定に戻しますか？
hooks-reset-loses = { $path } は削除され、テキストは失われます。
hooks-reset-confirm = カスタム版を削除

## inject

inject-status-header-tool = ツール
inject-status-header-scope = スコープ
inject-status-header-file = ファイル
inject-status-header-status = 状態
inject-status-header-size = サイズ
inject-status-header-tokens = トークン
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = 自前%
inject-status-header-other = 他のセクション
inject-status-current = ✓ 最新
inject-status-stale = ✗ 要更新
inject-status-not-found = ✗ 未検出
inject-status-orphaned = ✗ 孤立
inject-status-not-injected = ✗ 未注入
inject-status-unreadable = ✗ 読み取り不可
inject-status-not-loaded = { $label }、ただし未読み込み
inject-status-no-results = 指定のスコープ/ツールに file-inject アダプターが見つかりません。
inject-status-append-warning = { $prefix } 警告: { $path } は追記モードのため、注入の状態を判定できません
inject-hidden = { $tool } は { $file } ではなく { $other } を読みます。
inject-untrusted = { $config } でこのプロジェクトが信頼されていないため、{ $tool } は { $file } を読みません。
inject-not-listed = { $tool } は、{ $config } の `{ $setting }` で指定された場合のみ { $file } を読みます。
inject-front-matter = { $tool } は { $file } を常に適用するとは限りません。フロントマターに `{ $line }` がありません。
inject-past-limit =
    { $tool } は先頭の { $limit } { $unit ->
        [characters] 文字
       *[bytes] バイト
    }しか読みませんが、{ $file } のブロックの終端は { $end } です。
inject-move-up = `muster inject --move-up` でブロックを先頭に移動してください。
inject-shorten = パックを減らすか、詳細度を下げてください。
inject-raise = または { $config } の `{ $setting }` を増やしてください。
inject-hides = { $file } を作成すると、{ $tool } は { $other } のルールを読まなくなります。
inject-leaves = { $file } のリンク先 { $other } は、プロジェクト外にあるか、指示ファイルではありません。
inject-replaces = { $file } は Muster が書いたものではなく、全体が置き換えられます。アンインストールすると復元されます。
inject-hard-link = { $file } には他のハードリンクがあり、そちらには古いテキストが残ります。
inject-shared = { $tool } も { $file } のブロックを読みます。
inject-old-prefix = { $file } に以前の接頭辞 { $prefix } のブロックがあります。`--migrate` で対象になります。
inject-no-pack = { $tool } をスキップします。容量 { $budget } バイトに収まるパックがありません。
inject-append-left = { $path } は追記モードのため、手動で整理する必要があります。
inject-effect-file-created = ファイルを作成
inject-effect-section-added = セクションを追加
inject-effect-updated = 更新済み
inject-effect-unchanged = すでに最新
inject-effect-section-removed = セクションを削除
inject-effect-file-deleted = ファイルを削除
inject-effect-file-restored = 以前のファイルを復元
inject-effect-not-found = 未検出
inject-effect-refused = 変更せず
inject-nothing-found = 注入された内容は見つかりませんでした。
inject-nothing-detected = AI ツールが検出されません。--tool で指定してください。
inject-no-target = そのツールには、このスコープの対象がありません。
inject-ask-consent = 続行しますか？
inject-consent-hint = 警告を了承するには --yes を付けてください
inject-ask-sync = 今すぐ同期しますか？
inject-sync-due = { $url } の最近のコピーがありません。`--sync` で取得できます。
inject-synced = { $url } を同期しました
inject-no-sources = 同期するものはありません。context_sources にアドレスがなく、sync:fetch 行のあるパックもありません。
inject-copied = テキストをクリップボードにコピーしました。
inject-not-copied = クリップボードのプログラムが動作しなかったため、テキストを表示します。
inject-stats-adapter = アダプター
inject-stats-packs = 含まれるパック
inject-stats-tokens = トークン（概算）
inject-stats-budget = 容量（バイト）
inject-stats-verbosity = 詳細度
inject-stats-format = 形式
inject-stats-status = 状態
inject-stats-unconstrained = 制限なし
inject-stats-trimmed = 切り詰め

## mcp

context-tab-mcp = MCP
mcp-about = Muster の MCP サーバーをツールに登録すると、そのエージェントはプロジェクトを読み、ファイルを編集せずにジャーナル経由でチケットを動かせます。
mcp-check-again = 再確認
mcp-found = このマシン上
mcp-none-found = このマシンに AI ツールが見つかりません。
mcp-others = 未検出
mcp-state =
    { $state ->
        [registered] 登録済み
        [outdated] 要更新
        [disabled] オフ
        [absent] 未登録
       *[unusable] 変更不可
    }
mcp-outdated = エントリが別の Muster か別のデータフォルダーを指しています。
mcp-disabled = エントリは { $name } でオフになっています。そちらでオンにしてください。
mcp-register = 登録
mcp-update = 更新
mcp-remove = 削除
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = ファイルの他の部分は変わりません。{ $name } は次回の起動時に読み込みます。
mcp-nothing-to-change = ファイルはすでに正しい状態です。

## model

settings-built-in = 内蔵エージェント
model-text = Muster の内蔵エージェントには、API キーかローカルサーバーのアドレス（Ollama なら http://localhost:11434 など）が必要です。
model-set-up = 内蔵エージェントを設定
model-provider = プロバイダー
model-anthropic = Anthropic
model-openai = OpenAI 互換
model-address = ベース URL
model-name = モデル
model-name-needed = 名前を入力するか、モデル一覧を取得
model-none = モデルなし
model-overridden = 環境変数がこの設定より優先されます（{ $variables }）。エージェントは { $address } の { $model } を使います。
model-list = モデル一覧
model-listing = サーバーに問い合わせ中…
model-list-empty = サーバーにモデルがありません。
model-offered = サーバーのモデル
model-choose = { $count } 件から選択
model-key = API キー
model-key-paste = キーを貼り付け
model-key-replace = キーを貼り付けて保存済みのキーを置換
model-key-save = キーチェーンに保存
model-key-forget = 保存済みキーを削除
model-key-variable = { $origin } のキーは { $variable } から取得します。
model-key-stored = { $origin } のキーはキーチェーンから取得します。
model-key-missing = { $origin } にはキーが必要です。ここで保存するか、{ $variable } を設定してください。
model-key-none = { $origin } にキーは送信されません。必要ならここで保存するか、{ $variable } を設定してください。
model-key-withheld = { $variable } のキーは別のサーバー用のため、このサーバーには送信されません。
model-no-keychain = キーを保存できません。理由: { $cause }。
model-test = テスト
model-testing = テスト中…
model-test-text = モデルに短いリクエストを 1 回送信します。
model-answered = 動作しています。{ $model } の応答: { $text }

## outcomes

outcome-sentence-running = まだ実行中です。
outcome-sentence-done = 完了しました。
outcome-sentence-denied = 拒否されました。
outcome-sentence-failed = 失敗しました。
outcome-sentence-killed = 強制終了されました。
outcome-sentence-interrupted = 中断されました。
alert-asks = { $project }: { $engine } が許可を求めています
alert-ended = { $project }: { $engine } が終了しました
runs-rebuilt = 実行履歴が破損していたため、実行記録から再構築しました。破損したファイルは { $path } に残してあります。
stopped-by-quitting = Muster が終了されました。

## projects

filter = 絞り込み
filter-projects = 名前またはパス
filter-all = すべて
filter-live = 稼働中
filter-stuck = 停滞
filter-done = 完了
only-phase = { $phase } のみ
clear-filters = 絞り込みを解除
sort = 並べ替え
sort-smart = スマート
sort-recent = 新しい順
sort-oldest = 古い順
sort-name-asc = 名前の昇順
sort-name-desc = 名前の降順
list-options = 一覧のオプション
hidden-projects = 非表示のプロジェクト（{ $count }）
option-show-hidden = 非表示のプロジェクトを表示
showing-hidden = 非表示のプロジェクトのみ
all-hidden = すべてのプロジェクトが非表示です
no-project-matches = 一致するプロジェクトはありません
choose-project = プロジェクトを選択
resize-list = プロジェクト一覧の幅
no-phase = フェーズなし
no-task = なし
no-next-action = 次のアクションなし
pinned = ピン留め済み
dirty = 未コミットの変更
branch-dirty = { $branch }（未コミットの変更あり）
stale = 要更新
stale-protocol = サブエージェントのプロトコルが saipen_home のものと異なります: { $files }
sub-agent-count = サブエージェント { $count }
verdict-ok = OK
verdict-history = 問題なし
verdict-fails = 違反 { $count }
verdict-warns = 警告 { $count }
history-count = 履歴に { $count } 件
peek-more =
    { $count ->
        [0] { $baseline } による判定
       *[other] 他 { $count } 件。{ $baseline } による判定
    }
pin = ピン留め
unpin = ピン留め解除
hide = 非表示
restore = 再表示
open-folder = フォルダーを開く
copy-path = パスをコピー
view-file = { $file } を表示
show-phase = { $phase } のプロジェクトを表示
more-actions = その他の操作
needs-count = { $count } 件（古い順）
needs-nothing = 対応が必要なものはありません
needs-nothing-text = 待機中やブロック中のプロジェクト、エージェントの質問、終了した実行、準備完了の送信箱、未完了の書き込みがここに表示されます。
needs-wait = 待機中
needs-blocked = ブロック中
needs-ticket = チケット待機中
needs-outbox = 送信箱の回収待ち
needs-journal = 未完了の書き込み
needs-settled = 解決済み
no-reason = 理由は示されていません。
go-wait = 質問を見る
go-blocked = 阻害要因を見る
go-ticket = チケットを見る
go-outbox = 成果物を見る
go-journal = 詳細を見る

## quick-actions

open-terminal = ターミナルで開く
open-editor = エディターで開く
quick-actions = ターミナル、エディター、コマンド
quick-run = コマンドを実行…
quick-new-command = コマンドを追加…
quick-problem = { $file } を読み取れません
settings-commands = コマンド
option-terminal = ターミナル
option-editor = エディター
option-detect = 自動検出
commands-purpose = 独自のコマンドはすべてのプロジェクトで使え、そのフォルダーのターミナルで実行されます。
command-label = 名前
command-line = シェルコマンド（例: git pull）

## repair

repair-all = すべて修正
repair-one = 修正
repair-group = { $count } 件を修正
repair-decide = 判断
repair-undo = 元に戻す
repair-undo-hint = { $summary } の修正を元に戻す
repair-apply = 適用
repair-apply-next = 適用して次へ
repair-open-file = ファイルを表示
repair-preview = 修正対象: { $count } 件 ({ $rules })。判断が必要な残り: { $decisions } 件。
repair-fill-in = 回答を入力すると、ここに変更が表示されます。
repair-more-lines = 残り { $count } 行の続きを表示
repair-title-fix = { $rule } を修正
repair-title-decide = { $rule } を判断
repair-title-undo = 直前の修正を元に戻す

## runs

view-runs = 実行
notice-runs = 実行履歴に問題があります。
runs-live =
    { $count ->
        [0] 実行中のエージェントはありません
       *[other] { $count } 件のエージェントが実行中
    }
runs-search = 実行記録を検索
runs-none = 実行はまだありません
runs-first = エージェントに作業を任せる
runs-first-text = プロジェクトの行から起動するか、全プロジェクトの自動運転を開始してください。出力はここに表示されます。
stop-all = すべて停止
stop-all-agents = すべてのエージェントを停止
stop-all-text = { $count } 件の実行を、起動されたすべてのプロセスとともに今すぐ終了します。書き込み済みの内容は残ります。
quit-text = ウィンドウを閉じると Muster は終了します。
stop-all-pilots = { $projects } の自動運転はオフになります。
run-selected = 選択中の実行
run-running = 実行中
run-asks = 確認待ち
run-done = 完了
run-denied = 拒否
run-denied-text = 権限を増やすか、ACP を使って確認を受けてください。
run-failed = 失敗
run-killed = 停止
run-interrupted = 中断
run-interrupted-text = 実行が終わる前に Muster が終了しました。
run-limited = 利用制限に達しました。
run-limited-until = 利用制限に達しました。リセット: { $time }。
run-resumed = 再開済み: 以前の内容を見る
run-elapsed = 経過時間
run-cpu = CPU { $percent }%
run-processes = { $count } プロセス分
run-tokens = 入力 { $input }、出力 { $output }
run-tokens-hint = トークン
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = コスト不明
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = 停止
run-stopping = 停止中…
run-resume = 再開
run-follow-up = 追加の指示（任意）
run-again = 再実行
run-again-inexact = その実行の指示は、実行記録で伏せられたか切り詰められています。確認してから起動してください。
run-review = 変更を確認
run-export = 実行記録をエクスポート
run-exported = { $path } にエクスポートしました
run-as-text = テキストで表示
run-find = 実行記録内を検索
find-next = 次の一致
find-wrapped = 先頭に戻りました
run-message = このターンの終了時に送るメッセージ
run-send = 送信
run-trust = フォルダーを信頼して再実行
run-trust-text = { $engine } は信頼済みフォルダーでのみ動作します。信頼すると、コマンドを実行できるフォルダー独自の設定が読み込まれます。信頼は「設定」で取り消せます。
needs-permission = 許可を要求
needs-run = 実行終了
go-permission = 要求を見る
go-run = 実行を見る
answer-allow-once = 今回のみ許可
answer-allow-always = 今後は常に許可
answer-reject-once = 今回のみ拒否
answer-reject-always = 今後は常に拒否
console = 実行記録
console-follow = 追従
console-end = 末尾へ移動
console-unfold = さらに表示（{ $size }）
console-all-lines = 全 { $count } 行を表示
console-fold = 折りたたむ
console-rest = 残りの { $size } はエクスポートに含まれます。
console-cut = 実行記録の上限に収めるため、ここで { $size } を省きました
console-stderr = 標準エラー
console-thought = 思考
console-user = あなた
console-info = お知らせ
console-warning = 警告
console-error = エラー
tool-ok = OK
tool-unknown = 結果なし
tool-result = 結果
tool-input = 入力
tool-output = 出力
terminal = ターミナル
terminal-keys = Shift+Esc で抜けます。Ctrl+Shift+C でコピー、Ctrl+Shift+V で貼り付け。
terminal-ended = この実行は終了しており、入力は受け付けません。
terminal-skipped = 一部の出力は再生されていません。保持された全内容は「テキストで表示」で確認できます。
help-terminal = ターミナル内
help-terminal-leave = 抜ける
help-terminal-copy = コピー
help-terminal-paste = 貼り付け

## settings

settings-language = 言語
language-text = 英語以外はモデルによる翻訳です。指摘とエラーの原因は英語で表示されます。
settings-roots = スキャンするフォルダー
roots-default = Muster はホームフォルダーと他のローカルドライブをスキャンします。
roots-chosen = Muster はこれらのみスキャンします。
roots-none = どのフォルダーもスキャンされません。
roots-reset = 既定に戻す
root-path = フォルダーのフルパス
root-missing = 見つかりません
browse = 参照…
remove = { $value } を削除
settings-excludes = 除外するフォルダー
excludes-built-in = { $count } 個の名前は常に除外されます
exclude-name = フォルダー名またはフルパス
settings-scanning = スキャン
option-depth = 検索するフォルダーの階層数
option-auto-scan = バックグラウンドで新しいプロジェクトを探す
option-interval = バックグラウンドスキャンの間隔（秒）
option-watches = 監視するフォルダーの上限（残りのプロジェクトはポーリング）
rescan-now = 今すぐ再スキャン
number-range = { $min }～{ $max } の整数を入力してください。
settings-appearance = 外観
theme = テーマ
theme-system = システムに合わせる
theme-when-dark = システムがダークのとき
theme-when-light = システムがライトのとき
theme-back = 前のテーマに戻す
theme-load = テーマファイルを読み込む…
theme-copy = 配色のコピー元…
theme-copy-undo = 自分の配色に戻す
theme-colour-form = 色は # と 16 進数 6 桁で入力してください。
theme-shaded = 次の色はこのテーマの背景では読みにくいため、強調して表示されます: { $names }
notice-theme = 適用されなかったテーマがあります。
option-font = フォント
option-font-hint = インストール済みフォントの名前
settings-window = ウィンドウ
option-swap = プロジェクト一覧を反対側に配置
option-on-top = ウィンドウを常に手前に表示
option-frameless = Muster 独自のタイトルバーを使用
option-autostart = ログイン時にトレイで起動
toggle-swap = プロジェクト一覧と詳細を入れ替え
toggle-on-top = 常に手前に表示を切り替え
snap-window = ウィンドウを次の隅に移動
window-minimize = 最小化
window-maximize = 最大化/元に戻す
window-close = ウィンドウを閉じる
option-compact = コンパクト表示
option-flash = プロジェクトの変更時に行を色付け
option-fold-toolbar = プロジェクト一覧上部のツールバーを折りたたむ
option-show-on-launch = 起動時にウィンドウを表示
option-close-to-tray = ウィンドウを閉じたらトレイに格納
zoom = ズーム
percent = { $value }%
settings-hotkeys = ホットキー
hotkey-toggle = ウィンドウの表示/非表示
hotkey-force-quit = 即座に終了し、Muster のエージェントを停止
hotkey-anywhere = どのプログラムでも有効です。
hotkey-in-window = このウィンドウにフォーカスがある間有効です。
hotkey-record = 記録
hotkey-recording = キーを押すか、Esc で中止
hotkey-unusable = ctrl+q のように、ctrl、alt、super のいずれかに続けてキーを 1 つ入力してください。
hotkeys-command = または、デスクトップのキーボード設定で次のコマンドを割り当ててください:
hotkey-keys = キーの組み合わせ（例: ctrl+alt+m）
hotkey-active = 有効
hotkey-inactive = 無効
settings-launch = ワンクリック起動
github-text = `muster webhook` は次回の起動からこの API を使います。GitHub Enterprise の場合は変更してください。
settings-import = SAIPENVIEW からの移行
import-text = フォルダー、ピン留め、キーなどの設定を引き継ぎます。_data フォルダーの config.json を選んでください。
import = インポート…
import-changed =
    { $count ->
        [0] 変更された設定はありません。
       *[other] { $count } 件の設定を変更しました。
    }
import-backup = 以前の設定は { $path } に保存されています
settings-about = 情報
about-version = バージョン
about-data = データフォルダー

## shell

shell-no-display = グラフィカルセッションがありません。DISPLAY と WAYLAND_DISPLAY のどちらからも接続できません。
shell-tray-no-library = ライブラリ libayatana-appindicator3 がないため、トレイアイコンは表示されません。ウィンドウを閉じると Muster は終了します。
shell-tray-no-host = このデスクトップにはトレイがありません。ウィンドウを閉じると Muster は終了します。GNOME では AppIndicator 拡張機能で追加できます。
shell-tray-failed = トレイアイコンを作成できませんでした（{ $cause }）。ウィンドウを閉じると Muster は終了します。
shell-hotkey-wayland = Wayland ではプログラムがグローバルキーを取得できません。デスクトップのキーボード設定でコマンド `muster toggle` を割り当ててください。
shell-hotkey-taken = この組み合わせは別のプログラムが使用中です。別のものを選ぶか、デスクトップのキーボード設定でコマンド `muster toggle` を割り当ててください。
shell-hotkey-used-twice = この組み合わせは Muster の別の操作で使用中です。
shell-hotkey-no-such-key = このキーボード配列にそのキーはありません。
shell-hotkey-invalid = キーの組み合わせではありません。ctrl+alt+x のように、修飾キーに続けてキーを 1 つ入力してください。
shell-hotkey-no-modifier = このキーが他のすべてのプログラムで使えなくなります。ctrl、alt、super のいずれかを加えてください。
shell-hotkey-failed = システムがこの組み合わせを拒否しました（{ $cause }）。別のものを選ぶか、デスクトップのキーボード設定でコマンド `muster toggle` を割り当ててください。

## tray

tray-show = 表示
tray-hide = 隠す
tray-needs-you = 要対応（{ $count }）
tray-launch = { $engine } を起動（権限: { $access }）
tray-launch-nothing = ピン留めしたプロジェクトをここから起動できます
tray-running =
    { $count ->
        [0] 実行中のエージェントはありません
       *[other] 実行中（{ $count }）
    }
tray-stop-all =
    { $count ->
        [0] すべて停止
       *[other] すべて停止（{ $count }）
    }
tray-quit =
    { $count ->
        [0] 終了
       *[other] { $count } 件のエージェントを停止して終了
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: 要対応 { $count } 件
    }

## tui

tui-greeting = Muster のエージェント（作業場所: { $folder }）
tui-invite = タスクを入力するか、/ でコマンドを表示
tui-invite-busy = 今送るメッセージは、このターンの終了を待ちます
tui-cleared = 新しいセッションを開始しました。
tui-worker = ワーカー { $number }
tui-stopped = 停止しました。
tui-compacted = 会話を約 { $tokens } トークンに圧縮しました。
tui-queued = 次: { $text }
tui-pasted = [貼り付け { $number }、{ $size }]
tui-lines = { $count } 行
tui-more-lines = … 他 { $count } 行
tui-earlier-hidden = 以前の { $count } 件は表示されていません。
tui-working = 作業中
tui-compacting = 圧縮中
tui-stopping = 停止中
tui-how-to-stop = Esc で停止
tui-waiting =
    { $seconds ->
        [0] 再試行中（{ $attempt }/{ $most }）
       *[other] { $seconds } 秒後に再試行（{ $attempt }/{ $most }）
    }
tui-status-context = コンテキスト { $used }/{ $limit }
tui-status-spent = 入力 { $input }、出力 { $output }
tui-status-help = /help
tui-scrolled = 続きは下: Ctrl+End
tui-ask-title = この { $count } 件の呼び出しを許可しますか？
tui-ask-once = はい、今回のみ
tui-ask-always = 常に許可: { $what }
tui-ask-deny = いいえ
tui-ask-position = { $all } 行中 { $first }～{ $last } 行。矢印キーとページキーでスクロール。
tui-keys = キー
tui-key-send = Enter
tui-does-send = 送信（エージェントの作業中は順番待ち）
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = 改行
tui-key-earlier = ↑、↓
tui-does-earlier = 以前のメッセージを呼び出す
tui-key-complete = /
tui-does-complete = 矢印キーと Tab でコマンドを選択
tui-key-scroll = ページキー、ホイール
tui-does-scroll = スクロール。Shift を押しながらテキストを選択
tui-key-details = Ctrl+O
tui-does-details = 思考とツール出力をすべて表示/非表示
tui-key-stop = Esc
tui-does-stop = ターンを停止
tui-key-exit = Ctrl+C
tui-does-exit = 終了
tui-commands = コマンド
tui-command-help = キーとコマンドを表示
tui-command-clear = 新しいセッションを開始
tui-command-reset = /clear と同じ
tui-command-commands = 独自のコマンドを一覧表示
tui-command-compact = これまでの会話を要約して空きを作る
tui-command-model = モデルの一覧表示または切り替え
tui-command-plan = 計画をファイルに書き出す
tui-command-tokens = コンテキストの内訳を表示
tui-command-quit = 終了
tui-command-exit = /quit と同じ
tui-custom-commands = 独自のコマンド
tui-no-custom-commands = 独自のコマンドはありません。サンプルを作るには: muster agent commands init
tui-no-such-command = コマンド /{ $name } はありません。/ ですべて表示できます。
tui-usage = 使い方: { $usage }
tui-model-is = モデルは { $model } です。
tui-no-models = モデル一覧を取得できません: { $cause }
tui-tokens = トークン
tui-tokens-system = システムプロンプト
tui-tokens-tools = ツール
tui-tokens-messages = メッセージ
tui-tokens-last-turn = 直前のターン
tui-tokens-total = コンテキスト（推定）
tui-tokens-limit = 圧縮のしきい値
tui-tokens-input = 送信累計
tui-tokens-output = 受信累計
tui-not-a-count = 「{ $value }」は整数ではないため、{ $name } は無視されます。
tui-terminal-failed = ターミナルを使用できません: { $cause }
tui-saving-memory = このセッションをメモリに保存中です。Ctrl+C で次のセッションに持ち越します。
tui-resume = このセッションを続けるには: muster agent --resume { $session }

## window

views = ビュー
view-needs-you = 要対応
view-projects = プロジェクト
view-settings = 設定
add = 追加
close = 閉じる
copy = コピー
dismiss = 閉じる
loading = 読み込み中…
try-again = 再試行
nothing-found = 見つかりません
load-failed = 読み込めませんでした
panel-failed = ウィンドウのこの部分で不具合が発生しました
start-failed = Muster を起動できませんでした
notice-error = 操作に失敗しました。
notice-settings = 設定に問題があります。
notice-index = プロジェクトの索引が破損していたため、スキャンで再構築します。破損したファイルの保存先:
notice-no-tray = トレイアイコンがありません。
notice-open-failed = 開けませんでした。
age-now = たった今
age-under-a-minute = <1分
age-minutes = { $count }分
age-hours = { $count }時間
age-days = { $count }日
age-ahead = 未来の時刻
rescan = 再スキャン
project-count =
    { $count ->
        [0] プロジェクトなし
       *[other] { $count } プロジェクト
    }
scan-progress = スキャン中: { $folders } フォルダーで { $found } 件検出
scan-error-count = スキャンエラー { $count } 件
worktree-count = ワークツリー { $count } 件
polled-count = ポーリング { $count } 件
scan-report = スキャンレポート
scan-errors = スキャンエラー
scan-finished = 最終スキャン { $time }
no-scan-errors = すべてのフォルダーを読み取れました。
polling = ポーリング
polling-text = { $count } 件のプロジェクトは監視できないため、定期的に確認します。変更の反映が少し遅れます。
worktrees = リンクされたワークツリー
worktrees-text = これらの git ワークツリーには独自のワークスペースがないため、プロジェクトとして表示されません。
first-run-looking = プロジェクトを検索中…
first-run-title = プロジェクトが見つかりません
first-run-text = Muster は .saipen/STATE.md のあるフォルダーをすべて表示します。プロジェクトを置いているフォルダーを追加するか、小さなデモをお試しください。
add-folder = フォルダーを追加
open-demo = デモを開く
search = 検索
search-hint = すべてのプロジェクトを検索
search-scope = プロジェクト名、チケットとその項目、ログ、送信箱を検索します
search-keys = ↑↓ で結果を移動し、Enter で開きます。
search-status =
    { $projects } プロジェクトで { $hits } 件{ $more ->
        [0] { "" }
       *[other] 、他 { $more } 件は非表示
    }
first-hits = 最初の { $count } 件
hit-ticket = チケット
hit-log = ログ
palette = 移動
palette-hint = プロジェクトか操作を入力
palette-keys = ↑↓ で選択し、Enter で実行します。
go-to = { $place }へ移動
filter-by = 絞り込み: { $filter }
sort-by = 並べ替え: { $order }
toggle-compact = コンパクト表示を切り替え
toggle-hidden = 非表示のプロジェクトを切り替え
toggle-toolbar = ツールバーを折りたたむ
zoom-in = 拡大
zoom-out = 縮小
zoom-reset = ズームをリセット
help = キーボードショートカット
help-short = キー
help-anywhere = どこでも
help-lists = 一覧内
keys-move = ↑、↓
help-move = 1 つ移動
keys-page = PgUp, PgDn
help-page = 5 つ移動
keys-jump = Home, End
help-jump = 先頭/末尾へ移動
keys-open = Enter
help-open = 開く（プロジェクトではそのフォルダー）
keys-fold = ←、→
help-fold = サブエージェントや指摘を開閉
keys-menu = Shift+F10
help-menu = プロジェクトのメニュー
keys-next-hit = F3, Shift+F3
help-next-hit = 次/前の検索結果
keys-close = Esc
help-close = ダイアログやメニューを閉じる

## workers

settings-workers = リモートワーカー
workers-purpose = 「muster worker」が動いているマシンに実行を送れます。トークンを置き換えるには、同じアドレスを再度追加してください。
worker-address = アドレス（例: https://worker.example）
worker-token = トークン
worker-token-keychain = トークンはキーチェーンにあります。
worker-token-variable = トークンは MUSTER_WORKER_TOKEN から取得します。
worker-token-none = トークンはありません。
worker-in-clear = 通常の HTTP のため、トークンとコードが経路上で読まれる恐れがあります。
worker-test = テスト
worker-answered = 動作しています（Muster { $version }）。
launch-where = 実行先
launch-here = このマシン
launch-worker-text = 機密情報と無視対象のファイルを除いてプロジェクトをコピーします。変更は確認用に戻ってきます。
launch-send-key = このマシンのモデルとキーを送信
launch-key-in-clear = このワーカーへの経路上で、キーを読まれる恐れがあります。
launch-worker-terminal = ワーカーにはターミナルがありません。別のモードを選んでください。
run-on-worker = { $worker } 上
returned-title = ワーカーからの変更
returned-none = 戻ってきた変更はありません。
returned-unfetched = 実行の変更はまだワーカー上にあります。
returned-waiting =
    { $count ->
        [0] ワーカーの変更は適用済みです。
       *[other] 変更された { $count } ファイルが確認待ちです。
    }
returned-review = 確認
returned-fetch = 取得
returned-discard = 破棄
returned-discard-title = ワーカーの変更を破棄しますか？
returned-discard-text = 未適用の変更は失われます。プロジェクトはそのままです。
returned-left-out = 取得対象外（{ $what }）
returned-merges = マージ可能
returned-conflicts = 競合
returned-refused = 拒否
returned-applied = 適用済み
returned-merges-text = こちらでも別の行が変更されています。両方の変更が残ります。
returned-marks-text = 選択すると、競合マーカー付きで書き込まれます。
returned-apply = { $count } ファイルを適用
returned-applied-count = { $count } ファイルを変更しました。
returned-marked = 競合マーカーを含むファイル: { $files }

## writing

write-title = { $action } · { $project }
write-add = チケットを追加
write-request = 要望として記録
write-start = { $ticket } に着手
write-phase = フェーズを変更
write-to-phase = { $phase } へ移る
write-checkpoint = イベントを記録
write-block = { $ticket } をブロック
write-unblock = { $ticket } のブロックを解除
write-finish = { $ticket } を完了
write-complete = { $ticket } を手動で完了
write-reopen = { $ticket } を再オープン
write-reorder = { $ticket } を移動
write-state = 状態を編集
write-note = エージェントにメモを残す
write-record = 手作業を記録
write-resume = 回答して作業を続行
write-collect = 回収
write-seal = ログを封印
write-recover = 復旧
write-recover-by-engine = エンジンで復旧し、STATE と BOARD を修正
write-resolve = ファイルをそのままにする
change-project = このプロジェクトを変更
init-project = 新しいプロジェクトを開始
write-submit = 保存
write-again = 再試行
write-cancel = キャンセル
remedy-repair = 修正へ移動
remedy-approve = このエンジンを信頼して続行
notice-note = 保存しました。注意:
field-ticket = 作業内容
field-verify = 完了条件
verify-example = 誰でも確認できる条件（例:「チェックアウトのテストが通る」）
field-priority = 優先度
field-needs = 依存
needs-example = 先に完了すべきチケット（例: T-1, T-2）
field-block = 阻害要因
field-unblock = 変わったこと
field-verified = 確認方法
field-answer = 回答
field-did = 行ったこと
field-phase = フェーズ
field-why = 理由（任意）
field-event = 起きたこと
field-kind = 種類
field-about = チケット
ticket-example = 任意（例: T-2）
field-note = メモ
hint-complete = 自分で行った作業用です。チケットは残りの各フェーズを通過し、入力内容が根拠としてログに記録されます。
hint-resume = 回答はログに記録され、次のエージェントへのメモとして残ります。
hint-record = プロトコル外の変更をエージェントに知らせるため、チケットとログイベントを作成します。
hint-checkpoint = RUN は行ったこと、DEC は決めたことです。過去形で書いてください。
hint-note = 次のエージェントが 1 回対応してから消去します。削除するには空欄にしてください。
settle-answer = 回答
settle-unblock = ブロック解除
collected = 回収済み
view-board = ボード
quick-add = 新規チケット
quick-add-to = { $project } の新規チケット
board-filter = プロジェクトまたはチケット
board-empty = 表示するチケットはありません
priority-any = すべての優先度
priority-up-to =
    { $level ->
        [0] P0 のみ
       *[other] P0～P{ $level }
    }
only-workable = 着手可能
only-workable-meaning = まだ着手できない TODO チケットを隠す
only-pinned = ピン留め
ticket-details = 詳細
move-up = 上へ移動
move-down = 下へ移動
help-board = ボード上
keys-columns = ←、→
help-columns = 隣の列へ移動
keys-reorder = Alt+↑、Alt+↓
help-reorder = チケットを上下に移動
help-to-column = 「{ $column }」へ移動
help-card-menu = メニューを開く
