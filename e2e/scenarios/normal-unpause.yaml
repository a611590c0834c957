about: A paused VM is resumed.
setup: start && virtctl pause vm guest && await status Paused
do: virtctl unpause vm guest
done: 'true'
linger: 10
