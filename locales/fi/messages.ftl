### Model-translated from English.

## agents

tab-agent = Agentti
agent-form = Uusi ajo
agent-live = Meneillään oleva ajo
agent-latest = Viimeisin ajo
agent-history = Historia
launch-with = Käynnistä { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Käynnistä…
launch-ticket = Anna agentille { $engine } ({ $access })
launch-ticket-set-up = Anna agentille…
launch-shell = Suorita komento
launch-keys = Ctrl+Enter tekstikentässä
launch-engine = Moottori
launch-mode = Tila
launch-access = Oikeudet
launch-instruction = Ohje
launch-usual = Jätä tyhjäksi jatkaaksesi projektia
launch-command = Komento
launch-command-hint = Projektin kansiossa suoritettava shell-komento
launch-preview = Tyhjänä jatkaa projektia. Katso, mitä lähetetään
launch-handed = Agentille annetaan { $ticket }.
launch-busy = Agentti työskentelee täällä. Pysäytä se tai odota, ennen kuin käynnistät toisen.
launch-braked = Projekti odottaa sinua, joten agentti pysähtyisi tähän:
stop-engine = Pysäytä { $engine } ({ $access })
engine-shell = Shell-komento (generic-cli)
engine-shell-text = Ei agentti: komentotulkkisi suorittaa alla olevan tekstin kaikilla oikeuksillasi.
engine-absent = { $engine } (ei asennettu)
engine-missing = Moottoria { $engine } ei löytynyt.
engine-install = Asennus: { $hint }
engine-none = Tältä koneelta ei löytynyt agenttia.
mode-headless = Tausta-ajo
mode-headless-text = Toimii itsenäisesti eikä ota syötettä.
mode-terminal = Pääte
mode-terminal-text = Moottorin oma näkymä, johon kirjoitat.
mode-acp = ACP
mode-acp-text = Sen lupapyynnöt tulevat Odottaa sinua -listaan.
mode-lacking = Moottorissa { $engine } ei ole tilaa { $mode }. Valitse toinen tila tai moottori.
access-read = Luku
access-read-phrase = lukuoikeus
access-read-text = Ei muuta mitään kysymättä.
access-edit = Muokkaus
access-edit-phrase = muokkausoikeus
access-edit-text = Muokkaa projektin tiedostoja kysymättä.
access-all = Kaikki
access-all-phrase = kaikki oikeudet
access-all-text = Suorittaa minkä tahansa komennon kysymättä.
access-unattended = Kaikki muu evätään, mahdollisesti myös testien ajo.
access-lacking = { $levels }: moottoria { $engine } ei voi rajata siihen tässä tilassa.
access-refused = Moottoria { $engine } ei voi tässä tilassa rajata tasolle { $access }, eikä se koskaan saa valitsemaasi enempää. Valitse toinen taso, tila tai moottori.
autopilot = Autopilotti
autopilot-text = Käynnistää agentin uudelleen niin kauan kuin tehtävää riittää. Sen pysäyttää WAIT, este, uusi virhe, kaksi ajoa ilman edistystä tai raja.
autopilot-cannot = Autopilotti seuraa taulua, joten sille ei voi antaa yksittäistä tikettiä eikä paikallisia tai etätyöntekijöitä. Se ei myöskään voi käyttää päätettä, jossa ajo ei pääty itsestään.
autopilot-on = Käynnistä autopilotti
autopilot-off = Sammuta
autopilot-all-off = Sammuta kaikki
autopilot-dismiss-all = Kuittaa pysähtyneet
autopilot-none = Autopilotti on pois päältä
autopilot-fleet = Autopilotti…
autopilot-fleet-title = Autopilotti kaikille projekteille
autopilot-caps = Rajat
autopilot-workable = Projektit, joissa on aloitettavia tikettejä
autopilot-no-work = Missään muussa projektissa ei ole esteettä aloitettavaa tikettiä.
autopilot-start = Käynnistä { $count } projektissa
cap-runs = Ajoja per projekti
cap-minutes = Minuutteja per projekti
cap-cost = Dollareita per projekti
cap-none = ei rajaa
cap-parallel = Agentteja kerralla
pilot-bad-cap = Jokin rajoista ei ole sallitun alueen luku. Korjaa se ja käynnistä uudelleen.
pilot-queued = Jonossa
pilot-queued-text = Odottaa vapaata paikkaa tai projektinsa ajon päättymistä.
pilot-paused = Tauolla
pilot-paused-until = Käyttöraja täynnä { $time } asti.
pilot-halted = Pysähtynyt
pilot-finishing = Sammutettu. Sen ajo jatkuu loppuun.
pilot-use = { $runs }/{ $maxRuns } ajoa · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, raja { $cap }
settings-agents = Agentit
engines-text = Haetaan kirjautumistulkkisi PATH-polusta. Avaa moottori antaaksesi sille polun, argumentteja tai muuttujia.
engines-look = Etsi uudelleen
engines-looking = Etsitään…
engine-found = Asennettu
engine-not-found = Ei löytynyt
override-set = Mukautus
override-path = Ohjelman polku, jos se ei ole PATH-polussa
override-arguments = Lisäargumentit, yksi per rivi
override-variables = Muuttujat, yksi NIMI=arvo per rivi
override-bad-variable = Muuttuja { $line } ei ole muotoa NIMI=arvo.
override-save = Tallenna
override-saved = Tallennettu
option-fallback = Moottori käyttörajan täyttyessä
option-fallback-none = Ei mitään: odota nollausta
option-notifications = Ilmoita, kun ajo kysyy tai päättyy
option-transcript = Yhdestä ajolokista säilytettävät MiB:t, alusta ja lopusta
option-runs-kept = Säilytettäviä ajoja per projekti
option-console = Konsolin rivejä kerralla
settings-trusted = Luotetut kansiot
trusted-text = Moottori saa ladata näiden kansioiden omat asetukset, jotka voivat suorittaa komentoja.
approved-text = Muster saa suorittaa näiden kansioiden SAIPEN-moottorin.
trusted-none = Ei yhtään. Luotetun kansion tarvitseva ajo ehdottaa sen lisäämistä.
number-between = Anna luku väliltä { $min }–{ $max }.

## changes

tab-changes = Muutokset
changes-none = Ei commitoimattomia muutoksia
changes-ignored = Repositorio ohittaa tämän projektin kansion
changes-no-repository = Tämä projekti ei ole git-repositoriossa
changes-how-to-init = Suorita sen kansiossa git init, niin voit tarkistaa ja commitoida muutokset täällä.
changes-refresh = Päivitä
changes-count = { $ticked }/{ $count } valittu
changes-tick-all = Valitse kaikki tiedostot
changes-tick = Valitse { $path }
changes-unlisted = Luettelosta puuttuu vielä { $count }. Jokin kansio voi puuttua .gitignore-tiedostosta.
changes-unfinished = git { $command } on kesken. Viimeistele tai keskeytä se ensin päätteessä.
changes-more = ja { $count } lisää
changes-working = Käsitellään…
changes-stale = Jokin muuttui katsomisesi jälkeen. Luettelo on nyt ajan tasalla: tarkista ja toista.
changes-kind-conflicted = Ristiriita
changes-kind-added = Lisätty
changes-kind-modified = Muokattu
changes-kind-deleted = Poistettu
changes-kind-renamed = Nimi vaihdettu
changes-kind-untracked = Seuraamaton
changes-staged = Valmisteltu
changes-partly-staged = Osin valmisteltu
changes-secret = Salaisuus
changes-changed = Muuttunut
changes-changed-hint = Muuttunut valintasi jälkeen
changes-back = Takaisin luetteloon
changes-no-lines = Riveissä ei ole eroja.
changes-cut = … ja { $count } merkkiä lisää
changes-adds-secret = Tämä näyttää lisäävän salaisuuden.
changes-near-secret = Näillä riveillä näyttää olevan salaisuus.
changes-reveal = Näytä
changes-mask = Peitä
changes-note-renamed = Aiempi nimi { $path }
changes-note-conflict = Ratkaise ristiriita ja valmistele tiedosto ennen commitointia.
changes-note-partly = Muokattu valmistelun jälkeen. Commit sisältää kaiken tässä näkyvän.
changes-note-from-index = Muutos on vain valmistellussa versiossa, ja commit käyttää sitä versiota.
changes-note-stays-on-disk = Commit lopettaa tiedoston seurannan. Tiedosto jää levylle.
changes-note-nested = Oma repositorionsa. Commitoi sen tiedostot siellä.
changes-note-inner-work = Alimoduuli, jossa on commitoimatonta työtä. Commitoi se siellä.
changes-note-was = Ennen: { $what }
changes-note-now = Nyt: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = teksti
changes-side-binary = binääri, { $size } tavua
changes-side-large = { $size } tavua, liian suuri näytettäväksi tai salaisuuksien etsintään
changes-side-link = symbolinen linkki
changes-side-submodule = alimoduuli kohdassa { $commit }
changes-side-unreadable = lukukelvoton: { $cause }
changes-executable = Suoritettava
changes-not-executable = Ei suoritettava
changes-final-newline = Rivinvaihto lopussa
changes-no-final-newline = Ei rivinvaihtoa lopussa
changes-message = Commit-viesti
changes-commit =
    { $count ->
        [0] Commitoi
        [one] Commitoi 1 tiedosto
       *[other] Commitoi { $count } tiedostoa
    }
changes-commit-hint = Commitoi vain valitut tiedostot (Ctrl+Enter)
changes-tick-first = Valitse commitoitavat tiedostot.
changes-committed =
    { $count ->
        [one] 1 tiedosto commitoitu: { $id }.
       *[other] { $count } tiedostoa commitoitu: { $id }.
    }
changes-hook-added = Koukku lisäsi myös: { $files }
changes-commit-failed = Mitään ei commitoitu.
changes-secret-question = Commitoidaanko mahdollinen salaisuus?
changes-secret-warning = Nämä tiedostot lisäävät avaimen, tokenin tai salasanan. Commitoituna se jää historiaan.
changes-commit-anyway = Commitoi silti
changes-revert = Palauta
changes-revert-hint = Palauttaa valitut seuratut tiedostot commitoituun tilaan
changes-revert-question =
    { $count ->
        [one] Palautetaanko 1 tiedosto?
       *[other] Palautetaanko { $count } tiedostoa?
    }
changes-revert-loses = Nämä menettävät commitoimattomat muutoksensa. Kumoa tuo muutokset takaisin.
changes-revert-unstages = Nämä ovat uusia. Ne jäävät levylle seuraamattomina.
changes-reverted =
    { $count ->
        [one] 1 tiedosto palautettu.
       *[other] { $count } tiedostoa palautettu.
    }
changes-revert-failed = Palautus epäonnistui.
changes-delete = Poista seuraamattomat
changes-delete-verb = Poista
changes-delete-question =
    { $count ->
        [one] Poistetaanko 1 seuraamaton tiedosto?
       *[other] Poistetaanko { $count } seuraamatonta tiedostoa?
    }
changes-delete-kept = Nämä poistetaan. Kumoa tuo ne takaisin.
changes-delete-for-good = Nämä ovat liian suuria kopioitaviksi ja menetetään pysyvästi.
changes-deleted =
    { $count ->
        [one] 1 tiedosto poistettu.
       *[other] { $count } tiedostoa poistettu.
    }
changes-delete-failed = Poisto epäonnistui.
changes-undo = Kumoa
changes-undo-hint = Kumoa palautus tai poisto
changes-undo-revert = Kumoa { $count } tiedoston palautus, { $time }
changes-undo-delete = Kumoa { $count } tiedoston poisto, { $time }
changes-undone =
    { $count ->
        [one] 1 tiedosto tuotu takaisin.
       *[other] { $count } tiedostoa tuotu takaisin.
    }
changes-undo-failed = Kumoaminen epäonnistui. Tiedostot ovat yhä tallessa gitissä: { $reference }.

## cli

doctor-no-roots = Mitään kansiota ei skannata, koska scan_roots on tyhjä.
doctor-cannot-open = Kohdetta { $path } ei voi avata: { $detail }
doctor-cannot-write = Kohteeseen { $path } ei voi kirjoittaa: { $detail }
doctor-not-canonical = { $path } ei ole kansion todellinen polku; tallenna se muodossa { $detail }
doctor-tray-works = Tällä työpöydällä on ilmoitusalue.
doctor-hotkeys-work = Tämä työpöytä välittää yleiset pikanäppäimet.
cli-kept-none = Tälle kansiolle ei ole säilytettyä työtä. --all näyttää kaikkien projektien työt.
cli-kept-counts = tiedostoja: { $files }, committeja: { $commits }, muita: { $others }
cli-kept-working = työssä
cli-kept-interrupted = keskeytynyt
cli-kept-stopped = pysäytetty
cli-kept-failed = epäonnistui
cli-kept-conflict = ristiriita
cli-kept-left-over = yhdistetty
cli-kept-added = uusi tiedosto { $what }
cli-kept-changed = muutos: { $what }
cli-kept-deleted = poisto: { $what }
cli-kept-conflicting = { $what } (ristiriitoja)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, joka jää pois yhdistämisestä
cli-kept-problem = ehkä muutakin, koska { $what }
cli-kept-folder = kansiossa { $what }
cli-kept-no-lines = Ei näytettäviä rivejä.
cli-kept-merged =
    { $count ->
        [one] 1 tiedosto yhdistetty commitoimattomana muutoksena.
       *[other] { $count } tiedostoa yhdistetty commitoimattomina muutoksina.
    }
cli-kept-conflicts = mitään ei yhdistetty ristiriitojen vuoksi: { $files }
cli-kept-still = Yhä säilytetty:
cli-kept-would-lose = Jos { $id } poistetaan, menetät pysyvästi:
cli-kept-ask = Poistetaanko? [y/N]
cli-kept-not-removed = mitään ei poistettu; --yes poistaa kysymättä
cli-kept-removed = { $id } poistettu.
cli-column-project = PROJEKTI
cli-column-phase = VAIHE
cli-column-task = TEHTÄVÄ
cli-column-branch = HAARA
cli-column-verdict = TULOS
cli-column-path = POLKU
cli-no-projects = Projekteja ei löytynyt. Anna kansio, josta etsitään: muster list KANSIO
cli-no-matches = Ei osumia.
cli-nothing-waits = Mikään ei odota sinua.
cli-fails =
    { $count ->
        [one] { $count } virhe
       *[other] { $count } virhettä
    }
cli-warns =
    { $count ->
        [one] { $count } varoitus
       *[other] { $count } varoitusta
    }
cli-history = { $count } historiassa
cli-baseline = SAIPEN { $release } -sääntöjen mukaan
cli-class-fixable = yksi oikea korjaus
cli-class-decision = vaatii päätöksen
cli-class-history = historiaa, ei toimia
cli-more-findings = ja { $count } lisää, jotka --json näyttää
cli-kind-wait = odottaa
cli-kind-blocked = estetty
cli-kind-ticket = tiketti
cli-kind-outbox = lähtevät
cli-kind-journal = keskeneräinen kirjoitus
cli-kind-permission = kysyy
cli-kind-run = ajo:
cli-minutes = { $count } min
cli-hours = { $count } h
cli-days = { $count } pv
cli-clock-ahead = kello edellä
cli-no-display = Muster ei ole käynnissä, eikä sen käynnistämiseen ole näyttöä.
cli-no-desktop-program = muster-desktop ei ole muster-ohjelman vieressä eikä PATH-polussa.
cli-cannot-start = muster-desktop ei käynnistynyt ({ $cause }). Suorita se päätteessä nähdäksesi syyn.
cli-hooks-installed = Musterin koukut ovat nyt tiedostossa { $path }. Ne tulevat voimaan seuraavassa Claude Code -istunnossa.
cli-hooks-already-installed = Musterin koukut ovat jo tiedostossa { $path }.
cli-hooks-removed = Musterin koukut poistettiin tiedostosta { $path }.
cli-hooks-not-installed = Tiedostossa { $path } ei ole Musterin koukkuja. `muster hook status` näyttää, missä ne ovat.
cli-hook-override-created =
    { $dry ->
        [true] Luotaisiin { $path }
       *[false] Mukautus luotu: { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Poistettaisiin { $path }
       *[false] Mukautus poistettu: { $path }
    }
cli-hook-no-override = Polussa { $path } ei ole mukautusta, joten oletus on käytössä.
hook-note-disabled = { $path } asettaa disableAllHooks-asetuksen, joten koukkuja ei suoriteta.
hook-note-lenient = Tiedostossa { $path } on kommentteja tai loppupilkkuja. Ne säilytetään, mutta Claude Code voi ohittaa tällaisen tiedoston.
hook-note-linked = { $path } johtaa tiedostoon { $target }, jota muutetaan.
cli-dry-run = Mitään ei kirjoitettu (--dry-run).
cli-engine-approved = Muster saa nyt suorittaa kansion { $home } SAIPEN-moottoria kaikissa siihen viittaavissa projekteissa.
cli-engine-revoked = Muster ei enää suorita kansion { $home } SAIPEN-moottoria.
cli-engine-unchanged = Kansion { $home } hyväksyntää ei muutettu (--dry-run).
cli-fix-questions = `muster fix --rule RULE` kysyy näistä: { $rules }
cli-installed = asennettu
cli-broken = rikki
cli-missing = puuttuu
cli-no-runs = Ei vielä ajoja. Aloita: muster run MOOTTORI
cli-run-started = Ajo { $id }: { $engine }, oikeudet { $access }
cli-worker-would-listen = Se kuuntelisi osoitteessa { $address }.
cli-worker-in-clear = { $address } käyttää pelkkää HTTP:tä, joten token ja koodi kulkevat salaamattomina. Lisää sen eteen TLS tai tunneli.
cli-worker-token-prompt = Työntekijän token (tyhjä, jos ei ole):
cli-workers-none = Työntekijöitä ei ole. Lisää komennolla `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Yksi tiedosto muuttuisi.
       *[other] { $count } tiedostoa muuttuisi.
    }
cli-returned-skipped = Ei toteutettu: { $files }
cli-returned-discarded = Ajon muutokset on hylätty.
cli-returned-ready = valmis
cli-run-untouched = Ajo jätettiin ennalleen (--dry-run).
cli-stopped-by-signal = Se pysäytettiin päätteestään.
cli-asks = Agentti pyytää lupaa: { $title }
cli-answer-here = Kirjoita numero tai vastaa ikkunassa.
cli-answer-elsewhere = Vastaa ikkunassa tai komennolla: muster runs answer { $id } allow|reject
cli-asks-nothing = Tämä ajo ei kysy mitään.
cli-no-such-answer = Vastaukset ovat allow, reject tai jokin näistä: { $offered }
cli-usage = Tokenit: { $input } sisään, { $output } ulos. Hinta: { $cost }.
cli-unknown = tuntematon
cli-needs-trust = Moottori toimii vain luotetuissa kansioissa. Jos luotat tämän kansion asetuksiin, suorita uudelleen valitsimella --trust.
cli-autopilot-on = Autopilotti on päällä. Se käynnistää agentin, kun paikka vapautuu.
cli-paused = Moottorin käyttöraja on täynnä. Autopilotti jatkaa { $until }.
cli-mcp-registered = rekisteröity
cli-mcp-outdated = vanhentunut
cli-mcp-disabled = pois käytöstä
cli-mcp-absent = ei rekisteröity
cli-mcp-not-found = ei löytynyt
cli-mcp-unusable = ei muutettavissa
cli-mcp-added = { $name }: rekisteröity tiedostoon { $path }
cli-mcp-removed = { $name }: poistettu tiedostosta { $path }
cli-mcp-was-there = { $name }: jo rekisteröity
cli-mcp-was-not-there = { $name }: ei ollut rekisteröity
cli-mcp-no-tools = Tekoälytyökalua ei löytynyt. Nimeä se valitsimella --tool; muster mcp status luettelee ne.
cli-mcp-no-servers = MCP-palvelimia ei ole määritetty. Lisää palvelin tiedoston ~/.claude/settings.json kohtaan mcpServers tai projektin .mcp.json-tiedostoon.
cli-mcp-connected =
    { $count ->
        [one] 1 työkalu
       *[other] { $count } työkalua
    }
cli-mcp-failed = epäonnistui
cli-mcp-denied = ei käynnistetty: lupasäännöt kieltävät sen työkalut
cli-no-instances = Instansseja ei ole kirjattu.
cli-instance-in-use = käytössä
cli-instance-kept = säilytetty
cli-instance-left-behind = jäänyt jäljelle
cli-instance-deleted = { $name } on poistettu.
cli-instance-forgotten = { $name } ei ole enää kirjattuna. Jos se on olemassa, se on yhä käynnissä.
cli-instance-untouched = { $name } jätettiin ennalleen (--dry-run).
cli-agent-commands-there = Aloituskomennot ovat jo olemassa.
cli-agent-no-commands = Omia komentoja ei ole. Luo niitä: muster agent commands init
cli-agent-key-prompt = Avain (ei näytetä):
cli-agent-key-saved = Avain on järjestelmän avainnipussa.
cli-agent-key-forgotten = Avain ei ole enää järjestelmän avainnipussa.
cli-agent-no-approvals = Tässä kansiossa ei ole sallittu mitään pysyvästi.
cli-agent-untrusted = Tämä kansio ei ole luotettu.
cli-autostart-on = Muster käynnistyy kirjautuessasi.
cli-autostart-off = Muster ei käynnisty kirjautuessasi.
cli-import-changed = Muutettu: { $names }
cli-import-would-change = Muutettaisiin: { $names }
cli-import-nothing = Mikään asetus ei muutu.
cli-import-unused = Ei tarvita Musterissa: { $names }
cli-import-backup = Aiemmat asetukset ovat tallessa: { $names }

## context

view-context = Konteksti
context-go-to-tab = Konteksti: { $tab }
context-tab-status = Tila
context-tab-packs = Paketit
context-tab-options = Valinnat
context-show = Näytä konteksti
context-stale-mark = Vanhentunut
context-stale-for = Vanhentunut konteksti: { $tools }
context-table = Työkalut ja laajuudet
context-scope = Laajuus
context-global = Yleinen
context-global-text = Luetaan joka projektissa
context-legend = Merkkien selitykset
context-current = Ajan tasalla
context-stale = Vanhentunut
context-not-loaded = Ei ladattu
context-old-prefix = Vanha etuliite
context-orphaned = Orpo
context-unreadable = Lukukelvoton
context-not-injected = Ei lisätty
context-no-file = Ei tiedostoa
context-tool-not-detected = { $tool } (ei havaittu)
context-troubled =
    { $count ->
        [0] Ongelmat
       *[other] Ongelmat ({ $count })
    }
context-has-errors = Tiedostoa ei voi käyttää
context-all-tools = Kaikki työkalut
context-all-well = Ei ongelmia
context-update-all =
    { $count ->
        [0] Päivitä kaikki
       *[other] Päivitä kaikki ({ $count })
    }
context-reading =
    { $count ->
        [0] Luetaan…
       *[other] Luetaan vielä { $count }…
    }
context-unwatched = Joitakin tiedostoja ei tarkkailla: { $cause }. Ne luetaan, kun palaat tähän näkymään tai painat F5.
context-back = Takaisin taulukkoon
context-no-targets = Mikään näistä työkaluista ei lue tiedostoa tässä laajuudessa.
context-not-detected = ei havaittu
context-loaded = Ladattu
context-old-prefix-text = Tiedostossa on lohko etuliitteellä ”{ $prefix }”. Muunna antaa sille nykyisen etuliitteen ja tekstin.
context-unverified = Muiden mukaan { $tool } lukee tämän tiedoston, mutta tätä ei ole varmistettu.
context-shares = Mihin tokenit kuluvat
context-share-own = Muster
context-share-rest = Muu teksti
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokenia
    }
context-why-stale = Miksi se on vanhentunut
context-diff-title = Tiedoston lohkosta nykyiseen tekstiin
context-inject = Lisää
context-inject-detected = Lisää kaikkiin
context-inject-detected-hint = Lisää kaikkiin havaittuihin työkaluihin
context-update = Päivitä
context-migrate = Muunna
context-move-up = Siirrä ylös
context-remove = Poista
context-remove-all = Poista kaikki
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } laajuutta
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 tiedosto)
       *[other] { $verb } ({ $count } tiedostoa)
    }
context-effect =
    { $effect ->
        [file_created] Luo tiedosto
        [section_added] Lisää lohko
        [updated] Päivitä lohko
        [section_removed] Poista lohko
        [file_deleted] Poista tiedosto
        [file_restored] Palauta tiedosto
        [refused] Jätetään ennalleen
       *[other] Ei muutosta
    }
context-show-changes = Muutokset
context-consent =
    { $count ->
        [one] Yksi tiedosto ohitetaan alla olevan varoituksen vuoksi. Kirjoita se silti.
       *[other] { $count } tiedostoa ohitetaan alla olevien varoitusten vuoksi. Kirjoita ne silti.
    }
context-more-scopes = Näytä lisää ({ $count } jäljellä)
context-nothing-to-write = Ei kirjoitettavaa.
context-not-written = Ei kirjoitettu
context-previewed-again = Alla on vielä tehtävä työ tiedostojen nykytilan mukaan.
context-layer =
    { $layer ->
        [built_in] Sisäinen
        [company] Jaettu
       *[user] Oma
    }
context-pack-broken = Rikki
context-pack-unused = Ei käytössä
context-new-pack = Uusi paketti
context-new-pack-text = Paketin teksti tulee lohkoon, jonka Muster kirjoittaa kullekin työkalulle.
context-pack-name = Nimi
context-pack-id = Tunnus
context-create = Luo
context-copy-pack = Kopioi ja muokkaa
context-copy-pack-hint = Kopiosi korvaa tämän paketin, kunnes poistat sen
context-add-file = Lisää tiedosto
context-delete-pack = Poista paketti
context-delete-title = Poistetaanko { $name }?
context-delete-text = Tämä poistaa kansion { $folder } sisältöineen:
context-with-unsaved = { $name }, tallentamattomia muutoksia
context-delete-note = Sen tekstiä sisältävät lohkot vanhenevat. Jos se korvaa toisen paketin, tämä palaa käyttöön.
context-profile = Profiili
context-profile-text = Profiili määrää pakettien järjestyksen ja siten sen, mitkä mahtuvat työkalun budjettiin.
context-markers = Merkinnät
context-prefix = Etuliite
context-prefix-text = Nimi Musterin lohkoa ympäröivissä kommenteissa. Valitse sap-devs jakaaksesi lohkon sen työkalun kanssa. Muutoksen jälkeen Päivitä kaikki muuntaa nykyiset lohkot.
context-sources = Lähteet
context-sources-text = Tiimin jakamat paketit, profiilit ja sovittimet. Osoitteet ja pakettien pyytämät sivut noudetaan vain, kun synkronoit.
context-source = Kansio tai zip- tai tar.gz-arkiston osoite
context-sync = Synkronoi nyt
context-syncing = Synkronoidaan…
context-synced =
    { $count ->
        [0] Mitään ei noudettu.
        [one] 1 osoite noudettu.
       *[other] { $count } osoitetta noudettu.
    }
context-due = Synkronoitava
context-due-count =
    { $count ->
        [one] 1 osoite odottaa synkronointia.
       *[other] { $count } osoitetta odottaa synkronointia.
    }

## coordinator

launch-coordinator = Jaa työ työntekijöille
launch-coordinator-text = Enintään neljä työskentelee kerralla, kukin omassa git-työpuussaan. Siististi yhdistyvä työ jää commitoimattomiksi muutoksiksi, ja loput säilytetään. Taulu ei muutu.
lane-worker = Työntekijä { $number }
lane-waiting = Odottaa
lane-working = Työssä
lane-finished = Yhdistettävissä
lane-merged = Yhdistetty
lane-unchanged = Ei muutoksia
lane-conflict = Ristiriita
lane-see-kept = Näytä säilytetty työ
agent-kept = Säilytetyt ({ $count })
kept-none = Ei säilytettyä työtä
kept-text = Työntekijän työ, jota Muster ei voinut yhdistää, pysyy täällä, kunnes yhdistät tai poistat sen.
kept-files = Yhdistämättömät muutokset
kept-commits = Commitit, jotka eivät ole missään haarassa
kept-leftovers = Yhdistämisestä pois jäävät tiedostot
kept-problem = Se voi sisältää muutakin kuin luetellut: { $cause }
kept-folder = Kansiossa { $folder }
kept-merge = Yhdistä
kept-merge-rest = Yhdistä ristiriidattomat
kept-merged =
    { $count ->
        [one] 1 tiedosto yhdistetty commitoimattomana muutoksena.
       *[other] { $count } tiedostoa yhdistetty commitoimattomina muutoksina.
    }
kept-now-conflicts = Mitään ei yhdistetty uusien ristiriitojen vuoksi: { $files }.
kept-remove = Poista…
kept-remove-title = Poistetaanko { $id }?
kept-remove-verb = Poista pysyvästi
kept-loses = Tätä ei ole missään muualla, eikä sitä voi palauttaa.
kept-loses-nothing = Siinä ei ole työtä, joten mitään ei menetetä.

## detail

project-tabs = Projektin osat
tab-overview = Yleiskuva
tab-board = Taulu
tab-findings = Havainnot
tab-timeline = Aikajana
banner-next = Seuraava
banner-blocker = Este
outside-changes = Muutettu Musterin ulkopuolella: { $files }
banner-journal = Kesken
journal-text = Kirjoitus aloitettiin, mutta se jäi kesken ({ $status }). Sen tietue on { $file }.
journal-unreadable = tila tuntematon
section-state = Tila
section-tickets = Tiketit
section-activity = Viimeisimmät tapahtumat
section-sub-agents = Aliagentit
fact-task = Tehtävä
fact-note = Viesti
fact-agent = Agentti
fact-mode = Toimintatila
fact-updated = Päivitetty
fact-protocol = Protokolla
fact-home = Koti
fact-files = Tiedostot
show-all = Näytä kaikki
board-counts = { $doing } työn alla, { $todo } tekemättä, { $blocked } estetty, { $done } valmiina
outbox = Lähtevät
outbox-count = { $count } { $status }
outbox-ready = valmiina
outbox-blocked = estetty
outbox-draft = luonnoksena
outbox-stale = vanhentunut
outbox-reviewed = tarkistettu
outbox-no-status = ilman tilaa
critical = kriittinen
board-column = Sarake
column-todo = Tekemättä
column-doing = Työn alla
column-blocked = Estetty
column-done = Valmis
no-tickets = Ei tikettejä
priority = P{ $level }
pick = Seuraava
pick-meaning = Agentti ottaisi tämän tiketin seuraavaksi
malformed = Virheellinen
defect-shape = Rivi ei ole tiketin muotoinen, joten SAIPENin omat työkalut ohittavat sen.
defect-merged = Rivillä on toisen tiketin alku.
defect-section = Tiketti on neljän osion ulkopuolella, joten SAIPENin omat työkalut ohittavat sen.
defect-duplicate = Aiemmalla tiketillä on sama tunnus, joten SAIPENin omat työkalut ohittavat tämän.
ticket-needs = vaatii
need =
    { $status ->
        [done] { $id } on valmis
        [doing] { $id } on työn alla
        [blocked] { $id } on estetty
        [missing] { $id } ei ole taululla
       *[todo] { $id } on vielä tekemättä
    }
ticket-history = Historia
show-line = Näytä tiedostossa BOARD.md
graded =
    Tulos { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    }, perusteena { $baseline }
no-findings = Ei havaintoja
fixable-count = { $count } korjattavissa
severity-fail = FAIL
severity-warn = WARN
class-fixable = korjattavissa
class-fixable-meaning = Oikeita korjauksia on tasan yksi.
class-decision = päätös
class-decision-meaning = Ihmisen on valittava korjaus.
class-history = historia
class-history-meaning = Lokissa, johon vain lisätään, tai päättyneestä työstä. Näille ei voi tehdä mitään.
graded-history = Virheitä on vain historiassa. Sitä ei voi korjata, eikä se estä työtäsi.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Tiketti
timeline-text = Suodata tekstillä
choose-ticket = Valitse tiketti
all-tickets = Kaikki tiketit
only-ticket = Näytä vain { $ticket }
by-agent = tekijä { $agent }
no-log-lines = Ei lokirivejä
line-count =
    { $count ->
        [one] 1 rivi
       *[other] { $count } riviä
    }
newer-lines = Näytä uudemmat ({ $count })

## files

tab-files = Tiedostot
option-reader-first = Avaa tiedostot lukutilassa
files-filter = Suodata tiedostoja
files-none = Ei vastaavia tiedostoja.
files-cut = Tiedostoja on enemmän kuin luetellut { $count }.
files-choose = { $path }: valitse toinen tiedosto
files-mode = Näyttötila
files-source = Lähde
files-reader = Lukutila
files-save = Tallenna
files-save-hint = Tallenna (Ctrl+S)
files-actions = Tiedostotoiminnot
files-find = Etsi ja korvaa
files-revert = Hylkää muutokseni
files-restore =
    { $side ->
        [mine] Palauta oma versio ({ $time })
       *[theirs] Palauta toisen versio ({ $time })
    }
files-saved = Tallennettu
files-unsaved = Tallentamatta
files-read-only = Vain luku
files-cannot-open = Tätä tiedostoa ei voi avata
files-not-saved = Ei tallennettu. Tekstisi on yhä tässä.
files-saved-with-problems = Tallennettu, mutta huomaa:
files-dismiss = Sulje tämä viesti
files-bad-json = Tämä ei ole kelvollista JSONia
files-image = [Kuva: { $text }]
files-changed = Tiedosto on muuttunut levyllä.
files-compare = Vertaa
files-conflict = { $path } muuttui levyllä
files-no-overlap = Sinun ja toisen muutokset ovat eri kohdissa, joten ne voi yhdistää.
files-overlap = Muutoksesi menevät päällekkäin toisen muutosten kanssa. Yhdistä ne muokkaamalla omaa puoltasi tai nuolilla ja pidä sitten omasi.
files-deleted = Tiedosto on poistettu. Oman version pitäminen luo sen uudelleen.
files-nothing-lost = Hylkäämäsi version voi palauttaa Tiedostotoiminnoista.
files-mine = Oma (tallentamatta)
files-theirs = Toisen (levyllä)
files-keep-mine = Pidä oma
files-take-theirs = Ota toisen
files-merge = Yhdistä ja tallenna
editor-find = Etsi
editor-replacement = Korvaava teksti
editor-next = Seuraava
editor-previous = Edellinen
editor-match-case = Sama kirjainkoko
editor-pattern = Regex
editor-replace = Korvaa
editor-replace-all = Korvaa kaikki
editor-go-to-line = Siirry riville
editor-go = Siirry
editor-take-change = Kopioi muutos omalle puolelle
editor-unchanged = Muuttumattomia rivejä: { $count }

## halts

halt-wait = Autopilotti pysähtyi WAIT-kohtaan: { $detail }
halt-blocked = Autopilotti pysähtyi, koska projektin tila on BLOCKED. { $detail }
halt-no-work = Autopilotti pysähtyi, koska aloitettavia tikettejä ei ole jäljellä. { $detail }
halt-new-failure = Autopilotti pysähtyi uuteen sääntövirheeseen: { $detail }
halt-no-progress = Autopilotti pysähtyi kahden tuloksettoman ajon jälkeen. { $detail }
halt-max-runs = Autopilotti pysähtyi ajorajaansa ({ $detail }).
halt-max-time = Autopilotti pysähtyi aikarajaansa ({ $detail } min).
halt-max-cost = Autopilotti pysähtyi kustannusrajaansa ({ $detail }).
halt-stopped = Autopilotti sammutettiin.
halt-cannot-start = Autopilotti ei voinut käynnistää agenttia: { $detail }

## hooks

context-tab-hooks = Koukut
hooks-no-project = Ei vielä projektia
hooks-no-project-hint = Koukkuviestit kuuluvat projektiin. Lisää skannattava kansio asetuksissa.
hooks-pick-project = Muu projekti…
hooks-pick-title = Minkä projektin koukut?
hooks-pick-filter = Projektin nimi
hooks-pick-none = Sen nimistä projektia ei ole
hooks-reload = Lue tiedostot uudelleen
hooks-installs = Asennus
hooks-installs-tool = Claude Code
hooks-about = Koukut antavat agentille lyhyen viestin istunnon alussa, kehotteen mukana tai muokkauksen jälkeen. Claude Code tarvitsee ne johonkin asetustiedostoonsa.
hooks-built-in = Sisäinen agentti saa samat viestit ilman asennusta. Se käyttää projektin omia tekstejä, kun kansio on luotettu.
hooks-scope-project = Tämä projekti, jaettu
hooks-scope-local = Tämä projekti, vain sinä
hooks-scope-user = Kaikki projektisi
hooks-state-absent = ei asennettu
hooks-state-installed = asennettu
hooks-state-outdated = vanhentunut
hooks-state-unreadable = ei käytettävissä
hooks-outdated-hint = Merkintä puuttuu, on kahdesti tai viittaa toiseen Muster-kopioon.
hooks-install = Asenna…
hooks-mend = Korjaa…
hooks-uninstall = Poista…
hooks-install-title = Asenna koukut
hooks-install-confirm = Asenna
hooks-uninstall-title = Poista koukut
hooks-uninstall-confirm = Poista
hooks-portable = Hae muster PATH-polusta, jotta tiedosto toimii muillakin koneilla
hooks-no-change = Mikään ei muuttuisi.
hooks-mark-unsaved = tallentamatta
hooks-mark-broken = rikki
hooks-mark-silenced = hiljennetty
hooks-mark-override = mukautus
hooks-template = Pohja
hooks-blank-hint = Tyhjänä tallennettua viestiä ei lähetetä.
hooks-insert = Lisää { $name }
hooks-no-variables = Tässä viestissä ei ole muuttujia.
hooks-preview = Esikatselu esimerkkiarvoilla
hooks-silent = Hiljennetty: agentti ei saa mitään.
hooks-error-outcome = Agentti saa oletustekstin, kunnes tämä korjataan.
hooks-unknown-variable = Viestissä ei ole muuttujaa { $name }, joten se tulostuu muodossa <no value> ja tulkitaan epätodeksi.
hooks-source-default = Musterin oletus
hooks-overtaken = Tiedosto on muuttunut aloittamisesi jälkeen. Korvaa se tekstilläsi tai hylkää omasi nähdäksesi sen.
hooks-silence = Hiljennä
hooks-discard = Hylkää
hooks-save = Tallenna
hooks-overwrite = Korvaa
hooks-reset = Palauta…
hooks-reset-title = Palautetaanko oletus?
hooks-reset-loses = { $path } poistetaan ja sen teksti menetetään.
hooks-reset-confirm = Poista mukautus

## inject

inject-status-header-tool = Työkalu
inject-status-header-scope = Laajuus
inject-status-header-file = Tiedosto
inject-status-header-status = Tila
inject-status-header-size = Koko
inject-status-header-tokens = Tokenit
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Oma%
inject-status-header-other = Muut osiot
inject-status-current = ✓ ajan tasalla
inject-status-stale = ✗ vanhentunut
inject-status-not-found = ✗ ei löytynyt
inject-status-orphaned = ✗ orpo
inject-status-not-injected = ✗ ei lisätty
inject-status-unreadable = ✗ lukukelvoton
inject-status-not-loaded = { $label }, mutta ei ladattu
inject-status-no-results = Annetulle laajuudelle tai työkalulle ei löytynyt file-inject-sovittimia.
inject-status-append-warning = { $prefix } varoitus: { $path } käyttää append-tilaa – lisäyksen tilaa ei voi määrittää
inject-hidden = { $tool } lukee tiedoston { $other } eikä tiedostoa { $file }.
inject-untrusted = { $tool } ei lue tiedostoa { $file }, koska { $config } merkitsee projektin ei-luotetuksi.
inject-not-listed = { $tool } lukee tiedoston { $file } vain, jos tiedoston { $config } asetus `{ $setting }` nimeää sen.
inject-front-matter = { $tool } ei aina käytä tiedostoa { $file }: sen alkutiedoista puuttuu `{ $line }`.
inject-past-limit =
    { $tool } lukee vain ensimmäiset { $limit } { $unit ->
        [characters] merkkiä
       *[bytes] tavua
    }, ja tiedoston { $file } lohko päättyy kohtaan { $end }.
inject-move-up = Siirrä lohko alkuun komennolla `muster inject --move-up`.
inject-shorten = Käytä vähemmän paketteja tai suppeampaa tekstiä.
inject-raise = Tai kasvata asetusta `{ $setting }` tiedostossa { $config }.
inject-hides = Jos { $file } luodaan, { $tool } ei enää lue tiedoston { $other } sääntöjä.
inject-leaves = { $file } johtaa kohteeseen { $other }, joka on projektin ulkopuolella tai ei ole ohjetiedosto.
inject-replaces = { $file } ei ole Musterin kirjoittama, ja se korvattaisiin kokonaan. Asennuksen poisto palauttaa sen.
inject-hard-link = Tiedostolla { $file } on muita kovia linkkejä, joihin jäisi vanha teksti.
inject-shared = Myös { $tool } lukee tiedoston { $file } lohkon.
inject-old-prefix = Tiedostossa { $file } on lohko aiemmalla etuliitteellä { $prefix }. `--migrate` ottaa sen mukaan.
inject-no-pack = { $tool } ohitetaan: sen { $budget } tavun budjettiin ei mahdu yhtään pakettia.
inject-append-left = { $path } käyttää append-tilaa, joten se on siivottava käsin.
inject-effect-file-created = tiedosto luotu
inject-effect-section-added = osio lisätty
inject-effect-updated = päivitetty
inject-effect-unchanged = jo ajan tasalla
inject-effect-section-removed = osio poistettu
inject-effect-file-deleted = tiedosto poistettu
inject-effect-file-restored = aiempi tiedosto palautettu
inject-effect-not-found = ei löytynyt
inject-effect-refused = jätetty ennalleen
inject-nothing-found = Lisättyä sisältöä ei löytynyt.
inject-nothing-detected = Tekoälytyökalua ei havaittu. Nimeä se valitsimella --tool.
inject-no-target = Työkalulla ei ole kohdetta tässä laajuudessa.
inject-ask-consent = Jatketaanko?
inject-consent-hint = hyväksy varoitukset lisäämällä --yes
inject-ask-sync = Synkronoidaanko nyt?
inject-sync-due = Osoitteesta { $url } ei ole tuoretta kopiota. `--sync` noutaa sen.
inject-synced = Synkronoitu { $url }
inject-no-sources = Ei synkronoitavaa: asetuksessa context_sources ei ole osoitetta, eikä missään paketissa ole sync:fetch-riviä.
inject-copied = Teksti on leikepöydällä.
inject-not-copied = Mikään leikepöytäohjelma ei toiminut, joten teksti on tässä.
inject-stats-adapter = Sovitin
inject-stats-packs = Paketit mukana
inject-stats-tokens = Tokenit (noin)
inject-stats-budget = Budjetti (tavua)
inject-stats-verbosity = Yksityiskohtaisuus
inject-stats-format = Muoto
inject-stats-status = Tila
inject-stats-unconstrained = rajoittamaton
inject-stats-trimmed = karsittu

## mcp

context-tab-mcp = MCP
mcp-about = Kun rekisteröit Musterin MCP-palvelimen työkaluun, sen agentti voi lukea projektejasi ja siirtää tikettejä journaalin kautta tiedostojen muokkaamisen sijaan.
mcp-check-again = Tarkista uudelleen
mcp-found = Tällä koneella
mcp-none-found = Tältä koneelta ei löytynyt tekoälytyökalua.
mcp-others = Ei löytynyt täältä
mcp-state =
    { $state ->
        [registered] Rekisteröity
        [outdated] Vanhentunut
        [disabled] Pois käytöstä
        [absent] Ei rekisteröity
       *[unusable] Ei muutettavissa
    }
mcp-outdated = Merkintä viittaa toiseen Muster-kopioon tai toiseen datakansioon.
mcp-disabled = Merkintä on pois käytöstä työkalussa { $name }. Ota se käyttöön siellä.
mcp-register = Rekisteröi
mcp-update = Päivitä
mcp-remove = Poista
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Mikään muu tiedostossa ei muutu. { $name } lukee sen käynnistyessään seuraavan kerran.
mcp-nothing-to-change = Tiedosto on jo kunnossa.

## model

settings-built-in = Sisäinen agentti
model-text = Musterin oma agentti tarvitsee API-avaimen tai paikallisen palvelimen osoitteen, kuten Ollaman http://localhost:11434.
model-set-up = Määritä sisäinen agentti
model-provider = Palveluntarjoaja
model-anthropic = Anthropic
model-openai = OpenAI-yhteensopiva
model-address = Perus-URL
model-name = Malli
model-name-needed = Kirjoita nimi tai hae mallit
model-none = ei mallia
model-overridden = Ympäristö ohittaa nämä asetukset ({ $variables }). Agentti käyttää mallia { $model } osoitteessa { $address }.
model-list = Hae mallit
model-listing = Kysytään palvelimelta…
model-list-empty = Palvelin ei tarjoa malleja.
model-offered = Palvelimen mallit
model-choose = Valitse ({ $count })
model-key = API-avain
model-key-paste = Liitä avain
model-key-replace = Liitä avain tallennetun tilalle
model-key-save = Tallenna avainnippuun
model-key-forget = Poista tallennettu avain
model-key-variable = Palvelimen { $origin } avain tulee muuttujasta { $variable }.
model-key-stored = Palvelimen { $origin } avain tulee avainnipusta.
model-key-missing = { $origin } vaatii avaimen. Tallenna se tässä tai aseta { $variable }.
model-key-none = Palvelimelle { $origin } ei lähetetä avainta. Tallenna se tarvittaessa tässä tai aseta { $variable }.
model-key-withheld = Muuttujan { $variable } avain kuuluu toiselle palvelimelle, eikä sitä lähetetä tälle.
model-no-keychain = Avaimia ei voi tallentaa, koska { $cause }.
model-test = Testaa
model-testing = Testataan…
model-test-text = Lähettää mallille yhden lyhyen pyynnön.
model-answered = Toimii. { $model } vastasi: { $text }

## outcomes

outcome-sentence-running = Yhä käynnissä.
outcome-sentence-done = Valmis.
outcome-sentence-denied = Evätty.
outcome-sentence-failed = Epäonnistui.
outcome-sentence-killed = Lopetettu.
outcome-sentence-interrupted = Keskeytyi.
alert-asks = { $project }: { $engine } pyytää lupaa
alert-ended = { $project }: { $engine } on lopettanut
runs-rebuilt = Ajohistoria oli vioittunut, ja se koottiin uudelleen ajolokeista. Vioittunut tiedosto on tallessa: { $path }.
stopped-by-quitting = Muster suljettiin.

## projects

filter = Suodata
filter-projects = Nimi tai polku
filter-all = Kaikki
filter-live = Aktiiviset
filter-stuck = Jumissa
filter-done = Valmiit
only-phase = Vain { $phase }
clear-filters = Tyhjennä suodattimet
sort = Järjestä
sort-smart = Älykäs
sort-recent = Uusimmat
sort-oldest = Vanhimmat
sort-name-asc = A–Ö
sort-name-desc = Ö–A
list-options = Luettelon valinnat
hidden-projects = Piilotetut projektit ({ $count })
option-show-hidden = Näytä piilotetut projektit
showing-hidden = Vain piilotetut projektit
all-hidden = Kaikki projektit on piilotettu
no-project-matches = Ei vastaavia projekteja
choose-project = Valitse projekti
resize-list = Projektiluettelon leveys
no-phase = Ei vaihetta
no-task = Ei mitään
no-next-action = Ei seuraavaa toimea
pinned = Kiinnitetty
dirty = Commitoimattomia muutoksia
branch-dirty = { $branch }, commitoimattomia muutoksia
stale = Vanhentunut
stale-protocol = Aliagenttiprotokolla eroaa saipen_home-kansion protokollasta: { $files }
sub-agent-count =
    { $count ->
        [one] 1 aliagentti
       *[other] { $count } aliagenttia
    }
verdict-ok = OK
verdict-history = Puhdas
verdict-fails =
    { $count ->
        [one] 1 virhe
       *[other] { $count } virhettä
    }
verdict-warns =
    { $count ->
        [one] 1 varoitus
       *[other] { $count } varoitusta
    }
history-count = { $count } historiassa
peek-more =
    { $count ->
        [0] Arvion peruste: { $baseline }
       *[other] Ja { $count } lisää. Arvion peruste: { $baseline }
    }
pin = Kiinnitä
unpin = Irrota
hide = Piilota
restore = Palauta
open-folder = Avaa kansio
copy-path = Kopioi polku
view-file = Näytä { $file }
show-phase = Näytä projektit vaiheessa { $phase }
more-actions = Lisää toimintoja
needs-count =
    { $count ->
        [one] 1 kohde
       *[other] { $count } kohdetta, vanhin ensin
    }
needs-nothing = Mikään ei odota sinua
needs-nothing-text = Tässä näkyisi odottava tai estetty projekti, agentin kysymys, päättynyt ajo, valmiit lähtevät tai keskeneräinen kirjoitus.
needs-wait = Odottaa
needs-blocked = Estetty
needs-ticket = Tiketti odottaa
needs-outbox = Lähtevät valmiina
needs-journal = Kirjoitus kesken
needs-settled = Hoidettu
no-reason = Syytä ei ole annettu.
go-wait = Näytä kysymys
go-blocked = Näytä este
go-ticket = Näytä tiketti
go-outbox = Näytä paketti
go-journal = Näytä tiedot

## quick-actions

open-terminal = Avaa päätteessä
open-editor = Avaa editorissa
quick-actions = Pääte, editori ja komennot
quick-run = Suorita komento…
quick-new-command = Lisää komento…
quick-problem = Tiedostoa { $file } ei voi lukea
settings-commands = Komennot
option-terminal = Pääte
option-editor = Editori
option-detect = Tunnistetaan automaattisesti
commands-purpose = Omat komentosi ovat tarjolla joka projektissa, ja ne suoritetaan päätteessä projektin kansiossa.
command-label = Nimi
command-line = Shell-komento, kuten git pull

## repair

repair-all = Korjaa kaikki
repair-one = Korjaa
repair-group =
    { $count ->
        [one] Korjaa
       *[other] Korjaa { $count }
    }
repair-decide = Päätä
repair-undo = Kumoa
repair-undo-hint = Kumoa korjaus: { $summary }
repair-apply = Toteuta
repair-apply-next = Toteuta ja seuraava
repair-open-file = Näytä tiedosto
repair-preview = Korjataan: { $count } ({ $rules }). Päätettäväksi jää: { $decisions }.
repair-fill-in = Muutos näkyy tässä, kun vastaus on annettu.
repair-more-lines =
    { $count ->
        [one] Näytä viimeinen rivi
       *[other] Näytä lisää ({ $count } riviä jäljellä)
    }
repair-title-fix = Korjaa { $rule }
repair-title-decide = Päätä: { $rule }
repair-title-undo = Kumoa viimeisin korjaus

## runs

view-runs = Ajot
notice-runs = Ongelma ajohistoriassa.
runs-live =
    { $count ->
        [0] Ei agentteja käynnissä
        [one] 1 agentti käynnissä
       *[other] { $count } agenttia käynnissä
    }
runs-search = Hae ajolokeista
runs-none = Ei vielä ajoja
runs-first = Laita agentti töihin
runs-first-text = Käynnistä agentti projektin riviltä tai autopilotti kaikille projekteille. Tuloste näkyy tässä.
stop-all = Pysäytä kaikki
stop-all-agents = Pysäytä kaikki agentit
stop-all-text =
    { $count ->
        [one] Tämä ajo ja kaikki sen käynnistämät prosessit päättyvät nyt. Jo kirjoitettu säilyy.
       *[other] Nämä { $count } ajoa ja kaikki niiden käynnistämät prosessit päättyvät nyt. Jo kirjoitettu säilyy.
    }
quit-text = Ikkunan sulkeminen lopettaa Musterin.
stop-all-pilots = Autopilotti sammutetaan: { $projects }.
run-selected = Valittu ajo
run-running = Käynnissä
run-asks = Kysyy
run-done = Valmis
run-denied = Evätty
run-denied-text = Anna lisää oikeuksia tai käytä ACP:tä, jolloin sinulta kysytään.
run-failed = Epäonnistui
run-killed = Pysäytetty
run-interrupted = Keskeytyi
run-interrupted-text = Muster sulkeutui ennen ajon päättymistä.
run-limited = Käyttöraja täyttyi.
run-limited-until = Käyttöraja täyttyi. Se nollautuu { $time }.
run-resumed = Jatkettu: katso aiempi osa
run-elapsed = Kulunut aika
run-cpu = CPU { $percent } %
run-processes =
    { $count ->
        [one] 1 prosessi
       *[other] { $count } prosessia yhteensä
    }
run-tokens = { $input } sisään, { $output } ulos
run-tokens-hint = Tokenit
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = hinta tuntematon
bytes-plain = { $count } t
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Pysäytä
run-stopping = Pysäytetään…
run-resume = Jatka
run-follow-up = Mahdollinen jatko-ohje
run-again = Aja uudelleen
run-again-inexact = Ajon ohje on peitetty tai katkaistu ajolokissa. Tarkista se ja käynnistä sitten.
run-review = Tarkista muutokset
run-export = Vie ajoloki
run-exported = Viety tiedostoon { $path }
run-as-text = Näytä tekstinä
run-find = Etsi ajolokista
find-next = Seuraava osuma
find-wrapped = Palattiin ensimmäiseen
run-message = Viesti, joka lähetetään vuoron päättyessä
run-send = Lähetä
run-trust = Luota kansioon ja aja uudelleen
run-trust-text = { $engine } toimii vain luotetussa kansiossa. Se lataa silloin kansion omat asetukset, jotka voivat suorittaa komentoja. Luottamuksen voi perua asetuksissa.
needs-permission = Pyytää lupaa
needs-run = Ajo päättyi
go-permission = Näytä pyyntö
go-run = Näytä ajo
answer-allow-once = Sallii tämän kerran
answer-allow-always = Sallii tästä lähtien
answer-reject-once = Kieltää tämän kerran
answer-reject-always = Kieltää tästä lähtien
console = Ajoloki
console-follow = Seuraa
console-end = Siirry loppuun
console-unfold = Näytä lisää ({ $size })
console-all-lines = Näytä kaikki { $count } riviä
console-fold = Supista
console-rest = Loput ({ $size }) ovat vientitiedostossa.
console-cut = Tästä jätettiin pois { $size } ajolokin kokorajan vuoksi
console-stderr = Virhetuloste
console-thought = Ajatus
console-user = Sinä
console-info = Huomautus
console-warning = Varoitus
console-error = Virhe
tool-ok = OK
tool-unknown = Ei tulosta
tool-result = Tulos
tool-input = Syöte
tool-output = Tuloste
terminal = Pääte
terminal-keys = Shift+Esc poistuu. Ctrl+Shift+C kopioi, Ctrl+Shift+V liittää.
terminal-ended = Ajo on päättynyt eikä ota syötettä.
terminal-skipped = Osaa tulosteesta ei toistettu. Näytä tekstinä sisältää kaiken säilytetyn.
help-terminal = Päätteessä
help-terminal-leave = Poistu
help-terminal-copy = Kopioi
help-terminal-paste = Liitä

## settings

settings-language = Kieli
language-text = Muut kielet kuin englanti ovat kielimallin kääntämiä. Havainnot ja virheiden syyt ovat englanniksi.
settings-roots = Skannattavat kansiot
roots-default = Muster skannaa kotikansiosi ja muut paikalliset asemat.
roots-chosen = Muster skannaa vain nämä.
roots-none = Mitään kansiota ei skannata.
roots-reset = Palauta oletukset
root-path = Kansion koko polku
root-missing = Puuttuu
browse = Selaa…
remove = Poista { $value }
settings-excludes = Ohitettavat kansiot
excludes-built-in = { $count } nimeä ohitetaan aina
exclude-name = Kansion nimi tai koko polku
settings-scanning = Skannaus
option-depth = Haettavia kansiotasoja
option-auto-scan = Etsi uusia projekteja taustalla
option-interval = Taustaskannausten väli sekunteina
option-watches = Valvottavia kansioita enintään; muita projekteja pollataan
rescan-now = Skannaa nyt
number-range = Anna kokonaisluku väliltä { $min }–{ $max }.
settings-appearance = Ulkoasu
theme = Teema
theme-system = Järjestelmän mukaan
theme-when-dark = Kun järjestelmä on tumma
theme-when-light = Kun järjestelmä on vaalea
theme-back = Palaa aiempaan teemaan
theme-load = Lataa teematiedosto…
theme-copy = Kopioi värit teemasta…
theme-copy-undo = Palauta omat värit
theme-colour-form = Kirjoita väri #-merkkinä ja kuutena heksanumerona.
theme-shaded = Nämä värit erottuvat huonosti teeman taustoista, joten ne näytetään vahvempina: { $names }
notice-theme = Teema ohitettiin.
option-font = Fontti
option-font-hint = Asennetun fontin nimi
settings-window = Ikkuna
option-swap = Siirrä projektiluettelo toiselle puolelle
option-on-top = Pidä ikkuna päällimmäisenä
option-frameless = Käytä Musterin omaa otsikkopalkkia
option-autostart = Käynnistä ilmoitusalueelle kirjautuessa
toggle-swap = Vaihda projektiluettelon ja tietojen paikkaa
toggle-on-top = Ikkuna päällimmäisenä: päälle tai pois
snap-window = Siirrä ikkuna seuraavaan kulmaan
window-minimize = Pienennä
window-maximize = Suurenna tai palauta
window-close = Sulje ikkuna
option-compact = Tiiviit rivit
option-flash = Korosta rivi, kun sen projekti muuttuu
option-fold-toolbar = Supista projektiluettelon työkalupalkki
option-show-on-launch = Näytä ikkuna käynnistettäessä
option-close-to-tray = Ikkunan sulkeminen piilottaa sen ilmoitusalueelle
zoom = Zoomaus
percent = { $value } %
settings-hotkeys = Pikanäppäimet
hotkey-toggle = Näytä tai piilota ikkuna
hotkey-force-quit = Lopeta heti ja pysäytä Musterin agentit
hotkey-anywhere = Toimii kaikissa ohjelmissa.
hotkey-in-window = Toimii, kun tämä ikkuna on aktiivinen.
hotkey-record = Nauhoita
hotkey-recording = Paina näppäimiä tai Esc
hotkey-unusable = Kirjoita ctrl, alt tai super ja yksi näppäin, esimerkiksi ctrl+q.
hotkeys-command = Tai liitä tämä komento näppäimeen työpöydän näppäimistöasetuksissa:
hotkey-keys = Yhdistelmä, kuten ctrl+alt+m
hotkey-active = Käytössä
hotkey-inactive = Ei käytössä
settings-launch = Käynnistys yhdellä napsautuksella
github-text = `muster webhook` käyttää tätä API:a seuraavasta käynnistyksestä alkaen. Vaihda se GitHub Enterprisea varten.
settings-import = Siirtyminen SAIPENVIEW-ohjelmasta
import-text = Tuo sen kansiot, kiinnitykset, näppäimet ja muut asetukset. Valitse config.json sen _data-kansiosta.
import = Tuo…
import-changed =
    { $count ->
        [0] Mikään asetus ei muuttunut.
        [one] Yksi asetus muuttui.
       *[other] { $count } asetusta muuttui.
    }
import-backup = Aiemmat asetukset ovat tallessa: { $path }
settings-about = Tietoja
about-version = Versio
about-data = Datakansio

## shell

shell-no-display = Graafista istuntoa ei ole: DISPLAY tai WAYLAND_DISPLAY ei johda sellaiseen.
shell-tray-no-library = Kirjastoa libayatana-appindicator3 ei ole asennettu, joten ilmoitusalueen kuvaketta ei ole. Ikkunan sulkeminen lopettaa Musterin.
shell-tray-no-host = Tällä työpöydällä ei ole ilmoitusaluetta. Ikkunan sulkeminen lopettaa Musterin. GNOMEssa AppIndicator-laajennus lisää ilmoitusalueen.
shell-tray-failed = Ilmoitusalueen kuvaketta ei voitu luoda ({ $cause }). Ikkunan sulkeminen lopettaa Musterin.
shell-hotkey-wayland = Wayland ei anna ohjelmien varata yleisiä pikanäppäimiä. Liitä komento `muster toggle` näppäimeen työpöydän näppäimistöasetuksissa.
shell-hotkey-taken = Toinen ohjelma on varannut tämän yhdistelmän. Valitse toinen tai liitä komento `muster toggle` näppäimeen työpöydän näppäimistöasetuksissa.
shell-hotkey-used-twice = Muster käyttää tätä yhdistelmää jo muuhun.
shell-hotkey-no-such-key = Näppäimistöasettelussa ei ole tällaista näppäintä.
shell-hotkey-invalid = Tämä ei ole näppäinyhdistelmä. Kirjoita muunnosnäppäimet ja yksi näppäin, esimerkiksi ctrl+alt+x.
shell-hotkey-no-modifier = Näppäin lakkaisi toimimasta kaikissa muissa ohjelmissa. Lisää siihen ctrl, alt tai super.
shell-hotkey-failed = Järjestelmä hylkäsi yhdistelmän ({ $cause }). Valitse toinen tai liitä komento `muster toggle` näppäimeen työpöydän näppäimistöasetuksissa.

## tray

tray-show = Näytä
tray-hide = Piilota
tray-needs-you = Odottaa sinua ({ $count })
tray-launch = Käynnistä { $engine } (oikeudet: { $access })
tray-launch-nothing = Kiinnitä projekti käynnistääksesi sen tästä
tray-running =
    { $count ->
        [0] Ei agentteja käynnissä
       *[other] Käynnissä ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Pysäytä kaikki
       *[other] Pysäytä kaikki ({ $count })
    }
tray-quit =
    { $count ->
        [0] Lopeta
        [one] Lopeta ja pysäytä yksi agentti
       *[other] Lopeta ja pysäytä { $count } agenttia
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: yksi kohde odottaa sinua
       *[other] Muster: { $count } kohdetta odottaa sinua
    }

## tui

tui-greeting = Musterin agentti, työkansio { $folder }
tui-invite = Kuvaile tehtävä tai kirjoita / nähdäksesi komennot
tui-invite-busy = Nyt lähetetty viesti odottaa vuoron päättymistä
tui-cleared = Uusi istunto on alkanut.
tui-worker = Työntekijä { $number }
tui-stopped = Pysäytetty.
tui-compacted = Keskustelu tiivistettiin noin { $tokens } tokeniin.
tui-queued = Seuraava: { $text }
tui-pasted = [liitetty { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } rivi
       *[other] { $count } riviä
    }
tui-more-lines =
    { $count ->
        [one] … { $count } rivi lisää
       *[other] … { $count } riviä lisää
    }
tui-earlier-hidden = { $count } aiempaa merkintää ei näytetä.
tui-working = Työskennellään
tui-compacting = Tiivistetään
tui-stopping = Pysäytetään
tui-how-to-stop = Esc pysäyttää
tui-waiting =
    { $seconds ->
        [0] Yritetään uudelleen ({ $attempt }/{ $most })
       *[other] Uusi yritys { $seconds } s kuluttua ({ $attempt }/{ $most })
    }
tui-status-context = konteksti { $used }/{ $limit }
tui-status-spent = { $input } sisään, { $output } ulos
tui-status-help = /help
tui-scrolled = lisää alla: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Sallitaanko tämä?
       *[other] Sallitaanko nämä { $count } kutsua?
    }
tui-ask-once = Kyllä, kerran
tui-ask-always = Aina: { $what }
tui-ask-deny = Ei
tui-ask-position = Rivit { $first }–{ $last }/{ $all }. Vieritä nuoli- ja sivunäppäimillä.
tui-keys = Näppäimet
tui-key-send = Enter
tui-does-send = Lähetä tai lisää jonoon agentin työskennellessä
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Lisää rivi
tui-key-earlier = Ylös, alas
tui-does-earlier = Palauta aiempi viesti
tui-key-complete = /
tui-does-complete = Valitse komento nuolilla ja Tab-näppäimellä
tui-key-scroll = Sivunäppäimet, rulla
tui-does-scroll = Vieritä. Valitse tekstiä Shift pohjassa
tui-key-details = Ctrl+O
tui-does-details = Näytä tai piilota päättely ja työkalujen tuloste
tui-key-stop = Esc
tui-does-stop = Pysäytä vuoro
tui-key-exit = Ctrl+C
tui-does-exit = Poistu
tui-commands = Komennot
tui-command-help = Näytä näppäimet ja komennot
tui-command-clear = Aloita uusi istunto
tui-command-reset = Sama kuin /clear
tui-command-commands = Näytä omat komennot
tui-command-compact = Tee tilaa tiivistämällä aiempi keskustelu
tui-command-model = Näytä mallit tai vaihda mallia
tui-command-plan = Kirjoita suunnitelma tiedostoon
tui-command-tokens = Näytä, mikä täyttää kontekstin
tui-command-quit = Poistu
tui-command-exit = Sama kuin /quit
tui-custom-commands = Omat komennot
tui-no-custom-commands = Sinulla ei ole omia komentoja. Luo esimerkit: muster agent commands init
tui-no-such-command = Komentoa /{ $name } ei ole. Kirjoita / nähdäksesi kaikki.
tui-usage = Käyttö: { $usage }
tui-model-is = Malli on { $model }.
tui-no-models = Malleja ei voi luetella: { $cause }
tui-tokens = Tokenit
tui-tokens-system = Järjestelmäkehote
tui-tokens-tools = Työkalut
tui-tokens-messages = Viestit
tui-tokens-last-turn = Viime vuoro
tui-tokens-total = Konteksti, arvio
tui-tokens-limit = Tiivistysraja
tui-tokens-input = Lähetetty
tui-tokens-output = Vastaanotettu
tui-not-a-count = { $name } ohitetaan, koska ”{ $value }” ei ole kokonaisluku.
tui-terminal-failed = Päätettä ei voi käyttää: { $cause }
tui-saving-memory = Tallennetaan istuntoa muistiin. Ctrl+C jättää sen seuraavalle istunnolle.
tui-resume = Jatka tätä istuntoa: muster agent --resume { $session }

## window

views = Näkymät
view-needs-you = Odottaa sinua
view-projects = Projektit
view-settings = Asetukset
add = Lisää
close = Sulje
copy = Kopioi
dismiss = Kuittaa
loading = Ladataan…
try-again = Yritä uudelleen
nothing-found = Mitään ei löytynyt
load-failed = Lataus epäonnistui
panel-failed = Tässä ikkunan osassa tapahtui virhe
start-failed = Muster ei käynnistynyt
notice-error = Se ei onnistunut.
notice-settings = Ongelma asetuksissa.
notice-index = Projekti-indeksi oli vioittunut, ja skannaus rakentaa sen uudelleen. Vioittunut tiedosto on tallessa nimellä:
notice-no-tray = Ei ilmoitusalueen kuvaketta.
notice-open-failed = Avaaminen epäonnistui.
age-now = juuri nyt
age-under-a-minute = <1 min
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } pv
age-ahead = kello edellä
rescan = Skannaa
project-count =
    { $count ->
        [0] Ei projekteja
        [one] 1 projekti
       *[other] { $count } projektia
    }
scan-progress = Skannataan: { $found } löytynyt { $folders } kansiosta
scan-error-count =
    { $count ->
        [one] 1 skannausvirhe
       *[other] { $count } skannausvirhettä
    }
worktree-count =
    { $count ->
        [one] 1 työpuu
       *[other] { $count } työpuuta
    }
polled-count = Pollauksessa { $count }
scan-report = Skannausraportti
scan-errors = Skannausvirheet
scan-finished = Viimeisin skannaus { $time }
no-scan-errors = Kaikki kansiot voitiin lukea.
polling = Pollaus
polling-text =
    { $count ->
        [one] Yhtä projektia ei voi tarkkailla, joten se
       *[other] { $count } projektia ei voi tarkkailla, joten ne
    } tarkistetaan ajastetusti. Muutokset näkyvät pienellä viiveellä.
worktrees = Linkitetyt työpuut
worktrees-text = Näillä git-työpuilla ei ole omaa työtilaa, joten niitä ei näytetä projekteina.
first-run-looking = Etsitään projekteja…
first-run-title = Projekteja ei löytynyt
first-run-text = Muster näyttää kaikki kansiot, joissa on .saipen/STATE.md. Lisää kansio, jossa projektisi ovat, tai tutustu demoprojekteihin.
add-folder = Lisää kansio
open-demo = Avaa demo
search = Haku
search-hint = Hae kaikista projekteista
search-scope = Hakee projektien nimistä, tiketeistä ja niiden kentistä, lokiriveiltä ja lähtevistä
search-keys = Selaa osumia ylä- ja alanuolella. Enter avaa.
search-status =
    { $hits ->
        [one] 1 osuma
       *[other] { $hits } osumaa
    } { $projects } projektissa{ $more ->
        [0] { "" }
       *[other] , lisäksi { $more } piilossa
    }
first-hits = ensimmäiset { $count } osumaa
hit-ticket = Tiketti
hit-log = Loki
palette = Siirry
palette-hint = Kirjoita projekti tai toiminto
palette-keys = Valitse ylä- ja alanuolella. Enter suorittaa.
go-to = Siirry: { $place }
filter-by = Suodatin: { $filter }
sort-by = Järjestys: { $order }
toggle-compact = Tiiviit rivit päälle tai pois
toggle-hidden = Näytä tai piilota piilotetut projektit
toggle-toolbar = Supista työkalupalkki
zoom-in = Lähennä
zoom-out = Loitonna
zoom-reset = Palauta zoomaus
help = Pikanäppäimet
help-short = Näppäimet
help-anywhere = Kaikkialla
help-lists = Luettelossa
keys-move = Ylös, alas
help-move = Siirry yksi askel
keys-page = PgUp, PgDn
help-page = Siirry viisi askelta
keys-jump = Home, End
help-jump = Siirry alkuun tai loppuun
keys-open = Enter
help-open = Avaa; projektin kohdalla sen kansio
keys-fold = Vasen, oikea
help-fold = Supista aliagentit tai havainnot
keys-menu = Shift+F10
help-menu = Projektin valikko
keys-next-hit = F3, Shift+F3
help-next-hit = Seuraava tai edellinen osuma
keys-close = Esc
help-close = Sulje valintaikkuna tai valikko

## workers

settings-workers = Etätyöntekijät
workers-purpose = Ajon voi lähettää koneelle, jossa on käynnissä ”muster worker”. Vaihda token lisäämällä osoite uudelleen.
worker-address = Osoite, kuten https://worker.example
worker-token = Token
worker-token-keychain = Sen token on avainnipussa.
worker-token-variable = Sen token tulee muuttujasta MUSTER_WORKER_TOKEN.
worker-token-none = Sillä ei ole tokenia.
worker-in-clear = Yhteys on pelkkää HTTP:tä, joten tokenin ja koodin voi lukea matkalla.
worker-test = Testaa
worker-answered = Toimii, ja käytössä on Muster { $version }.
launch-where = Ajopaikka
launch-here = Tämä kone
launch-worker-text = Projekti kopioidaan sinne ilman salaisuuksia ja ohitettuja tiedostoja. Muutokset palaavat tarkistettaviksi.
launch-send-key = Lähetä tämän koneen malli ja sen avain
launch-key-in-clear = Kuka tahansa reitillä tälle työntekijälle voisi lukea avaimen.
launch-worker-terminal = Työntekijällä ei ole päätettä. Valitse toinen tila.
run-on-worker = koneella { $worker }
returned-title = Työntekijän muutokset
returned-none = Muutoksia ei tullut takaisin.
returned-unfetched = Ajon muutokset ovat yhä työntekijällä.
returned-waiting =
    { $count ->
        [0] Työntekijän muutokset on toteutettu.
        [one] Yksi muuttunut tiedosto odottaa tarkistusta.
       *[other] { $count } muuttunutta tiedostoa odottaa tarkistusta.
    }
returned-review = Tarkista
returned-fetch = Nouda
returned-discard = Hylkää
returned-discard-title = Hylätäänkö työntekijän muutokset?
returned-discard-text = Toteuttamattomat muutokset menetetään. Projekti pysyy ennallaan.
returned-left-out = Ei tuotu takaisin ({ $what })
returned-merges = yhdistyy
returned-conflicts = ristiriita
returned-refused = torjuttu
returned-applied = toteutettu
returned-merges-text = Se on muuttunut myös täällä, eri riveiltä. Molemmat muutokset säilyvät.
returned-marks-text = Jos valitset sen, se kirjoitetaan ristiriitamerkintöineen.
returned-apply =
    { $count ->
        [one] Toteuta yksi tiedosto
       *[other] Toteuta { $count } tiedostoa
    }
returned-applied-count =
    { $count ->
        [one] Yksi tiedosto muutettiin.
       *[other] { $count } tiedostoa muutettiin.
    }
returned-marked = Näissä on nyt ristiriitamerkintöjä: { $files }

## writing

write-title = { $action } · { $project }
write-add = Lisää tiketti
write-request = Kirjaa pyyntönä
write-start = Aloita { $ticket }
write-phase = Vaihda vaihetta
write-to-phase = Siirry vaiheeseen { $phase }
write-checkpoint = Kirjaa tapahtuma
write-block = Estä { $ticket }
write-unblock = Poista esto: { $ticket }
write-finish = Päätä { $ticket }
write-complete = Päätä { $ticket } käsin
write-reopen = Avaa { $ticket } uudelleen
write-reorder = Siirrä { $ticket }
write-state = Muokkaa tilaa
write-note = Jätä viesti agentille
write-record = Kirjaa käsin tehty työ
write-resume = Vastaa ja anna työn jatkua
write-collect = Kerää
write-seal = Sinetöi loki
write-recover = Palauta
write-recover-by-engine = Anna moottorin palauttaa ja korjata STATE ja BOARD
write-resolve = Pidä tiedostot ennallaan
change-project = Muuta tätä projektia
init-project = Aloita uusi projekti
write-submit = Tallenna
write-again = Yritä uudelleen
write-cancel = Peruuta
remedy-repair = Siirry korjaukseen
remedy-approve = Luota moottoriin ja jatka
notice-note = Tallennettu, mutta huomaa:
field-ticket = Mitä tehdään
field-verify = Valmis, kun
verify-example = Mistä sen voi todeta, esim. ”kassatesti menee läpi”
field-priority = Prioriteetti
field-needs = Vaatii
needs-example = Ensin tehtävät tiketit, esim. T-1, T-2
field-block = Mikä sen estää
field-unblock = Mikä muuttui
field-verified = Miten tarkistit sen
field-answer = Vastauksesi
field-did = Mitä teit
field-phase = Vaihe
field-why = Mahdollinen syy
field-event = Mitä tapahtui
field-kind = Tyyppi
field-about = Tiketti
ticket-example = Valinnainen, esim. T-2
field-note = Viesti
hint-complete = Itse tekemällesi työlle. Tiketti käy läpi jäljellä olevat vaiheet, ja tekstisi kirjataan lokiin todisteeksi.
hint-resume = Vastauksesi kirjataan lokiin ja jätetään viestiksi seuraavalle agentille.
hint-record = Luo tiketin ja lokitapahtuman, jotta agentit tietävät protokollan ulkopuolella tehdystä muutoksesta.
hint-checkpoint = RUN on jotain tehtyä, DEC jotain päätettyä. Kirjoita menneessä aikamuodossa.
hint-note = Seuraava agentti toimii sen mukaan kerran ja tyhjentää sen. Poista viesti jättämällä se tyhjäksi.
settle-answer = Vastaa
settle-unblock = Poista esto
collected = kerätty
view-board = Taulu
quick-add = Uusi tiketti
quick-add-to = Uusi tiketti projektiin { $project }
board-filter = Projekti tai tiketti
board-empty = Ei näytettäviä tikettejä
priority-any = Kaikki prioriteetit
priority-up-to =
    { $level ->
        [0] Vain P0
       *[other] P0–P{ $level }
    }
only-workable = Aloitettavat
only-workable-meaning = Piilota TODO-tiketit, joita ei voi vielä aloittaa
only-pinned = Kiinnitetyt
ticket-details = Tiedot
move-up = Siirrä ylös
move-down = Siirrä alas
help-board = Taululla
keys-columns = Vasen, oikea
help-columns = Siirry viereiseen sarakkeeseen
keys-reorder = Alt+ylös, Alt+alas
help-reorder = Siirrä tikettiä ylös tai alas
help-to-column = Siirrä sarakkeeseen { $column }
help-card-menu = Avaa sen valikko
