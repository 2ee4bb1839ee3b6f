### Model-translated from English.

## agents

tab-agent = الوكيل
agent-form = تشغيل جديد
agent-live = التشغيل الجاري
agent-latest = آخر تشغيل
agent-history = المحفوظات
launch-with = تشغيل { $engine } ({ $access })
launch-brief = { $engine }، { $access }
launch-set-up = تشغيل…
launch-ticket = إسناد إلى { $engine } ({ $access })
launch-ticket-set-up = إسناد إلى وكيل…
launch-shell = تنفيذ الأمر
launch-keys = Ctrl+Enter في مربع النص
launch-engine = المحرك
launch-mode = الوضع
launch-access = الصلاحية
launch-instruction = التعليمات
launch-usual = اتركه فارغًا لمتابعة المشروع
launch-command = الأمر
launch-command-hint = أمر صدفة يُنفَّذ في مجلد المشروع
launch-preview = إن تُرك فارغًا تابع المشروع. اعرض ما سيُرسَل
launch-handed = تُسنَد { $ticket } إلى الوكيل.
launch-busy = يعمل وكيل هنا. أوقفه أو انتظره لتشغيل وكيل آخر.
launch-braked = المشروع بانتظارك، لذا سيتوقف الوكيل هنا:
stop-engine = إيقاف { $engine } ({ $access })
engine-shell = أمر صدفة (generic-cli)
engine-shell-text = ليس وكيلًا: تنفّذ الصدفة النص أدناه بكامل صلاحياتك.
engine-absent = { $engine } (غير مثبّت)
engine-missing = لم يُعثر على { $engine }.
engine-install = لتثبيته: { $hint }
engine-none = لم يُعثر على وكيل في هذا الجهاز.
mode-headless = بلا واجهة
mode-headless-text = يعمل وحده ولا يقبل إدخالًا.
mode-terminal = الطرفية
mode-terminal-text = شاشة المحرك نفسه، وتكتب فيها مباشرة.
mode-acp = ACP
mode-acp-text = تصل طلبات الإذن إلى «بانتظارك».
mode-lacking = لا يدعم { $engine } الوضع { $mode }. اختر وضعًا أو محركًا آخر.
access-read = قراءة
access-read-phrase = صلاحية القراءة
access-read-text = لا يغيّر شيئًا دون إذن.
access-edit = تحرير
access-edit-phrase = صلاحية التحرير
access-edit-text = يحرّر ملفات المشروع دون إذن.
access-all = الكل
access-all-phrase = كل الصلاحيات
access-all-text = ينفّذ أي أمر دون إذن.
access-unattended = يُرفض ما زاد على ذلك، وقد يشمل تشغيل الاختبارات.
access-lacking = { $levels }: لا يمكن تقييد { $engine } بذلك في هذا الوضع.
access-refused = لا يمكن قصر { $engine } على { $access } في هذا الوضع، ولا يُمنح أبدًا أكثر مما اخترت. اختر مستوى أو وضعًا أو محركًا آخر.
autopilot = الطيار الآلي
autopilot-text = يعيد تشغيل الوكيل ما دام هناك عمل متاح. يتوقف عند WAIT أو تعطّل أو إخفاق جديد أو تشغيلين بلا تقدم أو بلوغ حد.
autopilot-cannot = يتبع الطيار الآلي اللوحة، فلا يقبل تذكرة منفردة ولا عمّالًا محليين أو بعيدين، ولا يمكنه استخدام الطرفية لأن التشغيل فيها لا ينتهي تلقائيًا.
autopilot-on = بدء الطيار الآلي
autopilot-off = إيقاف
autopilot-all-off = إيقاف الكل
autopilot-dismiss-all = إخفاء المتوقف
autopilot-none = الطيار الآلي متوقف
autopilot-fleet = الطيار الآلي…
autopilot-fleet-title = الطيار الآلي لكل المشاريع
autopilot-caps = الحدود
autopilot-workable = مشاريع فيها تذاكر متاحة للعمل
autopilot-no-work = لا مشروع آخر فيه تذكرة متاحة للعمل بلا عوائق.
autopilot-start =
    البدء في { $count ->
        [one] مشروع واحد
        [two] مشروعين
        [few] { $count } مشاريع
        [many] { $count } مشروعًا
       *[other] { $count } مشروع
    }
cap-runs = التشغيلات لكل مشروع
cap-minutes = الدقائق لكل مشروع
cap-cost = الدولارات لكل مشروع
cap-none = بلا حد
cap-parallel = الوكلاء المتزامنون
pilot-bad-cap = أحد الحدود ليس رقمًا ضمن نطاقه. صحّحه وابدأ من جديد.
pilot-queued = في الطابور
pilot-queued-text = ينتظر مكانًا شاغرًا أو انتهاء التشغيل في مشروعه.
pilot-paused = متوقف مؤقتًا
pilot-paused-until = بلغ حد الاستخدام حتى { $time }.
pilot-halted = متوقف
pilot-finishing = أُوقف. يستمر تشغيله الحالي حتى النهاية.
pilot-use = التشغيلات { $runs }/{ $maxRuns } · { $minutes }/{ $maxMinutes } د · { $cost }
pilot-cost = { $spent }، الحد { $cap }
settings-agents = الوكلاء
engines-text = عُثر عليها في PATH لصدفة الدخول. افتح أحدها لتحديد مسار أو وسائط أو متغيرات.
engines-look = إعادة البحث
engines-looking = جارٍ البحث…
engine-found = مثبّت
engine-not-found = غير موجود
override-set = تخصيص
override-path = مسار البرنامج إن لم يكن في PATH
override-arguments = وسائط إضافية، واحد في كل سطر
override-variables = متغيرات، NAME=value واحد في كل سطر
override-bad-variable = المتغير { $line } ليس بالصيغة NAME=value.
override-save = حفظ
override-saved = تم الحفظ
option-fallback = المحرك البديل عند بلوغ حد الاستخدام
option-fallback-none = لا شيء: انتظار تجدد الحد
option-notifications = إشعاري عندما يسأل تشغيل أو ينتهي
option-transcript = ما يُحفظ من بداية النص المسجّل ونهايته (MiB)
option-runs-kept = التشغيلات المحفوظة لكل مشروع
option-console = الأسطر التي تتسع لها وحدة التحكم
settings-trusted = المجلدات الموثوقة
trusted-text = يجوز للمحرك تحميل إعدادات هذه المجلدات، وهي قادرة على تنفيذ أوامر.
approved-text = يمكن لـ Muster تشغيل محرك SAIPEN في هذه المجلدات.
trusted-none = لا يوجد. التشغيل الذي يحتاج إلى مجلد موثوق يعرض إضافته.
number-between = أدخل رقمًا من { $min } إلى { $max }.

## changes

tab-changes = التغييرات
changes-none = لا تغييرات غير مودعة
changes-ignored = يتجاهل المستودع مجلد هذا المشروع
changes-no-repository = هذا المشروع ليس في مستودع git
changes-how-to-init = نفّذ git init في مجلده لمراجعة التغييرات وإيداعها هنا.
changes-refresh = تحديث
changes-count = المحدد { $ticked } من { $count }
changes-tick-all = تحديد كل الملفات
changes-tick = تحديد { $path }
changes-unlisted = ملفات أخرى غير معروضة: { $count }. ربما ينقص مجلد من .gitignore.
changes-unfinished = عملية git { $command } جارية. أكملها أو ألغها في الطرفية أولًا.
changes-more = و{ $count } غيرها
changes-working = جارٍ العمل…
changes-stale = تغيّر شيء بعد اطلاعك. القائمة محدّثة الآن: راجعها ثم أعد المحاولة.
changes-kind-conflicted = تعارض
changes-kind-added = مضاف
changes-kind-modified = معدّل
changes-kind-deleted = محذوف
changes-kind-renamed = أعيدت تسميته
changes-kind-untracked = غير متتبَّع
changes-staged = مجهّز
changes-partly-staged = مجهّز جزئيًا
changes-secret = سر
changes-changed = تغيّر
changes-changed-hint = تغيّر منذ أن حددته
changes-back = العودة إلى القائمة
changes-no-lines = لا أسطر مختلفة.
changes-cut = … وأحرف أخرى عددها { $count }
changes-adds-secret = يضيف هذا ما يبدو سرًا.
changes-near-secret = تحوي هذه الأسطر ما يبدو سرًا.
changes-reveal = إظهاره
changes-mask = حجبه
changes-note-renamed = أعيدت تسميته من { $path }
changes-note-conflict = حُلّ التعارض وجهّز الملف قبل إيداعه.
changes-note-partly = عُدّل بعد تجهيزه. يشمل الإيداع كل المعروض هنا.
changes-note-from-index = هذا التغيير في النسخة المجهّزة فقط، وهي التي يأخذها الإيداع.
changes-note-stays-on-disk = يوقف الإيداع تتبّع الملف، ويبقى على القرص.
changes-note-nested = مستودع مستقل. أودِع ملفاته هناك.
changes-note-inner-work = وحدة فرعية فيها عمل غير مودع. أودِعه هناك.
changes-note-was = كان: { $what }
changes-note-now = الآن: { $what }
changes-note-from-to = { $trait } ← { $other }
changes-side-text = نص
changes-side-binary = ثنائي، { $size } بايت
changes-side-large = { $size } بايت، أكبر من أن يُعرض أو يُبحث فيه عن أسرار
changes-side-link = رابط رمزي
changes-side-submodule = وحدة فرعية عند { $commit }
changes-side-unreadable = تتعذر قراءته: { $cause }
changes-executable = قابل للتنفيذ
changes-not-executable = غير قابل للتنفيذ
changes-final-newline = سطر جديد في النهاية
changes-no-final-newline = لا سطر جديد في النهاية
changes-message = رسالة الإيداع
changes-commit =
    { $count ->
        [0] إيداع
        [one] إيداع ملف واحد
        [two] إيداع ملفين
        [few] إيداع { $count } ملفات
        [many] إيداع { $count } ملفًا
       *[other] إيداع { $count } ملف
    }
