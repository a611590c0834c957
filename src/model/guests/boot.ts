// Whether the guest of a VMI has booted.
import { groupBy } from '../../base/collections.ts';
import { MINUTE } from '../../base/duration.ts';
import { CONSOLE_CONTAINER, isConsole } from '../../snapshot/consoles.ts';
import type { Line, Log } from '../../snapshot/contents.ts';
import type { Pod, VirtualMachineInstance } from '../../snapshot/objects/index.ts';
import { type Ref, refOf, UNNAMED } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import { perOriginal, type Snapshot } from '../../snapshot/snapshot.ts';
import { componentOf } from '../components.ts';
import { isTrue, phaseAge } from '../conditions.ts';
import { ancestorOf, descendantsOf } from '../graph.ts';
import { containersOf } from '../pods.ts';
import type { Halt } from './console-signs.ts';
import { type ConsoleStory, storyOf, without } from './console.ts';
import { linksSetDown } from './mistakes.ts';

export interface Boot {
  state: 'booted' | 'booting' | 'failed' | 'not-seen';
  /** What shows it, or why nothing does: a clause with no full stop, which quotes the deciding line. */
  detail: string;
  /** The deciding words of the console. Always set for `failed`. */
  line?: Line;
}

/** A guest that shows no login after this long may simply have none on its serial port. */
const USUAL_BOOT = 5 * MINUTE;

const HALTS: Record<Halt, string> = {
  firmware: 'its firmware found nothing to boot',
  loader: 'it stopped in GRUB',
  panic: 'its kernel crashed',
  shell: 'it stopped in an emergency shell',
};

/** The pod in which the guest runs, or ran last. During and after a migration there are several. */
export function currentLauncherOf(snapshot: Snapshot, instance: VirtualMachineInstance): Pod | undefined {
  const { uid } = instance.metadata;
  const node = instance.status?.nodeName;
  return descendantsOf(snapshot, refOf(instance), 'Pod')
    .filter((pod) => componentOf(refOf(pod)) === 'virt-launcher')
    .filter(({ metadata }) => !uid || (metadata.labels?.['kubevirt.io/created-by'] ?? uid) === uid)
    .filter(({ spec }) => !node || (spec?.nodeName ?? node) === node)
    .toSorted((a, b) => Number(b.status?.phase === 'Running') - Number(a.status?.phase === 'Running'))[0];
}

export function logsConsole(launcher: Pod): boolean {
  return containersOf(launcher).some(({ name }) => name === CONSOLE_CONTAINER);
}

/** A paste may not say which pod a console is of. It is then taken for that of the only VMI in it. */
export function instanceOfConsole(snapshot: Snapshot, { pod }: Log): VirtualMachineInstance | undefined {
  const instances = snapshot.all('VirtualMachineInstance');
  if (pod.name === UNNAMED) return instances.length === 1 ? instances[0] : undefined;
  const owner = ancestorOf(snapshot, pod, 'VirtualMachineInstance');
  return snapshot.get('VirtualMachineInstance', owner?.namespace, owner?.name);
}

const consolesByInstance = perOriginal((snapshot) =>
  groupBy(
    snapshot.contents.logs.filter((log) => isConsole(log) && !log.previous),
    (log) => instanceOfConsole(snapshot, log),
  ),
);

export function consoleLogOf(snapshot: Snapshot, instance: VirtualMachineInstance): Log | undefined {
  const logs = consolesByInstance(snapshot).get(instance);
  const current = logs && currentLauncherOf(snapshot, instance)?.metadata.name;
  return logs?.findLast(({ pod }) => !current || pod.name === current || pod.name === UNNAMED);
}

/** What answers from inside the guest. */
function signOfLife(instance: VirtualMachineInstance): string | undefined {
  if (isTrue(instance, 'AgentConnected')) return 'its guest agent is connected';
  return instance.spec?.readinessProbe && isTrue(instance, 'Ready') ? 'its readiness probe passes' : undefined;
}

/** What the console says of the latest boot, less what the VMI shows to be over. Undefined if it was not seen. */
export function consoleOf(snapshot: Snapshot, instance: VirtualMachineInstance): ConsoleStory | undefined {
  const log = consoleLogOf(snapshot, instance);
  if (!log) return undefined;
  const { spec = {} } = instance;
  const down = linksSetDown(spec).length;
  const isUnplugged = down > 0 && down === spec.domain?.devices?.interfaces?.length;
  const isReached =
    Boolean(spec.readinessProbe?.httpGet ?? spec.readinessProbe?.tcpSocket) && isTrue(instance, 'Ready');
  const told = storyOf(log.lines);
  const story = isUnplugged || isReached ? without(told, 'address', 'nic') : told;
  // The agent's channel stays open when the kernel panics.
  return story.halt?.at !== 'panic' && signOfLife(instance) ? { ...story, halt: undefined } : story;
}

export function hasHalted(snapshot: Snapshot, { namespace, name }: Ref): boolean {
  const instance = snapshot.get('VirtualMachineInstance', namespace, name);
  return instance !== undefined && consoleOf(snapshot, instance)?.halt !== undefined;
}

function whyUnseen(snapshot: Snapshot, instance: VirtualMachineInstance): string {
  const launcher = currentLauncherOf(snapshot, instance);
  const isOff = launcher?.seen.form === 'whole' && launcher.status?.phase === 'Running' && !logsConsole(launcher);
  if (isOff || instance.spec?.domain?.devices?.logSerialConsole === false)
    return 'the serial console of this VM is not logged';
  return snapshot.isFromCluster ? 'its console log was not read' : 'the input does not hold its console log';
}

export function bootOf(snapshot: Snapshot, instance: VirtualMachineInstance): Boot {
  const story = consoleOf(snapshot, instance);
  if (story?.halt) {
    const [line] = story.halt.lines;
    return { state: 'failed', detail: `${HALTS[story.halt.at]} ("${line.text}")`, line };
  }
  if (story?.up) return { state: 'booted', detail: `its console reached a login ("${story.up.text}")`, line: story.up };
  const life = signOfLife(instance);
  if (life) return { state: 'booted', detail: life };
  if (!story) return { state: 'not-seen', detail: whyUnseen(snapshot, instance) };
  if (!story.progress && instance.status?.migrationState?.completed)
    return { state: 'not-seen', detail: 'its console log began again when it was migrated, and shows no boot' };
  if (!story.progress)
    return { state: 'not-seen', detail: 'its serial console shows no boot, as is usual for Windows and for a BIOS' };
  if (story.earlierHalt)
    return { state: 'booting', detail: `it is booting again after a boot that failed ("${story.earlierHalt.text}")` };
  return (phaseAge(instance, 'Running') ?? ageOf(instance) ?? Infinity) < USUAL_BOOT
    ? { state: 'booting', detail: 'its console shows a boot with no fault so far, and no login yet' }
    : { state: 'not-seen', detail: 'its console shows a boot with no fault, but no login' };
}
