### Model-translated from English.

## agents

tab-agent = एजेंट
agent-form = नया रन
agent-live = लाइव रन
agent-latest = पिछला रन
agent-history = इतिहास
launch-with = { $engine } चलाएँ ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = चलाएँ…
launch-ticket = { $engine } को सौंपें ({ $access })
launch-ticket-set-up = एजेंट को सौंपें…
launch-shell = कमांड चलाएँ
launch-keys = टेक्स्ट बॉक्स में Ctrl+Enter
launch-engine = इंजन
launch-mode = मोड
launch-access = ऐक्सेस
launch-instruction = निर्देश
launch-usual = प्रोजेक्ट जारी रखने के लिए खाली छोड़ें
launch-command = कमांड
launch-command-hint = प्रोजेक्ट के फ़ोल्डर में चलने वाली शेल कमांड
launch-preview = खाली छोड़ने पर प्रोजेक्ट जारी रहता है। देखें क्या भेजा जाता है
launch-handed = एजेंट को { $ticket } सौंपा जाएगा।
launch-busy = यहाँ एक एजेंट काम कर रहा है। दूसरा चलाने के लिए उसे रोकें या इंतज़ार करें।
launch-braked = प्रोजेक्ट आपकी प्रतीक्षा में है, इसलिए एजेंट यहीं रुक जाएगा:
stop-engine = { $engine } रोकें ({ $access })
engine-shell = शेल कमांड (generic-cli)
engine-shell-text = यह एजेंट नहीं है: आपका शेल नीचे का टेक्स्ट आपके सभी अधिकारों के साथ चलाता है।
engine-absent = { $engine } (इंस्टॉल नहीं)
engine-missing = { $engine } नहीं मिला।
engine-install = इंस्टॉल करने के लिए: { $hint }
engine-none = इस मशीन पर कोई एजेंट नहीं मिला।
mode-headless = हेडलेस
mode-headless-text = खुद काम करता है, इनपुट नहीं लेता।
mode-terminal = टर्मिनल
mode-terminal-text = इंजन की अपनी स्क्रीन, जिसमें आप टाइप करते हैं।
mode-acp = ACP
mode-acp-text = इसके अनुमति अनुरोध “ध्यान दें” में आते हैं।
mode-lacking = { $engine } में { $mode } मोड नहीं है। दूसरा मोड या इंजन चुनें।
access-read = पढ़ना
access-read-phrase = पढ़ने का ऐक्सेस
access-read-text = बिना पूछे कुछ नहीं बदलता।
access-edit = संपादन
access-edit-phrase = संपादन का ऐक्सेस
access-edit-text = बिना पूछे प्रोजेक्ट की फ़ाइलें बदलता है।
access-all = पूरा
access-all-phrase = पूरा ऐक्सेस
access-all-text = बिना पूछे कोई भी कमांड चलाता है।
access-unattended = इससे अधिक कुछ भी अस्वीकार होता है, जिसमें टेस्ट चलाना भी हो सकता है।
access-lacking = { $levels }: इस मोड में { $engine } को इतने तक सीमित नहीं रखा जा सकता।
access-refused = इस मोड में { $engine } को { $access } तक सीमित नहीं रखा जा सकता, और आपके चुने से ज़्यादा कभी नहीं दिया जाता। दूसरा स्तर, मोड या इंजन चुनें।
autopilot = ऑटोपायलट
autopilot-text = करने लायक काम रहने तक एजेंट को फिर चलाता है। WAIT, रुकावट, नई विफलता, बिना प्रगति के दो रन या सीमा पर रुक जाता है।
autopilot-cannot = ऑटोपायलट बोर्ड के अनुसार चलता है, इसलिए वह कोई एक टिकट या वर्कर (यहाँ या रिमोट) नहीं लेता, और टर्मिनल इस्तेमाल नहीं कर सकता, जहाँ रन खुद कभी खत्म नहीं होता।
autopilot-on = ऑटोपायलट चलाएँ
autopilot-off = बंद करें
autopilot-all-off = सभी बंद करें
autopilot-dismiss-all = रुके हुए हटाएँ
autopilot-none = ऑटोपायलट बंद है
autopilot-fleet = ऑटोपायलट…
autopilot-fleet-title = सभी प्रोजेक्ट के लिए ऑटोपायलट
autopilot-caps = सीमाएँ
autopilot-workable = करने लायक टिकट वाले प्रोजेक्ट
autopilot-no-work = ऐसा कोई और प्रोजेक्ट नहीं जिसमें करने लायक टिकट हो और कोई रुकावट न हो।
autopilot-start = { $count } प्रोजेक्ट पर चलाएँ
cap-runs = प्रति प्रोजेक्ट रन
cap-minutes = प्रति प्रोजेक्ट मिनट
cap-cost = प्रति प्रोजेक्ट डॉलर
cap-none = कोई सीमा नहीं
cap-parallel = एक साथ एजेंट
pilot-bad-cap = कोई एक सीमा अपने दायरे की संख्या नहीं है। उसे ठीक करके फिर शुरू करें।
pilot-queued = कतार में
pilot-queued-text = जगह खाली होने या अपने प्रोजेक्ट का रन खत्म होने का इंतज़ार है।
pilot-paused = विराम पर
pilot-paused-until = { $time } तक उपयोग सीमा पर।
pilot-halted = रुका हुआ
pilot-finishing = बंद किया गया। इसका रन अंत तक चलेगा।
pilot-use = { $runs }/{ $maxRuns } रन · { $minutes }/{ $maxMinutes } मिनट · { $cost }
pilot-cost = { $spent }, सीमा { $cap }
settings-agents = एजेंट
engines-text = आपके लॉगिन शेल के PATH में मिले। पाथ, आर्ग्युमेंट या वेरिएबल देने के लिए किसी को खोलें।
engines-look = फिर खोजें
engines-looking = खोज जारी…
engine-found = इंस्टॉल है
engine-not-found = नहीं मिला
override-set = ओवरराइड
override-path = प्रोग्राम का पाथ, अगर वह PATH में नहीं है
override-arguments = अतिरिक्त आर्ग्युमेंट, हर पंक्ति में एक
override-variables = वेरिएबल, हर पंक्ति में एक NAME=value
override-bad-variable = वेरिएबल { $line } NAME=value के रूप में नहीं है।
override-save = सहेजें
override-saved = सहेजा गया
option-fallback = उपयोग सीमा आने पर यह इंजन लें
option-fallback-none = कोई नहीं: रीसेट का इंतज़ार करें
option-notifications = रन के कुछ पूछने या खत्म होने पर सूचित करें
option-transcript = हर ट्रांसक्रिप्ट के शुरू और अंत से रखे जाने वाले MiB
option-runs-kept = हर प्रोजेक्ट के लिए रखे जाने वाले रन
option-console = कंसोल में एक बार में पंक्तियाँ
settings-trusted = भरोसेमंद फ़ोल्डर
trusted-text = इंजन इन फ़ोल्डरों की अपनी सेटिंग लोड कर सकता है, जो कमांड चला सकती हैं।
approved-text = Muster इन फ़ोल्डरों का SAIPEN इंजन चला सकता है।
trusted-none = कोई नहीं। जिस रन को भरोसेमंद फ़ोल्डर चाहिए, वह उसे जोड़ने का विकल्प देता है।
number-between = { $min } से { $max } तक की संख्या डालें।

## changes

tab-changes = बदलाव
changes-none = बिना कमिट का कोई बदलाव नहीं
changes-ignored = रिपॉज़िटरी इस प्रोजेक्ट के फ़ोल्डर को अनदेखा करती है
changes-no-repository = यह प्रोजेक्ट किसी git रिपॉज़िटरी में नहीं है
changes-how-to-init = यहाँ बदलावों की समीक्षा और कमिट के लिए इसके फ़ोल्डर में git init चलाएँ।
changes-refresh = फिर देखें
changes-count = { $count } में से { $ticked } चयनित
changes-tick-all = सभी फ़ाइलें चुनें
changes-tick = { $path } चुनें
changes-unlisted = { $count } और सूची में नहीं हैं। शायद .gitignore में कोई फ़ोल्डर छूट गया है।
changes-unfinished = git { $command } जारी है। पहले टर्मिनल में उसे पूरा या रद्द करें।
changes-more = और { $count } अन्य
changes-working = काम जारी…
changes-stale = आपके देखने के बाद कुछ बदल गया। सूची अब ताज़ा है: फिर देखें, फिर दोहराएँ।
changes-kind-conflicted = टकराव
changes-kind-added = जोड़ी गई
changes-kind-modified = संशोधित
changes-kind-deleted = मिटाई गई
changes-kind-renamed = नाम बदला
changes-kind-untracked = अनट्रैक्ड
changes-staged = स्टेज्ड
changes-partly-staged = आंशिक स्टेज्ड
changes-secret = सीक्रेट
changes-changed = बदली गई
changes-changed-hint = आपके चुनने के बाद यह बदल गई है
changes-back = सूची पर लौटें
changes-no-lines = किसी पंक्ति में अंतर नहीं।
changes-cut = … और { $count } वर्ण
changes-adds-secret = इससे सीक्रेट जैसा कुछ जुड़ता है।
changes-near-secret = इन पंक्तियों में सीक्रेट जैसा कुछ है।
changes-reveal = दिखाएँ
changes-mask = छिपाएँ
changes-note-renamed = पहले नाम { $path } था
changes-note-conflict = कमिट से पहले टकराव सुलझाएँ और फ़ाइल स्टेज करें।
changes-note-partly = स्टेज होने के बाद बदली गई। कमिट में यहाँ दिख रहा सब कुछ जाएगा।
changes-note-from-index = यह बदलाव सिर्फ़ स्टेज्ड संस्करण में है, और कमिट में वही जाएगा।
changes-note-stays-on-disk = कमिट से फ़ाइल की ट्रैकिंग बंद होगी। वह डिस्क पर रहेगी।
changes-note-nested = यह अलग रिपॉज़िटरी है। इसकी फ़ाइलें वहीं कमिट करें।
changes-note-inner-work = इस सबमॉड्यूल में बिना कमिट का काम है। उसे वहीं कमिट करें।
changes-note-was = पहले: { $what }
changes-note-now = अब: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = टेक्स्ट
changes-side-binary = बाइनरी, { $size } बाइट
changes-side-large = { $size } बाइट, दिखाने या सीक्रेट खोजने के लिए बहुत बड़ी
changes-side-link = सिंबॉलिक लिंक
changes-side-submodule = { $commit } पर सबमॉड्यूल
changes-side-unreadable = अपठनीय: { $cause }
changes-executable = एक्ज़ीक्यूटेबल
changes-not-executable = एक्ज़ीक्यूटेबल नहीं
changes-final-newline = अंत में नई पंक्ति
changes-no-final-newline = अंत में नई पंक्ति नहीं
changes-message = कमिट संदेश
changes-commit =
    { $count ->
        [0] कमिट करें
        [one] { $count } फ़ाइल कमिट करें
       *[other] { $count } फ़ाइलें कमिट करें
    }
