<script lang="ts">
  import { onEvent } from '../../api/commands';
  import { followFile } from '../../api/files';
  import type { Finding } from '../../api/types';
  import Failure from '../../components/Failure.svelte';
  import { chordOf } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import type { Buffer } from './buffer.svelte';
  import ConflictDialog from './ConflictDialog.svelte';
  import FileMessages from './FileMessages.svelte';
  import FileToolbar from './FileToolbar.svelte';
  import Reader from './reader/Reader.svelte';
  import Source from './Source.svelte';

  interface Props {
    buffer: Buffer;
    revision: number;
    findings: Finding[];
    onchoose?: () => void;
  }

  let { buffer, revision, findings, onchoose }: Props = $props();

  const isEdited = $derived(buffer.isEdited);
  const isShown = $derived(buffer.state !== undefined && (isEdited || !buffer.error));

  $effect(() => {
    void [revision, isEdited];
    buffer.refresh();
  });

  $effect(() => {
    const { file, refresh, keepNow } = buffer;
    const listening = onEvent((event) => event.type === 'file' && refresh());
    // Reading again covers the time before the watch began, and reports a refusal.
    void listening.then(() => followFile(file)).then(refresh, refresh);
    return () => {
      keepNow();
      void listening.then((stop) => stop());
    };
  });

  function onkeydown(event: KeyboardEvent) {
    if (chordOf(event) !== 'ctrl+s') return;
    event.preventDefault();
    buffer.save();
  }
</script>

<svelte:window {onkeydown} onfocus={buffer.refresh} onblur={buffer.keepNow} />
<svelte:document onvisibilitychange={buffer.keepNow} />

<FileToolbar {buffer} {onchoose} />
{#if isShown}
  <FileMessages {buffer} />
  {#if buffer.mode === 'source'}<Source {buffer} {findings} />{:else}<Reader {buffer} />{/if}
  <footer class="line small quiet fixed">
    <span class={['file-status fixed', { warn: isEdited }]} role="status">
      {#if isEdited}
        {t('files-unsaved')}
      {:else}
        {buffer.form?.read_only ? t('files-read-only') : t('files-saved')}
      {/if}
    </span>
    {#if buffer.form}
      <span class="form fill">{buffer.form.encoding} · {buffer.form.line_ending}</span>
    {/if}
  </footer>
{:else if buffer.error}
  <Failure title={t('files-cannot-open')} cause={buffer.error} onretry={buffer.refresh} />
{:else}
  <p class="fill faint" aria-busy="true">{t('loading')}</p>
{/if}
{#key buffer.conflict}
  {#if buffer.conflict}<ConflictDialog {buffer} conflict={buffer.conflict} />{/if}
{/key}

<style>
  footer {
    padding: 1px 10px;
    border-block-start: var(--rule);
  }

  .form {
    text-align: end;
  }

  p {
    padding: 10px;
  }
</style>
