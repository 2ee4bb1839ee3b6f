<script lang="ts">
  import { quit } from '../../api/desktop';
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import { notices } from '../../state/notices.svelte';
  import { runs } from '../../state/runs.svelte';
  import Stopping from './Stopping.svelte';

  let { ids, onclose }: { ids: string[]; onclose: () => void } = $props();

  const isFlown = (root: string) => runs.flying.some((pilot) => pilot.root === root);
  // Autopilot may go on to its next run while the question is open.
  const ended = $derived(runs.live.filter(({ id, root }) => ids.includes(id) || isFlown(root)));
  let isQuitting = $state(false);
</script>

<Confirm
  name="quit"
  title={t('window-close')}
  verb={t('tray-quit', { count: ended.length })}
  disabled={isQuitting}
  onconfirm={() => {
    isQuitting = true;
    notices.attempt(quit());
  }}
  {onclose}
>
  <p class="wrap fixed">{t('quit-text')}</p>
  <Stopping {ended} />
</Confirm>
