// What an instance hands on to its pod. virt-api checks some of it, and leaves the rest to the API server when the pod is made.
import { isAddress } from '../../../base/cidr.ts';
import { didYouMean } from '../../../base/suggest.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import type { GuestCheck, GuestSpec } from './guest.ts';
import { checkDnsLabel, checkKey, checkLabels, checkRequirement, checkSelector, checkSubdomain } from './names.ts';
import { hasPodNetwork } from './networks.ts';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];
const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];
const DNS_POLICIES = ['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'];
const PULL_POLICIES = ['Always', 'IfNotPresent', 'Never'];
const SCHEMES = ['HTTP', 'HTTPS'];
const NAMED_OBJECTS = ['persistentVolumeClaim.claimName', 'dataVolume.name', 'secret.secretName', 'configMap.name'];

function checkNodeTerm(check: Checker, term: Field): void {
  for (const requirement of term.at('matchExpressions').items) checkRequirement(check, requirement, true);
  for (const requirement of term.at('matchFields').items) {
    const values = requirement.at('values');
    check.oneOf(requirement.at('key'), ['metadata.name'], true);
    check.oneOf(requirement.at('operator'), ['In', 'NotIn'], true);
    if (values.items.length !== 1) check.refuse(values, 'matchFields takes exactly one value.');
    for (const value of values.items) checkSubdomain(check, value);
  }
}

function checkPodTerm(check: Checker, term: Field): void {
  checkSelector(check, term.at('labelSelector'));
  checkSelector(check, term.at('namespaceSelector'));
  for (const namespace of term.at('namespaces').items) checkDnsLabel(check, namespace);
  checkKey(check, term.at('topologyKey'));
}

export function checkAffinity(check: Checker, affinity: Field): void {
  for (const kind of affinity.entries) {
    const required = kind.child(REQUIRED);
    const isOfNodes = kind.key === 'nodeAffinity';
    const terms = isOfNodes ? required.at('nodeSelectorTerms').items : required.items;
    const preferred = kind.child(PREFERRED).items;
    if (isOfNodes && required.isSet && terms.length === 0)
      check.refuse(required, 'nodeSelectorTerms needs at least one term.');
    for (const wish of preferred) check.inRange(wish.at('weight'), 1, 100);
    for (const term of [...terms, ...preferred.map((wish) => wish.at(isOfNodes ? 'preference' : 'podAffinityTerm'))])
      (isOfNodes ? checkNodeTerm : checkPodTerm)(check, term);
  }
}

export function checkTolerations(check: Checker, tolerations: Field): void {
  for (const toleration of tolerations.items) {
    const key = toleration.at('key');
    const operator = toleration.at('operator');
    const effect = toleration.at('effect');
    check.oneOf(operator, ['Equal', 'Exists', 'Gt', 'Lt']);
    check.oneOf(effect, EFFECTS);
    if (key.text) checkKey(check, key);
    else if (operator.text !== 'Exists') check.refuse(toleration, 'A toleration with no key needs `operator: Exists`.');
    if (operator.text === 'Exists' && toleration.at('value').text)
      check.refuse(toleration.at('value'), 'A toleration with `operator: Exists` takes no value.');
    if (toleration.has('tolerationSeconds') && effect.text !== 'NoExecute')
      check.refuse(toleration, 'tolerationSeconds needs `effect: NoExecute`.');
  }
}

function checkSpread(check: Checker, constraints: readonly Field[]): void {
  for (const constraint of constraints) {
    if (constraint.at('maxSkew').number < 1) check.refuse(constraint.at('maxSkew'), 'maxSkew must be at least 1.');
    checkKey(check, constraint.at('topologyKey'));
    check.oneOf(constraint.at('whenUnsatisfiable'), ['DoNotSchedule', 'ScheduleAnyway'], true);
    checkSelector(check, constraint.at('labelSelector'));
    for (const key of ['nodeAffinityPolicy', 'nodeTaintsPolicy'])
      check.at('vm').oneOf(constraint.at(key), ['Honor', 'Ignore'], true);
  }
}

function checkDnsConfig(check: Checker, config: Field): void {
  const servers = config.child('nameservers');
  const searches = config.child('searches');
  if (servers.items.length > 3) check.refuse(servers, 'dnsConfig can have at most 3 nameservers.');
  for (const server of servers.items)
    if (!isAddress(server.text)) check.refuse(server, `The nameserver ${server.shown} is not an IP address.`);
  if (searches.items.length > 6 || searches.items.map(({ text }) => text).join(' ').length > 256)
    check.refuse(searches, 'dnsConfig can have at most 6 searches, of 256 characters in all.');
  for (const search of searches.items) checkSubdomain(check, search);
  for (const option of config.child('options').items) check.needs(option.child('name'));
}

