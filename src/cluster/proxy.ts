import { BlockList, isIP } from 'node:net';
import { InputError } from '../base/errors.ts';
import type { Destination } from './destination.ts';

const LOOPBACK = ['localhost', '127.0.0.0/8', '::1'];

export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

function isInRange(host: string, range: string): boolean {
  const [network = '', bits = ''] = range.split('/');
  const family = isIP(host);
  if (!family || family !== isIP(network) || !/^\d+$/.test(bits) || Number(bits) > (family === 4 ? 32 : 128))
    return false;
  const type = family === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(network, Number(bits), type);
  return list.check(host, type);
}

/** One entry of NO_PROXY, as Go reads it. */
function exempts(entry: string, server: URL): boolean {
  const host = hostOf(server);
  if (entry === '*' || entry === host) return true;
  if (entry.includes('/')) return isInRange(host, entry);
  const defaultPort = server.protocol === 'https:' ? '443' : '80';
  const name = entry.replace(new RegExp(`:${server.port || defaultPort}$`), '').replace(/^\*\./, '.');
  return name === server.hostname || (!isIP(host) && host.endsWith(name.startsWith('.') ? name : `.${name}`));
}

function proxyFromEnvironment(server: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string): string | undefined => env[name] || env[name.toLowerCase()];
  const exemptions = (variable('NO_PROXY') ?? '').split(',').map((entry) => entry.trim().toLowerCase());
  if ([...LOOPBACK, ...exemptions].some((entry) => entry !== '' && exempts(entry, server))) return undefined;
  return variable(server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY');
}

export function proxyFor({ server, cluster }: Destination, env = process.env): URL | undefined {
  const proxy = cluster.text('proxy-url') ?? proxyFromEnvironment(server, env);
  if (!proxy) return undefined;
  const url = proxy.includes('://') ? proxy : `http://${proxy}`;
  if (/^(https?|socks5h?):/.test(url) && URL.canParse(url) && !/%(?![\da-f]{2})/i.test(url)) return new URL(url);
  throw new InputError(`The proxy for ${cluster.label} is not an http, https or socks5 address.`);
}
