<script lang="ts">
  import { t } from '../../lib/strings';
  import Check from './Check.svelte';
  import NumberField from './NumberField.svelte';
</script>

<Check name="notifications" label={t('option-notifications')} />
<NumberField name="transcript_limit_mib" label={t('option-transcript')} min={1} max={100_000} />
<NumberField name="runs_kept" label={t('option-runs-kept')} min={1} max={100_000} />
<NumberField name="agent_output_buffer_size" label={t('option-console')} min={100} max={100_000} />
