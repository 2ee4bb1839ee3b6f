### Model-translated from English.

## agents

tab-agent = Agente
agent-form = Nova execução
agent-live = Execução atual
agent-latest = Última execução
agent-history = Histórico
launch-with = Iniciar { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Iniciar…
launch-ticket = Passar para { $engine } ({ $access })
launch-ticket-set-up = Passar para um agente…
launch-shell = Executar o comando
launch-keys = Ctrl+Enter na caixa de texto
launch-engine = Motor
launch-mode = Modo
launch-access = Acesso
launch-instruction = Instrução
launch-usual = Deixe em branco para continuar o projeto
launch-command = Comando
launch-command-hint = Um comando de shell, executado na pasta do projeto
launch-preview = Em branco, continua o projeto. Ver o que é enviado
launch-handed = O agente recebe { $ticket }.
launch-busy = Um agente está trabalhando aqui. Pare-o ou aguarde para iniciar outro.
launch-braked = O projeto espera por você, então um agente pararia aqui:
stop-engine = Parar { $engine } ({ $access })
engine-shell = Comando de shell (generic-cli)
engine-shell-text = Não é um agente: seu shell executa o texto abaixo com todas as suas permissões.
engine-absent = { $engine } (não instalado)
engine-missing = { $engine } não foi encontrado.
engine-install = Para instalar: { $hint }
engine-none = Nenhum agente encontrado nesta máquina.
mode-headless = Sem interface
mode-headless-text = Trabalha sozinho e não aceita entrada.
mode-terminal = Terminal
mode-terminal-text = A tela do próprio motor, onde você digita.
mode-acp = ACP
mode-acp-text = Os pedidos de permissão chegam em Pendente.
mode-lacking = { $engine } não tem o modo { $mode }. Escolha outro modo ou motor.
access-read = Leitura
access-read-phrase = acesso de leitura
access-read-text = Não altera nada sem perguntar.
access-edit = Edição
access-edit-phrase = acesso de edição
access-edit-text = Edita os arquivos do projeto sem perguntar.
access-all = Total
access-all-phrase = acesso total
access-all-text = Executa qualquer comando sem perguntar.
access-unattended = Todo o resto é recusado, o que pode incluir executar testes.
access-lacking = { $levels }: { $engine } não pode ser limitado assim neste modo.
access-refused = { $engine } não pode ser limitado a { $access } neste modo e nunca recebe mais do que você escolheu. Escolha outro nível, modo ou motor.
autopilot = Autopiloto
autopilot-text = Reinicia o agente enquanto houver trabalho viável. Para em um WAIT, um bloqueio, uma nova falha, duas execuções sem progresso ou um limite.
autopilot-cannot = O autopiloto segue o quadro, então não aceita ticket avulso nem workers, locais ou remotos, e não pode usar um terminal, onde uma execução nunca termina sozinha.
autopilot-on = Ligar autopiloto
autopilot-off = Desligar
autopilot-all-off = Desligar todos
autopilot-dismiss-all = Dispensar parados
autopilot-none = Autopiloto desligado
autopilot-fleet = Autopiloto…
autopilot-fleet-title = Autopiloto para a frota
autopilot-caps = Limites
autopilot-workable = Projetos com tickets viáveis
autopilot-no-work = Nenhum outro projeto tem um ticket viável e o caminho livre.
autopilot-start =
    { $count ->
        [one] Iniciar em { $count } projeto
       *[other] Iniciar em { $count } projetos
    }
cap-runs = Execuções por projeto
cap-minutes = Minutos por projeto
cap-cost = Dólares por projeto
cap-none = sem limite
cap-parallel = Agentes simultâneos
pilot-bad-cap = Um dos limites não é um número dentro do intervalo. Corrija e inicie de novo.
pilot-queued = Na fila
pilot-queued-text = Aguarda uma vaga ou o fim da execução do seu projeto.
pilot-paused = Pausado
pilot-paused-until = No limite de uso até { $time }.
pilot-halted = Parado
pilot-finishing = Desligado. A execução segue até o fim.
pilot-use = { $runs }/{ $maxRuns } exec. · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, limite { $cap }
settings-agents = Agentes
engines-text = Encontrados no PATH do seu shell de login. Abra um para definir caminho, argumentos ou variáveis.
engines-look = Procurar de novo
engines-looking = Procurando…
engine-found = Instalado
engine-not-found = Não encontrado
override-set = Personalizado
override-path = Caminho do programa, se não estiver no PATH
override-arguments = Argumentos extras, um por linha
override-variables = Variáveis, uma NOME=valor por linha
override-bad-variable = A variável { $line } não está no formato NOME=valor.
override-save = Salvar
override-saved = Salvo
option-fallback = Motor a usar ao atingir o limite de uso
option-fallback-none = Nenhum: aguardar a renovação
option-notifications = Avisar quando uma execução perguntar ou terminar
option-transcript = MiB mantidos por transcrição, do início e do fim
option-runs-kept = Execuções mantidas por projeto
option-console = Linhas que um console mantém por vez
settings-trusted = Pastas confiáveis
trusted-text = Um motor pode carregar as configurações destas pastas, que podem executar comandos.
approved-text = O Muster pode executar o motor SAIPEN nestas pastas.
trusted-none = Nenhuma. Uma execução que precisar de uma oferecerá adicioná-la.
number-between = Digite um número de { $min } a { $max }.

## changes

tab-changes = Alterações
changes-none = Nenhuma alteração sem commit
changes-ignored = O repositório ignora a pasta deste projeto
changes-no-repository = Este projeto não está em um repositório git
changes-how-to-init = Execute git init na pasta dele para revisar alterações e fazer commits aqui.
changes-refresh = Atualizar
changes-count = Marcados: { $ticked } de { $count }
changes-tick-all = Marcar todos os arquivos
changes-tick = Marcar { $path }
changes-unlisted = Há mais { $count } fora da lista. Pode faltar uma pasta no .gitignore.
changes-unfinished = Há um git { $command } em andamento. Conclua ou aborte em um terminal primeiro.
changes-more = e mais { $count }
changes-working = Trabalhando…
changes-stale = Algo mudou depois que você olhou. A lista foi atualizada: confira e repita.
changes-kind-conflicted = Conflito
changes-kind-added = Adicionado
changes-kind-modified = Modificado
changes-kind-deleted = Excluído
changes-kind-renamed = Renomeado
changes-kind-untracked = Não rastreado
changes-staged = Preparado
changes-partly-staged = Prep. em parte
changes-secret = Segredo
changes-changed = Alterado
changes-changed-hint = Mudou desde que você marcou
changes-back = Voltar à lista
changes-no-lines = Nenhuma linha difere.
changes-cut = … e mais { $count } caracteres
changes-adds-secret = Isto adiciona o que parece ser um segredo.
changes-near-secret = Estas linhas contêm o que parece ser um segredo.
changes-reveal = Mostrar
changes-mask = Ocultar
changes-note-renamed = Renomeado de { $path }
changes-note-conflict = Resolva o conflito e prepare o arquivo antes do commit.
changes-note-partly = Editado depois de preparado. O commit inclui tudo o que aparece aqui.
changes-note-from-index = Só a versão preparada tem esta alteração, e o commit usa essa versão.
changes-note-stays-on-disk = O commit deixa de rastrear o arquivo. Ele fica no disco.
changes-note-nested = É um repositório próprio. Faça o commit dos arquivos lá.
changes-note-inner-work = Submódulo com trabalho sem commit. Faça o commit lá.
changes-note-was = Antes: { $what }
changes-note-now = Agora: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = texto
changes-side-binary = binário, { $size } bytes
changes-side-large = { $size } bytes, grande demais para exibir ou procurar segredos
changes-side-link = um link simbólico
changes-side-submodule = um submódulo em { $commit }
changes-side-unreadable = ilegível: { $cause }
changes-executable = Executável
changes-not-executable = Não executável
changes-final-newline = Com quebra de linha final
changes-no-final-newline = Sem quebra de linha final
changes-message = Mensagem do commit
changes-commit =
    { $count ->
        [0] Commit
        [one] Commit de 1 arquivo
       *[other] Commit de { $count } arquivos
    }
changes-commit-hint = Faz commit só dos arquivos marcados (Ctrl+Enter)
changes-tick-first = Marque os arquivos para o commit.
changes-committed =
    { $count ->
        [one] Commit { $id } feito com 1 arquivo.
       *[other] Commit { $id } feito com { $count } arquivos.
    }
changes-hook-added = Um hook também incluiu: { $files }
changes-commit-failed = Nenhum commit foi feito.
changes-secret-question = Fazer commit do que parece ser um segredo?
changes-secret-warning = Estes arquivos adicionam uma chave, token ou senha. Após o commit, isso fica no histórico.
changes-commit-anyway = Fazer commit assim mesmo
changes-revert = Reverter
changes-revert-hint = Restaura os arquivos rastreados marcados ao último commit
changes-revert-question =
    { $count ->
        [one] Reverter 1 arquivo?
       *[other] Reverter { $count } arquivos?
    }
changes-revert-loses = Estes perdem as alterações sem commit. Desfazer as recupera.
changes-revert-unstages = Estes são novos. Ficam no disco, sem rastreamento.
changes-reverted =
    { $count ->
        [one] { $count } arquivo revertido.
       *[other] { $count } arquivos revertidos.
    }
changes-revert-failed = Não foi possível reverter.
changes-delete = Excluir não rastreados
changes-delete-verb = Excluir
changes-delete-question =
    { $count ->
        [one] Excluir 1 arquivo não rastreado?
       *[other] Excluir { $count } arquivos não rastreados?
    }
changes-delete-kept = Estes são excluídos. Desfazer os recupera.
changes-delete-for-good = Estes são grandes demais para guardar cópia e se perdem de vez.
changes-deleted =
    { $count ->
        [one] { $count } arquivo excluído.
       *[other] { $count } arquivos excluídos.
    }
changes-delete-failed = Não foi possível excluir.
changes-undo = Desfazer
changes-undo-hint = Desfazer uma reversão ou exclusão
changes-undo-revert =
    { $count ->
        [one] Desfazer a reversão de 1 arquivo, { $time }
       *[other] Desfazer a reversão de { $count } arquivos, { $time }
    }
changes-undo-delete =
    { $count ->
        [one] Desfazer a exclusão de 1 arquivo, { $time }
       *[other] Desfazer a exclusão de { $count } arquivos, { $time }
    }
changes-undone =
    { $count ->
        [one] { $count } arquivo recuperado.
       *[other] { $count } arquivos recuperados.
    }
changes-undo-failed = Não foi possível desfazer. Os arquivos continuam salvos no git como { $reference }.

## cli

doctor-no-roots = Nenhuma pasta é verificada, pois scan_roots está vazio.
doctor-cannot-open = Não é possível abrir { $path }: { $detail }
doctor-cannot-write = Não é possível gravar em { $path }: { $detail }
doctor-not-canonical = { $path } não é o caminho real da pasta; salve-o como { $detail }
doctor-tray-works = Este desktop tem bandeja.
doctor-hotkeys-work = Este desktop aceita atalhos globais.
cli-kept-none = Não há trabalho guardado para esta pasta. --all lista o de todos os projetos.
cli-kept-counts = arquivos: { $files }, commits: { $commits }, outros: { $others }
cli-kept-working = trabalhando
cli-kept-interrupted = interrompido
cli-kept-stopped = parado
cli-kept-failed = falhou
cli-kept-conflict = conflito
cli-kept-left-over = mesclado
cli-kept-added = novo arquivo { $what }
cli-kept-changed = alteração em { $what }
cli-kept-deleted = exclusão de { $what }
cli-kept-conflicting = { $what } (em conflito)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, que a mesclagem deixa de fora
cli-kept-problem = talvez mais, porque { $what }
cli-kept-folder = em { $what }
cli-kept-no-lines = Nenhuma linha a mostrar.
cli-kept-merged =
    { $count ->
        [one] { $count } arquivo mesclado, como alteração sem commit.
       *[other] { $count } arquivos mesclados, como alterações sem commit.
    }
cli-kept-conflicts = nada foi mesclado devido a conflitos em { $files }
cli-kept-still = Ainda guardado:
cli-kept-would-lose = Remover { $id } perde de vez:
cli-kept-ask = Remover? [y/N]
cli-kept-not-removed = nada foi removido; --yes remove sem perguntar
cli-kept-removed = { $id } removido.
cli-column-project = PROJETO
cli-column-phase = FASE
cli-column-task = TAREFA
cli-column-branch = BRANCH
cli-column-verdict = VEREDITO
cli-column-path = CAMINHO
cli-no-projects = Nenhum projeto encontrado. Indique onde procurar: muster list PASTA
cli-no-matches = Nada corresponde.
cli-nothing-waits = Nada pendente para você.
cli-fails =
    { $count ->
        [0] { $count } falhas
        [one] { $count } falha
       *[other] { $count } falhas
    }
cli-warns =
    { $count ->
        [0] { $count } avisos
        [one] { $count } aviso
       *[other] { $count } avisos
    }
cli-history = { $count } no histórico
cli-baseline = pelas regras do SAIPEN { $release }
cli-class-fixable = há um único reparo certo
cli-class-decision = requer decisão
cli-class-history = histórico, nada a fazer
cli-more-findings = e mais { $count }, que --json lista
cli-kind-wait = aguarda
cli-kind-blocked = bloqueado
cli-kind-ticket = ticket
cli-kind-outbox = caixa de saída
cli-kind-journal = gravação incompleta
cli-kind-permission = pergunta
cli-kind-run = execução de
cli-minutes = { $count }min
cli-hours = { $count }h
cli-days = { $count }d
cli-clock-ahead = relógio adiantado
cli-no-display = O Muster não está em execução e não há tela onde iniciá-lo.
cli-no-desktop-program = muster-desktop não está ao lado de muster nem no PATH.
cli-cannot-start = muster-desktop não iniciou ({ $cause }). Execute-o em um terminal para ver o motivo.
cli-hooks-installed = Os hooks do Muster agora estão em { $path }. Valem a partir da próxima sessão do Claude Code.
cli-hooks-already-installed = Os hooks do Muster já estão em { $path }.
cli-hooks-removed = Os hooks do Muster foram removidos de { $path }.
cli-hooks-not-installed = { $path } não tem hooks do Muster. `muster hook status` mostra onde estão.
cli-hook-override-created =
    { $dry ->
        [true] Criaria { $path }
       *[false] Personalização criada em { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Excluiria { $path }
       *[false] Personalização removida: { $path }
    }
cli-hook-no-override = Não há personalização em { $path }, então o padrão está em uso.
hook-note-disabled = { $path } define disableAllHooks, então nenhum hook será executado.
hook-note-lenient = { $path } tem comentários ou vírgulas finais. Eles são mantidos, mas o Claude Code pode ignorar o arquivo.
hook-note-linked = { $path } aponta para { $target }, que é o arquivo alterado.
cli-dry-run = Nada foi gravado devido a --dry-run.
cli-engine-approved = O Muster agora pode executar o motor SAIPEN em { $home }, para qualquer projeto que o indique.
cli-engine-revoked = O Muster não executará mais o motor SAIPEN em { $home }.
cli-engine-unchanged = A aprovação de { $home } não mudou devido a --dry-run.
cli-fix-questions = `muster fix --rule RULE` pergunta sobre: { $rules }
cli-installed = instalado
cli-broken = com defeito
cli-missing = ausente
cli-no-runs = Nenhuma execução ainda. Inicie uma: muster run MOTOR
cli-run-started = Execução { $id }: { $engine }, acesso { $access }
cli-worker-would-listen = Escutaria em { $address }.
cli-worker-in-clear = { $address } é HTTP simples, então o token e o código trafegam sem criptografia. Ponha TLS ou um túnel na frente.
cli-worker-token-prompt = Token do worker (em branco se não houver):
cli-workers-none = Nenhum worker conhecido. Adicione um com `muster workers add URL`.
cli-returned-would-apply =
    { $count ->
        [one] { $count } arquivo seria alterado.
       *[other] { $count } arquivos seriam alterados.
    }
cli-returned-skipped = Não aplicado: { $files }
cli-returned-discarded = As alterações da execução foram descartadas.
cli-returned-ready = pronto
cli-run-untouched = A execução ficou como está devido a --dry-run.
cli-stopped-by-signal = Foi parada pelo seu terminal.
cli-asks = O agente pede permissão: { $title }
cli-answer-here = Digite um número ou responda na janela.
cli-answer-elsewhere = Responda na janela ou com: muster runs answer { $id } allow|reject
cli-asks-nothing = Esta execução não está perguntando nada.
cli-no-such-answer = As respostas são allow, reject ou uma destas: { $offered }
cli-usage = Tokens: { $input } de entrada, { $output } de saída. Custo: { $cost }.
cli-unknown = desconhecido
cli-needs-trust = O motor só trabalha em pastas confiáveis. Se você confia nas configurações desta, execute de novo com --trust.
cli-autopilot-on = Autopiloto ligado. Ele inicia o agente quando houver vaga.
cli-paused = O motor atingiu um limite de uso. O autopiloto retoma em: { $until }.
cli-mcp-registered = registrado
cli-mcp-outdated = desatualizado
cli-mcp-disabled = desativado
cli-mcp-absent = não registrado
cli-mcp-not-found = não encontrado
cli-mcp-unusable = não alterável
cli-mcp-added = { $name }: registrado em { $path }
cli-mcp-removed = { $name }: removido de { $path }
cli-mcp-was-there = { $name }: já registrado
cli-mcp-was-not-there = { $name }: não estava registrado
cli-mcp-no-tools = Nenhuma ferramenta de IA encontrada. Indique uma com --tool; muster mcp status as lista.
cli-mcp-no-servers = Nenhum servidor MCP configurado. Adicione um a mcpServers em ~/.claude/settings.json ou ao .mcp.json do projeto.
cli-mcp-connected =
    { $count ->
        [one] { $count } ferramenta
       *[other] { $count } ferramentas
    }
cli-mcp-failed = falhou
cli-mcp-denied = não iniciado: as regras de permissão negam suas ferramentas
cli-no-instances = Nenhuma instância registrada.
cli-instance-in-use = em uso
cli-instance-kept = mantida
cli-instance-left-behind = abandonada
cli-instance-deleted = { $name } foi excluída.
cli-instance-forgotten = { $name } não está mais registrada. Se existir, continua em execução.
cli-instance-untouched = { $name } ficou como está devido a --dry-run.
cli-agent-commands-there = Os comandos iniciais já existem.
cli-agent-no-commands = Não há comandos personalizados. Crie alguns: muster agent commands init
cli-agent-key-prompt = Chave (não exibida):
cli-agent-key-saved = A chave está no chaveiro do sistema.
cli-agent-key-forgotten = A chave não está mais no chaveiro do sistema.
cli-agent-no-approvals = Nada está sempre permitido nesta pasta.
cli-agent-untrusted = Esta pasta não é confiável.
cli-autostart-on = O Muster inicia quando você faz login.
cli-autostart-off = O Muster não inicia quando você faz login.
cli-import-changed = Alterado: { $names }
cli-import-would-change = Alteraria: { $names }
cli-import-nothing = Nenhuma configuração muda.
cli-import-unused = Desnecessário no Muster: { $names }
cli-import-backup = As configurações anteriores ficam em { $names }

## context

view-context = Contexto
context-go-to-tab = Contexto: { $tab }
context-tab-status = Status
context-tab-packs = Pacotes
context-tab-options = Opções
context-show = Mostrar contexto
context-stale-mark = Defasado
context-stale-for = Contexto defasado para { $tools }
context-table = Ferramentas e escopos
context-scope = Escopo
context-global = Global
context-global-text = Lido em todos os projetos
context-legend = O que as marcas significam
context-current = Atual
context-stale = Defasado
context-not-loaded = Não carregado
context-old-prefix = Prefixo antigo
context-orphaned = Órfão
context-unreadable = Ilegível
context-not-injected = Não injetado
context-no-file = Sem arquivo
context-tool-not-detected = { $tool } (não detectado)
context-troubled =
    { $count ->
        [0] Problemas
       *[other] Problemas ({ $count })
    }
context-has-errors = Um arquivo não pode ser usado
context-all-tools = Todas as ferramentas
context-all-well = Sem problemas
context-update-all =
    { $count ->
        [0] Atualizar tudo
       *[other] Atualizar tudo ({ $count })
    }
context-reading =
    { $count ->
        [0] Lendo…
       *[other] Lendo mais { $count }…
    }
context-unwatched = Alguns arquivos não são monitorados: { $cause }. Eles são lidos ao voltar a esta tela e com F5.
context-back = Voltar à tabela
context-no-targets = Nenhuma destas ferramentas lê arquivos neste escopo.
context-not-detected = não detectado
context-loaded = Carregado
context-old-prefix-text = Este arquivo tem um bloco com o prefixo “{ $prefix }”. Migrar aplica o prefixo e o texto atuais.
context-unverified = Terceiros relatam que { $tool } lê este arquivo, mas isso não foi verificado.
context-shares = Quem consome os tokens
context-share-own = Muster
context-share-rest = Outro texto
context-share = { $tokens } · { $percent }%
context-tokens =
    { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
context-why-stale = Por que está defasado
context-diff-title = Do bloco no arquivo ao texto atual
context-inject = Injetar
context-inject-detected = Injetar tudo
context-inject-detected-hint = Injetar para cada ferramenta detectada
context-update = Atualizar
context-migrate = Migrar
context-move-up = Subir
context-remove = Remover
context-remove-all = Remover tudo
context-dialog-title = { $verb }: { $place }
context-scope-count = { $count } escopos
context-confirm =
    { $count ->
        [0] { $verb }
        [one] { $verb } (1 arquivo)
       *[other] { $verb } ({ $count } arquivos)
    }
context-effect =
    { $effect ->
        [file_created] Criar arquivo
        [section_added] Adicionar bloco
        [updated] Atualizar bloco
        [section_removed] Remover bloco
        [file_deleted] Excluir arquivo
        [file_restored] Restaurar arquivo
        [refused] Intocado
       *[other] Sem alteração
    }
context-show-changes = Alterações
context-consent =
    { $count ->
        [one] Um arquivo é ignorado devido ao aviso abaixo. Gravar assim mesmo.
       *[other] { $count } arquivos são ignorados devido aos avisos abaixo. Gravar assim mesmo.
    }
context-more-scopes = Mostrar mais (restam { $count })
context-nothing-to-write = Não há nada a gravar.
context-not-written = Não gravado
context-previewed-again = Abaixo está o que falta fazer, com os arquivos como estão agora.
context-layer =
    { $layer ->
        [built_in] Integrado
        [company] Compartilhado
       *[user] Seu
    }
context-pack-broken = Com defeito
context-pack-unused = Não usado
context-new-pack = Novo pacote
context-new-pack-text = O texto de um pacote vai para o bloco que o Muster grava para cada ferramenta.
context-pack-name = Nome
context-pack-id = ID
context-create = Criar
context-copy-pack = Copiar para editar
context-copy-pack-hint = Sua cópia substitui este pacote até você excluí-la
context-add-file = Adicionar arquivo
context-delete-pack = Excluir pacote
context-delete-title = Excluir { $name }?
context-delete-text = Isto exclui { $folder } e todo o conteúdo:
context-with-unsaved = { $name }, com alterações não salvas
context-delete-note = Os blocos com o texto dele ficam defasados. Se ele substitui outro pacote, esse volta.
context-profile = Perfil
context-profile-text = Um perfil define a ordem dos pacotes e, assim, quais cabem no orçamento de uma ferramenta.
context-markers = Marcadores
context-prefix = Prefixo
context-prefix-text = O nome nos comentários em volta do bloco do Muster. Escolha sap-devs para compartilhar um bloco com essa ferramenta. Após uma mudança, Atualizar tudo migra os blocos existentes.
context-sources = Fontes
context-sources-text = Pacotes, perfis e adaptadores compartilhados por uma equipe. Os endereços só são baixados ao sincronizar, assim como as páginas que os pacotes pedem.
context-source = Uma pasta ou o endereço de um arquivo zip ou tar.gz
context-sync = Sincronizar
context-syncing = Sincronizando…
context-synced =
    { $count ->
        [0] Nada foi baixado.
        [one] 1 endereço baixado.
       *[other] { $count } endereços baixados.
    }
context-due = A sincronizar
context-due-count =
    { $count ->
        [one] { $count } endereço a sincronizar.
       *[other] { $count } endereços a sincronizar.
    }

## coordinator

launch-coordinator = Dividir o trabalho entre workers
launch-coordinator-text = Até quatro trabalham ao mesmo tempo, cada um em sua worktree do git. O que mescla sem conflito vira alterações sem commit, e o resto é guardado. O quadro não muda.
lane-worker = Worker { $number }
lane-waiting = Aguardando
lane-working = Trabalhando
lane-finished = Pronto para mesclar
lane-merged = Mesclado
lane-unchanged = Sem alterações
lane-conflict = Conflito
lane-see-kept = Ver trabalho guardado
agent-kept = Guardado ({ $count })
kept-none = Nenhum trabalho guardado
kept-text = O que um worker fez e o Muster não conseguiu mesclar fica aqui até você mesclar ou remover.
kept-files = Alterações não mescladas
kept-commits = Commits fora de qualquer branch
kept-leftovers = Arquivos que a mesclagem deixa de fora
kept-problem = Pode conter mais do que o listado: { $cause }
kept-folder = Em { $folder }
kept-merge = Mesclar
kept-merge-rest = Mesclar exceto conflitos
kept-merged =
    { $count ->
        [one] { $count } arquivo mesclado, como alteração sem commit.
       *[other] { $count } arquivos mesclados, como alterações sem commit.
    }
kept-now-conflicts = Nada foi mesclado devido a novos conflitos em { $files }.
kept-remove = Remover…
kept-remove-title = Remover { $id }?
kept-remove-verb = Remover de vez
kept-loses = Isto não existe em outro lugar e não pode ser recuperado.
kept-loses-nothing = Não contém trabalho, então nada se perde.

## detail

project-tabs = Partes do projeto
tab-overview = Resumo
tab-board = Quadro
tab-findings = Achados
tab-timeline = Cronologia
banner-next = Próximo
banner-blocker = Bloqueio
outside-changes = Alterado fora do Muster: { $files }
banner-journal = Incompleto
journal-text = Uma gravação foi iniciada e não concluída ({ $status }). O registro é { $file }.
journal-unreadable = status desconhecido
section-state = Estado
section-tickets = Tickets
section-activity = Atividade recente
section-sub-agents = Subagentes
fact-task = Tarefa
fact-note = Nota
fact-agent = Agente
fact-mode = Modo
fact-updated = Atualizado
fact-protocol = Protocolo
fact-home = Base
fact-files = Arquivos
show-all = Mostrar tudo
board-counts = fazendo: { $doing }, a fazer: { $todo }, bloqueados: { $blocked }, feitos: { $done }
outbox = Caixa de saída
outbox-count = { $status }: { $count }
outbox-ready = pronto
outbox-blocked = bloqueado
outbox-draft = rascunho
outbox-stale = defasado
outbox-reviewed = revisado
outbox-no-status = sem status
critical = crítico
board-column = Coluna
column-todo = A fazer
column-doing = Fazendo
column-blocked = Bloqueado
column-done = Feito
no-tickets = Sem tickets
priority = P{ $level }
pick = Próximo
pick-meaning = Um agente pegaria este ticket a seguir
malformed = Malformado
defect-shape = A linha não tem formato de ticket, então as ferramentas do SAIPEN a ignoram.
defect-merged = A linha contém o início de um segundo ticket.
defect-section = O ticket está fora das quatro seções, então as ferramentas do SAIPEN o ignoram.
defect-duplicate = Um ticket anterior tem este ID, então as ferramentas do SAIPEN ignoram este.
ticket-needs = requer
need =
    { $status ->
        [done] { $id } está feito
        [doing] { $id } está em andamento
        [blocked] { $id } está bloqueado
        [missing] { $id } não está no quadro
       *[todo] { $id } ainda está por fazer
    }
ticket-history = Histórico
show-line = Mostrar em BOARD.md
graded =
    Veredito { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } segundo { $baseline }
no-findings = Nenhum achado
fixable-count =
    { $count ->
        [one] { $count } corrigível
       *[other] { $count } corrigíveis
    }
severity-fail = FAIL
severity-warn = WARN
class-fixable = corrigível
class-fixable-meaning = Há um único reparo certo.
class-decision = decisão
class-decision-meaning = Uma pessoa precisa escolher o reparo.
class-history = histórico
class-history-meaning = No log imutável ou sobre trabalho encerrado. Ninguém pode agir sobre eles.
graded-history = Só o histórico falha. Ele não pode ser corrigido e não impede o seu trabalho.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })
timeline-ticket = Ticket
timeline-text = Filtrar por texto
choose-ticket = Escolha um ticket
all-tickets = Todos os tickets
only-ticket = Mostrar só { $ticket }
by-agent = por { $agent }
no-log-lines = Sem linhas de log
line-count =
    { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
newer-lines = Mostrar mais recentes ({ $count })

## files

tab-files = Arquivos
option-reader-first = Abrir arquivos no modo Leitura
files-filter = Filtrar arquivos
files-none = Nenhum arquivo corresponde.
files-cut = Há mais arquivos além dos { $count } listados.
files-choose = { $path }: escolher outro arquivo
files-mode = Modo de exibição
files-source = Código
files-reader = Leitura
files-save = Salvar
files-save-hint = Salvar (Ctrl+S)
files-actions = Ações do arquivo
files-find = Localizar e substituir
files-revert = Descartar minhas alterações
files-restore =
    { $side ->
        [mine] Restaurar minha versão ({ $time })
       *[theirs] Restaurar a outra versão ({ $time })
    }
files-saved = Salvo
files-unsaved = Não salvo
files-read-only = Somente leitura
files-cannot-open = Não é possível abrir este arquivo
files-not-saved = Não foi salvo. Seu texto continua aqui.
files-saved-with-problems = Salvo, mas atenção:
files-dismiss = Dispensar esta mensagem
files-bad-json = Isto não é JSON válido
files-image = [Imagem: { $text }]
files-changed = Este arquivo mudou no disco.
files-compare = Comparar
files-conflict = { $path } mudou no disco
files-no-overlap = Suas alterações e as outras estão em lugares diferentes e podem ser mescladas.
files-overlap = Suas alterações se sobrepõem às outras. Para combiná-las, edite o seu lado ou use as setas e mantenha a sua versão.
files-deleted = O arquivo foi excluído. Manter a sua versão o recria.
files-nothing-lost = A versão descartada pode ser restaurada em Ações do arquivo.
files-mine = Minha (não salva)
files-theirs = Outra (no disco)
files-keep-mine = Manter a minha
files-take-theirs = Usar a outra
files-merge = Mesclar e salvar
editor-find = Localizar
editor-replacement = Substituir por
editor-next = Próximo
editor-previous = Anterior
editor-match-case = Diferenciar maiúsculas
editor-pattern = Regex
editor-replace = Substituir
editor-replace-all = Substituir tudo
editor-go-to-line = Ir para a linha
editor-go = Ir
editor-take-change = Copiar esta alteração para o meu lado
editor-unchanged = Linhas inalteradas: { $count }

## halts

halt-wait = O autopiloto parou em um WAIT: { $detail }
halt-blocked = O autopiloto parou porque o projeto está BLOCKED. { $detail }
halt-no-work = O autopiloto parou porque não restam tickets viáveis. { $detail }
halt-new-failure = O autopiloto parou em uma nova falha de conformidade: { $detail }
halt-no-progress = O autopiloto parou após duas execuções sem progresso. { $detail }
halt-max-runs = O autopiloto parou no limite de execuções ({ $detail }).
halt-max-time = O autopiloto parou no limite de tempo ({ $detail } min).
halt-max-cost = O autopiloto parou no limite de custo ({ $detail }).
halt-stopped = O autopiloto foi desligado.
halt-cannot-start = O autopiloto não conseguiu iniciar o agente: { $detail }

## hooks

context-tab-hooks = Hooks
hooks-no-project = Nenhum projeto ainda
hooks-no-project-hint = Mensagens de hook pertencem a um projeto. Adicione uma pasta a verificar em Ajustes.
hooks-pick-project = Outro projeto…
hooks-pick-title = Hooks de qual projeto?
hooks-pick-filter = Nome do projeto
hooks-pick-none = Nenhum projeto tem esse nome
hooks-reload = Reler os arquivos
hooks-installs = Instalação
hooks-installs-tool = Claude Code
hooks-about = Hooks dão ao agente uma mensagem curta no início da sessão, com um prompt ou após uma edição. O Claude Code precisa deles em um de seus arquivos de configuração.
hooks-built-in = O agente integrado recebe as mesmas mensagens sem instalar nada. Ele usa o texto próprio do projeto quando a pasta é confiável.
hooks-scope-project = Este projeto, compartilhado
hooks-scope-local = Este projeto, só você
hooks-scope-user = Todos os seus projetos
hooks-state-absent = não instalado
hooks-state-installed = instalado
hooks-state-outdated = desatualizado
hooks-state-unreadable = inutilizável
hooks-outdated-hint = Uma entrada está ausente, duplicada ou aponta para outra cópia do Muster.
hooks-install = Instalar…
hooks-mend = Corrigir…
hooks-uninstall = Remover…
hooks-install-title = Instalar os hooks
hooks-install-confirm = Instalar
hooks-uninstall-title = Remover os hooks
hooks-uninstall-confirm = Remover
hooks-portable = Procurar o muster no PATH, para o arquivo funcionar em outras máquinas
hooks-no-change = Nada mudaria.
hooks-mark-unsaved = não salvo
hooks-mark-broken = com defeito
hooks-mark-silenced = silenciado
hooks-mark-override = personalizado
hooks-template = Modelo
hooks-blank-hint = Se salva em branco, esta mensagem nunca é enviada.
hooks-insert = Inserir { $name }
hooks-no-variables = Esta mensagem não tem variáveis.
hooks-preview = Prévia, com valores de exemplo
hooks-silent = Silêncio: o agente não recebe nada.
hooks-error-outcome = Até isto ser corrigido, o agente recebe o texto padrão.
hooks-unknown-variable = Esta mensagem não tem a variável { $name }, então ela sai como <no value> e conta como falsa.
hooks-source-default = Padrão do Muster
hooks-overtaken = O arquivo mudou desde que você começou. Sobrescreva com o seu texto ou descarte o seu para vê-lo.
hooks-silence = Silenciar
hooks-discard = Descartar
hooks-save = Salvar
hooks-overwrite = Sobrescrever
hooks-reset = Redefinir…
hooks-reset-title = Voltar ao padrão?
hooks-reset-loses = { $path } será excluído, e seu texto, perdido.
hooks-reset-confirm = Excluir a personalização

## inject

inject-status-header-tool = Ferramenta
inject-status-header-scope = Escopo
inject-status-header-file = Arquivo
inject-status-header-status = Status
inject-status-header-size = Tamanho
inject-status-header-tokens = Tokens
inject-status-header-sap-pct = SAP%
inject-status-header-own-pct = Próprio%
inject-status-header-other = Outras seções
inject-status-current = ✓ atual
inject-status-stale = ✗ defasado
inject-status-not-found = ✗ não encontrado
inject-status-orphaned = ✗ órfão
inject-status-not-injected = ✗ não injetado
inject-status-unreadable = ✗ ilegível
inject-status-not-loaded = { $label }, mas não carregado
inject-status-no-results = Nenhum adaptador file-inject para esse escopo ou ferramenta.
inject-status-append-warning = { $prefix } aviso: { $path } usa o modo append — não é possível determinar o estado da injeção
inject-hidden = { $tool } lê { $other } em vez de { $file }.
inject-untrusted = { $tool } não lê { $file }, pois { $config } marca este projeto como não confiável.
inject-not-listed = { $tool } só lê { $file } se `{ $setting }` em { $config } o indicar.
inject-front-matter = { $tool } nem sempre aplica { $file }: falta `{ $line }` no front matter.
inject-past-limit =
    { $tool } só lê os primeiros { $limit } { $unit ->
        [characters] caracteres
       *[bytes] bytes
    }, e o bloco em { $file } termina em { $end }.
inject-move-up = Mova o bloco para o topo com `muster inject --move-up`.
inject-shorten = Use menos pacotes ou menos detalhamento.
inject-raise = Ou aumente `{ $setting }` em { $config }.
inject-hides = Criar { $file } impede { $tool } de ler as regras em { $other }.
inject-leaves = { $file } aponta para { $other }, que está fora do projeto ou não é um arquivo de instruções.
inject-replaces = { $file } não foi escrito pelo Muster e seria substituído por inteiro. Desinstalar o restaura.
inject-hard-link = { $file } tem outros hard links, que manteriam o texto antigo.
inject-shared = { $tool } também lê o bloco em { $file }.
inject-old-prefix = { $file } tem um bloco com o prefixo anterior { $prefix }. `--migrate` o inclui.
inject-no-pack = { $tool } foi ignorado: nenhum pacote cabe no orçamento de { $budget } bytes.
inject-append-left = { $path } usa o modo append e precisa ser limpo à mão.
inject-effect-file-created = arquivo criado
inject-effect-section-added = seção adicionada
inject-effect-updated = atualizado
inject-effect-unchanged = já atual
inject-effect-section-removed = seção removida
inject-effect-file-deleted = arquivo excluído
inject-effect-file-restored = arquivo anterior restaurado
inject-effect-not-found = não encontrado
inject-effect-refused = intocado
inject-nothing-found = Nenhum conteúdo injetado encontrado.
inject-nothing-detected = Nenhuma ferramenta de IA detectada. Indique uma com --tool.
inject-no-target = Essa ferramenta não tem destino neste escopo.
inject-ask-consent = Continuar?
inject-consent-hint = adicione --yes para aceitar os avisos
inject-ask-sync = Sincronizar agora?
inject-sync-due = Não há cópia recente de { $url }. `--sync` baixa uma.
inject-synced = Sincronizado: { $url }
inject-no-sources = Nada a sincronizar: context_sources não tem endereços e nenhum pacote tem uma linha sync:fetch.
inject-copied = O texto está na área de transferência.
inject-not-copied = Nenhum programa de área de transferência funcionou; aqui está o texto.
inject-stats-adapter = Adaptador
inject-stats-packs = Pacotes incluídos
inject-stats-tokens = Tokens (aprox.)
inject-stats-budget = Orçamento (bytes)
inject-stats-verbosity = Detalhamento
inject-stats-format = Formato
inject-stats-status = Status
inject-stats-unconstrained = sem limite
inject-stats-trimmed = reduzido

## mcp

context-tab-mcp = MCP
mcp-about = Registre o servidor MCP do Muster em uma ferramenta, e o agente dela poderá ler seus projetos e mover tickets pelo diário em vez de editar os arquivos.
mcp-check-again = Verificar de novo
mcp-found = Nesta máquina
mcp-none-found = Nenhuma ferramenta de IA encontrada nesta máquina.
mcp-others = Não encontradas aqui
mcp-state =
    { $state ->
        [registered] Registrado
        [outdated] Desatualizado
        [disabled] Desativado
        [absent] Não registrado
       *[unusable] Não alterável
    }
mcp-outdated = A entrada aponta para outra cópia do Muster ou outra pasta de dados.
mcp-disabled = A entrada está desativada em { $name }. Ative-a lá.
mcp-register = Registrar
mcp-update = Atualizar
mcp-remove = Remover
mcp-dialog-title = { $verb }: { $name }
mcp-only-ours = Nada mais muda no arquivo. { $name } o lê na próxima inicialização.
mcp-nothing-to-change = O arquivo já está como deveria.

## model

settings-built-in = Agente integrado
model-text = O agente do Muster precisa de uma chave de API ou do endereço de um servidor local, como http://localhost:11434 para o Ollama.
model-set-up = Configurar o agente integrado
model-provider = Provedor
model-anthropic = Anthropic
model-openai = Compatível com OpenAI
model-address = URL base
model-name = Modelo
model-name-needed = Digite um nome ou liste os modelos
model-none = sem modelo
model-overridden = O ambiente prevalece sobre estas configurações ({ $variables }). O agente usa { $model } em { $address }.
model-list = Listar modelos
model-listing = Consultando o servidor…
model-list-empty = O servidor não oferece modelos.
model-offered = Modelos do servidor
model-choose = Escolher entre { $count }
model-key = Chave de API
model-key-paste = Cole uma chave
model-key-replace = Cole uma chave para substituir a salva
model-key-save = Salvar no chaveiro
model-key-forget = Remover chave salva
model-key-variable = A chave de { $origin } vem de { $variable }.
model-key-stored = A chave de { $origin } vem do chaveiro.
model-key-missing = { $origin } precisa de uma chave. Salve uma aqui ou defina { $variable }.
model-key-none = Nenhuma chave é enviada a { $origin }. Se for preciso, salve uma aqui ou defina { $variable }.
model-key-withheld = A chave em { $variable } é de outro servidor e não é enviada a este.
model-no-keychain = Não é possível salvar chaves porque { $cause }.
model-test = Testar
model-testing = Testando…
model-test-text = Envia uma solicitação curta ao modelo.
model-answered = Funciona. { $model } respondeu: { $text }

## outcomes

outcome-sentence-running = Ainda em execução.
outcome-sentence-done = Concluída.
outcome-sentence-denied = Negada.
outcome-sentence-failed = Falhou.
outcome-sentence-killed = Encerrada à força.
outcome-sentence-interrupted = Interrompida.
alert-asks = { $project }: { $engine } pede permissão
alert-ended = { $project }: { $engine } terminou
runs-rebuilt = O histórico de execuções estava danificado e foi reconstruído a partir das transcrições. O arquivo danificado foi guardado como { $path }.
stopped-by-quitting = O Muster foi encerrado.

## projects

filter = Filtro
filter-projects = Nome ou caminho
filter-all = Todos
filter-live = Ativos
filter-stuck = Travados
filter-done = Feitos
only-phase = Só { $phase }
clear-filters = Limpar filtros
sort = Ordem
sort-smart = Inteligente
sort-recent = Recentes
sort-oldest = Antigos
sort-name-asc = A a Z
sort-name-desc = Z a A
list-options = Opções da lista
hidden-projects = Projetos ocultos ({ $count })
option-show-hidden = Mostrar projetos ocultos
showing-hidden = Só projetos ocultos
all-hidden = Todos os projetos estão ocultos
no-project-matches = Nenhum projeto corresponde
choose-project = Escolha um projeto
resize-list = Largura da lista de projetos
no-phase = Sem fase
no-task = Nenhuma
no-next-action = Sem próxima ação
pinned = Fixado
dirty = Alterações sem commit
branch-dirty = { $branch }, com alterações sem commit
stale = Defasado
stale-protocol = O protocolo de subagentes difere do que está em saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] { $count } subagente
       *[other] { $count } subagentes
    }
