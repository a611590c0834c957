// A manifest whose API version and kind have no schema: what was meant, or that it belongs to another project.
import { didYouMean, isTypoOf } from '../../../base/suggest.ts';
import { groupOf } from '../../../snapshot/kinds.ts';
import { isOwnApi, type Schemas } from '../../../snapshot/schemas.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { MINORS, schemasOf } from '../setting.ts';

export function versionsOf({ kinds }: Schemas, kind: string): string[] {
  return Object.keys(kinds).filter((apiVersion) => Object.hasOwn(kinds[apiVersion] ?? {}, kind));
}

/** Another project may have a kind of the same name, in a group of its own. */
function isMeantFor(apiVersion: string, served: string): boolean {
  const group = groupOf(apiVersion);
  const own = groupOf(served);
  if (own === '') return group === '' || group === 'core';
  return (
    !group.includes('.') || isOwnApi(apiVersion.toLowerCase()) || isTypoOf(group, own) || group.startsWith('kubevirt.')
  );
}

export function checkApiVersion(check: Checker, root: Field): void {
  const { setting } = check;
  const field = root.child('apiVersion');
  const kind = root.child('kind');
  const offered = versionsOf(setting.served ?? setting.schemas, kind.text);
  const served = offered.length > 0 ? offered : versionsOf(setting.schemas, kind.text);
  const best = served.find((one) => one.endsWith('v1')) ?? served.at(-1);
  const having = MINORS.filter((minor) => versionsOf(schemasOf(minor), kind.text).includes(field.text));
  const mayBeNewer = !setting.isKnown && !setting.served && isOwnApi(field.text) && having.length === 0;
  const doubt = mayBeNewer ? ({ severity: 'warning', isUnsure: true } as const) : {};
  if (best && isMeantFor(field.text, best)) {
    const isRemoved = having.length > 0 && having.every((minor) => minor < setting.minor);
    const title = `${kind.text} is not served as ${field.shown}${best === 'v1' ? '' : ` by ${setting.release}`}.`;
    check.refuse(field, field.text ? title : 'The manifest has no apiVersion.', {
      fix: `Write apiVersion: ${best}`,
      ...(isRemoved && { id: 'api-version-removed' }),
      ...doubt,
    });
  } else if (isOwnApi(field.text) && !kind.text) check.refuse(kind, 'The manifest has no kind.');
  else if (isOwnApi(field.text)) {
    const kinds = Object.keys(setting.schemas.kinds[field.text] ?? {});
    const hint = having[0] === undefined ? didYouMean(kind.text, kinds) : ` It came with v1.${having[0]}.`;
    check.refuse(kind, `${setting.release} has no kind ${kind.shown} in ${field.shown}.${hint}`, doubt);
  }
}
