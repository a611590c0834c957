import { compareText } from './collections.ts';

export interface Version {
  major: number;
  minor: number;
  patch: number;
}

/** Ignores suffixes, which semver would read as pre-releases: `v1.30.4-gke.1` is 1.30.4. Azure Local's 2503 is 2503.0.0. */
export function parseVersion(text: string | undefined): Version | undefined {
  if (text && /^2\d[01]\d$/.test(text)) return { major: Number(text), minor: 0, patch: 0 };
  const match = /^v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?/.exec(text ?? '');
  return match ? { major: Number(match[1]), minor: Number(match[2]), patch: Number(match[3] ?? 0) } : undefined;
}

function compareVersions(a: Version, b: Version): number {
  return a.major - b.major || a.minor - b.minor || a.patch - b.patch;
}

/** For sorting, oldest first: v1.9 comes before v1.10. */
export function oldestFirst(a: string, b: string): number {
  const [one, other] = [parseVersion(a), parseVersion(b)];
  return (one && other && compareVersions(one, other)) || compareText(a, b);
}

/** Undefined when the version is not known. */
export function isAtLeast(version: string | undefined, floor: string): boolean | undefined {
  const [actual, wanted] = [parseVersion(version), parseVersion(floor)];
  return actual && wanted && compareVersions(actual, wanted) >= 0;
}

/** Whether the version has a change that came with these patches, oldest first, and is in every later release. */
export function hasBackport(version: string | undefined, patches: readonly string[]): boolean | undefined {
  const actual = parseVersion(version);
  const own = patches.find((patch) => {
    const { major, minor } = parseVersion(patch) ?? {};
    return major === actual?.major && minor === actual?.minor;
  });
  return isAtLeast(version, own ?? patches.at(-1) ?? '');
}
