import http from 'node:http';
import https from 'node:https';
import { connect, isIP, isIPv6, type Socket } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { SocksClient } from 'socks';
import { hostOf } from './proxy.ts';
import type { ClientCertificate } from './trust.ts';

/** The TLS settings for an https proxy. */
export type ProxyTrust = (client: ClientCertificate) => ConnectionOptions;

type Connector = (
  options: https.RequestOptions & { socket?: Socket },
  done?: (error: unknown, socket?: Socket) => void,
) => Socket | void;

const SOCKS_PORT = 1080;

/** The proxy looks the name up, as it does for kubectl. */
async function socksTunnel(proxy: URL, { host, port }: https.RequestOptions, signal: AbortSignal): Promise<Socket> {
  const address = { host: hostOf(proxy), port: Number(proxy.port || SOCKS_PORT) };
  const login = { userId: decodeURIComponent(proxy.username), password: decodeURIComponent(proxy.password) };
  const socket = connect({ ...address, signal });
  await new Promise((connected, failed) => socket.once('connect', connected).on('error', failed));
  const destination = { host: host ?? '', port: Number(port) };
  await SocksClient.createConnection({
    command: 'connect',
    proxy: { ...address, ...login, type: 5 },
    destination,
    existing_socket: socket,
  });
  return socket;
}

function httpTunnel(proxy: URL, to: https.RequestOptions, trust: ProxyTrust, signal: AbortSignal): Promise<Socket> {
  const path = `${isIPv6(to.host ?? '') ? `[${to.host}]` : to.host}:${to.port}`;
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64');
  const hasLogin = proxy.username !== '' || proxy.password !== '';
  const headers = { host: path, ...(hasLogin && { 'proxy-authorization': `Basic ${login}` }) };
  const host = hostOf(proxy);
  const options = { method: 'CONNECT', host, port: proxy.port, path, headers, agent: false, signal };
  return new Promise((resolve, reject) => {
    // Without a server name, Node would check the proxy's certificate against the Host header.
    const request =
      proxy.protocol === 'https:'
        ? https.request({ ...options, ...trust(to), servername: isIP(host) ? '' : host })
        : http.request(options);
    request.on('error', reject).on('connect', ({ statusCode }, socket) => {
      if (statusCode === 200) return resolve(socket);
      socket.destroy();
      reject(new Error(`the proxy refused the connection with HTTP ${statusCode}`));
    });
    request.end();
  });
}

/** `signal` ends a tunnel that is never granted, which would otherwise keep the process alive. */
export function tunnelAgent(secure: boolean, proxy: URL, trust: ProxyTrust, signal: AbortSignal): http.Agent {
  const agent = new (secure ? https : http).Agent({ keepAlive: true });
  const withTls = (agent as unknown as { createConnection: Connector }).createConnection.bind(agent);
  const isSocks = proxy.protocol.startsWith('socks');
  const createConnection: Connector = (options, done) => {
    (isSocks ? socksTunnel(proxy, options, signal) : httpTunnel(proxy, options, trust, signal))
      .then((socket) => (secure ? (withTls({ ...options, socket }) as Socket) : socket))
      .then(
        (socket) => done?.(null, socket),
        (error: unknown) => done?.(error),
      );
  };
  return Object.assign(agent, { createConnection });
}
