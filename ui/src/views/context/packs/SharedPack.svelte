<!-- @component A built-in or synced pack. It can be read, and copied to override it. -->
<script lang="ts">
  import { copyPack, packTexts } from '../../../api/context';
  import type { PackInfo } from '../../../api/types';
  import Icon from '../../../components/Icon.svelte';
  import Loaded from '../../../components/Loaded.svelte';
  import Section from '../../../components/Section.svelte';
  import { t } from '../../../lib/strings';
  import { Resource } from '../../../state/resource.svelte';
  import { Submission } from '../../../state/submission.svelte';
  import PackHeader from './PackHeader.svelte';

  let { info, oncopy }: { info: PackInfo; oncopy: (key: string) => void } = $props();

  const texts = new Resource(() => packTexts(info.id));
  const copying = new Submission();
</script>

<PackHeader name={info.name} description={info.description}>
  <button
    class="button"
    data-action="copy-pack"
    title={t('context-copy-pack-hint')}
    onclick={() => void copying.send(() => copyPack(info.id).then(oncopy))}
  >
    <Icon name="copy" size={12} />{t('context-copy-pack')}
  </button>
</PackHeader>
{#if copying.refusal}<p class="toolbar small bad wrap" role="alert">{copying.refusal}</p>{/if}
<Loaded from={texts}>
  {#snippet children(files)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="pack-texts fill scroll" role="region" aria-label={info.name} tabindex="0">
      {#each files as { name, text } (name)}
        <Section {name} title={name}><p class="mono verbatim">{text}</p></Section>
      {/each}
    </div>
  {/snippet}
</Loaded>

<style>
  .pack-texts {
    padding: 4px 10px;
  }

  .verbatim {
    padding-block-end: 10px;
  }
</style>
