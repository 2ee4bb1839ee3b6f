<!-- @component A pack's name, with what can be done to the whole pack. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    description: string | undefined;
    children: Snippet;
  }

  let { name, description, children }: Props = $props();
</script>

<div class="pack-header toolbar line">
  <h2 class="strong gold clip">{name}</h2>
  <span class="small quiet clip fill">{description}</span>
  {@render children()}
</div>
