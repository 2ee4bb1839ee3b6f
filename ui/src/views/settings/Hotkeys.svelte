<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { normalHotkey } from '../../lib/hotkey';
  import { t } from '../../lib/strings';
  import { connection } from '../../state/connection.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { copyText } from '../../state/project-actions';
  import HotkeyList from './HotkeyList.svelte';

  const COMMAND = 'muster toggle';

  const snapKeys = $derived(
    preferences.values.snap_hotkey.map((keys) => ({
      keys,
      problem: normalHotkey(keys) ? null : t('hotkey-unusable'),
    })),
  );
</script>

<HotkeyList
  name="hotkeys"
  title={t('hotkey-toggle')}
  text={t('hotkey-anywhere')}
  statuses={connection.desktop?.hotkeys}
/>
<p class="small quiet wrap">
  {t('hotkeys-command')}
  <button class="link mono" title={t('copy')} onclick={() => copyText(COMMAND)}>
    <span class="line">{COMMAND}<Icon name="copy" size={11} /></span>
  </button>
</p>
<HotkeyList
  name="snap_hotkey"
  title={t('snap-window')}
  text={t('hotkey-in-window')}
  statuses={snapKeys}
/>
<HotkeyList
  name="force_quit_hotkeys"
  title={t('hotkey-force-quit')}
  text={t('hotkey-anywhere')}
  statuses={connection.desktop?.force_quit_hotkeys}
/>

<style>
  p {
    margin-block: -6px 10px;
  }
</style>
