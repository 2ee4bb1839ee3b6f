### Model-translated from English.

## agents

tab-agent = Ajan
agent-form = Yeni çalışma
agent-live = Canlı çalışma
agent-latest = Son çalışma
agent-history = Geçmiş
launch-with = { $engine } başlat ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Başlat…
launch-ticket = Devret: { $engine } ({ $access })
launch-ticket-set-up = Ajana devret…
launch-shell = Komutu çalıştır
launch-keys = Metin kutusunda Ctrl+Enter
launch-engine = Motor
launch-mode = Mod
launch-access = Erişim
launch-instruction = Talimat
launch-usual = Projeyi sürdürmek için boş bırakın
launch-command = Komut
launch-command-hint = Proje klasöründe çalışan kabuk komutu
launch-preview = Boşsa projeyi sürdürür. Gönderileni gör
launch-handed = Ajana { $ticket } verilir.
launch-busy = Burada bir ajan çalışıyor. Yenisi için onu durdurun veya bekleyin.
launch-braked = Proje sizi bekliyor, bu yüzden ajan burada durur:
stop-engine = { $engine } durdur ({ $access })
engine-shell = Kabuk komutu (generic-cli)
engine-shell-text = Ajan değil: kabuğunuz aşağıdaki metni tüm yetkilerinizle çalıştırır.
engine-absent = { $engine } (kurulu değil)
engine-missing = { $engine } bulunamadı.
engine-install = Kurmak için: { $hint }
engine-none = Bu makinede ajan bulunamadı.
mode-headless = Arayüzsüz
mode-headless-text = Tek başına çalışır, girdi almaz.
mode-terminal = Terminal
mode-terminal-text = Motorun, yazabildiğiniz kendi ekranı.
mode-acp = ACP
mode-acp-text = İzin istekleri Bekleyen bölümüne gelir.
mode-lacking = { $engine } için { $mode } modu yok. Başka mod veya motor seçin.
access-read = Okuma
access-read-phrase = okuma erişimi
access-read-text = Sormadan hiçbir şeyi değiştirmez.
access-edit = Düzenleme
access-edit-phrase = düzenleme erişimi
access-edit-text = Proje dosyalarını sormadan düzenler.
access-all = Tam
access-all-phrase = tam erişim
access-all-text = Her komutu sormadan çalıştırır.
access-unattended = Bunun ötesi reddedilir; test çalıştırmak da buna dahil olabilir.
access-lacking = { $levels }: { $engine } bu modda bununla sınırlanamaz.
access-refused = { $engine } bu modda { $access } ile sınırlanamaz ve seçtiğinizden fazlası asla verilmez. Başka düzey, mod veya motor seçin.
autopilot = Otopilot
autopilot-text = Yapılabilir iş oldukça ajanı yeniden başlatır. WAIT, engel, yeni hata, ilerlemesiz iki çalışma veya bir sınırda durur.
autopilot-cannot = Otopilot panoyu izler; tek bilet ya da yerel veya uzak işçi almaz ve çalışmanın kendiliğinden bitmediği terminali kullanamaz.
autopilot-on = Otopilotu başlat
autopilot-off = Kapat
autopilot-all-off = Tümünü kapat
autopilot-dismiss-all = Duranları kaldır
autopilot-none = Otopilot kapalı
autopilot-fleet = Otopilot…
autopilot-fleet-title = Filo için otopilot
autopilot-caps = Sınırlar
autopilot-workable = Yapılabilir bileti olan projeler
autopilot-no-work = Yapılabilir bileti olan, engelsiz başka proje yok.
autopilot-start = { $count } projede başlat
cap-runs = Proje başına çalışma
cap-minutes = Proje başına dakika
cap-cost = Proje başına dolar
cap-none = sınırsız
cap-parallel = Eşzamanlı ajan
pilot-bad-cap = Sınırlardan biri kendi aralığında bir sayı değil. Düzeltip yeniden başlatın.
pilot-queued = Sırada
pilot-queued-text = Boş yer veya projesindeki çalışmanın bitmesini bekliyor.
pilot-paused = Duraklatıldı
pilot-paused-until = Kullanım limitinde. Bitiş: { $time }.
pilot-halted = Durdu
pilot-finishing = Kapatıldı. Çalışması sonuna dek sürer.
pilot-use = { $runs }/{ $maxRuns } çalışma · { $minutes }/{ $maxMinutes } dk · { $cost }
pilot-cost = { $spent }, sınır { $cap }
settings-agents = Ajanlar
engines-text = Oturum kabuğunuzun PATH değerinde aranır. Yol, argüman veya değişken vermek için birini açın.
engines-look = Yeniden ara
engines-looking = Aranıyor…
engine-found = Kurulu
engine-not-found = Bulunamadı
override-set = Özel ayar
override-path = PATH içinde değilse programın yolu
override-arguments = Ek argümanlar, her satıra bir tane
override-variables = Değişkenler, her satıra bir NAME=value
override-bad-variable = Değişken { $line }, NAME=value biçiminde değil.
override-save = Kaydet
override-saved = Kaydedildi
option-fallback = Kullanım limitinde geçilecek motor
option-fallback-none = Yok: sıfırlanmayı bekle
option-notifications = Çalışma sorunca veya bitince bildir
option-transcript = Bir dökümün başından ve sonundan saklanan MiB
option-runs-kept = Proje başına saklanan çalışma
option-console = Konsolun aynı anda tuttuğu satır
settings-trusted = Güvenilen klasörler
trusted-text = Motor bu klasörlerin, komut çalıştırabilen kendi ayarlarını yükleyebilir.
approved-text = Muster bu klasörlerdeki SAIPEN motorunu çalıştırabilir.
trusted-none = Yok. Güvenilen klasör gerektiren çalışma eklemeyi önerir.
number-between = { $min } ile { $max } arasında bir sayı girin.

## changes

tab-changes = Değişiklikler
changes-none = Commit edilmemiş değişiklik yok
changes-ignored = Depo bu projenin klasörünü yok sayıyor
changes-no-repository = Bu proje bir git deposunda değil
changes-how-to-init = Değişiklikleri burada inceleyip commit etmek için klasöründe git init çalıştırın.
changes-refresh = Yenile
changes-count = { $ticked }/{ $count } seçili
changes-tick-all = Tüm dosyaları seç
changes-tick = Seç: { $path }
changes-unlisted = { $count } tanesi listelenmedi. .gitignore içinde bir klasör eksik olabilir.
changes-unfinished = Bir git { $command } sürüyor. Önce terminalde bitirin veya iptal edin.
changes-more = ve { $count } tane daha
changes-working = Çalışıyor…
changes-stale = Siz baktıktan sonra bir şey değişti. Liste artık güncel: yeniden bakıp tekrarlayın.
changes-kind-conflicted = Çakışma
changes-kind-added = Eklendi
changes-kind-modified = Değiştirildi
changes-kind-deleted = Silindi
changes-kind-renamed = Adı değişti
changes-kind-untracked = İzlenmiyor
changes-staged = Hazırlandı
changes-partly-staged = Kısmen hazır
changes-secret = Gizli bilgi
changes-changed = Değişti
changes-changed-hint = Siz seçtikten sonra değişti
changes-back = Listeye dön
changes-no-lines = Farklı satır yok.
changes-cut = … ve { $count } karakter daha
changes-adds-secret = Bu, gizli bilgiye benzeyen bir şey ekliyor.
changes-near-secret = Bu satırlarda gizli bilgiye benzeyen bir şey var.
changes-reveal = Göster
changes-mask = Maskele
changes-note-renamed = Eski adı: { $path }
changes-note-conflict = Commit öncesi çakışmayı çözün ve dosyayı hazırlayın.
changes-note-partly = Hazırlandıktan sonra düzenlendi. Commit burada görünenin tümünü alır.
changes-note-from-index = Bu değişiklik yalnızca hazırlanan sürümde var; commit o sürümü alır.
changes-note-stays-on-disk = Commit dosyanın izlenmesini bırakır. Dosya diskte kalır.
changes-note-nested = Ayrı bir depo. Dosyalarını orada commit edin.
changes-note-inner-work = İçinde commit edilmemiş iş olan alt modül. Orada commit edin.
changes-note-was = Önce: { $what }
changes-note-now = Şimdi: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = metin
changes-side-binary = ikili, { $size } bayt
changes-side-large = { $size } bayt, göstermek veya gizli bilgi aramak için çok büyük
changes-side-link = sembolik bağlantı
changes-side-submodule = { $commit } konumunda alt modül
changes-side-unreadable = okunamıyor: { $cause }
changes-executable = Çalıştırılabilir
changes-not-executable = Çalıştırılamaz
changes-final-newline = Sonda yeni satır var
changes-no-final-newline = Sonda yeni satır yok
changes-message = Commit mesajı
changes-commit =
    { $count ->
        [0] Commit et
       *[other] { $count } dosyayı commit et
    }
