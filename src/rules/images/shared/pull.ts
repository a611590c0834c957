import { componentOf, isKubeVirtComponent } from '../../../model/components.ts';
import { guestOf } from '../../../model/graph.ts';
import { setOf } from '../../../model/guests/sets.ts';
import { installationOf } from '../../../model/installation.ts';
import { type DownloadFault, downloadFaultOf } from '../../../model/messages/download-faults.ts';
import type { Message } from '../../../model/messages/index.ts';
import type { Ref } from '../../../snapshot/ref.ts';
import type { Snapshot } from '../../../snapshot/snapshot.ts';
import { configureKubeVirt, edit, type Fix, noted, sh, type Signature, type Step } from '../../kit/index.ts';
import { changeVm } from '../../kit/site.ts';

// CDI's importer, Flux and Helm fetch from registries too, but not through the node.
const NOT_THE_KUBELET =
  /Unable to process data|image reference: |read registry image|\bartifact\b|\bchart\b|\w\.go:\d+\] (?:Could not|pinging|reading)/;

/** Middle parts of a pull error, for when the paste has lost its opening. */
const FRAGMENTS = [
  'failed to pull image',
  'ErrImagePull',
  'failed to pull and unpack image',
  'failed to resolve reference',
  'reading manifest',
  'pinging container registry',
  'pull access denied',
  'toomanyrequests',
];

export const PULL_SIGNATURES: readonly Signature[] = [
  { literal: 'Failed to pull image "' },
  ...FRAGMENTS.map((literal) => ({ literal, unless: NOT_THE_KUBELET })),
];

export interface Image {
  /** Unset where the message was cut. */
  name?: string;
  /** For a sentence: `the image quay.io/x:1`, `the containerDisk image`. */
  phrase: string;
  registry?: string;
  /** The VM or VMI whose containerDisk it is. */
  diskOf?: Ref;
  isKubeVirtImage: boolean;
  isContainerDisk: boolean;
}

function imageNameIn(text: string): string | undefined {
  const quoted = /(?:image|reference|tag) "([^"]{1,500})"/.exec(text)?.[1];
  const [, tag, repository] = /reading manifest (\S{1,140}) in (\S{1,300}):/.exec(text) ?? [];
  return quoted ?? (tag && repository && `${repository}${tag.includes(':') ? '@' : ':'}${tag}`);
}

function registryOf(image: string): string {
  const [first = '', ...rest] = image.split('/');
  return rest.length > 0 && /[.:]|^localhost$/.test(first) ? first : 'docker.io';
}

export function imageOf(snapshot: Snapshot, { text, about, container }: Message): Image {
  const spec = about?.kind === 'Pod' ? snapshot.get('Pod', about.namespace, about.name)?.spec : undefined;
  const containers = [...(spec?.containers ?? []), ...(spec?.initContainers ?? [])];
  const name = imageNameIn(text) ?? containers.find((one) => one.name === container)?.image;
  const isKubeVirtImage = /(?:^|\/)virt-(?:operator|api|controller|handler|launcher|export\w+)\b/.test(name ?? '');
  const guest = guestOf(snapshot, about);
  const isContainerDisk = !isKubeVirtImage && (guest !== undefined || /container-?disk/.test(name ?? ''));
  const noun = isContainerDisk ? 'the containerDisk image' : 'the image';
  return {
    name,
    phrase: name ? `${noun} ${name}` : noun,
    registry: name && registryOf(name),
    diskOf: isContainerDisk && componentOf(about) !== 'cdi-importer' ? guest : undefined,
    isKubeVirtImage: isKubeVirtImage || isKubeVirtComponent(componentOf(about)),
    isContainerDisk,
  };
}

/** The failed pull that a message reports, if it failed in one of these ways. */
export function failedPull(
  snapshot: Snapshot,
  message: Message,
  ...faults: DownloadFault[]
): (Image & { fault: DownloadFault }) | undefined {
  const fault = downloadFaultOf(snapshot, message.text);
  const isImporter = message.from === 'log' && componentOf(message.speaker) === 'cdi-importer';
  return fault && faults.includes(fault) && !isImporter ? { ...imageOf(snapshot, message), fault } : undefined;
}

/** `the registry at quay.io`, or `the registry`. */
export function registryPhrase({ registry }: Image): string {
  return registry ? `the registry at ${registry}` : 'the registry';
}

/** Changes the image where it is set, which is never the pod. */
export function changeImage(snapshot: Snapshot, image: Image, title: string): Fix {
  const { diskOf: guest } = image;
  if (guest?.kind === 'VirtualMachineInstance' && !setOf(snapshot, guest)) {
    return {
      title: `${title}: change containerDisk.image in the VM, or re-create the VMI if it has none`,
      risk: 'manual',
    };
  }
  if (guest) return changeVm({ guest }, title, 'change containerDisk.image under volumes');
  if (!image.isKubeVirtImage) return { title, risk: 'manual' };
  const { namespace } = installationOf(snapshot).ref;
  const operator = { kind: 'Deployment', namespace, name: 'virt-operator' };
  const note =
    'the other images follow its registry and version, unless the KubeVirt CR sets imageRegistry or imageTag';
  return { title, risk: 'manual', actions: [noted(edit(operator), note)] };
}

/** From v1.9 the install waits for virt-template, which has image tags of its own that a mirror easily misses. */
export function doWithoutTemplates(snapshot: Snapshot, { name }: Image): Fix[] {
  if (!name?.includes('/virt-template-')) return [];
  const off = configureKubeVirt(snapshot, { configuration: { virtTemplateDeployment: { enabled: false } } });
  return [
    { title: 'Or do without VM templates, so that KubeVirt no longer waits for them', risk: 'manual', actions: [off] },
  ];
}

export function pullByHand({ name }: Image): Step {
  return { title: 'On the node, pull it as the kubelet does', actions: [sh`sudo crictl pull ${name ?? 'IMAGE'}`] };
}
