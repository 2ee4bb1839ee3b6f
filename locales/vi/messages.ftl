### Model-translated from English.

## agents

tab-agent = Tác tử
agent-form = Lần chạy mới
agent-live = Đang chạy
agent-latest = Lần chạy gần nhất
agent-history = Lịch sử
launch-with = Chạy { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Khởi chạy…
launch-ticket = Giao cho { $engine } ({ $access })
launch-ticket-set-up = Giao cho tác tử…
launch-shell = Chạy lệnh
launch-keys = Ctrl+Enter trong ô văn bản
launch-engine = Engine
launch-mode = Chế độ
launch-access = Quyền
launch-instruction = Chỉ dẫn
launch-usual = Để trống để tiếp tục dự án
launch-command = Lệnh
launch-command-hint = Lệnh shell, chạy trong thư mục dự án
launch-preview = Để trống sẽ tiếp tục dự án. Xem nội dung gửi đi
launch-handed = Tác tử được giao { $ticket }.
launch-busy = Một tác tử đang làm việc ở đây. Hãy dừng hoặc chờ nó để chạy tác tử khác.
launch-braked = Dự án đang chờ bạn, nên tác tử sẽ dừng ở đây:
stop-engine = Dừng { $engine } ({ $access })
engine-shell = Lệnh shell (generic-cli)
engine-shell-text = Không phải tác tử: shell chạy nội dung bên dưới với toàn bộ quyền của bạn.
engine-absent = { $engine } (chưa cài)
engine-missing = Không tìm thấy { $engine }.
engine-install = Cách cài: { $hint }
engine-none = Không tìm thấy tác tử nào trên máy này.
mode-headless = Chạy nền
mode-headless-text = Tự làm việc, không nhận đầu vào.
mode-terminal = Terminal
mode-terminal-text = Màn hình riêng của engine, bạn gõ trực tiếp.
mode-acp = ACP
mode-acp-text = Yêu cầu cấp quyền sẽ hiện ở Cần bạn.
mode-lacking = { $engine } không có chế độ { $mode }. Hãy chọn chế độ hoặc engine khác.
access-read = Đọc
access-read-phrase = quyền đọc
access-read-text = Không đổi gì khi chưa hỏi.
access-edit = Sửa
access-edit-phrase = quyền sửa
access-edit-text = Sửa tệp dự án không cần hỏi.
access-all = Tất cả
access-all-phrase = toàn quyền
access-all-text = Chạy mọi lệnh không cần hỏi.
access-unattended = Mọi việc khác đều bị từ chối, có thể gồm cả chạy kiểm thử.
access-lacking = { $levels }: không thể giới hạn { $engine } ở mức đó trong chế độ này.
access-refused = Không thể giới hạn { $engine } ở { $access } trong chế độ này, và nó không bao giờ được cấp quá mức bạn chọn. Hãy chọn mức, chế độ hoặc engine khác.
autopilot = Tự lái
autopilot-text = Chạy lại tác tử khi còn việc làm được. Dừng khi gặp WAIT, bị chặn, có lỗi mới, hai lần chạy không tiến triển hoặc chạm giới hạn.
autopilot-cannot = Tự lái làm theo bảng nên không nhận phiếu riêng lẻ hay worker, dù tại đây hay từ xa, và không dùng được terminal, nơi lần chạy không tự kết thúc.
autopilot-on = Bật tự lái
autopilot-off = Tắt
autopilot-all-off = Tắt tất cả
autopilot-dismiss-all = Bỏ mục đã ngừng
autopilot-none = Tự lái đang tắt
autopilot-fleet = Tự lái…
autopilot-fleet-title = Tự lái cho mọi dự án
autopilot-caps = Giới hạn
autopilot-workable = Dự án có phiếu làm được
autopilot-no-work = Không còn dự án nào có phiếu làm được mà không bị cản trở.
autopilot-start = Bật cho { $count } dự án
cap-runs = Lần chạy mỗi dự án
cap-minutes = Số phút mỗi dự án
cap-cost = Số đô la mỗi dự án
cap-none = không giới hạn
cap-parallel = Tác tử cùng lúc
pilot-bad-cap = Một giới hạn không phải số trong khoảng cho phép. Hãy sửa rồi bắt đầu lại.
pilot-queued = Xếp hàng
pilot-queued-text = Chờ chỗ trống hoặc chờ lần chạy trong dự án kết thúc.
pilot-paused = Tạm dừng
pilot-paused-until = Hết hạn mức sử dụng đến { $time }.
pilot-halted = Đã ngừng
pilot-finishing = Đã tắt. Lần chạy hiện tại vẫn tiếp tục đến hết.
pilot-use = { $runs }/{ $maxRuns } lần · { $minutes }/{ $maxMinutes } phút · { $cost }
pilot-cost = { $spent }, giới hạn { $cap }
settings-agents = Tác tử
engines-text = Tìm trong PATH của shell đăng nhập. Mở một mục để đặt đường dẫn, đối số hoặc biến.
engines-look = Tìm lại
engines-looking = Đang tìm…
engine-found = Đã cài
engine-not-found = Không thấy
override-set = Ghi đè
override-path = Đường dẫn chương trình, nếu không có trong PATH
override-arguments = Đối số thêm, mỗi dòng một đối số
override-variables = Biến, mỗi dòng một NAME=value
override-bad-variable = Biến { $line } không có dạng NAME=value.
override-save = Lưu
override-saved = Đã lưu
option-fallback = Engine dùng khi hết hạn mức
option-fallback-none = Không: chờ đặt lại
option-notifications = Báo khi lần chạy hỏi hoặc kết thúc
option-transcript = Số MiB giữ lại của mỗi bản ghi, từ đầu và cuối
option-runs-kept = Số lần chạy giữ lại cho mỗi dự án
option-console = Số dòng bảng điều khiển chứa cùng lúc
settings-trusted = Thư mục tin cậy
trusted-text = Engine có thể nạp cài đặt riêng của các thư mục này, và chúng có thể chạy lệnh.
approved-text = Muster có thể chạy engine SAIPEN trong các thư mục này.
trusted-none = Chưa có. Lần chạy cần thư mục tin cậy sẽ đề nghị thêm.
number-between = Nhập số từ { $min } đến { $max }.

## changes

tab-changes = Thay đổi
changes-none = Không có thay đổi chưa commit
changes-ignored = Kho mã bỏ qua thư mục của dự án này
changes-no-repository = Dự án này không thuộc kho git nào
changes-how-to-init = Chạy git init trong thư mục dự án để xem xét và commit tại đây.
changes-refresh = Làm mới
changes-count = Đã chọn { $ticked }/{ $count }
changes-tick-all = Chọn mọi tệp
changes-tick = Chọn { $path }
changes-unlisted = Còn { $count } mục chưa liệt kê. Có thể .gitignore thiếu một thư mục.
changes-unfinished = git { $command } đang dở dang. Hãy hoàn tất hoặc hủy trong terminal trước.
changes-more = và { $count } mục nữa
changes-working = Đang xử lý…
changes-stale = Có thay đổi sau khi bạn xem. Danh sách đã cập nhật: hãy xem lại rồi thử lại.
changes-kind-conflicted = Xung đột
changes-kind-added = Đã thêm
changes-kind-modified = Đã sửa
changes-kind-deleted = Đã xóa
changes-kind-renamed = Đổi tên
changes-kind-untracked = Chưa theo dõi
changes-staged = Đã stage
changes-partly-staged = Stage một phần
changes-secret = Bí mật
changes-changed = Đã đổi
changes-changed-hint = Tệp đã đổi từ khi bạn chọn
changes-back = Về danh sách
changes-no-lines = Không có dòng nào khác.
changes-cut = … và { $count } ký tự nữa
changes-adds-secret = Thay đổi này thêm nội dung có vẻ là bí mật.
changes-near-secret = Các dòng này chứa nội dung có vẻ là bí mật.
changes-reveal = Hiện
changes-mask = Che
changes-note-renamed = Đổi tên từ { $path }
changes-note-conflict = Hãy giải quyết xung đột và stage tệp trước khi commit.
changes-note-partly = Đã sửa sau khi stage. Commit sẽ lấy mọi thứ hiển thị ở đây.
changes-note-from-index = Chỉ bản đã stage có thay đổi này, và commit sẽ lấy bản đó.
changes-note-stays-on-disk = Commit sẽ ngừng theo dõi tệp. Tệp vẫn còn trên đĩa.
changes-note-nested = Đây là kho mã riêng. Hãy commit các tệp ở đó.
changes-note-inner-work = Submodule có việc chưa commit. Hãy commit ở đó.
changes-note-was = Trước: { $what }
changes-note-now = Nay: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = văn bản
changes-side-binary = nhị phân, { $size } byte
changes-side-large = { $size } byte, quá lớn để hiển thị hoặc dò bí mật
changes-side-link = liên kết tượng trưng
changes-side-submodule = submodule tại { $commit }
changes-side-unreadable = không đọc được: { $cause }
changes-executable = Thực thi được
changes-not-executable = Không thực thi được
changes-final-newline = Có xuống dòng ở cuối
changes-no-final-newline = Không xuống dòng ở cuối
changes-message = Nội dung commit
changes-commit =
    { $count ->
        [0] Commit
       *[other] Commit { $count } tệp
    }
changes-commit-hint = Chỉ commit các tệp đã chọn (Ctrl+Enter)
changes-tick-first = Chọn các tệp cần commit.
changes-committed = Đã commit { $count } tệp thành { $id }.
changes-hook-added = Hook còn thêm vào: { $files }
changes-commit-failed = Chưa commit gì.
changes-secret-question = Commit nội dung có vẻ là bí mật?
changes-secret-warning = Các tệp này thêm khóa, token hoặc mật khẩu. Khi đã commit, nó sẽ ở lại trong lịch sử.
changes-commit-anyway = Vẫn commit
changes-revert = Hoàn nguyên
changes-revert-hint = Đưa các tệp được theo dõi đã chọn về như lúc commit
changes-revert-question = Hoàn nguyên { $count } tệp?
changes-revert-loses = Các tệp này sẽ mất thay đổi chưa commit. Hoàn tác sẽ lấy lại được.
changes-revert-unstages = Các tệp này là mới. Chúng vẫn ở trên đĩa, không được theo dõi.
changes-reverted = Đã hoàn nguyên { $count } tệp.
changes-revert-failed = Không thể hoàn nguyên.
changes-delete = Xóa tệp chưa theo dõi
changes-delete-verb = Xóa
changes-delete-question = Xóa { $count } tệp chưa theo dõi?
changes-delete-kept = Các tệp này sẽ bị xóa. Hoàn tác sẽ lấy lại được.
changes-delete-for-good = Các tệp này quá lớn để giữ bản sao và sẽ mất vĩnh viễn.
changes-deleted = Đã xóa { $count } tệp.
changes-delete-failed = Không thể xóa.
changes-undo = Hoàn tác
changes-undo-hint = Hoàn tác việc hoàn nguyên hoặc xóa
changes-undo-revert = Hoàn tác việc hoàn nguyên { $count } tệp, { $time }
changes-undo-delete = Hoàn tác việc xóa { $count } tệp, { $time }
changes-undone = Đã lấy lại { $count } tệp.
changes-undo-failed = Không thể hoàn tác. Các tệp vẫn được lưu trong git tại { $reference }.

## cli

doctor-no-roots = Không quét thư mục nào vì scan_roots trống.
doctor-cannot-open = Không mở được { $path }: { $detail }
doctor-cannot-write = Không ghi được vào { $path }: { $detail }
doctor-not-canonical = { $path } không phải đường dẫn thật của thư mục; hãy lưu là { $detail }
doctor-tray-works = Môi trường desktop này có khay.
doctor-hotkeys-work = Môi trường desktop này hỗ trợ phím nóng toàn cục.
cli-kept-none = Không có việc giữ lại cho thư mục này. --all liệt kê của mọi dự án.
cli-kept-counts = tệp: { $files }, commit: { $commits }, khác: { $others }
cli-kept-working = đang làm
cli-kept-interrupted = gián đoạn
cli-kept-stopped = đã dừng
cli-kept-failed = thất bại
cli-kept-conflict = xung đột
cli-kept-left-over = đã gộp
cli-kept-added = tệp mới { $what }
cli-kept-changed = thay đổi ở { $what }
cli-kept-deleted = xóa { $what }
cli-kept-conflicting = { $what } (xung đột)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, bị bỏ qua khi gộp
cli-kept-problem = có thể còn nữa, vì { $what }
cli-kept-folder = trong { $what }
cli-kept-no-lines = Không có dòng nào để hiện.
cli-kept-merged = Đã gộp { $count } tệp thành thay đổi chưa commit.
cli-kept-conflicts = chưa gộp gì do xung đột trong { $files }
cli-kept-still = Vẫn giữ lại:
cli-kept-would-lose = Xóa { $id } sẽ mất vĩnh viễn:
cli-kept-ask = Xóa chứ? [y/N]
cli-kept-not-removed = chưa xóa gì; --yes sẽ xóa mà không hỏi
cli-kept-removed = Đã xóa { $id }.
cli-column-project = DỰ ÁN
cli-column-phase = GIAI ĐOẠN
cli-column-task = TÁC VỤ
cli-column-branch = NHÁNH
cli-column-verdict = KẾT LUẬN
cli-column-path = ĐƯỜNG DẪN
cli-no-projects = Không thấy dự án. Hãy nêu thư mục cần tìm: muster list FOLDER
cli-no-matches = Không có gì khớp.
cli-nothing-waits = Không có gì cần bạn.
cli-fails = { $count } lỗi
cli-warns = { $count } cảnh báo
cli-history = { $count } trong lịch sử
cli-baseline = theo quy tắc của SAIPEN { $release }
cli-class-fixable = có một cách sửa đúng
cli-class-decision = cần quyết định
cli-class-history = lịch sử, không cần làm gì
cli-more-findings = và { $count } mục nữa, xem bằng --json
cli-kind-wait = chờ
cli-kind-blocked = bị chặn
cli-kind-ticket = phiếu
cli-kind-outbox = hộp thư đi
cli-kind-journal = ghi dở dang
cli-kind-permission = hỏi
cli-kind-run = lần chạy của
cli-minutes = { $count }ph
cli-hours = { $count }g
cli-days = { $count }ng
cli-clock-ahead = đồng hồ nhanh
cli-no-display = Muster không chạy và không có màn hình để khởi động.
cli-no-desktop-program = muster-desktop không nằm cạnh muster và cũng không có trong PATH.
cli-cannot-start = muster-desktop không khởi động được ({ $cause }). Chạy trong terminal để xem lý do.
cli-hooks-installed = Hook của Muster đã có trong { $path }, áp dụng từ phiên Claude Code tiếp theo.
cli-hooks-already-installed = Hook của Muster đã có sẵn trong { $path }.
cli-hooks-removed = Đã gỡ hook của Muster khỏi { $path }.
cli-hooks-not-installed = { $path } không có hook nào của Muster. `muster hook status` cho biết chúng ở đâu.
cli-hook-override-created =
    { $dry ->
        [true] Sẽ tạo { $path }
       *[false] Đã tạo bản ghi đè tại { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Sẽ xóa { $path }
       *[false] Đã xóa bản ghi đè: { $path }
    }
cli-hook-no-override = Không có bản ghi đè tại { $path } nên đang dùng mặc định.
hook-note-disabled = { $path } đặt disableAllHooks nên không hook nào chạy.
hook-note-lenient = { $path } có chú thích hoặc dấu phẩy thừa. Chúng được giữ lại, nhưng Claude Code có thể bỏ qua tệp như vậy.
hook-note-linked = { $path } trỏ đến { $target }, đó là tệp sẽ thay đổi.
cli-dry-run = Không ghi gì do có --dry-run.
cli-engine-approved = Muster giờ có thể chạy engine SAIPEN trong { $home } cho mọi dự án chỉ định nó.
cli-engine-revoked = Muster sẽ không chạy engine SAIPEN trong { $home } nữa.
cli-engine-unchanged = Phê duyệt của { $home } không đổi do có --dry-run.
cli-fix-questions = `muster fix --rule RULE` sẽ hỏi về: { $rules }
cli-installed = đã cài
cli-broken = hỏng
cli-missing = thiếu
cli-no-runs = Chưa có lần chạy nào. Bắt đầu: muster run ENGINE
cli-run-started = Lần chạy { $id }: { $engine }, quyền { $access }
cli-worker-would-listen = Sẽ lắng nghe tại { $address }.
cli-worker-in-clear = { $address } là HTTP thường nên token và mã được truyền không mã hóa. Hãy đặt TLS hoặc đường hầm phía trước.
cli-worker-token-prompt = Token của worker (để trống nếu không có):
cli-workers-none = Chưa có worker nào. Thêm bằng `muster workers add URL`.
cli-returned-would-apply = { $count } tệp sẽ bị thay đổi.
cli-returned-skipped = Chưa áp dụng: { $files }
cli-returned-discarded = Đã bỏ thay đổi của lần chạy.
cli-returned-ready = sẵn sàng
cli-run-untouched = Lần chạy được giữ nguyên do có --dry-run.
cli-stopped-by-signal = Đã bị dừng từ terminal của nó.
cli-asks = Tác tử xin quyền: { $title }
cli-answer-here = Nhập một số hoặc trả lời trong cửa sổ.
cli-answer-elsewhere = Trả lời trong cửa sổ hoặc bằng: muster runs answer { $id } allow|reject
cli-asks-nothing = Lần chạy này không hỏi gì.
cli-no-such-answer = Câu trả lời là allow, reject hoặc một trong: { $offered }
cli-usage = Token: { $input } vào, { $output } ra. Chi phí: { $cost }.
cli-unknown = không rõ
cli-needs-trust = Engine chỉ làm việc trong thư mục bạn tin cậy. Nếu tin cài đặt của thư mục này, hãy chạy lại với --trust.
cli-autopilot-on = Tự lái đã bật. Tác tử sẽ chạy khi có chỗ trống.
cli-paused = Engine đã hết hạn mức sử dụng. Tự lái tiếp tục lúc { $until }.
cli-mcp-registered = đã đăng ký
cli-mcp-outdated = lỗi thời
cli-mcp-disabled = đã tắt
cli-mcp-absent = chưa đăng ký
cli-mcp-not-found = không thấy
cli-mcp-unusable = không thể đổi
cli-mcp-added = { $name }: đã đăng ký trong { $path }
cli-mcp-removed = { $name }: đã gỡ khỏi { $path }
cli-mcp-was-there = { $name }: đã đăng ký từ trước
cli-mcp-was-not-there = { $name }: chưa từng đăng ký
cli-mcp-no-tools = Không thấy công cụ AI nào. Chỉ định bằng --tool; muster mcp status liệt kê chúng.
cli-mcp-no-servers = Chưa cấu hình máy chủ MCP. Thêm vào mcpServers trong ~/.claude/settings.json hoặc .mcp.json của dự án.
cli-mcp-connected = { $count } công cụ
cli-mcp-failed = thất bại
cli-mcp-denied = chưa chạy: quy tắc quyền từ chối các công cụ của nó
cli-no-instances = Chưa ghi nhận máy ảo nào.
cli-instance-in-use = đang dùng
cli-instance-kept = giữ lại
cli-instance-left-behind = bị bỏ lại
cli-instance-deleted = Đã xóa { $name }.
cli-instance-forgotten = { $name } không còn được ghi nhận. Nếu tồn tại, nó vẫn chạy.
cli-instance-untouched = { $name } được giữ nguyên do có --dry-run.
cli-agent-commands-there = Các lệnh mẫu đã có sẵn.
cli-agent-no-commands = Chưa có lệnh tùy chỉnh. Tạo bằng: muster agent commands init
cli-agent-key-prompt = Khóa (không hiển thị):
cli-agent-key-saved = Khóa đã ở trong chuỗi khóa hệ thống.
cli-agent-key-forgotten = Khóa không còn trong chuỗi khóa hệ thống.
cli-agent-no-approvals = Không có gì luôn được phép trong thư mục này.
cli-agent-untrusted = Thư mục này chưa được tin cậy.
cli-autostart-on = Muster khởi động khi bạn đăng nhập.
cli-autostart-off = Muster không khởi động khi bạn đăng nhập.
cli-import-changed = Đã đổi: { $names }
cli-import-would-change = Sẽ đổi: { $names }
cli-import-nothing = Không cài đặt nào thay đổi.
cli-import-unused = Không cần trong Muster: { $names }
cli-import-backup = Cài đặt cũ được giữ trong { $names }

## context

view-context = Ngữ cảnh
context-go-to-tab = Ngữ cảnh: { $tab }
context-tab-status = Trạng thái
context-tab-packs = Gói
context-tab-options = Tùy chọn
context-show = Xem ngữ cảnh
context-stale-mark = Đã cũ
context-stale-for = Ngữ cảnh đã cũ cho { $tools }
context-table = Công cụ và phạm vi
context-scope = Phạm vi
context-global = Toàn cục
context-global-text = Được đọc trong mọi dự án
context-legend = Ý nghĩa các dấu
context-current = Mới nhất
context-stale = Đã cũ
context-not-loaded = Chưa nạp
context-old-prefix = Tiền tố cũ
context-orphaned = Mồ côi
context-unreadable = Không đọc được
context-not-injected = Chưa chèn
context-no-file = Không có tệp
context-tool-not-detected = { $tool } (không phát hiện)
context-troubled =
    { $count ->
        [0] Vấn đề
       *[other] Vấn đề ({ $count })
    }
context-has-errors = Có tệp không dùng được
context-all-tools = Mọi công cụ
context-all-well = Không có vấn đề
context-update-all =
    { $count ->
        [0] Cập nhật hết
       *[other] Cập nhật hết ({ $count })
    }
context-reading =
    { $count ->
        [0] Đang đọc…
       *[other] Đang đọc thêm { $count }…
    }
context-unwatched = Một số tệp không được theo dõi: { $cause }. Chúng được đọc khi bạn quay lại đây hoặc nhấn F5.
context-back = Về bảng
context-no-targets = Không công cụ nào ở đây đọc tệp trong phạm vi này.
context-not-detected = không phát hiện
context-loaded = Đã nạp
context-old-prefix-text = Tệp này có khối với tiền tố “{ $prefix }”. Chuyển đổi sẽ gán tiền tố và văn bản hiện tại.
context-unverified = Việc { $tool } đọc tệp này là do người khác báo, chưa được xác minh.
context-shares = Phân bổ token
context-share-own = Muster
context-share-rest = Văn bản khác
context-share = { $tokens } · { $percent }%
context-tokens = { $count } token
context-why-stale = Vì sao đã cũ
context-diff-title = Từ khối trong tệp đến văn bản hiện tại
context-inject = Chèn
context-inject-detected = Chèn hết
context-inject-detected-hint = Chèn cho mọi công cụ phát hiện được
context-update = Cập nhật
context-migrate = Chuyển đổi
context-move-up = Chuyển lên
context-remove = Gỡ
context-remove-all = Gỡ hết
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } phạm vi
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } ({ $count } tệp)
    }
