### Model-translated from English.

## agents

tab-agent = Agen
agent-form = Eksekusi baru
agent-live = Eksekusi aktif
agent-latest = Eksekusi terakhir
agent-history = Riwayat
launch-with = Jalankan { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Jalankan…
launch-ticket = Serahkan ke { $engine } ({ $access })
launch-ticket-set-up = Serahkan ke agen…
launch-shell = Jalankan perintah
launch-keys = Ctrl+Enter di kotak teks
launch-engine = Engine
launch-mode = Mode
launch-access = Akses
launch-instruction = Instruksi
launch-usual = Kosongkan untuk melanjutkan proyek
launch-command = Perintah
launch-command-hint = Perintah shell, dijalankan di folder proyek
launch-preview = Jika kosong, proyek dilanjutkan. Lihat yang dikirim
launch-handed = { $ticket } diserahkan ke agen.
launch-busy = Ada agen yang sedang bekerja di sini. Hentikan atau tunggu sebelum menjalankan yang lain.
launch-braked = Proyek menunggu Anda, jadi agen akan berhenti di sini:
stop-engine = Hentikan { $engine } ({ $access })
engine-shell = Perintah shell (generic-cli)
engine-shell-text = Bukan agen: shell menjalankan teks di bawah dengan semua hak Anda.
engine-absent = { $engine } (belum terpasang)
engine-missing = { $engine } tidak ditemukan.
engine-install = Cara memasang: { $hint }
engine-none = Tidak ada agen di komputer ini.
mode-headless = Headless
mode-headless-text = Bekerja sendiri, tanpa menerima masukan.
mode-terminal = Terminal
mode-terminal-text = Layar engine itu sendiri, tempat Anda mengetik.
mode-acp = ACP
mode-acp-text = Permintaan izinnya masuk ke Perlu Anda.
mode-lacking = { $engine } tidak punya mode { $mode }. Pilih mode atau engine lain.
access-read = Baca
access-read-phrase = akses baca
access-read-text = Tidak mengubah apa pun tanpa bertanya.
access-edit = Edit
access-edit-phrase = akses edit
access-edit-text = Mengedit file proyek tanpa bertanya.
access-all = Penuh
access-all-phrase = akses penuh
access-all-text = Menjalankan perintah apa pun tanpa bertanya.
access-unattended = Selebihnya ditolak, yang bisa mencakup menjalankan tes.
access-lacking = { $levels }: { $engine } tidak dapat dibatasi seperti itu dalam mode ini.
access-refused = { $engine } tidak dapat dibatasi pada { $access } dalam mode ini, dan tidak pernah diberi lebih dari pilihan Anda. Pilih tingkat, mode, atau engine lain.
autopilot = Autopilot
autopilot-text = Menjalankan agen lagi selama ada yang bisa dikerjakan. Berhenti saat ada WAIT, blokir, kegagalan baru, dua eksekusi tanpa kemajuan, atau batas tercapai.
autopilot-cannot = Autopilot mengikuti papan, jadi tidak menerima tiket tunggal maupun pekerja, lokal atau jarak jauh, dan tidak dapat memakai terminal, tempat eksekusi tidak pernah berakhir sendiri.
autopilot-on = Mulai autopilot
autopilot-off = Matikan
autopilot-all-off = Matikan semua
autopilot-dismiss-all = Tutup yang terhenti
autopilot-none = Autopilot mati
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot untuk semua proyek
autopilot-caps = Batas
autopilot-workable = Proyek dengan tiket siap dikerjakan
autopilot-no-work = Tidak ada proyek lain yang punya tiket siap dikerjakan tanpa halangan.
autopilot-start = Mulai di { $count } proyek
cap-runs = Eksekusi per proyek
cap-minutes = Menit per proyek
cap-cost = Dolar per proyek
cap-none = tanpa batas
cap-parallel = Agen sekaligus
pilot-bad-cap = Salah satu batas bukan angka dalam rentangnya. Perbaiki, lalu mulai lagi.
pilot-queued = Antre
pilot-queued-text = Menunggu slot kosong, atau eksekusi di proyeknya berakhir.
pilot-paused = Dijeda
pilot-paused-until = Terkena batas pemakaian hingga { $time }.
pilot-halted = Terhenti
pilot-finishing = Dimatikan. Eksekusinya berlanjut sampai selesai.
pilot-use = { $runs }/{ $maxRuns } eksekusi · { $minutes }/{ $maxMinutes } mnt · { $cost }
pilot-cost = { $spent }, batas { $cap }
settings-agents = Agen
engines-text = Ditemukan di PATH shell login Anda. Buka salah satu untuk mengatur jalur, argumen, atau variabelnya.
engines-look = Cari lagi
engines-looking = Mencari…
engine-found = Terpasang
engine-not-found = Tidak ditemukan
override-set = Kustom
override-path = Jalur program, jika tidak ada di PATH
override-arguments = Argumen tambahan, satu per baris
override-variables = Variabel, satu NAME=value per baris
override-bad-variable = Variabel { $line } tidak berformat NAME=value.
override-save = Simpan
override-saved = Tersimpan
option-fallback = Engine pengganti saat batas pemakaian tercapai
option-fallback-none = Tidak ada: tunggu reset
option-notifications = Beri tahu saat eksekusi bertanya atau berakhir
option-transcript = MiB yang disimpan per transkrip, dari awal dan akhirnya
option-runs-kept = Eksekusi yang disimpan per proyek
option-console = Baris yang ditampung konsol sekaligus
settings-trusted = Folder tepercaya
trusted-text = Engine boleh memuat pengaturan folder ini, yang dapat menjalankan perintah.
approved-text = Muster boleh menjalankan engine SAIPEN di folder-folder ini.
trusted-none = Tidak ada. Eksekusi yang perlu folder tepercaya akan menawarkan untuk menambahkannya.
number-between = Masukkan angka dari { $min } hingga { $max }.

## changes

tab-changes = Perubahan
changes-none = Tidak ada perubahan yang belum di-commit
changes-ignored = Repositori mengabaikan folder proyek ini
changes-no-repository = Proyek ini tidak berada di repositori git
changes-how-to-init = Jalankan git init di foldernya untuk meninjau dan meng-commit perubahan di sini.
changes-refresh = Periksa lagi
changes-count = { $ticked } dari { $count } dicentang
changes-tick-all = Centang semua file
changes-tick = Centang { $path }
changes-unlisted = { $count } lainnya tidak ditampilkan. Mungkin ada folder yang belum masuk .gitignore.
changes-unfinished = git { $command } sedang berlangsung. Selesaikan atau batalkan dulu di terminal.
changes-more = dan { $count } lainnya
changes-working = Memproses…
changes-stale = Ada yang berubah setelah Anda melihatnya. Daftar sudah diperbarui: periksa lagi, lalu ulangi.
changes-kind-conflicted = Konflik
changes-kind-added = Ditambah
changes-kind-modified = Diubah
changes-kind-deleted = Dihapus
changes-kind-renamed = Ganti nama
changes-kind-untracked = Tak dilacak
changes-staged = Di-stage
changes-partly-staged = Stage sebagian
changes-secret = Rahasia
changes-changed = Berubah
changes-changed-hint = Berubah sejak Anda mencentangnya
changes-back = Kembali ke daftar
changes-no-lines = Tidak ada baris yang berbeda.
changes-cut = … dan { $count } karakter lagi
changes-adds-secret = Ini menambahkan sesuatu yang mirip rahasia.
changes-near-secret = Baris ini memuat sesuatu yang mirip rahasia.
changes-reveal = Tampilkan
changes-mask = Samarkan
changes-note-renamed = Diganti nama dari { $path }
changes-note-conflict = Selesaikan konflik dan stage file sebelum commit.
changes-note-partly = Diedit setelah di-stage. Commit mengambil semua yang tampil di sini.
changes-note-from-index = Hanya versi yang di-stage memuat perubahan ini, dan commit mengambil versi itu.
changes-note-stays-on-disk = Commit menghentikan pelacakan file. File tetap ada di disk.
changes-note-nested = Repositori tersendiri. Commit filenya di sana.
changes-note-inner-work = Submodul berisi pekerjaan yang belum di-commit. Commit di sana.
changes-note-was = Semula: { $what }
changes-note-now = Kini: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = teks
changes-side-binary = biner, { $size } byte
changes-side-large = { $size } byte, terlalu besar untuk ditampilkan atau diperiksa rahasianya
changes-side-link = tautan simbolis
changes-side-submodule = submodul pada { $commit }
changes-side-unreadable = tak terbaca: { $cause }
changes-executable = Dapat dieksekusi
changes-not-executable = Tidak dapat dieksekusi
changes-final-newline = Ada baris baru di akhir
changes-no-final-newline = Tanpa baris baru di akhir
changes-message = Pesan commit
changes-commit =
    { $count ->
        [0] Commit
       *[other] Commit { $count } file
    }
changes-commit-hint = Hanya meng-commit file yang dicentang (Ctrl+Enter)
changes-tick-first = Centang file yang akan di-commit.
changes-committed = { $count } file di-commit sebagai { $id }.
changes-hook-added = Hook juga menyertakan: { $files }
changes-commit-failed = Tidak ada yang di-commit.
changes-secret-question = Commit sesuatu yang mirip rahasia?
changes-secret-warning = File ini menambahkan kunci, token, atau kata sandi. Setelah di-commit, data itu tetap ada di riwayat.
changes-commit-anyway = Tetap commit
changes-revert = Kembalikan
changes-revert-hint = Mengembalikan file terlacak yang dicentang ke versi commit-nya
changes-revert-question = Kembalikan { $count } file?
changes-revert-loses = Perubahan yang belum di-commit pada file ini akan hilang. Urungkan dapat memulihkannya.
changes-revert-unstages = File ini baru. Tetap ada di disk, tanpa dilacak.
changes-reverted = { $count } file dikembalikan.
changes-revert-failed = Gagal mengembalikan.
changes-delete = Hapus yang tak dilacak
changes-delete-verb = Hapus
changes-delete-question = Hapus { $count } file yang tak dilacak?
changes-delete-kept = File ini akan dihapus. Urungkan dapat memulihkannya.
changes-delete-for-good = File ini terlalu besar untuk dicadangkan, dan akan hilang selamanya.
changes-deleted = { $count } file dihapus.
changes-delete-failed = Gagal menghapus.
changes-undo = Urungkan
changes-undo-hint = Urungkan pengembalian atau penghapusan
changes-undo-revert = Urungkan pengembalian { $count } file, { $time }
changes-undo-delete = Urungkan penghapusan { $count } file, { $time }
changes-undone = { $count } file dipulihkan.
changes-undo-failed = Gagal mengurungkan. File masih tersimpan di git sebagai { $reference }.

## cli

doctor-no-roots = Tidak ada folder yang dipindai karena scan_roots kosong.
doctor-cannot-open = { $path } tidak dapat dibuka: { $detail }
doctor-cannot-write = { $path } tidak dapat ditulisi: { $detail }
doctor-not-canonical = { $path } bukan jalur asli folder; simpan sebagai { $detail }
doctor-tray-works = Desktop ini punya baki sistem.
doctor-hotkeys-work = Desktop ini mendukung pintasan global.
cli-kept-none = Tidak ada pekerjaan tersimpan untuk folder ini. --all menampilkan milik semua proyek.
cli-kept-counts = file: { $files }, commit: { $commits }, lainnya: { $others }
cli-kept-working = bekerja
cli-kept-interrupted = terputus
cli-kept-stopped = dihentikan
cli-kept-failed = gagal
cli-kept-conflict = konflik
cli-kept-left-over = digabung
cli-kept-added = file baru { $what }
cli-kept-changed = perubahan pada { $what }
cli-kept-deleted = penghapusan { $what }
cli-kept-conflicting = { $what } (konflik)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, yang tidak ikut digabung
cli-kept-problem = mungkin masih ada lagi, karena { $what }
cli-kept-folder = di { $what }
cli-kept-no-lines = Tidak ada baris untuk ditampilkan.
cli-kept-merged = { $count } file digabung, sebagai perubahan yang belum di-commit.
cli-kept-conflicts = tidak ada yang digabung karena konflik di { $files }
cli-kept-still = Masih disimpan:
cli-kept-would-lose = Menghapus { $id } akan menghilangkan selamanya:
cli-kept-ask = Hapus? [y/N]
cli-kept-not-removed = tidak ada yang dihapus; --yes menghapusnya tanpa bertanya
cli-kept-removed = { $id } dihapus.
cli-column-project = PROYEK
cli-column-phase = FASE
cli-column-task = TUGAS
cli-column-branch = CABANG
cli-column-verdict = HASIL
cli-column-path = JALUR
cli-no-projects = Proyek tidak ditemukan. Sebutkan folder untuk dicari: muster list FOLDER
cli-no-matches = Tidak ada yang cocok.
cli-nothing-waits = Tidak ada yang memerlukan Anda.
cli-fails = { $count } kegagalan
cli-warns = { $count } peringatan
cli-history = { $count } di riwayat
cli-baseline = menurut aturan SAIPEN { $release }
cli-class-fixable = ada satu perbaikan yang tepat
cli-class-decision = perlu keputusan
cli-class-history = riwayat, tak perlu tindakan
cli-more-findings = dan { $count } lainnya, yang ditampilkan --json
cli-kind-wait = menunggu
cli-kind-blocked = terblokir
cli-kind-ticket = tiket
cli-kind-outbox = kotak keluar
cli-kind-journal = penulisan belum tuntas
cli-kind-permission = bertanya
cli-kind-run = eksekusi
cli-minutes = { $count }mnt
cli-hours = { $count }j
cli-days = { $count }hr
cli-clock-ahead = jam terlalu maju
cli-no-display = Muster tidak berjalan, dan tidak ada layar untuk memulainya.
cli-no-desktop-program = muster-desktop tidak ada di sebelah muster maupun di PATH.
cli-cannot-start = muster-desktop gagal dimulai ({ $cause }). Jalankan di terminal untuk melihat penyebabnya.
cli-hooks-installed = Hook Muster kini ada di { $path }. Berlaku mulai sesi Claude Code berikutnya.
cli-hooks-already-installed = Hook Muster sudah ada di { $path }.
cli-hooks-removed = Hook Muster dihapus dari { $path }.
cli-hooks-not-installed = { $path } tidak berisi hook Muster. `muster hook status` menunjukkan lokasinya.
cli-hook-override-created =
    { $dry ->
        [true] Akan membuat { $path }
       *[false] Versi kustom dibuat di { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Akan menghapus { $path }
       *[false] Versi kustom dihapus: { $path }
    }
cli-hook-no-override = Tidak ada versi kustom di { $path }, jadi bawaan yang dipakai.
hook-note-disabled = { $path } menyetel disableAllHooks, jadi tidak ada hook yang berjalan.
hook-note-lenient = { $path } berisi komentar atau koma di akhir. Semuanya dipertahankan, tetapi Claude Code mungkin mengabaikan file seperti itu.
hook-note-linked = { $path } mengarah ke { $target }, dan file itulah yang diubah.
cli-dry-run = Tidak ada yang ditulis karena --dry-run.
cli-engine-approved = Muster kini boleh menjalankan engine SAIPEN di { $home }, untuk proyek mana pun yang merujuknya.
cli-engine-revoked = Muster tidak akan lagi menjalankan engine SAIPEN di { $home }.
cli-engine-unchanged = Persetujuan untuk { $home } tidak diubah karena --dry-run.
cli-fix-questions = `muster fix --rule RULE` menanyakan: { $rules }
cli-installed = terpasang
cli-broken = rusak
cli-missing = tidak ada
cli-no-runs = Belum ada eksekusi. Mulai dengan: muster run ENGINE
cli-run-started = Eksekusi { $id }: { $engine }, akses { $access }
cli-worker-would-listen = Akan mendengarkan di { $address }.
cli-worker-in-clear = { $address } memakai HTTP biasa, jadi token dan kode terkirim tanpa enkripsi. Pasang TLS atau tunnel di depannya.
cli-worker-token-prompt = Token pekerja (kosongkan jika tidak ada):
cli-workers-none = Belum ada pekerja. Tambahkan dengan `muster workers add URL`.
cli-returned-would-apply = { $count } file akan diubah.
cli-returned-skipped = Tidak diterapkan: { $files }
cli-returned-discarded = Perubahan dari eksekusi ini dibuang.
cli-returned-ready = siap
cli-run-untouched = Eksekusi dibiarkan apa adanya karena --dry-run.
cli-stopped-by-signal = Dihentikan dari terminalnya.
cli-asks = Agen meminta izin: { $title }
cli-answer-here = Ketik angka, atau jawab di jendela.
cli-answer-elsewhere = Jawab di jendela, atau dengan: muster runs answer { $id } allow|reject
cli-asks-nothing = Eksekusi ini tidak menanyakan apa pun.
cli-no-such-answer = Jawabannya adalah allow, reject, atau salah satu dari: { $offered }
cli-usage = Token: { $input } masuk, { $output } keluar. Biaya: { $cost }.
cli-unknown = tidak diketahui
cli-needs-trust = Engine hanya bekerja di folder yang Anda percayai. Jika Anda memercayai pengaturan folder ini, jalankan lagi dengan --trust.
cli-autopilot-on = Autopilot aktif. Agen dijalankan saat ada slot kosong.
cli-paused = Engine terkena batas pemakaian. Autopilot berlanjut pada { $until }.
cli-mcp-registered = terdaftar
cli-mcp-outdated = usang
cli-mcp-disabled = dinonaktifkan
cli-mcp-absent = belum terdaftar
cli-mcp-not-found = tidak ditemukan
cli-mcp-unusable = tidak dapat diubah
cli-mcp-added = { $name }: didaftarkan di { $path }
cli-mcp-removed = { $name }: dihapus dari { $path }
cli-mcp-was-there = { $name }: sudah terdaftar
cli-mcp-was-not-there = { $name }: memang belum terdaftar
cli-mcp-no-tools = Alat AI tidak ditemukan. Sebutkan dengan --tool; muster mcp status menampilkan daftarnya.
cli-mcp-no-servers = Belum ada server MCP yang dikonfigurasi. Tambahkan ke mcpServers di ~/.claude/settings.json, atau ke .mcp.json proyek.
cli-mcp-connected = { $count } alat
cli-mcp-failed = gagal
cli-mcp-denied = tidak dimulai: aturan izin menolak alatnya
cli-no-instances = Tidak ada instans yang tercatat.
cli-instance-in-use = dipakai
cli-instance-kept = disimpan
cli-instance-left-behind = tertinggal
cli-instance-deleted = { $name } dihapus.
cli-instance-forgotten = { $name } tidak lagi tercatat. Jika masih ada, instans itu tetap berjalan.
cli-instance-untouched = { $name } dibiarkan apa adanya karena --dry-run.
cli-agent-commands-there = Perintah awal sudah ada.
cli-agent-no-commands = Belum ada perintah kustom. Buat dengan: muster agent commands init
cli-agent-key-prompt = Kunci (tidak ditampilkan):
cli-agent-key-saved = Kunci tersimpan di keychain sistem.
cli-agent-key-forgotten = Kunci tidak lagi ada di keychain sistem.
cli-agent-no-approvals = Tidak ada yang selalu diizinkan di folder ini.
cli-agent-untrusted = Folder ini tidak tepercaya.
cli-autostart-on = Muster dimulai saat Anda login.
cli-autostart-off = Muster tidak dimulai saat Anda login.
cli-import-changed = Diubah: { $names }
cli-import-would-change = Akan diubah: { $names }
cli-import-nothing = Tidak ada pengaturan yang berubah.
cli-import-unused = Tidak diperlukan di Muster: { $names }
cli-import-backup = Pengaturan sebelumnya disimpan di { $names }

## context

view-context = Konteks
context-go-to-tab = Konteks: { $tab }
context-tab-status = Status
context-tab-packs = Paket
context-tab-options = Opsi
context-show = Tampilkan konteks
context-stale-mark = Usang
context-stale-for = Konteks usang untuk { $tools }
context-table = Alat dan cakupan
context-scope = Cakupan
context-global = Global
context-global-text = Dibaca di setiap proyek
context-legend = Arti tanda
context-current = Terkini
context-stale = Usang
context-not-loaded = Tidak dimuat
context-old-prefix = Prefiks lama
context-orphaned = Telantar
context-unreadable = Tak terbaca
context-not-injected = Belum disisipkan
context-no-file = Tanpa file
context-tool-not-detected = { $tool } (tak terdeteksi)
context-troubled =
    { $count ->
        [0] Masalah
       *[other] Masalah ({ $count })
    }
context-has-errors = Ada file yang tidak dapat dipakai
context-all-tools = Semua alat
context-all-well = Tidak ada masalah
context-update-all =
    { $count ->
        [0] Perbarui semua
       *[other] Perbarui semua ({ $count })
    }
context-reading =
    { $count ->
        [0] Membaca…
       *[other] Membaca { $count } lagi…
    }
context-unwatched = Sebagian file tidak dipantau: { $cause }. File dibaca saat Anda kembali ke tampilan ini, dan saat menekan F5.
context-back = Kembali ke tabel
context-no-targets = Tak satu pun alat ini membaca file dalam cakupan ini.
context-not-detected = tak terdeteksi
context-loaded = Dimuat
context-old-prefix-text = File ini punya blok berprefiks “{ $prefix }”. Migrasikan memberinya prefiks dan teks terkini.
context-unverified = Menurut pihak lain { $tool } membaca file ini, tetapi belum diverifikasi.
context-shares = Pemakai token
context-share-own = Muster
context-share-rest = Teks lain
context-share = { $tokens } · { $percent }%
context-tokens = { $count } token
context-why-stale = Mengapa usang
context-diff-title = Dari blok di file ke teks terkini
context-inject = Sisipkan
context-inject-detected = Sisipkan semua
context-inject-detected-hint = Sisipkan untuk setiap alat yang terdeteksi
context-update = Perbarui
context-migrate = Migrasikan
context-move-up = Naikkan
context-remove = Hapus
context-remove-all = Hapus semua
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } cakupan
context-confirm =
    { $count ->
        [0] { $verb }
       *[other] { $verb } ({ $count } file)
    }
context-effect =
    { $effect ->
        [file_created] Buat file
        [section_added] Tambah blok
        [updated] Perbarui blok
        [section_removed] Hapus blok
        [file_deleted] Hapus file
        [file_restored] Pulihkan file
        [refused] Dibiarkan
       *[other] Tak berubah
    }
context-show-changes = Perubahan
context-consent = { $count } file dilewati karena peringatan di bawah. Tetap tulis.
context-more-scopes = Tampilkan lagi (sisa { $count })
context-nothing-to-write = Tidak ada yang perlu ditulis.
context-not-written = Tidak ditulis
context-previewed-again = Berikut yang masih perlu dilakukan, sesuai keadaan file saat ini.
context-layer =
    { $layer ->
        [built_in] Bawaan
        [company] Bersama
       *[user] Milik Anda
    }
context-pack-broken = Rusak
context-pack-unused = Tak dipakai
context-new-pack = Paket baru
context-new-pack-text = Teks paket masuk ke blok yang ditulis Muster untuk setiap alat.
context-pack-name = Nama
context-pack-id = ID
context-create = Buat
context-copy-pack = Salin untuk diedit
context-copy-pack-hint = Salinan Anda menggantikan paket ini sampai Anda menghapusnya
context-add-file = Tambah file
context-delete-pack = Hapus paket
context-delete-title = Hapus { $name }?
context-delete-text = Ini menghapus { $folder } beserta seluruh isinya:
context-with-unsaved = { $name }, dengan perubahan yang belum disimpan
context-delete-note = Blok yang memuat teksnya menjadi usang. Jika paket ini menimpa paket lain, paket itu berlaku lagi.
context-profile = Profil
context-profile-text = Profil menentukan urutan paket, dan dengan itu paket mana yang masuk anggaran suatu alat.
context-markers = Penanda
context-prefix = Prefiks
context-prefix-text = Nama dalam komentar yang mengapit blok Muster. Pilih sap-devs untuk berbagi blok dengan alat itu. Setelah diubah, Perbarui semua memigrasikan blok yang ada.
context-sources = Sumber
context-sources-text = Paket, profil, dan adaptor yang dipakai bersama tim. Alamat hanya diambil saat Anda menyinkronkan, begitu pula halaman yang diminta paket.
context-source = Folder, atau alamat arsip zip atau tar.gz
context-sync = Sinkronkan
context-syncing = Menyinkronkan…
context-synced =
    { $count ->
        [0] Tidak ada yang diambil.
       *[other] { $count } alamat diambil.
    }
context-due = Perlu sinkron
context-due-count = { $count } alamat perlu disinkronkan.

## coordinator

launch-coordinator = Bagi pekerjaan ke beberapa pekerja
launch-coordinator-text = Hingga empat bekerja sekaligus, masing-masing di git worktree sendiri. Yang tergabung mulus menjadi perubahan yang belum di-commit, sisanya disimpan. Papan tidak diubah.
lane-worker = Pekerja { $number }
lane-waiting = Menunggu
lane-working = Bekerja
lane-finished = Siap digabung
lane-merged = Digabung
lane-unchanged = Tak berubah
lane-conflict = Konflik
lane-see-kept = Lihat pekerjaan tersimpan
agent-kept = Tersimpan ({ $count })
kept-none = Tidak ada pekerjaan tersimpan
kept-text = Hasil pekerja yang tidak dapat digabung Muster tetap di sini sampai Anda menggabungkan atau menghapusnya.
kept-files = Perubahan yang belum digabung
kept-commits = Commit yang tidak ada di cabang mana pun
kept-leftovers = File yang tidak ikut digabung
kept-problem = Isinya mungkin lebih dari yang tercantum: { $cause }
kept-folder = Di { $folder }
kept-merge = Gabungkan
kept-merge-rest = Gabungkan selain konflik
kept-merged = { $count } file digabung, sebagai perubahan yang belum di-commit.
kept-now-conflicts = Tidak ada yang digabung karena konflik baru di { $files }.
kept-remove = Hapus…
kept-remove-title = Hapus { $id }?
kept-remove-verb = Hapus permanen
kept-loses = Ini tidak ada di tempat lain, dan tidak dapat dipulihkan.
kept-loses-nothing = Tidak berisi pekerjaan, jadi tidak ada yang hilang.

## detail

project-tabs = Bagian proyek
tab-overview = Ringkasan
tab-board = Papan
tab-findings = Temuan
tab-timeline = Linimasa
banner-next = Berikutnya
banner-blocker = Penghambat
outside-changes = Diubah di luar Muster: { $files }
banner-journal = Belum tuntas
journal-text = Penulisan dimulai tetapi tidak pernah tuntas ({ $status }). Catatannya ada di { $file }.
journal-unreadable = status tidak diketahui
section-state = Keadaan
section-tickets = Tiket
section-activity = Aktivitas terbaru
section-sub-agents = Subagen
fact-task = Tugas
fact-note = Catatan
fact-agent = Agen
fact-mode = Mode
fact-updated = Diperbarui
fact-protocol = Protokol
fact-home = Folder induk
fact-files = File
show-all = Tampilkan semua
board-counts = { $doing } dikerjakan, { $todo } antre, { $blocked } terblokir, { $done } selesai
outbox = Kotak keluar
outbox-count = { $count } { $status }
outbox-ready = siap
outbox-blocked = terblokir
outbox-draft = draf
outbox-stale = usang
outbox-reviewed = ditinjau
outbox-no-status = tanpa status
critical = kritis
board-column = Kolom
column-todo = Antre
column-doing = Dikerjakan
column-blocked = Terblokir
column-done = Selesai
no-tickets = Tidak ada tiket
priority = P{ $level }
pick = Berikutnya
pick-meaning = Agen akan mengambil tiket ini berikutnya
malformed = Salah format
defect-shape = Baris ini tidak berformat tiket, jadi alat SAIPEN melewatinya.
defect-merged = Baris ini memuat awal tiket kedua.
defect-section = Tiket berada di luar keempat bagian, jadi alat SAIPEN melewatinya.
defect-duplicate = Tiket sebelumnya memakai ID ini, jadi alat SAIPEN melewati yang ini.
ticket-needs = perlu
need =
    { $status ->
        [done] { $id } selesai
        [doing] { $id } sedang dikerjakan
        [blocked] { $id } terblokir
        [missing] { $id } tidak ada di papan
       *[todo] { $id } belum dikerjakan
    }
ticket-history = Riwayat
show-line = Tampilkan di BOARD.md
graded =
    Hasil { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } menurut { $baseline }
no-findings = Tidak ada temuan
fixable-count = { $count } bisa diperbaiki
severity-fail = FAIL
severity-warn = WARN
class-fixable = bisa diperbaiki
class-fixable-meaning = Hanya ada satu perbaikan yang tepat.
class-decision = keputusan
class-decision-meaning = Perbaikannya harus dipilih manusia.
class-history = riwayat
class-history-meaning = Ada di log yang hanya bisa ditambah, atau tentang pekerjaan yang sudah ditutup. Tidak dapat ditindaklanjuti.
graded-history = Hanya riwayat yang gagal. Riwayat tidak dapat diperbaiki dan tidak menghambat pekerjaan Anda.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Tiket
timeline-text = Filter menurut teks
choose-ticket = Pilih tiket
all-tickets = Semua tiket
only-ticket = Tampilkan { $ticket } saja
by-agent = oleh { $agent }
no-log-lines = Tidak ada baris log
line-count = { $count } baris
newer-lines = Tampilkan { $count } yang lebih baru

## files

tab-files = File
option-reader-first = Buka file dalam mode Baca
files-filter = Filter file
files-none = Tidak ada file yang cocok.
files-cut = Masih ada file selain { $count } yang tercantum.
files-choose = { $path }: pilih file lain
files-mode = Mode tampilan
files-source = Sumber
files-reader = Baca
files-save = Simpan
files-save-hint = Simpan (Ctrl+S)
files-actions = Tindakan file
files-find = Cari dan ganti
files-revert = Buang perubahan saya
files-restore =
    { $side ->
        [mine] Pulihkan versi saya dari { $time }
       *[theirs] Pulihkan versi mereka dari { $time }
    }
files-saved = Tersimpan
files-unsaved = Belum disimpan
files-read-only = Hanya baca
files-cannot-open = File ini tidak dapat dibuka
files-not-saved = Tidak tersimpan. Teks Anda masih ada di sini.
files-saved-with-problems = Tersimpan, dengan catatan:
files-dismiss = Tutup pesan ini
files-bad-json = Ini bukan JSON yang valid
files-image = [Gambar: { $text }]
files-changed = File ini telah berubah di disk.
files-compare = Bandingkan
files-conflict = { $path } berubah di disk
files-no-overlap = Perubahan Anda dan mereka ada di tempat berbeda, jadi dapat digabung.
files-overlap = Perubahan Anda dan mereka bertumpang tindih. Untuk memadukannya, edit sisi Anda atau gunakan panah, lalu pakai versi Anda.
files-deleted = File telah dihapus. Memakai versi Anda akan membuatnya lagi.
files-nothing-lost = Versi yang dibuang dapat dipulihkan dari Tindakan file.
files-mine = Saya (belum disimpan)
files-theirs = Mereka (di disk)
files-keep-mine = Pakai versi saya
files-take-theirs = Pakai versi mereka
files-merge = Gabung dan simpan
editor-find = Cari
editor-replacement = Ganti dengan
editor-next = Berikutnya
editor-previous = Sebelumnya
editor-match-case = Peka kapital
editor-pattern = Regex
editor-replace = Ganti
editor-replace-all = Ganti semua
editor-go-to-line = Ke baris
editor-go = Buka
editor-take-change = Salin perubahan ini ke sisi saya
editor-unchanged = Baris tak berubah: { $count }

## halts

halt-wait = Autopilot berhenti pada WAIT: { $detail }
halt-blocked = Autopilot berhenti karena proyek BLOCKED. { $detail }
halt-no-work = Autopilot berhenti karena tidak ada lagi tiket yang siap dikerjakan. { $detail }
halt-new-failure = Autopilot berhenti pada kegagalan kepatuhan baru: { $detail }
halt-no-progress = Autopilot berhenti setelah dua eksekusi tanpa kemajuan. { $detail }
halt-max-runs = Autopilot berhenti pada batas eksekusi ({ $detail }).
halt-max-time = Autopilot berhenti pada batas waktu ({ $detail } mnt).
halt-max-cost = Autopilot berhenti pada batas biaya ({ $detail }).
halt-stopped = Autopilot dimatikan.
halt-cannot-start = Autopilot gagal menjalankan agen: { $detail }

## hooks

context-tab-hooks = Hook
hooks-no-project = Belum ada proyek
hooks-no-project-hint = Pesan hook terikat pada proyek. Tambahkan folder untuk dipindai di Setelan.
hooks-pick-project = Proyek lain…
hooks-pick-title = Hook proyek mana?
hooks-pick-filter = Nama proyek
hooks-pick-none = Tidak ada proyek bernama itu
hooks-reload = Baca ulang file
hooks-installs = Pemasangan
hooks-installs-tool = Claude Code
hooks-about = Hook memberi agen yang berjalan pesan singkat saat sesinya dimulai, bersama prompt, atau setelah pengeditan. Claude Code memerlukannya di salah satu file pengaturannya.
hooks-built-in = Agen bawaan menerima pesan yang sama tanpa pemasangan. Teks khusus proyek ini dipakai setelah foldernya dipercaya.
hooks-scope-project = Proyek ini, bersama
hooks-scope-local = Proyek ini, hanya Anda
hooks-scope-user = Semua proyek Anda
hooks-state-absent = belum terpasang
hooks-state-installed = terpasang
hooks-state-outdated = usang
hooks-state-unreadable = tidak dapat dipakai
hooks-outdated-hint = Ada entri yang hilang, ganda, atau merujuk salinan Muster lain.
hooks-install = Pasang…
hooks-mend = Perbaiki…
hooks-uninstall = Hapus…
hooks-install-title = Pasang hook
hooks-install-confirm = Pasang
hooks-uninstall-title = Hapus hook
hooks-uninstall-confirm = Hapus
hooks-portable = Cari muster di PATH, agar file berfungsi di komputer lain
hooks-no-change = Tidak ada yang akan berubah.
hooks-mark-unsaved = belum disimpan
hooks-mark-broken = rusak
hooks-mark-silenced = dibisukan
hooks-mark-override = kustom
hooks-template = Templat
hooks-blank-hint = Jika disimpan kosong, pesan ini tidak pernah dikirim.
hooks-insert = Sisipkan { $name }
hooks-no-variables = Pesan ini tidak punya variabel.
hooks-preview = Pratinjau, dengan nilai contoh
hooks-silent = Bisu: agen tidak menerima apa pun.
hooks-error-outcome = Sampai ini diperbaiki, agen menerima teks bawaan.
hooks-unknown-variable = Pesan ini tidak punya variabel { $name }, jadi tercetak sebagai <no value> dan dianggap false.
hooks-source-default = Bawaan Muster
hooks-overtaken = File berubah sejak Anda mulai. Timpa dengan teks Anda, atau buang teks Anda untuk melihatnya.
hooks-silence = Bisukan
hooks-discard = Buang
hooks-save = Simpan
hooks-overwrite = Timpa
hooks-reset = Reset…
hooks-reset-title = Kembali ke bawaan?
hooks-reset-loses = { $path } akan dihapus, dan teksnya hilang.
hooks-reset-confirm = Hapus versi kustom

## inject

inject-status-header-tool = Alat
inject-status-header-scope = Cakupan
inject-status-header-file = File
inject-status-header-status = Status
inject-status-header-size = Ukuran
inject-status-header-tokens = Token
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Sendiri%
inject-status-header-other = Bagian lain
inject-status-current = ✓ terkini
inject-status-stale = ✗ usang
inject-status-not-found = ✗ tidak ditemukan
inject-status-orphaned = ✗ telantar
inject-status-not-injected = ✗ belum disisipkan
inject-status-unreadable = ✗ tak terbaca
inject-status-not-loaded = { $label }, tetapi tidak dimuat
inject-status-no-results = Tidak ada adaptor file-inject untuk cakupan/alat tersebut.
inject-status-append-warning = { $prefix } peringatan: { $path } memakai mode append — status penyisipan tidak dapat ditentukan
inject-hidden = { $tool } membaca { $other }, bukan { $file }.
inject-untrusted = { $tool } tidak membaca { $file } karena { $config } menandai proyek ini tidak tepercaya.
inject-not-listed = { $tool } membaca { $file } hanya jika `{ $setting }` di { $config } menyebutnya.
inject-front-matter = { $tool } tidak selalu menerapkan { $file }: front matter-nya tidak memuat `{ $line }`.
inject-past-limit =
    { $tool } hanya membaca { $limit } { $unit ->
        [characters] karakter
       *[bytes] byte
    } pertama, sedangkan blok di { $file } berakhir pada { $end }.
inject-move-up = Pindahkan blok ke atas dengan `muster inject --move-up`.
inject-shorten = Kurangi paket, atau turunkan tingkat detail.
inject-raise = Atau naikkan `{ $setting }` di { $config }.
inject-hides = Jika { $file } dibuat, { $tool } berhenti membaca aturan di { $other }.
inject-leaves = { $file } mengarah ke { $other }, yang berada di luar proyek atau bukan file instruksi.
inject-replaces = { $file } tidak ditulis oleh Muster dan akan diganti seluruhnya. Pencopotan akan memulihkannya.
inject-hard-link = { $file } punya hard link lain, yang akan tetap berisi teks lama.
inject-shared = { $tool } juga membaca blok di { $file }.
inject-old-prefix = { $file } punya blok berprefiks lama { $prefix }. `--migrate` menyertakannya.
inject-no-pack = { $tool } dilewati: anggaran { $budget } byte tidak cukup untuk paket mana pun.
inject-append-left = { $path } memakai mode append, jadi harus dibersihkan manual.
inject-effect-file-created = file dibuat
inject-effect-section-added = bagian ditambahkan
inject-effect-updated = diperbarui
inject-effect-unchanged = sudah terkini
inject-effect-section-removed = bagian dihapus
inject-effect-file-deleted = file dihapus
inject-effect-file-restored = file sebelumnya dipulihkan
inject-effect-not-found = tidak ditemukan
inject-effect-refused = dibiarkan
inject-nothing-found = Tidak ditemukan konten yang disisipkan.
inject-nothing-detected = Alat AI tidak terdeteksi. Sebutkan dengan --tool.
inject-no-target = Alat itu tidak punya target dalam cakupan ini.
inject-ask-consent = Lanjutkan?
inject-consent-hint = tambahkan --yes untuk menerima peringatan
inject-ask-sync = Sinkronkan sekarang?
inject-sync-due = { $url } tidak punya salinan terbaru. `--sync` akan mengambilnya.
inject-synced = { $url } disinkronkan
inject-no-sources = Tidak ada yang perlu disinkronkan: context_sources tidak berisi alamat, dan tidak ada paket dengan baris sync:fetch.
inject-copied = Teks sudah ada di papan klip.
inject-not-copied = Tidak ada program papan klip yang berfungsi, jadi ini teksnya.
inject-stats-adapter = Adaptor
inject-stats-packs = Paket disertakan
inject-stats-tokens = Token (perkiraan)
inject-stats-budget = Anggaran (byte)
inject-stats-verbosity = Tingkat detail
inject-stats-format = Format
inject-stats-status = Status
inject-stats-unconstrained = tanpa batas
inject-stats-trimmed = dipangkas

## mcp

context-tab-mcp = MCP
mcp-about = Daftarkan server MCP Muster ke suatu alat, agar agennya dapat membaca proyek Anda dan memindahkan tiket lewat jurnal alih-alih mengedit file.
mcp-check-again = Periksa lagi
mcp-found = Di komputer ini
mcp-none-found = Tidak ada alat AI di komputer ini.
mcp-others = Tidak ditemukan di sini
mcp-state =
    { $state ->
        [registered] Terdaftar
        [outdated] Usang
        [disabled] Dinonaktifkan
        [absent] Belum terdaftar
       *[unusable] Tidak dapat diubah
    }
mcp-outdated = Entri merujuk salinan Muster lain, atau folder data lain.
mcp-disabled = Entri dinonaktifkan di { $name }. Aktifkan di sana.
mcp-register = Daftarkan
mcp-update = Perbarui
mcp-remove = Hapus
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Isi lain file tidak berubah. { $name } membacanya saat dimulai lagi.
mcp-nothing-to-change = File sudah sesuai.

## model

settings-built-in = Agen bawaan
model-text = Agen Muster memerlukan kunci API, atau alamat server lokal seperti http://localhost:11434 untuk Ollama.
model-set-up = Siapkan agen bawaan
model-provider = Penyedia
model-anthropic = Anthropic
model-openai = Kompatibel OpenAI
model-address = URL dasar
model-name = Model
model-name-needed = Ketik nama, atau tampilkan daftar model
model-none = tanpa model
model-overridden = Variabel lingkungan mengesampingkan pengaturan ini ({ $variables }). Agen memakai { $model } di { $address }.
model-list = Daftar model
model-listing = Menghubungi server…
model-list-empty = Server tidak menyediakan model.
model-offered = Model di server
model-choose = Pilih dari { $count }
model-key = Kunci API
model-key-paste = Tempel kunci
model-key-replace = Tempel kunci untuk mengganti yang tersimpan
model-key-save = Simpan di keychain
model-key-forget = Hapus kunci tersimpan
model-key-variable = Kunci untuk { $origin } berasal dari { $variable }.
model-key-stored = Kunci untuk { $origin } berasal dari keychain.
model-key-missing = { $origin } memerlukan kunci. Simpan di sini, atau setel { $variable }.
model-key-none = Tidak ada kunci yang dikirim ke { $origin }. Jika perlu, simpan di sini atau setel { $variable }.
model-key-withheld = Kunci di { $variable } ditujukan untuk server lain, dan tidak dikirim ke server ini.
model-no-keychain = Kunci tidak dapat disimpan karena { $cause }.
model-test = Uji
model-testing = Menguji…
model-test-text = Mengirim satu permintaan singkat ke model.
model-answered = Berhasil. { $model } menjawab: { $text }

## outcomes

outcome-sentence-running = Masih berjalan.
outcome-sentence-done = Selesai.
outcome-sentence-denied = Ditolak.
outcome-sentence-failed = Gagal.
outcome-sentence-killed = Dihentikan.
outcome-sentence-interrupted = Terputus.
alert-asks = { $project }: { $engine } meminta izin
alert-ended = { $project }: { $engine } telah selesai
runs-rebuilt = Riwayat eksekusi rusak dan telah dibangun ulang dari transkrip. File yang rusak disimpan sebagai { $path }.
stopped-by-quitting = Muster ditutup.

## projects

filter = Filter
filter-projects = Nama atau jalur
filter-all = Semua
filter-live = Aktif
filter-stuck = Macet
filter-done = Selesai
only-phase = Hanya { $phase }
clear-filters = Hapus filter
sort = Urutkan
sort-smart = Cerdas
sort-recent = Terbaru
sort-oldest = Terlama
sort-name-asc = A ke Z
sort-name-desc = Z ke A
list-options = Opsi daftar
hidden-projects = Proyek tersembunyi ({ $count })
option-show-hidden = Tampilkan proyek tersembunyi
showing-hidden = Hanya proyek tersembunyi
all-hidden = Semua proyek disembunyikan
no-project-matches = Tidak ada proyek yang cocok
choose-project = Pilih proyek
resize-list = Lebar daftar proyek
no-phase = Tanpa fase
no-task = Tidak ada
no-next-action = Tidak ada tindakan berikutnya
pinned = Disematkan
dirty = Perubahan belum di-commit
branch-dirty = { $branch }, dengan perubahan yang belum di-commit
stale = Usang
stale-protocol = Protokol subagen berbeda dari yang ada di saipen_home: { $files }
sub-agent-count = { $count } subagen
verdict-ok = OK
verdict-history = Bersih
verdict-fails = { $count } gagal
verdict-warns = { $count } peringatan
history-count = { $count } di riwayat
peek-more =
    { $count ->
        [0] Dinilai menurut { $baseline }
       *[other] Dan { $count } lainnya. Dinilai menurut { $baseline }
    }
pin = Sematkan
unpin = Lepas sematan
hide = Sembunyikan
restore = Pulihkan
open-folder = Buka folder
copy-path = Salin jalur
view-file = Lihat { $file }
show-phase = Tampilkan proyek dalam { $phase }
more-actions = Tindakan lain
needs-count = { $count } item, dari yang terlama
needs-nothing = Tidak ada yang memerlukan Anda
needs-nothing-text = Proyek yang menunggu atau terblokir, pertanyaan agen, eksekusi yang berakhir, kotak keluar yang siap, atau penulisan yang belum tuntas akan tampil di sini.
needs-wait = Menunggu
needs-blocked = Terblokir
needs-ticket = Tiket menunggu
needs-outbox = Kotak keluar siap
needs-journal = Penulisan belum tuntas
needs-settled = Tuntas
no-reason = Tidak ada alasan yang diberikan.
go-wait = Lihat pertanyaan
go-blocked = Lihat penghambat
go-ticket = Lihat tiket
go-outbox = Lihat kiriman
go-journal = Lihat detail

## quick-actions

open-terminal = Buka di terminal
open-editor = Buka di editor
quick-actions = Terminal, editor, dan perintah
quick-run = Jalankan perintah…
quick-new-command = Tambah perintah…
quick-problem = { $file } tidak dapat dibaca
settings-commands = Perintah
option-terminal = Terminal
option-editor = Editor
option-detect = Ditemukan otomatis
commands-purpose = Perintah Anda tersedia untuk setiap proyek, dan dijalankan di terminal pada foldernya.
command-label = Nama
command-line = Perintah shell, misalnya git pull

## repair

repair-all = Perbaiki semua
repair-one = Perbaiki
repair-group = Perbaiki { $count }
repair-decide = Putuskan
repair-undo = Urungkan
repair-undo-hint = Urungkan perbaikan { $summary }
repair-apply = Terapkan
repair-apply-next = Terapkan dan lanjut
repair-open-file = Tampilkan file
repair-preview = Akan diperbaiki: { $count } ({ $rules }). Masih perlu diputuskan: { $decisions }.
repair-fill-in = Perubahan tampil di sini setelah jawaban diisi.
repair-more-lines = Tampilkan lagi dari { $count } baris sisanya
repair-title-fix = Perbaiki { $rule }
repair-title-decide = Putuskan { $rule }
repair-title-undo = Urungkan perbaikan terakhir

## runs

view-runs = Eksekusi
notice-runs = Ada masalah pada riwayat eksekusi.
runs-live =
    { $count ->
        [0] Tidak ada agen berjalan
       *[other] { $count } agen berjalan
    }
runs-search = Cari transkrip
runs-none = Belum ada eksekusi
runs-first = Tugaskan agen
runs-first-text = Jalankan dari baris proyek, atau mulai autopilot untuk semua proyek. Keluarannya tampil di sini.
stop-all = Hentikan semua
stop-all-agents = Hentikan semua agen
stop-all-text = { $count } eksekusi ini berakhir sekarang, beserta semua proses yang dimulainya. Yang sudah ditulis tetap ada.
quit-text = Menutup jendela akan mengakhiri Muster.
stop-all-pilots = Autopilot dimatikan untuk { $projects }.
run-selected = Eksekusi terpilih
run-running = Berjalan
run-asks = Bertanya
run-done = Selesai
run-denied = Ditolak
run-denied-text = Beri akses lebih, atau gunakan ACP agar Anda ditanya.
run-failed = Gagal
run-killed = Dihentikan
run-interrupted = Terputus
run-interrupted-text = Muster berakhir sebelum eksekusi selesai.
run-limited = Terkena batas pemakaian.
run-limited-until = Terkena batas pemakaian, yang direset { $time }.
run-resumed = Dilanjutkan: lihat yang sebelumnya
run-elapsed = Waktu berlalu
run-cpu = CPU { $percent }%
run-processes = Dari { $count } proses
run-tokens = { $input } masuk, { $output } keluar
run-tokens-hint = Token
cost = ${ $sum }
cost-tiny = <$0,01
cost-unknown = biaya tak diketahui
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Hentikan
run-stopping = Menghentikan…
run-resume = Lanjutkan
run-follow-up = Pesan lanjutan, jika ada
run-again = Jalankan lagi
run-again-inexact = Instruksi eksekusi itu disamarkan atau terpotong di transkripnya. Periksa, lalu jalankan.
run-review = Tinjau perubahan
run-export = Ekspor transkrip
run-exported = Diekspor ke { $path }
run-as-text = Tampilkan sebagai teks
run-find = Cari di transkrip
find-next = Hasil berikutnya
find-wrapped = Kembali ke yang pertama
run-message = Pesan, dikirim saat giliran ini berakhir
run-send = Kirim
run-trust = Percayai folder ini dan jalankan lagi
run-trust-text = { $engine } hanya bekerja di folder yang Anda percayai. Engine lalu memuat pengaturan folder itu, yang dapat menjalankan perintah. Kepercayaan dapat dicabut di Setelan.
needs-permission = Meminta izin
needs-run = Eksekusi berakhir
go-permission = Lihat permintaan
go-run = Lihat eksekusi
answer-allow-once = Mengizinkan kali ini
answer-allow-always = Mengizinkan seterusnya
answer-reject-once = Menolak kali ini
answer-reject-always = Menolak seterusnya
console = Transkrip
console-follow = Ikuti
console-end = Ke akhir
console-unfold = Tampilkan lagi ({ $size })
console-all-lines = Tampilkan semua { $count } baris
console-fold = Ciutkan
console-rest = { $size } terakhir ada di hasil ekspor.
console-cut = { $size } dibuang di sini agar tidak melampaui batas transkrip
console-stderr = Galat standar
console-thought = Pemikiran
console-user = Anda
console-info = Catatan
console-warning = Peringatan
console-error = Galat
tool-ok = OK
tool-unknown = Tanpa hasil
tool-result = Hasil
tool-input = Masukan
tool-output = Keluaran
terminal = Terminal
terminal-keys = Shift+Esc keluar. Ctrl+Shift+C menyalin, Ctrl+Shift+V menempel.
terminal-ended = Eksekusi ini telah berakhir dan tidak menerima masukan.
terminal-skipped = Sebagian keluaran tidak diputar ulang. Tampilkan sebagai teks memuat semua yang tersimpan.
help-terminal = Di terminal
help-terminal-leave = Keluar
help-terminal-copy = Salin
help-terminal-paste = Tempel

## settings

settings-language = Bahasa
language-text = Semua bahasa selain Inggris diterjemahkan oleh model. Temuan dan penyebab galat ditulis dalam bahasa Inggris.
settings-roots = Folder yang dipindai
roots-default = Muster memindai folder home Anda dan drive lokal lain.
roots-chosen = Muster hanya memindai folder ini.
roots-none = Tidak ada folder yang dipindai.
roots-reset = Kembali ke bawaan
root-path = Jalur lengkap folder
root-missing = Tidak ada
browse = Telusuri…
remove = Hapus { $value }
settings-excludes = Folder yang dilewati
excludes-built-in = { $count } nama selalu dilewati
exclude-name = Nama folder atau jalur lengkap
settings-scanning = Pemindaian
option-depth = Kedalaman folder yang dicari
option-auto-scan = Cari proyek baru di latar belakang
option-interval = Detik antarpemindaian latar belakang
option-watches = Batas folder yang dipantau; proyek lain di-polling
rescan-now = Pindai ulang
number-range = Masukkan bilangan bulat dari { $min } hingga { $max }.
settings-appearance = Tampilan
theme = Tema
theme-system = Ikuti sistem
theme-when-dark = Saat sistem gelap
theme-when-light = Saat sistem terang
theme-back = Kembali ke tema sebelumnya
theme-load = Muat file tema…
theme-copy = Salin warna dari…
theme-copy-undo = Pulihkan warna saya
theme-colour-form = Tulis warna sebagai # dan enam digit heksadesimal.
theme-shaded = Warna ini terlalu pudar untuk dibaca pada latar tema ini, jadi ditampilkan lebih pekat: { $names }
notice-theme = Ada tema yang dikesampingkan.
option-font = Font
option-font-hint = Nama font yang terpasang
settings-window = Jendela
option-swap = Letakkan daftar proyek di sisi lain
option-on-top = Jendela selalu di atas
option-frameless = Gunakan bilah judul Muster
option-autostart = Mulai di baki sistem saat login
toggle-swap = Tukar daftar proyek dan detailnya
toggle-on-top = Aktifkan atau matikan jendela selalu di atas
snap-window = Pindahkan jendela ke sudut berikutnya
window-minimize = Minimalkan
window-maximize = Maksimalkan atau pulihkan
window-close = Tutup jendela
option-compact = Baris ringkas
option-flash = Warnai baris saat proyeknya berubah
option-fold-toolbar = Ciutkan bilah alat di atas daftar proyek
option-show-on-launch = Tampilkan jendela saat mulai
option-close-to-tray = Menutup jendela menyembunyikannya ke baki sistem
zoom = Zoom
percent = { $value }%
settings-hotkeys = Pintasan
hotkey-toggle = Tampilkan atau sembunyikan jendela
hotkey-force-quit = Langsung keluar dan hentikan agen Muster
hotkey-anywhere = Berfungsi di program mana pun.
hotkey-in-window = Berfungsi saat jendela ini aktif.
hotkey-record = Rekam
hotkey-recording = Tekan tombol, atau Esc
hotkey-unusable = Tulis ctrl, alt, atau super lalu satu tombol, misalnya ctrl+q.
hotkeys-command = Atau tetapkan perintah ini di pengaturan keyboard desktop Anda:
hotkey-keys = Kombinasi, misalnya ctrl+alt+m
hotkey-active = Aktif
hotkey-inactive = Nonaktif
settings-launch = Jalankan sekali klik
github-text = `muster webhook` memakai API ini saat dimulai berikutnya. Ubah untuk GitHub Enterprise.
settings-import = Pindah dari SAIPENVIEW
import-text = Ambil folder, sematan, pintasan, dan pengaturan lainnya. Pilih config.json di folder _data-nya.
import = Impor…
import-changed =
    { $count ->
        [0] Tidak ada pengaturan yang berubah.
       *[other] { $count } pengaturan berubah.
    }
import-backup = Pengaturan sebelumnya disimpan di { $path }
settings-about = Tentang
about-version = Versi
about-data = Folder data

## shell

shell-no-display = Tidak ada sesi grafis: baik DISPLAY maupun WAYLAND_DISPLAY tidak mengarah ke sana.
shell-tray-no-library = Pustaka libayatana-appindicator3 belum terpasang, jadi tidak ada ikon baki. Menutup jendela akan mengakhiri Muster.
shell-tray-no-host = Desktop ini tidak punya baki sistem. Menutup jendela akan mengakhiri Muster. Di GNOME, ekstensi AppIndicator menambahkannya.
shell-tray-failed = Ikon baki gagal dibuat ({ $cause }). Menutup jendela akan mengakhiri Muster.
shell-hotkey-wayland = Wayland tidak mengizinkan program memakai pintasan global. Tetapkan perintah `muster toggle` di pengaturan keyboard desktop Anda.
shell-hotkey-taken = Kombinasi ini dipakai program lain. Pilih yang lain, atau tetapkan perintah `muster toggle` di pengaturan keyboard desktop Anda.
shell-hotkey-used-twice = Muster sudah memakai kombinasi ini untuk hal lain.
shell-hotkey-no-such-key = Tata letak keyboard ini tidak punya tombol itu.
shell-hotkey-invalid = Ini bukan kombinasi tombol. Tulis tombol pengubah lalu satu tombol, misalnya ctrl+alt+x.
shell-hotkey-no-modifier = Tombol ini akan berhenti berfungsi di semua program lain. Tambahkan ctrl, alt, atau super.
shell-hotkey-failed = Sistem menolak kombinasi ini ({ $cause }). Pilih yang lain, atau tetapkan perintah `muster toggle` di pengaturan keyboard desktop Anda.

## tray

tray-show = Tampilkan
tray-hide = Sembunyikan
tray-needs-you = Perlu Anda ({ $count })
tray-launch = Jalankan { $engine } (akses: { $access })
tray-launch-nothing = Sematkan proyek untuk menjalankannya di sini
tray-running =
    { $count ->
        [0] Tidak ada agen berjalan
       *[other] Berjalan ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Hentikan semua
       *[other] Hentikan semua ({ $count })
    }
tray-quit =
    { $count ->
        [0] Keluar
       *[other] Keluar dan hentikan { $count } agen
    }
tray-tooltip =
    { $count ->
        [0] Muster
       *[other] Muster: { $count } item memerlukan Anda
    }

## tui

tui-greeting = Agen Muster, bekerja di { $folder }
tui-invite = Jelaskan tugas, atau ketik / untuk perintah
tui-invite-busy = Pesan yang dikirim sekarang menunggu giliran ini berakhir
tui-cleared = Sesi baru dimulai.
tui-worker = Pekerja { $number }
tui-stopped = Dihentikan.
tui-compacted = Percakapan diringkas menjadi sekitar { $tokens } token.
tui-queued = Berikutnya: { $text }
tui-pasted = [tempelan { $number }, { $size }]
tui-lines = { $count } baris
tui-more-lines = … { $count } baris lagi
tui-earlier-hidden = { $count } entri sebelumnya tidak ditampilkan.
tui-working = Bekerja
tui-compacting = Meringkas
tui-stopping = Menghentikan
tui-how-to-stop = Esc menghentikan
tui-waiting =
    { $seconds ->
        [0] Mencoba lagi ({ $attempt } dari { $most })
       *[other] Mencoba lagi dalam { $seconds } dtk ({ $attempt } dari { $most })
    }
tui-status-context = konteks { $used }/{ $limit }
tui-status-spent = { $input } masuk, { $output } keluar
tui-status-help = /help
tui-scrolled = masih ada di bawah: Ctrl+End
tui-ask-title = Izinkan { $count } panggilan ini?
tui-ask-once = Ya, sekali
tui-ask-always = Selalu: { $what }
tui-ask-deny = Tidak
tui-ask-position = Baris { $first } hingga { $last } dari { $all }. Gulir dengan panah dan PgUp/PgDn.
tui-keys = Tombol
tui-key-send = Enter
tui-does-send = Kirim, atau antrekan selagi agen bekerja
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Tambah baris
tui-key-earlier = Atas, Bawah
tui-does-earlier = Panggil pesan sebelumnya
tui-key-complete = /
tui-does-complete = Pilih perintah dengan panah dan Tab
tui-key-scroll = PgUp/PgDn, roda
tui-does-scroll = Gulir. Tahan Shift untuk memilih teks
tui-key-details = Ctrl+O
tui-does-details = Tampilkan atau sembunyikan semua pemikiran dan keluaran alat
tui-key-stop = Esc
tui-does-stop = Hentikan giliran
tui-key-exit = Ctrl+C
tui-does-exit = Keluar
tui-commands = Perintah
tui-command-help = Tampilkan tombol dan perintah
tui-command-clear = Mulai sesi baru
tui-command-reset = Sama dengan /clear
tui-command-commands = Tampilkan perintah Anda
tui-command-compact = Ringkas percakapan sebelumnya untuk memberi ruang
tui-command-model = Tampilkan daftar model, atau ganti model
tui-command-plan = Tulis rencana ke file
tui-command-tokens = Tampilkan isi konteks
tui-command-quit = Keluar
tui-command-exit = Sama dengan /quit
tui-custom-commands = Perintah Anda
tui-no-custom-commands = Anda belum punya perintah sendiri. Untuk contoh, jalankan: muster agent commands init
tui-no-such-command = Tidak ada perintah /{ $name }. Ketik / untuk melihat semuanya.
tui-usage = Penggunaan: { $usage }
tui-model-is = Modelnya adalah { $model }.
tui-no-models = Daftar model tidak dapat ditampilkan: { $cause }
tui-tokens = Token
tui-tokens-system = Prompt sistem
tui-tokens-tools = Alat
tui-tokens-messages = Pesan
tui-tokens-last-turn = Giliran terakhir
tui-tokens-total = Konteks, perkiraan
tui-tokens-limit = Diringkas pada
tui-tokens-input = Terkirim sejauh ini
tui-tokens-output = Diterima sejauh ini
tui-not-a-count = { $name } diabaikan karena "{ $value }" bukan bilangan bulat.
tui-terminal-failed = Terminal tidak dapat dipakai: { $cause }
tui-saving-memory = Menyimpan sesi ini ke memori. Ctrl+C menundanya ke sesi berikutnya.
tui-resume = Untuk melanjutkan sesi ini: muster agent --resume { $session }

## window

views = Tampilan
view-needs-you = Perlu Anda
view-projects = Proyek
view-settings = Setelan
add = Tambah
close = Tutup
copy = Salin
dismiss = Tutup
loading = Memuat…
try-again = Coba lagi
nothing-found = Tidak ada hasil
load-failed = Ini tidak dapat dimuat
panel-failed = Bagian jendela ini mengalami bug
start-failed = Muster gagal dimulai
notice-error = Tidak berhasil.
notice-settings = Ada masalah pada pengaturan.
notice-index = Indeks proyek rusak, dan pemindaian membangunnya ulang. Berkas yang rusak disimpan sebagai:
notice-no-tray = Tidak ada ikon baki.
notice-open-failed = Gagal membuka.
age-now = baru saja
age-under-a-minute = <1mnt
age-minutes = { $count }mnt
age-hours = { $count }j
age-days = { $count }hr
age-ahead = jam terlalu maju
rescan = Pindai ulang
project-count =
    { $count ->
        [0] Tidak ada proyek
       *[other] { $count } proyek
    }
scan-progress = Memindai: { $found } ditemukan di { $folders } folder
scan-error-count = { $count } galat pemindaian
worktree-count = { $count } worktree
polled-count = Polling { $count }
scan-report = Laporan pemindaian
scan-errors = Galat pemindaian
scan-finished = Pemindaian terakhir { $time }
no-scan-errors = Semua folder dapat dibaca.
polling = Polling
polling-text = { $count } proyek tidak dapat dipantau, jadi diperiksa secara berkala. Perubahan tampil sedikit lebih lambat.
worktrees = Worktree tertaut
worktrees-text = Git worktree ini tidak punya ruang kerja sendiri, jadi tidak dicantumkan sebagai proyek.
first-run-looking = Mencari proyek…
first-run-title = Proyek tidak ditemukan
first-run-text = Muster menampilkan setiap folder yang berisi .saipen/STATE.md. Tambahkan folder tempat Anda menyimpan proyek, atau jelajahi beberapa proyek demo.
add-folder = Tambah folder
open-demo = Buka demo
search = Cari
search-hint = Cari di semua proyek
search-scope = Mencari nama proyek, tiket dan isiannya, baris log, dan kotak keluar
search-keys = Atas dan Bawah menelusuri hasil. Enter membukanya.
search-status =
    { $hits } hasil di { $projects } proyek{ $more ->
        [0] { "" }
       *[other] , dan { $more } lainnya tidak ditampilkan
    }
first-hits = { $count } hasil pertama
hit-ticket = Tiket
hit-log = Log
palette = Tuju
palette-hint = Ketik proyek atau tindakan
palette-keys = Atas dan Bawah memilih. Enter menjalankan.
go-to = Buka { $place }
filter-by = Filter: { $filter }
sort-by = Urutkan: { $order }
toggle-compact = Alihkan baris ringkas
toggle-hidden = Alihkan proyek tersembunyi
toggle-toolbar = Ciutkan bilah alat
zoom-in = Perbesar
zoom-out = Perkecil
zoom-reset = Reset zoom
help = Pintasan keyboard
help-short = Tombol
help-anywhere = Di mana saja
help-lists = Di daftar
keys-move = Atas, Bawah
help-move = Pindah satu
keys-page = PgUp, PgDn
help-page = Pindah lima
keys-jump = Home, End
help-jump = Pindah ke ujung
keys-open = Enter
help-open = Buka; pada proyek, buka foldernya
keys-fold = Kiri, Kanan
help-fold = Ciutkan subagen atau temuan
keys-menu = Shift+F10
help-menu = Menu proyek
keys-next-hit = F3, Shift+F3
help-next-hit = Hasil pencarian berikutnya atau sebelumnya
keys-close = Esc
help-close = Tutup dialog atau menu

## workers

settings-workers = Pekerja jarak jauh
workers-purpose = Eksekusi dapat dikirim ke komputer yang menjalankan “muster worker”. Tambahkan alamat yang sama lagi untuk mengganti tokennya.
worker-address = Alamat, misalnya https://worker.example
worker-token = Token
worker-token-keychain = Tokennya ada di keychain.
worker-token-variable = Tokennya berasal dari MUSTER_WORKER_TOKEN.
worker-token-none = Tidak punya token.
worker-in-clear = Ini HTTP biasa, jadi token dan kode dapat dibaca di tengah jalan.
worker-test = Uji
worker-answered = Berfungsi, dan menjalankan Muster { $version }.
launch-where = Jalankan di
launch-here = Komputer ini
launch-worker-text = Proyek disalin ke sana, tanpa rahasia dan file yang diabaikan. Perubahan dikirim kembali untuk ditinjau.
launch-send-key = Kirim model komputer ini beserta kuncinya
launch-key-in-clear = Siapa pun di jalur menuju pekerja ini dapat membaca kuncinya.
launch-worker-terminal = Pekerja tidak punya terminal. Pilih mode lain.
run-on-worker = di { $worker }
returned-title = Perubahan dari pekerja
returned-none = Tidak ada perubahan yang kembali.
returned-unfetched = Perubahan dari eksekusi ini masih ada di pekerja.
returned-waiting =
    { $count ->
        [0] Perubahan dari pekerja sudah diterapkan.
       *[other] { $count } file yang berubah menunggu ditinjau.
    }
returned-review = Tinjau
returned-fetch = Ambil
returned-discard = Buang
returned-discard-title = Buang perubahan dari pekerja?
returned-discard-text = Yang belum diterapkan akan hilang. Proyek tetap seperti sekarang.
returned-left-out = Tidak dibawa kembali ({ $what })
returned-merges = bisa digabung
returned-conflicts = konflik
returned-refused = ditolak
returned-applied = diterapkan
returned-merges-text = File ini juga berubah di sini, pada baris lain. Kedua perubahan dipertahankan.
returned-marks-text = Jika dicentang, file ditulis dengan penanda konflik.
returned-apply = Terapkan { $count } file
returned-applied-count = { $count } file diubah.
returned-marked = File ini kini berisi penanda konflik: { $files }

## writing

write-title = { $action } · { $project }
write-add = Tambah tiket
write-request = Catat sebagai permintaan
write-start = Mulai { $ticket }
write-phase = Ubah fase
write-to-phase = Pindah ke { $phase }
write-checkpoint = Catat peristiwa
write-block = Blokir { $ticket }
write-unblock = Buka blokir { $ticket }
write-finish = Selesaikan { $ticket }
write-complete = Selesaikan { $ticket } secara manual
write-reopen = Buka lagi { $ticket }
write-reorder = Pindahkan { $ticket }
write-state = Edit keadaan
write-note = Tinggalkan catatan untuk agen
write-record = Catat pekerjaan manual
write-resume = Jawab dan lanjutkan pekerjaan
write-collect = Ambil
write-seal = Segel log
write-recover = Pulihkan
write-recover-by-engine = Biarkan engine-nya memulihkan, serta memperbaiki STATE dan BOARD
write-resolve = Biarkan file apa adanya
change-project = Ubah proyek ini
init-project = Mulai proyek baru
write-submit = Simpan
write-again = Coba lagi
write-cancel = Batal
remedy-repair = Buka perbaikan
remedy-approve = Percayai engine ini dan lanjutkan
notice-note = Tersimpan, dengan catatan:
field-ticket = Yang harus dikerjakan
field-verify = Selesai jika
verify-example = Cara memastikannya, misalnya “tes checkout lulus”
field-priority = Prioritas
field-needs = Perlu
needs-example = Tiket yang harus selesai dulu, misalnya T-1, T-2
field-block = Yang menghambat
field-unblock = Yang berubah
field-verified = Cara Anda memeriksanya
field-answer = Jawaban Anda
field-did = Yang Anda kerjakan
field-phase = Fase
field-why = Alasan, jika ada
field-event = Yang terjadi
field-kind = Jenis
field-about = Tiket
ticket-example = Opsional, misalnya T-2
field-note = Catatan
hint-complete = Untuk pekerjaan yang Anda lakukan sendiri. Tiket melewati setiap fase yang tersisa, dan keterangan Anda masuk ke log sebagai buktinya.
hint-resume = Jawaban Anda dicatat di log, dan ditinggalkan sebagai catatan untuk agen berikutnya.
hint-record = Membuat tiket dan peristiwa log, agar agen tahu tentang perubahan di luar protokol.
hint-checkpoint = RUN adalah hal yang telah dikerjakan; DEC adalah hal yang telah diputuskan. Tulis sebagai hal yang sudah terjadi.
hint-note = Agen berikutnya menindaklanjutinya sekali, lalu menghapusnya. Kosongkan untuk menghapus.
settle-answer = Jawab
settle-unblock = Buka blokir
collected = diambil
view-board = Papan
quick-add = Tiket baru
quick-add-to = Tiket baru di { $project }
board-filter = Proyek atau tiket
board-empty = Tidak ada tiket untuk ditampilkan
priority-any = Semua prioritas
priority-up-to =
    { $level ->
        [0] Hanya P0
       *[other] P0 hingga P{ $level }
    }
only-workable = Siap dikerjakan
only-workable-meaning = Sembunyikan tiket TODO yang belum bisa dimulai
only-pinned = Disematkan
ticket-details = Detail
move-up = Naikkan
move-down = Turunkan
help-board = Di papan
keys-columns = Kiri, Kanan
help-columns = Ke kolom berikutnya
keys-reorder = Alt+Up, Alt+Down
help-reorder = Naikkan atau turunkan tiket
help-to-column = Pindahkan ke { $column }
help-card-menu = Buka menunya
