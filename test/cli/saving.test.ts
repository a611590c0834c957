import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { outputFile } from '../../src/cli/save/output-file.ts';
import { CLI, run, runCli } from '../support/cli.ts';
import { folderForTest } from '../support/files.ts';
import { EXAMPLE } from '../support/paths.ts';

let cwd: string;
beforeEach(() => void (cwd = folderForTest()));

const at = (name: string) => join(cwd, name);
const put = (name: string, text = 'precious') => fs.writeFileSync(at(name), text);
const textOf = (name: string) => fs.readFileSync(at(name), 'utf8');
/** `"$@"` in the script is the command. */
const inShell = (script: string, args: string[], env = {}) =>
  run('sh', ['-c', script, 'sh', process.execPath, CLI, ...args], { cwd, env });

describe.each([[['collect', '-f', EXAMPLE]], [['web']], [['host', '--reach', '127.0.0.1:1']]])('%j', (command) => {
  const args = [...command, '--out', 'saved'];

  it('replaces a file only with --force, and keeps its mode', async () => {
    put('saved');
    fs.chmodSync(at('saved'), 0o660);
    const refused = await runCli(args, { cwd });
    expect(refused).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('exists; give --force') });
    expect(textOf('saved')).toBe('precious');
    await runCli([...args, '--force'], { cwd });
    expect(textOf('saved').length).toBeGreaterThan(100);
    expect([fs.readdirSync(cwd), fs.statSync(at('saved')).mode & 0o777]).toEqual([['saved'], 0o660]);
  });

  it.each([[[]], [['saved']]])('leaves the folder with %j when the write fails', async (before) => {
    for (const name of before) put(name);
    const { code, stderr } = await inShell('ulimit -f 0; exec "$@"', [...args, '--force']);
    expect([code, stderr]).toEqual([2, 'error: cannot write saved: it would be larger than a file may be\n']);
    expect(fs.readdirSync(cwd).map(textOf)).toEqual(before.map(() => 'precious'));
  });
});

describe('an input is never replaced', () => {
  it.each([
    ['by another path', '"$@" -f in/dump --out ./in/../in/dump'],
    ['by a symbolic link', 'ln -s in/dump link; "$@" -f in/dump --out link'],
    ['by a hard link', 'ln in/dump link; "$@" -f link --out in/dump'],
    ['in a folder', '"$@" -f . --out in/dump'],
    ['on stdin', '"$@" -f - --out in/dump < in/dump'],
  ])('%s', async (_, script) => {
    fs.mkdirSync(at('in'));
    put('in/dump');
    const { code, stderr } = await inShell(script, ['collect', '--force']);
    expect([code, stderr, textOf('in/dump')]).toEqual([2, expect.stringContaining('is an input too'), 'precious']);
  });

  it.each([
    ['collect', 'config'],
    ['collect', 'key'],
    ['host --all-nodes', 'config'],
  ])('%s over the %s that it connects with', async (command, out) => {
    put('config', 'users: [{name: a, user: {client-key: key}}]');
    put('key');
    const result = await runCli([...command.split(' '), '--force', '--out', out], {
      cwd,
      env: { KUBECONFIG: 'config' },
    });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(`${out} is an input too`) });
  });
});

it('leaves a kubeconfig in a pipe for connecting', async () => {
  put('config', 'clusters: [{name: a, cluster: {server: "https://127.0.0.1:1"}}]');
  const { code, stderr } = await inShell('cat config | "$@"', [
    'collect',
    '--kubeconfig',
    '/dev/stdin',
    '--cluster',
    'a',
  ]);
  expect([code, stderr]).toEqual([3, expect.stringContaining('the connection was refused')]);
});

it('replaces an earlier page, but not a saved report', async () => {
  const page = (await runCli(['web', '--out', '-'])).stdout;
  put('page.html', page.replace('<body', '<!-- an older release --><body'));
  put('report.html', (await runCli(['-f', EXAMPLE, '-o', 'html'])).stdout);
  expect((await runCli(['web', '--out', 'page.html'], { cwd })).code).toBe(0);
  expect(textOf('page.html') === page).toBe(true);
  expect((await runCli(['web', '--out', 'report.html'], { cwd })).code).toBe(2);
});

it.each([
  ['a pipe', 'mkfifo pipe; cat pipe > got & "$@" --out pipe; wait'],
  ['stdout that is a file', '"$@" --out /dev/stdout > got'],
  ['a link, with --force', 'touch got; ln -s got link; "$@" --force --out link'],
])('writes through %s', async (_, script) => {
  expect((await inShell(script, ['web'])).stderr).toBe('');
  expect(textOf('got').trimEnd().slice(-7)).toBe('</html>');
});

it('keeps a file that appeared during the work', () => {
  const save = outputFile(at('saved'), {});
  put('saved');
  expect(() => save('new')).toThrow('a file is in the way');
  expect(fs.readdirSync(cwd).map(textOf)).toEqual(['precious']);
});
