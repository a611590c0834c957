/** What a child is told by the process that watches it. */
export interface Handover {
  /** The descriptor on which each pipe comes again, by its path. */
  pipes: Record<string, number>;
  /** Set if the child's stderr ends up on a terminal. */
  terminal?: { isTTY: true; columns: number };
}

export const HANDOVER_VARIABLE = 'VIRTWHY_HANDOVER';

const text = process.env[HANDOVER_VARIABLE];

/** Set in the child only. */
export const HANDOVER = text ? (JSON.parse(text) as Handover) : undefined;

if (HANDOVER?.terminal) Object.assign(process.stderr, HANDOVER.terminal);
