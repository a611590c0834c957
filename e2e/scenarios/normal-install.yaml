about: A fresh install, from the first apply.
alone: true
ask: ''
setup: uninstall
do: install
done: installed
