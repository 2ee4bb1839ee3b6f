### Model-translated from English.

## agents

tab-agent = Agente
agent-form = Nueva ejecución
agent-live = Ejecución en curso
agent-latest = Última ejecución
agent-history = Historial
launch-with = Lanzar { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Lanzar…
launch-ticket = Asignar a { $engine } ({ $access })
launch-ticket-set-up = Asignar a un agente…
launch-shell = Ejecutar el comando
launch-keys = Ctrl+Enter en el cuadro de texto
launch-engine = Motor
launch-mode = Modo
launch-access = Acceso
launch-instruction = Instrucción
launch-usual = Déjalo vacío para continuar el proyecto
launch-command = Comando
launch-command-hint = Un comando de shell, ejecutado en la carpeta del proyecto
launch-preview = Si está vacío, continúa el proyecto. Ver qué se envía
launch-handed = El agente recibe { $ticket }.
launch-busy = Ya hay un agente trabajando aquí. Detenlo o espera para lanzar otro.
launch-braked = El proyecto espera una respuesta, así que un agente se detendría aquí:
stop-engine = Detener { $engine } ({ $access })
engine-shell = Comando de shell (generic-cli)
engine-shell-text = No es un agente: tu shell ejecuta el texto de abajo con todos tus permisos.
engine-absent = { $engine } (no instalado)
engine-missing = No se encontró { $engine }.
engine-install = Para instalarlo: { $hint }
engine-none = No se encontró ningún agente en este equipo.
mode-headless = Sin interfaz
mode-headless-text = Trabaja solo y no admite entrada.
mode-terminal = Terminal
mode-terminal-text = La pantalla del propio motor, donde escribes.
mode-acp = ACP
mode-acp-text = Sus solicitudes de permiso llegan a Pendiente.
mode-lacking = { $engine } no tiene modo { $mode }. Elige otro modo o motor.
access-read = Lectura
access-read-phrase = acceso de lectura
access-read-text = No cambia nada sin preguntar.
access-edit = Edición
access-edit-phrase = acceso de edición
access-edit-text = Edita los archivos del proyecto sin preguntar.
access-all = Total
access-all-phrase = acceso total
access-all-text = Ejecuta cualquier comando sin preguntar.
access-unattended = Todo lo demás se rechaza, lo que puede incluir ejecutar pruebas.
access-lacking = { $levels }: { $engine } no se puede limitar así en este modo.
access-refused = { $engine } no se puede limitar a { $access } en este modo, y nunca recibe más de lo que elijas. Elige otro nivel, modo o motor.
autopilot = Autopiloto
autopilot-text = Relanza el agente mientras haya trabajo viable. Se detiene ante un WAIT, un bloqueo, un fallo nuevo, dos ejecuciones sin avance o un límite.
autopilot-cannot = El autopiloto sigue el tablero, así que no admite un ticket suelto ni workers, locales o remotos, y no puede usar un terminal, donde una ejecución nunca termina sola.
autopilot-on = Iniciar autopiloto
autopilot-off = Desactivar
autopilot-all-off = Desactivar todos
autopilot-dismiss-all = Descartar detenidos
autopilot-none = Autopiloto desactivado
autopilot-fleet = Autopiloto…
autopilot-fleet-title = Autopiloto para la flota
autopilot-caps = Límites
autopilot-workable = Proyectos con tickets viables
autopilot-no-work = Ningún otro proyecto tiene un ticket viable y vía libre.
autopilot-start =
    { $count ->
        [one] Iniciar en 1 proyecto
       *[other] Iniciar en { $count } proyectos
    }
cap-runs = Ejecuciones por proyecto
cap-minutes = Minutos por proyecto
cap-cost = Dólares por proyecto
cap-none = sin límite
cap-parallel = Agentes a la vez
pilot-bad-cap = Un límite no es un número dentro de su rango. Corrígelo y vuelve a iniciar.
pilot-queued = En cola
pilot-queued-text = Espera un hueco libre o a que termine la ejecución de su proyecto.
pilot-paused = En pausa
pilot-paused-until = En el límite de uso hasta: { $time }.
pilot-halted = Detenido
pilot-finishing = Desactivado. Su ejecución sigue hasta el final.
pilot-use = { $runs }/{ $maxRuns } ejec. · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, límite { $cap }
settings-agents = Agentes
engines-text = Encontrados en el PATH de tu shell de inicio. Abre uno para darle ruta, argumentos o variables.
engines-look = Buscar de nuevo
engines-looking = Buscando…
engine-found = Instalado
engine-not-found = No encontrado
override-set = Personalizado
override-path = Ruta del programa, si no está en el PATH
override-arguments = Argumentos adicionales, uno por línea
override-variables = Variables, una NOMBRE=valor por línea
override-bad-variable = La variable { $line } no tiene la forma NOMBRE=valor.
override-save = Guardar
override-saved = Guardado
option-fallback = Motor que usar al llegar al límite de uso
option-fallback-none = Ninguno: esperar al restablecimiento
option-notifications = Avisarme cuando una ejecución pregunte o termine
option-transcript = MiB conservados por transcripción, del inicio y del final
option-runs-kept = Ejecuciones conservadas por proyecto
option-console = Líneas que una consola mantiene a la vez
settings-trusted = Carpetas de confianza
trusted-text = Un motor puede cargar los ajustes propios de estas carpetas, que pueden ejecutar comandos.
approved-text = Muster puede ejecutar el motor SAIPEN de estas carpetas.
trusted-none = Ninguna. Si una ejecución necesita una, ofrecerá añadirla.
number-between = Introduce un número de { $min } a { $max }.

## changes

tab-changes = Cambios
changes-none = No hay cambios sin confirmar
changes-ignored = El repositorio ignora la carpeta de este proyecto
changes-no-repository = Este proyecto no está en un repositorio git
changes-how-to-init = Ejecuta git init en su carpeta para revisar y confirmar cambios aquí.
changes-refresh = Actualizar
changes-count = Marcados: { $ticked } de { $count }
changes-tick-all = Marcar todos los archivos
changes-tick = Marcar { $path }
changes-unlisted = Hay { $count } más sin listar. Puede que falte una carpeta en .gitignore.
changes-unfinished = Hay un git { $command } en curso. Termínalo o anúlalo antes en un terminal.
changes-more = y { $count } más
changes-working = Trabajando…
changes-stale = Algo cambió después de que miraras. La lista ya está al día: revísala y repite.
changes-kind-conflicted = Conflicto
changes-kind-added = Añadido
changes-kind-modified = Modificado
changes-kind-deleted = Eliminado
changes-kind-renamed = Renombrado
changes-kind-untracked = Sin seguimiento
changes-staged = Preparado
changes-partly-staged = Prep. en parte
changes-secret = Secreto
changes-changed = Cambiado
changes-changed-hint = Ha cambiado desde que lo marcaste
changes-back = Volver a la lista
changes-no-lines = Ninguna línea difiere.
changes-cut = … y { $count } caracteres más
changes-adds-secret = Esto añade lo que parece un secreto.
changes-near-secret = Estas líneas contienen lo que parece un secreto.
changes-reveal = Mostrar
changes-mask = Ocultar
changes-note-renamed = Renombrado desde { $path }
changes-note-conflict = Resuelve el conflicto y prepara el archivo antes de confirmarlo.
changes-note-partly = Editado después de prepararse. El commit incluye todo lo que se ve aquí.
changes-note-from-index = Solo la versión preparada tiene este cambio, y el commit toma esa versión.
changes-note-stays-on-disk = El commit deja de seguir el archivo. Sigue en el disco.
changes-note-nested = Es un repositorio aparte. Confirma sus archivos allí.
changes-note-inner-work = Submódulo con trabajo sin confirmar. Confírmalo allí.
changes-note-was = Antes: { $what }
changes-note-now = Ahora: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = texto
changes-side-binary = binario, { $size } bytes
changes-side-large = { $size } bytes, demasiado grande para mostrarlo o buscar secretos
changes-side-link = un enlace simbólico
changes-side-submodule = un submódulo en { $commit }
changes-side-unreadable = ilegible: { $cause }
changes-executable = Ejecutable
changes-not-executable = No ejecutable
changes-final-newline = Con salto de línea final
changes-no-final-newline = Sin salto de línea final
changes-message = Mensaje del commit
changes-commit =
    { $count ->
        [0] Confirmar
        [one] Confirmar 1 archivo
       *[other] Confirmar { $count } archivos
    }
changes-commit-hint = Confirma solo los archivos marcados (Ctrl+Enter)
changes-tick-first = Faltan por marcar los archivos del commit.
changes-committed =
    { $count ->
        [one] 1 archivo confirmado como { $id }.
       *[other] { $count } archivos confirmados como { $id }.
    }
changes-hook-added = Un hook añadió también: { $files }
changes-commit-failed = No se confirmó nada.
changes-secret-question = ¿Confirmar lo que parece un secreto?
changes-secret-warning = Estos archivos añaden una clave, token o contraseña. Una vez confirmado, queda en el historial.
changes-commit-anyway = Confirmar igualmente
changes-revert = Revertir
changes-revert-hint = Devuelve los archivos marcados con seguimiento a su versión confirmada
changes-revert-question =
    { $count ->
        [one] ¿Revertir 1 archivo?
       *[other] ¿Revertir { $count } archivos?
    }
changes-revert-loses = Estos pierden sus cambios sin confirmar. Deshacer los recupera.
changes-revert-unstages = Estos son nuevos. Siguen en el disco, sin seguimiento.
changes-reverted =
    { $count ->
        [one] 1 archivo revertido.
       *[other] { $count } archivos revertidos.
    }
changes-revert-failed = No se pudo revertir.
changes-delete = Eliminar no seguidos
changes-delete-verb = Eliminar
changes-delete-question =
    { $count ->
        [one] ¿Eliminar 1 archivo sin seguimiento?
       *[other] ¿Eliminar { $count } archivos sin seguimiento?
    }
changes-delete-kept = Estos se eliminan. Deshacer los recupera.
changes-delete-for-good = Estos son demasiado grandes para guardar copia y se pierden para siempre.
changes-deleted =
    { $count ->
        [one] 1 archivo eliminado.
       *[other] { $count } archivos eliminados.
    }
changes-delete-failed = No se pudo eliminar.
changes-undo = Deshacer
changes-undo-hint = Deshacer una reversión o eliminación
changes-undo-revert =
    { $count ->
        [one] Deshacer la reversión de 1 archivo, { $time }
       *[other] Deshacer la reversión de { $count } archivos, { $time }
    }
changes-undo-delete =
    { $count ->
        [one] Deshacer la eliminación de 1 archivo, { $time }
       *[other] Deshacer la eliminación de { $count } archivos, { $time }
    }
changes-undone =
    { $count ->
        [one] 1 archivo recuperado.
       *[other] { $count } archivos recuperados.
    }
changes-undo-failed = No se pudo deshacer. Los archivos siguen guardados en git como { $reference }.

## cli

doctor-no-roots = No se explora ninguna carpeta porque scan_roots está vacío.
doctor-cannot-open = No se puede abrir { $path }: { $detail }
doctor-cannot-write = No se puede escribir en { $path }: { $detail }
doctor-not-canonical = { $path } no es la ruta real de la carpeta; guárdala como { $detail }
doctor-tray-works = Este escritorio tiene bandeja.
doctor-hotkeys-work = Este escritorio admite atajos globales.
cli-kept-none = No hay trabajo conservado para esta carpeta. --all lista el de todos los proyectos.
cli-kept-counts = archivos: { $files }, commits: { $commits }, otros: { $others }
cli-kept-working = trabajando
cli-kept-interrupted = interrumpido
cli-kept-stopped = detenido
cli-kept-failed = fallido
cli-kept-conflict = conflicto
cli-kept-left-over = fusionado
cli-kept-added = archivo nuevo { $what }
cli-kept-changed = cambio en { $what }
cli-kept-deleted = eliminación de { $what }
cli-kept-conflicting = { $what } (en conflicto)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, que la fusión omite
cli-kept-problem = quizá más, porque { $what }
cli-kept-folder = en { $what }
cli-kept-no-lines = No hay líneas que mostrar.
cli-kept-merged =
    { $count ->
        [one] 1 archivo fusionado, como cambio sin confirmar.
       *[other] { $count } archivos fusionados, como cambios sin confirmar.
    }
cli-kept-conflicts = no se fusionó nada por conflictos en { $files }
cli-kept-still = Aún se conserva:
cli-kept-would-lose = Al quitar { $id } se pierde para siempre:
cli-kept-ask = ¿Quitarlo? [y/N]
cli-kept-not-removed = no se quitó nada; --yes lo quita sin preguntar
cli-kept-removed = Se quitó { $id }.
cli-column-project = PROYECTO
cli-column-phase = FASE
cli-column-task = TAREA
cli-column-branch = RAMA
cli-column-verdict = VEREDICTO
cli-column-path = RUTA
cli-no-projects = No se encontró ningún proyecto. Indica dónde buscar: muster list CARPETA
cli-no-matches = Sin coincidencias.
cli-nothing-waits = No tienes nada pendiente.
cli-fails =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
cli-warns =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
cli-history = { $count } en el historial
cli-baseline = según las reglas de SAIPEN { $release }
cli-class-fixable = solo hay una reparación correcta
cli-class-decision = requiere una decisión
cli-class-history = historial, nada que hacer
cli-more-findings = y { $count } más, que --json lista
cli-kind-wait = espera
cli-kind-blocked = bloqueado
cli-kind-ticket = ticket
cli-kind-outbox = buzón
cli-kind-journal = escritura incompleta
cli-kind-permission = pregunta
cli-kind-run = ejecución de
cli-minutes = { $count }min
cli-hours = { $count }h
cli-days = { $count }d
cli-clock-ahead = reloj adelantado
cli-no-display = Muster no está en ejecución y no hay pantalla donde iniciarlo.
cli-no-desktop-program = muster-desktop no está junto a muster ni en el PATH.
cli-cannot-start = muster-desktop no se inició ({ $cause }). Ejecútalo en un terminal para ver por qué.
cli-hooks-installed = Los hooks de Muster ya están en { $path }. Se aplican desde la próxima sesión de Claude Code.
cli-hooks-already-installed = Los hooks de Muster ya estaban en { $path }.
cli-hooks-removed = Se quitaron los hooks de Muster de { $path }.
cli-hooks-not-installed = { $path } no tiene hooks de Muster. `muster hook status` muestra dónde están.
cli-hook-override-created =
    { $dry ->
        [true] Se crearía { $path }
       *[false] Personalización creada en { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Se eliminaría { $path }
       *[false] Personalización eliminada: { $path }
    }
cli-hook-no-override = No hay personalización en { $path }, así que se usa el texto predeterminado.
hook-note-disabled = { $path } activa disableAllHooks, así que no se ejecutará ningún hook.
hook-note-lenient = { $path } tiene comentarios o comas finales. Se conservan, pero Claude Code podría ignorar el archivo.
hook-note-linked = { $path } apunta a { $target }, que es el archivo que cambia.
cli-dry-run = No se escribió nada debido a --dry-run.
cli-engine-approved = Muster ya puede ejecutar el motor SAIPEN de { $home } para todo proyecto que lo indique.
cli-engine-revoked = Muster ya no ejecutará el motor SAIPEN de { $home }.
cli-engine-unchanged = La aprobación de { $home } no cambió debido a --dry-run.
cli-fix-questions = `muster fix --rule RULE` pregunta por: { $rules }
cli-installed = instalado
cli-broken = dañado
cli-missing = ausente
cli-no-runs = Aún no hay ejecuciones. Inicia una: muster run MOTOR
cli-run-started = Ejecución { $id }: { $engine }, acceso { $access }
cli-worker-would-listen = Escucharía en { $address }.
cli-worker-in-clear = { $address } es HTTP simple, así que el token y el código viajan sin cifrar. Pon delante TLS o un túnel.
cli-worker-token-prompt = Token del worker (vacío si no hay):
cli-workers-none = No se conoce ningún worker. Añade uno con `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] Cambiaría un archivo.
       *[other] Cambiarían { $count } archivos.
    }
cli-returned-skipped = Sin aplicar: { $files }
cli-returned-discarded = Se descartaron los cambios de la ejecución.
cli-returned-ready = listo
cli-run-untouched = La ejecución quedó igual debido a --dry-run.
cli-stopped-by-signal = Se detuvo desde su terminal.
cli-asks = El agente pide permiso: { $title }
cli-answer-here = Escribe un número o responde en la ventana.
cli-answer-elsewhere = Responde en la ventana o con: muster runs answer { $id } allow|reject
cli-asks-nothing = Esta ejecución no pregunta nada.
cli-no-such-answer = Las respuestas son allow, reject o una de estas: { $offered }
cli-usage = Tokens: { $input } de entrada, { $output } de salida. Coste: { $cost }.
cli-unknown = desconocido
cli-needs-trust = El motor solo trabaja en carpetas de confianza. Si confías en los ajustes de esta, repite con --trust.
cli-autopilot-on = Autopiloto activado. Iniciará el agente cuando haya hueco.
cli-paused = El motor llegó a un límite de uso. El autopiloto se reanuda: { $until }.
cli-mcp-registered = registrado
cli-mcp-outdated = desactualizado
cli-mcp-disabled = desactivado
cli-mcp-absent = no registrado
cli-mcp-not-found = no encontrado
cli-mcp-unusable = no modificable
cli-mcp-added = { $name }: registrado en { $path }
cli-mcp-removed = { $name }: quitado de { $path }
cli-mcp-was-there = { $name }: ya registrado
cli-mcp-was-not-there = { $name }: no estaba registrado
cli-mcp-no-tools = No se encontró ninguna herramienta de IA. Indica una con --tool; muster mcp status las lista.
cli-mcp-no-servers = No hay servidores MCP configurados. Añade uno a mcpServers en ~/.claude/settings.json o al .mcp.json del proyecto.
cli-mcp-connected =
    { $count ->
        [one] 1 herramienta
       *[other] { $count } herramientas
    }
cli-mcp-failed = falló
cli-mcp-denied = no iniciado: las reglas de permisos deniegan sus herramientas
cli-no-instances = No hay instancias registradas.
cli-instance-in-use = en uso
cli-instance-kept = conservada
cli-instance-left-behind = abandonada
cli-instance-deleted = Se eliminó { $name }.
cli-instance-forgotten = { $name } ya no está registrada. Si existe, sigue en ejecución.
cli-instance-untouched = { $name } quedó igual debido a --dry-run.
cli-agent-commands-there = Los comandos iniciales ya existen.
cli-agent-no-commands = No hay comandos propios. Crea algunos: muster agent commands init
cli-agent-key-prompt = Clave (no se muestra):
cli-agent-key-saved = La clave está en el llavero del sistema.
cli-agent-key-forgotten = La clave ya no está en el llavero del sistema.
cli-agent-no-approvals = No hay nada permitido para siempre en esta carpeta.
cli-agent-untrusted = Esta carpeta no es de confianza.
cli-autostart-on = Muster se abre al iniciar sesión.
cli-autostart-off = Muster no se abre al iniciar sesión.
cli-import-changed = Cambiado: { $names }
cli-import-would-change = Cambiaría: { $names }
cli-import-nothing = Ningún ajuste cambia.
cli-import-unused = No hace falta en Muster: { $names }
cli-import-backup = Los ajustes anteriores se conservan en { $names }

## context

view-context = Contexto
context-go-to-tab = Contexto: { $tab }
context-tab-status = Estado
context-tab-packs = Paquetes
context-tab-options = Opciones
context-show = Mostrar contexto
context-stale-mark = Obsoleto
context-stale-for = Contexto obsoleto para { $tools }
context-table = Herramientas y ámbitos
context-scope = Ámbito
context-global = Global
context-global-text = Se lee en todos los proyectos
context-legend = Qué significan las marcas
context-current = Al día
context-stale = Obsoleto
context-not-loaded = No cargado
context-old-prefix = Prefijo antiguo
context-orphaned = Huérfano
context-unreadable = Ilegible
context-not-injected = No inyectado
context-no-file = Sin archivo
context-tool-not-detected = { $tool } (sin detectar)
context-troubled =
    { $count ->
        [0] Problemas
       *[other] Problemas ({ $count })
    }
context-has-errors = Un archivo no se puede usar
context-all-tools = Todas las herramientas
context-all-well = Sin problemas
context-update-all =
    { $count ->
        [0] Actualizar todo
       *[other] Actualizar todo ({ $count })
    }
context-reading =
    { $count ->
        [0] Leyendo…
       *[other] Leyendo { $count } más…
    }
context-unwatched = Algunos archivos no se vigilan: { $cause }. Se leen al volver a esta vista y con F5.
context-back = Volver a la tabla
context-no-targets = Ninguna de estas herramientas lee archivos en este ámbito.
context-not-detected = sin detectar
context-loaded = Cargado
context-old-prefix-text = Este archivo tiene un bloque con el prefijo «{ $prefix }». Migrar le da el prefijo y el texto actuales.
context-unverified = Otros indican que { $tool } lee este archivo, pero no está verificado.
context-shares = Quién consume los tokens
context-share-own = Muster
context-share-rest = Otro texto
context-share = { $tokens } · { $percent } %
context-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
context-why-stale = Por qué está obsoleto
context-diff-title = Del bloque del archivo al texto actual
context-inject = Inyectar
context-inject-detected = Inyectar todo
context-inject-detected-hint = Inyectar para cada herramienta detectada
context-update = Actualizar
context-migrate = Migrar
context-move-up = Subir
context-remove = Quitar
context-remove-all = Quitar todo
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } ámbitos
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 archivo)
       *[other] { $verb } ({ $count } archivos)
    }
context-effect =
    { $effect ->
        [file_created] Crear archivo
        [section_added] Añadir bloque
        [updated] Actualizar bloque
        [section_removed] Quitar bloque
        [file_deleted] Eliminar archivo
        [file_restored] Restaurar archivo
        [refused] Sin tocar
       *[other] Sin cambios
    }
context-show-changes = Cambios
context-consent =
    { $count ->
        [one] Se omite un archivo por el aviso de abajo. Escribirlo igualmente.
       *[other] Se omiten { $count } archivos por los avisos de abajo. Escribirlos igualmente.
    }
context-more-scopes = Mostrar más (quedan { $count })
context-nothing-to-write = No hay nada que escribir.
context-not-written = No escrito
context-previewed-again = Abajo está lo que queda por hacer, según el estado actual de los archivos.
context-layer =
    { $layer ->
        [built_in] Integrado
        [company] Compartido
       *[user] Tuyo
    }
context-pack-broken = Dañado
context-pack-unused = Sin usar
context-new-pack = Nuevo paquete
context-new-pack-text = El texto de un paquete va al bloque que Muster escribe para cada herramienta.
context-pack-name = Nombre
context-pack-id = Id
context-create = Crear
context-copy-pack = Copiar para editar
context-copy-pack-hint = Tu copia sustituye a este paquete hasta que la elimines
context-add-file = Añadir archivo
context-delete-pack = Eliminar paquete
context-delete-title = ¿Eliminar { $name }?
context-delete-text = Esto elimina { $folder } y todo su contenido:
context-with-unsaved = { $name }, con cambios sin guardar
context-delete-note = Los bloques con su texto quedan obsoletos. Si sustituye a otro paquete, ese vuelve.
context-profile = Perfil
context-profile-text = Un perfil fija el orden de los paquetes y, con ello, cuáles caben en el presupuesto de una herramienta.
context-markers = Marcadores
context-prefix = Prefijo
context-prefix-text = El nombre en los comentarios que rodean el bloque de Muster. Elige sap-devs para compartir bloque con esa herramienta. Tras un cambio, Actualizar todo migra los bloques existentes.
context-sources = Fuentes
context-sources-text = Paquetes, perfiles y adaptadores que comparte un equipo. Las direcciones solo se descargan al sincronizar, igual que las páginas que piden los paquetes.
context-source = Una carpeta o la dirección de un archivo zip o tar.gz
context-sync = Sincronizar
context-syncing = Sincronizando…
context-synced =
    { $count ->
        [0] No se descargó nada.
        [one] 1 dirección descargada.
       *[other] { $count } direcciones descargadas.
    }
context-due = Por sincronizar
context-due-count =
    { $count ->
        [one] 1 dirección por sincronizar.
       *[other] { $count } direcciones por sincronizar.
    }

## coordinator

launch-coordinator = Repartir el trabajo entre workers
launch-coordinator-text = Trabajan hasta cuatro a la vez, cada uno en su worktree de git. Lo que se fusiona sin conflictos queda como cambios sin confirmar y el resto se conserva. El tablero no cambia.
lane-worker = Worker { $number }
lane-waiting = En espera
lane-working = Trabajando
lane-finished = Listo para fusionar
lane-merged = Fusionado
lane-unchanged = Sin cambios
lane-conflict = Conflicto
lane-see-kept = Ver trabajo conservado
agent-kept = Conservado ({ $count })
kept-none = No hay trabajo conservado
kept-text = Lo que hizo un worker y Muster no pudo fusionar queda aquí hasta que lo fusiones o lo quites.
kept-files = Cambios sin fusionar
kept-commits = Commits que no están en ninguna rama
kept-leftovers = Archivos que la fusión omite
kept-problem = Puede contener más de lo listado: { $cause }
kept-folder = En { $folder }
kept-merge = Fusionar
kept-merge-rest = Fusionar salvo conflictos
kept-merged =
    { $count ->
        [one] 1 archivo fusionado, como cambio sin confirmar.
       *[other] { $count } archivos fusionados, como cambios sin confirmar.
    }
kept-now-conflicts = No se fusionó nada por nuevos conflictos en { $files }.
kept-remove = Quitar…
kept-remove-title = ¿Quitar { $id }?
kept-remove-verb = Quitar para siempre
kept-loses = Esto no existe en otro lugar y no se puede recuperar.
kept-loses-nothing = No contiene trabajo, así que no se pierde nada.

## detail

project-tabs = Partes del proyecto
tab-overview = Resumen
tab-board = Tablero
tab-findings = Hallazgos
tab-timeline = Cronología
banner-next = Siguiente
banner-blocker = Bloqueo
outside-changes = Cambiado fuera de Muster: { $files }
banner-journal = Incompleto
journal-text = Se empezó una escritura que no se completó ({ $status }). Su registro es { $file }.
journal-unreadable = estado desconocido
section-state = Estado
section-tickets = Tickets
section-activity = Actividad reciente
section-sub-agents = Subagentes
fact-task = Tarea
fact-note = Nota
fact-agent = Agente
fact-mode = Modo
fact-updated = Actualizado
fact-protocol = Protocolo
fact-home = Base
fact-files = Archivos
show-all = Mostrar todo
board-counts = en curso: { $doing }, por hacer: { $todo }, bloqueados: { $blocked }, hechos: { $done }
outbox = Buzón de salida
outbox-count = { $status }: { $count }
outbox-ready = listo
outbox-blocked = bloqueado
outbox-draft = borrador
outbox-stale = obsoleto
outbox-reviewed = revisado
outbox-no-status = sin estado
critical = crítico
board-column = Columna
column-todo = Por hacer
column-doing = En curso
column-blocked = Bloqueado
column-done = Hecho
no-tickets = Sin tickets
priority = P{ $level }
pick = Siguiente
pick-meaning = Un agente tomaría este ticket a continuación
malformed = Mal formado
defect-shape = La línea no tiene forma de ticket, así que las herramientas de SAIPEN la omiten.
defect-merged = La línea contiene el inicio de un segundo ticket.
defect-section = El ticket está fuera de las cuatro secciones, así que las herramientas de SAIPEN lo omiten.
defect-duplicate = Un ticket anterior tiene este id, así que las herramientas de SAIPEN omiten este.
ticket-needs = requiere
need =
    { $status ->
        [done] { $id } está hecho
        [doing] { $id } está en curso
        [blocked] { $id } está bloqueado
        [missing] { $id } no está en el tablero
       *[todo] { $id } está por hacer
    }
ticket-history = Historial
show-line = Mostrar en BOARD.md
graded =
    Veredicto { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } según { $baseline }
no-findings = Sin hallazgos
fixable-count =
    { $count ->
        [one] { $count } reparable
       *[other] { $count } reparables
    }
severity-fail = FAIL
severity-warn = WARN
class-fixable = reparable
class-fixable-meaning = Solo hay una reparación correcta.
class-decision = decisión
class-decision-meaning = Una persona debe elegir la reparación.
class-history = historial
class-history-meaning = En el registro inmutable o sobre trabajo cerrado. Nadie puede actuar sobre ellos.
graded-history = Solo falla el historial. No se puede reparar y no impide trabajar.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ticket
timeline-text = Filtrar por texto
choose-ticket = Elige un ticket
all-tickets = Todos los tickets
only-ticket = Mostrar solo { $ticket }
by-agent = por { $agent }
no-log-lines = Sin líneas de registro
line-count =
    { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
newer-lines = Mostrar más recientes ({ $count })

## files

tab-files = Archivos
option-reader-first = Abrir archivos en modo Lectura
files-filter = Filtrar archivos
files-none = Ningún archivo coincide.
files-cut = Hay más archivos que los { $count } listados.
files-choose = { $path }: elegir otro archivo
files-mode = Modo de vista
files-source = Código
files-reader = Lectura
files-save = Guardar
files-save-hint = Guardar (Ctrl+S)
files-actions = Acciones de archivo
files-find = Buscar y reemplazar
files-revert = Descartar mis cambios
files-restore =
    { $side ->
        [mine] Restaurar mi versión ({ $time })
       *[theirs] Restaurar su versión ({ $time })
    }
files-saved = Guardado
files-unsaved = Sin guardar
files-read-only = Solo lectura
files-cannot-open = No se puede abrir este archivo
files-not-saved = No se guardó. Tu texto sigue aquí.
files-saved-with-problems = Guardado, pero atención:
files-dismiss = Descartar este mensaje
files-bad-json = No es JSON válido
files-image = [Imagen: { $text }]
files-changed = Este archivo cambió en el disco.
files-compare = Comparar
files-conflict = { $path } cambió en el disco
files-no-overlap = Tus cambios y los suyos están en sitios distintos, así que se pueden fusionar.
files-overlap = Tus cambios se solapan con los suyos. Para combinarlos, edita tu lado o usa las flechas y conserva tu versión.
files-deleted = El archivo se eliminó. Conservar tu versión lo crea de nuevo.
files-nothing-lost = La versión que descartes se puede restaurar desde Acciones de archivo.
files-mine = Mía (sin guardar)
files-theirs = Suya (en disco)
files-keep-mine = Conservar la mía
files-take-theirs = Usar la suya
files-merge = Fusionar y guardar
editor-find = Buscar
editor-replacement = Reemplazar por
editor-next = Siguiente
editor-previous = Anterior
editor-match-case = Distinguir mayúsculas
editor-pattern = Regex
editor-replace = Reemplazar
editor-replace-all = Reemplazar todo
editor-go-to-line = Ir a la línea
editor-go = Ir
editor-take-change = Copiar este cambio a mi lado
editor-unchanged = Líneas sin cambios: { $count }

## halts

halt-wait = El autopiloto se detuvo en un WAIT: { $detail }
halt-blocked = El autopiloto se detuvo porque el proyecto está BLOCKED. { $detail }
halt-no-work = El autopiloto se detuvo porque no quedan tickets viables. { $detail }
halt-new-failure = El autopiloto se detuvo por un nuevo fallo de conformidad: { $detail }
halt-no-progress = El autopiloto se detuvo tras dos ejecuciones sin avance. { $detail }
halt-max-runs = El autopiloto llegó a su límite de ejecuciones ({ $detail }).
halt-max-time = El autopiloto llegó a su límite de tiempo ({ $detail } min).
halt-max-cost = El autopiloto llegó a su límite de coste ({ $detail }).
halt-stopped = Se desactivó el autopiloto.
halt-cannot-start = El autopiloto no pudo iniciar el agente: { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Aún no hay proyectos
hooks-no-project-hint = Los mensajes de hook pertenecen a un proyecto. Añade en Ajustes una carpeta que explorar.
hooks-pick-project = Otro proyecto…
hooks-pick-title = ¿Hooks de qué proyecto?
hooks-pick-filter = Nombre del proyecto
hooks-pick-none = Ningún proyecto se llama así
hooks-reload = Volver a leer los archivos
hooks-installs = Instalación
hooks-installs-tool = Claude Code
hooks-about = Los hooks dan un mensaje breve al agente al iniciar su sesión, con un prompt o tras una edición. Claude Code los necesita en uno de sus archivos de ajustes.
hooks-built-in = El agente integrado recibe los mismos mensajes sin instalar nada. Usa el texto propio del proyecto cuando la carpeta es de confianza.
hooks-scope-project = Este proyecto, compartido
hooks-scope-local = Este proyecto, solo tú
hooks-scope-user = Todos tus proyectos
hooks-state-absent = no instalado
hooks-state-installed = instalado
hooks-state-outdated = desactualizado
hooks-state-unreadable = no utilizable
hooks-outdated-hint = Una entrada falta, está duplicada o apunta a otra copia de Muster.
hooks-install = Instalar…
hooks-mend = Reparar…
hooks-uninstall = Quitar…
hooks-install-title = Instalar los hooks
hooks-install-confirm = Instalar
hooks-uninstall-title = Quitar los hooks
hooks-uninstall-confirm = Quitar
hooks-portable = Buscar muster en el PATH, para que el archivo funcione en otros equipos
hooks-no-change = No cambiaría nada.
hooks-mark-unsaved = sin guardar
hooks-mark-broken = dañado
hooks-mark-silenced = silenciado
hooks-mark-override = personalizado
hooks-template = Plantilla
hooks-blank-hint = Si se guarda vacío, este mensaje nunca se envía.
hooks-insert = Insertar { $name }
hooks-no-variables = Este mensaje no tiene variables.
hooks-preview = Vista previa, con valores de ejemplo
hooks-silent = Silencio: el agente no recibe nada.
hooks-error-outcome = Hasta que se corrija, el agente recibe el texto predeterminado.
hooks-unknown-variable = Este mensaje no tiene la variable { $name }, así que se imprime como <no value> y cuenta como falsa.
hooks-source-default = Predeterminado de Muster
hooks-overtaken = El archivo cambió desde que empezaste. Sobrescríbelo con tu texto o descarta el tuyo para verlo.
hooks-silence = Silenciar
hooks-discard = Descartar
hooks-save = Guardar
hooks-overwrite = Sobrescribir
hooks-reset = Restablecer…
hooks-reset-title = ¿Volver al predeterminado?
hooks-reset-loses = Se eliminará { $path } y se perderá su texto.
hooks-reset-confirm = Eliminar la personalización

## inject

inject-status-header-tool = Herramienta
inject-status-header-scope = Ámbito
inject-status-header-file = Archivo
inject-status-header-status = Estado
inject-status-header-size = Tamaño
inject-status-header-tokens = Tokens
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Propio%
inject-status-header-other = Otras secciones
inject-status-current = ✓ al día
inject-status-stale = ✗ obsoleto
inject-status-not-found = ✗ no encontrado
inject-status-orphaned = ✗ huérfano
inject-status-not-injected = ✗ no inyectado
inject-status-unreadable = ✗ ilegible
inject-status-not-loaded = { $label }, pero no cargado
inject-status-no-results = No hay adaptadores file-inject para ese ámbito o herramienta.
inject-status-append-warning = { $prefix } aviso: { $path } usa el modo append; no se puede determinar el estado de inyección
inject-hidden = { $tool } lee { $other } en lugar de { $file }.
inject-untrusted = { $tool } no lee { $file } porque { $config } marca este proyecto como no confiable.
inject-not-listed = { $tool } solo lee { $file } si `{ $setting }` en { $config } lo indica.
inject-front-matter = { $tool } no siempre aplica { $file }: a su front matter le falta `{ $line }`.
inject-past-limit =
    { $tool } solo lee los primeros { $limit } { $unit ->
        [characters] caracteres
       *[bytes] bytes
    }, y el bloque de { $file } termina en { $end }.
inject-move-up = Sube el bloque al principio con `muster inject --move-up`.
inject-shorten = Usa menos paquetes o menos detalle.
inject-raise = O aumenta `{ $setting }` en { $config }.
inject-hides = Crear { $file } hace que { $tool } deje de leer las reglas de { $other }.
inject-leaves = { $file } apunta a { $other }, que está fuera del proyecto o no es un archivo de instrucciones.
inject-replaces = { $file } no lo escribió Muster y se reemplazaría entero. Desinstalar lo recupera.
inject-hard-link = { $file } tiene otros enlaces duros, que conservarían el texto antiguo.
inject-shared = { $tool } también lee el bloque de { $file }.
inject-old-prefix = { $file } tiene un bloque con el prefijo anterior { $prefix }. `--migrate` lo incluye.
inject-no-pack = Se omite { $tool }: en su presupuesto de { $budget } bytes no cabe ningún paquete.
inject-append-left = { $path } usa el modo append, así que hay que limpiarlo a mano.
inject-effect-file-created = archivo creado
inject-effect-section-added = sección añadida
inject-effect-updated = actualizado
inject-effect-unchanged = ya al día
inject-effect-section-removed = sección quitada
inject-effect-file-deleted = archivo eliminado
inject-effect-file-restored = archivo anterior restaurado
inject-effect-not-found = no encontrado
inject-effect-refused = sin tocar
inject-nothing-found = No se encontró contenido inyectado.
inject-nothing-detected = No se detectó ninguna herramienta de IA. Indica una con --tool.
inject-no-target = Esa herramienta no tiene destino en este ámbito.
inject-ask-consent = ¿Continuar?
inject-consent-hint = añade --yes para aceptar los avisos
inject-ask-sync = ¿Sincronizar ahora?
inject-sync-due = No hay copia reciente de { $url }. `--sync` descarga una.
inject-synced = Sincronizado: { $url }
inject-no-sources = Nada que sincronizar: context_sources no tiene direcciones y ningún paquete tiene una línea sync:fetch.
inject-copied = El texto está en el portapapeles.
inject-not-copied = Ningún programa de portapapeles funcionó; aquí está el texto.
inject-stats-adapter = Adaptador
inject-stats-packs = Paquetes incluidos
inject-stats-tokens = Tokens (aprox.)
inject-stats-budget = Presupuesto (bytes)
inject-stats-verbosity = Detalle
inject-stats-format = Formato
inject-stats-status = Estado
inject-stats-unconstrained = sin límite
inject-stats-trimmed = recortado

## mcp

context-tab-mcp = MCP
mcp-about = Registra el servidor MCP de Muster en una herramienta y su agente podrá leer tus proyectos y mover tickets mediante el diario en vez de editar los archivos.
mcp-check-again = Volver a comprobar
mcp-found = En este equipo
mcp-none-found = No se encontró ninguna herramienta de IA en este equipo.
mcp-others = No encontradas aquí
mcp-state =
    { $state ->
        [registered] Registrado
        [outdated] Desactualizado
        [disabled] Desactivado
        [absent] No registrado
       *[unusable] No modificable
    }
mcp-outdated = La entrada apunta a otra copia de Muster o a otra carpeta de datos.
mcp-disabled = La entrada está desactivada en { $name }. Actívala allí.
mcp-register = Registrar
mcp-update = Actualizar
mcp-remove = Quitar
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nada más cambia en el archivo. { $name } lo leerá en su próximo inicio.
mcp-nothing-to-change = El archivo ya está como debe.

## model

settings-built-in = Agente integrado
model-text = El agente de Muster necesita una clave de API o la dirección de un servidor local, como http://localhost:11434 para Ollama.
model-set-up = Configurar el agente integrado
model-provider = Proveedor
model-anthropic = Anthropic
model-openai = Compatible con OpenAI
model-address = URL base
model-name = Modelo
model-name-needed = Escribe un nombre o lista los modelos
model-none = sin modelo
model-overridden = El entorno prevalece sobre estos ajustes ({ $variables }). El agente usa { $model } en { $address }.
model-list = Listar modelos
model-listing = Consultando al servidor…
model-list-empty = El servidor no ofrece modelos.
model-offered = Modelos del servidor
model-choose = Elegir entre { $count }
model-key = Clave de API
model-key-paste = Pega una clave
model-key-replace = Pega una clave para reemplazar la guardada
model-key-save = Guardar en el llavero
model-key-forget = Quitar clave guardada
model-key-variable = La clave de { $origin } viene de { $variable }.
model-key-stored = La clave de { $origin } viene del llavero.
model-key-missing = { $origin } necesita una clave. Guarda una aquí o define { $variable }.
model-key-none = No se envía clave a { $origin }. Si la necesita, guárdala aquí o define { $variable }.
model-key-withheld = La clave de { $variable } es para otro servidor y no se envía a este.
model-no-keychain = No se pueden guardar claves porque { $cause }.
model-test = Probar
model-testing = Probando…
model-test-text = Envía una solicitud breve al modelo.
model-answered = Funciona. { $model } respondió: { $text }

## outcomes

outcome-sentence-running = Sigue en curso.
outcome-sentence-done = Terminada.
outcome-sentence-denied = Denegada.
outcome-sentence-failed = Falló.
outcome-sentence-killed = Terminada a la fuerza.
outcome-sentence-interrupted = Interrumpida.
alert-asks = { $project }: { $engine } pide permiso
alert-ended = { $project }: { $engine } ha terminado
runs-rebuilt = El historial de ejecuciones estaba dañado y se reconstruyó con las transcripciones. El archivo dañado se conserva como { $path }.
stopped-by-quitting = Se cerró Muster.

## projects

filter = Filtro
filter-projects = Nombre o ruta
filter-all = Todos
filter-live = Activos
filter-stuck = Atascados
filter-done = Hechos
only-phase = Solo { $phase }
clear-filters = Borrar filtros
sort = Orden
sort-smart = Inteligente
sort-recent = Recientes
sort-oldest = Antiguos
sort-name-asc = A a Z
sort-name-desc = Z a A
list-options = Opciones de lista
hidden-projects = Proyectos ocultos ({ $count })
option-show-hidden = Mostrar proyectos ocultos
showing-hidden = Solo proyectos ocultos
all-hidden = Todos los proyectos están ocultos
no-project-matches = Ningún proyecto coincide
choose-project = Elige un proyecto
resize-list = Ancho de la lista de proyectos
no-phase = Sin fase
no-task = Ninguna
no-next-action = Sin próxima acción
pinned = Fijado
dirty = Cambios sin confirmar
branch-dirty = { $branch }, con cambios sin confirmar
stale = Obsoleto
stale-protocol = El protocolo de subagentes difiere del de saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 subagente
       *[other] { $count } subagentes
    }
verdict-ok = OK
verdict-history = Limpio
verdict-fails =
    { $count ->
        [one] 1 fallo
       *[other] { $count } fallos
    }
verdict-warns =
    { $count ->
        [one] 1 aviso
       *[other] { $count } avisos
    }
history-count = { $count } en el historial
peek-more =
    { $count ->
        [0] Evaluado según { $baseline }
       *[other] Y { $count } más. Evaluado según { $baseline }
    }
pin = Fijar
unpin = Desfijar
hide = Ocultar
restore = Restaurar
open-folder = Abrir carpeta
copy-path = Copiar ruta
view-file = Ver { $file }
show-phase = Listar proyectos en { $phase }
more-actions = Más acciones
needs-count =
    { $count ->
        [one] 1 elemento
       *[other] { $count } elementos, antiguos primero
    }
needs-nothing = No tienes nada pendiente
needs-nothing-text = Aquí aparecería un proyecto en espera o bloqueado, la pregunta de un agente, una ejecución terminada, un buzón listo o una escritura incompleta.
needs-wait = En espera
needs-blocked = Bloqueado
needs-ticket = Ticket en espera
needs-outbox = Buzón listo
needs-journal = Escritura incompleta
needs-settled = Resuelto
no-reason = No se indica el motivo.
go-wait = Ver pregunta
go-blocked = Ver bloqueo
go-ticket = Ver ticket
go-outbox = Ver entrega
go-journal = Ver detalles

## quick-actions

open-terminal = Abrir en el terminal
open-editor = Abrir en el editor
quick-actions = Terminal, editor y comandos
quick-run = Ejecutar un comando…
quick-new-command = Añadir un comando…
quick-problem = No se puede leer { $file }
settings-commands = Comandos
option-terminal = Terminal
option-editor = Editor
option-detect = Detección automática
commands-purpose = Tus comandos se ofrecen en cada proyecto y se ejecutan en un terminal en su carpeta.
command-label = Nombre
command-line = Comando de shell, como git pull

## repair

repair-all = Reparar todo
repair-one = Reparar
repair-group =
    { $count ->
        [one] Reparar
       *[other] Reparar { $count }
    }
repair-decide = Decidir
repair-undo = Deshacer
repair-undo-hint = Deshacer la reparación de { $summary }
repair-apply = Aplicar
repair-apply-next = Aplicar y seguir
repair-open-file = Mostrar el archivo
repair-preview = Por corregir: { $count } ({ $rules }). Quedan por decidir: { $decisions }.
repair-fill-in = El cambio aparecerá aquí al completar la respuesta.
repair-more-lines =
    { $count ->
        [one] Mostrar la última línea
       *[other] Mostrar más de las otras { $count } líneas
    }
repair-title-fix = Reparar { $rule }
repair-title-decide = Decidir { $rule }
repair-title-undo = Deshacer la última reparación

## runs

view-runs = Ejecución
notice-runs = Un problema con el historial de ejecuciones.
runs-live =
    { $count ->
        [0] Ningún agente en ejecución
        [one] 1 agente en ejecución
       *[other] { $count } agentes en ejecución
    }
runs-search = Buscar en transcripciones
runs-none = Aún no hay ejecuciones
runs-first = Pon un agente a trabajar
runs-first-text = Lanza uno desde la fila de un proyecto o inicia el autopiloto para la flota. Su salida se ve aquí.
stop-all = Detener todo
stop-all-agents = Detener todos los agentes
stop-all-text =
    { $count ->
        [one] Esta ejecución termina ahora, con todos los procesos que inició. Lo que escribió se conserva.
       *[other] Estas { $count } ejecuciones terminan ahora, con todos los procesos que iniciaron. Lo que escribieron se conserva.
    }
quit-text = Cerrar la ventana cierra Muster.
stop-all-pilots = Se desactiva el autopiloto de { $projects }.
run-selected = Ejecución seleccionada
run-running = En curso
run-asks = Pregunta
run-done = Terminada
run-denied = Denegada
run-denied-text = Dale más acceso o usa ACP para que te pregunte.
run-failed = Fallida
run-killed = Detenida
run-interrupted = Interrumpida
run-interrupted-text = Muster terminó antes que la ejecución.
run-limited = Alcanzó un límite de uso.
run-limited-until = Alcanzó un límite de uso, que se restablece { $time }.
run-resumed = Reanudada: ver lo anterior
run-elapsed = Tiempo transcurrido
run-cpu = CPU { $percent } %
run-processes =
    { $count ->
        [one] De 1 proceso
       *[other] De { $count } procesos
    }
run-tokens = { $input } ent., { $output } sal.
run-tokens-hint = Tokens
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = coste desconocido
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Detener
run-stopping = Deteniendo…
run-resume = Reanudar
run-follow-up = Otra indicación, si la tienes
run-again = Repetir
run-again-inexact = La instrucción de esa ejecución se enmascaró o recortó en su transcripción. Revísala antes de lanzar.
run-review = Revisar cambios
run-export = Exportar la transcripción
run-exported = Exportada a { $path }
run-as-text = Mostrar como texto
run-find = Buscar en la transcripción
find-next = Siguiente coincidencia
find-wrapped = De vuelta en la primera
run-message = Un mensaje, enviado al terminar este turno
run-send = Enviar
run-trust = Confiar en esta carpeta y repetir
run-trust-text = { $engine } solo trabaja en carpetas de confianza. Carga entonces los ajustes propios de la carpeta, que pueden ejecutar comandos. Puedes retirar la confianza en Ajustes.
needs-permission = Pide permiso
needs-run = Ejecución terminada
go-permission = Ver solicitud
go-run = Ver ejecución
answer-allow-once = Lo permite esta vez
answer-allow-always = Lo permite en adelante
answer-reject-once = Lo rechaza esta vez
answer-reject-always = Lo rechaza en adelante
console = Transcripción
console-follow = Seguir
console-end = Ir al final
console-unfold = Mostrar más ({ $size })
console-all-lines = Mostrar las { $count } líneas
console-fold = Plegar
console-rest = Los últimos { $size } están en la exportación.
console-cut = Aquí se omitieron { $size } por el límite de la transcripción
console-stderr = Error estándar
console-thought = Razonamiento
console-user = Tú
console-info = Nota
console-warning = Aviso
console-error = Error
tool-ok = OK
tool-unknown = Sin resultado
tool-result = Resultado
tool-input = Entrada
tool-output = Salida
terminal = Terminal
terminal-keys = Shift+Esc sale. Ctrl+Shift+C copia, Ctrl+Shift+V pega.
terminal-ended = Esta ejecución terminó y no admite entrada.
terminal-skipped = Parte de la salida no se reprodujo. Mostrar como texto tiene todo lo conservado.
help-terminal = En un terminal
help-terminal-leave = Salir de él
help-terminal-copy = Copiar
help-terminal-paste = Pegar

## settings

settings-language = Idioma
language-text = Todos los idiomas salvo el inglés están traducidos por un modelo. Los hallazgos y las causas de los errores están en inglés.
settings-roots = Carpetas que explorar
roots-default = Muster explora tu carpeta personal y otras unidades locales.
roots-chosen = Muster solo explora estas.
roots-none = No se explora ninguna carpeta.
roots-reset = Restablecer
root-path = Ruta completa de una carpeta
root-missing = No existe
browse = Examinar…
remove = Quitar { $value }
settings-excludes = Carpetas que omitir
excludes-built-in = Siempre se omiten { $count } nombres
exclude-name = Nombre de carpeta o ruta completa
settings-scanning = Exploración
option-depth = Niveles de carpetas que explorar
option-auto-scan = Buscar proyectos nuevos en segundo plano
option-interval = Segundos entre exploraciones en segundo plano
option-watches = Máximo de carpetas vigiladas; los demás proyectos se sondean
rescan-now = Explorar ahora
number-range = Introduce un número entero de { $min } a { $max }.
settings-appearance = Apariencia
theme = Tema
theme-system = Según el sistema
theme-when-dark = Con el sistema en oscuro
theme-when-light = Con el sistema en claro
theme-back = Volver al tema anterior
theme-load = Cargar archivo de tema…
theme-copy = Copiar los colores de…
theme-copy-undo = Recuperar mis colores
theme-colour-form = Escribe un color como # y seis dígitos hexadecimales.
theme-shaded = Estos colores son muy tenues para los fondos de este tema y se muestran más intensos: { $names }
notice-theme = Se descartó un tema.
option-font = Fuente
option-font-hint = Nombre de una fuente instalada
settings-window = Ventana
option-swap = Poner la lista de proyectos al otro lado
option-on-top = Mantener la ventana encima
option-frameless = Usar la barra de título de Muster
option-autostart = Abrir en la bandeja al iniciar sesión
toggle-swap = Intercambiar la lista de proyectos y sus detalles
toggle-on-top = Mantener o no la ventana encima
snap-window = Mover la ventana a la siguiente esquina
window-minimize = Minimizar
window-maximize = Maximizar o restaurar
window-close = Cerrar la ventana
option-compact = Filas compactas
option-flash = Resaltar una fila cuando cambie su proyecto
option-fold-toolbar = Plegar la barra sobre la lista de proyectos
option-show-on-launch = Mostrar la ventana al iniciar
option-close-to-tray = Cerrar la ventana la oculta en la bandeja
zoom = Zoom
percent = { $value } %
settings-hotkeys = Atajos
hotkey-toggle = Mostrar u ocultar la ventana
hotkey-force-quit = Salir de inmediato y detener los agentes de Muster
hotkey-anywhere = Funciona en cualquier programa.
hotkey-in-window = Funciona mientras esta ventana tiene el foco.
hotkey-record = Grabar
hotkey-recording = Pulsa las teclas o Esc
hotkey-unusable = Escribe ctrl, alt o super y luego una tecla, como ctrl+q.
hotkeys-command = O asigna este comando en los ajustes de teclado de tu escritorio:
hotkey-keys = Una combinación, como ctrl+alt+m
hotkey-active = Activo
hotkey-inactive = Inactivo
settings-launch = Inicio con un clic
github-text = `muster webhook` usa esta API desde su próximo inicio. Cámbiala para GitHub Enterprise.
settings-import = Si vienes de SAIPENVIEW
import-text = Importa sus carpetas, fijados, atajos y demás ajustes. Elige config.json en su carpeta _data.
import = Importar…
import-changed =
    { $count ->
        [0] No cambió ningún ajuste.
        [one] Cambió un ajuste.
       *[other] Cambiaron { $count } ajustes.
    }
import-backup = Los ajustes anteriores se conservan en { $path }
settings-about = Acerca de
about-version = Versión
about-data = Carpeta de datos

## shell

shell-no-display = No hay sesión gráfica: ni DISPLAY ni WAYLAND_DISPLAY llevan a una.
shell-tray-no-library = La biblioteca libayatana-appindicator3 no está instalada, así que no hay icono de bandeja. Cerrar la ventana cierra Muster.
shell-tray-no-host = Este escritorio no tiene bandeja. Cerrar la ventana cierra Muster. En GNOME, la extensión AppIndicator añade una.
shell-tray-failed = No se pudo crear el icono de bandeja ({ $cause }). Cerrar la ventana cierra Muster.
shell-hotkey-wayland = Wayland no deja que los programas capturen teclas globales. Asigna el comando `muster toggle` en los ajustes de teclado de tu escritorio.
shell-hotkey-taken = Otro programa usa esta combinación. Elige otra o asigna el comando `muster toggle` en los ajustes de teclado de tu escritorio.
shell-hotkey-used-twice = Muster ya usa esta combinación para otra cosa.
shell-hotkey-no-such-key = Esta distribución de teclado no tiene esa tecla.
shell-hotkey-invalid = No es una combinación de teclas. Escribe los modificadores y luego una tecla, como ctrl+alt+x.
shell-hotkey-no-modifier = Esta tecla dejaría de funcionar en los demás programas. Añádele ctrl, alt o super.
shell-hotkey-failed = El sistema rechazó esta combinación ({ $cause }). Elige otra o asigna el comando `muster toggle` en los ajustes de teclado de tu escritorio.

## tray

tray-show = Mostrar
tray-hide = Ocultar
tray-needs-you = Pendiente ({ $count })
tray-launch = Lanzar { $engine } (acceso: { $access })
tray-launch-nothing = Fija un proyecto para lanzarlo aquí
tray-running =
    { $count ->
        [0] Ningún agente en ejecución
       *[other] En ejecución ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Detener todo
       *[other] Detener todo ({ $count })
    }
tray-quit =
    { $count ->
        [0] Salir
        [one] Salir y detener un agente
       *[other] Salir y detener { $count } agentes
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: un elemento pendiente
       *[other] Muster: { $count } elementos pendientes
    }

## tui

tui-greeting = Agente de Muster, trabajando en { $folder }
tui-invite = Describe una tarea o escribe / para ver comandos
tui-invite-busy = Un mensaje enviado ahora espera al fin de este turno
tui-cleared = Ha empezado una sesión nueva.
tui-worker = Worker { $number }
tui-stopped = Detenido.
tui-compacted = La conversación se compactó a unos { $tokens } tokens.
tui-queued = Siguiente: { $text }
tui-pasted = [pegado { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
tui-more-lines =
    { $count ->
        [one] … { $count } línea más
       *[other] … { $count } líneas más
    }
tui-earlier-hidden =
    { $count ->
        [one] No se muestra { $count } entrada anterior.
       *[other] No se muestran { $count } entradas anteriores.
    }
tui-working = Trabajando
tui-compacting = Compactando
tui-stopping = Deteniendo
tui-how-to-stop = Esc detiene
tui-waiting =
    { $seconds ->
        [0] Reintentando ({ $attempt } de { $most })
       *[other] Reintento en { $seconds } s ({ $attempt } de { $most })
    }
tui-status-context = contexto { $used }/{ $limit }
tui-status-spent = { $input } ent., { $output } sal.
tui-status-help = /help
tui-scrolled = más abajo: Ctrl+End
tui-ask-title =
    { $count ->
        [one] ¿Permitir esto?
       *[other] ¿Permitir estas { $count } llamadas?
    }
tui-ask-once = Sí, una vez
tui-ask-always = Siempre: { $what }
tui-ask-deny = No
tui-ask-position = Filas { $first } a { $last } de { $all }. Desplázate con las flechas y las teclas de página.
tui-keys = Teclas
tui-key-send = Enter
tui-does-send = Enviar, o poner en cola si el agente trabaja
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Añadir una línea
tui-key-earlier = Arriba, Abajo
tui-does-earlier = Recuperar un mensaje anterior
tui-key-complete = /
tui-does-complete = Elegir un comando con las flechas y Tab
tui-key-scroll = PgUp, PgDn, rueda
tui-does-scroll = Desplazar. Mantén Shift para seleccionar texto
tui-key-details = Ctrl+O
tui-does-details = Mostrar u ocultar el razonamiento y la salida de herramientas
tui-key-stop = Esc
tui-does-stop = Detener el turno
tui-key-exit = Ctrl+C
tui-does-exit = Salir
tui-commands = Comandos
tui-command-help = Mostrar teclas y comandos
tui-command-clear = Empezar una sesión nueva
tui-command-reset = Igual que /clear
tui-command-commands = Listar tus comandos
tui-command-compact = Resumir la conversación anterior para hacer sitio
tui-command-model = Listar los modelos o cambiar a uno
tui-command-plan = Escribir un plan en un archivo
tui-command-tokens = Mostrar qué ocupa el contexto
tui-command-quit = Salir
tui-command-exit = Igual que /quit
tui-custom-commands = Tus comandos
tui-no-custom-commands = No tienes comandos propios. Para ver ejemplos, ejecuta: muster agent commands init
tui-no-such-command = No existe el comando /{ $name }. Escribe / para verlos todos.
tui-usage = Uso: { $usage }
tui-model-is = El modelo es { $model }.
tui-no-models = No se pueden listar los modelos: { $cause }
tui-tokens = Tokens
tui-tokens-system = Prompt del sistema
tui-tokens-tools = Herramientas
tui-tokens-messages = Mensajes
tui-tokens-last-turn = Último turno
tui-tokens-total = Contexto, estimado
tui-tokens-limit = Se compacta en
tui-tokens-input = Enviados hasta ahora
tui-tokens-output = Recibidos hasta ahora
tui-not-a-count = Se ignora { $name } porque «{ $value }» no es un número entero.
tui-terminal-failed = No se puede usar el terminal: { $cause }
tui-saving-memory = Guardando esta sesión en la memoria. Ctrl+C lo deja para la siguiente.
tui-resume = Para continuar esta sesión: muster agent --resume { $session }

## window

views = Vistas
view-needs-you = Pendiente
view-projects = Proyectos
view-settings = Ajustes
add = Añadir
close = Cerrar
copy = Copiar
dismiss = Descartar
loading = Cargando…
try-again = Reintentar
nothing-found = Sin resultados
load-failed = No se pudo cargar
panel-failed = Esta parte de la ventana tuvo un error
start-failed = Muster no pudo iniciarse
notice-error = No funcionó.
notice-settings = Un problema con los ajustes.
notice-index = El índice de proyectos estaba dañado y un escaneo lo reconstruye. El archivo dañado se conserva como:
notice-no-tray = Sin icono de bandeja.
notice-open-failed = No se pudo abrir.
age-now = ahora mismo
age-under-a-minute = <1min
age-minutes = { $count }min
age-hours = { $count }h
age-days = { $count }d
age-ahead = reloj adelantado
rescan = Reexplorar
project-count =
    { $count ->
        [0] Sin proyectos
        [one] 1 proyecto
       *[other] { $count } proyectos
    }
scan-progress =
    Explorando: { $found } en { $folders ->
        [one] 1 carpeta
       *[other] { $folders } carpetas
    }
scan-error-count =
    { $count ->
        [one] 1 error de exploración
       *[other] { $count } errores de exploración
    }
worktree-count =
    { $count ->
        [one] 1 worktree
       *[other] { $count } worktrees
    }
polled-count = Sondeando { $count }
scan-report = Informe de exploración
scan-errors = Errores de exploración
scan-finished = Última exploración: { $time }
no-scan-errors = Se pudieron leer todas las carpetas.
polling = Sondeo
polling-text =
    { $count ->
        [one] Un proyecto no se puede vigilar, así que se comprueba
       *[other] { $count } proyectos no se pueden vigilar, así que se comprueban
    } periódicamente. Los cambios aparecen algo más tarde.
worktrees = Worktrees vinculados
worktrees-text = Estos worktrees de git no tienen espacio de trabajo propio, así que no se listan como proyectos.
first-run-looking = Buscando proyectos…
first-run-title = No se encontraron proyectos
first-run-text = Muster lista cada carpeta que contiene .saipen/STATE.md. Añade la carpeta de tus proyectos o echa un vistazo a una pequeña flota de demostración.
add-folder = Añadir carpeta
open-demo = Abrir demo
search = Buscar
search-hint = Buscar en todos los proyectos
search-scope = Encuentra nombres de proyecto, tickets y sus campos, líneas de registro y buzones
search-keys = Arriba y Abajo recorren los resultados. Enter abre uno.
search-status =
    { $hits ->
        [one] 1 resultado
       *[other] { $hits } resultados
    } en { $projects ->
        [one] 1 proyecto
       *[other] { $projects } proyectos
    }{ $more ->
        [0] { "" }
       *[other] , y { $more } más sin mostrar
    }
first-hits = primeros { $count } resultados
hit-ticket = Ticket
hit-log = Registro
palette = Ir a
palette-hint = Escribe un proyecto o una acción
palette-keys = Arriba y Abajo eligen. Enter ejecuta.
go-to = Ir a { $place }
filter-by = Filtro: { $filter }
sort-by = Orden: { $order }
toggle-compact = Alternar filas compactas
toggle-hidden = Alternar proyectos ocultos
toggle-toolbar = Plegar la barra de herramientas
zoom-in = Acercar
zoom-out = Alejar
zoom-reset = Restablecer zoom
help = Atajos de teclado
help-short = Teclas
help-anywhere = En cualquier parte
help-lists = En una lista
keys-move = Arriba, Abajo
help-move = Moverse de uno en uno
keys-page = PgUp, PgDn
help-page = Moverse de cinco en cinco
keys-jump = Home, End
help-jump = Ir a un extremo
keys-open = Enter
help-open = Abrir; en un proyecto, su carpeta
keys-fold = Izquierda, Derecha
help-fold = Plegar subagentes o hallazgos
keys-menu = Shift+F10
help-menu = Menú del proyecto
keys-next-hit = F3, Shift+F3
help-next-hit = Resultado siguiente o anterior
keys-close = Esc
help-close = Cerrar un diálogo o menú

## workers

settings-workers = Workers remotos
workers-purpose = Una ejecución puede enviarse a un equipo que ejecute «muster worker». Añade de nuevo una dirección para reemplazar su token.
worker-address = Dirección, como https://worker.example
worker-token = Token
worker-token-keychain = Su token está en el llavero.
worker-token-variable = Su token viene de MUSTER_WORKER_TOKEN.
worker-token-none = No tiene token.
worker-in-clear = Es HTTP simple, así que el token y el código pueden leerse por el camino.
worker-test = Probar
worker-answered = Funciona y ejecuta Muster { $version }.
launch-where = Ejecutar en
launch-here = Este equipo
launch-worker-text = El proyecto se copia allí, sin sus secretos ni archivos ignorados. Los cambios vuelven para revisarse.
launch-send-key = Enviar el modelo de este equipo y su clave
launch-key-in-clear = Cualquiera en el camino a este worker podría leer la clave.
launch-worker-terminal = Un worker no tiene terminal. Elige otro modo.
run-on-worker = en { $worker }
returned-title = Cambios del worker
returned-none = No volvió ningún cambio.
returned-unfetched = Los cambios de la ejecución siguen en el worker.
returned-waiting =
    { $count ->
        [0] Los cambios del worker están aplicados.
        [one] Un archivo modificado espera revisión.
       *[other] { $count } archivos modificados esperan revisión.
    }
returned-review = Revisar
returned-fetch = Traerlos
returned-discard = Descartar
returned-discard-title = ¿Descartar los cambios del worker?
returned-discard-text = Lo que no se haya aplicado se pierde. El proyecto queda como está.
returned-left-out = No devuelto ({ $what })
returned-merges = fusionable
returned-conflicts = en conflicto
returned-refused = rechazado
returned-applied = aplicado
returned-merges-text = También cambió aquí, en otras líneas. Se conservan ambos cambios.
returned-marks-text = Si lo marcas, se escribe con marcadores de conflicto.
returned-apply =
    { $count ->
        [one] Aplicar un archivo
       *[other] Aplicar { $count } archivos
    }
returned-applied-count =
    { $count ->
        [one] Cambió un archivo.
       *[other] Cambiaron { $count } archivos.
    }
returned-marked = Estos tienen ahora marcadores de conflicto: { $files }

## writing

write-title = { $action } · { $project }
write-add = Añadir un ticket
write-request = Registrarlo como solicitud
write-start = Empezar { $ticket }
write-phase = Cambiar la fase
write-to-phase = Ir a { $phase }
write-checkpoint = Registrar un evento
write-block = Bloquear { $ticket }
write-unblock = Desbloquear { $ticket }
write-finish = Terminar { $ticket }
write-complete = Terminar { $ticket } a mano
write-reopen = Reabrir { $ticket }
write-reorder = Mover { $ticket }
write-state = Editar el estado
write-note = Dejar una nota al agente
write-record = Registrar trabajo hecho a mano
write-resume = Responder y dejar que siga
write-collect = Recoger
write-seal = Sellar el registro
write-recover = Recuperar
write-recover-by-engine = Dejar que su motor recupere y repare STATE y BOARD
write-resolve = Dejar los archivos como están
change-project = Modificar este proyecto
init-project = Empezar un proyecto nuevo
write-submit = Guardar
write-again = Reintentar
write-cancel = Cancelar
remedy-repair = Ir a la reparación
remedy-approve = Confiar en este motor y seguir
notice-note = Guardado, pero atención:
field-ticket = Qué hacer
field-verify = Hecho cuando
verify-example = Cómo comprobarlo, p. ej., «la prueba de pago pasa»
field-priority = Prioridad
field-needs = Requiere
needs-example = Tickets que terminar antes, como T-1, T-2
field-block = Qué lo impide
field-unblock = Qué cambió
field-verified = Cómo lo comprobaste
field-answer = Tu respuesta
field-did = Qué hiciste
field-phase = Fase
field-why = Motivo, si lo hay
field-event = Qué pasó
field-kind = Tipo
field-about = Ticket
ticket-example = Opcional, como T-2
field-note = Nota
hint-complete = Para trabajo que hiciste tú. El ticket pasa por cada fase restante y tus palabras van al registro como prueba.
hint-resume = Tu respuesta se registra y queda como nota para el siguiente agente.
hint-record = Crea un ticket y un evento de registro, para que los agentes conozcan un cambio hecho fuera del protocolo.
hint-checkpoint = RUN es algo que se hizo; DEC, algo que se decidió. Escríbelo en pasado.
hint-note = El siguiente agente la atiende una vez y la borra. Déjala vacía para quitarla.
settle-answer = Responder
settle-unblock = Desbloquear
collected = recogido
view-board = Tablero
quick-add = Nuevo ticket
quick-add-to = Nuevo ticket en { $project }
board-filter = Proyecto o ticket
board-empty = No hay tickets que mostrar
priority-any = Toda prioridad
priority-up-to =
    { $level ->
        [0] Solo P0
       *[other] P0 a P{ $level }
    }
only-workable = Viables
only-workable-meaning = Ocultar los tickets TODO que aún no se pueden empezar
only-pinned = Fijados
ticket-details = Detalles
move-up = Subir
move-down = Bajar
help-board = En un tablero
keys-columns = Izquierda, Derecha
help-columns = Ir a la siguiente columna
keys-reorder = Alt+Arriba, Alt+Abajo
help-reorder = Subir o bajar el ticket
help-to-column = Moverlo a { $column }
help-card-menu = Abrir su menú
