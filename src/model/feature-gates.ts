// Follows pkg/virt-config/featuregate in KubeVirt.
import { isAtLeast } from '../base/version.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { installationOf } from './installation.ts';

/** From this release a Beta gate is on unless `disabledFeatureGates` lists it. */
export const BETA_ON_SINCE = 'v1.9.0';

const BETA = new Set(
  `DeclarativeHotplugVolumes ExternalNetResourceInjection GPUsWithDRA HostDevicesWithDRA ImageVolume KubevirtSeccompProfile
  LibvirtHooksServerAndClient NodeRestriction OptOutRoleAggregation PasstBinding PodSecondaryInterfaceNamingUpgrade
  RebootPolicy Snapshot Template VmiMemoryOverheadReport WorkloadEncryptionSEV`.split(/\s+/),
);

/** The two lists of the KubeVirt CR. It refuses a gate that is in both. */
export function gateListsOf(snapshot: Snapshot): { enabled: readonly string[]; disabled: readonly string[] } {
  const { featureGates = [], disabledFeatureGates = [] } =
    installationOf(snapshot).object?.spec?.configuration?.developerConfiguration ?? {};
  return { enabled: featureGates, disabled: disabledFeatureGates };
}

/** Under a plan, in the release that it brings. */
export function isOnByDefault(snapshot: Snapshot, gate: string): boolean {
  const version = snapshot.contents.plan?.version ?? installationOf(snapshot).version;
  return BETA.has(gate) && isAtLeast(version, BETA_ON_SINCE) === true;
}

export function isGateOn(snapshot: Snapshot, gate: string): boolean {
  const { enabled, disabled } = gateListsOf(snapshot);
  return enabled.includes(gate) || (!disabled.includes(gate) && isOnByDefault(snapshot, gate));
}
