import { cached } from '../base/collections.ts';
import { PUBLIC_RESOLVERS } from '../base/public-resolvers.ts';

const ADDRESS =
  /(?<![\w.])(?<ipv4>\d{1,3}(?:\.\d{1,3}){3})(?!\w|\.\d|-(?!\d{1,3}\.))|(?<![\da-f][:-]|\w)(?<mac>[\da-f]{2}(?:[:-][\da-f]{2}){5})(?!\w|[:-][\da-f]{2}\b)|(?<![\w:])(?:[23][\da-f]{3}|f[cde][\da-f]{2})(?:(?::[\da-f]{1,4}){7}|(?::[\da-f]{1,4}){0,6}::(?:[\da-f]{1,4}(?::[\da-f]{1,4}){0,5})?)(?!\w)/gi;

/** The same everywhere: loopback, link-local, masks, and the default pod, service and guest networks. */
const WELL_KNOWN =
  /^(?:0\.|127\.|169\.254\.|2(?:2[4-9]|[3-5]\d)\.|10\.(?:4[23]|5[23]|9[6-9]|10\d|11[01]|244)\.|172\.30\.|10\.0\.2\.)/;

const PRIVATE = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./;

/** Gives each address a stand-in. A private one stays private, neighbours in a /24 stay neighbours, and a MAC address keeps its vendor. */
export class AddressBook {
  readonly #networks = new Map<string, number>();
  readonly #macs = new Map<string, number>();
  readonly #ipv6 = new Map<string, number>();

  replaceIn(text: string): string {
    return text.replace(ADDRESS, (address: string, ipv4?: string, mac?: string) => {
      if (ipv4) return this.#forIpv4(ipv4);
      if (mac) return this.#forMac(mac);
      const network = /^fe80:/i.test(address) ? 'fe80' : '2001:db8';
      return `${network}::${numberOf(this.#ipv6, address.toLowerCase()).toString(16)}`;
    });
  }

  #forIpv4(address: string): string {
    const octets = address.split('.');
    if (WELL_KNOWN.test(address) || PUBLIC_RESOLVERS.has(address) || octets.some((octet) => Number(octet) > 255))
      return address;
    const network = numberOf(this.#networks, octets.slice(0, 3).join('.'));
    const [first, second] = PRIVATE.test(address) ? [10, 200] : [198, 18];
    return `${first}.${second + (network >> 8)}.${network & 255}.${octets[3]}`;
  }

  #forMac(address: string): string {
    // All zeros names no one, and shows that an interface has no address.
    if (!/[1-9a-f]/i.test(address)) return address;
    const serial = numberOf(this.#macs, address.toLowerCase().replaceAll('-', ':')).toString(16).padStart(6, '0');
    return [address.slice(0, 8), serial.slice(0, 2), serial.slice(2, 4), serial.slice(4)].join(address.charAt(2));
  }
}

function numberOf(numbers: Map<string, number>, key: string): number {
  return cached(numbers, key, () => numbers.size + 1);
}
