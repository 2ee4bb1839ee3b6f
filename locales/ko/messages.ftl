### Model-translated from English.

## agents

tab-agent = 에이전트
agent-form = 새 실행
agent-live = 현재 실행
agent-latest = 최근 실행
agent-history = 이력
launch-with = { $engine } 시작({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = 시작…
launch-ticket = { $engine }에 맡기기({ $access })
launch-ticket-set-up = 에이전트에 맡기기…
launch-shell = 명령 실행
launch-keys = 텍스트 상자에서 Ctrl+Enter
launch-engine = 엔진
launch-mode = 모드
launch-access = 권한
launch-instruction = 지시
launch-usual = 비워 두면 프로젝트를 이어서 진행
launch-command = 명령
launch-command-hint = 프로젝트 폴더에서 실행할 셸 명령
launch-preview = 비워 두면 프로젝트를 이어서 진행합니다. 보낼 내용 보기
launch-handed = 에이전트에 { $ticket } 티켓을 맡깁니다.
launch-busy = 에이전트가 작업 중입니다. 새로 시작하려면 중지하거나 끝날 때까지 기다리세요.
launch-braked = 프로젝트가 답변을 기다리고 있어 에이전트가 여기서 멈춥니다:
stop-engine = { $engine } 중지({ $access })
engine-shell = 셸 명령(generic-cli)
engine-shell-text = 에이전트가 아닙니다. 셸이 아래 텍스트를 사용자의 모든 권한으로 실행합니다.
engine-absent = { $engine }(설치 안 됨)
engine-missing = { $engine }을(를) 찾을 수 없습니다.
engine-install = 설치 방법: { $hint }
engine-none = 이 컴퓨터에서 에이전트를 찾지 못했습니다.
mode-headless = 헤드리스
mode-headless-text = 입력을 받지 않고 혼자 작업합니다.
mode-terminal = 터미널
mode-terminal-text = 직접 입력할 수 있는 엔진 자체 화면입니다.
mode-acp = ACP
mode-acp-text = 권한 요청이 ‘확인 필요’에 표시됩니다.
mode-lacking = { $engine }에는 { $mode } 모드가 없습니다. 다른 모드나 엔진을 선택하세요.
access-read = 읽기
access-read-phrase = 읽기 권한
access-read-text = 묻지 않고는 아무것도 바꾸지 않습니다.
access-edit = 편집
access-edit-phrase = 편집 권한
access-edit-text = 묻지 않고 프로젝트 파일을 편집합니다.
access-all = 전체
access-all-phrase = 전체 권한
access-all-text = 묻지 않고 어떤 명령이든 실행합니다.
access-unattended = 그 밖의 작업은 거부되며, 테스트 실행도 거부될 수 있습니다.
access-lacking = { $levels }: 이 모드에서는 { $engine }을(를) 해당 수준으로 제한할 수 없습니다.
access-refused = 이 모드에서는 { $engine }을(를) { $access }으로 제한할 수 없으며, 선택한 것보다 많은 권한은 주지 않습니다. 다른 수준, 모드 또는 엔진을 선택하세요.
autopilot = 오토파일럿
autopilot-text = 할 수 있는 작업이 있는 동안 에이전트를 다시 시작합니다. WAIT, 차단, 새 실패, 진전 없는 실행 2회 또는 한도에서 멈춥니다.
autopilot-cannot = 오토파일럿은 보드를 따르므로 개별 티켓이나 워커(로컬, 원격)를 받지 않으며, 실행이 저절로 끝나지 않는 터미널도 쓸 수 없습니다.
autopilot-on = 오토파일럿 시작
autopilot-off = 끄기
autopilot-all-off = 모두 끄기
autopilot-dismiss-all = 멈춘 항목 지우기
autopilot-none = 오토파일럿 꺼짐
autopilot-fleet = 오토파일럿…
autopilot-fleet-title = 전체 프로젝트 오토파일럿
autopilot-caps = 한도
autopilot-workable = 작업 가능한 티켓이 있는 프로젝트
autopilot-no-work = 작업 가능한 티켓이 있고 막히지 않은 다른 프로젝트가 없습니다.
autopilot-start = 프로젝트 { $count }개에서 시작
cap-runs = 프로젝트당 실행 수
cap-minutes = 프로젝트당 시간(분)
cap-cost = 프로젝트당 비용(달러)
cap-none = 한도 없음
cap-parallel = 동시 에이전트 수
pilot-bad-cap = 한도 중 하나가 범위 내의 숫자가 아닙니다. 고친 뒤 다시 시작하세요.
pilot-queued = 대기열
pilot-queued-text = 빈자리가 나거나 프로젝트의 실행이 끝나기를 기다립니다.
pilot-paused = 일시 중지
pilot-paused-until = { $time }까지 사용량이 제한됩니다.
pilot-halted = 멈춤
pilot-finishing = 꺼졌습니다. 현재 실행은 끝까지 진행됩니다.
pilot-use = { $runs }/{ $maxRuns }회 · { $minutes }/{ $maxMinutes }분 · { $cost }
pilot-cost = { $spent }, 한도 { $cap }
settings-agents = 에이전트
engines-text = 로그인 셸의 PATH에서 찾습니다. 항목을 열어 경로, 인수, 변수를 지정하세요.
engines-look = 다시 찾기
engines-looking = 찾는 중…
engine-found = 설치됨
engine-not-found = 찾을 수 없음
override-set = 재정의
override-path = 프로그램 경로(PATH에 없는 경우)
override-arguments = 추가 인수(한 줄에 하나)
override-variables = 변수(한 줄에 NAME=value 하나)
override-bad-variable = 변수 { $line }이(가) NAME=value 형식이 아닙니다.
override-save = 저장
override-saved = 저장됨
option-fallback = 사용량 제한 시 쓸 엔진
option-fallback-none = 없음: 초기화까지 대기
option-notifications = 실행이 질문하거나 끝나면 알림
option-transcript = 실행 기록당 보관할 MiB(처음과 끝)
option-runs-kept = 프로젝트당 보관할 실행 수
option-console = 콘솔에 한 번에 담을 줄 수
settings-trusted = 신뢰하는 폴더
trusted-text = 엔진이 이 폴더의 자체 설정을 불러올 수 있으며, 그 설정은 명령을 실행할 수 있습니다.
approved-text = Muster가 이 폴더들의 SAIPEN 엔진을 실행할 수 있습니다.
trusted-none = 없음. 신뢰하는 폴더가 필요한 실행에서 추가를 제안합니다.
number-between = { $min }~{ $max } 사이의 숫자를 입력하세요.

## changes

tab-changes = 변경 사항
changes-none = 커밋하지 않은 변경 없음
changes-ignored = 저장소가 이 프로젝트의 폴더를 무시합니다
changes-no-repository = 이 프로젝트는 git 저장소에 없습니다
changes-how-to-init = 여기서 변경을 검토하고 커밋하려면 폴더에서 git init을 실행하세요.
changes-refresh = 새로 고침
changes-count = { $count }개 중 { $ticked }개 선택
changes-tick-all = 모든 파일 선택
changes-tick = { $path } 선택
changes-unlisted = { $count }개는 표시되지 않았습니다. .gitignore에 빠진 폴더가 있을 수 있습니다.
changes-unfinished = git { $command } 작업이 진행 중입니다. 먼저 터미널에서 마치거나 중단하세요.
changes-more = 외 { $count }개
changes-working = 처리 중…
changes-stale = 확인한 뒤 바뀐 내용이 있습니다. 목록을 갱신했으니 다시 확인하고 시도하세요.
changes-kind-conflicted = 충돌
changes-kind-added = 추가됨
changes-kind-modified = 수정됨
changes-kind-deleted = 삭제됨
changes-kind-renamed = 이름 변경
changes-kind-untracked = 미추적
changes-staged = 스테이징됨
changes-partly-staged = 일부 스테이징
changes-secret = 비밀 정보
changes-changed = 바뀜
changes-changed-hint = 선택한 뒤에 바뀌었습니다
changes-back = 목록으로
changes-no-lines = 다른 줄이 없습니다.
changes-cut = … 외 { $count }자
changes-adds-secret = 비밀 정보로 보이는 내용이 추가됩니다.
changes-near-secret = 이 줄에 비밀 정보로 보이는 내용이 있습니다.
changes-reveal = 표시
changes-mask = 가리기
changes-note-renamed = 이전 이름: { $path }
changes-note-conflict = 커밋하기 전에 충돌을 해결하고 파일을 스테이징하세요.
changes-note-partly = 스테이징 후 편집되었습니다. 커밋에는 여기 표시된 내용이 모두 포함됩니다.
changes-note-from-index = 이 변경은 스테이징된 버전에만 있으며, 커밋에는 그 버전이 포함됩니다.
changes-note-stays-on-disk = 커밋하면 파일 추적이 중단됩니다. 파일은 디스크에 남습니다.
changes-note-nested = 별도의 저장소입니다. 파일은 그곳에서 커밋하세요.
changes-note-inner-work = 커밋하지 않은 작업이 있는 서브모듈입니다. 그곳에서 커밋하세요.
changes-note-was = 이전: { $what }
changes-note-now = 현재: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = 텍스트
changes-side-binary = 바이너리, { $size }바이트
changes-side-large = { $size }바이트, 너무 커서 표시하거나 비밀 정보를 검사할 수 없음
changes-side-link = 심볼릭 링크
changes-side-submodule = { $commit }의 서브모듈
changes-side-unreadable = 읽을 수 없음: { $cause }
changes-executable = 실행 가능
changes-not-executable = 실행 불가
changes-final-newline = 끝에 줄 바꿈 있음
changes-no-final-newline = 끝에 줄 바꿈 없음
changes-message = 커밋 메시지
changes-commit =
    { $count ->
        [0] 커밋
       *[other] 파일 { $count }개 커밋
    }
changes-commit-hint = 선택한 파일만 커밋합니다(Ctrl+Enter)
changes-tick-first = 커밋할 파일을 선택하세요.
changes-committed = 파일 { $count }개를 커밋했습니다({ $id }).
changes-hook-added = 훅이 함께 넣은 파일: { $files }
changes-commit-failed = 아무것도 커밋되지 않았습니다.
changes-secret-question = 비밀 정보로 보이는 내용을 커밋할까요?
changes-secret-warning = 이 파일들은 키, 토큰 또는 비밀번호를 추가합니다. 커밋하면 이력에 남습니다.
changes-commit-anyway = 그래도 커밋
changes-revert = 되돌리기
changes-revert-hint = 선택한 추적 파일을 커밋된 상태로 되돌립니다
changes-revert-question = 파일 { $count }개를 되돌릴까요?
changes-revert-loses = 커밋하지 않은 변경이 사라집니다. 실행 취소로 복구할 수 있습니다.
changes-revert-unstages = 새 파일입니다. 추적되지 않은 채 디스크에 남습니다.
changes-reverted = 파일 { $count }개를 되돌렸습니다.
changes-revert-failed = 되돌리지 못했습니다.
changes-delete = 미추적 파일 삭제
changes-delete-verb = 삭제
changes-delete-question = 미추적 파일 { $count }개를 삭제할까요?
changes-delete-kept = 이 파일들은 삭제됩니다. 실행 취소로 복구할 수 있습니다.
changes-delete-for-good = 너무 커서 사본을 보관할 수 없으므로 영구히 사라집니다.
changes-deleted = 파일 { $count }개를 삭제했습니다.
changes-delete-failed = 삭제하지 못했습니다.
changes-undo = 실행 취소
changes-undo-hint = 되돌리기 또는 삭제 취소
changes-undo-revert = 파일 { $count }개 되돌리기 취소, { $time }
changes-undo-delete = 파일 { $count }개 삭제 취소, { $time }
changes-undone = 파일 { $count }개를 복구했습니다.
changes-undo-failed = 취소하지 못했습니다. 파일은 git의 { $reference }에 저장되어 있습니다.

## cli

doctor-no-roots = scan_roots가 비어 있어 스캔하는 폴더가 없습니다.
doctor-cannot-open = { $path }을(를) 열 수 없습니다: { $detail }
doctor-cannot-write = { $path }에 쓸 수 없습니다: { $detail }
doctor-not-canonical = { $path }은(는) 폴더의 실제 경로가 아닙니다. 다음으로 저장하세요: { $detail }
doctor-tray-works = 이 데스크톱에는 트레이가 있습니다.
doctor-hotkeys-work = 이 데스크톱은 전역 단축키를 지원합니다.
cli-kept-none = 이 폴더에 보관된 작업이 없습니다. --all은 모든 프로젝트의 작업을 나열합니다.
cli-kept-counts = 파일: { $files }, 커밋: { $commits }, 기타: { $others }
cli-kept-working = 작업 중
cli-kept-interrupted = 중단됨
cli-kept-stopped = 중지됨
cli-kept-failed = 실패
cli-kept-conflict = 충돌
cli-kept-left-over = 병합됨
cli-kept-added = 새 파일 { $what }
cli-kept-changed = { $what } 변경
cli-kept-deleted = { $what } 삭제
cli-kept-conflicting = { $what }(충돌)
cli-kept-commit = 커밋 { $what }
cli-kept-other = { $what }(병합에서 제외)
cli-kept-problem = 더 있을 수 있음. 이유: { $what }
cli-kept-folder = 위치: { $what }
cli-kept-no-lines = 표시할 줄이 없습니다.
cli-kept-merged = 파일 { $count }개를 커밋하지 않은 변경으로 병합했습니다.
cli-kept-conflicts = { $files }의 충돌로 아무것도 병합하지 않았습니다
cli-kept-still = 아직 보관 중:
cli-kept-would-lose = { $id } 제거 시 영구히 사라지는 항목:
cli-kept-ask = 제거할까요? [y/N]
cli-kept-not-removed = 아무것도 제거하지 않았습니다. --yes를 쓰면 묻지 않고 제거합니다
cli-kept-removed = { $id } 제거됨.
cli-column-project = 프로젝트
cli-column-phase = 단계
cli-column-task = 작업
cli-column-branch = 브랜치
cli-column-verdict = 판정
cli-column-path = 경로
cli-no-projects = 프로젝트를 찾지 못했습니다. 찾을 폴더를 지정하세요: muster list FOLDER
cli-no-matches = 일치하는 항목이 없습니다.
cli-nothing-waits = 확인할 항목이 없습니다.
cli-fails = 실패 { $count }건
cli-warns = 경고 { $count }건
cli-history = 이력 { $count }건
cli-baseline = SAIPEN { $release } 규칙 기준
cli-class-fixable = 올바른 수정이 하나뿐임
cli-class-decision = 결정 필요
cli-class-history = 이력, 조치 불필요
cli-more-findings = 외 { $count }건(--json으로 확인)
cli-kind-wait = 대기
cli-kind-blocked = 차단됨
cli-kind-ticket = 티켓
cli-kind-outbox = 아웃박스
cli-kind-journal = 미완료 쓰기
cli-kind-permission = 질문
cli-kind-run = 실행:
cli-minutes = { $count }분
cli-hours = { $count }시간
cli-days = { $count }일
cli-clock-ahead = 시계 빠름
cli-no-display = Muster가 실행 중이 아니며, 시작할 디스플레이도 없습니다.
cli-no-desktop-program = muster-desktop이 muster와 같은 폴더에도, PATH에도 없습니다.
cli-cannot-start = muster-desktop이 시작되지 않았습니다({ $cause }). 터미널에서 실행해 원인을 확인하세요.
cli-hooks-installed = { $path }에 Muster 훅을 넣었습니다. Claude Code의 다음 세션부터 적용됩니다.
cli-hooks-already-installed = { $path }에 이미 Muster 훅이 있습니다.
cli-hooks-removed = { $path }에서 Muster 훅을 제거했습니다.
cli-hooks-not-installed = { $path }에 Muster 훅이 없습니다. `muster hook status`로 위치를 확인하세요.
cli-hook-override-created =
    { $dry ->
        [true] 생성 예정: { $path }
       *[false] 재정의 생성됨: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] 삭제 예정: { $path }
       *[false] 재정의 제거됨: { $path }
    }
cli-hook-no-override = { $path }에 재정의가 없어 기본값을 사용합니다.
hook-note-disabled = { $path }에 disableAllHooks가 설정되어 있어 훅이 실행되지 않습니다.
hook-note-lenient = { $path }에 주석이나 후행 쉼표가 있습니다. 그대로 유지되지만 Claude Code가 이런 파일을 무시할 수 있습니다.
hook-note-linked = { $path }은(는) { $target }에 연결되어 있어 그 파일이 변경됩니다.
cli-dry-run = --dry-run이므로 아무것도 쓰지 않았습니다.
cli-engine-approved = 이제 Muster가 { $home }의 SAIPEN 엔진을, 이를 지정한 모든 프로젝트에서 실행할 수 있습니다.
cli-engine-revoked = Muster가 더 이상 { $home }의 SAIPEN 엔진을 실행하지 않습니다.
cli-engine-unchanged = --dry-run이므로 { $home }의 승인을 변경하지 않았습니다.
cli-fix-questions = `muster fix --rule RULE`로 결정할 규칙: { $rules }
cli-installed = 설치됨
cli-broken = 손상됨
cli-missing = 없음
cli-no-runs = 아직 실행이 없습니다. 시작하려면: muster run ENGINE
cli-run-started = 실행 { $id }: { $engine }, 권한 { $access }
cli-worker-would-listen = { $address }에서 수신 대기하게 됩니다.
cli-worker-in-clear = { $address }은(는) 일반 HTTP여서 토큰과 코드가 평문으로 전송됩니다. 앞단에 TLS나 터널을 두세요.
cli-worker-token-prompt = 워커의 토큰(없으면 비워 두기):
cli-workers-none = 등록된 워커가 없습니다. `muster workers add URL`로 추가하세요.
cli-returned-would-apply = 파일 { $count }개가 변경될 예정입니다.
cli-returned-skipped = 적용 안 됨: { $files }
cli-returned-discarded = 실행의 변경을 버렸습니다.
cli-returned-ready = 준비됨
cli-run-untouched = --dry-run이므로 실행을 그대로 두었습니다.
cli-stopped-by-signal = 터미널에서 중지되었습니다.
cli-asks = 에이전트가 권한을 요청합니다: { $title }
cli-answer-here = 번호를 입력하거나 창에서 응답하세요.
cli-answer-elsewhere = 창에서 응답하거나 다음을 사용하세요: muster runs answer { $id } allow|reject
cli-asks-nothing = 이 실행은 질문하고 있지 않습니다.
cli-no-such-answer = 응답은 allow, reject 또는 다음 중 하나입니다: { $offered }
cli-usage = 토큰: 입력 { $input }, 출력 { $output }. 비용: { $cost }.
cli-unknown = 알 수 없음
cli-needs-trust = 이 엔진은 신뢰하는 폴더에서만 동작합니다. 이 폴더의 설정을 신뢰한다면 --trust로 다시 실행하세요.
cli-autopilot-on = 오토파일럿이 켜졌습니다. 빈자리가 나면 에이전트를 시작합니다.
cli-paused = 엔진이 사용량 제한에 도달했습니다. 오토파일럿은 { $until }에 재개됩니다.
cli-mcp-registered = 등록됨
cli-mcp-outdated = 구버전
cli-mcp-disabled = 꺼짐
cli-mcp-absent = 등록 안 됨
cli-mcp-not-found = 찾을 수 없음
cli-mcp-unusable = 변경 불가
cli-mcp-added = { $name }: { $path }에 등록됨
cli-mcp-removed = { $name }: { $path }에서 제거됨
cli-mcp-was-there = { $name }: 이미 등록됨
cli-mcp-was-not-there = { $name }: 등록되어 있지 않음
cli-mcp-no-tools = AI 도구를 찾지 못했습니다. --tool로 지정하세요. 목록은 muster mcp status로 볼 수 있습니다.
cli-mcp-no-servers = 설정된 MCP 서버가 없습니다. ~/.claude/settings.json의 mcpServers나 프로젝트의 .mcp.json에 추가하세요.
cli-mcp-connected = 도구 { $count }개
cli-mcp-failed = 실패
cli-mcp-denied = 시작 안 됨: 권한 규칙이 해당 도구를 거부함
cli-no-instances = 기록된 인스턴스가 없습니다.
cli-instance-in-use = 사용 중
cli-instance-kept = 보관됨
cli-instance-left-behind = 방치됨
cli-instance-deleted = { $name } 삭제됨.
cli-instance-forgotten = { $name }의 기록을 지웠습니다. 존재한다면 계속 실행 중입니다.
cli-instance-untouched = --dry-run이므로 { $name }을(를) 그대로 두었습니다.
cli-agent-commands-there = 기본 예제 명령이 이미 있습니다.
cli-agent-no-commands = 사용자 지정 명령이 없습니다. 만들려면: muster agent commands init
cli-agent-key-prompt = 키(표시 안 됨):
cli-agent-key-saved = 키를 시스템 키체인에 저장했습니다.
cli-agent-key-forgotten = 키를 시스템 키체인에서 제거했습니다.
cli-agent-no-approvals = 이 폴더에서 항상 허용된 항목이 없습니다.
cli-agent-untrusted = 신뢰하지 않는 폴더입니다.
cli-autostart-on = 로그인할 때 Muster가 시작됩니다.
cli-autostart-off = 로그인할 때 Muster가 시작되지 않습니다.
cli-import-changed = 변경됨: { $names }
cli-import-would-change = 변경 예정: { $names }
cli-import-nothing = 바뀌는 설정이 없습니다.
cli-import-unused = Muster에서는 불필요: { $names }
cli-import-backup = 이전 설정은 { $names }에 보관됩니다

## context

view-context = 컨텍스트
context-go-to-tab = 컨텍스트: { $tab }
context-tab-status = 상태
context-tab-packs = 팩
context-tab-options = 옵션
context-show = 컨텍스트 보기
context-stale-mark = 오래됨
context-stale-for = { $tools }의 컨텍스트가 오래됨
context-table = 도구와 범위
context-scope = 범위
context-global = 전역
context-global-text = 모든 프로젝트에서 읽음
context-legend = 표시의 의미
context-current = 최신
context-stale = 오래됨
context-not-loaded = 로드 안 됨
context-old-prefix = 이전 접두사
context-orphaned = 고립됨
context-unreadable = 읽기 불가
context-not-injected = 주입 안 됨
context-no-file = 파일 없음
context-tool-not-detected = { $tool }(감지 안 됨)
context-troubled =
    { $count ->
        [0] 문제
       *[other] 문제({ $count })
    }
context-has-errors = 사용할 수 없는 파일이 있음
context-all-tools = 모든 도구
context-all-well = 문제 없음
context-update-all =
    { $count ->
        [0] 모두 업데이트
       *[other] 모두 업데이트({ $count })
    }
context-reading =
    { $count ->
        [0] 읽는 중…
       *[other] { $count }개 더 읽는 중…
    }
context-unwatched = 일부 파일은 감시되지 않습니다: { $cause }. 이 화면으로 돌아오거나 F5를 누르면 읽습니다.
context-back = 표로 돌아가기
context-no-targets = 이 범위의 파일을 읽는 도구가 없습니다.
context-not-detected = 감지 안 됨
context-loaded = 로드됨
context-old-prefix-text = 이 파일에 접두사가 “{ $prefix }”인 블록이 있습니다. 마이그레이션하면 현재 접두사와 텍스트로 바뀝니다.
context-unverified = { $tool }에서 이 파일을 읽는다는 것은 외부 보고이며 검증되지 않았습니다.
context-shares = 토큰 사용 비중
context-share-own = Muster
context-share-rest = 기타 텍스트
context-share = { $tokens } · { $percent }%
context-tokens = 토큰 { $count }개
context-why-stale = 오래된 이유
context-diff-title = 파일의 블록과 현재 텍스트의 차이
context-inject = 주입
context-inject-detected = 모두 주입
context-inject-detected-hint = 감지된 모든 도구에 주입
context-update = 업데이트
context-migrate = 마이그레이션
context-move-up = 위로 이동
context-remove = 제거
context-remove-all = 모두 제거
context-dialog-title = { $verb }: { $place }
context-scope-count = 범위 { $count }개
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb }(파일 { $count }개)
    }
