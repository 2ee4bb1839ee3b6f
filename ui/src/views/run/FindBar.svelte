<!-- @component Finds text anywhere in a transcript, also in what the console does not hold. -->
<script lang="ts">
  import { findInTranscript, transcriptPage } from '../../api/agents';
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import type { Match } from '../../state/navigation.svelte';
  import { Submission } from '../../state/submission.svelte';

  let {
    id,
    match = $bindable(),
    onclose,
  }: { id: string; match?: Match; onclose: () => void } = $props();

  const submission = new Submission();
  let typed = $derived(match?.text ?? '');
  let note = $state('');

  /** Where the entry after the current match starts, or null if there is none yet. */
  async function afterMatch(at: number): Promise<number | null> {
    const { next } = await transcriptPage(id, { span: 'from', at, count: 1 });
    return next > at ? next : null;
  }

  async function findNext() {
    const text = typed.trim();
    if (!text) return;
    const from = match?.text === text ? await afterMatch(match.at) : 0;
    const onward = from === null ? null : await findInTranscript(id, text, from);
    const found = onward ?? (from === 0 ? null : await findInTranscript(id, text, 0));
    note = onward ? '' : found ? t('find-wrapped') : t('nothing-found');
    if (found) match = { at: found.at, text };
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') onclose();
    else if (event.key === 'Enter' || event.key === 'F3') void submission.send(findNext);
    else return;
    event.preventDefault();
  }

  /** Opened by a search of the history, it leaves the focus with that search. */
  function takeFocus(field: HTMLInputElement) {
    if (document.activeElement?.matches('[data-action="find"], body')) field.focus();
  }
</script>

<div class="find toolbar line" role="search">
  <input
    class="field fill"
    name="transcript-find"
    placeholder={t('run-find')}
    aria-label={t('run-find')}
    spellcheck="false"
    bind:value={typed}
    oninput={() => (note = '')}
    {onkeydown}
    {@attach takeFocus}
  />
  <span class="small quiet clip" role="status">{submission.refusal || note}</span>
  <IconButton
    icon="down"
    label={t('find-next')}
    data-action="find-next"
    onclick={() => submission.send(findNext)}
  />
</div>
