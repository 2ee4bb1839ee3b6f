import type { RunInput } from '../../../api/types';

/** Gives input one piece at a time, since calls may overtake each other. What waits is joined. */
export function inputQueue(
  give: (input: RunInput) => Promise<void>,
  onrefused: (error: unknown) => void,
): (input: RunInput) => void {
  const waiting: RunInput[] = [];
  let isGiving = false;

  async function drain() {
    isGiving = true;
    for (let input; (input = waiting.shift());) await give(input).catch(onrefused);
    isGiving = false;
  }

  return (input) => {
    const last = waiting.at(-1);
    if (last?.type === 'keys' && input.type === 'keys') last.data += input.data;
    else if (last?.type === 'resize' && input.type === 'resize') Object.assign(last, input);
    else waiting.push({ ...input });
    if (!isGiving) void drain();
  };
}
