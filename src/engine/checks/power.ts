// Why a VM is at rest, and how to start it. Who stopped it is the check of the last stop.
import { lookUp } from '../../base/collections.ts';
import { sentences } from '../../base/words.ts';
import type { Action } from '../../model/changes/actions.ts';
import { managerName, managerOf } from '../../model/changes/managers.ts';
import { readinessOf } from '../../model/readiness/index.ts';
import { inNamespace, kubectl, virtctl } from '../../rules/kit/commands.ts';
import type { VirtualMachine } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { actionText } from '../fixes/commands.ts';
import type { Guest, GuestCheck } from './guest.ts';

const WAITS: Record<string, string | undefined> = {
  Halted: 'keeps it off',
  Manual: 'starts it only on request',
  RerunOnFailure: 'starts it again only after a failure',
};

function whyStopped({ snapshot }: Guest, vm: VirtualMachine): [string, Action] | undefined {
  const ref = refOf(vm);
  const { running, runStrategy = running === false ? 'Halted' : '' } = vm.spec ?? {};
  // KubeVirt refuses `start` for it.
  if (runStrategy === 'Once')
    return [
      'stopped: its run strategy, Once, has had its one run. To run it again',
      kubectl`${inNamespace(ref)} delete vmi ${ref.name}`,
    ];
  const effect = lookUp(WAITS, runStrategy);
  if (!effect) return undefined;
  const setting = running === false ? 'spec.running is false, which' : `its run strategy, ${runStrategy},`;
  // Only with Halted does `start` edit the spec.
  const manager = runStrategy === 'Halted' && managerOf(snapshot, ref);
  const note = manager && `${managerName(manager)} may stop it again, unless you change it there too.`;
  return [
    sentences(`stopped: ${setting} ${effect}.`, note, 'To start it'),
    virtctl`${inNamespace(ref)} start ${ref.name}`,
  ];
}

function whyAtRest(guest: Guest): [string, Action] | undefined {
  const { snapshot, vm, instance } = guest;
  const object = vm ?? instance;
  const { state, status } = object ? readinessOf(snapshot, object) : {};
  if (!object || state !== 'done') return undefined;
  const ref = refOf(object);
  if (status === 'Paused')
    return ['paused on request. To let it go on', virtctl`${inNamespace(ref)} unpause vmi ${ref.name}`];
  return vm && status === 'Stopped' ? whyStopped(guest, vm) : undefined;
}

export const powerCheck: GuestCheck = (guest) => {
  const [why, action] = whyAtRest(guest) ?? [];
  if (!action) return [];
  const commands = [actionText(action, guest.snapshot.contents.cluster)];
  return [{ id: 'guest-power', title: 'Guest', status: 'not-checked', detail: `the VM is ${why}:`, commands }];
};