verdict-ok = OK
verdict-history = Limpo
verdict-fails =
    { $count ->
        [one] { $count } falha
       *[other] { $count } falhas
    }
verdict-warns =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
history-count = { $count } no histórico
peek-more =
    { $count ->
        [0] Avaliado segundo { $baseline }
       *[other] E mais { $count }. Avaliado segundo { $baseline }
    }
pin = Fixar
unpin = Desafixar
hide = Ocultar
restore = Restaurar
open-folder = Abrir pasta
copy-path = Copiar caminho
view-file = Ver { $file }
show-phase = Listar projetos em { $phase }
more-actions = Mais ações
needs-count =
    { $count ->
        [one] { $count } item
       *[other] { $count } itens, antigos primeiro
    }
needs-nothing = Nada pendente para você
needs-nothing-text = Aqui apareceria um projeto em espera ou bloqueado, a pergunta de um agente, uma execução encerrada, uma caixa de saída pronta ou uma gravação incompleta.
needs-wait = Aguardando
needs-blocked = Bloqueado
needs-ticket = Ticket aguarda
needs-outbox = Saída pronta
needs-journal = Gravação incompleta
needs-settled = Resolvido
no-reason = Nenhum motivo informado.
go-wait = Ver pergunta
go-blocked = Ver bloqueio
go-ticket = Ver ticket
go-outbox = Ver entrega
go-journal = Ver detalhes