context-effect =
    { $effect ->
        [file_created] Tạo tệp
        [section_added] Thêm khối
        [updated] Cập nhật khối
        [section_removed] Gỡ khối
        [file_deleted] Xóa tệp
        [file_restored] Khôi phục tệp
        [refused] Giữ nguyên
       *[other] Không đổi
    }
context-show-changes = Thay đổi
context-consent = { $count } tệp bị bỏ qua do cảnh báo bên dưới. Vẫn ghi.
context-more-scopes = Xem thêm (còn { $count })
context-nothing-to-write = Không có gì để ghi.
context-not-written = Chưa ghi
context-previewed-again = Dưới đây là việc còn lại, theo hiện trạng các tệp.
context-layer =
    { $layer ->
        [built_in] Có sẵn
        [company] Dùng chung
       *[user] Của bạn
    }
context-pack-broken = Hỏng
context-pack-unused = Không dùng
context-new-pack = Gói mới
context-new-pack-text = Văn bản của gói được đưa vào khối mà Muster ghi cho từng công cụ.
context-pack-name = Tên
context-pack-id = ID
context-create = Tạo
context-copy-pack = Sao chép để sửa
context-copy-pack-hint = Bản sao của bạn thay cho gói này đến khi bạn xóa nó
context-add-file = Thêm tệp
context-delete-pack = Xóa gói
context-delete-title = Xóa { $name }?
context-delete-text = Thao tác này xóa { $folder } và mọi thứ bên trong:
context-with-unsaved = { $name }, có thay đổi chưa lưu
context-delete-note = Các khối chứa văn bản của gói sẽ thành cũ. Nếu nó ghi đè gói khác, gói đó sẽ trở lại.
context-profile = Hồ sơ
context-profile-text = Hồ sơ đặt thứ tự các gói, từ đó quyết định gói nào được giữ trong ngân sách của công cụ.
context-markers = Dấu mốc
context-prefix = Tiền tố
context-prefix-text = Tên trong chú thích bao quanh khối của Muster. Chọn sap-devs để dùng chung khối với công cụ đó. Sau khi đổi, Cập nhật hết sẽ chuyển đổi các khối hiện có.
context-sources = Nguồn
context-sources-text = Gói, hồ sơ và bộ điều hợp mà nhóm dùng chung. Địa chỉ và các trang mà gói yêu cầu chỉ được tải khi bạn đồng bộ.
context-source = Thư mục, hoặc địa chỉ tệp nén zip hay tar.gz
context-sync = Đồng bộ ngay
context-syncing = Đang đồng bộ…
context-synced =
    { $count ->
        [0] Không tải gì.
       *[other] Đã tải { $count } địa chỉ.
    }
