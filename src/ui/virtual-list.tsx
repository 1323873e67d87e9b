import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from '@tanstack/virtual-core';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import './virtual-list.css';

const OVERSCAN = 8;

export interface VirtualListProps {
  label: string;
  count: number;
  /** In pixels, the same for every row. */
  rowHeight: number;
  /** The list is as tall as its rows up to this many. Without it, the list takes the height that its class gives it. */
  maxRows?: number;
  /** A row to bring to the middle, whenever this changes. */
  scrollTo?: number | undefined;
  class?: string;
  row: (index: number) => ComponentChildren;
}

/** Draws only the rows in sight. */
export function VirtualList(props: VirtualListProps): JSX.Element {
  const { label, count, rowHeight, maxRows, scrollTo, row } = props;
  const scroller = useRef<HTMLElement>(null);
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const options: VirtualizerOptions<HTMLElement, HTMLElement> = {
    count,
    overscan: OVERSCAN,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
    onChange: () => redraw(),
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
  };
  const [virtualizer] = useState(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), []);
  useLayoutEffect(() => virtualizer._willUpdate());
  useLayoutEffect(() => {
    const element = scroller.current;
    if (element && scrollTo !== undefined) element.scrollTop = (scrollTo + 0.5) * rowHeight - element.clientHeight / 2;
  }, [scrollTo]);

  const maxHeight = maxRows && maxRows * rowHeight;
  return (
    <section
      ref={scroller}
      class={`virtual-list ${props.class ?? ''}`}
      style={{ maxHeight: maxHeight && `${maxHeight}px` }}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
    >
      <ul style={{ height: `${count * rowHeight}px` }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            style={{ top: `${start}px`, height: `${rowHeight}px` }}
            aria-setsize={count}
            aria-posinset={index + 1}
          >
            {row(index)}
          </li>
        ))}
      </ul>
    </section>
  );
}
