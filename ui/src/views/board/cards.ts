import type { ProjectBoard, Section, TicketView } from '../../api/types';
import { keyed } from '../../lib/collections';

/** A ticket, with the project and the snapshot that a move of it is bound to. */
export interface Card extends TicketView {
  key: string;
  root: string;
  snapshot: string;
}

export type Columns = Record<Section, Card[]>;

export function cardsOf({ root, snapshot, tickets }: ProjectBoard): Card[] {
  const cards = tickets.map((ticket) => ({ ...ticket, root, snapshot }));
  return keyed(cards, ({ id }) => `${root} ${id}`);
}

export function intoColumns(cards: readonly Card[]): Columns {
  const columns: Columns = { TODO: [], DOING: [], BLOCKED: [], DONE: [] };
  for (const card of cards) columns[card.column].push(card);
  return columns;
}

export function joinColumns(boards: readonly Columns[]): Columns {
  const join = (section: Section) => ([] as Card[]).concat(...boards.map((it) => it[section]));
  return { TODO: join('TODO'), DOING: join('DOING'), BLOCKED: join('BLOCKED'), DONE: join('DONE') };
}

export interface Filter {
  text: string;
  /** Keeps this priority and the more urgent ones. */
  priority: number | null;
  /** Keeps only those TODO tickets that could be started now. */
  workable: boolean;
}

/** Every word must be in the project's name, or in the ticket's id, title or fields. */
export function matcher({ text, priority, workable }: Filter, project: string) {
  const words = text.toLowerCase().match(/\S+/g) ?? [];
  const wanted = words.filter((word) => !project.toLowerCase().includes(word));
  return (card: Card): boolean => {
    if (priority !== null && (card.priority ?? Infinity) > priority) return false;
    if (workable && card.column === 'TODO' && !card.workable) return false;
    if (wanted.length === 0) return true;
    const own = [card.id, card.title, ...card.fields.map(([, value]) => value)].join(' ');
    return wanted.every((word) => own.toLowerCase().includes(word));
  };
}
