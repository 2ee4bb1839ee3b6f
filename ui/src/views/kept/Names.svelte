<script lang="ts">
  import { t } from '../../lib/strings';

  const MOST_NAMED = 30;

  let { title, names }: { title: string; names: string[] } = $props();
</script>

{#if names.length > 0}
  <div class="fixed">
    <p class="small quiet wrap">{title}</p>
    <ul class="mono">
      {#each names.slice(0, MOST_NAMED) as name (name)}<li class="wrap">{name}</li>{/each}
      {#if names.length > MOST_NAMED}
        <li class="quiet">{t('changes-more', { count: names.length - MOST_NAMED })}</li>
      {/if}
    </ul>
  </div>
{/if}
