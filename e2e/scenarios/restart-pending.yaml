about: A running VM was given a change that needs a restart.
setup: start
break: kubectl patch vm guest --type merge -p '{"spec":{"template":{"spec":{"domain":{"firmware":{"serial":"A-1"}}}}}}'
until: condition vm/guest RestartRequired
cause: vm-restart-required
severity: warning
verdict: healthy
waitFor: vm/guest --for applied
wait: stuck
mend: { by: fix }
mended: restarted