changes-commit-hint = सिर्फ़ चुनी गई फ़ाइलें कमिट करता है (Ctrl+Enter)
changes-tick-first = कमिट करने के लिए फ़ाइलें चुनें।
changes-committed =
    { $count ->
        [one] { $count } फ़ाइल { $id } के रूप में कमिट हुई।
       *[other] { $count } फ़ाइलें { $id } के रूप में कमिट हुईं।
    }
changes-hook-added = एक हुक ने ये भी जोड़ीं: { $files }
changes-commit-failed = कुछ कमिट नहीं हुआ।
changes-secret-question = सीक्रेट जैसी चीज़ कमिट करें?
changes-secret-warning = ये फ़ाइलें कुंजी, टोकन या पासवर्ड जोड़ती हैं। कमिट होने पर वह इतिहास में बना रहेगा।
changes-commit-anyway = फिर भी कमिट करें
changes-revert = रिवर्ट करें
changes-revert-hint = चुनी गई ट्रैक्ड फ़ाइलों को कमिट वाली स्थिति में लौटाता है
changes-revert-question =
    { $count ->
        [one] { $count } फ़ाइल
       *[other] { $count } फ़ाइलें
    } रिवर्ट करें?
changes-revert-loses = इनके बिना कमिट के बदलाव हट जाएँगे। पूर्ववत करने से वे लौट आएँगे।
changes-revert-unstages = ये नई हैं। ये डिस्क पर अनट्रैक्ड रहेंगी।
changes-reverted =
    { $count ->
        [one] { $count } फ़ाइल रिवर्ट हुई।
       *[other] { $count } फ़ाइलें रिवर्ट हुईं।
    }
changes-revert-failed = रिवर्ट नहीं हो सका।
changes-delete = अनट्रैक्ड मिटाएँ
changes-delete-verb = मिटाएँ
changes-delete-question =
    { $count ->
        [one] { $count } अनट्रैक्ड फ़ाइल मिटाएँ?
       *[other] { $count } अनट्रैक्ड फ़ाइलें मिटाएँ?
    }
changes-delete-kept = ये मिट जाएँगी। पूर्ववत करने से लौट आएँगी।
changes-delete-for-good = ये इतनी बड़ी हैं कि कॉपी नहीं रखी जा सकती, और हमेशा के लिए मिट जाएँगी।
changes-deleted =
    { $count ->
        [one] { $count } फ़ाइल मिटाई गई।
       *[other] { $count } फ़ाइलें मिटाई गईं।
    }
changes-delete-failed = मिटाया नहीं जा सका।
changes-undo = पूर्ववत करें
changes-undo-hint = रिवर्ट या मिटाना पूर्ववत करें
changes-undo-revert =
    { $count ->
        [one] { $count } फ़ाइल
       *[other] { $count } फ़ाइलों
    } का रिवर्ट पूर्ववत करें, { $time }
changes-undo-delete =
    { $count ->
        [one] { $count } फ़ाइल
       *[other] { $count } फ़ाइलों
    } को मिटाना पूर्ववत करें, { $time }
changes-undone =
    { $count ->
        [one] { $count } फ़ाइल वापस आई।
       *[other] { $count } फ़ाइलें वापस आईं।
    }
changes-undo-failed = पूर्ववत नहीं हो सका। फ़ाइलें git में अब भी { $reference } के रूप में सहेजी हैं।

## cli

doctor-no-roots = कोई फ़ोल्डर स्कैन नहीं होता, क्योंकि scan_roots खाली है।
doctor-cannot-open = { $path } खोला नहीं जा सकता: { $detail }
doctor-cannot-write = { $path } में लिखा नहीं जा सकता: { $detail }
doctor-not-canonical = { $path } फ़ोल्डर का असली पाथ नहीं है; इसे { $detail } के रूप में सहेजें
doctor-tray-works = इस डेस्कटॉप में ट्रे है।
doctor-hotkeys-work = इस डेस्कटॉप पर ग्लोबल हॉटकी चलती हैं।
cli-kept-none = इस फ़ोल्डर का कोई काम नहीं रखा है। --all हर प्रोजेक्ट का काम दिखाता है।
cli-kept-counts = फ़ाइलें: { $files }, कमिट: { $commits }, अन्य: { $others }
cli-kept-working = जारी
cli-kept-interrupted = बाधित
cli-kept-stopped = रोका गया
cli-kept-failed = विफल
cli-kept-conflict = टकराव
cli-kept-left-over = मर्ज हुआ
cli-kept-added = नई फ़ाइल { $what }
cli-kept-changed = { $what } में बदलाव
cli-kept-deleted = { $what } का मिटाया जाना
cli-kept-conflicting = { $what } (टकराव)
cli-kept-commit = कमिट { $what }
cli-kept-other = { $what }, जो मर्ज में छूट जाता है
cli-kept-problem = शायद और भी, क्योंकि { $what }
cli-kept-folder = { $what } में
cli-kept-no-lines = दिखाने को कोई पंक्ति नहीं।
cli-kept-merged =
    { $count ->
        [one] { $count } फ़ाइल बिना कमिट के बदलाव के रूप में मर्ज हुई।
       *[other] { $count } फ़ाइलें बिना कमिट के बदलावों के रूप में मर्ज हुईं।
    }
cli-kept-conflicts = { $files } में टकराव के कारण कुछ मर्ज नहीं हुआ
cli-kept-still = अब भी रखा है:
cli-kept-would-lose = { $id } हटाने से यह हमेशा के लिए खो जाएगा:
cli-kept-ask = इसे हटाएँ? [y/N]
cli-kept-not-removed = कुछ नहीं हटाया गया; --yes बिना पूछे हटाता है
cli-kept-removed = { $id } हटाया गया।
cli-column-project = प्रोजेक्ट
cli-column-phase = चरण
cli-column-task = कार्य
cli-column-branch = ब्रांच
cli-column-verdict = नतीजा
cli-column-path = पाथ
cli-no-projects = कोई प्रोजेक्ट नहीं मिला। खोजने के लिए फ़ोल्डर बताएँ: muster list FOLDER
cli-no-matches = कोई मेल नहीं।
cli-nothing-waits = कहीं आपकी ज़रूरत नहीं है।
cli-fails =
    { $count ->
        [one] { $count } विफलता
       *[other] { $count } विफलताएँ
    }
cli-warns =
    { $count ->
        [one] { $count } चेतावनी
       *[other] { $count } चेतावनियाँ
    }
cli-history = इतिहास में { $count }
cli-baseline = SAIPEN { $release } के नियमों से
cli-class-fixable = एक ही सुधार सही है
cli-class-decision = निर्णय चाहिए
cli-class-history = इतिहास, कुछ नहीं करना
cli-more-findings = और { $count } अन्य, जो --json दिखाता है
cli-kind-wait = प्रतीक्षा
cli-kind-blocked = अवरुद्ध
cli-kind-ticket = टिकट
cli-kind-outbox = आउटबॉक्स
cli-kind-journal = अधूरा लेखन
cli-kind-permission = पूछ रहा है
cli-kind-run = रन:
cli-minutes = { $count }मि
cli-hours = { $count }घं
cli-days = { $count }दि
cli-clock-ahead = घड़ी आगे है
cli-no-display = Muster नहीं चल रहा, और उसे शुरू करने के लिए कोई डिस्प्ले नहीं है।
cli-no-desktop-program = muster-desktop न muster के पास है, न PATH में।
cli-cannot-start = muster-desktop शुरू नहीं हुआ ({ $cause })। कारण देखने के लिए उसे टर्मिनल में चलाएँ।
cli-hooks-installed = Muster के हुक अब { $path } में हैं। वे Claude Code के अगले सत्र से लागू होंगे।
cli-hooks-already-installed = Muster के हुक पहले से { $path } में हैं।
cli-hooks-removed = Muster के हुक { $path } से हटा दिए गए।
cli-hooks-not-installed = { $path } में Muster का कोई हुक नहीं है। `muster hook status` बताता है कि वे कहाँ हैं।
cli-hook-override-created =
    { $dry ->
        [true] { $path } बनाई जाएगी
       *[false] { $path } पर ओवरराइड बनाया गया
    }
cli-hook-override-removed =
    { $dry ->
        [true] { $path } मिटाई जाएगी
       *[false] ओवरराइड हटाया गया: { $path }
    }
cli-hook-no-override = { $path } पर कोई ओवरराइड नहीं है, इसलिए डिफ़ॉल्ट लागू है।
hook-note-disabled = { $path } में disableAllHooks सेट है, इसलिए कोई हुक नहीं चलेगा।
hook-note-lenient = { $path } में टिप्पणियाँ या अंतिम कॉमा हैं। वे बने रहेंगे, पर Claude Code ऐसी फ़ाइल को अनदेखा कर सकता है।
hook-note-linked = { $path }, { $target } की ओर जाता है, और वही फ़ाइल बदलती है।
cli-dry-run = --dry-run के कारण कुछ नहीं लिखा गया।
cli-engine-approved = Muster अब { $home } का SAIPEN इंजन हर उस प्रोजेक्ट के लिए चला सकता है जिसमें उसका नाम हो।
cli-engine-revoked = Muster अब { $home } का SAIPEN इंजन नहीं चलाएगा।
cli-engine-unchanged = --dry-run के कारण { $home } की मंज़ूरी नहीं बदली गई।
cli-fix-questions = `muster fix --rule RULE` इनके बारे में पूछता है: { $rules }
cli-installed = इंस्टॉल है
cli-broken = खराब
cli-missing = मौजूद नहीं
cli-no-runs = अभी कोई रन नहीं। शुरू करें: muster run ENGINE
cli-run-started = रन { $id }: { $engine }, ऐक्सेस { $access }
cli-worker-would-listen = यह { $address } पर सुनेगा।
cli-worker-in-clear = { $address } सादा HTTP है, इसलिए टोकन और कोड बिना एन्क्रिप्शन जाते हैं। इसके आगे TLS या टनल लगाएँ।
cli-worker-token-prompt = वर्कर का टोकन (न हो तो खाली छोड़ें):
cli-workers-none = कोई वर्कर दर्ज नहीं है। `muster workers add URL` से जोड़ें।
cli-returned-would-apply =
    { $count ->
        [one] { $count } फ़ाइल बदलेगी।
       *[other] { $count } फ़ाइलें बदलेंगी।
    }
