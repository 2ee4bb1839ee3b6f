<!-- @component A few choices side by side, of which one is pressed. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    name: string;
    label: string;
    value: Value | undefined;
    options: readonly { value: Value; label: string; disabled?: boolean }[];
    onchange: (value: Value) => void;
  }

  let { name, label, value, options, onchange }: Props = $props();
</script>

<span class="line fixed" role="group" aria-label={label} data-choice={name}>
  {#each options as option (option.value)}
    <button
      type="button"
      class="button"
      value={option.value}
      aria-pressed={option.value === value}
      disabled={option.disabled && option.value !== value}
      onclick={() => onchange(option.value)}
    >
      {option.label}
    </button>
  {/each}
</span>

<style>
  span {
    gap: 1px;
  }
</style>
