import { startAutopilot } from '../../api/agents';
import { t } from '../../lib/strings';
import { chosenCaps, type Draft } from '../../state/draft.svelte';
import { preferences } from '../../state/preferences.svelte';

/** Turns autopilot on within the caps that `form` shows. */
export async function takeOff(roots: string[], draft: Draft, form?: Element): Promise<void> {
  // A cap that was refused is not saved, and the one before it is no longer on screen.
  if (form?.querySelector('[aria-invalid="true"]')) throw new Error(t('pilot-bad-cap'));
  await preferences.settled();
  await startAutopilot(roots, { launch: draft.launch, caps: chosenCaps() });
  draft.launched();
}