cli-returned-skipped = लागू नहीं हुईं: { $files }
cli-returned-discarded = रन के बदलाव खारिज किए गए।
cli-returned-ready = तैयार
cli-run-untouched = --dry-run के कारण रन जस का तस छोड़ा गया।
cli-stopped-by-signal = इसे इसके टर्मिनल से रोका गया।
cli-asks = एजेंट अनुमति माँग रहा है: { $title }
cli-answer-here = संख्या टाइप करें या विंडो में जवाब दें।
cli-answer-elsewhere = विंडो में जवाब दें, या इससे: muster runs answer { $id } allow|reject
cli-asks-nothing = यह रन कुछ नहीं पूछ रहा।
cli-no-such-answer = जवाब हैं allow, reject, या इनमें से एक: { $offered }
cli-usage = टोकन: { $input } इनपुट, { $output } आउटपुट। लागत: { $cost }।
cli-unknown = अज्ञात
cli-needs-trust = इंजन सिर्फ़ भरोसेमंद फ़ोल्डरों में काम करता है। इसकी सेटिंग पर भरोसा हो तो --trust के साथ फिर चलाएँ।
cli-autopilot-on = ऑटोपायलट चालू है। जगह खाली होने पर वह एजेंट चलाएगा।
cli-paused = इंजन उपयोग सीमा पर है। ऑटोपायलट { $until } पर फिर शुरू होगा।
cli-mcp-registered = पंजीकृत
cli-mcp-outdated = पुराना
cli-mcp-disabled = बंद
cli-mcp-absent = पंजीकृत नहीं
cli-mcp-not-found = नहीं मिला
cli-mcp-unusable = बदला नहीं जा सकता
cli-mcp-added = { $name }: { $path } में पंजीकृत
cli-mcp-removed = { $name }: { $path } से हटाया गया
cli-mcp-was-there = { $name }: पहले से पंजीकृत
cli-mcp-was-not-there = { $name }: पंजीकृत नहीं था
cli-mcp-no-tools = कोई AI टूल नहीं मिला। --tool से बताएँ; muster mcp status उनकी सूची देता है।
cli-mcp-no-servers = कोई MCP सर्वर कॉन्फ़िगर नहीं है। ~/.claude/settings.json के mcpServers या प्रोजेक्ट की .mcp.json में जोड़ें।
cli-mcp-connected = { $count } टूल
cli-mcp-failed = विफल
cli-mcp-denied = शुरू नहीं हुआ: अनुमति के नियम इसके टूल रोकते हैं
cli-no-instances = कोई इंस्टेंस दर्ज नहीं है।
cli-instance-in-use = उपयोग में
cli-instance-kept = रखा गया
cli-instance-left-behind = छूटा हुआ
cli-instance-deleted = { $name } मिटा दिया गया।
cli-instance-forgotten = { $name } अब दर्ज नहीं है। अगर वह मौजूद है, तो अब भी चल रहा है।
cli-instance-untouched = --dry-run के कारण { $name } जस का तस छोड़ा गया।
cli-agent-commands-there = शुरुआती कमांड पहले से मौजूद हैं।
cli-agent-no-commands = कोई कस्टम कमांड नहीं है। बनाएँ: muster agent commands init
cli-agent-key-prompt = कुंजी (दिखेगी नहीं):
cli-agent-key-saved = कुंजी सिस्टम के कीचेन में है।
cli-agent-key-forgotten = कुंजी अब सिस्टम के कीचेन में नहीं है।
cli-agent-no-approvals = इस फ़ोल्डर में किसी चीज़ की स्थायी अनुमति नहीं है।
cli-agent-untrusted = यह फ़ोल्डर भरोसेमंद नहीं है।
cli-autostart-on = लॉग इन करने पर Muster शुरू होता है।
cli-autostart-off = लॉग इन करने पर Muster शुरू नहीं होता।
cli-import-changed = बदला गया: { $names }
cli-import-would-change = बदलेगा: { $names }
cli-import-nothing = कोई सेटिंग नहीं बदलती।
cli-import-unused = Muster में ज़रूरी नहीं: { $names }
cli-import-backup = पिछली सेटिंग { $names } में रखी हैं

## context

view-context = संदर्भ
context-go-to-tab = संदर्भ: { $tab }
context-tab-status = स्थिति
context-tab-packs = पैक
context-tab-options = विकल्प
context-show = संदर्भ दिखाएँ
context-stale-mark = पुराना
context-stale-for = { $tools } का संदर्भ पुराना है
context-table = टूल और दायरे
context-scope = दायरा
context-global = ग्लोबल
context-global-text = हर प्रोजेक्ट में पढ़ा जाता है
context-legend = चिह्नों का मतलब
context-current = ताज़ा
context-stale = पुराना
context-not-loaded = लोड नहीं
context-old-prefix = पुराना प्रीफ़िक्स
context-orphaned = लावारिस
context-unreadable = अपठनीय
context-not-injected = इंजेक्ट नहीं
context-no-file = फ़ाइल नहीं
context-tool-not-detected = { $tool } (नहीं मिला)
context-troubled =
    { $count ->
        [0] समस्याएँ
       *[other] समस्याएँ ({ $count })
    }
context-has-errors = एक फ़ाइल इस्तेमाल नहीं हो सकती
context-all-tools = सभी टूल
context-all-well = कोई समस्या नहीं
context-update-all =
    { $count ->
        [0] सभी अपडेट करें
       *[other] सभी अपडेट करें ({ $count })
    }
context-reading =
    { $count ->
        [0] पढ़ना जारी…
       *[other] { $count } और पढ़ना जारी…
    }
context-unwatched = कुछ फ़ाइलों की निगरानी नहीं हो रही: { $cause }। वे इस दृश्य पर लौटने पर और F5 से पढ़ी जाती हैं।
context-back = तालिका पर लौटें
context-no-targets = इनमें से कोई टूल इस दायरे में फ़ाइल नहीं पढ़ता।
context-not-detected = नहीं मिला
context-loaded = लोड हुआ
context-old-prefix-text = इस फ़ाइल में “{ $prefix }” प्रीफ़िक्स वाला ब्लॉक है। माइग्रेट करने से उसे मौजूदा प्रीफ़िक्स और टेक्स्ट मिलेगा।
context-unverified = दूसरों के अनुसार { $tool } यह फ़ाइल पढ़ता है; इसकी पुष्टि नहीं हुई है।
context-shares = टोकन कौन लेता है
context-share-own = Muster
context-share-rest = अन्य टेक्स्ट
context-share = { $tokens } · { $percent }%
context-tokens = { $count } टोकन
context-why-stale = यह पुराना क्यों है
context-diff-title = फ़ाइल के ब्लॉक से आज के टेक्स्ट तक
context-inject = इंजेक्ट करें
context-inject-detected = सभी इंजेक्ट करें
context-inject-detected-hint = मिले हुए हर टूल के लिए इंजेक्ट करें
context-update = अपडेट करें
context-migrate = माइग्रेट करें
context-move-up = ऊपर करें
context-remove = हटाएँ
context-remove-all = सभी हटाएँ
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } दायरे
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } ({ $count } फ़ाइल)
       *[other] { $verb } ({ $count } फ़ाइलें)
    }
context-effect =
    { $effect ->
        [file_created] फ़ाइल बनाएँ
        [section_added] ब्लॉक जोड़ें
        [updated] ब्लॉक अपडेट करें
        [section_removed] ब्लॉक हटाएँ
        [file_deleted] फ़ाइल मिटाएँ
        [file_restored] फ़ाइल बहाल करें
        [refused] जस की तस
       *[other] कोई बदलाव नहीं
    }
context-show-changes = बदलाव
context-consent =
    { $count ->
        [one] नीचे की चेतावनी के कारण एक फ़ाइल छोड़ी गई है। उसे फिर भी लिखें।
       *[other] नीचे की चेतावनियों के कारण { $count } फ़ाइलें छोड़ी गई हैं। उन्हें फिर भी लिखें।
    }
context-more-scopes = और दिखाएँ ({ $count } बाकी)
context-nothing-to-write = लिखने को कुछ नहीं है।
context-not-written = नहीं लिखा गया
context-previewed-again = फ़ाइलों की मौजूदा स्थिति के अनुसार बाकी काम नीचे है।
context-layer =
    { $layer ->
        [built_in] बिल्ट-इन
        [company] साझा
       *[user] आपका
    }
context-pack-broken = खराब
context-pack-unused = अप्रयुक्त
context-new-pack = नया पैक
context-new-pack-text = पैक का टेक्स्ट उस ब्लॉक में जाता है जो Muster हर टूल के लिए लिखता है।
context-pack-name = नाम
context-pack-id = आईडी
context-create = बनाएँ
context-copy-pack = संपादन हेतु कॉपी करें
context-copy-pack-hint = जब तक आप उसे न मिटाएँ, आपकी कॉपी इस पैक की जगह लेगी
context-add-file = फ़ाइल जोड़ें
context-delete-pack = पैक मिटाएँ
context-delete-title = { $name } मिटाएँ?
context-delete-text = इससे { $folder } और उसमें मौजूद सब कुछ मिट जाएगा:
context-with-unsaved = { $name }, बिना सहेजे बदलावों सहित
context-delete-note = इसके टेक्स्ट वाले ब्लॉक पुराने हो जाएँगे। अगर यह किसी पैक को ओवरराइड करता है, तो वह लौट आएगा।
context-profile = प्रोफ़ाइल
context-profile-text = प्रोफ़ाइल पैक का क्रम तय करती है, और इससे यह भी कि टूल के बजट में कौन-से रहेंगे।
context-markers = मार्कर
context-prefix = प्रीफ़िक्स
context-prefix-text = Muster के ब्लॉक के आसपास की टिप्पणियों में नाम। sap-devs के साथ ब्लॉक साझा करने के लिए sap-devs चुनें। बदलने के बाद “सभी अपडेट करें” मौजूदा ब्लॉक माइग्रेट करता है।
context-sources = स्रोत
context-sources-text = टीम के साझा पैक, प्रोफ़ाइल और अडैप्टर। पते और पैक के माँगे पेज सिर्फ़ सिंक करने पर लाए जाते हैं।
context-source = फ़ोल्डर, या zip या tar.gz आर्काइव का पता
context-sync = अभी सिंक करें
context-syncing = सिंक जारी…
context-synced =
    { $count ->
        [0] कुछ नहीं लाया गया।
        [one] { $count } पता लाया गया।
       *[other] { $count } पते लाए गए।
    }
context-due = सिंक बाकी
context-due-count =
    { $count ->
        [one] { $count } पते का सिंक बाकी है।
       *[other] { $count } पतों का सिंक बाकी है।
    }

## coordinator

launch-coordinator = काम वर्करों में बाँटें
launch-coordinator-text = एक साथ अधिकतम चार काम करते हैं, हर एक अपनी git worktree में। जो बिना टकराव मर्ज हो, वह बिना कमिट का बदलाव बनता है और बाकी रख लिया जाता है। बोर्ड नहीं बदलता।
lane-worker = वर्कर { $number }
lane-waiting = प्रतीक्षा में
lane-working = काम जारी
lane-finished = मर्ज को तैयार
lane-merged = मर्ज हुआ
lane-unchanged = कोई बदलाव नहीं
lane-conflict = टकराव
lane-see-kept = रखा काम देखें
agent-kept = रखा काम ({ $count })
kept-none = कोई काम नहीं रखा है
kept-text = वर्कर का जो काम Muster मर्ज नहीं कर सका, वह आपके मर्ज करने या हटाने तक यहाँ रहता है।
kept-files = बदलाव जो मर्ज नहीं हुए
kept-commits = कमिट जो किसी ब्रांच में नहीं हैं
kept-leftovers = फ़ाइलें जो मर्ज में छूट जाती हैं
kept-problem = इसमें सूची से ज़्यादा हो सकता है: { $cause }
kept-folder = { $folder } में
kept-merge = मर्ज करें
kept-merge-rest = टकराव छोड़कर मर्ज करें
kept-merged =
    { $count ->
        [one] { $count } फ़ाइल बिना कमिट के बदलाव के रूप में मर्ज हुई।
       *[other] { $count } फ़ाइलें बिना कमिट के बदलावों के रूप में मर्ज हुईं।
    }
