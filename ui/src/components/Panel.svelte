<!-- @component Keeps an exception in its contents from taking down the rest of the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../lib/errors';
  import { t } from '../lib/strings';
  import Failure from './Failure.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<svelte:boundary>
  {@render children()}
  {#snippet failed(error, reset)}
    <Failure title={t('panel-failed')} cause={messageOf(error)} onretry={reset} />
  {/snippet}
</svelte:boundary>
