<script lang="ts">
  import { ICONS, type IconName } from './icons';

  let {
    name,
    size = 14,
    filled = false,
  }: { name: IconName; size?: number; filled?: boolean } = $props();
</script>

<svg
  viewBox="0 0 16 16"
  width={size}
  height={size}
  fill={filled ? 'currentColor' : 'none'}
  class={{ directional: ['arrow', 'back', 'forward', 'undo'].includes(name) }}
  aria-hidden="true"
>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  :global([dir='rtl']) .directional {
    scale: -1 1;
  }
</style>
