<!-- @component Shows what a repair would change, and writes exactly that or nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { repairForm } from '../../api/repair';
  import type { RepairResult } from '../../api/types';
  import Dialog from '../../components/Dialog.svelte';
  import Prose from '../../components/Prose.svelte';
  import { t } from '../../lib/strings';
  import { debounced } from '../../state/debounced.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { writing } from '../../state/writing.svelte';
  import { messageOf } from '../../lib/errors';
  import Refusal from '../write/Refusal.svelte';
  import { logsLast } from './diff';
  import FileChange from './FileChange.svelte';
  import { send, titleOf, type Change, type Task } from './tasks';
  import Ways from './Ways.svelte';

  let props: { root: string; task: Task; onclose: () => void } = $props();

  // The dialog is made anew for each task.
  const { root, task, onclose } = untrack(() => ({ ...props }));
  const asked = task.kind === 'ask' ? task.finding : undefined;
  const form = new Resource(() => asked && repairForm(root, asked));

  let change: Change | null = $state.raw(task.kind === 'ask' ? null : task);
  const settled = debounced(() => change, 120);
  // It does not follow the project: what is written has to be what was read.
  const preview = new Resource(() => {
    const of = settled.current;
    if (of) return send(root, of, { basis: null, dry_run: true }).then((it) => ({ ...it, of }));
  });
  const basis = $derived(preview.value?.of === change ? preview.value.basis : null);

  let refused: RepairResult | undefined = $state.raw();
  let failure = $state('');
  let isWriting = $state(false);
  const refusal = $derived(preview.value?.ok === false ? preview.value : refused);
  const trouble = $derived(failure || (form.error ?? preview.error));

  function answer(answers: Record<string, string> | null) {
    change = asked && answers ? { kind: 'decide', finding: asked, answers } : null;
    refused = undefined;
  }

  async function write(event: SubmitEvent) {
    event.preventDefault();
    if (!change || !basis || isWriting) return;
    [isWriting, failure] = [true, ''];
    try {
      const result = await send(root, change, { basis, dry_run: false });
      if (result.ok) {
        writing.report(result);
        return onclose();
      }
      refused = result;
      preview.value = undefined;
      preview.retry();
    } catch (error) {
      failure = messageOf(error);
    } finally {
      isWriting = false;
    }
  }

  function openFile() {
    if (asked) navigation.file = { root, file: asked.file, line: asked.line };
    onclose();
  }
</script>

<Dialog name="repair" title={titleOf(task)} keepsOpen={asked !== undefined} {onclose}>
  <form class="stack" onsubmit={write}>
    <div class="body stack scroll">
      {#if form.value}<Ways form={form.value} onanswer={answer} />{/if}
      {#if refusal}<Refusal {root} {refusal} again={preview.retry} />{/if}
      {#if trouble}<p class="bad wrap fixed" role="alert"><Prose text={trouble} /></p>{/if}
      {#if preview.value?.ok}
        {const { message, notes, diffs } = $derived(preview.value)}
        {#if !asked}<p class="outcome wrap fixed">{message}</p>{/if}
        {#each notes as note (note)}<p class="note warn wrap fixed"><Prose text={note} /></p>{/each}
        {#each logsLast(diffs) as { file, diff } (file)}<FileChange {file} {diff} />{/each}
      {:else if !refusal && !trouble}
        <p class="faint fixed">{form.value && !change ? t('repair-fill-in') : t('loading')}</p>
      {/if}
    </div>
    <footer class="line fixed">
      {#if asked}
        <button type="button" class="button" onclick={openFile}>{t('repair-open-file')}</button>
      {/if}
      <span class="fill"></span>
      <button type="button" class="button" data-first onclick={onclose}>{t('write-cancel')}</button>
      <button type="submit" class="button primary" disabled={!basis} aria-busy={isWriting}>
        {task.kind === 'undo' ? t('repair-undo') : t('repair-apply')}
      </button>
    </footer>
  </form>
</Dialog>

<style>
  .body {
    /* A question keeps its size while its preview changes, so that nothing moves under the pointer. */
    flex: 0 1 420px;
    gap: 10px;
    padding: 10px 12px;
  }

  footer {
    padding: 8px 12px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
