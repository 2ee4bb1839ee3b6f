<!-- @component Who takes a file's tokens. The legend says in words all that the bar shows. -->
<script lang="ts">
  import type { ContextRow } from '../../../api/types';
  import { t } from '../../../lib/strings';
  import { sharesOf, type Share } from './shares';

  const OTHERS = ['--phase-scout', '--phase-translate', '--phase-plan', '--phase-hunt'];

  let { row }: { row: ContextRow } = $props();

  const shares = $derived(sharesOf(row));

  function colourOf({ kind }: Share, index: number) {
    const fixed = { own: '--borderHighlight', rest: '--surfaceAlt', other: undefined }[kind];
    return `var(${fixed ?? OTHERS[index % OTHERS.length]})`;
  }

  const nameOf = ({ kind, name }: Share) =>
    ({ own: t('context-share-own'), rest: t('context-share-rest'), other: name })[kind];
</script>

{#if shares.length > 0}
  <div class="tokens" aria-hidden="true">
    {#each shares as share, index (index)}
      <span style:flex-grow={share.tokens} style:background={colourOf(share, index)}></span>
    {/each}
  </div>
  <ul class="line small" aria-label={t('context-shares')}>
    {#each shares as share, index (index)}
      <li class="line" data-share={share.kind}>
        <span class="swatch fixed" style:background={colourOf(share, index)}></span>
        <span class="clip">{nameOf(share)}</span>
        <span class="quiet fixed">
          {t('context-share', { tokens: share.tokens, percent: share.percent })}
        </span>
      </li>
    {/each}
    <li class="total quiet">{t('context-tokens', { count: row.file_token_est })}</li>
  </ul>
{/if}

<style>
  .tokens {
    display: flex;
    flex: none;
    gap: 2px;
    block-size: 12px;
    padding: 2px;
    background: var(--compareBack);
    box-shadow: var(--sunken);
  }

  .tokens > span {
    min-inline-size: 2px;
  }

  ul {
    flex-wrap: wrap;
    gap: 0 12px;
  }

  li {
    gap: 4px;
  }

  .swatch {
    inline-size: 8px;
    block-size: 8px;
  }

  .total {
    margin-inline-start: auto;
  }
</style>
