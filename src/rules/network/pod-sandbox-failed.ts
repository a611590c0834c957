import { MINUTE } from '../../base/duration.ts';
import { siteOf } from '../../model/site.ts';
import { cite, defineRule, sh } from '../kit/index.ts';
import { theNode } from '../kit/site.ts';
import { networkIn } from './shared/cni-plugin.ts';

const PLUGIN = /plugin type="([\w.-]{1,63})"/g;

function titleFor(plugin: string | undefined, network: string | undefined): string {
  if (network && (plugin ?? 'multus').startsWith('multus'))
    return `The CNI plugin of the network ${network} fails to attach the pod.`;
  return plugin
    ? `The CNI plugin ${plugin} fails to set up the pod's network.`
    : "The container runtime cannot create the pod's sandbox.";
}

export default defineRule({
  id: 'pod-sandbox-failed',
  summary: "The runtime cannot create a pod's sandbox, for a reason that no other rule knows",
  tags: ['network'],
  manual: {
    see: 'A pod stays in `ContainerCreating` or `Init:0/1`, with `FailedCreatePodSandBox` events.',
    why: 'Before any container starts, the runtime makes namespaces and calls the CNI plugins. One of those steps fails.',
    confirm: "The end of the event's message, and the log of the plugin that it names.",
    fix: 'Fix that plugin on that node. The kubelet tries again by itself.',
  },
  sources: [cite.file('containerd', 'internal/cri/server/sandbox_run.go')],
  layer: 'workload',
  course: { clearsWithin: 3 * MINUTE },
  signatures: [{ literal: 'create pod sandbox' }, { literal: 'failed to setup network for sandbox' }],
  onMessage({ message }, snapshot) {
    const site = siteOf(snapshot, message);
    // Multus wraps the error of the plugin that it calls, so the last one named is the one that failed.
    const plugin = [...message.text.matchAll(PLUGIN)].at(-1)?.[1];
    const network = networkIn(message.text);
    const reason = message.text.replace(/': StdinData: .{0,2000}$/, '').slice(-240);
    return {
      confidence: 'possible',
      title: titleFor(plugin, network),
      explanation: `The pod cannot start on ${theNode(site)} until it does. The error ends: …${reason}`,
      role: 'suspect',
      of: 'sandbox-failure',
      next: [
        {
          title: "On the node, read the runtime's log",
          actions: [sh`journalctl -u containerd -u crio -u kubelet --since -10min`],
        },
      ],
    };
  },
});
