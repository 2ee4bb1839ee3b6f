<!-- @component Shows what a repair would change, and writes exactly that or nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { repairForm } from '../../api/repair';
  import type { FindingKey, RepairResult } from '../../api/types';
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

  interface Props {
    root: string;
    task: Task;
    /** Given while other decisions wait. What it returns is called once this one is written. */
    goOnFrom?: (finding: FindingKey) => (way: string) => void;
    onclose: () => void;
  }

  let props: Props = $props();

  // The dialog is made anew for each task.
  const { root, task, onclose } = untrack(() => ({ ...props }));
  const asked = task.kind === 'ask' ? task.finding : undefined;
  const after = task.kind === 'ask' ? task.after : undefined;
  const canGoOn = $derived(asked !== undefined && props.goOnFrom !== undefined);
  /** Someone who has begun to go through the decisions goes on with Enter. */
  const goesOn = $derived(canGoOn && after !== undefined);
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

  async function write(event: Event, andGoOn: boolean) {
    event.preventDefault();
    if (!change || !basis || isWriting) return;
    const way = change.kind === 'decide' ? change.answers.do : undefined;
    const goOn = asked && andGoOn ? props.goOnFrom?.(asked) : undefined;
    [isWriting, failure] = [true, ''];
    try {
      const result = await send(root, change, { basis, dry_run: false });
      if (result.ok) {
        writing.report(result);
        onclose();
        return goOn?.(way ?? '');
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

  function summaryOf({ fixed, decisions, message }: RepairResult): string {
    const count = Object.values(fixed).reduce((sum, findings) => sum + findings, 0);
    if (decisions === null || count === 0) return message;
    return t('repair-preview', { count, rules: Object.keys(fixed).join(', '), decisions });
  }

  function openFile() {
    if (asked) navigation.file = { root, file: asked.file, line: asked.line };
    onclose();
  }
</script>

<Dialog name="repair" title={titleOf(task)} keepsOpen={asked !== undefined} {onclose}>
  <form class="stack" onsubmit={(event) => write(event, goesOn)}>
    <div class="body stack scroll">
      {#if form.value}<Ways form={form.value} first={after} onanswer={answer} />{/if}
      {#if refusal}<Refusal {root} {refusal} again={preview.retry} />{/if}
      {#if trouble}<p class="bad wrap fixed" role="alert"><Prose text={trouble} /></p>{/if}
      {#if preview.value?.ok}
        {const { notes, diffs } = $derived(preview.value)}
        {#if !asked}<p class="outcome wrap fixed">{summaryOf(preview.value)}</p>{/if}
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
      {#if canGoOn}
        <button
          type="button"
          class="button"
          data-action="apply-otherwise"
          disabled={!basis}
          onclick={(event) => write(event, !goesOn)}
        >
          {goesOn ? t('repair-apply') : t('repair-apply-next')}
        </button>
      {/if}
      <button type="submit" class="button primary" disabled={!basis} aria-busy={isWriting}>
        {#if task.kind === 'undo'}
          {t('repair-undo')}
        {:else}
          {goesOn ? t('repair-apply-next') : t('repair-apply')}
        {/if}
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
    flex-wrap: wrap;
    padding: 8px 12px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
