import { cite, defineRule, inNamespace, kubectl } from '../kit/index.ts';

export default defineRule({
  id: 'user-forbidden',
  summary: 'A user or service account has no role for VMs',
  tags: ['admission', 'fallback'],
  manual: {
    see: 'kubectl, virtctl or a UI says that a user `cannot get resource "virtualmachineinstances/console"`, or the like.',
    why: 'Console, VNC, start and stop are subresources in the API group subresources.kubevirt.io, which a role for kubevirt.io alone does not cover. From v1.5 migrating needs a role of its own.',
    confirm: '`kubectl auth can-i --list --as USER` in the namespace.',
    fix: 'Bind kubevirt.io:view, kubevirt.io:edit or kubevirt.io:migrate to the user in that namespace.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-operator/resource/generate/rbac/cluster.go'),
    cite.file('cdi', 'pkg/operator/resources/cluster/rbac.go'),
  ],
  layer: 'workload',
  course: 'lasting',
  signatures: [
    {
      literal: 'kubevirt.io',
      pattern:
        /User "(?<user>[^"]{1,253})" cannot (?<verb>\w+) resource "(?<resource>[\w/]{1,80})" in API group "(?:(?<group>\w+)\.)?kubevirt\.io"(?: in the namespace "(?<namespace>[\w-]{1,63})")?/,
    },
  ],
  onMessage({ groups: { user = '', verb, resource = '', group, namespace } }) {
    const isOfCdi = group === 'cdi';
    const ofKubeVirt = resource.includes('migrat') ? 'kubevirt.io:migrate' : 'kubevirt.io:edit';
    const role = isOfCdi ? 'cdi.kubevirt.io:edit' : ofKubeVirt;
    const binding = namespace ? 'rolebinding' : 'clusterrolebinding';
    return {
      confidence: 'confirmed',
      key: user,
      title: `${user} has no RBAC role that lets it ${verb} ${resource}.`,
      explanation: isOfCdi
        ? `KubeVirt's own roles do not cover disks. CDI ships the ClusterRole ${role} for DataVolumes and their sources, and cdi.kubevirt.io:view only reads.`
        : `KubeVirt ships the ClusterRole ${role}, which covers VMs and their subresources in subresources.kubevirt.io. kubevirt.io:view only reads.`,
      impact: 'a request was forbidden',
      fixes: [
        {
          title: 'If that user should have the right, bind the role',
          risk: 'manual',
          actions: [
            kubectl`${inNamespace({ namespace })} create ${binding} kubevirt-access --clusterrole ${role} --user ${user}`,
          ],
        },
      ],
    };
  },
});