changes-commit-hint = Yalnızca seçili dosyaları commit eder (Ctrl+Enter)
changes-tick-first = Commit edilecek dosyaları seçin.
changes-committed = { $count } dosya { $id } olarak commit edildi.
changes-hook-added = Bir kanca şunları da ekledi: { $files }
changes-commit-failed = Hiçbir şey commit edilmedi.
changes-secret-question = Gizli bilgiye benzeyen içerik commit edilsin mi?
changes-secret-warning = Bu dosyalar anahtar, token veya parola ekliyor. Commit edilince geçmişte kalır.
changes-commit-anyway = Yine de commit et
changes-revert = Geri döndür
changes-revert-hint = Seçili izlenen dosyaları commit edildikleri hale döndürür
changes-revert-question = { $count } dosya geri döndürülsün mü?
changes-revert-loses = Commit edilmemiş değişiklikleri kaybolur. Geri al bunları geri getirir.
changes-revert-unstages = Bunlar yeni. İzlenmeden diskte kalırlar.
changes-reverted = { $count } dosya geri döndürüldü.
changes-revert-failed = Geri döndürülemedi.
changes-delete = İzlenmeyenleri sil
changes-delete-verb = Sil
changes-delete-question = İzlenmeyen { $count } dosya silinsin mi?
changes-delete-kept = Bunlar silinir. Geri al bunları geri getirir.
changes-delete-for-good = Bunlar kopyası tutulamayacak kadar büyük; kalıcı olarak kaybolur.
changes-deleted = { $count } dosya silindi.
changes-delete-failed = Silinemedi.
changes-undo = Geri al
changes-undo-hint = Geri döndürmeyi veya silmeyi geri al
changes-undo-revert = { $count } dosyanın geri döndürülmesini geri al, { $time }
changes-undo-delete = { $count } dosyanın silinmesini geri al, { $time }
changes-undone = { $count } dosya geri getirildi.
changes-undo-failed = Geri alınamadı. Dosyalar git içinde hâlâ { $reference } olarak kayıtlı.

## cli

doctor-no-roots = scan_roots boş olduğundan hiçbir klasör taranmıyor.
doctor-cannot-open = { $path } açılamıyor: { $detail }
doctor-cannot-write = { $path } yazılabilir değil: { $detail }
doctor-not-canonical = { $path } klasörün gerçek yolu değil; { $detail } olarak kaydedin
doctor-tray-works = Bu masaüstünde tepsi var.
doctor-hotkeys-work = Bu masaüstü genel kısayolları destekliyor.
cli-kept-none = Bu klasör için saklanan iş yok. --all tüm projelerinkini listeler.
cli-kept-counts = dosya: { $files }, commit: { $commits }, diğer: { $others }
cli-kept-working = çalışıyor
cli-kept-interrupted = kesildi
cli-kept-stopped = durduruldu
cli-kept-failed = başarısız
cli-kept-conflict = çakışma
cli-kept-left-over = birleştirildi
cli-kept-added = yeni dosya { $what }
cli-kept-changed = değişiklik: { $what }
cli-kept-deleted = silme: { $what }
cli-kept-conflicting = { $what } (çakışıyor)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, birleştirmeye girmez
cli-kept-problem = fazlası olabilir, çünkü { $what }
cli-kept-folder = konum: { $what }
cli-kept-no-lines = Gösterilecek satır yok.
cli-kept-merged = { $count } dosya, commit edilmemiş değişiklik olarak birleştirildi.
cli-kept-conflicts = şu çakışmalar yüzünden hiçbir şey birleştirilmedi: { $files }
cli-kept-still = Hâlâ saklanan:
cli-kept-would-lose = { $id } kaldırılırsa kalıcı olarak kaybolur:
cli-kept-ask = Kaldırılsın mı? [y/N]
cli-kept-not-removed = hiçbir şey kaldırılmadı; --yes sormadan kaldırır
cli-kept-removed = { $id } kaldırıldı.
cli-column-project = PROJE
cli-column-phase = AŞAMA
cli-column-task = GÖREV
cli-column-branch = DAL
cli-column-verdict = SONUÇ
cli-column-path = YOL
cli-no-projects = Proje bulunamadı. Aranacak klasörü belirtin: muster list FOLDER
cli-no-matches = Eşleşen yok.
cli-nothing-waits = Sizi bekleyen bir şey yok.
cli-fails = { $count } hata
cli-warns = { $count } uyarı
cli-history = geçmişte { $count }
cli-baseline = SAIPEN { $release } kurallarına göre
cli-class-fixable = tek doğru onarım var
cli-class-decision = karar gerekiyor
cli-class-history = geçmiş, yapılacak bir şey yok
cli-more-findings = ve { $count } tane daha; --json listeler
cli-kind-wait = bekliyor
cli-kind-blocked = engellendi
cli-kind-ticket = bilet
cli-kind-outbox = giden kutusu
cli-kind-journal = yarım yazma
cli-kind-permission = soruyor
cli-kind-run = çalışma:
cli-minutes = { $count }dk
cli-hours = { $count }sa
cli-days = { $count }g
cli-clock-ahead = saat ileri
cli-no-display = Muster çalışmıyor ve başlatılacak bir ekran yok.
cli-no-desktop-program = muster-desktop ne muster'ın yanında ne de PATH içinde.
cli-cannot-start = muster-desktop başlamadı ({ $cause }). Nedenini görmek için terminalde çalıştırın.
cli-hooks-installed = Muster kancaları artık { $path } içinde. Sonraki Claude Code oturumundan itibaren geçerli.
cli-hooks-already-installed = Muster kancaları zaten { $path } içinde.
cli-hooks-removed = Muster kancaları { $path } içinden çıkarıldı.
cli-hooks-not-installed = { $path } içinde Muster kancası yok. `muster hook status` yerlerini gösterir.
cli-hook-override-created =
    { $dry ->
        [true] { $path } oluşturulacaktı
       *[false] Özel sürüm oluşturuldu: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] { $path } silinecekti
       *[false] Özel sürüm kaldırıldı: { $path }
    }
cli-hook-no-override = { $path } konumunda özel sürüm yok; varsayılan kullanılıyor.
hook-note-disabled = { $path } disableAllHooks ayarlıyor; hiçbir kanca çalışmaz.
hook-note-lenient = { $path } yorum veya sonda virgül içeriyor. Bunlar korunur ama Claude Code böyle bir dosyayı yok sayabilir.
hook-note-linked = { $path }, { $target } dosyasına gider; değişen odur.
cli-dry-run = --dry-run nedeniyle hiçbir şey yazılmadı.
cli-engine-approved = Muster artık { $home } içindeki SAIPEN motorunu, onu belirten her proje için çalıştırabilir.
cli-engine-revoked = Muster artık { $home } içindeki SAIPEN motorunu çalıştırmayacak.
cli-engine-unchanged = --dry-run nedeniyle { $home } onayı değiştirilmedi.
cli-fix-questions = `muster fix --rule RULE` şunları sorar: { $rules }
cli-installed = kurulu
cli-broken = bozuk
cli-missing = eksik
cli-no-runs = Henüz çalışma yok. Başlatın: muster run ENGINE
cli-run-started = Çalışma { $id }: { $engine }, erişim { $access }
cli-worker-would-listen = { $address } adresini dinleyecekti.
cli-worker-in-clear = { $address } düz HTTP; token ve kod şifresiz gider. Önüne TLS veya tünel koyun.
cli-worker-token-prompt = İşçinin tokenı (yoksa boş bırakın):
cli-workers-none = Bilinen işçi yok. `muster workers add URL` ile ekleyin.
cli-returned-would-apply = { $count } dosya değişecekti.
cli-returned-skipped = Uygulanmadı: { $files }
cli-returned-discarded = Çalışmanın değişiklikleri atıldı.
cli-returned-ready = hazır
cli-run-untouched = --dry-run nedeniyle çalışmaya dokunulmadı.
cli-stopped-by-signal = Terminalinden durduruldu.
cli-asks = Ajan izin istiyor: { $title }
cli-answer-here = Bir sayı yazın veya pencerede yanıtlayın.
cli-answer-elsewhere = Pencerede veya şununla yanıtlayın: muster runs answer { $id } allow|reject
cli-asks-nothing = Bu çalışma bir şey sormuyor.
cli-no-such-answer = Yanıtlar allow, reject veya şunlardan biri: { $offered }
cli-usage = Token: { $input } giriş, { $output } çıkış. Maliyet: { $cost }.
cli-unknown = bilinmiyor
cli-needs-trust = Motor yalnızca güvendiğiniz klasörlerde çalışır. Bunun ayarlarına güveniyorsanız --trust ile yeniden çalıştırın.
cli-autopilot-on = Otopilot açık. Yer boşalınca ajanı başlatır.
cli-paused = Motor kullanım limitinde. Otopilotun süreceği zaman: { $until }.
cli-mcp-registered = kayıtlı
cli-mcp-outdated = eski
cli-mcp-disabled = kapalı
cli-mcp-absent = kayıtlı değil
cli-mcp-not-found = bulunamadı
cli-mcp-unusable = değiştirilemez
cli-mcp-added = { $name }: { $path } içine kaydedildi
cli-mcp-removed = { $name }: { $path } içinden kaldırıldı
cli-mcp-was-there = { $name }: zaten kayıtlı
cli-mcp-was-not-there = { $name }: kayıtlı değildi
cli-mcp-no-tools = Yapay zekâ aracı bulunamadı. --tool ile belirtin; muster mcp status hepsini listeler.
cli-mcp-no-servers = Yapılandırılmış MCP sunucusu yok. ~/.claude/settings.json içindeki mcpServers bölümüne veya projenin .mcp.json dosyasına ekleyin.
cli-mcp-connected = { $count } araç
cli-mcp-failed = başarısız
cli-mcp-denied = başlatılmadı: izin kuralları araçlarını reddediyor
cli-no-instances = Kayıtlı örnek yok.
cli-instance-in-use = kullanımda
cli-instance-kept = saklanıyor
cli-instance-left-behind = geride kalmış
cli-instance-deleted = { $name } silindi.
cli-instance-forgotten = { $name } artık kayıtlı değil. Varsa hâlâ çalışıyor.
cli-instance-untouched = --dry-run nedeniyle { $name } olduğu gibi bırakıldı.
cli-agent-commands-there = Başlangıç komutları zaten var.
cli-agent-no-commands = Özel komut yok. Oluşturun: muster agent commands init
cli-agent-key-prompt = Anahtar (gösterilmez):
cli-agent-key-saved = Anahtar sistem anahtarlığında.
cli-agent-key-forgotten = Anahtar artık sistem anahtarlığında değil.
cli-agent-no-approvals = Bu klasörde kalıcı izin verilen bir şey yok.
cli-agent-untrusted = Bu klasöre güvenilmiyor.
cli-autostart-on = Muster oturum açtığınızda başlar.
cli-autostart-off = Muster oturum açtığınızda başlamaz.
cli-import-changed = Değişti: { $names }
cli-import-would-change = Değişecekti: { $names }
cli-import-nothing = Hiçbir ayar değişmiyor.
cli-import-unused = Muster'da gereksiz: { $names }
cli-import-backup = Önceki ayarlar { $names } içinde saklanıyor

