import type { Json } from '../../base/json.ts';
import type { Ref } from '../../snapshot/ref.ts';

export type JsonPatchOperation = { op: 'add' | 'replace'; path: string; value: Json } | { op: 'remove'; path: string };

/** A change to the cluster, as data: the same value is printed, tried on a snapshot and applied by `fix`. */
export type Change =
  | { type: 'merge-patch'; target: Ref; patch: Json }
  | { type: 'json-patch'; target: Ref; operations: readonly JsonPatchOperation[] }
  /** A null value removes the key. */
  | { type: 'label' | 'annotate'; target: Ref; values: Readonly<Record<string, string | null>> }
  | { type: 'delete'; target: Ref }
  | { type: 'delete-selected'; kind: string; namespace: string; selector: string }
  /** A VirtualMachine, Deployment or DaemonSet. */
  | { type: 'restart'; target: Ref };

export type Tool = 'kubectl' | 'virtctl' | 'flux' | 'helm' | 'virtwhy' | 'sh' | 'powershell';
export type CommandValue = string | number | Command;

/** A command that is only ever printed. The literal parts are ours; the values are quoted. */
export interface Command {
  type: 'command';
  tool: Tool;
  literals: readonly string[];
  values: readonly CommandValue[];
  /** For `kubectl edit`: the object that it opens. */
  opens?: Ref;
}

/** YAML that is only ever printed: to apply as it is, or to merge into the user's own file. */
export interface Manifest {
  type: 'manifest';
  document: Json;
  /** Wraps it in `kubectl apply`. */
  apply?: boolean;
}

export type Action = (Change | Command | Manifest) & {
  /** Printed after it as a comment. */
  note?: string;
};

export function isChange(action: Action): action is Change & Action {
  return action.type !== 'command' && action.type !== 'manifest';
}

/** A change to the fields of one object, as opposed to a deletion or a restart. */
export type Edit = Extract<Change, { type: 'merge-patch' | 'json-patch' | 'label' | 'annotate' }>;

export function isEdit(change: Change): change is Edit {
  return change.type !== 'delete' && change.type !== 'delete-selected' && change.type !== 'restart';
}
