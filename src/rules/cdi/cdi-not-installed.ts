import { MINUTE } from '../../base/duration.ts';
import { componentOf } from '../../model/components.ts';
import { cdiNamespaceOf } from '../../model/installation.ts';
import { findMessage, type Message } from '../../model/messages/index.ts';
import { isMeantToRun } from '../../model/readiness/guests.ts';
import { readinessOf } from '../../model/readiness/index.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, kubectl, logsOf } from '../kit/index.ts';

const RELEASE = 'https://github.com/kubevirt/containerized-data-importer/releases/latest/download';

const USUAL_INSTALL = 15 * MINUTE;

const operatorOf = perSnapshot((snapshot): Ref | undefined => {
  const seen = [...snapshot.all('Deployment'), ...snapshot.all('Pod')]
    .map(refOf)
    .find((ref) => componentOf(ref) === 'cdi-operator');
  // A paste may show only that the operator was applied, or a piece of its log.
  const isMentioned = !snapshot.isFromCluster && findMessage(snapshot, /cdi-operator/) !== undefined;
  return (
    seen ??
    (isMentioned ? { kind: 'Deployment', namespace: cdiNamespaceOf(snapshot), name: 'cdi-operator' } : undefined)
  );
});

function halfInstalled(operator: Ref): Diagnosis {
  return {
    confidence: 'likely',
    dependsOn: [operator],
    title: "CDI's operator is there, but has not installed CDI.",
    explanation:
      'It defines DataVolumes only once a CDI resource exists. That resource is missing, or the operator is stuck on it.',
    fixes: [
      {
        title: 'Create the CDI resource, if there is none',
        risk: 'manual',
        actions: [kubectl`apply -f ${`${RELEASE}/cdi-cr.yaml`}`],
      },
    ],
    next: [{ title: 'See the state of the install', actions: [kubectl`get cdi`, logsOf(operator)] }],
  };
}

function idleOperator(snapshot: Snapshot): Diagnosis[] {
  const ref = operatorOf(snapshot);
  const operator = ref && snapshot.find(ref);
  if (!ref || !operator || snapshot.isFromCluster || !snapshot.isComplete('CDI') || snapshot.all('CDI').length > 0)
    return [];
  return [
    {
      ...halfInstalled(ref),
      subject: ref,
      impact: 'CDI is not installed',
      evidence: [fieldEvidence(operator, 'status', 'there is no CDI resource')],
    },
  ];
}

/** The operator defines DataVolumes some time after its resource is made. */
function installUnderWay(snapshot: Snapshot): Partial<Diagnosis> {
  const [cdi] = snapshot.all('CDI');
  if (!cdi || cdi.metadata.deletionTimestamp || readinessOf(snapshot, cdi).state !== 'progressing') return {};
  return { course: { clearsWithin: USUAL_INSTALL }, age: ageOf(cdi) };
}

function diagnose(snapshot: Snapshot): Diagnosis {
  return { ...whatIsMissing(snapshot), ...installUnderWay(snapshot) };
}

function whatIsMissing(snapshot: Snapshot): Diagnosis {
  const operator = operatorOf(snapshot);
  if (operator) return halfInstalled(operator);
  return {
    confidence: 'confirmed',
    dependsOn: snapshot.all('CDI').map(refOf),
    title: 'CDI is not installed, so the cluster has no DataVolumes.',
    explanation:
      'DataVolumes, imports and uploads come from the Containerized Data Importer, which is installed separately from KubeVirt. It needs both its operator and its CDI resource.',
    fixes: [
      {
        title: 'Install CDI',
        risk: 'manual',
        actions: [kubectl`apply -f ${`${RELEASE}/cdi-operator.yaml`}`, kubectl`apply -f ${`${RELEASE}/cdi-cr.yaml`}`],
      },
    ],
  };
}

const OLD_VERSION = { literal: 'in version "cdi.kubevirt.io/v1alpha1"', pattern: /no matches for kind "DataVolume"/ };
const NO_CONFIG = { literal: 'cdiconfigs.cdi.kubevirt.io "config" not found' };

