import { MINUTE } from '../../base/duration.ts';
import { shorten } from '../../base/words.ts';
import { installationOf, workloadRef } from '../../model/installation.ts';
import { cite, defineRule, editKubeVirt, logsOf } from '../kit/index.ts';

const LONGEST_ERROR = 300;

/** The operator prints the whole object that it could not apply, and the error after it. */
function errorIn(text: string): string {
  const afterDump = text.slice(text.lastIndexOf('}: ') + 1).replace(/^: /, '');
  return shorten(afterDump.replace(/^.{0,60}(?:during de\w+|all resources): /, ''), LONGEST_ERROR);
}

export default defineRule({
  id: 'deployment-failed',
  summary: 'virt-operator cannot apply or delete one of its objects',
  manual: {
    see: 'The CR has the reason DeploymentFailed or DeletionFailed, often with a very long message.',
    why: 'The API server refused something that the operator sent, or a patch in `spec.customizeComponents` does not apply. The cause is at the very end of the message.',
    confirm: "Read the end of the message, or the operator's log.",
    fix: 'Fix that error. The operator retries by itself.',
  },
  sources: [cite.file('kubevirt', 'pkg/virt-operator/util/client.go')],
  layer: 'platform',
  course: { clearsWithin: 2 * MINUTE },
  signatures: [
    { literal: 'An error occurred during deployment' },
    { literal: 'An error occurred during deletion', pattern: /deletion(?::|$)/ },
    { literal: 'Failed to create all resources', pattern: /resources(?::|$)/ },
    { literal: 'reenqueuing KubeVirt', pattern: /operation does not apply: doc is missing/ },
  ],
  onMessage({ message }, snapshot) {
    const { ref } = installationOf(snapshot);
    const error = errorIn(message.text);
    if (error.includes('the object has been modified')) return undefined;
    const isPatch = /operation does not apply|missing (?:path|key|value)|invalid JSON patch/i.test(error);
    return {
      confidence: 'likely',
      key: 'apply',
      title: `virt-operator cannot apply its objects: ${error.replace(/["'.\s]+$/, '')}.`,
      explanation: isPatch
        ? 'A patch in spec.customizeComponents that does not fit this version fails in this way.'
        : 'It retries by itself, and fails in the same place until that is fixed.',
      subject: ref,
      role: 'suspect',
      of: 'create-failure',
      fixes: isPatch
        ? [
            {
              title: 'Correct or remove that patch',
              risk: 'manual',
              actions: [editKubeVirt(snapshot, 'spec.customizeComponents')],
            },
          ]
        : [],
      next: [{ title: "Read the operator's log", actions: [logsOf(workloadRef(snapshot, 'virt-operator'))] }],
    };
  },
});