context-effect =
    { $effect ->
        [file_created] 파일 생성
        [section_added] 블록 추가
        [updated] 블록 업데이트
        [section_removed] 블록 제거
        [file_deleted] 파일 삭제
        [file_restored] 파일 복원
        [refused] 그대로 둠
       *[other] 변경 없음
    }
context-show-changes = 변경 사항
context-consent = 아래 경고 때문에 파일 { $count }개를 건너뜁니다. 그래도 쓰기.
context-more-scopes = 더 보기({ $count }개 남음)
context-nothing-to-write = 쓸 내용이 없습니다.
context-not-written = 쓰지 않음
context-previewed-again = 아래는 현재 파일 상태에서 남은 작업입니다.
context-layer =
    { $layer ->
        [built_in] 내장
        [company] 공유
       *[user] 내 팩
    }
context-pack-broken = 손상됨
context-pack-unused = 사용 안 함
context-new-pack = 새 팩
context-new-pack-text = 팩의 텍스트는 Muster가 각 도구에 쓰는 블록에 들어갑니다.
context-pack-name = 이름
context-pack-id = ID
context-create = 만들기
context-copy-pack = 복사해서 편집
context-copy-pack-hint = 사본을 삭제할 때까지 사본이 이 팩을 대신합니다
context-add-file = 파일 추가
context-delete-pack = 팩 삭제
context-delete-title = { $name }을(를) 삭제할까요?
context-delete-text = { $folder } 폴더와 그 안의 모든 내용을 삭제합니다:
context-with-unsaved = { $name }(저장하지 않은 변경 있음)
context-delete-note = 이 텍스트가 든 블록은 오래된 상태가 됩니다. 다른 팩을 재정의하고 있었다면 그 팩이 돌아옵니다.
context-profile = 프로필
context-profile-text = 프로필은 팩의 순서를 정하며, 그에 따라 도구의 예산에 남는 팩이 결정됩니다.
context-markers = 마커
context-prefix = 접두사
context-prefix-text = Muster 블록을 둘러싼 주석에 쓰이는 이름입니다. sap-devs를 선택하면 그 도구와 블록을 공유합니다. 변경 후 ‘모두 업데이트’로 기존 블록을 마이그레이션합니다.
context-sources = 소스
context-sources-text = 팀이 공유하는 팩, 프로필, 어댑터입니다. 주소와 팩이 요청하는 페이지는 동기화할 때만 가져옵니다.
context-source = 폴더 또는 zip, tar.gz 압축 파일의 주소
context-sync = 지금 동기화
context-syncing = 동기화 중…
context-synced =
    { $count ->
        [0] 가져온 것이 없습니다.
       *[other] 주소 { $count }개를 가져왔습니다.
    }