changes-commit-hint = يودع الملفات المحددة دون غيرها (Ctrl+Enter)
changes-tick-first = حدّد الملفات المراد إيداعها.
changes-committed =
    تم إيداع { $count ->
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    } بالمعرّف { $id }.
changes-hook-added = أضاف خطّاف أيضًا: { $files }
changes-commit-failed = لم يُودَع شيء.
changes-secret-question = هل تريد إيداع ما يبدو سرًا؟
changes-secret-warning = تضيف هذه الملفات مفتاحًا أو رمز وصول أو كلمة مرور. بعد الإيداع يبقى ذلك في المحفوظات.
changes-commit-anyway = الإيداع على أي حال
changes-revert = إرجاع
changes-revert-hint = يعيد الملفات المتتبَّعة المحددة إلى حالتها المودعة
changes-revert-question =
    إرجاع { $count ->
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }؟
changes-revert-loses = ستفقد هذه تغييراتها غير المودعة. «تراجع» يستعيدها.
changes-revert-unstages = هذه جديدة. تبقى على القرص دون تتبّع.
changes-reverted =
    تم إرجاع { $count ->
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }.
changes-revert-failed = تعذّر الإرجاع.
changes-delete = حذف غير المتتبَّع
changes-delete-verb = حذف
changes-delete-question =
    حذف { $count ->
        [one] ملف واحد غير متتبَّع
        [two] ملفين غير متتبَّعين
        [few] { $count } ملفات غير متتبَّعة
        [many] { $count } ملفًا غير متتبَّع
       *[other] { $count } ملف غير متتبَّع
    }؟
changes-delete-kept = ستُحذف هذه. «تراجع» يستعيدها.
changes-delete-for-good = هذه أكبر من أن تُحفظ نسخة منها، وستُفقد نهائيًا.
changes-deleted =
    تم حذف { $count ->
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }.
changes-delete-failed = تعذّر الحذف.
changes-undo = تراجع
changes-undo-hint = التراجع عن إرجاع أو حذف
changes-undo-revert = التراجع عن إرجاع الملفات ({ $count })، { $time }
changes-undo-delete = التراجع عن حذف الملفات ({ $count })، { $time }
changes-undone =
    تمت استعادة { $count ->
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }.
changes-undo-failed = تعذّر التراجع. ما زالت الملفات محفوظة في git باسم { $reference }.

## cli

doctor-no-roots = لا يُفحص أي مجلد لأن scan_roots فارغ.
doctor-cannot-open = يتعذر فتح { $path }: { $detail }
doctor-cannot-write = تتعذر الكتابة في { $path }: { $detail }
doctor-not-canonical = { $path } ليس المسار الحقيقي للمجلد؛ احفظه بالصيغة { $detail }
doctor-tray-works = في سطح المكتب هذا علبة نظام.
doctor-hotkeys-work = يدعم سطح المكتب هذا الاختصارات العامة.
cli-kept-none = لا عمل محفوظ لهذا المجلد. يعرض --all أعمال كل المشاريع.
cli-kept-counts = الملفات: { $files }، الإيداعات: { $commits }، أخرى: { $others }
cli-kept-working = يعمل
cli-kept-interrupted = انقطع
cli-kept-stopped = أُوقف
cli-kept-failed = فشل
cli-kept-conflict = تعارض
cli-kept-left-over = مدموج
cli-kept-added = ملف جديد { $what }
cli-kept-changed = تغيير في { $what }
cli-kept-deleted = حذف { $what }
cli-kept-conflicting = { $what } (متعارض)
cli-kept-commit = الإيداع { $what }
cli-kept-other = { $what }، ولا يشمله الدمج
cli-kept-problem = وربما أكثر، والسبب: { $what }
cli-kept-folder = في { $what }
cli-kept-no-lines = لا أسطر لعرضها.
cli-kept-merged = تم دمج الملفات ({ $count }) كتغييرات غير مودعة.
cli-kept-conflicts = لم يُدمج شيء بسبب تعارضات في { $files }
cli-kept-still = ما زال محفوظًا:
cli-kept-would-lose = بإزالة { $id } يُفقد نهائيًا:
cli-kept-ask = هل تريد إزالته؟ [y/N]
cli-kept-not-removed = لم يُزَل شيء؛ يزيله --yes دون سؤال
cli-kept-removed = تمت إزالة { $id }.
cli-column-project = المشروع
cli-column-phase = المرحلة
cli-column-task = المهمة
cli-column-branch = الفرع
cli-column-verdict = الحكم
cli-column-path = المسار
cli-no-projects = لم يُعثر على مشروع. حدد مجلدًا للبحث فيه: muster list FOLDER
cli-no-matches = لا نتائج مطابقة.
cli-nothing-waits = لا شيء بانتظارك.
cli-fails = الإخفاقات: { $count }
cli-warns = التحذيرات: { $count }
cli-history = { $count } في المحفوظات
cli-baseline = وفق قواعد SAIPEN { $release }
cli-class-fixable = له إصلاح صحيح واحد
cli-class-decision = يحتاج إلى قرار
cli-class-history = محفوظات، لا إجراء مطلوب
cli-more-findings = و{ $count } غيرها يعرضها --json
cli-kind-wait = ينتظر
cli-kind-blocked = معطّل
cli-kind-ticket = تذكرة
cli-kind-outbox = الصادر
cli-kind-journal = كتابة غير مكتملة
cli-kind-permission = يسأل
cli-kind-run = تشغيل
cli-minutes = { $count } د
cli-hours = { $count } س
cli-days = { $count } ي
cli-clock-ahead = الساعة متقدمة
cli-no-display = Muster لا يعمل، ولا توجد شاشة لتشغيله عليها.
cli-no-desktop-program = muster-desktop ليس بجوار muster ولا في PATH.
cli-cannot-start = لم يبدأ muster-desktop ({ $cause }). شغّله في الطرفية لمعرفة السبب.
cli-hooks-installed = أصبحت خطّافات Muster في { $path }. تسري من جلسة Claude Code التالية.
cli-hooks-already-installed = خطّافات Muster موجودة بالفعل في { $path }.
cli-hooks-removed = أُزيلت خطّافات Muster من { $path }.
cli-hooks-not-installed = لا خطّافات لـ Muster في { $path }. يعرض `muster hook status` مكانها.
cli-hook-override-created =
    { $dry ->
        [true] سيُنشأ { $path }
       *[false] أُنشئ التخصيص في { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] سيُحذف { $path }
       *[false] أُزيل التخصيص: { $path }
    }
cli-hook-no-override = لا تخصيص في { $path }، لذا يُستخدم الافتراضي.
hook-note-disabled = يضبط { $path } الخيار disableAllHooks، فلن يعمل أي خطّاف.
hook-note-lenient = في { $path } تعليقات أو فواصل زائدة. ستبقى، لكن Claude Code قد يتجاهل ملفًا كهذا.
hook-note-linked = يشير { $path } إلى { $target }، وهو الملف الذي يتغير.
cli-dry-run = لم يُكتب شيء بسبب --dry-run.
cli-engine-approved = يمكن لـ Muster الآن تشغيل محرك SAIPEN في { $home } لأي مشروع يحدده.
cli-engine-revoked = لن يشغّل Muster محرك SAIPEN في { $home } بعد الآن.
cli-engine-unchanged = لم تتغير الموافقة على { $home } بسبب --dry-run.
cli-fix-questions = يسأل `muster fix --rule RULE` عن: { $rules }
cli-installed = مثبّت
cli-broken = تالف
cli-missing = مفقود
cli-no-runs = لا تشغيل بعد. ابدأ واحدًا: muster run ENGINE
cli-run-started = التشغيل { $id }: { $engine }، الصلاحية { $access }
cli-worker-would-listen = سيستمع على { $address }.
cli-worker-in-clear = يستخدم { $address } بروتوكول HTTP العادي، فيُنقل رمز الوصول والشيفرة دون تشفير. ضع أمامه TLS أو نفقًا.
cli-worker-token-prompt = رمز وصول العامل (اتركه فارغًا إن لم يوجد):
cli-workers-none = لا عامل معروف. أضف واحدًا بالأمر `muster workers add URL`.
cli-returned-would-apply = الملفات التي ستتغير: { $count }.
cli-returned-skipped = لم يُطبَّق: { $files }
cli-returned-discarded = تم تجاهل تغييرات التشغيل.
cli-returned-ready = جاهز
cli-run-untouched = تُرك التشغيل كما هو بسبب --dry-run.
cli-stopped-by-signal = أُوقف من طرفيته.
cli-asks = يطلب الوكيل إذنًا: { $title }
cli-answer-here = اكتب رقمًا أو أجب في النافذة.
cli-answer-elsewhere = أجب في النافذة أو بالأمر: muster runs answer { $id } allow|reject
cli-asks-nothing = هذا التشغيل لا يسأل عن شيء.
cli-no-such-answer = الإجابات هي allow أو reject أو إحدى هذه: { $offered }
cli-usage = الرموز: إدخال { $input }، إخراج { $output }. التكلفة: { $cost }.
cli-unknown = غير معروف
cli-needs-trust = لا يعمل المحرك إلا في مجلدات تثق بها. إن كنت تثق بإعدادات هذا المجلد فأعد التشغيل مع --trust.
cli-autopilot-on = الطيار الآلي مفعّل. يشغّل الوكيل عند توفر مكان.
cli-paused = بلغ المحرك حد الاستخدام. يستأنف الطيار الآلي في { $until }.
cli-mcp-registered = مسجّل
cli-mcp-outdated = قديم
cli-mcp-disabled = غير مفعّل
cli-mcp-absent = غير مسجّل
cli-mcp-not-found = غير موجود
cli-mcp-unusable = يتعذر تغييره
cli-mcp-added = { $name }: سُجّل في { $path }
cli-mcp-removed = { $name }: أُزيل من { $path }
cli-mcp-was-there = { $name }: مسجّل بالفعل
cli-mcp-was-not-there = { $name }: لم يكن مسجّلًا
cli-mcp-no-tools = لم يُعثر على أداة ذكاء اصطناعي. حدد واحدة عبر --tool؛ ويعرضها muster mcp status.
cli-mcp-no-servers = لم يُضبط أي خادم MCP. أضف خادمًا إلى mcpServers في ~/.claude/settings.json أو إلى .mcp.json في المشروع.
cli-mcp-connected = الأدوات: { $count }
cli-mcp-failed = فشل
cli-mcp-denied = لم يبدأ: قواعد الأذونات تمنع أدواته
cli-no-instances = لا مثيل مسجّل.
cli-instance-in-use = قيد الاستخدام
cli-instance-kept = محفوظ
cli-instance-left-behind = متروك
cli-instance-deleted = حُذف { $name }.
cli-instance-forgotten = لم يعد { $name } مسجّلًا. إن كان موجودًا فهو ما زال يعمل.
cli-instance-untouched = تُرك { $name } كما هو بسبب --dry-run.
cli-agent-commands-there = الأوامر الأولية موجودة بالفعل.
cli-agent-no-commands = لا أوامر مخصصة. لإنشاء بعضها: muster agent commands init
cli-agent-key-prompt = المفتاح (لا يظهر):
cli-agent-key-saved = المفتاح في سلسلة مفاتيح النظام.
cli-agent-key-forgotten = لم يعد المفتاح في سلسلة مفاتيح النظام.
cli-agent-no-approvals = لا شيء مسموح به دائمًا في هذا المجلد.
cli-agent-untrusted = هذا المجلد غير موثوق.
cli-autostart-on = يبدأ Muster عند تسجيل الدخول.
cli-autostart-off = لا يبدأ Muster عند تسجيل الدخول.
cli-import-changed = تغيّر: { $names }
cli-import-would-change = سيتغير: { $names }
cli-import-nothing = لا يتغير أي إعداد.
cli-import-unused = غير لازم في Muster: { $names }
cli-import-backup = الإعدادات السابقة محفوظة في { $names }

