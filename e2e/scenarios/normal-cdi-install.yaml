about: CDI is installed beside a working KubeVirt.
alone: true
ask: ''
setup: kubectl delete cdi cdi && await gone pods -n cdi -l 'cdi.kubevirt.io in (cdi-apiserver,cdi-deployment,cdi-uploadproxy)' && await installed
do: kubectl apply -f ${CDI_CR_MANIFEST}
waitFor: cdi/cdi
done: condition cdi/cdi Available
