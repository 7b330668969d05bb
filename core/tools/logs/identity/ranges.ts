import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Range = { first: bigint; last: bigint };

const IPV4 = /^(\d{1,3}\.){3}\d{1,3}$/;
const MAPPED_IPV4 = 0xffff;

/** Null for anything but a whole address: ipaddr.js would also read `404` as one. */
export function addressIn(text: string): Address | null {
  if (!IPV4.test(text)) return text.includes(":") && ipaddr.IPv6.isValid(text) ? ipaddr.process(text) : null;
  // Its parser is slow, and reads a padded number as octal.
  const octets = text.split(".").map(Number);
  return octets.every((octet) => octet < 256) ? new ipaddr.IPv4(octets) : null;
}

/** Both kinds on one scale. */
function numberOf(address: Address): bigint {
  if (address instanceof ipaddr.IPv6) return address.parts.reduce((number, part) => (number << 16n) | BigInt(part), 0n);
  return BigInt(address.octets.reduce((number, octet) => number * 256 + octet, MAPPED_IPV4));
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
