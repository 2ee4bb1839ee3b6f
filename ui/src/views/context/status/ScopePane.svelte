<!-- @component The files of the global scope or of one project. -->
<script lang="ts">
  import { scopeContext } from '../../../api/context';
  import type { ContextProblem } from '../../../api/types';
  import IconButton from '../../../components/IconButton.svelte';
  import Loaded from '../../../components/Loaded.svelte';
  import { t } from '../../../lib/strings';
  import { context } from '../../../state/context.svelte';
  import { Resource } from '../../../state/resource.svelte';
  import Problems from '../Problems.svelte';
  import { injection, scopeName } from './injection.svelte';
  import type { Tool } from './table';
  import TargetCard from './TargetCard.svelte';

  interface Props {
    /** Constant while the pane is mounted. */
    root: string | null;
    tools: readonly Tool[];
    /** Given while the pane hides the table. */
    onback: (() => void) | undefined;
  }

  let { root, tools, onback }: Props = $props();

  const revision = $derived(context.scopes.get(root)?.revision);
  const status = new Resource(() => {
    void revision;
    return scopeContext(root);
  });
  const all = $derived(status.value?.rows ?? []);
  const rows = $derived(tools.flatMap(({ id }) => all.filter(({ adapter }) => adapter === id)));

  /** The file's own card says so. */
  const isOnCard = ({ path }: ContextProblem) =>
    rows.some(({ label, file }) => label === 'unreadable' && file === path);
</script>

<div class="toolbar line">
  {#if onback}<IconButton icon="back" label={t('context-back')} data-back onclick={onback} />{/if}
  <h2 class="scope-name strong gold clip">{scopeName(root)}</h2>
  <span class={['quiet clip fill', root ? 'mono' : 'small']}>
    {root ?? t('context-global-text')}
  </span>
  <button
    class="button"
    data-action="inject-scope"
    title={t('context-inject-detected-hint')}
    aria-haspopup="dialog"
    disabled={!all.some(({ detected }) => detected)}
    onclick={() => injection.ask(t('context-inject'), [{ root }])}
  >
    {t('context-inject-detected')}
  </button>
  <button
    class="button"
    data-action="remove-scope"
    aria-haspopup="dialog"
    disabled={!all.some(({ injected, old_prefix }) => injected || old_prefix !== null)}
    onclick={() =>
      injection.ask(t('context-remove'), [{ root, action: 'uninstall', migrate: true }])}
  >
    {t('context-remove-all')}
  </button>
</div>
<Loaded from={status}>
  {#snippet children({ errors, warnings })}
    <div class="cards stack fill scroll">
      <Problems problems={errors.filter((it) => !isOnCard(it))} />
      {#each warnings as warning, index (index)}<p class="small warn wrap">{warning}</p>{/each}
      <ul class="stack fixed">
        {#each rows as row (`${row.adapter}\n${all.indexOf(row)}`)}
          <TargetCard {row} />
        {/each}
      </ul>
      {#if rows.length === 0}<p class="quiet">{t('context-no-targets')}</p>{/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .cards {
    padding: 8px 10px;
  }

  .cards,
  ul {
    gap: 6px;
  }

  .cards > p {
    flex: none;
  }
</style>
