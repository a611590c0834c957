import { isIPv4 } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { HOUR, MINUTE, parseDuration, SECOND } from '../../base/duration.ts';
import { InputError } from '../../base/errors.ts';
import { DEFAULT_IMAGE } from '../../host/collector-pod.ts';
import { PORT_PRESETS } from '../../host/endpoints.ts';
import type { ProbeOptions } from '../../host/local.ts';
import type { HostSystem } from '../../host/scripts.ts';
import { repeated } from '../command.ts';
import { CLUSTER_GROUP, type ClusterOptions, withClusterOptions } from '../options/cluster.ts';
import type { OutputOptions } from '../output.ts';

export interface HostOptions extends ProbeOptions, ClusterOptions, OutputOptions {
  filename?: string[];
  script?: HostSystem;
  out?: string;
  force?: boolean;
  yes?: boolean;
  probe?: boolean;
  reach?: string[];
  node?: string[];
  allNodes?: boolean;
  selector?: string;
  namespace?: string;
  image: string;
  parallel: number;
  timeout: number;
}

const HIGHEST_VLAN = 4094;
const PROBE_ONLY = ['interface', 'switch', 'target', 'vlan', 'address'];
const NODES_ONLY = ['selector', 'namespace', 'image', 'parallel', 'timeout'];

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d{0,8}$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from 1 to ${most}.`);
  };
}

function address(text: string): string {
  if (!isIPv4(text)) throw new InvalidArgumentError('Give an IPv4 address.');
  return text;
}

function name(text: string): string {
  if (/^(?:-|$)/.test(text)) throw new InvalidArgumentError('Give a name.');
  return text;
}

function timeout(text: string): number {
  const ms = parseDuration(text);
  if (ms === undefined || ms < SECOND || ms > HOUR) throw new InvalidArgumentError('Give a duration from 1s to 1h.');
  return ms;
}

export function withHostOptions(command: Command): Command {
  const elsewhere = ['probe', 'reach', 'filename'];
  command
    .option(
      '-f, --filename <path>',
      'judge a host report or pasted output, with any cluster evidence; - is stdin (repeatable)',
      repeated,
    )
    .addOption(
      new Option(
        '--script <system>',
        'print the collector, or with --probe the probe, to run where there is no Node.js',
      )
        .choices(['linux', 'hyperv'])
        .conflicts(['filename', 'reach', 'node', 'allNodes', 'out', ...PROBE_ONLY]),
    )
    .addOption(new Option('--out <file>', 'also save the facts as a host report').conflicts('filename'))
    .option('--force', 'with --out: replace that file if it exists')
    .option('-y, --yes', 'do not ask before probing or starting pods')
    .option('--probe', 'test whether the uplink lets a second MAC address through')
    .option('--interface <name>', 'with --probe on Linux: the card or bridge (default: that of the gateway)', name)
    .option('--switch <name>', 'with --probe on Hyper-V: the virtual switch (default: the only external one)', name)
    .option('--target <ip>', 'with --probe: the neighbour to ask (default: the gateway)', address)
    .option('--vlan <id>', 'with --probe: the VLAN to ask on', wholeNumber(HIGHEST_VLAN))
    .option('--address <ip>', 'with --probe on Hyper-V: a free address, where there is no DHCP', address)
    .option(
      '--reach <host:port...>',
      `resolve, connect and read the TLS issuer; a port may be ${[...PORT_PRESETS.keys()].join(', ')}`,
    )
    .addOption(
      new Option('--node <name...>', 'check these cluster nodes, from short-lived privileged pods').conflicts(
        elsewhere,
      ),
    )
    .addOption(new Option('--all-nodes', 'check every node').conflicts([...elsewhere, 'node']))
    .addOption(
      new Option('-l, --selector <labels>', 'with --all-nodes: only nodes with these labels').conflicts('node'),
    )
    .option('-n, --namespace <name>', "where the pods run (default: KubeVirt's namespace)", name)
    .option('--image <image>', 'an image with a POSIX shell, for the pods', name, DEFAULT_IMAGE)
    .option('--parallel <number>', 'how many pods run at once', wholeNumber(100), 5)
    .addOption(
      new Option('--timeout <duration>', 'how long each pod may take').argParser(timeout).default(2 * MINUTE, '2m'),
    );
  return withClusterOptions(command);
}

/** A flag that would be ignored is refused: `--context` alone must not pass off this machine as that cluster. */
export function refuseStrayOptions(command: Command, { probe, node, allNodes, out }: HostOptions): void {
  const refuse = (names: readonly string[], needed: string): void => {
    const stray = command.options.find(
      (option) =>
        names.includes(option.attributeName()) && command.getOptionValueSource(option.attributeName()) === 'cli',
    );
    if (stray) throw new InputError(`${stray.long} goes with ${needed}`);
  };
  if (out === undefined) refuse(['force'], '--out');
  if (!probe) refuse(PROBE_ONLY, '--probe');
  const connecting = command.options.filter(({ helpGroupHeading }) => helpGroupHeading === CLUSTER_GROUP);
  if (!node && !allNodes)
    refuse([...NODES_ONLY, ...connecting.map((option) => option.attributeName())], '--node or --all-nodes');
}