function ofOldVersion(snapshot: Snapshot): Diagnosis {
  return {
    confidence: 'likely',
    title: 'The cluster serves no DataVolume v1alpha1: CDI has dropped that API version, or is not installed.',
    explanation: 'Current releases of CDI serve only v1beta1.',
    fixes: [
      {
        title: 'Use apiVersion: cdi.kubevirt.io/v1beta1, or upgrade the program that asks for the old one',
        risk: 'manual',
      },
      ...(diagnose(snapshot).fixes ?? []),
    ],
    next: [{ title: 'See whether CDI is there', actions: [kubectl`get cdi`] }],
  };
}

/** Logs and events keep these words from before the install. The CDI resource and the served kinds are of now. */
function isOutdated(snapshot: Snapshot, { from }: Message): boolean {
  const isServed = snapshot.contents.cluster.unservedKinds?.includes('DataVolume') === false;
  return from === 'log' || isServed || snapshot.all('CDI').length > 0;
}

export default defineRule({
  id: 'cdi-not-installed',
  summary: 'DataVolumes are used, but CDI is not installed',
  tags: ['storage'],
  manual: {
    see: '`no matches for kind "DataVolume"`, or a VM that stays Stopped with `the server could not find the requested resource (post datavolumes.cdi.kubevirt.io)`.',
    why: 'KubeVirt accepts dataVolumeTemplates without CDI, but only CDI defines and fills DataVolumes.',
    confirm: '`kubectl get cdi` fails, or shows nothing that is Deployed.',
    fix: "Apply CDI's operator and its CR.",
  },
  sources: [
    cite.issue('kubevirt', 9321),
    cite.userGuide('storage/containerized_data_importer'),
    cite.issue('cdi', 2916),
    cite.issue('harvester/harvester', 3785),
  ],
  layer: 'platform',
  course: 'lasting',
  explains: ['create-failure', 'unbound-claim'],
  signatures: [
    {
      literal: 'no matches for kind',
      pattern: /kind "(?:DataVolume|DataSource|DataImportCron|StorageProfile)" in version "cdi\.kubevirt\.io\/v1beta1/,
    },
    { literal: 'could not find the requested resource', pattern: /\((?:post|get) \w+\.(?:upload\.)?cdi\.kubevirt\.io/ },
    { literal: "doesn't have a resource type", pattern: /resource type "(?:dvs?|datavolumes?)"/ },
    { literal: 'CDI must be installed for DataVolume support' },
    { literal: 'failed to create DataVolume: the server could not find' },
    OLD_VERSION,
    NO_CONFIG,
  ],
  onMessage({ message, signature }, snapshot) {
    if (signature === OLD_VERSION) return ofOldVersion(snapshot);
    if (snapshot.all('DataVolume').some(({ status }) => status?.phase)) return undefined;
    if (snapshot.isFromCluster && isOutdated(snapshot, message)) return undefined;
    if (signature === NO_CONFIG)
      return snapshot.isFromCluster
        ? undefined
        : halfInstalled(
            operatorOf(snapshot) ?? { kind: 'Deployment', namespace: cdiNamespaceOf(snapshot), name: 'cdi-operator' },
          );
    // Someone who only asked for DataVolumes while looking around may not need them.
    const isOnlyAsked = signature.literal.includes('resource type');
    return isOnlyAsked ? { ...diagnose(snapshot), confidence: 'possible', severity: 'warning' } : diagnose(snapshot);
  },
  check(snapshot) {
    const isWanted = snapshot.contents.cluster.unservedKinds?.includes('DataVolume');
    if (!isWanted) return idleOperator(snapshot);
    return snapshot
      .all('VirtualMachine')
      .filter(
        (vm) =>
          isMeantToRun(vm) &&
          vm.spec?.template?.spec?.volumes?.some(({ dataVolume }) => dataVolume) &&
          !vm.status?.ready,
      )
      .map((vm) => ({
        ...diagnose(snapshot),
        subject: refOf(vm),
        evidence: [fieldEvidence(vm, 'spec.template.spec.volumes', 'uses a dataVolume')],
      }));
  },
});
