import { MINUTE } from '../../base/duration.ts';
import { componentOf } from '../../model/components.ts';
import { guestOf } from '../../model/graph.ts';
import type { Message } from '../../model/messages/index.ts';
import { podStatus } from '../../model/pods.ts';
import { isKind } from '../../snapshot/objects/index.ts';
import { objectName, type Ref } from '../../snapshot/ref.ts';
import { ageOf, elapsedSince, shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import {
  cite,
  defineRule,
  describe,
  type Diagnosis,
  type Fix,
  inNamespace,
  kubectl,
  type Signature,
  virtctl,
} from '../kit/index.ts';

const IN_USE: Signature = {
  literal: 'InUse',
  pattern:
    /Virtual Machine (?<namespace>[\w-]{1,63})\/(?<vm>[\w.-]{1,253}) is running|(?:pvc|PersistentVolumeClaim) \S{1,320} is in use/,
};
const AWAITS_POWER_OFF: Signature = { literal: 'Waiting for target VM to be powered off' };

/** Marks the pod with which KubeVirt has a WaitForFirstConsumer disk bound. It deletes that pod once the disk is. */
const STAND_IN = 'kubevirt.io/ephemeral-provisioning';
const USUAL_RELEASE = 10 * MINUTE;

/** The VM that a restore would overwrite, or whose launcher holds the disk. */
function vmBehind(snapshot: Snapshot, about: Ref | undefined, pod: Ref | undefined): string | undefined {
  if (about?.kind === 'VirtualMachineRestore')
    return snapshot.get(about.kind, about.namespace, about.name)?.spec?.target?.name;
  return componentOf(pod) === 'virt-launcher' ? guestOf(snapshot, pod)?.name : undefined;
}

function isGone(snapshot: Snapshot, holder: Ref, { from }: Message): boolean {
  const object = snapshot.find(holder);
  // A log line has no age, and a wait that goes on has an event too.
  if (!object) return snapshot.isAbsent(holder) || (snapshot.isFromCluster && from === 'log');
  const isCompleted = isKind(object, 'Pod') && podStatus(object) === 'Completed';
  return isCompleted || /^(?:Succeeded|Failed)$/.test(object.status?.phase ?? '');
}

/** Where nobody has to stop the holder. `usual` is a step of every such import, and not worth a warning. */
function passingWait(snapshot: Snapshot, holder: Ref, message: Message): Diagnosis | 'usual' | undefined {
  const object = snapshot.find(holder);
  const { annotations, deletionTimestamp } = object?.metadata ?? {};
  const leavingFor = object && elapsedSince(object, deletionTimestamp);
  const wait: Diagnosis = {
    confidence: 'likely',
    course: { clearsWithin: USUAL_RELEASE },
    title: `The disk is in use by ${objectName(holder)}, which should go away by itself.`,
    explanation:
      'KubeVirt makes such a pod only to have a WaitForFirstConsumer disk bound on the right node, and then deletes it. The import starts after that.',
    next: [{ title: 'If it stays, see what keeps it', actions: [describe(holder)] }],
  };
  if (object && annotations?.[STAND_IN] !== undefined) {
    const age = leavingFor ?? Math.min(message.age ?? Infinity, ageOf(object) ?? 0);
    return age > USUAL_RELEASE ? { ...wait, age } : 'usual';
  }
  if (deletionTimestamp)
    return {
      ...wait,
      age: leavingFor,
      explanation: 'It is being stopped, and the operation goes on once it has ended.',
    };
  const mayBeStandIn =
    message.text.includes('ImportTargetInUse') &&
    /^(?:virt-launcher|hotplug-pod)$/.test(componentOf(holder) ?? '') &&
    !(object && shows(object, 'metadata.annotations'));
  return mayBeStandIn ? { ...wait, confidence: 'possible', severity: 'warning', role: 'remark' } : undefined;
}

export default defineRule({
  id: 'disk-busy',
  summary: 'A clone, import, restore or export waits for a VM or pod to release the disk',
  tags: ['storage'],
  manual: {
    see: 'CloneSourceInUse or ImportTargetInUse on a DataVolume, a Pending export with reason InUse, or a restore that waits for its target to be powered off.',
    why: 'These operations need exclusive use of the disk, so that the copy is consistent.',
    confirm: 'The message names the pod or VM.',
    fix: 'Stop it. To copy the disk of a running VM, take a snapshot and clone or export that.',
  },
  sources: [
    cite.file('cdi', 'pkg/controller/clone/common.go'),
    cite.file('cdi', 'pkg/controller/import-controller.go'),
    cite.file('kubevirt', 'pkg/virt-controller/services/template.go'),
    cite.file('kubevirt', 'pkg/storage/snapshot/restore.go'),
    cite.file('kubevirt', 'pkg/storage/export/export'),
  ],
  layer: 'workload',
  course: { clearsWithin: 2 * MINUTE },
  explains: ['import-failure', 'unbound-claim', 'timeout'],
  signatures: [
    {
      literal: 'using PersistentVolumeClaim',
      pattern: /pod (?<namespace>[\w-]{1,63})\/(?<pod>[\w.-]{1,253}) using PersistentVolumeClaim/,
    },
    IN_USE,
    AWAITS_POWER_OFF,
    { literal: 'Restore target VMI ', pattern: /must be powered off|still exists/ },
    { literal: 'source is offline but', pattern: /offline but \d{1,4} pods using PVCs/ },
    { literal: 'power off the target VM before attempting restore' },
    {
      literal: 'virtualmachinerestore-validator',
      pattern: /VirtualMachine(?:Instance)? "(?<vm>[\w.-]{1,253})" (?:is not stopped|exists|is running)/,
    },
  ],
  onMessage({ message, signature, groups }, snapshot) {
    const { about } = message;
    const namespace = groups['namespace'] ?? about?.namespace;
    const pod = groups['pod'] ? { kind: 'Pod', namespace, name: groups['pod'] } : undefined;

    const vm = groups['vm'] ?? vmBehind(snapshot, about, pod);
    // The other messages tell of a request that has failed, which stopping the VM does not undo.
    const isWaiting = signature === IN_USE || signature === AWAITS_POWER_OFF;
    const holder = pod ?? (vm && isWaiting ? { kind: 'VirtualMachineInstance', namespace, name: vm } : undefined);
    if (holder && isGone(snapshot, holder, message)) return undefined;
    const passing = holder && passingWait(snapshot, holder, message);
    if (passing) return passing === 'usual' ? undefined : passing;
    const stop: Fix = vm
      ? {
          title: 'Stop the VM',
          risk: 'manual',
          caution: `shuts down ${vm}`,
          actions: [virtctl`${inNamespace({ namespace })} stop ${vm}`],
        }
      : { title: 'Stop the VM or pod that uses the disk', risk: 'manual' };
    const user = (vm && `VM ${vm}`) ?? (pod && `pod ${pod.name}`) ?? 'a running VM or pod';
    return {
      confidence: holder && snapshot.isUnread(holder.kind, namespace) ? 'likely' : 'confirmed',
      title: `The disk is in use by ${user}, and the operation waits for that to stop.`,
      explanation:
        'A clone, import, restore or export needs exclusive use of the disk. To copy the disk of a running VM, take a snapshot and use that as the source.',
      fixes: [stop],
      next:
        (vm ?? pod)
          ? []
          : [{ title: 'See the pods under Used By', actions: [kubectl`${inNamespace({ namespace })} describe pvc`] }],
    };
  },
});
