<!-- @component The workers of one prompt, side by side. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Lane from './Lane.svelte';
  import type { Worker } from './lanes';

  type Props = Omit<ComponentProps<typeof Lane>, 'worker'> & { workers: Worker[] };

  let { workers, ...shared }: Props = $props();
</script>

<div class="lanes" aria-busy={workers.length === 0}>
  {#each workers as worker (worker.id)}<Lane {worker} {...shared} />{/each}
</div>

<style>
  .lanes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 6px;
    min-block-size: 17px;
    padding: 6px 10px;
    /* The list ignores the pointer while it scrolls, which a busy run does all the time. */
    pointer-events: auto;
  }
</style>
