<script lang="ts">
  import { setStartAtLogin, startsAtLogin } from '../../api/desktop';
  import { t } from '../../lib/strings';
  import { notices } from '../../state/notices.svelte';

  /** Null until the system has answered. */
  let isOn: boolean | null = $state(null);

  const read = () => notices.attempt(startsAtLogin().then((answer) => (isOn = answer)));

  function change(wanted: boolean) {
    isOn = wanted;
    notices.attempt(setStartAtLogin(wanted).finally(read));
  }

  read();
</script>

<!-- The system's own settings can change it too. -->
<svelte:window onfocus={read} />

<label class="check line">
  <input
    type="checkbox"
    name="autostart"
    disabled={isOn === null}
    bind:checked={() => isOn === true, change}
  />
  {t('option-autostart')}
</label>