context-due = 동기화 필요
context-due-count = 주소 { $count }개를 동기화해야 합니다.

## coordinator

launch-coordinator = 작업을 워커에 나누기
launch-coordinator-text = 최대 4개가 각자의 git 워크트리에서 동시에 작업합니다. 깔끔히 병합되는 것은 커밋하지 않은 변경이 되고 나머지는 보관됩니다. 보드는 바뀌지 않습니다.
lane-worker = 워커 { $number }
lane-waiting = 대기 중
lane-working = 작업 중
lane-finished = 병합 가능
lane-merged = 병합됨
lane-unchanged = 변경 없음
lane-conflict = 충돌
lane-see-kept = 보관된 작업 보기
agent-kept = 보관됨({ $count })
kept-none = 보관된 작업 없음
kept-text = 워커의 작업 중 Muster가 병합하지 못한 것은 병합하거나 제거할 때까지 여기에 남습니다.
kept-files = 병합되지 않은 변경
kept-commits = 어느 브랜치에도 없는 커밋
kept-leftovers = 병합에서 제외되는 파일
kept-problem = 표시된 것보다 더 있을 수 있습니다: { $cause }
kept-folder = 위치: { $folder }
kept-merge = 병합
kept-merge-rest = 충돌 빼고 병합
kept-merged = 파일 { $count }개를 커밋하지 않은 변경으로 병합했습니다.
kept-now-conflicts = { $files }의 새 충돌로 아무것도 병합하지 않았습니다.
kept-remove = 제거…
kept-remove-title = { $id }을(를) 제거할까요?
kept-remove-verb = 영구 제거
kept-loses = 다른 곳에는 없는 내용이며 복구할 수 없습니다.
kept-loses-nothing = 담긴 작업이 없어 잃는 것이 없습니다.

