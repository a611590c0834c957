import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Certificate {
  certFile: string;
  keyFile: string;
  cert: string;
  key: string;
}

/** With `names`, a certificate for a server or client; else an authority. With no `issuer`, it signs itself. */
export function issue(folder: string, subject: string, issuer?: Certificate, names?: string): Certificate {
  const [certFile, keyFile] = [join(folder, `${subject}.crt`), join(folder, `${subject}.key`)];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'.split(' ');
  const signer = issuer ? ['-CA', issuer.certFile, '-CAkey', issuer.keyFile] : [];
  const leaf = names ? ['-addext', `subjectAltName=${names}`, '-addext', 'basicConstraints=CA:FALSE'] : [];
  const files = ['-out', certFile, '-keyout', keyFile];
  execFileSync('openssl', [...request, '-subj', `/CN=${subject}`, ...signer, ...leaf, ...files], { stdio: 'pipe' });
  return { certFile, keyFile, cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8') };
}
