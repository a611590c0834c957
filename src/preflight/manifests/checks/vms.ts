// What stands around an instance's spec: KubeVirt's vms-admitter.go, vmpool-admitter.go and vmirs-admitter.go.
import { didYouMean } from '../../../base/suggest.ts';
import { matchesSelector } from '../../../model/selectors.ts';
import type { LabelSelector } from '../../../snapshot/objects/index.ts';
import type { Checker } from '../checker.ts';
import { Field } from '../field.ts';
import { checkDataVolumeDetails, checkDataVolumeOutline } from './claims.ts';
import { claimNameIn, type GuestSpec } from './guest.ts';
import { checkMetadata, checkSelector } from './names.ts';

const RUN_STRATEGIES = ['Always', 'RerunOnFailure', 'Once', 'Manual', 'Halted'];
const POOL_STRATEGIES = ['unmanaged', 'opportunistic', 'proactive'];

function checkRunStrategy(check: Checker, spec: Field): void {
  const strategy = spec.at('runStrategy');
  if (strategy.isSet && spec.has('running'))
    check.refuse(spec.at('running'), 'running and runStrategy exclude each other.', {
      fix: 'Remove running, which is deprecated',
    });
  if (!strategy.isSet && !spec.has('running'))
    check.refuse(spec, 'The VM has no runStrategy.', { fix: 'Add `runStrategy: Always`, or Halted to keep it off' });
  if (strategy.text === 'WaitAsReceiver' && check.setting.minor >= 6)
    check.needsGate(strategy, 'DecentralizedLiveMigration');
  else check.oneOf(strategy, RUN_STRATEGIES, true);
}

function checkDiskTemplate(check: Checker, template: Field, { volumes }: GuestSpec): void {
  const name = template.at('metadata.name');
  const namespace = template.at('metadata.namespace');
  const claims = volumes.map(claimNameIn).filter(Boolean);
  check.needs(name);
  if (name.text && !claims.includes(name.text))
    check.refuse(name, `No volume uses the dataVolumeTemplate ${name.shown}.${didYouMean(name.text, claims)}`, {
      fix: 'Give its name in dataVolume.name of a volume, or remove it',
    });
  // Where the VM's own namespace is left out, it is not known which one it will be given.
  const home = Field.of(check.object).at('metadata.namespace').text;
  if (check.object.kind === 'VirtualMachine' && namespace.text && home && namespace.text !== home)
    check.refuse(namespace, `A dataVolumeTemplate must be in its VM's namespace, ${home}.`);
  const later = check.at('pod').with({ id: 'datavolume-spec-invalid' });
  checkDataVolumeOutline(
    check.setting.minor >= 4 ? check.with({ id: 'datavolume-spec-invalid' }) : later,
    template.at('spec'),
  );
  checkDataVolumeDetails(later, template.at('spec'));
  if (name.text) checkMetadata(later, template.at('metadata'), false);
}

export function checkVm(check: Checker, spec: Field, guest: GuestSpec): void {
  checkRunStrategy(check, spec);
  for (const template of spec.at('dataVolumeTemplates').items) checkDiskTemplate(check, template, guest);
}

export function checkOwnSelector(check: Checker, selector: Field, labels: Field): void {
  checkSelector(check, selector);
  const wanted = {
    matchLabels: selector.at('matchLabels').labels,
    matchExpressions: selector.at('matchExpressions').value ?? [],
  };
  if (!matchesSelector(labels.labels, wanted as LabelSelector))
    check.refuse(
      selector,
      `The selector does not match the labels under ${labels.path.slice(0, 2).join('.')}.metadata.`,
    );
}

export function checkPool(check: Checker, spec: Field): void {
  checkOwnSelector(check, spec.at('selector'), spec.at('virtualMachineTemplate.metadata.labels'));
  const most = spec.at('maxUnavailable');
  const isValid = typeof most.value === 'string' ? /^\+?0*(?:[1-9]\d?|100)%$/.test(most.value) : most.number > 0;
  if (most.isSet && !isValid)
    check.refuse(most, `maxUnavailable is ${most.shown}, and must be at least 1, or from 1% to 100%.`);
  for (const key of ['updateStrategy', 'scaleInStrategy']) check.since(7).atMostOne(spec.child(key), POOL_STRATEGIES);
}
