about: A VM whose guest ignores the power button is stopped.
template: { terminationGracePeriodSeconds: 10 }
setup: start
do: virtctl stop guest
done: status Stopped
