<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    title: string;
    text?: string;
    children?: Snippet;
  }

  let { icon, title, text, children }: Props = $props();
</script>

<div class="empty stack fill scroll">
  <span class="quiet"><Icon name={icon} size={28} /></span>
  <p class="strong wrap">{title}</p>
  {#if text}<p class="quiet wrap">{text}</p>{/if}
  {#if children}<div class="line">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 16px;
    text-align: center;
  }

  p {
    max-inline-size: 420px;
    text-wrap: balance;
  }

  .line {
    margin-block-start: 6px;
  }
</style>
