// The SDK forgives a field of the wrong shape by dropping it, so its schema is applied here too.

import { createRequire } from 'node:module';
import { Ajv2020 } from 'ajv/dist/2020.js';

const { $defs } = createRequire(import.meta.url)('@agentclientprotocol/sdk/schema/v1/schema.json');
const ajv = new Ajv2020({ strict: false, validateFormats: false });
ajv.addSchema({ $defs }, 'acp');

/** Gives the stream as it is, and adds to `faults` each message from the agent that the schema rejects. */
export function checked({ readable, writable }, faults) {
  const methods = new Map();
  const check = (message) => {
    const isAnswer = !message.method;
    const method = message.method ?? methods.get(message.id);
    const isMeant = (name) =>
      $defs[name]['x-method'] === method && name.endsWith('Response') === isAnswer;
    const name = message.error ? 'Error' : Object.keys($defs).find(isMeant);
    const body = message.error ?? message.params ?? message.result;
    if (!name || !ajv.validate(`acp#/$defs/${name}`, body)) {
      faults.push({ message, why: name ? ajv.errorsText() : 'no such method' });
    }
  };
  const outgoing = watching(({ id, method }) => method && methods.set(id, method));
  // It fails only once the agent has gone, which the SDK learns from the other direction.
  outgoing.readable.pipeTo(writable).catch(() => {});
  return { readable: readable.pipeThrough(watching(check)), writable: outgoing.writable };
}

function watching(look) {
  return new TransformStream({
    transform(message, controller) {
      look(message);
      controller.enqueue(message);
    },
  });
}
