import { onEvent, snapshot } from '../api/commands';
import type { AppEvent, DesktopStatus, Navigation, Snapshot } from '../api/types';
import { context } from './context.svelte';
import { engines } from './engines.svelte';
import { fleet } from './fleet.svelte';
import { languages } from './language.svelte';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';
import { preferences } from './preferences.svelte';
import { runs } from './runs.svelte';
import { themes } from './themes.svelte';
import { unsaved } from './unsaved.svelte';

export type Installation = Pick<
  Snapshot,
  'default_roots' | 'default_excludes' | 'data_dir' | 'version'
>;

/** Fills the window's state from the backend, and keeps it current. */
class Connection {
  installation: Installation | undefined = $state.raw();
  desktop: DesktopStatus | undefined = $state.raw();

  async open(): Promise<void> {
    let early: AppEvent[] | null = [];
    const stop = await onEvent((event) => (early ? early.push(event) : this.#apply(event)));
    const first = await snapshot().catch((error: unknown) => {
      stop();
      throw error;
    });
    const { settings, projects, scan, inbox, desktop, navigation: asked, ...rest } = first;
    languages.all = first.languages;
    await languages.follow(settings.locale).catch(notices.report);
    preferences.receive(settings);
    themes.receive(first.themes);
    engines.follow(settings);
    fleet.merge(projects, []);
    runs.merge(first.runs, []);
    runs.pilots = first.pilots;
    [fleet.scan, fleet.inbox, notices.fromBackend] = [scan, inbox, first.notices];
    [this.installation, this.desktop] = [rest, desktop];
    navigation.root = settings.selected_root;
    if (asked) navigate(asked);
    for (const event of early) this.#apply(event);
    early = null;
    notices.attempt(unsaved.load());
  }

  #apply(event: AppEvent): unknown {
    switch (event.type) {
      case 'projects':
        return fleet.merge(event.changed, event.removed);
      case 'scan':
        return (fleet.scan = event.status);
      case 'inbox':
        return (fleet.inbox = event.items);
      case 'settings':
        engines.follow(event.settings);
        notices.attempt(languages.follow(event.settings.locale));
        return notices.attempt(preferences.hear(event.settings));
      case 'desktop':
        return (this.desktop = event.status);
      case 'notices':
        return (notices.fromBackend = event.notices);
      case 'runs':
        if (navigation.run && event.removed.includes(navigation.run.id)) navigation.run = null;
        return runs.merge(event.changed, event.removed);
      case 'pulses':
        return runs.feel(event.pulses);
      case 'pilots':
        return (runs.pilots = event.pilots);
      case 'context':
        return context.merge(event.update);
      case 'file':
      case 'alert':
        // The editor and the shell listen for themselves.
        return;
      case 'quit_asked':
        return (navigation.endedByQuitting = event.runs);
      case 'navigate':
        return navigate(event.to);
    }
  }
}

function navigate({ view, root, run }: Navigation): void {
  navigation.show(view);
  if (root !== null) navigation.select(root);
  if (run !== null) navigation.openRun(run);
}

export const connection = new Connection();
