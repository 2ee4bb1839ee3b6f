<!-- @component One click launches the default agent, or stops the one that is running. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { agentAction } from '../../state/launching';

  let { root, flat = false }: { root: string; flat?: boolean } = $props();

  const action = $derived(agentAction(root));
</script>

<!-- The second half of a double click would stop what the first half began. -->
<button
  class={['launch', flat ? 'tool' : 'button', { primary: action.kind === 'launch' }]}
  data-action={action.kind}
  title={action.label}
  aria-label={flat ? action.label : undefined}
  tabindex={flat ? -1 : undefined}
  onclick={(event) => event.detail <= 1 && action.run()}
>
  <Icon name={action.icon} size={12} filled={!flat || action.kind === 'stop'} />
  {#if !flat}{action.brief}{/if}
</button>
