### Model-translated from English.

## agents

tab-agent = เอเจนต์
agent-form = การรันใหม่
agent-live = การรันปัจจุบัน
agent-latest = การรันล่าสุด
agent-history = ประวัติ
launch-with = เริ่ม { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = เริ่ม…
launch-ticket = มอบให้ { $engine } ({ $access })
launch-ticket-set-up = มอบให้เอเจนต์…
launch-shell = รันคำสั่ง
launch-keys = Ctrl+Enter ในกล่องข้อความ
launch-engine = เอนจิน
launch-mode = โหมด
launch-access = สิทธิ์
launch-instruction = คำสั่งงาน
launch-usual = เว้นว่างเพื่อทำโปรเจกต์ต่อ
launch-command = คำสั่ง
launch-command-hint = คำสั่งเชลล์ที่รันในโฟลเดอร์ของโปรเจกต์
launch-preview = หากเว้นว่างจะทำโปรเจกต์ต่อ ดูสิ่งที่จะส่ง
launch-handed = เอเจนต์จะได้รับมอบ { $ticket }
launch-busy = มีเอเจนต์ทำงานอยู่ที่นี่ หยุดหรือรอให้เสร็จก่อนเริ่มตัวใหม่
launch-braked = โปรเจกต์กำลังรอคุณ เอเจนต์จึงจะหยุดที่นี่:
stop-engine = หยุด { $engine } ({ $access })
engine-shell = คำสั่งเชลล์ (generic-cli)
engine-shell-text = ไม่ใช่เอเจนต์: เชลล์จะรันข้อความด้านล่างด้วยสิทธิ์ทั้งหมดของคุณ
engine-absent = { $engine } (ไม่ได้ติดตั้ง)
engine-missing = ไม่พบ { $engine }
engine-install = วิธีติดตั้ง: { $hint }
engine-none = ไม่พบเอเจนต์ในเครื่องนี้
mode-headless = เฮดเลส
mode-headless-text = ทำงานเอง และไม่รับอินพุต
mode-terminal = เทอร์มินัล
mode-terminal-text = หน้าจอของเอนจินเอง ซึ่งคุณพิมพ์ได้
mode-acp = ACP
mode-acp-text = คำขออนุญาตจะไปอยู่ที่ “รอคุณ”
mode-lacking = { $engine } ไม่มีโหมด { $mode } เลือกโหมดหรือเอนจินอื่น
access-read = อ่าน
access-read-phrase = สิทธิ์อ่าน
access-read-text = ไม่เปลี่ยนสิ่งใดโดยไม่ถาม
access-edit = แก้ไข
access-edit-phrase = สิทธิ์แก้ไข
access-edit-text = แก้ไขไฟล์ของโปรเจกต์โดยไม่ถาม
access-all = ทั้งหมด
access-all-phrase = สิทธิ์ทั้งหมด
access-all-text = รันคำสั่งใดก็ได้โดยไม่ถาม
access-unattended = นอกเหนือจากนี้จะถูกปฏิเสธ ซึ่งอาจรวมถึงการรันการทดสอบ
access-lacking = { $levels }: จำกัด { $engine } ไว้ที่ระดับนี้ในโหมดนี้ไม่ได้
access-refused = จำกัด { $engine } ไว้ที่{ $access }ในโหมดนี้ไม่ได้ และจะไม่ให้สิทธิ์เกินที่คุณเลือก เลือกระดับ โหมด หรือเอนจินอื่น
autopilot = ออโตไพลอต
autopilot-text = เริ่มเอเจนต์ซ้ำตราบที่ยังมีงานพร้อมทำ จะหยุดเมื่อพบ WAIT การติดขัด ข้อล้มเหลวใหม่ การรันที่ไม่คืบหน้าสองครั้ง หรือถึงขีดจำกัด
autopilot-cannot = ออโตไพลอตทำตามบอร์ด จึงไม่รับทิกเก็ตเดี่ยวหรือเวิร์กเกอร์ ทั้งในเครื่องและระยะไกล และใช้เทอร์มินัลไม่ได้ เพราะการรันในนั้นไม่จบเอง
autopilot-on = เริ่มออโตไพลอต
autopilot-off = ปิด
autopilot-all-off = ปิดทั้งหมด
autopilot-dismiss-all = ล้างที่หยุดแล้ว
autopilot-none = ออโตไพลอตปิดอยู่
autopilot-fleet = ออโตไพลอต…
autopilot-fleet-title = ออโตไพลอตสำหรับทุกโปรเจกต์
autopilot-caps = ขีดจำกัด
autopilot-workable = โปรเจกต์ที่มีทิกเก็ตพร้อมทำ
autopilot-no-work = ไม่มีโปรเจกต์อื่นที่มีทิกเก็ตพร้อมทำและไม่ติดขัด
autopilot-start = เริ่มใน { $count } โปรเจกต์
cap-runs = การรันต่อโปรเจกต์
cap-minutes = นาทีต่อโปรเจกต์
cap-cost = ดอลลาร์ต่อโปรเจกต์
cap-none = ไม่จำกัด
cap-parallel = เอเจนต์พร้อมกัน
pilot-bad-cap = มีขีดจำกัดที่ไม่ใช่ตัวเลขในช่วงที่กำหนด แก้ไขแล้วเริ่มอีกครั้ง
pilot-queued = อยู่ในคิว
pilot-queued-text = รอที่ว่าง หรือรอให้การรันในโปรเจกต์จบ
pilot-paused = พักอยู่
pilot-paused-until = ติดขีดจำกัดการใช้งานจนถึง { $time }
pilot-halted = หยุดแล้ว
pilot-finishing = ปิดแล้ว การรันจะดำเนินต่อจนจบ
pilot-use = { $runs }/{ $maxRuns } ครั้ง · { $minutes }/{ $maxMinutes } นาที · { $cost }
pilot-cost = { $spent } จำกัดที่ { $cap }
settings-agents = เอเจนต์
engines-text = พบใน PATH ของเชลล์ล็อกอิน เปิดรายการเพื่อกำหนดพาธ อาร์กิวเมนต์ หรือตัวแปร
engines-look = ค้นหาอีกครั้ง
engines-looking = กำลังค้นหา…
engine-found = ติดตั้งแล้ว
engine-not-found = ไม่พบ
override-set = กำหนดเอง
override-path = พาธของโปรแกรม หากไม่อยู่ใน PATH
override-arguments = อาร์กิวเมนต์เพิ่มเติม บรรทัดละหนึ่งค่า
override-variables = ตัวแปร บรรทัดละหนึ่ง NAME=value
override-bad-variable = ตัวแปร { $line } ไม่อยู่ในรูปแบบ NAME=value
override-save = บันทึก
override-saved = บันทึกแล้ว
option-fallback = เอนจินที่ใช้เมื่อถึงขีดจำกัดการใช้งาน
option-fallback-none = ไม่มี: รอรีเซ็ต
option-notifications = แจ้งเตือนเมื่อการรันถามหรือจบ
option-transcript = MiB ที่เก็บต่อทรานสคริปต์ จากส่วนต้นและส่วนท้าย
option-runs-kept = จำนวนการรันที่เก็บต่อโปรเจกต์
option-console = จำนวนบรรทัดที่คอนโซลเก็บพร้อมกัน
settings-trusted = โฟลเดอร์ที่เชื่อถือ
trusted-text = เอนจินโหลดการตั้งค่าของโฟลเดอร์เหล่านี้ได้ ซึ่งอาจรันคำสั่ง
approved-text = Muster รันเอนจิน SAIPEN ในโฟลเดอร์เหล่านี้ได้
trusted-none = ไม่มี การรันที่ต้องใช้โฟลเดอร์ที่เชื่อถือจะเสนอให้เพิ่ม
number-between = ป้อนตัวเลขตั้งแต่ { $min } ถึง { $max }

## changes

tab-changes = การเปลี่ยนแปลง
changes-none = ไม่มีการเปลี่ยนแปลงที่ยังไม่คอมมิต
changes-ignored = รีโพซิทอรีละเว้นโฟลเดอร์ของโปรเจกต์นี้
changes-no-repository = โปรเจกต์นี้ไม่อยู่ในรีโพซิทอรี git
changes-how-to-init = รัน git init ในโฟลเดอร์เพื่อตรวจทานและคอมมิตการเปลี่ยนแปลงที่นี่
changes-refresh = ตรวจอีกครั้ง
changes-count = เลือก { $ticked } จาก { $count }
changes-tick-all = เลือกทุกไฟล์
changes-tick = เลือก { $path }
changes-unlisted = อีก { $count } รายการไม่ได้แสดง อาจมีโฟลเดอร์ตกหล่นจาก .gitignore
changes-unfinished = git { $command } ยังค้างอยู่ ทำให้เสร็จหรือยกเลิกในเทอร์มินัลก่อน
changes-more = และอีก { $count } รายการ
changes-working = กำลังทำงาน…
changes-stale = มีการเปลี่ยนแปลงหลังจากที่คุณดู รายการอัปเดตแล้ว: ตรวจดูแล้วทำอีกครั้ง
changes-kind-conflicted = ขัดแย้ง
changes-kind-added = เพิ่ม
changes-kind-modified = แก้ไข
changes-kind-deleted = ลบ
changes-kind-renamed = เปลี่ยนชื่อ
changes-kind-untracked = ไม่ได้ติดตาม
changes-staged = สเตจแล้ว
changes-partly-staged = สเตจบางส่วน
changes-secret = ข้อมูลลับ
changes-changed = เปลี่ยนแล้ว
changes-changed-hint = ไฟล์เปลี่ยนไปหลังจากที่คุณเลือก
changes-back = กลับไปที่รายการ
changes-no-lines = ไม่มีบรรทัดที่ต่างกัน
changes-cut = … และอีก { $count } อักขระ
changes-adds-secret = มีการเพิ่มสิ่งที่ดูเหมือนข้อมูลลับ
changes-near-secret = บรรทัดเหล่านี้มีสิ่งที่ดูเหมือนข้อมูลลับ
changes-reveal = แสดง
changes-mask = ปิดบัง
changes-note-renamed = เปลี่ยนชื่อจาก { $path }
changes-note-conflict = แก้ข้อขัดแย้งและสเตจไฟล์ก่อนคอมมิต
changes-note-partly = แก้ไขหลังจากสเตจ การคอมมิตจะรวมทุกอย่างที่แสดงที่นี่
changes-note-from-index = การเปลี่ยนแปลงนี้มีเฉพาะในเวอร์ชันที่สเตจ และการคอมมิตจะใช้เวอร์ชันนั้น
changes-note-stays-on-disk = การคอมมิตจะเลิกติดตามไฟล์ แต่ไฟล์ยังอยู่ในดิสก์
changes-note-nested = เป็นรีโพซิทอรีแยก ให้คอมมิตไฟล์ที่นั่น
changes-note-inner-work = ซับโมดูลที่มีงานยังไม่คอมมิต ให้คอมมิตที่นั่น
changes-note-was = เดิม: { $what }
changes-note-now = ตอนนี้: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = ข้อความ
changes-side-binary = ไบนารี { $size } ไบต์
changes-side-large = { $size } ไบต์ ใหญ่เกินกว่าจะแสดงหรือค้นหาข้อมูลลับ
changes-side-link = ลิงก์สัญลักษณ์
changes-side-submodule = ซับโมดูลที่ { $commit }
changes-side-unreadable = อ่านไม่ได้: { $cause }
changes-executable = รันได้
changes-not-executable = รันไม่ได้
changes-final-newline = ขึ้นบรรทัดใหม่ท้ายไฟล์
changes-no-final-newline = ไม่ขึ้นบรรทัดใหม่ท้ายไฟล์
changes-message = ข้อความคอมมิต
changes-commit =
    { $count ->
        [0] คอมมิต
       *[other] คอมมิต { $count } ไฟล์
    }
changes-commit-hint = คอมมิตเฉพาะไฟล์ที่เลือก (Ctrl+Enter)
changes-tick-first = เลือกไฟล์ที่จะคอมมิต
changes-committed = คอมมิต { $count } ไฟล์เป็น { $id } แล้ว
changes-hook-added = ฮุกเพิ่มไฟล์เหล่านี้ด้วย: { $files }
changes-commit-failed = ไม่ได้คอมมิตสิ่งใด
changes-secret-question = คอมมิตสิ่งที่ดูเหมือนข้อมูลลับหรือไม่
changes-secret-warning = ไฟล์เหล่านี้เพิ่มคีย์ โทเค็น หรือรหัสผ่าน เมื่อคอมมิตแล้วจะคงอยู่ในประวัติ
changes-commit-anyway = คอมมิตต่อไป
changes-revert = ย้อนคืน
changes-revert-hint = คืนไฟล์ที่ติดตามซึ่งเลือกไว้ให้เป็นตามที่คอมมิต
changes-revert-question = ย้อนคืน { $count } ไฟล์หรือไม่
changes-revert-loses = ไฟล์เหล่านี้จะเสียการเปลี่ยนแปลงที่ยังไม่คอมมิต เลิกทำเพื่อนำกลับมาได้
changes-revert-unstages = ไฟล์เหล่านี้เป็นไฟล์ใหม่ จะยังอยู่ในดิสก์โดยไม่ถูกติดตาม
changes-reverted = ย้อนคืน { $count } ไฟล์แล้ว
changes-revert-failed = ย้อนคืนไม่ได้
changes-delete = ลบที่ไม่ได้ติดตาม
changes-delete-verb = ลบ
changes-delete-question = ลบ { $count } ไฟล์ที่ไม่ได้ติดตามหรือไม่
changes-delete-kept = ไฟล์เหล่านี้จะถูกลบ เลิกทำเพื่อนำกลับมาได้
changes-delete-for-good = ไฟล์เหล่านี้ใหญ่เกินกว่าจะเก็บสำเนา และจะหายไปถาวร
changes-deleted = ลบ { $count } ไฟล์แล้ว
changes-delete-failed = ลบไม่ได้
changes-undo = เลิกทำ
changes-undo-hint = เลิกทำการย้อนคืนหรือการลบ
changes-undo-revert = เลิกทำการย้อนคืน { $count } ไฟล์ { $time }
changes-undo-delete = เลิกทำการลบ { $count } ไฟล์ { $time }
changes-undone = นำ { $count } ไฟล์กลับมาแล้ว
changes-undo-failed = เลิกทำไม่ได้ ไฟล์ยังเก็บอยู่ใน git เป็น { $reference }

## cli

doctor-no-roots = ไม่มีการสแกนโฟลเดอร์ เพราะ scan_roots ว่าง
doctor-cannot-open = เปิด { $path } ไม่ได้: { $detail }
doctor-cannot-write = เขียนลง { $path } ไม่ได้: { $detail }
doctor-not-canonical = { $path } ไม่ใช่พาธจริงของโฟลเดอร์ ให้เก็บเป็น { $detail }
doctor-tray-works = เดสก์ท็อปนี้มีถาดระบบ
doctor-hotkeys-work = เดสก์ท็อปนี้รองรับปุ่มลัดส่วนกลาง
cli-kept-none = ไม่มีงานที่เก็บไว้สำหรับโฟลเดอร์นี้ ใช้ --all เพื่อดูของทุกโปรเจกต์
cli-kept-counts = ไฟล์: { $files }, คอมมิต: { $commits }, อื่นๆ: { $others }
cli-kept-working = กำลังทำงาน
cli-kept-interrupted = ถูกขัดจังหวะ
cli-kept-stopped = หยุดแล้ว
cli-kept-failed = ล้มเหลว
cli-kept-conflict = ขัดแย้ง
cli-kept-left-over = ผสานแล้ว
cli-kept-added = ไฟล์ใหม่ { $what }
cli-kept-changed = การแก้ไข { $what }
cli-kept-deleted = การลบ { $what }
cli-kept-conflicting = { $what } (ขัดแย้ง)
cli-kept-commit = คอมมิต { $what }
cli-kept-other = { $what } ซึ่งการผสานจะไม่รวม
cli-kept-problem = อาจมีอีก เพราะ { $what }
cli-kept-folder = ใน { $what }
cli-kept-no-lines = ไม่มีบรรทัดที่จะแสดง
cli-kept-merged = ผสาน { $count } ไฟล์เป็นการเปลี่ยนแปลงที่ยังไม่คอมมิตแล้ว
cli-kept-conflicts = ไม่ได้ผสานสิ่งใด เพราะมีข้อขัดแย้งใน { $files }
cli-kept-still = ยังเก็บไว้:
cli-kept-would-lose = การนำ { $id } ออกจะทำให้สิ่งเหล่านี้หายถาวร:
cli-kept-ask = นำออกหรือไม่ [y/N]
cli-kept-not-removed = ไม่ได้นำสิ่งใดออก ใช้ --yes เพื่อนำออกโดยไม่ถาม
cli-kept-removed = นำ { $id } ออกแล้ว
cli-column-project = โปรเจกต์
cli-column-phase = เฟส
cli-column-task = งาน
cli-column-branch = แบรนช์
cli-column-verdict = ผลตรวจ
cli-column-path = พาธ
cli-no-projects = ไม่พบโปรเจกต์ ระบุโฟลเดอร์ที่จะค้นหา: muster list FOLDER
cli-no-matches = ไม่มีรายการที่ตรงกัน
cli-nothing-waits = ไม่มีอะไรรอคุณ
cli-fails = ล้มเหลว { $count } รายการ
cli-warns = คำเตือน { $count } รายการ
cli-history = { $count } ในประวัติ
cli-baseline = ตามกฎของ SAIPEN { $release }
cli-class-fixable = มีวิธีแก้ที่ถูกวิธีเดียว
cli-class-decision = ต้องตัดสินใจ
cli-class-history = ประวัติ ไม่ต้องทำอะไร
cli-more-findings = และอีก { $count } รายการ ซึ่งดูได้ด้วย --json
cli-kind-wait = รอ
cli-kind-blocked = ติดขัด
cli-kind-ticket = ทิกเก็ต
cli-kind-outbox = กล่องขาออก
cli-kind-journal = การเขียนค้าง
cli-kind-permission = ถาม
cli-kind-run = การรันของ
cli-minutes = { $count } นาที
cli-hours = { $count } ชม.
cli-days = { $count } วัน
cli-clock-ahead = นาฬิกาเร็วไป
cli-no-display = Muster ไม่ได้ทำงานอยู่ และไม่มีจอแสดงผลให้เริ่ม
cli-no-desktop-program = ไม่พบ muster-desktop ทั้งในโฟลเดอร์เดียวกับ muster และใน PATH
cli-cannot-start = muster-desktop ไม่เริ่มทำงาน ({ $cause }) รันในเทอร์มินัลเพื่อดูสาเหตุ
cli-hooks-installed = ฮุกของ Muster อยู่ใน { $path } แล้ว จะมีผลตั้งแต่เซสชันถัดไปของ Claude Code
cli-hooks-already-installed = ฮุกของ Muster มีใน { $path } อยู่แล้ว
cli-hooks-removed = นำฮุกของ Muster ออกจาก { $path } แล้ว
cli-hooks-not-installed = { $path } ไม่มีฮุกของ Muster ใช้ `muster hook status` เพื่อดูว่าอยู่ที่ใด
cli-hook-override-created =
    { $dry ->
        [true] จะสร้าง { $path }
       *[false] สร้างค่ากำหนดเองที่ { $path } แล้ว
    }
cli-hook-override-removed =
    { $dry ->
        [true] จะลบ { $path }
       *[false] นำค่ากำหนดเองออกแล้ว: { $path }
    }
cli-hook-no-override = ไม่มีค่ากำหนดเองที่ { $path } จึงใช้ค่าเริ่มต้น
hook-note-disabled = { $path } ตั้ง disableAllHooks ไว้ ฮุกจึงไม่ทำงาน
hook-note-lenient = { $path } มีคอมเมนต์หรือจุลภาคท้ายรายการ ซึ่งจะคงไว้ แต่ Claude Code อาจละเว้นไฟล์แบบนี้
hook-note-linked = { $path } ชี้ไปที่ { $target } ซึ่งเป็นไฟล์ที่จะเปลี่ยน
cli-dry-run = ไม่ได้เขียนสิ่งใด เพราะใช้ --dry-run
cli-engine-approved = ตอนนี้ Muster รันเอนจิน SAIPEN ใน { $home } ได้สำหรับทุกโปรเจกต์ที่ระบุถึง
cli-engine-revoked = Muster จะไม่รันเอนจิน SAIPEN ใน { $home } อีก
cli-engine-unchanged = ไม่ได้เปลี่ยนการอนุมัติ { $home } เพราะใช้ --dry-run
cli-fix-questions = `muster fix --rule RULE` จะถามเกี่ยวกับ: { $rules }
cli-installed = ติดตั้งแล้ว
cli-broken = เสียหาย
cli-missing = ไม่พบ
cli-no-runs = ยังไม่มีการรัน เริ่มด้วย: muster run ENGINE
cli-run-started = การรัน { $id }: { $engine }, สิทธิ์ { $access }
cli-worker-would-listen = จะรอรับการเชื่อมต่อที่ { $address }
cli-worker-in-clear = { $address } เป็น HTTP ธรรมดา โทเค็นและโค้ดจึงส่งโดยไม่เข้ารหัส ให้ใช้ TLS หรือทันเนลครอบไว้
cli-worker-token-prompt = โทเค็นของเวิร์กเกอร์ (เว้นว่างหากไม่มี):
cli-workers-none = ยังไม่มีเวิร์กเกอร์ เพิ่มด้วย `muster workers add URL`
cli-returned-would-apply = จะเปลี่ยน { $count } ไฟล์
cli-returned-skipped = ไม่ได้นำไปใช้: { $files }
cli-returned-discarded = ทิ้งการเปลี่ยนแปลงของการรันแล้ว
cli-returned-ready = พร้อม
cli-run-untouched = คงการรันไว้ตามเดิม เพราะใช้ --dry-run
cli-stopped-by-signal = ถูกหยุดจากเทอร์มินัลของการรัน
cli-asks = เอเจนต์ขออนุญาต: { $title }
cli-answer-here = พิมพ์ตัวเลข หรือตอบในหน้าต่าง
cli-answer-elsewhere = ตอบในหน้าต่าง หรือด้วย: muster runs answer { $id } allow|reject
cli-asks-nothing = การรันนี้ไม่ได้ถามอะไร
cli-no-such-answer = คำตอบคือ allow, reject หรือหนึ่งใน: { $offered }
cli-usage = โทเค็น: เข้า { $input } ออก { $output } ค่าใช้จ่าย: { $cost }
cli-unknown = ไม่ทราบ
cli-needs-trust = เอนจินทำงานเฉพาะในโฟลเดอร์ที่คุณเชื่อถือ หากเชื่อถือการตั้งค่าของโฟลเดอร์นี้ ให้รันอีกครั้งด้วย --trust
cli-autopilot-on = ออโตไพลอตเปิดอยู่ จะเริ่มเอเจนต์เมื่อมีที่ว่าง
cli-paused = เอนจินถึงขีดจำกัดการใช้งาน ออโตไพลอตจะทำต่อเวลา { $until }
cli-mcp-registered = ลงทะเบียนแล้ว
cli-mcp-outdated = ล้าสมัย
cli-mcp-disabled = ปิดอยู่
cli-mcp-absent = ไม่ได้ลงทะเบียน
cli-mcp-not-found = ไม่พบ
cli-mcp-unusable = เปลี่ยนไม่ได้
cli-mcp-added = { $name }: ลงทะเบียนใน { $path } แล้ว
cli-mcp-removed = { $name }: นำออกจาก { $path } แล้ว
cli-mcp-was-there = { $name }: ลงทะเบียนอยู่แล้ว
cli-mcp-was-not-there = { $name }: ไม่ได้ลงทะเบียนไว้
cli-mcp-no-tools = ไม่พบเครื่องมือ AI ระบุด้วย --tool ดูรายการได้ด้วย muster mcp status
cli-mcp-no-servers = ยังไม่ได้ตั้งค่าเซิร์ฟเวอร์ MCP เพิ่มได้ที่ mcpServers ใน ~/.claude/settings.json หรือ .mcp.json ของโปรเจกต์
cli-mcp-connected = { $count } เครื่องมือ
cli-mcp-failed = ล้มเหลว
cli-mcp-denied = ไม่ได้เริ่ม: กฎสิทธิ์ปฏิเสธเครื่องมือของเซิร์ฟเวอร์นี้
cli-no-instances = ไม่มีอินสแตนซ์ที่บันทึกไว้
cli-instance-in-use = ใช้งานอยู่
cli-instance-kept = เก็บไว้
cli-instance-left-behind = ตกค้าง
cli-instance-deleted = ลบ { $name } แล้ว
cli-instance-forgotten = นำ { $name } ออกจากบันทึกแล้ว หากยังมีอยู่ก็จะยังทำงานต่อ
cli-instance-untouched = คง { $name } ไว้ตามเดิม เพราะใช้ --dry-run
cli-agent-commands-there = มีคำสั่งเริ่มต้นอยู่แล้ว
cli-agent-no-commands = ไม่มีคำสั่งกำหนดเอง สร้างด้วย: muster agent commands init
cli-agent-key-prompt = คีย์ (ไม่แสดง):
cli-agent-key-saved = คีย์อยู่ในพวงกุญแจของระบบแล้ว
cli-agent-key-forgotten = คีย์ไม่อยู่ในพวงกุญแจของระบบแล้ว
cli-agent-no-approvals = ไม่มีสิ่งใดที่อนุญาตถาวรในโฟลเดอร์นี้
cli-agent-untrusted = โฟลเดอร์นี้ไม่ได้รับการเชื่อถือ
cli-autostart-on = Muster จะเริ่มเมื่อคุณเข้าสู่ระบบ
cli-autostart-off = Muster จะไม่เริ่มเมื่อคุณเข้าสู่ระบบ
cli-import-changed = เปลี่ยนแล้ว: { $names }
cli-import-would-change = จะเปลี่ยน: { $names }
cli-import-nothing = ไม่มีการตั้งค่าที่เปลี่ยน
cli-import-unused = ไม่จำเป็นใน Muster: { $names }
cli-import-backup = การตั้งค่าเดิมเก็บไว้ใน { $names }

## context

view-context = บริบท
context-go-to-tab = บริบท: { $tab }
context-tab-status = สถานะ
context-tab-packs = แพ็ก
context-tab-options = ตัวเลือก
context-show = แสดงบริบท
context-stale-mark = ล้าสมัย
context-stale-for = บริบทของ { $tools } ล้าสมัย
context-table = เครื่องมือและขอบเขต
context-scope = ขอบเขต
context-global = ส่วนกลาง
context-global-text = อ่านในทุกโปรเจกต์
context-legend = ความหมายของเครื่องหมาย
context-current = ล่าสุด
context-stale = ล้าสมัย
context-not-loaded = ไม่ได้โหลด
context-old-prefix = คำนำหน้าเก่า
context-orphaned = ตกค้าง
context-unreadable = อ่านไม่ได้
context-not-injected = ยังไม่แทรก
context-no-file = ไม่มีไฟล์
context-tool-not-detected = { $tool } (ตรวจไม่พบ)
context-troubled =
    { $count ->
        [0] ปัญหา
       *[other] ปัญหา ({ $count })
    }
context-has-errors = มีไฟล์ที่ใช้ไม่ได้
context-all-tools = เครื่องมือทั้งหมด
context-all-well = ไม่มีปัญหา
context-update-all =
    { $count ->
        [0] อัปเดตทั้งหมด
       *[other] อัปเดตทั้งหมด ({ $count })
    }
context-reading =
    { $count ->
        [0] กำลังอ่าน…
       *[other] กำลังอ่านอีก { $count }…
    }
context-unwatched = บางไฟล์ไม่ถูกเฝ้าดู: { $cause } จะอ่านเมื่อคุณกลับมาที่มุมมองนี้และเมื่อกด F5
context-back = กลับไปที่ตาราง
context-no-targets = เครื่องมือเหล่านี้ไม่อ่านไฟล์ในขอบเขตนี้
context-not-detected = ตรวจไม่พบ
context-loaded = โหลดแล้ว
context-old-prefix-text = ไฟล์นี้มีบล็อกที่ใช้คำนำหน้า “{ $prefix }” การย้ายข้อมูลจะเปลี่ยนเป็นคำนำหน้าและข้อความปัจจุบัน
context-unverified = มีผู้อื่นรายงานว่า { $tool } อ่านไฟล์นี้ แต่ยังไม่ได้ยืนยัน
context-shares = สัดส่วนการใช้โทเค็น
context-share-own = Muster
context-share-rest = ข้อความอื่น
context-share = { $tokens } · { $percent }%
context-tokens = { $count } โทเค็น
context-why-stale = เหตุที่ล้าสมัย
context-diff-title = จากบล็อกในไฟล์เป็นข้อความปัจจุบัน
context-inject = แทรก
context-inject-detected = แทรกทั้งหมด
context-inject-detected-hint = แทรกให้ทุกเครื่องมือที่ตรวจพบ
context-update = อัปเดต
context-migrate = ย้ายข้อมูล
context-move-up = เลื่อนขึ้น
context-remove = นำออก
context-remove-all = นำออกทั้งหมด
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } ขอบเขต
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } ({ $count } ไฟล์)
    }