## quick-actions

open-terminal = Abrir no terminal
open-editor = Abrir no editor
quick-actions = Terminal, editor e comandos
quick-run = Executar um comando…
quick-new-command = Adicionar um comando…
quick-problem = Não é possível ler { $file }
settings-commands = Comandos
option-terminal = Terminal
option-editor = Editor
option-detect = Detecção automática
commands-purpose = Seus comandos são oferecidos em cada projeto e executados em um terminal na pasta dele.
command-label = Nome
command-line = Comando de shell, como git pull

## repair

repair-all = Corrigir tudo
repair-one = Corrigir
repair-group =
    { $count ->
        [one] Corrigir
       *[other] Corrigir { $count }
    }
repair-decide = Decidir
repair-undo = Desfazer
repair-undo-hint = Desfazer o reparo de { $summary }
repair-apply = Aplicar
repair-apply-next = Aplicar e seguir
repair-open-file = Mostrar o arquivo
repair-preview = A corrigir: { $count } ({ $rules }). Falta decidir: { $decisions }.
repair-fill-in = A alteração aparece aqui quando a resposta for preenchida.
repair-more-lines =
    { $count ->
        [one] Mostrar a última linha
       *[other] Mostrar mais das outras { $count } linhas
    }
repair-title-fix = Corrigir { $rule }
repair-title-decide = Decidir { $rule }
repair-title-undo = Desfazer o último reparo

