import { Message, parse } from '@fluent/syntax';
import { parse as parseSvelte } from 'svelte/compiler';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { t } from '../src/lib/strings';

const read = (files: object) =>
  Object.keys(files).map((path) => ({
    path,
    text: readFileSync(new URL(path, import.meta.url), 'utf8'),
  }));
const SOURCES = read(import.meta.glob('../src/**/*.{ts,svelte,css}'));
const STRINGS = read(
  import.meta.glob(['../../locales/en/*.ftl', '!**/{cli,inject,outcomes,shell,tray,tui}.ftl']),
);

const matches = (pattern: RegExp, files = SOURCES) =>
  files.flatMap(({ path, text }) => [...text.matchAll(pattern)].map(([it]) => `${path}: ${it}`));

test('every string that is used is defined, and every one defined is used', () => {
  const entries = STRINGS.flatMap(({ text }) => parse(text, {}).body);
  expect(entries.filter(({ type }) => type === 'Junk')).toEqual([]);
  const defined = entries.filter((it) => it instanceof Message).map(({ id }) => id.name);
  const used = SOURCES.flatMap(({ text }) => [...text.matchAll(/\bt\(\s*'([^']+)'/g)]);
  expect([...new Set(used.map(([, id]) => id))].sort()).toEqual(defined.sort());
  expect(matches(/(?<!function )\bt\(\s*[^'\s]/g)).toEqual([]);
});

test('no string is translated only once, when its module loads', () => {
  const isEager = (node: ts.Node): boolean =>
    !ts.isFunctionLike(node) &&
    !ts.isClassLike(node) &&
    ((ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      node.expression.text === 't') ||
      ts.forEachChild(node, isEager) === true);
  const holdsEager = (code: string) =>
    isEager(ts.createSourceFile('', code, ts.ScriptTarget.Latest));
  expect(["const a = [t('a')]", "const a = () => t('a')"].map(holdsEager)).toEqual([true, false]);
  const moduleCode = ({ path, text }: { path: string; text: string }) =>
    path.endsWith('.ts') ? text : (/<script module[^>]*>([^]*?)<\/script>/.exec(text)?.[1] ?? '');
  expect(SOURCES.filter((it) => holdsEager(moduleCode(it))).map(({ path }) => path)).toEqual([]);
});

test('counts choose their plural form', () => {
  const texts = [0, 1, 1200].map((count) => t('project-count', { count }));
  expect(texts).toEqual(['No projects', '1 project', '1,200 projects']);
});

test('no component holds words of its own', () => {
  const SPOKEN = ['title', 'label', 'aria-label', 'placeholder', 'text', 'note'];
  const words = (node: unknown): string[] => {
    if (typeof node !== 'object' || node === null) return [];
    const { type, name, data } = node as { type?: string; name?: string; data?: string };
    if (type === 'Text') return data?.match(/\p{L}+/gu) ?? [];
    if (type === 'StyleDirective' || (type === 'Attribute' && !SPOKEN.includes(name ?? '')))
      return [];
    return Object.values(node).flatMap(words);
  };
  const wordsOf = (text: string) => words(parseSvelte(text, { modern: true }).fragment);
  expect(wordsOf('<p class="a" title="Hi">there {name}</p>')).toEqual(['Hi', 'there']);
  const components = SOURCES.filter(({ path }) => path.endsWith('.svelte'));
  expect(components.flatMap(({ text }) => wordsOf(text))).toEqual([]);
});

test.each([
  ['colour comes from theme tokens', /#[0-9a-f]{3,8}\b|\b(rgb|hsl|oklch)a?\(/gi],
  ['spacing is logical', /(margin|padding|border)-(left|right)|text-align: (left|right)/g],
  ['nothing is animated', /@keyframes|\b(transition|animation):/g],
  ['text is never parsed as markup', /\{@html|innerHTML|insertAdjacentHTML/g],
])('%s', (_, forbidden) => {
  expect(matches(forbidden)).toEqual([]);
});
