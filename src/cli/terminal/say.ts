import { safeText } from '../../engine/wording/safe-text.ts';
import { safeOnRunner } from '../runner.ts';

/** One line on stderr, which may quote a file or a cluster. */
export function say(line: string): void {
  process.stderr.write(safeOnRunner(`${safeText(line)}\n`));
}
