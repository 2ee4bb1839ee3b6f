<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/strings';
  import IconButton from './IconButton.svelte';
  import Panel from './Panel.svelte';

  interface Props {
    name: string;
    title: string;
    size?: 'fitted' | 'small' | 'large';
    /** A stray click outside must not throw away what was typed. */
    keepsOpen?: boolean;
    onclose: () => void;
    onkeydown?: (event: KeyboardEvent) => void;
    children: Snippet;
  }

  let {
    name,
    title,
    size = 'fitted',
    keepsOpen = false,
    onclose,
    onkeydown,
    children,
  }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    const wanted = dialog.querySelector<HTMLElement>('[data-first]');
    (wanted ?? dialog.querySelector<HTMLElement>('input, [tabindex="0"]'))?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }
</script>

<dialog
  class="stack {size}-size"
  data-dialog={name}
  aria-label={title}
  oncancel={(event) => {
    event.preventDefault();
    onclose();
  }}
  onmousedown={(event) => event.target === event.currentTarget && !keepsOpen && onclose()}
  {onkeydown}
  {@attach open}
>
  <header class="bar line fixed">
    <h2 class="strong gold clip fill">{title}</h2>
    <IconButton flat icon="close" label={t('close')} onclick={onclose} />
  </header>
  <div class="body stack"><Panel>{@render children()}</Panel></div>
</dialog>

<style>
  dialog {
    inline-size: 600px;
    max-inline-size: calc(100vw - 32px);
    max-block-size: calc(100vh - 32px);
    padding: 0;
    border: 1px solid var(--surfaceAlt);
    background: var(--background);
    box-shadow: 0 0 0 2px var(--borderDark);
    color: inherit;
  }

  dialog::backdrop {
    background: color-mix(in srgb, var(--borderDark) 70%, transparent);
  }

  .body {
    flex: 1 1 auto;
  }

  .small-size {
    block-size: 460px;
  }

  .large-size {
    inline-size: 1040px;
    block-size: 760px;
  }

  header {
    padding: 4px 6px 4px 10px;
  }
</style>