## context

view-context = السياق
context-go-to-tab = السياق: { $tab }
context-tab-status = الحالة
context-tab-packs = الحزم
context-tab-options = الخيارات
context-show = عرض السياق
context-stale-mark = قديم
context-stale-for = سياق قديم في { $tools }
context-table = الأدوات والنطاقات
context-scope = النطاق
context-global = عام
context-global-text = يُقرأ في كل مشروع
context-legend = معاني العلامات
context-current = محدّث
context-stale = قديم
context-not-loaded = غير محمّل
context-old-prefix = بادئة قديمة
context-orphaned = يتيم
context-unreadable = تتعذر قراءته
context-not-injected = غير مُدرج
context-no-file = لا ملف
context-tool-not-detected = { $tool } (غير مكتشفة)
context-troubled =
    { $count ->
        [0] المشكلات
       *[other] المشكلات ({ $count })
    }
context-has-errors = يتعذر استخدام ملف
context-all-tools = كل الأدوات
context-all-well = لا مشكلات
context-update-all =
    { $count ->
        [0] تحديث الكل
       *[other] تحديث الكل ({ $count })
    }
context-reading =
    { $count ->
        [0] جارٍ القراءة…
       *[other] جارٍ القراءة، بقي { $count }…
    }
context-unwatched = بعض الملفات غير مراقبة: { $cause }. تُقرأ عند عودتك إلى هذا العرض وعند ضغط F5.
context-back = العودة إلى الجدول
context-no-targets = لا تقرأ أي من هذه الأدوات ملفًا في هذا النطاق.
context-not-detected = غير مكتشفة
context-loaded = محمّل
context-old-prefix-text = في هذا الملف كتلة بالبادئة «{ $prefix }». يمنحها «ترحيل» البادئة والنص الحاليين.
context-unverified = أفاد آخرون بأن { $tool } يقرأ هذا الملف، ولم يُتحقق من ذلك.
context-shares = ما يستهلك الرموز
context-share-own = Muster
context-share-rest = نص آخر
context-share = { $tokens } · { $percent }%
context-tokens = الرموز: { $count }
context-why-stale = لماذا هو قديم
context-diff-title = من الكتلة في الملف إلى النص الحالي
context-inject = إدراج
context-inject-detected = إدراج الكل
context-inject-detected-hint = الإدراج لكل أداة مكتشفة
context-update = تحديث
context-migrate = ترحيل
context-move-up = نقل لأعلى
context-remove = إزالة
context-remove-all = إزالة الكل
context-dialog-title = { $verb }: { $place }
context-scope-count = النطاقات: { $count }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (ملف واحد)
        [two] { $verb } (ملفان)
        [few] { $verb } ({ $count } ملفات)
        [many] { $verb } ({ $count } ملفًا)
       *[other] { $verb } ({ $count } ملف)
    }
context-effect =
    { $effect ->
        [file_created] إنشاء ملف
        [section_added] إضافة كتلة
        [updated] تحديث الكتلة
        [section_removed] إزالة الكتلة
        [file_deleted] حذف الملف
        [file_restored] استعادة الملف
        [refused] تُرك كما هو
       *[other] لا تغيير
    }
context-show-changes = التغييرات
context-consent = ملفات متخطاة بسبب التحذيرات أدناه: { $count }. اكتبها على أي حال.
context-more-scopes = عرض المزيد (بقي { $count })
context-nothing-to-write = لا شيء لكتابته.
context-not-written = لم يُكتب
context-previewed-again = في ما يلي ما تبقى فعله وفق حالة الملفات الآن.
context-layer =
    { $layer ->
        [built_in] مضمّنة
        [company] مشتركة
       *[user] لك
    }
context-pack-broken = تالفة
context-pack-unused = غير مستخدمة
context-new-pack = حزمة جديدة
context-new-pack-text = يدخل نص الحزمة في الكتلة التي يكتبها Muster لكل أداة.
context-pack-name = الاسم
context-pack-id = المعرّف
context-create = إنشاء
context-copy-pack = نسخ للتحرير
context-copy-pack-hint = تحل نسختك محل هذه الحزمة إلى أن تحذفها
context-add-file = إضافة ملف
context-delete-pack = حذف الحزمة
context-delete-title = حذف { $name }؟
context-delete-text = سيُحذف { $folder } وكل ما فيه:
context-with-unsaved = { $name }، مع تغييرات غير محفوظة
context-delete-note = تصبح الكتل التي تحوي نصها قديمة. وإن كانت تحل محل حزمة أخرى عادت تلك الحزمة.
context-profile = ملف التعريف
context-profile-text = يحدد ملف التعريف ترتيب الحزم، ومن ثَم ما تتسع له ميزانية الأداة منها.
context-markers = العلامات
context-prefix = البادئة
context-prefix-text = الاسم في التعليقات المحيطة بكتلة Muster. اختر sap-devs لمشاركة كتلة مع تلك الأداة. بعد التغيير يرحّل «تحديث الكل» الكتل الموجودة.
context-sources = المصادر
context-sources-text = حزم وملفات تعريف ومحوّلات يتشاركها الفريق. لا تُجلب العناوين ولا الصفحات التي تطلبها الحزم إلا عند المزامنة.
context-source = مجلد، أو عنوان أرشيف zip أو tar.gz
context-sync = مزامنة الآن
context-syncing = جارٍ المزامنة…
context-synced =
    { $count ->
        [0] لم يُجلب شيء.
       *[other] العناوين التي جُلبت: { $count }.
    }
context-due = حانت المزامنة
context-due-count = عناوين حانت مزامنتها: { $count }.

## coordinator

launch-coordinator = توزيع العمل على عمّال
launch-coordinator-text = يعمل حتى أربعة معًا، كلٌّ في شجرة عمل git خاصة به. ما يُدمج بلا تعارض يصبح تغييرات غير مودعة ويُحفظ الباقي. لا تتغير اللوحة.
lane-worker = العامل { $number }
lane-waiting = ينتظر
lane-working = يعمل
lane-finished = جاهز للدمج
lane-merged = مدموج
lane-unchanged = لا تغييرات
lane-conflict = تعارض
lane-see-kept = عرض العمل المحفوظ
agent-kept = المحفوظ ({ $count })
kept-none = لا عمل محفوظ
kept-text = ما أنجزه عامل ولم يستطع Muster دمجه يبقى هنا حتى تدمجه أو تزيله.
kept-files = تغييرات غير مدموجة
kept-commits = إيداعات ليست في أي فرع
kept-leftovers = ملفات لا يشملها الدمج
kept-problem = قد يحوي أكثر من المعروض: { $cause }
kept-folder = في { $folder }
kept-merge = دمج
kept-merge-rest = دمج ما عدا التعارضات
kept-merged = تم دمج الملفات ({ $count }) كتغييرات غير مودعة.
kept-now-conflicts = لم يُدمج شيء بسبب تعارضات جديدة في { $files }.
kept-remove = إزالة…
kept-remove-title = إزالة { $id }؟
kept-remove-verb = إزالة نهائيًا
kept-loses = لا يوجد هذا في أي مكان آخر ولا يمكن استعادته.
kept-loses-nothing = لا يحوي عملًا، فلن يُفقد شيء.

