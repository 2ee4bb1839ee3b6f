<!-- @component Previews a change to a tool's settings, and makes exactly that change. -->
<script lang="ts">
  import { changeMcpClient } from '../../api/mcp';
  import Confirm from '../../components/Confirm.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { Submission } from '../../state/submission.svelte';
  import FileChange from '../repair/FileChange.svelte';
  import type { Question } from './question';

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  const { client, verb, uninstall } = $derived(question);
  const change = (basis: string | null) =>
    changeMcpClient({ client: client.id, uninstall, dry_run: basis === null, basis });
  const preview = new Resource(() => change(null));
  const submission = new Submission();

  async function apply() {
    try {
      await change(preview.value?.basis ?? null);
    } catch (error) {
      preview.retry();
      throw error;
    }
    onclose();
  }
</script>

<Confirm
  name="mcp"
  title={t('mcp-dialog-title', { verb, name: client.name })}
  {verb}
  disabled={!preview.value?.is_changed || submission.isBusy}
  refusal={submission.refusal}
  onconfirm={() => void submission.send(apply)}
  {onclose}
>
  <Loaded from={preview}>
    {#snippet children({ path, diff, is_changed })}
      {#if is_changed}
        <p class="quiet wrap fixed">{t('mcp-only-ours', { name: client.name })}</p>
        <FileChange file={path} {diff} />
      {:else}
        <p class="quiet fixed">{t('mcp-nothing-to-change')}</p>
      {/if}
    {/snippet}
  </Loaded>
</Confirm>