## runs

view-runs = Execuções
notice-runs = Um problema no histórico de execuções.
runs-live =
    { $count ->
        [0] Nenhum agente em execução
        [one] 1 agente em execução
       *[other] { $count } agentes em execução
    }
runs-search = Buscar nas transcrições
runs-none = Nenhuma execução ainda
runs-first = Ponha um agente para trabalhar
runs-first-text = Inicie um na linha de um projeto ou ligue o autopiloto para a frota. A saída aparece aqui.
stop-all = Parar tudo
stop-all-agents = Parar todos os agentes
stop-all-text =
    { $count ->
        [one] Esta execução termina agora, com todos os processos que iniciou. O que ela gravou permanece.
       *[other] Estas { $count } execuções terminam agora, com todos os processos que iniciaram. O que elas gravaram permanece.
    }
quit-text = Fechar a janela encerra o Muster.
stop-all-pilots = O autopiloto é desligado para { $projects }.
run-selected = Execução selecionada
run-running = Executando
run-asks = Pergunta
run-done = Concluída
run-denied = Negada
run-denied-text = Dê mais acesso ou use ACP para que ele pergunte.
run-failed = Falhou
run-killed = Parada
run-interrupted = Interrompida
run-interrupted-text = O Muster terminou antes da execução.
run-limited = Atingiu um limite de uso.
run-limited-until = Atingiu um limite de uso, que se renova { $time }.
run-resumed = Retomada: ver o que veio antes
run-elapsed = Tempo decorrido
run-cpu = CPU { $percent }%
run-processes =
    { $count ->
        [one] De { $count } processo
       *[other] De { $count } processos
    }
