import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', bots: 'src/bots/index.ts' },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  clean: true,
  // Without it, each CommonJS entry would get an error class of its own.
  splitting: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