## detail

project-tabs = أجزاء المشروع
tab-overview = نظرة عامة
tab-board = اللوحة
tab-findings = المخالفات
tab-timeline = الخط الزمني
banner-next = التالي
banner-blocker = العائق
outside-changes = تغيّر خارج Muster: { $files }
banner-journal = غير مكتمل
journal-text = بدأت عملية كتابة ولم تُحسم ({ $status }). سجلّها في { $file }.
journal-unreadable = الحالة غير معروفة
section-state = الحالة
section-tickets = التذاكر
section-activity = النشاط الأخير
section-sub-agents = الوكلاء الفرعيون
fact-task = المهمة
fact-note = ملاحظة
fact-agent = الوكيل
fact-mode = الوضع
fact-updated = آخر تحديث
fact-protocol = البروتوكول
fact-home = المجلد الأساسي
fact-files = الملفات
show-all = عرض الكل
board-counts = قيد العمل { $doing }، للتنفيذ { $todo }، معطّلة { $blocked }، منجزة { $done }
outbox = الصادر
outbox-count = { $status }: { $count }
outbox-ready = جاهز
outbox-blocked = معطّل
outbox-draft = مسودة
outbox-stale = قديم
outbox-reviewed = تمت مراجعته
outbox-no-status = بلا حالة
critical = حرج
board-column = العمود
column-todo = للتنفيذ
column-doing = قيد العمل
column-blocked = معطّلة
column-done = منجزة
no-tickets = لا تذاكر
priority = P{ $level }
pick = التالية
pick-meaning = هذه التذكرة التالية التي سيأخذها الوكيل
malformed = صيغة خاطئة
defect-shape = السطر ليس بصيغة تذكرة، لذا تتخطاه أدوات SAIPEN.
defect-merged = يحوي السطر بداية تذكرة ثانية.
defect-section = التذكرة خارج الأقسام الأربعة، لذا تتخطاها أدوات SAIPEN.
defect-duplicate = تحمل تذكرة سابقة هذا المعرّف، لذا تتخطى أدوات SAIPEN هذه.
ticket-needs = تتطلب
need =
    { $status ->
        [done] { $id } منجزة
        [doing] { $id } قيد العمل
        [blocked] { $id } معطّلة
        [missing] { $id } ليست في اللوحة
       *[todo] { $id } لم تبدأ بعد
    }
ticket-history = المحفوظات
show-line = عرض في BOARD.md
graded =
    الحكم { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } وفق { $baseline }
no-findings = لا مخالفات
fixable-count = قابل للإصلاح: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = قابل للإصلاح
class-fixable-meaning = يوجد إصلاح صحيح واحد فقط.
class-decision = قرار
class-decision-meaning = يجب أن يختار شخصٌ الإصلاح.
class-history = محفوظات
class-history-meaning = في السجل الذي لا يقبل إلا الإلحاق، أو عن عمل مغلق. لا يمكن فعل شيء بشأنها.
graded-history = الإخفاق في المحفوظات فقط. لا يمكن إصلاحها، ولا توقف عملك.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = التذكرة
timeline-text = تصفية بالنص
choose-ticket = اختر تذكرة
all-tickets = كل التذاكر
only-ticket = عرض { $ticket } فقط
by-agent = بواسطة { $agent }
no-log-lines = لا أسطر في السجل
line-count = الأسطر: { $count }
newer-lines = عرض الأحدث ({ $count })

## files

tab-files = الملفات
option-reader-first = فتح الملفات في وضع القراءة
files-filter = تصفية الملفات
files-none = لا ملف مطابق.
files-cut = توجد ملفات أكثر من المعروضة ({ $count }).
files-choose = { $path }: اختر ملفًا آخر
files-mode = وضع العرض
files-source = المصدر
files-reader = قراءة
files-save = حفظ
files-save-hint = حفظ (Ctrl+S)
files-actions = إجراءات الملف
files-find = بحث واستبدال
files-revert = تجاهل تغييراتي
files-restore =
    { $side ->
        [mine] استعادة نسختي من { $time }
       *[theirs] استعادة نسختهم من { $time }
    }
files-saved = محفوظ
files-unsaved = غير محفوظ
files-read-only = للقراءة فقط
files-cannot-open = يتعذر فتح هذا الملف
files-not-saved = لم يُحفظ. ما زال نصك هنا.
files-saved-with-problems = تم الحفظ، لكن انتبه:
files-dismiss = إغلاق هذه الرسالة
files-bad-json = هذا ليس JSON صالحًا
files-image = [صورة: { $text }]
files-changed = تغيّر هذا الملف على القرص.
files-compare = مقارنة
files-conflict = تغيّر { $path } على القرص
files-no-overlap = تغييراتك وتغييراتهم في مواضع مختلفة، فيمكن دمجها.
files-overlap = تتداخل تغييراتك مع تغييراتهم. لجمعها حرّر جانبك أو استخدم الأسهم، ثم احتفظ بنسختك.
files-deleted = حُذف الملف. الاحتفاظ بنسختك ينشئه من جديد.
files-nothing-lost = يمكن استعادة النسخة التي تتركها من «إجراءات الملف».
files-mine = نسختي (غير محفوظة)
files-theirs = نسختهم (على القرص)
files-keep-mine = إبقاء نسختي
files-take-theirs = أخذ نسختهم
files-merge = دمج وحفظ
editor-find = بحث
editor-replacement = النص البديل
editor-next = التالي
editor-previous = السابق
editor-match-case = مطابقة الحالة
editor-pattern = تعبير نمطي
editor-replace = استبدال
editor-replace-all = استبدال الكل
editor-go-to-line = الانتقال إلى سطر
editor-go = انتقال
editor-take-change = نسخ هذا التغيير إلى جانبي
editor-unchanged = أسطر لم تتغير: { $count }

## halts

halt-wait = توقف الطيار الآلي عند WAIT: { $detail }
halt-blocked = توقف الطيار الآلي لأن المشروع في حالة BLOCKED. { $detail }
halt-no-work = توقف الطيار الآلي إذ لم تبقَ تذكرة متاحة للعمل. { $detail }
halt-new-failure = توقف الطيار الآلي عند إخفاق جديد في المطابقة: { $detail }
halt-no-progress = توقف الطيار الآلي بعد تشغيلين بلا تقدم. { $detail }
halt-max-runs = توقف الطيار الآلي عند حد التشغيلات ({ $detail }).
halt-max-time = توقف الطيار الآلي عند حد الوقت ({ $detail } د).
halt-max-cost = توقف الطيار الآلي عند حد التكلفة ({ $detail }).
halt-stopped = أُوقف الطيار الآلي.
halt-cannot-start = تعذّر على الطيار الآلي تشغيل الوكيل: { $detail }

## hooks

context-tab-hooks = الخطّافات
hooks-no-project = لا مشروع بعد
hooks-no-project-hint = رسائل الخطّافات تتبع مشروعًا. أضف مجلدًا للفحص في الإعدادات.
hooks-pick-project = مشروع آخر…
hooks-pick-title = خطّافات أي مشروع؟
hooks-pick-filter = اسم المشروع
hooks-pick-none = لا مشروع بهذا الاسم
hooks-reload = إعادة قراءة الملفات
hooks-installs = التثبيت
hooks-installs-tool = Claude Code
hooks-about = تعطي الخطّافات الوكيل العامل رسالة قصيرة عند بدء جلسته أو مع موجّه أو بعد تعديل. يحتاج Claude Code إلى وجودها في أحد ملفات إعداداته.
hooks-built-in = يتلقى الوكيل المضمّن الرسائل نفسها دون تثبيت. ويستخدم صياغة هذا المشروع بعد الوثوق بالمجلد.
hooks-scope-project = هذا المشروع، مشترك
hooks-scope-local = هذا المشروع، لك وحدك
hooks-scope-user = كل مشاريعك
hooks-state-absent = غير مثبّتة
hooks-state-installed = مثبّتة
hooks-state-outdated = قديمة
hooks-state-unreadable = يتعذر استخدامها
hooks-outdated-hint = أحد المدخلات مفقود أو مكرر أو يشير إلى نسخة أخرى من Muster.
hooks-install = تثبيت…
hooks-mend = إصلاح…
hooks-uninstall = إزالة…
hooks-install-title = تثبيت الخطّافات
hooks-install-confirm = تثبيت
hooks-uninstall-title = إزالة الخطّافات
hooks-uninstall-confirm = إزالة
hooks-portable = البحث عن muster في PATH ليعمل الملف على أجهزة أخرى
hooks-no-change = لن يتغير شيء.
hooks-mark-unsaved = غير محفوظة
hooks-mark-broken = تالفة
hooks-mark-silenced = مكتومة
hooks-mark-override = مخصصة
hooks-template = القالب
hooks-blank-hint = إن حُفظت هذه الرسالة فارغة فلن تُرسل أبدًا.
hooks-insert = إدراج { $name }
hooks-no-variables = لا متغيرات لهذه الرسالة.
hooks-preview = معاينة بقيم تجريبية
hooks-silent = صمت: لا يتلقى الوكيل شيئًا.
hooks-error-outcome = يتلقى الوكيل النص الافتراضي إلى أن يُصلح هذا.
hooks-unknown-variable = ليس لهذه الرسالة متغير { $name }، لذا يُطبع <no value> وتُعد قيمته false.
hooks-source-default = افتراضي Muster
hooks-overtaken = تغيّر الملف منذ أن بدأت. اكتب نصك فوقه، أو تجاهل نصك لتراه.
hooks-silence = كتم
hooks-discard = تجاهل
hooks-save = حفظ
hooks-overwrite = الكتابة فوقه
hooks-reset = إعادة تعيين…
hooks-reset-title = العودة إلى الافتراضي؟
hooks-reset-loses = سيُحذف { $path } ويُفقد نصه.
hooks-reset-confirm = حذف التخصيص