run-tokens = { $input } entrada, { $output } saída
run-tokens-hint = Tokens
cost = US$ { $sum }
cost-tiny = <US$ 0,01
cost-unknown = custo desconhecido
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB
run-stop = Parar
run-stopping = Parando…
run-resume = Retomar
run-follow-up = Um complemento, se houver
run-again = Repetir
run-again-inexact = A instrução dessa execução foi mascarada ou cortada na transcrição. Confira antes de iniciar.
run-review = Revisar alterações
run-export = Exportar a transcrição
run-exported = Exportada para { $path }
run-as-text = Mostrar como texto
run-find = Localizar na transcrição
find-next = Próxima ocorrência
find-wrapped = De volta à primeira
run-message = Uma mensagem, enviada ao fim deste turno
run-send = Enviar
run-trust = Confiar nesta pasta e repetir
run-trust-text = { $engine } só trabalha em pastas confiáveis. Ele carrega as configurações da própria pasta, que podem executar comandos. A confiança pode ser retirada em Ajustes.
needs-permission = Pede permissão
needs-run = Execução encerrada
go-permission = Ver pedido
go-run = Ver execução
answer-allow-once = Permite desta vez
answer-allow-always = Permite de agora em diante
answer-reject-once = Recusa desta vez
answer-reject-always = Recusa de agora em diante
console = Transcrição
console-follow = Seguir
console-end = Ir para o fim
console-unfold = Mostrar mais ({ $size })
console-all-lines = Mostrar as { $count } linhas
console-fold = Recolher
console-rest = Os últimos { $size } estão na exportação.
console-cut = { $size } omitidos aqui devido ao limite da transcrição
console-stderr = Erro padrão
console-thought = Raciocínio
console-user = Você
console-info = Nota
console-warning = Aviso
console-error = Erro
tool-ok = OK
tool-unknown = Sem resultado
tool-result = Resultado
tool-input = Entrada
tool-output = Saída
terminal = Terminal
terminal-keys = Shift+Esc sai. Ctrl+Shift+C copia, Ctrl+Shift+V cola.
terminal-ended = Esta execução terminou e não aceita entrada.
terminal-skipped = Parte da saída não foi reproduzida. Mostrar como texto tem tudo o que foi mantido.
help-terminal = Em um terminal
help-terminal-leave = Sair dele
help-terminal-copy = Copiar
help-terminal-paste = Colar

