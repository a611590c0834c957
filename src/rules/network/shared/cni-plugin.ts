import { type Fix, kubectl } from '../../kit/index.ts';

/** The plugin that calls the API server in this message. Only Calico reads a ClusterInformation. */
export function callerIn(text: string): string {
  return text.includes('ClusterInformation') ? 'Calico' : 'Multus';
}

export function atPluginPod(plugin: string, title: string): Fix {
  return { title, risk: 'manual', actions: [kubectl`get pods -A -o wide | grep ${plugin.toLowerCase()}`] };
}

/** The network to which Multus failed to add the pod. */
export function networkIn(text: string): string | undefined {
  return /adding container to network "([\w.-]{1,253})"/.exec(text)?.[1];
}
