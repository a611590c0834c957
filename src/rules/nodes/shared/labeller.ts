// virt-handler's init container runs node-labeller.sh, which asks libvirt and QEMU what the node can do.
import { sentences, uncapitalize } from '../../../base/words.ts';
import { type Fault, hostOfNode } from '../../../model/hosts/linux.ts';
import { imageVersion, installationOf } from '../../../model/installation.ts';
import { type Message, messagesAbout } from '../../../model/messages/index.ts';
import { failingContainers, lastExitOf, podStatus } from '../../../model/pods.ts';
import { podsOfComponent, type Site, siteOf } from '../../../model/site.ts';
import type { LinuxFacts } from '../../../snapshot/host.ts';
import { type Ref, refOf } from '../../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../../snapshot/snapshot.ts';
import { type Diagnosis, type Evidence, fieldEvidence, logsOf, type Step } from '../../kit/index.ts';
import { settledByHost } from '../../kit/site.ts';

/** The init container is named after its image. */
const LABELLER = 'virt-launcher';

export interface LabellerCrash {
  pod: Ref;
  site: Site;
  version?: string;
  exitCode?: number;
  evidence: Evidence;
  /** The container's last line, if its output was seen. */
  lastWords?: Message;
}

function isOwnOutput({ from, container, field, text }: Message): boolean {
  return container === LABELLER && text !== '' && (from === 'log' || field?.endsWith('.terminated') === true);
}

export const labellerCrashes = perSnapshot((snapshot): LabellerCrash[] =>
  podsOfComponent(snapshot, 'virt-handler').flatMap((object) => {
    const container = failingContainers(object).find(({ init }) => init);
    const exitCode = lastExitOf(container)?.exitCode;
    const status = podStatus(object);
    const isBetweenCrashes = status.startsWith('Init:0/') && exitCode !== undefined;
    if (!isBetweenCrashes && !/^Init:(?:CrashLoopBackOff|Error)$/.test(status)) return [];
    const pod = { namespace: installationOf(snapshot).ref.namespace, ...refOf(object) };
    const state = exitCode === undefined ? status : `${status}: init container ${LABELLER} exits with ${exitCode}`;
    return {
      pod,
      site: siteOf(snapshot, { about: pod }),
      version: imageVersion(object.spec?.initContainers?.[0]?.image) ?? installationOf(snapshot).version,
      exitCode,
      evidence: fieldEvidence(object, 'status.initContainerStatuses', state),
      lastWords: messagesAbout(snapshot, pod).findLast(isOwnOutput),
    };
  }),
);

export function readLabellerLog(pod: Ref): Step {
  return {
    title: "Read the init container's log, which shows the cause; without -c, kubectl asks the wrong container",
    actions: [logsOf(pod, LABELLER)],
  };
}

function suspectTitle({ title, confidence }: Diagnosis): string {
  const hedge = confidence === 'possible' ? 'possibly' : 'probably';
  return `virt-handler's init container crashes, ${hedge} because ${uncapitalize(title)}`;
}

/** One suspect for each crash whose log was not seen. `suspect` gives undefined where the facts rule it out. */
export function labellerSuspects(
  snapshot: Snapshot,
  faultOf: (facts: LinuxFacts) => Fault,
  suspect: (crash: LabellerCrash) => Diagnosis | undefined,
): Diagnosis[] {
  return labellerCrashes(snapshot).flatMap((crash) => {
    const host = hostOfNode(snapshot, crash.site.node);
    const fault = host && faultOf(host.linux);
    const isProven = typeof fault === 'string';
    const diagnosis = crash.lastWords || fault === false ? undefined : suspect(crash);
    if (!diagnosis) return [];
    return settledByHost(snapshot, crash.site, faultOf, {
      ...diagnosis,
      title: isProven ? diagnosis.title : suspectTitle(diagnosis),
      explanation: sentences(
        "What fails is virt-handler's init container, which starts libvirt and QEMU to probe the node. Its log was not seen.",
        diagnosis.explanation,
      ),
      subject: crash.pod,
      role: 'suspect',
      of: 'crash',
      evidence: [crash.evidence],
      next: [readLabellerLog(crash.pod)],
    });
  });
}