## settings

settings-language = Idioma
language-text = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo. Os achados e as causas dos erros ficam em inglês.
settings-roots = Pastas a verificar
roots-default = O Muster verifica sua pasta pessoal e outras unidades locais.
roots-chosen = O Muster verifica só estas.
roots-none = Nenhuma pasta é verificada.
roots-reset = Restaurar padrões
root-path = Caminho completo de uma pasta
root-missing = Ausente
browse = Procurar…
remove = Remover { $value }
settings-excludes = Pastas a ignorar
excludes-built-in = { $count } nomes são sempre ignorados
exclude-name = Nome da pasta ou caminho completo
settings-scanning = Verificação
option-depth = Níveis de pastas a percorrer
option-auto-scan = Procurar novos projetos em segundo plano
option-interval = Segundos entre verificações em segundo plano
option-watches = Máximo de pastas monitoradas; os outros projetos são sondados
rescan-now = Verificar agora
number-range = Digite um número inteiro de { $min } a { $max }.
settings-appearance = Aparência
theme = Tema
theme-system = Seguir o sistema
theme-when-dark = Com o sistema escuro
theme-when-light = Com o sistema claro
theme-back = Voltar ao tema anterior
theme-load = Carregar arquivo de tema…
theme-copy = Copiar as cores de…
theme-copy-undo = Recuperar minhas cores
theme-colour-form = Escreva a cor como # e seis dígitos hexadecimais.
theme-shaded = Estas cores são fracas demais para os fundos deste tema e aparecem mais fortes: { $names }
notice-theme = Um tema foi deixado de lado.
option-font = Fonte
option-font-hint = Nome de uma fonte instalada
settings-window = Janela
option-swap = Pôr a lista de projetos do outro lado
option-on-top = Manter a janela no topo
option-frameless = Usar a barra de título do Muster
option-autostart = Iniciar na bandeja ao fazer login
toggle-swap = Inverter a lista de projetos e os detalhes
toggle-on-top = Manter ou não a janela no topo
snap-window = Mover a janela para o próximo canto
window-minimize = Minimizar
window-maximize = Maximizar ou restaurar
window-close = Fechar a janela
option-compact = Linhas compactas
option-flash = Realçar a linha quando o projeto mudar
option-fold-toolbar = Recolher a barra acima da lista de projetos
option-show-on-launch = Mostrar a janela ao iniciar
option-close-to-tray = Fechar a janela a oculta na bandeja
zoom = Zoom
percent = { $value }%
settings-hotkeys = Atalhos
hotkey-toggle = Mostrar ou ocultar a janela
hotkey-force-quit = Sair imediatamente e parar os agentes do Muster
hotkey-anywhere = Funciona em qualquer programa.
hotkey-in-window = Funciona enquanto esta janela tem o foco.
hotkey-record = Gravar
hotkey-recording = Pressione as teclas ou Esc
hotkey-unusable = Escreva ctrl, alt ou super e depois uma tecla, como ctrl+q.
hotkeys-command = Ou associe este comando nas configurações de teclado do seu desktop:
hotkey-keys = Uma combinação, como ctrl+alt+m
hotkey-active = Ativo
hotkey-inactive = Inativo
settings-launch = Início com um clique
github-text = `muster webhook` usa esta API a partir do próximo início. Altere-a para o GitHub Enterprise.
settings-import = Vindo do SAIPENVIEW
import-text = Traga as pastas, fixados, atalhos e outras configurações. Escolha config.json na pasta _data dele.
import = Importar…
import-changed =
    { $count ->
        [0] Nenhuma configuração mudou.
        [one] Uma configuração mudou.
       *[other] { $count } configurações mudaram.
    }
