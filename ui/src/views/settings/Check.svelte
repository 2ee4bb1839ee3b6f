<script lang="ts">
  import type { ViewerMode } from '../../api/types';
  import { preferences, type Switch } from '../../state/preferences.svelte';

  type Setting =
    | { name: Switch; off?: false; on?: true }
    | { name: 'file_viewer_default'; off: ViewerMode; on: ViewerMode };

  let { name, label, off = false, on = true }: Setting & { label: string } = $props();
</script>

<label class="check line">
  <input
    type="checkbox"
    {name}
    bind:checked={
      () => preferences.values[name] === on, (is) => preferences.change({ [name]: is ? on : off })
    }
  />
  {label}
</label>
