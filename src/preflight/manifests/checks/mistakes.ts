// What nothing upstream checks: KubeVirt accepts it, and the VM then hangs or does not do what was meant.
import { formatBytes, parseQuantity } from '../../../base/quantity.ts';
import { isTypoOf } from '../../../base/suggest.ts';
import { LEAST_MEMORY } from '../../../model/guests/mistakes.ts';
import type { Checker } from '../checker.ts';
import { Field } from '../field.ts';
import { claimSpecOf } from './claims.ts';
import { checkCloudInit } from './cloud-init.ts';
import { guestMemoryOf } from './compute.ts';
import { claimNameIn, type GuestSpec } from './guest.ts';
import { cloudInitOf } from './volumes.ts';

/** The repository of an image: what stands between its registry and its tag. */
const IMAGE =
  /^(?:[\w.-]+(?::\d+)?\/|\[[\da-f:]+\](?::\d+)?\/)?[a-z\d][a-z\d._/-]*(?::\w[\w.-]*)?(?:@\w+:[\da-fA-F]{32,})?$/;
const MOST_CORES = 4096;

function checkUnit(check: Checker, memory: Field | undefined): void {
  // virt-api refuses such a request itself.
  if (!memory || memory.amount >= LEAST_MEMORY || (memory.parent?.key === 'requests' && memory.amount < 1e6)) return;
  const digits = /^\d{1,9}(?=m?$)/.exec(String(memory.value))?.[0];
  const guess = digits && memory.amount > 0 ? ` Did you mean ${digits}${Number(digits) < 64 ? 'Gi' : 'Mi'}?` : '';
  check.stall(
    memory,
    `The memory is ${memory.shown}, which is ${formatBytes(memory.amount)}${memory.amount < 1024 ? ' bytes' : ''}: too little for any guest to boot.${guess}`,
    {
      id: 'guest-memory-too-small',
      explanation: 'A number with no unit is bytes, and m means thousandths. KubeVirt accepts both.',
      fix: 'Write the unit, such as Mi or Gi',
    },
  );
}

export function checkInstancetypeUnit(check: Checker, spec: Field): void {
  if (spec.has('memory.guest')) checkUnit(check, spec.at('memory.guest'));
}

function checkSizes(check: Checker, { domain }: GuestSpec): void {
  const memory = domain.at('memory.guest');
  const limit = domain.at('resources.limits.memory');
  const page = domain.at('memory.hugepages.pageSize');
  const cpu = domain.at('resources.requests.cpu');
  if (limit.amount > 0 && memory.amount > limit.amount && !page.isSet)
    check.warn(limit, `The memory limit, ${limit.shown}, is below the guest's memory, ${memory.shown}.`, {
      id: 'launcher-out-of-memory',
      severity: limit.amount < LEAST_MEMORY ? 'error' : 'warning',
      explanation: "The VM would be killed once the guest uses more than the limit and the launcher's overhead.",
      fix: 'Raise or remove the limit. Its unit should be Mi or Gi',
    });
  if (page.text && !Number.isInteger(Math.log2(parseQuantity(page.text) || 1)))
    check.stall(page, `No node can have hugepages of ${page.shown}, which is not a power of 2.`, {
      id: 'hugepages-unavailable',
      fix: 'Use 2Mi or 1Gi',
    });
  if (cpu.amount > MOST_CORES)
    check.stall(cpu, `The CPU request is ${cpu.shown}, which is ${cpu.amount} whole cores: more than any node has.`, {
      id: 'insufficient-resources',
      fix: 'Write cores, as in 2, or thousandths, as in 500m',
    });
}

function checkCpuModel(check: Checker, model: Field): void {
  const meant = /pass/i.test(model.text) ? 'host-passthrough' : 'host-model';
  if (model.text !== meant && (/^host/i.test(model.text) || isTypoOf(model.text, meant)))
    check.stall(model, `There is no CPU model ${model.shown}. Did you mean ${meant}?`, {
      id: 'cpu-model-unsupported',
      explanation: 'KubeVirt accepts any name, and then looks for a node that has such a model.',
    });
}

/** The ports that a masquerade interface forwards, if it does not forward all. */
export function forwardedPortsOf({ interfaces }: GuestSpec, protocol: string): number[] | undefined {
  const ports = interfaces.find((nic) => nic.has('masquerade'))?.at('ports').items ?? [];
  const ofProtocol = ports.filter((port) => (port.child('protocol').text || 'TCP') === protocol);
  return ports.length > 0 ? ofProtocol.map((port) => port.child('port').number) : undefined;
}

