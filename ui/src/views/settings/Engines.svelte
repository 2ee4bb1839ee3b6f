<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { engines } from '../../state/engines.svelte';
  import EngineEntry from './EngineEntry.svelte';

  onMount(() => engines.look('versions'));
</script>

<div class="line">
  <p class="small quiet wrap fill">{t('engines-text')}</p>
  <button
    class="button"
    data-action="look-again"
    aria-busy={engines.isLooking}
    onclick={() => engines.look('afresh')}
  >
    <Icon name="refresh" />{engines.isLooking ? t('engines-looking') : t('engines-look')}
  </button>
</div>
<ul>
  {#each engines.all as engine (engine.id)}<EngineEntry {engine} />{/each}
</ul>
