<!-- @component One project's board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { liveDetail } from '../../state/detail';
  import { navigation } from '../../state/navigation.svelte';
  import type { TabProps } from '../projects/tabs';
  import { cardsOf, intoColumns, type Card } from './cards';
  import Columns from './Columns.svelte';
  import QuickAdd from './QuickAdd.svelte';

  let { root, revision }: TabProps = $props();

  const detail = liveDetail(() => ({ root, revision }));
  const cards = $derived(detail.value ? cardsOf({ root, ...detail.value }) : []);
  const isLoaded = $derived(detail.value !== undefined);

  let active: Card | undefined = $state.raw();

  $effect(() => {
    const { line } = navigation.target;
    if (isLoaded) active = untrack(() => cards).find((card) => card.line === line);
  });
</script>

<div class="toolbar line"><QuickAdd {root} label={t('quick-add')} /></div>
<Loaded from={detail}>
  <Columns columns={intoColumns(cards)} boardOf={() => cards} bind:active />
</Loaded>