function checkProbePorts(check: Checker, guest: GuestSpec): void {
  for (const probe of [guest.spec.at('readinessProbe'), guest.spec.at('livenessProbe')].filter(({ isSet }) => isSet)) {
    const port = probe.at(probe.has('httpGet') ? 'httpGet.port' : 'tcpSocket.port');
    if (port.number > 0 && forwardedPortsOf(guest, 'TCP')?.includes(port.number) === false)
      check.stall(
        port,
        `The ${probe.key} tries port ${port.number}, which the masquerade interface does not forward.`,
        {
          id: 'probe-failing',
          explanation: `An interface that lists ports forwards no other, so the VM would ${probe.key === 'livenessProbe' ? 'be killed again and again' : 'never be ready'}.`,
          fix: `Add port ${port.number} to the ports of the interface, or probe one that is listed`,
        },
      );
  }
}

function accessModesOf(check: Checker, vm: Field | undefined, name: string): string[] {
  const { snapshot } = check.setting;
  const { namespace } = check.object.metadata;
  const claim = snapshot.get('PersistentVolumeClaim', namespace, name);
  const dataVolume = snapshot.get('DataVolume', namespace, name);
  const template = vm?.at('dataVolumeTemplates').items.find((one) => one.at('metadata.name').text === name);
  const made = template ?? (dataVolume && Field.of(dataVolume));
  const spec = claim ? Field.of(claim).at('spec') : made && claimSpecOf(made.at('spec'));
  return spec?.at('accessModes').items.map(({ text }) => text) ?? [];
}

function checkMigration(
  check: Checker,
  { spec, volumes, interfaces, networks, metadata }: GuestSpec,
  vm: Field | undefined,
): void {
  const strategy = spec.at('evictionStrategy');
  if ((strategy.text || check.setting.configuration?.at('evictionStrategy').text) !== 'LiveMigrate') return;
  const explanation = 'The VM would run, but could not move, and so would block every drain of its node.';
  const otherwise = 'or set `evictionStrategy: LiveMigrateIfPossible` to let a drain shut the VM down';
  for (const volume of volumes.filter(claimNameIn)) {
    const modes = accessModesOf(check, vm, claimNameIn(volume));
    if (modes.length > 0 && !modes.includes('ReadWriteMany'))
      check.warn(
        strategy.isSet ? strategy : volume,
        `evictionStrategy is LiveMigrate, but the disk ${claimNameIn(volume)} is ${modes.join(', ')}, so the VM cannot migrate.`,
        {
          id: 'disk-not-migratable',
          explanation,
          fix: `Make the disk ReadWriteMany, ${otherwise}`,
        },
      );
  }
  const pod = networks.find((network) => network.has('pod'));
  const bridge = interfaces.find((nic) => nic.child('name').text === pod?.child('name').text)?.child('bridge');
  if (
    bridge?.isSet &&
    metadata.at('annotations').child('kubevirt.io/allow-pod-bridge-network-live-migration').value === undefined
  )
    check.warn(
      bridge,
      'evictionStrategy is LiveMigrate, but the VM has a bridge on the pod network, so it cannot migrate.',
      {
        id: 'interface-not-migratable',
        explanation,
        fix: `Use masquerade, ${otherwise}`,
      },
    );
}

export function checkMistakes(check: Checker, guest: GuestSpec, vm: Field | undefined): void {
  checkUnit(check, guestMemoryOf(guest));
  checkSizes(check, guest);
  if (guest.domain.has('cpu.model')) checkCpuModel(check, guest.domain.at('cpu.model'));
  checkProbePorts(check, guest);
  checkMigration(check, guest, vm);
  for (const volume of guest.volumes) {
    const cloudInit = cloudInitOf(volume);
    const image = volume.at('containerDisk.image');
    if (cloudInit.isSet) checkCloudInit(check, cloudInit);
    if (image.isSet && !IMAGE.test(image.text))
      check.stall(image, 'containerDisk.image is not the name of an image.', {
        id: 'image-name-invalid',
        fix: 'Write it like quay.io/team/disk:tag, in lower case and with no docker://',
      });
  }
}
