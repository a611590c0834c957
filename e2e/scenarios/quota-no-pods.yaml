about: The namespace may hold no more pods.
setup: kubectl create quota frozen --hard pods=0 && await is quota/frozen .status.hard pods
preflight: { foresees: true }
until: said 'exceeded quota'
cause: quota-exceeded
mend: { by: printed, edit: { spec: { hard: { pods: '5' } } } }
