import type { EngineOverride } from '../../api/types';
import { t } from '../../lib/strings';

/** An override as it is typed: one argument, or one `NAME=value`, to a line. */
export interface OverrideText {
  path: string;
  args: string;
  env: string;
}

export function overrideText(override: EngineOverride | undefined): OverrideText {
  const variables = Object.entries(override?.env ?? {}).map(([name, value]) => `${name}=${value}`);
  const args = override?.extra_args ?? [];
  return { path: override?.path ?? '', args: args.join('\n'), env: variables.join('\n') };
}

/** Null if every field is blank. Throws at a line that is not a variable. */
export function parseOverride(text: OverrideText): EngineOverride | null {
  const lines = (field: string) => field.split('\n').flatMap((line) => line.trim() || []);
  const variables = lines(text.env).map((line, index) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/.exec(line) ?? [];
    if (!name) throw new Error(t('override-bad-variable', { line: index + 1 }));
    return [name.trim(), value] as const;
  });
  const [path, extra_args] = [text.path.trim() || null, lines(text.args)];
  if (path === null && extra_args.length + variables.length === 0) return null;
  return { path, extra_args, env: Object.fromEntries(variables) };
}
