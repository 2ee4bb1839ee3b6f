### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Uus käitus
agent-live = Käimasolev käitus
agent-latest = Viimane käitus
agent-history = Ajalugu
launch-with = Käivita { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Käivita…
launch-ticket = Anna üle: { $engine } ({ $access })
launch-ticket-set-up = Anna agendile…
launch-shell = Käivita käsk
launch-keys = Ctrl+Enter tekstikastis
launch-engine = Mootor
launch-mode = Režiim
launch-access = Õigused
launch-instruction = Juhis
launch-usual = Projekti jätkamiseks jäta tühjaks
launch-command = Käsk
launch-command-hint = Kestakäsk, mis käivitatakse projekti kaustas
launch-preview = Tühjana jätkab projekti. Vaata, mis saadetakse
launch-handed = Agendile antakse { $ticket }.
launch-busy = Siin töötab agent. Uue käivitamiseks peata see või oota ära.
launch-braked = Projekt ootab vastust, seega peatuks agent siin:
stop-engine = Peata { $engine } ({ $access })
engine-shell = Kestakäsk (generic-cli)
engine-shell-text = Pole agent: kest käivitab alloleva teksti kõigi sinu õigustega.
engine-absent = { $engine } (paigaldamata)
engine-missing = Ei leitud: { $engine }.
engine-install = Paigaldamiseks: { $hint }
engine-none = Sellest arvutist ei leitud agenti.
mode-headless = Taustal
mode-headless-text = Töötab üksi ega võta sisendit.
mode-terminal = Terminal
mode-terminal-text = Mootori enda ekraan, kuhu saad kirjutada.
mode-acp = ACP
mode-acp-text = Loataotlused tulevad vaatesse Ootab sind.
mode-lacking = Mootoril { $engine } pole režiimi { $mode }. Vali muu režiim või mootor.
access-read = Lugemine
access-read-phrase = lugemisõigus
access-read-text = Ei muuda küsimata midagi.
access-edit = Muutmine
access-edit-phrase = muutmisõigus
access-edit-text = Muudab projekti faile küsimata.
access-all = Kõik
access-all-phrase = kõik õigused
access-all-text = Käivitab küsimata mis tahes käsu.
access-unattended = Kõigest muust keeldutakse, ka testide käivitamine võib ära jääda.
access-lacking = { $levels }: mootorit { $engine } ei saa selles režiimis nii piirata.
access-refused = Mootorit { $engine } ei saa selles režiimis piirata tasemega „{ $access }“ ja valitust rohkem ei anta kunagi. Vali muu tase, režiim või mootor.
autopilot = Autopiloot
autopilot-text = Käivitab agenti uuesti, kuni on tehtavat tööd. Selle peatab WAIT, takistus, uus viga, kaks edenemiseta käitust või piir.
autopilot-cannot = Autopiloot järgib tahvlit, seega ei võta see üksikut piletit ega kohalikke või kaugtöötajaid ning ei saa kasutada terminali, kus käitus ise ei lõpe.
autopilot-on = Käivita autopiloot
autopilot-off = Lülita välja
autopilot-all-off = Kõik välja
autopilot-dismiss-all = Eemalda seiskunud
autopilot-none = Autopiloot on väljas
autopilot-fleet = Autopiloot…
autopilot-fleet-title = Kõigi projektide autopiloot
autopilot-caps = Piirid
autopilot-workable = Tehtavate piletitega projektid
autopilot-no-work = Ühelgi teisel takistusteta projektil pole tehtavat piletit.
autopilot-start = Käivita { $count } projektis
cap-runs = Käitusi projekti kohta
cap-minutes = Minuteid projekti kohta
cap-cost = Dollareid projekti kohta
cap-none = piirita
cap-parallel = Agente korraga
pilot-bad-cap = Üks piiridest pole lubatud vahemiku arv. Paranda ja käivita uuesti.
pilot-queued = Järjekorras
pilot-queued-text = Ootab vaba kohta või oma projekti käituse lõppu.
pilot-paused = Pausil
pilot-paused-until = Kasutuslimiit täis kuni { $time }.
pilot-halted = Seiskunud
pilot-finishing = Välja lülitatud. Käitus jätkub lõpuni.
pilot-use = { $runs }/{ $maxRuns } käitust · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, piir { $cap }
settings-agents = Agendid
engines-text = Leitud sisselogimiskesta PATH-ist. Ava mõni, et määrata tee, argumendid või muutujad.
engines-look = Otsi uuesti
engines-looking = Otsimine…
engine-found = Paigaldatud
engine-not-found = Ei leitud
override-set = Kohandus
override-path = Programmi tee, kui see pole PATH-is
override-arguments = Lisaargumendid, üks rea kohta
override-variables = Muutujad, üks NAME=value rea kohta
override-bad-variable = Muutuja { $line } pole kujul NAME=value.
override-save = Salvesta
override-saved = Salvestatud
option-fallback = Mootor kasutuslimiidi täitumisel
option-fallback-none = Puudub: oota lähtestust
option-notifications = Teavita, kui käitus küsib või lõpeb
option-transcript = Ühe väljavõtte algusest ja lõpust hoitav MiB
option-runs-kept = Hoitavaid käitusi projekti kohta
option-console = Ridu konsoolis korraga
settings-trusted = Usaldatud kaustad
trusted-text = Mootor võib laadida nende kaustade seaded, mis saavad käske käivitada.
approved-text = Muster tohib neis kaustades SAIPENi mootorit käivitada.
trusted-none = Pole. Usaldatud kausta vajav käitus pakub selle lisamist.
number-between = Sisesta arv vahemikus { $min } kuni { $max }.

## changes

tab-changes = Muudatused
changes-none = Kehtestamata muudatusi pole
changes-ignored = Hoidla eirab selle projekti kausta
changes-no-repository = See projekt pole git-hoidlas
changes-how-to-init = Muudatuste siin ülevaatamiseks ja kehtestamiseks käivita kaustas git init.
changes-refresh = Värskenda
changes-count = Valitud { $ticked }/{ $count }
changes-tick-all = Vali kõik failid
changes-tick = Vali { $path }
changes-unlisted = Veel { $count } on loendist väljas. Failist .gitignore võib puududa mõni kaust.
changes-unfinished = git { $command } on pooleli. Lõpeta või katkesta see enne terminalis.
changes-more = ja veel { $count }
changes-working = Töötab…
changes-stale = Miski muutus pärast vaatamist. Loend on nüüd värske: vaata üle ja korda.
changes-kind-conflicted = Konflikt
changes-kind-added = Lisatud
changes-kind-modified = Muudetud
changes-kind-deleted = Kustutatud
changes-kind-renamed = Uus nimi
changes-kind-untracked = Jälgimata
changes-staged = Indeksis
changes-partly-staged = Osalt indeksis
changes-secret = Saladus
changes-changed = Muutunud
changes-changed-hint = See on pärast valimist muutunud
changes-back = Tagasi loendisse
changes-no-lines = Erinevaid ridu pole.
changes-cut = … ja veel märke: { $count }
changes-adds-secret = See lisab midagi saladuse sarnast.
changes-near-secret = Neil ridadel on midagi saladuse sarnast.
changes-reveal = Näita
changes-mask = Varja
changes-note-renamed = Endine nimi: { $path }
changes-note-conflict = Enne kehtestamist lahenda konflikt ja lisa fail indeksisse.
changes-note-partly = Muudetud pärast indeksisse lisamist. Kehtestatakse kõik siin näidatu.
changes-note-from-index = See muudatus on ainult indeksi versioonis ja kehtestatakse see versioon.
changes-note-stays-on-disk = Kehtestamine lõpetab faili jälgimise. Fail jääb kettale.
changes-note-nested = Eraldi hoidla. Kehtesta selle failid seal.
changes-note-inner-work = Kehtestamata tööga alammoodul. Kehtesta see seal.
changes-note-was = Enne: { $what }
changes-note-now = Nüüd: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = tekst
changes-side-binary = binaarne, { $size } baiti
changes-side-large = { $size } baiti, näitamiseks ja saladuste otsimiseks liiga suur
changes-side-link = nimeviit
changes-side-submodule = alammoodul seisus { $commit }
changes-side-unreadable = loetamatu: { $cause }
changes-executable = Käivitatav
changes-not-executable = Mittekäivitatav
changes-final-newline = Lõpus on reavahetus
changes-no-final-newline = Lõpus pole reavahetust
changes-message = Kehtestuse sõnum
changes-commit =
    { $count ->
        [0] Kehtesta
        [one] Kehtesta 1 fail
       *[other] Kehtesta { $count } faili
    }
changes-commit-hint = Kehtestab ainult valitud failid (Ctrl+Enter)
changes-tick-first = Vali failid, mida sisse kanda.
changes-committed =
    { $count ->
        [one] Kehtestati 1 fail: { $id }.
       *[other] Kehtestati { $count } faili: { $id }.
    }
changes-hook-added = Haak lisas ka: { $files }
changes-commit-failed = Midagi ei kehtestatud.
changes-secret-question = Kas kehtestada võimalik saladus?
changes-secret-warning = Need failid lisavad võtme, tokeni või parooli. Kehtestatuna jääb see ajalukku.
changes-commit-anyway = Kehtesta ikkagi
changes-revert = Ennista
changes-revert-hint = Viib valitud jälgitavad failid kehtestatud seisu
changes-revert-question =
    { $count ->
        [one] Kas ennistada 1 fail?
       *[other] Kas ennistada { $count } faili?
    }
changes-revert-loses = Need kaotavad kehtestamata muudatused. Tagasivõtmine toob need tagasi.
changes-revert-unstages = Need on uued. Need jäävad jälgimata kujul kettale.
changes-reverted =
    { $count ->
        [one] Ennistati 1 fail.
       *[other] Ennistati { $count } faili.
    }
changes-revert-failed = Ennistamine nurjus.
changes-delete = Kustuta jälgimata
changes-delete-verb = Kustuta
changes-delete-question =
    { $count ->
        [one] Kas kustutada 1 jälgimata fail?
       *[other] Kas kustutada { $count } jälgimata faili?
    }
changes-delete-kept = Need kustutatakse. Tagasivõtmine toob need tagasi.
changes-delete-for-good = Need on koopia hoidmiseks liiga suured ja kaovad jäädavalt.
changes-deleted =
    { $count ->
        [one] Kustutati 1 fail.
       *[other] Kustutati { $count } faili.
    }
changes-delete-failed = Kustutamine nurjus.
changes-undo = Võta tagasi
changes-undo-hint = Võta ennistamine või kustutamine tagasi
changes-undo-revert = Võta tagasi { $count } faili ennistamine, { $time }
changes-undo-delete = Võta tagasi { $count } faili kustutamine, { $time }
changes-undone =
    { $count ->
        [one] Toodi tagasi 1 fail.
       *[other] Toodi tagasi { $count } faili.
    }
changes-undo-failed = Tagasivõtmine nurjus. Failid on gitis alles: { $reference }.

## cli

doctor-no-roots = Ühtki kausta ei skannita, sest scan_roots on tühi.
doctor-cannot-open = Ei saa avada: { $path }: { $detail }
doctor-cannot-write = Ei saa kirjutada: { $path }: { $detail }
doctor-not-canonical = { $path } pole kausta tegelik tee; salvesta see kujul { $detail }
doctor-tray-works = Sellel töölaual on salv.
doctor-hotkeys-work = See töölaud toetab globaalseid kiirklahve.
cli-kept-none = Selle kausta kohta pole hoitud tööd. --all loetleb kõigi projektide oma.
cli-kept-counts = faile: { $files }, kehtestusi: { $commits }, muud: { $others }
cli-kept-working = töötab
cli-kept-interrupted = katkenud
cli-kept-stopped = peatatud
cli-kept-failed = nurjunud
cli-kept-conflict = konflikt
cli-kept-left-over = mestitud
cli-kept-added = uus fail { $what }
cli-kept-changed = muudatus: { $what }
cli-kept-deleted = kustutamine: { $what }
cli-kept-conflicting = { $what } (konfliktis)
cli-kept-commit = kehtestus { $what }
cli-kept-other = { $what }, mis jääb mestimisest välja
cli-kept-problem = võib-olla rohkem, sest { $what }
cli-kept-folder = kaustas { $what }
cli-kept-no-lines = Pole ridu, mida näidata.
cli-kept-merged =
    { $count ->
        [one] Mestiti 1 fail kehtestamata muudatusena.
       *[other] Mestiti { $count } faili kehtestamata muudatustena.
    }
cli-kept-conflicts = konfliktide tõttu ei mestitud midagi: { $files }
cli-kept-still = Endiselt hoitud:
cli-kept-would-lose = Kui { $id } eemaldada, kaob jäädavalt:
cli-kept-ask = Kas eemaldada? [y/N]
cli-kept-not-removed = midagi ei eemaldatud; --yes eemaldab küsimata
cli-kept-removed = { $id } eemaldati.
cli-column-project = PROJEKT
cli-column-phase = ETAPP
cli-column-task = ÜLESANNE
cli-column-branch = HARU
cli-column-verdict = HINNANG
cli-column-path = TEE
cli-no-projects = Projekte ei leitud. Määra kaust: muster list FOLDER
cli-no-matches = Vasteid pole.
cli-nothing-waits = Miski ei oota sind.
cli-fails =
    { $count ->
        [one] { $count } viga
       *[other] { $count } viga
    }
cli-warns =
    { $count ->
        [one] { $count } hoiatus
       *[other] { $count } hoiatust
    }
cli-history = ajaloos { $count }
cli-baseline = SAIPEN { $release } reeglite järgi
cli-class-fixable = üks õige parandus
cli-class-decision = vajab otsust
cli-class-history = ajalugu, midagi pole teha
cli-more-findings = ja veel { $count }, mille loetleb --json
cli-kind-wait = ootab
cli-kind-blocked = blokeeritud
cli-kind-ticket = pilet
cli-kind-outbox = väljundkast
cli-kind-journal = pooleli kirjutus
cli-kind-permission = küsib
cli-kind-run = käitus:
cli-minutes = { $count }m
cli-hours = { $count }t
cli-days = { $count }p
cli-clock-ahead = kell ees
cli-no-display = Muster ei tööta ja käivitamiseks pole kuva.
cli-no-desktop-program = muster-desktop pole programmi muster kõrval ega PATH-is.
cli-cannot-start = muster-desktop ei käivitunud ({ $cause }). Põhjuse nägemiseks käivita see terminalis.
cli-hooks-installed = Musteri haagid on nüüd failis { $path }. Need kehtivad Claude Code'i järgmisest seansist.
cli-hooks-already-installed = Musteri haagid on juba failis { $path }.
cli-hooks-removed = Musteri haagid eemaldati failist { $path }.
cli-hooks-not-installed = Failis { $path } pole Musteri haake. `muster hook status` näitab, kus need on.
cli-hook-override-created =
    { $dry ->
        [true] Loodaks { $path }
       *[false] Kohandus loodud: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Kustutataks { $path }
       *[false] Kohandus eemaldatud: { $path }
    }
cli-hook-no-override = Asukohas { $path } pole kohandust, seega kehtib vaikeväärtus.
hook-note-disabled = { $path } määrab disableAllHooks, seega ükski haak ei käivitu.
hook-note-lenient = Failis { $path } on kommentaare või lõpukomasid. Need jäävad alles, kuid Claude Code võib sellist faili eirata.
hook-note-linked = { $path } viitab failile { $target }, mida muudetakse.
cli-dry-run = --dry-run tõttu ei kirjutatud midagi.
cli-engine-approved = Muster tohib nüüd käivitada SAIPENi mootorit kaustas { $home } igale projektile, mis seda nimetab.
cli-engine-revoked = Muster ei käivita enam SAIPENi mootorit kaustas { $home }.
cli-engine-unchanged = --dry-run tõttu kausta { $home } heakskiitu ei muudetud.
cli-fix-questions = `muster fix --rule RULE` küsib nende kohta: { $rules }
cli-installed = paigaldatud
cli-broken = katki
cli-missing = puudub
cli-no-runs = Käitusi veel pole. Alusta: muster run ENGINE
cli-run-started = Käitus { $id }: { $engine }, õigused { $access }
cli-worker-would-listen = See kuulaks aadressil { $address }.
cli-worker-in-clear = { $address } on tavaline HTTP, seega token ja kood liiguvad krüptimata. Pane selle ette TLS või tunnel.
cli-worker-token-prompt = Töötaja token (puudumisel tühi):
cli-workers-none = Töötajaid pole teada. Lisa käsuga `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Muudetaks üht faili.
       *[other] Muudetaks { $count } faili.
    }
cli-returned-skipped = Rakendamata: { $files }
cli-returned-discarded = Käituse muudatused hüljati.
cli-returned-ready = valmis
cli-run-untouched = --dry-run tõttu jäi käitus puutumata.
cli-stopped-by-signal = See peatati terminalist.
cli-asks = Agent küsib luba: { $title }
cli-answer-here = Sisesta number või vasta aknas.
cli-answer-elsewhere = Vasta aknas või käsuga: muster runs answer { $id } allow|reject
cli-asks-nothing = See käitus ei küsi midagi.
cli-no-such-answer = Vastused on allow, reject või üks neist: { $offered }
cli-usage = Tokenid: { $input } sisse, { $output } välja. Kulu: { $cost }.
cli-unknown = teadmata
cli-needs-trust = Mootor töötab ainult usaldatud kaustades. Kui usaldad selle kausta seadeid, käivita uuesti lipuga --trust.
cli-autopilot-on = Autopiloot on sees. See käivitab agendi, kui koht vabaneb.
cli-paused = Mootori kasutuslimiit on täis. Autopiloot jätkab { $until }.
cli-mcp-registered = registreeritud
cli-mcp-outdated = vananenud
cli-mcp-disabled = välja lülitatud
cli-mcp-absent = registreerimata
cli-mcp-not-found = ei leitud
cli-mcp-unusable = ei saa muuta
cli-mcp-added = { $name }: registreeritud failis { $path }
cli-mcp-removed = { $name }: eemaldatud failist { $path }
cli-mcp-was-there = { $name }: juba registreeritud
cli-mcp-was-not-there = { $name }: polnud registreeritud
cli-mcp-no-tools = TI-tööriistu ei leitud. Määra lipuga --tool; muster mcp status loetleb need.
cli-mcp-no-servers = MCP-serverit pole seadistatud. Lisa see faili ~/.claude/settings.json jaotisse mcpServers või projekti faili .mcp.json.
cli-mcp-connected =
    { $count ->
        [one] 1 tööriist
       *[other] { $count } tööriista
    }
cli-mcp-failed = nurjus
cli-mcp-denied = ei käivitatud: loareeglid keelavad selle tööriistad
cli-no-instances = Ühtki eksemplari pole kirjas.
cli-instance-in-use = kasutusel
cli-instance-kept = hoitud
cli-instance-left-behind = maha jäetud
cli-instance-deleted = { $name } on kustutatud.
cli-instance-forgotten = { $name } pole enam kirjas. Kui see on olemas, töötab see edasi.
cli-instance-untouched = --dry-run tõttu jäi { $name } puutumata.
cli-agent-commands-there = Näidiskäsud on juba olemas.
cli-agent-no-commands = Oma käske pole. Loo mõned: muster agent commands init
cli-agent-key-prompt = Võti (ei kuvata):
cli-agent-key-saved = Võti on süsteemi võtmehoidlas.
cli-agent-key-forgotten = Võtit pole enam süsteemi võtmehoidlas.
cli-agent-no-approvals = Selles kaustas pole midagi alatiseks lubatud.
cli-agent-untrusted = See kaust pole usaldatud.
cli-autostart-on = Muster käivitub sisselogimisel.
cli-autostart-off = Muster ei käivitu sisselogimisel.
cli-import-changed = Muudetud: { $names }
cli-import-would-change = Muudetaks: { $names }
cli-import-nothing = Ükski seade ei muutu.
cli-import-unused = Musteris pole vaja: { $names }
cli-import-backup = Varasemad seaded on alles: { $names }

## context

view-context = Kontekst
context-go-to-tab = Kontekst: { $tab }
context-tab-status = Olek
context-tab-packs = Pakid
context-tab-options = Valikud
context-show = Näita konteksti
context-stale-mark = Aegunud
context-stale-for = Aegunud kontekst: { $tools }
context-table = Tööriistad ja ulatused
context-scope = Ulatus
context-global = Üldine
context-global-text = Loetakse igas projektis
context-legend = Märkide tähendus
context-current = Värske
context-stale = Aegunud
context-not-loaded = Laadimata
context-old-prefix = Vana eesliide
context-orphaned = Orb
context-unreadable = Loetamatu
context-not-injected = Sisestamata
context-no-file = Faili pole
context-tool-not-detected = { $tool } (tuvastamata)
context-troubled =
    { $count ->
        [0] Probleemid
       *[other] Probleemid ({ $count })
    }
context-has-errors = Üht faili ei saa kasutada
context-all-tools = Kõik tööriistad
context-all-well = Probleeme pole
context-update-all =
    { $count ->
        [0] Uuenda kõik
       *[other] Uuenda kõik ({ $count })
    }
context-reading =
    { $count ->
        [0] Lugemine…
       *[other] Lugeda veel { $count }…
    }
context-unwatched = Mõnda faili ei jälgita: { $cause }. Need loetakse siia vaatesse naastes ja klahviga F5.
context-back = Tagasi tabelisse
context-no-targets = Ükski neist tööriistadest ei loe selles ulatuses faili.
context-not-detected = tuvastamata
context-loaded = Laaditud
context-old-prefix-text = Selles failis on plokk eesliitega „{ $prefix }“. Üleviimine annab sellele praeguse eesliite ja teksti.
context-unverified = Seda, et { $tool } seda faili loeb, on teatanud teised ja see on kontrollimata.
context-shares = Kuhu tokenid kuluvad
context-share-own = Muster
context-share-rest = Muu tekst
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokenit
    }
context-why-stale = Miks see on aegunud
context-diff-title = Faili plokist tänase tekstini
context-inject = Sisesta
context-inject-detected = Sisesta kõik
context-inject-detected-hint = Sisesta igale tuvastatud tööriistale
context-update = Uuenda
context-migrate = Vii üle
context-move-up = Tõsta üles
context-remove = Eemalda
context-remove-all = Eemalda kõik
context-dialog-title = { $verb }: { $place }
context-scope-count =
    { $count ->
        [one] 1 ulatus
       *[other] { $count } ulatust
    }
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 fail)
       *[other] { $verb } ({ $count } faili)
    }
context-effect =
    { $effect ->
        [file_created] Loo fail
        [section_added] Lisa plokk
        [updated] Uuenda plokk
        [section_removed] Eemalda plokk
        [file_deleted] Kustuta fail
        [file_restored] Taasta fail
        [refused] Puutumata
       *[other] Ei muutu
    }
context-show-changes = Muudatused
context-consent =
    { $count ->
        [one] Üks fail jäetakse alloleva hoiatuse tõttu vahele. Kirjuta ikkagi.
       *[other] { $count } faili jäetakse allolevate hoiatuste tõttu vahele. Kirjuta ikkagi.
    }
context-more-scopes = Näita veel (jäänud { $count })
context-nothing-to-write = Pole midagi kirjutada.
context-not-written = Kirjutamata
context-previewed-again = Allpool on see, mis failide praeguse seisu järgi teha jääb.
context-layer =
    { $layer ->
        [built_in] Sisseehitatud
        [company] Jagatud
       *[user] Sinu
    }
context-pack-broken = Katki
context-pack-unused = Kasutamata
context-new-pack = Uus pakk
context-new-pack-text = Paki tekst läheb plokki, mille Muster igale tööriistale kirjutab.
context-pack-name = Nimi
context-pack-id = ID
context-create = Loo
context-copy-pack = Kopeeri muutmiseks
context-copy-pack-hint = Sinu koopia asendab seda pakki, kuni selle kustutad
context-add-file = Lisa fail
context-delete-pack = Kustuta pakk
context-delete-title = Kas kustutada { $name }?
context-delete-text = Kustutatakse { $folder } ja kogu selle sisu:
context-with-unsaved = { $name }, salvestamata muudatustega
context-delete-note = Selle tekstiga plokid aeguvad. Kui see asendab teist pakki, tuleb too tagasi.
context-profile = Profiil
context-profile-text = Profiil määrab pakkide järjekorra ja seega selle, millised mahuvad tööriista eelarvesse.
context-markers = Markerid
context-prefix = Eesliide
context-prefix-text = Nimi Musteri plokki ümbritsevates kommentaarides. Vali sap-devs, et jagada plokki selle tööriistaga. Pärast muutmist viib „Uuenda kõik“ olemasolevad plokid üle.
context-sources = Allikad
context-sources-text = Meeskonna jagatud pakid, profiilid ja adapterid. Aadressid ja pakkide küsitud lehed hangitakse ainult sünkimisel.
context-source = Kaust või zip- või tar.gz-arhiivi aadress
context-sync = Sünkrooni
context-syncing = Sünkroonimine…
context-synced =
    { $count ->
        [0] Midagi ei hangitud.
        [one] Hangiti 1 aadress.
       *[other] Hangiti { $count } aadressi.
    }
context-due = Vaja sünkroonida
context-due-count =
    { $count ->
        [one] 1 aadress ootab sünkroonimist.
       *[other] { $count } aadressi ootab sünkroonimist.
    }

## coordinator

launch-coordinator = Jaga töö töötajate vahel
launch-coordinator-text = Korraga töötab kuni neli, igaüks oma git-tööpuus. Puhtalt mestitav saab kehtestamata muudatusteks, ülejäänu hoitakse alles. Tahvlit ei muudeta.
lane-worker = Töötaja { $number }
lane-waiting = Ootab
lane-working = Töötab
lane-finished = Mestimiseks valmis
lane-merged = Mestitud
lane-unchanged = Muudatusteta
lane-conflict = Konflikt
lane-see-kept = Vaata hoitud tööd
agent-kept = Hoitud ({ $count })
kept-none = Hoitud tööd pole
kept-text = Töötaja töö, mida Muster mestida ei saanud, jääb siia, kuni selle mestid või eemaldad.
kept-files = Mestimata muudatused
kept-commits = Kehtestused, mida pole üheski harus
kept-leftovers = Mestimisest välja jäävad failid
kept-problem = Selles võib olla loetletust rohkem: { $cause }
kept-folder = Kaustas { $folder }
kept-merge = Mesti
kept-merge-rest = Mesti konfliktideta osa
kept-merged =
    { $count ->
        [one] Mestiti 1 fail kehtestamata muudatusena.
       *[other] Mestiti { $count } faili kehtestamata muudatustena.
    }
kept-now-conflicts = Uute konfliktide tõttu ei mestitud midagi: { $files }.
kept-remove = Eemalda…
kept-remove-title = Kas eemaldada { $id }?
kept-remove-verb = Eemalda jäädavalt
kept-loses = Seda pole kusagil mujal ja tagasi tuua ei saa.
kept-loses-nothing = Selles pole tööd, seega midagi ei kao.

## detail

project-tabs = Projekti osad
tab-overview = Ülevaade
tab-board = Tahvel
tab-findings = Leiud
tab-timeline = Ajajoon
banner-next = Järgmine
banner-blocker = Takistus
outside-changes = Muudetud väljaspool Musterit: { $files }
banner-journal = Pooleli
journal-text = Kirjutust alustati, kuid ei lõpetatud ({ $status }). Selle kirje on { $file }.
journal-unreadable = olek teadmata
section-state = Olek
section-tickets = Piletid
section-activity = Hiljutine tegevus
section-sub-agents = Alamagendid
fact-task = Ülesanne
fact-note = Märkus
fact-agent = Agent
fact-mode = Režiim
fact-updated = Uuendatud
fact-protocol = Protokoll
fact-home = Kodu
fact-files = Failid
show-all = Näita kõiki
board-counts = { $doing } töös, { $todo } teha, { $blocked } blokeeritud, { $done } tehtud
outbox = Väljundkast
outbox-count = { $count } { $status }
outbox-ready = valmis
outbox-blocked = blokeeritud
outbox-draft = mustand
outbox-stale = aegunud
outbox-reviewed = üle vaadatud
outbox-no-status = olekuta
critical = kriitiline
board-column = Veerg
column-todo = Teha
column-doing = Töös
column-blocked = Blokeeritud
column-done = Tehtud
no-tickets = Pileteid pole
priority = P{ $level }
pick = Järgmine
pick-meaning = Agent võtaks järgmisena selle pileti
malformed = Vigane
defect-shape = Rida pole pileti kujul, seega jätavad SAIPENi tööriistad selle vahele.
defect-merged = Real on teise pileti algus.
defect-section = Pilet on väljaspool nelja jaotist, seega jätavad SAIPENi tööriistad selle vahele.
defect-duplicate = Varasemal piletil on sama ID, seega jätavad SAIPENi tööriistad selle vahele.
ticket-needs = vajab
need =
    { $status ->
        [done] { $id } on tehtud
        [doing] { $id } on töös
        [blocked] { $id } on blokeeritud
        [missing] { $id } pole tahvlil
       *[todo] { $id } on veel teha
    }
ticket-history = Ajalugu
show-line = Näita failis BOARD.md
graded =
    Hinnang { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }, alus { $baseline }
no-findings = Leide pole
fixable-count = parandatavaid: { $count }
severity-fail = FAIL
severity-warn = WARN
class-fixable = parandatav
class-fixable-meaning = Õigeid parandusi on täpselt üks.
class-decision = otsus
class-decision-meaning = Paranduse peab valima inimene.
class-history = ajalugu
class-history-meaning = Ainult lisatavas logis või lõpetatud töö kohta. Nendega ei saa midagi teha.
graded-history = Vigu on ainult ajaloos. Seda ei saa parandada ja see ei takista tööd.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Pilet
timeline-text = Filtreeri teksti järgi
choose-ticket = Vali pilet
all-tickets = Kõik piletid
only-ticket = Ainult { $ticket }
by-agent = tegija { $agent }
no-log-lines = Logiridu pole
line-count =
    { $count ->
        [one] 1 rida
       *[other] { $count } rida
    }
newer-lines = Näita uuemaid ({ $count })

## files

tab-files = Failid
option-reader-first = Ava failid lugemisvaates
files-filter = Filtreeri faile
files-none = Ükski fail ei sobi.
files-cut = Faile on rohkem kui loetletud { $count }.
files-choose = { $path }: vali muu fail
files-mode = Vaade
files-source = Lähtetekst
files-reader = Lugemine
files-save = Salvesta
files-save-hint = Salvesta (Ctrl+S)
files-actions = Failitoimingud
files-find = Otsi ja asenda
files-revert = Hülga minu muudatused
files-restore =
    { $side ->
        [mine] Taasta minu versioon ({ $time })
       *[theirs] Taasta nende versioon ({ $time })
    }
files-saved = Salvestatud
files-unsaved = Salvestamata
files-read-only = Kirjutuskaitstud
files-cannot-open = Seda faili ei saa avada
files-not-saved = Ei salvestatud. Sinu tekst on alles.
files-saved-with-problems = Salvestatud, kuid:
files-dismiss = Sulge see teade
files-bad-json = See pole korrektne JSON
files-image = [Pilt: { $text }]
files-changed = See fail on kettal muutunud.
files-compare = Võrdle
files-conflict = { $path } muutus kettal
files-no-overlap = Sinu ja nende muudatused on eri kohtades, seega saab need mestida.
files-overlap = Sinu muudatused kattuvad nende omadega. Ühendamiseks muuda oma poolt või kasuta nooli, siis jäta enda oma.
files-deleted = Fail kustutati. Enda oma jätmine loob selle uuesti.
files-nothing-lost = Hüljatud versiooni saab taastada failitoimingutest.
files-mine = Minu (salvestamata)
files-theirs = Nende (kettal)
files-keep-mine = Jäta minu oma
files-take-theirs = Võta nende oma
files-merge = Mesti ja salvesta
editor-find = Otsi
editor-replacement = Asendus
editor-next = Järgmine
editor-previous = Eelmine
editor-match-case = Tõstutundlik
editor-pattern = Regex
editor-replace = Asenda
editor-replace-all = Asenda kõik
editor-go-to-line = Mine reale
editor-go = Mine
editor-take-change = Kopeeri see muudatus minu poolele
editor-unchanged = Muutmata ridu: { $count }

## halts

halt-wait = Autopiloodi peatas WAIT: { $detail }
halt-blocked = Autopiloot peatus, sest projekt on BLOCKED. { $detail }
halt-no-work = Autopiloot peatus, sest tehtavaid pileteid pole. { $detail }
halt-new-failure = Autopiloodi peatas uus vastavusviga: { $detail }
halt-no-progress = Autopiloot peatus pärast kaht edenemiseta käitust. { $detail }
halt-max-runs = Autopiloot peatus käituste piiril ({ $detail }).
halt-max-time = Autopiloot peatus ajapiiril ({ $detail } min).
halt-max-cost = Autopiloot peatus kulupiiril ({ $detail }).
halt-stopped = Autopiloot lülitati välja.
halt-cannot-start = Autopiloot ei saanud agenti käivitada: { $detail }

## hooks

context-tab-hooks = Haagid
hooks-no-project = Projekti veel pole
hooks-no-project-hint = Haagisõnumid kuuluvad projektile. Lisa seadetes skannitav kaust.
hooks-pick-project = Muu projekt…
hooks-pick-title = Kelle haagid?
hooks-pick-filter = Projekti nimi
hooks-pick-none = Selle nimega projekti pole
hooks-reload = Loe failid uuesti
hooks-installs = Paigaldus
hooks-installs-tool = Claude Code
hooks-about = Haagid annavad töötavale agendile lühisõnumi seansi alguses, koos viibaga või pärast muutmist. Claude Code vajab neid ühes oma seadefailis.
hooks-built-in = Sisseehitatud agent saab samad sõnumid paigaldamata. Kui kaust on usaldatud, kasutab see projekti enda sõnastust.
hooks-scope-project = See projekt, jagatud
hooks-scope-local = See projekt, ainult sina
hooks-scope-user = Kõik sinu projektid
hooks-state-absent = paigaldamata
hooks-state-installed = paigaldatud
hooks-state-outdated = vananenud
hooks-state-unreadable = ei saa kasutada
hooks-outdated-hint = Kirje puudub, on topelt või viitab teisele Musteri koopiale.
hooks-install = Paigalda…
hooks-mend = Paranda…
hooks-uninstall = Eemalda…
hooks-install-title = Paigalda haagid
hooks-install-confirm = Paigalda
hooks-uninstall-title = Eemalda haagid
hooks-uninstall-confirm = Eemalda
hooks-portable = Otsi muster PATH-ist, et fail töötaks ka teistes arvutites
hooks-no-change = Midagi ei muutuks.
hooks-mark-unsaved = salvestamata
hooks-mark-broken = katki
hooks-mark-silenced = vaigistatud
hooks-mark-override = kohandus
hooks-template = Mall
hooks-blank-hint = Tühjana salvestatud sõnumit ei saadeta.
hooks-insert = Lisa { $name }
hooks-no-variables = Sellel sõnumil pole muutujaid.
hooks-preview = Eelvaade näidisväärtustega
hooks-silent = Vaikus: agent ei saa midagi.
hooks-error-outcome = Kuni parandamiseni saab agent vaiketeksti.
hooks-unknown-variable = Sellel sõnumil pole muutujat { $name }, seega kuvatakse <no value> ja see loetakse vääraks.
hooks-source-default = Musteri vaiketekst
hooks-overtaken = Fail on vahepeal muutunud. Kirjuta see oma tekstiga üle või hülga enda oma, et seda näha.
hooks-silence = Vaigista
hooks-discard = Hülga
hooks-save = Salvesta
hooks-overwrite = Kirjuta üle
hooks-reset = Lähtesta…
hooks-reset-title = Kas taastada vaiketekst?
hooks-reset-loses = { $path } kustutatakse ja selle tekst kaob.
hooks-reset-confirm = Kustuta kohandus

## inject

inject-status-header-tool = Tööriist
inject-status-header-scope = Ulatus
inject-status-header-file = Fail
inject-status-header-status = Olek
inject-status-header-size = Maht
inject-status-header-tokens = Tokenid
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Oma%
inject-status-header-other = Muud jaotised
inject-status-current = ✓ värske
inject-status-stale = ✗ aegunud
inject-status-not-found = ✗ ei leitud
inject-status-orphaned = ✗ orb
inject-status-not-injected = ✗ sisestamata
inject-status-unreadable = ✗ loetamatu
inject-status-not-loaded = { $label }, kuid laadimata
inject-status-no-results = Antud ulatusele/tööriistale ei leitud file-inject adaptereid.
inject-status-append-warning = { $prefix } hoiatus: { $path } kasutab lisamisrežiimi — sisestuse olekut ei saa määrata
inject-hidden = { $tool } loeb faili { $file } asemel faili { $other }.
inject-untrusted = { $tool } ei loe faili { $file }, sest { $config } märgib selle projekti mitteusaldatuks.
inject-not-listed = { $tool } loeb faili { $file } ainult siis, kui `{ $setting }` failis { $config } seda nimetab.
inject-front-matter = { $tool } ei rakenda faili { $file } alati: päisest puudub `{ $line }`.
inject-past-limit =
    { $tool } loeb ainult esimesed { $limit } { $unit ->
        [characters] märki
       *[bytes] baiti
    }, kuid plokk failis { $file } lõpeb kohal { $end }.
inject-move-up = Tõsta plokk algusse käsuga `muster inject --move-up`.
inject-shorten = Kasuta vähem pakke või väiksemat detailsust.
inject-raise = Või suurenda `{ $setting }` väärtust failis { $config }.
inject-hides = Faili { $file } loomisel ei loe { $tool } enam reegleid failist { $other }.
inject-leaves = { $file } viitab failile { $other }, mis on projektist väljas või pole juhisefail.
inject-replaces = Faili { $file } ei kirjutanud Muster ja see asendataks tervikuna. Eemaldamine toob selle tagasi.
inject-hard-link = Failil { $file } on teisi kõvalinke, kuhu jääks vana tekst.
inject-shared = Ka { $tool } loeb plokki failis { $file }.
inject-old-prefix = Failis { $file } on varasema eesliitega { $prefix } plokk. `--migrate` kaasab selle.
inject-no-pack = { $tool } jäetakse vahele: { $budget } baidi eelarvesse ei mahu ükski pakk.
inject-append-left = { $path } kasutab lisamisrežiimi, seega tuleb see käsitsi puhastada.
inject-effect-file-created = fail loodud
inject-effect-section-added = jaotis lisatud
inject-effect-updated = uuendatud
inject-effect-unchanged = juba värske
inject-effect-section-removed = jaotis eemaldatud
inject-effect-file-deleted = fail kustutatud
inject-effect-file-restored = varasem fail taastatud
inject-effect-not-found = ei leitud
inject-effect-refused = puutumata
inject-nothing-found = Sisestatud sisu ei leitud.
inject-nothing-detected = TI-tööriistu ei tuvastatud. Määra lipuga --tool.
inject-no-target = Sel tööriistal pole selles ulatuses sihtfaili.
inject-ask-consent = Kas jätkata?
inject-consent-hint = hoiatustega nõustumiseks lisa --yes
inject-ask-sync = Kas sünkroonida kohe?
inject-sync-due = Aadressist { $url } pole värsket koopiat. `--sync` hangib selle.
inject-synced = Sünkroonitud: { $url }
inject-no-sources = Pole midagi sünkroonida: context_sources ei sisalda aadressi ja üheski pakis pole rida sync:fetch.
inject-copied = Tekst on lõikelaual.
inject-not-copied = Ükski lõikelauaprogramm ei töötanud, seega on tekst siin.
inject-stats-adapter = Adapter
inject-stats-packs = Kaasatud pakid
inject-stats-tokens = Tokenid (umbes)
inject-stats-budget = Eelarve (baiti)
inject-stats-verbosity = Detailsus
inject-stats-format = Vorming
inject-stats-status = Olek
inject-stats-unconstrained = piiramata
inject-stats-trimmed = kärbitud

## mcp

context-tab-mcp = MCP
mcp-about = Registreeri Musteri MCP-server tööriistas, et selle agent saaks projekte lugeda ja pileteid failide muutmise asemel päeviku kaudu liigutada.
mcp-check-again = Kontrolli uuesti
mcp-found = Selles arvutis
mcp-none-found = Sellest arvutist ei leitud TI-tööriistu.
mcp-others = Siit ei leitud
mcp-state =
    { $state ->
        [registered] Registreeritud
        [outdated] Vananenud
        [disabled] Välja lülitatud
        [absent] Registreerimata
       *[unusable] Ei saa muuta
    }
mcp-outdated = Kirje viitab teisele Musteri koopiale või andmekaustale.
mcp-disabled = Kirje on tööriistas { $name } välja lülitatud. Lülita see seal sisse.
mcp-register = Registreeri
mcp-update = Uuenda
mcp-remove = Eemalda
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Muu failis ei muutu. { $name } loeb seda järgmisel käivitusel.
mcp-nothing-to-change = Fail on juba korras.

## model

settings-built-in = Sisseehitatud agent
model-text = Musteri agent vajab API-võtit või kohaliku serveri aadressi, nt Ollama puhul http://localhost:11434.
model-set-up = Seadista sisseehitatud agent
model-provider = Pakkuja
model-anthropic = Anthropic
model-openai = OpenAI-ühilduv
model-address = Baas-URL
model-name = Mudel
model-name-needed = Sisesta nimi või loetle mudelid
model-none = mudel puudub
model-overridden = Keskkond on neist seadetest ülem ({ $variables }). Agent kasutab mudelit { $model } aadressil { $address }.
model-list = Loetle mudelid
model-listing = Serverilt küsimine…
model-list-empty = Server ei paku mudeleid.
model-offered = Serveri mudelid
model-choose = Vali { $count } seast
model-key = API-võti
model-key-paste = Kleebi võti
model-key-replace = Kleebi võti salvestatu asendamiseks
model-key-save = Salvesta võtmehoidlasse
model-key-forget = Eemalda salvestatud võti
model-key-variable = Serveri { $origin } võti tuleb muutujast { $variable }.
model-key-stored = Serveri { $origin } võti tuleb võtmehoidlast.
model-key-missing = { $origin } vajab võtit. Salvesta see siin või määra { $variable }.
model-key-none = Serverile { $origin } võtit ei saadeta. Vajadusel salvesta see siin või määra { $variable }.
model-key-withheld = Muutuja { $variable } võti on teise serveri jaoks ja sellele seda ei saadeta.
model-no-keychain = Võtmeid ei saa salvestada, sest { $cause }.
model-test = Testi
model-testing = Testimine…
model-test-text = Saadab mudelile ühe lühikese päringu.
model-answered = Töötab. { $model } vastas: { $text }

## outcomes

outcome-sentence-running = Töötab veel.
outcome-sentence-done = Tehtud.
outcome-sentence-denied = Keelatud.
outcome-sentence-failed = Nurjus.
outcome-sentence-killed = Sundlõpetatud.
outcome-sentence-interrupted = Katkenud.
alert-asks = { $project }: { $engine } küsib luba
alert-ended = { $project }: { $engine } lõpetas
runs-rebuilt = Käituste ajalugu oli rikutud ja taastati väljavõtetest. Rikutud fail on alles: { $path }.
stopped-by-quitting = Muster suleti.

## projects

filter = Filter
filter-projects = Nimi või tee
filter-all = Kõik
filter-live = Töös
filter-stuck = Kinni
filter-done = Tehtud
only-phase = Ainult { $phase }
clear-filters = Tühjenda filtrid
sort = Järjesta
sort-smart = Nutikas
sort-recent = Uusimad
sort-oldest = Vanimad
sort-name-asc = A–Z
sort-name-desc = Z–A
list-options = Loendi valikud
hidden-projects = Peidetud projektid ({ $count })
option-show-hidden = Näita peidetud projekte
showing-hidden = Ainult peidetud projektid
all-hidden = Kõik projektid on peidetud
no-project-matches = Ükski projekt ei sobi
choose-project = Vali projekt
resize-list = Projektiloendi laius
no-phase = Etappi pole
no-task = Puudub
no-next-action = Järgmist sammu pole
pinned = Kinnitatud
dirty = Kehtestamata muudatused
branch-dirty = { $branch }, kehtestamata muudatustega
stale = Aegunud
stale-protocol = Alamagendi protokoll erineb saipen_home omast: { $files }
sub-agent-count =
    { $count ->
        [one] 1 alamagent
       *[other] { $count } alamagenti
    }
verdict-ok = OK
verdict-history = Puhas
verdict-fails = { $count } viga
verdict-warns =
    { $count ->
        [one] 1 hoiatus
       *[other] { $count } hoiatust
    }
history-count = ajaloos { $count }
peek-more =
    { $count ->
        [0] Hindamise alus: { $baseline }
       *[other] Ja veel { $count }. Hindamise alus: { $baseline }
    }
pin = Kinnita
unpin = Vabasta
hide = Peida
restore = Taasta
open-folder = Ava kaust
copy-path = Kopeeri tee
view-file = Ava { $file }
show-phase = Projektid etapis { $phase }
more-actions = Rohkem toiminguid
needs-count =
    { $count ->
        [one] 1 kirje
       *[other] { $count } kirjet, vanimad ees
    }
needs-nothing = Miski ei oota sind
needs-nothing-text = Siia ilmub ootav või blokeeritud projekt, agendi küsimus, lõppenud käitus, valmis väljundkast või pooleli kirjutus.
needs-wait = Ootab
needs-blocked = Blokeeritud
needs-ticket = Pilet ootab
needs-outbox = Väljundkast valmis
needs-journal = Pooleli kirjutus
needs-settled = Lahendatud
no-reason = Põhjust pole antud.
go-wait = Vaata küsimust
go-blocked = Vaata takistust
go-ticket = Vaata piletit
go-outbox = Vaata paketti
go-journal = Vaata üksikasju

## quick-actions

open-terminal = Ava terminalis
open-editor = Ava redaktoris
quick-actions = Terminal, redaktor ja käsud
quick-run = Käivita käsk…
quick-new-command = Lisa käsk…
quick-problem = Faili { $file } ei saa lugeda
settings-commands = Käsud
option-terminal = Terminal
option-editor = Redaktor
option-detect = Leitakse automaatselt
commands-purpose = Sinu käske pakutakse igas projektis ja need käivituvad terminalis projekti kaustas.
command-label = Nimi
command-line = Kestakäsk, nt git pull

## repair

repair-all = Paranda kõik
repair-one = Paranda
repair-group =
    { $count ->
        [one] Paranda
       *[other] Paranda { $count }
    }
repair-decide = Otsusta
repair-undo = Võta tagasi
repair-undo-hint = Võta parandus tagasi: { $summary }
repair-apply = Rakenda
repair-apply-next = Rakenda ja edasi
repair-open-file = Näita faili
repair-preview = Parandada: { $count } ({ $rules }). Otsustada jääb: { $decisions }.
repair-fill-in = Muudatus ilmub siia, kui vastus on täidetud.
repair-more-lines =
    { $count ->
        [one] Näita viimast rida
       *[other] Näita veel ülejäänud { $count } reast
    }
repair-title-fix = Paranda { $rule }
repair-title-decide = Otsusta { $rule }
repair-title-undo = Võta viimane parandus tagasi

## runs

view-runs = Käitused
notice-runs = Probleem käituste ajalooga.
runs-live =
    { $count ->
        [0] Ükski agent ei tööta
        [one] 1 agent töötab
       *[other] { $count } agenti töötab
    }
runs-search = Otsi väljavõtetest
runs-none = Käitusi veel pole
runs-first = Pane agent tööle
runs-first-text = Käivita see projekti realt või lülita sisse autopiloot. Väljund ilmub siia.
stop-all = Peata kõik
stop-all-agents = Peata kõik agendid
stop-all-text =
    { $count ->
        [one] See käitus lõpeb kohe koos kõigi oma protsessidega. Kirjutatu jääb alles.
       *[other] Need { $count } käitust lõpevad kohe koos kõigi oma protsessidega. Kirjutatu jääb alles.
    }
quit-text = Akna sulgemine sulgeb Musteri.
stop-all-pilots = Autopiloot lülitatakse välja: { $projects }.
run-selected = Valitud käitus
run-running = Töötab
run-asks = Küsib
run-done = Tehtud
run-denied = Keelatud
run-denied-text = Anna rohkem õigusi või kasuta ACP-d, et sinult küsitaks.
run-failed = Nurjus
run-killed = Peatatud
run-interrupted = Katkenud
run-interrupted-text = Muster sulgus enne käituse lõppu.
run-limited = Kasutuslimiit sai täis.
run-limited-until = Kasutuslimiit sai täis ja lähtestub { $time }.
run-resumed = Jätkatud: vaata eelnevat
run-elapsed = Kulunud aeg
run-cpu = CPU { $percent }%
run-processes = { $count } protsessi peale
run-tokens = { $input } sisse, { $output } välja
run-tokens-hint = Tokenid
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = kulu teadmata
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Peata
run-stopping = Peatamine…
run-resume = Jätka
run-follow-up = Jätkujuhis, kui on
run-again = Käivita uuesti
run-again-inexact = Selle käituse juhis oli väljavõttes varjatud või kärbitud. Kontrolli ja siis käivita.
run-review = Vaata muudatusi
run-export = Ekspordi väljavõte
run-exported = Eksporditud: { $path }
run-as-text = Näita tekstina
run-find = Otsi väljavõttest
find-next = Järgmine vaste
find-wrapped = Tagasi esimese juures
run-message = Sõnum, mis saadetakse vooru lõpus
run-send = Saada
run-trust = Usalda seda kausta ja käivita uuesti
run-trust-text = { $engine } töötab ainult usaldatud kaustas. Siis laadib see kausta seaded, mis saavad käske käivitada. Usalduse saab seadetes tagasi võtta.
needs-permission = Küsib luba
needs-run = Käitus lõppes
go-permission = Vaata taotlust
go-run = Vaata käitust
answer-allow-once = Lubab seekord
answer-allow-always = Lubab edaspidi
answer-reject-once = Keelab seekord
answer-reject-always = Keelab edaspidi
console = Väljavõte
console-follow = Jälgi
console-end = Mine lõppu
console-unfold = Näita veel ({ $size })
console-all-lines = Näita kõiki ridu ({ $count })
console-fold = Ahenda
console-rest = Viimased { $size } on ekspordis.
console-cut = Väljavõtte piiri tõttu jäeti siit välja { $size }
console-stderr = Veaväljund
console-thought = Mõte
console-user = Sina
console-info = Märkus
console-warning = Hoiatus
console-error = Viga
tool-ok = OK
tool-unknown = Tulemust pole
tool-result = Tulemus
tool-input = Sisend
tool-output = Väljund
terminal = Terminal
terminal-keys = Shift+Esc väljub. Ctrl+Shift+C kopeerib, Ctrl+Shift+V kleebib.
terminal-ended = See käitus on lõppenud ega võta sisendit.
terminal-skipped = Osa väljundit ei taasesitatud. Kõik säilinu on vaates „Näita tekstina“.
help-terminal = Terminalis
help-terminal-leave = Välju
help-terminal-copy = Kopeeri
help-terminal-paste = Kleebi

## settings

settings-language = Keel
language-text = Kõik keeled peale inglise keele on mudeli tõlgitud. Leiud ja vigade põhjused on inglise keeles.
settings-roots = Skannitavad kaustad
roots-default = Muster skannib sinu kodukausta ja teisi kohalikke kettaid.
roots-chosen = Muster skannib ainult neid.
roots-none = Ühtki kausta ei skannita.
roots-reset = Taasta vaikeväärtused
root-path = Kausta täielik tee
root-missing = Puudub
browse = Sirvi…
remove = Eemalda { $value }
settings-excludes = Vahelejäetavad kaustad
excludes-built-in = Alati vahele jäetavaid nimesid: { $count }
exclude-name = Kausta nimi või täielik tee
settings-scanning = Skannimine
option-depth = Otsitavaid kaustatasemeid
option-auto-scan = Otsi taustal uusi projekte
option-interval = Sekundeid taustaskannimiste vahel
option-watches = Jälgitavate kaustade ülempiir; muid projekte pollitakse
rescan-now = Skanni kohe
number-range = Sisesta täisarv vahemikus { $min } kuni { $max }.
settings-appearance = Välimus
theme = Teema
theme-system = Süsteemi järgi
theme-when-dark = Kui süsteem on tume
theme-when-light = Kui süsteem on hele
theme-back = Tagasi varasemale teemale
theme-load = Laadi teemafail…
theme-copy = Kopeeri värvid teemast…
theme-copy-undo = Taasta minu värvid
theme-colour-form = Kirjuta värv kujul # ja kuus kuueteistkümnendnumbrit.
theme-shaded = Need värvid on selle teema taustal liiga kahvatud, seega kuvatakse tugevamana: { $names }
notice-theme = Üks teema jäeti kõrvale.
option-font = Font
option-font-hint = Paigaldatud fondi nimi
settings-window = Aken
option-swap = Pane projektiloend teisele poole
option-on-top = Hoia aken teiste peal
option-frameless = Kasuta Musteri tiitliriba
option-autostart = Käivita sisselogimisel salves
toggle-swap = Vaheta projektiloendi ja üksikasjade kohad
toggle-on-top = Hoia aken teiste peal või lõpeta
snap-window = Vii aken järgmisse nurka
window-minimize = Minimeeri
window-maximize = Maksimeeri või taasta
window-close = Sulge aken
option-compact = Tihedad read
option-flash = Tooni rida, kui projekt muutub
option-fold-toolbar = Ahenda projektiloendi tööriistariba
option-show-on-launch = Näita käivitamisel akent
option-close-to-tray = Akna sulgemine peidab selle salve
zoom = Suum
percent = { $value }%
settings-hotkeys = Kiirklahvid
hotkey-toggle = Näita või peida aken
hotkey-force-quit = Välju kohe ja peata Musteri agendid
hotkey-anywhere = Töötab igas programmis.
hotkey-in-window = Töötab, kui see aken on fookuses.
hotkey-record = Salvesta
hotkey-recording = Vajuta klahve või Esc
hotkey-unusable = Kirjuta ctrl, alt või super ja siis üks klahv, nt ctrl+q.
hotkeys-command = Või seo see käsk töölaua klaviatuuriseadetes:
hotkey-keys = Kombinatsioon, nt ctrl+alt+m
hotkey-active = Aktiivne
hotkey-inactive = Mitteaktiivne
settings-launch = Käivitus ühe klõpsuga
github-text = `muster webhook` kasutab seda API-t alates järgmisest käivitusest. Muuda seda GitHub Enterprise’i jaoks.
settings-import = Üleminek SAIPENVIEW-st
import-text = Võta üle selle kaustad, kinnitused, klahvid ja muud seaded. Vali kaustast _data fail config.json.
import = Impordi…
import-changed =
    { $count ->
        [0] Ükski seade ei muutunud.
        [one] Üks seade muutus.
       *[other] { $count } seadet muutus.
    }
import-backup = Varasemad seaded on alles: { $path }
settings-about = Teave
about-version = Versioon
about-data = Andmekaust

## shell

shell-no-display = Graafilist seanssi pole: ei DISPLAY ega WAYLAND_DISPLAY vii selleni.
shell-tray-no-library = Teek libayatana-appindicator3 pole paigaldatud, seega salveikooni pole. Akna sulgemine sulgeb Musteri.
shell-tray-no-host = Sellel töölaual pole salve. Akna sulgemine sulgeb Musteri. GNOME-is lisab selle laiendus AppIndicator.
shell-tray-failed = Salveikooni ei saanud luua ({ $cause }). Akna sulgemine sulgeb Musteri.
shell-hotkey-wayland = Wayland ei luba programmidel globaalseid klahve hõivata. Seo käsk `muster toggle` töölaua klaviatuuriseadetes.
shell-hotkey-taken = Selle kombinatsiooni on hõivanud teine programm. Vali muu või seo käsk `muster toggle` töölaua klaviatuuriseadetes.
shell-hotkey-used-twice = Muster kasutab seda kombinatsiooni juba muuks.
shell-hotkey-no-such-key = Selles klaviatuuripaigutuses sellist klahvi pole.
shell-hotkey-invalid = See pole klahvikombinatsioon. Kirjuta muuteklahvid ja siis üks klahv, nt ctrl+alt+x.
shell-hotkey-no-modifier = See klahv lakkaks kõigis teistes programmides töötamast. Lisa ctrl, alt või super.
shell-hotkey-failed = Süsteem keeldus sellest kombinatsioonist ({ $cause }). Vali muu või seo käsk `muster toggle` töölaua klaviatuuriseadetes.

## tray

tray-show = Näita
tray-hide = Peida
tray-needs-you = Ootab sind ({ $count })
tray-launch = Käivita { $engine } (õigused: { $access })
tray-launch-nothing = Siit käivitamiseks kinnita projekt
tray-running =
    { $count ->
        [0] Ükski agent ei tööta
       *[other] Töötab ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Peata kõik
       *[other] Peata kõik ({ $count })
    }
tray-quit =
    { $count ->
        [0] Välju
        [one] Välju ja peata üks agent
       *[other] Välju ja peata { $count } agenti
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: üks kirje ootab sind
       *[other] Muster: { $count } kirjet ootab sind
    }

## tui

tui-greeting = Musteri agent, töötab kaustas { $folder }
tui-invite = Kirjelda ülesannet või sisesta käskude jaoks /
tui-invite-busy = Praegu saadetud sõnum ootab vooru lõppu
tui-cleared = Algas uus seanss.
tui-worker = Töötaja { $number }
tui-stopped = Peatatud.
tui-compacted = Vestlus tihendati umbes { $tokens } tokenini.
tui-queued = Järgmine: { $text }
tui-pasted = [kleebitud { $number }, { $size }]
tui-lines = { $count } rida
tui-more-lines = … veel { $count } rida
tui-earlier-hidden = { $count } varasemat kirjet ei näidata.
tui-working = Töötab
tui-compacting = Tihendamine
tui-stopping = Peatamine
tui-how-to-stop = Esc peatab
tui-waiting =
    { $seconds ->
        [0] Uus katse ({ $attempt }/{ $most })
       *[other] Uus katse { $seconds } s pärast ({ $attempt }/{ $most })
    }
tui-status-context = kontekst { $used }/{ $limit }
tui-status-spent = { $input } sisse, { $output } välja
tui-status-help = /help
tui-scrolled = allpool veel: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Kas lubada?
       *[other] Kas lubada need { $count } kutset?
    }
tui-ask-once = Jah, seekord
tui-ask-always = Alati: { $what }
tui-ask-deny = Ei
tui-ask-position = Read { $first }–{ $last } / { $all }. Keri noolte ja leheklahvidega.
tui-keys = Klahvid
tui-key-send = Enter
tui-does-send = Saada või pane agendi töö ajal järjekorda
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Lisa rida
tui-key-earlier = Üles, alla
tui-does-earlier = Too varasem sõnum tagasi
tui-key-complete = /
tui-does-complete = Vali käsk noolte ja Tab-iga
tui-key-scroll = Leheklahvid, ratas
tui-does-scroll = Keri. Teksti valimiseks hoia all Shift
tui-key-details = Ctrl+O
tui-does-details = Näita või peida mõtted ja tööriistade väljund
tui-key-stop = Esc
tui-does-stop = Peata voor
tui-key-exit = Ctrl+C
tui-does-exit = Välju
tui-commands = Käsud
tui-command-help = Näita klahve ja käske
tui-command-clear = Alusta uut seanssi
tui-command-reset = Sama mis /clear
tui-command-commands = Loetle oma käsud
tui-command-compact = Võta ruumi tegemiseks varasem vestlus kokku
tui-command-model = Loetle mudelid või vaheta mudelit
tui-command-plan = Kirjuta plaan faili
tui-command-tokens = Näita, mis konteksti täidab
tui-command-quit = Välju
tui-command-exit = Sama mis /quit
tui-custom-commands = Sinu käsud
tui-no-custom-commands = Sul pole oma käske. Näidete jaoks käivita: muster agent commands init
tui-no-such-command = Käsku /{ $name } pole. Kõigi nägemiseks sisesta /.
tui-usage = Kasutus: { $usage }
tui-model-is = Mudel on { $model }.
tui-no-models = Mudeleid ei saa loetleda: { $cause }
tui-tokens = Tokenid
tui-tokens-system = Süsteemiviip
tui-tokens-tools = Tööriistad
tui-tokens-messages = Sõnumid
tui-tokens-last-turn = Viimane voor
tui-tokens-total = Kontekst, hinnanguline
tui-tokens-limit = Tihendamise lävi
tui-tokens-input = Seni saadetud
tui-tokens-output = Seni saadud
tui-not-a-count = { $name } jäetakse arvestamata, sest „{ $value }“ pole täisarv.
tui-terminal-failed = Terminali ei saa kasutada: { $cause }
tui-saving-memory = Seanss salvestatakse mällu. Ctrl+C jätab selle järgmisele seansile.
tui-resume = Seansi jätkamiseks: muster agent --resume { $session }

## window

views = Vaated
view-needs-you = Ootab sind
view-projects = Projektid
view-settings = Seaded
add = Lisa
close = Sulge
copy = Kopeeri
dismiss = Eira
loading = Laadimine…
try-again = Proovi uuesti
nothing-found = Midagi ei leitud
load-failed = Seda ei saanud laadida
panel-failed = Akna selles osas tekkis viga
start-failed = Muster ei käivitunud
notice-error = See ei õnnestunud.
notice-settings = Probleem seadetega.
notice-index = Projektide register oli rikutud ja skannimine loob selle uuesti. Rikutud fail on alles nimega:
notice-no-tray = Salveikooni pole.
notice-open-failed = Avamine nurjus.
age-now = äsja
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }t
age-days = { $count }p
age-ahead = kell ees
rescan = Skanni uuesti
project-count =
    { $count ->
        [0] Projekte pole
        [one] 1 projekt
       *[other] { $count } projekti
    }
scan-progress = Skannimine: { $folders } kaustast leitud { $found }
scan-error-count = { $count } skannimisviga
worktree-count =
    { $count ->
        [one] 1 tööpuu
       *[other] { $count } tööpuud
    }
polled-count = Pollitakse: { $count }
scan-report = Skannimisaruanne
scan-errors = Skannimisvead
scan-finished = Viimane skannimine { $time }
no-scan-errors = Kõik kaustad olid loetavad.
polling = Pollimine
polling-text = { $count } projekti ei saa jälgida, seega kontrollitakse perioodiliselt. Muudatused ilmuvad veidi hiljem.
worktrees = Lingitud tööpuud
worktrees-text = Neil git-tööpuudel pole oma tööruumi, seega neid projektidena ei loetleta.
first-run-looking = Projektide otsimine…
first-run-title = Projekte ei leitud
first-run-text = Muster loetleb kõik kaustad, kus on .saipen/STATE.md. Lisa oma projektide kaust või tutvu väikese demoga.
add-folder = Lisa kaust
open-demo = Ava demo
search = Otsing
search-hint = Otsi kõigist projektidest
search-scope = Leiab projektide nimed, piletid ja nende väljad, logiread ja väljundkastid
search-keys = Üles ja alla liiguvad vastetel. Enter avab.
search-status =
    { $hits ->
        [one] 1 vaste
       *[other] { $hits } vastet
    } { $projects } projektis{ $more ->
        [0] { "" }
       *[other] , veel { $more } näitamata
    }
first-hits = esimesed { $count } vastet
hit-ticket = Pilet
hit-log = Logi
palette = Mine
palette-hint = Sisesta projekt või toiming
palette-keys = Üles ja alla valivad. Enter käivitab.
go-to = Mine: { $place }
filter-by = Filter: { $filter }
sort-by = Järjesta: { $order }
toggle-compact = Tihedad read sisse/välja
toggle-hidden = Peidetud projektid sisse/välja
toggle-toolbar = Ahenda tööriistariba
zoom-in = Suurenda
zoom-out = Vähenda
zoom-reset = Lähtesta suum
help = Klaviatuuri otseteed
help-short = Klahvid
help-anywhere = Kõikjal
help-lists = Loendis
keys-move = Üles, alla
help-move = Liigu ühe võrra
keys-page = PgUp, PgDn
help-page = Liigu viie võrra
keys-jump = Home, End
help-jump = Liigu algusse või lõppu
keys-open = Enter
help-open = Ava; projektil selle kaust
keys-fold = Vasakule, paremale
help-fold = Ahenda alamagendid või leiud
keys-menu = Shift+F10
help-menu = Projekti menüü
keys-next-hit = F3, Shift+F3
help-next-hit = Järgmine või eelmine vaste
keys-close = Esc
help-close = Sulge dialoog või menüü

## workers

settings-workers = Kaugtöötajad
workers-purpose = Käituse saab saata arvutisse, kus töötab „muster worker“. Tokeni asendamiseks lisa aadress uuesti.
worker-address = Aadress, nt https://worker.example
worker-token = Token
worker-token-keychain = Token on võtmehoidlas.
worker-token-variable = Token tuleb muutujast MUSTER_WORKER_TOKEN.
worker-token-none = Tokenit pole.
worker-in-clear = See on tavaline HTTP, seega saab tokenit ja koodi teel lugeda.
worker-test = Testi
worker-answered = Töötab ja kasutab versiooni Muster { $version }.
launch-where = Käituskoht
launch-here = See arvuti
launch-worker-text = Projekt kopeeritakse sinna ilma saladuste ja eiratud failideta. Muudatused tulevad ülevaatuseks tagasi.
launch-send-key = Saada selle arvuti mudel ja võti
launch-key-in-clear = Igaüks teel selle töötajani võib võtit lugeda.
launch-worker-terminal = Töötajal pole terminali. Vali muu režiim.
run-on-worker = töötajal { $worker }
returned-title = Töötaja muudatused
returned-none = Muudatusi tagasi ei tulnud.
returned-unfetched = Käituse muudatused on veel töötaja juures.
returned-waiting =
    { $count ->
        [0] Töötaja muudatused on rakendatud.
        [one] Üks muudetud fail ootab ülevaatust.
       *[other] { $count } muudetud faili ootab ülevaatust.
    }
returned-review = Vaata üle
returned-fetch = Hangi
returned-discard = Hülga
returned-discard-title = Kas hüljata töötaja muudatused?
returned-discard-text = Rakendamata osa kaob. Projekt jääb samaks.
returned-left-out = Tagasi toomata ({ $what })
returned-merges = mestitav
returned-conflicts = konfliktis
returned-refused = keeldutud
returned-applied = rakendatud
returned-merges-text = See on muutunud ka siin, teistel ridadel. Mõlemad muudatused jäävad alles.
returned-marks-text = Kui selle valid, kirjutatakse see konfliktimarkeritega.
returned-apply =
    { $count ->
        [one] Rakenda üks fail
       *[other] Rakenda { $count } faili
    }
returned-applied-count =
    { $count ->
        [one] Muudeti üht faili.
       *[other] Muudeti { $count } faili.
    }
returned-marked = Neis on nüüd konfliktimarkerid: { $files }

## writing

write-title = { $action } · { $project }
write-add = Lisa pilet
write-request = Salvesta taotlusena
write-start = Alusta { $ticket }
write-phase = Muuda etappi
write-to-phase = Mine etappi { $phase }
write-checkpoint = Logi sündmus
write-block = Blokeeri { $ticket }
write-unblock = Vabasta { $ticket }
write-finish = Lõpeta { $ticket }
write-complete = Lõpeta { $ticket } käsitsi
write-reopen = Taasava { $ticket }
write-reorder = Liiguta { $ticket }
write-state = Muuda olekut
write-note = Jäta agendile märkus
write-record = Pane käsitsi tehtud töö kirja
write-resume = Vasta ja lase tööl jätkuda
write-collect = Kogu
write-seal = Pitseeri logi
write-recover = Taasta
write-recover-by-engine = Lase mootoril taastada ning paranda STATE ja BOARD
write-resolve = Jäta failid nii, nagu on
change-project = Muuda seda projekti
init-project = Alusta uut projekti
write-submit = Salvesta
write-again = Proovi uuesti
write-cancel = Loobu
remedy-repair = Mine paranduse juurde
remedy-approve = Usalda seda mootorit ja jätka
notice-note = Salvestatud, kuid:
field-ticket = Mida teha
field-verify = Tehtud, kui
verify-example = Kuidas igaüks aru saab, nt „kassatest läbib“
field-priority = Prioriteet
field-needs = Vajab
needs-example = Enne lõpetatavad piletid, nt T-1, T-2
field-block = Mis takistab
field-unblock = Mis muutus
field-verified = Kuidas kontrollisid
field-answer = Sinu vastus
field-did = Mida tegid
field-phase = Etapp
field-why = Põhjus, kui on
field-event = Mis juhtus
field-kind = Liik
field-about = Pilet
ticket-example = Valikuline, nt T-2
field-note = Märkus
hint-complete = Ise tehtud töö jaoks. Pilet läbib kõik ülejäänud etapid ja sinu sõnad lähevad tõendina logisse.
hint-resume = Sinu vastus logitakse ja jäetakse märkusena järgmisele agendile.
hint-record = Loob pileti ja logisündmuse, et agendid teaksid protokollivälisest muudatusest.
hint-checkpoint = RUN on midagi tehtut, DEC midagi otsustatut. Kirjuta minevikus.
hint-note = Järgmine agent täidab selle korra ja kustutab. Eemaldamiseks jäta tühjaks.
settle-answer = Vasta
settle-unblock = Vabasta
collected = kogutud
view-board = Tahvel
quick-add = Uus pilet
quick-add-to = Uus pilet projektis { $project }
board-filter = Projekt või pilet
board-empty = Pole pileteid, mida näidata
priority-any = Iga prioriteet
priority-up-to =
    { $level ->
        [0] Ainult P0
       *[other] P0 kuni P{ $level }
    }
only-workable = Tehtavad
only-workable-meaning = Peida TODO-piletid, mida ei saa veel alustada
only-pinned = Kinnitatud
ticket-details = Üksikasjad
move-up = Liiguta üles
move-down = Liiguta alla
help-board = Tahvlil
keys-columns = Vasakule, paremale
help-columns = Mine järgmisse veergu
keys-reorder = Alt+Up, Alt+Down
help-reorder = Liiguta piletit üles või alla
help-to-column = Vii veergu { $column }
help-card-menu = Ava selle menüü
