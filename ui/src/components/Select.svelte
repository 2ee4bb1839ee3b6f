<!-- @component A choice that opens the window's own menu, since a native one ignores the theme. -->
<script lang="ts" generics="Value extends string">
  import { menu } from '../state/menu.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
    onchange: (value: Value) => void;
  }

  let { label, value, options, onchange }: Props = $props();

  const shown = $derived(options.find((option) => option.value === value)?.label ?? value);

  function open(event: MouseEvent) {
    const items = options.map((option) => ({
      label: option.label,
      checked: option.value === value,
      run: () => onchange(option.value),
    }));
    menu.openBelow(event.currentTarget, label, items);
  }
</script>

<button type="button" class="button" aria-haspopup="menu" title={label} onclick={open}>
  <span class="unseen">{label}</span>
  <span class="clip fill">{shown}</span>
  <Icon name="down" size={10} />
</button>

<style>
  button {
    position: relative;
    flex: 1 1 0;
    padding-inline: 7px 5px;
  }
</style>
