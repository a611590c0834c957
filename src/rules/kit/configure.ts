import { isRecord, tryParseJson } from '../../base/json.ts';
import type { Action, JsonPatchOperation } from '../../model/changes/actions.ts';
import { isPrintedAsItIs, mergePatched } from '../../model/changes/edits.ts';
import { operationsBetween, replacesList } from '../../model/changes/operations.ts';
import { checkedPatch, instructionsFor, type Settings } from '../../model/changes/settings.ts';
import { gateSettings } from '../../model/feature-gates.ts';
import { installationOf } from '../../model/installation.ts';
import type { Resource } from '../../snapshot/objects/index.ts';
import type { Ref } from '../../snapshot/ref.ts';
import { shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { edit, noted } from './commands.ts';

export { atLeast, doubled, including, inEach, inNamed, unlessSet } from '../../model/changes/settings.ts';
export type { Settings };

const HCO_PATCH_ANNOTATION = 'kubevirt.kubevirt.io/jsonpatch';
const TAINTS_HCO = 'HCO then reports a tainted configuration';

/** What HCO always writes into the KubeVirt CR, for where that CR was not seen. */
const WRITTEN_BY_HCO = {
  spec: { configuration: { developerConfiguration: { featureGates: ['unseen'], disabledFeatureGates: ['unseen'] } } },
  seen: { form: 'fragment', origin: { source: { name: 'HCO' } } },
} as const;

/** A patch that keeps all else in the object. If that takes a value that was not seen, an edit by hand. */
export function setFieldsOf(target: Ref, object: Resource | 'absent' | undefined, settings: Settings): Action {
  const patch = checkedPatch(object, settings);
  if (!patch) return noted(edit(target), instructionsFor(settings));
  if (!replacesList(object, patch)) return { type: 'merge-patch', target, patch };
  return { type: 'merge-patch', target, patch, operations: operationsBetween(object, mergePatched(object, patch)) };
}

export function setFields(snapshot: Snapshot, target: Ref, settings: Settings): Action {
  return setFieldsOf(target, snapshot.isAbsent(target) ? 'absent' : snapshot.find(target), settings);
}

/** The user's own operations. Undefined if they cannot be written back as they are. */
function earlierOperations(annotation = '[]'): unknown[] | undefined {
  const operations = tryParseJson(annotation);
  return Array.isArray(operations) && isPrintedAsItIs(annotation) ? operations : undefined;
}

function overrides({ path }: JsonPatchOperation, earlier: unknown): boolean {
  return isRecord(earlier) && `${String(earlier['path'])}/`.startsWith(`${path}/`) && !path.endsWith('/-');
}

function throughAnnotation(snapshot: Snapshot, target: Ref, spec: Settings): Action {
  const { object } = installationOf(snapshot);
  const isSeen = object?.seen.form === 'whole';
  const base = isSeen ? object : WRITTEN_BY_HCO;
  const patch = checkedPatch(base, { spec });
  const byHand = (what: string): Action =>
    noted(edit(target), `add ${what} to the list in the annotation ${HCO_PATCH_ANNOTATION}. ${TAINTS_HCO}`);
  const operations = patch && operationsBetween(base, mergePatched(base, patch));
  if (!operations) return byHand(`operations that ${instructionsFor({ spec })} of the KubeVirt CR`);
  if (operations.length === 0) return { type: 'merge-patch', target, patch: {} };

  const hco = snapshot.find(target);
  const annotation = hco?.metadata.annotations?.[HCO_PATCH_ANNOTATION];
  const earlier = earlierOperations(annotation);
  // Without the KubeVirt CR, nothing shows what an earlier operation has put under the same field.
  if (!earlier || (!isSeen && operations.some((added) => earlier.some((own) => overrides(added, own)))))
    return byHand(JSON.stringify(operations));
  const values = { [HCO_PATCH_ANNOTATION]: JSON.stringify([...earlier, ...operations]) };
  const isKnown = annotation !== undefined || (hco !== undefined && shows(hco, 'metadata.annotations'));
  return noted(
    { type: 'annotate', target, values, onlyIfUnset: annotation === undefined },
    isKnown ? TAINTS_HCO : `if it has this annotation already, add these operations to that list. ${TAINTS_HCO}`,
  );
}

/**
 * Merges `spec` into the KubeVirt CR. HCO would revert that, so under it the change goes into the HyperConverged CR:
 * as `hyperConvergedSpec` where that has such a setting, else through its patch annotation.
 */
export function configureKubeVirt(snapshot: Snapshot, spec: Settings, hyperConvergedSpec?: Settings): Action {
  const { ref, hyperConverged } = installationOf(snapshot);
  if (!hyperConverged) return setFields(snapshot, ref, { spec });
  return hyperConvergedSpec
    ? setFields(snapshot, hyperConverged, { spec: hyperConvergedSpec })
    : throughAnnotation(snapshot, hyperConverged, spec);
}

/** Keeps every other gate as it is. */
export function setFeatureGate(snapshot: Snapshot, gate: string, isOn: boolean): Action {
  const { kubeVirt, hyperConverged } = gateSettings(snapshot, gate, isOn);
  return configureKubeVirt(snapshot, kubeVirt, hyperConverged);
}

/** Opens the CR in which a setting of KubeVirt lasts. `hyperConvergedNote` is for a setting that the HyperConverged CR has too. */
export function editKubeVirt(snapshot: Snapshot, note: string, hyperConvergedNote?: string): Action {
  const { ref, hyperConverged } = installationOf(snapshot);
  if (!hyperConverged) return noted(edit(ref), note);
  const patched = `HCO reverts edits of the KubeVirt CR, so patch that through the annotation ${HCO_PATCH_ANNOTATION}: ${note}. ${TAINTS_HCO}`;
  return noted(edit(hyperConverged), hyperConvergedNote ?? patched);
}