context-effect =
    { $effect ->
        [file_created] สร้างไฟล์
        [section_added] เพิ่มบล็อก
        [updated] อัปเดตบล็อก
        [section_removed] นำบล็อกออก
        [file_deleted] ลบไฟล์
        [file_restored] กู้คืนไฟล์
        [refused] คงไว้
       *[other] ไม่เปลี่ยน
    }
context-show-changes = การเปลี่ยนแปลง
context-consent = ข้าม { $count } ไฟล์เนื่องจากคำเตือนด้านล่าง ยืนยันที่จะเขียน
context-more-scopes = แสดงเพิ่ม (เหลือ { $count })
context-nothing-to-write = ไม่มีสิ่งที่ต้องเขียน
context-not-written = ไม่ได้เขียน
context-previewed-again = ด้านล่างคือสิ่งที่ยังต้องทำตามสภาพไฟล์ขณะนี้
context-layer =
    { $layer ->
        [built_in] ในตัว
        [company] ใช้ร่วมกัน
       *[user] ของคุณ
    }
context-pack-broken = เสียหาย
context-pack-unused = ไม่ได้ใช้
context-new-pack = แพ็กใหม่
context-new-pack-text = ข้อความของแพ็กจะอยู่ในบล็อกที่ Muster เขียนให้แต่ละเครื่องมือ
context-pack-name = ชื่อ
context-pack-id = ID
context-create = สร้าง
context-copy-pack = คัดลอกเพื่อแก้ไข
context-copy-pack-hint = สำเนาของคุณจะใช้แทนแพ็กนี้จนกว่าจะลบ
context-add-file = เพิ่มไฟล์
context-delete-pack = ลบแพ็ก
context-delete-title = ลบ { $name } หรือไม่
context-delete-text = จะลบ { $folder } และทุกอย่างในนั้น:
context-with-unsaved = { $name } พร้อมการเปลี่ยนแปลงที่ยังไม่บันทึก
context-delete-note = บล็อกที่มีข้อความของแพ็กนี้จะล้าสมัย หากแพ็กนี้ใช้แทนแพ็กอื่น แพ็กนั้นจะกลับมา
context-profile = โปรไฟล์
context-profile-text = โปรไฟล์กำหนดลำดับของแพ็ก จึงกำหนดด้วยว่าแพ็กใดจะอยู่ในโควตาของเครื่องมือ
context-markers = ตัวกำกับ
context-prefix = คำนำหน้า
context-prefix-text = ชื่อในคอมเมนต์ที่ครอบบล็อกของ Muster เลือก sap-devs เพื่อใช้บล็อกร่วมกับเครื่องมือนั้น หลังเปลี่ยนแล้ว “อัปเดตทั้งหมด” จะย้ายข้อมูลบล็อกที่มีอยู่
context-sources = แหล่งที่มา
context-sources-text = แพ็ก โปรไฟล์ และอะแดปเตอร์ที่ทีมใช้ร่วมกัน จะดึงข้อมูลจากที่อยู่และหน้าที่แพ็กร้องขอเมื่อคุณซิงค์เท่านั้น
context-source = โฟลเดอร์ หรือที่อยู่ของไฟล์ zip หรือ tar.gz
context-sync = ซิงค์เลย
context-syncing = กำลังซิงค์…
context-synced =
    { $count ->
        [0] ไม่ได้ดึงข้อมูลใด
       *[other] ดึงข้อมูลจาก { $count } ที่อยู่แล้ว
    }
