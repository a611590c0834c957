import { unique } from '../../base/collections.ts';
import { listOf, sentences } from '../../base/words.ts';
import { installationOf } from '../../model/installation.ts';
import { CPU_FEATURE_PREFIX, CPU_MODEL_PREFIX, launcherSettingsOf } from '../../model/placement/index.ts';
import type { Ref } from '../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { isEmulated } from '../kit/emulation.ts';
import { cite, configureKubeVirt, defineRule, editKubeVirt, type Fix, followedBy, type Words } from '../kit/index.ts';
import { RESTART_CAUTION } from '../kit/site.ts';
import { type Blocked, namedUnder, trialOfRestart, whenBlockedBy } from '../kit/placement/blocked.ts';
import { commonCpuModels, LIST_MODELS } from '../kit/placement/cpu-models.ts';
import { changeGuest, editOrigin } from '../kit/placement/remedies.ts';

const looseModelLabels = perSnapshot(
  ({ contents }) => contents.lines.filter(({ text }) => text.includes(CPU_MODEL_PREFIX)).length,
);

function unsupportedModel(snapshot: Snapshot, model: string, guest: Ref | undefined): Words {
  const common = commonCpuModels(snapshot);
  return {
    title: `No node that the VM may use can run the CPU model ${model}, which it asks for.`,
    explanation: sentences(
      `A named model becomes a selector for the label ${CPU_MODEL_PREFIX}${model}. A node gets it only if its CPU has every feature of that model, so even the same generation can lack it, and obsolete models are never labelled.`,
      launcherSettingsOf(snapshot).configuration.cpuModel === model &&
        "It is the cluster's default, from spec.configuration.cpuModel of the KubeVirt CR.",
      common.length > 0 && `Every node can run ${listOf(common)}.`,
    ),
    fixes: [
      {
        ...followedBy('Use a model that the nodes have', ', and restart the VM'),
        risk: 'disruptive',
        caution: RESTART_CAUTION,
        actions: changeGuest(snapshot, guest, { domain: { cpu: { model: common[0] ?? 'host-model' } } }),
        trial: trialOfRestart(guest),
      },
    ],
    next: common.length > 0 ? [] : [LIST_MODELS],
  };
}

const HOST_MODEL_PREFIX = 'host-model-cpu.node.kubevirt.io/';

/** Only the keys of the list count, and a list in the CR takes the place of the default one. */
function allowHostModel({ snapshot, nodes }: Blocked): Fix {
  const keys = nodes.flatMap(({ metadata }) => Object.keys(metadata.labels ?? {}));
  const models = unique(
    keys.filter((key) => key.startsWith(HOST_MODEL_PREFIX)).map((key) => key.slice(HOST_MODEL_PREFIX.length)),
  );
  const { object } = installationOf(snapshot);
  const listed = Object.keys(object?.spec?.configuration?.obsoleteCPUModels ?? {});
  const title = `Take ${listOf(models) || "the nodes' model"} out of obsoleteCPUModels, where a key counts even if its value is false`;
  if (object?.seen.form !== 'whole' || models.length === 0)
    return { title, risk: 'manual', actions: [editKubeVirt(snapshot, 'spec.configuration.obsoleteCPUModels')] };
  // An empty list would bring the default one back.
  const rest = listed.every((model) => models.includes(model)) ? { '486': true } : {};
  const obsoleteCPUModels = { ...rest, ...Object.fromEntries(models.map((model) => [model, null])) };
  return { title, risk: 'safe', actions: [configureKubeVirt(snapshot, { configuration: { obsoleteCPUModels } })] };
}

function obsoleteHostModel(blocked: Blocked): Words {
  const { snapshot, guest } = blocked;
  const { obsoleteCPUModels } = launcherSettingsOf(snapshot).configuration;
  const passThrough: Fix = {
    ...followedBy("Give the VM the node's CPU as it is", ', and restart it'),
    risk: 'disruptive',
    caution: `${RESTART_CAUTION}; it can then migrate only between identical CPUs`,
    actions: changeGuest(snapshot, guest, { domain: { cpu: { model: 'host-passthrough' } } }),
    trial: trialOfRestart(guest),
  };
  // QEMU refuses host-passthrough under emulation.
  const emulates = isEmulated(snapshot);
  return {
    title: "The nodes' own CPU model is one that KubeVirt counts as obsolete, so host-model VMs avoid them.",
    explanation:
      'They have the label node-labeller.kubevirt.io/obsolete-host-model. This is usual where a node is itself a VM with a generic CPU, and is best fixed by passing the real CPU through to it.',
    fixes: [...(emulates || obsoleteCPUModels ? [allowHostModel(blocked)] : []), ...(emulates ? [] : [passThrough])],
  };
}

export default defineRule({
  id: 'cpu-model-unsupported',
  summary: 'No node has the CPU model or CPU features that a VM names',
  tags: ['placement'],
  manual: {
    see: 'A VM is ErrorUnschedulable with "didn\'t match Pod\'s node affinity/selector", and its pod selects a cpu-model or cpu-feature label.',
    why: 'virt-controller turns domain.cpu.model and each required feature into a node selector. virt-handler labels only the models that libvirt finds fully usable and that are not obsolete. A host-model VM also avoids nodes whose own model is obsolete.',
    confirm: 'Look for the label in `kubectl describe node`.',
    fix: 'Name a model that the nodes are labelled with, or use host-model, and restart the VM.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-controller/services/nodeselectorrenderer.go'),
    cite.userGuide('compute/virtual_hardware'),
  ],
  layer: 'workload',
  course: 'lasting',
  explains: ['unschedulable'],
  signatures: [{ literal: CPU_MODEL_PREFIX, pattern: /cpu-model\.node\.kubevirt\.io\/(?<model>[\w.-]{0,62}\w)/ }],
  onMessage({ message, groups: { model = '' } }, snapshot) {
    // A pod selects one model. A node is labelled with many.
    const isSelector = message.from === 'line' && looseModelLabels(snapshot) <= 2;
    const isRunnable = snapshot.all('Node').some(({ metadata }) => metadata.labels?.[CPU_MODEL_PREFIX + model]);
    return isSelector && !isRunnable
      ? { ...unsupportedModel(snapshot, model, undefined), confidence: 'possible' }
      : undefined;
  },
  check: whenBlockedBy(['cpu-model'], (blocked) => {
    const [[model], features] = [namedUnder(blocked, CPU_MODEL_PREFIX), namedUnder(blocked, CPU_FEATURE_PREFIX)];
    if (model) return unsupportedModel(blocked.snapshot, model, blocked.guest);
    if (features.length > 0) {
      return {
        title: `No node's CPU meets the VM's requirements for the features ${listOf(features)}.`,
        explanation: `Each required feature needs the node label ${CPU_FEATURE_PREFIX}NAME, and each forbidden one needs a node without that label. vmx and svm are labelled only where nested virtualization is on.`,
        fixes: [
          {
            ...followedBy('Remove the feature, or set its policy to optional', ', and restart the VM'),
            risk: 'manual',
            actions: editOrigin(blocked, 'domain.cpu.features'),
          },
        ],
      };
    }
    return obsoleteHostModel(blocked);
  }),
});
