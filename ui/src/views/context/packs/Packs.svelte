<script lang="ts">
  import { packShelf } from '../../../api/context';
  import type { PackEntry } from '../../../api/types';
  import Icon from '../../../components/Icon.svelte';
  import List from '../../../components/List.svelte';
  import Loaded from '../../../components/Loaded.svelte';
  import Panel from '../../../components/Panel.svelte';
  import { t } from '../../../lib/strings';
  import { context } from '../../../state/context.svelte';
  import { Resource } from '../../../state/resource.svelte';
  import { unsaved } from '../../../state/unsaved.svelte';
  import { place } from '../place.svelte';
  import Problems from '../Problems.svelte';
  import NewPack from './NewPack.svelte';
  import OwnPack from './OwnPack.svelte';
  import SharedPack from './SharedPack.svelte';

  const shelf = new Resource(() => (void context.packsRevision, packShelf()));
  let isAdding = $state(false);

  const packs = $derived(shelf.value?.packs ?? []);
  const chosen = $derived(packs.find(({ key }) => key === place.pack) ?? packs[0]);

  const hasUnsaved = (root: string, { key }: PackEntry) =>
    unsaved.in(root).some((path) => path.startsWith(`${key}/`));

  /** The watcher would tell too, but a folder cannot always be watched. */
  function show(key: string | null) {
    [place.pack, isAdding] = [key, false];
    shelf.retry();
  }
</script>

<Loaded from={shelf}>
  {#snippet children({ root, problems })}
    <div class="panes fill">
      <aside class="stack">
        <div class="toolbar line">
          <button
            class="button fill"
            data-action="new-pack"
            aria-haspopup="dialog"
            onclick={() => (isAdding = true)}
          >
            <Icon name="plus" size={12} />{t('context-new-pack')}
          </button>
        </div>
        <List
          items={packs}
          key={({ key }) => key}
          label={t('context-tab-packs')}
          active={chosen?.key}
          attributes={({ key }) => ({ 'data-pack': key })}
          onselect={({ key }) => (place.pack = key)}
        >
          {#snippet row(pack)}
            <div class="pack">
              <p class="pack-name strong clip">{pack.name}</p>
              <p class="line small quiet">
                <span class="clip fill">
                  {t('context-layer', { layer: pack.info?.layer ?? 'user' })}
                </span>
                {#if hasUnsaved(root, pack)}
                  <span class="tag warn">{t('files-unsaved')}</span>
                {:else if pack.problems.length > 0}
                  <span class="tag bad">{t('context-pack-broken')}</span>
                {:else if pack.info?.active}
                  <span class="fixed">{t('context-tokens', { count: pack.info.tokens })}</span>
                {:else}
                  <span class="tag">{t('context-pack-unused')}</span>
                {/if}
              </p>
            </div>
          {/snippet}
        </List>
      </aside>
      <section class="stack fill" aria-label={chosen?.name}>
        {#if problems.length > 0}<div class="problems scroll"><Problems {problems} /></div>{/if}
        {#key chosen?.key}
          <Panel>
            {#if chosen?.is_own}
              <OwnPack {root} pack={chosen} onchange={show} />
            {:else if chosen?.info}
              <SharedPack info={chosen.info} oncopy={show} />
            {/if}
          </Panel>
        {/key}
      </section>
    </div>
  {/snippet}
</Loaded>
{#if isAdding}<NewPack oncreate={show} onclose={() => (isAdding = false)} />{/if}

<style>
  .panes {
    display: flex;
  }

  aside {
    flex: none;
    inline-size: clamp(170px, 22%, 300px);
    border-inline-end: var(--rule);
  }

  .button.fill {
    flex: 1;
  }

  .pack {
    padding: 4px 10px;
    border-block-end: var(--hairline);
  }

  :global([aria-selected='true']) .pack-name {
    color: var(--borderHighlight);
  }

  .problems {
    flex: none;
    max-block-size: 20%;
    padding: 4px 10px;
    border-block-end: var(--rule);
  }
</style>
