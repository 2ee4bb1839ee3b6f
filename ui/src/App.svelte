<script lang="ts">
  import Failure from './components/Failure.svelte';
  import Frame from './frame/Frame.svelte';
  import { messageOf } from './lib/errors';
  import { t } from './lib/strings';
  import { paint } from './lib/theme';
  import { connection } from './state/connection.svelte';
  import { languages } from './state/language.svelte';
  import { DEFAULT_PALETTE } from './state/themes.svelte';

  /** Until then the window shows its own background, which is already the theme's. */
  const open = () =>
    connection.open().catch((error: unknown) => {
      paint(document.documentElement, DEFAULT_PALETTE);
      throw error;
    });

  let opening = $state.raw(open());
</script>

{#await opening then}
  {#key languages.spoken}<Frame />{/key}
{:catch error}
  <Failure title={t('start-failed')} cause={messageOf(error)} onretry={() => (opening = open())} />
{/await}