context-due = Cần đồng bộ
context-due-count = { $count } địa chỉ cần đồng bộ.

## coordinator

launch-coordinator = Chia việc cho các worker
launch-coordinator-text = Tối đa bốn worker cùng lúc, mỗi cái một git worktree. Phần gộp được sẽ thành thay đổi chưa commit, phần còn lại được giữ. Bảng không đổi.
lane-worker = Worker { $number }
lane-waiting = Đang chờ
lane-working = Đang làm
lane-finished = Sẵn sàng gộp
lane-merged = Đã gộp
lane-unchanged = Không đổi
lane-conflict = Xung đột
lane-see-kept = Xem việc giữ lại
agent-kept = Giữ lại ({ $count })
kept-none = Không có việc giữ lại
kept-text = Phần worker đã làm mà Muster không gộp được sẽ ở đây đến khi bạn gộp hoặc xóa.
kept-files = Thay đổi chưa gộp
kept-commits = Commit không thuộc nhánh nào
kept-leftovers = Tệp bị bỏ qua khi gộp
kept-problem = Có thể còn nhiều hơn danh sách: { $cause }
kept-folder = Trong { $folder }
kept-merge = Gộp
kept-merge-rest = Gộp trừ xung đột
kept-merged = Đã gộp { $count } tệp thành thay đổi chưa commit.
kept-now-conflicts = Chưa gộp gì do xung đột mới trong { $files }.
kept-remove = Xóa…
kept-remove-title = Xóa { $id }?
kept-remove-verb = Xóa vĩnh viễn
kept-loses = Nội dung này không có ở nơi khác và không thể lấy lại.
kept-loses-nothing = Không chứa việc nào nên không mất gì.

## detail

