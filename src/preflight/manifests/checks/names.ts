// Kubernetes' rules for names, labels and selectors: apimachinery/pkg/util/validation.
import { shorten } from '../../../base/words.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';

const DNS_LABEL = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/;
const SUBDOMAIN = /^[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*$/;
const LABEL_VALUE = /^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i;
const LABEL_RULE = 'Use at most 63 letters, digits, dashes, dots and underscores, with a letter or digit at each end';
const MOST_ANNOTATION_BYTES = 256 * 1024;

function isSubdomain(text: string): boolean {
  return text.length <= 253 && SUBDOMAIN.test(text);
}

export function checkDnsLabel(check: Checker, field: Field): void {
  if (field.text.length > 63 || !DNS_LABEL.test(field.text))
    check.refuse(field, `${field.label} is ${field.shown}, which is not a valid name.`, {
      fix: 'Use at most 63 lower-case letters, digits and dashes, with a letter or digit at each end',
    });
}

export function checkSubdomain(check: Checker, field: Field): void {
  if (!isSubdomain(field.text))
    check.refuse(field, `${field.label} is ${field.shown}, which is not a valid name.`, {
      fix: 'Use at most 253 lower-case letters, digits, dashes and dots, with a letter or digit at each end',
    });
}

export function checkKey(check: Checker, field: Field, key = field.text): void {
  const slash = key.indexOf('/');
  if (!LABEL_VALUE.test(key.slice(slash + 1)) || (slash >= 0 && !isSubdomain(key.slice(0, slash))))
    check.refuse(field, `"${shorten(key, 70)}" is not a valid key for a label or annotation.`, {
      fix: `${LABEL_RULE}, after an optional domain and slash`,
    });
}

function checkLabelValue(check: Checker, field: Field): void {
  if (field.text && !LABEL_VALUE.test(field.text))
    check.refuse(field, `${field.shown} is not a valid value for a label.`, { fix: LABEL_RULE });
}

export function checkLabels(check: Checker, labels: Field): void {
  if (!labels.isSet) return;
  for (const label of labels.entries) {
    checkKey(check, label, String(label.key));
    checkLabelValue(check, label);
  }
}

export function checkLabelsAndAnnotations(check: Checker, metadata: Field): void {
  checkLabels(check, metadata.at('labels'));
  const annotations = metadata.at('annotations');
  if (!annotations.isSet) return;
  for (const annotation of annotations.entries) checkKey(check, annotation, String(annotation.key).toLowerCase());
  if (
    annotations.entries.reduce((sum, { key, text }) => sum + String(key).length + text.length, 0) >
    MOST_ANNOTATION_BYTES
  )
    check.refuse(annotations, 'The annotations are larger than the limit of 256Ki.');
}

export function hasName(check: Checker, root: Field): boolean {
  const name = root.at('metadata.name');
  if (name.text || root.at('metadata.generateName').text) return true;
  check.refuse(name, `The ${check.object.kind} has no metadata.name.`, { check: 'fields' });
  return false;
}

export function checkMetadata(check: Checker, metadata: Field, isNamespaced: boolean): void {
  if (metadata.has('name')) checkSubdomain(check, metadata.at('name'));
  if (isNamespaced && metadata.at('namespace').text) checkDnsLabel(check, metadata.at('namespace'));
  checkLabelsAndAnnotations(check, metadata);
}

export function checkRequirement(check: Checker, requirement: Field, ofNode = false): void {
  const operator = requirement.at('operator');
  const values = requirement.at('values');
  const { length } = values.items;
  check.oneOf(operator, ['In', 'NotIn', 'Exists', 'DoesNotExist', ...(ofNode ? ['Gt', 'Lt'] : [])], true);
  const wanted = [
    /^(?:Not)?In$/.test(operator.text) && length === 0 && 'needs values',
    /^(?:Exists|DoesNotExist)$/.test(operator.text) && length > 0 && 'takes no values',
    ofNode && /^[GL]t$/.test(operator.text) && length !== 1 && 'needs exactly one value',
  ].find(Boolean);
  if (wanted) check.refuse(values, `The operator ${operator.text} ${wanted}.`);
  checkKey(check, requirement.at('key'));
  if (!ofNode) for (const value of values.items) checkLabelValue(check, value);
}

export function checkSelector(check: Checker, selector: Field): void {
  checkLabels(check, selector.at('matchLabels'));
  for (const requirement of selector.at('matchExpressions').items) checkRequirement(check, requirement);
}

export function checkPortName(check: Checker, name: Field): void {
  const { text } = name;
  if (text && (text.length > 15 || !DNS_LABEL.test(text) || !/[a-z]/.test(text) || text.includes('--')))
    check.refuse(name, `${name.shown} is not a valid name for a port.`, {
      fix: 'Use at most 15 lower-case letters, digits and single dashes, with at least one letter',
    });
}
