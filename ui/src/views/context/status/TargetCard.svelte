<!-- @component One file that one tool reads: its state, what is wrong, and what can be done. -->
<script lang="ts">
  import type { ContextRow, InjectRequest } from '../../../api/types';
  import Icon from '../../../components/Icon.svelte';
  import { t } from '../../../lib/strings';
  import { place } from '../place.svelte';
  import Sentence from '../Sentence.svelte';
  import { CELLS } from './cells';
  import { injection } from './injection.svelte';
  import StaleDiff from './StaleDiff.svelte';
  import TokenBar from './TokenBar.svelte';

  let { row }: { row: ContextRow } = $props();

  const look = $derived(CELLS[row.label]);
  const isChosen = $derived(place.tool === row.adapter);
  const isSound = $derived(!row.orphaned && row.label !== 'unreadable');
  /** Follows the choice of tool until the user says otherwise. */
  let showsDiff = $derived(isChosen);

  let card: HTMLElement;

  function ask(title: string, request: Partial<InjectRequest>) {
    // The dialog gives the focus back, and by then the button may be gone.
    card.focus({ preventScroll: true });
    injection.ask(title, [{ root: row.root, tool: row.adapter, ...request }]);
  }

  $effect(() => {
    if (isChosen) card.scrollIntoView({ block: 'nearest' });
  });
</script>

{#snippet action(name: string, label: string, request: Partial<InjectRequest>, isPrimary = true)}
  <button
    class={['button', { primary: isPrimary }]}
    data-action={name}
    aria-haspopup="dialog"
    onclick={() => ask(label, request)}
  >
    {label}
  </button>
{/snippet}

<li
  bind:this={card}
  class={['card stack fixed', { chosen: isChosen }]}
  data-target={row.adapter}
  data-state={row.label}
  tabindex="-1"
>
  <div class="head line">
    <h3 class="strong clip">{row.name}</h3>
    <span class="state tag {look.tone}"><Icon name={look.icon} size={10} />{look.label}</span>
    {#if row.injected}
      <span class="loaded tag {row.loaded ? 'good' : 'bad'}">
        <Icon name={row.loaded ? 'eye' : 'hide'} size={10} />
        {row.loaded ? t('context-loaded') : CELLS.not_loaded.label}
      </span>
    {/if}
    {#if !row.detected}<span class="small faint">{t('context-not-detected')}</span>{/if}
    <span class="actions line fixed">
      {#if isSound && row.old_prefix !== null}
        {@render action('migrate', t('context-migrate'), { migrate: true })}
      {:else if isSound && !row.injected}
        {@render action('inject', t('context-inject'), {}, false)}
      {/if}
      {#if row.stale}{@render action('update', t('context-update'), { action: 'update' })}{/if}
      {#if row.injected && row.reason === 'past_limit'}
        {@render action('move-up', t('context-move-up'), { move_up: true })}
      {/if}
      {#if row.injected}
        {@render action('remove', t('context-remove'), { action: 'uninstall' }, false)}
      {/if}
    </span>
  </div>
  <p class="mono quiet wrap" title={row.file}>{row.path}</p>
  {#if row.explanation}
    <p class="why small wrap {isSound ? 'warn' : 'bad'}"><Sentence text={row.explanation} /></p>
  {/if}
  {#if row.old_prefix !== null}
    <p class="why small warn wrap">{t('context-old-prefix-text', { prefix: row.old_prefix })}</p>
  {/if}
  {#if row.injected && row.evidence === 'reported'}
    <p class="small quiet wrap">{t('context-unverified', { tool: row.name })}</p>
  {/if}
  <TokenBar {row} />
  {#if row.stale}
    <button
      class="link line small"
      data-action="diff"
      aria-expanded={showsDiff}
      onclick={() => (showsDiff = !showsDiff)}
    >
      <Icon name={showsDiff ? 'down' : 'forward'} size={10} />{t('context-why-stale')}
    </button>
    {#if showsDiff}<StaleDiff {row} />{/if}
  {/if}
</li>

<style>
  li {
    gap: 4px;
    scroll-margin: 8px;
  }

  .chosen {
    border-color: var(--borderHighlight);
  }

  .head {
    flex-wrap: wrap;
  }

  .actions {
    gap: 4px;
    margin-inline-start: auto;
  }

  .link {
    align-self: start;
    gap: 3px;
  }
</style>
