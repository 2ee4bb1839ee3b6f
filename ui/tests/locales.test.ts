import * as fluent from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { readdirSync, readFileSync } from 'node:fs';
import LANGUAGES from '../../locales/languages.json';

type Messages = Map<string, fluent.Message>;

function messagesOf(texts: string[]): Messages {
  const entries = texts.flatMap((text) => fluent.parse(text, { withSpans: false }).body);
  expect(entries.filter((it) => it instanceof fluent.Junk).map((it) => it.content)).toEqual([]);
  return new Map(
    entries.filter((it) => it instanceof fluent.Message).map((it) => [it.id.name, it]),
  );
}

function read(code: string): Messages {
  const folder = new URL(`../../locales/${code}/`, import.meta.url);
  return messagesOf(readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8')));
}

function all<Node>(kind: new (...parts: never[]) => Node, within: unknown): Node[] {
  if (typeof within !== 'object' || within === null) return [];
  const inner = Object.values(within).flatMap((part) => all(kind, part));
  return within instanceof kind ? [within, ...inner] : inner;
}

const sorted = (names: string[]) => [...new Set(names)].sort().join(' ');
const variables = (node: unknown) =>
  sorted(all(fluent.VariableReference, node).map((it) => it.id.name));
const textOf = (node: unknown) =>
  all(fluent.TextElement, node)
    .map((it) => it.value)
    .join(' ');
const keyOf = ({ key }: fluent.Variant) =>
  key instanceof fluent.Identifier ? key.name : key.value;
const keys = (node: unknown) => all(fluent.Variant, node).map(keyOf);
const isCount = (key: string) => /^(\d+|zero|one|two|few|many|other)$/.test(key);

/** What must read the same in any language: variables, commands in backticks, and named cases. */
const fixedParts = ({ value }: fluent.Message) =>
  [
    variables(value),
    sorted(textOf(value).match(/`[^`]+`/g) ?? []),
    sorted(keys(value).filter((key) => !isCount(key))),
  ].join(' | ');

/** Whether some count would get another count's form, or be spoken of as one when it is 21. */
function hasWrongPlural(tag: string, { value }: fluent.Message): boolean {
  const rules = new Intl.PluralRules(tag);
  return all(fluent.SelectExpression, value).some(({ selector, variants }) => {
    const pick = (key: string) => variants.find((variant) => keyOf(variant) === key);
    const fallback = variants.find((variant) => variant.default);
    const saysCount = (it: unknown) => variables(it).split(' ').includes(variables(selector));
    if (!variants.some((it) => /^(one|two|few|many)$/.test(keyOf(it)))) return false;
    return [3, 5, 11, 21, 22, 101].some((count) => {
      const form = rules.select(count);
      const chosen = pick(form) ?? (['many', 'other'].includes(form) ? fallback : undefined);
      return !chosen || (saysCount(fallback) && !saysCount(chosen));
    });
  });
}

/** The share of the English words that the translation repeats. A tag in front fools nobody. */
function englishShare(english: Messages, translation: Messages): number {
  const words = (message?: fluent.Message) => textOf(message?.value).match(/\p{L}{3,}/gu) ?? [];
  const repeats = [...english].flatMap(([id, message]) => {
    const theirs = new Set(words(translation.get(id)));
    return words(message).map((word) => theirs.has(word));
  });
  return repeats.filter(Boolean).length / repeats.length;
}

const ENGLISH = read('en');

test("SAIPENVIEW's 34 languages are listed", () => {
  expect(LANGUAGES.map(({ code }) => code).join(' ')).toBe(
    'en ar bg cs da de ded el es et fi fr he hi hr hu id it ja ko nl no pl pt ro ru sk sv th tr ' +
      'uk vi zh zh-CN',
  );
});

test('the checks notice a renamed variable, a wrong plural and tagged English', () => {
  const one = (text: string) => messagesOf([`a = ${text}\n`]).get('a')!;
  expect(fixedParts(one('{ $name } `muster`'))).not.toBe(fixedParts(one('{ $nom } `muster`')));
  const plural = (forms: string) => one(`{ $n ->\n${forms}\n *[other] { $n } c\n }`);
  expect(hasWrongPlural('ru', plural(' [one] { $n } a\n [few] { $n } b'))).toBe(false);
  expect(hasWrongPlural('ru', plural(' [one] a\n [few] { $n } b'))).toBe(true);
  expect(hasWrongPlural('ru', plural(' [one] { $n } a'))).toBe(true);
  const tagged = messagesOf(['a = [cs] Open the folder']);
  expect(englishShare(messagesOf(['a = Open the folder']), tagged)).toBe(1);
});

describe.each(LANGUAGES.slice(1))('$code', ({ code, tag }) => {
  test('has every message, whole, in its own words and with its own plurals', () => {
    const messages = read(code);
    const partsById = (of: Messages) =>
      Object.fromEntries([...of].map(([id, it]) => [id, fixedParts(it)]));
    expect(partsById(messages)).toEqual(partsById(ENGLISH));
    const wrong = [...messages].filter(([, message]) => hasWrongPlural(tag, message));
    expect(wrong.map(([id]) => id)).toEqual([]);
    expect(englishShare(ENGLISH, messages)).toBeLessThan(0.25);
  });
});