## detail

project-tabs = 프로젝트 구성
tab-overview = 개요
tab-board = 보드
tab-findings = 위반 사항
tab-timeline = 타임라인
banner-next = 다음
banner-blocker = 차단 요인
outside-changes = Muster 밖에서 변경됨: { $files }
banner-journal = 미완료
journal-text = 시작된 쓰기가 마무리되지 않았습니다({ $status }). 기록: { $file }.
journal-unreadable = 상태 알 수 없음
section-state = 상태
section-tickets = 티켓
section-activity = 최근 활동
section-sub-agents = 하위 에이전트
fact-task = 작업
fact-note = 메모
fact-agent = 에이전트
fact-mode = 모드
fact-updated = 업데이트
fact-protocol = 프로토콜
fact-home = 홈
fact-files = 파일
show-all = 모두 보기
board-counts = 진행 중 { $doing }, 할 일 { $todo }, 차단됨 { $blocked }, 완료 { $done }
outbox = 아웃박스
outbox-count = { $status } { $count }
outbox-ready = 준비됨
outbox-blocked = 차단됨
outbox-draft = 초안
outbox-stale = 오래됨
outbox-reviewed = 검토됨
outbox-no-status = 상태 없음
critical = 심각
board-column = 열
column-todo = 할 일
column-doing = 진행 중
column-blocked = 차단됨
column-done = 완료
no-tickets = 티켓 없음
priority = P{ $level }
pick = 다음
pick-meaning = 에이전트가 다음에 맡을 티켓입니다
malformed = 형식 오류
defect-shape = 티켓 형식이 아닌 줄이어서 SAIPEN 자체 도구가 건너뜁니다.
defect-merged = 이 줄에 두 번째 티켓의 시작 부분이 있습니다.
defect-section = 네 섹션 밖에 있는 티켓이어서 SAIPEN 자체 도구가 건너뜁니다.
defect-duplicate = 앞선 티켓과 ID가 같아 SAIPEN 자체 도구가 이 티켓을 건너뜁니다.
ticket-needs = 선행
need =
    { $status ->
        [done] { $id } 완료됨
        [doing] { $id } 진행 중
        [blocked] { $id } 차단됨
        [missing] { $id } 보드에 없음
       *[todo] { $id } 시작 전
    }
ticket-history = 이력
show-line = BOARD.md에서 보기
graded =
    { $baseline } 기준 판정: { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }
no-findings = 위반 사항 없음
fixable-count = { $count }건 수정 가능
severity-fail = FAIL
severity-warn = WARN
class-fixable = 수정 가능
class-fixable-meaning = 올바른 수정 방법이 하나뿐입니다.
class-decision = 결정
class-decision-meaning = 사람이 수정 방법을 골라야 합니다.
class-history = 이력
class-history-meaning = 추가 전용 로그에 있거나 끝난 작업에 관한 것입니다. 조치할 수 없습니다.
graded-history = 실패는 이력에만 있습니다. 이력은 고칠 수 없으며 작업을 막지 않습니다.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = 티켓
timeline-text = 텍스트로 필터
choose-ticket = 티켓 선택
all-tickets = 모든 티켓
only-ticket = { $ticket }만 보기
by-agent = 작성: { $agent }
no-log-lines = 로그 없음
line-count = { $count }줄
newer-lines = 새 항목 { $count }개 보기

## files

tab-files = 파일
option-reader-first = 읽기 모드로 파일 열기
files-filter = 파일 필터
files-none = 일치하는 파일이 없습니다.
files-cut = 표시된 { $count }개 외에 파일이 더 있습니다.
files-choose = { $path }: 다른 파일 선택
files-mode = 보기 모드
files-source = 소스
files-reader = 읽기
files-save = 저장
files-save-hint = 저장(Ctrl+S)
files-actions = 파일 작업
files-find = 찾기 및 바꾸기
files-revert = 내 변경 버리기
files-restore =
    { $side ->
        [mine] { $time }의 내 버전 복원
       *[theirs] { $time }의 상대 버전 복원
    }
files-saved = 저장됨
files-unsaved = 저장 안 됨
files-read-only = 읽기 전용
files-cannot-open = 이 파일을 열 수 없습니다
files-not-saved = 저장되지 않았습니다. 텍스트는 그대로 있습니다.
files-saved-with-problems = 저장했습니다. 참고:
files-dismiss = 이 메시지 닫기
files-bad-json = 올바른 JSON이 아닙니다
files-image = [이미지: { $text }]
files-changed = 디스크에서 이 파일이 변경되었습니다.
files-compare = 비교
files-conflict = 디스크에서 { $path } 변경됨
files-no-overlap = 내 변경과 상대 변경의 위치가 달라 병합할 수 있습니다.
files-overlap = 내 변경이 상대 변경과 겹칩니다. 합치려면 내 쪽을 편집하거나 화살표를 사용한 뒤 내 버전을 유지하세요.
files-deleted = 파일이 삭제되었습니다. 내 버전을 유지하면 다시 만듭니다.
files-nothing-lost = 버린 버전은 ‘파일 작업’에서 복원할 수 있습니다.
files-mine = 내 버전(저장 안 됨)
files-theirs = 상대 버전(디스크)
files-keep-mine = 내 버전 유지
files-take-theirs = 상대 버전 사용
files-merge = 병합 후 저장
editor-find = 찾기
editor-replacement = 바꿀 내용
editor-next = 다음
editor-previous = 이전
editor-match-case = 대소문자 구분
editor-pattern = 정규식
editor-replace = 바꾸기
editor-replace-all = 모두 바꾸기
editor-go-to-line = 줄로 이동
editor-go = 이동
editor-take-change = 이 변경을 내 쪽으로 복사
editor-unchanged = 변경 없는 줄: { $count }

## halts

halt-wait = 오토파일럿이 WAIT에서 멈췄습니다: { $detail }
halt-blocked = 프로젝트가 BLOCKED 상태여서 오토파일럿이 멈췄습니다. { $detail }
halt-no-work = 작업 가능한 티켓이 없어 오토파일럿이 멈췄습니다. { $detail }
halt-new-failure = 새 적합성 실패로 오토파일럿이 멈췄습니다: { $detail }
halt-no-progress = 두 번의 실행에 진전이 없어 오토파일럿이 멈췄습니다. { $detail }
halt-max-runs = 오토파일럿이 실행 한도({ $detail })에서 멈췄습니다.
halt-max-time = 오토파일럿이 시간 한도({ $detail }분)에서 멈췄습니다.
halt-max-cost = 오토파일럿이 비용 한도({ $detail })에서 멈췄습니다.
halt-stopped = 오토파일럿이 꺼졌습니다.
halt-cannot-start = 오토파일럿이 에이전트를 시작하지 못했습니다: { $detail }

## hooks

context-tab-hooks = 훅
hooks-no-project = 아직 프로젝트 없음
hooks-no-project-hint = 훅 메시지는 프로젝트에 속합니다. 설정에서 스캔할 폴더를 추가하세요.
hooks-pick-project = 다른 프로젝트…
hooks-pick-title = 어느 프로젝트의 훅인가요?
hooks-pick-filter = 프로젝트 이름
hooks-pick-none = 해당 이름의 프로젝트 없음
hooks-reload = 파일 다시 읽기
hooks-installs = 설치
hooks-installs-tool = Claude Code
hooks-about = 훅은 세션 시작 시, 프롬프트와 함께 또는 편집 후에 실행 중인 에이전트에 짧은 메시지를 전달합니다. Claude Code는 설정 파일 중 하나에 훅이 있어야 합니다.
hooks-built-in = 내장 에이전트는 설치 없이 같은 메시지를 받습니다. 폴더를 신뢰하면 이 프로젝트의 문구를 사용합니다.
hooks-scope-project = 이 프로젝트, 공유
hooks-scope-local = 이 프로젝트, 나만
hooks-scope-user = 내 모든 프로젝트
hooks-state-absent = 설치 안 됨
hooks-state-installed = 설치됨
hooks-state-outdated = 구버전
hooks-state-unreadable = 사용 불가
hooks-outdated-hint = 항목이 빠졌거나, 중복되었거나, 다른 Muster 사본을 가리킵니다.
hooks-install = 설치…
hooks-mend = 수정…
hooks-uninstall = 제거…
hooks-install-title = 훅 설치
hooks-install-confirm = 설치
hooks-uninstall-title = 훅 제거
hooks-uninstall-confirm = 제거
hooks-portable = 다른 컴퓨터에서도 파일이 동작하도록 PATH에서 muster 찾기
hooks-no-change = 바뀌는 것이 없습니다.
hooks-mark-unsaved = 저장 안 됨
hooks-mark-broken = 손상됨
hooks-mark-silenced = 보내지 않음
hooks-mark-override = 재정의
hooks-template = 템플릿
hooks-blank-hint = 비운 채 저장하면 이 메시지를 보내지 않습니다.
hooks-insert = { $name } 삽입
hooks-no-variables = 이 메시지에는 변수가 없습니다.
hooks-preview = 예시 값으로 미리 보기
hooks-silent = 보내지 않음: 에이전트가 아무것도 받지 않습니다.
hooks-error-outcome = 고칠 때까지 에이전트는 기본 텍스트를 받습니다.
hooks-unknown-variable = 이 메시지에는 { $name } 변수가 없어 <no value>로 출력되고 false로 취급됩니다.
hooks-source-default = Muster 기본값
hooks-overtaken = 편집을 시작한 뒤 파일이 바뀌었습니다. 내 텍스트로 덮어쓰거나, 내 텍스트를 버리고 확인하세요.
hooks-silence = 보내지 않기
hooks-discard = 버리기
hooks-save = 저장
hooks-overwrite = 덮어쓰기
hooks-reset = 초기화…
hooks-reset-title = 기본값으로 되돌릴까요?
hooks-reset-loses = { $path } 파일이 삭제되고 텍스트가 사라집니다.
hooks-reset-confirm = 재정의 삭제