## context

view-context = Bağlam
context-go-to-tab = Bağlam: { $tab }
context-tab-status = Durum
context-tab-packs = Paketler
context-tab-options = Seçenekler
context-show = Bağlamı göster
context-stale-mark = Eskimiş
context-stale-for = { $tools } için bağlam eskimiş
context-table = Araçlar ve kapsamlar
context-scope = Kapsam
context-global = Genel
context-global-text = Her projede okunur
context-legend = İşaretlerin anlamı
context-current = Güncel
context-stale = Eskimiş
context-not-loaded = Yüklenmiyor
context-old-prefix = Eski önek
context-orphaned = Sahipsiz
context-unreadable = Okunamıyor
context-not-injected = Eklenmemiş
context-no-file = Dosya yok
context-tool-not-detected = { $tool } (algılanmadı)
context-troubled =
    { $count ->
        [0] Sorunlar
       *[other] Sorunlar ({ $count })
    }
context-has-errors = Bir dosya kullanılamıyor
context-all-tools = Tüm araçlar
context-all-well = Sorun yok
context-update-all =
    { $count ->
        [0] Tümünü güncelle
       *[other] Tümünü güncelle ({ $count })
    }
context-reading =
    { $count ->
        [0] Okunuyor…
       *[other] { $count } tane daha okunuyor…
    }
context-unwatched = Bazı dosyalar izlenmiyor: { $cause }. Bu görünüme döndüğünüzde ve F5 ile okunurlar.
context-back = Tabloya dön
context-no-targets = Bu araçların hiçbiri bu kapsamda dosya okumuyor.
context-not-detected = algılanmadı
context-loaded = Yüklü
context-old-prefix-text = Bu dosyada “{ $prefix }” önekli bir blok var. Taşı, ona güncel öneki ve metni verir.
context-unverified = { $tool } aracının bu dosyayı okuduğu başkalarınca bildirildi, doğrulanmadı.
context-shares = Token dağılımı
context-share-own = Muster
context-share-rest = Diğer metin
context-share = { $tokens } · %{ $percent }
context-tokens = { $count } token
context-why-stale = Neden eskimiş
context-diff-title = Dosyadaki bloktan bugünkü metne
context-inject = Ekle
context-inject-detected = Tümüne ekle
context-inject-detected-hint = Algılanan her araç için ekle
context-update = Güncelle
context-migrate = Taşı
context-move-up = Yukarı al
context-remove = Kaldır
context-remove-all = Tümünü kaldır
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } kapsam
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } ({ $count } dosya)
    }
context-effect =
    { $effect ->
        [file_created] Dosya oluştur
        [section_added] Blok ekle
        [updated] Bloğu güncelle
        [section_removed] Bloğu kaldır
        [file_deleted] Dosyayı sil
        [file_restored] Dosyayı geri yükle
        [refused] Dokunulmadı
       *[other] Değişiklik yok
    }
context-show-changes = Değişiklikler
context-consent = Aşağıdaki uyarılar nedeniyle { $count } dosya atlanıyor. Yine de yaz.
context-more-scopes = Daha fazla ({ $count } kaldı)
context-nothing-to-write = Yazılacak bir şey yok.
context-not-written = Yazılmadı
context-previewed-again = Dosyaların şu anki haline göre kalan işler aşağıda.
context-layer =
    { $layer ->
        [built_in] Yerleşik
        [company] Paylaşılan
       *[user] Sizin
    }
context-pack-broken = Bozuk
context-pack-unused = Kullanılmıyor
context-new-pack = Yeni paket
context-new-pack-text = Paketin metni, Muster'ın her araç için yazdığı bloğa girer.
context-pack-name = Ad
context-pack-id = Kimlik
context-create = Oluştur
context-copy-pack = Kopyala ve düzenle
context-copy-pack-hint = Kopyanız, siz silene dek bu paketin yerini alır
context-add-file = Dosya ekle
context-delete-pack = Paketi sil
context-delete-title = { $name } silinsin mi?
context-delete-text = { $folder } ve içindeki her şey silinir:
context-with-unsaved = { $name }, kaydedilmemiş değişikliklerle
context-delete-note = Metnini içeren bloklar eskir. Başka bir paketin yerini alıyorsa o paket geri gelir.
context-profile = Profil
context-profile-text = Profil paketlerin sırasını, dolayısıyla aracın bütçesine hangilerinin sığacağını belirler.
context-markers = İşaretçiler
context-prefix = Önek
context-prefix-text = Muster bloğunu saran yorumlardaki ad. O araçla blok paylaşmak için sap-devs seçin. Değişiklikten sonra Tümünü güncelle mevcut blokları taşır.
context-sources = Kaynaklar
context-sources-text = Ekibin paylaştığı paketler, profiller ve adaptörler. Adresler ve paketlerin istediği sayfalar yalnızca eşitlediğinizde alınır.
context-source = Bir klasör ya da zip veya tar.gz arşivinin adresi
context-sync = Şimdi eşitle
context-syncing = Eşitleniyor…
context-synced =
    { $count ->
        [0] Hiçbir şey alınmadı.
       *[other] { $count } adres alındı.
    }
context-due = Eşitleme gerekli
context-due-count = { $count } adres eşitlenmeli.

## coordinator

launch-coordinator = İşi işçilere böl
launch-coordinator-text = En çok dördü aynı anda, her biri kendi git çalışma ağacında çalışır. Temiz birleşenler commit edilmemiş değişiklik olur, kalanı saklanır. Pano değişmez.
lane-worker = İşçi { $number }
lane-waiting = Bekliyor
lane-working = Çalışıyor
lane-finished = Birleşmeye hazır
lane-merged = Birleştirildi
lane-unchanged = Değişiklik yok
lane-conflict = Çakışma
lane-see-kept = Saklanan işi gör
agent-kept = Saklanan ({ $count })
kept-none = Saklanan iş yok
kept-text = İşçinin yaptığı ve Muster'ın birleştiremediği iş, siz birleştirene veya kaldırana dek burada kalır.
kept-files = Birleştirilmemiş değişiklikler
kept-commits = Hiçbir dalda olmayan commit'ler
kept-leftovers = Birleştirmeye girmeyen dosyalar
kept-problem = Listelenenden fazlasını içerebilir: { $cause }
kept-folder = Konum: { $folder }
kept-merge = Birleştir
kept-merge-rest = Çakışmayanları birleştir
kept-merged = { $count } dosya, commit edilmemiş değişiklik olarak birleştirildi.
kept-now-conflicts = Yeni çakışmalar yüzünden hiçbir şey birleştirilmedi: { $files }.
kept-remove = Kaldır…
kept-remove-title = { $id } kaldırılsın mı?
kept-remove-verb = Kalıcı olarak kaldır
kept-loses = Bu başka hiçbir yerde yok ve geri getirilemez.
kept-loses-nothing = İş içermiyor; hiçbir şey kaybolmaz.

## detail

