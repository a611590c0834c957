// The KubeVirt CR, by pkg/virt-operator/webhooks/kubevirt-update-admitter.go. That sees only edits, so a first CR gets past it.
import { tryParseJson } from '../../../base/json.ts';
import { didYouMean } from '../../../base/suggest.ts';
import { KUBEVIRT_GATES } from '../../../model/gate-names.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { checkLabels } from './names.ts';
import { checkAffinity, checkTolerations } from './pod.ts';

function checkGates(check: Checker, developer: Field): void {
  const enabled = developer.at('featureGates').items;
  const disabled = developer.at('disabledFeatureGates').items;
  for (const gate of disabled)
    if (enabled.some(({ text }) => text === gate.text))
      check.refuse(gate, `The gate ${gate.shown} is in both featureGates and disabledFeatureGates.`);
  for (const gate of [...enabled, ...disabled]) {
    const hint = KUBEVIRT_GATES.includes(gate.text) ? '' : didYouMean(gate.text, KUBEVIRT_GATES);
    if (hint)
      check.warn(gate, `${gate.shown} is not a known feature gate.${hint}`, {
        id: 'feature-gate-disabled',
        isUnsure: true,
        explanation: 'KubeVirt ignores a gate that it does not know, and case counts.',
      });
  }
}

export function checkKubeVirt(given: Checker, spec: Field): void {
  const check = given.with({ explanation: 'virt-operator refuses an edit of the CR that leaves it so.' });
  const configuration = spec.at('configuration');
  const ratio = configuration.at('additionalGuestMemoryOverheadRatio');
  const tls = configuration.at('tlsConfiguration');
  const profile = configuration.at('seccompConfiguration.virtualMachineInstanceProfile');
  const certificates = spec.at('certificateRotateStrategy.selfSigned');
  checkGates(check, configuration.at('developerConfiguration'));
  for (const patch of spec.at('customizeComponents.patches').items.map((one) => one.child('patch')))
    if (tryParseJson(patch.text) === undefined) check.refuse(patch, 'A patch in customizeComponents must be JSON.');
  if (spec.at('infra.replicas').value === 0) check.refuse(spec.at('infra.replicas'), 'infra.replicas cannot be 0.');
  if (ratio.isSet && !(Number(ratio.text) >= 1))
    check.refuse(ratio, `${ratio.label} must be a number of at least 1.0.`);
  if (tls.at('ciphers').items.length > 0 && /^(?:VersionTLS13)?$/.test(tls.at('minTLSVersion').text))
    check.refuse(tls.at('ciphers'), 'ciphers can be chosen only with a minTLSVersion below VersionTLS13.');
  if (profile.isSet) check.needs(profile.at('customProfile'));
  if (profile.at('customProfile.runtimeDefaultProfile').isTrue)
    check.atMostOne(profile.at('customProfile'), ['localhostProfile', 'runtimeDefaultProfile']);
  const old = certificates.entries.find(({ key, isSet }) => isSet && String(key).endsWith('Interval'));
  if (old && (certificates.has('ca') || certificates.has('server')))
    check.refuse(old, `${old.key} is deprecated, and does not go with ca or server.`);
  if (configuration.at('virtTemplateDeployment.enabled').isTrue)
    check.needsGate(configuration.at('virtTemplateDeployment.enabled'), 'Template');
  if (configuration.at('roleAggregationStrategy').text === 'Manual')
    check.needsGate(configuration.at('roleAggregationStrategy'), 'OptOutRoleAggregation');
  for (const placement of [spec.at('infra.nodePlacement'), spec.at('workloads.nodePlacement')]) {
    checkLabels(check, placement.at('nodeSelector'));
    checkAffinity(check, placement.at('affinity'));
    checkTolerations(check, placement.at('tolerations'));
  }
}
