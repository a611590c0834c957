about: virt-api holds a certificate that the API server does not trust.
alone: true
needs: [NODE_SHELL]
vm: { runStrategy: Manual }
setup: kubectl apply -f vm.yaml
break: stale_certificate virt-api kubevirt-virt-api-certs ${CONTROL_PLANE_NODE} && kubectl label vm guest probe=1 || true
until: kubectl annotate vm guest --overwrite at="$RANDOM" 2>&1 | grep -q x509
ask: ''
cause: webhook-untrusted
mend: { by: printed }
mended: installed && kubectl annotate vm guest --overwrite at=end
restore: kubectl -n kubevirt delete pod -l kubevirt.io=virt-api