## inject

inject-status-header-tool = 도구
inject-status-header-scope = 범위
inject-status-header-file = 파일
inject-status-header-status = 상태
inject-status-header-size = 크기
inject-status-header-tokens = 토큰
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = 자체%
inject-status-header-other = 기타 섹션
inject-status-current = ✓ 최신
inject-status-stale = ✗ 오래됨
inject-status-not-found = ✗ 찾을 수 없음
inject-status-orphaned = ✗ 고립됨
inject-status-not-injected = ✗ 주입 안 됨
inject-status-unreadable = ✗ 읽기 불가
inject-status-not-loaded = { $label }, 로드 안 됨
inject-status-no-results = 지정한 범위/도구에 맞는 file-inject 어댑터가 없습니다.
inject-status-append-warning = { $prefix } 경고: { $path }은(는) 추가 모드를 사용하므로 주입 상태를 알 수 없습니다
inject-hidden = { $tool }은(는) { $file } 대신 { $other } 파일을 읽습니다.
inject-untrusted = { $config }에 이 프로젝트가 신뢰되지 않음으로 표시되어 { $tool }에서 { $file } 파일을 읽지 않습니다.
inject-not-listed = { $tool }은(는) { $config }의 `{ $setting }`에 지정된 경우에만 { $file } 파일을 읽습니다.
inject-front-matter = { $tool }에서 { $file } 파일이 항상 적용되지는 않습니다. front matter에 `{ $line }` 줄이 없습니다.
inject-past-limit =
    { $tool }은(는) 처음 { $limit }{ $unit ->
        [characters] 자
       *[bytes] 바이트
    }만 읽는데, { $file }의 블록은 { $end }에서 끝납니다.
inject-move-up = `muster inject --move-up`으로 블록을 맨 위로 옮기세요.
inject-shorten = 팩을 줄이거나 상세 수준을 낮추세요.
inject-raise = 또는 { $config }의 `{ $setting }` 값을 높이세요.
inject-hides = { $file } 파일을 만들면 { $tool }에서 { $other }의 규칙을 읽지 않게 됩니다.
inject-leaves = { $file }이(가) 가리키는 { $other }은(는) 프로젝트 밖에 있거나 지시 파일이 아닙니다.
inject-replaces = { $file }은(는) Muster가 쓴 파일이 아니며 통째로 교체됩니다. 설치를 제거하면 복원됩니다.
inject-hard-link = { $file }에 다른 하드 링크가 있으며, 거기에는 이전 텍스트가 남습니다.
inject-shared = { $tool }도 { $file }의 블록을 읽습니다.
inject-old-prefix = { $file }에 이전 접두사 { $prefix }의 블록이 있습니다. `--migrate`를 쓰면 포함됩니다.
inject-no-pack = { $tool } 건너뜀: 예산 { $budget }바이트에 들어가는 팩이 없습니다.
inject-append-left = { $path }은(는) 추가 모드를 사용하므로 직접 정리해야 합니다.
inject-effect-file-created = 파일 생성됨
inject-effect-section-added = 섹션 추가됨
inject-effect-updated = 업데이트됨
inject-effect-unchanged = 이미 최신
inject-effect-section-removed = 섹션 제거됨
inject-effect-file-deleted = 파일 삭제됨
inject-effect-file-restored = 이전 파일 복원됨
inject-effect-not-found = 찾을 수 없음
inject-effect-refused = 그대로 둠
inject-nothing-found = 주입된 내용을 찾지 못했습니다.
inject-nothing-detected = 감지된 AI 도구가 없습니다. --tool로 지정하세요.
inject-no-target = 해당 도구는 이 범위에 대상이 없습니다.
inject-ask-consent = 계속할까요?
inject-consent-hint = 경고를 수락하려면 --yes를 추가하세요
inject-ask-sync = 지금 동기화할까요?
inject-sync-due = { $url }의 최근 사본이 없습니다. `--sync`로 가져옵니다.
inject-synced = { $url } 동기화됨
inject-no-sources = 동기화할 것이 없습니다. context_sources에 주소가 없고 sync:fetch 줄이 있는 팩도 없습니다.
inject-copied = 텍스트를 클립보드에 복사했습니다.
inject-not-copied = 동작하는 클립보드 프로그램이 없어 텍스트를 여기에 표시합니다.
inject-stats-adapter = 어댑터
inject-stats-packs = 포함된 팩
inject-stats-tokens = 토큰(추정)
inject-stats-budget = 예산(바이트)
inject-stats-verbosity = 상세 수준
inject-stats-format = 형식
inject-stats-status = 상태
inject-stats-unconstrained = 제한 없음
inject-stats-trimmed = 잘림

## mcp

context-tab-mcp = MCP
mcp-about = Muster의 MCP 서버를 도구에 등록하면 에이전트가 프로젝트를 읽고, 파일을 편집하는 대신 저널을 통해 티켓을 옮길 수 있습니다.
mcp-check-again = 다시 확인
mcp-found = 이 컴퓨터에 있음
mcp-none-found = 이 컴퓨터에서 AI 도구를 찾지 못했습니다.
mcp-others = 여기에 없음
mcp-state =
    { $state ->
        [registered] 등록됨
        [outdated] 구버전
        [disabled] 꺼짐
        [absent] 등록 안 됨
       *[unusable] 변경 불가
    }
mcp-outdated = 항목이 다른 Muster 사본이나 다른 데이터 폴더를 가리킵니다.
mcp-disabled = { $name }에서 항목이 꺼져 있습니다. 그곳에서 켜세요.
mcp-register = 등록
mcp-update = 업데이트
mcp-remove = 제거
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = 파일의 다른 내용은 바뀌지 않습니다. { $name }의 다음 시작 때 읽힙니다.
mcp-nothing-to-change = 파일이 이미 올바른 상태입니다.

## model

