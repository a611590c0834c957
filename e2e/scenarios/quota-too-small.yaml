about: The quota is as large as the guest, and leaves no room for the overhead. It is raised only once virt-controller retries rarely.
setup: kubectl create quota team --hard requests.memory=128Mi && await is quota/team .status.hard memory
preflight: { foresees: true }
until: said 'exceeded quota' && sleep 85
cause: quota-exceeded
mend: { by: printed, edit: { spec: { hard: { requests.memory: 1Gi } } } }
