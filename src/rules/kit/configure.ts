import { isRecord, type Json, tryParseJson } from '../../base/json.ts';
import type { Action, JsonPatchOperation } from '../../model/changes/actions.ts';
import { mergePatched } from '../../model/changes/edits.ts';
import { gateListsOf, isOnByDefault } from '../../model/feature-gates.ts';
import { installationOf } from '../../model/installation.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { edit, noted } from './commands.ts';

const HCO_PATCH_ANNOTATION = 'kubevirt.kubevirt.io/jsonpatch';

/** One `add` for each branch, at the deepest level that HCO itself always writes. */
function asJsonPatch(spec: Json, current: unknown, path = '/spec'): JsonPatchOperation[] {
  return Object.entries(isRecord(spec) ? spec : {}).flatMap(([key, value]): JsonPatchOperation[] => {
    if (value === undefined) return [];
    const existing = isRecord(current) ? current[key] : undefined;
    const isWrittenByHco = key === 'configuration' || key === 'developerConfiguration';
    if (isRecord(value) && isWrittenByHco) return asJsonPatch(value as Json, existing, `${path}/${key}`);
    return [{ op: 'add', path: `${path}/${key}`, value: mergePatched(existing, value) as Json }];
  });
}

/**
 * Merges `spec` into the KubeVirt CR. HCO would revert that, so under it the change goes into the HyperConverged CR:
 * as `hyperConvergedSpec` where that has such a setting, else through its patch annotation.
 */
export function configureKubeVirt(snapshot: Snapshot, spec: Json, hyperConvergedSpec?: Json): Action {
  const { ref, object, hyperConverged: target } = installationOf(snapshot);
  if (!target) return { type: 'merge-patch', target: ref, patch: { spec } };
  if (hyperConvergedSpec) return { type: 'merge-patch', target, patch: { spec: hyperConvergedSpec } };
  const earlier = tryParseJson(snapshot.find(target)?.metadata.annotations?.[HCO_PATCH_ANNOTATION] ?? '');
  const kept: unknown[] = Array.isArray(earlier) ? earlier : [];
  const patch = JSON.stringify([...kept, ...asJsonPatch(spec, object?.spec)]);
  return noted(
    { type: 'annotate', target, values: { [HCO_PATCH_ANNOTATION]: patch } },
    'HCO then reports a tainted configuration',
  );
}

/** Keeps every other gate as it is. */
export function setFeatureGate(snapshot: Snapshot, gate: string, isOn: boolean): Action {
  const { ref, object, version, hyperConverged } = installationOf(snapshot);
  const isDefault = isOnByDefault(snapshot, gate);

  // A merge patch replaces a whole list, so it is safe only when the lists were seen.
  if (object?.seen.form === 'whole') {
    const { enabled, disabled } = gateListsOf(snapshot);
    const edited = (list: readonly string[], holdsIt: boolean): string[] | undefined => {
      if (list.includes(gate) === holdsIt) return undefined;
      return holdsIt ? [...list, gate] : list.filter((other) => other !== gate);
    };
    const developerConfiguration = {
      featureGates: edited(enabled, isOn && !isDefault),
      disabledFeatureGates: edited(disabled, !isOn && isDefault),
    };
    return configureKubeVirt(snapshot, { configuration: { developerConfiguration } });
  }
  if (hyperConverged) return noted(edit(hyperConverged), `turn ${isOn ? 'on' : 'off'} ${gate} under spec.featureGates`);
  const place = 'spec.configuration.developerConfiguration';
  if (isDefault)
    return noted(edit(ref), `${isOn ? `remove ${gate} from` : `add ${gate} to`} ${place}.disabledFeatureGates`);
  if (isOn) return noted(edit(ref), `add ${gate} to ${place}.featureGates`);
  const later = version ? '' : `, and from v1.9 add ${gate} to disabledFeatureGates`;
  return noted(edit(ref), `remove ${gate} from ${place}.featureGates${later}`);
}