context-due = ถึงเวลาซิงค์
context-due-count = ถึงเวลาซิงค์ { $count } ที่อยู่

## coordinator

launch-coordinator = แบ่งงานให้เวิร์กเกอร์
launch-coordinator-text = ทำงานพร้อมกันได้สูงสุดสี่ตัว แต่ละตัวใช้ git worktree ของตนเอง ส่วนที่ผสานได้จะเป็นการเปลี่ยนแปลงที่ยังไม่คอมมิต ที่เหลือจะเก็บไว้ บอร์ดจะไม่เปลี่ยน
lane-worker = เวิร์กเกอร์ { $number }
lane-waiting = กำลังรอ
lane-working = กำลังทำงาน
lane-finished = พร้อมผสาน
lane-merged = ผสานแล้ว
lane-unchanged = ไม่เปลี่ยนแปลง
lane-conflict = ขัดแย้ง
lane-see-kept = ดูงานที่เก็บไว้
agent-kept = เก็บไว้ ({ $count })
kept-none = ไม่มีงานที่เก็บไว้
kept-text = งานของเวิร์กเกอร์ที่ Muster ผสานไม่ได้จะอยู่ที่นี่จนกว่าคุณจะผสานหรือนำออก
kept-files = การเปลี่ยนแปลงที่ยังไม่ผสาน
kept-commits = คอมมิตที่ไม่อยู่ในแบรนช์ใด
kept-leftovers = ไฟล์ที่การผสานจะไม่รวม
kept-problem = อาจมีมากกว่าที่แสดง: { $cause }
kept-folder = ใน { $folder }
kept-merge = ผสาน
kept-merge-rest = ผสานยกเว้นที่ขัดแย้ง
kept-merged = ผสาน { $count } ไฟล์เป็นการเปลี่ยนแปลงที่ยังไม่คอมมิตแล้ว
kept-now-conflicts = ไม่ได้ผสานสิ่งใด เพราะมีข้อขัดแย้งใหม่ใน { $files }
kept-remove = นำออก…
kept-remove-title = นำ { $id } ออกหรือไม่
kept-remove-verb = นำออกถาวร
kept-loses = สิ่งนี้ไม่มีอยู่ที่อื่น และนำกลับมาไม่ได้
kept-loses-nothing = ไม่มีงานอยู่ในนี้ จึงไม่มีอะไรสูญหาย

