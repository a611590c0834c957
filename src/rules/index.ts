// Written by `npm run generate`.
import cloudInitTooLarge from './admission/cloud-init-too-large.ts';
import controllerBackingOff from './admission/controller-backing-off.ts';
import deviceNotPermitted from './admission/device-not-permitted.ts';
import featureGateDisabled from './admission/feature-gate-disabled.ts';
import launcherPodRefused from './admission/launcher-pod-refused.ts';
import limitRangeViolated from './admission/limit-range-violated.ts';
import podSecurityRejected from './admission/pod-security-rejected.ts';
import policyDenied from './admission/policy-denied.ts';
import priorityClassRefused from './admission/priority-class-refused.ts';
import privilegedDisallowed from './admission/privileged-disallowed.ts';
import quotaExceeded from './admission/quota-exceeded.ts';
import quotaNeedsLimits from './admission/quota-needs-limits.ts';
import sccRejected from './admission/scc-rejected.ts';
import secureBootNeedsSmm from './admission/secure-boot-needs-smm.ts';
import serviceAccountMissing from './admission/service-account-missing.ts';
import userForbidden from './admission/user-forbidden.ts';
import virtctlTargetMalformed from './admission/virtctl-target-malformed.ts';
import virtctlVersionSkew from './admission/virtctl-version-skew.ts';
import vmSpecInvalid from './admission/vm-spec-invalid.ts';
import webhookHasNoPods from './admission/webhook-has-no-pods.ts';
import webhookUnreachable from './admission/webhook-unreachable.ts';
import webhookUntrusted from './admission/webhook-untrusted.ts';
import webhookViaProxy from './admission/webhook-via-proxy.ts';
import argocdVmOutOfSync from './gitops/argocd-vm-out-of-sync.ts';
import crdMissing from './gitops/crd-missing.ts';
import fleetBundleModified from './gitops/fleet-bundle-modified.ts';
import fluxControllerDown from './gitops/flux-controller-down.ts';
import fluxDependencyCycle from './gitops/flux-dependency-cycle.ts';
import fluxDependencyNotReady from './gitops/flux-dependency-not-ready.ts';
import fluxSuspended from './gitops/flux-suspended.ts';
import gitopsSourceDenied from './gitops/gitops-source-denied.ts';
import gitopsSourceNotFound from './gitops/gitops-source-not-found.ts';
import gitopsSourceUnreachable from './gitops/gitops-source-unreachable.ts';
import healthCheckAwaitsAddress from './gitops/health-check-awaits-address.ts';
import healthCheckAwaitsClaim from './gitops/health-check-awaits-claim.ts';
import healthCheckAwaitsRestart from './gitops/health-check-awaits-restart.ts';
import healthCheckAwaitsStoppedVm from './gitops/health-check-awaits-stopped-vm.ts';
import healthCheckTimedOut from './gitops/health-check-timed-out.ts';
import helmHookFailed from './gitops/helm-hook-failed.ts';
import helmReleaseFailed from './gitops/helm-release-failed.ts';
import helmReleasePending from './gitops/helm-release-pending.ts';
import helmReleaseRecordUnusable from './gitops/helm-release-record-unusable.ts';
import helmUninstallStuck from './gitops/helm-uninstall-stuck.ts';
import immutableFieldChanged from './gitops/immutable-field-changed.ts';
import manifestRejected from './gitops/manifest-rejected.ts';
import manifestsDoNotBuild from './gitops/manifests-do-not-build.ts';
import ownershipConflict from './gitops/ownership-conflict.ts';
import pipelineHidTimeout from './gitops/pipeline-hid-timeout.ts';
import harvesterBackupTargetUnusable from './harvester/harvester-backup-target-unusable.ts';
import harvesterGuestClusterUnserved from './harvester/harvester-guest-cluster-unserved.ts';
import harvesterMaintenanceRefused from './harvester/harvester-maintenance-refused.ts';
import harvesterRequestRefused from './harvester/harvester-request-refused.ts';
import harvesterUpgradeAwaitsMachines from './harvester/harvester-upgrade-awaits-machines.ts';
import harvesterUpgradeAwaitsVms from './harvester/harvester-upgrade-awaits-vms.ts';
import harvesterUpgradeAwaitsVolumes from './harvester/harvester-upgrade-awaits-volumes.ts';
import harvesterUpgradeJobTooSlow from './harvester/harvester-upgrade-job-too-slow.ts';
import harvesterUpgradeRefused from './harvester/harvester-upgrade-refused.ts';
import harvesterUpgradeStepStalled from './harvester/harvester-upgrade-step-stalled.ts';
import aksAddressPools from './hyperv/aks-address-pools.ts';
import aksCertificateExpired from './hyperv/aks-certificate-expired.ts';
import aksCloudAgentUnreachable from './hyperv/aks-cloud-agent-unreachable.ts';
import aksCloudServiceAddress from './hyperv/aks-cloud-service-address.ts';
import aksClusterRoleFailed from './hyperv/aks-cluster-role-failed.ts';
import aksDnsFails from './hyperv/aks-dns-fails.ts';
import aksDownloadBlocked from './hyperv/aks-download-blocked.ts';
import aksMtuTooLarge from './hyperv/aks-mtu-too-large.ts';
import aksNodeAgentDown from './hyperv/aks-node-agent-down.ts';
import aksOnboardingStuck from './hyperv/aks-onboarding-stuck.ts';
import aksProxyMisconfigured from './hyperv/aks-proxy-misconfigured.ts';
import aksReservedRange from './hyperv/aks-reserved-range.ts';
import aksSetupRefused from './hyperv/aks-setup-refused.ts';
import aksValidationStuck from './hyperv/aks-validation-stuck.ts';
import aksVmUnreachable from './hyperv/aks-vm-unreachable.ts';
import hypervClockSkew from './hyperv/hyperv-clock-skew.ts';
import hypervHostNested from './hyperv/hyperv-host-nested.ts';
import hypervLbfoTeam from './hyperv/hyperv-lbfo-team.ts';
import hypervLowMemory from './hyperv/hyperv-low-memory.ts';
import hypervNotRunning from './hyperv/hyperv-not-running.ts';
import hypervSpoofingOff from './hyperv/hyperv-spoofing-off.ts';
import hypervSriovSpoofing from './hyperv/hyperv-sriov-spoofing.ts';
import hypervSwitchIsolated from './hyperv/hyperv-switch-isolated.ts';
import hypervUplinkDown from './hyperv/hyperv-uplink-down.ts';
import hypervUplinkWireless from './hyperv/hyperv-uplink-wireless.ts';
import hypervVlanMismatch from './hyperv/hyperv-vlan-mismatch.ts';
import hypervVmNoAddress from './hyperv/hyperv-vm-no-address.ts';
import containerDiskLayout from './images/container-disk-layout.ts';
import diskCheckOutOfMemory from './images/disk-check-out-of-memory.ts';
import imageFormatObsolete from './images/image-format-obsolete.ts';
import imageNameInvalid from './images/image-name-invalid.ts';
import imageNotFound from './images/image-not-found.ts';
import imageNotOnNode from './images/image-not-on-node.ts';
import imagePullDenied from './images/image-pull-denied.ts';
import imagePullFailing from './images/image-pull-failing.ts';
import imagePullRateLimited from './images/image-pull-rate-limited.ts';
import imageUnpackFailed from './images/image-unpack-failed.ts';
import imageVolumeUnsupported from './images/image-volume-unsupported.ts';
import noRoomForImage from './images/no-room-for-image.ts';
import registryUnreachable from './images/registry-unreachable.ts';
import registryUntrusted from './images/registry-untrusted.ts';
import wrongArchitecture from './images/wrong-architecture.ts';
import aggregationNotConfigured from './install/aggregation-not-configured.ts';
import alertFiring from './install/alert-firing.ts';
import annotationsTooLong from './install/annotations-too-long.ts';
import apiServerUnreachable from './install/api-server-unreachable.ts';
import apiServiceUnavailable from './install/api-service-unavailable.ts';
import checksumOverflowsSchema from './install/checksum-overflows-schema.ts';
import clientHasNoCluster from './install/client-has-no-cluster.ts';
import componentMissing from './install/component-missing.ts';
import componentRestarting from './install/component-restarting.ts';
import componentScaledToZero from './install/component-scaled-to-zero.ts';
import crdUpdateRefused from './install/crd-update-refused.ts';
import deploymentFailed from './install/deployment-failed.ts';
import handlerRolloutFailed from './install/handler-rollout-failed.ts';
import installJobFailed from './install/install-job-failed.ts';
import kubectlWaitTimedOut from './install/kubectl-wait-timed-out.ts';
import kubernetesVersionUnsupported from './install/kubernetes-version-unsupported.ts';
import kubevirtCrMisplaced from './install/kubevirt-cr-misplaced.ts';
import kubevirtNotInstalled from './install/kubevirt-not-installed.ts';
import launchersOutdated from './install/launchers-outdated.ts';
import leaderElectionLost from './install/leader-election-lost.ts';
import manifestNotYaml from './install/manifest-not-yaml.ts';
import namespaceTerminating from './install/namespace-terminating.ts';
import openshiftApiMissing from './install/openshift-api-missing.ts';
import operatorGone from './install/operator-gone.ts';
import operatorNotActing from './install/operator-not-acting.ts';
import operatorRbacOutdated from './install/operator-rbac-outdated.ts';
import releaseDownloadWrong from './install/release-download-wrong.ts';
import subscriptionFailed from './install/subscription-failed.ts';
import uninstallBlockedByWorkloads from './install/uninstall-blocked-by-workloads.ts';
import uninstallLeftovers from './install/uninstall-leftovers.ts';
import versionSkew from './install/version-skew.ts';
import hostBridgeFiltered from './linux/host-bridge-filtered.ts';
import hostCgroupControllers from './linux/host-cgroup-controllers.ts';
import hostIommuOff from './linux/host-iommu-off.ts';
import hostKvmHvMissing from './linux/host-kvm-hv-missing.ts';
import hostSecureGuestOff from './linux/host-secure-guest-off.ts';
import hostSelinuxPolicyOld from './linux/host-selinux-policy-old.ts';
import diskNotMigratable from './migration/disk-not-migratable.ts';
import drainBlockedByBudget from './migration/drain-blocked-by-budget.ts';
import drainBlockedByLonghorn from './migration/drain-blocked-by-longhorn.ts';
import drainRefused from './migration/drain-refused.ts';
import drainWaitsForVm from './migration/drain-waits-for-vm.ts';
import featureNotMigratable from './migration/feature-not-migratable.ts';
import interfaceNotMigratable from './migration/interface-not-migratable.ts';
import migrationConnectionFailed from './migration/migration-connection-failed.ts';
import migrationCpuMismatch from './migration/migration-cpu-mismatch.ts';
import migrationDiskReadOnly from './migration/migration-disk-read-only.ts';
import migrationExceedsQuota from './migration/migration-exceeds-quota.ts';
import migrationFailed from './migration/migration-failed.ts';
import migrationHasNoTarget from './migration/migration-has-no-target.ts';
import migrationHostMisconfigured from './migration/migration-host-misconfigured.ts';
import migrationLeftTwoLaunchers from './migration/migration-left-two-launchers.ts';
import migrationNotConverging from './migration/migration-not-converging.ts';
import migrationQueued from './migration/migration-queued.ts';
import migrationStateIncompatible from './migration/migration-state-incompatible.ts';
import migrationStorageNotShared from './migration/migration-storage-not-shared.ts';
import migrationTargetOnSource from './migration/migration-target-on-source.ts';
import volumeMigrationInterrupted from './migration/volume-migration-interrupted.ts';
import volumeMigrationRefused from './migration/volume-migration-refused.ts';
import bindingPluginUnregistered from './network/binding-plugin-unregistered.ts';
import bridgeBindingOnMacvlan from './network/bridge-binding-on-macvlan.ts';
import cniBridgeStale from './network/cni-bridge-stale.ts';
import cniCacheEmpty from './network/cni-cache-empty.ts';
import cniCannotUseApi from './network/cni-cannot-use-api.ts';
import cniNotRunning from './network/cni-not-running.ts';
import cniPluginMissing from './network/cni-plugin-missing.ts';
import consoleNotAvailable from './network/console-not-available.ts';
import consoleUnreachable from './network/console-unreachable.ts';
import guestCannotReachServices from './network/guest-cannot-reach-services.ts';
import guestHasNoAddress from './network/guest-has-no-address.ts';
import guestMtuTooLarge from './network/guest-mtu-too-large.ts';
import guestPortUnreachable from './network/guest-port-unreachable.ts';
import ipAddressUnavailable from './network/ip-address-unavailable.ts';
import macAddressUnusable from './network/mac-address-unusable.ts';
import macvtapDeviceUnusable from './network/macvtap-device-unusable.ts';
import masqueradeNatUnavailable from './network/masquerade-nat-unavailable.ts';
import multusDaemonBroken from './network/multus-daemon-broken.ts';
import multusNotAttaching from './network/multus-not-attaching.ts';
import networkAttachmentInvalid from './network/network-attachment-invalid.ts';
import networkAttachmentMissing from './network/network-attachment-missing.ts';
import networkModuleMissing from './network/network-module-missing.ts';
import networkResourcesNotInjected from './network/network-resources-not-injected.ts';
import networkStateStale from './network/network-state-stale.ts';
import nodeInterfaceBusy from './network/node-interface-busy.ts';
import nodeInterfaceMissing from './network/node-interface-missing.ts';
import ovnGatewayUnreachable from './network/ovn-gateway-unreachable.ts';
import ovnPortNotBound from './network/ovn-port-not-bound.ts';
import passtPortDenied from './network/passt-port-denied.ts';
import podInterfaceUnfit from './network/pod-interface-unfit.ts';
import podSandboxFailed from './network/pod-sandbox-failed.ts';
import searchDomainInvalid from './network/search-domain-invalid.ts';
import serviceAddressWrong from './network/service-address-wrong.ts';
import serviceMissesWorkload from './network/service-misses-workload.ts';
import sriovDeviceMissing from './network/sriov-device-missing.ts';
import sriovFunctionRefused from './network/sriov-function-refused.ts';
import tapQueuesMismatch from './network/tap-queues-mismatch.ts';
import vmNetworkSetupFailed from './network/vm-network-setup-failed.ts';
import aioContextsExhausted from './nodes/aio-contexts-exhausted.ts';
import apparmorBlocksQemu from './nodes/apparmor-blocks-qemu.ts';
import cgroupUnsupported from './nodes/cgroup-unsupported.ts';
import containerRootNotFound from './nodes/container-root-not-found.ts';
import cpuBelowX8664V2 from './nodes/cpu-below-x86-64-v2.ts';
import devicePluginNotRegistered from './nodes/device-plugin-not-registered.ts';
import emulationNeedsKvmDevice from './nodes/emulation-needs-kvm-device.ts';
import gpuDriverRefusesGuest from './nodes/gpu-driver-refuses-guest.ts';
import gpuMemoryUnmapped from './nodes/gpu-memory-unmapped.ts';
import helperSandboxBlocked from './nodes/helper-sandbox-blocked.ts';
import hotplugDropsDevices from './nodes/hotplug-drops-devices.ts';
import inotifyExhausted from './nodes/inotify-exhausted.ts';
import iommuGroupNotViable from './nodes/iommu-group-not-viable.ts';
import ipv6Disabled from './nodes/ipv6-disabled.ts';
import kernelTooOld from './nodes/kernel-too-old.ts';
import kubeletRootMoved from './nodes/kubelet-root-moved.ts';
import kvmUnusable from './nodes/kvm-unusable.ts';
import memlockTooLow from './nodes/memlock-too-low.ts';
import mountNotShared from './nodes/mount-not-shared.ts';
import nestedKvmFaulty from './nodes/nested-kvm-faulty.ts';
import nodeLabellerFailed from './nodes/node-labeller-failed.ts';
import passthroughCpuNeedsKvm from './nodes/passthrough-cpu-needs-kvm.ts';
import rootlessRuntime from './nodes/rootless-runtime.ts';
import runtimeDropsCapabilities from './nodes/runtime-drops-capabilities.ts';
import runtimeLimitTooLow from './nodes/runtime-limit-too-low.ts';
import runtimeMisconfigured from './nodes/runtime-misconfigured.ts';
import seccompBlocksThreads from './nodes/seccomp-blocks-threads.ts';
import seccompProfileMissing from './nodes/seccomp-profile-missing.ts';
import selinuxDeniesVm from './nodes/selinux-denies-vm.ts';
import selinuxMisdetected from './nodes/selinux-misdetected.ts';
import selinuxSetupFailed from './nodes/selinux-setup-failed.ts';
import staleGhostRecord from './nodes/stale-ghost-record.ts';
import usbDeviceUnusable from './nodes/usb-device-unusable.ts';
import vfioUnavailable from './nodes/vfio-unavailable.ts';
import vgpuNotCreated from './nodes/vgpu-not-created.ts';
import autoscalerLacksDevice from './placement/autoscaler-lacks-device.ts';
import cpuManagerMissing from './placement/cpu-manager-missing.ts';
import cpuModelUnsupported from './placement/cpu-model-unsupported.ts';
import cpuPinningRefused from './placement/cpu-pinning-refused.ts';
import deviceAllocationFailed from './placement/device-allocation-failed.ts';
import devicePluginsMissing from './placement/device-plugins-missing.ts';
import handlerHeartbeatLost from './placement/handler-heartbeat-lost.ts';
import handlerMatchesNoNode from './placement/handler-matches-no-node.ts';
import hostDeviceUnavailable from './placement/host-device-unavailable.ts';
import hostPortTaken from './placement/host-port-taken.ts';
import hugepagesUnavailable from './placement/hugepages-unavailable.ts';
import installJobOutdated from './placement/install-job-outdated.ts';
import insufficientResources from './placement/insufficient-resources.ts';
import kvmUnavailable from './placement/kvm-unavailable.ts';
import networkDeviceMissing from './placement/network-device-missing.ts';
import noControlPlaneNodes from './placement/no-control-plane-nodes.ts';
import noNodes from './placement/no-nodes.ts';
import noSchedulableNodes from './placement/no-schedulable-nodes.ts';
import nodeCapabilityMissing from './placement/node-capability-missing.ts';
import nodeCordoned from './placement/node-cordoned.ts';
import nodeNotReady from './placement/node-not-ready.ts';
import nodeSelectorUnmatched from './placement/node-selector-unmatched.ts';
import nodeUnderPressure from './placement/node-under-pressure.ts';
import podAffinityUnsatisfied from './placement/pod-affinity-unsatisfied.ts';
import podLimitReached from './placement/pod-limit-reached.ts';
import schedulerNotRunning from './placement/scheduler-not-running.ts';
import schedulingGated from './placement/scheduling-gated.ts';
import taintNotTolerated from './placement/taint-not-tolerated.ts';
import topologySpreadUnsatisfied from './placement/topology-spread-unsatisfied.ts';
import vmUnschedulable from './placement/vm-unschedulable.ts';
import waitingForAutoscaler from './placement/waiting-for-autoscaler.ts';
import apiVersionRemoved from './preflight/api-version-removed.ts';
import architectureUnsupported from './preflight/architecture-unsupported.ts';
import drainWouldStopVm from './preflight/drain-would-stop-vm.ts';
import editWouldHangGitops from './preflight/edit-would-hang-gitops.ts';
import editWouldNeedRestart from './preflight/edit-would-need-restart.ts';
import featureRemoved from './preflight/feature-removed.ts';
import nestingUnavailable from './preflight/nesting-unavailable.ts';
import upgradeWouldEditVms from './preflight/upgrade-would-edit-vms.ts';
import awaitingFirstConsumer from './storage/awaiting-first-consumer.ts';
import awaitingUpload from './storage/awaiting-upload.ts';
import backingImageFailed from './storage/backing-image-failed.ts';
import blockDeviceOwnership from './storage/block-device-ownership.ts';
import blockDeviceStale from './storage/block-device-stale.ts';
import cdiInstallBlocked from './storage/cdi-install-blocked.ts';
import cdiNotInstalled from './storage/cdi-not-installed.ts';
import cdiOperatorGone from './storage/cdi-operator-gone.ts';
import claimBeingDeleted from './storage/claim-being-deleted.ts';
import claimLost from './storage/claim-lost.ts';
import claimMissing from './storage/claim-missing.ts';
import claimNameTaken from './storage/claim-name-taken.ts';
import claimUnbound from './storage/claim-unbound.ts';
import cloneFallsBack from './storage/clone-falls-back.ts';
import cloneNotAuthorized from './storage/clone-not-authorized.ts';
import cloneSourceMissing from './storage/clone-source-missing.ts';
import cloneTransferFailed from './storage/clone-transfer-failed.ts';
import csiDriverNotOnNode from './storage/csi-driver-not-on-node.ts';
import datavolumeStalled from './storage/datavolume-stalled.ts';
import diskBusy from './storage/disk-busy.ts';
import diskImageLocked from './storage/disk-image-locked.ts';
import diskImageMissing from './storage/disk-image-missing.ts';
import diskIoUnsupported from './storage/disk-io-unsupported.ts';
import diskPermissionDenied from './storage/disk-permission-denied.ts';
import diskTooSmall from './storage/disk-too-small.ts';
import exportNotDownloadable from './storage/export-not-downloadable.ts';
import fileSizeLimit from './storage/file-size-limit.ts';
import goldenImageNotPolled from './storage/golden-image-not-polled.ts';
import hotplugPodRecreated from './storage/hotplug-pod-recreated.ts';
import hotplugVolumeStuck from './storage/hotplug-volume-stuck.ts';
import importAccessDenied from './storage/import-access-denied.ts';
import importFailing from './storage/import-failing.ts';
import importImageInvalid from './storage/import-image-invalid.ts';
import importOutOfMemory from './storage/import-out-of-memory.ts';
import importProgressUnseen from './storage/import-progress-unseen.ts';
import importSourceNotFound from './storage/import-source-not-found.ts';
import importSourceUnreachable from './storage/import-source-unreachable.ts';
import importSourceUntrusted from './storage/import-source-untrusted.ts';
import longhornVolumeNotReady from './storage/longhorn-volume-not-ready.ts';
import multipathHoldsVolume from './storage/multipath-holds-volume.ts';
import noDefaultStorageClass from './storage/no-default-storage-class.ts';
import noMatchingVolume from './storage/no-matching-volume.ts';
import noRoomForDiskImage from './storage/no-room-for-disk-image.ts';
import populatorBypassed from './storage/populator-bypassed.ts';
import provisionerNotAnswering from './storage/provisioner-not-answering.ts';
import provisioningFailed from './storage/provisioning-failed.ts';
import scratchSpaceUnavailable from './storage/scratch-space-unavailable.ts';
import sidecarHoldsImporter from './storage/sidecar-holds-importer.ts';
import snapshotClassMissing from './storage/snapshot-class-missing.ts';
import snapshotNotFinishing from './storage/snapshot-not-finishing.ts';
import snapshotSourceMissing from './storage/snapshot-source-missing.ts';
import storageClassMissing from './storage/storage-class-missing.ts';
import storageClientMissing from './storage/storage-client-missing.ts';
import storageFull from './storage/storage-full.ts';
import storageIoError from './storage/storage-io-error.ts';
import storageModeUnsupported from './storage/storage-mode-unsupported.ts';
import storageProfileIncomplete from './storage/storage-profile-incomplete.ts';
import uploadInterrupted from './storage/upload-interrupted.ts';
import uploadProxyUnreachable from './storage/upload-proxy-unreachable.ts';
import uploadTargetFilled from './storage/upload-target-filled.ts';
import vmCopyRefused from './storage/vm-copy-refused.ts';
import vmStateStorageUnavailable from './storage/vm-state-storage-unavailable.ts';
import vmwareImportFailed from './storage/vmware-import-failed.ts';
import volumeInUse from './storage/volume-in-use.ts';
import volumeLimitReached from './storage/volume-limit-reached.ts';
import volumeMountFailed from './storage/volume-mount-failed.ts';
import volumeNotExpandable from './storage/volume-not-expandable.ts';
import volumeNotWritable from './storage/volume-not-writable.ts';
import volumeOnOtherNode from './storage/volume-on-other-node.ts';
import volumePathMissing from './storage/volume-path-missing.ts';
import volumeSourceMissing from './storage/volume-source-missing.ts';
import dhcpSilent from './uplink/dhcp-silent.ts';
import endpointUnreachable from './uplink/endpoint-unreachable.ts';
import endpointUnresolved from './uplink/endpoint-unresolved.ts';
import secondMacDropped from './uplink/second-mac-dropped.ts';
import tlsInspected from './uplink/tls-inspected.ts';
import accessCredentialsRefused from './vms/access-credentials-refused.ts';
import cloudInitNotApplied from './vms/cloud-init-not-applied.ts';
import consoleLogContainerFailed from './vms/console-log-container-failed.ts';
import containerCommandMissing from './vms/container-command-missing.ts';
import containerCrashLoop from './vms/container-crash-loop.ts';
import containerOutOfMemory from './vms/container-out-of-memory.ts';
import containerRunsAsRoot from './vms/container-runs-as-root.ts';
import containerStartFailed from './vms/container-start-failed.ts';
import cpuFeatureNotProvided from './vms/cpu-feature-not-provided.ts';
import cpuHotplugUnsupported from './vms/cpu-hotplug-unsupported.ts';
import efiFirmwareMissing from './vms/efi-firmware-missing.ts';
import efiNvramRefused from './vms/efi-nvram-refused.ts';
import guestAgentMissing from './vms/guest-agent-missing.ts';
import guestConfigKeysMissing from './vms/guest-config-keys-missing.ts';
import guestMemoryTooSmall from './vms/guest-memory-too-small.ts';
import guestMemoryUnavailable from './vms/guest-memory-unavailable.ts';
import guestPanicked from './vms/guest-panicked.ts';
import harmlessLogLine from './vms/harmless-log-line.ts';
import hookSidecarFailed from './vms/hook-sidecar-failed.ts';
import hostDeviceNotAssigned from './vms/host-device-not-assigned.ts';
import instancetypeConflict from './vms/instancetype-conflict.ts';
import instancetypeNotFound from './vms/instancetype-not-found.ts';
import kubevirtPanic from './vms/kubevirt-panic.ts';
import launcherNotAnswering from './vms/launcher-not-answering.ts';
import launcherOutOfMemory from './vms/launcher-out-of-memory.ts';
import libvirtError from './vms/libvirt-error.ts';
import liveResizeFailed from './vms/live-resize-failed.ts';
import machineTypeUnknown from './vms/machine-type-unknown.ts';
import noBootableDevice from './vms/no-bootable-device.ts';
import pciSlotsExhausted from './vms/pci-slots-exhausted.ts';
import podEvicted from './vms/pod-evicted.ts';
import probeFailing from './vms/probe-failing.ts';
import runStrategyRefuses from './vms/run-strategy-refuses.ts';
import tooManyVcpus from './vms/too-many-vcpus.ts';
import virtiofsUnprivileged from './vms/virtiofs-unprivileged.ts';
import virtiofsdEnded from './vms/virtiofsd-ended.ts';
import vmCrashLoop from './vms/vm-crash-loop.ts';
import vmCrashedRecently from './vms/vm-crashed-recently.ts';
import vmEditNotApplied from './vms/vm-edit-not-applied.ts';
import vmEnded from './vms/vm-ended.ts';
import vmNeverDefined from './vms/vm-never-defined.ts';
import vmPausedIoError from './vms/vm-paused-io-error.ts';
import vmRequestRefused from './vms/vm-request-refused.ts';
import vmRestartRequired from './vms/vm-restart-required.ts';
import vmSocketsUnset from './vms/vm-sockets-unset.ts';
import vmStuckStopping from './vms/vm-stuck-stopping.ts';
import type { Rule } from './kit/rule.ts';

