import browser from 'webextension-polyfill';

/** A question that the extension's pages may put to the background, which answers it through `serve`. */
export interface Message<Payload, Reply> {
  readonly name: string;
  readonly send: (payload: Payload) => Promise<Reply>;
}

export type Outcome<Reply> = { readonly reply: Reply } | { readonly error: string };

export function defineMessage<Payload, Reply>(name: string): Message<Payload, Reply> {
  const send = async (payload: Payload): Promise<Reply> => {
    const outcome: Outcome<Reply> | undefined = await browser.runtime.sendMessage({ [name]: payload });
    if (!outcome) throw new Error(`The background did not answer "${name}".`);
    if ('error' in outcome) throw new Error(outcome.error);
    return outcome.reply;
  };
  return { name, send };
}
