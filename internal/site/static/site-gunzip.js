// Unpacks the builder's gzip, by RFC 1951 where the browser can't: iOS learned that in 16.4.

/**
 * @param {Blob} file
 * @returns {Promise<ArrayBuffer>}
 */
export async function gunzip(file) {
  /* eslint-disable old/scripts -- it is looked for */
  if (typeof DecompressionStream === "function") {
    return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  /* eslint-enable old/scripts */
  const packed = await file.arrayBuffer();
  const headerSize = 10; // with no name or comment
  const size = new DataView(packed).getUint32(packed.byteLength - 4, true);
  return inflate(new Bits(new Uint8Array(packed, headerSize)), new Uint8Array(size)).buffer;
}

const longestCode = 15;
const endOfBlock = 256;

class Bits {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @returns {number} at least the next 17 bits, the first lowest */
  peek() {
    const { bytes } = this;
    const i = this.at >> 3;
    if (i >= bytes.length) throw new Error("the file is cut short");
    return (bytes[i] | bytes[i + 1] << 8 | bytes[i + 2] << 16) >> (this.at & 7);
  }

  /** @param {number} count */
  take(count) {
    const value = this.peek() & ((1 << count) - 1);
    this.at += count;
    return value;
  }

  /** @param {Uint16Array} table from {@link tableFor} */
  symbol(table) {
    const entry = table[this.peek() & (table.length - 1)];
    if (entry === 0) throw new Error("the file is damaged");
    this.at += entry & 15;
    return entry >> 4;
  }
}

/**
 * @param {number[]} lengths of each symbol's Huffman code
 * @returns {Uint16Array} for any next bits, the symbol that they start with times 16, plus its length
 */
function tableFor(lengths) {
  const table = new Uint16Array(1 << Math.max(...lengths));
  let code = 0;
  for (let length = 1; length <= longestCode; length++) {
    for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1)) {
      let reversed = 0;
      for (let bit = 0; bit < length; bit++) reversed = reversed << 1 | (code >> bit & 1);
      for (let next = reversed; next < table.length; next += 1 << length) table[next] = symbol << 4 | length;
      code += 1;
    }
    code <<= 1;
  }
  return table;
}

/** @type {(count: number, length: number) => number[]} */
const repeated = (count, length) => Array(count).fill(length);

/** @returns {number[][]} the code lengths of literals and of distances, as the format fixes them */
function fixedLengths() {
  return [[...repeated(144, 8), ...repeated(112, 9), ...repeated(24, 7), ...repeated(8, 8)], repeated(32, 5)];
}

/**
 * @param {Bits} bits
 * @returns {number[][]} the same, as a block gives them
 */
function readLengths(bits) {
  const literals = bits.take(5) + 257;
  const distances = bits.take(5) + 1;
  const order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
  const ownLengths = repeated(order.length, 0);
  for (const symbol of order.slice(0, bits.take(4) + 4)) ownLengths[symbol] = bits.take(3);
  const table = tableFor(ownLengths);
  /** @type {number[]} */
  const lengths = [];
  while (lengths.length < literals + distances) {
    const symbol = bits.symbol(table);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...repeated(bits.take(2) + 3, lengths[lengths.length - 1]));
    else lengths.push(...repeated(symbol === 17 ? bits.take(3) + 3 : bits.take(7) + 11, 0));
  }
  return [lengths.slice(0, literals), lengths.slice(literals)];
}

/**
 * Lengths and distances are written like floating-point numbers.
 * @param {Bits} bits has the low bits
 * @param {number} symbol has the exponent and the high bits
 * @param {number} high how many bits those are
 */
function magnitude(bits, symbol, high) {
  const low = (symbol >> high) - 1;
  const leading = 1 << high;
  return low <= 0 ? symbol : (leading | symbol & (leading - 1)) << low | bits.take(low);
}

/**
 * @param {Bits} bits
 * @param {Uint8Array<ArrayBuffer>} out
 */
function inflate(bits, out) {
  let written = 0;
  for (let isLast = 0; !isLast;) {
    isLast = bits.take(1);
    const kind = bits.take(2);
    if (kind === 0) {
      bits.take(-bits.at & 7);
      const end = written + bits.take(16);
      bits.take(16);
      while (written < end) out[written++] = bits.take(8);
      continue;
    }
    const [literals, distances] = (kind === 1 ? fixedLengths() : readLengths(bits)).map(tableFor);
    for (let symbol = bits.symbol(literals); symbol !== endOfBlock; symbol = bits.symbol(literals)) {
      if (symbol < endOfBlock) {
        out[written++] = symbol;
        continue;
      }
      const end = written + (symbol === 285 ? 258 : magnitude(bits, symbol - 257, 2) + 3);
      const distance = magnitude(bits, bits.symbol(distances), 1) + 1;
      for (; written < end; written++) out[written] = out[written - distance];
    }
  }
  return out;
}