project-tabs = Các phần của dự án
tab-overview = Tổng quan
tab-board = Bảng
tab-findings = Vi phạm
tab-timeline = Diễn biến
banner-next = Tiếp theo
banner-blocker = Trở ngại
outside-changes = Đã thay đổi bên ngoài Muster: { $files }
banner-journal = Dở dang
journal-text = Một lần ghi đã bắt đầu mà chưa hoàn tất ({ $status }). Hồ sơ của nó là { $file }.
journal-unreadable = không rõ trạng thái
section-state = Trạng thái
section-tickets = Phiếu
section-activity = Hoạt động gần đây
section-sub-agents = Tác tử con
fact-task = Tác vụ
fact-note = Ghi chú
fact-agent = Tác tử
fact-mode = Chế độ
fact-updated = Cập nhật
fact-protocol = Giao thức
fact-home = Thư mục gốc
fact-files = Tệp
show-all = Xem tất cả
board-counts = { $doing } đang làm, { $todo } cần làm, { $blocked } bị chặn, { $done } xong
outbox = Hộp thư đi
outbox-count = { $count } { $status }
outbox-ready = sẵn sàng
outbox-blocked = bị chặn
outbox-draft = nháp
outbox-stale = đã cũ
outbox-reviewed = đã xem xét
outbox-no-status = không trạng thái
critical = nghiêm trọng
board-column = Cột
column-todo = Cần làm
column-doing = Đang làm
column-blocked = Bị chặn
column-done = Xong
no-tickets = Không có phiếu
priority = P{ $level }
pick = Kế tiếp
pick-meaning = Tác tử sẽ nhận phiếu này tiếp theo
malformed = Sai dạng
defect-shape = Dòng này không có dạng phiếu nên công cụ của SAIPEN bỏ qua.
defect-merged = Dòng này chứa phần đầu của phiếu thứ hai.
defect-section = Phiếu nằm ngoài bốn mục nên công cụ của SAIPEN bỏ qua.
defect-duplicate = Một phiếu trước đã có ID này nên công cụ của SAIPEN bỏ qua phiếu này.
ticket-needs = cần
need =
    { $status ->
        [done] { $id } đã xong
        [doing] { $id } đang được làm
        [blocked] { $id } bị chặn
        [missing] { $id } không có trên bảng
       *[todo] { $id } chưa làm
    }
ticket-history = Lịch sử
show-line = Xem trong BOARD.md
graded =
    Kết luận { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } theo { $baseline }
no-findings = Không có vi phạm
fixable-count = { $count } sửa được
severity-fail = FAIL
severity-warn = WARN
class-fixable = sửa được
class-fixable-meaning = Chỉ có đúng một cách sửa.
class-decision = quyết định
class-decision-meaning = Cần người chọn cách sửa.
class-history = lịch sử
class-history-meaning = Nằm trong nhật ký chỉ ghi thêm, hoặc về việc đã đóng. Không ai xử lý được.
graded-history = Chỉ lịch sử không đạt. Lịch sử không sửa được và không cản trở công việc của bạn.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Phiếu
timeline-text = Lọc theo văn bản
choose-ticket = Chọn phiếu
all-tickets = Mọi phiếu
only-ticket = Chỉ hiện { $ticket }
by-agent = bởi { $agent }
no-log-lines = Không có dòng nhật ký
line-count = { $count } dòng
newer-lines = Hiện { $count } dòng mới hơn

## files

tab-files = Tệp
option-reader-first = Mở tệp ở chế độ Đọc
files-filter = Lọc tệp
files-none = Không có tệp khớp.
files-cut = Còn nhiều tệp ngoài { $count } tệp đã liệt kê.
files-choose = { $path }: chọn tệp khác
files-mode = Chế độ xem
files-source = Nguồn
files-reader = Đọc
files-save = Lưu
files-save-hint = Lưu (Ctrl+S)
files-actions = Thao tác tệp
files-find = Tìm và thay thế
files-revert = Bỏ thay đổi của tôi
files-restore =
    { $side ->
        [mine] Khôi phục bản của tôi lúc { $time }
       *[theirs] Khôi phục bản của họ lúc { $time }
    }
files-saved = Đã lưu
files-unsaved = Chưa lưu
files-read-only = Chỉ đọc
files-cannot-open = Không mở được tệp này
files-not-saved = Chưa lưu. Văn bản của bạn vẫn còn đây.
files-saved-with-problems = Đã lưu, nhưng lưu ý:
files-dismiss = Đóng thông báo này
files-bad-json = Đây không phải JSON hợp lệ
files-image = [Ảnh: { $text }]
files-changed = Tệp này đã thay đổi trên đĩa.
files-compare = So sánh
files-conflict = { $path } đã đổi trên đĩa
files-no-overlap = Thay đổi của bạn và của họ ở chỗ khác nhau nên có thể gộp.
files-overlap = Thay đổi của bạn chồng lên của họ. Để kết hợp, hãy sửa phía bạn hoặc dùng mũi tên, rồi giữ bản của bạn.
files-deleted = Tệp đã bị xóa. Giữ bản của bạn sẽ tạo lại tệp.
files-nothing-lost = Có thể khôi phục bản bị bỏ từ Thao tác tệp.
files-mine = Của tôi (chưa lưu)
files-theirs = Của họ (trên đĩa)
files-keep-mine = Giữ của tôi
files-take-theirs = Lấy của họ
files-merge = Gộp và lưu
editor-find = Tìm
editor-replacement = Thay bằng
editor-next = Tiếp
editor-previous = Trước
editor-match-case = Khớp hoa thường
editor-pattern = Regex
editor-replace = Thay
editor-replace-all = Thay hết
editor-go-to-line = Đến dòng
editor-go = Đi
editor-take-change = Chép thay đổi này sang phía tôi
editor-unchanged = Dòng không đổi: { $count }

## halts

halt-wait = Tự lái dừng tại WAIT: { $detail }
halt-blocked = Tự lái dừng vì dự án đang BLOCKED. { $detail }
halt-no-work = Tự lái dừng vì hết phiếu làm được. { $detail }
halt-new-failure = Tự lái dừng do lỗi tuân thủ mới: { $detail }
halt-no-progress = Tự lái dừng sau hai lần chạy không tiến triển. { $detail }
halt-max-runs = Tự lái dừng ở giới hạn số lần chạy ({ $detail }).
halt-max-time = Tự lái dừng ở giới hạn thời gian ({ $detail } phút).
halt-max-cost = Tự lái dừng ở giới hạn chi phí ({ $detail }).
halt-stopped = Tự lái đã bị tắt.
halt-cannot-start = Tự lái không chạy được tác tử: { $detail }

## hooks

context-tab-hooks = Hook
hooks-no-project = Chưa có dự án
hooks-no-project-hint = Thông điệp hook thuộc về dự án. Hãy thêm thư mục cần quét trong Cài đặt.
hooks-pick-project = Dự án khác…
hooks-pick-title = Hook của dự án nào?
hooks-pick-filter = Tên dự án
hooks-pick-none = Không có dự án tên đó
hooks-reload = Đọc lại các tệp
hooks-installs = Cài đặt hook
hooks-installs-tool = Claude Code
hooks-about = Hook gửi cho tác tử đang chạy một thông điệp ngắn khi bắt đầu phiên, kèm lời nhắc hoặc sau khi sửa. Claude Code cần chúng trong một tệp cài đặt của nó.
hooks-built-in = Tác tử tích hợp nhận cùng thông điệp mà không cần cài gì. Nó dùng lời văn riêng của dự án khi thư mục được tin cậy.
hooks-scope-project = Dự án này, dùng chung
hooks-scope-local = Dự án này, chỉ bạn
hooks-scope-user = Mọi dự án của bạn
hooks-state-absent = chưa cài
hooks-state-installed = đã cài
hooks-state-outdated = lỗi thời
hooks-state-unreadable = không dùng được
hooks-outdated-hint = Một mục bị thiếu, trùng hoặc trỏ đến bản Muster khác.
hooks-install = Cài…
hooks-mend = Sửa…
hooks-uninstall = Gỡ…
hooks-install-title = Cài hook
hooks-install-confirm = Cài
hooks-uninstall-title = Gỡ hook
hooks-uninstall-confirm = Gỡ
hooks-portable = Tìm muster trong PATH để tệp dùng được trên máy khác
hooks-no-change = Sẽ không có gì thay đổi.
hooks-mark-unsaved = chưa lưu
hooks-mark-broken = hỏng
hooks-mark-silenced = im lặng
hooks-mark-override = ghi đè
hooks-template = Mẫu
hooks-blank-hint = Nếu lưu trống, thông điệp này sẽ không được gửi.
hooks-insert = Chèn { $name }
hooks-no-variables = Thông điệp này không có biến.
hooks-preview = Xem trước với giá trị mẫu
hooks-silent = Im lặng: tác tử không nhận gì.
hooks-error-outcome = Đến khi sửa xong, tác tử nhận văn bản mặc định.
hooks-unknown-variable = Thông điệp này không có biến { $name } nên nó in ra <no value> và được coi là false.
hooks-source-default = Mặc định của Muster
hooks-overtaken = Tệp đã đổi từ khi bạn bắt đầu. Ghi đè bằng văn bản của bạn, hoặc bỏ bản của bạn để xem.
hooks-silence = Im lặng
hooks-discard = Bỏ
hooks-save = Lưu
hooks-overwrite = Ghi đè
hooks-reset = Đặt lại…
hooks-reset-title = Trở về mặc định?
hooks-reset-loses = { $path } sẽ bị xóa và mất nội dung.
hooks-reset-confirm = Xóa bản ghi đè