## inject

inject-status-header-tool = الأداة
inject-status-header-scope = النطاق
inject-status-header-file = الملف
inject-status-header-status = الحالة
inject-status-header-size = الحجم
inject-status-header-tokens = الرموز
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = الخاص%
inject-status-header-other = أقسام أخرى
inject-status-current = ✓ محدّث
inject-status-stale = ✗ قديم
inject-status-not-found = ✗ غير موجود
inject-status-orphaned = ✗ يتيم
inject-status-not-injected = ✗ غير مُدرج
inject-status-unreadable = ✗ تتعذر قراءته
inject-status-not-loaded = { $label }، لكنه غير محمّل
inject-status-no-results = لم يُعثر على محوّلات file-inject للنطاق أو الأداة المحددين.
inject-status-append-warning = { $prefix } تحذير: يستخدم { $path } وضع الإلحاق — يتعذر تحديد حالة الإدراج
inject-hidden = يقرأ { $tool } الملف { $other } بدلًا من { $file }.
inject-untrusted = لا يقرأ { $tool } الملف { $file } لأن { $config } يعدّ هذا المشروع غير موثوق.
inject-not-listed = لا يقرأ { $tool } الملف { $file } إلا إذا ذكره `{ $setting }` في { $config }.
inject-front-matter = لا يطبّق { $tool } الملف { $file } دائمًا: ينقص ترويسته `{ $line }`.
inject-past-limit =
    لا يقرأ { $tool } إلا أول { $limit } { $unit ->
        [characters] حرف
       *[bytes] بايت
    }، وتنتهي الكتلة في { $file } عند { $end }.
inject-move-up = انقل الكتلة إلى الأعلى بالأمر `muster inject --move-up`.
inject-shorten = استخدم حزمًا أقل أو مستوى تفصيل أدنى.
inject-raise = أو ارفع `{ $setting }` في { $config }.
inject-hides = إنشاء { $file } يمنع { $tool } من قراءة القواعد في { $other }.
inject-leaves = يشير { $file } إلى { $other }، وهو خارج المشروع أو ليس ملف تعليمات.
inject-replaces = لم يكتب Muster الملف { $file } وسيُستبدل بالكامل. إلغاء التثبيت يعيده.
inject-hard-link = للملف { $file } روابط صلبة أخرى ستحتفظ بالنص القديم.
inject-shared = يقرأ { $tool } أيضًا الكتلة في { $file }.
inject-old-prefix = في { $file } كتلة بالبادئة السابقة { $prefix }. يشملها `--migrate`.
inject-no-pack = تم تخطي { $tool }: ميزانيته ({ $budget } بايت) لا تتسع لأي حزمة.
inject-append-left = يستخدم { $path } وضع الإلحاق، فيجب تنظيفه يدويًا.
inject-effect-file-created = أُنشئ الملف
inject-effect-section-added = أُضيف القسم
inject-effect-updated = تم التحديث
inject-effect-unchanged = محدّث بالفعل
inject-effect-section-removed = أُزيل القسم
inject-effect-file-deleted = حُذف الملف
inject-effect-file-restored = استُعيد الملف السابق
inject-effect-not-found = غير موجود
inject-effect-refused = تُرك كما هو
inject-nothing-found = لم يُعثر على محتوى مُدرج.
inject-nothing-detected = لم تُكتشف أداة ذكاء اصطناعي. حدد واحدة عبر --tool.
inject-no-target = ليس لتلك الأداة هدف في هذا النطاق.
inject-ask-consent = هل تريد المتابعة؟
inject-consent-hint = أضف --yes لقبول التحذيرات
inject-ask-sync = هل تريد المزامنة الآن؟
inject-sync-due = لا نسخة حديثة من { $url }. يجلب `--sync` واحدة.
inject-synced = تمت مزامنة { $url }
inject-no-sources = لا شيء لمزامنته: لا عنوان في context_sources، ولا سطر sync:fetch في أي حزمة.
inject-copied = النص في الحافظة.
inject-not-copied = لم يعمل أي برنامج حافظة، فإليك النص.
inject-stats-adapter = المحوّل
inject-stats-packs = الحزم المشمولة
inject-stats-tokens = الرموز (تقريبًا)
inject-stats-budget = الميزانية (بايت)
inject-stats-verbosity = التفصيل
inject-stats-format = التنسيق
inject-stats-status = الحالة
inject-stats-unconstrained = غير مقيّد
inject-stats-trimmed = مقتطع

## mcp

context-tab-mcp = MCP
mcp-about = سجّل خادم MCP الخاص بـ Muster في أداة ليتمكن وكيلها من قراءة مشاريعك ونقل التذاكر عبر دفتر العمليات بدلًا من تحرير الملفات.
mcp-check-again = إعادة التحقق
mcp-found = على هذا الجهاز
mcp-none-found = لم يُعثر على أداة ذكاء اصطناعي في هذا الجهاز.
mcp-others = غير موجودة هنا
mcp-state =
    { $state ->
        [registered] مسجّل
        [outdated] قديم
        [disabled] غير مفعّل
        [absent] غير مسجّل
       *[unusable] يتعذر تغييره
    }
mcp-outdated = يشير المدخل إلى نسخة أخرى من Muster أو إلى مجلد بيانات آخر.
mcp-disabled = المدخل غير مفعّل في { $name }. فعّله هناك.
mcp-register = تسجيل
mcp-update = تحديث
mcp-remove = إزالة
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = لا يتغير شيء آخر في الملف. يقرؤه { $name } عند تشغيله التالي.
mcp-nothing-to-change = الملف بالفعل كما ينبغي.

## model

settings-built-in = الوكيل المضمّن
model-text = يحتاج وكيل Muster إلى مفتاح API، أو عنوان خادم محلي مثل http://localhost:11434 لـ Ollama.
model-set-up = إعداد الوكيل المضمّن
model-provider = المزوّد
model-anthropic = Anthropic
model-openai = متوافق مع OpenAI
model-address = عنوان URL الأساسي
model-name = النموذج
model-name-needed = اكتب اسمًا أو اعرض النماذج
model-none = لا نموذج
model-overridden = للبيئة أولوية على هذه الإعدادات ({ $variables }). يستخدم الوكيل { $model } على { $address }.
model-list = عرض النماذج
model-listing = جارٍ سؤال الخادم…
model-list-empty = لا يوفر الخادم أي نموذج.
model-offered = نماذج الخادم
model-choose = اختر من { $count }
model-key = مفتاح API
model-key-paste = الصق مفتاحًا
model-key-replace = الصق مفتاحًا ليحل محل المحفوظ
model-key-save = حفظ في سلسلة المفاتيح
model-key-forget = إزالة المفتاح المحفوظ
model-key-variable = يأتي مفتاح { $origin } من { $variable }.
model-key-stored = يأتي مفتاح { $origin } من سلسلة المفاتيح.
model-key-missing = يحتاج { $origin } إلى مفتاح. احفظ واحدًا هنا أو اضبط { $variable }.
model-key-none = لا يُرسل مفتاح إلى { $origin }. إن احتاج إلى مفتاح فاحفظه هنا أو اضبط { $variable }.
model-key-withheld = المفتاح في { $variable } لخادم آخر، ولا يُرسل إلى هذا الخادم.
model-no-keychain = يتعذر حفظ المفاتيح، والسبب: { $cause }.
model-test = اختبار
model-testing = جارٍ الاختبار…
model-test-text = يرسل إلى النموذج طلبًا قصيرًا واحدًا.
model-answered = إنه يعمل. أجاب { $model }: { $text }

## outcomes

outcome-sentence-running = ما زال يعمل.
outcome-sentence-done = تم.
outcome-sentence-denied = رُفض.
outcome-sentence-failed = فشل.
outcome-sentence-killed = أُنهي قسرًا.
outcome-sentence-interrupted = انقطع.
alert-asks = { $project }: يطلب { $engine } إذنًا
alert-ended = { $project }: انتهى { $engine }
runs-rebuilt = تلفت محفوظات التشغيل وأُعيد بناؤها من النصوص المسجّلة. الملف التالف محفوظ باسم { $path }.
stopped-by-quitting = تم إنهاء Muster.

## projects

filter = تصفية
filter-projects = الاسم أو المسار
filter-all = الكل
filter-live = نشط
filter-stuck = عالق
filter-done = منجز
only-phase = { $phase } فقط
clear-filters = مسح التصفية
sort = فرز
sort-smart = ذكي
sort-recent = الأحدث
sort-oldest = الأقدم
sort-name-asc = أ إلى ي
sort-name-desc = ي إلى أ
list-options = خيارات القائمة
hidden-projects = المشاريع المخفية ({ $count })
option-show-hidden = إظهار المشاريع المخفية
showing-hidden = المشاريع المخفية فقط
all-hidden = كل المشاريع مخفية
no-project-matches = لا مشروع مطابق
choose-project = اختر مشروعًا
resize-list = عرض قائمة المشاريع
no-phase = بلا مرحلة
no-task = لا يوجد
no-next-action = لا إجراء تالٍ
pinned = مثبّت
dirty = تغييرات غير مودعة
branch-dirty = { $branch }، مع تغييرات غير مودعة
stale = قديم
stale-protocol = يختلف بروتوكول الوكلاء الفرعيين عن الموجود في saipen_home: { $files }
sub-agent-count = الوكلاء الفرعيون: { $count }
verdict-ok = OK
verdict-history = سليم
verdict-fails = إخفاق: { $count }
verdict-warns = تحذير: { $count }
history-count = { $count } في المحفوظات
peek-more =
    { $count ->
        [0] قُيّم وفق { $baseline }
       *[other] و{ $count } غيرها. قُيّم وفق { $baseline }
    }
