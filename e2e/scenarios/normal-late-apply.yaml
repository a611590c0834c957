about: A manifest is edited, and applied only after `wait -f` has been started on it.
setup: start && sed 's/"Always"/"Halted"/' vm.yaml >edited.yaml
do: (sleep 15 && kubectl apply -f edited.yaml) >/dev/null 2>&1 &
done: status Stopped
seenOnlyByWait: true
waitFor: -f edited.yaml -n ${NS}
