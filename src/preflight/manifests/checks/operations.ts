// Snapshots, restores, clones, exports and migration policies, as far as their admitters judge them alone.
import { tryParseJson } from '../../../base/json.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';

const GROUPS: Readonly<Record<string, string>> = {
  VirtualMachine: 'kubevirt.io',
  VirtualMachineSnapshot: 'snapshot.kubevirt.io',
  VirtualMachineBackup: 'backup.kubevirt.io',
  VirtualMachineTemplate: 'template.kubevirt.io',
  PersistentVolumeClaim: '',
};

function checkReference(check: Checker, reference: Field, kinds: readonly string[]): void {
  const kind = reference.at('kind');
  const group = reference.at('apiGroup');
  check.oneOf(kind, kinds, true);
  const wanted = kinds.includes(kind.text) ? GROUPS[kind.text] : undefined;
  if (wanted !== undefined && group.text !== wanted)
    check.refuse(group, `For a ${kind.text}, ${group.label} must be ${wanted || 'left out'}.`);
}

function checkClone(check: Checker, spec: Field): void {
  const source = spec.at('source');
  const target = spec.at('target');
  check.oneOf(source.at('kind'), ['VirtualMachine', 'VirtualMachineSnapshot'], true);
  check.oneOf(target.at('kind'), ['VirtualMachine'], true);
  for (const key of ['apiGroup', 'name']) check.needs(source.at(key));
  if (source.at('kind').text === 'VirtualMachine' && target.at('name').text === source.at('name').text)
    check.refuse(target.at('name'), 'A clone cannot have the name of its source.');
  for (const patch of spec.at('patches').items)
    if (tryParseJson(patch.text) === undefined) check.refuse(patch, 'A patch must be JSON.');
}

function checkMigrationPolicy(check: Checker, spec: Field): void {
  for (const field of [spec.at('completionTimeoutPerGiB'), spec.at('bandwidthPerMigration')])
    if (field.amount < 0) check.refuse(field, `${field.label} cannot be negative.`);
  for (const field of [spec.at('maxDowntimeMs'), spec.at('experimental.stallDetector')])
    if (field.isSet) check.needsGate(field, 'MigrationStallDetection');
}

export function checkOperation(check: Checker, spec: Field): void {
  const { kind } = check.object;
  if (kind === 'MigrationPolicy') checkMigrationPolicy(check, spec);
  else if (kind === 'VirtualMachineExport') checkReference(check, spec.at('source'), Object.keys(GROUPS));
  if (!/^VirtualMachine(?:Snapshot|Restore|Clone)$/.test(kind)) return;
  check.needsGate(spec, 'Snapshot');
  if (kind === 'VirtualMachineClone') checkClone(check, spec);
  else checkReference(check, spec.at(kind === 'VirtualMachineRestore' ? 'target' : 'source'), ['VirtualMachine']);
}