settings-built-in = 내장 에이전트
model-text = Muster 자체 에이전트에는 API 키나 로컬 서버 주소(예: Ollama의 http://localhost:11434)가 필요합니다.
model-set-up = 내장 에이전트 설정
model-provider = 제공자
model-anthropic = Anthropic
model-openai = OpenAI 호환
model-address = 기본 URL
model-name = 모델
model-name-needed = 이름을 입력하거나 모델 목록을 불러오세요
model-none = 모델 없음
model-overridden = 환경 변수({ $variables })가 이 설정보다 우선합니다. 에이전트는 { $address }의 { $model } 모델을 사용합니다.
model-list = 모델 목록
model-listing = 서버에 요청 중…
model-list-empty = 서버가 제공하는 모델이 없습니다.
model-offered = 서버의 모델
model-choose = { $count }개 중 선택
model-key = API 키
model-key-paste = 키 붙여넣기
model-key-replace = 저장된 키를 바꾸려면 새 키 붙여넣기
model-key-save = 키체인에 저장
model-key-forget = 저장된 키 제거
model-key-variable = { $origin }의 키는 { $variable }에서 가져옵니다.
model-key-stored = { $origin }의 키는 키체인에서 가져옵니다.
model-key-missing = { $origin }에는 키가 필요합니다. 여기에 저장하거나 { $variable } 변수를 설정하세요.
model-key-none = { $origin }에 키를 보내지 않습니다. 필요하면 여기에 저장하거나 { $variable } 변수를 설정하세요.
model-key-withheld = { $variable }의 키는 다른 서버용이므로 이 서버에 보내지 않습니다.
model-no-keychain = 키를 저장할 수 없습니다. 이유: { $cause }.
model-test = 테스트
model-testing = 테스트 중…
model-test-text = 모델에 짧은 요청을 하나 보냅니다.
model-answered = 정상입니다. { $model }의 응답: { $text }

## outcomes

outcome-sentence-running = 아직 실행 중입니다.
outcome-sentence-done = 완료되었습니다.
outcome-sentence-denied = 거부되었습니다.
outcome-sentence-failed = 실패했습니다.
outcome-sentence-killed = 강제 종료되었습니다.
outcome-sentence-interrupted = 중단되었습니다.
alert-asks = { $project }: { $engine } 권한 요청
alert-ended = { $project }: { $engine } 작업 종료
runs-rebuilt = 실행 이력이 손상되어 실행 기록으로 다시 만들었습니다. 손상된 파일은 { $path }에 보관됩니다.
stopped-by-quitting = Muster가 종료되었습니다.

## projects

filter = 필터
filter-projects = 이름 또는 경로
filter-all = 전체
filter-live = 활성
filter-stuck = 막힘
filter-done = 완료
only-phase = { $phase }만
clear-filters = 필터 지우기
sort = 정렬
sort-smart = 스마트
sort-recent = 최신순
sort-oldest = 오래된순
sort-name-asc = 이름 오름차순
sort-name-desc = 이름 내림차순
list-options = 목록 옵션
hidden-projects = 숨긴 프로젝트({ $count })
option-show-hidden = 숨긴 프로젝트 표시
showing-hidden = 숨긴 프로젝트만
all-hidden = 모든 프로젝트가 숨겨져 있음
no-project-matches = 일치하는 프로젝트 없음
choose-project = 프로젝트 선택
resize-list = 프로젝트 목록 너비
no-phase = 단계 없음
no-task = 없음
no-next-action = 다음 작업 없음
pinned = 고정됨
dirty = 커밋하지 않은 변경
branch-dirty = { $branch }, 커밋하지 않은 변경 있음
stale = 오래됨
stale-protocol = 하위 에이전트 프로토콜이 saipen_home의 것과 다릅니다: { $files }
sub-agent-count = 하위 에이전트 { $count }개
verdict-ok = OK
verdict-history = 이상 없음
verdict-fails = 실패 { $count }
verdict-warns = 경고 { $count }
history-count = 이력 { $count }건
peek-more =
    { $count ->
        [0] { $baseline } 기준 판정
       *[other] 외 { $count }건. { $baseline } 기준 판정
    }
pin = 고정
unpin = 고정 해제
hide = 숨기기
restore = 복원
open-folder = 폴더 열기
copy-path = 경로 복사
view-file = { $file } 보기
show-phase = { $phase } 단계의 프로젝트 보기
more-actions = 추가 작업
needs-count =
    { $count ->
        [1] 1건
       *[other] { $count }건, 오래된순
    }
needs-nothing = 확인할 항목 없음
needs-nothing-text = 대기 중이거나 차단된 프로젝트, 에이전트의 질문, 끝난 실행, 준비된 아웃박스, 미완료 쓰기가 여기에 표시됩니다.
needs-wait = 대기 중
needs-blocked = 차단됨
needs-ticket = 티켓 대기
needs-outbox = 아웃박스 준비됨
needs-journal = 미완료 쓰기
needs-settled = 해결됨
no-reason = 이유가 적혀 있지 않습니다.
go-wait = 질문 보기
go-blocked = 차단 요인 보기
go-ticket = 티켓 보기
go-outbox = 패키지 보기
go-journal = 자세히 보기

## quick-actions

open-terminal = 터미널에서 열기
open-editor = 편집기에서 열기
quick-actions = 터미널, 편집기, 명령
quick-run = 명령 실행…
quick-new-command = 명령 추가…
quick-problem = { $file } 파일을 읽을 수 없음
settings-commands = 명령
option-terminal = 터미널
option-editor = 편집기
option-detect = 자동 감지
commands-purpose = 내 명령은 모든 프로젝트에 표시되며 해당 폴더의 터미널에서 실행됩니다.
command-label = 이름
command-line = 셸 명령(예: git pull)

## repair

repair-all = 모두 수정
repair-one = 수정
repair-group =
    { $count ->
        [1] 수정
       *[other] { $count }건 수정
    }
repair-decide = 결정
repair-undo = 실행 취소
repair-undo-hint = { $summary } 수정 취소
repair-apply = 적용
repair-apply-next = 적용 후 다음
repair-open-file = 파일 보기
repair-preview = 수정할 항목: { $count }개({ $rules }). 결정이 남은 항목: { $decisions }개.
repair-fill-in = 답을 입력하면 변경 내용이 여기에 나타납니다.
repair-more-lines =
    { $count ->
        [1] 마지막 줄 보기
       *[other] 나머지 { $count }줄 더 보기
    }
repair-title-fix = { $rule } 수정
repair-title-decide = { $rule } 결정
repair-title-undo = 마지막 수정 취소

## runs

view-runs = 실행
notice-runs = 실행 이력에 문제가 있습니다.
runs-live =
    { $count ->
        [0] 실행 중인 에이전트 없음
       *[other] 에이전트 { $count }개 실행 중
    }
runs-search = 실행 기록 검색
runs-none = 아직 실행 없음
runs-first = 에이전트에 일을 맡기세요
runs-first-text = 프로젝트 행에서 시작하거나 전체 프로젝트에 오토파일럿을 켜세요. 출력이 여기에 표시됩니다.
stop-all = 모두 중지
stop-all-agents = 모든 에이전트 중지
stop-all-text = 실행 { $count }개가 시작한 모든 프로세스와 함께 지금 종료됩니다. 이미 쓴 내용은 남습니다.
quit-text = 창을 닫으면 Muster가 종료됩니다.
stop-all-pilots = { $projects }의 오토파일럿이 꺼집니다.
run-selected = 선택한 실행
run-running = 실행 중
run-asks = 질문 중
run-done = 완료
run-denied = 거부됨
run-denied-text = 권한을 더 주거나, ACP를 사용해 요청을 받으세요.
run-failed = 실패
run-killed = 중지됨
run-interrupted = 중단됨
run-interrupted-text = 실행이 끝나기 전에 Muster가 종료되었습니다.
run-limited = 사용량 제한에 도달했습니다.
run-limited-until = 사용량 제한에 도달했습니다. 초기화: { $time }.
run-resumed = 재개됨: 이전 내용 보기
run-elapsed = 경과 시간
run-cpu = CPU { $percent }%
run-processes = 프로세스 { $count }개 기준
run-tokens = 입력 { $input }, 출력 { $output }
run-tokens-hint = 토큰
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = 비용 알 수 없음
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = 중지
run-stopping = 중지 중…
run-resume = 재개
run-follow-up = 후속 지시(선택 사항)
run-again = 다시 실행
run-again-inexact = 해당 실행의 지시가 기록에서 가려졌거나 잘렸습니다. 확인한 뒤 시작하세요.
run-review = 변경 검토
run-export = 실행 기록 내보내기
run-exported = { $path }에 내보냈습니다
run-as-text = 텍스트로 보기
run-find = 실행 기록에서 찾기
find-next = 다음 일치 항목
find-wrapped = 처음으로 돌아옴
run-message = 이번 턴이 끝나면 보낼 메시지
run-send = 보내기
run-trust = 이 폴더를 신뢰하고 다시 실행
run-trust-text = { $engine }은(는) 신뢰하는 폴더에서만 동작합니다. 이때 폴더의 자체 설정을 불러오며, 그 설정은 명령을 실행할 수 있습니다. 신뢰는 설정에서 철회할 수 있습니다.
needs-permission = 권한 요청
needs-run = 실행 종료
go-permission = 요청 보기
go-run = 실행 보기
answer-allow-once = 이번만 허용합니다
answer-allow-always = 앞으로 항상 허용합니다
answer-reject-once = 이번만 거부합니다
answer-reject-always = 앞으로 항상 거부합니다
console = 실행 기록
console-follow = 따라가기
console-end = 끝으로 이동
console-unfold = 더 보기({ $size })
console-all-lines = { $count }줄 모두 보기
console-fold = 접기
console-rest = 마지막 { $size }는 내보낸 파일에 있습니다.
console-cut = 실행 기록 한도를 지키기 위해 여기서 { $size } 생략됨
console-stderr = 표준 오류
console-thought = 생각
console-user = 나
console-info = 참고
console-warning = 경고
console-error = 오류
tool-ok = OK
tool-unknown = 결과 없음
tool-result = 결과
tool-input = 입력
tool-output = 출력
terminal = 터미널
terminal-keys = Shift+Esc 나가기, Ctrl+Shift+C 복사, Ctrl+Shift+V 붙여넣기.
terminal-ended = 이 실행은 끝나서 입력을 받지 않습니다.
terminal-skipped = 일부 출력은 재생되지 않았습니다. 보관된 전체 내용은 ‘텍스트로 보기’에 있습니다.
help-terminal = 터미널에서
help-terminal-leave = 나가기
help-terminal-copy = 복사
help-terminal-paste = 붙여넣기

## settings

settings-language = 언어
language-text = 영어 외의 언어는 모델이 번역했습니다. 위반 사항과 오류 원인은 영어로 표시됩니다.
settings-roots = 스캔할 폴더
roots-default = Muster가 홈 폴더와 다른 로컬 드라이브를 스캔합니다.
roots-chosen = Muster가 이 폴더만 스캔합니다.
roots-none = 스캔하는 폴더가 없습니다.
roots-reset = 기본값으로
root-path = 폴더의 전체 경로
root-missing = 없음
browse = 찾아보기…
remove = { $value } 제거
settings-excludes = 건너뛸 폴더
excludes-built-in = 이름 { $count }개는 항상 건너뜁니다
exclude-name = 폴더 이름 또는 전체 경로
settings-scanning = 스캔
option-depth = 검색할 폴더 깊이
option-auto-scan = 백그라운드에서 새 프로젝트 찾기
option-interval = 백그라운드 스캔 간격(초)
option-watches = 감시할 최대 폴더 수(나머지 프로젝트는 폴링)
rescan-now = 지금 다시 스캔
number-range = { $min }~{ $max } 사이의 정수를 입력하세요.
settings-appearance = 모양
theme = 테마
theme-system = 시스템 설정 따르기
theme-when-dark = 시스템이 다크 모드일 때
theme-when-light = 시스템이 라이트 모드일 때
theme-back = 이전 테마로
theme-load = 테마 파일 불러오기…
theme-copy = 색상 복사해 오기…
theme-copy-undo = 내 색상 복원
theme-colour-form = 색상은 #과 16진수 여섯 자리로 입력하세요.
theme-shaded = 다음 색상은 이 테마의 배경에서 너무 흐려 더 진하게 표시됩니다: { $names }
notice-theme = 테마 하나가 제외되었습니다.
option-font = 글꼴
option-font-hint = 설치된 글꼴의 이름
settings-window = 창
option-swap = 프로젝트 목록을 반대쪽에 배치
option-on-top = 창을 항상 위에 표시
option-frameless = Muster 자체 제목 표시줄 사용
option-autostart = 로그인할 때 트레이에서 시작
toggle-swap = 프로젝트 목록과 세부 정보 위치 바꾸기
toggle-on-top = 항상 위에 표시 전환
snap-window = 창을 다음 모서리로 이동
window-minimize = 최소화
window-maximize = 최대화 또는 복원
window-close = 창 닫기
option-compact = 좁은 행
option-flash = 프로젝트가 바뀌면 행 강조
option-fold-toolbar = 프로젝트 목록 위 도구 모음 접기
option-show-on-launch = 시작할 때 창 표시
option-close-to-tray = 창을 닫으면 트레이로 숨기기
zoom = 확대/축소
percent = { $value }%
settings-hotkeys = 단축키
hotkey-toggle = 창 표시 또는 숨기기
hotkey-force-quit = 즉시 종료하고 Muster의 에이전트 중지
hotkey-anywhere = 어느 프로그램에서나 동작합니다.
hotkey-in-window = 이 창에 포커스가 있을 때 동작합니다.
hotkey-record = 기록
hotkey-recording = 키를 누르세요(취소: Esc)
hotkey-unusable = ctrl+q처럼 ctrl, alt 또는 super 뒤에 키 하나를 쓰세요.
hotkeys-command = 또는 데스크톱의 키보드 설정에서 이 명령을 연결하세요:
hotkey-keys = 키 조합(예: ctrl+alt+m)
hotkey-active = 활성
hotkey-inactive = 비활성
settings-launch = 원클릭 실행
github-text = `muster webhook`은 다음 시작부터 이 API를 사용합니다. GitHub Enterprise를 쓰려면 변경하세요.
settings-import = SAIPENVIEW에서 옮겨 오기
import-text = 폴더, 고정, 키 등의 설정을 가져옵니다. _data 폴더의 config.json을 선택하세요.
import = 가져오기…
import-changed =
    { $count ->
        [0] 바뀐 설정이 없습니다.
       *[other] 설정 { $count }개가 바뀌었습니다.
    }
import-backup = 이전 설정은 { $path }에 보관됩니다
settings-about = 정보
about-version = 버전
about-data = 데이터 폴더

## shell

shell-no-display = 그래픽 세션이 없습니다. DISPLAY와 WAYLAND_DISPLAY 모두 세션을 가리키지 않습니다.
shell-tray-no-library = libayatana-appindicator3 라이브러리가 없어 트레이 아이콘이 없습니다. 창을 닫으면 Muster가 종료됩니다.
shell-tray-no-host = 이 데스크톱에는 트레이가 없습니다. 창을 닫으면 Muster가 종료됩니다. GNOME에서는 AppIndicator 확장으로 추가할 수 있습니다.
shell-tray-failed = 트레이 아이콘을 만들지 못했습니다({ $cause }). 창을 닫으면 Muster가 종료됩니다.
shell-hotkey-wayland = Wayland에서는 프로그램이 전역 키를 쓸 수 없습니다. 데스크톱의 키보드 설정에서 `muster toggle` 명령을 연결하세요.
shell-hotkey-taken = 다른 프로그램이 이 조합을 사용 중입니다. 다른 조합을 고르거나 데스크톱의 키보드 설정에서 `muster toggle` 명령을 연결하세요.
shell-hotkey-used-twice = Muster가 이미 이 조합을 다른 기능에 사용합니다.
shell-hotkey-no-such-key = 이 키보드 배열에는 그런 키가 없습니다.
shell-hotkey-invalid = 키 조합이 아닙니다. ctrl+alt+x처럼 보조 키 뒤에 키 하나를 쓰세요.
shell-hotkey-no-modifier = 다른 모든 프로그램에서 이 키를 쓸 수 없게 됩니다. ctrl, alt 또는 super를 추가하세요.
shell-hotkey-failed = 시스템이 이 조합을 거부했습니다({ $cause }). 다른 조합을 고르거나 데스크톱의 키보드 설정에서 `muster toggle` 명령을 연결하세요.

## tray

tray-show = 표시
tray-hide = 숨기기
tray-needs-you = 확인 필요({ $count })
tray-launch = { $engine } 시작(권한: { $access })
tray-launch-nothing = 프로젝트를 고정하면 여기서 시작할 수 있습니다
tray-running =
    { $count ->
        [0] 실행 중인 에이전트 없음
       *[other] 실행 중({ $count })
    }
tray-stop-all =
    { $count ->
        [0] 모두 중지
       *[other] 모두 중지({ $count })
    }
tray-quit =
    { $count ->
        [0] 종료
       *[other] 에이전트 { $count }개 중지 후 종료
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count }건 확인 필요
    }

