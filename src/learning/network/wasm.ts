// Just enough of WebAssembly's binary format to write the vector kernels as expressions.
// Each function gives the bytes that leave its result on the stack.

/** Bytes, nested as the expression was. */
export type Code = number | readonly Code[];

function bytesOf(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else for (const part of code) bytesOf(part, bytes);
  return bytes;
}

const unsigned = (value: number): Code =>
  value < 128 ? value : [(value % 128) + 128, unsigned(value >> 7)];
const signed = (value: number): Code =>
  value < 64 ? value : [(value % 128) + 128, signed(value >> 7)];
const sized = (code: Code): Code => [unsigned(bytesOf(code).length), code];
const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const text = (name: string): Code => list(Array.from(name, (letter) => letter.charCodeAt(0)));

const operator =
  (...opcode: number[]) =>
  (...operands: Code[]): Code => [operands, opcode];
const fourByteAlignment = 2;
const load =
  (...opcode: number[]) =>
  (address: Code, offset = 0): Code => [address, opcode, fourByteAlignment, unsigned(offset)];
const store =
  (...opcode: number[]) =>
  (address: Code, offset: number, value: Code): Code => [
    [address, value],
    [opcode, fourByteAlignment, unsigned(offset)],
  ];

const [loop, ifTrue, noResult, branch, end] = [0x03, 0x04, 0x40, 0x0c, 0x0b];
const [i32Type, vectorType, functionType] = [0x7f, 0x7b, 0x60];

export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [value, 0x21, local];
export const repeatWhile = (test: Code, ...body: Code[]): Code => [
  [loop, noResult],
  [test, ifTrue, noResult, body, branch, 1, end],
  end,
];

export const i32 = {
  of: (value: number): Code => [0x41, signed(value)],
  add: operator(0x6a),
  mul: operator(0x6c),
  below: operator(0x49),
  truncate: operator(0xa8),
};

export const f32 = {
  of: (value: number): Code => [0x43, ...new Uint8Array(Float32Array.of(value).buffer)],
  load: load(0x2a),
  store: store(0x38),
  add: operator(0x92),
  above: operator(0x5e),
};

export const f32x4 = {
  load: load(0xfd, 0x00),
  loadSplat: load(0xfd, 0x09),
  store: store(0xfd, 0x0b),
  lane: (vector: Code, lane: number): Code => [vector, 0xfd, 0x1f, lane],
  add: operator(0xfd, 0xe4, 0x01),
  mul: operator(0xfd, 0xe6, 0x01),
};

/** It takes whole numbers, and gives one. Its locals are one more whole number, then the vectors. */
export interface Routine {
  readonly arity: number;
  readonly vectors: number;
  readonly body: Code;
}

/** A module that exports these routines, and imports its memory as `env.memory`. */
export function assemble(routines: Readonly<Record<string, Routine>>): Uint8Array {
  const all = Object.values(routines);
  const types = all.map(({ arity }) => [
    functionType,
    list(Array<Code>(arity).fill(i32Type)),
    list([i32Type]),
  ]);
  const imports = [[text('env'), text('memory'), 2, 0, 1]];
  const exported = Object.keys(routines).map((name, index) => [text(name), 0, index]);
  const bodies = all.map(({ vectors, body }) =>
    sized([2, [1, i32Type], [vectors, vectorType], body, end]),
  );
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return Uint8Array.from(
    bytesOf([
      header,
      section(1, types),
      section(2, imports),
      section(3, [...all.keys()]),
      section(7, exported),
      section(10, bodies),
    ]),
  );
}