// prettier-ignore
export const FAMILIES: Readonly<Record<string, readonly Rule[]>> = {
  admission: [
    cloudInitTooLarge,
    controllerBackingOff,
    deviceNotPermitted,
    featureGateDisabled,
    launcherPodRefused,
    limitRangeViolated,
    podSecurityRejected,
    policyDenied,
    priorityClassRefused,
    privilegedDisallowed,
    quotaExceeded,
    quotaNeedsLimits,
    sccRejected,
    secureBootNeedsSmm,
    serviceAccountMissing,
    userForbidden,
    virtctlTargetMalformed,
    virtctlVersionSkew,
    vmSpecInvalid,
    webhookHasNoPods,
    webhookUnreachable,
    webhookUntrusted,
    webhookViaProxy,
  ],
  gitops: [
    argocdVmOutOfSync,
    crdMissing,
    fleetBundleModified,
    fluxControllerDown,
    fluxDependencyCycle,
    fluxDependencyNotReady,
    fluxSuspended,
    gitopsSourceDenied,
    gitopsSourceNotFound,
    gitopsSourceUnreachable,
    healthCheckAwaitsAddress,
    healthCheckAwaitsClaim,
    healthCheckAwaitsRestart,
    healthCheckAwaitsStoppedVm,
    healthCheckTimedOut,
    helmHookFailed,
    helmReleaseFailed,
    helmReleasePending,
    helmReleaseRecordUnusable,
    helmUninstallStuck,
    immutableFieldChanged,
    manifestRejected,
    manifestsDoNotBuild,
    ownershipConflict,
    pipelineHidTimeout,
  ],
  harvester: [
    harvesterBackupTargetUnusable,
    harvesterGuestClusterUnserved,
    harvesterMaintenanceRefused,
    harvesterRequestRefused,
    harvesterUpgradeAwaitsMachines,
    harvesterUpgradeAwaitsVms,
    harvesterUpgradeAwaitsVolumes,
    harvesterUpgradeJobTooSlow,
    harvesterUpgradeRefused,
    harvesterUpgradeStepStalled,
  ],
  hyperv: [
    aksAddressPools,
    aksCertificateExpired,
    aksCloudAgentUnreachable,
    aksCloudServiceAddress,
    aksClusterRoleFailed,
    aksDnsFails,
    aksDownloadBlocked,
    aksMtuTooLarge,
    aksNodeAgentDown,
    aksOnboardingStuck,
    aksProxyMisconfigured,
    aksReservedRange,
    aksSetupRefused,
    aksValidationStuck,
    aksVmUnreachable,
    hypervClockSkew,
    hypervHostNested,
    hypervLbfoTeam,
    hypervLowMemory,
    hypervNotRunning,
    hypervSpoofingOff,
    hypervSriovSpoofing,
    hypervSwitchIsolated,
    hypervUplinkDown,
    hypervUplinkWireless,
    hypervVlanMismatch,
    hypervVmNoAddress,
  ],
  images: [
    containerDiskLayout,
    diskCheckOutOfMemory,
    imageFormatObsolete,
    imageNameInvalid,
    imageNotFound,
    imageNotOnNode,
    imagePullDenied,
    imagePullFailing,
    imagePullRateLimited,
    imageUnpackFailed,
    imageVolumeUnsupported,
    noRoomForImage,
    registryUnreachable,
    registryUntrusted,
    wrongArchitecture,
  ],
  install: [
    aggregationNotConfigured,
    alertFiring,
    annotationsTooLong,
    apiServerUnreachable,
    apiServiceUnavailable,
    checksumOverflowsSchema,
    clientHasNoCluster,
    componentMissing,
    componentRestarting,
    componentScaledToZero,
    crdUpdateRefused,
    deploymentFailed,
    handlerRolloutFailed,
    installJobFailed,
    kubectlWaitTimedOut,
    kubernetesVersionUnsupported,
    kubevirtCrMisplaced,
    kubevirtNotInstalled,
    launchersOutdated,
    leaderElectionLost,
    manifestNotYaml,
    namespaceTerminating,
    openshiftApiMissing,
    operatorGone,
    operatorNotActing,
    operatorRbacOutdated,
    releaseDownloadWrong,
    subscriptionFailed,
    uninstallBlockedByWorkloads,
    uninstallLeftovers,
    versionSkew,
  ],
  linux: [
    hostBridgeFiltered,
    hostCgroupControllers,
    hostIommuOff,
    hostKvmHvMissing,
    hostSecureGuestOff,
    hostSelinuxPolicyOld,
  ],
  migration: [
    diskNotMigratable,
    drainBlockedByBudget,
    drainBlockedByLonghorn,
    drainRefused,
    drainWaitsForVm,
    featureNotMigratable,
    interfaceNotMigratable,
    migrationConnectionFailed,
    migrationCpuMismatch,
    migrationDiskReadOnly,
    migrationExceedsQuota,
    migrationFailed,
    migrationHasNoTarget,
    migrationHostMisconfigured,
    migrationLeftTwoLaunchers,
    migrationNotConverging,
    migrationQueued,
    migrationStateIncompatible,
    migrationStorageNotShared,
    migrationTargetOnSource,
    volumeMigrationInterrupted,
    volumeMigrationRefused,
  ],
  network: [
    bindingPluginUnregistered,
    bridgeBindingOnMacvlan,
    cniBridgeStale,
    cniCacheEmpty,
    cniCannotUseApi,
    cniNotRunning,
    cniPluginMissing,
    consoleNotAvailable,
    consoleUnreachable,
    guestCannotReachServices,
    guestHasNoAddress,
    guestMtuTooLarge,
    guestPortUnreachable,
    ipAddressUnavailable,
    macAddressUnusable,
    macvtapDeviceUnusable,
    masqueradeNatUnavailable,
    multusDaemonBroken,
    multusNotAttaching,
    networkAttachmentInvalid,
    networkAttachmentMissing,
    networkModuleMissing,
    networkResourcesNotInjected,
    networkStateStale,
    nodeInterfaceBusy,
    nodeInterfaceMissing,
    ovnGatewayUnreachable,
    ovnPortNotBound,
    passtPortDenied,
    podInterfaceUnfit,
    podSandboxFailed,
    searchDomainInvalid,
    serviceAddressWrong,
    serviceMissesWorkload,
    sriovDeviceMissing,
    sriovFunctionRefused,
    tapQueuesMismatch,
    vmNetworkSetupFailed,
  ],
  nodes: [
    aioContextsExhausted,
    apparmorBlocksQemu,
    cgroupUnsupported,
    containerRootNotFound,
    cpuBelowX8664V2,
    devicePluginNotRegistered,
    emulationNeedsKvmDevice,
    gpuDriverRefusesGuest,
    gpuMemoryUnmapped,
    helperSandboxBlocked,
    hotplugDropsDevices,
    inotifyExhausted,
    iommuGroupNotViable,
    ipv6Disabled,
    kernelTooOld,
    kubeletRootMoved,
    kvmUnusable,
    memlockTooLow,
    mountNotShared,
    nestedKvmFaulty,
    nodeLabellerFailed,
    passthroughCpuNeedsKvm,
    rootlessRuntime,
    runtimeDropsCapabilities,
    runtimeLimitTooLow,
    runtimeMisconfigured,
    seccompBlocksThreads,
    seccompProfileMissing,
    selinuxDeniesVm,
    selinuxMisdetected,
    selinuxSetupFailed,
    staleGhostRecord,
    usbDeviceUnusable,
    vfioUnavailable,
    vgpuNotCreated,
  ],
  placement: [
    autoscalerLacksDevice,
    cpuManagerMissing,
    cpuModelUnsupported,
    cpuPinningRefused,
    deviceAllocationFailed,
    devicePluginsMissing,
    handlerHeartbeatLost,
    handlerMatchesNoNode,
    hostDeviceUnavailable,
    hostPortTaken,
    hugepagesUnavailable,
    installJobOutdated,
    insufficientResources,
    kvmUnavailable,
    networkDeviceMissing,
    noControlPlaneNodes,
    noNodes,
    noSchedulableNodes,
    nodeCapabilityMissing,
    nodeCordoned,
    nodeNotReady,
    nodeSelectorUnmatched,
    nodeUnderPressure,
    podAffinityUnsatisfied,
    podLimitReached,
    schedulerNotRunning,
    schedulingGated,
    taintNotTolerated,
    topologySpreadUnsatisfied,
    vmUnschedulable,
    waitingForAutoscaler,
  ],
  preflight: [
    apiVersionRemoved,
    architectureUnsupported,
    drainWouldStopVm,
    editWouldHangGitops,
    editWouldNeedRestart,
    featureRemoved,
    nestingUnavailable,
    upgradeWouldEditVms,
  ],
  storage: [
    awaitingFirstConsumer,
    awaitingUpload,
    backingImageFailed,
    blockDeviceOwnership,
    blockDeviceStale,
    cdiInstallBlocked,
    cdiNotInstalled,
    cdiOperatorGone,
    claimBeingDeleted,
    claimLost,
    claimMissing,
    claimNameTaken,
    claimUnbound,
    cloneFallsBack,
    cloneNotAuthorized,
    cloneSourceMissing,
    cloneTransferFailed,
    csiDriverNotOnNode,
    datavolumeStalled,
    diskBusy,
    diskImageLocked,
    diskImageMissing,
    diskIoUnsupported,
    diskPermissionDenied,
    diskTooSmall,
    exportNotDownloadable,
    fileSizeLimit,
    goldenImageNotPolled,
    hotplugPodRecreated,
    hotplugVolumeStuck,
    importAccessDenied,
    importFailing,
    importImageInvalid,
    importOutOfMemory,
    importProgressUnseen,
    importSourceNotFound,
    importSourceUnreachable,
    importSourceUntrusted,
    longhornVolumeNotReady,
    multipathHoldsVolume,
    noDefaultStorageClass,
    noMatchingVolume,
    noRoomForDiskImage,
    populatorBypassed,
    provisionerNotAnswering,
    provisioningFailed,
    scratchSpaceUnavailable,
    sidecarHoldsImporter,
    snapshotClassMissing,
    snapshotNotFinishing,
    snapshotSourceMissing,
    storageClassMissing,
    storageClientMissing,
    storageFull,
    storageIoError,
    storageModeUnsupported,
    storageProfileIncomplete,
    uploadInterrupted,
    uploadProxyUnreachable,
    uploadTargetFilled,
    vmCopyRefused,
    vmStateStorageUnavailable,
    vmwareImportFailed,
    volumeInUse,
    volumeLimitReached,
    volumeMountFailed,
    volumeNotExpandable,
    volumeNotWritable,
    volumeOnOtherNode,
    volumePathMissing,
    volumeSourceMissing,
  ],
  uplink: [
    dhcpSilent,
    endpointUnreachable,
    endpointUnresolved,
    secondMacDropped,
    tlsInspected,
  ],
  vms: [
    accessCredentialsRefused,
    cloudInitNotApplied,
    consoleLogContainerFailed,
    containerCommandMissing,
    containerCrashLoop,
    containerOutOfMemory,
    containerRunsAsRoot,
    containerStartFailed,
    cpuFeatureNotProvided,
    cpuHotplugUnsupported,
    efiFirmwareMissing,
    efiNvramRefused,
    guestAgentMissing,
    guestConfigKeysMissing,
    guestMemoryTooSmall,
    guestMemoryUnavailable,
    guestPanicked,
    harmlessLogLine,
    hookSidecarFailed,
    hostDeviceNotAssigned,
    instancetypeConflict,
    instancetypeNotFound,
    kubevirtPanic,
    launcherNotAnswering,
    launcherOutOfMemory,
    libvirtError,
    liveResizeFailed,
    machineTypeUnknown,
    noBootableDevice,
    pciSlotsExhausted,
    podEvicted,
    probeFailing,
    runStrategyRefuses,
    tooManyVcpus,
    virtiofsUnprivileged,
    virtiofsdEnded,
    vmCrashLoop,
    vmCrashedRecently,
    vmEditNotApplied,
    vmEnded,
    vmNeverDefined,
    vmPausedIoError,
    vmRequestRefused,
    vmRestartRequired,
    vmSocketsUnset,
    vmStuckStopping,
  ],
};

export const RULES: readonly Rule[] = Object.values(FAMILIES).flat();
