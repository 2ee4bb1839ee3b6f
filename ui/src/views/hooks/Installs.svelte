<!-- @component Claude Code's three settings files, and whether each has Muster's hooks. -->
<script lang="ts">
  import { hookInstalls } from '../../api/hooks';
  import type { HookScope } from '../../api/types';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { editing } from './editing.svelte';
  import InstallDialog from './InstallDialog.svelte';

  const SCOPES: Record<HookScope, string> = {
    project: t('hooks-scope-project'),
    local: t('hooks-scope-local'),
    user: t('hooks-scope-user'),
  };
  const STATES = {
    absent: { label: t('hooks-state-absent'), tone: 'quiet' },
    installed: { label: t('hooks-state-installed'), tone: 'good' },
    outdated: { label: t('hooks-state-outdated'), tone: 'warn' },
    unreadable: { label: t('hooks-state-unreadable'), tone: 'bad' },
  };

  let { root }: { root: string } = $props();

  const installs = new Resource(() => {
    void editing.revision;
    return hookInstalls(root);
  });
  let asked: { scope: HookScope; uninstall: boolean } | undefined = $state.raw();
</script>

<Loaded from={installs}>
  {#snippet children(all)}
    <div class="body stack fill scroll">
      <p class="wrap fixed">{t('hooks-about')}</p>
      {#each all as { scope, path, state, problem } (scope)}
        {const { label, tone } = $derived(STATES[state ?? 'unreadable'])}
        <section class="card stack fixed" data-scope={scope} aria-label={SCOPES[scope]}>
          <div class="heading line">
            <h2 class="strong clip">{SCOPES[scope]}</h2>
            <span class="tag {tone}">{label}</span>
            <span class="fill"></span>
            {#if state === 'absent' || state === 'outdated'}
              <button
                class="button"
                data-action="install"
                onclick={() => (asked = { scope, uninstall: false })}
              >
                {state === 'absent' ? t('hooks-install') : t('hooks-mend')}
              </button>
            {/if}
            {#if state === 'installed' || state === 'outdated'}
              <button
                class="button"
                data-action="uninstall"
                onclick={() => (asked = { scope, uninstall: true })}
              >
                {t('hooks-uninstall')}
              </button>
            {/if}
          </div>
          <p class={['small wrap', problem ? 'bad' : 'quiet']}>{problem ?? path}</p>
          {#if state === 'outdated'}<p class="small warn wrap">{t('hooks-outdated-hint')}</p>{/if}
        </section>
      {/each}
      <p class="quiet wrap fixed">{t('hooks-built-in')}</p>
    </div>
  {/snippet}
</Loaded>
{#if asked}<InstallDialog {root} {...asked} onclose={() => (asked = undefined)} />{/if}

<style>
  .body {
    gap: 8px;
    padding: 8px 10px;
  }

  .body > * {
    max-inline-size: 760px;
  }

  .heading {
    min-block-size: 24px;
  }
</style>
