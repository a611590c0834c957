// CPU and memory, by KubeVirt's vmi-create-admitter.go, pkg/defaults and pkg/liveupdate/memory.
import { formatBytes, GIB, parseQuantity } from '../../../base/quantity.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import type { GuestCheck, GuestSpec } from './guest.ts';

const LEAST_REQUEST = 1e6;
const HOTPLUG_BLOCK = 2 * 1024 ** 2;

/** The field that decides how much memory the guest sees. */
export function guestMemoryOf({ domain }: GuestSpec): Field | undefined {
  if (domain.has('memory.guest')) return domain.at('memory.guest');
  return [domain.at('resources.requests.memory'), domain.at('resources.limits.memory')].find(
    ({ amount }) => amount !== 0,
  );
}

function checkAmounts(check: Checker, resources: Field, name: string): void {
  if (!resources.isSet) return;
  const request = resources.at('requests').child(name);
  const limit = resources.at('limits').child(name);
  for (const field of [request, limit]) if (field.amount < 0) check.refuse(field, `${field.label} cannot be negative.`);
  if (limit.amount > 0 && request.amount > limit.amount)
    check.refuse(request, `The ${name} request, ${request.shown}, is above its limit, ${limit.shown}.`);
}

function checkHugepages(check: Checker, guest: GuestSpec): void {
  const page = guest.domain.at('memory.hugepages.pageSize');
  const request = guest.domain.at('resources.requests.memory');
  const memory = request.amount === 0 ? guestMemoryOf(guest) : request;
  if (!parseQuantity(page.text))
    return check.refuse(page, `${page.label} is ${page.shown}, which is not a size.`, { fix: 'Use 2Mi or 1Gi' });
  if (memory && memory.amount % page.amount !== 0)
    check.refuse(
      memory,
      `${memory.label}, ${memory.shown}, is not a multiple of the hugepages' pageSize, ${page.shown}.`,
    );
}

/** A pool's template is judged as it is written, with no defaults. */
function whyNoHotplug(guest: GuestSpec, most: number, isOfPool: boolean): string | undefined {
  const { domain, architecture } = guest;
  const memory = guestMemoryOf(guest)?.amount ?? 0;
  const block = domain.at('memory.hugepages.pageSize').text === '1Gi' ? GIB : HOTPLUG_BLOCK;
  const obstacle = ['cpu.realtime', 'cpu.numa.guestMappingPassthrough', 'launchSecurity'].find((path) =>
    domain.has(path),
  );
  if (obstacle) return `does not go with ${obstacle}`;
  if (isOfPool && !(domain.has('memory.guest') && architecture))
    return 'needs memory.guest and `architecture: amd64` in a pool';
  if (memory > most) return "cannot be below the guest's memory";
  if (memory % block !== 0 || most % block !== 0)
    return `needs both it and the guest's memory to be multiples of ${formatBytes(block)}`;
  if (!/^(?:amd64)?$/.test(architecture)) return 'works only on amd64';
  return memory < GIB ? 'needs at least 1Gi of guest memory' : undefined;
}

export const checkMemory: GuestCheck = (check, guest) => {
  const { domain, hasInstancetype } = guest;
  const request = domain.at('resources.requests.memory');
  const limit = domain.at('resources.limits.memory');
  const memory = domain.at('memory.guest');
  const most = domain.at('memory.maxGuest');
  const { kind } = check.object;
  checkAmounts(check, domain.at('resources'), 'memory');
  if (request.amount > 0 && request.amount < LEAST_REQUEST)
    check.refuse(request, `The memory request is ${request.shown}, which is less than the least, 1M.`, {
      id: 'guest-memory-too-small',
      fix: 'Write the unit, such as Mi or Gi. A bare number is bytes, and m means thousandths',
    });
  if (domain.has('memory.hugepages')) checkHugepages(check, guest);
  else if (!guestMemoryOf(guest) && !hasInstancetype && !check.setting.snapshot.all('VirtualMachineInstancePreset')[0])
    check.at('instance').refuse(domain, 'The VM has no memory.', {
      id: 'guest-memory-unset',
      fix: 'Set domain.memory.guest, or name an instancetype',
    });
  const { updatesLive } = check.setting;
  if (!updatesLive && limit.amount > 0 && memory.amount > limit.amount)
    check.refuse(memory, `The guest's memory, ${memory.shown}, is above the memory limit, ${limit.shown}.`, {
      restsOnOthers: true,
    });
  const isJudged =
    updatesLive && most.isSet && !hasInstancetype && (kind === 'VirtualMachine' || kind === 'VirtualMachinePool');
  const why = isJudged ? whyNoHotplug(guest, most.amount, kind === 'VirtualMachinePool') : undefined;
  if (why)
    check.since(3).refuse(most, `memory.maxGuest, which is for memory hotplug, ${why}.`, { restsOnOthers: true });
  if (domain.has('memory.reservedOverhead'))
    check.needsGate(domain.at('memory.reservedOverhead'), 'ReservedOverheadMemlock');
};

