import { toText } from '../bytes.ts';
import type { Crawler } from '../crawlers/crawler.ts';
import { PARSE_LIMIT } from '../scanner.ts';
import type { Site, Verdict } from '../site.ts';
import { retryAt, type Situation } from '../snapshot.ts';
import { accidentalMerge, escapedRule } from '../surprises.ts';
import { code, type Phrase, phrase } from './phrase.ts';
import { formatAge, formatBytes, formatDuration } from './quantities.ts';
import { citeLine, OUTCOME_WORDS } from './verdict.ts';

/** Something to know beside a verdict. A warning may change what the reader does next. */
export interface Note {
  readonly warning: boolean;
  readonly text: Phrase;
}

const warn = (text: Phrase): Note => ({ warning: true, text });
const tell = (text: Phrase): Note => ({ warning: false, text });

const SAME_FOR_CRAWLERS = 'A crawler that meets the same fault keeps off the whole site.';

const ADVICE: Partial<Record<Situation, string>> = {
  refused: 'Only this client is known to be refused. A real crawler may be given a file, with rules in it.',
  'rate-limited': 'The site is asking this client to slow down. Wait before sending more requests.',
  'too-many-redirects': 'Crawlers give up after five redirects and treat the file as missing.',
  challenge: 'Verified crawlers are often let past such a challenge, and may get a file with rules in it.',
  'odd-status': 'Crawlers differ on such an answer. The site should answer 200 with the file, or 404.',
  timeout: `Try again in a moment. ${SAME_FOR_CRAWLERS}`,
  dns: `Check the spelling and your connection. ${SAME_FOR_CRAWLERS}`,
  tls: `Check the site’s certificate, and that it serves https on this port. ${SAME_FOR_CRAWLERS}`,
  offline: 'Reconnect, then try again.',
  connection: `Check that the site is up, then try again. ${SAME_FOR_CRAWLERS}`,
  'broken-body': 'The missing part may hold the deciding rule, so the rest is not used. Try again.',
  'no-access': 'Site access is withheld in the browser’s extension settings. It is needed to fetch robots.txt.',
  interrupted: 'Try again.',
  'bad-redirect': 'The site should redirect to an http or https address, or serve the file itself.',
  'private-address': 'A public site may not steer a request to your own network. Crawlers cannot go there either.',
};

function* surprises(site: Site, verdict: Verdict): Iterable<Note> {
  const { name } = verdict.crawler;
  const merge = accidentalMerge(verdict);
  if (merge) {
    const { separator, intended } = merge;
    const other = code(toText(intended.value));
    yield warn(
      phrase`This block looks accidental. ${code(toText(separator.key))} on line ${separator.number} does not end a group, so the rules written for ${other} apply to ${name} too. Add an empty ${code('Disallow:')} after line ${separator.number}.`,
    );
  }
  const escaped = escapedRule(site, verdict);
  if (escaped) {
    const cause = verdict.selection ? 'follows only its own group' : 'obeys only a group that names it';
    yield warn(
      phrase`${name} ${cause}, so it escapes line ${citeLine(site, escaped.line)}, in the ${code('*')} group.`,
    );
  }
}

function* onFile(site: Site): Iterable<Note> {
  if (site.snapshot.withLogin) yield warn(phrase`Fetched with your login. This is not what a crawler sees.`);
  const { form } = site;
  if (form === 'html') {
    yield warn(phrase`The answer is an HTML page. Crawlers use any valid lines in it and skip the rest.`);
  } else if (form === 'utf-16') {
    yield warn(phrase`Crawlers read robots.txt as UTF-8. Until it is saved that way, its rules do nothing.`);
  }
  if (site.body.length > PARSE_LIMIT) {
    const size = site.snapshot.cut ? 'over 2 MiB, and only that much was read' : formatBytes(site.body.length);
    yield warn(
      phrase`The file is ${size}. Crawlers may stop at 500 KiB, as Google does, so nothing after line ${site.lines.length} counts here.`,
    );
  }
}

function* onFailure(site: Site, { url, crawler, outcome }: Verdict, now: number): Iterable<Note> {
  const { snapshot, situation, lastGood } = site;
  const advice = ADVICE[situation];
  if (advice) yield tell([advice]);
  const resume = retryAt(snapshot);
  if (resume !== undefined && resume > now) {
    yield warn(phrase`Retry-After asks for a wait of ${formatDuration(Math.ceil((resume - now) / 1000))} more.`);
  }
  if (outcome === 'blocked' && crawler.dialect === 'google') {
    yield tell(
      phrase`Google stops crawling for 12 hours, then goes by its last good copy for up to 30 days. With no copy, it assumes no rules.`,
    );
  }
  if (lastGood) {
    const { outcome: before, rule } = lastGood.verdict(url, crawler);
    const cited = rule ? phrase` by line ${citeLine(lastGood, rule.line)}` : [];
    const age = formatAge(lastGood.snapshot.fetchedAt, now);
    yield tell(phrase`The last good copy, fetched ${age}, ${OUTCOME_WORDS[before].toLowerCase()} this page${cited}.`);
  }
  const { kind, detail } = snapshot.failure ?? {};
  if (detail && kind !== 'no-access' && kind !== 'private-address') yield tell(phrase`Reported as ${code(detail)}.`);
}

function* onCrawler({ name, operator, controlTokenOnly, obeysRobots, verified }: Crawler): Iterable<Note> {
  if (!operator) return;
  const source = verified ? `${operator} says` : 'Third parties report';
  if (controlTokenOnly) yield tell(phrase`${name} fetches nothing. The name only controls how ${operator} uses pages.`);
  if (obeysRobots === 'no') yield warn(phrase`${source} that ${name} ignores robots.txt.`);
  else if (obeysRobots === 'partly') yield warn(phrase`${source} that ${name} may ignore robots.txt.`);
  else if (!verified) yield tell(phrase`What is known of ${name} comes from third parties, not from ${operator}.`);
}

/** All that deserves saying beside the verdict's one sentence. */
export function notesOn(site: Site, verdict: Verdict, now: number): Note[] {
  const onAnswer = site.hasFile ? [...surprises(site, verdict), ...onFile(site)] : onFailure(site, verdict, now);
  return [...onAnswer, ...onCrawler(verdict.crawler)];
}
