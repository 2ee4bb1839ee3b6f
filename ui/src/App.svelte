<script lang="ts">
  import Failure from './components/Failure.svelte';
  import Frame from './frame/Frame.svelte';
  import { messageOf } from './lib/errors';
  import { t } from './lib/strings';
  import { connection } from './state/connection.svelte';

  let opening = $state.raw(connection.open());
</script>

{#await opening then}
  <Frame />
{:catch error}
  <Failure
    title={t('start-failed')}
    cause={messageOf(error)}
    onretry={() => (opening = connection.open())}
  />
{/await}