kept-now-conflicts = { $files } में नए टकराव के कारण कुछ मर्ज नहीं हुआ।
kept-remove = हटाएँ…
kept-remove-title = { $id } हटाएँ?
kept-remove-verb = हमेशा के लिए हटाएँ
kept-loses = यह और कहीं नहीं है, और वापस नहीं लाया जा सकता।
kept-loses-nothing = इसमें कोई काम नहीं है, इसलिए कुछ नहीं खोएगा।

## detail

project-tabs = प्रोजेक्ट के हिस्से
tab-overview = सारांश
tab-board = बोर्ड
tab-findings = खामियाँ
tab-timeline = टाइमलाइन
banner-next = आगे
banner-blocker = रुकावट
outside-changes = Muster के बाहर बदला गया: { $files }
banner-journal = अधूरा
journal-text = एक लेखन शुरू हुआ पर निपटा नहीं ({ $status })। उसका रिकॉर्ड { $file } है।
journal-unreadable = स्थिति अज्ञात
section-state = स्थिति
section-tickets = टिकट
section-activity = हाल की गतिविधि
section-sub-agents = सब-एजेंट
fact-task = कार्य
fact-note = नोट
fact-agent = एजेंट
fact-mode = मोड
fact-updated = अपडेट
fact-protocol = प्रोटोकॉल
fact-home = होम
fact-files = फ़ाइलें
show-all = सभी दिखाएँ
board-counts = { $doing } जारी, { $todo } बाकी, { $blocked } अवरुद्ध, { $done } पूर्ण
outbox = आउटबॉक्स
outbox-count = { $count } { $status }
outbox-ready = तैयार
outbox-blocked = अवरुद्ध
outbox-draft = ड्राफ़्ट
outbox-stale = पुराना
outbox-reviewed = समीक्षित
outbox-no-status = स्थिति नहीं
critical = गंभीर
board-column = कॉलम
column-todo = बाकी
column-doing = जारी
column-blocked = अवरुद्ध
column-done = पूर्ण
no-tickets = कोई टिकट नहीं
priority = P{ $level }
pick = अगला
pick-meaning = एजेंट अगला टिकट यही लेगा
malformed = गलत प्रारूप
defect-shape = यह पंक्ति टिकट के प्रारूप में नहीं है, इसलिए SAIPEN के टूल इसे छोड़ देते हैं।
defect-merged = इस पंक्ति में दूसरे टिकट की शुरुआत है।
defect-section = टिकट चारों खंडों से बाहर है, इसलिए SAIPEN के टूल इसे छोड़ देते हैं।
defect-duplicate = यह आईडी पहले के एक टिकट की है, इसलिए SAIPEN के टूल इसे छोड़ देते हैं।
ticket-needs = निर्भर
need =
    { $status ->
        [done] { $id } पूर्ण है
        [doing] { $id } पर काम जारी है
        [blocked] { $id } अवरुद्ध है
        [missing] { $id } बोर्ड पर नहीं है
       *[todo] { $id } अभी बाकी है
    }
ticket-history = इतिहास
show-line = BOARD.md में दिखाएँ
graded =
    { $baseline } के अनुसार नतीजा { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }
no-findings = कोई खामी नहीं
fixable-count = { $count } सुधार योग्य
severity-fail = FAIL
severity-warn = WARN
class-fixable = सुधार योग्य
class-fixable-meaning = सिर्फ़ एक सुधार सही है।
class-decision = निर्णय
class-decision-meaning = सुधार किसी व्यक्ति को चुनना होगा।
class-history = इतिहास
class-history-meaning = ये सिर्फ़ जोड़े जाने वाले लॉग में हैं, या बंद काम के बारे में। इन पर कोई कुछ नहीं कर सकता।
graded-history = केवल इतिहास विफल है। इसे ठीक नहीं किया जा सकता, और इससे आपका काम नहीं रुकता।
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = टिकट
timeline-text = टेक्स्ट से फ़िल्टर करें
choose-ticket = टिकट चुनें
all-tickets = सभी टिकट
only-ticket = सिर्फ़ { $ticket } दिखाएँ
by-agent = { $agent } द्वारा
no-log-lines = कोई लॉग पंक्ति नहीं
line-count =
    { $count ->
        [one] { $count } पंक्ति
       *[other] { $count } पंक्तियाँ
    }
newer-lines = { $count } नई दिखाएँ

## files

tab-files = फ़ाइलें
option-reader-first = फ़ाइलें रीडर मोड में खोलें
files-filter = फ़ाइलें फ़िल्टर करें
files-none = कोई फ़ाइल मेल नहीं खाती।
files-cut = सूची की { $count } के अलावा और भी फ़ाइलें हैं।
files-choose = { $path }: दूसरी फ़ाइल चुनें
files-mode = दृश्य मोड
files-source = सोर्स
files-reader = रीडर
files-save = सहेजें
files-save-hint = सहेजें (Ctrl+S)
files-actions = फ़ाइल कार्रवाइयाँ
files-find = ढूँढें और बदलें
files-revert = मेरे बदलाव खारिज करें
files-restore =
    { $side ->
        [mine] { $time } का मेरा संस्करण बहाल करें
       *[theirs] { $time } का उनका संस्करण बहाल करें
    }
files-saved = सहेजी गई
files-unsaved = सहेजी नहीं
files-read-only = रीड-ओनली
files-cannot-open = यह फ़ाइल खोली नहीं जा सकती
files-not-saved = सहेजा नहीं गया। आपका टेक्स्ट अब भी यहीं है।
files-saved-with-problems = सहेजा गया, पर ध्यान दें:
files-dismiss = यह संदेश हटाएँ
files-bad-json = यह मान्य JSON नहीं है
files-image = [चित्र: { $text }]
files-changed = यह फ़ाइल डिस्क पर बदल गई है।
files-compare = तुलना करें
files-conflict = { $path } डिस्क पर बदल गई
files-no-overlap = आपके और उनके बदलाव अलग जगहों पर हैं, इसलिए मर्ज हो सकते हैं।
files-overlap = आपके और उनके बदलाव एक ही जगह हैं। मिलाने के लिए अपनी तरफ़ संपादन करें या तीर इस्तेमाल करें, फिर अपना रखें।
files-deleted = फ़ाइल मिटा दी गई थी। अपना संस्करण रखने से वह फिर बन जाएगी।
files-nothing-lost = छोड़ा गया संस्करण “फ़ाइल कार्रवाइयाँ” से बहाल हो सकता है।
files-mine = मेरा (सहेजा नहीं)
files-theirs = उनका (डिस्क पर)
files-keep-mine = मेरा रखें
files-take-theirs = उनका लें
files-merge = मर्ज कर सहेजें
editor-find = ढूँढें
editor-replacement = इससे बदलें
editor-next = अगला
editor-previous = पिछला
editor-match-case = केस मिलाएँ
editor-pattern = Regex
editor-replace = बदलें
editor-replace-all = सभी बदलें
editor-go-to-line = पंक्ति पर जाएँ
editor-go = जाएँ
editor-take-change = यह बदलाव मेरी तरफ़ कॉपी करें
editor-unchanged = अपरिवर्तित पंक्तियाँ: { $count }

## halts

halt-wait = ऑटोपायलट WAIT पर रुका: { $detail }
halt-blocked = ऑटोपायलट रुका क्योंकि प्रोजेक्ट BLOCKED है। { $detail }
halt-no-work = ऑटोपायलट रुका क्योंकि करने लायक कोई टिकट नहीं बचा। { $detail }
halt-new-failure = ऑटोपायलट नई अनुपालन विफलता पर रुका: { $detail }
halt-no-progress = ऑटोपायलट बिना प्रगति के दो रन के बाद रुका। { $detail }
halt-max-runs = ऑटोपायलट रन की सीमा पर रुका ({ $detail })।
halt-max-time = ऑटोपायलट समय की सीमा पर रुका ({ $detail } मिनट)।
halt-max-cost = ऑटोपायलट लागत की सीमा पर रुका ({ $detail })।
halt-stopped = ऑटोपायलट बंद किया गया।
halt-cannot-start = ऑटोपायलट एजेंट नहीं चला सका: { $detail }

## hooks

context-tab-hooks = हुक
hooks-no-project = अभी कोई प्रोजेक्ट नहीं
hooks-no-project-hint = हुक संदेश किसी प्रोजेक्ट के होते हैं। सेटिंग में स्कैन के लिए फ़ोल्डर जोड़ें।
hooks-pick-project = दूसरा प्रोजेक्ट…
hooks-pick-title = किसके हुक?
hooks-pick-filter = प्रोजेक्ट का नाम
hooks-pick-none = इस नाम का कोई प्रोजेक्ट नहीं
hooks-reload = फ़ाइलें फिर पढ़ें
hooks-installs = इंस्टॉलेशन
hooks-installs-tool = Claude Code
hooks-about = हुक चल रहे एजेंट को सत्र की शुरुआत में, प्रॉम्प्ट के साथ या संपादन के बाद छोटा संदेश देते हैं। Claude Code को ये अपनी किसी सेटिंग फ़ाइल में चाहिए।
hooks-built-in = बिल्ट-इन एजेंट को यही संदेश बिना कुछ इंस्टॉल किए मिलते हैं। फ़ोल्डर भरोसेमंद होने पर वह इस प्रोजेक्ट के अपने शब्द इस्तेमाल करता है।
hooks-scope-project = यह प्रोजेक्ट, साझा
hooks-scope-local = यह प्रोजेक्ट, सिर्फ़ आप
hooks-scope-user = आपके सभी प्रोजेक्ट
hooks-state-absent = इंस्टॉल नहीं
hooks-state-installed = इंस्टॉल है
hooks-state-outdated = पुराना
hooks-state-unreadable = इस्तेमाल लायक नहीं
hooks-outdated-hint = कोई एंट्री गायब है, दो बार है, या Muster की दूसरी कॉपी की है।
hooks-install = इंस्टॉल करें…
hooks-mend = ठीक करें…
hooks-uninstall = हटाएँ…
hooks-install-title = हुक इंस्टॉल करें
hooks-install-confirm = इंस्टॉल करें
hooks-uninstall-title = हुक हटाएँ
hooks-uninstall-confirm = हटाएँ
hooks-portable = muster को PATH में खोजें, ताकि फ़ाइल दूसरी मशीनों पर भी चले
hooks-no-change = कुछ नहीं बदलेगा।
hooks-mark-unsaved = सहेजा नहीं
hooks-mark-broken = खराब
hooks-mark-silenced = मौन
hooks-mark-override = ओवरराइड
hooks-template = टेम्पलेट
hooks-blank-hint = खाली सहेजने पर यह संदेश कभी नहीं भेजा जाता।
hooks-insert = { $name } डालें
hooks-no-variables = इस संदेश में कोई वेरिएबल नहीं है।
hooks-preview = पूर्वावलोकन, नमूना मानों के साथ
hooks-silent = मौन: एजेंट को कुछ नहीं मिलता।
hooks-error-outcome = इसके ठीक होने तक एजेंट को डिफ़ॉल्ट टेक्स्ट मिलेगा।
hooks-unknown-variable = इस संदेश में { $name } वेरिएबल नहीं है, इसलिए वह <no value> दिखता है और false माना जाता है।
hooks-source-default = Muster का डिफ़ॉल्ट
hooks-overtaken = आपके शुरू करने के बाद फ़ाइल बदल गई है। उसे अपने टेक्स्ट से ओवरराइट करें, या उसे देखने के लिए अपना टेक्स्ट खारिज करें।
hooks-silence = मौन करें
hooks-discard = खारिज करें
hooks-save = सहेजें
hooks-overwrite = ओवरराइट करें
hooks-reset = रीसेट…
hooks-reset-title = डिफ़ॉल्ट पर लौटें?
hooks-reset-loses = { $path } मिट जाएगी और उसका टेक्स्ट खो जाएगा।
hooks-reset-confirm = ओवरराइड मिटाएँ

