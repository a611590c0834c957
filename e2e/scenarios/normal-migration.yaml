about: A VM with a readiness probe is migrated.
template:
  readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 }
  domain: { memory: { guest: 256Mi } }
  volumes: [{ name: root, containerDisk: { image: '${LINUX_IMAGE}' } }]
needs: [HTTP_PORT]
setup: start
do: virtctl migrate guest
done: migration_is Succeeded
linger: 20