## tui

tui-greeting = Muster 에이전트, 작업 폴더: { $folder }
tui-invite = 작업을 설명하거나 /를 입력해 명령을 보세요
tui-invite-busy = 지금 보내는 메시지는 이번 턴이 끝날 때까지 대기합니다
tui-cleared = 새 세션을 시작했습니다.
tui-worker = 워커 { $number }
tui-stopped = 중지되었습니다.
tui-compacted = 대화를 약 { $tokens }토큰으로 압축했습니다.
tui-queued = 다음: { $text }
tui-pasted = [붙여넣기 { $number }, { $size }]
tui-lines = { $count }줄
tui-more-lines = … 외 { $count }줄
tui-earlier-hidden = 이전 항목 { $count }개는 표시되지 않습니다.
tui-working = 작업 중
tui-compacting = 압축 중
tui-stopping = 중지 중
tui-how-to-stop = Esc로 중지
tui-waiting =
    { $seconds ->
        [0] 다시 시도 중({ $attempt }/{ $most })
       *[other] { $seconds }초 후 다시 시도({ $attempt }/{ $most })
    }
tui-status-context = 컨텍스트 { $used }/{ $limit }
tui-status-spent = 입력 { $input }, 출력 { $output }
tui-status-help = /help
tui-scrolled = 아래에 더 있음: Ctrl+End
tui-ask-title =
    { $count ->
        [1] 허용할까요?
       *[other] 호출 { $count }개를 허용할까요?
    }
tui-ask-once = 예, 이번만
tui-ask-always = 항상: { $what }
tui-ask-deny = 아니요
tui-ask-position = { $all }행 중 { $first }~{ $last }행. 화살표 키와 페이지 키로 스크롤합니다.
tui-keys = 키
tui-key-send = Enter
tui-does-send = 보내기(에이전트 작업 중에는 대기열에 추가)
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = 줄 추가
tui-key-earlier = 위, 아래
tui-does-earlier = 이전 메시지 불러오기
tui-key-complete = /
tui-does-complete = 화살표 키와 Tab으로 명령 선택
tui-key-scroll = 페이지 키, 휠
tui-does-scroll = 스크롤. Shift를 누른 채 텍스트 선택
tui-key-details = Ctrl+O
tui-does-details = 모든 생각과 도구 출력 표시 또는 숨기기
tui-key-stop = Esc
tui-does-stop = 턴 중지
tui-key-exit = Ctrl+C
tui-does-exit = 종료
tui-commands = 명령
tui-command-help = 키와 명령 보기
tui-command-clear = 새 세션 시작
tui-command-reset = /clear와 같음
tui-command-commands = 내 명령 나열
tui-command-compact = 이전 대화를 요약해 공간 확보
tui-command-model = 모델 나열 또는 변경
tui-command-plan = 계획을 파일로 작성
tui-command-tokens = 컨텍스트 사용 내역 보기
tui-command-quit = 종료
tui-command-exit = /quit와 같음
tui-custom-commands = 내 명령
tui-no-custom-commands = 내 명령이 없습니다. 예제를 만들려면: muster agent commands init
tui-no-such-command = /{ $name } 명령은 없습니다. /를 입력해 전체 목록을 보세요.
tui-usage = 사용법: { $usage }
tui-model-is = 현재 모델은 { $model }입니다.
tui-no-models = 모델을 나열할 수 없습니다: { $cause }
tui-tokens = 토큰
tui-tokens-system = 시스템 프롬프트
tui-tokens-tools = 도구
tui-tokens-messages = 메시지
tui-tokens-last-turn = 마지막 턴
tui-tokens-total = 컨텍스트(추정)
tui-tokens-limit = 압축 기준
tui-tokens-input = 누적 전송
tui-tokens-output = 누적 수신
tui-not-a-count = "{ $value }" 값이 정수가 아니어서 { $name } 설정을 무시합니다.
tui-terminal-failed = 터미널을 사용할 수 없습니다: { $cause }
tui-saving-memory = 이 세션을 메모리에 저장하는 중입니다. Ctrl+C를 누르면 다음 세션으로 미룹니다.
tui-resume = 이 세션을 이어 가려면: muster agent --resume { $session }

## window