## inject

inject-status-header-tool = टूल
inject-status-header-scope = दायरा
inject-status-header-file = फ़ाइल
inject-status-header-status = स्थिति
inject-status-header-size = आकार
inject-status-header-tokens = टोकन
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = अपना%
inject-status-header-other = अन्य खंड
inject-status-current = ✓ ताज़ा
inject-status-stale = ✗ पुराना
inject-status-not-found = ✗ नहीं मिला
inject-status-orphaned = ✗ लावारिस
inject-status-not-injected = ✗ इंजेक्ट नहीं
inject-status-unreadable = ✗ अपठनीय
inject-status-not-loaded = { $label }, पर लोड नहीं
inject-status-no-results = दिए गए दायरे/टूल के लिए कोई file-inject अडैप्टर नहीं मिला।
inject-status-append-warning = { $prefix } चेतावनी: { $path } append मोड में है — इंजेक्शन की स्थिति पता नहीं चल सकती
inject-hidden = { $tool }, { $file } के बजाय { $other } पढ़ता है।
inject-untrusted = { $tool }, { $file } नहीं पढ़ता, क्योंकि { $config } में यह प्रोजेक्ट गैर-भरोसेमंद चिह्नित है।
inject-not-listed = { $tool }, { $file } तभी पढ़ता है जब { $config } के `{ $setting }` में उसका नाम हो।
inject-front-matter = { $tool }, { $file } हमेशा लागू नहीं करता: उसके front matter में `{ $line }` नहीं है।
inject-past-limit =
    { $tool } सिर्फ़ पहले { $limit } { $unit ->
        [characters] वर्ण
       *[bytes] बाइट
    } पढ़ता है, और { $file } का ब्लॉक { $end } पर खत्म होता है।
inject-move-up = `muster inject --move-up` से ब्लॉक सबसे ऊपर ले जाएँ।
inject-shorten = कम पैक लें, या विस्तार का स्तर घटाएँ।
inject-raise = या { $config } में `{ $setting }` बढ़ाएँ।
inject-hides = { $file } बनाने से { $tool }, { $other } के नियम पढ़ना बंद कर देगा।
inject-leaves = { $file }, { $other } की ओर जाती है, जो प्रोजेक्ट से बाहर है या निर्देश फ़ाइल नहीं है।
inject-replaces = { $file } Muster ने नहीं लिखी और पूरी बदल दी जाएगी। अनइंस्टॉल करने से वह लौट आएगी।
inject-hard-link = { $file } के दूसरे हार्ड लिंक हैं, जिनमें पुराना टेक्स्ट रहेगा।
inject-shared = { $tool } भी { $file } का ब्लॉक पढ़ता है।
inject-old-prefix = { $file } में पिछले प्रीफ़िक्स { $prefix } वाला ब्लॉक है। `--migrate` उसे शामिल करता है।
inject-no-pack = { $tool } छोड़ा गया: उसके { $budget } बाइट के बजट में कोई पैक नहीं आता।
inject-append-left = { $path } append मोड में है, इसलिए उसे हाथ से साफ़ करना होगा।
inject-effect-file-created = फ़ाइल बनी
inject-effect-section-added = खंड जोड़ा गया
inject-effect-updated = अपडेट हुआ
inject-effect-unchanged = पहले से ताज़ा
inject-effect-section-removed = खंड हटाया गया
inject-effect-file-deleted = फ़ाइल मिटाई गई
inject-effect-file-restored = पिछली फ़ाइल बहाल हुई
inject-effect-not-found = नहीं मिला
inject-effect-refused = जस का तस
inject-nothing-found = इंजेक्ट की गई कोई सामग्री नहीं मिली।
inject-nothing-detected = कोई AI टूल नहीं मिला। --tool से बताएँ।
inject-no-target = इस दायरे में उस टूल का कोई लक्ष्य नहीं है।
inject-ask-consent = आगे बढ़ें?
inject-consent-hint = चेतावनियाँ स्वीकारने के लिए --yes जोड़ें
inject-ask-sync = अभी सिंक करें?
inject-sync-due = { $url } की हाल की कॉपी नहीं है। `--sync` उसे लाता है।
inject-synced = { $url } सिंक हुआ
inject-no-sources = सिंक करने को कुछ नहीं: context_sources में कोई पता नहीं, और किसी पैक में sync:fetch पंक्ति नहीं है।
inject-copied = टेक्स्ट क्लिपबोर्ड पर है।
inject-not-copied = कोई क्लिपबोर्ड प्रोग्राम नहीं चला, इसलिए टेक्स्ट यह रहा।
inject-stats-adapter = अडैप्टर
inject-stats-packs = शामिल पैक
inject-stats-tokens = टोकन (लगभग)
inject-stats-budget = बजट (बाइट)
inject-stats-verbosity = विस्तार
inject-stats-format = प्रारूप
inject-stats-status = स्थिति
inject-stats-unconstrained = असीमित
inject-stats-trimmed = छाँटा गया

## mcp

context-tab-mcp = MCP
mcp-about = किसी टूल में Muster का MCP सर्वर पंजीकृत करें, तो उसका एजेंट आपके प्रोजेक्ट पढ़ सकेगा और फ़ाइलें बदलने के बजाय जर्नल से टिकट खिसका सकेगा।
mcp-check-again = फिर जाँचें
mcp-found = इस मशीन पर
mcp-none-found = इस मशीन पर कोई AI टूल नहीं मिला।
mcp-others = यहाँ नहीं मिले
mcp-state =
    { $state ->
        [registered] पंजीकृत
        [outdated] पुराना
        [disabled] बंद
        [absent] पंजीकृत नहीं
       *[unusable] बदला नहीं जा सकता
    }
mcp-outdated = एंट्री Muster की दूसरी कॉपी या दूसरे डेटा फ़ोल्डर की है।
mcp-disabled = एंट्री { $name } में बंद है। उसे वहीं चालू करें।
mcp-register = पंजीकृत करें
mcp-update = अपडेट करें
mcp-remove = हटाएँ
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = फ़ाइल में और कुछ नहीं बदलता। { $name } अगली बार शुरू होने पर इसे पढ़ेगा।
mcp-nothing-to-change = फ़ाइल पहले से सही है।

## model

settings-built-in = बिल्ट-इन एजेंट
model-text = Muster के अपने एजेंट को API कुंजी या लोकल सर्वर का पता चाहिए, जैसे Ollama के लिए http://localhost:11434।
model-set-up = बिल्ट-इन एजेंट सेट अप करें
model-provider = प्रदाता
model-anthropic = Anthropic
model-openai = OpenAI-संगत
model-address = बेस URL
model-name = मॉडल
model-name-needed = नाम लिखें या मॉडल की सूची देखें
model-none = कोई मॉडल नहीं
model-overridden = एनवायरनमेंट इन सेटिंग से ऊपर है ({ $variables })। एजेंट { $address } पर { $model } इस्तेमाल करता है।
model-list = मॉडल दिखाएँ
model-listing = सर्वर से पूछ रहे हैं…
model-list-empty = सर्वर पर कोई मॉडल नहीं है।
model-offered = सर्वर के मॉडल
model-choose = { $count } में से चुनें
model-key = API कुंजी
model-key-paste = कुंजी पेस्ट करें
model-key-replace = सहेजी कुंजी बदलने के लिए नई पेस्ट करें
model-key-save = कीचेन में सहेजें
model-key-forget = सहेजी कुंजी हटाएँ
model-key-variable = { $origin } की कुंजी { $variable } से आती है।
model-key-stored = { $origin } की कुंजी कीचेन से आती है।
model-key-missing = { $origin } को कुंजी चाहिए। यहाँ सहेजें या { $variable } सेट करें।
model-key-none = { $origin } को कोई कुंजी नहीं भेजी जाती। ज़रूरत हो तो यहाँ सहेजें या { $variable } सेट करें।
model-key-withheld = { $variable } की कुंजी दूसरे सर्वर की है, और इसे नहीं भेजी जाती।
model-no-keychain = कुंजियाँ सहेजी नहीं जा सकतीं, क्योंकि { $cause }।
model-test = जाँचें
model-testing = जाँच जारी…
model-test-text = मॉडल को एक छोटा अनुरोध भेजता है।
model-answered = यह काम करता है। { $model } का जवाब: { $text }

## outcomes

outcome-sentence-running = अभी चल रहा है।
outcome-sentence-done = पूरा हुआ।
outcome-sentence-denied = अस्वीकृत।
outcome-sentence-failed = विफल।
outcome-sentence-killed = जबरन रोका गया।
outcome-sentence-interrupted = बाधित।
alert-asks = { $project }: { $engine } अनुमति माँग रहा है
alert-ended = { $project }: { $engine } का काम खत्म हुआ
runs-rebuilt = रन इतिहास खराब हो गया था और ट्रांसक्रिप्ट से फिर बनाया गया है। खराब फ़ाइल { $path } में रखी है।
stopped-by-quitting = Muster बंद किया गया।

## projects

filter = फ़िल्टर
filter-projects = नाम या पाथ
filter-all = सभी
filter-live = लाइव
filter-stuck = अटके
filter-done = पूर्ण
only-phase = सिर्फ़ { $phase }
clear-filters = फ़िल्टर हटाएँ
sort = क्रम
sort-smart = स्मार्ट
sort-recent = हाल के
sort-oldest = सबसे पुराने
sort-name-asc = A से Z
sort-name-desc = Z से A
list-options = सूची विकल्प
hidden-projects = छिपे प्रोजेक्ट ({ $count })
option-show-hidden = छिपे प्रोजेक्ट दिखाएँ
showing-hidden = सिर्फ़ छिपे प्रोजेक्ट
all-hidden = सभी प्रोजेक्ट छिपे हैं
no-project-matches = कोई प्रोजेक्ट मेल नहीं खाता
choose-project = प्रोजेक्ट चुनें
resize-list = प्रोजेक्ट सूची की चौड़ाई
no-phase = कोई चरण नहीं
no-task = कोई नहीं
no-next-action = कोई अगला कदम नहीं
pinned = पिन किया
dirty = बिना कमिट के बदलाव
branch-dirty = { $branch }, बिना कमिट के बदलावों सहित
stale = पुराना
stale-protocol = सब-एजेंट प्रोटोकॉल saipen_home वाले से अलग है: { $files }
sub-agent-count = { $count } सब-एजेंट
verdict-ok = OK
verdict-history = साफ़
verdict-fails = { $count } विफल
verdict-warns =
    { $count ->
        [one] { $count } चेतावनी
       *[other] { $count } चेतावनियाँ
    }
