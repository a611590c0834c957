about: virt-operator was scaled to zero for a manual edit, and left so.
alone: true
ask: ''
break: kubectl -n kubevirt scale deployment virt-operator --replicas 0
until: gone pods -n kubevirt -l kubevirt.io=virt-operator
cause: component-scaled-to-zero
mend: { by: fix }
mended: installed
restore: kubectl -n kubevirt scale deployment virt-operator --replicas 2