## inject

inject-status-header-tool = Công cụ
inject-status-header-scope = Phạm vi
inject-status-header-file = Tệp
inject-status-header-status = Trạng thái
inject-status-header-size = Cỡ
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Riêng%
inject-status-header-other = Mục khác
inject-status-current = ✓ mới nhất
inject-status-stale = ✗ đã cũ
inject-status-not-found = ✗ không thấy
inject-status-orphaned = ✗ mồ côi
inject-status-not-injected = ✗ chưa chèn
inject-status-unreadable = ✗ không đọc được
inject-status-not-loaded = { $label }, nhưng chưa nạp
inject-status-no-results = Không thấy bộ điều hợp file-inject cho phạm vi/công cụ đã nêu.
inject-status-append-warning = { $prefix } cảnh báo: { $path } dùng chế độ ghi thêm — không xác định được trạng thái chèn
inject-hidden = { $tool } đọc { $other } thay vì { $file }.
inject-untrusted = { $tool } không đọc { $file } vì { $config } đánh dấu dự án này là không tin cậy.
inject-not-listed = { $tool } chỉ đọc { $file } nếu `{ $setting }` trong { $config } nêu tên tệp.
inject-front-matter = { $tool } không luôn áp dụng { $file }: front matter thiếu `{ $line }`.
inject-past-limit =
    { $tool } chỉ đọc { $limit } { $unit ->
        [characters] ký tự
       *[bytes] byte
    } đầu, còn khối trong { $file } kết thúc ở { $end }.
inject-move-up = Đưa khối lên đầu bằng `muster inject --move-up`.
inject-shorten = Dùng ít gói hơn hoặc giảm mức chi tiết.
inject-raise = Hoặc tăng `{ $setting }` trong { $config }.
inject-hides = Tạo { $file } sẽ khiến { $tool } không đọc quy tắc trong { $other }.
inject-leaves = { $file } trỏ đến { $other }, nằm ngoài dự án hoặc không phải tệp chỉ dẫn.
inject-replaces = { $file } không do Muster ghi và sẽ bị thay toàn bộ. Gỡ cài đặt sẽ khôi phục tệp.
inject-hard-link = { $file } có liên kết cứng khác, chúng sẽ giữ văn bản cũ.
inject-shared = { $tool } cũng đọc khối trong { $file }.
inject-old-prefix = { $file } có khối với tiền tố cũ { $prefix }. `--migrate` sẽ gồm cả khối đó.
inject-no-pack = Bỏ qua { $tool }: ngân sách { $budget } byte không đủ cho gói nào.
inject-append-left = { $path } dùng chế độ ghi thêm nên phải dọn thủ công.
inject-effect-file-created = đã tạo tệp
inject-effect-section-added = đã thêm mục
inject-effect-updated = đã cập nhật
inject-effect-unchanged = đã mới nhất
inject-effect-section-removed = đã gỡ mục
inject-effect-file-deleted = đã xóa tệp
inject-effect-file-restored = đã khôi phục tệp cũ
inject-effect-not-found = không thấy
inject-effect-refused = giữ nguyên
inject-nothing-found = Không thấy nội dung đã chèn.
inject-nothing-detected = Không phát hiện công cụ AI. Chỉ định bằng --tool.
inject-no-target = Công cụ đó không có đích trong phạm vi này.
inject-ask-consent = Tiếp tục?
inject-consent-hint = thêm --yes để chấp nhận cảnh báo
inject-ask-sync = Đồng bộ ngay?
inject-sync-due = { $url } chưa có bản sao gần đây. `--sync` sẽ tải về.
inject-synced = Đã đồng bộ { $url }
inject-no-sources = Không có gì để đồng bộ: context_sources không có địa chỉ và không gói nào có dòng sync:fetch.
inject-copied = Văn bản đã ở trong bảng nhớ tạm.
inject-not-copied = Không dùng được bảng nhớ tạm, nên đây là văn bản.
inject-stats-adapter = Bộ điều hợp
inject-stats-packs = Gói đi kèm
inject-stats-tokens = Token (ước tính)
inject-stats-budget = Ngân sách (byte)
inject-stats-verbosity = Mức chi tiết
inject-stats-format = Định dạng
inject-stats-status = Trạng thái
inject-stats-unconstrained = không giới hạn
inject-stats-trimmed = đã cắt bớt

## mcp

context-tab-mcp = MCP
mcp-about = Đăng ký máy chủ MCP của Muster với một công cụ để tác tử của nó đọc dự án và chuyển phiếu qua sổ ghi thay vì sửa tệp.
mcp-check-again = Kiểm tra lại
mcp-found = Trên máy này
mcp-none-found = Không thấy công cụ AI nào trên máy này.
mcp-others = Không có ở đây
mcp-state =
    { $state ->
        [registered] Đã đăng ký
        [outdated] Lỗi thời
        [disabled] Đã tắt
        [absent] Chưa đăng ký
       *[unusable] Không thể đổi
    }
mcp-outdated = Mục này trỏ đến bản Muster khác hoặc thư mục dữ liệu khác.
mcp-disabled = Mục này bị tắt trong { $name }. Hãy bật ở đó.
mcp-register = Đăng ký
mcp-update = Cập nhật
mcp-remove = Gỡ
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Phần còn lại của tệp không đổi. { $name } sẽ đọc ở lần khởi động tới.
mcp-nothing-to-change = Tệp đã đúng như cần.

## model

settings-built-in = Tác tử tích hợp
model-text = Tác tử của Muster cần khóa API hoặc địa chỉ máy chủ cục bộ, như http://localhost:11434 cho Ollama.
model-set-up = Thiết lập tác tử tích hợp
model-provider = Nhà cung cấp
model-anthropic = Anthropic
model-openai = Tương thích OpenAI
model-address = URL gốc
model-name = Mô hình
model-name-needed = Nhập tên hoặc liệt kê mô hình
model-none = chưa có mô hình
model-overridden = Biến môi trường được ưu tiên hơn các cài đặt này ({ $variables }). Tác tử dùng { $model } tại { $address }.
model-list = Liệt kê mô hình
model-listing = Đang hỏi máy chủ…
model-list-empty = Máy chủ không có mô hình nào.
model-offered = Mô hình của máy chủ
model-choose = Chọn trong { $count }
model-key = Khóa API
model-key-paste = Dán khóa
model-key-replace = Dán khóa để thay khóa đã lưu
model-key-save = Lưu vào chuỗi khóa
model-key-forget = Xóa khóa đã lưu
model-key-variable = Khóa cho { $origin } lấy từ { $variable }.
model-key-stored = Khóa cho { $origin } lấy từ chuỗi khóa.
model-key-missing = { $origin } cần khóa. Lưu tại đây hoặc đặt { $variable }.
model-key-none = Không gửi khóa đến { $origin }. Nếu cần, hãy lưu tại đây hoặc đặt { $variable }.
model-key-withheld = Khóa trong { $variable } dành cho máy chủ khác và không được gửi đến máy chủ này.
model-no-keychain = Không lưu được khóa vì { $cause }.
model-test = Thử
model-testing = Đang thử…
model-test-text = Gửi cho mô hình một yêu cầu ngắn.
model-answered = Hoạt động tốt. { $model } trả lời: { $text }

## outcomes

outcome-sentence-running = Vẫn đang chạy.
outcome-sentence-done = Xong.
outcome-sentence-denied = Bị từ chối.
outcome-sentence-failed = Thất bại.
outcome-sentence-killed = Bị buộc dừng.
outcome-sentence-interrupted = Bị gián đoạn.
alert-asks = { $project }: { $engine } xin quyền
alert-ended = { $project }: { $engine } đã xong
runs-rebuilt = Lịch sử chạy bị hỏng và đã được dựng lại từ các bản ghi. Tệp hỏng được giữ tại { $path }.
stopped-by-quitting = Muster đã thoát.

## projects

filter = Lọc
filter-projects = Tên hoặc đường dẫn
filter-all = Tất cả
filter-live = Hoạt động
filter-stuck = Kẹt
filter-done = Xong
only-phase = Chỉ { $phase }
clear-filters = Xóa bộ lọc
sort = Sắp xếp
sort-smart = Thông minh
sort-recent = Gần đây
sort-oldest = Cũ nhất
sort-name-asc = A đến Z
sort-name-desc = Z đến A
list-options = Tùy chọn danh sách
hidden-projects = Dự án ẩn ({ $count })
option-show-hidden = Hiện dự án ẩn
showing-hidden = Chỉ dự án ẩn
all-hidden = Mọi dự án đều bị ẩn
no-project-matches = Không có dự án khớp
choose-project = Chọn dự án
resize-list = Độ rộng danh sách dự án
no-phase = Không có giai đoạn
no-task = Không có
no-next-action = Không có việc tiếp theo
pinned = Đã ghim
dirty = Thay đổi chưa commit
branch-dirty = { $branch }, có thay đổi chưa commit
stale = Đã cũ
stale-protocol = Giao thức tác tử con khác với bản trong saipen_home: { $files }
sub-agent-count = { $count } tác tử con
verdict-ok = OK
verdict-history = Sạch
verdict-fails = { $count } lỗi
verdict-warns = { $count } cảnh báo
history-count = { $count } trong lịch sử
peek-more =
    { $count ->
        [0] Chấm theo { $baseline }
       *[other] Và { $count } mục nữa. Chấm theo { $baseline }
    }