history-count = इतिहास में { $count }
peek-more =
    { $count ->
        [0] { $baseline } से जाँचा गया
       *[other] और { $count } अन्य। { $baseline } से जाँचा गया
    }
pin = पिन करें
unpin = अनपिन करें
hide = छिपाएँ
restore = बहाल करें
open-folder = फ़ोल्डर खोलें
copy-path = पाथ कॉपी करें
view-file = { $file } देखें
show-phase = { $phase } वाले प्रोजेक्ट दिखाएँ
more-actions = और कार्रवाइयाँ
needs-count =
    { $count ->
        [one] { $count } आइटम
       *[other] { $count } आइटम, पुराने पहले
    }
needs-nothing = कहीं आपकी ज़रूरत नहीं है
needs-nothing-text = प्रतीक्षारत या अवरुद्ध प्रोजेक्ट, एजेंट का सवाल, खत्म हुआ रन, तैयार आउटबॉक्स या अधूरा लेखन यहाँ दिखेगा।
needs-wait = प्रतीक्षा में
needs-blocked = अवरुद्ध
needs-ticket = टिकट प्रतीक्षा में
needs-outbox = आउटबॉक्स तैयार
needs-journal = अधूरा लेखन
needs-settled = निपट गया
no-reason = कोई कारण नहीं दिया गया।
go-wait = सवाल देखें
go-blocked = रुकावट देखें
go-ticket = टिकट देखें
go-outbox = पैकेज देखें
go-journal = विवरण देखें

## quick-actions

open-terminal = टर्मिनल में खोलें
open-editor = एडिटर में खोलें
quick-actions = टर्मिनल, एडिटर और कमांड
quick-run = कमांड चलाएँ…
quick-new-command = कमांड जोड़ें…
quick-problem = { $file } पढ़ी नहीं जा सकती
settings-commands = कमांड
option-terminal = टर्मिनल
option-editor = एडिटर
option-detect = अपने-आप खोजा जाता है
commands-purpose = आपकी कमांड हर प्रोजेक्ट में मिलती हैं, और उसके फ़ोल्डर में टर्मिनल में चलती हैं।
command-label = नाम
command-line = शेल कमांड, जैसे git pull

## repair

repair-all = सभी सुधारें
repair-one = सुधारें
repair-group =
    { $count ->
        [one] सुधारें
       *[other] { $count } सुधारें
    }
repair-decide = तय करें
repair-undo = पूर्ववत करें
repair-undo-hint = { $summary } का सुधार पूर्ववत करें
repair-apply = लागू करें
repair-apply-next = लागू करें और आगे बढ़ें
repair-open-file = फ़ाइल दिखाएँ
repair-preview = ठीक करने हैं: { $count } ({ $rules })। तय करना बाकी: { $decisions }।
repair-fill-in = जवाब भरने पर बदलाव यहाँ दिखेगा।
repair-more-lines =
    { $count ->
        [one] आखिरी पंक्ति दिखाएँ
       *[other] बाकी { $count } पंक्तियों में से और दिखाएँ
    }
repair-title-fix = { $rule } सुधारें
repair-title-decide = { $rule } तय करें
repair-title-undo = पिछला सुधार पूर्ववत करें

## runs

view-runs = रन
notice-runs = रन इतिहास में समस्या।
runs-live =
    { $count ->
        [0] कोई एजेंट नहीं चल रहा
        [one] { $count } एजेंट चल रहा है
       *[other] { $count } एजेंट चल रहे हैं
    }
runs-search = ट्रांसक्रिप्ट में खोजें
runs-none = अभी कोई रन नहीं
runs-first = एजेंट को काम पर लगाएँ
runs-first-text = प्रोजेक्ट की पंक्ति से एजेंट चलाएँ, या सभी प्रोजेक्ट के लिए ऑटोपायलट चलाएँ। आउटपुट यहाँ दिखेगा।
stop-all = सभी रोकें
stop-all-agents = सभी एजेंट रोकें
stop-all-text =
    { $count ->
        [one] यह रन अपनी शुरू की हर प्रोसेस के साथ अभी खत्म होगा। इसका लिखा बना रहेगा।
       *[other] ये { $count } रन अपनी शुरू की हर प्रोसेस के साथ अभी खत्म होंगे। इनका लिखा बना रहेगा।
    }
quit-text = विंडो बंद करने से Muster बंद हो जाएगा।
stop-all-pilots = { $projects } के लिए ऑटोपायलट बंद हो जाएगा।
run-selected = चुना गया रन
run-running = चल रहा है
run-asks = पूछ रहा है
run-done = पूर्ण
run-denied = अस्वीकृत
run-denied-text = ज़्यादा ऐक्सेस दें, या ACP लें ताकि आपसे पूछा जाए।
run-failed = विफल
run-killed = रोका गया
run-interrupted = बाधित
run-interrupted-text = रन खत्म होने से पहले Muster बंद हो गया।
run-limited = यह उपयोग सीमा पर पहुँच गया।
run-limited-until = यह उपयोग सीमा पर पहुँच गया। रीसेट: { $time }।
run-resumed = फिर शुरू हुआ: पहले का देखें
run-elapsed = बीता समय
run-cpu = CPU { $percent }%
run-processes = { $count } प्रोसेस का
run-tokens = { $input } इनपुट, { $output } आउटपुट
run-tokens-hint = टोकन
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = लागत अज्ञात
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = रोकें
run-stopping = रुक रहा है…
run-resume = जारी रखें
run-follow-up = आगे का निर्देश, अगर हो
run-again = फिर चलाएँ
run-again-inexact = उस रन का निर्देश ट्रांसक्रिप्ट में छिपाया या काटा गया था। उसे जाँचकर चलाएँ।
run-review = बदलाव जाँचें
run-export = ट्रांसक्रिप्ट एक्सपोर्ट करें
run-exported = { $path } में एक्सपोर्ट हुआ
run-as-text = टेक्स्ट में दिखाएँ
run-find = ट्रांसक्रिप्ट में ढूँढें
find-next = अगला मेल
find-wrapped = फिर पहले पर
run-message = संदेश, जो यह टर्न खत्म होने पर जाएगा
run-send = भेजें
run-trust = फ़ोल्डर पर भरोसा कर फिर चलाएँ
run-trust-text = { $engine } सिर्फ़ भरोसेमंद फ़ोल्डर में काम करता है। तब वह फ़ोल्डर की अपनी सेटिंग लोड करता है, जो कमांड चला सकती हैं। सेटिंग में भरोसा वापस लिया जा सकता है।
needs-permission = अनुमति चाहिए
needs-run = रन खत्म
go-permission = अनुरोध देखें
go-run = रन देखें
answer-allow-once = इस बार अनुमति देता है
answer-allow-always = अब से हमेशा अनुमति देता है
answer-reject-once = इस बार मना करता है
answer-reject-always = अब से हमेशा मना करता है
console = ट्रांसक्रिप्ट
console-follow = फ़ॉलो करें
console-end = अंत पर जाएँ
console-unfold = और दिखाएँ ({ $size })
console-all-lines = सभी { $count } पंक्तियाँ दिखाएँ
console-fold = समेटें
console-rest = आखिरी { $size } एक्सपोर्ट में है।
console-cut = ट्रांसक्रिप्ट की सीमा में रहने के लिए यहाँ { $size } हटाया गया
console-stderr = स्टैंडर्ड एरर
console-thought = विचार
console-user = आप
console-info = नोट
console-warning = चेतावनी
console-error = त्रुटि
tool-ok = OK
tool-unknown = परिणाम नहीं
tool-result = परिणाम
tool-input = इनपुट
tool-output = आउटपुट
terminal = टर्मिनल
terminal-keys = Shift+Esc से बाहर, Ctrl+Shift+C से कॉपी, Ctrl+Shift+V से पेस्ट।
terminal-ended = यह रन खत्म हो चुका है और इनपुट नहीं लेता।
terminal-skipped = कुछ आउटपुट दोबारा नहीं दिखाया गया। जो रखा गया, वह सब “टेक्स्ट में दिखाएँ” में है।
help-terminal = टर्मिनल में
help-terminal-leave = बाहर आएँ
help-terminal-copy = कॉपी करें
help-terminal-paste = पेस्ट करें

## settings

