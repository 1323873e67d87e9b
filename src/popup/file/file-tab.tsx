import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { fetchFacts } from '../../core/english/fetch-facts.ts';
import { printable } from '../../core/english/phrase.ts';
import { Row, Section } from '../../ui/section.tsx';
import { Redirects } from '../rules/redirects.tsx';
import type { Answer } from '../state.ts';
import { FileView } from './file-view.tsx';
import './file.css';

function NoFile({ site }: Answer): JSX.Element {
  const { headers, redirects, fetchedAt } = site.snapshot;
  return (
    <div class="stack">
      <Section title="There is no file to show">
        <ul>
          <Row label="Response" value={fetchFacts(site)[0]} />
          {Object.entries(headers).map(([name, value]) => (
            <Row key={name} label={name} value={<code>{printable(value)}</code>} />
          ))}
          <Row label="Fetched" value={new Date(fetchedAt).toLocaleString()} />
        </ul>
      </Section>
      <Redirects redirects={redirects} />
    </div>
  );
}

export function FileTab(answer: Answer): JSX.Element {
  const chosenLine = useSignal<number>();
  if (!answer.site.hasFile) return <NoFile {...answer} />;
  return (
    <div class="file-tab">
      <FileView site={answer.site} rule={answer.verdict.rule} chosenLine={chosenLine.value} />
    </div>
  );
}
