<script lang="ts">
  import { stopAllRuns } from '../../api/agents';
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { runs } from '../../state/runs.svelte';
  import Stopping from './Stopping.svelte';

  const close = () => (navigation.dialog = null);
  const isIdle = $derived(runs.live.length + runs.flying.length === 0);
</script>

<Confirm
  name="stop-all"
  title={t('stop-all-agents')}
  verb={t('stop-all')}
  disabled={isIdle}
  onconfirm={() => {
    notices.attempt(stopAllRuns());
    close();
  }}
  onclose={close}
>
  {#if isIdle}<p>{t('runs-live', { count: 0 })}</p>{/if}
  <Stopping ended={runs.live} />
</Confirm>
