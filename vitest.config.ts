import { defineConfig } from 'vitest/config';

const REAL_PROGRAMS = { testTimeout: 90_000, hookTimeout: 180_000, expect: { poll: { timeout: 20_000 } } };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'], testTimeout: 60_000 } },
      { test: { name: 'e2e', include: ['tests/e2e/**/*.test.ts'], ...REAL_PROGRAMS } },
      { test: { name: 'firefox', include: ['tests/firefox/**/*.test.ts'], ...REAL_PROGRAMS } },
      { test: { name: 'python', include: ['tests/python/**/*.test.ts'], ...REAL_PROGRAMS } },
    ],
  },
});