pin = تثبيت
unpin = إلغاء التثبيت
hide = إخفاء
restore = استعادة
open-folder = فتح المجلد
copy-path = نسخ المسار
view-file = عرض { $file }
show-phase = عرض المشاريع في { $phase }
more-actions = إجراءات أخرى
needs-count =
    { $count ->
        [one] عنصر واحد
        [two] عنصران، الأقدم أولًا
        [few] { $count } عناصر، الأقدم أولًا
        [many] { $count } عنصرًا، الأقدم أولًا
       *[other] { $count } عنصر، الأقدم أولًا
    }
needs-nothing = لا شيء بانتظارك
needs-nothing-text = يظهر هنا المشروع المنتظر أو المعطّل، وسؤال الوكيل، والتشغيل المنتهي، والصادر الجاهز، والكتابة غير المكتملة.
needs-wait = ينتظر
needs-blocked = معطّل
needs-ticket = تذكرة تنتظر
needs-outbox = الصادر جاهز
needs-journal = كتابة غير مكتملة
needs-settled = محسوم
no-reason = لم يُذكر سبب.
go-wait = عرض السؤال
go-blocked = عرض العائق
go-ticket = عرض التذكرة
go-outbox = عرض الحزمة
go-journal = عرض التفاصيل

## quick-actions

open-terminal = فتح في الطرفية
open-editor = فتح في المحرر
quick-actions = الطرفية والمحرر والأوامر
quick-run = تنفيذ أمر…
quick-new-command = إضافة أمر…
quick-problem = تتعذر قراءة { $file }
settings-commands = الأوامر
option-terminal = الطرفية
option-editor = المحرر
option-detect = يُكتشف تلقائيًا
commands-purpose = تتاح أوامرك لكل مشروع، وتُنفَّذ في طرفية داخل مجلده.
command-label = الاسم
command-line = أمر صدفة، مثل git pull

## repair

repair-all = إصلاح الكل
repair-one = إصلاح
repair-group =
    { $count ->
        [1] إصلاح
       *[other] إصلاح { $count }
    }
repair-decide = حسم
repair-undo = تراجع
repair-undo-hint = التراجع عن إصلاح { $summary }
repair-apply = تطبيق
repair-apply-next = تطبيق ثم التالي
repair-open-file = عرض الملف
repair-preview = للإصلاح: { $count } ({ $rules }). يبقى للقرار: { $decisions }.
repair-fill-in = يظهر التغيير هنا بعد إدخال الإجابة.
repair-more-lines =
    { $count ->
        [1] عرض السطر الأخير
       *[other] عرض المزيد من الأسطر المتبقية ({ $count })
    }
repair-title-fix = إصلاح { $rule }
repair-title-decide = حسم { $rule }
repair-title-undo = التراجع عن آخر إصلاح

## runs

view-runs = التشغيلات
notice-runs = مشكلة في محفوظات التشغيل.
runs-live =
    { $count ->
        [0] لا وكيل يعمل
        [one] وكيل واحد يعمل
        [two] وكيلان يعملان
        [few] { $count } وكلاء يعملون
        [many] { $count } وكيلًا يعملون
       *[other] { $count } وكيل يعملون
    }
runs-search = البحث في النصوص المسجّلة
runs-none = لا تشغيلات بعد
runs-first = كلّف وكيلًا بالعمل
runs-first-text = شغّل وكيلًا من صف مشروع، أو ابدأ الطيار الآلي لكل المشاريع. تظهر مخرجاته هنا.
stop-all = إيقاف الكل
stop-all-agents = إيقاف كل الوكلاء
stop-all-text =
    { $count ->
        [1] ينتهي هذا التشغيل الآن مع كل عملية بدأها. ويبقى ما كتبه.
       *[other] تنتهي هذه التشغيلات ({ $count }) الآن مع كل عملية بدأتها. ويبقى ما كتبته.
    }
quit-text = إغلاق النافذة ينهي Muster.
stop-all-pilots = يُوقف الطيار الآلي في { $projects }.
run-selected = التشغيل المحدد
run-running = يعمل
run-asks = يسأل
run-done = تم
run-denied = مرفوض
run-denied-text = امنحه صلاحية أوسع، أو استخدم ACP ليستأذنك.
run-failed = فشل
run-killed = أُوقف
run-interrupted = انقطع
run-interrupted-text = أُغلق Muster قبل انتهاء التشغيل.
run-limited = بلغ حد الاستخدام.
run-limited-until = بلغ حد الاستخدام، ويتجدد { $time }.
run-resumed = مستأنف: اعرض ما سبق
run-elapsed = الوقت المنقضي
run-cpu = المعالج { $percent }%
run-processes = عدد العمليات: { $count }
run-tokens = إدخال { $input }، إخراج { $output }
run-tokens-hint = الرموز
cost = ${ $sum }
cost-tiny = أقل من $0.01
cost-unknown = التكلفة غير معروفة
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = إيقاف
run-stopping = جارٍ الإيقاف…
run-resume = استئناف
run-follow-up = تعليمات إضافية، إن وُجدت
run-again = إعادة التشغيل
run-again-inexact = حُجبت تعليمات ذلك التشغيل أو اقتُطعت في نصه المسجّل. راجعها ثم شغّل.
run-review = مراجعة التغييرات
run-export = تصدير النص المسجّل
run-exported = تم التصدير إلى { $path }
run-as-text = عرض كنص
run-find = البحث في النص المسجّل
find-next = التطابق التالي
find-wrapped = عودة إلى الأول
run-message = رسالة تُرسل عند انتهاء هذا الدور
run-send = إرسال
run-trust = الوثوق بالمجلد وإعادة التشغيل
run-trust-text = لا يعمل { $engine } إلا في مجلد تثق به. وعندئذ يحمّل إعدادات المجلد، وهي قادرة على تنفيذ أوامر. يمكن سحب الثقة من الإعدادات.
needs-permission = يطلب إذنًا
needs-run = انتهى التشغيل
go-permission = عرض الطلب
go-run = عرض التشغيل
answer-allow-once = يسمح هذه المرة
answer-allow-always = يسمح من الآن فصاعدًا
answer-reject-once = يرفض هذه المرة
answer-reject-always = يرفض من الآن فصاعدًا
console = النص المسجّل
console-follow = متابعة
console-end = الانتقال إلى النهاية
console-unfold = عرض المزيد ({ $size })
console-all-lines = عرض كل الأسطر ({ $count })
console-fold = طي
console-rest = آخر { $size } في الملف المصدَّر.
console-cut = أُسقط { $size } هنا للبقاء ضمن حد النص المسجّل
console-stderr = الخطأ القياسي
console-thought = تفكير
console-user = أنت
console-info = ملاحظة
console-warning = تحذير
console-error = خطأ
tool-ok = OK
tool-unknown = لا نتيجة
tool-result = النتيجة
tool-input = الإدخال
tool-output = الإخراج
terminal = الطرفية
terminal-keys = Shift+Esc للمغادرة، وCtrl+Shift+C للنسخ، وCtrl+Shift+V للصق.
terminal-ended = انتهى هذا التشغيل ولا يقبل إدخالًا.
terminal-skipped = لم يُعَد عرض بعض المخرجات. تجد كل ما حُفظ في «عرض كنص».
help-terminal = في الطرفية
help-terminal-leave = مغادرتها
help-terminal-copy = نسخ
help-terminal-paste = لصق

## settings

