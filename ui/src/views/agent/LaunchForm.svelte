<script lang="ts">
  import { previewLaunch } from '../../api/agents';
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import Section from '../../components/Section.svelte';
  import { t } from '../../lib/strings';
  import type { Draft } from '../../state/draft.svelte';
  import { brakeOn, choiceWords, start } from '../../state/launching';
  import { navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { runs } from '../../state/runs.svelte';
  import { Submission } from '../../state/submission.svelte';
  import { settle, settleLabel } from '../needs-you/settle';
  import { takeOff } from './autopilot';
  import CapFields from './CapFields.svelte';
  import CoordinatorField from './CoordinatorField.svelte';
  import LaunchFields from './LaunchFields.svelte';
  import WorkerField from './WorkerField.svelte';

  let { root, revision, draft }: { root: string; revision: number; draft: Draft } = $props();

  let form: HTMLElement | undefined = $state();
  const submission = new Submission();
  const isBusy = $derived(runs.liveIn(root) !== undefined);
  const brake = $derived(brakeOn(root));
  const isFlying = $derived(runs.flying.some((pilot) => pilot.root === root));
  const canFly = $derived(
    draft.choice.mode !== 'terminal' &&
      draft.ticket === null &&
      !draft.coordinates &&
      !draft.worker,
  );

  const preview = new Resource(() => {
    void revision;
    const { choice, ticket, obstacle, engine } = draft;
    if (obstacle || engine?.is_shell) return undefined;
    const worker = draft.worker ? ({ url: draft.worker, key: 'keep' } as const) : undefined;
    const blank = { instruction: '', resume: null, size: null };
    return previewLaunch(root, { ...choice, ...blank, ticket, worker });
  });
  const problem = $derived(submission.refusal || preview.error);

  function launch() {
    if (!draft.isReady || isBusy) return;
    void submission.send(() => start(root, draft.launch).then(() => draft.launched()));
  }

  async function fly() {
    await takeOff([root], draft, form);
    navigation.openProject(root, 'agent', { part: 'run' });
  }
</script>

<div class="fill scroll" bind:this={form}>
  <div class="form stack">
    {#if brake}
      <div class="brake card line fixed">
        <div class="stack fill">
          <p class="small quiet wrap">{t('launch-braked')}</p>
          <p class="warn clamp">{brake.text || t('no-reason')}</p>
        </div>
        <button class="button primary" onclick={() => settle(root, brake)}>
          {settleLabel(brake)}
        </button>
      </div>
    {/if}
    {#if draft.ticket}
      <p class="handed line">
        {t('launch-handed', { ticket: draft.ticket })}
        <IconButton
          flat
          icon="close"
          label={t('remove', { value: draft.ticket })}
          onclick={() => (draft.ticket = null)}
        />
      </p>
    {/if}
    <LaunchFields {draft} usual={preview.value?.instruction} onsubmit={launch}>
      <WorkerField {draft} />
    </LaunchFields>
    {#if draft.engine?.is_built_in && !draft.worker}<CoordinatorField {draft} />{/if}
    {#if preview.value && !draft.instruction.trim()}
      <details class="preview small quiet">
        <summary>{t('launch-preview')}</summary>
        <p class="card mono verbatim">{preview.value.instruction}</p>
        <p class="card mono verbatim">{preview.value.command}</p>
      </details>
    {/if}
    <Section name="autopilot" title={t('autopilot')}>
      <p class="small quiet wrap">{canFly ? t('autopilot-text') : t('autopilot-cannot')}</p>
      <CapFields />
    </Section>
  </div>
</div>
<footer class="stack fixed">
  {#if problem}<p class="small bad clamp" role="alert">{problem}</p>{/if}
  {#if isBusy}<p class="small quiet">{t('launch-busy')}</p>{/if}
  <div class="line">
    <button
      class="button primary"
      data-action="launch"
      title={t('launch-keys')}
      disabled={!draft.isReady || isBusy}
      onclick={launch}
    >
      <Icon name="play" size={12} filled />
      {draft.engine?.is_shell ? t('launch-shell') : t('launch-with', choiceWords(draft.choice))}
    </button>
    <button
      class="button"
      data-action="autopilot-on"
      disabled={!draft.isReady || !canFly || isFlying}
      onclick={() => submission.send(fly)}
    >
      <Icon name="repeat" />{t('autopilot-on')}
    </button>
  </div>
</footer>

<style>
  .form {
    gap: 10px;
    max-inline-size: 720px;
    padding: 10px;
  }

  .card {
    margin-block-start: 4px;
  }

  footer {
    --lines: 5;
    gap: 4px;
    padding: 6px 10px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }

  footer .line {
    flex-wrap: wrap;
  }
</style>
