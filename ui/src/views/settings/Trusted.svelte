<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import FolderList from './FolderList.svelte';

  const { trusted_roots, approved_engines } = $derived(preferences.values);
</script>

{#if trusted_roots.length + approved_engines.length === 0}
  <p class="small quiet wrap">{t('trusted-none')}</p>
{/if}
<FolderList name="trusted_roots" text={t('trusted-text')} />
<FolderList name="approved_engines" text={t('approved-text')} />
