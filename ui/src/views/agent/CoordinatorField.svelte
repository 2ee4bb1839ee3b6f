<script lang="ts">
  import { t } from '../../lib/strings';
  import type { Draft } from '../../state/draft.svelte';

  let { draft }: { draft: Draft } = $props();
</script>

<div class="stack fixed">
  <label class="line">
    <input type="checkbox" name="coordinator" bind:checked={draft.coordinator} />
    {t('launch-coordinator')}
  </label>
  {#if draft.coordinator}<p class="small quiet wrap">{t('launch-coordinator-text')}</p>{/if}
</div>
