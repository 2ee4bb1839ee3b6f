### Model-translated from English.

## agents

tab-agent = סוכן
agent-form = הרצה חדשה
agent-live = הרצה פעילה
agent-latest = הרצה אחרונה
agent-history = היסטוריה
launch-with = הפעלת { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = הפעלה…
launch-ticket = מסירה ל־{ $engine } ({ $access })
launch-ticket-set-up = מסירה לסוכן…
launch-shell = הרצת הפקודה
launch-keys = Ctrl+Enter בתיבת הטקסט
launch-engine = מנוע
launch-mode = מצב
launch-access = גישה
launch-instruction = הנחיה
launch-usual = יש להשאיר ריק כדי להמשיך בפרויקט
launch-command = פקודה
launch-command-hint = פקודת מעטפת שתרוץ בתיקיית הפרויקט
launch-preview = אם השדה ריק, הפרויקט ימשיך. הצגת מה שנשלח
launch-handed = הסוכן מקבל את { $ticket }.
launch-busy = סוכן עובד כאן. כדי להפעיל אחר, יש לעצור אותו או להמתין לו.
launch-braked = הפרויקט ממתין לך, ולכן סוכן ייעצר כאן:
stop-engine = עצירת { $engine } ({ $access })
engine-shell = פקודת מעטפת (generic-cli)
engine-shell-text = לא סוכן: המעטפת מריצה את הטקסט שלמטה, עם כל ההרשאות שלך.
engine-absent = { $engine } (לא מותקן)
engine-missing = { $engine } לא נמצא.
engine-install = להתקנה: { $hint }
engine-none = לא נמצא סוכן במחשב הזה.
mode-headless = ללא ממשק
mode-headless-text = עובד לבד ואינו מקבל קלט.
mode-terminal = מסוף
mode-terminal-text = המסך של המנוע עצמו, שבו מקלידים.
mode-acp = ACP
mode-acp-text = בקשות ההרשאה שלו מגיעות אל „לטיפולך”.
mode-lacking = ל־{ $engine } אין מצב { $mode }. יש לבחור מצב או מנוע אחר.
access-read = קריאה
access-read-phrase = גישת קריאה
access-read-text = לא משנה דבר בלי לשאול.
access-edit = עריכה
access-edit-phrase = גישת עריכה
access-edit-text = עורך את קובצי הפרויקט בלי לשאול.
access-all = הכול
access-all-phrase = גישה מלאה
access-all-text = מריץ כל פקודה בלי לשאול.
access-unattended = כל דבר מעבר לכך נדחה, וייתכן שגם הרצת בדיקות.
access-lacking = { $levels }: אי אפשר להגביל לכך את { $engine } במצב הזה.
access-refused = אי אפשר להגביל את { $engine } ל{ $access } במצב הזה, והוא לעולם לא מקבל יותר ממה שבחרת. יש לבחור רמה, מצב או מנוע אחרים.
autopilot = טייס אוטומטי
autopilot-text = מפעיל את הסוכן שוב כל עוד יש עבודה זמינה. נעצר ב־WAIT, בחסימה, בכשל חדש, אחרי שתי הרצות ללא התקדמות או במגבלה.
autopilot-cannot = הטייס האוטומטי פועל לפי הלוח, ולכן אינו מקבל כרטיס בודד או עובדים, מקומיים או מרוחקים, ואינו יכול להשתמש במסוף, שבו הרצה לא מסתיימת מעצמה.
autopilot-on = הפעלת טייס אוטומטי
autopilot-off = כיבוי
autopilot-all-off = כיבוי הכול
autopilot-dismiss-all = ניקוי שנעצרו
autopilot-none = הטייס האוטומטי כבוי
autopilot-fleet = טייס אוטומטי…
autopilot-fleet-title = טייס אוטומטי לכל הפרויקטים
autopilot-caps = מגבלות
autopilot-workable = פרויקטים עם כרטיסים זמינים
autopilot-no-work = אין פרויקט נוסף עם כרטיס זמין וללא מכשולים.
autopilot-start =
    { $count ->
        [1] הפעלה בפרויקט אחד
       *[other] הפעלה ב־{ $count } פרויקטים
    }
cap-runs = הרצות לפרויקט
cap-minutes = דקות לפרויקט
cap-cost = דולרים לפרויקט
cap-none = ללא מגבלה
cap-parallel = סוכנים במקביל
pilot-bad-cap = אחת המגבלות אינה מספר בטווח שלה. יש לתקן ולהפעיל שוב.
pilot-queued = בתור
pilot-queued-text = ממתין למקום פנוי או לסיום ההרצה בפרויקט.
pilot-paused = מושהה
pilot-paused-until = במגבלת שימוש עד { $time }.
pilot-halted = נעצר
pilot-finishing = כובה. ההרצה שלו תמשיך עד סופה.
pilot-use = { $runs }/{ $maxRuns } הרצות · { $minutes }/{ $maxMinutes } דק׳ · { $cost }
pilot-cost = { $spent }, מגבלה { $cap }
settings-agents = סוכנים
engines-text = נמצאו ב־PATH של מעטפת הכניסה. אפשר לפתוח סוכן כדי להגדיר נתיב, ארגומנטים או משתנים.
engines-look = חיפוש חוזר
engines-looking = בחיפוש…
engine-found = מותקן
engine-not-found = לא נמצא
override-set = התאמה
override-path = נתיב התוכנית, אם אינה ב־PATH
override-arguments = ארגומנטים נוספים, אחד בשורה
override-variables = משתנים, NAME=value אחד בשורה
override-bad-variable = המשתנה { $line } אינו בצורה NAME=value.
override-save = שמירה
override-saved = נשמר
option-fallback = מנוע חלופי במגבלת שימוש
option-fallback-none = ללא: המתנה לאיפוס
option-notifications = להודיע לי כשהרצה שואלת או מסתיימת
option-transcript = MiB שנשמרים מכל תמליל, מתחילתו ומסופו
option-runs-kept = הרצות שנשמרות לכל פרויקט
option-console = שורות שהקונסולה מחזיקה בבת אחת
settings-trusted = תיקיות מהימנות
trusted-text = מנוע רשאי לטעון את ההגדרות של התיקיות האלה, והן יכולות להריץ פקודות.
approved-text = Muster רשאי להריץ את מנוע SAIPEN שבתיקיות האלה.
trusted-none = אין. הרצה שזקוקה לתיקייה מהימנה תציע להוסיף אותה.
number-between = יש להזין מספר בין { $min } ל־{ $max }.

## changes

tab-changes = שינויים
changes-none = אין שינויים ללא קומיט
changes-ignored = המאגר מתעלם מתיקיית הפרויקט הזה
changes-no-repository = הפרויקט הזה אינו במאגר git
changes-how-to-init = יש להריץ git init בתיקייה שלו כדי לסקור שינויים ולבצע קומיט כאן.
changes-refresh = רענון
changes-count = סומנו { $ticked } מתוך { $count }
changes-tick-all = סימון כל הקבצים
changes-tick = סימון { $path }
changes-unlisted = עוד { $count } אינם מוצגים. ייתכן שחסרה תיקייה ב־.gitignore.
changes-unfinished = פעולת git { $command } מתבצעת. יש לסיים או לבטל אותה קודם במסוף.
changes-more = ועוד { $count }
changes-working = בעבודה…
changes-stale = משהו השתנה מאז שבדקת. הרשימה עדכנית כעת: יש לבדוק שוב ולחזור על הפעולה.
changes-kind-conflicted = התנגשות
changes-kind-added = נוסף
changes-kind-modified = שונה
changes-kind-deleted = נמחק
changes-kind-renamed = שם שונה
changes-kind-untracked = לא במעקב
changes-staged = בהיערכות
changes-partly-staged = בהיערכות חלקית
changes-secret = סוד
changes-changed = השתנה
changes-changed-hint = השתנה מאז שסימנת אותו
changes-back = חזרה לרשימה
changes-no-lines = אין שורות שונות.
changes-cut = … ועוד { $count } תווים
changes-adds-secret = נוסף כאן משהו שנראה כמו סוד.
changes-near-secret = בשורות האלה יש משהו שנראה כמו סוד.
changes-reveal = הצגה
changes-mask = הסתרה
changes-note-renamed = השם שונה מ־{ $path }
changes-note-conflict = יש לפתור את ההתנגשות ולהוסיף את הקובץ להיערכות לפני הקומיט.
changes-note-partly = נערך אחרי שנוסף להיערכות. קומיט יכלול את כל המוצג כאן.
changes-note-from-index = השינוי קיים רק בגרסה שבהיערכות, והיא שתיכלל בקומיט.
changes-note-stays-on-disk = קומיט יפסיק את המעקב אחר הקובץ. הוא יישאר בדיסק.
changes-note-nested = מאגר נפרד. יש לבצע קומיט לקבצים שלו שם.
changes-note-inner-work = תת־מודול עם עבודה ללא קומיט. יש לבצע לה קומיט שם.
changes-note-was = היה: { $what }
changes-note-now = כעת: { $what }
changes-note-from-to = { $trait } ← { $other }
changes-side-text = טקסט
changes-side-binary = בינארי, { $size } בתים
changes-side-large = { $size } בתים, גדול מדי להצגה או לחיפוש סודות
changes-side-link = קישור סמלי
changes-side-submodule = תת־מודול ב־{ $commit }
changes-side-unreadable = לא קריא: { $cause }
changes-executable = בר־הרצה
changes-not-executable = לא בר־הרצה
changes-final-newline = שורה חדשה בסוף
changes-no-final-newline = אין שורה חדשה בסוף
changes-message = הודעת קומיט
changes-commit =
    { $count ->
        [0] קומיט
        [1] קומיט לקובץ אחד
       *[other] קומיט ל־{ $count } קבצים
    }
changes-commit-hint = מבצע קומיט לקבצים המסומנים בלבד (Ctrl+Enter)
changes-tick-first = יש לסמן את הקבצים לקומיט.
changes-committed =
    { $count ->
        [1] קובץ אחד נכלל
       *[other] { $count } קבצים נכללו
    } בקומיט { $id }.
changes-hook-added = הוק הוסיף גם: { $files }
changes-commit-failed = לא בוצע קומיט.
changes-secret-question = לבצע קומיט למשהו שנראה כמו סוד?
changes-secret-warning = הקבצים האלה מוסיפים מפתח, אסימון או סיסמה. אחרי הקומיט זה יישאר בהיסטוריה.
changes-commit-anyway = קומיט בכל זאת
changes-revert = החזרה
changes-revert-hint = מחזיר את הקבצים המסומנים שבמעקב למצבם בקומיט
changes-revert-question =
    להחזיר { $count ->
        [1] קובץ אחד
       *[other] { $count } קבצים
    } למצב הקודם?
changes-revert-loses = אלה יאבדו את השינויים שללא קומיט. „ביטול פעולה” ישחזר אותם.
changes-revert-unstages = אלה חדשים. הם יישארו בדיסק, ללא מעקב.
changes-reverted =
    { $count ->
        [1] קובץ אחד הוחזר.
       *[other] { $count } קבצים הוחזרו.
    }
changes-revert-failed = ההחזרה נכשלה.
changes-delete = מחיקת שאינם במעקב
changes-delete-verb = מחיקה
changes-delete-question =
    למחוק { $count ->
        [1] קובץ אחד שאינו
       *[other] { $count } קבצים שאינם
    } במעקב?
changes-delete-kept = אלה יימחקו. „ביטול פעולה” ישחזר אותם.
changes-delete-for-good = אלה גדולים מכדי לשמור עותק, ויאבדו לצמיתות.
changes-deleted =
    { $count ->
        [1] קובץ אחד נמחק.
       *[other] { $count } קבצים נמחקו.
    }
changes-delete-failed = המחיקה נכשלה.
changes-undo = ביטול פעולה
changes-undo-hint = ביטול החזרה או מחיקה
changes-undo-revert =
    ביטול ההחזרה של { $count ->
        [1] קובץ אחד
       *[other] { $count } קבצים
    }, { $time }
changes-undo-delete =
    ביטול המחיקה של { $count ->
        [1] קובץ אחד
       *[other] { $count } קבצים
    }, { $time }
changes-undone =
    { $count ->
        [1] קובץ אחד שוחזר.
       *[other] { $count } קבצים שוחזרו.
    }
changes-undo-failed = הביטול נכשל. הקבצים עדיין שמורים ב־git בשם { $reference }.

## cli

doctor-no-roots = אף תיקייה לא נסרקת, כי scan_roots ריק.
doctor-cannot-open = אי אפשר לפתוח את { $path }: { $detail }
doctor-cannot-write = אי אפשר לכתוב אל { $path }: { $detail }
doctor-not-canonical = { $path } אינו הנתיב האמיתי של התיקייה; יש לשמור אותו כ־{ $detail }
doctor-tray-works = בשולחן העבודה הזה יש מגש מערכת.
doctor-hotkeys-work = שולחן העבודה הזה תומך במקשי קיצור גלובליים.
cli-kept-none = אין עבודה שמורה לתיקייה הזו. --all מציג את של כל הפרויקטים.
cli-kept-counts = קבצים: { $files }, קומיטים: { $commits }, אחר: { $others }
cli-kept-working = עובד
cli-kept-interrupted = נקטע
cli-kept-stopped = נעצר
cli-kept-failed = נכשל
cli-kept-conflict = התנגשות
cli-kept-left-over = מוזג
cli-kept-added = קובץ חדש { $what }
cli-kept-changed = שינוי ב־{ $what }
cli-kept-deleted = מחיקת { $what }
cli-kept-conflicting = { $what } (מתנגש)
cli-kept-commit = קומיט { $what }
cli-kept-other = { $what }, שאינו נכלל במיזוג
cli-kept-problem = אולי עוד, כי { $what }
cli-kept-folder = ב־{ $what }
cli-kept-no-lines = אין שורות להצגה.
cli-kept-merged =
    { $count ->
        [1] קובץ אחד מוזג, כשינוי ללא קומיט.
       *[other] { $count } קבצים מוזגו, כשינויים ללא קומיט.
    }
cli-kept-conflicts = דבר לא מוזג, בגלל התנגשויות ב־{ $files }
cli-kept-still = עדיין שמור:
cli-kept-would-lose = הסרת { $id } תמחק לצמיתות:
cli-kept-ask = להסיר? [y/N]
cli-kept-not-removed = דבר לא הוסר; --yes מסיר בלי לשאול
cli-kept-removed = { $id } הוסר.
cli-column-project = פרויקט
cli-column-phase = שלב
cli-column-task = משימה
cli-column-branch = ענף
cli-column-verdict = תוצאה
cli-column-path = נתיב
cli-no-projects = לא נמצא פרויקט. יש לציין תיקייה לחיפוש: muster list FOLDER
cli-no-matches = אין התאמות.
cli-nothing-waits = אין דבר לטיפולך.
cli-fails =
    { $count ->
        [1] כשל אחד
       *[other] { $count } כשלים
    }
cli-warns =
    { $count ->
        [1] אזהרה אחת
       *[other] { $count } אזהרות
    }
cli-history = { $count } בהיסטוריה
cli-baseline = לפי הכללים של SAIPEN { $release }
cli-class-fixable = יש תיקון נכון אחד
cli-class-decision = נדרשת החלטה
cli-class-history = היסטוריה, אין מה לעשות
cli-more-findings = ועוד { $count }, שמוצגים עם --json
cli-kind-wait = ממתין
cli-kind-blocked = חסום
cli-kind-ticket = כרטיס
cli-kind-outbox = תיבת יוצאים
cli-kind-journal = כתיבה שלא הושלמה
cli-kind-permission = שואל
cli-kind-run = הרצה של
cli-minutes = { $count } דק׳
cli-hours = { $count } שע׳
cli-days = { $count } ימ׳
cli-clock-ahead = השעון מקדים
cli-no-display = Muster אינו פועל, ואין תצוגה להפעיל אותו בה.
cli-no-desktop-program = muster-desktop אינו ליד muster וגם לא ב־PATH.
cli-cannot-start = muster-desktop לא הופעל ({ $cause }). יש להריץ אותו במסוף כדי לראות מדוע.
cli-hooks-installed = ההוקים של Muster נמצאים כעת ב־{ $path }. הם יחולו מההפעלה הבאה של Claude Code.
cli-hooks-already-installed = ההוקים של Muster כבר נמצאים ב־{ $path }.
cli-hooks-removed = ההוקים של Muster הוסרו מ־{ $path }.
cli-hooks-not-installed = ב־{ $path } אין הוקים של Muster. הפקודה `muster hook status` מציגה היכן הם.
cli-hook-override-created =
    { $dry ->
        [true] היה נוצר { $path }
       *[false] נוצרה התאמה ב־{ $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] היה נמחק { $path }
       *[false] ההתאמה הוסרה: { $path }
    }
cli-hook-no-override = אין התאמה ב־{ $path }, ולכן ברירת המחדל בשימוש.
hook-note-disabled = { $path } מגדיר disableAllHooks, ולכן אף הוק לא ירוץ.
hook-note-lenient = ב־{ $path } יש הערות או פסיקים עודפים. הם נשמרים, אך Claude Code עלול להתעלם מקובץ כזה.
hook-note-linked = { $path } מוביל אל { $target }, וזה הקובץ שישתנה.
cli-dry-run = דבר לא נכתב, בגלל --dry-run.
cli-engine-approved = Muster רשאי כעת להריץ את מנוע SAIPEN שב־{ $home }, לכל פרויקט שמציין אותו.
cli-engine-revoked = Muster לא יריץ עוד את מנוע SAIPEN שב־{ $home }.
cli-engine-unchanged = האישור של { $home } לא שונה, בגלל --dry-run.
cli-fix-questions = `muster fix --rule RULE` שואל על: { $rules }
cli-installed = מותקן
cli-broken = פגום
cli-missing = חסר
cli-no-runs = עדיין אין הרצות. להתחלה: muster run ENGINE
cli-run-started = הרצה { $id }: { $engine }, גישה { $access }
cli-worker-would-listen = הוא היה מאזין ב־{ $address }.
cli-worker-in-clear = { $address } הוא HTTP רגיל, ולכן האסימון והקוד עוברים ללא הצפנה. יש להציב לפניו TLS או מנהרה.
cli-worker-token-prompt = האסימון של העובד (ריק אם אין):
cli-workers-none = אין עובד מוכר. אפשר להוסיף עם `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [1] קובץ אחד היה משתנה.
       *[other] { $count } קבצים היו משתנים.
    }
cli-returned-skipped = לא הוחלו: { $files }
cli-returned-discarded = השינויים של ההרצה נמחקו.
cli-returned-ready = מוכן
cli-run-untouched = ההרצה נותרה כפי שהיא, בגלל --dry-run.
cli-stopped-by-signal = היא נעצרה מהמסוף שלה.
cli-asks = הסוכן מבקש הרשאה: { $title }
cli-answer-here = יש להקליד מספר או לענות בחלון.
cli-answer-elsewhere = יש לענות בחלון, או באמצעות: muster runs answer { $id } allow|reject
cli-asks-nothing = ההרצה הזו לא שואלת דבר.
cli-no-such-answer = התשובות הן allow, reject או אחת מאלה: { $offered }
cli-usage = טוקנים: { $input } קלט, { $output } פלט. עלות: { $cost }.
cli-unknown = לא ידוע
cli-needs-trust = המנוע עובד רק בתיקיות מהימנות. אם ההגדרות של התיקייה הזו מהימנות בעיניך, יש להריץ שוב עם --trust.
cli-autopilot-on = הטייס האוטומטי פועל. הוא יפעיל את הסוכן כשיתפנה מקום.
cli-paused = המנוע הגיע למגבלת שימוש. הטייס האוטומטי ימשיך ב־{ $until }.
cli-mcp-registered = רשום
cli-mcp-outdated = מיושן
cli-mcp-disabled = כבוי
cli-mcp-absent = לא רשום
cli-mcp-not-found = לא נמצא
cli-mcp-unusable = לא ניתן לשינוי
cli-mcp-added = { $name }: נרשם ב־{ $path }
cli-mcp-removed = { $name }: הוסר מ־{ $path }
cli-mcp-was-there = { $name }: כבר רשום
cli-mcp-was-not-there = { $name }: לא היה רשום
cli-mcp-no-tools = לא נמצא כלי AI. יש לציין כלי עם --tool; הפקודה muster mcp status מציגה אותם.
cli-mcp-no-servers = לא הוגדר שרת MCP. יש להוסיף שרת ל־mcpServers ב־~/.claude/settings.json, או ל־.mcp.json של הפרויקט.
cli-mcp-connected =
    { $count ->
        [1] כלי אחד
       *[other] { $count } כלים
    }
cli-mcp-failed = נכשל
cli-mcp-denied = לא הופעל: כללי ההרשאות אוסרים את הכלים שלו
cli-no-instances = לא רשום אף מופע.
cli-instance-in-use = בשימוש
cli-instance-kept = שמור
cli-instance-left-behind = נותר מאחור
cli-instance-deleted = { $name } נמחק.
cli-instance-forgotten = { $name } כבר אינו רשום. אם הוא קיים, הוא עדיין רץ.
cli-instance-untouched = { $name } נותר כפי שהוא, בגלל --dry-run.
cli-agent-commands-there = הפקודות לדוגמה כבר קיימות.
cli-agent-no-commands = אין פקודות מותאמות. ליצירה: muster agent commands init
cli-agent-key-prompt = מפתח (לא יוצג):
cli-agent-key-saved = המפתח נמצא במחזיק המפתחות של המערכת.
cli-agent-key-forgotten = המפתח כבר אינו במחזיק המפתחות של המערכת.
cli-agent-no-approvals = דבר אינו מותר באופן קבוע בתיקייה הזו.
cli-agent-untrusted = התיקייה הזו אינה מהימנה.
cli-autostart-on = Muster מופעל בכניסה למערכת.
cli-autostart-off = Muster אינו מופעל בכניסה למערכת.
cli-import-changed = שונו: { $names }
cli-import-would-change = היו משתנים: { $names }
cli-import-nothing = אף הגדרה לא משתנה.
cli-import-unused = לא נחוצים ב־Muster: { $names }
cli-import-backup = ההגדרות הקודמות שמורות ב־{ $names }

## context

view-context = הקשר
context-go-to-tab = הקשר: { $tab }
context-tab-status = מצב
context-tab-packs = חבילות
context-tab-options = אפשרויות
context-show = הצגת ההקשר
context-stale-mark = לא עדכני
context-stale-for = הקשר לא עדכני עבור { $tools }
context-table = כלים ותחומים
context-scope = תחום
context-global = גלובלי
context-global-text = נקרא בכל פרויקט
context-legend = משמעות הסימנים
context-current = עדכני
context-stale = לא עדכני
context-not-loaded = לא נטען
context-old-prefix = קידומת ישנה
context-orphaned = יתום
context-unreadable = לא קריא
context-not-injected = לא הוזרק
context-no-file = אין קובץ
context-tool-not-detected = { $tool } (לא זוהה)
context-troubled =
    { $count ->
        [0] בעיות
       *[other] בעיות ({ $count })
    }
context-has-errors = יש קובץ שאינו שמיש
context-all-tools = כל הכלים
context-all-well = אין בעיות
context-update-all =
    { $count ->
        [0] עדכון הכול
       *[other] עדכון הכול ({ $count })
    }
context-reading =
    { $count ->
        [0] בקריאה…
       *[other] בקריאה, עוד { $count }…
    }
context-unwatched = חלק מהקבצים אינם מנוטרים: { $cause }. הם נקראים בחזרה לתצוגה הזו וב־F5.
context-back = חזרה לטבלה
context-no-targets = אף אחד מהכלים האלה לא קורא קובץ בתחום הזה.
context-not-detected = לא זוהה
context-loaded = נטען
context-old-prefix-text = בקובץ הזה יש בלוק עם הקידומת „{ $prefix }”. „הסבה” תיתן לו את הקידומת והטקסט הנוכחיים.
context-unverified = אחרים דיווחו ש־{ $tool } קורא את הקובץ הזה, והדבר לא אומת.
context-shares = מי צורך את הטוקנים
context-share-own = Muster
context-share-rest = טקסט אחר
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [1] טוקן אחד
       *[other] { $count } טוקנים
    }
context-why-stale = מדוע אינו עדכני
context-diff-title = מהבלוק שבקובץ לטקסט הנוכחי
context-inject = הזרקה
context-inject-detected = הזרקה לכולם
context-inject-detected-hint = הזרקה לכל כלי שזוהה
context-update = עדכון
context-migrate = הסבה
context-move-up = העברה למעלה
context-remove = הסרה
context-remove-all = הסרת הכול
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } תחומים
context-confirm =
    { $count ->
        [0] { $verb }
        [1] { $verb } (קובץ אחד)
       *[other] { $verb } ({ $count } קבצים)
    }
context-effect =
    { $effect ->
        [file_created] יצירת קובץ
        [section_added] הוספת בלוק
        [updated] עדכון בלוק
        [section_removed] הסרת בלוק
        [file_deleted] מחיקת קובץ
        [file_restored] שחזור קובץ
        [refused] נותר כפי שהוא
       *[other] ללא שינוי
    }
context-show-changes = שינויים
context-consent =
    { $count ->
        [1] קובץ אחד מדולג בגלל האזהרה שלמטה. לכתוב אותו בכל זאת.
       *[other] { $count } קבצים מדולגים בגלל האזהרות שלמטה. לכתוב אותם בכל זאת.
    }
context-more-scopes = הצגת עוד (נותרו { $count })
context-nothing-to-write = אין מה לכתוב.
context-not-written = לא נכתב
context-previewed-again = למטה מופיע מה שנותר לעשות, לפי מצב הקבצים כעת.
context-layer =
    { $layer ->
        [built_in] מובנית
        [company] משותפת
       *[user] שלך
    }
context-pack-broken = פגומה
context-pack-unused = לא בשימוש
context-new-pack = חבילה חדשה
context-new-pack-text = הטקסט של חבילה נכנס לבלוק ש־Muster כותב לכל כלי.
context-pack-name = שם
context-pack-id = מזהה
context-create = יצירה
context-copy-pack = העתקה לעריכה
context-copy-pack-hint = העותק שלך מחליף את החבילה הזו עד למחיקתו
context-add-file = הוספת קובץ
context-delete-pack = מחיקת חבילה
context-delete-title = למחוק את { $name }?
context-delete-text = הפעולה תמחק את { $folder } ואת כל תוכנה:
context-with-unsaved = { $name }, עם שינויים שלא נשמרו
context-delete-note = בלוקים עם הטקסט שלה לא יהיו עדכניים. אם היא מחליפה חבילה אחרת, זו תחזור.
context-profile = פרופיל
context-profile-text = פרופיל קובע את סדר החבילות, וכך אילו מהן ייכנסו לתקציב של כלי.
context-markers = סמנים
context-prefix = קידומת
context-prefix-text = השם בהערות שסביב הבלוק של Muster. אפשר לבחור sap-devs כדי לשתף בלוק עם הכלי הזה. אחרי שינוי, „עדכון הכול” מסב את הבלוקים הקיימים.
context-sources = מקורות
context-sources-text = חבילות, פרופילים ומתאמים שצוות משתף. כתובות, וכן דפים שחבילות מבקשות, מובאים רק בסנכרון.
context-source = תיקייה, או כתובת של ארכיון zip או tar.gz
context-sync = סנכרון כעת
context-syncing = בסנכרון…
context-synced =
    { $count ->
        [0] דבר לא הובא.
        [1] הובאה כתובת אחת.
       *[other] הובאו { $count } כתובות.
    }
context-due = נדרש סנכרון
context-due-count =
    { $count ->
        [1] כתובת אחת ממתינה
       *[other] { $count } כתובות ממתינות
    } לסנכרון.

## coordinator

launch-coordinator = חלוקת העבודה בין עובדים
launch-coordinator-text = עד ארבעה עובדים במקביל, כל אחד בעץ עבודה משלו ב־git. מה שמתמזג בלי בעיה הופך לשינויים ללא קומיט, והשאר נשמר. הלוח לא משתנה.
lane-worker = עובד { $number }
lane-waiting = ממתין
lane-working = בעבודה
lane-finished = מוכן למיזוג
lane-merged = מוזג
lane-unchanged = אין שינויים
lane-conflict = התנגשות
lane-see-kept = לעבודה השמורה
agent-kept = שמורה ({ $count })
kept-none = אין עבודה שמורה
kept-text = מה שעובד עשה ו־Muster לא הצליח למזג נשאר כאן עד למיזוג או להסרה.
kept-files = שינויים שלא מוזגו
kept-commits = קומיטים שאינם באף ענף
kept-leftovers = קבצים שאינם נכללים במיזוג
kept-problem = ייתכן שיש יותר מהמוצג: { $cause }
kept-folder = ב־{ $folder }
kept-merge = מיזוג
kept-merge-rest = מיזוג פרט להתנגשויות
kept-merged =
    { $count ->
        [1] קובץ אחד מוזג, כשינוי ללא קומיט.
       *[other] { $count } קבצים מוזגו, כשינויים ללא קומיט.
    }
kept-now-conflicts = דבר לא מוזג, בגלל התנגשויות חדשות ב־{ $files }.
kept-remove = הסרה…
kept-remove-title = להסיר את { $id }?
kept-remove-verb = הסרה לצמיתות
kept-loses = זה לא קיים בשום מקום אחר, ואי אפשר לשחזר אותו.
kept-loses-nothing = אין כאן עבודה, ולכן דבר לא יאבד.

## detail

project-tabs = חלקי הפרויקט
tab-overview = סקירה
tab-board = לוח
tab-findings = ממצאים
tab-timeline = ציר זמן
banner-next = הבא
banner-blocker = חסם
outside-changes = שונה מחוץ ל־Muster: { $files }
banner-journal = לא הושלם
journal-text = כתיבה החלה ולא הושלמה ({ $status }). התיעוד שלה ב־{ $file }.
journal-unreadable = מצב לא ידוע
section-state = מצב
section-tickets = כרטיסים
section-activity = פעילות אחרונה
section-sub-agents = סוכני משנה
fact-task = משימה
fact-note = הערה
fact-agent = סוכן
fact-mode = מצב עבודה
fact-updated = עודכן
fact-protocol = פרוטוקול
fact-home = בית
fact-files = קבצים
show-all = הצגת הכול
board-counts = { $doing } בביצוע, { $todo } לביצוע, { $blocked } חסומים, { $done } הושלמו
outbox = תיבת יוצאים
outbox-count = { $status }: { $count }
outbox-ready = מוכן
outbox-blocked = חסום
outbox-draft = טיוטה
outbox-stale = לא עדכני
outbox-reviewed = נסקר
outbox-no-status = ללא מצב
critical = קריטי
board-column = עמודה
column-todo = לביצוע
column-doing = בביצוע
column-blocked = חסום
column-done = הושלם
no-tickets = אין כרטיסים
priority = P{ $level }
pick = הבא
pick-meaning = זה הכרטיס הבא שסוכן ייקח
malformed = מבנה שגוי
defect-shape = השורה אינה בצורת כרטיס, ולכן הכלים של SAIPEN מדלגים עליה.
defect-merged = השורה מכילה התחלה של כרטיס שני.
defect-section = הכרטיס מחוץ לארבעת המקטעים, ולכן הכלים של SAIPEN מדלגים עליו.
defect-duplicate = לכרטיס קודם יש אותו מזהה, ולכן הכלים של SAIPEN מדלגים על זה.
ticket-needs = תלוי ב
need =
    { $status ->
        [done] { $id } הושלם
        [doing] { $id } בביצוע
        [blocked] { $id } חסום
        [missing] { $id } אינו בלוח
       *[todo] { $id } עדיין לביצוע
    }
ticket-history = היסטוריה
show-line = הצגה ב־BOARD.md
graded =
    תוצאה { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } לפי { $baseline }
no-findings = אין ממצאים
fixable-count = { $count } לתיקון
severity-fail = FAIL
severity-warn = WARN
class-fixable = בר־תיקון
class-fixable-meaning = יש בדיוק תיקון נכון אחד.
class-decision = החלטה
class-decision-meaning = אדם צריך לבחור את התיקון.
class-history = היסטוריה
class-history-meaning = ביומן שניתן רק להוסיף לו, או על עבודה שנסגרה. אי אפשר לטפל באלה.
graded-history = רק ההיסטוריה נכשלת. אי אפשר לתקן אותה, והיא אינה עוצרת את העבודה.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = כרטיס
timeline-text = סינון לפי טקסט
choose-ticket = בחירת כרטיס
all-tickets = כל הכרטיסים
only-ticket = הצגת { $ticket } בלבד
by-agent = מאת { $agent }
no-log-lines = אין שורות יומן
line-count =
    { $count ->
        [1] שורה אחת
       *[other] { $count } שורות
    }
newer-lines = הצגת חדשות יותר ({ $count })

## files

tab-files = קבצים
option-reader-first = פתיחת קבצים במצב קריאה
files-filter = סינון קבצים
files-none = אין קובץ תואם.
files-cut = יש יותר קבצים מ־{ $count } המוצגים.
files-choose = { $path }: בחירת קובץ אחר
files-mode = מצב תצוגה
files-source = מקור
files-reader = קריאה
files-save = שמירה
files-save-hint = שמירה (Ctrl+S)
files-actions = פעולות קובץ
files-find = חיפוש והחלפה
files-revert = ביטול השינויים שלי
files-restore =
    { $side ->
        [mine] שחזור הגרסה שלי מ־{ $time }
       *[theirs] שחזור הגרסה שלהם מ־{ $time }
    }
files-saved = נשמר
files-unsaved = לא נשמר
files-read-only = לקריאה בלבד
files-cannot-open = אי אפשר לפתוח את הקובץ הזה
files-not-saved = לא נשמר. הטקסט שלך עדיין כאן.
files-saved-with-problems = נשמר, אך לתשומת לבך:
files-dismiss = סגירת ההודעה
files-bad-json = זה אינו JSON תקין
files-image = [תמונה: { $text }]
files-changed = הקובץ הזה השתנה בדיסק.
files-compare = השוואה
files-conflict = { $path } השתנה בדיסק
files-no-overlap = השינויים שלך ושלהם במקומות שונים, ולכן אפשר למזג אותם.
files-overlap = השינויים שלך חופפים לשלהם. כדי לשלב, יש לערוך את הצד שלך או להשתמש בחיצים, ואז להשאיר את שלך.
files-deleted = הקובץ נמחק. השארת הגרסה שלך תיצור אותו מחדש.
files-nothing-lost = אפשר לשחזר את הגרסה שנזנחה דרך „פעולות קובץ”.
files-mine = שלי (לא נשמר)
files-theirs = שלהם (בדיסק)
files-keep-mine = להשאיר את שלי
files-take-theirs = לקחת את שלהם
files-merge = מיזוג ושמירה
editor-find = חיפוש
editor-replacement = להחליף ב
editor-next = הבא
editor-previous = הקודם
editor-match-case = תלוי רישיות
editor-pattern = ביטוי רגולרי
editor-replace = החלפה
editor-replace-all = החלפת הכול
editor-go-to-line = מעבר לשורה
editor-go = מעבר
editor-take-change = העתקת השינוי לצד שלי
editor-unchanged = שורות ללא שינוי: { $count }

## halts

halt-wait = הטייס האוטומטי נעצר ב־WAIT: { $detail }
halt-blocked = הטייס האוטומטי נעצר כי הפרויקט במצב BLOCKED. { $detail }
halt-no-work = הטייס האוטומטי נעצר כי לא נותר כרטיס זמין. { $detail }
halt-new-failure = הטייס האוטומטי נעצר בכשל תאימות חדש: { $detail }
halt-no-progress = הטייס האוטומטי נעצר אחרי שתי הרצות ללא התקדמות. { $detail }
halt-max-runs = הטייס האוטומטי נעצר במגבלת ההרצות ({ $detail }).
halt-max-time = הטייס האוטומטי נעצר במגבלת הזמן ({ $detail } דק׳).
halt-max-cost = הטייס האוטומטי נעצר במגבלת העלות ({ $detail }).
halt-stopped = הטייס האוטומטי כובה.
halt-cannot-start = הטייס האוטומטי לא הצליח להפעיל את הסוכן: { $detail }

## hooks

context-tab-hooks = הוקים
hooks-no-project = עדיין אין פרויקט
hooks-no-project-hint = הודעות הוק שייכות לפרויקט. יש להוסיף תיקייה לסריקה בהגדרות.
hooks-pick-project = פרויקט אחר…
hooks-pick-title = ההוקים של מי?
hooks-pick-filter = שם הפרויקט
hooks-pick-none = אין פרויקט בשם הזה
hooks-reload = קריאת הקבצים מחדש
hooks-installs = התקנה
hooks-installs-tool = Claude Code
hooks-about = הוקים מעבירים לסוכן פעיל הודעה קצרה בתחילת ההפעלה, עם פרומפט או אחרי עריכה. Claude Code צריך אותם באחד מקובצי ההגדרות שלו.
hooks-built-in = הסוכן המובנה מקבל את אותן הודעות ללא התקנה. הוא משתמש בנוסח של הפרויקט כשהתיקייה מהימנה.
hooks-scope-project = הפרויקט הזה, משותף
hooks-scope-local = הפרויקט הזה, רק לך
hooks-scope-user = כל הפרויקטים שלך
hooks-state-absent = לא מותקן
hooks-state-installed = מותקן
hooks-state-outdated = מיושן
hooks-state-unreadable = לא שמיש
hooks-outdated-hint = רשומה חסרה, כפולה או מפנה לעותק אחר של Muster.
hooks-install = התקנה…
hooks-mend = תיקון…
hooks-uninstall = הסרה…
hooks-install-title = התקנת ההוקים
hooks-install-confirm = התקנה
hooks-uninstall-title = הסרת ההוקים
hooks-uninstall-confirm = הסרה
hooks-portable = איתור muster ב־PATH, כדי שהקובץ יעבוד במחשבים אחרים
hooks-no-change = דבר לא ישתנה.
hooks-mark-unsaved = לא נשמר
hooks-mark-broken = פגום
hooks-mark-silenced = מושתק
hooks-mark-override = מותאם
hooks-template = תבנית
hooks-blank-hint = אם ההודעה תישמר ריקה, היא לא תישלח לעולם.
hooks-insert = הוספת { $name }
hooks-no-variables = להודעה הזו אין משתנים.
hooks-preview = תצוגה מקדימה, עם ערכים לדוגמה
hooks-silent = שקט: הסוכן לא מקבל דבר.
hooks-error-outcome = עד לתיקון, הסוכן יקבל את טקסט ברירת המחדל.
hooks-unknown-variable = להודעה הזו אין משתנה { $name }, ולכן הוא מודפס כ־<no value> ונחשב false.
hooks-source-default = ברירת המחדל של Muster
hooks-overtaken = הקובץ השתנה מאז שהתחלת. אפשר לדרוס אותו בטקסט שלך, או לוותר על שלך כדי לראות אותו.
hooks-silence = השתקה
hooks-discard = ויתור
hooks-save = שמירה
hooks-overwrite = דריסה
hooks-reset = איפוס…
hooks-reset-title = לחזור לברירת המחדל?
hooks-reset-loses = { $path } יימחק, והטקסט שלו יאבד.
hooks-reset-confirm = מחיקת ההתאמה

## inject

inject-status-header-tool = כלי
inject-status-header-scope = תחום
inject-status-header-file = קובץ
inject-status-header-status = מצב
inject-status-header-size = גודל
inject-status-header-tokens = טוקנים
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = עצמי%
inject-status-header-other = מקטעים אחרים
inject-status-current = ✓ עדכני
inject-status-stale = ✗ לא עדכני
inject-status-not-found = ✗ לא נמצא
inject-status-orphaned = ✗ יתום
inject-status-not-injected = ✗ לא הוזרק
inject-status-unreadable = ✗ לא קריא
inject-status-not-loaded = { $label }, אך לא נטען
inject-status-no-results = לא נמצאו מתאמי file-inject לתחום או לכלי שצוינו.
inject-status-append-warning = { $prefix } אזהרה: { $path } במצב הוספה — אי אפשר לקבוע את מצב ההזרקה
inject-hidden = { $tool } קורא את { $other } במקום { $file }.
inject-untrusted = { $tool } לא קורא את { $file }, כי { $config } מסמן את הפרויקט כלא מהימן.
inject-not-listed = { $tool } קורא את { $file } רק אם `{ $setting }` ב־{ $config } מציין אותו.
inject-front-matter = { $tool } לא תמיד מחיל את { $file }: ב־front matter שלו חסר `{ $line }`.
inject-past-limit =
    { $tool } קורא רק את { $limit } { $unit ->
        [characters] התווים
       *[bytes] הבתים
    } הראשונים, והבלוק ב־{ $file } מסתיים ב־{ $end }.
inject-move-up = יש להעביר את הבלוק לראש הקובץ עם `muster inject --move-up`.
inject-shorten = יש להשתמש בפחות חבילות או ברמת פירוט נמוכה יותר.
inject-raise = או להגדיל את `{ $setting }` ב־{ $config }.
inject-hides = יצירת { $file } תמנע מ־{ $tool } לקרוא את הכללים שב־{ $other }.
inject-leaves = { $file } מוביל אל { $other }, שנמצא מחוץ לפרויקט או אינו קובץ הנחיות.
inject-replaces = { $file } לא נכתב על ידי Muster ויוחלף כולו. הסרת ההתקנה תשחזר אותו.
inject-hard-link = ל־{ $file } יש קישורים קשיחים נוספים, שבהם יישאר הטקסט הישן.
inject-shared = גם { $tool } קורא את הבלוק שב־{ $file }.
inject-old-prefix = ב־{ $file } יש בלוק עם הקידומת הקודמת { $prefix }. הדגל `--migrate` כולל אותו.
inject-no-pack = דילוג על { $tool }: בתקציב של { $budget } בתים אין מקום לאף חבילה.
inject-append-left = { $path } במצב הוספה, ולכן יש לנקות אותו ידנית.
inject-effect-file-created = הקובץ נוצר
inject-effect-section-added = המקטע נוסף
inject-effect-updated = עודכן
inject-effect-unchanged = כבר עדכני
inject-effect-section-removed = המקטע הוסר
inject-effect-file-deleted = הקובץ נמחק
inject-effect-file-restored = הקובץ הקודם שוחזר
inject-effect-not-found = לא נמצא
inject-effect-refused = נותר כפי שהוא
inject-nothing-found = לא נמצא תוכן מוזרק.
inject-nothing-detected = לא זוהה כלי AI. יש לציין כלי עם --tool.
inject-no-target = לכלי הזה אין יעד בתחום הזה.
inject-ask-consent = להמשיך?
inject-consent-hint = יש להוסיף --yes כדי לאשר את האזהרות
inject-ask-sync = לסנכרן כעת?
inject-sync-due = אין עותק עדכני של { $url }. הדגל `--sync` מביא עותק.
inject-synced = { $url } סונכרן
inject-no-sources = אין מה לסנכרן: אין כתובת ב־context_sources, ולאף חבילה אין שורת sync:fetch.
inject-copied = הטקסט נמצא בלוח הגזירים.
inject-not-copied = אף תוכנית לוח גזירים לא עבדה, אז הנה הטקסט.
inject-stats-adapter = מתאם
inject-stats-packs = חבילות כלולות
inject-stats-tokens = טוקנים (בערך)
inject-stats-budget = תקציב (בתים)
inject-stats-verbosity = פירוט
inject-stats-format = פורמט
inject-stats-status = מצב
inject-stats-unconstrained = ללא הגבלה
inject-stats-trimmed = קוצץ

## mcp

context-tab-mcp = MCP
mcp-about = אחרי רישום שרת ה־MCP של Muster בכלי, הסוכן שלו יוכל לקרוא את הפרויקטים שלך ולהעביר כרטיסים דרך יומן הפעולות במקום לערוך את הקבצים.
mcp-check-again = בדיקה חוזרת
mcp-found = במחשב הזה
mcp-none-found = לא נמצא כלי AI במחשב הזה.
mcp-others = לא נמצאו כאן
mcp-state =
    { $state ->
        [registered] רשום
        [outdated] מיושן
        [disabled] כבוי
        [absent] לא רשום
       *[unusable] לא ניתן לשינוי
    }
mcp-outdated = הרשומה מפנה לעותק אחר של Muster או לתיקיית נתונים אחרת.
mcp-disabled = הרשומה כבויה ב־{ $name }. יש להפעיל אותה שם.
mcp-register = רישום
mcp-update = עדכון
mcp-remove = הסרה
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = שום דבר אחר בקובץ לא משתנה. { $name } יקרא אותו בהפעלה הבאה.
mcp-nothing-to-change = הקובץ כבר כפי שהוא צריך להיות.

## model

settings-built-in = סוכן מובנה
model-text = הסוכן של Muster צריך מפתח API, או כתובת של שרת מקומי כמו http://localhost:11434 עבור Ollama.
model-set-up = הגדרת הסוכן המובנה
model-provider = ספק
model-anthropic = Anthropic
model-openai = תואם OpenAI
model-address = כתובת בסיס
model-name = מודל
model-name-needed = יש להקליד שם או להציג את המודלים
model-none = אין מודל
model-overridden = משתני הסביבה גוברים על ההגדרות האלה ({ $variables }). הסוכן משתמש ב־{ $model } בכתובת { $address }.
model-list = הצגת מודלים
model-listing = פנייה לשרת…
model-list-empty = השרת לא מציע אף מודל.
model-offered = המודלים של השרת
model-choose = בחירה מתוך { $count }
model-key = מפתח API
model-key-paste = הדבקת מפתח
model-key-replace = הדבקת מפתח במקום השמור
model-key-save = שמירה במחזיק המפתחות
model-key-forget = הסרת המפתח השמור
model-key-variable = המפתח של { $origin } מגיע מ־{ $variable }.
model-key-stored = המפתח של { $origin } מגיע ממחזיק המפתחות.
model-key-missing = { $origin } דורש מפתח. יש לשמור מפתח כאן או להגדיר את { $variable }.
model-key-none = לא נשלח מפתח אל { $origin }. אם נדרש מפתח, יש לשמור אותו כאן או להגדיר את { $variable }.
model-key-withheld = המפתח שב־{ $variable } מיועד לשרת אחר, ואינו נשלח לשרת הזה.
model-no-keychain = אי אפשר לשמור מפתחות, כי { $cause }.
model-test = בדיקה
model-testing = בבדיקה…
model-test-text = שולח למודל בקשה קצרה אחת.
model-answered = זה עובד. { $model } ענה: { $text }

## outcomes

outcome-sentence-running = עדיין רצה.
outcome-sentence-done = הושלמה.
outcome-sentence-denied = נדחתה.
outcome-sentence-failed = נכשלה.
outcome-sentence-killed = הופסקה בכוח.
outcome-sentence-interrupted = נקטעה.
alert-asks = { $project }: { $engine } מבקש הרשאה
alert-ended = { $project }: { $engine } סיים
runs-rebuilt = היסטוריית ההרצות נפגמה ונבנתה מחדש מהתמלילים. הקובץ הפגום שמור בשם { $path }.
stopped-by-quitting = Muster נסגר.

## projects

filter = סינון
filter-projects = שם או נתיב
filter-all = הכול
filter-live = פעילים
filter-stuck = תקועים
filter-done = הושלמו
only-phase = רק { $phase }
clear-filters = ניקוי מסננים
sort = מיון
sort-smart = חכם
sort-recent = החדשים
sort-oldest = הישנים
sort-name-asc = א׳ עד ת׳
sort-name-desc = ת׳ עד א׳
list-options = אפשרויות רשימה
hidden-projects = פרויקטים מוסתרים ({ $count })
option-show-hidden = הצגת פרויקטים מוסתרים
showing-hidden = פרויקטים מוסתרים בלבד
all-hidden = כל הפרויקטים מוסתרים
no-project-matches = אין פרויקט תואם
choose-project = בחירת פרויקט
resize-list = רוחב רשימת הפרויקטים
no-phase = אין שלב
no-task = אין
no-next-action = אין פעולה הבאה
pinned = מוצמד
dirty = שינויים ללא קומיט
branch-dirty = { $branch }, עם שינויים ללא קומיט
stale = לא עדכני
stale-protocol = פרוטוקול סוכני המשנה שונה מזה שב־saipen_home: { $files }
sub-agent-count =
    { $count ->
        [1] סוכן משנה אחד
       *[other] { $count } סוכני משנה
    }
verdict-ok = OK
verdict-history = נקי
verdict-fails =
    { $count ->
        [1] כשל אחד
       *[other] { $count } כשלים
    }
verdict-warns =
    { $count ->
        [1] אזהרה אחת
       *[other] { $count } אזהרות
    }
history-count = { $count } בהיסטוריה
peek-more =
    { $count ->
        [0] נבדק לפי { $baseline }
       *[other] ועוד { $count }. נבדק לפי { $baseline }
    }
pin = הצמדה
unpin = ביטול הצמדה
hide = הסתרה
restore = שחזור
open-folder = פתיחת תיקייה
copy-path = העתקת נתיב
view-file = הצגת { $file }
show-phase = הצגת פרויקטים ב־{ $phase }
more-actions = פעולות נוספות
needs-count =
    { $count ->
        [1] פריט אחד
       *[other] { $count } פריטים, מהישן לחדש
    }
needs-nothing = אין דבר לטיפולך
needs-nothing-text = כאן יופיעו פרויקט ממתין או חסום, שאלה של סוכן, הרצה שהסתיימה, תיבת יוצאים מוכנה או כתיבה שלא הושלמה.
needs-wait = ממתין
needs-blocked = חסום
needs-ticket = כרטיס ממתין
needs-outbox = תיבת יוצאים מוכנה
needs-journal = כתיבה שלא הושלמה
needs-settled = טופל
no-reason = לא צוינה סיבה.
go-wait = לשאלה
go-blocked = לחסם
go-ticket = לכרטיס
go-outbox = לחבילה
go-journal = לפרטים

## quick-actions

open-terminal = פתיחה במסוף
open-editor = פתיחה בעורך
quick-actions = מסוף, עורך ופקודות
quick-run = הרצת פקודה…
quick-new-command = הוספת פקודה…
quick-problem = אי אפשר לקרוא את { $file }
settings-commands = פקודות
option-terminal = מסוף
option-editor = עורך
option-detect = זיהוי אוטומטי
commands-purpose = הפקודות שלך מוצעות בכל פרויקט, ורצות במסוף בתיקייה שלו.
command-label = שם
command-line = פקודת מעטפת, כמו git pull

## repair

repair-all = תיקון הכול
repair-one = תיקון
repair-group =
    { $count ->
        [1] תיקון
       *[other] תיקון { $count }
    }
repair-decide = החלטה
repair-undo = ביטול פעולה
repair-undo-hint = ביטול התיקון של { $summary }
repair-apply = החלה
repair-apply-next = החלה והמשך
repair-open-file = הצגת הקובץ
repair-preview = לתיקון: { $count } ({ $rules }). נותרו להחלטה: { $decisions }.
repair-fill-in = השינוי יופיע כאן אחרי מילוי התשובה.
repair-more-lines =
    { $count ->
        [1] הצגת השורה האחרונה
       *[other] הצגת עוד מ־{ $count } השורות הנותרות
    }
repair-title-fix = תיקון { $rule }
repair-title-decide = החלטה על { $rule }
repair-title-undo = ביטול התיקון האחרון

## runs

view-runs = הרצות
notice-runs = בעיה בהיסטוריית ההרצות.
runs-live =
    { $count ->
        [0] אף סוכן לא רץ
        [1] סוכן אחד רץ
       *[other] { $count } סוכנים רצים
    }
runs-search = חיפוש בתמלילים
runs-none = עדיין אין הרצות
runs-first = שליחת סוכן לעבודה
runs-first-text = אפשר להפעיל סוכן משורת פרויקט, או טייס אוטומטי לכל הפרויקטים. הפלט יופיע כאן.
stop-all = עצירת הכול
stop-all-agents = עצירת כל הסוכנים
stop-all-text =
    { $count ->
        [1] ההרצה הזו תסתיים כעת, עם כל תהליך שהפעילה.
       *[other] { $count } ההרצות האלה יסתיימו כעת, עם כל תהליך שהפעילו.
    } מה שנכתב יישאר.
quit-text = סגירת החלון סוגרת את Muster.
stop-all-pilots = הטייס האוטומטי יכובה עבור { $projects }.
run-selected = ההרצה שנבחרה
run-running = רצה
run-asks = שואלת
run-done = הושלמה
run-denied = נדחתה
run-denied-text = יש לתת גישה רחבה יותר, או להשתמש ב־ACP כדי לקבל בקשות.
run-failed = נכשלה
run-killed = נעצרה
run-interrupted = נקטעה
run-interrupted-text = Muster נסגר לפני שההרצה הסתיימה.
run-limited = היא הגיעה למגבלת שימוש.
run-limited-until = היא הגיעה למגבלת שימוש. איפוס: { $time }.
run-resumed = חודשה: הצגת מה שקדם
run-elapsed = הזמן שחלף
run-cpu = מעבד { $percent }%
run-processes =
    { $count ->
        [1] של תהליך אחד
       *[other] של { $count } תהליכים
    }
run-tokens = { $input } קלט, { $output } פלט
run-tokens-hint = טוקנים
cost = ${ $sum }
cost-tiny = פחות מ־$0.01
cost-unknown = עלות לא ידועה
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = עצירה
run-stopping = בעצירה…
run-resume = המשך
run-follow-up = הנחיית המשך, אם יש
run-again = הרצה חוזרת
run-again-inexact = ההנחיה של ההרצה הזו הוסתרה או נחתכה בתמליל. יש לבדוק אותה ואז להפעיל.
run-review = סקירת שינויים
run-export = ייצוא התמליל
run-exported = יוצא אל { $path }
run-as-text = הצגה כטקסט
run-find = חיפוש בתמליל
find-next = ההתאמה הבאה
find-wrapped = חזרה לראשונה
run-message = הודעה שתישלח בסוף הסבב
run-send = שליחה
run-trust = מתן אמון בתיקייה והרצה חוזרת
run-trust-text = { $engine } עובד רק בתיקייה מהימנה. אז הוא טוען את ההגדרות שלה, שיכולות להריץ פקודות. אפשר לבטל את האמון בהגדרות.
needs-permission = בקשת הרשאה
needs-run = הרצה הסתיימה
go-permission = לבקשה
go-run = להרצה
answer-allow-once = מאשר הפעם
answer-allow-always = מאשר מעתה
answer-reject-once = דוחה הפעם
answer-reject-always = דוחה מעתה
console = תמליל
console-follow = מעקב
console-end = מעבר לסוף
console-unfold = הצגת עוד ({ $size })
console-all-lines = הצגת כל { $count } השורות
console-fold = כיווץ
console-rest = { $size } האחרונים נמצאים בייצוא.
console-cut = { $size } הושמטו כאן, כדי לעמוד במגבלת התמליל
console-stderr = פלט שגיאות
console-thought = מחשבה
console-user = אני
console-info = הערה
console-warning = אזהרה
console-error = שגיאה
tool-ok = OK
tool-unknown = אין תוצאה
tool-result = תוצאה
tool-input = קלט
tool-output = פלט
terminal = מסוף
terminal-keys = Shift+Esc ליציאה. Ctrl+Shift+C להעתקה, Ctrl+Shift+V להדבקה.
terminal-ended = ההרצה הסתיימה ואינה מקבלת קלט.
terminal-skipped = חלק מהפלט לא הוצג מחדש. כל מה שנשמר נמצא ב„הצגה כטקסט”.
help-terminal = במסוף
help-terminal-leave = יציאה ממנו
help-terminal-copy = העתקה
help-terminal-paste = הדבקה

## settings

settings-language = שפה
language-text = כל השפות מלבד אנגלית תורגמו על ידי מודל. ממצאים וסיבות לשגיאות מוצגים באנגלית.
settings-roots = תיקיות לסריקה
roots-default = Muster סורק את תיקיית הבית ואת שאר הכוננים המקומיים.
roots-chosen = Muster סורק רק את אלה.
roots-none = אף תיקייה לא נסרקת.
roots-reset = חזרה לברירת המחדל
root-path = נתיב מלא של תיקייה
root-missing = חסרה
browse = עיון…
remove = הסרת { $value }
settings-excludes = תיקיות לדילוג
excludes-built-in = { $count } שמות מדולגים תמיד
exclude-name = שם תיקייה או נתיב מלא
settings-scanning = סריקה
option-depth = רמות תיקיות לחיפוש
option-auto-scan = חיפוש פרויקטים חדשים ברקע
option-interval = שניות בין סריקות רקע
option-watches = מספר מרבי של תיקיות במעקב; שאר הפרויקטים מתושאלים
rescan-now = סריקה כעת
number-range = יש להזין מספר שלם בין { $min } ל־{ $max }.
settings-appearance = מראה
theme = ערכת נושא
theme-system = לפי המערכת
theme-when-dark = כשהמערכת כהה
theme-when-light = כשהמערכת בהירה
theme-back = חזרה לערכת הנושא הקודמת
theme-load = טעינת קובץ ערכת נושא…
theme-copy = העתקת הצבעים של…
theme-copy-undo = שחזור הצבעים שלי
theme-colour-form = יש לכתוב צבע כ־# ושש ספרות הקסדצימליות.
theme-shaded = הצבעים האלה חיוורים מדי לקריאה על רקעי הערכה, ולכן הם מוצגים חזקים יותר: { $names }
notice-theme = ערכת נושא לא הוחלה.
option-font = גופן
option-font-hint = שם של גופן מותקן
settings-window = חלון
option-swap = הצבת רשימת הפרויקטים בצד השני
option-on-top = השארת החלון מעל האחרים
option-frameless = שימוש בשורת הכותרת של Muster
option-autostart = הפעלה במגש בכניסה למערכת
toggle-swap = החלפה בין רשימת הפרויקטים לפרטים
toggle-on-top = השארת החלון מעל האחרים, או הפסקה
snap-window = העברת החלון לפינה הבאה
window-minimize = מזעור
window-maximize = הגדלה או שחזור
window-close = סגירת החלון
option-compact = שורות צפופות
option-flash = צביעת שורה כשהפרויקט שלה משתנה
option-fold-toolbar = כיווץ סרגל הכלים שמעל רשימת הפרויקטים
option-show-on-launch = הצגת החלון בהפעלה
option-close-to-tray = סגירת החלון מסתירה אותו במגש
zoom = זום
percent = { $value }%
settings-hotkeys = מקשי קיצור
hotkey-toggle = הצגה או הסתרה של החלון
hotkey-force-quit = יציאה מיידית ועצירת הסוכנים של Muster
hotkey-anywhere = פועל בכל תוכנית.
hotkey-in-window = פועל כשהחלון הזה במיקוד.
hotkey-record = הקלטה
hotkey-recording = יש להקיש על המקשים, או Esc
hotkey-unusable = יש לכתוב ctrl, alt או super ואז מקש אחד, כמו ctrl+q.
hotkeys-command = או לשייך את הפקודה הזו בהגדרות המקלדת של שולחן העבודה:
hotkey-keys = צירוף, כמו ctrl+alt+m
hotkey-active = פעיל
hotkey-inactive = לא פעיל
settings-launch = הפעלה בלחיצה אחת
github-text = הפקודה `muster webhook` תשתמש ב־API הזה מההפעלה הבאה. יש לשנות אותו עבור GitHub Enterprise.
settings-import = מעבר מ־SAIPENVIEW
import-text = ייבוא התיקיות, ההצמדות, המקשים ושאר ההגדרות שלו. יש לבחור את config.json בתיקייה ‎_data שלו.
import = ייבוא…
import-changed =
    { $count ->
        [0] אף הגדרה לא שונתה.
        [1] הגדרה אחת שונתה.
       *[other] { $count } הגדרות שונו.
    }
import-backup = ההגדרות הקודמות שמורות ב־{ $path }
settings-about = אודות
about-version = גרסה
about-data = תיקיית נתונים

## shell

shell-no-display = אין הפעלה גרפית: לא DISPLAY ולא WAYLAND_DISPLAY מובילים לכזו.
shell-tray-no-library = הספרייה libayatana-appindicator3 אינה מותקנת, ולכן אין סמל במגש. סגירת החלון סוגרת את Muster.
shell-tray-no-host = בשולחן העבודה הזה אין מגש. סגירת החלון סוגרת את Muster. ב־GNOME, ההרחבה AppIndicator מוסיפה מגש.
shell-tray-failed = יצירת סמל המגש נכשלה ({ $cause }). סגירת החלון סוגרת את Muster.
shell-hotkey-wayland = Wayland לא מאפשר לתוכניות לתפוס מקשים גלובליים. יש לשייך את הפקודה `muster toggle` בהגדרות המקלדת של שולחן העבודה.
shell-hotkey-taken = תוכנית אחרת תפסה את הצירוף הזה. יש לבחור אחר, או לשייך את הפקודה `muster toggle` בהגדרות המקלדת של שולחן העבודה.
shell-hotkey-used-twice = Muster כבר משתמש בצירוף הזה למשהו אחר.
shell-hotkey-no-such-key = אין מקש כזה בפריסת המקלדת הזו.
shell-hotkey-invalid = זה אינו צירוף מקשים. יש לכתוב את מקשי הצירוף ואז מקש אחד, כמו ctrl+alt+x.
shell-hotkey-no-modifier = המקש הזה יפסיק לעבוד בכל תוכנית אחרת. יש להוסיף לו ctrl, alt או super.
shell-hotkey-failed = המערכת דחתה את הצירוף הזה ({ $cause }). יש לבחור אחר, או לשייך את הפקודה `muster toggle` בהגדרות המקלדת של שולחן העבודה.

## tray

tray-show = הצגה
tray-hide = הסתרה
tray-needs-you = לטיפולך ({ $count })
tray-launch = הפעלת { $engine } (גישה: { $access })
tray-launch-nothing = יש להצמיד פרויקט כדי להפעיל אותו מכאן
tray-running =
    { $count ->
        [0] אף סוכן לא רץ
       *[other] רצים ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] עצירת הכול
       *[other] עצירת הכול ({ $count })
    }
tray-quit =
    { $count ->
        [0] יציאה
        [1] יציאה ועצירת סוכן אחד
       *[other] יציאה ועצירת { $count } סוכנים
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [1] Muster: פריט אחד לטיפולך
       *[other] Muster: { $count } פריטים לטיפולך
    }

## tui

tui-greeting = הסוכן של Muster, עובד ב־{ $folder }
tui-invite = יש לתאר משימה, או להקליד / לפקודות
tui-invite-busy = הודעה שתישלח כעת תמתין לסוף הסבב
tui-cleared = התחילה הפעלה חדשה.
tui-worker = עובד { $number }
tui-stopped = נעצר.
tui-compacted = השיחה נדחסה לכ־{ $tokens } טוקנים.
tui-queued = הבא: { $text }
tui-pasted = [הדבקה { $number }, { $size }]
tui-lines =
    { $count ->
        [1] שורה אחת
       *[other] { $count } שורות
    }
tui-more-lines =
    … עוד { $count ->
        [1] שורה אחת
       *[other] { $count } שורות
    }
tui-earlier-hidden =
    { $count ->
        [1] רשומה קודמת אחת אינה מוצגת.
       *[other] { $count } רשומות קודמות אינן מוצגות.
    }
tui-working = בעבודה
tui-compacting = בדחיסה
tui-stopping = בעצירה
tui-how-to-stop = Esc לעצירה
tui-waiting =
    { $seconds ->
        [0] ניסיון חוזר ({ $attempt } מתוך { $most })
       *[other] ניסיון חוזר בעוד { $seconds } שנ׳ ({ $attempt } מתוך { $most })
    }
tui-status-context = הקשר { $used }/{ $limit }
tui-status-spent = { $input } קלט, { $output } פלט
tui-status-help = /help
tui-scrolled = יש עוד למטה: Ctrl+End
tui-ask-title =
    { $count ->
        [1] לאשר זאת?
       *[other] לאשר את { $count } הקריאות האלה?
    }
tui-ask-once = כן, פעם אחת
tui-ask-always = תמיד: { $what }
tui-ask-deny = לא
tui-ask-position = שורות { $first } עד { $last } מתוך { $all }. גלילה בחיצים ובמקשי הדפדוף.
tui-keys = מקשים
tui-key-send = Enter
tui-does-send = שליחה, או הוספה לתור כשהסוכן עובד
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = הוספת שורה
tui-key-earlier = למעלה, למטה
tui-does-earlier = החזרת הודעה קודמת
tui-key-complete = /
tui-does-complete = בחירת פקודה בחיצים וב־Tab
tui-key-scroll = מקשי דפדוף, גלגלת
tui-does-scroll = גלילה. יש להחזיק Shift לבחירת טקסט
tui-key-details = Ctrl+O
tui-does-details = הצגה או הסתרה של כל החשיבה ופלט הכלים
tui-key-stop = Esc
tui-does-stop = עצירת הסבב
tui-key-exit = Ctrl+C
tui-does-exit = יציאה
tui-commands = פקודות
tui-command-help = הצגת מקשים ופקודות
tui-command-clear = התחלת הפעלה חדשה
tui-command-reset = כמו /clear
tui-command-commands = הצגת הפקודות שלך
tui-command-compact = סיכום השיחה הקודמת כדי לפנות מקום
tui-command-model = הצגת המודלים או מעבר לאחד מהם
tui-command-plan = כתיבת תוכנית לקובץ
tui-command-tokens = הצגת מה שממלא את ההקשר
tui-command-quit = יציאה
tui-command-exit = כמו /quit
tui-custom-commands = הפקודות שלך
tui-no-custom-commands = אין לך פקודות משלך. לדוגמאות יש להריץ: muster agent commands init
tui-no-such-command = אין פקודה /{ $name }. יש להקליד / להצגת כולן.
tui-usage = שימוש: { $usage }
tui-model-is = המודל הוא { $model }.
tui-no-models = אי אפשר להציג את המודלים: { $cause }
tui-tokens = טוקנים
tui-tokens-system = פרומפט מערכת
tui-tokens-tools = כלים
tui-tokens-messages = הודעות
tui-tokens-last-turn = הסבב האחרון
tui-tokens-total = הקשר, משוער
tui-tokens-limit = סף דחיסה
tui-tokens-input = נשלחו עד כה
tui-tokens-output = התקבלו עד כה
tui-not-a-count = { $name } לא נלקח בחשבון, כי „{ $value }” אינו מספר שלם.
tui-terminal-failed = אי אפשר להשתמש במסוף: { $cause }
tui-saving-memory = ההפעלה נשמרת בזיכרון. Ctrl+C משאיר זאת להפעלה הבאה.
tui-resume = להמשך ההפעלה הזו: muster agent --resume { $session }

## window

views = תצוגות
view-needs-you = לטיפולך
view-projects = פרויקטים
view-settings = הגדרות
add = הוספה
close = סגירה
copy = העתקה
dismiss = סגירה
loading = בטעינה…
try-again = ניסיון חוזר
nothing-found = לא נמצא דבר
load-failed = הטעינה נכשלה
panel-failed = אירעה תקלה בחלק הזה של החלון
start-failed = הפעלת Muster נכשלה
notice-error = זה לא הצליח.
notice-settings = בעיה בהגדרות.
notice-index = אינדקס הפרויקטים נפגם, וסריקה בונה אותו מחדש. הקובץ הפגום נשמר בשם:
notice-no-tray = אין סמל במגש.
notice-open-failed = הפתיחה נכשלה.
age-now = הרגע
age-under-a-minute = <1 דק׳
age-minutes = { $count } דק׳
age-hours = { $count } שע׳
age-days = { $count } ימ׳
age-ahead = השעון מקדים
rescan = סריקה מחדש
project-count =
    { $count ->
        [0] אין פרויקטים
        [1] פרויקט אחד
       *[other] { $count } פרויקטים
    }
scan-progress =
    בסריקה: נמצאו { $found } { $folders ->
        [1] בתיקייה אחת
       *[other] ב־{ $folders } תיקיות
    }
scan-error-count =
    { $count ->
        [1] שגיאת סריקה אחת
       *[other] { $count } שגיאות סריקה
    }
worktree-count =
    { $count ->
        [1] עץ עבודה אחד
       *[other] { $count } עצי עבודה
    }
polled-count = { $count } בתשאול
scan-report = דוח סריקה
scan-errors = שגיאות סריקה
scan-finished = סריקה אחרונה { $time }
no-scan-errors = כל התיקיות נקראו.
polling = תשאול
polling-text =
    { $count ->
        [1] אי אפשר לנטר פרויקט אחד, ולכן הוא נבדק
       *[other] אי אפשר לנטר { $count } פרויקטים, ולכן הם נבדקים
    } מעת לעת. שינויים יופיעו מעט מאוחר יותר.
worktrees = עצי עבודה מקושרים
worktrees-text = לעצי העבודה האלה של git אין סביבת עבודה משלהם, ולכן הם לא מוצגים כפרויקטים.
first-run-looking = חיפוש פרויקטים…
first-run-title = לא נמצאו פרויקטים
first-run-text = Muster מציג כל תיקייה שיש בה .saipen/STATE.md. אפשר להוסיף את תיקיית הפרויקטים שלך, או לסייר בכמה פרויקטים להדגמה.
add-folder = הוספת תיקייה
open-demo = פתיחת הדגמה
search = חיפוש
search-hint = חיפוש בכל הפרויקטים
search-scope = מוצא שמות פרויקטים, כרטיסים ושדותיהם, שורות יומן ותיבות יוצאים
search-keys = למעלה ולמטה למעבר בין התוצאות. Enter לפתיחה.
search-status =
    { $hits ->
        [1] תוצאה אחת
       *[other] { $hits } תוצאות
    } { $projects ->
        [1] בפרויקט אחד
       *[other] ב־{ $projects } פרויקטים
    }{ $more ->
        [0] { "" }
       *[other] , ועוד { $more } שאינן מוצגות
    }
first-hits = { $count } התוצאות הראשונות
hit-ticket = כרטיס
hit-log = יומן
palette = מעבר אל
palette-hint = יש להקליד פרויקט או פעולה
palette-keys = למעלה ולמטה לבחירה. Enter להפעלה.
go-to = מעבר אל { $place }
filter-by = סינון: { $filter }
sort-by = מיון: { $order }
toggle-compact = הפעלה/כיבוי של שורות צפופות
toggle-hidden = הצגה/הסתרה של פרויקטים מוסתרים
toggle-toolbar = כיווץ סרגל הכלים
zoom-in = הגדלה
zoom-out = הקטנה
zoom-reset = איפוס הזום
help = קיצורי מקלדת
help-short = מקשים
help-anywhere = בכל מקום
help-lists = ברשימה
keys-move = למעלה, למטה
help-move = צעד אחד
keys-page = PgUp, PgDn
help-page = חמישה צעדים
keys-jump = Home, End
help-jump = מעבר לקצה
keys-open = Enter
help-open = פתיחה; בפרויקט, התיקייה שלו
keys-fold = שמאלה, ימינה
help-fold = כיווץ סוכני משנה או ממצאים
keys-menu = Shift+F10
help-menu = תפריט הפרויקט
keys-next-hit = F3, Shift+F3
help-next-hit = תוצאת החיפוש הבאה או הקודמת
keys-close = Esc
help-close = סגירת חלונית או תפריט

## workers

settings-workers = עובדים מרוחקים
workers-purpose = אפשר לשלוח הרצה למחשב שמריץ „muster worker”. להחלפת האסימון יש להוסיף את הכתובת שוב.
worker-address = כתובת, כמו https://worker.example
worker-token = אסימון
worker-token-keychain = האסימון שלו במחזיק המפתחות.
worker-token-variable = האסימון שלו מגיע מ־MUSTER_WORKER_TOKEN.
worker-token-none = אין לו אסימון.
worker-in-clear = זה HTTP רגיל, ולכן אפשר לקרוא את האסימון ואת הקוד בדרך.
worker-test = בדיקה
worker-answered = הוא פועל, ומריץ Muster { $version }.
launch-where = מקום הרצה
launch-here = המחשב הזה
launch-worker-text = הפרויקט מועתק לשם, בלי הסודות והקבצים שמתעלמים מהם. השינויים חוזרים לסקירה.
launch-send-key = שליחת המודל של המחשב הזה והמפתח שלו
launch-key-in-clear = כל מי שבדרך אל העובד הזה יוכל לקרוא את המפתח.
launch-worker-terminal = לעובד אין מסוף. יש לבחור מצב אחר.
run-on-worker = ב־{ $worker }
returned-title = שינויים מהעובד
returned-none = לא חזרו שינויים.
returned-unfetched = השינויים של ההרצה עדיין אצל העובד.
returned-waiting =
    { $count ->
        [0] השינויים של העובד הוחלו.
        [1] קובץ אחד ששונה ממתין לסקירה.
       *[other] { $count } קבצים ששונו ממתינים לסקירה.
    }
returned-review = סקירה
returned-fetch = הבאתם
returned-discard = ויתור
returned-discard-title = לוותר על השינויים של העובד?
returned-discard-text = מה שלא הוחל יאבד. הפרויקט יישאר כפי שהוא.
returned-left-out = לא הובא ({ $what })
returned-merges = מתמזג
returned-conflicts = מתנגש
returned-refused = נדחה
returned-applied = הוחל
returned-merges-text = הוא השתנה גם כאן, בשורות אחרות. שני השינויים נשמרים.
returned-marks-text = אם יסומן, הוא ייכתב עם סמני התנגשות.
returned-apply =
    { $count ->
        [1] החלת קובץ אחד
       *[other] החלת { $count } קבצים
    }
returned-applied-count =
    { $count ->
        [1] קובץ אחד שונה.
       *[other] { $count } קבצים שונו.
    }
returned-marked = אלה מכילים כעת סמני התנגשות: { $files }

## writing

write-title = { $action } · { $project }
write-add = הוספת כרטיס
write-request = רישום כבקשה
write-start = התחלת { $ticket }
write-phase = שינוי השלב
write-to-phase = מעבר אל { $phase }
write-checkpoint = רישום אירוע
write-block = חסימת { $ticket }
write-unblock = שחרור { $ticket }
write-finish = סיום { $ticket }
write-complete = סיום { $ticket } ידנית
write-reopen = פתיחת { $ticket } מחדש
write-reorder = העברת { $ticket }
write-state = עריכת המצב
write-note = השארת הערה לסוכן
write-record = רישום עבודה ידנית
write-resume = מענה והמשך העבודה
write-collect = איסוף
write-seal = חתימת היומן
write-recover = שחזור
write-recover-by-engine = שחזור בידי המנוע ותיקון STATE ו־BOARD
write-resolve = השארת הקבצים כפי שהם
change-project = שינוי הפרויקט הזה
init-project = התחלת פרויקט חדש
write-submit = שמירה
write-again = ניסיון חוזר
write-cancel = ביטול
remedy-repair = מעבר לתיקון
remedy-approve = מתן אמון במנוע והמשך
notice-note = נשמר, אך לתשומת לבך:
field-ticket = מה לעשות
field-verify = תנאי סיום
verify-example = איך כל אחד יוכל לדעת, למשל „בדיקת התשלום עוברת”
field-priority = עדיפות
field-needs = תלויות
needs-example = כרטיסים שיש לסיים קודם, כמו T-1, T-2
field-block = מה עוצר אותו
field-unblock = מה השתנה
field-verified = איך בדקת
field-answer = התשובה שלך
field-did = מה עשית
field-phase = שלב
field-why = סיבה, אם יש
field-event = מה קרה
field-kind = סוג
field-about = כרטיס
ticket-example = רשות, כמו T-2
field-note = הערה
hint-complete = לעבודה שעשית בעצמך. הכרטיס עובר בכל השלבים שנותרו, ודבריך נרשמים ביומן כראיה.
hint-resume = התשובה שלך נרשמת ביומן ונשארת כהערה לסוכן הבא.
hint-record = יוצר כרטיס ואירוע ביומן, כדי שסוכנים ידעו על שינוי שנעשה מחוץ לפרוטוקול.
hint-checkpoint = RUN הוא דבר שנעשה; DEC הוא דבר שהוחלט. יש לכתוב בלשון עבר.
hint-note = הסוכן הבא פועל לפיה פעם אחת ומוחק אותה. להסרה יש להשאיר ריק.
settle-answer = מענה
settle-unblock = שחרור
collected = נאסף
view-board = לוח
quick-add = כרטיס חדש
quick-add-to = כרטיס חדש ב־{ $project }
board-filter = פרויקט או כרטיס
board-empty = אין כרטיסים להצגה
priority-any = כל עדיפות
priority-up-to =
    { $level ->
        [0] P0 בלבד
       *[other] P0 עד P{ $level }
    }
only-workable = זמינים
only-workable-meaning = הסתרת כרטיסי TODO שעדיין אי אפשר להתחיל
only-pinned = מוצמדים
ticket-details = פרטים
move-up = העברה למעלה
move-down = העברה למטה
help-board = בלוח
keys-columns = שמאלה, ימינה
help-columns = מעבר לעמודה הבאה
keys-reorder = Alt+למעלה, Alt+למטה
help-reorder = העברת הכרטיס למעלה או למטה
help-to-column = העברתו אל „{ $column }”
help-card-menu = פתיחת התפריט שלו