project-tabs = Projenin bölümleri
tab-overview = Özet
tab-board = Pano
tab-findings = Bulgular
tab-timeline = Akış
banner-next = Sıradaki
banner-blocker = Engel
outside-changes = Muster dışında değişti: { $files }
banner-journal = Yarım
journal-text = Bir yazma başladı ama sonuçlanmadı ({ $status }). Kaydı: { $file }.
journal-unreadable = durum bilinmiyor
section-state = Durum
section-tickets = Biletler
section-activity = Son etkinlik
section-sub-agents = Alt ajanlar
fact-task = Görev
fact-note = Not
fact-agent = Ajan
fact-mode = Mod
fact-updated = Güncellendi
fact-protocol = Protokol
fact-home = Ana dizin
fact-files = Dosyalar
show-all = Tümünü göster
board-counts = { $doing } sürüyor, { $todo } yapılacak, { $blocked } engellendi, { $done } bitti
outbox = Giden kutusu
outbox-count = { $count } { $status }
outbox-ready = hazır
outbox-blocked = engellendi
outbox-draft = taslak
outbox-stale = eskimiş
outbox-reviewed = incelendi
outbox-no-status = durumsuz
critical = kritik
board-column = Sütun
column-todo = Yapılacak
column-doing = Sürüyor
column-blocked = Engellendi
column-done = Bitti
no-tickets = Bilet yok
priority = P{ $level }
pick = Sıradaki
pick-meaning = Bir ajan sırada bu bileti alır
malformed = Hatalı biçim
defect-shape = Satır bilet biçiminde değil; SAIPEN araçları onu atlar.
defect-merged = Satır ikinci bir biletin başını içeriyor.
defect-section = Bilet dört bölümün dışında; SAIPEN araçları onu atlar.
defect-duplicate = Önceki bir bilet bu kimliği taşıyor; SAIPEN araçları bunu atlar.
ticket-needs = gereken
need =
    { $status ->
        [done] { $id } bitti
        [doing] { $id } sürüyor
        [blocked] { $id } engellendi
        [missing] { $id } panoda yok
       *[todo] { $id } henüz yapılmadı
    }
ticket-history = Geçmiş
show-line = BOARD.md içinde göster
graded =
    { $baseline } ölçütüyle sonuç: { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }
no-findings = Bulgu yok
fixable-count = { $count } düzeltilebilir
severity-fail = FAIL
severity-warn = WARN
class-fixable = düzeltilebilir
class-fixable-meaning = Tek bir doğru onarım var.
class-decision = karar
class-decision-meaning = Onarımı bir insan seçmeli.
class-history = geçmiş
class-history-meaning = Yalnızca eklenen günlükte veya kapanmış işle ilgili. Bunlara müdahale edilemez.
graded-history = Yalnızca geçmiş başarısız. Düzeltilemez ve çalışmanızı engellemez.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Bilet
timeline-text = Metne göre filtrele
choose-ticket = Bilet seçin
all-tickets = Tüm biletler
only-ticket = Yalnızca { $ticket }
by-agent = yazan: { $agent }
no-log-lines = Günlük satırı yok
line-count = { $count } satır
newer-lines = { $count } yeni satırı göster

## files

tab-files = Dosyalar
option-reader-first = Dosyaları Okuyucu modunda aç
files-filter = Dosyaları filtrele
files-none = Eşleşen dosya yok.
files-cut = Listelenen { $count } dosyadan fazlası var.
files-choose = { $path }: başka dosya seç
files-mode = Görünüm modu
files-source = Kaynak
files-reader = Okuyucu
files-save = Kaydet
files-save-hint = Kaydet (Ctrl+S)
files-actions = Dosya eylemleri
files-find = Bul ve değiştir
files-revert = Değişikliklerimi at
files-restore =
    { $side ->
        [mine] Sürümümü geri yükle ({ $time })
       *[theirs] Onların sürümünü geri yükle ({ $time })
    }
files-saved = Kaydedildi
files-unsaved = Kaydedilmedi
files-read-only = Salt okunur
files-cannot-open = Bu dosya açılamıyor
files-not-saved = Kaydedilmedi. Metniniz hâlâ burada.
files-saved-with-problems = Kaydedildi, ancak:
files-dismiss = Bu mesajı kapat
files-bad-json = Bu geçerli bir JSON değil
files-image = [Görsel: { $text }]
files-changed = Bu dosya diskte değişti.
files-compare = Karşılaştır
files-conflict = { $path } diskte değişti
files-no-overlap = Sizin ve onların değişiklikleri farklı yerlerde; birleştirilebilir.
files-overlap = Değişiklikleriniz onlarınkiyle örtüşüyor. Birleştirmek için kendi tarafınızı düzenleyin veya okları kullanın, sonra sizinkini tutun.
files-deleted = Dosya silinmiş. Sizinkini tutmak onu yeniden oluşturur.
files-nothing-lost = Bıraktığınız sürüm Dosya eylemleri'nden geri yüklenebilir.
files-mine = Benimki (kaydedilmedi)
files-theirs = Onlarınki (diskte)
files-keep-mine = Benimkini tut
files-take-theirs = Onlarınkini al
files-merge = Birleştir ve kaydet
editor-find = Bul
editor-replacement = Yeni değer
editor-next = Sonraki
editor-previous = Önceki
editor-match-case = Harf duyarlı
editor-pattern = Regex
editor-replace = Değiştir
editor-replace-all = Tümünü değiştir
editor-go-to-line = Satıra git
editor-go = Git
editor-take-change = Bu değişikliği benim tarafıma kopyala
editor-unchanged = Değişmeyen satır: { $count }

## halts

halt-wait = Otopilot bir WAIT ile durdu: { $detail }
halt-blocked = Proje BLOCKED olduğundan otopilot durdu. { $detail }
halt-no-work = Yapılabilir bilet kalmadığından otopilot durdu. { $detail }
halt-new-failure = Otopilot yeni bir uyumluluk hatasında durdu: { $detail }
halt-no-progress = Otopilot ilerlemesiz iki çalışmadan sonra durdu. { $detail }
halt-max-runs = Otopilot çalışma sınırında durdu ({ $detail }).
halt-max-time = Otopilot süre sınırında durdu ({ $detail } dk).
halt-max-cost = Otopilot maliyet sınırında durdu ({ $detail }).
halt-stopped = Otopilot kapatıldı.
halt-cannot-start = Otopilot ajanı başlatamadı: { $detail }

## hooks

context-tab-hooks = Kancalar
hooks-no-project = Henüz proje yok
hooks-no-project-hint = Kanca mesajları bir projeye aittir. Ayarlar'da taranacak klasör ekleyin.
hooks-pick-project = Başka proje…
hooks-pick-title = Hangi projenin kancaları?
hooks-pick-filter = Proje adı
hooks-pick-none = Bu adda proje yok
hooks-reload = Dosyaları yeniden oku
hooks-installs = Kurulum
hooks-installs-tool = Claude Code
hooks-about = Kancalar çalışan ajana oturum başında, bir istemle veya düzenlemeden sonra kısa mesaj verir. Claude Code için ayar dosyalarından birinde olmaları gerekir.
hooks-built-in = Yerleşik ajan aynı mesajları kurulumsuz alır. Klasöre güvenilince bu projenin kendi metnini kullanır.
hooks-scope-project = Bu proje, paylaşılan
hooks-scope-local = Bu proje, yalnızca siz
hooks-scope-user = Tüm projeleriniz
hooks-state-absent = kurulu değil
hooks-state-installed = kurulu
hooks-state-outdated = eski
hooks-state-unreadable = kullanılamıyor
hooks-outdated-hint = Bir girdi eksik, yinelenmiş veya başka bir Muster kopyasını gösteriyor.
hooks-install = Kur…
hooks-mend = Onar…
hooks-uninstall = Kaldır…
hooks-install-title = Kancaları kur
hooks-install-confirm = Kur
hooks-uninstall-title = Kancaları kaldır
hooks-uninstall-confirm = Kaldır
hooks-portable = Dosya başka makinelerde de çalışsın diye muster'ı PATH içinde bul
hooks-no-change = Hiçbir şey değişmez.
hooks-mark-unsaved = kaydedilmedi
hooks-mark-broken = bozuk
hooks-mark-silenced = susturuldu
hooks-mark-override = özel
hooks-template = Şablon
hooks-blank-hint = Boş kaydedilirse bu mesaj hiç gönderilmez.
hooks-insert = { $name } ekle
hooks-no-variables = Bu mesajın değişkeni yok.
hooks-preview = Örnek değerlerle önizleme
hooks-silent = Sessiz: ajan hiçbir şey almaz.
hooks-error-outcome = Bu düzeltilene dek ajan varsayılan metni alır.
hooks-unknown-variable = Bu mesajda { $name } değişkeni yok; <no value> olarak yazılır ve false sayılır.
hooks-source-default = Muster varsayılanı
hooks-overtaken = Siz başladıktan sonra dosya değişti. Metninizle üzerine yazın veya görmek için sizinkini atın.
hooks-silence = Sustur
hooks-discard = At
hooks-save = Kaydet
hooks-overwrite = Üzerine yaz
hooks-reset = Sıfırla…
hooks-reset-title = Varsayılana dönülsün mü?
hooks-reset-loses = { $path } silinecek ve metni kaybolacak.
hooks-reset-confirm = Özel sürümü sil

