about: The CR moves virt-handler to nodes that all match, which rolls it out again.
alone: true
ask: ''
do: configure '{"workloads":{"nodePlacement":{"tolerations":[{"key":"maintenance","operator":"Exists"}]}}}'
done: installed