pin = Ghim
unpin = Bỏ ghim
hide = Ẩn
restore = Khôi phục
open-folder = Mở thư mục
copy-path = Chép đường dẫn
view-file = Xem { $file }
show-phase = Liệt kê dự án ở { $phase }
more-actions = Thao tác khác
needs-count =
    { $count ->
        [1] 1 mục
       *[other] { $count } mục, cũ nhất trước
    }
needs-nothing = Không có gì cần bạn
needs-nothing-text = Dự án đang chờ hoặc bị chặn, câu hỏi của tác tử, lần chạy đã kết thúc, hộp thư đi sẵn sàng hoặc lần ghi dở dang sẽ hiện ở đây.
needs-wait = Đang chờ
needs-blocked = Bị chặn
needs-ticket = Phiếu đang chờ
needs-outbox = Hộp thư đi sẵn sàng
needs-journal = Ghi dở dang
needs-settled = Đã xử lý
no-reason = Không nêu lý do.
go-wait = Xem câu hỏi
go-blocked = Xem trở ngại
go-ticket = Xem phiếu
go-outbox = Xem kết quả
go-journal = Xem chi tiết

## quick-actions

open-terminal = Mở trong terminal
open-editor = Mở trong trình soạn thảo
quick-actions = Terminal, trình soạn thảo và lệnh
quick-run = Chạy lệnh…
quick-new-command = Thêm lệnh…
quick-problem = Không đọc được { $file }
settings-commands = Lệnh
option-terminal = Terminal
option-editor = Trình soạn thảo
option-detect = Tự động tìm
commands-purpose = Lệnh của bạn có ở mọi dự án và chạy trong terminal tại thư mục dự án.
command-label = Tên
command-line = Lệnh shell, như git pull

## repair

repair-all = Sửa hết
repair-one = Sửa
repair-group =
    { $count ->
        [1] Sửa
       *[other] Sửa { $count }
    }
repair-decide = Quyết định
repair-undo = Hoàn tác
repair-undo-hint = Hoàn tác việc sửa { $summary }
repair-apply = Áp dụng
repair-apply-next = Áp dụng và tiếp
repair-open-file = Xem tệp
repair-preview = Sẽ sửa: { $count } ({ $rules }). Còn cần quyết định: { $decisions }.
repair-fill-in = Thay đổi sẽ hiện ở đây khi điền câu trả lời.
repair-more-lines =
    { $count ->
        [1] Hiện dòng cuối
       *[other] Hiện thêm trong { $count } dòng còn lại
    }
repair-title-fix = Sửa { $rule }
repair-title-decide = Quyết định { $rule }
repair-title-undo = Hoàn tác lần sửa cuối

## runs

view-runs = Lần chạy
notice-runs = Lịch sử chạy có vấn đề.
runs-live =
    { $count ->
        [0] Không có tác tử đang chạy
       *[other] { $count } tác tử đang chạy
    }
runs-search = Tìm trong bản ghi
runs-none = Chưa có lần chạy
runs-first = Giao việc cho tác tử
runs-first-text = Khởi chạy từ hàng của một dự án, hoặc bật tự lái cho mọi dự án. Đầu ra sẽ hiện ở đây.
stop-all = Dừng hết
stop-all-agents = Dừng mọi tác tử
stop-all-text = { $count } lần chạy sẽ kết thúc ngay, cùng mọi tiến trình đã tạo. Những gì đã ghi vẫn còn.
quit-text = Đóng cửa sổ sẽ thoát Muster.
stop-all-pilots = Tự lái sẽ tắt cho { $projects }.
run-selected = Lần chạy đã chọn
run-running = Đang chạy
run-asks = Đang hỏi
run-done = Xong
run-denied = Bị từ chối
run-denied-text = Hãy cấp thêm quyền, hoặc dùng ACP để được hỏi.
run-failed = Thất bại
run-killed = Đã dừng
run-interrupted = Gián đoạn
run-interrupted-text = Muster thoát trước khi lần chạy kết thúc.
run-limited = Đã hết hạn mức sử dụng.
run-limited-until = Đã hết hạn mức sử dụng, đặt lại { $time }.
run-resumed = Đã tiếp tục: xem phần trước
run-elapsed = Thời gian đã chạy
run-cpu = CPU { $percent }%
run-processes = Của { $count } tiến trình
run-tokens = { $input } vào, { $output } ra
run-tokens-hint = Token
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = chưa rõ chi phí
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Dừng
run-stopping = Đang dừng…
run-resume = Tiếp tục
run-follow-up = Chỉ dẫn tiếp theo, nếu có
run-again = Chạy lại
run-again-inexact = Chỉ dẫn của lần chạy đó bị che hoặc cắt trong bản ghi. Hãy kiểm tra rồi khởi chạy.
run-review = Xem xét thay đổi
run-export = Xuất bản ghi
run-exported = Đã xuất ra { $path }
run-as-text = Hiện dạng văn bản
run-find = Tìm trong bản ghi
find-next = Kết quả tiếp
find-wrapped = Đã về kết quả đầu
run-message = Tin nhắn, gửi khi lượt này kết thúc
run-send = Gửi
run-trust = Tin cậy thư mục này và chạy lại
run-trust-text = { $engine } chỉ làm việc trong thư mục bạn tin cậy. Khi đó nó nạp cài đặt riêng của thư mục, vốn có thể chạy lệnh. Có thể rút lại tin cậy trong Cài đặt.
needs-permission = Xin quyền
needs-run = Đã chạy xong
go-permission = Xem yêu cầu
go-run = Xem lần chạy
answer-allow-once = Cho phép lần này
answer-allow-always = Cho phép từ nay
answer-reject-once = Từ chối lần này
answer-reject-always = Từ chối từ nay
console = Bản ghi
console-follow = Bám theo
console-end = Đến cuối
console-unfold = Xem thêm ({ $size })
console-all-lines = Hiện cả { $count } dòng
console-fold = Thu gọn
console-rest = { $size } cuối nằm trong bản xuất.
console-cut = Đã lược { $size } ở đây để không vượt giới hạn bản ghi
console-stderr = Luồng lỗi chuẩn
console-thought = Suy nghĩ
console-user = Bạn
console-info = Ghi chú
console-warning = Cảnh báo
console-error = Lỗi
tool-ok = OK
tool-unknown = Không có kết quả
tool-result = Kết quả
tool-input = Đầu vào
tool-output = Đầu ra
terminal = Terminal
terminal-keys = Shift+Esc để rời. Ctrl+Shift+C để chép, Ctrl+Shift+V để dán.
terminal-ended = Lần chạy này đã kết thúc và không nhận đầu vào.
terminal-skipped = Một phần đầu ra không được phát lại. Hiện dạng văn bản có toàn bộ phần đã giữ.
help-terminal = Trong terminal
help-terminal-leave = Rời khỏi
help-terminal-copy = Sao chép
help-terminal-paste = Dán

## settings