import-backup = As configurações anteriores ficam em { $path }
settings-about = Sobre
about-version = Versão
about-data = Pasta de dados

## shell

shell-no-display = Não há sessão gráfica: nem DISPLAY nem WAYLAND_DISPLAY leva a uma.
shell-tray-no-library = A biblioteca libayatana-appindicator3 não está instalada, então não há ícone na bandeja. Fechar a janela encerra o Muster.
shell-tray-no-host = Este desktop não tem bandeja. Fechar a janela encerra o Muster. No GNOME, a extensão AppIndicator adiciona uma.
shell-tray-failed = Não foi possível criar o ícone da bandeja ({ $cause }). Fechar a janela encerra o Muster.
shell-hotkey-wayland = O Wayland não deixa programas capturarem teclas globais. Associe o comando `muster toggle` nas configurações de teclado do seu desktop.
shell-hotkey-taken = Outro programa usa esta combinação. Escolha outra ou associe o comando `muster toggle` nas configurações de teclado do seu desktop.
shell-hotkey-used-twice = O Muster já usa esta combinação para outra coisa.
shell-hotkey-no-such-key = Este layout de teclado não tem essa tecla.
shell-hotkey-invalid = Isto não é uma combinação de teclas. Escreva os modificadores e depois uma tecla, como ctrl+alt+x.
shell-hotkey-no-modifier = Esta tecla deixaria de funcionar nos outros programas. Acrescente ctrl, alt ou super.
shell-hotkey-failed = O sistema recusou esta combinação ({ $cause }). Escolha outra ou associe o comando `muster toggle` nas configurações de teclado do seu desktop.

## tray

tray-show = Mostrar
tray-hide = Ocultar
tray-needs-you = Pendente ({ $count })
tray-launch = Iniciar { $engine } (acesso: { $access })
tray-launch-nothing = Fixe um projeto para iniciá-lo aqui
tray-running =
    { $count ->
        [0] Nenhum agente em execução
       *[other] Em execução ({ $count })
    }
tray-stop-all =
    { $count ->
        [0] Parar tudo
       *[other] Parar tudo ({ $count })
    }
tray-quit =
    { $count ->
        [0] Sair
        [one] Sair e parar um agente
       *[other] Sair e parar { $count } agentes
    }
tray-tooltip =
    { $count ->
        [0] Muster
        [one] Muster: um item pendente
       *[other] Muster: { $count } itens pendentes
    }

## tui

