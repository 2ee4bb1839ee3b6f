<script lang="ts">
  import { openSearchPanel } from '@codemirror/search';
  import { tick } from 'svelte';
  import { discardedVersions } from '../../api/files';
  import type { DiscardedVersion } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { dateText } from '../../lib/age';
  import { t } from '../../lib/strings';
  import { menu, type MenuItem } from '../../state/menu.svelte';
  import { notices } from '../../state/notices.svelte';
  import type { Buffer } from './buffer.svelte';
  import { splitPath } from './text';

  const MODES = [
    { mode: 'source', label: t('files-source') },
    { mode: 'reader', label: t('files-reader') },
  ] as const;

  let { buffer, onchoose }: { buffer: Buffer; onchoose?: () => void } = $props();

  const path = $derived(buffer.file.path);

  async function find() {
    buffer.mode = 'source';
    await tick();
    if (buffer.view) openSearchPanel(buffer.view);
  }

  function restoring({ id, side, at }: DiscardedVersion): MenuItem {
    const label = t('files-restore', { side, time: dateText(Date.parse(at)) });
    return { label, icon: 'clock', run: () => buffer.restore(id) };
  }

  async function openMenu(button: EventTarget | null) {
    const items: MenuItem[] = [{ label: t('files-find'), icon: 'search', run: () => void find() }];
    if (buffer.isEdited)
      items.push({ label: t('files-revert'), icon: 'close', run: buffer.revert });
    const versions = await discardedVersions(buffer.file);
    menu.openBelow(button, t('files-actions'), [...items, ...versions.map(restoring)]);
  }
</script>

<div class="toolbar line">
  <button class="choose button" title={t('files-choose', { path })} onclick={onchoose}>
    <span class="clip fill">{splitPath(path)[1]}</span>
    <Icon name="down" size={10} />
  </button>
  <h2 class="file-path mono clip fill" title={path}>{path}</h2>
  <span class="modes line fixed" role="group" aria-label={t('files-mode')}>
    {#each buffer.kind === 'yaml' ? [] : MODES as { mode, label } (mode)}
      <button
        class="button"
        aria-pressed={buffer.mode === mode}
        onclick={() => (buffer.mode = mode)}
      >
        {label}
      </button>
    {/each}
  </span>
  <button
    class={['button', { primary: buffer.isEdited }]}
    disabled={!buffer.isEdited}
    title={t('files-save-hint')}
    onclick={buffer.save}
  >
    {t('files-save')}
  </button>
  <IconButton
    icon="more"
    label={t('files-actions')}
    aria-haspopup="menu"
    onclick={(event) => notices.attempt(openMenu(event.currentTarget))}
  />
</div>

<style>
  .modes {
    gap: 1px;
  }

  .choose {
    display: none;
    flex: 1 1 0;
  }

  @container files (width < 620px) {
    .toolbar {
      gap: 4px;
    }

    .button {
      padding-inline: 5px;
    }

    .choose {
      display: inline-flex;
    }

    .file-path {
      display: none;
    }
  }
</style>