function checkPinning(check: Checker, { domain, architecture }: GuestSpec): void {
  const request = domain.at('resources.requests.cpu');
  const limit = domain.at('resources.limits.cpu');
  const threads = domain.at('cpu.threads');
  const because = 'With dedicatedCpuPlacement,';
  for (const field of [request, limit])
    if (field.amount > 0 && !Number.isInteger(field.amount))
      check.refuse(field, `${because} ${field.label} must be a whole number.`);
  for (const name of ['cpu', 'memory']) {
    const asked = domain.at(`resources.requests.${name}`);
    const most = domain.at(`resources.limits.${name}`);
    if (asked.amount > 0 && asked.amount < most.amount)
      check.refuse(asked, `${because} the ${name} request must equal its limit.`);
  }
  const counts = ['sockets', 'cores', 'threads'].map((key) => domain.at(`cpu.${key}`).number).filter(Boolean);
  const vcpus = counts.reduce((product, amount) => product * amount, 1);
  const stated = [request, limit].filter(({ amount }) => amount > 0);
  if (counts.length > 0 && stated[0] && !stated.some(({ amount }) => Math.ceil(amount) === vcpus))
    check.refuse(
      stated[0],
      `${because} ${stated[0].label} must be left out, or equal the ${vcpus} vCPUs of the topology.`,
    );
  const mostThreads = architecture === 'arm64' && check.setting.minor >= 1 ? 1 : 2;
  if (threads.number > mostThreads) check.refuse(threads, `${because} cpu.threads can be at most ${mostThreads}.`);
}

function checkIoThreads(check: Checker, { domain, hasInstancetype }: GuestSpec): void {
  check.oneOf(
    domain.at('ioThreadsPolicy'),
    ['shared', 'auto', ...(check.setting.minor >= 5 ? ['supplementalPool'] : [])],
    true,
  );
  if (
    domain.at('ioThreadsPolicy').text === 'supplementalPool' &&
    domain.at('ioThreads.supplementalPoolThreadCount').number < 1 &&
    !hasInstancetype
  )
    check
      .since(5)
      .refuse(domain.at('ioThreadsPolicy'), 'The policy supplementalPool needs ioThreads.supplementalPoolThreadCount.');
}

export const checkCpu: GuestCheck = (check, guest) => {
  const { domain, hasInstancetype } = guest;
  const cpu = domain.at('cpu');
  checkAmounts(check, domain.at('resources'), 'cpu');
  if (domain.has('ioThreadsPolicy')) checkIoThreads(check, guest);
  if (!cpu.isSet) return;
  for (const feature of cpu.at('features').items)
    check.oneOf(feature.child('policy'), ['force', 'require', 'optional', 'disable', 'forbid']);
  const sockets = cpu.at('sockets');
  const most = cpu.at('maxSockets');
  if (most.number > 0 && sockets.number > most.number)
    check.refuse(sockets, `cpu.sockets is ${sockets.number}, which is above maxSockets, ${most.number}.`);
  const isPinned = cpu.at('dedicatedCpuPlacement').isTrue;
  const numa = cpu.at('numa.guestMappingPassthrough');
  if (isPinned) checkPinning(check, guest);
  if (numa.isSet) check.since(0, 3).needsGate(numa, 'NUMA');
  if (hasInstancetype) return;
  for (const field of [cpu.at('isolateEmulatorThread'), numa, cpu.at('realtime')])
    if (field.isSet && field.value !== false && !isPinned)
      check.refuse(field, `${field.label} needs \`dedicatedCpuPlacement: true\`.`);
  if (numa.isSet && !domain.has('memory.hugepages')) check.refuse(numa, `${numa.label} needs memory.hugepages.`);
  if (cpu.has('realtime') && !numa.isSet)
    check.refuse(cpu.at('realtime'), 'cpu.realtime needs numa.guestMappingPassthrough.');
};
