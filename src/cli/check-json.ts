import { agentFacts, siteFacts } from '../core/answer.ts';
import { Site } from '../core/site.ts';
import { type Checked, rowsOf } from './checked.ts';
import { asGiven, NO_SITE } from './targets.ts';
import { json } from './terminal.ts';

function* resultsOf(checked: Checked): Iterable<string> {
  const { urls, sources } = checked.list;
  const rows = rowsOf(checked, ({ outcome, caution, reason, line, rule }, { token }) =>
    json({ agent: token, verdict: outcome, caution, reason, line, rule }).slice(1),
  );
  // A parsed URL is printable ASCII.
  for (const [index, rest] of rows) {
    yield `{"url":${JSON.stringify(asGiven(urls[index] as string))},"row":${sources[index]},${rest}`;
  }
}

function* sitesOf({ snapshots, judgements, dialect, draft }: Checked): Iterable<string> {
  for (const snapshot of snapshots) {
    const site = new Site(snapshot);
    const { sitemaps, ...response } = siteFacts(site);
    yield json({
      ...(snapshot.origin !== NO_SITE && { origin: snapshot.origin }),
      ...(draft === undefined && response),
      agents: judgements.map(({ crawler }) => agentFacts(site, crawler, dialect)),
      sitemaps,
    });
  }
}

function* badRowsOf({ badRows }: Checked): Iterable<string> {
  for (const { row, cause, text } of badRows) yield json({ row, cause, text });
}

function* withCommas(items: Iterable<string>): Iterable<string> {
  let held: string | undefined;
  for (const item of items) {
    if (held !== undefined) yield `${held},`;
    held = item;
  }
  if (held !== undefined) yield held;
}

/** One document, written an entry to a line. */
export function* jsonReport(checked: Checked): Iterable<string> {
  yield '{"results":[';
  yield* withCommas(resultsOf(checked));
  yield '],"sites":[';
  yield* withCommas(sitesOf(checked));
  yield '],"badRows":[';
  yield* withCommas(badRowsOf(checked));
  yield checked.stoppedAtRow === undefined ? ']}' : `],"stoppedAtRow":${checked.stoppedAtRow}}`;
}
