<!-- @component One value of a list of settings, with what is wrong with it, if anything. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';

  interface Props {
    value: string;
    problem?: string | null;
    onremove: () => void;
    children?: Snippet;
  }

  let { value, problem, onremove, children }: Props = $props();
</script>

<li class="card" data-value={value}>
  <div class="line">
    <span class="mono wrap fill">{value}</span>
    {@render children?.()}
    <IconButton flat icon="close" label={t('remove', { value })} onclick={onremove} />
  </div>
  {#if problem}<p class="small quiet wrap">{problem}</p>{/if}
</li>

<style>
  li {
    padding-block: 3px;
    padding-inline: 7px 4px;
  }

  li:not(:first-child) {
    border-block-start: 0;
  }
</style>
