<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Project } from '../../api/types';
  import { navigation } from '../../state/navigation.svelte';
  import { peek } from './peek.svelte';
  import Verdict from './Verdict.svelte';

  let { project, tabindex = 0 }: { project: Project; tabindex?: number } = $props();

  let anchor: HTMLElement;
  const show = () => peek.show(anchor, project.root);
  const hide = () => peek.hide(anchor);
  onDestroy(hide);
</script>

<button
  bind:this={anchor}
  class="verdict-button fixed"
  {tabindex}
  aria-describedby="verdict-peek"
  onpointerenter={show}
  onpointerleave={hide}
  onfocus={() => anchor.matches(':focus-visible') && show()}
  onblur={hide}
  onclick={() => {
    hide();
    navigation.openProject(project.root, 'findings');
  }}
>
  <Verdict counts={project.finding_counts} />
</button>