settings-language = Ngôn ngữ
language-text = Mọi ngôn ngữ trừ tiếng Anh đều do mô hình dịch. Vi phạm và nguyên nhân lỗi hiển thị bằng tiếng Anh.
settings-roots = Thư mục cần quét
roots-default = Muster quét thư mục cá nhân và các ổ cục bộ khác.
roots-chosen = Muster chỉ quét các thư mục này.
roots-none = Không quét thư mục nào.
roots-reset = Về mặc định
root-path = Đường dẫn đầy đủ của thư mục
root-missing = Thiếu
browse = Duyệt…
remove = Xóa { $value }
settings-excludes = Thư mục bỏ qua
excludes-built-in = { $count } tên luôn được bỏ qua
exclude-name = Tên thư mục hoặc đường dẫn đầy đủ
settings-scanning = Quét
option-depth = Số cấp thư mục cần tìm
option-auto-scan = Tìm dự án mới trong nền
option-interval = Số giây giữa các lần quét nền
option-watches = Số thư mục theo dõi tối đa; các dự án khác được thăm dò
rescan-now = Quét lại ngay
number-range = Nhập số nguyên từ { $min } đến { $max }.
settings-appearance = Giao diện
theme = Chủ đề
theme-system = Theo hệ thống
theme-when-dark = Khi hệ thống tối
theme-when-light = Khi hệ thống sáng
theme-back = Về chủ đề trước
theme-load = Nạp tệp chủ đề…
theme-copy = Chép màu của…
theme-copy-undo = Lấy lại màu của tôi
theme-colour-form = Viết màu bằng # và sáu chữ số thập lục phân.
theme-shaded = Các màu này quá nhạt trên nền của chủ đề nên được hiển thị đậm hơn: { $names }
notice-theme = Một chủ đề đã bị bỏ qua.
option-font = Phông chữ
option-font-hint = Tên một phông chữ đã cài
settings-window = Cửa sổ
option-swap = Đặt danh sách dự án ở bên kia
option-on-top = Giữ cửa sổ trên cùng
option-frameless = Dùng thanh tiêu đề của Muster
option-autostart = Khởi động trong khay khi đăng nhập
toggle-swap = Đổi chỗ danh sách dự án và chi tiết
toggle-on-top = Bật/tắt giữ cửa sổ trên cùng
snap-window = Chuyển cửa sổ đến góc kế tiếp
window-minimize = Thu nhỏ
window-maximize = Phóng to hoặc khôi phục
window-close = Đóng cửa sổ
option-compact = Hàng gọn
option-flash = Tô màu hàng khi dự án thay đổi
option-fold-toolbar = Thu gọn thanh công cụ trên danh sách dự án
option-show-on-launch = Hiện cửa sổ khi khởi động
option-close-to-tray = Đóng cửa sổ sẽ ẩn vào khay
zoom = Thu phóng
percent = { $value }%
settings-hotkeys = Phím nóng
hotkey-toggle = Hiện hoặc ẩn cửa sổ
hotkey-force-quit = Thoát ngay và dừng các tác tử của Muster
hotkey-anywhere = Dùng được trong mọi chương trình.
hotkey-in-window = Dùng được khi cửa sổ này đang được chọn.
hotkey-record = Ghi phím
hotkey-recording = Nhấn phím, hoặc Esc
hotkey-unusable = Viết ctrl, alt hoặc super rồi một phím, như ctrl+q.
hotkeys-command = Hoặc gán lệnh này trong cài đặt bàn phím của desktop:
hotkey-keys = Tổ hợp phím, như ctrl+alt+m
hotkey-active = Đang bật
hotkey-inactive = Không hoạt động
settings-launch = Chạy bằng một cú nhấp
github-text = `muster webhook` dùng API này từ lần khởi động sau. Hãy đổi nếu dùng GitHub Enterprise.
settings-import = Chuyển từ SAIPENVIEW
import-text = Lấy thư mục, ghim, phím và cài đặt khác của nó. Chọn config.json trong thư mục _data.
import = Nhập…
import-changed =
    { $count ->
        [0] Không cài đặt nào thay đổi.
       *[other] Đã đổi { $count } cài đặt.
    }
import-backup = Cài đặt cũ được giữ trong { $path }
settings-about = Giới thiệu
about-version = Phiên bản
about-data = Thư mục dữ liệu

## shell

shell-no-display = Không có phiên đồ họa: cả DISPLAY lẫn WAYLAND_DISPLAY đều không trỏ đến phiên nào.
shell-tray-no-library = Chưa cài thư viện libayatana-appindicator3 nên không có biểu tượng khay. Đóng cửa sổ sẽ thoát Muster.
shell-tray-no-host = Desktop này không có khay. Đóng cửa sổ sẽ thoát Muster. Trên GNOME, tiện ích AppIndicator sẽ thêm khay.
shell-tray-failed = Không tạo được biểu tượng khay ({ $cause }). Đóng cửa sổ sẽ thoát Muster.
shell-hotkey-wayland = Wayland không cho chương trình chiếm phím toàn cục. Hãy gán lệnh `muster toggle` trong cài đặt bàn phím của desktop.
shell-hotkey-taken = Chương trình khác đã chiếm tổ hợp này. Chọn tổ hợp khác, hoặc gán lệnh `muster toggle` trong cài đặt bàn phím của desktop.
shell-hotkey-used-twice = Muster đã dùng tổ hợp này cho việc khác.
shell-hotkey-no-such-key = Bố cục bàn phím này không có phím đó.
shell-hotkey-invalid = Đây không phải tổ hợp phím. Viết các phím bổ trợ rồi một phím, như ctrl+alt+x.
shell-hotkey-no-modifier = Phím này sẽ ngừng hoạt động trong mọi chương trình khác. Hãy thêm ctrl, alt hoặc super.
shell-hotkey-failed = Hệ thống từ chối tổ hợp này ({ $cause }). Chọn tổ hợp khác, hoặc gán lệnh `muster toggle` trong cài đặt bàn phím của desktop.

## tray

tray-show = Hiện
tray-hide = Ẩn
tray-needs-you = Cần bạn ({ $count })
tray-launch = Chạy { $engine } (quyền: { $access })
tray-launch-nothing = Ghim dự án để khởi chạy tại đây
tray-running =
    { $count ->
        [0] Không có tác tử đang chạy
       *[other] Đang chạy ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Dừng hết
       *[other] Dừng hết ({ $count })
    }
tray-quit =
    { $count ->
        [0] Thoát
       *[other] Thoát và dừng { $count } tác tử
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count } mục cần bạn
    }

## tui

tui-greeting = Tác tử của Muster, làm việc trong { $folder }
tui-invite = Mô tả tác vụ, hoặc gõ / để xem lệnh
tui-invite-busy = Tin nhắn gửi bây giờ sẽ chờ lượt này kết thúc
tui-cleared = Đã bắt đầu phiên mới.
tui-worker = Worker { $number }
tui-stopped = Đã dừng.
tui-compacted = Cuộc trò chuyện đã được nén còn khoảng { $tokens } token.
tui-queued = Tiếp theo: { $text }
tui-pasted = [dán { $number }, { $size }]
tui-lines = { $count } dòng
tui-more-lines = … { $count } dòng nữa
tui-earlier-hidden = { $count } mục trước đó không được hiển thị.
tui-working = Đang làm
tui-compacting = Đang nén
tui-stopping = Đang dừng
tui-how-to-stop = Esc để dừng
tui-waiting =
    { $seconds ->
        [0] Đang thử lại ({ $attempt }/{ $most })
       *[other] Thử lại sau { $seconds } giây ({ $attempt }/{ $most })
    }
tui-status-context = ngữ cảnh { $used }/{ $limit }
tui-status-spent = { $input } vào, { $output } ra
tui-status-help = /help
tui-scrolled = còn bên dưới: Ctrl+End
tui-ask-title =
    { $count ->
        [1] Cho phép?
       *[other] Cho phép { $count } lệnh gọi này?
    }
tui-ask-once = Có, một lần
tui-ask-always = Luôn luôn: { $what }
tui-ask-deny = Không
tui-ask-position = Hàng { $first } đến { $last } trên { $all }. Cuộn bằng phím mũi tên và phím trang.
tui-keys = Phím
tui-key-send = Enter
tui-does-send = Gửi, hoặc xếp hàng khi tác tử đang làm
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Thêm dòng
tui-key-earlier = Lên, Xuống
tui-does-earlier = Gọi lại tin nhắn trước
tui-key-complete = /
tui-does-complete = Chọn lệnh bằng mũi tên và Tab
tui-key-scroll = Phím trang, con lăn
tui-does-scroll = Cuộn. Giữ Shift để chọn văn bản
tui-key-details = Ctrl+O
tui-does-details = Hiện hoặc ẩn mọi suy nghĩ và đầu ra công cụ
tui-key-stop = Esc
tui-does-stop = Dừng lượt
tui-key-exit = Ctrl+C
tui-does-exit = Thoát
tui-commands = Lệnh
tui-command-help = Hiện phím và lệnh
tui-command-clear = Bắt đầu phiên mới
tui-command-reset = Giống /clear
tui-command-commands = Liệt kê lệnh của bạn
tui-command-compact = Tóm tắt phần trò chuyện trước để lấy chỗ
tui-command-model = Liệt kê hoặc đổi mô hình
tui-command-plan = Ghi kế hoạch vào tệp
tui-command-tokens = Xem những gì chiếm ngữ cảnh
tui-command-quit = Thoát
tui-command-exit = Giống /quit
tui-custom-commands = Lệnh của bạn
tui-no-custom-commands = Bạn chưa có lệnh riêng. Để có ví dụ, chạy: muster agent commands init
tui-no-such-command = Không có lệnh /{ $name }. Gõ / để xem tất cả.
tui-usage = Cách dùng: { $usage }
tui-model-is = Mô hình là { $model }.
tui-no-models = Không liệt kê được mô hình: { $cause }
tui-tokens = Token
tui-tokens-system = Lời nhắc hệ thống
tui-tokens-tools = Công cụ
tui-tokens-messages = Tin nhắn
tui-tokens-last-turn = Lượt cuối
tui-tokens-total = Ngữ cảnh, ước tính
tui-tokens-limit = Nén ở mức
tui-tokens-input = Đã gửi
tui-tokens-output = Đã nhận
tui-not-a-count = Bỏ qua { $name } vì "{ $value }" không phải số nguyên.
tui-terminal-failed = Không dùng được terminal: { $cause }
tui-saving-memory = Đang lưu phiên này vào bộ nhớ. Ctrl+C để dành việc đó cho phiên sau.
tui-resume = Để tiếp tục phiên này: muster agent --resume { $session }

## window

