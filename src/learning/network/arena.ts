import { narrow, wide } from '../../bots/network';
import { type Kernels, plainKernels } from './kernels';
import { vectorKernels } from './vector-kernels';

declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

/** One memory for networks and tapes, with kernels that work on it. */
export interface Arena {
  readonly floats: Float32Array;
  /** The next so many floats that nothing has yet. */
  take(count: number): Float32Array;
  /** For rows of `wide` floats, and of `narrow`. */
  readonly broad: Kernels;
  readonly slim: Kernels;
}

const floatsInPage = 16384;

export function createArena(size: number): Arena {
  const memory = vectorMemory(size) ?? plainMemory(size);
  let used = 0;
  return {
    ...memory,
    take(count) {
      const taken = new Float32Array(memory.floats.buffer, used, count);
      used += 64 * Math.ceil(count / 16);
      return taken;
    },
  };
}

function plainMemory(size: number): Omit<Arena, 'take'> {
  const floats = new Float32Array(size);
  return { floats, broad: plainKernels(floats, wide), slim: plainKernels(floats, narrow) };
}

/** The compiled kernels for each width, which all arenas share. */
const modules: Record<number, object> = {};

function vectorMemory(size: number): Omit<Arena, 'take'> | undefined {
  try {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(size / floatsInPage) });
    const compile = (width: number): Kernels => {
      const module = (modules[width] ??= new WebAssembly.Module(vectorKernels(width)));
      return new WebAssembly.Instance(module, { env: { memory } }).exports;
    };
    return { floats: new Float32Array(memory.buffer), broad: compile(wide), slim: compile(narrow) };
  } catch {
    // The host has no WebAssembly, or none with vectors, or its security policy forbids compiling.
    return undefined;
  }
}
