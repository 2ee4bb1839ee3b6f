<!-- @component Which AI tools have `muster mcp`. -->
<script lang="ts">
  import { mcpClients } from '../../api/mcp';
  import type { McpClient } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Section from '../../components/Section.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import ChangeDialog from './ChangeDialog.svelte';
  import ClientCard from './ClientCard.svelte';
  import type { Question } from './question';

  const clients = new Resource(mcpClients);
  const found = $derived((clients.value ?? []).filter(({ is_detected }) => is_detected));
  const others = $derived((clients.value ?? []).filter(({ is_detected }) => !is_detected));
  let question: Question | undefined = $state.raw();
  let showsOthers = $state(false);

  function close() {
    question = undefined;
    clients.retry();
  }
</script>

<!-- The files are other programs', and may have changed while the user was there. -->
<svelte:window onfocus={clients.retry} />

{#snippet cards(list: McpClient[])}
  <ul class="stack">
    {#each list as client (client.id)}
      <ClientCard {client} onask={(asked) => (question = asked)} />
    {/each}
  </ul>
{/snippet}

<Loaded from={clients}>
  <div class="fill scroll">
    <div class="page stack">
      <div class="line">
        <p class="quiet wrap fill">{t('mcp-about')}</p>
        <IconButton
          icon="refresh"
          label={t('mcp-check-again')}
          data-action="check-again"
          onclick={clients.retry}
        />
      </div>
      <Section name="found" title={t('mcp-found')}>
        {@render cards(found)}
        {#if found.length === 0}<p class="quiet">{t('mcp-none-found')}</p>{/if}
      </Section>
      {#if others.length > 0}
        <Section
          name="others"
          title={t('mcp-others')}
          note={others.map(({ name }) => name).join(', ')}
          folded={!showsOthers}
          ontoggle={() => (showsOthers = !showsOthers)}
        >
          {@render cards(others)}
        </Section>
      {/if}
    </div>
  </div>
</Loaded>

{#if question}<ChangeDialog {question} onclose={close} />{/if}

<style>
  .page {
    gap: 10px;
    max-inline-size: 860px;
    padding: 10px;
  }

  ul {
    gap: 6px;
  }
</style>
