import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // Strings and themes live beside ui/, because the Rust side reads them too.
  server: { fs: { allow: ['.', '../locales', '../themes'] } },
  build: { target: 'safari16', modulePreload: false, reportCompressedSize: false },
  // Some tests parse every source file, which takes long on a busy machine.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
