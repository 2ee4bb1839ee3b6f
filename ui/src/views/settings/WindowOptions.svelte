<script lang="ts">
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import { connection } from '../../state/connection.svelte';
  import { zoom } from '../../state/desktop';
  import { preferences } from '../../state/preferences.svelte';
  import Autostart from './Autostart.svelte';
  import Check from './Check.svelte';

  const trayProblem = $derived(connection.desktop?.tray.problem);
</script>

<Check name="always_on_top" label={t('option-on-top')} />
<Check name="frameless" label={t('option-frameless')} />
<Autostart />
<Check name="show_on_launch" label={t('option-show-on-launch')} />
<Check name="close_to_tray" label={t('option-close-to-tray')} />
{#if trayProblem}<p class="tray-problem small warn wrap">{trayProblem}</p>{/if}
<div class="line" role="group" aria-label={t('zoom')} data-choice="zoom_level">
  <span class="buttons line">
    <IconButton icon="minus" label={t('zoom-out')} onclick={() => zoom('out')} />
    <button class="button" title={t('zoom-reset')} onclick={() => zoom('reset')}>
      {t('percent', { value: Math.round(preferences.values.zoom_level * 100) })}
    </button>
    <IconButton icon="plus" label={t('zoom-in')} onclick={() => zoom('in')} />
  </span>
  {t('zoom')}
</div>

<style>
  .buttons {
    gap: 1px;
  }
</style>