## inject

inject-status-header-tool = Araç
inject-status-header-scope = Kapsam
inject-status-header-file = Dosya
inject-status-header-status = Durum
inject-status-header-size = Boyut
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Kendi%
inject-status-header-other = Diğer bölümler
inject-status-current = ✓ güncel
inject-status-stale = ✗ eskimiş
inject-status-not-found = ✗ bulunamadı
inject-status-orphaned = ✗ sahipsiz
inject-status-not-injected = ✗ eklenmemiş
inject-status-unreadable = ✗ okunamıyor
inject-status-not-loaded = { $label }, ama yüklenmiyor
inject-status-no-results = Verilen kapsam/araç için file-inject adaptörü bulunamadı.
inject-status-append-warning = { $prefix } uyarı: { $path } sona ekleme modunu kullanıyor — ekleme durumu belirlenemiyor
inject-hidden = { $tool }, { $file } yerine { $other } dosyasını okur.
inject-untrusted = { $config } bu projeyi güvenilmez işaretlediğinden { $tool }, { $file } dosyasını okumaz.
inject-not-listed = { $tool }, { $file } dosyasını yalnızca { $config } içindeki `{ $setting }` belirtirse okur.
inject-front-matter = { $tool }, { $file } dosyasını her zaman uygulamaz: front matter bölümünde `{ $line }` yok.
inject-past-limit =
    { $tool } yalnızca ilk { $limit } { $unit ->
        [characters] karakteri
       *[bytes] baytı
    } okur; { $file } içindeki blok { $end } konumunda bitiyor.
inject-move-up = Bloğu `muster inject --move-up` ile en üste alın.
inject-shorten = Daha az paket veya daha düşük ayrıntı düzeyi kullanın.
inject-raise = Ya da { $config } içinde `{ $setting }` değerini artırın.
inject-hides = { $file } oluşturulursa { $tool }, { $other } içindeki kuralları okumaz.
inject-leaves = { $file }, proje dışında olan veya talimat dosyası olmayan { $other } hedefine gidiyor.
inject-replaces = { $file } Muster tarafından yazılmadı ve tümüyle değiştirilecek. Kaldırma onu geri getirir.
inject-hard-link = { $file } dosyasının eski metni tutacak başka sabit bağlantıları var.
inject-shared = { $tool } de { $file } içindeki bloğu okur.
inject-old-prefix = { $file } içinde eski { $prefix } önekli bir blok var. `--migrate` onu da kapsar.
inject-no-pack = { $tool } atlandı: { $budget } baytlık bütçesine paket sığmıyor.
inject-append-left = { $path } sona ekleme modunu kullanıyor; elle temizlenmeli.
inject-effect-file-created = dosya oluşturuldu
inject-effect-section-added = bölüm eklendi
inject-effect-updated = güncellendi
inject-effect-unchanged = zaten güncel
inject-effect-section-removed = bölüm kaldırıldı
inject-effect-file-deleted = dosya silindi
inject-effect-file-restored = önceki dosya geri yüklendi
inject-effect-not-found = bulunamadı
inject-effect-refused = dokunulmadı
inject-nothing-found = Eklenmiş içerik bulunamadı.
inject-nothing-detected = Yapay zekâ aracı algılanmadı. --tool ile belirtin.
inject-no-target = O aracın bu kapsamda hedefi yok.
inject-ask-consent = Devam edilsin mi?
inject-consent-hint = uyarıları kabul etmek için --yes ekleyin
inject-ask-sync = Şimdi eşitlensin mi?
inject-sync-due = { $url } için yeni kopya yok. `--sync` bir tane alır.
inject-synced = { $url } eşitlendi
inject-no-sources = Eşitlenecek bir şey yok: context_sources adres içermiyor ve hiçbir pakette sync:fetch satırı yok.
inject-copied = Metin panoya kopyalandı.
inject-not-copied = Hiçbir pano programı çalışmadı; metin aşağıda.
inject-stats-adapter = Adaptör
inject-stats-packs = Dahil paketler
inject-stats-tokens = Token (yaklaşık)
inject-stats-budget = Bütçe (bayt)
inject-stats-verbosity = Ayrıntı
inject-stats-format = Biçim
inject-stats-status = Durum
inject-stats-unconstrained = sınırsız
inject-stats-trimmed = kırpıldı

## mcp

context-tab-mcp = MCP
mcp-about = Muster'ın MCP sunucusunu bir araca kaydedin; ajanı projelerinizi okuyabilir ve dosyaları düzenlemek yerine biletleri işlem günlüğüyle taşıyabilir.
mcp-check-again = Yeniden denetle
mcp-found = Bu makinede
mcp-none-found = Bu makinede yapay zekâ aracı bulunamadı.
mcp-others = Burada bulunamayanlar
mcp-state =
    { $state ->
        [registered] Kayıtlı
        [outdated] Eski
        [disabled] Kapalı
        [absent] Kayıtlı değil
       *[unusable] Değiştirilemez
    }
mcp-outdated = Girdi başka bir Muster kopyasını veya veri klasörünü gösteriyor.
mcp-disabled = Girdi { $name } içinde kapalı. Oradan açın.
mcp-register = Kaydet
mcp-update = Güncelle
mcp-remove = Kaldır
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Dosyada başka bir şey değişmez. { $name } sonraki açılışında okur.
mcp-nothing-to-change = Dosya zaten olması gerektiği gibi.

## model

settings-built-in = Yerleşik ajan
model-text = Muster'ın ajanı bir API anahtarı veya yerel sunucu adresi ister; örneğin Ollama için http://localhost:11434.
model-set-up = Yerleşik ajanı ayarla
model-provider = Sağlayıcı
model-anthropic = Anthropic
model-openai = OpenAI uyumlu
model-address = Temel URL
model-name = Model
model-name-needed = Bir ad yazın veya modelleri listeleyin
model-none = model yok
model-overridden = Ortam bu ayarlardan önceliklidir ({ $variables }). Ajan { $address } adresinde { $model } kullanır.
model-list = Modelleri listele
model-listing = Sunucuya soruluyor…
model-list-empty = Sunucu model sunmuyor.
model-offered = Sunucunun modelleri
model-choose = { $count } modelden seç
model-key = API anahtarı
model-key-paste = Anahtar yapıştırın
model-key-replace = Kayıtlı olanı değiştirmek için anahtar yapıştırın
model-key-save = Anahtarlığa kaydet
model-key-forget = Kayıtlı anahtarı kaldır
model-key-variable = { $origin } anahtarı { $variable } değişkeninden geliyor.
model-key-stored = { $origin } anahtarı anahtarlıktan geliyor.
model-key-missing = { $origin } anahtar istiyor. Buraya kaydedin veya { $variable } ayarlayın.
model-key-none = { $origin } adresine anahtar gönderilmez. Gerekirse buraya kaydedin veya { $variable } ayarlayın.
model-key-withheld = { $variable } içindeki anahtar başka sunucuya ait; buna gönderilmez.
model-no-keychain = Anahtarlar kaydedilemiyor, çünkü { $cause }.
model-test = Sına
model-testing = Sınanıyor…
model-test-text = Modele kısa bir istek gönderir.
model-answered = Çalışıyor. { $model } yanıtı: { $text }

## outcomes

outcome-sentence-running = Hâlâ çalışıyor.
outcome-sentence-done = Bitti.
outcome-sentence-denied = Reddedildi.
outcome-sentence-failed = Başarısız.
outcome-sentence-killed = Sonlandırıldı.
outcome-sentence-interrupted = Kesildi.
alert-asks = { $project }: { $engine } izin istiyor
alert-ended = { $project }: { $engine } bitirdi
runs-rebuilt = Çalışma geçmişi bozulmuştu ve dökümlerden yeniden oluşturuldu. Bozuk dosya { $path } olarak saklanıyor.
stopped-by-quitting = Muster kapatıldı.

## projects

filter = Filtre
filter-projects = Ad veya yol
filter-all = Tümü
filter-live = Etkin
filter-stuck = Takılan
filter-done = Biten
only-phase = Yalnızca { $phase }
clear-filters = Filtreleri temizle
sort = Sırala
sort-smart = Akıllı
sort-recent = En yeni
sort-oldest = En eski
sort-name-asc = A-Z
sort-name-desc = Z-A
list-options = Liste seçenekleri
hidden-projects = Gizli projeler ({ $count })
option-show-hidden = Gizli projeleri göster
showing-hidden = Yalnızca gizli projeler
all-hidden = Tüm projeler gizli
no-project-matches = Eşleşen proje yok
choose-project = Proje seçin
resize-list = Proje listesinin genişliği
no-phase = Aşama yok
no-task = Yok
no-next-action = Sıradaki eylem yok
pinned = Sabitlendi
dirty = Commit edilmemiş değişiklikler
branch-dirty = { $branch }, commit edilmemiş değişikliklerle
stale = Eskimiş
stale-protocol = Alt ajan protokolü saipen_home içindekinden farklı: { $files }
sub-agent-count = { $count } alt ajan
verdict-ok = OK
verdict-history = Temiz
verdict-fails = { $count } hata
verdict-warns = { $count } uyarı
history-count = geçmişte { $count }
peek-more =
    { $count ->
        [0] Ölçüt: { $baseline }
       *[other] Ve { $count } tane daha. Ölçüt: { $baseline }
    }
