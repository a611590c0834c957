// How kubectl's flags replace what the kubeconfig says. Follows tools/clientcmd/client_config.go in client-go.
import { resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import type { Overrides } from '../snapshot/contents.ts';
import type { Entry } from './kubeconfig.ts';
import type { ConnectOptions } from './options.ts';

export function overriddenCluster(stored: Entry, options: ConnectOptions): Entry {
  const { server, tlsServerName, certificateAuthority, insecureSkipTlsVerify } = options;
  if (certificateAuthority && insecureSkipTlsVerify)
    throw new InputError('Give either --certificate-authority or --insecure-skip-tls-verify, not both.');
  return stored.with({
    ...(server && { server }),
    // The stored name belongs to the stored address.
    ...((server || tlsServerName) && { 'tls-server-name': tlsServerName }),
    ...((certificateAuthority || insecureSkipTlsVerify) && {
      'certificate-authority': certificateAuthority && resolve(certificateAuthority),
      'certificate-authority-data': undefined,
      'insecure-skip-tls-verify': insecureSkipTlsVerify,
    }),
  });
}

export function overriddenUser(stored: Entry, { token, as, asUid, asGroups }: ConnectOptions): Entry {
  return stored.with({
    ...(token && { token, tokenFile: undefined }),
    ...(as && { as }),
    ...(asUid && { 'as-uid': asUid }),
    ...(asGroups?.length && { 'as-groups': asGroups }),
  });
}

/** The address without any password or query in it. */
export function addressOf(server: URL): string {
  return server.origin + server.pathname.replace(/\/$/, '');
}

/** What a printed command has to repeat. It never holds the token. */
export function overridesOf(options: ConnectOptions, server: URL): Overrides {
  const { cluster, user, certificateAuthority, insecureSkipTlsVerify, tlsServerName } = options;
  const address = addressOf(server);
  return {
    cluster,
    user,
    server: options.server && address,
    address: (options.server ?? cluster) && address,
    certificateAuthority,
    insecureSkipTlsVerify,
    tlsServerName,
    hasToken: Boolean(options.token),
  };
}
