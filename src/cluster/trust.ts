import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import tls, { type SecureContext, type SecureContextOptions } from 'node:tls';
import { InputError } from '../base/errors.ts';
import type { Entry } from './kubeconfig.ts';

// Where Go's crypto/x509, and so kubectl, looks on Linux: the first of the files that exists, and all of the folders.
const SYSTEM_FILES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/pki/tls/cacert.pem',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
const SYSTEM_FOLDERS = ['/etc/ssl/certs', '/etc/pki/tls/certs'];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export type ClientCertificate = Pick<SecureContextOptions, 'cert' | 'key'>;

function certificatesIn(path: string): string[] {
  try {
    return readFileSync(path, 'latin1').match(CERTIFICATE) ?? [];
  } catch {
    return [];
  }
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Node's own list and, from Node 22.15, the store of macOS or Windows. */
function platformAuthorities(): readonly string[] {
  const { getCACertificates } = tls as { getCACertificates?: (type: string) => string[] };
  return [...tls.rootCertificates, ...(getCACertificates?.('system') ?? [])];
}

/** What is trusted when the kubeconfig names no authority. What cannot be read is skipped, as kubectl skips it. */
export function systemAuthorities({ SSL_CERT_FILE, SSL_CERT_DIR, NODE_EXTRA_CA_CERTS } = process.env): string[] {
  const bundles = (SSL_CERT_FILE ? [SSL_CERT_FILE] : SYSTEM_FILES).map(certificatesIn);
  const folders = SSL_CERT_DIR ? SSL_CERT_DIR.split(delimiter) : SYSTEM_FOLDERS;
  const all = [
    ...(bundles.find((bundle) => bundle.length > 0) ?? []),
    ...folders.flatMap(filesIn).flatMap(certificatesIn),
    ...platformAuthorities(),
    ...(NODE_EXTRA_CA_CERTS ? certificatesIn(NODE_EXTRA_CA_CERTS) : []),
  ];
  // These lists mostly repeat one another, and parsing a certificate is slow.
  return [...new Map(all.map((pem) => [pem.replace(/\s/g, ''), pem])).values()];
}

export function authorityOf(cluster: Entry): string | undefined {
  const authority = cluster.content('certificate-authority');
  if (authority === undefined || authority.includes('-----BEGIN CERTIFICATE-----')) return authority;
  throw new InputError(`The certificate authority of ${cluster.label} is not a PEM certificate.`);
}

/**
 * Node would parse the certificates again for each connection. A login plugin may replace the client's.
 * With no `authorities`, Node's own are trusted.
 */
export function sharedContext(authorities?: () => string[]): (client: ClientCertificate) => SecureContext {
  let latest: { cert: unknown; context: SecureContext } | undefined;
  return ({ cert, key }) => {
    if (!latest || latest.cert !== cert) {
      // Go ends a chain at any certificate that it was given, also an intermediate one or the server's own.
      const trust = authorities && { ca: authorities(), allowPartialTrustChain: true };
      latest = { cert, context: tls.createSecureContext({ ...trust, cert, key }) };
    }
    return latest.context;
  };
}
