about: A VM with a readiness probe is paused for long enough that the probe fails.
template:
  readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 }
  domain: { memory: { guest: 256Mi } }
  volumes: [{ name: root, containerDisk: { image: '${LINUX_IMAGE}' } }]
needs: [HTTP_PORT]
setup: start
do: virtctl pause vm guest
done: 'true'
linger: 20