pin = Sabitle
unpin = Sabitlemeyi kaldır
hide = Gizle
restore = Geri getir
open-folder = Klasörü aç
copy-path = Yolu kopyala
view-file = Görüntüle: { $file }
show-phase = { $phase } aşamasındaki projeler
more-actions = Diğer eylemler
needs-count =
    { $count ->
        [one] 1 öğe
       *[other] { $count } öğe, önce en eski
    }
needs-nothing = Sizi bekleyen bir şey yok
needs-nothing-text = Bekleyen veya engellenen proje, ajan sorusu, biten çalışma, hazır giden kutusu veya yarım yazma burada görünür.
needs-wait = Bekliyor
needs-blocked = Engellendi
needs-ticket = Bilet bekliyor
needs-outbox = Giden kutusu hazır
needs-journal = Yarım yazma
needs-settled = Çözüldü
no-reason = Neden belirtilmemiş.
go-wait = Soruyu gör
go-blocked = Engeli gör
go-ticket = Bileti gör
go-outbox = Paketi gör
go-journal = Ayrıntıları gör

## quick-actions

open-terminal = Terminalde aç
open-editor = Düzenleyicide aç
quick-actions = Terminal, düzenleyici ve komutlar
quick-run = Komut çalıştır…
quick-new-command = Komut ekle…
quick-problem = { $file } okunamıyor
settings-commands = Komutlar
option-terminal = Terminal
option-editor = Düzenleyici
option-detect = Otomatik bulunur
commands-purpose = Kendi komutlarınız her projede sunulur ve proje klasöründe terminalde çalışır.
command-label = Ad
command-line = Kabuk komutu, örn. git pull

## repair

repair-all = Tümünü düzelt
repair-one = Düzelt
repair-group =
    { $count ->
        [one] Düzelt
       *[other] Düzelt ({ $count })
    }
repair-decide = Karar ver
repair-undo = Geri al
repair-undo-hint = Onarımı geri al: { $summary }
repair-apply = Uygula
repair-apply-next = Uygula ve ilerle
repair-open-file = Dosyayı göster
repair-preview = Düzeltilecek: { $count } ({ $rules }). Karar bekleyen: { $decisions }.
repair-fill-in = Yanıt girilince değişiklik burada görünür.
repair-more-lines =
    { $count ->
        [one] Son satırı göster
       *[other] Kalan { $count } satırdan daha fazlasını göster
    }
repair-title-fix = Düzelt: { $rule }
repair-title-decide = Karar ver: { $rule }
repair-title-undo = Son onarımı geri al

## runs

view-runs = Çalışma
notice-runs = Çalışma geçmişinde sorun var.
runs-live =
    { $count ->
        [0] Çalışan ajan yok
       *[other] { $count } ajan çalışıyor
    }
runs-search = Dökümlerde ara
runs-none = Henüz çalışma yok
runs-first = Bir ajanı işe koşun
runs-first-text = Proje satırından başlatın veya filo için otopilotu açın. Çıktısı burada görünür.
stop-all = Tümünü durdur
stop-all-agents = Tüm ajanları durdur
stop-all-text = { $count } çalışma, başlattığı tüm süreçlerle şimdi sona erer. Yazılanlar kalır.
quit-text = Pencereyi kapatmak Muster'ı kapatır.
stop-all-pilots = { $projects } için otopilot kapatılır.
run-selected = Seçili çalışma
run-running = Çalışıyor
run-asks = Soruyor
run-done = Bitti
run-denied = Reddedildi
run-denied-text = Daha çok erişim verin veya size sorması için ACP kullanın.
run-failed = Başarısız
run-killed = Durduruldu
run-interrupted = Kesildi
run-interrupted-text = Muster çalışma bitmeden kapandı.
run-limited = Kullanım limitine ulaştı.
run-limited-until = Kullanım limitine ulaştı. Sıfırlanma: { $time }.
run-resumed = Sürdürüldü: öncesini gör
run-elapsed = Geçen süre
run-cpu = CPU %{ $percent }
run-processes = { $count } süreç için
run-tokens = { $input } giriş, { $output } çıkış
run-tokens-hint = Token
cost = ${ $sum }
cost-tiny = <$0,01
cost-unknown = maliyet bilinmiyor
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Durdur
run-stopping = Durduruluyor…
run-resume = Sürdür
run-follow-up = Varsa devam talimatı
run-again = Yeniden çalıştır
run-again-inexact = O çalışmanın talimatı dökümde maskelenmiş veya kesilmiş. Denetleyip başlatın.
run-review = Değişiklikleri incele
run-export = Dökümü dışa aktar
run-exported = Dışa aktarıldı: { $path }
run-as-text = Metin olarak göster
run-find = Dökümde bul
find-next = Sonraki eşleşme
find-wrapped = Başa dönüldü
run-message = Bu tur bitince gönderilecek mesaj
run-send = Gönder
run-trust = Bu klasöre güven ve yeniden çalıştır
run-trust-text = { $engine } yalnızca güvendiğiniz klasörde çalışır. Klasörün, komut çalıştırabilen kendi ayarlarını yükler. Güven Ayarlar'dan geri alınabilir.
needs-permission = İzin istiyor
needs-run = Çalışma bitti
go-permission = İsteği gör
go-run = Çalışmayı gör
answer-allow-once = Bir kez izin verir
answer-allow-always = Bundan sonra izin verir
answer-reject-once = Bir kez reddeder
answer-reject-always = Bundan sonra reddeder
console = Döküm
console-follow = İzle
console-end = Sona git
console-unfold = Daha fazla ({ $size })
console-all-lines = { $count } satırın tümünü göster
console-fold = Daralt
console-rest = Son { $size } dışa aktarımda.
console-cut = Döküm sınırını aşmamak için burada { $size } atıldı
console-stderr = Standart hata
console-thought = Düşünce
console-user = Siz
console-info = Not
console-warning = Uyarı
console-error = Hata
tool-ok = OK
tool-unknown = Sonuç yok
tool-result = Sonuç
tool-input = Girdi
tool-output = Çıktı
terminal = Terminal
terminal-keys = Shift+Esc çıkar. Ctrl+Shift+C kopyalar, Ctrl+Shift+V yapıştırır.
terminal-ended = Bu çalışma bitti, girdi almıyor.
terminal-skipped = Çıktının bir kısmı oynatılmadı. Saklananın tümü Metin olarak göster'de.
help-terminal = Terminalde
help-terminal-leave = Çık
help-terminal-copy = Kopyala
help-terminal-paste = Yapıştır

## settings

