import type { Parser } from './colouring';

const clike = () => import('@codemirror/legacy-modes/mode/clike');
const script = () => import('@codemirror/legacy-modes/mode/javascript');
const styles = () => import('@codemirror/legacy-modes/mode/css');
const markup = () => import('@codemirror/legacy-modes/mode/xml');

/** Enough for the protocol's files and a README. */
const markdown: Parser = {
  token(stream) {
    if (stream.sol() && stream.match(/^#+ .*/)) return 'heading';
    if (stream.sol() && stream.match(/^[a-z_]+:/)) return 'property';
    if (stream.match(/^`[^`]+`/)) return 'string';
    if (stream.match(/^[A-Z]+-\d+\b/)) return 'atom';
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
};

/** By extension, or by the name of a file that has none. Each is fetched when first needed. */
const LANGUAGES: Record<string, () => Promise<Parser>> = {
  'c h': async () => (await clike()).c,
  'cc cpp cxx hh hpp': async () => (await clike()).cpp,
  cs: async () => (await clike()).csharp,
  dart: async () => (await clike()).dart,
  java: async () => (await clike()).java,
  'kt kts': async () => (await clike()).kotlin,
  scala: async () => (await clike()).scala,
  'js jsx cjs mjs': async () => (await script()).javascript,
  'ts tsx cts mts': async () => (await script()).typescript,
  'json jsonc jsonl': async () => (await script()).json,
  css: async () => (await styles()).css,
  'scss less': async () => (await styles()).sCSS,
  'html htm svelte vue': async () => (await markup()).html,
  'xml svg': async () => (await markup()).xml,
  'md markdown': () => Promise.resolve(markdown),
  cmake: async () => (await import('@codemirror/legacy-modes/mode/cmake')).cmake,
  dockerfile: async () => (await import('@codemirror/legacy-modes/mode/dockerfile')).dockerFile,
  go: async () => (await import('@codemirror/legacy-modes/mode/go')).go,
  'ini env properties': async () =>
    (await import('@codemirror/legacy-modes/mode/properties')).properties,
  lua: async () => (await import('@codemirror/legacy-modes/mode/lua')).lua,
  ps1: async () => (await import('@codemirror/legacy-modes/mode/powershell')).powerShell,
  'py pyi': async () => (await import('@codemirror/legacy-modes/mode/python')).python,
  'rb gemfile rakefile': async () => (await import('@codemirror/legacy-modes/mode/ruby')).ruby,
  rs: async () => (await import('@codemirror/legacy-modes/mode/rust')).rust,
  'sh bash zsh makefile': async () => (await import('@codemirror/legacy-modes/mode/shell')).shell,
  sql: async () => (await import('@codemirror/legacy-modes/mode/sql')).standardSQL,
  swift: async () => (await import('@codemirror/legacy-modes/mode/swift')).swift,
  toml: async () => (await import('@codemirror/legacy-modes/mode/toml')).toml,
  'yaml yml': async () => (await import('@codemirror/legacy-modes/mode/yaml')).yaml,
};

export function parserFor(path: string): Promise<Parser> | undefined {
  const ending = path.toLowerCase().split(/[./]/).at(-1) ?? '';
  return Object.entries(LANGUAGES).find(([endings]) => endings.split(' ').includes(ending))?.[1]();
}
