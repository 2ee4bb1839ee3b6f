import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // Strings and themes live beside ui/, because the Rust side reads them too.
  server: { fs: { allow: ['.', '../locales', '../themes'] } },
  build: { target: 'safari16', modulePreload: false, reportCompressedSize: false },
  test: { include: ['tests/**/*.test.ts'] },
});
