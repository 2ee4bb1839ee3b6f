<!-- @component One of the user's packs, in the file editor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addPackFile, deletePack } from '../../../api/context';
  import type { PackEntry } from '../../../api/types';
  import Confirm from '../../../components/Confirm.svelte';
  import IconButton from '../../../components/IconButton.svelte';
  import Tabs from '../../../components/Tabs.svelte';
  import { t } from '../../../lib/strings';
  import { context } from '../../../state/context.svelte';
  import { menu } from '../../../state/menu.svelte';
  import { notices } from '../../../state/notices.svelte';
  import { Submission } from '../../../state/submission.svelte';
  import { unsaved } from '../../../state/unsaved.svelte';
  import { bufferFor, closeBuffers } from '../../files/buffers';
  import FilePane from '../../files/FilePane.svelte';
  import Problems from '../Problems.svelte';
  import PackHeader from './PackHeader.svelte';

  interface Props {
    root: string;
    pack: PackEntry;
    /** Called with the pack to show once files have come or gone. */
    onchange: (key: string | null) => void;
  }

  let { root, pack, onchange }: Props = $props();

  const deleting = new Submission();
  let isDeleting = $state(false);
  const key = $derived(pack.key);
  const isUnsaved = (name: string) => unsaved.in(root).includes(`${key}/${name}`);
  let wanted = $state(untrack(() => pack.files.find(isUnsaved)));

  const file = $derived(pack.files.find((name) => name === wanted) ?? pack.files[0]);
  const buffer = $derived.by(() => {
    const path = file && `${key}/${file}`;
    return path ? untrack(() => bufferFor({ root, path })) : undefined;
  });

  async function add(name: string) {
    await addPackFile(`${key}/${name}`);
    wanted = name;
    onchange(key);
  }

  function offerFiles({ currentTarget }: MouseEvent) {
    const items = pack.addable.map((name) => ({
      label: name,
      run: () => notices.attempt(add(name)),
    }));
    menu.openBelow(currentTarget, t('context-add-file'), items);
  }

  async function remove() {
    const folder = key;
    await closeBuffers(root, folder, () => deletePack(folder));
    onchange(null);
  }
</script>

<PackHeader name={pack.name} description={pack.info?.description}>
  <IconButton
    icon="plus"
    label={t('context-add-file')}
    data-action="add-file"
    aria-haspopup="menu"
    disabled={pack.addable.length === 0}
    onclick={offerFiles}
  />
  <IconButton
    icon="trash"
    label={t('context-delete-pack')}
    data-action="delete-pack"
    aria-haspopup="dialog"
    onclick={() => (isDeleting = true)}
  />
</PackHeader>
{#if pack.problems.length > 0}
  <div class="problems toolbar scroll"><Problems problems={pack.problems} /></div>
{/if}
{#if file && buffer}
  <Tabs
    label={t('tab-files')}
    tabs={pack.files.map((id) => ({ id, label: isUnsaved(id) ? `${id} •` : id }))}
    current={file}
    panel="pack-file"
    onselect={(name) => (wanted = name)}
  />
  <div id="pack-file" class="stack fill" role="tabpanel" aria-label={file} data-file={file}>
    {#key buffer}<FilePane {buffer} revision={context.packsRevision} findings={[]} />{/key}
  </div>
{/if}
{#if isDeleting}
  <Confirm
    name="delete-pack"
    title={t('context-delete-title', { name: pack.name })}
    verb={t('context-delete-pack')}
    refusal={deleting.refusal}
    onconfirm={() => void deleting.send(remove)}
    onclose={() => (isDeleting = false)}
  >
    <p class="wrap">{t('context-delete-text', { folder: `${root}/${key}` })}</p>
    <ul class="mono">
      {#each pack.files as name (name)}
        <li class="wrap">{isUnsaved(name) ? t('context-with-unsaved', { name }) : name}</li>
      {/each}
    </ul>
    <p class="small quiet">{t('context-delete-note')}</p>
  </Confirm>
{/if}

<style>
  .problems {
    min-block-size: 0;
    max-block-size: 25%;
  }
</style>
