import { lookUp } from '../../base/collections.ts';
import type { Ref } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cdiNamespaceOf, installationOf } from '../installation.ts';
import type { Message } from './index.ts';

/** A call from the API server to a Service in the cluster, for a webhook or an aggregated API, that failed. */
export interface FailedCall {
  webhook?: string;
  service?: string;
  namespace?: string;
  /** The Deployment behind the Service, where it is one of KubeVirt's or CDI's. */
  backend?: Ref;
  /** How to name the other end. */
  callee: string;
  /** What follows the URL. */
  error: string;
}

const BACKENDS: Record<string, string | undefined> = {
  'virt-api': 'virt-api',
  'fake-validation-service': 'virt-api',
  'kubevirt-operator-webhook': 'virt-operator',
  'cdi-api': 'cdi-apiserver',
};
const CALL =
  /failed calling (?:admission )?webhook|conversion webhook for|failing or missing response from|error trying to reach service/gi;
const LONGEST_CALL = 700;

function serviceOfApi(snapshot: Snapshot, about: Ref | undefined, text: string): { name?: string; namespace?: string } {
  const seen =
    about?.kind === 'APIService' ? snapshot.get('APIService', undefined, about.name)?.spec?.service : undefined;
  if (seen) return seen;
  if (/subresources\.kubevirt\.io|ing VirtualMachine/.test(text))
    return { name: 'virt-api', namespace: installationOf(snapshot).ref.namespace };
  return text.includes('upload.cdi.kubevirt.io') ? { name: 'cdi-api', namespace: cdiNamespaceOf(snapshot) } : {};
}

function errorOf(call: string): string {
  const afterUrl = /https:\/\/\S{1,500}?"?: (?!Get )(.*)/.exec(
    call.replace(/^failing or missing response from \S+ (?=Get )/, ''),
  );
  return (
    (afterUrl ??
      /(?:failed to call webhook|to reach service| failed): (?!(?:Post|Get)\b|Po?s?$)(.*)/.exec(call))?.[1] ?? ''
  );
}

/** Reads the last failed call in a message: virt-operator puts a dump of the object before it. */
export function failedCallIn({ text, about }: Message, snapshot: Snapshot): FailedCall {
  const start = [...text.matchAll(CALL)].at(-1)?.index ?? 0;
  const call = text.slice(start, start + LONGEST_CALL);
  const webhook = /webhook (?:for |"?)([\w.-]+)/.exec(call)?.[1];
  const [, named, home] = /https:\/\/([a-z0-9-]{1,63})\.([a-z0-9-]{1,63})\.svc/.exec(call) ?? [];
  const guessed = /service "?([a-z0-9-]{1,63})"?(?: not found|$)/.exec(call)?.[1];
  const ofApi = serviceOfApi(snapshot, about, call.startsWith('error trying') ? text : call);
  const service =
    named ??
    guessed ??
    ofApi.name ??
    (/^virtualmachine\S*\.kubevirt\.io$/.test(webhook ?? '') ? 'virt-api' : undefined);
  const workload = lookUp(BACKENDS, service ?? '');
  const namespace =
    home ?? ofApi.namespace ?? (workload?.startsWith('virt-') ? installationOf(snapshot).ref.namespace : undefined);
  return {
    webhook,
    service,
    namespace,
    backend: workload ? { kind: 'Deployment', namespace, name: workload } : undefined,
    callee: workload ?? service ?? (webhook ? `the webhook ${webhook}` : 'an aggregated API'),
    error: errorOf(call),
  };
}