## detail

project-tabs = ส่วนต่างๆ ของโปรเจกต์
tab-overview = ภาพรวม
tab-board = บอร์ด
tab-findings = ข้อตรวจพบ
tab-timeline = ไทม์ไลน์
banner-next = ถัดไป
banner-blocker = อุปสรรค
outside-changes = เปลี่ยนแปลงนอก Muster: { $files }
banner-journal = ค้างอยู่
journal-text = มีการเขียนที่เริ่มแล้วแต่ยังไม่จบ ({ $status }) บันทึกอยู่ที่ { $file }
journal-unreadable = ไม่ทราบสถานะ
section-state = สถานะ
section-tickets = ทิกเก็ต
section-activity = กิจกรรมล่าสุด
section-sub-agents = เอเจนต์ย่อย
fact-task = งาน
fact-note = โน้ต
fact-agent = เอเจนต์
fact-mode = โหมด
fact-updated = อัปเดต
fact-protocol = โปรโตคอล
fact-home = โฮม
fact-files = ไฟล์
show-all = แสดงทั้งหมด
board-counts = กำลังทำ { $doing }, ต้องทำ { $todo }, ติดขัด { $blocked }, เสร็จ { $done }
outbox = กล่องขาออก
outbox-count = { $status } { $count }
outbox-ready = พร้อม
outbox-blocked = ติดขัด
outbox-draft = ร่าง
outbox-stale = ล้าสมัย
outbox-reviewed = ตรวจทานแล้ว
outbox-no-status = ไม่มีสถานะ
critical = วิกฤต
board-column = คอลัมน์
column-todo = ต้องทำ
column-doing = กำลังทำ
column-blocked = ติดขัด
column-done = เสร็จ
no-tickets = ไม่มีทิกเก็ต
priority = P{ $level }
pick = ถัดไป
pick-meaning = เอเจนต์จะหยิบทิกเก็ตนี้เป็นลำดับถัดไป
malformed = ผิดรูปแบบ
defect-shape = บรรทัดนี้ไม่อยู่ในรูปแบบทิกเก็ต เครื่องมือของ SAIPEN จึงข้ามไป
defect-merged = บรรทัดนี้มีจุดเริ่มของทิกเก็ตที่สอง
defect-section = ทิกเก็ตอยู่นอกทั้งสี่ส่วน เครื่องมือของ SAIPEN จึงข้ามไป
defect-duplicate = ทิกเก็ตก่อนหน้าใช้ ID นี้แล้ว เครื่องมือของ SAIPEN จึงข้ามทิกเก็ตนี้
ticket-needs = ต้องรอ
need =
    { $status ->
        [done] { $id } เสร็จแล้ว
        [doing] { $id } กำลังทำอยู่
        [blocked] { $id } ติดขัด
        [missing] { $id } ไม่อยู่บนบอร์ด
       *[todo] { $id } ยังไม่ได้ทำ
    }
ticket-history = ประวัติ
show-line = แสดงใน BOARD.md
graded =
    ผลตรวจ { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } ตาม { $baseline }
