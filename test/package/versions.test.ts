import { satisfies } from 'semver';
import { expect, it } from 'vitest';
import { engines, peerDependencies } from '../../package.json';

// `SourceMap.findOrigin` came in Node 20.4, and tinypool leaves out Node 21.
it('admits only a Node that has all that the command uses', () => {
  const tried = ['18.20.0', '20.1.0', '20.3.1', '20.19.0', '21.7.0', '22.0.0', '26.0.0'];
  const admitted = tried.filter((version) => satisfies(version, engines.node));
  expect(admitted).toEqual(['20.19.0', '22.0.0', '26.0.0']);
});

// Before 0.25, a source map's paths are not URLs, so a fault in a folder named `c#1` loses its line.
it('admits only an esbuild that can place a fault', () => {
  const tried = ['0.21.5', '0.24.2', '0.25.0'];
  expect(tried.filter((version) => satisfies(version, peerDependencies.esbuild))).toEqual([
    '0.25.0',
  ]);
});