settings-language = भाषा
language-text = अंग्रेज़ी के अलावा हर भाषा का अनुवाद मॉडल ने किया है। खामियाँ और त्रुटियों के कारण अंग्रेज़ी में हैं।
settings-roots = स्कैन के फ़ोल्डर
roots-default = Muster आपका होम फ़ोल्डर और दूसरी लोकल ड्राइव स्कैन करता है।
roots-chosen = Muster सिर्फ़ इन्हें स्कैन करता है।
roots-none = कोई फ़ोल्डर स्कैन नहीं होता।
roots-reset = डिफ़ॉल्ट पर लौटें
root-path = फ़ोल्डर का पूरा पाथ
root-missing = मौजूद नहीं
browse = ब्राउज़ करें…
remove = { $value } हटाएँ
settings-excludes = छोड़े जाने वाले फ़ोल्डर
excludes-built-in = { $count } नाम हमेशा छोड़े जाते हैं
exclude-name = फ़ोल्डर का नाम या पूरा पाथ
settings-scanning = स्कैनिंग
option-depth = फ़ोल्डरों के कितने स्तर खोजें
option-auto-scan = बैकग्राउंड में नए प्रोजेक्ट खोजें
option-interval = बैकग्राउंड स्कैन के बीच सेकंड
option-watches = निगरानी के अधिकतम फ़ोल्डर; बाकी प्रोजेक्ट पोल किए जाते हैं
rescan-now = अभी फिर स्कैन करें
number-range = { $min } से { $max } तक की पूर्ण संख्या डालें।
settings-appearance = रंग-रूप
theme = थीम
theme-system = सिस्टम के अनुसार
theme-when-dark = जब सिस्टम डार्क हो
theme-when-light = जब सिस्टम लाइट हो
theme-back = पिछली थीम पर लौटें
theme-load = थीम फ़ाइल लोड करें…
theme-copy = इसके रंग कॉपी करें…
theme-copy-undo = मेरे रंग वापस लाएँ
theme-colour-form = रंग को # और छह हेक्साडेसिमल अंकों में लिखें।
theme-shaded = ये रंग इस थीम की पृष्ठभूमि पर पढ़ने के लिए बहुत फीके हैं, इसलिए ज़्यादा उभारकर दिखाए गए हैं: { $names }
notice-theme = एक थीम लागू नहीं की गई।
option-font = फ़ॉन्ट
option-font-hint = इंस्टॉल किए फ़ॉन्ट का नाम
settings-window = विंडो
option-swap = प्रोजेक्ट सूची दूसरी तरफ़ रखें
option-on-top = विंडो सबसे ऊपर रखें
option-frameless = Muster का अपना टाइटल बार लें
option-autostart = लॉग इन करने पर ट्रे में शुरू करें
toggle-swap = प्रोजेक्ट सूची और विवरण की जगह बदलें
toggle-on-top = विंडो सबसे ऊपर रखना चालू/बंद करें
snap-window = विंडो अगले कोने में ले जाएँ
window-minimize = छोटा करें
window-maximize = बड़ा करें या बहाल करें
window-close = विंडो बंद करें
option-compact = सघन पंक्तियाँ
option-flash = प्रोजेक्ट बदलने पर उसकी पंक्ति रंगें
option-fold-toolbar = प्रोजेक्ट सूची के ऊपर का टूलबार समेटें
option-show-on-launch = शुरू होने पर विंडो दिखाएँ
option-close-to-tray = विंडो बंद करने पर उसे ट्रे में छिपाएँ
zoom = ज़ूम
percent = { $value }%
settings-hotkeys = हॉटकी
hotkey-toggle = विंडो दिखाएँ या छिपाएँ
hotkey-force-quit = तुरंत बंद करें और Muster के एजेंट रोकें
hotkey-anywhere = किसी भी प्रोग्राम में काम करती है।
hotkey-in-window = इस विंडो पर फ़ोकस होने पर काम करती है।
hotkey-record = रिकॉर्ड करें
hotkey-recording = कुंजियाँ दबाएँ, या Esc
hotkey-unusable = ctrl, alt या super और फिर एक कुंजी लिखें, जैसे ctrl+q।
hotkeys-command = या अपने डेस्कटॉप की कीबोर्ड सेटिंग में यह कमांड जोड़ें:
hotkey-keys = संयोजन, जैसे ctrl+alt+m
hotkey-active = सक्रिय
hotkey-inactive = निष्क्रिय
settings-launch = एक क्लिक में लॉन्च
github-text = `muster webhook` अगली बार शुरू होने से इस API का उपयोग करेगा। GitHub Enterprise के लिए इसे बदलें।
settings-import = SAIPENVIEW से आ रहे हैं
import-text = उसके फ़ोल्डर, पिन, कुंजियाँ और दूसरी सेटिंग लाएँ। उसके _data फ़ोल्डर में config.json चुनें।
import = इंपोर्ट करें…
import-changed =
    { $count ->
        [0] कोई सेटिंग नहीं बदली।
        [one] एक सेटिंग बदली।
       *[other] { $count } सेटिंग बदलीं।
    }
import-backup = पिछली सेटिंग { $path } में रखी हैं
settings-about = परिचय
about-version = संस्करण
about-data = डेटा फ़ोल्डर

## shell

shell-no-display = कोई ग्राफ़िकल सत्र नहीं है: न DISPLAY से मिला, न WAYLAND_DISPLAY से।
shell-tray-no-library = libayatana-appindicator3 लाइब्रेरी इंस्टॉल नहीं है, इसलिए ट्रे आइकन नहीं है। विंडो बंद करने से Muster बंद हो जाएगा।
shell-tray-no-host = इस डेस्कटॉप में ट्रे नहीं है। विंडो बंद करने से Muster बंद हो जाएगा। GNOME पर AppIndicator एक्सटेंशन ट्रे जोड़ता है।
shell-tray-failed = ट्रे आइकन नहीं बन सका ({ $cause })। विंडो बंद करने से Muster बंद हो जाएगा।
shell-hotkey-wayland = Wayland प्रोग्रामों को ग्लोबल कुंजियाँ नहीं लेने देता। अपने डेस्कटॉप की कीबोर्ड सेटिंग में `muster toggle` कमांड जोड़ें।
shell-hotkey-taken = यह संयोजन दूसरे प्रोग्राम ने ले लिया है। दूसरा चुनें, या अपने डेस्कटॉप की कीबोर्ड सेटिंग में `muster toggle` कमांड जोड़ें।
shell-hotkey-used-twice = Muster यह संयोजन पहले से किसी और काम में लेता है।
shell-hotkey-no-such-key = इस कीबोर्ड लेआउट में ऐसी कुंजी नहीं है।
shell-hotkey-invalid = यह कुंजी संयोजन नहीं है। मॉडिफ़ायर और फिर एक कुंजी लिखें, जैसे ctrl+alt+x।
shell-hotkey-no-modifier = यह कुंजी बाकी सभी प्रोग्रामों में काम करना बंद कर देगी। इसमें ctrl, alt या super जोड़ें।
shell-hotkey-failed = सिस्टम ने यह संयोजन अस्वीकार किया ({ $cause })। दूसरा चुनें, या अपने डेस्कटॉप की कीबोर्ड सेटिंग में `muster toggle` कमांड जोड़ें।

## tray

tray-show = दिखाएँ
tray-hide = छिपाएँ
tray-needs-you = ध्यान दें ({ $count })
tray-launch = { $engine } चलाएँ (ऐक्सेस: { $access })
tray-launch-nothing = यहाँ से चलाने के लिए प्रोजेक्ट पिन करें
tray-running =
    { $count ->
        [0] कोई एजेंट नहीं चल रहा
       *[other] चल रहे हैं ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] सभी रोकें
       *[other] सभी रोकें ({ $count })
    }
tray-quit =
    { $count ->
        [0] बाहर निकलें
        [one] बाहर निकलें और एक एजेंट रोकें
       *[other] बाहर निकलें और { $count } एजेंट रोकें
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count } आइटम पर ध्यान दें
    }

## tui

tui-greeting = Muster का एजेंट, { $folder } में काम कर रहा है
tui-invite = काम बताएँ, या कमांड के लिए / टाइप करें
tui-invite-busy = अभी भेजा संदेश यह टर्न खत्म होने तक रुकेगा
tui-cleared = नया सत्र शुरू हुआ।
tui-worker = वर्कर { $number }
tui-stopped = रोका गया।
tui-compacted = बातचीत लगभग { $tokens } टोकन में संक्षिप्त की गई।
tui-queued = अगला: { $text }
tui-pasted = [पेस्ट { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } पंक्ति
       *[other] { $count } पंक्तियाँ
    }
tui-more-lines =
    { $count ->
        [one] … { $count } और पंक्ति
       *[other] … { $count } और पंक्तियाँ
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } पिछली एंट्री नहीं दिखाई गई।
       *[other] { $count } पिछली एंट्री नहीं दिखाई गईं।
    }
tui-working = काम जारी
tui-compacting = संक्षेपण जारी
tui-stopping = रुक रहा है
tui-how-to-stop = Esc से रोकें
tui-waiting =
    { $seconds ->
        [0] फिर कोशिश जारी ({ $attempt }/{ $most })
       *[other] { $seconds } सेकंड में फिर कोशिश ({ $attempt }/{ $most })
    }
tui-status-context = संदर्भ { $used }/{ $limit }
tui-status-spent = { $input } इनपुट, { $output } आउटपुट
tui-status-help = /help
tui-scrolled = नीचे और है: Ctrl+End
tui-ask-title =
    { $count ->
        [one] इसकी अनुमति दें?
       *[other] इन { $count } कॉल की अनुमति दें?
    }
tui-ask-once = हाँ, एक बार
tui-ask-always = हमेशा: { $what }
tui-ask-deny = नहीं
tui-ask-position = { $all } में से पंक्ति { $first } से { $last }। तीर और पेज कुंजियों से स्क्रॉल करें।
tui-keys = कुंजियाँ
tui-key-send = Enter
tui-does-send = भेजें, या एजेंट व्यस्त हो तो कतार में रखें
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = पंक्ति जोड़ें
tui-key-earlier = ऊपर, नीचे
tui-does-earlier = पिछला संदेश वापस लाएँ
tui-key-complete = /
tui-does-complete = तीर और Tab से कमांड चुनें
tui-key-scroll = पेज कुंजियाँ, व्हील
tui-does-scroll = स्क्रॉल करें। टेक्स्ट चुनने के लिए Shift दबाए रखें
tui-key-details = Ctrl+O
tui-does-details = सभी विचार और टूल आउटपुट दिखाएँ या छिपाएँ
tui-key-stop = Esc
tui-does-stop = टर्न रोकें
tui-key-exit = Ctrl+C
tui-does-exit = बाहर निकलें
tui-commands = कमांड
tui-command-help = कुंजियाँ और कमांड दिखाएँ
tui-command-clear = नया सत्र शुरू करें
tui-command-reset = /clear के समान
tui-command-commands = अपनी कमांड की सूची देखें
tui-command-compact = जगह बनाने के लिए पिछली बातचीत का सार बनाएँ
tui-command-model = मॉडल की सूची देखें या मॉडल बदलें
tui-command-plan = फ़ाइल में योजना लिखें
tui-command-tokens = देखें संदर्भ में क्या भरा है
tui-command-quit = बाहर निकलें
tui-command-exit = /quit के समान
tui-custom-commands = आपकी कमांड
tui-no-custom-commands = आपकी अपनी कोई कमांड नहीं है। उदाहरणों के लिए चलाएँ: muster agent commands init
tui-no-such-command = /{ $name } नाम की कमांड नहीं है। सभी देखने के लिए / टाइप करें।
tui-usage = उपयोग: { $usage }
tui-model-is = मॉडल { $model } है।
tui-no-models = मॉडल की सूची नहीं मिल सकी: { $cause }
tui-tokens = टोकन
tui-tokens-system = सिस्टम प्रॉम्प्ट
tui-tokens-tools = टूल
tui-tokens-messages = संदेश
tui-tokens-last-turn = पिछला टर्न
tui-tokens-total = संदर्भ, अनुमानित
tui-tokens-limit = संक्षेपण की सीमा
tui-tokens-input = अब तक भेजे
tui-tokens-output = अब तक मिले
tui-not-a-count = { $name } अनदेखा किया गया, क्योंकि “{ $value }” पूर्ण संख्या नहीं है।
tui-terminal-failed = टर्मिनल इस्तेमाल नहीं हो सकता: { $cause }
tui-saving-memory = यह सत्र मेमोरी में सहेजा जा रहा है। Ctrl+C से यह काम अगले सत्र पर टलेगा।
tui-resume = यह सत्र जारी रखने के लिए: muster agent --resume { $session }

## window

views = दृश्य
view-needs-you = ध्यान दें
view-projects = प्रोजेक्ट
view-settings = सेटिंग
add = जोड़ें
close = बंद करें
copy = कॉपी करें
dismiss = हटाएँ
loading = लोड हो रहा है…
try-again = फिर कोशिश करें
nothing-found = कुछ नहीं मिला
load-failed = यह लोड नहीं हो सका
panel-failed = विंडो के इस हिस्से में बग आया
start-failed = Muster शुरू नहीं हो सका
notice-error = यह नहीं हो सका।
notice-settings = सेटिंग में समस्या।
notice-index = प्रोजेक्ट इंडेक्स खराब था, और स्कैन उसे फिर से बनाता है। खराब फ़ाइल यहाँ रखी गई है:
notice-no-tray = ट्रे आइकन नहीं है।
notice-open-failed = खोला नहीं जा सका।
age-now = अभी-अभी
age-under-a-minute = <1मि
age-minutes = { $count }मि
age-hours = { $count }घं
age-days = { $count }दि
age-ahead = घड़ी आगे है
rescan = फिर स्कैन करें
project-count =
    { $count ->
        [0] कोई प्रोजेक्ट नहीं
       *[other] { $count } प्रोजेक्ट
    }
