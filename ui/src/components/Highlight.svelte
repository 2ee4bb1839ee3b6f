<script lang="ts">
  let { text, range }: { text: string; range: [number, number] } = $props();

  const [start, end] = $derived(range);
</script>

{text.slice(0, start)}{#if end > start}<mark>{text.slice(start, end)}</mark>{/if}{text.slice(end)}