no-findings = ไม่มีข้อตรวจพบ
fixable-count = แก้ได้ { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = แก้ได้
class-fixable-meaning = มีวิธีแก้ที่ถูกต้องเพียงวิธีเดียว
class-decision = ต้องตัดสินใจ
class-decision-meaning = ต้องให้คนเลือกวิธีแก้
class-history = ประวัติ
class-history-meaning = อยู่ในล็อกที่เพิ่มได้อย่างเดียว หรือเกี่ยวกับงานที่ปิดแล้ว จึงทำอะไรไม่ได้
graded-history = มีเพียงประวัติที่ไม่ผ่าน ซึ่งแก้ไขไม่ได้และไม่ขัดขวางงานของคุณ
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = ทิกเก็ต
timeline-text = กรองตามข้อความ
choose-ticket = เลือกทิกเก็ต
all-tickets = ทิกเก็ตทั้งหมด
only-ticket = แสดงเฉพาะ { $ticket }
by-agent = โดย { $agent }
no-log-lines = ไม่มีบรรทัดล็อก
line-count = { $count } บรรทัด
newer-lines = แสดงที่ใหม่กว่า { $count } รายการ

## files

tab-files = ไฟล์
option-reader-first = เปิดไฟล์ในโหมดอ่าน
files-filter = กรองไฟล์
files-none = ไม่มีไฟล์ที่ตรงกัน
files-cut = มีไฟล์มากกว่า { $count } ไฟล์ที่แสดง
files-choose = { $path }: เลือกไฟล์อื่น
files-mode = โหมดมุมมอง
files-source = ซอร์ส
files-reader = อ่าน
files-save = บันทึก
files-save-hint = บันทึก (Ctrl+S)
files-actions = การทำงานกับไฟล์
files-find = ค้นหาและแทนที่
files-revert = ทิ้งการเปลี่ยนแปลงของฉัน
files-restore =
    { $side ->
        [mine] กู้คืนเวอร์ชันของฉันเมื่อ { $time }
       *[theirs] กู้คืนเวอร์ชันของอีกฝ่ายเมื่อ { $time }
    }
files-saved = บันทึกแล้ว
files-unsaved = ยังไม่บันทึก
files-read-only = อ่านอย่างเดียว
files-cannot-open = เปิดไฟล์นี้ไม่ได้
files-not-saved = ไม่ได้บันทึก ข้อความของคุณยังอยู่ที่นี่
files-saved-with-problems = บันทึกแล้ว แต่โปรดทราบ:
files-dismiss = ปิดข้อความนี้
files-bad-json = JSON นี้ไม่ถูกต้อง
files-image = [รูปภาพ: { $text }]
files-changed = ไฟล์นี้ในดิสก์เปลี่ยนไปแล้ว
files-compare = เปรียบเทียบ
files-conflict = { $path } ในดิสก์เปลี่ยนไป
files-no-overlap = การเปลี่ยนแปลงของคุณกับของอีกฝ่ายอยู่คนละที่ จึงผสานได้
files-overlap = การเปลี่ยนแปลงของคุณซ้อนกับของอีกฝ่าย หากต้องการรวม ให้แก้ฝั่งของคุณหรือใช้ลูกศร แล้วเก็บของคุณไว้
files-deleted = ไฟล์ถูกลบแล้ว การเก็บของคุณไว้จะสร้างไฟล์ขึ้นใหม่
files-nothing-lost = เวอร์ชันที่ทิ้งกู้คืนได้จาก “การทำงานกับไฟล์”
files-mine = ของฉัน (ยังไม่บันทึก)
files-theirs = ของอีกฝ่าย (ในดิสก์)
files-keep-mine = เก็บของฉัน
files-take-theirs = ใช้ของอีกฝ่าย
files-merge = ผสานและบันทึก
editor-find = ค้นหา
editor-replacement = แทนที่ด้วย
editor-next = ถัดไป
editor-previous = ก่อนหน้า
editor-match-case = ตรงตามตัวพิมพ์
editor-pattern = Regex
editor-replace = แทนที่
editor-replace-all = แทนที่ทั้งหมด
editor-go-to-line = ไปที่บรรทัด
editor-go = ไป
editor-take-change = คัดลอกการเปลี่ยนแปลงนี้มาฝั่งฉัน
editor-unchanged = บรรทัดที่ไม่เปลี่ยน: { $count }

## halts

halt-wait = ออโตไพลอตหยุดที่ WAIT: { $detail }
halt-blocked = ออโตไพลอตหยุดเพราะโปรเจกต์เป็น BLOCKED { $detail }
halt-no-work = ออโตไพลอตหยุดเพราะไม่เหลือทิกเก็ตพร้อมทำ { $detail }
halt-new-failure = ออโตไพลอตหยุดเพราะพบการไม่ผ่านข้อกำหนดใหม่: { $detail }
halt-no-progress = ออโตไพลอตหยุดหลังรันสองครั้งโดยไม่คืบหน้า { $detail }
halt-max-runs = ออโตไพลอตหยุดเพราะถึงขีดจำกัดจำนวนการรัน ({ $detail })
halt-max-time = ออโตไพลอตหยุดเพราะถึงขีดจำกัดเวลา ({ $detail } นาที)
halt-max-cost = ออโตไพลอตหยุดเพราะถึงขีดจำกัดค่าใช้จ่าย ({ $detail })
halt-stopped = ปิดออโตไพลอตแล้ว
halt-cannot-start = ออโตไพลอตเริ่มเอเจนต์ไม่ได้: { $detail }

## hooks

context-tab-hooks = ฮุก
hooks-no-project = ยังไม่มีโปรเจกต์
hooks-no-project-hint = ข้อความฮุกเป็นของแต่ละโปรเจกต์ เพิ่มโฟลเดอร์ที่จะสแกนในการตั้งค่า
hooks-pick-project = โปรเจกต์อื่น…
hooks-pick-title = ฮุกของโปรเจกต์ใด
hooks-pick-filter = ชื่อโปรเจกต์
hooks-pick-none = ไม่มีโปรเจกต์ชื่อนี้
hooks-reload = อ่านไฟล์อีกครั้ง
hooks-installs = การติดตั้ง
hooks-installs-tool = Claude Code
hooks-about = ฮุกส่งข้อความสั้นๆ ให้เอเจนต์ที่ทำงานอยู่เมื่อเริ่มเซสชัน พร้อมพรอมต์ หรือหลังแก้ไข Claude Code ต้องมีฮุกในไฟล์การตั้งค่าไฟล์ใดไฟล์หนึ่ง
hooks-built-in = เอเจนต์ในตัวได้รับข้อความเดียวกันโดยไม่ต้องติดตั้ง และจะใช้ถ้อยคำของโปรเจกต์นี้เมื่อเชื่อถือโฟลเดอร์แล้ว
hooks-scope-project = โปรเจกต์นี้ ใช้ร่วมกัน
hooks-scope-local = โปรเจกต์นี้ เฉพาะคุณ
hooks-scope-user = ทุกโปรเจกต์ของคุณ
hooks-state-absent = ไม่ได้ติดตั้ง
hooks-state-installed = ติดตั้งแล้ว
hooks-state-outdated = ล้าสมัย
hooks-state-unreadable = ใช้ไม่ได้
hooks-outdated-hint = มีรายการที่ขาดหาย ซ้ำ หรือระบุ Muster ชุดอื่น
hooks-install = ติดตั้ง…
hooks-mend = ซ่อม…
hooks-uninstall = นำออก…
hooks-install-title = ติดตั้งฮุก
hooks-install-confirm = ติดตั้ง
hooks-uninstall-title = นำฮุกออก
hooks-uninstall-confirm = นำออก
hooks-portable = หา muster ใน PATH เพื่อให้ไฟล์ใช้ได้บนเครื่องอื่น
hooks-no-change = จะไม่มีอะไรเปลี่ยน
hooks-mark-unsaved = ยังไม่บันทึก
hooks-mark-broken = เสียหาย
hooks-mark-silenced = ปิดข้อความ
hooks-mark-override = กำหนดเอง
hooks-template = เทมเพลต
hooks-blank-hint = หากบันทึกเป็นค่าว่าง จะไม่ส่งข้อความนี้
hooks-insert = แทรก { $name }
hooks-no-variables = ข้อความนี้ไม่มีตัวแปร
hooks-preview = ตัวอย่าง โดยใช้ค่าสมมติ
hooks-silent = ปิดข้อความ: เอเจนต์จะไม่ได้รับอะไร
hooks-error-outcome = เอเจนต์จะได้รับข้อความเริ่มต้นจนกว่าจะแก้ไข
hooks-unknown-variable = ข้อความนี้ไม่มีตัวแปร { $name } จึงแสดงเป็น <no value> และถือเป็นเท็จ
hooks-source-default = ค่าเริ่มต้นของ Muster
hooks-overtaken = ไฟล์เปลี่ยนไปหลังจากที่คุณเริ่มแก้ เขียนทับด้วยข้อความของคุณ หรือทิ้งของคุณเพื่อดูไฟล์
hooks-silence = ปิดข้อความ
hooks-discard = ทิ้ง
hooks-save = บันทึก
hooks-overwrite = เขียนทับ
hooks-reset = รีเซ็ต…
hooks-reset-title = กลับไปใช้ค่าเริ่มต้นหรือไม่
hooks-reset-loses = { $path } จะถูกลบ และข้อความในนั้นจะหายไป
hooks-reset-confirm = ลบค่ากำหนดเอง

## inject

inject-status-header-tool = เครื่องมือ
inject-status-header-scope = ขอบเขต
inject-status-header-file = ไฟล์
inject-status-header-status = สถานะ
inject-status-header-size = ขนาด
inject-status-header-tokens = โทเค็น
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = ของตน%
inject-status-header-other = ส่วนอื่น
inject-status-current = ✓ ล่าสุด
inject-status-stale = ✗ ล้าสมัย
inject-status-not-found = ✗ ไม่พบ
inject-status-orphaned = ✗ ตกค้าง
inject-status-not-injected = ✗ ยังไม่แทรก
inject-status-unreadable = ✗ อ่านไม่ได้
inject-status-not-loaded = { $label } แต่ไม่ได้โหลด
inject-status-no-results = ไม่พบอะแดปเตอร์ file-inject สำหรับขอบเขต/เครื่องมือที่ระบุ
inject-status-append-warning = { $prefix } คำเตือน: { $path } ใช้โหมดต่อท้าย — ระบุสถานะการแทรกไม่ได้
inject-hidden = { $tool } อ่าน { $other } แทน { $file }
inject-untrusted = { $tool } ไม่อ่าน { $file } เพราะ { $config } ระบุว่าไม่เชื่อถือโปรเจกต์นี้
inject-not-listed = { $tool } อ่าน { $file } ก็ต่อเมื่อ `{ $setting }` ใน { $config } ระบุไว้
inject-front-matter = { $tool } ไม่ได้ใช้ { $file } เสมอไป: front matter ขาด `{ $line }`
inject-past-limit =
    { $tool } อ่านเพียง { $limit } { $unit ->
        [characters] อักขระ
       *[bytes] ไบต์
    }แรก แต่บล็อกใน { $file } จบที่ { $end }
inject-move-up = ย้ายบล็อกขึ้นบนสุดด้วย `muster inject --move-up`
inject-shorten = ใช้แพ็กน้อยลง หรือลดระดับความละเอียด
inject-raise = หรือเพิ่มค่า `{ $setting }` ใน { $config }
inject-hides = การสร้าง { $file } จะทำให้ { $tool } ไม่อ่านกฎใน { $other }
inject-leaves = { $file } ชี้ไปที่ { $other } ซึ่งอยู่นอกโปรเจกต์หรือไม่ใช่ไฟล์คำสั่งงาน
inject-replaces = Muster ไม่ได้เขียน { $file } และไฟล์จะถูกแทนที่ทั้งหมด การถอนการติดตั้งจะนำไฟล์กลับมา
inject-hard-link = { $file } มีฮาร์ดลิงก์อื่น ซึ่งจะยังมีข้อความเดิม
inject-shared = { $tool } อ่านบล็อกใน { $file } ด้วย
inject-old-prefix = { $file } มีบล็อกที่ใช้คำนำหน้าเดิม { $prefix } ใช้ `--migrate` เพื่อรวมบล็อกนี้ด้วย
inject-no-pack = ข้าม { $tool }: โควตา { $budget } ไบต์ไม่พอสำหรับแพ็กใดเลย
inject-append-left = { $path } ใช้โหมดต่อท้าย จึงต้องล้างเอง
inject-effect-file-created = สร้างไฟล์แล้ว
inject-effect-section-added = เพิ่มส่วนแล้ว
inject-effect-updated = อัปเดตแล้ว
inject-effect-unchanged = ล่าสุดอยู่แล้ว
inject-effect-section-removed = นำส่วนออกแล้ว
inject-effect-file-deleted = ลบไฟล์แล้ว
inject-effect-file-restored = กู้คืนไฟล์เดิมแล้ว
inject-effect-not-found = ไม่พบ
inject-effect-refused = คงไว้ตามเดิม
inject-nothing-found = ไม่พบเนื้อหาที่แทรกไว้
inject-nothing-detected = ตรวจไม่พบเครื่องมือ AI ระบุด้วย --tool
inject-no-target = เครื่องมือนั้นไม่มีเป้าหมายในขอบเขตนี้
inject-ask-consent = ดำเนินการต่อหรือไม่
inject-consent-hint = เพิ่ม --yes เพื่อยอมรับคำเตือน
inject-ask-sync = ซิงค์เลยหรือไม่
inject-sync-due = { $url } ไม่มีสำเนาล่าสุด ใช้ `--sync` เพื่อดึงข้อมูล
inject-synced = ซิงค์ { $url } แล้ว
inject-no-sources = ไม่มีสิ่งที่ต้องซิงค์: context_sources ไม่มีที่อยู่ และไม่มีแพ็กที่มีบรรทัด sync:fetch
inject-copied = ข้อความอยู่ในคลิปบอร์ดแล้ว
inject-not-copied = ไม่มีโปรแกรมคลิปบอร์ดที่ใช้ได้ จึงแสดงข้อความที่นี่
inject-stats-adapter = อะแดปเตอร์
inject-stats-packs = แพ็กที่รวม
inject-stats-tokens = โทเค็น (ประมาณ)
inject-stats-budget = โควตา (ไบต์)
inject-stats-verbosity = ความละเอียด
inject-stats-format = รูปแบบ
inject-stats-status = สถานะ
inject-stats-unconstrained = ไม่จำกัด
inject-stats-trimmed = ตัดทอนแล้ว

## mcp

context-tab-mcp = MCP
mcp-about = ลงทะเบียนเซิร์ฟเวอร์ MCP ของ Muster กับเครื่องมือ แล้วเอเจนต์จะอ่านโปรเจกต์และย้ายทิกเก็ตผ่านเจอร์นัลได้แทนการแก้ไขไฟล์
mcp-check-again = ตรวจอีกครั้ง
mcp-found = ในเครื่องนี้
mcp-none-found = ไม่พบเครื่องมือ AI ในเครื่องนี้
mcp-others = ไม่พบในเครื่องนี้
mcp-state =
    { $state ->
        [registered] ลงทะเบียนแล้ว
        [outdated] ล้าสมัย
        [disabled] ปิดอยู่
        [absent] ไม่ได้ลงทะเบียน
       *[unusable] เปลี่ยนไม่ได้
    }
mcp-outdated = รายการนี้ระบุ Muster ชุดอื่น หรือโฟลเดอร์ข้อมูลอื่น
mcp-disabled = รายการนี้ปิดอยู่ใน { $name } ให้เปิดที่นั่น
mcp-register = ลงทะเบียน
mcp-update = อัปเดต
mcp-remove = นำออก
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = ส่วนอื่นในไฟล์จะไม่เปลี่ยน { $name } จะอ่านไฟล์เมื่อเริ่มครั้งถัดไป
mcp-nothing-to-change = ไฟล์ถูกต้องอยู่แล้ว

## model

settings-built-in = เอเจนต์ในตัว
model-text = เอเจนต์ของ Muster ต้องใช้คีย์ API หรือที่อยู่ของเซิร์ฟเวอร์ในเครื่อง เช่น http://localhost:11434 สำหรับ Ollama
model-set-up = ตั้งค่าเอเจนต์ในตัว
model-provider = ผู้ให้บริการ
model-anthropic = Anthropic
model-openai = เข้ากันได้กับ OpenAI
model-address = URL ฐาน
model-name = โมเดล
model-name-needed = พิมพ์ชื่อ หรือดูรายการโมเดล
model-none = ไม่มีโมเดล
model-overridden = ตัวแปรสภาพแวดล้อมมีผลเหนือการตั้งค่าเหล่านี้ ({ $variables }) เอเจนต์ใช้ { $model } ที่ { $address }
model-list = ดูรายการโมเดล
model-listing = กำลังถามเซิร์ฟเวอร์…
model-list-empty = เซิร์ฟเวอร์ไม่มีโมเดลให้ใช้
model-offered = โมเดลของเซิร์ฟเวอร์
model-choose = เลือกจาก { $count } รายการ
model-key = คีย์ API
model-key-paste = วางคีย์
model-key-replace = วางคีย์เพื่อแทนที่คีย์ที่บันทึกไว้
model-key-save = บันทึกในพวงกุญแจ
model-key-forget = นำคีย์ที่บันทึกออก
model-key-variable = คีย์ของ { $origin } มาจาก { $variable }
model-key-stored = คีย์ของ { $origin } มาจากพวงกุญแจ
model-key-missing = { $origin } ต้องใช้คีย์ บันทึกที่นี่ หรือตั้งค่า { $variable }
model-key-none = ไม่มีการส่งคีย์ไปยัง { $origin } หากต้องใช้ ให้บันทึกที่นี่หรือตั้งค่า { $variable }
model-key-withheld = คีย์ใน { $variable } เป็นของเซิร์ฟเวอร์อื่น จึงไม่ส่งไปยังเซิร์ฟเวอร์นี้
model-no-keychain = บันทึกคีย์ไม่ได้ เพราะ { $cause }
model-test = ทดสอบ
model-testing = กำลังทดสอบ…
model-test-text = ส่งคำขอสั้นๆ ไปยังโมเดลหนึ่งครั้ง
model-answered = ใช้งานได้ { $model } ตอบว่า: { $text }

## outcomes

outcome-sentence-running = ยังรันอยู่
outcome-sentence-done = เสร็จแล้ว
outcome-sentence-denied = ถูกปฏิเสธ
outcome-sentence-failed = ล้มเหลว
outcome-sentence-killed = ถูกบังคับหยุด
outcome-sentence-interrupted = ถูกขัดจังหวะ
alert-asks = { $project }: { $engine } ขออนุญาต
alert-ended = { $project }: { $engine } ทำงานจบแล้ว
runs-rebuilt = ประวัติการรันเสียหาย และสร้างใหม่จากทรานสคริปต์แล้ว ไฟล์ที่เสียหายเก็บไว้ที่ { $path }
stopped-by-quitting = Muster ถูกปิด

## projects

filter = ตัวกรอง
filter-projects = ชื่อหรือพาธ
filter-all = ทั้งหมด
filter-live = ทำอยู่
filter-stuck = ติดค้าง
filter-done = เสร็จ
only-phase = เฉพาะ { $phase }
clear-filters = ล้างตัวกรอง
sort = เรียง
sort-smart = อัจฉริยะ
sort-recent = ล่าสุด
sort-oldest = เก่าสุด
sort-name-asc = A ถึง Z
sort-name-desc = Z ถึง A
list-options = ตัวเลือกรายการ
hidden-projects = โปรเจกต์ที่ซ่อน ({ $count })
option-show-hidden = แสดงโปรเจกต์ที่ซ่อน
showing-hidden = เฉพาะโปรเจกต์ที่ซ่อน
all-hidden = ทุกโปรเจกต์ถูกซ่อนอยู่
no-project-matches = ไม่มีโปรเจกต์ที่ตรงกัน
choose-project = เลือกโปรเจกต์
resize-list = ความกว้างของรายการโปรเจกต์
no-phase = ไม่มีเฟส
no-task = ไม่มี
no-next-action = ไม่มีขั้นตอนถัดไป
pinned = ปักหมุดแล้ว
dirty = การเปลี่ยนแปลงที่ยังไม่คอมมิต
branch-dirty = { $branch } มีการเปลี่ยนแปลงที่ยังไม่คอมมิต
stale = ล้าสมัย
stale-protocol = โปรโตคอลของเอเจนต์ย่อยต่างจากใน saipen_home: { $files }
sub-agent-count = { $count } เอเจนต์ย่อย
verdict-ok = OK
verdict-history = ผ่าน
verdict-fails = ล้มเหลว { $count }
verdict-warns = เตือน { $count }
history-count = { $count } ในประวัติ
peek-more =
    { $count ->
        [0] ตรวจตาม { $baseline }
       *[other] และอีก { $count } รายการ ตรวจตาม { $baseline }
    }
pin = ปักหมุด
unpin = เลิกปักหมุด
hide = ซ่อน
restore = เลิกซ่อน
open-folder = เปิดโฟลเดอร์
copy-path = คัดลอกพาธ
view-file = ดู { $file }
show-phase = แสดงโปรเจกต์ใน { $phase }
more-actions = การทำงานเพิ่มเติม
needs-count =
    { $count ->
        [1] 1 รายการ
       *[other] { $count } รายการ เก่าสุดก่อน
    }
needs-nothing = ไม่มีอะไรรอคุณ
needs-nothing-text = โปรเจกต์ที่รอหรือติดขัด คำถามของเอเจนต์ การรันที่จบแล้ว กล่องขาออกที่พร้อม หรือการเขียนที่ค้างจะแสดงที่นี่
needs-wait = กำลังรอ
needs-blocked = ติดขัด
needs-ticket = ทิกเก็ตรออยู่
needs-outbox = กล่องขาออกพร้อม
needs-journal = การเขียนค้าง
needs-settled = เรียบร้อยแล้ว
no-reason = ไม่ได้ระบุเหตุผล
go-wait = ดูคำถาม
go-blocked = ดูอุปสรรค
go-ticket = ดูทิกเก็ต
go-outbox = ดูแพ็กเกจ
go-journal = ดูรายละเอียด

## quick-actions

open-terminal = เปิดในเทอร์มินัล
open-editor = เปิดในตัวแก้ไข
quick-actions = เทอร์มินัล ตัวแก้ไข และคำสั่ง
quick-run = รันคำสั่ง…
quick-new-command = เพิ่มคำสั่ง…
quick-problem = อ่าน { $file } ไม่ได้
settings-commands = คำสั่ง
option-terminal = เทอร์มินัล
option-editor = ตัวแก้ไข
option-detect = ค้นหาอัตโนมัติ
commands-purpose = คำสั่งของคุณใช้ได้กับทุกโปรเจกต์ และรันในเทอร์มินัลที่โฟลเดอร์ของโปรเจกต์
command-label = ชื่อ
command-line = คำสั่งเชลล์ เช่น git pull

## repair

repair-all = แก้ทั้งหมด
repair-one = แก้
repair-group =
    { $count ->
        [1] แก้
       *[other] แก้ { $count } รายการ
    }
repair-decide = ตัดสินใจ
repair-undo = เลิกทำ
repair-undo-hint = เลิกทำการแก้ { $summary }
repair-apply = นำไปใช้
repair-apply-next = นำไปใช้แล้วไปต่อ
repair-open-file = แสดงไฟล์
repair-preview = จะแก้ไข: { $count } ({ $rules }) เหลือให้ตัดสินใจ: { $decisions }
repair-fill-in = การเปลี่ยนแปลงจะแสดงที่นี่เมื่อกรอกคำตอบแล้ว
repair-more-lines =
    { $count ->
        [1] แสดงบรรทัดสุดท้าย
       *[other] แสดงเพิ่มจากอีก { $count } บรรทัด
    }
repair-title-fix = แก้ { $rule }
repair-title-decide = ตัดสินใจเรื่อง { $rule }
repair-title-undo = เลิกทำการแก้ล่าสุด

## runs

view-runs = การรัน
notice-runs = ประวัติการรันมีปัญหา
runs-live =
    { $count ->
        [0] ไม่มีเอเจนต์ทำงานอยู่
       *[other] เอเจนต์ทำงานอยู่ { $count } ตัว
    }
runs-search = ค้นหาทรานสคริปต์
runs-none = ยังไม่มีการรัน
runs-first = ให้เอเจนต์เริ่มทำงาน
runs-first-text = เริ่มเอเจนต์จากแถวของโปรเจกต์ หรือเริ่มออโตไพลอตสำหรับทุกโปรเจกต์ เอาต์พุตจะแสดงที่นี่
stop-all = หยุดทั้งหมด
stop-all-agents = หยุดเอเจนต์ทั้งหมด
stop-all-text = การรัน { $count } รายการนี้จะจบทันทีพร้อมทุกโปรเซสที่เริ่มไว้ สิ่งที่เขียนแล้วจะยังอยู่
quit-text = การปิดหน้าต่างจะออกจาก Muster
stop-all-pilots = ออโตไพลอตของ { $projects } จะถูกปิด
run-selected = การรันที่เลือก
run-running = กำลังรัน
run-asks = ถาม
run-done = เสร็จ
run-denied = ถูกปฏิเสธ
run-denied-text = ให้สิทธิ์เพิ่ม หรือใช้ ACP เพื่อให้ถามคุณ
run-failed = ล้มเหลว
run-killed = หยุดแล้ว
run-interrupted = ถูกขัดจังหวะ
run-interrupted-text = Muster ปิดก่อนที่การรันจะจบ
run-limited = ถึงขีดจำกัดการใช้งาน
run-limited-until = ถึงขีดจำกัดการใช้งาน ซึ่งจะรีเซ็ต { $time }
run-resumed = ทำต่อจากเดิม: ดูส่วนก่อนหน้า
run-elapsed = เวลาที่ใช้
run-cpu = CPU { $percent }%
run-processes = จาก { $count } โปรเซส
run-tokens = เข้า { $input } ออก { $output }
run-tokens-hint = โทเค็น
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = ไม่ทราบค่าใช้จ่าย
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = หยุด
run-stopping = กำลังหยุด…
run-resume = ทำต่อ
run-follow-up = คำสั่งงานเพิ่มเติม (ถ้ามี)
run-again = รันอีกครั้ง
run-again-inexact = คำสั่งงานของการรันนั้นถูกปิดบังหรือตัดในทรานสคริปต์ ตรวจสอบก่อนเริ่ม
run-review = ตรวจทานการเปลี่ยนแปลง
run-export = ส่งออกทรานสคริปต์
run-exported = ส่งออกไปที่ { $path } แล้ว
run-as-text = แสดงเป็นข้อความ
run-find = ค้นหาในทรานสคริปต์
find-next = รายการถัดไป
find-wrapped = กลับมาที่รายการแรก
run-message = ข้อความที่จะส่งเมื่อจบรอบนี้
run-send = ส่ง
run-trust = เชื่อถือโฟลเดอร์นี้และรันอีกครั้ง
run-trust-text = { $engine } ทำงานเฉพาะในโฟลเดอร์ที่คุณเชื่อถือ โดยจะโหลดการตั้งค่าของโฟลเดอร์ซึ่งอาจรันคำสั่ง เพิกถอนการเชื่อถือได้ในการตั้งค่า
needs-permission = ขออนุญาต
needs-run = การรันจบแล้ว
go-permission = ดูคำขอ
go-run = ดูการรัน
answer-allow-once = อนุญาตครั้งนี้
answer-allow-always = อนุญาตตั้งแต่นี้ไป
answer-reject-once = ปฏิเสธครั้งนี้
answer-reject-always = ปฏิเสธตั้งแต่นี้ไป
console = ทรานสคริปต์
console-follow = ติดตาม
console-end = ไปท้ายสุด
console-unfold = แสดงเพิ่ม ({ $size })
console-all-lines = แสดงทั้ง { $count } บรรทัด
console-fold = ยุบ
console-rest = { $size } สุดท้ายอยู่ในไฟล์ส่งออก
console-cut = ตัด { $size } ออกตรงนี้เพื่อไม่ให้เกินขีดจำกัดทรานสคริปต์
console-stderr = ข้อผิดพลาดมาตรฐาน
console-thought = ความคิด
console-user = คุณ
console-info = หมายเหตุ
console-warning = คำเตือน
console-error = ข้อผิดพลาด
tool-ok = OK
tool-unknown = ไม่มีผลลัพธ์
tool-result = ผลลัพธ์
tool-input = อินพุต
tool-output = เอาต์พุต
terminal = เทอร์มินัล
terminal-keys = Shift+Esc ออก, Ctrl+Shift+C คัดลอก, Ctrl+Shift+V วาง
terminal-ended = การรันนี้จบแล้ว และไม่รับอินพุต
terminal-skipped = เอาต์พุตบางส่วนไม่ได้แสดงซ้ำ ดูทั้งหมดที่เก็บไว้ได้ที่ “แสดงเป็นข้อความ”
help-terminal = ในเทอร์มินัล
help-terminal-leave = ออก
help-terminal-copy = คัดลอก
help-terminal-paste = วาง

## settings

settings-language = ภาษา
language-text = ทุกภาษายกเว้นอังกฤษแปลโดยโมเดล ข้อตรวจพบและสาเหตุของข้อผิดพลาดเป็นภาษาอังกฤษ
settings-roots = โฟลเดอร์ที่จะสแกน
roots-default = Muster สแกนโฟลเดอร์โฮมและไดรฟ์อื่นในเครื่อง
roots-chosen = Muster สแกนเฉพาะโฟลเดอร์เหล่านี้
roots-none = ไม่มีการสแกนโฟลเดอร์
roots-reset = คืนค่าเริ่มต้น
root-path = พาธเต็มของโฟลเดอร์
root-missing = ไม่พบ
browse = เรียกดู…
remove = นำ { $value } ออก
settings-excludes = โฟลเดอร์ที่จะข้าม
excludes-built-in = ข้าม { $count } ชื่อเสมอ
exclude-name = ชื่อโฟลเดอร์หรือพาธเต็ม
settings-scanning = การสแกน
option-depth = จำนวนชั้นโฟลเดอร์ที่ค้นหา
option-auto-scan = ค้นหาโปรเจกต์ใหม่ในเบื้องหลัง
option-interval = ช่วงห่างการสแกนเบื้องหลัง (วินาที)
option-watches = จำนวนโฟลเดอร์สูงสุดที่เฝ้าดู โปรเจกต์อื่นจะตรวจเป็นระยะ
rescan-now = สแกนใหม่เลย
number-range = ป้อนจำนวนเต็มตั้งแต่ { $min } ถึง { $max }
settings-appearance = รูปลักษณ์
theme = ธีม
theme-system = ตามระบบ
theme-when-dark = เมื่อระบบเป็นโหมดมืด
theme-when-light = เมื่อระบบเป็นโหมดสว่าง
theme-back = กลับไปใช้ธีมเดิม
theme-load = โหลดไฟล์ธีม…
theme-copy = คัดลอกสีจาก…
theme-copy-undo = คืนค่าสีของฉัน
theme-colour-form = เขียนสีเป็น # ตามด้วยเลขฐานสิบหกหกหลัก
theme-shaded = สีเหล่านี้จางเกินกว่าจะอ่านบนพื้นหลังของธีมนี้ จึงแสดงให้ชัดขึ้น: { $names }
notice-theme = มีธีมที่ไม่ได้นำมาใช้
option-font = แบบอักษร
option-font-hint = ชื่อแบบอักษรที่ติดตั้งไว้
settings-window = หน้าต่าง
option-swap = วางรายการโปรเจกต์ไว้อีกด้าน
option-on-top = ให้หน้าต่างอยู่บนสุดเสมอ
option-frameless = ใช้แถบชื่อของ Muster
option-autostart = เริ่มในถาดระบบเมื่อเข้าสู่ระบบ
toggle-swap = สลับรายการโปรเจกต์กับรายละเอียด
toggle-on-top = เปิด/ปิดการให้หน้าต่างอยู่บนสุด
snap-window = ย้ายหน้าต่างไปมุมถัดไป
window-minimize = ย่อ
window-maximize = ขยายหรือคืนขนาด
window-close = ปิดหน้าต่าง
option-compact = แถวแบบกระชับ
option-flash = เน้นสีแถวเมื่อโปรเจกต์เปลี่ยน
option-fold-toolbar = ยุบแถบเครื่องมือเหนือรายการโปรเจกต์
option-show-on-launch = แสดงหน้าต่างเมื่อเริ่ม
option-close-to-tray = ซ่อนในถาดระบบเมื่อปิดหน้าต่าง
zoom = ซูม
percent = { $value }%
settings-hotkeys = ปุ่มลัด
hotkey-toggle = แสดงหรือซ่อนหน้าต่าง
hotkey-force-quit = ออกทันทีและหยุดเอเจนต์ของ Muster
hotkey-anywhere = ใช้ได้ในทุกโปรแกรม
hotkey-in-window = ใช้ได้เมื่อโฟกัสอยู่ที่หน้าต่างนี้
hotkey-record = บันทึกปุ่ม
hotkey-recording = กดปุ่มที่ต้องการ หรือ Esc
hotkey-unusable = เขียน ctrl, alt หรือ super ตามด้วยหนึ่งปุ่ม เช่น ctrl+q
hotkeys-command = หรือผูกคำสั่งนี้ในการตั้งค่าแป้นพิมพ์ของเดสก์ท็อป:
hotkey-keys = ชุดปุ่ม เช่น ctrl+alt+m
hotkey-active = ใช้งานอยู่
hotkey-inactive = ไม่ได้ใช้งาน
settings-launch = เริ่มด้วยคลิกเดียว
github-text = `muster webhook` จะใช้ API นี้เมื่อเริ่มครั้งถัดไป เปลี่ยนค่านี้สำหรับ GitHub Enterprise
settings-import = ย้ายมาจาก SAIPENVIEW
import-text = นำโฟลเดอร์ หมุด ปุ่มลัด และการตั้งค่าอื่นมาใช้ เลือก config.json ในโฟลเดอร์ _data ของโปรแกรมนั้น
import = นำเข้า…
import-changed =
    { $count ->
        [0] ไม่มีการตั้งค่าที่เปลี่ยน
       *[other] เปลี่ยนการตั้งค่า { $count } รายการแล้ว
    }
import-backup = การตั้งค่าเดิมเก็บไว้ใน { $path }
settings-about = เกี่ยวกับ
about-version = เวอร์ชัน
about-data = โฟลเดอร์ข้อมูล

## shell

shell-no-display = ไม่มีเซสชันกราฟิก: ทั้ง DISPLAY และ WAYLAND_DISPLAY ไม่ชี้ไปยังเซสชันใด
shell-tray-no-library = ไม่ได้ติดตั้งไลบรารี libayatana-appindicator3 จึงไม่มีไอคอนในถาดระบบ การปิดหน้าต่างจะออกจาก Muster
shell-tray-no-host = เดสก์ท็อปนี้ไม่มีถาดระบบ การปิดหน้าต่างจะออกจาก Muster บน GNOME เพิ่มถาดได้ด้วยส่วนขยาย AppIndicator
shell-tray-failed = สร้างไอคอนในถาดระบบไม่ได้ ({ $cause }) การปิดหน้าต่างจะออกจาก Muster
shell-hotkey-wayland = Wayland ไม่ให้โปรแกรมใช้ปุ่มลัดส่วนกลาง ผูกคำสั่ง `muster toggle` ในการตั้งค่าแป้นพิมพ์ของเดสก์ท็อป
shell-hotkey-taken = โปรแกรมอื่นใช้ชุดปุ่มนี้อยู่ เลือกชุดอื่น หรือผูกคำสั่ง `muster toggle` ในการตั้งค่าแป้นพิมพ์ของเดสก์ท็อป
shell-hotkey-used-twice = Muster ใช้ชุดปุ่มนี้กับอย่างอื่นอยู่แล้ว
shell-hotkey-no-such-key = เค้าโครงแป้นพิมพ์นี้ไม่มีปุ่มดังกล่าว
shell-hotkey-invalid = นี่ไม่ใช่ชุดปุ่ม เขียนปุ่มปรับแต่งตามด้วยหนึ่งปุ่ม เช่น ctrl+alt+x
shell-hotkey-no-modifier = ปุ่มนี้จะใช้ไม่ได้ในโปรแกรมอื่นทั้งหมด เพิ่ม ctrl, alt หรือ super
shell-hotkey-failed = ระบบปฏิเสธชุดปุ่มนี้ ({ $cause }) เลือกชุดอื่น หรือผูกคำสั่ง `muster toggle` ในการตั้งค่าแป้นพิมพ์ของเดสก์ท็อป

## tray

tray-show = แสดง
tray-hide = ซ่อน
tray-needs-you = รอคุณ ({ $count })
tray-launch = เริ่ม { $engine } (สิทธิ์: { $access })
tray-launch-nothing = ปักหมุดโปรเจกต์เพื่อเริ่มจากที่นี่
tray-running =
    { $count ->
        [0] ไม่มีเอเจนต์ทำงานอยู่
       *[other] กำลังรัน ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] หยุดทั้งหมด
       *[other] หยุดทั้งหมด ({ $count })
    }
