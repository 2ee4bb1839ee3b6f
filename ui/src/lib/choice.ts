import type { Access, EngineStatus, RunMode, Settings } from '../api/types';

/** How an agent is to be run. */
export interface Choice {
  engine: string;
  mode: RunMode;
  access: Access;
}

export type Obstacle = 'missing' | 'mode' | 'access';

type Defaults = Pick<Settings, 'default_engine' | 'default_mode' | 'default_access'>;

/** The user's defaults. Another agent may stand in for a missing one, but never another level. */
export function defaultChoice(engines: readonly EngineStatus[], defaults: Defaults): Choice {
  const { default_engine: wanted, default_mode: mode, default_access: access } = defaults;
  const installed = engines.filter((engine) => engine.installed);
  const engine =
    installed.find(({ id }) => id === wanted) ?? installed.find(({ is_shell }) => !is_shell);
  return { engine: engine?.id ?? wanted, mode, access };
}

export function levelsOf(engine: EngineStatus | undefined, wanted: RunMode) {
  return engine?.modes.find(({ mode }) => mode === wanted)?.levels ?? [];
}

export function obstacleTo(choice: Choice, engine: EngineStatus | undefined): Obstacle | null {
  const levels = levelsOf(engine, choice.mode);
  if (!engine?.installed) return 'missing';
  if (levels.length === 0) return 'mode';
  return levels.some(({ access }) => access === choice.access) ? null : 'access';
}
