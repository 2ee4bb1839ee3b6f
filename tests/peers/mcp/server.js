// A server made with the official SDK. It notes what happens to it in the file NOTES. With the
// argument `http` it listens on loopback, wants the bearer token TOKEN, and prints its address.

import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, writeSync } from 'node:fs';
import { createServer } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const note = (line) => appendFileSync(process.env.NOTES, `${line}\n`);
const say = (text) => ({ content: [{ type: 'text', text }] });

const TOOLS = {
  echo: ({ text }) => say(`echo: ${text}`),
  fail: () => ({ ...say('out of paper'), isError: true }),
  environment: () => say(JSON.stringify(process.env)),
  flood: ({ bytes }) => say('x'.repeat(bytes)),
  picture: () => ({
    content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }],
    structuredContent: { width: 1 },
  }),
  hang: (_, { signal }) => new Promise(() => (signal.onabort = () => note('cancelled'))),
  crash: () => {
    writeSync(2, 'the disk is on fire\n');
    process.exit(3);
  },
  daemon: () => {
    const idle = ['--eval', 'setInterval(() => {}, 1000)'];
    const child = spawn(process.execPath, idle, { detached: true, stdio: 'ignore' });
    child.unref();
    return say(String(child.pid));
  },
  'files.read': () => say('dotted'),
  files_read: () => say('underscored'),
  ['long'.repeat(20)]: () => say('long'),
};

// Model APIs refuse each part of this.
const ODD_SCHEMA = {
  type: 'object',
  anyOf: [{ properties: { bytes: { type: 'int', required: true } } }],
  properties: { pair: { type: 'array', items: [{}, {}] }, lost: { $ref: '#/nowhere' } },
};

function server() {
  const server = new Server({ name: 'peer', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const tools = Object.keys(TOOLS).map((name) => ({
      name,
      description: `The tool ${name}`,
      inputSchema: name === 'flood' ? ODD_SCHEMA : { type: 'object' },
      annotations: { readOnlyHint: true },
    }));
    return params?.cursor
      ? { tools: tools.slice(3) }
      : { tools: tools.slice(0, 3), nextCursor: 'on' };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => {
    note(`called ${params.name}`);
    return TOOLS[params.name](params.arguments, extra);
  });
  return server;
}

note(`started ${process.pid}`);
if (process.argv[2] === 'http') {
  const sessions = new Map();
  const listener = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${process.env.TOKEN}`) {
      return response.writeHead(401, { 'www-authenticate': 'Bearer' }).end();
    }
    let transport = sessions.get(request.headers['mcp-session-id']);
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => sessions.set(id, transport),
        onsessionclosed: () => note('closed'),
      });
      await server().connect(transport);
    }
    await transport.handleRequest(request, response);
  });
  listener.listen(0, '127.0.0.1', () =>
    console.log(`http://127.0.0.1:${listener.address().port}/mcp`),
  );
} else {
  // It leaves when it has read all its input, so that a busy machine loses no note.
  process.on('SIGTERM', () => {});
  console.log('A banner that is no message');
  await server().connect(new StdioServerTransport());
}
