<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    flat?: boolean;
    filled?: boolean;
  }

  let { icon, label, flat = false, filled = false, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={flat ? 'tool' : 'button square'}
  title={label}
  aria-label={label}
  {...rest}
>
  <Icon name={icon} {filled} />
</button>
