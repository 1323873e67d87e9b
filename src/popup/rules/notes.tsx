import type { JSX } from 'preact';
import type { Note } from '../../core/english/note.ts';
import { Notice } from '../../ui/section.tsx';
import { Words } from '../../ui/words.tsx';

export function Notes({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <>
      {notes.map(({ warning, text }) => (
        <Notice tone={warning ? 'caution' : 'unknown'}>
          <Words phrase={text} />
        </Notice>
      ))}
    </>
  );
}
