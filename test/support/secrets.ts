/** What each planted secret holds, in plain or in base64. */
export const PLANTED = /sesame|c2VzYW1l/;

const described = (data) => `Name:         db
Namespace:    shop
Labels:       <none>
Annotations:  <none>
API Version:  kubevirt.io/v1
Kind:         VirtualMachine
Spec:
  Template:
    Spec:
      Volumes:
        Cloud Init No Cloud:
          ${data}
        Name:  init
Status:
  Printable Status:  ErrorPvcNotFound
Events:
  Type     Reason        Age  From                       Message
  ----     ------        ---- ----                       -------
  Warning  FailedCreate  9m   virtualmachine-controller  persistentvolumeclaim "root" not found`;

const manifest = (data) => `apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata:
  name: db
spec:
  template:
    spec:
      volumes:
        - name: init
          cloudInitNoCloud:
            ${data.replaceAll('\n', '\n              ')}`;

const CONFIG = `#cloud-config
hostname: db
users:
  - name: admin
    plain_text_passwd: sesame
chpasswd:
  list: |
    root:sesame

write_files:
  - path: /etc/app.conf
    content: |
      This is the word sesame
      Name: sesame
      ERROR sesame
runcmd:
  - echo sesame | login
  - kubectl label node sesame a=b`;
const SCRIPT =
  '#!/bin/bash\n# Set the login\necho "root:sesame" | chpasswd\n\nif true; then\n  join sesame\nfi\nkubectl get sesame';
const KEY = `c2VzYW1l${'Qk9'.repeat(18)}`;

/** What people paste without thinking of what it holds. */
export const SECRET_PASTES = {
  'described cloud-config': described(`User Data:  ${CONFIG}`),
  'a described script': described(`User Data:  ${SCRIPT}`),
  'described network data': described(
    'Network Data:  version: 2\nwifis:\n  wlan0:\n    access-points:\n      sesame: {}',
  ),
  'described base64': described('User Data Base64:  c2VzYW1l'),
  'the tail of a description': `          User Data:  ${SCRIPT}\n        Name:  init`,
  'cloud-config in a manifest': manifest(`userData: |\n${CONFIG}`),
  'a script in a manifest': manifest(`userData: |-\n${SCRIPT}`),
  'a quoted script': manifest(`userData: ${JSON.stringify(SCRIPT)}`),
  'base64 in a manifest': manifest('userDataBase64: c2VzYW1l'),
  'cloud-config alone': CONFIG,
  'a rejected object': `The VirtualMachine "db" is invalid: spec: Invalid value: v1.CloudInitNoCloudSource{UserData:${JSON.stringify(SCRIPT)}}`,
  'a failed patch': `Error from server: error when applying patch: map[cloudInitNoCloud:map[userData:#!/bin/sh\necho sesame\n] name:init]`,
  'an answer file': `<AdministratorPassword>\n  <Value>sesame</Value>\n  <PlainText>true</PlainText>\n</AdministratorPassword>\n<ProductKey><Key>sesame</Key></ProductKey>\n<Password>sesame</Password>`,
  "a libvirt domain's console": `<graphics type='vnc' port='5900' passwd='sesame'/>`,
  'a Secret':
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\ndata:\n  word: c2VzYW1l\nstringData:\n  other: sesame',
  'a Secret as kubectl prints it':
    'apiVersion: v1\ndata:\n  word: c2VzYW1l\nkind: Secret\nmetadata:\n  name: login\ntype: Opaque',
  'a Secret with no name': 'apiVersion: v1\nkind: Secret\nstringData:\n  other: sesame',
  'a Secret in JSON': JSON.stringify(
    { apiVersion: 'v1', data: { word: 'c2VzYW1l' }, kind: 'Secret', metadata: { name: 'login' } },
    undefined,
    4,
  ),
  'a kubeconfig': `apiVersion: v1\nkind: Config\nusers:\n- name: admin\n  user:\n    client-key-data: ${KEY}\n    token: sesame.0123456789abcdef\n    password: sesame`,
  'a private key': `-----BEGIN OPENSSH PRIVATE KEY-----\n${KEY}\nc2VzYW1l\n-----END OPENSSH PRIVATE KEY-----`,
  'described variables': `Name:         app\nNamespace:    shop\nPriority:     0\nNode:         n1/10.0.0.1\nStatus:       Pending\nContainers:\n  main:\n    Image:  app\n    Args:\n      --password\n      sesame\n    Environment:\n      DB_PASS:  sesame\n      API_KEY:  sesame`,
  'variables alone': 'env:\n  - name: DB_PASSWORD\n    value: sesame\n  - name: MODE\n    value: fast',
  'exported variables': 'export AWS_SECRET_ACCESS_KEY=sesame\nexport PASS=sesame\nSECRET="sesame"',
  URLs: 'Unable to connect to http data source: Get "https://bob:se/sesame@x.example/a.img?X-Amz-Security-Token=sesame&X-Amz-Signature=sesame&sig=sesame&temp_url_sig=sesame": EOF',
  'a query with a space': 'failed to download: Get "https://x.example/my disk?name=open sesame&any=sesame": EOF',
  'a Git address': 'failed to clone sesame@git.example:infra/vms.git: exit status 128',
  'a path with no scheme': 'failed to download x.example/s/k3x9sesame2m7v1/a.img: EOF',
  'a short token': 'failed to log in with token: sesame',
  headers:
    'curl -H "Authorization: Bearer sesame" -H "X-Auth-Token: sesame" -H "Cookie: session=sesame" https://x.example',
  logins:
    'oc login -u admin -p sesame\ndocker login -u bob -p sesame quay.io\nsshpass -p sesame ssh n1\nkubeadm join --token sesame --certificate-key sesame',
  'logins with nothing between them':
    'sshpass -p sesame ssh -p 22 n1;oc login -p sesame;docker login -p sesamepodman login -p sesame',
  PowerShell: `PS C:\\> $p = ConvertTo-SecureString "sesame" -AsPlainText -Force\nPS C:\\> az login --service-principal -u app -p sesame`,
};
