import { type GenericSchema, safeParse } from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';

/** A question that the extension's pages may put to the background. */
export interface Message<Payload, Reply> {
  send(payload: Payload): Promise<Reply>;
  /** Call at the top level of the background, so that the message can wake it. */
  handle(answer: (payload: Payload) => Promise<Reply>): void;
}

type Outcome<Reply> = { readonly reply: Reply } | { readonly error: string };

/** A content script runs in a site's process, and so is not trusted. */
function isOwnPage({ id, url }: Runtime.MessageSender): boolean {
  return id === browser.runtime.id && url?.startsWith(browser.runtime.getURL('')) === true;
}

export function defineMessage<Payload, Reply>(name: string, schema: GenericSchema<Payload>): Message<Payload, Reply> {
  return {
    async send(payload) {
      const outcome: Outcome<Reply> | undefined = await browser.runtime.sendMessage({ [name]: payload });
      if (!outcome) throw new Error(`The background did not answer "${name}".`);
      if ('error' in outcome) throw new Error(outcome.error);
      return outcome.reply;
    },

    handle(answer) {
      const listener = (
        message: unknown,
        sender: Runtime.MessageSender,
        respond: (outcome: Outcome<Reply>) => void,
      ): true | undefined => {
        if (typeof message !== 'object' || message === null || !(name in message) || !isOwnPage(sender)) return;
        const parsed = safeParse(schema, Reflect.get(message, name));
        const reply = parsed.success ? answer(parsed.output) : Promise.reject(new Error(parsed.issues[0].message));
        reply.then(
          (value) => respond({ reply: value }),
          (error: unknown) => respond({ error: String(error) }),
        );
        return true;
      };
      browser.runtime.onMessage.addListener(listener as Runtime.OnMessageListener);
    },
  };
}
