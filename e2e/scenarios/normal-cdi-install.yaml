about: CDI is installed beside a working KubeVirt.
alone: true
ask: ''
setup: kubectl delete cdi cdi && await gone pods -n cdi -l 'cdi.kubevirt.io in (cdi-apiserver,cdi-deployment,cdi-uploadproxy)' && await installed
do: kubectl apply -f ${CDI_CR_MANIFEST}
waitFor: cdi/cdi
# virt-api and virt-controller restart when they see the new kinds, and back off since the setup restarted them too.
linger: 60
done: condition cdi/cdi Available
