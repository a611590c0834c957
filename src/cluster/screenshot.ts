import { SECOND } from '../base/duration.ts';
import { InputError } from '../base/errors.ts';
import { isGuestKind } from '../model/components.ts';
import type { Question } from '../snapshot/contents.ts';
import { qualifiedName, type Ref } from '../snapshot/ref.ts';
import { ApiError } from './api-error.ts';
import { connect } from './client.ts';
import type { ClientOptions } from './transport.ts';
import { segment } from './paths.ts';

const PNG = Buffer.from('89504e470d0a1a0a', 'hex');

/** Throws unless the question names one VM or VMI. */
export function screenTargetOf({ targets, namespace }: Question): Ref {
  const [target] = targets;
  if (!target?.name || targets.length > 1 || !isGuestKind(target.kind))
    throw new InputError('a screenshot is of one VM: name it, as in vm/web');
  return { ...target, namespace: target.namespace ?? namespace };
}

function whyRefused({ status, message }: ApiError): string {
  if (status === 403) return 'you may not see its screen; `virtwhy rbac --screenshots` prints a role that may';
  // virt-api passes on a missing or unstarted VMI with other codes.
  if (status === 404 || /not found$|is not running/.test(message))
    return 'it is not running there, or this KubeVirt takes no screenshots';
  return message.includes('No graphics devices')
    ? 'it has no screen, since autoattachGraphicsDevice is false'
    : message;
}

/** The guest's screen as a PNG. It sends the guest no input. */
export async function takeScreenshot(question: Question, options: ClientOptions): Promise<Uint8Array> {
  const target = screenTargetOf(question);
  const client = await connect(options);
  const vm = { ...target, namespace: target.namespace ?? client.namespace };
  const path = `/apis/subresources.kubevirt.io/v1/namespaces/${segment(vm.namespace)}/virtualmachineinstances/${segment(vm.name)}/vnc/screenshot`;
  try {
    const image = await client.transport.bytes({ path, accept: '*/*', timeout: 15 * SECOND });
    if (!image.subarray(0, PNG.length).equals(PNG)) throw new ApiError('the answer is not a PNG image', 'Reset');
    return image;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new InputError(`no screenshot of VM ${qualifiedName(vm)}: ${whyRefused(error)}`);
  } finally {
    client.close();
  }
}