settings-language = اللغة
language-text = كل اللغات عدا الإنجليزية ترجمها نموذج. المخالفات وأسباب الأخطاء بالإنجليزية.
settings-roots = مجلدات الفحص
roots-default = يفحص Muster مجلدك الرئيسي والأقراص المحلية الأخرى.
roots-chosen = يفحص Muster هذه فقط.
roots-none = لا يُفحص أي مجلد.
roots-reset = استعادة الافتراضي
root-path = المسار الكامل لمجلد
root-missing = مفقود
browse = استعراض…
remove = إزالة { $value }
settings-excludes = المجلدات المتخطاة
excludes-built-in = أسماء تُتخطى دائمًا: { $count }
exclude-name = اسم مجلد أو مسار كامل
settings-scanning = الفحص
option-depth = عمق البحث في المجلدات
option-auto-scan = البحث عن مشاريع جديدة في الخلفية
option-interval = الثواني بين عمليات الفحص في الخلفية
option-watches = أقصى عدد للمجلدات المراقَبة؛ بقية المشاريع تُفحص دوريًا
rescan-now = إعادة الفحص الآن
number-range = أدخل عددًا صحيحًا من { $min } إلى { $max }.
settings-appearance = المظهر
theme = السمة
theme-system = حسب النظام
theme-when-dark = عندما يكون النظام داكنًا
theme-when-light = عندما يكون النظام فاتحًا
theme-back = العودة إلى السمة السابقة
theme-load = تحميل ملف سمة…
theme-copy = نسخ ألوان…
theme-copy-undo = استعادة ألواني
theme-colour-form = اكتب اللون بعلامة # وستة أرقام سداسية عشرية.
theme-shaded = هذه الألوان أبهت من أن تُقرأ على خلفيات هذه السمة، لذا تُعرض أوضح: { $names }
notice-theme = استُبعدت سمة.
option-font = الخط
option-font-hint = اسم خط مثبّت
settings-window = النافذة
option-swap = وضع قائمة المشاريع في الجانب الآخر
option-on-top = إبقاء النافذة فوق غيرها
option-frameless = استخدام شريط عنوان Muster
option-autostart = البدء في علبة النظام عند تسجيل الدخول
toggle-swap = تبديل موضعي قائمة المشاريع وتفاصيلها
toggle-on-top = تبديل إبقاء النافذة فوق غيرها
snap-window = نقل النافذة إلى الزاوية التالية
window-minimize = تصغير
window-maximize = تكبير أو استعادة
window-close = إغلاق النافذة
option-compact = صفوف مضغوطة
option-flash = تلوين الصف عند تغيّر مشروعه
option-fold-toolbar = طي شريط الأدوات فوق قائمة المشاريع
option-show-on-launch = إظهار النافذة عند البدء
option-close-to-tray = إغلاق النافذة يخفيها في علبة النظام
zoom = التكبير
percent = { $value }%
settings-hotkeys = الاختصارات
hotkey-toggle = إظهار النافذة أو إخفاؤها
hotkey-force-quit = الإنهاء فورًا وإيقاف وكلاء Muster
hotkey-anywhere = يعمل في أي برنامج.
hotkey-in-window = يعمل عندما تكون هذه النافذة نشطة.
hotkey-record = تسجيل
hotkey-recording = اضغط المفاتيح، أو Esc
hotkey-unusable = اكتب ctrl أو alt أو super ثم مفتاحًا واحدًا، مثل ctrl+q.
hotkeys-command = أو اربط هذا الأمر في إعدادات لوحة المفاتيح لسطح المكتب:
hotkey-keys = تركيبة مفاتيح، مثل ctrl+alt+m
hotkey-active = نشط
hotkey-inactive = غير نشط
settings-launch = التشغيل بنقرة واحدة
github-text = يستخدم `muster webhook` واجهة API هذه من تشغيله التالي. غيّرها لاستخدام GitHub Enterprise.
settings-import = الانتقال من SAIPENVIEW
import-text = انقل مجلداته ومثبّتاته ومفاتيحه وإعداداته الأخرى. اختر config.json في مجلده ‎_data.
import = استيراد…
import-changed =
    { $count ->
        [0] لم يتغير أي إعداد.
       *[other] الإعدادات التي تغيّرت: { $count }.
    }
import-backup = الإعدادات السابقة محفوظة في { $path }
settings-about = حول
about-version = الإصدار
about-data = مجلد البيانات

## shell

shell-no-display = لا توجد جلسة رسومية: لا يؤدي DISPLAY ولا WAYLAND_DISPLAY إلى جلسة.
shell-tray-no-library = المكتبة libayatana-appindicator3 غير مثبّتة، فلا أيقونة في علبة النظام. إغلاق النافذة ينهي Muster.
shell-tray-no-host = لا علبة نظام في سطح المكتب هذا. إغلاق النافذة ينهي Muster. في GNOME يضيفها الامتداد AppIndicator.
shell-tray-failed = تعذّر إنشاء أيقونة علبة النظام ({ $cause }). إغلاق النافذة ينهي Muster.
shell-hotkey-wayland = لا يسمح Wayland للبرامج بحجز مفاتيح عامة. اربط الأمر `muster toggle` في إعدادات لوحة المفاتيح لسطح المكتب.
shell-hotkey-taken = حجز برنامج آخر هذه التركيبة. اختر غيرها، أو اربط الأمر `muster toggle` في إعدادات لوحة المفاتيح لسطح المكتب.
shell-hotkey-used-twice = يستخدم Muster هذه التركيبة لغرض آخر.
shell-hotkey-no-such-key = لا يوجد هذا المفتاح في تخطيط لوحة المفاتيح.
shell-hotkey-invalid = هذه ليست تركيبة مفاتيح. اكتب مفاتيح التعديل ثم مفتاحًا واحدًا، مثل ctrl+alt+x.
shell-hotkey-no-modifier = سيتوقف هذا المفتاح عن العمل في كل البرامج الأخرى. أضف إليه ctrl أو alt أو super.
shell-hotkey-failed = رفض النظام هذه التركيبة ({ $cause }). اختر غيرها، أو اربط الأمر `muster toggle` في إعدادات لوحة المفاتيح لسطح المكتب.

## tray

tray-show = إظهار
tray-hide = إخفاء
tray-needs-you = بانتظارك ({ $count })
tray-launch = تشغيل { $engine } (الصلاحية: { $access })
tray-launch-nothing = ثبّت مشروعًا لتشغيله من هنا
tray-running =
    { $count ->
        [0] لا وكيل يعمل
       *[other] قيد التشغيل ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] إيقاف الكل
       *[other] إيقاف الكل ({ $count })
    }
tray-quit =
    { $count ->
        [0] إنهاء
       *[other] إنهاء وإيقاف الوكلاء ({ $count })
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: بانتظارك ({ $count })
    }

## tui

tui-greeting = وكيل Muster، يعمل في { $folder }
tui-invite = صِف مهمة، أو اكتب / للأوامر
tui-invite-busy = الرسالة المرسلة الآن تنتظر انتهاء هذا الدور
tui-cleared = بدأت جلسة جديدة.
tui-worker = العامل { $number }
tui-stopped = أُوقف.
tui-compacted = ضُغطت المحادثة، وأصبح عدد رموزها نحو { $tokens }.
tui-queued = التالي: { $text }
tui-pasted = [لصق { $number }، { $size }]
tui-lines = الأسطر: { $count }
tui-more-lines = … أسطر أخرى: { $count }
tui-earlier-hidden = مدخلات سابقة غير معروضة: { $count }.
tui-working = جارٍ العمل
tui-compacting = جارٍ الضغط
tui-stopping = جارٍ الإيقاف
tui-how-to-stop = Esc للإيقاف
tui-waiting =
    { $seconds ->
        [0] إعادة المحاولة ({ $attempt } من { $most })
       *[other] إعادة المحاولة بعد { $seconds } ث ({ $attempt } من { $most })
    }
tui-status-context = السياق { $used }/{ $limit }
tui-status-spent = إدخال { $input }، إخراج { $output }
tui-status-help = /help
tui-scrolled = المزيد أدناه: Ctrl+End
tui-ask-title =
    { $count ->
        [1] هل تسمح بهذا؟
       *[other] هل تسمح بهذه الاستدعاءات ({ $count })؟
    }
tui-ask-once = نعم، مرة واحدة
tui-ask-always = دائمًا: { $what }
tui-ask-deny = لا
tui-ask-position = الصفوف { $first } إلى { $last } من { $all }. مرّر بالأسهم ومفاتيح الصفحات.
tui-keys = المفاتيح
tui-key-send = Enter
tui-does-send = إرسال، أو وضع في الطابور أثناء عمل الوكيل
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = إضافة سطر
tui-key-earlier = أعلى، أسفل
tui-does-earlier = استدعاء رسالة سابقة
tui-key-complete = /
tui-does-complete = اختيار أمر بالأسهم وTab
tui-key-scroll = مفاتيح الصفحات، العجلة
tui-does-scroll = تمرير. اضغط Shift باستمرار لتحديد نص
tui-key-details = Ctrl+O
tui-does-details = إظهار كل التفكير ومخرجات الأدوات أو إخفاؤها
tui-key-stop = Esc
tui-does-stop = إيقاف الدور
tui-key-exit = Ctrl+C
tui-does-exit = خروج
tui-commands = الأوامر
tui-command-help = عرض المفاتيح والأوامر
tui-command-clear = بدء جلسة جديدة
tui-command-reset = مثل /clear
tui-command-commands = عرض أوامرك
tui-command-compact = تلخيص المحادثة السابقة لتوفير مساحة
tui-command-model = عرض النماذج أو التبديل إلى أحدها
tui-command-plan = كتابة خطة في ملف
tui-command-tokens = عرض ما يملأ السياق
tui-command-quit = خروج
tui-command-exit = مثل /quit
tui-custom-commands = أوامرك
tui-no-custom-commands = ليست لديك أوامر خاصة. للحصول على أمثلة نفّذ: muster agent commands init
tui-no-such-command = لا يوجد الأمر /{ $name }. اكتب / لعرض كل الأوامر.
tui-usage = الاستخدام: { $usage }
tui-model-is = النموذج هو { $model }.
tui-no-models = يتعذر عرض النماذج: { $cause }
tui-tokens = الرموز
tui-tokens-system = موجّه النظام
tui-tokens-tools = الأدوات
tui-tokens-messages = الرسائل
tui-tokens-last-turn = آخر دور
tui-tokens-total = السياق، تقديريًا
tui-tokens-limit = يُضغط عند
tui-tokens-input = المرسل حتى الآن
tui-tokens-output = المستلم حتى الآن
tui-not-a-count = تم تجاهل { $name } لأن «{ $value }» ليس عددًا صحيحًا.
tui-terminal-failed = يتعذر استخدام الطرفية: { $cause }
tui-saving-memory = جارٍ حفظ هذه الجلسة في الذاكرة. يترك Ctrl+C ذلك للجلسة التالية.
tui-resume = لمتابعة هذه الجلسة: muster agent --resume { $session }

## window

