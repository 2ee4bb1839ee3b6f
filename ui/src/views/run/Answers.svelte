<!-- @component An agent's answers to its own question. The words are its; the marks are ours. -->
<script lang="ts">
  import { giveRun } from '../../api/agents';
  import type { AnswerKind, PermissionQuestion } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import type { IconName } from '../../components/icons';
  import { t } from '../../lib/strings';
  import { notices } from '../../state/notices.svelte';

  const KINDS: Record<AnswerKind, { icon: IconName; meaning: string }> = {
    allow_once: { icon: 'check', meaning: t('answer-allow-once') },
    allow_always: { icon: 'check', meaning: t('answer-allow-always') },
    reject_once: { icon: 'blocked', meaning: t('answer-reject-once') },
    reject_always: { icon: 'blocked', meaning: t('answer-reject-always') },
  };

  /** A longer one may be cut off, and what it allows must be readable. */
  const SHORT_LABEL = 30;

  interface Props {
    run: string;
    question: PermissionQuestion;
    disabled?: boolean;
    tabindex?: number;
  }

  let { run, question, disabled = false, tabindex }: Props = $props();

  /** The second half of a double click could land on the question that comes next. */
  function give({ detail }: MouseEvent, answer: string) {
    if (detail <= 1)
      notices.attempt(giveRun(run, { type: 'answer', question: question.id, answer }));
  }
</script>

<div class="answers line" role="group" aria-label={question.title}>
  {#each question.answers as { id, label, kind }, index (index)}
    <button
      class={['button', { primary: kind === 'allow_once' }]}
      data-answer={kind}
      title={label.length > SHORT_LABEL ? label : KINDS[kind].meaning}
      {disabled}
      {tabindex}
      onclick={(event) => give(event, id)}
    >
      <Icon name={KINDS[kind].icon} size={12} />
      <span class="clip">{label || KINDS[kind].meaning}</span>
    </button>
  {/each}
</div>

<style>
  .answers {
    flex-wrap: wrap;
    gap: 4px;
  }

  button {
    max-inline-size: min(100%, 460px);
  }
</style>
