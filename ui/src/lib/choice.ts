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
  const engine = installed.find(({ id }) => id === wanted) ?? installed.find(canStandIn);
  return { engine: engine?.id ?? wanted, mode: attended(mode, engine), access };
}

export function canStandIn({ installed, is_shell, is_set_up }: EngineStatus): boolean {
  return installed && is_set_up && !is_shell;
}

/** In the window there is someone to ask, so the built-in agent asks instead of being refused. */
export function attended(mode: RunMode, engine: EngineStatus | undefined): RunMode {
  return engine?.is_built_in && mode === 'headless' ? 'acp' : mode;
}

/** The built-in agent's mode is not handed on to an engine that may need an adapter for it. */
export function modeAfterSwitch(
  mode: RunMode,
  from: EngineStatus | undefined,
  to: EngineStatus | undefined,
): RunMode {
  return attended(from?.is_built_in && mode === 'acp' ? 'headless' : mode, to);
}

export function levelsOf(engine: EngineStatus | undefined, wanted: RunMode) {
  return engine?.modes.find(({ mode }) => mode === wanted)?.levels ?? [];
}

export function obstacleTo(
  choice: Choice,
  engine: EngineStatus | undefined,
  isOnWorker = false,
): Obstacle | null {
  const levels = levelsOf(engine, choice.mode);
  if (!engine?.installed && !isOnWorker) return 'missing';
  if (levels.length === 0) return 'mode';
  return levels.some(({ access }) => access === choice.access) ? null : 'access';
}
