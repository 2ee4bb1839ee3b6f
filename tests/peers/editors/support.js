// For the scripts that tests/e2e/agent/editors runs, in a project and with a model that obeys prompts.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

/** Starts `muster`, and ends it with the test by closing its stdin. */
export function start(t, args, env = process.env) {
  const child = spawn(process.env.MUSTER_PROGRAM, args, {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = () => (child.stdin.end(), exited);
  t.after(stop);
  return { child, stop };
}

/** As for a new user. Were a request made for the hosted service, the proxy would keep it here. */
export function withoutKey() {
  const env = { ...process.env, HTTPS_PROXY: process.env.ANTHROPIC_BASE_URL };
  delete env.ANTHROPIC_API_KEY;
  delete env.ANTHROPIC_BASE_URL;
  return env;
}

/** The test that runs the script ends it, should the condition never hold. */
export async function until(condition) {
  while (!condition()) await setTimeout(5);
  return condition();
}