tui-greeting = Agente do Muster, trabalhando em { $folder }
tui-invite = Descreva uma tarefa ou digite / para ver comandos
tui-invite-busy = Uma mensagem enviada agora aguarda o fim deste turno
tui-cleared = Uma nova sessão começou.
tui-worker = Worker { $number }
tui-stopped = Parado.
tui-compacted = A conversa foi compactada para cerca de { $tokens } tokens.
tui-queued = A seguir: { $text }
tui-pasted = [colagem { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
tui-more-lines =
    { $count ->
        [one] … mais { $count } linha
       *[other] … mais { $count } linhas
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } entrada anterior não é exibida.
       *[other] { $count } entradas anteriores não são exibidas.
    }
tui-working = Trabalhando
tui-compacting = Compactando
tui-stopping = Parando
tui-how-to-stop = Esc interrompe
tui-waiting =
    { $seconds ->
        [0] Tentando de novo ({ $attempt } de { $most })
       *[other] Nova tentativa em { $seconds } s ({ $attempt } de { $most })
    }
tui-status-context = contexto { $used }/{ $limit }
tui-status-spent = { $input } entrada, { $output } saída
tui-status-help = /help
tui-scrolled = mais abaixo: Ctrl+End
tui-ask-title =
    { $count ->
        [one] Permitir isto?
       *[other] Permitir estas { $count } chamadas?
    }
tui-ask-once = Sim, uma vez
tui-ask-always = Sempre: { $what }
tui-ask-deny = Não
tui-ask-position = Linhas { $first } a { $last } de { $all }. Role com as setas e as teclas de página.
tui-keys = Teclas
tui-key-send = Enter
tui-does-send = Enviar, ou enfileirar enquanto o agente trabalha
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Adicionar uma linha
tui-key-earlier = Cima, Baixo
tui-does-earlier = Recuperar uma mensagem anterior
tui-key-complete = /
tui-does-complete = Escolher um comando com as setas e Tab
tui-key-scroll = PgUp, PgDn, roda
tui-does-scroll = Rolar. Segure Shift para selecionar texto
tui-key-details = Ctrl+O
tui-does-details = Mostrar ou ocultar o raciocínio e a saída das ferramentas
tui-key-stop = Esc
tui-does-stop = Parar o turno
tui-key-exit = Ctrl+C
tui-does-exit = Sair
tui-commands = Comandos
tui-command-help = Mostrar teclas e comandos
tui-command-clear = Começar uma nova sessão
tui-command-reset = O mesmo que /clear
tui-command-commands = Listar seus comandos
tui-command-compact = Resumir a conversa anterior para abrir espaço
tui-command-model = Listar os modelos ou mudar para um
tui-command-plan = Escrever um plano em um arquivo
tui-command-tokens = Mostrar o que ocupa o contexto
tui-command-quit = Sair
tui-command-exit = O mesmo que /quit
tui-custom-commands = Seus comandos
tui-no-custom-commands = Você não tem comandos próprios. Para exemplos, execute: muster agent commands init
tui-no-such-command = O comando /{ $name } não existe. Digite / para ver todos.
tui-usage = Uso: { $usage }
tui-model-is = O modelo é { $model }.
tui-no-models = Não é possível listar os modelos: { $cause }
tui-tokens = Tokens
tui-tokens-system = Prompt do sistema
tui-tokens-tools = Ferramentas
tui-tokens-messages = Mensagens
tui-tokens-last-turn = Último turno
tui-tokens-total = Contexto, estimado
tui-tokens-limit = Compacta em
tui-tokens-input = Enviados até agora
tui-tokens-output = Recebidos até agora
tui-not-a-count = { $name } é ignorado, pois “{ $value }” não é um número inteiro.
tui-terminal-failed = Não é possível usar o terminal: { $cause }
tui-saving-memory = Salvando esta sessão na memória. Ctrl+C deixa isso para a próxima.
tui-resume = Para continuar esta sessão: muster agent --resume { $session }

## window

views = Telas
view-needs-you = Pendente
view-projects = Projetos
view-settings = Ajustes
add = Adicionar
close = Fechar
copy = Copiar
dismiss = Dispensar
loading = Carregando…
try-again = Tentar de novo
nothing-found = Nada encontrado
load-failed = Não foi possível carregar
panel-failed = Esta parte da janela encontrou um erro
start-failed = O Muster não conseguiu iniciar
notice-error = Não funcionou.
notice-settings = Um problema nas configurações.
notice-index = O índice de projetos estava danificado, e uma varredura o reconstrói. O arquivo danificado foi mantido como:
notice-no-tray = Sem ícone na bandeja.
notice-open-failed = Não foi possível abrir.
age-now = agora mesmo
age-under-a-minute = <1min
age-minutes = { $count }min
age-hours = { $count }h
age-days = { $count }d
age-ahead = relógio adiantado
rescan = Reverificar
project-count =
    { $count ->
        [0] Nenhum projeto
        [one] 1 projeto
       *[other] { $count } projetos
    }
scan-progress =
    Verificando: { $found } em { $folders ->
        [one] { $folders } pasta
       *[other] { $folders } pastas
    }
scan-error-count =
    { $count ->
        [one] { $count } erro de verificação
       *[other] { $count } erros de verificação
    }
worktree-count =
    { $count ->
        [one] { $count } worktree
       *[other] { $count } worktrees
    }
polled-count = Sondando { $count }
scan-report = Relatório da verificação
scan-errors = Erros de verificação
scan-finished = Última verificação: { $time }
no-scan-errors = Todas as pastas puderam ser lidas.
polling = Sondagem
polling-text =
    { $count ->
        [one] Um projeto não pode ser monitorado, então é verificado
       *[other] { $count } projetos não podem ser monitorados, então são verificados
    } periodicamente. As alterações aparecem um pouco depois.
worktrees = Worktrees vinculadas
worktrees-text = Estas worktrees do git não têm espaço de trabalho próprio, então não são listadas como projetos.
first-run-looking = Procurando projetos…
first-run-title = Nenhum projeto encontrado
first-run-text = O Muster lista toda pasta que contém .saipen/STATE.md. Adicione a pasta dos seus projetos ou explore uma pequena frota de demonstração.
add-folder = Adicionar pasta
open-demo = Abrir demo
search = Buscar
search-hint = Buscar em todos os projetos
search-scope = Encontra nomes de projetos, tickets e seus campos, linhas de log e caixas de saída
search-keys = Cima e Baixo percorrem os resultados. Enter abre um.
search-status =
    { $hits ->
        [one] { $hits } resultado
       *[other] { $hits } resultados
    } em { $projects ->
        [one] { $projects } projeto
       *[other] { $projects } projetos
    }{ $more ->
        [0] { "" }
       *[other] , e mais { $more } sem exibir
    }
first-hits = primeiros { $count } resultados
hit-ticket = Ticket
hit-log = Log
palette = Ir para
palette-hint = Digite um projeto ou uma ação
palette-keys = Cima e Baixo escolhem. Enter executa.
go-to = Ir para { $place }
filter-by = Filtro: { $filter }
sort-by = Ordem: { $order }
toggle-compact = Alternar linhas compactas
toggle-hidden = Alternar projetos ocultos
toggle-toolbar = Recolher a barra de ferramentas
zoom-in = Aumentar zoom
zoom-out = Diminuir zoom
zoom-reset = Redefinir zoom
help = Atalhos de teclado
help-short = Teclas
help-anywhere = Em qualquer lugar
help-lists = Em uma lista
keys-move = Cima, Baixo
help-move = Mover de um em um
keys-page = PgUp, PgDn
help-page = Mover de cinco em cinco
keys-jump = Home, End
help-jump = Ir ao início ou ao fim
keys-open = Enter
help-open = Abrir; em um projeto, a pasta dele
keys-fold = Esquerda, Direita
help-fold = Recolher subagentes ou achados
keys-menu = Shift+F10
help-menu = Menu do projeto
keys-next-hit = F3, Shift+F3
help-next-hit = Resultado seguinte ou anterior
keys-close = Esc
help-close = Fechar um diálogo ou menu

## workers

settings-workers = Workers remotos
workers-purpose = Uma execução pode ser enviada a uma máquina que roda “muster worker”. Adicione um endereço de novo para trocar o token.
worker-address = Endereço, como https://worker.example
worker-token = Token
worker-token-keychain = O token está no chaveiro.
worker-token-variable = O token vem de MUSTER_WORKER_TOKEN.
worker-token-none = Não tem token.
worker-in-clear = É HTTP simples, então o token e o código podem ser lidos no caminho.
worker-test = Testar
worker-answered = Funciona e roda o Muster { $version }.
launch-where = Executar em
launch-here = Esta máquina
launch-worker-text = O projeto é copiado para lá, sem segredos nem arquivos ignorados. As alterações voltam para revisão.
launch-send-key = Enviar o modelo desta máquina e sua chave
launch-key-in-clear = Qualquer um no caminho até este worker poderia ler a chave.
launch-worker-terminal = Um worker não tem terminal. Escolha outro modo.
run-on-worker = em { $worker }
returned-title = Alterações do worker
returned-none = Nenhuma alteração voltou.
returned-unfetched = As alterações da execução ainda estão no worker.
returned-waiting =
    { $count ->
        [0] As alterações do worker foram aplicadas.
        [one] Um arquivo alterado aguarda revisão.
       *[other] { $count } arquivos alterados aguardam revisão.
    }
returned-review = Revisar
returned-fetch = Buscá-las
returned-discard = Descartar
returned-discard-title = Descartar as alterações do worker?
returned-discard-text = O que não foi aplicado se perde. O projeto fica como está.
returned-left-out = Não trazido de volta ({ $what })
returned-merges = mesclável
returned-conflicts = em conflito
returned-refused = recusado
returned-applied = aplicado
returned-merges-text = Também mudou aqui, em outras linhas. As duas alterações são mantidas.
returned-marks-text = Se você marcar, ele é gravado com marcadores de conflito.
returned-apply =
    { $count ->
        [one] Aplicar { $count } arquivo
       *[other] Aplicar { $count } arquivos
    }
returned-applied-count =
    { $count ->
        [one] { $count } arquivo foi alterado.
       *[other] { $count } arquivos foram alterados.
    }
returned-marked = Estes agora têm marcadores de conflito: { $files }

## writing

write-title = { $action } · { $project }
write-add = Adicionar um ticket
write-request = Registrar como pedido
write-start = Começar { $ticket }
write-phase = Mudar a fase
write-to-phase = Ir para { $phase }
write-checkpoint = Registrar um evento
write-block = Bloquear { $ticket }
write-unblock = Desbloquear { $ticket }
write-finish = Concluir { $ticket }
write-complete = Concluir { $ticket } à mão
write-reopen = Reabrir { $ticket }
write-reorder = Mover { $ticket }
write-state = Editar o estado
write-note = Deixar uma nota para o agente
write-record = Registrar trabalho feito à mão
write-resume = Responder e deixar seguir
write-collect = Coletar
write-seal = Selar o log
write-recover = Recuperar
write-recover-by-engine = Deixar o motor recuperar e reparar STATE e BOARD
write-resolve = Manter os arquivos como estão
change-project = Alterar este projeto
init-project = Começar um novo projeto
write-submit = Salvar
write-again = Tentar de novo
write-cancel = Cancelar
remedy-repair = Ir para o reparo
remedy-approve = Confiar neste motor e seguir
notice-note = Salvo, mas atenção:
field-ticket = O que fazer
field-verify = Feito quando
verify-example = Como conferir, por exemplo “o teste de checkout passa”
field-priority = Prioridade
field-needs = Requer
needs-example = Tickets a concluir antes, como T-1, T-2
field-block = O que impede
field-unblock = O que mudou
field-verified = Como você conferiu
field-answer = Sua resposta
field-did = O que você fez
field-phase = Fase
field-why = Motivo, se houver
field-event = O que aconteceu
field-kind = Tipo
field-about = Ticket
ticket-example = Opcional, como T-2
field-note = Nota
hint-complete = Para trabalho feito por você. O ticket passa por cada fase restante, e suas palavras vão para o log como evidência.
hint-resume = Sua resposta é registrada e fica como nota para o próximo agente.
hint-record = Cria um ticket e um evento de log, para os agentes saberem de uma alteração feita fora do protocolo.
hint-checkpoint = RUN é algo que foi feito; DEC, algo que foi decidido. Escreva no passado.
hint-note = O próximo agente a atende uma vez e a apaga. Deixe em branco para removê-la.
settle-answer = Responder
settle-unblock = Desbloquear
collected = coletado
view-board = Quadro
quick-add = Novo ticket
quick-add-to = Novo ticket em { $project }
board-filter = Projeto ou ticket
board-empty = Nenhum ticket a mostrar
priority-any = Toda prioridade
priority-up-to =
    { $level ->
        [0] Só P0
       *[other] P0 a P{ $level }
    }
only-workable = Viáveis
only-workable-meaning = Ocultar os tickets TODO que ainda não podem ser iniciados
only-pinned = Fixados
ticket-details = Detalhes
move-up = Subir
move-down = Descer
help-board = Em um quadro
keys-columns = Esquerda, Direita
help-columns = Ir para a próxima coluna
keys-reorder = Alt+Cima, Alt+Baixo
help-reorder = Subir ou descer o ticket
help-to-column = Mover para { $column }
help-card-menu = Abrir o menu dele
