/** Which cluster to talk to, and as whom. Each field means what kubectl's flag of that name means. */
export interface ConnectOptions {
  kubeconfig?: string;
  context?: string;
  /** The name of a cluster in the kubeconfig, in place of the context's. */
  cluster?: string;
  /** The name of a user in the kubeconfig, in place of the context's. */
  user?: string;
  server?: string;
  token?: string;
  /** A path. */
  certificateAuthority?: string;
  insecureSkipTlsVerify?: boolean;
  tlsServerName?: string;
  as?: string;
  asUid?: string;
  asGroups?: readonly string[];
  /** Milliseconds that one request may take. */
  requestTimeout?: number;
  /** Ends every request. */
  signal?: AbortSignal;
}
