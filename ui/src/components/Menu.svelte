<script lang="ts">
  import { chordOf, walk } from '../lib/keys';
  import type { MenuItem, OpenMenu } from '../state/menu.svelte';
  import Icon from './Icon.svelte';

  let { menu, onclose }: { menu: OpenMenu; onclose: () => void } = $props();

  const buttons: HTMLElement[] = $state([]);
  let dialog: HTMLDialogElement;

  function open(element: HTMLDialogElement) {
    element.showModal();
    const within = (wanted: number, room: number) => `${Math.max(0, Math.min(wanted, room))}px`;
    element.style.left = within(menu.x, innerWidth - element.offsetWidth);
    element.style.top = within(menu.y, innerHeight - element.offsetHeight);
    element.querySelector<HTMLElement>('[aria-checked="true"]')?.focus();
  }

  /** Closing first gives the focus back, so that the item is free to move it. */
  function finish(item?: MenuItem) {
    dialog.close();
    onclose();
    item?.run();
  }

  function onkeydown(event: KeyboardEvent) {
    const focused = buttons.findIndex((button) => button === document.activeElement);
    const next = walk(chordOf(event), focused, menu.items.length);
    if (next !== null) buttons[next]?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') finish();
    else return;
    event.preventDefault();
  }
</script>

<dialog
  bind:this={dialog}
  onmousedown={(event) => event.target === dialog && finish()}
  {onkeydown}
  {@attach open}
>
  <div class="bar stack" role="menu" aria-label={menu.label}>
    {#each menu.items as item, index (index)}
      {const icon = $derived(item.checked ? 'check' : item.icon)}
      <button
        bind:this={buttons[index]}
        class="line"
        role={item.checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
        aria-checked={item.checked}
        onclick={() => finish(item)}
        onpointermove={(event) => event.currentTarget.focus()}
      >
        <span class="mark line">
          {#if icon}<Icon name={icon} />{/if}
        </span>
        <span class="clip">{item.label}</span>
      </button>
    {/each}
  </div>
</dialog>

<style>
  dialog {
    inset: auto;
    max-inline-size: 100vw;
    max-block-size: 100vh;
    margin: 0;
    padding: 0;
    border: 1px solid var(--borderDark);
    background: none;
    color: inherit;
  }

  dialog::backdrop {
    background: none;
  }

  [role='menu'] {
    min-inline-size: 140px;
    padding: 3px;
  }

  button {
    padding-block: 3px;
    padding-inline: 6px 16px;
  }

  button:focus {
    background: var(--compareBack);
    color: var(--borderHighlight);
  }

  .mark {
    flex: 0 0 14px;
  }
</style>
