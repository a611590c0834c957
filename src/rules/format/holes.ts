// `{name}` in a text or a command. `{name|words}` says what stands there when the input does not show the value.
import { lookUp, once } from '../../base/collections.ts';
import type { Command, CommandValue, Tool } from '../../model/changes/actions.ts';
import { cdiNamespaceOf, installationOf } from '../../model/installation.ts';
import { type Site, siteOf } from '../../model/site.ts';
import { UNNAMED } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { inNamespace } from '../kit/commands.ts';
import type { Hit } from '../kit/rule.ts';
import { theNode } from '../kit/site.ts';

/** `${NAME}` is the shell's, and `{{name}}` is no hole but `{name}` itself. */
const HOLE = /\{(\{[A-Za-z]\w*\})\}|(?<!\$)\{([A-Za-z]\w*)(?:\|([^{}]*))?\}/g;
const TOOL = /^(kubectl|virtctl|flux|helm|virtwhy) /;

/** One message, and where it happened. */
export interface Scene extends Hit {
  snapshot: Snapshot;
  site(): Site;
}

export function sceneOf(hit: Hit, snapshot: Snapshot): Scene {
  return { ...hit, snapshot, site: once(() => siteOf(snapshot, hit.message)) };
}

/** The holes that every cause has. A named group takes the place of one with its name. */
const FIXED: Readonly<Record<string, (scene: Scene) => string | undefined>> = {
  name: ({ message: { about } }) => (about?.name === UNNAMED ? undefined : about?.name),
  namespace: (scene) => scene.message.about?.namespace ?? scene.site().guest?.namespace,
  vm: (scene) => scene.site().guest?.name,
  node: (scene) => scene.site().node,
  theNode: (scene) => theNode(scene.site()),
  kubevirtNamespace: ({ snapshot }) => installationOf(snapshot).ref.namespace,
  cdiNamespace: ({ snapshot }) => cdiNamespaceOf(snapshot),
};

export const FIXED_HOLES: readonly string[] = Object.keys(FIXED);

export function holesIn(template: string): string[] {
  return [...template.matchAll(HOLE)].flatMap(([, , name]) => name ?? []);
}

function valueOf(name: string, scene: Scene | undefined): string | undefined {
  if (!scene) return name === 'theNode' ? theNode({}) : undefined;
  return lookUp(scene.groups, name) || lookUp(FIXED, name)?.(scene);
}

function blankFor(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();
}

/** With no scene, as in the manual, each hole shows its own words or a blank. */
export function filled(template: string, scene?: Scene): string {
  return template.replace(
    HOLE,
    (_, plain: string | undefined, name: string, otherwise: string | undefined) =>
      plain ?? valueOf(name, scene) ?? otherwise ?? blankFor(name),
  );
}

/** The holes become values, which the engine quotes. `-n {namespace}` is left out where that is not known. */
export function commandOf(template: string, scene: Scene, shell: Tool = 'sh'): Command {
  const [program = '', tool = shell] = (shell === 'sh' && TOOL.exec(template)) || [];
  const line = template.slice(program.length);
  const [literals, values]: [string[], CommandValue[]] = [[], []];
  let [literal, at] = ['', 0];
  for (const { 0: whole, 1: plain, 2: name = '', 3: otherwise, index } of line.matchAll(HOLE)) {
    literal += line.slice(at, index) + (plain ?? '');
    at = index + whole.length;
    if (plain) continue;
    const value = valueOf(name, scene) ?? otherwise;
    const isScope = name === 'namespace' && /(?:^| )-n $/.test(literal);
    literals.push(isScope ? literal.slice(0, -3) : literal);
    values.push(isScope ? inNamespace({ namespace: value }) : (value ?? blankFor(name)));
    literal = '';
  }
  return { type: 'command', tool: tool as Tool, literals: [...literals, literal + line.slice(at)], values };
}
