about: A VM with a readiness probe is created, and its guest boots.
template:
  readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 }
  domain: { memory: { guest: 256Mi } }
  volumes: [{ name: root, containerDisk: { image: '${LINUX_IMAGE}' } }]
needs: [HTTP_PORT]
do: kubectl apply -f vm.yaml
done: ready guest