tray-quit =
    { $count ->
        [0] ออก
       *[other] ออกและหยุดเอเจนต์ { $count } ตัว
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count } รายการรอคุณ
    }

## tui

tui-greeting = เอเจนต์ของ Muster ทำงานใน { $folder }
tui-invite = อธิบายงาน หรือพิมพ์ / เพื่อดูคำสั่ง
tui-invite-busy = ข้อความที่ส่งตอนนี้จะรอจนจบรอบนี้
tui-cleared = เริ่มเซสชันใหม่แล้ว
tui-worker = เวิร์กเกอร์ { $number }
tui-stopped = หยุดแล้ว
tui-compacted = ย่อบทสนทนาเหลือประมาณ { $tokens } โทเค็นแล้ว
tui-queued = ถัดไป: { $text }
tui-pasted = [วาง { $number }, { $size }]
tui-lines = { $count } บรรทัด
tui-more-lines = … อีก { $count } บรรทัด
tui-earlier-hidden = ไม่ได้แสดง { $count } รายการก่อนหน้า
tui-working = กำลังทำงาน
tui-compacting = กำลังย่อ
tui-stopping = กำลังหยุด
tui-how-to-stop = Esc เพื่อหยุด
tui-waiting =
    { $seconds ->
        [0] กำลังลองใหม่ ({ $attempt } จาก { $most })
       *[other] จะลองใหม่ใน { $seconds } วินาที ({ $attempt } จาก { $most })
    }
