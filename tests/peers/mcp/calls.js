// Makes the calls in the first argument, a JSON list of [name, arguments], and prints what came back.

import { connect } from './connect.js';

const [calls, ...flags] = process.argv.slice(2);
const client = await connect(flags);
const { tools } = await client.listTools();
const results = [];
for (const [name, input] of JSON.parse(calls)) {
  const failed = ({ code, message }) => ({ error: { code, message } });
  results.push(await client.callTool({ name, arguments: input }).catch(failed));
}
const [server, instructions] = [client.getServerVersion(), client.getInstructions()];
console.log(JSON.stringify({ server, instructions, tools, results }));
await client.close();
