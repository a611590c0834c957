// What the text of a serial console says of the latest boot.
import { cached, isDefined, uniqueBy } from '../../base/collections.ts';
import type { Line } from '../../snapshot/contents.ts';
import { type Halt, signOf, type Trouble, withoutControls } from './console-signs.ts';

/** Each line holds only its deciding words. */
export interface ConsoleStory {
  /** Where the latest boot begins, if the log goes back so far. */
  start?: Line;
  /** How the boot before it ended, if badly. */
  earlierHalt?: Line;
  /** The line that shows that the guest reached a login. */
  up?: Line;
  /** Set if nothing shows that the guest went on. The first line is the one at which it stopped. */
  halt?: { at: Halt; lines: [Line, ...Line[]] };
  troubles: { trouble: Trouble; line: Line }[];
  /** The last line that shows a boot under way. */
  progress?: Line;
  /** The line that shows that DHCP gave it an address. */
  lease?: Line;
  configured?: Line;
}

/** Firmware and GRUB fall silent when they hand over, so after their failure any other output may mean that they did. */
const STILL_HALTED =
  /^$|Press (?:any key|ESC)|Retrying in|^(?:EDK II|UEFI v|Mapping table|map: |error: |Failed to boot|Shell> ?$)|^(?:FS|BLK)\d|Alias\(s\)|PciRoot\(|VenHw\(|BdsDxe: failed|\b(?:TAB|completions?)\b/;
/** A kernel that has panicked runs no shell, so the words were only printed by someone who read a log. */
const SHELL_PROMPT = /^\[?[\w.-]{1,32}@[\w.-]{1,64}[: ][^#$]{0,200}[#$](?: |$)/;
const MOST_OF_A_SORT = 3;

function outlives({ at }: NonNullable<ConsoleStory['halt']>, { text }: Line): boolean {
  if (at === 'shell') return false;
  return at === 'panic' ? SHELL_PROMPT.test(withoutControls(text)) : !STILL_HALTED.test(withoutControls(text));
}

export function without(story: ConsoleStory, ...sorts: Trouble[]): ConsoleStory {
  return { ...story, troubles: story.troubles.filter(({ trouble }) => !sorts.includes(trouble)) };
}

function tell(lines: readonly Line[]): ConsoleStory {
  let story: ConsoleStory = { troubles: [] };
  let reasons: Line[] = [];
  for (const whole of lines) {
    const sign = signOf(whole.text);
    if (!sign) {
      if (story.halt && outlives(story.halt, whole)) story.halt = undefined;
      continue;
    }
    const { meaning } = sign;
    const line = { text: sign.quote, origin: whole.origin };
    if (meaning.is === 'restart') {
      // The firmware and the kernel each announce the same boot.
      const earlierHalt = story.halt?.lines[0] ?? (story.up ? undefined : story.earlierHalt);
      [story, reasons] = [{ troubles: [], start: line, progress: line, earlierHalt }, []];
    } else if (meaning.is === 'progress') story = { ...story, halt: undefined, progress: line };
    else if (meaning.is === 'up') [story, reasons] = [{ ...story, halt: undefined, up: story.up ?? line }, []];
    else if (meaning.is === 'reason') reasons = [...reasons, line].slice(-MOST_OF_A_SORT);
    else if (meaning.is === 'configured') story.configured = line;
    else if (meaning.is === 'recovery') story.lease = line;
    else if (meaning.is === 'halt') {
      if (story.halt?.at !== meaning.halt) story.halt = { at: meaning.halt, lines: [line] };
    } else if (story.troubles.filter(({ trouble }) => trouble === meaning.trouble).length < MOST_OF_A_SORT) {
      story.troubles = uniqueBy([...story.troubles, { trouble: meaning.trouble, line }], (one) => one.line.text);
    }
  }
  story.halt?.lines.push(...reasons);
  // One address is enough to be reached: a second interface is often left unconfigured.
  if (story.lease) return without(story, 'address', 'nic');
  return story.troubles.some(({ trouble }) => trouble === 'nic') ? without(story, 'address') : story;
}

const stories = new WeakMap<readonly Line[], ConsoleStory>();

export function storyOf(lines: readonly Line[]): ConsoleStory {
  return cached(stories, lines, () => tell(lines));
}

/** All that it takes to tell the same story again, in the order in which it was said. */
export function decidingLines(lines: readonly Line[]): Line[] {
  const { earlierHalt, start, progress, up, lease, configured, halt, troubles } = storyOf(lines);
  const told = [
    earlierHalt,
    start,
    progress,
    up,
    lease,
    configured,
    ...(halt?.lines ?? []),
    ...troubles.map(({ line }) => line),
  ];
  const byOrigin = new Map(told.filter(isDefined).map((line) => [line.origin, line]));
  return lines.flatMap(({ origin }) => byOrigin.get(origin) ?? []);
}
