// Managed fields are two fifths of a list's text, and up to two thirds of the time that it takes to parse.

/** These come in thousands, no rule reads their managed fields, and nothing else in them has that name. */
const BULKY = new Set(['Pod', 'Node', 'Event', 'PersistentVolumeClaim', 'PersistentVolume', 'VirtualMachineInstance']);

/** Inside a string its quotes would be escaped. The list holds no other list, but its keys may hold brackets. */
const MANAGED_FIELDS = /(?<=[{,])"managedFields":\[[^"[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"[\]]*)*\]/g;

export function hasBulkyManagedFields(kind: string): boolean {
  return BULKY.has(kind);
}

/** Takes JSON without spaces, as an API server writes it. Any other stays as it is. */
export function withoutManagedFields(json: string): string {
  return json.replace(MANAGED_FIELDS, '"managedFields":null');
}
