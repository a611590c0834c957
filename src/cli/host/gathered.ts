import { tryParseJson } from '../../base/json.ts';
import { shorten } from '../../base/words.ts';
import type { Outcome } from '../../host/run-script.ts';
import { addHostReport, isHostReport } from '../../read/host/report.ts';
import { SnapshotBuilder } from '../../snapshot/builder.ts';
import { Snapshot } from '../../snapshot/snapshot.ts';
import { jsonText } from '../output.ts';
import type { Save } from '../save/output-file.ts';

/** The host reports of one run, and the hosts that gave none. */
export class Gathered {
  readonly #reports: Record<string, unknown>[] = [];
  readonly #builder = new SnapshotBuilder();

  addReport(source: string, report: Record<string, unknown>): void {
    this.#reports.push(report);
    addHostReport(report, { source: { name: source } }, this.#builder);
  }

  add(source: string, outcome: Outcome, extra: { node?: string } = {}): void {
    const report = 'report' in outcome ? tryParseJson(outcome.report.trim()) : undefined;
    if (isHostReport(report)) return this.addReport(source, { ...report, ...extra });
    const why =
      'failure' in outcome ? outcome.failure : `the script printed no report: ${shorten(outcome.report, 200)}`;
    this.#builder.gaps.push({ what: source, why, hidesFaults: true });
  }

  joinedWith({ contents }: Snapshot = new Snapshot()): Snapshot {
    const { hosts, gaps } = this.#builder;
    return new Snapshot({ ...contents, hosts: [...contents.hosts, ...hosts], gaps: [...gaps, ...contents.gaps] });
  }

  saveWith(save: Save): void {
    if (this.#reports.length > 0) save(jsonText(this.#reports));
  }
}
