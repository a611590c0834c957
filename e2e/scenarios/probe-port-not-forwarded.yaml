about: The readiness probe asks a port that the masquerade interface does not list.
template:
  readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 }
  domain:
    memory: { guest: 256Mi }
    devices: { interfaces: [{ name: default, masquerade: {}, ports: [{ port: 22 }] }] }
  volumes: [{ name: root, containerDisk: { image: '${LINUX_IMAGE}' } }]
needs: [HTTP_PORT]
until: status Running && said 'Readiness probe failed'
cause: probe-failing
mend:
  {
    by: printed,
    edit: [{ op: add, path: /spec/template/spec/domain/devices/interfaces/0/ports/-, value: { port: 80 } }],
  }
