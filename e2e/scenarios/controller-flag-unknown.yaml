about: customizeComponents gives virt-controller a flag that it does not know.
alone: true
ask: ''
break: configure '{"customizeComponents":{"flags":{"controller":{"leader-elect-retries":"3"}}}}'
until: is pods '.items[*].status.containerStatuses' CrashLoopBackOff -n kubevirt -l kubevirt.io=virt-controller
cause: container-crash-loop
says: [leader-elect-retries]
mend: { by: hand, first: 'configure ''{"customizeComponents":null}''' }
mended: installed