scan-progress = स्कैन जारी: { $folders } फ़ोल्डर में { $found } मिले
scan-error-count =
    { $count ->
        [one] { $count } स्कैन त्रुटि
       *[other] { $count } स्कैन त्रुटियाँ
    }
worktree-count = { $count } worktree
polled-count = पोलिंग: { $count }
scan-report = स्कैन रिपोर्ट
scan-errors = स्कैन त्रुटियाँ
scan-finished = पिछला स्कैन { $time }
no-scan-errors = सभी फ़ोल्डर पढ़े जा सके।
polling = पोलिंग
polling-text =
    { $count ->
        [one] एक प्रोजेक्ट की निगरानी नहीं हो सकती, इसलिए उसे
       *[other] { $count } प्रोजेक्ट की निगरानी नहीं हो सकती, इसलिए उन्हें
    } तय अंतराल पर जाँचा जाता है। बदलाव थोड़ी देर से दिखते हैं।
worktrees = लिंक की गई worktree
worktrees-text = इन git worktree का अपना वर्कस्पेस नहीं है, इसलिए ये प्रोजेक्ट सूची में नहीं हैं।
first-run-looking = प्रोजेक्ट खोजे जा रहे हैं…
first-run-title = कोई प्रोजेक्ट नहीं मिला
first-run-text = Muster हर वह फ़ोल्डर दिखाता है जिसमें .saipen/STATE.md हो। अपने प्रोजेक्ट वाला फ़ोल्डर जोड़ें, या कुछ डेमो प्रोजेक्ट देखें।
add-folder = फ़ोल्डर जोड़ें
open-demo = डेमो खोलें
search = खोजें
search-hint = सभी प्रोजेक्ट में खोजें
search-scope = प्रोजेक्ट के नाम, टिकट और उनके फ़ील्ड, लॉग पंक्तियाँ और आउटबॉक्स खोजता है
search-keys = ऊपर और नीचे से परिणाम चुनें। Enter से खोलें।
search-status =
    { $projects } प्रोजेक्ट में { $hits } परिणाम{ $more ->
        [0] { "" }
       *[other] , और { $more } नहीं दिखाए गए
    }
first-hits = पहले { $count } परिणाम
hit-ticket = टिकट
hit-log = लॉग
palette = जाएँ
palette-hint = प्रोजेक्ट या कार्रवाई टाइप करें
palette-keys = ऊपर और नीचे से चुनें। Enter से चलाएँ।
go-to = { $place } पर जाएँ
filter-by = फ़िल्टर: { $filter }
sort-by = क्रम: { $order }
toggle-compact = सघन पंक्तियाँ चालू/बंद करें
toggle-hidden = छिपे प्रोजेक्ट दिखाएँ/छिपाएँ
toggle-toolbar = टूलबार समेटें
zoom-in = ज़ूम इन
zoom-out = ज़ूम आउट
zoom-reset = ज़ूम रीसेट करें
help = कीबोर्ड शॉर्टकट
help-short = शॉर्टकट
help-anywhere = कहीं भी
help-lists = सूची में
keys-move = ऊपर, नीचे
help-move = एक कदम जाएँ
keys-page = PgUp, PgDn
help-page = पाँच कदम जाएँ
keys-jump = Home, End
help-jump = सिरे पर जाएँ
keys-open = Enter
help-open = खोलें; प्रोजेक्ट पर, उसका फ़ोल्डर
keys-fold = बाएँ, दाएँ
help-fold = सब-एजेंट या खामियाँ समेटें
keys-menu = Shift+F10
help-menu = प्रोजेक्ट का मेन्यू
keys-next-hit = F3, Shift+F3
help-next-hit = अगला या पिछला खोज परिणाम
keys-close = Esc
help-close = डायलॉग या मेन्यू बंद करें

## workers

settings-workers = रिमोट वर्कर
workers-purpose = रन ऐसी मशीन पर भेजा जा सकता है जिस पर “muster worker” चलता हो। टोकन बदलने के लिए पता फिर जोड़ें।
worker-address = पता, जैसे https://worker.example
worker-token = टोकन
worker-token-keychain = इसका टोकन कीचेन में है।
worker-token-variable = इसका टोकन MUSTER_WORKER_TOKEN से आता है।
worker-token-none = इसका कोई टोकन नहीं है।
worker-in-clear = यह सादा HTTP है, इसलिए टोकन और कोड रास्ते में पढ़े जा सकते हैं।
worker-test = जाँचें
worker-answered = यह काम करता है, और Muster { $version } चलाता है।
launch-where = कहाँ चलाएँ
launch-here = यह मशीन
launch-worker-text = प्रोजेक्ट सीक्रेट और अनदेखी फ़ाइलों के बिना वहाँ कॉपी होता है। बदलाव समीक्षा के लिए लौटते हैं।
launch-send-key = इस मशीन का मॉडल और उसकी कुंजी भेजें
launch-key-in-clear = इस वर्कर के रास्ते में कोई भी कुंजी पढ़ सकता है।
launch-worker-terminal = वर्कर में टर्मिनल नहीं होता। दूसरा मोड चुनें।
run-on-worker = { $worker } पर
returned-title = वर्कर से आए बदलाव
returned-none = कोई बदलाव नहीं लौटा।
returned-unfetched = रन के बदलाव अभी वर्कर पर ही हैं।
returned-waiting =
    { $count ->
        [0] वर्कर के बदलाव लागू हो गए।
        [one] एक बदली फ़ाइल की समीक्षा बाकी है।
       *[other] { $count } बदली फ़ाइलों की समीक्षा बाकी है।
    }
returned-review = समीक्षा करें
returned-fetch = उन्हें लाएँ
returned-discard = खारिज करें
returned-discard-title = वर्कर के बदलाव खारिज करें?
returned-discard-text = जो लागू नहीं हुआ, वह खो जाएगा। प्रोजेक्ट जस का तस रहेगा।
returned-left-out = वापस नहीं लाया गया ({ $what })
returned-merges = मर्ज होगी
returned-conflicts = टकराव
returned-refused = अस्वीकृत
returned-applied = लागू
returned-merges-text = यह यहाँ भी बदली है, दूसरी पंक्तियों में। दोनों बदलाव रखे जाएँगे।
returned-marks-text = चुनने पर यह टकराव मार्करों के साथ लिखी जाएगी।
returned-apply =
    { $count ->
        [one] { $count } फ़ाइल
       *[other] { $count } फ़ाइलें
    } लागू करें
returned-applied-count =
    { $count ->
        [one] { $count } फ़ाइल बदली गई।
       *[other] { $count } फ़ाइलें बदली गईं।
    }
returned-marked = इनमें अब टकराव मार्कर हैं: { $files }

## writing

write-title = { $action } · { $project }
write-add = टिकट जोड़ें
write-request = अनुरोध के रूप में दर्ज करें
write-start = { $ticket } शुरू करें
write-phase = चरण बदलें
write-to-phase = { $phase } पर जाएँ
write-checkpoint = घटना लॉग करें
write-block = { $ticket } अवरुद्ध करें
write-unblock = { $ticket } की रुकावट हटाएँ
write-finish = { $ticket } पूरा करें
write-complete = { $ticket } खुद पूरा करें
write-reopen = { $ticket } फिर खोलें
write-reorder = { $ticket } खिसकाएँ
write-state = स्थिति संपादित करें
write-note = एजेंट के लिए नोट छोड़ें
write-record = खुद किया काम दर्ज करें
write-resume = जवाब दें और काम बढ़ने दें
write-collect = एकत्र करें
write-seal = लॉग सील करें
write-recover = रिकवर करें
write-recover-by-engine = इसके इंजन को रिकवर करने दें, और STATE व BOARD सुधारें
write-resolve = फ़ाइलें जस की तस रखें
change-project = यह प्रोजेक्ट बदलें
init-project = नया प्रोजेक्ट शुरू करें
write-submit = सहेजें
write-again = फिर कोशिश करें
write-cancel = रद्द करें
remedy-repair = सुधार पर जाएँ
remedy-approve = इस इंजन पर भरोसा कर आगे बढ़ें
notice-note = सहेजा गया, पर ध्यान दें:
field-ticket = क्या करना है
field-verify = पूरा कब होगा
verify-example = कोई भी कैसे जाने, जैसे “चेकआउट टेस्ट पास हो”
field-priority = प्राथमिकता
field-needs = निर्भरता
needs-example = पहले पूरे होने वाले टिकट, जैसे T-1, T-2
field-block = क्या रोक रहा है
field-unblock = क्या बदला
field-verified = आपने कैसे जाँचा
field-answer = आपका जवाब
field-did = आपने क्या किया
field-phase = चरण
field-why = कारण, अगर हो
field-event = क्या हुआ
field-kind = प्रकार
field-about = टिकट
ticket-example = वैकल्पिक, जैसे T-2
field-note = नोट
hint-complete = आपके खुद किए काम के लिए। टिकट हर बचे चरण से गुज़रता है, और आपके शब्द लॉग में उसका प्रमाण बनते हैं।
hint-resume = आपका जवाब लॉग होता है, और अगले एजेंट के लिए नोट बनता है।
hint-record = टिकट और लॉग घटना दर्ज करता है, ताकि एजेंट प्रोटोकॉल के बाहर हुए बदलाव को जानें।
hint-checkpoint = RUN यानी जो किया गया; DEC यानी जो तय हुआ। भूतकाल में लिखें।
hint-note = अगला एजेंट इस पर एक बार अमल करके इसे मिटा देता है। हटाने के लिए खाली छोड़ें।
settle-answer = जवाब दें
settle-unblock = रुकावट हटाएँ
collected = एकत्रित
view-board = बोर्ड
quick-add = नया टिकट
quick-add-to = { $project } में नया टिकट
board-filter = प्रोजेक्ट या टिकट
board-empty = दिखाने को कोई टिकट नहीं
priority-any = हर प्राथमिकता
priority-up-to =
    { $level ->
        [0] सिर्फ़ P0
       *[other] P0 से P{ $level }
    }
only-workable = करने लायक
only-workable-meaning = वे TODO टिकट छिपाएँ जो अभी शुरू नहीं हो सकते
only-pinned = पिन किए
ticket-details = विवरण
move-up = ऊपर करें
move-down = नीचे करें
help-board = बोर्ड पर
keys-columns = बाएँ, दाएँ
help-columns = अगले कॉलम पर जाएँ
keys-reorder = Alt+Up, Alt+Down
help-reorder = टिकट ऊपर या नीचे करें
help-to-column = इसे { $column } में ले जाएँ
help-card-menu = इसका मेन्यू खोलें
