about: QEMU dies once, and the VM comes back by itself.
setup: start
break: kubectl exec "$(kubectl get pod -o name)" -c compute -- sh -c 'kill -9 $(cat /run/libvirt/qemu/run/*_guest.pid)' || true
until: restarted
cause: vm-crashed-recently
severity: warning
verdict: healthy
wait: done
mend: { by: hand, first: virtctl restart guest }
