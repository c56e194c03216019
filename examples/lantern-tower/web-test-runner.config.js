import { chromeLauncher } from '@web/test-runner-chrome';

const args = [
  // WebGL in software, for a machine without a graphics card.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--mute-audio',
  // As root, which is usual in a container, Chrome won't start with its sandbox.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export default {
  files: 'test/**/*.test.js',
  // Told "localhost" or "127.0.0.1", the runner listens on every interface.
  hostname: '127.1',
  nodeResolve: { exportConditions: ['production'] },
  // A hidden tab gets no focus and no frames.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { args, executablePath: process.env.CHROME_PATH } })],
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 300_000,
};