function checkDns(check: Checker, spec: Field): void {
  const policy = spec.child('dnsPolicy');
  check.oneOf(policy, DNS_POLICIES);
  if (policy.text === 'None' && spec.at('dnsConfig.nameservers').items.length === 0)
    check.refuse(policy, '`dnsPolicy: None` needs dnsConfig.nameservers.');
  if (spec.has('dnsConfig')) checkDnsConfig(check, spec.child('dnsConfig'));
  if (spec.at('hostname').text) checkDnsLabel(check, spec.at('hostname'));
  if (spec.at('subdomain').text) checkSubdomain(check, spec.at('subdomain'));
}

function checkProbe(check: Checker, probe: Field, guest: GuestSpec): void {
  check.exactlyOne(probe, ['httpGet', 'tcpSocket', 'exec', 'guestAgentPing'], 'way to probe');
  for (const way of [probe.at('httpGet'), probe.at('tcpSocket')].filter(({ isSet }) => isSet)) {
    if (!hasPodNetwork(guest))
      check.refuse(way, `${way.label} needs the VM to be on the pod network.`, { fix: 'Use exec or guestAgentPing' });
    if (typeof way.at('port').value === 'number') check.at('pod').inRange(way.at('port'), 1, 65535);
  }
}

function checkResourceNames(check: Checker, resources: Field): void {
  for (const amount of [...resources.at('requests').entries, ...resources.at('limits').entries]) {
    const name = String(amount.key);
    if (!RESOURCES.includes(name) && !/^hugepages-|\//.test(name))
      check.refuse(amount, `A pod cannot ask for the resource ${amount.label}.${didYouMean(name, RESOURCES)}`);
  }
}

/** No object can have an invalid name, so the pod would be refused or wait forever. */
function checkVolumeNames(check: Checker, volume: Field): void {
  for (const path of NAMED_OBJECTS)
    if (volume.has(path) && volume.at(path).text) checkSubdomain(check, volume.at(path));
  if (!volume.has('containerDisk')) return;
  const name = volume.at('name');
  // Its container is `volume` and this name, in 63 characters. Without ImageVolume there is another, ending in `-init`.
  const most = check.setting.isGateOn('ImageVolume') ? 57 : 52;
  if (name.text.length > most)
    check.refuse(name, `The name of a containerDisk volume can have at most ${most} characters.`, {
      id: 'launcher-name-too-long',
      fix: 'Shorten it, and that of its disk',
    });
}

/** The CRDs lack these, but virt-api's own schema has them. An empty text is none of the values. */
function checkEnums(check: Checker, { spec, domain, volumes }: GuestSpec): void {
  const isStrict = check.object.kind !== 'VirtualMachinePool';
  for (const volume of volumes) check.oneOf(volume.at('containerDisk.imagePullPolicy'), PULL_POLICIES, isStrict);
  check.oneOf(domain.at('firmware.kernelBoot.container.imagePullPolicy'), PULL_POLICIES, isStrict);
  check.oneOf(spec.at('readinessProbe.httpGet.scheme'), SCHEMES, isStrict);
  check.oneOf(spec.at('livenessProbe.httpGet.scheme'), SCHEMES, isStrict);
  for (const toleration of spec.at('tolerations').items) {
    check.oneOf(toleration.at('operator'), ['Equal', 'Exists'], isStrict);
    check.oneOf(toleration.at('effect'), EFFECTS, isStrict);
  }
  check.oneOf(spec.at('dnsPolicy'), DNS_POLICIES, isStrict);
}

export const checkPod: GuestCheck = (check, guest) => {
  const { spec, domain, volumes } = guest;
  if (spec.has('affinity')) checkAffinity(check, spec.at('affinity'));
  if (spec.has('topologySpreadConstraints')) checkSpread(check, spec.at('topologySpreadConstraints').items);
  checkDns(check, spec);
  for (const probe of [spec.at('readinessProbe'), spec.at('livenessProbe')])
    if (probe.isSet) checkProbe(check, probe, guest);
  check.oneOf(spec.at('evictionStrategy'), ['LiveMigrate', 'LiveMigrateIfPossible', 'None', 'External'], true);
  check.oneOf(spec.at('startStrategy'), ['Paused'], true);
  if (spec.at('startStrategy').text === 'Paused' && spec.has('livenessProbe'))
    check.refuse(spec.at('startStrategy'), '`startStrategy: Paused` does not go with a livenessProbe.');
  const later = check.at('pod').with({ id: 'launcher-pod-refused' });
  checkLabels(later, spec.at('nodeSelector'));
  if (spec.has('tolerations')) checkTolerations(later, spec.at('tolerations'));
  if (domain.has('resources')) checkResourceNames(later, domain.at('resources'));
  for (const volume of volumes) checkVolumeNames(later, volume);
  if (spec.at('priorityClassName').text) checkSubdomain(later, spec.at('priorityClassName'));
  checkEnums(check.at('vm'), guest);
};
