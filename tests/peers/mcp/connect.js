import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

/** The official client, connected to `muster mcp` in the current folder. */
export async function connect(flags = []) {
  const client = new Client({ name: 'test', version: '1' });
  // Such as an answer to a request that was cancelled.
  client.onerror = (error) => {
    console.error(error);
    process.exitCode = 1;
  };
  const command = process.env.MUSTER_PROGRAM;
  await client.connect(
    new StdioClientTransport({ command, args: ['mcp', ...flags], env: process.env }),
  );
  return client;
}
