import type { JSX } from 'preact';
import { describeDelays } from '../../core/english/delays.ts';
import { notesOn } from '../../core/english/notes.ts';
import { Notice, Section } from '../../ui/section.tsx';
import { Words } from '../../ui/words.tsx';
import type { Answer } from '../state.ts';
import { GroupBox } from './group-box.tsx';
import { Recovery } from './recovery.tsx';
import { Redirects } from './redirects.tsx';
import { Sitemaps } from './sitemaps.tsx';
import './rules.css';

function Delays({ site, crawler }: Answer): JSX.Element {
  const delays = describeDelays(site.file(crawler.dialect).pacing(crawler), crawler);
  return (
    <Section title="Delays">
      {delays.length === 0 && <p class="muted">None asked of this crawler</p>}
      {delays.map(({ asked, honoured }) => (
        <p key={asked}>
          {asked} <span class="muted">· {honoured}</span>
        </p>
      ))}
    </Section>
  );
}

export function RulesTab(answer: Answer): JSX.Element {
  const { site, verdict, crawler } = answer;
  const hasRules = site.hasFile && (site.form === 'text' || verdict.selection !== undefined);
  return (
    <div class="stack">
      {notesOn(site, verdict, Date.now()).map(({ warning, text }) => (
        <Notice tone={warning ? 'caution' : 'unknown'}>
          <Words phrase={text} />
        </Notice>
      ))}
      <Recovery {...answer} />
      <GroupBox key={crawler.id} {...answer} />
      {hasRules && <Delays {...answer} />}
      {hasRules && <Sitemaps {...answer} />}
      <Redirects redirects={site.snapshot.redirects} />
    </div>
  );
}
