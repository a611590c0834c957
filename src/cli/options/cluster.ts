import { type Command, InvalidArgumentError } from 'commander';
import { DAY, parseDuration } from '../../base/duration.ts';
import { InputError } from '../../base/errors.ts';
import type { ConnectOptions } from '../../cluster/options.ts';
import { repeated } from '../command.ts';

/** kubectl's flags for reaching a cluster. */
export interface ClusterOptions extends Omit<ConnectOptions, 'context' | 'asGroups' | 'signal'> {
  context?: string[];
  asGroup?: string[];
}

export const CLUSTER_GROUP = 'Cluster options:';

function requestTimeout(text: string): number {
  const ms = parseDuration(/^\d+$/.test(text) ? `${text}s` : text);
  if (ms === undefined || ms > DAY)
    throw new InvalidArgumentError('Give a duration of at most a day, such as 30s or 2m.');
  return ms;
}

// An unset shell variable must not quietly mean the current cluster.
function nonEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export function withClusterOptions(command: Command, contextHelp = 'the kubeconfig context to use'): Command {
  return command
    .optionsGroup(CLUSTER_GROUP)
    .option('--kubeconfig <path>', 'the kubeconfig to use, in place of KUBECONFIG or ~/.kube/config', nonEmpty)
    .option('--context <name>', contextHelp, (name: string, earlier?: string[]) => repeated(nonEmpty(name), earlier))
    .option('--cluster <name>', "the kubeconfig cluster to use, in place of the context's", nonEmpty)
    .option('--user <name>', "the kubeconfig user to use, in place of the context's", nonEmpty)
    .option('-s, --server <url>', 'the address of the API server', nonEmpty)
    .option('--token <token>', 'the bearer token to log in with', nonEmpty)
    .option('--certificate-authority <file>', "what to check the server's certificate against", nonEmpty)
    .option('--insecure-skip-tls-verify', "do not check the server's certificate")
    .option('--tls-server-name <name>', "the name to expect in the server's certificate", nonEmpty)
    .option('--as <user>', 'act as this user', nonEmpty)
    .option('--as-group <group>', 'act as a member of this group (repeatable)', repeated)
    .option('--as-uid <uid>', 'act as the user with this id', nonEmpty)
    .option('--request-timeout <duration>', 'how long one request may take', requestTimeout)
    .optionsGroup('Options:');
}

export function connectOptionsOf(options: ClusterOptions): ConnectOptions {
  const { kubeconfig, context = [], cluster, user, server, token, as, asGroup, asUid, requestTimeout } = options;
  const { certificateAuthority, insecureSkipTlsVerify, tlsServerName } = options;
  if (context.length > 1) throw new InputError('this command works on one cluster; give --context once');
  return {
    kubeconfig,
    context: context[0],
    cluster,
    user,
    server,
    token,
    certificateAuthority,
    insecureSkipTlsVerify,
    tlsServerName,
    as,
    asGroups: asGroup,
    asUid,
    requestTimeout,
  };
}

function firstGiven(flags: Record<string, unknown>): string | undefined {
  return Object.keys(flags).find((flag) => flags[flag] !== undefined);
}

/** `flag` reads files, which must not pass for the cluster that another flag names. */
export function refuseNamedCluster(flag: string, { context, cluster, server }: ClusterOptions): void {
  const named = firstGiven({ '--context': context, '--cluster': cluster, '--server': server });
  if (named) throw new InputError(`${flag} reads files in place of a cluster, so it does not go with ${named}`);
}

/** For a run over the contexts that are named, or else over all. */
export function refuseSingleClusterOptions(options: ClusterOptions): void {
  const { context, cluster, server, tlsServerName, token, user } = options;
  const single = firstGiven({ '--cluster': cluster, '--server': server, '--tls-server-name': tlsServerName });
  if (single) throw new InputError(`${single} is for one cluster, so it does not go with several contexts`);
  const login = context ? undefined : firstGiven({ '--token': token, '--user': user });
  if (login) throw new InputError(`with ${login}, one login would go to every cluster; name each with --context`);
}
