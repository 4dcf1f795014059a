import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  worker: { format: 'es' },
  // The library is linked from the top of this repository.
  server: { host: '127.0.0.1', fs: { allow: ['../../..'] } },
  preview: { host: '127.0.0.1' },
});