settings-language = Dil
language-text = İngilizce dışındaki diller model çevirisidir. Bulgular ve hata nedenleri İngilizcedir.
settings-roots = Taranacak klasörler
roots-default = Muster ana klasörünüzü ve diğer yerel sürücüleri tarar.
roots-chosen = Muster yalnızca bunları tarar.
roots-none = Hiçbir klasör taranmıyor.
roots-reset = Varsayılanlara dön
root-path = Klasörün tam yolu
root-missing = Eksik
browse = Göz at…
remove = Kaldır: { $value }
settings-excludes = Atlanacak klasörler
excludes-built-in = { $count } ad her zaman atlanır
exclude-name = Klasör adı veya tam yol
settings-scanning = Tarama
option-depth = Aranacak klasör derinliği
option-auto-scan = Arka planda yeni proje ara
option-interval = Arka plan taramaları arası saniye
option-watches = En çok izlenecek klasör; diğer projeler yoklanır
rescan-now = Şimdi tara
number-range = { $min } ile { $max } arasında bir tam sayı girin.
settings-appearance = Görünüm
theme = Tema
theme-system = Sistemi izle
theme-when-dark = Sistem koyuyken
theme-when-light = Sistem açıkken
theme-back = Önceki temaya dön
theme-load = Tema dosyası yükle…
theme-copy = Renkleri şuradan kopyala…
theme-copy-undo = Renklerimi geri getir
theme-colour-form = Rengi # ve altı onaltılık basamakla yazın.
theme-shaded = Bu renkler temanın arka planında okunamayacak kadar soluk; daha belirgin gösteriliyor: { $names }
notice-theme = Bir tema devre dışı bırakıldı.
option-font = Yazı tipi
option-font-hint = Kurulu bir yazı tipinin adı
settings-window = Pencere
option-swap = Proje listesini diğer yana koy
option-on-top = Pencereyi üstte tut
option-frameless = Muster'ın başlık çubuğunu kullan
option-autostart = Oturum açınca tepside başlat
toggle-swap = Proje listesiyle ayrıntıların yerini değiştir
toggle-on-top = Üstte tutmayı aç/kapat
snap-window = Pencereyi sonraki köşeye taşı
window-minimize = Küçült
window-maximize = Büyüt veya geri yükle
window-close = Pencereyi kapat
option-compact = Sıkışık satırlar
option-flash = Proje değişince satırını renklendir
option-fold-toolbar = Proje listesi üstündeki araç çubuğunu daralt
option-show-on-launch = Açılışta pencereyi göster
option-close-to-tray = Pencereyi kapatmak tepsiye gizler
zoom = Yakınlaştırma
percent = %{ $value }
settings-hotkeys = Kısayollar
hotkey-toggle = Pencereyi göster veya gizle
hotkey-force-quit = Hemen çık ve Muster ajanlarını durdur
hotkey-anywhere = Her programda çalışır.
hotkey-in-window = Bu pencere odaktayken çalışır.
hotkey-record = Kaydet
hotkey-recording = Tuşlara veya Esc'ye basın
hotkey-unusable = ctrl+q gibi, ctrl, alt veya super ve ardından bir tuş yazın.
hotkeys-command = Ya da masaüstünüzün klavye ayarlarında bu komutu atayın:
hotkey-keys = Bir birleşim, örn. ctrl+alt+m
hotkey-active = Etkin
hotkey-inactive = Etkin değil
settings-launch = Tek tıkla başlatma
github-text = `muster webhook` bir sonraki başlangıcından itibaren bu API'yi kullanır. GitHub Enterprise için değiştirin.
settings-import = SAIPENVIEW'dan geçiş
import-text = Klasörlerini, sabitlemelerini, tuşlarını ve diğer ayarlarını alın. _data klasöründeki config.json dosyasını seçin.
import = İçe aktar…
import-changed =
    { $count ->
        [0] Hiçbir ayar değişmedi.
       *[other] { $count } ayar değişti.
    }
import-backup = Önceki ayarlar { $path } içinde saklanıyor
settings-about = Hakkında
about-version = Sürüm
about-data = Veri klasörü

## shell

shell-no-display = Grafik oturum yok: ne DISPLAY ne de WAYLAND_DISPLAY bir oturum gösteriyor.
shell-tray-no-library = libayatana-appindicator3 kurulu olmadığından tepsi simgesi yok. Pencereyi kapatmak Muster'ı kapatır.
shell-tray-no-host = Bu masaüstünde tepsi yok. Pencereyi kapatmak Muster'ı kapatır. GNOME'da AppIndicator uzantısı tepsi ekler.
shell-tray-failed = Tepsi simgesi oluşturulamadı ({ $cause }). Pencereyi kapatmak Muster'ı kapatır.
shell-hotkey-wayland = Wayland programların genel tuş almasına izin vermez. Masaüstünüzün klavye ayarlarında `muster toggle` komutunu atayın.
shell-hotkey-taken = Bu birleşimi başka program almış. Başkasını seçin veya masaüstünüzün klavye ayarlarında `muster toggle` komutunu atayın.
shell-hotkey-used-twice = Muster bu birleşimi zaten başka iş için kullanıyor.
shell-hotkey-no-such-key = Bu klavye düzeninde böyle bir tuş yok.
shell-hotkey-invalid = Bu bir tuş birleşimi değil. ctrl+alt+x gibi, değiştiricileri ve ardından bir tuş yazın.
shell-hotkey-no-modifier = Bu tuş diğer tüm programlarda çalışmaz olur. ctrl, alt veya super ekleyin.
shell-hotkey-failed = Sistem bu birleşimi reddetti ({ $cause }). Başkasını seçin veya masaüstünüzün klavye ayarlarında `muster toggle` komutunu atayın.

## tray

tray-show = Göster
tray-hide = Gizle
tray-needs-you = Bekleyen ({ $count })
tray-launch = { $engine } başlat (erişim: { $access })
tray-launch-nothing = Buradan başlatmak için proje sabitleyin
tray-running =
    { $count ->
        [0] Çalışan ajan yok
       *[other] Çalışan ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Tümünü durdur
       *[other] Tümünü durdur ({ $count })
    }
tray-quit =
    { $count ->
        [0] Çık
       *[other] Çık ve { $count } ajanı durdur
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count } öğe sizi bekliyor
    }

## tui

tui-greeting = Muster ajanı, { $folder } içinde çalışıyor
tui-invite = Bir görev anlatın veya komutlar için / yazın
tui-invite-busy = Şimdi gönderilen mesaj bu turun bitmesini bekler
tui-cleared = Yeni oturum başladı.
tui-worker = İşçi { $number }
tui-stopped = Durduruldu.
tui-compacted = Konuşma yaklaşık { $tokens } tokena sıkıştırıldı.
tui-queued = Sıradaki: { $text }
tui-pasted = [yapıştırma { $number }, { $size }]
tui-lines = { $count } satır
tui-more-lines = … { $count } satır daha
tui-earlier-hidden = Önceki { $count } girdi gösterilmiyor.
tui-working = Çalışıyor
tui-compacting = Sıkıştırılıyor
tui-stopping = Durduruluyor
tui-how-to-stop = Esc durdurur
tui-waiting =
    { $seconds ->
        [0] Yeniden deneniyor ({ $attempt }/{ $most })
       *[other] { $seconds } sn sonra yeniden denenecek ({ $attempt }/{ $most })
    }
tui-status-context = bağlam { $used }/{ $limit }
tui-status-spent = { $input } giriş, { $output } çıkış
tui-status-help = /help
tui-scrolled = devamı aşağıda: Ctrl+End
tui-ask-title =
    { $count ->
        [one] İzin verilsin mi?
       *[other] Bu { $count } çağrıya izin verilsin mi?
    }
tui-ask-once = Evet, bir kez
tui-ask-always = Her zaman: { $what }
tui-ask-deny = Hayır
tui-ask-position = Satır { $first }–{ $last } / { $all }. Oklar ve sayfa tuşları kaydırır.
tui-keys = Tuşlar
tui-key-send = Enter
tui-does-send = Gönder; ajan çalışırken sıraya al
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Satır ekle
tui-key-earlier = Yukarı, Aşağı
tui-does-earlier = Önceki bir mesajı getir
tui-key-complete = /
tui-does-complete = Oklar ve Tab ile komut seç
tui-key-scroll = Sayfa tuşları, tekerlek
tui-does-scroll = Kaydır. Metin seçmek için Shift'i basılı tutun
tui-key-details = Ctrl+O
tui-does-details = Tüm düşünce ve araç çıktısını göster/gizle
tui-key-stop = Esc
tui-does-stop = Turu durdur
tui-key-exit = Ctrl+C
tui-does-exit = Çık
tui-commands = Komutlar
tui-command-help = Tuşları ve komutları göster
tui-command-clear = Yeni oturum başlat
tui-command-reset = /clear ile aynı
tui-command-commands = Kendi komutlarınızı listele
tui-command-compact = Yer açmak için önceki konuşmayı özetle
tui-command-model = Modelleri listele veya değiştir
tui-command-plan = Dosyaya plan yaz
tui-command-tokens = Bağlamı neyin doldurduğunu göster
tui-command-quit = Çık
tui-command-exit = /quit ile aynı
tui-custom-commands = Komutlarınız
tui-no-custom-commands = Kendi komutunuz yok. Örnekler için: muster agent commands init
tui-no-such-command = /{ $name } komutu yok. Tümü için / yazın.
tui-usage = Kullanım: { $usage }
tui-model-is = Model: { $model }.
tui-no-models = Modeller listelenemiyor: { $cause }
tui-tokens = Token
tui-tokens-system = Sistem istemi
tui-tokens-tools = Araçlar
tui-tokens-messages = Mesajlar
tui-tokens-last-turn = Son tur
tui-tokens-total = Bağlam, tahmini
tui-tokens-limit = Sıkıştırma eşiği
tui-tokens-input = Toplam gönderilen
tui-tokens-output = Toplam alınan
tui-not-a-count = "{ $value }" tam sayı olmadığından { $name } yok sayıldı.
tui-terminal-failed = Terminal kullanılamıyor: { $cause }
tui-saving-memory = Bu oturum belleğe kaydediliyor. Ctrl+C bunu sonrakine bırakır.
tui-resume = Bu oturumu sürdürmek için: muster agent --resume { $session }

## window

views = Görünümler
view-needs-you = Bekleyen
view-projects = Projeler
view-settings = Ayarlar
add = Ekle
close = Kapat
copy = Kopyala
dismiss = Yok say
loading = Yükleniyor…
try-again = Yeniden dene
nothing-found = Bir şey bulunamadı
load-failed = Bu yüklenemedi
panel-failed = Pencerenin bu bölümünde hata oluştu
start-failed = Muster başlatılamadı
notice-error = İşlem başarısız oldu.
notice-settings = Ayarlarda sorun var.
notice-index = Proje dizini bozuktu; tarama onu yeniden oluşturur. Bozuk dosya şu adla saklandı:
notice-no-tray = Tepsi simgesi yok.
notice-open-failed = Açılamadı.
age-now = az önce
age-under-a-minute = <1dk
age-minutes = { $count }dk
age-hours = { $count }sa
age-days = { $count }g
age-ahead = saat ileri
rescan = Yeniden tara
project-count =
    { $count ->
        [0] Proje yok
       *[other] { $count } proje
    }
