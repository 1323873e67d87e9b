const KEY = '[a-z*][a-z\\d_.*-]*';
const BARE_ITEM = [
  '-?(?:\\d{1,12}\\.\\d{1,3}|\\d{1,15})',
  '"(?:[ !#-[\\]-~]|\\\\["\\\\])*"',
  "[A-Za-z*][\\w!#$%&'*+.^`|~:/-]*",
  ':[A-Za-z\\d+/=]*:',
  '\\?[01]',
  '@-?\\d{1,15}',
  '%"(?:[ !#$&-~]|%[\\da-f]{2})*"',
].join('|');
const PARAMETERS = `(?:; *${KEY}(?:=(?:${BARE_ITEM}))?)*`;
const INNER_LIST = `\\( *(?:(?:${BARE_ITEM})${PARAMETERS}(?: +|(?=\\))))*\\)`;
const MEMBER = new RegExp(`(${KEY})(?:=(${BARE_ITEM}|${INNER_LIST}))?${PARAMETERS}[ \\t]*(?:$|,[ \\t]*(?!$))`, 'gy');

/** Reads an RFC 9651 dictionary, leaving values as written and dropping parameters. Any fault voids all of it. */
export function parseDictionary(text: string): Map<string, string> | undefined {
  const members = new Map<string, string>();
  let read = 0;
  for (const [member, key = '', value = '?1'] of text.matchAll(MEMBER)) {
    members.set(key, value);
    read += member.length;
  }
  return read === text.length ? members : undefined;
}
