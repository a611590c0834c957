import { networkInterfaces } from 'node:os';
import { isRecord } from '../base/json.ts';
import { hostOf } from './proxy.ts';

function ownAddresses(): string[] {
  try {
    return Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address));
  } catch {
    // Some sandboxes refuse to list them.
    return [];
  }
}

/** Whether the answer to `/api` gives an address of this machine as the server's own. */
export function advertisesThisMachine({ serverAddressByClientCIDRs: entries }: Record<string, unknown>): boolean {
  const own = ownAddresses();
  return (Array.isArray(entries) ? entries : [])
    .filter(isRecord)
    .map(({ serverAddress }) => `https://${String(serverAddress)}`)
    .some((url) => URL.canParse(url) && own.includes(hostOf(new URL(url))));
}
