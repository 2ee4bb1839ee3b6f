<script lang="ts">
  import { projectDetail } from '../../api/commands';
  import Prose from '../../components/Prose.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { actionableFirst } from '../findings/groups';
  import Severity from '../findings/Severity.svelte';

  const SHOWN = 6;

  let { root, box }: { root: string; box: DOMRect } = $props();

  const detail = new Resource(() => projectDetail(root));
  let width = $state(0);
  let height = $state(0);
  const fitsBelow = $derived(box.bottom + height + 8 < innerHeight);
</script>

{#if detail.value}
  {const { findings, project } = $derived(detail.value)}
  <div
    id="verdict-peek"
    class="card stack small"
    role="tooltip"
    style:left="{Math.max(4, Math.min(box.left, innerWidth - width - 4))}px"
    style:top="{Math.max(4, fitsBelow ? box.bottom + 4 : box.top - height - 4)}px"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
  >
    {#each actionableFirst(findings).slice(0, SHOWN) as finding, index (index)}
      <p class="line">
        <Severity of={finding} />{#if finding.class === 'history'}<span class="tag quiet">
            {t('class-history')}
          </span>{/if}<span class="clip"><Prose text={finding.message} /></span>
      </p>
    {/each}
    <p class="quiet">
      {t('peek-more', { count: Math.max(0, findings.length - SHOWN), baseline: project.baseline })}
    </p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 1;
    gap: 3px;
    inline-size: max-content;
    max-inline-size: min(520px, 100vw - 8px);
    border-color: var(--surfaceAlt);
    box-shadow: 0 0 0 2px var(--borderDark);
    pointer-events: none;
  }
</style>