tui-status-context = บริบท { $used }/{ $limit }
tui-status-spent = เข้า { $input } ออก { $output }
tui-status-help = /help
tui-scrolled = มีต่อด้านล่าง: Ctrl+End
tui-ask-title =
    { $count ->
        [1] อนุญาตหรือไม่
       *[other] อนุญาตการเรียก { $count } รายการนี้หรือไม่
    }
tui-ask-once = ใช่ ครั้งเดียว
tui-ask-always = เสมอ: { $what }
tui-ask-deny = ไม่
tui-ask-position = แถว { $first } ถึง { $last } จาก { $all } เลื่อนด้วยปุ่มลูกศรและปุ่มเลื่อนหน้า
tui-keys = ปุ่ม
tui-key-send = Enter
tui-does-send = ส่ง หรือเข้าคิวขณะเอเจนต์ทำงาน
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = ขึ้นบรรทัดใหม่
tui-key-earlier = ขึ้น, ลง
tui-does-earlier = เรียกข้อความก่อนหน้า
tui-key-complete = /
tui-does-complete = เลือกคำสั่งด้วยลูกศรและ Tab
tui-key-scroll = ปุ่มเลื่อนหน้า, ล้อเมาส์
tui-does-scroll = เลื่อน กด Shift ค้างเพื่อเลือกข้อความ
tui-key-details = Ctrl+O
tui-does-details = แสดงหรือซ่อนความคิดและเอาต์พุตเครื่องมือทั้งหมด
tui-key-stop = Esc
tui-does-stop = หยุดรอบนี้
tui-key-exit = Ctrl+C
tui-does-exit = ออก
tui-commands = คำสั่ง
tui-command-help = แสดงปุ่มและคำสั่ง
tui-command-clear = เริ่มเซสชันใหม่
tui-command-reset = เหมือน /clear
tui-command-commands = แสดงคำสั่งของคุณ
tui-command-compact = สรุปบทสนทนาก่อนหน้าเพื่อเพิ่มที่ว่าง
tui-command-model = ดูรายการโมเดล หรือเปลี่ยนโมเดล
tui-command-plan = เขียนแผนลงไฟล์
tui-command-tokens = แสดงสิ่งที่ใช้พื้นที่บริบท
tui-command-quit = ออก
tui-command-exit = เหมือน /quit
tui-custom-commands = คำสั่งของคุณ
tui-no-custom-commands = คุณยังไม่มีคำสั่งของตนเอง หากต้องการตัวอย่าง ให้รัน: muster agent commands init
tui-no-such-command = ไม่มีคำสั่ง /{ $name } พิมพ์ / เพื่อดูทั้งหมด
tui-usage = วิธีใช้: { $usage }
tui-model-is = โมเดลคือ { $model }
tui-no-models = แสดงรายการโมเดลไม่ได้: { $cause }
tui-tokens = โทเค็น
tui-tokens-system = พรอมต์ระบบ
tui-tokens-tools = เครื่องมือ
tui-tokens-messages = ข้อความ
tui-tokens-last-turn = รอบล่าสุด
tui-tokens-total = บริบท (ประมาณ)
tui-tokens-limit = ย่อเมื่อถึง
tui-tokens-input = ส่งไปแล้ว
tui-tokens-output = รับมาแล้ว
tui-not-a-count = ละเว้น { $name } เพราะ “{ $value }” ไม่ใช่จำนวนเต็ม
tui-terminal-failed = ใช้เทอร์มินัลไม่ได้: { $cause }
tui-saving-memory = กำลังบันทึกเซสชันนี้ลงความจำ กด Ctrl+C เพื่อยกไปทำในเซสชันถัดไป
tui-resume = หากต้องการทำเซสชันนี้ต่อ: muster agent --resume { $session }

## window

views = มุมมอง
view-needs-you = รอคุณ
view-projects = โปรเจกต์
view-settings = การตั้งค่า
add = เพิ่ม
close = ปิด
copy = คัดลอก
dismiss = ปิดไป
loading = กำลังโหลด…
try-again = ลองอีกครั้ง
nothing-found = ไม่พบรายการ
load-failed = โหลดส่วนนี้ไม่ได้
panel-failed = ส่วนนี้ของหน้าต่างพบบั๊ก
start-failed = เริ่ม Muster ไม่ได้
notice-error = ดำเนินการไม่สำเร็จ
notice-settings = การตั้งค่ามีปัญหา
notice-index = ดัชนีโปรเจกต์เสียหาย และการสแกนจะสร้างขึ้นใหม่ ไฟล์ที่เสียหายเก็บไว้ที่:
notice-no-tray = ไม่มีไอคอนในถาดระบบ
notice-open-failed = เปิดไม่ได้
age-now = เมื่อสักครู่
age-under-a-minute = <1 นาที
age-minutes = { $count } นาที
age-hours = { $count } ชม.
age-days = { $count } วัน
age-ahead = นาฬิกาเร็วไป
rescan = สแกนใหม่
project-count =
    { $count ->
        [0] ไม่มีโปรเจกต์
       *[other] { $count } โปรเจกต์
    }
