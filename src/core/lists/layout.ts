import { type AddressForm, addressFormOf, cleanCell } from './cell.ts';
import { DELIMITERS, type Delimiter, type Row, rowsOf } from './rows.ts';

export interface Column {
  /** Counts from 0. */
  readonly index: number;
  /** Empty without a header. */
  readonly name: string;
}

/** Where a list keeps its URLs. */
export interface Layout {
  readonly delimiter: Delimiter;
  /** The last row that is a title or header, or 0. */
  readonly headerRow: number;
  readonly column: Column;
  /** Every column that holds addresses, the one being read included. */
  readonly columns: readonly Column[];
  /** How many cells a row has. */
  readonly width: number;
  /** A character in most rows that may part cells or belong to the URLs: nothing in the file says which. */
  readonly doubtful?: Delimiter;
}

interface Sampled extends Row {
  readonly forms: readonly (AddressForm | undefined)[];
}

const SAMPLED_ROWS = 200;
const SAMPLED_CHARACTERS = 2_000_000;
const SAMPLED_COLUMNS = 500;
const WEIGHTS: Readonly<Record<AddressForm, number>> = { url: 3, path: 2, 'no-scheme': 1 };
const URL_NAME = /^(?:(?:page |full )?ur[li]s?|address(?:es)?|loc|(?:top |landing )?pages?|links?|(?:page )?paths?)$/i;
const URL_WORD = /(?:\b|_)(?:ur[li]s?|ad+ress?e?s?|pages?|links?|paths?|seiten?|enlaces?|liens?)(?:\b|_)/i;
const SEPARATOR_LINE = /^"?sep=([\t,;|])"?[\t,;|]*(?:[\r\n]|$)/i;
/** Nothing, words, a status code or a date: common beside a URL, and rare at the end of one. */
const CELL_VALUE = /^(?:|.*\s.*|[2-5]\d\d|\d{4}-\d\d-\d\d.*|https?:.*)$/is;

function sample(text: string, delimiter: Delimiter): Sampled[] {
  const rows: Sampled[] = [];
  for (const row of rowsOf(text.slice(0, SAMPLED_CHARACTERS), delimiter)) {
    const cells = row.cells.slice(0, SAMPLED_COLUMNS).map(cleanCell);
    if (cells.some(Boolean) && rows.push({ ...row, cells, forms: cells.map(addressFormOf) }) === SAMPLED_ROWS) break;
  }
  return rows;
}

const hasAddress = ({ forms }: Sampled): boolean => forms.some(Boolean);
const filledCells = ({ cells }: Sampled): number => cells.filter(Boolean).length;
const nameRank = (name: string): number => (URL_NAME.test(name) ? 2 : Number(name.length < 60 && URL_WORD.test(name)));

function commonWidth(rows: readonly Sampled[]): number {
  return rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1] ?? 1;
}

/** The last row before the data that names a column of URLs, or else the full row just above the data. */
function headerOf(rows: readonly Sampled[]): Sampled | undefined {
  const addressed = rows.filter(hasAddress);
  const width = commonWidth(addressed);
  // A title may hold the site's address, but fills fewer cells than the data does.
  const usual = addressed.map(filledCells).sort((a, b) => a - b)[addressed.length >> 1] ?? 1;
  const named = (row: Sampled): boolean =>
    !hasAddress(row) && row.cells.some(nameRank) && row.cells.length >= width - 1;
  const firstFull = rows.findIndex((row) => hasAddress(row) && filledCells(row) >= usual);
  const above = firstFull < 0 ? rows : rows.slice(0, firstFull);
  const header = above
    .filter(named)
    .sort((a, b) => filledCells(a) - filledCells(b))
    .at(-1);
  if (header || width === 1) return header;
  const last = rows[rows.findIndex(hasAddress) - 1];
  return last && filledCells(last) > 1 && !/:\/\//.test(last.text) ? last : undefined;
}

