### Model-translated from English.

## agents

tab-agent = Agent
agent-form = Nouvelle exécution
agent-live = Exécution en cours
agent-latest = Dernière exécution
agent-history = Historique
launch-with = Lancer { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Lancer…
launch-ticket = Confier à { $engine } ({ $access })
launch-ticket-set-up = Confier à un agent…
launch-shell = Exécuter la commande
launch-keys = Ctrl+Enter dans la zone de texte
launch-engine = Moteur
launch-mode = Mode
launch-access = Accès
launch-instruction = Instruction
launch-usual = Laissez vide pour poursuivre le projet
launch-command = Commande
launch-command-hint = Une commande shell, exécutée dans le dossier du projet
launch-preview = Vide, elle poursuit le projet. Voir ce qui est envoyé
launch-handed = L’agent reçoit { $ticket }.
launch-busy = Un agent travaille ici. Arrêtez-le ou attendez pour en lancer un autre.
launch-braked = Le projet vous attend, un agent s’arrêterait donc ici :
stop-engine = Arrêter { $engine } ({ $access })
engine-shell = Commande shell (generic-cli)
engine-shell-text = Pas un agent : votre shell exécute le texte ci-dessous avec tous vos droits.
engine-absent = { $engine } (non installé)
engine-missing = { $engine } est introuvable.
engine-install = Pour l’installer : { $hint }
engine-none = Aucun agent trouvé sur cette machine.
mode-headless = Sans interface
mode-headless-text = Travaille seul, sans aucune saisie.
mode-terminal = Terminal
mode-terminal-text = L’écran du moteur, dans lequel vous tapez.
mode-acp = ACP
mode-acp-text = Ses demandes d’autorisation arrivent dans À traiter.
mode-lacking = { $engine } n’a pas de mode { $mode }. Choisissez un autre mode ou moteur.
access-read = Lecture
access-read-phrase = accès en lecture
access-read-text = Ne modifie rien sans demander.
access-edit = Écriture
access-edit-phrase = accès en écriture
access-edit-text = Modifie les fichiers du projet sans demander.
access-all = Total
access-all-phrase = accès total
access-all-text = Exécute toute commande sans demander.
access-unattended = Tout le reste est refusé, parfois même l’exécution des tests.
access-lacking = { $levels } : { $engine } ne peut pas y être limité dans ce mode.
access-refused = { $engine } ne peut pas être limité à « { $access } » dans ce mode, et ne reçoit jamais plus que votre choix. Choisissez un autre niveau, mode ou moteur.
autopilot = Autopilote
autopilot-text = Relance l’agent tant qu’il reste du travail faisable. S’arrête à un WAIT, un blocage, un nouvel échec, deux exécutions sans progrès ou un plafond.
autopilot-cannot = L’autopilote suit le tableau : il ne prend ni ticket isolé ni workers, locaux ou distants, et ne peut pas utiliser un terminal, où une exécution ne finit jamais seule.
autopilot-on = Lancer l’autopilote
autopilot-off = Désactiver
autopilot-all-off = Tout désactiver
autopilot-dismiss-all = Écarter les arrêtés
autopilot-none = Autopilote désactivé
autopilot-fleet = Autopilote…
autopilot-fleet-title = Autopilote pour la flotte
autopilot-caps = Plafonds
autopilot-workable = Projets avec des tickets faisables
autopilot-no-work = Aucun autre projet n’a de ticket faisable et la voie libre.
autopilot-start =
    { $count ->
        [one] Lancer sur { $count } projet
       *[other] Lancer sur { $count } projets
    }
cap-runs = Exécutions par projet
cap-minutes = Minutes par projet
cap-cost = Dollars par projet
cap-none = sans plafond
cap-parallel = Agents simultanés
pilot-bad-cap = Un plafond n’est pas un nombre dans sa plage. Corrigez-le et relancez.
pilot-queued = En file
pilot-queued-text = Attend une place libre ou la fin de l’exécution dans son projet.
pilot-paused = En pause
pilot-paused-until = Limite d’utilisation atteinte. Reprise : { $time }.
pilot-halted = Arrêté
pilot-finishing = Désactivé. Son exécution va jusqu’au bout.
pilot-use = { $runs }/{ $maxRuns } exéc. · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, plafond { $cap }
settings-agents = Agents
engines-text = Trouvés dans le PATH de votre shell de connexion. Ouvrez-en un pour définir chemin, arguments ou variables.
engines-look = Rechercher
engines-looking = Recherche…
engine-found = Installé
engine-not-found = Introuvable
override-set = Personnalisé
override-path = Chemin du programme, s’il n’est pas dans le PATH
override-arguments = Arguments supplémentaires, un par ligne
override-variables = Variables, une NOM=valeur par ligne
override-bad-variable = La variable { $line } n’a pas la forme NOM=valeur.
override-save = Enregistrer
override-saved = Enregistré
option-fallback = Moteur à utiliser en cas de limite d’utilisation
option-fallback-none = Aucun : attendre la réinitialisation
option-notifications = M’avertir quand une exécution demande ou se termine
option-transcript = Mio conservés par transcription, au début et à la fin
option-runs-kept = Exécutions conservées par projet
option-console = Lignes gardées à la fois dans une console
settings-trusted = Dossiers approuvés
trusted-text = Un moteur peut charger les réglages de ces dossiers, qui peuvent exécuter des commandes.
approved-text = Muster peut exécuter le moteur SAIPEN de ces dossiers.
trusted-none = Aucun. Une exécution qui en a besoin propose de l’ajouter.
number-between = Saisissez un nombre de { $min } à { $max }.

## changes

tab-changes = Modifications
changes-none = Aucune modification non validée
changes-ignored = Le dépôt ignore le dossier de ce projet
changes-no-repository = Ce projet n’est dans aucun dépôt git
changes-how-to-init = Exécutez git init dans son dossier pour relire et valider les modifications ici.
changes-refresh = Actualiser
changes-count = Cochés : { $ticked } sur { $count }
changes-tick-all = Cocher tous les fichiers
changes-tick = Cocher { $path }
changes-unlisted = { $count } de plus hors liste. Il manque peut-être un dossier dans .gitignore.
changes-unfinished = Un git { $command } est en cours. Terminez-le ou annulez-le d’abord dans un terminal.
changes-more = et { $count } de plus
changes-working = En cours…
changes-stale = Quelque chose a changé entre-temps. La liste est à jour : vérifiez, puis recommencez.
changes-kind-conflicted = Conflit
changes-kind-added = Ajouté
changes-kind-modified = Modifié
changes-kind-deleted = Supprimé
changes-kind-renamed = Renommé
changes-kind-untracked = Non suivi
changes-staged = Indexé
changes-partly-staged = Indexé en partie
changes-secret = Secret
changes-changed = Changé
changes-changed-hint = Il a changé depuis que vous l’avez coché
changes-back = Retour à la liste
changes-no-lines = Aucune ligne ne diffère.
changes-cut = … et { $count } caractères de plus
changes-adds-secret = Ceci ajoute ce qui ressemble à un secret.
changes-near-secret = Ces lignes contiennent ce qui ressemble à un secret.
changes-reveal = Afficher
changes-mask = Masquer
changes-note-renamed = Renommé depuis { $path }
changes-note-conflict = Résolvez le conflit et indexez le fichier avant de le valider.
changes-note-partly = Modifié après l’indexation. Le commit prend tout ce qui est affiché ici.
changes-note-from-index = Seule la version indexée a cette modification, et le commit prend cette version.
changes-note-stays-on-disk = Le commit arrête le suivi du fichier. Il reste sur le disque.
changes-note-nested = Un dépôt à part. Validez-y ses fichiers.
changes-note-inner-work = Un sous-module avec du travail non validé. Validez-le sur place.
changes-note-was = Avant : { $what }
changes-note-now = Maintenant : { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = texte
changes-side-binary = binaire, { $size } octets
changes-side-large = { $size } octets, trop gros pour l’afficher ou y chercher des secrets
changes-side-link = un lien symbolique
changes-side-submodule = un sous-module à { $commit }
changes-side-unreadable = illisible : { $cause }
changes-executable = Exécutable
changes-not-executable = Non exécutable
changes-final-newline = Saut de ligne final
changes-no-final-newline = Pas de saut de ligne final
changes-message = Message de commit
changes-commit =
    { $count ->
        [0] Valider
        [one] Valider 1 fichier
       *[other] Valider { $count } fichiers
    }
changes-commit-hint = Valide uniquement les fichiers cochés (Ctrl+Enter)
changes-tick-first = Cochez les fichiers à inclure dans le commit.
changes-committed =
    { $count ->
        [one] 1 fichier validé dans { $id }.
       *[other] { $count } fichiers validés dans { $id }.
    }
changes-hook-added = Un hook a aussi ajouté : { $files }
changes-commit-failed = Rien n’a été validé.
changes-secret-question = Valider ce qui ressemble à un secret ?
changes-secret-warning = Ces fichiers ajoutent une clé, un jeton ou un mot de passe. Une fois validé, il reste dans l’historique.
changes-commit-anyway = Valider quand même
changes-revert = Rétablir
changes-revert-hint = Remet les fichiers suivis cochés dans leur état validé
changes-revert-question =
    { $count ->
        [one] Rétablir 1 fichier ?
       *[other] Rétablir { $count } fichiers ?
    }
changes-revert-loses = Ceux-ci perdent leurs modifications non validées. Annuler les récupère.
changes-revert-unstages = Ceux-ci sont nouveaux. Ils restent sur le disque, non suivis.
changes-reverted =
    { $count ->
        [one] { $count } fichier rétabli.
       *[other] { $count } fichiers rétablis.
    }
changes-revert-failed = Impossible de rétablir.
changes-delete = Supprimer les non suivis
changes-delete-verb = Supprimer
changes-delete-question =
    { $count ->
        [one] Supprimer 1 fichier non suivi ?
       *[other] Supprimer { $count } fichiers non suivis ?
    }
changes-delete-kept = Ceux-ci sont supprimés. Annuler les récupère.
changes-delete-for-good = Ceux-ci sont trop gros pour en garder une copie et seront perdus définitivement.
changes-deleted =
    { $count ->
        [one] { $count } fichier supprimé.
       *[other] { $count } fichiers supprimés.
    }
changes-delete-failed = Impossible de supprimer.
changes-undo = Annuler
changes-undo-hint = Annuler un rétablissement ou une suppression
changes-undo-revert =
    { $count ->
        [one] Annuler le rétablissement de 1 fichier, { $time }
       *[other] Annuler le rétablissement de { $count } fichiers, { $time }
    }
changes-undo-delete =
    { $count ->
        [one] Annuler la suppression de 1 fichier, { $time }
       *[other] Annuler la suppression de { $count } fichiers, { $time }
    }
changes-undone =
    { $count ->
        [one] { $count } fichier récupéré.
       *[other] { $count } fichiers récupérés.
    }
changes-undo-failed = Impossible d’annuler. Les fichiers restent enregistrés dans git sous { $reference }.

## cli

doctor-no-roots = Aucun dossier n’est analysé, car scan_roots est vide.
doctor-cannot-open = Impossible d’ouvrir { $path } : { $detail }
doctor-cannot-write = Impossible d’écrire dans { $path } : { $detail }
doctor-not-canonical = { $path } n’est pas le chemin réel du dossier ; enregistrez-le sous la forme { $detail }
doctor-tray-works = Ce bureau a une zone de notification.
doctor-hotkeys-work = Ce bureau transmet les raccourcis globaux.
cli-kept-none = Aucun travail conservé pour ce dossier. --all liste celui de tous les projets.
cli-kept-counts = fichiers : { $files }, commits : { $commits }, autres : { $others }
cli-kept-working = en cours
cli-kept-interrupted = interrompu
cli-kept-stopped = arrêté
cli-kept-failed = échec
cli-kept-conflict = conflit
cli-kept-left-over = fusionné
cli-kept-added = nouveau fichier { $what }
cli-kept-changed = modification de { $what }
cli-kept-deleted = suppression de { $what }
cli-kept-conflicting = { $what } (en conflit)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, que la fusion laisse de côté
cli-kept-problem = peut-être plus, car { $what }
cli-kept-folder = dans { $what }
cli-kept-no-lines = Aucune ligne à afficher.
cli-kept-merged =
    { $count ->
        [one] { $count } fichier fusionné, en modification non validée.
       *[other] { $count } fichiers fusionnés, en modifications non validées.
    }
cli-kept-conflicts = rien n’a été fusionné, à cause de conflits dans { $files }
cli-kept-still = Toujours conservé :
cli-kept-would-lose = Retirer { $id } fait perdre définitivement :
cli-kept-ask = Le retirer ? [y/N]
cli-kept-not-removed = rien n’a été retiré ; --yes le retire sans demander
cli-kept-removed = { $id } retiré.
cli-column-project = PROJET
cli-column-phase = PHASE
cli-column-task = TÂCHE
cli-column-branch = BRANCHE
cli-column-verdict = VERDICT
cli-column-path = CHEMIN
cli-no-projects = Aucun projet trouvé. Indiquez où chercher : muster list DOSSIER
cli-no-matches = Aucune correspondance.
cli-nothing-waits = Rien à traiter.
cli-fails =
    { $count ->
        [one] { $count } échec
       *[other] { $count } échecs
    }
cli-warns =
    { $count ->
        [one] { $count } avertissement
       *[other] { $count } avertissements
    }
cli-history = { $count } dans l’historique
cli-baseline = selon les règles de SAIPEN { $release }
cli-class-fixable = une seule correction convient
cli-class-decision = demande une décision
cli-class-history = historique, rien à faire
cli-more-findings = et { $count } de plus, que --json liste
cli-kind-wait = attend
cli-kind-blocked = bloqué
cli-kind-ticket = ticket
cli-kind-outbox = boîte d’envoi
cli-kind-journal = écriture inachevée
cli-kind-permission = demande
cli-kind-run = exécution de
cli-minutes = { $count }min
cli-hours = { $count }h
cli-days = { $count }j
cli-clock-ahead = horloge en avance
cli-no-display = Muster n’est pas lancé, et aucun affichage ne permet de le démarrer.
cli-no-desktop-program = muster-desktop n’est ni à côté de muster ni dans le PATH.
cli-cannot-start = muster-desktop n’a pas démarré ({ $cause }). Lancez-le dans un terminal pour savoir pourquoi.
cli-hooks-installed = Les hooks de Muster sont maintenant dans { $path }. Ils s’appliquent dès la prochaine session de Claude Code.
cli-hooks-already-installed = Les hooks de Muster sont déjà dans { $path }.
cli-hooks-removed = Les hooks de Muster ont été retirés de { $path }.
cli-hooks-not-installed = { $path } n’a aucun hook de Muster. `muster hook status` indique où ils sont.
cli-hook-override-created =
    { $dry ->
        [true] Créerait { $path }
       *[false] Personnalisation créée dans { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Supprimerait { $path }
       *[false] Personnalisation retirée : { $path }
    }
cli-hook-no-override = Aucune personnalisation dans { $path } : le texte par défaut est utilisé.
hook-note-disabled = { $path } définit disableAllHooks : aucun hook ne s’exécutera.
hook-note-lenient = { $path } contient des commentaires ou des virgules finales. Ils sont conservés, mais Claude Code peut ignorer un tel fichier.
hook-note-linked = { $path } mène à { $target }, qui est le fichier modifié.
cli-dry-run = Rien n’a été écrit, à cause de --dry-run.
cli-engine-approved = Muster peut désormais exécuter le moteur SAIPEN de { $home }, pour tout projet qui le désigne.
cli-engine-revoked = Muster n’exécutera plus le moteur SAIPEN de { $home }.
cli-engine-unchanged = L’approbation de { $home } n’a pas changé, à cause de --dry-run.
cli-fix-questions = `muster fix --rule RULE` pose une question pour : { $rules }
cli-installed = installé
cli-broken = défectueux
cli-missing = absent
cli-no-runs = Aucune exécution. Lancez-en une : muster run MOTEUR
cli-run-started = Exécution { $id } : { $engine }, accès { $access }
cli-worker-would-listen = Il écouterait sur { $address }.
cli-worker-in-clear = { $address } est en HTTP simple : le jeton et le code circulent en clair. Placez TLS ou un tunnel devant.
cli-worker-token-prompt = Jeton du worker (vide si aucun) :
cli-workers-none = Aucun worker connu. Ajoutez-en un avec `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] { $count } fichier serait modifié.
       *[other] { $count } fichiers seraient modifiés.
    }
cli-returned-skipped = Non appliqué : { $files }
cli-returned-discarded = Les modifications de l’exécution sont abandonnées.
cli-returned-ready = prêt
cli-run-untouched = L’exécution est restée telle quelle, à cause de --dry-run.
cli-stopped-by-signal = Elle a été arrêtée depuis son terminal.
cli-asks = L’agent demande une autorisation : { $title }
cli-answer-here = Tapez un numéro ou répondez dans la fenêtre.
cli-answer-elsewhere = Répondez dans la fenêtre ou avec : muster runs answer { $id } allow|reject
cli-asks-nothing = Cette exécution ne demande rien.
cli-no-such-answer = Les réponses sont allow, reject ou l’une de celles-ci : { $offered }
cli-usage = Tokens : { $input } en entrée, { $output } en sortie. Coût : { $cost }.
cli-unknown = inconnu
cli-needs-trust = Le moteur ne travaille que dans les dossiers approuvés. Si vous vous fiez aux réglages de celui-ci, relancez avec --trust.
cli-autopilot-on = Autopilote activé. Il lance l’agent dès qu’une place se libère.
cli-paused = Le moteur a atteint une limite d’utilisation. Reprise de l’autopilote : { $until }.
cli-mcp-registered = inscrit
cli-mcp-outdated = obsolète
cli-mcp-disabled = désactivé
cli-mcp-absent = non inscrit
cli-mcp-not-found = introuvable
cli-mcp-unusable = non modifiable
cli-mcp-added = { $name } : inscrit dans { $path }
cli-mcp-removed = { $name } : retiré de { $path }
cli-mcp-was-there = { $name } : déjà inscrit
cli-mcp-was-not-there = { $name } : n’était pas inscrit
cli-mcp-no-tools = Aucun outil d’IA trouvé. Indiquez-en un avec --tool ; muster mcp status les liste.
cli-mcp-no-servers = Aucun serveur MCP configuré. Ajoutez-en un à mcpServers dans ~/.claude/settings.json, ou au .mcp.json du projet.
cli-mcp-connected =
    { $count ->
        [one] { $count } outil
       *[other] { $count } outils
    }
cli-mcp-failed = échec
cli-mcp-denied = non démarré : les règles d’autorisation refusent ses outils
cli-no-instances = Aucune instance enregistrée.
cli-instance-in-use = utilisée
cli-instance-kept = conservée
cli-instance-left-behind = abandonnée
cli-instance-deleted = { $name } est supprimée.
cli-instance-forgotten = { $name } n’est plus enregistrée. Si elle existe, elle tourne toujours.
cli-instance-untouched = { $name } est restée telle quelle, à cause de --dry-run.
cli-agent-commands-there = Les commandes de départ existent déjà.
cli-agent-no-commands = Aucune commande personnalisée. Créez-en : muster agent commands init
cli-agent-key-prompt = Clé (non affichée) :
cli-agent-key-saved = La clé est dans le trousseau du système.
cli-agent-key-forgotten = La clé n’est plus dans le trousseau du système.
cli-agent-no-approvals = Rien n’est autorisé en permanence dans ce dossier.
cli-agent-untrusted = Ce dossier n’est pas approuvé.
cli-autostart-on = Muster démarre à l’ouverture de session.
cli-autostart-off = Muster ne démarre pas à l’ouverture de session.
cli-import-changed = Modifié : { $names }
cli-import-would-change = Modifierait : { $names }
cli-import-nothing = Aucun réglage ne change.
cli-import-unused = Inutile dans Muster : { $names }
cli-import-backup = Les anciens réglages sont conservés dans { $names }

## context

view-context = Contexte
context-go-to-tab = Contexte : { $tab }
context-tab-status = État
context-tab-packs = Packs
context-tab-options = Options
context-show = Afficher le contexte
context-stale-mark = Périmé
context-stale-for = Contexte périmé pour { $tools }
context-table = Outils et portées
context-scope = Portée
context-global = Global
context-global-text = Lu dans chaque projet
context-legend = Sens des symboles
context-current = À jour
context-stale = Périmé
context-not-loaded = Non chargé
context-old-prefix = Ancien préfixe
context-orphaned = Orphelin
context-unreadable = Illisible
context-not-injected = Non injecté
context-no-file = Aucun fichier
context-tool-not-detected = { $tool } (non détecté)
context-troubled =
    { $count ->
        [0] Problèmes
       *[other] Problèmes ({ $count })
    }
context-has-errors = Un fichier est inutilisable
context-all-tools = Tous les outils
context-all-well = Aucun problème
context-update-all =
    { $count ->
        [0] Tout mettre à jour
       *[other] Tout mettre à jour ({ $count })
    }
context-reading =
    { $count ->
        [0] Lecture…
       *[other] Encore { $count } à lire…
    }
context-unwatched = Certains fichiers ne sont pas surveillés : { $cause }. Ils sont lus à votre retour sur cette vue, et avec F5.
context-back = Retour au tableau
context-no-targets = Aucun de ces outils ne lit de fichier dans cette portée.
context-not-detected = non détecté
context-loaded = Chargé
context-old-prefix-text = Ce fichier a un bloc au préfixe « { $prefix } ». Migrer lui donne le préfixe et le texte actuels.
context-unverified = Des tiers rapportent que { $tool } lit ce fichier, mais ce n’est pas vérifié.
context-shares = Qui consomme les tokens
context-share-own = Muster
context-share-rest = Autre texte
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
context-why-stale = Pourquoi il est périmé
context-diff-title = Du bloc du fichier au texte actuel
context-inject = Injecter
context-inject-detected = Tout injecter
context-inject-detected-hint = Injecter pour chaque outil détecté
context-update = Mettre à jour
context-migrate = Migrer
context-move-up = Monter
context-remove = Retirer
context-remove-all = Tout retirer
context-dialog-title = { $verb } : { $place }
context-scope-count = { $count } portées
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 fichier)
       *[other] { $verb } ({ $count } fichiers)
    }
context-effect =
    { $effect ->
        [file_created] Créer le fichier
        [section_added] Ajouter le bloc
        [updated] Mettre à jour le bloc
        [section_removed] Retirer le bloc
        [file_deleted] Supprimer le fichier
        [file_restored] Restaurer le fichier
        [refused] Laissé tel quel
       *[other] Inchangé
    }
context-show-changes = Modifications
context-consent =
    { $count ->
        [one] Un fichier est ignoré à cause de l’avertissement ci-dessous. L’écrire quand même.
       *[other] { $count } fichiers sont ignorés à cause des avertissements ci-dessous. Les écrire quand même.
    }
context-more-scopes = Afficher plus (encore { $count })
context-nothing-to-write = Il n’y a rien à écrire.
context-not-written = Non écrit
context-previewed-again = Voici ce qui reste à faire, vu l’état actuel des fichiers.
context-layer =
    { $layer ->
        [built_in] Intégré
        [company] Partagé
       *[user] Personnel
    }
context-pack-broken = Défectueux
context-pack-unused = Inutilisé
context-new-pack = Nouveau pack
context-new-pack-text = Le texte d’un pack va dans le bloc que Muster écrit pour chaque outil.
context-pack-name = Nom
context-pack-id = ID
context-create = Créer
context-copy-pack = Copier pour modifier
context-copy-pack-hint = Votre copie remplace ce pack jusqu’à sa suppression
context-add-file = Ajouter un fichier
context-delete-pack = Supprimer le pack
context-delete-title = Supprimer { $name } ?
context-delete-text = Ceci supprime { $folder } et tout son contenu :
context-with-unsaved = { $name }, avec des modifications non enregistrées
context-delete-note = Les blocs contenant son texte deviennent périmés. S’il remplace un autre pack, celui-ci revient.
context-profile = Profil
context-profile-text = Un profil fixe l’ordre des packs, et donc ceux qui tiennent dans le budget d’un outil.
context-markers = Marqueurs
context-prefix = Préfixe
context-prefix-text = Le nom dans les commentaires autour du bloc de Muster. Choisissez sap-devs pour partager un bloc avec cet outil. Après un changement, Tout mettre à jour migre les blocs existants.
context-sources = Sources
context-sources-text = Packs, profils et adaptateurs partagés par une équipe. Les adresses ne sont téléchargées qu’à la synchronisation, comme les pages demandées par les packs.
context-source = Un dossier, ou l’adresse d’une archive zip ou tar.gz
context-sync = Synchroniser
context-syncing = Synchronisation…
context-synced =
    { $count ->
        [0] Rien n’a été téléchargé.
        [one] 1 adresse téléchargée.
       *[other] { $count } adresses téléchargées.
    }
context-due = À synchroniser
context-due-count =
    { $count ->
        [one] { $count } adresse à synchroniser.
       *[other] { $count } adresses à synchroniser.
    }

## coordinator

launch-coordinator = Répartir le travail entre des workers
launch-coordinator-text = Jusqu’à quatre travaillent à la fois, chacun dans son worktree git. Ce qui fusionne sans conflit devient des modifications non validées, le reste est conservé. Le tableau ne change pas.
lane-worker = Worker { $number }
lane-waiting = En attente
lane-working = En cours
lane-finished = Prêt à fusionner
lane-merged = Fusionné
lane-unchanged = Inchangé
lane-conflict = Conflit
lane-see-kept = Voir le travail conservé
agent-kept = Conservé ({ $count })
kept-none = Aucun travail conservé
kept-text = Ce qu’un worker a fait et que Muster n’a pas pu fusionner reste ici jusqu’à sa fusion ou son retrait.
kept-files = Modifications non fusionnées
kept-commits = Commits hors de toute branche
kept-leftovers = Fichiers que la fusion laisse de côté
kept-problem = Il peut contenir plus que la liste : { $cause }
kept-folder = Dans { $folder }
kept-merge = Fusionner
kept-merge-rest = Fusionner sauf conflits
kept-merged =
    { $count ->
        [one] { $count } fichier fusionné, en modification non validée.
       *[other] { $count } fichiers fusionnés, en modifications non validées.
    }
kept-now-conflicts = Rien n’a été fusionné, à cause de nouveaux conflits dans { $files }.
kept-remove = Retirer…
kept-remove-title = Retirer { $id } ?
kept-remove-verb = Retirer définitivement
kept-loses = Ceci n’existe nulle part ailleurs et ne pourra pas être récupéré.
kept-loses-nothing = Il ne contient aucun travail : rien n’est perdu.

## detail

project-tabs = Parties du projet
tab-overview = Aperçu
tab-board = Tableau
tab-findings = Constats
tab-timeline = Chronologie
banner-next = Ensuite
banner-blocker = Blocage
outside-changes = Modifié hors de Muster : { $files }
banner-journal = Inachevé
journal-text = Une écriture a commencé sans aboutir ({ $status }). Sa trace est { $file }.
journal-unreadable = état inconnu
section-state = État
section-tickets = Tickets
section-activity = Activité récente
section-sub-agents = Sous-agents
fact-task = Tâche
fact-note = Note
fact-agent = Agent
fact-mode = Mode
fact-updated = Mis à jour
fact-protocol = Protocole
fact-home = Base
fact-files = Fichiers
show-all = Tout afficher
board-counts = en cours : { $doing }, à faire : { $todo }, bloqués : { $blocked }, terminés : { $done }
outbox = Boîte d’envoi
outbox-count = { $status } : { $count }
outbox-ready = prêt
outbox-blocked = bloqué
outbox-draft = brouillon
outbox-stale = périmé
outbox-reviewed = relu
outbox-no-status = sans état
critical = critique
board-column = Colonne
column-todo = À faire
column-doing = En cours
column-blocked = Bloqué
column-done = Terminé
no-tickets = Aucun ticket
priority = P{ $level }
pick = Suivant
pick-meaning = Un agent prendrait ce ticket ensuite
malformed = Mal formé
defect-shape = La ligne n’a pas la forme d’un ticket : les outils de SAIPEN l’ignorent.
defect-merged = La ligne contient le début d’un second ticket.
defect-section = Le ticket est hors des quatre sections : les outils de SAIPEN l’ignorent.
defect-duplicate = Un ticket précédent a cet ID : les outils de SAIPEN ignorent celui-ci.
ticket-needs = requiert
need =
    { $status ->
        [done] { $id } est terminé
        [doing] { $id } est en cours
        [blocked] { $id } est bloqué
        [missing] { $id } n’est pas au tableau
       *[todo] { $id } reste à faire
    }
ticket-history = Historique
show-line = Afficher dans BOARD.md
graded =
    Verdict { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } selon { $baseline }
no-findings = Aucun constat
fixable-count =
    { $count ->
        [one] { $count } corrigeable
       *[other] { $count } corrigeables
    }
severity-fail = FAIL
severity-warn = WARN
class-fixable = corrigeable
class-fixable-meaning = Une seule correction convient.
class-decision = décision
class-decision-meaning = Une personne doit choisir la correction.
class-history = historique
class-history-meaning = Dans le journal immuable, ou sur un travail clos. Personne ne peut y remédier.
graded-history = Seul l’historique est en échec. Il ne peut pas être corrigé et ne bloque pas votre travail.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ticket
timeline-text = Filtrer par texte
choose-ticket = Choisir un ticket
all-tickets = Tous les tickets
only-ticket = N’afficher que { $ticket }
by-agent = par { $agent }
no-log-lines = Aucune ligne de journal
line-count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
newer-lines = Afficher les plus récentes ({ $count })

## files

tab-files = Fichiers
option-reader-first = Ouvrir les fichiers en mode Lecture
files-filter = Filtrer les fichiers
files-none = Aucun fichier ne correspond.
files-cut = Il y a plus de fichiers que les { $count } listés.
files-choose = { $path } : choisir un autre fichier
files-mode = Mode d’affichage
files-source = Source
files-reader = Lecture
files-save = Enregistrer
files-save-hint = Enregistrer (Ctrl+S)
files-actions = Actions du fichier
files-find = Rechercher et remplacer
files-revert = Abandonner mes modifications
files-restore =
    { $side ->
        [mine] Restaurer ma version ({ $time })
       *[theirs] Restaurer leur version ({ $time })
    }
files-saved = Enregistré
files-unsaved = Non enregistré
files-read-only = Lecture seule
files-cannot-open = Impossible d’ouvrir ce fichier
files-not-saved = Non enregistré. Votre texte est toujours là.
files-saved-with-problems = Enregistré, mais attention :
files-dismiss = Fermer ce message
files-bad-json = Ce n’est pas du JSON valide
files-image = [Image : { $text }]
files-changed = Ce fichier a changé sur le disque.
files-compare = Comparer
files-conflict = { $path } a changé sur le disque
files-no-overlap = Vos modifications et les leurs sont à des endroits différents : elles peuvent être fusionnées.
files-overlap = Vos modifications chevauchent les leurs. Pour les combiner, modifiez votre côté ou utilisez les flèches, puis gardez votre version.
files-deleted = Le fichier a été supprimé. Garder votre version le recrée.
files-nothing-lost = La version écartée peut être restaurée depuis Actions du fichier.
files-mine = La mienne (non enregistrée)
files-theirs = La leur (sur le disque)
files-keep-mine = Garder la mienne
files-take-theirs = Prendre la leur
files-merge = Fusionner et enregistrer
editor-find = Rechercher
editor-replacement = Remplacer par
editor-next = Suivant
editor-previous = Précédent
editor-match-case = Respecter la casse
editor-pattern = Regex
editor-replace = Remplacer
editor-replace-all = Tout remplacer
editor-go-to-line = Aller à la ligne
editor-go = Aller
editor-take-change = Copier cette modification de mon côté
editor-unchanged = Lignes inchangées : { $count }

## halts

halt-wait = L’autopilote s’est arrêté à un WAIT : { $detail }
halt-blocked = L’autopilote s’est arrêté, car le projet est BLOCKED. { $detail }
halt-no-work = L’autopilote s’est arrêté, faute de ticket faisable. { $detail }
halt-new-failure = L’autopilote s’est arrêté à un nouvel échec de conformité : { $detail }
halt-no-progress = L’autopilote s’est arrêté après deux exécutions sans progrès. { $detail }
halt-max-runs = L’autopilote s’est arrêté à son plafond d’exécutions ({ $detail }).
halt-max-time = L’autopilote s’est arrêté à son plafond de durée ({ $detail } min).
halt-max-cost = L’autopilote s’est arrêté à son plafond de coût ({ $detail }).
halt-stopped = L’autopilote a été désactivé.
halt-cannot-start = L’autopilote n’a pas pu lancer l’agent : { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Aucun projet
hooks-no-project-hint = Les messages de hook appartiennent à un projet. Ajoutez un dossier à analyser dans Réglages.
hooks-pick-project = Autre projet…
hooks-pick-title = Les hooks de quel projet ?
hooks-pick-filter = Nom du projet
hooks-pick-none = Aucun projet ne porte ce nom
hooks-reload = Relire les fichiers
hooks-installs = Installation
hooks-installs-tool = Claude Code
hooks-about = Les hooks donnent un court message à l’agent au début de sa session, avec un prompt ou après une modification. Claude Code en a besoin dans l’un de ses fichiers de réglages.
hooks-built-in = L’agent intégré reçoit les mêmes messages sans rien installer. Il utilise le texte propre au projet une fois le dossier approuvé.
hooks-scope-project = Ce projet, partagé
hooks-scope-local = Ce projet, vous seul
hooks-scope-user = Tous vos projets
hooks-state-absent = non installé
hooks-state-installed = installé
hooks-state-outdated = obsolète
hooks-state-unreadable = inutilisable
hooks-outdated-hint = Une entrée manque, est en double ou désigne une autre copie de Muster.
hooks-install = Installer…
hooks-mend = Corriger…
hooks-uninstall = Retirer…
hooks-install-title = Installer les hooks
hooks-install-confirm = Installer
hooks-uninstall-title = Retirer les hooks
hooks-uninstall-confirm = Retirer
hooks-portable = Chercher muster dans le PATH, pour que le fichier fonctionne sur d’autres machines
hooks-no-change = Rien ne changerait.
hooks-mark-unsaved = non enregistré
hooks-mark-broken = défectueux
hooks-mark-silenced = muet
hooks-mark-override = personnalisé
hooks-template = Modèle
hooks-blank-hint = Enregistré vide, ce message n’est jamais envoyé.
hooks-insert = Insérer { $name }
hooks-no-variables = Ce message n’a pas de variables.
hooks-preview = Aperçu, avec des valeurs d’exemple
hooks-silent = Silence : l’agent ne reçoit rien.
hooks-error-outcome = Tant que ce n’est pas corrigé, l’agent reçoit le texte par défaut.
hooks-unknown-variable = Ce message n’a pas de variable { $name } : elle s’affiche <no value> et vaut faux.
hooks-source-default = Texte par défaut de Muster
hooks-overtaken = Le fichier a changé entre-temps. Écrasez-le avec votre texte, ou abandonnez le vôtre pour le voir.
hooks-silence = Rendre muet
hooks-discard = Abandonner
hooks-save = Enregistrer
hooks-overwrite = Écraser
hooks-reset = Réinitialiser…
hooks-reset-title = Revenir au texte par défaut ?
hooks-reset-loses = { $path } sera supprimé, et son texte perdu.
hooks-reset-confirm = Supprimer la personnalisation

## inject

inject-status-header-tool = Outil
inject-status-header-scope = Portée
inject-status-header-file = Fichier
inject-status-header-status = État
inject-status-header-size = Taille
inject-status-header-tokens = Tokens
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Propre%
inject-status-header-other = Autres sections
inject-status-current = ✓ à jour
inject-status-stale = ✗ périmé
inject-status-not-found = ✗ introuvable
inject-status-orphaned = ✗ orphelin
inject-status-not-injected = ✗ non injecté
inject-status-unreadable = ✗ illisible
inject-status-not-loaded = { $label }, mais non chargé
inject-status-no-results = Aucun adaptateur file-inject pour cette portée ou cet outil.
inject-status-append-warning = { $prefix } avertissement : { $path } utilise le mode append — l’état d’injection est indéterminable
inject-hidden = { $tool } lit { $other } au lieu de { $file }.
inject-untrusted = { $tool } ne lit pas { $file }, car { $config } marque ce projet comme non approuvé.
inject-not-listed = { $tool } ne lit { $file } que si `{ $setting }` le désigne dans { $config }.
inject-front-matter = { $tool } n’applique pas toujours { $file } : il manque `{ $line }` dans son front matter.
inject-past-limit =
    { $tool } ne lit que les { $limit } premiers { $unit ->
        [characters] caractères
       *[bytes] octets
    }, et le bloc de { $file } finit à { $end }.
inject-move-up = Remontez le bloc en tête avec `muster inject --move-up`.
inject-shorten = Utilisez moins de packs, ou une verbosité plus faible.
inject-raise = Ou augmentez `{ $setting }` dans { $config }.
inject-hides = Créer { $file } empêche { $tool } de lire les règles de { $other }.
inject-leaves = { $file } mène à { $other }, qui est hors du projet ou n’est pas un fichier d’instructions.
inject-replaces = { $file } n’a pas été écrit par Muster et serait entièrement remplacé. La désinstallation le restaure.
inject-hard-link = { $file } a d’autres liens physiques, qui garderaient l’ancien texte.
inject-shared = { $tool } lit aussi le bloc de { $file }.
inject-old-prefix = { $file } a un bloc à l’ancien préfixe { $prefix }. `--migrate` l’inclut.
inject-no-pack = { $tool } est ignoré : aucun pack ne tient dans son budget de { $budget } octets.
inject-append-left = { $path } utilise le mode append : il faut le nettoyer à la main.
inject-effect-file-created = fichier créé
inject-effect-section-added = section ajoutée
inject-effect-updated = mis à jour
inject-effect-unchanged = déjà à jour
inject-effect-section-removed = section retirée
inject-effect-file-deleted = fichier supprimé
inject-effect-file-restored = ancien fichier restauré
inject-effect-not-found = introuvable
inject-effect-refused = laissé tel quel
inject-nothing-found = Aucun contenu injecté trouvé.
inject-nothing-detected = Aucun outil d’IA détecté. Indiquez-en un avec --tool.
inject-no-target = Cet outil n’a pas de cible dans cette portée.
inject-ask-consent = Continuer ?
inject-consent-hint = ajoutez --yes pour accepter les avertissements
inject-ask-sync = Synchroniser maintenant ?
inject-sync-due = Pas de copie récente de { $url }. `--sync` en télécharge une.
inject-synced = Synchronisé : { $url }
inject-no-sources = Rien à synchroniser : context_sources n’a pas d’adresse, et aucun pack n’a de ligne sync:fetch.
inject-copied = Le texte est dans le presse-papiers.
inject-not-copied = Aucun programme de presse-papiers n’a fonctionné ; voici le texte.
inject-stats-adapter = Adaptateur
inject-stats-packs = Packs inclus
inject-stats-tokens = Tokens (env.)
inject-stats-budget = Budget (octets)
inject-stats-verbosity = Verbosité
inject-stats-format = Format
inject-stats-status = État
inject-stats-unconstrained = sans limite
inject-stats-trimmed = réduit

## mcp

context-tab-mcp = MCP
mcp-about = Inscrivez le serveur MCP de Muster auprès d’un outil : son agent pourra lire vos projets et déplacer les tickets via le journal au lieu de modifier les fichiers.
mcp-check-again = Revérifier
mcp-found = Sur cette machine
mcp-none-found = Aucun outil d’IA trouvé sur cette machine.
mcp-others = Introuvables ici
mcp-state =
    { $state ->
        [registered] Inscrit
        [outdated] Obsolète
        [disabled] Désactivé
        [absent] Non inscrit
       *[unusable] Non modifiable
    }
mcp-outdated = L’entrée désigne une autre copie de Muster ou un autre dossier de données.
mcp-disabled = L’entrée est désactivée dans { $name }. Activez-la dans cet outil.
mcp-register = Inscrire
mcp-update = Mettre à jour
mcp-remove = Retirer
mcp-dialog-title = { $verb } : { $name }
mcp-only-ours = Rien d’autre ne change dans le fichier. { $name } le lira à son prochain démarrage.
mcp-nothing-to-change = Le fichier est déjà correct.

## model

settings-built-in = Agent intégré
model-text = L’agent de Muster a besoin d’une clé d’API ou de l’adresse d’un serveur local, comme http://localhost:11434 pour Ollama.
model-set-up = Configurer l’agent intégré
model-provider = Fournisseur
model-anthropic = Anthropic
model-openai = Compatible OpenAI
model-address = URL de base
model-name = Modèle
model-name-needed = Tapez un nom ou listez les modèles
model-none = aucun modèle
model-overridden = L’environnement prime sur ces réglages ({ $variables }). L’agent utilise { $model } sur { $address }.
model-list = Lister les modèles
model-listing = Interrogation du serveur…
model-list-empty = Le serveur ne propose aucun modèle.
model-offered = Modèles du serveur
model-choose = Choisir parmi { $count }
model-key = Clé d’API
model-key-paste = Collez une clé
model-key-replace = Collez une clé pour remplacer l’actuelle
model-key-save = Ajouter au trousseau
model-key-forget = Retirer la clé enregistrée
model-key-variable = La clé de { $origin } vient de { $variable }.
model-key-stored = La clé de { $origin } vient du trousseau.
model-key-missing = { $origin } exige une clé. Enregistrez-en une ici ou définissez { $variable }.
model-key-none = Aucune clé n’est envoyée à { $origin }. S’il en faut une, enregistrez-la ici ou définissez { $variable }.
model-key-withheld = La clé de { $variable } est destinée à un autre serveur et n’est pas envoyée à celui-ci.
model-no-keychain = Impossible d’enregistrer des clés, car { $cause }.
model-test = Tester
model-testing = Test…
model-test-text = Envoie une courte requête au modèle.
model-answered = Ça fonctionne. { $model } a répondu : { $text }

## outcomes

outcome-sentence-running = Toujours en cours.
outcome-sentence-done = Terminée.
outcome-sentence-denied = Refusée.
outcome-sentence-failed = Échec.
outcome-sentence-killed = Arrêtée de force.
outcome-sentence-interrupted = Interrompue.
alert-asks = { $project } : { $engine } demande une autorisation
alert-ended = { $project } : { $engine } a terminé
runs-rebuilt = L’historique des exécutions, endommagé, a été reconstruit à partir des transcriptions. Le fichier endommagé est conservé sous { $path }.
stopped-by-quitting = Muster a été fermé.

## projects

filter = Filtre
filter-projects = Nom ou chemin
filter-all = Tous
filter-live = Actifs
filter-stuck = Coincés
filter-done = Terminés
only-phase = { $phase } seulement
clear-filters = Effacer les filtres
sort = Tri
sort-smart = Intelligent
sort-recent = Récents
sort-oldest = Anciens
sort-name-asc = A à Z
sort-name-desc = Z à A
list-options = Options de la liste
hidden-projects = Projets masqués ({ $count })
option-show-hidden = Afficher les projets masqués
showing-hidden = Projets masqués seulement
all-hidden = Tous les projets sont masqués
no-project-matches = Aucun projet ne correspond
choose-project = Choisissez un projet
resize-list = Largeur de la liste des projets
no-phase = Aucune phase
no-task = Aucune
no-next-action = Aucune action suivante
pinned = Épinglé
dirty = Modifications non validées
branch-dirty = { $branch }, avec des modifications non validées
stale = Périmé
stale-protocol = Le protocole des sous-agents diffère de celui de saipen_home : { $files }
sub-agent-count =
    { $count ->
        [one] { $count } sous-agent
       *[other] { $count } sous-agents
    }
verdict-ok = OK
verdict-history = RAS
verdict-fails =
    { $count ->
        [one] { $count } échec
       *[other] { $count } échecs
    }
verdict-warns = { $count } avert.
history-count = { $count } dans l’historique
peek-more =
    { $count ->
        [0] Évalué selon { $baseline }
       *[other] Et { $count } de plus. Évalué selon { $baseline }
    }
pin = Épingler
unpin = Désépingler
hide = Masquer
restore = Restaurer
open-folder = Ouvrir le dossier
copy-path = Copier le chemin
view-file = Voir { $file }
show-phase = Lister les projets en { $phase }
more-actions = Autres actions
needs-count =
    { $count ->
        [one] { $count } élément
       *[other] { $count } éléments, anciens d’abord
    }
needs-nothing = Rien à traiter
needs-nothing-text = Un projet en attente ou bloqué, la question d’un agent, une exécution terminée, une boîte d’envoi prête ou une écriture inachevée apparaîtrait ici.
needs-wait = En attente
needs-blocked = Bloqué
needs-ticket = Ticket en attente
needs-outbox = Envoi prêt
needs-journal = Écriture inachevée
needs-settled = Réglé
no-reason = Aucune raison donnée.
go-wait = Voir la question
go-blocked = Voir le blocage
go-ticket = Voir le ticket
go-outbox = Voir le lot
go-journal = Voir les détails

## quick-actions

open-terminal = Ouvrir dans le terminal
open-editor = Ouvrir dans l’éditeur
quick-actions = Terminal, éditeur et commandes
quick-run = Exécuter une commande…
quick-new-command = Ajouter une commande…
quick-problem = Impossible de lire { $file }
settings-commands = Commandes
option-terminal = Terminal
option-editor = Éditeur
option-detect = Détection automatique
commands-purpose = Vos commandes sont proposées pour chaque projet et s’exécutent dans un terminal, dans son dossier.
command-label = Nom
command-line = Commande shell, comme git pull

## repair

repair-all = Tout corriger
repair-one = Corriger
repair-group =
    { $count ->
        [one] Corriger
       *[other] Corriger ({ $count })
    }
repair-decide = Décider
repair-undo = Annuler
repair-undo-hint = Annuler la correction de { $summary }
repair-apply = Appliquer
repair-apply-next = Appliquer et continuer
repair-open-file = Afficher le fichier
repair-preview = À corriger : { $count } ({ $rules }). Reste à décider : { $decisions }.
repair-fill-in = La modification s’affiche ici une fois la réponse saisie.
repair-more-lines =
    { $count ->
        [one] Afficher la dernière ligne
       *[other] Afficher la suite des { $count } autres lignes
    }
repair-title-fix = Corriger { $rule }
repair-title-decide = Décider pour { $rule }
repair-title-undo = Annuler la dernière correction

## runs

view-runs = Activité
notice-runs = Un problème avec l’historique des exécutions.
runs-live =
    { $count ->
        [0] Aucun agent en cours
        [one] 1 agent en cours
       *[other] { $count } agents en cours
    }
runs-search = Chercher dans les transcriptions
runs-none = Aucune exécution
runs-first = Mettez un agent au travail
runs-first-text = Lancez-en un depuis la ligne d’un projet, ou lancez l’autopilote pour la flotte. Sa sortie s’affiche ici.
stop-all = Tout arrêter
stop-all-agents = Arrêter tous les agents
stop-all-text =
    { $count ->
        [one] Cette exécution s’arrête maintenant, avec tous ses processus. Ce qu’elle a écrit reste.
       *[other] Ces { $count } exécutions s’arrêtent maintenant, avec tous leurs processus. Ce qu’elles ont écrit reste.
    }
quit-text = Fermer la fenêtre quitte Muster.
stop-all-pilots = L’autopilote est désactivé pour { $projects }.
run-selected = Exécution sélectionnée
run-running = En cours
run-asks = Demande
run-done = Terminée
run-denied = Refusée
run-denied-text = Donnez-lui plus d’accès, ou utilisez ACP pour qu’il vous demande.
run-failed = Échec
run-killed = Arrêtée
run-interrupted = Interrompue
run-interrupted-text = Muster s’est arrêté avant la fin de l’exécution.
run-limited = Elle a atteint une limite d’utilisation.
run-limited-until = Elle a atteint une limite d’utilisation, réinitialisée { $time }.
run-resumed = Reprise : voir ce qui précède
run-elapsed = Temps écoulé
run-cpu = CPU { $percent } %
run-processes = Pour { $count } processus
run-tokens = { $input } entrée, { $output } sortie
run-tokens-hint = Tokens
cost = { $sum } $
cost-tiny = <0,01 $
cost-unknown = coût inconnu
bytes-plain = { $count } o
bytes-kib = { $size } Kio
bytes-mib = { $size } Mio
bytes-gib = { $size } Gio
run-stop = Arrêter
run-stopping = Arrêt…
run-resume = Reprendre
run-follow-up = Un complément, si besoin
run-again = Relancer
run-again-inexact = L’instruction de cette exécution a été masquée ou tronquée dans sa transcription. Vérifiez-la, puis lancez.
run-review = Relire les modifications
run-export = Exporter la transcription
run-exported = Exportée vers { $path }
run-as-text = Afficher en texte
run-find = Chercher dans la transcription
find-next = Résultat suivant
find-wrapped = Retour au premier
run-message = Un message, envoyé à la fin de ce tour
run-send = Envoyer
run-trust = Approuver ce dossier et relancer
run-trust-text = { $engine } ne travaille que dans un dossier approuvé. Il charge alors les réglages du dossier, qui peuvent exécuter des commandes. L’approbation se retire dans Réglages.
needs-permission = Demande d’autorisation
needs-run = Exécution terminée
go-permission = Voir la demande
go-run = Voir l’exécution
answer-allow-once = Autorise cette fois
answer-allow-always = Autorise désormais
answer-reject-once = Refuse cette fois
answer-reject-always = Refuse désormais
console = Transcription
console-follow = Suivre
console-end = Aller à la fin
console-unfold = Afficher plus ({ $size })
console-all-lines = Afficher les { $count } lignes
console-fold = Replier
console-rest = La fin ({ $size }) est dans l’export.
console-cut = { $size } omis ici, pour respecter la limite de la transcription
console-stderr = Erreur standard
console-thought = Réflexion
console-user = Vous
console-info = Note
console-warning = Avertissement
console-error = Erreur
tool-ok = OK
tool-unknown = Aucun résultat
tool-result = Résultat
tool-input = Entrée
tool-output = Sortie
terminal = Terminal
terminal-keys = Shift+Esc quitte. Ctrl+Shift+C copie, Ctrl+Shift+V colle.
terminal-ended = Cette exécution est terminée et n’accepte plus de saisie.
terminal-skipped = Une partie de la sortie n’a pas été rejouée. Afficher en texte montre tout ce qui a été conservé.
help-terminal = Dans un terminal
help-terminal-leave = Le quitter
help-terminal-copy = Copier
help-terminal-paste = Coller

## settings

settings-language = Langue
language-text = Toutes les langues sauf l’anglais sont traduites par un modèle. Les constats et les causes d’erreur sont en anglais.
settings-roots = Dossiers à analyser
roots-default = Muster analyse votre dossier personnel et les autres disques locaux.
roots-chosen = Muster n’analyse que ceux-ci.
roots-none = Aucun dossier n’est analysé.
roots-reset = Réinitialiser
root-path = Chemin complet d’un dossier
root-missing = Absent
browse = Parcourir…
remove = Retirer { $value }
settings-excludes = Dossiers à ignorer
excludes-built-in = { $count } noms sont toujours ignorés
exclude-name = Nom de dossier ou chemin complet
settings-scanning = Analyse
option-depth = Niveaux de dossiers à parcourir
option-auto-scan = Chercher de nouveaux projets en arrière-plan
option-interval = Secondes entre les analyses en arrière-plan
option-watches = Dossiers surveillés au plus ; les autres projets sont scrutés
rescan-now = Réanalyser
number-range = Saisissez un entier de { $min } à { $max }.
settings-appearance = Apparence
theme = Thème
theme-system = Suivre le système
theme-when-dark = Quand le système est sombre
theme-when-light = Quand le système est clair
theme-back = Revenir au thème précédent
theme-load = Charger un fichier de thème…
theme-copy = Copier les couleurs de…
theme-copy-undo = Récupérer mes couleurs
theme-colour-form = Écrivez une couleur avec # et six chiffres hexadécimaux.
theme-shaded = Ces couleurs, trop pâles sur les fonds de ce thème, sont affichées renforcées : { $names }
notice-theme = Un thème a été écarté.
option-font = Police
option-font-hint = Nom d’une police installée
settings-window = Fenêtre
option-swap = Placer la liste des projets de l’autre côté
option-on-top = Garder la fenêtre au premier plan
option-frameless = Utiliser la barre de titre de Muster
option-autostart = Démarrer dans la zone de notification à la connexion
toggle-swap = Permuter la liste des projets et ses détails
toggle-on-top = Garder ou non la fenêtre au premier plan
snap-window = Déplacer la fenêtre au coin suivant
window-minimize = Réduire
window-maximize = Agrandir ou restaurer
window-close = Fermer la fenêtre
option-compact = Lignes compactes
option-flash = Colorer une ligne quand son projet change
option-fold-toolbar = Replier la barre au-dessus de la liste des projets
option-show-on-launch = Afficher la fenêtre au démarrage
option-close-to-tray = Fermer la fenêtre la réduit dans la zone de notification
zoom = Zoom
percent = { $value } %
settings-hotkeys = Raccourcis
hotkey-toggle = Afficher ou masquer la fenêtre
hotkey-force-quit = Quitter aussitôt et arrêter les agents de Muster
hotkey-anywhere = Fonctionne dans tout programme.
hotkey-in-window = Fonctionne quand cette fenêtre est active.
hotkey-record = Capturer
hotkey-recording = Appuyez sur les touches, ou Esc
hotkey-unusable = Écrivez ctrl, alt ou super puis une touche, comme ctrl+q.
hotkeys-command = Ou associez cette commande dans les réglages clavier de votre bureau :
hotkey-keys = Une combinaison, comme ctrl+alt+m
hotkey-active = Actif
hotkey-inactive = Inactif
settings-launch = Lancement en un clic
github-text = `muster webhook` utilise cette API dès son prochain démarrage. Changez-la pour GitHub Enterprise.
settings-import = Vous venez de SAIPENVIEW
import-text = Reprenez ses dossiers, épingles, raccourcis et autres réglages. Choisissez config.json dans son dossier _data.
import = Importer…
import-changed =
    { $count ->
        [0] Aucun réglage modifié.
        [one] Un réglage modifié.
       *[other] { $count } réglages modifiés.
    }
import-backup = Les anciens réglages sont conservés dans { $path }
settings-about = À propos
about-version = Version
about-data = Dossier de données

## shell

shell-no-display = Aucune session graphique : ni DISPLAY ni WAYLAND_DISPLAY n’en désigne une.
shell-tray-no-library = La bibliothèque libayatana-appindicator3 n’est pas installée : pas d’icône de notification. Fermer la fenêtre quitte Muster.
shell-tray-no-host = Ce bureau n’a pas de zone de notification. Fermer la fenêtre quitte Muster. Sous GNOME, l’extension AppIndicator en ajoute une.
shell-tray-failed = L’icône de notification n’a pas pu être créée ({ $cause }). Fermer la fenêtre quitte Muster.
shell-hotkey-wayland = Wayland interdit aux programmes les raccourcis globaux. Associez la commande `muster toggle` dans les réglages clavier de votre bureau.
shell-hotkey-taken = Un autre programme utilise cette combinaison. Choisissez-en une autre, ou associez la commande `muster toggle` dans les réglages clavier de votre bureau.
shell-hotkey-used-twice = Muster utilise déjà cette combinaison pour autre chose.
shell-hotkey-no-such-key = Cette disposition de clavier n’a pas cette touche.
shell-hotkey-invalid = Ce n’est pas une combinaison de touches. Écrivez les modificateurs puis une touche, comme ctrl+alt+x.
shell-hotkey-no-modifier = Cette touche ne fonctionnerait plus dans les autres programmes. Ajoutez-y ctrl, alt ou super.
shell-hotkey-failed = Le système a refusé cette combinaison ({ $cause }). Choisissez-en une autre, ou associez la commande `muster toggle` dans les réglages clavier de votre bureau.

## tray

tray-show = Afficher
tray-hide = Masquer
tray-needs-you = À traiter ({ $count })
tray-launch = Lancer { $engine } (accès : { $access })
tray-launch-nothing = Épinglez un projet pour le lancer ici
tray-running =
    { $count ->
        [0] Aucun agent en cours
       *[other] En cours ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Tout arrêter
       *[other] Tout arrêter ({ $count })
    }
tray-quit =
    { $count ->
        [0] Quitter
        [one] Quitter et arrêter un agent
       *[other] Quitter et arrêter { $count } agents
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster : un élément à traiter
       *[other] Muster : { $count } éléments à traiter
    }

## tui

tui-greeting = Agent de Muster, au travail dans { $folder }
tui-invite = Décrivez une tâche, ou tapez / pour les commandes
tui-invite-busy = Un message envoyé maintenant attend la fin de ce tour
tui-cleared = Une nouvelle session a commencé.
tui-worker = Worker { $number }
tui-stopped = Arrêté.
tui-compacted = La conversation a été compactée à environ { $tokens } tokens.
tui-queued = Ensuite : { $text }
tui-pasted = [collage { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
tui-more-lines =
    { $count ->
        [one] … { $count } ligne de plus
       *[other] … { $count } lignes de plus
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } entrée précédente non affichée.
       *[other] { $count } entrées précédentes non affichées.
    }
tui-working = En cours
tui-compacting = Compactage
tui-stopping = Arrêt
tui-how-to-stop = Esc arrête
tui-waiting =
    { $seconds ->
        [0] Nouvel essai ({ $attempt } sur { $most })
       *[other] Nouvel essai dans { $seconds } s ({ $attempt } sur { $most })
    }
tui-status-context = contexte { $used }/{ $limit }
tui-status-spent = { $input } entrée, { $output } sortie
tui-status-help = /help
tui-scrolled = suite plus bas : Ctrl+End
tui-ask-title =
    { $count ->
        [one] Autoriser ceci ?
       *[other] Autoriser ces { $count } appels ?
    }
tui-ask-once = Oui, une fois
tui-ask-always = Toujours : { $what }
tui-ask-deny = Non
tui-ask-position = Lignes { $first } à { $last } sur { $all }. Flèches et touches de page pour défiler.
tui-keys = Touches
tui-key-send = Enter
tui-does-send = Envoyer, ou mettre en file si l’agent travaille
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Ajouter une ligne
tui-key-earlier = Haut, Bas
tui-does-earlier = Rappeler un message précédent
tui-key-complete = /
tui-does-complete = Choisir une commande avec les flèches et Tab
tui-key-scroll = PgUp, PgDn, molette
tui-does-scroll = Défiler. Maintenez Shift pour sélectionner du texte
tui-key-details = Ctrl+O
tui-does-details = Afficher ou masquer la réflexion et la sortie des outils
tui-key-stop = Esc
tui-does-stop = Arrêter le tour
tui-key-exit = Ctrl+C
tui-does-exit = Quitter
tui-commands = Commandes
tui-command-help = Afficher les touches et commandes
tui-command-clear = Commencer une nouvelle session
tui-command-reset = Comme /clear
tui-command-commands = Lister vos commandes
tui-command-compact = Résumer la conversation pour faire de la place
tui-command-model = Lister les modèles ou en changer
tui-command-plan = Écrire un plan dans un fichier
tui-command-tokens = Afficher ce qui remplit le contexte
tui-command-quit = Quitter
tui-command-exit = Comme /quit
tui-custom-commands = Vos commandes
tui-no-custom-commands = Vous n’avez aucune commande à vous. Pour des exemples, exécutez : muster agent commands init
tui-no-such-command = La commande /{ $name } n’existe pas. Tapez / pour toutes les voir.
tui-usage = Utilisation : { $usage }
tui-model-is = Le modèle est { $model }.
tui-no-models = Impossible de lister les modèles : { $cause }
tui-tokens = Tokens
tui-tokens-system = Prompt système
tui-tokens-tools = Outils
tui-tokens-messages = Messages
tui-tokens-last-turn = Dernier tour
tui-tokens-total = Contexte, estimé
tui-tokens-limit = Compacté à
tui-tokens-input = Envoyés jusqu’ici
tui-tokens-output = Reçus jusqu’ici
tui-not-a-count = { $name } est ignoré, car « { $value } » n’est pas un entier.
tui-terminal-failed = Le terminal est inutilisable : { $cause }
tui-saving-memory = Enregistrement de cette session en mémoire. Ctrl+C le reporte à la suivante.
tui-resume = Pour reprendre cette session : muster agent --resume { $session }

## window

views = Vues
view-needs-you = À traiter
view-projects = Projets
view-settings = Réglages
add = Ajouter
close = Fermer
copy = Copier
dismiss = Écarter
loading = Chargement…
try-again = Réessayer
nothing-found = Aucun résultat
load-failed = Chargement impossible
panel-failed = Cette partie de la fenêtre a rencontré un bug
start-failed = Muster n’a pas pu démarrer
notice-error = Cela n’a pas fonctionné.
notice-settings = Un problème avec les réglages.
notice-index = L’index des projets était endommagé, et une analyse le reconstruit. Le fichier endommagé est conservé sous :
notice-no-tray = Pas d’icône de notification.
notice-open-failed = Ouverture impossible.
age-now = à l’instant
age-under-a-minute = <1min
age-minutes = { $count }min
age-hours = { $count }h
age-days = { $count }j
age-ahead = horloge en avance
rescan = Réanalyser
project-count =
    { $count ->
        [0] Aucun projet
        [one] 1 projet
       *[other] { $count } projets
    }
scan-progress =
    Analyse : { $found } dans { $folders ->
        [one] { $folders } dossier
       *[other] { $folders } dossiers
    }
scan-error-count =
    { $count ->
        [one] { $count } erreur d’analyse
       *[other] { $count } erreurs d’analyse
    }
worktree-count =
    { $count ->
        [one] 1 worktree
       *[other] { $count } worktrees
    }
polled-count = Scrutation : { $count }
scan-report = Rapport d’analyse
scan-errors = Erreurs d’analyse
scan-finished = Dernière analyse : { $time }
no-scan-errors = Tous les dossiers ont pu être lus.
polling = Scrutation
polling-text =
    { $count ->
        [one] Un projet ne peut pas être surveillé ; il est donc vérifié
       *[other] { $count } projets ne peuvent pas être surveillés ; ils sont donc vérifiés
    } périodiquement. Les modifications s’affichent un peu plus tard.
worktrees = Worktrees liés
worktrees-text = Ces worktrees git n’ont pas d’espace de travail propre et ne sont donc pas listés comme projets.
first-run-looking = Recherche de projets…
first-run-title = Aucun projet trouvé
first-run-text = Muster liste chaque dossier contenant .saipen/STATE.md. Ajoutez le dossier de vos projets, ou explorez une petite flotte de démonstration.
add-folder = Ajouter un dossier
open-demo = Ouvrir la démo
search = Chercher
search-hint = Chercher dans tous les projets
search-scope = Trouve noms de projets, tickets et leurs champs, lignes de journal et boîtes d’envoi
search-keys = Haut et Bas parcourent les résultats. Enter en ouvre un.
search-status =
    { $hits ->
        [one] { $hits } résultat
       *[other] { $hits } résultats
    } dans { $projects ->
        [one] { $projects } projet
       *[other] { $projects } projets
    }{ $more ->
        [0] { "" }
       *[other] , et { $more } de plus hors liste
    }
first-hits = { $count } premiers résultats
hit-ticket = Ticket
hit-log = Journal
palette = Aller à
palette-hint = Tapez un projet ou une action
palette-keys = Haut et Bas choisissent. Enter exécute.
go-to = Aller à { $place }
filter-by = Filtre : { $filter }
sort-by = Tri : { $order }
toggle-compact = Basculer les lignes compactes
toggle-hidden = Basculer les projets masqués
toggle-toolbar = Replier la barre d’outils
zoom-in = Zoom avant
zoom-out = Zoom arrière
zoom-reset = Réinitialiser le zoom
help = Raccourcis clavier
help-short = Touches
help-anywhere = Partout
help-lists = Dans une liste
keys-move = Haut, Bas
help-move = Se déplacer d’un élément
keys-page = PgUp, PgDn
help-page = Se déplacer de cinq
keys-jump = Home, End
help-jump = Aller au début ou à la fin
keys-open = Enter
help-open = Ouvrir ; sur un projet, son dossier
keys-fold = Gauche, Droite
help-fold = Replier sous-agents ou constats
keys-menu = Shift+F10
help-menu = Menu du projet
keys-next-hit = F3, Shift+F3
help-next-hit = Résultat suivant ou précédent
keys-close = Esc
help-close = Fermer une boîte de dialogue ou un menu

## workers

settings-workers = Workers distants
workers-purpose = Une exécution peut être envoyée à une machine qui exécute « muster worker ». Ajoutez de nouveau une adresse pour remplacer son jeton.
worker-address = Adresse, comme https://worker.example
worker-token = Jeton
worker-token-keychain = Son jeton est dans le trousseau.
worker-token-variable = Son jeton vient de MUSTER_WORKER_TOKEN.
worker-token-none = Il n’a pas de jeton.
worker-in-clear = C’est du HTTP simple : le jeton et le code peuvent être lus en chemin.
worker-test = Tester
worker-answered = Il fonctionne et exécute Muster { $version }.
launch-where = Exécuter sur
launch-here = Cette machine
launch-worker-text = Le projet y est copié, sans ses secrets ni ses fichiers ignorés. Les modifications reviennent pour relecture.
launch-send-key = Envoyer le modèle de cette machine et sa clé
launch-key-in-clear = Toute personne sur le trajet vers ce worker pourrait lire la clé.
launch-worker-terminal = Un worker n’a pas de terminal. Choisissez un autre mode.
run-on-worker = sur { $worker }
returned-title = Modifications du worker
returned-none = Aucune modification n’est revenue.
returned-unfetched = Les modifications de l’exécution sont encore sur le worker.
returned-waiting =
    { $count ->
        [0] Les modifications du worker sont appliquées.
        [one] Un fichier modifié est à relire.
       *[other] { $count } fichiers modifiés sont à relire.
    }
returned-review = Relire
returned-fetch = Les récupérer
returned-discard = Abandonner
returned-discard-title = Abandonner les modifications du worker ?
returned-discard-text = Ce qui n’a pas été appliqué est perdu. Le projet reste tel quel.
returned-left-out = Non rapporté ({ $what })
returned-merges = fusionnable
returned-conflicts = en conflit
returned-refused = refusé
returned-applied = appliqué
returned-merges-text = Il a aussi changé ici, sur d’autres lignes. Les deux modifications sont gardées.
returned-marks-text = Si vous le cochez, il est écrit avec des marqueurs de conflit.
returned-apply =
    { $count ->
        [one] Appliquer { $count } fichier
       *[other] Appliquer { $count } fichiers
    }
returned-applied-count =
    { $count ->
        [one] { $count } fichier modifié.
       *[other] { $count } fichiers modifiés.
    }
returned-marked = Ceux-ci contiennent maintenant des marqueurs de conflit : { $files }

## writing

write-title = { $action } · { $project }
write-add = Ajouter un ticket
write-request = L’enregistrer comme demande
write-start = Commencer { $ticket }
write-phase = Changer de phase
write-to-phase = Passer à { $phase }
write-checkpoint = Consigner un événement
write-block = Bloquer { $ticket }
write-unblock = Débloquer { $ticket }
write-finish = Terminer { $ticket }
write-complete = Terminer { $ticket } à la main
write-reopen = Rouvrir { $ticket }
write-reorder = Déplacer { $ticket }
write-state = Modifier l’état
write-note = Laisser une note à l’agent
write-record = Consigner un travail manuel
write-resume = Répondre et laisser continuer
write-collect = Collecter
write-seal = Sceller le journal
write-recover = Récupérer
write-recover-by-engine = Laisser son moteur récupérer et réparer STATE et BOARD
write-resolve = Garder les fichiers tels quels
change-project = Modifier ce projet
init-project = Créer un projet
write-submit = Enregistrer
write-again = Réessayer
write-cancel = Annuler
remedy-repair = Aller à la correction
remedy-approve = Approuver ce moteur et continuer
notice-note = Enregistré, mais attention :
field-ticket = Quoi faire
field-verify = Terminé quand
verify-example = Comment le vérifier, par ex. « le test de paiement passe »
field-priority = Priorité
field-needs = Requiert
needs-example = Tickets à terminer d’abord, comme T-1, T-2
field-block = Ce qui bloque
field-unblock = Ce qui a changé
field-verified = Comment vous l’avez vérifié
field-answer = Votre réponse
field-did = Ce que vous avez fait
field-phase = Phase
field-why = Raison éventuelle
field-event = Ce qui s’est passé
field-kind = Type
field-about = Ticket
ticket-example = Facultatif, comme T-2
field-note = Note
hint-complete = Pour un travail fait par vous. Le ticket passe par chaque phase restante, et votre texte va au journal comme preuve.
hint-resume = Votre réponse est consignée et laissée en note au prochain agent.
hint-record = Crée un ticket et un événement de journal, pour informer les agents d’une modification faite hors protocole.
hint-checkpoint = RUN est une chose faite ; DEC, une chose décidée. Écrivez au passé.
hint-note = Le prochain agent en tient compte une fois, puis l’efface. Laissez vide pour la retirer.
settle-answer = Répondre
settle-unblock = Débloquer
collected = collecté
view-board = Tableau
quick-add = Nouveau ticket
quick-add-to = Nouveau ticket dans { $project }
board-filter = Projet ou ticket
board-empty = Aucun ticket à afficher
priority-any = Toute priorité
priority-up-to =
    { $level ->
        [0] P0 seulement
       *[other] P0 à P{ $level }
    }
only-workable = Faisables
only-workable-meaning = Masquer les tickets TODO qui ne peuvent pas encore commencer
only-pinned = Épinglés
ticket-details = Détails
move-up = Monter
move-down = Descendre
help-board = Sur un tableau
keys-columns = Gauche, Droite
help-columns = Aller à la colonne suivante
keys-reorder = Alt+Haut, Alt+Bas
help-reorder = Monter ou descendre le ticket
help-to-column = Le déplacer vers { $column }
help-card-menu = Ouvrir son menu
