<!-- @component Shows a resource's value, or why there is none. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/strings';
  import type { Resource } from '../state/resource.svelte';
  import Failure from './Failure.svelte';

  type Source = Pick<Resource<T>, 'value' | 'error' | 'retry'>;

  let { from, children }: { from: Source; children: Snippet<[T]> } = $props();

  // Most answers take a frame, and a word that flickers by is only noise.
  let isSlow = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (isSlow = true), 300);
    return () => clearTimeout(timer);
  });
</script>

{#if from.value !== undefined}
  {@render children(from.value)}
{:else if from.error !== undefined}
  <Failure title={t('load-failed')} cause={from.error} onretry={from.retry} />
{:else}
  <p class="fill faint" aria-busy="true">{isSlow ? t('loading') : ''}</p>
{/if}

<style>
  p {
    padding: 10px;
  }
</style>
