<!-- @component A titled part of a page. With `ontoggle` it can be folded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    name: string;
    title: string;
    note?: string;
    folded?: boolean;
    ontoggle?: () => void;
    children: Snippet;
  }

  let { name, title, note, folded = false, ontoggle, children }: Props = $props();
</script>

{#snippet heading()}
  <span class="caption gold fixed">{title}</span>
  {#if note}<span class="small quiet clip">{note}</span>{/if}
{/snippet}

<section data-section={name} aria-label={title}>
  <h2 class="line">
    {#if ontoggle}
      <button class="line fill" aria-expanded={!folded} onclick={ontoggle}>
        <Icon name={folded ? 'forward' : 'down'} size={11} />
        {@render heading()}
      </button>
    {:else}
      {@render heading()}
    {/if}
  </h2>
  {#if !folded}<div class="body stack">{@render children()}</div>{/if}
</section>

<style>
  section {
    min-inline-size: 0;
  }

  h2 {
    min-block-size: 23px;
    border-block-end: var(--rule);
  }

  button {
    block-size: 22px;
  }

  .body {
    gap: 6px;
    padding-block-start: 8px;
  }
</style>