/** The likeliest first: by name, then by how plainly the cells are URLs, then from the left. */
function addressColumns(data: readonly Sampled[], header: Sampled | undefined): Column[] {
  const found = new Map<number, number[]>();
  for (const { forms } of data) {
    forms.forEach((form, index) => {
      if (form) found.set(index, [...(found.get(index) ?? []), WEIGHTS[form]]);
    });
  }
  const most = Math.max(...[...found.values()].map(({ length }) => length));
  return [...found]
    .filter(([, weights]) => weights.length * 4 >= most)
    .map(([index, weights]) => ({ index, name: header?.cells[index] ?? '', weight: Math.max(...weights) }))
    .sort((a, b) => nameRank(b.name) - nameRank(a.name) || b.weight - a.weight || a.index - b.index)
    .map(({ index, name }) => ({ index, name }));
}

/** What shows that a delimiter parts cells: a header, the form of the rows (`certain`), or their values (`likely`). */
type Evidence = 'header' | 'certain' | 'likely' | 'possible' | 'none';

function readAs(text: string, delimiter: Delimiter): { layout: Layout; evidence: Evidence } {
  const rows = sample(text, delimiter);
  const header = headerOf(rows);
  const data = rows.filter((row) => row.number > (header?.number ?? 0) && hasAddress(row));
  const columns = addressColumns(data, header);
  const column = columns[0] ?? { index: 0, name: header?.cells[0] ?? '' };
  const width = Math.max(commonWidth(data), header?.cells.length ?? 1);
  const layout = { delimiter, headerRow: header?.number ?? 0, column, columns, width };
  const split = data.filter(({ cells }) => cells.length > 1);
  const headed = header !== undefined && header.cells.length > 1 && header.cells.some((name) => URL_NAME.test(name));
  if (headed) return { layout, evidence: 'header' };
  if (split.length === 0) return { layout, evidence: 'none' };
  if (delimiter === '\t') return { layout, evidence: split.some((row) => filledCells(row) > 1) ? 'certain' : 'none' };
  if (split.length * 2 <= data.length || header?.cells.length === 1) return { layout, evidence: 'none' };
  const quoted = split.some((row) => row.text.startsWith('"') || row.text.includes(`${delimiter}"`));
  if (header || quoted || split.every(({ forms }) => !forms[0])) return { layout, evidence: 'certain' };
  const valued = split.every(({ cells }) => cells.slice(1).some((cell) => CELL_VALUE.test(cell)));
  return { layout, evidence: valued ? 'likely' : 'possible' };
}

function detect(text: string): Layout {
  const readings = DELIMITERS.map((delimiter) => readAs(text, delimiter));
  const withEvidence = (wanted: Evidence): Layout | undefined =>
    readings.filter(({ evidence }) => evidence === wanted).sort((a, b) => b.layout.width - a.layout.width)[0]?.layout;
  const certain = withEvidence('header') ?? withEvidence('certain');
  if (certain) return certain;
  const likely = withEvidence('likely');
  if (likely) return { ...likely, doubtful: likely.delimiter };
  const lines = readAs(text, 'none').layout;
  const doubtful = lines.headerRow === 0 ? withEvidence('possible')?.delimiter : undefined;
  return doubtful ? { ...lines, doubtful } : lines;
}

/** Works out the layout from the first rows. A delimiter or column that is given is taken as it is. */
export function layoutOf(text: string, given: { readonly delimiter?: Delimiter; readonly column?: number }): Layout {
  const declared = DELIMITERS.find((delimiter) => delimiter === SEPARATOR_LINE.exec(text)?.[1]);
  const delimiter = given.delimiter ?? declared;
  const layout = delimiter ? readAs(text, delimiter).layout : detect(text);
  const index = given.column ?? layout.column.index;
  const column = [layout.column, ...layout.columns].find((found) => found.index === index) ?? { index, name: '' };
  return { ...layout, column, headerRow: Math.max(layout.headerRow, declared ? 1 : 0) };
}
