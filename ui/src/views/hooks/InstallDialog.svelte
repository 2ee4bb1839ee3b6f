<!-- @component Shows what would change in the settings, and writes exactly that or nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { changeHooks } from '../../api/hooks';
  import type { HookScope } from '../../api/types';
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { Submission } from '../../state/submission.svelte';
  import FileChange from '../repair/FileChange.svelte';
  import { editing } from './editing.svelte';

  let props: { root: string; scope: HookScope; uninstall: boolean; onclose: () => void } = $props();

  const { root, scope, uninstall, onclose } = untrack(() => ({ ...props }));
  let portable = $state(false);
  const preview = new Resource(() => {
    const request = { scope, uninstall, portable, dry_run: true, basis: null };
    return changeHooks(root, request).then((change) => ({ ...change, request }));
  });
  const shown = $derived(preview.value?.request.portable === portable ? preview.value : undefined);
  const submission = new Submission();

  async function write() {
    if (!shown) return;
    const request = { ...shown.request, dry_run: false, basis: shown.basis };
    await submission.send(() => changeHooks(root, request).then(onclose));
    editing.reload();
    if (submission.refusal) preview.retry();
  }
</script>

<Confirm
  name="install-hooks"
  title={uninstall ? t('hooks-uninstall-title') : t('hooks-install-title')}
  verb={uninstall ? t('hooks-uninstall-confirm') : t('hooks-install-confirm')}
  disabled={!shown?.is_changed}
  refusal={preview.error ?? submission.refusal}
  onconfirm={write}
  {onclose}
>
  {#if !uninstall && scope === 'project'}
    <label class="line fixed">
      <input type="checkbox" name="portable" bind:checked={portable} />
      <span class="wrap">{t('hooks-portable')}</span>
    </label>
  {/if}
  {#if preview.value}
    {#each preview.value.notes as note (note)}<p class="warn wrap fixed">{note}</p>{/each}
    {#if preview.value.is_changed}
      <FileChange file={preview.value.path} diff={preview.value.diff} />
    {:else}
      <p class="quiet fixed">{t('hooks-no-change')}</p>
    {/if}
  {/if}
</Confirm>
