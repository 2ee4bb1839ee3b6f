<script lang="ts">
  import { hookMessages } from '../../api/hooks';
  import type { HookMessage } from '../../api/types';
  import List from '../../components/List.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { editing, INSTALLS, keyOf } from './editing.svelte';
  import Installs from './Installs.svelte';
  import MessagePage from './MessagePage.svelte';

  type Page = HookMessage | typeof INSTALLS;

  let { root }: { root: string } = $props();

  const messages = new Resource(() => {
    void editing.revision;
    return hookMessages(root);
  });
  const key = (page: Page) => (page === INSTALLS ? page : keyOf(page));
</script>

{#snippet mark(message: HookMessage)}
  {#if editing.draft({ root, ...message })}
    <span class="tag">{t('hooks-mark-unsaved')}</span>
  {:else if message.problem}
    <span class="tag">{t('hooks-mark-broken')}</span>
  {:else if message.is_silenced}
    <span class="tag">{t('hooks-mark-silenced')}</span>
  {:else if message.has_override}
    <span class="tag">{t('hooks-mark-override')}</span>
  {/if}
{/snippet}

<Loaded from={messages}>
  {#snippet children(all)}
    {const chosen = $derived(all.find((message) => keyOf(message) === editing.page))}
    <div class="pages fill">
      <div class="choices stack fixed">
        <List
          items={[INSTALLS, ...all] as Page[]}
          {key}
          label={t('context-tab-hooks')}
          bind:active={editing.page}
          attributes={(page) => ({ 'data-page': key(page) })}
        >
          {#snippet row(page)}
            <div class="choice">
              {#if page === INSTALLS}
                <p class="strong clip">{t('hooks-installs')}</p>
                <p class="small quiet clip">{t('hooks-installs-tool')}</p>
              {:else}
                <p class="clip">{page.hook}</p>
                <p class="line">
                  <span class="small quiet clip fill">{page.variant}</span>
                  {@render mark(page)}
                </p>
              {/if}
            </div>
          {/snippet}
        </List>
      </div>
      {#key editing.page}
        {#if chosen}
          <MessagePage {root} hook={chosen.hook} variant={chosen.variant} />
        {:else}
          <Installs {root} />
        {/if}
      {/key}
    </div>
  {/snippet}
</Loaded>

<style>
  .pages {
    display: flex;
  }

  .choices {
    inline-size: clamp(164px, 20%, 240px);
    border-inline-end: var(--rule);
  }

  .choice {
    padding: 3px 8px;
    border-block-end: var(--hairline);
  }
</style>
