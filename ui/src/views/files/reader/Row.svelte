<script lang="ts">
  import type { ReaderContent } from '../../../api/types';
  import { dateText, instant } from '../../../lib/age';

  let { content }: { content: ReaderContent } = $props();
</script>

<div class="reader-row wrap is-{content.type}">
  {#if content.type === 'field'}
    <span class="key mono quiet">{content.key}</span>
    <span class="wrap">{content.value}</span>
  {:else if content.type === 'ticket'}
    <p><span class="mono gold">[{content.checkbox}] {content.id}</span> {content.title}</p>
    {#each content.fields as [key, value], index (index)}
      <span class="fact small"><span class="quiet">{key}</span> {value}</span>
    {/each}
  {:else if content.type === 'event'}
    {const { id, at, ticket, agent, kind, text } = $derived(content.entry)}
    {const time = $derived(instant(at))}
    <p class="small">
      {#each [time && dateText(time), id !== null && `E-${id}`, ticket, agent] as fact, at (at)}
        {#if fact}<span class="fact quiet">{fact}</span>{/if}
      {/each}
    </p>
    <p><span class="caption gold">{kind}</span> {text}</p>
  {:else}
    {content.text}
  {/if}
</div>

<style>
  .reader-row {
    padding: 4px 10px;
    border-block-end: var(--hairline);
  }

  .is-heading {
    padding-block-start: 12px;
    border-block-end: var(--rule);
    color: var(--borderHighlight);
    font-weight: bold;
  }

  .is-field {
    display: grid;
    grid-template-columns: min(40%, 150px) minmax(0, 1fr);
    gap: 10px;
  }

  .fact {
    margin-inline-end: 10px;
  }
</style>
