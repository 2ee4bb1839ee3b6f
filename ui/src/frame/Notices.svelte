<script lang="ts">
  import Icon from '../components/Icon.svelte';
  import { t } from '../lib/strings';
  import { notices } from '../state/notices.svelte';
</script>

<!-- Below the view, so that a notice arriving moves no row. -->
<div class="notices fixed scroll" role="alert">
  {#each notices.all as { key, title, detail, dismiss } (key)}
    <div class="notice line">
      <span class="line warn"><Icon name="alert" /></span>
      <p class="wrap fill small"><span class="strong warn">{title}</span> {detail}</p>
      <button class="button" onclick={dismiss}>{t('dismiss')}</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    max-block-size: 35%;
  }

  .notice {
    gap: 10px;
    padding: 6px 10px;
    border-block-start: 1px solid var(--warning);
    background: var(--surfaceSoft);
  }
</style>