views = طرق العرض
view-needs-you = بانتظارك
view-projects = المشاريع
view-settings = الإعدادات
add = إضافة
close = إغلاق
copy = نسخ
dismiss = تجاهل
loading = جارٍ التحميل…
try-again = إعادة المحاولة
nothing-found = لم يُعثر على شيء
load-failed = تعذّر تحميل هذا
panel-failed = حدث خلل في هذا الجزء من النافذة
start-failed = تعذّر بدء Muster
notice-error = لم ينجح ذلك.
notice-settings = مشكلة في الإعدادات.
notice-index = تلف فهرس المشاريع، وسيعيد الفحص بناءه. الملف التالف محفوظ باسم:
notice-no-tray = لا أيقونة في علبة النظام.
notice-open-failed = تعذّر الفتح.
age-now = الآن
age-under-a-minute = <1 د
age-minutes = { $count } د
age-hours = { $count } س
age-days = { $count } ي
age-ahead = الساعة متقدمة
rescan = إعادة الفحص
project-count =
    { $count ->
        [0] لا مشاريع
        [one] مشروع واحد
        [two] مشروعان
        [few] { $count } مشاريع
        [many] { $count } مشروعًا
       *[other] { $count } مشروع
    }
scan-progress = جارٍ الفحص: عُثر على { $found }، المجلدات: { $folders }
scan-error-count = أخطاء الفحص: { $count }
worktree-count = أشجار العمل: { $count }
polled-count = تحقق دوري: { $count }
scan-report = تقرير الفحص
scan-errors = أخطاء الفحص
scan-finished = آخر فحص { $time }
no-scan-errors = أمكنت قراءة كل المجلدات.
polling = التحقق الدوري
polling-text = مشاريع تتعذر مراقبتها: { $count }. لذا يُتحقق منها دوريًا، وتظهر التغييرات متأخرة قليلًا.
worktrees = أشجار العمل المرتبطة
worktrees-text = ليس لأشجار عمل git هذه مساحة عمل خاصة، لذا لا تُعرض كمشاريع.
first-run-looking = جارٍ البحث عن مشاريع…
first-run-title = لم يُعثر على مشاريع
first-run-text = يعرض Muster كل مجلد يحوي .saipen/STATE.md. أضف المجلد الذي تحفظ فيه مشاريعك، أو استكشف بضعة مشاريع تجريبية.
add-folder = إضافة مجلد
open-demo = فتح العرض التجريبي
search = بحث
search-hint = البحث في كل المشاريع
search-scope = يبحث في أسماء المشاريع والتذاكر وحقولها وأسطر السجل والصادر
search-keys = تنقّل بين النتائج بسهمي أعلى وأسفل، وافتح بـ Enter.
search-status =
    النتائج: { $hits }، المشاريع: { $projects }{ $more ->
        [0] { "" }
       *[other] ، غير المعروضة: { $more }
    }
first-hits = النتائج الأولى ({ $count })
hit-ticket = تذكرة
hit-log = السجل
palette = انتقال
palette-hint = اكتب مشروعًا أو إجراءً
palette-keys = اختر بسهمي أعلى وأسفل، ونفّذ بـ Enter.
go-to = الانتقال إلى { $place }
filter-by = تصفية: { $filter }
sort-by = فرز: { $order }
toggle-compact = تبديل الصفوف المضغوطة
toggle-hidden = تبديل المشاريع المخفية
toggle-toolbar = طي شريط الأدوات
zoom-in = تكبير
zoom-out = تصغير
zoom-reset = إعادة تعيين التكبير
help = اختصارات لوحة المفاتيح
help-short = المفاتيح
help-anywhere = في أي مكان
help-lists = في قائمة
keys-move = أعلى، أسفل
help-move = التحرك خطوة
keys-page = PgUp, PgDn
help-page = التحرك خمس خطوات
keys-jump = Home, End
help-jump = إلى البداية أو النهاية
keys-open = Enter
help-open = فتح؛ وعلى مشروع، فتح مجلده
keys-fold = يسار، يمين
help-fold = طي الوكلاء الفرعيين أو المخالفات
keys-menu = Shift+F10
help-menu = قائمة المشروع
keys-next-hit = F3, Shift+F3
help-next-hit = نتيجة البحث التالية أو السابقة
keys-close = Esc
help-close = إغلاق مربع حوار أو قائمة

## workers

settings-workers = العمّال البعيدون
workers-purpose = يمكن إرسال تشغيل إلى جهاز يشغّل «muster worker». أضف العنوان مجددًا لاستبدال رمز وصوله.
worker-address = العنوان، مثل https://worker.example
worker-token = رمز الوصول
worker-token-keychain = رمز وصوله في سلسلة المفاتيح.
worker-token-variable = يأتي رمز وصوله من MUSTER_WORKER_TOKEN.
worker-token-none = ليس له رمز وصول.
worker-in-clear = هذا HTTP عادي، فيمكن قراءة رمز الوصول والشيفرة في الطريق.
worker-test = اختبار
worker-answered = إنه يعمل، ويشغّل Muster { $version }.
launch-where = التشغيل على
launch-here = هذا الجهاز
launch-worker-text = يُنسخ المشروع إلى هناك دون أسراره وملفاته المتجاهلة. وتعود التغييرات للمراجعة.
launch-send-key = إرسال نموذج هذا الجهاز ومفتاحه
launch-key-in-clear = يمكن لأي طرف في الطريق إلى هذا العامل قراءة المفتاح.
launch-worker-terminal = ليس للعامل طرفية. اختر وضعًا آخر.
run-on-worker = على { $worker }
returned-title = تغييرات من العامل
returned-none = لم تعُد أي تغييرات.
returned-unfetched = ما زالت تغييرات التشغيل لدى العامل.
returned-waiting =
    { $count ->
        [0] طُبّقت تغييرات العامل.
       *[other] ملفات متغيرة تنتظر المراجعة: { $count }.
    }
returned-review = مراجعة
returned-fetch = جلبها
returned-discard = تجاهل
returned-discard-title = تجاهل تغييرات العامل؟
returned-discard-text = يُفقد ما لم يُطبَّق. ويبقى المشروع كما هو.
returned-left-out = لم يُجلب ({ $what })
returned-merges = قابل للدمج
returned-conflicts = متعارض
returned-refused = مرفوض
returned-applied = مطبَّق
returned-merges-text = تغيّر هنا أيضًا في أسطر أخرى. يُحتفظ بالتغييرين.
returned-marks-text = إن حددته كُتب مع علامات التعارض.
returned-apply = تطبيق الملفات ({ $count })
returned-applied-count = الملفات التي تغيّرت: { $count }.
returned-marked = تحوي هذه الآن علامات تعارض: { $files }

## writing

write-title = { $action } · { $project }
write-add = إضافة تذكرة
write-request = تسجيلها كطلب
write-start = بدء { $ticket }
write-phase = تغيير المرحلة
write-to-phase = الانتقال إلى { $phase }
write-checkpoint = تسجيل حدث
write-block = تعطيل { $ticket }
write-unblock = رفع التعطيل عن { $ticket }
write-finish = إنهاء { $ticket }
write-complete = إنهاء { $ticket } يدويًا
write-reopen = إعادة فتح { $ticket }
write-reorder = نقل { $ticket }
write-state = تحرير الحالة
write-note = ترك ملاحظة للوكيل
write-record = تسجيل عمل يدوي
write-resume = الإجابة ومتابعة العمل
write-collect = استلام
write-seal = ختم السجل
write-recover = استرداد
write-recover-by-engine = ترك الاسترداد لمحركه وإصلاح STATE وBOARD
write-resolve = إبقاء الملفات كما هي
change-project = تغيير هذا المشروع
init-project = بدء مشروع جديد
write-submit = حفظ
write-again = إعادة المحاولة
write-cancel = إلغاء
remedy-repair = الانتقال إلى الإصلاح
remedy-approve = الوثوق بهذا المحرك والمتابعة
notice-note = تم الحفظ، لكن انتبه:
field-ticket = المطلوب
field-verify = معيار الإنجاز
verify-example = كيف يتحقق أي شخص، مثل «ينجح اختبار الدفع»
field-priority = الأولوية
field-needs = تتطلب
needs-example = تذاكر تُنجز أولًا، مثل T-1, T-2
field-block = ما يعيقها
field-unblock = ما تغيّر
field-verified = كيف تحققت
field-answer = إجابتك
field-did = ما فعلته
field-phase = المرحلة
field-why = السبب، إن وُجد
field-event = ما حدث
field-kind = النوع
field-about = التذكرة
ticket-example = اختياري، مثل T-2
field-note = ملاحظة
hint-complete = لعمل أنجزته بنفسك. تمر التذكرة بكل مرحلة متبقية، وتُدوَّن كلماتك في السجل دليلًا عليها.
hint-resume = تُسجَّل إجابتك وتُترك ملاحظةً للوكيل التالي.
hint-record = ينشئ تذكرة وحدثًا في السجل ليعلم الوكلاء بتغيير جرى خارج البروتوكول.
hint-checkpoint = RUN شيء نُفّذ، وDEC شيء تقرر. اكتبه بصيغة الماضي.
hint-note = يعمل بها الوكيل التالي مرة واحدة ثم يمسحها. اتركها فارغة لإزالتها.
settle-answer = إجابة
settle-unblock = رفع التعطيل
collected = مستلم
view-board = اللوحة
quick-add = تذكرة جديدة
quick-add-to = تذكرة جديدة في { $project }
board-filter = مشروع أو تذكرة
board-empty = لا تذاكر لعرضها
priority-any = أي أولوية
priority-up-to =
    { $level ->
        [0] P0 فقط
       *[other] P0 إلى P{ $level }
    }
only-workable = متاحة للعمل
only-workable-meaning = إخفاء تذاكر TODO التي لا يمكن بدؤها بعد
only-pinned = المثبّتة
ticket-details = التفاصيل
move-up = نقل لأعلى
move-down = نقل لأسفل
help-board = في لوحة
keys-columns = يسار، يمين
help-columns = الانتقال إلى العمود التالي
keys-reorder = Alt+↑، Alt+↓
help-reorder = نقل التذكرة لأعلى أو لأسفل
help-to-column = نقلها إلى «{ $column }»
help-card-menu = فتح قائمتها