scan-progress = กำลังสแกน: พบ { $found } ใน { $folders } โฟลเดอร์
scan-error-count = สแกนผิดพลาด { $count } รายการ
worktree-count = { $count } worktree
polled-count = ตรวจเป็นระยะ { $count }
scan-report = รายงานการสแกน
scan-errors = ข้อผิดพลาดในการสแกน
scan-finished = สแกนล่าสุด { $time }
no-scan-errors = อ่านได้ทุกโฟลเดอร์
polling = การตรวจเป็นระยะ
polling-text = เฝ้าดู { $count } โปรเจกต์ไม่ได้ จึงตรวจเป็นระยะแทน การเปลี่ยนแปลงจะแสดงช้าเล็กน้อย
worktrees = worktree ที่เชื่อมโยง
worktrees-text = git worktree เหล่านี้ไม่มีพื้นที่ทำงานของตนเอง จึงไม่แสดงเป็นโปรเจกต์
first-run-looking = กำลังค้นหาโปรเจกต์…
first-run-title = ไม่พบโปรเจกต์
first-run-text = Muster แสดงทุกโฟลเดอร์ที่มี .saipen/STATE.md เพิ่มโฟลเดอร์ที่คุณเก็บโปรเจกต์ หรือลองดูชุดโปรเจกต์สาธิตเล็กๆ
add-folder = เพิ่มโฟลเดอร์
open-demo = เปิดชุดสาธิต
search = ค้นหา
search-hint = ค้นหาในทุกโปรเจกต์
search-scope = ค้นหาชื่อโปรเจกต์ ทิกเก็ตและฟิลด์ บรรทัดล็อก และกล่องขาออก
search-keys = กดขึ้นและลงเพื่อไล่ดูผลลัพธ์ Enter เพื่อเปิด
search-status =
    { $hits } ผลลัพธ์ใน { $projects } โปรเจกต์{ $more ->
        [0] { "" }
       *[other] { " " }และอีก { $more } ที่ไม่ได้แสดง
    }
first-hits = { $count } ผลลัพธ์แรก
hit-ticket = ทิกเก็ต
hit-log = ล็อก
palette = ไปที่
palette-hint = พิมพ์โปรเจกต์หรือการทำงาน
palette-keys = กดขึ้นและลงเพื่อเลือก Enter เพื่อเรียกใช้
go-to = ไปที่ { $place }
filter-by = ตัวกรอง: { $filter }
sort-by = เรียง: { $order }
toggle-compact = เปิด/ปิดแถวแบบกระชับ
toggle-hidden = แสดง/ซ่อนโปรเจกต์ที่ซ่อน
toggle-toolbar = ยุบแถบเครื่องมือ
zoom-in = ซูมเข้า
zoom-out = ซูมออก
zoom-reset = รีเซ็ตการซูม
help = ปุ่มลัดแป้นพิมพ์
help-short = ปุ่มลัด
help-anywhere = ทุกที่
help-lists = ในรายการ
keys-move = ขึ้น, ลง
help-move = เลื่อนทีละหนึ่ง
keys-page = PgUp, PgDn
help-page = เลื่อนทีละห้า
keys-jump = Home, End
help-jump = ไปต้นหรือท้ายสุด
keys-open = Enter
help-open = เปิด หากเป็นโปรเจกต์จะเปิดโฟลเดอร์
keys-fold = ซ้าย, ขวา
help-fold = ยุบเอเจนต์ย่อยหรือข้อตรวจพบ
keys-menu = Shift+F10
help-menu = เมนูของโปรเจกต์
keys-next-hit = F3, Shift+F3
help-next-hit = ผลการค้นหาถัดไปหรือก่อนหน้า
keys-close = Esc
help-close = ปิดกล่องโต้ตอบหรือเมนู

## workers

settings-workers = เวิร์กเกอร์ระยะไกล
workers-purpose = ส่งการรันไปยังเครื่องที่รัน “muster worker” ได้ เพิ่มที่อยู่เดิมอีกครั้งเพื่อเปลี่ยนโทเค็น
worker-address = ที่อยู่ เช่น https://worker.example
worker-token = โทเค็น
worker-token-keychain = โทเค็นอยู่ในพวงกุญแจ
worker-token-variable = โทเค็นมาจาก MUSTER_WORKER_TOKEN
worker-token-none = ไม่มีโทเค็น
worker-in-clear = นี่เป็น HTTP ธรรมดา โทเค็นและโค้ดจึงอาจถูกอ่านระหว่างทาง
worker-test = ทดสอบ
worker-answered = ใช้งานได้ และรัน Muster { $version }
launch-where = รันบน
launch-here = เครื่องนี้
launch-worker-text = โปรเจกต์จะถูกคัดลอกไปที่นั่นโดยไม่รวมข้อมูลลับและไฟล์ที่ละเว้น การเปลี่ยนแปลงจะส่งกลับมาให้ตรวจทาน
launch-send-key = ส่งโมเดลและคีย์ของเครื่องนี้
launch-key-in-clear = ใครก็ตามที่อยู่ระหว่างทางไปยังเวิร์กเกอร์นี้อาจอ่านคีย์ได้
launch-worker-terminal = เวิร์กเกอร์ไม่มีเทอร์มินัล เลือกโหมดอื่น
run-on-worker = บน { $worker }
returned-title = การเปลี่ยนแปลงจากเวิร์กเกอร์
returned-none = ไม่มีการเปลี่ยนแปลงส่งกลับมา
returned-unfetched = การเปลี่ยนแปลงของการรันยังอยู่ที่เวิร์กเกอร์
returned-waiting =
    { $count ->
        [0] นำการเปลี่ยนแปลงของเวิร์กเกอร์ไปใช้แล้ว
       *[other] มี { $count } ไฟล์ที่เปลี่ยนรอตรวจทาน
    }
returned-review = ตรวจทาน
returned-fetch = ดึงมา
returned-discard = ทิ้ง
returned-discard-title = ทิ้งการเปลี่ยนแปลงของเวิร์กเกอร์หรือไม่
returned-discard-text = ส่วนที่ยังไม่ได้นำไปใช้จะหายไป โปรเจกต์จะคงเดิม
returned-left-out = ไม่ได้นำกลับมา ({ $what })
returned-merges = ผสานได้
returned-conflicts = ขัดแย้ง
returned-refused = ถูกปฏิเสธ
returned-applied = นำไปใช้แล้ว
returned-merges-text = ไฟล์นี้เปลี่ยนที่นี่ด้วยในบรรทัดอื่น จะเก็บการเปลี่ยนแปลงทั้งสองฝั่ง
returned-marks-text = หากเลือก ไฟล์จะถูกเขียนพร้อมเครื่องหมายข้อขัดแย้ง
returned-apply = นำ { $count } ไฟล์ไปใช้
returned-applied-count = เปลี่ยน { $count } ไฟล์แล้ว
returned-marked = ไฟล์เหล่านี้มีเครื่องหมายข้อขัดแย้ง: { $files }

## writing

write-title = { $action } · { $project }
write-add = เพิ่มทิกเก็ต
write-request = บันทึกเป็นคำขอ
write-start = เริ่ม { $ticket }
write-phase = เปลี่ยนเฟส
write-to-phase = ไปที่ { $phase }
write-checkpoint = บันทึกเหตุการณ์
write-block = ตั้ง { $ticket } เป็นติดขัด
write-unblock = ปลดการติดขัด { $ticket }
write-finish = ปิดงาน { $ticket }
write-complete = ปิดงาน { $ticket } เอง
write-reopen = เปิด { $ticket } อีกครั้ง
write-reorder = ย้าย { $ticket }
write-state = แก้ไขสถานะ
write-note = ฝากโน้ตถึงเอเจนต์
write-record = บันทึกงานที่ทำเอง
write-resume = ตอบและให้งานเดินต่อ
write-collect = รวบรวม
write-seal = ผนึกล็อก
write-recover = กู้คืน
write-recover-by-engine = ให้เอนจินกู้คืน และซ่อม STATE กับ BOARD
write-resolve = คงไฟล์ไว้ตามเดิม
change-project = แก้ไขโปรเจกต์นี้
init-project = เริ่มโปรเจกต์ใหม่
write-submit = บันทึก
write-again = ลองอีกครั้ง
write-cancel = ยกเลิก
remedy-repair = ไปที่การแก้
remedy-approve = เชื่อถือเอนจินนี้และทำต่อ
notice-note = บันทึกแล้ว แต่โปรดทราบ:
field-ticket = สิ่งที่ต้องทำ
field-verify = เสร็จเมื่อ
verify-example = วิธีที่ใครก็ตรวจได้ เช่น “เทสต์การชำระเงินผ่าน”
field-priority = ความสำคัญ
field-needs = ต้องรอ
needs-example = ทิกเก็ตที่ต้องเสร็จก่อน เช่น T-1, T-2
field-block = ติดอะไร
field-unblock = สิ่งที่เปลี่ยนไป
field-verified = วิธีที่คุณตรวจสอบ
field-answer = คำตอบของคุณ
field-did = สิ่งที่คุณทำ
field-phase = เฟส
field-why = เหตุผล (ถ้ามี)
field-event = สิ่งที่เกิดขึ้น
field-kind = ประเภท
field-about = ทิกเก็ต
ticket-example = ไม่บังคับ เช่น T-2
field-note = โน้ต
hint-complete = สำหรับงานที่คุณทำเอง ทิกเก็ตจะผ่านทุกเฟสที่เหลือ และข้อความของคุณจะลงล็อกเป็นหลักฐาน
hint-resume = คำตอบของคุณจะลงล็อก และฝากเป็นโน้ตถึงเอเจนต์ตัวถัดไป
hint-record = สร้างทิกเก็ตและเหตุการณ์ในล็อก เพื่อให้เอเจนต์รู้ถึงการเปลี่ยนแปลงที่ทำนอกโปรโตคอล
hint-checkpoint = RUN คือสิ่งที่ทำแล้ว DEC คือสิ่งที่ตัดสินใจแล้ว ให้เขียนในรูปอดีต
hint-note = เอเจนต์ตัวถัดไปจะทำตามหนึ่งครั้งแล้วล้างออก เว้นว่างเพื่อนำออก
settle-answer = ตอบ
settle-unblock = ปลดการติดขัด
collected = รวบรวมแล้ว
view-board = บอร์ด
quick-add = ทิกเก็ตใหม่
quick-add-to = ทิกเก็ตใหม่ใน { $project }
board-filter = โปรเจกต์หรือทิกเก็ต
board-empty = ไม่มีทิกเก็ตที่จะแสดง
priority-any = ทุกความสำคัญ
priority-up-to =
    { $level ->
        [0] เฉพาะ P0
       *[other] P0 ถึง P{ $level }
    }
only-workable = พร้อมทำ
only-workable-meaning = ซ่อนทิกเก็ต TODO ที่ยังเริ่มไม่ได้
only-pinned = ปักหมุด
ticket-details = รายละเอียด
move-up = เลื่อนขึ้น
move-down = เลื่อนลง
help-board = บนบอร์ด
keys-columns = ซ้าย, ขวา
help-columns = ไปคอลัมน์ถัดไป
keys-reorder = Alt+Up, Alt+Down
help-reorder = เลื่อนทิกเก็ตขึ้นหรือลง
help-to-column = ย้ายไปที่ { $column }
help-card-menu = เปิดเมนูของทิกเก็ต
