// An editor that passes the MCP server in the first argument to `muster acp`, sends two prompts
// and answers Always. It prints the questions that it was asked.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const agent = spawn(process.env.MUSTER_PROGRAM, ['acp'], { stdio: ['pipe', 'pipe', 'inherit'] });
const lines = createInterface(agent.stdout)[Symbol.asyncIterator]();
const send = (message) => agent.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const questions = [];

async function request(method, params) {
  send({ id: method, method, params });
  for (;;) {
    const message = JSON.parse((await lines.next()).value);
    if (message.method === 'session/request_permission') {
      questions.push(message.params.toolCall);
      const { optionId } = message.params.options.find(({ kind }) => kind === 'allow_always');
      send({ id: message.id, result: { outcome: { outcome: 'selected', optionId } } });
    } else if (message.error) {
      throw new Error(message.error.message);
    } else if (message.id === method) {
      return message.result;
    }
  }
}

const { agentCapabilities } = await request('initialize', { protocolVersion: 1 });
const mcpServers = [JSON.parse(process.argv[2])];
const { sessionId } = await request('session/new', { cwd: process.cwd(), mcpServers });
for (const text of ['One', 'Two']) {
  await request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
}
console.log(JSON.stringify({ agentCapabilities, questions }));
agent.stdin.end();
