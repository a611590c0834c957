about: A stopped VM is started.
vm: { runStrategy: Manual }
setup: kubectl apply -f vm.yaml && await status Stopped
do: virtctl start guest
done: ready guest
