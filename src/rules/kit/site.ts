// Words and steps for a fault that belongs to one node or one guest.
import { listOf } from '../../base/words.ts';
import type { Action, Command } from '../../model/changes/actions.ts';
import { type Fault, hostOfNode } from '../../model/hosts/linux.ts';
import { workloadRef } from '../../model/installation.ts';
import type { Site } from '../../model/site.ts';
import type { LinuxFacts } from '../../snapshot/host.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { edit, followedBy, inNamespace, kubectl, logsOf, noted, virtwhy } from './commands.ts';
import type { Diagnosis, Fix, Step } from './rule.ts';

/** `node worker-1`, or `the node`. */
export function theNode({ node }: Site): string {
  return node ? `node ${node}` : 'the node';
}

/** The VM to edit or restart. A VMI has the name of its VM. */
export function vmAt({ guest }: Site): Ref {
  return { kind: 'VirtualMachine', namespace: guest?.namespace, name: guest?.name ?? 'VM_NAME' };
}

/** A launcher pod is made once, so no edit reaches it until the VM restarts. */
export function restartVm({ guest }: Pick<Site, 'guest'>): Action[] {
  return [{ type: 'restart', target: vmAt({ guest }) }];
}

/** A change to the VM's spec that takes judgement. It reaches the guest at its next start. */
export function changeVm(site: Site, title: string, note: string): Fix {
  const actions = [noted(edit(vmAt(site)), note), ...restartVm(site)];
  return { ...followedBy(title, ', then restart the VM'), risk: 'manual', actions };
}

export function onNodesTitle(nodes: readonly string[], task: string): string {
  const where = nodes.length === 0 ? 'the node' : `${nodes.length === 1 ? 'node' : 'nodes'} ${listOf(nodes, 5)}`;
  return `On ${where}${nodes.length === 1 ? ' and any like it' : ''}, as root: ${task}`;
}

/** Commands to run as root on the node itself. */
export function onHost({ node }: Site, task: string, ...actions: Action[]): Fix {
  const title = onNodesTitle(node ? [node] : [], task);
  return { title, risk: 'manual', actions, ...(node && { onNode: { node, task } }) };
}

/** These volumes live in the launcher pod, so each start gets them fresh. */
export const WIPED_DISKS = 'containerDisk, emptyDisk and ephemeral volumes';

export const RESTART_CAUTION = `the guest reboots, gets every staged change, and loses what it wrote to ${WIPED_DISKS}`;

/** When an edit of a running VM reaches the guest. */
export const APPLIES = { live: 'applied live', restart: 'at restart', unknown: 'live, or at restart' };

export function launcherLog({ launcher, guest }: Site, container = 'compute'): Command {
  if (launcher) return logsOf(refOf(launcher), container);
  const selector = guest ? `vm.kubevirt.io/name=${guest.name}` : 'kubevirt.io=virt-launcher';
  return kubectl`${inNamespace(guest)} logs -l ${selector} -c ${container} --tail 200`;
}

export function handlerLog(snapshot: Snapshot, { handler }: Site): Command {
  const daemonSet = workloadRef(snapshot, 'virt-handler');
  if (handler) return logsOf({ ...daemonSet, ...refOf(handler) }, 'virt-handler');
  return kubectl`${inNamespace(daemonSet)} logs -l kubevirt.io=virt-handler -c virt-handler --tail 200 --prefix`;
}

/** Running guests do not depend on virt-handler staying up. */
export function replaceHandler(snapshot: Snapshot, { node }: Site): Command {
  const scope = inNamespace(workloadRef(snapshot, 'virt-handler'));
  return kubectl`${scope} delete pod -l kubevirt.io=virt-handler --field-selector spec.nodeName=${node ?? 'NODE'}`;
}

export function checkHost({ node }: Site): Step {
  return { title: 'Check the node itself', actions: [virtwhy`host --node ${node ?? 'NODE'}`] };
}

/** Lets the node's own report settle a diagnosis: it confirms it, or leaves it only possible. */
export function settledByHost(
  snapshot: Snapshot,
  site: Site,
  faultOf: (facts: LinuxFacts) => Fault,
  diagnosis: Diagnosis,
): Diagnosis {
  const host = hostOfNode(snapshot, site.node);
  const fault = host && faultOf(host.linux);
  if (host && fault) {
    const evidence = [{ text: fault, origin: host.origin }, ...(diagnosis.evidence ?? [])];
    return { ...diagnosis, confidence: 'confirmed', evidence, role: 'cause', next: [] };
  }
  if (diagnosis.confidence === 'confirmed') return diagnosis;
  if (fault === false) return { ...diagnosis, confidence: 'possible' };
  return { ...diagnosis, next: [...(diagnosis.next ?? []), checkHost(site)] };
}

/** Releases the pods and volumes of a node. Safe only once that is powered off. */
export function markOutOfService(node: string): Command {
  return kubectl`taint node ${node} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`;
}
