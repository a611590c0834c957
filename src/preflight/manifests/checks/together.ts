// Mistakes that show only between manifests, such as what was left unchanged in a copy.
import { cached, groupBy } from '../../../base/collections.ts';
import { isSameJson } from '../../../base/json.ts';
import { isTypoOf } from '../../../base/suggest.ts';
import type { Resource } from '../../../snapshot/objects/index.ts';
import { keyOf, refOf } from '../../../snapshot/ref.ts';
import type { Checker, Detail } from '../checker.ts';
import { Field } from '../field.ts';
import { type GuestSpec, named, nameOf } from './guest.ts';

/** So many of a namespace's manifests of a kind are tried for the name that was meant. */
const MOST_COMPARED = 100;

function placeOf({ seen }: Resource): string {
  return `${seen.origin.source.name}:${seen.written?.lineOf([])}`;
}

/** Is shown each manifest in turn, and remembers what it lays claim to. */
export class Neighbours {
  readonly #holders = new Map<string, Resource>();
  readonly #byKind: ReadonlyMap<string, Resource[]>;

  constructor(manifests: readonly Resource[]) {
    this.#byKind = groupBy(manifests, ({ kind, metadata }) => `${kind} ${metadata.namespace}`);
  }

  checkRepeat(check: Checker, root: Field): void {
    const { object } = check;
    const first = cached(this.#holders, keyOf(refOf(object)), () => object);
    if (first !== object && root.has('metadata.name') && !isSameJson(Field.of(first).value, root.value))
      check.warn(
        root.at('metadata.name'),
        `The ${object.kind} ${object.metadata.name} is also defined at ${placeOf(first)}.`,
        {
          id: 'kustomize-object-listed-twice',
          explanation: 'Applied together, the last one wins with kubectl, and kustomize and Flux refuse both.',
          fix: 'Rename or remove one, unless they are for different clusters',
        },
      );
  }

  checkGuest(check: Checker, guest: GuestSpec, vm: Field | undefined): void {
    if (check.object.kind === 'VirtualMachine' && vm?.has('dataVolumeTemplates')) this.#checkDiskNames(check, vm);
    if (guest.networks.some((network) => network.has('multus'))) this.#checkMacAddresses(check, guest);
    const { namespace } = check.object.metadata;
    for (const volume of guest.volumes) {
      const name = volume.at(volume.has('dataVolume') ? 'dataVolume.name' : 'persistentVolumeClaim.claimName');
      if (!name.text) continue;
      const isOwn = vm?.at('dataVolumeTemplates').items.some((one) => one.at('metadata.name').text === name.text);
      if (!isOwn)
        this.#checkReference(check, name, ['PersistentVolumeClaim', 'DataVolume'], namespace, 'claim-missing');
    }
    for (const network of guest.networks)
      if (network.has('multus'))
        this.#checkReference(
          check,
          network.at('multus.networkName'),
          ['NetworkAttachmentDefinition'],
          namespace,
          'network-attachment-missing',
        );
    if (vm && guest.hasInstancetype) this.#checkSizingKind(check, vm.at('instancetype'), 'Instancetype');
    if (vm && guest.hasPreference) this.#checkSizingKind(check, vm.at('preference'), 'Preference');
  }

  /** Another object that has laid claim to the same. */
  #rivalOf(object: Resource, claim: string): string | undefined {
    const { namespace, name } = cached(this.#holders, claim, () => object).metadata;
    return namespace === object.metadata.namespace && name === object.metadata.name ? undefined : name;
  }

  #checkDiskNames(check: Checker, vm: Field): void {
    const { object } = check;
    for (const name of vm.at('dataVolumeTemplates').items.map((template) => template.at('metadata.name'))) {
      const rival = this.#rivalOf(object, `disk ${object.metadata.namespace} ${name.text}`);
      if (rival)
        check.warn(name, `The VM ${rival} has a dataVolumeTemplate named ${name.shown} too.`, {
          id: 'claim-name-taken',
          severity: 'error',
          explanation: 'Only one DataVolume of that name can exist, so the two VMs would not each get a disk.',
          fix: 'Give the template, and the volume that uses it, a name of their own',
        });
    }
  }

  #checkMacAddresses(check: Checker, { interfaces, networks }: GuestSpec): void {
    const { object } = check;
    for (const nic of interfaces.filter((one) => one.has('macAddress') && !one.has('masquerade'))) {
      const mac = nic.child('macAddress');
      const network = named(networks, nameOf(nic));
      const name = network?.at('multus.networkName').text;
      const link = name?.includes('/') ? name : `${object.metadata.namespace}/${name}`;
      const rival = name && this.#rivalOf(object, `mac ${link} ${mac.text.toLowerCase()}`);
      if (rival)
        check.warn(mac, `The VM ${rival} has the MAC address ${mac.text} on the same network.`, {
          id: 'mac-address-taken',
          explanation: 'While both run, each would get traffic that is meant for the other.',
          fix: 'Give each its own, or leave macAddress out',
        });
    }
  }

  /** With a full list of the cluster's, the checks of the cluster can tell for certain. */
  #checkReference(
    check: Checker,
    field: Field,
    kinds: readonly string[],
    namespace: string | undefined,
    id: Detail['id'],
  ): void {
    const { snapshot } = check.setting;
    const name = field.text;
    if (!name || kinds.some((kind) => snapshot.isComplete(kind, namespace) || snapshot.find({ kind, namespace, name })))
      return;
    const near = kinds.flatMap((kind) => this.#byKind.get(`${kind} ${namespace}`)?.slice(0, MOST_COMPARED) ?? []);
    const meant = near.find(({ metadata }) => isTypoOf(name, metadata.name));
    if (meant)
      check.warn(
        field,
        `No ${meant.kind} ${field.shown} is among these manifests. Did you mean ${meant.metadata.name}?`,
        {
          id,
          isUnsure: true,
          explanation: 'Unless the cluster has one of that name, the VM would wait for it forever.',
        },
      );
  }

  #checkSizingKind(check: Checker, matcher: Field, what: string): void {
    const { snapshot } = check.setting;
    const kind = `VirtualMachine${what}`;
    const name = matcher.at('name').text;
    if (!name || matcher.at('kind').text || snapshot.find({ kind: `VirtualMachineCluster${what}`, name })) return;
    if (snapshot.find({ kind, namespace: check.object.metadata.namespace, name }))
      check.warn(
        matcher,
        `With no kind, ${matcher.label} means a VirtualMachineCluster${what}, but ${name} is a ${kind}.`,
        {
          id: 'instancetype-not-found',
          isUnsure: true,
          explanation: 'Unless the cluster has one of that name too, the VM would never start.',
          fix: `Add \`kind: ${kind}\``,
        },
      );
  }
}
