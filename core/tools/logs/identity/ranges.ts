import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Range = { first: bigint; last: bigint };

const IPV4 = /^(\d{1,3}\.){3}\d{1,3}$/;
const MAPPED_IPV4 = 0xffffn;

/** Null for anything but a whole address: ipaddr.js would also read `404` as one. */
export function addressIn(text: string): Address | null {
  // Without padding, which it would read as octal.
  const plain = IPV4.test(text) ? text.replace(/\b0+\B/g, "") : text;
  return (IPV4.test(plain) || plain.includes(":")) && ipaddr.isValid(plain) ? ipaddr.process(plain) : null;
}

/** Both kinds on one scale. */
function numberOf(address: Address): bigint {
  const start = address.kind() === "ipv4" ? MAPPED_IPV4 : 0n;
  return address.toByteArray().reduce((number, byte) => (number << 8n) | BigInt(byte), start);
}

/** From one address, `ADDRESS/BITS` or `FIRST-LAST`. */
export function rangeIn(text: string): Range | null {
  const [, start = "", bits, end = start] = /^([^/-]+)(?:\/(\d+)|-(.+))?$/.exec(text) ?? [];
  const [from, to] = [addressIn(start), addressIn(end)];
  if (!from || !to) return null;
  const free = bits === undefined ? 0 : (start.includes(":") ? 128 : 32) - Number(bits);
  if (free < 0) return null;
  const mask = (1n << BigInt(free)) - 1n;
  const range = { first: numberOf(from) & ~mask, last: numberOf(to) | mask };
  return range.first <= range.last ? range : null;
}

/** Finds an address among any number of ranges by bisection. */
export class RangeSet {
  readonly #ranges: Range[] = [];

  constructor(ranges: Range[]) {
    for (const range of ranges.toSorted((one, other) => Number(one.first - other.first))) {
      const previous = this.#ranges.at(-1);
      if (!previous || range.first > previous.last) this.#ranges.push({ ...range });
      else if (range.last > previous.last) previous.last = range.last;
    }
  }

  with(other: RangeSet): RangeSet {
    return new RangeSet([...this.#ranges, ...other.#ranges]);
  }

  has(address: Address): boolean {
    const number = numberOf(address);
    let [low, high] = [0, this.#ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const { first, last } = this.#ranges[middle] as Range;
      if (number < first) high = middle;
      else if (number > last) low = middle + 1;
      else return true;
    }
    return false;
  }
}