scan-progress = Taranıyor: { $folders } klasörde { $found } bulundu
scan-error-count = { $count } tarama hatası
worktree-count = { $count } çalışma ağacı
polled-count = { $count } yoklanıyor
scan-report = Tarama raporu
scan-errors = Tarama hataları
scan-finished = Son tarama { $time }
no-scan-errors = Tüm klasörler okunabildi.
polling = Yoklama
polling-text = { $count } proje izlenemediğinden aralıklarla denetleniyor. Değişiklikler biraz geç görünür.
worktrees = Bağlı çalışma ağaçları
worktrees-text = Bu git çalışma ağaçlarının kendi çalışma alanı yok; proje olarak listelenmezler.
first-run-looking = Projeler aranıyor…
first-run-title = Proje bulunamadı
first-run-text = Muster .saipen/STATE.md içeren her klasörü listeler. Projelerinizin klasörünü ekleyin veya küçük bir demo filosuna göz atın.
add-folder = Klasör ekle
open-demo = Demoyu aç
search = Ara
search-hint = Tüm projelerde ara
search-scope = Proje adlarını, biletleri ve alanlarını, günlük satırlarını ve giden kutularını bulur
search-keys = Yukarı ve Aşağı sonuçlarda gezer. Enter açar.
search-status =
    { $projects } projede { $hits } sonuç{ $more ->
        [0] { "" }
       *[other] , { $more } tanesi gösterilmiyor
    }
first-hits = ilk { $count } sonuç
hit-ticket = Bilet
hit-log = Günlük
palette = Git
palette-hint = Proje veya eylem yazın
palette-keys = Yukarı ve Aşağı seçer. Enter çalıştırır.
go-to = Git: { $place }
filter-by = Filtre: { $filter }
sort-by = Sırala: { $order }
toggle-compact = Sıkışık satırları aç/kapat
toggle-hidden = Gizli projeleri aç/kapat
toggle-toolbar = Araç çubuğunu daralt
zoom-in = Yakınlaştır
zoom-out = Uzaklaştır
zoom-reset = Yakınlaştırmayı sıfırla
help = Klavye kısayolları
help-short = Tuşlar
help-anywhere = Her yerde
help-lists = Listede
keys-move = Yukarı, Aşağı
help-move = Birer ilerle
keys-page = PgUp, PgDn
help-page = Beşer ilerle
keys-jump = Home, End
help-jump = Başa veya sona git
keys-open = Enter
help-open = Aç; projede klasörünü aç
keys-fold = Sol, Sağ
help-fold = Alt ajanları veya bulguları daralt
keys-menu = Shift+F10
help-menu = Proje menüsü
keys-next-hit = F3, Shift+F3
help-next-hit = Sonraki veya önceki sonuç
keys-close = Esc
help-close = İletişim kutusunu veya menüyü kapat

## workers

settings-workers = Uzak işçiler
workers-purpose = Bir çalışma, “muster worker” çalıştıran makineye gönderilebilir. Tokenı değiştirmek için adresi yeniden ekleyin.
worker-address = Adres, örn. https://worker.example
worker-token = Token
worker-token-keychain = Tokenı anahtarlıkta.
worker-token-variable = Tokenı MUSTER_WORKER_TOKEN değişkeninden geliyor.
worker-token-none = Tokenı yok.
worker-in-clear = Bu düz HTTP; token ve kod yolda okunabilir.
worker-test = Sına
worker-answered = Çalışıyor; Muster { $version } kullanıyor.
launch-where = Çalışma yeri
launch-here = Bu makine
launch-worker-text = Proje, gizli bilgiler ve yok sayılan dosyalar olmadan oraya kopyalanır. Değişiklikler incelemeye geri gelir.
launch-send-key = Bu makinenin modelini ve anahtarını gönder
launch-key-in-clear = Bu işçiye giden yoldaki herkes anahtarı okuyabilir.
launch-worker-terminal = İşçinin terminali yok. Başka mod seçin.
run-on-worker = { $worker } üzerinde
returned-title = İşçiden gelen değişiklikler
returned-none = Değişiklik gelmedi.
returned-unfetched = Çalışmanın değişiklikleri hâlâ işçide.
returned-waiting =
    { $count ->
        [0] İşçinin değişiklikleri uygulandı.
       *[other] Değişen { $count } dosya inceleme bekliyor.
    }
returned-review = İncele
returned-fetch = Getir
returned-discard = At
returned-discard-title = İşçinin değişiklikleri atılsın mı?
returned-discard-text = Uygulanmayanlar kaybolur. Proje olduğu gibi kalır.
returned-left-out = Geri getirilmedi ({ $what })
returned-merges = birleşir
returned-conflicts = çakışıyor
returned-refused = reddedildi
returned-applied = uygulandı
returned-merges-text = Burada da başka satırları değişmiş. İki değişiklik de korunur.
returned-marks-text = Seçerseniz çakışma işaretleriyle yazılır.
returned-apply = { $count } dosyayı uygula
returned-applied-count = { $count } dosya değişti.
returned-marked = Bunlarda artık çakışma işaretleri var: { $files }

## writing

write-title = { $action } · { $project }
write-add = Bilet ekle
write-request = İstek olarak kaydet
write-start = Başlat: { $ticket }
write-phase = Aşamayı değiştir
write-to-phase = { $phase } aşamasına geç
write-checkpoint = Olay kaydet
write-block = Engelle: { $ticket }
write-unblock = Engeli kaldır: { $ticket }
write-finish = Bitir: { $ticket }
write-complete = Elle bitir: { $ticket }
write-reopen = Yeniden aç: { $ticket }
write-reorder = Taşı: { $ticket }
write-state = Durumu düzenle
write-note = Ajana not bırak
write-record = Elle yapılan işi kaydet
write-resume = Yanıtla ve işi sürdür
write-collect = Topla
write-seal = Günlüğü mühürle
write-recover = Kurtar
write-recover-by-engine = Motoru kurtarsın, STATE ve BOARD onarılsın
write-resolve = Dosyaları olduğu gibi bırak
change-project = Bu projeyi değiştir
init-project = Yeni proje başlat
write-submit = Kaydet
write-again = Yeniden dene
write-cancel = İptal
remedy-repair = Onarıma git
remedy-approve = Bu motora güven ve devam et
notice-note = Kaydedildi, ancak:
field-ticket = Yapılacak iş
field-verify = Bitiş ölçütü
verify-example = Herkesin anlayacağı ölçüt, örn. “ödeme testi geçiyor”
field-priority = Öncelik
field-needs = Gereken
needs-example = Önce bitecek biletler, örn. T-1, T-2
field-block = Ne engelliyor
field-unblock = Ne değişti
field-verified = Nasıl denetlediniz
field-answer = Yanıtınız
field-did = Ne yaptınız
field-phase = Aşama
field-why = Varsa neden
field-event = Ne oldu
field-kind = Tür
field-about = Bilet
ticket-example = İsteğe bağlı, örn. T-2
field-note = Not
hint-complete = Kendi yaptığınız iş için. Bilet kalan her aşamadan geçer; yazdıklarınız kanıt olarak günlüğe girer.
hint-resume = Yanıtınız günlüğe yazılır ve sonraki ajana not olarak bırakılır.
hint-record = Ajanlar protokol dışı değişikliği bilsin diye bir bilet ve günlük olayı oluşturur.
hint-checkpoint = RUN yapılan, DEC kararlaştırılan bir şeydir. Geçmiş zamanla yazın.
hint-note = Sonraki ajan bir kez uygular, sonra siler. Kaldırmak için boş bırakın.
settle-answer = Yanıtla
settle-unblock = Engeli kaldır
collected = toplandı
view-board = Pano
quick-add = Yeni bilet
quick-add-to = { $project } için yeni bilet
board-filter = Proje veya bilet
board-empty = Gösterilecek bilet yok
priority-any = Her öncelik
priority-up-to =
    { $level ->
        [0] Yalnızca P0
       *[other] P0–P{ $level }
    }
only-workable = Yapılabilir
only-workable-meaning = Henüz başlanamayan TODO biletlerini gizle
only-pinned = Sabitlenen
ticket-details = Ayrıntılar
move-up = Yukarı taşı
move-down = Aşağı taşı
help-board = Panoda
keys-columns = Sol, Sağ
help-columns = Yandaki sütuna git
keys-reorder = Alt+Up, Alt+Down
help-reorder = Bileti yukarı veya aşağı taşı
help-to-column = { $column } sütununa taşı
help-card-menu = Menüsünü aç