views = Chế độ xem
view-needs-you = Cần bạn
view-projects = Dự án
view-settings = Cài đặt
add = Thêm
close = Đóng
copy = Sao chép
dismiss = Bỏ qua
loading = Đang tải…
try-again = Thử lại
nothing-found = Không tìm thấy gì
load-failed = Không tải được
panel-failed = Phần này của cửa sổ gặp lỗi
start-failed = Muster không khởi động được
notice-error = Không thành công.
notice-settings = Cài đặt có vấn đề.
notice-index = Chỉ mục dự án bị hỏng và sẽ được dựng lại khi quét. Tệp hỏng được giữ tại:
notice-no-tray = Không có biểu tượng khay.
notice-open-failed = Không mở được.
age-now = vừa xong
age-under-a-minute = <1ph
age-minutes = { $count }ph
age-hours = { $count }g
age-days = { $count }ng
age-ahead = đồng hồ nhanh
rescan = Quét lại
project-count =
    { $count ->
        [0] Không có dự án
       *[other] { $count } dự án
    }
scan-progress = Đang quét: thấy { $found } trong { $folders } thư mục
scan-error-count = { $count } lỗi quét
worktree-count = { $count } worktree
polled-count = Thăm dò { $count }
scan-report = Báo cáo quét
scan-errors = Lỗi quét
scan-finished = Lần quét cuối { $time }
no-scan-errors = Đọc được mọi thư mục.
polling = Thăm dò
polling-text = Không theo dõi được { $count } dự án nên sẽ kiểm tra định kỳ. Thay đổi hiện chậm hơn một chút.
worktrees = Worktree liên kết
worktrees-text = Các git worktree này không có không gian làm việc riêng nên không được liệt kê là dự án.
first-run-looking = Đang tìm dự án…
first-run-title = Không thấy dự án
first-run-text = Muster liệt kê mọi thư mục có .saipen/STATE.md. Hãy thêm thư mục chứa dự án của bạn, hoặc xem thử vài dự án mẫu.
add-folder = Thêm thư mục
open-demo = Mở bản mẫu
search = Tìm
search-hint = Tìm trong mọi dự án
search-scope = Tìm tên dự án, phiếu và các trường, dòng nhật ký và hộp thư đi
search-keys = Lên và Xuống để duyệt kết quả. Enter để mở.
search-status =
    { $hits } kết quả trong { $projects } dự án{ $more ->
        [0] { "" }
       *[other] , và { $more } kết quả chưa hiện
    }
first-hits = { $count } kết quả đầu
hit-ticket = Phiếu
hit-log = Nhật ký
palette = Đi đến
palette-hint = Nhập dự án hoặc thao tác
palette-keys = Lên và Xuống để chọn. Enter để chạy.
go-to = Đi đến { $place }
filter-by = Lọc: { $filter }
sort-by = Sắp xếp: { $order }
toggle-compact = Bật/tắt hàng gọn
toggle-hidden = Bật/tắt dự án ẩn
toggle-toolbar = Thu gọn thanh công cụ
zoom-in = Phóng to
zoom-out = Thu nhỏ
zoom-reset = Đặt lại thu phóng
help = Phím tắt
help-short = Phím
help-anywhere = Mọi nơi
help-lists = Trong danh sách
keys-move = Lên, Xuống
help-move = Di chuyển một mục
keys-page = PgUp, PgDn
help-page = Di chuyển năm mục
keys-jump = Home, End
help-jump = Đến đầu hoặc cuối
keys-open = Enter
help-open = Mở; với dự án thì mở thư mục
keys-fold = Trái, Phải
help-fold = Thu gọn tác tử con hoặc vi phạm
keys-menu = Shift+F10
help-menu = Menu của dự án
keys-next-hit = F3, Shift+F3
help-next-hit = Kết quả tìm kế tiếp hoặc trước
keys-close = Esc
help-close = Đóng hộp thoại hoặc menu

## workers

settings-workers = Worker từ xa
workers-purpose = Có thể gửi lần chạy đến máy đang chạy “muster worker”. Thêm lại địa chỉ để thay token.
worker-address = Địa chỉ, như https://worker.example
worker-token = Token
worker-token-keychain = Token nằm trong chuỗi khóa.
worker-token-variable = Token lấy từ MUSTER_WORKER_TOKEN.
worker-token-none = Không có token.
worker-in-clear = Đây là HTTP thường nên token và mã có thể bị đọc trên đường truyền.
worker-test = Thử
worker-answered = Hoạt động tốt, đang chạy Muster { $version }.
launch-where = Chạy trên
launch-here = Máy này
launch-worker-text = Dự án được chép sang đó, trừ bí mật và tệp bị bỏ qua. Thay đổi được gửi về để xem xét.
launch-send-key = Gửi mô hình và khóa của máy này
launch-key-in-clear = Bất kỳ ai trên đường đến worker này đều có thể đọc khóa.
launch-worker-terminal = Worker không có terminal. Hãy chọn chế độ khác.
run-on-worker = trên { $worker }
returned-title = Thay đổi từ worker
returned-none = Không có thay đổi gửi về.
returned-unfetched = Thay đổi của lần chạy vẫn ở trên worker.
returned-waiting =
    { $count ->
        [0] Đã áp dụng thay đổi của worker.
       *[other] { $count } tệp thay đổi chờ xem xét.
    }
returned-review = Xem xét
returned-fetch = Tải về
returned-discard = Bỏ
returned-discard-title = Bỏ thay đổi của worker?
returned-discard-text = Phần chưa áp dụng sẽ mất. Dự án giữ nguyên.
returned-left-out = Không mang về ({ $what })
returned-merges = gộp được
returned-conflicts = xung đột
returned-refused = bị từ chối
returned-applied = đã áp dụng
returned-merges-text = Tệp cũng đã đổi ở đây, tại dòng khác. Cả hai thay đổi đều được giữ.
returned-marks-text = Nếu chọn, tệp sẽ được ghi kèm dấu xung đột.
returned-apply = Áp dụng { $count } tệp
returned-applied-count = Đã thay đổi { $count } tệp.
returned-marked = Các tệp này giờ có dấu xung đột: { $files }

## writing

write-title = { $action } · { $project }
write-add = Thêm phiếu
write-request = Ghi nhận là yêu cầu
write-start = Bắt đầu { $ticket }
write-phase = Đổi giai đoạn
write-to-phase = Chuyển sang { $phase }
write-checkpoint = Ghi sự kiện
write-block = Chặn { $ticket }
write-unblock = Bỏ chặn { $ticket }
write-finish = Hoàn tất { $ticket }
write-complete = Hoàn tất { $ticket } thủ công
write-reopen = Mở lại { $ticket }
write-reorder = Chuyển { $ticket }
write-state = Sửa trạng thái
write-note = Để lại ghi chú cho tác tử
write-record = Ghi nhận việc làm thủ công
write-resume = Trả lời và tiếp tục công việc
write-collect = Thu nhận
write-seal = Niêm phong nhật ký
write-recover = Phục hồi
write-recover-by-engine = Để engine phục hồi và sửa STATE và BOARD
write-resolve = Giữ nguyên các tệp
change-project = Thay đổi dự án này
init-project = Tạo dự án mới
write-submit = Lưu
write-again = Thử lại
write-cancel = Hủy
remedy-repair = Đến phần sửa
remedy-approve = Tin cậy engine này và tiếp tục
notice-note = Đã lưu, nhưng lưu ý:
field-ticket = Việc cần làm
field-verify = Xong khi
verify-example = Cách ai cũng nhận biết được, như “kiểm thử thanh toán đạt”
field-priority = Ưu tiên
field-needs = Cần
needs-example = Phiếu cần xong trước, như T-1, T-2
field-block = Điều gì cản trở
field-unblock = Điều gì đã đổi
field-verified = Bạn đã kiểm tra thế nào
field-answer = Câu trả lời
field-did = Bạn đã làm gì
field-phase = Giai đoạn
field-why = Lý do, nếu có
field-event = Điều đã xảy ra
field-kind = Loại
field-about = Phiếu
ticket-example = Tùy chọn, như T-2
field-note = Ghi chú
hint-complete = Dành cho việc bạn tự làm. Phiếu đi qua từng giai đoạn còn lại, và lời của bạn được ghi vào nhật ký làm bằng chứng.
hint-resume = Câu trả lời được ghi nhật ký và để lại làm ghi chú cho tác tử kế tiếp.
hint-record = Tạo một phiếu và một sự kiện nhật ký để tác tử biết về thay đổi ngoài giao thức.
hint-checkpoint = RUN là việc đã làm; DEC là điều đã quyết định. Hãy viết như việc đã xảy ra.
hint-note = Tác tử kế tiếp làm theo một lần rồi xóa. Để trống để gỡ.
settle-answer = Trả lời
settle-unblock = Bỏ chặn
collected = đã thu nhận
view-board = Bảng
quick-add = Phiếu mới
quick-add-to = Phiếu mới trong { $project }
board-filter = Dự án hoặc phiếu
board-empty = Không có phiếu để hiện
priority-any = Mọi mức ưu tiên
priority-up-to =
    { $level ->
        [0] Chỉ P0
       *[other] P0 đến P{ $level }
    }
only-workable = Làm được
only-workable-meaning = Ẩn phiếu TODO chưa thể bắt đầu
only-pinned = Đã ghim
ticket-details = Chi tiết
move-up = Chuyển lên
move-down = Chuyển xuống
help-board = Trên bảng
keys-columns = Trái, Phải
help-columns = Sang cột kế bên
keys-reorder = Alt+Up, Alt+Down
help-reorder = Chuyển phiếu lên hoặc xuống
help-to-column = Chuyển sang { $column }
help-card-menu = Mở menu của phiếu
