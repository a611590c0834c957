/** The volume that an attach or mount error names: a PersistentVolume, or else a volume of the pod. */
export function volumeNameIn(text: string): string | undefined {
  const quoted = /for volume "([\w.-]{1,253})"/.exec(text)?.[1];
  return quoted ?? /\bpvc-[\da-f]{8}-[\da-f-]{27}/.exec(text)?.[0];
}

/** `volume pvc-…`, or `a volume`. */
export function volumePhrase(text: string): string {
  const name = volumeNameIn(text);
  return name ? `volume ${name}` : 'a volume';
}

/** `disk rootdisk`, or `a disk`. */
export function diskPhrase(text: string): string {
  const name =
    /(?:vmi?-disks|disk-data|hotplug-disks)\/([\w-]{1,63})|hotplug volume ([\w.-]{1,63}):|'\/dev\/([\w-]{1,63})'/
      .exec(text)
      ?.slice(1)
      .find(Boolean);
  return name ? `disk ${name}` : 'a disk';
}
