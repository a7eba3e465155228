// MessagePack, as far as the protocol uses it: what JSON can hold, with 64-bit integers as BigInt.

const toBytes = new TextEncoder();
const toText = new TextDecoder("utf-8", { ignoreBOM: true });

export function encode(value) {
  const parts = [];
  write(value, parts);
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

// Always the widest form, which any reader accepts. A person's moves are too few for the bytes to matter.
function write(value, parts) {
  const put = (marker, type, size, number) => {
    const bytes = new Uint8Array(1 + size).fill(marker);
    new DataView(bytes.buffer)[`set${type}`](1, number);
    parts.push(bytes);
  };
  if (value === null || value === undefined) parts.push([0xc0]);
  else if (typeof value === "boolean") parts.push([value ? 0xc3 : 0xc2]);
  else if (typeof value === "bigint" || Number.isSafeInteger(value)) put(0xd3, "BigInt64", 8, BigInt(value));
  else if (typeof value === "number") put(0xcb, "Float64", 8, value);
  else if (typeof value === "string") {
    const bytes = toBytes.encode(value);
    put(0xdb, "Uint32", 4, bytes.length);
    parts.push(bytes);
  } else if (Array.isArray(value)) {
    put(0xdd, "Uint32", 4, value.length);
    for (const item of value) write(item, parts);
  } else {
    put(0xdf, "Uint32", 4, Object.keys(value).length);
    for (const pair of Object.entries(value)) pair.forEach((item) => write(item, parts));
  }
}

const CONSTANTS = { 0xc0: null, 0xc2: false, 0xc3: true };
const NUMBERS = {
  0xca: ["Float32", 4],
  0xcb: ["Float64", 8],
  0xcc: ["Uint8", 1],
  0xcd: ["Uint16", 2],
  0xce: ["Uint32", 4],
  0xcf: ["BigUint64", 8],
  0xd0: ["Int8", 1],
  0xd1: ["Int16", 2],
  0xd2: ["Int32", 4],
  0xd3: ["BigInt64", 8],
};

export function decode(buffer) {
  const view = new DataView(buffer);
  let at = 0;
  const take = (size) => (at += size) - size;
  const number = (type, size) => {
    const value = view[`get${type}`](take(size));
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  };
  const length = (size) => number(`Uint${8 * size}`, size);
  const text = (size) => toText.decode(new Uint8Array(buffer, take(size), size));
  const list = (size) => Array.from({ length: size }, read);
  const map = (size) => Object.fromEntries(Array.from({ length: size }, () => [read(), read()]));

  function read() {
    const marker = length(1);
    if (marker < 0x80) return marker;
    if (marker < 0x90) return map(marker - 0x80);
    if (marker < 0xa0) return list(marker - 0x90);
    if (marker < 0xc0) return text(marker - 0xa0);
    if (marker >= 0xe0) return marker - 0x100;
    if (marker >= 0xde) return map(length(2 << (marker - 0xde)));
    if (marker >= 0xdc) return list(length(2 << (marker - 0xdc)));
    if (marker >= 0xd9) return text(length(1 << (marker - 0xd9)));
    if (marker in CONSTANTS) return CONSTANTS[marker];
    if (marker in NUMBERS) return number(...NUMBERS[marker]);
    throw new TypeError(`the protocol has no MessagePack type 0x${marker.toString(16)}`);
  }
  return read();
}
