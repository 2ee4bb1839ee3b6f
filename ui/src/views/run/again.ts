// Starting a run from an earlier one.

import { transcriptPage } from '../../api/agents';
import type { Launch, Run } from '../../api/types';
import { t } from '../../lib/strings';
import { draftFor } from '../../state/draft.svelte';
import { openForm, start } from '../../state/launching';
import { notices } from '../../state/notices.svelte';

const MASK = '[REDACTED';
const INSTRUCTION_LINES = 2000;

function like({ engine, mode, access, ticket, coordinator }: Run, instruction: string): Launch {
  return { engine, mode, access, ticket, coordinator, instruction, resume: null, size: null };
}

export function resume(run: Run, message: string): Promise<void> {
  return start(run.root, { ...like(run, message), resume: run.id });
}

/** An instruction that was not kept exactly is never run: the form opens on what there is. */
export async function runAgain(run: Run): Promise<void> {
  // What was written from the project's state then is out of date now.
  if (run.continues && !run.worker)
    return start(run.root, { ...like(run, ''), resume: run.resumes });
  const { text, isWhole } = run.continues ? { text: '', isWhole: true } : await instructionOf(run);
  const isExact = isWhole && !text.includes(MASK);
  // For a worker the form opens too, since leave to send a key is not kept.
  if (isExact && !run.worker) return start(run.root, { ...like(run, text), resume: run.resumes });
  const { engine, mode, access, ticket, coordinator } = run;
  Object.assign(draftFor(run.root), { instruction: text, ticket, coordinator }).choose({
    engine,
    mode,
    access,
  });
  draftFor(run.root).runOn(run.worker);
  openForm(run.root);
  if (!isExact) notices.inform(t('run-again-inexact'));
}

/** The run holds only the start of a long instruction. Its transcript opens with all of it. */
async function instructionOf({ id, instruction }: Run) {
  if (!instruction.endsWith('…')) return { text: instruction, isWhole: true };
  const page = await transcriptPage(id, { span: 'from', at: 0, count: INSTRUCTION_LINES });
  const lines: string[] = [];
  let [isCut, hasEnded] = [false, page.is_last];
  for (const entry of page.entries) {
    const unfold = () => transcriptPage(id, { span: 'unfolded', at: entry.at });
    if (entry.content.kind === 'line' && entry.content.channel === 'user') {
      const { content, hidden } = (entry.hidden > 0 && (await unfold()).entries[0]) || entry;
      lines.push(content.kind === 'line' ? content.text : '');
      isCut ||= hidden > 0;
    } else if (lines.length > 0) {
      hasEnded = true;
      break;
    }
  }
  return { text: lines.join('\n'), isWhole: hasEnded && !isCut && lines.length > 0 };
}
