<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import Check from './Check.svelte';
  import NumberField from './NumberField.svelte';

  const WEEK = 7 * 24 * 60 * 60;
</script>

<NumberField name="scan_depth" label={t('option-depth')} min={1} max={32} />
<Check name="auto_scan" label={t('option-auto-scan')} />
{#if preferences.values.auto_scan}
  <NumberField name="rescan_interval" label={t('option-interval')} min={10} max={WEEK} />
{/if}
<NumberField
  name="max_watches"
  label={t('option-watches')}
  min={0}
  max={10_000_000}
  blank={t('cap-none')}
/>
<div>
  <button class="button" onclick={fleet.rescan}><Icon name="refresh" />{t('rescan-now')}</button>
</div>
