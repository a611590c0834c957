import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { formatDuration, MINUTE, parseTime, SECOND } from '../base/duration.ts';
import { InputError } from '../base/errors.ts';
import { fieldAt, isRecord, tryParseJson } from '../base/json.ts';
import { sentences } from '../base/words.ts';
import { ApiError } from './api-error.ts';
import { Entry } from './kubeconfig.ts';

export interface Credential {
  authorization?: string;
  cert?: string;
  key?: string;
  expiresAt?: number;
}

const LOGIN_TIME = { attended: 3 * MINUTE, unattended: 30 * SECOND };
const OUTPUT_LIMIT = 1 << 20;

function clusterInfo(cluster: Entry): object {
  const authority = cluster.content('certificate-authority');
  const extensions = cluster.list('extensions').filter(isRecord);
  return {
    server: cluster.text('server'),
    'tls-server-name': cluster.text('tls-server-name'),
    'insecure-skip-tls-verify': cluster.flag('insecure-skip-tls-verify') || undefined,
    'certificate-authority-data': authority && Buffer.from(authority).toString('base64'),
    'proxy-url': cluster.text('proxy-url'),
    config: extensions.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension,
  };
}

function environment(exec: Entry, cluster: Entry, interactive: boolean): NodeJS.ProcessEnv {
  const spec = { interactive, cluster: exec.flag('provideClusterInfo') ? clusterInfo(cluster) : undefined };
  const info = { kind: 'ExecCredential', apiVersion: exec.text('apiVersion'), spec };
  const env: NodeJS.ProcessEnv = { ...process.env, KUBERNETES_EXEC_INFO: JSON.stringify(info) };
  for (const fields of exec.list('env').filter(isRecord)) {
    const variable = new Entry(exec.label, '', fields);
    env[variable.text('name') ?? ''] = variable.text('value') ?? '';
  }
  return env;
}

function run(command: string, exec: Entry, cluster: Entry, signal: AbortSignal): Promise<string> {
  const interactive = Boolean(process.stdin.isTTY) && exec.text('interactiveMode') !== 'Never';
  const limit = process.stderr.isTTY ? LOGIN_TIME.attended : LOGIN_TIME.unattended;
  const program = /[\\/]/.test(command) ? resolve(exec.directory, command) : command;
  // The plugin shares our stderr, where it prints its login prompt.
  const child = spawn(program, exec.list('args').map(String), {
    env: environment(exec, cluster, interactive),
    stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'inherit'],
    signal,
  });
  return new Promise((succeed, reject) => {
    let output = '';
    const fail = (why: string): void => {
      child.kill('SIGKILL');
      child.stdout.destroy();
      reject(new ApiError(`the login plugin ${command} ${why}`, 'Login'));
    };
    const timer = setTimeout(() => fail(`did not finish within ${formatDuration(limit)}`), limit).unref();
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output += text;
      if (output.length > OUTPUT_LIMIT) fail('printed far more than a credential');
    });
    child.on('error', (error: NodeJS.ErrnoException) => {
      if (signal.aborted) return fail('was stopped');
      const why = error.code === 'ENOENT' ? 'is not installed' : `cannot be run (${error.code})`;
      reject(
        new InputError(sentences(`The login plugin ${command} of ${exec.label} ${why}.`, exec.text('installHint'))),
      );
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      if (code === 0) succeed(output);
      else fail(`failed with exit code ${code}`);
    });
  });
}

/** https://kubernetes.io/docs/reference/access-authn-authz/authentication/#client-go-credential-plugins */
export async function runExecPlugin(exec: Entry, cluster: Entry, signal: AbortSignal): Promise<Credential> {
  const command = exec.text('command');
  if (!command) throw new InputError(`In the kubeconfig, the exec section of ${exec.label} has no command.`);
  const answer = tryParseJson(await run(command, exec, cluster, signal));
  const [token, cert, key, expiry] = ['token', 'clientCertificateData', 'clientKeyData', 'expirationTimestamp']
    .map((name) => fieldAt(answer, `status.${name}`))
    .map((value) => (typeof value === 'string' && value !== '' ? value : undefined));
  if (!token && !(cert && key)) throw new ApiError(`the login plugin ${command} gave no credential`, 'Login');
  // One that seems to have expired already means that our clock is off: use it until the server refuses it.
  const expiresAt = parseTime(expiry) ?? 0;
  return {
    authorization: token && `Bearer ${token}`,
    cert,
    key,
    expiresAt: expiresAt > Date.now() ? expiresAt : undefined,
  };
}
