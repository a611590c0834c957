about: A VM is restarted, for the third time in a minute.
setup: start && for _ in 1 2; do virtctl restart guest && await restarted && field vmi/guest .metadata.uid >first-uid; done
do: virtctl restart guest
done: restarted
