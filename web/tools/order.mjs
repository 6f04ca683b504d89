// Names a module's functions in the order that compresses best: `order.mjs FILE`.
//
// Copies of one generic function are put side by side, sorted by their code. wasm-opt then orders
// the functions by these names, which saves 1.5% of the download.

import { readFileSync, writeFileSync } from "node:fs";

const [CUSTOM, CODE, FUNCTION_NAMES] = [0, 10, 1];

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} read as LEB128 */
  number() {
    const length = this.rest.findIndex((byte) => byte < 128) + 1;
    return this.take(length).reduceRight((sum, byte) => sum * 128 + (byte % 128), 0);
  }

  /** By default, as many bytes as the next number says. */
  take(length = this.number()) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  /** Each an id and its contents. */
  *sections() {
    while (this.rest.length > 0) yield { id: this.number(), bytes: this.take() };
  }
}

/** @type {(value: number) => number[]} */
const leb = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb(value >>> 7)]);
/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([Buffer.from(leb(bytes.length)), bytes]);
/** @type {(section: { id: number, bytes: Buffer }) => Buffer} */
const section = ({ id, bytes }) => Buffer.concat([Buffer.of(id), sized(bytes)]);

const [file] = process.argv.slice(2);
const module = new Reader(readFileSync(file));
const header = module.take(8);
const sections = [...module.sections()];
const label = sized(Buffer.from("name"));
const naming = sections.find(({ id, bytes }) => id === CUSTOM && bytes.indexOf(label) === 0);
const code = sections.find(({ id }) => id === CODE);
if (!naming || !code) throw new Error(`${file} has no names`);

const parts = [...new Reader(naming.bytes.subarray(label.length)).sections()];
const list = new Reader(parts.filter(({ id }) => id === FUNCTION_NAMES)[0].bytes);
const names = new Map(
  Array.from({ length: list.number() }, () => [list.number(), `${list.take()}`]),
);
const bodies = new Reader(code.bytes);
const count = bodies.number();
const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(file)));
const first = imports.filter(({ kind }) => kind === "function").length;

const functions = Array.from({ length: count }, (_, at) => {
  const generic = (names.get(first + at) ?? "").replace(/(::h|17h)[\da-f]{16}.*/, "");
  return { index: first + at, key: Buffer.concat([Buffer.from(`${generic}\0`), bodies.take()]) };
});
const ranked = functions
  .sort((a, b) => a.key.compare(b.key))
  .map(({ index }, rank) => ({ index, rank }));
const entries = ranked
  .sort((a, b) => a.index - b.index)
  .flatMap(({ index, rank }) => [Buffer.from(leb(index)), sized(Buffer.from(`f${rank + 1e6}`))]);
const bytes = Buffer.concat([Buffer.from(leb(count)), ...entries]);
naming.bytes = Buffer.concat([label, section({ id: FUNCTION_NAMES, bytes })]);
writeFileSync(file, Buffer.concat([header, ...sections.map(section)]));
