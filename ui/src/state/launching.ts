import { launch } from '../api/agents';
import type { Attention, Launch } from '../api/types';
import type { IconName } from '../components/icons';
import { defaultChoice, obstacleTo, type Choice } from '../lib/choice';
import { hasCode } from '../lib/errors';
import { LEVELS } from '../lib/run-text';
import { t } from '../lib/strings';
import { draftFor } from './draft.svelte';
import { engines } from './engines.svelte';
import { fleet } from './fleet.svelte';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';
import { preferences } from './preferences.svelte';
import { runs } from './runs.svelte';

export interface AgentAction {
  kind: 'launch' | 'stop' | 'set-up';
  label: string;
  /** For a button with little room. */
  brief: string;
  icon: IconName;
  run: () => void;
}

const starting = new Set<string>();

/** Starts a run and shows it. Rejects with the backend's refusal. */
export async function start(root: string, request: Launch): Promise<void> {
  if (starting.has(root)) return;
  starting.add(root);
  try {
    const run = await launch(root, request);
    runs.learn(run);
    if (navigation.view === 'runs') navigation.openRun(run.id);
    else navigation.openProject(root, 'agent', { part: 'run' });
  } catch (error) {
    if (hasCode(error, 'ENGINE_MISSING')) engines.look('paths');
    throw error;
  } finally {
    starting.delete(root);
  }
}

export function openForm(root: string): void {
  navigation.openProject(root, 'agent', { part: 'form' });
}

export function choiceWords({ engine, access }: Omit<Choice, 'mode'>): {
  engine: string;
  access: string;
} {
  return { engine: engines.nameOf(engine), access: LEVELS[access].phrase };
}

/** The question or block at which an agent would stop straight away. */
export function brakeOn(root: string): Attention | undefined {
  const project = fleet.row(root)?.project;
  // A new project asks for a backlog, and goes on asking after it has been given one.
  const isAnswered = ({ subject }: Attention) => subject === 'init' && !!project?.tickets?.TODO;
  return project?.needs_you.find(
    (it) => it.kind === 'blocked' || (it.kind === 'wait' && !isAnswered(it)),
  );
}

function takesOneClick(root: string, choice: Choice): boolean {
  const engine = engines.get(choice.engine);
  return obstacleTo(choice, engine) === null && !engine?.is_shell && !brakeOn(root);
}

/** Launches just what the control said, or else opens the form, which says what is in the way. */
async function launchAsShown(root: string, choice: Choice, ticket: string | null): Promise<void> {
  await engines.known();
  if (takesOneClick(root, choice))
    return start(root, { ...choice, instruction: '', ticket, resume: null, size: null });
  draftFor(root).ticket = ticket;
  openForm(root);
}

/** Sets the default agent to work on a project, or on one of its tickets. */
export function launchAction(root: string, ticket: string | null = null): AgentAction {
  const choice = defaultChoice(engines.all, preferences.values);
  const run = () => notices.attempt(launchAsShown(root, choice, ticket));
  if (engines.all.length > 0 && !takesOneClick(root, choice)) {
    const label = ticket ? t('launch-ticket-set-up') : t('launch-set-up');
    return { kind: 'set-up', label, brief: label, icon: 'play', run };
  }
  const words = choiceWords(choice);
  const label = ticket ? t('launch-ticket', words) : t('launch-with', words);
  return { kind: 'launch', label, brief: t('launch-brief', words), icon: 'play', run };
}

/** Launch, or Stop while an agent is at work in the project. */
export function agentAction(root: string): AgentAction {
  const live = runs.liveIn(root);
  if (!live) return launchAction(root);
  const label = t('stop-engine', choiceWords(live));
  const brief = runs.stopping.has(live.id) ? t('run-stopping') : t('run-stop');
  return { kind: 'stop', label, brief, icon: 'stop', run: () => runs.stop(live.id) };
}
