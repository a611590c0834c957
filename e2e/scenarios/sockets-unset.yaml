about: The template has a cpu section without sockets.
template: { domain: { cpu: { cores: 1 } } }
until: ready guest && condition vm/guest RestartRequired
cause: vm-sockets-unset
severity: warning
verdict: healthy
wait: done
mend: { by: fix }
