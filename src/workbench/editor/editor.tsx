import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mountEditor } from './draft-editor.ts';
import './editor.css';

export function Editor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (parent.current ? mountEditor(parent.current) : undefined), []);
  return <div ref={parent} id="editor" class="editor" />;
}
