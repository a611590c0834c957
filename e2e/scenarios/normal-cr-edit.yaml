about: A feature gate is turned on.
alone: true
ask: ''
do: configure '{"configuration":{"developerConfiguration":{"featureGates":["Sidecar"]}}}'
done: installed
