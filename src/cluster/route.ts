import { setMaxListeners } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { checkServerIdentity } from 'node:tls';
import { isDefined } from '../base/collections.ts';
import type { Destination } from './destination.ts';
import type { Entry } from './kubeconfig.ts';
import { addressOf } from './overrides.ts';
import { hostOf, proxyFor } from './proxy.ts';
import { authorityOf, sharedContext, systemAuthorities } from './trust.ts';
import type { ProxyTrust } from './tunnels.ts';

/** How connections to one server are made and trusted. */
export interface Route {
  /** The server and any proxy, for messages. Holds no password. */
  description: string;
  request(options: https.RequestOptions): http.ClientRequest;
  /** After a certificate was not accepted. Says whether another try could go better. */
  trustSystem(): boolean;
  /** The connections of one that has worked may be left to another client. */
  close(hasWorked?: boolean): void;
}

/** kubectl checks an https proxy with the cluster's own settings. One that the system trusts is accepted too. */
function proxyTrust(cluster: Entry): ProxyTrust {
  const contextFor = sharedContext(() => [authorityOf(cluster), ...systemAuthorities()].filter(isDefined));
  const name = cluster.text('tls-server-name');
  const rejectUnauthorized = !cluster.flag('insecure-skip-tls-verify');
  return (client) => ({
    secureContext: contextFor(client),
    rejectUnauthorized,
    checkServerIdentity: (host, shown) => checkServerIdentity(host, shown) && checkServerIdentity(name ?? host, shown),
  });
}

export async function routeTo(destination: Destination): Promise<Route> {
  const { server, cluster } = destination;
  const secure = server.protocol === 'https:';
  const authority = secure ? authorityOf(cluster) : undefined;
  const proxy = proxyFor(destination);
  const closer = new AbortController();
  setMaxListeners(0, closer.signal);
  const agent = proxy
    ? (await import('./tunnels.ts')).tunnelAgent(secure, proxy, proxyTrust(cluster), closer.signal)
    : new (secure ? https : http).Agent({ keepAlive: true });
  const common: https.RequestOptions = {
    agent,
    host: hostOf(server),
    port: server.port || (secure ? 443 : 80),
    servername: cluster.text('tls-server-name'),
    rejectUnauthorized: !cluster.flag('insecure-skip-tls-verify'),
  };
  let contextFor = sharedContext(authority ? () => [authority] : undefined);
  // Reading the system's authorities takes longer than a handshake, and Node's own list is nearly always enough.
  const systemContext = sharedContext(systemAuthorities);
  function trustSystem(): boolean {
    if (!authority) contextFor = systemContext;
    return !authority;
  }
  function request(options: https.RequestOptions): http.ClientRequest {
    const whole = { ...common, ...options };
    return secure
      ? https.request({ ...whole, secureContext: contextFor(options) } as https.RequestOptions)
      : http.request(whole);
  }
  return {
    description: `${addressOf(server)}${proxy ? ` (through the proxy ${proxy.host})` : ''}`,
    request,
    trustSystem,
    close() {
      closer.abort();
      agent.destroy();
    },
  };
}
