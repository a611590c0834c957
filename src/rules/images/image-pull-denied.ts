import { capitalize, sentences } from '../../base/words.ts';
import type { Action } from '../../model/changes/actions.ts';
import type { Ref } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, edit, editKubeVirt, inNamespace, kubectl, noted } from '../kit/index.ts';
import { restartVm } from '../kit/site.ts';
import { changeImage, failedPull, type Image, PULL_SIGNATURES, registryPhrase } from './shared/pull.ts';

function useSecret(snapshot: Snapshot, image: Image, about: Ref | undefined): Action {
  if (image.diskOf)
    return noted(
      edit({ ...image.diskOf, kind: 'VirtualMachine' }),
      'set containerDisk.imagePullSecret: registry-login',
    );
  if (image.isKubeVirtImage) {
    return editKubeVirt(snapshot, 'list it in spec.imagePullSecrets, and in the virt-operator Deployment');
  }
  const account = snapshot.get('Pod', about?.namespace, about?.name)?.spec?.serviceAccountName ?? 'default';
  return noted(
    edit({ kind: 'ServiceAccount', namespace: about?.namespace, name: account }),
    'list it in imagePullSecrets, then re-create the pod',
  );
}

export default defineRule({
  id: 'image-pull-denied',
  summary: 'The registry refuses the pull without valid credentials',
  manual: {
    see: 'ErrImagePull with `401 Unauthorized`, `403 Forbidden` or `pull access denied`.',
    why: 'The repository is private and the pod has no valid pull secret in its own namespace. Docker Hub, Quay and GHCR give the same answer for a repository that does not exist.',
    confirm: 'Check the spelling of the repository, then pull it by hand with the same login.',
    fix: 'Create a docker-registry Secret in the namespace and refer to it: `containerDisk.imagePullSecret` for a VM disk, `spec.imagePullSecrets` in the KubeVirt CR for its own images.',
  },
  sources: [cite.issue('kubevirt', 18991), cite.file('kubernetes', 'pkg/kubelet/images/image_manager.go')],
  layer: 'workload',
  course: 'lasting',
  explains: ['pull-failure'],
  signatures: PULL_SIGNATURES,
  onMessage({ message }, snapshot) {
    const image = failedPull(snapshot, message, 'denied');
    if (!image) return undefined;
    const server = image.registry ?? 'REGISTRY';
    return {
      confidence: 'likely',
      title: `${capitalize(registryPhrase(image))} refuses to serve ${image.phrase} without valid credentials.`,
      explanation: sentences(
        /anonymous token|no basic auth/.test(message.text)
          ? 'The node sent no credentials: the pod has no pull secret for this registry.'
          : "The pull secret is missing, expired, or in another namespace than the pod's.",
        'Registries give the same answer for a repository that does not exist, so check the spelling too.',
        image.name?.includes('/virt-launcher') === true &&
          "From Kubernetes 1.35 a launcher needs credentials of its own, even if the image is on the node: virt-controller's flag --image-pull-secret names a Secret in the VM's namespace.",
      ),
      fixes: [
        {
          title: `If the repository is private, give the pod a pull secret${image.diskOf ? ', then restart the VM' : ''}`,
          risk: 'manual',
          actions: [
            kubectl`${inNamespace(message.about)} create secret docker-registry registry-login --docker-server ${server} --docker-username USER --docker-password PASSWORD`,
            useSecret(snapshot, image, message.about),
            ...(image.diskOf ? restartVm({ guest: image.diskOf }) : []),
          ],
        },
        changeImage(snapshot, image, 'If it should be public, correct the image name'),
      ],
    };
  },
});