views = 보기
view-needs-you = 확인 필요
view-projects = 프로젝트
view-settings = 설정
add = 추가
close = 닫기
copy = 복사
dismiss = 지우기
loading = 불러오는 중…
try-again = 다시 시도
nothing-found = 결과 없음
load-failed = 불러오지 못했습니다
panel-failed = 창의 이 부분에서 버그가 발생했습니다
start-failed = Muster를 시작하지 못했습니다
notice-error = 작업에 실패했습니다.
notice-settings = 설정에 문제가 있습니다.
notice-index = 프로젝트 색인이 손상되어 스캔으로 다시 만듭니다. 손상된 파일 보관 위치:
notice-no-tray = 트레이 아이콘이 없습니다.
notice-open-failed = 열지 못했습니다.
age-now = 방금
age-under-a-minute = <1분
age-minutes = { $count }분
age-hours = { $count }시간
age-days = { $count }일
age-ahead = 시계 빠름
rescan = 다시 스캔
project-count =
    { $count ->
        [0] 프로젝트 없음
       *[other] 프로젝트 { $count }개
    }
scan-progress = 스캔 중: 폴더 { $folders }개에서 { $found }개 발견
scan-error-count = 스캔 오류 { $count }건
worktree-count = 워크트리 { $count }개
polled-count = { $count }개 폴링 중
scan-report = 스캔 보고서
scan-errors = 스캔 오류
scan-finished = 마지막 스캔 { $time }
no-scan-errors = 모든 폴더를 읽었습니다.
polling = 폴링
polling-text = 프로젝트 { $count }개는 감시할 수 없어 주기적으로 확인합니다. 변경이 조금 늦게 표시됩니다.
worktrees = 연결된 워크트리
worktrees-text = 이 git 워크트리들은 자체 작업 공간이 없어 프로젝트로 표시되지 않습니다.
first-run-looking = 프로젝트 찾는 중…
first-run-title = 프로젝트를 찾지 못했습니다
first-run-text = Muster는 .saipen/STATE.md가 있는 모든 폴더를 보여 줍니다. 프로젝트를 두는 폴더를 추가하거나 작은 데모를 둘러보세요.
add-folder = 폴더 추가
open-demo = 데모 열기
search = 검색
search-hint = 모든 프로젝트 검색
search-scope = 프로젝트 이름, 티켓과 필드, 로그, 아웃박스를 찾습니다
search-keys = 위/아래 키로 이동하고 Enter로 엽니다.
search-status =
    프로젝트 { $projects }개에서 { $hits }건{ $more ->
        [0] { "" }
       *[other] , { $more }건은 표시 안 됨
    }
first-hits = 처음 { $count }건
hit-ticket = 티켓
hit-log = 로그
palette = 이동
palette-hint = 프로젝트나 작업 입력
palette-keys = 위/아래 키로 선택하고 Enter로 실행합니다.
go-to = 이동: { $place }
filter-by = 필터: { $filter }
sort-by = 정렬: { $order }
toggle-compact = 좁은 행 전환
toggle-hidden = 숨긴 프로젝트 표시 전환
toggle-toolbar = 도구 모음 접기
zoom-in = 확대
zoom-out = 축소
zoom-reset = 배율 초기화
help = 키보드 단축키
help-short = 단축키
help-anywhere = 어디서나
help-lists = 목록에서
keys-move = 위, 아래
help-move = 한 칸 이동
keys-page = PgUp, PgDn
help-page = 다섯 칸 이동
keys-jump = Home, End
help-jump = 처음 또는 끝으로 이동
keys-open = Enter
help-open = 열기(프로젝트는 폴더 열기)
keys-fold = 왼쪽, 오른쪽
help-fold = 하위 에이전트나 위반 사항 접기
keys-menu = Shift+F10
help-menu = 프로젝트 메뉴
keys-next-hit = F3, Shift+F3
help-next-hit = 다음 또는 이전 검색 결과
keys-close = Esc
help-close = 대화 상자나 메뉴 닫기

## workers

settings-workers = 원격 워커
workers-purpose = “muster worker”를 실행 중인 컴퓨터로 실행을 보낼 수 있습니다. 토큰을 바꾸려면 같은 주소를 다시 추가하세요.
worker-address = 주소(예: https://worker.example)
worker-token = 토큰
worker-token-keychain = 토큰이 키체인에 있습니다.
worker-token-variable = 토큰을 MUSTER_WORKER_TOKEN에서 가져옵니다.
worker-token-none = 토큰이 없습니다.
worker-in-clear = 일반 HTTP여서 전송 중에 토큰과 코드가 노출될 수 있습니다.
worker-test = 테스트
worker-answered = 정상입니다. Muster { $version } 실행 중입니다.
launch-where = 실행 위치
launch-here = 이 컴퓨터
launch-worker-text = 비밀 정보와 무시된 파일을 빼고 프로젝트를 복사합니다. 변경 사항은 검토를 위해 돌아옵니다.
launch-send-key = 이 컴퓨터의 모델과 키 보내기
launch-key-in-clear = 이 워커로 가는 경로의 누구나 키를 읽을 수 있습니다.
launch-worker-terminal = 워커에는 터미널이 없습니다. 다른 모드를 선택하세요.
run-on-worker = { $worker }에서
returned-title = 워커의 변경 사항
returned-none = 돌아온 변경이 없습니다.
returned-unfetched = 실행의 변경이 아직 워커에 있습니다.
returned-waiting =
    { $count ->
        [0] 워커의 변경을 적용했습니다.
       *[other] 변경된 파일 { $count }개가 검토를 기다립니다.
    }
returned-review = 검토
returned-fetch = 가져오기
returned-discard = 버리기
returned-discard-title = 워커의 변경을 버릴까요?
returned-discard-text = 적용하지 않은 내용은 사라집니다. 프로젝트는 그대로입니다.
returned-left-out = 가져오지 않음({ $what })
returned-merges = 병합 가능
returned-conflicts = 충돌
returned-refused = 거부됨
returned-applied = 적용됨
returned-merges-text = 여기서도 다른 줄이 바뀌었습니다. 두 변경 모두 유지됩니다.
returned-marks-text = 선택하면 충돌 마커와 함께 기록됩니다.
returned-apply = 파일 { $count }개 적용
returned-applied-count = 파일 { $count }개가 변경되었습니다.
returned-marked = 충돌 마커가 들어간 파일: { $files }

## writing

write-title = { $action } · { $project }
write-add = 티켓 추가
write-request = 요청으로 기록
write-start = { $ticket } 시작
write-phase = 단계 변경
write-to-phase = { $phase } 단계로 이동
write-checkpoint = 이벤트 기록
write-block = { $ticket } 차단
write-unblock = { $ticket } 차단 해제
write-finish = { $ticket } 완료
write-complete = { $ticket } 수동 완료
write-reopen = { $ticket } 다시 열기
write-reorder = { $ticket } 이동
write-state = 상태 편집
write-note = 에이전트에 메모 남기기
write-record = 직접 한 작업 기록
write-resume = 답변하고 작업 계속
write-collect = 수집
write-seal = 로그 봉인
write-recover = 복구
write-recover-by-engine = 엔진으로 복구하고 STATE와 BOARD 수정
write-resolve = 파일을 그대로 유지
change-project = 이 프로젝트 변경
init-project = 새 프로젝트 시작
write-submit = 저장
write-again = 다시 시도
write-cancel = 취소
remedy-repair = 수정으로 이동
remedy-approve = 이 엔진을 신뢰하고 계속
notice-note = 저장했습니다. 참고:
field-ticket = 할 일
field-verify = 완료 조건
verify-example = 누구나 확인할 수 있는 기준(예: “결제 테스트 통과”)
field-priority = 우선순위
field-needs = 선행 티켓
needs-example = 먼저 끝낼 티켓(예: T-1, T-2)
field-block = 막힌 이유
field-unblock = 바뀐 점
field-verified = 확인 방법
field-answer = 답변
field-did = 한 일
field-phase = 단계
field-why = 이유(선택 사항)
field-event = 일어난 일
field-kind = 종류
field-about = 티켓
ticket-example = 선택 사항(예: T-2)
field-note = 메모
hint-complete = 직접 한 작업에 사용합니다. 티켓이 남은 단계를 모두 거치며, 입력한 내용이 증거로 로그에 남습니다.
hint-resume = 답변은 로그에 기록되고 다음 에이전트에 메모로 전달됩니다.
hint-record = 프로토콜 밖에서 한 변경을 에이전트가 알 수 있도록 티켓과 로그 이벤트를 만듭니다.
hint-checkpoint = RUN은 수행한 일, DEC는 결정한 일입니다. 과거형으로 쓰세요.
hint-note = 다음 에이전트가 한 번 처리한 뒤 지웁니다. 비워 두면 제거됩니다.
settle-answer = 답변
settle-unblock = 차단 해제
collected = 수집됨
view-board = 보드
quick-add = 새 티켓
quick-add-to = { $project }에 새 티켓
board-filter = 프로젝트 또는 티켓
board-empty = 표시할 티켓 없음
priority-any = 모든 우선순위
priority-up-to =
    { $level ->
        [0] P0만
       *[other] P0~P{ $level }
    }
only-workable = 작업 가능
only-workable-meaning = 아직 시작할 수 없는 TODO 티켓 숨기기
only-pinned = 고정됨
ticket-details = 세부 정보
move-up = 위로 이동
move-down = 아래로 이동
help-board = 보드에서
keys-columns = 왼쪽, 오른쪽
help-columns = 옆 열로 이동
keys-reorder = Alt+Up, Alt+Down
help-reorder = 티켓을 위나 아래로 이동
help-to-column = { $column } 열로 이동
help-card-menu = 메뉴 열기
