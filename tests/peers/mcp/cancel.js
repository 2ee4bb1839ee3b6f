// While the test holds the project's lock: cancels a write that is queued behind others.

import assert from 'node:assert/strict';
import { connect } from './connect.js';

const client = await connect();
const log = (text, signal) =>
  client.callTool({ name: 'saipen_checkpoint', arguments: { kind: 'DEC', text } }, undefined, {
    signal,
  });

const ahead = ['first', 'second', 'third', 'fourth'].map((place) => log(`Queued ${place}`));
const controller = new AbortController();
const withdrawn = log('Withdrawn', controller.signal);
// Messages are taken in order, so the answer shows that the write has arrived.
await client.ping();
controller.abort('no longer wanted');
await assert.rejects(withdrawn, /no longer wanted/);

const { content } = await client.callTool({ name: 'saipen_status' });
assert.match(content[0].text, /phase: BUILD/);
console.log('cancelled');

await Promise.all(ahead);
assert.equal((await log('Afterwards')).structuredContent.code, 'CHECKPOINTED');
await client.close();
