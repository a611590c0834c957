// What service-misses-workload says of a VM.
import { listOf } from '../../../base/words.ts';
import { declaredPortsOf, ownSelectorOf } from '../../../model/path/guests.ts';
import { type Miss, retyped } from '../../../model/path/service-selectors.ts';
import { pairsOf } from '../../../model/selectors.ts';
import type { Labels, Service } from '../../../snapshot/objects/index.ts';
import { refOf } from '../../../snapshot/ref.ts';
import type { Snapshot } from '../../../snapshot/snapshot.ts';
import { edit, fieldEvidence, type Fix, inNamespace, kubectl, noted, setFields } from '../../kit/index.ts';
import { templateFix, type Wording } from './obstacles.ts';

function unmetOf({ spec }: Service, { guest }: Miss): Labels {
  return Object.fromEntries(
    Object.entries(spec?.selector ?? {}).filter(([key, value]) => guest.labels?.[key] !== value),
  );
}

function explanationOf(service: Service, miss: Miss): string {
  const { guest, sign } = miss;
  const unmet = unmetOf(service, miss);
  const [asks, name] = [`It asks for ${listOf(pairsOf(unmet))}`, guest.ref.name];
  if (sign === 'needs-restart')
    return `${asks}. The template of VM ${name} has that now, but the VM was started before it did.`;
  const rule = "Only the labels under the VM's spec.template reach its pod, at its next start.";
  if (sign === 'label-on-vm') return `${asks}, which is on VM ${name} itself and not on its template. ${rule}`;
  const meant = retyped(service.spec?.selector ?? {}, guest.labels ?? {});
  const had = Object.keys(unmet).map((key) =>
    guest.labels?.[key] === undefined ? `no ${key} label` : `${key}=${guest.labels[key]}`,
  );
  return `${asks}, and the pod of VM ${name} has ${listOf(meant ? pairsOf(meant) : had)}. ${rule}`;
}

function fixesOf(snapshot: Snapshot, service: Service, miss: Miss): Fix[] {
  const { guest, sign } = miss;
  if (sign === 'needs-restart')
    return [
      {
        title: 'Restart the VM',
        risk: 'disruptive',
        caution: 'the VM restarts',
        actions: [{ type: 'restart', target: guest.ref }],
      },
    ];
  const unmet = unmetOf(service, miss);
  const meant = retyped(service.spec?.selector ?? {}, guest.labels ?? {});
  const selector = {
    ...Object.fromEntries(Object.keys(unmet).map((key) => [key, null])),
    ...(meant ?? ownSelectorOf(guest)),
  };
  const reselect: Fix = {
    title: meant ? 'Correct the selector' : `Select VM ${guest.ref.name} alone, by a label that its pod has`,
    // Only a label on the VM shows for certain which VM is meant, and pointing a Service at another would expose that.
    risk: 'manual',
    actions: [setFields(snapshot, refOf(service), { spec: { selector } })],
  };
  return meant
    ? [reselect]
    : [reselect, templateFix(snapshot, guest, 'Put the label on the template', { metadata: { labels: unmet } })];
}

export const ofSelector: Wording<'selector'> = ({ service, miss }, snapshot) => {
  const subject = refOf(service);
  const selector = pairsOf(service.spec?.selector).join();
  const evidence = [fieldEvidence(service, 'spec.selector', selector || 'no selector')];
  if (miss)
    return {
      confidence: miss.sign === 'typo' ? 'possible' : 'likely',
      title: `The selector of Service ${subject.name} matches no pod, so it has no endpoints.`,
      explanation: explanationOf(service, miss),
      subject,
      evidence,
      fixes: fixesOf(snapshot, service, miss),
    };
  return {
    confidence: 'likely',
    title: `Service ${subject.name} has no endpoints.`,
    explanation: selector
      ? `No ready pod has ${selector}, and no VM was found that it seems meant for. For a VM, the labels that count are those under spec.template.`
      : 'It has no selector, and no EndpointSlice lists an address for it.',
    subject,
    evidence,
    fixes: [{ title: "Correct the Service's spec.selector", risk: 'manual', actions: [edit(subject)] }],
    next: [
      {
        title: 'See the labels that it could select',
        actions: [kubectl`${inNamespace(subject)} get pods --show-labels`],
      },
    ],
  };
};

export const ofPortName: Wording<'port-name'> = ({ service, guest, name }) => {
  const subject = refOf(service);
  const named = (declaredPortsOf(guest) ?? []).flatMap((own) => (own.name ? `${own.name} (${own.port})` : []));
  return {
    confidence: 'confirmed',
    title: `Service ${subject.name} sends traffic to a port named ${name}, which the VM does not declare.`,
    explanation: `A targetPort that is a name is looked up among the ports of the VM's interfaces, with the same protocol. VM ${guest.ref.name} names ${listOf(named) || 'none'}.`,
    subject,
    evidence: [fieldEvidence(service, 'spec.ports', `targetPort: ${name}`)],
    fixes: [
      {
        title: 'Give the port by its number',
        risk: 'manual',
        actions: [noted(edit(subject), `replace the targetPort ${name} by the number on which the guest listens`)],
      },
    ],
  };
};
