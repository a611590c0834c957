import { expect, it } from 'vitest';
import { isPostable, requestedOf, requestPart } from '../../src/render/markdown/request.ts';

it.each([
  'kubectl get vm,vmi,pods -A -o wide',
  "kubectl --context lab -n shop get pods -l 'a in (b)'",
  'kubectl -n shop get pvc disk',
  'kubectl version',
])('lets the output of %s be posted', (command) => {
  expect(isPostable(command)).toBe(true);
});

it.each([
  'kubectl get vmi -o yaml',
  'kubectl get pods -ojson',
  "kubectl get vm db -o jsonpath='{.spec.template.spec.volumes}'",
  'kubectl get pods,events',
  'kubectl get gitrepositories -A',
  'kubectl get widgets.example.com',
  'kubectl get --raw /logs',
  'kubectl describe pod db',
  'kubectl logs db',
])('asks for a bundle or the page in place of the output of %s', (command) => {
  const request = requestPart(requestedOf([command]));
  const [toPost, toKeep] = request.split('For the details');
  expect(toPost).not.toContain(command);
  expect(toKeep).toMatch(/virtwhy collect.*virtwhy web.*Do not post/);
  expect(toKeep).toContain(`\n${command} > virtwhy-1.txt\n`);
});

it('asks for the tables of the objects that may not be posted whole', () => {
  expect(requestPart(['kubectl get vm,events,pods -A -o yaml'])).toContain('```sh\nkubectl get vm,pods -A\n```');
});
