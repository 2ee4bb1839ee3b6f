<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import Check from './Check.svelte';
  import FolderList from './FolderList.svelte';

  const hidden = $derived(preferences.values.hidden_roots.length);
</script>

<Check name="compact_mode" label={t('option-compact')} />
<Check name="flash_changes" label={t('option-flash')} />
<Check name="top_panel_collapsed" label={t('option-fold-toolbar')} />
<Check name="file_viewer_default" off="source" on="reader" label={t('option-reader-first')} />
<Check name="layout_swap" label={t('option-swap')} />
<FolderList name="pinned_roots" text={t('only-pinned')} />
<FolderList name="hidden_roots" text={t('hidden-projects', { count: hidden })} />
