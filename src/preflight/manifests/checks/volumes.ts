// validateVolumes and validateAccessCredentials in KubeVirt's vmi-create-admitter.go.
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { checkFilePath, type GuestCheck } from './guest.ts';
import { checkSubdomain } from './names.ts';

const SOURCES =
  `containerDisk dataVolume persistentVolumeClaim cloudInitNoCloud cloudInitConfigDrive sysprep ephemeral emptyDisk hostDisk
  configMap secret downwardAPI serviceAccount downwardMetrics memoryDump containerPath`.split(/\s+/);
const MOST_INLINE_BYTES = 2048;

/** As strictly as Go does: padded, and with no white space but line breaks. */
export function decodeBase64(text: string): string | undefined {
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined) ? atob(joined) : undefined;
}

export function cloudInitOf(volume: Field): Field {
  return volume.child(volume.has('cloudInitNoCloud') ? 'cloudInitNoCloud' : 'cloudInitConfigDrive');
}

/** Gives whether there is any. */
function checkCloudInitData(check: Checker, source: Field, key: string, secretKey: string): boolean {
  const plain = source.child(key);
  const encoded = source.child(`${key}Base64`);
  const given = [plain, encoded, source.at(`${secretKey}.name`)].filter(({ text }) => text);
  const decoded = decodeBase64(encoded.text);
  if (given[1]) check.refuse(given[1], `${source.key} may have only one of ${key}, ${key}Base64 and ${secretKey}.`);
  if (decoded === undefined)
    check.refuse(encoded, `${key}Base64 is not valid base64.`, {
      id: 'cloud-init-base64-invalid',
      fix: `Encode it with \`base64 -w0\`, or put plain text under ${key}`,
    });
  const bytes =
    plain.text.length * 3 > MOST_INLINE_BYTES ? new TextEncoder().encode(plain.text).length : (decoded?.length ?? 0);
  if (bytes > MOST_INLINE_BYTES)
    check.refuse(
      plain.text ? plain : encoded,
      `The inline ${key} has ${bytes} bytes, and the limit is ${MOST_INLINE_BYTES}.`,
      {
        id: 'cloud-init-too-large',
        fix: `Move it into a Secret, under the key ${key.toLowerCase()}, and name that in ${secretKey}`,
      },
    );
  return given.length > 0;
}

function checkHostDisk(check: Checker, disk: Field): void {
  check.needsGate(disk, 'HostDisk');
  check.needs(disk.at('path'));
  check.oneOf(disk.at('type'), ['Disk', 'DiskOrCreate'], true);
  if (disk.at('type').text === 'Disk' && disk.at('capacity').amount !== 0)
    check.refuse(disk.at('capacity'), 'A hostDisk can have a capacity only with `type: DiskOrCreate`.');
}

function checkContainerPath(check: Checker, source: Field): void {
  const path = source.at('path');
  if (!path.text.startsWith('/') || path.text.includes('..'))
    check.refuse(path, 'containerPath.path must be absolute, with no .. in it.');
  if (source.at('readOnly').value === false)
    check.refuse(source.at('readOnly'), 'A containerPath volume is always read-only.');
  if (/^\/var\/run\/(?:kubevirt|libvirt)/.test(path.text))
    check.at('instance').refuse(path, `${path.shown} is reserved for KubeVirt.`);
}

function checkCloudInitSource(check: Checker, source: Field): void {
  const hasUserData = checkCloudInitData(check, source, 'userData', 'secretRef');
  const hasNetworkData = checkCloudInitData(check, source, 'networkData', 'networkDataSecretRef');
  if (!hasUserData && !hasNetworkData)
    check.refuse(source, `${source.key} has neither userData nor networkData, inline or from a Secret.`);
}

const SOURCE_CHECKS: Readonly<Record<string, (check: Checker, source: Field) => void>> = {
  cloudInitConfigDrive: checkCloudInitSource,
  cloudInitNoCloud: checkCloudInitSource,
  configMap: (check, source) => check.needs(source.child('name')),
  containerDisk: (check, source) => checkFilePath(check, source.child('path')),
  containerPath: checkContainerPath,
  dataVolume: (check, source) => check.needs(source.child('name')),
  downwardMetrics: (check, source) => check.needsGate(source, 'DownwardMetrics'),
  hostDisk: checkHostDisk,
  secret: (check, source) => check.needs(source.child('secretName')),
  serviceAccount: (check, source) => check.needs(source.child('serviceAccountName')),
};

function checkVolume(check: Checker, volume: Field): void {
  for (const source of check.exactlyOne(volume, SOURCES, 'source')) SOURCE_CHECKS[source.key]?.(check, source);
}

function checkCredential(check: Checker, credential: Field, volumes: readonly Field[]): void {
  check.exactlyOne(credential, ['sshPublicKey', 'userPassword'], 'credential');
  for (const kind of credential.entries.filter(({ isSet }) => isSet)) {
    const method = kind.at('propagationMethod');
    const isKey = kind.key === 'sshPublicKey';
    check.exactlyOne(kind.at('source'), ['secret'], 'source');
    check.exactlyOne(method, isKey ? ['noCloud', 'configDrive', 'qemuGuestAgent'] : ['qemuGuestAgent'], 'method');
    for (const [key, source] of Object.entries({ noCloud: 'cloudInitNoCloud', configDrive: 'cloudInitConfigDrive' }))
      if (method.has(key) && !volumes.some((volume) => volume.has(source)))
        check.refuse(method.child(key), `The propagationMethod ${key} needs a ${source} volume.`);
    if (isKey && method.has('qemuGuestAgent') && method.at('qemuGuestAgent.users').items.length === 0)
      check.refuse(method.at('qemuGuestAgent.users'), 'qemuGuestAgent.users must name at least one user.');
  }
}

export const checkVolumes: GuestCheck = (check, { spec, volumes }) => {
  check.distinctNames(volumes, 'volumes');
  for (const volume of volumes) checkVolume(check, volume);
  for (const source of ['serviceAccount', 'downwardMetrics', 'memoryDump']) {
    const second = volumes.filter((volume) => volume.has(source))[1];
    if (second) check.refuse(second, `A VM can have only one ${source} volume.`);
  }
  const utility = spec.at('utilityVolumes').items[0];
  if (utility) check.refuse(utility, 'utilityVolumes can only be hotplugged into a VM that runs.');
  for (const credential of spec.at('accessCredentials').items) checkCredential(check, credential, volumes);
  const account = spec.at('serviceAccountName');
  if (!account.text) return;
  checkSubdomain(check, account);
  if (
    volumes.some(
      (volume) => volume.has('serviceAccount') && volume.at('serviceAccount.serviceAccountName').text !== account.text,
    )
  )
    check.refuse(account, 'serviceAccountName and the serviceAccount volume must name the same account.');
};
